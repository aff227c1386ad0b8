// Tells a sandboxed action's step what it was denied, and the job's end what each action was granted and called. Both
// give the lines that the actions need.
import { existsSync } from 'node:fs';
import { join, relative } from 'node:path';
import { platformEndpoints } from '../../decide/facts/platform.js';
import type { Env } from '../../host/env.js';
import { findWorker } from '../../host/worker.js';
import { formatLine, granting, lineFor, widened, type Grants } from '../../policy/grants.js';
import { countedCalls, describeCall, isListed } from '../../protocol/calls.js';
import { FindingError, type Finding, type Report } from '../../protocol/finding.js';
import { ignoredBy } from '../../protocol/limits.js';
import type { Traffic } from '../../protocol/traffic.js';
import { actionsFinding, fixByNaming, fixWith } from '../../report/findings/actions.js';
import { findingsOfError } from '../../report/findings/facts.js';
import { entriesFor } from '../../report/suggest.js';
import { someOf } from '../../report/text.js';
import { tidy } from '../../report/tidy.js';
import { sayFindings, sayWhatWasWithheld } from '../sandbox/explain.js';
import { leftBehind } from '../sandbox/left-behind.js';
import type { Result, Run } from '../sandbox/run.js';
import { say } from '../sandbox/say.js';
import type { Site } from '../sandbox/site.js';
import { manifestIn, unnamedUses } from './downloads.js';
import { actionsFolder } from './extras.js';
import { parseReference, plainAfter, readJob } from './job.js';
import { readSeen, readState, type Sandboxed, type Seen, type Stage, type State } from './stage.js';

type Ended = Result & { stage: Sandboxed; site: Site; run: Run };

function nameOf({ action, owners }: Sandboxed): string {
  const outer = owners.map((line) => line.action).filter((name) => name !== action);
  return outer.length ? `${action}, within ${outer.join(' and ')},` : action;
}

function denied(stage: Sandboxed, what: string, needs: Grants): Finding {
  const lines = stage.owners.map((line) => formatLine(widened(line, needs)));
  return actionsFinding('action-denied', `${nameOf(stage)} ${what}.`, fixWith(lines));
}

const warned: typeof denied = (...given) => ({ ...denied(...given), severity: 'warning' });
const isForDownloads = ({ host }: { host: string }): boolean => host.startsWith('codeload.');

function blockedCalls({ stage, site, network: { sandboxed, searchDomains, status } }: Ended): Finding[] {
  // The runner's own hosts count here, since only `--runtime` opens them.
  const blocked = countedCalls(tidy(sandboxed?.traffic ?? [], searchDomains), ignoredBy(status));
  if (!blocked.length) return [];
  const platform = platformEndpoints(site.env, [], false).filter((each) => !isForDownloads(each));
  const others = blocked.filter((row) => !isListed(row, platform));
  const needs = { allow: entriesFor(others), runtime: others.length < blocked.length };
  const finding = denied(stage, `was blocked from ${someOf(blocked.map(describeCall))}`, needs);
  const unlisted = entriesFor(others.filter((row) => !isListed(row, status.endpoints))).join(', ');
  if (status.policy === 'block' && unlisted) finding.fix += ` \`allowed-endpoints\` also needs ${unlisted}.`;
  return [finding];
}

function variablesSet({ stage, site, set }: Ended): Finding[] {
  const isPath = set.includes('PATH');
  const outside = 'Steps outside the sandbox would miss that, and need it `--trusted`';
  if (stage.line.share) {
    const isMissed = isPath && plainAfter(readJob(site.job.owner.pid), site.env.GITHUB_ACTION).length > 0;
    const what = "added to PATH for sandboxed steps alone. A later plain step keeps the system's programs";
    return isMissed ? [warned(stage, what, { trusted: true })] : [];
  }
  if (isPath) return [denied(stage, `added to PATH. ${outside}`, { share: true })];
  const names = set.filter((name) => !stage.read.includes(name));
  if (!names.length) return [];
  return [warned(stage, `set ${someOf(names)} for itself alone. ${outside}`, { share: true })];
}

function filesLeft({ stage, site: { workspace }, run, left }: Ended): Finding[] {
  const short = (paths: string[]): string[] => paths.map((path) => relative(workspace, path));
  const writing = (paths: string[]): Grants => ({ write: paths.length > 10 ? ['.'] : short(paths) });
  const [created, lost] = stage.line.share ? [left.created, []] : [[], left.created];
  const changed = [...left.changed.map(({ path }) => path), ...left.commits.map(([git]) => git)];
  const { fix } = denied(stage, '', writing(changed));
  const step = { workspace, cwd: workspace, writes: run.writes, failed: true };
  const findings = leftBehind({ ...left, created }, stage.line, step).map((found) => ({
    ...found,
    seen: `${stage.action}: ${found.seen}`,
    fix: changed.length ? `${fix} With \`--write none\`, all stays in its layer.` : found.fix,
  }));
  const what = `left ${someOf(short(lost))} in its layer, where no later step sees it`;
  return lost.length ? [...findings, warned(stage, what, writing(lost))] : findings;
}

