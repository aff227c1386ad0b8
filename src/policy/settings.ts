import type { Endpoint } from '../endpoints/endpoint.js';
import type { ActionLine } from './grants.js';
import type { WrittenRules } from './schema.js';

/** Where a setting differs from what a layer writes: groups are expanded, and two defaults have no list to say them. */
interface Expanded {
  /** `known` is every event in the trigger table. */
  'allowed-events': string[] | 'known';
  /** `protected` is the default branch, protected refs and tags. So is `@default` in a list. */
  'allowed-refs': string[] | 'any' | 'protected';
  'allowed-endpoints': Endpoint[];
  /** Blocked destinations that do not fail the job. */
  'ignore-blocked': Endpoint[];
  /** An empty list is `true`. */
  'sandbox-actions': ActionLine[] | false;
}

/** The rules for one job, after defaults, policies and inputs are layered. Keys are the input names. */
export type Settings = Omit<Required<WrittenRules>, keyof Expanded> & Expanded;

export type Layer = 'default' | 'host-policy' | 'policy-file' | 'input';

/** The layer that set each rule. */
export type Sources = Record<keyof Settings, Layer>;
