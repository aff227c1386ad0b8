// What reached the world host. The servers record their own traffic, and the kernel notes the rest.
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';

const nft = (...args) => promisify(execFile)('nft', args, { maxBuffer: 1 << 26 });
const SETS = ['ports4', 'ports6', 'pings4', 'pings6'];
const recorded = [];

export function record(kind, details) {
  recorded.push({ kind, ...details });
}

export const localEnd = (socket) => ({
  address: socket.localAddress?.replace(/^::ffff:/, ''),
  port: socket.localPort,
});

export function watchOtherPackets({ tcp, udp }) {
  const note = (match) => `
    ${match} add @ports4 { ip daddr . meta l4proto . th dport }
    ${match} add @ports6 { ip6 daddr . meta l4proto . th dport }`;
  return nft(`table inet world {
    set ports4 { type ipv4_addr . inet_proto . inet_service; flags dynamic; }
    set ports6 { type ipv6_addr . inet_proto . inet_service; flags dynamic; }
    set pings4 { type ipv4_addr; flags dynamic; }
    set pings6 { type ipv6_addr; flags dynamic; }
    chain arrivals {
      type filter hook prerouting priority 0;
      iif != "world0" accept
      tcp flags & (syn | ack) != syn accept
      icmp type echo-request add @pings4 { ip daddr }
      icmpv6 type echo-request add @pings6 { ip6 daddr }
      fib daddr type local tcp dport { ${[...tcp]} } accept
      fib daddr type local udp dport { ${[...udp]} } accept
      ${note('meta l4proto { tcp, udp }')}
    }
  }`);
}

async function otherPackets() {
  const { stdout } = await nft('--json', '--numeric-protocol', 'list', 'table', 'inet', 'world');
  return JSON.parse(stdout)
    .nftables.flatMap(({ set }) => set?.elem ?? [])
    .map((element) => {
      if (typeof element === 'string') return { kind: 'icmp', address: element };
      const [address, protocol, port] = element.concat;
      return { kind: protocol === 6 ? 'tcp' : 'udp', address, port };
    });
}

export async function arrivals(filter) {
  const others = await otherPackets();
  const wanted = Object.entries(filter);
  return [...recorded, ...others].filter((arrival) => wanted.every(([key, value]) => arrival[key] === value));
}

export async function clear() {
  await nft(SETS.map((name) => `flush set inet world ${name}`).join(';'));
  recorded.length = 0;
}
