// Private keys and well-known tokens, by secretlint's rules. To run each rule over all bytes would be too slow, so one
// pass finds the places where a rule could match. secretlint's engine is left out: it keeps a profile of each call,
// which makes a large scan several times slower (docs/benchmarks.md).
import { rules } from '@secretlint/secretlint-rule-preset-recommend';
import { REACH } from './bytes.js';
import { Needles } from './needles.js';

interface Rule {
  meta: { id: string };
  create: (context: object, options: object) => { file: (source: object) => void };
}

const joined = (...parts: string[][]): string[] =>
  parts.reduce((starts, ends) => starts.flatMap((start) => ends.map((end) => start + end)));

/** By rule: what it finds, and texts of which each of its matches contains one. */
export const SHAPES: Record<string, [label: string, ...hints: string[]]> = {
  privatekey: ['a private key', 'PRIVATE KEY'],
  aws: [
    'an AWS secret access key',
    ...joined(['SECRET', 'secret', 'Secret'], ['_', ''], ['ACC', 'acc', 'Acc']),
  ],
  npm: ['an npm token', 'npm_', '_authToken=', 'x-oauth-basic'],
  slack: ['a Slack token or webhook', 'xoxb-', 'xoxp-', 'xoxa-', 'xoxo-', 'xoxr-', 'xapp-', '.slack.com/'],
  openai: ['an OpenAI key', 'T3BlbkFJ'],
  anthropic: ['an Anthropic key', 'sk-ant-api'],
  groq: ['a Groq key', 'gsk_'],
  huggingface: ['a Hugging Face token', 'hf_'],
  linear: ['a Linear key', 'lin_api_'],
  notion: ['a Notion token', 'ntn_'],
  sendgrid: ['a SendGrid key', 'SG.'],
  shopify: ['a Shopify token', 'shppa_', 'shpca_', 'shpat_', 'shpss_'],
  github: ['a GitHub token', 'ghp_', 'gho_', 'ghu_', 'ghs_', 'ghr_', 'github_pat_'],
  gitlab: ['a GitLab token', 'glpat-'],
  grafana: ['a Grafana token', 'glc_', 'glsa_'],
  '1password': ['a 1Password token', 'ops_ey'],
  'hashicorp-vault': ['a Vault token', 'hvs.', 'hvb.', 'hvr.'],
  vercel: ['a Vercel token', 'vcp_', 'vci_', 'vca_', 'vcr_', 'vck_'],
  databricks: ['a Databricks token', 'dapi'],
  docker: ['a Docker token', 'dckr_pat_'],
  figma: ['a Figma token', 'figd_'],
};

/** What the rules miss: PGP, P-256, Ed25519 and encrypted keys, and an app's token in its form ghs_APPID_JWT. */
const ALSO: Record<string, RegExp> = {
  privatekey:
    /-----BEGIN [A-Z\d ]{0,20}PRIVATE KEY(?: BLOCK)?-----(?:\s|\\[rn]|[\w-]{1,20}: [^\n\\]{0,200}(?=[\n\\]))*[A-Za-z\d+/]{60}/g,
  github: /ghs_[A-Za-z\d]{1,40}_eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]{20,}/g,
};

/** A short or a whole word with a number, or several words in camel case. Random letters seldom have the vowels. */
const isWords = (part: string): boolean =>
  /^[a-z\d]{0,4}$/.test(part) ||
  (/^([A-Z]+|[a-z]*([A-Z][a-z]{2,})*)\d*$/.test(part) && !/[^aeiouxy\d]{5}/i.test(part));

/** A row of one character, or nothing but words, as in a CSS class. In base64 a row of `A` is real. */
const isPlaceholder = (match: string): boolean =>
  /([a-zB-Z\d])\1{11}/.test(match) || match.split(/[^a-z\d]+/i).every(isWords);

const BEFORE = 512;
/** No token is longer. The rules are slow, so only the one for keys reads as far as REACH. */
const TOKEN_REACH = 4096;

// Three bytes are sampled at every other place, so a hint is met at one of two offsets in a row.
const hints = new Needles<{ name: string; label: string }>(3, 2);
const ASCII = Array.from({ length: 128 }, (_, code) => String.fromCharCode(code));
for (const [name, [label, ...texts]] of Object.entries(SHAPES)) {
  for (const text of texts) {
    // Small letters are the commonest in code, so the samples are from where they first end.
    const offset = Math.max(0, Math.min(text.search(/[a-z][^a-z]/), text.length - 4));
    hints.add(Buffer.from(text), offset, { name, label });
    for (const longer of text.length > 3 ? [text] : joined([text], ASCII))
      hints.add(Buffer.from(longer), offset + 1, { name, label });
  }
}

function matches(name: string, near: Buffer, filePath: string): boolean {
  const rule = (rules as unknown as Rule[]).find(
    ({ meta }) => meta.id === `@secretlint/secretlint-rule-${name}`,
  );
  if (!rule) throw new Error(`secretlint has no rule ${name}`);
  // In a binary, the byte before a token may be a letter in Latin-1, which a rule would take for part of a word.
  const content = near.toString('latin1').replace(/[\x80-\xff]+/g, ' ');
  const found: string[] = [...((ALSO[name] && content.match(ALSO[name])) ?? [])];
  const report = ({ range }: { range: [number, number] }): number => found.push(content.slice(...range));
  rule.create({ createTranslator: () => () => '', report }, {}).file({ content, filePath });
  return !found.every(isPlaceholder);
}

/** Adds the labels of the shapes in `data` to `found`. */
export function findShapes(data: Buffer, path: string, found: Set<string>): void {
  const checkedTo = new Map<string, number>();
  hints.search(data, ({ name, label }, at) => {
    if (found.has(label) || at < (checkedTo.get(name) ?? 0)) return;
    const reach = name === 'privatekey' ? REACH : TOKEN_REACH;
    checkedTo.set(name, at + reach);
    if (matches(name, data.subarray(Math.max(0, at - BEFORE), at + 2 * reach), path)) found.add(label);
  });
}
