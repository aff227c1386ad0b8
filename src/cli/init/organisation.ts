import { existsSync, lstatSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Proposal } from './changes.js';

export interface OrganisationOptions {
  /** `OWNER/REPO@SHA` of the action. */
  uses: string;
  /** `ORG/REPO` that will hold these files. */
  repository?: string;
  repositoryId?: string;
  branch: string;
}

const RULESET = 'jobguard-ruleset.json';
const FILES = [
  'jobguard.yml',
  '.github/workflows/jobguard-job.yml',
  '.github/workflows/jobguard-gate.yml',
  '.github/workflows/jobguard-lint.yml',
  RULESET,
];

const EXAMPLE_ACTION = /example-org\/jobguard(\/lint|\/verify)?@0123456789abcdef0123456789abcdef01234567/g;
const DIFFERS = 'is there already and differs from the template. It was kept; remove it to get a new one.';

/** The templates are valid as they stand, with example values in the places that are filled in. */
function fillIn(template: string, { uses, repository, repositoryId, branch }: OrganisationOptions): string {
  return template
    .replaceAll('example-org/.github', repository ?? '${{ github.repository_owner }}/.github')
    .replace(EXAMPLE_ACTION, (_, path?: string) => uses.replace('@', `${path ?? ''}@`))
    .replace(/(?<="repository_id": )0/g, repositoryId ?? '0')
    .replace(/(?<=@|ref: |refs\/heads\/)main\b/g, branch);
}

function notesFor({ repository = 'ORG/.github', repositoryId, branch }: OrganisationOptions): string[] {
  const [organisation = ''] = repository.split('/');
  const id = `Put the output of \`gh api repos/${repository} --jq .id\` in ${RULESET}, as "repository_id".`;
  return [
    `Commit these files to ${branch} of ${repository}. It must be public: a job's token cannot read a policy in another private repository.`,
    'Check RUNS_ON in jobguard-gate.yml: it sends trusted and privileged jobs to self-hosted runners.',
    ...(repositoryId ? [] : [id]),
    `Create the ruleset with \`gh api orgs/${organisation}/rulesets --input ${RULESET}\`. It starts in "evaluate".`,
  ];
}

/** Proposes an organisation's policy, workflows and ruleset. A file that is there already is never replaced. */
export function organisationFiles(root: string, templates: string, options: OrganisationOptions): Proposal {
  const changes: Proposal['changes'] = [];
  const kept: string[] = [];
  for (const file of FILES) {
    const after = fillIn(readFileSync(join(templates, file), 'utf8'), options);
    const path = join(root, file);
    if (!lstatSync(path, { throwIfNoEntry: false })) changes.push({ file, after });
    else if (!existsSync(path) || readFileSync(path, 'utf8') !== after) kept.push(`${file} ${DIFFERS}`);
  }
  const notes = [...kept, ...(changes.length ? notesFor(options) : [])];
  return { root, changes, summary: `Organisation files added: ${changes.length}.`, notes, skipped: [] };
}
