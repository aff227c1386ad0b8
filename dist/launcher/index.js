/******/ (() => { // webpackBootstrap
/******/ 	"use strict";
/******/ 	var __webpack_modules__ = ({

/***/ 916:
/***/ ((__unused_webpack_module, exports) => {

var __webpack_unused_export__;

__webpack_unused_export__ = true;
exports.Io = exports.kp = void 0;
var peq = new Uint32Array(0x10000);
var myers_32 = function (a, b) {
    var n = a.length;
    var m = b.length;
    var lst = 1 << (n - 1);
    var pv = -1;
    var mv = 0;
    var sc = n;
    var i = n;
    while (i--) {
        peq[a.charCodeAt(i)] |= 1 << i;
    }
    for (i = 0; i < m; i++) {
        var eq = peq[b.charCodeAt(i)];
        var xv = eq | mv;
        eq |= ((eq & pv) + pv) ^ pv;
        mv |= ~(eq | pv);
        pv &= eq;
        if (mv & lst) {
            sc++;
        }
        if (pv & lst) {
            sc--;
        }
        mv = (mv << 1) | 1;
        pv = (pv << 1) | ~(xv | mv);
        mv &= xv;
    }
    i = n;
    while (i--) {
        peq[a.charCodeAt(i)] = 0;
    }
    return sc;
};
var myers_x = function (b, a) {
    var n = a.length;
    var m = b.length;
    var mhc = [];
    var phc = [];
    var hsize = Math.ceil(n / 32);
    var vsize = Math.ceil(m / 32);
    for (var i = 0; i < hsize; i++) {
        phc[i] = -1;
        mhc[i] = 0;
    }
    var j = 0;
    for (; j < vsize - 1; j++) {
        var mv_1 = 0;
        var pv_1 = -1;
        var start_1 = j * 32;
        var vlen_1 = Math.min(32, m) + start_1;
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] |= 1 << k;
        }
        for (var i = 0; i < n; i++) {
            var eq = peq[a.charCodeAt(i)];
            var pb = (phc[(i / 32) | 0] >>> i) & 1;
            var mb = (mhc[(i / 32) | 0] >>> i) & 1;
            var xv = eq | mv_1;
            var xh = ((((eq | mb) & pv_1) + pv_1) ^ pv_1) | eq | mb;
            var ph = mv_1 | ~(xh | pv_1);
            var mh = pv_1 & xh;
            if ((ph >>> 31) ^ pb) {
                phc[(i / 32) | 0] ^= 1 << i;
            }
            if ((mh >>> 31) ^ mb) {
                mhc[(i / 32) | 0] ^= 1 << i;
            }
            ph = (ph << 1) | pb;
            mh = (mh << 1) | mb;
            pv_1 = mh | ~(xv | ph);
            mv_1 = ph & xv;
        }
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] = 0;
        }
    }
    var mv = 0;
    var pv = -1;
    var start = j * 32;
    var vlen = Math.min(32, m - start) + start;
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] |= 1 << k;
    }
    var score = m;
    for (var i = 0; i < n; i++) {
        var eq = peq[a.charCodeAt(i)];
        var pb = (phc[(i / 32) | 0] >>> i) & 1;
        var mb = (mhc[(i / 32) | 0] >>> i) & 1;
        var xv = eq | mv;
        var xh = ((((eq | mb) & pv) + pv) ^ pv) | eq | mb;
        var ph = mv | ~(xh | pv);
        var mh = pv & xh;
        score += (ph >>> (m - 1)) & 1;
        score -= (mh >>> (m - 1)) & 1;
        if ((ph >>> 31) ^ pb) {
            phc[(i / 32) | 0] ^= 1 << i;
        }
        if ((mh >>> 31) ^ mb) {
            mhc[(i / 32) | 0] ^= 1 << i;
        }
        ph = (ph << 1) | pb;
        mh = (mh << 1) | mb;
        pv = mh | ~(xv | ph);
        mv = ph & xv;
    }
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] = 0;
    }
    return score;
};
var distance = function (a, b) {
    if (a.length < b.length) {
        var tmp = b;
        b = a;
        a = tmp;
    }
    if (b.length === 0) {
        return a.length;
    }
    if (a.length <= 32) {
        return myers_32(a, b);
    }
    return myers_x(a, b);
};
exports.Io = distance;
var closest = function (str, arr) {
    var min_distance = Infinity;
    var min_index = 0;
    for (var i = 0; i < arr.length; i++) {
        var dist = distance(str, arr[i]);
        if (dist < min_distance) {
            min_distance = dist;
            min_index = i;
        }
    }
    return arr[min_index];
};
exports.kp = closest;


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
var __webpack_exports__ = {};
// ESM COMPAT FLAG
__nccwpck_require__.r(__webpack_exports__);

// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  runStage: () => (/* reexport */ runStage),
  runStep: () => (/* reexport */ runStep)
});

;// CONCATENATED MODULE: external "node:fs"
const external_node_fs_namespaceObject = require("node:fs");
;// CONCATENATED MODULE: external "node:path"
const external_node_path_namespaceObject = require("node:path");
;// CONCATENATED MODULE: external "node:timers/promises"
const promises_namespaceObject = require("node:timers/promises");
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
function warning(id, seen, remedy) {
    return { id, severity: 'warning', seen, remedy };
}
/** Carries facts out of code that cannot go on, and on to the caller in another process. */
class FactError extends Error {
    facts;
    constructor(facts) {
        super(facts.map(({ seen }) => seen).join('\n'));
        this.facts = facts;
    }
}
function errors_refusal(seen, id = 'host-call-refused', remedy) {
    return new FactError([fault(id, seen, remedy)]);
}
/** An error that has an id keeps it. Any other gets `id`, and keeps its message. */
function errors_factsOf(error, id = 'internal-error') {
    return error instanceof FactError ? error.facts : [fault(id, errors_messageOf(error))];
}
/** Gives why a piece of work failed, so that the next one still runs. */
async function failureOf(work) {
    try {
        await work();
        return [];
    }
    catch (error) {
        return errors_factsOf(error);
    }
}

