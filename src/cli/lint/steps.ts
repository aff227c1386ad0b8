// What the text of a job's steps shows, and what is known of the actions that they use.
import { posix } from 'node:path';
import { matchesGlob } from '../../globs/globs.js';
import { imageOf, type ActionLine } from '../../policy/grants.js';
import { tryTo } from '../../protocol/errors.js';
import { unnamedUses } from '../../steps/actions/downloads.js';
import { expressionsIn } from './expressions.js';
import { at, readSource, textIn, textsOf, type Value } from './workflow.js';

/** A remote `uses:` value. GitHub ignores letter case in the owner and the repository. */
export interface Uses {
  /** `owner/name`, in lower case. */
  repository: string;
  path: string;
  ref?: string;
}

export function usesOf(stepOrJob: Value): string {
  return textIn(stepOrJob, 'uses');
}

export function parseUses(text: string): Uses | undefined {
  const [, repository, path = '', ref] =
    /^([a-z\d][\w-]*\/[\w.-]+)(?:\/([^@\s]*))?(?:@(\S+))?$/i.exec(text.trim()) ?? [];
  return repository ? { repository: repository.toLowerCase(), path, ref: ref && normalRef(ref) } : undefined;
}

export function formatUses({ repository, path, ref }: Uses): string {
  return `${repository}${path && `/${path}`}${ref ? `@${ref}` : ''}`;
}

export function isCommit(ref: string | undefined): boolean {
  return /^[\da-f]{40}$/i.test(ref ?? '');
}

function normalRef(ref: string): string {
  return isCommit(ref) ? ref.toLowerCase() : ref;
}

/** `pattern` is `OWNER/REPO/PATH@REF`, with `*` in any part. Without `@REF` it matches every ref. */
export function matchesWorkflow(pattern: string, uses: Uses): boolean {
  const [, repository = '', path = '', ref = '**'] =
    /^([^/]+\/[^/]+)\/([^@]+)(?:@(.+))?$/.exec(pattern) ?? [];
  return (
    repository !== '' &&
    matchesGlob(repository.toLowerCase(), uses.repository) &&
    matchesGlob(path, uses.path) &&
    matchesGlob(normalRef(ref), uses.ref ?? '')
  );
}

/** A job's steps in the order of the file, with those of `parallel:` groups in place of the groups. */
export function stepsIn(job: Value): Value[] {
  const flat = (step: Value): Value[] => at(step, 'parallel')?.list?.flatMap(flat) ?? [step];
  return at(job, 'steps')?.list?.flatMap(flat) ?? [];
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

/** The flags that well-known actions need in any job. An audit finds the rest. */
const KNOWN = {
  '--token --allow @github': `amannn/action-semantic-pull-request dorny/paths-filter ncipollo/release-action
    softprops/action-gh-release tj-actions/changed-files`,
  '--token --allow @github --write none': 'peter-evans/create-pull-request',
  '--share': 'dtolnay/rust-toolchain pnpm/action-setup sigstore/cosign-installer taiki-e/install-action',
  '--share --token --allow @github': 'astral-sh/setup-uv oven-sh/setup-bun ruby/setup-ruby',
  '--trusted': `aws-actions/configure-aws-credentials docker/build-push-action docker/login-action
    docker/setup-buildx-action docker/setup-qemu-action ossf/scorecard-action pypa/gh-action-pypi-publish
    zizmorcore/zizmor-action`,
};

/** As a line names it. Empty for a local action or a script. */
export function actionNameOf(step: Value): string {
  const text = usesOf(step);
  const uses = parseUses(text);
  return imageOf(text) ?? (uses ? formatUses({ ...uses, ref: undefined }).toLowerCase() : '');
}

export function knownFlags(action: string): string | undefined {
  if (imageOf(action)) return '--trusted';
  return Object.entries(KNOWN).find(([, actions]) => actions.split(/\s+/).includes(action))?.[0];
}

/** What the job's local composites use, and the runner would download too late. `root` is the repository's folder. */
export function lateUses(job: Value, root: string, lines: ActionLine[]): string[] {
  const read = (folder: string): string => {
    const manifest = posix.join('/', folder, 'action').slice(1);
    return (tryTo(() => readSource(root, `${manifest}.yml`)) ?? readSource(root, `${manifest}.yaml`)).text;
  };
  return unnamedUses(stepsIn(job).map(usesOf), lines, read);
}
