// From the bytes of a policy to its rules, within limits that keep a hostile file cheap.
import { yaml } from '#on-demand';
import type { YAMLError } from 'yaml';
import type { Groups } from '../endpoints/groups.js';
import { decodeText } from '../host/text.js';
import { FindingError, TIERS, type Finding, type Tier } from '../protocol/finding.js';
import { checkReferences } from './endpoint-list.js';
import { policyNotes } from './notes.js';
import { expandRules, type Rules } from './rules.js';
import { POLICY } from './schema.js';
import {
  checked,
  isBlank,
  placed,
  quote,
  Unreadable,
  type Notify,
  type ValueOf,
  type Written,
} from './shape.js';
import { convertYaml, documentsOf, QUOTE_IT, type Dialect } from './yaml-documents.js';

export const MAX_POLICY_BYTES = 1024 * 1024;

/** A valid policy, as plain JSON. */
export interface Policy {
  /** Its name in messages. */
  file: string;
  repositories: { match: string; tier: Tier }[];
  'tier-property'?: string;
  'endpoint-groups': Groups;
  /** The built-in groups of the machine that it was read for, if it was read for one. */
  builtIn?: Groups;
  /** Groups are expanded, so a later layer that defines the same name changes nothing here. */
  tiers: Partial<Record<Tier, Rules>>;
  host?: ValueOf<typeof POLICY>['host'];
  /** Its warnings and notices. */
  findings: Finding[];
}

export type PolicyKind = 'host' | 'repository';

const SYNTAX_FIXES: Partial<Record<YAMLError['code'], string>> = {
  BAD_SCALAR_START: QUOTE_IT,
  BAD_ALIAS: QUOTE_IT,
  TAB_AS_INDENT: 'Indent with spaces.',
};

const POLICY_DIALECT: Dialect = {
  // Characters and values, with each alias counted as what it stands for.
  weigh: (text) => 1 + text.length,
  most: 2 * MAX_POLICY_BYTES,
  tooLarge: {
    seen: 'aliases expand the policy past the limit of 2 MiB',
    fix: 'Use fewer aliases. Endpoint groups share a list without copying it.',
  },
  sameKey: (key) => key.toLowerCase(),
  textOf: ({ source }) => source ?? '',
  objection({ tag }, text) {
    if (tag?.startsWith('!'))
      return { seen: `YAML reads ${quote(tag)} as a tag`, fix: 'A policy has no tags and no negation.' };
    return text.includes('\ufffd')
      ? { seen: `${quote(text)} is not UTF-8`, fix: 'Save the file as UTF-8.' }
      : undefined;
  },
};

/** Throws `Unreadable`. */
function readYaml(bytes: Uint8Array): Written {
  if (bytes.length > MAX_POLICY_BYTES) {
    throw new Unreadable({
      seen: `the file has ${bytes.length} bytes, and the limit is 1 MiB`,
      fix: 'Shorten it.',
    });
  }
  // Text copied from a web page has no-break spaces, which YAML would take for part of a word.
  const text = decodeText(bytes).replaceAll('\u00a0', ' ');
  if (text.includes('\0'))
    throw new Unreadable({ seen: 'the file is not UTF-8 or UTF-16 text', fix: 'Save it as UTF-8.' });
  if (text.startsWith('```')) {
    throw new Unreadable({
      line: 1,
      seen: 'the file starts with a Markdown fence',
      fix: 'Remove the lines of backticks.',
    });
  }
  // The library's check for repeated keys is quadratic, and blind to letter case; the schema does it instead.
  const options = { uniqueKeys: false, schema: 'core', merge: false };
  const { isScalar, Lexer } = yaml();
  const { documents, lineAt } = documentsOf(text, new Lexer().lex(text), options);
  const [error] = documents.flatMap(({ errors }) => errors);
  if (error) {
    throw new Unreadable({
      line: lineAt(error.pos[0]),
      seen: `not valid YAML: ${error.message.slice(0, 200).replace(/\.$/, '')}`,
      fix:
        SYNTAX_FIXES[error.code] ??
        'Check the indentation, quotes and brackets on this line and the one before it.',
    });
  }
  const [first, second] = documents.filter(({ contents }) => !isScalar(contents) || contents.value !== null);
  if (!second) return convertYaml(first?.contents ?? null, lineAt, POLICY_DIALECT);
  throw new Unreadable({
    line: lineAt(second.range[0]),
    seen: 'a second YAML document starts here',
    fix: 'Remove the `---` line and merge the two.',
  });
}

function lineOf(written: Written, [key, ...rest]: string[]): number | undefined {
  const entry = written.kind === 'map' && written.entries.find((each) => each.key.toLowerCase() === key);
  if (!entry) return undefined;
  return rest.length ? lineOf(entry.value, rest) : entry.line;
}

/** Reads the document, and then makes the checks that span several keys. */
function readPolicy(written: Written, kind: PolicyKind, builtIn: Groups | undefined, notify: Notify) {
  if (isBlank(written))
    throw new Unreadable({ line: 1, seen: 'the file is empty', fix: 'Start it with `version: 1`.' });
  const document = POLICY.read(written, notify);
  if (!document) return undefined;
  const at = (...path: string[]) => placed(notify, lineOf(written, path), ...path);
  const { repositories = [], 'tier-property': property, 'endpoint-groups': own = {}, host } = document;
  const groups = { ...builtIn, ...own };
  if (host && kind !== 'host') {
    at('host')({
      seen: "only a runner's own policy can say which tier its machine has",
      fix: 'Remove `host` here, and pass a policy that has it to `jobguard install`.',
    });
  }
  if (host?.keep?.length && !host.throwaway) {
    const notifyAtKeep = at('host', 'keep');
    notifyAtKeep({
      seen: 'it lists what outlasts a throwaway job, and `host.throwaway` is not on',
      fix: 'Add `throwaway: true`, or remove `keep`.',
    });
  }
  for (const [name, entries] of Object.entries(own)) {
    checkReferences(entries, groups, at('endpoint-groups', name));
  }
  const tiers: Policy['tiers'] = {};
  for (const tier of TIERS) {
    const rules = document.tiers?.[tier];
    if (rules) tiers[tier] = expandRules(rules, tier, groups, (key) => at('tiers', tier, key));
  }
  return { repositories, 'tier-property': property, 'endpoint-groups': own, builtIn, tiers, host };
}

/** Throws a FindingError with the file, line and cause of each fault. */
export function parsePolicy(bytes: Uint8Array, file: string, kind: PolicyKind, builtIn?: Groups): Policy {
  const { notify, findings } = policyNotes(file);
  const policy = checked(notify, (inner) => readPolicy(readYaml(bytes), kind, builtIn, inner));
  if (policy) return { file, ...policy, findings: findings() };
  throw new FindingError(findings().filter(({ severity }) => severity === 'error'));
}
