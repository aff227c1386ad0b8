version: 1
host:
  tier: untrusted
tiers:
  untrusted:
    # The pod has a network of its own, and cannot make cgroups.
    egress-scope: machine
    allowed-endpoints: ['@github', packages.example.com]
    # For dind.yml: disable-sudo-and-containers: false
    refuse-posture:
      - posture-persistent-runner
      - posture-sudo
      - posture-writable-system
      - posture-docker-socket # Remove this line for dind.yml.
