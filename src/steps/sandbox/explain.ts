// Tells a step's log why it was refused, and what it was denied.
import { describeCall, isListed } from '../../protocol/calls.js';
import type { Finding } from '../../protocol/finding.js';
import type { Limits } from '../../protocol/order.js';
import type { Traffic } from '../../protocol/traffic.js';
import { logFindings } from '../../report/log.js';
import { someOf } from '../../report/text.js';
import { tidy } from '../../report/tidy.js';
import { flagFor } from '../../report/traffic-sandboxes.js';
import type { Flags } from './flags.js';
import { say } from './say.js';

/** The sandbox is the same in `mode: audit`, so its errors stay errors. */
export function sayFindings(findings: Finding[]): void {
  logFindings(findings, 'enforce');
}

export function sayWhatWasBlocked(rows: Traffic[], searchDomains: string[], flags: Flags, job: Limits): void {
  const blocked = tidy(rows, searchDomains).filter(({ outcome }) => outcome === 'blocked');
  if (blocked.length === 0) return;
  const unlisted = job.policy === 'block' ? blocked.filter((row) => !isListed(row, job.endpoints)) : [];
  say(`blocked ${someOf(blocked.map(describeCall))}.`);
  const [wider, missing] = [flagFor(blocked, flags.allow), flagFor(unlisted)].map((flag) =>
    flag.endsWith(' none') ? '' : flag,
  );
  if (flags.allow && wider) say(`if that is expected, use \`${wider}\`.`);
  if (missing)
    say(
      `the job's \`allowed-endpoints\` would need ${missing.replace('--allow ', '')}. The runner's own hosts are not open in a sandbox.`,
    );
}

/** `hidden` are paths that the step's output named, and that it could not see. */
export function sayWhatWasWithheld(code: number, withheld: string[], hidden: string[], flags: Flags): void {
  say(`the step ended with code ${code}. If it passes outside the sandbox, it may need one of these.`);
  if (withheld.length > 0) say(`\`--env NAME\` passes a withheld variable: ${someOf(withheld, 40)}.`);
  if (hidden.length > 0) say(`\`--read ${hidden.join(',')}\` shows what its output names, and is hidden.`);
  else
    say(
      '`--read PATH` shows a hidden file or folder. HOME, /tmp, /run and RUNNER_TEMP are hidden, but for toolchains.',
    );
  const real = flags.write ? flags.write.join(', ') || 'no folder' : 'the workspace';
  say(
    `\`--write PATHS\` makes writes real. They were real in ${real}, and never in .git or .github. There is no sudo and no Docker.`,
  );
}
