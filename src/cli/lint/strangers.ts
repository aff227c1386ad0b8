// The runs that a job gets from forks and outsiders, and the inputs that admit them.
import { triggerOf } from '../../decide/facts/triggers.js';
import type { Settings } from '../../policy/settings.js';
import { fromJson, mayHold } from './expressions.js';
import { checkoutsIn, checksOutHead } from './steps.js';
import type { JobRun } from './walk.js';
import { at, textIn, textsOf, type Value, type Workflow } from './workflow.js';

type Triggered = Pick<JobRun, 'value' | 'workflow' | 'started' | 'conditions' | 'upstream'>;

/** `fork` brings a fork's pull request, and `outsider` is started by someone without write access. */
type Stranger = 'fork' | 'outsider';

/** What an `if:` would see of such a run. The repository's own name is unknown, unless the condition compares two. */
function contextOf(event: string, action: string, condition: string, who?: Stranger): Value {
  const repo = { fork: true, full_name: 'stranger/fork', id: 2 };
  const user = { login: 'stranger', type: 'User', id: 2 };
  const author = { user, author_association: 'NONE' };
  const compares =
    /head[._]repo(sitory)?\.(full_name|id)/.test(condition) &&
    !/repository(\.full_name)? *== *'/.test(condition);
  const own = who && compares ? { full_name: 'owner/repository', id: 1 } : undefined;
  const payloads = {
    fork: {
      pull_request: { ...author, head: { repo }, base: own && { repo: own } },
      workflow_run: { event: 'pull_request', head_repository: repo },
      issue: { pull_request: {} },
    },
    outsider: { issue: { ...author, pull_request: null }, comment: author, discussion: author },
  };
  const payload = { action: action || undefined, repository: own, ...(who && payloads[who]) };
  const actor = who && user.login;
  return fromJson({ event_name: event, event: payload, actor, repository: own?.full_name }, 0);
}

/** Its own, and those of the jobs that it needs: a job is skipped with them, unless it asks for their status. */
function conditionsOf(root: Value, job: Value, seen = new Set<string>()): Value[] {
  const own = at(job, 'if');
  const needs = /\b(always|cancelled|failure)\(/.test(own?.text ?? '') ? [] : textsOf(at(job, 'needs'));
  const inherited = needs.flatMap((id) => {
    const needed = seen.has(id) ? undefined : at(root, 'jobs', id);
    return needed ? conditionsOf(root, needed, seen.add(id)) : [];
  });
  return own ? [own, ...inherited] : inherited;
}

export function mayRun(job: Triggered, event: string, who?: Stranger): boolean {
  const types = textsOf(at(job.started.root, 'on', event, 'types'));
  const all = [...job.conditions, ...conditionsOf(job.workflow.root, job.value)];
  return (types.length ? types : ['']).some((action) =>
    all.every((test) => mayHold(test, { github: contextOf(event, action, textIn(test), who) })),
  );
}

/** A job that waits for a command in a comment is meant for writers. */
function takesCommands({ workflow, value }: Triggered): boolean {
  const conditions = conditionsOf(workflow.root, value);
  return conditions.some(({ text = '' }) => /comment\.body|author_association/.test(text));
}

function brings(job: Triggered, event: string, who: Stranger): boolean {
  const trigger = triggerOf(event);
  if (event === 'workflow_run') return who === 'fork' && job.upstream.includes('pull_request');
  if (event === 'issue_comment') return who === 'fork' || !takesCommands(job);
  if (trigger?.code.from === 'pull-request') return who === 'fork';
  const isOpen = trigger?.causedBy === 'anyone' && /^(issues|discussion|fork|watch)/.test(event);
  return who === 'outsider' && isOpen;
}

/** The events by which such a stranger gets the job to run. */
export function eventsOpenTo(who: Stranger, job: Triggered): string[] {
  return job.started.events.filter((event) => brings(job, event, who) && mayRun(job, event, who));
}

/** The narrowest value of `forks` under which the job still does its work. */
export function forkModeFor(job: Triggered, events: string[]): Exclude<Settings['forks'], 'deny'> {
  if (events.every((event) => triggerOf(event)?.secretless)) return 'no-secrets';
  const checkouts = checkoutsIn(job.value);
  if (checkouts.some(checksOutHead) || (events.includes('issue_comment') && takesCommands(job)))
    return 'approved';
  // Under `workflow_run` a fork's code comes as artifacts.
  return checkouts.length || events.includes('workflow_run') ? 'allow' : 'no-code';
}

type Admission = { name: 'forks' | 'allowed-actors'; value: string }[];

/** What a labeler or a triage job needs in order to serve strangers. Admitting them to a job with code is left to its owner. */
export function admissionFor(workflow: Workflow, job: Value, isFiltered: boolean): Admission {
  if (checkoutsIn(job).length) return [];
  const triggered = { value: job, workflow, started: workflow, conditions: [], upstream: [] };
  const inputs: Admission = [];
  // Only the filter keeps the fork's code out.
  if (isFiltered && forkModeFor(triggered, eventsOpenTo('fork', triggered)) === 'no-code')
    inputs.push({ name: 'forks', value: 'no-code' });
  if (eventsOpenTo('outsider', triggered).length)
    inputs.push({ name: 'allowed-actors', value: '@default *' });
  return inputs;
}
