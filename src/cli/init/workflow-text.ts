// Places in a workflow's text, and edits to it.
import { isDeepStrictEqual } from 'node:util';
import { isAlias, isMap, isNode, isScalar, isSeq, type Pair, type YAMLMap, type YAMLSeq } from 'yaml';
import { tryTo } from '../../protocol/errors.js';
import type { GuardRecogniser } from '../lint/guard.js';
import { actionOf, usesOf } from '../lint/steps.js';
import { at, textIn, Workflow, type Value } from '../lint/workflow.js';

/** Replaces `from` up to `to` with `text`. Edits work on the source, so that all other bytes stay as they are. */
export interface Edit {
  from: number;
  to: number;
  text: string;
}

export function insert(at: number, text: string): Edit {
  return { from: at, to: at, text };
}

export function pairOf(map: YAMLMap, key: string): Pair | undefined {
  return map.items.find((pair) => isScalar(pair.key) && pair.key.source?.toLowerCase() === key.toLowerCase());
}

export function startOf(node: unknown): number {
  return (isNode(node) ? node.range?.[0] : undefined) ?? 0;
}

export function endOf(node: unknown): number {
  return (isNode(node) ? node.range?.[1] : undefined) ?? 0;
}

/** The offset of each `-` of a block sequence. Empty for a flow sequence. */
export function dashesOf({ srcToken }: YAMLSeq): number[] {
  if (srcToken?.type !== 'block-seq') return [];
  return srcToken.items.flatMap(
    ({ start }) => start.find(({ type }) => type === 'seq-item-ind')?.offset ?? [],
  );
}

export function isHardenRunner(step: Value): boolean {
  return actionOf(step) === 'step-security/harden-runner';
}

/** What the workflow says apart from the two guards and the steps that only name an action, without its layout. */
function meaning(value: Value, isGuard: GuardRecogniser): unknown {
  if (value.map) return [...value.map].map(([key, item]) => [key, meaning(item, isGuard)]);
  const onlyNames = (item: Value): boolean =>
    item.map?.size === 2 && textIn(item, 'if') === 'false' && !at(item, 'run');
  const others = value.list?.filter(
    (item) => !isHardenRunner(item) && !isGuard(usesOf(item)) && !onlyNames(item),
  );
  return others?.map((item) => meaning(item, isGuard)) ?? value.text;
}

export class WorkflowText extends Workflow {
  /** The edited workflow, if it parses and means what it did. The edits must not overlap. */
  edited(edits: Edit[], isGuard: GuardRecogniser): WorkflowText | undefined {
    if (!edits.length) return this;
    // One that is given twice, as for an anchor and its alias, applies once.
    const distinct = [...new Map(edits.map((edit) => [JSON.stringify(edit), edit])).values()];
    let result = '';
    let done = 0;
    for (const { from, to, text } of distinct.sort((a, b) => a.from - b.from)) {
      result += this.text.slice(done, from) + text;
      done = to;
    }
    const after = tryTo(() => new WorkflowText(result + this.text.slice(done), this.file));
    const isSame = after && isDeepStrictEqual(meaning(after.root, isGuard), meaning(this.root, isGuard));
    return isSame ? after : undefined;
  }

  /** The value under `path`, where it is written: edits go to an anchor, and not to its alias. */
  nodeAt(top: unknown, ...path: string[]): unknown {
    const written = (node: unknown): unknown => (isAlias(node) ? node.resolve(this.document) : node);
    let node = written(top);
    for (const key of path) node = isMap(node) ? written(pairOf(node, key)?.value) : undefined;
    return node;
  }

  stepsOf(job: string): YAMLSeq | undefined {
    const steps = this.nodeAt(this.document.contents, 'jobs', job, 'steps');
    return isSeq(steps) ? steps : undefined;
  }

  stepOf(job: string, index: number): YAMLMap | undefined {
    const step = this.nodeAt(this.stepsOf(job)?.items[index]);
    return isMap(step) ? step : undefined;
  }

  /** Without the blank lines that a block scalar takes in. */
  textEnd(node: unknown): number {
    return this.text.slice(0, endOf(node)).trimEnd().length;
  }

  lineStart(offset: number): number {
    return offset === 0 ? 0 : this.text.lastIndexOf('\n', offset - 1) + 1;
  }

  /** Where the line's text ends, before its line break. */
  lineEnd(offset: number): number {
    const next = this.text.indexOf('\n', offset);
    if (next < 0) return this.text.length;
    return this.text[next - 1] === '\r' ? next - 1 : next;
  }

  restOfLine(offset: number): string {
    return this.text.slice(offset, this.lineEnd(offset));
  }

  nextLine(offset: number): number {
    return this.text.indexOf('\n', offset) + 1 || this.text.length;
  }

  column(offset: number): number {
    return offset - this.lineStart(offset);
  }

  /** How far the line at `offset` is indented. */
  indent(offset: number): number {
    return this.restOfLine(this.lineStart(offset)).search(/\S|$/);
  }

  /** The line break used at `offset`, since a file may mix them. */
  lineBreak(offset: number): string {
    const next = this.text.indexOf('\n', offset);
    return this.text[(next < 0 ? this.text.lastIndexOf('\n') : next) - 1] === '\r' ? '\r\n' : '\n';
  }

  /** The start of the line at `offset`, or of the run of lines above it that match `pattern`. */
  startOfRun(offset: number, pattern: RegExp): number {
    let start = this.lineStart(offset);
    while (start > 0 && pattern.test(this.restOfLine(this.lineStart(start - 1))))
      start = this.lineStart(start - 1);
    return start;
  }
}
