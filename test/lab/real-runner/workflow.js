// A workflow's text, as the job that the lab runs.
import { parse } from 'yaml';

/** `text` is a workflow, one job of one, or a list of steps. `id` picks a workflow's job; the default is its first. */
export function jobOf(text, id) {
  const document = parse(text);
  if (Array.isArray(document)) return { steps: document };
  if (!document.jobs) return document;
  id ??= Object.keys(document.jobs)[0];
  const job = document.jobs[id];
  if (!job) throw new Error(`The workflow has no job ${id}`);
  return {
    permissions: document.permissions,
    ...job,
    id,
    workflowEnv: document.env,
    workflowDefaults: document.defaults,
  };
}

/** The first combination of a job's `strategy.matrix`. */
export function firstRow({ matrix } = {}) {
  if (!matrix) return null;
  const axes = Object.entries(matrix).filter(([name]) => !['include', 'exclude'].includes(name));
  return axes.length ? Object.fromEntries(axes.map(([name, [first]]) => [name, first])) : matrix.include[0];
}
