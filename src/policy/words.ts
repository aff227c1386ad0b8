// The single values and list entries that are neither keywords nor endpoints.
import { Rejection } from '../endpoints/rejection.js';
import { checkGlob } from '../globs/globs.js';
import { DEFAULT } from './shape.js';

export const DEPENDABOT_ID = '49699333';

export function eventName(word: string): string | Rejection {
  if (/^[a-z][a-z0-9_]*$/i.test(word)) return word.toLowerCase();
  return new Rejection('is not an event name', 'Write it as under `on:`, such as `push` or `pull_request`.');
}

export function refGlob(word: string): string | Rejection {
  if (word.toLowerCase() === DEFAULT) return DEFAULT;
  const rejection = checkGlob(word);
  if (rejection) return rejection;
  if (word.startsWith('refs/') || word.startsWith('**')) return word;
  return new Rejection(
    'can match no full ref',
    'Start with `refs/heads/` for a branch or `refs/tags/` for a tag. `**` is any ref.',
  );
}

export function actor(word: string): string | Rejection {
  if (word.toLowerCase() === DEFAULT) return DEFAULT;
  const login = word.toLowerCase().replace(/^@/, '');
  if (/^(\*|[a-z0-9][a-z0-9_-]{0,38})$/.test(login)) return login;
  if (!login.endsWith('[bot]')) {
    return new Rejection(
      'is not a login or an id',
      'Use a user login, a numeric id or `*`. Teams cannot be named.',
    );
  }
  return new Rejection(
    'is a bot, and bots are admitted by numeric id only',
    login === 'dependabot[bot]'
      ? `Write \`${DEPENDABOT_ID}\`.`
      : "Write the id that `gh api 'users/NAME[bot]' --jq .id` prints.",
  );
}

export function runnerLabel(word: string): string | Rejection {
  if (word === '*' || /^[^*,"[\]\p{Cc}]{1,256}$/u.test(word)) return word.toLowerCase();
  return new Rejection(
    'is not a label',
    'Write each label in full, without brackets. `*` alone accepts any runner.',
  );
}

export function runnerGroup(word: string): string | Rejection {
  if (/^[^*"[\]\p{Cc}]{1,256}$/u.test(word)) return word.toLowerCase();
  return new Rejection(
    'is not a runner group',
    'Write each name in full, in quotes if it has spaces. Leave `runner-groups` out to accept any group.',
  );
}

export function workspaceGlob(word: string): string | Rejection {
  const glob = word.replace(/^(\.\/)+/, '').replace(/(?<=[^/])\/+$/, '');
  if (/^([/~$]|[a-z]:[/\\]|\.$)/i.test(glob) || /(^|[/{,])\.\.($|[/},])/.test(glob)) {
    return new Rejection(
      'is not under the workspace',
      'Write a relative path such as `node_modules`, without `..`.',
    );
  }
  if (/\\[^*?[\]{}()!+]|\\\*/.test(glob)) {
    return new Rejection('has a backslash between names', 'Use forward slashes, on Windows too.');
  }
  return checkGlob(glob) ?? glob;
}

export function repositoryGlob(word: string): string | Rejection {
  if (/^\*\*?$/.test(word)) return '**';
  if (/^[\w.*?{},[\]-]+\/[\w.*?{},[\]-]+$/.test(word)) return checkGlob(word) ?? word.toLowerCase();
  return new Rejection(
    'can match no repository',
    'Write `owner/name`, with `*` for any part: `acme/release-*`.',
  );
}

export function policyReference(word: string): string | Rejection {
  const reference = word.replace(/^\.\//, '');
  const [path = '', ref] = reference.split(/@(.*)/s);
  const segments = path.split('/');
  const isPath = segments.every((segment) => /^(?!\.\.?$)[^\\:\p{Cc}]+$/u.test(segment));
  if (isPath && (ref === undefined || (segments.length > 2 && /^\S+$/.test(ref)))) return reference;
  return new Rejection(
    'does not name a file in a repository',
    'Write a path in this repository, such as `.github/jobguard.yml`, or `owner/repo/path@ref`.',
  );
}

export function jobId(word: string): string | Rejection {
  return /^\d{1,19}$/.test(word) ? word : new Rejection('is not a job id', 'Leave `job-id` at its default.');
}

export function token(word: string): string | Rejection {
  if (/^[!-~]+$/.test(word)) return word;
  return new Rejection('is not a token', 'Pass the token alone, without spaces or line breaks.');
}

export function version(word: string): 1 | Rejection {
  if (/^1(\.0)?$/.test(word)) return 1;
  return new Rejection('is not a version that this jobguard reads', 'Write `version: 1`.');
}

export function keptFolder(word: string): string | Rejection {
  const path = word
    .replace(/^\$(HOME|\{HOME\})(?=\/)/, '~')
    .replace(/\/+/g, '/')
    .replace(/\/(\*\*?)?$/, '');
  if (/[;:][~/.]/.test(path)) return new Rejection('has several folders', 'Separate them with commas.');
  if (/^~?(\/(?!\.\.?(\/|$))[^/*?$[\]{}\\\p{Cc}]+)+$/u.test(path)) return path;
  return new Rejection(
    'is not the full path of a folder',
    'Write it as `~/.npm` or `/opt/hostedtoolcache`, with no glob, variable, backslash or `..`. Quote a path that has a space or a comma. For the workspace, use `wipe-keep`.',
  );
}

/** One pair of braces, as a shell reads them. */
export function alternatives(word: string): string[] {
  const [braces, inside] = /\{([^{}]*)\}/.exec(word.replace('${HOME}', '')) ?? [];
  return braces && inside?.includes(',')
    ? inside.split(',').map((each) => word.replace(braces, () => each))
    : [word];
}

export function diskSize(word: string): number | Rejection {
  const [, number, unit = '', binary] = /^(\d+(?:\.\d+)?) ?([KMGT])(i?)B?$/i.exec(word) ?? [];
  const bytes = Math.round(Number(number) * (binary ? 1024 : 1000) ** ' KMGT'.indexOf(unit.toUpperCase()));
  return bytes > 0 ? bytes : new Rejection('is not a size', 'Write it with a unit, as `20GB` or `500MB`.');
}
