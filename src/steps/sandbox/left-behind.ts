// Tells a `run:` step what stayed in its layer, and fails it where the job would go on with a different result.
import { join, relative } from 'node:path';
import type { Finding } from '../../protocol/finding.js';
import { isWithin } from '../../protocol/places.js';
import { sandboxFinding } from '../../report/findings/sandbox.js';
import { someOf } from '../../report/text.js';
import type { Flags } from './flags.js';
import { entryAt } from './paths.js';
import { say } from './say.js';
import type { Left } from './settle.js';

interface Step {
  workspace: string;
  cwd: string;
  /** The absolute paths of `--write`, in its order. */
  writes: string[];
  failed: boolean;
}

const MOST_NAMED = 10;
const PLAIN = /^[\p{L}\p{N}_.@+/][\p{L}\p{N}_.@+/-]*$/u;
const REASONS = {
  protected: "no `.git`, no checkout's `.github` and no file with a login is ever exported",
  special: 'only files, folders and symlinks are exported',
};

/** Prints the plain lines, and gives the warnings and errors. */
export function leftBehind(left: Left, { write }: Pick<Flags, 'write'>, step: Step): Finding[] {
  const { created, changed, commits, kept, faults } = left;
  const { workspace, cwd, writes, failed } = step;
  const short = (path: string): string =>
    isWithin(workspace, path) ? relative(workspace, path) || '.' : path;
  const named = (paths: string[]): string => someOf(paths.map(short), MOST_NAMED);
  const flagWith = (paths: string[], without?: string): string => {
    // Where there are too many to paste, their top folders may do.
    const choices = [paths.map(short), [...new Set(paths.map((path) => short(path).replace(/\/.*/s, '')))]];
    const added = choices.find((list) => list.length <= MOST_NAMED && list.every((path) => PLAIN.test(path)));
    const entries = new Set([...(write ?? []).filter((entry) => entry !== without), ...(added ?? ['.'])]);
    return `\`--write ${[...entries].map((entry) => (/\s/.test(entry) ? `"${entry}"` : entry)).join()}\``;
  };
  const keptAs = (why: string): string[] => kept.flatMap(({ path, reason }) => (reason === why ? path : []));
  const isExportable = (path: string): boolean => !/(^|\/)\.git(hub)?(\/|$)/.test(short(path));
  const findings: Finding[] = [];
  const add = (seen: string, fix: string, severity: Finding['severity'] = 'error'): void => {
    findings.push(sandboxFinding('sandbox-left-behind', seen, { fix, severity }));
  };

  for (const [index, given] of (write ?? []).entries()) {
    if (failed || entryAt(writes[index] ?? '')) continue;
    const guesses = [join(cwd, given), ...given.split(/\s+/).map((word) => join(workspace, word))];
    const isMade = (at: string): boolean => created.some((each) => isWithin(at, each) || isWithin(each, at));
    const meant = guesses.filter((path) => path !== writes[index] && isMade(path));
    const seen = `\`--write ${given}\` looked for ${writes[index] ?? ''}, which the step did not leave.`;
    if (meant.length > 0) add(`${seen} It wrote ${named(meant)}.`, `Use ${flagWith(meant, given)}.`);
    else say(seen);
  }
  const exportable = created.filter(isExportable);
  // The step chose these names, and a later step may run what is exported.
  const less = exportable.length > 1 ? ', less what it does not need' : '';
  const advice = exportable.length > 0 ? ` If one needs it, use ${flagWith(exportable)}${less}.` : '';
  if (created.length > 0) say(`${named(created)} stayed in the layer, where no plain step sees it.${advice}`);
  for (const [reason, words] of Object.entries(REASONS))
    if (keptAs(reason).length > 0) say(`${named(keptAs(reason))} stayed as it was outside: ${words}.`);

  const hidden = keptAs('hidden');
  if (hidden.length > 0)
    add(
      `The step wrote ${named(hidden)}, which would replace what is hidden from it.`,
      `To see and change that, use ${flagWith(hidden)}.`,
    );
  if (faults.length > 0)
    add(
      `These could not be exported: ${someOf(faults)}.`,
      'Name only paths that the job can write, on a disk with room for a second copy.',
    );
  if (changed.length > 0) {
    const paths = changed.map(({ path }) => path);
    const fix = paths.every(isExportable)
      ? `To make the changes real, use ${flagWith(paths)}.`
      : 'Change `.github` in a plain step.';
    add(
      `The step changed tracked files, and the changes stayed in the layer: ${named(paths)}.`,
      `${fix} ${write ? "If they are meant for the build alone, name them in `verify`'s `allow-changes`." : 'To leave them there, use `--write none`.'}`,
      write ? 'warning' : 'error',
    );
  }
  for (const [git, message] of write?.length === 0 ? [] : commits)
    add(
      `The step made a commit or a tag in ${short(git)}, which no plain step would see (${message}).`,
      `To keep it, use ${flagWith([git])}. To leave it in the layer, make it in a step with \`--write none\`.`,
    );
  return findings;
}
