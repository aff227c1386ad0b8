import { join, resolve } from 'node:path';
import { tryTo } from '../protocol/errors.js';
import type { Runner } from '../protocol/installed.js';
import { labelOf } from './docker.js';
import { readBounded } from './pinned.js';
import type { Worker } from './worker.js';

type Reader = (file: string) => string;

/** config.sh writes a byte-order mark and camelCase; a just-in-time runner has PascalCase and only strings. */
function readFields(file: string, read: Reader): Map<string, string> | undefined {
  const parsed = tryTo((): unknown => JSON.parse(read(file).trim()));
  if (typeof parsed !== 'object' || parsed === null || Array.isArray(parsed)) return undefined;
  return new Map(
    Object.entries(parsed)
      .filter(([, value]) => value !== '' && (typeof value === 'string' || typeof value === 'boolean'))
      .map(([key, value]) => [key.toLowerCase(), String(value)]),
  );
}

const readSmall: Reader = (file) => readBounded(file, 65_536).toString();

export function gitHubUrlIn(runnerDir: string, read = readSmall): string | undefined {
  const url = readFields(join(runnerDir, '.runner'), read)?.get('githuburl');
  return url && URL.canParse(url) ? url : undefined;
}

export function ownLabel({ runnerDir }: Worker): string | undefined {
  return tryTo(() => labelOf(readSmall(join(runnerDir, '.runner'))));
}

/** Root passes a reader that goes no further than the runner's user could. */
export function readRunner(runnerDir: string, read = readSmall): Runner | undefined {
  const fields = readFields(join(runnerDir, '.runner'), read);
  if (!fields) return undefined;
  // A runner that GitHub has moved to new services may use either file's addresses.
  const migrated = readFields(join(runnerDir, '.runner_migrated'), read);
  const urls = ['serverurl', 'serverurlv2', 'githuburl'].flatMap((key) => [
    fields.get(key),
    migrated?.get(key),
  ]);
  return {
    name: fields.get('agentname') ?? '',
    ephemeral: fields.get('ephemeral')?.toLowerCase() === 'true',
    disableUpdate: fields.get('disableupdate')?.toLowerCase() === 'true',
    workFolder: resolve(runnerDir, fields.get('workfolder') ?? '_work'),
    serverUrls: [...new Set(urls.filter((url) => url !== undefined))],
  };
}
