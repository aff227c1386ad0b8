// In machine scope, what a container engine or a resolver does is done for the job. The rules know them by their cgroups.
import { existsSync, readdirSync, statSync } from 'node:fs';
import { failureOf } from '../../../protocol/errors.js';
import { hierarchy, matchOf } from '../cgroup/hierarchy.js';
import type { Table } from './table.js';

const FOR_THE_JOB =
  /docker|containerd|podman|libpod|buildkit|crio|kubepods|lxc|lxd|incus|^machine\.slice$|^systemd-resolved|^nscd/;
const NAME = /^[\w.@:+-]+$/;
const POLL_MS = 50;

/** A container on the host's network has a new cgroup, so the set follows the hierarchy. */
export class Engines {
  private readonly added = new Set<string>();
  private timer: NodeJS.Timeout | undefined;

  constructor(private readonly table: Table) {}

  /** After each load, when the set is empty. */
  async fill(): Promise<void> {
    this.added.clear();
    this.timer ??= setInterval(() => void failureOf(() => this.addNew()), POLL_MS);
    await this.addNew();
  }

  stop(): void {
    clearInterval(this.timer);
  }

  private async addNew(): Promise<void> {
    const mount = hierarchy() ?? '';
    const found = [mount, `${mount}/system.slice`]
      .filter(existsSync)
      .flatMap((parent) =>
        readdirSync(parent).flatMap((name) =>
          FOR_THE_JOB.test(name) && NAME.test(name) ? `${parent}/${name}` : [],
        ),
      );
    for (const folder of found) {
      // A service that restarts has a new cgroup under the same name.
      const key = `${folder} ${statSync(folder, { throwIfNoEntry: false })?.ino ?? ''}`;
      if (this.added.has(key)) continue;
      this.added.add(key);
      // It may have gone again.
      await failureOf(() =>
        this.table.load(`add element inet ${this.table.name} engines { "${matchOf(folder).path}" }`),
      );
    }
  }
}
