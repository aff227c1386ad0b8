import type { Allowlist } from '../../../endpoints/allowlist.js';
import type { Endpoint } from '../../../endpoints/endpoint.js';
import {
  isListed,
  trafficKey,
  UNRESOLVED,
  zoneOf,
  type Calls,
  type Traffic,
} from '../../../protocol/traffic.js';

const MOST_ROWS = 2000;
/** Past the limit there is still room for a few rows of each zone, so that a flood in one hides no other. */
const SPARE_ROWS = 500;
const SPARE_ROWS_OF_ZONE = 10;

function bareForms(host: string, searchDomains: string[]): string[] {
  return searchDomains.flatMap((domain) =>
    host.endsWith(`.${domain}`) ? host.slice(0, -domain.length - 1) : [],
  );
}

/** Calls by destination. Each kind has a limit of its own, past which it is only noted that more were made. */
export class Ledger {
  private unlisted = 0;
  private incomplete = false;
  private readonly rows = new Map<string, Traffic>();
  /** By kind, and past the limit by kind and zone too. */
  private readonly sizes = new Map<string, number>();

  constructor(
    private readonly ignored: () => Endpoint[] = () => [],
    private readonly searchDomains: () => string[] = () => [],
  ) {}

  add({ traffic, unlisted, incomplete }: Calls): void {
    this.unlisted += unlisted;
    this.incomplete ||= incomplete === true;
    for (const row of traffic) for (const form of this.withoutEcho(row)) this.addRow(form);
  }

  clear(): void {
    this.rows.clear();
    this.sizes.clear();
    [this.unlisted, this.incomplete] = [0, false];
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
    const bare = bareForms(row.host, this.searchDomains()).map((host) => ({ ...row, host }));
    if (bare.some((form) => this.rows.has(trafficKey(form)))) return [];
    return [bare.find((form) => isListed(form, this.ignored())) ?? row];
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
    return row.outcome === 'blocked' && (row.platform ?? isListed(row, this.ignored()))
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

/**
 * Gives a row that the kernel counted by address the name that led there. Of several names on one
 * address, it prefers one that opens the port, then the latest that was not used for the web.
 */
export function named(row: Traffic, names: string[], allowlist: Allowlist, relayed: Set<string>): Traffic {
  const opens = (name: string): boolean =>
    allowlist.entriesFor(name, [row.port, row.port]).some(({ protocol }) => protocol === row.protocol);
  const host =
    row.outcome === 'allowed' ? names.find(opens) : (names.find((name) => !relayed.has(name)) ?? names[0]);
  return host ? { ...row, host } : row;
}

export function tidy(rows: Traffic[], searchDomains: string[], platform: Allowlist): Traffic[] {
  return [undefined, true].flatMap((sender) =>
    tidyOfOneSender(
      rows.filter(({ machine }) => machine === sender),
      searchDomains,
      platform,
    ),
  );
}

/** Leaves out look-ups that another row already tells of, and marks the runner's own traffic. */
function tidyOfOneSender(rows: Traffic[], searchDomains: string[], platform: Allowlist): Traffic[] {
  const hosts = new Set(rows.map(({ host }) => host));
  const called = rows.filter(({ protocol }) => protocol !== 'dns');
  const calledAs = new Set(called.map(({ host, outcome }) => `${outcome} ${host}`));
  const calledHosts = new Set(called.map(({ host }) => host));
  const isEcho = ({ host, protocol, outcome, reason }: Traffic): boolean =>
    protocol === 'dns' &&
    reason !== UNRESOLVED &&
    ((outcome === 'allowed' ? calledHosts.has(host) : calledAs.has(`blocked ${host}`)) ||
      bareForms(host, searchDomains).some((bare) => hosts.has(bare)));
  const isPlatform = ({ host, protocol, port, outcome, process }: Traffic): boolean =>
    outcome === 'allowed'
      ? (protocol === 'dns' ? platform.entriesFor(host) : platform.entriesForTcp(host, port)).length > 0
      : // The runner tests its connectivity against this host.
        host === 'ssh.github.com' && (port === 80 || process?.startsWith('Runner.') === true);
  // A short-lived caller may have been seen only at its look-up.
  const callers = new Map(
    rows
      .filter(({ process }) => process)
      .map(({ host, process, container, step, folder, ...row }) => [
        host,
        { process, container, step, folder, package: row.package },
      ]),
  );
  return rows
    .filter((row) => !isEcho(row))
    .map((row) => (row.process ? row : { ...callers.get(row.host), ...row }))
    .map((row): Traffic => (isPlatform(row) ? { ...row, platform: true } : row))
    .sort((a, b) => b.outcome.localeCompare(a.outcome) || b.count - a.count || a.host.localeCompare(b.host));
}
