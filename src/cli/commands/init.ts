import { statSync } from 'node:fs';
import { carryOut, type Proposal } from '../init/changes.js';
import { organisationFiles } from '../init/organisation.js';
import { guardRepository } from '../init/repository.js';
import { guardRecogniser } from '../lint/guard.js';
import { isCommit, parseUses, type Uses } from '../lint/steps.js';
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

function forOrganisation({ values, positionals: [root = '.'] }: Given, uses: string): Proposal {
  const advice = "Name the organisation's repository with --repository ORG/REPO.";
  if (!statSync(root, { throwIfNoEntry: false })?.isDirectory())
    throw new UsageError(`${root} is not a folder. ${advice}`);
  const repositoryId = matching('repository-id', values['repository-id'], /^[1-9]\d{0,14}$/, 'a number');
  const branch = matching('branch', values.branch, /^[a-z][\w./-]*$/i, 'a plain branch name') ?? 'main';
  const repository = repositoryOption(values.repository);
  return organisationFiles(root, packagePath('templates/org'), { uses, repository, repositoryId, branch });
}

function forRepository({ values, positionals }: Given, uses: string, action: Uses): Proposal {
  const workflows = workflowsAt(positionals[0]);
  const policyFile = policyReferenceOption('policy-file', values['policy-file']);
  const isGuard = guardRecogniser(workflows.root, [action]);
  return guardRepository(workflows, { uses, policyFile, auditAll: values['audit-all'] === true, isGuard });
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
    const { org, write = false } = args.values;
    const uses = required('uses', args.values.uses).trim();
    const action = parseUses(uses);
    if (action?.path !== '' || !isCommit(action.ref))
      throw new UsageError(
        `--uses is "${uses}", not OWNER/REPO@SHA with a full commit. \`gh api repos/OWNER/REPO/commits/TAG --jq .sha\` prints one.`,
      );
    const foreign = org ? ['policy-file', 'audit-all'] : ['repository', 'repository-id', 'branch'];
    const misplaced = foreign.find((name) => name in args.values);
    if (misplaced) throw new UsageError(`--${misplaced} ${org ? 'has no meaning with' : 'needs'} --org.`);
    return carryOut(org ? forOrganisation(args, uses) : forRepository(args, uses, action), write);
  },
};
