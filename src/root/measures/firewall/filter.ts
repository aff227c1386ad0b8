// Keeps the table and the relay up, and in step with each other and with the job's record.
import { createHash } from 'node:crypto';
import { existsSync, symlinkSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { Allowlist, needsAddressSet } from '../../../endpoints/allowlist.js';
import { bootRelay, type Child } from '../../../host/child.js';
import { programPath, runProgram } from '../../../host/programs.js';
import type { Handlers } from '../../../protocol/channel.js';
import { failureOf, messageOf } from '../../../protocol/errors.js';
import type { CallsFromRelay, PortSets } from '../../../protocol/relay.js';
import type { Calls, EgressReport } from '../../../protocol/traffic.js';
import type { Job } from '../../job.js';
import { takingTurns } from '../../turns.js';
import { watchSteps } from './callers.js';
import { Counts } from './counts.js';
import { Engines } from './engines.js';
import { endLease, keepLease, leaseSeconds } from './lease.js';
import { tidy } from './ledger.js';
import { watchTable } from './monitor.js';
import { Networks } from './networks.js';
import { foundFor, loadFirst, planOf, relayConfigOf, resolversOf, rulesOf, type Found } from './plan.js';
import { adoptRelay, connectRelay, endRelay, type RunningRelay } from './relay.js';
import { handlersOf } from './requests.js';
import { removal } from './rules.js';
import { Table, tableOf } from './table.js';
import { Tally } from './tally.js';

const RESTART_PAUSE_MS = 100;

const hashOf = (text: string): string => createHash('sha256').update(text).digest('hex');

export class Filter {
  readonly tally: Tally;
  readonly networks: Networks | undefined;
  private readonly table: Table;
  private readonly engines: Engines;
  private readonly counts: Counts;
  private readonly inTurn = takingTurns();
  private relay!: RunningRelay;
  private ports: PortSets | undefined;
  private settling: Promise<void> = Promise.resolve();
  private stops: (() => void)[] = [];
  private blockedInKernel = -1;
  private relayIsUp = false;
  private stopped = false;

  /** Nothing is filtered until `raise`. `blocked` hears of blocked calls while the job has `fail-on-blocked: stop`. */
  constructor(
    private readonly job: Job,
    private readonly blocked: (calls: Calls) => void,
  ) {
    const { nft } = job.paths;
    if (!existsSync(nft)) symlinkSync(programPath('nft'), nft);
    this.table = new Table(tableOf(job.id), nft);
    this.tally = new Tally(job);
    this.counts = new Counts(this.table, this.tally.ledger);
    this.engines = new Engines(this.table);
    const { ports, label } = this.found;
    this.networks = label ? new Networks(this.table.name, label) : undefined;
    this.ports = ports;
  }

  /** For the first time, or in place of a supervisor that has ended. */
  async raise(booted: Child | undefined, first: boolean): Promise<void> {
    const { job, found } = this;
    const adopted = found.relay && (await adoptRelay(found.relay, job.paths.relaySocket, this.handlers()));
    if (adopted) {
      [this.relay, this.relayIsUp] = [adopted, true];
      await adopted.ask('configure', relayConfigOf(this.job));
    } else await this.startRelay(booted);
    await this.networks?.sort();
    const bridges = this.networks?.elements() ?? '';
    if (first) await loadFirst(job, this.table, this.ports, () => this.rules() + bridges);
    await (first ? this.settle(this.rules()) : this.takeOver());
    this.stops = [
      watchTable(this.table, (seen) => {
        this.restore(seen);
      }),
      ...(job.isSandbox ? [] : [watchSteps(job, (step, isQuiet) => this.counts.attribute(step, isQuiet))]),
      keepLease((sinceLastMs) => this.leasePort(sinceLastMs)),
    ];
    this.networks?.follow((elements) => this.inTurn(() => this.table.load(elements)));
    void this.keepRelayUp();
    // A cached answer would hide a question, and with it the address to open.
    if (first && job.record.scope === 'machine' && resolversOf(this.job).offWire === 'systemd-resolved') {
      await runProgram('resolvectl', ['flush-caches'], { timeoutMs: 2000 });
    }
  }

  update(): Promise<void> {
    return this.inTurn(async () => {
      await this.relay.ask('configure', relayConfigOf(this.job));
      if (!this.isLoaded()) await this.reload();
    });
  }

  report(): Promise<EgressReport> {
    return this.inTurn(async () => {
      const { tally } = this;
      await this.relay.ask('flush', null).catch(() => null);
      const changed = await this.tampering();
      if (changed) this.restore(changed);
      const { policy, scope } = planOf(this.job);
      return {
        policy,
        scope,
        ...this.calls(await this.kernelCounts()),
        restarts: tally.restarts,
        tampering: [...tally.tampering],
        ...(tally.sandboxes.size > 0 && { sandboxes: [...tally.sandboxes.values()] }),
      };
    });
  }

  /** Gives the calls so far, and starts again at zero. Most steps leave nothing in the kernel's counts. */
  drain(): Promise<Calls> {
    return this.inTurn(async () => {
      const direct = planOf(this.job).endpoints.some(
        (entry) => entry.kind === 'network' || needsAddressSet(entry),
      );
      const [counted] = await Promise.all([
        direct || this.table.blockedCalls().catch(() => true),
        this.relay.ask('flush', null).catch(() => null),
      ]);
      if (counted) await this.reload();
      const calls = this.calls();
      this.tally.ledger.clear();
      this.tally.save();
      return calls;
    });
  }

  async lookForBlocked(): Promise<void> {
    const count = await this.table.blockedCalls();
    if (count === this.blockedInKernel) return;
    this.blockedInKernel = count;
    this.blocked(await this.report());
  }

  /** Leaves the table in place. */
  async stop(): Promise<void> {
    this.stopped = true;
    for (const stop of this.stops) stop();
    this.engines.stop();
    this.networks?.stop();
    if (!this.job.isSandbox) await failureOf(() => endLease(this.table, this.job.record.uid));
    await endRelay(this.found.relay);
    await this.inTurn(() => this.settling);
    this.tally.close();
  }

  private get found(): Found {
    return foundFor(this.job);
  }

  /** The machine's ports rest on the cgroup match. */
  private get portSets(): PortSets | undefined {
    return this.ports && this.found.matchFault ? { job: this.ports.job } : this.ports;
  }

  private calls(kernel?: Calls): Calls {
    const total = this.tally.newLedger();
    total.add(this.tally.ledger.calls());
    if (kernel) total.add(kernel);
    const { traffic, ...rest } = total.calls();
    const platform = new Allowlist(planOf(this.job).platform);
    return { traffic: tidy(traffic, resolversOf(this.job).searchDomains, platform), ...rest };
  }

  private rules(): string {
    return rulesOf(this.job, this.portSets);
  }

  /** A table that is as it was left stays, with its counts, addresses and connections. */
  private async takeOver(): Promise<void> {
    const changed = await this.tampering();
    if (changed) this.tally.addTampering(changed);
    await (!changed && this.isLoaded() && this.found.loaded?.listing ? this.prime() : this.reload());
  }

  /** Names are not in the rules, but their addresses are in its sets, which only a new table empties. */
  private versionOf(rules: string): string {
    return hashOf(rules + JSON.stringify(planOf(this.job).endpoints.filter(needsAddressSet)));
  }

  private isLoaded(): boolean {
    return this.found.loaded?.rules === this.versionOf(this.rules());
  }

  private listing(): Promise<string> {
    return this.table.describe().then(hashOf, () => 'gone');
  }

  private async tampering(): Promise<string | undefined> {
    const [now] = await Promise.all([this.listing(), this.settling]);
    const expected = this.found.loaded?.listing ?? (now === 'gone' ? '' : now);
    return now === expected ? undefined : `The rules were ${now === 'gone' ? 'removed' : 'changed'}.`;
  }

  private trySave(change: Partial<Found>): void {
    this.job.trySave({ filter: { ...this.found, ...change } });
  }

  /** A new table starts its counts at zero, so the old one's are taken first. */
  private async reload(): Promise<void> {
    if (this.stopped) return;
    const counted = await this.kernelCounts();
    const rules = this.rules();
    await Promise.all([this.settling, failureOf(() => this.table.add([]))]);
    this.trySave({ loaded: undefined });
    await this.table.load(removal(this.table.name) + rules + (this.networks?.elements() ?? ''));
    this.tally.add(counted);
    this.tally.save();
    await this.settle(rules);
  }

  private async settle(rules: string): Promise<void> {
    this.blockedInKernel = -1;
    const version = this.versionOf(rules);
    this.trySave({ loaded: { rules: version } });
    this.settling = this.listing().then((listing) => {
      this.trySave({ loaded: { rules: version, listing } });
    });
    await this.prime();
  }

  /** Fills the sets that the rules leave empty. */
  private async prime(): Promise<void> {
    await Promise.all([this.relay.ask('prime', null), this.portSets?.machine && this.engines.fill()]);
  }

  private restore(seen: string): void {
    this.tally.addTampering(seen);
    this.inTurn(() => this.reload()).catch((error: unknown) => {
      this.tally.addTampering(`The rules could not be put back: ${messageOf(error)}`);
    });
  }

  private leasePort(sinceLastMs: number): number | undefined {
    const plan = planOf(this.job);
    if (plan.policy === 'audit') return this.relayIsUp ? this.ports?.job.dnsLocal : undefined;
    if (sinceLastMs > 1000 * (leaseSeconds(plan) ?? Infinity))
      this.tally.addTampering('The rules for all but the job itself lapsed for a time.');
    return this.ports?.job.dnsLocal;
  }

  private handlers(): Handlers<CallsFromRelay> {
    return handlersOf(this.job, this.table, (rows) => {
      this.tally.add({ traffic: rows, unlisted: 0 });
      const { stop } = this.job.record.limits;
      if (!stop) return;
      // Judging all calls again at each ignored one would take quadratic time.
      const fresh = this.tally.newLedger(() => stop.ignored);
      fresh.add({ traffic: rows, unlisted: 0 });
      if (fresh.hasBlocked()) this.blocked(this.calls());
    });
  }

  private async startRelay(child = bootRelay()): Promise<void> {
    this.relay = connectRelay(child, this.handlers());
    this.trySave({ relay: this.relay.process });
    this.ports = await this.relay.ask('start', { config: relayConfigOf(this.job), ports: this.ports });
    if (this.found.ports) this.trySave({ ports: this.ports });
    this.relayIsUp = true;
  }

  /** While the relay is down, the kernel goes on redirecting to its closed ports. */
  private async keepRelayUp(): Promise<void> {
    for (;;) {
      await this.relay.ended;
      this.relayIsUp = false;
      await endRelay(this.relay.process);
      await sleep(RESTART_PAUSE_MS);
      await this.inTurn(async () => {
        if (this.stopped) return;
        this.tally.restarts++;
        await this.startRelay();
        await (this.isLoaded() ? this.relay.ask('prime', null) : this.reload());
      }).catch(() => endRelay(this.relay.process));
      if (this.stopped) return;
    }
  }

  private kernelCounts(): Promise<Calls> {
    const { endpoints, platform, ignored } = planOf(this.job);
    const namesOf = (addresses: string[]): Promise<Record<string, string[]>> =>
      this.relay.ask('namesOf', addresses);
    return this.counts.read(
      this.portSets?.machine !== undefined,
      namesOf,
      new Allowlist([...endpoints, ...platform]),
      ignored,
    );
  }
}
