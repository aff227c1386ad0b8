// The rules about the sandbox: that steps and actions can run there, and that builds beside a secret are in it.
import { lineFor, lineNaming } from '../../../policy/grants.js';
import { FindingError } from '../../../protocol/finding.js';
import { LAUNCHER } from '../../../protocol/places.js';
import { fixByNaming, fixWith } from '../../../report/findings/actions.js';
import { matcherOf } from '../../../steps/sandbox/explain.js';
import { parseFlags, type Flags } from '../../../steps/sandbox/flags.js';
import { openVariables, sourceOf, type Definition } from '../../../steps/sandbox/job-message.js';
import { wrongFlag } from '../../../steps/sandbox/say.js';
import { passes, RUNNERS_OWN } from '../../../steps/sandbox/variables.js';
import { expressionsIn } from '../expressions.js';
import type { WorkflowJob } from '../guard.js';
import { actionNameOf, actionOf, knownFlags, lateUses, rootNeedsOf, scriptOf, secretsIn } from '../steps.js';
import { grants } from '../walk.js';
import { at, entriesOf, isDynamic, orFindings, textIn, type Value } from '../workflow.js';

type Step = { value: Value; index: number; shell?: Value };

/** The `run:` steps that this row of the matrix may run. */
function runSteps({ value: job, workflow, running }: WorkflowJob): Step[] {
  const usual = at(job, 'defaults', 'run', 'shell') ?? at(workflow.root, 'defaults', 'run', 'shell');
  const steps = [...running].map(([index, value]) => ({ value, index, shell: at(value, 'shell') ?? usual }));
  return steps.filter(({ value }) => at(value, 'run'));
}

/** Reads the line as the runner does, which formats it with .NET and splits it into words. Throws FindingError. */
function flagsIn(line: string, words: string[], { noFilter }: WorkflowJob): Flags {
  const rest = line.replace(/\{\{|\}\}/g, '');
  if (noFilter)
    throw wrongFlag(
      `There is no sandbox ${noFilter}.`,
      'Use a plain shell there. In a matrix, write the step twice, and choose between the two with `if:`.',
    );
  if (/[\r\n]/.test(line))
    throw wrongFlag(
      'The `shell:` value holds a line break, which the runner takes for part of a word.',
      'Write it on one line, or under `>-` with every line at the same indent.',
    );
  if (!rest.includes('{0}')) throw wrongFlag('The line has no `{0}`.', 'End it in `{0}`.');
  if (!/[{}]/.test(rest.replaceAll('{0}', ''))) return parseFlags(words);
  throw wrongFlag(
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
  const outer = [workflowEnv, at(value, 'env')];
  const own = at(step, 'env');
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

const shellLine = (names: string[], rest: string): string =>
  `\`shell: ${LAUNCHER} ${names.length > 0 ? `--env ${names.join(',')} ` : ''}${rest}\``;

export function sandboxShells(job: WorkflowJob): void {
  for (const { value, shell } of runSteps(job)) {
    const line = textIn(shell);
    const [program, ...words] = line.match(/(?:"[^"]*"|\S)+/g)?.map((word) => word.replaceAll('"', '')) ?? [];
    if (!shell || program !== LAUNCHER || isDynamic(shell)) continue;
    const flags = orFindings(() => flagsIn(line, words, job));
    if (flags instanceof FindingError) {
      for (const { seen, fix } of flags.findings) job.report('lint-sandbox-flags', shell, seen, { fix });
      continue;
    }
    const names = withheld(job, value, flags.env ?? []);
    const seen = `The workflow sets ${names.join(', ')} for the step, which its sandbox withholds.`;
    const fix = `Give the step this line: ${shellLine(names, line.replace(LAUNCHER, '').trim())}`;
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
function cacheAdvice({ steps }: WorkflowJob): string {
  const setup = steps.find(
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

export function sandboxMissing(job: WorkflowJob): void {
  const authority = job.guard && authorityOf(job);
  if (!authority) return;
  // From the last step back: whether a later `run:` step will be outside the layer that sandboxed steps share.
  let isNeededOutside = false;
  for (const [later, step] of runSteps(job).reverse().entries()) {
    const script = scriptOf(step.value);
    const shell = textIn(step.shell).trim();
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
      const line = shellLine(withheld(job, step.value, []), `--write . ${rest ?? ''}`);
      const seen = `Job "${job.id}" holds ${authority}, and runs \`${command}\` in a plain step.`;
      const fix = `Give the step this line: ${line}. It is safer still with \`--write\` naming only what later steps need.${cacheAdvice(job)}`;
      job.report('lint-sandbox-missing', step.value, seen, { fix: isInside ? fix : OWN_JOB });
    }
    isNeededOutside ||= !isInside || hasOwnLayer;
  }
}

export function sandboxActions({ id, value, steps, guard, folder, unfiltered, report }: WorkflowJob): void {
  const lines = guard?.outlooks.map(({ settings }) => settings['sandbox-actions']).find(Boolean);
  if (!guard || !lines) return;
  const given = guard.inputs['sandbox-actions'];
  if (unfiltered && given) {
    const seen = `Job "${id}" has \`sandbox-actions\`, and there is no sandbox ${unfiltered.where}.`;
    const fix = 'Leave `sandbox-actions` out of this job, or give those runs a job of their own.';
    report('lint-sandbox-actions', guard.step, seen, { fix });
  }
  const late = lateUses(value, folder, lines);
  const seen = `Job "${id}" has a local composite that uses ${late.join(', ')}, which would be downloaded too late for the sandbox.`;
  if (late.length) report('lint-sandbox-actions', guard.step, seen, fixByNaming(late));
  for (const step of steps) {
    const action = actionNameOf(step);
    if (knownFlags(action) !== '--trusted' || lineFor(lines, action).trusted) continue;
    const seen = `Job "${id}" uses ${action}, which needs Docker or sets up plain steps, so no sandbox can hold it.`;
    report('lint-sandbox-actions', step, seen, fixWith([`${action} --trusted`]));
  }
}

/** A misspelt name leaves the action without its grants or, for `actions/*`, outside the sandbox. */
export function unusedLines({ id, value, steps, guard, report }: WorkflowJob): void {
  const given = guard?.inputs['sandbox-actions'];
  // A composite that is trusted may use any action.
  if (!given || given.some(({ action, trusted }) => trusted && !knownFlags(action))) return;
  const names = steps.map(actionNameOf).filter(Boolean);
  const fix = "Correct or remove the line. What a sandboxed composite uses runs under that composite's line.";
  for (const { action } of given.filter((line) => !names.some((name) => lineNaming([line], name)))) {
    const seen = `No step of job "${id}" uses ${action}, so its line does nothing.`;
    const input = guard.given.get('sandbox-actions') ?? value;
    report('lint-sandbox-actions', input, seen, { fix, severity: 'warning' });
  }
}
