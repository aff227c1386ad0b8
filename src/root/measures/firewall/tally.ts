// What passed the filter and what happened to it, in bounded raw rows. It is saved where there is room, so that it
// outlives a supervisor.
import { existsSync, readFileSync } from 'node:fs';
import { writeWhole } from '../../../host/stored.js';
import { bareForms, isListed, trafficKey, zoneOf } from '../../../protocol/calls.js';
import { messageOf } from '../../../protocol/errors.js';
import { ignoredBy } from '../../../protocol/limits.js';
import type { Calls, Observed, SandboxTraffic, Traffic } from '../../../protocol/traffic.js';
import { tolerate } from '../../job.js';
import { clipped, list } from '../../requests.js';
import type { FilterSpec } from './description.js';
import { planOf } from './rules.js';
import type { RunningRelay, Table } from './table.js';

const MOST_ROWS = 2000;
/** Past the limit there is still room for a few rows of each zone, so that a flood in one hides no other. */
const SPARE_ROWS = 500;
const SPARE_ROWS_OF_ZONE = 10;

/** Calls by destination. Each kind has a limit of its own, past which it is only noted that more were made. */
export class Ledger {
  private unlisted = 0;
  private incomplete = false;
  private readonly rows = new Map<string, Traffic>();
  /** By kind, and past the limit by kind and zone too. */
  private readonly sizes = new Map<string, number>();

  constructor(private readonly spec: () => FilterSpec) {}

  add({ traffic, unlisted, incomplete }: Calls): void {
    this.unlisted += unlisted;
    this.incomplete ||= incomplete === true;
    for (const row of traffic) for (const form of this.withoutEcho(row)) this.addRow(form);
  }

  /** Whether a blocked call counts. */
  hasBlocked(): boolean {
    return this.sizes.has('blocked') || this.sizes.has('blocked dns');
  }

  calls(): Calls {
    const { rows, unlisted, incomplete } = this;
    return { traffic: [...rows.values()], unlisted, ...(incomplete && { incomplete }) };
  }

  /** A blocked look-up with a search domain tells nothing more than the one without. */
  private withoutEcho(row: Traffic): Traffic[] {
    if (row.protocol !== 'dns' || row.outcome !== 'blocked') return [row];
    const { searchDomains, ignored } = planOf(this.spec());
    const bare = bareForms(row.host, searchDomains).map((host) => ({ ...row, host }));
    if (bare.some((form) => this.rows.has(trafficKey(form)))) return [];
    return [bare.find((form) => isListed(form, ignored)) ?? row];
  }

  private addRow(row: Traffic): void {
    const known = this.rows.get(trafficKey(row));
    if (known) {
      const sent = row.sent && { sent: (known.sent ?? 0) + row.sent };
      Object.assign(known, { ...row, ...known, count: known.count + row.count, ...sent });
      return;
    }
    const kind = this.kindOf(row);
    if (this.takeRoom(row.protocol === 'dns' ? `${kind} dns` : kind, row.host))
      this.rows.set(trafficKey(row), { ...row });
    else if (kind === 'blocked') this.unlisted += row.count;
    else if (kind !== 'machine') this.incomplete = true;
  }

  private kindOf(row: Traffic): string {
    if (row.machine) return 'machine';
    if (row.outcome !== 'blocked') return row.outcome;
    return (row.platform ?? isListed(row, ignoredBy(this.spec().limits))) ? 'ignored' : 'blocked';
  }

  private takeRoom(kind: string, host: string): boolean {
    const size = this.sizes.get(kind) ?? 0;
    if (size >= MOST_ROWS + SPARE_ROWS) return false;
    if (size >= MOST_ROWS) {
      const zone = `${kind} in ${zoneOf(host)}`;
      const spent = this.sizes.get(zone) ?? 0;
      if (spent >= SPARE_ROWS_OF_ZONE) return false;
      this.sizes.set(zone, spent + 1);
    }
    this.sizes.set(kind, size + 1);
    return true;
  }
}

const SAVE_MS = 1000;
const MOST_TAMPERINGS = 10;
const MOST_SANDBOXES = 100;
const MOST_SANDBOX_ROWS = 100;

export class Tally {
  readonly tampering = new Set<string>();
  restarts = 0;
  /** How many calls to each destination the host's log has. */
  logged: Record<string, number> = {};
  private ledger: Ledger;
  private readonly sandboxes = new Map<number, SandboxTraffic>();
  private readonly path: string;
  private readonly stepOf = new Map<string, string | undefined>();
  private attributed = 0;
  private saving: NodeJS.Timeout | undefined;

