// Private keys and well-known tokens, by secretlint's rules. To run each rule over all bytes would be too slow, so one
// pass finds the places where a rule could match. secretlint's engine is left out: it keeps a profile of each call,
// which makes a large scan several times slower (docs/benchmarks.md).
import { rules } from '@secretlint/secretlint-rule-preset-recommend';
import { REACH } from './bytes.js';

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

interface Hint {
  name: string;
  label: string;
  rule: Rule;
  bytes: Buffer;
  offset: number;
}

// Three bytes are sampled at every other place, so a hint is met at its first or its second byte.
const slotOf = (word: number): number => Math.imul(word << 8, 0x9e3779b1) >>> 16;
const slots = new Uint8Array(1 << 16);
const hints = new Map<number, Hint[]>();
for (const rule of rules as unknown as Rule[]) {
  const name = rule.meta.id.replace('@secretlint/secretlint-rule-', '');
  const [label = '', ...texts] = SHAPES[name] ?? [];
  for (const bytes of texts.map((text) => Buffer.from(text))) {
    const fourths = bytes.length > 3 ? [bytes.readUInt8(3)] : Array.from({ length: 128 }, (_, byte) => byte);
    const samples = [bytes.readUIntLE(0, 3), ...fourths.map((byte) => bytes.readUInt16LE(1) | (byte << 16))];
    for (const [index, slot] of samples.map(slotOf).entries()) {
      slots[slot] = 1;
      hints.set(slot, [...(hints.get(slot) ?? []), { name, label, rule, bytes, offset: index && 1 }]);
    }
  }
}

/** Apart from the rest, so that it compiles to a tight loop. */
function nextHit(view: DataView, table: Uint8Array, from: number): number {
  for (let at = from, last = view.byteLength - 4; at <= last; at += 2)
    if (table[slotOf(view.getInt32(at, true))] === 1) return at;
  return -1;
}

function startsAt(data: Buffer, start: number, bytes: Buffer): boolean {
  for (let index = 0; index < bytes.length; index++) if (data[start + index] !== bytes[index]) return false;
  return true;
}

function matches({ name, rule }: Hint, near: Buffer, filePath: string): boolean {
  // In a binary, the byte before a token may be a letter in Latin-1, which a rule would take for part of a word.
  const content = near.toString('latin1').replace(/[\x80-\xff]+/g, ' ');
  const found: string[] = [...((ALSO[name] && content.match(ALSO[name])) ?? [])];
  const report = ({ range }: { range: [number, number] }): number => found.push(content.slice(...range));
  rule.create({ createTranslator: () => () => '', report }, {}).file({ content, filePath });
  return !found.every(isPlaceholder);
}

/** Adds the labels of the shapes in `data` to `found`. */
export function findShapes(data: Buffer, path: string, found: Set<string>): void {
  const view = new DataView(data.buffer, data.byteOffset, data.length);
  const checkedTo = new Map<string, number>();
  for (let at = nextHit(view, slots, 0); at >= 0; at = nextHit(view, slots, at + 2)) {
    for (const hint of hints.get(slotOf(view.getInt32(at, true))) ?? []) {
      if (!startsAt(data, at - hint.offset, hint.bytes)) continue;
      if (found.has(hint.label) || at < (checkedTo.get(hint.name) ?? 0)) continue;
      checkedTo.set(hint.name, at + REACH);
      if (matches(hint, data.subarray(Math.max(0, at - BEFORE), at + 2 * REACH), path)) found.add(hint.label);
    }
  }
}
