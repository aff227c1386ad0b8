// Which variables enter a sandbox. One that is neither known here nor set by the workflow's own text stays out,
// since it may hold a secret.
import type { Env } from '../../host/env.js';
import { extras } from './say.js';

export const words = (text: string): string[] => text.trim().split(/\s+/);
const anyOf = (patterns: string[]): RegExp => new RegExp(`^(?:${patterns.join('|')})$`);

/** Files and folders that a step may need although they lie where the sandbox hides. */
export const CA_VARIABLES =
  words(`NODE_EXTRA_CA_CERTS SSL_CERT_FILE SSL_CERT_DIR REQUESTS_CA_BUNDLE CURL_CA_BUNDLE
  GIT_SSL_CAINFO PIP_CERT CARGO_HTTP_CAINFO AWS_CA_BUNDLE npm_config_cafile NPM_CONFIG_CAFILE`);
export const TOOLCHAIN_VARIABLES = words(`JAVA_HOME GOROOT RUSTUP_HOME VIRTUAL_ENV CONDA_PREFIX DOTNET_ROOT
  RUNNER_TOOL_CACHE AGENT_TOOLSDIRECTORY UV_PYTHON_INSTALL_DIR UV_CACHE_DIR`);

const PROXIES = anyOf(words('(https?|all|no|ftp)_proxy (HTTPS?|ALL|NO|FTP)_PROXY NODE_USE_ENV_PROXY'));
const RUNNER_SETS =
  words(`GITHUB_(ACTIONS?|ACTION_(PATH|REF|REPOSITORY)|ACTOR(_ID)?|(API|GRAPHQL|SERVER)_URL|(BASE|HEAD)_REF|JOB|SHA)
  GITHUB_(EVENT_(NAME|PATH)|REF(_NAME|_PROTECTED|_TYPE)?|REPOSITORY(_OWNER)?(_ID)?|RETENTION_DAYS|WORKSPACE)
  GITHUB_(RUN_(ATTEMPT|ID|NUMBER)|TRIGGERING_ACTOR|WORKFLOW(_REF|_SHA)?)
  RUNNER_(ARCH|DEBUG|ENVIRONMENT|NAME|OS|TEMP|TOOL_CACHE|WORKSPACE)`);
const FIXED = anyOf([...RUNNER_SETS, 'NODE_OPTIONS']);
const PASSED = anyOf([
  ...RUNNER_SETS,
  ...words(`PATH HOME USER LOGNAME SHELL TERM TZ LANG LANGUAGE LC_[A-Z]+ CI NO_COLOR FORCE_COLOR DEBIAN_FRONTEND
    ImageOS ImageVersion XDG_(CONFIG|CACHE|DATA)_HOME SOURCE_DATE_EPOCH`),
  // What changes a build's result. Maven's and Gradle's options are not here, since they often carry a password.
  ...words(`(C|CPP|CXX|LD|AS|F|RUST|RUSTDOC|MAKE|GO)FLAGS AR AS LD FC CPATH (C|CPLUS)_INCLUDE_PATH LIBRARY_PATH ARCH CROSS_COMPILE
    GO(OS|ARCH|ARM|ARM64|AMD64|386|EXPERIMENT|WORK|PRIVATE|NOPROXY|NOSUMDB|SUMDB|111MODULE) CGO_(ENABLED|(C|CPP|CXX|LD)FLAGS)
    CARGO_(BUILD_[A-Z_]+|PROFILE_[A-Z_]+|TARGET_DIR|TARGET_\\w+_(LINKER|RUSTFLAGS)|ENCODED_RUSTFLAGS) RUSTC(_WRAPPER)? RUST_BACKTRACE
    CMAKE_(BUILD_TYPE|BUILD_PARALLEL_LEVEL|GENERATOR|PREFIX_PATH|TOOLCHAIN_FILE|C(XX)?_COMPILER_LAUNCHER)
    NODE_(ENV|OPTIONS|PATH) PYTHON(PATH|HASHSEED|UNBUFFERED|DONTWRITEBYTECODE|UTF8|WARNINGS|OPTIMIZE)`),
  ...words(`CC CXX LD_LIBRARY_PATH PKG_CONFIG_PATH pythonLocation Python[23]?_ROOT_DIR PYENV_ROOT PIPX_(HOME|BIN_DIR)
    CONDA UV_PYTHON UV_TOOL_(BIN_)?DIR NVM_DIR PNPM_HOME BUN_INSTALL VOLTA_HOME COREPACK_HOME
    CARGO_(HOME|INCREMENTAL|TERM_COLOR) RUSTUP_TOOLCHAIN GO(PATH|BIN|CACHE|MODCACHE|TOOLCHAIN|PROXY) GOROOT_\\w+_(X|ARM)64
    JAVA_HOME_\\w+_(X|ARM|AARCH)64 (ANT|GRADLE|GRADLE_USER|M2|MAVEN|GEM)_HOME GEM_PATH ANDROID_(HOME|SDK_ROOT|NDK(_\\w*(HOME|ROOT))?)
    DOTNET_(NOLOGO|MULTILEVEL_LOOKUP|SKIP_FIRST_TIME_EXPERIENCE|CLI_TELEMETRY_OPTOUT) SWIFT_PATH VCPKG_INSTALLATION_ROOT
    GHCUP_INSTALL_BASE_PREFIX CHROME_BIN (CHROME|EDGE|GECKO)WEBDRIVER SELENIUM_JAR_PATH
    npm_config_(registry|userconfig) NPM_CONFIG_(REGISTRY|USERCONFIG) PIP_((EXTRA_)?INDEX_URL|CONFIG_FILE)`),
  ...CA_VARIABLES,
  ...TOOLCHAIN_VARIABLES,
]);

