// Keeps one table and one relay up, and in step with each other and with their description.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, symlinkSync } from 'node:fs';
import { needsAddressSet } from '../../../endpoints/endpoint.js';
import { bootRelay, type Relay } from '../../../host/child.js';
import { idOfProcess } from '../../../host/proc.js';
import { programPath, runProgram } from '../../../host/programs.js';
import { writeStored } from '../../../host/stored.js';
import type { Serve } from '../../../protocol/call.js';
import { countedCalls } from '../../../protocol/calls.js';
import type { PortSets } from '../../../protocol/children.js';
import { messageOf } from '../../../protocol/errors.js';
import { SANDBOXES_CGROUP } from '../../../protocol/places.js';
import type { Limits } from '../../../protocol/supervisor.js';
import type { Calls, Observed } from '../../../protocol/traffic.js';
import { BEAT_MS, pause, repeat, takingTurns, tolerate } from '../../job.js';
import { gate, type State } from '../../requests.js';
import { membersOf } from '../cgroup.js';
import { Networks } from '../containers.js';
import { callerOf, flowsToKeep } from './connections.js';
import type { FilterSpec, FilterState } from './description.js';
import { leaseSeconds } from './hooks.js';
import { additions, removal } from './nft-syntax.js';
import { keptElements, openings } from './ports.js';
import { planOf, relayConfigOf, rulesOf } from './rules.js';
import { adoptRelay, endRelay, keepLease, removeFilter, stateIn, Table, type RunningRelay } from './table.js';
import { Tally } from './tally.js';

const RESTART_PAUSE_MS = 100;
/** The kernel tells nobody of a call that it blocks, so `stop` has to ask. */
const STOP_POLL_MS = 200;

const hashOf = (text: string): string => createHash('sha256').update(text).digest('hex');

export class Filter {
  state: State = 'running';
  readonly tally: Tally;
  readonly networks: Networks | undefined;
  readonly held: FilterState;
  private readonly table: Table;
  private readonly inTurn = takingTurns();
  private readonly stopping = new AbortController();
  private readonly serve: Serve;
  private relay!: RunningRelay;
  private ports!: PortSets;
  private settling: Promise<void> = Promise.resolve();
  private blockedInKernel = -1;
  private relayIsUp = false;

  /** Nothing is filtered until `raise`. `blocked` hears of blocked calls while the limits have `stop`. */
  constructor(
    public spec: FilterSpec,
    blocked: (calls: Calls) => void,
  ) {
    // The kernel names the program behind each change to the rules, so root runs nft under a name of its own.
    const nft = `${spec.folder}/jobguard-nft`;
    if (!existsSync(nft)) symlinkSync(programPath('nft'), nft);
    const table = (this.table = new Table(spec.table, nft));
    const tally = (this.tally = new Tally(table, () => this.spec));
    this.held = stateIn(spec.folder) ?? { kept: spec.sandboxed ? [] : flowsToKeep(spec) };
    this.networks = spec.label ? new Networks(table.name, spec.label) : undefined;
    this.serve = gate('relay', this, {
      open: (elements) => table.add(openings(planOf(this.spec), elements)).then(() => null),
      caller: (peer) => callerOf(peer, spec.owner),
      record: (traffic) => {
        tally.add({ traffic, unlisted: 0 });
        const { stop } = this.spec.limits;
        // Judging all calls again at each ignored one would take quadratic time.
        if (stop && countedCalls(traffic, stop.ignored).length > 0) blocked(tally.observed());
        return null;
      },
    });
    repeat('look for blocked calls', STOP_POLL_MS, this.stopping.signal, async () => {
      if (!this.spec.limits.stop || !this.held.loaded) return;
      if (spec.sandboxed && membersOf(spec.cgroup?.job ?? '').length === 0) return;
      const count = await table.blockedCalls();
      if (count === this.blockedInKernel) return;
      this.blockedInKernel = count;
      blocked(await this.report());
    });
  }

