// The parts that the schema is made of. Each reads a value leniently, keeps its line, and describes itself as JSON Schema.
import type { Severity } from '../protocol/fact.js';

/** A value as it was written. Every scalar is text, so that `off` and `1.10` mean the same in an input and a policy. */
export type Written = { line?: number } & (
  | {
      kind: 'text';
      text: string;
      /** Set for a block whose lines are those of the file. */ literal?: true;
      /** YAML reads it as a boolean or a number. */ typed?: true;
    }
  | { kind: 'list'; items: Written[] }
  | { kind: 'map'; entries: { key: string; line?: number; value: Written }[] }
);

export interface Note {
  /** Absent for a value that is not valid. */
  id?: 'list-comment' | 'endpoint-wide' | 'endpoint-needless' | 'endpoint-group-empty' | 'list-ambiguous';
  severity?: Severity;
  /** The keys that lead to the value. */
  path?: string[];
  line?: number;
  seen: string;
  fix?: string;
}

export type Notify = (note: Note) => void;

export interface Shape<T> {
  /** Undefined only after a note that says why. */
  read(written: Written, notify: Notify): T | undefined;
  json: Record<string, unknown>;
}

export type ValueOf<S> = S extends Shape<infer T> ? T : never;

/** A user's word for a message: short, and without the password or the query of a pasted URL, or a GitHub token. */
export function quote(word: string): string {
  const safe = word
    .slice(0, 2000)
    .replace(/\b(gh[a-z]_|github_pat_)\w{16,}/g, '***')
    .replace(/^(\w+:\/\/)(?![\w-]+\.[\w.-]+\/(?:[^@]*\/)?@[^@]*$).*@/s, '$1***@')
    .replace(/^[^:@\s]+:(?!\/\/).*@/s, '***@')
    .replace(/^(\w+:\/\/[^?]*\?).+/s, '$1***');
  return `"${safe.length > 100 ? `${safe.slice(0, 100)}...` : safe}"`;
}

export function isBlank(written: Written): boolean {
  return written.kind === 'text' && written.text.trim() === '';
}

export function wrongKind(written: Written, expected: string): Note {
  const found = written.kind === 'text' ? quote(written.text) : `a ${written.kind}`;
  return {
    line: written.line,
    seen: `expected ${expected}, but found ${isBlank(written) ? 'nothing' : found}`,
    fix: `Write ${expected} here, and check the indentation.`,
  };
}

export function described<T>(description: string, shape: Shape<T>): Shape<T> {
  return { ...shape, json: { description, ...shape.json } };
}
