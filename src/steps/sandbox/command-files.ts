// A sandboxed step writes to command files of its own. They are read once it has no process left.
import { closeSync, constants, openSync, writeFileSync } from 'node:fs';
import { readOpened } from '../../host/pinned.js';
import { codeOf, messageOf } from '../../protocol/errors.js';
import { EXCHANGE } from '../../protocol/places.js';
import { unusableFile } from './say.js';

const ALL = [
  'GITHUB_OUTPUT',
  'GITHUB_STEP_SUMMARY',
  'GITHUB_ENV',
  'GITHUB_PATH',
  'GITHUB_STATE',
  'GITHUB_ARTIFACTS',
] as const;
export type CommandFile = (typeof ALL)[number];
const MAX_BYTES = 16 << 20;
const READ = constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK;

const unreadable = (name: string, why: string): Error => unusableFile(`${name} cannot be read: ${why}.`);

/** Gives the variables that name them inside. */
export function makeCommandFiles(exchange: string): [string, string][] {
  for (const name of ALL) writeFileSync(`${exchange}/${name}`, '');
  return ALL.map((name) => [name, `${EXCHANGE}/${name}`]);
}

function read(folder: string, name: string): string {
  let descriptor;
  try {
    descriptor = openSync(`${folder}/${name}`, READ);
    return readOpened(descriptor, 'it', MAX_BYTES).toString();
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return '';
    const isLink = codeOf(error) === 'ELOOP';
    throw unreadable(name, isLink ? 'the step left a symlink in its place' : messageOf(error));
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

export function readCommandFiles(exchange: string): Map<CommandFile, string> {
  return new Map(ALL.map((name) => [name, read(exchange, name)]));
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
