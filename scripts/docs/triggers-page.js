const SOURCES = {
  none: ['none', 'The event brings no code. `origin` is `none`.'],
  'own-ref': ['own ref', 'A branch or tag of this repository. `origin` is `same-repo`.'],
  'merge-queue': [
    'merge queue',
    'A branch that GitHub made from what writers queued. `origin` is `same-repo`.',
  ],
  'pull-request': [
    'pull request',
    "The head repository's numeric id is compared with this repository's. A deleted fork is `unknown`.",
  ],
  issue: ['issue', 'On a pull request, that is fetched and judged as above. On a plain issue, `none`.'],
  commit: ['commit', '`same-repo` if the commit is on a branch of this repository, else `unknown`.'],
  'upstream-run': [
    'upstream run',
    "By the upstream run's event and head repository. After a check, a status or another `workflow_run`, `unknown`.",
  ],
};

const NOTES = {
  dynamic: 'Undocumented. GitHub uses it for the workflows that it generates, such as Pages builds.',
  fork: 'The new fork supplies no code.',
  gollum: 'A wiki can be open to everyone.',
  merge_group: "It can hold a fork's changes, once a writer has queued them.",
  release: 'A tag can point at unreviewed code: protect tags with a ruleset.',
  repository_dispatch: 'Whoever the caller relays in `client_payload` is not judged.',
  schedule: 'The actor is not judged, and may have left.',
  workflow_call: "A called workflow sees its caller's event, and is judged by that.",
  workflow_dispatch: 'A pull request named in its inputs is not judged.',
};

function judged({ causedBy, code, authors = [] }) {
  if (causedBy === 'writers') return 'nobody: it takes write access';
  if (code.from === 'upstream-run') return "the upstream run's actors, unless its event takes write access";
  const pullAuthor = code.from === 'pull-request' || code.from === 'issue' ? ["a pull request's author"] : [];
  return [...['sender', ...authors].map((field) => `\`${field}\``), ...pullAuthor].join(', ');
}

function row([event, trigger]) {
  const notes = [
    trigger.secretless && 'GitHub withholds secrets from forks.',
    trigger.optIn && 'Refused unless `allowed-events` names it.',
    NOTES[event],
  ];
  return `| \`${event}\` | ${SOURCES[trigger.code.from][0]} | ${judged(trigger)} | ${notes.filter(Boolean).join(' ')} |`;
}

/** The whole of docs/triggers.md. */
export function triggersPage(triggers) {
  return `# Triggers

<!-- Generated from src/decide/facts/triggers.ts by \`npm run docs\`. -->

jobguard asks two things of every event: where its code comes from, and who is behind the run.
[Trust decisions](trust.md) says what follows from the answers. An event that is not listed here is refused unless
\`allowed-events\` names it. It then needs a sender with write access, and runs as \`untrusted\`.

| Event | Code | Whose write access is checked | Notes |
| --- | --- | --- | --- |
${Object.entries(triggers).map(row).join('\n')}

## Where the code comes from

| Code | Rule |
| --- | --- |
${Object.values(SOURCES)
  .map(([name, rule]) => `| ${name} | ${rule} |`)
  .join('\n')}
`;
}
