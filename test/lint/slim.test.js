import { guardWorkflow } from '../../src/cli/init/repository.js';
import { GUARD } from '../commands/cli.js';
import { expectMarked, job } from './marked.js';

test('lint warns of a filter on ubuntu-slim', () => {
  expectMarked(job({ keys: 'runs-on: ubuntu-slim', uses: 'GUARD #=> egress-unsupported:warning' }));
});

test('init does not enforce on ubuntu-slim', () => {
  const before = job({ keys: 'runs-on: ubuntu-slim', uses: 'step-security/harden-runner@v2' });
  const { text, jobs } = guardWorkflow(before, 'ci.yml', { uses: GUARD, isGuard: (uses) => uses === GUARD });
  expect(text).toContain('mode: audit');
  expect(jobs[0].old.kept).toContain('ubuntu-slim');
});
