// The sandboxed actions, for the log and the summary.
import type { Report } from '../protocol/finding.js';
import { plain, someOf } from './text.js';

export const ACTIONS_LEAD =
  'With these lines, the same actions pass once you leave `mode: audit`. Read them first, and take away what an action should not need.';

/** An action in audit ran outside, and so could write any text into its record. */
export function actionsAsInput(needed: string[]): string[] {
  const lines = needed.map((line) => `  ${plain(line).replaceAll('`', '')}`);
  return lines.length ? ['sandbox-actions: |', ...lines] : ['sandbox-actions: true'];
}

export function actionRows({ actions }: Report): [action: string, granted: string, called: string][] {
  return (actions?.sandboxed ?? []).map(({ line, called, blocked }) => {
    const [action = '', ...flags] = line.split(' ');
    const calls = [...blocked.map((call) => `${call} (blocked)`), ...called];
    return [action, flags.join(' ') || 'nothing', someOf(calls, 20) || 'nothing'];
  });
}

export function actionsAsText(report: Report): string[] {
  const needed = report.actions?.needed;
  return [
    ...actionRows(report).map(([action, granted, called]) =>
      plain(`jobguard actions: ${action} was granted ${granted}, and called ${called}.`),
    ),
    ...(needed ? ['', ACTIONS_LEAD, '', ...actionsAsInput(needed), ''] : []),
  ];
}
