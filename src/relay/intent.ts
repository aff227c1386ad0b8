// A denied name gets no address, so its client never shows which port it was after. These are hints for the report.
import { readdirSync } from 'node:fs';
import { HTTP_PORT } from '../endpoints/endpoint.js';
import { readProc } from '../host/proc.js';
import { RecentMap } from './recent.js';

const MOST_SEARCHES = 50;
const MOST_PROCESSES = 1000;
const PEER_MS = 10_000;
const URLS = /\bhttp(s?):\/\/(?:[^\s/@\0]*@)?([\w.-]+)(?::(\d{1,5}))?/g;

/** The port of an `http://` URL for this host among the arguments of the newest processes. */
function portInArguments(host: string): number {
  const pids = readdirSync('/proc')
    .filter((name) => /^\d+$/.test(name))
    .sort((a, b) => Number(b) - Number(a));
  for (const pid of pids.slice(0, MOST_PROCESSES)) {
    const commandLine = (readProc(Number(pid), 'cmdline') ?? '').slice(0, 1 << 14).toLowerCase();
    for (const [, secure, name, port] of commandLine.matchAll(URLS)) {
      if (name === host) return secure || Number(port) > 65535 ? 0 : Number(port ?? HTTP_PORT);
    }
  }
  return 0;
}

export class Intent {
  private readonly ports = new RecentMap<string, number>(1024);
  private readonly labels = new RecentMap<string, { bare: boolean; until: number }>(1024);
  private searches = 0;

  /** 0 where nothing shows it. apt asks for a web server's service record before its address. */
  portOf(host: string, question: string): number {
    if (question.startsWith('_http._tcp.')) this.ports.set(host, HTTP_PORT);
    if (this.ports.get(host) === undefined && this.searches++ < MOST_SEARCHES)
      this.ports.set(host, portInArguments(host));
    return this.ports.get(host) ?? 0;
  }

  /**
   * Containers ask for a peer by its bare name, and only then try search domains. Other clients start with the
   * search domain, and mean a host of that network. `label` is the name without its search domain.
   */
  meansPeer(label: string, asked: string): boolean {
    if (label.includes('.')) return false;
    const earlier = this.labels.get(label);
    const bare = earlier && earlier.until > performance.now() ? earlier.bare : label === asked;
    this.labels.set(label, { bare, until: performance.now() + PEER_MS });
    return bare;
  }
}
