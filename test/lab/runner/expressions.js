// The part of GitHub's expression language that the tests use. Anything else is an error, not an empty string.
const CONDITIONS = {
  'always()': () => true,
  'success()': (status) => status === 'success',
  'failure()': (status) => status === 'failure',
  'cancelled()': (status) => status === 'cancelled',
  '!cancelled()': (status) => status !== 'cancelled',
  true: (status) => status === 'success',
  false: () => false,
};

export function holds(condition, status) {
  const test = CONDITIONS[String(condition).replace(/^\$\{\{\s*|\s*\}\}$/g, '')];
  if (!test) throw new Error(`The lab cannot evaluate \`if: ${condition}\``);
  return test(status);
}

function valueOf(expression, job) {
  const [scope, name, ...rest] = expression.split('.');
  if (expression === 'github.token') return job.token;
  if (expression === 'job.check_run_id') return job.jobId;
  if (scope === 'github' || scope === 'runner') return job.context[`${scope}_${name}`.toUpperCase()];
  if (scope === 'env') return job.env[name];
  if (scope === 'steps') return rest.reduce((value, key) => value?.[key], job.results[name]);
  throw new Error(`The lab cannot evaluate \${{ ${expression} }}`);
}

export function expand(value, job) {
  return String(value ?? '').replace(/\$\{\{\s*(.*?)\s*\}\}/g, (_, each) => valueOf(each, job) ?? '');
}
