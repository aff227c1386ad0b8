// Container engines, and the Docker daemon on which the runner starts a job's `container:` and `services:`.
import { createHash } from 'node:crypto';

export const DOCKER_SOCKET = '/var/run/docker.sock';

/** A job can point the settings in HOME at another daemon. */
export const DOCKER_FLAGS = ['--config', '/nonexistent', '--host', `unix://${DOCKER_SOCKET}`];

export const LARGEST_REGISTRATION = 65_536;

/** The label of a runner's containers and networks, which its DockerCommandManager derives from the text of `.runner`. */
export function labelOf(registration: string): string {
  const text = registration.replace(/^\uFEFF/, '').toLowerCase();
  return createHash('sha256').update(text).digest('hex').slice(0, 6);
}

/** Whoever can write to one of these can become root. */
export const CONTAINER_SOCKETS = [
  '/run/docker.sock',
  '/run/docker/containerd/containerd.sock',
  '/run/containerd/containerd.sock',
  '/run/podman/podman.sock',
  '/run/crio/crio.sock',
  '/run/buildkit/buildkitd.sock',
  '/var/snap/lxd/common/lxd/unix.socket',
  '/var/lib/lxd/unix.socket',
  '/var/lib/incus/unix.socket',
];
