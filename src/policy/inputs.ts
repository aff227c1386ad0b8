import type { Env } from '../host/env.js';
import type { Finding } from '../protocol/finding.js';
import { POLICY_FINDINGS, policyFinding } from '../report/findings/policy.js';
import { HARDEN_RUNNER_INPUTS, hardenRunnerFinding, OTHER_NAMES } from './foreign.js';
import { inputNotes } from './notes.js';
import { INPUTS, RULES, type Field, type Inputs } from './schema.js';
import { nearest, quote } from './shape.js';

export type { Inputs };

const FIELDS = new Map<string, Field>(Object.entries(INPUTS));

/** Every input by its lower-case name, declared or not: the runner only warns about a misspelt one. */
export function rawInputs(env: Env): Record<string, string> {
  return Object.fromEntries(
    Object.entries(env).flatMap(([name, value]) =>
      name.startsWith('INPUT_') && value !== undefined ? [[name.slice(6).toLowerCase(), value]] : [],
    ),
  );
}

function unknownInput(name: string, value: string): Finding {
  const meant = Object.hasOwn(OTHER_NAMES, name) ? OTHER_NAMES[name] : nearest(name, [...FIELDS.keys()]);
  const maybeSecret = meant === 'token' || /token|key|secret|pass|auth|cred|\bpat\b/.test(name);
  const seen = `There is no input ${quote(name)}${maybeSecret || !value ? '' : ` (set to ${quote(value)})`}.`;
  if (Object.hasOwn(RULES, name)) {
    return policyFinding('input-unknown', seen, { fix: 'Set it under a tier of the policy file.' });
  }
  const fix = meant ? `Did you mean \`${meant}\`?` : POLICY_FINDINGS['input-unknown'].fix;
  return policyFinding('input-unknown', seen, { fix });
}

function readInput(name: string, { shape }: Field, text: string): { value: unknown; findings: Finding[] } {
  const { notify, findings } = inputNotes(name);
  const value = shape.read({ kind: 'text', text }, (note) => {
    notify(name === 'token' ? { ...note, seen: 'the value is not a token' } : note);
  });
  return { value, findings: findings() };
}

/** An empty input is unset, since that is how the runner passes one that the workflow leaves out. */
export function parseInputs(raw: Record<string, string>): { inputs: Inputs; findings: Finding[] } {
  const inputs: Record<string, unknown> = {};
  const findings: Finding[] = [];
  for (const [name, given] of Object.entries(raw)) {
    const text = given.trim();
    const field = FIELDS.get(name);
    if (Object.hasOwn(HARDEN_RUNNER_INPUTS, name)) {
      if (text) findings.push(hardenRunnerFinding(name, text));
    } else if (!field) {
      findings.push(unknownInput(name, text));
    } else if (text) {
      const read = readInput(name, field, text);
      findings.push(...read.findings);
      if (read.value !== undefined) inputs[name] = read.value;
    }
  }
  return { inputs, findings };
}
