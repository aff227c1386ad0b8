import fc from 'fast-check';
import { diffLines } from 'diff';
import { parse, stringify } from 'yaml';
import { guardWorkflow } from '../../src/cli/init/repository.js';
import { guardRecogniser } from '../../src/cli/lint/guard.js';
import { GUARD, folderWith } from '../commands/cli.js';

const OPTIONS = { uses: GUARD, auditAll: false, isGuard: guardRecogniser(folderWith(), []) };
const HARDEN = `step-security/harden-runner@${'a'.repeat(40)}`;
const guard = (text, options) => guardWorkflow(text, 'ci.yml', { ...OPTIONS, ...options });

/** `patch` is the jobs of a workflow, with `+` or `-` before the lines that init should add or remove. */
function expectPatch(patch, options) {
  const side = (drop, end) =>
    ` on: push\n jobs:${patch.replaceAll('GUARD', GUARD).replaceAll('HARDEN', HARDEN)}`
      .split('\n')
      .flatMap((line) => (line.startsWith(drop) ? [] : [line.slice(1) + end]))
      .join('');
  for (const end of ['\r\n', '\n']) {
    expect(guard(side('+', end), options).text).toBe(side('-', end));
    expect(guard(side('-', end), options)).toEqual({ text: side('-', end), jobs: [] });
  }
  return guard(side('+', '\n'), options).jobs;
}

