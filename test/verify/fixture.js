// Runs the built step in the lab, on a repository that a script sets up.
import { createHash, generateKeyPairSync } from 'node:crypto';
import { readFileSync } from 'node:fs';
import Ajv from 'ajv';

const schema = JSON.parse(readFileSync(new URL('../../verify/record.schema.json', import.meta.url), 'utf8'));
const validate = new Ajv({ allowUnionTypes: true }).compile(schema);

/** With fixed people and dates, the same files always make the same commit. */
export const GIT_ENV = Object.fromEntries(
  ['AUTHOR', 'COMMITTER'].flatMap((role) => [
    [`GIT_${role}_NAME`, 'test'],
    [`GIT_${role}_EMAIL`, 'test@example.com'],
    [`GIT_${role}_DATE`, '2026-01-01T00:00:00Z'],
  ]),
);

export const PROJECT = `
  git init -q -b main \${FORMAT:+--object-format=$FORMAT} .
  mkdir -p src/deep docs
  echo one > src/a.js; echo two > src/deep/b.js; echo three > docs/c.md; echo top > README
  printf '#!/bin/sh\\n' > run.sh; chmod +x run.sh; ln -s src/a.js link
  git add -A; git commit -qm first`;

export function parseRecord(text) {
  const record = JSON.parse(text);
  expect(validate(record) ? [] : validate.errors).toEqual([]);
  return record;
}

/** The commit is that of the workspace after `checkout`. `build` runs between that and the step. */
export async function verify(lab, { checkout = PROJECT, build = '', inputs = {}, env = {} }) {
  const given = Object.entries(inputs).map(([name, value]) => [`INPUT_${name.toUpperCase()}`, value]);
  const setUp = `
    top=$(mktemp -d); mkdir $top/work $top/home $top/temp; cd $top/work; export HOME=$top/home
    { ${checkout}
    } >&2
    cd $top/work; echo $top $(git -C '${inputs.path ?? '.'}' rev-parse HEAD)
    { :; ${build}
    } >&2; touch $top/output`;
  const ready = await lab.user(setUp, { env: { ...GIT_ENV, ...env }, check: true });
  const [top, sha] = ready.stdout.trim().split(' ');
  const { code, stdout, stderr } = await lab.user([lab.node, `${lab.repo}/dist/verify/index.js`], {
    env: {
      HOME: `${top}/home`,
      GITHUB_SHA: sha,
      GITHUB_WORKSPACE: `${top}/work`,
      GITHUB_OUTPUT: `${top}/output`,
      RUNNER_TEMP: `${top}/temp`,
      ...env,
      ...Object.fromEntries(given),
    },
  });
  expect(stderr).toBe('');
  const text = await lab.readFile(/^\/.*/m.exec(await lab.readFile(`${top}/output`))[0]);
  const record = parseRecord(text);
  const errors = record.findings.filter(({ severity }) => severity === 'error').map(({ seen }) => seen);
  expect(code).toBe(errors.length ? 1 : 0);
  return { top, sha, record, errors, log: stdout, printed: stdout + text };
}

export const made = (seed) => createHash('sha256').update(seed).digest('hex').slice(0, 40);
export const TOKEN = made('token');
const KEY = generateKeyPairSync('ed25519').privateKey.export({ type: 'pkcs8', format: 'pem' });

/** `build` runs in `dist`, with the job's token in $T, a private key in $K and an empty folder in $S. */
export const scanOf = (lab, build, inputs, env) =>
  verify(lab, {
    build: `T=${TOKEN}; K='${KEY}'; mkdir dist ../stage; S=$top/stage; cd dist\n${build}`,
    inputs: { scan: 'dist', token: TOKEN, ...inputs },
    env,
  });
