import { spawn } from 'node:child_process';
import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { existsSync, readdirSync, rmSync, statSync } from 'node:fs';
import type { Socket } from 'node:net';
import { basename } from 'node:path';
import { createInterface } from 'node:readline';
import { canonicalAddress } from '../../../endpoints/addresses.js';
import type { Endpoint } from '../../../endpoints/endpoint.js';
import type { Relay } from '../../../host/child.js';
import { cgroupMount, isAlive, sendSignal } from '../../../host/proc.js';
import { CLEAN_ENV, findProgram, mustRun, programPath } from '../../../host/programs.js';
import { readStored } from '../../../host/stored.js';
import type { Serve } from '../../../protocol/call.js';
import { countedCalls, MACHINE, NOT_LISTED } from '../../../protocol/calls.js';
import { openChannel } from '../../../protocol/channel.js';
import { messageOf } from '../../../protocol/errors.js';
import { PROBE, RELAY_UID } from '../../../protocol/places.js';
import type { ProcessId } from '../../../protocol/process.js';
import type { Calls, Traffic } from '../../../protocol/traffic.js';
import { listenFor } from '../../control.js';
import { pause, repeat, takingTurns, tolerate } from '../../job.js';
import { matchOf } from '../cgroup.js';
import { isCalling } from './connections.js';
import type { FilterState, Place } from './description.js';
import { additions, each, removal, type SetElement } from './nft-syntax.js';

export const MOST_COUNTED = 2048;
/** All the arguments of one call have 2 MiB. */
const MOST_ADDITIONS = 10_000;
/** Linux takes at most 128 KiB in one argument. */
const ARGUMENT = /[^]{1,100000}(?:[,\n]|$)/g;

const PROTOCOLS: Record<string, string> = {
  1: 'icmp',
  6: 'tcp',
  17: 'udp',
  47: 'gre',
  58: 'icmp',
  132: 'sctp',
};

const ENGINES =
  /docker|containerd|podman|libpod|buildkit|crio|kubepods|lxc|lxd|incus|^machine\.slice$|^systemd-resolved|^nscd/;

/** An element of a set that counts, as `nft --json` lists it. */
interface Counted {
  val: { concat: (string | number)[] };
  counter: { packets: number; bytes: number };
}

/** The job's one nftables table. */
export class Table {
  /** The cgroups that the set `engines` has. */
  readonly engines = new Set<string>();
  private readonly inTurn = takingTurns();
  private waiting: SetElement[] = [];
  private nextRun: Promise<void> | undefined;

  /** `nft` is the program's path, in the job's root-owned folder. */
  constructor(
    readonly name: string,
    readonly nft: string,
  ) {}

  /**
   * As arguments, which nft joins into one transaction. A file would need free disk, and some versions of nft refuse
   * the socket that Node gives a child for its standard input.
   */
  async load(commands: string): Promise<void> {
    await this.run(commands.match(ARGUMENT) ?? []);
  }

  /** Callers that come while nft runs share its next run. */
  add(elements: SetElement[]): Promise<void> {
    this.waiting = this.waiting.concat(elements);
    return (this.nextRun ??= this.inTurn(async () => {
      this.nextRun = undefined;
      for (const all = this.waiting.splice(0); all.length > 0;)
        await this.load(additions(this.name, all.splice(0, MOST_ADDITIONS)));
    }));
  }

  /** The rules with their handles, and without what changes as the job runs. */
  describe(): Promise<string> {
    return this.run(['--terse', '--stateless', '--handle', '--numeric', 'list', 'table', 'inet', this.name]);
  }

  async blockedCalls(name = 'blocked_calls'): Promise<number> {
    return (await this.listSet(name))[0]?.counter.packets ?? 0;
  }

  /** Each set costs a run of nft, so only those are read that may have calls. A whole table's listing has no bound. */
  async counts(ignored: Endpoint[], may: { pass?: boolean; blockMachine?: boolean } = {}): Promise<Calls> {
    const hasBlocked = (await this.blockedCalls()) > 0;
    // The total is read first, so that a call made in between is not taken for one that did not fit.
    const total = hasBlocked ? await this.blockedCalls('counted_calls') : 0;
    const denied = each((family) => [`blocked${family}`, `portless${family}`]);
    const names = [
      ...(may.pass ? each((family) => [`allowed${family}`, `sent${family}`]) : []),
      ...(hasBlocked ? denied : []),
      ...(may.blockMachine ? denied.map((name) => `${name}_machine`) : []),
    ];
    const sets = await Promise.all(names.map((name) => this.rowsOf(name)));
    const traffic = sets.flat();
    const listed = countedCalls(traffic, ignored).reduce((sum, { count }) => sum + count, 0);
    const isFull = sets.some((rows) => rows.length >= MOST_COUNTED && !rows[0]?.machine);
    return { traffic, unlisted: Math.max(total - listed, 0), ...(isFull && { incomplete: true }) };
  }

