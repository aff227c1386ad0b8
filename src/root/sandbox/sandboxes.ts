// A job's sandboxed steps, as a measure. Each has a cgroup inside the job's, and mount, PID and IPC namespaces.
import { spawn } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, rmdirSync, statfsSync, writeFileSync } from 'node:fs';
import { OVERLAYFS } from '../../host/installed/throwaway.js';
import { groupOf, groupsOf, idOfProcess, isAlive, mountTable, readProc } from '../../host/proc.js';
import { CLEAN_ENV, mustRun, programPath } from '../../host/programs.js';
import { jobIds } from '../../host/records.js';
import type { Fact } from '../../protocol/fact.js';
import { idOf, isWithin, SANDBOX_HOME } from '../../protocol/places.js';
import type { ProcessId } from '../../protocol/process.js';
import type { RunningSandbox, SandboxRequest } from '../../protocol/sandbox.js';
import type { SandboxTraffic } from '../../protocol/traffic.js';
import { tolerate } from '../background.js';
import type { Job } from '../job.js';
import { killMembers } from '../measures/cgroup/hierarchy.js';
import type { Firewall } from '../measures/firewall/firewall.js';
import type { Measure } from '../measures/measure.js';
import { deleteLater, unmountWhere } from '../mounts.js';
import { SandboxFilters } from './filters.js';
import { placeLauncher } from './launcher.js';
import { buildTree, type User } from './tree.js';

const STORES = `${SANDBOX_HOME}/jobs`;
const MOST_AT_ONCE = 16;
/** What the runner gives a step, so that the OOM killer takes the step before the worker. */
const STEP_OOM_SCORE = 500;

/** A large layer must not hold up the job's release. What a crash or a reboot leaves goes with the next job. */
function discard(store: string): void {
  if (existsSync(store) && !mountTable().some(({ path }) => isWithin(store, path))) deleteLater([store]);
}

/**
 * setpriv's arguments. xargs waits, as root, for the last one, so nothing has the job's uid before it is in the job's
 * cgroup. Process 1 starts in a chroot, with no privilege and no way to gain one.
 */
function monitorArguments({ uid, gid, groups }: User, root: string): string[] {
  return [
    ...[`--regid=${gid}`, `--groups=${[gid, ...groups].join()}`, '--no-new-privs'],
    ...[programPath('xargs'), '-0', '-r'],
    ...[programPath('unshare'), '--mount', '--pid', '--ipc', '--fork', '--mount-proc'],
    ...[`--root=${root}`, `--setuid=${uid}`, programPath('bash')],
  ];
}

export class Sandboxes implements Measure {
  readonly failsAs = 'sandbox-unavailable';
  private readonly store: string;
  private readonly filters: SandboxFilters;
  private placed = false;

  constructor(
    private readonly job: Job,
    firewall: Firewall,
  ) {
    this.filters = new SandboxFilters(job, firewall);
    this.store = `${STORES}/${job.id}`;
  }

  async tighten(): Promise<Fact[]> {
    // A step whose filter cannot follow the job's ends.
    for (const { filter, allow, launcher } of this.running)
      if (filter) await this.filters.raise(filter, allow).catch(() => this.end(launcher));
    await this.filters.closeIdle(this.busy, 0);
    if (this.placed) return [];
    this.placed = true;
    // A job that uses no sandbox must not fail for one. Without its launcher, a sandboxed step fails.
    await tolerate("place the sandbox's launcher", () => {
      placeLauncher(this.job.paths.folder);
      const stores = existsSync(STORES) ? readdirSync(STORES) : [];
      for (const id of stores) if (!jobIds().includes(id)) discard(`${STORES}/${id}`);
    });
    return [];
  }