  /** For the first time, or in place of a supervisor that has ended. A first time that fails leaves nothing. */
  async raise(booted?: Relay): Promise<void> {
    const { spec, table, networks } = this;
    const { signal } = this.stopping;
    const { relay, ports } = this.held;
    try {
      if (ports) this.ports = ports;
      const adopted = ports && (await adoptRelay(relay, relayConfigOf(spec).socket, this.serve));
      if (adopted) [this.relay, this.relayIsUp] = [adopted, true];
      await (adopted ? adopted.ask('configure', relayConfigOf(spec)) : this.startRelay(booted));
      await networks?.sort();
      await this.inTurn(() => (ports ? this.takeOver() : this.loadFirst(relay !== undefined)));
    } catch (error) {
      if (!ports) await tolerate('remove a filter that failed', () => this.release());
      throw error;
    }
    table.watch(signal, this.restore.bind(this));
    keepLease(signal, (sinceLastMs) => this.leasePort(sinceLastMs));
    if (networks)
      repeat("follow the job's networks", BEAT_MS, signal, () =>
        networks.update((elements) => this.inTurn(() => table.load(elements))),
      );
    if (this.hasMachinePorts) repeat('follow the engines', BEAT_MS, signal, () => table.addEngines());
    void this.keepRelayUp();
    // A cached answer would hide a question, and with it the address to open.
    if (!ports && spec.scope === 'machine' && planOf(spec).offWire === 'systemd-resolved')
      await runProgram('resolvectl', ['flush-caches'], { timeoutMs: 2000 });
  }

  update(limits: Limits): Promise<void> {
    this.spec = { ...this.spec, limits };
    return this.inTurn(async () => {
      await this.relay.ask('configure', relayConfigOf(this.spec));
      if (!this.isLoaded()) await this.reload();
    });
  }

  report(): Promise<Observed> {
    return this.inTurn(async () => {
      // A relay that is down has nothing to hand over, and its restart is counted.
      await this.relay.ask('flush', null).catch(() => null);
      const changed = await this.tampering();
      if (changed) this.restore(changed);
      const may = { pass: this.passesCalls, blockMachine: this.hasMachinePorts };
      return this.tally.observed(await this.tally.countedByKernel(this.relay, may));
    });
  }

  /** Gives the calls so far, and starts again at zero. Most steps leave nothing in the kernel's counts. */
  drain(): Promise<Calls> {
    return this.inTurn(async () => {
      const [counted] = await Promise.all([
        this.passesCalls || this.table.blockedCalls().catch(() => true),
        this.relay.ask('flush', null).catch(() => null),
      ]);
      if (counted) await this.reload();
      return this.tally.take();
    });
  }

  async release(): Promise<void> {
    const { spec, table, held } = this;
    this.state = 'ending';
    this.stopping.abort();
    if (!spec.sandboxed && held.loaded) await tolerate('end the lease', () => table.endLease(spec.uid));
    await endRelay(held.relay);
    await this.inTurn(() => this.settling);
    this.tally.close();
    await removeFilter(spec);
  }

  private get hasMachinePorts(): boolean {
    return this.ports.machine !== undefined && !this.held.matchFault;
  }

  /** Whether the list has entries that the kernel opens, and the relay does not carry. */
  private get passesCalls(): boolean {
    const { endpoints, platform } = planOf(this.spec);
    return [...endpoints, ...platform].some((entry) => entry.kind === 'network' || needsAddressSet(entry));
  }

  private save(change: Partial<FilterState>): void {
    writeStored(`${this.spec.folder}/filter.json`, Object.assign(this.held, change), 0o600);
  }

  /** For what has happened already, and must not wait for free disk. */
  private trySave(change: Partial<FilterState>): void {
    void tolerate("save the filter's state", this.save.bind(this, change));
  }

  private rules(): string {
    return rulesOf(this.spec, this.held, this.ports);
  }

  /** A removal makes the kernel wait for RCU, so it is only for a table that an earlier supervisor may have left. */
  private async loadFirst(replace: boolean): Promise<void> {
    const { spec, table, held } = this;
    if (spec.cgroup && !spec.sandboxed)
      mkdirSync(`${spec.cgroup.job}/${SANDBOXES_CGROUP}`, { recursive: true });
    const load = (): Promise<void> =>
      table.load((replace ? removal(table.name) : '') + this.rules() + (this.networks?.elements() ?? ''));
    await load().catch((error: unknown) => {
      // Before Linux 5.13 there is no cgroup match. Machine scope can do without it, and the report then says so.
      if (spec.scope === 'job' || !spec.cgroup) throw error;
      this.save({ matchFault: messageOf(error) });
      return load();
    });
    // The runner went on working while the rules were loading.
    const known = new Set(held.kept.map((flow) => JSON.stringify(flow)));
    const late = (spec.sandboxed ? [] : flowsToKeep(spec)).filter((flow) => !known.has(JSON.stringify(flow)));
    if (late.length > 0) await table.load(additions(table.name, keptElements(late)));
    this.save({ kept: [...held.kept, ...late], ports: this.ports });
    await this.settle(this.version());
  }

