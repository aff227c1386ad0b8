// A runner's folder, as config.sh leaves it.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { BASE_ENV, NODES } from '../layout.js';
import { makeFolder, writeFile } from '../machine/files.js';

let nextAgentId = 1;

export function makeRunnerFolder({
  name,
  user,
  dir,
  path,
  serverUrl,
  ephemeral,
  disableUpdate,
  env,
  settings,
}) {
  const write = (file, data, mode) => writeFile(join(dir, file), data, { owner: user, mode });
  const json = (value) => `\uFEFF${JSON.stringify(value, null, 2)}`;
  const variables = Object.entries({ LANG: BASE_ENV.LANG, ...env });

  write(
    '.runner',
    json({
      agentId: nextAgentId++,
      agentName: name,
      poolId: 1,
      poolName: 'Default',
      ephemeral: ephemeral || undefined,
      disableUpdate: disableUpdate || undefined,
      serverUrl,
      gitHubUrl: 'https://github.com/acme',
      workFolder: '_work',
      useV2Flow: true,
      serverUrlV2: 'https://broker.actions.githubusercontent.com/',
      ...settings,
    }),
  );
  write('.credentials', json({ scheme: 'OAuth', data: { clientId: name } }));
  write('.credentials_rsaparams', json({}), 0o600);
  write('.env', variables.map(([key, value]) => `${key}=${value}\n`).join(''));
  write('.path', `${path}\n`);
  for (const folder of ['_diag/pages', '_diag/blocks', '_work/_tool']) makeFolder(join(dir, folder), user);
}

export function addStandInPrograms(dir, user) {
  const copy = (node, path) => writeFile(join(dir, path), readFileSync(node), { owner: user, mode: 0o755 });
  for (const [major, node] of Object.entries(NODES)) {
    if (existsSync(node)) copy(node, `externals/node${major}/bin/node`);
  }
  // Copies of Node, so that /proc/PID/exe reads as it does for the real programs.
  for (const program of ['Runner.Listener', 'Runner.Worker']) copy(NODES[24], `bin/${program}`);
}
