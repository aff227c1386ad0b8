import { messageOf } from '../findings/errors.js';
import { FindingError } from '../findings/finding.js';
import { type Workflows, readSource } from '../lint/files.js';
import type { Proposal } from './changes.js';
import { type GuardOptions, type JobChange, guardWorkflow } from './guard-workflow.js';

const ENFORCING = `blocked with harden-runner, so the guard enforces there too, with its event, actor and runner checks.
Private addresses are now closed unless listed. Pass --audit-all to start these in audit, which blocks nothing:`;

function notesFor(jobs: (JobChange & { file: string })[]): string[] {
  const name = ({ file, job }: (typeof jobs)[number]): string => `${file}, job "${job}"`;
  const enforcing = jobs.filter(({ change }) => change === 'converted-enforcing');
  return [
    ...(enforcing.length
      ? [
          [`${enforcing.length} of the jobs ${ENFORCING}`, ...enforcing.map((job) => `  ${name(job)}`)].join(
            '\n',
          ),
        ]
      : []),
    ...jobs.flatMap((job) => (job.kept ? [`${name(job)} still has harden-runner. ${job.kept}`] : [])),
    ...(jobs.length
      ? ['Next, `jobguard lint --allow-audit` shows what the jobs still need, such as `actions: read`.']
      : []),
  ];
}

/** Proposes a guard for every job of a repository that has none. */
export function guardRepository({ root, files }: Workflows, options: GuardOptions): Proposal {
  const changes: Proposal['changes'] = [];
  const skipped: Proposal['skipped'] = [];
  const jobs: (JobChange & { file: string })[] = [];
  for (const file of files) {
    try {
      const { text: before, encode } = readSource(root, file);
      const result = guardWorkflow(before, file, options);
      if (result.text !== before)
        changes.push({ file, before, after: result.text, bytes: encode(result.text) });
      jobs.push(...result.jobs.map((job) => ({ ...job, file })));
    } catch (error) {
      const line = error instanceof FindingError ? error.findings[0]?.location?.line : undefined;
      skipped.push({ file, line, reason: messageOf(error) });
    }
  }
  const added = jobs.filter(({ change }) => change === 'added').length;
  const summary = `Guards added in audit mode: ${added}. harden-runner steps converted: ${jobs.length - added}.`;
  return { changes, summary, notes: notesFor(jobs), skipped };
}
