// Reads an `action.yml`, which the action's author wrote and may have written against this reader. The runner keeps
// parts of its own first reading, so YAML that its parser could read differently is refused.
import { visit } from 'yaml';
import type { Grants } from '../../policy/grants.js';
import { documentsOf } from '../../policy/yaml-documents.js';
import { lexWorkflow } from '../../policy/yaml-lexer.js';

/** The message completes a sentence that starts with the action's name. */
export class Uncontainable extends Error {
  constructor(
    message: string,
    readonly needs: Grants = { trusted: true },
  ) {
    super(message);
  }
}

export type Scalar = string | number | boolean | null;
export type Scalars = Record<string, Scalar>;

export type Step = Partial<Record<(typeof STEP_KEYS)[number], Scalar>> & { env?: Scalars; with?: Scalars };

export interface Manifest {
  inputs: Record<string, Scalars>;
  outputs: Record<string, Scalars>;
  /** Of a JavaScript action. */
  node?: Partial<Record<(typeof NODE_KEYS)[number], string>>;
  /** Of a composite action. */
  steps?: Step[];
}

const NODE_KEYS = ['using', 'pre', 'pre-if', 'main', 'post', 'post-if'] as const;
const STEP_KEYS = [
  'id',
  'name',
  'if',
  'continue-on-error',
  'uses',
  'run',
  'shell',
  'working-directory',
] as const;
const NAME = /^\w[\w. -]*$/;
/** Control characters, and what only the runner's YAML 1.1 takes for a line break or a byte-order mark. */
const AMBIGUOUS = /[^\t\n\r -~\xa0-\u2027\u202a-\ufefe\uff00-\ufffd]|\r(?!\n)/;

function parse(text: string): unknown {
  const [odd] = AMBIGUOUS.exec(text) ?? [];
  if (odd) throw new Error(`it has the character U+${odd.charCodeAt(0).toString(16).padStart(4, '0')}`);
  const { documents, lineAt } = documentsOf(text, lexWorkflow(text), { schema: 'core', merge: false });
  const [document, second] = documents;
  const [error] = document?.errors ?? [];
  if (error) throw new Error(`line ${lineAt(error.pos[0])} is not valid YAML 1.2`);
  if (!document || second || document.directives.yaml.explicit)
    throw new Error('it is not one plain document');
  visit(document, {
    Value(_, { tag, anchor }) {
      if (tag ?? anchor) throw new Error('it has a tag or an anchor');
    },
  });
  return document.toJS();
}

function entriesOf(value: unknown): [string, unknown][] {
  if (typeof value === 'string' && value.includes('${{'))
    throw new Uncontainable('has an expression in the place of a map');
  if (value && (typeof value !== 'object' || Array.isArray(value))) throw new Error('a map is missing');
  return Object.entries(value ?? {});
}

function mapOf<T>(value: unknown, read: (each: unknown) => T, known?: readonly string[]): Record<string, T> {
  return Object.fromEntries(
    entriesOf(value).map(([key, each]) => {
      if (known && !known.includes(key)) throw new Error(`it has the unknown key \`${key}\``);
      if (!NAME.test(key)) throw new Uncontainable(`has \`${key}\` for a name`);
      return [key, read(each)];
    }),
  );
}

function scalar(value: unknown): Scalar {
  if (typeof value === 'object' && value) throw new Error('a map or a list stands for text');
  return value as Scalar;
}

/** The runner ignores the other keys, and the letter case of these. */
function only(...keys: string[]): (value: unknown) => Scalars {
  return (value) =>
    mapOf(Object.fromEntries(entriesOf(value).filter(([key]) => keys.includes(key.toLowerCase()))), scalar);
}

function stepOf(value: unknown): Step {
  const { env, with: inputs, ...rest } = Object.fromEntries(entriesOf(value));
  return {
    ...mapOf(rest, scalar, STEP_KEYS),
    ...(!!env && { env: mapOf(env, scalar) }),
    ...(!!inputs && { with: mapOf(inputs, scalar) }),
  };
}

export type Document = Record<string, unknown> & { runs: Record<string, unknown> };

/** A folder with no manifest has a Dockerfile. Throws where the runner may disagree. */
export function parseManifest(text = 'runs: { using: docker }'): Document {
  const root = Object.fromEntries(entriesOf(parse(text.replace(/^\ufeff/, ''))));
  return { ...root, runs: Object.fromEntries(entriesOf(root.runs)) };
}

/** Throws `Uncontainable` for a kind of action that no sandbox holds. */
export function readManifest(root: Document): Manifest {
  const { steps, ...runs } = root.runs;
  const using = String(runs.using).toLowerCase();
  if (using === 'docker') throw new Uncontainable('is a Docker action');
  if (runs.plugin) throw new Uncontainable('is a plugin of the runner');
  const node = mapOf(runs, (value) => String(scalar(value)), NODE_KEYS);
  const inputs = mapOf(root.inputs, only('default', 'deprecationmessage'));
  if (/^node\d+$/.test(using) && node.main) return { inputs, outputs: {}, node };
  if (using !== 'composite' || !Array.isArray(steps)) throw new Error('`runs` is of no known kind');
  return { inputs, outputs: mapOf(root.outputs, only('value')), steps: steps.map(stepOf) };
}

/** JSON is YAML, once the characters that would break a line are escaped. */
export function formatManifest(manifest: object): string {
  return JSON.stringify(manifest, undefined, 1).replace(
    new RegExp(AMBIGUOUS, 'g'),
    (odd) => `\\u${odd.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}
