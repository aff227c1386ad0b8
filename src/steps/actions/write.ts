// Puts the new manifests and their stubs in place, and keeps the originals for a later guard.
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { siblingBundle } from '../../host/bundles.js';
import type { Finding } from '../../protocol/finding.js';
import { findingsAsLog } from '../../report/log.js';
import { formatManifest } from './manifest.js';
import type { Plan } from './plan.js';
import { STATE, WATCH, type Stage, type State } from './stage.js';

/** For audit. Nothing else tells an action's calls to the runner's services from the runner's own. */
const WATCH_CODE = `const { ACTIONS_RUNTIME_TOKEN: token, JOBGUARD_RUNTIME_USED: path } = process.env;
for (const name of ['http.client.request.start', 'undici:request:create'])
  require('node:diagnostics_channel').subscribe(name, ({ request }) => {
    if (String(request.headers ?? request.getHeader('authorization')).includes(token))
      require('node:fs').writeFileSync(path, '');
  });
`;

export function restore({ originals }: State): void {
  for (const [path, text] of Object.entries(originals)) {
    if (text === null) rmSync(path);
    else writeFileSync(path, text);
  }
}

export class Writer {
  private readonly originals: State['originals'] = {};

  constructor(private readonly stubs: string) {
    mkdirSync(stubs, { recursive: true });
  }

  stages({ rewritten }: Plan, job: Pick<Stage, 'steps' | 'foreign'>): void {
    const all = [...rewritten.values()];
    const read = [...new Set(all.flatMap(({ asks }) => asks.env ?? []))];
    const launcher = JSON.stringify(siblingBundle('action'));
    for (const { action, manifest, stages, stubs, uses, asks, enforce } of all) {
      for (const [name, entry] of Object.entries(stages)) {
        const kept = !enforce || name === 'pre' || name === 'post' ? all.flatMap((each) => each.kept) : [];
        const stage: Stage = {
          action: action.name,
          enforce,
          entry,
          uses,
          asks,
          ...job,
          read,
          kept,
          hasPost: !!stages.post,
        };
        writeFileSync(
          `${stubs}${name}.cjs`,
          `require((process.argv[1] = ${launcher})).runStage(${JSON.stringify(stage)});\n`,
        );
      }
      this.manifest(action.folder, manifest);
    }
  }

  /** It has a `pre` too, since the runner may have planned one. */
  refusal(folder: string, finding: Finding): void {
    const stub = join(this.stubs, `refusal-${Object.keys(this.originals).length}.cjs`);
    const text = findingsAsLog([finding], 'enforce').join('\n');
    writeFileSync(stub, `console.log(${JSON.stringify(text)});\nprocess.exitCode = 1;\n`);
    const [using = 'node20'] = /(?<=\/externals\/)node\d+/.exec(process.execPath) ?? [];
    this.manifest(folder, { runs: { using, pre: relative(folder, stub), main: relative(folder, stub) } });
  }

  finish(state: Omit<State, 'originals'>): void {
    if (!state.enforce) writeFileSync(join(this.stubs, WATCH), WATCH_CODE);
    writeFileSync(join(this.stubs, STATE), JSON.stringify({ ...state, originals: this.originals }));
  }

  /** The runner prefers this name to `action.yaml` and to a Dockerfile. */
  private manifest(folder: string, manifest: object): void {
    const path = join(folder, 'action.yml');
    this.originals[path] = existsSync(path) ? readFileSync(path, 'utf8') : null;
    rmSync(path, { force: true });
    writeFileSync(path, formatManifest(manifest));
  }
}