  constructor(
    private readonly table: Table,
    private readonly spec: () => FilterSpec,
  ) {
    this.ledger = new Ledger(spec);
    this.path = `${spec().folder}/traffic.json`;
    try {
      if (!existsSync(this.path)) return;
      const saved = JSON.parse(readFileSync(this.path, 'utf8')) as Observed & Pick<Tally, 'logged'>;
      this.ledger.add(saved);
      for (const seen of saved.tampering) this.tampering.add(seen);
      for (const seen of saved.sandboxes ?? []) this.sandboxes.set(seen.number, seen);
      [this.restarts, this.logged] = [saved.restarts, saved.logged];
    } catch (error) {
      this.addTampering(`${this.path} cannot be read (${messageOf(error)}), so earlier calls are missing.`);
    }
  }

  add(calls: Calls): void {
    const wasClean = !this.ledger.hasBlocked();
    this.ledger.add(calls);
    // The first blocked call may decide the job's result.
    if (wasClean && this.ledger.hasBlocked()) this.save();
    else this.saveSoon();
  }

  /** Gives all that the step has called so far. Past the limits, its calls are only in the job's rows. */
  addSandboxed(seen: SandboxTraffic, rest: Omit<Calls, 'traffic'>): SandboxTraffic {
    const earlier = this.sandboxes.get(seen.number)?.traffic ?? [];
    const { traffic } = this.sum({ traffic: [...earlier, ...seen.traffic], unlisted: 0 });
    // What was blocked comes first, since the step's log tells of it.
    traffic.sort((a, b) => b.outcome.localeCompare(a.outcome));
    const all = { ...seen, traffic: traffic.slice(0, MOST_SANDBOX_ROWS) };
    if (seen.number <= MOST_SANDBOXES) this.sandboxes.set(seen.number, all);
    this.add({ ...rest, traffic: seen.traffic });
    return all;
  }

  addTampering(seen: string): void {
    if (this.tampering.size < MOST_TAMPERINGS) this.tampering.add(seen);
    this.saveSoon();
  }

  take(): Calls {
    const calls = this.ledger.calls();
    this.ledger = new Ledger(this.spec);
    this.save();
    return calls;
  }

  observed(kernel?: Calls): Observed {
    const { policy, scope, platform, searchDomains } = planOf(this.spec());
    const calls = kernel ? this.sum(this.ledger.calls(), kernel) : this.ledger.calls();
    const sandboxes = this.sandboxes.size > 0 ? [...this.sandboxes.values()] : undefined;
    const faults = { restarts: this.restarts, tampering: [...this.tampering] };
    return { policy, scope, ...calls, ...faults, sandboxes, platform, searchDomains };
  }

  /** The calls that only the kernel sees. It counts them by address, and the relay knows their names. */
  async countedByKernel(relay: RunningRelay, may: { pass: boolean; blockMachine: boolean }): Promise<Calls> {
    // A table that cannot be read is reported as tampering.
    const { traffic: rows, ...rest } = await this.table
      .counts(ignoredBy(this.spec().limits), may)
      .catch((): Calls => ({ traffic: [], unlisted: 0 }));
    if (rows.length === 0) return { traffic: [], ...rest };
    const relayed = this.ledger.calls().traffic.flatMap((row) => (row.protocol === 'dns' ? [] : row.host));
    const names = await relay
      .ask('name', { rows, relayed })
      .then((answer) => list(rows.length, clipped)(answer, 'name'))
      .catch(() => []);
    const traffic = rows.map((row, index) => {
      const step = this.stepOf.get(trafficKey(row));
      return { ...row, host: names[index] ?? row.host, ...(step && { step }) };
    });
    return { traffic, ...rest };
  }

  /** Calls that first show in the kernel's counts at a step's end are that step's, unless the next has begun. */
  async attribute(step: string | undefined, isQuiet: () => boolean): Promise<void> {
    const count = await this.table.blockedCalls();
    const quiet = isQuiet();
    if (count === this.attributed) return;
    this.attributed = count;
    const { traffic: rows } = await this.table.counts([]);
    const sure = quiet && (await this.table.blockedCalls()) === count;
    for (const key of rows.filter(({ outcome }) => outcome === 'blocked').map(trafficKey))
      if (!this.stepOf.has(key)) this.stepOf.set(key, sure ? step : undefined);
  }

  close(): void {
    clearTimeout(this.saving);
  }

  save(): void {
    const saved = JSON.stringify({ ...this.observed(), logged: this.logged });
    void tolerate("save the job's traffic", writeWhole.bind(null, this.path, saved, 0o600));
  }

  private sum(...all: Calls[]): Calls {
    const total = new Ledger(this.spec);
    for (const calls of all) total.add(calls);
    return total.calls();
  }

  private saveSoon(): void {
    this.saving ??= setTimeout(() => {
      this.saving = undefined;
      this.save();
    }, SAVE_MS);
  }
}
