// Each contender has a lab of its own, so that none pays for another's rules.
import { agentOf, KEEP_ROOT } from '../egress/guarded.js';
import { startLab, until } from '../lab/lab.js';

export const HOST = 'v4.example.com';
const REGISTRY = 'registry.example.com';
const RELAY_PORT = 3129;

const HAPROXY = `global
  maxconn 2000
resolvers world
  parse-resolv-conf
  hold valid 60s
defaults
  mode tcp
  option splice-request
  option splice-response
  timeout connect 10s
  timeout client 60s
  timeout server 60s
listen relay
  bind 127.0.0.1:${RELAY_PORT}
  tcp-request inspect-delay 5s
  tcp-request content reject unless { req.ssl_sni -i ${HOST} }
  tcp-request content do-resolve(sess.address,world,ipv4) req.ssl_sni,lower
  tcp-request content set-dst var(sess.address)
  tcp-request content set-dst-port int(443)
  server world 0.0.0.0:0
`;

const SQUID = `http_port 127.0.0.1:3128
https_port 127.0.0.1:${RELAY_PORT} intercept ssl-bump generate-host-certificates=off tls-cert=/lab/world/server.crt tls-key=/lab/world/server.key
acl hello at_step SslBump1
acl allowed ssl::server_name ${HOST}
ssl_bump peek hello
ssl_bump splice allowed
ssl_bump terminate all
http_access allow all
cache deny all
access_log none
pinger_enable off
visible_hostname lab
`;

const labs = [];

export function stoppedAtEnd(lab) {
  labs.push(lab);
  return lab;
}

export const benchLab = async (options) => stoppedAtEnd(await startLab({ ...options, timed: true }));

export const stopLabs = () => Promise.all(labs.splice(0).map((lab) => lab.stop()));

/** Jobs on the result start Node without the lab's CA, which would add the same delay to every process. */
export async function jobLab({ onHosted = false, real = false, ...options }) {
  const lab = await benchLab(options);
  const runner = await lab.addRunner({
    name: 'bench',
    hosted: onHosted,
    real,
    env: { NODE_EXTRA_CA_CERTS: '' },
  });
  await lab.runJob({ runner, steps: [] });
  const idle = (await lab.processes()).length;
  const untilIdle = () => until(async () => (await lab.processes()).length <= idle, 300_000);
  return {
    lab,
    runner,
    /** Waits until whatever the guard left running has ended, so that it slows no later sample. */
    async run(definition, whileHeld, untilEnded = untilIdle) {
      const start = performance.now();
      const job = await lab.startJob({ runner, ...definition });
      if (whileHeld) await job.held().then(whileHeld).then(job.resume);
      const result = { ...(await job.result()), ms: performance.now() - start };
      if (result.conclusion !== 'success') throw new Error(`The job failed:\n${result.log}`);
      await untilEnded(lab);
      return result;
    },
  };
}

async function heldJob(lab, steps) {
  const job = await lab.startJob({ steps: [...steps, { hold: true }] });
  await job.held();
  return { lab, job, exec: job.exec };
}

async function filtering(contender) {
  const reaches = async (name) => (await contender.exec(['curl', '-4', `https://${name}`])).code === 0;
  await until(() => reaches(HOST));
  if (await reaches('denied.example.com')) throw new Error('A contender let a denied name through');
  return contender;
}

async function behindPeer(config, command) {
  const lab = await networkLab();
  await lab.writeFile('/etc/peer.conf', config);
  const peer = await lab.spawn([...command, '-f', '/etc/peer.conf']);
  const redirect = `table ip peer { chain out {
    type nat hook output priority -100; meta skuid runner tcp dport 443 redirect to ${RELAY_PORT}; }; }`;
  await lab.root(['nft', redirect], { check: true });
  return filtering(await heldJob(lab, [])).catch((cause) => {
    throw new Error(`${command[0]} did not relay:\n${peer.stderr}`, { cause });
  });
}

/** The restart row kills with sudo. The lockdown has no part in the traffic. */
const guarded = (policy) => ({
  uses: 'jobguard',
  with: { 'egress-policy': policy, 'allowed-endpoints': `${HOST} ${REGISTRY}`, ...KEEP_ROOT },
});

/** The runner's Node is a static build. So is, as a rule, the one that runs the benchmark. */
export const networkLab = () => benchLab({ sudo: true, ownNode: true });

/** A new job behind the filter. */
export const behindGuard = (lab, policy) => heldJob(lab, [guarded(policy)]);

const STARTERS = {
  Direct: async () => heldJob(await networkLab(), []),
  jobguard: async () => filtering(await behindGuard(await networkLab(), 'block')),
  HAProxy: () => behindPeer(HAPROXY, ['haproxy', '-db']),
  Squid: () => behindPeer(SQUID, ['squid', '-N', '-d1']),
};

/** Each is a held job: `{ lab, job, exec }`. */
export async function startContenders(names = Object.keys(STARTERS)) {
  const contenders = {};
  for (const name of names) contenders[name] = await STARTERS[name]();
  return contenders;
}

/** The peak resident memory of the supervisor and the relay together, in MB. */
export async function filterMemory(lab) {
  const pids = Object.values(await agentOf(lab));
  if (pids.includes(undefined)) throw new Error("The filter's processes were not found");
  const statuses = await Promise.all(pids.map((pid) => lab.readFile(`/proc/${pid}/status`)));
  return statuses.reduce((sum, status) => sum + /VmHWM:\s+(\d+)/.exec(status)[1] / 1024, 0);
}
