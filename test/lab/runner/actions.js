// Puts each remote action in _actions, and reads what its action.yml asks for.
import * as fs from 'node:fs';
import { basename, join, relative } from 'node:path';
import { ACTION, REPO } from '../layout.js';
import { parse } from './manifests.js';

export function prepareStep(job, step, index) {
  const id = step.id ?? (step.uses === 'jobguard' ? 'jobguard' : `step-${index + 1}`);
  const prepared = { ...step, id, state: {} };
  if (!step.uses) return prepared;
  const remote = (action) => {
    const [owner, name, ref, path] = relative(join(job.work, '_actions'), action.folder).split('/');
    return { ...prepared, action, reference: { name: `${owner}/${name}`, ref, path } };
  };
  if (step.uses === 'jobguard') return remote(readAction(downloadJobguard(job, step.from)));
  if (/^jobguard\//.test(step.uses))
    return remote(readAction(join(downloadJobguard(job, step.from), basename(step.uses))));
  if (typeof step.uses === 'object') return remote(writeAction(job, id, step.uses));
  if (step.uses.startsWith('./')) return { ...prepared, localAction: join(job.workspace, step.uses) };
  throw new Error(`The lab has no action ${step.uses}`);
}

export function readAction(folder) {
  const { runs, inputs = {}, outputs } = parse(fs.readFileSync(join(folder, 'action.yml'), 'utf8'));
  if (!/^(node\d+|composite)$/.test(runs.using)) throw new Error(`The lab cannot run a ${runs.using} action`);
  return { folder, runs, inputs, outputs };
}

/** A bare export: no node_modules and no source. */
export function exportJobguard(folder, from = REPO) {
  for (const entry of ['action.yml', 'package.json', 'dist']) {
    if (!fs.existsSync(join(from, entry))) throw new Error(`${entry} is missing: run \`npm run bundle\``);
    fs.cpSync(join(from, entry), join(folder, entry), { recursive: true });
  }
  for (const name of fs.readdirSync(from).filter((entry) => fs.existsSync(join(from, entry, 'action.yml')))) {
    fs.cpSync(join(from, name), join(folder, name), { recursive: true });
  }
}

function downloadJobguard(job, from) {
  const folder = join(job.work, '_actions', ACTION.replace('@', from ? '/other-' : '/'));
  if (!fs.existsSync(folder)) exportJobguard(folder, from);
  return folder;
}

function writeAction(job, id, { from, ...sources }) {
  const folder = join(job.work, '_actions/example-org', id, 'v1');
  fs.mkdirSync(folder, { recursive: true });
  if (from) fs.cpSync(from, folder, { recursive: true });
  const runs = {};
  for (const [key, value] of Object.entries({ main: '', ...sources })) {
    runs[key] = key.endsWith('-if') ? value : `${key}.cjs`;
    if (!key.endsWith('-if')) fs.writeFileSync(join(folder, runs[key]), value);
  }
  return { folder, runs };
}
