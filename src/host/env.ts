// What the runner's variables say about the machine.

export type Env = Readonly<Record<string, string | undefined>>;

export function isHosted(env: Env): boolean {
  return env.RUNNER_ENVIRONMENT === 'github-hosted';
}

/** In a `container:` job the runner mounts its work folder at /__w, and rewrites the paths that it passes. */
export function inContainerJob(env: Env): boolean {
  return env.GITHUB_WORKSPACE?.startsWith('/__w/') ?? false;
}

/** The tool cache that a runner's own environment names, if any. */
export function namedToolCache(env: ReadonlyMap<string, string>): string | undefined {
  const names = ['RUNNER_TOOL_CACHE', 'RUNNER_TOOLSDIRECTORY', 'AGENT_TOOLSDIRECTORY'];
  return names.map((name) => env.get(name)).find(Boolean);
}

const PROXY_VARIABLES = ['http_proxy', 'HTTP_PROXY', 'https_proxy', 'HTTPS_PROXY', 'no_proxy', 'NO_PROXY'];

export function proxiesIn(env: ReadonlyMap<string, string | undefined>): Record<string, string> {
  return Object.fromEntries(
    [...env].flatMap(([name, value]) => (value && PROXY_VARIABLES.includes(name) ? [[name, value]] : [])),
  );
}
