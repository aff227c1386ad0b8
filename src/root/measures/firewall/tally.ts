// What passed the filter and what happened to it. It is saved where there is room, so that it outlives a supervisor.
import { existsSync, readFileSync } from 'node:fs';
import type { Endpoint } from '../../../endpoints/endpoint.js';
import { fieldsOfJob } from '../../../host/installed/journal.js';
import { LOG } from '../../../host/installed/layout.js';
import { appendHostLog } from '../../../host/log.js';
import { writeWhole } from '../../../host/stored.js';
import { failureOf, messageOf } from '../../../protocol/errors.js';
import {
  isListed,
  NOT_LISTED,
  trafficKey,
  type Calls,
  type EgressReport,
  type SandboxTraffic,
  type Traffic,
} from '../../../protocol/traffic.js';
import type { Job } from '../../job.js';
import { Ledger } from './ledger.js';
import { ignoredBy, resolversOf } from './plan.js';

const SAVE_MS = 1000;
const MOST_TAMPERINGS = 10;
const MOST_SANDBOXES = 100;
const MOST_SANDBOX_ROWS = 100;

interface Saved extends Calls, Pick<EgressReport, 'restarts' | 'tampering' | 'sandboxes'> {
  logged: [string, number][];
}

export class Tally {
  readonly ledger = this.newLedger();
  readonly tampering = new Set<string>();
  readonly sandboxes = new Map<number, SandboxTraffic>();
  restarts = 0;
  /** How many calls to each destination the host's log has. */
  private logged = new Map<string, number>();
  private saving: NodeJS.Timeout | undefined;

  constructor(private readonly job: Job) {
    const path = job.paths.traffic;
    try {
      if (!existsSync(path)) return;
      const saved = JSON.parse(readFileSync(path, 'utf8')) as Saved;
      this.add(saved);
      for (const seen of saved.tampering) this.tampering.add(seen);
      for (const seen of saved.sandboxes ?? []) this.sandboxes.set(seen.number, seen);
      [this.restarts, this.logged] = [saved.restarts, new Map(saved.logged)];
    } catch (error) {
      this.addTampering(`${path} cannot be read (${messageOf(error)}), so earlier calls are missing.`);
    }
  }

  newLedger(ignored = (): Endpoint[] => ignoredBy(this.job.record.limits)): Ledger {
    return new Ledger(ignored, () => resolversOf(this.job).searchDomains);
  }

  add(calls: Calls): void {
    const wasClean = !this.ledger.hasBlocked();
    this.ledger.add(calls);
    // The first blocked call may decide the job's result.
    if (wasClean && this.ledger.hasBlocked() && !this.job.resumed) this.save();
    else this.saveSoon();
  }

  /** Gives all that the step has called so far. Past the limits, its calls are only in the job's rows. */
  addSandboxed(seen: SandboxTraffic, rest: Omit<Calls, 'traffic'>): SandboxTraffic {
    const own = this.newLedger();
    own.add({ traffic: [...(this.sandboxes.get(seen.number)?.traffic ?? []), ...seen.traffic], unlisted: 0 });
    // What was blocked comes first, since the step's log tells of it.
    const rows = own.calls().traffic.sort((a, b) => b.outcome.localeCompare(a.outcome));
    const all = { ...seen, traffic: rows.slice(0, MOST_SANDBOX_ROWS) };
    if (seen.number <= MOST_SANDBOXES) this.sandboxes.set(seen.number, all);
    this.add({ ...rest, traffic: seen.traffic });
    return all;
  }

  addTampering(seen: string): void {
    if (this.tampering.size < MOST_TAMPERINGS) this.tampering.add(seen);
    this.saveSoon();
  }

  /** Appends the blocked calls since the last time. A step that turns an audit into a block cannot hide any. */
  logOnHost(traffic: Traffic[]): void {
    const { runner, limits, filter } = this.job.record;
    for (const { outcome, ...row } of runner ? traffic : []) {
      const key = trafficKey({ ...row, outcome });
      const count = row.count - (this.logged.get(key) ?? 0);
      const hidden =
        limits.policy === 'block' &&
        filter?.audited &&
        !row.platform &&
        !isListed({ ...row, outcome }, filter.audited);
      if (count <= 0 || (outcome !== 'blocked' && !hidden)) continue;
      const policy = outcome === 'blocked' ? limits.policy : 'audit';
      appendHostLog(LOG, {
        type: 'blocked',
        ...fieldsOfJob(this.job.record),
        policy,
        reason: NOT_LISTED,
        ...row,
        count,
      });
      this.logged.set(key, row.count);
      this.saveSoon();
    }
  }

  close(): void {
    clearTimeout(this.saving);
  }

  private saveSoon(): void {
    this.saving ??= setTimeout(() => {
      this.saving = undefined;
      this.save();
    }, SAVE_MS);
  }

  save(): void {
    const { ledger, restarts, tampering, logged } = this;
    const saved: Saved = {
      ...ledger.calls(),
      restarts,
      tampering: [...tampering],
      sandboxes: [...this.sandboxes.values()],
      logged: [...logged],
    };
    void failureOf(() => {
      writeWhole(this.job.paths.traffic, JSON.stringify(saved), 0o600);
    });
  }
}
