import { bareForms, isListed, trafficKey, zoneOf } from '../../../protocol/calls.js';
import { ignoredBy } from '../../../protocol/limits.js';
import type { Calls, Traffic } from '../../../protocol/traffic.js';
import { resolversOf, type FilterSpec } from './plan.js';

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
    const bare = bareForms(row.host, resolversOf(this.spec()).searchDomains).map((host) => ({
      ...row,
      host,
    }));
    if (bare.some((form) => this.rows.has(trafficKey(form)))) return [];
    return [bare.find((form) => isListed(form, ignoredBy(this.spec().limits))) ?? row];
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
    return row.outcome === 'blocked' && (row.platform ?? isListed(row, ignoredBy(this.spec().limits)))
      ? 'ignored'
      : row.outcome;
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
