// Where a job has no supervisor, a process of the job's user waits for its end and takes back its logins. The copies
// are only in its memory. Jobs that share a HOME share it, through a socket there.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { siblingBundle } from '../../host/bundles.js';
import { serving } from '../../host/parent.js';
import { sendSignal } from '../../host/proc.js';
import { isWindows } from '../../host/system.js';
import type { Worker } from '../../host/worker.js';
import { openChannel } from '../../protocol/channel.js';
import { messageOf, warning, type Fact } from '../../protocol/errors.js';
import type { LoginsRequest } from '../../protocol/wipe.js';
import { settleLogins, type Baseline } from './logins.js';

interface WatcherCalls {
  enrol(worker: Worker): Fact[];
}

const POLL_MS = 50;
/** For logins that wait for a job which has no guard. */
const RETRY_MS = 1000;
const ANSWER_MS = 20_000;

const socketIn = (home: string): string => join(isWindows ? '\\\\.\\pipe' : '', home, '.jobguard.sock');

function enrol(home: string, worker: Worker): Promise<Fact[]> {
  const socket = connect(socketIn(home)).setTimeout(ANSWER_MS, () => socket.destroy());
  return openChannel<WatcherCalls>(socket, serving({}))('enrol', worker).finally(() => socket.destroy());
}

async function startWatcher(home: string): Promise<void> {
  // Without RUNNER_TRACKING_ID, the runner does not end it with the job.
  const env = { SystemRoot: process.env.SystemRoot };
  const watcher = spawn(process.execPath, [siblingBundle('logins'), home], {
    cwd: home,
    env,
    detached: true,
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  await Promise.race([once(watcher.stdout, 'data'), once(watcher, 'exit')]);
  watcher.stdout.destroy();
  watcher.unref();
}

export function watchLogins(home: string, worker: Worker): Promise<Fact[]> {
  return enrol(home, worker)
    .catch(() => startWatcher(home).then(() => enrol(home, worker)))
    .catch((error: unknown) => [
      warning('wipe-left', `The logins that this job writes will stay in ${home}: ${messageOf(error)}.`),
    ]);
}

export async function runWatcher(home: string): Promise<never> {
  const jobs = new Set<Worker>();
  let baseline: Baseline | undefined;
  let last: Worker | undefined;
  function settle(worker: Worker, moment: LoginsRequest['moment']): Fact[] {
    const result = settleLogins({ home, worker, moment, endedAt: Date.now(), mayBeRoot: false }, baseline);
    [baseline, last] = [result.baseline, worker];
    return result.findings;
  }
  function settleEnded(): void {
    for (const job of jobs) if (!sendSignal(job.pid, 0) && jobs.delete(job)) settle(job, 'end');
  }
  const serve = serving<WatcherCalls>({
    enrol(worker) {
      settleEnded();
      jobs.add(worker);
      return settle(worker, 'start');
    },
  });
  const server = createServer((socket) => openChannel(socket, serve));
  process.umask(0o077);
  if (!isWindows) rmSync(socketIn(home), { force: true });
  await once(server.listen(socketIn(home)), 'listening');
  console.log('ready');
  while (last ? baseline : process.uptime() * 1000 < ANSWER_MS) {
    await sleep(last && jobs.size === 0 ? RETRY_MS : POLL_MS);
    if (last && jobs.size === 0) settle(last, 'end');
    else settleEnded();
  }
  server.close();
  return process.exit();
}
