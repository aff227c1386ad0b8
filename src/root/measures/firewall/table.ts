import { canonicalAddress } from '../../../endpoints/addresses.js';
import type { Endpoint } from '../../../endpoints/endpoint.js';
import { mustRun } from '../../../host/programs.js';
import { countedCalls, MACHINE, NOT_LISTED } from '../../../protocol/calls.js';
import { messageOf } from '../../../protocol/errors.js';
import type { Calls, Traffic } from '../../../protocol/traffic.js';
import type { Listing } from './description.js';
import { FAMILIES, grouped, list } from './nft-syntax.js';
import type { SetElement } from './ports.js';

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

/** Runs `work` one at a time. Callers that come while it runs share the next run. */
function coalesced<T>(work: () => Promise<T>): () => Promise<T> {
  let running: Promise<unknown> = Promise.resolve();
  let next: Promise<T> | undefined;
  return () => {
    if (next) return next;
    const run = running.then(() => {
      next = undefined;
      return work();
    });
    running = run.catch(() => undefined);
    return (next = run);
  };
}

/** The job's one nftables table. */
export class Table {
  private additions: SetElement[] = [];

  private readonly sendAdditions = coalesced(async () => {
    for (const waiting = this.additions.splice(0); waiting.length > 0;) {
      const sets = grouped(waiting.splice(0, MOST_ADDITIONS));
      await this.load(
        sets.map(([set, all]) => `add element inet ${this.name} ${set} ${list(all)}`).join('\n'),
      );
    }
  });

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

  async add(elements: SetElement[]): Promise<void> {
    this.additions = this.additions.concat(elements);
    await this.sendAdditions();
  }

  /** The rules with their handles, and without what changes as the job runs. */
  describe(): Promise<string> {
    return this.run(['--terse', '--stateless', '--handle', '--numeric', 'list', 'table', 'inet', this.name]);
  }

  async blockedCalls(name = 'blocked_calls'): Promise<number> {
    return (await this.listSet(name)).find(({ set }) => set)?.set?.elem?.[0]?.elem.counter.packets ?? 0;
  }

  async counts(machinePorts: boolean, ignored: Endpoint[]): Promise<Calls> {
    // The total is read first, so that a call made in between is not taken for one that did not fit.
    const total = await this.blockedCalls('counted_calls');
    const denied = FAMILIES.flatMap((family) => [`blocked${family}`, `portless${family}`]);
    const names = [
      ...FAMILIES.flatMap((family) => [`allowed${family}`, `sent${family}`]),
      ...denied,
      ...(machinePorts ? denied.map((name) => `${name}_machine`) : []),
    ];
    const listings = await Promise.all(names.map((name) => this.listSet(name)));
    const rows = listings.flat().flatMap(({ set }) =>
      (set?.elem ?? []).map(({ elem: { val, counter } }): Traffic => {
        const [address = '', protocol = '', port = 0] = val.concat;
        const call = {
          host: canonicalAddress(String(address)),
          protocol: PROTOCOLS[protocol] ?? `ip-${protocol}`,
          port: Number(port),
          count: counter.packets,
        };
        const name = set?.name ?? '';
        if (name.startsWith('allowed')) return { ...call, outcome: 'allowed' };
        if (name.startsWith('sent')) return { ...call, outcome: 'allowed', count: 0, sent: counter.bytes };
        return { ...call, outcome: 'blocked', reason: NOT_LISTED, ...(name.endsWith('_machine') && MACHINE) };
      }),
    );
    const listed = countedCalls(rows, ignored).reduce((sum, { count }) => sum + count, 0);
    const isFull = listings
      .flat()
      .some(({ set }) => (set?.elem?.length ?? 0) >= MOST_COUNTED && !set?.name.endsWith('_machine'));
    return { traffic: rows, unlisted: Math.max(total - listed, 0), ...(isFull && { incomplete: true }) };
  }

  private async listSet(name: string): Promise<Listing['nftables']> {
    return (
      JSON.parse(await this.run(['--json', '--numeric', 'list', 'set', 'inet', this.name, name])) as Listing
    ).nftables;
  }

  private run(args: string[]): Promise<string> {
    return mustRun(this.nft, args).catch((error: unknown) => {
      throw new Error(`nft: ${messageOf(error)}`);
    });
  }
}

export function tableOf(id: string): string {
  return `jobguard_${id.replace('-', '_')}`;
}
