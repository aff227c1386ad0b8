import { DEFAULT } from '../../policy/shape.js';
import { FindingError, type Tier } from '../../protocol/finding.js';
import { trustFinding } from '../../report/findings/trust.js';
import { isPlainIssue, type Code } from '../facts/code.js';
import { personAt, required, shaAt, textAt, valueAt, type Person, type Reader } from '../facts/fields.js';
import { accessOfPerson, answerOf, type Access, type Answer, type Evidence } from '../facts/lookups.js';
import { triggerOf } from '../facts/triggers.js';
import type { RepositoryRules } from '../rules.js';
import { lineToPaste, pass, passLowered, refuse, withAdvice, type Ruling } from './ruling.js';

/** Someone behind a run. GitHub gives only a login for whoever re-ran it. */
interface Participant {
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
function participantsOf(evidence: Evidence): Participant[] {
  const { firstAttempt, actor, triggeringActor } = evidence.run;
  const rerun = evidence.checksRerun && !firstAttempt && triggeringActor !== '' && triggeringActor !== actor;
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
  const read = <T>(reader: Reader<T>, path: string): T | undefined =>
    isUser ? reader(event, path) : required(reader, event, path);
  const action = read(textAt, 'action');
  if (action === 'closed') return read(valueAt, 'pull_request.merged') === true;
  if (action !== 'synchronize') return false;
  const [before, after] = [read(shaAt, 'before'), read(shaAt, 'after')];
  return !!before && !!after && before !== after;
}

async function accessOf(evidence: Evidence, { login, person, part }: Participant): Promise<Access> {
  if (!person) return evidence.lookups.access(login);
  if (provedByEvent(evidence, person, part)) return { write: true, role: 'pushed or merged', person };
  return accessOfPerson(evidence, person);
}

/** With only those look-ups that can change the outcome. */
interface Actor extends Participant {
  access?: Answer<Access>;
  /** Whether it pushed the branch of its pull request. */
  pushed?: Answer<boolean>;
}

/** A login matches users only: an app's name is its owner's to choose, and is not unique. */
function isListed(person: Person | undefined, allowed: string[]): boolean {
  if (allowed.includes('*')) return true;
  if (!person) return false;
  const byLogin =
    person.type === 'User' && !/^\d+$/.test(person.login) && allowed.includes(person.login.toLowerCase());
  return byLogin || allowed.includes(String(person.id));
}

/** A bot cannot be given a role, so naming its id is how it is made an insider. */
function isOwnBot(person: Person | undefined, allowed: string[]): boolean {
  return person?.type === 'Bot' && allowed.includes(String(person.id));
}

function actorsOf(evidence: Evidence, tier: Tier, allowed: string[], code?: Code): Promise<Actor[]> {
  // A fork's author has been judged by the fork check.
  const participants = participantsOf(evidence).filter(
    ({ part }) => code?.origin !== 'fork' || part !== 'opened the pull request',
  );
  const author = participants.find(
    ({ part }) => part === 'opened the pull request' || part === 'started the upstream run',
  );
  const branch = code?.origin === 'same-repo' && allowed.includes(DEFAULT) && code.branch;

  async function lookUp(actor: Participant): Promise<Actor> {
    const { person, triaged } = actor;
    const isAdmitted = isOwnBot(person, allowed) || (tier === 'untrusted' && isListed(person, allowed));
    if (triaged || isAdmitted) return actor;
    const access = await answerOf(() => accessOf(evidence, actor));
    if (!branch || person?.type !== 'Bot' || person.id !== author?.person?.id) return { ...actor, access };
    // Any app can open a pull request, but only an installed one can push.
    return { ...actor, access, pushed: await answerOf(() => evidence.lookups.hasPushed(person, branch)) };
  }
  return Promise.all(participants.map(lookUp));
}

/** `line` admits all who are refused, and all who were admitted. */
function checkOne({ login, part, access, pushed, ...actor }: Actor, allowed: string[], line: string): Ruling {
  if (actor.triaged) return pass(`${login} ${part} by an action that takes the triage role.`);
  if (access instanceof FindingError) return refuse(...access.findings);
  if (access?.write) return pass(`${login} ${part} and has write access (${access.role}).`);

  const person = actor.person ?? access?.person;
  if (isOwnBot(person, allowed)) return pass(`${login} ${part} and is an allowed bot.`);
  if (pushed === true) return pass(`${login} ${part} and pushed the branch, which takes an installed app.`);
  if (isListed(person, allowed)) return passLowered(`${login} ${part} and is admitted by allowed-actors.`);

  const ownBot = `If this is a bot that you installed, set ${line}.`;
  if (pushed instanceof FindingError) {
    const advice = `${ownBot} It is then not looked up.`;
    return refuse(...pushed.findings.map((finding) => withAdvice(finding, advice)));
  }
  const seen = `${login}${person ? ` (id ${person.id})` : ''} ${part} and has no write access (${access?.role ?? 'none'}).`;
  const outsider = `Set ${line}, or ${lineToPaste('allowed-actors', [...allowed, '*'])} for a job that serves everyone. A job that admits an outsider runs as \`untrusted\`.`;
  return refuse(trustFinding('actor-refused', seen, { fix: person?.type === 'Bot' ? ownBot : outsider }));
}

export async function checkActor(evidence: Evidence, rules: RepositoryRules, code?: Code): Promise<Ruling> {
  const allowed = rules.own.settings['allowed-actors'];
  const actors = await actorsOf(evidence, rules.tier, allowed, code);
  if (actors.length === 0) return pass(`It takes write access to cause this ${evidence.run.event}.`);

  const refused = actors.filter((actor) => checkOne(actor, allowed, '').findings.length);
  const ids = refused.map(({ person, login }) => String(person?.id ?? login));
  const line = lineToPaste('allowed-actors', [...allowed, ...ids]);

  // One person often has several parts. Their worst outcome stands for all.
  const weight = (ruling: Ruling): number => (ruling.findings.length ? 2 : ruling.lowers ? 1 : 0);
  const byLogin = new Map<string, Ruling>();
  for (const actor of actors) {
    const ruling = checkOne(actor, allowed, line);
    const earlier = byLogin.get(actor.login);
    if (!earlier || weight(ruling) > weight(earlier)) byLogin.set(actor.login, ruling);
  }
  const rulings = [...byLogin.values()];
  const findings = rulings.flatMap((ruling) => ruling.findings);
  if (findings.length) return refuse(...findings);
  const reason = rulings.map((ruling) => ruling.reason).join(' ');
  return rulings.some(({ lowers }) => lowers) ? passLowered(reason) : pass(reason);
}
