/******/ (() => { // webpackBootstrap
/******/ 	"use strict";
var __webpack_exports__ = {};

;// CONCATENATED MODULE: external "node:fs"
const external_node_fs_namespaceObject = require("node:fs");
;// CONCATENATED MODULE: external "node:module"
const external_node_module_namespaceObject = require("node:module");
;// CONCATENATED MODULE: external "node:path"
const external_node_path_namespaceObject = require("node:path");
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
        const folder = (0,external_node_path_namespaceObject.basename)((0,external_node_path_namespaceObject.dirname)(outcome.outputs.report));
        const report = (0,external_node_path_namespaceObject.resolve)(env.RUNNER_TEMP ?? '', folder, 'report.json');
        const isLeft = folder.startsWith('jobguard-') && outcome.outputs.report === report && (0,external_node_fs_namespaceObject.existsSync)(report);
        return isLeft ? outcome : undefined;
    });
}

;// CONCATENATED MODULE: ./.build/entry/main.js



const outcome = savedOutcome(process.env);
if (outcome) {
    setOutputs(process.env, outcome.outputs);
    if (outcome.refused) {
        (0,external_node_fs_namespaceObject.writeSync)(1, "::error::jobguard refused this job. The reasons are in this action's pre step and the job summary.\n");
        process.exitCode = 1;
    }
}
else {
    // No `pre` ran, as with `uses: ./`. Its bundle is loaded only now, so that other jobs do not pay for it twice.
    loadBundle('pre');
}

module.exports = __webpack_exports__;
/******/ })()
;