describe('adding the guard', () => {
  test.each(
    Object.entries({
      'above the comments of the first step, with the spacing of the others': `
   build:
     runs-on: ubuntu-latest
     steps: # all of them
 
+      - uses: GUARD
+        with:
+          mode: audit
+          allowed-endpoints: '@github'
+          sandbox-actions: true
+
       # Fetch
       - uses:   "actions/checkout@v7"   # odd spacing
 
       # Build
       - run: make
   call:
     uses: ./.github/workflows/other.yml`,
      'with no indent before the dashes, and a wide one after': `
     build:
         steps:
+        -   uses: GUARD
+            with:
+                mode: audit
+                sandbox-actions: true
         -   run: make`,
      'once, at an anchor that other jobs use': `
   a: &job
     steps: &steps
+      - uses: GUARD
+        with:
+          mode: audit
+          sandbox-actions: true
       - &first
         run: make
   b: *job
   c:
     steps: *steps
   d:
     <<: *job
   e:
     steps:
+      - uses: GUARD
+        with:
+          mode: audit
+          sandbox-actions: true
       - *first`,
      'in flow style': `
-  a: { steps: [{ run: make }] }
+  a: { steps: [{ uses: GUARD, with: { mode: audit, sandbox-actions: true } }, { run: make }] }
   b:
     steps: [ # two
+      { uses: GUARD, with: { mode: audit, sandbox-actions: true } },
       { run: make },
       { run: test }
     ]`,
      'not to a job that has one': `
   a:
     steps:
       - run: make
       - uses: other/jobguard@v1`,
    }),
  )('%s', (_, patch) => {
    expectPatch(patch);
  });

  test('with a policy', () => {
    const patch = `
   a:
     steps:
+      - uses: GUARD
+        with:
+          mode: audit
+          policy-file: acme/ci/p.yml@main
       - run: make`;
    expectPatch(patch, { policyFile: 'acme/ci/p.yml@main' });
  });

  test('refuses an edit that would change something else', () => {
    const shared = 'on: push\njobs:\n  a:\n    steps: &steps\n      ? x\n';
    expect(() => guard(shared)).toThrow('needs either');
    expect(() => guard('on: push\njobs:\n  a:\n    ? steps\n    : - run: make\n')).toThrow('by hand');
  });

  test('whatever the style, every job gets one guard and keeps its steps', () => {
    const step = fc.oneof(
      fc.record({ run: fc.stringMatching(/^[a-z]{1,5}(\n[#a-z][a-z :-]{0,5}){0,2}\n{0,2}$/) }),
      fc.constant({ uses: 'actions/checkout@v7' }),
    );
    const hardened = fc.constantFrom(
      [],
      [{ uses: HARDEN, with: { 'egress-policy': 'audit' } }],
      [{ uses: HARDEN }],
    );
    const steps = fc.tuple(fc.array(step, { minLength: 1, maxLength: 2 }), hardened, fc.boolean());
    const style = fc.record({
      indent: fc.integer({ min: 2, max: 5 }),
      indentSeq: fc.boolean(),
      collectionStyle: fc.constantFrom('block', 'block', 'flow'),
      defaultStringType: fc.constantFrom('PLAIN', 'QUOTE_SINGLE', 'QUOTE_DOUBLE'),
    });
    fc.assert(
      fc.property(fc.array(steps, { minLength: 1, maxLength: 3 }), style, (lists, options) => {
        const jobs = lists.map(([own, harden, first], i) => [
          `j${i}`,
          { steps: first ? [...harden, ...own] : [...own, ...harden] },
        ]);
        const before = stringify(
          { on: 'push', jobs: Object.fromEntries(jobs) },
          { ...options, aliasDuplicateObjects: false },
        );
        const { text } = guard(before);
        for (const [i, job] of Object.values(parse(text).jobs).entries()) {
          expect(job.steps.filter(({ uses }) => uses !== GUARD)).toEqual(
            parse(before).jobs[`j${i}`].steps.filter(({ uses }) => uses !== HARDEN),
          );
          expect(job.steps.filter(({ uses }) => uses === GUARD)).toHaveLength(1);
          if (options.collectionStyle === 'block') expect(job.steps[0].uses).toBe(GUARD);
        }
        if (options.collectionStyle === 'block' && !before.includes(HARDEN)) {
          expect(diffLines(before, text).filter(({ removed }) => removed)).toEqual([]);
        }
        expect(guard(text).text).toBe(text);
      }),
      { seed: 1, numRuns: 200 },
    );
  });
});

describe('harden-runner steps', () => {
  test.each(
    Object.entries({
      'one that audits, without its version comment': `
   a:
     steps:
       - name: Harden
-        uses: HARDEN # v2.21.0
+        uses: GUARD
         with:
+          mode: audit
           # for now
           egress-policy: audit
+          sandbox-actions: true`,
      'in flow style, with its quotes and its other comment': `
   a:
     steps:
-      - { uses: 'HARDEN', with: { egress-policy: audit } } # keep
+      - { uses: 'GUARD', with: { mode: audit, sandbox-actions: true, egress-policy: audit } } # keep`,
      'once, at its anchor': `
   a:
     steps:
       - &harden
-        uses: HARDEN
+        uses: GUARD
         with:
+          mode: audit
           egress-policy: audit
+          sandbox-actions: true
   b:
     steps: [*harden]`,
      'moved to the top, with its comment': `
   a:
     steps:
+      # Fence in
+      - uses: GUARD
+        with:
+          mode: audit
+          egress-policy: audit
+          sandbox-actions: true
       - run: |
           make
           # done
-      # Fence in
-      - uses: HARDEN
-        with:
-          egress-policy: audit
       # Test
       - run: make test`,
    }),
  )('%s', (_, patch) => {
    expect(expectPatch(patch)[0].old.to).toBe('audit');
  });

  test.each([
    'egress-policy: block\n           allowed-endpoints: >\n             github.com:443',
    'egress-policy: audit\n           disable-sudo: true',
    'egress-policy: ${{ vars.POLICY }}',
  ])('one with "%s" goes on enforcing, and keeps what it had of root', (inputs) => {
    const root = `
+          # As under harden-runner. Remove this if no step needs sudo or Docker
+          disable-sudo-and-containers: false`;
    const patch = `
   a:
     steps:
-      - uses: HARDEN
+      - uses: GUARD
         with:
           ${inputs}${inputs.includes('disable-sudo') ? '' : root}`;
    expect(expectPatch(patch)).toMatchObject([{ id: 'a', old: { to: 'enforce', kept: undefined } }]);
  });

  test.each([
    ['pull_request', 'enforce'],
    ['issues', 'kept'],
    ['pull_request_target', 'kept'],
  ])('what becomes of a blocking one on %s: %s', (event, to) => {
    expect(
      guard(`on: [push, ${event}]\njobs:\n  a:\n    steps:\n      - uses: ${HARDEN}\n`).jobs,
    ).toMatchObject([{ old: { to } }]);
  });

  test.each([
    ['their steps', 'steps: &shared\n      - uses: HARDEN', 'steps: *shared'],
    ['that step', 'steps:\n      - &shared\n        uses: HARDEN', 'steps: [*shared]'],
  ])('where jobs share %s and one must keep it, it stays in all', (_, first, second) => {
    const { text, jobs } = guard(
      `on: push\njobs:\n  a:\n    ${first.replace('HARDEN', HARDEN)}\n  b:\n    runs-on: windows-latest\n    ${second}\n`,
    );
    for (const { steps } of Object.values(parse(text).jobs))
      expect(steps.map(({ uses }) => uses)).toEqual([GUARD, HARDEN]);
    expect(jobs.map(({ old }) => old.kept)).toEqual(Array(2).fill(expect.stringContaining('on Windows')));
  });

  test('--audit-all puts a blocking one in audit', () => {
    const patch = `
   a:
     steps:
-      - uses: HARDEN
+      - uses: GUARD
+        with:
+          mode: audit
+          sandbox-actions: true
         id: harden`;
    expectPatch(patch, { auditAll: true });
  });

  test.each([
    ['runs-on: ubuntu-latest', 'with: { policy: stored }', 'StepSecurity'],
    ['runs-on: ubuntu-latest', 'with: { denied-endpoints: a.example.com }', 'list of hosts to block'],
    ['runs-on: ubuntu-latest', 'if: vars.HARDEN', 'condition'],
    ['runs-on: big-linux', 'id: x', 'self-hosted'],
    [
      "runs-on: '${{ matrix.os }}'\n     strategy: { matrix: { os: [ubuntu-latest, macos-15] } }",
      'id: x',
      'macOS',
    ],
  ])('one that the guard cannot replace is kept: %s, %s', (keys, step, because) => {
    const patch = `
   a:
     ${keys}
     steps:
+      - uses: GUARD
+        with:
+          mode: audit
+          # jobguard: ignore[lint-egress-open] harden-runner still filters this job
+          egress-policy: 'off'
       - uses: HARDEN
         ${step}`;
    expect(expectPatch(patch)[0].old.kept).toContain(because);
  });
});
