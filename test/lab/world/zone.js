// The world's names. Documentation ranges stand for public addresses.
const host = (last, network = '203.0.113') => ({ A: [`${network}.${last}`], AAAA: [`2001:db8:1::${last}`] });
const github = host(20, '198.51.100');

export const RESOLVER = '198.51.100.53';

export const RECORDS = {
  'allowed.example.com': host(10),
  'other.example.com': host(10),
  'denied.example.com': host(11),
  'git.example.com': host(12),
  'registry.example.com': host(13),
  'db.example.com': host(14),
  '*.cdn.example.com': host(15),
  'alias.example.com': { CNAME: 'edge.example.net' },
  'edge.example.net': host(16),
  'v4.example.com': { A: host(17).A },
  'v6.example.com': { AAAA: host(17).AAAA },
  'github.com': github,
  '*.github.com': github,
  '*.githubusercontent.com': github,
  '*.blob.core.windows.net': github,
  'dns.example.com': host(53, '198.51.100'),
  'internal.example.com': { A: ['10.99.0.10'] },
};

export const ADDRESSES = [
  ...new Set(
    [...Object.values(RECORDS), host(18), host(19)].flatMap(({ A = [], AAAA = [] }) => [...A, ...AAAA]),
  ),
];
