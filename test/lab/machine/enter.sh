#!/bin/bash
# Runs outside the lab. Makes its cgroup and scratch folder, and removes both when its first process has ended.
# Usage: enter.sh CLONE OWN_NODE DISK HOSTED TIMED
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

# Each read of /proc/net/tcp walks the kernel's whole table of connections, so the lab gets a small one of its own. Its
# size is a setting of the parent namespace, which is made for that alone. The benchmark keeps the usual size.
entries=/proc/sys/net/ipv4/tcp_child_ehash_entries
outer=(unshare --net bash -c '[ ! -w "$0" ] || echo 16384 >"$0"; exec "$@"' "$entries")
[ "$5" = false ] || outer=()

mkdir "$cgroup"
(
  echo "$BASHPID" >"$cgroup/cgroup.procs"
  exec "${outer[@]}" unshare --mount --net --pid --uts --ipc --cgroup --fork --kill-child --propagation private \
    bash "$here/root.sh" "$scratch" "$@"
)
