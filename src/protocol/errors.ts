// Errors from node:fs cross realms under jest, so these look at the shape and not at the class.
import type { Fact, FindingId, Remedy } from './fact.js';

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
