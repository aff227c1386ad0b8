// The variables of `verify` and `lock`, which verify/start.sh hands over as data so that none can act on Node.
import { readFileSync } from 'node:fs';
import type { Env } from '../host/env.js';

function fromStdin(): Env {
  const entries = Buffer.from(readFileSync(0, 'latin1'), 'base64').toString().split('\0');
  const pairs = entries.filter((entry) => entry.includes('=')).map((entry) => entry.split(/=(.*)/s, 2));
  const env = Object.fromEntries(pairs) as Env;
  if (!env.JOBGUARD_INPUTS || Object.keys(env).length < pairs.length)
    throw new Error("This step's variables are missing, or one is set twice.");
  // The toolkit and `homedir` look for these there.
  for (const [name, value] of Object.entries(env))
    if (/^(GITHUB_|RUNNER_|HOME$)/.test(name)) process.env[name] = value;
  return env;
}

/** With the inputs as a JavaScript action has them. A composite gets none that way, so any other is an earlier step's. */
export function stepVariables(): Env {
  const { JOBGUARD_INPUTS, ...env } = process.argv.includes('--variables-on-stdin')
    ? fromStdin()
    : process.env;
  if (JOBGUARD_INPUTS === undefined) return env;
  const inputs = Object.entries(JSON.parse(JOBGUARD_INPUTS) as Env);
  return Object.fromEntries([
    ...Object.entries(env).filter(([name]) => !name.startsWith('INPUT_')),
    ...inputs.map(([name, value]) => [`INPUT_${name.replaceAll(' ', '_').toUpperCase()}`, value] as const),
  ]);
}
