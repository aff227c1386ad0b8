import { distance } from 'fastest-levenshtein';

/** The candidate that `word` most likely misspells. */
export function nearest(word: string, candidates: readonly string[]): string | undefined {
  const typed = word.slice(0, 100).toLowerCase().replace(/[_ ]/g, '-');
  const [best] = candidates
    .map((candidate) => ({ candidate, edits: distance(typed, candidate) }))
    .filter(({ candidate, edits }) => edits <= Math.max(2, candidate.length / 3) && edits < typed.length)
    .sort((a, b) => a.edits - b.edits);
  return best?.candidate ?? candidates.find((candidate) => typed.length > 3 && candidate.includes(typed));
}

/** Advice for a word that is none of `candidates`. */
export function chooseFrom(word: string, candidates: readonly string[]): string {
  const guess = nearest(word, candidates);
  const choices = `Use one of: ${candidates.slice(0, 30).join(', ')}.`;
  return guess ? `Did you mean \`${guess}\`? ${choices}` : choices;
}
