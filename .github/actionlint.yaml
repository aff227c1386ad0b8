self-hosted-runner:
  labels: [tier-untrusted, tier-trusted, tier-privileged]
