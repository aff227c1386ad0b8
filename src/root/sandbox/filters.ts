// A sandboxed step's network: a filter like the job's own, with its own table and relay, for one cgroup that the
// job's table leaves to it. A filter serves one step at a time, and the next one that has the same list.
import { mkdirSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Endpoint } from '../../endpoints/endpoint.js';
import { bootRelay, type Relay } from '../../host/child.js';
import { readBounded } from '../../host/pinned.js';
import { workerLogOf } from '../../host/proc.js';
import { findProgram, mustRun } from '../../host/programs.js';
import { pathsIn } from '../../host/stored.js';
import { isListed, NOT_IN_FLAG, NOT_LISTED } from '../../protocol/calls.js';
import { tryTo } from '../../protocol/errors.js';
import { narrowed } from '../../protocol/limits.js';
import { LAUNCHER, SANDBOXES_CGROUP } from '../../protocol/places.js';
import type { RunningSandbox, SandboxRequest } from '../../protocol/sandbox.js';
import type { Limits } from '../../protocol/supervisor.js';
import type { SandboxTraffic, Traffic } from '../../protocol/traffic.js';
import type { Job } from '../job.js';
import { dissolve, matchOf } from '../measures/cgroup.js';
import type { FilterSpec, Place } from '../measures/firewall/description.js';
import { Filter } from '../measures/firewall/filter.js';
import { placeOf, type Firewall } from '../measures/firewall/firewall.js';
import { block, inCgroup } from '../measures/firewall/nft-syntax.js';
import { acceptBridges, planOf } from '../measures/firewall/rules.js';
import { removeFilter } from '../measures/firewall/table.js';
import { withDescriptors, type Open } from '../mounts.js';

/** Each holds a Node process. */
const MOST_IDLE = 2;
const MAX_LOG_BYTES = 16 << 20;

type Network = Pick<SandboxRequest, 'allow' | 'platform'>;

export class SandboxFilters {
  private readonly filters = new Map<number, Filter>();
  private readonly booted: Relay[] = [];
  private refuses = false;
  private isExpected: boolean | undefined;

  constructor(
    private readonly job: Job,
    private readonly firewall: Firewall,
  ) {}

  /** If the job's message speaks of a sandbox, the first one's relay boots while the guard finishes. */
  expect(): void {
    const { limits, owner } = this.job.record;
    if (limits.policy === 'off' || this.isExpected !== undefined) return;
    const log = tryTo(() => readBounded(workerLogOf(owner.pid) ?? '', MAX_LOG_BYTES));
    this.isExpected = [LAUNCHER, 'sandbox-actions'].some((word) => log?.includes(word));
    if (this.isExpected) this.booted.push(bootRelay());
  }

  /** Between steps, so that the first sandbox need not wait for its filter. */
  async prepare(): Promise<void> {
    const { record, state } = this.job;
    if (!this.isExpected || state !== 'running' || !record.cgroup) return;
    if (record.sandboxes?.started || this.filters.size > 0) return;
    this.job.save({ sandboxes: { started: 0, running: [] } });
    // The first time that root needs over 64 descriptors, the kernel waits for RCU. A tree takes as many.
    const growTable = (open: Open): unknown => Array.from({ length: 64 }, () => open('/'));
    await Promise.allSettled([this.raise(1, {}), this.refuseCalls(), withDescriptors(growTable)]);
  }

  /** Undefined where neither the job nor the step filters. For the job's first sandbox, no filter has served yet. */
  choose({ allow, platform }: Network, sandbox: number): number | undefined {
    const limits = this.limitsFor(allow);
    if (limits.policy === 'off') return undefined;
    const fits = ([number, { spec }]: [number, Filter]): boolean =>
      !this.isBusy(number) &&
      spec.platform.length > 0 === !!platform &&
      (sandbox === 1 || JSON.stringify(spec.limits) === JSON.stringify(limits));
    return [...this.filters].find(fits)?.[0] ?? sandbox + 1;
  }

  /** Without a number, for the steps that have no filter, and that a later one of the job's takes in. */
  cgroupOf(number?: number): string {
    return `${this.job.record.cgroup?.job ?? ''}/${number ? `${SANDBOXES_CGROUP}/${number}` : 'unfiltered'}`;
  }

