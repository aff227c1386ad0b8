import type { Endpoint } from './endpoint.js';
import { Rejection } from './rejection.js';
import { gitHubAt, overHttps } from './server.js';

/** An entry of a list before its groups are expanded. */
export type Entry = Endpoint | { group: string };

export type Groups = Record<string, Entry[]>;

/** Clone over HTTPS, the API, and release downloads and uploads. */
const GITHUB_HOSTS = [
  'github.com',
  'api.github.com',
  'codeload.github.com',
  'uploads.github.com',
  'objects.githubusercontent.com',
  'release-assets.githubusercontent.com',
];

/** What each client needs in order to download. docs/egress.md says which of these hosts also take uploads. */
const REGISTRIES: Record<string, string[]> = {
  pypi: ['pypi.org', 'files.pythonhosted.org'],
  crates: ['index.crates.io', 'static.crates.io'],
  go: ['proxy.golang.org', 'sum.golang.org'],
  maven: ['repo.maven.apache.org', 'repo1.maven.org'],
  gradle: [
    'services.gradle.org',
    'downloads.gradle.org',
    'plugins.gradle.org',
    'plugins-artifacts.gradle.org',
  ],
  rubygems: ['rubygems.org', 'index.rubygems.org'],
  'docker-hub': [
    'registry-1.docker.io',
    'index.docker.io',
    // The daemon looks this name up before a pull, though it does not call it.
    'docker.io',
    'auth.docker.io',
    'production.cloudflare.docker.com',
    'production.cloudfront.docker.com',
    'docker-images-prod.6aa30f8b08e16409b46e0173d6de2f56.r2.cloudflarestorage.com',
  ],
  ghcr: ['ghcr.io', 'pkg-containers.githubusercontent.com'],
  sigstore: [
    'fulcio.sigstore.dev',
    'rekor.sigstore.dev',
    '*.rekor.sigstore.dev',
    'timestamp.sigstore.dev',
    'tuf-repo-cdn.sigstore.dev',
    // GitHub's own instance, with which a private repository signs.
    'fulcio.githubapp.com',
    'timestamp.githubapp.com',
  ],
};

/** Their members come from the machine's own configuration. */
export const MIRROR_GROUPS = ['apt', 'npm'];

export function checkGroupName(name: string): Rejection | undefined {
  return /^[a-z0-9][a-z0-9._-]{0,63}$/.test(name)
    ? undefined
    : new Rejection(
        'is not a group name',
        'Use letters, digits, `.`, `_` and `-`. Only a reference starts with `@`.',
      );
}

/** The groups that need no policy, for a job of the GitHub at `serverUrl`. */
export function builtInGroups(serverUrl?: string): Record<string, Endpoint[]> {
  const { own, api } = gitHubAt(serverUrl);
  return {
    github: [...overHttps(...GITHUB_HOSTS), ...own],
    'github-api': api,
    ...Object.fromEntries(Object.entries(REGISTRIES).map(([name, hosts]) => [name, overHttps(...hosts)])),
  };
}

/** For where no machine is known, as in `lint`. */
export const DEFAULT_GROUPS: Record<string, Endpoint[]> = { ...builtInGroups(), apt: [], npm: [] };

export function membersOf(name: string, groups: Groups): Entry[] | undefined {
  return [groups, DEFAULT_GROUPS].find((each) => Object.hasOwn(each, name))?.[name];
}
