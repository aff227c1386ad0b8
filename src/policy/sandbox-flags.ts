// The sandbox's flags, on a `shell:` line and on a line of `sandbox-actions`.
import { closest, distance } from 'fastest-levenshtein';
import { Rejection } from '../endpoints/rejection.js';

export const FLAG_LISTS = ['allow', 'env', 'read', 'write'] as const;

/** A list is absent where its flag was not given, and empty for `none`. */
export type FlagLists = Partial<Record<(typeof FLAG_LISTS)[number], string[]>>;

/** Other lists' ways to separate, quote or exclude. As part of a name, each would change nothing, and in silence. */
const MISREAD: [RegExp, string][] = [
  [/^!/, 'It takes no negation. Name what is wanted.'],
  [/[;|，、]/, 'Join a list with commas.'],
  [/[“”‘’„«»`]/, 'Use straight double quotes.'],
  [
    /^[[(].*[\])]$|^[[(][^\])]*$|^[^[(]*[\])]$|(?<!\$)\{|^[^{]*\}/,
    'Write the list with no brackets around it.',
  ],
];

/** The runner takes away double quotes, but not single ones. */
const unquoted = (text: string): string => text.replace(/^'|'$/g, '');

function unknown(word: string, switches: readonly string[]): Rejection {
  if (!/^[-–—]/.test(word))
    return new Rejection(`\`${word}\` belongs to no flag`, 'Join a list with commas.');
  const known = [...FLAG_LISTS, ...switches].map((name) => `--${name}`);
  const near = closest(word, known);
  const fix = distance(word, near) <= 2 ? `Did you mean \`${near}\`?` : `The flags are ${known.join(', ')}.`;
  return new Rejection(`There is no flag \`${word}\``, fix);
}

function checkLists(flags: FlagLists): Rejection | undefined {
  for (const name of ['env', 'read', 'write'] as const)
    for (const item of flags[name] ?? []) {
      const [, advice] = MISREAD.find(([pattern]) => pattern.test(item)) ?? [];
      if (advice) return new Rejection(`\`--${name} ${item.split('=')[0] ?? ''}\` cannot be read`, advice);
    }
  for (const name of ['allow', 'write'] as const) {
    const nones = flags[name]?.filter((item) => /^none$/i.test(item)).length;
    if (nones && nones !== flags[name]?.length)
      return new Rejection(`\`--${name} none\` cannot go with other entries`, 'Keep one or the other.');
    if (nones) flags[name] = [];
  }
  const odd = flags.env?.find((name) => /[=$\s]/.test(name))?.split('=')[0];
  if (odd === undefined) return undefined;
  return new Rejection(
    `\`--env\` takes names, and \`${odd}\` came with more`,
    "Set its value under the step's `env:`.",
  );
}

export function readFlags<Switch extends string>(
  words: string[],
  switches: readonly Switch[],
): (FlagLists & Partial<Record<Switch, true>>) | Rejection {
  const lists: FlagLists = {};
  const chosen: Partial<Record<Switch, true>> = {};
  const rest = [...words];
  const next = (): string => (rest[0] === undefined || rest[0].startsWith('--') ? '' : (rest.shift() ?? ''));
  for (let word; (word = rest.shift()) !== undefined;) {
    const on = switches.find((name) => word === `--${name}`);
    if (on) {
      chosen[on] = true;
      continue;
    }
    const [, given, inline] = /^--(\w+)(?:=(.*))?$/s.exec(word) ?? [];
    const name = FLAG_LISTS.find((list) => list === given);
    if (!name) return unknown(word, switches);
    let text = inline ?? next();
    // `a, b` and `a , b` come as several words.
    for (let more; (text.endsWith(',') || rest[0]?.startsWith(',')) && (more = next());) text += more;
    const items = text
      .split(',')
      .map((item) => unquoted(item.trim()))
      .filter(Boolean);
    if (items.length === 0) return new Rejection(`\`--${name}\` needs a value`, 'Put it after the flag.');
    lists[name] = [...(lists[name] ?? []), ...items];
  }
  return checkLists(lists) ?? { ...lists, ...chosen };
}
