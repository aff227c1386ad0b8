import type { Env } from '../host/env.js';
import type { Finding } from '../protocol/finding.js';
import { policyFinding } from '../report/findings/policy.js';
import { inputNotes } from './notes.js';
import { INPUTS, RULES } from './schema.js';
import { nearest, quote, type Shape, type Values } from './shape.js';

/** The inputs that were set and valid. */
export type Inputs = Partial<Values<typeof INPUTS>>;

const SHAPES = new Map<string, Shape<unknown>>(Object.entries(INPUTS));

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

/** Inputs of other guards, which arrive when a step is pasted from one, and have another name here. */
const OTHER_NAMES: Record<string, string> = {
  'allowed-domains': 'allowed-endpoints',
  'allowed-hosts': 'allowed-endpoints',
  'allowed-ips': 'allowed-endpoints',
  'allowed-cidrs': 'allowed-endpoints',
  allowlist: 'allowed-endpoints',
  'enable-sudo': 'disable-sudo',
  'github-token': 'token',
  tier: 'trust-tier',
};

/** Every input by its lower-case name, declared or not: the runner only warns about a misspelt one. */
export function rawInputs(env: Env): Record<string, string> {
  return Object.fromEntries(
    Object.entries(env).flatMap(([name, value]) =>
      name.startsWith('INPUT_') && value !== undefined ? [[name.slice(6).toLowerCase(), value]] : [],
    ),
  );
}

function hardenRunnerFinding(name: string, value: string): Finding {
  if (HARDEN_RUNNER_INPUTS[name] === 'deny')
    return policyFinding('input-deny-list', `Input \`${name}\` is harden-runner's list of hosts to block.`);
  const isOff = name === 'use-policy-store' && value.toLowerCase() === 'false';
  return HARDEN_RUNNER_INPUTS[name] === 'store' && !isOff
    ? policyFinding('input-policy-store', `Input \`${name}\` selects a policy stored with StepSecurity.`)
    : policyFinding('input-ignored', `Input \`${name}\` is ignored.`);
}

function unknownInput(name: string, value: string): Finding {
  const meant = Object.hasOwn(OTHER_NAMES, name) ? OTHER_NAMES[name] : nearest(name, [...SHAPES.keys()]);
  const maybeSecret = meant === 'token' || /token|key|secret|pass|auth|cred|\bpat\b/.test(name);
  const seen = `There is no input ${quote(name)}${maybeSecret || !value ? '' : ` (set to ${quote(value)})`}.`;
  if (Object.hasOwn(RULES, name))
    return policyFinding('input-unknown', seen, { fix: 'Set it under a tier of the policy file.' });
  return policyFinding('input-unknown', seen, meant ? { fix: `Did you mean \`${meant}\`?` } : {});
}

/** An empty input is unset, since that is how the runner passes one that the workflow leaves out. */
export function parseInputs(raw: Record<string, string>): { inputs: Inputs; findings: Finding[] } {
  const inputs: Record<string, unknown> = {};
  const findings: Finding[] = [];
  for (const [name, given] of Object.entries(raw)) {
    const text = given.trim();
    const shape = SHAPES.get(name);
    if (Object.hasOwn(HARDEN_RUNNER_INPUTS, name)) {
      if (text) findings.push(hardenRunnerFinding(name, text));
    } else if (!shape) {
      findings.push(unknownInput(name, text));
    } else if (text) {
      const notes = inputNotes(name);
      const value = shape.read({ kind: 'text', text }, (note) => {
        notes.notify(name === 'token' ? { ...note, seen: 'the value is not a token' } : note);
      });
      findings.push(...notes.findings());
      if (value !== undefined) inputs[name] = value;
    }
  }
  return { inputs, findings };
}
