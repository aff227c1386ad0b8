// What the commands say of kept folders.
import { existsSync, statfsSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import { THROWAWAY_DIR } from '../../host/installed/layout.js';
import { installedRunners } from '../../host/installed/registry.js';
import { keptFolders, storeOf } from '../../host/installed/throwaway.js';
import { pathsIn } from '../../host/stored.js';
import type { InstalledRunner } from '../../protocol/installed.js';
import { plain } from '../../report/text.js';
import { keptPathOf, sizeOf } from '../../steps/wipe/throwaway.js';

export interface KeptSize {
  path: string;
  repositoryId: string;
  bytes: number;
  lastUsed: string;
}

/** About what the empty folders of one job's layer take. */
const LAYER = { blocks: 32, inodes: 48 };

export function sizeText(bytes: number): string {
  const power = Math.min(4, Math.floor(Math.log10(bytes || 1) / 3));
  return `${Number((bytes / 1000 ** power).toFixed(1))} ${['B', 'kB', 'MB', 'GB', 'TB'][power] ?? ''}`;
}

export async function keptSizes(runner: InstalledRunner): Promise<KeptSize[]> {
  const sizes: KeptSize[] = [];
  for (const folder of keptFolders(runner)) {
    const [path, lastUsed] = [keptPathOf(runner, folder), statSync(folder).ctime.toISOString()];
    sizes.push({ path, repositoryId: basename(folder), bytes: await sizeOf(folder), lastUsed });
  }
  return sizes;
}

export function keptText(kept: KeptSize[], limit: number): string {
  const total = kept.reduce((sum, { bytes }) => sum + bytes, 0);
  const rows = kept.map(
    ({ path, bytes, repositoryId, lastUsed }) =>
      `  ${path}  ${sizeText(bytes)}  repository ${repositoryId}, last used ${lastUsed.slice(0, 10)}`,
  );
  return [`Kept folders take ${sizeText(total)} of ${sizeText(limit)}:`, ...rows].map(plain).join('\n');
}

/** Whether the disk has no room for a layer, and nothing on it that a job's start would remove. */
export function isFullForGood(): boolean {
  if (!existsSync(THROWAWAY_DIR)) return false;
  const { bavail, files, ffree } = statfsSync(THROWAWAY_DIR);
  const canGo = (runner: InstalledRunner): boolean =>
    keptFolders(runner).length > 0 || pathsIn(storeOf(runner).layers).length > 0;
  return (bavail < LAYER.blocks || (files > 0 && ffree < LAYER.inodes)) && !installedRunners().some(canGo);
}
