// What a filter and its rules are made from.
import type { Endpoint } from '../../../endpoints/endpoint.js';
import type { ProcessId } from '../../../protocol/process.js';
import type { Flow, JobRecord, Resolvers, Survey } from '../../../protocol/supervisor.js';
import type { PortSets } from '../../../protocol/children.js';
import type { UidRanges } from '../../../protocol/wipe.js';

/** A job's filter or a sandbox's, as plain data. */
export interface FilterSpec
  extends
    Survey,
    Pick<JobRecord, 'owner' | 'uid' | 'scope' | 'hosted' | 'platform' | 'proxies' | 'limits' | 'cgroup'> {
  table: string;
  /** A folder of root's, for the filter's own state. */
  folder: string;
  /** A sandbox keeps no connection of the runner's, and holds no further sandbox. */
  sandboxed: boolean;
}

export type Place = Pick<FilterSpec, 'table' | 'folder'>;

/** What a filter has set up, for another process to hold or undo. */
export interface FilterState {
  relay?: ProcessId;
  /** Set once the rules have been loaded. */
  ports?: PortSets;
  /** Hashes of the ruleset that was loaded, and of nft's listing of it. */
  loaded?: { rules: string; listing?: string };
  kept: Flow[];
  /** Why the rules do without a cgroup match. */
  matchFault?: string;
}

/** A description, with what follows from its present limits. */
export interface Plan extends FilterSpec, Resolvers {
  policy: 'audit' | 'block';
  endpoints: Endpoint[];
  ignored: Endpoint[];
}

export interface Ruleset extends Plan {
  job?: CgroupMatch;
  /** What runs below this cgroup is judged by a table of its own. */
  sandboxes?: CgroupMatch;
  /** The runner's service, in which all that has one of the job's uids is filtered with the job. */
  service?: CgroupMatch & { uids: UidRanges };
  /** With ports for the machine, what is not the job's has chains, ports and counts of its own. */
  ports: PortSets;
  kept: Flow[];
}

/** As nft names a cgroup. Level 0 is the whole hierarchy. */
export interface CgroupMatch {
  level: number;
  path: string;
}
