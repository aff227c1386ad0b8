// Places in a workflow's text, and edits to it.
import {
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  type Document,
  type Node,
  type Pair,
  type YAMLMap,
  type YAMLSeq,
} from 'yaml';

/** Replaces `from` up to `to` with `text`. Edits work on the source, so that all other bytes stay as they are. */
export interface Edit {
  from: number;
  to: number;
  text: string;
}

export function insert(at: number, text: string): Edit {
  return { from: at, to: at, text };
}

/** The edits must not overlap. One that is given twice, as for an anchor and its alias, applies once. */
export function applyEdits(source: string, edits: Edit[]): string {
  const distinct = [...new Map(edits.map((edit) => [JSON.stringify(edit), edit])).values()];
  let result = '';
  let at = 0;
  for (const { from, to, text } of distinct.sort((a, b) => a.from - b.from)) {
    result += source.slice(at, from) + text;
    at = to;
  }
  return result + source.slice(at);
}

export function lineStart(source: string, offset: number): number {
  return offset === 0 ? 0 : source.lastIndexOf('\n', offset - 1) + 1;
}

/** Where the line's text ends, before its line break. */
export function lineEnd(source: string, offset: number): number {
  const next = source.indexOf('\n', offset);
  if (next < 0) return source.length;
  return source[next - 1] === '\r' ? next - 1 : next;
}

export function nextLine(source: string, offset: number): number {
  return source.indexOf('\n', offset) + 1 || source.length;
}

export function column(source: string, offset: number): number {
  return offset - lineStart(source, offset);
}

/** The line break used at `offset`, since a file may mix them. */
export function lineBreak(source: string, offset: number): string {
  const next = source.indexOf('\n', offset);
  return source[(next < 0 ? source.lastIndexOf('\n') : next) - 1] === '\r' ? '\r\n' : '\n';
}

export function startsLine(source: string, offset: number): boolean {
  return source.slice(lineStart(source, offset), offset).trim() === '';
}

/** The start of the line at `offset`, or of the run of lines above it that match `pattern`. */
export function startOfRun(source: string, offset: number, pattern: RegExp): number {
  let start = lineStart(source, offset);
  while (start > 0 && pattern.test(source.slice(lineStart(source, start - 1), start))) {
    start = lineStart(source, start - 1);
  }
  return start;
}

export type ParsedPair = Pair<Node, Node | null>;

/** The node that an alias stands for: edits go to where a value is written. */
export function written(document: Document, node: unknown): Node | undefined {
  if (isAlias(node)) return node.resolve(document);
  return isNode(node) ? node : undefined;
}

export function pairOf(map: YAMLMap, key: string): ParsedPair | undefined {
  return map.items.find(
    (pair): pair is ParsedPair => isScalar(pair.key) && pair.key.source?.toLowerCase() === key.toLowerCase(),
  );
}

export function stepsOf(document: Document, job: string): YAMLSeq | undefined {
  const steps = ['jobs', job, 'steps'].reduce(
    (node, key) => (isMap(node) ? written(document, pairOf(node, key)?.value) : undefined),
    written(document, document.contents),
  );
  return isSeq(steps) ? steps : undefined;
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
