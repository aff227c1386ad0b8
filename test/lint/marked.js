// Workflows in these tests mark each line that should have a finding: `#=> RULE` or `#=> RULE:warning`.
import { findWorkflows } from '../../src/cli/lint/workflow.js';
import { lintWorkflows } from '../../src/cli/lint/lint.js';
import { GUARD, folderWith } from '../commands/cli.js';

const DEFAULTS = { approved: [], trustedWorkflows: [], allowAudit: false, allowExceptions: true };

function byName(workflows) {
  const entries = Object.entries(typeof workflows === 'string' ? { 'ci.yml': workflows } : workflows);
  return entries.map(([name, text]) => [
    `.github/workflows/${name}`,
    typeof text === 'string' ? text.replaceAll('GUARD', GUARD) : text,
  ]);
}

/** `workflows` is one text, or texts by file name. GUARD stands for the pinned action. */
export function lint(workflows, options) {
  return lintWorkflows(findWorkflows(folderWith(Object.fromEntries(byName(workflows)))), {
    ...DEFAULTS,
    ...options,
  });
}

export function expectMarked(workflows, options) {
  const marked = byName(workflows).flatMap(([file, text]) =>
    text.split('\n').flatMap((line, index) => {
      const marks = /#=> (.*)/.exec(line)?.[1].trim().split(' ') ?? [];
      return marks.map((mark) => `${file}:${index + 1} lint-${mark.includes(':') ? mark : `${mark}:error`}`);
    }),
  );
  const result = lint(workflows, options);
  const found = result.findings.map(
    ({ id, severity, location }) => `${location.file}:${location.line} ${id}:${severity}`,
  );
  expect(found.sort()).toEqual(marked.sort());
  return result;
}

/** A workflow with one job. `keys` are lines of the job and `step` lines of its guard, both without indentation. */
export function job({
  top = '',
  name = 'build:',
  keys = 'runs-on: ubuntu-latest',
  uses = 'GUARD',
  step = '',
  after = '',
}) {
  const indent = (text, width) => (text ? `${text.replace(/^/gm, ' '.repeat(width))}\n` : '');
  return `on: push\n${indent(top, 0)}jobs:\n  ${name}\n${indent(keys, 4)}    steps:\n      - uses: ${uses}\n${indent(step, 8)}${indent(after, 6)}`;
}
