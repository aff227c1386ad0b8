// A repository on the world host's git server, for a job to check out.
import { scenario, SHA } from './events.js';

const PUBLISH = `git init --quiet --initial-branch=main
git add --all
git -c user.name=lab -c user.email=lab@example.com commit --quiet --message=Start
git tag v1.0.0
git clone --quiet --bare . /srv/git/acme/widgets.git
git rev-parse HEAD`;

/** Makes `files` the one commit of acme/widgets, and gives the scenario `name` with that commit. */
export async function withRepository(lab, files, name = 'push', overrides = {}) {
  const cwd = '/lab/repository';
  await lab.root(['rm', '-rf', cwd, '/srv/git/acme']);
  for (const [path, text] of Object.entries(files)) {
    await lab.writeFile(`${cwd}/${path}`, text, { mode: text.startsWith('#!') ? 0o755 : 0o644 });
  }
  const { stdout } = await lab.root(PUBLISH, { cwd, check: true });
  return JSON.parse(JSON.stringify(scenario(name, overrides)).replaceAll(SHA.main, stdout.trim()));
}
