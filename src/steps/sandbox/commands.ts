// What a step tells the runner. It writes to command files of its own, which are read once it has no process left.
import { readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { readBounded } from '../../host/pinned.js';
import { EXCHANGE } from '../../protocol/places.js';
import { entryAt, follow } from './paths.js';
import { remark, unusableFile } from './say.js';
import { addToHistory, markOf, type Site } from './site.js';
import { isSettable, type Divided } from './variables.js';

const KINDS = ['OUTPUT', 'STEP_SUMMARY', 'ENV', 'PATH', 'STATE', 'ARTIFACTS'] as const;
const ALL = KINDS.map((kind) => `GITHUB_${kind}` as const);
export type CommandFile = (typeof ALL)[number];
const MAX_MIB = 16;

export interface Commands {
  /** Runs that give the same name, of letters, digits and `-`, share their writes, GITHUB_ENV and GITHUB_PATH. */
  layer: string;
  /** Those from outside. What the layer's earlier runs set wins, until the variable changes outside. */
  variables(): Divided;
  /** These win over both. */
  ownVariables?: ReadonlyMap<string, string>;
  /** Each that is not empty, once the step has no process left. */
  commandFile(name: CommandFile, text: string): void;
  /** For `::save-state`, which is otherwise only text. */
  state?: (name: string, value: string) => void;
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

/** Hands over each that is not empty, notes what the layer's later runs get, and gives those variables' names. */
export function takeCommandFiles({ folder, env }: Site, exchange: string, run: Commands): string[] {
  const files = new Map(ALL.map((name) => [name, read(exchange, name)]));
  for (const [name, text] of files) if (text) run.commandFile(name, text);
  const textOf = (name: CommandFile): string => (files.get(name) ?? '').replaceAll('\0', '');
  const variables = parseVariables(textOf('GITHUB_ENV')).filter(([name]) => isSettable(name));
  const path = textOf('GITHUB_PATH').split(/\r?\n/).filter(Boolean);
  addToHistory(folder, {
    variables: variables.map(([name, value]) => [run.layer, name, value, markOf(env[name])]),
    path: path.map((entry) => [run.layer, entry]),
  });
  return [...new Set([...variables.map(([name]) => name), ...(path.length > 0 ? ['PATH'] : [])])];
}

export function variablesFor({ env, history }: Site, run: Commands): Divided {
  const { passed: outside, withheld, secrets } = run.variables();
  const variables = new Map(outside);
  for (const [layer, name, value, mark] of history.variables)
    if (layer === run.layer && (!outside.has(name) || markOf(env[name]) === mark)) variables.set(name, value);
  const added = history.path.flatMap(([layer, folder]) => (layer === run.layer ? folder : []));
  variables.set('PATH', [...new Set(added.toReversed()), variables.get('PATH') ?? '/usr/bin:/bin'].join(':'));
  const passed = new Map([...variables, ...(run.ownVariables ?? [])]);
  return { passed, withheld: withheld.filter((name) => !passed.has(name)), secrets };
}

/** The last two only colour a line of the log. */
const PASSED = /^(error|warning|notice|debug|group|endgroup|add-mask|set-output|command|section)$/i;
/** The runner trims a line first. This takes all that is not printable ASCII for white space. */
const MODERN = /^[^!-~]*::([^ :]+)(?: (.*?))?::(.*)$/s;
const OLD = /##\[([^\] ]+)(?: ([^\]]*))?\](.*)$/s;
const MAX_MATCHER_BYTES = 1 << 20;

interface CommandHooks extends Pick<Commands, 'state'> {
  /** Where the sandbox's `/` is. */
  root: string;
  workspace: string;
  /** A prefix for files that the runner can read, and for the names of this step's problem matchers. */
  prefix: string;
}

type Matcher = Record<string, unknown>;

const unescaped = (text: string): string => text.replace(/%(0D|0A|25|3A|2C)/g, decodeURIComponent);

/** The runner obeys commands in a step's output. Only the harmless ones pass, and the rest become text. */
export class CommandFilter {
  private readonly owners = new Set<string>();
  private matchers = 0;
  private resumeToken: string | undefined;

  constructor(private readonly hooks: CommandHooks) {}

  /** The line that the runner may see, if any. `line` has no line break, a lone CR included. */
  filter(line: string): string | undefined {
    if (!line.includes('::') && !line.includes('##[')) return line;
    const modern = MODERN.exec(line);
    const [, given = '', properties = '', value = ''] = modern ?? OLD.exec(line) ?? [];
    const name = given.toLowerCase();
    if (name === this.resumeToken) this.resumeToken = undefined;
    else if (this.resumeToken === undefined) {
      const own = this.obey(name, properties, unescaped(value));
      if (own !== undefined) return own || undefined;
    }
    const passes = (each: string): boolean => this.resumeToken === undefined && PASSED.test(each);
    // As the runner does with its own markers. Lines such as `::std::swap` get the backslash too.
    const safe = line.replace(/##\[(?=([\w-]*[\] ])?)/g, (mark, each = '') =>
      passes(String(each).slice(0, -1)) ? mark : `${mark}\\`,
    );
    const isCommand = /^[^!-~]*::.*::/s.test(safe) && !(modern && passes(name));
    return isCommand ? safe.replace('::', '\\::') : safe;
  }

  /** The lines that end the step's problem matchers. */
  end(): string[] {
    return [...this.owners].map((owner) => `::remove-matcher owner=${owner}::`);
  }

  /** Undefined for a command that is not carried out here. */
  private obey(name: string, properties: string, value: string): string | undefined {
    const property = (key: string): string =>
      unescaped(new RegExp(`(?:^|[,;])\\s*${key}=([^,;]*)`, 'i').exec(properties)?.[1] ?? '');
    if (name === 'remove-matcher' && !value) {
      const owner = this.ownerFor(property('owner'));
      return this.owners.delete(owner) ? `::remove-matcher owner=${owner}::` : '';
    }
    if (name === 'add-matcher' || name === 'remove-matcher') return this.copyMatchers(name, value);
    if (name === 'stop-commands' && value) this.resumeToken = value.toLowerCase();
    else if (name === 'save-state' && this.hooks.state) this.hooks.state(property('name'), value);
    else return undefined;
    return '';
  }

  /** Under a name of its own, a matcher cannot replace or remove one of the job's. */
  private ownerFor(owner: unknown): string {
    return `${String(owner).replace(/[^\w.-]/g, '_')}.${this.hooks.prefix.replace(/^.*\//, '')}`;
  }

  /** The runner opens the file itself, outside the sandbox. */
  private copyMatchers(command: string, path: string): string {
    const { root, workspace, prefix } = this.hooks;
    try {
      const file = root + follow(resolve(workspace, path), root).real;
      const text = readBounded(file, MAX_MATCHER_BYTES).toString();
      const { problemMatcher } = JSON.parse(text.replace(/^\uFEFF/, '')) as { problemMatcher: Matcher[] };
      const matchers = problemMatcher.map(({ owner, severity, pattern, fromPath }) => ({
        owner: this.ownerFor(owner),
        severity,
        pattern,
        fromPath,
      }));
      const copy = `${prefix}.matcher-${++this.matchers}.json`;
      writeFileSync(copy, JSON.stringify({ problemMatcher: matchers }));
      for (const { owner } of matchers) this.owners.add(owner);
      return `::${command}::${copy}`;
    } catch {
      return remark(
        `the problem matcher ${path} is missing, over 1 MiB or not JSON of the right shape, and was left out.`,
      );
    }
  }
}
