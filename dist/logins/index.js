/******/ (() => { // webpackBootstrap
/******/ 	"use strict";
/******/ 	var __webpack_modules__ = ({

/***/ 587:
/***/ ((__webpack_module__, __webpack_exports__, __nccwpck_require__) => {

__nccwpck_require__.a(__webpack_module__, async (__webpack_handle_async_dependencies__, __webpack_async_result__) => { try {
__nccwpck_require__.r(__webpack_exports__);
/* harmony import */ var _steps_wipe_login_watcher_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(68);

process.title = 'jobguard-logins';
await (0,_steps_wipe_login_watcher_js__WEBPACK_IMPORTED_MODULE_0__/* .runWatcher */ .o)(process.argv[2] ?? '');

__webpack_async_result__();
} catch(e) { __webpack_async_result__(e); } }, 1);

/***/ }),

/***/ 68:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  o: () => (/* binding */ runWatcher)
});

// UNUSED EXPORTS: watchLogins

;// CONCATENATED MODULE: external "node:child_process"
const external_node_child_process_namespaceObject = require("node:child_process");
;// CONCATENATED MODULE: external "node:events"
const external_node_events_namespaceObject = require("node:events");
;// CONCATENATED MODULE: external "node:fs"
const external_node_fs_namespaceObject = require("node:fs");
;// CONCATENATED MODULE: external "node:net"
const external_node_net_namespaceObject = require("node:net");
;// CONCATENATED MODULE: external "node:path"
const external_node_path_namespaceObject = require("node:path");
;// CONCATENATED MODULE: external "node:timers/promises"
const promises_namespaceObject = require("node:timers/promises");
;// CONCATENATED MODULE: ./.build/host/bundles.js


/** The `dist/` that this process was started from. npm starts the command through a link. */
function distFolder() {
    return dirname(dirname(realpathSync.native(process.argv[1] ?? '')));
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
// What went wrong, as facts, and the errors that carry them.
/** Errors from node:fs cross realms under jest, so this looks at the shape and not at the class. */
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
function fault(id, seen, remedy) {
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
function errors_refusal(seen, id = 'host-call-refused', remedy) {
    return new errors_FactError([fault(id, seen, remedy)]);
}
/** An error that has an id keeps it. Any other gets `id`, and keeps its message. */
function factsOf(error, id = 'internal-error') {
    return error instanceof errors_FactError ? error.facts : [fault(id, errors_messageOf(error))];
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

;// CONCATENATED MODULE: ./.build/protocol/channel.js

/** Raise it when a step and a supervisor of different releases would misread each other. */
const PROTOCOL = 2;
/** The one finding that root sends whole, since a step of any release must be able to print it. */
const OUTDATED_STEP = {
    ...fault('host-outdated', "This step's jobguard is older than the runner's. Update the step's."),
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
        throw errors_refusal("The runner's jobguard is older than this step's. Update the runner's.", 'host-outdated');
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

;// CONCATENATED MODULE: ./.build/host/proc.js
// Linux processes, as /proc shows them. A process can end between any two reads, so each read may give nothing.



function readProc(pid, file) {
    return errors_tryTo(() => (0,external_node_fs_namespaceObject.readFileSync)(`/proc/${pid}/${file}`, 'utf8'));
}
function readProcLink(pid, link) {
    return errors_tryTo(() => (0,external_node_fs_namespaceObject.readlinkSync)(`/proc/${pid}/${link}`));
}
/** Undefined for a process that has ended, zombies included. */
function proc_processInfo(pid) {
    const stat = readProc(pid, 'stat');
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
function isAlive({ pid, started }) {
    return proc_processInfo(pid)?.started === started;
}
function allProcesses() {
    return (0,external_node_fs_namespaceObject.readdirSync)('/proc').flatMap((entry) => (/^\d+$/.test(entry) && proc_processInfo(Number(entry))) || []);
}
/** Nearest first. */
function ancestorsOf(pid) {
    const parent = proc_processInfo(proc_processInfo(pid)?.parent ?? 0);
    return parent ? [parent, ...ancestorsOf(parent.pid)] : [];
}
function descendantsOf(pid, processes = allProcesses()) {
    return processes
        .filter((child) => child.parent === pid)
        .flatMap((child) => [child, ...descendantsOf(child.pid, processes)]);
}
function descriptorsOf(pid) {
    return (tryTo(() => readdirSync(`/proc/${pid}/fd`)) ?? []).map((fd) => readProcLink(pid, `fd/${fd}`) ?? '');
}
/** A path to the log that a worker writes, which has the job's message. */
function workerLogOf(pid) {
    const isLog = (fd) => /\/_diag\/Worker_[^/]*\.log$/.test(readProcLink(pid, `fd/${fd}`) ?? '');
    const open = tryTo(() => readdirSync(`/proc/${pid}/fd`))?.find(isLog);
    return open && `/proc/${pid}/fd/${open}`;
}
function executableOf(pid) {
    return readProcLink(pid, 'exe')?.replace(/ \(deleted\)$/, '');
}
function idsOf(pid, field) {
    const ids = new RegExp(`^${field}:.*`, 'm').exec(readProc(pid, 'status') ?? '')?.[0].match(/\d+/g);
    return ids?.map(Number) ?? [];
}
/** The real ids, and the supplementary groups. */
const ownerOf = (pid) => idsOf(pid, 'Uid')[0];
const groupOf = (pid) => idsOf(pid, 'Gid')[0] ?? NaN;
const groupsOf = (pid) => idsOf(pid, 'Groups');
/** Another user's executable cannot be read, so there the process's own word has to do. */
function runs({ pid, name }, program) {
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
    return allProcesses()
        .filter((found) => runs(found, program) && dirname(dirname(executableOf(found.pid) ?? '')) === runnerDir)
        .sort((one, other) => one.started - other.started)[0];
}
/** The worker of the runner's next job, if that has begun. */
function proc_nextWorker(worker) {
    return isAlive(worker) ? undefined : proc_oldestRunning('Runner.Worker', worker);
}
/** Where the version 2 hierarchy is mounted, in the tree below `root`. */
function cgroupMount(root = '') {
    return [`${root}/sys/fs/cgroup`, `${root}/sys/fs/cgroup/unified`].find((path) => existsSync(`${path}/cgroup.procs`));
}
/** The path in the version 2 hierarchy, where there is one. */
function cgroupOf(pid) {
    return /^0::(.*)$/m.exec(readProc(pid, 'cgroup') ?? '')?.[1];
}
/** The short id of the container that holds a process. */
function containerOf(pid) {
    return /\b([0-9a-f]{12})[0-9a-f]{52}\b/.exec(readProc(pid, 'cgroup') ?? '')?.[1];
}
function proc_idOfProcess(pid) {
    return { pid, started: proc_processInfo(pid)?.started ?? 0 };
}
/** False for a process that has ended, or that this user may not signal. */
function sendSignal(pid, name) {
    return errors_tryTo(() => process.kill(pid, name)) ?? false;
}
/** Oldest first. */
function mountTable(pid = 'self') {
    const unescaped = (text) => text.replace(/\\([0-7]{3})/g, (_, octal) => String.fromCharCode(parseInt(octal, 8)));
    const lines = readFileSync(`/proc/${pid}/mountinfo`, 'latin1').matchAll(/^[^ \n]+ [^ \n]+ ([^ \n]+) ([^ \n]+) ([^ \n]+) (r.).*? - ([^ \n]+) ([^ \n]*)/gm);
    return [...lines].map(([, device = '', root = '', path = '', access, type = '', source = '']) => {
        return { path: unescaped(path), root: unescaped(root), source, device, type, readOnly: access === 'ro' };
    });
}

;// CONCATENATED MODULE: ./.build/host/system.js
const system_SYSTEM = process.platform;
const system_isLinux = system_SYSTEM === 'linux';
const isWindows = system_SYSTEM === 'win32';

;// CONCATENATED MODULE: external "node:os"
const external_node_os_namespaceObject = require("node:os");
;// CONCATENATED MODULE: external "node:buffer"
const external_node_buffer_namespaceObject = require("node:buffer");
;// CONCATENATED MODULE: external "node:querystring"
const external_node_querystring_namespaceObject = require("node:querystring");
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
const withoutSecretHeaders = withoutLines(/^\s*extraheader\s*=.*(authorization|token|cookie)/i);
function withoutGitTokens(text) {
    return text
        .split(/(?<=\n)(?=[ \t]*\[)/)
        .map((section) => {
        if (/^\s*\[/.test(section) && SECRET_URL.test(section.split('\n')[0] ?? ''))
            return '';
        const kept = withoutSecretHeaders(section);
        return kept !== section && /^\s*\[.*\]\s*$/.test(kept) ? '' : kept;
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
const CGROUP_PREFIX = 'jobguard-';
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
/** The most paths of each kind in a sandbox's tree. */
const MAX_MOUNTS = 512;
const MAX_MASKED = 4000;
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
const pinned_WRITABLE_BY_OTHERS = 0o022;
const pinned_onlyRootWrites = ({ uid, mode }) => uid === 0 && !(mode & pinned_WRITABLE_BY_OTHERS);
function withOpenFile(path, flags, use, mode) {
    const descriptor = external_node_fs_namespaceObject.openSync(path, flags, mode);
    try {
        return use(descriptor);
    }
    finally {
        external_node_fs_namespaceObject.closeSync(descriptor);
    }
}
function pinned(path, use) {
    return withOpenFile(path, O_PATH, (descriptor) => use(`/proc/self/fd/${descriptor}`));
}
/** The errno with which access(2) refuses, if it does. */
function denialOf(path, mode) {
    try {
        fs.accessSync(path, mode);
        return undefined;
    }
    catch (error) {
        return codeOf(error) ?? 'EINVAL';
    }
}
const may = (path, mode) => !denialOf(path, mode);
/** Reads an open file that must be regular and at most `limit` bytes long. */
function readOpened(descriptor, path, limit) {
    const stat = external_node_fs_namespaceObject.fstatSync(descriptor);
    if (!stat.isFile())
        throw new Error(`${path} is not a regular file`);
    if (stat.size > limit)
        throw new Error(`${path} is larger than ${limit} bytes`);
    const bytes = Buffer.alloc(stat.size);
    return bytes.subarray(0, external_node_fs_namespaceObject.readSync(descriptor, bytes, 0, bytes.length, 0));
}
/** For a file that a job can replace: a FIFO does not block, and a device or a huge file is an error. */
function readBounded(path, limit) {
    const read = (pin) => {
        if (!external_node_fs_namespaceObject.statSync(pin).isFile())
            throw new Error(`${path} is not a regular file`);
        const flags = external_node_fs_namespaceObject.constants.O_RDONLY | external_node_fs_namespaceObject.constants.O_NONBLOCK;
        return withOpenFile(pin, flags, (descriptor) => readOpened(descriptor, path, limit));
    };
    return system_isLinux ? pinned(path, read) : read(path);
}
/** Only into a pipe that the job's user owns: a step chooses what its descriptors lead to. */
function openPipe(pid, descriptor, uid) {
    const open = (pin) => {
        const stat = fs.statSync(pin);
        if (!stat.isFIFO() || stat.uid !== uid)
            return undefined;
        return fs.openSync(pin, fs.constants.O_WRONLY | fs.constants.O_NONBLOCK);
    };
    // The pipe may be closed.
    return tryTo(() => pinned(`/proc/${pid}/fd/${descriptor}`, open));
}
/** Closes the pipe too. False if it is full or has no reader. */
function say(pipe, line) {
    if (pipe === undefined)
        return false;
    const written = tryTo(() => fs.writeSync(pipe, line));
    fs.closeSync(pipe);
    return !!written;
}

;// CONCATENATED MODULE: ./.build/host/programs.js





/** A workflow or an earlier job controls the job's PATH, so system programs are looked up here instead. */
const PATH = '/usr/sbin:/usr/bin:/sbin:/bin:/run/wrappers/bin:/run/current-system/sw/bin';
/** The whole environment of a system program. */
const programs_CLEAN_ENV = { PATH, LC_ALL: 'C' };
function programs_findProgram(name) {
    const places = PATH.split(':').map((directory) => `${directory}/${name}`);
    return places.find((path) => existsSync(path));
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
async function programs_mustRun(name, args, options) {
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
function isAmong(owners, uid = -1) {
    return !owners || owners.some(([from, to]) => from <= uid && uid <= to);
}

;// CONCATENATED MODULE: ./.build/host/deletion/folder.js
// A process left by an earlier job can swap any folder for a link at any moment. On Linux every step therefore
// goes through the descriptor of a folder that is already open, and names a single entry in it.







const FLAGS = O_PATH | external_node_fs_namespaceObject.constants.O_DIRECTORY | external_node_fs_namespaceObject.constants.O_NOFOLLOW;
const NOT_ASCII = /[\x80-\xff]/;
const folder_nameOf = (text) => Buffer.from(text).toString('latin1');
const folder_textOf = (name) => bytesOf(name).toString();
const isText = (name) => folder_nameOf(folder_textOf(name)) === name;
const bytesOf = (path) => (NOT_ASCII.test(path) ? Buffer.from(path, 'latin1') : path);
class Folder {
    path;
    /** Undefined where the folder is reached by its path. */
    descriptor;
    /** Leads to this folder. */
    handle;
    constructor(
    /** Where the folder was when it was opened. */
    path, via, pinned) {
        this.path = path;
        // Windows junctions count as links here.
        if (!pinned && !fs.lstatSync(via).isDirectory())
            throw Object.assign(new Error(`${folder_textOf(path)} is not a folder`), { code: 'ENOTDIR' });
        this.descriptor = pinned ? fs.openSync(via, FLAGS) : undefined;
        this.handle = this.descriptor === undefined ? path : `/proc/self/fd/${this.descriptor}`;
    }
    /** Trusts every part of `path` but the last. */
    static open(path) {
        return new Folder(folder_nameOf(path), path, isLinux && fs.existsSync('/proc/self/fd'));
    }
    pathOf(name) {
        return this.path.endsWith(sep) ? this.path + name : this.path + sep + name;
    }
    /** The path to give to `node:fs` for one entry. */
    at(name) {
        return bytesOf(this.descriptor === undefined ? this.pathOf(name) : `${this.handle}/${name}`);
    }
    /** Throws ENOTDIR for a link. */
    open(name) {
        const path = name === '.' ? this.path : this.pathOf(name);
        return new Folder(path, this.at(name), this.descriptor !== undefined);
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
            fs.closeSync(this.descriptor);
    }
    list() {
        return fs.readdirSync(bytesOf(this.handle), 'latin1');
    }
    /** Undefined when it is missing or out of reach. */
    entry(name) {
        return tryTo(() => fs.lstatSync(this.at(name), { throwIfNoEntry: false }));
    }
    /** Whether an entry is a folder of some ten thousand names or more, which is slow even to list. */
    isHuge(name) {
        return (this.entry(name)?.size ?? 0) > 256 * 1024;
    }
    stat() {
        return this.descriptor === undefined ? fs.lstatSync(bytesOf(this.path)) : fs.fstatSync(this.descriptor);
    }
    chmod(mode) {
        fs.chmodSync(bytesOf(this.handle), mode);
    }
    /** Differs across a mount point. A bind mount shares its device number, so Linux's mount id comes first. */
    mount() {
        const info = this.descriptor === undefined ? '' : fs.readFileSync(`/proc/self/fdinfo/${this.descriptor}`, 'utf8');
        return /^mnt_id:.*/m.exec(info)?.[0] ?? `device ${this.stat().dev}`;
    }
}
const unsafePath = (seen) => refusal(seen, 'wipe-unsafe-path');
function realPathOf(path) {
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
            if (followRootsLinks && top.entry(name)?.isSymbolicLink() && onlyRootWrites(top.stat())) {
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
/** Opens a folder that the runner's configuration names. Undefined when it is missing. */
function folder_openConfigured(path, what, uid) {
    if (!isAbsolute(path))
        throw unsafePath(`The ${what} is ${path ? `"${path}", not an absolute path` : 'not known'}.`);
    // Root has more rights than the user for whom it acts, and must not lend them to that user's links.
    const strict = isRoot() && uid !== 0;
    const full = strict ? resolve(path) : realPathOf(resolve(path));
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
const PLACES = { workFolder: 'work folder', toolCache: 'tool cache', home: 'HOME' };
/** Opens one of the folders to which a wipe is bound, or `steps` below it. */
function openPlace(bounds, place, steps = []) {
    const top = folder_openConfigured(bounds[place], PLACES[place], bounds.uid);
    return top && folder_descend(top, steps);
}

;// CONCATENATED MODULE: ./.build/host/stored.js
// The files and folders that jobguard writes, each file in one step.






const VERSION = 1;
const pathsIn = (folder) => fs.existsSync(folder) ? fs.readdirSync(folder).map((name) => `${folder}/${name}`) : [];
/** rm, since what a job wrote may lie deeper than a path can name. */
const removeTrees = (...paths) => mustRun('rm', ['-rf', '--one-file-system', ...paths], { timeoutMs: 0 });
function makeFolder(path, mode = 0o755) {
    fs.mkdirSync(path, { recursive: true });
    fs.chmodSync(path, mode);
}
/**
 * A reader sees the old file or the new one, and nothing is written through a link, hard or symbolic. sudo skips the
 * draft, since its name has a dot. Without `mode`, the umask decides.
 */
function writeWhole(path, data, mode, owner) {
    const ending = `.${process.pid}.${process.hrtime.bigint()}.new`;
    const draft = Buffer.concat([Buffer.from(path), Buffer.from(ending)]);
    const write = (descriptor) => {
        external_node_fs_namespaceObject.writeFileSync(descriptor, data);
        if (owner)
            external_node_fs_namespaceObject.fchownSync(descriptor, owner.uid, owner.gid);
        if (mode !== undefined)
            external_node_fs_namespaceObject.fchmodSync(descriptor, mode);
    };
    try {
        withOpenFile(draft, 'wx', write, mode === undefined ? 0o666 : 0o600);
        external_node_fs_namespaceObject.renameSync(draft, path);
    }
    finally {
        if (external_node_fs_namespaceObject.existsSync(draft))
            external_node_fs_namespaceObject.rmSync(draft);
    }
}
/** Removes the drafts that a writer of `path` left when it was killed. */
function removeDrafts(path) {
    for (const draft of pathsIn(dirname(path)).filter((each) => each.startsWith(path))) {
        const pid = /^\.(\d+)[.\d]*\.new$/.exec(draft.slice(path.length))?.[1];
        if (pid && !processInfo(Number(pid)))
            fs.rmSync(draft, { force: true });
    }
}
function writeStored(path, value, mode) {
    writeWhole(path, `${JSON.stringify({ version: VERSION, ...value }, null, 2)}\n`, mode);
}
/** What `writeStored` wrote; undefined if the file does not exist. */
function readStored(path) {
    let stored;
    try {
        stored = JSON.parse(fs.readFileSync(path, 'utf8'));
    }
    catch (error) {
        if (codeOf(error) === 'ENOENT')
            return undefined;
        const seen = `${path} cannot be read (${messageOf(error)}). Delete it, and run install again.`;
        throw new Error(seen, { cause: error });
    }
    const found = String(stored?.version);
    if (stored?.version !== VERSION)
        throw new Error(`${path} has format ${found}, and this jobguard reads format ${VERSION}.`);
    return stored;
}

;// CONCATENATED MODULE: ./.build/host/credential-files.js
// Finds the credential files in a HOME without following a link, and reads the logins in them.










const credential_files_MAX_BYTES = 1024 * 1024;
const NO_KEY = /^(authorized_keys|known_hosts|config$)/;
const PRIVATE_KEY = /^\s*(-----BEGIN [A-Z ]*PRIVATE KEY-----|PuTTY-User-Key-File)/;
/** Undefined for what is no plain file, is too large or may not be read. */
function read(path) {
    const { O_RDONLY, O_NOFOLLOW, O_NONBLOCK } = external_node_fs_namespaceObject.constants;
    const contentsOf = (descriptor) => {
        const stat = external_node_fs_namespaceObject.fstatSync(descriptor);
        return stat.isFile() && stat.size <= credential_files_MAX_BYTES ? { bytes: external_node_fs_namespaceObject.readFileSync(descriptor), stat } : undefined;
    };
    // A pipe under that name would otherwise block the open for ever.
    return errors_tryTo(() => withOpenFile(path, O_RDONLY | O_NOFOLLOW | O_NONBLOCK, contentsOf));
}
function rewrite(path, { bytes, stat }, mode = stat.mode) {
    writeWhole(path, bytes, mode & 0o777, programs_isRoot() ? stat : undefined);
}
const encodingOf = (bytes) => ((0,external_node_buffer_namespaceObject.isUtf8)(bytes) ? 'utf8' : 'latin1');
const isPrivateKey = (bytes) => PRIVATE_KEY.test(bytes?.toString('latin1') ?? '');
/** Undefined for a file that holds settings alone. */
function examine(parent, name, { strip }) {
    const file = strip && read(parent.at(name));
    if (!file)
        return { parent, name };
    const encoding = encodingOf(file.bytes);
    const text = file.bytes.toString(encoding);
    const rest = strip(text);
    if (rest === text)
        return undefined;
    return { parent, name, rest: rest.trim() ? { ...file, bytes: Buffer.from(rest, encoding) } : undefined };
}
/** `home` may be only the part of a HOME that lies at `below`. */
function visitCredentials(home, visit, below = []) {
    const { unseen, closed } = { unseen: [], closed: [] };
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
                closed.push({ folder, names: [name], keep: [] });
            else
                unseen.push(folder);
        }
    };
    for (const location of CREDENTIAL_LOCATIONS) {
        const steps = location.path.split('/');
        const name = nameOf(steps.pop() ?? '');
        inside(steps, name, (parent) => {
            const entry = fs.lstatSync(parent.at(name), { throwIfNoEntry: false });
            const isUnseen = location.strip && entry?.isSymbolicLink();
            if (isUnseen)
                unseen.push(textOf(parent.pathOf(name)));
            const found = entry && !isUnseen && examine(parent, name, location);
            if (found)
                visit(found);
        });
    }
    inside(['.ssh'], undefined, (parent) => {
        for (const name of parent.list()) {
            if (NO_KEY.test(name) || !parent.entry(name)?.isFile())
                continue;
            if (isPrivateKey(read(parent.at(name))?.bytes))
                visit({ parent, name });
        }
    });
    return { unseen, closed };
}
/** The paths of the credentials in `home`. Empty too when it cannot be read. */
function credentialsIn(home, uid = process.getuid?.() ?? -1) {
    const paths = [];
    const visit = ({ parent, name }) => paths.push(textOf(parent.pathOf(name)));
    // What was found before a failure still counts.
    tryTo(() => openConfigured(home, 'HOME', uid)?.within((folder) => visitCredentials(folder, visit)));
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
/** What a file is to hold once the logins that `before` lacks are gone. Undefined if it has none. */
function withoutNewLogins(bytes, before, location) {
    const { strip } = location;
    if (bytes.equals(before))
        return undefined;
    if (!strip)
        return before;
    const encoding = encodingOf(bytes);
    const text = bytes.toString(encoding);
    const old = before.toString(encoding);
    const known = loginsIn(old, location);
    const isNew = strip(old) === old || loginsIn(text, location).some((login) => !known.includes(login));
    if (strip(text) === text || !isNew)
        return undefined;
    // Settings that were appended stay, since they may be an admin's.
    const added = text.startsWith(old) ? strip(text.slice(old.length)) : '';
    return added.trim() ? Buffer.from(old + added, encoding) : before;
}
/** A file, or the files in a folder. This follows links, as the tool that owns them does. */
function loginFilesAt(given, location, depth = 2) {
    const path = errors_tryTo(() => external_node_fs_namespaceObject.realpathSync(given));
    const stat = path && errors_tryTo(() => external_node_fs_namespaceObject.statSync(path));
    // It is missing, or out of this user's reach.
    if (!stat)
        return [];
    if (stat.isFile())
        return [{ path, stat, bytes: read(path)?.bytes, location }];
    const names = stat.isDirectory() && depth > 0 ? errors_tryTo(() => external_node_fs_namespaceObject.readdirSync(path)) : [];
    return names?.flatMap((name) => loginFilesAt((0,external_node_path_namespaceObject.join)(path, name), location, depth - 1)) ?? [];
}
/** The files that the `credentials` wipe knows, whether they hold a login or not. */
function loginFilesUnder(home) {
    const keys = loginFilesAt((0,external_node_path_namespaceObject.join)(home, '.ssh'), { logins: WHOLE_FILE }, 1);
    return [
        ...credential_locations_CREDENTIAL_LOCATIONS.flatMap((location) => loginFilesAt((0,external_node_path_namespaceObject.join)(home, location.path), location)),
        ...keys.filter(({ bytes }) => isPrivateKey(bytes)),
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

;// CONCATENATED MODULE: external "node:crypto"
const external_node_crypto_namespaceObject = require("node:crypto");
;// CONCATENATED MODULE: ./.build/host/docker.js
// Container engines, and the Docker daemon on which the runner starts a job's `container:` and `services:`.




const DOCKER_SOCKET = '/var/run/docker.sock';
/** A job can point the settings in HOME at another daemon. */
const DOCKER_FLAGS = ['--config', '/nonexistent', '--host', `unix://${DOCKER_SOCKET}`];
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
// Processes on the systems that have no /proc: ps lists those of macOS, and PowerShell those of Windows.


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
/** `line` captures the id, the parent's id, the start and the program. */
function process_table_parse(text, line, timeOf) {
    return text.split('\n').flatMap((row) => {
        const [, pid, parent, start, executable = ''] = line.exec(row) ?? [];
        const started = start ? timeOf(start) : NaN;
        return started >= 0 ? [{ pid: Number(pid), parent: Number(parent), started, executable }] : [];
    });
}
const PS_LINE = /^\s*(\d+)\s+(\d+)\s+(\w{3} \w{3} [ \d]\d [\d:]{8} \d{4})\s+(.+)$/;
/** Reads `ps -o pid=,ppid=,lstart=,comm=`, run in the C locale and UTC. */
const parsePs = (text) => process_table_parse(text, PS_LINE, (date) => Date.parse(`${date} UTC`));
// The separator cannot occur in a Windows path. Processes of other users show no path.
const CIM_SCRIPT = [
    '[Console]::OutputEncoding = [Text.Encoding]::UTF8',
    'Get-CimInstance Win32_Process | Where-Object CreationDate | ForEach-Object {' +
        " '{0}|{1}|{2}|{3}' -f $_.ProcessId, $_.ParentProcessId," +
        ' ([DateTimeOffset]$_.CreationDate).ToUnixTimeMilliseconds(), $_.ExecutablePath }',
].join('; ');
const CIM_LINE = /^\s*(\d+)\|(\d+)\|(\d+)\|(.*?)\s*$/;
/** Reads what CIM_SCRIPT prints. */
const parseCim = (text) => process_table_parse(text, CIM_LINE, Number);
/** Empty when the list cannot be had. */
function process_table_listProcesses() {
    if (!isWindows) {
        const columns = ['pid=', 'ppid=', 'lstart=', 'comm='].flatMap((column) => ['-o', column]);
        return parsePs(runProgramSync('/bin/ps', ['-axww', ...columns], { env: { TZ: 'UTC' } }).stdout);
    }
    const powershell = `${process.env.SystemRoot ?? 'C:\\Windows'}\\System32\\WindowsPowerShell\\v1.0\\powershell.exe`;
    const args = ['-NoProfile', '-NonInteractive', '-Command', CIM_SCRIPT];
    // PowerShell does not start without the system's own variables.
    return parseCim(runProgramSync(powershell, args, { env: process.env }).stdout);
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
        return isAlive(worker);
    return process_table_listProcesses().some(({ pid, started }) => pid === worker.pid && started === worker.started);
}
/** The environment with which a process started. Undefined when it may not be read. */
function environmentOf(pid) {
    const pairs = readProc(pid, 'environ')?.split('\0');
    return (pairs && new Map(pairs.map((pair) => [pair.split('=', 1)[0] ?? '', pair.slice(pair.indexOf('=') + 1)])));
}
const ownerFor = (worker) => worker ?? idOfProcess(process.ppid);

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
const PROXY_VARIABLES = (/* unused pure expression or super */ null && (['http_proxy', 'HTTP_PROXY', 'https_proxy', 'HTTPS_PROXY', 'no_proxy', 'NO_PROXY']));
function proxiesIn(env) {
    return Object.fromEntries([...env].flatMap(([name, value]) => (value && PROXY_VARIABLES.includes(name) ? [[name, value]] : [])));
}

;// CONCATENATED MODULE: ./.build/host/runner.js




/** config.sh writes a byte-order mark and camelCase; a just-in-time runner has PascalCase and only strings. */
function readFields(file, read) {
    const parsed = errors_tryTo(() => JSON.parse(read(file).trim()));
    if (typeof parsed !== 'object' || parsed === null || Array.isArray(parsed))
        return undefined;
    return new Map(Object.entries(parsed)
        .filter(([, value]) => value !== '' && (typeof value === 'string' || typeof value === 'boolean'))
        .map(([key, value]) => [key.toLowerCase(), String(value)]));
}
const readSmall = (file) => readBounded(file, 65_536).toString();
function gitHubUrlIn(runnerDir, read = readSmall) {
    const url = readFields(join(runnerDir, '.runner'), read)?.get('githuburl');
    return url && URL.canParse(url) ? url : undefined;
}
function ownLabel({ runnerDir }) {
    return tryTo(() => labelOf(readSmall(join(runnerDir, '.runner'))));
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

;// CONCATENATED MODULE: ./.build/steps/wipe/jobs.js
// The jobs around this one: those that run beside it and their folders, and its runner's earlier ones.









function describe({ pid, started }) {
    const env = environmentOf(pid);
    const executable = executableOf(pid);
    const workFolder = executable && readRunner((0,external_node_path_namespaceObject.dirname)((0,external_node_path_namespaceObject.dirname)(executable)))?.workFolder;
    return {
        pid,
        started,
        uid: ownerOf(pid),
        workFolder,
        toolCache: env && (namedToolCache(env) ?? (workFolder && (0,external_node_path_namespaceObject.join)(workFolder, '_tool'))),
        home: env?.get('HOME'),
    };
}
const WORKER = /^Runner\.Worker(\.exe)?$/i;
function otherJobs(worker) {
    const isOther = ({ pid }) => pid !== worker.pid;
    if (system_isLinux)
        return allProcesses()
            .filter((found) => isOther(found) && runs(found, 'Runner.Worker'))
            .map(describe);
    return process_table_listProcesses().filter((found) => isOther(found) && WORKER.test(external_node_path_namespaceObject.win32.basename(found.executable)));
}
/** Whether `theirs`, as that job sees it, is `ours`. Runners in containers share paths but not folders. */
function isSameFolder(job, theirs, ours) {
    if (!theirs)
        return false;
    const [one, other] = errors_tryTo(() => [(0,external_node_fs_namespaceObject.statSync)(`/proc/${job.pid}/root${theirs}`), (0,external_node_fs_namespaceObject.statSync)(ours)]) ?? [];
    return !!one && one.dev === other?.dev && one.ino === other.ino;
}
function jobsSharingHome(worker, home, uid) {
    return otherJobs(worker).filter((job) => job.home ? isSameFolder(job, job.home, home) : (job.uid ?? uid) === uid);
}
function jobNames(jobs) {
    return `the job of Runner.Worker ${jobs.map(({ pid }) => pid).join(' and ')}`;
}
/** At a job's end its worker may be gone. */
function listenerOf(worker) {
    const live = processInfo(worker.pid);
    return live?.started === worker.started
        ? processInfo(live.parent)
        : oldestRunning('Runner.Listener', worker);
}
/** From and to. Each worker writes a log for as long as it runs, and the runner keeps those for 30 days. */
function timesOfJobs(runnerDir) {
    const folder = (0,external_node_path_namespaceObject.join)(runnerDir, '_diag');
    return (errors_tryTo(() => (0,external_node_fs_namespaceObject.readdirSync)(folder)) ?? [])
        .filter((name) => /^Worker_.*\.log$/.test(name))
        .flatMap((name) => errors_tryTo(() => (0,external_node_fs_namespaceObject.lstatSync)((0,external_node_path_namespaceObject.join)(folder, name))) ?? [])
        .filter(({ birthtimeMs }) => birthtimeMs > 0)
        .map(({ birthtimeMs, mtimeMs }) => [birthtimeMs, mtimeMs]);
}

;// CONCATENATED MODULE: ./.build/steps/wipe/wiping.js

const SHOWN = 10;
/** A list for a finding, cut short so that a huge tree cannot flood the log. */
function listing(items) {
    const shown = items.slice(0, SHOWN).map((item) => (item.length > 300 ? `${item.slice(0, 300)}…` : item));
    return shown.join(', ') + (items.length > SHOWN ? ', and more' : '');
}
function unsupported(scope, reason) {
    return refusal(`The ${scope} scope cannot run: ${reason}.`, 'wipe-unsupported');
}
/** Without a worker, this may be a developer's own machine under act, or a container that hides the host. */
function requireWorker({ worker, scope }) {
    if (worker)
        return worker;
    throw unsupported(scope, 'no Runner.Worker is in sight, as in a job container or under act');
}

;// CONCATENATED MODULE: ./.build/steps/wipe/logins.js
// Takes back the logins that jobs write in HOME. No file says who wrote it, so each is compared with a copy from before
// the job, and judged by when it was written. It runs as the job's user, and whoever calls it holds the copies.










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
        rewrite(path, { bytes, stat }, copy?.mode);
}
/** Called at each start and end of a job. A login that a running job may have written waits for a later call. */
function settleLogins(request, saved, seenAt = 0) {
    const { home, worker, moment, endedAt, mayBeRoot } = request;
    const now = Date.now();
    const uid = process.getuid?.() ?? 0;
    const before = saved ?? { copies: {}, since: now, until: 0, jobs: [] };
    const isOwn = (job) => idOf(job) === idOf(worker);
    // A job's supervisor knows best when it ended, and is about to say.
    const jobs = before.jobs.filter((job) => isOwn(job) ? moment === 'start' : isRunning(job) || (0,external_node_fs_namespaceObject.existsSync)(pathsOf(idOf(job)).folder));
    const ended = before.jobs.filter((job) => !jobs.includes(job));
    const until = Math.max(before.until, ...ended.map((job) => (isOwn(job) ? endedAt : undefined) ?? lastSignOf(job, seenAt)));
    const othersBegan = Math.min(...jobsSharingHome(worker, home, uid).map(({ started }) => (system_isLinux ? timeOf(started) : started)));
    // While a job runs, it may have moved one of the admin's files away for a moment.
    const copies = jobs.length > 0 ? { ...before.copies } : {};
    const shared = [];
    const stuck = [];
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
    const named = (id, paths, text) => paths.length > 0 ? [errors_warning(id, `${text}: ${listing(paths)}.`)] : [];
    return {
        baseline: isOpen || moment === 'start' ? baseline : undefined,
        wiped: removed > 0 ? [{ scope: 'credentials', removed }] : [],
        findings: [
            ...named('wipe-shared', shared, 'Logins that stay until the other jobs in this HOME have ended'),
            ...named('wipe-left', stuck, 'Logins that a job wrote, and that could not be removed'),
        ],
    };
}
/** It must fit in one message. */
const MAX_NOTE_BYTES = (/* unused pure expression or super */ null && (15 << 20));
/** Root touches the file each second while a job runs. A crash can tear it. */
const settleNotedLogins = (request) => {
    const saved = request.note.endsWith('\n') ? JSON.parse(request.note) : undefined;
    const { baseline, ...result } = settleLogins(request, saved, request.touched + 1000);
    const note = baseline ? `${JSON.stringify(baseline)}\n` : '';
    if (note.length > MAX_NOTE_BYTES)
        throw new Error('the files that can hold them are too large to copy');
    return { ...result, note };
};

;// CONCATENATED MODULE: ./.build/steps/wipe/login-watcher.js
// Where a job has no supervisor, a process of the job's user waits for its end and takes back its logins. The copies
// are only in its memory. Jobs that share a HOME share it, through a socket there.













const POLL_MS = 50;
/** For logins that wait for a job which has no guard. */
const RETRY_MS = 1000;
const ANSWER_MS = 20_000;
const socketIn = (home) => (0,external_node_path_namespaceObject.join)(isWindows ? '\\\\.\\pipe' : '', home, '.jobguard.sock');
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
            if (!sendSignal(job.pid, 0) && jobs.delete(job))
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
    if (!isWindows)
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

/******/ 	});
/************************************************************************/
/******/ 	// The module cache
/******/ 	var __webpack_module_cache__ = {};
/******/ 	
/******/ 	// The require function
/******/ 	function __nccwpck_require__(moduleId) {
/******/ 		// Check if module is in cache
/******/ 		var cachedModule = __webpack_module_cache__[moduleId];
/******/ 		if (cachedModule !== undefined) {
/******/ 			return cachedModule.exports;
/******/ 		}
/******/ 		// Create a new module (and put it into the cache)
/******/ 		var module = __webpack_module_cache__[moduleId] = {
/******/ 			// no module.id needed
/******/ 			// no module.loaded needed
/******/ 			exports: {}
/******/ 		};
/******/ 	
/******/ 		// Execute the module function
/******/ 		var threw = true;
/******/ 		try {
/******/ 			__webpack_modules__[moduleId](module, module.exports, __nccwpck_require__);
/******/ 			threw = false;
/******/ 		} finally {
/******/ 			if(threw) delete __webpack_module_cache__[moduleId];
/******/ 		}
/******/ 	
/******/ 		// Return the exports of the module
/******/ 		return module.exports;
/******/ 	}
/******/ 	
/************************************************************************/
/******/ 	/* webpack/runtime/asset-relocator-loader */
/******/ 	if (typeof __nccwpck_require__ !== 'undefined') __nccwpck_require__.ab = __dirname + "/";
/******/ 	
/******/ 	/* webpack/runtime/async module */
/******/ 	(() => {
/******/ 		var webpackQueues = typeof Symbol === "function" ? Symbol("webpack queues") : "__webpack_queues__";
/******/ 		var webpackExports = typeof Symbol === "function" ? Symbol("webpack exports") : "__webpack_exports__";
/******/ 		var webpackError = typeof Symbol === "function" ? Symbol("webpack error") : "__webpack_error__";
/******/ 		var resolveQueue = (queue) => {
/******/ 			if(queue && queue.d < 1) {
/******/ 				queue.d = 1;
/******/ 				queue.forEach((fn) => (fn.r--));
/******/ 				queue.forEach((fn) => (fn.r-- ? fn.r++ : fn()));
/******/ 			}
/******/ 		}
/******/ 		var wrapDeps = (deps) => (deps.map((dep) => {
/******/ 			if(dep !== null && typeof dep === "object") {
/******/ 				if(dep[webpackQueues]) return dep;
/******/ 				if(dep.then) {
/******/ 					var queue = [];
/******/ 					queue.d = 0;
/******/ 					dep.then((r) => {
/******/ 						obj[webpackExports] = r;
/******/ 						resolveQueue(queue);
/******/ 					}, (e) => {
/******/ 						obj[webpackError] = e;
/******/ 						resolveQueue(queue);
/******/ 					});
/******/ 					var obj = {};
/******/ 					obj[webpackQueues] = (fn) => (fn(queue));
/******/ 					return obj;
/******/ 				}
/******/ 			}
/******/ 			var ret = {};
/******/ 			ret[webpackQueues] = x => {};
/******/ 			ret[webpackExports] = dep;
/******/ 			return ret;
/******/ 		}));
/******/ 		__nccwpck_require__.a = (module, body, hasAwait) => {
/******/ 			var queue;
/******/ 			hasAwait && ((queue = []).d = -1);
/******/ 			var depQueues = new Set();
/******/ 			var exports = module.exports;
/******/ 			var currentDeps;
/******/ 			var outerResolve;
/******/ 			var reject;
/******/ 			var promise = new Promise((resolve, rej) => {
/******/ 				reject = rej;
/******/ 				outerResolve = resolve;
/******/ 			});
/******/ 			promise[webpackExports] = exports;
/******/ 			promise[webpackQueues] = (fn) => (queue && fn(queue), depQueues.forEach(fn), promise["catch"](x => {}));
/******/ 			module.exports = promise;
/******/ 			body((deps) => {
/******/ 				currentDeps = wrapDeps(deps);
/******/ 				var fn;
/******/ 				var getResult = () => (currentDeps.map((d) => {
/******/ 					if(d[webpackError]) throw d[webpackError];
/******/ 					return d[webpackExports];
/******/ 				}))
/******/ 				var promise = new Promise((resolve) => {
/******/ 					fn = () => (resolve(getResult));
/******/ 					fn.r = 0;
/******/ 					var fnQueue = (q) => (q !== queue && !depQueues.has(q) && (depQueues.add(q), q && !q.d && (fn.r++, q.push(fn))));
/******/ 					currentDeps.map((dep) => (dep[webpackQueues](fnQueue)));
/******/ 				});
/******/ 				return fn.r ? promise : getResult();
/******/ 			}, (err) => ((err ? reject(promise[webpackError] = err) : outerResolve(exports)), resolveQueue(queue)));
/******/ 			queue && queue.d < 0 && (queue.d = 0);
/******/ 		};
/******/ 	})();
/******/ 	
/******/ 	/* webpack/runtime/define property getters */
/******/ 	(() => {
/******/ 		// define getter functions for harmony exports
/******/ 		__nccwpck_require__.d = (exports, definition) => {
/******/ 			for(var key in definition) {
/******/ 				if(__nccwpck_require__.o(definition, key) && !__nccwpck_require__.o(exports, key)) {
/******/ 					Object.defineProperty(exports, key, { enumerable: true, get: definition[key] });
/******/ 				}
/******/ 			}
/******/ 		};
/******/ 	})();
/******/ 	
/******/ 	/* webpack/runtime/hasOwnProperty shorthand */
/******/ 	(() => {
/******/ 		__nccwpck_require__.o = (obj, prop) => (Object.prototype.hasOwnProperty.call(obj, prop))
/******/ 	})();
/******/ 	
/******/ 	/* webpack/runtime/make namespace object */
/******/ 	(() => {
/******/ 		// define __esModule on exports
/******/ 		__nccwpck_require__.r = (exports) => {
/******/ 			if(typeof Symbol !== 'undefined' && Symbol.toStringTag) {
/******/ 				Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
/******/ 			}
/******/ 			Object.defineProperty(exports, '__esModule', { value: true });
/******/ 		};
/******/ 	})();
/******/ 	
/************************************************************************/
/******/ 	
/******/ 	// startup
/******/ 	// Load entry module and return exports
/******/ 	// This entry module used 'module' so it can't be inlined
/******/ 	var __webpack_exports__ = __nccwpck_require__(587);
/******/ 	module.exports = __webpack_exports__;
/******/ 	
/******/ })()
;