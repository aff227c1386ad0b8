import { grants, secretsIn } from '../authority.js';
import type { WorkflowJob, Rule } from '../rule.js';
import { actionOf, stepsIn } from '../steps.js';
import { at } from '../tree.js';

/** What shows that a job holds one kind of authority. */
interface Signs {
  scopes: string[];
  action: RegExp;
  command: RegExp;
  secret: RegExp;
}

const SIGNING: Signs = {
  scopes: ['attestations'],
  action:
    /^(actions\/attest.*|sigstore\/.*|crazy-max\/ghaction-import-gpg|azure\/(trusted|artifact)-signing-action|signpath\/.*|apple-actions\/import-codesign-certs)$/,
  command:
    /\b(cosign (sign|attest)|notation sign|gpg2? .{0,200}--(detach-sign|sign|clearsign)|signtool(\.exe)? sign|codesign|jarsigner|apksigner sign|minisign -S|npm publish .{0,200}--provenance)/,
  secret: /(^|_)(GPG|PGP|COSIGN|MINISIGN|CODESIGN|SIGN|SIGNING|KEYSTORE)(_|$)/,
};

const REPOSITORY: Signs = {
  scopes: ['contents'],
  action:
    /^(stefanzweifel\/git-auto-commit-action|peter-evans\/create-pull-request|softprops\/action-gh-release)$/,
  command: /\b(git push|gh release (create|upload|edit))\b/,
  secret: /(^|_)DEPLOY_KEY$/,
};

const CLOUD: Signs = {
  scopes: [],
  action:
    /^(aws-actions\/configure-aws-credentials|azure\/login|google-github-actions\/auth|aliyun\/configure-aliyun-credentials-action|digitalocean\/action-doctl|cloudflare\/wrangler-action|hashicorp\/vault-action)$/,
  command: /\b(az login|gcloud auth (login|activate-service-account)|aws (configure|sts assume-role))/,
  secret:
    /(^|_)(AWS|AZURE|ARM_CLIENT|GCP|GCLOUD|GOOGLE_(APPLICATION_)?CREDENTIALS|CLOUDFLARE|KUBE_?CONFIG)(_|$)/,
};

function evidence({ value, workflowEnv, permissions }: WorkflowJob, signs: Signs): string | undefined {
  const steps = stepsIn(value);
  const actions = steps.map(actionOf);
  const secrets = [value, workflowEnv].flatMap(secretsIn);
  return [
    ...signs.scopes.filter((scope) => grants(permissions, scope, 'write')).map((scope) => `${scope}: write`),
    ...actions.filter((action) => signs.action.test(action)),
    ...secrets.filter((secret) => signs.secret.test(secret)).map((secret) => `secrets.${secret}`),
    ...steps.flatMap((step) => signs.command.exec(at(step, 'run')?.text ?? '')?.[0] ?? []),
  ][0];
}

export const mixedAuthority: Rule = {
  id: 'lint-mixed-authority',
  check(job) {
    if (!at(job.value, 'steps')) return [];
    const [signing, repository, cloud] = [SIGNING, REPOSITORY, CLOUD].map((signs) => evidence(job, signs));
    if (!signing || !repository) return [];
    const { line } = job.value;
    const holds = `Job "${job.id}" can sign (${signing}), write to the repository (${repository})`;
    if (cloud) return [{ line, seen: `${holds} and reach a cloud (${cloud}).` }];
    if (!grants(job.permissions, 'id-token', 'write')) return [];
    const seen = `${holds} and reach any cloud that trusts its \`id-token: write\`.`;
    return [{ line, seen, severity: 'warning' }];
  },
};
