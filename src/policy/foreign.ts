// Inputs of other guards, which arrive when a step is pasted from one.
import type { Finding } from '../protocol/finding.js';
import { policyFinding } from '../report/findings/policy.js';

/** harden-runner's own inputs. `store` and `deny` ones choose rules, so ignoring them would weaken the job unseen. */
export const HARDEN_RUNNER_INPUTS: Record<string, 'ignored' | 'store' | 'deny'> = {
  'disable-telemetry': 'ignored',
  'disable-file-monitoring': 'ignored',
  'deploy-on-self-hosted-vm': 'ignored',
  'api-key': 'ignored',
  policy: 'store',
  'use-policy-store': 'store',
  'denied-endpoints': 'deny',
};

/** Names that mean something here under another name. */
export const OTHER_NAMES: Record<string, string> = {
  'allowed-domains': 'allowed-endpoints',
  'allowed-hosts': 'allowed-endpoints',
  'allowed-ips': 'allowed-endpoints',
  'allowed-cidrs': 'allowed-endpoints',
  allowlist: 'allowed-endpoints',
  'enable-sudo': 'disable-sudo',
  'github-token': 'token',
  tier: 'trust-tier',
};

export function hardenRunnerFinding(name: string, value: string): Finding {
  if (HARDEN_RUNNER_INPUTS[name] === 'deny')
    return policyFinding('input-deny-list', `Input \`${name}\` is harden-runner's list of hosts to block.`);
  const isOff = name === 'use-policy-store' && value.toLowerCase() === 'false';
  return HARDEN_RUNNER_INPUTS[name] === 'store' && !isOff
    ? policyFinding('input-policy-store', `Input \`${name}\` selects a policy stored with StepSecurity.`)
    : policyFinding('input-ignored', `Input \`${name}\` is ignored.`);
}
