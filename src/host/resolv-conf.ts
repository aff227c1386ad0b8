import { isIP } from 'node:net';
import type { Resolvers } from '../protocol/supervisor.js';

export const RESOLV_CONF = '/etc/resolv.conf';
/** The servers behind systemd-resolved's stub. */
export const RESOLVED_UPSTREAMS = '/run/systemd/resolve/resolv.conf';

export function parseResolvConf(text: string): Pick<Resolvers, 'nameservers' | 'searchDomains'> {
  const lines = text.split('\n').map((line) => line.replace(/[#;].*/, '').match(/\S+/g) ?? []);
  const nameservers = lines.flatMap(([key, address = '']) =>
    key === 'nameserver' && isIP(address) ? address : [],
  );
  const search = lines.findLast(([key]) => key === 'search' || key === 'domain')?.slice(1) ?? [];
  return {
    nameservers,
    searchDomains: search.map((domain) => domain.toLowerCase().replace(/\.$/, '')).filter(Boolean),
  };
}
