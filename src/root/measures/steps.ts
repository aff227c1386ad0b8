// Follows the job's steps, to say which made a blocked call, and which used sudo or a container socket. That is only
// advice: a hostile step can hide from it, and gains nothing.
//
// A use shows in an access time. sudo reads a file of ours, and connect(2) touches the socket or, where that is closed,
// the symlink before it. The runner ends a step only once its pipes are closed. So while root holds one, the next step
// waits, and what root writes lands in this step's log.
import { closeSync, lstatSync, lutimesSync, openSync, read } from 'node:fs';
import { promisify } from 'node:util';
import { CONTAINER_SOCKETS } from '../../host/docker.js';
import { say } from '../../host/pinned.js';
import { allProcesses, executableOf, isAlive, processInfo, type ProcessInfo } from '../../host/proc.js';
import { failureOf } from '../../protocol/errors.js';
import type { SeenStep } from '../../protocol/supervisor.js';
import { BEAT_MS, Measure, pause, tolerate, type Job } from '../job.js';
import { openLog } from '../stop.js';
import { pidsIn, processesOf } from './cgroup.js';
import type { Firewall } from './firewall/firewall.js';
import { addSudoMark, BEHIND_LINK, LINKED, sudoMarkOf } from './lockdown.js';

const MOST_STEPS = 1000;
const LONGEST_JOB_MS = 7 * 86_400_000;
const CLIENTS = { sudo: /^sudo/, Docker: /^(docker|podman|buildctl|lxc|incus)/ };
/** Docker itself keeps calling containerd. */
const SOCKETS = CONTAINER_SOCKETS.filter((path) => !path.includes('containerd'));

/** Short steps must not be missed, and a step is held up by at most a tenth of its time. */
const pauseAfter = (since: number, part = 20): number =>
  Math.min((performance.now() - since) / part, BEAT_MS);
const atimeOf = (path: string): number | undefined => lstatSync(path, { throwIfNoEntry: false })?.atimeMs;

/** A short step is gone before grep starts. Another thread reads, since a process can stall reads of its memory. */
async function findName(step: SeenStep, pid: number): Promise<void> {
  const bytes = Buffer.alloc(1 << 18);
  // A file that was opened before or during an exec stays empty.
  for (let tries = 0; tries < 50 && !bytes[1]; tries++) {
    if (tries > 0) await pause(tries);
    const file = openSync(`/proc/${pid}/environ`, 'r');
    await failureOf(() => promisify(read)(file, bytes, 1, bytes.length - 1, 0));
    closeSync(file);
  }
  const at = bytes.indexOf('\0GITHUB_ACTION=');
  if (at >= 0) step.name = /=(.{0,200})/.exec(bytes.toString('utf8', at, bytes.indexOf(0, at + 1)))?.[1];
  // The rest may hold secrets.
  bytes.fill(0);
}

export class Steps extends Measure {
  readonly failsAs = 'lockdown-failed';
  readonly seen: SeenStep[] = [];
  afterEach?: () => void;
  private readonly atimes = new Map<string, number | undefined>();
  /** When a step last began or ended, or said that it was about to. */
  since = 0;
  private isWatching = false;

  constructor(
    job: Job,
    private readonly firewall: Firewall,
  ) {
    super(job);
  }

  async tighten(): Promise<undefined> {
    const { limits, hook } = this.job.record;
    const isAudit = limits.policy === 'audit' || (!limits.enforce && hook?.admitted !== false);
    if (isAudit || limits.lockdown !== 'none') await tolerate('watch for sudo', this.mark.bind(this));
    if (this.isWatching || (this.atimes.size === 0 && limits.policy === 'off')) return;
    [this.isWatching, this.since] = [true, performance.now()];
    this.job.repeat('watch the steps', () => pauseAfter(this.since), this.followNext.bind(this));
  }

  private mark(): void {
    addSudoMark(this.job);
    for (const path of [sudoMarkOf(this.job), BEHIND_LINK, ...SOCKETS]) {
      const atime = atimeOf(path);
      // Under `relatime`, the kernel notes every access only to a file that seems to have changed since the last.
      if (atime) lutimesSync(path, atime / 1000, new Date(Date.now() + LONGEST_JOB_MS));
      this.atimes.set(path, atimeOf(path));
    }
  }

  /** Until its exec, a step is a copy of the worker, with its variables and pipes. */
  private processes(): ProcessInfo[] {
    const { owner, cgroup } = this.job.record;
    // Only sandboxes lie deeper, and they reach neither sudo nor Docker.
    const pids = (cgroup ? pidsIn(cgroup.job) : processesOf(this.job)).filter((pid) => pid !== owner.pid);
    return pids.flatMap((pid) => (executableOf(pid) !== executableOf(owner.pid) && processInfo(pid)) || []);
  }

  private look(step: SeenStep): void {
    const { limits, owner } = this.job.record;
    const touched = [...this.atimes].flatMap(([path, atime]) => (atimeOf(path) === atime ? [] : path));
    for (const path of touched) this.atimes.set(path, atimeOf(path));
    const note = (way: keyof typeof CLIENTS, isClosed: boolean): void => {
      const ways = isClosed ? step.denied : step.used;
      if (ways.includes(way) || this.job.inOwnStep) return;
      // An access time does not say whose it was. Beside another job, the client has to be seen too.
      const isAlone = !allProcesses().some(({ pid, name }) => name === 'Runner.Worker' && pid !== owner.pid);
      if (isAlone || this.processes().some(({ name }) => CLIENTS[way].test(name))) ways.push(way);
    };
    if (touched.includes(sudoMarkOf(this.job))) note('sudo', limits.lockdown !== 'none');
    const isClosed = limits.lockdown === 'sudo-and-containers';
    const wasRefused = touched.includes(LINKED) && !touched.includes(BEHIND_LINK);
    if (isClosed ? wasRefused : touched.some((path) => SOCKETS.includes(path))) note('Docker', isClosed);
  }

  private async followNext(): Promise<void> {
    const { job } = this;
    const { uid, owner, hook } = job.record;
    const running = (): ProcessInfo[] => this.processes().filter(({ parent }) => parent === owner.pid);
    const step: SeenStep = { used: [], denied: [] };
    this.look(step);
    const [first, other] = running();
    const keep = (): unknown => this.seen.length < MOST_STEPS && this.seen.push(step);
    if (!first && (step.used[0] ?? step.denied[0])) keep();
    if (!first) return;
    this.since = performance.now();
    const log = this.atimes.size > 0 ? openLog(owner.pid, uid, first.pid, 2) : undefined;
    if (!other) void failureOf(() => findName(step, first.pid));
    while (!job.released.signal.aborted && isAlive(first)) {
      if (!job.inOwnStep) this.look(step);
      await pause(pauseAfter(this.since, 10));
    }
    this.look(step);
    if (!job.inOwnStep) keep();
    const line = `jobguard: this step tried to use ${step.denied.join(' and ')}, which the lockdown has taken away. To keep root, ${hook?.enforce ? "the runner's policy" : 'the guard'} needs \`disable-sudo-and-containers: false\` and no \`disable-sudo\`, and a \`lock\` must come later.\n`;
    // The kernel does not say who made a call that it blocks. A row that cannot be given its step goes without.
    if (!job.inOwnStep)
      void failureOf(() => this.firewall.filter?.tally.attribute(step.name, () => running().length === 0));
    // Last, since starting nft holds this thread up, and it must be free when the next step begins.
    say(log, step.denied.length > 0 && !job.inOwnStep ? line : '');
    [job.inOwnStep, this.since] = [false, performance.now()];
    this.afterEach?.();
  }
}
