import { definitionsOf, openVariables } from '../../src/steps/sandbox/job-message.js';
import { job, lint } from './marked.js';

const JOB_ENV = { OPEN: 'github.sha', CLOSED: 'needs.a.outputs.b' };
const wrapped = (expression) => `\${{ ${expression} }}`;

function withheldByLint(env) {
  const outer = Object.entries(JOB_ENV).map(([name, expression]) => `  ${name}: ${wrapped(expression)}`);
  const keys = ['runs-on: ubuntu-latest', 'env:', ...outer].join('\n');
  const step = { run: 'x', shell: '/var/lib/jobguard/sandbox --env CLOSED {0}', env };
  const { findings } = lint(job({ keys, after: `- ${JSON.stringify(step)}` }));
  return findings.map(({ seen }) => /^The workflow sets (.*) for the step, which/.exec(seen)[1]);
}

function arrives(expression) {
  const token = (env) => ({ map: Object.entries(env).map(([key, expr]) => ({ key, value: { expr } })) });
  const steps = [{ name: 'step', environment: token({ V: expression }) }];
  const definitions = definitionsOf({ environmentVariables: [token(JOB_ENV)], steps });
  return openVariables(definitions, { GITHUB_ACTION: 'step' }, () => false).has('V');
}

test.each([
  ['github.ref_name', true],
  ["github['event'].number", true],
  ['strategy.job-index', true],
  ["hashFiles('secrets')", true],
  ["format('{0}-{1}', vars.A, runner.os)", true],
  ['env.OPEN', true],
  ['env.CLOSED', false],
  ['env.SET_BY_A_STEP', false],
  ['github.token', false],
  ['toJSON(github)', false],
  ['job.status', false],
  ['steps.a.outputs.b', false],
  ['github.ref || secrets.KEY', false],
])('lint and the sandbox agree on whether %s arrives: %j', (expression, expected) => {
  expect(arrives(expression)).toBe(expected);
  expect(withheldByLint({ V: wrapped(expression) })).toEqual(expected ? [] : ['V']);
});

test('every expression of a value counts, and the text between them does not', () => {
  const [ref, output] = ['github.ref', 'steps.a.outputs.b'].map(wrapped);
  expect(withheldByLint({ A: `secrets-${ref}`, B: `${ref}-${output}` })).toEqual(['B']);
});

test('an `env` that is one expression may replace any variable, so none before it arrives', () => {
  expect(withheldByLint(wrapped('fromJSON(vars.ENV)'))).toEqual(['OPEN']);
});
