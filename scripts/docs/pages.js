import { stringify } from 'yaml';
import { describe, HOST_KEYS, POLICY_KEYS } from './descriptions.js';

const MADE = 'Made by `npm run docs`. Change the source, not this file.';

const OUTPUTS = {
  verdict: '`pass` or `fail`. In audit mode, what `enforce` would have said.',
  'trust-tier': "The job's tier. It is `untrusted` if the job admits fork code or an outsider.",
  origin: 'Where the code comes from: `same-repo`, `fork`, `unknown` or `none`.',
  'head-sha': 'The commit that was judged, which is the one to check out.',
  report: 'The path of the JSON report.',
};

const HARDEN_RUNNER = {
  ignored: 'From harden-runner. Accepted with a notice, and has no effect.',
  store: 'From harden-runner. Refused when in use, since the stored policy would not apply.',
  deny: 'From harden-runner. Refused when in use, since jobguard blocks every host that is not allowed.',
};

const AREAS = { lint: 'Workflow lint', policy: 'Inputs, policies and reports' };

const KINDS = {
  refused: 'a rule refuses it',
  unverified: 'could not verify',
  invalid: 'bad configuration',
  advice: 'advice',
};

function mapValues(record, change) {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value)]));
}

function table(columns, rows) {
  const lines = [columns, columns.map(() => '---'), ...rows];
  return lines
    .map((cells) => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`)
    .join('\n');
}

export function actionMetadata({ INPUTS, HARDEN_RUNNER_INPUTS }) {
  const own = mapValues(describe(INPUTS), ({ description, unset, expression }) =>
    expression
      ? { description, default: `\${{ ${expression} }}` }
      : { description: `${description} Default: ${unset}.` },
  );
  const metadata = {
    name: 'jobguard',
    description:
      'Checks the event and the runner, wipes leftovers, filters egress, and stops the job when a check fails.',
    branding: { icon: 'shield', color: 'blue' },
    inputs: { ...own, ...mapValues(HARDEN_RUNNER_INPUTS, (kind) => ({ description: HARDEN_RUNNER[kind] })) },
    outputs: mapValues(OUTPUTS, (description) => ({ description })),
    runs: {
      using: 'node24',
      pre: 'dist/pre/index.js',
      main: 'dist/main/index.js',
      post: 'dist/post/index.js',
    },
  };
  const comment = `# ${MADE}\n# Defaults are in src/policy/rules.ts, since one set here would override the policy.\n`;
  return comment + stringify(metadata, { lineWidth: 110, aliasDuplicateObjects: false });
}

/** Keywords ignore letter case. The `enum` gives editors their completions, and the pattern admits the rest. */
function inAnyCase(json) {
  if (Array.isArray(json)) return json.map(inAnyCase);
  if (typeof json !== 'object') return json;
  if (!json.enum?.every((word) => typeof word === 'string')) return mapValues(json, inAnyCase);
  const words = json.enum.join('|').replace(/[a-z]/g, (letter) => `[${letter}${letter.toUpperCase()}]`);
  return { anyOf: [json, { type: 'string', pattern: `^(${words})$` }] };
}

function described(map, descriptions) {
  const entries = Object.entries(map.properties).map(([key, json]) => [
    key,
    { description: descriptions[key], ...json },
  ]);
  return { ...map, properties: Object.fromEntries(entries) };
}

export function policySchema({ POLICY, RULES }) {
  const schema = described(inAnyCase(POLICY.json), POLICY_KEYS);
  schema.properties.host = described(schema.properties.host, HOST_KEYS);
  const tiers = schema.properties.tiers.properties;
  const ofRules = mapValues(describe(RULES), ({ description }) => description);
  const definitions = { rules: described(tiers.trusted, ofRules) };
  schema.properties.tiers.properties = mapValues(tiers, () => ({ $ref: '#/definitions/rules' }));
  const head = {
    $schema: 'http://json-schema.org/draft-07/schema#',
    $comment: MADE,
    title: 'jobguard policy',
  };
  return JSON.stringify({ ...head, ...schema, definitions }, undefined, 2);
}

function stepInputs({ inputs }) {
  const row = ([name, { description, default: unset }]) => [
    `\`${name}\``,
    unset ? `${description}. Default: \`${unset}\`.` : description.replace(/\.?$/, '.'),
  ];
  return table(['Input', 'Meaning'], Object.entries(inputs).map(row));
}

export function inputsPage({ INPUTS, RULES, HARDEN_RUNNER_INPUTS }, { lock, verify }) {
  const rows = (fields) =>
    fields.map(([name, { unset, description }]) => [`\`${name}\``, unset, description]);
  const policyOnly = Object.entries(describe(RULES)).filter(([name]) => !(name in INPUTS));
  const inputOnly = Object.keys(INPUTS).filter((name) => !(name in RULES));
  return `<!-- ${MADE} -->

# Inputs and outputs

Every input is optional, and an empty one counts as unset. A bad value or an unknown input refuses the job, and the
message names the fix. Keywords ignore letter case. Other pages have the [tiers](trust.md#tiers) and the
[endpoint forms](egress.md#endpoints).

${table(['Input', 'Default', 'Meaning'], rows(Object.entries(describe(INPUTS))))}

## Lists

A list takes any mix of whitespace and commas. Quote an entry that has spaces, and write \`'[]'\` for an empty list.
A \`#\` starts a comment that runs to the end of the line:

\`\`\`yaml
allowed-endpoints: |
  @github
  packages.example.com # dependencies
  mirror.example.com:80
\`\`\`

Comments need the literal style (\`|\`). YAML joins a folded (\`>\`) list into one line, where a comment would swallow
the entries after it. jobguard reports that as [\`list-comment\`](findings.md#list-comment) and names them.

## In a policy

A policy's tiers take the same keys, except ${inputOnly.map((name) => `\`${name}\``).join(', ')}. Only a policy takes:

