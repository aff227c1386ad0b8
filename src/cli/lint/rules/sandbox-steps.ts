import { FindingError } from '../../../protocol/finding.js';
import { LAUNCHER } from '../../../protocol/places.js';
import { matcherOf } from '../../../steps/sandbox/env-globs.js';
import { parseFlags, type Flags } from '../../../steps/sandbox/flags.js';
import { passes, RUNNERS_OWN } from '../../../steps/sandbox/variables.js';
import { isDynamic } from '../expressions.js';
import { grants } from '../permissions.js';
import type { Rule, WorkflowJob } from '../rule.js';
import { secretsIn } from '../secrets.js';
import { at, entriesOf, textsOf, type Value } from '../tree.js';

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

interface Step {
  value: Value;
  script: string;
  shell?: Value;
}

function runSteps({ value, workflow }: WorkflowJob): Step[] {
  const usual = at(value, 'defaults', 'run', 'shell') ?? at(workflow.root, 'defaults', 'run', 'shell');
  return (at(value, 'steps')?.list ?? []).flatMap((step) => {
    const script = at(step, 'run')?.text;
    return script === undefined ? [] : { value: step, script, shell: at(step, 'shell') ?? usual };
  });
}

/** Undefined for a plain step, and for a line that only the run can tell. */
function flagsOf({ shell }: Step): Flags | FindingError | undefined {
  // As the runner splits it.
  const [program, ...words] = (shell?.text?.match(/(?:"[^"]*"|\S)+/g) ?? []).map((word) =>
    word.replaceAll('"', ''),
  );
  if (program !== LAUNCHER || isDynamic(shell)) return undefined;
  try {
    return parseFlags(words);
  } catch (error) {
    if (error instanceof FindingError) return error;
    throw error;
  }
}

function withheld({ value }: Step, patterns: string[]): string[] {
  const isNamed = matcherOf(patterns);
  return entriesOf(at(value, 'env')).flatMap(([name, { text }]) =>
    passes(name, isNamed, text) || RUNNERS_OWN.test(name) || name === 'ACTIONS_ALLOW_UNSECURE_COMMANDS'
      ? []
      : name,
  );
}

const lineFor = (names: string[], rest: string): string =>
  `\`shell: ${LAUNCHER} ${names.length > 0 ? `--env ${names.join(',')} ` : ''}${rest}\``;

function authorityOf({ value, workflowEnv, permissions }: WorkflowJob): string | undefined {
  if (grants(permissions, 'id-token', 'write')) return '`id-token: write`';
  const writes = ['contents', 'packages'].some((scope) => grants(permissions, scope, 'write'));
  const secret = [value, workflowEnv].flatMap(secretsIn).find((name) => name !== 'GITHUB_TOKEN' || writes);
  return secret && `secrets.${secret}`;
}

export const sandboxMissing: Rule = {
  id: 'lint-sandbox-missing',
  check(job) {
    const authority = authorityOf(job);
    const elsewhere = textsOf(at(job.value, 'runs-on')).some((label) => /^(windows|macos)/i.test(label));
    if (!authority || !job.guard || elsewhere || at(job.value, 'container')) return [];
    return runSteps(job).flatMap((step) => {
      const command = BUILDS.exec(step.script.replace(/^\s*#.*/gm, ''))?.[1];
      const shell = step.shell?.text?.trim() ?? '';
      if (!command || shell.startsWith(LAUNCHER) || isDynamic(step.shell)) return [];
      const rest = SHELLS[shell] ?? `-- ${shell.includes('{0}') ? shell : `${shell} {0}`}`;
      return {
        line: step.value.line,
        seen: `Job "${job.id}" holds ${authority}, and runs \`${command}\` in a plain step.`,
        fix: `Give the step this line: ${lineFor(withheld(step, []), rest)}`,
      };
    });
  },
};

export const sandboxEnv: Rule = {
  id: 'lint-sandbox-env',
  check: (job) =>
    runSteps(job).flatMap((step) => {
      const flags = flagsOf(step);
      const names = !flags || flags instanceof FindingError ? [] : withheld(step, flags.env ?? []);
      if (names.length === 0) return [];
      return {
        line: at(step.value, 'env')?.line ?? step.value.line,
        seen: `The step sets ${names.join(', ')}, which its sandbox withholds.`,
        fix: `Give the step this line: ${lineFor(names, (step.shell?.text ?? '').replace(LAUNCHER, '').trim())}`,
      };
    }),
};

export const sandboxFlags: Rule = {
  id: 'lint-sandbox-flags',
  check: (job) =>
    runSteps(job).flatMap((step) => {
      const flags = flagsOf(step);
      return flags instanceof FindingError
        ? { line: step.shell?.line ?? step.value.line, seen: flags.message }
        : [];
    }),
};
