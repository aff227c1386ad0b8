// The egress filter as a measure: when it may be raised, and what the job's limits do with its traffic.
import { askReader, type Child } from '../../../host/child.js';
import { LOG } from '../../../host/installed/layout.js';
import { appendHostLog, fieldsOfJob } from '../../../host/log.js';
import { isAlive } from '../../../host/proc.js';
import { findProgram } from '../../../host/programs.js';
import { isLive, jobAround, liveJobs } from '../../../host/records.js';
import { bareForms, countedCalls, describeCall, isRunnersProbe } from '../../../protocol/calls.js';
import { refusal } from '../../../protocol/errors.js';
import type { Fact } from '../../../protocol/fact.js';
import type { Order } from '../../../protocol/order.js';
import type { Survey } from '../../../protocol/record.js';
import type { RelayCalls } from '../../../protocol/relay.js';
import type { Surroundings } from '../../../protocol/requests.js';
import type { Calls, Observed, Traffic } from '../../../protocol/traffic.js';
import { repeat, takingTurns, tolerate } from '../../background.js';
import type { Job } from '../../job.js';
import { stopJob } from '../../stop.js';
import { findLabel } from '../containers.js';
import type { Measure } from '../measure.js';
import { uplinkBridges } from './connections.js';
import { Filter } from './filter.js';
import { findResolvers } from './resolvers.js';
import { closeDoors, openDoors } from './side-doors.js';
import { tableOf } from './table.js';
import { removeFilter } from './upkeep.js';

const LOG_EVERY_MS = 15_000;

/** A filter that reaches beyond its job would judge the other job's traffic by this job's list. */
function refuseOverlap({ id, record }: Job): void {
  const other = liveJobs(id).find(
    ({ scope, filtering, cgroup, uid }) =>
      filtering &&
      ([scope, record.scope].includes('machine') ||
        (uid === record.uid && cgroup?.serviceUids && cgroup.origin === record.cgroup?.origin)),
  );
  if (!other) return;
  const seen = `Another job on this machine (process ${other.owner.pid}) has a filter in ${other.scope} scope, and this one asks for ${record.scope} scope.`;
  const shares = other.scope === 'job' && record.scope === 'job';
  throw refusal(seen, 'egress-scope-conflict', shares ? 'own-service' : undefined);
}

export class Firewall implements Measure {
  readonly failsAs = 'egress-unavailable';
  filter: Filter | undefined;
  surroundings: Surroundings | undefined;
  private readonly released = new AbortController();
  private readonly inTurn = takingTurns();
  private stopping = false;
  private loggedCalls = 0;

  constructor(
    private readonly job: Job,
    private booted?: Child<RelayCalls>,
  ) {}

  async tighten(): Promise<Fact[]> {
    const { limits, uid, owner, cgroup } = this.job.record;
    if (limits.policy === 'off') return [];
    await (this.filter ? this.filter.update(limits) : this.raise());
    if (limits.policy !== 'block') return [];
    const { forwarderUid, offWire: resolver } = this.surveyed().resolvers.block;
    // One that stays open is reported as a way round.
    const offWire = (await closeDoors(this.job).catch(() => false)) ? undefined : resolver;
    this.surroundings = {
      ...{ offWire, forwarderUid, uid, hasWorker: !!owner.runnerDir, ownService: !!cgroup?.serviceUids },
      ...{ matchFault: this.filter?.held.matchFault, cgroupFault: this.job.cgroupFault },
    };
    return [];
  }

  check(): Fact[] {
    return this.filter?.networks?.findings ?? [];
  }

  async report(): Promise<Observed | undefined> {
    const { id, record } = this.job;
    if (record.cgroup && isLive(id) && jobAround(record.owner.pid) !== id)
      this.filter?.tally.addTampering("The job was moved out of its filter's cgroup.");
    return this.filter?.report();
  }