${table(['Key', 'Default', 'Meaning'], rows(policyOnly))}

## harden-runner's other inputs

${table(
  ['Input', 'Effect'],
  Object.entries(HARDEN_RUNNER_INPUTS).map(([name, kind]) => [
    `\`${name}\``,
    HARDEN_RUNNER[kind].replace(/^.*?\. /, ''),
  ]),
)}

## Outputs

${table(
  ['Output', 'Meaning'],
  Object.entries(OUTPUTS).map(([name, meaning]) => [`\`${name}\``, meaning]),
)}

## \`lock\`

The inputs of [\`OWNER/jobguard/lock@SHA\`](egress.md#lock):

${stepInputs(lock)}

## \`verify\`

The inputs of [\`OWNER/jobguard/verify@SHA\`](build.md#verify):

${stepInputs(verify)}
`;
}

export function findingsPage(catalogues) {
  const ids = catalogues.flatMap(([, types]) => Object.keys(types));
  const twice = ids.filter((id, index) => ids.indexOf(id) !== index);
  if (twice.length) throw new Error(`Two catalogues define ${twice.join(', ')}`);
  const areas = catalogues.map(([area, types]) => ({
    title: AREAS[area] ?? area[0].toUpperCase() + area.slice(1),
    types: Object.entries(types),
  }));
  const entry = ([id, { severity, kind, title, why, fix }]) =>
    `### ${id}\n\n**${title}** (${severity}: ${KINDS[kind]})\n\n${why}\n\nFix: ${fix}`;
  const index = areas.map(
    ({ title, types }) => `- **${title}:** ${types.map(([id]) => `[${id}](#${id})`).join(', ')}`,
  );
  return `<!-- ${MADE} -->

# Findings

Ids are stable. Any error makes the verdict \`fail\`; warnings and notices do not. "Could not verify" means that
jobguard lacked a fact, not that the job is untrusted. A message may carry a more exact fix or another severity
than the usual one given here. [Reports](report.md) says where findings appear.

${index.join('\n')}

${areas.map(({ title, types }) => `## ${title}\n\n${types.map(entry).join('\n\n')}`).join('\n\n')}
`;
}
