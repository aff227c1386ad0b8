// All that root can be asked: by whom, when, and with what. What is not in this table is refused, whoever sends it.
import ipaddr from 'ipaddr.js';
import { MAX_ENDPOINTS, type Endpoint } from '../endpoints/endpoint.js';
import type { Argument, Handlers, Serve } from '../protocol/call.js';
import type { CallsFromDecider, CallsFromRelay, Peer } from '../protocol/children.js';
import { refusal } from '../protocol/errors.js';
import type { KeepTerms, Sighting, Snapshot } from '../protocol/installed.js';
import { LOCKDOWNS, MAX_ACTIONS, POLICIES, WIPE_SCOPES } from '../protocol/limits.js';
import { MAX_MASKED, MAX_MOUNTS } from '../protocol/places.js';
import type { Owner, ProcessId } from '../protocol/process.js';
import type { MaskEntry, Mount, SandboxRequest, Tree } from '../protocol/sandbox.js';
import type { CommandCalls, StepCalls } from '../protocol/supervisor.js';
import type { HookOrder, HookTerms, Limits, Order, VerifyTerms } from '../protocol/supervisor.js';
import type { Traffic } from '../protocol/traffic.js';
import type { Bounds, Sweep, Target, WipePlan } from '../protocol/wipe.js';

/**
 * `sudo` starts the program: a user with general sudo or, for `hook` alone, /opt/jobguard/helper. `step` is the job's
 * control socket, and `container` the one in RUNNER_TEMP. The rest are root's children, each on its own channel.
 */
export type Asker = 'sudo' | 'step' | 'container' | 'relay' | 'decider' | 'delegate';
type RootCalls = CommandCalls & StepCalls & CallsFromRelay & CallsFromDecider;
export type State = 'unordered' | 'starting' | 'running' | 'ending';

// Root takes nothing on trust: each reader gives a fresh value with only the fields that it checked, or throws.

type Reader<T> = (value: unknown, name: string) => T;

function where<T>(isValid: (value: unknown) => unknown, read: Reader<T> = (value) => value as T): Reader<T> {
  return (value, name) => {
    if (!isValid(value)) throw refusal(`The request is refused: its ${name} is not valid.`);
    return read(value, name);
  };
}

const nothing: Reader<null> = () => null;
const oneOf = <const T>(...known: readonly T[]): Reader<T> => where((value) => known.includes(value as T));
const flag = oneOf(true, false);

const whole = (least = 0, most = Infinity): Reader<number> =>
  where((value) => Number.isInteger(value) && Number(value) >= least && Number(value) <= most);

const text = (form = /^/): Reader<string> =>
  where((value) => typeof value === 'string' && value.length <= 4096 && form.test(value));

const anyText = where<string>((value) => typeof value === 'string');

/** For what a job chooses and root must not lose, as it would by refusing the batch that holds it. */
export const clipped: Reader<string> = (value, name) => anyText(value, name).slice(0, 300);

export const list = <T>(most: number, read: Reader<T>): Reader<T[]> =>
  where(
    (value) => Array.isArray(value) && value.length <= most,
    (value, name) => (value as unknown[]).map((item) => read(item, name)),
  );

const optional =
  <T, Absent = undefined>(read: Reader<T>, absent?: Absent): Reader<T | NoInfer<Absent>> =>
  (value, name) =>
    value === undefined ? (absent as Absent) : read(value, name);

const isObject = (value: unknown): boolean => typeof value === 'object' && value !== null;

/** Does not compile while a field of `T` lacks its reader. */
const shape = <T>(readers: { [Key in keyof Required<T>]: Reader<T[Key]> }): Reader<T> =>
  where(isObject, (value) => {
    const fields = {} as T;
    for (const key in readers) {
      const field = readers[key]((value as T)[key], key);
      if (field !== undefined) fields[key] = field;
    }
    return fields;
  });

const path = text(/^\/[^\0]*$/);
const port = whole(1, 65535);
const ids = { pid: whole(1), started: whole() };
const processId = shape<ProcessId>(ids);
const range = (read: Reader<number>): Reader<[number, number]> =>
  where((value) => Array.isArray(value) && value[0] <= value[1], list(2, read) as Reader<[number, number]>);

