// Rules on the calls to one set of ports, and counts each ruling.
import type { Socket } from 'node:net';
import { basename } from 'node:path';
import { canonicalAddress, isAddress } from '../endpoints/addresses.js';
import { Allowlist } from '../endpoints/allowlist.js';
import type { Server } from '../endpoints/server.js';
import type { Call } from '../protocol/call.js';
import { NOT_LISTED, trafficKey } from '../protocol/calls.js';
import type { CallsFromRelay, Holder, Peer, RelayConfig } from '../protocol/children.js';
import { stepsBelow } from '../protocol/places.js';
import { UNRESOLVED, type Traffic } from '../protocol/traffic.js';
import { AddressBook } from './address-book.js';
import { waitFor, WaitingRoom } from './bounds.js';
import { Resolver } from './resolver.js';
import { abort } from './sockets.js';

export const CLOSED_ADDRESS = 'resolves to a private or metadata address that no entry names';

/** The addresses that were judged are the ones to dial. */
type Ruling = { addresses: string[]; reason?: never } | { addresses?: never; reason: string };

export function peerOf({ remoteAddress, remotePort }: Socket): Peer | undefined {
  if (!remoteAddress || !remotePort) return undefined;
  return { protocol: 'tcp', address: canonicalAddress(remoteAddress), port: remotePort };
}

/** The address that a client of port 443 or 80 dialled, which the rules show as its own. */
export const originOf = (client: Socket): string => peerOf(client)?.address ?? 'unknown';

/** Gates that have one list can share a `book`. */
export class Gate {
  allowlist: Allowlist;
  readonly resolver = new Resolver(this);
  readonly room = new WaitingRoom();
  readonly recorder: Recorder;

  constructor(
    public config: RelayConfig,
    readonly supervisor: Call<CallsFromRelay>,
    tag: Partial<Traffic> = {},
    readonly book: AddressBook = new AddressBook(this),
  ) {
    this.allowlist = new Allowlist([...config.endpoints, ...config.platform]);
    this.recorder = new Recorder(this, tag);
  }

  configure(config: RelayConfig): void {
    this.config = config;
    this.allowlist = new Allowlist([...config.endpoints, ...config.platform]);
    if (config.policy === 'block') this.recorder.cut(({ host, port }) => !this.lists(host, port));
  }

  /** An outbound proxy resolves the names that it is asked for by itself. */
  async admit(client: Socket, host: string, port: number, proxy?: Server): Promise<Ruling> {
    if (!this.lists(host, port)) return this.refuse(client, host, port, NOT_LISTED);
    if (proxy || isAddress(host)) return this.allow(client, host, port, [host]);
    const resolved = await this.resolver.addressesOf(host);
    // The list may have been narrowed meanwhile.
    if (!this.lists(host, port)) return this.refuse(client, host, port, NOT_LISTED);
    if (resolved.length === 0 && this.config.policy === 'block')
      this.recorder.count(lookUp(host, 'allowed', UNRESOLVED));
    const open = this.openAmong(resolved, host, port);
    return resolved.length > 0 && open.length === 0
      ? this.refuse(client, host, port, CLOSED_ADDRESS)
      : this.allow(client, host, port, open);
  }

  /** The listed name that led the client to the address that it dialled. */
  dialledName(client: Socket, port: number): string | undefined {
    return this.book.namesOf(originOf(client)).find((name) => this.lists(name, port));
  }

  lists(host: string, port: number): boolean {
    return this.allowlist.opens({ host, protocol: 'tcp', port });
  }

  allow(client: Socket, host: string, port: number, addresses: string[] = []): Ruling {
    const call: Sighting = { host, protocol: 'tcp', port, outcome: 'allowed' };
    this.recorder.count(call);
    this.recorder.follow(client, call);
    return { addresses };
  }

  async refuse(client: Socket, host: string, port: number, reason: string): Promise<Ruling> {
    const call: Sighting = { host, protocol: 'tcp', port, outcome: 'blocked', reason };
    if (this.config.policy === 'audit') this.recorder.follow(client, call);
    await this.recorder.countBlocked(call, peerOf(client));
    return { reason };
  }

  openAmong(addresses: string[], host: string, port: number): string[] {
    const entries = this.allowlist.entriesForTcp(host, port);
    return addresses.filter((address) => entries.some((entry) => this.allowlist.mayResolve(entry, address)));
  }
}

