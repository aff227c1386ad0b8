// The launcher's own lines in a step's log, and its refusals.
import { loadBundle } from '../../host/load.js';
import { messageOf } from '../../protocol/errors.js';
import { FindingError } from '../../protocol/finding.js';
import { sandboxFinding } from '../../report/findings/sandbox.js';
import { plain } from '../../report/text.js';
import type * as Explain from './explain.js';

export const extras = (): typeof Explain => loadBundle('sandbox-extras') as typeof Explain;

export const remark = (text: string): string => plain(`jobguard sandbox: ${text}`);

export function say(text: string): void {
  process.stdout.write(`${remark(text)}\n`);
}

function refusalAs(id: Parameters<typeof sandboxFinding>[0]): (seen: string, fix?: string) => FindingError {
  return (seen, fix) => new FindingError([sandboxFinding(id, seen, fix ? { fix } : {})]);
}

export const wrongFlag = refusalAs('sandbox-invalid');
export const unavailable = refusalAs('sandbox-unavailable');
export const unusableFile = refusalAs('sandbox-command-file');

export function notRun(error: unknown): never {
  throw unavailable(`The step did not run: ${messageOf(error).replace(/\.$/, '')}.`);
}
