// What the launcher needs only for a new `--allow` or a glob in `--env`, or to tell a step's log why it was refused
// and what it was denied. It takes as long to load as Node does to start, so it is in a bundle of its own.
import { resolve } from 'node:path';
import type { Endpoint } from '../../endpoints/endpoint.js';
import { fitEndpoints } from '../../endpoints/lookup.js';
import { compileGlob } from '../../globs/globs.js';
import { describeCall, isListed } from '../../protocol/calls.js';
import { FindingError, verdictOf, type Finding } from '../../protocol/finding.js';
import { logFindings } from '../../report/log.js';
import { flagFor } from '../../report/suggest.js';
import { someOf } from '../../report/text.js';
import { tidy } from '../../report/tidy.js';
import { readEndpoints } from '../later.js';
import type { Result } from './run.js';
import { say, wrongFlag } from './say.js';
import type { Site } from './site.js';
import { RUNNERS_OWN, type Named } from './variables.js';

/** The supervisor cuts the list down to the job's whatever this finds. A step that would then fail oddly fails here. */
export function readAllow(entries: string[], { env, job }: Site): Endpoint[] {
  const { endpoints, findings } = readEndpoints('--allow', entries.join('\n'), env, job);
  if (verdictOf(findings) === 'fail') throw new FindingError(findings);
  const { excess } = fitEndpoints(job.limits.endpoints, endpoints);
  if (job.limits.policy !== 'block' || excess.length === 0) return endpoints;
  throw wrongFlag(
    `\`--allow\` is wider than the job's list: ${someOf(excess)}.`,
    "Add these to the guard's `allowed-endpoints`, and to that of any `lock` before this step.",
  );
}

export function matcherOf(patterns: string[]): Named {
  const globs = patterns.map((pattern) => compileGlob(pattern, { nonegate: true }));
  return (name) => globs.some((matches) => matches(name));
}

/** The sandbox is the same in `mode: audit`, so its errors stay errors. */
export function sayFindings(findings: Finding[]): void {
  logFindings(findings, 'enforce');
}

export function sayWhatWasBlocked(network: Result['network'], allow?: string[]): void {
  const { sandboxed, searchDomains, status: job } = network;
  const rows = tidy(sandboxed?.traffic ?? [], searchDomains);
  const blocked = rows.filter(({ outcome }) => outcome === 'blocked');
  if (blocked.length === 0) return;
  const unlisted = job.policy === 'block' ? blocked.filter((row) => !isListed(row, job.endpoints)) : [];
  say(`blocked ${someOf(blocked.map(describeCall))}.`);
  const [wider, missing] = [flagFor(blocked, allow), flagFor(unlisted)];
  if (allow && !wider.endsWith(' none')) say(`if that is expected, use \`${wider}\`.`);
  if (!missing.endsWith(' none'))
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
  const words = `${output}\n${script}`.match(/[\w.-]*\w/g)?.flatMap((word) => [word, ...word.split(/[.-]/)]);
  const named = withheld.filter((name) => words?.includes(name) && !RUNNERS_OWN.test(name));
  const paths = output.match(/(?<![\w.])\/[\w.@+/-]*[\w-]/g)?.map((path) => resolve(path));
  const hidden = [...new Set(paths)].filter(isHidden).slice(0, 5);
  if (named.length > 0) say(`the step names a withheld variable. \`--env ${named.join()}\` passes it.`);
  if (hidden.length > 0) say(`the output names a hidden path. \`--read ${hidden.join()}\` shows it.`);
  if (withheld.some((name) => name.startsWith('ACTIONS_ID_TOKEN_')) && WANTS_OIDC.test(output + script))
    say('a sandbox gets no OIDC token, whatever `id-token` grants. Sign or publish in a plain step.');
  if (WANTS_ROOT.test(output)) say('a sandbox has no sudo and no Docker. Use them in a plain step.');
}
