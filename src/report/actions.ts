// The sandboxed actions, for the log and the summary.
import type { Report } from '../protocol/finding.js';
import { code, escaped, prose, row, table, within } from './html.js';
import { plain, someOf } from './text.js';

const SECTION_BYTES = 80_000;
const LEAD =
  'With these lines, the same actions pass once you leave `mode: audit`. Read them first, and take away what an action should not need.';

/** An action in audit ran outside, and so could write any text into its record. */
function asInput(needed: string[]): string[] {
  const lines = needed.map((line) => `  ${plain(line).replaceAll('`', '')}`);
  return lines.length ? ['sandbox-actions: |', ...lines] : ['sandbox-actions: true'];
}

function rowsOf({ actions }: Report): [action: string, granted: string, called: string][] {
  return (actions?.sandboxed ?? []).map(({ line, called, blocked }) => {
    const [action = '', ...flags] = line.split(' ');
    const calls = [...blocked.map((call) => `${call} (blocked)`), ...called];
    return [action, flags.join(' ') || 'nothing', someOf(calls, 20) || 'nothing'];
  });
}

export function actionsAsText(report: Report): string[] {
  const needed = report.actions?.needed;
  return [
    ...rowsOf(report).map(([action, granted, called]) =>
      plain(`jobguard actions: ${action} was granted ${granted}, and called ${called}.`),
    ),
    ...(needed ? ['', LEAD, '', ...asInput(needed), ''] : []),
  ];
}

export function actionBlocks(report: Report): string[] {
  if (!report.actions) return [];
  const { needed } = report.actions;
  const rows = rowsOf(report).map(([action, granted, called]) =>
    row([code(action), code(granted, 1000), escaped(called, 2000)]),
  );
  return [
    ...(rows.length
      ? [
          `<p><b>Sandboxed actions${needed ? ' (audit)' : ''}</b></p>`,
          table([row(['Action', 'Granted', 'Called'], 'th'), ...within(SECTION_BYTES, rows)]),
        ]
      : []),
    ...(needed
      ? [`<p>${prose(LEAD)}</p>`, ['```yaml', ...within(SECTION_BYTES, asInput(needed)), '```'].join('\n')]
      : []),
  ];
}
