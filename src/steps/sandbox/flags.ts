// The words after `shell: /var/lib/jobguard/sandbox`.
import { closest, distance } from 'fastest-levenshtein';
import { FindingError } from '../../protocol/finding.js';
import { sandboxFinding } from '../../report/findings/sandbox.js';

const LISTS = ['env', 'allow', 'read', 'write'] as const;
const SWITCHES = ['fresh', 'share'] as const;
const KNOWN = [...LISTS, ...SWITCHES].map((name) => `--${name}`);

/** A list is absent where its flag was not given. */
export interface Flags extends Partial<Record<(typeof LISTS)[number], string[]>> {
  fresh: boolean;
  share?: true;
  /** The interpreter and its arguments, the script among them. */
  command: string[];
}

export function wrongFlag(seen: string, fix?: string): FindingError {
  return new FindingError([sandboxFinding('sandbox-invalid', seen, fix ? { fix } : {})]);
}

/** The runner takes away double quotes, but not single ones. */
const unquoted = (text: string): string => text.replace(/^'|'$/g, '');

function unknown(word: string): FindingError {
  const near = closest(word, KNOWN);
  if (word === '{0}' || /^\/.*\/[0-9a-f-]{36}(\.\w+)?$/.test(word))
    return wrongFlag('The line must end in `{0}`. Put the flags before it.');
  if (!/^[-–—]/.test(word))
    return wrongFlag(
      `\`${word}\` belongs to no flag. Join a list with commas, and put another interpreter after \`--\`.`,
    );
  return wrongFlag(
    `There is no flag \`${word}\`.${distance(word, near) <= 2 ? ` Did you mean \`${near}\`?` : ''}`,
  );
}

/** Other lists' ways to separate, quote or exclude. As part of a name, each would change nothing, and in silence. */
const MISREAD: [RegExp, string][] = [
  [/^!/, 'It takes no negation. Name what is wanted'],
  [/[;|，、]/, 'Join a list with commas'],
  [/[“”‘’„«»`]/, 'Use straight double quotes'],
  [
    /^[[(].*[\])]$|^[[(][^\])]*$|^[^[(]*[\])]$|(?<!\$)\{|^[^{]*\}/,
    'Write the list with no brackets around it',
  ],
];

function checkLists(flags: Flags): void {
  for (const name of ['env', 'read', 'write'] as const)
    for (const item of flags[name] ?? []) {
      const [, advice] = MISREAD.find(([pattern]) => pattern.test(item)) ?? [];
      if (advice) throw wrongFlag(`\`--${name} ${item.split('=')[0] ?? ''}\` cannot be read. ${advice}.`);
    }
  for (const name of ['allow', 'write'] as const) {
    const nones = flags[name]?.filter((item) => /^none$/i.test(item)).length;
    if (nones && nones !== flags[name]?.length)
      throw wrongFlag(`\`--${name} none\` cannot go with other entries.`);
    if (nones) flags[name] = [];
  }
  const odd = flags.env?.find((name) => /[=$\s]/.test(name));
  if (odd)
    throw wrongFlag(
      `\`--env\` takes names, and \`${odd.split('=')[0] ?? ''}\` came with more. Set its value under the step's \`env:\`.`,
    );
}

/** The interpreter would hand it to the script, which would ignore it. */
function refuseLateFlags(command: string[]): void {
  const script = command.findIndex(
    (word, index) => word.includes('{0}') || ((index > 0 || command.length === 1) && word.startsWith('/')),
  );
  const isFlag = (word: string): boolean =>
    KNOWN.some((flag) => /^[-–—]/.test(word) && distance(word.replace(/=.*/s, ''), flag) <= 2);
  const late = command.slice(Math.max(script, 0) + 1).find(isFlag);
  if (late)
    throw wrongFlag(
      `\`${late.replace(/=.*/s, '')}\` comes after \`{0}\`, where it would do nothing. Put it before \`--\`.`,
    );
}

export function parseFlags(words: string[]): Flags {
  const dashes = words.indexOf('--');
  const rest = dashes < 0 ? words.slice(0, -1) : words.slice(0, dashes);
  const command = dashes < 0 ? words.slice(-1) : words.slice(dashes + 1);
  if (command.length === 0 || command[0]?.startsWith('-'))
    throw wrongFlag('The line must end in `{0}`, or in `-- PROGRAM {0}`.');
  refuseLateFlags(command);
  const flags: Flags = {
    fresh: false,
    command: dashes < 0 || command.length === 1 ? ['bash', '-e', ...command] : command,
  };
  for (let word; (word = rest.shift()) !== undefined;) {
    const chosen = SWITCHES.find((name) => word === `--${name}`);
    if (chosen) {
      flags[chosen] = true;
      continue;
    }
    const [, given, inline] = /^--(\w+)(?:=(.*))?$/s.exec(word) ?? [];
    const name = LISTS.find((list) => list === given);
    if (!name) throw unknown(word);
    const next = (): string =>
      rest[0] === undefined || rest[0].startsWith('--') ? '' : (rest.shift() ?? '');
    let text = inline ?? next();
    // `a, b` and `a , b` come as several words.
    for (let more; (text.endsWith(',') || rest[0]?.startsWith(',')) && (more = next());) text += more;
    const items = text
      .split(',')
      .map((item) => unquoted(item.trim()))
      .filter(Boolean);
    if (items.length === 0) throw wrongFlag(`\`--${name}\` needs a value.`);
    flags[name] = [...(flags[name] ?? []), ...items];
  }
  if (flags.fresh && flags.share) throw wrongFlag('`--fresh` cannot go with `--share`.');
  checkLists(flags);
  return flags;
}
