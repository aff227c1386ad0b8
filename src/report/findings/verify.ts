import { findingsOf } from '../../protocol/finding.js';

export const verifyFinding = findingsOf({
  'verify-source-changed': {
    title: 'A tracked file differs from the commit',
    why: 'What is signed or published would not be built from the source that was reviewed.',
    fix: 'Find the step that changed it. If the build is meant to, list the file in `allow-changes`.',
  },
  'verify-sandbox-running': {
    kind: 'unverified',
    title: 'A sandboxed step can still write files',
    why: 'Its outputs become real when it ends, so what is published would not be what was verified.',
    fix: 'Wait for that step before `verify`, or give it `--write none`.',
  },
  'verify-source-sparse': {
    severity: 'warning',
    title: 'Only a part of the commit is checked out',
    why: 'A build that replaces the whole checkout with a sparse one looks the same.',
    fix: 'If the workflow asks for no sparse checkout, find the step that made one. A full checkout leaves no such doubt.',
  },
  'verify-source-unverified': {
    kind: 'unverified',
    title: 'Could not compare the checkout with the commit',
    why: 'Without the commit and its trees, any file could have been changed.',
    fix: "Check out `github.sha` or the guard's `head-sha` with git, keep its `.git`, and set `path` to that folder.",
  },
  'verify-secret': {
    title: 'A file that is about to leave holds a secret',
    why: 'Whoever can download the file can use the secret.',
    fix: 'Keep it out of the output, and replace it if it is real. For a test key, list the path as shown in `allow-secrets`.',
  },
  'verify-secret-skipped': {
    severity: 'warning',
    title: 'A secret is too short or too common to look for',
    why: 'A value of under 8 characters, or a default such as `postgres`, is in many an honest file.',
    fix: 'If it is real, replace it with a longer one. If it is a dummy, set it only on the steps that need it.',
  },
  'verify-symlink': {
    title: 'A symlink dangles, or leads out of the workspace',
    why: 'An upload that follows it would publish a file of the runner, or one that a later step makes.',
    fix: 'Remove the link, or put a copy of its target in its place.',
  },
  'verify-scan-unverified': {
    kind: 'unverified',
    title: 'Could not scan what `scan` names',
    why: 'A file that was not read could hold anything.',
    fix: 'Name files that exist and can be read, relative to the workspace. Put a name that has spaces or commas in quotes.',
  },
  'verify-archive-limit': {
    kind: 'unverified',
    title: 'An archive is too large or too deep to scan',
    why: 'A secret could lie past the limit. See "Archives" in docs/build.md.',
    fix: 'Scan the files before they are packed. To publish the archive unsearched, list it in `allow-unopened`.',
  },
  'verify-unopened': {
    kind: 'unverified',
    title: 'A packed file could not be opened',
    why: 'A secret inside it would not be found.',
    fix: 'Install the program if one is named. Otherwise add the folder that it was packed from to `scan`, and list the path as shown in `allow-unopened`.',
  },
  'verify-record-shortened': {
    severity: 'warning',
    title: "The record's lists were cut short",
    why: 'actions/attest takes at most 16 MiB. The record counts what was left out, and holds the digest of the whole.',
    fix: 'Publish the file that the output `full-record` names too, or scan one archive in place of its many files.',
  },
  'verify-unsupervised': {
    severity: 'warning',
    title: 'The job has no supervisor',
    why: 'Nothing has watched its traffic, and a step could have changed what the guard left for `verify`.',
    fix: 'Put the guard first in the job, on a Linux runner with sudo or `jobguard install`.',
  },
});
