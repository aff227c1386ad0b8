// Where a job runs, for each row of its matrix.
import { fill, fromJson, mayHold, possibleTexts, wholeExpression } from './expressions.js';
import { stepsIn } from './steps.js';
import { at, entriesOf, isDynamic, textIn, type Value } from './workflow.js';

type Combination = Map<string, Value>;

// GitHub runs at most 256 jobs from a matrix, counted after `exclude`.
const MAX_ROWS = 4096;

/** Whether `value` has everything that `part` has. */
function holds(value: Value | undefined, part: Value): boolean {
  if (part.map) return entriesOf(part).every(([key, item]) => holds(at(value, key), item));
  if (!part.list) return value?.text === part.text;
  const items = value?.list;
  return items?.length === part.list.length && part.list.every((item, i) => holds(items[i], item));
}

/** The `matrix` context of each job that a matrix starts. One `undefined` when only the run can tell. */
function matrixRows(matrix: Value | undefined): (Value | undefined)[] {
  const dimensions = entriesOf(matrix).filter(([key]) => key !== 'include' && key !== 'exclude');
  const count = dimensions.reduce((total, [, options]) => total * (options.list?.length ?? 1), 1);
  const include = at(matrix, 'include');
  if (!matrix?.map || count > MAX_ROWS || (include?.list ?? [include]).some(isDynamic)) return [undefined];

  const { line } = matrix;
  const excluded = at(matrix, 'exclude')?.list?.filter((part) => part.map) ?? [];
  let rows: Combination[] = dimensions.length ? [new Map<string, Value>()] : [];
  for (const [key, options] of dimensions)
    rows = rows.flatMap((row) => (options.list ?? [options]).map((one) => new Map([...row, [key, one]])));
  rows = rows.filter((map) => !excluded.some((part) => holds({ line, map }, part)));
  const added: Combination[] = [];
  for (const extra of include?.list ?? []) {
    const given = entriesOf(extra).filter(([key]) => dimensions.some(([name]) => name === key));
    const matching = rows.filter((row) => given.every(([key, item]) => holds(row.get(key), item)));
    for (const row of matching) for (const [key, item] of entriesOf(extra)) row.set(key, item);
    if (!matching.length) added.push(new Map(extra.map));
  }
  const all = [...rows, ...added].map((map) => ({ line, map }));
  return all.length ? all : [undefined];
}

export interface RunsOn {
  /**
   * `custom` is a name that may be a larger hosted runner or a self-hosted one.
   * `dynamic` holds an expression that only the run can resolve.
   */
  kind: 'hosted' | 'self-hosted' | 'custom' | 'dynamic';
  /** The known labels, in lower case. */
  labels: string[];
  group?: string;
  /** No label or group is left to an expression. */
  complete: boolean;
}

const HOSTED_LABEL =
  /^(ubuntu|windows|macos)-(latest|slim|\d+(\.\d+)?)(-(arm|arm64|large|xlarge|intel|vs\d+))*$/;

export function readRunsOn(value: Value | undefined): RunsOn {
  const given = value?.map ? at(value, 'labels') : value;
  const items = given ? (given.list ?? [given]).flatMap((item) => item.list ?? [item]) : [];
  const groupValue = at(value, 'group');
  const labels = items.flatMap((item) => (item.text && !isDynamic(item) ? [item.text.toLowerCase()] : []));
  const group = isDynamic(groupValue) ? undefined : groupValue?.text?.toLowerCase();
  const complete = ![...items, groupValue].some(isDynamic);

  let kind: RunsOn['kind'] = 'custom';
  if (labels.some((label) => label === 'self-hosted' || label.startsWith('tier-'))) kind = 'self-hosted';
  else if (possibleTexts(value)?.every((label) => HOSTED_LABEL.test(label))) kind = 'hosted';
  else if (!complete) kind = 'dynamic';
  else if (!group && labels.length <= 1 && labels.every((label) => HOSTED_LABEL.test(label))) kind = 'hosted';
  return { kind, labels, group, complete };
}

const SYSTEMS = { Linux: /^(ubuntu|linux)(-|$)/, Windows: /^windows(-|$)/, macOS: /^macos(-|$)/ };

