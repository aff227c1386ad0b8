// A container engine's socket is root by another name. The engine itself is left running.
import { chmodSync, chownSync, existsSync, statSync } from 'node:fs';
import { CONTAINER_SOCKETS } from '../../host/docker.js';
import { liveJobs } from '../../host/records.js';
import { fault } from '../../protocol/errors.js';
import type { Fact } from '../../protocol/fact.js';
import type { JobRecord } from '../../protocol/record.js';
import type { Job } from '../job.js';
import type { Measure } from './measure.js';

type Saved = JobRecord['sockets'];

function allSockets(): Saved {
  return CONTAINER_SOCKETS.filter(existsSync).map((path) => {
    const { uid, gid, mode } = statSync(path);
    return { path, uid, gid, mode: mode & 0o7777 };
  });
}

const openSockets = (): Saved => allSockets().filter(({ uid, mode }) => uid !== 0 || (mode & 0o022) !== 0);

export function closedSockets(): string[] {
  return allSockets().flatMap(({ path, gid, mode }) => (gid === 0 && mode === 0o600 ? path : []));
}

function setMode({ path, uid, gid, mode }: Saved[number]): void {
  if (!existsSync(path)) return;
  chownSync(path, uid, gid);
  chmodSync(path, mode);
}

/** Of two jobs that close a socket, the one that ends last opens it. */
export class Sockets implements Measure {
  readonly failsAs = 'lockdown-failed';
  private closed = false;

  constructor(private readonly job: Job) {}

  tighten(): Fact[] {
    const { job } = this;
    if (!this.closed && job.record.limits.lockdown === 'sudo-and-containers') {
      const others = [job.record, ...liveJobs(job.id)].flatMap((record) => record.sockets);
      const sockets = [
        ...new Map([...openSockets(), ...others].map((socket) => [socket.path, socket])).values(),
      ];
      if (JSON.stringify(sockets) !== JSON.stringify(job.record.sockets)) job.save({ sockets });
      for (const { path } of sockets) setMode({ path, uid: 0, gid: 0, mode: 0o600 });
      this.closed = true;
    }
    return [];
  }

  check(): Fact[] {
    const open = this.closed ? openSockets().map(({ path }) => path) : [];
    return open.length > 0 ? [fault('lockdown-lifted', `Open again: ${open.join(', ')}.`)] : [];
  }

  release(): void {
    const { id, record } = this.job;
    const held =
      record.sockets.length > 0 ? liveJobs(id).flatMap(({ sockets }) => sockets.map(({ path }) => path)) : [];
    for (const socket of record.sockets) if (!held.includes(socket.path)) setMode(socket);
  }
}
