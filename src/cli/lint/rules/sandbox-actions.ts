import { lineFor, lineNaming, type ActionLine } from '../../../policy/grants.js';
import { fixByNaming, fixWith } from '../../../report/findings/actions.js';
import { actionNameOf, knownFlags, lateUses } from '../actions.js';
import type { GuardedJob } from '../rule.js';
import { stepsIn } from '../steps.js';

function uncontainable({ id, value, report }: GuardedJob, lines: ActionLine[]): void {
  for (const step of stepsIn(value)) {
    const action = actionNameOf(step);
    if (knownFlags(action) !== '--trusted' || lineFor(lines, action).trusted) continue;
    const seen = `Job "${id}" uses ${action}, which needs Docker or sets up plain steps, so no sandbox can hold it.`;
    report('lint-sandbox-actions', step, seen, fixWith([`${action} --trusted`]));
  }
}

/** A misspelt name leaves the action without its grants or, for `actions/*`, outside the sandbox. */
function unused({ id, value, guard, report }: GuardedJob, given: ActionLine[]): void {
  const names = stepsIn(value).map(actionNameOf).filter(Boolean);
  // A composite that is trusted may use any action.
  if (given.some(({ action, trusted }) => trusted && !knownFlags(action))) return;
  const where = guard.given.get('sandbox-actions') ?? value;
  for (const { action } of given.filter((line) => !names.some((name) => lineNaming([line], name)))) {
    const seen = `No step of job "${id}" uses ${action}, so its line does nothing.`;
    const fix =
      "Correct or remove the line. What a sandboxed composite uses runs under that composite's line.";
    report('lint-sandbox-actions', where, seen, { fix, severity: 'warning' });
  }
}

export function sandboxActions(job: GuardedJob): void {
  const { id, value, guard, folder, unfiltered, report } = job;
  const lines = guard.outlooks.map(({ settings }) => settings['sandbox-actions']).find(Boolean);
  if (!lines) return;
  const given = guard.inputs['sandbox-actions'];
  if (unfiltered && given) {
    const seen = `Job "${id}" has \`sandbox-actions\`, and there is no sandbox ${unfiltered.where}.`;
    const fix = 'Leave `sandbox-actions` out of this job, or give those runs a job of their own.';
    report('lint-sandbox-actions', guard.step, seen, { fix });
  }
  const late = lateUses(value, folder, lines);
  const seen = `Job "${id}" has a local composite that uses ${late.join(', ')}, which would be downloaded too late for the sandbox.`;
  if (late.length) report('lint-sandbox-actions', guard.step, seen, fixByNaming(late));
  uncontainable(job, lines);
  if (given) unused(job, given);
}
