import { canonicalAddress } from '../../../endpoints/addresses.js';
import type { Endpoint } from '../../../endpoints/endpoint.js';
import { mustRun } from '../../../host/programs.js';
import { countedCalls, MACHINE, NOT_LISTED } from '../../../protocol/calls.js';
import { messageOf } from '../../../protocol/errors.js';
import type { Calls, Traffic } from '../../../protocol/traffic.js';
import { takingTurns } from '../../job.js';
import { additions, each, type SetElement } from './nft-syntax.js';

export const MOST_COUNTED = 2048;
/** All the arguments of one call have 2 MiB. */
const MOST_ADDITIONS = 10_000;
/** Linux takes at most 128 KiB in one argument. */
const ARGUMENT = /[^]{1,100000}(?:[,\n]|$)/g;

const PROTOCOLS: Record<string, string> = {
  1: 'icmp',
  6: 'tcp',
  17: 'udp',
  47: 'gre',
  58: 'icmp',
  132: 'sctp',
};

/** An element of a set that counts, as `nft --json` lists it. */
interface Counted {
  val: { concat: (string | number)[] };
  counter: { packets: number; bytes: number };
}

/** The job's one nftables table. */
export class Table {
  private readonly inTurn = takingTurns();
  private waiting: SetElement[] = [];
  private nextRun: Promise<void> | undefined;

  /** `nft` is the program's path, in the job's root-owned folder. */
  constructor(
    readonly name: string,
    readonly nft: string,
  ) {}

  /**
   * As arguments, which nft joins into one transaction. A file would need free disk, and some versions of nft refuse
   * the socket that Node gives a child for its standard input.
   */
  async load(commands: string): Promise<void> {
    await this.run(commands.match(ARGUMENT) ?? []);
  }

  /** Callers that come while nft runs share its next run. */
  add(elements: SetElement[]): Promise<void> {
    this.waiting = this.waiting.concat(elements);
    return (this.nextRun ??= this.inTurn(async () => {
      this.nextRun = undefined;
      for (const all = this.waiting.splice(0); all.length > 0;)
        await this.load(additions(this.name, all.splice(0, MOST_ADDITIONS)));
    }));
  }

  /** The rules with their handles, and without what changes as the job runs. */
  describe(): Promise<string> {
    return this.run(['--terse', '--stateless', '--handle', '--numeric', 'list', 'table', 'inet', this.name]);
  }

  async blockedCalls(name = 'blocked_calls'): Promise<number> {
    return (await this.listSet(name))[0]?.counter.packets ?? 0;
  }

  /** Each set costs a run of nft, so only those are read that may have calls. A whole table's listing has no bound. */
  async counts(ignored: Endpoint[], may: { pass?: boolean; blockMachine?: boolean } = {}): Promise<Calls> {
    const hasBlocked = (await this.blockedCalls()) > 0;
    // The total is read first, so that a call made in between is not taken for one that did not fit.
    const total = hasBlocked ? await this.blockedCalls('counted_calls') : 0;
    const denied = each((family) => [`blocked${family}`, `portless${family}`]);
    const names = [
      ...(may.pass ? each((family) => [`allowed${family}`, `sent${family}`]) : []),
      ...(hasBlocked ? denied : []),
      ...(may.blockMachine ? denied.map((name) => `${name}_machine`) : []),
    ];
    const sets = await Promise.all(names.map((name) => this.rowsOf(name)));
    const traffic = sets.flat();
    const listed = countedCalls(traffic, ignored).reduce((sum, { count }) => sum + count, 0);
    const isFull = sets.some((rows) => rows.length >= MOST_COUNTED && !rows[0]?.machine);
    return { traffic, unlisted: Math.max(total - listed, 0), ...(isFull && { incomplete: true }) };
  }

  private async rowsOf(name: string): Promise<Traffic[]> {
    return (await this.listSet(name)).map(({ val, counter }) => {
      const [address = '', number = '', port = 0] = val.concat;
      const [host, protocol] = [canonicalAddress(String(address)), PROTOCOLS[number] ?? `ip-${number}`];
      const call = { host, protocol, port: Number(port), count: counter.packets };
      if (name.startsWith('allowed')) return { ...call, outcome: 'allowed' };
      if (name.startsWith('sent')) return { ...call, outcome: 'allowed', count: 0, sent: counter.bytes };
      return { ...call, outcome: 'blocked', reason: NOT_LISTED, ...(name.endsWith('_machine') && MACHINE) };
    });
  }

  private async listSet(name: string): Promise<Counted[]> {
    const listing = await this.run(['--json', '--numeric', 'list', 'set', 'inet', this.name, name]);
    const { nftables } = JSON.parse(listing) as { nftables: { set?: { elem?: { elem: Counted }[] } }[] };
    return nftables.flatMap(({ set }) => set?.elem ?? []).map(({ elem }) => elem);
  }

  private run(args: string[]): Promise<string> {
    return mustRun(this.nft, args).catch((error: unknown) => {
      throw new Error(`nft: ${messageOf(error)}`);
    });
  }
}
