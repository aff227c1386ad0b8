// The runner's own copies of Node. One of them runs the hook, and the runner's user can replace them all. The
// runner replaces them too, when it updates itself between jobs. So they have no baseline: they are compared across each job.
import { createHash, randomUUID } from 'node:crypto';
import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { DelegateCalls } from '../../protocol/children.js';
import { tryTo } from '../../protocol/errors.js';
import type { InstalledRunner, NodePrint, NodePrints } from '../../protocol/installed.js';
import { may, readBounded } from '../pinned.js';
import { readStored } from '../stored.js';
import { filesOf, NODE } from './layout.js';

const MAX_BYTES = 512 << 20;

/** As the running job found them. */
function recorded({ id }: InstalledRunner): NodePrints {
  return (readStored(filesOf(id).nodes) as { nodes: NodePrints } | undefined)?.nodes ?? {};
}

function nodesIn(runnerDir: string): string[] {
  const externals = join(runnerDir, 'externals');
  const names = fs.existsSync(externals) ? fs.readdirSync(externals) : [];
  return names.filter((name) => /^node\d+$/.test(name)).map((name) => join(externals, name, 'bin/node'));
}

/** `externals`, `nodeNN`, `bin` and `node`. */
const wayTo = (node: string): string[] => ['../../..', '../..', '..', '.'].map((up) => join(node, up));

const targetOf = (path: string): string => (fs.lstatSync(path).isSymbolicLink() ? fs.readlinkSync(path) : '');

/** Undefined for a Node that cannot be run. */
function look(node: string): Omit<NodePrint, 'hash'> | undefined {
  return tryTo(() => {
    fs.accessSync(node, fs.constants.X_OK);
    const { size, ino, ctimeNs } = fs.statSync(node, { bigint: true });
    // A symlink through /proc/self leads the worker elsewhere than this process, so the targets count too.
    const shape = JSON.stringify([...wayTo(node).map(targetOf), fs.realpathSync.native(node), Number(size)]);
    return { shape, stamp: `${ino} ${ctimeNs}` };
  });
}

/** No user can set ctime back, so a file is read only once that has moved, as an honest `chown -R` also makes it. */
function hashOf(node: string, stamp: string, known?: NodePrint): string {
  if (known?.stamp === stamp) return known.hash;
  const hash = tryTo(() => createHash('sha256').update(readBounded(node, MAX_BYTES)).digest('hex'));
  return hash ?? `unreadable, ${stamp}`;
}

export const printNodes: DelegateCalls['printNodes'] = (runner) => {
  const known = tryTo(() => recorded(runner));
  const nodes: NodePrints = {};
  for (const node of nodesIn(runner.dir)) {
    const now = look(node);
    if (now) nodes[node] = { ...now, hash: hashOf(node, now.stamp, known?.[node]) };
  }
  return isDeepStrictEqual(nodes, known) ? null : nodes;
};

export const changedNodes: DelegateCalls['changedNodes'] = ({ runner, until }) => {
  // A self-update ends by linking `externals` anew, which it does as soon as a job is over.
  const externals = join(runner.dir, 'externals');
  const linked = fs.existsSync(externals) ? fs.lstatSync(externals) : undefined;
  if (linked?.isSymbolicLink() && linked.ctimeMs > until) return [];
  return Object.entries(recorded(runner)).flatMap(([node, before]) => {
    const now = look(node);
    return now?.shape === before.shape && hashOf(node, now.stamp, before) === before.hash ? [] : node;
  });
};

/** The job may have closed a folder to its own user. */
export function openUp(folder: string): boolean {
  if (!fs.existsSync(folder)) openUp(dirname(folder));
  tryTo(() => {
    const { uid, mode } = fs.statSync(folder);
    if (uid === process.getuid?.()) fs.chmodSync(folder, mode | 0o700);
  });
  return may(folder, fs.constants.W_OK);
}

/** It moves the highest entry that it can, since all below that is as the job left it. */
export const replaceNodes: DelegateCalls['replaceNodes'] = (runner) => {
  const nodes = Object.keys(recorded(runner));
  const tops = new Set(nodes.flatMap((node) => wayTo(node).find((path) => openUp(dirname(path))) ?? []));
  if (tops.size === 0) throw new Error(`${nodes.join(' and ')} cannot be set aside`);
  for (const top of tops) {
    if (fs.lstatSync(top, { throwIfNoEntry: false })) fs.renameSync(top, `${top}.refused-${randomUUID()}`);
  }
  for (const node of nodes.filter((path) => wayTo(path).some((above) => tops.has(above)))) {
    fs.mkdirSync(dirname(node), { recursive: true });
    fs.symlinkSync(NODE, node);
  }
  return null;
};

export function hasReplacedNodes({ dir }: InstalledRunner): boolean {
  return nodesIn(dir).some((node) => fs.existsSync(node) && targetOf(node) === NODE);
}
