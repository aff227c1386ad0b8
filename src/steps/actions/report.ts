// At the job's end: what each sandboxed action was granted and called, and in audit the lines that it needed.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Env } from '../../host/env.js';
import { findWorker } from '../../host/worker.js';
import { formatLine, granting, lineFor, type ActionLine } from '../../policy/grants.js';
import { describeCall, isListed } from '../../protocol/calls.js';
import type { Finding } from '../../protocol/finding.js';
import type { Report } from '../../protocol/report.js';
import type { Traffic } from '../../protocol/traffic.js';
import { actionsFinding, fixByNaming } from '../../report/findings/actions.js';
import { entriesFor } from '../../report/suggest.js';
import { someOf } from '../../report/text.js';
import { tidy } from '../../report/tidy.js';
import { manifestIn, parseReference, unnamedUses } from './downloads.js';
import { actionsFolder } from './extras.js';
import { readJob } from './job.js';
import { readSeen, readState, type Seen, type State } from './stage.js';

/** Audit cannot tell an action's calls to the runner's hosts from the runner's, but for downloads. */
const callsOf = ({ traffic, searchDomains }: Seen): Traffic[] =>
  tidy(traffic, searchDomains).flatMap(({ platform, ...row }) =>
    platform && !row.host.startsWith('codeload.') ? [] : row,
  );

function linesNeeded({ needed }: State, stages: Seen[], usedRoot: string[]): ActionLine[] {
  let lines = needed;
  const grant = (seen: Seen, action: string): void => {
    const allow = entriesFor(
      callsOf(seen).filter((row) => !isListed(row, lineFor(lines, action).endpoints ?? [])),
    );
    const trusted =
      seen.needs?.trusted === true || usedRoot.some((each) => each.startsWith(`${seen.step} (`));
    lines = granting(lines, action, { ...seen.needs, allow, trusted });
  };
  for (const seen of stages) for (const owner of seen.owners) grant(seen, owner);
  // What a trusted composite uses runs under its own line.
  for (const seen of stages)
    if (seen.owners.every((owner) => lineFor(lines, owner).trusted)) grant(seen, seen.action);
  return lines;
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
  return [
    actionsFinding('action-unnamed', `No step names ${someOf(late)}.`, { ...fixByNaming(late), severity }),
  ];
}

/** Gives `report` its part on actions, in which their sandboxes take the place of those under `egress`. */
export function reportActions(env: Env, report: Pick<Report, 'actions' | 'egress' | 'usedRoot'>): Finding[] {
  const state = readState(env);
  if (!state) return [];
  const stages = readSeen(env);
  const sandboxed = state.sandboxed.map((action) => {
    const calls = stages.filter(({ owners }) => owners.includes(action)).flatMap(callsOf);
    const named = (outcome?: Traffic['outcome']): string[] => [
      ...new Set(calls.filter((row) => !outcome || row.outcome === outcome).map(describeCall)),
    ];
    const line = formatLine(lineFor(state.lines, action));
    return state.enforce
      ? { line, called: named('allowed'), blocked: named('blocked') }
      : { line, called: named(), blocked: [] };
  });
  const needed = state.enforce
    ? undefined
    : linesNeeded(state, stages, report.usedRoot ?? [])
        .map(formatLine)
        .sort();
  report.actions = { sandboxed, needed };
  if (report.egress)
    report.egress.sandboxes &&= report.egress.sandboxes.filter(
      ({ number }) => !stages.some((seen) => seen.number === number),
    );
  return lateDownloads(env, state);
}
