// Where an installation keeps things. Root owns every one of these paths.
import type { InstalledRunner } from '../../protocol/installed.js';
import { pathsIn, readStored } from '../stored.js';

export const PROGRAM_DIR = '/opt/jobguard';
export const NODE = `${PROGRAM_DIR}/node`;
export const PACKAGE = `${PROGRAM_DIR}/package.json`;
export const HELPER = `${PROGRAM_DIR}/helper`;
export const SUDOERS = '/etc/sudoers.d/jobguard-helper';
export const CONFIG_DIR = '/etc/jobguard';
export const CERTIFICATES = `${CONFIG_DIR}/ca.pem`;
export const RUNNERS_DIR = `${CONFIG_DIR}/runners`;
export const THROWAWAY_DIR = '/var/lib/jobguard/throwaway';
export const LOG_DIR = '/var/log/jobguard';
export const LOG = `${LOG_DIR}/jobguard.jsonl`;

type File = 'folder' | 'record' | 'policy' | 'formerPolicy' | 'baseline' | 'nodes' | 'network' | 'token';

/** The files of one runner. Its user can read only the record, the policy and the prints of its Nodes. */
export function filesOf(id: string): Record<File, string> {
  const folder = `${RUNNERS_DIR}/${id}`;
  return {
    folder,
    record: `${folder}/runner.json`,
    policy: `${folder}/policy.yml`,
    /** Where it exists, it is the real policy, which `install` then moves to `policy`. */
    formerPolicy: `${folder}/host.yml`,
    baseline: `${folder}/baseline.json`,
    nodes: `${folder}/nodes.json`,
    network: `${folder}/network.json`,
    token: `${folder}/token`,
  };
}

/** One folder name for each directory, and still readable: `home+runner+actions-runner`. */
export function runnerIdOf(runnerDir: string): string {
  return runnerDir.split('/').filter(Boolean).map(encodeURIComponent).join('+');
}

export function installedRunner(runnerDir: string): InstalledRunner | undefined {
  return readStored(filesOf(runnerIdOf(runnerDir)).record) as InstalledRunner | undefined;
}

export function installedRunners(): InstalledRunner[] {
  const records = pathsIn(RUNNERS_DIR).map((folder) => `${folder}/runner.json`);
  return records.sort().flatMap((path) => (readStored(path) as InstalledRunner | undefined) ?? []);
}
