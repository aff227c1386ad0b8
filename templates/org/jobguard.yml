# The organisation's policy. What it sets, a workflow can only narrow; what it leaves out, a workflow may choose.
version: 1

# The first match wins. Other repositories are untrusted if public, else trusted.
# repositories:
#   - { match: '*/release-*', tier: privileged }

tiers:
  untrusted:
    # mode: enforce # Set this in each tier when the audit is over.
    on-failure: stop-job
    forks: no-secrets
    runner-labels: [tier-untrusted]
    egress-policy: block
    # Add what `jobguard suggest` prints. Without this key, a caller could allow any host.
    allowed-endpoints: ['@github']
    # A job that keeps root can remove the filter.
    disable-sudo-and-containers: true

  trusted:
    # mode: enforce
    on-failure: stop-job
    forks: deny
    runner-labels: [tier-trusted]
    egress-policy: block
    allowed-endpoints: ['@github']
    disable-sudo-and-containers: true

  privileged:
    # mode: enforce
    on-failure: stop-job
    forks: deny
    allowed-events: [push, release, workflow_dispatch, schedule]
    runner-labels: [tier-privileged]
    egress-policy: block
    allowed-endpoints: ['@github']
    disable-sudo-and-containers: true
