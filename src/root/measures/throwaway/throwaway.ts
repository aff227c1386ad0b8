// `host.throwaway`: during a job the runner's files are read-only, and what the job writes elsewhere goes to a layer.
import { once } from 'node:events';
import * as fs from 'node:fs';
import { textOf } from '../../../host/deletion/folder.js';
import { LAYER_SOURCE, namespaceFault, OVERLAYFS, storeOf } from '../../../host/installed/registry.js';
import { denialOf } from '../../../host/pinned.js';
import * as proc from '../../../host/proc.js';
import { mustRun, programPath } from '../../../host/programs.js';
import { pathsIn } from '../../../host/stored.js';
import { failureOf, fault, type Fact } from '../../../protocol/errors.js';
import type { InstalledRunner, ThrowawayPlan } from '../../../protocol/installed.js';
import { isWithin, pathsOf } from '../../../protocol/places.js';
import type { JobRecord } from '../../../protocol/supervisor.js';
import type { WipeResult } from '../../../protocol/wipe.js';
import { Measure, pause, tolerate } from '../../job.js';
import { at, deleteLater, mount, reach, unmountWhere, withDescriptors, type Open } from '../../mounts.js';
import { startAgain } from '../../own-process.js';
import { pidsIn } from '../cgroup.js';
import { clearWorkFolder, isDiskLow, makeRoom, mountLayer, tidyKept } from './layer.js';

const DISK_POLL_MS = 250;

const mountsOf = (id: string): string[] =>
  proc.mountTable().flatMap(({ path, source }) => (source === LAYER_SOURCE + id ? path : []));

const remount = (plan: ThrowawayPlan | undefined, mode: 'ro' | 'rw'): Promise<unknown> =>
  Promise.all((plan?.readOnly ?? []).map((path) => mount(`--options=remount,bind,${mode}`, path)));

/** A step can follow /proc/PID/cwd of the runner's processes, to what a later mount has covered. */
function assertNoWayBack(worker: number, uid: number): void {
  for (const pid of [worker, ...proc.ancestorsOf(worker).map((each) => each.pid)]) {
    if (proc.ownerOf(pid) !== uid || proc.readProcLink(pid, 'cwd') === '/') continue;
    if (denialOf(`/proc/${pid}/cwd`, fs.constants.W_OK) !== 'EROFS')
      throw new Error(`the working folder of the runner's process ${pid} stays writable`);
  }
}

/** For `recover` and other runners' jobs, which do not see the mounts of a job whose supervisor is gone. */
export async function releaseFromInside(id: string): Promise<void> {
  if (mountsOf(id).length > 0) return;
  const hasLayer = (pid: number): boolean =>
    !!proc.readProc(pid, 'mountinfo')?.includes(` ${LAYER_SOURCE}${id} `);
  const listener = proc
    .allProcesses()
    .find((found) => proc.runs(found, 'Runner.Listener') && hasLayer(found.pid));
  if (!listener) return;
  const enter = [programPath('nsenter'), `--target=${listener.pid}`, '--mount', '--ipc'];
  const lock = [programPath('flock'), '--nonblock', '--no-fork', pathsOf(id).lock];
  await once(startAgain([...enter, ...lock], ['resume', id], 'ignore'), 'close');
}

export class Throwaway extends Measure {
  readonly failsAs = 'throwaway-unavailable';
  private tried = false;

  async tighten(): Promise<Fact[]> {
    const { runner, hook } = this.job.record;
    const plan = runner?.throwaway;
    if (!plan || !hook?.admitted || this.tried) return [];
    this.tried = true;
    this.job.repeat('free disk for the job', DISK_POLL_MS, () => this.job.state === 'running' && makeRoom());
    if (this.job.resumed) return thaw(this.job.record).then(() => []);
    const lack = namespaceFault(runner, process.pid);
    if (lack) return [fault('throwaway-unavailable', `No layer can be mounted: ${lack}.`)];
    const faults = await failureOf(() => this.cover(runner, plan, hook.workspace));
    return faults.map(({ seen }) => fault(this.failsAs, `The layer could not be mounted: ${seen}.`, 'layer'));
  }

  override async release({ findings }: WipeResult): Promise<void> {
    const { id, record, successor } = this.job;
    const { runner, hook, owner } = record;
    const stage = mountsOf(id).find((path) => path.endsWith('/stage'));
    await withDescriptors(async (open) => {
      // An overlay is torn down by the last process that has it open, and that takes longer the more was written.
      const held: number[] = [];
      for (const path of mountsOf(id))
        await tolerate('hold the layer open', () => held.push(open(Buffer.from(path, 'latin1'))), 'ENOENT');
      if (stage) {
        const uncovering = whilePaused(record, () => this.uncover(stage, open));
        await Promise.all([uncovering, this.removeIpcObjects(`${stage}/queues`)]);
        await unmountWhere(({ path }) => path === stage);
      }
      // What is held open frees no space.
      if (stage && runner && !isDiskLow()) deleteLater(pathsIn(storeOf(runner).layers), held);
    });
    if (runner?.throwaway && hook?.admitted) findings.push(...(await failureOf(() => tidyKept(runner, id))));
    if (!runner?.throwaway || !hook?.admitted || successor) return;
    const isIdle = (): boolean => !proc.nextWorker(owner);
    const faults = await failureOf(async () => {
      clearWorkFolder(runner, hook.workspace, isIdle);
      // The worker began its upload buffers before the layer, and so could delete them only in it.
      const folders = ['pages', 'blocks'].map((name) => `${runner.dir}/_diag/${name}`);
      if (isIdle()) await this.job.delegate(runner).ask('removeLogs', { folders });
    });
    findings.push(...faults);
  }

