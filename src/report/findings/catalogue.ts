// Every finding, by area.
import { EGRESS_FINDINGS } from './egress.js';
import { GUARD_FINDINGS } from './guard.js';
import { HOST_FINDINGS } from './host.js';
import { THROWAWAY_FINDINGS } from './throwaway.js';
import { WIPE_FINDINGS } from './wipe.js';
import { ACTIONS_FINDINGS } from './actions.js';
import { CACHE_FINDINGS } from './cache.js';
import { LINT_FINDINGS } from './lint.js';
import { LOCK_FINDINGS } from './lock.js';
import { POLICY_FINDINGS } from './policy.js';
import { POSTURE_FINDINGS } from './posture.js';
import { RUNNER_FINDINGS } from './runner.js';
import { SANDBOX_FINDINGS } from './sandbox.js';
import { TRUST_FINDINGS } from './trust.js';
import { VERIFY_FINDINGS } from './verify.js';

export const CATALOGUE = {
  ACTIONS_FINDINGS,
  CACHE_FINDINGS,
  EGRESS_FINDINGS,
  GUARD_FINDINGS,
  HOST_FINDINGS,
  LINT_FINDINGS,
  LOCK_FINDINGS,
  POLICY_FINDINGS,
  POSTURE_FINDINGS,
  RUNNER_FINDINGS,
  SANDBOX_FINDINGS,
  THROWAWAY_FINDINGS,
  TRUST_FINDINGS,
  VERIFY_FINDINGS,
  WIPE_FINDINGS,
};

type IdsOf<Area> = Area extends unknown ? keyof Area : never;

declare module '../../protocol/fact.js' {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type
  interface Catalogue extends Record<IdsOf<(typeof CATALOGUE)[keyof typeof CATALOGUE]>, true> {}
}