  async release(): Promise<void> {
    const { id, record, paths } = this.job;
    this.released.abort();
    await tolerate("write the host's log", () => this.log());
    await this.booted?.stop();
    if (this.filter) await this.filter.release();
    else if (record.filtering) await removeFilter({ table: tableOf(id), folder: paths.folder });
    await openDoors(this.job);
  }

  /** For a job with no filter of its own, it looks now. */
  surveyed(scope: Order['scope'] = 'job'): Survey {
    if (this.job.record.filter) return this.job.record.filter;
    const block = findResolvers(scope, 'block');
    const audit = this.job.record.limits.policy === 'audit' ? findResolvers(scope, 'audit') : block;
    return { uplinks: uplinkBridges(), resolvers: { block, audit } };
  }

  /** `fail-on-blocked: stop`, for the job's own filter and its sandboxes'. */
  readonly stopAt = ({ traffic, unlisted }: Calls): void => {
    const { limits, owner } = this.job.record;
    if (this.stopping || !limits.stop || limits.policy !== 'block' || !owner.runnerDir || !isAlive(owner))
      return;
    const [hosts, { searchDomains }] = [
      new Set(traffic.map(({ host }) => host)),
      this.surveyed().resolvers.block,
    ];
    const isEcho = ({ host, protocol }: Traffic): boolean =>
      protocol === 'dns' && bareForms(host, searchDomains).some((bare) => hosts.has(bare));
    const call = countedCalls(traffic, limits.stop.ignored).findLast(
      (row) => !isEcho(row) && !isRunnersProbe(row),
    );
    if (!call && unlisted === 0) return;
    this.stopping = true;
    const named = call ? describeCall(call) : 'one of very many destinations';
    void tolerate('stop the job', () => stopJob(this.job, named), 'ENOENT');
  };

  private async raise(): Promise<void> {
    const { job, booted } = this;
    const first = !job.record.filter;
    if (first) await this.survey();
    const spec = {
      ...job.record,
      ...this.surveyed(),
      table: tableOf(job.id),
      folder: job.paths.folder,
      sandboxed: false,
    };
    const filter = new Filter(spec, this.stopAt);
    this.booted = undefined;
    await filter.raise(booted).catch((error: unknown) => {
      if (first) job.trySave({ filtering: false, filter: undefined });
      throw error;
    });
    this.filter = filter;
    repeat("write the host's log", LOG_EVERY_MS, this.released.signal, () => this.log());
  }

  private async survey(): Promise<void> {
    const { job } = this;
    const { scope, limits, runner } = job.record;
    if (!findProgram('nft')) throw new Error('nft is not installed');
    refuseOverlap(job);
    if (job.cgroupFault && scope === 'job')
      throw refusal(
        `The job cannot have a cgroup of its own: ${job.cgroupFault}.`,
        'egress-scope-unavailable',
      );
    const audited = limits.policy === 'audit' && runner ? limits.endpoints : undefined;
    job.save({
      filtering: true,
      filter: { ...this.surveyed(scope), label: scope === 'job' ? await findLabel(job) : undefined, audited },
    });
  }

  /** Appends the blocked calls since the last time. Most jobs have none, and need no reader. */
  private log(): Promise<void> {
    const {
      filter,
      job: { record },
    } = this;
    return this.inTurn(async () => {
      if (!filter || !record.runner) return;
      const [observed, { tally, spec }] = [await filter.report(), filter];
      const audited = observed.policy === 'block' ? spec.audited : undefined;
      const calls = observed.traffic.reduce(
        (sum, row) => sum + (audited || row.outcome === 'blocked' ? row.count : 0),
        0,
      );
      if (calls === this.loggedCalls) return;
      for (const { key, total, line } of await askReader('unlogged', {
        observed,
        audited,
        logged: tally.logged,
      })) {
        appendHostLog(LOG, { type: 'blocked', ...fieldsOfJob(record), ...line });
        tally.logged[key] = total;
      }
      this.loggedCalls = calls;
      tally.save();
    });
  }
}
