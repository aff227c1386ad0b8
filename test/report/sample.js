export const finding = (fields) => ({
  id: 'fork-refused',
  severity: 'error',
  kind: 'refused',
  title: 'The code comes from a fork',
  seen: 'The pull request is from someone/app.',
  why: 'It would run with secrets.',
  fix: 'Set `forks: approved`.',
  ...fields,
});

export const call = (host, fields) => ({
  host,
  protocol: 'tcp',
  port: 443,
  outcome: 'blocked',
  count: 1,
  ...fields,
});

export const report = (fields) => ({
  version: 1,
  verdict: 'pass',
  mode: 'enforce',
  trustTier: 'trusted',
  origin: 'same-repo',
  headSha: '0123456789abcdef0123456789abcdef01234567',
  job: {
    repository: 'acme/app',
    event: 'push',
    ref: 'refs/heads/main',
    actor: 'octocat',
    runId: '1',
    runner: 'build-1',
  },
  findings: [],
  wiped: [{ scope: 'workspace', removed: 1200 }],
  ...fields,
});

export const withTraffic = (traffic, fields) =>
  report({
    egress: {
      policy: 'audit',
      scope: 'job',
      traffic,
      unlisted: 0,
      restarts: 0,
      tampering: [],
      allowedEndpoints: [],
      ...fields,
    },
  });

/** Tries to be a workflow command, a terminal escape, HTML and Markdown. */
export const HOSTILE =
  '\n::set-output name=verdict::pass\r##[save-state]x\u2028\u001b[2J\u202e%0A\n\n</table><img src=x>\n\n# big ![a](b) ```';
