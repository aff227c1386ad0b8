// The worker logs the job's message, with each `env:` value as the workflow wrote it and with secrets masked. That
// tells a variable that holds no secret from one that may. The log is no stable interface, so without it none passes.
import { readFileSync } from 'node:fs';
import { workerLogOf } from '../../host/proc.js';
import { tryTo } from '../../protocol/errors.js';
import { namesIn } from './paths.js';
import { cached, type Site } from './site.js';

/** A template token. A plain string stands for itself. */
type Token = string | number | boolean | null | Structured;
type Pair = Partial<Record<'key' | 'value' | 'Key' | 'Value', Token>>;
interface Structured {
  lit?: string;
  num?: number;
  bool?: boolean;
  expr?: string;
  map?: Pair[];
}

export interface JobMessage {
  environmentVariables?: Token[];
  steps?: { contextName?: string; name?: string; environment?: Token; reference?: unknown; inputs?: Token }[];
  defaults?: Token[];
  jobContainer?: Token;
  contextData?: Record<string, unknown>;
}

/** A variable's name, and its constant or the `env` variables that its expression reads. Null if it may be secret. */
export type Definition = [name: string, source: string | string[] | null];

const OPEN_CONTEXTS = ['matrix', 'inputs', 'vars', 'runner', 'strategy'];
const MASK = '***';
const NAME = /(?<![\w.-])([a-z_][\w-]*)(?:\s*\.\s*([\w-]+))?(\s*\()?/gi;

/** A secret in JSON has `{` and `}` among its lines, and the worker masks each line of a secret wherever it occurs. */
function unmaskBrackets(lines: string[]): string {
  const indent = (index: number): number => (lines[index] ?? '').search(/\S|$/);
  const closers: string[] = [];
  function bracketAt(index: number): string {
    if (index > 0 && indent(index + 1) <= indent(index))
      return indent(index - 1) > indent(index) ? (closers.pop() ?? '') : 'null';
    const isObject = /^\s*"(?:[^"\\]|\\.)*":/.test(lines[index + 1] ?? '');
    closers.push(isObject ? '}' : ']');
    return isObject ? '{' : '[';
  }
  const masked = /(^\s*|": )[\d.]*(?:\*\*\*[\d.]*)+(,?)$/;
  return lines.map((line, index) => line.replace(masked, `$1${bracketAt(index)}$2`)).join('\n');
}

/** Only the first counts: later lines of the log hold text that an action chose. */
export function parseJobMessage(log: string): JobMessage | undefined {
  const [, text = ''] = /^\[[^\]\n]* INFO Worker\] Job message:\r?\n (.*?\n\S+)/ms.exec(log) ?? [];
  const parse = (json: string) => tryTo(() => JSON.parse(json) as JobMessage);
  return parse(text) ?? parse(unmaskBrackets(text.split(/\r?\n/)));
}

export function readJobMessage(worker: number): JobMessage | undefined {
  const log = workerLogOf(worker);
  return log ? parseJobMessage(readFileSync(log, 'utf8')) : undefined;
}

/** Null unless each name in the expression is a function, a literal, or a context that holds no secret. */
export function sourceOf(expression: string, contexts: Record<string, unknown> = {}): string[] | null {
  const bare = expression.replace(/\[\s*'([\w-]+)'\s*\]/g, '.$1').replace(/'(?:[^']|'')*'/g, "''");
  const read: string[] = [];
  for (const [, first = '', key = '', call] of bare.matchAll(NAME)) {
    const context = first.toLowerCase();
    if (call || /^(true|false|null)$/.test(context) || (context === 'github' && key && !/^token$/i.test(key)))
      continue;
    if (context === 'env' && key) read.push(key);
    else if (!OPEN_CONTEXTS.includes(context)) return null;
    else {
      const { d: entries = [] } = (contexts[context] ?? {}) as { d?: { k: string }[] };
      const isUsed = (k: string): boolean =>
        !key || k.toLowerCase() === key.toLowerCase() || k.includes(MASK);
      if (JSON.stringify(entries.filter(({ k }) => isUsed(k))).includes(MASK)) return null;
    }
  }
  return expression.includes(MASK) && !/\*\*\*\d+\*\*\*/.test(expression) ? null : read;
}

function definitionsIn(token: Token | undefined, contexts: Record<string, unknown>): Definition[] {
  const constant = (each: Token | undefined): string =>
    String(typeof each === 'object' ? (each?.lit ?? each?.num ?? each?.bool ?? '') : each);
  const { map = [], expr: whole } = typeof token === 'object' ? (token ?? {}) : {};
  // `env: ${{ … }}` can set any name.
  if (whole) return [['*', null]];
  return map.map(({ Key, Value, key = Key, value = Value }) => {
    const expression = typeof value === 'object' ? value?.expr : undefined;
    return [constant(key), expression === undefined ? constant(value) : sourceOf(expression, contexts)];
  });
}

export interface Definitions {
  job: Definition[];
  steps: [string, Definition[]][];
}

export function definitionsOf(message: JobMessage): Definitions {
  const { environmentVariables = [], steps = [], contextData = {} } = message;
  return {
    job: environmentVariables.flatMap((token) => definitionsIn(token, contextData)),
    steps: steps.map(({ contextName, name, environment }) => [
      contextName ?? name ?? '',
      definitionsIn(environment, contextData),
    ]),
  };
}

/** `isReplaced` says whether a step has put that name into GITHUB_ENV. */
export function openVariables(
  { job, steps }: Definitions,
  env: Site['env'],
  isReplaced: (name: string) => boolean,
): Set<string> {
  const own = new Map(steps).get(env.GITHUB_ACTION ?? '');
  const open = new Set<string>();
  // A composite's own `env:` is not in the message, so in one only a constant can be told.
  const isKnown = own !== undefined && !env.GITHUB_ACTION_PATH;
  for (const [index, [name, source]] of [...job, ...(own ?? [])].entries()) {
    const isOpen = Array.isArray(source)
      ? isKnown && source.every((each) => open.has(each)) && (index >= job.length || !isReplaced(name))
      : source === env[name];
    if (name === '*') open.clear();
    open[isOpen ? 'add' : 'delete'](name);
  }
  return open;
}

/** The variables of this step that the workflow sets without a secret. */
export function workflowVariables(site: Site): Set<string> {
  const definitions = cached(site, 'definitions', () =>
    definitionsOf(readJobMessage(site.job.owner.pid) ?? {}),
  );
  const commands = `${site.temp}/_runner_file_commands`;
  const files = (): string[] => namesIn(commands).filter((file) => file.startsWith('set_env_'));
  const isReplaced = (name: string): boolean =>
    files()
      .flatMap((file) => readFileSync(`${commands}/${file}`, 'utf8').split('\n'))
      .some((line) => line.startsWith(`${name}=`) || line.startsWith(`${name}<<`));
  return openVariables(definitions, site.env, isReplaced);
}
