import { isDynamic, parseJson } from '../expressions.js';
import { grants } from '../permissions.js';
import type { WorkflowJob, Rule } from '../rule.js';
import { readRunsOn, type RunsOn } from '../runs-on.js';
import { at } from '../tree.js';
import { parseUses } from '../uses.js';

/** Where the job's guard will look its runner up with the job's own token. */
function runnerToLookUp({ value, guard }: WorkflowJob): RunsOn | undefined {
  if (!guard) {
    const callsGuardedJob = parseUses(at(value, 'uses')?.text)?.path.endsWith('/jobguard-job.yml');
    const given = at(value, 'with', 'runs-on');
    return callsGuardedJob ? readRunsOn(parseJson(given) ?? given) : undefined;
  }
  const token = guard.given.get('token');
  const hasOtherToken = isDynamic(token) && !/github\.token|secrets\.github_token/i.test(token?.text ?? '');
  const acceptsAny = guard.outlooks.every(
    ({ settings }) => settings['runner-labels'].includes('*') && !settings['runner-groups'].length,
  );
  return hasOtherToken || acceptsAny ? undefined : readRunsOn(at(value, 'runs-on'));
}

export const actionsRead: Rule = {
  id: 'lint-actions-read',
  check(job) {
    const { id, value, permissions } = job;
    const kind = runnerToLookUp(job)?.kind ?? 'hosted';
    if (kind === 'hosted' || permissions === 'caller' || grants(permissions, 'actions', 'read')) return [];
    const lack =
      permissions === 'default'
        ? 'sets no `permissions`, and the restricted default lacks `actions: read`'
        : 'its token lacks `actions: read`';
    const isSure = kind === 'self-hosted';
    return [
      {
        line: (at(value, 'permissions') ?? value).line,
        severity: isSure ? 'error' : 'warning',
        seen: `Job "${id}" ${isSure ? 'runs' : 'may run'} on a self-hosted runner, and ${lack}.`,
      },
    ];
  },
};
