// What passed the filter and what happened to it, in bounded raw rows. It is saved where there is room, so that it
// outlives a supervisor.
import { existsSync, readFileSync } from 'node:fs';
import { writeWhole } from '../../../host/stored.js';
import { trafficKey } from '../../../protocol/calls.js';
import { messageOf } from '../../../protocol/errors.js';
import { ignoredBy } from '../../../protocol/limits.js';
import type { Calls, Observed, SandboxTraffic } from '../../../protocol/traffic.js';
import { tolerate } from '../../background.js';
import { clipped, list } from '../../validate.js';
import { Ledger } from './ledger.js';
import { planOf, resolversOf, type FilterSpec } from './plan.js';
import type { RunningRelay } from './relay.js';
import type { Table } from './table.js';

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
    const all = {
      ...seen,
      traffic: traffic.sort((a, b) => b.outcome.localeCompare(a.outcome)).slice(0, MOST_SANDBOX_ROWS),
    };
    if (seen.number <= MOST_SANDBOXES) this.sandboxes.set(seen.number, all);
    this.add({ ...rest, traffic: seen.traffic });
    return all;
  }

  addTampering(seen: string): void {
    if (this.tampering.size < MOST_TAMPERINGS) this.tampering.add(seen);
    this.saveSoon();
  }

  calls(): Calls {
    return this.ledger.calls();
  }

  take(): Calls {
    const calls = this.calls();
    this.ledger = new Ledger(this.spec);
    this.save();
    return calls;
  }

  observed(kernel?: Calls): Observed {
    const { policy, scope, platform } = planOf(this.spec());
    return {
      ...{ policy, scope, ...(kernel ? this.sum(this.calls(), kernel) : this.calls()) },
      ...{ restarts: this.restarts, tampering: [...this.tampering] },
      ...(this.sandboxes.size > 0 && { sandboxes: [...this.sandboxes.values()] }),
      platform,
      searchDomains: resolversOf(this.spec()).searchDomains,
    };
  }

  /** The calls that only the kernel sees. It counts them by address, and the relay knows their names. */
  async countedByKernel(machinePorts: boolean, relay: RunningRelay): Promise<Calls> {
    // A table that cannot be read is reported as tampering.
    const { traffic: rows, ...rest } = await this.table
      .counts(machinePorts, ignoredBy(this.spec().limits))
      .catch((): Calls => ({ traffic: [], unlisted: 0 }));
    const relayed = this.calls().traffic.flatMap(({ host, protocol }) => (protocol === 'dns' ? [] : host));
    const names = await (rows.length > 0 ? relay.ask('name', { rows, relayed }) : Promise.resolve([]))
      .then((answer) => list(rows.length, clipped)(answer, 'name'))
      .catch(() => []);
    const traffic = rows.map((row, index) => ({
      ...row,
      host: names[index] ?? row.host,
      step: this.stepOf.get(trafficKey(row)),
    }));
    return { traffic: traffic.map(({ step, ...row }) => (step ? { ...row, step } : row)), ...rest };
  }

  /** Calls that first show in the kernel's counts at a step's end are that step's, unless the next has begun. */
  async attribute(step: string | undefined, isQuiet: () => boolean): Promise<void> {
    const count = await this.table.blockedCalls();
    const quiet = isQuiet();
    if (count === this.attributed) return;
    this.attributed = count;
    const { traffic: rows } = await this.table.counts(false, []);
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
