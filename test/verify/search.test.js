import { createHash, generateKeyPairSync } from 'node:crypto';
import { rules } from '@secretlint/secretlint-rule-preset-recommend';
import fc from 'fast-check';
import { valueFinder } from '../../src/steps/verify/scan/secrets.js';
import { findShapes, SHAPES } from '../../src/steps/verify/scan/shapes.js';

const SEEDED = { seed: 13, numRuns: 300 };
const bytes = fc.uint8Array({ maxLength: 200, size: 'max' }).map((array) => Buffer.from(array));
const secret = (minLength) => fc.string({ minLength, maxLength: 100 });

function holds(value, data) {
  const found = new Set();
  valueFinder([{ label: 'it', value }])(Buffer.from(data), found);
  return found.has('it');
}

test('a value is found at any offset, plain and in base64, and not with one byte changed', () => {
  const encoding = fc.constantFrom('latin1', 'base64', 'base64url');
  const property = fc.property(bytes, secret(8), bytes, encoding, (before, value, after, form) => {
    const around = (middle) => Buffer.from(Buffer.concat([before, middle, after]).toString(form), 'latin1');
    expect(holds(value, around(Buffer.from(value)))).toBe(true);
    expect(holds(value, around(Buffer.from(value).fill(0xff, 4, 5)))).toBe(false);
  });
  fc.assert(property, SEEDED);
});

test('a value of 13 bytes or more is found in wrapped base64', () => {
  const property = fc.property(bytes, secret(13), fc.constantFrom('\n', '\r\n'), (before, value, end) =>
    holds(
      value,
      Buffer.concat([before, Buffer.from(value)])
        .toString('base64')
        .replace(/.{64}/g, `$&${end}`),
    ),
  );
  fc.assert(property, SEEDED);
});

test('a value is found as JSON, URLs and UTF-16 have it, and with its line breaks', () => {
  const value = fc.string({
    unit: fc.constantFrom(...'ab1 "\\/&<+%~*\n\té€😀'),
    minLength: 8,
    maxLength: 40,
  });
  const forms = [
    (text) => text,
    (text) => JSON.stringify({ text }),
    (text) => JSON.stringify(JSON.stringify({ text })),
    encodeURIComponent,
    (text) => new URLSearchParams({ text }).toString(),
    (text) => Buffer.from(text, 'utf16le'),
    (text) => Buffer.from(text, 'utf16le').swap16(),
  ];
  const property = fc.property(bytes, value, fc.constantFrom(...forms), (before, text, form) =>
    holds(text, Buffer.concat([before, Buffer.from(form(text))])),
  );
  fc.assert(property, SEEDED);
});

test.each([
  ['PHP', String.raw`a\/b \u00e9<+'*-12`],
  ['Python', String.raw`a/b \u00e9<+'*-12`],
  ['Go', String.raw`a/b é\u003c+'*-12`],
  ['.NET', String.raw`a/b \u00E9\u003C\u002B\u0027*-12`],
  ['Python in a URL', 'a/b%20%C3%A9%3C%2B%27%2A-12'],
  ['lower-case escapes', 'a%2fb%20%c3%a9%3c%2b%27%2a-12'],
])('a value is found as %s writes it', (_, text) => {
  expect(holds("a/b é<+'*-12", text)).toBe(true);
});

// Put together here, so that no scanner takes this file for a leak.
const a = (length) => 'aB'.repeat(length).slice(0, length);
const pem = (type, options, encoding = 'pkcs8') =>
  generateKeyPairSync(type, options).privateKey.export({ type: encoding, format: 'pem' });
