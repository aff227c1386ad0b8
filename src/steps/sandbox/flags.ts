// The words after `shell: /var/lib/jobguard/sandbox`.
import { distance } from 'fastest-levenshtein';
import { Rejection } from '../../endpoints/rejection.js';
import { FLAG_LISTS, readFlags, type FlagLists } from '../../policy/sandbox-flags.js';
import { wrongFlag } from './say.js';

const SWITCHES = ['fresh', 'share'] as const;
const KNOWN = [...FLAG_LISTS, ...SWITCHES].map((name) => `--${name}`);

export interface Flags extends FlagLists {
  fresh: boolean;
  share?: true;
  /** The interpreter and its arguments, the script among them. */
  command: string[];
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
  if (rest.some((word) => word === '{0}' || /^\/.*\/[0-9a-f-]{36}(\.\w+)?$/.test(word)))
    throw wrongFlag('The line must end in `{0}`. Put the flags before it.');
  const flags = readFlags(rest, SWITCHES);
  if (flags instanceof Rejection) {
    const isStray = flags.cause.endsWith('no flag');
    throw wrongFlag(`${flags.cause}. ${flags.fix}${isStray ? ' Put another interpreter after `--`.' : ''}`);
  }
  if (flags.fresh && flags.share) throw wrongFlag('`--fresh` cannot go with `--share`.');
  const isBare = dashes < 0 || command.length === 1;
  return { fresh: false, ...flags, command: isBare ? ['bash', '-e', ...command] : command };
}
