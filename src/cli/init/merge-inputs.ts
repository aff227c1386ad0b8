// Decides which inputs a guard gets from the logs of its job's audited runs.
import { checkNoCode } from '../../decide/checks/fork.js';
import { fitEndpoints } from '../../endpoints/ceiling.js';
import { parseEndpoint } from '../../endpoints/grammar.js';
import { Rejection } from '../../endpoints/rejection.js';
import { actionLines } from '../../policy/action-lines.js';
import type { Policy } from '../../policy/file.js';
import { formatLine, granting } from '../../policy/grants.js';
import type { Inputs } from '../../policy/inputs.js';
import { resolveSettings, type Resolved } from '../../policy/layers.js';
import type { Settings } from '../../policy/settings.js';
import { quote } from '../../policy/shape.js';
import { TIERS } from '../../protocol/tier.js';
import type { Logged } from '../../report/log-line.js';
import type { NEEDS } from '../../report/suggest.js';
import { someOf } from '../../report/text.js';
import { isDynamic } from '../lint/expressions.js';
import { parseGiven } from '../lint/guard.js';
import type { Value } from '../lint/tree.js';
import { withEntries, type Input } from './set-inputs.js';

interface Current {
  /** The input, as the step has it. */
  text?: string;
  inputs: Inputs;
  /** With the policy's rules and the defaults. */
  settings: Settings;
}

/** `entries` are those of all the job's logs. Gives the new value, or nothing if none is needed, or why none may be written. */
type Merge = (entries: string[], current: Current) => Omit<Input, 'name'> | undefined | string;

/** One rule for each input of the block that an audit prints. */
const MERGES: Record<keyof typeof NEEDS, Merge> = {
  'allowed-endpoints'(entries, { text, settings }) {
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
  'sandbox-actions'(entries, { text = '', settings }) {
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
export function inputsAfter(
  logs: Logged[],
  given: Map<string, Value>,
  policy: Policy | undefined,
  enforce: boolean,
): Input[] | string {
  const logged = (name: string): string[] => [...new Set(logs.flatMap(({ lines }) => lines.get(name) ?? []))];
  // A run that was lowered is held to a part of what the repository's own tier allows.
  const tier = TIERS.findLast((each) => logged('tier').includes(each)) ?? 'untrusted';
  const resolve = (values: Map<string, Value>): Resolved & Pick<Current, 'inputs'> => {
    const { inputs } = parseGiven(values);
    const repository = { name: '', visibility: tier === 'untrusted' ? 'public' : 'private' };
    return { inputs, ...resolveSettings({ policy, inputs, repository, repositoryTier: tier, tier }) };
  };
  const now = resolve(given);
  const changes: Input[] = [];
  for (const [name, merge] of Object.entries(MERGES)) {
    const change = merge(logged(name), { ...now, text: given.get(name)?.text });
    if (typeof change === 'string') return change;
    if (change) changes.push({ name, ...change });
  }

  const ends: Input[] = [];
  if (now.settings.mode === 'audit' || isDynamic(given.get('mode')))
    ends.push({ name: 'mode', value: 'enforce' });
  if (now.settings['egress-policy'] === 'audit' || /'audit'/.test(given.get('egress-policy')?.text ?? ''))
    ends.push({ name: 'egress-policy', value: 'block' });
  if (changes.length && !ends.length)
    return 'Its guard enforces, and is not widened. To add to it, audit it again.';
  if (enforce && ends.length) {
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
