// What went wrong, as facts, and the errors that carry them.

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

/** Errors from node:fs cross realms under jest, so this looks at the shape and not at the class. */
function fieldOf(error: unknown, name: string): string | undefined {
  return typeof error === 'object' && error && name in error ? String(Reflect.get(error, name)) : undefined;
}

export const messageOf = (error: unknown): string => fieldOf(error, 'message') ?? String(error);
export const codeOf = (error: unknown): string | undefined => fieldOf(error, 'code');

/** For work that may fail as a matter of course: with this errno or, if none is given, in any way. */
export function tryTo<T>(work: () => T, code?: string): T | undefined {
  try {
    return work();
  } catch (error) {
    if (code && codeOf(error) !== code) throw error;
    return undefined;
  }
}

export function fault(id: FindingId, seen: string, remedy?: Remedy): Fact {
  return { id, severity: 'error', seen, remedy };
}

export function warning(id: FindingId, seen: string, remedy?: Remedy): Fact {
  return { id, severity: 'warning', seen, remedy };
}

/** Carries facts out of code that cannot go on, and on to the caller in another process. */
export class FactError extends Error {
  constructor(readonly facts: Fact[]) {
    super(facts.map(({ seen }) => seen).join('\n'));
  }
}

export function refusal(seen: string, id: FindingId = 'host-call-refused', remedy?: Remedy): FactError {
  return new FactError([fault(id, seen, remedy)]);
}

/** An error that has an id keeps it. Any other gets `id`, and keeps its message. */
export function factsOf(error: unknown, id: FindingId = 'internal-error'): Fact[] {
  return error instanceof FactError ? error.facts : [fault(id, messageOf(error))];
}

/** Gives why a piece of work failed, so that the next one still runs. */
export async function failureOf(work: () => unknown): Promise<Fact[]> {
  try {
    await work();
    return [];
  } catch (error) {
    return factsOf(error);
  }
}
