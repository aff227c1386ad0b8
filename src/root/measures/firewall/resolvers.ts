import { existsSync, readFileSync } from 'node:fs';
import { isLoopback } from '../../../endpoints/addresses.js';
import { ownerOf } from '../../../host/proc.js';
import { parseResolvConf, RESOLV_CONF, RESOLVED_UPSTREAMS } from '../../../host/resolv-conf.js';
import type { Order } from '../../../protocol/order.js';
import type { Resolvers } from '../../../protocol/record.js';
import { localNameserver } from './connections.js';

const RESOLVED_STUBS = ['127.0.0.53', '127.0.0.54'];
export const RESOLVED_SOCKET = '/run/systemd/resolve/io.systemd.Resolve';
export const NSCD_SOCKET = '/run/nscd/socket';

function readResolvConf(path: string): ReturnType<typeof parseResolvConf> {
  return parseResolvConf(existsSync(path) ? readFileSync(path, 'utf8') : '');
}

export function findResolvers(scope: Order['scope'], policy: 'audit' | 'block'): Resolvers {
  const { nameservers: listed, searchDomains } = readResolvConf(RESOLV_CONF);
  const own = listed.length > 0 ? listed : ['127.0.0.1'];
  const upstreams = readResolvConf(RESOLVED_UPSTREAMS).nameservers;
  const offWire = existsSync(RESOLVED_SOCKET)
    ? 'systemd-resolved'
    : existsSync(NSCD_SOCKET)
      ? 'nscd'
      : undefined;
  const found: Resolvers = { nameservers: own, searchDomains, configured: [...own, ...upstreams], offWire };
  const local = own.find(isLoopback);
  if (scope === 'job' || !local) return found;
  // Clients also reach systemd-resolved over D-Bus, so in block it is its own questions that get judged.
  if (
    policy === 'block' &&
    RESOLVED_STUBS.includes(local) &&
    upstreams.length > 0 &&
    !upstreams.some(isLoopback)
  ) {
    return { ...found, nameservers: upstreams, stub: local };
  }
  const forwarder = localNameserver(local);
  return { ...found, forwarderUid: (forwarder && ownerOf(forwarder)) ?? 0 };
}
