// `host.keep` and `host.keep-limit`.
import { Rejection } from '../endpoints/rejection.js';
import { list } from './lists.js';
import { scalar } from './shape.js';

function keptFolder(word: string): string | Rejection {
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
function alternatives(word: string): string[] {
  const [braces, inside] = /\{([^{}]*)\}/.exec(word.replace('${HOME}', '')) ?? [];
  return braces && inside?.includes(',')
    ? inside.split(',').map((each) => word.replace(braces, () => each))
    : [word];
}

export const keptFolders = list({
  parse: keptFolder,
  spaces: true,
  several: /,|\s[~/$.#]|^["']/,
  expand: alternatives,
  most: 32,
});

export const diskSize = scalar(
  'a size',
  (word) => {
    const [, number, unit = '', binary] = /^(\d+(?:\.\d+)?) ?([KMGT])(i?)B?$/i.exec(word) ?? [];
    const bytes = Math.round(Number(number) * (binary ? 1024 : 1000) ** ' KMGT'.indexOf(unit.toUpperCase()));
    return bytes > 0 ? bytes : new Rejection('is not a size', 'Write it with a unit, as `20GB` or `500MB`.');
  },
  { type: 'string' },
);
