import { readFileSync } from 'node:fs';
import { parsePolicy, type Policy } from '../policy/file.js';
import { filesOf } from './layout.js';
import type { InstalledRunner } from './registry.js';

export function policyOf({ id }: InstalledRunner): Policy {
  const file = filesOf(id).policy;
  return parsePolicy(readFileSync(file), file, 'host');
}
