version: 2
updates:
  - package-ecosystem: github-actions
    directories: [/, /templates/org]
    schedule:
      interval: monthly
    cooldown:
      default-days: 7
    ignore:
      # The placeholder that `jobguard init --org` fills in.
      - dependency-name: example-org/*
