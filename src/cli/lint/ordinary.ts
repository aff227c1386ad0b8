// The runs that a job gets as a matter of course, and the inputs that admit them. `lint` and `init` share it.
import { triggerOf } from '../../decide/facts/triggers.js';
import { fromJson, mayHold } from './expressions.js';
import { checkoutsIn, checksOutHead } from './steps.js';
import { at, textsOf, type Value } from './tree.js';
import { eventsOf } from './files.js';

export interface Triggered {
  /** The workflow that the event starts: the job's own, or its first caller. */
  started: Value;
  /** The workflow that holds the job. */
  root: Value;
  job: Value;
  /** The `if:` of the jobs that called this workflow. */
  conditions?: Value[];
}

/** `fork` brings a fork's pull request, and `outsider` is started by someone without write access. */
export type Stranger = 'fork' | 'outsider';

const OWN = 'owner/repository';

/** What an `if:` would see of such a run. The repository's own name is unknown, unless the condition compares two. */
function contextOf(
  event: string,
  action: string | undefined,
  who: Stranger | undefined,
  condition: string,
): Value {
  const repo = { fork: true, full_name: 'stranger/fork', id: 2 };
  const stranger = { login: 'stranger', type: 'User', id: 2 };
  const author = { user: stranger, author_association: 'NONE' };
  const compares =
    /head[._]repo(sitory)?\.(full_name|id)/.test(condition) &&
    !/repository(\.full_name)? *== *'/.test(condition);
  const payload = {
    ...(action && { action }),
    ...(who && compares && { repository: { full_name: OWN, id: 1 } }),
    ...(who === 'fork' && {
      pull_request: {
        ...author,
        head: { repo },
        ...(compares && { base: { repo: { full_name: OWN, id: 1 } } }),
      },
      workflow_run: { event: 'pull_request', head_repository: repo },
      issue: { pull_request: {} },
    }),
    ...(who === 'outsider' && {
      issue: { ...author, pull_request: null },
      comment: author,
      discussion: author,
    }),
  };
  return fromJson(
    {
      event_name: event,
      event: payload,
      ...(who && { actor: stranger.login }),
      ...(who && compares && { repository: OWN }),
    },
    0,
  );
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

export function mayRun(
  { started, root, job, conditions = [] }: Triggered,
  event: string,
  who?: Stranger,
): boolean {
  const types = textsOf(at(started, 'on', event, 'types'));
  const all = [...conditions, ...conditionsOf(root, job)];
  return (types.length ? types : [undefined]).some((action) =>
    all.every((condition) =>
      mayHold(condition, { github: contextOf(event, action, who, condition.text ?? '') }),
    ),
  );
}

/** A job that waits for a command in a comment is meant for writers. */
function takesCommands({ root, job }: Triggered): boolean {
  return conditionsOf(root, job).some(({ text = '' }) => /comment\.body|author_association/.test(text));
}

/** Each event with the strangers that it brings. `upstream` has the events of the workflows that `workflow_run` follows. */
export function strangersOf(triggered: Triggered, upstream: string[] = []): [event: string, who: Stranger][] {
  return eventsOf(triggered.started).flatMap((event) => {
    const trigger = triggerOf(event);
    let strangers: Stranger[] = [];
    if (event === 'workflow_run') strangers = upstream.includes('pull_request') ? ['fork'] : [];
    else if (event === 'issue_comment')
      strangers = takesCommands(triggered) ? ['fork'] : ['fork', 'outsider'];
    else if (trigger?.code.from === 'pull-request') strangers = ['fork'];
    else if (trigger?.causedBy === 'anyone' && /^(issues|discussion|fork|watch)/.test(event))
      strangers = ['outsider'];
    return strangers
      .filter((who) => mayRun(triggered, event, who))
      .map((who): [string, Stranger] => [event, who]);
  });
}

/** The narrowest value of `forks` under which the job still does its work. */
export function forkModeFor(
  triggered: Triggered,
  events: string[],
): 'no-secrets' | 'no-code' | 'approved' | 'allow' {
  if (events.every((event) => triggerOf(event)?.secretless)) return 'no-secrets';
  const checkouts = checkoutsIn(triggered.job);
  if (checkouts.some(checksOutHead) || (events.includes('issue_comment') && takesCommands(triggered)))
    return 'approved';
  // Under `workflow_run` a fork's code comes as artifacts.
  return checkouts.length || events.includes('workflow_run') ? 'allow' : 'no-code';
}
