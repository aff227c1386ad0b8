import { isPlainIssue } from './code.js';
import { personAt, required, shaAt, textAt, valueAt, type Person } from './fields.js';
import { personalOwner, type Access, type Evidence } from './lookups.js';
import { triggerOf } from './triggers.js';

/** Someone behind a run. GitHub gives only a login for whoever re-ran it. */
export interface Participant {
  login: string;
  person?: Person;
  /** All that they did is something for which GitHub asks the triage role. */
  triaged?: boolean;
  part:
    | 'started the run'
    | 'started the upstream run'
    | 're-ran it'
    | 'opened the pull request'
    | 'wrote the text';
}

/** What GitHub shows in place of a deleted account. Payloads can have null instead. */
const GHOST: Person = { id: 10137, login: 'ghost', type: 'User' };

const TRIAGE_EVENTS = ['issues', 'discussion', 'pull_request', 'pull_request_target'];
const TRIAGE_ACTIONS =
  /^((un)?labeled|(un)?assigned|(de)?milestoned|review_requested|review_request_removed)$/;

function participant(event: unknown, path: string, part: Participant['part']): Participant {
  const person = valueAt(event, path) === null ? GHOST : required(personAt, event, path);
  return { login: person.login, person, part };
}

function inEvent({ run, event }: Evidence): Participant[] {
  const trigger = triggerOf(run.event);
  if (trigger?.causedBy === 'writers') return [];
  const from = trigger?.code.from;

  if (from === 'upstream-run') {
    if (triggerOf(required(textAt, event, 'workflow_run.event'))?.causedBy === 'writers') return [];
    return [
      participant(event, 'workflow_run.actor', 'started the upstream run'),
      participant(event, 'workflow_run.triggering_actor', 're-ran it'),
    ];
  }

  // A reader can open a pull request between two existing branches: the code is vouched for, its title is not.
  const isPull = from === 'pull-request' || (from === 'issue' && !isPlainIssue(event));
  const opener = from === 'issue' ? 'issue.user' : 'pull_request.user';
  const triaged = TRIAGE_EVENTS.includes(run.event) && TRIAGE_ACTIONS.test(textAt(event, 'action') ?? '');
  return [
    { ...participant(event, 'sender', 'started the run'), triaged },
    ...(trigger?.authors ?? []).map((path) => participant(event, path, 'wrote the text')),
    ...(isPull ? [participant(event, opener, 'opened the pull request')] : []),
  ];
}

/** Everyone whose access matters. `author_association` is never read: it hides private members. */
export function participantsOf(evidence: Evidence, checksRerun: boolean): Participant[] {
  const { firstAttempt, actor, triggeringActor } = evidence.run;
  const rerun = checksRerun && !firstAttempt && triggeringActor !== '' && triggeringActor !== actor;
  return [...inEvent(evidence), ...(rerun ? [{ login: triggeringActor, part: 're-ran it' } as const] : [])];
}

/** On a pull request from this repository, pushing to its branch and merging it both take write access. */
function provedByEvent({ run, event }: Evidence, person: Person, part: Participant['part']): boolean {
  if (triggerOf(run.event)?.code.from !== 'pull-request' || person.id !== valueAt(event, 'sender.id'))
    return false;
  const isUser = person.type === 'User';
  // Whether a bot's own pull requests are admitted is for `allowed-actors` to say.
  if (!isUser && part !== 'started the run') return false;

  // Where these fields are missing the API is asked about a user. About a bot there is nobody to ask.
  const read = <T>(reader: (root: unknown, path: string) => T | undefined, path: string): T | undefined =>
    isUser ? reader(event, path) : required(reader, event, path);
  const action = read(textAt, 'action');
  if (action === 'closed') return read(valueAt, 'pull_request.merged') === true;
  if (action !== 'synchronize') return false;
  const [before, after] = [read(shaAt, 'before'), read(shaAt, 'after')];
  return !!before && !!after && before !== after;
}

export async function accessOfPerson(evidence: Evidence, person: Person): Promise<Access> {
  // The API has no role for an app. A bot passes by `allowed-actors`, or not at all.
  if (person.type !== 'User') return { write: false, role: person.type.toLowerCase(), person };
  if (person.id === personalOwner(evidence)) return { write: true, role: 'owner', person };

  const access = await evidence.lookups.access(person.login);
  // A login that was given up can be registered again.
  const sameAccount = (access.person?.id ?? person.id) === person.id;
  return sameAccount ? { ...access, person } : { write: false, role: 'the login has changed hands', person };
}

export async function accessOf(evidence: Evidence, { login, person, part }: Participant): Promise<Access> {
  if (!person) return evidence.lookups.access(login);
  if (provedByEvent(evidence, person, part)) return { write: true, role: 'pushed or merged', person };
  return accessOfPerson(evidence, person);
}
