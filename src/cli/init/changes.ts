// The changes that `init` and `suggest` propose, shown as a diff or written.
import { mkdirSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { createTwoFilesPatch, FILE_HEADERS_ONLY } from 'diff';
import { writeWhole } from '../../host/stored.js';
import { messageOf } from '../../protocol/errors.js';
import { FindingError } from '../../protocol/finding.js';
import { placeOf } from '../../report/log.js';
import { counted, plain } from '../../report/text.js';
import type { CommandResult } from '../commands/command.js';
import { readSource } from '../lint/workflow.js';
import { WorkflowText } from './workflow-text.js';

interface FileChange {
  /** Relative to the repository. */
  file: string;
  /** Undefined for a new file. */
  before?: string;
  after: string;
}

/** What `init` or `suggest` would do. */
export interface Proposal {
  root: string;
  changes: FileChange[];
  summary: string;
  /** What the user should know or do next. */
  notes: string[];
  /** Files that needed a change and were left alone. */
  skipped: { file: string; line?: number; reason: string }[];
}

/** Adds to `proposal` the text that `edit` makes of a workflow, or why the file has to be left alone. */
export function proposeEdit<T extends { text: string }>(
  proposal: Proposal,
  file: string,
  edit: (source: WorkflowText) => T,
): T | undefined {
  try {
    const { bytes, text: before } = readSource(proposal.root, file);
    const after = edit(new WorkflowText(before, file));
    if (after.text === before) return after;
    const mark = ['', '\uFEFF'].find((each) => bytes.equals(Buffer.from(each + before)));
    if (mark === undefined)
      throw new Error(
        'Writing it back would change other bytes. Save it as UTF-8, with LF or CRLF line ends.',
      );
    proposal.changes.push({ file, before: mark + before, after: mark + after.text });
    return after;
  } catch (error) {
    const line = error instanceof FindingError ? error.findings[0]?.location?.line : undefined;
    proposal.skipped.push({ file, line, reason: messageOf(error) });
    return undefined;
  }
}

function diffOf({ file, before, after }: FileChange): string {
  const from = before === undefined ? '/dev/null' : `a/${file}`;
  const options = { context: 3, headerOptions: FILE_HEADERS_ONLY };
  return createTwoFilesPatch(from, `b/${file}`, before ?? '', after, undefined, undefined, options);
}

function writeChange(root: string, { file, after }: FileChange): void {
  const path = join(root, file);
  mkdirSync(dirname(path), { recursive: true });
  writeWhole(path, after, statSync(path, { throwIfNoEntry: false })?.mode);
}

/** Tabs and line ends stay, so that the diff can be applied. */
function printable(text: string): string {
  return text.replace(/[^\P{Cc}\t\r\n]|\r(?!\n)/gu, plain);
}

/** Writes the files, or shows the diff. */
export function carryOut(proposal: Proposal, written: boolean): CommandResult & { json: object } {
  const { root, changes, summary, notes, skipped } = proposal;
  if (written) for (const change of changes) writeChange(root, change);
  const diffs = changes.map((change) => ({ file: change.file, diff: diffOf(change) }));
  const files = counted(changes.length, 'file');
  const done = written ? `Wrote ${files}.` : `Nothing was written: pass --write to change ${files}.`;
  const paragraphs = [
    diffs.map(({ file, diff }) => (written ? `${plain(file)}\n` : printable(diff))).join(''),
    ...skipped.map((one) => plain(`${placeOf(one)}: left as it is. ${one.reason}`) + '\n'),
    `${changes.length ? `${summary} ${done}` : 'Nothing to change.'}\n`,
    ...notes.map((note) => `${printable(note)}\n`),
  ];
  const json = { written, changes: diffs, notes, skipped };
  return { exitCode: skipped.length ? 1 : 0, text: paragraphs.filter(Boolean).join('\n'), json };
}
