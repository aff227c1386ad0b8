// The egress filter as a measure: the resolvers that it meets, when it may be raised, and what the job's limits do
// with its traffic.
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { isLoopback } from '../../../endpoints/addresses.js';
import { askReader, type Relay } from '../../../host/child.js';
import { LOG } from '../../../host/installed/layout.js';
import { appendHostLog, fieldsOfJob } from '../../../host/log.js';
import { isAlive, ownerOf } from '../../../host/proc.js';
import { findProgram, runProgram, uidsOf } from '../../../host/programs.js';
import { isLive, jobAround, liveJobs } from '../../../host/records.js';
import { parseResolvConf, RESOLV_CONF, RESOLVED_UPSTREAMS } from '../../../host/resolv-conf.js';
import { bareForms, countedCalls, describeCall, isRunnersProbe } from '../../../protocol/calls.js';
import { refusal, type Fact } from '../../../protocol/errors.js';
import type { Order, Resolvers, Surroundings, Survey } from '../../../protocol/supervisor.js';
import type { Calls, Observed, Traffic } from '../../../protocol/traffic.js';
import { Measure, takingTurns, tolerate, type Job } from '../../job.js';
import { stopJob } from '../../stop.js';
import { findLabel, uplinkBridges } from '../containers.js';
import { localNameserver } from './connections.js';
import type { Place } from './description.js';
import { Filter } from './filter.js';
import { removeFilter } from './table.js';

const RESOLVED_STUBS = ['127.0.0.53', '127.0.0.54'];
const RESOLVED_SOCKET = '/run/systemd/resolve/io.systemd.Resolve';
const OFF_WIRE: [Resolvers['offWire'], socket: string][] = [
  ['systemd-resolved', RESOLVED_SOCKET],
  ['nscd', '/run/nscd/socket'],
];

function readResolvConf(path: string): ReturnType<typeof parseResolvConf> {
  return parseResolvConf(existsSync(path) ? readFileSync(path, 'utf8') : '');
}

function findResolvers(scope: Order['scope'], policy: 'audit' | 'block'): Resolvers {
  const { nameservers: listed, searchDomains } = readResolvConf(RESOLV_CONF);
  const own = listed.length > 0 ? listed : ['127.0.0.1'];
  const upstreams = readResolvConf(RESOLVED_UPSTREAMS).nameservers;
  const offWire = OFF_WIRE.find(([, socket]) => existsSync(socket))?.[0];
  const found: Resolvers = { nameservers: own, searchDomains, configured: [...own, ...upstreams], offWire };
  const local = own.find(isLoopback);
  if (scope === 'job' || !local) return found;
  // Clients also reach systemd-resolved over D-Bus, so in block it is its own questions that get judged.
  const leadsOut = RESOLVED_STUBS.includes(local) && upstreams.length > 0 && !upstreams.some(isLoopback);
  if (policy === 'block' && leadsOut) return { ...found, nameservers: upstreams, stub: local };
  const forwarder = localNameserver(local);
  return { ...found, forwarderUid: (forwarder && ownerOf(forwarder)) ?? 0 };
}

// In job scope, the machine's resolver and schedulers act for the job outside its cgroup. A lockdown shuts its user out.

const SOCKETS = OFF_WIRE.map(([, socket]) => socket);
const PROGRAMS = ['/usr/bin/crontab', '/usr/bin/at'];
const RELOAD = ['call', 'org.freedesktop.DBus', '/', 'org.freedesktop.DBus', 'ReloadConfig'];

/** Named by user, as the ACL entries are, so that the next job's release also removes what a reboot has left. */
const busPolicyOf = (uid: number): string => `/etc/dbus-1/system.d/jobguard-${uid}.conf`;

