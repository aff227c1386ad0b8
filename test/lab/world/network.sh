#!/bin/bash
# Joins the lab to a world host that has the given addresses and no route beyond the lab.
set -eu
[ -e /lab/proc/1 ] || {
  echo 'This script only runs inside the lab.' >&2
  exit 1
}
hostname lab
mkdir /lab/world
touch /lab/world/net
# Without duplicate address detection, IPv6 works at once.
echo 0 >/proc/sys/net/ipv6/conf/default/accept_dad
unshare --net=/lab/world/net sh -c 'echo 0 >/proc/sys/net/ipv6/conf/default/accept_dad'

ip -batch - <<END
link set lo up
link add eth0 type veth peer name world0 netns /lab/world/net
address add 10.99.0.2/30 dev eth0
address add 2001:db8:ffff::2/64 dev eth0 nodad
link set eth0 up
END

{
  cat <<END
link set lo up
address add 10.99.0.1/30 dev world0
address add 2001:db8:ffff::1/64 dev world0 nodad
link set world0 up
END
  printf 'address add %s dev lo\n' "$@"
} | nsenter --net=/lab/world/net ip -batch -

# No packet is ever addressed to a cloud's metadata service, even by mistake.
ip -batch - <<END
route add default via 10.99.0.1
route add ::/0 via 2001:db8:ffff::1
route add unreachable 169.254.0.0/16
route add unreachable 168.63.129.16
route add unreachable 100.100.100.200
route add unreachable fd00:ec2::/32
END
echo '0 2147483647' >/proc/sys/net/ipv4/ping_group_range