  /** No other machine can call a sandboxed step, whose answers would pass any filter. */
  async refuseCalls(): Promise<void> {
    if (this.refuses || !findProgram('nft')) return;
    const cgroups = [this.cgroupOf(), dirname(this.cgroupOf(1))];
    for (const cgroup of cgroups) mkdirSync(cgroup, { recursive: true });
    const rules = [
      'type filter hook input priority 0;',
      'iif "lo" accept',
      ...acceptBridges(this.firewall.surveyed(), 'iifname'),
      ...cgroups.map((cgroup) => `ct state new ${inCgroup(matchOf(cgroup))}drop`),
    ];
    const table = block(`table inet ${this.placeOf(0).table}`, block('chain input', rules));
    await mustRun('nft', [table.join('\n')]);
    this.refuses = true;
  }

  async release(): Promise<void> {
    await Promise.all([this.closeIdle(0), this.booted.pop()?.stop()]);
    if (this.job.record.sandboxes) await removeFilter(this.placeOf(0));
  }

  /** Brings a filter to the job's present limits. */
  async raise(number: number, { allow, platform }: Network): Promise<void> {
    const [limits, known] = [this.limitsFor(allow), this.filters.get(number)];
    if (known) return known.update(limits);
    const { record } = this.job;
    const { uplinks, resolvers } = this.firewall.surveyed();
    const cgroup = { job: this.cgroupOf(number), origin: '' };
    const own = { ...this.placeOf(number), limits, cgroup, platform: platform ? record.platform : [] };
    for (const folder of [own.folder, cgroup.job]) mkdirSync(folder, { recursive: true });
    const spec: FilterSpec = { ...record, uplinks, resolvers, ...own, scope: 'job', sandboxed: true };
    const filter = new Filter(spec, this.firewall.stopAt);
    await filter.raise(this.booted.pop());
    this.filters.set(number, filter);
  }

  /** Takes a step's calls since the last time, adds them to the job's, and gives all that it has called. */
  async handOver({ number, step, ...sandbox }: RunningSandbox): Promise<SandboxTraffic | undefined> {
    const filter = this.filters.get(sandbox.filter ?? 0);
    if (!filter) return undefined;
    const { traffic, ...rest } = await filter.drain();
    // A short step can end before the filter has looked at the kernel's count.
    this.firewall.stopAt({ traffic, ...rest });
    const described = (row: Traffic): Traffic => ({
      ...row,
      ...(row.outcome === 'blocked' && { step }),
      ...(row.reason === NOT_LISTED &&
        isListed(row, this.job.record.limits.endpoints) && { reason: NOT_IN_FLAG }),
    });
    const seen = { number, step, policy: planOf(filter.spec).policy, traffic: traffic.map(described) };
    const tally = this.firewall.filter?.tally;
    for (const change of filter.tally.tampering) tally?.addTampering(change);
    return tally?.addSandboxed(seen, rest) ?? seen;
  }

  /** The folders also show the filters that an earlier supervisor left. */
  async closeIdle(keep = MOST_IDLE): Promise<void> {
    const numbers = pathsIn(this.job.paths.folder).map((path) => Number(/\/filter-(\d+)$/.exec(path)?.[1]));
    const idle = numbers.filter((number) => number && !this.isBusy(number)).sort((a, b) => b - a);
    for (const number of idle.slice(keep)) {
      await (this.filters.get(number)?.release() ?? removeFilter(this.placeOf(number)));
      this.filters.delete(number);
      rmSync(this.placeOf(number).folder, { recursive: true, force: true });
      if (this.job.record.cgroup) await dissolve(this.cgroupOf(number), [this.job.record.cgroup.job]);
    }
  }

  private isBusy(number: number): boolean {
    return !!this.job.record.sandboxes?.running.some(({ filter }) => filter === number);
  }

  private placeOf(number: number): Place {
    const { table, folder } = placeOf(this.job);
    return { table: `${table}_${number}`, folder: `${folder}/filter-${number}` };
  }

  private limitsFor(allow: Endpoint[] | undefined): Limits {
    const limits = { ...this.job.record.limits, lockdown: 'none' as const, actions: [] };
    return allow ? narrowed(limits, { ...limits, policy: 'block', endpoints: allow }).limits : limits;
  }
}
