// A delegate takes back the logins that the job writes in HOME. Root only holds the file with its copies of the
// admin's, where no job can read them and a reboot does not lose them.
import { closeSync, mkdirSync, utimesSync } from 'node:fs';
import { startDelegate } from '../../host/child.js';
import { runnerIdOf } from '../../host/installed/registry.js';
import { groupOf, groupsOf, readProc } from '../../host/proc.js';
import { messageOf, warning } from '../../protocol/errors.js';
import type { Fact } from '../../protocol/fact.js';
import { LOGINS_DIR } from '../../protocol/places.js';
import type { WipeResult } from '../../protocol/wipe.js';
import { repeat } from '../background.js';
import type { Job } from '../job.js';
import { takeLock } from '../standby.js';
import type { Measure } from './measure.js';
import { canBeRoot } from './wipe.js';

const LOCK_S = 60;
/** The file's time says how long the job lasted, if nobody sees its end. */
const HEARTBEAT_MS = 1000;

const fileOf = ({ uid, home }: { uid: number; home: string }): string =>
  `${LOGINS_DIR}/${uid}+${runnerIdOf(home)}`;

export class Logins implements Measure {
  readonly failsAs = 'wipe-left';
  private beating: AbortController | undefined;

  constructor(private readonly job: Job) {}

  /** A throwaway job's HOME is discarded anyway. */
  async tighten(): Promise<Fact[]> {
    const { owner, uid, limits, hosted, runner, logins: earlier } = this.job.record;
    if (!limits.endLogins || hosted || runner?.throwaway || !owner.runnerDir || this.beating) return [];
    const home =
      /(?:^|\0)HOME=([^\0]*)/.exec(readProc(owner.pid, 'environ') ?? '')?.[1] ?? runner?.account.home;
    if (!home) return [warning('wipe-left', 'The runner has no HOME, so the logins of this job will stay.')];
    const logins = { uid, gid: groupOf(owner.pid), groups: groupsOf(owner.pid), home };
    this.job.save({ logins });
    this.beating = new AbortController();
    repeat('note that the job runs', HEARTBEAT_MS, this.beating.signal, () => {
      utimesSync(fileOf(logins), new Date(), new Date());
    });
    return earlier ? [] : (await this.settle('start')).findings;
  }

  async release(result: WipeResult): Promise<void> {
    this.beating?.abort();
    const { findings, wiped } = await this.settle('end', this.beating && Date.now());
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
      const delegate = startDelegate(logins, [file]);
      closeSync(file);
      return await delegate.only(({ ask }) => ask('settleLogins', request));
    } catch (error) {
      return {
        findings: [warning('wipe-left', `The job's logins may stay: ${messageOf(error)}.`)],
        wiped: [],
      };
    }
  }
}
