// What the launcher needs only for a new `--allow`, or to tell a step's log why it was refused and what it was denied.
// It takes as long to load as Node does to start, so it is in a bundle of its own.
import { resolve } from 'node:path';
import type { Endpoint } from '../../endpoints/endpoint.js';
import { fitEndpoints } from '../../endpoints/lookup.js';
import { describeCall, isListed } from '../../protocol/calls.js';
import { verdictOf, type Finding } from '../../protocol/finding.js';
import type { Limits } from '../../protocol/supervisor.js';
import type { Traffic } from '../../protocol/traffic.js';
import { logFindings } from '../../report/log.js';
import { flagFor } from '../../report/suggest.js';
import { someOf } from '../../report/text.js';
import { tidy } from '../../report/tidy.js';
import { readEndpoints } from '../later.js';
import type { Flags } from './flags.js';
import { say, wrongFlag } from './say.js';
import type { Site } from './site.js';
import { RUNNERS_OWN } from './variables.js';

/** The supervisor cuts the list down to the job's whatever this finds. A step that would then fail oddly fails here. */
export function readAllow(
  entries: string[],
  { env, job }: Site,
): { endpoints: Endpoint[]; refusal?: Finding[] } {
  const { endpoints, findings } = readEndpoints('--allow', entries.join('\n'), env, job);
  if (verdictOf(findings) === 'fail') return { endpoints, refusal: findings };
  const { excess } = fitEndpoints(job.limits.endpoints, endpoints);
  if (job.limits.policy !== 'block' || excess.length === 0) return { endpoints };
  const { findings: refusal } = wrongFlag(
    `\`--allow\` is wider than the job's list: ${someOf(excess)}.`,
    "Add these to the guard's `allowed-endpoints`, and to that of any `lock` before this step.",
  );
  return { endpoints, refusal };
}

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

interface Evidence {
  /** The end of the step's output. */
  output: string;
  script: string;
  withheld: string[];
  isHidden: (path: string) => boolean;
}

const WANTS_OIDC =
  /OIDC|id[-_ ]token|provenance|sigstore|cosign|trusted.publish|\b(npm|pnpm|yarn|uv|cargo|jsr|deno) publish\b/i;
const WANTS_ROOT = /"no new privileges"|sudo: .*(setuid|nosuid|uid 0)|docker\.sock|Docker daemon/i;

/** For a step that failed. It says nothing unless the step's output or script points at the sandbox. */
export function sayWhatWasWithheld({ output, script, withheld, isHidden }: Evidence): void {
  const words = new Set(
    `${output}\n${script}`.match(/[\w.-]*\w|\w+/g)?.flatMap((word) => [word, ...word.split(/[.-]/)]),
  );
  const named = withheld.filter((name) => words.has(name) && !RUNNERS_OWN.test(name));
  const hidden = [
    ...new Set(output.match(/(?<![\w.])\/[\w.@+/-]*[\w-]/g)?.map((path) => resolve(path))),
  ].filter(isHidden);
  if (named.length > 0) say(`the step names a withheld variable. \`--env ${named.join()}\` passes it.`);
  if (hidden.length > 0)
    say(`the output names a hidden path. \`--read ${hidden.slice(0, 5).join()}\` shows it.`);
  if (withheld.some((name) => name.startsWith('ACTIONS_ID_TOKEN_')) && WANTS_OIDC.test(output + script))
    say('a sandbox gets no OIDC token, whatever `id-token` grants. Sign or publish in a plain step.');
  if (WANTS_ROOT.test(output)) say('a sandbox has no sudo and no Docker. Use them in a plain step.');
}
