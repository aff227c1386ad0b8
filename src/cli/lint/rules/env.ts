import { isDynamic } from '../expressions.js';
import type { GuardedJob, WorkflowJob } from '../rule.js';
import { secretsIn } from '../steps.js';
import { at, entriesOf, textIn, type Value } from '../tree.js';

// Without regard to case: Windows ignores it, and proxy variables come in both.
const EFFECTS: [name: RegExp, effect: string][] = [
  [
    /^(NODE_(OPTIONS|PATH|COMPILE_CACHE)|(LD|DYLD)_\w+|OPENSSL_(CONF|MODULES|ENGINES)|GCONV_PATH)$/i,
    'load code into it',
  ],
  [
    /^((HTTPS?|ALL)_PROXY|NODE_(EXTRA_CA_CERTS|TLS_REJECT_UNAUTHORIZED)|SSL_CERT_(FILE|DIR)|HOSTALIASES)$/i,
    'intercept its API calls',
  ],
  [/^(PATH|HOME|USERPROFILE)$/i, 'change which programs and files it finds'],
  [/^(INPUT_.+|STATE_.+)$/i, 'pass for one of its inputs or for its saved state'],
  [/^ACTIONS_(RUNTIME|RESULTS|CACHE|ID_TOKEN_REQUEST)_URL$/i, "pass a host off as one of the runner's own"],
  [
    /^(RUNNER_(ENVIRONMENT|NAME|OS|TEMP|TOOL_CACHE|TRACKING_ID|WORKSPACE)|GITHUB_((TRIGGERING_)?ACTOR(_ID)?|(API|SERVER)_URL|EVENT_(NAME|PATH)|REF(_PROTECTED|_TYPE)?|REPOSITORY(_ID)?|RUN_(ID|ATTEMPT)|SHA|STATE|WORKSPACE))$/i,
    'forge a fact that it judges',
  ],
  [/\$\{\{/, 'be any variable'],
];

const MEMORY_FLAGS = /^(\s*--max[-_](old|semi)[-_]space[-_]size=\d+)*\s*$/;
const UNKNOWN_INPUT_FIX =
  'The guard reads every `INPUT_` variable as an input. Move it to the steps that need it.';

export function envSubverts({ id, value, workflowEnv, guard, report }: GuardedJob): void {
  const layers = [at(value, 'container', 'env'), workflowEnv, at(value, 'env'), at(guard.step, 'env')];
  const anything = `\`env\` is an expression, so it can set anything for the guard of job "${id}".`;
  for (const env of layers) if (env && isDynamic(env)) report('lint-env-subverts', env, anything);
  for (const [name, variable] of new Map(layers.flatMap(entriesOf))) {
    const [, effect] = EFFECTS.find(([pattern]) => pattern.test(name)) ?? [];
    if (!effect || (/^NODE_OPTIONS$/i.test(name) && MEMORY_FLAGS.test(textIn(variable)))) continue;
    const seen = `${name} reaches the guard of job "${id}", and can ${effect}.`;
    report('lint-env-subverts', variable, seen, /^INPUT_/i.test(name) ? { fix: UNKNOWN_INPUT_FIX } : {});
  }
}

// The usual way to ask whether a secret is set, since `if:` cannot read secrets. It yields only true or false.
const PRESENCE_TEST = /^\$\{\{\s*(!*secrets\.[\w-]+\s*[!=]=\s*(''|null)|!+secrets\.[\w-]+)\s*\}\}$/i;

export function envSecrets({ id, value, workflowEnv, report }: WorkflowJob): void {
  if (!at(value, 'steps')) return;
  for (const env of [workflowEnv, at(value, 'env'), at(value, 'container', 'env')]) {
    const audience = env === workflowEnv ? 'the workflow' : `job "${id}"`;
    const variables: [string, Value][] = env && isDynamic(env) ? [['`env`', env]] : entriesOf(env);
    for (const [name, variable] of variables) {
      const secrets = secretsIn(variable).map((secret) => `secrets.${secret}`);
      if (!secrets.length || PRESENCE_TEST.test(textIn(variable).trim())) continue;
      // Any action can read the job's own token anyway, so only `run:` steps gain it.
      const severity = secrets.join() === 'secrets.GITHUB_TOKEN' ? 'warning' : 'error';
      const seen = `${name} gives ${secrets.join(', ')} to every step of ${audience}.`;
      report('lint-env-secrets', variable, seen, { severity });
    }
  }
}
