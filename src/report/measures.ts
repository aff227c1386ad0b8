// What was done to the machine, for the log and the summary.
import type { Report } from '../protocol/report.js';
import { counted, plain } from './text.js';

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
