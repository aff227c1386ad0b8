// What runs beside a loaded table: nft's monitor, the lease, and the relay, which reads the job's DNS, SNI and HTTP.
import { spawn } from 'node:child_process';
import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { existsSync, readdirSync, rmSync, statSync } from 'node:fs';
import type { Socket } from 'node:net';
import { basename } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Relay } from '../../../host/child.js';
import { cgroupMount, isAlive, sendSignal } from '../../../host/proc.js';
import { CLEAN_ENV, findProgram, mustRun, programPath } from '../../../host/programs.js';
import { readStored } from '../../../host/stored.js';
import type { Serve } from '../../../protocol/call.js';
import { openChannel } from '../../../protocol/channel.js';
import { PROBE, RELAY_UID } from '../../../protocol/places.js';
import type { ProcessId } from '../../../protocol/process.js';
import { listenFor } from '../../control.js';
import { repeat, tolerate } from '../../job.js';
import { matchOf } from '../cgroup.js';
import { isCalling } from './connections.js';
import type { FilterState, Place } from './description.js';
import { removal } from './nft-syntax.js';
import type { Table } from './table.js';

/**
 * Calls back when another program changes the table, even if it changes it back at once. The kernel names
 * the program behind each change, and the supervisor runs nft under a name of its own.
 */
export function watchTable(table: Table, signal: AbortSignal, changed: (seen: string) => void): void {
  if (signal.aborted) return;
  const { name, nft } = table;
  const ours = new RegExp(`^(\\w+ \\w+) inet ${name}\\b`);
  // With setpriv, the kernel ends the monitor even if the supervisor is killed.
  const monitor = spawn(programPath('setpriv'), ['--pdeathsig', 'KILL', nft, 'monitor'], {
    env: CLEAN_ENV,
    stdio: ['ignore', 'pipe', 'ignore'],
    signal,
    killSignal: 'SIGKILL',
  });
  monitor.on('error', () => undefined);
  monitor.on('close', () => setTimeout(watchTable, 1000, table, signal, changed));
  let change: string | undefined;
  createInterface(monitor.stdout).on('line', (line) => {
    const author = /^# new generation \d+ by process \d+ \((.*)\)$/.exec(line)?.[1];
    if (change && author !== undefined && author !== basename(nft))
      changed(`The program "${author}" changed the rules (${change}).`);
    change = author === undefined ? (change ?? ours.exec(line)?.[1]) : undefined;
  });
}

const ENGINES =
  /docker|containerd|podman|libpod|buildkit|crio|kubepods|lxc|lxd|incus|^machine\.slice$|^systemd-resolved|^nscd/;

/**
 * In machine scope, what a container engine or a resolver does is done for the job. The rules know them by their
 * cgroups, and a container on the host's network has a new one. `added` holds those that the set has.
 */
export async function addEngines(table: Table, added: Set<string>): Promise<void> {
  const mount = cgroupMount() ?? '';
  for (const parent of [mount, `${mount}/system.slice`].filter(existsSync)) {
    for (const name of readdirSync(parent)) {
      if (!ENGINES.test(name) || !/^[\w.@:+-]+$/.test(name)) continue;
      const folder = `${parent}/${name}`;
      // A service that restarts has a new cgroup under the same name.
      const key = `${folder} ${statSync(folder, { throwIfNoEntry: false })?.ino ?? ''}`;
      if (added.has(key)) continue;
      added.add(key);
      const element = `add element inet ${table.name} engines { "${matchOf(folder).path}" }`;
      await tolerate("filter an engine's calls with the job's", () =>
        table.load(element).catch((error: unknown) => existsSync(folder) && Promise.reject(error as Error)),
      );
    }
  }
}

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

/**
 * At a job's end the listener opens a new long poll, through the relay. If that is closed while it waits, the listener
 * calls again at once, and must get through. If a call is refused or cut halfway, it takes no job for ten seconds.
 */
export async function endLease(table: Table, uid: number): Promise<void> {
  await table.load(`flush set inet ${table.name} lease`);
  if (isCalling(uid)) await sleep(1000);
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
  while (relay && isAlive(relay) && sendSignal(relay.pid, 'SIGKILL')) await sleep(2);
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
