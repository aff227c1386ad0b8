import { createRequire as __WEBPACK_EXTERNAL_createRequire } from "module";
/******/ var __webpack_modules__ = ({

/***/ 587:
/***/ ((__webpack_module__, __unused_webpack___webpack_exports__, __nccwpck_require__) => {

__nccwpck_require__.a(__webpack_module__, async (__webpack_handle_async_dependencies__, __webpack_async_result__) => { try {
/* harmony import */ var _steps_wipe_login_watcher_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(900);

process.title = 'jobguard-logins';
await (0,_steps_wipe_login_watcher_js__WEBPACK_IMPORTED_MODULE_0__/* .runWatcher */ .o)(process.argv[2] ?? '');

__webpack_async_result__();
} catch(e) { __webpack_async_result__(e); } }, 1);

/***/ }),

/***/ 900:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  o: () => (/* binding */ runWatcher)
});

// UNUSED EXPORTS: watchLogins

;// CONCATENATED MODULE: external "node:child_process"
const external_node_child_process_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:child_process");
;// CONCATENATED MODULE: external "node:events"
const external_node_events_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:events");
;// CONCATENATED MODULE: external "node:fs"
const external_node_fs_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:fs");
;// CONCATENATED MODULE: external "node:net"
const external_node_net_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:net");
;// CONCATENATED MODULE: external "node:path"
const external_node_path_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:path");
;// CONCATENATED MODULE: external "node:timers/promises"
const promises_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:timers/promises");
;// CONCATENATED MODULE: ./.build/host/bundles.js


/** The `dist/` that this process was started from. npm starts the command through a link. */
function distFolder() {
    return dirname(dirname(realpathSync(process.argv[1] ?? '')));
}
/** The script of another bundle in the same `dist/`. */
function bundles_siblingBundle(name) {
    return join(distFolder(), name, 'index.js');
}
const loaded = new Map();
/** A bundle's code, read once. A job may be able to replace the file, so root asks for each at its start. */
function codeOfBundle(name, given) {
    const code = given ?? loaded.get(name) ?? readFileSync(bundles_siblingBundle(name), 'utf8');
    loaded.set(name, code);
    return code;
}
/** The process that does root's part of a wipe. */
const SWEEP_TITLE = 'jobguard-sweep';

;// CONCATENATED MODULE: ./.build/protocol/errors.js
function fieldOf(error, name) {
    return typeof error === 'object' && error && name in error ? String(Reflect.get(error, name)) : undefined;
}
const errors_messageOf = (error) => fieldOf(error, 'message') ?? String(error);
const errors_codeOf = (error) => fieldOf(error, 'code');
/** For work that may fail as a matter of course: with this errno or, if none is given, in any way. */
function errors_tryTo(work, code) {
    try {
        return work();
    }
    catch (error) {
        if (code && errors_codeOf(error) !== code)
            throw error;
        return undefined;
    }
}
function errors_fault(id, seen, remedy) {
    return { id, severity: 'error', seen, remedy };
}
function errors_warning(id, seen, remedy) {
    return { id, severity: 'warning', seen, remedy };
}
/** Carries facts out of code that cannot go on, and on to the caller in another process. */
class errors_FactError extends Error {
    facts;
    constructor(facts) {
        super(facts.map(({ seen }) => seen).join('\n'));
        this.facts = facts;
    }
}
function refusal(seen, id = 'host-call-refused', remedy) {
    return new errors_FactError([errors_fault(id, seen, remedy)]);
}
/** An error that has an id keeps it. Any other gets `id`, and keeps its message. */
function factsOf(error, id = 'internal-error') {
    return error instanceof errors_FactError ? error.facts : [errors_fault(id, errors_messageOf(error))];
}
/** Gives why a piece of work failed, so that the next one still runs. */
async function failureOf(work) {
    try {
        await work();
        return [];
    }
    catch (error) {
        return factsOf(error);
    }
}

;// CONCATENATED MODULE: ./.build/host/proc.js
// Linux processes, as /proc shows them. A process can end between any two reads, so each read may give nothing.



function proc_readProc(pid, file) {
    return errors_tryTo(() => (0,external_node_fs_namespaceObject.readFileSync)(`/proc/${pid}/${file}`, 'utf8'));
}
function readProcLink(pid, link) {
    return errors_tryTo(() => (0,external_node_fs_namespaceObject.readlinkSync)(`/proc/${pid}/${link}`));
}
/** Undefined for a process that has ended, zombies included. */
function processInfo(pid) {
    const stat = proc_readProc(pid, 'stat');
    if (!stat)
        return undefined;
    const close = stat.lastIndexOf(')');
    const fields = stat.slice(close + 2).split(' ');
    // A leader that exited before its other threads also shows as a zombie.
    if (fields[0] === 'Z' && fields[17] === '1')
        return undefined;
    const name = stat.slice(stat.indexOf('(') + 1, close);
    return { pid, parent: Number(fields[1]), started: Number(fields[19]), name };
}
function proc_isAlive({ pid, started }) {
    return processInfo(pid)?.started === started;
}
function proc_allProcesses() {
    return (0,external_node_fs_namespaceObject.readdirSync)('/proc').flatMap((entry) => (/^\d+$/.test(entry) && processInfo(Number(entry))) || []);
}
/** Nearest first. */
function ancestorsOf(pid) {
    const parent = processInfo(processInfo(pid)?.parent ?? 0);
    return parent ? [parent, ...ancestorsOf(parent.pid)] : [];
}
function descendantsOf(pid, processes = proc_allProcesses()) {
    return processes
        .filter((child) => child.parent === pid)
        .flatMap((child) => [child, ...descendantsOf(child.pid, processes)]);
}
function descriptorsOf(pid) {
    return (tryTo(() => readdirSync(`/proc/${pid}/fd`)) ?? []).map((fd) => readProcLink(pid, `fd/${fd}`) ?? '');
}
function executableOf(pid) {
    return readProcLink(pid, 'exe')?.replace(/ \(deleted\)$/, '');
}
function idsOf(pid, field) {
    const ids = new RegExp(`^${field}:.*`, 'm').exec(proc_readProc(pid, 'status') ?? '')?.[0].match(/\d+/g);
    return ids?.map(Number) ?? [];
}
/** The real ids, and the supplementary groups. */
const proc_ownerOf = (pid) => idsOf(pid, 'Uid')[0];
const groupOf = (pid) => idsOf(pid, 'Gid')[0] ?? NaN;
const groupsOf = (pid) => idsOf(pid, 'Groups');
/** Another user's executable cannot be read, so there the process's own word has to do. */
function proc_runs({ pid, name }, program) {
    return executableOf(pid)?.endsWith(`/${program}`) ?? name === program;
}
/** With no readable program, an ancestor is no worker. */
function proc_linuxWorker(pid) {
    for (const ancestor of ancestorsOf(pid)) {
        const executable = executableOf(ancestor.pid) ?? '';
        if (basename(executable) === 'Runner.Worker')
            return { pid: ancestor.pid, started: ancestor.started, runnerDir: dirname(dirname(executable)) };
    }
    return undefined;
}
/** Of the processes that run from this worker's folder. */
function proc_oldestRunning(program, { runnerDir }) {
    return proc_allProcesses()
        .filter((found) => proc_runs(found, program) && dirname(dirname(executableOf(found.pid) ?? '')) === runnerDir)
        .sort((one, other) => one.started - other.started)[0];
}
/** The worker of the runner's next job, if that has begun. */
function proc_nextWorker(worker) {
    return proc_isAlive(worker) ? undefined : proc_oldestRunning('Runner.Worker', worker);
}
/** The path in the version 2 hierarchy, where there is one. */
function proc_cgroupOf(pid) {
    return /^0::(.*)$/m.exec(proc_readProc(pid, 'cgroup') ?? '')?.[1];
}
/** The short id of the container that holds a process. */
function containerOf(pid) {
    return /\b([0-9a-f]{12})[0-9a-f]{52}\b/.exec(proc_readProc(pid, 'cgroup') ?? '')?.[1];
}
function idOfProcess(pid) {
    return { pid, started: processInfo(pid)?.started ?? 0 };
}
/** False for a process that has ended, or that this user may not signal. */
function proc_sendSignal(pid, name) {
    return errors_tryTo(() => process.kill(pid, name)) ?? false;
}
/** Oldest first. */
function proc_mountTable(pid = 'self') {
    const unescaped = (text) => text.replace(/\\([0-7]{3})/g, (_, octal) => String.fromCharCode(parseInt(octal, 8)));
    const lines = readFileSync(`/proc/${pid}/mountinfo`, 'latin1').matchAll(/^[^ \n]+ [^ \n]+ ([^ \n]+) ([^ \n]+) ([^ \n]+) (r.).*? - ([^ \n]+) ([^ \n]*)/gm);
    return [...lines].map(([, device = '', root = '', path = '', access, type = '', source = '']) => {
        return { path: unescaped(path), root: unescaped(root), source, device, type, readOnly: access === 'ro' };
    });
}

;// CONCATENATED MODULE: ./.build/host/system.js
const system_SYSTEM = process.platform;
const system_isLinux = system_SYSTEM === 'linux';
const system_isWindows = system_SYSTEM === 'win32';

;// CONCATENATED MODULE: ./.build/protocol/channel.js

