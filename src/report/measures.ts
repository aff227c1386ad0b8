// What was done to the machine, and what the job's use of sudo and the container sockets means for the lockdown.
import type { Report } from '../protocol/finding.js';
import type { SeenStep } from '../protocol/supervisor.js';
import { egressFinding } from './findings/egress.js';
import { clip, counted, plain, someOf } from './text.js';

const MOST_COMMENTS = 20;

export function wipedText({ wiped }: Report): string {
  const scopes = wiped.map(
    ({ scope, removed }) => `${scope} (${removed ? counted(removed, 'leftover') : 'clean'})`,
  );
  return scopes.join(', ') || 'nothing';
}

/** A blocked name looks like any failed look-up, so the log says beforehand that there is a filter. */
function filterText({ policy, scope, allowedEndpoints: { length } }: NonNullable<Report['egress']>): string {
  if (policy === 'audit') return `Calls are recorded, in ${scope} scope. None is blocked.`;
  return length
    ? `Only ${counted(length, 'allowed endpoint')} and the runner's own hosts are open, in ${scope} scope. Other names do not resolve.`
    : `Only the runner's own hosts are open, in ${scope} scope. A checkout needs \`@github\` in \`allowed-endpoints\`.`;
}

export function lockdownText({ lockdown }: Report): string {
  if (lockdown === 'sudo') return 'Steps have no sudo, by `disable-sudo`.';
  return lockdown
    ? 'Steps have no sudo and no container socket. A job that needs either sets `disable-sudo-and-containers: false`.'
    : '';
}

export function measuresAsText(report: Report): string[] {
  const { egress, mode, wiped } = report;
  return [
    ...(wiped.length ? [`wipe: ${mode === 'audit' ? 'Would wipe' : 'Wiped'} ${wipedText(report)}.`] : []),
    ...(egress ? [`egress: ${filterText(egress)}`] : []),
    ...(report.lockdown ? [`lockdown: ${lockdownText(report)}`] : []),
  ].map(plain);
}

export function logMeasures(report: Report): void {
  for (const line of measuresAsText(report)) console.log(line);
}

/** The runner's own calls to Docker, for `container:`, `services:` and an action's image, have no name. */
function named(steps: SeenStep[], how: 'used' | 'denied'): string[] {
  const lines = steps.flatMap(({ name, [how]: ways }) =>
    ways.length > 0 ? `${name ?? 'the runner, or a step too short to name'} (${ways.join(' and ')})` : [],
  );
  return [...new Set(lines)];
}

/** An action's `pre` and `post` have its name too, and no step can be put after the second. */
function lastBeforeLock(steps: SeenStep[]): string | undefined {
  const names = steps.map(({ name }) => name).filter((name, index, all) => name !== all[index - 1]);
  const last = steps.findLast(({ used }) => used.length > 0)?.name;
  const once = names.filter((name) => names.indexOf(name) === names.lastIndexOf(name));
  return once.slice(0, -1).includes(last) ? last : undefined;
}

/** `obstacles` are an audit's reasons against a lockdown that no step has a part in. */
export function rootUseOf(
  steps: SeenStep[],
  obstacles: string[],
  isAudit: boolean,
): Pick<Report, 'findings' | 'usedRoot' | 'lockAfter'> {
  const denied = named(steps, 'denied');
  const usedRoot = isAudit ? [...obstacles, ...named(steps, 'used')] : [];
  const findings = denied.length > 0 ? [egressFinding('lockdown-denied', `Tried by ${someOf(denied)}.`)] : [];
  if (usedRoot.length === 0) return { findings };
  return { findings, usedRoot, lockAfter: obstacles.length > 0 ? undefined : lastBeforeLock(steps) };
}

/** For the block to paste. A job chooses its steps' names, which must stay within their comments and the fence. */
export function optOutLines({ usedRoot, lockAfter }: Report): string[] {
  if (!usedRoot) return [];
  const comments = [
    'Root is needed by:',
    ...usedRoot.slice(0, MOST_COMMENTS).map((step) => `  ${step}`),
    ...(usedRoot.length > MOST_COMMENTS ? ['  and more'] : []),
    ...(lockAfter ? [`To take it from the later steps, put \`lock\` after ${lockAfter}.`] : []),
  ];
  return [
    ...comments.map((line) => `# ${plain(clip(line, 200)).replace(/[#<]|\$\{/g, '?')}`),
    'disable-sudo-and-containers: false',
  ];
}
