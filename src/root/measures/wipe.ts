// On an installed runner: the wipe before and after the job. The delegate does it with the rights of the runner's user,
// and root sweeps up what that user cannot, in a process of its own.
import type { ChildProcess } from 'node:child_process';
import { closeSync, fstatSync, mkdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs';
import type { Readable } from 'node:stream';
import { startDelegate, type Delegate } from '../../host/child.js';
import { installedRunner, runnerIdOf } from '../../host/installed/layout.js';
import { boundsOf, canBeRoot } from '../../host/installed/registry.js';
import { groupOf, groupsOf, readProc } from '../../host/proc.js';
import { answerIn, callLine, readMessage } from '../../protocol/channel.js';
import { fault, messageOf, refusal, warning, type Fact } from '../../protocol/errors.js';
import { strictest } from '../../protocol/limits.js';
import { LOGINS_DIR } from '../../protocol/places.js';
import type { Sweep, Swept, WipePlan, WipeRequest, WipeResult } from '../../protocol/wipe.js';
import { Measure } from '../job.js';
import { startAgain, takeLock } from '../own-process.js';
import { gate } from '../requests.js';

const SWEEP_MS = 8 * 60_000;

export class Wipe extends Measure {
  readonly failsAs = 'wipe-incomplete';
  private sweeping: ChildProcess | undefined;

  async tighten(): Promise<Fact[]> {
    const { job } = this;
    const { hook, wipe } = job.record;
    if (!hook?.admitted || wipe || job.resumed) return [];
    const { findings, wiped } = await this.run(hook.wipe, 'start');
    job.save({ wipe: { wiped, atEnd: hook.wipe } });
    return findings;
  }

  /** To the job that has ended, the next one's workspace is a sibling, so those are left. */
  override async release(result: WipeResult): Promise<void> {
    this.sweeping?.kill('SIGKILL');
    this.sweeping = undefined;
    const { hook, wipe, runner } = this.job.record;
    const plan = wipe?.atEnd ?? hook?.wipe;
    if (!plan || !runner || !installedRunner(runner.dir)) return;
    const scopes = plan.scopes.filter((scope) => scope !== 'siblings');
    const { findings, wiped } = await this.run({ ...plan, scopes }, this.job.successor ? 'start' : 'end');
    result.findings.push(...findings);
    result.wiped.push(...wiped);
  }

  addAtEnd(plan: WipePlan): null {
    const { wipe } = this.job.record;
    if (!wipe) throw refusal('The hook has not admitted this job.');
    this.job.save({ wipe: { ...wipe, atEnd: strictest(wipe.atEnd, plan) } });
    return null;
  }

  private async run(plan: WipePlan, moment: WipeRequest['moment']): Promise<WipeResult> {
    const { runner, hook, owner } = this.job.record;
    if (!runner) return { findings: [], wiped: [] };
    const request = { job: { runner, hook, owner: this.job.successor ?? owner }, plan, moment };
    const delegate = this.job.delegate(runner);
    delegate.serve = gate('delegate', this.job, { sweep: (sweep) => this.sweep(sweep) });
    return delegate.ask('wipeJob', request).catch((error: unknown) => ({
      findings: [fault('wipe-incomplete', `The wipe failed: ${messageOf(error)}.`)],
      wiped: [],
    }));
  }

  async sweep(sweep: Sweep): Promise<Swept> {
    const { record } = this.job;
    const { hook, runner } = record;
    if (!hook || !runner || (this.job.state === 'running' && !record.wipe))
      throw refusal('The hook has not admitted this job.');
    const bounds = await boundsOf(runner, canBeRoot(record));
    if (this.sweeping) throw new Error('root is busy with another part of the wipe');
    const child = (this.sweeping = startAgain([], ['remove'], 'pipe'));
    const timer = setTimeout(() => child.kill('SIGKILL'), SWEEP_MS);
    try {
      child.stdin?.on('error', () => undefined).end(callLine('remove', { sweep, bounds }));
      return answerIn(await readMessage(child.stdout as Readable)) as Swept;
    } finally {
      clearTimeout(timer);
      if (this.sweeping === child) this.sweeping = undefined;
    }
  }
}

// A delegate takes back the logins that the job writes in HOME. Root only holds the file with its copies of the
// admin's, where no job can read them and a reboot does not lose them.

const LOCK_S = 60;
/** The file's time says how long the job lasted, if nobody sees its end. */
const HEARTBEAT_MS = 1000;

const fileOf = ({ uid, home }: { uid: number; home: string }): string =>
  `${LOGINS_DIR}/${uid}+${runnerIdOf(home)}`;

export class Logins extends Measure {
  readonly failsAs = 'wipe-left';
  private beating = false;

  /** A throwaway job's HOME is discarded anyway. */
  async tighten(): Promise<Fact[]> {
    const { owner, uid, limits, hosted, runner, logins: earlier } = this.job.record;
    if (!limits.endLogins || hosted || runner?.throwaway || !owner.runnerDir || this.beating) return [];
    const home =
      /(?:^|\0)HOME=([^\0]*)/.exec(readProc(owner.pid, 'environ') ?? '')?.[1] ?? runner?.account.home;
    if (!home) return [warning('wipe-left', 'The runner has no HOME, so the logins of this job will stay.')];
    const logins = { uid, gid: groupOf(owner.pid), groups: groupsOf(owner.pid), home };
    // After a restart the disk may be full.
    if (!earlier) this.job.save({ logins });
    this.beating = true;
    this.job.repeat('note that the job runs', HEARTBEAT_MS, () => {
      utimesSync(fileOf(logins), new Date(), new Date());
    });
    return earlier ? [] : (await this.settle('start')).findings;
  }

  override async release(result: WipeResult): Promise<void> {
    const { findings, wiped } = await this.settle('end', this.beating ? Date.now() : undefined);
    result.findings.push(...findings);
    result.wiped.push(...wiped);
  }

  private async settle(moment: 'start' | 'end', endedAt?: number): Promise<WipeResult> {
    const { logins, owner } = this.job.record;
    if (!logins) return { findings: [], wiped: [] };
    const worker = { runnerDir: '', ...owner };
    const request = { home: logins.home, worker, moment, endedAt, mayBeRoot: canBeRoot(this.job.record) };
    try {
      mkdirSync(LOGINS_DIR, { recursive: true });
      const file = await takeLock(fileOf(logins), LOCK_S);
      if (file === undefined) throw new Error('another job holds their copies');
      const work = async ({ ask }: Delegate): Promise<WipeResult> => {
        const held = { note: readFileSync(file, 'utf8'), touched: fstatSync(file).mtimeMs };
        const { note, ...result } = await ask('settleLogins', { ...request, ...held });
        writeFileSync(fileOf(logins), note);
        return result;
      };
      // Under the hook, the job has a delegate already.
      const { hired } = this.job;
      return await (hired ? work(hired) : startDelegate(logins).useOnce(work)).finally(() => {
        closeSync(file);
      });
    } catch (error) {
      const seen = `The job's logins may stay: ${messageOf(error)}.`;
      return { findings: [warning('wipe-left', seen)], wiped: [] };
    }
  }
}