/** A job for one row of its matrix. */
export interface Row {
  /** With all that is known filled in. */
  value: Value;
  runsOn: RunsOn;
  /** Where `runs-on` shows it. */
  os?: string;
  /** Where the job runs, if the workflow shows that the egress filter and the sandbox cannot work there. */
  noFilter?: string;
  steps: Value[];
  /** The steps that this row may run, by index. */
  running: Map<number, Value>;
}

export function rowsOf(job: Value, inputs?: Value): Row[] {
  const declared = at(job, 'strategy', 'matrix');
  const given = at(job, 'runs-on');
  return matrixRows(declared && fill(declared, { inputs })).map((matrix) => {
    const { labels } = readRunsOn(given && fill(given, { inputs, matrix }));
    const [os] = Object.entries(SYSTEMS).find(([, name]) => labels.some((label) => name.test(label))) ?? [];
    const known = { inputs, matrix, runner: os ? fromJson({ os }, job.line) : undefined };
    const value = fill(job, known);
    const steps = stepsIn(value);
    const running = new Map([...steps.entries()].filter(([, step]) => mayHold(at(step, 'if'), known)));
    const runsOn = readRunsOn(at(value, 'runs-on'));
    return { value, runsOn, os, noFilter: noFilter(value, runsOn), steps, running };
  });
}

function imageOf(job: Value): string {
  return (at(job, 'container', 'image') ?? at(job, 'container'))?.text ?? '';
}

function noFilter(job: Value, { labels }: RunsOn): string | undefined {
  if (imageOf(job)) return 'in a container';
  if (labels.includes('ubuntu-slim')) return 'on ubuntu-slim';
  if (labels.some((label) => SYSTEMS.Windows.test(label))) return 'on Windows';
  return labels.some((label) => SYSTEMS.macOS.test(label)) ? 'on macOS' : undefined;
}

/** Whether an expression that only the run can resolve may choose Windows or macOS. */
function mayLeaveLinux({ value, runsOn, os }: Row): boolean {
  if (os || runsOn.complete) return false;
  return possibleTexts(at(value, 'runs-on'))?.some((label) => /windows|macos/i.test(label)) ?? true;
}

/** By index, the steps that some row may run where there is no sandbox. */
export function stepsElsewhere(rows: Row[]): Set<number> {
  const elsewhere = rows.filter((row) => row.noFilter ?? mayLeaveLinux(row));
  return new Set(elsewhere.flatMap(({ running }) => [...running.keys()]));
}

/** The runs of a job that can have neither the filter nor the sandbox. */
export interface Unfilterable {
  /** As in "on Windows or in a container". */
  where: string;
  /** The `egress-policy` that is `off` in those runs, and `block` in any others. */
  policy: string;
}

/** `job` is as it was written. A row that is added later keeps the filter, or is refused. */
export function unfilterableRuns(job: Value): Unfilterable | undefined {
  const rows = rowsOf(job);
  const places = new Set(rows.map((row) => row.noFilter));
  const [image, label] = [imageOf(job), textIn(job, 'runs-on')].map(wholeExpression);
  const isOpenImage = image && rows.some(({ value }) => imageOf(value).includes('${{'));
  const named = [...places].filter(Boolean).join(' or ');
  if (!places.has(undefined) && !isOpenImage) return { where: named, policy: 'off' };
  const grouped = (body: string): string => (/^[\w.-]+$/.test(body) ? body : `(${body})`);
  const conditions = [
    (rows.some(mayLeaveLinux) || places.has('on Windows') || places.has('on macOS')) &&
      "runner.os != 'Linux'",
    places.has('on ubuntu-slim') && label && `${grouped(label)} == 'ubuntu-slim'`,
    places.has('in a container') && image && grouped(image),
  ].filter(Boolean);
  if (!conditions.length) return undefined;
  const when = conditions.length > 1 ? `(${conditions.join(' || ')})` : conditions.join();
  return { where: named || 'on Windows or on macOS', policy: `\${{ ${when} && 'off' || 'block' }}` };
}
