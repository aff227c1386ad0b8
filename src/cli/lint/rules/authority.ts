// The rules about what a job can reach beyond its own run: keys, the repository, clouds and caches.
import { restoresCaches, savesCaches } from '../../../decide/checks/cache.js';
import { triggerOf } from '../../../decide/facts/triggers.js';
import { cacheFinding } from '../../../report/findings/cache.js';
import type { Outlook } from '../guard.js';
import type { GuardedJob, WorkflowJob } from '../rule.js';
import { actionOf, secretsIn, stepsIn } from '../steps.js';
import { at, textIn } from '../tree.js';
import { grants } from '../walk.js';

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

function evidence(job: WorkflowJob, signs: Signs): string | undefined {
  const steps = stepsIn(job.value);
  const secrets = [job.value, job.workflowEnv].flatMap(secretsIn);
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

/** The events that have no secrets for a fork are those that run on the pull request's own ref. */
function admitsStranger(event: string, { tier, settings }: Outlook): boolean {
  const trigger = triggerOf(event);
  if (!trigger || trigger.secretless || tier === 'privileged') return false;
  const bringsCode = ['pull-request', 'issue', 'upstream-run', 'commit'].includes(trigger.code.from);
  // An id may be that of the repository's own bot.
  const admitsOutsider = settings['allowed-actors'].some((actor) => !/^(\d+|@default)$/.test(actor));
  return (
    (bringsCode && ['approved', 'allow'].includes(settings.forks)) ||
    (trigger.causedBy === 'anyone' && admitsOutsider)
  );
}

export function cacheMode({ id, value, workflow, guard, report }: GuardedJob): void {
  const declared = at(value, 'cache-mode') ?? at(workflow.root, 'cache-mode');
  const has = declared ? `has \`cache-mode: ${textIn(declared)}\`` : 'sets no `cache-mode`';
  // Every event's default can restore, but a caller can grant less.
  const restores = declared ? restoresCaches(declared.text) : workflow.events.join() !== 'workflow_call';
  if (restores && guard.outlooks.every(({ tier }) => tier === 'privileged')) {
    const seen = `Job "${id}" is privileged and ${has}, so it can restore caches.`;
    report('lint-cache-mode', declared ?? value, seen, { fix: cacheFinding.types['cache-restorable'].fix });
  }
  // By default, GitHub lets the events that strangers can cause only read.
  const event = workflow.events.find((name) => guard.outlooks.some((one) => admitsStranger(name, one)));
  if (event && savesCaches(declared?.text)) {
    const seen = `Job "${id}" admits a fork or an outsider under ${event} and ${has}, so it can write the default branch's caches.`;
    report('lint-cache-mode', declared ?? value, seen, { fix: cacheFinding.types['cache-writable'].fix });
  }
}
