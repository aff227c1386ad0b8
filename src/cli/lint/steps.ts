import { mayHold, type Known } from './expressions.js';
import { at, type Value } from './tree.js';
import { parseUses } from './uses.js';

/** A job's steps in the order of the file, with those of `parallel:` groups in place of the groups. */
export function stepsIn(job: Value): Value[] {
  const flat = (steps: Value | undefined): Value[] =>
    (steps?.list ?? []).flatMap((step) => (at(step, 'parallel')?.list ? flat(at(step, 'parallel')) : step));
  return flat(at(job, 'steps'));
}

/** The steps that may run and that a guard holds. A local copy has no `pre`, so it acts where it stands. */
export function stepsUnder(job: Value, guard: { step: Value; index: number }, known: Known): Value[] {
  return stepsIn(job)
    .slice(actionOf(guard.step) ? 0 : guard.index)
    .filter((step) => mayHold(at(step, 'if'), known));
}

export function actionOf(step: Value): string {
  return parseUses(at(step, 'uses')?.text)?.repository ?? '';
}

/** A `run:` script without its comment lines. */
export function scriptOf(step: Value): string {
  return (at(step, 'run')?.text ?? '').replace(/^\s*#.*/gm, '');
}

/** `lock` or `verify`, for a step that uses that action of the guard's repository. */
export function companionOf(step: Value, guard: { step: Value }): string | undefined {
  const uses = parseUses(at(step, 'uses')?.text);
  return uses?.repository === actionOf(guard.step) && /^(lock|verify)$/.test(uses.path)
    ? uses.path
    : undefined;
}

// Where a command starts, so that a word in a message or a file's name does not count.
const ROOT_COMMAND =
  /(?:^|[;&|({`]|\b(?:then|do|else|xargs|time))[ \t]*(?:\w+=\S*[ \t]+){0,8}(sudo|docker|docker-compose)[ \t]/gm;
const DOCKER_ACTIONS = /^docker\/(build-push|bake|setup-(buildx|qemu|docker))-action$/;

/** What a step's text shows that it needs, of the things that a lockdown and a sandbox take away. */
export function rootNeedsOf(step: Value): string[] {
  if (DOCKER_ACTIONS.test(actionOf(step)) || at(step, 'uses')?.text?.startsWith('docker://'))
    return ['Docker'];
  return [...scriptOf(step).matchAll(ROOT_COMMAND)].map(([, name]) => (name === 'sudo' ? 'sudo' : 'Docker'));
}

/** Whether the step is a checkout over HTTPS from the job's own GitHub, which `@github` opens. */
export function needsGitHub(step: Value): boolean {
  return (
    actionOf(step) === 'actions/checkout' &&
    !at(step, 'with', 'ssh-key') &&
    !at(step, 'with', 'github-server-url')
  );
}

export function checkoutsIn(job: Value): Value[] {
  return stepsIn(job).filter(
    (step) =>
      actionOf(step) === 'actions/checkout' ||
      /\b(git (clone|fetch|pull)|gh (pr checkout|repo clone))\b/.test(scriptOf(step)),
  );
}

export function checksOutHead(step: Value): boolean {
  const chosen = ['ref', 'repository'].map((name) => at(step, 'with', name)?.text ?? '');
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