/** Gives whether the resolver is closed. */
async function closeDoors(job: Job): Promise<boolean> {
  const { uid, scope, limits, doorsClosed } = job.record;
  if (scope !== 'job' || limits.lockdown !== 'sudo-and-containers' || uid === 0) return false;
  // With subordinate uids, a step could pass for another user.
  if (!findProgram('setfacl') || (await uidsOf(uid)).length > 1) return false;
  if (doorsClosed) return true;
  job.save({ doorsClosed: true });
  // /usr may be read-only. The job's user tries the schedulers afterwards.
  const doors = [...SOCKETS, ...PROGRAMS].filter(existsSync);
  const { stderr } = await runProgram('setfacl', ['--modify', `user:${uid}:---`, ...doors]);
  if (SOCKETS.some((path) => stderr.includes(path))) return false;
  if (![RESOLVED_SOCKET, '/run/dbus/system_bus_socket'].every(existsSync)) return true;
  const rule = `<policy user="${uid}"><deny send_destination="org.freedesktop.resolve1"/></policy>`;
  mkdirSync(dirname(busPolicyOf(uid)), { recursive: true });
  writeFileSync(busPolicyOf(uid), `<busconfig>${rule}</busconfig>\n`);
  return (await runProgram('busctl', RELOAD)).code === 0;
}

async function openDoors({ id, record: { uid, doorsClosed } }: Job): Promise<void> {
  if (!doorsClosed || liveJobs(id).some((other) => other.uid === uid && other.doorsClosed)) return;
  // The bus notices that by itself.
  rmSync(busPolicyOf(uid), { force: true });
  await runProgram('setfacl', ['--remove', `user:${uid}`, ...SOCKETS, ...PROGRAMS]);
}

// The measure itself.

const LOG_EVERY_MS = 15_000;

/** The table and the folder of the job's own filter. */
export function placeOf({ id, paths }: Job): Place {
  return { table: `jobguard_${id.replace('-', '_')}`, folder: paths.folder };
}

/** A filter that reaches beyond its job would judge the other job's traffic by this job's list. */
function refuseOverlap({ id, record }: Job): void {
  const other = liveJobs(id).find(
    ({ scope, filtering, cgroup, uid }) =>
      filtering &&
      ([scope, record.scope].includes('machine') ||
        (uid === record.uid && cgroup?.serviceUids && cgroup.origin === record.cgroup?.origin)),
  );
  if (!other) return;
  const seen = `Another job on this machine (process ${other.owner.pid}) has a filter in ${other.scope} scope, and this one asks for ${record.scope} scope.`;
  const shares = other.scope === 'job' && record.scope === 'job';
  throw refusal(seen, 'egress-scope-conflict', shares ? 'own-service' : undefined);
}

export class Firewall extends Measure {
  readonly failsAs = 'egress-unavailable';
  filter: Filter | undefined;
  surroundings: Surroundings | undefined;
  private readonly inTurn = takingTurns();
  private stopping = false;
  private loggedCalls = 0;

  constructor(
    job: Job,
    private booted?: Relay,
  ) {
    super(job);
  }

  async tighten(): Promise<undefined> {
    const { limits, uid, owner, cgroup } = this.job.record;
    if (limits.policy === 'off') return;
    await (this.filter ? this.filter.update(limits) : this.raise());
    if (limits.policy !== 'block') return;
    const { forwarderUid, offWire: resolver } = this.surveyed().resolvers.block;
    // One that stays open is reported as a way round.
    const offWire = (await closeDoors(this.job).catch(() => false)) ? undefined : resolver;
    const runner = { uid, hasWorker: !!owner.runnerDir, ownService: !!cgroup?.serviceUids };
    const faults = { matchFault: this.filter?.held.matchFault, cgroupFault: this.job.cgroupFault };
    this.surroundings = { offWire, forwarderUid, ...runner, ...faults };
  }

  override check(): Fact[] {
    return this.filter?.networks?.findings ?? [];
  }

  async report(): Promise<Observed | undefined> {
    const { id, record } = this.job;
    if (record.cgroup && isLive(id) && jobAround(record.owner.pid) !== id)
      this.filter?.tally.addTampering("The job was moved out of its filter's cgroup.");
    return this.filter?.report();
  }

