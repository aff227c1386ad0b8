import { isListed, NOT_LISTED, trafficKey } from '../protocol/calls.js';
import type { ReaderCalls } from '../protocol/children.js';
import { egressReportOf } from '../report/tidy.js';

/** A step that turns an audit into a block, with a list of its own, cannot hide a call from the host's log. */
export const unlogged: ReaderCalls['unlogged'] = ({ observed, audited, logged }) =>
  egressReportOf(observed).traffic.flatMap((row) => {
    const { outcome, ...call } = row;
    const key = trafficKey(row);
    const count = row.count - (logged[key] ?? 0);
    const hidden = observed.policy === 'block' && audited && !row.platform && !isListed(row, audited);
    if (count <= 0 || (outcome !== 'blocked' && !hidden)) return [];
    const policy = outcome === 'blocked' ? observed.policy : 'audit';
    return { key, total: row.count, line: { policy, reason: NOT_LISTED, ...call, count } };
  });
