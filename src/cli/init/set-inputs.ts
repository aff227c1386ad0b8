// Writes a step's inputs in place, in the style of the text around them.
import { isMap, isScalar, type Document, type YAMLMap } from 'yaml';
import { plain } from '../../report/text.js';
import {
  column,
  endOf,
  insert,
  lineBreak,
  lineEnd,
  lineStart,
  nextLine,
  pairOf,
  startOf,
  startOfRun,
  written,
  type Edit,
} from './text-edits.js';

export interface Input {
  name: string;
  /** The text that the action is to get. */
  value: string;
  /** For the line above it. */
  comment?: string;
}

export const COMMENT_LINE = /^\s*#/;

/** A list with more entries, one a line. Its comments stay. */
export function withEntries(list = '', entries: string[]): string {
  const own = /[#\n]/.test(list.trim()) ? [list.trim()] : (list.match(/[^\s,]+/g) ?? []);
  return [...own, ...entries].join('\n');
}

function scalar(value: string, inFlow: boolean): string {
  const isPlain = inFlow ? /^\w[\w./@+-]*$/ : /^(\w[\w./@+-]*|\$\{\{(?!.*(: | #)).*\}\})$/;
  if (isPlain.test(value) && value !== 'off') return value;
  return /['\n]/.test(value) ? JSON.stringify(value) : `'${value}'`;
}

/** Lines without their indent. */
export function blockLines({ name, value, comment }: Input): string[] {
  const lines = value.includes('\n')
    ? [`${name}: |`, ...value.split('\n').map((line) => `  ${line}`)]
    : [`${name}: ${scalar(value, false)}`];
  return comment ? [`# ${plain(comment)}`, ...lines] : lines;
}

/** For a flow mapping on the line at `offset`. A comment ends that line, so the entry after it starts another. */
export function flowEntries(source: string, offset: number, inputs: Input[]): string {
  const next = lineBreak(source, offset) + ' '.repeat(column(source, offset) + 2);
  return inputs
    .map(
      ({ name, value, comment }) =>
        `${comment ? ` # ${plain(comment)}${next}` : ''}${name}: ${scalar(value, true)}`,
    )
    .join(', ');
}

/** Puts `item` first in the flow collection that opens at `open`, on a line of its own where the others have one. */
export function prependInFlow(source: string, open: number, item: string): Edit {
  const rest = source.slice(open + 1, lineEnd(source, open));
  if (/^\s*(#.*)?$/.test(rest)) {
    const next = nextLine(source, open);
    const indent = /^ */.exec(source.slice(next, lineEnd(source, next)))?.[0] ?? '';
    return insert(
      next,
      `${indent.padEnd(source.slice(lineStart(source, open)).search(/\S/) + 1)}${item},${lineBreak(source, open)}`,
    );
  }
  return insert(open + 1, rest.startsWith(' ') ? ` ${item},` : `${item}, `);
}

/** Gives each line `indent`, but for the first, and puts the file's line break between them. */
function joined(source: string, offset: number, lines: string[], indent: number): string {
  return lines
    .map((line, index) => (index && line.trim() ? ' '.repeat(indent) + line : line.trim()))
    .join(lineBreak(source, offset));
}

function setInMap(source: string, map: YAMLMap, inputs: Input[]): Edit[] {
  const added = inputs.filter(({ name }) => !pairOf(map, name));
  const edits = inputs.flatMap((input) => {
    const pair = pairOf(map, input.name);
    if (!pair) return [];
    const from = startOf(pair.key);
    const to = from + source.slice(from, endOf(pair.value)).trimEnd().length;
    if (map.flow) return { from, to, text: flowEntries(source, startOf(map), [input]) };
    // A comment beside the old value stays on the key's line.
    const isBlock = isScalar(pair.value) && pair.value.type?.startsWith('BLOCK');
    const beside = isBlock ? from : to;
    const remark = /\s+#.*/.exec(source.slice(beside, lineEnd(source, beside)))?.[0] ?? '';
    const lines = blockLines(input).map((line) => (line.startsWith(`${input.name}:`) ? line + remark : line));
    return { from, to: lineEnd(source, to), text: joined(source, from, lines, column(source, from)) };
  });
  if (!added.length) return edits;
  if (map.flow)
    return [prependInFlow(source, startOf(map), flowEntries(source, startOf(map), added)), ...edits];
  // `mode` goes first, where it is seen, and the others last.
  const first = startOf(map.items[0]?.key);
  const last = lineEnd(source, source.slice(0, endOf(map.items.at(-1)?.value)).trimEnd().length);
  const [end, indent] = [lineBreak(source, first), ' '.repeat(column(source, first))];
  const places = added.map((input) => {
    const lines = blockLines(input).map((line) => indent + line);
    return input.name === 'mode'
      ? insert(startOfRun(source, first, COMMENT_LINE), lines.join(end) + end)
      : insert(last, end + lines.join(end));
  });
  return [...places, ...edits];
}

/** The edits that give a step `inputs`, in place of those of the same name. Its other lines stay. */
export function setInputs(source: string, document: Document, step: YAMLMap, inputs: Input[]): Edit[] {
  const uses = pairOf(step, 'uses');
  const given = pairOf(step, 'with');
  const map = written(document, given?.value);
  if (!inputs.length) return [];
  if (isMap(map)) return setInMap(source, map, inputs);
  if (step.flow)
    return [insert(endOf(uses?.value), `, with: { ${flowEntries(source, startOf(step), inputs)} }`)];
  const lines = ['', ...(given ? [] : ['with:']), ...inputs.flatMap(blockLines).map((line) => `  ${line}`)];
  const after = lineEnd(source, given ? endOf(given.key) : endOf(uses?.value) - 1);
  return [insert(after, joined(source, startOf(step), lines, column(source, startOf(uses?.key))))];
}
