import type { FindingId } from './finding-id.js';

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
