// The job's `container:` and `services:`, which the runner gives its label.
import { existsSync } from 'node:fs';
import { askReader } from '../../host/child.js';
import { DOCKER_FLAGS, DOCKER_SOCKET, endContainers, labelOf } from '../../host/docker.js';
import { groupOf, readProc } from '../../host/proc.js';
import { mustRun, runProgram } from '../../host/programs.js';
import type { ContainerQuery } from '../../protocol/children.js';
import { messageOf, warning, type Fact } from '../../protocol/errors.js';
import { takingTurns, type Job, type Measure } from '../job.js';
import { additions, type SetElement } from './firewall/nft-syntax.js';

// No signal reaches a container, so it would go on once the filter has lifted. This measure is released before that.

const LARGEST_REGISTRATION = 65_536;

/** Docker refuses to remove a container that it is removing, and a stop begins before the release. */
const inTurn = takingTurns();

/** Read once, before any step runs, since a step could copy another runner's registration. */
export async function findLabel(job: Job): Promise<string | undefined> {
  const { owner, uid, dockerLabel } = job.record;
  if (dockerLabel !== undefined || job.state !== 'starting' || job.resumed) return dockerLabel;
  if (!owner.runnerDir || !existsSync(DOCKER_SOCKET)) return undefined;
  const args = [`--bytes=${LARGEST_REGISTRATION}`, `${owner.runnerDir}/.runner`];
  const { code, stdout } = await runProgram('head', args, { uid, gid: groupOf(owner.pid), timeoutMs: 2000 });
  // The runner itself starts no container without that file.
  if (code === 0) job.save({ dockerLabel: labelOf(stdout) });
  return job.record.dockerLabel;
}

/** Those that the steps started go only with a stopped job: one that passes may mean to leave them. */
export async function endJobContainers({ record }: Job): Promise<void> {
  const { owner, dockerLabel, stopped, scope, runner } = record;
  const { runnerDir } = owner;
  if (!dockerLabel || !runnerDir) return;
  const workFolder = runner?.workFolder ?? `${runnerDir}/_work`;
  const choose = (query: ContainerQuery): Promise<string[]> =>
    askReader('containersOfJob', { ...query, stopped: stopped && { scope, workFolder } });
  const left = await inTurn(() => endContainers({ ...owner, runnerDir }, dockerLabel, choose));
  if (left.length > 0) throw new Error(`Docker did not remove ${left.join(', ')}`);
}

export const containers = (job: Job): Omit<Measure, 'job'> => ({
  failsAs: 'egress-unavailable',
  tighten: () => findLabel(job).then(() => undefined),
  release: () => endJobContainers(job),
});

// The runner puts them on a Docker network of their own. In job scope, the rules know that network by its bridge.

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
