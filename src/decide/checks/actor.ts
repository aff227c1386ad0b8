import { DEFAULT } from '../../policy/shape.js';
import { FindingError, type Tier } from '../../protocol/finding.js';
import { trustFinding } from '../../report/findings/trust.js';
import type { Code } from '../facts/code.js';
import type { Person } from '../facts/fields.js';
import { answerOf, type Access, type Answer, type Evidence } from '../facts/lookups.js';
import { accessOf, participantsOf, type Participant } from '../facts/people.js';
import type { RepositoryRules } from '../rules.js';
import { lineToPaste, pass, passLowered, refuse, withAdvice, type Ruling } from './ruling.js';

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
