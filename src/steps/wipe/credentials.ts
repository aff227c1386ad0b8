// The `credentials` scope: the logins in HOME, and the agents that hold keys.
import { rewrite, visitCredentials, type CredentialFile } from '../../host/credential-files.js';
import { removeAsUser } from '../../host/deletion/as-user.js';
import { openPlace, textOf, type Folder } from '../../host/deletion/folder.js';
import { byName } from '../../host/deletion/remove.js';
import { isLinux } from '../../host/system.js';
import { codeOf } from '../../protocol/errors.js';
import type { Stuck, Target } from '../../protocol/wipe.js';
import { needsRoot, reportStuck } from './clear.js';
import { jobNames, jobsSharingHome } from './jobs.js';
import { wipeProcesses, type SeenProcess } from './processes.js';
import { requireWorker, type Wiping } from './wiping.js';

// Programs that hold credentials in memory, by the first 15 characters of their names.
const AGENTS = ['ssh-agent', 'gpg-agent', 'git-credential-'];

function removeOne({ parent, name, rest }: CredentialFile, home: Folder, { dryRun, uid }: Wiping): Stuck[] {
  if (parent.mount() !== home.mount()) return [{ path: textOf(parent.path), code: 'MOUNT' }];
  // Another user's file goes whole: a copy of it could show this user what only root may read.
  if (dryRun || !rest || (uid >= 0 && rest.stat.uid !== uid))
    return removeAsUser(parent, { dryRun, choose: byName((entry) => entry === name) }).stuck;
  try {
    rewrite(parent.at(name), rest);
    return [];
  } catch (error) {
    return [{ path: textOf(parent.pathOf(name)), code: codeOf(error) ?? 'failed' }];
  }
}

async function wipeFiles(wiping: Wiping): Promise<number> {
  let removed = 0;
  let stuck: Stuck[] = [];
  const targets: Target[] = [];
  const { unseen = [], closed = [] } =
    openPlace(wiping, 'home')?.within((home) =>
      visitCredentials(home, (file) => {
        const left = removeOne(file, home, wiping);
        stuck.push(...left);
        if (left.length === 0) removed++;
        if (left.some(needsRoot))
          targets.push({ folder: textOf(file.parent.path), names: [file.name], keep: [] });
      }),
    ) ?? {};
  // What cannot be read goes whole, so root need not look into any of it.
  targets.push(...closed);
  const swept = targets.length > 0 ? await wiping.askRoot({ targets }) : undefined;
  if (swept && !swept.failure && !swept.stuck.some(needsRoot)) {
    removed += swept.removed;
    stuck = [...stuck.filter((left) => !needsRoot(left)), ...swept.stuck];
  } else unseen.push(...closed.map(({ folder }) => folder));
  reportStuck(wiping, stuck);
  const text = 'Not searched for credentials, being a link or closed to this user';
  wiping.reportAny('wipe-left', text, [...new Set(unseen)]);
  return removed;
}

/** Removes the credentials in HOME, and ends the agents that earlier jobs loaded with keys. */
export async function wipeCredentials(wiping: Wiping): Promise<number> {
  const { home, uid, scopes } = wiping;
  const worker = requireWorker(wiping);
  const isAgent = (top: SeenProcess): boolean => top.uid === uid && AGENTS.includes(top.name);
  const agents = isLinux && !scopes.includes('processes') ? await wipeProcesses(wiping, isAgent) : 0;
  const sharing = jobsSharingHome(worker, home, uid);
  if (sharing.length === 0) return agents + (await wipeFiles(wiping));
  wiping.report('wipe-shared', `Credentials in ${home} stay: ${jobNames(sharing)} may be using them.`);
  return agents;
}