/** The runner's own tokens and the addresses that take them. No flag passes them. */
export const RUNNERS_OWN = /^ACTIONS_(RUNTIME|ID_TOKEN|RESULTS|CACHE)_/;
/** Each is the sandbox's own, or of no use inside, so the log need not name it. */
const UNREMARKABLE = anyOf(
  words(`_ PWD OLDPWD SHLVL RUNNER_TRACKING_ID INVOCATION_ID JOURNAL_STREAM SYSTEMD_EXEC_PID JOBGUARD_.+
    GITHUB_(ENV|PATH|OUTPUT|STATE|STEP_SUMMARY|ARTIFACTS(_LIST)?)`),
);
const LOGIN_IN_URL = /:\/\/[^\s/]*@/;

/** Whether `--env` names a variable. */
export type Named = (name: string) => boolean;

/** Few steps need the glob library. */
export function namedBy(patterns: string[] = []): Named {
  const isPlain = patterns.every((pattern) => /^[\w.-]+$/.test(pattern));
  return isPlain ? (name) => patterns.includes(name) : extras().matcherOf(patterns);
}

/** Whether a sandbox gets the variable. */
export function passes(name: string, isNamed: Named, value = ''): boolean {
  if (RUNNERS_OWN.test(name)) return false;
  return PROXIES.test(name) || (PASSED.test(name) && !LOGIN_IN_URL.test(value)) || isNamed(name);
}

/** Whether a line of GITHUB_ENV has an effect. The runner overrides or refuses the others too. */
export const isSettable = (name: string): boolean => !FIXED.test(name);

/** `secrets` pass only because `--env` names them. */
export type Divided = Record<'withheld' | 'secrets', string[]> & { passed: Map<string, string> };

/** `open` are those that the workflow sets without a secret. */
export function divide(env: Env, isNamed: Named, open: ReadonlySet<string> = new Set()): Divided {
  const tokens = [env.ACTIONS_RUNTIME_TOKEN, env.ACTIONS_ID_TOKEN_REQUEST_TOKEN];
  const passed = new Map<string, string>();
  const withheld: string[] = [];
  const secrets: string[] = [];
  for (const [name, value = ''] of Object.entries(env)) {
    if (UNREMARKABLE.test(name)) continue;
    // setup-node's stand-in, which its .npmrc refers to.
    const isStandIn = name === 'NODE_AUTH_TOKEN' && /^X+(-X+)*$/.test(value);
    const isOpen = passes(name, () => open.has(name) || isStandIn, value);
    if ((!isOpen && !passes(name, isNamed, value)) || tokens.some((token) => token && value.includes(token)))
      withheld.push(name);
    else {
      passed.set(name, value);
      if (!isOpen && value) secrets.push(name);
    }
  }
  return { passed, withheld: withheld.sort(), secrets };
}
