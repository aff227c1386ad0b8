import { findingsOf, findingTypes } from '../../protocol/finding.js';

export const EGRESS_FINDINGS = findingTypes({
  'egress-unavailable': {
    kind: 'unverified',
    title: 'Egress cannot be filtered here',
    why: 'The job would run with an open network while its workflow says that it is filtered.',
    fix: 'Use a Linux runner with nftables and passwordless sudo, outside `container:`; or have an admin run `jobguard install`, which needs no sudo in the job; or set `egress-policy: off` to keep only the other checks. A Kubernetes pod also needs `NET_ADMIN` in `securityContext.capabilities.add`.',
  },
  'egress-scope-unavailable': {
    kind: 'unverified',
    title: 'Job scope is not available here',
    why: "Without a cgroup, the job's traffic cannot be told from the rest of the machine's.",
    fix: 'Give the runner a writable cgroup v2 hierarchy; or set `egress-scope: machine` if nothing else runs on this machine; or set `egress-policy: off`.',
  },
  'egress-scope-conflict': {
    kind: 'unverified',
    title: 'Two filters would overlap',
    why: "A machine-wide filter would judge one job's traffic by the other job's list.",
    fix: 'Set `egress-scope: job` in every job that shares this machine.',
  },
  'egress-unverified': {
    kind: 'unverified',
    title: 'The filter did not pass its own test',
    why: "Rules that the job's packets do not meet filter nothing.",
    fix: "Check that the machine's own firewall admits loopback traffic. Inside a container, set `egress-scope: machine`. To run without a filter, set `egress-policy: off`.",
  },
  'egress-already-set': {
    severity: 'warning',
    title: 'The job already has a filter',
    why: "The runner's hook or an earlier step raised it, and a later step can only narrow it.",
    fix: "Make the change where the filter is first raised: in the runner's host policy, or in the job's first jobguard step.",
  },
  'egress-root-retained': {
    severity: 'notice',
    title: 'The job keeps root',
    why: 'A step with root can pass the filter, and no report would name its calls.',
    fix: 'If no step needs sudo or Docker, remove `disable-sudo` and `disable-sudo-and-containers`, and run the job as a user other than root. If only the set-up does, put `lock` after it.',
  },
  'egress-side-door': {
    severity: 'warning',
    title: 'A way round the filter is open',
    why: 'A step that looks for it can send data past the allowlist.',
    fix: 'Where the job has the machine to itself, set `egress-scope: machine`. Otherwise see "Ways round the filter" in docs/egress.md.',
  },
  'egress-bridge-unknown': {
    severity: 'warning',
    title: 'A Docker network has no known owner',
    why: "It may be the job's, so in `block` its containers get no new connection out while the job runs.",
    fix: "Put Docker's client in /usr/bin and keep its daemon running, or set `egress-scope: machine` where the job has the machine to itself.",
  },
  'egress-proxy-open': {
    severity: 'warning',
    title: 'The outbound proxy is an open door',
    why: 'The filter cannot read what the job asks this proxy for, so the job reaches whatever the proxy allows.',
    fix: 'Use an `http://` proxy URL, whose requests jobguard judges, or enforce the allowlist on the proxy.',
  },
  'egress-storage-unlisted': {
    severity: 'notice',
    title: "GitHub's list of storage accounts could not be read",
    why: "Only the accounts that this release knows are open. If GitHub has added one since, the job's logs, artifacts and caches may not reach it.",
    fix: "Let the runner reach GitHub's API. A runner's hook without a token shares 60 calls an hour with all else at its address, so give it one with `jobguard install --token-file FILE`.",
  },
  'egress-proxy-unlisted': {
    severity: 'warning',
    kind: 'refused',
    title: 'A proxy that the filter cannot read is not listed',
    why: 'Through it, the job would reach whatever the proxy allows.',
    fix: 'Use an `http://` proxy URL, whose requests jobguard judges. To leave this proxy open, add its host and port to `allowed-endpoints`.',
  },
  'egress-blocked': {
    severity: 'warning',
    kind: 'refused',
    title: 'The job called hosts outside its allowlist',
    why: 'Either the list lacks a host that the job needs, or something in the job tried to reach out.',
    fix: 'Add the hosts that you expect to `allowed-endpoints`, and to `--allow` in a sandboxed step that has it. To keep one closed without failing the job, add it to `ignore-blocked`.',
  },
  'egress-unresolved': {
    severity: 'notice',
    title: 'An allowed name could not be resolved',
    why: "The call failed although the name is listed: the machine's name servers gave the filter no address for it.",
    fix: "Check the spelling. If only a VPN's or a container's own name server knows the name, list its address instead.",
  },
  'egress-tampered': {
    kind: 'refused',
    title: 'The filter was changed during the job',
    why: 'Traffic may have left unfiltered until the rules were put back.',
    fix: "Find the step that changes the firewall; `nft flush ruleset` is a common one. If none should, treat the job's secrets as exposed. The lockdown prevents it.",
  },
  'egress-restarted': {
    severity: 'warning',
    title: 'The relay or the supervisor was started again',
    why: 'The kernel kept denying meanwhile. A new relay cuts the connections that went through the old one.',
    fix: 'Check whether the machine ran out of memory, or a step with root ended it.',
  },
  'egress-agent-lost': {
    kind: 'unverified',
    title: 'The supervisor gives no report',
    why: 'Nothing can vouch that the filter held, or say what passed it.',
    fix: 'Find what ended it and its standby, which takes root, or which step keeps its control socket busy. The next guarded job, or `jobguard recover`, removes what it left.',
  },
  'supervisor-degraded': {
    severity: 'warning',
    title: "A part of the supervisor's work failed",
    why: 'The limits still held, but what the message names was not done, or was done late.',
    fix: 'Mend the cause that the message names, such as a full disk.',
  },
  'lockdown-failed': {
    kind: 'unverified',
    title: 'sudo or containers could not be disabled',
    why: 'The job would keep root while its workflow says that it has none.',
    fix: 'Run the job on Linux as a user other than root, outside `container:`, with any container engine on its usual local socket; or keep root, with `disable-sudo-and-containers: false` and no `disable-sudo`.',
  },
  'lockdown-shared': {
    kind: 'unverified',
    title: 'The lockdown would reach other jobs',
    why: '`egress-policy: block` takes sudo and Docker from the user, and so from every job that shares them.',
    fix: "Give each runner a user of its own. Or set `disable-sudo-and-containers`: `true` locks those jobs down too while this one runs, and `false` keeps root, with which a step can pass the filter. Under the hook, set it in the runner's policy.",
  },
  'lockdown-denied': {
    severity: 'warning',
    kind: 'refused',
    title: 'A step tried to use sudo or Docker, which the lockdown had taken away',
    why: 'The step failed, or went on without what it wanted.',
    fix: "If the job needs root, add `disable-sudo-and-containers: false` to the guard, remove any `disable-sudo`, and put `lock` after the last step that needs it. Under the hook, an admin sets this in the runner's policy, as `container:`, `services:` and Docker actions also need.",
  },
  'lockdown-would-deny': {
    severity: 'warning',
    title: 'The job needs root, which `mode: enforce` would take away',
    why: 'Under `egress-policy: block`, steps have no sudo and no container socket unless the job asks for them.',
    fix: 'Set `disable-sudo-and-containers: false`, as the block to paste does, and put `lock` after the last step that needs root.',
  },
  'lockdown-incomplete': {
    severity: 'warning',
    title: 'The lockdown leaves something open',
    why: "A hostile step can change what jobguard's `post` step runs, and so what it reports.",
    fix: 'Use `fail-on-blocked: stop`, which does not rest on `post`. To close it, use jobguard as a remote action, on a machine whose root may mount (`SYS_ADMIN` in a container).',
  },
  'lockdown-way-open': {
    severity: 'warning',
    title: "A way to root, or to the runner's memory, is still open",
    why: "Root can remove the filter, and the worker's memory holds every secret of the job.",
    fix: 'If a step with sudo can close it, do that before `lock`. Otherwise run code that you do not trust in a job without secrets.',
  },
  'leftovers-remain': {
    severity: 'warning',
    title: "An earlier job's measures could not all be released",
    why: 'Its rules, mounts or closed sockets can break later jobs.',
    fix: 'An admin mends the cause that the message names, and runs `sudo jobguard recover`.',
  },
  'lockdown-lifted': {
    kind: 'refused',
    title: 'The lockdown was lifted during the job',
    why: 'Only root can do that, and root can also remove the filter.',
    fix: '`disable-sudo` leaves Docker open, which is enough to become root: use `disable-sudo-and-containers`. If the engine was restarted during the job, run the job again.',
  },
});

export const egressFinding = findingsOf(EGRESS_FINDINGS);
