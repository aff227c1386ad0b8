// Tells a sandboxed action's step what it was denied, with the line that grants it.
import { relative } from 'node:path';
import { platformEndpoints } from '../../decide/facts/platform.js';
import { formatLine, widened, type Grants } from '../../policy/grants.js';
import { countedCalls, describeCall, isListed } from '../../protocol/calls.js';
import { FindingError, type Finding } from '../../protocol/finding.js';
import { ignoredBy } from '../../protocol/limits.js';
import { actionsFinding, fixWith } from '../../report/findings/actions.js';
import { findingsOfError } from '../../report/findings/facts.js';
import { entriesFor } from '../../report/suggest.js';
import { someOf } from '../../report/text.js';
import { tidy } from '../../report/tidy.js';
import { sayFindings, sayWhatWasWithheld } from '../sandbox/explain.js';
import { leftBehind } from '../sandbox/left-behind.js';
import type { Result, Run } from '../sandbox/run.js';
import { say } from '../sandbox/say.js';
import type { Site } from '../sandbox/site.js';
import { plainAfter, readJob } from './job.js';
import type { Sandboxed, Stage } from './stage.js';

interface Ended {
  stage: Stage;
  use: Sandboxed;
  site: Site;
  run: Run;
  result: Result;
  /** The end of its output. */
  tail: string;
  withheld: string[];
}

function nameOf({ action }: Stage, { owners }: Sandboxed): string {
  const outer = owners.map((line) => line.action).filter((name) => name !== action);
  return outer.length ? `${action}, within ${outer.join(' and ')},` : action;
}

function denied({ stage, use }: Pick<Ended, 'stage' | 'use'>, what: string, needs: Grants): Finding {
  const lines = use.owners.map((line) => formatLine(widened(line, needs)));
  return actionsFinding('action-denied', `${nameOf(stage, use)} ${what}.`, fixWith(lines));
}

const warning = (finding: Finding): Finding => ({ ...finding, severity: 'warning' });

function blockedCalls(ended: Ended): Finding[] {
  const { sandboxed, searchDomains, status } = ended.result.network;
  // The runner's own hosts count here, since only `--runtime` opens them.
  const rows = tidy(sandboxed?.traffic ?? [], searchDomains);
  const blocked = countedCalls(rows, ignoredBy(status));
  if (!blocked.length) return [];
  const platform = platformEndpoints(ended.site.env, [], false).filter(
    ({ host }) => !host.startsWith('codeload.'),
  );
  const others = blocked.filter((row) => !isListed(row, platform));
  const needs = { allow: entriesFor(others), runtime: others.length < blocked.length };
  const finding = denied(ended, `was blocked from ${someOf(blocked.map(describeCall))}`, needs);
  const unlisted = entriesFor(
    others.filter((row) => status.policy === 'block' && !isListed(row, status.endpoints)),
  );
  if (unlisted.length) finding.fix += ` \`allowed-endpoints\` also needs ${unlisted.join(', ')}.`;
  return [finding];
}

function variablesSet(ended: Ended): Finding[] {
  const { stage, use, site, result } = ended;
  const isPath = result.set.includes('PATH');
  const outside = 'Steps outside the sandbox would miss that, and need it `--trusted`';
  if (use.line.share) {
    const isMissed = isPath && plainAfter(readJob(site.job.owner.pid), site.env.GITHUB_ACTION).length > 0;
    const what = "added to PATH for sandboxed steps alone. A later plain step keeps the system's programs";
    return isMissed ? [warning(denied(ended, what, { trusted: true }))] : [];
  }
  if (isPath) return [denied(ended, `added to PATH. ${outside}`, { share: true })];
  const names = result.set.filter((name) => !stage.read.includes(name));
  return names.length
    ? [warning(denied(ended, `set ${someOf(names)} for itself alone. ${outside}`, { share: true }))]
    : [];
}

function filesLeft(ended: Ended): Finding[] {
  const { stage, use, site, run, result } = ended;
  const { created, changed, commits } = result.left;
  const short = (paths: string[]): string[] => paths.map((path) => relative(site.workspace, path));
  const step = { workspace: site.workspace, cwd: site.workspace, writes: run.writes, failed: true };
  const left = use.line.share ? result.left : { ...result.left, created: [] };
  const write = short([...changed.map(({ path }) => path), ...commits.map(([git]) => git)]);
  const { fix } = denied(ended, '', { write: write.length > 10 ? ['.'] : write });
  const findings = leftBehind(left, use.line, step).map((found) => ({
    ...found,
    seen: `${stage.action}: ${found.seen}`,
    fix: write.length ? `${fix} With \`--write none\`, all stays in its layer.` : found.fix,
  }));
  if (left.created.length || !created.length) return findings;
  const what = `left ${someOf(short(created))} in its layer, where no later step sees it`;
  return [...findings, warning(denied(ended, what, { write: created.length > 10 ? ['.'] : short(created) }))];
}

function sayWhatMayHelp({ stage, use, run, result, tail, withheld }: Ended): void {
  const script = Object.values(run.files ?? {}).join();
  sayWhatWasWithheld({ output: tail, script, withheld, isHidden: (path) => result.isHidden(path) });
  const runtime = /ACTIONS_(RUNTIME|RESULTS|CACHE|ID_TOKEN)_|id-token/.test(tail);
  const lines = use.owners.map((line) =>
    [line, widened(line, { token: stage.asks.token, runtime })].map(formatLine),
  );
  for (const [now, wider] of lines)
    say(
      `${nameOf(stage, use)} ran with \`${now ?? ''}\` in \`sandbox-actions\`.${now === wider ? '' : ` It may need \`${wider ?? ''}\`.`}`,
    );
}

export function explainStage(ended: Ended): Finding[] {
  const findings = [blockedCalls, variablesSet, filesLeft].flatMap((check) => check(ended));
  if (ended.result.code) sayWhatMayHelp(ended);
  sayFindings(findings);
  return findings;
}

/** Its expressions have found these empty, so it would act as if they were not set. */
export function unreadable(stage: Stage, use: Sandboxed, env: string[]): FindingError {
  return new FindingError([
    denied({ stage, use }, `reads ${someOf(env)} of the job's variables in its manifest`, { env }),
  ]);
}

export function sayRefused({ action }: Stage, error: unknown): void {
  const named = (seen: string): string => (seen.includes(action) ? seen : `${action}: ${seen}`);
  sayFindings(
    findingsOfError(error, 'sandbox-unavailable').map((found) => ({ ...found, seen: named(found.seen) })),
  );
}
