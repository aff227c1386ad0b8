// Loading the YAML parser takes as long as starting Node. So the Listener parses this repository's manifests once, and
// a Worker loads the parser only for another text.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { REPO } from '../layout.js';

let known = new Map();

export function parse(text) {
  return known.get(text) ?? createRequire(import.meta.url)('yaml').parse(text);
}

export function ownManifests() {
  return ['.', ...readdirSync(REPO)]
    .map((folder) => join(REPO, folder, 'action.yml'))
    .filter(existsSync)
    .map((path) => readFileSync(path, 'utf8'))
    .map((text) => [text, parse(text)]);
}

export function rememberManifests(manifests) {
  known = new Map(manifests);
}
