// The job's steps, from the message that the worker has logged.
import { LAUNCHER } from '../../protocol/places.js';
import { definitionsOf, readJobMessage } from '../sandbox/job-message.js';

/** The runner would follow `..` into another download. */
const DOTS = /(^|[/@])\.\.?([/@]|$)/;
const REFERENCE = /^([\w.*-]+\/[\w.*-]+)((?:\/[\w.+*-]+)*)\/?@([^\s/@\\$]+(?:\/[^\s/@\\$]+)*)$/;

export interface Reference {
  repository: string;
  /** Empty, or with a slash in front. */
  path: string;
  ref: string;
}

export interface Job {
  /** `id` is as `GITHUB_ACTION` has it. `plain` holds the script of a `run:` step outside the sandbox. */
  steps: { id: string; uses?: string; plain?: string; variables: string[] }[];
  /** The names under the workflow's and the job's `env:`. A step has those under its own. */
  variables: string[];
  inContainer: boolean;
}

/** `$/path` is in the repository of the composite that names it. */
export function parseReference(uses: string, within?: Reference): Reference | undefined {
  const full = within && uses.startsWith('$/') ? `${within.repository}${uses.slice(1)}@${within.ref}` : uses;
  const [, repository, path = '', ref] = REFERENCE.exec(full) ?? [];
  return repository && ref && !DOTS.test(full) ? { repository, path, ref } : undefined;
}

function usesOf(reference: Partial<Record<string, string>>): string | undefined {
  const { repositoryType, name, path, ref = '', image } = reference;
  if (image) return `docker://${image}`;
  if (name) return `${name}${path ? `/${path}` : ''}@${ref}`;
  return repositoryType && (/^self$/i.test(repositoryType) ? (path ?? '.') : `$/${path ?? ''}`);
}

export function readJob(worker: number): Job {
  const message = readJobMessage(worker);
  if (!message?.steps) throw new Error("the worker's log in `_diag` does not list the job's steps");
  const definitions = definitionsOf(message);
  const steps = message.steps.map(({ name: id = '', reference, inputs }, index) => {
    const uses = usesOf(reference ?? {});
    const text = JSON.stringify(inputs ?? '');
    const shell = text.includes('"shell"') ? text : JSON.stringify(message.defaults ?? '');
    const plain = uses || shell.includes(LAUNCHER) ? undefined : text.replaceAll('\\n', ' ');
    return { id, uses, plain, variables: definitions.steps[index]?.[1].map(([name]) => name) ?? [] };
  });
  return { steps, variables: definitions.job.map(([name]) => name), inContainer: !!message.jobContainer };
}

/** The scripts of the plain `run:` steps after the step `id`. */
export function plainAfter({ steps }: Job, id: string | undefined): string[] {
  return steps.slice(steps.findIndex((step) => step.id === id) + 1).flatMap(({ plain }) => plain ?? []);
}
