// Decides which inputs each audited job's guard gets from the logs, and edits it in place.
import { isDeepStrictEqual } from 'node:util';
import { checkNoCode } from '../../decide/checks/fork.js';
import { parseEndpoint } from '../../endpoints/grammar.js';
import { fitEndpoints } from '../../endpoints/lookup.js';
import { Rejection } from '../../endpoints/rejection.js';
import { actionLines } from '../../policy/action-lines.js';
import { parsePolicy, type Policy } from '../../policy/file.js';
import { formatLine, granting } from '../../policy/grants.js';
import type { Inputs } from '../../policy/inputs.js';
import { resolveSettings, type Resolved } from '../../policy/layers.js';
import { quote } from '../../policy/shape.js';
import { FindingError, TIERS } from '../../protocol/finding.js';
import type { Logged } from '../../report/read.js';
import type { NEEDS } from '../../report/suggest.js';
import { someOf } from '../../report/text.js';
import { givenInputs, parseGiven, type GuardRecogniser } from '../lint/guard.js';
import { rowsOf } from '../lint/runs-on.js';
import { usesOf } from '../lint/steps.js';
import { at, isDynamic, loadWorkflow, readSource, textIn, type Value } from '../lint/workflow.js';
import { proposeEdit, type Proposal } from './changes.js';
import type { Edit, WorkflowText } from './workflow-text.js';
import { setInputs, withEntries, type Input } from './step-edits.js';

export interface AuditOptions {
  root: string;
  enforce: boolean;
  /** A copy of the policy that the guards name. */
  policy?: Policy;
  isGuard: GuardRecogniser;
}

/** A guard's inputs, and what they come to with the policy's rules and the defaults. */
type Current = Resolved & { inputs: Inputs };

/** From the logs' `entries` and the input's `text`: the new value, nothing if none is needed, or why none may be written. */
type Merge = (entries: string[], current: Current, text: string) => Omit<Input, 'name'> | undefined | string;