const FLUSH_MS = 200;
/** Larger batches outlive a minor collection, and grow the heap on both sides. */
const MOST_ROWS = 50;
const MOST_CALLERS = 200;
const CALLER_WAIT_MS = 250;

type Sighting = Pick<Traffic, 'host' | 'protocol' | 'port' | 'outcome' | 'reason' | 'platform'>;

export function lookUp(host: string, outcome: Sighting['outcome'], reason?: string): Sighting {
  return { host, protocol: 'dns', port: 0, outcome, reason };
}

/** Counts calls, and hands the counts to the supervisor, where they outlive a crash of the relay. */
class Recorder {
  private rows = new Map<string, Traffic>();
  private timer: NodeJS.Timeout | undefined;
  /** The last batch that was full, until the supervisor has taken it. */
  private backlog: Promise<void> | undefined;
  private readonly traced = new Set<string>();
  /** The clients that are connected: where to, and how many of their bytes are counted. */
  private readonly open = new Map<Socket, { to: Sighting; counted: number }>();

  /** Every row from these ports has `tag`. */
  constructor(
    private readonly gate: Gate,
    private readonly tag: Partial<Traffic>,
  ) {}

  count(sighting: Sighting): void {
    this.row(sighting).count++;
  }

  /** Asks who made the first call to a destination. That takes a moment, and works only while its socket is open. */
  async countBlocked(sighting: Sighting, peer: Peer | undefined): Promise<void> {
    this.count(sighting);
    const key = trafficKey(sighting);
    if (peer && this.traced.size < MOST_CALLERS && !this.traced.has(key)) {
      this.traced.add(key);
      await waitFor(this.trace(sighting, peer), CALLER_WAIT_MS);
    }
    // The caller gets its refusal only after that, so it cannot finish the job first.
    // A flood waits too, or its rows would pile up here.
    await (this.stops ? this.flush() : this.backlog);
  }

  /** Counts what a client sends. An HTTP client can ask for another host on the same connection. */
  follow(client: Socket, to: Sighting): void {
    if (client.destroyed) return;
    if (!this.open.has(client))
      client.once('close', () => {
        this.countSent(client);
        this.open.delete(client);
      });
    this.open.set(client, { to, counted: this.countSent(client) });
  }

  cut(isClosed: (to: Sighting) => boolean): void {
    for (const [client, { to }] of this.open) if (isClosed(to)) abort(client);
  }

  /** With what open connections have sent so far. */
  flushAll(): Promise<void> {
    for (const client of this.open.keys()) this.countSent(client);
    return this.flush();
  }

  /** Whether a blocked call stops the job. */
  private get stops(): boolean {
    return this.gate.config.stops && !this.tag.platform;
  }

  private async trace(sighting: Sighting, peer: Peer): Promise<void> {
    const caller = await this.gate.supervisor('caller', peer).catch(() => null);
    Object.assign(this.row(sighting), caller && senderOf(caller));
    if (!this.stops) void this.flush();
  }

  /** Gives how many of the client's bytes are counted by now. */
  private countSent(client: Socket): number {
    const known = this.open.get(client);
    if (known && client.bytesRead > known.counted) {
      const row = this.row(known.to);
      row.sent = (row.sent ?? 0) + client.bytesRead - known.counted;
      known.counted = client.bytesRead;
    }
    return known?.counted ?? 0;
  }

  private async flush(): Promise<void> {
    clearTimeout(this.timer);
    this.timer = undefined;
    const rows = [...this.rows.values()];
    this.rows = new Map();
    // With the supervisor gone there is no report to add to, and `post` says so.
    if (rows.length > 0) await this.gate.supervisor('record', rows).catch(() => null);
  }

  private row(sighting: Sighting): Traffic {
    const key = trafficKey(sighting);
    if (!this.rows.has(key) && this.rows.size >= MOST_ROWS) this.backlog = this.flush();
    const row = this.rows.get(key) ?? { ...sighting, ...this.tag, count: 0 };
    this.rows.set(key, row);
    this.timer ??= setTimeout(() => void this.flush(), FLUSH_MS);
    return row;
  }
}

const LONGEST_FOLDER = 200;

function senderOf(holder: Holder): Partial<Traffic> {
  const { name, executable, container, root = '', own, step } = holder;
  // A sandboxed process has a root of its own.
  const cwd = holder.cwd?.replace(root.replace(/\/$/, ''), '');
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
