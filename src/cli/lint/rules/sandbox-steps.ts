// The rules about `run:` steps: that those in a sandbox can run there, and that builds beside a secret are in one.
import { FindingError } from '../../../protocol/finding.js';
import { LAUNCHER } from '../../../protocol/places.js';
import { matcherOf } from '../../../steps/sandbox/env-globs.js';
import { parseFlags, wrongFlag } from '../../../steps/sandbox/flags.js';
import { openVariables, sourceOf, type Definition } from '../../../steps/sandbox/job-message.js';
import { passes, RUNNERS_OWN } from '../../../steps/sandbox/variables.js';
import { expressionsIn, isDynamic, mayHold } from '../expressions.js';
import type { GuardedJob, WorkflowJob } from '../rule.js';
import { unfilterable } from '../runs-on.js';
import { actionOf, rootNeedsOf, scriptOf, secretsIn, stepsIn } from '../steps.js';
import { at, entriesOf, orFindings, textIn, type Value } from '../tree.js';
import { grants } from '../walk.js';

interface Step {
  value: Value;
  index: number;
  shell?: Value;
}

/** The `run:` steps that this row of the matrix may run. */
function runSteps({ value, workflow, known }: WorkflowJob): Step[] {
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

/** As the sandbox would read them from the job's message. */
function definitionsIn(env: Value | undefined): Definition[] {
  if (env?.computed || isDynamic(env)) return [['*', null]];
  return entriesOf(env).map(([name, { text = '' }]) => [name, sourceOf(expressionsIn(text).join())]);
}

/** What the workflow sets for the step and the sandbox holds back. A job's secret counts only if the script names it. */
function withheld({ value, workflowEnv }: WorkflowJob, step: Value, patterns: string[]): string[] {
  const [outer, own] = [[workflowEnv, at(value, 'env')], at(step, 'env')];
  const job = outer.flatMap(definitionsIn);
  const open = openVariables({ job, steps: [['', definitionsIn(own)]] }, {}, () => false);
  const isNamed = matcherOf(patterns);
  const inherited = outer
    .flatMap(entriesOf)
    .filter(([name, variable]) => !secretsIn(variable).length || scriptOf(step).includes(name));
  return [...new Map([...inherited, ...entriesOf(own)])].flatMap(([name, { text }]) =>
    open.has(name) || passes(name, isNamed, text) || RUNNERS_OWN.test(name) ? [] : name,
  );
}

const lineFor = (names: string[], rest: string): string =>
  `\`shell: ${LAUNCHER} ${names.length > 0 ? `--env ${names.join(',')} ` : ''}${rest}\``;

export function sandboxShells(job: WorkflowJob): void {
  for (const { value, shell } of runSteps(job)) {
    const line = textIn(shell);
    // As the runner splits it.
    const [program, ...words] = (line.match(/(?:"[^"]*"|\S)+/g) ?? []).map((word) =>
      word.replaceAll('"', ''),
    );
    if (!shell || program !== LAUNCHER || isDynamic(shell)) continue;
    const flags = faultIn(line, job.value) ?? orFindings(() => parseFlags(words));
    if (flags instanceof FindingError) {
      for (const { seen, fix } of flags.findings) job.report('lint-sandbox-flags', shell, seen, { fix });
      continue;
    }
    const names = withheld(job, value, flags.env ?? []);
    const seen = `The workflow sets ${names.join(', ')} for the step, which its sandbox withholds.`;
    const fix = `Give the step this line: ${lineFor(names, line.replace(LAUNCHER, '').trim())}`;
    if (names.length) job.report('lint-sandbox-env', at(value, 'env') ?? value, seen, { fix });
  }
}

/** Commands that run code of the project's dependencies, at the start of a command. */
const BUILDS = new RegExp(
  `(?:^|[;&|(]|\\b(?:then|do|time) )\\s*(?:\\w+=\\S* +)*(${[
    '(?:npm|pnpm|yarn|bun) +(?:ci|i|install|add|rebuild|test|build|run(?! +(?:publish|release|deploy)))',
    'yarn(?= *(?:$|[;&|]|--))',
    '(?:pip3?|pipx|python[\\d.]* +-m +pip|uv +pip|poetry|pipenv|bundle|gem|composer) +install',
    'python[\\d.]* +(?:-m +(?:build|pytest)|setup\\.py)|pytest|tox|uv +(?:sync|build)|poetry +build',
    'cargo +(?:\\+\\S+ +)?(?:build|test|check|clippy|install|run)',
    'go +(?:build|test|install|generate|run)',
    'dotnet +(?:restore|build|test|pack)',
    '(?:\\./)?(?:mvnw?|gradlew?|make)(?!.*(?:publish|release|deploy))',
    'cmake +--build',
  ].join('|')})(?![\\w=-])`,
  'm',
);

const SHELLS: Partial<Record<string, string>> = {
  '': '{0}',
  bash: '-- bash -eo pipefail {0}',
  sh: '-- sh -e {0}',
  python: '-- python {0}',
};

/** Commands that ask for an OIDC token or use Docker, without saying so. A sandbox has neither. */
const NEEDS_MORE =
  /ACTIONS_ID_TOKEN_|\b((npm|pnpm|yarn|bun|uv|jsr|deno|lerna|changeset) +(\S+ +)?publish|twine +upload|cosign|sigstore|semantic-release|goreleaser|(make|run) +\S*(docker|container|image)|cibuildwheel|podman)/;
/** What these install lies outside the workspace, where only sandboxed steps would find it. */
const INSTALLS_OUTSIDE =
  /\b((pip3?|pipx|poetry|pipenv|bundle|gem|cargo|go|make|tool|playwright|cypress|mvnw?) +(\S+ +){0,2}install|uv +sync|dotnet +(restore|build)|global)\b| -g\b/;
/** No step outside a sandbox would see these effects. */
const OUTLASTS = /GITHUB_(ENV|PATH)|\bgit +(commit|tag|push|config)|(?<!&)&[ \t]*$/m;
/** Variables that a setup action's settings file reads. A sandbox hides the logins in that file. */
const LOGIN = /^(NODE_AUTH_TOKEN|NUGET_AUTH_TOKEN|MAVEN_\w+)$/;
const OWN_JOB =
  'A sandbox would change what this step does for the job. Run it in a job that holds no secret, and pass its result on as an artifact.';

function authorityOf(job: WorkflowJob): string | undefined {
  if (grants(job, 'id-token', 'write')) return '`id-token: write`';
  const writes = ['contents', 'packages'].some((scope) => grants(job, scope, 'write'));
  const secrets = [job.value, job.workflowEnv].flatMap(secretsIn);
  const secret = secrets.find((name) => name !== 'GITHUB_TOKEN' || writes);
  return secret && `secrets.${secret}`;
}

/** A setup action's `post` can fail the job when the folder that it was to save is missing. */
function cacheAdvice({ value }: WorkflowJob): string {
  const setup = stepsIn(value).find(
    (step) =>
      actionOf(step).startsWith('actions/setup-') && !/^(false)?$/.test(textIn(step, 'with', 'cache')),
  );
  return setup ? ` Remove \`cache\` from ${actionOf(setup)}, which would find nothing to save.` : '';
}

function canSandbox({ elsewhere }: WorkflowJob, { value, index }: Step): boolean {
  const logsIn = entriesOf(at(value, 'env')).some(
    ([name, given]) => LOGIN.test(name) && secretsIn(given).length,
  );
  return !elsewhere.has(index) && !logsIn && !rootNeedsOf(value).length && !NEEDS_MORE.test(scriptOf(value));
}

export function sandboxMissing(job: GuardedJob): void {
  const authority = authorityOf(job);
  if (!authority) return;
  // From the last step back: whether a later `run:` step will be outside the layer that sandboxed steps share.
  let isNeededOutside = false;
  for (const [later, step] of runSteps(job).reverse().entries()) {
    const [script, shell] = [scriptOf(step.value), textIn(step.shell).trim()];
    // A step that is given a secret gets a layer of its own.
    const hasOwnLayer = secretsIn(at(step.value, 'env')).length > 0;
    const command = BUILDS.exec(script)?.[1];
    let isInside = shell.startsWith(LAUNCHER);
    if (command && !isInside && !isDynamic(step.shell) && canSandbox(job, step)) {
      // The runner wraps a script for `pwsh`, so that it fails with its last command. A custom shell gets no such help.
      const rest = SHELLS[shell] ?? (shell.includes('{0}') ? `-- ${shell}` : undefined);
      const losesInstall: boolean =
        INSTALLS_OUTSIDE.test(script) && (isNeededOutside || (hasOwnLayer && later > 0));
      isInside = rest !== undefined && !OUTLASTS.test(script) && !losesInstall;
      const line = lineFor(withheld(job, step.value, []), `--write . ${rest ?? ''}`);
      const seen = `Job "${job.id}" holds ${authority}, and runs \`${command}\` in a plain step.`;
      const fix = `Give the step this line: ${line}. It is safer still with \`--write\` naming only what later steps need.${cacheAdvice(job)}`;
      job.report('lint-sandbox-missing', step.value, seen, { fix: isInside ? fix : OWN_JOB });
    }
    isNeededOutside ||= !isInside || hasOwnLayer;
  }
}
