// What the text of a job and its steps shows.
import { expressionsIn, mayHold } from './expressions.js';
import { mayLeaveLinux, unfilterable, type Row } from './runs-on.js';
import { at, textIn, textsOf, type Value } from './tree.js';
import { parseUses, usesOf } from './uses.js';

/** A job's steps in the order of the file, with those of `parallel:` groups in place of the groups. */
export function stepsIn(job: Value): Value[] {
  const flat = (steps: Value | undefined): Value[] =>
    (steps?.list ?? []).flatMap((step) => (at(step, 'parallel')?.list ? flat(at(step, 'parallel')) : step));
  return flat(at(job, 'steps'));
}

/** The steps that this row of the matrix may run. */
export function stepsRun({ value, known }: Row, from = 0): Value[] {
  return stepsIn(value).filter((step, index) => index >= from && mayHold(at(step, 'if'), known));
}

/** By index, the steps that some row may run where there is no sandbox. */
export function stepsElsewhere(rows: Row[]): Set<number> {
  const indexes = ({ value, known }: Row): number[] =>
    stepsIn(value).flatMap((step, index) => (mayHold(at(step, 'if'), known) ? index : []));
  return new Set(rows.filter((row) => unfilterable(row.value) ?? mayLeaveLinux(row)).flatMap(indexes));
}

export function actionOf(step: Value): string {
  return parseUses(usesOf(step))?.repository ?? '';
}

/** A `run:` script without its comment lines. */
export function scriptOf(step: Value): string {
  return textIn(step, 'run').replace(/^\s*#.*/gm, '');
}

// Where a command starts, so that a word in a message or a file's name does not count.
const ROOT_COMMAND =
  /(?:^|[;&|({`]|\b(?:then|do|else|xargs|time))[ \t]*(?:\w+=\S*[ \t]+){0,8}(sudo|docker|docker-compose)[ \t]/gm;
const DOCKER_ACTIONS = /^docker\/(build-push|bake|setup-(buildx|qemu|docker))-action$/;

/** What a step's text shows that it needs, of the things that a lockdown and a sandbox take away. */
export function rootNeedsOf(step: Value): string[] {
  if (DOCKER_ACTIONS.test(actionOf(step)) || usesOf(step).startsWith('docker://')) return ['Docker'];
  return [...scriptOf(step).matchAll(ROOT_COMMAND)].map(([, name]) => (name === 'sudo' ? 'sudo' : 'Docker'));
}

/** Whether the step is a checkout over HTTPS from the job's own GitHub, which `@github` opens. */
export function needsGitHub(step: Value): boolean {
  const isElsewhere = at(step, 'with', 'ssh-key') ?? at(step, 'with', 'github-server-url');
  return actionOf(step) === 'actions/checkout' && !isElsewhere;
}

export function checkoutsIn(job: Value): Value[] {
  return stepsIn(job).filter(
    (step) =>
      actionOf(step) === 'actions/checkout' ||
      /\b(git (clone|fetch|pull)|gh (pr checkout|repo clone))\b/.test(scriptOf(step)),
  );
}

export function checksOutHead(step: Value): boolean {
  const chosen = ['ref', 'repository'].map((name) => textIn(step, 'with', name));
  return [...chosen, scriptOf(step)].some((text) =>
    /\bhead[._-](sha|ref|repo|branch)|merge_commit_sha|\bpull\/.*\/(head|merge)\b|gh pr checkout/i.test(text),
  );
}

/** Why the job may not have another step. */
export function closedBecause(job: Value): string | undefined {
  const publishes = stepsIn(job).some(
    (step) =>
      actionOf(step) === 'ossf/scorecard-action' &&
      (at(step, 'with', 'publish_results')?.text ?? 'false') !== 'false',
  );
  return publishes
    ? 'Scorecard does not publish the results of a job that has an action outside its own list.'
    : undefined;
}

// A quoted string is matched first, so that the word inside one is not taken for the context.
const REFERENCE = /'[^']*'|(?<![\w.-])secrets(?![\w-])(?:\s*\.\s*([\w-]+)|\s*\[\s*'([^']*)'\s*\])?/gi;

/** The secrets that expressions at or below `value` read, in upper case. `*` is one chosen at run time, or all. */
export function secretsIn(value: Value | undefined): string[] {
  const names = textsOf(value)
    .flatMap(expressionsIn)
    .flatMap((expression) => [...expression.matchAll(REFERENCE)])
    .filter(([whole]) => !whole.startsWith("'"))
    .map(([, dotted, indexed]) => (dotted ?? indexed ?? '*').toUpperCase());
  return [...new Set(names)];
}
