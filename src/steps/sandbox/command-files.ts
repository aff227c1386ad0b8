// A sandboxed step writes to command files of its own. They are read once it has no process left.
import { readFileSync, writeFileSync } from 'node:fs';
import { EXCHANGE } from '../../protocol/places.js';
import { addToHistory, markOf } from './history.js';
import { entryAt } from './paths.js';
import { unusableFile } from './say.js';
import type { Site } from './site.js';
import { isSettable } from './variables.js';

const KINDS = ['OUTPUT', 'STEP_SUMMARY', 'ENV', 'PATH', 'STATE', 'ARTIFACTS'] as const;
const ALL = KINDS.map((kind) => `GITHUB_${kind}` as const);
export type CommandFile = (typeof ALL)[number];
export type Use = (name: CommandFile, text: string) => void;
const MAX_MIB = 16;

export interface Environment {
  /** Runs that give the same name, of letters, digits and `-`, share their writes, GITHUB_ENV and GITHUB_PATH. */
  layer: string;
  /** Those from outside. What the layer's earlier runs set wins, until the variable changes outside. */
  variables: ReadonlyMap<string, string>;
  /** These win over both. */
  ownVariables?: ReadonlyMap<string, string>;
}

const unreadable = (name: string, why: string): Error => unusableFile(`${name} cannot be read: ${why}.`);

/** Gives the variables that name them inside. */
export function makeCommandFiles(exchange: string): [string, string][] {
  for (const name of ALL) writeFileSync(`${exchange}/${name}`, '');
  return ALL.map((name) => [name, `${EXCHANGE}/${name}`]);
}

function read(exchange: string, name: CommandFile): string {
  const entry = entryAt(`${exchange}/${name}`);
  if (!entry) return '';
  if (entry.isSymbolicLink()) throw unreadable(name, 'the step left a symlink in its place');
  if (!entry.isFile()) throw unreadable(name, 'it is not a regular file');
  if (entry.size > MAX_MIB << 20) throw unreadable(name, `it is larger than ${MAX_MIB} MiB`);
  return entry.size > 0 ? readFileSync(`${exchange}/${name}`, 'utf8') : '';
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

/** Gives `use` each that is not empty, notes what the layer's later runs get, and gives those variables' names. */
export function takeCommandFiles({ folder, env }: Site, exchange: string, layer: string, use: Use): string[] {
  const files = new Map(ALL.map((name) => [name, read(exchange, name)]));
  for (const [name, text] of files) if (text) use(name, text);
  const textOf = (name: CommandFile): string => (files.get(name) ?? '').replaceAll('\0', '');
  const variables = parseVariables(textOf('GITHUB_ENV')).filter(([name]) => isSettable(name));
  const path = textOf('GITHUB_PATH').split(/\r?\n/).filter(Boolean);
  addToHistory(folder, {
    variables: variables.map(([name, value]) => [layer, name, value, markOf(env[name])]),
    path: path.map((entry) => [layer, entry]),
  });
  return [...new Set([...variables.map(([name]) => name), ...(path.length > 0 ? ['PATH'] : [])])];
}

export function variablesFor({ env, history }: Site, run: Environment): Map<string, string> {
  const variables = new Map(run.variables);
  for (const [layer, name, value, mark] of history.variables)
    if (layer === run.layer && (!run.variables.has(name) || markOf(env[name]) === mark))
      variables.set(name, value);
  const added = history.path.flatMap(([layer, folder]) => (layer === run.layer ? folder : []));
  variables.set('PATH', [...new Set(added.toReversed()), variables.get('PATH') ?? '/usr/bin:/bin'].join(':'));
  return new Map([...variables, ...(run.ownVariables ?? [])]);
}
