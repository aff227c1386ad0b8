import type { Rule } from './rule.js';
import { cacheMode } from './rules/cache-mode.js';
import { checkoutBlocked, noCodeCheckout } from './rules/checkout.js';
import { egressOpen, egressUnsupported } from './rules/egress.js';
import { envSecrets, envSubverts } from './rules/env.js';
import * as guardStep from './rules/guard-step.js';
import { inputs } from './rules/inputs.js';
import { mixedAuthority } from './rules/mixed-authority.js';
import { rootAfterLockdown } from './rules/root-after-lockdown.js';
import { actionsRead, runnerTier } from './rules/runner-tier.js';
import { sandboxActions } from './rules/sandbox-actions.js';
import { sandboxMissing } from './rules/sandbox-missing.js';
import { sandboxEnv, sandboxFlags } from './rules/sandbox-steps.js';
import { stepBackground } from './rules/step-background.js';
import { triggerRefused } from './rules/trigger-refused.js';

export const RULES: readonly Rule[] = [
  ...Object.values(guardStep),
  egressOpen,
  egressUnsupported,
  inputs,
  actionsRead,
  runnerTier,
  triggerRefused,
  checkoutBlocked,
  noCodeCheckout,
  rootAfterLockdown,
  envSubverts,
  envSecrets,
  mixedAuthority,
  cacheMode,
  sandboxMissing,
  sandboxEnv,
  sandboxFlags,
  sandboxActions,
  stepBackground,
];