const endpoint = (kind: Endpoint['kind'], host: Reader<string>): Reader<Endpoint> =>
  shape({
    kind: oneOf(kind),
    host,
    protocol: oneOf('tcp', 'udp'),
    ports: range(port),
    publicOnly: optional(oneOf(true)),
  });
const name = endpoint('name', text(/^[a-z0-9_.*-]{1,253}$/));
const isCidr = (host: unknown): boolean => typeof host === 'string' && ipaddr.isValidCIDR(host);
const network = endpoint('network', where(isCidr, text(/^[0-9a-f:.]+\/\d+$/)));
// Fitting one list under another can split its entries.
const endpoints = list(2 * MAX_ENDPOINTS, (value, key) =>
  ((value as Endpoint | null)?.kind === 'name' ? name : network)(value, key),
);

const limits = shape<Limits>({
  enforce: optional(flag, false),
  policy: oneOf(...POLICIES),
  endpoints,
  lockdown: oneOf(...LOCKDOWNS),
  endLogins: optional(oneOf(true)),
  stop: optional(shape({ ignored: endpoints })),
  ignored: optional(endpoints),
  actions: optional(list(MAX_ACTIONS, path), []),
});

const plan = shape<WipePlan>({
  scopes: list(WIPE_SCOPES.length, oneOf(...WIPE_SCOPES)),
  keep: list(200, text()),
  dryRun: flag,
});

const order = {
  owner: shape<Owner>({ ...ids, runnerDir: optional(path) }),
  scope: oneOf('machine', 'job'),
  hosted: flag,
  platform: endpoints,
  proxies: list(16, shape({ host: text(/^[a-z0-9_.:-]+$/), port })),
  limits,
  terms: optional(
    shape<VerifyTerms>({ headSha: text(/^[0-9a-f]{0,64}$/i), ignored: endpoints, stopJob: flag }),
  ),
};

const hook = shape<HookTerms>({
  admitted: flag,
  enforce: flag,
  job: shape({
    repository: text(),
    event: text(),
    ref: text(),
    actor: text(),
    runId: text(),
    runner: text(),
  }),
  workspace: text(),
  wipe: plan,
  waysToRoot: shape({ sudo: flag, containers: flag }),
  keep: optional(shape<KeepTerms>({ repositoryId: text(/^\d{1,20}$/), adds: flag })),
});

const target = shape<Target>({
  folder: path,
  names: optional(list(Infinity, text())),
  keep: list(Infinity, text(/^[^/]+(\/[^/]+){0,199}$/)),
});
const sweep = shape<Sweep>({
  targets: list(1000, target),
  processes: list(10_000, processId),
  dryRun: flag,
  background: flag,
  handBack: optional(list(10_000, path)),
});
const bounds = shape<Bounds>({
  workFolder: text(),
  toolCache: text(),
  home: text(),
  uid: whole(-1),
  owners: optional(list(1000, range(whole()))),
});

const realPath = text(/^\/$|^(\/(?!\.\.?(\/|$))[^\0/]+)+$/);
const mounts = list(MAX_MOUNTS, shape<Mount>({ path: realPath, kind: oneOf('layer', 'readonly') }));
const masked = shape<MaskEntry>({
  path: realPath,
  kind: oneOf('hide', 'show', 'copy'),
  text: optional(anyText),
});
const tree = shape<Tree>({
  layer: text(/^[\w-]{1,100}$/),
  mounts: where((value) => mounts(value, 'mounts').findLastIndex(({ path }) => path === '/') === 0, mounts),
  mask: list(MAX_MASKED, masked),
  exported: list(MAX_MASKED, realPath),
  exchange: realPath,
});
const sandbox = shape<SandboxRequest>({
  launcher: processId,
  step: text(/^[\w-]{0,100}$/),
  tree: optional(tree),
  allow: optional(endpoints),
  platform: optional(oneOf(true, false)),
});