/** Raise it when a step and a supervisor of different releases would misread each other. */
const PROTOCOL = 2;
/** The one finding that root sends whole, since a step of any release must be able to print it. */
const OUTDATED_STEP = {
    ...errors_fault('host-outdated', "This step's jobguard is older than the runner's. Update the step's."),
    kind: 'unverified',
    title: "This step cannot work with the runner's jobguard",
    why: 'One would misread the other.',
    fix: "Give all of the job's jobguard steps the version that `sudo jobguard doctor --json` shows on the runner.",
};
/** A release that states no protocol has the first. */
function assertProtocol(theirs = 1) {
    if (theirs > PROTOCOL)
        throw new errors_FactError([OUTDATED_STEP]);
    if (theirs < PROTOCOL)
        throw refusal("The runner's jobguard is older than this step's. Update the runner's.", 'host-outdated');
}
const channel_callLine = (call, value, id = 1) => asLine({ version: PROTOCOL, id, call, value });
async function replyLine({ version, id, call = '', value }, serve) {
    if (version !== PROTOCOL)
        return asLine({ version: PROTOCOL, id, findings: [OUTDATED_STEP] });
    try {
        return asLine({ version, id, value: await serve(call, value) });
    }
    catch (error) {
        return asLine({ version, id, facts: factsOf(error) });
    }
}
function channel_answerIn({ version, value, facts }) {
    assertProtocol(version);
    if (facts)
        throw new errors_FactError(facts);
    return value;
}
/** Calls in both directions between the supervisor and one of its unprivileged children. */
function channel_openChannel(socket, serve) {
    const waiting = new Map();
    let lastId = 0;
    onMessages(socket, (message) => {
        if (message.call)
            void replyLine(message, serve).then((line) => socket.writable && socket.write(line));
        else
            waiting.get(message.id)?.(message);
    });
    socket.on('error', () => undefined).on('end', () => socket.destroy());
    socket.on('close', () => {
        for (const settle of waiting.values())
            settle();
    });
    return async (call, value) => {
        const id = ++lastId;
        if (socket.writable)
            socket.write(channel_callLine(call, value, id));
        const reply = socket.writable && (await new Promise((settle) => waiting.set(id, settle)));
        waiting.delete(id);
        if (!reply)
            throw new Error('the other process has ended');
        return channel_answerIn(reply);
    };
}
/** Enough for a full list of endpoints, or a full report. */
const MAX_BYTES = 16 << 20;
const BYTES_PER_OBJECT = 32;
const asLine = (message) => `${JSON.stringify(message)}\n`;
/** A line that is too long or not JSON destroys the stream. Other text, such as a PAM module's, only counts. */
function onMessages(stream, take, limit = MAX_BYTES) {
    const mostObjects = Math.floor(limit / BYTES_PER_OBJECT);
    let parts = [];
    let length = 0;
    function endLine() {
        const line = parts.join('');
        parts = [];
        if (!line.startsWith('{') || stream.destroyed)
            return;
        length = 0;
        try {
            // An empty object takes three bytes on the wire, and twenty times that on the heap.
            if (line.split(/[{[]/, mostObjects + 2).length > mostObjects + 1)
                throw new RangeError();
            take(JSON.parse(line));
        }
        catch (error) {
            stream.destroy(new Error(error instanceof RangeError ? 'it has too many parts' : 'it is not JSON'));
        }
    }
    stream.setEncoding('utf8').on('end', endLine);
    stream.on('data', (text) => {
        for (const [index, part] of text.split('\n').entries()) {
            if (index > 0)
                endLine();
            parts.push(part);
            if ((length += part.length + Math.min(index, 1)) > limit)
                stream.destroy(new Error(`it is larger than ${limit} bytes`));
        }
    });
}
/** Takes the first message, and reads no further. */
function channel_readMessage(stream, limit = MAX_BYTES) {
    return new Promise((resolve, reject) => {
        const take = (message) => {
            stream.removeAllListeners('data').pause();
            resolve(message);
        };
        onMessages(stream, take, limit);
        const end = () => {
            reject(new Error('it ended with no JSON message'));
        };
        stream.on('end', end).on('close', end).on('error', reject);
    });
}

;// CONCATENATED MODULE: external "node:os"
const external_node_os_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:os");
;// CONCATENATED MODULE: external "node:buffer"
const external_node_buffer_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:buffer");
;// CONCATENATED MODULE: external "node:querystring"
const external_node_querystring_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:querystring");
;// CONCATENATED MODULE: ./.build/host/credential-locations.js
// Where tools keep credentials in HOME. The posture check reports what the `credentials` scope would remove.
function withoutLines(secret) {
    return (text) => text
        .split(/(?<=\n)/)
        .filter((line) => !secret.test(line))
        .join('');
}
const withoutNpmLogins = withoutLines(/^\s*(\/\/.*:)?(_auth|_authToken|_password|key)\s*=(?!\s*"?\$\{)/i);
const withoutYarnTokens = withoutLines(/^\s*npmAuth(Token|Ident)\s*:(?!\s*["']?\$\{)/);
const withoutAwsKeys = withoutLines(/^\s*aws_(access_key_id|secret_access_key|session_token)\s*=/i);
function withoutNpmTokens(text) {
    return withoutNpmLogins(text).replace(/^([^=\n]*registry *= *"?https?:\/\/)(?![^\s/]*\$\{)[^\s/]+@/gim, '$1');
}
const withoutGradleSecrets = withoutLines(/^\s*(?![#!]|systemProp\.https?\.proxy)[\w.-]*(password|passphrase|token|secret|key)\s*[=:]/i);
const withoutIndexLogins = (text) => text.replace(/^(?![ \t]*proxy\b).+/gim, (line) => line.replace(/(https?:\/\/)[^\s/]+@/gi, '$1'));
/** A reference to a variable is no secret. */
const withoutMavenSecrets = (text) => text.replace(/<servers>[^]*<\/servers>/, (servers) => servers.replace(/<(password|passphrase)>(?!\s*\$\{)[^]*?<\/\1>/g, ''));
const withoutNuGetLogins = (text) => text.replace(/<(packageSourceCredentials|apikeys)>[^]*?<\/\1>/gi, '');
// A user name alone, as in ssh://git@host, is no secret. Over HTTP it is often the token.
const SECRET_URL = /https?:\/\/[^\s/"@]+@/i;
const SECRET_HEADER = /^\s*extraheader\s*=.*(authorization|token|cookie)/i;
function withoutGitTokens(text) {
    return text
        .split(/(?<=\n)(?=[ \t]*\[)/)
        .map((section) => {
        const lines = section.split(/(?<=\n)/);
        if (/^\s*\[/.test(section) && SECRET_URL.test(lines[0] ?? ''))
            return '';
        const kept = lines.filter((line) => !SECRET_HEADER.test(line));
        return kept.length < lines.length && /^\s*\[.*\]\s*$/.test(kept.join('')) ? '' : kept.join('');
    })
        .join('');
}
function withoutRegistryLogins(text) {
    try {
        const { auths, ...settings } = JSON.parse(text);
        // With a credential helper, the entries are there but empty.
        if (Object.values(auths ?? {}).every((login) => Object.keys(login).length === 0))
            return text;
        return Object.keys(settings).length > 0 ? `${JSON.stringify(settings, null, '\t')}\n` : '';
    }
    catch {
        return '';
    }
}
const WHOLE_FILE = /([^]+)/g;
const GIT = /\[url "https?:\/\/([^\s/"@:]+)@|cookie: *[\w-]+=([^\s;"]+)/gi;
const NETRC = /(?<!\S)(?:password|account)\s+(?:"((?:\\.|[^"\\])*)"|(\S+))/g;
const MAVEN = /<!--[^]*?-->|<(?:password|passphrase|master)>\s*(?:<!\[CDATA\[([^]*?)\]\]>|([^<]*))/g;
const NUGET = /key=["'](?:\w*password|https?:[^"']*)["']\s+value=(?:"([^"]*)"|'([^']*)')/gi;
const BY_HOST = /"[\w-]+\.[\w.:-]+"\s*:\s*"([^"]+)"/g;
/** Private keys in `.ssh` are found by their content, since they can have any name. */
const credential_locations_CREDENTIAL_LOCATIONS = [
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

;// CONCATENATED MODULE: ./.build/protocol/places.js
// The names, paths and uids on which root and the steps agree.

const STATE_ROOT = '/run/jobguard/egress';
const SUDO_RULES = `${STATE_ROOT}/sudoers`;
const places_CGROUP_PREFIX = 'jobguard-';
/** In a range that neither distributions nor systemd hand out. */
const RELAY_UID = 60999;
const DECIDER_UID = 60998;
/** The relay answers this name at this address, which shows that the job's packets meet the rules. */
const PROBE = { address: '127.0.53.53', name: 'probe.jobguard.invalid', answer: 'jobguard' };
/** In the runner's `_temp`, which a job's container sees. Hidden, so that a step that packs or empties it does not. */
const CONTAINER_SOCKET = '.jobguard.sock';
const SANDBOX_HOME = '/var/lib/jobguard';
const LOGINS_DIR = (/* unused pure expression or super */ null && (`${SANDBOX_HOME}/logins`));
const LAUNCHER = (/* unused pure expression or super */ null && (`${SANDBOX_HOME}/sandbox`));
/** Where a step finds the one real folder that it has. `init` in it becomes process 1. */
const EXCHANGE = '/dev/jobguard';
/** In the job's cgroup. What runs below it has a filter of its own. */
const SANDBOXES_CGROUP = 'sandboxes';
function isWithin(folder, path) {
    return path === folder || path.startsWith(folder === '/' ? folder : `${folder}/`);
}
/** The names that lead from `parent` down to `path`: none if they are equal, undefined if it lies elsewhere. */
function places_stepsBelow(parent, path) {
    if (!isAbsolute(parent) || !isAbsolute(path))
        return undefined;
    const rest = relative(parent, path);
    const steps = rest.split(sep).filter(Boolean);
    return isAbsolute(rest) || steps[0] === '..' ? undefined : steps;
}
function outerOf(path, among) {
    return [...among]
        .filter((other) => other !== path && isWithin(other, path))
        .sort((a, b) => b.length - a.length)[0];
}
/** What is known of the nearest folder that holds `path`. */
function holderOf(folders, path) {
    return folders.get(outerOf(path, folders.keys()) ?? '');
}
function idOf({ pid, started }) {
    return `${pid}-${started}`;
}
function ownerNamedBy(id) {
    const [pid = 0, started = 0] = id.split('-').map(Number);
    return { pid, started };
}
function pathsOf(id) {
    const folder = `${STATE_ROOT}/${id}`;
    return {
        folder,
        record: `${folder}/state.json`,
        socket: `${folder}/control.sock`,
        lock: `${folder}/supervisor.lock`,
        cgroup: `${folder}/cgroup`,
        sudoers: `${SUDO_RULES}/${id}`,
    };
}

;// CONCATENATED MODULE: ./.build/host/pinned.js
// Files that a job can replace at any moment.


/** It pins what a path leads to without opening it, which for a device could have an effect. Node does not export it. */
const O_PATH = 0o10000000;
function pinned(path, use) {
    const descriptor = (0,external_node_fs_namespaceObject.openSync)(path, O_PATH);
    try {
        return use(`/proc/self/fd/${descriptor}`);
    }
    finally {
        (0,external_node_fs_namespaceObject.closeSync)(descriptor);
    }
}
/** Reads an open file that must be regular and at most `limit` bytes long. */
function readOpened(descriptor, path, limit) {
    const stat = (0,external_node_fs_namespaceObject.fstatSync)(descriptor);
    if (!stat.isFile())
        throw new Error(`${path} is not a regular file`);
    if (stat.size > limit)
        throw new Error(`${path} is larger than ${limit} bytes`);
    const bytes = Buffer.alloc(stat.size);
    return bytes.subarray(0, (0,external_node_fs_namespaceObject.readSync)(descriptor, bytes, 0, bytes.length, 0));
}
/** For a file that a job can replace: a FIFO does not block, and a device or a huge file is an error. */
function readBounded(path, limit) {
    const read = (pin) => {
        if (!(0,external_node_fs_namespaceObject.statSync)(pin).isFile())
            throw new Error(`${path} is not a regular file`);
        const descriptor = (0,external_node_fs_namespaceObject.openSync)(pin, external_node_fs_namespaceObject.constants.O_RDONLY | external_node_fs_namespaceObject.constants.O_NONBLOCK);
        try {
            return readOpened(descriptor, path, limit);
        }
        finally {
            (0,external_node_fs_namespaceObject.closeSync)(descriptor);
        }
    };
    return system_isLinux ? pinned(path, read) : read(path);
}

;// CONCATENATED MODULE: ./.build/host/programs.js





// A workflow or an earlier job controls PATH, so system programs are looked up here instead.
const TRUSTED_DIRECTORIES = [
    '/usr/sbin',
    '/usr/bin',
    '/sbin',
    '/bin',
    '/run/wrappers/bin',
    '/run/current-system/sw/bin',
];
/** The whole environment of a system program. */
const programs_CLEAN_ENV = { PATH: TRUSTED_DIRECTORIES.join(':'), LC_ALL: 'C' };
function programs_findProgram(name) {
    return TRUSTED_DIRECTORIES.map((directory) => `${directory}/${name}`).find((path) => existsSync(path));
}
/** Where it is or, if it is missing, where an error should say that it belongs. */
function programs_programPath(name) {
    return programs_findProgram(name) ?? `/usr/bin/${name}`;
}
function spawnOptions(options) {
    const { timeoutMs = 30_000, env, cwd = '/', uid, gid } = options;
    return { env: { ...programs_CLEAN_ENV, ...env }, cwd, timeout: timeoutMs, uid, gid };
}
function finished(code, bytes, stderr) {
    return {
        code: code ?? -1,
        bytes,
        stderr,
        // Binary output can be longer than any string.
        get stdout() {
            return bytes.toString();
        },
    };
}
/** Runs a system program, or one given by absolute path, without a shell. It never rejects. */
async function programs_runProgram(name, args, options = {}) {
    const path = isAbsolute(name) ? name : programs_findProgram(name);
    if (!path)
        return finished(null, Buffer.alloc(0), `${name} is not installed`);
    const chunks = [];
    let stderr = '';
    try {
        const child = spawn(path, args, spawnOptions(options));
        child.stdout.on('data', (chunk) => chunks.push(chunk));
        child.stderr.setEncoding('utf8').on('data', (text) => (stderr += text));
        // A program may exit without reading its input; its exit code tells the rest.
        child.stdin.on('error', () => undefined).end(options.input);
        return finished((await once(child, 'close'))[0], Buffer.concat(chunks), stderr);
    }
    catch (error) {
        return finished(null, Buffer.concat(chunks), messageOf(error));
    }
}
/** As `runProgram`, but a failure is an error with the program's own words. */
async function mustRun(name, args, options) {
    const { code, stdout, stderr } = await programs_runProgram(name, args, options);
    if (code === 0)
        return stdout;
    const words = stderr.trim().split('\n').slice(0, 2).join(' ').slice(0, 400);
    throw new Error(words || `${name} ended with code ${code}`);
}
function programs_isRoot() {
    return process.getuid?.() === 0;
}
async function userName(uid) {
    return (await programs_runProgram('id', ['-nu', String(uid)])).stdout.trim();
}
/** A user's own uid, and those that it can take in a user namespace, as rootless containers do. */
async function uidsOf(uid) {
    if (!programs_findProgram('newuidmap') || !existsSync('/etc/subuid'))
        return [[uid, uid]];
    const names = [await userName(uid), String(uid)];
    const lines = readFileSync('/etc/subuid', 'utf8').matchAll(/^([^:\n]+):(\d+):([1-9]\d*)$/gm);
    const own = [...lines].filter(([, user = '']) => names.includes(user));
    const ranges = own.map(([, , from, count]) => [Number(from), Number(from) + Number(count) - 1]);
    return [[uid, uid], ...ranges];
}
function programs_isAmong(owners, uid = -1) {
    return !owners || owners.some(([from, to]) => from <= uid && uid <= to);
}

;// CONCATENATED MODULE: ./.build/host/deletion/folder.js
// A process left by an earlier job can swap any folder for a link at any moment. On Linux every step therefore
// goes through the descriptor of a folder that is already open, and names a single entry in it.







const folder_nameOf = (text) => Buffer.from(text).toString('latin1');
const folder_textOf = (name) => Buffer.from(name, 'latin1').toString();
const FLAGS = O_PATH | external_node_fs_namespaceObject.constants.O_DIRECTORY | external_node_fs_namespaceObject.constants.O_NOFOLLOW;
const WRITABLE_BY_OTHERS = 0o022;
const NOT_ASCII = /[\x80-\xff]/;
function bytesOf(path) {
    return NOT_ASCII.test(path) ? Buffer.from(path, 'latin1') : path;
}
class Folder {
    path;
    descriptor;
    /** Leads to this folder. */
    handle;
    constructor(
    /** Where the folder was when it was opened. */
    path, descriptor) {
        this.path = path;
        this.descriptor = descriptor;
        this.handle = descriptor === undefined ? path : `/proc/self/fd/${descriptor}`;
    }
    /** Trusts every part of `path` but the last. */
    static open(path) {
        const name = folder_nameOf(path);
        return Folder.from(name, bytesOf(name), system_isLinux && external_node_fs_namespaceObject.existsSync('/proc/self/fd'));
    }
    static from(path, via, pinned) {
        if (pinned)
            return new Folder(path, external_node_fs_namespaceObject.openSync(via, FLAGS));
        // Windows junctions count as links here.
        if (external_node_fs_namespaceObject.lstatSync(via).isDirectory())
            return new Folder(path, undefined);
        throw Object.assign(new Error(`${folder_textOf(path)} is not a folder`), { code: 'ENOTDIR' });
    }
    pathOf(name) {
        return this.path.endsWith(external_node_path_namespaceObject.sep) ? this.path + name : this.path + external_node_path_namespaceObject.sep + name;
    }
    /** The path to give to `node:fs` for one entry. */
    at(name) {
        return bytesOf(this.descriptor === undefined ? this.pathOf(name) : `${this.handle}/${name}`);
    }
    /** Throws ENOTDIR for a link. */
    open(name) {
        const path = name === '.' ? this.path : this.pathOf(name);
        return Folder.from(path, this.at(name), this.descriptor !== undefined);
    }
    /** Gives the folder to `use`, and closes it afterwards. */
    within(use) {
        try {
            return use(this);
        }
        finally {
            this.close();
        }
    }
    close() {
        if (this.descriptor !== undefined)
            external_node_fs_namespaceObject.closeSync(this.descriptor);
    }
    list() {
        return external_node_fs_namespaceObject.readdirSync(bytesOf(this.handle), 'latin1');
    }
    /** Undefined when it is missing or out of reach. */
    entry(name) {
        return errors_tryTo(() => external_node_fs_namespaceObject.lstatSync(this.at(name), { throwIfNoEntry: false }));
    }
    /** Whether an entry is a folder of some ten thousand names or more, which is slow even to list. */
    isHuge(name) {
        return (this.entry(name)?.size ?? 0) > 256 * 1024;
    }
    stat() {
        return this.descriptor === undefined ? external_node_fs_namespaceObject.lstatSync(bytesOf(this.path)) : external_node_fs_namespaceObject.fstatSync(this.descriptor);
    }
    chmod(mode) {
        external_node_fs_namespaceObject.chmodSync(bytesOf(this.handle), mode);
    }
    /** Differs across a mount point. A bind mount shares its device number, so Linux's mount id comes first. */
    mount() {
        const info = this.descriptor === undefined ? '' : external_node_fs_namespaceObject.readFileSync(`/proc/self/fdinfo/${this.descriptor}`, 'utf8');
        return /^mnt_id:.*/m.exec(info)?.[0] ?? `device ${this.stat().dev}`;
    }
}
function unsafePath(seen) {
    return new FactError([fault('wipe-unsafe-path', seen)]);
}
function folder_realPathOf(path) {
    return tryTo(() => path && fs.realpathSync(path)) ?? path;
}
/** Opens `steps` below `top`, which it closes. Undefined when one of them is missing. */
function folder_descend(top, steps, followRootsLinks = false) {
    const [step, ...rest] = steps;
    if (step === undefined)
        return top;
    return top.within(() => {
        const name = folder_nameOf(step);
        const path = folder_textOf(top.pathOf(name));
        try {
            if (followRootsLinks && top.entry(name)?.isSymbolicLink() && onlyRootWrites(top)) {
                const target = resolve(folder_textOf(top.path), fs.readlinkSync(top.at(name)));
                return folder_descend(Folder.open('/'), [...target.split('/').filter(Boolean), ...rest]);
            }
            return folder_descend(top.open(name), rest, followRootsLinks);
        }
        catch (error) {
            if (codeOf(error) === 'ENOENT')
                return undefined;
            if (codeOf(error) === 'ENOTDIR')
                throw unsafePath(`${path} is a link or a file, not a folder.`);
            throw error;
        }
    });
}
function onlyRootWrites(folder) {
    const { uid, mode } = folder.stat();
    return uid === 0 && !(mode & WRITABLE_BY_OTHERS);
}
/** Opens a folder that the runner's configuration names. Undefined when it is missing. */
function folder_openConfigured(path, what, uid) {
    if (!isAbsolute(path))
        throw unsafePath(`The ${what} is ${path ? `"${path}", not an absolute path` : 'not known'}.`);
    // Root has more rights than the user for whom it acts, and must not lend them to that user's links.
    const strict = isRoot() && uid !== 0;
    const full = strict ? resolve(path) : folder_realPathOf(resolve(path));
    const { root } = parse(full);
    if (full === root)
        throw unsafePath(`The ${what} is ${root}, the top of the file system.`);
    const folder = folder_descend(Folder.open(root), stepsBelow(root, full) ?? [], strict);
    if (!folder || !strict)
        return folder;
    // The user can give the expected name to a neighbouring folder of someone else's.
    const stat = folder.stat();
    if (stat.uid === uid || stat.mode & WRITABLE_BY_OTHERS)
        return folder;
    folder.close();
    throw unsafePath(`The ${what}, ${path}, does not belong to the runner's user.`);
}

;// CONCATENATED MODULE: ./.build/host/credential-files.js
// Finds the credential files in a HOME without following a link, and reads the logins in them.







const credential_files_MAX_BYTES = 1024 * 1024;
const PRIVATE_KEY = /^\s*(-----BEGIN [A-Z ]*PRIVATE KEY-----|PuTTY-User-Key-File)/;
/** Undefined for what is no plain file, is too large or may not be read. */
function read(parent, name) {
    let descriptor;
    try {
        // A pipe under that name would otherwise block the open for ever.
        descriptor = (0,external_node_fs_namespaceObject.openSync)(parent.at(name), external_node_fs_namespaceObject.constants.O_RDONLY | external_node_fs_namespaceObject.constants.O_NOFOLLOW | external_node_fs_namespaceObject.constants.O_NONBLOCK);
        const stat = (0,external_node_fs_namespaceObject.fstatSync)(descriptor);
        return stat.isFile() && stat.size <= credential_files_MAX_BYTES ? { bytes: (0,external_node_fs_namespaceObject.readFileSync)(descriptor), stat } : undefined;
    }
    catch {
        return undefined;
    }
    finally {
        if (descriptor !== undefined)
            (0,external_node_fs_namespaceObject.closeSync)(descriptor);
    }
}
const encodingOf = (bytes) => ((0,external_node_buffer_namespaceObject.isUtf8)(bytes) ? 'utf8' : 'latin1');
function examine(parent, name, { strip }) {
    const entry = lstatSync(parent.at(name), { throwIfNoEntry: false });
    if (!entry)
        return undefined;
    if (!strip)
        return { parent, name };
    if (entry.isSymbolicLink())
        return 'link';
    const file = read(parent, name);
    if (!file)
        return { parent, name };
    const encoding = encodingOf(file.bytes);
    const text = file.bytes.toString(encoding);
    const rest = strip(text);
    if (rest === text)
        return undefined;
    return {
        parent,
        name,
        rest: rest.trim() ? { bytes: Buffer.from(rest, encoding), stat: file.stat } : undefined,
    };
}
function isPrivateKey(ssh, name) {
    if (/^(authorized_keys|known_hosts|config$)/.test(name) || !ssh.entry(name)?.isFile())
        return false;
    const text = read(ssh, name)?.bytes.toString('latin1') ?? '';
    return PRIVATE_KEY.test(text);
}
/** `home` may be only the part of a HOME that lies at `below`. */
function credential_files_visitCredentials(home, visit, below = []) {
    const closed = [];
    const unseen = new Set();
    const inside = (steps, name, use) => {
        if (below.some((step, index) => step !== steps[index]))
            return;
        try {
            descend(home.open('.'), steps.slice(below.length))?.within(use);
        }
        catch (error) {
            if (!(error instanceof FactError) && codeOf(error) !== 'EACCES')
                throw error;
            const folder = textOf(home.pathOf(steps.join('/')));
            if (name && codeOf(error) === 'EACCES')
                closed.push({ folder, name });
            else
                unseen.add(folder);
        }
    };
    for (const location of CREDENTIAL_LOCATIONS) {
        const steps = location.path.split('/');
        const name = nameOf(steps.pop() ?? '');
        inside(steps, name, (parent) => {
            const found = examine(parent, name, location);
            if (found === 'link')
                unseen.add(textOf(parent.pathOf(name)));
            else if (found)
                visit(found);
        });
    }
    inside(['.ssh'], undefined, (parent) => {
        for (const name of parent.list())
            if (isPrivateKey(parent, name))
                visit({ parent, name });
    });
    return { unseen: [...unseen], closed };
}
/** The paths of the credentials in `home`. Empty too when it cannot be read. */
function credentialsIn(home, uid = process.getuid?.() ?? -1) {
    const paths = [];
    try {
        openConfigured(home, 'HOME', uid)?.within((folder) => credential_files_visitCredentials(folder, ({ parent, name }) => paths.push(textOf(parent.pathOf(name)))));
    }
    catch {
        // What was found up to here still counts.
    }
    return paths;
}
const URL_LOGIN = /:\/\/(?:([^\s/@:]+):(?:x-oauth-basic)?|[^\s/@:]*:([^\s/@]+)|([^\s/@:]{20,}))@/g;
/** After a setting's name: a quoted value, or else the rest of the line and its first word. */
const VALUE = /["']?[ \t]*[:=][ \t]*(?:"((?:\\.|[^"\\\n])+)"|'([^'\n]+)'|(?=([^\s"'{[].*))([^\s"';&]+))/
    .source;
const IN_ANY_FILE = [
    URL_LOGIN,
    RegExp(`(?:token|secret|password|passphrase|auth|authident|(?:api|access|private)_?key|key-data)${VALUE}`, 'gi'),
    /(?:authorization: *\w+|bearer) +([^\s"']+)/gi,
    /(-----BEGIN [A-Z ]*PRIVATE KEY-----[^]*?-----END [A-Z ]*PRIVATE KEY-----)/g,
    // A file that is nothing but the token.
    /^\s*([\w.-]+)\s*$/g,
];
const REFERENCE = /^(\$\{|\$[A-Z_]+$|%\w+%$|https?:\/\/[^@?]*$)/;
const ENTITIES = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };
/** With what it stands for under the escapes of a URL, XML or a string, or as a password in base64. */
function withDecoded(value) {
    const [, password = value] = /^(?:[\w.@-]*:)?([ -~\r\n]+)$/.exec(Buffer.from(value, 'base64').toString('latin1')) ?? [];
    return [
        value,
        password,
        (0,external_node_querystring_namespaceObject.unescape)(value),
        value.replace(/&(amp|lt|gt|quot|apos);/g, (_, name) => ENTITIES[name] ?? ''),
        value.replace(/\\(.)/g, (_, escaped) => (escaped === 'n' ? '\n' : escaped)),
    ];
}
function captured(text, pattern) {
    const groups = [...text.matchAll(pattern)].flatMap((match) => match.slice(1).filter(Boolean));
    return groups
        .map((group) => group.trim())
        .filter((value) => !REFERENCE.test(value))
        .flatMap(withDecoded);
}
const urlLogins = (text) => captured(text, URL_LOGIN);
/** The secret values in a file's text. They include that of each setting which the wipe takes out of it. */
function loginsIn(text, { strip, logins } = {}) {
    const kept = new Set(strip?.(text).split('\n'));
    const wiped = strip ? text.split('\n').filter((line) => !kept.has(line)) : [];
    const all = [
        ...[...IN_ANY_FILE, ...(logins ? [logins] : [])].flatMap((pattern) => captured(text, pattern)),
        ...captured(wiped.join('\n'), RegExp(`^[ \\t]*(?://\\S*:)?[\\w.-]*key${VALUE}`, 'gim')),
    ];
    return [...new Set(all)];
}
/** A file, or the files in a folder. This follows links, as the tool that owns them does. */
function loginFilesAt(given, location, depth = 2) {
    try {
        const [path, stat] = [(0,external_node_fs_namespaceObject.realpathSync)(given), (0,external_node_fs_namespaceObject.statSync)(given)];
        if (stat.isDirectory() && depth > 0)
            return (0,external_node_fs_namespaceObject.readdirSync)(path).flatMap((name) => loginFilesAt((0,external_node_path_namespaceObject.join)(path, name), location, depth - 1));
        if (!stat.isFile())
            return [];
        const bytes = Folder.open((0,external_node_path_namespaceObject.dirname)(path)).within((parent) => read(parent, folder_nameOf((0,external_node_path_namespaceObject.basename)(path))))?.bytes;
        return [{ path, stat, bytes, location }];
    }
    catch {
        // It is missing, or out of this user's reach.
        return [];
    }
}
/** The files that the `credentials` wipe knows, whether they hold a login or not. */
function loginFilesUnder(home) {
    const keys = loginFilesAt((0,external_node_path_namespaceObject.join)(home, '.ssh'), { logins: WHOLE_FILE }, 1);
    return [
        ...credential_locations_CREDENTIAL_LOCATIONS.flatMap((location) => loginFilesAt((0,external_node_path_namespaceObject.join)(home, location.path), location)),
        ...keys.filter(({ bytes }) => PRIVATE_KEY.test(bytes?.toString('latin1') ?? '')),
    ];
}
const loginsOf = ({ bytes, location }) => bytes ? loginsIn(bytes.toString(encodingOf(bytes)), location) : [];
const loginsAt = (path) => loginFilesAt(path, {}, 0).flatMap(loginsOf);
/** Each login in those files. The values must never be printed or stored. */
function loginsUnder(home) {
    return loginFilesUnder(home).flatMap((file) => {
        const path = join(home, file.location.path ?? `.ssh/${basename(file.path)}`);
        return loginsOf(file).map((value) => ({ path, value }));
    });
}

;// CONCATENATED MODULE: ./.build/host/run.js
// How the job's user runs programs, beyond `runProgram`. Root has no use for these.





/**
 * Whoever started sudo can signal it, and sudo passes that on: SIGUSR1 would open Node's debugger as root, and
 * SIGALRM ends in SIGKILL. Behind this prefix a command has a session of its own, and the signals end at setsid.
 */
function signalShield() {
    return [programPath('setsid'), '--fork', '--wait'];
}
/** The argument array that runs `command` as root without a prompt, or undefined where there is no sudo. */
function asRoot(command) {
    if (isRoot())
        return command;
    const sudo = findProgram('sudo');
    return sudo ? [sudo, '-n', '--', ...command] : undefined;
}
/** Its own session and environment keep it out of the runner's clean-up of orphans. */
function launchAsRoot(command) {
    const [program, ...args] = asRoot(command) ?? [];
    if (!program)
        throw new Error('the job is not root, and sudo is not installed');
    return spawn(program, args, { detached: true, env: CLEAN_ENV, cwd: '/' });
}
/** By the job's own right to sudo. */
function runAsRoot(command) {
    const [program = 'sudo', ...args] = asRoot(command) ?? [];
    return runProgram(program, args, { timeoutMs: 60_000 });
}
/** `runProgram`, for a caller that cannot wait for a promise. */
function runProgramSync(path, args, options = {}) {
    const { status, stdout, stderr, error } = (0,external_node_child_process_namespaceObject.spawnSync)(path, args, {
        ...spawnOptions(options),
        maxBuffer: 1 << 26,
    });
    return error ? finished(null, Buffer.alloc(0), error.message) : finished(status, stdout, stderr.toString());
}
/**
 * For a program that answers one call on its standard streams, and may then outlive its caller. This listens from
 * now on. A failure has the program's own words.
 */
function converse(child, timeoutMs = 60 * 60_000) {
    const { stdin, stdout, stderr } = child;
    let complaint = '';
    const closed = once(child, 'close').catch((error) => (complaint = messageOf(error)));
    const answer = stdout && readMessage(stdout).catch(() => undefined);
    stderr?.setEncoding('utf8').on('data', (text) => (complaint += text));
    stdin?.on('error', () => undefined);
    return async (call, value) => {
        stdin?.end(callLine(call, value));
        const timer = setTimeout(() => stdout?.destroy(new Error(`it gave no answer in ${timeoutMs / 1000} s`)), timeoutMs);
        try {
            const reply = await answer;
            if (reply)
                return answerIn(reply);
            if (stdout?.errored)
                throw stdout.errored;
            await closed;
            throw new Error(complaint.trim().slice(-500) || 'it ended without an answer');
        }
        finally {
            clearTimeout(timer);
            stdout?.destroy();
            stderr?.destroy();
            child.unref();
        }
    };
}

;// CONCATENATED MODULE: ./.build/host/process-table.js
// Processes on the systems that have no /proc.


/** Nearest first. Windows keeps the id of a parent that has ended, so a "parent" younger than its child is a stranger. */
function process_table_listedAncestors(pid, processes) {
    const byPid = new Map(processes.map((entry) => [entry.pid, entry]));
    const ancestors = [];
    for (let child = byPid.get(pid); child;) {
        byPid.delete(child.pid);
        const parent = byPid.get(child.parent);
        if (!parent || parent.started > child.started)
            break;
        ancestors.push(parent);
        child = parent;
    }
    return ancestors;
}
// macOS has no /proc, so ps lists its processes.
const PS_LINE = /^\s*(\d+)\s+(\d+)\s+(\w{3} \w{3} [ \d]\d [\d:]{8} \d{4})\s+(.+)$/;
/** Reads `ps -o pid=,ppid=,lstart=,comm=`, run in the C locale and UTC. */
function parsePs(text) {
    return text.split('\n').flatMap((line) => {
        const [, pid, parent, date, executable] = PS_LINE.exec(line) ?? [];
        const started = Date.parse(`${date ?? ''} UTC`);
        return executable && started >= 0
            ? [{ pid: Number(pid), parent: Number(parent), started, executable }]
            : [];
    });
}
function macProcesses() {
    const columns = ['pid=', 'ppid=', 'lstart=', 'comm='].flatMap((column) => ['-o', column]);
    return parsePs(runProgramSync('/bin/ps', ['-axww', ...columns], { env: { TZ: 'UTC' } }).stdout);
}
// Windows has no /proc, so PowerShell lists its processes.
// The separator cannot occur in a Windows path. Processes of other users show no path.
const CIM_SCRIPT = [
    '[Console]::OutputEncoding = [Text.Encoding]::UTF8',
    'Get-CimInstance Win32_Process | Where-Object CreationDate | ForEach-Object {' +
        " '{0}|{1}|{2}|{3}' -f $_.ProcessId, $_.ParentProcessId," +
        ' ([DateTimeOffset]$_.CreationDate).ToUnixTimeMilliseconds(), $_.ExecutablePath }',
].join('; ');
/** Reads what CIM_SCRIPT prints. */
function parseCim(text) {
    return text.split('\n').flatMap((line) => {
        const [, pid, parent, started, executable] = /^(\d+)\|(\d+)\|(\d+)\|(.*)$/.exec(line.trim()) ?? [];
        if (executable === undefined)
            return [];
        return [{ pid: Number(pid), parent: Number(parent), started: Number(started), executable }];
    });
}
function windowsProcesses() {
    const powershell = `${process.env.SystemRoot ?? 'C:\\Windows'}\\System32\\WindowsPowerShell\\v1.0\\powershell.exe`;
    const args = ['-NoProfile', '-NonInteractive', '-Command', CIM_SCRIPT];
    // PowerShell does not start without the system's own variables.
    return parseCim(runProgramSync(powershell, args, { env: process.env }).stdout);
}
/** Empty when the list cannot be had. */
function process_table_listProcesses() {
    return system_isWindows ? windowsProcesses() : macProcesses();
}

;// CONCATENATED MODULE: ./.build/host/worker.js




function workerAmong(ancestors, platform) {
    const path = platform === 'win32' ? win32 : posix;
    const name = platform === 'win32' ? /^Runner\.Worker\.exe$/i : /^Runner\.Worker$/;
    const found = ancestors.find(({ executable }) => name.test(path.basename(executable)));
    if (!found)
        return undefined;
    return { pid: found.pid, started: found.started, runnerDir: path.dirname(path.dirname(found.executable)) };
}
/** Only an ancestor counts: another process of that name runs someone else's job. */
function findWorker(pid = process.pid) {
    return isLinux ? linuxWorker(pid) : workerAmong(listedAncestors(pid, listProcesses()), SYSTEM);
}
/** False once the process has ended, even if its id is in use again. */
function isRunning(worker) {
    if (system_isLinux)
        return proc_isAlive(worker);
    return process_table_listProcesses().some(({ pid, started }) => pid === worker.pid && started === worker.started);
}
/** The environment with which a process started. Undefined when it may not be read. */
function worker_environmentOf(pid) {
    const pairs = proc_readProc(pid, 'environ')?.split('\0');
    return (pairs && new Map(pairs.map((pair) => [pair.split('=', 1)[0] ?? '', pair.slice(pair.indexOf('=') + 1)])));
}

;// CONCATENATED MODULE: ./.build/host/deletion/remove.js
// Deletes what a scope chooses in one folder, and lists it again until nothing chosen is left.






const PASSES = 4;
const MAX_STUCK = 1000;
// Below this, a folder is first moved to the top. That bounds the stack, open descriptors and path lengths.
const remove_MAX_DEPTH = 200;
const MAX_PATH_GROWTH = 400;
const HOISTED = '.jobguard-';
const isDenied = (code) => code === 'EACCES' || code === 'EPERM';
class Remover {
    top;
    options;
    stuck = [];
    mount;
    hoisted = [];
    hoists = 0;
    failures = 0;
    budget;
    constructor(top, options) {
        this.top = top;
        this.options = options;
        this.mount = top.mount();
        this.budget = options.budget ?? Infinity;
    }
    /** Gives the top-level names under which something went. */
    pass() {
        this.stuck.length = 0;
        const changed = this.sift(this.top, []);
        for (let name; (name = this.hoisted.pop());)
            this.remove(this.top, name, 0);
        return changed;
    }
    sift(folder, above) {
        return this.list(folder).filter((name) => {
            const path = [...above, textOf(name)];
            const choice = this.options.choose(path, folder, name);
            if (choice === 'keep' || this.budget < 0)
                return false;
            if (choice === 'look' && path.length < remove_MAX_DEPTH && folder.entry(name)?.isDirectory()) {
                return this.look(folder, name, path);
            }
            const movable = this.options.setAside && this.isOwned(folder.entry(name));
            return (movable && this.options.setAside?.(folder, name)) || this.remove(folder, name, 0);
        });
    }
    look(parent, name, path) {
        const failures = this.failures;
        const inside = this.enter(parent, name, (folder) => ({
            changed: this.sift(folder, path).length > 0,
            empty: this.failures === failures && this.list(folder).length === 0,
        }));
        if (!inside)
            return false;
        return (inside.empty && this.remove(parent, name, 0)) || inside.changed;
    }
    remove(parent, name, depth) {
        if (this.options.dryRun)
            return this.foresee(parent, name, depth);
        // Most entries are files, and an unlink never follows a link, so it is tried before any look at the type.
        const code = this.change(parent, name, unlinkSync);
        if (code === undefined)
            return true;
        if (code !== 'EISDIR' && !parent.entry(name)?.isDirectory())
            return this.fail(parent.pathOf(name), code);
        const failures = this.failures;
        if (this.isTooDeep(parent, depth))
            return this.hoist(parent, name);
        if (this.budget < Infinity && parent.isHuge(name))
            this.budget = -1;
        if (this.budget < 0)
            return false;
        this.enter(parent, name, (folder) => {
            for (const entry of this.list(folder))
                if (this.budget >= 0)
                    this.remove(folder, entry, depth + 1);
        });
        if (this.failures > failures || this.budget < 0)
            return false;
        const last = this.change(parent, name, rmdirSync);
        // Where something was put there meanwhile, the next pass finds it.
        if (last === undefined || last === 'ENOTEMPTY' || last === 'ENOTDIR')
            return true;
        return this.fail(parent.pathOf(name), last);
    }
    foresee(parent, name, depth) {
        const failures = this.failures;
        if (!parent.entry(name)?.isDirectory() || this.isTooDeep(parent, depth))
            return true;
        this.enter(parent, name, (folder) => {
            const entries = this.list(folder);
            if (entries.length > 0 && !mayEmpty(folder))
                this.fail(folder.path, 'EACCES');
            else
                for (const entry of entries)
                    if (this.budget >= 0)
                        this.foresee(folder, entry, depth + 1);
        });
        return this.failures === failures;
    }
    isTooDeep(parent, depth) {
        if (parent.descriptor !== undefined)
            return depth >= remove_MAX_DEPTH;
        return depth > 0 && parent.path.length - this.top.path.length > MAX_PATH_GROWTH;
    }
    hoist(parent, name) {
        const target = `${HOISTED}${Date.now().toString(36)}-${this.hoists++}`;
        // Moving a folder rewrites its `..` entry, so it must be writable.
        if (this.enter(parent, name, (folder) => this.options.unlock?.(folder) ?? false) === undefined)
            return false;
        const code = this.change(parent, name, (path) => {
            renameSync(path, this.top.at(target));
        });
        if (code !== undefined)
            return this.fail(parent.pathOf(name), code);
        this.hoisted.push(target);
        return true;
    }
    enter(parent, name, visit) {
        let folder;
        const code = this.change(parent, name, () => (folder = parent.open(name)));
        if (code !== undefined && code !== 'ENOTDIR')
            this.fail(parent.pathOf(name), code);
        return folder?.within((opened) => {
            if (opened.mount() === this.mount)
                return visit(opened);
            this.fail(opened.path, 'MOUNT');
            return undefined;
        });
    }
    list(folder) {
        let names = [];
        const code = this.change(folder, '.', () => (names = folder.list()));
        const exempt = folder === this.top && this.options.ownsTop;
        if (names.length > 0 && !exempt && !this.isOwned(folder.stat())) {
            this.fail(folder.path, 'EACCES');
            return [];
        }
        // A dry run changes no mode, so it cannot look into a folder that the real run would unlock.
        if (code !== undefined && !(this.options.dryRun && mayEmpty(folder)))
            this.fail(folder.path, code);
        this.budget -= names.length;
        return names;
    }
    /** A job can move or rename a folder that it cannot empty, so its place does not show that a job made it. */
    isOwned(stat) {
        return isAmong(this.options.owners, stat?.uid);
    }
    /** Gives the error's code, if any. An entry that is already gone is no error. */
    change(parent, name, act) {
        for (let retried = false;; retried = true) {
            try {
                act(parent.at(name));
                return undefined;
            }
            catch (error) {
                const code = codeOf(error);
                if (code === undefined)
                    throw error;
                if (code === 'ENOENT')
                    return undefined;
                if (retried || !isDenied(code) || !this.options.unlock?.(parent))
                    return code;
            }
        }
    }
    fail(path, code) {
        this.failures++;
        const mounted = code === 'EBUSY' && isLinux;
        if (this.stuck.length < MAX_STUCK)
            this.stuck.push({ path: textOf(path), code: mounted ? 'MOUNT' : code });
        return false;
    }
}
function mayEmpty(folder) {
    try {
        if (folder.stat().uid !== process.getuid?.())
            accessSync(folder.at('.'), constants.W_OK | constants.X_OK);
        return true;
    }
    catch {
        return false;
    }
}
function remove_removeFrom(top, options) {
    const remover = new Remover(top, options);
    const removed = new Set();
    for (let pass = 1;; pass++) {
        const changed = remover.pass();
        for (const name of changed)
            if (!name.startsWith(HOISTED))
                removed.add(name);
        const result = { removed: removed.size, stuck: remover.stuck, finished: remover.budget >= 0 };
        if (changed.length === 0 || options.dryRun || !result.finished)
            return result;
        if (pass < PASSES)
            continue;
        const returning = changed.map((name) => ({ path: textOf(top.pathOf(name)), code: 'RETURNS' }));
        return { ...result, stuck: [...result.stuck, ...returning] };
    }
}
/** About as many entries as can be deleted in the time that it takes to start another process. */
const remove_SMALL = 1000;
// Root need not make the job wait for a large deletion: it moves the files where only root can go, and deletes
// them afterwards. A rename cannot cross file systems, so that place is in the work folder.
// No repository can have this name.
const TRASH = '_jobguard+trash-';
/** A job can give the name to a folder of root's, but not this mode. */
const TRASH_MODE = 0o1700;
const remove_isTrash = (name) => name.startsWith(TRASH);
const isOurs = ({ uid, mode }) => uid === 0 && (mode & 0o7777) === TRASH_MODE;
function makeTrash(work) {
    const name = `${TRASH}${process.pid}-${process.hrtime.bigint().toString(36)}`;
    mkdirSync(work.at(name), TRASH_MODE);
    const folder = work.open(name);
    // The user owns the work folder, and may have put another folder under that name by now.
    if (isOurs(folder.stat()) && folder.list().length === 0)
        return folder;
    folder.close();
    throw new Error('The trash folder was replaced.');
}
/** Where `setAside` gives false, the entry stays, to be deleted where it is. */
function withTrash(work, use) {
    const holdsMount = remove_mountFinder();
    let trash = undefined;
    let taken = 0;
    try {
        return use((parent, name) => {
            // A rename would carry a mount along, out of sight of whoever made it.
            if (holdsMount(parent, name))
                return false;
            try {
                renameSync(parent.at(name), (trash ??= makeTrash(work)).at(String(taken++)));
                return true;
            }
            catch {
                return false;
            }
        });
    }
    finally {
        trash?.close();
    }
}
/** Deletes every trash folder, those of wipes that were interrupted too. */
function emptyTrash(work, owners) {
    for (const name of work.list().filter(remove_isTrash)) {
        if (!work.entry(name)?.isDirectory())
            continue;
        work.open(name).within((trash) => {
            if (isOurs(trash.stat()) && trash.mount() === work.mount())
                remove_removeFrom(trash, { choose: () => 'remove', owners, ownsTop: true });
        });
    }
    const choose = (_path, _parent, name) => (remove_isTrash(name) ? 'remove' : 'keep');
    remove_removeFrom(work, { choose, owners });
}
/** Reads Linux's mount table once, and tells whether an entry is a mount point or has one below it. */
function remove_mountFinder() {
    const points = mountTable().map(({ path }) => `${path}/`);
    return (parent, name) => {
        const path = `${parent.pathOf(name)}/`;
        return points.some((point) => point.startsWith(path));
    };
}

;// CONCATENATED MODULE: ./.build/host/deletion/as-user.js
// Deletion with the rights of the job's user, whom a folder's mode can stop.


/** Go's module cache, for one, makes its folders read-only. */
function unlock(folder) {
    try {
        const { mode } = folder.stat();
        if ((mode & 0o700) === 0o700)
            return false;
        folder.chmod(mode | 0o700);
        return true;
    }
    catch {
        return false;
    }
}
function as_user_removeAsUser(top, options) {
    return removeFrom(top, options.dryRun || isRoot() ? options : { ...options, unlock });
}

;// CONCATENATED MODULE: ./.build/protocol/finding.js

function findingTypes(entries) {
    const complete = ([id, entry]) => [id, { severity: 'error', kind: 'advice', ...entry }];
    return Object.fromEntries(Object.entries(entries).map(complete));
}
/** Makes the constructor for one area's findings. */
function findingsOf(types) {
    return (id, seen, detail) => ({ id, ...types[id], seen, ...detail });
}
function verdictOf(findings) {
    return findings.some((finding) => finding.severity === 'error') ? 'fail' : 'pass';
}
/** Carries findings out of code that cannot go on without the thing that failed. */
class finding_FindingError extends errors_FactError {
    findings;
    constructor(findings) {
        super(findings);
        this.findings = findings;
    }
}

;// CONCATENATED MODULE: ./.build/report/findings/wipe.js

const WIPE_FINDINGS = findingTypes({
    'wipe-incomplete': {
        kind: 'unverified',
        title: 'Leftovers of an earlier job could not be removed',
        why: 'What an earlier job left can change what this job builds, or read its secrets.',
        fix: 'Remove them as an administrator. If container steps leave files that belong to root, run `sudo jobguard install` on this host or give its user passwordless sudo. An installed host removes them only where its jobs can use sudo or a container engine. To accept them, list workspace paths in `wipe-keep`, or leave the scope out of `wipe`.',
    },
    'wipe-mount': {
        kind: 'unverified',
        title: 'Something is mounted in a folder that must be empty',
        why: 'The wipe never enters a mount, since its files live elsewhere. They may still come from an earlier job.',
        fix: 'Unmount it. If it is meant to be there, list it in `wipe-keep` (in the workspace), or leave the scope out of `wipe`.',
    },
    'wipe-unsafe-path': {
        kind: 'refused',
        title: 'A folder to wipe is not where it should be',
        why: "An earlier job can plant a link or edit the runner's records, and so aim the wipe, and this job, at other files. Nothing in that folder was deleted.",
        fix: "Find out who changed it. With the runner stopped, remove any such link, and `_PipelineMapping` from the runner's work folder. For a layout that is meant to be so, leave the scope out of `wipe`, or set `wipe: off`.",
    },
    'wipe-unsupported': {
        kind: 'unverified',
        title: 'A wipe scope cannot work here',
        why: 'From here jobguard cannot tell what earlier jobs left from what belongs to the machine or to a running job.',
        fix: 'Leave the scope out of `wipe`. On Linux, `sudo jobguard install` runs it on the host, before any container starts.',
    },
    'wipe-shared': {
        severity: 'warning',
        title: 'Something was left because another job may be using it',
        why: 'Removing it could break a job that is running on this machine. It may also hold leftovers of earlier jobs.',
        fix: 'Give each runner its own user, HOME, work folder and tool cache.',
    },
    'wipe-left': {
        severity: 'warning',
        title: 'Something was left because it may not come from a job',
        why: 'The wipe does not remove what may belong to an administrator or to the machine.',
        fix: 'Check what it is, and remove it by hand if a job left it.',
    },
    'wipe-not-needed': {
        severity: 'notice',
        title: 'Wipe scopes were left out on a GitHub-hosted runner',
        why: "The machine is new for this job, so its tools, processes and containers are the image's own.",
        fix: 'Nothing, unless the job never runs on a self-hosted runner: then leave those scopes out of `wipe`.',
    },
    'process-ended': {
        severity: 'warning',
        title: 'A process that was meant to outlive the job ends with it',
        why: "Under `block`, a lockdown or the runner's hook, all of a job's processes end with it, or they would run on without its limits.",
        fix: 'For a lasting service, an admin writes a systemd unit. Restart it from the job with `sudo systemctl restart NAME`, which needs `disable-sudo-and-containers: false`, or through a `.path` unit that watches the deployed files.',
    },
    'wipe-trash': {
        severity: 'notice',
        title: 'Files that an earlier wipe set aside were still on disk',
        why: 'Only root can reach them, but they take up space. Their deletion was interrupted or is still going on.',
        fix: 'A wipe with root collects them. If the same folder is named again, look for immutable files in it (`lsattr -R`), and delete it as root.',
    },
});
const wipe_wipeFinding = findingsOf(WIPE_FINDINGS);

;// CONCATENATED MODULE: ./.build/steps/wipe/bulk.js
// Without root the job has to wait for the whole deletion, and Node takes half as long again as GNU rm. So a large
// tree is first shared out among several rm processes. What they leave, for any reason, is for removeFrom.




const MAX_PROCESSES = 4;
const MAX_OPEN = 64;
const ENOUGH_PARTS = 200;
const MAX_ARGUMENTS = 500;
const TIMEOUT_MS = (/* unused pure expression or super */ null && (60 * 60_000));
/** Opens folders, nearest first, until there are enough parts to share out. It adds those to `opened`. */
function split(top, choose, opened) {
    const holdsMount = mountFinder();
    const partsOf = (parent, above, doomed) => parent.list().map((name) => {
        const path = [...above, textOf(name)];
        return { parent, name, path, choice: doomed ? 'remove' : choose(path, parent, name) };
    });
    let parts = partsOf(top, [], false);
    const whole = [];
    for (let index = 0, part; (part = parts[index]); index++) {
        const { parent, name, path, choice } = part;
        if (choice === 'keep' || holdsMount(parent, name))
            continue;
        try {
            const wanted = choice === 'look' || parts.length - index < ENOUGH_PARTS;
            if (wanted && opened.length < MAX_OPEN && parent.entry(name)?.isDirectory() && !parent.isHuge(name)) {
                const folder = parent.open(name);
                opened.push(folder);
                parts = parts.concat(partsOf(folder, path, choice === 'remove'));
            }
            else if (choice === 'remove')
                whole.push(part);
        }
        catch {
            // It is closed to this user, or has changed.
        }
    }
    return whole;
}
/** Gives the number of top-level entries that went. */
async function bulk_removeInBulk(top, choose) {
    if (top.descriptor === undefined)
        return 0;
    const before = top.list().length;
    const opened = [];
    try {
        // Each path is one name in an open folder, so rm passes no link on its way. An argument must be UTF-8.
        const paths = split(top, choose, opened)
            .filter(({ name }) => nameOf(textOf(name)) === name)
            .map(({ parent, name }) => `/proc/${process.pid}/fd/${parent.descriptor ?? ''}/${textOf(name)}`);
        const processes = Math.min(availableParallelism(), MAX_PROCESSES);
        const share = Math.min(Math.ceil(paths.length / processes / 8), MAX_ARGUMENTS);
        const work = async () => {
            while (paths.length > 0) {
                await runProgram('rm', ['-rf', '--one-file-system', '--', ...paths.splice(-share)], {
                    timeoutMs: TIMEOUT_MS,
                });
            }
        };
        await Promise.all(Array.from({ length: processes }, work));
        return Math.max(before - top.list().length, 0);
    }
    finally {
        for (const folder of opened)
            folder.close();
    }
}

;// CONCATENATED MODULE: ./.build/globs/automaton.js
// Runs the regular expression that picomatch makes of a glob, without backtracking. V8 would try every way to share a
// name among the stars, which for six stars and a long branch name takes hours.
const END = { kind: 'end' };
const TOKEN = /\((?:\?[:=!])?|[*+?]\??|\[(?:\\.|[^\]\\])*\]|\\?./gs;
function repeated(piece, quantifier) {
    return (next) => {
        const fork = { kind: 'fork', ways: [next] };
        const body = piece(quantifier === '?' ? next : fork);
        fork.ways.push(body);
        return quantifier === '+' ? body : fork;
    };
}
/** Takes tokens up to the end of the open group. */
function automaton_parse(tokens, flags) {
    const choices = [[]];
    for (let token; (token = tokens.shift()) && token !== ')';) {
        const pieces = choices.at(-1) ?? [];
        if (token === '|')
            choices.push([]);
        else if (/^[*+?]/.test(token))
            pieces.push(repeated(pieces.pop() ?? ((next) => next), token.charAt(0)));
        else if (token === '(' || token === '(?:')
            pieces.push(automaton_parse(tokens, flags));
        else if (token.startsWith('(')) {
            const [inner, wanted] = [automaton_parse(tokens, flags)(END), token === '(?='];
            pieces.push((next) => ({ kind: 'lookahead', inner, wanted, next }));
        }
        else {
            const pattern = new RegExp(token, `${flags}y`);
            pieces.push((next) => ({ kind: 'atom', pattern, next }));
        }
    }
    return (next) => ({
        kind: 'fork',
        ways: choices.map((pieces) => pieces.reduceRight((after, piece) => piece(after), next)),
    });
}
function accepts(start, text) {
    // For each state and place, whether the end can be reached from there.
    const known = new Map();
    function reaches(first, from) {
        const answers = known.get(first) ?? [];
        known.set(first, answers);
        return (answers[from] ??= search(first, from));
    }
    function search(first, from) {
        const seen = [];
        const untried = [[first, from]];
        for (let step; (step = untried.pop());) {
            const [state, at] = step;
            if (state.kind === 'end')
                return true;
            if (state.kind === 'atom') {
                state.pattern.lastIndex = at;
                if (state.pattern.test(text))
                    untried.push([state.next, state.pattern.lastIndex]);
            }
            else if (state.kind === 'lookahead') {
                if (reaches(state.inner, at) === state.wanted)
                    untried.push([state.next, at]);
            }
            else {
                const here = (seen[at - from] ??= new Set());
                if (!here.has(state))
                    for (const way of state.ways)
                        untried.push([way, at]);
                here.add(state);
            }
        }
        return false;
    }
    return search(start, 0);
}
/** The expression must be anchored at its start. */
function automaton_automatonOf({ source, flags }) {
    // These are the only counted repeats that picomatch writes.
    const plain = source.replaceAll('\\.{1,2}', '\\.\\.?').replaceAll('{0,1}', '?');
    const start = automaton_parse(plain.match(TOKEN) ?? [], flags)(END);
    return { test: (text) => accepts(start, text) };
}

;// CONCATENATED MODULE: ./.build/globs/globs.js



const SPECIAL = /[*?[\]{}()|+\\!"]/;
/** `*` stays within one path segment and `**` crosses them. Names that start with a dot are not special. */
function globs_compileGlob(glob, options = {}) {
    const expression = picomatch.makeRe(glob, { dot: true, windows: false, ...options });
    // With two stars there is little to backtrack over, and V8 is many times faster.
    const parts = glob.split(/\*+/);
    const matcher = parts.length <= 3 && parts.every(globs_isLiteral) ? expression : automatonOf(expression);
    return (path) => path !== '' && (path === glob || matcher.test(path));
}
const compiled = new Map();
function matchesGlob(glob, path) {
    const matches = compiled.get(glob) ?? globs_compileGlob(glob);
    compiled.set(glob, matches);
    return matches(path);
}
function globs_isLiteral(glob) {
    return !SPECIAL.test(glob);
}
function checkGlob(glob) {
    if (glob.startsWith('!')) {
        return new Rejection('is a negation, which would match everything else', 'List what is allowed instead.');
    }
    // Both make a glob mean more than its literal start suggests, which layering relies on.
    if (/[|"]|\([?]/.test(glob)) {
        return new Rejection('has regular expression syntax or a stray quote', 'Use `*`, `**`, `?`, `[abc]` and `{a,b}`.');
    }
    if (!glob || glob.length > 1000 || /\p{Cc}/u.test(glob)) {
        return new Rejection('is not a usable glob', 'Use 1 to 1,000 printable characters.');
    }
    return undefined;
}
/** True only where `outer` is sure to match everything that `inner` does. */
function coversGlob(outer, inner) {
    if (outer === inner || outer === '**')
        return true;
    if (globs_isLiteral(outer) && globs_isLiteral(inner))
        return false;
    if (globs_isLiteral(inner))
        return matchesGlob(outer, inner);
    const [, before, choices, after] = /^([^{}\\[(]*)\{([^{}\\[(]*,[^{}\\[(]*)\}([^{}]*)$/.exec(inner) ?? [];
    if (choices !== undefined && !/\.\.|\*/.test(choices) && !/\*$/.test(before ?? '')) {
        return choices.split(',').every((choice) => coversGlob(outer, `${before ?? ''}${choice}${after ?? ''}`));
    }
    const stem = outer.slice(0, -2);
    if (outer.endsWith('/**') && globs_isLiteral(stem))
        return inner.startsWith(stem);
    // Where both have only stars, a single star of `inner` can be read as text that only a star matches.
    return (globs_isLiteral(`${outer}${inner}`.replaceAll('*', '')) && !inner.includes('**') && matchesGlob(outer, inner));
}
// Layering compares each glob with each of the ceiling's.
const MAX_GLOBS = 200;

;// CONCATENATED MODULE: ./.build/steps/wipe/wiping.js

function wiping_askRoot(request, sweep) {
    const { dryRun } = request;
    return request
        .sweep({ targets: [], processes: [], dryRun, background: false, ...sweep })
        .catch((error) => ({ removed: 0, stuck: [], failure: messageOf(error) }));
}

;// CONCATENATED MODULE: ./.build/steps/wipe/keep.js





function compile(written) {
    const steps = written.split('/').filter((step) => step !== '' && step !== '.');
    const pattern = steps.join('/');
    if (!pattern)
        return () => 'keep';
    const matches = compileGlob(pattern, { nocase: isWindows });
    const firstGlob = steps.findIndex((step) => !isLiteral(step));
    const fold = (name = '') => (isWindows ? name.toLowerCase() : name);
    const fixed = (firstGlob < 0 ? steps : steps.slice(0, firstGlob)).map(fold);
    const depth = pattern.includes('**') ? Infinity : steps.length;
    return (path) => {
        if (fixed.some((step, index) => index < path.length && step !== fold(path[index])))
            return 'remove';
        if (matches(path.join('/')))
            return 'keep';
        return path.length < depth ? 'look' : 'remove';
    };
}
/** A match keeps all that is below it. `look` is for a folder that could hold a match. */
function keep_keeping(patterns) {
    const rules = patterns.map(compile);
    return (path) => {
        const choices = rules.map((rule) => rule(path));
        return choices.includes('keep') ? 'keep' : choices.includes('look') ? 'look' : 'remove';
    };
}
/** A folder that cannot be searched stays whole. It is added to `closed`. */
function keptIn(folder, choose, closed, above = []) {
    return folder.list().flatMap((name) => {
        const path = [...above, textOf(name)];
        const choice = choose(path, folder, name);
        if (choice === 'keep')
            return path.join('/');
        if (choice === 'remove' || path.length >= MAX_DEPTH || !folder.entry(name)?.isDirectory())
            return [];
        try {
            return folder
                .open(name)
                .within((inner) => inner.mount() === folder.mount() ? keptIn(inner, choose, closed, path) : path.join('/'));
        }
        catch {
            closed.push(textOf(folder.pathOf(name)));
            return path.join('/');
        }
    });
}
/** The paths that `wipe-keep` matches, since root takes no glob. Root hands back a closed folder that could hold one. */
async function keep_resolveKeep(request, top, patterns) {
    for (const tried = new Set(); patterns.length > 0;) {
        const closed = [];
        const kept = keptIn(top, keep_keeping(patterns), closed);
        const handBack = closed.filter((path) => !tried.has(path));
        if (handBack.length === 0 || request.dryRun)
            return kept;
        for (const path of handBack)
            tried.add(path);
        await askRoot(request, { handBack });
    }
    return [];
}

;// CONCATENATED MODULE: ./.build/steps/wipe/clear.js
// How the scopes that hold many files are deleted: in this process when that is quick, else with root's help.









const REASONS = {
    EACCES: "another user's",
    EPERM: "immutable, in use or another user's",
    EBUSY: 'in use',
    EROFS: 'on a read-only file system',
    RETURNS: 'a running process keeps writing it',
};
const clear_needsRoot = ({ code }) => code === 'EACCES' || code === 'EPERM';
function clear_stuckFindings(scope, stuck, note = '') {
    const mounts = stuck.filter(({ code }) => code === 'MOUNT').map(({ path }) => path);
    const rest = stuck.filter(({ code }) => code !== 'MOUNT');
    const left = listing(rest.map(({ path, code }) => `${path} (${REASONS[code] ?? code})`));
    const fix = rest.some(({ code }) => code === 'RETURNS')
        ? { fix: 'Add `processes` to `wipe`, or end that process.' }
        : {};
    return [
        ...(mounts.length > 0
            ? [wipeFinding('wipe-mount', `Mounted in the ${scope} scope: ${listing(mounts)}.`)]
            : []),
        ...(rest.length > 0
            ? [wipeFinding('wipe-incomplete', `Left in the ${scope} scope: ${left}.${note}`, fix)]
            : []),
    ];
}
/** Below this share of free blocks, the job needs the space now. */
const ROOM_TO_WAIT = 0.1;
/** A background process would not outlive a job container, and at a job's end nothing should stay on disk. */
function canSetAside({ moment, workFolder, dryRun }, folder) {
    if (folder.descriptor === undefined || moment !== 'start' || workFolder === '/__w' || dryRun)
        return false;
    const { bavail, blocks, ffree, files } = statfsSync(folder.handle);
    return bavail >= blocks * ROOM_TO_WAIT && ffree >= files * ROOM_TO_WAIT;
}
/** What `choose` picks, as root can take it: the entries of each folder, by name. */
function targetsIn(folder, choose, above = []) {
    const chosen = folder
        .list()
        .map((name) => ({ name, choice: choose([...above, textOf(name)], folder, name) }));
    const those = (wanted) => chosen.flatMap(({ name, choice }) => (choice === wanted ? name : []));
    return [
        { folder: textOf(folder.path), names: those('remove'), keep: [] },
        ...those('look').flatMap((name) => folder.open(name).within((inner) => targetsIn(inner, choose, [...above, textOf(name)]))),
    ];
}
function withoutHelp({ failure }) {
    return ` Root's help was not to be had: ${failure ?? "root empties another user's folder only where a job can have made it"}.`;
}
/** Removes what `what` picks in `top`, or all but those globs, and reports what is still there. */
async function clear(request, scope, top, what) {
    const { dryRun } = request;
    const choose = Array.isArray(what) ? keeping(what) : what;
    const background = () => canSetAside(request, top);
    const sweep = async () => {
        const targets = Array.isArray(what)
            ? [{ folder: textOf(top.path), keep: await resolveKeep(request, top, what) }]
            : targetsIn(top, choose);
        return askRoot(request, { targets, background: background() });
    };
    const first = removeAsUser(top, { choose, dryRun, budget: dryRun ? Infinity : SMALL });
    let { removed, stuck } = first;
    // Whatever root or rm did, a last look at the folder decides.
    const lookAgain = (helped) => {
        const last = removeAsUser(top, { choose });
        [removed, stuck] = [removed + helped + last.removed, last.stuck];
    };
    let swept = !first.finished && background() ? await sweep() : undefined;
    if (!first.finished)
        lookAgain(swept && !swept.failure ? swept.removed : await removeInBulk(top, choose));
    if (!swept && stuck.some(clear_needsRoot)) {
        swept = await sweep();
        if (!dryRun)
            lookAgain(swept.removed);
        else if (!swept.failure)
            ({ removed, stuck } = swept);
    }
    const denied = stuck.some((left) => (swept?.failure ? clear_needsRoot(left) : left.code === 'EACCES'));
    return { removed, findings: clear_stuckFindings(scope, stuck, swept && denied ? withoutHelp(swept) : '') };
}
/** Has root finish the deletion of what an earlier wipe set aside. */
async function collectTrash(request) {
    const { workFolder, uid, dryRun, moment } = request;
    const find = () => openConfigured(workFolder, 'work folder', uid)?.within((work) => work
        .list()
        .filter(isTrash)
        .map((name) => textOf(work.pathOf(name)))) ?? [];
    const before = find();
    if (before.length === 0)
        return [];
    const swept = dryRun ? undefined : await askRoot(request, { background: moment === 'start' });
    const found = moment === 'end' ? find() : before;
    if (found.length === 0)
        return [];
    if (!swept?.failure)
        return [wipeFinding('wipe-trash', `${listing(found)}.`)];
    return [wipeFinding('wipe-trash', `${listing(found)}.${withoutHelp(swept)}`, { severity: 'warning' })];
}

;// CONCATENATED MODULE: ./.build/host/env.js
// What the runner's variables say about the machine.
function isHosted(env) {
    return env.RUNNER_ENVIRONMENT === 'github-hosted';
}
/** In a `container:` job the runner mounts its work folder at /__w, and rewrites the paths that it passes. */
function inContainerJob(env) {
    return env.GITHUB_WORKSPACE?.startsWith('/__w/') ?? false;
}
/** The tool cache that a runner's own environment names, if any. */
function namedToolCache(env) {
    const names = ['RUNNER_TOOL_CACHE', 'RUNNER_TOOLSDIRECTORY', 'AGENT_TOOLSDIRECTORY'];
    return names.map((name) => env.get(name)).find(Boolean);
}
const PROXY_VARIABLES = ['http_proxy', 'https_proxy', 'no_proxy'].flatMap((name) => [
    name,
    name.toUpperCase(),
]);
function proxiesIn(env) {
    return Object.fromEntries([...env].flatMap(([name, value]) => (value && PROXY_VARIABLES.includes(name) ? [[name, value]] : [])));
}

;// CONCATENATED MODULE: external "node:crypto"
const external_node_crypto_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:crypto");
;// CONCATENATED MODULE: ./.build/host/docker.js
// Container engines, and the Docker daemon on which the runner starts a job's `container:` and `services:`.




const DOCKER_SOCKET = '/var/run/docker.sock';
/** A job can point the settings in HOME at another daemon. */
const DOCKER_FLAGS = ['--config', '/nonexistent', '--host', `unix://${DOCKER_SOCKET}`];
const LARGEST_REGISTRATION = 65_536;
/** The label of a runner's containers and networks, which its DockerCommandManager derives from the text of `.runner`. */
function docker_labelOf(registration) {
    const text = registration.replace(/^\uFEFF/, '').toLowerCase();
    return createHash('sha256').update(text).digest('hex').slice(0, 6);
}
/** Whoever can write to one of these can become root. */
const CONTAINER_SOCKETS = (/* unused pure expression or super */ null && ([
    '/run/docker.sock',
    '/run/docker/containerd/containerd.sock',
    '/run/containerd/containerd.sock',
    '/run/podman/podman.sock',
    '/run/crio/crio.sock',
    '/run/buildkit/buildkitd.sock',
    '/var/snap/lxd/common/lxd/unix.socket',
    '/var/lib/lxd/unix.socket',
    '/var/lib/incus/unix.socket',
]));
const MS_PER_TICK = 10;
/** Both clocks are cut to whole ticks, so each time gets a margin on the side that spares a container. */
function timeOf(ticks, margin = -2) {
    return Date.now() - (0,external_node_os_namespaceObject.uptime)() * 1000 + (ticks + margin) * MS_PER_TICK;
}
/**
 * The runner removes a job's containers in a last step, which it skips once the job has been stopped. This removes
 * those that `choose` picks, and gives the names of any that still run.
 */
async function endContainers(worker, label, choose) {
    const docker = (...args) => runProgram('docker', [...DOCKER_FLAGS, ...args]);
    const lines = async (...args) => (await docker(...args)).stdout.split('\n').filter(Boolean);
    const ids = await lines('ps', '--all', '--quiet');
    if (ids.length === 0)
        return [];
    // This also exits 1 for a container that has just gone, but still prints the others.
    const { stdout: inspected } = await docker('container', 'inspect', ...ids);
    // The runner's next job has the same label.
    const until = Math.min(Date.now(), timeOf(nextWorker(worker)?.started ?? Infinity));
    const own = await choose({ inspected, label, from: timeOf(worker.started, 2), until });
    if (own.length === 0)
        return [];
    const { code } = await docker('rm', '--force', '--volumes', '--', ...own);
    await docker('network', 'prune', '--force', `--filter=label=${label}`, `--filter=until=${until / 1000}`);
    return code === 0 ? [] : lines('ps', '--format={{.Names}}', ...own.map((id) => `--filter=id=${id}`));
}

;// CONCATENATED MODULE: ./.build/host/runner.js



/** config.sh writes a byte-order mark and camelCase; a just-in-time runner has PascalCase and only strings. */
function readFields(file, read) {
    try {
        const parsed = JSON.parse(read(file).trim());
        if (typeof parsed !== 'object' || parsed === null || Array.isArray(parsed))
            return undefined;
        return new Map(Object.entries(parsed)
            .filter(([, value]) => value !== '' && (typeof value === 'string' || typeof value === 'boolean'))
            .map(([key, value]) => [key.toLowerCase(), String(value)]));
    }
    catch {
        return undefined;
    }
}
const readSmall = (file) => readBounded(file, 65_536).toString();
function gitHubUrlIn(runnerDir, read = readSmall) {
    const url = readFields(join(runnerDir, '.runner'), read)?.get('githuburl');
    return url && URL.canParse(url) ? url : undefined;
}
function ownLabel({ runnerDir }) {
    try {
        return labelOf(readSmall(join(runnerDir, '.runner')));
    }
    catch {
        return undefined;
    }
}
/** Root passes a reader that goes no further than the runner's user could. */
function readRunner(runnerDir, read = readSmall) {
    const fields = readFields((0,external_node_path_namespaceObject.join)(runnerDir, '.runner'), read);
    if (!fields)
        return undefined;
    // A runner that GitHub has moved to new services may use either file's addresses.
    const migrated = readFields((0,external_node_path_namespaceObject.join)(runnerDir, '.runner_migrated'), read);
    const urls = ['serverurl', 'serverurlv2', 'githuburl'].flatMap((key) => [
        fields.get(key),
        migrated?.get(key),
    ]);
    return {
        name: fields.get('agentname') ?? '',
        ephemeral: fields.get('ephemeral')?.toLowerCase() === 'true',
        disableUpdate: fields.get('disableupdate')?.toLowerCase() === 'true',
        workFolder: (0,external_node_path_namespaceObject.resolve)(runnerDir, fields.get('workfolder') ?? '_work'),
        serverUrls: [...new Set(urls.filter((url) => url !== undefined))],
    };
}

;// CONCATENATED MODULE: ./.build/steps/wipe/other-jobs.js
// The other jobs that are running on this machine, and which folders they use.










function describe({ pid, started }) {
    const env = worker_environmentOf(pid);
    const executable = executableOf(pid);
    const workFolder = executable && readRunner((0,external_node_path_namespaceObject.dirname)((0,external_node_path_namespaceObject.dirname)(executable)))?.workFolder;
    return {
        pid,
        started,
        uid: proc_ownerOf(pid),
        workFolder,
        toolCache: env && (namedToolCache(env) ?? (workFolder && (0,external_node_path_namespaceObject.join)(workFolder, '_tool'))),
        home: env?.get('HOME'),
    };
}
function otherJobs(worker) {
    if (system_isLinux) {
        return proc_allProcesses()
            .filter((found) => found.pid !== worker?.pid && proc_runs(found, 'Runner.Worker'))
            .map(describe);
    }
    return process_table_listProcesses()
        .filter(({ pid, executable }) => pid !== worker?.pid && /^Runner\.Worker(\.exe)?$/i.test(external_node_path_namespaceObject.win32.basename(executable)))
        .map(({ pid, started }) => ({ pid, started }));
}
/** Whether `theirs`, as that job sees it, is `ours`. Runners in containers share paths but not folders. */
function isSameFolder(job, theirs, ours) {
    if (!theirs)
        return false;
    try {
        const [one, other] = [(0,external_node_fs_namespaceObject.statSync)(`/proc/${job.pid}/root${theirs}`), (0,external_node_fs_namespaceObject.statSync)(ours)];
        return one.dev === other.dev && one.ino === other.ino;
    }
    catch {
        return false;
    }
}
function other_jobs_jobsSharingHome(worker, home, uid) {
    return otherJobs(worker).filter((job) => job.home ? isSameFolder(job, job.home, home) : (job.uid ?? uid) === uid);
}
/** Without a worker, this may be a developer's own machine under act, or a container that hides the host. */
function other_jobs_requireWorker({ worker }, scope) {
    if (worker)
        return worker;
    throw other_jobs_unsupported(scope, 'no Runner.Worker is in sight, as in a job container or under act');
}
function other_jobs_unsupported(scope, reason) {
    return new FindingError([wipeFinding('wipe-unsupported', `The ${scope} scope cannot run: ${reason}.`)]);
}
function other_jobs_jobNames(jobs) {
    return `the job of Runner.Worker ${jobs.map(({ pid }) => pid).join(' and ')}`;
}

;// CONCATENATED MODULE: ./.build/host/account.js
// The runner's user.


function ownAccount() {
    const [uid, gid] = [process.getuid?.() ?? -1, process.getgid?.() ?? -1];
    const groups = process.getgroups?.() ?? [];
    try {
        // The workflow can set HOME, but not the password database.
        const { username: name, homedir: home } = userInfo();
        return { name, uid, gid, groups, home };
    }
    catch {
        return { name: `#${uid}`, uid, gid, groups, home: homedir() };
    }
}
function account_canWrite(account, path) {
    try {
        // access() answers for the real user. For root, it only tells whether the file system is read-only.
        accessSync(path, constants.W_OK);
        if (process.getuid?.() === account.uid)
            return true;
        const { uid, gid, mode } = statSync(path);
        return uid === account.uid || (mode & (account.groups.includes(gid) ? 0o020 : 0o002)) !== 0;
    }
    catch {
        return false;
    }
}
function groupNames({ groups }) {
    try {
        return readFileSync('/etc/group', 'utf8')
            .split('\n')
            .map((line) => line.split(':'))
            .flatMap(([name, , gid]) => (name && gid && groups.includes(Number(gid)) ? [name] : []));
    }
    catch {
        return [];
    }
}

;// CONCATENATED MODULE: ./.build/report/findings/egress.js

const EGRESS_FINDINGS = findingTypes({
    'egress-unavailable': {
        kind: 'unverified',
        title: 'Egress cannot be filtered here',
        why: 'The job would run with an open network while its workflow says that it is filtered.',
        fix: 'Use a Linux runner with nftables and passwordless sudo, outside `container:`; or have an admin run `jobguard install`, which needs no sudo in the job; or set `egress-policy: off` to keep only the other checks. A Kubernetes pod also needs `NET_ADMIN` in `securityContext.capabilities.add`.',
    },
    'egress-scope-unavailable': {
        kind: 'unverified',
        title: 'Job scope is not available here',
        why: "Without a cgroup, the job's traffic cannot be told from the rest of the machine's.",
        fix: 'Give the runner a writable cgroup v2 hierarchy; or set `egress-scope: machine` if nothing else runs on this machine; or set `egress-policy: off`.',
    },
    'egress-scope-conflict': {
        kind: 'unverified',
        title: 'Two filters would overlap',
        why: "A machine-wide filter would judge one job's traffic by the other job's list.",
        fix: 'Set `egress-scope: job` in every job that shares this machine.',
    },
    'egress-unverified': {
        kind: 'unverified',
        title: 'The filter did not pass its own test',
        why: "Rules that the job's packets do not meet filter nothing.",
        fix: "Check that the machine's own firewall admits loopback traffic. Inside a container, set `egress-scope: machine`. To run without a filter, set `egress-policy: off`.",
    },
    'egress-already-set': {
        severity: 'warning',
        title: 'The job already has a filter',
        why: "The runner's hook or an earlier step raised it, and a later step can only narrow it.",
        fix: "Make the change where the filter is first raised: in the runner's host policy, or in the job's first jobguard step.",
    },
    'egress-root-retained': {
        severity: 'notice',
        title: 'The job keeps root',
        why: 'A step with root can pass the filter, and no report would name its calls.',
        fix: 'If no step needs sudo or Docker, remove `disable-sudo` and `disable-sudo-and-containers`, and run the job as a user other than root. If only the set-up does, put `lock` after it.',
    },
    'egress-side-door': {
        severity: 'warning',
        title: 'A way round the filter is open',
        why: 'A step that looks for it can send data past the allowlist.',
        fix: 'Where the job has the machine to itself, set `egress-scope: machine`. Otherwise see "Ways round the filter" in docs/egress.md.',
    },
    'egress-bridge-unknown': {
        severity: 'warning',
        title: 'A Docker network has no known owner',
        why: "It may be the job's, so in `block` its containers get no new connection out while the job runs.",
        fix: "Put Docker's client in /usr/bin and keep its daemon running, or set `egress-scope: machine` where the job has the machine to itself.",
    },
    'egress-proxy-open': {
        severity: 'warning',
        title: 'The outbound proxy is an open door',
        why: 'The filter cannot read what the job asks this proxy for, so the job reaches whatever the proxy allows.',
        fix: 'Use an `http://` proxy URL, whose requests jobguard judges, or enforce the allowlist on the proxy.',
    },
    'egress-storage-unlisted': {
        severity: 'notice',
        title: "GitHub's list of storage accounts could not be read",
        why: "Only the accounts that this release knows are open. If GitHub has added one since, the job's logs, artifacts and caches may not reach it.",
        fix: "Let the runner reach GitHub's API. A runner's hook without a token shares 60 calls an hour with all else at its address, so give it one with `jobguard install --token-file FILE`.",
    },
    'egress-proxy-unlisted': {
        severity: 'warning',
        kind: 'refused',
        title: 'A proxy that the filter cannot read is not listed',
        why: 'Through it, the job would reach whatever the proxy allows.',
        fix: 'Use an `http://` proxy URL, whose requests jobguard judges. To leave this proxy open, add its host and port to `allowed-endpoints`.',
    },
    'egress-blocked': {
        severity: 'warning',
        kind: 'refused',
        title: 'The job called hosts outside its allowlist',
        why: 'Either the list lacks a host that the job needs, or something in the job tried to reach out.',
        fix: 'Add the hosts that you expect to `allowed-endpoints`, and to `--allow` in a sandboxed step that has it. To keep one closed without failing the job, add it to `ignore-blocked`.',
    },
    'egress-unresolved': {
        severity: 'notice',
        title: 'An allowed name could not be resolved',
        why: "The call failed although the name is listed: the machine's name servers gave the filter no address for it.",
        fix: "Check the spelling. If only a VPN's or a container's own name server knows the name, list its address instead.",
    },
    'egress-tampered': {
        kind: 'refused',
        title: 'The filter was changed during the job',
        why: 'Traffic may have left unfiltered until the rules were put back.',
        fix: "Find the step that changes the firewall; `nft flush ruleset` is a common one. If none should, treat the job's secrets as exposed. The lockdown prevents it.",
    },
    'egress-restarted': {
        severity: 'warning',
        title: 'The relay or the supervisor was started again',
        why: 'The kernel kept denying meanwhile. A new relay cuts the connections that went through the old one.',
        fix: 'Check whether the machine ran out of memory, or a step with root ended it.',
    },
    'egress-agent-lost': {
        kind: 'unverified',
        title: 'The supervisor gives no report',
        why: 'Nothing can vouch that the filter held, or say what passed it.',
        fix: 'Find what ended it and its standby, which takes root, or which step keeps its control socket busy. The next guarded job, or `jobguard recover`, removes what it left.',
    },
    'supervisor-degraded': {
        severity: 'warning',
        title: "A part of the supervisor's work failed",
        why: 'The limits still held, but what the message names was not done, or was done late.',
        fix: 'Mend the cause that the message names, such as a full disk.',
    },
    'lockdown-failed': {
        kind: 'unverified',
        title: 'sudo or containers could not be disabled',
        why: 'The job would keep root while its workflow says that it has none.',
        fix: 'Run the job on Linux as a user other than root, outside `container:`, with any container engine on its usual local socket; or keep root, with `disable-sudo-and-containers: false` and no `disable-sudo`.',
    },
    'lockdown-shared': {
        kind: 'unverified',
        title: 'The lockdown would reach other jobs',
        why: '`egress-policy: block` takes sudo and Docker from the user, and so from every job that shares them.',
        fix: "Give each runner a user of its own. Or set `disable-sudo-and-containers`: `true` locks those jobs down too while this one runs, and `false` keeps root, with which a step can pass the filter. Under the hook, set it in the runner's policy.",
    },
    'lockdown-denied': {
        severity: 'warning',
        kind: 'refused',
        title: 'A step tried to use sudo or Docker, which the lockdown had taken away',
        why: 'The step failed, or went on without what it wanted.',
        fix: "If the job needs root, add `disable-sudo-and-containers: false` to the guard, remove any `disable-sudo`, and put `lock` after the last step that needs it. Under the hook, an admin sets this in the runner's policy, as `container:`, `services:` and Docker actions also need.",
    },
    'lockdown-would-deny': {
        severity: 'warning',
        title: 'The job needs root, which `mode: enforce` would take away',
        why: 'Under `egress-policy: block`, steps have no sudo and no container socket unless the job asks for them.',
        fix: 'Set `disable-sudo-and-containers: false`, as the block to paste does, and put `lock` after the last step that needs root.',
    },
    'lockdown-incomplete': {
        severity: 'warning',
        title: 'The lockdown leaves something open',
        why: "A hostile step can change what jobguard's `post` step runs, and so what it reports.",
        fix: 'Use `fail-on-blocked: stop`, which does not rest on `post`. To close it, use jobguard as a remote action, on a machine whose root may mount (`SYS_ADMIN` in a container).',
    },
    'lockdown-way-open': {
        severity: 'warning',
        title: "A way to root, or to the runner's memory, is still open",
        why: "Root can remove the filter, and the worker's memory holds every secret of the job.",
        fix: 'If a step with sudo can close it, do that before `lock`. Otherwise run code that you do not trust in a job without secrets.',
    },
    'leftovers-remain': {
        severity: 'warning',
        title: "An earlier job's measures could not all be released",
        why: 'Its rules, mounts or closed sockets can break later jobs.',
        fix: 'An admin mends the cause that the message names, and runs `sudo jobguard recover`.',
    },
    'lockdown-lifted': {
        kind: 'refused',
        title: 'The lockdown was lifted during the job',
        why: 'Only root can do that, and root can also remove the filter.',
        fix: '`disable-sudo` leaves Docker open, which is enough to become root: use `disable-sudo-and-containers`. If the engine was restarted during the job, run the job again.',
    },
});
const egress_egressFinding = findingsOf(EGRESS_FINDINGS);

;// CONCATENATED MODULE: ./.build/report/text.js
// Control, line-separator and invisible formatting characters, which can forge lines or reorder what a reader sees.
const HIDDEN = /[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu;
const NAMED = { '\n': '\\n', '\r': '\\r', '\t': '\\t' };
/** One line that neither a terminal nor the runner will act on. */
function plain(text) {
    return (text
        .replace(HIDDEN, (character) => NAMED[character] ?? `\\u{${(character.codePointAt(0) ?? 0).toString(16)}}`)
        // The runner obeys `##[command]` anywhere in a line, and `::command::` after leading whitespace.
        .replaceAll('##[', '##\\[')
        .replace(/^(\s*)::/, '$1\\::'));
}
/** At most `length` UTF-16 units, never cut inside a character. */
function clip(text, length) {
    return text.length <= length ? text : `${text.slice(0, length - 3).replace(/[\ud800-\udbff]$/, '')}...`;
}
function errorIds(findings) {
    return [...new Set(findings.flatMap(({ id, severity }) => (severity === 'error' ? id : [])))].join(', ');
}
function counted(count, one, many = `${one}s`) {
    return `${grouped(count)} ${count === 1 ? one : many}`;
}
/** With thousands separators. `toLocaleString` would load locale data on every start. */
function grouped(count) {
    return String(count).replace(/\B(?=(\d{3})+$)/g, ',');
}
/** Names the first few of `words`. */
function text_someOf(words, most = 10) {
    const rest = words.length - most;
    return words.slice(0, most).join(', ') + (rest > 0 ? ` and ${rest} more` : '');
}

;// CONCATENATED MODULE: ./.build/client/ways-to-root.js
// What a hosted machine still offers the job's user after a lockdown. On a self-hosted one, the posture check says it.







const ROOTS_PATH = (/* unused pure expression or super */ null && (['/usr/local/sbin', '/usr/local/bin', '/usr/sbin', '/usr/bin']));
const ROOT_READS = (/* unused pure expression or super */ null && ([
    '/etc',
    '/usr/lib',
    '/usr/share',
    '/usr/share/dbus-1',
    '/usr/share/polkit-1',
    '/opt/containerd',
]));
function setting(name) {
    const path = `/proc/sys/kernel/${name}`;
    return existsSync(path) ? readFileSync(path, 'utf8').trim() : undefined;
}
/** The programs and scripts of root's processes that the user could replace before their next start. */
function rootsPrograms(account) {
    const isReplaceable = (path) => path !== '/' && (canWrite(account, path) || isReplaceable(dirname(path)));
    const paths = allProcesses()
        .filter(({ pid }) => ownerOf(pid) === 0 && !ways_to_root_isJobguards(pid))
        .flatMap(({ pid }) => (readProc(pid, 'cmdline') ?? '').split('\0', 2));
    const isFile = (path) => path.startsWith('/') && existsSync(path) && statSync(path).isFile();
    return [...new Set(paths)].filter((path) => isFile(path) && !/^\/(var\/)?tmp\//.test(path) && isReplaceable(path));
}
function waysToRoot(account) {
    const writable = (paths) => paths.filter((path) => canWrite(account, path));
    // The supervisor's symlinks put the machine's own programs first.
    const shadowed = mountTable().some(({ path, source }) => path === ROOTS_PATH[0] && source.startsWith(CGROUP_PREFIX));
    const onPath = writable(ROOTS_PATH);
    const [programs, reads] = [rootsPrograms(account), writable(ROOT_READS)];
    const ways = [
        !shadowed && onPath.length > 0 && `The job can write to ${onPath.join(', ')}, on root's PATH.`,
        reads.length > 0 && `The job can write to ${reads.join(', ')}, from which root loads code and rules.`,
        programs.length > 0 && `The job can replace programs that root runs: ${someOf(programs)}.`,
        allProcesses().some(({ pid, name }) => name === 'systemd' && ownerOf(pid) === account.uid) &&
            "The user's systemd manager can start programs that outlive the lockdown.",
        !Number(setting('yama/ptrace_scope')) &&
            'The kernel lets a step attach to the worker: kernel.yama.ptrace_scope is 0 or missing.',
        /^[|@]/.test(setting('core_pattern') ?? '') &&
            "kernel.core_pattern hands the worker's core dump to a helper.",
    ];
    return ways.flatMap((seen) => (seen ? egressFinding('lockdown-way-open', seen) : []));
}
/** A supervisor or its child, or the sudo and setsid that wait for one. */
function ways_to_root_isJobguards(pid) {
    const own = /^jobguard-|\/dist\/supervisor\/index\.js\0(step|hook|remove|recover)\0|(^|\0)\/(opt|run|var\/lib)\/jobguard\//;
    return /-supervisor$/.test(cgroupOf(pid) ?? '') || own.test(readProc(pid, 'cmdline') ?? '');
}

;// CONCATENATED MODULE: ./.build/host/own-runner.js

/** `nextJob` is when the runner's next job began, or Infinity. */
function own_runner_ownRunner(worker, processes) {
    const live = processes.find(({ pid, started }) => pid === worker.pid && started === worker.started);
    if (live)
        return { listener: processes.find(({ pid }) => pid === live.parent), nextJob: Infinity };
    const next = oldestRunning('Runner.Worker', worker);
    return { listener: oldestRunning('Runner.Listener', worker), nextJob: next?.started ?? Infinity };
}

;// CONCATENATED MODULE: ./.build/steps/wipe/processes.js














const DEADLINE_MS = 10_000;
const FREEZE_ROUNDS = 20;
// RUNNER_TRACKING_ID is not among them: clearing it is how a job keeps a process from the runner's own clean-up.
const JOB_VARIABLES = (/* unused pure expression or super */ null && (['GITHUB_RUN_ID', 'GITHUB_RUN_ATTEMPT', 'GITHUB_JOB', 'RUNNER_TEMP']));
const LOGIN_VARIABLES = (/* unused pure expression or super */ null && (['SSH_CONNECTION', 'XDG_SESSION_ID', 'TMUX', 'STY']));
function jobOf(env, workFolder) {
    if (!env?.has('GITHUB_RUN_ID'))
        return undefined;
    const temp = env.get('RUNNER_TEMP');
    const here = !temp || realPathOf(dirname(temp)) === workFolder;
    return { id: JOB_VARIABLES.map((name) => env.get(name)).join('\0'), here };
}
function look(found, uid, workFolder) {
    const owner = ownerOf(found.pid);
    const env = owner === uid ? environmentOf(found.pid) : undefined;
    return {
        ...found,
        uid: owner,
        role: runs(found, 'Runner.Worker') ? 'worker' : runs(found, 'Runner.Listener') ? 'listener' : undefined,
        origin: `${readProc(found.pid, 'cgroup') ?? ''}${readProc(found.pid, 'sessionid') ?? ''}`,
        job: jobOf(env, workFolder),
        login: LOGIN_VARIABLES.some((name) => env?.has(name)),
        jobguard: (owner === 0 || owner !== uid) && isJobguards(found.pid),
    };
}
function survey({ uid, moment, workFolder }, worker) {
    const work = realPathOf(workFolder);
    const processes = allProcesses().map((found) => look(found, uid, work));
    const { listener, nextJob } = ownRunner(worker, processes);
    return classifyProcesses({
        processes,
        self: process.pid,
        worker,
        listener: listener?.pid,
        nextJob,
        uid,
        moment,
    });
}
const signal = (target, name) => isAlive(target) && sendSignal(target.pid, name);
// Arguments can hold secrets, so only names are shown.
const named = (processes) => listing(processes.map(({ name, pid }) => `${name} (${pid})`));
const SPARED = (/* unused pure expression or super */ null && ([
    ['shared', 'wipe-shared', 'Processes that another running job may be using'],
    ['unsure', 'wipe-left', 'Processes that began during this job, without its variables'],
    ['runner', 'wipe-left', 'Processes that a job started and that hold a runner'],
]));
function sparedFindings(classified) {
    return SPARED.flatMap(([kind, id, text]) => {
        const tops = classified.filter(({ ruling }) => ruling === kind).map(({ top }) => top);
        return tops.length > 0 ? [wipeFinding(id, `${text}: ${named(tops)}.`)] : [];
    });
}
/** Ends the leftovers that `wanted` picks, and all that they started.  */
async function processes_endLeftovers(request, worker, wanted) {
    const { dryRun, uid } = request;
    const targets = new Map();
    const forRoot = new Set();
    let classified = [];
    let fresh = [];
    // All are stopped before any is killed, or a child could outlive its parent and pass for a new process.
    for (let round = 0; round < FREEZE_ROUNDS; round++) {
        classified = survey(request, worker).filter(({ top }) => wanted(top));
        const trees = classified
            .filter(({ ruling }) => ruling === 'leftover')
            .map(({ tree }) => tree.filter(({ jobguard }) => !jobguard));
        // Ending only the user's part of a tree would cut the rest off from the evidence of where it came from.
        const mixed = isRoot() ? [] : trees.filter((tree) => tree.some((member) => member.uid !== uid));
        for (const { pid } of mixed.flat())
            forRoot.add(pid);
        fresh = trees.flat().filter(({ pid }) => !targets.has(pid));
        for (const target of fresh)
            targets.set(target.pid, target);
        if (dryRun)
            return { removed: targets.size, findings: sparedFindings(classified) };
        if (fresh.length === 0)
            break;
        for (const target of fresh)
            if (!forRoot.has(target.pid))
                signal(target, 'SIGSTOP');
    }
    const killed = [...targets.values()].filter((target) => !forRoot.has(target.pid) && signal(target, 'SIGKILL'));
    // These may have been started through sudo.
    const others = [...targets.values()].filter(({ pid }) => forRoot.has(pid));
    const processes = others.map(({ pid, started }) => ({ pid, started }));
    const swept = processes.length > 0 ? await askRoot(request, { processes }) : undefined;
    if (swept?.removed)
        killed.push(...others);
    const deadline = Date.now() + DEADLINE_MS;
    while (killed.some(isAlive) && Date.now() < deadline)
        await sleep(5);
    const findings = sparedFindings(classified);
    const left = [...targets.values()].filter(isAlive);
    if (left.length > 0 || fresh.length > 0) {
        const seen = left.length > 0 ? `Still running: ${named(left)}.` : `New processes keep appearing: ${named(fresh)}.`;
        const fix = 'End them as an administrator, or restart the machine.';
        findings.push(wipeFinding('wipe-incomplete', seen, { fix }));
    }
    return { removed: targets.size - left.length, findings };
}
async function wipeProcesses(request) {
    if (!isLinux)
        throw unsupported('processes', 'it needs Linux');
    const worker = requireWorker(request, 'processes');
    return processes_endLeftovers(request, worker, () => true);
}

;// CONCATENATED MODULE: ./.build/steps/wipe/credentials.js













// Programs that hold credentials in memory, by the first 15 characters of their names.
const AGENTS = (/* unused pure expression or super */ null && (['ssh-agent', 'gpg-agent', 'git-credential-']));
/** Writes a new file and renames it, so that nothing is written through a link, hard or symbolic. */
function rewrite(parent, name, bytes, stat) {
    const draft = parent.at(`${name}.jobguard-${process.hrtime.bigint().toString(36)}`);
    const descriptor = (0,external_node_fs_namespaceObject.openSync)(draft, 'wx', 0o600);
    try {
        (0,external_node_fs_namespaceObject.writeFileSync)(descriptor, bytes);
        (0,external_node_fs_namespaceObject.fchmodSync)(descriptor, stat.mode & 0o777);
        if (programs_isRoot())
            (0,external_node_fs_namespaceObject.fchownSync)(descriptor, stat.uid, stat.gid);
    }
    finally {
        (0,external_node_fs_namespaceObject.closeSync)(descriptor);
    }
    (0,external_node_fs_namespaceObject.renameSync)(draft, parent.at(name));
}
function removeEntry(parent, name, dryRun = false) {
    return removeAsUser(parent, {
        dryRun,
        choose: (_path, _parent, entry) => (entry === name ? 'remove' : 'keep'),
    }).stuck;
}
function removeOne(file, home, { dryRun, uid }) {
    const { parent, name, rest } = file;
    const path = textOf(parent.pathOf(name));
    if (parent.mount() !== home.mount())
        return [{ path: textOf(parent.path), code: 'MOUNT' }];
    // Another user's file goes whole: a copy of it could show this user what only root may read.
    if (!rest || (uid >= 0 && rest.stat.uid !== uid))
        return removeEntry(parent, name, dryRun);
    try {
        if (!dryRun)
            rewrite(parent, name, rest.bytes, rest.stat);
        return [];
    }
    catch (error) {
        return [{ path, code: codeOf(error) ?? 'failed' }];
    }
}
const targetOf = (folder, name) => ({ folder, names: [name], keep: [] });
async function wipeFiles(request) {
    let removed = 0;
    let stuck = [];
    const targets = [];
    const { unseen = [], closed = [] } = openConfigured(request.home, 'HOME', request.uid)?.within((home) => visitCredentials(home, (file) => {
        const left = removeOne(file, home, request);
        stuck.push(...left);
        if (left.length === 0)
            removed++;
        if (left.some(needsRoot))
            targets.push(targetOf(textOf(file.parent.path), file.name));
    })) ?? {};
    // What cannot be read goes whole, so root need not look into any of it.
    targets.push(...closed.map(({ folder, name }) => targetOf(folder, name)));
    const swept = targets.length > 0 ? await askRoot(request, { targets }) : undefined;
    const done = swept && !swept.failure && !swept.stuck.some(needsRoot);
    if (done)
        [removed, stuck] = [
            removed + swept.removed,
            [...stuck.filter((left) => !needsRoot(left)), ...swept.stuck],
        ];
    const findings = stuckFindings('credentials', stuck);
    const left = [...new Set([...unseen, ...(done ? [] : closed.map(({ folder }) => folder))])];
    if (left.length > 0) {
        const seen = `Not searched for credentials, being a link or closed to this user: ${listing(left)}.`;
        findings.push(wipeFinding('wipe-left', seen));
    }
    return { removed, findings };
}
/** Removes the credentials in HOME, and ends the agents that earlier jobs loaded with keys. */
async function wipeCredentials(request) {
    const { home, uid } = request;
    const worker = requireWorker(request, 'credentials');
    const agents = isLinux && !request.scopes.includes('processes')
        ? await endLeftovers(request, worker, (top) => top.uid === uid && AGENTS.includes(top.name))
        : { removed: 0, findings: [] };
    const sharing = jobsSharingHome(worker, home, uid);
    const files = sharing.length > 0
        ? {
            removed: 0,
            findings: [
                wipeFinding('wipe-shared', `Credentials in ${home} stay: ${jobNames(sharing)} may be using them.`),
            ],
        }
        : await wipeFiles(request);
    return { removed: agents.removed + files.removed, findings: [...agents.findings, ...files.findings] };
}

;// CONCATENATED MODULE: ./.build/steps/wipe/container-origin.js
// Decides which containers earlier jobs left. Docker does not record who started one, so this goes by evidence.


const RUNNER_LABEL = /^[0-9a-f]{6}$/;
/** `shared` may be another live job's, and `unsure` an admin's. Undefined is no concern of the wipe's. */
function container_origin_classifyContainer(container, host) {
    const { created, labels, mounts } = container;
    const { runner } = host;
    if (created >= host.jobStarted || host.runnerPids.has(container.pid) || KEEP_LABEL in labels)
        return undefined;
    // A monitor or a backup may mount the whole work folder, but only a job has a use for a workspace.
    const inWork = (path) => host.workFolders.some((folder) => (stepsBelow(folder, path)?.length ?? 0) > 1);
    if ([...mounts, labels['com.docker.compose.project.working_dir'] ?? ''].some(inWork))
        return 'leftover';
    if (!runner)
        return undefined;
    if (runner.label && runner.label in labels)
        return 'leftover';
    const duringOtherJob = host.otherJobsStarted.some((started) => created >= started);
    if (Object.entries(labels).some(([key, value]) => RUNNER_LABEL.test(key) && value === '')) {
        return duringOtherJob ? undefined : 'leftover';
    }
    if (created < runner.started)
        return undefined;
    if (duringOtherJob)
        return 'shared';
    return container.restarts || 'io.kubernetes.pod.name' in labels ? 'unsure' : 'leftover';
}

;// CONCATENATED MODULE: ./.build/steps/wipe/docker-storage.js
// The volumes and networks that jobs made. A volume may hold the only copy of an admin's data, so one that is merely
// newer than the runner stays: it must have been made while one of this runner's jobs ran.






/** A plugin's volume lives elsewhere, and so does a swarm's network. */
const FILTERS = {
    volume: ['--filter=driver=local'],
    network: ['--filter=type=custom', '--filter=scope=local', '--no-trunc'],
};
async function docker_storage_idsOf(docker, kind, ...filters) {
    const { code, stdout, stderr } = await docker(kind, 'ls', '--quiet', ...FILTERS[kind], ...filters);
    if (code !== 0)
        throw unsupported('containers', `Docker gave no list of ${kind}s (${stderr.trim()})`);
    return stdout.split('\n').filter(Boolean);
}
async function listStored(docker, kind) {
    const ids = await docker_storage_idsOf(docker, kind);
    if (ids.length === 0)
        return [];
    const { stdout } = await docker(kind, 'inspect', '--', ...ids);
    return JSON.parse(stdout).map(({ Name, Id, Created, CreatedAt, Labels }) => ({
        kind,
        id: Id ?? Name,
        name: Name,
        // A volume's time is cut to the second. The end of that second spares what a job that has just begun made.
        created: Created ? Date.parse(Created) : Date.parse(CreatedAt ?? '') + 999,
        labels: Labels ?? {},
        pid: 0,
        mounts: [],
        restarts: false,
    }));
}
/** From and to. Each worker writes a log for as long as it runs, and the runner keeps those for 30 days. */
function timesOfJobs(runnerDir) {
    const folder = (0,external_node_path_namespaceObject.join)(runnerDir, '_diag');
    try {
        return (0,external_node_fs_namespaceObject.readdirSync)(folder)
            .filter((name) => /^Worker_.*\.log$/.test(name))
            .flatMap((name) => (0,external_node_fs_namespaceObject.lstatSync)((0,external_node_path_namespaceObject.join)(folder, name), { throwIfNoEntry: false }) ?? [])
            .filter(({ birthtimeMs }) => birthtimeMs > 0)
            .map(({ birthtimeMs, mtimeMs }) => [birthtimeMs, mtimeMs]);
    }
    catch {
        return [];
    }
}
function wasMadeDuring({ kind, created }, times) {
    const earliest = kind === 'volume' ? created - 999 : created;
    return times.some(([from, to]) => created >= from && earliest <= to);
}
const docker_storage_named = (list) => listing(list.map(({ kind, name }) => `${kind} ${name}`));
/** `unused` were made during a job, and no container that stays has them. */
async function removeStored(docker, unused, host, dryRun) {
    // They outlast a restart of the runner.
    const runner = host.runner && { ...host.runner, started: 0 };
    const classified = (verdict) => unused.filter((found) => classifyContainer(found, { ...host, runner }) === verdict);
    const [leftovers, shared] = [classified('leftover'), classified('shared')];
    const findings = shared.length > 0
        ? [wipeFinding('wipe-shared', `Another running job may have made: ${docker_storage_named(shared)}.`)]
        : [];
    let removed = leftovers.length;
    for (const kind of dryRun ? [] : ['volume', 'network']) {
        const those = leftovers.filter((found) => found.kind === kind);
        if (those.length === 0)
            continue;
        const { code, stderr } = await docker(kind, 'rm', '--', ...those.map(({ id }) => id));
        // One that another job has begun to use meanwhile is that job's.
        const remaining = code === 0 ? [] : await docker_storage_idsOf(docker, kind, '--filter=dangling=true');
        const left = those.filter(({ id }) => remaining.includes(id));
        if (left.length === 0)
            continue;
        removed -= left.length;
        const fix = `Remove them with \`docker ${kind} rm\`, or leave \`containers\` out of \`wipe\`.`;
        findings.push(wipeFinding('wipe-incomplete', `Still there: ${docker_storage_named(left)}. ${stderr.trim()}`, { fix }));
    }
    return { removed, findings };
}

;// CONCATENATED MODULE: ./.build/steps/wipe/listing.js
const SHOWN = 10;
/** A list for a finding, cut short so that a huge tree cannot flood the log. */
function listing_listing(items) {
    const shown = items.slice(0, SHOWN).map((item) => (item.length > 300 ? `${item.slice(0, 300)}…` : item));
    return shown.join(', ') + (items.length > SHOWN ? ', and more' : '');
}

;// CONCATENATED MODULE: ./.build/host/parent.js
// A child's end of its channel to the supervisor.



function parentSocket(name) {
    process.title = `jobguard-${name}`;
    return new Socket({ fd: 3 });
}
/** The caller is root, so nothing is validated. */
function parent_serving(handlers) {
    return (call, value) => handlers[call](value);
}
/** For a child that ends with its supervisor. */
function serveParent(name, handlers) {
    return openChannel(parentSocket(name).on('close', () => process.exit()), parent_serving(handlers));
}
/** A note is a file that root holds for its children, unread, and hands over as a descriptor. A crash can tear it. */
function parent_readNote(descriptor) {
    const text = readFileSync(descriptor, 'utf8');
    return text.endsWith('\n') ? JSON.parse(text) : undefined;
}
function parent_writeNote(descriptor, value) {
    ftruncateSync(descriptor);
    if (value)
        writeFileSync(descriptor, `${JSON.stringify(value)}\n`);
}

;// CONCATENATED MODULE: ./.build/steps/wipe/logins.js
// Takes back the logins that jobs write in HOME. No file says who wrote it, so each is compared with a copy from before
// the job, and judged by when it was written. It runs as the job's user, and whoever calls it holds the copies.















/** What a file is to hold once the logins that `before` lacks are gone. Undefined if it has none. */
function withoutNewLogins(bytes, before, location) {
    const { strip } = location;
    if (bytes.equals(before))
        return undefined;
    if (!strip)
        return before;
    const encoding = encodingOf(bytes);
    const [text, old] = [bytes.toString(encoding), before.toString(encoding)];
    const known = loginsIn(old, location);
    const isNew = strip(old) === old || loginsIn(text, location).some((login) => !known.includes(login));
    if (strip(text) === text || !isNew)
        return undefined;
    // Settings that were appended stay, since they may be an admin's.
    const added = text.startsWith(old) ? strip(text.slice(old.length)) : '';
    return added.trim() ? Buffer.from(old + added, encoding) : before;
}
/** A rename changes only ctime, and makes no file a job's. An archive can give a new file an old mtime. */
function writtenAt({ stat: { ctimeMs, mtimeMs, birthtimeMs } }, isKnown) {
    return isKnown ? ctimeMs : Math.min(ctimeMs, Math.max(mtimeMs, birthtimeMs || ctimeMs));
}
/** For a job whose end nobody saw, as after a power cut. */
function lastSignOf({ runnerDir, joined }, seenAt) {
    const logged = timesOfJobs(runnerDir).flatMap(([from, to]) => (from <= joined ? to : []));
    return Math.max(seenAt, Date.now() - (0,external_node_os_namespaceObject.uptime)() * 1000, ...logged);
}
function putBack({ path, stat }, bytes, copy) {
    if (!copy && bytes.length === 0)
        (0,external_node_fs_namespaceObject.rmSync)(path);
    else
        Folder.open((0,external_node_path_namespaceObject.dirname)(path)).within((parent) => {
            rewrite(parent, folder_nameOf((0,external_node_path_namespaceObject.basename)(path)), bytes, {
                uid: stat.uid,
                gid: stat.gid,
                mode: (copy ?? stat).mode,
            });
        });
}
/** Called at each start and end of a job. A login that a running job may have written waits for a later call. */
function settleLogins(request, saved, seenAt = 0) {
    const { home, worker, moment, endedAt, mayBeRoot } = request;
    const [now, uid] = [Date.now(), process.getuid?.() ?? 0];
    const before = saved ?? { copies: {}, since: now, until: 0, jobs: [] };
    const isOwn = (job) => idOf(job) === idOf(worker);
    // A job's supervisor knows best when it ended, and is about to say.
    const jobs = before.jobs.filter((job) => isOwn(job) ? moment === 'start' : isRunning(job) || (0,external_node_fs_namespaceObject.existsSync)(pathsOf(idOf(job)).folder));
    const ended = before.jobs.filter((job) => !jobs.includes(job));
    const until = Math.max(before.until, ...ended.map((job) => (isOwn(job) ? endedAt : undefined) ?? lastSignOf(job, seenAt)));
    const othersBegan = Math.min(...other_jobs_jobsSharingHome(worker, home, uid).map(({ started }) => (system_isLinux ? timeOf(started) : started)));
    // While a job runs, it may have moved one of the admin's files away for a moment.
    const copies = jobs.length > 0 ? { ...before.copies } : {};
    const [shared, stuck] = [[], []];
    let removed = 0;
    for (const file of loginFilesUnder(home)) {
        const { path, stat, bytes, location } = file;
        const copy = before.copies[path];
        const found = { base64: bytes?.toString('base64'), mode: stat.mode, uid: stat.uid };
        const written = writtenAt(file, !!copy);
        const isJobs = written >= before.since &&
            (written <= until || jobs.length > 0) &&
            (stat.uid === uid || (mayBeRoot && copy?.uid !== stat.uid)) &&
            (copy
                ? copy.base64 !== undefined
                : !bytes || !Object.values(before.copies).some((other) => other?.base64 === found.base64));
        const old = Buffer.from(copy?.base64 ?? '', 'base64');
        const wanted = isJobs && saved && (bytes ? withoutNewLogins(bytes, old, location) : old);
        copies[path] = wanted || (isJobs && jobs.length > 0) ? copy : found;
        if (!wanted)
            continue;
        try {
            if (written >= othersBegan)
                shared.push(path);
            else {
                putBack(file, wanted, copy);
                removed++;
            }
        }
        catch (error) {
            stuck.push(`${path} (${errors_messageOf(error)})`);
        }
    }
    const isOpen = jobs.length + shared.length + stuck.length > 0;
    if (moment === 'start' && !jobs.some(isOwn))
        jobs.push({ ...worker, joined: now });
    const baseline = { copies, since: isOpen ? before.since : now, until, jobs };
    const named = (id, paths, text) => paths.length > 0 ? [errors_warning(id, `${text}: ${listing_listing(paths)}.`)] : [];
    return {
        baseline: isOpen || moment === 'start' ? baseline : undefined,
        wiped: removed > 0 ? [{ scope: 'credentials', removed }] : [],
        findings: [
            ...named('wipe-shared', shared, 'Logins that stay until the other jobs in this HOME have ended'),
            ...named('wipe-left', stuck, 'Logins that a job wrote, and that could not be removed'),
        ],
    };
}
/** Root touches the file each second while a job runs. */
function settleNotedLogins(request) {
    const { baseline, ...result } = settleLogins(request, readNote(4), fstatSync(4).mtimeMs + 1000);
    writeNote(4, baseline);
    return result;
}

;// CONCATENATED MODULE: ./.build/steps/wipe/login-watcher.js
// Where a job has no supervisor, a process of the job's user waits for its end and takes back its logins. The copies
// are only in its memory. Jobs that share a HOME share it, through a socket there.













const POLL_MS = 50;
/** For logins that wait for a job which has no guard. */
const RETRY_MS = 1000;
const ANSWER_MS = 20_000;
const socketIn = (home) => (0,external_node_path_namespaceObject.join)(system_isWindows ? '\\\\.\\pipe' : '', home, '.jobguard.sock');
function enrol(home, worker) {
    const socket = connect(socketIn(home)).setTimeout(ANSWER_MS, () => socket.destroy());
    return openChannel(socket, serving({}))('enrol', worker).finally(() => socket.destroy());
}
async function startWatcher(home) {
    // Without RUNNER_TRACKING_ID, the runner does not end it with the job.
    const env = { SystemRoot: process.env.SystemRoot };
    const watcher = spawn(process.execPath, [siblingBundle('logins'), home], {
        cwd: home,
        env,
        detached: true,
        stdio: ['ignore', 'pipe', 'ignore'],
    });
    await Promise.race([once(watcher.stdout, 'data'), once(watcher, 'exit')]);
    watcher.stdout.destroy();
    watcher.unref();
}
function watchLogins(home, worker) {
    return enrol(home, worker)
        .catch(() => startWatcher(home).then(() => enrol(home, worker)))
        .catch((error) => [
        warning('wipe-left', `The logins that this job writes will stay in ${home}: ${messageOf(error)}.`),
    ]);
}
async function runWatcher(home) {
    const jobs = new Set();
    let baseline;
    let last;
    function settle(worker, moment) {
        const result = settleLogins({ home, worker, moment, endedAt: Date.now(), mayBeRoot: false }, baseline);
        [baseline, last] = [result.baseline, worker];
        return result.findings;
    }
    function settleEnded() {
        for (const job of jobs)
            if (!proc_sendSignal(job.pid, 0) && jobs.delete(job))
                settle(job, 'end');
    }
    const serve = parent_serving({
        enrol(worker) {
            settleEnded();
            jobs.add(worker);
            return settle(worker, 'start');
        },
    });
    const server = (0,external_node_net_namespaceObject.createServer)((socket) => channel_openChannel(socket, serve));
    process.umask(0o077);
    if (!system_isWindows)
        (0,external_node_fs_namespaceObject.rmSync)(socketIn(home), { force: true });
    await (0,external_node_events_namespaceObject.once)(server.listen(socketIn(home)), 'listening');
    console.log('ready');
    while (last ? baseline : process.uptime() * 1000 < ANSWER_MS) {
        await (0,promises_namespaceObject.setTimeout)(last && jobs.size === 0 ? RETRY_MS : POLL_MS);
        if (last && jobs.size === 0)
            settle(last, 'end');
        else
            settleEnded();
    }
    server.close();
    return process.exit();
}


/***/ })

/******/ });
/************************************************************************/
/******/ // The module cache
/******/ var __webpack_module_cache__ = {};
/******/ 
/******/ // The require function
/******/ function __nccwpck_require__(moduleId) {
/******/ 	// Check if module is in cache
/******/ 	var cachedModule = __webpack_module_cache__[moduleId];
/******/ 	if (cachedModule !== undefined) {
/******/ 		return cachedModule.exports;
/******/ 	}
/******/ 	// Create a new module (and put it into the cache)
/******/ 	var module = __webpack_module_cache__[moduleId] = {
/******/ 		// no module.id needed
/******/ 		// no module.loaded needed
/******/ 		exports: {}
/******/ 	};
/******/ 
/******/ 	// Execute the module function
/******/ 	var threw = true;
/******/ 	try {
/******/ 		__webpack_modules__[moduleId](module, module.exports, __nccwpck_require__);
/******/ 		threw = false;
/******/ 	} finally {
/******/ 		if(threw) delete __webpack_module_cache__[moduleId];
/******/ 	}
/******/ 
/******/ 	// Return the exports of the module
/******/ 	return module.exports;
/******/ }
/******/ 
/************************************************************************/
/******/ /* webpack/runtime/asset-relocator-loader */
/******/ if (typeof __nccwpck_require__ !== 'undefined') __nccwpck_require__.ab = decodeURIComponent(new URL('.', import.meta.url).pathname).slice(import.meta.url.match(/^file:\/\/\/\w:/) ? 1 : 0, -1) + "/";
/******/ 
/******/ /* webpack/runtime/async module */
/******/ (() => {
/******/ 	var webpackQueues = typeof Symbol === "function" ? Symbol("webpack queues") : "__webpack_queues__";
/******/ 	var webpackExports = typeof Symbol === "function" ? Symbol("webpack exports") : "__webpack_exports__";
/******/ 	var webpackError = typeof Symbol === "function" ? Symbol("webpack error") : "__webpack_error__";
/******/ 	var resolveQueue = (queue) => {
/******/ 		if(queue && queue.d < 1) {
/******/ 			queue.d = 1;
/******/ 			queue.forEach((fn) => (fn.r--));
/******/ 			queue.forEach((fn) => (fn.r-- ? fn.r++ : fn()));
/******/ 		}
/******/ 	}
/******/ 	var wrapDeps = (deps) => (deps.map((dep) => {
/******/ 		if(dep !== null && typeof dep === "object") {
/******/ 			if(dep[webpackQueues]) return dep;
/******/ 			if(dep.then) {
/******/ 				var queue = [];
/******/ 				queue.d = 0;
/******/ 				dep.then((r) => {
/******/ 					obj[webpackExports] = r;
/******/ 					resolveQueue(queue);
/******/ 				}, (e) => {
/******/ 					obj[webpackError] = e;
/******/ 					resolveQueue(queue);
/******/ 				});
/******/ 				var obj = {};
/******/ 				obj[webpackQueues] = (fn) => (fn(queue));
/******/ 				return obj;
/******/ 			}
/******/ 		}
/******/ 		var ret = {};
/******/ 		ret[webpackQueues] = x => {};
/******/ 		ret[webpackExports] = dep;
/******/ 		return ret;
/******/ 	}));
/******/ 	__nccwpck_require__.a = (module, body, hasAwait) => {
/******/ 		var queue;
/******/ 		hasAwait && ((queue = []).d = -1);
/******/ 		var depQueues = new Set();
/******/ 		var exports = module.exports;
/******/ 		var currentDeps;
/******/ 		var outerResolve;
/******/ 		var reject;
/******/ 		var promise = new Promise((resolve, rej) => {
/******/ 			reject = rej;
/******/ 			outerResolve = resolve;
/******/ 		});
/******/ 		promise[webpackExports] = exports;
/******/ 		promise[webpackQueues] = (fn) => (queue && fn(queue), depQueues.forEach(fn), promise["catch"](x => {}));
/******/ 		module.exports = promise;
/******/ 		body((deps) => {
/******/ 			currentDeps = wrapDeps(deps);
/******/ 			var fn;
/******/ 			var getResult = () => (currentDeps.map((d) => {
/******/ 				if(d[webpackError]) throw d[webpackError];
/******/ 				return d[webpackExports];
/******/ 			}))
/******/ 			var promise = new Promise((resolve) => {
/******/ 				fn = () => (resolve(getResult));
/******/ 				fn.r = 0;
/******/ 				var fnQueue = (q) => (q !== queue && !depQueues.has(q) && (depQueues.add(q), q && !q.d && (fn.r++, q.push(fn))));
/******/ 				currentDeps.map((dep) => (dep[webpackQueues](fnQueue)));
/******/ 			});
/******/ 			return fn.r ? promise : getResult();
/******/ 		}, (err) => ((err ? reject(promise[webpackError] = err) : outerResolve(exports)), resolveQueue(queue)));
/******/ 		queue && queue.d < 0 && (queue.d = 0);
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/define property getters */
/******/ (() => {
/******/ 	// define getter functions for harmony exports
/******/ 	__nccwpck_require__.d = (exports, definition) => {
/******/ 		for(var key in definition) {
/******/ 			if(__nccwpck_require__.o(definition, key) && !__nccwpck_require__.o(exports, key)) {
/******/ 				Object.defineProperty(exports, key, { enumerable: true, get: definition[key] });
/******/ 			}
/******/ 		}
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/hasOwnProperty shorthand */
/******/ (() => {
/******/ 	__nccwpck_require__.o = (obj, prop) => (Object.prototype.hasOwnProperty.call(obj, prop))
/******/ })();
/******/ 
/************************************************************************/
/******/ 
/******/ // startup
/******/ // Load entry module and return exports
/******/ // This entry module used 'module' so it can't be inlined
/******/ var __webpack_exports__ = __nccwpck_require__(587);
/******/ __webpack_exports__ = await __webpack_exports__;
/******/ 
