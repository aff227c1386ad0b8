/******/ (() => { // webpackBootstrap
/******/ 	"use strict";
var __webpack_exports__ = {};

;// CONCATENATED MODULE: external "node:fs"
const external_node_fs_namespaceObject = require("node:fs");
;// CONCATENATED MODULE: external "node:path"
const external_node_path_namespaceObject = require("node:path");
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

;// CONCATENATED MODULE: external "node:module"
const external_node_module_namespaceObject = require("node:module");
;// CONCATENATED MODULE: external "node:vm"
const external_node_vm_namespaceObject = require("node:vm");
;// CONCATENATED MODULE: ./.build/host/load.js





/** Runs another bundle in this process. */
const loadBundle = (name) => createRequire(process.execPath)(siblingBundle(name));
/** Reads it now. The result runs it, from V8's code cache if it is given one. */
function readBundle(name) {
    const filename = bundles_siblingBundle(name);
    const source = `(function (module, require, __dirname) {${(0,external_node_fs_namespaceObject.readFileSync)(filename, 'utf8')}\n})`;
    return (cachedData) => {
        const module = { exports: {}, script: new external_node_vm_namespaceObject.Script(source, { filename, cachedData }) };
        const run = module.script.runInThisContext();
        run(module, (0,external_node_module_namespaceObject.createRequire)(filename), (0,external_node_path_namespaceObject.dirname)(filename));
        return module;
    };
}

;// CONCATENATED MODULE: ./.build/protocol/errors.js
// What went wrong, as facts, and the errors that carry them.
/** Errors from node:fs cross realms under jest, so this looks at the shape and not at the class. */
function fieldOf(error, name) {
    return typeof error === 'object' && error && name in error ? String(Reflect.get(error, name)) : undefined;
}
const messageOf = (error) => fieldOf(error, 'message') ?? String(error);
const codeOf = (error) => fieldOf(error, 'code');
/** For work that may fail as a matter of course: with this errno or, if none is given, in any way. */
function tryTo(work, code) {
    try {
        return work();
    }
    catch (error) {
        if (code && codeOf(error) !== code)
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
function refusal(seen, id = 'host-call-refused', remedy) {
    return new FactError([fault(id, seen, remedy)]);
}
/** An error that has an id keeps it. Any other gets `id`, and keeps its message. */
function factsOf(error, id = 'internal-error') {
    return error instanceof FactError ? error.facts : [fault(id, messageOf(error))];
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

;// CONCATENATED MODULE: ./.build/steps/sandbox/code-cache.js
// A job starts the launcher many times, and compiling it is a tenth of each start. So the first leaves V8's code cache.
// That lies with the job's history, which no sandbox sees. A plain step that changes it could change later scripts too.




function loadLauncher() {
    const { ino, ctimeMs } = (0,external_node_fs_namespaceObject.statSync)(bundles_siblingBundle('launcher'));
    const cache = `${process.env.RUNNER_TEMP ?? ''}/jobguard-sandbox/code-${process.version}-${ino}-${ctimeMs}`;
    const cachedData = tryTo(() => (0,external_node_fs_namespaceObject.readFileSync)(cache));
    const { exports, script } = readBundle('launcher')(cachedData);
    function save() {
        (0,external_node_fs_namespaceObject.writeFileSync)(`${cache}.${process.pid}`, script.createCachedData());
        (0,external_node_fs_namespaceObject.renameSync)(`${cache}.${process.pid}`, cache);
    }
    if (!cachedData)
        process.on('exit', () => tryTo(save));
    return exports;
}

;// CONCATENATED MODULE: ./.build/entry/sandbox.js

void loadLauncher().runStep(process.argv.slice(2));

module.exports = __webpack_exports__;
/******/ })()
;