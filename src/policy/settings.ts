import type { Endpoint } from '../endpoints/endpoint.js';
import type { WipeScope } from '../protocol/wipe.js';
import type { ActionLine } from './grants.js';

/** `deny` is narrowest and `allow` widest. Each of the others admits runs that the rest refuse. */
export const FORK_MODES = ['deny', 'no-code', 'no-secrets', 'approved', 'allow'] as const;
export type ForkMode = (typeof FORK_MODES)[number];

/** The rules for one job, after defaults, policies and inputs are layered. Keys are the input names. */
export interface Settings {
  mode: 'enforce' | 'audit';
  /** `known` is every event in the trigger table. */
  'allowed-events': string[] | 'known';
  /** `protected` is the default branch, protected refs and tags. So is `@default` in a list. */
  'allowed-refs': string[] | 'any' | 'protected';
  /** Lower-case logins, numeric ids, `*`, or `@default` for the bots that pushed their pull request's branch. */
  'allowed-actors': string[];
  forks: ForkMode;
  'approval-label': string;
  /** Lower case. `*` accepts any runner; empty when `runner-groups` replaces the default label. */
  'runner-labels': string[];
  /** Lower case. Empty accepts any group. */
  'runner-groups': string[];
  'egress-policy': 'block' | 'audit' | 'off';
  /** Groups are expanded. */
  'allowed-endpoints': Endpoint[];
  'egress-scope': 'auto' | 'machine' | 'job';
  'fail-on-blocked': boolean | 'stop';
  /** Blocked destinations that do not fail the job. */
  'ignore-blocked': Endpoint[];
  'disable-sudo': boolean;
  'disable-sudo-and-containers': boolean;
  /** An empty list is `true`. */
  'sandbox-actions': ActionLine[] | false;
  /** Empty is `off`. */
  wipe: WipeScope[];
  'wipe-keep': string[];
  'on-failure': 'stop-job' | 'fail-step';
  /** Ids of posture warnings that refuse the job. */
  'refuse-posture': string[];
}

export type Layer = 'default' | 'host-policy' | 'policy-file' | 'input';

/** The layer that set each rule. */
export type Sources = Record<keyof Settings, Layer>;
