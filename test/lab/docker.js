import { createHash } from 'node:crypto';
import { CA_FILE } from './layout.js';

const IMAGE = `
mkdir -p /lab/image/{bin,etc,tmp}
cd /lab/image
chmod 1777 tmp
cp /bin/busybox bin
ldd /bin/busybox 2>/dev/null | grep -o '/[^ ]*' | xargs -r cp --parents -t .
for applet in $(bin/busybox --list); do [ -e "bin/$applet" ] || ln -s busybox "bin/$applet"; done
echo root:x:0:0::/:/bin/sh >etc/passwd
tar -c . | docker import --change 'ENV PATH=/bin' --change 'CMD ["sh"]' - busybox`;

// Nothing but links and settings: a container of it gets the lab's programs as volumes.
const LAB_IMAGE = `
mkdir -p /lab/lab-image/{etc,usr,tmp}
cd /lab/lab-image
chmod 1777 tmp
ln -s usr/{bin,sbin,lib,lib64} .
cp -rL /etc/{passwd,group,nsswitch.conf,os-release} etc
tar -c . | docker import --change 'ENV PATH=/lab/bin:/usr/sbin:/usr/bin' --change 'ENV NODE_EXTRA_CA_CERTS=${CA_FILE}' - lab`;

/** A `container:` in which bash, curl and JavaScript actions run. */
export const LAB_CONTAINER = {
  image: 'lab',
  volumes: ['/usr', '/lab', '/etc/ssl', '/etc/alternatives'].map((path) => `${path}:${path}:ro`),
};

// The real runner always pulls, and the lab has no registry. Not sh, which drops variables with a hyphen.
const WITHOUT_PULL = `#!/bin/bash
[ "$1" = pull ] && /usr/bin/docker image inspect --format '{{.Id}}' "$2" 2>/dev/null && exit
exec /usr/bin/docker "$@"
`;

/** Debian's dockerd, with its data in memory and an image made from busybox-static. */
export async function startDocker(lab, { group = true, args = [] } = {}) {
  await lab.root('mkdir -p /var/lib/docker /var/lib/containerd; mount -t tmpfs tmpfs /var/lib/docker', {
    check: true,
  });
  if (group) await lab.root(['usermod', '--append', '--groups', 'docker', 'runner'], { check: true });
  const daemon = await lab.spawn(['dockerd', '--exec-opt', 'native.cgroupdriver=cgroupfs', ...args], {
    cgroup: '/system.slice/docker.service',
  });
  await daemon.waitFor(/API listen on/);
  await Promise.all([IMAGE, LAB_IMAGE].map((script) => lab.root(script, { check: true })));
  await lab.writeFile('/lab/bin/docker', WITHOUT_PULL, { mode: 0o755 });
  return daemon;
}

/** The command with which a runner makes the network for a job's `container:` and `services:`. */
export async function jobNetwork(lab, runner, network) {
  const registration = (await lab.readFile(`${runner.dir}/.runner`)).slice(1).toLowerCase();
  const label = createHash('sha256').update(registration).digest('hex').slice(0, 6);
  return `docker network create --label ${label} ${network}`;
}