  private async cover(runner: InstalledRunner, plan: ThrowawayPlan, workspace: string): Promise<void> {
    const { job } = this;
    if (!job.record.cgroup)
      throw new Error(`the job has no cgroup to end its processes by (${job.cgroupFault ?? ''})`);
    if (proc.mountTable().some(({ source }) => source.startsWith(LAYER_SOURCE)))
      throw new Error("another job's layer is mounted in the runner's namespace");
    job.save({ endLeftovers: true });
    const { layers } = storeOf(runner);
    fs.mkdirSync(layers, { recursive: true, mode: 0o700 });
    if (fs.statfsSync(layers).type === OVERLAYFS)
      throw new Error(`${layers} is on an overlay, and must be on a disk`);
    await tidyKept(runner, job.id);
    // What a reboot has left.
    deleteLater(pathsIn(layers));
    const layer = fs.mkdtempSync(`${layers}/`);
    const [source, stage] = [LAYER_SOURCE + job.id, `${layer}/stage`];
    fs.mkdirSync(stage);
    // Nothing may propagate to the machine, and a mount in a shared one cannot be moved.
    await mount('--make-rslave', '/');
    // The stage is mounted first and unmounted last, so it tells that there is something to undo.
    await mount('--types=tmpfs', '--options=mode=700,size=1m', source, stage);
    await remount(plan, 'ro');
    assertNoWayBack(job.record.owner.pid, runner.account.uid);
    const spared = clearWorkFolder(runner, workspace, () => true);
    const site = { runner, plan, keep: job.record.hook?.keep, source, layer, stage };
    await whilePaused(job.record, () => withDescriptors((open) => mountLayer(site, spared, open)));
    // The earlier logs go from the layer alone.
    const earlier = { folders: [`${runner.dir}/_diag`], worker: job.record.owner };
    await job.delegate(runner).ask('removeLogs', earlier);
  }

  /** The runner's mounts wait in the stage meanwhile. On a detached one, a process could not tell where its program is. */
  private async uncover(stage: string, open: Open): Promise<void> {
    const { runner } = this.job.record;
    const isCover = ({ path, source }: proc.MountInfo): boolean =>
      source === LAYER_SOURCE + this.job.id && path !== stage && !isWithin(`${stage}/work`, path);
    const own = runner?.throwaway ? [runner.throwaway.readOnly[0] ?? '', runner.workFolder] : [];
    const spots = own.map((path, index) => ({ path, spot: `${stage}/${index}` }));
    const isParked = (spot: string): boolean => proc.mountTable().some(({ path }) => path === spot);
    for (const { path, spot } of spots) {
      const isCovered = proc
        .mountTable()
        .some((cover) => isCover(cover) && isWithin(textOf(cover.path), path));
      if (isParked(spot) || !isCovered) continue;
      fs.mkdirSync(spot, { recursive: true });
      // It fails for one that was never moved, which the layer's removal uncovers.
      await failureOf(() => mount('--move', at(reach(path, open) ?? -1), spot));
    }
    await unmountWhere(isCover);
    for (const { path, spot } of spots)
      if (isParked(spot)) await mount('--move', spot, at(reach(path, open) ?? -1));
    await remount(runner?.throwaway, 'rw');
  }

  private async removeIpcObjects(queues: string): Promise<void> {
    const { uid, gid } = this.job.record.runner?.account ?? {};
    if (uid === undefined) return;
    for (const name of fs.existsSync(queues) ? fs.readdirSync(queues, 'latin1') : []) {
      const queue = Buffer.from(`${queues}/${name}`, 'latin1');
      if (fs.lstatSync(queue).uid === uid) fs.rmSync(queue);
    }
    await mustRun('ipcrm', ['--all'], { uid, gid });
  }
}

// The runner's processes go on while its folder is moved, and the next worker may be starting. The cgroup freezer
// keeps them from seeing the moments in between.

/** A process that is stuck in the kernel does nothing meanwhile either. */
const FREEZE_MS = 1000;

/** The service may have stopped. */
async function thaw({ cgroup }: JobRecord): Promise<void> {
  if (!cgroup) return;
  const file = `${cgroup.origin}/cgroup.freeze`;
  await tolerate('thaw the runner', fs.writeFileSync.bind(null, file, '0'), 'ENOENT');
}

async function freeze(origin: string): Promise<void> {
  // Where the next job's hook does the release, its worker is waiting for this process.
  if (!fs.existsSync(`${origin}/cgroup.freeze`) || pidsIn(origin).includes(process.pid)) return;
  fs.writeFileSync(`${origin}/cgroup.freeze`, '1');
  const isRunning = (): boolean => fs.readFileSync(`${origin}/cgroup.events`, 'utf8').includes('frozen 0');
  const deadline = performance.now() + FREEZE_MS;
  while (performance.now() < deadline && isRunning()) await pause(1);
}

async function whilePaused(record: JobRecord, work: () => Promise<void>): Promise<void> {
  await tolerate('pause the runner', () => freeze(record.cgroup?.origin ?? ''), 'ENOENT');
  await work().finally(() => thaw(record));
}
