// Makes a report of root's raw rows.
import { Allowlist } from '../endpoints/allowlist.js';
import { bareForms, isRunnersProbe, UNRESOLVED } from '../protocol/calls.js';
import type { EgressReport, Observed, Traffic } from '../protocol/traffic.js';

export function tidy(rows: Traffic[], searchDomains: string[], platform = new Allowlist([])): Traffic[] {
  return [undefined, true].flatMap((sender) =>
    tidyOfOneSender(
      rows.filter(({ machine }) => machine === sender),
      searchDomains,
      platform,
    ),
  );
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
