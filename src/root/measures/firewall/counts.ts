// The calls that only the kernel sees. It counts them by address, and this gives them their names and steps.
import { Allowlist } from '../../../endpoints/allowlist.js';
import type { Endpoint } from '../../../endpoints/endpoint.js';
import { trafficKey, type Calls, type Traffic } from '../../../protocol/traffic.js';
import { Ledger, named } from './ledger.js';
import { Table } from './table.js';

export class Counts {
  private attributed = 0;
  private readonly stepOf = new Map<string, string | undefined>();

  constructor(
    private readonly table: Table,
    private readonly ledger: Ledger,
  ) {}

  /** Calls that first show at a step's end are that step's, unless the next has begun. */
  async attribute(step: string | undefined, isQuiet: () => boolean): Promise<void> {
    const count = await this.table.blockedCalls();
    const quiet = isQuiet();
    if (count === this.attributed) return;
    this.attributed = count;
    const { traffic: rows } = await this.table.counts(false, []);
    const sure = quiet && (await this.table.blockedCalls()) === count;
    for (const key of rows.filter(({ outcome }) => outcome === 'blocked').map(trafficKey)) {
      if (!this.stepOf.has(key)) this.stepOf.set(key, sure ? step : undefined);
    }
  }

  async read(
    machinePorts: boolean,
    namesOf: (addresses: string[]) => Promise<Record<string, string[]>>,
    allowlist: Allowlist,
    ignored: Endpoint[],
  ): Promise<Calls> {
    // A table that cannot be read is reported as tampering.
    const { traffic: rows, ...rest } = await this.table
      .counts(machinePorts, ignored)
      .catch((): Calls => ({ traffic: [], unlisted: 0 }));
    const names = await namesOf(rows.map(({ host }) => host)).catch((): Record<string, string[]> => ({}));
    const relayed = new Set(
      this.ledger.calls().traffic.flatMap(({ host, protocol }) => (protocol === 'dns' ? [] : host)),
    );
    const described = (row: Traffic): Traffic => {
      const step = this.stepOf.get(trafficKey(row));
      return { ...named(row, names[row.host] ?? [], allowlist, relayed), ...(step && { step }) };
    };
    return { traffic: rows.map(described), ...rest };
  }
}