const [mark, remark] = [optional(oneOf(true)), optional(clipped)];
const row = shape<Traffic>({
  host: clipped,
  protocol: oneOf('dns', 'tcp'),
  port: whole(),
  outcome: oneOf('allowed', 'blocked'),
  count: whole(),
  sent: optional(whole()),
  process: remark,
  container: remark,
  step: remark,
  package: remark,
  folder: remark,
  reason: remark,
  platform: mark,
  machine: mark,
});
const peer = shape<Peer>({ protocol: oneOf('tcp', 'udp'), address: text(), port });
const openings = list(Infinity, shape<{ set: string; address: string }>({ set: text(), address: text() }));

const byPath = <T>(read: Reader<T>): Reader<Record<string, T>> =>
  where(isObject, (value, name) =>
    Object.fromEntries(Object.entries(value as object).map(([key, print]) => [key, read(print, name)])),
  );
const snapshot = shape<Snapshot>({
  files: byPath(anyText),
  afterWipe: byPath((value, name) => (value === null ? null : anyText(value, name))),
  registration: optional(anyText),
  otherRunners: list(Infinity, anyText),
});

const BEFORE: State[] = ['unordered'];
const RUNNING: State[] = ['running'];
const FILTERING: State[] = ['running', 'ending'];

/** A container may be all that its step can see, so nothing that deletes or mounts is open to it. */
export const REQUESTS = {
  step: { from: { sudo: BEFORE }, read: shape<Omit<Order, 'hook'>>(order) },
  hook: { from: { sudo: BEFORE }, read: nothing },
  resume: { from: { sudo: BEFORE }, read: text(/^\d+-\d+$/) },
  remove: { from: { sudo: BEFORE }, read: shape({ sweep, bounds }) },
  recover: { from: { sudo: BEFORE }, read: nothing },
  inspect: { from: { decider: BEFORE }, read: nothing },
  obey: { from: { decider: BEFORE }, read: shape<HookOrder>({ ...order, hook }) },
  job: { from: { step: RUNNING, container: RUNNING }, read: nothing },
  report: { from: { step: RUNNING, container: RUNNING }, read: nothing },
  narrow: { from: { step: RUNNING, container: RUNNING }, read: limits },
  stopping: { from: { step: RUNNING }, read: nothing },
  drift: { from: { step: RUNNING }, read: shape<Sighting>({ snapshot, nodes: list(100, path) }) },
  'wipe-at-end': { from: { step: RUNNING, container: RUNNING }, read: plan },
  sweep: { from: { step: RUNNING, delegate: ['starting', 'ending'] }, read: sweep },
  sandbox: { from: { step: RUNNING }, read: sandbox },
  'sandbox-end': { from: { step: RUNNING }, read: processId },
  open: { from: { relay: FILTERING }, read: openings },
  caller: { from: { relay: FILTERING }, read: peer },
  record: { from: { relay: FILTERING }, read: list(1000, row) },
} satisfies { [Name in keyof RootCalls]: Entry<Argument<RootCalls[Name]>> };

interface Entry<T = unknown> {
  from: Partial<Record<Asker, State[]>>;
  read: Reader<T>;
}

type CallsFrom<Who extends Asker> = {
  [
    Name in keyof RootCalls as Who extends keyof (typeof REQUESTS)[Name]['from'] ? Name : never
  ]: RootCalls[Name];
};

/** The only way from a message to a handler. It does not compile while one of the sender's calls lacks its own. */
export function gate<Who extends Asker>(
  sender: Who,
  job: { state: State },
  handlers: Handlers<CallsFrom<Who>>,
): Serve {
  const entries = new Map<string, Entry>(Object.entries(REQUESTS));
  return (call, value) => {
    const entry = entries.get(call);
    const states = entry?.from[sender];
    if (!entry || !states) throw refusal(`Root takes no such request from the ${sender}.`);
    if (!states.includes(job.state))
      throw refusal(`Root does not take \`${call}\` while the job is ${job.state}.`);
    return handlers[call as keyof typeof handlers](entry.read(value, 'argument') as never);
  };
}
