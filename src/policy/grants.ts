// What a line of `sandbox-actions` gives to an action.
import type { Endpoint } from '../endpoints/endpoint.js';
import { FLAG_LISTS, type FlagLists } from './sandbox-flags.js';

export const GRANT_SWITCHES = ['token', 'runtime', 'share', 'trusted'] as const;

/** The flags of a line, as they are written. */
export type Grants = FlagLists & Partial<Record<(typeof GRANT_SWITCHES)[number], boolean>>;

export interface ActionLine extends Grants {
  /** `owner/*`, `owner/name` or `owner/name/path`, in lower case. */
  action: string;
  /** What `allow` stands for. */
  endpoints?: Endpoint[];
}

/** The name that a line gives to `uses: docker://IMAGE`. */
export function imageOf(uses = ''): string | undefined {
  return /^docker:\/\/(?:[^/@]+\/)*[^/:@]+/.exec(uses.toLowerCase())?.[0];
}

const prefixOf = (action: string): string => `${action.replace(/\/\*$/, '')}/`;

/** The most specific line that covers the action. */
export function lineNaming(lines: ActionLine[], action: string): ActionLine | undefined {
  return lines
    .filter((line) => `${action}/`.startsWith(prefixOf(line.action)))
    .sort((a, b) => prefixOf(b.action).length - prefixOf(a.action).length)[0];
}

export function lineFor(lines: ActionLine[], action: string): ActionLine {
  return { ...(lineNaming(lines, action) ?? { trusted: /^(actions|github)\//.test(action) }), action };
}

const quoted = (entry: string): string => (/\s/.test(entry) ? `"${entry}"` : entry);

export function formatLine(line: ActionLine): string {
  return [
    line.action,
    ...GRANT_SWITCHES.flatMap((name) => (line[name] ? `--${name}` : [])),
    ...FLAG_LISTS.flatMap((name) =>
      line[name] ? `--${name} ${line[name].map(quoted).join() || 'none'}` : [],
    ),
  ].join(' ');
}

/** For a line to paste, so `endpoints` does not follow. */
export function widened(line: ActionLine, more: Grants): ActionLine {
  if (line.trusted || more.trusted) return { action: line.action, trusted: true };
  const wider = { ...line };
  for (const name of GRANT_SWITCHES) wider[name] ||= more[name];
  for (const name of FLAG_LISTS)
    if (more[name]?.length) wider[name] = [...new Set([...(line[name] ?? []), ...more[name]])];
  return wider;
}

/** `lines`, with `more` granted to one action. */
export function granting(lines: ActionLine[], action: string, more: Grants): ActionLine[] {
  const before = lineFor(lines, action);
  const after = widened(before, more);
  if (formatLine(before) === formatLine(after)) return lines;
  return [...lines.filter((line) => line.action !== action), after];
}
