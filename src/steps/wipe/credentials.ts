import { closeSync, fchmodSync, fchownSync, openSync, renameSync, writeFileSync, type Stats } from 'node:fs';
import { visitCredentials, type CredentialFile } from '../../host/credential-files.js';
import { removeAsUser } from '../../host/deletion/as-user.js';
import { openConfigured, textOf, type Folder } from '../../host/deletion/folder.js';
import { isRoot } from '../../host/programs.js';
import { isLinux } from '../../host/system.js';
import { codeOf } from '../../protocol/errors.js';
import type { Name, Stuck, Target } from '../../protocol/sweep.js';
import type { ScopeResult } from '../../protocol/wipe.js';
import { wipeFinding } from '../../report/findings/wipe.js';
import { needsRoot, stuckFindings } from './clear.js';
import { listing } from './listing.js';
import { jobNames, jobsSharingHome, requireWorker } from './other-jobs.js';
import { endLeftovers } from './processes.js';
import { askRoot, type Wiping } from './wiping.js';

// Programs that hold credentials in memory, by the first 15 characters of their names.
const AGENTS = ['ssh-agent', 'gpg-agent', 'git-credential-'];

/** Writes a new file and renames it, so that nothing is written through a link, hard or symbolic. */
export function rewrite(
  parent: Folder,
  name: Name,
  bytes: Buffer,
  stat: Pick<Stats, 'mode' | 'uid' | 'gid'>,
): void {
  const draft = parent.at(`${name}.jobguard-${process.hrtime.bigint().toString(36)}`);
  const descriptor = openSync(draft, 'wx', 0o600);
  try {
    writeFileSync(descriptor, bytes);
    fchmodSync(descriptor, stat.mode & 0o777);
    if (isRoot()) fchownSync(descriptor, stat.uid, stat.gid);
  } finally {
    closeSync(descriptor);
  }
  renameSync(draft, parent.at(name));
}

export function removeEntry(parent: Folder, name: Name, dryRun = false): Stuck[] {
  return removeAsUser(parent, {
    dryRun,
    choose: (_path, _parent, entry) => (entry === name ? 'remove' : 'keep'),
  }).stuck;
}

function removeOne(file: CredentialFile, home: Folder, { dryRun, uid }: Wiping): Stuck[] {
  const { parent, name, rest } = file;
  const path = textOf(parent.pathOf(name));
  if (parent.mount() !== home.mount()) return [{ path: textOf(parent.path), code: 'MOUNT' }];
  // Another user's file goes whole: a copy of it could show this user what only root may read.
  if (!rest || (uid >= 0 && rest.stat.uid !== uid)) return removeEntry(parent, name, dryRun);
  try {
    if (!dryRun) rewrite(parent, name, rest.bytes, rest.stat);
    return [];
  } catch (error) {
    return [{ path, code: codeOf(error) ?? 'failed' }];
  }
}

const targetOf = (folder: string, name: Name): Target => ({ folder, names: [name], keep: [] });

async function wipeFiles(request: Wiping): Promise<ScopeResult> {
  let removed = 0;
  let stuck: Stuck[] = [];
  const targets: Target[] = [];
  const { unseen = [], closed = [] } =
    openConfigured(request.home, 'HOME', request.uid)?.within((home) =>
      visitCredentials(home, (file) => {
        const left = removeOne(file, home, request);
        stuck.push(...left);
        if (left.length === 0) removed++;
        if (left.some(needsRoot)) targets.push(targetOf(textOf(file.parent.path), file.name));
      }),
    ) ?? {};
  // What cannot be read goes whole, so root need not look into any of it.
  targets.push(...closed.map(({ folder, name }) => targetOf(folder, name)));
  const swept = targets.length > 0 ? await askRoot(request, { targets }) : undefined;
  const done = swept && !swept.failure && !swept.stuck.some(needsRoot);
  if (done)
    [removed, stuck] = [
      removed + swept.removed,
      [...stuck.filter((left) => !needsRoot(left)), ...swept.stuck],
    ];
  const findings = stuckFindings('credentials', stuck);
  const left = [...new Set([...unseen, ...(done ? [] : closed.map(({ folder }) => folder))])];
  if (left.length > 0) {
    const seen = `Not searched for credentials, being a link or closed to this user: ${listing(left)}.`;
    findings.push(wipeFinding('wipe-left', seen));
  }
  return { removed, findings };
}

/** Removes the credentials in HOME, and ends the agents that earlier jobs loaded with keys. */
export async function wipeCredentials(request: Wiping): Promise<ScopeResult> {
  const { home, uid } = request;
  const worker = requireWorker(request, 'credentials');
  const agents =
    isLinux && !request.scopes.includes('processes')
      ? await endLeftovers(request, worker, (top) => top.uid === uid && AGENTS.includes(top.name))
      : { removed: 0, findings: [] };
  const sharing = jobsSharingHome(worker, home, uid);
  const files =
    sharing.length > 0
      ? {
          removed: 0,
          findings: [
            wipeFinding(
              'wipe-shared',
              `Credentials in ${home} stay: ${jobNames(sharing)} may be using them.`,
            ),
          ],
        }
      : await wipeFiles(request);
  return { removed: agents.removed + files.removed, findings: [...agents.findings, ...files.findings] };
}
