#!/bin/bash
# The lab's first process: builds a throwaway root, moves into it, and starts the supervisor.
# Usage: root.sh SCRATCH CLONE OWN_NODE DISK HOSTED
set -eu
[ "$$" = 1 ] || {
  echo 'This script only runs in a new PID namespace: see enter.sh.' >&2
  exit 1
}
scratch=$1 clone=$2 own_node=$3 disk=$4 hosted=$5
umask 022

mkdir "$scratch/memory"
mount -t tmpfs lab "$scratch/memory"
root=$scratch/memory/root
mkdir "$root"

# GitHub's machine has these on one file system, so that a download can be renamed into place.
emptied=()
[ "$hosted" = false ] || emptied=(/home /tmp /opt /usr/local/bin /usr/local/sbin)

overlay() {
  local layer=$scratch/memory/layer${1//\//-} path whiteout
  mkdir -p "$layer/upper" "$layer/work"
  # The clone is not at its own path, so that a test that looks for it there fails wherever the clone is.
  for path in "${emptied[@]}" "$clone"; do
    [[ $path == "${1%/}"/* ]] || continue
    whiteout=$layer/upper${path#"${1%/}"}
    # Its parent can have a whiteout already.
    if mkdir -p "${whiteout%/*}" 2>/dev/null; then [ -e "$whiteout" ] || mknod "$whiteout" c 0 0; fi
  done
  mount -t overlay -o "lowerdir=$1,upperdir=$layer/upper,workdir=$layer/work,xino=auto" lab "$root$1"
}
fresh() { mount -t tmpfs -o "$2" tmpfs "$root$1"; }

overlay /
for folder in /usr /etc /var; do
  if mountpoint -q "$folder"; then overlay "$folder"; fi
done
fresh /run mode=755,nosuid,nodev,noexec
fresh /var/tmp mode=1777
fresh /root mode=700
if [ "$hosted" = true ]; then
  mkdir "${emptied[@]/#/$root}"
  chmod 1777 "$root/tmp"
else
  fresh /tmp mode=1777
  [ "$disk" = true ] || fresh /home mode=755
fi
if [ "$disk" = true ]; then
  mkdir "$scratch/home"
  mount --bind "$scratch/home" "$root/home"
fi

fresh /dev mode=755,nosuid
cp -a /dev/{null,zero,full,random,urandom,tty} "$root/dev"
rm -rf --one-file-system "${root:?}/lab"
mkdir -p "$root"/{dev/pts,dev/shm,lab/proc,run/lock}
chmod 1777 "$root"/{dev/shm,run/lock}
mount -t devpts -o newinstance,ptmxmode=666 devpts "$root/dev/pts"
ln -s pts/ptmx /proc/self/fd "$root/dev"
ln -s fd/0 "$root/dev/stdin"
ln -s fd/1 "$root/dev/stdout"
ln -s fd/2 "$root/dev/stderr"

mount -t proc proc "$root/proc"
# These settings belong to the whole kernel, whatever the namespace.
for path in "$root"/proc/{sys/kernel,sys/vm,sys/fs,sysrq-trigger}; do
  if [ -e "$path" ]; then mount --bind -o ro "$path" "$path"; fi
done
# A user namespace may mount /proc only while an uncovered one exists.
mount -t proc -o ro proc "$root/lab/proc"
mount -t sysfs -o ro sysfs "$root/sys"
mount -t cgroup2 cgroup2 "$root/sys/fs/cgroup"
mkdir "$root"/sys/fs/cgroup/{init.scope,system.slice}
echo 1 >"$root/sys/fs/cgroup/init.scope/cgroup.procs"

# The folders above a clone can be private, or hidden by a sandbox or a throwaway job, and its path can have a space.
# So the lab has it at one place. A layer on top makes it readable, and gives the two folders that can be symlinks a mount point.
mkdir -p "$root/lab/repo" "$scratch"/memory/{clone,top}
mount --bind "$clone" "$scratch/memory/clone"
linked=()
for name in .tools node_modules; do
  if [ -L "$clone/$name" ] || mountpoint -q "$clone/$name"; then
    mkdir "$scratch/memory/top/$name"
    linked+=("$name")
  fi
done
mount -t overlay -o "ro,lowerdir=$scratch/memory/top:$scratch/memory/clone" repo "$root/lab/repo"
for name in "${linked[@]}"; do mount --bind -o ro "$clone/$name" "$root/lab/repo/$name"; done
node=/lab/repo/.tools/node24/bin/node
if [ -n "$own_node" ]; then
  mkdir "$root/lab/own-node"
  mount --bind -o ro "$own_node" "$root/lab/own-node"
  node=/lab/own-node/bin/node
fi

cd "$root"
pivot_root . .
umount --lazy .
cd /
# bash stays as process 1, where it reaps orphans, until the supervisor ends or asks it to become systemd.
mkfifo /lab/first
exec bash -c '
  exec 3<>/lab/first
  { "$0" "$1" 3>&-; echo end >&3; [ ! -d /run/systemd/system ] || echo 1 >/sys/fs/cgroup/cgroup.kill; } <&0 &
  read -r next <&3
  [ "$next" = end ] || exec bash "$next" 3>&- </dev/null >/lab/systemd.log 2>&1
' "$node" /lab/repo/test/lab/machine/supervisor.js
