// The arguments that `lint`, `init` and `suggest` share.
import { existsSync, readFileSync } from 'node:fs';
import { parsePolicy, type Policy } from '../../policy/file.js';
import { parseInputs } from '../../policy/inputs.js';
import { messageOf } from '../../protocol/errors.js';
import { findWorkflows, WORKFLOWS, type Workflows } from '../lint/files.js';
import { isCommit, parseUses, type Uses } from '../lint/uses.js';
import { stringOption, UsageError, type Arguments } from './command.js';

export function workflowsAt({ positionals: [path = '.'] }: Arguments, mayBeEmpty: boolean): Workflows {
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

export function policyOption(args: Arguments): Policy | undefined {
  const file = stringOption(args, 'policy');
  if (file === undefined) return undefined;
  let bytes: Buffer;
  try {
    bytes = readFileSync(file);
  } catch (error) {
    throw new UsageError(`The policy ${file} cannot be read: ${messageOf(error)}`);
  }
  return parsePolicy(bytes, file, 'repository');
}

export function approvedAction(text: string): Uses {
  const uses = parseUses(text);
  if (uses?.path === '' && (!uses.ref || isCommit(uses.ref))) return uses;
  throw new UsageError(`--uses is "${text}", not OWNER/REPO or OWNER/REPO@SHA with a full commit.`);
}
