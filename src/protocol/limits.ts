// Any step of the job can write to the control socket, so a request can only take away.
import { MAX_ENDPOINTS, type Endpoint } from '../endpoints/endpoint.js';
import { fitEndpoints } from '../endpoints/lookup.js';
import type { Limits } from './supervisor.js';
import type { WipePlan } from './wipe.js';

// From loosest to strictest.
export const POLICIES = ['off', 'audit', 'block'] as const;
export const LOCKDOWNS = ['none', 'sudo', 'sudo-and-containers'] as const;

export const WIPE_SCOPES = [
  'workspace',
  'siblings',
  'tool-cache',
  'credentials',
  'processes',
  'containers',
] as const;

export const NO_LIMITS: Limits = {
  enforce: false,
  policy: 'off',
  endpoints: [],
  lockdown: 'none',
  actions: [],
};
export const MAX_ACTIONS = 8;
const NONE: Endpoint[] = [];

export const ignoredBy = ({ ignored, stop }: Limits): Endpoint[] => ignored ?? stop?.ignored ?? NONE;

/** Two honest lists make a few comparisons for each entry. A step could craft two that make their product. */
const MOST_COMPARISONS = 200_000;

function stricter<T>(order: readonly T[], a: T, b: T): T {
  return order.indexOf(a) > order.indexOf(b) ? a : b;
}

function within(ceiling: Endpoint[], wanted: Endpoint[]): ReturnType<typeof fitEndpoints> {
  const fitted = fitEndpoints(ceiling, wanted, MOST_COMPARISONS);
  if (fitted.value.length > 2 * MAX_ENDPOINTS)
    throw new Error('the two lists have too many entries in common');
  return fitted;
}

function inBoth(now?: Endpoint[], wanted?: Endpoint[]): Endpoint[] | undefined {
  return now && wanted ? within(now, wanted).value : (now ?? wanted);
}

/** What both allow, and the wanted entries that stay closed. */
export function narrowed(now: Limits, wanted: Limits): { limits: Limits; excess: string[] } {
  const policy = stricter(POLICIES, now.policy, wanted.policy);
  // A stricter policy opens less than a looser one, whatever its list.
  const { value: endpoints, excess } =
    now.policy === wanted.policy && policy !== 'off'
      ? within(now.endpoints, wanted.endpoints)
      : { value: (policy === now.policy ? now : wanted).endpoints, excess: [] };
  const stops = now.stop ?? wanted.stop;
  const stop = stops && { ignored: inBoth(now.stop?.ignored, wanted.stop?.ignored) ?? [] };
  const ignored = inBoth(inBoth(ignoredBy(now), wanted.ignored), stop?.ignored);
  const lockdown = stricter(LOCKDOWNS, now.lockdown, wanted.lockdown);
  const actions = [...new Set([...now.actions, ...wanted.actions])];
  if (actions.length > MAX_ACTIONS)
    throw new Error(`a job can have at most ${MAX_ACTIONS} versions of jobguard`);
  const [enforce, endLogins] = [now.enforce || wanted.enforce, now.endLogins ?? wanted.endLogins];
  return { limits: { enforce, endLogins, policy, endpoints, lockdown, stop, ignored, actions }, excess };
}

/** What to wipe at the job's end. A later request can add to it, and take nothing away. */
export function strictest(first: WipePlan, later: WipePlan): WipePlan {
  if (first.dryRun !== later.dryRun) return first.dryRun ? later : first;
  const keeps = [first, later].filter(({ scopes }) => scopes.includes('workspace')).map(({ keep }) => keep);
  return {
    scopes: WIPE_SCOPES.filter((scope) => first.scopes.includes(scope) || later.scopes.includes(scope)),
    keep: (keeps[0] ?? []).filter((glob) => keeps.every((keep) => keep.includes(glob))),
    dryRun: first.dryRun,
  };
}
