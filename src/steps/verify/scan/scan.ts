import { messageOf } from '../../../protocol/errors.js';
import type { Finding } from '../../../protocol/finding.js';
import { verifyFinding } from '../../../report/findings/verify.js';
import { filesToScan } from './files.js';
import { scanFile, type Sighting } from './scanner.js';
import { isSearchable, type Secret } from './secrets.js';
import { valueFinder } from './values.js';

export interface ScanRequest {
  entries: string[];
  workspace: string;
  scratch: string;
  secrets: Secret[];
  /** `allow-secrets` */
  isExcused: (path: string) => boolean;
  /** `allow-unopened` */
  mayStayShut: (path: string) => boolean;
}

export interface Scan {
  files: { path: string; size: number; sha256: string }[];
  excused: { path: string; kind: string }[];
  unopened: { path: string; reason: string }[];
}

const OWN_SECRET =
  "Keep it out of the output, and replace it if it outlives the job. `allow-secrets` never excuses the job's own secrets. If a variable holds only a dummy, set it on the steps that need it and not on the job.";

function findingsOfSighting({ path, type, what }: Sighting, request: ScanRequest, scan: Scan): Finding[] {
  if (type === 'value')
    return [verifyFinding('verify-secret', `${path} holds ${what}.`, { fix: OWN_SECRET })];
  const isExcused = request.isExcused(path);
  if (type === 'shape') {
    if (isExcused) scan.excused.push({ path, kind: what });
    return isExcused ? [] : [verifyFinding('verify-secret', `${path} holds ${what}.`)];
  }
  scan.unopened.push({ path, reason: what });
  if (request.mayStayShut(path) || (type === 'limit' && isExcused)) return [];
  const id = type === 'limit' ? 'verify-archive-limit' : 'verify-unopened';
  return [verifyFinding(id, `${path} was not searched in full: ${what}.`)];
}

export async function scanOutputs(request: ScanRequest): Promise<{ scan: Scan; findings: Finding[] }> {
  const { files, findings } = filesToScan(request.entries, request.workspace);
  const skipped = request.secrets.filter((secret) => secret.isNamed && !isSearchable(secret));
  for (const { label } of files.size > 0 ? skipped : [])
    findings.push(verifyFinding('verify-secret-skipped', `The scan did not look for ${label}.`));
  const tools = { findValues: valueFinder(request.secrets.filter(isSearchable)), scratch: request.scratch };
  const scan: Scan = { files: [], excused: [], unopened: [] };
  for (const [path, file] of files) {
    try {
      const { sightings, size, sha256 } = await scanFile(file, path, tools);
      scan.files.push({ path, size, sha256 });
      for (const one of sightings) findings.push(...findingsOfSighting(one, request, scan));
    } catch (error) {
      findings.push(verifyFinding('verify-scan-unverified', `${path} cannot be read: ${messageOf(error)}.`));
    }
  }
  return { scan, findings };
}
