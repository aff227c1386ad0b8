// What was done to the machine, for the log and the summary.
import type { Report } from './report.js';
import { counted, plain } from './text.js';

export function wipedText({ wiped }: Report): string {
  return (
    wiped
      .map(({ scope, removed }) => `${scope} (${removed ? counted(removed, 'leftover') : 'clean'})`)
      .join(', ') || 'nothing'
  );
}

/** A blocked name looks like any failed look-up, so the log says beforehand that there is a filter. */
export function measuresAsText(report: Report): string[] {
  const { egress, mode, wiped } = report;
  const lines = wiped.length
    ? [`wipe: ${mode === 'audit' ? 'Would wipe' : 'Wiped'} ${wipedText(report)}.`]
    : [];
  if (egress) {
    const open = `${counted(egress.allowedEndpoints.length, 'allowed endpoint')} and the runner's own hosts`;
    lines.push(
      egress.policy === 'audit'
        ? `egress: Calls are recorded, in ${egress.scope} scope. None is blocked.`
        : `egress: Only ${open} are open, in ${egress.scope} scope. Other names do not resolve.`,
    );
  }
  return lines.map(plain);
}

export function logMeasures(report: Report): void {
  for (const line of measuresAsText(report)) console.log(line);
}
