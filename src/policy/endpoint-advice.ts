import { tldts } from '#on-demand';
import { formatEndpoint, type Endpoint } from '../endpoints/endpoint.js';
import type { Notify } from './shape.js';

// Customers choose names under these, but the public suffix list has only some of their subdomains, or none.
const SHARED_DOMAINS = [
  'amazonaws.com',
  'azure.com',
  'azure.net',
  'azurecr.io',
  'cloudflarestorage.com',
  'digitaloceanspaces.com',
  'aliyuncs.com',
  'backblazeb2.com',
  'fastly.net',
  'googleapis.com',
  'googleusercontent.com',
  'jfrog.io',
  'pkg.dev',
  'windows.net',
];

// Below a shared domain, a service or a region is still everyone's: `*.s3.eu-west-1.amazonaws.com`.
function isShared(suffix: string): boolean {
  if (SHARED_DOMAINS.some((domain) => suffix === domain || suffix.endsWith(`.${domain}`))) return true;
  const { publicSuffix, isIcann, isPrivate } = tldts().parse(`x.${suffix}`, {
    allowPrivateDomains: true,
    extractHostname: false,
  });
  return Boolean(isIcann === true || isPrivate) && (publicSuffix ?? '').length >= suffix.length;
}

function strangersIn({ kind, host }: Endpoint): string | undefined {
  if (kind === 'network') return host.endsWith('/0') ? 'every address' : undefined;
  if (!host.includes('*')) return undefined;
  const suffix = host.slice(host.lastIndexOf('*')).split('.').slice(1).join('.');
  if (!suffix) return 'names under any domain';
  return isShared(suffix) ? `names that others can get under ${suffix}` : undefined;
}

export function adviseOn(endpoint: Endpoint, notify: Notify): void {
  const entry = `"${formatEndpoint(endpoint)}"`;
  const strangers = strangersIn(endpoint);
  if (strangers) notify({ id: 'endpoint-wide', seen: `${entry} matches ${strangers}` });
  // harden-runner once suggested `undefined` for service containers, and lists still carry it.
  if (['localhost', '127.0.0.1/32', '::1/128', 'undefined'].includes(endpoint.host)) {
    notify({ id: 'endpoint-needless', seen: `${entry} names no outside host` });
  }
}
