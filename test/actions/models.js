// Small models of actions, for the real runner. A secret is a marker, and every host is the lab's.
import { stringify } from 'yaml';

export const expression = (text) => `\${{ ${text} }}`;
export const TOKEN_INPUT = { token: { default: expression('github.token') } };

/** A Node stage that runs a bash script. */
export const bash = (script) =>
  `process.exitCode = require('child_process').spawnSync('bash', ['-ec', ${JSON.stringify(script)}], { stdio: 'inherit' }).status;`;

/** `pre`, `main` and `post` are CommonJS source. */
export function javascript({ inputs, runs, ...stages }) {
  const entries = Object.fromEntries(Object.keys(stages).map((stage) => [stage, `${stage}.cjs`]));
  return {
    'action.yml': stringify({ name: 'model', inputs, runs: { using: 'node24', ...entries, ...runs } }),
    ...Object.fromEntries(Object.entries(stages).map(([stage, code]) => [`${stage}.cjs`, code])),
  };
}

export const composite = (steps, rest) => ({
  'action.yml': stringify({
    name: 'model',
    ...rest,
    runs: { using: 'composite', steps: steps.map((step) => (step.run ? { shell: 'bash', ...step } : step)) },
  }),
});

/** Prints the markers in the worker's memory, where .NET keeps text in UTF-16. */
export const READ_WORKER = `sudo -n sh -c 'grep " rw-p 00000000 00:00 0 *$" /proc/$0/maps | while IFS="- " read from to _; do
  dd if=/proc/$0/mem bs=1M iflag=skip_bytes,count_bytes skip=$((0x$from)) count=$((0x$to - 0x$from)); done' \\
  $(pgrep -x Runner.Worker) 2>/dev/null | tr -d '\\0' | grep -aoE 'marker-[a-z]+-secret' | sort -u`;

/** As actions/github-script, it runs what it is given, and has the token by default. */
export const SCRIPT = javascript({
  inputs: { script: {}, ...TOKEN_INPUT },
  main: bash('eval "$INPUT_SCRIPT"'),
});

const RESULTS = `const call = (service, method, body) =>
  fetch(process.env.ACTIONS_RESULTS_URL + 'twirp/github.actions.results.api.v1.' + service + 'Service/' + method, {
    method: 'POST',
    headers: { authorization: 'Bearer ' + process.env.ACTIONS_RUNTIME_TOKEN },
    body: JSON.stringify(body),
  }).then((reply) => reply.json());
const { execFileSync } = require('child_process');
const { INPUT_KEY: key, INPUT_PATH: path } = process.env;`;

export const CACHE = javascript({
  inputs: { key: {}, path: {} },
  main: `${RESULTS}
call('Cache', 'GetCacheEntryDownloadURL', { key }).then(async ({ ok, signed_download_url }) => {
  if (ok) execFileSync('tar', ['-x'], { input: await (await fetch(signed_download_url)).bytes() });
  console.log('::set-output name=hit::' + ok);
});`,
  post: `${RESULTS}
call('Cache', 'CreateCacheEntry', { key }).then(async ({ ok, signed_upload_url }) => {
  if (!ok) return;
  await fetch(signed_upload_url, { method: 'PUT', body: execFileSync('tar', ['-c', path]) });
  await call('Cache', 'FinalizeCacheEntryUpload', { key });
});`,
});

/** Bash that stores its input under a key of the job's cache, with the runtime token. */
export const saveCache = (key) => `{
  call() { curl -fsS -m 5 -H "Authorization: Bearer $ACTIONS_RUNTIME_TOKEN" -d '{"key":"${key}"}' \\
    https://results-receiver.actions.githubusercontent.com/twirp/github.actions.results.api.v1.CacheService/$1 </dev/null; }
  url=$(call CreateCacheEntry | grep -o 'https:[^"]*') && curl -fsS -T - "$url" && call FinalizeCacheEntryUpload; }`;

/** The steps that use each of `actions` once, by its name, and go on after a failure. */
export const stepsFor = (actions) =>
  Object.keys(actions).map((name) => ({
    id: name.split('/')[1],
    uses: `${name}@v1`,
    'continue-on-error': true,
  }));

export const guardWith = (lines, inputs) => ({
  id: 'guard',
  uses: 'jobguard',
  with: { 'sandbox-actions': [lines].flat().join('\n'), ...inputs },
});

export function expectPassed(job) {
  expect(job.conclusion === 'success' ? '' : job.log).toBe('');
}
