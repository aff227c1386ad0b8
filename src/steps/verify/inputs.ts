import { homedir } from 'node:os';
import { isAbsolute, posix, relative, resolve, sep } from 'node:path';
import { checkGlob, matchesGlob } from '../../globs/globs.js';
import { list } from '../../policy/lists.js';
import { inputNotes } from '../../policy/notes.js';
import { chooseFrom, quote } from '../../policy/shape.js';
import { FindingError, verdictOf } from '../../protocol/finding.js';
import { policyFinding } from '../../report/findings/policy.js';
import { verifyFinding } from '../../report/findings/verify.js';
import type { LaterStep } from '../composite.js';

type Covers = (path: string) => boolean;

export interface VerifyInputs {
  workspace: string;
  checkout: string;
  scan: string[];
  allowsChange: Covers;
  allowsSecret: Covers;
  allowsUnopened: Covers;
}

const NAMES = ['path', 'allow-changes', 'scan', 'allow-secrets', 'allow-unopened', 'token'];

export const slashed = (path: string): string => path.replaceAll(sep, '/');

/** One spelling for `./dist/`, `dist` and the absolute path. */
function tidy(word: string, base: string): string {
  const path = slashed(word.replace(/^~(?=\/|$)/, () => homedir()));
  const inside = isAbsolute(path) ? slashed(relative(base, path)) : path;
  return posix
    .normalize(isAbsolute(path) && inside.startsWith('..') ? path : inside)
    .replace(/(?<=.)\/$/, '');
}

/** Adds warnings to the step's findings, and throws FindingError for a bad or an unknown input. */
export function readInputs(step: LaterStep): VerifyInputs {
  const given = (name: string): string => step.inputs[name]?.trim() ?? '';
  const findings = Object.keys(step.inputs)
    .filter((name) => !NAMES.includes(name))
    .map((name) =>
      policyFinding('input-unknown', `There is no input ${quote(name)}.`, { fix: chooseFrom(name, NAMES) }),
    );
  function globs(name: string, base: string): string[] {
    const notes = inputNotes(name);
    const shape = list({ parse: (word) => checkGlob(word) ?? tidy(word, base) });
    const entries = shape.read({ kind: 'text', text: given(name) }, notes.notify) ?? [];
    findings.push(...notes.findings());
    return entries;
  }
  const workspace = resolve(step.env.GITHUB_WORKSPACE ?? '');
  const checkout = resolve(workspace, given('path'));
  const inputs = {
    workspace,
    checkout,
    allowsChange: coveredBy(globs('allow-changes', checkout)),
    scan: globs('scan', workspace),
    allowsSecret: coveredBy(globs('allow-secrets', workspace)),
    allowsUnopened: coveredBy(globs('allow-unopened', workspace)),
  };
  if (given('scan') && inputs.scan.length === 0 && verdictOf(findings) === 'pass') {
    const fix =
      'Name the files. YAML joins the lines after `>` into one, which a `#` then covers, so write `|`.';
    findings.push(verifyFinding('verify-scan-unverified', '`scan` is set, and has no entry.', { fix }));
  }
  if (verdictOf(findings) === 'fail') throw new FindingError(findings);
  step.findings.push(...findings);
  return inputs;
}

/** A glob that matches a folder or an archive covers all that is in it. */
function coveredBy(globs: string[]): Covers {
  const isMatch = (path: string): boolean => globs.some((glob) => matchesGlob(glob, path));
  return (path) =>
    globs.includes('.') ||
    [...path.matchAll(/(?=!?\/)|$/g)].some(({ index }) => isMatch(path.slice(0, index)));
}
