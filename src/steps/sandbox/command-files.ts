// A sandboxed step writes to command files of its own. They are read once it has no process left.
import { appendFileSync, closeSync, constants, openSync, writeFileSync } from 'node:fs';
import { readOpened } from '../../host/account.js';
import type { Env } from '../../host/env.js';
import { codeOf, messageOf } from '../../protocol/errors.js';
import { FindingError } from '../../protocol/finding.js';
import { sandboxFinding } from '../../report/findings/sandbox.js';
import type { HistoryEntry } from './history.js';

const FORWARDED = ['GITHUB_OUTPUT', 'GITHUB_STEP_SUMMARY'];
const ALL = [...FORWARDED, 'GITHUB_ENV', 'GITHUB_PATH', 'GITHUB_STATE', 'GITHUB_ARTIFACTS'];
const MAX_BYTES = 16 << 20;
/** The runner lets no step set these either. */
const FIXED = /^(NODE_OPTIONS$|GITHUB_(?!TOKEN$)|RUNNER_)/;

const unreadable = (name: string, why: string): FindingError =>
  new FindingError([sandboxFinding('sandbox-command-file', `${name} cannot be read: ${why}.`)]);

/** FNV-1a. It only tells whether a variable has changed, without keeping its value. */
export function markOf(value = ''): string {
  return String(Buffer.from(value).reduce((hash, byte) => Math.imul(hash ^ byte, 16777619), 0x811c9dc5));
}

export function makeCommandFiles(folder: string): [string, string][] {
  for (const name of ALL) writeFileSync(`${folder}/${name}`, '');
  return ALL.map((name) => [name, `${folder}/${name}`]);
}

function read(folder: string, name: string): string {
  let descriptor;
  try {
    descriptor = openSync(
      `${folder}/${name}`,
      constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK,
    );
    return readOpened(descriptor, 'it', MAX_BYTES).toString();
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return '';
    throw unreadable(
      name,
      codeOf(error) === 'ELOOP' ? 'the step left a symlink in its place' : messageOf(error),
    );
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

/** `NAME=VALUE`, or `NAME<<END` and the lines up to `END`. */
export function parseVariables(text: string): [string, string][] {
  const pairs: [string, string][] = [];
  const lines = text.split('\n');
  for (let index = 0; index < lines.length; index++) {
    if (!lines[index]) continue;
    const [, name, operator, rest = ''] = /^([^=]+?)(=|<<)(.*)$/s.exec(lines[index] ?? '') ?? [];
    const end = operator === '<<' ? lines.indexOf(rest, index + 1) : index;
    if (!name) throw unreadable('GITHUB_ENV', `line ${index + 1} is not NAME=VALUE`);
    if (end < 0)
      throw unreadable('GITHUB_ENV', `the value that starts on line ${index + 1} has no closing delimiter`);
    pairs.push([name, operator === '=' ? rest : lines.slice(index + 1, end).join('\n')]);
    index = end;
  }
  return pairs;
}

/** Hands outputs and the summary to the runner. Gives what is for later sandboxed steps, and what nobody gets. */
export function collectCommandFiles(
  folder: string,
  env: Env,
): Required<Pick<HistoryEntry, 'variables' | 'path'>> & { dropped: string[] } {
  for (const name of FORWARDED) {
    const [text, real] = [read(folder, name), env[name]];
    if (text && real) appendFileSync(real, text);
  }
  const text = (name: string): string => read(folder, name).replaceAll('\0', '');
  return {
    variables: parseVariables(text('GITHUB_ENV'))
      .filter(([name]) => !FIXED.test(name))
      .map(([name, value]) => [name, value, markOf(env[name])]),
    path: text('GITHUB_PATH').split(/\r?\n/).filter(Boolean),
    dropped: ['GITHUB_STATE', 'GITHUB_ARTIFACTS'].filter(text),
  };
}