  async start({ launcher, step, allow, mounts, init, fresh }: SandboxRequest): Promise<RunningSandbox> {
    const known = this.of(launcher);
    if (known?.launched) return known;
    // An earlier supervisor was killed while it built this one.
    await this.end(launcher);
    const { job, store, running } = this;
    if (job.state !== 'running') throw new Error('the job has ended');
    if (job.record.uid === 0) throw new Error('the job runs as root, whom no sandbox holds');
    if (running.length >= MOST_AT_ONCE)
      throw new Error(`at most ${MOST_AT_ONCE} sandboxed steps can run at once`);
    const number = (job.record.sandboxes?.started ?? 0) + 1;
    if (!job.record.cgroup) throw new Error('the job has no cgroup of its own');
    const filter = this.filters.choose(allow, this.busy, number);
    const cgroup = `${filter ? this.filters.cgroupOf(filter) : job.record.cgroup.job}/sandbox-${number}`;
    const [user, stage] = [this.user(), this.stageOf(number)];
    const monitor = spawn(programPath('setpriv'), monitorArguments(user, `${stage}/root`), {
      env: CLEAN_ENV,
      stdio: ['pipe', 'ignore', 'ignore'],
      detached: true,
    }).on('error', () => undefined);
    monitor.stdin.on('error', () => undefined);
    try {
      if (!monitor.pid) throw new Error('setpriv is not installed');
      const sandbox = { number, launcher, step, allow, filter, cgroup, monitor: idOfProcess(monitor.pid) };
      job.save({ sandboxes: { started: number, running: [...running, sandbox] } });
      mkdirSync(cgroup, { recursive: true });
      const score = Math.max(STEP_OOM_SCORE, Number(readProc(job.record.owner.pid, 'oom_score_adj') ?? 0));
      writeFileSync(`/proc/${monitor.pid}/oom_score_adj`, String(score));
      const site = { stage, layer: `${store}/layer-${fresh ? number : 0}`, user };
      const results = await Promise.allSettled([
        filter && this.filters.raise(filter, allow),
        // The kernel holds whoever makes a move for some milliseconds, which the mounts can use.
        mustRun('tee', [`${cgroup}/cgroup.procs`], { input: String(monitor.pid) }),
        this.makeStore().then(() => buildTree(site, mounts)),
      ]);
      for (const result of results) if (result.status === 'rejected') throw result.reason;
      job.trySave({ sandboxes: { started: number, running: [...running, { ...sandbox, launched: true }] } });
      monitor.stdin.end(`${init}\0`);
      return sandbox;
    } catch (error) {
      monitor.kill('SIGKILL');
      await this.end(launcher);
      throw error;
    }
  }

  /** Resolves once the kernel says that the step has no process left. */
  async end(launcher: ProcessId): Promise<SandboxTraffic | undefined> {
    const sandbox = this.of(launcher);
    if (!sandbox) return undefined;
    const { cgroup, number } = sandbox;
    await killMembers(cgroup);
    const [seen] = await Promise.all([
      this.filters.handOver(sandbox),
      unmountWhere(({ path }) => isWithin(this.stageOf(number), path)),
    ]);
    if (existsSync(cgroup)) rmdirSync(cgroup);
    const running = this.running.filter((other) => other !== sandbox);
    this.job.trySave({ sandboxes: { started: this.job.record.sandboxes?.started ?? 0, running } });
    await this.filters.closeIdle(this.busy);
    return seen;
  }

  /** Before a report, so that it has the calls of steps that still run. */
  async count(): Promise<void> {
    for (const sandbox of this.running) await this.filters.handOver(sandbox);
  }

  /** The launchers that were killed. */
  abandoned(): ProcessId[] {
    return this.running.flatMap(({ launcher }) => (isAlive(launcher) ? [] : launcher));
  }

  async release(): Promise<void> {
    for (const { launcher } of this.running) await this.end(launcher);
    await this.filters.closeIdle([], 0);
    await unmountWhere(({ path }) => isWithin(this.store, path));
    discard(this.store);
  }

  private get running(): RunningSandbox[] {
    return this.job.record.sandboxes?.running ?? [];
  }

  private of(launcher: ProcessId): RunningSandbox | undefined {
    return this.running.find((each) => idOf(each.launcher) === idOf(launcher));
  }

  private stageOf(number: number): string {
    return `${this.store}/step-${number}`;
  }

  private get busy(): (number | undefined)[] {
    return this.running.map(({ filter }) => filter);
  }

  /** The worker's ids, which no step can choose. */
  private user(): User {
    const { uid, owner } = this.job.record;
    const gid = groupOf(owner.pid);
    if (Number.isNaN(gid)) throw new Error('the job has ended');
    return { uid, gid, groups: groupsOf(owner.pid) };
  }

  /** An overlay cannot keep its writes on another overlay, as in a container. There the layer is in memory. */
  private async makeStore(): Promise<void> {
    const { store } = this;
    mkdirSync(store, { recursive: true, mode: 0o700 });
    if (statfsSync(store).type === OVERLAYFS)
      await mustRun('mount', ['--no-mtab', '--types=tmpfs', '--options=mode=700', 'sandbox', store]);
  }
}
