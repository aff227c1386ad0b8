// A composite action of `run` steps. Their results appear under the id of the step that uses it.
import { data, Evaluator, Lexer, Parser } from '@actions/expressions';
import { expand } from './expressions.js';

function evaluate(expression, contexts) {
  const tree = new Parser(new Lexer(expression).lex().tokens, Object.keys(contexts), []).parse();
  return new Evaluator(tree, JSON.parse(JSON.stringify(contexts), data.reviver)).evaluate().coerceString();
}

const expandAll = (values, how) =>
  Object.fromEntries(Object.entries(values ?? {}).map(([name, value]) => [name, how(value)]));

export async function runComposite(job, step, inputs, runScript) {
  const { folder, runs, outputs } = step.action;
  const contexts = {
    inputs,
    env: expandAll({ ...job.env, ...step.env }, (value) => expand(value, job)),
    github: { action_path: folder },
    runner: { os: job.context.RUNNER_OS },
    steps: {},
  };
  const fill = (text) => text.replace(/\$\{\{(.*?)\}\}/gs, (_, each) => evaluate(each, contexts));
  for (const inner of runs.steps) {
    if (inner.if && evaluate(inner.if, contexts) !== 'true') continue;
    const { run, shell, 'working-directory': cwd = '' } = inner;
    const script = { ...step, ...expandAll({ run, shell, 'working-directory': cwd }, fill) };
    await runScript(script, { ...expandAll(inner.env, fill), GITHUB_ACTION_PATH: folder });
    contexts.steps[inner.id] = job.results[step.id];
    if (job.results[step.id].outcome !== 'success') break;
  }
  job.results[step.id].outputs = expandAll(outputs, ({ value }) => fill(value));
}
