// Jobs for the wipe's lab tests: one leaves something, and the next is guarded.
import { dirname } from 'node:path';
import { inLab } from '../lab/layout.js';

export const guard = (inputs) => ({
  id: 'guard',
  uses: 'jobguard',
  with: { 'egress-policy': 'off', ...inputs },
});

/** An unguarded job. It gives the script's output. */
export async function leave(lab, script, job = {}) {
  const result = await lab.runJob({ steps: [{ id: 'leave', run: script }], ...job });
  if (result.conclusion !== 'success') throw new Error(result.log);
  return result.steps.leave.log.trim();
}

/** Leaves files in the workspace as a job would, without the cost of one. */
export function leaveFiles(lab, script, runner = lab.runner) {
  const env = { RUNNER_TOOL_CACHE: runner.toolCache };
  return lab.user(`mkdir -p ${runner.workspace()}; cd ${runner.workspace()}; ${script}`, {
    env,
    check: true,
  });
}

/** The wipe's findings by id, and its counts by scope. */
function digest({ findings, wiped }) {
  const own = findings.filter(({ id }) => id.startsWith('wipe-'));
  const seen = (id) => own.filter((finding) => finding.id === id).map((finding) => finding.seen);
  return {
    found: Object.fromEntries(own.map(({ id }) => [id, seen(id).join('\n')])),
    removed: Object.fromEntries((wiped ?? []).map(({ scope, removed }) => [scope, removed])),
  };
}

/** A guarded job, whose second step lists the workspace. A refusal fails the step, so that its report can be read. */
export async function nextJob(lab, inputs = {}, { before = [], ...job } = {}) {
  const result = await lab.runJob({
    steps: [
      ...before,
      { ...guard({ 'on-failure': 'fail-step', ...inputs }), if: 'always()' },
      { id: 'list', run: 'find . -mindepth 1 -printf "%P\\n" | sort' },
    ],
    ...job,
  });
  if (!result.report) throw new Error(result.log);
  return { ...result, ...digest(result.report), files: result.steps.list?.log.split('\n').filter(Boolean) };
}

export function requestFor({ workspace, workFolder, toolCache }, request) {
  return {
    scopes: ['workspace'],
    keep: [],
    dryRun: false,
    workspace: workspace(),
    workFolder,
    toolCache,
    home: dirname(dirname(workFolder)),
    uid: 1001,
    hosted: false,
    moment: 'start',
    ...request,
  };
}

/** Every path below `folder`. */
export async function treeOf(lab, folder) {
  const { stdout } = await lab.root(['find', folder, '-mindepth', '1', '-printf', '%P\\n'], { check: true });
  return stdout.split('\n').filter(Boolean).sort();
}

export async function commands(lab) {
  return (await lab.processes()).map(({ command }) => command);
}

/** One scope as an installed runner wipes it. `nodeFlags` are the delegate's. */
export async function wipeAsDelegate(lab, request, ...nodeFlags) {
  const program = inLab(import.meta.dirname, 'delegate-wipe.js');
  const command = [lab.nodes[20], program, JSON.stringify(requestFor(lab.runner, request)), ...nodeFlags];
  const { findings, wiped } = JSON.parse((await lab.root(command, { check: true })).stdout);
  return { found: digest({ findings }).found, removed: wiped[0]?.removed ?? 0 };
}

export function sweepOf(runner, sweep, bounds) {
  const all = {
    targets: [{ folder: runner.workspace(), keep: [] }],
    processes: [],
    dryRun: false,
    background: false,
  };
  return JSON.stringify({
    version: 2,
    value: { sweep: { ...all, ...sweep }, bounds: requestFor(runner, bounds) },
  });
}

/** Root's part alone. By default it empties the workspace. */
export async function sweepAsRoot(lab, sweep, bounds) {
  const command = [lab.nodes[20], `${lab.repo}/dist/supervisor/index.js`, 'remove'];
  return JSON.parse(
    (await lab.root(command, { input: sweepOf(lab.runner, sweep, bounds), check: true })).stdout,
  ).value;
}
