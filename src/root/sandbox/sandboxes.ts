// A job's sandboxed steps, as a measure. Each has a cgroup inside the job's, and mount, PID and IPC namespaces.
import { close, existsSync, mkdirSync, openSync, readdirSync, rmdirSync, rmSync, statfsSync } from 'node:fs';
import { dirname } from 'node:path';
import { promisify } from 'node:util';
import { OVERLAYFS } from '../../host/installed/registry.js';
import * as proc from '../../host/proc.js';
import { jobIds } from '../../host/records.js';
import { pathsIn } from '../../host/stored.js';
import { EXCHANGE, idOf, isWithin, SANDBOX_HOME } from '../../protocol/places.js';
import type { ProcessId } from '../../protocol/process.js';
import type { RunningSandbox, SandboxRequest, Tree } from '../../protocol/sandbox.js';
import type { SandboxTraffic } from '../../protocol/traffic.js';
import { Measure, pause, tolerate, type Job } from '../job.js';
import { killMembers } from '../measures/cgroup.js';
import type { Firewall } from '../measures/firewall/firewall.js';
import { deleteLater, mount, unmountWhere, withDescriptors } from '../mounts.js';
import type { Waiting } from './description.js';
import { SandboxFilters } from './filters.js';
import { admit, placeLauncher, startMonitor, startTar } from './programs.js';
import { buildTree } from './tree.js';

const MOST_AT_ONCE = 16;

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

export class Sandboxes extends Measure {
  readonly failsAs = 'sandbox-unavailable';
  readonly filters: SandboxFilters;
  /** The sandboxes that wait for their tree, by number. */
  private readonly waiting = new Map<number, Waiting>();
  /** Their mount namespaces, until their launchers have ended. Those would otherwise wait for the teardown. */
  private readonly mounted = new Map<RunningSandbox, number>();

  constructor(job: Job, firewall: Firewall) {
    super(job);
    this.filters = new SandboxFilters(job, firewall);
  }

  async tighten(): Promise<undefined> {
    for (const { ready } of this.waiting.values()) await ready;
    // A step whose filter cannot follow the job's ends.
    for (const { filter, launcher, ...network } of this.running)
      if (filter) await this.filters.raise(filter, network).catch(() => this.end(launcher));
    await this.filters.closeIdle(0);
    this.filters.expect();
    const own = `${this.job.paths.folder}/sandbox`;
    // A job that uses no sandbox must not fail for one. Without its launcher, a sandboxed step fails.
    await tolerate("place the sandbox's launcher", () => {
      placeLauncher(own);
      const [prefix, folder] = [storePrefix(), dirname(`${storePrefix()}0`)];
      for (const path of pathsIn(folder))
        if (path.startsWith(prefix) && !jobIds().includes(path.slice(prefix.length))) discard(path);
    });
    // On a full disk, a part of it would take room that the job's record needs.
    if (!existsSync(`${own}/start.sh`)) rmSync(own, { recursive: true, force: true });
  }

  async start({ tree, ...request }: SandboxRequest): Promise<RunningSandbox> {
    const known = this.of(request.launcher);
    if (known?.writes) return known;
    try {
      await this.reap();
      // If an earlier supervisor began it, it is begun again.
      const waiting = this.waiting.get(known?.number ?? 0) ?? (await this.begin(request));
      return tree ? await this.launch(waiting, tree) : waiting.sandbox;
    } catch (error) {
      await this.end(request.launcher);
      throw error;
    }
  }

  /** Resolves once the kernel says that the step has no process left. */
  async end(launcher: ProcessId): Promise<SandboxTraffic | undefined> {
    const sandbox = this.of(launcher);
    if (!sandbox) return undefined;
    const waiting = this.waiting.get(sandbox.number);
    this.waiting.delete(sandbox.number);
    await Promise.all([waiting?.ready, waiting?.unpack([])]);
    waiting?.monitor.kill('SIGKILL');
    await killMembers(sandbox.cgroup);
    const seen = await this.filters.handOver(sandbox);
    if (existsSync(sandbox.cgroup)) rmdirSync(sandbox.cgroup);
    this.note(this.running.filter((other) => other !== sandbox));
    await this.filters.closeIdle();
    return seen;
  }

  /** Before a report, so that it has the calls of steps that still run. */
  async count(): Promise<void> {
    for (const sandbox of this.running) await this.filters.handOver(sandbox);
  }

  /** Takes down what is left of the sandboxes whose launchers have ended. */
  async reap(): Promise<void> {
    for (const { launcher } of this.running) if (!proc.isAlive(launcher)) await this.end(launcher);
    for (const [sandbox, namespace] of this.mounted) {
      if (proc.isAlive(sandbox.launcher) || !this.mounted.delete(sandbox)) continue;
      await promisify(close)(namespace);
      // To later steps, each entry of an index would be one more link to its file.
      for (const work of pathsIn(`${this.store}/step-${sandbox.number}/open/work`))
        for (const entry of pathsIn(`${work}/index`)) rmSync(entry);
    }
  }

