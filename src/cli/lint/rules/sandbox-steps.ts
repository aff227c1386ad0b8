import { FindingError } from '../../../protocol/finding.js';
import { LAUNCHER } from '../../../protocol/places.js';
import { matcherOf } from '../../../steps/sandbox/env-globs.js';
import { parseFlags, wrongFlag, type Flags } from '../../../steps/sandbox/flags.js';
import { passes, RUNNERS_OWN } from '../../../steps/sandbox/variables.js';
import { expressionsIn, isDynamic, mayHold } from '../expressions.js';
import type { WorkflowJob, Rule } from '../rule.js';
import { unfilterable } from '../runs-on.js';
import { secretsIn } from '../authority.js';
import { scriptOf, stepsIn } from '../steps.js';
import { at, entriesOf, type Value } from '../tree.js';

export interface Step {
  value: Value;
  index: number;
  shell?: Value;
}

/** The `run:` steps that this row of the matrix may run. */
export function runSteps({ value, workflow, known }: WorkflowJob): Step[] {
  const usual = at(value, 'defaults', 'run', 'shell') ?? at(workflow.root, 'defaults', 'run', 'shell');
  return stepsIn(value).flatMap((step, index) =>
    at(step, 'run') && mayHold(at(step, 'if'), known)
      ? { value: step, index, shell: at(step, 'shell') ?? usual }
      : [],
  );
}

/** What keeps the runner from starting the line. It cuts it at the first space, and formats the rest with .NET. */
function faultIn(line: string, job: Value): FindingError | undefined {
  const where = unfilterable(job);
  if (where)
    return wrongFlag(
      `There is no sandbox ${where}.`,
      'Use a plain shell there. In a matrix, write the step twice, and choose between the two with `if:`.',
    );
  if (/[\r\n]/.test(line))
    return wrongFlag(
      'The `shell:` value holds a line break, which the runner takes for part of a word.',
      'Write it on one line, or under `>-` with every line at the same indent.',
    );
  const rest = line.replace(/\{\{|\}\}/g, '');
  if (!rest.includes('{0}')) return wrongFlag('The line has no `{0}`.', 'End it in `{0}`.');
  if (!/[{}]/.test(rest.replaceAll('{0}', ''))) return undefined;
  return wrongFlag(
    'The runner takes no braces in a `shell:` line but `{0}`.',
    'Write `$NAME` for `${NAME}`, and spell out any list in braces.',
  );
}

/** Undefined for a plain step, and for a line that only the run can tell. */
function flagsOf({ shell }: Step, { value }: WorkflowJob): Flags | FindingError | undefined {
  const line = shell?.text ?? '';
  // As the runner splits it.
  const [program, ...words] = (line.match(/(?:"[^"]*"|\S)+/g) ?? []).map((word) => word.replaceAll('"', ''));
  if (program !== LAUNCHER || isDynamic(shell)) return undefined;
  try {
    return faultIn(line, value) ?? parseFlags(words);
  } catch (error) {
    if (error instanceof FindingError) return error;
    throw error;
  }
}

// A constant reaches the sandbox by itself, and so does a value from `matrix`, `inputs`, `vars` or `runner`.
const OTHER_CONTEXT = /(?<![\w.'-])(secrets|github|steps|needs|env|job|strategy|hashFiles)(?![\w'-])/i;

/** What the workflow sets for the step and the sandbox holds back. A job's secret counts only if the script names it. */
export function withheld(
  { value: job, workflowEnv }: WorkflowJob,
  { value }: Step,
  patterns: string[],
): string[] {
  const isNamed = matcherOf(patterns);
  const inherited = [workflowEnv, at(job, 'env')]
    .flatMap(entriesOf)
    .filter(([name, variable]) => !secretsIn(variable).length || scriptOf(value).includes(name));
  return [...new Map([...inherited, ...entriesOf(at(value, 'env'))])]
    .filter(([, { text = '' }]) => expressionsIn(text).some((body) => OTHER_CONTEXT.test(body)))
    .flatMap(([name, { text }]) => (passes(name, isNamed, text) || RUNNERS_OWN.test(name) ? [] : name));
}

export const lineFor = (names: string[], rest: string): string =>
  `\`shell: ${LAUNCHER} ${names.length > 0 ? `--env ${names.join(',')} ` : ''}${rest}\``;

export const sandboxEnv: Rule = {
  id: 'lint-sandbox-env',
  check: (job) =>
    runSteps(job).flatMap((step) => {
      const flags = flagsOf(step, job);
      const names = !flags || flags instanceof FindingError ? [] : withheld(job, step, flags.env ?? []);
      if (names.length === 0) return [];
      return {
        line: at(step.value, 'env')?.line ?? step.value.line,
        seen: `The workflow sets ${names.join(', ')} for the step, which its sandbox withholds.`,
        fix: `Give the step this line: ${lineFor(names, (step.shell?.text ?? '').replace(LAUNCHER, '').trim())}`,
      };
    }),
};

export const sandboxFlags: Rule = {
  id: 'lint-sandbox-flags',
  check: (job) =>
    runSteps(job).flatMap((step) => {
      const flags = flagsOf(step, job);
      const line = step.shell?.line ?? step.value.line;
      return flags instanceof FindingError
        ? flags.findings.map(({ seen, fix }) => ({ line, seen, fix }))
        : [];
    }),
};
