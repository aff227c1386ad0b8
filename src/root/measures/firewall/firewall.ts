// The egress filter as a measure: when it may be raised, and what the job's limits do with its traffic.
import type { Child } from '../../../host/child.js';
import { isAlive } from '../../../host/proc.js';
import { findProgram, mustRun } from '../../../host/programs.js';
import { isLive, jobAround, liveJobs } from '../../../host/records.js';
import { FactError, failureOf, fault, refusal, type Fact } from '../../../protocol/errors.js';
import type { Reply } from '../../../protocol/requests.js';
import {
  countedCalls,
  describeCall,
  isListed,
  NOT_IN_FLAG,
  NOT_LISTED,
  type Calls,
  type SandboxTraffic,
  type Traffic,
} from '../../../protocol/traffic.js';
import type { Job, Measure } from '../../job.js';
import { stopJob } from '../../stop.js';
import { flowsToKeep, uplinkBridges } from './connections.js';
import { Filter } from './filter.js';
import { findLabel } from './networks.js';
import { endRelay } from './relay.js';
import { findResolvers } from './resolvers.js';
import { removal } from './rules.js';
import { sideDoors } from './side-doors.js';
import { tableOf } from './table.js';

const LOG_EVERY_MS = 15_000;
/** The kernel tells nobody of a call that it blocks, so `stop` has to ask. */
const STOP_POLL_MS = 200;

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
  private filter: Filter | undefined;
  private timers: NodeJS.Timeout[] = [];
  private stopping = false;

  constructor(
    private readonly job: Job,
    private booted?: Child,
    /** For a sandbox's filter, the job's own. */
    private readonly parent?: Firewall,
  ) {}

  async tighten(): Promise<Fact[]> {
    const { policy } = this.job.record.limits;
    if (policy === 'off') return [];
    await (this.filter ? this.filter.update() : this.raise());
    return policy === 'block' && !this.parent ? sideDoors(this.job) : [];
  }

  async report(): Promise<Reply> {
    const { id, record } = this.job;
    if (record.cgroup && isLive(id) && jobAround(record.owner.pid) !== id) {
      this.filter?.tally.addTampering("The job was moved out of its filter's cgroup.");
    }
    return { findings: this.filter?.networks?.findings ?? [], egress: await this.filter?.report() };
  }

  /** Takes a sandbox's calls since the last time, and adds them to the job's. */
  async handOver(from: Pick<SandboxTraffic, 'number' | 'step'>): Promise<SandboxTraffic | undefined> {
    const { filter, parent } = this;
    if (!filter || !parent) return undefined;
    const { traffic, ...rest } = await filter.drain();
    const { endpoints } = parent.job.record.limits;
    const described = (row: Traffic): Traffic => ({
      ...row,
      ...(row.outcome === 'blocked' && { step: from.step }),
      ...(row.reason === NOT_LISTED && isListed(row, endpoints) && { reason: NOT_IN_FLAG }),
    });
    const policy = this.job.record.limits.policy === 'block' ? 'block' : 'audit';
    const seen: SandboxTraffic = { ...from, policy, traffic: traffic.map(described) };
    const tally = parent.filter?.tally;
    for (const seen of filter.tally.tampering) tally?.addTampering(seen);
    return tally?.addSandboxed(seen, rest) ?? seen;
  }

  async release(): Promise<undefined> {
    const { id, record } = this.job;
    for (const timer of this.timers) clearInterval(timer);
    await this.log();
    await this.filter?.stop();
    this.filter = undefined;
    await Promise.all([endRelay(record.filter?.relay), this.booted?.stop()]);
    if (record.filtering && findProgram('nft')) await mustRun('nft', [removal(tableOf(id))]);
  }

  private async raise(): Promise<void> {
    const { job } = this;
    const first = !job.record.filter?.ports;
    if (first && !this.parent) await this.survey();
    const filter = (this.filter = new Filter(job, (traffic) => {
      (this.parent ?? this).stopAt(traffic);
    }));
    const { booted } = this;
    this.booted = undefined;
    try {
      await filter.raise(booted, first);
    } catch (error) {
      if (first) {
        await failureOf(() => this.release());
        job.trySave({ filtering: false, filter: undefined });
      }
      throw error;
    }
    let polling = false;
    this.timers = [
      setInterval(() => void this.log(), LOG_EVERY_MS),
      setInterval(() => {
        if (polling || this.stopping || !job.record.limits.stop) return;
        polling = true;
        void failureOf(() => filter.lookForBlocked()).then(() => (polling = false));
      }, STOP_POLL_MS),
    ];
  }

  /** What the filter leaves open is found once. A later look would find what a step has prepared for it. */
  private async survey(): Promise<void> {
    const { job } = this;
    const { scope, limits, runner } = job.record;
    if (!findProgram('nft')) throw new Error('nft is not installed');
    refuseOverlap(job);
    if (job.cgroupFault && scope === 'job') {
      const seen = `The job cannot have a cgroup of its own: ${job.cgroupFault}.`;
      throw new FactError([fault('egress-scope-unavailable', seen)]);
    }
    const auditing = limits.policy === 'audit';
    const block = findResolvers(scope, 'block');
    const resolvers = { block, audit: auditing ? findResolvers(scope, 'audit') : block };
    const audited = auditing && runner ? limits.endpoints : undefined;
    const label = await findLabel(job.record);
    job.save({
      filtering: true,
      filter: { kept: flowsToKeep(job.record), uplinks: uplinkBridges(), label, resolvers, audited },
    });
  }

  private stopAt({ traffic, unlisted }: Calls): void {
    const { limits, owner } = this.job.record;
    if (this.stopping || !limits.stop || limits.policy !== 'block' || !owner.runnerDir || !isAlive(owner))
      return;
    const [call] = countedCalls(traffic, limits.stop.ignored);
    if (!call && unlisted === 0) return;
    this.stopping = true;
    void stopJob(this.job, call ? describeCall(call) : 'one of very many destinations');
  }

  /** A full disk must not keep the filter up. */
  private async log(): Promise<void> {
    const { filter } = this;
    if (!filter || !this.job.record.runner) return;
    await failureOf(async () => {
      filter.tally.logOnHost((await filter.report()).traffic);
    });
  }
}
