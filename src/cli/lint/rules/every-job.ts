// The rules that also apply to a job without a guard: that it has one, its permissions, and its secrets.
import { tryTo } from '../../../protocol/errors.js';
import { parseJson } from '../expressions.js';
import { acceptsAnyRunner, type WorkflowJob } from '../guard.js';
import { readRunsOn, type RunsOn } from '../runs-on.js';
import { actionOf, closedBecause, matchesWorkflow, parseUses, secretsIn, usesOf } from '../steps.js';
import { grants } from '../walk.js';
import { at, calledFile, entriesOf, isDynamic, textIn, type Value } from '../workflow.js';

const EXCUSE = 'Put `# jobguard: ignore[lint-guard-missing] Scorecard allows no other action` above the job.';

export function guardMissing({ id, value, guard, report }: WorkflowJob): void {
  if (guard || !at(value, 'steps')) return;
  const fix = closedBecause(value) && EXCUSE;
  report('lint-guard-missing', value, `Job "${id}" has no jobguard step.`, { fix });
}

/** What `init --org` writes. Like the action, they are taken by name until lint is told whose they must be. */
const BY_NAME = '*/*/.github/workflows/jobguard-{job,gate}.yml';

export function workflowUnseen({ id, value, options, report }: WorkflowJob): void {
  const { trustedWorkflows, approved, requiredPolicy } = options;
  const given = at(value, 'uses');
  if (!given?.text || calledFile(value) !== undefined) return;
  const uses = parseUses(given.text);
  const isStrict = trustedWorkflows.length > 0 || approved.length > 0 || requiredPolicy !== undefined;
  if (!uses || !(isStrict ? trustedWorkflows : [BY_NAME]).some((pattern) => matchesWorkflow(pattern, uses)))
    report('lint-workflow-unseen', given, `Job "${id}" calls ${given.text}.`);
}

/** Where the job's guard will look its runner up with the job's own token. */
function runnerToLookUp({ value, runsOn, guard }: WorkflowJob): RunsOn | undefined {
  if (!guard) {
    const callsGuardedJob = parseUses(usesOf(value))?.path.endsWith('/jobguard-job.yml');
    const given = at(value, 'with', 'runs-on');
    const parsed = isDynamic(given) ? undefined : tryTo(() => parseJson(textIn(given), 0));
    return callsGuardedJob ? readRunsOn(parsed ?? given) : undefined;
  }
  const token = guard.given.get('token');
  const hasOtherToken = isDynamic(token) && !/github\.token|secrets\.github_token/i.test(textIn(token));
  return hasOtherToken || guard.outlooks.every(acceptsAnyRunner) ? undefined : runsOn;
}

export function actionsRead(job: WorkflowJob): void {
  const { id, value, permissions, report } = job;
  const kind = runnerToLookUp(job)?.kind ?? 'hosted';
  if (kind === 'hosted' || permissions === 'caller' || grants(job, 'actions', 'read')) return;
  const lack =
    permissions === 'default'
      ? 'sets no `permissions`, and the restricted default lacks `actions: read`'
      : 'its token lacks `actions: read`';
  const isSure = kind === 'self-hosted';
  const seen = `Job "${id}" ${isSure ? 'runs' : 'may run'} on a self-hosted runner, and ${lack}.`;
  const severity = isSure ? 'error' : 'warning';
  report('lint-actions-read', at(value, 'permissions') ?? value, seen, { severity });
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

// What shows that a job holds each kind of authority.
const SIGNING = {
  scopes: ['attestations'],
  action:
    /^(actions\/attest.*|sigstore\/.*|crazy-max\/ghaction-import-gpg|azure\/(trusted|artifact)-signing-action|signpath\/.*|apple-actions\/import-codesign-certs)$/,
  command:
    /\b(cosign (sign|attest)|notation sign|gpg2? .{0,200}--(detach-sign|sign|clearsign)|signtool(\.exe)? sign|codesign|jarsigner|apksigner sign|minisign -S|npm publish .{0,200}--provenance)/,
  secret: /(^|_)(GPG|PGP|COSIGN|MINISIGN|CODESIGN|SIGN|SIGNING|KEYSTORE)(_|$)/,
};

const REPOSITORY = {
  scopes: ['contents'],
  action:
    /^(stefanzweifel\/git-auto-commit-action|peter-evans\/create-pull-request|softprops\/action-gh-release)$/,
  command: /\b(git push|gh release (create|upload|edit))\b/,
  secret: /(^|_)DEPLOY_KEY$/,
};

const CLOUD = {
  scopes: [],
  action:
    /^(aws-actions\/configure-aws-credentials|azure\/login|google-github-actions\/auth|aliyun\/configure-aliyun-credentials-action|digitalocean\/action-doctl|cloudflare\/wrangler-action|hashicorp\/vault-action)$/,
  command: /\b(az login|gcloud auth (login|activate-service-account)|aws (configure|sts assume-role))/,
  secret:
    /(^|_)(AWS|AZURE|ARM_CLIENT|GCP|GCLOUD|GOOGLE_(APPLICATION_)?CREDENTIALS|CLOUDFLARE|KUBE_?CONFIG)(_|$)/,
};

function evidence(job: WorkflowJob, signs: typeof SIGNING): string | undefined {
  const { value, steps, workflowEnv } = job;
  const secrets = [value, workflowEnv].flatMap(secretsIn);
  return [
    ...signs.scopes.filter((scope) => grants(job, scope, 'write')).map((scope) => `${scope}: write`),
    ...steps.map(actionOf).filter((action) => signs.action.test(action)),
    ...secrets.filter((secret) => signs.secret.test(secret)).map((secret) => `secrets.${secret}`),
    ...steps.flatMap((step) => signs.command.exec(textIn(step, 'run'))?.[0] ?? []),
  ][0];
}

export function mixedAuthority(job: WorkflowJob): void {
  const { id, value, report } = job;
  const [signing, repository, cloud] = [SIGNING, REPOSITORY, CLOUD].map((signs) => evidence(job, signs));
  if (!at(value, 'steps') || !signing || !repository) return;
  const holds = `Job "${id}" can sign (${signing}), write to the repository (${repository})`;
  if (cloud) report('lint-mixed-authority', value, `${holds} and reach a cloud (${cloud}).`);
  else if (grants(job, 'id-token', 'write')) {
    const seen = `${holds} and reach any cloud that trusts its \`id-token: write\`.`;
    report('lint-mixed-authority', value, seen, { severity: 'warning' });
  }
}
