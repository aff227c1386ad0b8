import type { Workflows } from '../lint/files.js';
import { closedBecause } from '../lint/steps.js';
import { proposeEdit, type Proposal } from './changes.js';
import { guardWorkflow, unguardedJobs, type GuardOptions, type JobChange } from './guard-workflow.js';
import { WorkflowText } from './workflow-text.js';

type Changed = JobChange & { file: string };

const GENERATED =
  /\b(auto-?generated|generated (by|from|with|using|file|code)|(is|was|automatically) generated|do not (edit|modify))\b|@generated/i;

/** By the comments above a file's first key, or by the name that compiled agentic workflows have. */
function isGenerated(file: string, text: string): boolean {
  const lines = text.split('\n');
  const first = lines.findIndex((line) => !/^\s*(#|---|$)/.test(line));
  return /\.lock\.ya?ml$/.test(file) || lines.slice(0, first).some((line) => GENERATED.test(line));
}

function notesFor(jobs: Changed[], leftAlone: string[]): string[] {
  const name = ({ file, job }: Changed): string => `  ${file}, job "${job}"`;
  const lists: [lead: string, lines: string[]][] = [
    [
      'These jobs blocked with harden-runner, so the guard enforces there too. It also checks the event and the actor,\n' +
        'and closes private addresses unless they are listed. --audit-all starts them in audit, which blocks nothing.',
      jobs.filter(({ change }) => change === 'converted-enforcing').map(name),
    ],
    [
      'These jobs still have harden-runner. Replace it by hand.',
      jobs.flatMap((job) => (job.kept ? `${name(job)}: ${job.kept}` : [])),
    ],
    [
      'These jobs check out no code, so their guards admit forks or outsiders. Remove those inputs where that is not meant.',
      jobs.filter(({ admits }) => admits).map(name),
    ],
    [
      'These were left alone. Excuse them with `# jobguard: ignore[lint-guard-missing] REASON` if they stay so.',
      leftAlone,
    ],
  ];
  const notes = lists.flatMap(([lead, lines]) => (lines.length ? [lead, ...lines].join('\n') : []));
  const next =
    'Next, check `jobguard lint --allow-audit`, run the workflows, and give their logs to `jobguard suggest --write --enforce`.';
  return jobs.length ? [...notes, next] : notes;
}

/** Proposes a guard for every job of a repository that has none. */
export function guardRepository({ root, files }: Workflows, options: GuardOptions): Proposal {
  const proposal: Proposal = { root, changes: [], summary: '', notes: [], skipped: [] };
  const jobs: Changed[] = [];
  const leftAlone: string[] = [];
  for (const file of files) {
    let changed: JobChange[] = [];
    const isEdited = proposeEdit(proposal, file, (before) => {
      const unguarded = unguardedJobs(new WorkflowText(before, file), options.isGuard);
      if (unguarded.length && isGenerated(file, before)) {
        leftAlone.push(`  ${file}: It is generated. Add the guard to its source.`);
        return before;
      }
      for (const [id, job] of unguarded) {
        const because = closedBecause(job);
        if (because) leftAlone.push(`  ${file}, job "${id}": ${because}`);
      }
      const result = guardWorkflow(before, file, { ...options, folder: root });
      changed = result.jobs;
      return result.text;
    });
    if (isEdited) jobs.push(...changed.map((job) => ({ ...job, file })));
  }
  const added = jobs.filter(({ change }) => change === 'added').length;
  const summary = `Guards added in audit mode: ${added}. harden-runner steps converted: ${jobs.length - added}.`;
  return { ...proposal, summary, notes: notesFor(jobs, leftAlone) };
}
