// From the bytes of a policy to values with their lines, within limits that keep a hostile file cheap.
import type { YAMLError } from 'yaml';
import { yaml } from '#on-demand';
import { decodeText } from '../host/text.js';
import { quote, type Note, type Notify, type Written } from './shape.js';
import { documentsOf } from './yaml-documents.js';
import { convertYaml, QUOTE_IT, Unreadable, type Dialect } from './yaml-values.js';

export const MAX_POLICY_BYTES = 1024 * 1024;

function syntaxNote(error: YAMLError, line: number): Note {
  const fixes: Partial<Record<YAMLError['code'], string>> = {
    BAD_SCALAR_START: QUOTE_IT,
    BAD_ALIAS: QUOTE_IT,
    TAB_AS_INDENT: 'Indent with spaces.',
  };
  const fix =
    fixes[error.code] ?? 'Check the indentation, quotes and brackets on this line and the one before it.';
  return { line, seen: `not valid YAML: ${error.message.slice(0, 200).replace(/\.$/, '')}`, fix };
}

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

function parse(bytes: Uint8Array): Written {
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
  if (error) throw new Unreadable(syntaxNote(error, lineAt(error.pos[0])));
  const [first, second] = documents.filter(({ contents }) => !isScalar(contents) || contents.value !== null);
  if (!second) return convertYaml(first?.contents ?? null, lineAt, POLICY_DIALECT);
  throw new Unreadable({
    line: lineAt(second.range[0]),
    seen: 'a second YAML document starts here',
    fix: 'Remove the `---` line and merge the two.',
  });
}

export function readYaml(bytes: Uint8Array, notify: Notify): Written | undefined {
  try {
    return parse(bytes);
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    notify(error.note);
    return undefined;
  }
}