function sayWhatMayHelp({ stage, run, tail, withheld, isHidden }: Ended): void {
  sayWhatWasWithheld({ output: tail, script: Object.values(run.files ?? {}).join(), withheld, isHidden });
  const runtime = /ACTIONS_(RUNTIME|RESULTS|CACHE|ID_TOKEN)_|id-token/.test(tail);
  for (const line of stage.owners) {
    const now = formatLine(line);
    const wider = formatLine(widened(line, { token: stage.asks.token, runtime }));
    const advice = now === wider ? '' : ` It may need \`${wider}\`.`;
    say(`${nameOf(stage)} ran with \`${now}\` in \`sandbox-actions\`.${advice}`);
  }
}

export function explainStage(ended: Ended): Finding[] {
  const findings = [blockedCalls, variablesSet, filesLeft].flatMap((check) => check(ended));
  if (ended.code) sayWhatMayHelp(ended);
  sayFindings(findings);
  return findings;
}

/** Its expressions have found these empty, so it would act as if they were not set. */
export const unreadable = (stage: Sandboxed, env: string[]): FindingError =>
  new FindingError([denied(stage, `reads ${someOf(env)} of the job's variables in its manifest`, { env })]);

export function sayRefused({ action }: Stage, error: unknown): void {
  const findings = findingsOfError(error, 'sandbox-unavailable');
  for (const found of findings) if (!found.seen.includes(action)) found.seen = `${action}: ${found.seen}`;
  sayFindings(findings);
}

/** Audit cannot tell an action's calls to the runner's hosts from the runner's, but for downloads. */
const callsOf = ({ traffic, searchDomains }: Seen): Traffic[] =>
  tidy(traffic, searchDomains).flatMap(({ platform, ...row }) =>
    platform && !isForDownloads(row) ? [] : row,
  );

function linesNeeded({ needed: lines }: State, stages: Seen[], usedRoot: string[] = []): string[] {
  const grant = (seen: Seen, action: string): void => {
    const unlisted = callsOf(seen).filter((row) => !isListed(row, lineFor(lines, action).endpoints ?? []));
    const trusted = !!seen.needs?.trusted || usedRoot.some((each) => each.startsWith(`${seen.step} (`));
    lines = granting(lines, action, { ...seen.needs, allow: entriesFor(unlisted), trusted });
  };
  for (const seen of stages) for (const owner of seen.owners) grant(seen, owner);
  // What a trusted composite uses runs under its own line.
  for (const seen of stages)
    if (seen.owners.every((owner) => lineFor(lines, owner).trusted)) grant(seen, seen.action);
  return lines.map(formatLine).sort();
}

function lateDownloads(env: Env, { lines, enforce }: State): Finding[] {
  const worker = findWorker();
  const steps = worker ? readJob(worker.pid).steps.flatMap(({ uses }) => uses ?? []) : [];
  const late = unnamedUses(steps, lines, (folder) => manifestIn(join(env.GITHUB_WORKSPACE ?? '', folder)));
  if (!late.length) return [];
  const isDownloaded = (uses: string): boolean => {
    const { repository = '', ref = '' } = parseReference(uses) ?? {};
    return existsSync(join(actionsFolder(env), repository, ref));
  };
  // Under `enforce`, the composite's own step has failed if it ran.
  const severity = !enforce && late.some(isDownloaded) ? 'error' : 'warning';
  const seen = `No step names ${someOf(late)}.`;
  return [actionsFinding('action-unnamed', seen, { ...fixByNaming(late), severity })];
}

/** Gives `report` its part on actions, in which their sandboxes take the place of those under `egress`. */
export function reportActions(env: Env, report: Pick<Report, 'actions' | 'egress' | 'usedRoot'>): Finding[] {
  const state = readState(env);
  if (!state) return [];
  const { lines, enforce } = state;
  const stages = readSeen(env);
  const named = (rows: Traffic[]): string[] => [...new Set(rows.map(describeCall))];
  const sandboxed = state.sandboxed.map((action) => {
    const calls = stages.filter(({ owners }) => owners.includes(action)).flatMap(callsOf);
    const blocked = calls.filter(({ outcome }) => enforce && outcome === 'blocked');
    const called = calls.filter((row) => !blocked.includes(row));
    return { line: formatLine(lineFor(lines, action)), called: named(called), blocked: named(blocked) };
  });
  report.actions = { sandboxed, needed: enforce ? undefined : linesNeeded(state, stages, report.usedRoot) };
  const { egress } = report;
  const numbers = stages.map(({ number }) => number);
  if (egress) egress.sandboxes &&= egress.sandboxes.filter(({ number }) => !numbers.includes(number));
  return lateDownloads(env, state);
}
