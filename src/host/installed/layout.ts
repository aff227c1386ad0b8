// Where an installation keeps things. Root owns every one of these paths.
export const PROGRAM_DIR = '/opt/jobguard';
export const NODE = `${PROGRAM_DIR}/node`;
export const PACKAGE = `${PROGRAM_DIR}/package.json`;
export const HELPER = `${PROGRAM_DIR}/helper`;
export const SUPERVISOR = `${PROGRAM_DIR}/dist/supervisor/index.js`;
export const COMMAND_LINK = '/usr/local/bin/jobguard';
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
