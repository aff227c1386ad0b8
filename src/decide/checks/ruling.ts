import { DEFAULT } from '../../policy/shape.js';
import { DEPENDABOT_ID } from '../../policy/words.js';
import { FindingError, type Finding } from '../../protocol/finding.js';
import { answerOf } from '../facts/lookups.js';

/** What one check concluded. */
export interface Ruling {
  reason: string;
  findings: Finding[];
  /** It let in fork code or an outsider, so the job runs as `untrusted`. */
  lowers?: boolean;
}

export const pass = (reason: string): Ruling => ({ reason, findings: [] });
export const passLowered = (reason: string): Ruling => ({ reason, findings: [], lowers: true });

export function refuse(...findings: Finding[]): Ruling {
  return { reason: findings.map(({ seen }) => seen).join(' '), findings };
}

/** A check that cannot have a fact which it needs refuses the job. */
export async function failClosed(check: Promise<Ruling>): Promise<Ruling> {
  const answer = await answerOf(() => check);
  return answer instanceof FindingError ? refuse(...answer.findings) : answer;
}

export function withAdvice(finding: Finding, advice: string | undefined): Finding {
  return advice ? { ...finding, fix: `${finding.fix} ${advice}` } : finding;
}

/** A whole line for `with:` or a tier. A list replaces the one before it, so `entries` must hold all that was allowed. */
export function lineToPaste(key: string, entries: string[]): string {
  const implied = key === 'allowed-actors' && entries.includes(DEFAULT) ? DEPENDABOT_ID : undefined;
  const words = [...new Set(entries)]
    .filter((entry) => entry !== implied)
    .map((entry) => (entry.includes(' ') ? `"${entry}"` : entry));
  return `\`${key}: '${words.join(' ').replaceAll("'", "''")}'\``;
}
