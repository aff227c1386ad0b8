import type { YAMLSeq } from 'yaml';
import { blockLines, COMMENT_LINE, flowEntries, prependInFlow, type Input } from './set-inputs.js';
import {
  column,
  dashesOf,
  insert,
  lineBreak,
  lineEnd,
  nextLine,
  startOf,
  startOfRun,
  startsLine,
  type Edit,
} from './text-edits.js';

const BLANK_LINE = /^\s*$/;

const naming = (uses: string): string => `{ uses: ${uses}, if: false }`;

/** Above the first step and the comments that describe it. */
export function topOfSteps(source: string, firstDash: number): number {
  let top = startOfRun(source, firstDash, /^\s*(#|$)/);
  while (BLANK_LINE.test(source.slice(top, nextLine(source, top)))) top = nextLine(source, top);
  return top;
}

/** The edit that makes the guard the first step, in the style of the steps around it. `named` are actions to download. */
export function addStep(
  source: string,
  steps: YAMLSeq,
  uses: string,
  inputs: Input[],
  named: string[],
): Edit | undefined {
  const [first, second] = dashesOf(steps);
  if (first === undefined) {
    const open = startOf(steps);
    const guard = `{ uses: ${uses}, with: { ${flowEntries(source, open, inputs)} } }`;
    return prependInFlow(source, open, [guard, ...named.map(naming)].join(', '));
  }
  if (!startsLine(source, first)) return undefined;
  const indent = column(source, first);
  const dash = /^- +(?=[^\s#])/.exec(source.slice(first, lineEnd(source, first)))?.[0] ?? '- ';
  const inner = indent + dash.length;
  const lines = [
    `${' '.repeat(indent)}${dash}uses: ${uses}`,
    `${' '.repeat(inner)}with:`,
    ...inputs.flatMap(blockLines).map((line) => ' '.repeat(inner + dash.length) + line),
    ...named.map((each) => `${' '.repeat(indent)}${dash}${naming(each)} # A local composite uses it`),
  ];
  const above = second === undefined ? undefined : startOfRun(source, second, COMMENT_LINE);
  if (above !== undefined && startOfRun(source, above, BLANK_LINE) < above) lines.push('');
  const end = lineBreak(source, first);
  return insert(topOfSteps(source, first), lines.map((line) => line + end).join(''));
}