  override async release(): Promise<void> {
    await tolerate("write the host's log", () => this.log());
    await this.booted?.stop();
    if (this.filter) await this.filter.release();
    else if (this.job.record.filtering) await removeFilter(placeOf(this.job));
    await openDoors(this.job);
  }

  /** For a job with no filter of its own, it looks now. */
  surveyed(scope: Order['scope'] = 'job'): Survey {
    if (this.job.record.filter) return this.job.record.filter;
    const block = findResolvers(scope, 'block');
    const audit = this.job.record.limits.policy === 'audit' ? findResolvers(scope, 'audit') : block;
    return { uplinks: uplinkBridges(), resolvers: { block, audit } };
  }

  /** `fail-on-blocked: stop`, for the job's own filter and its sandboxes'. */
  readonly stopAt = ({ traffic, unlisted }: Calls): void => {
    const { limits, owner } = this.job.record;
    if (this.stopping || !limits.stop || limits.policy !== 'block' || !owner.runnerDir || !isAlive(owner))
      return;
    const hosts = new Set(traffic.map(({ host }) => host));
    const { searchDomains } = this.surveyed().resolvers.block;
    const isEcho = ({ host, protocol }: Traffic): boolean =>
      protocol === 'dns' && bareForms(host, searchDomains).some((bare) => hosts.has(bare));
    const counted = countedCalls(traffic, limits.stop.ignored);
    const call = counted.findLast((row) => !isEcho(row) && !isRunnersProbe(row));
    if (!call && unlisted === 0) return;
    this.stopping = true;
    const named = call ? describeCall(call) : 'one of very many destinations';
    void tolerate('stop the job', () => stopJob(this.job, named), 'ENOENT');
  };

  private async raise(): Promise<void> {
    const { job, booted } = this;
    const first = !job.record.filter;
    if (first) await this.survey();
    const spec = { ...job.record, ...this.surveyed(), ...placeOf(job), sandboxed: false };
    const filter = new Filter(spec, this.stopAt);
    this.booted = undefined;
    await filter.raise(booted).catch((error: unknown) => {
      if (first) job.trySave({ filtering: false, filter: undefined });
      throw error;
    });
    this.filter = filter;
    job.repeat("write the host's log", LOG_EVERY_MS, () => this.log());
  }

  private async survey(): Promise<void> {
    const { job } = this;
    const { scope, limits, runner } = job.record;
    if (!findProgram('nft')) throw new Error('nft is not installed');
    refuseOverlap(job);
    const seen = job.cgroupFault && `The job cannot have a cgroup of its own: ${job.cgroupFault}.`;
    if (seen && scope === 'job') throw refusal(seen, 'egress-scope-unavailable');
    const audited = limits.policy === 'audit' && runner ? limits.endpoints : undefined;
    const found = this.surveyed(scope);
    const label = scope === 'job' ? await findLabel(job) : undefined;
    job.save({ filtering: true, filter: { ...found, label, audited } });
  }

  /** Appends the blocked calls since the last time. Most jobs have none, and need no reader. */
  private log(): Promise<void> {
    const { filter, job } = this;
    return this.inTurn(async () => {
      if (!filter || !job.record.runner) return;
      const [observed, { tally, spec }] = [await filter.report(), filter];
      const audited = observed.policy === 'block' ? spec.audited : undefined;
      const rows = audited ? observed.traffic : observed.traffic.filter((row) => row.outcome === 'blocked');
      const calls = rows.reduce((sum, { count }) => sum + count, 0);
      if (calls === this.loggedCalls) return;
      const unlogged = await askReader('unlogged', { observed, audited, logged: tally.logged });
      for (const { key, total, line } of unlogged) {
        appendHostLog(LOG, { type: 'blocked', ...fieldsOfJob(job.record), ...line });
        tally.logged[key] = total;
      }
      this.loggedCalls = calls;
      tally.save();
    });
  }
}
