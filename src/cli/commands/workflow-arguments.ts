// The arguments that `lint`, `init`, `suggest` and `explain` share.
import { existsSync } from 'node:fs';
import type { Groups } from '../../endpoints/groups.js';
import { parsePolicy, type Policy, type PolicyKind } from '../../policy/file.js';
import { parseInputs } from '../../policy/inputs.js';
import { findWorkflows, WORKFLOWS, type Workflows } from '../lint/files.js';
import { isCommit, parseUses, type Uses } from '../lint/uses.js';
import { bytesOf, choice, stringOption, UsageError, type Arguments } from './command.js';

export function workflowsAt(path = '.', mayBeEmpty = false): Workflows {
  if (!existsSync(path)) throw new UsageError(`${path} does not exist.`);
  const workflows = findWorkflows(path);
  if (!workflows.files.length && !mayBeEmpty) {
    throw new UsageError(
      `${path} has no workflows in ${WORKFLOWS}. Name a repository's folder, or one file.`,
    );
  }
  return workflows;
}

export function repositoryOption(args: Arguments): string | undefined {
  const name = stringOption(args, 'repository');
  if (name === undefined || /^[a-z\d][\w-]*\/[\w.-]+$/i.test(name)) return name;
  throw new UsageError(`--repository is "${name}", not OWNER/NAME.`);
}

/** An option whose value is meant for the `policy-file` input. */
export function policyReferenceOption(args: Arguments, name: string): string | undefined {
  const reference = stringOption(args, name);
  if (reference === undefined) return undefined;
  // It is written into workflows unquoted.
  if (/^[\w./@+-]+$/.test(reference) && parseInputs({ 'policy-file': reference }).inputs['policy-file'])
    return reference;
  throw new UsageError(`--${name} is "${reference}", not a path in the repository or OWNER/REPO/PATH@REF.`);
}

export function visibilityOption(args: Arguments): string | undefined {
  const given = stringOption(args, 'visibility');
  return given === undefined ? undefined : choice('visibility', given, ['public', 'private', 'internal']);
}

export function policyOption(
  args: Arguments,
  kind: PolicyKind = 'repository',
  builtIn?: Groups,
): Policy | undefined {
  const file = stringOption(args, kind === 'host' ? 'host-policy' : 'policy');
  return file === undefined ? undefined : parsePolicy(bytesOf(file), file, kind, builtIn);
}

export function approvedAction(text: string): Uses {
  const uses = parseUses(text);
  if (uses?.path === '' && (!uses.ref || isCommit(uses.ref))) return uses;
  throw new UsageError(`--uses is "${text}", not OWNER/REPO or OWNER/REPO@SHA with a full commit.`);
}
