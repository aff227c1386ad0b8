// Takes samples, and prints them.
export const HEADING = `| Work | jobguard | Beside | Its figure | Ratio | Target |\n${'| --- '.repeat(6)}|`;

/**
 * Runs every contender once in each round, starting each round with the next one, so that a slow spell of the machine
 * falls on all of them. Gives each one's samples.
 */
export async function interleave(contenders, rounds, { warmUp = true } = {}) {
  const entries = Object.entries(contenders);
  const samples = Object.fromEntries(entries.map(([name]) => [name, []]));
  if (warmUp) for (const [, sample] of entries) await sample();
  for (let round = 0; round < rounds; round++) {
    const first = round % entries.length;
    for (const [name, sample] of [...entries.slice(first), ...entries.slice(0, first)]) {
      samples[name].push(await sample());
    }
  }
  return samples;
}

export const pluck = (samples, key) => samples.map((sample) => sample[key]);

function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

function spread(values, digits, unit = '') {
  const [middle, least, most] = [median(values), Math.min(...values), Math.max(...values)].map((value) =>
    value.toFixed(digits),
  );
  return `${middle}${unit && ` ${unit}`} (${least}–${most})`;
}

function verdict(ratio, { atMost, atLeast, below }) {
  const [words, met] =
    (atMost && [`at most ${atMost}`, ratio <= atMost]) ??
    (atLeast && [`at least ${atLeast}`, ratio >= atLeast]) ??
    (below && [`below ${below}`, ratio < below]) ??
    [];
  return words ? `${words}: ${met ? 'met' : '**missed**'}` : '';
}

/** The ratio is taken within each round. */
export function tableLine({ work, ours, beside, theirs, unit = 'ms', ...target }) {
  const ratios = ours.map((value, round) => value / theirs[round]);
  const figures = [spread(ours, 0, unit), beside, spread(theirs, 0, unit), spread(ratios, 2)];
  return `| ${[work, ...figures, verdict(median(ratios), target)].join(' | ')} |`;
}
