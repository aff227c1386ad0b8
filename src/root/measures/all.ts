import type { Relay } from '../../host/child.js';
import type { Job, Measure } from '../job.js';
import { Sandboxes } from '../sandbox/sandboxes.js';
import { Cgroup } from './cgroup.js';
import { containers } from './containers.js';
import { Drift } from './drift.js';
import { Firewall } from './firewall/firewall.js';
import { Image } from './image.js';
import { Sockets, Sudo } from './lockdown.js';
import { ReadOnlyFiles } from './read-only-files.js';
import { Steps } from './steps.js';
import { Throwaway } from './throwaway/throwaway.js';
import { Logins, Wipe } from './wipe.js';

/** In the order of tightening. Release runs them backwards. */
export interface Measures extends Record<string, Measure> {
  wipe: Wipe;
  firewall: Firewall;
  sandboxes: Sandboxes;
  steps: Steps;
}

/** These need nothing of each other, and mostly wait for small programs. They are tightened together. */
export const TOGETHER = ['firewall', 'sudo', 'sockets', 'logins', 'files', 'image'];

/** `relay` is one that has booted while the order was being made. */
export function measuresFor(job: Job, relay?: Relay): Measures {
  const firewall = new Firewall(job, relay);
  const throwaway = new Throwaway(job);
  return {
    drift: new Drift(job),
    wipe: new Wipe(job),
    cgroup: new Cgroup(job),
    // Before any measure that may fail and still let the job run.
    layer: { failsAs: throwaway.failsAs, tighten: () => throwaway.tighten() },
    firewall,
    sudo: new Sudo(job),
    sockets: new Sockets(job),
    // It goes as early as it can, since the runner may be about to start its next job.
    throwaway,
    containers: containers(job),
    logins: new Logins(job),
    // The runner's next job starts by deleting these, so nothing slow is released before them.
    files: new ReadOnlyFiles(job),
    image: new Image(job),
    sandboxes: new Sandboxes(job, firewall),
    steps: new Steps(job, firewall),
  };
}
