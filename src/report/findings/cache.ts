import { findingsOf } from '../../protocol/finding.js';

export const cacheFinding = findingsOf({
  'cache-restorable': {
    severity: 'warning',
    title: 'A privileged job can restore caches',
    why: 'Caches are not signed, so any job that can save one for the default branch can put code into this one.',
    fix: 'Add `cache-mode: none` to the job, beside `runs-on`.',
  },
  'cache-writable': {
    severity: 'warning',
    title: "A job with a fork's code or an outsider can write the default branch's caches",
    why: 'Every branch and tag restores those caches, release jobs included.',
    fix: 'Add `cache-mode: read` to the job, beside `runs-on`.',
  },
});
