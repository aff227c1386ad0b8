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
  private readonly firstSeen = new Map<string, number>();
  private loaded = '';
  readonly findings: Fact[] = [];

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

  /** Finds out whose the new bridges are. */
  async sort(): Promise<void> {
    const { own, sorted } = this.sets;
    const fresh = bridges().filter((name) => !sorted.has(name));
    const asked = fresh.filter((name) => DOCKER_BRIDGE.test(name));
    const [all, labelled] = asked.length > 0 ? await this.ask(asked) : [[], []];
    const now = performance.now();
    for (const name of fresh) {
      const since = this.firstSeen.get(name) ?? now;
      this.firstSeen.set(name, since);
      if (labelled.includes(name)) own.add(name);
      if (!asked.includes(name) || all.includes(name) || now - since > UNLISTED_MS) sorted.add(name);
    }
  }

  async update(load: (elements: string) => Promise<void>): Promise<void> {
    await this.sort();
    const elements = this.elements();
    if (elements !== this.loaded) await load(elements);
    this.loaded = elements;
  }

  /** The whole list comes first, so that a network that it has cannot be too new for the second. */
  private async ask(names: string[]): Promise<[all: string[], labelled: string[]]> {
    try {
      return [await bridgesOfDocker(), await bridgesOfDocker('--filter', `label=${this.label}`)];
    } catch (error) {
      // To hold them back for ever would cut off other jobs' containers.
      const seen = `Containers on ${names.join(', ')} are not filtered, since Docker did not say whose they are: ${messageOf(error)}`;
      this.findings.push(warning('egress-side-door', seen, 'docker-client'));
      return [names, []];
    }
  }
}
