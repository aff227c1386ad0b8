#!/bin/bash
# Runs outside the lab. Makes its cgroup and scratch folder, and removes both when its first process has ended.
# Usage: enter.sh CLONE OWN_NODE DISK HOSTED
set -eu
here=$(dirname "$0")
hierarchy=$(findmnt --noheadings --first-only --types cgroup2 --output TARGET) || {
  echo 'The lab needs a cgroup2 mount.' >&2
  exit 1
}
scratch=$(mktemp -d /var/tmp/jobguard-lab.XXXXXXXX)
cgroup=$hierarchy/${scratch##*/}

remove() {
  for _ in {1..100}; do
    [ -d "$cgroup" ] || break
    find "$cgroup" -depth -type d -delete 2>/dev/null || sleep 0.1
  done
  rm -rf --one-file-system "$scratch"
}
trap remove EXIT

mkdir "$cgroup"
(
  echo "$BASHPID" >"$cgroup/cgroup.procs"
  exec unshare --mount --net --pid --uts --ipc --cgroup --fork --kill-child --propagation private \
    bash "$here/root.sh" "$scratch" "$@"
)
