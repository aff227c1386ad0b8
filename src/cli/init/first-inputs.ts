// What a job's guard starts with, by what the job's text shows: its inputs, and whether it replaces harden-runner.
import { triggerOf } from '../../decide/facts/triggers.js';
import { LAUNCHER } from '../../protocol/places.js';
import { givenInputs, LOCKDOWN, parseGiven, ROOT_SWITCHES } from '../lint/guard.js';
import { rowsOf, unfilterableRuns } from '../lint/runs-on.js';
import { actionNameOf, knownFlags, needsGitHub, rootNeedsOf, stepsIn } from '../lint/steps.js';
import { admissionFor } from '../lint/strangers.js';
import { at, isDynamic, textIn, type Value, type Workflow } from '../lint/workflow.js';
import { isHardenRunner } from './workflow-text.js';
import { withEntries, type Input } from './step-edits.js';

/** What becomes of a job's first harden-runner step. */
export interface Conversion {
  step: Value;
  index: number;
  to: 'audit' | 'enforce' | 'kept';
  /** Why a harden-runner step is still in the job. */
  kept?: string;
}

/** Why an enforcing guard would refuse runs that pass today. */
function obstacle(step: Value, job: Value, events: string[]): string | undefined {
  if (at(step, 'if')) return 'The step has a condition, and the guard would enforce regardless.';
  const rows = rowsOf(job);
  const [where] = rows.flatMap(({ noFilter }) => noFilter ?? []);
  if (where) return `The job runs ${where}, where the guard has no filter.`;
  if (rows.some(({ runsOn }) => runsOn.kind !== 'hosted'))
    return "The job's runner may be self-hosted, and would need a tier label and `actions: read`.";
  const open = events.find((name) => triggerOf(name)?.causedBy === 'anyone' && !triggerOf(name)?.secretless);
  if (!open) return undefined;
  return `Outsiders can start it by ${open}, and would be refused without \`allowed-actors\` or \`forks\`.`;
}

/**
 * Audit would switch off what a step blocks today, so such a step goes on enforcing. Where the guard could not
 * take that over without refusing the job, the step is kept.
 */
export function conversionOf(job: Value, events: string[], auditAll: boolean): Conversion | undefined {
  const steps = at(job, 'steps')?.list ?? [];
  const [step, another] = steps.filter(isHardenRunner);
  if (!step) return undefined;
  const index = steps.indexOf(step);
  const given = givenInputs(step);
  const { inputs, findings } = parseGiven(given);
  const takesRoot = ROOT_SWITCHES.some((name) => inputs[name] ?? isDynamic(given.get(name)));
  const restricts = takesRoot || inputs['egress-policy'] !== 'audit';
  const to = restricts && !auditAll ? 'enforce' : 'audit';
  const error = findings.find(({ severity }) => severity === 'error');
  const because = error ? `${error.seen} ${error.fix}` : to === 'enforce' && obstacle(step, job, events);
  if (because) return { step, index, to: 'kept', kept: because };
  return { step, index, to, kept: another && 'Only the first one in a job is converted.' };
}

function filterOff(value: string, reason: string): Input {
  // lint judges an expression row by row, and asks for a reason only where the filter is always off.
  const comment = value === 'off' ? `jobguard: ignore[lint-egress-open] ${reason}` : reason;
  return { name: 'egress-policy', value, comment };
}

/** A setup action must be trusted if steps outside the sandbox are to find its tool. */
function firstLines(job: Value): string {
  const steps = stepsIn(job);
  const usual = at(job, 'defaults', 'run', 'shell');
  const lastPlain = steps.findLastIndex(
    (step) => at(step, 'run') && !textIn(at(step, 'shell') ?? usual).startsWith(LAUNCHER),
  );
  const names = steps.map(actionNameOf);
  const lines = [...new Set(names)].flatMap((action) => {
    const flags = knownFlags(action);
    const isNeededOutside = flags?.startsWith('--share') && names.indexOf(action) <= lastPlain;
    return flags ? `${action} ${isNeededOutside ? '--trusted' : flags}` : [];
  });
  return lines.sort().join('\n') || 'true';
}

/** `old` is the harden-runner step that the job has, and what becomes of it. */
export function firstInputs(workflow: Workflow, job: Value, old?: Conversion, policyFile?: string): Input[] {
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
  const mayHaveHook = rows.some(
    (row) => row.noFilter === 'in a container' && row.runsOn.kind === 'self-hosted',
  );
  const unfiltered = mayHaveHook ? undefined : unfilterableRuns(job);
  if (unfiltered) inputs.push(filterOff(unfiltered.policy, `No filter can run ${unfiltered.where}`));
  // A policy says itself who is admitted, what may be called, and who keeps root.
  if (policyFile) return inputs;

  const isFiltered = !rows.some(({ noFilter }) => noFilter);
  const list = given.get('allowed-endpoints');
  const admission = list ? [] : admissionFor(workflow, job, isFiltered);
  inputs.push(...admission);
  if (unfiltered?.policy === 'off') return inputs;

  const steps = rows.flatMap(({ os = 'Linux', running }) => (os === 'Linux' ? [...running.values()] : []));
  const group = admission.length ? '@github-api' : steps.some(needsGitHub) && '@github';
  if (group && !isDynamic(list) && !/(^|[\s,])(@github|github\.com(:443)?)([\s,]|$)/.test(textIn(list)))
    inputs.push({ name: 'allowed-endpoints', value: withEntries(textIn(list), [group]) });
  const needs = [...new Set(steps.flatMap(rootNeedsOf))];
  if (needs.length && !choosesRoot)
    inputs.push({ name: LOCKDOWN, value: 'false', comment: `A step uses ${needs.join(' and ')}` });
  // Where there can be no filter, there is no sandbox either.
  if (!unfiltered && !mayHaveHook) inputs.push({ name: 'sandbox-actions', value: firstLines(job) });
  return inputs;
}
