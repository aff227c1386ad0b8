// Whom the machine asks for names now. A step with root can change that, as a VPN does.
import { readFileSync, statSync } from 'node:fs';
import { hostname } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Question } from 'dns-packet';
import { parseResolvConf, RESOLV_CONF, RESOLVED_UPSTREAMS } from '../host/resolv-conf.js';
import type { RelayConfig } from '../protocol/relay.js';
import { exchange } from './nameservers.js';

const LOOP_MS = 300;
const RESOLVED_OWN = /^_(gateway|outbound|localdnsstub|localdnsproxy)$/;

type ResolvConf = ReturnType<typeof parseResolvConf>;

// Shared by the relay's sets of ports, since a forwarder's question may come back on another.
const asking = new Map<string, Promise<Buffer | undefined>>();
const files = new Map<string, { version: string; conf: ResolvConf }>();

/** Whoever chooses the name server chooses where a listed name leads, so only root's word counts. */
function readConf(path: string): ResolvConf | undefined {
  try {
    const { uid, mode, ino, size, ctimeMs } = statSync(path);
    const isSystems = uid === 0 || uid === statSync(RESOLVED_UPSTREAMS).uid;
    if (!isSystems || mode & 0o022) return undefined;
    const version = `${ino} ${size} ${ctimeMs}`;
    if (files.get(path)?.version !== version)
      files.set(path, { version, conf: parseResolvConf(readFileSync(path, 'utf8')) });
    return files.get(path)?.conf;
  } catch {
    // It is missing for a moment while it is replaced.
    return undefined;
  }
}

export class MachineDns {
  constructor(private readonly config: () => RelayConfig) {}

  /** Those of the job's start stay, since running containers still have them. */
  searchDomains(): string[] {
    return [...new Set([...(readConf(RESOLV_CONF)?.searchDomains ?? []), ...this.config().searchDomains])];
  }

  servers(): string[] {
    const { nameservers, stub } = this.config();
    const listed = readConf(RESOLV_CONF)?.nameservers ?? [];
    const now = stub && listed[0] === stub ? (readConf(RESOLVED_UPSTREAMS)?.nameservers ?? []) : listed;
    return now.length > 0 ? now : nameservers;
  }

  /** systemd-resolved answers these without asking anyone. */
  isStubsOwn(name: string): boolean {
    return this.config().stub !== undefined && (RESOLVED_OWN.test(name) || name === hostname().toLowerCase());
  }

  exchange({ name, type }: Question, query: Buffer): Promise<Buffer | undefined> {
    const { nameservers, stub } = this.config();
    const servers = stub && this.isStubsOwn(name) ? [stub] : this.servers();
    if (servers.join() === nameservers.join()) return exchange(nameservers, query, name);

    // A forwarder that the job started is filtered too, so its question comes back here. The first servers end that loop.
    const key = `${type} ${name}`;
    const first = asking.get(key);
    if (first) return this.again(first, servers, query, name);
    const answer = exchange(servers, query, name).finally(() => asking.delete(key));
    asking.set(key, answer);
    return answer;
  }

  private async again(
    first: Promise<unknown>,
    servers: string[],
    query: Buffer,
    name: string,
  ): Promise<Buffer | undefined> {
    const loops = await Promise.race([first.then(() => false), sleep(LOOP_MS, true)]);
    return exchange(loops ? this.config().nameservers : servers, query, name);
  }
}
