import type { Settings } from '../../policy/settings.js';
import type { Finding, Tier } from '../../protocol/finding.js';
import type { PostureFacts } from '../../protocol/installed.js';
import { hostFinding } from '../../report/findings/host.js';
import { postureFinding, type PostureId } from '../../report/findings/posture.js';
import { someOf } from '../../report/text.js';

export interface PostureRules {
  tier: Tier;
  settings: Pick<Settings, 'refuse-posture' | 'disable-sudo' | 'disable-sudo-and-containers' | 'wipe'>;
}

/** What was seen; `false` when all is well, and undefined when it is not known. */
type Observation = string | false | undefined;

function listed(lead: string, items: string[] | undefined): Observation {
  if (!items?.length) return items && false;
  return `${lead}: ${someOf(items)}.`;
}

/** What this job's own settings take away before its first step is no weakness of this job. */
function observe(facts: PostureFacts, { tier, settings }: PostureRules): Record<PostureId, Observation> {
  const noContainers = settings['disable-sudo-and-containers'];
  const noSudo = noContainers || settings['disable-sudo'];
  return {
    'posture-root': facts.root && "The runner's user is root.",
    'posture-sudo': !noSudo && facts.sudo,
    'posture-docker-socket':
      !noContainers && listed("The runner's user can write to", facts.containerSockets),
    'posture-persistent-runner':
      tier === 'untrusted' && facts.persistent && 'The tier is untrusted, and the runner is not ephemeral.',
    'posture-writable-system': listed("The runner's user can write to", facts.writableSystem),
    'posture-writable-runner': listed("The runner's user can write to", facts.writableRunner),
    'posture-home-credentials': !settings.wipe.includes('credentials') && listed('Found', facts.credentials),
    'posture-env-secrets': listed('These variables look like secrets', facts.secretNames),
    'posture-ssh-password': facts.sshPasswords && 'The SSH server is set to accept password logins.',
    'posture-updates-off': facts.updatesOff && 'The runner was registered with updates disabled.',
    'posture-worker-memory':
      facts.workerMemoryReadable && 'The kernel lets a step attach to the process that started it.',
  };
}

export function checkPosture(facts: PostureFacts, rules: PostureRules): Finding[] {
  const observations = observe(facts, rules);
  return (Object.keys(postureFinding.types) as PostureId[]).flatMap((id) => {
    const seen = observations[id];
    if (seen === false) return [];
    if (!rules.settings['refuse-posture'].includes(id)) {
      // A hosted machine is new for each job and not the user's to change, so only the workflow's own fault is news.
      return seen && (!facts.hosted || id === 'posture-env-secrets') ? [postureFinding(id, seen)] : [];
    }
    if (!seen)
      return [hostFinding('posture-unverified', `${id} cannot be checked from where jobguard runs.`)];
    const fix = `${postureFinding.types[id].fix} It refuses the job because \`refuse-posture\` names it.`;
    return [{ ...postureFinding(id, seen, { severity: 'error', fix }), kind: 'refused' }];
  });
}
