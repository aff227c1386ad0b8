// Where tools keep credentials in HOME. The posture check reports what the `credentials` scope would remove.

export interface CredentialLocation {
  /** Below HOME, with forward slashes. */
  path: string;
  /** For a file that holds settings too: its text without the credentials. Other locations go whole. */
  strip?: (text: string) => string;
  /** Captures the logins that have a syntax of their own, which `loginsIn` would not find in any file. */
  logins?: RegExp;
}

function withoutLines(secret: RegExp): (text: string) => string {
  return (text) =>
    text
      .split(/(?<=\n)/)
      .filter((line) => !secret.test(line))
      .join('');
}

const withoutNpmLogins = withoutLines(/^\s*(\/\/.*:)?(_auth|_authToken|_password|key)\s*=(?!\s*"?\$\{)/i);
const withoutYarnTokens = withoutLines(/^\s*npmAuth(Token|Ident)\s*:(?!\s*["']?\$\{)/);
const withoutAwsKeys = withoutLines(/^\s*aws_(access_key_id|secret_access_key|session_token)\s*=/i);

function withoutNpmTokens(text: string): string {
  return withoutNpmLogins(text).replace(
    /^([^=\n]*registry *= *"?https?:\/\/)(?![^\s/]*\$\{)[^\s/]+@/gim,
    '$1',
  );
}

const withoutGradleSecrets = withoutLines(
  /^\s*(?![#!]|systemProp\.https?\.proxy)[\w.-]*(password|passphrase|token|secret|key)\s*[=:]/i,
);
const withoutIndexLogins = (text: string): string =>
  text.replace(/^(?![ \t]*proxy\b).+/gim, (line) => line.replace(/(https?:\/\/)[^\s/]+@/gi, '$1'));
/** A reference to a variable is no secret. */
const withoutMavenSecrets = (text: string): string =>
  text.replace(/<servers>[^]*<\/servers>/, (servers) =>
    servers.replace(/<(password|passphrase)>(?!\s*\$\{)[^]*?<\/\1>/g, ''),
  );
const withoutNuGetLogins = (text: string): string =>
  text.replace(/<(packageSourceCredentials|apikeys)>[^]*?<\/\1>/gi, '');

// A user name alone, as in ssh://git@host, is no secret. Over HTTP it is often the token.
const SECRET_URL = /https?:\/\/[^\s/"@]+@/i;
const withoutSecretHeaders = withoutLines(/^\s*extraheader\s*=.*(authorization|token|cookie)/i);

function withoutGitTokens(text: string): string {
  return text
    .split(/(?<=\n)(?=[ \t]*\[)/)
    .map((section) => {
      if (/^\s*\[/.test(section) && SECRET_URL.test(section.split('\n')[0] ?? '')) return '';
      const kept = withoutSecretHeaders(section);
      return kept !== section && /^\s*\[.*\]\s*$/.test(kept) ? '' : kept;
    })
    .join('');
}

function withoutRegistryLogins(text: string): string {
  try {
    const { auths, ...settings } = JSON.parse(text) as { auths?: Record<string, object> };
    // With a credential helper, the entries are there but empty.
    if (Object.values(auths ?? {}).every((login) => Object.keys(login).length === 0)) return text;
    return Object.keys(settings).length > 0 ? `${JSON.stringify(settings, null, '\t')}\n` : '';
  } catch {
    return '';
  }
}

export const WHOLE_FILE = /([^]+)/g;
const GIT = /\[url "https?:\/\/([^\s/"@:]+)@|cookie: *[\w-]+=([^\s;"]+)/gi;
const NETRC = /(?<!\S)(?:password|account)\s+(?:"((?:\\.|[^"\\])*)"|(\S+))/g;
const MAVEN = /<!--[^]*?-->|<(?:password|passphrase|master)>\s*(?:<!\[CDATA\[([^]*?)\]\]>|([^<]*))/g;
const NUGET = /key=["'](?:\w*password|https?:[^"']*)["']\s+value=(?:"([^"]*)"|'([^']*)')/gi;
const BY_HOST = /"[\w-]+\.[\w.:-]+"\s*:\s*"([^"]+)"/g;

/** Private keys in `.ssh` are found by their content, since they can have any name. */
export const CREDENTIAL_LOCATIONS: readonly CredentialLocation[] = [
  { path: '.git-credentials' },
  { path: '.config/git/credentials' },
  { path: '.gitconfig', strip: withoutGitTokens, logins: GIT },
  { path: '.config/git/config', strip: withoutGitTokens, logins: GIT },
  { path: '.config/gh/hosts.yml' },
  { path: '.netrc', logins: NETRC },
  { path: '_netrc', logins: NETRC },
  { path: '.npmrc', strip: withoutNpmTokens },
  { path: '.config/pnpm/rc', strip: withoutNpmTokens },
  { path: '.yarnrc.yml', strip: withoutYarnTokens, logins: /npmAuthIdent\s*:[^:\n]+:([^\s"']+)/g },
  { path: '.pypirc' },
  { path: '.cargo/credentials' },
  { path: '.cargo/credentials.toml' },
  { path: '.gem/credentials', logins: /^[^\s#]+: +["']?([^"'\r\n]+)/gm },
  { path: '.config/pip/pip.conf', strip: withoutIndexLogins },
  { path: '.pip/pip.conf', strip: withoutIndexLogins },
  { path: '.config/pypoetry/auth.toml', logins: /^(?!username)[\w".-]+ *= *["'](.+)["']/gm },
  { path: '.composer/auth.json', logins: BY_HOST },
  { path: '.config/composer/auth.json', logins: BY_HOST },
  { path: '.m2/settings.xml', strip: withoutMavenSecrets, logins: MAVEN },
  { path: '.m2/settings-security.xml', logins: MAVEN },
  { path: '.gradle/gradle.properties', strip: withoutGradleSecrets },
  { path: '.nuget/NuGet/NuGet.Config', strip: withoutNuGetLogins, logins: NUGET },
  { path: '.config/NuGet/NuGet.Config', strip: withoutNuGetLogins, logins: NUGET },
  { path: '.gnupg/private-keys-v1.d', logins: WHOLE_FILE },
  { path: '.gnupg/secring.gpg', logins: WHOLE_FILE },
  { path: '.docker/config.json', strip: withoutRegistryLogins },
  { path: '.dockercfg' },
  { path: '.config/containers/auth.json' },
  { path: '.config/helm/registry/config.json' },
  { path: '.aws/credentials' },
  { path: '.aws/config', strip: withoutAwsKeys },
  { path: '.aws/cli/cache' },
  { path: '.aws/sso/cache' },
  { path: '.azure/accessTokens.json' },
  { path: '.azure/msal_token_cache.bin', logins: WHOLE_FILE },
  { path: '.azure/msal_token_cache.json' },
  { path: '.azure/service_principal_entries.bin', logins: WHOLE_FILE },
  { path: '.azure/service_principal_entries.json' },
  { path: '.config/gcloud/access_tokens.db', logins: /(ya29\.[\w.-]{40})/g },
  { path: '.config/gcloud/application_default_credentials.json' },
  { path: '.config/gcloud/credentials.db' },
  { path: '.config/gcloud/legacy_credentials' },
  { path: '.kube/config' },
  { path: '.kube/cache/kubelogin' },
  { path: '.kube/cache/oidc-login' },
  { path: '.kube/gke_gcloud_auth_plugin_cache' },
  { path: '.terraform.d/credentials.tfrc.json' },
  { path: '.vault-token' },
];
