// A runner's pod inside the lab. runc starts its containers as a kubelet would, on the lab's network and root file system.
import { join } from 'node:path';
import { BASE_ENV, REPO } from './layout.js';

const POD = '/lab/pod';
export const volumeAt = (name) => `${POD}/volumes/${name}`;
export const CONTEXT = `${POD}/context`;

const DEFAULT_CAPABILITIES =
  'AUDIT_WRITE CHOWN DAC_OVERRIDE FOWNER FSETID KILL MKNOD NET_BIND_SERVICE NET_RAW SETFCAP SETGID SETPCAP SETUID SYS_CHROOT';
/** Those of `privileged` that mean something inside namespaces. The kernel's settings and devices stay closed. */
const PRIVILEGED = 'DAC_READ_SEARCH NET_ADMIN SYS_ADMIN SYS_NICE SYS_PTRACE';

/** The image's own folders. The lab keeps something else in each. */
const OWN = ['/run', '/tmp', '/var/tmp', '/home', '/etc/ssl/certs', '/usr/local/share/ca-certificates'];

/** As actions/runner's images/Dockerfile leaves it. The lab has the packages already. */
const BASE_IMAGE = `
  rm -rf ${POD}/image /etc/jobguard /opt/jobguard /etc/sudoers.d/* /etc/ca-certificates/update.d
  for folder in ${OWN.join(' ')}; do mkdir -p ${POD}/image$folder; done
  cd ${POD}/image; chmod 1777 tmp var/tmp; : >/etc/ca-certificates.conf
  cp -a ${POD}/runner home/runner; chown -R runner:docker home/runner; chmod 777 home/runner
  usermod --groups sudo,docker runner; echo '%sudo ALL=(ALL:ALL) NOPASSWD:ALL' >/etc/sudoers`;

/** What the listener writes from the controller's just-in-time configuration. */
const REGISTRATION = {
  AgentName: 'pod',
  Ephemeral: 'True',
  DisableUpdate: 'True',
  ServerUrl: 'https://pipelines.actions.githubusercontent.com/lab/',
  WorkFolder: '_work',
};

const bind = (source, destination, readOnly) => ({
  source,
  destination,
  type: 'bind',
  options: ['rbind', readOnly ? 'ro' : 'rw'],
});

export async function startPod(lab) {
  const root = async (script, options) => (await lab.root(script, { check: true, ...options })).stdout;
  const runner = await lab.addRunner({ name: 'pod', user: 'root', dir: '/home/runner' });
  await root(`mkdir -p ${POD}/{root,runner,bundle,bin} ${CONTEXT}; cd ${POD}; runc spec; ln -s /bin/true bin/apt-get
    cp -a /home/runner/{bin,externals,.path} runner
    groupadd --force --system sudo; groupadd --force docker; groupmod --non-unique --gid 123 docker
    for folder in / /usr /etc /var; do ! mountpoint -q $folder || mount --bind $folder root$folder; done
    printf '#!/bin/sh\\nexec runc run --bundle ${POD}/bundle runner\\n' >/home/runner/bin/Runner.Listener`);
  const base = JSON.parse(await lab.readFile(`${POD}/config.json`));
  let image;

  async function configure({ command, env = {}, securityContext = {}, volumeMounts = [] }) {
    const {
      runAsUser = image.user,
      privileged,
      allowPrivilegeEscalation = true,
      capabilities,
    } = securityContext;
    const { add = [], drop = [] } = privileged ? { add: PRIVILEGED.split(' ') } : (capabilities ?? {});
    const [uid, gid, ...groups] = (await root(`id -u ${runAsUser}; id -G ${runAsUser}`))
      .trim()
      .split(/\s/)
      .map(Number);
    const bounding = [...DEFAULT_CAPABILITIES.split(' '), ...add]
      .filter((name) => !drop.includes(name))
      .map((name) => `CAP_${name}`);
    const variables = { PATH: BASE_ENV.PATH, HOME: uid ? '/home/runner' : '/root', ...image.env, ...env };
    const config = {
      ...base,
      root: { path: `${POD}/root` },
      hostname: 'lab',
      process: {
        args: command,
        cwd: '/home/runner',
        env: Object.entries(variables).map((entry) => entry.join('=')),
        user: { uid, gid, additionalGids: groups },
        capabilities: { bounding, ...(uid === 0 && { effective: bounding, permitted: bounding }) },
        noNewPrivileges: !allowPrivilegeEscalation,
      },
      mounts: [
        ...base.mounts.map((mount) =>
          privileged && mount.type === 'cgroup' ? { ...mount, options: ['rw'] } : mount,
        ),
        ...OWN.map((folder) => bind(`${POD}/image${folder}`, folder)),
        bind(REPO, REPO, true),
        ...volumeMounts.map(({ name, subPath = '', mountPath, readOnly }) =>
          bind(join(volumeAt(name), subPath), mountPath, readOnly),
        ),
      ],
      linux: {
        ...base.linux,
        cgroupsPath: '/kubepods/runner',
        // A privileged container is in the node's cgroup namespace.
        namespaces: ['pid', 'ipc', 'uts', 'mount', ...(privileged ? [] : ['cgroup'])].map((type) => ({
          type,
        })),
      },
    };
    await lab.writeFile(`${POD}/bundle/config.json`, JSON.stringify(config));
  }

  async function runToEnd(container) {
    await configure(container);
    await root(['runc', 'run', '--bundle', `${POD}/bundle`, 'once']);
  }

  return {
    runner,

    /** Follows a Dockerfile, with CONTEXT as its context. */
    async build(dockerfile, args = {}) {
      await runner.stop();
      image = { user: 'runner', env: {} };
      const env = { PATH: `${POD}/bin:${BASE_ENV.PATH}` };
      const instructions = {
        FROM: () => root(BASE_IMAGE),
        USER: (user) => (image.user = user),
        ENV: (text) => Object.assign(image.env, Object.fromEntries([text.split('=')])),
        ARG: (text) => Object.assign(env, Object.fromEntries([text.split('=')]), args),
        COPY: (text) =>
          runToEnd({
            command: [
              'sh',
              '-ec',
              `cd ${CONTEXT}; mkdir -p \${2%/*}; cp -rT $1 $2`,
              'copy',
              ...text.split(' '),
            ],
          }),
        RUN: (script) => runToEnd({ command: ['sh', '-c', script], env }),
      };
      for (const [, name, text] of dockerfile.replaceAll('\\\n', '').matchAll(/^([A-Z]+) (.*)/gm))
        await instructions[name](text);
    },

    /** Makes `runner` a new pod with this spec. Its listener starts with its first job. */
    async apply({ initContainers = [], containers: [container] }) {
      await runner.stop();
      await root(`rm -rf ${POD}/image/{run/*,home/runner/_work}`);
      for (const each of initContainers) await runToEnd(each);
      await lab.writeFile(`${POD}/image/home/runner/.runner`, JSON.stringify(REGISTRATION), {
        owner: 'runner',
      });
      await root(`install -d -o runner ${POD}/image/home/runner/_diag`);
      const listener = ['/home/runner/bin/Runner.Listener', join(REPO, 'test/lab/runner/listener.js')];
      await configure({ ...container, command: listener });
    },
  };
}
