// A job's sandboxed steps, as a measure. Each has a cgroup inside the job's, and mount, PID and IPC namespaces.
import { spawn, type ChildProcess, type StdioOptions } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, rmdirSync, statfsSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { OVERLAYFS } from '../../host/installed/throwaway.js';
import * as proc from '../../host/proc.js';
import { CLEAN_ENV, mustRun, programPath } from '../../host/programs.js';
import { jobIds } from '../../host/records.js';
import { pathsIn } from '../../host/stored.js';
import type { User } from '../../protocol/installed.js';
import { EXCHANGE, idOf, isWithin, SANDBOX_HOME } from '../../protocol/places.js';
import type { ProcessId } from '../../protocol/process.js';
import type { RunningSandbox, SandboxRequest, Tree } from '../../protocol/sandbox.js';
import type { SandboxTraffic } from '../../protocol/traffic.js';
import { tolerate } from '../background.js';
import type { Job } from '../job.js';
import { killMembers } from '../measures/cgroup/hierarchy.js';
import type { Firewall } from '../measures/firewall/firewall.js';
import type { Measure } from '../measures/measure.js';
import { deleteLater, mount, unmountWhere, withDescriptors } from '../mounts.js';
import { SandboxFilters } from './filters.js';
import { placeLauncher } from './launcher.js';
import { buildTree } from './tree.js';

const MOST_AT_ONCE = 16;
/** What the runner gives a step, so that the OOM killer takes the step before the worker. */
const STEP_OOM_SCORE = 500;

const isOverlay = (path: string): boolean => statfsSync(path).type === OVERLAYFS;

/** An overlay cannot keep its writes on another overlay, as in a container. There the layers are in memory. */
function storePrefix(): string {
  const inMemory =
    isOverlay(existsSync(SANDBOX_HOME) ? SANDBOX_HOME : dirname(SANDBOX_HOME)) && !isOverlay('/run');
  return inMemory ? '/run/jobguard-layers-' : `${SANDBOX_HOME}/jobs/`;
}

/** A large layer must not hold up the job's release. What a crash or a reboot leaves goes with the next job. */
function discard(store: string): void {
  if (existsSync(store) && !proc.mountTable().some(({ path }) => isWithin(store, path))) deleteLater([store]);
}

/**
 * unshare's arguments. xargs waits, as root, for the last one, so nothing has the job's uid before it is in the job's
 * cgroup. Process 1 has no capability, an empty bounding set and no_new_privs. Its root is set with chroot rather than
 * pivot_root, because the kernel then refuses it a user namespace.
 */
function monitorArguments({ uid, gid, groups }: User, root: string): string[] {
  const [setpriv, unshare] = [programPath('setpriv'), programPath('unshare')];
  const ids = [`--regid=${gid}`, `--groups=${[gid, ...groups].join()}`];
  const namespaces = ['--mount', '--pid', '--ipc', '--fork', '--mount-proc'];
  return [
    ['--mount', setpriv, '--inh-caps=+sys_admin,+sys_chroot,+setuid'],
    [setpriv, ...ids, '--no-new-privs', '--bounding-set=-all'],
    [programPath('xargs'), '-0', '-r'],
    [unshare, ...namespaces, `--root=${root}`, `--setuid=${uid}`],
    [setpriv, '--inh-caps=-all', programPath('bash')],
  ].flat();
}

interface Waiting {
  monitor: ChildProcess;
  /** The cgroup and the filter. */
  ready?: Promise<PromiseSettledResult<unknown>[]>;
}

export class Sandboxes implements Measure {
  readonly failsAs = 'sandbox-unavailable';
  private readonly filters: SandboxFilters;
  /** The sandboxes that wait for their tree, by number. */
  private readonly waiting = new Map<number, Waiting>();
  private placed = false;

  constructor(
    private readonly job: Job,
    firewall: Firewall,
  ) {
    this.filters = new SandboxFilters(job, firewall);
  }

  async tighten(): Promise<undefined> {
    for (const { ready } of this.waiting.values()) await ready;
    // A step whose filter cannot follow the job's ends.
    for (const { filter, launcher, ...network } of this.running)
      if (filter) await this.filters.raise(filter, network).catch(() => this.end(launcher));
    await this.filters.closeIdle(this.busy, 0);
    if (this.placed) return;
    this.placed = true;
    // A job that uses no sandbox must not fail for one. Without its launcher, a sandboxed step fails.
    await tolerate("place the sandbox's launcher", () => {
      placeLauncher(this.job.paths.folder);
      const [prefix, folder] = [storePrefix(), dirname(`${storePrefix()}0`)];
      for (const path of pathsIn(folder))
        if (path.startsWith(prefix) && !jobIds().includes(path.slice(prefix.length))) discard(path);
    });
  }

  async start({ tree, ...request }: SandboxRequest): Promise<RunningSandbox> {
    const known = this.of(request.launcher);
    if (known?.writes) return known;
    try {
      const sandbox = known && this.waiting.has(known.number) ? known : await this.begin(request);
      return tree ? await this.launch(sandbox, tree) : sandbox;
    } catch (error) {
      await this.end(request.launcher);
      throw error;
    }
  }

