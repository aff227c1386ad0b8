// Job scope and the job's `container:` and `services:`. The runner puts them on a Docker network with its label, and
// the rules know that network by its bridge.
import { DOCKER_FLAGS } from '../../../host/docker.js';
import { mustRun } from '../../../host/programs.js';
import { messageOf, warning } from '../../../protocol/errors.js';
import type { Fact } from '../../../protocol/fact.js';
import { bridges, DOCKER_BRIDGE } from './connections.js';
import { list } from './nft-syntax.js';

/** Docker makes a bridge a moment before it lists the network. */
const UNLISTED_MS = 3000;

async function bridgesOfDocker(...filter: string[]): Promise<string[]> {
  const args = [...DOCKER_FLAGS, 'network', 'ls', '--quiet', ...filter];
  const ids = await mustRun('docker', args, { timeoutMs: 10_000 });
  return ids.split('\n').map((id) => `br-${id}`);
}

export class Networks {
  /** In `block`, the rules hold back new connections from a bridge until it is in `sorted`. */
  private readonly sets = { own: new Set<string>(), sorted: new Set<string>() };
  private readonly unknown = new Map<string, { since: number; askAt: number; cause?: string }>();
  private loaded = '';

  constructor(
    private readonly table: string,
    private readonly label: string,
  ) {}

  /** They join the transaction that loads the table, so that no bridge is ever unknown to it. */
  elements(): string {
    return Object.entries(this.sets)
      .filter(([, names]) => names.size > 0)
      .map(([set, names]) => {
        const quoted = [...names].map((name) => `"${name}"`);
        return `add element inet ${this.table} ${set}_bridges ${list(quoted)}\n`;
      })
      .join('');
  }

  /** Finds out whose the new bridges are. One that Docker does not account for stays closed, and is asked for again. */
  async sort(): Promise<void> {
    const { own, sorted } = this.sets;
    const now = performance.now();
    const isDue = (name: string): boolean => !sorted.has(name) && now >= (this.unknown.get(name)?.askAt ?? 0);
    const fresh = bridges().filter(isDue);
    let [all, labelled, fault]: [string[], string[], string?] = [[], []];
    try {
      // The whole list comes first, so that a network that it has cannot be too new for the second.
      if (fresh.some((name) => DOCKER_BRIDGE.test(name)))
        [all, labelled] = [await bridgesOfDocker(), await bridgesOfDocker('--filter', `label=${this.label}`)];
    } catch (error) {
      fault = messageOf(error);
    }
    for (const name of fresh) {
      const since = this.unknown.get(name)?.since ?? now;
      const cause = fault ?? (now - since > UNLISTED_MS ? 'it lists no such network' : undefined);
      if (labelled.includes(name)) own.add(name);
      if (!DOCKER_BRIDGE.test(name) || all.includes(name)) sorted.add(name);
      else this.unknown.set(name, { since, askAt: cause ? now + UNLISTED_MS : now, cause });
    }
  }

  get findings(): Fact[] {
    return [...this.unknown]
      .filter(([name, { cause }]) => cause && !this.sets.sorted.has(name))
      .map(([name, { cause = '' }]) =>
        warning('egress-bridge-unknown', `Docker did not say whose ${name} is: ${cause}.`),
      );
  }

  async update(load: (elements: string) => Promise<void>): Promise<void> {
    await this.sort();
    const elements = this.elements();
    if (elements !== this.loaded) await load(elements);
    this.loaded = elements;
  }
}
