#!/bin/bash
# Installs Debian packages for the lab. Their servers run only inside it, so none is started or enabled at boot.
set -euo pipefail
export DEBIAN_FRONTEND=noninteractive

enabled_units() {
  { systemctl list-unit-files --state=enabled --no-legend 2>/dev/null || true; } | cut -d' ' -f1 | sort
}

policy=/usr/sbin/policy-rc.d
if [ ! -e $policy ]; then
  trap 'rm -f $policy' EXIT
  printf '#!/bin/sh\nexit 101\n' >$policy
  chmod +x $policy
fi

before=$(enabled_units)
apt-get update -qq
apt-get install -qq --yes --no-install-recommends --no-remove "$@"
comm -13 <(echo "$before") <(enabled_units) | xargs --no-run-if-empty systemctl disable --quiet