/** One rule for each input of the block that an audit prints. */
const MERGES: Record<keyof typeof NEEDS, Merge> = {
  'allowed-endpoints'(entries, { settings }, text) {
    const called = entries.map(parseEndpoint).flatMap((entry) => (entry instanceof Rejection ? [] : entry));
    const { excess } = fitEndpoints(settings['allowed-endpoints'], called);
    return excess.length ? { value: withEntries(text, excess.sort()) } : undefined;
  },
  'disable-sudo-and-containers'(steps, { inputs }) {
    const chosen = inputs['disable-sudo-and-containers'];
    if (!steps.length || chosen === false || (inputs['disable-sudo'] && !chosen)) return undefined;
    // A step's name must not start a comment that lint obeys.
    const users = `sudo or Docker: ${someOf(steps).replaceAll('#', '')}`;
    return chosen
      ? `Its guard takes root away, and these steps use ${users}.`
      : { value: 'false', comment: `These steps use ${users}` };
  },
  'sandbox-actions'(entries, { settings }, text) {
    const now = settings['sandbox-actions'] || [];
    let lines = now;
    for (const entry of entries) {
      const [line] = actionLines.read({ kind: 'text', text: entry }, () => undefined) || [];
      if (!line) return `Its log has a line for \`sandbox-actions\` that cannot be read: ${quote(entry)}.`;
      lines = granting(lines, line.action, line);
    }
    const rows = /^\w*$/.test(text.trim()) ? now.map(formatLine) : text.trim().split('\n');
    for (const line of lines.filter((each) => !now.includes(each))) {
      const index = rows.findIndex((row) => row.trim().toLowerCase().split(/\s/)[0] === line.action);
      rows[index < 0 ? rows.length : index] =
        formatLine(line) + (/\s+#.*/.exec(rows[index] ?? '')?.[0] ?? '');
    }
    return lines === now ? undefined : { value: rows.join('\n') };
  },
};

/** The inputs to set on a guard that has those `given`, or why it must stay as it is. */
function inputsAfter(given: Map<string, Value>, logs: Logged[], options: AuditOptions): Input[] | string {
  const reference = textIn(given.get('policy-file'));
  if (!options.policy && /@|\$\{\{/.test(reference))
    return `It names the policy ${reference}. Pass a copy of that with --policy.`;
  const read = (): Policy => parsePolicy(readSource(options.root, reference).bytes, reference, 'repository');
  const policy = reference ? (options.policy ?? read()) : undefined;
  const logged = (name: string): string[] => [...new Set(logs.flatMap(({ lines }) => lines.get(name) ?? []))];
  // A run that was lowered is held to a part of what the repository's own tier allows.
  const tier = TIERS.findLast((each) => logged('tier').includes(each)) ?? 'untrusted';
  const resolve = (values: Map<string, Value>): Current => {
    const { inputs } = parseGiven(values);
    const repository = { name: '', visibility: tier === 'untrusted' ? 'public' : 'private' };
    return { inputs, ...resolveSettings({ policy, inputs, repository, repositoryTier: tier, tier }) };
  };
  const now = resolve(given);
  const changes: Input[] = [];
  for (const [name, merge] of Object.entries(MERGES)) {
    const change = merge(logged(name), now, textIn(given.get(name)));
    if (typeof change === 'string') return change;
    if (change) changes.push({ name, ...change });
  }

  const ends: Input[] = [];
  if (now.settings.mode === 'audit' || isDynamic(given.get('mode')))
    ends.push({ name: 'mode', value: 'enforce' });
  if (now.settings['egress-policy'] === 'audit' || /'audit'/.test(textIn(given.get('egress-policy'))))
    ends.push({ name: 'egress-policy', value: 'block' });
  if (changes.length && !ends.length)
    return 'Its guard enforces, and is not widened. To add to it, audit it again.';
  if (options.enforce && ends.length) {
    const refusals = logged('refusals');
    if (refusals.length)
      return `\`enforce\` would have refused it (${refusals.join(', ')}). Its log has the fix.`;
    changes.push(...ends);
  }
  const computed = changes.find(({ name }) => isDynamic(given.get(name)));
  if (computed) return `Its \`${computed.name}\` holds an expression. Edit that by hand.`;

  const after = new Map(given);
  for (const { name, value } of changes) after.set(name, { line: 0, text: value });
  const next = resolve(after);
  const noCode =
    next.settings.forks === 'no-code' ? checkNoCode({ ...next.settings, 'egress-policy': 'block' }) : [];
  const fault = [...next.findings, ...noCode].find(({ severity }) => severity === 'error');
  return fault && changes.length ? `${fault.seen} ${fault.fix}` : changes;
}

/** A job's log, with the file that holds the job. */
type Audit = Logged & { file: string; id: string };

type Job = { id: string; job: Value };

/** A log names the workflow that the event started. The job is in that one, or in one that it calls. */
function filesWith(root: string, started: string, id: string): string[] {
  const files = new Set([started]);
  const found: string[] = [];
  for (const file of files) {
    const workflow = /^\.github\/workflows\/[^/\\]+$/.test(file) && loadWorkflow(root, file);
    if (!workflow || workflow instanceof FindingError) continue;
    if (at(workflow.root, 'jobs', id, 'steps')) found.push(file);
    for (const called of workflow.calledFiles()) files.add(called);
  }
  return found;
}

/** `jobs` share the guard `step`. Gives its new inputs, or why it must stay as it is. */
function decide(step: Value, jobs: Job[], audits: Audit[], options: AuditOptions): Input[] | string {
  const given = givenInputs(step);
  for (const { id, job } of options.enforce ? jobs : []) {
    const own = audits.filter((audit) => audit.id === id);
    const isFiltered =
      given.get('egress-policy')?.text !== 'off' && rowsOf(job).some(({ noFilter }) => !noFilter);
    if (!own.length) return `It shares its guard with job "${id}", whose log is missing.`;
    if (isFiltered && !own.some(({ lines }) => lines.has('endpoints')))
      return 'None of its logs is from a run with the filter.';
    const [gap] = own.flatMap(({ gaps }) => gaps);
    if (gap) return `Its log ${gap}.`;
  }
  return inputsAfter(given, audits, options);
}

function inputTexts(step: Value | undefined): Map<string, string | undefined> {
  return new Map([...givenInputs(step)].map(([name, { text }]) => [name, text?.trim()]));
}

function update(source: WorkflowText, all: Audit[], options: AuditOptions, proposal: Proposal): WorkflowText {
  const { file } = source;
  const jobs = source.jobs.map(([id, job]) => {
    const steps = at(job, 'steps')?.list ?? [];
    const index = steps.map(usesOf).findIndex(options.isGuard);
    const node = source.stepOf(id, index);
    const place = source.nodeAt(node, 'with') ?? node ?? job;
    return { id, job, index, step: steps[index], node, place, inputs: [] as Input[] };
  });
  const edits: Edit[] = [];
  for (const { id, job, step, node, place } of jobs) {
    // Jobs that share their inputs through an anchor get one edit, for the needs of all.
    const sharing = jobs.filter((other) => other.place === place);
    const own = all.filter((audit) => audit.file === file && sharing.some((other) => other.id === audit.id));
    if (id !== own[0]?.id) continue;
    const inputs = step && node ? decide(step, sharing, own, options) : 'It has no guard that can be edited.';
    const { line } = step ?? job;
    if (typeof inputs === 'string') proposal.skipped.push({ file, line, reason: `Job "${id}": ${inputs}` });
    else if (node) {
      for (const other of sharing) other.inputs = inputs;
      edits.push(...setInputs(source, node, inputs));
    }
  }
  const after = source.edited(edits, options.isGuard);
  // An anchor on one value, or a `<<` key, could carry an edit into a job that is not meant to get it.
  const isAsMeant = jobs.every(({ id, index, step, inputs }) => {
    const meant = inputTexts(step);
    for (const { name, value } of inputs) meant.set(name, value);
    return isDeepStrictEqual(inputTexts(at(after?.root, 'jobs', id, 'steps')?.list?.[index]), meant);
  });
  if (after && isAsMeant) return after;
  const advice = '`suggest --by-job` prints the lists.';
  throw new Error(`Its layout does not allow an edit that changes nothing else. ${advice}`);
}

/** `logs` has each job's log, with the name of the file that it was in. */
export function applyAudits(logs: (Logged & { file: string })[], options: AuditOptions): Proposal {
  const summary = `The guards have what their audited runs needed${options.enforce ? ', and enforce' : ''}.`;
  const proposal: Proposal = { root: options.root, changes: [], summary, notes: [], skipped: [] };
  const audits = logs.flatMap((log) => {
    const [job = '', other] = log.lines.get('job') ?? [];
    const [, started = '', id = ''] = /^(.*):(.*)$/.exec(job) ?? [];
    const [file, twin] = filesWith(options.root, started, id);
    // Any step can print these lines, and a test's dependency must not add to a release's list.
    if (file && !twin && !other) return { ...log, file, id };
    let reason = `${started} and the workflows that it calls have ${file ? 'more than one' : 'no'} job "${id}".`;
    if (other) reason = `One job's log names both ${job} and ${other}. Give each run a file of its own.`;
    proposal.skipped.push({ file: log.file, reason });
    return [];
  });
  for (const file of new Set(audits.map((audit) => audit.file)))
    proposeEdit(proposal, file, (source) => update(source, audits, options, proposal));
  return proposal;
}
