// What "narrower" means for each setting.
import { formatEndpoint } from '../endpoints/endpoint.js';
import { fitEndpoints } from '../endpoints/lookup.js';
import { coversGlob, isLiteral } from '../globs/globs.js';
import { formatLine, GRANT_SWITCHES, lineFor, lineNaming, type ActionLine } from './grants.js';
import type { Settings } from './settings.js';
import { DEFAULT } from './shape.js';

export interface Fitted<T> {
  /** The wanted value, cut down to the ceiling. */
  value: T;
  /** What had to be cut, in the user's words. Empty when the wanted value fits. */
  excess: string[];
}

type Fit<T> = (ceiling: T, wanted: T) => Fitted<T>;

function when<T extends string | boolean>(fits: (ceiling: T, wanted: T) => boolean): Fit<T> {
  return (ceiling, wanted) =>
    fits(ceiling, wanted) ? { value: wanted, excess: [] } : { value: ceiling, excess: [String(wanted)] };
}

function ordered<T extends string | boolean>(...narrowestFirst: T[]): Fit<T> {
  return when((ceiling, wanted) => narrowestFirst.indexOf(wanted) <= narrowestFirst.indexOf(ceiling));
}

function subset(covers: (outer: string, inner: string) => boolean): Fit<string[]> {
  const isCovered = (list: string[], inner: string) => list.some((outer) => covers(outer, inner));
  return (ceiling, wanted) => {
    const excess = [...new Set(wanted)].filter(
      (entry) => !ceiling.includes(entry) && !isCovered(ceiling, entry),
    );
    const kept = wanted.filter((entry) => !excess.includes(entry));
    const inside = ceiling.filter((entry) => isCovered(excess, entry));
    return { value: [...new Set([...kept, ...inside])], excess };
  };
}

const exactly = subset(() => false);
const orAny = subset((outer) => outer === '*');
const globs = subset((outer, inner) => inner !== DEFAULT && coversGlob(outer, inner));

/** An empty list of labels or groups accepts every runner, so a cut that leaves nothing falls back to the ceiling. */
function neverEmpty(fit: Fit<string[]>): Fit<string[]> {
  return (ceiling, wanted) => {
    if (!ceiling.length) return { value: wanted, excess: [] };
    const { value, excess } = fit(ceiling, wanted);
    return { value: value.length ? value : ceiling, excess };
  };
}

const fitForks: Fit<Settings['forks']> = (ceiling, wanted) => {
  if (wanted === ceiling || wanted === 'deny' || ceiling === 'allow') return { value: wanted, excess: [] };
  return { value: wanted === 'allow' ? ceiling : 'deny', excess: [wanted] };
};

// The keywords of events and refs are defaults, which no layer can write, so they are never a ceiling.
const fitEvents: Fit<Settings['allowed-events']> = (ceiling, wanted) => {
  if (typeof ceiling === 'string') return { value: wanted, excess: [] };
  return typeof wanted === 'string' ? { value: ceiling, excess: [wanted] } : exactly(ceiling, wanted);
};

const fitRefs: Fit<Settings['allowed-refs']> = (ceiling, wanted) => {
  if (typeof ceiling === 'string' || ceiling.includes('**')) return { value: wanted, excess: [] };
  if (typeof wanted !== 'string') return globs(ceiling, wanted);
  if (wanted === 'protected' && ceiling.includes(DEFAULT)) return { value: wanted, excess: [] };
  const isNarrow = (glob: string) => isLiteral(glob) || glob.startsWith('refs/tags/');
  return { value: wanted === 'any' ? ceiling : ceiling.filter(isNarrow), excess: [wanted] };
};

const fitScope: Fit<Settings['egress-scope']> = (ceiling, wanted) => {
  if (wanted === 'auto' || wanted === ceiling) return { value: ceiling, excess: [] };
  // `job` may leave containers unfiltered, and `machine` would cut off the other tenants of a host that chose `job`.
  return ceiling === 'auto' && wanted === 'machine'
    ? { value: wanted, excess: [] }
    : { value: ceiling, excess: [wanted] };
};

