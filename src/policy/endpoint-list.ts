// Lists of endpoints: how they are read, what is worth a warning, and their groups.
import { tldts } from '#on-demand';
import { formatEndpoint, MAX_ENDPOINTS, type Endpoint } from '../endpoints/endpoint.js';
import { parseEndpoint } from '../endpoints/grammar.js';
import {
  checkGroupName,
  DEFAULT_GROUPS,
  membersOf,
  MIRROR_GROUPS,
  type Entry,
  type Groups,
} from '../endpoints/groups.js';
import { list, type ListOptions } from './lists.js';
import { chooseFrom, quote, type Notify, type Shape } from './shape.js';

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

function advise(endpoint: Entry, notify: Notify): void {
  if ('group' in endpoint) return;
  const entry = `"${formatEndpoint(endpoint)}"`;
  const strangers = strangersIn(endpoint);
  if (strangers) notify({ id: 'endpoint-wide', seen: `${entry} matches ${strangers}` });
  // harden-runner once suggested `undefined` for service containers, and lists still carry it.
  if (['localhost', '127.0.0.1/32', '::1/128', 'undefined'].includes(endpoint.host)) {
    notify({ id: 'endpoint-needless', seen: `${entry} names no outside host` });
  }
}

const ENTRIES: ListOptions<Entry> = {
  most: MAX_ENDPOINTS,
  parse(word) {
    if (!word.startsWith('@')) return parseEndpoint(word);
    const group = word.slice(1).toLowerCase();
    return checkGroupName(group) ?? { group };
  },
  // A group, a port, an address or a dotted name, but not "e.g." or "Node.js".
  resembles: (word) =>
    /^@|:[\d*]|::|\d\.\d|\.[^.]{2,}\.?$/.test(word) && !/\.(js|json|ya?ml|toml|txt|lock)\.?$/i.test(word),
};

/** Destinations that are only recognised, not opened, so a wide one is no risk. */
export const destinationList: Shape<Entry[]> = list(ENTRIES);

export const endpointList: Shape<Entry[]> = list({ ...ENTRIES, advise });

/** Notes the first unknown group alone, since looking for a near miss among many groups is slow. */
export function checkReferences(entries: Entry[], groups: Groups, notify: Notify): void {
  const group = entries
    .flatMap((entry) => ('group' in entry ? entry.group : []))
    .find((name) => !membersOf(name, groups));
  if (group === undefined) return;
  const known = Object.keys({ ...DEFAULT_GROUPS, ...groups })
    .slice(0, 200)
    .map((name) => `@${name}`);
  notify({
    seen: `${quote(`@${group}`)} is not a known group`,
    fix: `${chooseFrom(`@${group}`, known)} A policy defines groups under \`endpoint-groups\`.`,
  });
}

/** Each group is visited once, so groups that name each other neither loop nor multiply. */
export function expandGroups(entries: Entry[], groups: Groups, notify: Notify): Endpoint[] {
  checkReferences(entries, groups, notify);
  const endpoints = new Map<string, Endpoint>();
  const visited = new Set<string>();
  const pending = entries.toReversed();
  for (let entry = pending.pop(); entry; entry = pending.pop()) {
    if (!('group' in entry)) {
      endpoints.set(formatEndpoint(entry), entry);
    } else if (!visited.has(entry.group)) {
      visited.add(entry.group);
      if (MIRROR_GROUPS.includes(entry.group) && groups[entry.group]?.length === 0)
        notify({ id: 'endpoint-group-empty', seen: `"@${entry.group}" opens nothing on this machine` });
      pending.push(...(membersOf(entry.group, groups) ?? []).toReversed());
    }
  }
  if (endpoints.size <= MAX_ENDPOINTS) return [...endpoints.values()];
  notify({
    seen: `with its groups the list has ${endpoints.size} entries, and the limit is ${MAX_ENDPOINTS}`,
    fix: 'Shorten it with wildcards or ranges.',
  });
  return [];
}