  override async release(): Promise<void> {
    for (const { launcher } of this.running) await this.end(launcher);
    await Promise.all([this.reap(), this.filters.release()]);
    await unmountWhere(({ path }) => isWithin(this.store, path));
    discard(this.store);
  }

  /** Starts what takes long and needs no tree. A new filter's relay takes longest, and so comes first. */
  private async begin(request: Omit<SandboxRequest, 'tree'>): Promise<Waiting> {
    await this.end(request.launcher);
    const { job, running, store, filters } = this;
    const { uid, owner, sandboxes } = job.record;
    // The worker's ids, which no step can choose.
    const user = { uid, gid: proc.groupOf(owner.pid), groups: proc.groupsOf(owner.pid) };
    if (job.state !== 'running' || Number.isNaN(user.gid)) throw new Error('the job has ended');
    if (uid === 0) throw new Error('the job runs as root, whom no sandbox holds');
    if (Math.max(running.length, this.mounted.size + this.waiting.size) >= MOST_AT_ONCE)
      throw new Error(`at most ${MOST_AT_ONCE} sandboxed steps can run at once`);
    if (!job.record.cgroup) throw new Error('the job has no cgroup of its own');
    mkdirSync(store, { recursive: true, mode: 0o700 });
    if (isOverlay(store)) await mount('--types=tmpfs', '--options=mode=700', 'sandbox', store);
    const number = (sandboxes?.started ?? 0) + 1;
    const filter = filters.choose(request, number);
    const [cgroup, stage] = [`${filters.cgroupOf(filter)}/sandbox-${number}`, `${store}/step-${number}`];
    const sandbox = { ...request, number, filter, cgroup };
    job.save({ sandboxes: { started: number, running: [...running, sandbox] } });
    mkdirSync(cgroup, { recursive: true });
    mkdirSync(stage, { recursive: true, mode: 0o700 });
    process.setgroups?.(user.groups);
    const raised = filter && filters.raise(filter, request);
    const monitor = startMonitor(user, `${stage}/open/tree`);
    const ready = Promise.allSettled([raised, admit(monitor, cgroup, owner.pid), filters.refuseCalls()]);
    const waiting = { sandbox, monitor, user, stage, ready, unpack: startTar(stage) };
    this.waiting.set(number, waiting);
    return waiting;
  }

  private async launch({ sandbox, monitor, ready, ...site }: Waiting, tree: Tree): Promise<RunningSandbox> {
    const { pid = 0 } = monitor;
    // Until then, its mounts could propagate to the machine's namespace.
    for (let seen; (seen = proc.processInfo(pid))?.name !== 'xargs';) {
      if (!seen) throw new Error('it has no namespace, which takes util-linux 2.37');
      await pause(1);
    }
    this.mounted.set(sandbox, openSync(`/proc/${pid}/ns/mnt`, 'r'));
    // A step's writes are safe only on all that it saw, so no request can leave an earlier step's out.
    const layer = `${this.store}/layer-${tree.layer}`;
    const own = `${layer}/${sandbox.number}`;
    mkdirSync(own, { recursive: true });
    // The kernel gives no index to an overlay on a layer that is still mounted.
    const inUse = [...this.running, ...this.mounted.keys()].map(({ number }) => number);
    const earlier = readdirSync(layer)
      .map(Number)
      .filter((each) => each < sandbox.number && !inUse.includes(each))
      .sort((a, b) => b - a)
      .map((each) => `${layer}/${each}`);
    const writes = await withDescriptors((open) =>
      buildTree({ ...site, monitor: pid, own, earlier }, tree, open),
    );
    for (const result of await ready) if (result.status === 'rejected') throw result.reason;
    const launched = { ...sandbox, writes };
    this.note(this.running.map((each) => (each === sandbox ? launched : each)));
    monitor.stdin?.end(`${EXCHANGE}/init\0`);
    this.waiting.delete(sandbox.number);
    return launched;
  }

  private get store(): string {
    return storePrefix() + this.job.id;
  }

  private get running(): RunningSandbox[] {
    return this.job.record.sandboxes?.running ?? [];
  }

  private note(running: RunningSandbox[]): void {
    this.job.trySave({ sandboxes: { started: this.job.record.sandboxes?.started ?? 0, running } });
  }

  private of(launcher: ProcessId): RunningSandbox | undefined {
    return this.running.find((each) => idOf(each.launcher) === idOf(launcher));
  }
}
