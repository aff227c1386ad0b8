// Adds, converts and moves steps and sets their inputs, in the style of the text around them.
import { isMap, isScalar, type YAMLMap, type YAMLSeq } from 'yaml';
import { plain } from '../../report/text.js';
import { dashesOf, endOf, insert, pairOf, startOf, type Edit, type WorkflowText } from './workflow-text.js';

export interface Input {
  name: string;
  /** The text that the action is to get. */
  value: string;
  /** For the line above it. */
  comment?: string;
}

const COMMENT_LINE = /^\s*#/;
const BLANK_LINE = /^\s*$/;

/** A list with more entries, one a line. Its comments stay. */
export function withEntries(list: string, entries: string[]): string {
  const own = /[#\n]/.test(list.trim()) ? [list.trim()] : (list.match(/[^\s,]+/g) ?? []);
  return [...own, ...entries].join('\n');
}

function scalar(value: string, inFlow: boolean): string {
  const isPlain = inFlow ? /^\w[\w./@+-]*$/ : /^(\w[\w./@+-]*|\$\{\{(?!.*(: | #)).*\}\})$/;
  if (isPlain.test(value) && value !== 'off') return value;
  return /['\n]/.test(value) ? JSON.stringify(value) : `'${value}'`;
}

/** Lines without their indent. */
function blockLines({ name, value, comment }: Input): string[] {
  const lines = value.includes('\n')
    ? [`${name}: |`, ...value.split('\n').map((line) => `  ${line}`)]
    : [`${name}: ${scalar(value, false)}`];
  return comment ? [`# ${plain(comment)}`, ...lines] : lines;
}

/** For a flow mapping on the line at `offset`. A comment ends that line, so the entry after it starts another. */
function flowEntries(source: WorkflowText, offset: number, inputs: Input[]): string {
  const next = source.lineBreak(offset) + ' '.repeat(source.column(offset) + 2);
  const entries = inputs.map(({ name, value, comment }) => {
    const entry = `${name}: ${scalar(value, true)}`;
    return comment ? ` # ${plain(comment)}${next}${entry}` : entry;
  });
  return entries.join(', ');
}

/** Puts `item` first in the flow collection that opens at `open`, on a line of its own where the others have one. */
function prependInFlow(source: WorkflowText, open: number, item: string): Edit {
  const rest = source.restOfLine(open + 1);
  if (!/^\s*(#.*)?$/.test(rest)) return insert(open + 1, rest.startsWith(' ') ? ` ${item},` : `${item}, `);
  const next = source.nextLine(open);
  const indent = Math.max(source.indent(next), source.indent(open) + 1);
  return insert(next, `${' '.repeat(indent)}${item},${source.lineBreak(open)}`);
}

/** Gives each line `indent`, but for the first, and puts the file's line break between them. */
function joined(source: WorkflowText, offset: number, lines: string[], indent: number): string {
  return lines
    .map((line, index) => (index && line.trim() ? ' '.repeat(indent) + line : line.trim()))
    .join(source.lineBreak(offset));
}

function replaceInput(source: WorkflowText, map: YAMLMap, input: Input): Edit[] {
  const pair = pairOf(map, input.name);
  if (!pair) return [];
  const [from, to] = [startOf(pair.key), source.textEnd(pair.value ?? pair.key)];
  if (map.flow) return [{ from, to, text: flowEntries(source, startOf(map), [input]) }];
  // A comment beside the old value stays on the key's line.
  const isBlock = isScalar(pair.value) && pair.value.type?.startsWith('BLOCK');
  const remark = /\s+#.*/.exec(source.restOfLine(isBlock ? from : to))?.[0] ?? '';
  const lines = blockLines(input).map((line) => (line.startsWith(`${input.name}:`) ? line + remark : line));
  return [{ from, to: source.lineEnd(to), text: joined(source, from, lines, source.column(from)) }];
}

function addInputs(source: WorkflowText, map: YAMLMap, inputs: Input[]): Edit[] {
  if (map.flow && inputs.length)
    return [prependInFlow(source, startOf(map), flowEntries(source, startOf(map), inputs))];
  // `mode` goes first, where it is seen, and the others last.
  const first = startOf(map.items[0]?.key);
  const end = source.lineBreak(first);
  const indent = ' '.repeat(source.column(first));
  return inputs.map((input) => {
    const lines = blockLines(input).map((line) => indent + line);
    return input.name === 'mode'
      ? insert(source.startOfRun(first, COMMENT_LINE), lines.join(end) + end)
      : insert(source.lineEnd(source.textEnd(map.items.at(-1)?.value)), end + lines.join(end));
  });
}

/** The edits that give a step `inputs`, in place of those of the same name. Its other lines stay. */
export function setInputs(source: WorkflowText, step: YAMLMap, inputs: Input[]): Edit[] {
  const uses = pairOf(step, 'uses');
  const given = pairOf(step, 'with');
  const map = source.nodeAt(step, 'with');
  if (!inputs.length) return [];
  if (isMap(map)) {
    const added = inputs.filter(({ name }) => !pairOf(map, name));
    return [...addInputs(source, map, added), ...inputs.flatMap((input) => replaceInput(source, map, input))];
  }
  if (step.flow)
    return [insert(endOf(uses?.value), `, with: { ${flowEntries(source, startOf(step), inputs)} }`)];
  const lines = ['', ...(given ? [] : ['with:']), ...inputs.flatMap(blockLines).map((line) => `  ${line}`)];
  const after = source.lineEnd(given ? endOf(given.key) : endOf(uses?.value) - 1);
  return [insert(after, joined(source, startOf(step), lines, source.column(startOf(uses?.key))))];
}

/** Above the first step and the comments that describe it. */
function topOfSteps(source: WorkflowText, firstDash: number): number {
  let top = source.startOfRun(firstDash, /^\s*(#|$)/);
  while (BLANK_LINE.test(source.restOfLine(top))) top = source.nextLine(top);
  return top;
}

/** `named` are actions to download, each by a step that never runs. */
type NewGuard = { uses: string; inputs: Input[]; named: string[] };

/** The edits that make the guard the first step. */
export function addStep(source: WorkflowText, steps: YAMLSeq, { uses, inputs, named }: NewGuard): Edit[] {
  const [first, second] = dashesOf(steps);
  const naming = named.map((action) => `{ uses: ${action}, if: false }`);
  if (first === undefined) {
    const guard = `{ uses: ${uses}, with: { ${flowEntries(source, startOf(steps), inputs)} } }`;
    return [prependInFlow(source, startOf(steps), [guard, ...naming].join(', '))];
  }
  if (source.indent(first) < source.column(first)) return [];
  const dash = /^- +(?=[^\s#])/.exec(source.restOfLine(first))?.[0] ?? '- ';
  const inner = ' '.repeat(dash.length);
  const lines = [
    `${dash}uses: ${uses}`,
    `${inner}with:`,
    ...inputs.flatMap(blockLines).map((line) => inner + inner + line),
    ...naming.map((step) => `${dash}${step} # A local composite uses it`),
  ].map((line) => ' '.repeat(source.column(first)) + line);
  const above = source.startOfRun(second ?? 0, COMMENT_LINE);
  if (source.startOfRun(above, BLANK_LINE) < above) lines.push('');
  return [insert(topOfSteps(source, first), lines.map((line) => line + source.lineBreak(first)).join(''))];
}

// It names the old action's release, which would mislead readers and Dependabot.
const VERSION_COMMENT = /^\s+#\s*(tag=|pin@|ratchet:\S+@)?v?\d+(\.\d+)*\s*$/;

/** The edits that point a step at the guard and give it `inputs`. Its other lines stay. */
export function convertStep(source: WorkflowText, step: YAMLMap, uses: string, inputs: Input[]): Edit[] {
  const old = pairOf(step, 'uses')?.value;
  const from = startOf(old);
  const valueEnd = source.textEnd(old);
  const quote = /["']/.exec(source.text.charAt(from))?.[0] ?? '';
  const to = VERSION_COMMENT.test(source.restOfLine(valueEnd)) ? source.lineEnd(valueEnd) : valueEnd;
  return [{ from, to, text: quote + uses + quote }, ...setInputs(source, step, inputs)];
}

/** The edits that move a step of a block sequence to its top, with the comments above it. */
export function moveToTop(source: WorkflowText, steps: YAMLSeq, index: number): Edit[] {
  const dashes = dashesOf(steps);
  const [first] = dashes;
  const dash = dashes[index];
  if (first === undefined || dash === undefined) return [];
  // A `#` line at the end of the step before may be part of its script.
  const from = Math.max(
    source.startOfRun(dash, COMMENT_LINE),
    Math.min(source.lineStart(dash), source.nextLine(endOf(steps.items[index - 1]) - 1)),
  );
  const to = source.nextLine(endOf(steps.items[index]) - 1);
  const text = source.text.slice(from, to);
  return [
    insert(topOfSteps(source, first), text.endsWith('\n') ? text : text + source.lineBreak(first)),
    { from, to, text: '' },
  ];
}
