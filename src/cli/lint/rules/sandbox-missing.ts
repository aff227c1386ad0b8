import { LAUNCHER } from '../../../protocol/places.js';
import { isDynamic } from '../expressions.js';
import { grants, secretsIn } from '../authority.js';
import type { WorkflowJob, Rule, Seen } from '../rule.js';
import { actionOf, rootNeedsOf, scriptOf, stepsIn } from '../steps.js';
import { at, entriesOf } from '../tree.js';
import { lineFor, runSteps, withheld, type Step } from './sandbox-steps.js';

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

function authorityOf({ value, workflowEnv, permissions }: WorkflowJob): string | undefined {
  if (grants(permissions, 'id-token', 'write')) return '`id-token: write`';
  const writes = ['contents', 'packages'].some((scope) => grants(permissions, scope, 'write'));
  const secret = [value, workflowEnv].flatMap(secretsIn).find((name) => name !== 'GITHUB_TOKEN' || writes);
  return secret && `secrets.${secret}`;
}

/** A setup action's `post` can fail the job when the folder that it was to save is missing. */
function cacheAdvice({ value }: WorkflowJob): string {
  const setup = stepsIn(value).find(
    (step) =>
      actionOf(step).startsWith('actions/setup-') &&
      !/^(false)?$/.test(at(step, 'with', 'cache')?.text ?? ''),
  );
  return setup ? ` Remove \`cache\` from ${actionOf(setup)}, which would find nothing to save.` : '';
}

function canSandbox({ elsewhere }: WorkflowJob, { value, index }: Step): boolean {
  const logsIn = entriesOf(at(value, 'env')).some(
    ([name, given]) => LOGIN.test(name) && secretsIn(given).length,
  );
  return !elsewhere.has(index) && !logsIn && !rootNeedsOf(value).length && !NEEDS_MORE.test(scriptOf(value));
}

export const sandboxMissing: Rule = {
  id: 'lint-sandbox-missing',
  check(job) {
    const authority = authorityOf(job);
    if (!authority || !job.guard) return [];
    const found: Seen[] = [];
    // From the last step back: whether a later `run:` step will be outside the layer that sandboxed steps share.
    let isNeededOutside = false;
    for (const [later, step] of runSteps(job).reverse().entries()) {
      const [script, shell] = [scriptOf(step.value), step.shell?.text?.trim() ?? ''];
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
        const line = lineFor(withheld(job, step, []), `--write . ${rest ?? ''}`);
        found.push({
          line: step.value.line,
          seen: `Job "${job.id}" holds ${authority}, and runs \`${command}\` in a plain step.`,
          fix: isInside
            ? `Give the step this line: ${line}. It is safer still with \`--write\` naming only what later steps need.${cacheAdvice(job)}`
            : OWN_JOB,
        });
      }
      isNeededOutside ||= !isInside || hasOwnLayer;
    }
    return found;
  },
};
