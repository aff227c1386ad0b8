import { findingsOf } from '../../protocol/finding.js';

export const policyFinding = findingsOf({
  'input-invalid': {
    kind: 'invalid',
    title: 'An input has a bad value',
    why: 'Going on with a guess could leave a check off while the workflow says that it is on.',
    fix: 'Correct the value under `with:`.',
  },
  'input-unknown': {
    kind: 'invalid',
    title: 'Unknown input',
    why: 'The rule that a misspelt input was meant to set would not apply.',
    fix: 'Correct or remove the input. A variable named `INPUT_*` under `env:` counts as an input too: rename it, or set it on the steps that need it.',
  },
  'input-ignored': {
    severity: 'notice',
    title: 'A harden-runner input has no effect',
    why: 'jobguard has no service, sends no telemetry and does not monitor files.',
    fix: 'Remove the input.',
  },
  'input-policy-store': {
    kind: 'invalid',
    title: "harden-runner's policy store cannot be used",
    why: 'The stored policy would not apply, although the workflow names it.',
    fix: 'Copy the stored rules into `allowed-endpoints` or a `policy-file`, then remove the input.',
  },
  'input-deny-list': {
    kind: 'invalid',
    title: 'jobguard has no list of denied hosts',
    why: 'It blocks every host that is not allowed, so a list of hosts to block has no meaning here.',
    fix: 'Remove the input, and do not copy its hosts into `allowed-endpoints`. A run with `mode: audit` prints the hosts that the job needs.',
  },
  'list-comment': {
    severity: 'warning',
    kind: 'invalid',
    title: 'A comment may hide list entries',
    why: 'A `#` comment runs to the end of its line, and YAML joins the lines of a folded (`>`) or unmarked value, so it takes the later entries with it. This is an error where the list is plainly folded.',
    fix: 'Write the list as a literal block (`|`). If the words do belong to the comment, put each in parentheses.',
  },
  'endpoint-wide': {
    severity: 'warning',
    title: 'An endpoint lets in hosts that anyone can own',
    why: "Whoever can register a name or rent an address there can receive the job's secrets.",
    fix: 'List the exact hosts instead. A run without the entry and with `egress-policy: audit` prints them.',
  },
  'endpoint-needless': {
    severity: 'notice',
    title: 'An endpoint has no effect',
    why: 'Loopback and service containers are reachable without an entry.',
    fix: 'Remove the entry.',
  },
  'endpoint-group-empty': {
    severity: 'warning',
    title: 'A group has no hosts on this machine',
    why: "`@apt` and `@npm` are read from the machine's configuration, and on a self-hosted runner only from files that root alone can write.",
    fix: 'List the mirror by name, or define the group under `endpoint-groups`. For npm, root can also set `registry` in `/etc/npmrc`.',
  },
  'list-ambiguous': {
    severity: 'warning',
    title: 'A line of a list can be read in two ways',
    why: 'A space separates entries, so a name that has one is read as two other names.',
    fix: 'Put quotes around a name that has spaces, or give each entry a line of its own.',
  },
  'policy-invalid': {
    kind: 'invalid',
    title: 'The policy is not valid',
    why: 'A policy that is only partly understood would leave rules unenforced.',
    fix: 'Correct the policy. `jobguard explain` checks it without running a job.',
  },
  'policy-widened': {
    title: 'A setting is wider than the policy allows',
    why: 'A policy is a ceiling: the host policy, the policy file and the inputs may each only narrow what came before.',
    fix: "Remove or narrow the setting, or ask the policy's owner to allow it.",
  },
  'policy-not-enforced': {
    severity: 'warning',
    title: "Audit mode sets the policy's rules aside",
    why: 'The policy does not set `mode`, so a workflow can choose `audit`, in which this step stops and blocks nothing.',
    fix: 'Set `mode: enforce` for the tier in the policy to rule this out, or `mode: audit` to accept it.',
  },
  'endpoints-lowered': {
    severity: 'notice',
    title: 'Some endpoints are closed to this run',
    why: 'A job that admits fork code or an outsider keeps only the endpoints that the policy also allows `untrusted`.',
    fix: 'If such runs need them, add them to `tiers.untrusted.allowed-endpoints` in the policy.',
  },
  'tier-unknown': {
    kind: 'unverified',
    title: "The repository's tier could not be determined",
    why: 'The tier decides which rules and runners apply, so jobguard does not guess it.',
    fix: "Assign the tier under `repositories` in the policy, or set the repository's custom property to `untrusted`, `trusted` or `privileged`.",
  },
  'report-unreadable': {
    kind: 'invalid',
    title: 'A report cannot be read',
    why: "A list made without it would lack that job's endpoints.",
    fix: 'Pass a JSON report, a job log or a folder of them.',
  },
});