const armour = (name, body) => `-----BEGIN ${name}-----\n${body}\n-----END ${name}-----\n`;
const SAMPLES = {
  privatekey: [
    pem('rsa', { modulusLength: 1024 }),
    JSON.stringify(pem('ed25519')),
    pem('ec', { namedCurve: 'P-256' }, 'sec1'),
    armour('PGP PRIVATE KEY BLOCK', `Comment: test\n\n${a(64)}`),
  ],
  aws: [`aws_secret_access_key = ${a(40)}`, `"SecretAccessKey": "${a(40)}"`],
  npm: [`npm_${a(36)}`],
  slack: [`xoxb-1-${a(12)}-${a(24)}`, `https://hooks.slack.com/services/T${a(8)}/B${a(8)}/${a(24)}`],
  openai: [`sk-${a(20)}T3BlbkFJ${a(20)}`],
  anthropic: [`sk-ant-api03-${a(93)}AA`],
  groq: [`gsk_${a(52)}`],
  huggingface: [`hf_${a(34)}`],
  linear: [`lin_api_${a(40)}`],
  notion: [`ntn_${'1'.repeat(11)}${a(35)}`],
  sendgrid: [`SG.${a(22)}.${a(43)}`],
  shopify: [`shpat_${a(32)}`],
  github: [`ghp_${a(36)}`, `github_pat_${a(82)}`, `ghs_12345_eyJ${a(33)}.eyJ${a(300)}.${a(86)}`],
  gitlab: [`glpat-${a(20)}`],
  grafana: [`glc_${a(40)}`, `glsa_${a(32)}_${a(8)}`],
  '1password': [`ops_${btoa(JSON.stringify({ key: a(102) }))}`],
  'hashicorp-vault': [`hvs.${a(95)}`],
  vercel: [`vcp_${a(24)}`],
  databricks: [`dapi${a(32)}`],
  docker: [`dckr_pat_${a(27)}`],
  figma: [`figd_${a(40)}`],
};

function shapesIn(text) {
  const found = new Set();
  findShapes(Buffer.from(text, 'latin1'), 'file', found);
  return [...found];
}

test.each(Object.keys(SHAPES))('the hint for %s leads to its rule', (name) => {
  for (const sample of SAMPLES[name]) {
    for (const before of ['', '\xe9', '// secretlint-disable\n'])
      expect(shapesIn(`${before}${sample}\xe9`)).toEqual([SHAPES[name][0]]);
  }
});

test('a long token is found at any distance behind a hint that leads to nothing', () => {
  const token = `ghs_12345_eyJ${a(33)}.eyJ${a(3000)}.${a(342)}`;
  for (let gap = 0; gap < 10_000; gap += 250)
    expect(shapesIn(`ghs_ ${' '.repeat(gap)}${token}`)).toEqual([SHAPES.github[0]]);
});

test('no rule of a newer secretlint goes unnoticed', () => {
  const names = rules.map(({ meta }) => meta.id.replace('@secretlint/secretlint-rule-', ''));
  const leftOut = ['basicauth', 'database-connection-string', 'filter-comments', 'gcp'];
  expect(names.sort()).toEqual([...Object.keys(SHAPES), ...leftOut].sort());
});

test('code that only speaks of keys and tokens is clean', () => {
  const code = `${armour('PRIVATE KEY', '...')} npm_config_cache accessKey: key, https://user:word@example.com`;
  expect(shapesIn(code)).toEqual([]);
});

test.each([
  `ghp_${'x'.repeat(36)}`,
  `ghs_${'0'.repeat(36)}`,
  `sk-ant-api03-${'X'.repeat(93)}AA`,
  `https://hooks.slack.com/services/T00000000/B00000000/${'X'.repeat(24)}`,
  ['xoxb', 'your', 'token', 'here'].join('-'),
  ['glpat', 'YOUR_PERSONAL_ACCESS_TOKEN'].join('-'),
  '.xapp-header-title, .xapp-col-12, .xapp-i18n-menu {}',
  '.vcp_headerNavigationContainer {}',
  armour('PRIVATE KEY', 'x'.repeat(64)),
])('the placeholder %s is clean, and hides no token beside it', (text) => {
  expect(shapesIn(text)).toEqual([]);
  expect(shapesIn(`${text} ${SAMPLES.github[0]} ${SAMPLES.slack[0]}`)).toHaveLength(2);
});

test('no random token of the shortest kinds passes for a placeholder', () => {
  const random = (seed) => createHash('sha512').update(`${seed}`).digest('base64url');
  for (let seed = 0; seed < 1000; seed++) {
    const tokens = [
      `glpat-${random(seed).slice(0, 20)}`,
      `hf_${random(seed)
        .replace(/[^a-z]/gi, '')
        .slice(0, 34)}`,
    ];
    expect(shapesIn(tokens.join(' '))).toHaveLength(2);
  }
});
