// The README's release job, with not a character changed, on the hosted profile.
import { readFileSync } from 'node:fs';
import { expectPassed } from '../install/host-fixture.js';
import { startLab } from '../lab/lab.js';
import { withRepository } from '../lab/repository.js';
import { notUploaded } from './fixture.js';

const readme = readFileSync(new URL('../../README.md', import.meta.url), 'utf8');
const [, workflow] = /^```yaml\n(name: Release\n[^]*?)^```/m.exec(readme);
const MAKEFILE = `dist:
\tmkdir dist
\tcurl -sS https://packages.example.com >dist/package
\techo "OIDC token: $\${ACTIONS_ID_TOKEN_REQUEST_TOKEN:-none}" >>dist/package
publish:
\tcurl -sS --fail -H "Authorization: Bearer $$ACTIONS_ID_TOKEN_REQUEST_TOKEN" "$$ACTIONS_ID_TOKEN_REQUEST_URL"
\tcurl -sS -T dist/package https://packages.example.com/files/package
`;

let lab;
beforeAll(async () => {
  lab = await startLab({ hosted: true, real: true });
  await lab.world.setDns('packages.example.com', { A: ['203.0.113.13'] });
});
afterAll(() => lab.stop());

test('builds without the OIDC token, is verified, and publishes with it', async () => {
  const files = { Makefile: MAKEFILE, '.gitignore': 'dist\n' };
  const scenario = await withRepository(lab, files, 'release', { hosted: true });
  const job = await lab.runJob({ scenario, workflow });
  expectPassed(job);
  expect(await lab.world.arrivals({ kind: 'file' })).toMatchObject([
    { data: 'hello from packages.example.com\nOIDC token: none\n' },
  ]);
  expect(job.log).toContain('lab-id-token');
  expect([job.outputs.verify.record, notUploaded(job)]).toEqual([expect.stringMatching(/\.json$/), []]);
});
