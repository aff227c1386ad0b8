/** `report/findings/catalogue.ts` merges every finding into this, so that root can name one without importing it. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface Catalogue {}

/** Ids never change: users match on them. */
export type FindingId = keyof Catalogue;

/** Any `error` makes the verdict `fail`. */
export type Severity = 'error' | 'warning' | 'notice';

/** A finding without its prose, which is all that root sends. `report/findings/facts.ts` adds the rest. */
export interface Fact {
  id: FindingId;
  severity: Severity;
  /** What was seen. It may hold text from events, hosts and file names, so renderers escape it. */
  seen: string;
  /** Names a fix that fits better than the id's own. */
  remedy?: Remedy;
}

/** `report/findings/facts.ts` has the text of each. */
export type Remedy = 'layer' | 'limits' | 'not-installed' | 'other-user' | 'own-service';
