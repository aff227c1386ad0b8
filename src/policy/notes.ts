// Turns what the schema noted into findings that say where it was.
import type { Finding } from '../protocol/finding.js';
import { policyFinding } from '../report/findings/policy.js';
import type { Note, Notify } from './shape.js';

const MOST_NOTES = 20;

export interface Notes {
  notify: Notify;
  findings: () => Finding[];
}

function collect(
  invalid: 'input-invalid' | 'policy-invalid',
  place: (note: Note) => string,
  file?: string,
): Notes {
  const kinds = new Map<string, { kept: Note[]; count: number }>();
  function findingOf(note: Note, more: number): Finding {
    const { id = invalid, seen, severity, fix, line } = note;
    const rest = more > 0 ? ` ${more} more like this are not shown.` : '';
    return policyFinding(id, `${place(note)}: ${seen}.${rest}`, {
      ...(fix && { fix }),
      ...(severity && { severity }),
      ...(file !== undefined && { location: { file, ...(line && { line }) } }),
    });
  }
  return {
    notify(note) {
      // Counted by kind, so that many warnings cannot crowd out an error.
      const key = `${note.id ?? invalid} ${note.severity ?? ''}`;
      const kind = kinds.get(key) ?? { kept: [], count: 0 };
      kinds.set(key, kind);
      if (++kind.count <= MOST_NOTES) kind.kept.push(note);
    },
    findings: () =>
      [...kinds.values()].flatMap(({ kept, count }) =>
        kept.map((note, index) => findingOf(note, index === MOST_NOTES - 1 ? count - MOST_NOTES : 0)),
      ),
  };
}

export function inputNotes(name: string): Notes {
  return collect('input-invalid', () => `Input \`${name}\``);
}

export function policyNotes(file: string): Notes {
  const place = ({ line, path }: Note) =>
    `${file}${line ? `, line ${line}` : ''}${path?.length ? `, \`${path.join('.')}\`` : ''}`;
  return collect('policy-invalid', place, file);
}
