import type { Settings } from '../../policy/settings.js';
import { nearest } from '../../policy/shape.js';
import type { Finding } from '../../protocol/finding.js';
import type { Tier } from '../../protocol/tier.js';
import { trustFinding } from '../../report/findings/trust.js';
import { triggerOf, TRIGGERS } from '../facts/triggers.js';
import { lineToPaste, pass, refuse, type Ruling } from './ruling.js';

/** Any name is accepted, since that is how a new event is admitted. */
function misspelt(name: string): Finding[] {
  if (triggerOf(name)) return [];
  const near = nearest(name, Object.keys(TRIGGERS));
  return near ? [trustFinding('event-misspelt', `${name} is not a known event. Did you mean ${near}?`)] : [];
}

export function checkEvent(event: string, tier: Tier, allowed: Settings['allowed-events']): Ruling {
  const names =
    allowed === 'known' ? Object.keys(TRIGGERS).filter((name) => !TRIGGERS[name]?.optIn) : allowed;
  const fix = `Remove the trigger from the workflow, or set ${lineToPaste('allowed-events', [...names, event])}.`;
  if (allowed === 'known') {
    if (names.includes(event)) return pass(`${event} is a known event.`);
    const seen = `${event} is not among GitHub's documented triggers.`;
    return refuse(trustFinding('event-unknown', seen, { fix }));
  }
  const seen = `The event is ${event}, and this ${tier} job allows ${allowed.join(', ') || 'none'}.`;
  const ruling = allowed.includes(event)
    ? pass(`${event} is among the allowed events.`)
    : refuse(trustFinding('event-refused', seen, { fix }));
  return { ...ruling, findings: [...ruling.findings, ...allowed.flatMap(misspelt)] };
}
