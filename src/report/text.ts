import type { Finding } from '../protocol/finding.js';

// Control, line-separator and invisible formatting characters, which can forge lines or reorder what a reader sees.
const HIDDEN = /[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu;
const NAMED: Record<string, string> = { '\n': '\\n', '\r': '\\r', '\t': '\\t' };

/** One line that neither a terminal nor the runner will act on. */
export function plain(text: string): string {
  const visible = text.replace(
    HIDDEN,
    (each) => NAMED[each] ?? `\\u{${(each.codePointAt(0) ?? 0).toString(16)}}`,
  );
  // The runner obeys `##[command]` anywhere in a line, and `::command::` after leading whitespace.
  return visible.replaceAll('##[', '##\\[').replace(/^(\s*)::/, '$1\\::');
}

/** At most `length` UTF-16 units, never cut inside a character. */
export function clip(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length - 3).replace(/[\ud800-\udbff]$/, '')}...`;
}

export function errorIds(findings: Finding[]): string {
  return [...new Set(findings.flatMap(({ id, severity }) => (severity === 'error' ? id : [])))].join(', ');
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${grouped(count)} ${count === 1 ? one : many}`;
}

/** With thousands separators. `toLocaleString` would load locale data on every start. */
export function grouped(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** Names the first few of `words`. */
export function someOf(words: readonly string[], most = 10): string {
  const rest = words.length - most;
  return words.slice(0, most).join(', ') + (rest > 0 ? ` and ${rest} more` : '');
}
