import * as fs from 'node:fs';
import { dirname } from 'node:path';
import { accountOf } from './system.js';

export function makeFolder(path, owner = 'root') {
  if (fs.existsSync(path)) return;
  makeFolder(dirname(path), owner);
  fs.mkdirSync(path);
  const { uid, gid } = accountOf(owner);
  fs.chownSync(path, uid, gid);
}

export function writeFile(path, data, { mode, owner } = {}) {
  makeFolder(dirname(path), owner);
  fs.writeFileSync(path, data);
  if (owner) {
    const { uid, gid } = accountOf(owner);
    fs.chownSync(path, uid, gid);
  }
  if (mode !== undefined) fs.chmodSync(path, mode);
}

export const exists = (path) => fs.lstatSync(path, { throwIfNoEntry: false }) !== undefined;
