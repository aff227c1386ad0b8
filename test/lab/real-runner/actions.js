// The remote actions of a job, as folders in the lab that the world host serves.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { ACTION } from '../layout.js';

const CHECKOUT = {
  'action.yml': `inputs:
  repository: { default: '\${{ github.repository }}' }
  token: { default: '\${{ github.token }}' }
  ref: {}
  path: {}
  fetch-depth: {}
  persist-credentials: { default: true }
runs: { using: node24, main: index.cjs, post: index.cjs }`,
  'index.cjs': readFileSync(new URL('checkout.cjs', import.meta.url), 'utf8'),
};

// This version of the runner knows only node20. The lab puts the Node to test under that name.
const ASK_FOR_NODE20 = `find . -name 'action.y*ml' -exec sed -i -E 's/(using"?: *.?)node24/\\1node20/' {} +`;
const EXPORT = 'cp -r "$0"/{action.yml,package.json,dist} $(dirname "$0"/*/action.yml) .';

/** `source` maps paths to text, or is a folder in the lab. A map is written once in a lab, and so is the repository. */
async function publish(lab, source) {
  const unchanging = typeof source === 'object' || source === lab.repo;
  const hash = createHash('sha1').update(JSON.stringify([source, unchanging || Math.random()]));
  const folder = `/lab/actions/${hash.digest('hex')}/action`;
  if (await lab.exists(`${folder}.done`)) return folder;
  await lab.root(['mkdir', '-p', folder]);
  if (typeof source === 'string') {
    const copy = source === lab.repo ? EXPORT : 'cp -r "$0"/. .';
    await lab.root(['bash', '-ec', copy, source], { cwd: folder, check: true });
  } else {
    for (const [path, text] of Object.entries(source)) {
      await lab.writeFile(`${folder}/${path}`, text, { mode: 0o755 });
    }
  }
  await lab.root(`${ASK_FOR_NODE20}; touch ${folder}.done`, { cwd: folder, check: true });
  return folder;
}

/** `{ pre, main, post }` as the files of an action. */
function filesOf(sources) {
  const runs = { using: 'node24' };
  const files = {};
  for (const [key, value] of Object.entries({ main: '', ...sources })) {
    runs[key] = key.endsWith('-if') ? value : `${key}.cjs`;
    if (!key.endsWith('-if')) files[runs[key]] = value;
  }
  return { ...files, 'action.yml': JSON.stringify({ runs }) };
}

/** Gives the steps with an id and a `uses` as GitHub spells it, and the folder of each action. */
export async function resolveActions(lab, { steps, actions: given }) {
  const sources = { jobguard: lab.repo, 'actions/checkout': CHECKOUT };
  const resolved = steps.map((step, index) => {
    const id = step.id ?? (step.uses === 'jobguard' ? 'jobguard' : `step-${index + 1}`);
    if (typeof step.uses === 'object') {
      sources[`example-org/${id}@v1`] = filesOf(step.uses);
      return { ...step, id, uses: `example-org/${id}@v1` };
    }
    return { ...step, id, uses: step.uses?.replace(/^jobguard(\/\w+)?$/, ACTION.replace('@', '$1@')) };
  });
  const actions = {};
  for (const [key, source] of Object.entries({ ...sources, ...given })) {
    actions[key] = await publish(lab, source);
  }
  return { steps: resolved, actions };
}
