import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import { Script } from 'node:vm';
import { siblingBundle } from './bundles.js';

/** Runs another bundle in this process. */
export const loadBundle = (name: string): unknown => createRequire(process.execPath)(siblingBundle(name));

/** Reads it now. The result runs it, from V8's code cache if it is given one. */
export function readBundle(name: string): (cachedData?: Buffer) => { exports: unknown; script: Script } {
  const filename = siblingBundle(name);
  const source = `(function (module, require, __dirname) {${readFileSync(filename, 'utf8')}\n})`;
  return (cachedData) => {
    const module = { exports: {}, script: new Script(source, { filename, cachedData }) };
    const run = module.script.runInThisContext() as (...given: unknown[]) => void;
    run(module, createRequire(filename), dirname(filename));
    return module;
  };
}
