import { statSync } from 'node:fs';
import { carryOut, type Proposal } from '../init/changes.js';
import { organisationFiles } from '../init/organisation.js';
import { guardRepository } from '../init/repository.js';
import { guardRecogniser } from '../lint/recognise.js';
import { isCommit, parseUses, type Uses } from '../lint/uses.js';
import {
  requiredOption,
  stringOption,
  UsageError,
  type Arguments,
  type Command,
  type CommandResult,
} from './command.js';
import { packagePath } from './package.js';
import { policyReferenceOption, repositoryOption, workflowsAt } from './workflow-arguments.js';

function refuseOptions(args: Arguments, names: string[], why: string): void {
  const given = names.find((name) => args.values[name] !== undefined);
  if (given) throw new UsageError(`--${given} ${why} --org.`);
}

function forOrganisation(args: Arguments, uses: string): Proposal {
  refuseOptions(args, ['policy-file', 'audit-all'], 'has no meaning with');
  const [root = '.'] = args.positionals;
  if (!statSync(root, { throwIfNoEntry: false })?.isDirectory()) {
    throw new UsageError(
      `${root} is not a folder. Name the organisation's repository with --repository ORG/REPO.`,
    );
  }
  const id = stringOption(args, 'repository-id');
  if (id !== undefined && !/^[1-9]\d{0,14}$/.test(id))
    throw new UsageError(`--repository-id is "${id}", not a number.`);
  const branch = stringOption(args, 'branch') ?? 'main';
  if (!/^[a-z][\w./-]*$/i.test(branch))
    throw new UsageError(`--branch is "${branch}", not a plain branch name.`);
  const options = { uses, branch, repository: repositoryOption(args), repositoryId: Number(id ?? 0) };
  return organisationFiles(root, packagePath('templates/org'), options);
}

function forRepository(args: Arguments, uses: string, action: Uses): Proposal {
  refuseOptions(args, ['repository', 'repository-id', 'branch'], 'needs');
  const workflows = workflowsAt(args.positionals[0]);
  return guardRepository(workflows, {
    uses,
    policyFile: policyReferenceOption(args, 'policy-file'),
    auditAll: args.values['audit-all'] === true,
    isGuard: guardRecogniser(workflows.root, [action]),
    folder: workflows.root,
  });
}

function adopt(args: Arguments): CommandResult {
  const uses = requiredOption(args, 'uses').trim();
  const action = parseUses(uses);
  if (action?.path !== '' || !isCommit(action.ref)) {
    throw new UsageError(
      `--uses is "${uses}", not OWNER/REPO@SHA with a full commit. \`gh api repos/OWNER/REPO/commits/TAG --jq .sha\` prints one.`,
    );
  }
  const planned = args.values.org ? forOrganisation(args, uses) : forRepository(args, uses, action);
  return carryOut(planned, args.values.write === true);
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
  options: {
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
  },
  run: adopt,
};
