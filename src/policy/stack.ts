import { formatEndpoint, type Endpoint } from '../endpoints/endpoint.js';
import type { Finding } from '../protocol/finding.js';
import type { Tier } from '../protocol/tier.js';
import { POLICY_FINDINGS, policyFinding } from '../report/findings/policy.js';
import { someOf } from '../report/text.js';
import { formatLine, type ActionLine } from './grants.js';
import { fit } from './narrowing.js';
import { defaultsOf, only, RULE_KEYS, type Rules } from './rules.js';
import type { Layer, Settings, Sources } from './settings.js';

type Key = keyof Settings;

/** Where a ceiling came from. */
export interface Origin {
  layer: Layer;
  /** Completes "wider than ...". */
  name: string;
  /** Why it binds, where the policy does not plainly say so. */
  because?: string;
}

export function formatEntry(entry: string | Endpoint | ActionLine): string {
  return typeof entry === 'string' ? entry : 'action' in entry ? formatLine(entry) : formatEndpoint(entry);
}

/** A setting as a user would write it. */
function showSetting(value: Settings[Key]): string {
  return Array.isArray(value) ? someOf(value.map(formatEntry)) || 'none' : String(value);
}

/** The settings of one job while layers are put on them, with the ceilings that earlier layers left. */
export class Stack {
  readonly settings: Settings;
  readonly sources = Object.fromEntries(RULE_KEYS.map((key) => [key, 'default'])) as Sources;
  readonly findings: Finding[] = [];
  private readonly ceilings: { rules: Rules; origin: Origin }[] = [];

  constructor(tier: Tier) {
    this.settings = defaultsOf(tier);
  }

  isLimited(key: Key): boolean {
    return this.ceilings.some(({ rules }) => rules[key] !== undefined);
  }

  /** Replaces the current values. What exceeds a ceiling is cut; with `who`, that is also an error. */
  set(rules: Rules, layer: Layer, who?: string): void {
    for (const key of RULE_KEYS) {
      const wanted = rules[key];
      if (wanted !== undefined) this.setOne(key, wanted, layer, who);
    }
  }

  /** Sets `rules`, and holds later layers to what became of them. */
  impose(rules: Rules, origin: Origin, who: string): void {
    this.set(rules, origin.layer, who);
    this.ceilings.push({ rules: only(this.settings, (key) => key in rules), origin });
  }

  /** Cuts the current values down to `rules`, and holds later layers to them. */
  limit(rules: Rules, origin: Origin): void {
    this.ceilings.push({ rules, origin });
    for (const key of RULE_KEYS) {
      const ceiling = rules[key];
      if (ceiling === undefined) continue;
      const { value, excess } = fit(key, ceiling, this.settings[key]);
      this.store(key, value, excess.length ? origin.layer : this.sources[key]);
    }
  }

  private setOne<K extends Key>(key: K, wanted: Settings[K], layer: Layer, who?: string): void {
    let value = wanted;
    let source = layer;
    for (const { rules, origin } of this.ceilings) {
      const ceiling = rules[key];
      if (ceiling === undefined) continue;
      const fitted = fit(key, ceiling, value);
      value = fitted.value;
      if (!fitted.excess.length) continue;
      if (who && source === layer) {
        const seen = `${who} sets \`${key}\` to ${someOf(fitted.excess)}, but ${origin.name} has ${showSetting(ceiling)}.`;
        const fix = [origin.because ?? [], POLICY_FINDINGS['policy-widened'].fix].flat().join(' ');
        this.findings.push(policyFinding('policy-widened', seen, { fix }));
      }
      source = origin.layer;
    }
    this.store(key, value, source);
  }

  private store<K extends Key>(key: K, value: Settings[K], source: Layer): void {
    this.settings[key] = value;
    this.sources[key] = source;
  }
}
