import { existsSync, lstatSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { carryOut, type Proposal } from '../init/changes.js';
import { guardRepository } from '../init/repository.js';
import { guardRecogniser } from '../lint/guard.js';
import { isCommit, parseUses } from '../lint/steps.js';
import { matching, policyReferenceOption, repositoryOption, workflowsAt } from './arguments.js';
import { required, UsageError, type Arguments, type Command } from './command.js';
import { packagePath } from './package.js';

const OPTIONS = {
  uses: { value: 'OWNER/REPO@SHA', help: 'The action, pinned to a commit. Required' },
  write: { help: 'Change the files. Without it, print a diff' },
  'policy-file': { value: 'REFERENCE', help: 'Name this policy in each guard that starts in audit' },
  'audit-all': { help: 'Also put in audit the harden-runner steps that block today' },
  org: { help: 'Write a starter policy, three workflows and a ruleset' },
  repository: {
    value: 'ORG/REPO',
    help: "With --org: the repository that will hold them. The default is the calling organisation's .github",
  },
  'repository-id': { value: 'NUMBER', help: "With --org: that repository's id, for the ruleset" },
  branch: { value: 'NAME', help: 'With --org: its protected branch. The default is main' },
} as const;

type Given = Arguments<typeof OPTIONS>;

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

function notesFor(branch: string, repositoryId?: string, repository = 'ORG/.github'): string[] {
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
function forOrganisation({ values, positionals: [root = '.'] }: Given, uses: string): Proposal {
  const advice = "Name the organisation's repository with --repository ORG/REPO.";
  if (!statSync(root, { throwIfNoEntry: false })?.isDirectory())
    throw new UsageError(`${root} is not a folder. ${advice}`);
  const repositoryId = matching('repository-id', values['repository-id'], /^[1-9]\d{0,14}$/, 'a number');
  const branch = matching('branch', values.branch, /^[a-z][\w./-]*$/i, 'a plain branch name') ?? 'main';
  const repository = repositoryOption(values.repository);
  const changes: Proposal['changes'] = [];
  const notes: string[] = [];
  for (const file of FILES) {
    // The templates are valid as they stand, with example values in the places that are filled in.
    const after = readFileSync(packagePath(`templates/org/${file}`), 'utf8')
      .replaceAll('example-org/.github', repository ?? '${{ github.repository_owner }}/.github')
      .replace(EXAMPLE_ACTION, (_, path?: string) => uses.replace('@', `${path ?? ''}@`))
      .replace(/(?<="repository_id": )0/g, repositoryId ?? '0')
      .replace(/(?<=@|ref: |refs\/heads\/)main\b/g, branch);
    const path = join(root, file);
    if (!lstatSync(path, { throwIfNoEntry: false })) changes.push({ file, after });
    else if (!existsSync(path) || readFileSync(path, 'utf8') !== after) notes.push(`${file} ${DIFFERS}`);
  }
  if (changes.length) notes.push(...notesFor(branch, repositoryId, repository));
  return { root, changes, summary: `Organisation files added: ${changes.length}.`, notes, skipped: [] };
}

export const init: Command = {
  name: 'init',
  summary: "Add the guard to every job, or write an organisation's policy, workflows and ruleset",
  usage:
    'jobguard init [DIR] --uses OWNER/REPO@SHA [--write]\njobguard init [DIR] --uses OWNER/REPO@SHA --org [--write]',
  example: [
    'jobguard init --uses example-org/jobguard@0123456789abcdef0123456789abcdef01234567',
    'jobguard init --uses "$GUARD" --org --repository example-org/.github --write',
  ].join('\n'),
  maxPositionals: 1,
  options: OPTIONS,
  run(args: Given) {
    const { org, write = false, 'audit-all': auditAll = false } = args.values;
    const uses = required('uses', args.values.uses).trim();
    const action = parseUses(uses);
    if (action?.path !== '' || !isCommit(action.ref))
      throw new UsageError(
        `--uses is "${uses}", not OWNER/REPO@SHA with a full commit. \`gh api repos/OWNER/REPO/commits/TAG --jq .sha\` prints one.`,
      );
    const foreign = org ? ['policy-file', 'audit-all'] : ['repository', 'repository-id', 'branch'];
    const misplaced = foreign.find((name) => name in args.values);
    if (misplaced) throw new UsageError(`--${misplaced} ${org ? 'has no meaning with' : 'needs'} --org.`);
    if (org) return carryOut(forOrganisation(args, uses), write);
    const workflows = workflowsAt(args.positionals[0]);
    const policyFile = policyReferenceOption('policy-file', args.values['policy-file']);
    const isGuard = guardRecogniser(workflows.root, [action]);
    return carryOut(guardRepository(workflows, { uses, policyFile, auditAll, isGuard }), write);
  },
};
