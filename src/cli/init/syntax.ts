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
