import type { Socket } from 'node:net';
import { basename } from 'node:path';
import type { Call } from '../protocol/call.js';
import { trafficKey } from '../protocol/calls.js';
import { stepsBelow } from '../protocol/places.js';
import type { CallsFromRelay, Holder, Peer, Sender } from '../protocol/relay.js';
import type { Traffic } from '../protocol/traffic.js';

const FLUSH_MS = 200;
/** Larger batches outlive a minor collection, and grow the heap on both sides. */
const MOST_ROWS = 50;
const MOST_CALLERS = 200;
const CALLER_WAIT_MS = 250;

export type Sighting = Pick<Traffic, 'host' | 'protocol' | 'port' | 'outcome' | 'reason' | 'platform'>;

export function lookUp(host: string, outcome: Sighting['outcome'], reason?: string): Sighting {
  return { host, protocol: 'dns', port: 0, outcome, reason };
}

/** Counts calls, and hands the counts to the supervisor, where they outlive a crash of the relay. */
export class Recorder {
  private rows = new Map<string, Traffic>();
  private timer: NodeJS.Timeout | undefined;
  private readonly traced = new Set<string>();

  constructor(
    private readonly supervisor: Call<CallsFromRelay>,
    /** Whether a blocked call stops the job. */
    private readonly stops: () => boolean,
    /** What every row from these ports has. */
    private readonly tag: Partial<Traffic>,
  ) {}

  count(sighting: Sighting): void {
    this.row(sighting).count++;
  }

  countSent(sighting: Sighting, bytes: number): void {
    const row = this.row(sighting);
    row.sent = (row.sent ?? 0) + bytes;
  }

  async countBlocked(sighting: Sighting, peer: Peer | undefined): Promise<void> {
    this.count(sighting);
    await this.trace(sighting, peer);
    // The caller gets its refusal only after that, so it cannot finish the job first.
    if (this.stops()) await this.flush();
  }

  /** Asks who made the first call to a destination. That takes a moment, and works only while its socket is open. */
  private async trace(sighting: Sighting, peer: Peer | undefined): Promise<void> {
    const key = trafficKey(sighting);
    if (!peer || this.traced.size >= MOST_CALLERS || this.traced.has(key)) return;
    this.traced.add(key);
    const traced = this.supervisor('caller', peer).then(
      (caller) => {
        Object.assign(this.row(sighting), caller && senderOf(caller));
        if (!this.stops()) void this.flush();
      },
      () => undefined,
    );
    await Promise.race([traced, new Promise((resolve) => setTimeout(resolve, CALLER_WAIT_MS))]);
  }

  async flush(): Promise<void> {
    clearTimeout(this.timer);
    this.timer = undefined;
    const rows = [...this.rows.values()];
    this.rows = new Map();
    // With the supervisor gone there is no report to add to, and `post` says so.
    if (rows.length > 0) await this.supervisor('record', rows).catch(() => null);
  }

  private row(sighting: Sighting): Traffic {
    const key = trafficKey(sighting);
    let row = this.rows.get(key);
    if (!row) {
      if (this.rows.size >= MOST_ROWS) void this.flush();
      row = { ...sighting, ...this.tag, count: 0 };
      this.rows.set(key, row);
      this.timer ??= setTimeout(() => void this.flush(), FLUSH_MS);
    }
    return row;
  }
}

/** The clients that are connected through the relay: what each has sent, and where to. */
export class Connections {
  private readonly open = new Map<Socket, { to: Sighting; counted: number }>();

  constructor(private readonly recorder: Recorder) {}

  /** An HTTP client can ask for another host on the same connection. */
  follow(client: Socket, to: Sighting): void {
    const known = this.open.get(client);
    if (known) {
      this.count(client);
      known.to = to;
    } else if (!client.destroyed) {
      this.open.set(client, { to, counted: 0 });
      client.once('close', () => {
        this.count(client);
        this.open.delete(client);
      });
    }
  }

  countAll(): void {
    for (const client of this.open.keys()) this.count(client);
  }

  /** With a reset, so that the client cannot take a cut stream for a whole one. */
  cut(isClosed: (to: Sighting) => boolean): void {
    for (const [client, { to }] of this.open) {
      if (isClosed(to) && !client.destroyed) client[client.writableEnded ? 'destroy' : 'resetAndDestroy']();
    }
  }

  private count(client: Socket): void {
    const known = this.open.get(client);
    if (!known || client.bytesRead <= known.counted) return;
    this.recorder.countSent(known.to, client.bytesRead - known.counted);
    known.counted = client.bytesRead;
  }
}

const LONGEST_FOLDER = 200;

function senderOf({ name, executable, container, root = '', cwd: full, own, step }: Holder): Sender {
  // A sandboxed process has a root of its own.
  const cwd = full?.replace(root.replace(/\/$/, ''), '');
  const { npm_package_name: npm, npm_package_version: version, CARGO_PKG_NAME: crate } = own;
  const steps = cwd === undefined ? undefined : stepsBelow(step.GITHUB_WORKSPACE ?? '', cwd);
  const folder = steps?.join('/') ?? (step.GITHUB_ACTION && cwd);
  return {
    // Node gives its process the name of a thread.
    process: name === 'MainThread' ? basename(executable ?? name) : name,
    container,
    step: step.GITHUB_ACTION,
    package: npm ? [npm, version].filter(Boolean).join('@') : crate,
    folder: folder ? folder.slice(-LONGEST_FOLDER) : undefined,
  };
}
