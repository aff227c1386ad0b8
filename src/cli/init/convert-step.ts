import { isMap, type Document, type YAMLSeq } from 'yaml';
import { topOfSteps } from './add-step.js';
import { COMMENT_LINE, setInputs, type Input } from './set-inputs.js';
import { dashesOf, endOf, pairOf, startOf, written } from './syntax.js';
import { insert, lineBreak, lineEnd, lineStart, nextLine, startOfRun, type Edit } from './text-edits.js';

// It names the old action's release, which would mislead readers and Dependabot.
const VERSION_COMMENT = /^\s+#\s*(tag=|pin@|ratchet:\S+@)?v?\d+(\.\d+)*\s*$/;

/** The edits that point a step at the guard and give it `inputs`. Its other lines stay. */
export function convertStep(
  source: string,
  document: Document,
  step: unknown,
  uses: string,
  inputs: Input[],
): Edit[] {
  const map = written(document, step);
  if (!isMap(map)) return [];
  const old = pairOf(map, 'uses')?.value;
  const from = startOf(old);
  const valueEnd = from + source.slice(from, endOf(old)).trimEnd().length;
  const quote = /["']/.exec(source.charAt(from))?.[0] ?? '';
  const rest = lineEnd(source, valueEnd);
  const to = VERSION_COMMENT.test(source.slice(valueEnd, rest)) ? rest : valueEnd;
  return [{ from, to, text: quote + uses + quote }, ...setInputs(source, document, map, inputs)];
}

/** The edits that move a step of a block sequence to its top, with the comments above it. */
export function moveToTop(source: string, steps: YAMLSeq, index: number): Edit[] {
  const dashes = dashesOf(steps);
  const [first] = dashes;
  const dash = dashes[index];
  if (first === undefined || dash === undefined) return [];
  // A `#` line at the end of the step before may be part of its script.
  const from = Math.max(
    startOfRun(source, dash, COMMENT_LINE),
    Math.min(lineStart(source, dash), nextLine(source, endOf(steps.items[index - 1]) - 1)),
  );
  const to = nextLine(source, endOf(steps.items[index]) - 1);
  const text = source.slice(from, to);
  return [
    insert(topOfSteps(source, first), text.endsWith('\n') ? text : text + lineBreak(source, first)),
    { from, to, text: '' },
  ];
}
