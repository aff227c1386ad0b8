import { inNetworks, isAddress, isMetadata, isSingleAddress, targetOf } from './addresses.js';
import { covers, matches, matchesName, type Destination, type Endpoint } from './endpoint.js';
import { ANY_PORT, indexEndpoints } from './lookup.js';

const inDocumentation = inNetworks(['192.0.2.0/24', '198.51.100.0/24', '203.0.113.0/24', '2001:db8::/32']);

export function isPublic(text: string): boolean {
  const address = targetOf(text);
  return (address.range() === 'unicast' || inDocumentation(address)) && !isMetadata(text);
}

/** Answers what a list of endpoints opens. */
export class Allowlist {
  readonly exactNames: ReadonlySet<string>;
  private readonly find: ReturnType<typeof indexEndpoints>;

  constructor(endpoints: readonly Endpoint[]) {
    const exact = endpoints.filter(({ kind, host }) => kind === 'name' && !host.includes('*'));
    this.exactNames = new Set(exact.map(({ host }) => host));
    this.find = indexEndpoints(endpoints);
  }

  /** Those that open any of `ports`. */
  entriesFor(name: string, ports = ANY_PORT): Endpoint[] {
    const found = this.find({ kind: 'name', host: name, ports });
    return found.filter(({ kind, host }) => kind === 'name' && matchesName(host, name));
  }

  entriesForTcp(name: string, port: number): Endpoint[] {
    return this.entriesFor(name, [port, port]).filter(({ protocol }) => protocol === 'tcp');
  }

  opens(destination: Destination): boolean {
    const { host, port } = destination;
    const near = isAddress(host) ? this.networksFor(host, [port, port]) : this.entriesFor(host, [port, port]);
    return near.some((entry) => matches(entry, destination));
  }

  /**
   * Whether a name that `entry` matched may lead to `address`. Whoever owns a name under a wildcard
   * chooses its address, and could otherwise point it into the network behind the runner.
   */
  mayResolve(entry: Endpoint, address: string): boolean {
    if (isPublic(address)) return true;
    if (!isMetadata(address) && !entry.host.includes('*') && !entry.publicOnly) return true;
    const asAddress: Endpoint = { ...entry, kind: 'network', host: address };
    return this.networksFor(address, entry.ports).some((network) => covers(network, asAddress));
  }

  private networksFor(address: string, ports: Endpoint['ports']): Endpoint[] {
    const found = this.find({ kind: 'network', host: address, ports });
    return isMetadata(address) ? found.filter(({ host }) => isSingleAddress(host)) : found;
  }
}
