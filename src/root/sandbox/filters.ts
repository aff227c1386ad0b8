// A sandboxed step's network. Each filter is a filter like the job's own, with its own table and relay, for one cgroup
// that the job's table leaves to it. A filter serves one step at a time, and the next one that has the same list.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmdirSync, rmSync } from 'node:fs';
import type { Endpoint } from '../../endpoints/endpoint.js';
import type { Limits } from '../../protocol/order.js';
import { blankRecord, pathsOf, type JobRecord } from '../../protocol/record.js';
import { SANDBOXES_CGROUP } from '../../protocol/sandbox.js';
import { Job } from '../job.js';
import { uplinkBridges } from '../measures/firewall/connections.js';
import { Firewall } from '../measures/firewall/firewall.js';
import { findResolvers } from '../measures/firewall/resolvers.js';
import { narrowed } from '../../protocol/limits.js';

/** Each holds a Node process. */
const MOST_IDLE = 2;

class SandboxJob extends Job {
  override readonly id: string;
  override readonly paths: Job['paths'];
  override readonly isSandbox = true;

  constructor(job: Job, number: number, record: JobRecord) {
    super(record);
    this.id = `${job.id}_${number}`;
    this.paths = pathsOf(`${job.id}/filter-${number}`);
    this.resumed = job.resumed;
  }
}

interface SandboxFilter {
  job: SandboxJob;
  firewall: Firewall;
}

export class SandboxFilters {
  private readonly filters = new Map<number, SandboxFilter>();

  constructor(
    private readonly job: Job,
    private readonly firewall: Firewall,
  ) {
    const { folder } = job.paths;
    for (const name of existsSync(folder) ? readdirSync(folder) : []) {
      const number = Number(/^filter-(\d+)$/.exec(name)?.[1]);
      if (number) this.add(number, this.storedRecord(`${folder}/${name}/state.json`));
    }
  }

  get(number: number | undefined): SandboxFilter | undefined {
    return this.filters.get(number ?? 0);
  }

  /** Undefined where neither the job nor the step filters. A new filter is numbered `fresh`, and not raised yet. */
  choose(allow: Endpoint[] | undefined, busy: (number | undefined)[], fresh: number): number | undefined {
    const limits = this.limitsFor(allow);
    if (limits.policy === 'off') return undefined;
    const fits = ([number, { job }]: [number, SandboxFilter]): boolean =>
      !busy.includes(number) &&
      !!job.record.filter?.ports &&
      JSON.stringify(job.record.limits) === JSON.stringify(limits);
    return [...this.filters].find(fits)?.[0] ?? fresh;
  }

  cgroupOf(number: number): string {
    return `${this.job.record.cgroup?.job ?? ''}/${SANDBOXES_CGROUP}/${number}`;
  }

  /** Brings a filter to the job's present limits. */
  async raise(number: number, allow: Endpoint[] | undefined): Promise<void> {
    const limits = this.limitsFor(allow);
    const filter = this.filters.get(number) ?? this.add(number, this.newRecord(number));
    mkdirSync(filter.job.paths.folder, { recursive: true });
    if (JSON.stringify(limits) !== JSON.stringify(filter.job.record.limits)) filter.job.trySave({ limits });
    await filter.firewall.tighten();
  }

  async closeIdle(busy: (number | undefined)[], keep = MOST_IDLE): Promise<void> {
    const idle = [...this.filters.keys()].filter((number) => !busy.includes(number));
    for (const number of idle.slice(0, Math.max(idle.length - keep, 0))) await this.close(number);
  }

  private async close(number: number): Promise<void> {
    const filter = this.filters.get(number);
    if (!filter) return;
    await filter.firewall.release();
    this.filters.delete(number);
    rmSync(filter.job.paths.folder, { recursive: true, force: true });
    try {
      rmdirSync(this.cgroupOf(number));
    } catch {
      // It goes with the job's.
    }
  }

  private limitsFor(allow: Endpoint[] | undefined): Limits {
    const limits = { ...this.job.record.limits, lockdown: 'none' as const, actions: [] };
    return allow ? narrowed(limits, { ...limits, policy: 'block', endpoints: allow }).limits : limits;
  }

  private add(number: number, record: JobRecord): SandboxFilter {
    const job = new SandboxJob(this.job, number, record);
    const filter = { job, firewall: new Firewall(job, undefined, this.firewall) };
    this.filters.set(number, filter);
    return filter;
  }

  /** The runner's own hosts are not in it, nor any connection that was open before. */
  private newRecord(number: number): JobRecord {
    const { owner, uid, hosted, proxies, filter } = this.job.record;
    const resolvers = filter?.resolvers ?? {
      audit: findResolvers('job', 'audit'),
      block: findResolvers('job', 'block'),
    };
    const cgroup = { job: this.cgroupOf(number), origin: '' };
    const found = { kept: [], uplinks: filter?.uplinks ?? uplinkBridges(), resolvers };
    return { ...blankRecord(owner), uid, hosted, proxies, cgroup, filtering: true, filter: found };
  }

  /** Without its record, a filter can still be released. */
  private storedRecord(path: string): JobRecord {
    try {
      return JSON.parse(readFileSync(path, 'utf8')) as JobRecord;
    } catch {
      return { ...blankRecord(this.job.record.owner), filtering: true };
    }
  }
}
