// The inputs that a job's text shows it to need, before any run.
import { LAUNCHER } from '../../protocol/places.js';
import { actionNameOf, knownFlags } from '../lint/actions.js';
import { isDynamic, mayHold } from '../lint/expressions.js';
import { givenInputs } from '../lint/guard.js';
import { forkModeFor, strangersOf } from '../lint/ordinary.js';
import { offWhere, readRunsOn, rowsOf, unfilterable, unfilterableRuns } from '../lint/runs-on.js';
import { checkoutsIn, needsGitHub, rootNeedsOf, stepsIn } from '../lint/steps.js';
import { at, type Value } from '../lint/tree.js';
import type { Conversion } from './harden-runner.js';
import { withEntries, type Input } from './set-inputs.js';

const LOCKDOWN = 'disable-sudo-and-containers';

function filterOff(value: string, reason: string): Input {
  // lint judges an expression row by row, and asks for a reason only where the filter is always off.
  const comment = value === 'off' ? `jobguard: ignore[lint-egress-open] ${reason}` : reason;
  return { name: 'egress-policy', value, comment };
}

/** What a labeler or a triage job needs in order to serve strangers. Admitting them to a job with code is left to its owner. */
function admissionFor(root: Value, job: Value, isFiltered: boolean): Input[] {
  if (checkoutsIn(job).length) return [];
  const triggered = { started: root, root, job };
  const strangers = strangersOf(triggered);
  const forks = strangers.flatMap(([event, who]) => (who === 'fork' ? event : []));
  const inputs: Input[] = [];
  // Only the filter keeps the fork's code out.
  if (isFiltered && forkModeFor(triggered, forks) === 'no-code')
    inputs.push({ name: 'forks', value: 'no-code' });
  if (strangers.some(([, who]) => who === 'outsider'))
    inputs.push({ name: 'allowed-actors', value: '@default *' });
  return inputs;
}

/** A setup action must be trusted if steps outside the sandbox are to find its tool. */
function firstLines(job: Value): string {
  const steps = stepsIn(job);
  const lines = steps.flatMap((step, index) => {
    const action = actionNameOf(step) ?? '';
    const flags = knownFlags(action);
    const isPlain = (later: Value): unknown =>
      at(later, 'run') &&
      !(at(later, 'shell') ?? at(job, 'defaults', 'run', 'shell'))?.text?.startsWith(LAUNCHER);
    const isNeededOutside = flags?.startsWith('--share') && steps.slice(index).some(isPlain);
    return flags ? [[action, isNeededOutside ? '--trusted' : flags] as const] : [];
  });
  return (
    [...new Map(lines.toReversed())]
      .map((line) => line.join(' '))
      .sort()
      .join('\n') || 'true'
  );
}

/** `old` is the harden-runner step that the job has, and what becomes of it. */
export function firstInputs(
  root: Value,
  job: Value,
  old?: Conversion & { step: Value },
  policyFile?: string,
): Input[] {
  const given = old && old.to !== 'kept' ? givenInputs(old.step) : new Map<string, Value>();
  const choosesRoot = given.has(LOCKDOWN) || given.get('disable-sudo')?.text === 'true';
  if (old?.to === 'enforce') {
    // No audit will show whether this job needs root, and it had root under harden-runner.
    const comment = 'As under harden-runner. Remove this if no step needs sudo or Docker';
    return choosesRoot ? [] : [{ name: LOCKDOWN, value: 'false', comment }];
  }
  const inputs: Input[] = [{ name: 'mode', value: 'audit' }];
  if (policyFile) inputs.push({ name: 'policy-file', value: policyFile });
  // Two filters in one job would both redirect its DNS.
  if (old?.to === 'kept') return [...inputs, filterOff('off', 'harden-runner still filters this job')];

  const rows = rowsOf(job);
  // The hook of an installed runner can filter a container.
  const mayHaveHook = ({ value }: { value: Value }): boolean =>
    unfilterable(value) === 'in a container' && readRunsOn(at(value, 'runs-on')).kind === 'self-hosted';
  const unfiltered = rows.some(mayHaveHook) ? undefined : unfilterableRuns(job);
  if (unfiltered)
    inputs.push(filterOff(offWhere(unfiltered, 'off', 'block'), `No filter can run ${unfiltered.where}`));
  // A policy says itself who is admitted, what may be called, and who keeps root.
  if (policyFile) return inputs;

  const list = given.get('allowed-endpoints');
  const admission = list ? [] : admissionFor(root, job, !rows.some(({ value }) => unfilterable(value)));
  inputs.push(...admission);
  if (unfiltered && !unfiltered.when) return inputs;

  const steps = rows
    .filter(({ known }) => (at(known.runner, 'os')?.text ?? 'Linux') === 'Linux')
    .flatMap(({ value, known }) => stepsIn(value).filter((step) => mayHold(at(step, 'if'), known)));
  const group = admission.length ? '@github-api' : steps.some(needsGitHub) && '@github';
  if (group && !isDynamic(list) && !/(^|[\s,])(@github|github\.com(:443)?)([\s,]|$)/.test(list?.text ?? ''))
    inputs.push({ name: 'allowed-endpoints', value: withEntries(list?.text, [group]) });
  const needs = [...new Set(steps.flatMap(rootNeedsOf))];
  if (needs.length && !choosesRoot)
    inputs.push({ name: LOCKDOWN, value: 'false', comment: `A step uses ${needs.join(' and ')}` });
  // Where there can be no filter, there is no sandbox either.
  if (!unfiltered && !rows.some(mayHaveHook))
    inputs.push({ name: 'sandbox-actions', value: firstLines(job) });
  return inputs;
}
