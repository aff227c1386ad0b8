// The grammar of `sandbox-actions`: `true`, `false`, or a line for each action.
import type { Entry } from '../endpoints/groups.js';
import { Rejection } from '../endpoints/rejection.js';
import { endpointList } from './endpoint-list.js';
import { GRANT_SWITCHES, imageOf, type ActionLine } from './grants.js';
import { strayIn } from './lists.js';
import { readFlags } from './sandbox-flags.js';
import { flag, placed, quote, wrongKind, type Notify, type Shape, type Written } from './shape.js';

const MOST_LINES = 200;
const TOO_MANY = { seen: `there are over ${MOST_LINES} lines`, fix: 'Merge some as `owner/*`.' };
const NAME = /^[\w-]+\/(\*|(?!\.+(\/|$))[\w.-]+(\/(?!\.+(\/|$))[\w.+-]+)*)$/;

export interface WrittenLine extends ActionLine {
  /** `allow`, before its groups are expanded. */
  entries?: Entry[];
}

function actionIn(word: string): string | Rejection {
  const name = word.toLowerCase().replace(/\/$/, '');
  if (NAME.test(name) || imageOf(name) === name) return name;
  const bare = imageOf(name) ?? name.replace(/@.*/, '');
  if (NAME.test(bare) || imageOf(bare))
    return new Rejection('names a version, and a line holds for every version', `Write \`${bare}\`.`);
  const fix = name.startsWith('./')
    ? 'A local action is not sandboxed. Name the remote actions that it uses.'
    : 'Start each line with `owner/name`, `owner/name/path` or `owner/*`, and keep its flags on that line.';
  return strayIn(word) ?? new Rejection('is not an action', fix);
}

function lineOf([first = '', ...words]: string[]): ActionLine | Rejection {
  const action = actionIn(first);
  if (action instanceof Rejection) return new Rejection(`${quote(first)} ${action.cause}`, action.fix);
  const flags = readFlags(words, GRANT_SWITCHES);
  if (flags instanceof Rejection) return new Rejection(`for ${action}, ${flags.cause}`, flags.fix);
  const needless = `${action} is --trusted, so its other flags limit nothing`;
  if (flags.trusted && Object.keys(flags).length > 1)
    return new Rejection(needless, 'Keep one or the other.');
  if (flags.env?.some((name) => /^ACTIONS_(RUNTIME|ID_TOKEN)_/.test(name)))
    return new Rejection(`for ${action}, \`--env\` names the runner's own token`, 'Use `--runtime`.');
  return { action, ...flags };
}

function readLine(words: string[], named: Set<string>, notify: Notify): WrittenLine | undefined {
  const line = lineOf(words);
  if (line instanceof Rejection) notify({ seen: line.cause, fix: line.fix });
  else if (named.has(line.action)) notify({ seen: `${line.action} has two lines`, fix: 'Join them.' });
  else {
    named.add(line.action);
    const entries = endpointList.read({ kind: 'text', text: line.allow?.join(' ') ?? '' }, notify);
    return entries && { ...line, ...(line.allow && { entries }) };
  }
  return undefined;
}

function rowsOf({ text, literal, line }: Written & { kind: 'text' }): { words: string[]; line?: number }[] {
  return text.split(/\r\n?|\n/).flatMap((row, index) => {
    const words = row.replace(/(^|\s)#.*/, '').match(/(?:"[^"]*"|'[^']*'|\S)+/g) ?? [];
    const at = literal && line ? line + 1 + index : line;
    return words.length ? { words: words.map((word) => word.replaceAll('"', '')), line: at } : [];
  });
}

export const actionLines: Shape<WrittenLine[] | false> = {
  json: { type: ['boolean', 'string', 'array'], items: { type: 'string' }, maxItems: MOST_LINES },
  read(written, notify) {
    const parts = written.kind === 'list' ? written.items : [written];
    const odd = parts.find(({ kind }) => kind !== 'text');
    const rows = parts.flatMap((part) => (part.kind === 'text' ? rowsOf(part) : []));
    if (odd) notify(wrongKind(odd, '`true`, or lines such as `owner/name --token`'));
    else if (rows.length > MOST_LINES) notify({ line: written.line, ...TOO_MANY });
    if (odd ?? rows.length > MOST_LINES) return undefined;
    const text = rows.flatMap(({ words }) => words).join(' ');
    if (/^\w+$/.test(text)) return flag.read({ kind: 'text', text, line: written.line }, notify) && [];
    const named = new Set<string>();
    const lines = rows.map(({ words, line }) => readLine(words, named, placed(notify, line)));
    return lines.every((line) => line !== undefined) ? lines : undefined;
  },
};