  /** A table that is as it was left stays, with its counts, addresses and connections. */
  private async takeOver(): Promise<void> {
    const changed = await this.tampering();
    if (changed) this.tally.addTampering(changed);
    await (!changed && this.isLoaded() && this.held.loaded?.listing ? this.prime() : this.reload());
  }

  /** Names are not in the rules, but their addresses are in its sets, which only a new table empties. */
  private version(): string {
    return hashOf(this.rules() + JSON.stringify(this.spec.limits.endpoints.filter(needsAddressSet)));
  }

  private isLoaded(): boolean {
    return this.held.loaded?.rules === this.version();
  }

  private listing(): Promise<string> {
    return this.table.describe().then(hashOf, () => 'gone');
  }

  private async tampering(): Promise<string | undefined> {
    const [now] = await Promise.all([this.listing(), this.settling]);
    const expected = this.held.loaded?.listing ?? (now === 'gone' ? '' : now);
    return now === expected ? undefined : `The rules were ${now === 'gone' ? 'removed' : 'changed'}.`;
  }

  /** A new table starts its counts at zero, so the old one's are taken first. */
  private async reload(): Promise<void> {
    if (this.stopping.signal.aborted) return;
    const may = { pass: true, blockMachine: this.hasMachinePorts };
    const counted = await this.tally.countedByKernel(this.relay, may);
    const [rules, version] = [this.rules(), this.version()];
    await Promise.allSettled([this.settling, this.table.add([])]);
    this.trySave({ loaded: undefined });
    await this.table.load(removal(this.table.name) + rules + (this.networks?.elements() ?? ''));
    this.tally.add(counted);
    this.tally.save();
    await this.settle(version);
  }

  private async settle(rules: string): Promise<void> {
    this.blockedInKernel = -1;
    this.trySave({ loaded: { rules } });
    this.settling = this.listing().then((listing) => {
      this.trySave({ loaded: { rules, listing } });
    });
    await this.prime();
  }

  /** Fills the sets that the rules leave empty. */
  private async prime(): Promise<void> {
    this.table.engines.clear();
    await Promise.all([this.relay.ask('prime', null), this.hasMachinePorts && this.table.addEngines()]);
  }

  private restore(seen: string): void {
    this.tally.addTampering(seen);
    this.inTurn(() => this.reload()).catch((error: unknown) => {
      this.tally.addTampering(`The rules could not be put back: ${messageOf(error)}`);
    });
  }

  private leasePort(sinceLastMs: number): number | undefined {
    const plan = planOf(this.spec);
    if (plan.policy === 'block' && sinceLastMs > 1000 * (leaseSeconds(plan) ?? Infinity))
      this.tally.addTampering('The rules for all but the job itself lapsed for a time.');
    return plan.policy === 'block' || this.relayIsUp ? this.ports.job.dnsLocal : undefined;
  }

  /** Its ports become part of the rules. It gives them before it has read a byte of the job's. */
  private async startRelay(child = bootRelay()): Promise<void> {
    child.serve = this.serve;
    await endRelay(this.held.relay);
    this.relay = child;
    this.trySave({ relay: idOfProcess(child.pid) });
    this.ports = await child.ask('start', { config: relayConfigOf(this.spec), ports: this.held.ports });
    if (this.held.ports) this.trySave({ ports: this.ports });
    this.relayIsUp = true;
  }

  /** While the relay is down, the kernel goes on redirecting to its closed ports. */
  private async keepRelayUp(): Promise<void> {
    const { signal } = this.stopping;
    const restart = async (): Promise<void> => {
      if (signal.aborted) return;
      this.tally.restarts++;
      await this.startRelay();
      await (this.isLoaded() ? this.relay.ask('prime', null) : this.reload());
    };
    while (!signal.aborted) {
      await this.relay.ended;
      this.relayIsUp = false;
      await pause(RESTART_PAUSE_MS);
      if (!(await tolerate('start the relay again', () => this.inTurn(restart))))
        await endRelay(this.held.relay);
    }
  }
}
