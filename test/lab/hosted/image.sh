#!/bin/bash
# Gives the lab what matters of GitHub's Ubuntu image. Usage: image.sh SYSTEMD
set -eu
[ -e /lab/first ] || {
  echo 'This script only runs inside the lab.' >&2
  exit 1
}
here=$(dirname "$0")
cp -a "$1"/lib/systemd/systemd* /usr/lib/systemd/
cp -a "$1"/usr/. /usr/
cp -r "$here/units" /lab/units
mkdir /lab/generators /lab/user-units

for group in adm users docker systemd-journal; do groupadd --force --system $group; done
usermod --append --groups adm,users,docker,systemd-journal runner
for user in systemd-resolve messagebus; do id $user || useradd --system $user; done >/dev/null 2>&1

mkdir -p /opt/{hostedtoolcache,containerd/bin} /usr/share/{dotnet,polkit-1/rules.d,dbus-1/system-services}
printf '#!/bin/sh\necho preinstalled\n' >/usr/local/bin/image-tool
# The image does this to all of /usr/share, which here would copy gigabytes.
chmod -R 777 /opt /usr/local/bin /usr/share/{dbus-1,polkit-1}
chmod 777 /usr/share /usr/share/dotnet
# The bus would otherwise start this machine's services.
rm -f /usr/share/dbus-1/system-services/* /etc/machine-id
echo 0123456789abcdef0123456789abcdef >/etc/machine-id

rm -rf /etc/systemd
mkdir -p /etc/systemd/system /run/dbus /run/user/1001
chown runner: /run/user/1001
printf '[Resolve]\nDNS=198.51.100.53\nDomains=lab.internal.example.net\nLLMNR=no\nMulticastDNS=no\nDNSSEC=no\n' >/etc/systemd/resolved.conf
ln -sf /run/systemd/resolve/stub-resolv.conf /etc/resolv.conf

# Only the network's settings are the lab's own.
mount --bind /proc/sys/net /proc/sys/net
mount --rbind /proc/sys /proc/sys
mount -o remount,bind,ro /proc/sys
echo "$here/boot.sh" >/lab/first