;// CONCATENATED MODULE: ./.build/host/system.js
const system_SYSTEM = process.platform;
const system_isLinux = system_SYSTEM === 'linux';
const system_isWindows = system_SYSTEM === 'win32';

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
        external_node_fs_namespaceObject.accessSync(path, mode);
        return undefined;
    }
    catch (error) {
        return errors_codeOf(error) ?? 'EINVAL';
    }
}
const pinned_may = (path, mode) => !denialOf(path, mode);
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
function pinned_openPipe(pid, descriptor, uid) {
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
function pinned_say(pipe, line) {
    if (pipe === undefined)
        return false;
    const written = tryTo(() => fs.writeSync(pipe, line));
    fs.closeSync(pipe);
    return !!written;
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
function proc_isAlive({ pid, started }) {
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
    const open = errors_tryTo(() => (0,external_node_fs_namespaceObject.readdirSync)(`/proc/${pid}/fd`))?.find(isLog);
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
function oldestRunning(program, { runnerDir }) {
    return allProcesses()
        .filter((found) => runs(found, program) && dirname(dirname(executableOf(found.pid) ?? '')) === runnerDir)
        .sort((one, other) => one.started - other.started)[0];
}
/** The worker of the runner's next job, if that has begun. */
function nextWorker(worker) {
    return proc_isAlive(worker) ? undefined : oldestRunning('Runner.Worker', worker);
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
function proc_sendSignal(pid, name) {
    return errors_tryTo(() => process.kill(pid, name)) ?? false;
}
/** Oldest first. */
function mountTable(pid = 'self') {
    const unescaped = (text) => text.replace(/\\([0-7]{3})/g, (_, octal) => String.fromCharCode(parseInt(octal, 8)));
    const lines = (0,external_node_fs_namespaceObject.readFileSync)(`/proc/${pid}/mountinfo`, 'latin1').matchAll(/^[^ \n]+ [^ \n]+ ([^ \n]+) ([^ \n]+) ([^ \n]+) (r.).*? - ([^ \n]+) ([^ \n]*)/gm);
    return [...lines].map(([, device = '', root = '', path = '', access, type = '', source = '']) => {
        return { path: unescaped(path), root: unescaped(root), source, device, type, readOnly: access === 'ro' };
    });
}

;// CONCATENATED MODULE: external "node:child_process"
const external_node_child_process_namespaceObject = require("node:child_process");
;// CONCATENATED MODULE: external "node:events"
const external_node_events_namespaceObject = require("node:events");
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
        throw new FactError([OUTDATED_STEP]);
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
        throw new FactError(facts);
    return value;
}
/** Calls in both directions between the supervisor and one of its unprivileged children. */
function openChannel(socket, serve) {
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

;// CONCATENATED MODULE: ./.build/host/programs.js





/** A workflow or an earlier job controls the job's PATH, so system programs are looked up here instead. */
const PATH = '/usr/sbin:/usr/bin:/sbin:/bin:/run/wrappers/bin:/run/current-system/sw/bin';
/** The whole environment of a system program. */
const programs_CLEAN_ENV = { PATH, LC_ALL: 'C' };
function programs_findProgram(name) {
    const places = PATH.split(':').map((directory) => `${directory}/${name}`);
    return places.find((path) => (0,external_node_fs_namespaceObject.existsSync)(path));
}
/** Where it is or, if it is missing, where an error should say that it belongs. */
function programs_programPath(name) {
    return programs_findProgram(name) ?? `/usr/bin/${name}`;
}
function programs_spawnOptions(options) {
    const { timeoutMs = 30_000, env, cwd = '/', uid, gid } = options;
    return { env: { ...programs_CLEAN_ENV, ...env }, cwd, timeout: timeoutMs, uid, gid };
}
function programs_finished(code, bytes, stderr) {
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
    const path = (0,external_node_path_namespaceObject.isAbsolute)(name) ? name : programs_findProgram(name);
    if (!path)
        return programs_finished(null, Buffer.alloc(0), `${name} is not installed`);
    const chunks = [];
    let stderr = '';
    try {
        const child = (0,external_node_child_process_namespaceObject.spawn)(path, args, programs_spawnOptions(options));
        child.stdout.on('data', (chunk) => chunks.push(chunk));
        child.stderr.setEncoding('utf8').on('data', (text) => (stderr += text));
        // A program may exit without reading its input; its exit code tells the rest.
        child.stdin.on('error', () => undefined).end(options.input);
        return programs_finished((await (0,external_node_events_namespaceObject.once)(child, 'close'))[0], Buffer.concat(chunks), stderr);
    }
    catch (error) {
        return programs_finished(null, Buffer.concat(chunks), errors_messageOf(error));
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
function run_runProgramSync(path, args, options = {}) {
    const { status, stdout, stderr, error } = spawnSync(path, args, {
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
function worker_findWorker(pid = process.pid) {
    return isLinux ? linuxWorker(pid) : workerAmong(listedAncestors(pid, listProcesses()), SYSTEM);
}
/** False once the process has ended, even if its id is in use again. */
function worker_isRunning(worker) {
    if (isLinux)
        return isAlive(worker);
    return listProcesses().some(({ pid, started }) => pid === worker.pid && started === worker.started);
}
/** The environment with which a process started. Undefined when it may not be read. */
function environmentOf(pid) {
    const pairs = readProc(pid, 'environ')?.split('\0');
    return (pairs && new Map(pairs.map((pair) => [pair.split('=', 1)[0] ?? '', pair.slice(pair.indexOf('=') + 1)])));
}
const ownerFor = (worker) => worker ?? idOfProcess(process.ppid);

;// CONCATENATED MODULE: ./.build/host/abort.js





/** How long the worker has to answer SIGTERM by interrupting this step. */
const DEADLINE_MS = 10_000;
const POLL_MS = 100;
/** On Windows every signal is a hard kill, which loses the log lines that the worker has not sent yet. */
const WINDOWS_LOG_MS = 3000;
function flushed(stream) {
    // The reader of this stream is the worker, which may be gone.
    stream.on('error', () => undefined);
    return new Promise((resolve) => stream.write('', resolve));
}
async function stopWorker(worker, reason) {
    // A worker that is killed, as one on .NET 10 is by SIGTERM itself, delivers no log. The listener then makes the job's
    // only annotation out of what the worker printed, without masking secrets. Only Linux lets a step reach that pipe.
    say(openPipe(worker.pid, 2, process.getuid?.() ?? -1), `${reason}\n`);
    await flushed(process.stdout);
    if (isWindows)
        await sleep(WINDOWS_LOG_MS);
    let isInterrupted = false;
    for (const signal of ['SIGINT', 'SIGTERM'])
        process.on(signal, () => (isInterrupted = true));
    sendSignal(worker.pid, 'SIGTERM');
    // The worker acts on the signal some time later. If this step ended first, the next one would start.
    const deadline = performance.now() + DEADLINE_MS;
    do {
        await sleep(POLL_MS);
        if (isInterrupted || !isRunning(worker))
            return;
        if (performance.now() > deadline)
            sendSignal(worker.pid, 'SIGKILL');
    } while (performance.now() < 2 * deadline);
}
/** Exits once the log is written, without waiting for work that a fault left running. */
async function endStep(code) {
    await Promise.all([flushed(process.stdout), flushed(process.stderr)]);
    process.exit(code);
}
/**
 * Ends the job so that no later step starts. Without a worker, all it can do is fail this step.
 * `reason` must hold no text from the job.
 */
async function abortJob(worker = findWorker(), reason = 'jobguard stopped this job.') {
    if (worker)
        await stopWorker(worker, reason);
    return endStep(1);
}

;// CONCATENATED MODULE: ./.build/protocol/finding.js
// What jobguard concludes about a job: its findings, its tier, and the report that holds them.

function completed(entry) {
    return { severity: 'error', kind: entry.severity ? 'advice' : 'refused', ...entry };
}
function findingsOf(entries) {
    const pairs = Object.entries(entries).map(([id, entry]) => [id, completed(entry)]);
    const types = Object.fromEntries(pairs);
    const make = (id, seen, detail) => ({ id, ...types[id], seen, ...detail });
    return Object.assign(make, { types });
}
function verdictOf(findings) {
    return findings.some((finding) => finding.severity === 'error') ? 'fail' : 'pass';
}
/** Carries findings out of code that cannot go on without the thing that failed. */
class FindingError extends FactError {
    findings;
    constructor(findings) {
        super(findings);
        this.findings = findings;
    }
}
/** From least to most trusted. */
const TIERS = (/* unused pure expression or super */ null && (['untrusted', 'trusted', 'privileged']));
function isRefused({ verdict, mode }) {
    return verdict === 'fail' && mode === 'enforce';
}

;// CONCATENATED MODULE: ./.build/protocol/places.js
// The names, paths and uids on which root and the steps agree.

const places_STATE_ROOT = '/run/jobguard/egress';
const SUDO_RULES = `${places_STATE_ROOT}/sudoers`;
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
function places_idOf({ pid, started }) {
    return `${pid}-${started}`;
}
function places_ownerNamedBy(id) {
    const [pid = 0, started = 0] = id.split('-').map(Number);
    return { pid, started };
}
function places_pathsOf(id) {
    const folder = `${places_STATE_ROOT}/${id}`;
    return {
        folder,
        record: `${folder}/state.json`,
        socket: `${folder}/control.sock`,
        lock: `${folder}/supervisor.lock`,
        cgroup: `${folder}/cgroup`,
        sudoers: `${SUDO_RULES}/${id}`,
    };
}

;// CONCATENATED MODULE: ./.build/report/findings/actions.js

const actionsFinding = findingsOf({
    'actions-unavailable': {
        kind: 'unverified',
        title: 'Actions could not be put into the sandbox',
        why: "With `sandbox-actions`, no action may run with the job's secrets unless its line trusts it, so the job stops.",
        fix: "Make jobguard the job's first step, as a remote action, on a Linux runner that has sudo or jobguard's hook, and not in a `container:`. Or leave `sandbox-actions` out.",
    },
    'action-uncontainable': {
        title: 'No sandbox can hold this action',
        why: 'It would reach past the sandbox, so it runs only if its line says so.',
        fix: 'Give it a line in `sandbox-actions`. With `--trusted` it can reach every secret of the job, so pin it to a commit that you have read.',
    },
    'action-denied': {
        title: 'A sandboxed action needs more than its line grants',
        why: 'Actions hide errors, so one that was denied something can pass with a wrong result.',
        fix: 'If that is expected, add the grant to its line in `sandbox-actions`. `ignore-blocked` names calls that do not matter.',
    },
    'action-unnamed': {
        title: 'A local composite uses an action that the job does not name',
        why: 'The runner would download it in the middle of the job, too late for the sandbox. Under `sandbox-actions` that download fails.',
        fix: 'Add a step with the same `uses:` and `if: false`, so that the runner downloads it at the start.',
    },
});
function fixWith(lines) {
    const risk = lines.some((line) => line.endsWith(' --trusted'))
        ? ' A trusted action can reach every secret of the job, so pin it to a commit that you have read.'
        : '';
    const quoted = lines.map((line) => `\`${line}\``).join(' and ');
    return lines.length ? { fix: `If that is expected, put ${quoted} into \`sandbox-actions\`.${risk}` } : {};
}
function fixByNaming(uses) {
    return {
        fix: `Add ${uses.map((each) => `\`- { uses: ${each}, if: false }\``).join(' and ')} to the job's steps.`,
    };
}

;// CONCATENATED MODULE: ./.build/steps/guard/outputs.js
// `main` runs in every job and must start as fast as Node itself, so this file imports no package.



/** Adds to one of the runner's command files. Neither the name nor the value can start another assignment. */
function outputs_assign(file, name, value) {
    let end = 'END';
    while (value.includes(end))
        end += `_${end}`;
    if (file && /^[^=<\r\n]+$/.test(name))
        (0,external_node_fs_namespaceObject.appendFileSync)(file, `${name}<<${end}\n${value}\n${end}\n`);
}
/** As @actions/core would, whose import takes as long as Node's own start. */
function setOutputs({ GITHUB_OUTPUT }, values) {
    if (!GITHUB_OUTPUT)
        throw new Error('GITHUB_OUTPUT is not set. jobguard needs a GitHub Actions runner of version 2.297 or later.');
    for (const [name, value] of Object.entries(values)) {
        // A workflow may put an output into a script.
        if (/[\r\n]/.test(value))
            throw new Error(`The value of ${name} holds a line break.`);
        outputs_assign(GITHUB_OUTPUT, name, value);
    }
}
/** A new place for this step's report, under a name that no workflow can know beforehand. */
function newReportPath(env) {
    if (!env.RUNNER_TEMP)
        throw new Error('RUNNER_TEMP is not set. jobguard runs only as a step of a job.');
    return join(mkdtempSync(resolve(env.RUNNER_TEMP, 'jobguard-')), 'report.json');
}
/**
 * Undefined when `pre` did not run. A workflow's `env` can then supply any STATE_ variable, and so claim a pass.
 * It cannot make a file, so the claim counts only with the report that `pre` left in this job's temporary folder.
 */
function savedOutcome(env) {
    return tryTo(() => {
        const outcome = JSON.parse(env.STATE_outcome ?? '');
        const folder = basename(dirname(outcome.outputs.report));
        const report = resolve(env.RUNNER_TEMP ?? '', folder, 'report.json');
        const isLeft = folder.startsWith('jobguard-') && outcome.outputs.report === report && existsSync(report);
        return isLeft ? outcome : undefined;
    });
}

;// CONCATENATED MODULE: external "node:module"
const external_node_module_namespaceObject = require("node:module");
;// CONCATENATED MODULE: external "node:vm"
const external_node_vm_namespaceObject = require("node:vm");
;// CONCATENATED MODULE: ./.build/host/bundles.js


/** The `dist/` that this process was started from. npm starts the command through a link. */
function distFolder() {
    return (0,external_node_path_namespaceObject.dirname)((0,external_node_path_namespaceObject.dirname)(external_node_fs_namespaceObject.realpathSync.native(process.argv[1] ?? '')));
}
/** The script of another bundle in the same `dist/`. */
function bundles_siblingBundle(name) {
    return (0,external_node_path_namespaceObject.join)(distFolder(), name, 'index.js');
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

;// CONCATENATED MODULE: ./.build/host/load.js





/** Runs another bundle in this process. */
const loadBundle = (name) => (0,external_node_module_namespaceObject.createRequire)(process.execPath)(bundles_siblingBundle(name));
/** Reads it now. The result runs it, from V8's code cache if it is given one. */
function readBundle(name) {
    const filename = siblingBundle(name);
    const source = `(function (module, require, __dirname) {${readFileSync(filename, 'utf8')}\n})`;
    return (cachedData) => {
        const module = { exports: {}, script: new Script(source, { filename, cachedData }) };
        const run = module.script.runInThisContext();
        run(module, createRequire(filename), dirname(filename));
        return module;
    };
}

;// CONCATENATED MODULE: ./.build/report/findings/sandbox.js

const sandboxFinding = findingsOf({
    'sandbox-invalid': {
        kind: 'invalid',
        title: "The sandbox's flags cannot be used",
        why: 'A guess could give the step more than was meant, so it did not run.',
        fix: 'Write `shell: /var/lib/jobguard/sandbox [--env NAMES] [--allow ENDPOINTS] [--read PATHS] [--write PATHS] [--fresh | --share] [-- PROGRAM] {0}`.',
    },
    'sandbox-unavailable': {
        kind: 'unverified',
        title: 'The sandbox could not be built',
        why: 'A sandboxed step never runs unsandboxed, in `mode: audit` either.',
        fix: "Make jobguard the job's first step, on a Linux runner that has cgroup v2 and overlayfs, and either sudo or jobguard's hook. The job must not run as root, or in a `container:`. A Kubernetes pod needs `privileged: true` in its `securityContext`.",
    },
    'sandbox-command-file': {
        kind: 'invalid',
        title: 'A sandboxed step left a command file that cannot be used',
        why: 'A symlink in its place would have a file from outside the sandbox read as outputs or variables.',
        fix: 'Append `NAME=VALUE` lines to the file, and leave it where it is.',
    },
    'sandbox-left-behind': {
        kind: 'invalid',
        title: "A sandboxed step's work stayed in its layer",
        why: 'Plain steps see only what `--write` names, so the job could go on and publish something else than was built.',
        fix: 'Name the outputs in `--write`, with `.git` for commits and tags. Use `--write none` for a step that has none.',
    },
});

;// CONCATENATED MODULE: ./.build/report/text.js
// Control, line-separator and invisible formatting characters, which can forge lines or reorder what a reader sees.
const HIDDEN = /[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu;
const NAMED = { '\n': '\\n', '\r': '\\r', '\t': '\\t' };
/** One line that neither a terminal nor the runner will act on. */
function plain(text) {
    const visible = text.replace(HIDDEN, (each) => NAMED[each] ?? `\\u{${(each.codePointAt(0) ?? 0).toString(16)}}`);
    // The runner obeys `##[command]` anywhere in a line, and `::command::` after leading whitespace.
    return visible.replaceAll('##[', '##\\[').replace(/^(\s*)::/, '$1\\::');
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
function someOf(words, most = 10) {
    const rest = words.length - most;
    return words.slice(0, most).join(', ') + (rest > 0 ? ` and ${rest} more` : '');
}

;// CONCATENATED MODULE: ./.build/steps/sandbox/say.js
// The launcher's own lines in a step's log, and its refusals.





const extras = () => loadBundle('sandbox-extras');
const remark = (text) => plain(`jobguard sandbox: ${text}`);
function say_say(text) {
    process.stdout.write(`${remark(text)}\n`);
}
function refusalAs(id) {
    return (seen, fix) => new FindingError([sandboxFinding(id, seen, fix ? { fix } : {})]);
}
const wrongFlag = refusalAs('sandbox-invalid');
const unavailable = refusalAs('sandbox-unavailable');
const unusableFile = refusalAs('sandbox-command-file');
function notRun(error) {
    throw unavailable(`The step did not run: ${errors_messageOf(error).replace(/\.$/, '')}.`);
}

;// CONCATENATED MODULE: ./.build/steps/sandbox/paths.js
// Where paths lead, and those that `--read` and `--write` name.






const MOST_LINKS = 40;
const MAX_SETTINGS_BYTES = 64 << 20;
const entryAt = (path) => errors_tryTo(() => (0,external_node_fs_namespaceObject.lstatSync)(path, { throwIfNoEntry: false }));
const namesIn = (folder) => errors_tryTo(() => (0,external_node_fs_namespaceObject.readdirSync)(folder)) ?? [];
/** The text goes into the sandbox, so no symlink may lead the read to another file. */
function readInPlace(path) {
    const read = (pin) => (0,external_node_fs_namespaceObject.readlinkSync)(pin) === path ? readBounded(pin, MAX_SETTINGS_BYTES).toString() : undefined;
    return entryAt(path)?.isFile() ? errors_tryTo(() => pinned(path, read), 'EACCES') : undefined;
}
/** The path as realpath gives it, though it need not exist, and the symlinks on the way. `root` is a sandbox's `/`. */
function follow(path, root = '') {
    if (!root && errors_tryTo(() => external_node_fs_namespaceObject.realpathSync.native(path)) === path)
        return { real: path, links: [] };
    const names = path.split('/');
    const links = [];
    let real = '/';
    for (let name; (name = names.shift()) !== undefined;) {
        const next = (0,external_node_path_namespaceObject.join)(real, name);
        if (!entryAt(root + next)?.isSymbolicLink())
            real = next;
        else if (links.push(next) > MOST_LINKS)
            throw new Error('it lies behind too many symlinks');
        else {
            const target = (0,external_node_fs_namespaceObject.readlinkSync)(root + next);
            names.unshift(...target.split('/'));
            if (target.startsWith('/'))
                real = '/';
        }
    }
    return { real, links };
}
/** Such a symlink could show a later step whatever its maker chose. */
function plantedIn({ workspace, history }, path) {
    const written = [workspace, ...history.runs.flatMap(({ writes }) => writes)];
    return follow(path).links.find((link) => written.some((folder) => isWithin(folder, link)));
}
function isClosed({ closed, temp }, path) {
    const work = (0,external_node_path_namespaceObject.dirname)(temp);
    return closed.some((folder) => isWithin(folder, path) && !(isWithin(folder, work) && isWithin(work, path)));
}
/** The runner expands nothing in `shell:`. */
function expand(path, { env }) {
    return path.replace(/^~(?=\/|$)/, '$HOME').replace(/\$\{?(\w+)\}?/g, (_, name) => {
        if (!env[name])
            throw new Error(`$${name} is not set`);
        return env[name];
    });
}
/** The absolute path that an entry of `--read` or `--write` stands for. It throws a finding for one that cannot be. */
function flaggedPath(site, flag, given, mayLack = false) {
    const { workspace, temp } = site;
    try {
        const path = (0,external_node_path_namespaceObject.resolve)(workspace, expand(given, site));
        const [{ real }, planted] = [follow(path), plantedIn(site, path)];
        if (planted)
            throw new Error(`${planted} is a symlink in a folder that sandboxed steps can write. Name the path that it leads to`);
        if (!entryAt(real) && /[*?]/.test(given))
            throw new Error('it takes no globs. Name the folder');
        if (real === '/' || /^\/(proc|sys)(\/|$)|^\/dev($|\/(?!shm(\/|$)))/.test(real))
            throw new Error('the sandbox has its own');
        if (isClosed(site, real))
            throw new Error("no flag opens a runner's own files, or jobguard's");
        if (flag === 'read' && !mayLack && !entryAt(real))
            throw new Error(`${real} does not exist`);
        if (flag === 'read')
            return path;
        if (isWithin((0,external_node_path_namespaceObject.join)(temp, '../_actions'), real))
            throw new Error("the job's actions cannot be written");
        const inner = isWithin(workspace, real) ? real.slice(workspace.length) : '';
        if (/\/\.git\//i.test(inner))
            throw new Error('of a repository, only commits, branches and tags can be written, with `--write .git`');
        if (/^\/\.github(\/|$)/i.test(inner))
            throw new Error('writes to .github always go to the layer. Make them in a plain step');
        return path;
    }
    catch (error) {
        throw wrongFlag(`\`--${flag} ${given}\`: ${errors_messageOf(error)}.`);
    }
}

;// CONCATENATED MODULE: external "node:net"
const external_node_net_namespaceObject = require("node:net");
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

;// CONCATENATED MODULE: ./.build/client/ask.js
// What a step can ask of its job's supervisor. None of it needs sudo.






const ANSWER_MS = 30_000;
/** These may wait for each other. The supervisor limits a sweep's time itself. */
const SLOW_MS = {
    sandbox: 300_000,
    'sandbox-end': 300_000,
    sweep: 0,
};
/** A supervisor that was killed is back sooner. */
const RESTART_S = 3;
async function askOnce(id, call, value) {
    const { env } = process;
    const socket = (0,external_node_net_namespaceObject.connect)(inContainerJob(env) ? `${env.RUNNER_TEMP ?? ''}/${CONTAINER_SOCKET}` : places_pathsOf(id).socket);
    socket.setTimeout(SLOW_MS[call] ?? ANSWER_MS, () => {
        socket.destroy(errors_refusal('The supervisor gave no answer in time.', 'egress-agent-lost'));
    });
    socket.write(channel_callLine(call, value));
    return channel_readMessage(socket).finally(() => socket.destroy());
}
function supervisorOf(id) {
    return async (call, value) => {
        for (let deadline;;) {
            try {
                return channel_answerIn(await askOnce(id, call, value));
            }
            catch (error) {
                if (error instanceof FactError)
                    throw error;
                if (process.uptime() > (deadline ??= process.uptime() + RESTART_S))
                    throw errors_refusal(`The supervisor does not answer: ${errors_messageOf(error)}.`, 'egress-agent-lost');
                await (0,promises_namespaceObject.setTimeout)(50);
            }
        }
    };
}

;// CONCATENATED MODULE: external "node:os"
const external_node_os_namespaceObject = require("node:os");
;// CONCATENATED MODULE: ./.build/host/account.js
// The runner's user.




function ownAccount() {
    const uid = process.getuid?.() ?? -1;
    const gid = process.getgid?.() ?? -1;
    const groups = process.getgroups?.() ?? [];
    // The workflow can set HOME, but not the password database.
    const user = errors_tryTo(() => (0,external_node_os_namespaceObject.userInfo)());
    return { name: user?.username ?? `#${uid}`, uid, gid, groups, home: user?.homedir ?? (0,external_node_os_namespaceObject.homedir)() };
}
function canWrite(account, path) {
    // access() answers for the real user. For root, it only tells whether the file system is read-only.
    if (!may(path, constants.W_OK))
        return false;
    if (process.getuid?.() === account.uid)
        return true;
    const { uid, gid = -1, mode = 0 } = tryTo(() => statSync(path)) ?? {};
    return uid === account.uid || (mode & (account.groups.includes(gid) ? 0o020 : 0o002)) !== 0;
}
function groupNames({ groups }) {
    return (tryTo(() => readFileSync('/etc/group', 'utf8')) ?? '')
        .split('\n')
        .map((line) => line.split(':'))
        .flatMap(([name, , gid]) => (name && gid && groups.includes(Number(gid)) ? [name] : []));
}

;// CONCATENATED MODULE: ./.build/host/stored.js
// The files and folders that jobguard writes, each file in one step.






const VERSION = 1;
const pathsIn = (folder) => external_node_fs_namespaceObject.existsSync(folder) ? external_node_fs_namespaceObject.readdirSync(folder).map((name) => `${folder}/${name}`) : [];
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
function stored_readStored(path) {
    let stored;
    try {
        stored = JSON.parse(external_node_fs_namespaceObject.readFileSync(path, 'utf8'));
    }
    catch (error) {
        if (errors_codeOf(error) === 'ENOENT')
            return undefined;
        const seen = `${path} cannot be read (${errors_messageOf(error)}). Delete it, and run install again.`;
        throw new Error(seen, { cause: error });
    }
    const found = String(stored?.version);
    if (stored?.version !== VERSION)
        throw new Error(`${path} has format ${found}, and this jobguard reads format ${VERSION}.`);
    return stored;
}

;// CONCATENATED MODULE: ./.build/host/installed/layout.js

const PROGRAM_DIR = '/opt/jobguard';
const NODE = (/* unused pure expression or super */ null && (`${PROGRAM_DIR}/node`));
const PACKAGE = (/* unused pure expression or super */ null && (`${PROGRAM_DIR}/package.json`));
const HELPER = (/* unused pure expression or super */ null && (`${PROGRAM_DIR}/helper`));
const SUDOERS = '/etc/sudoers.d/jobguard-helper';
const CONFIG_DIR = '/etc/jobguard';
const CERTIFICATES = (/* unused pure expression or super */ null && (`${CONFIG_DIR}/ca.pem`));
const RUNNERS_DIR = `${CONFIG_DIR}/runners`;
const THROWAWAY_DIR = '/var/lib/jobguard/throwaway';
const LOG_DIR = '/var/log/jobguard';
const LOG = (/* unused pure expression or super */ null && (`${LOG_DIR}/jobguard.jsonl`));
/** The files of one runner. Its user can read only the record, the policy and the prints of its Nodes. */
function filesOf(id) {
    const folder = `${RUNNERS_DIR}/${id}`;
    return {
        folder,
        record: `${folder}/runner.json`,
        policy: `${folder}/policy.yml`,
        /** Where it exists, it is the real policy, which `install` then moves to `policy`. */
        formerPolicy: `${folder}/host.yml`,
        baseline: `${folder}/baseline.json`,
        nodes: `${folder}/nodes.json`,
        network: `${folder}/network.json`,
        token: `${folder}/token`,
    };
}
/** One folder name for each directory, and still readable: `home+runner+actions-runner`. */
function runnerIdOf(runnerDir) {
    return runnerDir.split('/').filter(Boolean).map(encodeURIComponent).join('+');
}
function installedRunner(runnerDir) {
    return readStored(filesOf(runnerIdOf(runnerDir)).record);
}
function installedRunners() {
    const records = pathsIn(RUNNERS_DIR).map((folder) => `${folder}/runner.json`);
    return records.sort().flatMap((path) => stored_readStored(path) ?? []);
}

;// CONCATENATED MODULE: ./.build/host/records.js
// Reads the jobs' state records. Only a supervisor writes them.





/** The last supervisor to end removes the folder, which can happen between any two looks at it. */
function jobIds() {
    return (tryTo(() => readdirSync(STATE_ROOT), 'ENOENT') ?? []).filter((name) => /^\d+-\d+$/.test(name));
}
/** Undefined when there is none. One that cannot be read is an error that names the file. */
function readRecord(id) {
    const path = pathsOf(id).record;
    try {
        const record = JSON.parse(readFileSync(path, 'utf8'));
        if (idOf(record.owner) !== id)
            throw new Error("it is another job's");
        return record;
    }
    catch (error) {
        if (codeOf(error) === 'ENOENT')
            return undefined;
        throw new Error(`${path} cannot be read (${messageOf(error)})`, { cause: error });
    }
}
function isLive(id) {
    return isAlive(ownerNamedBy(id));
}
/** The jobs that are running, but for one. */
function liveJobs(except) {
    return jobIds().flatMap((id) => (id !== except && isLive(id) && readRecord(id)) || []);
}
/** The job whose cgroup a process is in, whatever it says its worker is. */
function jobAround(pid) {
    return new RegExp(`/${CGROUP_PREFIX}(\\d+-\\d+)(/|$)`).exec(cgroupOf(pid) ?? '')?.[1];
}
/**
 * The one command that a lockdown leaves to the job's user, for when no supervisor is left to give sudo back. It goes
 * by the kernel: the worker must be gone and the job's cgroup empty. A test that cannot run deletes nothing.
 */
function unlockCommand(id) {
    const { lock, cgroup, sudoers } = pathsOf(id);
    const [flock, find] = [programPath('flock'), programPath('find')];
    const isGone = ['-exec', programPath('test'), '!', '-e', `/proc/${ownerNamedBy(id).pid}`, ';'];
    const isEmpty = ['-exec', programPath('grep'), '-qx', 'populated.0', `${cgroup}/cgroup.events`, ';'];
    return [flock, '-n', lock, find, sudoers, ...isGone, ...(existsSync(cgroup) ? isEmpty : []), '-delete'];
}

;// CONCATENATED MODULE: ./.build/steps/sandbox/site.js
// The job around a sandbox: the folders that it hides, and its history.










const PRIVATE = '/home /root /tmp /var/tmp /dev/shm /run /var/log /var/mail /var/spool'.split(' ');
/** For a runner that lives in HOME itself. */
const RUNNERS_FILES = ['.credentials', '.credentials_rsaparams', '.runner', '.env', '_diag'];
const site_historyIn = (temp) => (0,external_node_path_namespaceObject.join)(external_node_fs_namespaceObject.realpathSync.native(temp), 'jobguard-sandbox');
/** Steps that run at once each append a line. */
function addToHistory(folder, entry) {
    (0,external_node_fs_namespaceObject.appendFileSync)(`${folder}/history`, `${JSON.stringify(entry)}\n`);
}
const PARTS = 'runs exports changed revealed variables path commits stages cache'.split(' ');
function site_readHistory(folder) {
    const text = (0,external_node_fs_namespaceObject.existsSync)(`${folder}/history`) ? (0,external_node_fs_namespaceObject.readFileSync)(`${folder}/history`, 'utf8') : '';
    const lines = text.split('\n').filter(Boolean);
    const entries = lines.map((line) => JSON.parse(line));
    const parts = PARTS.map((part) => [part, entries.flatMap((entry) => entry[part] ?? [])]);
    return Object.fromEntries(parts);
}
/** FNV-1a. It only tells whether a value has changed, without keeping it. */
function markOf(value = '') {
    return String(Buffer.from(value).reduce((hash, byte) => Math.imul(hash ^ byte, 16777619), 0x811c9dc5));
}
/** The other launchers' runs in a layer. */
function othersIn({ runs }, layer) {
    return runs.filter((run) => run.layer === layer && run.launcher.pid !== process.pid);
}
/** Waits for the exports that began before this launcher's own, or before now. */
async function otherExports(folder) {
    for (const launcher of site_readHistory(folder).exports)
        while (proc_isAlive(launcher)) {
            if (launcher.pid === process.pid)
                return;
            await (0,promises_namespaceObject.setTimeout)(5);
        }
}
const existing = (paths) => paths.flatMap((path) => ((0,external_node_fs_namespaceObject.existsSync)(path) ? external_node_fs_namespaceObject.realpathSync.native(path) : [])).filter((path) => path !== '/');
/** Another runner of the same user has credentials that this user can read. */
function runnerFolders({ owner }) {
    const listeners = allProcesses().flatMap(({ pid, name }) => name === 'Runner.Listener' ? (executableOf(pid) ?? []) : []);
    return existing([
        owner.runnerDir ?? '/',
        ...listeners.map((program) => (0,external_node_path_namespaceObject.dirname)((0,external_node_path_namespaceObject.dirname)(program))),
        ...installedRunners().flatMap(({ dir, workFolder }) => [dir, workFolder]),
    ]);
}
async function openSite(env) {
    const id = jobAround(process.pid);
    if (!id)
        throw unavailable('This job has no supervisor.');
    if (!env.GITHUB_WORKSPACE || !env.RUNNER_TEMP)
        throw unavailable('GITHUB_WORKSPACE or RUNNER_TEMP is not set.');
    const workspace = external_node_fs_namespaceObject.realpathSync.native(env.GITHUB_WORKSPACE);
    const temp = external_node_fs_namespaceObject.realpathSync.native(env.RUNNER_TEMP);
    const folder = site_historyIn(temp);
    (0,external_node_fs_namespaceObject.mkdirSync)(folder, { recursive: true, mode: 0o700 });
    const job = await supervisorOf(id)('job', null).catch(notRun);
    const emptied = existing([...PRIVATE, env.HOME ?? '/', ownAccount().home, (0,external_node_path_namespaceObject.dirname)(temp), temp]);
    const runners = runnerFolders(job).flatMap((dir) => emptied.includes(dir) ? RUNNERS_FILES.map((name) => (0,external_node_path_namespaceObject.join)(dir, name)) : dir);
    const own = [SANDBOX_HOME, (0,external_node_path_namespaceObject.dirname)(places_STATE_ROOT), folder, `${temp}/_runner_file_commands`];
    const closed = existing([...runners, ...own]);
    return {
        id,
        job,
        env,
        workspace,
        temp,
        folder,
        emptied,
        closed,
        history: site_readHistory(folder),
        mounts: mountTable(),
    };
}
/** Works an answer out once for the job. It must survive JSON. */
function cached({ folder, history }, question, work) {
    const known = history.cache.find(([asked]) => asked === question);
    if (known)
        return known[1];
    const entry = [question, work()];
    history.cache.push(entry);
    addToHistory(folder, { cache: [entry] });
    return entry[1];
}

;// CONCATENATED MODULE: ./.build/steps/sandbox/variables.js

const words = (text) => text.trim().split(/\s+/);
const anyOf = (patterns) => new RegExp(`^(?:${patterns.join('|')})$`);
/** Files and folders that a step may need although they lie where the sandbox hides. */
const CA_VARIABLES = words(`NODE_EXTRA_CA_CERTS SSL_CERT_FILE SSL_CERT_DIR REQUESTS_CA_BUNDLE CURL_CA_BUNDLE
  GIT_SSL_CAINFO PIP_CERT CARGO_HTTP_CAINFO AWS_CA_BUNDLE npm_config_cafile NPM_CONFIG_CAFILE`);
const TOOLCHAIN_VARIABLES = words(`JAVA_HOME GOROOT RUSTUP_HOME VIRTUAL_ENV CONDA_PREFIX DOTNET_ROOT
  RUNNER_TOOL_CACHE AGENT_TOOLSDIRECTORY UV_PYTHON_INSTALL_DIR UV_CACHE_DIR`);
const PROXIES = anyOf(words('(https?|all|no|ftp)_proxy (HTTPS?|ALL|NO|FTP)_PROXY NODE_USE_ENV_PROXY'));
const RUNNER_SETS = words(`GITHUB_(ACTIONS?|ACTION_(PATH|REF|REPOSITORY)|ACTOR(_ID)?|(API|GRAPHQL|SERVER)_URL|(BASE|HEAD)_REF|JOB|SHA)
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
const RUNNERS_OWN = /^ACTIONS_(RUNTIME|ID_TOKEN|RESULTS|CACHE)_/;
/** Each is the sandbox's own, or of no use inside, so the log need not name it. */
const UNREMARKABLE = anyOf(words(`_ PWD OLDPWD SHLVL RUNNER_TRACKING_ID INVOCATION_ID JOURNAL_STREAM SYSTEMD_EXEC_PID JOBGUARD_.+
    GITHUB_(ENV|PATH|OUTPUT|STATE|STEP_SUMMARY|ARTIFACTS(_LIST)?)`));
const LOGIN_IN_URL = /:\/\/[^\s/]*@/;
/** Few steps need the glob library. */
function namedBy(patterns = []) {
    const isPlain = patterns.every((pattern) => /^[\w.-]+$/.test(pattern));
    return isPlain ? (name) => patterns.includes(name) : extras().matcherOf(patterns);
}
/** Whether a sandbox gets the variable. */
function passes(name, isNamed, value = '') {
    if (RUNNERS_OWN.test(name))
        return false;
    return PROXIES.test(name) || (PASSED.test(name) && !LOGIN_IN_URL.test(value)) || isNamed(name);
}
/** Whether a line of GITHUB_ENV has an effect. The runner overrides or refuses the others too. */
const isSettable = (name) => !FIXED.test(name);
/** `open` are those that the workflow sets without a secret. */
function divide(env, isNamed, open = new Set()) {
    const tokens = [env.ACTIONS_RUNTIME_TOKEN, env.ACTIONS_ID_TOKEN_REQUEST_TOKEN];
    const passed = new Map();
    const withheld = [];
    const secrets = [];
    for (const [name, value = ''] of Object.entries(env)) {
        if (UNREMARKABLE.test(name))
            continue;
        // setup-node's stand-in, which its .npmrc refers to.
        const isStandIn = name === 'NODE_AUTH_TOKEN' && /^X+(-X+)*$/.test(value);
        const isOpen = passes(name, () => open.has(name) || isStandIn, value);
        if ((!isOpen && !passes(name, isNamed, value)) || tokens.some((token) => token && value.includes(token)))
            withheld.push(name);
        else {
            passed.set(name, value);
            if (!isOpen && value)
                secrets.push(name);
        }
    }
    return { passed, withheld: withheld.sort(), secrets };
}

;// CONCATENATED MODULE: ./.build/steps/sandbox/commands.js
// What a step tells the runner. It writes to command files of its own, which are read once it has no process left.








const KINDS = ['OUTPUT', 'STEP_SUMMARY', 'ENV', 'PATH', 'STATE', 'ARTIFACTS'];
const ALL = KINDS.map((kind) => `GITHUB_${kind}`);
const MAX_MIB = 16;
const unreadable = (name, why) => unusableFile(`${name} cannot be read: ${why}.`);
/** Gives the variables that name them inside. */
function makeCommandFiles(exchange) {
    for (const name of ALL)
        (0,external_node_fs_namespaceObject.writeFileSync)(`${exchange}/${name}`, '');
    return ALL.map((name) => [name, `${EXCHANGE}/${name}`]);
}
function read(exchange, name) {
    const entry = entryAt(`${exchange}/${name}`);
    if (!entry)
        return '';
    if (entry.isSymbolicLink())
        throw unreadable(name, 'the step left a symlink in its place');
    if (!entry.isFile())
        throw unreadable(name, 'it is not a regular file');
    if (entry.size > MAX_MIB << 20)
        throw unreadable(name, `it is larger than ${MAX_MIB} MiB`);
    return entry.size > 0 ? (0,external_node_fs_namespaceObject.readFileSync)(`${exchange}/${name}`, 'utf8') : '';
}
/** `NAME=VALUE`, or `NAME<<END` and the lines up to `END`. */
function parseVariables(text) {
    const pairs = [];
    const lines = text.split('\n');
    for (let index = 0; index < lines.length; index++) {
        if (!lines[index])
            continue;
        const [, name, operator, rest = ''] = /^([^=]+?)(=|<<)(.*)$/s.exec(lines[index] ?? '') ?? [];
        const end = operator === '<<' ? lines.indexOf(rest, index + 1) : index;
        if (!name)
            throw unreadable('GITHUB_ENV', `line ${index + 1} is not NAME=VALUE`);
        if (end < 0)
            throw unreadable('GITHUB_ENV', `the value that starts on line ${index + 1} has no closing delimiter`);
        pairs.push([name, operator === '=' ? rest : lines.slice(index + 1, end).join('\n')]);
        index = end;
    }
    return pairs;
}
/** Hands over each that is not empty, notes what the layer's later runs get, and gives those variables' names. */
function takeCommandFiles({ folder, env }, exchange, run) {
    const files = new Map(ALL.map((name) => [name, read(exchange, name)]));
    for (const [name, text] of files)
        if (text)
            run.commandFile(name, text);
    const textOf = (name) => (files.get(name) ?? '').replaceAll('\0', '');
    const variables = parseVariables(textOf('GITHUB_ENV')).filter(([name]) => isSettable(name));
    const path = textOf('GITHUB_PATH').split(/\r?\n/).filter(Boolean);
    addToHistory(folder, {
        variables: variables.map(([name, value]) => [run.layer, name, value, markOf(env[name])]),
        path: path.map((entry) => [run.layer, entry]),
    });
    return [...new Set([...variables.map(([name]) => name), ...(path.length > 0 ? ['PATH'] : [])])];
}
function variablesFor({ env, history }, run) {
    const { passed: outside, withheld, secrets } = run.variables();
    const variables = new Map(outside);
    for (const [layer, name, value, mark] of history.variables)
        if (layer === run.layer && (!outside.has(name) || markOf(env[name]) === mark))
            variables.set(name, value);
    const added = history.path.flatMap(([layer, folder]) => (layer === run.layer ? folder : []));
    variables.set('PATH', [...new Set(added.toReversed()), variables.get('PATH') ?? '/usr/bin:/bin'].join(':'));
    const passed = new Map([...variables, ...(run.ownVariables ?? [])]);
    return { passed, withheld: withheld.filter((name) => !passed.has(name)), secrets };
}
/** The last two only colour a line of the log. */
const commands_PASSED = /^(error|warning|notice|debug|group|endgroup|add-mask|set-output|command|section)$/i;
/** The runner trims a line first. This takes all that is not printable ASCII for white space. */
const MODERN = /^[^!-~]*::([^ :]+)(?: (.*?))?::(.*)$/s;
const OLD = /##\[([^\] ]+)(?: ([^\]]*))?\](.*)$/s;
const MAX_MATCHER_BYTES = 1 << 20;
const unescaped = (text) => text.replace(/%(0D|0A|25|3A|2C)/g, decodeURIComponent);
/** The runner obeys commands in a step's output. Only the harmless ones pass, and the rest become text. */
class CommandFilter {
    hooks;
    owners = new Set();
    matchers = 0;
    resumeToken;
    constructor(hooks) {
        this.hooks = hooks;
    }
    /** The line that the runner may see, if any. `line` has no line break, a lone CR included. */
    filter(line) {
        if (!line.includes('::') && !line.includes('##['))
            return line;
        const modern = MODERN.exec(line);
        const [, given = '', properties = '', value = ''] = modern ?? OLD.exec(line) ?? [];
        const name = given.toLowerCase();
        if (name === this.resumeToken)
            this.resumeToken = undefined;
        else if (this.resumeToken === undefined) {
            const own = this.obey(name, properties, unescaped(value));
            if (own !== undefined)
                return own || undefined;
        }
        const passes = (each) => this.resumeToken === undefined && commands_PASSED.test(each);
        // As the runner does with its own markers. Lines such as `::std::swap` get the backslash too.
        const safe = line.replace(/##\[(?=([\w-]*[\] ])?)/g, (mark, each = '') => passes(String(each).slice(0, -1)) ? mark : `${mark}\\`);
        const isCommand = /^[^!-~]*::.*::/s.test(safe) && !(modern && passes(name));
        return isCommand ? safe.replace('::', '\\::') : safe;
    }
    /** The lines that end the step's problem matchers. */
    end() {
        return [...this.owners].map((owner) => `::remove-matcher owner=${owner}::`);
    }
    /** Undefined for a command that is not carried out here. */
    obey(name, properties, value) {
        const property = (key) => unescaped(new RegExp(`(?:^|[,;])\\s*${key}=([^,;]*)`, 'i').exec(properties)?.[1] ?? '');
        if (name === 'remove-matcher' && !value) {
            const owner = this.ownerFor(property('owner'));
            return this.owners.delete(owner) ? `::remove-matcher owner=${owner}::` : '';
        }
        if (name === 'add-matcher' || name === 'remove-matcher')
            return this.copyMatchers(name, value);
        if (name === 'stop-commands' && value)
            this.resumeToken = value.toLowerCase();
        else if (name === 'save-state' && this.hooks.state)
            this.hooks.state(property('name'), value);
        else
            return undefined;
        return '';
    }
    /** Under a name of its own, a matcher cannot replace or remove one of the job's. */
    ownerFor(owner) {
        return `${String(owner).replace(/[^\w.-]/g, '_')}.${this.hooks.prefix.replace(/^.*\//, '')}`;
    }
    /** The runner opens the file itself, outside the sandbox. */
    copyMatchers(command, path) {
        const { root, workspace, prefix } = this.hooks;
        try {
            const file = root + follow((0,external_node_path_namespaceObject.resolve)(workspace, path), root).real;
            const text = readBounded(file, MAX_MATCHER_BYTES).toString();
            const { problemMatcher } = JSON.parse(text.replace(/^\uFEFF/, ''));
            const matchers = problemMatcher.map(({ owner, severity, pattern, fromPath }) => ({
                owner: this.ownerFor(owner),
                severity,
                pattern,
                fromPath,
            }));
            const copy = `${prefix}.matcher-${++this.matchers}.json`;
            (0,external_node_fs_namespaceObject.writeFileSync)(copy, JSON.stringify({ problemMatcher: matchers }));
            for (const { owner } of matchers)
                this.owners.add(owner);
            return `::${command}::${copy}`;
        }
        catch {
            return remark(`the problem matcher ${path} is missing, over 1 MiB or not JSON of the right shape, and was left out.`);
        }
    }
}

;// CONCATENATED MODULE: ./.build/steps/sandbox/job-message.js
// The worker logs the job's message, with each `env:` value as the workflow wrote it and with secrets masked. That
// tells a variable that holds no secret from one that may. The log is no stable interface, so without it none passes.





const OPEN_CONTEXTS = ['matrix', 'inputs', 'vars', 'runner', 'strategy'];
const MASK = '***';
const NAME = /(?<![\w.-])([a-z_][\w-]*)(?:\s*\.\s*([\w-]+))?(\s*\()?/gi;
/** A secret in JSON has `{` and `}` among its lines, and the worker masks each line of a secret wherever it occurs. */
function unmaskBrackets(lines) {
    const indent = (index) => (lines[index] ?? '').search(/\S|$/);
    const closers = [];
    function bracketAt(index) {
        if (index > 0 && indent(index + 1) <= indent(index))
            return indent(index - 1) > indent(index) ? (closers.pop() ?? '') : 'null';
        const isObject = /^\s*"(?:[^"\\]|\\.)*":/.test(lines[index + 1] ?? '');
        closers.push(isObject ? '}' : ']');
        return isObject ? '{' : '[';
    }
    const masked = /(^\s*|": )[\d.]*(?:\*\*\*[\d.]*)+(,?)$/;
    return lines.map((line, index) => line.replace(masked, `$1${bracketAt(index)}$2`)).join('\n');
}
/** Only the first counts: later lines of the log hold text that an action chose. */
function parseJobMessage(log) {
    const [, text = ''] = /^\[[^\]\n]* INFO Worker\] Job message:\r?\n (.*?\n\S+)/ms.exec(log) ?? [];
    const parse = (json) => errors_tryTo(() => JSON.parse(json));
    return parse(text) ?? parse(unmaskBrackets(text.split(/\r?\n/)));
}
function readJobMessage(worker) {
    const log = workerLogOf(worker);
    return log ? parseJobMessage((0,external_node_fs_namespaceObject.readFileSync)(log, 'utf8')) : undefined;
}
/** Null unless each name in the expression is a function, a literal, or a context that holds no secret. */
function sourceOf(expression, contexts = {}) {
    const bare = expression.replace(/\[\s*'([\w-]+)'\s*\]/g, '.$1').replace(/'(?:[^']|'')*'/g, "''");
    const read = [];
    for (const [, first = '', key = '', call] of bare.matchAll(NAME)) {
        const context = first.toLowerCase();
        if (call || /^(true|false|null)$/.test(context) || (context === 'github' && key && !/^token$/i.test(key)))
            continue;
        if (context === 'env' && key)
            read.push(key);
        else if (!OPEN_CONTEXTS.includes(context))
            return null;
        else {
            const { d: entries = [] } = (contexts[context] ?? {});
            const isUsed = (k) => !key || k.toLowerCase() === key.toLowerCase() || k.includes(MASK);
            if (JSON.stringify(entries.filter(({ k }) => isUsed(k))).includes(MASK))
                return null;
        }
    }
    return expression.includes(MASK) && !/\*\*\*\d+\*\*\*/.test(expression) ? null : read;
}
function definitionsIn(token, contexts) {
    const constant = (each) => String(typeof each === 'object' ? (each?.lit ?? each?.num ?? each?.bool ?? '') : each);
    const { map = [], expr: whole } = typeof token === 'object' ? (token ?? {}) : {};
    // `env: ${{ … }}` can set any name.
    if (whole)
        return [['*', null]];
    return map.map(({ Key, Value, key = Key, value = Value }) => {
        const expression = typeof value === 'object' ? value?.expr : undefined;
        return [constant(key), expression === undefined ? constant(value) : sourceOf(expression, contexts)];
    });
}
function definitionsOf(message) {
    const { environmentVariables = [], steps = [], contextData = {} } = message;
    return {
        job: environmentVariables.flatMap((token) => definitionsIn(token, contextData)),
        steps: steps.map(({ contextName, name, environment }) => [
            contextName ?? name ?? '',
            definitionsIn(environment, contextData),
        ]),
    };
}
/** `isReplaced` says whether a step has put that name into GITHUB_ENV. */
function openVariables({ job, steps }, env, isReplaced) {
    const own = new Map(steps).get(env.GITHUB_ACTION ?? '');
    const open = new Set();
    // A composite's own `env:` is not in the message, so in one only a constant can be told.
    const isKnown = own !== undefined && !env.GITHUB_ACTION_PATH;
    for (const [index, [name, source]] of [...job, ...(own ?? [])].entries()) {
        const isOpen = Array.isArray(source)
            ? isKnown && source.every((each) => open.has(each)) && (index >= job.length || !isReplaced(name))
            : source === env[name];
        if (name === '*')
            open.clear();
        open[isOpen ? 'add' : 'delete'](name);
    }
    return open;
}
/** The variables of this step that the workflow sets without a secret. */
function workflowVariables(site) {
    const definitions = cached(site, 'definitions', () => definitionsOf(readJobMessage(site.job.owner.pid) ?? {}));
    const commands = `${site.temp}/_runner_file_commands`;
    const files = () => namesIn(commands).filter((file) => file.startsWith('set_env_'));
    const isReplaced = (name) => files()
        .flatMap((file) => (0,external_node_fs_namespaceObject.readFileSync)(`${commands}/${file}`, 'utf8').split('\n'))
        .some((line) => line.startsWith(`${name}=`) || line.startsWith(`${name}<<`));
    return openVariables(definitions, site.env, isReplaced);
}

;// CONCATENATED MODULE: ./.build/host/deletion/folder.js
// A process left by an earlier job can swap any folder for a link at any moment. On Linux every step therefore
// goes through the descriptor of a folder that is already open, and names a single entry in it.







const FLAGS = O_PATH | external_node_fs_namespaceObject.constants.O_DIRECTORY | external_node_fs_namespaceObject.constants.O_NOFOLLOW;
const NOT_ASCII = /[\x80-\xff]/;
const nameOf = (text) => Buffer.from(text).toString('latin1');
const textOf = (name) => bytesOf(name).toString();
const isText = (name) => nameOf(textOf(name)) === name;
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
        if (!pinned && !external_node_fs_namespaceObject.lstatSync(via).isDirectory())
            throw Object.assign(new Error(`${textOf(path)} is not a folder`), { code: 'ENOTDIR' });
        this.descriptor = pinned ? external_node_fs_namespaceObject.openSync(via, FLAGS) : undefined;
        this.handle = this.descriptor === undefined ? path : `/proc/self/fd/${this.descriptor}`;
    }
    /** Trusts every part of `path` but the last. */
    static open(path) {
        return new Folder(nameOf(path), path, system_isLinux && external_node_fs_namespaceObject.existsSync('/proc/self/fd'));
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
const unsafePath = (seen) => refusal(seen, 'wipe-unsafe-path');
function realPathOf(path) {
    return tryTo(() => path && fs.realpathSync(path)) ?? path;
}
/** Opens `steps` below `top`, which it closes. Undefined when one of them is missing. */
function descend(top, steps, followRootsLinks = false) {
    const [step, ...rest] = steps;
    if (step === undefined)
        return top;
    return top.within(() => {
        const name = nameOf(step);
        const path = textOf(top.pathOf(name));
        try {
            if (followRootsLinks && top.entry(name)?.isSymbolicLink() && onlyRootWrites(top.stat())) {
                const target = resolve(textOf(top.path), fs.readlinkSync(top.at(name)));
                return descend(Folder.open('/'), [...target.split('/').filter(Boolean), ...rest]);
            }
            return descend(top.open(name), rest, followRootsLinks);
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
function openConfigured(path, what, uid) {
    if (!isAbsolute(path))
        throw unsafePath(`The ${what} is ${path ? `"${path}", not an absolute path` : 'not known'}.`);
    // Root has more rights than the user for whom it acts, and must not lend them to that user's links.
    const strict = isRoot() && uid !== 0;
    const full = strict ? resolve(path) : realPathOf(resolve(path));
    const { root } = parse(full);
    if (full === root)
        throw unsafePath(`The ${what} is ${root}, the top of the file system.`);
    const folder = descend(Folder.open(root), stepsBelow(root, full) ?? [], strict);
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
    const top = openConfigured(bounds[place], PLACES[place], bounds.uid);
    return top && descend(top, steps);
}

;// CONCATENATED MODULE: ./.build/steps/sandbox/init.js
// Process 1 of a sandbox, and its pipes. It is a bash script, since a second Node would double a step's start.








/** Real pipes, which /dev/stderr can open again. Process 1 waits for the last to be there. */
const PIPES = ['stdout', 'stderr', 'status', 'go'];
const init_POLL_MS = 100;
/** A longer line is broken in two. */
const MAX_LINE = 16 << 20;
/** Bash cannot export the others. */
const EXPORTABLE = /^(?!(BASH\w*|SHELLOPTS|E?UID|PPID)$)[A-Za-z_]\w*$/;
const quoted = (text) => `'${text.replaceAll("'", "'\\''")}'`;
/** Any user can see a program's arguments. So `env` is given only the names, and takes each value from a variable. */
function commandLine(variables, command) {
    const renames = [];
    const pairs = [...variables].map(([name, value], index) => {
        const carrier = EXPORTABLE.test(name) ? name : `JOBGUARD_VALUE_${index}`;
        if (carrier !== name) {
            renames.unshift(`-u ${carrier}`);
            renames.push(`'${name.replace(/['\\]/g, '\\$&')}'=\${${carrier}}`);
        }
        return quoted(`${carrier}=${value}`);
    });
    const split = renames.toSpliced(renames.length / 2, 0, '--').join(' ');
    const words = [...(renames.length > 0 ? [programs_programPath('env'), '-S', split] : []), ...command];
    return `export ${pairs.join(' ')}; exec -- ${words.map(quoted).join(' ')}`;
}
/** Process 1 may start before its script is written. */
function writeInit(exchange) {
    external_node_fs_namespaceObject.writeFileSync(`${exchange}/init`, `until [ -p ${EXCHANGE}/go ]; do sleep 0.01; done; . ${EXCHANGE}/start`);
}
function writeStart(exchange, command, cwd, variables) {
    const umask = process.umask(0o022);
    process.umask(umask);
    const lines = [
        `exec >${EXCHANGE}/stdout 2>${EXCHANGE}/stderr 3>${EXCHANGE}/status || exit`,
        `echo ready >&3; read -r <${EXCHANGE}/go || exit`,
        `cd ${quoted(cwd)} || { echo cwd >&3; exit; }`,
        // Bash would announce on stderr that the step died of a signal.
        'exec 4>&2 2>/dev/null',
        `(exec 2>&4 3>&- 4>&-; unset LC_ALL OLDPWD; umask ${umask.toString(8)}; ${commandLine(variables, command)})`,
        'echo $? >&3',
    ];
    external_node_fs_namespaceObject.writeFileSync(`${exchange}/start`, `${lines.join('\n')}\n`, { mode: 0o600 });
}
class Init {
    exchange;
    cgroup;
    /** It gets whole lines, as the runner would cut them. */
    output;
    held = [];
    drained = [];
    said = [];
    wake = () => undefined;
    constructor(exchange, cgroup) {
        this.exchange = exchange;
        this.cgroup = cgroup;
        this.held.push(external_node_fs_namespaceObject.openSync(`${exchange}/go`, 'r+'));
        for (const stream of ['stdout', 'stderr'])
            this.listen(stream, (lines) => this.output?.(stream, lines));
        this.listen('status', (lines) => {
            if (this.said.length < PIPES.length)
                this.said.push(...lines.slice(0, PIPES.length));
            this.wake();
        });
    }
    /** Its next line: `ready`, then `cwd` or the exit code. Undefined if it has ended without one. */
    async next() {
        for (let alive = true; this.said.length === 0 && alive;) {
            alive = !this.hasEnded();
            await new Promise((resolve) => setTimeout((this.wake = resolve), init_POLL_MS).unref());
        }
        return this.said.shift();
    }
    /** The first child of each process, from the monitor down: `unshare`, process 1, and the step's own. */
    processes() {
        const members = (this.read('procs') ?? '')
            .split('\n')
            .flatMap((pid) => (pid && proc_processInfo(Number(pid))) || [])
            .sort((a, b) => a.started - b.started || a.pid - b.pid);
        const childOf = (pid) => members.find(({ parent }) => parent === pid)?.pid;
        const monitor = members.find(({ parent }) => !members.some(({ pid }) => pid === parent));
        const init = childOf(childOf(monitor?.pid));
        return { init, step: childOf(init) };
    }
    /** Starts the step. The script has the step's secrets, and bash has read it. */
    go() {
        // The runner signals the launcher alone.
        for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'])
            process.on(signal, () => {
                const { step } = this.processes();
                if (step)
                    proc_sendSignal(step, signal);
            });
        external_node_fs_namespaceObject.unlinkSync(`${this.exchange}/start`);
        external_node_fs_namespaceObject.writeSync(this.held[0] ?? -1, '\n');
    }
    /** Waits until the step has no process and no output left. `killing` is root's work to that end. */
    async close(killing) {
        do
            await Promise.race([killing, (0,promises_namespaceObject.setTimeout)(1)]);
        while (!this.hasEnded());
        for (const descriptor of this.held)
            external_node_fs_namespaceObject.closeSync(descriptor);
        await Promise.all(this.drained);
    }
    read(file) {
        return errors_tryTo(() => external_node_fs_namespaceObject.readFileSync(`${this.cgroup}/cgroup.${file}`, 'utf8'));
    }
    hasEnded() {
        return this.read('events')?.includes('populated 0') ?? !external_node_fs_namespaceObject.existsSync(this.cgroup);
    }
    listen(name, use) {
        const path = `${this.exchange}/${name}`;
        const fd = external_node_fs_namespaceObject.openSync(path, external_node_fs_namespaceObject.constants.O_RDONLY | external_node_fs_namespaceObject.constants.O_NONBLOCK);
        const reader = new external_node_net_namespaceObject.Socket({ fd, writable: false });
        // So that it does not end before the step does.
        this.held.push(external_node_fs_namespaceObject.openSync(path, 'w'));
        let rest = '';
        let afterReturn = false;
        // Decoded, so that the runner cannot be led to read other characters in the same bytes.
        reader.setEncoding('utf8').on('data', (text) => {
            const lines = text.slice(afterReturn && text.startsWith('\n') ? 1 : 0).split(/\r\n?|\n/);
            afterReturn = text.endsWith('\r');
            lines[0] = rest + (lines[0] ?? '');
            rest = (lines.at(-1)?.length ?? 0) > MAX_LINE ? '' : (lines.pop() ?? '');
            if (lines.length > 0)
                use(lines);
        });
        reader.on('end', () => {
            if (rest)
                use([rest]);
        });
        this.drained.push((0,external_node_events_namespaceObject.once)(reader, 'close'));
    }
}

;// CONCATENATED MODULE: ./.build/steps/sandbox/files.js
// Copies between a sandbox's files and the real ones, as the job's user. Either side can hold a sandbox's symlinks,
// so each step goes through an open folder, and follows none.



const READ = 0o500;
const WRITE = 0o700;
const UID = process.getuid?.();
const { COPYFILE_EXCL, COPYFILE_FICLONE, R_OK, X_OK } = external_node_fs_namespaceObject.constants;
/** A build may leave its own files closed, as Go does its modules. They are opened for as long as it takes. */
function opened(handle, { uid, mode }, need, use) {
    if (uid !== UID || (mode & need) === need)
        return use();
    external_node_fs_namespaceObject.chmodSync(handle, mode | need);
    try {
        return use();
    }
    finally {
        external_node_fs_namespaceObject.chmodSync(handle, mode);
    }
}
function inside(parent, name, need, use) {
    return parent.open(name).within((folder) => opened(folder.handle, folder.stat(), need, () => use(folder)));
}
/** Calls `use` with the folder at `path` below `top`, if there is one. With `make`, there will be. */
function below(top, path, make, use) {
    const [, name, rest = ''] = /^\/*([^/]+)(.*)$/s.exec(path) ?? [];
    if (name === undefined)
        return use(top);
    if (make)
        files_makeFolder(top, name);
    return top.entry(name)?.isDirectory()
        ? inside(top, name, make ? WRITE : READ, (folder) => below(folder, rest, make, use))
        : undefined;
}
/** Calls `use` with a path that leads to that very file, if it is a regular one. */
function withFile(parent, name, use) {
    return withOpenFile(parent.at(name), O_PATH | external_node_fs_namespaceObject.constants.O_NOFOLLOW, (descriptor) => {
        const pin = `/proc/self/fd/${descriptor}`;
        const stat = external_node_fs_namespaceObject.fstatSync(descriptor);
        return stat.isFile() ? opened(pin, stat, 0o400, () => use(pin, stat.mode)) : undefined;
    });
}
const isOpen = (parent, name, mode = R_OK | X_OK) => pinned_may(parent.at(name), mode);
/** Nothing for another owner's closed folder, where a step can have done nothing either. */
const listed = (folder) => (folder && isOpen(folder, '.') ? folder.list() : []);
/** Gives whether there was anything to remove. */
function remove(parent, name) {
    const entry = parent.entry(name);
    if (entry?.isDirectory()) {
        inside(parent, name, WRITE, (folder) => folder.list().map((inner) => remove(folder, inner)));
        external_node_fs_namespaceObject.rmdirSync(parent.at(name));
    }
    else if (entry)
        external_node_fs_namespaceObject.unlinkSync(parent.at(name));
    return !!entry;
}
function files_makeFolder(parent, name) {
    if (parent.entry(name)?.isDirectory())
        return;
    remove(parent, name);
    external_node_fs_namespaceObject.mkdirSync(parent.at(name));
}
function setTimes(parent, name, { atimeMs, mtimeMs }) {
    external_node_fs_namespaceObject.lutimesSync(parent.at(name), new Date(atimeMs), mtimeMs < 0 ? new Date(mtimeMs) : mtimeMs / 1000);
}
/** Gives a folder another's mode and times. */
function makeAlike(parent, name, like) {
    parent.open(name).within((folder) => {
        const { uid, mode } = folder.stat();
        if (uid !== UID)
            return;
        if (mode !== like.mode)
            folder.chmod(like.mode);
        setTimes(parent, name, like);
    });
}
function copyFile(to, from, mode) {
    const copyInto = (descriptor) => {
        external_node_fs_namespaceObject.copyFileSync(from, `/proc/self/fd/${descriptor}`);
        external_node_fs_namespaceObject.fchmodSync(descriptor, mode & 0o777);
    };
    // It gives the copy its source's present mode, whatever that is.
    if ((mode & 0o6400) === 0o400)
        external_node_fs_namespaceObject.copyFileSync(from, to, COPYFILE_EXCL | COPYFILE_FICLONE);
    else
        withOpenFile(to, 'wx', copyInto, 0o600);
}
/** Copies to paths below `top`. Two names of one file stay so, and setuid and setgid go. */
class Copier {
    top;
    choose;
    linked = new Map();
    constructor(top, choose = () => true) {
        this.top = top;
        this.choose = choose;
    }
    /** Copies an entry over what is there, and a folder into it. */
    tree(from, to, path) {
        const name = (0,external_node_path_namespaceObject.basename)(path);
        const entry = from.entry(name);
        const choice = entry && this.choose(path, entry);
        if (!entry || choice === false)
            return;
        if (entry.isDirectory()) {
            files_makeFolder(to, name);
            inside(from, name, READ, (source) => {
                inside(to, name, WRITE, (target) => {
                    for (const inner of listed(source))
                        this.tree(source, target, `${path}/${inner}`);
                });
            });
            makeAlike(to, name, entry);
            return;
        }
        remove(to, name);
        if (choice === true)
            this.file(from, to, path, entry);
        else
            external_node_fs_namespaceObject.writeFileSync(to.at(name), choice ?? '', { flag: 'wx', mode: entry.mode & 0o777 });
    }
    /** Copies a file or a symlink to a free name. */
    file(from, to, path, entry) {
        const name = (0,external_node_path_namespaceObject.basename)(path);
        if (!entry.isFile() && !entry.isSymbolicLink())
            return;
        // Overlayfs can give the names of a file that it has copied up different inode numbers.
        const key = [entry.nlink, entry.size, entry.mode, entry.birthtimeMs, entry.mtimeMs].join();
        const alike = this.linked.get(key) ?? [];
        const hasBytesOf = (other) => pinned_may(other, R_OK) && withFile(from, name, (pin) => external_node_fs_namespaceObject.readFileSync(pin).equals(external_node_fs_namespaceObject.readFileSync(other)));
        const first = alike.find((other) => other.source === entry.ino || hasBytesOf(other.path));
        if (first) {
            external_node_fs_namespaceObject.linkSync(first.path, to.at(name));
            // That path is not pinned, and another sandbox's export could have put a symlink in it.
            if (to.entry(name)?.ino === first.copy)
                return;
            external_node_fs_namespaceObject.unlinkSync(to.at(name));
        }
        if (entry.isSymbolicLink())
            external_node_fs_namespaceObject.symlinkSync(external_node_fs_namespaceObject.readlinkSync(from.at(name), 'buffer'), to.at(name));
        else
            withFile(from, name, copyFile.bind(null, to.at(name)));
        setTimes(to, name, entry);
        if (entry.nlink === 1)
            return;
        const made = Buffer.from(this.top.handle + path, 'latin1');
        this.linked.set(key, [...alike, { path: made, source: entry.ino, copy: to.entry(name)?.ino }]);
    }
}

;// CONCATENATED MODULE: ./.build/steps/sandbox/layer.js
// Keeps a layer true to the real files under it, from one step to the next.







/** The stamp of a path that must be looked at again. */
const STALE = 'stale';
/** Ends the stamp of a path that the layer has deleted. */
const DELETED = ' deleted';
const realAt = (path) => entryAt(Buffer.from(path, 'latin1'));
function stampOf(entry) {
    if (!entry)
        return '';
    return `${entry.isDirectory() ? 'folder' : entry.size} ${entry.ino} ${entry.mode} ${entry.mtimeMs}`;
}
function readLayer(folder, layer) {
    const text = errors_tryTo(() => external_node_fs_namespaceObject.readFileSync(`${folder}/layer-${layer}.json`, 'utf8'), 'ENOENT');
    return text ? JSON.parse(text) : { covered: [], exported: [] };
}
function saveLayer(folder, layer, state) {
    writeWhole(`${folder}/layer-${layer}.json`, JSON.stringify(state), 0o600);
}
/** What a plain step has changed since wins over the layer, so it is copied in before the step starts. */
function refresh({ view, real, mask, earlier }) {
    const contentOf = (path) => mask.has(path) && (mask.entries.get(path)?.text ?? true);
    const copier = new Copier(view, (path) => contentOf(textOf(path)));
    for (const [path, stamp] of earlier) {
        if (!mask.has(textOf(path)))
            continue;
        const entry = realAt(path);
        const name = (0,external_node_path_namespaceObject.basename)(path);
        // What shows in a hidden folder changes with the mask.
        if (stampOf(entry) === stamp.replace(DELETED, '') && !mask.hides(textOf(path)))
            continue;
        const folder = entry?.isDirectory() ? path : (0,external_node_path_namespaceObject.dirname)(path);
        const copy = (from, to) => {
            // Where the two were merged before, what the layer does not cover shows by itself, unless it is opaque.
            const isMissing = (inner) => !earlier.has((0,external_node_path_namespaceObject.join)(path, inner)) && !(stamp.startsWith('folder') && to.entry(inner));
            for (const inner of folder === path ? listed(from).filter(isMissing) : [name])
                copier.tree(from, to, (0,external_node_path_namespaceObject.join)(folder, inner));
        };
        if (entry)
            below(real, folder, false, (from) => below(view, folder, true, copy.bind(null, from)));
        else
            below(view, folder, false, (to) => inside(to, '.', WRITE, () => remove(to, name)));
    }
}
/** Root mounts its view twice, since one does not show what is written after it has looked. */
function forEachLayer(trees, side, use) {
    const { view: top, mounts, layers } = trees;
    for (const [index, mount] of mounts.entries()) {
        const [path, layer] = [nameOf(mount.path), `../${side}/${layers[index] ?? ''}`];
        if (mount.kind === 'layer' && top.entry(layer))
            top.open(layer).within((writes) => below(top, path, false, (view) => use({ view, writes, path })));
    }
}

;// CONCATENATED MODULE: external "node:stream/consumers"
const consumers_namespaceObject = require("node:stream/consumers");
;// CONCATENATED MODULE: ./.build/steps/sandbox/new-folders.js
// Most of a large output lies in folders that are wholly new. find searches those, and tar copies them, twice as fast as
// Node can, and on two cores. They go by whole paths, which is safe only while no other export could put a symlink there.








/** So many, of this length, fit a command line. */
const MOST_FOLDERS = 1000;
const LONGEST_FOLDER = 1000;
/** What needs no rule of the export's: it is readable, has one name and no setuid bit, is no `.git`, and fits PATH_MAX. */
const ORDINARY = [
    ...'( -type d -perm -500 -o -type f,l -links 1 -perm -400 ! -perm /6000 ) ! -iname .git'.split(' '),
    ...['-uid', String(UID), '!', '-path', `${'?'.repeat(4000 - LONGEST_FOLDER)}*`],
    ...['-print0', '-o', '-printf', '!%p\\0', '-prune'],
];
/** A folder that is merged from several layers has one link, and one with two has no subfolder. */
const MERGED = '-type d ( -links 2 -prune -o -links 1 -print -quit )'.split(' ');
const PACK = '-cf - -b128 --format=pax --numeric-owner --no-recursion --no-unquote --null -T -'.split(' ');
const UNPACK = '-xpf - -b128 --no-same-owner --warning=none'.split(' ');
const halvesOf = (list) => [list.slice(0, list.length >> 1), list.slice(list.length >> 1)];
function search({ view }, top, folders, tests) {
    const starts = folders.map((folder) => `.${textOf(folder).slice(top.length)}`);
    return programs_runProgram('find', [...starts, ...tests], { cwd: view.handle + top, timeoutMs: 0 });
}
/** Whether it is certain that the step made all that is in these folders, and renamed no older folder into them. */
async function areAllNew(trees, folders) {
    const halves = halvesOf(folders).filter((half) => half.length > 0);
    const results = await Promise.all(halves.map((half) => search(trees, '', half, MERGED)));
    return results.every(({ code, stdout }) => code === 0 && !stdout);
}
async function faultOf(child) {
    const [said] = await Promise.all([child.stderr && (0,consumers_namespaceObject.text)(child.stderr), (0,external_node_events_namespaceObject.once)(child, 'exit')]);
    return child.exitCode === 0 ? [] : [said?.split('\n')[0] || 'tar was killed'];
}
function copy({ view, site: { workspace } }, paths) {
    const [tar, env] = [programs_programPath('tar'), programs_CLEAN_ENV];
    const packing = (0,external_node_child_process_namespaceObject.spawn)(tar, PACK, { cwd: view.handle + workspace, env });
    const unpacking = (0,external_node_child_process_namespaceObject.spawn)(tar, UNPACK, { cwd: workspace, env, stdio: [packing.stdout] });
    packing.stdout.destroy();
    packing.stdin.on('error', () => undefined).end(paths.join('\0'), 'latin1');
    return [unpacking, packing].map(faultOf);
}
/** Copies what is ordinary in these folders of the workspace. */
async function copyNewFolders(trees, folders) {
    const { code, bytes, stderr } = await search(trees, trees.site.workspace, folders, ORDINARY);
    const others = new Map();
    if (code !== 0)
        return { copied: [], others, faults: [stderr.split('\n')[0] || 'find was killed'] };
    const [found, workspace] = [bytes.toString('latin1').split('\0'), nameOf(trees.site.workspace)];
    const copied = found.filter((line) => line.startsWith('.'));
    // Both halves write to the folders around the middle one. So these are made first, and get their mode last.
    const [first = [], second = []] = halvesOf(copied);
    const shared = first.filter((path) => second[0]?.startsWith(`${path}/`));
    for (const path of shared) {
        (0,external_node_fs_namespaceObject.mkdirSync)(Buffer.from(workspace + path.slice(1), 'latin1'), { recursive: true, mode: 0o700 });
        others.set(workspace + path.slice(1), []);
    }
    const copying = [first.filter((path) => !shared.includes(path)), second].flatMap((half) => copy(trees, half));
    for (const path of found.flatMap((line) => (line.startsWith('!') ? workspace + line.slice(2) : [])))
        if (!others.get((0,external_node_path_namespaceObject.dirname)(path))?.push((0,external_node_path_namespaceObject.basename)(path)))
            others.set((0,external_node_path_namespaceObject.dirname)(path), [(0,external_node_path_namespaceObject.basename)(path)]);
    return { copied, others, faults: (await Promise.all(copying)).flat() };
}

;// CONCATENATED MODULE: ./.build/steps/sandbox/copy-up.js
// Once a step has ended, moves into its layer what overlayfs keeps only by reference: renamed folders, and hard links.









const isMasked = ({ mask }, path) => mask.has(textOf(path)) && (mask.entries.has(textOf(path)) || mask.hides(textOf(path)));
function moveContent(from, name, to, newName) {
    const entry = from.entry(name);
    if (!entry?.isDirectory()) {
        external_node_fs_namespaceObject.renameSync(from.at(name), to.at(newName));
        return;
    }
    external_node_fs_namespaceObject.mkdirSync(to.at(newName));
    inside(from, name, WRITE, (source) => {
        inside(to, newName, WRITE, (target) => {
            for (const inner of source.list())
                moveContent(source, inner, target, inner);
        });
    });
    external_node_fs_namespaceObject.rmdirSync(from.at(name));
    makeAlike(to, newName, entry);
}
/**
 * Whether these entries, which are not in the layer, are the real ones at the same path. Node cannot read a redirect,
 * but a file with one link has one path, and so settles it. Undefined if there is no file to tell by.
 */
function areInPlace(trees, view, path, names) {
    let found;
    for (const name of names) {
        const inner = `${path}/${name}`;
        const own = view.entry(name);
        const real = realAt(inner);
        // The mask or a plain step has put it there.
        if (!own || isMasked(trees, inner) || (real?.ctimeMs ?? 0) > trees.began)
            found = true;
        else if (own.mode !== real?.mode)
            return false;
        else if (own.isDirectory()) {
            const outside = below(trees.real, inner, false, listed) ?? [];
            const same = view.open(name).within((folder) => {
                const inView = listed(folder);
                return inView.length === outside.length && areInPlace(trees, folder, inner, inView);
            });
            if (same !== undefined)
                return same;
        }
        else if (own.ino !== real.ino)
            return false;
        else if (real.nlink === 1)
            return own.ctimeMs === real.ctimeMs;
        else
            found = true;
    }
    return found;
}
/** Whether a folder that the step touched lies on the real one at its path. Undefined if it may lie on another. */
function isInPlace(trees, { view, writes, path }, isReal) {
    const written = new Set(writes.list());
    const others = view.list().filter((name) => !written.has(name));
    if (isReal)
        return areInPlace(trees, view, path, others);
    return others.length === 0 && writes.stat().nlink === 1;
}
/**
 * A redirect would change with whatever is exported or written at the old place, and none of its files would count as
 * the step's. Gives whether a folder in this one has stayed where it was, which shows that this one has too.
 * With `made`, it does not look into the step's new folders, and lists them there.
 */
function moveRenamed(trees, { view, writes, path }, isReal, made) {
    let hasStayed = false;
    for (const found of external_node_fs_namespaceObject.readdirSync(writes.handle, { withFileTypes: true, encoding: 'latin1' })) {
        const { name } = found;
        const own = found.isDirectory() ? view.entry(name) : undefined;
        if (!own?.isDirectory())
            continue;
        const inner = (0,external_node_path_namespaceObject.join)(path, name);
        const isMerged = own.nlink === 1;
        const hasReal = isReal && trees.mask.has(textOf(inner)) && !!realAt(inner)?.isDirectory();
        const isFixed = !isMerged ||
            isMasked(trees, inner) ||
            (view.stat().uid !== UID && !isOpen(view, '.', external_node_fs_namespaceObject.constants.W_OK));
        const lookInside = (folder) => writes.open(name).within((written) => {
            const level = { view: folder, writes: written, path: inner };
            const inPlace = isFixed || isInPlace(trees, level, hasReal);
            return (inPlace !== false && (moveRenamed(trees, level, hasReal, made) || !!inPlace || own.uid !== UID));
        });
        const isSettled = () => external_node_fs_namespaceObject.lstatSync(writes.at(name)).ctimeMs < trees.began ||
            !isOpen(writes, name) ||
            own.nlink === 2 ||
            (!isMerged && isText(inner) && !!made?.push(inner));
        // Where root's view meets a redirect between layers, it does not follow it.
        const stays = !!errors_tryTo(() => isSettled() || inside(view, name, READ, lookInside), 'EPERM');
        hasStayed ||= stays && isMerged;
        if (stays)
            continue;
        inside(view, '.', WRITE, () => {
            moveContent(view, name, view, `.jobguard-${process.pid}`);
            external_node_fs_namespaceObject.renameSync(view.at(`.jobguard-${process.pid}`), view.at(name));
        });
    }
    return hasStayed;
}
async function copyUp(trees) {
    const { site, view, writes, began } = trees;
    const made = [];
    forEachLayer(trees, 'writes', (level) => moveRenamed(trees, level, true, made));
    if (!(await areAllNew(trees, made)))
        forEachLayer(trees, 'writes', (level) => moveRenamed(trees, level, true));
    // An index keeps the names of a changed file together, and ends with the mount. A change of nothing copies them up.
    const isUsed = (key) => external_node_fs_namespaceObject.readdirSync(view.at(`../work/${key}/index`)).length > 0;
    if (!external_node_fs_namespaceObject.readdirSync(view.at('../work')).some(isUsed))
        return;
    const all = [...new Set([site.workspace, ...site.emptied, ...writes])];
    const tops = all.filter((path) => !outerOf(path, all)).map((path) => `.${path}`);
    const changed = ['-uid', String(UID), '-newerct', `@${began / 1000}`];
    const files = ['-type', 'f', '-exec', programs_programPath('chmod'), 'u+', '{}', '+'];
    const links = ['-type', 'l', '-exec', programs_programPath('chown'), '-h', String(UID), '{}', '+'];
    const search = [...tops, ...changed, '(', ...files, '-o', ...links, ')'];
    await programs_runProgram('find', search, { cwd: view.handle, timeoutMs: 0 });
}

;// CONCATENATED MODULE: ./.build/steps/sandbox/export.js
// Walks what a step's layer holds, copies its outputs to the real files, and lists what stays behind.









const export_isClosed = (entry) => !!entry?.isDirectory() && (entry.mode & READ) !== READ;
/** Whether a path is in the workspace, and can be given as text. */
const isPlainlyIn = ({ workspace }, path) => isWithin(workspace, textOf(path)) && isText(path);
class Export {
    trees;
    behind = [];
    /** Without a stamp, a path is as the export has left it. */
    covered = new Map();
    /** New folders, and what tar has copied into them. The layer covers that too, unless it forgets them. */
    filled = [];
    /** Whole paths that are now the same outside. */
    exported = [];
    /** Those that went into a hidden folder. */
    revealed = [];
    faults = [];
    roots;
    protectedPaths;
    mounts;
    /** Real files that have lost a name, which changes the ctime of their others. */
    unlinked = new Set();
    /** Folders that have been made, and are filled after the walk. */
    waiting = [];
    /** Folders that can be entered only while the walk is in them. */
    closed = [];
    copier;
    constructor(trees) {
        this.trees = trees;
        const { mask, gitFolders, site } = trees;
        const cleaned = [...mask.entries.values()].flatMap(({ path, text }) => (text === undefined ? [] : path));
        const github = `${site.workspace}/.github`;
        const others = [github, errors_tryTo(() => follow(github).real) ?? github, `${(0,external_node_path_namespaceObject.dirname)(site.temp)}/_actions`];
        this.protectedPaths = new Set([...gitFolders, ...cleaned, ...others].map(nameOf));
        this.copier = new Copier(trees.real);
        this.roots = trees.writes.map(nameOf);
        this.mounts = new Set(trees.mounts.map(({ path }) => nameOf(path)));
    }
    async run() {
        forEachLayer(this.trees, 'again', ({ path, ...sides }) => {
            const fate = this.roots.some((root) => isWithin(root, path)) ? 'output' : 'layer';
            below(this.trees.real, path, false, (real) => this.walk(path, { ...sides, real }, fate));
        });
        while (this.waiting.length > 0)
            await this.fill(this.waiting.splice(0));
        return this;
    }
    /** What tar cannot take goes the usual way. The layer then keeps a folder of which anything has stayed behind. */
    async fill(folders) {
        const { view, real } = this.trees;
        const { copied, others, faults } = await copyNewFolders(this.trees, folders);
        this.filled.push({ folders, copied });
        this.faults.push(...faults);
        let exported = faults.length > 0 ? [] : this.exported.splice(0);
        for (const [folder, names] of faults.length > 0 ? [] : others) {
            const isWhole = inside(view, folder, READ, (from) => inside(real, folder, WRITE, (to) => this.walk(folder, { view: from, real: to }, 'output', names)));
            makeAlike(real, folder, external_node_fs_namespaceObject.lstatSync(view.at(folder)));
            if (!isWhole)
                exported = exported.filter((path) => !isWithin(path, folder));
        }
        this.exported = exported;
    }
    /** Gives whether all in the folder was exported. `fate` says what holds for the folder itself. */
    walk(folder, sides, fate, only) {
        const { view, real, writes } = sides;
        const names = new Set(only ?? listed(view));
        const changed = writes ? listed(writes) : names;
        let whole = true;
        for (const name of only ?? [...changed, ...listed(real).filter((each) => !names.has(each))]) {
            const path = (0,external_node_path_namespaceObject.join)(folder, name);
            try {
                const isApart = this.mounts.has(path) || (!names.has(name) && !this.trees.mask.has(textOf(path)));
                if (isApart || !this.visit(path, sides, this.fateOf(path, real, fate)))
                    whole = false;
            }
            catch (error) {
                this.faults.push(`${textOf(path)} (${errors_codeOf(error) ?? errors_messageOf(error)})`);
                whole = false;
            }
        }
        return whole;
    }
    fateOf(path, parent, inherited) {
        const isGits = /\/\.git$/i.test(path) || (/\/\.github$/i.test(path) && !!parent.entry('.git'));
        if (inherited === 'protected' || isGits || this.protectedPaths.has(path))
            return 'protected';
        return this.roots.includes(path) ? 'output' : inherited;
    }
    visit(path, sides, fate) {
        const { mask, began, earlier } = this.trees;
        const name = (0,external_node_path_namespaceObject.basename)(path);
        const text = textOf(path);
        const own = sides.view?.entry(name);
        const found = sides.real.entry(name);
        const real = mask.has(text) ? found : undefined;
        const isRecent = own ? !earlier.has(path) || own.ctimeMs >= began : !earlier.get(path)?.endsWith(DELETED);
        const stay = (reason) => {
            this.behind.push({ path, own, real, isRecent, reason });
            this.covered.set(path, stampOf(real) + (own ? '' : DELETED));
            return false;
        };
        // A plain step wrote it while this one ran.
        const isNewer = real && !real.isDirectory() && real.ctimeMs > Math.max(began, own?.ctimeMs ?? 0);
        if (isNewer && !this.unlinked.has(real.ino)) {
            this.covered.set(path, STALE);
            return false;
        }
        if (fate === 'output' && found && !real)
            return stay('hidden');
        const leadsToOutput = fate === 'layer' &&
            this.roots.some((root) => isWithin(path, root) && this.trees.view.entry(root.slice(1)));
        const isMade = !!own?.isDirectory() && !real?.isDirectory() && (fate === 'output' || (leadsToOutput && !found));
        if (real && fate === 'output')
            this.unlinked.add(real.ino);
        if (isMade)
            files_makeFolder(sides.real, name);
        if (fate === 'output' && own && !real && mask.hides((0,external_node_path_namespaceObject.dirname)(text)) && mask.has((0,external_node_path_namespaceObject.dirname)(text)))
            this.revealed.push(path);
        if (isMade || real?.isDirectory()) {
            const from = this.exported.length;
            this.covered.set(path, undefined);
            if (export_isClosed(own) || export_isClosed(real))
                this.closed.push(path);
            if (isMade && fate === 'output' && own?.uid === UID && this.postpone(path))
                return this.done(path);
            const whole = this.descend(path, sides, own, fate) && fate === 'output' && !mask.hides(text);
            if (own?.isDirectory() && (fate === 'output' || isMade))
                makeAlike(sides.real, name, own);
            // The layer can forget only what then shows from below. A folder that the step made is opaque.
            if (whole || isMade)
                this.exported.length = from;
            if (whole && own?.isDirectory())
                return this.done(path);
            if (whole)
                external_node_fs_namespaceObject.rmdirSync(sides.real.at(name));
            else {
                // Where the layer is to forget something, the next step checks that it shows.
                if (this.exported.length > from)
                    this.covered.set(path, 'folder');
                if (!own?.isDirectory())
                    stay(fate === 'output' && own ? 'protected' : undefined);
                return false;
            }
        }
        else if (fate !== 'output') {
            const isNamed = this.roots.some((root) => isWithin(root, path));
            return stay(fate === 'protected' && isNamed ? 'protected' : undefined);
        }
        else if (own && !own.isFile() && !own.isSymbolicLink())
            return stay('special');
        else if (real)
            external_node_fs_namespaceObject.unlinkSync(sides.real.at(name));
        if (own && sides.view)
            this.copier.file(sides.view, sides.real, path, own);
        return this.done(path);
    }
    /** Only in the workspace, since other jobs' exports do not wait for this one. */
    postpone(path) {
        const { waiting, closed, protectedPaths, trees } = this;
        const fits = waiting.length < MOST_FOLDERS && path.length <= LONGEST_FOLDER && isPlainlyIn(trees.site, path);
        if (!fits || trees.mask.hides(textOf(path)) || closed.some((each) => isWithin(each, path)))
            return false;
        return ![...protectedPaths].some((each) => isWithin(path, each)) && waiting.push(path) > 0;
    }
    descend(path, { view, real, writes }, own, fate) {
        const name = (0,external_node_path_namespaceObject.basename)(path);
        const need = this.roots.some((root) => isWithin(root, path) || isWithin(path, root)) ? WRITE : READ;
        return inside(real, name, need, (realFolder) => {
            if (!view || !own?.isDirectory())
                return this.walk(path, { real: realFolder }, fate);
            return inside(view, name, READ, (viewFolder) => {
                const sides = { view: viewFolder, real: realFolder };
                if (!writes || !isOpen(writes, name))
                    return this.walk(path, sides, fate);
                return writes.open(name).within((folder) => this.walk(path, { ...sides, writes: folder }, fate));
            });
        });
    }
    done(path) {
        this.exported.push(path);
        // Until the layer has forgotten it.
        this.covered.set(path, undefined);
        return true;
    }
}

;// CONCATENATED MODULE: ./.build/steps/sandbox/toolchains.js
// What a build needs from the folders that a sandbox hides. Only parts that hold no login are named, or they are
// copied without it.






const under = (folder, names) => words(names).map((name) => `${folder}/${name}`);
const IN_HOME = [
    ...words(`.rustup .nvm .volta .pyenv .rbenv .asdf .ghcup .sdkman/candidates .npm/_cacache .pnpm-store .yarn/berry/cache
    .bun/install .m2/repository .m2/wrapper .m2/toolchains.xml .ivy2/cache .nuget/packages .gem/ruby .ccache go/pkg/mod
    .tool-versions .python-version .config/mise/config.toml`),
    ...under('.dotnet', 'tools sdk shared host packs'),
    ...under('.gradle', 'caches/modules-2 wrapper jdks'),
    ...under('.cache', 'pip uv yarn pnpm node node-gyp go-build ccache sccache composer/files coursier/v1'),
    ...under('.cache', 'ms-playwright Cypress puppeteer'),
    ...under('.local', 'pipx'),
    ...under('.local/share', 'pipx pnpm uv/python uv/tools mise/installs gem/ruby'),
];
const toolchains_LOGIN_IN_URL = /([a-z][a-z+]{1,20}:\/\/)(?<!ssh:\/\/)[^\s/"]+@/gi;
const SECRET_KEY = /auth(?!or)|token|pass(word|wd|phrase)|secret|otp|(^|[\W_])(key|username)\b/i;
function foldersOn({ PATH = '' }) {
    return [...new Set(PATH.split(':').flatMap((entry) => ((0,external_node_path_namespaceObject.isAbsolute)(entry) ? (0,external_node_path_namespaceObject.join)(entry, '.') : [])))];
}
/** A tool's own folder often holds its login too, so of `TOOL/bin` only the program's parts come along. */
function around(folder, home) {
    const [modules] = /^.*?\/node_modules(?=\/)/.exec(folder) ?? [];
    const parent = (0,external_node_path_namespaceObject.dirname)(folder);
    if (modules)
        return [modules];
    if ((0,external_node_path_namespaceObject.basename)(folder) !== 'bin' || parent === home)
        return [folder];
    const share = (0,external_node_path_namespaceObject.basename)(parent) === '.local' ? '' : 'share';
    return words(`bin lib lib64 libexec include pyvenv.cfg ${share}`).map((name) => (0,external_node_path_namespaceObject.join)(parent, name));
}
function toolchainPaths(env, home) {
    return [
        ...IN_HOME.map((path) => `${home}/${path}`),
        ...under(env.CARGO_HOME ?? (0,external_node_path_namespaceObject.join)(home, '.cargo'), 'bin env registry git'),
        ...[...TOOLCHAIN_VARIABLES, ...CA_VARIABLES].flatMap((name) => env[name] ?? []),
        ...foldersOn(env).flatMap((folder) => around(folder, home)),
    ].filter((path) => (0,external_node_path_namespaceObject.isAbsolute)(path));
}
/** Settings that choose a registry, and often have its login. Without them a build would ask the public one. */
function registrySettings(env, home) {
    const nvm = `${home}/.nvm/versions/node`;
    const nodes = namesIn(nvm).map((version) => `${nvm}/${version}`);
    const prefixes = [...nodes, ...foldersOn(env).map(external_node_path_namespaceObject.dirname), env.VIRTUAL_ENV, env.CONDA_PREFIX];
    return [
        ...under(home, '.npmrc .pip/pip.conf .config/pip/pip.conf .config/go/env .config/pnpm/rc'),
        ...words('NPM_CONFIG_USERCONFIG npm_config_userconfig PIP_CONFIG_FILE').map((name) => env[name] ?? ''),
        ...prefixes.flatMap((prefix) => (prefix ? under(prefix, 'etc/npmrc pip.conf') : [])),
    ].filter((path) => (0,external_node_path_namespaceObject.isAbsolute)(path) && entryAt(path));
}
/** The symlinks to programs in a folder, for which `leadsOn` holds. /usr/bin has hundreds, so they are cached. */
function linkedPrograms(site, folder, leadsOn) {
    const [own, alternatives] = [`${folder}/.`, '/etc/alternatives'].map(entryAt);
    if (!own)
        return [];
    // What cannot be read runs in no plain step either.
    const isWanted = (link) => errors_tryTo(() => leadsOn(link) && ((0,external_node_fs_namespaceObject.statSync)(link).mode & 0o100111) > 0o100000);
    const names = cached(site, `links ${[own.dev, own.ino, own.mtimeMs, alternatives?.mtimeMs].join()}`, () => (errors_tryTo(() => (0,external_node_fs_namespaceObject.readdirSync)(folder, { withFileTypes: true })) ?? []).flatMap((entry) => entry.isSymbolicLink() && isWanted(`${folder}/${entry.name}`) ? entry.name : []));
    return names.map((name) => `${folder}/${name}`);
}
/** For npmrc, pip.conf and Go's env. A login that only names a variable stays, if the step has that variable. */
function withoutLogins(text, passes) {
    const stays = (line) => {
        const [, key, value = ''] = /^([^=]*)=(.*)$/s.exec(line) ?? [];
        if (/^\s*[#;]/.test(line))
            return false;
        if (key === undefined)
            return /^\s*\[|^\s+\S|^\s*[\w-]+\s*:\s/.test(line) && !SECRET_KEY.test(line.split(':')[0] ?? '');
        const variable = /^\s*\$\{(\w+)\}\s*$/.exec(value)?.[1];
        return !SECRET_KEY.test(key.replace(/^\s*(\/\/.*|@.*):/, '')) || (!!variable && passes(variable));
    };
    const kept = text.split('\n').filter(stays);
    return kept.map((line) => `${line.replace(toolchains_LOGIN_IN_URL, '$1')}\n`).join('');
}

;// CONCATENATED MODULE: ./.build/steps/sandbox/git.js
// Finds the repositories whose logins must be hidden, and afterwards what a step did to them. git runs only on the real
// ones, and on one made of the step's data alone.











const MAX_LOG_BYTES = 64 << 20;
const MAX_PATH_BYTES = 4000;
const REFLOG = /\/logs(\/(HEAD$|refs($|\/(heads|tags)))|$)/;
/** What brings in others' commits, or only moves among those that are there. */
const NOT_MADE = /\t(fetch|clone|checkout|reset|branch|Branch|remote|WIP on |On |update by push|(pull|merge)[^:]*: (Fast-forward|storing|fast-forward|forced-update)|(pull|rebase)[^:]*\((start|finish|abort)\))|^[^\t]*$/;
/** A configuration's own hooks may lie in the workspace, where the step has just written. */
const NO_HOOKS = ['-c', 'core.hooksPath=/dev/null', '-c', 'core.fsmonitor=', '-c', 'safe.directory=*'];
const FETCH = '--quiet --prune --no-tags --no-recurse-submodules --update-head-ok --update-shallow --no-auto-gc';
const GIT_LOGIN = /^([ \t]*(?:\[[^\]\n]*\])?)[ \t]*(?:extraheader|helper|askpass|[\w-]*(?:token|pass(?:word)?|secret))[ \t]*=(?:.*\\\r?\n)*.*/gim;
/** What this user cannot read, the step cannot either. A loop leads to a folder that is being searched. */
const HARMLESS = /^$|: (Permission denied|No such file or directory|Not a directory)$|File system loop/;
const gitProgram = () => programs_findProgram('git') ?? '/usr/local/bin/git';
/** Every folder under these that has a `HEAD`, however deep. It is find's work, since that goes on beside the launcher's. */
async function findHeads(tops) {
    // Two links mean no subfolder, and so no repository. Most files are in such folders.
    const search = ['-type', 'd', '-links', '2', '-prune', '-o', '-name', 'HEAD', '-printf', '%h\\0'];
    const { code, stdout, stderr } = await programs_runProgram('find', [...tops, ...search], { timeoutMs: 0 });
    const fault = stderr.split('\n').find((line) => !HARMLESS.test(line));
    if (fault ?? code < 0)
        throw new Error(`The search for repositories failed: ${fault ?? 'find was killed'}`);
    return [...new Set(stdout.split('\0').filter(Boolean))];
}
/** Whether a folder with a `HEAD` is a repository's own: `.git`, a submodule's, or a bare clone. */
function isRepository(folder) {
    if (folder.includes('\uFFFD') || Buffer.byteLength(folder) > MAX_PATH_BYTES)
        throw unavailable(`${folder.slice(0, 300)} may be a repository, whose login cannot be hidden: its path is not UTF-8, or has over ${MAX_PATH_BYTES} bytes.`, 'Rename or remove it in a plain step.');
    return !!entryAt(`${folder}/objects`) && !!entryAt(`${folder}/refs`);
}
/** A repository's files that can hold a login, those that its configuration includes among them, with their texts. */
function gitSettings(git) {
    const files = [];
    const paths = new Set(['config', 'config.worktree', 'FETCH_HEAD'].map((name) => `${git}/${name}`));
    for (const path of paths) {
        const text = readInPlace(path);
        if (text !== undefined)
            files.push([path, text]);
        for (const [, named = ''] of text?.matchAll(/^\s*path\s*=\s*"?(.*?)"?\s*$/gim) ?? [])
            paths.add((0,external_node_path_namespaceObject.resolve)((0,external_node_path_namespaceObject.dirname)(path), named.replace(/^~(?=\/)/, (0,external_node_os_namespaceObject.homedir)())));
    }
    return files;
}
/** What a step gets of one. git logs no tag by default, and the reflog must tell a tag that was made from a fetched one. */
function forSandbox(path, text, keepsLogin = false) {
    const given = keepsLogin ? text : text.replace(GIT_LOGIN, '$1').replace(toolchains_LOGIN_IN_URL, '$1');
    return path.endsWith('/config') ? given.replace(/^(\s*logallrefupdates\s*=\s*)true$/im, '$1always') : given;
}
/** A file's bytes, or a symlink's target. */
function contentAt(top, path, limit = Infinity) {
    const name = (0,external_node_path_namespaceObject.basename)(path);
    return below(top, (0,external_node_path_namespaceObject.dirname)(path), false, (folder) => {
        const entry = folder.entry(name);
        if (entry?.isSymbolicLink())
            return (0,external_node_fs_namespaceObject.readlinkSync)(folder.at(name), 'buffer');
        return entry && withFile(folder, name, (pin) => readBounded(pin, limit));
    });
}
function changeOf(trees, { path, own, real }) {
    if (!own || !real)
        return 'deleted';
    if (own.isFile() !== real.isFile() || own.isSymbolicLink() !== real.isSymbolicLink())
        return 'type';
    const outside = own.size === real.size && contentAt(trees.real, path);
    if (!outside || !contentAt(trees.view, path)?.equals(outside))
        return 'changed';
    return (own.mode ^ real.mode) & 0o100 ? 'mode' : undefined;
}
/** Where git cannot say, any file may be tracked. */
async function trackedIn(checkout) {
    const { code, bytes } = await programs_runProgram(gitProgram(), [...NO_HOOKS, 'ls-files', '-z'], { cwd: checkout });
    const tracked = new Set(bytes.toString('latin1').split('\0'));
    return (path) => code !== 0 || tracked.has((0,external_node_path_namespaceObject.relative)(nameOf(checkout), path));
}
/** The tracked files that this step changed in its layer alone. */
async function changedSource(trees, behind) {
    function checkoutOf(folder) {
        if (!isWithin(trees.site.workspace, folder))
            return undefined;
        return entryAt(`${folder}/.git`) ? folder : checkoutOf((0,external_node_path_namespaceObject.dirname)(folder));
    }
    const indexes = new Map();
    const changes = [];
    for (const difference of behind) {
        const { path, real, isRecent } = difference;
        if (!isRecent || !real || real.isDirectory() || /\/\.git(\/|$)/.test(path))
            continue;
        const checkout = checkoutOf((0,external_node_path_namespaceObject.dirname)(textOf(path)));
        if (!checkout)
            continue;
        if (!indexes.has(checkout))
            indexes.set(checkout, await trackedIn(checkout));
        const change = indexes.get(checkout)?.(path) && changeOf(trees, difference);
        if (change)
            changes.push({ path: textOf(path), change, step: trees.step });
    }
    return changes;
}
/** For each repository, the reflog lines of the commits and tags that were made in the layer. */
function madeCommits({ view, real, gitFolders }, behind) {
    const linesAt = (top, path) => below(top, path, false, (folder) => folder.list().flatMap((name) => linesAt(top, `${path}/${name}`))) ??
        contentAt(top, path, MAX_LOG_BYTES)?.toString().split('\n') ??
        [];
    return behind.flatMap(({ path, own }) => {
        const git = own && REFLOG.test(path) && gitFolders.find((each) => isWithin(`${nameOf(each)}/logs`, path));
        if (!git)
            return [];
        const known = new Set(linesAt(real, path));
        return linesAt(view, path)
            .filter((line) => !known.has(line) && !NOT_MADE.test(line))
            .map((line) => [git, line]);
    });
}
/** Brings a repository's branches, tags and HEAD out of the layer. `git fetch` checks each object, and takes no more. */
async function importCommits({ view }, git, scratch) {
    const data = /^\/(HEAD|packed-refs|shallow|(refs|reftable)(\/.*)?|objects(\/(pack|[0-9a-f]{2})(\/.*)?)?)$/s;
    (0,external_node_fs_namespaceObject.mkdirSync)(`${scratch}/objects/info`, { recursive: true });
    (0,external_node_fs_namespaceObject.writeFileSync)(`${scratch}/objects/info/alternates`, `${git}/objects\n`);
    (0,external_node_fs_namespaceObject.cpSync)(`${git}/config`, `${scratch}/config`);
    // The real repository has lent its objects, and nothing but a plain file can lead git elsewhere.
    const isNew = (path) => !path.startsWith('/objects/') || !entryAt(git + path);
    const isWanted = (path, entry) => data.test(path) && (entry.isDirectory() || (entry.isFile() && path !== '/objects' && isNew(path)));
    Folder.open(scratch).within((to) => {
        const copier = new Copier(to, isWanted);
        below(view, nameOf(git), false, (from) => {
            for (const name of from.list())
                copier.tree(from, to, `/${name}`);
        });
    });
    const options = { cwd: (0,external_node_path_namespaceObject.dirname)(git), timeoutMs: 0 };
    const run = async (folder, ...args) => (await programs_mustRun(gitProgram(), [...NO_HOOKS, `--git-dir=${folder}`, ...args], options)).trim();
    const commitOf = (folder) => run(folder, 'rev-parse', '-q', '--verify', 'HEAD^{commit}').catch(() => '');
    const before = await commitOf(git);
    const commit = await commitOf(scratch);
    const branch = await run(scratch, 'symbolic-ref', '-q', 'HEAD').catch(() => '');
    const refs = ['+refs/heads/*:refs/heads/*', '+refs/tags/*:refs/tags/*', ...(commit ? ['HEAD'] : [])];
    await run(git, '-c', 'fetch.fsckObjects=true', 'fetch', ...FETCH.split(' '), scratch, ...refs);
    if (branch.startsWith('refs/heads/'))
        await run(git, 'symbolic-ref', 'HEAD', branch);
    else if (commit)
        await run(git, 'update-ref', '--no-deref', 'HEAD', commit);
    if (commit && commit !== before)
        await run(git, 'read-tree', '--reset', 'HEAD');
}

;// CONCATENATED MODULE: ./.build/steps/sandbox/settle.js
// After a step: has its outputs exported, and notes what the layer and the job's history must know.










/**
 * The layer forgets what was exported to the workspace, which every step sees. It forgets nothing if another step may
 * have the layer under it, or have added to it.
 */
function noteLayer({ site, layer, ...trees }, { covered, exported, filled }) {
    const { folder, history } = site;
    const isAlone = trees.isAlone && othersIn(site_readHistory(folder), layer).length === othersIn(history, layer).length;
    const canGo = isAlone ? exported.filter((path) => isPlainlyIn(site, path)) : [];
    const forgotten = new Set(canGo.slice(0, MAX_MASKED));
    const isForgotten = (path) => path !== '/' && (forgotten.has(path) || isForgotten((0,external_node_path_namespaceObject.dirname)(path)));
    const all = new Map([...(isAlone ? [] : readLayer(folder, layer).covered), ...covered]);
    const top = nameOf(site.workspace);
    for (const { copied } of filled.filter(({ folders }) => !folders.every(isForgotten)))
        for (const path of copied)
            all.set(top + path.slice(1), undefined);
    const kept = [...all].filter(([path]) => !isForgotten(path));
    const stamped = kept.map(([path, stamp]) => [path, stamp ?? stampOf(realAt(path))]);
    saveLayer(folder, layer, { covered: stamped, exported: [...forgotten].map(textOf) });
}
async function settle(trees, scratch) {
    const { folder, workspace, history } = trees.site;
    const { writes, gitFolders } = trees;
    await copyUp(trees);
    if (writes.length > 0) {
        addToHistory(folder, { exports: [proc_idOfProcess(process.pid)] });
        await otherExports(folder);
    }
    const outputs = await new Export(trees).run();
    const { behind, faults, revealed } = outputs;
    noteLayer(trees, outputs);
    const changed = await changedSource(trees, behind);
    const made = madeCommits(trees, behind).filter(([, line]) => !history.commits.includes(line));
    addToHistory(folder, { changed, revealed: revealed.map(textOf), commits: made.map(([, line]) => line) });
    for (const [index, git] of writes.entries()) {
        const fail = (cause) => faults.push(`${git} (${errors_messageOf(cause)})`);
        const isGit = gitFolders.includes(git);
        if (!isGit && (0,external_node_path_namespaceObject.basename)(git) === '.git')
            fail("it is no repository's own folder, outside the sandbox");
        if (isGit && behind.some(({ path }) => isWithin(nameOf(git), path)))
            await importCommits(trees, git, `${scratch}/${index}`).catch(fail);
    }
    const recent = behind
        .map((difference) => ({ ...difference, path: textOf(difference.path) }))
        .filter(({ path, isRecent }) => isRecent && !gitFolders.some((git) => isWithin(git, path)));
    const created = recent.filter(({ path, real, reason }) => !real && !reason && isWithin(workspace, path));
    const commits = new Map(made.map(([git, line]) => [git, line.replace(/^.*?\t/, '')]));
    return {
        created: created.map(({ path }) => path),
        changed,
        commits: [...commits].filter(([git]) => !writes.includes(git)),
        kept: recent.filter(({ reason }) => reason),
        faults,
    };
}

;// CONCATENATED MODULE: ./.build/steps/sandbox/view.js
// Decides what a sandboxed step sees of the machine's files.









/** In RUNNER_TEMP: the runner's folders, each step's script with its secrets filled in, and actions/checkout's logins. */
const view_RUNNERS_OWN = /^([_.]|jobguard)|[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}/;
const LAYERED = /^(ext[234]|xfs|btrfs|zfs|f2fs|tmpfs|overlay)$/;
const READABLE = /^(overlay|sysfs|cgroup2?|squashfs|erofs|vfat|nfs4?|9p|virtiofs)$/;
const NOT_SHOWN = /^\/(proc|dev(?!\/shm$)|var\/lib\/(docker|containerd|kubelet))(\/|$)/;
/** A larger file is mounted, and so is read-only. */
const MAX_COPIED_BYTES = 256 << 10;
const decoded = (of) => ({ ...of, path: textOf(of.path), root: textOf(of.root) });
/** Which of the machine's paths a sandbox sees, and the mounts that this takes. */
class Mask {
    table;
    entries = new Map();
    /** The entries, and the folders that lead to them. */
    present = new Set();
    files = new Set();
    /** The mounts that may give files a second path. */
    shared;
    constructor(table) {
        this.table = table;
        this.shared = table.filter((mount) => table.some((one) => one !== mount && one.device === mount.device));
    }
    /** Whether the real content of a path is out of sight. */
    hides(path) {
        const kind = this.entries.get(path)?.kind;
        return kind ? kind === 'hide' : path !== '/' && !this.files.has(path) && this.hides((0,external_node_path_namespaceObject.dirname)(path));
    }
    /** Whether a real path exists inside, if only as an empty folder. */
    has(path) {
        return this.present.has(path) || !this.hides(path);
    }
    put(entry) {
        this.entries.set(entry.path, entry);
        this.leadTo(entry.path);
    }
    show(path, writable = false) {
        const entry = entryAt(path);
        if (!entry || !this.hides(path))
            return;
        const isCopied = entry.isFile() && (writable || entry.size <= MAX_COPIED_BYTES);
        if (entry.isDirectory())
            this.put({ path, kind: 'show' });
        else if (entry.isSymbolicLink() || (isCopied && pinned_may(path, external_node_fs_namespaceObject.constants.R_OK)))
            this.put({ path, kind: 'copy' });
        else {
            this.files.add(path);
            this.leadTo(path);
        }
    }
    hide(paths) {
        for (const path of paths) {
            const entry = this.hides(path) ? undefined : entryAt(path);
            if (entry?.isDirectory())
                this.put({ path, kind: 'hide' });
            else if (entry?.isFile())
                this.put({ path, kind: 'copy', text: '' });
        }
    }
    replace(path, text) {
        for (const each of [path, ...this.aliasesOf(path).filter((alias) => !this.hides(alias))])
            this.put({ path: each, kind: 'copy', text });
    }
    /** The real path, which `path` will lead to inside as well. */
    reach(path) {
        const { real, links } = follow(path);
        for (const link of links)
            this.show(link);
        return real;
    }
    /** A bind mount gives a file a second path. These are the others that lead to `path`, or into it. */
    aliasesOf(path) {
        // A mount in /run may be of anything, and is no secret of /run's.
        const isIn = (mount) => isWithin(path, mount.path) && !isWithin('/run', mount.path);
        return this.shared
            .filter((mount) => isWithin(mount.path, path) || isIn(mount))
            .flatMap((mount) => {
            const inner = isWithin(mount.path, path) ? (0,external_node_path_namespaceObject.join)(mount.root, (0,external_node_path_namespaceObject.relative)(mount.path, path)) : mount.root;
            return this.shared.flatMap((other) => {
                if (other === mount || other.device !== mount.device)
                    return [];
                if (isWithin(other.root, inner))
                    return (0,external_node_path_namespaceObject.join)(other.path, (0,external_node_path_namespaceObject.relative)(other.root, inner));
                return isWithin(inner, other.root) ? other.path : [];
            });
        })
            .filter((alias) => alias !== '/' && !isWithin(path, alias) && !NOT_SHOWN.test(alias));
    }
    /** An overlay shows one file system, so each of the machine's is mounted by itself. Call it last. */
    mounts(written) {
        const all = [...this.table, { path: '/dev/shm', type: 'tmpfs', readOnly: false, root: '/', device: '' }];
        const mounts = new Map(all.map((mount) => [mount.path, mount]));
        const owner = (path) => (mounts.has(path) || path === '/' ? path : owner((0,external_node_path_namespaceObject.dirname)(path)));
        // What a lockdown has mounted on itself, to make it read-only, shows through the mount around it.
        for (const { path, root, device, readOnly } of mounts.values()) {
            const outer = mounts.get(owner((0,external_node_path_namespaceObject.dirname)(path)));
            const isOnItself = outer?.device === device && (0,external_node_path_namespaceObject.join)(outer.root, (0,external_node_path_namespaceObject.relative)(outer.path, path)) === root;
            if (readOnly && isOnItself)
                mounts.delete(path);
        }
        const masked = new Set([...this.entries.keys(), ...written].map(owner));
        const shown = [...this.entries].flatMap(([path, { kind }]) => (kind === 'show' ? owner(path) : []));
        const chosen = [...mounts.values()].flatMap(({ path, type, readOnly }) => {
            const entry = entryAt(path);
            if (path === '/' || !entry || NOT_SHOWN.test(path))
                return [];
            if (this.hides(path)) {
                if (!shown.includes(path) && !(masked.has(path) && pinned_may(path, external_node_fs_namespaceObject.constants.W_OK)))
                    return [];
                this.put({ path, kind: 'hide' });
            }
            if (!entry.isDirectory())
                return entry.isFile() && LAYERED.test(type) && !masked.has(path) ? [{ path, kind: 'readonly' }] : [];
            // The kernel stacks at most two overlays, and a read-only one needs no layer.
            const isLayered = LAYERED.test(type) && !(type === 'overlay' && readOnly) && !isWithin('/sys', path);
            if (isLayered || masked.has(path))
                return [{ path, kind: 'layer' }];
            return LAYERED.test(type) || READABLE.test(type) ? [{ path, kind: 'readonly' }] : [];
        });
        for (const path of this.files)
            if (!this.entries.has(path) && !mounts.has(path))
                chosen.push({ path, kind: 'readonly' });
        return [{ path: '/', kind: 'layer' }, ...chosen];
    }
    leadTo(path) {
        for (let each = path; !this.present.has(each); each = (0,external_node_path_namespaceObject.dirname)(each))
            this.present.add(each);
    }
}
const holds = (folders, path) => folders.some((folder) => isWithin(folder, path));
/** Shows what the environment names, unless that would open too much. */
function offer(site, mask, path) {
    if (!(0,external_node_fs_namespaceObject.existsSync)(path))
        return;
    const { real, links } = follow(path);
    if (links.length === 0 && !mask.hides(real))
        return;
    const opensTooMuch = [...site.emptied, ...site.closed].some((folder) => isWithin(real, folder));
    if (!opensTooMuch && !plantedIn(site, path))
        mask.show(mask.reach(path));
}
/** A hidden folder is shown entry by entry, so that a socket, or what comes later, stays hidden. */
function showForReading(site, mask, path) {
    const { emptied, temp } = site;
    if (!emptied.includes(path))
        mask.show(path);
    for (const name of emptied.includes(path) ? namesIn(path) : []) {
        const inner = (0,external_node_path_namespaceObject.join)(path, name);
        const entry = entryAt(inner);
        const isRunners = [temp, (0,external_node_path_namespaceObject.dirname)(temp)].includes(path) && view_RUNNERS_OWN.test(name);
        const isPrivate = isRunners || emptied.includes(inner) || isClosed(site, inner);
        if (!isPrivate && !entry?.isSocket() && !entry?.isFIFO())
            mask.show(inner);
    }
}
function showForWriting({ emptied, history }, mask, path) {
    // A missing path is the step's to make, in the nearest folder that exists.
    let nearest = path;
    while (!entryAt(nearest))
        nearest = (0,external_node_path_namespaceObject.dirname)(nearest);
    if (emptied.includes(path)) {
        for (const inner of history.revealed)
            if (isWithin(path, inner))
                mask.show(inner, true);
    }
    else if (nearest === path)
        mask.show(path, true);
    else if (!mask.has(nearest) && entryAt(nearest)?.isDirectory())
        mask.put({ path: nearest, kind: 'hide' });
}
/** A program that a plain step would find must be found, or an older one further down PATH would run. */
function showPrograms(site, mask, home) {
    const { emptied } = site;
    const folders = new Set(foldersOn(site.env));
    const partsOf = (program) => around((0,external_node_path_namespaceObject.dirname)(program), home);
    const unfollowed = new Map();
    for (const folder of folders) {
        for (const name of emptied.includes(folder) ? namesIn(folder) : [])
            if (((entryAt(`${folder}/${name}`)?.mode ?? 0) & 0o40100) === 0o100)
                offer(site, mask, `${folder}/${name}`);
        const isPrivate = holds(emptied, follow(folder).real);
        // A link to a neighbour leads no further than that one does.
        const leadsOn = (link) => isPrivate || ((0,external_node_fs_namespaceObject.readlinkSync)(link).includes('/') && holds(emptied, external_node_fs_namespaceObject.realpathSync.native(link)));
        for (const link of linkedPrograms(site, folder, leadsOn)) {
            if (plantedIn(site, link)) {
                unfollowed.set(link, mask.reach(link));
                continue;
            }
            const { real } = follow(link);
            const wasHidden = mask.hides(real);
            for (const path of wasHidden ? [...partsOf(real), link] : [link])
                offer(site, mask, path);
            // A virtual environment's `python` is a link in turn.
            if (wasHidden && (0,external_node_path_namespaceObject.basename)((0,external_node_path_namespaceObject.dirname)(real)) === 'bin')
                folders.add((0,external_node_path_namespaceObject.dirname)(real));
        }
    }
    for (const [link, real] of unfollowed)
        if (mask.hides(real))
            throw unavailable(`${link} is on PATH, and leads to ${real}, which is hidden. A sandboxed step could have made that symlink.`, `If it is yours, add \`--read ${partsOf(real).filter(entryAt).join()}\`.`);
}
async function planView(site, wanted, passes) {
    const { env, workspace, emptied, closed } = site;
    const named = [...wanted.reads, ...wanted.writes].map((path) => follow(path).real);
    const heads = findHeads([workspace, ...named.filter((path) => !isWithin(workspace, path))]);
    // A refusal may come before it is awaited.
    heads.catch(() => undefined);
    const home = env.HOME ?? '/';
    // A lockdown leaves dozens of mounts that others cover.
    const mask = new Mask(site.mounts.map(decoded).filter(({ path }) => entryAt(path)));
    for (const path of emptied)
        mask.put({ path, kind: 'hide' });
    mask.hide([...closed, ...[...emptied, ...closed, workspace].flatMap((path) => mask.aliasesOf(path))]);
    for (const path of [home, env.RUNNER_TEMP, env.GITHUB_WORKSPACE])
        mask.reach(path ?? '/');
    mask.show(workspace);
    const offered = ['/etc/resolv.conf', env.GITHUB_EVENT_PATH ?? '', ...toolchainPaths(env, home)];
    for (const path of offered.sort())
        offer(site, mask, path);
    const reads = wanted.reads.map((path) => mask.reach(path));
    const writes = wanted.writes.map((path) => mask.reach(path));
    for (const path of reads)
        showForReading(site, mask, path);
    for (const path of writes)
        showForWriting(site, mask, path);
    showPrograms(site, mask, home);
    // A flag may have shown the folder around one.
    mask.hide(closed.filter((path) => !reads.includes(path)));
    for (const path of registrySettings(env, home)) {
        const { real } = follow(path);
        // In the workspace or the system, a file is in plain sight as any other is.
        const isPrivate = !isWithin(workspace, real) && holds(emptied, real);
        if (!isPrivate || [...reads, ...writes].includes(real) || plantedIn(site, path))
            continue;
        const text = readInPlace(mask.reach(path));
        const given = withoutLogins(text ?? '', passes);
        if (text !== undefined && (mask.hides(real) || given !== text))
            mask.replace(real, given);
    }
    const gitFolders = (await heads).filter((folder) => !mask.hides(folder) && isRepository(folder));
    for (const [path, text] of gitFolders.flatMap(gitSettings)) {
        const given = forSandbox(path, text, wanted.gitLogin);
        // A file that the configuration includes shows only for its login, and only from where actions/checkout keeps it.
        if (mask.hides(path) ? wanted.gitLogin && (0,external_node_path_namespaceObject.dirname)(path) === site.temp : given !== text)
            mask.replace(path, given);
    }
    const mounts = mask.mounts([workspace, ...writes]);
    if (mask.entries.size > MAX_MASKED || mounts.length > MAX_MOUNTS)
        throw unavailable(`The sandbox needs ${mask.entries.size} hidden or shown paths and ${mounts.length} mounts, and the limits are ${MAX_MASKED} and ${MAX_MOUNTS}. There are ${gitFolders.length} checkouts, and each takes a path.`, 'Name fewer or smaller folders in `--read`, or check out fewer repositories.');
    return { mask, mounts, writes, gitFolders };
}

;// CONCATENATED MODULE: ./.build/steps/sandbox/run.js
// The launcher's core: runs one described command in a sandbox. It reads no arguments and writes to no stream.















/** The layer of the sandboxed `run:` steps. */
const SHARED_LAYER = 'shared';
/** As a shell reports SIGKILL. */
const KILLED = 137;
const TAIL_LENGTH = 16_384;
/** Node sends a request only once it has connected. */
const sent = (call) => Promise.race([call, (0,promises_namespaceObject.setImmediate)().then(promises_namespaceObject.setImmediate)]);
/** Gives once process 1 waits. Root works on its part while the view is planned, and while the script is made. */
async function start(site, run, request, exchange) {
    const { folder } = site;
    const [{ layer }, { launcher, step }] = [run, request];
    const began = (0,external_node_fs_namespaceObject.statSync)(exchange).ctimeMs;
    const ask = supervisorOf(site.id);
    const begun = ask('sandbox', request).catch(notRun);
    await sent(begun);
    const passes = (name) => variablesFor(site, run).passed.has(name);
    const [plan] = await Promise.all([planView(site, run, passes), begun]);
    addToHistory(folder, { runs: [{ launcher, step, layer, writes: plan.writes }] });
    await otherExports(folder);
    const { covered, exported } = readLayer(folder, layer);
    const isAlone = !othersIn(site_readHistory(folder), layer).some((other) => proc_isAlive(other.launcher));
    writeInit(exchange);
    const tree = { layer, mounts: plan.mounts, mask: [...plan.mask.entries.values()], exported, exchange };
    const built = ask('sandbox', { ...request, tree }).catch(notRun);
    await sent(built);
    const { passed, withheld } = variablesFor(site, run);
    if (withheld.length > 0)
        run.output('stdout', `${remark(`withheld ${withheld.join(', ')}`)}\n`);
    for (const [name, text] of Object.entries(run.files ?? {}))
        (0,external_node_fs_namespaceObject.writeFileSync)(`${exchange}/${name}`, text);
    writeStart(exchange, run.command, run.cwd, new Map([...passed, ...makeCommandFiles(exchange)]));
    await programs_mustRun('mkfifo', PIPES, { cwd: exchange });
    const { cgroup, writes: layers = [] } = await built;
    if (exported.length > 0)
        saveLayer(folder, layer, { covered, exported: [] });
    const init = new Init(exchange, cgroup);
    const pid = (await init.next()) === 'ready' && init.processes().init;
    if (!pid)
        throw unavailable('Its first process could not start. It needs bash, GNU tar, and util-linux 2.37 or later.');
    // The namespace, and so the step's files, last for as long as this is open.
    const namespace = (0,external_node_fs_namespaceObject.openSync)(`/proc/${pid}/ns/mnt`, 'r');
    const [view, real] = [Folder.open(`/proc/${pid}/root/.`), Folder.open('/')];
    if (view.entry(nameOf(`${folder.slice(1)}/history`)))
        throw unavailable('This kernel does not apply its mask.');
    const trees = { ...plan, site, step, layer, layers, isAlone, began, view, real, earlier: new Map(covered) };
    return [init, trees, namespace, withheld];
}
async function runIn(site, run, request, exchange) {
    const [init, trees, namespace, withheld] = await start(site, run, request, exchange);
    const root = trees.view.handle;
    const commands = new CommandFilter({ root, workspace: site.workspace, prefix: exchange, state: run.state });
    let tail = '';
    function print(stream, lines) {
        const text = lines.map((line) => (line === undefined ? '' : `${line}\n`)).join('');
        tail = (tail + text.slice(-TAIL_LENGTH)).slice(-TAIL_LENGTH);
        if (text)
            run.output(stream, text);
    }
    init.output = (stream, lines) => {
        print(stream, lines.map(commands.filter.bind(commands)));
    };
    refresh(trees);
    init.go();
    const said = await init.next();
    // Root kills what is left, and then counts the step's calls while its outputs are copied.
    const network = supervisorOf(site.id)('sandbox-end', request.launcher);
    await init.close(network);
    print('stdout', commands.end());
    if (said === 'cwd')
        throw wrongFlag(`The working directory ${run.cwd} is hidden in the sandbox.`, 'Name it in `--read` or `--write`.');
    const [left, set] = [await settle(trees, `${exchange}.git`), takeCommandFiles(site, exchange, run)];
    (0,external_node_fs_namespaceObject.closeSync)(namespace);
    return {
        code: /^\d+$/.test(said ?? '') ? Number(said) : KILLED,
        left,
        set,
        withheld,
        network: await network,
        tail,
        isHidden: (path) => !trees.mask.has(path) && !!entryAt(path),
    };
}
/** It throws a FindingError if the command could not run. A process runs one sandbox, whose mounts go when it exits. */
async function runInSandbox(site, run) {
    const exchange = (0,external_node_fs_namespaceObject.mkdtempSync)(`${site.folder}/step-`);
    const step = (site.env.GITHUB_ACTION ?? '').replace(/[^\w-]/g, '_').slice(0, 100);
    const request = { launcher: proc_idOfProcess(process.pid), step, allow: run.allow, platform: run.platform };
    try {
        return await runIn(site, run, request, exchange);
    }
    catch (error) {
        await failureOf(() => supervisorOf(site.id)('sandbox-end', request.launcher));
        throw error;
    }
    finally {
        await failureOf(() => {
            for (const path of [`${exchange}.git`, exchange])
                (0,external_node_fs_namespaceObject.rmSync)(path, { recursive: true, force: true });
        });
    }
}

;// CONCATENATED MODULE: ./.build/steps/actions/extras.js
// `sandbox-actions` for the guard, the hook and the launcher. Most of it is in bundles that few jobs need to load.



const actionExtras = () => loadBundle('action-extras');
const actionsFolder = (env) => (0,external_node_path_namespaceObject.join)((0,external_node_path_namespaceObject.dirname)(env.RUNNER_TEMP ?? ''), '_actions');
const STUBS = '_jobguard';
const extras_stubsFolder = (env) => join(actionsFolder(env), STUBS);
/** Whether the hook or a guard has rewritten this job's manifests. */
const hasStubs = (env) => existsSync(extras_stubsFolder(env));

;// CONCATENATED MODULE: ./.build/steps/actions/stage.js
// What a rewritten manifest tells the launcher, through a stub in `_actions/_jobguard` and through variables.





/** A composite's `env:` would act on the launcher, so its names get this in front until they are inside. */
const ENV_PREFIX = 'JOBGUARD_ENV_';
const DIRECTORY = 'JOBGUARD_DIRECTORY';
/** Under this name the runner keeps a variable that an action set, for that action's expressions alone. */
const ownVariable = (step, action, name) => `JOBGUARD_SET:${step}:${action}:${name}`;
/** Set once the sandbox has denied something, so that a composite's `continue-on-error` cannot hide it. */
const deniedVariable = (step) => `JOBGUARD_DENIED:${step}`;
const STATE = 'state.json';
const WATCH = 'watch.cjs';
function readState(env) {
    const path = join(stubsFolder(env), STATE);
    return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : undefined;
}
const readSeen = (env) => readHistory(historyIn(env.RUNNER_TEMP ?? '')).stages;
function note(env, stage, rest) {
    const owners = stage.owners.map(({ action }) => action);
    const seen = { ...rest, action: stage.action, owners, step: env.GITHUB_ACTION ?? '' };
    addToHistory(site_historyIn(env.RUNNER_TEMP ?? ''), { stages: [seen] });
}
/** Those of `names` that the workflow or a step has set, and that are not just the machine's. */
function jobVariables(names, { env, job }) {
    const set = [...new Set(names)].filter((name) => env[name] && !/^(GITHUB(?!_TOKEN$)|RUNNER)_|^PATH$/.test(name));
    const machine = set.length > 0 ? environmentOf(job.owner.pid) : undefined;
    return set.filter((name) => machine?.get(name) !== env[name]);
}

;// CONCATENATED MODULE: ./.build/steps/actions/command.js
// What the runner would have started for a stage.






/** The runner's own arguments for each, and the ending of its script's name. */
const SHELLS = new Map([
    ['bash', [['--noprofile', '--norc', '-e', '-o', 'pipefail', '{0}'], '.sh']],
    ['sh', [['-e', '{0}'], '.sh']],
    ['python', [['{0}'], '.py']],
    ['pwsh', [['-command', ". '{0}'"], '.ps1']],
    ['powershell', [['-command', ". '{0}'"], '.ps1']],
]);
const forPowerShell = (script) => `$ErrorActionPreference = 'stop'\n${script}\nif ((Test-Path -LiteralPath variable:\\LASTEXITCODE)) { exit $LASTEXITCODE }`;
/** The command expects its `files` in `folder`. A `run:` step's stub gets the script, and then the words of `shell:`. */
function commandOf({ entry }, env, folder) {
    const workspace = env.GITHUB_WORKSPACE ?? '';
    if (entry)
        return { command: [process.execPath, entry], cwd: workspace };
    const [script = '', ...shell] = process.argv.slice(2);
    const [program = '', ...given] = shell.length ? shell : ['bash', '-e', script];
    const [usual = [], ending = ''] = SHELLS.get(program.toLowerCase()) ?? [];
    const words = given.length ? given : usual.map((word) => word.replace('{0}', () => script));
    if (!words.join().includes(script))
        throw new Error(`its \`shell: ${program}\` lacks \`{0}\``);
    const name = `script-${process.pid}${ending}`;
    const text = (0,external_node_fs_namespaceObject.readFileSync)(script, 'utf8');
    return {
        command: [program, ...words.map((word) => word.replaceAll(script, () => `${folder}/${name}`))],
        cwd: (0,external_node_path_namespaceObject.resolve)(workspace, env[DIRECTORY] ?? ''),
        files: { [name]: ending === '.ps1' ? forPowerShell(text) : text },
    };
}
/** For a trusted use of an action, and for audit. Gives the exit code. */
async function runOutside(stage, env, nodeFlags = []) {
    const temp = env.RUNNER_TEMP ?? '';
    const { command, cwd, files = {} } = commandOf(stage, env, temp);
    for (const [name, text] of Object.entries(files))
        (0,external_node_fs_namespaceObject.writeFileSync)(`${temp}/${name}`, text);
    const [program = '', ...args] = command;
    const child = (0,external_node_child_process_namespaceObject.spawn)(program, stage.entry ? [...nodeFlags, ...args] : args, { cwd, env, stdio: 'inherit' });
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'])
        process.on(signal, () => child.kill(signal));
    const [code, signal] = (await (0,external_node_events_namespaceObject.once)(child, 'exit'));
    return code ?? 128 + external_node_os_namespaceObject.constants.signals[signal];
}

;// CONCATENATED MODULE: ./.build/steps/actions/launch.js
// What a stub loads into the Node that the runner started. It runs outside, and never runs the action's code itself.
















/** The actions in one local composite are one step to the runner, and must not share a layer. */
function layerOf({ steps, line, number }, step) {
    if (line.share)
        return SHARED_LAYER;
    return steps.includes(step) ? `step-${steps.indexOf(step)}` : `action-${number}`;
}
function ownVariables({ entry, foreign, line }, env) {
    const own = Object.entries(env).flatMap(([name, value = '']) => {
        if (name.startsWith(ENV_PREFIX))
            return [[name.slice(ENV_PREFIX.length), value]];
        const isStages = entry && /^(INPUT|STATE)_/.test(name) && !foreign.includes(name);
        return isStages || (line.runtime && RUNNERS_OWN.test(name)) ? [[name, value]] : [];
    });
    return new Map(own);
}
function deny(env, code) {
    if (env.GITHUB_ACTION_PATH)
        outputs_assign(env.GITHUB_ENV, deniedVariable(env.GITHUB_ACTION ?? ''), 'true');
    return code || 1;
}
async function runInside(stage, outside) {
    const { line } = stage;
    const step = outside.GITHUB_ACTION ?? '';
    const isNamed = namedBy(line.env);
    // The variables outside choose what the sandbox shows.
    const isKept = (name) => !!stage.parent && stage.kept.includes(name);
    const site = await openSite(Object.fromEntries(Object.entries(outside).filter(([name]) => !isKept(name))));
    const unread = jobVariables(stage.asks.env ?? [], site).filter((name) => !isNamed(name));
    if (unread.length > 0)
        throw actionExtras().unreadable(stage, unread);
    // Within a sandboxed step, no composite's `env:` passes for the workflow's.
    const env = { ...site.env, ...(stage.steps.includes(step) && { GITHUB_ACTION_PATH: undefined }) };
    const granted = (line.read ?? []).flatMap((path) => flaggedPath(site, 'read', path, true));
    const run = {
        ...commandOf(stage, outside, EXCHANGE),
        layer: layerOf(stage, step),
        variables() {
            const { withheld, ...rest } = divide(outside, isNamed, workflowVariables({ ...site, env }));
            return { ...rest, withheld: withheld.filter((name) => !RUNNERS_OWN.test(name)) };
        },
        ownVariables: ownVariables(stage, outside),
        allow: line.endpoints ?? [],
        platform: line.runtime,
        gitLogin: line.token,
        reads: [...stage.downloads, ...(stage.entry ? [(0,external_node_path_namespaceObject.dirname)((0,external_node_path_namespaceObject.dirname)(process.execPath))] : []), ...granted],
        writes: (line.write ?? []).map((path) => flaggedPath(site, 'write', path)),
        state(name, value) {
            outputs_assign(outside.GITHUB_STATE, name, value);
        },
        output: (stream, text) => process[stream].write(text),
        commandFile(name, text) {
            const real = outside[name];
            if (real && /^GITHUB_(OUTPUT|STATE|STEP_SUMMARY)$/.test(name))
                (0,external_node_fs_namespaceObject.appendFileSync)(real, text);
            for (const [key, value] of name === 'GITHUB_ENV' ? parseVariables(text) : [])
                if (stage.read.includes(key))
                    outputs_assign(real, ownVariable(step, line.action, key), value);
        },
    };
    const result = await runInSandbox(site, run);
    const { code, network, left, set } = result;
    const { number, traffic = [] } = network.sandboxed ?? {};
    note(outside, stage, { number, traffic, searchDomains: network.searchDomains });
    const blocked = traffic.filter(({ outcome }) => outcome === 'blocked');
    if (!code && [blocked, set, ...Object.values({ ...left })].flat().length === 0)
        return 0;
    const findings = actionExtras().explainStage({ ...result, stage, site, run });
    return verdictOf(findings) === 'pass' ? code : deny(outside, code);
}
async function launch_start(given, env) {
    // No step can set `GITHUB_ACTION_PATH` inside a composite.
    const path = (0,external_node_path_namespaceObject.resolve)(env.GITHUB_ACTION_PATH ?? '/');
    const parent = given.entry && isWithin(actionsFolder(env), path) ? path : undefined;
    const use = given.uses.find((each) => each.parent === parent);
    const seen = `No step names ${given.action}, which ${path} uses.`;
    if (!use)
        throw new FindingError([actionsFinding('action-unnamed', seen)]);
    if (!use.line)
        return runOutside(given, env);
    const stage = { ...given, ...use, line: use.line };
    return stage.enforce ? runInside(stage, env) : actionExtras().observe(stage, env);
}
async function runStage(stage) {
    const code = await launch_start(stage, process.env).catch((error) => {
        actionExtras().sayRefused(stage, error);
        return deny(process.env, 1);
    });
    return endStep(code);
}

// EXTERNAL MODULE: ./node_modules/fastest-levenshtein/mod.js
var mod = __nccwpck_require__(916);
;// CONCATENATED MODULE: ./.build/endpoints/rejection.js
/** Why one word is not valid. `cause` completes a sentence that starts with the word. */
class Rejection {
    cause;
    fix;
    constructor(cause, fix) {
        this.cause = cause;
        this.fix = fix;
    }
}

;// CONCATENATED MODULE: ./.build/policy/sandbox-flags.js
// The sandbox's flags, on a `shell:` line and on a line of `sandbox-actions`.


const FLAG_LISTS = ['allow', 'env', 'read', 'write'];
/** Other lists' ways to separate, quote or exclude. As part of a name, each would change nothing, and in silence. */
const MISREAD = [
    [/^!/, 'It takes no negation. Name what is wanted.'],
    [/[;|，、]/, 'Join a list with commas.'],
    [/[“”‘’„«»`]/, 'Use straight double quotes.'],
    [
        /^[[(].*[\])]$|^[[(][^\])]*$|^[^[(]*[\])]$|(?<!\$)\{|^[^{]*\}/,
        'Write the list with no brackets around it.',
    ],
];
/** The runner takes away double quotes, but not single ones. */
const unquoted = (text) => text.replace(/^'|'$/g, '');
function unknown(word, switches) {
    if (!/^[-–—]/.test(word))
        return new Rejection(`\`${word}\` belongs to no flag`, 'Join a list with commas.');
    const known = [...FLAG_LISTS, ...switches].map((name) => `--${name}`);
    const near = (0,mod/* closest */.kp)(word, known);
    const fix = (0,mod/* distance */.Io)(word, near) <= 2 ? `Did you mean \`${near}\`?` : `The flags are ${known.join(', ')}.`;
    return new Rejection(`There is no flag \`${word}\``, fix);
}
function checkLists(flags) {
    for (const name of ['env', 'read', 'write'])
        for (const item of flags[name] ?? []) {
            const [, advice] = MISREAD.find(([pattern]) => pattern.test(item)) ?? [];
            if (advice)
                return new Rejection(`\`--${name} ${item.split('=')[0] ?? ''}\` cannot be read`, advice);
        }
    for (const name of ['allow', 'write']) {
        const nones = flags[name]?.filter((item) => /^none$/i.test(item)).length;
        if (nones && nones !== flags[name]?.length)
            return new Rejection(`\`--${name} none\` cannot go with other entries`, 'Keep one or the other.');
        if (nones)
            flags[name] = [];
    }
    const odd = flags.env?.find((name) => /[=$\s]/.test(name))?.split('=')[0];
    if (odd === undefined)
        return undefined;
    return new Rejection(`\`--env\` takes names, and \`${odd}\` came with more`, "Set its value under the step's `env:`.");
}
function readFlags(words, switches) {
    const lists = {};
    const chosen = {};
    const rest = [...words];
    const next = () => (rest[0] === undefined || rest[0].startsWith('--') ? '' : (rest.shift() ?? ''));
    for (let word; (word = rest.shift()) !== undefined;) {
        const on = switches.find((name) => word === `--${name}`);
        if (on) {
            chosen[on] = true;
            continue;
        }
        const [, given, inline] = /^--(\w+)(?:=(.*))?$/s.exec(word) ?? [];
        const name = FLAG_LISTS.find((list) => list === given);
        if (!name)
            return unknown(word, switches);
        let text = inline ?? next();
        // `a, b` and `a , b` come as several words.
        for (let more; (text.endsWith(',') || rest[0]?.startsWith(',')) && (more = next());)
            text += more;
        const items = text
            .split(',')
            .map((item) => unquoted(item.trim()))
            .filter(Boolean);
        if (items.length === 0)
            return new Rejection(`\`--${name}\` needs a value`, 'Put it after the flag.');
        lists[name] = [...(lists[name] ?? []), ...items];
    }
    return checkLists(lists) ?? { ...lists, ...chosen };
}

;// CONCATENATED MODULE: ./.build/steps/sandbox/flags.js
// The words after `shell: /var/lib/jobguard/sandbox`.




const SWITCHES = ['fresh', 'share'];
const KNOWN = [...FLAG_LISTS, ...SWITCHES].map((name) => `--${name}`);
/** The interpreter would hand it to the script, which would ignore it. */
function refuseLateFlags(command) {
    const script = command.findIndex((word, index) => word.includes('{0}') || ((index > 0 || command.length === 1) && word.startsWith('/')));
    const isFlag = (word) => KNOWN.some((flag) => /^[-–—]/.test(word) && (0,mod/* distance */.Io)(word.replace(/=.*/s, ''), flag) <= 2);
    const late = command.slice(Math.max(script, 0) + 1).find(isFlag);
    if (late)
        throw wrongFlag(`\`${late.replace(/=.*/s, '')}\` comes after \`{0}\`, where it would do nothing. Put it before \`--\`.`);
}
function parseFlags(words) {
    const dashes = words.indexOf('--');
    const rest = dashes < 0 ? words.slice(0, -1) : words.slice(0, dashes);
    const command = dashes < 0 ? words.slice(-1) : words.slice(dashes + 1);
    if (command.length === 0 || command[0]?.startsWith('-'))
        throw wrongFlag('The line must end in `{0}`, or in `-- PROGRAM {0}`.');
    refuseLateFlags(command);
    if (rest.some((word) => word === '{0}' || /^\/.*\/[0-9a-f-]{36}(\.\w+)?$/.test(word)))
        throw wrongFlag('The line must end in `{0}`. Put the flags before it.');
    const flags = readFlags(rest, SWITCHES);
    if (flags instanceof Rejection) {
        const isStray = flags.cause.endsWith('no flag');
        throw wrongFlag(`${flags.cause}. ${flags.fix}${isStray ? ' Put another interpreter after `--`.' : ''}`);
    }
    if (flags.fresh && flags.share)
        throw wrongFlag('`--fresh` cannot go with `--share`.');
    const isBare = dashes < 0 || command.length === 1;
    return { fresh: false, ...flags, command: isBare ? ['bash', '-e', ...command] : command };
}

;// CONCATENATED MODULE: ./.build/steps/sandbox/left-behind.js
// Tells a `run:` step what stayed in its layer, and fails it where the job would go on with a different result.






const MOST_NAMED = 10;
const PLAIN = /^[\p{L}\p{N}_.@+/][\p{L}\p{N}_.@+/-]*$/u;
const REASONS = {
    protected: "no `.git`, no checkout's `.github` and no file with a login is ever exported",
    special: 'only files, folders and symlinks are exported',
};
/** Prints the plain lines, and gives the warnings and errors. */
function leftBehind(left, { write }, step) {
    const { created, changed, commits, kept, faults } = left;
    const { workspace, cwd, writes, failed } = step;
    const short = (path) => isWithin(workspace, path) ? (0,external_node_path_namespaceObject.relative)(workspace, path) || '.' : path;
    const named = (paths) => someOf(paths.map(short), MOST_NAMED);
    const flagWith = (paths, without) => {
        // Where there are too many to paste, their top folders may do.
        const choices = [paths.map(short), [...new Set(paths.map((path) => short(path).replace(/\/.*/s, '')))]];
        const added = choices.find((list) => list.length <= MOST_NAMED && list.every((path) => PLAIN.test(path)));
        const entries = new Set([...(write ?? []).filter((entry) => entry !== without), ...(added ?? ['.'])]);
        return `\`--write ${[...entries].map((entry) => (/\s/.test(entry) ? `"${entry}"` : entry)).join()}\``;
    };
    const keptAs = (why) => kept.flatMap(({ path, reason }) => (reason === why ? path : []));
    const isExportable = (path) => !/(^|\/)\.git(hub)?(\/|$)/.test(short(path));
    const findings = [];
    const add = (seen, fix, severity = 'error') => {
        findings.push(sandboxFinding('sandbox-left-behind', seen, { fix, severity }));
    };
    for (const [index, given] of (write ?? []).entries()) {
        if (failed || entryAt(writes[index] ?? ''))
            continue;
        const guesses = [(0,external_node_path_namespaceObject.join)(cwd, given), ...given.split(/\s+/).map((word) => (0,external_node_path_namespaceObject.join)(workspace, word))];
        const isMade = (at) => created.some((each) => isWithin(at, each) || isWithin(each, at));
        const meant = guesses.filter((path) => path !== writes[index] && isMade(path));
        const seen = `\`--write ${given}\` looked for ${writes[index] ?? ''}, which the step did not leave.`;
        if (meant.length > 0)
            add(`${seen} It wrote ${named(meant)}.`, `Use ${flagWith(meant, given)}.`);
        else
            say_say(seen);
    }
    const exportable = created.filter(isExportable);
    // The step chose these names, and a later step may run what is exported.
    const less = exportable.length > 1 ? ', less what it does not need' : '';
    const advice = exportable.length > 0 ? ` If one needs it, use ${flagWith(exportable)}${less}.` : '';
    if (created.length > 0)
        say_say(`${named(created)} stayed in the layer, where no plain step sees it.${advice}`);
    for (const [reason, words] of Object.entries(REASONS))
        if (keptAs(reason).length > 0)
            say_say(`${named(keptAs(reason))} stayed as it was outside: ${words}.`);
    const hidden = keptAs('hidden');
    if (hidden.length > 0)
        add(`The step wrote ${named(hidden)}, which would replace what is hidden from it.`, `To see and change that, use ${flagWith(hidden)}.`);
    if (faults.length > 0)
        add(`These could not be exported: ${someOf(faults)}.`, 'Name only paths that the job can write, on a disk with room for a second copy.');
    if (changed.length > 0) {
        const paths = changed.map(({ path }) => path);
        const fix = paths.every(isExportable)
            ? `To make the changes real, use ${flagWith(paths)}.`
            : 'Change `.github` in a plain step.';
        add(`The step changed tracked files, and the changes stayed in the layer: ${named(paths)}.`, `${fix} ${write ? "If they are meant for the build alone, name them in `verify`'s `allow-changes`." : 'To leave them there, use `--write none`.'}`, write ? 'warning' : 'error');
    }
    for (const [git, message] of write?.length === 0 ? [] : commits)
        add(`The step made a commit or a tag in ${short(git)}, which no plain step would see (${message}).`, `To keep it, use ${flagWith([git])}. To leave it in the layer, make it in a step with \`--write none\`.`);
    return findings;
}

;// CONCATENATED MODULE: ./.build/steps/sandbox/launch.js
// The `shell:` program. It runs outside, as the job's user, and never runs the step's script itself.














/** A list is read once for as long as the job's own stays the same. */
function allowedBy(entries, site) {
    const question = JSON.stringify([entries, markOf(JSON.stringify(site.job.limits))]);
    return entries.length > 0 ? cached(site, question, () => extras().readAllow(entries, site)) : [];
}
/** The launcher's script sets these aside, so that they do not act on its own Node. */
function stepEnvironment({ JOBGUARD_NODE_OPTIONS, JOBGUARD_EXTRA_CA_CERTS, ...env }) {
    return {
        ...env,
        ...(JOBGUARD_NODE_OPTIONS && { NODE_OPTIONS: JOBGUARD_NODE_OPTIONS }),
        ...(JOBGUARD_EXTRA_CA_CERTS && { NODE_EXTRA_CA_CERTS: JOBGUARD_EXTRA_CA_CERTS }),
    };
}
/** The runner's script lies in RUNNER_TEMP, which is hidden. act keeps it elsewhere. */
function scriptsIn(command, temp = '') {
    const isScript = (word) => (0,external_node_path_namespaceObject.dirname)(word) === (0,external_node_path_namespaceObject.join)(temp, '.') || (word === command.at(-1) && word.startsWith('/'));
    return command.filter((word) => isScript(word) && entryAt(word)?.isFile());
}
/** Earlier steps could read a secret that this one gets, through what they left in the layer, and later ones too. */
function layerFor({ fresh, share }, secrets) {
    if (!fresh && (share || secrets.length === 0))
        return SHARED_LAYER;
    if (!fresh)
        say_say(`${someOf(secrets)} may hold a secret, so this step runs as with \`--fresh\`, without what earlier sandboxed steps left. \`--share\` gives it that, and gives them the secret.`);
    return `fresh-${process.pid}-${Date.now()}`;
}
async function launch(words, env) {
    const flags = parseFlags(words);
    const token = flags.env?.find((name) => RUNNERS_OWN.test(name));
    if (token)
        throw wrongFlag(`\`--env ${token}\`: the runner's own tokens never enter a sandbox.`, 'Do what needs it in a plain step.');
    const site = await openSite(env);
    const { workspace } = site;
    const allow = flags.allow && allowedBy(flags.allow, site);
    const scripts = scriptsIn(flags.command, env.RUNNER_TEMP);
    const reads = [...(flags.read ?? []).map((path) => flaggedPath(site, 'read', path)), ...scripts];
    const writes = (flags.write ?? []).map((path) => flaggedPath(site, 'write', path));
    const isNamed = namedBy(flags.env);
    const variables = () => divide(env, isNamed, workflowVariables(site));
    const layer = layerFor(flags, flags.env ? variables().secrets : []);
    const cwd = process.cwd();
    if (cwd !== workspace && flags.write?.some((path) => !/^[/~$]/.test(path)))
        say_say(`\`--write\` starts from the workspace, and not from ${(0,external_node_path_namespaceObject.relative)(workspace, cwd)}: it names ${writes.join(', ')}.`);
    const dropped = [];
    const { code, set, network, left, tail, withheld, isHidden } = await runInSandbox(site, {
        command: flags.command,
        cwd,
        layer,
        variables,
        allow,
        reads,
        writes,
        output: (stream, text) => process[stream].write(text),
        commandFile(name, text) {
            if (/STATE|ARTIFACTS/.test(name))
                dropped.push(name);
            else if (env[name] && /OUTPUT|SUMMARY/.test(name))
                (0,external_node_fs_namespaceObject.appendFileSync)(env[name], text);
        },
    });
    const reach = layer === SHARED_LAYER ? 'later sandboxed steps only' : 'no other step, since this one is --fresh';
    if (set.length > 0)
        say_say(`${set.join(', ')}: set for ${reach}. A plain step can read outputs.`);
    if (dropped.length > 0)
        say_say(`what the step wrote to ${dropped.join(' and ')} was dropped.`);
    const findings = leftBehind(left, flags, { workspace, cwd, writes, failed: code !== 0 });
    if (findings.length > 0)
        extras().sayFindings(findings);
    const script = () => scripts.map((path) => (0,external_node_fs_namespaceObject.readFileSync)(path, 'utf8')).join();
    if (code !== 0)
        extras().sayWhatWasWithheld({ output: tail, script: script(), withheld, isHidden });
    const { sandboxed } = network;
    if (sandboxed?.policy === 'block' && sandboxed.traffic.some(({ outcome }) => outcome === 'blocked'))
        extras().sayWhatWasBlocked(network, flags.allow);
    return code || Number(verdictOf(findings) === 'fail');
}
async function runStep(words) {
    const code = await launch(words, stepEnvironment(process.env)).catch((error) => {
        // By its shape, since the other bundle has a class of its own.
        const { findings = unavailable(`${errors_messageOf(error)}.`).findings } = error;
        extras().sayFindings(findings);
        return 1;
    });
    return endStep(code);
}

;// CONCATENATED MODULE: ./.build/entry/launcher.js



module.exports = __webpack_exports__;
/******/ })()
;