// Decides what becomes of a harden-runner step, and converts it.
import { isMap, type Document, type YAMLSeq } from 'yaml';
import { triggerOf } from '../../decide/facts/triggers.js';
import { isDynamic } from '../lint/expressions.js';
import { givenInputs, parseGiven } from '../lint/guard.js';
import { readRunsOn, rowsOf, unfilterable } from '../lint/runs-on.js';
import { at, type Value } from '../lint/tree.js';
import { parseUses } from '../lint/uses.js';
import { topOfSteps } from './add-step.js';
import { COMMENT_LINE, setInputs, type Input } from './set-inputs.js';
import {
  dashesOf,
  endOf,
  insert,
  lineBreak,
  lineEnd,
  lineStart,
  nextLine,
  pairOf,
  startOf,
  startOfRun,
  written,
  type Edit,
} from './text-edits.js';

export function isHardenRunner(step: Value): boolean {
  return parseUses(at(step, 'uses')?.text)?.repository === 'step-security/harden-runner';
}

/** What becomes of a harden-runner step. */
export type Conversion = { to: 'audit' | 'enforce' } | { to: 'kept'; because: string };

function restricts(step: Value): boolean {
  const given = givenInputs(step);
  const { inputs } = parseGiven(given);
  const switches = ['disable-sudo', 'disable-sudo-and-containers'] as const;
  return (
    inputs['egress-policy'] !== 'audit' || switches.some((name) => inputs[name] ?? isDynamic(given.get(name)))
  );
}

/** Why an enforcing guard would refuse runs that pass today. */
function obstacle(step: Value, job: Value, events: string[]): string | undefined {
  if (at(step, 'if')) return 'The step has a condition, and the guard would enforce regardless.';
  const runs = rowsOf(job).map(({ value }) => value);
  const [where] = runs.flatMap((run) => unfilterable(run) ?? []);
  if (where) return `The job runs ${where}, where the guard has no filter.`;
  if (runs.some((run) => readRunsOn(at(run, 'runs-on')).kind !== 'hosted')) {
    return "The job's runner may be self-hosted, and would need a tier label and `actions: read`.";
  }
  const open = events.find(
    (event) => triggerOf(event)?.causedBy === 'anyone' && !triggerOf(event)?.secretless,
  );
  return (
    open && `Outsiders can start it by ${open}, and would be refused without \`allowed-actors\` or \`forks\`.`
  );
}

/**
 * Audit would switch off what a step blocks today, so such a step goes on enforcing. Where the guard could not
 * take that over without refusing the job, the step is kept.
 */
export function conversionOf(step: Value, job: Value, events: string[], auditAll: boolean): Conversion {
  const error = parseGiven(givenInputs(step)).inputFindings.find(
    ({ finding }) => finding.severity === 'error',
  );
  if (error) return { to: 'kept', because: `${error.finding.seen} ${error.finding.fix}` };
  if (auditAll || !restricts(step)) return { to: 'audit' };

  const because = obstacle(step, job, events);
  return because ? { to: 'kept', because } : { to: 'enforce' };
}

// It names the old action's release, which would mislead readers and Dependabot.
const VERSION_COMMENT = /^\s+#\s*(tag=|pin@|ratchet:\S+@)?v?\d+(\.\d+)*\s*$/;

/** The edits that point a step at the guard and give it `inputs`. Its other lines stay. */
export function convertStep(
  source: string,
  document: Document,
  step: unknown,
  uses: string,
  inputs: Input[],
): Edit[] {
  const map = written(document, step);
  if (!isMap(map)) return [];
  const old = pairOf(map, 'uses')?.value;
  const from = startOf(old);
  const valueEnd = from + source.slice(from, endOf(old)).trimEnd().length;
  const quote = /["']/.exec(source.charAt(from))?.[0] ?? '';
  const rest = lineEnd(source, valueEnd);
  const to = VERSION_COMMENT.test(source.slice(valueEnd, rest)) ? rest : valueEnd;
  return [{ from, to, text: quote + uses + quote }, ...setInputs(source, document, map, inputs)];
}

/** The edits that move a step of a block sequence to its top, with the comments above it. */
export function moveToTop(source: string, steps: YAMLSeq, index: number): Edit[] {
  const dashes = dashesOf(steps);
  const [first] = dashes;
  const dash = dashes[index];
  if (first === undefined || dash === undefined) return [];
  // A `#` line at the end of the step before may be part of its script.
  const from = Math.max(
    startOfRun(source, dash, COMMENT_LINE),
    Math.min(lineStart(source, dash), nextLine(source, endOf(steps.items[index - 1]) - 1)),
  );
  const to = nextLine(source, endOf(steps.items[index]) - 1);
  const text = source.slice(from, to);
  return [
    insert(topOfSteps(source, first), text.endsWith('\n') ? text : text + lineBreak(source, first)),
    { from, to, text: '' },
  ];
}
