// The runner's `.env`: no quoting, no comments, no trimming, and the last line for a name wins.
import { PROGRAM_DIR } from './layout.js';

const BYTE_ORDER_MARK = /^\uFEFF/;

/** `next` names the hook that the runner had before, which runs after jobguard's. */
export const STARTED = {
  name: 'ACTIONS_RUNNER_HOOK_JOB_STARTED',
  path: `${PROGRAM_DIR}/dist/hook-loader/index.js`,
  next: 'JOBGUARD_NEXT_HOOK',
};
export const COMPLETED = {
  name: 'ACTIONS_RUNNER_HOOK_JOB_COMPLETED',
  path: `${PROGRAM_DIR}/dist/hook-end/index.js`,
  next: 'JOBGUARD_NEXT_COMPLETED_HOOK',
};

type Hook = typeof STARTED;

export function parseEnv(text: string): Map<string, string> {
  const lines = text.replace(BYTE_ORDER_MARK, '').split(/\r\n?|\n/);
  return new Map(
    lines.flatMap((line) => {
      const at = line.indexOf('=');
      return at > 0 ? [[line.slice(0, at), line.slice(at + 1)]] : [];
    }),
  );
}

export function hasHook(text: string, { name, path } = STARTED): boolean {
  return parseEnv(text).get(name) === path;
}

/** Each line keeps its own ending, so that the rest of the file stays as it was. */
function withoutOurLine(text: string, { name, path }: Hook, from: string, to: string): string {
  const mark = BYTE_ORDER_MARK.exec(text)?.[0] ?? '';
  const lines = text
    .slice(mark.length)
    .split(/(?<=\n|\r(?!\n))/)
    .filter((line) => line.replace(/[\r\n]+$/, '') !== `${name}=${path}`)
    .map((line) => (line.startsWith(`${from}=`) ? to + line.slice(from.length) : line));
  return mark + lines.join('');
}

/** `inherited` is a hook that the runner's service sets, which a line in `.env` would hide. */
export function addHook(text: string, hook = STARTED, inherited?: string): string {
  if (hasHook(text, hook)) return text;
  const { name, path, next } = hook;
  const rest = withoutOurLine(text, hook, name, next);
  const kept = inherited && inherited !== path && !parseEnv(rest).has(next) ? `${next}=${inherited}\n` : '';
  return `${rest}${/(^|[\r\n])$/.test(rest) ? '' : '\n'}${kept}${name}=${path}\n`;
}

/** Both of them. Someone may have set another hook since, and that one stays. */
export function removeHook(text: string): string {
  const remove = (rest: string, hook: Hook): string =>
    withoutOurLine(rest, hook, hook.next, hasHook(rest, hook) ? hook.name : hook.next);
  return remove(remove(text, COMPLETED), STARTED);
}