  /** Resolves once the kernel says that the step has no process left. */
  async end(launcher: ProcessId): Promise<SandboxTraffic | undefined> {
    const sandbox = this.of(launcher);
    if (!sandbox) return undefined;
    const { cgroup, number } = sandbox;
    await this.waiting.get(number)?.ready;
    this.waiting.get(number)?.monitor.kill('SIGKILL');
    this.waiting.delete(number);
    await killMembers(cgroup);
    const seen = await this.filters.handOver(sandbox);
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
    return this.running.flatMap(({ launcher }) => (proc.isAlive(launcher) ? [] : launcher));
  }

  async release(): Promise<void> {
    for (const { launcher } of this.running) await this.end(launcher);
    await this.filters.release();
    await unmountWhere(({ path }) => isWithin(this.store, path));
    discard(this.store);
  }

  private async begin(request: Omit<SandboxRequest, 'tree'>): Promise<RunningSandbox> {
    // An earlier supervisor was killed while it built this one.
    await this.end(request.launcher);
    const { job, running, store } = this;
    if (job.state !== 'running') throw new Error('the job has ended');
    if (job.record.uid === 0) throw new Error('the job runs as root, whom no sandbox holds');
    if (running.length >= MOST_AT_ONCE)
      throw new Error(`at most ${MOST_AT_ONCE} sandboxed steps can run at once`);
    if (!job.record.cgroup) throw new Error('the job has no cgroup of its own');
    mkdirSync(store, { recursive: true, mode: 0o700 });
    if (isOverlay(store)) await mount('--types=tmpfs', '--options=mode=700', 'sandbox', store);
    const number = (job.record.sandboxes?.started ?? 0) + 1;
    const filter = this.filters.choose(request, this.busy, number);
    const cgroup = `${this.filters.cgroupOf(filter)}/sandbox-${number}`;
    const words = monitorArguments(this.user(), `${this.stageOf(number)}/open/tree`);
    const stdio: StdioOptions = ['pipe', 'ignore', 'ignore'];
    const monitor = spawn(programPath('unshare'), words, { env: CLEAN_ENV, stdio, detached: true });
    for (const emitter of [monitor, monitor.stdin]) emitter?.on('error', () => undefined);
    if (!monitor.pid) throw new Error('unshare is not installed');
    const entry: Waiting = { monitor };
    const sandbox = { ...request, number, filter, cgroup, monitor: proc.idOfProcess(monitor.pid) };
    this.waiting.set(number, entry);
    job.save({ sandboxes: { started: number, running: [...running, sandbox] } });
    mkdirSync(cgroup, { recursive: true });
    const score = Math.max(STEP_OOM_SCORE, Number(proc.readProc(job.record.owner.pid, 'oom_score_adj') ?? 0));
    writeFileSync(`/proc/${monitor.pid}/oom_score_adj`, String(score));
    entry.ready = Promise.allSettled([
      filter && this.filters.raise(filter, request),
      // The kernel holds whoever makes a move for some milliseconds.
      mustRun('tee', [`${cgroup}/cgroup.procs`], { input: String(monitor.pid) }),
      this.filters.refuseCalls(),
    ]);
    return sandbox;
  }

  private async launch(sandbox: RunningSandbox, tree: Tree): Promise<RunningSandbox> {
    const { number, monitor } = sandbox;
    // Until then, its mounts could propagate to the machine's namespace.
    while (proc.processInfo(monitor.pid)?.name !== 'xargs') {
      if (!proc.isAlive(monitor)) throw new Error('it has no namespace, which takes util-linux 2.37');
      await sleep(1);
    }
    // A step's writes are safe only on all that it saw, so no request can leave an earlier step's out.
    const layer = `${this.store}/layer-${tree.layer}`;
    mkdirSync(`${layer}/${number}`, { recursive: true });
    const ended = readdirSync(layer)
      .map(Number)
      .filter((each) => each < number && !this.running.some((other) => other.number === each));
    const earlier = ended.sort((a, b) => b - a).map((each) => `${layer}/${each}`);
    const [own, stage] = [`${layer}/${number}`, this.stageOf(number)];
    const site = { monitor: monitor.pid, user: this.user(), stage, own, earlier };
    const launched = { ...sandbox, writes: await withDescriptors((open) => buildTree(site, tree, open)) };
    for (const result of (await this.waiting.get(number)?.ready) ?? [])
      if (result.status === 'rejected') throw result.reason;
    const running = this.running.map((each) => (each.number === number ? launched : each));
    this.job.trySave({ sandboxes: { started: this.job.record.sandboxes?.started ?? number, running } });
    this.waiting.get(number)?.monitor.stdin?.end(`${EXCHANGE}/init\0`);
    this.waiting.delete(number);
    return launched;
  }

  private get store(): string {
    return storePrefix() + this.job.id;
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
    const gid = proc.groupOf(owner.pid);
    if (Number.isNaN(gid)) throw new Error('the job has ended');
    return { uid, gid, groups: proc.groupsOf(owner.pid) };
  }
}
