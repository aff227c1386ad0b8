import type { Policy } from '../../policy/file.js';
import type { Uses } from './uses.js';

export interface LintOptions {
  /** The actions that count as the guard. Empty accepts any repository called jobguard. */
  approved: Uses[];
  /** Patterns for workflows in other repositories that are known to be guarded. */
  trustedWorkflows: string[];
  /** What every guard's `policy-file` must be. */
  requiredPolicy?: string;
  /** The content of the policy that the guards name. */
  policy?: Policy;
  /** `owner/name`. */
  repository?: string;
  visibility?: string;
  allowAudit: boolean;
  allowExceptions: boolean;
}

/** What a guard's rules depend on, besides its inputs. */
export type GuardContext = Pick<LintOptions, 'requiredPolicy' | 'policy' | 'repository' | 'visibility'>;
