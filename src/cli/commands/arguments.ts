// The arguments that several commands share.
import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Groups } from '../../endpoints/groups.js';
import { installedRunner } from '../../host/installed/layout.js';
import { parsePolicy, type Policy, type PolicyKind } from '../../policy/file.js';
import { parseInputs } from '../../policy/inputs.js';
import { messageOf } from '../../protocol/errors.js';
import type { InstalledRunner } from '../../protocol/installed.js';
import { plain } from '../../report/text.js';
import { isCommit, parseUses, type Uses } from '../lint/steps.js';
import { findWorkflows, WORKFLOWS, type Workflows } from '../lint/workflow.js';
import { choice, UsageError, type Arguments } from './command.js';

export function workflowsAt(path = '.', mayBeEmpty = false): Workflows {
  if (!existsSync(path)) throw new UsageError(`${path} does not exist.`);
  const workflows = findWorkflows(path);
  if (workflows.files.length || mayBeEmpty) return workflows;
  throw new UsageError(`${path} has no workflows in ${WORKFLOWS}. Name a repository's folder, or one file.`);
}

/** The value of an option that may have been left out. */
type Given = string | undefined;

export function matching(option: string, given: Given, pattern: RegExp, name: string): Given {
  if (given === undefined || pattern.test(given)) return given;
  throw new UsageError(`--${option} is "${given}", not ${name}.`);
}

export function repositoryOption(given: Given): Given {
  return matching('repository', given, /^[a-z\d][\w-]*\/[\w.-]+$/i, 'OWNER/NAME');
}

/** An option whose value is meant for the `policy-file` input. It is written into workflows unquoted. */
export function policyReferenceOption(option: string, given: Given): Given {
  if (given === undefined) return undefined;
  if (/^[\w./@+-]+$/.test(given) && parseInputs({ 'policy-file': given }).inputs['policy-file']) return given;
  throw new UsageError(`--${option} is "${given}", not a path in the repository or OWNER/REPO/PATH@REF.`);
}

export function visibilityOption(given: Given): Given {
  return given === undefined ? undefined : choice('visibility', given, ['public', 'private', 'internal']);
}

/** For a file that the user has named. `lead` goes before the cause. */
export function orUsageError<T>(lead: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw new UsageError(plain(`${lead}: ${messageOf(error)}`));
  }
}

export function bytesOf(path: string): Buffer {
  return orUsageError(`Cannot read ${path}`, () => readFileSync(path));
}

export function policyOption(file: Given, kind: PolicyKind, builtIn?: Groups): Policy | undefined {
  return file === undefined ? undefined : parsePolicy(bytesOf(file), file, kind, builtIn);
}

export function approvedAction(text: string): Uses {
  const uses = parseUses(text);
  if (uses?.path === '' && (!uses.ref || isCommit(uses.ref))) return uses;
  throw new UsageError(`--uses is "${text}", not OWNER/REPO or OWNER/REPO@SHA with a full commit.`);
}

export type RunnerArguments = Arguments<{ 'runner-dir': { value: string }; wait: object }>;

export function isRunnerDir(dir: string): boolean {
  return ['Runner.Worker', 'Runner.Worker.exe'].some((name) => existsSync(join(dir, 'bin', name)));
}

export function runnerDirAt(path: string): string {
  if (!existsSync(path)) throw new UsageError(`${path} does not exist.`);
  if (isRunnerDir(path)) return realpathSync(path);
  const advice = "--runner-dir is the folder that holds the runner's config.sh.";
  throw new UsageError(`${path} has no bin/Runner.Worker. ${advice}`);
}

/** The directory itself may be gone by now. */
export function installedAt(path: string): InstalledRunner | undefined {
  return installedRunner(existsSync(path) ? realpathSync(path) : resolve(path));
}
