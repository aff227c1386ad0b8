import type { Settings } from '../../policy/settings.js';
import { FindingError } from '../../protocol/finding.js';
import { trustFinding } from '../../report/findings/trust.js';
import type { Approval } from '../facts/approval.js';
import type { Code } from '../facts/code.js';
import type { Answer, Visibility } from '../facts/lookups.js';
import { triggerOf } from '../facts/triggers.js';
import { pass, passLowered, refuse, unverified, type Ruling } from './ruling.js';

export interface ForkFacts {
  event: string;
  code: Answer<Code>;
  visibility: Visibility | undefined;
  /** `github.secret_source`, where the job can see it. */
  secretSource: string | undefined;
  /** Looked for only under `forks: approved`. */
  approval: Answer<Approval | undefined>;
}

function withoutSecrets({ event, visibility, secretSource }: ForkFacts, about: string): Ruling {
  const source = secretSource?.toLowerCase();
  if (!triggerOf(event)?.secretless || (source && source !== 'none')) {
    const fix =
      "Build forks under `pull_request`, where GitHub withholds secrets. For a job that only reads the API, such as a labeler, set `forks: no-code`. To run it on a fork's code all the same, set `forks: approved` or `forks: allow`; it then runs as `untrusted`.";
    const seen = `${about} This ${event} job has secrets, which \`forks: no-secrets\` rules out.`;
    return refuse(trustFinding('fork-refused', seen, { fix }));
  }
  if (source === 'none' || visibility === 'public')
    return passLowered(`${about} GitHub withholds secrets from it.`);
  return refuse(
    trustFinding('fork-secrets-unverified', `${about} This repository is not known to be public.`),
  );
}

function withApproval({ approval }: ForkFacts, { about, sha }: Code, label: string): Ruling {
  if (approval instanceof FindingError) return unverified(approval);
  if (approval)
    return passLowered(`${about} ${approval.person.login} approved commit ${sha} ${approval.how}.`);
  const fix = `Someone with write access reads the commit, and then applies the label \`${label}\` afresh (the workflow must run on \`labeled\`), or approves it in a review or with the comment \`/approve ${sha}\` and re-runs the job.`;
  return refuse(trustFinding('fork-unapproved', `${about} No writer has approved commit ${sha}.`, { fix }));
}

export function checkFork(facts: ForkFacts, settings: Pick<Settings, 'forks' | 'approval-label'>): Ruling {
  const { code } = facts;
  if (code instanceof FindingError) return unverified(code);
  const { origin, about } = code;
  if (origin === 'same-repo' || origin === 'none') return pass(about);

  // The event check refuses an event outside the table unless it was admitted by name.
  if (!triggerOf(facts.event)) return passLowered(about);
  if (settings.forks === 'allow') return passLowered(`${about} \`forks: allow\` admits it.`);
  // `checkNoCode` holds the job to that, once its endpoints are known.
  if (settings.forks === 'no-code')
    return passLowered(`${about} \`forks: no-code\` admits it to a job that cannot clone.`);
  if (origin === 'unknown') return refuse(trustFinding('origin-unknown', about));

  switch (settings.forks) {
    case 'deny':
      return refuse(trustFinding('fork-refused', `${about} This job has \`forks: deny\`.`));
    case 'no-secrets':
      return withoutSecrets(facts, about);
    case 'approved':
      return withApproval(facts, code, settings['approval-label']);
  }
}
