import { findingsOf } from '../../protocol/finding.js';

export const actionsFinding = findingsOf({
  'actions-unavailable': {
    kind: 'unverified',
    title: 'Actions could not be put into the sandbox',
    why: "With `sandbox-actions`, no action may run with the job's secrets unless its line trusts it, so the job stops.",
    fix: "Make jobguard the job's first step, as a remote action, on a Linux runner that has sudo or jobguard's hook, and not in a `container:`. Or leave `sandbox-actions` out.",
  },
  'action-uncontainable': {
    title: 'No sandbox can hold this action',
    why: 'It would reach past the sandbox, so it runs only if its line says so.',
    fix: 'Give it a line in `sandbox-actions`. With `--trusted` it can reach every secret of the job, so pin it to a commit that you have read.',
  },
  'action-denied': {
    title: 'A sandboxed action needs more than its line grants',
    why: 'Actions hide errors, so one that was denied something can pass with a wrong result.',
    fix: 'If that is expected, add the grant to its line in `sandbox-actions`. `ignore-blocked` names calls that do not matter.',
  },
  'action-unnamed': {
    title: 'A local composite uses an action that the job does not name',
    why: 'The runner would download it in the middle of the job, too late for the sandbox. Under `sandbox-actions` that download fails.',
    fix: 'Add a step with the same `uses:` and `if: false`, so that the runner downloads it at the start.',
  },
});

export function fixWith(lines: string[]): { fix?: string } {
  const risk = lines.some((line) => line.endsWith(' --trusted'))
    ? ' A trusted action can reach every secret of the job, so pin it to a commit that you have read.'
    : '';
  const quoted = lines.map((line) => `\`${line}\``).join(' and ');
  return lines.length ? { fix: `If that is expected, put ${quoted} into \`sandbox-actions\`.${risk}` } : {};
}

export function fixByNaming(uses: string[]): { fix: string } {
  return {
    fix: `Add ${uses.map((each) => `\`- { uses: ${each}, if: false }\``).join(' and ')} to the job's steps.`,
  };
}
