// Makes a report of root's raw rows.
import { Allowlist } from '../endpoints/allowlist.js';
import { bareForms, isListed, isRunnersProbe, NOT_LISTED, trafficKey } from '../protocol/calls.js';
import type { ReaderCalls } from '../protocol/children.js';
import { UNRESOLVED, type EgressReport, type Observed, type Traffic } from '../protocol/traffic.js';

export function tidy(rows: Traffic[], searchDomains: string[], platform = new Allowlist([])): Traffic[] {
  const senders = [rows.filter(({ machine }) => !machine), rows.filter(({ machine }) => machine)];
  return senders.flatMap((own) => tidyOfOneSender(own, searchDomains, platform));
}

/** Leaves out look-ups that another row already tells of, and marks the runner's own traffic. */
function tidyOfOneSender(rows: Traffic[], searchDomains: string[], platform: Allowlist): Traffic[] {
  const hosts = new Set(rows.map(({ host }) => host));
  const called = rows.filter(({ protocol }) => protocol !== 'dns');
  const calledAs = new Set(called.map(({ host, outcome }) => `${outcome} ${host}`));
  const calledHosts = new Set(called.map(({ host }) => host));
  const isEcho = ({ host, protocol, outcome, reason }: Traffic): boolean =>
    protocol === 'dns' &&
    reason !== UNRESOLVED &&
    ((outcome === 'allowed' ? calledHosts.has(host) : calledAs.has(`blocked ${host}`)) ||
      bareForms(host, searchDomains).some((bare) => hosts.has(bare)));
  const isPlatform = (row: Traffic): boolean =>
    row.outcome === 'allowed'
      ? (row.protocol === 'dns' ? platform.entriesFor(row.host) : platform.entriesForTcp(row.host, row.port))
          .length > 0
      : isRunnersProbe(row);
  // A short-lived caller may have been seen only at its look-up.
  const callers = new Map(
    rows
      .filter(({ process }) => process)
      .map(({ host, process, container, step, folder, ...row }) => [
        host,
        { process, container, step, folder, package: row.package },
      ]),
  );
  return rows
    .filter((row) => !isEcho(row))
    .map((row) => (row.process ? row : { ...callers.get(row.host), ...row }))
    .map((row): Traffic => (isPlatform(row) ? { ...row, platform: true } : row))
    .sort((a, b) => b.outcome.localeCompare(a.outcome) || b.count - a.count || a.host.localeCompare(b.host));
}

export function egressReportOf({ platform, searchDomains, sandboxes, ...raw }: Observed): EgressReport {
  return {
    ...raw,
    traffic: tidy(raw.traffic, searchDomains, new Allowlist(platform)),
    ...(sandboxes && {
      sandboxes: sandboxes.map((one) => ({ ...one, traffic: tidy(one.traffic, searchDomains) })),
    }),
  };
}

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
