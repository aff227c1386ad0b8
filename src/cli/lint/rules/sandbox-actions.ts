import { lineFor, lineNaming, type ActionLine } from '../../../policy/grants.js';
import { fixByNaming, fixWith } from '../../../report/findings/actions.js';
import { actionNameOf, knownFlags, lateUses } from '../actions.js';
import type { Rule, Seen, WorkflowJob } from '../rule.js';
import { stepsIn } from '../steps.js';

function uncontainable({ id, value }: WorkflowJob, lines: ActionLine[]): Seen[] {
  return stepsIn(value).flatMap((step) => {
    const action = actionNameOf(step) ?? '';
    if (knownFlags(action) !== '--trusted' || lineFor(lines, action).trusted) return [];
    const seen = `Job "${id}" uses ${action}, which needs Docker or sets up plain steps, so no sandbox can hold it.`;
    return { line: step.line, seen, ...fixWith([`${action} --trusted`]) };
  });
}

/** A misspelt name leaves the action without its grants or, for `actions/*`, outside the sandbox. */
function unused({ id, value, guard }: WorkflowJob): Seen[] {
  const given = guard?.inputs['sandbox-actions'];
  const names = stepsIn(value).flatMap((step) => actionNameOf(step) ?? []);
  // A composite that is trusted may use any action.
  if (!given || given.some(({ action, trusted }) => trusted && !knownFlags(action))) return [];
  return given
    .filter((line) => !names.some((name) => lineNaming([line], name)))
    .map(({ action }) => ({
      line: guard.given.get('sandbox-actions')?.line ?? value.line,
      seen: `No step of job "${id}" uses ${action}, so its line does nothing.`,
      fix: "Correct or remove the line. What a sandboxed composite uses runs under that composite's line.",
      severity: 'warning',
    }));
}

export const sandboxActions: Rule = {
  id: 'lint-sandbox-actions',
  check(job) {
    const { id, value, guard, root, unfiltered } = job;
    const lines = guard?.outlooks.map(({ settings }) => settings['sandbox-actions']).find(Boolean);
    if (!guard || !lines) return [];
    const { line } = guard.step;
    const late = lateUses(value, root, lines);
    const seen = `Job "${id}" has a local composite that uses ${late.join(', ')}, which would be downloaded too late for the sandbox.`;
    const nowhere = {
      line,
      seen: `Job "${id}" has \`sandbox-actions\`, and there is no sandbox ${unfiltered?.where ?? ''}.`,
      fix: 'Leave `sandbox-actions` out of this job, or give those runs a job of their own.',
    };
    return [
      ...(unfiltered && guard.inputs['sandbox-actions'] ? [nowhere] : []),
      ...(late.length ? [{ line, seen, ...fixByNaming(late) }] : []),
      ...uncontainable(job, lines),
      ...unused(job),
    ];
  },
};
