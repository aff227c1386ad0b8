// Where things are. Inside the lab the repository is always at REPO, wherever the clone is.
import { realpathSync } from 'node:fs';
import { join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';

export const CLONE = realpathSync(fileURLToPath(new URL('../..', import.meta.url)));
export const REPO = '/lab/repo';
export const LAB_SOURCE = join(REPO, 'test/lab');
export const OWN_NODE = '/lab/own-node';
export const NODES = { 20: '/lab/node/20/bin/node', 24: '/lab/node/24/bin/node' };
export const CA_FILE = '/etc/ssl/certs/ca-certificates.crt';
export const ACTION = 'example-org/jobguard@0123456789abcdef0123456789abcdef01234567';

export const BASE_ENV = {
  PATH: '/lab/bin:/usr/sbin:/usr/bin:/sbin:/bin',
  LANG: 'C.UTF-8',
  NODE_EXTRA_CA_CERTS: CA_FILE,
};

export const toolsFor = (major) => join(REPO, '.tools', `node${major}`);

/** The lab's path for a file of the clone. */
export const inLab = (...parts) => join(REPO, relative(CLONE, join(...parts)));
