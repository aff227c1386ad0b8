// The runner's `.env`: no quoting, no comments, no trimming, and the last line for a name wins.
import {
  END_HOOK,
  END_HOOK_VARIABLE,
  HOOK,
  HOOK_VARIABLE,
  NEXT_END_HOOK_VARIABLE,
  NEXT_HOOK_VARIABLE,
} from './hooks.js';

const BYTE_ORDER_MARK = /^\uFEFF/;
const STARTED = { name: HOOK_VARIABLE, path: HOOK, next: NEXT_HOOK_VARIABLE };
const COMPLETED = { name: END_HOOK_VARIABLE, path: END_HOOK, next: NEXT_END_HOOK_VARIABLE };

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

export function hasHook(text: string, { name, path }: Hook = STARTED): boolean {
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
export function addHook(text: string, inherited?: string, hook: Hook = STARTED): string {
  if (hasHook(text, hook)) return text;
  const { name, path, next } = hook;
  const rest = withoutOurLine(text, hook, name, next);
  const kept = inherited && inherited !== path && !parseEnv(rest).has(next) ? `${next}=${inherited}\n` : '';
  return `${rest}${/(^|[\r\n])$/.test(rest) ? '' : '\n'}${kept}${name}=${path}\n`;
}

/** Only for `install`: an earlier installation has no such program. */
export function addEndHook(text: string): string {
  return addHook(text, undefined, COMPLETED);
}

/** Both of them. Someone may have set another hook since, and that one stays. */
export function removeHook(text: string): string {
  const remove = (rest: string, hook: Hook): string =>
    withoutOurLine(rest, hook, hook.next, hasHook(rest, hook) ? hook.name : hook.next);
  return remove(remove(text, COMPLETED), STARTED);
}
