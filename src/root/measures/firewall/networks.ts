// Job scope and the job's `container:` and `services:`. The runner puts them on a Docker network with its label, and
// the rules know that network by its bridge.
import { DOCKER_FLAGS } from '../../../host/docker.js';
import { readProc } from '../../../host/proc.js';
import { mustRun } from '../../../host/programs.js';
import { messageOf, warning } from '../../../protocol/errors.js';
import type { Fact } from '../../../protocol/fact.js';
import { additions, type SetElement } from './nft-syntax.js';

/** Docker makes a bridge a moment before it lists the network. */
const UNLISTED_MS = 3000;

const DOCKER_BRIDGE = /^br-[0-9a-f]{12}$/;

function bridges(): string[] {
  return (readProc('self', 'net/dev') ?? '').match(/(?<=^\s*)br-[\w.-]*(?=:)/gm) ?? [];
}

/** An admin's `br-lan` is a way off the machine. */
export function uplinkBridges(): string[] {
  return bridges().filter((name) => !DOCKER_BRIDGE.test(name));
}

async function bridgesOfDocker(...filter: string[]): Promise<string[]> {
  const args = [...DOCKER_FLAGS, 'network', 'ls', '--quiet', ...filter];
  const ids = await mustRun('docker', args, { timeoutMs: 10_000 });
  return ids.split('\n').map((id) => `br-${id}`);
}

export class Networks {
  private readonly sets: SetElement[] = [];
  /** In `block`, the rules hold back new connections from a bridge until it is sorted. Then it is never due again. */
  private readonly seen = new Map<string, { since: number; dueAt: number; cause?: string }>();
  private loaded = '';

  constructor(
    private readonly table: string,
    private readonly label: string,
  ) {}

  /** They join the transaction that loads the table, so that no bridge is ever unknown to it. */
  elements(): string {
    return additions(this.table, this.sets);
  }

  /** Finds out whose the new bridges are. One that Docker does not account for stays closed, and is asked for again. */
  async sort(): Promise<void> {
    const { sets, seen } = this;
    const now = performance.now();
    const fresh = bridges().filter((name) => now >= (seen.get(name)?.dueAt ?? 0));
    let [all, labelled, fault]: [string[], string[], string?] = [[], []];
    try {
      // The whole list comes first, so that a network that it has cannot be too new for the second.
      if (fresh.some((name) => DOCKER_BRIDGE.test(name)))
        [all, labelled] = [await bridgesOfDocker(), await bridgesOfDocker('--filter', `label=${this.label}`)];
    } catch (error) {
      fault = messageOf(error);
    }
    for (const name of fresh) {
      const since = seen.get(name)?.since ?? now;
      const cause = fault ?? (now - since > UNLISTED_MS ? 'it lists no such network' : undefined);
      if (labelled.includes(name)) sets.push(['own_bridges', `"${name}"`]);
      if (!DOCKER_BRIDGE.test(name) || all.includes(name)) {
        seen.set(name, { since, dueAt: Infinity });
        sets.push(['sorted_bridges', `"${name}"`]);
      } else seen.set(name, { since, dueAt: cause ? now + UNLISTED_MS : now, cause });
    }
  }

  get findings(): Fact[] {
    return [...this.seen].flatMap(([name, { cause }]) =>
      cause ? warning('egress-bridge-unknown', `Docker did not say whose ${name} is: ${cause}.`) : [],
    );
  }

  async update(load: (elements: string) => Promise<void>): Promise<void> {
    await this.sort();
    const elements = this.elements();
    if (elements !== this.loaded) await load(elements);
    this.loaded = elements;
  }
}
