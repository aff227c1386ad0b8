// The job's steps, from the message that the worker has logged.
import { LAUNCHER } from '../../protocol/places.js';
import { definitionsOf, readJobMessage } from '../sandbox/job-message.js';

export interface JobStep {
  /** As `GITHUB_ACTION` has it. */
  id: string;
  uses?: string;
  /** For a `run:` step outside the sandbox, text that holds its script. */
  plain?: string;
  /** The names under its `env:`. */
  variables: string[];
}

export interface Job {
  steps: JobStep[];
  /** The names under the workflow's and the job's `env:`. */
  variables: string[];
  inContainer: boolean;
}

type Reference = Partial<Record<'repositoryType' | 'name' | 'path' | 'ref' | 'image', string>>;

function usesOf({ repositoryType, name, path, ref = '', image }: Reference): string | undefined {
  if (image) return `docker://${image}`;
  if (name) return `${name}${path ? `/${path}` : ''}@${ref}`;
  return repositoryType && (/^self$/i.test(repositoryType) ? (path ?? '.') : `$/${path ?? ''}`);
}

export function readJob(worker: number): Job {
  const message = readJobMessage(worker);
  if (!message?.steps) throw new Error("the worker's log in `_diag` does not list the job's steps");
  const definitions = definitionsOf(message);
  const steps = message.steps.map(({ name = '', reference, inputs }, index) => {
    const [uses, text] = [usesOf(reference ?? {}), JSON.stringify(inputs ?? '')];
    const isSandboxed = (text.includes('"shell"') ? text : JSON.stringify(message.defaults ?? '')).includes(
      LAUNCHER,
    );
    const variables = definitions.steps[index]?.[1].map(([variable]) => variable) ?? [];
    return {
      id: name,
      uses,
      plain: uses || isSandboxed ? undefined : text.replaceAll('\\n', ' '),
      variables,
    };
  });
  return { steps, variables: definitions.job.map(([name]) => name), inContainer: !!message.jobContainer };
}

/** The scripts of the plain `run:` steps after the step `id`. */
export function plainAfter({ steps }: Job, id: string | undefined): string[] {
  return steps.slice(steps.findIndex((step) => step.id === id) + 1).flatMap(({ plain }) => plain ?? []);
}
