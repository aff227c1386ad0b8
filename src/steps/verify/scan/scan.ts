// From the entries of `scan` to files, and from what is seen in them to findings.
import { existsSync, lstatSync, readdirSync, readlinkSync, realpathSync, statSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import picomatch from 'picomatch';
import { compileGlob } from '../../../globs/globs.js';
import { messageOf } from '../../../protocol/errors.js';
import type { Finding } from '../../../protocol/finding.js';
import { stepsBelow } from '../../../protocol/places.js';
import { verifyFinding } from '../../../report/findings/verify.js';
import { slashed, type VerifyInputs } from '../inputs.js';
import type { Checked } from '../verify.js';
import { scanFile, type Sighting } from './scanner.js';
import { isSearchable, valueFinder } from './secrets.js';

// The one written in JavaScript drops a `..` in a link's target with the name before it, though that may be a link too.
const realPath = realpathSync.native;

/** What the entry names, and the folder in which it starts. */
function expand(entry: string, workspace: string): { base: string; paths: string[] } {
  const whole = resolve(workspace, entry);
  if (lstatSync(whole, { throwIfNoEntry: false })) return { base: whole, paths: [whole] };
  const { base: start, glob } = picomatch.scan(entry);
  const base = resolve(workspace, start);
  if (!glob || !existsSync(base) || !statSync(base).isDirectory()) return { base, paths: [] };
  const isMatch = compileGlob(glob);
  const below = (folder: string, depth: number): string[] =>
    readdirSync(join(base, folder), { withFileTypes: true }).flatMap((found) => {
      const path = folder ? `${folder}/${found.name}` : found.name;
      const place = join(base, path);
      if (isMatch(path)) return place;
      if (depth > 1 && found.isSymbolicLink() && !existsSync(place)) return place;
      // A glob with `**` could loop through symlinks, so such a folder is taken whole.
      if (depth > 1 && found.isSymbolicLink() && statSync(place).isDirectory())
        return depth === Infinity ? place : below(path, depth - 1);
      return depth > 1 && found.isDirectory() ? below(path, depth - 1) : [];
    });
  return { base, paths: below('', glob.includes('**') ? Infinity : glob.split('/').length) };
}

/**
 * Files by the name under which they are reported: relative to the workspace if they are in it. A symlink is followed,
 * as an upload would follow it, unless it leads out or dangles: a later step could make its target.
 */
function filesToScan({ scan: entries, workspace }: VerifyInputs, findings: Finding[]): Map<string, string> {
  const realWorkspace = realPath(workspace);
  const nameOf = (path: string): string =>
    slashed(stepsBelow(workspace, path) ? relative(workspace, path) || '.' : path);
  const files = new Map<string, string>();
  const unread = (name: string, why: string): void => {
    findings.push(verifyFinding('verify-scan-unverified', `${name} ${why}.`));
  };

  for (const entry of entries) {
    const folders = new Set<string>();
    let met = 0;
    const visit = (path: string, bounds: string[]): void => {
      const real = existsSync(path) ? realPath(path) : undefined;
      if (real === undefined || !bounds.some((folder) => stepsBelow(folder, real))) {
        met++;
        const target = real ?? `${readlinkSync(path)}, which does not exist`;
        findings.push(verifyFinding('verify-symlink', `${nameOf(path)} leads to ${target}.`));
      } else if (!statSync(real).isDirectory()) {
        met++;
        if (statSync(real).isFile()) files.set(nameOf(path), real);
        else unread(nameOf(path), 'is neither a file nor a folder');
      } else if (!folders.has(real)) {
        folders.add(real);
        for (const name of readdirSync(real).sort()) visit(join(path, name), bounds);
      }
    };
    try {
      const { base, paths } = expand(entry, workspace);
      // A folder elsewhere that the workflow names is as good as the workspace.
      const named =
        stepsBelow(workspace, base) || !paths.length
          ? []
          : [join(realPath(dirname(base)), relative(dirname(base), base))];
      for (const path of paths) visit(path, [realWorkspace, ...named]);
      if (met === 0) unread(`The \`scan\` entry "${entry}"`, 'matches no file');
    } catch (error) {
      unread(`The \`scan\` entry "${entry}"`, `cannot be listed: ${messageOf(error)}`);
    }
  }
  return files;
}

export interface Scan {
  files: { path: string; size: number; sha256: string }[];
  excused: { path: string; kind: string }[];
  unopened: { path: string; reason: string }[];
}

const OWN_SECRET =
  "Keep it out of the output, and replace it if it outlives the job. `allow-secrets` never excuses the job's own secrets. If a variable holds only a dummy, set it on the steps that need it and not on the job.";

function findingsOfSighting({ path, type, what }: Sighting, inputs: VerifyInputs, scan: Scan): Finding[] {
  if (type === 'value')
    return [verifyFinding('verify-secret', `${path} holds ${what}.`, { fix: OWN_SECRET })];
  const isExcused = inputs.allowsSecret(path);
  if (type === 'shape') {
    if (isExcused) scan.excused.push({ path, kind: what });
    return isExcused ? [] : [verifyFinding('verify-secret', `${path} holds ${what}.`)];
  }
  scan.unopened.push({ path, reason: what });
  if (inputs.allowsUnopened(path) || (type === 'limit' && isExcused)) return [];
  const id = type === 'limit' ? 'verify-archive-limit' : 'verify-unopened';
  return [verifyFinding(id, `${path} was not searched in full: ${what}.`)];
}

export async function checkOutputs(step: Checked, inputs: VerifyInputs, scratch: string): Promise<Finding[]> {
  const findings: Finding[] = [];
  const files = filesToScan(inputs, findings);
  const sought = files.size > 0 ? step.secrets : [];
  for (const { label } of sought.filter((secret) => secret.isNamed && !isSearchable(secret)))
    findings.push(verifyFinding('verify-secret-skipped', `The scan did not look for ${label}.`));
  const tools = { findValues: valueFinder(sought.filter(isSearchable)), scratch };
  const scan: Scan = { files: [], excused: [], unopened: [] };
  for (const [path, file] of files) {
    try {
      const { sightings, size, sha256 } = await scanFile(file, path, tools);
      scan.files.push({ path, size, sha256 });
      for (const one of sightings) findings.push(...findingsOfSighting(one, inputs, scan));
    } catch (error) {
      findings.push(verifyFinding('verify-scan-unverified', `${path} cannot be read: ${messageOf(error)}.`));
    }
  }
  step.scan = scan;
  return findings;
}
