import { secretsIn } from '../authority.js';
import { isDynamic } from '../expressions.js';
import type { Rule, Seen } from '../rule.js';
import { at, entriesOf, type Value } from '../tree.js';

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

function effectOf(name: string, { text = '' }: Value): string | undefined {
  if (/^NODE_OPTIONS$/i.test(name) && MEMORY_FLAGS.test(text)) return undefined;
  return EFFECTS.find(([pattern]) => pattern.test(name))?.[1];
}

export const envSubverts: Rule = {
  id: 'lint-env-subverts',
  check({ id, value, workflowEnv, guard }) {
    if (!guard) return [];
    const layers = [at(value, 'container', 'env'), workflowEnv, at(value, 'env'), at(guard.step, 'env')];
    const anything = `\`env\` is an expression, so it can set anything for the guard of job "${id}".`;
    const computed = layers.flatMap((env) =>
      env && isDynamic(env) ? { line: env.line, seen: anything } : [],
    );
    const named = [...new Map(layers.flatMap(entriesOf))].flatMap(([name, variable]) => {
      const effect = effectOf(name, variable);
      if (!effect) return [];
      const seen = `${name} reaches the guard of job "${id}", and can ${effect}.`;
      return [{ line: variable.line, seen, ...(/^INPUT_/i.test(name) && { fix: UNKNOWN_INPUT_FIX }) }];
    });
    return [...computed, ...named];
  },
};

// The usual way to ask whether a secret is set, since `if:` cannot read secrets. It yields only true or false.
const PRESENCE_TEST = /^\$\{\{\s*(!*secrets\.[\w-]+\s*[!=]=\s*(''|null)|!+secrets\.[\w-]+)\s*\}\}$/i;

function exposed(env: Value | undefined, audience: string): Seen[] {
  const variables: [string, Value][] = env && isDynamic(env) ? [['`env`', env]] : entriesOf(env);
  return variables.flatMap(([name, value]) => {
    const secrets = PRESENCE_TEST.test(value.text?.trim() ?? '') ? [] : secretsIn(value);
    if (!secrets.length) return [];
    const seen = `${name} gives ${secrets.map((secret) => `secrets.${secret}`).join(', ')} to ${audience}.`;
    // Any action can read the job's own token anyway, so only `run:` steps gain it.
    return [{ line: value.line, seen, severity: secrets.join() === 'GITHUB_TOKEN' ? 'warning' : 'error' }];
  });
}

export const envSecrets: Rule = {
  id: 'lint-env-secrets',
  check({ id, value, workflowEnv }) {
    if (!at(value, 'steps')) return [];
    return [
      ...exposed(workflowEnv, 'every step of the workflow'),
      ...exposed(at(value, 'env'), `every step of job "${id}"`),
      ...exposed(at(value, 'container', 'env'), `every step of job "${id}"`),
    ];
  },
};
