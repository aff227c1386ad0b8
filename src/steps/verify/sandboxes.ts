// What the job's sandboxed steps have done that the real files do not show.
import { existsSync, realpathSync } from 'node:fs';
import { relative } from 'node:path';
import type { Env } from '../../host/env.js';
import { isAlive } from '../../host/proc.js';
import type { Finding } from '../../protocol/finding.js';
import { isWithin } from '../../protocol/places.js';
import { verifyFinding } from '../../report/findings/verify.js';
import { historyIn, readHistory, type History } from '../sandbox/history.js';
import type { Source } from './source/source.js';

const historyOf = ({ RUNNER_TEMP: temp = '' }: Env): History =>
  readHistory(existsSync(temp) ? historyIn(temp) : '');

/** The tracked files of a checkout that were changed in a layer, where a build may have used them. */
export function changedInLayers(env: Env, checkout: string): Source['changes'] {
  const root = existsSync(checkout) ? realpathSync.native(checkout) : checkout;
  const changes = new Map(historyOf(env).changed.map((change) => [change.path, change]));
  return [...changes.values()].flatMap(({ path, ...rest }) =>
    isWithin(root, path) ? { ...rest, path: relative(root, path) } : [],
  );
}

/** Gives a function for the end of the checks, which names the steps that could export files meanwhile or later. */
export function watchWriters(env: Env): () => Finding[] {
  const ended = historyOf(env).runs.map(({ launcher }) => !isAlive(launcher));
  return () =>
    historyOf(env).runs.flatMap(({ step, writes }, index) =>
      writes.length > 0 && !ended[index]
        ? verifyFinding(
            'verify-sandbox-running',
            `The sandboxed step ${step} has \`--write\`, and had not ended.`,
          )
        : [],
    );
}