const paths = subset(
  (outer, inner) =>
    inner.startsWith(`${outer}/`) && !/(^|\/)\.(\.|git)(\/|$)|\$/.test(inner.slice(outer.length)),
);

/** What both lines grant. Trust is more than any grant. */
export function fitLine(ceiling: ActionLine, wanted: ActionLine): Fitted<ActionLine> {
  const { action } = wanted;
  if (ceiling.trusted) return { value: wanted, excess: [] };
  if (wanted.trusted) return { value: { ...ceiling, action }, excess: [formatLine(wanted)] };
  const value: ActionLine = { ...wanted };
  const cut: ActionLine = { action };
  for (const name of GRANT_SWITCHES)
    if (wanted[name] && !ceiling[name]) [value[name], cut[name]] = [false, true];
  for (const [name, within] of [
    ['env', globs],
    ['read', paths],
    ['write', paths],
  ] as const) {
    const { value: kept, excess } = within(ceiling[name] ?? [], wanted[name] ?? []);
    if (excess.length) [value[name], cut[name]] = [kept.length ? kept : undefined, excess];
  }
  const { value: endpoints, excess } = fitEndpoints(ceiling.endpoints ?? [], wanted.endpoints ?? []);
  if (excess.length) [value.allow, cut.allow] = [endpoints.map(formatEndpoint), excess];
  if (wanted.endpoints) value.endpoints = endpoints;
  return { value, excess: formatLine(cut) === action ? [] : [formatLine(cut)] };
}

const fitActions: Fit<Settings['sandbox-actions']> = (ceiling, wanted) => {
  if (!ceiling || !wanted) return { value: ceiling || wanted, excess: ceiling ? ['false'] : [] };
  const names = [...new Set([...wanted, ...ceiling].map(({ action }) => action))];
  const fitted = names.map((name) => fitLine(lineFor(ceiling, name), lineFor(wanted, name)));
  // The trust that `actions/*` has by default is nobody's request.
  const asked = fitted.filter(({ value }) => lineNaming(wanted, value.action));
  return { value: fitted.map(({ value }) => value), excess: asked.flatMap(({ excess }) => excess) };
};

const FITS: { [K in keyof Settings]: Fit<Settings[K]> } = {
  mode: ordered('enforce', 'audit'),
  'allowed-events': fitEvents,
  'allowed-refs': fitRefs,
  'allowed-actors': orAny,
  forks: fitForks,
  'approval-label': when((ceiling, wanted) => ceiling.toLowerCase() === wanted.toLowerCase()),
  'runner-labels': neverEmpty(orAny),
  'runner-groups': neverEmpty(exactly),
  'egress-policy': ordered('block', 'audit', 'off'),
  'allowed-endpoints': fitEndpoints,
  'egress-scope': fitScope,
  'fail-on-blocked': ordered<boolean | 'stop'>('stop', true, false),
  'ignore-blocked': fitEndpoints,
  'disable-sudo': ordered(true, false),
  'disable-sudo-and-containers': ordered(true, false),
  'sandbox-actions': fitActions,
  wipe(ceiling, wanted) {
    const missing = ceiling.filter((scope) => !wanted.includes(scope));
    return { value: [...wanted, ...missing], excess: missing.length ? [wanted.join(', ') || 'off'] : [] };
  },
  // Keeping a directory keeps all that is in it.
  'wipe-keep': subset((outer, inner) => coversGlob(outer, inner) || coversGlob(`${outer}/**`, inner)),
  'on-failure': ordered('stop-job', 'fail-step'),
  'refuse-posture': (ceiling, wanted) => ({ value: [...new Set([...ceiling, ...wanted])], excess: [] }),
};

export function fit<K extends keyof Settings>(
  key: K,
  ceiling: Settings[K],
  wanted: Settings[K],
): Fitted<Settings[K]> {
  return FITS[key](ceiling, wanted);
}