  /**
   * Calls back when another program changes the table, even if it changes it back at once. The kernel names
   * the program behind each change, and the supervisor runs nft under a name of its own.
   */
  watch(signal: AbortSignal, changed: (seen: string) => void): void {
    if (signal.aborted) return;
    const { name, nft } = this;
    const ours = new RegExp(`^(\\w+ \\w+) inet ${name}\\b`);
    // With setpriv, the kernel ends the monitor even if the supervisor is killed.
    const monitor = spawn(programPath('setpriv'), ['--pdeathsig', 'KILL', nft, 'monitor'], {
      env: CLEAN_ENV,
      stdio: ['ignore', 'pipe', 'ignore'],
      signal,
      killSignal: 'SIGKILL',
    });
    monitor.on('error', () => undefined);
    monitor.on('close', () => setTimeout(this.watch.bind(this), 1000, signal, changed));
    let change: string | undefined;
    createInterface(monitor.stdout).on('line', (line) => {
      const author = /^# new generation \d+ by process \d+ \((.*)\)$/.exec(line)?.[1];
      if (change && author !== undefined && author !== basename(nft))
        changed(`The program "${author}" changed the rules (${change}).`);
      change = author === undefined ? (change ?? ours.exec(line)?.[1]) : undefined;
    });
  }

  /**
   * In machine scope, what a container engine or a resolver does is done for the job. The rules know them by their
   * cgroups, and a container on the host's network has a new one.
   */
  async addEngines(): Promise<void> {
    const mount = cgroupMount() ?? '';
    for (const parent of [mount, `${mount}/system.slice`].filter(existsSync)) {
      for (const name of readdirSync(parent)) {
        if (!ENGINES.test(name) || !/^[\w.@:+-]+$/.test(name)) continue;
        const folder = `${parent}/${name}`;
        // A service that restarts has a new cgroup under the same name.
        const key = `${folder} ${statSync(folder, { throwIfNoEntry: false })?.ino ?? ''}`;
        if (this.engines.has(key)) continue;
        this.engines.add(key);
        const element = `add element inet ${this.name} engines { "${matchOf(folder).path}" }`;
        await tolerate("filter an engine's calls with the job's", () =>
          this.load(element).catch((error: unknown) => existsSync(folder) && Promise.reject(error as Error)),
        );
      }
    }
  }

  /**
   * At a job's end the listener opens a new long poll, through the relay. If that is closed while it waits, the listener
   * calls again at once, and must get through. If a call is refused or cut halfway, it takes no job for ten seconds.
   */
  async endLease(uid: number): Promise<void> {
    await this.load(`flush set inet ${this.name} lease`);
    if (isCalling(uid)) await pause(1000);
  }

  private async rowsOf(name: string): Promise<Traffic[]> {
    return (await this.listSet(name)).map(({ val, counter }) => {
      const [address = '', number = '', port = 0] = val.concat;
      const [host, protocol] = [canonicalAddress(String(address)), PROTOCOLS[number] ?? `ip-${number}`];
      const call = { host, protocol, port: Number(port), count: counter.packets };
      if (name.startsWith('allowed')) return { ...call, outcome: 'allowed' };
      if (name.startsWith('sent')) return { ...call, outcome: 'allowed', count: 0, sent: counter.bytes };
      return { ...call, outcome: 'blocked', reason: NOT_LISTED, ...(name.endsWith('_machine') && MACHINE) };
    });
  }

  private async listSet(name: string): Promise<Counted[]> {
    const listing = await this.run(['--json', '--numeric', 'list', 'set', 'inet', this.name, name]);
    const { nftables } = JSON.parse(listing) as { nftables: { set?: { elem?: { elem: Counted }[] } }[] };
    return nftables.flatMap(({ set }) => set?.elem ?? []).map(({ elem }) => elem);
  }

  private run(args: string[]): Promise<string> {
    return mustRun(this.nft, args).catch((error: unknown) => {
      throw new Error(`nft: ${messageOf(error)}`);
    });
  }
}

// What a loaded table needs beside it: the lease, and the relay, which reads the job's DNS, SNI and HTTP.

/** Renews the lease at `port`, which is undefined while it should run out. */
export function keepLease(signal: AbortSignal, port: (sinceLastMs: number) => number | undefined): void {
  const socket = createSocket({ type: 'udp4', signal }).on('error', () => undefined);
  let last = performance.now();
  repeat('renew the lease', 250, signal, () => {
    const to = port(performance.now() - last);
    last = performance.now();
    if (to) socket.send('', to, PROBE.address, () => undefined);
  });
}

const RECONNECT_MS = 1000;

export type RunningRelay = Pick<Relay, 'ask' | 'ended'>;

/** The relay outlives a supervisor, with its connections and the addresses that it has learnt, and calls the next. */
export async function adoptRelay(
  relay: ProcessId | undefined,
  path: string,
  serve: Serve,
): Promise<RunningRelay | undefined> {
  if (!relay || !isAlive(relay)) return undefined;
  const server = await listenFor(RELAY_UID, path);
  const signal = AbortSignal.timeout(RECONNECT_MS);
  const [socket] = (await once(server, 'connection', { signal }).catch(() => [])) as Socket[];
  server.close();
  if (socket)
    return { ask: openChannel(socket, serve), ended: new Promise((resolve) => socket.on('close', resolve)) };
  await endRelay(relay);
  return undefined;
}

export async function endRelay(relay: ProcessId | undefined): Promise<void> {
  while (relay && isAlive(relay) && sendSignal(relay.pid, 'SIGKILL')) await pause(2);
}

export function stateIn(folder: string): FilterState | undefined {
  return readStored(`${folder}/filter.json`) as FilterState | undefined;
}

/** Undoes a filter, or whatever part of it some process has set up. */
export async function removeFilter({ table, folder }: Place): Promise<void> {
  await tolerate('end the relay', () => endRelay(stateIn(folder)?.relay));
  if (findProgram('nft')) await mustRun('nft', [removal(table)]);
  rmSync(`${folder}/filter.json`, { force: true });
}
