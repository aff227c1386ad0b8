#!/bin/bash
# Usage: container.sh CWD [SOURCE TARGET]... -- COMMAND...
set -eu
cwd=$1
shift
root=/run/lock
mount -t tmpfs container $root
while [ "$1" != -- ]; do
  if [ -e "$1" ]; then mount --rbind --mkdir "$1" "$root$2"; fi
  shift 2
done
shift
mkdir -p $root/{proc,tmp,run}
touch $root/.dockerenv
ln -s usr/{bin,sbin,lib,lib64} $root
mount -t proc -o ro proc $root/proc
# Not exec: process 1 of a container is its idle entry point, never the step.
unshare --root=$root --wd="$cwd" "$@"
exit
