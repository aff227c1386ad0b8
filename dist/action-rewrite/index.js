/******/ (() => { // webpackBootstrap
/******/ 	"use strict";
/******/ 	var __webpack_modules__ = ({

/***/ 916:
/***/ ((__unused_webpack_module, exports) => {

var __webpack_unused_export__;

__webpack_unused_export__ = true;
__webpack_unused_export__ = __webpack_unused_export__ = void 0;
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
__webpack_unused_export__ = distance;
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
__webpack_unused_export__ = closest;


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
  replaceManifests: () => (/* reexport */ replaceManifests)
});

;// CONCATENATED MODULE: external "node:path"
const external_node_path_namespaceObject = require("node:path");
;// CONCATENATED MODULE: external "node:v8"
const external_node_v8_namespaceObject = require("node:v8");
// EXTERNAL MODULE: ./node_modules/fastest-levenshtein/mod.js
var mod = __nccwpck_require__(916);
;// CONCATENATED MODULE: ./.build/policy/sandbox-flags.js
// The sandbox's flags, on a `shell:` line and on a line of `sandbox-actions`.


const FLAG_LISTS = ['allow', 'env', 'read', 'write'];
/** Other lists' ways to separate, quote or exclude. As part of a name, each would change nothing, and in silence. */
const MISREAD = (/* unused pure expression or super */ null && ([
    [/^!/, 'It takes no negation. Name what is wanted.'],
    [/[;|，、]/, 'Join a list with commas.'],
    [/[“”‘’„«»`]/, 'Use straight double quotes.'],
    [
        /^[[(].*[\])]$|^[[(][^\])]*$|^[^[(]*[\])]$|(?<!\$)\{|^[^{]*\}/,
        'Write the list with no brackets around it.',
    ],
]));
/** The runner takes away double quotes, but not single ones. */
const unquoted = (text) => text.replace(/^'|'$/g, '');
function unknown(word, switches) {
    if (!/^[-–—]/.test(word))
        return new Rejection(`\`${word}\` belongs to no flag`, 'Join a list with commas.');
    const known = [...FLAG_LISTS, ...switches].map((name) => `--${name}`);
    const near = closest(word, known);
    const fix = distance(word, near) <= 2 ? `Did you mean \`${near}\`?` : `The flags are ${known.join(', ')}.`;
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

;// CONCATENATED MODULE: ./.build/policy/grants.js

const GRANT_SWITCHES = ['token', 'runtime', 'share', 'trusted'];
/** The name that a line gives to `uses: docker://IMAGE`. */
function imageOf(uses = '') {
    return /^docker:\/\/(?:[^/@]+\/)*[^/:@]+/.exec(uses.toLowerCase())?.[0];
}
const prefixOf = (action) => `${action.replace(/\/\*$/, '')}/`;
/** The most specific line that covers the action. */
function lineNaming(lines, action) {
    return lines
        .filter((line) => `${action}/`.startsWith(prefixOf(line.action)))
        .sort((a, b) => prefixOf(b.action).length - prefixOf(a.action).length)[0];
}
function grants_lineFor(lines, action) {
    return { ...(lineNaming(lines, action) ?? { trusted: /^(actions|github)\//.test(action) }), action };
}
const quoted = (entry) => (/\s/.test(entry) ? `"${entry}"` : entry);
function grants_formatLine(line) {
    return [
        line.action,
        ...GRANT_SWITCHES.flatMap((name) => (line[name] ? `--${name}` : [])),
        ...FLAG_LISTS.flatMap((name) => line[name] ? `--${name} ${line[name].map(quoted).join() || 'none'}` : []),
    ].join(' ');
}
/** For a line to paste, so `endpoints` does not follow. */
function widened(line, more) {
    if (line.trusted || more.trusted)
        return { action: line.action, trusted: true };
    const wider = { ...line };
    for (const name of GRANT_SWITCHES)
        wider[name] ||= more[name];
    for (const name of FLAG_LISTS)
        if (more[name]?.length)
            wider[name] = [...new Set([...(line[name] ?? []), ...more[name]])];
    return wider;
}
/** `lines`, with `more` granted to one action. */
function granting(lines, action, more) {
    const before = grants_lineFor(lines, action);
    const after = widened(before, more);
    if (grants_formatLine(before) === grants_formatLine(after))
        return lines;
    return [...lines.filter((line) => line.action !== action), after];
}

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
function errors_factsOf(error, id = 'internal-error') {
    return error instanceof errors_FactError ? error.facts : [fault(id, errors_messageOf(error))];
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
class FindingError extends errors_FactError {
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

;// CONCATENATED MODULE: ./.build/report/findings/actions.js

const actions_actionsFinding = findingsOf({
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

;// CONCATENATED MODULE: ./.build/report/text.js
// Control, line-separator and invisible formatting characters, which can forge lines or reorder what a reader sees.
const HIDDEN = /[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu;
const NAMED = { '\n': '\\n', '\r': '\\r', '\t': '\\t' };
/** One line that neither a terminal nor the runner will act on. */
function text_plain(text) {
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

;// CONCATENATED MODULE: ./.build/report/log.js

// The runner keeps ten annotations of each type in a step, and 4096 characters of each.
const MOST_ANNOTATIONS = 10;
const MOST_CHARACTERS = 4096;
const ORDER = ['error', 'warning', 'notice'];
/** Worst first. In audit mode nothing fails, so an error shows as a warning that says what enforce would do. */
function presented(findings, mode) {
    const worstFirst = findings.toSorted((a, b) => ORDER.indexOf(a.severity) - ORDER.indexOf(b.severity));
    return worstFirst.map((finding) => {
        if (mode !== 'audit' || finding.severity !== 'error')
            return finding;
        const how = finding.kind === 'unverified' ? ' as unverified' : '';
        return { ...finding, severity: 'warning', title: `Enforce would refuse the job${how}: ${finding.title}` };
    });
}
function placeOf({ file, line }) {
    return line === undefined ? file : `${file}:${line}`;
}
/** What was seen, with its place unless the text already names the file. */
function seenAt({ seen, location }) {
    return location && !seen.startsWith(location.file) ? `${placeOf(location)}: ${seen}` : seen;
}
function findingAsText(finding) {
    const { severity, id, title, why, fix } = finding;
    return [`${severity}[${id}]: ${title}`, `  ${seenAt(finding)}`, `  Why: ${why}`, `  Fix: ${fix}`]
        .map((line) => text_plain(clip(line, 8000)))
        .join('\n');
}
/** Worst first, with a blank line between findings and no line break at the end. */
function findingsAsText(findings) {
    return presented(findings, 'enforce').map(findingAsText).join('\n\n');
}
// @actions/core can only print a command, and `lint` needs it as text.
function command(severity, properties, message) {
    const pairs = Object.entries(properties).flatMap(([name, value]) => value === undefined
        ? []
        : `${name}=${text_plain(clip(String(value), 255)).replace(/[%:,]/g, encodeURIComponent)}`);
    return `::${severity} ${pairs.join(',')}::${message.replace(/[%\n]/g, encodeURIComponent)}`;
}
/** The log shows an annotation's message but not its title, so the message is complete by itself. */
function annotation(finding) {
    const { severity, id, title, why, fix, location } = finding;
    const head = clip(text_plain(`${title} [${id}]`), 300);
    const tail = [clip(text_plain(`Why: ${why}`), 700), clip(text_plain(`Fix: ${fix}`), 1500)].join('\n');
    const seen = clip(text_plain(clip(seenAt(finding), MOST_CHARACTERS)), MOST_CHARACTERS - head.length - tail.length - 2);
    const properties = { title: `jobguard: ${id}`, file: location?.file, line: location?.line };
    return command(severity, properties, `${head}\n${seen}\n${tail}`);
}
/** Lines that the log shows only on a click. */
function foldedInLog(title, lines) {
    return [`::group::${title}`, ...lines, '::endgroup::'];
}
/** These recur in every job and only the runner's admin can mend them, so they must not bury the job's own findings. */
function isForAdmin({ id, severity }) {
    return severity === 'warning' && id.startsWith('posture-') && id !== 'posture-env-secrets';
}
function postureAsLog(findings) {
    if (!findings.length)
        return [];
    const list = findings.map(({ id, title }) => `${title} [${id}]`).join('; ');
    return [
        command('warning', { title: 'jobguard: posture' }, text_plain(`For this runner's admin: ${list}.`)),
        ...foldedInLog('What these mean, and their fixes', findings.map(findingAsText)),
    ];
}
/** Findings that get no annotation of their own are still printed in full. */
function annotations(findings, severity, most) {
    const group = findings.filter((finding) => finding.severity === severity);
    if (group.length <= most)
        return group.map(annotation);
    const rest = group.slice(most - 1);
    return [
        ...group.slice(0, most - 1).map(annotation),
        command(severity, { title: 'jobguard' }, `${counted(rest.length, `more ${severity}`)} follow in the log.`),
        ...rest.map(findingAsText),
    ];
}
function findingsAsLog(findings, mode) {
    const own = findings.filter((finding) => !isForAdmin(finding));
    const posture = postureAsLog(findings.filter(isForAdmin));
    const room = (severity) => MOST_ANNOTATIONS - (severity === 'warning' && posture.length ? 1 : 0);
    const shown = presented(own, mode);
    return [...posture, ...ORDER.flatMap((severity) => annotations(shown, severity, room(severity)))];
}
function logFindings(findings, mode) {
    const lines = findingsAsLog(findings, mode);
    if (lines.length)
        console.log(lines.join('\n'));
}

;// CONCATENATED MODULE: external "node:events"
const external_node_events_namespaceObject = require("node:events");
;// CONCATENATED MODULE: external "node:fs"
const external_node_fs_namespaceObject = require("node:fs");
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

;// CONCATENATED MODULE: external "node:module"
const external_node_module_namespaceObject = require("node:module");
;// CONCATENATED MODULE: external "node:vm"
const external_node_vm_namespaceObject = require("node:vm");
;// CONCATENATED MODULE: ./.build/host/load.js





/** Runs another bundle in this process. */
const load_loadBundle = (name) => createRequire(process.execPath)(siblingBundle(name));
/** Reads it now. The result runs it, from V8's code cache if it is given one. */
function load_readBundle(name) {
    const filename = siblingBundle(name);
    const source = `(function (module, require, __dirname) {${readFileSync(filename, 'utf8')}\n})`;
    return (cachedData) => {
        const module = { exports: {}, script: new Script(source, { filename, cachedData }) };
        const run = module.script.runInThisContext();
        run(module, createRequire(filename), dirname(filename));
        return module;
    };
}

;// CONCATENATED MODULE: ./.build/host/system.js
const system_SYSTEM = process.platform;
const system_isLinux = system_SYSTEM === 'linux';
const system_isWindows = system_SYSTEM === 'win32';

;// CONCATENATED MODULE: ./.build/host/pinned.js
// Files that a job can replace at any moment.



/** It pins what a path leads to without opening it, which for a device could have an effect. Node does not export it. */
const O_PATH = 0o10000000;
const WRITABLE_BY_OTHERS = 0o022;
const onlyRootWrites = ({ uid, mode }) => uid === 0 && !(mode & WRITABLE_BY_OTHERS);
function pinned_withOpenFile(path, flags, use, mode) {
    const descriptor = fs.openSync(path, flags, mode);
    try {
        return use(descriptor);
    }
    finally {
        fs.closeSync(descriptor);
    }
}
function pinned_pinned(path, use) {
    return pinned_withOpenFile(path, O_PATH, (descriptor) => use(`/proc/self/fd/${descriptor}`));
}
/** The errno with which access(2) refuses, if it does. */
function pinned_denialOf(path, mode) {
    try {
        fs.accessSync(path, mode);
        return undefined;
    }
    catch (error) {
        return codeOf(error) ?? 'EINVAL';
    }
}
const pinned_may = (path, mode) => !pinned_denialOf(path, mode);
/** Reads an open file that must be regular and at most `limit` bytes long. */
function readOpened(descriptor, path, limit) {
    const stat = fs.fstatSync(descriptor);
    if (!stat.isFile())
        throw new Error(`${path} is not a regular file`);
    if (stat.size > limit)
        throw new Error(`${path} is larger than ${limit} bytes`);
    const bytes = Buffer.alloc(stat.size);
    return bytes.subarray(0, fs.readSync(descriptor, bytes, 0, bytes.length, 0));
}
/** For a file that a job can replace: a FIFO does not block, and a device or a huge file is an error. */
function pinned_readBounded(path, limit) {
    const read = (pin) => {
        if (!fs.statSync(pin).isFile())
            throw new Error(`${path} is not a regular file`);
        const flags = fs.constants.O_RDONLY | fs.constants.O_NONBLOCK;
        return pinned_withOpenFile(pin, flags, (descriptor) => readOpened(descriptor, path, limit));
    };
    return isLinux ? pinned_pinned(path, read) : read(path);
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
    return tryTo(() => pinned_pinned(`/proc/${pid}/fd/${descriptor}`, open));
}
/** Closes the pipe too. False if it is full or has no reader. */
function say(pipe, line) {
    if (pipe === undefined)
        return false;
    const written = tryTo(() => fs.writeSync(pipe, line));
    fs.closeSync(pipe);
    return !!written;
}

;// CONCATENATED MODULE: ./.build/protocol/places.js
// The names, paths and uids on which root and the steps agree.

const places_STATE_ROOT = '/run/jobguard/egress';
const SUDO_RULES = (/* unused pure expression or super */ null && (`${places_STATE_ROOT}/sudoers`));
const places_CGROUP_PREFIX = 'jobguard-';
/** In a range that neither distributions nor systemd hand out. */
const RELAY_UID = 60999;
const DECIDER_UID = 60998;
/** The relay answers this name at this address, which shows that the job's packets meet the rules. */
const PROBE = { address: '127.0.53.53', name: 'probe.jobguard.invalid', answer: 'jobguard' };
/** In the runner's `_temp`, which a job's container sees. Hidden, so that a step that packs or empties it does not. */
const places_CONTAINER_SOCKET = '.jobguard.sock';
const places_SANDBOX_HOME = '/var/lib/jobguard';
const LOGINS_DIR = (/* unused pure expression or super */ null && (`${places_SANDBOX_HOME}/logins`));
const places_LAUNCHER = (/* unused pure expression or super */ null && (`${places_SANDBOX_HOME}/sandbox`));
/** Where a step finds the one real folder that it has. `init` in it becomes process 1. */
const EXCHANGE = '/dev/jobguard';
/** The most paths of each kind in a sandbox's tree. */
const MAX_MOUNTS = 512;
const MAX_MASKED = 4000;
/** In the job's cgroup. What runs below it has a filter of its own. */
const SANDBOXES_CGROUP = 'sandboxes';
function places_isWithin(folder, path) {
    return path === folder || path.startsWith(folder === '/' ? folder : `${folder}/`);
}
/** The names that lead from `parent` down to `path`: none if they are equal, undefined if it lies elsewhere. */
function stepsBelow(parent, path) {
    if (!isAbsolute(parent) || !isAbsolute(path))
        return undefined;
    const rest = relative(parent, path);
    const steps = rest.split(sep).filter(Boolean);
    return isAbsolute(rest) || steps[0] === '..' ? undefined : steps;
}
function outerOf(path, among) {
    return [...among]
        .filter((other) => other !== path && places_isWithin(other, path))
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

;// CONCATENATED MODULE: ./.build/steps/actions/extras.js
// `sandbox-actions` for the guard, the hook and the launcher. Most of it is in bundles that few jobs need to load.



const actionExtras = () => loadBundle('action-extras');
const extras_actionsFolder = (env) => (0,external_node_path_namespaceObject.join)((0,external_node_path_namespaceObject.dirname)(env.RUNNER_TEMP ?? ''), '_actions');
const STUBS = '_jobguard';
const extras_stubsFolder = (env) => (0,external_node_path_namespaceObject.join)(extras_actionsFolder(env), STUBS);
/** Whether the hook or a guard has rewritten this job's manifests. */
const hasStubs = (env) => existsSync(extras_stubsFolder(env));

;// CONCATENATED MODULE: ./.build/host/proc.js
// Linux processes, as /proc shows them. A process can end between any two reads, so each read may give nothing.



function proc_readProc(pid, file) {
    return tryTo(() => readFileSync(`/proc/${pid}/${file}`, 'utf8'));
}
function readProcLink(pid, link) {
    return tryTo(() => readlinkSync(`/proc/${pid}/${link}`));
}
/** Undefined for a process that has ended, zombies included. */
function proc_processInfo(pid) {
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
    return proc_processInfo(pid)?.started === started;
}
function proc_allProcesses() {
    return readdirSync('/proc').flatMap((entry) => (/^\d+$/.test(entry) && proc_processInfo(Number(entry))) || []);
}
/** Nearest first. */
function ancestorsOf(pid) {
    const parent = proc_processInfo(proc_processInfo(pid)?.parent ?? 0);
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
/** A path to the log that a worker writes, which has the job's message. */
function proc_workerLogOf(pid) {
    const isLog = (fd) => /\/_diag\/Worker_[^/]*\.log$/.test(readProcLink(pid, `fd/${fd}`) ?? '');
    const open = tryTo(() => readdirSync(`/proc/${pid}/fd`))?.find(isLog);
    return open && `/proc/${pid}/fd/${open}`;
}
function proc_executableOf(pid) {
    return readProcLink(pid, 'exe')?.replace(/ \(deleted\)$/, '');
}
function idsOf(pid, field) {
    const ids = new RegExp(`^${field}:.*`, 'm').exec(proc_readProc(pid, 'status') ?? '')?.[0].match(/\d+/g);
    return ids?.map(Number) ?? [];
}
/** The real ids, and the supplementary groups. */
const ownerOf = (pid) => idsOf(pid, 'Uid')[0];
const groupOf = (pid) => idsOf(pid, 'Gid')[0] ?? NaN;
const groupsOf = (pid) => idsOf(pid, 'Groups');
/** Another user's executable cannot be read, so there the process's own word has to do. */
function runs({ pid, name }, program) {
    return proc_executableOf(pid)?.endsWith(`/${program}`) ?? name === program;
}
/** With no readable program, an ancestor is no worker. */
function proc_linuxWorker(pid) {
    for (const ancestor of ancestorsOf(pid)) {
        const executable = proc_executableOf(ancestor.pid) ?? '';
        if (basename(executable) === 'Runner.Worker')
            return { pid: ancestor.pid, started: ancestor.started, runnerDir: dirname(dirname(executable)) };
    }
    return undefined;
}
/** Of the processes that run from this worker's folder. */
function oldestRunning(program, { runnerDir }) {
    return proc_allProcesses()
        .filter((found) => runs(found, program) && dirname(dirname(proc_executableOf(found.pid) ?? '')) === runnerDir)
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
function proc_cgroupOf(pid) {
    return /^0::(.*)$/m.exec(proc_readProc(pid, 'cgroup') ?? '')?.[1];
}
/** The short id of the container that holds a process. */
function containerOf(pid) {
    return /\b([0-9a-f]{12})[0-9a-f]{52}\b/.exec(proc_readProc(pid, 'cgroup') ?? '')?.[1];
}
function proc_idOfProcess(pid) {
    return { pid, started: proc_processInfo(pid)?.started ?? 0 };
}
/** False for a process that has ended, or that this user may not signal. */
function sendSignal(pid, name) {
    return tryTo(() => process.kill(pid, name)) ?? false;
}
/** Oldest first. */
function proc_mountTable(pid = 'self') {
    const unescaped = (text) => text.replace(/\\([0-7]{3})/g, (_, octal) => String.fromCharCode(parseInt(octal, 8)));
    const lines = readFileSync(`/proc/${pid}/mountinfo`, 'latin1').matchAll(/^[^ \n]+ [^ \n]+ ([^ \n]+) ([^ \n]+) ([^ \n]+) (r.).*? - ([^ \n]+) ([^ \n]*)/gm);
    return [...lines].map(([, device = '', root = '', path = '', access, type = '', source = '']) => {
        return { path: unescaped(path), root: unescaped(root), source, device, type, readOnly: access === 'ro' };
    });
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
const say_wrongFlag = refusalAs('sandbox-invalid');
const say_unavailable = refusalAs('sandbox-unavailable');
const unusableFile = refusalAs('sandbox-command-file');
function say_notRun(error) {
    throw say_unavailable(`The step did not run: ${messageOf(error).replace(/\.$/, '')}.`);
}

;// CONCATENATED MODULE: ./.build/steps/sandbox/paths.js
// Where paths lead, and those that `--read` and `--write` name.






const MOST_LINKS = 40;
const MAX_SETTINGS_BYTES = (/* unused pure expression or super */ null && (64 << 20));
const entryAt = (path) => tryTo(() => lstatSync(path, { throwIfNoEntry: false }));
const paths_namesIn = (folder) => tryTo(() => readdirSync(folder)) ?? [];
/** The text goes into the sandbox, so no symlink may lead the read to another file. */
function readInPlace(path) {
    const read = (pin) => readlinkSync(pin) === path ? readBounded(pin, MAX_SETTINGS_BYTES).toString() : undefined;
    return entryAt(path)?.isFile() ? tryTo(() => pinned(path, read), 'EACCES') : undefined;
}
/** The path as realpath gives it, though it need not exist, and the symlinks on the way. `root` is a sandbox's `/`. */
function follow(path, root = '') {
    if (!root && tryTo(() => realpathSync.native(path)) === path)
        return { real: path, links: [] };
    const names = path.split('/');
    const links = [];
    let real = '/';
    for (let name; (name = names.shift()) !== undefined;) {
        const next = join(real, name);
        if (!entryAt(root + next)?.isSymbolicLink())
            real = next;
        else if (links.push(next) > MOST_LINKS)
            throw new Error('it lies behind too many symlinks');
        else {
            const target = readlinkSync(root + next);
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
    const work = dirname(temp);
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
        const path = resolve(workspace, expand(given, site));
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
        if (isWithin(join(temp, '../_actions'), real))
            throw new Error("the job's actions cannot be written");
        const inner = isWithin(workspace, real) ? real.slice(workspace.length) : '';
        if (/\/\.git\//i.test(inner))
            throw new Error('of a repository, only commits, branches and tags can be written, with `--write .git`');
        if (/^\/\.github(\/|$)/i.test(inner))
            throw new Error('writes to .github always go to the layer. Make them in a plain step');
        return path;
    }
    catch (error) {
        throw wrongFlag(`\`--${flag} ${given}\`: ${messageOf(error)}.`);
    }
}

;// CONCATENATED MODULE: external "node:timers/promises"
const promises_namespaceObject = require("node:timers/promises");
;// CONCATENATED MODULE: external "node:net"
const external_node_net_namespaceObject = require("node:net");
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
const MAX_BYTES = (/* unused pure expression or super */ null && (16 << 20));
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
    const socket = connect(inContainerJob(env) ? `${env.RUNNER_TEMP ?? ''}/${CONTAINER_SOCKET}` : pathsOf(id).socket);
    socket.setTimeout(SLOW_MS[call] ?? ANSWER_MS, () => {
        socket.destroy(refusal('The supervisor gave no answer in time.', 'egress-agent-lost'));
    });
    socket.write(callLine(call, value));
    return readMessage(socket).finally(() => socket.destroy());
}
function ask_supervisorOf(id) {
    return async (call, value) => {
        for (let deadline;;) {
            try {
                return answerIn(await askOnce(id, call, value));
            }
            catch (error) {
                if (error instanceof FactError)
                    throw error;
                if (process.uptime() > (deadline ??= process.uptime() + RESTART_S))
                    throw refusal(`The supervisor does not answer: ${messageOf(error)}.`, 'egress-agent-lost');
                await sleep(50);
            }
        }
    };
}

;// CONCATENATED MODULE: external "node:os"
const external_node_os_namespaceObject = require("node:os");
;// CONCATENATED MODULE: ./.build/host/account.js
// The runner's user.




function account_ownAccount() {
    const uid = process.getuid?.() ?? -1;
    const gid = process.getgid?.() ?? -1;
    const groups = process.getgroups?.() ?? [];
    // The workflow can set HOME, but not the password database.
    const user = tryTo(() => userInfo());
    return { name: user?.username ?? `#${uid}`, uid, gid, groups, home: user?.homedir ?? homedir() };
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

;// CONCATENATED MODULE: external "node:child_process"
const external_node_child_process_namespaceObject = require("node:child_process");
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
    const path = isAbsolute(name) ? name : programs_findProgram(name);
    if (!path)
        return programs_finished(null, Buffer.alloc(0), `${name} is not installed`);
    const chunks = [];
    let stderr = '';
    try {
        const child = spawn(path, args, programs_spawnOptions(options));
        child.stdout.on('data', (chunk) => chunks.push(chunk));
        child.stderr.setEncoding('utf8').on('data', (text) => (stderr += text));
        // A program may exit without reading its input; its exit code tells the rest.
        child.stdin.on('error', () => undefined).end(options.input);
        return programs_finished((await once(child, 'close'))[0], Buffer.concat(chunks), stderr);
    }
    catch (error) {
        return programs_finished(null, Buffer.concat(chunks), messageOf(error));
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

;// CONCATENATED MODULE: ./.build/host/stored.js
// The files and folders that jobguard writes, each file in one step.






const VERSION = 1;
const stored_pathsIn = (folder) => fs.existsSync(folder) ? fs.readdirSync(folder).map((name) => `${folder}/${name}`) : [];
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
        fs.writeFileSync(descriptor, data);
        if (owner)
            fs.fchownSync(descriptor, owner.uid, owner.gid);
        if (mode !== undefined)
            fs.fchmodSync(descriptor, mode);
    };
    try {
        withOpenFile(draft, 'wx', write, mode === undefined ? 0o666 : 0o600);
        fs.renameSync(draft, path);
    }
    finally {
        if (fs.existsSync(draft))
            fs.rmSync(draft);
    }
}
/** Removes the drafts that a writer of `path` left when it was killed. */
function removeDrafts(path) {
    for (const draft of stored_pathsIn(dirname(path)).filter((each) => each.startsWith(path))) {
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

;// CONCATENATED MODULE: ./.build/host/installed/layout.js

const PROGRAM_DIR = '/opt/jobguard';
const NODE = (/* unused pure expression or super */ null && (`${PROGRAM_DIR}/node`));
const PACKAGE = (/* unused pure expression or super */ null && (`${PROGRAM_DIR}/package.json`));
const HELPER = (/* unused pure expression or super */ null && (`${PROGRAM_DIR}/helper`));
const SUDOERS = '/etc/sudoers.d/jobguard-helper';
const CONFIG_DIR = '/etc/jobguard';
const CERTIFICATES = (/* unused pure expression or super */ null && (`${CONFIG_DIR}/ca.pem`));
const RUNNERS_DIR = (/* unused pure expression or super */ null && (`${CONFIG_DIR}/runners`));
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
function layout_installedRunners() {
    const records = pathsIn(RUNNERS_DIR).map((folder) => `${folder}/runner.json`);
    return records.sort().flatMap((path) => readStored(path) ?? []);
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
function records_jobAround(pid) {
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
const RUNNERS_FILES = (/* unused pure expression or super */ null && (['.credentials', '.credentials_rsaparams', '.runner', '.env', '_diag']));
const site_historyIn = (temp) => join(realpathSync.native(temp), 'jobguard-sandbox');
/** Steps that run at once each append a line. */
function site_addToHistory(folder, entry) {
    appendFileSync(`${folder}/history`, `${JSON.stringify(entry)}\n`);
}
const PARTS = 'runs exports changed revealed variables path commits stages cache'.split(' ');
function site_readHistory(folder) {
    const text = existsSync(`${folder}/history`) ? readFileSync(`${folder}/history`, 'utf8') : '';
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
        while (isAlive(launcher)) {
            if (launcher.pid === process.pid)
                return;
            await sleep(5);
        }
}
const existing = (paths) => paths.flatMap((path) => (existsSync(path) ? realpathSync.native(path) : [])).filter((path) => path !== '/');
/** Another runner of the same user has credentials that this user can read. */
function runnerFolders({ owner }) {
    const listeners = allProcesses().flatMap(({ pid, name }) => name === 'Runner.Listener' ? (executableOf(pid) ?? []) : []);
    return existing([
        owner.runnerDir ?? '/',
        ...listeners.map((program) => dirname(dirname(program))),
        ...installedRunners().flatMap(({ dir, workFolder }) => [dir, workFolder]),
    ]);
}
async function openSite(env) {
    const id = jobAround(process.pid);
    if (!id)
        throw unavailable('This job has no supervisor.');
    if (!env.GITHUB_WORKSPACE || !env.RUNNER_TEMP)
        throw unavailable('GITHUB_WORKSPACE or RUNNER_TEMP is not set.');
    const workspace = realpathSync.native(env.GITHUB_WORKSPACE);
    const temp = realpathSync.native(env.RUNNER_TEMP);
    const folder = site_historyIn(temp);
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    const job = await supervisorOf(id)('job', null).catch(notRun);
    const emptied = existing([...PRIVATE, env.HOME ?? '/', ownAccount().home, dirname(temp), temp]);
    const runners = runnerFolders(job).flatMap((dir) => emptied.includes(dir) ? RUNNERS_FILES.map((name) => join(dir, name)) : dir);
    const own = [SANDBOX_HOME, dirname(STATE_ROOT), folder, `${temp}/_runner_file_commands`];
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
function site_cached({ folder, history }, question, work) {
    const known = history.cache.find(([asked]) => asked === question);
    if (known)
        return known[1];
    const entry = [question, work()];
    history.cache.push(entry);
    site_addToHistory(folder, { cache: [entry] });
    return entry[1];
}

;// CONCATENATED MODULE: ./.build/steps/sandbox/job-message.js
// The worker logs the job's message, with each `env:` value as the workflow wrote it and with secrets masked. That
// tells a variable that holds no secret from one that may. The log is no stable interface, so without it none passes.





const OPEN_CONTEXTS = (/* unused pure expression or super */ null && (['matrix', 'inputs', 'vars', 'runner', 'strategy']));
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
    const parse = (json) => tryTo(() => JSON.parse(json));
    return parse(text) ?? parse(unmaskBrackets(text.split(/\r?\n/)));
}
function job_message_readJobMessage(worker) {
    const log = workerLogOf(worker);
    return log ? parseJobMessage(readFileSync(log, 'utf8')) : undefined;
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
function job_message_definitionsOf(message) {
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
    const definitions = cached(site, 'definitions', () => job_message_definitionsOf(job_message_readJobMessage(site.job.owner.pid) ?? {}));
    const commands = `${site.temp}/_runner_file_commands`;
    const files = () => namesIn(commands).filter((file) => file.startsWith('set_env_'));
    const isReplaced = (name) => files()
        .flatMap((file) => readFileSync(`${commands}/${file}`, 'utf8').split('\n'))
        .some((line) => line.startsWith(`${name}=`) || line.startsWith(`${name}<<`));
    return openVariables(definitions, site.env, isReplaced);
}

;// CONCATENATED MODULE: ./.build/steps/actions/job.js
// The job's steps, from the message that the worker has logged.


/** The runner would follow `..` into another download. */
const DOTS = /(^|[/@])\.\.?([/@]|$)/;
const REFERENCE = /^([\w.*-]+\/[\w.*-]+)((?:\/[\w.+*-]+)*)\/?@([^\s/@\\$]+(?:\/[^\s/@\\$]+)*)$/;
/** `$/path` is in the repository of the composite that names it. */
function job_parseReference(uses, within) {
    const full = within && uses.startsWith('$/') ? `${within.repository}${uses.slice(1)}@${within.ref}` : uses;
    const [, repository, path = '', ref] = REFERENCE.exec(full) ?? [];
    return repository && ref && !DOTS.test(full) ? { repository, path, ref } : undefined;
}
function usesOf(reference) {
    const { repositoryType, name, path, ref = '', image } = reference;
    if (image)
        return `docker://${image}`;
    if (name)
        return `${name}${path ? `/${path}` : ''}@${ref}`;
    return repositoryType && (/^self$/i.test(repositoryType) ? (path ?? '.') : `$/${path ?? ''}`);
}
function job_readJob(worker) {
    const message = readJobMessage(worker);
    if (!message?.steps)
        throw new Error("the worker's log in `_diag` does not list the job's steps");
    const definitions = definitionsOf(message);
    const steps = message.steps.map(({ name: id = '', reference, inputs }, index) => {
        const uses = usesOf(reference ?? {});
        const text = JSON.stringify(inputs ?? '');
        const shell = text.includes('"shell"') ? text : JSON.stringify(message.defaults ?? '');
        const plain = uses || shell.includes(LAUNCHER) ? undefined : text.replaceAll('\\n', ' ');
        return { id, uses, plain, variables: definitions.steps[index]?.[1].map(([name]) => name) ?? [] };
    });
    return { steps, variables: definitions.job.map(([name]) => name), inContainer: !!message.jobContainer };
}
/** The scripts of the plain `run:` steps after the step `id`. */
function plainAfter({ steps }, id) {
    return steps.slice(steps.findIndex((step) => step.id === id) + 1).flatMap(({ plain }) => plain ?? []);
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
function parse(text, line, timeOf) {
    return text.split('\n').flatMap((row) => {
        const [, pid, parent, start, executable = ''] = line.exec(row) ?? [];
        const started = start ? timeOf(start) : NaN;
        return started >= 0 ? [{ pid: Number(pid), parent: Number(parent), started, executable }] : [];
    });
}
const PS_LINE = /^\s*(\d+)\s+(\d+)\s+(\w{3} \w{3} [ \d]\d [\d:]{8} \d{4})\s+(.+)$/;
/** Reads `ps -o pid=,ppid=,lstart=,comm=`, run in the C locale and UTC. */
const parsePs = (text) => parse(text, PS_LINE, (date) => Date.parse(`${date} UTC`));
// The separator cannot occur in a Windows path. Processes of other users show no path.
const CIM_SCRIPT = [
    '[Console]::OutputEncoding = [Text.Encoding]::UTF8',
    'Get-CimInstance Win32_Process | Where-Object CreationDate | ForEach-Object {' +
        " '{0}|{1}|{2}|{3}' -f $_.ProcessId, $_.ParentProcessId," +
        ' ([DateTimeOffset]$_.CreationDate).ToUnixTimeMilliseconds(), $_.ExecutablePath }',
].join('; ');
const CIM_LINE = /^\s*(\d+)\|(\d+)\|(\d+)\|(.*?)\s*$/;
/** Reads what CIM_SCRIPT prints. */
const parseCim = (text) => parse(text, CIM_LINE, Number);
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
    if (isLinux)
        return isAlive(worker);
    return listProcesses().some(({ pid, started }) => pid === worker.pid && started === worker.started);
}
/** The environment with which a process started. Undefined when it may not be read. */
function worker_environmentOf(pid) {
    const pairs = readProc(pid, 'environ')?.split('\0');
    return (pairs && new Map(pairs.map((pair) => [pair.split('=', 1)[0] ?? '', pair.slice(pair.indexOf('=') + 1)])));
}
const ownerFor = (worker) => worker ?? idOfProcess(process.ppid);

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
function stage_readState(env) {
    const path = join(stubsFolder(env), STATE);
    return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : undefined;
}
const readSeen = (env) => readHistory(historyIn(env.RUNNER_TEMP ?? '')).stages;
function note(env, stage, rest) {
    const owners = stage.owners.map(({ action }) => action);
    const seen = { ...rest, action: stage.action, owners, step: env.GITHUB_ACTION ?? '' };
    addToHistory(historyIn(env.RUNNER_TEMP ?? ''), { stages: [seen] });
}
/** Those of `names` that the workflow or a step has set, and that are not just the machine's. */
function jobVariables(names, { env, job }) {
    const set = [...new Set(names)].filter((name) => env[name] && !/^(GITHUB(?!_TOKEN$)|RUNNER)_|^PATH$/.test(name));
    const machine = set.length > 0 ? environmentOf(job.owner.pid) : undefined;
    return set.filter((name) => machine?.get(name) !== env[name]);
}

;// CONCATENATED MODULE: ./.build/steps/actions/contain.js
// Has the job's actions sealed, and their manifests replaced, before any of them runs.














/** The hook cannot know from whose repository a workflow takes jobguard. */
function isJobguard(repository, { guard, env }) {
    const start = `${(0,external_node_path_namespaceObject.join)(extras_actionsFolder(env), repository)}/`.toLowerCase();
    return guard ? guard.toLowerCase().startsWith(start) : start.endsWith('/jobguard/');
}
/** The runner starts each `pre` in the order of the steps, and the hook before all. */
const stepsSoFar = ({ steps }, { env, guard }) => guard ? steps.findIndex(({ id }) => id === env.GITHUB_ACTION) + 1 : 0;
/** A later guard may take more grants away. One of another version, or in a container, may not know to seal. */
function isLastGuard(job, request) {
    const { env, guard } = request;
    const later = job.steps
        .slice(stepsSoFar(job, request))
        .flatMap(({ uses = '' }) => parseReference(uses) ?? []);
    const guards = later.filter(({ repository, path }) => !path && isJobguard(repository, request));
    return (job.inContainer ||
        !guards.some(({ repository, ref }) => !guard || guard === join(actionsFolder(env), repository, ref)));
}
/** Undefined if nothing changes. A later guard can only take grants away, and an audit binds none that enforces. */
function linesAfter(earlier, request) {
    const { lines, enforce, narrowing } = request;
    if (!lines || (earlier?.enforce && !enforce))
        return undefined;
    if (earlier?.enforce !== enforce)
        return lines;
    const { value } = narrowing.fit('sandbox-actions', earlier.lines, lines);
    const text = (each) => each.map(formatLine).sort().join();
    return value && text(value) !== text(earlier.lines) ? value : undefined;
}
async function contain(request) {
    const { env, enforce, worker, guard, raise } = request;
    const earlier = readState(env);
    const top = actionsFolder(env);
    const lines = linesAfter(earlier, request);
    if (!lines && (!worker || !earlier?.enforce))
        return [];
    if (!isLinux || !worker)
        throw new Error('it needs Linux, and a Runner.Worker in sight');
    if (guard === null)
        throw new Error('this guard is a local action, and so comes too late');
    const job = readJob(worker.pid);
    // The runner makes it only for a download.
    mkdirSync(top, { recursive: true });
    // The guard's own download may be a symlink into a cache.
    const own = guard && !isWithin(realpathSync(top), realpathSync(guard)) ? [guard] : [];
    const sealed = (enforce || !lines) && isLastGuard(job, request) ? [top, ...own] : undefined;
    // The manifests are rewritten while root mounts over `top`, so no path into it is safe to use until root answers.
    // This descriptor leads beneath the mounts, and stays writable.
    const descriptor = openSync(top, 'r');
    const [launcher, rewriter] = [siblingBundle('action'), readBundle('action-rewrite')];
    const order = new EventEmitter();
    const raising = raise(sealed, () => order.emit('sent'));
    let findings;
    try {
        await Promise.race([once(order, 'sent'), raising]);
        const { replaceManifests } = rewriter().exports;
        findings = lines ? replaceManifests({ ...request, job, lines, launcher }, descriptor, earlier) : [];
    }
    finally {
        closeSync(descriptor);
    }
    const raised = await raising;
    if (!raised.jobId)
        throw new Error('the job has no supervisor');
    if (!sealed || denialOf(top, constants.W_OK) === 'EROFS')
        return findings;
    throw new Error(raised.findings.find(({ seen }) => seen.includes(top))?.seen ?? `${top} stays writable`);
}
/** It calls `raise` once at most. */
function sandboxActions(request) {
    return contain(request).catch((error) => {
        const cause = messageOf(error).replace(/\.$/, '');
        return [actionsFinding('actions-unavailable', `\`sandbox-actions\` cannot be applied: ${cause}.`)];
    });
}

;// CONCATENATED MODULE: ./node_modules/js-yaml/dist/js-yaml.mjs
/*! js-yaml 5.6.2 https://github.com/nodeca/js-yaml @license MIT */
//#region src/tag.ts
/**
* Returned by a scalar resolver when the source does not match its tag.
*
* @category Tags
*/
var NOT_RESOLVED = Symbol("NOT_RESOLVED");
/**
* Create a normalized scalar tag definition.
*
* @category Tags
*/
function defineScalarTag(tagName, options) {
	return {
		tagName,
		nodeKind: "scalar",
		implicit: options.implicit ?? false,
		matchByTagPrefix: options.matchByTagPrefix ?? false,
		implicitFirstChars: options.implicitFirstChars ?? null,
		resolve: options.resolve,
		checkPattern: options.checkPattern ?? ((source) => options.resolve(source, false, tagName) !== NOT_RESOLVED),
		identify: options.identify,
		represent: options.represent ?? ((data) => String(data)),
		representTagName: options.representTagName ?? (() => tagName)
	};
}
/**
* Create a normalized sequence tag definition.
*
* @category Tags
*/
function defineSequenceTag(tagName, options) {
	const carrierIsResult = options.finalize === void 0;
	return {
		tagName,
		nodeKind: "sequence",
		implicit: false,
		matchByTagPrefix: options.matchByTagPrefix ?? false,
		create: options.create,
		addItem: options.addItem,
		finalize: options.finalize ?? ((carrier) => carrier),
		carrierIsResult,
		identify: options.identify,
		represent: options.represent ?? ((data) => data),
		representTagName: options.representTagName ?? (() => tagName)
	};
}
/**
* Create a normalized mapping tag definition.
*
* @category Tags
*/
function defineMappingTag(tagName, options) {
	const carrierIsResult = options.finalize === void 0;
	return {
		tagName,
		nodeKind: "mapping",
		implicit: false,
		matchByTagPrefix: options.matchByTagPrefix ?? false,
		create: options.create,
		addPair: options.addPair,
		has: options.has,
		keys: options.keys,
		get: options.get,
		finalize: options.finalize ?? ((carrier) => carrier),
		carrierIsResult,
		identify: options.identify,
		represent: options.represent ?? ((data) => data),
		representTagName: options.representTagName ?? (() => tagName)
	};
}
//#endregion
//#region src/tag/scalar/str.ts
/** @category Tags */
var strTag = defineScalarTag("tag:yaml.org,2002:str", {
	resolve: (source) => source,
	identify: (data) => typeof data === "string"
});
//#endregion
//#region src/tag/scalar/null_core.ts
var NULL_VALUES$1 = [
	"",
	"~",
	"null",
	"Null",
	"NULL"
];
/** @category Tags */
var nullCoreTag = defineScalarTag("tag:yaml.org,2002:null", {
	implicit: true,
	implicitFirstChars: [
		"",
		"~",
		"n",
		"N"
	],
	resolve: (source) => {
		if (NULL_VALUES$1.indexOf(source) !== -1) return null;
		return NOT_RESOLVED;
	},
	identify: (object) => object === null,
	represent: () => "null"
});
//#endregion
//#region src/tag/scalar/null_json.ts
/** @category Tags */
var nullJsonTag = defineScalarTag("tag:yaml.org,2002:null", {
	implicit: true,
	implicitFirstChars: ["n"],
	resolve: (source, isExplicit) => {
		if (source === "null" || isExplicit && source === "") return null;
		return NOT_RESOLVED;
	},
	identify: (object) => object === null,
	represent: () => "null"
});
//#endregion
//#region src/tag/scalar/null_yaml11.ts
var NULL_VALUES = [
	"",
	"~",
	"null",
	"Null",
	"NULL"
];
/** @category Tags */
var nullYaml11Tag = defineScalarTag("tag:yaml.org,2002:null", {
	implicit: true,
	implicitFirstChars: [
		"",
		"~",
		"n",
		"N"
	],
	resolve: (source) => {
		if (NULL_VALUES.indexOf(source) !== -1) return null;
		return NOT_RESOLVED;
	},
	identify: (object) => object === null,
	represent: () => "null"
});
//#endregion
//#region src/tag/scalar/bool_core.ts
var TRUE_VALUES$2 = [
	"true",
	"True",
	"TRUE"
];
var FALSE_VALUES$2 = [
	"false",
	"False",
	"FALSE"
];
/** @category Tags */
var boolCoreTag = defineScalarTag("tag:yaml.org,2002:bool", {
	implicit: true,
	implicitFirstChars: [
		"t",
		"T",
		"f",
		"F"
	],
	resolve: (source) => {
		if (TRUE_VALUES$2.indexOf(source) !== -1) return true;
		if (FALSE_VALUES$2.indexOf(source) !== -1) return false;
		return NOT_RESOLVED;
	},
	identify: (object) => Object.prototype.toString.call(object) === "[object Boolean]",
	represent: (object) => object ? "true" : "false"
});
//#endregion
//#region src/tag/scalar/bool_json.ts
var TRUE_VALUES$1 = ["true"];
var FALSE_VALUES$1 = ["false"];
/** @category Tags */
var boolJsonTag = defineScalarTag("tag:yaml.org,2002:bool", {
	implicit: true,
	implicitFirstChars: ["t", "f"],
	resolve: (source) => {
		if (TRUE_VALUES$1.indexOf(source) !== -1) return true;
		if (FALSE_VALUES$1.indexOf(source) !== -1) return false;
		return NOT_RESOLVED;
	},
	identify: (object) => Object.prototype.toString.call(object) === "[object Boolean]",
	represent: (object) => object ? "true" : "false"
});
//#endregion
//#region src/tag/scalar/bool_yaml11.ts
var TRUE_VALUES = [
	"true",
	"True",
	"TRUE",
	"y",
	"Y",
	"yes",
	"Yes",
	"YES",
	"on",
	"On",
	"ON"
];
var FALSE_VALUES = [
	"false",
	"False",
	"FALSE",
	"n",
	"N",
	"no",
	"No",
	"NO",
	"off",
	"Off",
	"OFF"
];
/** @category Tags */
var boolYaml11Tag = defineScalarTag("tag:yaml.org,2002:bool", {
	implicit: true,
	implicitFirstChars: [
		"y",
		"Y",
		"n",
		"N",
		"t",
		"T",
		"f",
		"F",
		"o",
		"O"
	],
	resolve: (source) => {
		if (TRUE_VALUES.indexOf(source) !== -1) return true;
		if (FALSE_VALUES.indexOf(source) !== -1) return false;
		return NOT_RESOLVED;
	},
	identify: (object) => Object.prototype.toString.call(object) === "[object Boolean]",
	represent: (object) => object ? "true" : "false"
});
//#endregion
//#region src/tag/scalar/int_core.ts
var YAML_INTEGER_IMPLICIT_PATTERN$1 = /* @__PURE__ */ new RegExp("^(?:0o[0-7]+|0x[0-9a-fA-F]+|[-+]?[0-9]+)$");
var YAML_INTEGER_EXPLICIT_PATTERN$1 = /* @__PURE__ */ new RegExp("^(?:[-+]?0b[0-1]+|[-+]?0o[0-7]+|[-+]?0x[0-9a-fA-F]+|[-+]?[0-9]+)$");
function parseYamlInteger$2(source) {
	let value = source;
	let sign = 1;
	if (value[0] === "-" || value[0] === "+") {
		if (value[0] === "-") sign = -1;
		value = value.slice(1);
	}
	if (value.startsWith("0b")) return sign * parseInt(value.slice(2), 2);
	if (value.startsWith("0o")) return sign * parseInt(value.slice(2), 8);
	if (value.startsWith("0x")) return sign * parseInt(value.slice(2), 16);
	return sign * parseInt(value, 10);
}
function checkYamlInteger$2(source) {
	return YAML_INTEGER_IMPLICIT_PATTERN$1.test(source);
}
function resolveYamlInteger$2(source, isExplicit) {
	if (isExplicit) {
		if (!YAML_INTEGER_EXPLICIT_PATTERN$1.test(source)) return NOT_RESOLVED;
	} else if (!checkYamlInteger$2(source)) return NOT_RESOLVED;
	const result = parseYamlInteger$2(source);
	return Number.isFinite(result) ? result : NOT_RESOLVED;
}
/** @category Tags */
var intCoreTag = defineScalarTag("tag:yaml.org,2002:int", {
	implicit: true,
	implicitFirstChars: [
		"-",
		"+",
		..."0123456789"
	],
	resolve: resolveYamlInteger$2,
	checkPattern: checkYamlInteger$2,
	identify: (object) => Number.isInteger(object) && !Object.is(object, -0) && object.toString(10).indexOf("e") < 0,
	represent: (object) => object.toString(10)
});
//#endregion
//#region src/tag/scalar/int_json.ts
var YAML_INTEGER_IMPLICIT_PATTERN = /* @__PURE__ */ new RegExp("^-?(?:0|[1-9][0-9]*)$");
var YAML_INTEGER_EXPLICIT_PATTERN = /* @__PURE__ */ new RegExp("^(?:[-+]?0b[0-1]+|[-+]?0o[0-7]+|[-+]?0x[0-9a-fA-F]+|[-+]?[0-9]+)$");
function parseYamlInteger$1(source) {
	let value = source;
	let sign = 1;
	if (value[0] === "-" || value[0] === "+") {
		if (value[0] === "-") sign = -1;
		value = value.slice(1);
	}
	if (value.startsWith("0b")) return sign * parseInt(value.slice(2), 2);
	if (value.startsWith("0o")) return sign * parseInt(value.slice(2), 8);
	if (value.startsWith("0x")) return sign * parseInt(value.slice(2), 16);
	return sign * parseInt(value, 10);
}
function checkYamlInteger$1(source) {
	return YAML_INTEGER_IMPLICIT_PATTERN.test(source);
}
function resolveYamlInteger$1(source, isExplicit) {
	if (isExplicit) {
		if (!YAML_INTEGER_EXPLICIT_PATTERN.test(source)) return NOT_RESOLVED;
	} else if (!checkYamlInteger$1(source)) return NOT_RESOLVED;
	const result = parseYamlInteger$1(source);
	return Number.isFinite(result) ? result : NOT_RESOLVED;
}
/** @category Tags */
var intJsonTag = defineScalarTag("tag:yaml.org,2002:int", {
	implicit: true,
	implicitFirstChars: ["-", ..."0123456789"],
	resolve: resolveYamlInteger$1,
	checkPattern: checkYamlInteger$1,
	identify: (object) => Number.isInteger(object) && !Object.is(object, -0) && object.toString(10).indexOf("e") < 0,
	represent: (object) => object.toString(10)
});
//#endregion
//#region src/tag/scalar/int_yaml11.ts
var YAML_INTEGER_PATTERN = /* @__PURE__ */ new RegExp("^(?:[-+]?0b[0-1_]+|[-+]?0[0-7_]+|[-+]?0x[0-9a-fA-F_]+|[-+]?[0-9][0-9_]*(?::[0-5]?[0-9])+|[-+]?(?:0|[1-9][0-9_]*))$");
function parseYamlInteger(source) {
	let value = source.replace(/_/g, "");
	let sign = 1;
	if (value[0] === "-" || value[0] === "+") {
		if (value[0] === "-") sign = -1;
		value = value.slice(1);
	}
	if (value.startsWith("0b")) return sign * parseInt(value.slice(2), 2);
	if (value.startsWith("0x")) return sign * parseInt(value.slice(2), 16);
	if (value.includes(":")) {
		let result = 0;
		for (const part of value.split(":")) result = result * 60 + Number(part);
		return sign * result;
	}
	if (value !== "0" && value[0] === "0") return sign * parseInt(value, 8);
	return sign * parseInt(value, 10);
}
function checkYamlInteger(source) {
	return YAML_INTEGER_PATTERN.test(source);
}
function resolveYamlInteger(source) {
	if (!checkYamlInteger(source)) return NOT_RESOLVED;
	const result = parseYamlInteger(source);
	return Number.isFinite(result) ? result : NOT_RESOLVED;
}
/** @category Tags */
var intYaml11Tag = defineScalarTag("tag:yaml.org,2002:int", {
	implicit: true,
	implicitFirstChars: [
		"-",
		"+",
		..."0123456789"
	],
	resolve: resolveYamlInteger,
	checkPattern: checkYamlInteger,
	identify: (object) => Number.isInteger(object) && !Object.is(object, -0) && object.toString(10).indexOf("e") < 0,
	represent: (object) => object.toString(10)
});
//#endregion
//#region src/tag/scalar/float_core.ts
var YAML_FLOAT_PATTERN$1 = /* @__PURE__ */ new RegExp("^(?:[-+]?[0-9]+(?:\\.[0-9]*)?(?:[eE][-+]?[0-9]+)?|[-+]?\\.[0-9]+(?:[eE][-+]?[0-9]+)?|[-+]?\\.(?:inf|Inf|INF)|\\.(?:nan|NaN|NAN))$");
var YAML_FLOAT_SPECIAL_PATTERN$1 = /* @__PURE__ */ new RegExp("^(?:[-+]?\\.(?:inf|Inf|INF)|\\.(?:nan|NaN|NAN))$");
function checkYamlFloat$2(source) {
	return YAML_FLOAT_PATTERN$1.test(source);
}
function resolveYamlFloat$2(source) {
	if (!checkYamlFloat$2(source)) return NOT_RESOLVED;
	let value = source.toLowerCase();
	const sign = value[0] === "-" ? -1 : 1;
	if ("+-".includes(value[0])) value = value.slice(1);
	if (value === ".inf") return sign === 1 ? Number.POSITIVE_INFINITY : Number.NEGATIVE_INFINITY;
	if (value === ".nan") return NaN;
	const result = sign * parseFloat(value);
	if (Number.isFinite(result) || YAML_FLOAT_SPECIAL_PATTERN$1.test(source)) return result;
	return NOT_RESOLVED;
}
function representYamlFloat$2(object) {
	if (isNaN(object)) return ".nan";
	if (object === Number.POSITIVE_INFINITY) return ".inf";
	if (object === Number.NEGATIVE_INFINITY) return "-.inf";
	if (Object.is(object, -0)) return "-0.0";
	const result = object.toString(10);
	return /^[-+]?[0-9]+e/.test(result) ? result.replace("e", ".e") : result;
}
/** @category Tags */
var floatCoreTag = defineScalarTag("tag:yaml.org,2002:float", {
	implicit: true,
	implicitFirstChars: [
		"-",
		"+",
		".",
		..."0123456789"
	],
	resolve: resolveYamlFloat$2,
	checkPattern: checkYamlFloat$2,
	identify: (object) => typeof object === "number" && (!Number.isInteger(object) || Object.is(object, -0) || object.toString(10).indexOf("e") >= 0),
	represent: representYamlFloat$2
});
//#endregion
//#region src/tag/scalar/float_json.ts
var YAML_FLOAT_IMPLICIT_PATTERN = /* @__PURE__ */ new RegExp("^-?(?:0|[1-9][0-9]*)(?:\\.[0-9]*)?(?:[eE][-+]?[0-9]+)?$");
var YAML_FLOAT_EXPLICIT_PATTERN = /* @__PURE__ */ new RegExp("^(?:[-+]?[0-9]+(?:\\.[0-9]*)?(?:[eE][-+]?[0-9]+)?|[-+]?\\.[0-9]+(?:[eE][-+]?[0-9]+)?|[-+]?\\.(?:inf|Inf|INF)|\\.(?:nan|NaN|NAN))$");
function checkYamlFloat$1(source) {
	return YAML_FLOAT_IMPLICIT_PATTERN.test(source);
}
function resolveYamlFloat$1(source, isExplicit) {
	if (isExplicit) {
		if (!YAML_FLOAT_EXPLICIT_PATTERN.test(source)) return NOT_RESOLVED;
		let value = source.toLowerCase();
		const sign = value[0] === "-" ? -1 : 1;
		if ("+-".includes(value[0])) value = value.slice(1);
		if (value === ".inf") return sign === 1 ? Number.POSITIVE_INFINITY : Number.NEGATIVE_INFINITY;
		if (value === ".nan") return NaN;
		const result = sign * parseFloat(value);
		return Number.isFinite(result) ? result : NOT_RESOLVED;
	}
	if (!checkYamlFloat$1(source)) return NOT_RESOLVED;
	const result = Number(source);
	if (Number.isFinite(result)) return result;
	return NOT_RESOLVED;
}
function representYamlFloat$1(object) {
	if (isNaN(object)) return ".nan";
	if (object === Number.POSITIVE_INFINITY) return ".inf";
	if (object === Number.NEGATIVE_INFINITY) return "-.inf";
	if (Object.is(object, -0)) return "-0.0";
	const result = object.toString(10);
	return /^[-+]?[0-9]+e/.test(result) ? result.replace("e", ".e") : result;
}
/** @category Tags */
var floatJsonTag = defineScalarTag("tag:yaml.org,2002:float", {
	implicit: true,
	implicitFirstChars: ["-", ..."0123456789"],
	resolve: resolveYamlFloat$1,
	checkPattern: checkYamlFloat$1,
	identify: (object) => typeof object === "number" && (!Number.isInteger(object) || Object.is(object, -0) || object.toString(10).indexOf("e") >= 0),
	represent: representYamlFloat$1
});
//#endregion
//#region src/tag/scalar/float_yaml11.ts
var YAML_FLOAT_PATTERN = /* @__PURE__ */ new RegExp("^(?:[-+]?(?:(?:[0-9][0-9_]*)?\\.[0-9_]*)(?:[eE][-+][0-9]+)?|[-+]?[0-9][0-9_]*(?::[0-5]?[0-9])+\\.[0-9_]*|[-+]?\\.(?:inf|Inf|INF)|\\.(?:nan|NaN|NAN))$");
var YAML_FLOAT_SPECIAL_PATTERN = /* @__PURE__ */ new RegExp("^(?:[-+]?\\.(?:inf|Inf|INF)|\\.(?:nan|NaN|NAN))$");
function checkYamlFloat(source) {
	return YAML_FLOAT_PATTERN.test(source);
}
function resolveYamlFloat(source) {
	if (!checkYamlFloat(source)) return NOT_RESOLVED;
	let value = source.toLowerCase().replace(/_/g, "");
	const sign = value[0] === "-" ? -1 : 1;
	if ("+-".includes(value[0])) value = value.slice(1);
	if (value === ".inf") return sign === 1 ? Number.POSITIVE_INFINITY : Number.NEGATIVE_INFINITY;
	if (value === ".nan") return NaN;
	let result = 0;
	if (value.includes(":")) {
		for (const part of value.split(":")) result = result * 60 + Number(part);
		result *= sign;
	} else result = sign * parseFloat(value);
	if (Number.isFinite(result) || YAML_FLOAT_SPECIAL_PATTERN.test(source)) return result;
	return NOT_RESOLVED;
}
function representYamlFloat(object) {
	if (isNaN(object)) return ".nan";
	if (object === Number.POSITIVE_INFINITY) return ".inf";
	if (object === Number.NEGATIVE_INFINITY) return "-.inf";
	if (Object.is(object, -0)) return "-0.0";
	const result = object.toString(10);
	return /^[-+]?[0-9]+e/.test(result) ? result.replace("e", ".e") : result;
}
/** @category Tags */
var floatYaml11Tag = defineScalarTag("tag:yaml.org,2002:float", {
	implicit: true,
	implicitFirstChars: [
		"-",
		"+",
		".",
		..."0123456789"
	],
	resolve: resolveYamlFloat,
	checkPattern: checkYamlFloat,
	identify: (object) => typeof object === "number" && (!Number.isInteger(object) || Object.is(object, -0) || object.toString(10).indexOf("e") >= 0),
	represent: representYamlFloat
});
//#endregion
//#region src/tag/scalar/merge.ts
/**
* Enables merge keys in {@link CORE_SCHEMA} when added with
* {@link Schema.withTags}.
*
* @category Tags
*/
var mergeTag = defineScalarTag("tag:yaml.org,2002:merge", {
	implicit: true,
	implicitFirstChars: ["<"],
	resolve: (source, isExplicit) => {
		if (source === "<<" || isExplicit && source === "") return "<<";
		return NOT_RESOLVED;
	},
	identify: () => false
});
//#endregion
//#region src/tag/scalar/binary.ts
var BASE64_PATTERN = /^[A-Za-z0-9+/]*={0,2}$/;
function resolveYamlBinary(source) {
	const input = source.replace(/\s/g, "");
	if (input.length % 4 !== 0 || !BASE64_PATTERN.test(input)) return NOT_RESOLVED;
	const binary = atob(input);
	const result = new Uint8Array(binary.length);
	for (let index = 0; index < binary.length; index++) result[index] = binary.charCodeAt(index);
	return result;
}
function representYamlBinary(object) {
	let binary = "";
	for (let index = 0; index < object.length; index++) binary += String.fromCharCode(object[index]);
	return btoa(binary);
}
/**
* The `!!binary` tag, represented as a `Uint8Array`.
*
* @category Tags
*/
var binaryTag = defineScalarTag("tag:yaml.org,2002:binary", {
	resolve: resolveYamlBinary,
	identify: (object) => Object.prototype.toString.call(object) === "[object Uint8Array]",
	represent: representYamlBinary
});
//#endregion
//#region src/tag/scalar/timestamp.ts
var YAML_DATE_REGEXP = /* @__PURE__ */ new RegExp("^([0-9][0-9][0-9][0-9])-([0-9][0-9])-([0-9][0-9])$");
var YAML_TIMESTAMP_REGEXP = /* @__PURE__ */ new RegExp("^([0-9][0-9][0-9][0-9])-([0-9][0-9]?)-([0-9][0-9]?)(?:[Tt]|[ \\t]+)([0-9][0-9]?):([0-9][0-9]):([0-9][0-9])(?:\\.([0-9]*))?(?:[ \\t]*(Z|([-+])([0-9][0-9]?)(?::([0-9][0-9]))?))?$");
function makeUtcDate(year, month, day, hour = 0, minute = 0, second = 0, fraction = 0) {
	const date = new Date(Date.UTC(year, month, day, hour, minute, second, fraction));
	date.setUTCFullYear(year, month, day);
	return date;
}
function checkYamlTimestamp(source) {
	return YAML_DATE_REGEXP.test(source) || YAML_TIMESTAMP_REGEXP.test(source);
}
function resolveYamlTimestamp(source) {
	let match = YAML_DATE_REGEXP.exec(source);
	if (match === null) match = YAML_TIMESTAMP_REGEXP.exec(source);
	if (match === null) return NOT_RESOLVED;
	const year = +match[1];
	const month = +match[2] - 1;
	const day = +match[3];
	if (!match[4]) {
		const date = makeUtcDate(year, month, day);
		if (date.getUTCFullYear() !== year || date.getUTCMonth() !== month || date.getUTCDate() !== day) return NOT_RESOLVED;
		return date;
	}
	const hour = +match[4];
	const minute = +match[5];
	const second = +match[6];
	let fraction = 0;
	if (hour > 23 || minute > 59 || second > 59) return NOT_RESOLVED;
	if (match[7]) {
		let value = match[7].slice(0, 3);
		while (value.length < 3) value += "0";
		fraction = +value;
	}
	const date = makeUtcDate(year, month, day, hour, minute, second, fraction);
	if (date.getUTCFullYear() !== year || date.getUTCMonth() !== month || date.getUTCDate() !== day) return NOT_RESOLVED;
	if (match[9]) {
		const offsetHour = +match[10];
		const offsetMinute = +(match[11] || 0);
		if (offsetHour > 23 || offsetMinute > 59) return NOT_RESOLVED;
		const offset = (offsetHour * 60 + offsetMinute) * 6e4;
		date.setTime(date.getTime() - (match[9] === "-" ? -offset : offset));
	}
	return date;
}
/**
* The YAML 1.1 `!!timestamp` tag, represented as a JavaScript `Date`.
*
* @category Tags
*/
var timestampTag = defineScalarTag("tag:yaml.org,2002:timestamp", {
	implicit: true,
	implicitFirstChars: [..."0123456789"],
	resolve: resolveYamlTimestamp,
	checkPattern: checkYamlTimestamp,
	identify: (object) => {
		if (!(object instanceof Date)) return false;
		const year = object.getUTCFullYear();
		return year >= 0 && year <= 9999;
	},
	represent: (object) => object.toISOString()
});
//#endregion
//#region src/tag/sequence/seq.ts
/** @category Tags */
var seqTag = defineSequenceTag("tag:yaml.org,2002:seq", {
	create: () => [],
	addItem: (container, item) => {
		container.push(item);
	},
	identify: Array.isArray
});
//#endregion
//#region src/common/object.ts
function isPlainObject(data) {
	if (data === null || typeof data !== "object" || Array.isArray(data)) return false;
	const prototype = Object.getPrototypeOf(data);
	return prototype === null || prototype === Object.prototype;
}
function pick(object, keys) {
	const result = {};
	for (const key of keys) if (object[key] !== void 0) result[key] = object[key];
	return result;
}
//#endregion
//#region src/tag/sequence/omap.ts
/**
* Provided only for YAML 1.1 compatibility and supported by the loader only.
* JavaScript has no dedicated class to represent this type, so it cannot be
* identified and dumped.
*
* ```yaml
* !!omap
*   - one: 1
*   - two: 2
* ```
*
* is loaded as
*
* ```javascript
* [
*   { one: 1 },
*   { two: 2 }
* ]
* ```
*
* @category Tags
*/
var omapTag = defineSequenceTag("tag:yaml.org,2002:omap", {
	create: () => ({
		list: [],
		seen: /* @__PURE__ */ new Set()
	}),
	addItem: (carrier, item) => {
		let key;
		if (item instanceof Map) {
			if (item.size !== 1) return "cannot resolve an ordered map item";
			key = item.keys().next().value;
		} else if (isPlainObject(item)) {
			const itemKeys = Object.keys(item);
			if (itemKeys.length !== 1) return "cannot resolve an ordered map item";
			key = itemKeys[0];
		} else return "cannot resolve an ordered map item";
		if (carrier.seen.has(key)) return "duplicate key in ordered map";
		carrier.seen.add(key);
		carrier.list.push(item);
		return "";
	},
	finalize: (carrier) => carrier.list,
	identify: () => false
});
//#endregion
//#region src/tag/sequence/pairs.ts
/**
* Provided only for YAML 1.1 compatibility and supported by the loader only.
* JavaScript has no dedicated class to represent this type, so it cannot be
* identified and dumped.
*
* ```yaml
* !!pairs
*   - one: 1
*   - two: 2
* ```
*
* is loaded as
*
* ```javascript
* [
*   ['one', 1],
*   ['two', 2]
* ]
* ```
*
* @category Tags
*/
var pairsTag = defineSequenceTag("tag:yaml.org,2002:pairs", {
	create: () => [],
	addItem: (container, item) => {
		if (item instanceof Map) {
			if (item.size !== 1) return "cannot resolve a pairs item";
			container.push(item.entries().next().value);
			return "";
		}
		if (Object.prototype.toString.call(item) !== "[object Object]") return "cannot resolve a pairs item";
		const object = item;
		const keys = Object.keys(object);
		if (keys.length !== 1) return "cannot resolve a pairs item";
		container.push([keys[0], object[keys[0]]]);
		return "";
	},
	identify: () => false
});
//#endregion
//#region src/tag/mapping/map.ts
/**
* This is the default mapping implementation. It uses `{}` objects and has only
* partial functionality due to language limitations. This choice was made
* because users expect to get JavaScript objects, and it was left unchanged to
* avoid too many breaking changes in the v5 release.
*
* Side effects:
*
* - `Object.hasOwn()` checks or `for...of` loops are required for safe use (to
*   avoid falling through to prototypes).
* - Only scalar string keys are supported properly.
* - Other scalar keys, such as `null` and numbers, are converted to strings.
*   This is historical behaviour, and it can cause side effects such as
*   problems with `!!merge`.
*
* Note that non-string scalar keys may be deprecated in future versions.
*
* Ideally, use {@link realMapTag} instead.
*
* @category Tags
*/
var mapTag = defineMappingTag("tag:yaml.org,2002:map", {
	create: () => ({}),
	identify: isPlainObject,
	represent: (o) => {
		const map = /* @__PURE__ */ new Map();
		for (const key of Object.keys(o)) map.set(key, o[key]);
		return map;
	},
	addPair: (container, key, value) => {
		if (key !== null && typeof key === "object") return "object-based map does not support complex keys";
		const normalizedKey = String(key);
		if (normalizedKey === "__proto__") Object.defineProperty(container, normalizedKey, {
			value,
			enumerable: true,
			configurable: true,
			writable: true
		});
		else container[normalizedKey] = value;
		return "";
	},
	has: (container, key) => {
		if (key !== null && typeof key === "object") return false;
		return Object.prototype.hasOwnProperty.call(container, String(key));
	},
	keys: (container) => Object.keys(container),
	get: (container, key) => {
		const normalizedKey = String(key);
		if (!Object.prototype.hasOwnProperty.call(container, normalizedKey)) return null;
		return container[normalizedKey];
	}
});
//#endregion
//#region src/tag/mapping/set.ts
/**
* The YAML 1.1 `!!set` tag, represented as a JavaScript `Set`.
*
* @category Tags
*/
var setTag = defineMappingTag("tag:yaml.org,2002:set", {
	create: () => /* @__PURE__ */ new Set(),
	identify: (data) => data instanceof Set,
	represent: (data) => {
		const map = /* @__PURE__ */ new Map();
		for (const key of data) map.set(key, null);
		return map;
	},
	addPair: (container, key, value) => {
		if (value !== null) return "cannot resolve a set item";
		container.add(key);
		return "";
	},
	has: (container, key) => container.has(key),
	keys: (container) => container.keys(),
	get: () => null
});
//#endregion
//#region src/schema.ts
function createTagDefinitionMap() {
	return {
		scalar: Object.create(null),
		sequence: Object.create(null),
		mapping: Object.create(null)
	};
}
function createTagDefinitionListMap() {
	return {
		scalar: [],
		sequence: [],
		mapping: []
	};
}
function compileTags(tags) {
	const result = [];
	for (const tag of tags) {
		let index = result.length;
		for (let previousIndex = 0; previousIndex < result.length; previousIndex++) {
			const previous = result[previousIndex];
			if (previous.nodeKind === tag.nodeKind && previous.tagName === tag.tagName && previous.matchByTagPrefix === tag.matchByTagPrefix) {
				index = previousIndex;
				break;
			}
		}
		result[index] = tag;
	}
	return result;
}
/**
* Controls tag resolution when loading and type selection when dumping.
*
* @category Schemas
*/
var Schema = class Schema {
	tags;
	/** @internal */
	implicitScalarTags;
	/**
	* Dispatch implicit scalar resolvers by `source.charAt(0)`. Each bucket holds
	* the resolvers that may match that key, in schema order; a key absent from
	* the map uses
	* {@link Schema.implicitScalarAnyFirstChar}
	* (resolvers that declared no first-char constraint, so they apply to any
	* first character).
	*/
	implicitScalarByFirstChar;
	implicitScalarAnyFirstChar;
	/**
	* The default scalar tag (`!!str`), resolved once so the composer's fallback
	* for unresolved plain scalars avoids a keyed lookup per scalar.
	*
	* @internal
	*/
	defaultScalarTag;
	/**
	* The default container tags (`!!seq` / `!!map`), used by the dumper: when a
	* value is identified by its default tag, the tag is implicit and not
	* printed. Undefined if the schema does not define them (then such values
	* can't be dumped).
	*
	* @internal
	*/
	defaultSequenceTag;
	/** @internal */
	defaultMappingTag;
	exact;
	prefix;
	constructor(tags) {
		const compiledTags = compileTags(tags);
		const implicitScalarTags = [];
		const exact = createTagDefinitionMap();
		const prefix = createTagDefinitionListMap();
		for (const tag of compiledTags) {
			if (tag.nodeKind === "scalar" && tag.implicit) {
				if (tag.matchByTagPrefix) throw new Error("Implicit scalar tags cannot match by tag prefix");
				implicitScalarTags.push(tag);
			}
			switch (tag.nodeKind) {
				case "scalar":
					if (tag.matchByTagPrefix) prefix.scalar.push(tag);
					else exact.scalar[tag.tagName] = tag;
					break;
				case "sequence":
					if (tag.matchByTagPrefix) prefix.sequence.push(tag);
					else exact.sequence[tag.tagName] = tag;
					break;
				case "mapping": if (tag.matchByTagPrefix) prefix.mapping.push(tag);
				else exact.mapping[tag.tagName] = tag;
			}
		}
		const implicitScalarAnyFirstChar = implicitScalarTags.filter((tag) => tag.implicitFirstChars === null);
		const keys = /* @__PURE__ */ new Set();
		for (const tag of implicitScalarTags) if (tag.implicitFirstChars !== null) for (const key of tag.implicitFirstChars) keys.add(key);
		const implicitScalarByFirstChar = /* @__PURE__ */ new Map();
		for (const key of keys) implicitScalarByFirstChar.set(key, implicitScalarTags.filter((tag) => tag.implicitFirstChars === null || tag.implicitFirstChars.indexOf(key) !== -1));
		const defaultScalarTag = exact.scalar["tag:yaml.org,2002:str"];
		if (!defaultScalarTag) throw new Error("schema does not define the default scalar tag (tag:yaml.org,2002:str)");
		this.tags = compiledTags;
		this.implicitScalarTags = implicitScalarTags;
		this.implicitScalarByFirstChar = implicitScalarByFirstChar;
		this.implicitScalarAnyFirstChar = implicitScalarAnyFirstChar;
		this.defaultScalarTag = defaultScalarTag;
		this.defaultSequenceTag = exact.sequence["tag:yaml.org,2002:seq"];
		this.defaultMappingTag = exact.mapping["tag:yaml.org,2002:map"];
		this.exact = exact;
		this.prefix = prefix;
	}
	/** @internal */
	lookupScalarTag(tagName) {
		const exactTag = this.exact.scalar[tagName];
		if (exactTag) return exactTag;
		for (const tag of this.prefix.scalar) if (tagName.startsWith(tag.tagName)) return tag;
	}
	/** @internal */
	lookupSequenceTag(tagName) {
		const exactTag = this.exact.sequence[tagName];
		if (exactTag) return exactTag;
		for (const tag of this.prefix.sequence) if (tagName.startsWith(tag.tagName)) return tag;
	}
	/** @internal */
	lookupMappingTag(tagName) {
		const exactTag = this.exact.mapping[tagName];
		if (exactTag) return exactTag;
		for (const tag of this.prefix.mapping) if (tagName.startsWith(tag.tagName)) return tag;
	}
	/** @internal */
	resolveImplicitScalarTag(source) {
		const candidates = this.implicitScalarByFirstChar.get(source.charAt(0)) ?? this.implicitScalarAnyFirstChar;
		for (const tag of candidates) {
			const value = tag.resolve(source, false, tag.tagName);
			if (value !== NOT_RESOLVED) return {
				value,
				tag
			};
		}
		const tag = this.defaultScalarTag;
		return {
			value: tag.resolve(source, false, tag.tagName),
			tag
		};
	}
	/** @internal */
	checkImplicitScalarTag(source) {
		const candidates = this.implicitScalarByFirstChar.get(source.charAt(0)) ?? this.implicitScalarAnyFirstChar;
		for (const tag of candidates) if (tag.checkPattern(source)) return tag;
		return this.defaultScalarTag;
	}
	/**
	* Creates a new schema with the specified tags added. If a tag already
	* exists, it is replaced by the specified tag.
	*
	* @example
	*
	* ```javascript
	* import { CORE_SCHEMA, mergeTag, realMapTag } from 'js-yaml'
	*
	* const schema = CORE_SCHEMA.withTags(mergeTag, realMapTag)
	* ```
	*/
	withTags(...tags) {
		let flatTags = [];
		for (const tag of tags) flatTags = flatTags.concat(tag);
		return new Schema([...this.tags, ...flatTags]);
	}
};
/**
* The YAML 1.2 Failsafe Schema: strings, sequences, and mappings.
*
* @category Schemas
*/
var FAILSAFE_SCHEMA = new Schema([
	strTag,
	seqTag,
	mapTag
]);
/**
* The YAML 1.2 JSON Schema. It uses JSON scalar forms while retaining YAML
* collection syntax.
*
* @category Schemas
*/
var JSON_SCHEMA = new Schema([
	...FAILSAFE_SCHEMA.tags,
	nullJsonTag,
	boolJsonTag,
	intJsonTag,
	floatJsonTag
]);
/**
* The default schema for the loaders. Note, {@link CORE_SCHEMA} comes
* without the `!!merge` tag. You can easily enable it if needed.
*
* @example
* Enable {@link mergeTag}:
*
* ```javascript
* import { load, CORE_SCHEMA, mergeTag } from 'js-yaml'
*
* try {
*   load(data, { schema: CORE_SCHEMA.withTags(mergeTag) })
* } catch (e) {
*   console.error(e)
* }
* ```
*
* @category Schemas
*/
var CORE_SCHEMA = new Schema([
	...FAILSAFE_SCHEMA.tags,
	nullCoreTag,
	boolCoreTag,
	intCoreTag,
	floatCoreTag
]);
/**
* YAML 1.1-compatible schema.
*
* @category Schemas
*/
var YAML11_SCHEMA = new Schema([
	...FAILSAFE_SCHEMA.tags,
	nullYaml11Tag,
	boolYaml11Tag,
	intYaml11Tag,
	floatYaml11Tag,
	timestampTag,
	mergeTag,
	binaryTag,
	omapTag,
	pairsTag,
	setTag
]);
/**
* The dumper schema for maximum compatibility. It combines all supported type
* variants from YAML 1.1 and YAML 1.2 so strings matching any of them are
* quoted. This makes the generated YAML more compatible with other parsers.
*
* The schema is based on YAML 1.1, but extends `!!int` and `!!float` patterns
* with Core Schema forms, since Core Schema supports some forms that YAML 1.1
* does not.
*
* @category Schemas
*/
var DUMP_SCHEMA = YAML11_SCHEMA.withTags({
	...intYaml11Tag,
	checkPattern: (source) => intYaml11Tag.checkPattern(source) || intCoreTag.checkPattern(source)
}, {
	...floatYaml11Tag,
	checkPattern: (source) => floatYaml11Tag.checkPattern(source) || floatCoreTag.checkPattern(source)
});
//#endregion
//#region src/tag/mapping/real_map.ts
/**
* Recommended when non-string keys are actually needed. It uses native
* JavaScript `Map` objects, so keys keep their constructed types instead of
* being converted to strings.
*
* It is not the default to avoid widespread breaking changes in existing
* projects. `Map` has a different access API and does not pass deep equality
* checks against `{}`-based fixtures. Alongside the other changes in v5,
* making it the default was considered too disruptive.
*
* If these differences are acceptable for your project, we recommend using
* {@link realMapTag} to guarantee the absence of problems and side effects.
*
* @example
* Enable {@link realMapTag}:
*
* ```javascript
* import { load, CORE_SCHEMA, realMapTag } from 'js-yaml'
*
* try {
*   load(data, { schema: CORE_SCHEMA.withTags(realMapTag) })
* } catch (e) {
*   console.error(e)
* }
* ```
*
* @category Tags
*/
var realMapTag = defineMappingTag("tag:yaml.org,2002:map", {
	create: () => /* @__PURE__ */ new Map(),
	addPair: (container, key, value) => {
		container.set(key, value);
		return "";
	},
	has: (container, key) => container.has(key),
	keys: (container) => container.keys(),
	get: (container, key) => container.get(key),
	identify: (data) => data instanceof Map || isPlainObject(data),
	represent: (data) => {
		if (data instanceof Map) return data;
		const map = /* @__PURE__ */ new Map();
		const obj = data;
		for (const key of Object.keys(obj)) map.set(key, obj[key]);
		return map;
	}
});
//#endregion
//#region src/tag/mapping/legacy_map.ts
var MAX_SEQ_KEY_ITEMS = 20;
var MAX_SEQ_KEY_LENGTH = 256;
function normalizeKey(key) {
	if (Array.isArray(key)) {
		let result = "";
		for (let index = 0; index < key.length; index++) {
			if (index === MAX_SEQ_KEY_ITEMS || result.length === MAX_SEQ_KEY_LENGTH) return result + "...";
			let item = key[index];
			if (Array.isArray(item)) return null;
			if (index > 0) result += ",";
			const remaining = MAX_SEQ_KEY_LENGTH - result.length;
			if (item === null || item === void 0) item = "";
			else if (typeof item === "object") {
				const cls = Object.prototype.toString.call(item);
				if (cls === "[object Object]") item = "[object Object]";
				else if (cls === "[object Uint8Array]") item = "[Binary]";
			}
			const part = String(item);
			if (part.length > remaining) return result + part.slice(0, remaining) + "...";
			result += part;
		}
		return result;
	}
	if (typeof key === "object" && key !== null) {
		const cls = Object.prototype.toString.call(key);
		if (cls === "[object Object]") return "[object Object]";
		if (cls === "[object Uint8Array]") return null;
	}
	return String(key);
}
/**
* This implementation preserves v4-style key coercion, but truncates sequence
* keys after 20 elements or 256 characters, appending `...` when truncated.
* Binary keys are rejected; binary elements of sequence keys become `[Binary]`.
* Its use is strongly discouraged. If complex or non-string keys are needed,
* use {@link realMapTag} instead.
*
* @category Tags
*/
var legacyMapTag = defineMappingTag("tag:yaml.org,2002:map", {
	create: () => ({}),
	identify: isPlainObject,
	represent: (o) => {
		const map = /* @__PURE__ */ new Map();
		for (const key of Object.keys(o)) map.set(key, o[key]);
		return map;
	},
	addPair: (container, key, value) => {
		const normalizedKey = normalizeKey(key);
		if (normalizedKey === null) return Array.isArray(key) ? "nested arrays are not supported inside keys" : "binary keys are not supported";
		if (normalizedKey === "__proto__") Object.defineProperty(container, normalizedKey, {
			value,
			enumerable: true,
			configurable: true,
			writable: true
		});
		else container[normalizedKey] = value;
		return "";
	},
	has: (container, key) => {
		const normalizedKey = normalizeKey(key);
		return normalizedKey !== null && Object.prototype.hasOwnProperty.call(container, normalizedKey);
	},
	keys: (container) => Object.keys(container),
	get: (container, key) => {
		const normalizedKey = String(key);
		if (!Object.prototype.hasOwnProperty.call(container, normalizedKey)) return null;
		return container[normalizedKey];
	}
});
//#endregion
//#region src/common/snippet.ts
var DEFAULT_SNIPPET_OPTIONS = {
	maxLength: 79,
	indent: 1,
	linesBefore: 3,
	linesAfter: 2
};
function getLine(buffer, lineStart, lineEnd, position, maxLineLength) {
	let head = "";
	let tail = "";
	const maxHalfLength = Math.floor(maxLineLength / 2) - 1;
	if (position - lineStart > maxHalfLength) {
		head = " ... ";
		lineStart = position - maxHalfLength + head.length;
	}
	if (lineEnd - position > maxHalfLength) {
		tail = " ...";
		lineEnd = position + maxHalfLength - tail.length;
	}
	return {
		str: head + buffer.slice(lineStart, lineEnd).replace(/\t/g, "→") + tail,
		pos: position - lineStart + head.length
	};
}
function padStart(string, max) {
	return " ".repeat(Math.max(max - string.length, 0)) + string;
}
function makeSnippet(mark, options) {
	if (!mark.buffer) return null;
	const opts = {
		...DEFAULT_SNIPPET_OPTIONS,
		...options
	};
	const re = /\r?\n|\r|\0/g;
	const lineStarts = [0];
	const lineEnds = [];
	let match;
	let foundLineNo = -1;
	while (match = re.exec(mark.buffer)) {
		lineEnds.push(match.index);
		lineStarts.push(match.index + match[0].length);
		if (mark.position <= match.index && foundLineNo < 0) foundLineNo = lineStarts.length - 2;
	}
	if (foundLineNo < 0) foundLineNo = lineStarts.length - 1;
	let result = "";
	const lineNoLength = Math.min(mark.line + opts.linesAfter, lineEnds.length).toString().length;
	const maxLineLength = opts.maxLength - (opts.indent + lineNoLength + 3);
	for (let i = 1; i <= opts.linesBefore; i++) {
		if (foundLineNo - i < 0) break;
		const line = getLine(mark.buffer, lineStarts[foundLineNo - i], lineEnds[foundLineNo - i], mark.position - (lineStarts[foundLineNo] - lineStarts[foundLineNo - i]), maxLineLength);
		result = `${" ".repeat(opts.indent)}${padStart((mark.line - i + 1).toString(), lineNoLength)} | ${line.str}\n${result}`;
	}
	const line = getLine(mark.buffer, lineStarts[foundLineNo], lineEnds[foundLineNo], mark.position, maxLineLength);
	result += `${" ".repeat(opts.indent)}${padStart((mark.line + 1).toString(), lineNoLength)} | ${line.str}\n`;
	result += `${"-".repeat(opts.indent + lineNoLength + 3 + line.pos)}^\n`;
	for (let i = 1; i <= opts.linesAfter; i++) {
		if (foundLineNo + i >= lineEnds.length) break;
		const line = getLine(mark.buffer, lineStarts[foundLineNo + i], lineEnds[foundLineNo + i], mark.position - (lineStarts[foundLineNo] - lineStarts[foundLineNo + i]), maxLineLength);
		result += `${" ".repeat(opts.indent)}${padStart((mark.line + i + 1).toString(), lineNoLength)} | ${line.str}\n`;
	}
	return result.replace(/\n$/, "");
}
//#endregion
//#region src/common/exception.ts
function formatError(exception, compact) {
	let where = "";
	if (!exception.mark) return exception.reason;
	if (exception.mark.name) where += `in "${exception.mark.name}" `;
	where += `(${exception.mark.line + 1}:${exception.mark.column + 1})`;
	if (!compact && exception.mark.snippet) where += `\n\n${exception.mark.snippet}`;
	return `${exception.reason} ${where}`;
}
/**
* A YAML error. Unlike an ordinary `Error`, it adds a source snippet showing
* the location of the problem to the error message, when available.
*
* @category Main
*/
var YAMLException = class YAMLException extends Error {
	reason;
	mark;
	/**
	* Optional `mark` contains source snippet data. Usually, use
	* {@link YAMLException.throwAt} instead of passing it directly.
	*/
	constructor(reason, mark) {
		super();
		this.name = "YAMLException";
		this.reason = reason;
		this.mark = mark;
		this.message = formatError(this, false);
		if (Error.captureStackTrace) Error.captureStackTrace(this, this.constructor);
	}
	/**
	* Returns the formatted error, omitting the source snippet in compact mode.
	*/
	toString(compact) {
		return `${this.name}: ${formatError(this, compact)}`;
	}
	/**
	* Builds a YAMLException with a source snippet and throws it. `source` is
	* the raw input text; `position` is an offset into it.
	*/
	static throwAt(source, position, message, filename = "") {
		let line = 0;
		let lineStart = 0;
		for (let index = 0; index < position; index++) {
			const ch = source.charCodeAt(index);
			if (ch === 10) {
				line++;
				lineStart = index + 1;
			} else if (ch === 13) {
				line++;
				if (source.charCodeAt(index + 1) === 10) index++;
				lineStart = index + 1;
			}
		}
		const mark = {
			name: filename,
			buffer: source,
			position,
			line,
			column: position - lineStart
		};
		mark.snippet = makeSnippet(mark);
		throw new YAMLException(message, mark);
	}
};
//#endregion
//#region src/parser/events.ts
/** @category Events */
var EVENT_ID = {
	DOCUMENT: 1,
	SEQUENCE: 2,
	MAPPING: 3,
	SCALAR: 4,
	ALIAS: 5,
	POP: 6
};
/** @category Nodes */
var SCALAR_STYLE = {
	PLAIN: 1,
	SINGLE_QUOTED: 2,
	DOUBLE_QUOTED: 3,
	LITERAL_BLOCK: 4,
	FOLDED_BLOCK: 5
};
/** @category Nodes */
var COLLECTION_STYLE = {
	BLOCK: 1,
	FLOW: 2
};
/** @category Nodes */
var CHOMPING_MODE = {
	CLIP: 1,
	STRIP: 2,
	KEEP: 3
};
//#endregion
//#region src/parser/parser_scalar.ts
var NO_RANGE$3 = -1;
function simpleEscapeSequence(c) {
	switch (c) {
		case 48: return "\0";
		case 97: return "\x07";
		case 98: return "\b";
		case 116: return "	";
		case 9: return "	";
		case 110: return "\n";
		case 118: return "\v";
		case 102: return "\f";
		case 114: return "\r";
		case 101: return "\x1B";
		case 32: return " ";
		case 34: return "\"";
		case 47: return "/";
		case 92: return "\\";
		case 78: return "";
		case 95: return "\xA0";
		case 76: return "\u2028";
		case 80: return "\u2029";
		default: return "";
	}
}
var simpleEscapeCheck = new Array(256);
var simpleEscapeMap = new Array(256);
for (let i = 0; i < 256; i++) {
	simpleEscapeCheck[i] = simpleEscapeSequence(i) ? 1 : 0;
	simpleEscapeMap[i] = simpleEscapeSequence(i);
}
function charFromCodepoint(c) {
	if (c <= 65535) return String.fromCharCode(c);
	return String.fromCharCode((c - 65536 >> 10) + 55296, (c - 65536 & 1023) + 56320);
}
function fromHexCode$1(c) {
	if (c >= 48 && c <= 57) return c - 48;
	return (c | 32) - 97 + 10;
}
function escapedHexLen$1(c) {
	if (c === 120) return 2;
	if (c === 117) return 4;
	return 8;
}
function skipFoldedBreaks(input, position, end) {
	let breaks = 0;
	while (position < end) {
		const ch = input.charCodeAt(position);
		if (ch === 10) {
			breaks++;
			position++;
		} else if (ch === 13) {
			breaks++;
			position++;
			if (input.charCodeAt(position) === 10) position++;
		} else if (ch === 32 || ch === 9) position++;
		else break;
	}
	return {
		position,
		breaks
	};
}
function foldedBreaks(count) {
	if (count === 1) return " ";
	return "\n".repeat(count - 1);
}
function getPlainValue(input, start, end) {
	let result = "";
	let position = start;
	let captureStart = start;
	let captureEnd = start;
	while (position < end) {
		const ch = input.charCodeAt(position);
		if (ch === 10 || ch === 13) {
			result += input.slice(captureStart, captureEnd);
			const fold = skipFoldedBreaks(input, position, end);
			result += foldedBreaks(fold.breaks);
			position = captureStart = captureEnd = fold.position;
		} else {
			position++;
			if (ch !== 32 && ch !== 9) captureEnd = position;
		}
	}
	return result + input.slice(captureStart, captureEnd);
}
function getSingleQuotedValue(input, start, end) {
	let result = "";
	let position = start;
	let captureStart = start;
	let captureEnd = start;
	while (position < end) {
		const ch = input.charCodeAt(position);
		if (ch === 39) {
			result += input.slice(captureStart, position) + "'";
			position += 2;
			captureStart = captureEnd = position;
		} else if (ch === 10 || ch === 13) {
			result += input.slice(captureStart, captureEnd);
			const fold = skipFoldedBreaks(input, position, end);
			result += foldedBreaks(fold.breaks);
			position = captureStart = captureEnd = fold.position;
		} else {
			position++;
			if (ch !== 32 && ch !== 9) captureEnd = position;
		}
	}
	return result + input.slice(captureStart, end);
}
function getDoubleQuotedValue(input, start, end) {
	let result = "";
	let position = start;
	let captureStart = start;
	let captureEnd = start;
	while (position < end) {
		const ch = input.charCodeAt(position);
		if (ch === 92) {
			result += input.slice(captureStart, position);
			position++;
			const escaped = input.charCodeAt(position);
			if (escaped === 10 || escaped === 13) {
				const fold = skipFoldedBreaks(input, position, end);
				result += "\n".repeat(fold.breaks - 1);
				position = fold.position;
			} else if (escaped < 256 && simpleEscapeCheck[escaped]) {
				result += simpleEscapeMap[escaped];
				position++;
			} else {
				let hexLength = escapedHexLen$1(escaped);
				let hexResult = 0;
				for (; hexLength > 0; hexLength--) {
					position++;
					const digit = fromHexCode$1(input.charCodeAt(position));
					hexResult = (hexResult << 4) + digit;
				}
				result += charFromCodepoint(hexResult);
				position++;
			}
			captureStart = captureEnd = position;
		} else if (ch === 10 || ch === 13) {
			result += input.slice(captureStart, captureEnd);
			const fold = skipFoldedBreaks(input, position, end);
			result += foldedBreaks(fold.breaks);
			position = captureStart = captureEnd = fold.position;
		} else {
			position++;
			if (ch !== 32 && ch !== 9) captureEnd = position;
		}
	}
	return result + input.slice(captureStart, end);
}
function getBlockValue(input, start, end, indent, chomping, folded) {
	const textIndent = indent < 0 ? 0 : indent;
	const region = input.slice(start, end).replace(/\r\n?/g, "\n");
	const lines = region === "" ? [] : (region.endsWith("\n") ? region.slice(0, -1) : region).split("\n");
	let result = "";
	let didReadContent = false;
	let emptyLines = 0;
	let atMoreIndented = false;
	for (const line of lines) {
		let column = 0;
		while (column < textIndent && line.charCodeAt(column) === 32) column++;
		if (indent < 0 || column >= line.length) {
			emptyLines++;
			continue;
		}
		const content = line.slice(textIndent);
		const first = content.charCodeAt(0);
		if (folded) {
			if (first === 32 || first === 9) {
				atMoreIndented = true;
				result += "\n".repeat(didReadContent ? 1 + emptyLines : emptyLines);
			} else if (atMoreIndented) {
				atMoreIndented = false;
				result += "\n".repeat(emptyLines + 1);
			} else if (emptyLines === 0) {
				if (didReadContent) result += " ";
			} else result += "\n".repeat(emptyLines);
		} else result += "\n".repeat(didReadContent ? 1 + emptyLines : emptyLines);
		result += content;
		didReadContent = true;
		emptyLines = 0;
	}
	if (chomping === CHOMPING_MODE.KEEP) result += "\n".repeat(didReadContent ? 1 + emptyLines : emptyLines);
	else if (chomping !== CHOMPING_MODE.STRIP) {
		if (didReadContent) result += "\n";
	}
	return result;
}
/**
* Decodes the scalar referenced by event offsets in `input`.
*
* @category Events
*/
function getScalarValue(input, scalar) {
	if (scalar.valueStart === NO_RANGE$3) return "";
	const { valueStart, valueEnd } = scalar;
	if (scalar.fast) return input.slice(valueStart, valueEnd);
	switch (scalar.style) {
		case SCALAR_STYLE.SINGLE_QUOTED: return getSingleQuotedValue(input, valueStart, valueEnd);
		case SCALAR_STYLE.DOUBLE_QUOTED: return getDoubleQuotedValue(input, valueStart, valueEnd);
		case SCALAR_STYLE.LITERAL_BLOCK: return getBlockValue(input, valueStart, valueEnd, scalar.indent, scalar.chomping, false);
		case SCALAR_STYLE.FOLDED_BLOCK: return getBlockValue(input, valueStart, valueEnd, scalar.indent, scalar.chomping, true);
		default: return getPlainValue(input, valueStart, valueEnd);
	}
}
//#endregion
//#region src/common/tagname.ts
var DEFAULT_TAG_HANDLERS = Object.assign(Object.create(null), {
	"!": "!",
	"!!": "tag:yaml.org,2002:"
});
var TAG_SUFFIX_CHARS = "-#;/?:@&=+$_.~*'()";
var TAG_URI_CHARS = TAG_SUFFIX_CHARS + "!,[]";
var HEX = "0123456789ABCDEF";
function percentByte(byte) {
	return "%" + HEX[byte >> 4] + HEX[byte & 15];
}
function tagPercentEncode(source, isSuffix) {
	const allowed = isSuffix ? TAG_SUFFIX_CHARS : TAG_URI_CHARS;
	let result = "";
	for (let index = 0; index < source.length; index++) {
		let ch = source.charCodeAt(index);
		if (ch >= 48 && ch <= 57 || ch >= 65 && ch <= 90 || ch >= 97 && ch <= 122 || allowed.includes(source[index])) {
			result += source[index];
			continue;
		}
		if (ch >= 55296 && ch <= 56319) ch = 65536 + ((ch & 1023) << 10) + (source.charCodeAt(++index) & 1023);
		if (ch < 128) result += percentByte(ch);
		else if (ch < 2048) result += percentByte(192 | ch >> 6) + percentByte(128 | ch & 63);
		else if (ch < 65536) result += percentByte(224 | ch >> 12) + percentByte(128 | ch >> 6 & 63) + percentByte(128 | ch & 63);
		else result += percentByte(240 | ch >> 18) + percentByte(128 | ch >> 12 & 63) + percentByte(128 | ch >> 6 & 63) + percentByte(128 | ch & 63);
	}
	return result;
}
function tagPercentDecode(source) {
	let result = "";
	let index = 0;
	while (index < source.length) {
		if (source.charCodeAt(index) !== 37) {
			result += source[index++];
			continue;
		}
		let ch = parseInt(source.slice(index + 1, index + 3), 16);
		index += 3;
		if (ch >= 192) {
			let remaining = ch < 224 ? 1 : ch < 240 ? 2 : 3;
			ch &= (1 << 6 - remaining) - 1;
			while (remaining-- > 0) {
				ch = ch << 6 | parseInt(source.slice(index + 1, index + 3), 16) & 63;
				index += 3;
			}
		}
		if (ch < 65536) result += String.fromCharCode(ch);
		else {
			ch -= 65536;
			result += String.fromCharCode(55296 | ch >> 10, 56320 | ch & 1023);
		}
	}
	return result;
}
function tagNameFull(rawTag, tagHandlers) {
	if (rawTag.startsWith("!<") && rawTag.endsWith(">")) return tagPercentDecode(rawTag.slice(2, -1));
	const handleEnd = rawTag.indexOf("!", 1);
	const handle = handleEnd === -1 ? "!" : rawTag.slice(0, handleEnd + 1);
	return tagPercentDecode(tagHandlers?.[handle] ?? DEFAULT_TAG_HANDLERS[handle] ?? handle) + tagPercentDecode(rawTag.slice(handle.length));
}
function tagNameShort(fullTag) {
	let tag = fullTag;
	if (tag.charCodeAt(0) === 33) {
		tag = tag.slice(1);
		return `!${tagPercentEncode(tag, true)}`;
	}
	if (tag.slice(0, 18) === "tag:yaml.org,2002:") return `!!${tagPercentEncode(tag.slice(18), true)}`;
	return `!<${tagPercentEncode(tag, false)}>`;
}
//#endregion
//#region src/parser/constructor.ts
var NO_RANGE$2 = -1;
var MERGE_TAG_NAME = "tag:yaml.org,2002:merge";
var DEFAULT_CONSTRUCTOR_OPTIONS = {
	filename: "",
	schema: CORE_SCHEMA,
	json: false,
	maxTotalMergeKeys: 1e4,
	maxAliases: -1
};
function eventPosition$1(event) {
	if ("tagStart" in event && event.tagStart !== NO_RANGE$2) return event.tagStart;
	if ("anchorStart" in event && event.anchorStart !== NO_RANGE$2) return event.anchorStart;
	if ("valueStart" in event && event.valueStart !== NO_RANGE$2) return event.valueStart;
	if ("start" in event) return event.start;
	return 0;
}
function throwError$1(state, message) {
	YAMLException.throwAt(state.source, state.position, message, state.filename);
}
function finalizeCollection(state, position, tag, carrier) {
	try {
		return tag.finalize(carrier);
	} catch (error) {
		if (error instanceof YAMLException) throw error;
		YAMLException.throwAt(state.source, position, error instanceof Error ? error.message : String(error), state.filename);
	}
}
function constructScalar(state, event) {
	const source = getScalarValue(state.source, event);
	const rawTag = event.tagStart === NO_RANGE$2 ? "" : state.source.slice(event.tagStart, event.tagEnd);
	const strTag = state.schema.defaultScalarTag;
	if (rawTag !== "") {
		if (rawTag === "!") return {
			value: source,
			tag: strTag
		};
		const tagName = tagNameFull(rawTag, state.tagHandlers);
		const scalarTag = state.schema.lookupScalarTag(tagName);
		if (scalarTag) {
			const result = scalarTag.resolve(source, true, tagName);
			if (result === NOT_RESOLVED) throwError$1(state, `cannot resolve a node with !<${tagName}> explicit tag`);
			return {
				value: result,
				tag: scalarTag
			};
		}
		const collectionTagDef = state.schema.lookupMappingTag(tagName) ?? state.schema.lookupSequenceTag(tagName);
		if (collectionTagDef) {
			if (source !== "") throwError$1(state, `cannot resolve a node with !<${tagName}> explicit tag`);
			const carrier = collectionTagDef.create(tagName);
			return {
				value: collectionTagDef.carrierIsResult ? carrier : finalizeCollection(state, state.position, collectionTagDef, carrier),
				tag: collectionTagDef
			};
		}
		throwError$1(state, `unknown scalar tag !<${tagName}>`);
	}
	if (event.style === SCALAR_STYLE.PLAIN) return state.schema.resolveImplicitScalarTag(source);
	return {
		value: strTag.resolve(source, false, strTag.tagName),
		tag: strTag
	};
}
function collectionTagName(state, event, defaultTagName) {
	const rawTag = event.tagStart === NO_RANGE$2 ? "" : state.source.slice(event.tagStart, event.tagEnd);
	return rawTag === "" || rawTag === "!" ? defaultTagName : tagNameFull(rawTag, state.tagHandlers);
}
function isMappingTag(tag) {
	return tag.nodeKind === "mapping";
}
function chargeMergeWork(state) {
	state.totalMergeKeys++;
	if (state.maxTotalMergeKeys !== -1 && state.totalMergeKeys > state.maxTotalMergeKeys) throwError$1(state, `merge keys exceeded maxTotalMergeKeys (${state.maxTotalMergeKeys})`);
}
function mergeKeys(state, frame, source, sourceTag) {
	chargeMergeWork(state);
	for (const sourceKey of sourceTag.keys(source)) {
		chargeMergeWork(state);
		if (frame.tag.has(frame.value, sourceKey)) continue;
		const err = frame.tag.addPair(frame.value, sourceKey, sourceTag.get(source, sourceKey));
		if (err) throwError$1(state, err);
		frame.overridable ??= /* @__PURE__ */ new Set();
		frame.overridable.add(sourceKey);
	}
}
function mergeSource(state, frame, source, sourceTag) {
	state.position = frame.keyPosition;
	if (isMappingTag(sourceTag)) mergeKeys(state, frame, source, sourceTag);
	else if (sourceTag.nodeKind === "sequence" && Array.isArray(source)) {
		if (source.length > 100) throwError$1(state, "abnormal merge sequence size");
		for (const element of source) {
			const elementTag = state.nodeTags.get(element);
			if (!elementTag) throwError$1(state, "cannot merge mappings; the provided source object is unacceptable");
			mergeKeys(state, frame, element, elementTag);
		}
	} else throwError$1(state, "cannot merge mappings; the provided source object is unacceptable");
}
function addMappingValue(state, frame, key, value, tag) {
	state.position = frame.keyPosition;
	if (frame.keyIsMerge) {
		mergeSource(state, frame, value, tag);
		return;
	}
	if (!state.json && frame.tag.has(frame.value, key) && !frame.overridable?.has(key)) throwError$1(state, "duplicated mapping key");
	const err = frame.tag.addPair(frame.value, key, value);
	if (err) throwError$1(state, err);
	frame.overridable?.delete(key);
}
function addValue(state, value, tag) {
	const frame = state.frames[state.frames.length - 1];
	if (frame.kind === "document") {
		frame.value = value;
		frame.hasValue = true;
	} else if (frame.kind === "sequence") {
		if (isMappingTag(tag)) state.nodeTags.set(value, tag);
		const err = frame.tag.addItem(frame.value, value, frame.index++);
		if (err) throwError$1(state, err);
	} else if (frame.hasKey) {
		const key = frame.key;
		frame.key = void 0;
		frame.hasKey = false;
		addMappingValue(state, frame, key, value, tag);
	} else {
		frame.key = value;
		frame.keyPosition = state.position;
		frame.hasKey = true;
		frame.keyIsMerge = tag.tagName === MERGE_TAG_NAME;
	}
}
function storeAnchor(state, event, value, tag, isValueFinal) {
	if (event.anchorStart !== NO_RANGE$2) {
		const anchor = {
			value,
			tag,
			isValueFinal
		};
		state.anchors.set(state.source.slice(event.anchorStart, event.anchorEnd), anchor);
		return anchor;
	}
	return null;
}
/**
* Constructs JavaScript documents directly from parser events, without an
* intermediate AST.
*
* @category Events
*/
function constructFromEvents(events, options) {
	const state = {
		...DEFAULT_CONSTRUCTOR_OPTIONS,
		...options,
		events,
		documents: [],
		eventIndex: 0,
		position: 0,
		frames: [],
		anchors: /* @__PURE__ */ new Map(),
		nodeTags: /* @__PURE__ */ new Map(),
		tagHandlers: Object.create(null),
		totalMergeKeys: 0,
		aliasCount: 0
	};
	while (state.eventIndex < state.events.length) {
		const event = state.events[state.eventIndex++];
		state.position = eventPosition$1(event);
		switch (event.type) {
			case EVENT_ID.DOCUMENT:
				state.anchors = /* @__PURE__ */ new Map();
				state.nodeTags = /* @__PURE__ */ new Map();
				state.aliasCount = 0;
				state.tagHandlers = Object.create(null);
				for (const directive of event.directives) if (directive.kind === "tag") state.tagHandlers[directive.handle] = directive.prefix;
				state.frames.push({
					kind: "document",
					position: state.position,
					value: void 0,
					hasValue: false
				});
				break;
			case EVENT_ID.SCALAR: {
				const { value, tag } = constructScalar(state, event);
				storeAnchor(state, event, value, tag, true);
				addValue(state, value, tag);
				break;
			}
			case EVENT_ID.SEQUENCE: {
				const tagName = collectionTagName(state, event, "tag:yaml.org,2002:seq");
				const tag = state.schema.lookupSequenceTag(tagName);
				if (!tag) throwError$1(state, `unknown sequence tag !<${tagName}>`);
				const value = tag.create(tagName);
				const anchor = storeAnchor(state, event, value, tag, tag.carrierIsResult);
				state.frames.push({
					kind: "sequence",
					position: state.position,
					value,
					tag,
					anchor,
					index: 0
				});
				break;
			}
			case EVENT_ID.MAPPING: {
				const tagName = collectionTagName(state, event, "tag:yaml.org,2002:map");
				const tag = state.schema.lookupMappingTag(tagName);
				if (!tag) throwError$1(state, `unknown mapping tag !<${tagName}>`);
				const value = tag.create(tagName);
				const anchor = storeAnchor(state, event, value, tag, tag.carrierIsResult);
				state.frames.push({
					kind: "mapping",
					position: state.position,
					value,
					tag,
					anchor,
					key: void 0,
					keyPosition: state.position,
					hasKey: false,
					keyIsMerge: false,
					overridable: null
				});
				break;
			}
			case EVENT_ID.ALIAS: {
				if (state.maxAliases !== -1 && ++state.aliasCount > state.maxAliases) throwError$1(state, `aliases exceeded maxAliases (${state.maxAliases})`);
				const name = state.source.slice(event.anchorStart, event.anchorEnd);
				const anchor = state.anchors.get(name);
				if (!anchor) throwError$1(state, `unidentified alias "${name}"`);
				if (!anchor.isValueFinal) throwError$1(state, `recursive alias "${name}" is not supported for tag ${anchor.tag.tagName} because it uses finalize()`);
				addValue(state, anchor.value, anchor.tag);
				break;
			}
			case EVENT_ID.POP: {
				const frame = state.frames.pop();
				if (frame.kind === "mapping" && frame.hasKey) {
					state.position = frame.keyPosition;
					throwError$1(state, "incomplete mapping pair in event stream");
				}
				if (frame.kind === "document") state.documents.push(frame.value);
				else {
					const value = frame.tag.carrierIsResult ? frame.value : finalizeCollection(state, frame.position, frame.tag, frame.value);
					if (frame.anchor) {
						frame.anchor.value = value;
						frame.anchor.isValueFinal = true;
					}
					addValue(state, value, frame.tag);
				}
				break;
			}
		}
	}
	return state.documents;
}
//#endregion
//#region src/parser/parser.ts
var NO_RANGE$1 = -1;
var HAS_OWN = Object.prototype.hasOwnProperty;
var CONTEXT_FLOW_IN = 1;
var CONTEXT_FLOW_OUT = 2;
var CONTEXT_BLOCK_IN = 3;
var CONTEXT_BLOCK_OUT = 4;
var PATTERN_NON_PRINTABLE = /[\x00-\x08\x0B\x0C\x0E-\x1F\x7F-\x84\x86-\x9F\uFFFE\uFFFF]|[\uD800-\uDBFF](?![\uDC00-\uDFFF])|(?:[^\uD800-\uDBFF]|^)[\uDC00-\uDFFF]/;
var PATTERN_FLOW_INDICATORS = /[,\[\]{}]/;
var PATTERN_TAG_HANDLE = /^(?:!|!!|![0-9A-Za-z-]+!)$/;
var NS_URI_CHAR = String.raw`(?:%[0-9A-Fa-f]{2}|[0-9A-Za-z\-#;/?:@&=+$,_.!~*'()\[\]])`;
var NS_TAG_CHAR = String.raw`(?:%[0-9A-Fa-f]{2}|[0-9A-Za-z\-#;/?:@&=+$.~*'()_])`;
var PATTERN_TAG_URI = new RegExp(`^(?:${NS_URI_CHAR})*$`);
var PATTERN_TAG_SUFFIX = new RegExp(`^(?:${NS_TAG_CHAR})+$`);
var PATTERN_TAG_PREFIX = new RegExp(`^(?:!(?:${NS_URI_CHAR})*|${NS_TAG_CHAR}(?:${NS_URI_CHAR})*)$`);
var DEFAULT_PARSER_OPTIONS = {
	filename: "",
	maxDepth: 100
};
function addDocumentEvent(state, explicitStart, explicitEnd) {
	state.events.push({
		type: EVENT_ID.DOCUMENT,
		explicitStart,
		explicitEnd,
		directives: state.directives
	});
}
function addSequenceEvent(state, start, anchorStart, anchorEnd, tagStart, tagEnd, style) {
	state.events.push({
		type: EVENT_ID.SEQUENCE,
		start,
		anchorStart,
		anchorEnd,
		tagStart,
		tagEnd,
		style
	});
}
function addMappingEvent(state, start, anchorStart, anchorEnd, tagStart, tagEnd, style) {
	state.events.push({
		type: EVENT_ID.MAPPING,
		start,
		anchorStart,
		anchorEnd,
		tagStart,
		tagEnd,
		style
	});
}
function insertFlowPairMappingEvent(state, snapshot) {
	state.events.splice(snapshot.eventsLength, 0, {
		type: EVENT_ID.MAPPING,
		start: snapshot.position,
		anchorStart: NO_RANGE$1,
		anchorEnd: NO_RANGE$1,
		tagStart: NO_RANGE$1,
		tagEnd: NO_RANGE$1,
		style: COLLECTION_STYLE.FLOW
	});
}
function addScalarEvent(state, valueStart, valueEnd, anchorStart, anchorEnd, tagStart, tagEnd, style, chomping = CHOMPING_MODE.CLIP, indent = -1, fast = false) {
	state.events.push({
		type: EVENT_ID.SCALAR,
		valueStart,
		valueEnd,
		anchorStart,
		anchorEnd,
		tagStart,
		tagEnd,
		style,
		chomping,
		indent,
		fast
	});
}
function addAliasEvent(state, anchorStart, anchorEnd) {
	state.events.push({
		type: EVENT_ID.ALIAS,
		anchorStart,
		anchorEnd
	});
}
function addPopEvent(state) {
	state.events.push({ type: EVENT_ID.POP });
}
function addEmptyScalarEvent(state) {
	addScalarEvent(state, NO_RANGE$1, NO_RANGE$1, NO_RANGE$1, NO_RANGE$1, NO_RANGE$1, NO_RANGE$1, SCALAR_STYLE.PLAIN);
}
function emptyProperties() {
	return {
		anchorStart: NO_RANGE$1,
		anchorEnd: NO_RANGE$1,
		tagStart: NO_RANGE$1,
		tagEnd: NO_RANGE$1
	};
}
function snapshotState(state) {
	return {
		position: state.position,
		line: state.line,
		lineStart: state.lineStart,
		lineIndent: state.lineIndent,
		firstTabInLine: state.firstTabInLine,
		eventsLength: state.events.length
	};
}
function restoreState(state, snapshot) {
	state.position = snapshot.position;
	state.line = snapshot.line;
	state.lineStart = snapshot.lineStart;
	state.lineIndent = snapshot.lineIndent;
	state.firstTabInLine = snapshot.firstTabInLine;
	state.events.length = snapshot.eventsLength;
}
function throwError(state, message) {
	YAMLException.throwAt(state.input.slice(0, state.length), state.position, message, state.filename);
}
function isEol(c) {
	return c === 10 || c === 13;
}
function isWhiteSpace(c) {
	return c === 9 || c === 32;
}
function isWsOrEol(c) {
	return isWhiteSpace(c) || isEol(c);
}
function isWsOrEolOrEnd(c) {
	return c === 0 || isWsOrEol(c);
}
function isFlowIndicator(c) {
	return c === 44 || c === 91 || c === 93 || c === 123 || c === 125;
}
function fromDecimalCode(c) {
	return c >= 48 && c <= 57 ? c - 48 : -1;
}
function fromHexCode(c) {
	if (c >= 48 && c <= 57) return c - 48;
	const lc = c | 32;
	if (lc >= 97 && lc <= 102) return lc - 97 + 10;
	return -1;
}
function escapedHexLen(c) {
	if (c === 120) return 2;
	if (c === 117) return 4;
	if (c === 85) return 8;
	return 0;
}
function isSimpleEscape(c) {
	return c === 48 || c === 97 || c === 98 || c === 116 || c === 9 || c === 110 || c === 118 || c === 102 || c === 114 || c === 101 || c === 32 || c === 34 || c === 47 || c === 92 || c === 78 || c === 95 || c === 76 || c === 80;
}
function consumeLineBreak(state) {
	if (state.input.charCodeAt(state.position) === 10) state.position++;
	else {
		state.position++;
		if (state.input.charCodeAt(state.position) === 10) state.position++;
	}
	state.line++;
	state.lineStart = state.position;
	state.lineIndent = 0;
	state.firstTabInLine = -1;
}
function skipSeparationSpace(state, allowComments) {
	let lineBreaks = 0;
	let ch = state.input.charCodeAt(state.position);
	let hasSeparation = state.position === state.lineStart || isWsOrEol(state.input.charCodeAt(state.position - 1));
	while (ch !== 0) {
		while (isWhiteSpace(ch)) {
			hasSeparation = true;
			if (ch === 9 && state.firstTabInLine === -1) state.firstTabInLine = state.position;
			ch = state.input.charCodeAt(++state.position);
		}
		if (allowComments && hasSeparation && ch === 35) do
			ch = state.input.charCodeAt(++state.position);
		while (!isEol(ch) && ch !== 0);
		if (!isEol(ch)) break;
		consumeLineBreak(state);
		lineBreaks++;
		hasSeparation = true;
		ch = state.input.charCodeAt(state.position);
		while (ch === 32) {
			state.lineIndent++;
			ch = state.input.charCodeAt(++state.position);
		}
	}
	return lineBreaks;
}
function testDocumentSeparator(state, position = state.position) {
	const ch = state.input.charCodeAt(position);
	if ((ch === 45 || ch === 46) && ch === state.input.charCodeAt(position + 1) && ch === state.input.charCodeAt(position + 2)) {
		const following = state.input.charCodeAt(position + 3);
		return following === 0 || isWsOrEol(following);
	}
	return false;
}
function skipByteOrderMark(state) {
	if (state.position === state.lineStart && state.input.charCodeAt(state.position) === 65279) {
		state.position++;
		state.lineStart = state.position;
	}
}
function testDocumentBoundary(state) {
	if (state.position !== state.lineStart) return false;
	if (testDocumentSeparator(state)) return true;
	if (state.input.charCodeAt(state.position) !== 65279) return false;
	const snapshot = snapshotState(state);
	skipByteOrderMark(state);
	skipSeparationSpace(state, true);
	const ch = state.input.charCodeAt(state.position);
	const result = state.position === state.lineStart && (ch === 37 || ch === 45 && testDocumentSeparator(state));
	restoreState(state, snapshot);
	return result;
}
function skipUntilLineEnd(state) {
	let ch = state.input.charCodeAt(state.position);
	while (ch !== 0 && !isEol(ch)) ch = state.input.charCodeAt(++state.position);
}
function checkPrintable(state, start, end) {
	const match = PATTERN_NON_PRINTABLE.exec(state.input.slice(start, end));
	if (match !== null) {
		state.position = start + match.index + match[0].length - 1;
		throwError(state, "the stream contains non-printable characters");
	}
}
function readTagProperty(state, props, inFlow) {
	if (state.input.charCodeAt(state.position) !== 33) return false;
	if (props.tagStart !== NO_RANGE$1) throwError(state, "duplication of a tag property");
	const start = state.position;
	let isVerbatim = false;
	let isNamed = false;
	let tagHandle = "!";
	let ch = state.input.charCodeAt(++state.position);
	if (ch === 60) {
		isVerbatim = true;
		ch = state.input.charCodeAt(++state.position);
	} else if (ch === 33) {
		isNamed = true;
		tagHandle = "!!";
		ch = state.input.charCodeAt(++state.position);
	}
	let suffixStart = state.position;
	let tagName;
	if (isVerbatim) {
		while (ch !== 0 && ch !== 62) ch = state.input.charCodeAt(++state.position);
		if (ch !== 62) throwError(state, "unexpected end of the stream within a verbatim tag");
		tagName = state.input.slice(suffixStart, state.position);
		state.position++;
	} else {
		while (ch !== 0 && !isWsOrEol(ch) && !(inFlow && isFlowIndicator(ch))) {
			if (ch === 33) {
				if (!isNamed) {
					tagHandle = state.input.slice(suffixStart - 1, state.position + 1);
					if (!PATTERN_TAG_HANDLE.test(tagHandle)) throwError(state, "named tag handle cannot contain such characters");
					isNamed = true;
					suffixStart = state.position + 1;
				} else throwError(state, "tag suffix cannot contain exclamation marks");
			}
			ch = state.input.charCodeAt(++state.position);
		}
		tagName = state.input.slice(suffixStart, state.position);
		if (PATTERN_FLOW_INDICATORS.test(tagName)) throwError(state, "tag suffix cannot contain flow indicator characters");
	}
	if (tagName && !(isVerbatim ? PATTERN_TAG_URI.test(tagName) : PATTERN_TAG_SUFFIX.test(tagName))) throwError(state, `tag name cannot contain such characters: ${tagName}`);
	if (!isVerbatim && tagHandle !== "!" && tagHandle !== "!!" && !HAS_OWN.call(state.tagHandlers, tagHandle)) throwError(state, `undeclared tag handle "${tagHandle}"`);
	props.tagStart = start;
	props.tagEnd = state.position;
	return true;
}
function readAnchorProperty(state, props) {
	if (state.input.charCodeAt(state.position) !== 38) return false;
	if (props.anchorStart !== NO_RANGE$1) throwError(state, "duplication of an anchor property");
	state.position++;
	const start = state.position;
	while (state.input.charCodeAt(state.position) !== 0 && !isWsOrEol(state.input.charCodeAt(state.position)) && !isFlowIndicator(state.input.charCodeAt(state.position))) state.position++;
	if (state.position === start) throwError(state, "name of an anchor node must contain at least one character");
	props.anchorStart = start;
	props.anchorEnd = state.position;
	return true;
}
function readAlias(state, props) {
	if (state.input.charCodeAt(state.position) !== 42) return false;
	if (props.anchorStart !== NO_RANGE$1 || props.tagStart !== NO_RANGE$1) throwError(state, "alias node should not have any properties");
	state.position++;
	const start = state.position;
	while (state.input.charCodeAt(state.position) !== 0 && !isWsOrEol(state.input.charCodeAt(state.position)) && !isFlowIndicator(state.input.charCodeAt(state.position))) state.position++;
	if (state.position === start) throwError(state, "name of an alias node must contain at least one character");
	addAliasEvent(state, start, state.position);
	return true;
}
function readFlowScalarBreak(state, nodeIndent) {
	skipSeparationSpace(state, false);
	if (state.lineIndent < nodeIndent) throwError(state, "deficient indentation");
}
function readSingleQuotedScalar(state, nodeIndent, props) {
	if (state.input.charCodeAt(state.position) !== 39) return false;
	state.position++;
	const start = state.position;
	let simple = true;
	while (state.input.charCodeAt(state.position) !== 0) {
		const ch = state.input.charCodeAt(state.position);
		if (ch === 39) {
			if (state.input.charCodeAt(state.position + 1) === 39) {
				simple = false;
				state.position += 2;
				continue;
			}
			const end = state.position;
			state.position++;
			addScalarEvent(state, start, end, props.anchorStart, props.anchorEnd, props.tagStart, props.tagEnd, SCALAR_STYLE.SINGLE_QUOTED, CHOMPING_MODE.CLIP, -1, simple);
			return true;
		}
		if (isEol(ch)) {
			simple = false;
			readFlowScalarBreak(state, nodeIndent);
		} else if (state.position === state.lineStart && testDocumentSeparator(state)) throwError(state, "unexpected end of the document within a single quoted scalar");
		else if (ch !== 9 && ch < 32) throwError(state, "expected valid JSON character");
		else state.position++;
	}
	throwError(state, "unexpected end of the stream within a single quoted scalar");
}
function readDoubleQuotedScalar(state, nodeIndent, props) {
	if (state.input.charCodeAt(state.position) !== 34) return false;
	state.position++;
	const start = state.position;
	let simple = true;
	while (state.input.charCodeAt(state.position) !== 0) {
		const ch = state.input.charCodeAt(state.position);
		if (ch === 34) {
			const end = state.position;
			state.position++;
			addScalarEvent(state, start, end, props.anchorStart, props.anchorEnd, props.tagStart, props.tagEnd, SCALAR_STYLE.DOUBLE_QUOTED, CHOMPING_MODE.CLIP, -1, simple);
			return true;
		}
		if (ch === 92) {
			simple = false;
			const escapeStart = state.position;
			const escaped = state.input.charCodeAt(++state.position);
			if (isEol(escaped)) readFlowScalarBreak(state, nodeIndent);
			else if (isSimpleEscape(escaped)) state.position++;
			else {
				let hexLength = escapedHexLen(escaped);
				let codePoint = 0;
				if (hexLength === 0) throwError(state, "unknown escape sequence");
				while (hexLength-- > 0) {
					state.position++;
					const digit = fromHexCode(state.input.charCodeAt(state.position));
					if (digit < 0) throwError(state, "expected hexadecimal character");
					codePoint = codePoint * 16 + digit;
				}
				if (codePoint > 1114111) {
					state.position = escapeStart;
					throwError(state, "expected a valid Unicode code point");
				}
				state.position++;
			}
		} else if (isEol(ch)) {
			simple = false;
			readFlowScalarBreak(state, nodeIndent);
		} else if (state.position === state.lineStart && testDocumentSeparator(state)) throwError(state, "unexpected end of the document within a double quoted scalar");
		else if (ch !== 9 && ch < 32) throwError(state, "expected valid JSON character");
		else state.position++;
	}
	throwError(state, "unexpected end of the stream within a double quoted scalar");
}
function readBlockScalar(state, parentIndent, props) {
	const ch = state.input.charCodeAt(state.position);
	let chomping = CHOMPING_MODE.CLIP;
	let indent = -1;
	let detectedIndent = false;
	if (ch !== 124 && ch !== 62) return false;
	const style = ch === 124 ? SCALAR_STYLE.LITERAL_BLOCK : SCALAR_STYLE.FOLDED_BLOCK;
	state.position++;
	while (state.input.charCodeAt(state.position) !== 0) {
		const current = state.input.charCodeAt(state.position);
		const digit = fromDecimalCode(current);
		if (current === 43 || current === 45) {
			if (chomping !== CHOMPING_MODE.CLIP) throwError(state, "repeat of a chomping mode identifier");
			chomping = current === 43 ? CHOMPING_MODE.KEEP : CHOMPING_MODE.STRIP;
			state.position++;
		} else if (digit >= 0) {
			if (digit === 0) throwError(state, "bad explicit indentation width of a block scalar; it cannot be less than one");
			if (detectedIndent) throwError(state, "repeat of an indentation width identifier");
			indent = parentIndent + digit - 1;
			detectedIndent = true;
			state.position++;
		} else break;
	}
	let hadWhitespace = false;
	while (isWhiteSpace(state.input.charCodeAt(state.position))) {
		hadWhitespace = true;
		state.position++;
	}
	if (hadWhitespace && state.input.charCodeAt(state.position) === 35) skipUntilLineEnd(state);
	if (isEol(state.input.charCodeAt(state.position))) consumeLineBreak(state);
	else if (state.input.charCodeAt(state.position) !== 0) throwError(state, "a line break is expected");
	let contentIndent = detectedIndent ? indent : -1;
	let maxLeadingIndent = 0;
	const valueStart = state.position;
	let valueEnd = state.position;
	while (state.input.charCodeAt(state.position) !== 0) {
		const linePosition = state.position;
		let column = 0;
		while (state.input.charCodeAt(linePosition + column) === 32) column++;
		const first = state.input.charCodeAt(linePosition + column);
		if (first === 0) {
			if (contentIndent >= 0) {
				if (column > contentIndent) valueEnd = linePosition + column;
			} else if (column > 0) valueEnd = linePosition + column;
			break;
		}
		if (testDocumentBoundary(state)) break;
		if (!detectedIndent && contentIndent === -1 && isEol(first)) maxLeadingIndent = Math.max(maxLeadingIndent, column);
		if (!detectedIndent && contentIndent === -1 && !isEol(first)) {
			if (first === 9 && column < parentIndent) {
				state.position = linePosition + column;
				throwError(state, "tab characters must not be used in indentation");
			}
			if (column >= parentIndent && column < maxLeadingIndent) {
				state.position = linePosition + column;
				throwError(state, "bad indentation of a mapping entry");
			}
		}
		if (contentIndent === -1 && first !== 0 && !isEol(first) && column < parentIndent) {
			state.lineIndent = column;
			state.position = linePosition + column;
			break;
		}
		if (!detectedIndent && first !== 0 && !isEol(first) && contentIndent === -1) contentIndent = column;
		const requiredIndent = contentIndent === -1 ? parentIndent + 1 : contentIndent;
		if (first !== 0 && !isEol(first) && column < requiredIndent) {
			state.lineIndent = column;
			state.position = linePosition + column;
			break;
		}
		skipUntilLineEnd(state);
		valueEnd = state.position;
		if (isEol(state.input.charCodeAt(state.position))) {
			consumeLineBreak(state);
			valueEnd = state.position;
		}
	}
	checkPrintable(state, valueStart, valueEnd);
	addScalarEvent(state, valueStart, valueEnd, props.anchorStart, props.anchorEnd, props.tagStart, props.tagEnd, style, chomping, contentIndent);
	return true;
}
function canStartPlainScalar(state, nodeContext) {
	const ch = state.input.charCodeAt(state.position);
	const inFlow = nodeContext === CONTEXT_FLOW_IN;
	if (ch === 0 || isWsOrEol(ch) || ch === 35 || ch === 38 || ch === 42 || ch === 33 || ch === 124 || ch === 62 || ch === 39 || ch === 34 || ch === 37 || ch === 64 || ch === 96 || isFlowIndicator(ch)) return false;
	if (ch === 63 || ch === 45) {
		const following = state.input.charCodeAt(state.position + 1);
		if (isWsOrEolOrEnd(following) || inFlow && isFlowIndicator(following)) return false;
	}
	return true;
}
function readPlainScalar(state, nodeIndent, nodeContext, props) {
	if (!canStartPlainScalar(state, nodeContext)) return false;
	const start = state.position;
	let end = state.position;
	let ch = state.input.charCodeAt(state.position);
	const inFlow = nodeContext === CONTEXT_FLOW_IN;
	let multiline = false;
	while (ch !== 0) {
		if (testDocumentBoundary(state)) break;
		if (ch === 58) {
			const following = state.input.charCodeAt(state.position + 1);
			if (isWsOrEolOrEnd(following) || inFlow && isFlowIndicator(following)) break;
		} else if (ch === 35) {
			if (isWsOrEol(state.input.charCodeAt(state.position - 1))) break;
		} else if (inFlow && isFlowIndicator(ch)) break;
		else if (isEol(ch)) {
			const savedPosition = state.position;
			const savedLine = state.line;
			const savedLineStart = state.lineStart;
			const savedLineIndent = state.lineIndent;
			skipSeparationSpace(state, false);
			if (state.lineIndent >= nodeIndent) {
				multiline = true;
				ch = state.input.charCodeAt(state.position);
				continue;
			}
			state.position = savedPosition;
			state.line = savedLine;
			state.lineStart = savedLineStart;
			state.lineIndent = savedLineIndent;
			break;
		}
		if (!isWhiteSpace(ch)) end = state.position + 1;
		ch = state.input.charCodeAt(++state.position);
	}
	if (end === start) return false;
	checkPrintable(state, start, end);
	addScalarEvent(state, start, end, props.anchorStart, props.anchorEnd, props.tagStart, props.tagEnd, SCALAR_STYLE.PLAIN, CHOMPING_MODE.CLIP, -1, !multiline);
	return true;
}
function skipFlowSeparationSpace(state, nodeIndent) {
	const startLine = state.line;
	skipSeparationSpace(state, true);
	if (state.line > startLine && state.lineIndent < nodeIndent || state.firstTabInLine !== -1 && state.lineIndent < nodeIndent) throwError(state, "deficient indentation");
}
function readFlowCollection(state, nodeIndent, props) {
	const ch = state.input.charCodeAt(state.position);
	const isMapping = ch === 123;
	const start = state.position;
	let readNext = true;
	if (ch !== 91 && ch !== 123) return false;
	const terminator = isMapping ? 125 : 93;
	if (isMapping) addMappingEvent(state, start, props.anchorStart, props.anchorEnd, props.tagStart, props.tagEnd, COLLECTION_STYLE.FLOW);
	else addSequenceEvent(state, start, props.anchorStart, props.anchorEnd, props.tagStart, props.tagEnd, COLLECTION_STYLE.FLOW);
	state.position++;
	while (state.input.charCodeAt(state.position) !== 0) {
		skipFlowSeparationSpace(state, nodeIndent);
		let ch = state.input.charCodeAt(state.position);
		if (ch === terminator) {
			state.position++;
			addPopEvent(state);
			return true;
		} else if (!readNext) throwError(state, "missed comma between flow collection entries");
		else if (ch === 44) throwError(state, "expected the node content, but found ','");
		let isPair = false;
		let isExplicitPair = false;
		if (ch === 63 && isWsOrEol(state.input.charCodeAt(state.position + 1))) {
			isPair = isExplicitPair = true;
			state.position += 1;
			skipFlowSeparationSpace(state, nodeIndent);
		}
		const entryLine = state.line;
		const entryStart = snapshotState(state);
		const keyWasRead = parseNode(state, nodeIndent, CONTEXT_FLOW_IN, false, true);
		skipFlowSeparationSpace(state, nodeIndent);
		ch = state.input.charCodeAt(state.position);
		if ((isMapping || isExplicitPair || state.line === entryLine) && ch === 58) {
			isPair = true;
			state.position++;
			skipFlowSeparationSpace(state, nodeIndent);
			if (!isMapping) {
				insertFlowPairMappingEvent(state, entryStart);
				if (!keyWasRead) addEmptyScalarEvent(state);
			} else if (!keyWasRead) addEmptyScalarEvent(state);
			if (!parseNode(state, nodeIndent, CONTEXT_FLOW_IN, false, true)) addEmptyScalarEvent(state);
			skipFlowSeparationSpace(state, nodeIndent);
			if (!isMapping) addPopEvent(state);
		} else if (isMapping && isPair) {
			if (!keyWasRead) addEmptyScalarEvent(state);
			addEmptyScalarEvent(state);
		} else if (isMapping) addEmptyScalarEvent(state);
		else if (isPair) {
			insertFlowPairMappingEvent(state, entryStart);
			if (!keyWasRead) addEmptyScalarEvent(state);
			addEmptyScalarEvent(state);
			addPopEvent(state);
		}
		ch = state.input.charCodeAt(state.position);
		if (ch === 44) {
			readNext = true;
			state.position++;
		} else readNext = false;
	}
	throwError(state, "unexpected end of the stream within a flow collection");
}
function readBlockSequence(state, nodeIndent, props) {
	if (state.firstTabInLine !== -1 || state.input.charCodeAt(state.position) !== 45 || !isWsOrEolOrEnd(state.input.charCodeAt(state.position + 1))) return false;
	addSequenceEvent(state, state.position, props.anchorStart, props.anchorEnd, props.tagStart, props.tagEnd, COLLECTION_STYLE.BLOCK);
	while (state.input.charCodeAt(state.position) === 45 && isWsOrEolOrEnd(state.input.charCodeAt(state.position + 1))) {
		if (state.firstTabInLine !== -1) {
			state.position = state.firstTabInLine;
			throwError(state, "tab characters must not be used in indentation");
		}
		const entryLine = state.line;
		state.position++;
		const hadBreak = skipSeparationSpace(state, true) > 0;
		if (state.firstTabInLine !== -1 && state.input.charCodeAt(state.position) === 45 && isWsOrEolOrEnd(state.input.charCodeAt(state.position + 1))) throwError(state, "bad indentation of a sequence entry");
		if (hadBreak && state.lineIndent <= nodeIndent) addEmptyScalarEvent(state);
		else parseNode(state, nodeIndent, CONTEXT_BLOCK_IN, false, true);
		skipSeparationSpace(state, true);
		if (state.lineIndent < nodeIndent || state.position >= state.length) break;
		if (state.lineIndent > nodeIndent) throwError(state, "bad indentation of a sequence entry");
		if (state.line === entryLine && state.input.charCodeAt(state.position) === 45 && isWsOrEolOrEnd(state.input.charCodeAt(state.position + 1))) throwError(state, "bad indentation of a sequence entry");
	}
	addPopEvent(state);
	return true;
}
function readBlockMapping(state, nodeIndent, flowIndent, props) {
	let atExplicitKey = false;
	let detected = false;
	let mappingOpened = false;
	let pendingExplicitKey = false;
	if (state.firstTabInLine !== -1) return false;
	let ch = state.input.charCodeAt(state.position);
	while (ch !== 0) {
		if (!atExplicitKey && state.firstTabInLine !== -1) {
			state.position = state.firstTabInLine;
			throwError(state, "tab characters must not be used in indentation");
		}
		const following = state.input.charCodeAt(state.position + 1);
		const entryLine = state.line;
		if ((ch === 63 || ch === 58) && isWsOrEolOrEnd(following)) {
			if (!mappingOpened) {
				addMappingEvent(state, state.position, props.anchorStart, props.anchorEnd, props.tagStart, props.tagEnd, COLLECTION_STYLE.BLOCK);
				mappingOpened = true;
			}
			if (ch === 63) {
				if (atExplicitKey) addEmptyScalarEvent(state);
				detected = true;
				atExplicitKey = true;
			} else if (atExplicitKey) atExplicitKey = false;
			else {
				addEmptyScalarEvent(state);
				detected = true;
				atExplicitKey = false;
			}
			state.position += 1;
			pendingExplicitKey = true;
		} else {
			if (atExplicitKey) {
				addEmptyScalarEvent(state);
				atExplicitKey = false;
			}
			const beforeKey = snapshotState(state);
			if (!parseNode(state, flowIndent, CONTEXT_FLOW_OUT, false, true)) break;
			if (state.line === entryLine) {
				ch = state.input.charCodeAt(state.position);
				while (isWhiteSpace(ch)) ch = state.input.charCodeAt(++state.position);
				if (ch === 58) {
					ch = state.input.charCodeAt(++state.position);
					if (!isWsOrEolOrEnd(ch)) throwError(state, "a whitespace character is expected after the key-value separator within a block mapping");
					if (!mappingOpened) {
						state.events.splice(beforeKey.eventsLength, 0, {
							type: EVENT_ID.MAPPING,
							start: beforeKey.position,
							anchorStart: props.anchorStart,
							anchorEnd: props.anchorEnd,
							tagStart: props.tagStart,
							tagEnd: props.tagEnd,
							style: COLLECTION_STYLE.BLOCK
						});
						mappingOpened = true;
					}
					detected = true;
					atExplicitKey = false;
					pendingExplicitKey = false;
				} else if (detected) throwError(state, "expected ':' after a mapping key");
				else {
					if (props.anchorStart !== NO_RANGE$1 || props.tagStart !== NO_RANGE$1) {
						restoreState(state, beforeKey);
						return false;
					}
					return true;
				}
			} else if (detected) throwError(state, "can not read a block mapping entry; a multiline key may not be an implicit key");
			else {
				if (props.anchorStart !== NO_RANGE$1 || props.tagStart !== NO_RANGE$1) {
					restoreState(state, beforeKey);
					return false;
				}
				return true;
			}
		}
		if (parseNode(state, nodeIndent, CONTEXT_BLOCK_OUT, true, pendingExplicitKey)) pendingExplicitKey = false;
		if (!atExplicitKey) {
			if (pendingExplicitKey) {
				addEmptyScalarEvent(state);
				pendingExplicitKey = false;
			}
		}
		skipSeparationSpace(state, true);
		ch = state.input.charCodeAt(state.position);
		if ((state.line === entryLine || state.lineIndent > nodeIndent) && ch !== 0) throwError(state, "bad indentation of a mapping entry");
		else if (state.lineIndent < nodeIndent) break;
	}
	if (!detected) return false;
	if (atExplicitKey) addEmptyScalarEvent(state);
	if (mappingOpened) addPopEvent(state);
	return true;
}
function parseNode(state, parentIndent, nodeContext, allowToSeek, allowCompact, allowPropertyMapping = true) {
	if (state.depth >= state.maxDepth) throwError(state, `nesting exceeded maxDepth (${state.maxDepth})`);
	state.depth++;
	let indentStatus = 1;
	let atNewLine = false;
	let hasContent = false;
	let propertyStart = null;
	const props = emptyProperties();
	let allowBlockScalars = nodeContext === CONTEXT_BLOCK_OUT || nodeContext === CONTEXT_BLOCK_IN;
	let allowBlockCollections = allowBlockScalars;
	const allowBlockStyles = allowBlockScalars;
	if (allowToSeek && skipSeparationSpace(state, true)) {
		atNewLine = true;
		if (state.lineIndent > parentIndent) indentStatus = 1;
		else if (state.lineIndent === parentIndent) indentStatus = 0;
		else indentStatus = -1;
	}
	if (indentStatus === 1) while (true) {
		const ch = state.input.charCodeAt(state.position);
		if (ch !== 33 && ch !== 38) break;
		if (atNewLine && indentStatus !== 1) break;
		if (atNewLine && allowBlockStyles && (props.tagStart !== NO_RANGE$1 || props.anchorStart !== NO_RANGE$1)) {
			const fallbackState = snapshotState(state);
			const flowIndent = parentIndent + 1;
			if (readBlockMapping(state, state.position - state.lineStart, flowIndent, props) && state.events[fallbackState.eventsLength]?.type === EVENT_ID.MAPPING) {
				state.depth--;
				return true;
			}
			restoreState(state, fallbackState);
		}
		if (atNewLine && (ch === 33 && props.tagStart !== NO_RANGE$1 || ch === 38 && props.anchorStart !== NO_RANGE$1)) break;
		const propertyState = snapshotState(state);
		if (!readTagProperty(state, props, nodeContext === CONTEXT_FLOW_IN) && !readAnchorProperty(state, props)) break;
		if (propertyStart === null) propertyStart = propertyState;
		if (skipSeparationSpace(state, true)) {
			atNewLine = true;
			allowBlockCollections = allowBlockStyles;
			if (state.lineIndent > parentIndent) indentStatus = 1;
			else if (state.lineIndent === parentIndent) indentStatus = 0;
			else indentStatus = -1;
		} else allowBlockCollections = false;
	}
	if (allowBlockCollections) allowBlockCollections = atNewLine || allowCompact;
	if (indentStatus === 1 || nodeContext === CONTEXT_BLOCK_OUT) {
		const flowIndent = nodeContext === CONTEXT_FLOW_IN || nodeContext === CONTEXT_FLOW_OUT ? parentIndent : parentIndent + 1;
		const blockIndent = state.position - state.lineStart;
		if (indentStatus === 1) {
			if (allowBlockCollections && (readBlockSequence(state, blockIndent, props) || readBlockMapping(state, blockIndent, flowIndent, props)) || readFlowCollection(state, flowIndent, props)) hasContent = true;
			else {
				const ch = state.input.charCodeAt(state.position);
				if (propertyStart !== null && allowPropertyMapping && allowBlockStyles && !allowBlockCollections && ch !== 124 && ch !== 62) {
					const fallbackState = snapshotState(state);
					const propertyIndent = propertyStart.position - propertyStart.lineStart;
					restoreState(state, propertyStart);
					if (readBlockMapping(state, propertyIndent, flowIndent, emptyProperties()) && state.events[fallbackState.eventsLength]?.type === EVENT_ID.MAPPING) hasContent = true;
					else restoreState(state, fallbackState);
				}
				if (!hasContent && (allowBlockScalars && readBlockScalar(state, flowIndent, props) || readSingleQuotedScalar(state, flowIndent, props) || readDoubleQuotedScalar(state, flowIndent, props) || readAlias(state, props) || readPlainScalar(state, flowIndent, nodeContext, props))) hasContent = true;
			}
		} else if (indentStatus === 0) hasContent = allowBlockCollections && readBlockSequence(state, blockIndent, props);
	}
	allowBlockScalars = allowBlockScalars && !hasContent;
	if (!hasContent && (props.anchorStart !== NO_RANGE$1 || props.tagStart !== NO_RANGE$1 || allowBlockScalars)) {
		addScalarEvent(state, NO_RANGE$1, NO_RANGE$1, props.anchorStart, props.anchorEnd, props.tagStart, props.tagEnd, SCALAR_STYLE.PLAIN);
		hasContent = true;
	}
	state.depth--;
	return hasContent || props.anchorStart !== NO_RANGE$1 || props.tagStart !== NO_RANGE$1;
}
function readDirective(state) {
	if (state.lineIndent > 0 || state.input.charCodeAt(state.position) !== 37) return false;
	state.position++;
	const nameStart = state.position;
	while (state.input.charCodeAt(state.position) !== 0 && !isWsOrEol(state.input.charCodeAt(state.position))) state.position++;
	const name = state.input.slice(nameStart, state.position);
	const args = [];
	if (name.length === 0) throwError(state, "directive name must not be less than one character in length");
	while (state.input.charCodeAt(state.position) !== 0 && !isEol(state.input.charCodeAt(state.position))) {
		while (isWhiteSpace(state.input.charCodeAt(state.position))) state.position++;
		if (state.input.charCodeAt(state.position) === 35 || isEol(state.input.charCodeAt(state.position)) || state.input.charCodeAt(state.position) === 0) break;
		const start = state.position;
		while (state.input.charCodeAt(state.position) !== 0 && !isWsOrEol(state.input.charCodeAt(state.position))) state.position++;
		args.push(state.input.slice(start, state.position));
	}
	if (isEol(state.input.charCodeAt(state.position))) consumeLineBreak(state);
	if (name === "YAML") {
		if (state.directives.some((directive) => directive.kind === "yaml")) throwError(state, "duplication of %YAML directive");
		if (args.length !== 1) throwError(state, "YAML directive accepts exactly one argument");
		const match = /^([0-9]+)\.([0-9]+)$/.exec(args[0]);
		if (match === null) throwError(state, "ill-formed argument of the YAML directive");
		if (parseInt(match[1], 10) !== 1) throwError(state, "unacceptable YAML version of the document");
		state.directives.push({
			kind: "yaml",
			version: args[0]
		});
	} else if (name === "TAG") {
		if (args.length !== 2) throwError(state, "TAG directive accepts exactly two arguments");
		const [handle, prefix] = args;
		if (!PATTERN_TAG_HANDLE.test(handle)) throwError(state, "ill-formed tag handle (first argument) of the TAG directive");
		if (HAS_OWN.call(state.tagHandlers, handle)) throwError(state, `there is a previously declared suffix for "${handle}" tag handle`);
		if (!PATTERN_TAG_PREFIX.test(prefix)) throwError(state, "ill-formed tag prefix (second argument) of the TAG directive");
		state.tagHandlers[handle] = prefix;
		state.directives.push({
			kind: "tag",
			handle,
			prefix
		});
	}
	return true;
}
function readDocument(state) {
	state.directives = [];
	state.tagHandlers = Object.create(null);
	let hasDirectives = false;
	skipSeparationSpace(state, true);
	while (readDirective(state)) {
		hasDirectives = true;
		skipSeparationSpace(state, true);
	}
	let explicitStart = false;
	let explicitEnd = false;
	let allowCompact = true;
	if (state.lineIndent === 0 && state.input.charCodeAt(state.position) === 45 && state.input.charCodeAt(state.position + 1) === 45 && state.input.charCodeAt(state.position + 2) === 45 && isWsOrEolOrEnd(state.input.charCodeAt(state.position + 3))) {
		explicitStart = true;
		const markerLine = state.line;
		state.position += 3;
		skipSeparationSpace(state, true);
		allowCompact = state.line > markerLine;
	} else if (hasDirectives) throwError(state, "directives end mark is expected");
	const documentEventIndex = state.events.length;
	if (!explicitStart && state.position === state.lineStart && state.input.charCodeAt(state.position) === 46 && testDocumentSeparator(state)) {
		const markerLine = state.line;
		state.position += 3;
		skipSeparationSpace(state, true);
		if (state.line === markerLine && state.position < state.length) throwError(state, "end of the stream or a document separator is expected");
		return;
	}
	addDocumentEvent(state, explicitStart, false);
	if (!parseNode(state, state.lineIndent - 1, CONTEXT_BLOCK_OUT, false, allowCompact, allowCompact)) addEmptyScalarEvent(state);
	skipSeparationSpace(state, true);
	if (state.position === state.lineStart && testDocumentSeparator(state)) {
		explicitEnd = state.input.charCodeAt(state.position) === 46;
		if (explicitEnd) {
			const markerLine = state.line;
			state.position += 3;
			skipSeparationSpace(state, true);
			if (state.line === markerLine && state.position < state.length) throwError(state, "end of the stream or a document separator is expected");
		}
	}
	const documentEvent = state.events[documentEventIndex];
	if (documentEvent?.type === EVENT_ID.DOCUMENT) documentEvent.explicitEnd = explicitEnd;
	addPopEvent(state);
	if (!explicitEnd && state.position < state.length && !testDocumentBoundary(state)) throwError(state, "end of the stream or a document separator is expected");
}
/**
* Parses YAML into a flat event stream referencing source text by offsets.
*
* @category Events
*/
function parseEvents(input, options) {
	const nullpos = input.indexOf("\0");
	if (nullpos !== -1) YAMLException.throwAt(input, nullpos, "null byte is not allowed in input", options?.filename);
	const state = {
		...DEFAULT_PARSER_OPTIONS,
		...options,
		input: [input, "\0"].join(""),
		length: input.length,
		position: 0,
		line: 0,
		lineStart: 0,
		lineIndent: 0,
		firstTabInLine: -1,
		depth: 0,
		directives: [],
		tagHandlers: Object.create(null),
		events: []
	};
	while (state.position < state.length) {
		skipByteOrderMark(state);
		skipSeparationSpace(state, true);
		if (state.position >= state.length) break;
		const documentStart = state.position;
		readDocument(state);
		if (state.position === documentStart)
 /* c8 ignore next */
		throwError(state, "can not read a document");
	}
	return state.events;
}
//#endregion
//#region src/load.ts
var DEFAULT_LOAD_OPTIONS = {
	...DEFAULT_PARSER_OPTIONS,
	...DEFAULT_CONSTRUCTOR_OPTIONS
};
function loadDocuments(input, options = {}) {
	const opts = {
		...DEFAULT_LOAD_OPTIONS,
		...options
	};
	const source = String(input);
	const PARSER_OPT_KEYS = Object.keys(DEFAULT_PARSER_OPTIONS);
	const CONSTRUCTOR_OPT_KEYS = Object.keys(DEFAULT_CONSTRUCTOR_OPTIONS);
	return constructFromEvents(parseEvents(source, pick(opts, PARSER_OPT_KEYS)), {
		...pick(opts, CONSTRUCTOR_OPT_KEYS),
		source
	});
}
function loadAll(input, iteratorOrOptions, options) {
	let iterator = null;
	if (typeof iteratorOrOptions === "function") iterator = iteratorOrOptions;
	else if (iteratorOrOptions !== null && typeof iteratorOrOptions === "object") options = iteratorOrOptions;
	const documents = loadDocuments(input, options);
	if (iterator === null) return documents;
	for (const document of documents) iterator(document);
}
/**
* Parses `string` as a single YAML document. Throws {@link YAMLException} on
* error. This function does not understand multi-document or empty sources; it
* throws an exception on those.
*
* > [!NOTE]
* > 1. When processing untrusted input, see the
* >    [security considerations](../docs/safety.md).
* > 2. All exceptions MUST be caught, not just {@link YAMLException}.
* > 3. The default {@link CORE_SCHEMA} comes without the `!!merge` tag. You can
* >    easily enable it if needed.
* > 4. The default {@link mapTag} is `{}`-object based, with known limitations
* >    (see description). For full compatibility use {@link realMapTag}
* >    instead (it uses native JS `Map`).
*
* @example
* Enable {@link mergeTag} and {@link realMapTag}:
*
* ```javascript
* import { load, CORE_SCHEMA, mergeTag, realMapTag } from 'js-yaml'
*
* try {
*   load(data, { schema: CORE_SCHEMA.withTags(mergeTag, realMapTag) })
* } catch (e) {
*   console.error(e)
* }
* ```
*
* @category Main
*/
function load(input, options) {
	const documents = loadDocuments(input, options);
	if (documents.length === 0) throw new YAMLException("expected a document, but the input is empty");
	if (documents.length === 1) return documents[0];
	throw new YAMLException("expected a single document in the stream, but found more");
}
//#endregion
//#region src/ast/from_js.ts
var INVALID = Symbol("INVALID");
function buildRepresentTypes(schema) {
	const defaultTags = new Set([
		schema.defaultScalarTag,
		schema.defaultSequenceTag,
		schema.defaultMappingTag
	].filter((t) => t !== void 0));
	const implicitScalars = schema.implicitScalarTags;
	const explicitTags = schema.tags.filter((t) => !(t.nodeKind === "scalar" && t.implicit) && !defaultTags.has(t));
	const defaultTagsLast = schema.tags.filter((t) => defaultTags.has(t));
	return [
		...implicitScalars.map((tag) => ({
			tag,
			implicitTag: true
		})),
		...explicitTags.map((tag) => ({
			tag,
			implicitTag: false
		})),
		...defaultTagsLast.map((tag) => ({
			tag,
			implicitTag: true
		}))
	];
}
function matchTag(state, object) {
	for (let index = 0, length = state.representTypes.length; index < length; index += 1) {
		const { tag, implicitTag } = state.representTypes[index];
		if (tag.identify(object)) {
			let tagName;
			if (tag.matchByTagPrefix) tagName = tag.representTagName(object);
			else tagName = tag.tagName;
			return {
				tag,
				tagName,
				implicitTag
			};
		}
	}
	return null;
}
function build(state, object) {
	if (!state.noRefs && object !== null && typeof object === "object") {
		const existing = state.refs.get(object);
		if (existing) {
			if (existing.anchor === void 0) existing.anchor = `ref_${state.refCounter++}`;
			return {
				kind: "alias",
				anchor: existing.anchor
			};
		}
	}
	const matched = matchTag(state, object);
	if (!matched) {
		if (object === void 0) return INVALID;
		if (state.skipInvalid) return INVALID;
		throw new YAMLException(`unacceptable kind of an object to dump ${Object.prototype.toString.call(object)}`);
	}
	const { tag, tagName, implicitTag } = matched;
	const nodeTagName = implicitTag ? tagName : tagNameShort(tagName);
	if (tag.nodeKind === "scalar") return {
		kind: "scalar",
		tag: nodeTagName,
		tagged: !implicitTag,
		style: SCALAR_STYLE.PLAIN,
		value: tag.represent(object)
	};
	if (tag.nodeKind === "sequence") {
		const container = tag.represent(object);
		const node = {
			kind: "sequence",
			tag: nodeTagName,
			tagged: !implicitTag,
			style: COLLECTION_STYLE.BLOCK,
			items: []
		};
		if (!state.noRefs) state.refs.set(object, node);
		for (let index = 0, length = container.length; index < length; index += 1) {
			let item = build(state, container[index]);
			if (item === INVALID && container[index] === void 0) item = build(state, null);
			if (item === INVALID) continue;
			node.items.push(item);
		}
		return node;
	}
	const map = tag.represent(object);
	const node = {
		kind: "mapping",
		tag: nodeTagName,
		tagged: !implicitTag,
		style: COLLECTION_STYLE.BLOCK,
		items: []
	};
	if (!state.noRefs) state.refs.set(object, node);
	for (const [objectKey, objectValue] of map) {
		const key = build(state, objectKey);
		if (key === INVALID) continue;
		const value = build(state, objectValue);
		if (value === INVALID) continue;
		node.items.push({
			key,
			value
		});
	}
	return node;
}
/**
* Convert JS object to AST. A JS value is one YAML document. An unrepresentable
* root becomes an empty document, which the presenter renders as an empty
* string.
*
* @category AST
*/
function jsToAst(input, schema, options = {}) {
	const root = build({
		representTypes: buildRepresentTypes(schema),
		noRefs: options.noRefs ?? false,
		skipInvalid: options.skipInvalid ?? false,
		refs: /* @__PURE__ */ new Map(),
		refCounter: 0
	}, input);
	return [{
		contents: root === INVALID ? null : root,
		directives: []
	}];
}
//#endregion
//#region src/ast/visit.ts
/**
* Return from a visitor to stop the whole traversal.
*
* @category AST
*/
var VISIT_BREAK = Symbol("visit:break");
/**
* Return from a visitor to skip the current node's children.
*
* @category AST
*/
var VISIT_SKIP = Symbol("visit:skip");
function visitNode(node, visitor, ctx) {
	const control = visitor(node, ctx);
	if (control === VISIT_BREAK) return true;
	if (control === VISIT_SKIP) return false;
	const depth = ctx.depth + 1;
	switch (node.kind) {
		case "sequence":
			for (const item of node.items) if (visitNode(item, visitor, {
				depth,
				parent: node,
				isKey: false
			})) return true;
			break;
		case "mapping": for (const { key, value } of node.items) {
			if (visitNode(key, visitor, {
				depth,
				parent: node,
				isKey: true
			})) return true;
			if (visitNode(value, visitor, {
				depth,
				parent: node,
				isKey: false
			})) return true;
		}
	}
	return false;
}
/**
* Walk every node in the documents, calling {@link Visitor} once per
* node (pre-order).
*
* @category AST
*/
function visit(documents, visitor) {
	for (const doc of documents) if (doc.contents && visitNode(doc.contents, visitor, {
		depth: 0,
		parent: null,
		isKey: false
	})) return;
}
//#endregion
//#region src/ast/styler_defaults.ts
function hasBit(mask, bit) {
	return (mask & 1 << bit) !== 0;
}
/**
* Default scalar styling rules in application order.
* See [Scalar styling](../../docs/scalar_styling.md) for usage details.
*
* @category AST
*/
var DEFAULT_SCALAR_STYLE_RULES = {
	applyQuoteFlowKeysOption,
	doubleQuoteForInvisibles,
	doubleQuoteWhitespaceOnly,
	applyForceQuotesOption,
	tryLongOrMultilineAsBlock,
	forbidRootBlockScalarWithIndentIndicator,
	quoteInvalidPlain,
	fallbackToDoubleQuoted
};
function _preferredQuotedStyle(layout) {
	if (layout.presenterOptions.quoteStyle === "single" && hasBit(layout.allowedStylesMask, SCALAR_STYLE.SINGLE_QUOTED)) return SCALAR_STYLE.SINGLE_QUOTED;
	return SCALAR_STYLE.DOUBLE_QUOTED;
}
function applyQuoteFlowKeysOption(layout) {
	if (!layout.presenterOptions.quoteFlowKeys) return;
	if (!layout.isKey || !layout.flowOnly || layout.style !== SCALAR_STYLE.PLAIN) return;
	layout.style = SCALAR_STYLE.DOUBLE_QUOTED;
}
function doubleQuoteForInvisibles(layout) {
	if (layout.style === SCALAR_STYLE.PLAIN && /[\t\x7F-\xA0\u2028\u2029\uFEFF\uFFFE\uFFFF]/.test(layout.node.value)) layout.style = SCALAR_STYLE.DOUBLE_QUOTED;
}
function doubleQuoteWhitespaceOnly(layout) {
	if (layout.style === SCALAR_STYLE.PLAIN && /^\s+$/.test(layout.node.value)) layout.style = SCALAR_STYLE.DOUBLE_QUOTED;
}
function applyForceQuotesOption(layout) {
	if (!layout.presenterOptions.forceQuotes) return;
	if (layout.isKey || layout.style !== SCALAR_STYLE.PLAIN) return;
	if (layout.node.tag !== layout.presenterOptions.schema.defaultScalarTag.tagName) return;
	layout.style = layout.node.value.includes("\n") ? SCALAR_STYLE.DOUBLE_QUOTED : _preferredQuotedStyle(layout);
}
function tryLongOrMultilineAsBlock(layout) {
	if (layout.style !== SCALAR_STYLE.PLAIN || layout.isKey) return;
	const value = layout.node.value;
	const multiline = value.indexOf("\n") !== -1;
	if (!hasBit(layout.allowedStylesMask, SCALAR_STYLE.LITERAL_BLOCK)) {
		if (multiline) layout.style = SCALAR_STYLE.DOUBLE_QUOTED;
		return;
	}
	const w = layout.presenterOptions.lineWidth;
	if (w === -1) {
		if (multiline) layout.style = SCALAR_STYLE.LITERAL_BLOCK;
		return;
	}
	const availableWidth = Math.max(Math.min(w, 40), w - layout.shiftOfContent);
	let position = 0;
	let shouldFold = false;
	while (position <= value.length) {
		let lineEnd = value.length;
		const nextLineBreak = value.indexOf("\n", position);
		if (nextLineBreak !== -1) lineEnd = nextLineBreak;
		const line = value.slice(position, lineEnd);
		if (line.length > availableWidth && line[0] !== " " && / [^ \t]/.test(line)) shouldFold = true;
		if (nextLineBreak === -1) break;
		position = nextLineBreak + 1;
	}
	if (shouldFold) layout.style = SCALAR_STYLE.FOLDED_BLOCK;
	else if (multiline) layout.style = SCALAR_STYLE.LITERAL_BLOCK;
}
function forbidRootBlockScalarWithIndentIndicator(layout) {
	if (layout.parent !== null) return;
	if (layout.style !== SCALAR_STYLE.LITERAL_BLOCK && layout.style !== SCALAR_STYLE.FOLDED_BLOCK) return;
	if (/^\n* /.test(layout.node.value)) layout.style = SCALAR_STYLE.DOUBLE_QUOTED;
}
function quoteInvalidPlain(layout) {
	if (layout.style === SCALAR_STYLE.PLAIN && !hasBit(layout.allowedStylesMask, SCALAR_STYLE.PLAIN)) layout.style = _preferredQuotedStyle(layout);
}
function fallbackToDoubleQuoted(layout) {
	if (!hasBit(layout.allowedStylesMask, layout.style)) layout.style = SCALAR_STYLE.DOUBLE_QUOTED;
}
//#endregion
//#region src/ast/scalar_styler.ts
function setBit(mask, bit) {
	return mask | 1 << bit;
}
var SRC_C_PRINTABLE = "[\\x09\\x0A\\x0D\\x20-\\x7E\\x85\\xA0-\\uD7FF\\uE000-\\uFFFD\\u{10000}-\\u{10FFFF}]";
var SRC_B_CHAR = "[\\n\\r]";
var SRC_C_BYTE_ORDER_MARK = "\\uFEFF";
var SRC_S_WHITE = "[ \\t]";
var SRC_NB_CHAR = `(?:(?!(?:${SRC_B_CHAR}|${SRC_C_BYTE_ORDER_MARK}))${SRC_C_PRINTABLE})`;
var SRC_NS_CHAR = `(?:(?!${SRC_S_WHITE})${SRC_NB_CHAR})`;
var SRC_NB_JSON = "[\\x09\\x20-\\uD7FF\\uE000-\\uFFFF\\u{10000}-\\u{10FFFF}]";
var SRC_C_INDICATOR = "[-?:,\\[\\]{}#&*!|>'\"%@`]";
var SRC_C_FLOW_INDICATOR = "[,\\[\\]{}]";
var SRC_NS_PLAIN_SAFE_FLOW_OUT = SRC_NS_CHAR;
var SRC_NS_PLAIN_SAFE_FLOW_IN = `(?:(?!${SRC_C_FLOW_INDICATOR})${SRC_NS_CHAR})`;
var SRC_NS_PLAIN_FIRST_FLOW_OUT = `(?:(?:(?!${SRC_C_INDICATOR})${SRC_NS_CHAR})|[?:-](?=${SRC_NS_PLAIN_SAFE_FLOW_OUT}))`;
var SRC_NS_PLAIN_FIRST_FLOW_IN = `(?:(?:(?!${SRC_C_INDICATOR})${SRC_NS_CHAR})|[?:-](?=${SRC_NS_PLAIN_SAFE_FLOW_IN}))`;
var SRC_NS_PLAIN_CHAR_FLOW_OUT = `(?:(?:(?![:#])${SRC_NS_PLAIN_SAFE_FLOW_OUT})|:(?=${SRC_NS_PLAIN_SAFE_FLOW_OUT}))#*`;
var SRC_NS_PLAIN_CHAR_FLOW_IN = `(?:(?:(?![:#])${SRC_NS_PLAIN_SAFE_FLOW_IN})|:(?=${SRC_NS_PLAIN_SAFE_FLOW_IN}))#*`;
var SRC_NB_NS_PLAIN_IN_LINE_FLOW_OUT = `(?:${SRC_S_WHITE}*${SRC_NS_PLAIN_CHAR_FLOW_OUT})*`;
var SRC_NB_NS_PLAIN_IN_LINE_FLOW_IN = `(?:${SRC_S_WHITE}*${SRC_NS_PLAIN_CHAR_FLOW_IN})*`;
var SRC_NS_PLAIN_ONE_LINE_FLOW_OUT = `${SRC_NS_PLAIN_FIRST_FLOW_OUT}#*${SRC_NB_NS_PLAIN_IN_LINE_FLOW_OUT}`;
var SRC_NS_PLAIN_ONE_LINE_FLOW_IN = `${SRC_NS_PLAIN_FIRST_FLOW_IN}#*${SRC_NB_NS_PLAIN_IN_LINE_FLOW_IN}`;
var SRC_NS_PLAIN_ONE_LINE_BLOCK_KEY = SRC_NS_PLAIN_ONE_LINE_FLOW_OUT;
var SRC_NS_PLAIN_ONE_LINE_FLOW_KEY = SRC_NS_PLAIN_ONE_LINE_FLOW_IN;
var SRC_S_NS_PLAIN_NEXT_LINE_FLOW_OUT = `\\n+${SRC_NS_PLAIN_CHAR_FLOW_OUT}${SRC_NB_NS_PLAIN_IN_LINE_FLOW_OUT}`;
var SRC_S_NS_PLAIN_NEXT_LINE_FLOW_IN = `\\n+${SRC_NS_PLAIN_CHAR_FLOW_IN}${SRC_NB_NS_PLAIN_IN_LINE_FLOW_IN}`;
var SRC_NS_PLAIN_MULTI_LINE_FLOW_OUT = `${SRC_NS_PLAIN_ONE_LINE_FLOW_OUT}(?:${SRC_S_NS_PLAIN_NEXT_LINE_FLOW_OUT})*`;
var SRC_NS_PLAIN_MULTI_LINE_FLOW_IN = `${SRC_NS_PLAIN_ONE_LINE_FLOW_IN}(?:${SRC_S_NS_PLAIN_NEXT_LINE_FLOW_IN})*`;
var NS_PLAIN_FLOW_OUT = new RegExp(`^(?:${SRC_NS_PLAIN_MULTI_LINE_FLOW_OUT})$`, "u");
var NS_PLAIN_FLOW_IN = new RegExp(`^(?:${SRC_NS_PLAIN_MULTI_LINE_FLOW_IN})$`, "u");
var NS_PLAIN_BLOCK_KEY = new RegExp(`^(?:${SRC_NS_PLAIN_ONE_LINE_BLOCK_KEY})$`, "u");
var NS_PLAIN_FLOW_KEY = new RegExp(`^(?:${SRC_NS_PLAIN_ONE_LINE_FLOW_KEY})$`, "u");
var NB_SINGLE_ONE_LINE = new RegExp(`^(?:${SRC_NB_JSON})*$`, "u");
var NB_SINGLE_MULTI_LINE = new RegExp(`^(?:${SRC_NB_JSON}|\\n)*$`, "u");
var BLOCK_SCALAR_CONTENT = new RegExp(`^(?:${SRC_NB_CHAR}|\\n)*$`, "u");
var C_FORBIDDEN_FIRST_LINE = /^(?:---|\.\.\.)(?=$|[ \t\n\r])/;
var C_FORBIDDEN_CONTENT = /^(?:---|\.\.\.)(?=$|[ \t\n\r])/m;
function canUsePlain(layout) {
	const str = layout.node.value;
	if (str === "" && !layout.node.tagged && layout.node.tag === layout.presenterOptions.schema.defaultScalarTag.tagName) return false;
	if (str !== "") {
		if (!(layout.isKey ? layout.flowOnly ? NS_PLAIN_FLOW_KEY : NS_PLAIN_BLOCK_KEY : layout.flowOnly ? NS_PLAIN_FLOW_IN : NS_PLAIN_FLOW_OUT).test(str)) return false;
		if (layout.shiftOfFirstLine === 0 && C_FORBIDDEN_FIRST_LINE.test(str)) return false;
		if (layout.shiftOfContent === 0) {
			const firstLineBreak = str.indexOf("\n");
			if (firstLineBreak !== -1) {
				const content = str.slice(firstLineBreak + 1);
				if (C_FORBIDDEN_CONTENT.test(content)) return false;
			}
		}
	}
	const resolvedTag = layout.presenterOptions.schema.checkImplicitScalarTag(str).tagName;
	if (!layout.node.tagged && resolvedTag !== layout.node.tag) return false;
	if (!layout.node.tagged && str === "=" && resolvedTag === layout.presenterOptions.schema.defaultScalarTag.tagName) return false;
	return true;
}
function canUseSingleQuoted(layout) {
	const str = layout.node.value;
	if (!(layout.isKey ? NB_SINGLE_ONE_LINE : NB_SINGLE_MULTI_LINE).test(str)) return false;
	if (/[ \t]\n|\n[ \t]/.test(str)) return false;
	if (!layout.isKey && layout.shiftOfContent === 0) {
		const firstLineBreak = str.indexOf("\n");
		if (firstLineBreak !== -1 && C_FORBIDDEN_CONTENT.test(str.slice(firstLineBreak + 1))) return false;
	}
	return true;
}
function canUseBlock(layout) {
	if (layout.flowOnly || !BLOCK_SCALAR_CONTENT.test(layout.node.value)) return false;
	const contentIndent = layout.shiftOfContent - layout.shiftOfParent;
	if (contentIndent < 1) return false;
	if (contentIndent > 9 && /^\n* /.test(layout.node.value)) return false;
	if (layout.shiftOfContent === 0 && C_FORBIDDEN_CONTENT.test(layout.node.value)) return false;
	return true;
}
function detectAllowedStyles(layout) {
	let mask = setBit(0, SCALAR_STYLE.DOUBLE_QUOTED);
	if (canUsePlain(layout)) mask = setBit(mask, SCALAR_STYLE.PLAIN);
	if (canUseSingleQuoted(layout)) mask = setBit(mask, SCALAR_STYLE.SINGLE_QUOTED);
	if (canUseBlock(layout)) mask = setBit(setBit(mask, SCALAR_STYLE.LITERAL_BLOCK), SCALAR_STYLE.FOLDED_BLOCK);
	layout.allowedStylesMask = mask;
}
function renderScalar(layout) {
	switch (layout.style) {
		case SCALAR_STYLE.PLAIN: return renderPlain(layout);
		case SCALAR_STYLE.SINGLE_QUOTED: return renderSingleQuoted(layout);
		case SCALAR_STYLE.LITERAL_BLOCK: return renderLiteralBlock(layout);
		case SCALAR_STYLE.FOLDED_BLOCK: return renderFoldedBlock(layout);
		case SCALAR_STYLE.DOUBLE_QUOTED: return renderDoubleQuoted(layout);
	}
}
function renderPlain(layout) {
	return encodeFlowBreaks(layout.node.value, layout.shiftOfContent);
}
function renderSingleQuoted(layout) {
	return `'${encodeFlowBreaks(layout.node.value, layout.shiftOfContent).replace(/'/g, "''")}'`;
}
function renderLiteralBlock(layout) {
	const value = layout.node.value;
	return "|" + blockHeader(value, layout.shiftOfParent, layout.shiftOfContent) + dropEndingNewline(indentString(value, layout.shiftOfContent));
}
function renderFoldedBlock(layout) {
	const value = layout.node.value;
	const w = layout.presenterOptions.lineWidth;
	let availableWidth = Infinity;
	if (w !== -1) availableWidth = Math.max(Math.min(w, 40), w - layout.shiftOfContent);
	return ">" + blockHeader(value, layout.shiftOfParent, layout.shiftOfContent) + dropEndingNewline(indentString(foldBlockScalar(value, availableWidth), layout.shiftOfContent));
}
function renderDoubleQuoted(layout) {
	return `"${escapeString(layout.node.value)}"`;
}
function encodeFlowBreaks(string, shiftOfContent) {
	let nextLF = string.indexOf("\n");
	if (nextLF === -1) return string;
	const pad = " ".repeat(shiftOfContent);
	let result = string.slice(0, nextLF);
	const lineRe = /(\n+)([^\n]*)/g;
	lineRe.lastIndex = nextLF;
	let match;
	while (match = lineRe.exec(string)) {
		const breaks = match[1].length;
		const line = match[2];
		result += "\n".repeat(breaks + 1) + pad + line;
	}
	return result;
}
function indentString(string, spaces) {
	const indent = " ".repeat(spaces);
	let position = 0;
	let result = "";
	const length = string.length;
	while (position < length) {
		let line;
		const next = string.indexOf("\n", position);
		if (next === -1) {
			line = string.slice(position);
			position = length;
		} else {
			line = string.slice(position, next + 1);
			position = next + 1;
		}
		if (line.length && line !== "\n") result += indent;
		result += line;
	}
	return result;
}
function needIndentIndicator(string) {
	return /^\n* /.test(string);
}
function blockHeader(string, shiftOfParent, shiftOfContent) {
	const indentIndicator = needIndentIndicator(string) ? String(shiftOfContent - shiftOfParent) : "";
	const clip = string[string.length - 1] === "\n";
	return `${indentIndicator}${clip && (string[string.length - 2] === "\n" || string === "\n") ? "+" : clip ? "" : "-"}\n`;
}
function dropEndingNewline(string) {
	return string[string.length - 1] === "\n" ? string.slice(0, -1) : string;
}
function isMoreIndented(char) {
	return char === " " || char === "	";
}
function foldLine(line, width) {
	if (line === "" || isMoreIndented(line[0])) return line;
	const breakRe = / [^ \t]/g;
	let match;
	let start = 0;
	let end;
	let curr = 0;
	let next = 0;
	let result = "";
	while (match = breakRe.exec(line)) {
		next = match.index;
		if (next - start > width) {
			end = curr > start ? curr : next;
			result += `\n${line.slice(start, end)}`;
			start = end + 1;
		}
		curr = next;
	}
	result += "\n";
	if (line.length - start > width && curr > start) result += `${line.slice(start, curr)}\n${line.slice(curr + 1)}`;
	else result += line.slice(start);
	return result.slice(1);
}
function foldBlockScalar(string, width) {
	const lineRe = /(\n+)([^\n]*)/g;
	let nextLF = string.indexOf("\n");
	if (nextLF === -1) nextLF = string.length;
	lineRe.lastIndex = nextLF;
	let result = foldLine(string.slice(0, nextLF), width);
	let prevMoreIndented = string[0] === "\n" || isMoreIndented(string[0]);
	let moreIndented;
	let match;
	while (match = lineRe.exec(string)) {
		const prefix = match[1];
		const line = match[2];
		moreIndented = line !== "" && isMoreIndented(line[0]);
		result += prefix + (!prevMoreIndented && !moreIndented && line !== "" ? "\n" : "") + foldLine(line, width);
		prevMoreIndented = moreIndented;
	}
	return result;
}
var CHARACTERS_TO_ESCAPE = /["\\\x00-\x1F\x7F-\xA0\u2028\u2029\uD800-\uDFFF\uFEFF\uFFFE\uFFFF]/gu;
function escapeCharacter(character) {
	switch (character) {
		case "\0": return "\\0";
		case "\x07": return "\\a";
		case "\b": return "\\b";
		case "	": return "\\t";
		case "\n": return "\\n";
		case "\v": return "\\v";
		case "\f": return "\\f";
		case "\r": return "\\r";
		case "\x1B": return "\\e";
		case "\"": return "\\\"";
		case "\\": return "\\\\";
		case "": return "\\N";
		case "\xA0": return "\\_";
		case "\u2028": return "\\L";
		case "\u2029": return "\\P";
	}
	const code = character.charCodeAt(0);
	const hex = code.toString(16).toUpperCase();
	if (code <= 255) return `\\x${"0".repeat(2 - hex.length)}${hex}`;
	return `\\u${"0".repeat(4 - hex.length)}${hex}`;
}
function escapeString(string) {
	return string.replace(CHARACTERS_TO_ESCAPE, escapeCharacter);
}
//#endregion
//#region src/ast/presenter.ts
var CHAR_LINE_FEED = 10;
var DEFAULT_PRESENTER_OPTIONS = {
	indent: 2,
	seqNoIndent: false,
	seqInlineFirst: true,
	lineWidth: 80,
	flowBracketPadding: false,
	flowSkipCommaSpace: false,
	flowSkipColonSpace: false,
	quoteFlowKeys: false,
	quoteStyle: "single",
	forceQuotes: false,
	scalarStyleRules: Object.keys(DEFAULT_SCALAR_STYLE_RULES).map((name) => Reflect.get(DEFAULT_SCALAR_STYLE_RULES, name)),
	tagBeforeAnchor: false
};
function nodeTagShort(node) {
	return node.tagged ? node.tag : tagNameShort(node.tag);
}
function createPresenterState(options) {
	const opts = {
		...DEFAULT_PRESENTER_OPTIONS,
		...options
	};
	if (opts.flowSkipColonSpace) opts.quoteFlowKeys = true;
	return {
		...opts,
		defaultScalarTagName: opts.schema.defaultScalarTag.tagName,
		openEnded: false
	};
}
function generateNextLine(state, level) {
	return `\n${" ".repeat(state.indent * level)}`;
}
function scalarLayout(state, node, parent, level, isKey, flowOnly) {
	return {
		node,
		parent,
		level,
		isKey,
		flowOnly,
		shiftOfParent: level === 0 ? -1 : state.indent * (level - 1),
		shiftOfContent: state.indent * Math.max(1, level),
		shiftOfFirstLine: isKey && !flowOnly ? state.indent * (level - 1) : level === 0 ? 0 : state.indent * level,
		presenterOptions: state,
		allowedStylesMask: 0,
		style: node.style
	};
}
function writeFlowSequence(state, level, node) {
	let result = "";
	for (let index = 0, length = node.items.length; index < length; index += 1) {
		const item = writeNode(state, level, node.items[index], node, {}).text;
		if (index > 0) result += `,${!state.flowSkipCommaSpace ? " " : ""}`;
		result += item;
	}
	const pad = state.flowBracketPadding && node.items.length > 0 ? " " : "";
	return `[${pad}${result}${pad}]`;
}
function writeBlockSequence(state, level, node, compact) {
	let result = "";
	for (let index = 0, length = node.items.length; index < length; index += 1) {
		const item = writeNode(state, level + 1, node.items[index], node, {
			block: true,
			compact: state.seqInlineFirst,
			isblockseq: true
		}).text;
		if (!compact || result !== "") result += generateNextLine(state, level);
		if (item === "" || CHAR_LINE_FEED === item.charCodeAt(0)) result += "-";
		else result += "- ";
		result += item;
	}
	return result;
}
function writeFlowMapping(state, level, node) {
	let result = "";
	for (const { key, value } of node.items) {
		let pairBuffer = "";
		if (result !== "") pairBuffer += `,${!state.flowSkipCommaSpace ? " " : ""}`;
		const keyRender = writeNode(state, level, key, node, { iskey: true });
		const keyText = keyRender.text;
		const valueText = writeNode(state, level, value, node, {}).text;
		const sep = state.flowSkipColonSpace || valueText === "" ? "" : " ";
		const keyIsBareProps = key.kind === "scalar" && keyRender.noBody && (key.tagged || key.anchor !== void 0);
		const keyColonSep = key.kind === "alias" || keyIsBareProps ? " " : "";
		pairBuffer += `${keyText}${keyColonSep}:${sep}${valueText}`;
		result += pairBuffer;
	}
	const pad = state.flowBracketPadding && result !== "" ? " " : "";
	return `{${pad}${result}${pad}}`;
}
function writeBlockMapping(state, level, node, compact) {
	let result = "";
	for (let index = 0, length = node.items.length; index < length; index += 1) {
		let pairBuffer = "";
		if (!compact || result !== "") pairBuffer += generateNextLine(state, level);
		const { key, value } = node.items[index];
		const keyIsBlock = (key.kind === "mapping" || key.kind === "sequence") && key.style === COLLECTION_STYLE.BLOCK && key.items.length !== 0 || key.kind === "scalar" && (key.style === SCALAR_STYLE.LITERAL_BLOCK || key.style === SCALAR_STYLE.FOLDED_BLOCK);
		const keyRender = keyIsBlock ? writeNode(state, level + 1, key, node, {
			block: true,
			compact: true,
			isblockseq: !cannotBeCompact(state, key, level + 1)
		}) : writeNode(state, level + 1, key, node, {
			block: true,
			compact: true,
			iskey: true
		});
		const keyText = keyRender.text;
		const keyHasLineBreak = key.kind === "scalar" && key.value.indexOf("\n") !== -1;
		const keyIsTooLong = keyText.length > 1024 && /^[\s\S]{1025}/u.test(keyText);
		const explicitPair = keyIsBlock || keyHasLineBreak || keyIsTooLong;
		if (explicitPair) {
			if (keyText && CHAR_LINE_FEED === keyText.charCodeAt(0)) pairBuffer += "?";
			else pairBuffer += "? ";
		}
		pairBuffer += keyText;
		if (explicitPair) pairBuffer += generateNextLine(state, level);
		const valueText = writeNode(state, level + 1, value, node, {
			block: true,
			compact: explicitPair,
			isblockseq: explicitPair && !cannotBeCompact(state, value, level + 1)
		}).text;
		const keyIsBareProps = key.kind === "scalar" && keyRender.noBody && (key.tagged || key.anchor !== void 0);
		const keyColonSep = !explicitPair && (key.kind === "alias" || keyIsBareProps) ? " " : "";
		if (valueText === "" || CHAR_LINE_FEED === valueText.charCodeAt(0)) pairBuffer += `${keyColonSep}:`;
		else pairBuffer += `${keyColonSep}: `;
		pairBuffer += valueText;
		result += pairBuffer;
	}
	return result;
}
function cannotBeCompact(state, node, level) {
	if (node.kind === "alias") return true;
	return node.tagged || node.anchor !== void 0 || state.indent < 2 && level > 0;
}
function writeNode(state, level, node, parent, ctx) {
	if (node.kind === "alias") {
		state.openEnded = false;
		return {
			text: `*${node.anchor}`,
			noBody: false
		};
	}
	const { block = false, iskey = false, isblockseq = false } = ctx;
	let compact = ctx.compact ?? false;
	const hasAnchor = node.anchor !== void 0;
	if (cannotBeCompact(state, node, level)) compact = false;
	let body;
	let shouldPrintTag = node.tagged;
	const useBlockCollection = block && (node.kind === "mapping" || node.kind === "sequence") && node.style === COLLECTION_STYLE.BLOCK && node.items.length !== 0;
	if (node.kind === "mapping") {
		if (useBlockCollection) body = writeBlockMapping(state, level, node, compact);
		else body = writeFlowMapping(state, level, node);
	} else if (node.kind === "sequence") {
		if (useBlockCollection) {
			if (state.seqNoIndent && !isblockseq && level > 0) body = writeBlockSequence(state, level - 1, node, compact);
			else body = writeBlockSequence(state, level, node, compact);
		} else body = writeFlowSequence(state, level, node);
	} else {
		const layout = scalarLayout(state, node, parent, level, iskey, !block);
		detectAllowedStyles(layout);
		for (const rule of state.scalarStyleRules) rule(layout);
		body = renderScalar(layout);
		state.openEnded = (layout.style === SCALAR_STYLE.LITERAL_BLOCK || layout.style === SCALAR_STYLE.FOLDED_BLOCK) && (node.value === "\n" || node.value.endsWith("\n\n"));
		shouldPrintTag = node.tagged || body === "" && layout.flowOnly && parent?.kind === "sequence" && !hasAnchor || layout.style !== SCALAR_STYLE.PLAIN && node.tag !== state.defaultScalarTagName;
	}
	if ((node.kind === "mapping" || node.kind === "sequence") && !useBlockCollection) state.openEnded = false;
	if (useBlockCollection && compact && level > 0 && state.indent > 2) body = `${" ".repeat(state.indent - 2)}${body}`;
	const noBody = body === "";
	let text = body;
	if (shouldPrintTag || hasAnchor) {
		const props = [];
		const tag = shouldPrintTag ? nodeTagShort(node) : null;
		const anchor = hasAnchor ? `&${node.anchor}` : null;
		if (state.tagBeforeAnchor) {
			if (tag !== null) props.push(tag);
			if (anchor !== null) props.push(anchor);
		} else {
			if (anchor !== null) props.push(anchor);
			if (tag !== null) props.push(tag);
		}
		const sep = body === "" || body.charCodeAt(0) === CHAR_LINE_FEED ? "" : " ";
		text = `${props.join(" ")}${sep}${body}`;
	}
	return {
		text,
		noBody
	};
}
function rootStartsOwnLine(node) {
	return (node.kind === "sequence" || node.kind === "mapping") && node.style === COLLECTION_STYLE.BLOCK && node.items.length !== 0 && !node.tagged && node.anchor === void 0;
}
function writeDocumentDirectives(doc) {
	let result = "";
	for (const directive of doc.directives) {
		if (directive.kind === "yaml") {
			result += `%YAML ${directive.version}\n`;
			continue;
		}
		const { handle, prefix } = directive;
		result += `%TAG ${handle} ${prefix}\n`;
	}
	return result;
}
/**
* Build YAML from AST.
*
* @category AST
*/
function present(documents, options) {
	const state = createPresenterState(options);
	let result = "";
	let previousEnded = false;
	for (let index = 0; index < documents.length; index += 1) {
		const doc = documents[index];
		state.openEnded = false;
		const directives = writeDocumentDirectives(doc);
		const hasDirectives = directives !== "";
		const marker = doc.explicitStart || hasDirectives || index > 0 && !previousEnded;
		result += directives;
		if (doc.contents === null) {
			if (marker) result += "---\n";
		} else if (marker) {
			const body = writeNode(state, 0, doc.contents, null, {
				block: true,
				compact: true
			}).text;
			const sep = body === "" ? "" : hasDirectives || rootStartsOwnLine(doc.contents) ? "\n" : " ";
			result += `---${sep}${body}\n`;
		} else result += writeNode(state, 0, doc.contents, null, {
			block: true,
			compact: true
		}).text + "\n";
		previousEnded = doc.explicitEnd || state.openEnded;
		if (previousEnded) result += "...\n";
	}
	return result;
}
//#endregion
//#region src/dump.ts
var DEFAULT_DUMP_OPTIONS = {
	...DEFAULT_PRESENTER_OPTIONS,
	schema: DUMP_SCHEMA,
	skipInvalid: false,
	noRefs: false,
	flowLevel: -1,
	sortKeys: false,
	transform: () => {}
};
function defaultCompareFn(a, b) {
	const x = String(a);
	const y = String(b);
	if (x < y) return -1;
	if (x > y) return 1;
	return 0;
}
function sortMappingKeys(documents, compareFn) {
	for (const doc of documents) {
		const anchors = /* @__PURE__ */ new Map();
		visit([doc], (node) => {
			if (node.kind !== "alias" && node.anchor !== void 0) anchors.set(node.anchor, node);
			if (node.kind !== "mapping") return;
			node.items.sort((a, b) => compareFn(a.key.kind === "scalar" ? a.key.value : "", b.key.kind === "scalar" ? b.key.value : ""));
		});
		if (anchors.size === 0) continue;
		function placeAnchors(node) {
			if (node.anchor !== void 0) {
				const target = anchors.get(node.anchor);
				if (!target) return {
					kind: "alias",
					anchor: node.anchor
				};
				anchors.delete(node.anchor);
				node = target;
			}
			if (node.kind === "sequence") for (let i = 0; i < node.items.length; i++) node.items[i] = placeAnchors(node.items[i]);
			else if (node.kind === "mapping") for (const item of node.items) {
				item.key = placeAnchors(item.key);
				item.value = placeAnchors(item.value);
			}
			return node;
		}
		if (doc.contents) doc.contents = placeAnchors(doc.contents);
	}
}
/**
* Serializes JS object as a YAML document. By default it can dump every
* supported YAML type, so it throws an exception if you try to dump regexps or
* functions. However, you can disable exceptions by setting the
* {@link DumpOptions.skipInvalid} option to `true`.
*
* @category Main
*/
function dump(input, options = {}) {
	const opts = {
		...DEFAULT_DUMP_OPTIONS,
		...options
	};
	const documents = jsToAst(input, opts.schema, {
		noRefs: opts.noRefs,
		skipInvalid: opts.skipInvalid
	});
	if (opts.sortKeys) sortMappingKeys(documents, opts.sortKeys === true ? defaultCompareFn : opts.sortKeys);
	if (opts.flowLevel >= 0) visit(documents, (node, ctx) => {
		if (ctx.depth < opts.flowLevel) return;
		if (node.kind === "sequence" || node.kind === "mapping") node.style = COLLECTION_STYLE.FLOW;
		return VISIT_SKIP;
	});
	opts.transform(documents);
	return present(documents, {
		...pick(opts, Object.keys(DEFAULT_PRESENTER_OPTIONS)),
		schema: opts.schema
	});
}
//#endregion
//#region src/ast/from_events.ts
var NO_RANGE = (/* unused pure expression or super */ null && (-1));
function eventPosition(event) {
	if ("tagStart" in event && event.tagStart !== NO_RANGE) return event.tagStart;
	if ("anchorStart" in event && event.anchorStart !== NO_RANGE) return event.anchorStart;
	if ("valueStart" in event && event.valueStart !== NO_RANGE) return event.valueStart;
	if ("start" in event) return event.start;
	return 0;
}
function rawTag(state, event) {
	return event.tagStart === NO_RANGE ? "" : state.source.slice(event.tagStart, event.tagEnd);
}
function anchorName(state, event) {
	return event.anchorStart === NO_RANGE ? void 0 : state.source.slice(event.anchorStart, event.anchorEnd);
}
function buildScalar(state, event) {
	const value = getScalarValue(state.source, event);
	const raw = rawTag(state, event);
	let tag;
	let tagged = false;
	if (raw !== "") {
		tagged = true;
		tag = raw;
	} else if (event.style === SCALAR_STYLE.PLAIN) tag = state.schema.resolveImplicitScalarTag(value).tag.tagName;
	else tag = state.schema.defaultScalarTag.tagName;
	return {
		kind: "scalar",
		tag,
		tagged,
		style: event.style,
		anchor: anchorName(state, event),
		value
	};
}
function buildCollection(state, event, defaultTagName) {
	const raw = rawTag(state, event);
	let tag;
	let tagged = false;
	if (raw === "") tag = defaultTagName;
	else {
		tag = raw;
		tagged = true;
	}
	return {
		tag,
		tagged,
		style: event.style,
		anchor: anchorName(state, event)
	};
}
function addNode(state, node) {
	const frame = state.frames[state.frames.length - 1];
	if (frame.kind === "document") frame.doc.contents = node;
	else if (frame.kind === "sequence") frame.node.items.push(node);
	else if (frame.key) {
		frame.node.items.push({
			key: frame.key,
			value: node
		});
		frame.key = null;
	} else frame.key = node;
}
/**
* Builds an AST from parser events
*
* @category AST
*/
function eventsToAst(events, options) {
	const state = {
		source: options.source,
		schema: options.schema,
		eventIndex: 0,
		position: 0,
		frames: [],
		documents: []
	};
	while (state.eventIndex < events.length) {
		const event = events[state.eventIndex++];
		state.position = eventPosition(event);
		switch (event.type) {
			case EVENT_ID.DOCUMENT: {
				const doc = {
					contents: null,
					explicitStart: event.explicitStart,
					explicitEnd: event.explicitEnd,
					directives: event.directives
				};
				state.frames.push({
					kind: "document",
					doc
				});
				break;
			}
			case EVENT_ID.SCALAR:
				addNode(state, buildScalar(state, event));
				break;
			case EVENT_ID.SEQUENCE: {
				const { tag, tagged, style, anchor } = buildCollection(state, event, "tag:yaml.org,2002:seq");
				const node = {
					kind: "sequence",
					tag,
					tagged,
					style,
					anchor,
					items: []
				};
				state.frames.push({
					kind: "sequence",
					node
				});
				break;
			}
			case EVENT_ID.MAPPING: {
				const { tag, tagged, style, anchor } = buildCollection(state, event, "tag:yaml.org,2002:map");
				const node = {
					kind: "mapping",
					tag,
					tagged,
					style,
					anchor,
					items: []
				};
				state.frames.push({
					kind: "mapping",
					node,
					key: null
				});
				break;
			}
			case EVENT_ID.ALIAS:
				addNode(state, {
					kind: "alias",
					anchor: state.source.slice(event.anchorStart, event.anchorEnd)
				});
				break;
			case EVENT_ID.POP: {
				const frame = state.frames.pop();
				if (frame.kind === "mapping" && frame.key) throw new Error("incomplete mapping pair in event stream");
				if (frame.kind === "document") state.documents.push(frame.doc);
				else addNode(state, frame.node);
				break;
			}
		}
	}
	return state.documents;
}
//#endregion
//#region src/index.ts
/** @deprecated Use `EVENT_ID.DOCUMENT` instead. @internal */
var EVENT_DOCUMENT = EVENT_ID.DOCUMENT;
/** @deprecated Use `EVENT_ID.SEQUENCE` instead. @internal */
var EVENT_SEQUENCE = EVENT_ID.SEQUENCE;
/** @deprecated Use `EVENT_ID.MAPPING` instead. @internal */
var EVENT_MAPPING = EVENT_ID.MAPPING;
/** @deprecated Use `EVENT_ID.SCALAR` instead. @internal */
var EVENT_SCALAR = EVENT_ID.SCALAR;
/** @deprecated Use `EVENT_ID.ALIAS` instead. @internal */
var EVENT_ALIAS = EVENT_ID.ALIAS;
/** @deprecated Use `EVENT_ID.POP` instead. @internal */
var EVENT_POP = EVENT_ID.POP;
/** @deprecated Use `SCALAR_STYLE.PLAIN` instead. @internal */
var SCALAR_STYLE_PLAIN = SCALAR_STYLE.PLAIN;
/** @deprecated Use `SCALAR_STYLE.SINGLE_QUOTED` instead. @internal */
var SCALAR_STYLE_SINGLE_QUOTED = SCALAR_STYLE.SINGLE_QUOTED;
/** @deprecated Use `SCALAR_STYLE.DOUBLE_QUOTED` instead. @internal */
var SCALAR_STYLE_DOUBLE_QUOTED = SCALAR_STYLE.DOUBLE_QUOTED;
/** @deprecated Use `SCALAR_STYLE.LITERAL_BLOCK` instead. @internal */
var SCALAR_STYLE_LITERAL_BLOCK = SCALAR_STYLE.LITERAL_BLOCK;
/** @deprecated Use `SCALAR_STYLE.FOLDED_BLOCK` instead. @internal */
var SCALAR_STYLE_FOLDED_BLOCK = SCALAR_STYLE.FOLDED_BLOCK;
/** @deprecated Use `COLLECTION_STYLE.BLOCK` instead. @internal */
var COLLECTION_STYLE_BLOCK = COLLECTION_STYLE.BLOCK;
/** @deprecated Use `COLLECTION_STYLE.FLOW` instead. @internal */
var COLLECTION_STYLE_FLOW = COLLECTION_STYLE.FLOW;
/** @deprecated Use `CHOMPING_MODE.CLIP` instead. @internal */
var CHOMPING_CLIP = CHOMPING_MODE.CLIP;
/** @deprecated Use `CHOMPING_MODE.STRIP` instead. @internal */
var CHOMPING_STRIP = CHOMPING_MODE.STRIP;
/** @deprecated Use `CHOMPING_MODE.KEEP` instead. @internal */
var CHOMPING_KEEP = CHOMPING_MODE.KEEP;
//#endregion


//# sourceMappingURL=js-yaml.mjs.map
;// CONCATENATED MODULE: ./.build/steps/actions/manifest.js
// Reads an `action.yml`, which the action's author wrote and may have written against this reader. The runner keeps
// parts of its own first reading, so YAML that its parser could read differently is refused.
//
// `pre` waits for this, and in a new process js-yaml is five times as fast as the parser of policies and workflows.

/** The message completes a sentence that starts with the action's name. */
class Uncontainable extends Error {
    needs;
    constructor(message, needs = { trusted: true }) {
        super(message);
        this.needs = needs;
    }
}
const MAX_DEPTH = 32;
const MAX_LINES_INDENTED = 500;
const manifest_NAME = /^\w[\w. -]*$/;
/** Control characters, and what only the runner's YAML 1.1 takes for a line break or a byte-order mark. */
const AMBIGUOUS = /[^\t\n\r -~\xa0-\u2027\u202a-\ufefe\uff00-\ufffd]|\r(?!\n)/g;
/** YAML 1.1 has no entry without a key. */
const SCHEMA = CORE_SCHEMA.withTags({
    ...mapTag,
    addPair: (map, key, value) => (key === null ? 'no key' : mapTag.addPair(map, key, value)),
});
const manifest_codeOf = (character) => character.charCodeAt(0).toString(16).padStart(4, '0');
function manifest_parse(source, indented = 0) {
    try {
        const events = parseEvents(source, { maxDepth: MAX_DEPTH });
        if (events.some((event) => 'tagStart' in event && (event.tagStart >= 0 || event.anchorStart >= 0)))
            throw new Error('it has a tag or an anchor');
        const documents = constructFromEvents(events, { source, schema: SCHEMA });
        if (documents.length !== 1 || events.some((event) => 'directives' in event && event.directives.length))
            throw new Error('it is not one plain document');
        return documents[0];
    }
    catch (error) {
        if (!(error instanceof YAMLException) || !error.mark)
            throw error;
        const { line, column, position } = error.mark;
        const above = source.slice(0, position - column);
        const margin = source.slice(position - column, position);
        // The runner lets a quoted string or a flow collection go on at any indent. More spaces there change no value.
        if (error.reason === 'deficient indentation' && /^[ \t]*$/.test(margin) && indented < MAX_LINES_INDENTED)
            return manifest_parse(above + ' '.repeat(MAX_DEPTH) + source.slice(above.length), indented + 1);
        throw new Error(`line ${line + 1} is not valid YAML 1.2`, { cause: error });
    }
}
function recordOf(value) {
    if (typeof value === 'string' && value.includes('${{'))
        throw new Uncontainable('has an expression in the place of a map');
    if (value && (typeof value !== 'object' || Array.isArray(value)))
        throw new Error('a map is missing');
    return value ? { ...value } : {};
}
function mapOf(value, read, known) {
    return Object.fromEntries(Object.entries(recordOf(value)).map(([key, each]) => {
        if (known && !known.test(key))
            throw new Error(`it has the unknown key \`${key}\``);
        if (!manifest_NAME.test(key))
            throw new Uncontainable(`has \`${key}\` for a name`);
        return [key, read(each)];
    }));
}
function scalar(value) {
    if (typeof value === 'object' && value)
        throw new Error('a map or a list stands for text');
    return value;
}
/** A folder with no manifest has a Dockerfile. Throws where the runner may disagree. */
function manifest_parseManifest(text = 'runs: { using: docker }') {
    const source = text.replace(/^\ufeff/, '');
    const [odd] = source.match(AMBIGUOUS) ?? [];
    if (odd)
        throw new Error(`it has the character U+${manifest_codeOf(odd)}`);
    const root = recordOf(manifest_parse(source));
    return { ...root, runs: recordOf(root.runs) };
}
/** JSON is YAML, once the characters that would break a line are escaped. */
function formatManifest(manifest) {
    return JSON.stringify(manifest, undefined, 1).replace(AMBIGUOUS, (odd) => `\\u${manifest_codeOf(odd)}`);
}

;// CONCATENATED MODULE: ./.build/steps/actions/downloads.js
// The runner's `_actions` folder, where it has unpacked each remote action as OWNER/NAME/REF.






const MANIFESTS = ['action.yml', 'action.yaml'];
const ENTRIES = [...MANIFESTS, 'Dockerfile', 'dockerfile'];
/** It, and all that it uses at any depth. */
function familyOf(action) {
    const family = new Set([action]);
    for (const { children } of family)
        for (const child of children)
            if (child)
                family.add(child);
    return [...family];
}
function manifestIn(folder) {
    const path = MANIFESTS.map((name) => (0,external_node_path_namespaceObject.join)(folder, name)).find(external_node_fs_namespaceObject.existsSync);
    return path && external_node_fs_namespaceObject.readFileSync(path, 'utf8');
}
function usesIn({ runs }) {
    return Array.isArray(runs.steps) ? runs.steps.map(({ uses }) => String(uses)) : [];
}
/**
 * The `uses:` that the job must name itself, since the runner downloads what a local composite uses only when its step
 * starts. `read` gives the manifest in a folder of the workspace.
 */
function unnamedUses(steps, lines, read) {
    const all = new Set(steps);
    for (const uses of all) {
        // The runner will say what is wrong with one that cannot be read.
        const inner = uses.startsWith('./') ? tryTo(() => usesIn(parseManifest(read(uses)))) : [];
        for (const each of inner ?? [])
            all.add(each);
    }
    const downloads = steps.map((uses) => uses.replace(/^([^/]+\/[^/]+)\/.*@/, '$1@'));
    return [...all].filter((uses) => {
        const { repository, ref = '' } = parseReference(uses) ?? {};
        if (!repository || steps.includes(uses))
            return false;
        return !downloads.includes(`${repository}@${ref}`) || !lineFor(lines, repository.toLowerCase()).trusted;
    });
}
function copyLinked(link, isDownload) {
    external_node_fs_namespaceObject.renameSync(link, `${link}.link`);
    external_node_fs_namespaceObject.cpSync(`${link}.link`, link, { recursive: true, dereference: true });
    external_node_fs_namespaceObject.unlinkSync(`${link}.link`);
    if (isDownload)
        external_node_fs_namespaceObject.writeFileSync(`${link}.completed`, '');
    return external_node_fs_namespaceObject.statSync(link);
}
class Downloads {
    top;
    isTrusted;
    handle;
    /** The actions that the job's steps name, and all that those use, by folder. */
    named = new Map();
    /** Each `action.yml` as it was, or null if there was none. */
    originals = {};
    /** All reading and writing goes through `handle`, which is another way to `top`. */
    constructor(top, isTrusted, handle = top) {
        this.top = top;
        this.isTrusted = isTrusted;
        this.handle = handle;
    }
    /** As `owner/name`. */
    repositories() {
        const namesIn = (folder) => external_node_fs_namespaceObject.readdirSync((0,external_node_path_namespaceObject.join)(this.handle, folder));
        const owners = namesIn('.').filter((owner) => !owner.startsWith('_'));
        return owners.flatMap((owner) => namesIn(owner).map((name) => `${owner}/${name}`));
    }
    /** Each that the runner would take for an action. A symlink into a cache that other jobs share becomes a copy. */
    foldersIn(folder, isAboveRef = true) {
        const entries = external_node_fs_namespaceObject.readdirSync(this.at(folder), { withFileTypes: true });
        const isAction = entries.some(({ name }) => ENTRIES.includes(name));
        const inner = entries.flatMap((entry) => {
            const path = `${folder}/${entry.name}`;
            const found = entry.isSymbolicLink() ? copyLinked(this.at(path), isAboveRef) : entry;
            return found.isDirectory() ? this.foldersIn(path, isAboveRef && !isAction) : [];
        });
        return isAction ? [folder, ...inner] : inner;
    }
    downloadOf({ repository, ref }) {
        return (0,external_node_path_namespaceObject.join)(this.top, repository, ref);
    }
    /** Null only deletes. */
    write(path, text) {
        if (external_node_fs_namespaceObject.existsSync(this.at(path)))
            external_node_fs_namespaceObject.unlinkSync(this.at(path));
        else
            external_node_fs_namespaceObject.mkdirSync(this.at((0,external_node_path_namespaceObject.dirname)(path)), { recursive: true });
        if (text !== null)
            external_node_fs_namespaceObject.writeFileSync(this.at(path), text, { flag: 'wx' });
    }
    /** The runner prefers `action.yml` to `action.yaml` and to a Dockerfile. */
    replaceManifest(folder, manifest) {
        const path = (0,external_node_path_namespaceObject.join)(folder, 'action.yml');
        this.originals[path] = external_node_fs_namespaceObject.existsSync(this.at(path)) ? external_node_fs_namespaceObject.readFileSync(this.at(path), 'utf8') : null;
        this.write(path, formatManifest(manifest));
    }
    /** The worker's log has `***` where a name holds a secret, and no name for the workflow's own repository. */
    addStep(uses) {
        const reference = job_parseReference(uses, { repository: '***/***', path: '', ref: '***' });
        if (!reference)
            throw new Error(`the step \`uses: ${uses}\` is not understood`);
        const wanted = `${reference.repository}/${reference.ref}${reference.path}`;
        if (!wanted.includes('*'))
            return [this.add(reference)];
        const pattern = new RegExp(`^${wanted.replace(/[^\w*]/g, '\\$&').replace(/\*+/g, '[^/]*')}$`);
        return this.repositories().flatMap((repository) => this.foldersIn((0,external_node_path_namespaceObject.join)(this.top, repository)).flatMap((folder) => {
            if (!pattern.test((0,external_node_path_namespaceObject.relative)(this.top, folder)))
                return [];
            const download = (0,external_node_path_namespaceObject.join)(folder, reference.path.replace(/[^/]+/g, '..'));
            const ref = (0,external_node_path_namespaceObject.relative)((0,external_node_path_namespaceObject.join)(this.top, repository), download);
            return this.add({ repository, ref, path: folder.slice(download.length) });
        }));
    }
    at(path) {
        return this.handle + path.slice(this.top.length);
    }
    add(reference, parent) {
        const folder = this.downloadOf(reference) + reference.path;
        const name = (reference.repository + reference.path).toLowerCase();
        const unread = { name, reference, folder, parents: new Set(), children: [] };
        const action = this.named.get(folder) ?? unread;
        this.named.set(folder, action);
        action.parents.add(parent);
        if (action.document ?? action.unreadable)
            return action;
        try {
            if (!external_node_fs_namespaceObject.existsSync(this.at(folder)))
                throw new Error('the runner has not downloaded it');
            // A ref with a slash can be unpacked over a part of another, after the runner has read the manifest there.
            for (let path = folder; path !== this.top; path = (0,external_node_path_namespaceObject.dirname)(path))
                if (path !== this.downloadOf(reference) && external_node_fs_namespaceObject.existsSync(this.at(`${path}.completed`)))
                    throw new Error('another download overlaps it');
            const text = manifestIn(this.at(folder));
            // Parsing is most of the cost, and a trusted action matters only for what it uses.
            if (!parent && this.isTrusted(name) && !text?.includes('composite'))
                return action;
            action.document = manifest_parseManifest(text);
            action.children = usesIn(action.document).map((uses) => {
                const child = job_parseReference(uses, reference);
                return child && this.add(child, action);
            });
        }
        catch (error) {
            action.unreadable = error;
        }
        return action;
    }
}

;// CONCATENATED MODULE: ./node_modules/@actions/expressions/dist/ast.js
class Expr {
}
class Literal extends Expr {
    constructor(literal, token) {
        super();
        this.literal = literal;
        this.token = token;
    }
    accept(v) {
        return v.visitLiteral(this);
    }
}
class Unary extends Expr {
    constructor(operator, expr) {
        super();
        this.operator = operator;
        this.expr = expr;
    }
    accept(v) {
        return v.visitUnary(this);
    }
}
class FunctionCall extends Expr {
    constructor(functionName, args) {
        super();
        this.functionName = functionName;
        this.args = args;
    }
    accept(v) {
        return v.visitFunctionCall(this);
    }
}
class Binary extends Expr {
    constructor(left, operator, right) {
        super();
        this.left = left;
        this.operator = operator;
        this.right = right;
    }
    accept(v) {
        return v.visitBinary(this);
    }
}
class Logical extends Expr {
    constructor(operator, args) {
        super();
        this.operator = operator;
        this.args = args;
    }
    accept(v) {
        return v.visitLogical(this);
    }
}
class Grouping extends Expr {
    constructor(group) {
        super();
        this.group = group;
    }
    accept(v) {
        return v.visitGrouping(this);
    }
}
class ContextAccess extends Expr {
    constructor(name) {
        super();
        this.name = name;
    }
    accept(v) {
        return v.visitContextAccess(this);
    }
}
class IndexAccess extends Expr {
    constructor(expr, index) {
        super();
        this.expr = expr;
        this.index = index;
    }
    accept(v) {
        return v.visitIndexAccess(this);
    }
}
class Star extends Expr {
    accept() {
        throw new Error("Method not implemented.");
    }
}
//# sourceMappingURL=ast.js.map
;// CONCATENATED MODULE: ./node_modules/@actions/expressions/dist/data/expressiondata.js
var expressiondata_Kind;
(function (Kind) {
    Kind[Kind["String"] = 0] = "String";
    Kind[Kind["Array"] = 1] = "Array";
    Kind[Kind["Dictionary"] = 2] = "Dictionary";
    Kind[Kind["Boolean"] = 3] = "Boolean";
    Kind[Kind["Number"] = 4] = "Number";
    Kind[Kind["CaseSensitiveDictionary"] = 5] = "CaseSensitiveDictionary";
    Kind[Kind["Null"] = 6] = "Null";
})(expressiondata_Kind || (expressiondata_Kind = {}));
function kindStr(k) {
    switch (k) {
        case expressiondata_Kind.Array:
            return "Array";
        case expressiondata_Kind.Boolean:
            return "Boolean";
        case expressiondata_Kind.Null:
            return "Null";
        case expressiondata_Kind.Number:
            return "Number";
        case expressiondata_Kind.Dictionary:
            return "Object";
        case expressiondata_Kind.String:
            return "String";
    }
    return "unknown";
}
//# sourceMappingURL=expressiondata.js.map
;// CONCATENATED MODULE: ./node_modules/@actions/expressions/dist/data/array.js

class array_Array {
    constructor(...data) {
        this.v = [];
        this.kind = expressiondata_Kind.Array;
        this.primitive = false;
        for (const d of data) {
            this.add(d);
        }
    }
    coerceString() {
        return kindStr(this.kind);
    }
    number() {
        return NaN;
    }
    add(value) {
        this.v.push(value);
    }
    get(index) {
        return this.v[index];
    }
    values() {
        return this.v;
    }
}
//# sourceMappingURL=array.js.map
;// CONCATENATED MODULE: ./node_modules/@actions/expressions/dist/data/boolean.js

class BooleanData {
    constructor(value) {
        this.value = value;
        this.kind = expressiondata_Kind.Boolean;
        this.primitive = true;
    }
    coerceString() {
        if (this.value) {
            return "true";
        }
        return "false";
    }
    number() {
        if (this.value) {
            return 1;
        }
        return 0;
    }
}
//# sourceMappingURL=boolean.js.map
;// CONCATENATED MODULE: ./node_modules/@actions/expressions/dist/data/dictionary.js

class Dictionary {
    constructor(...pairs) {
        this.keys = [];
        this.v = [];
        this.indexMap = {};
        this.kind = expressiondata_Kind.Dictionary;
        this.primitive = false;
        for (const p of pairs) {
            this.add(p.key, p.value);
        }
    }
    coerceString() {
        return kindStr(this.kind);
    }
    number() {
        return NaN;
    }
    add(key, value) {
        if (key.toLowerCase() in this.indexMap) {
            return;
        }
        this.keys.push(key);
        this.v.push(value);
        this.indexMap[key.toLowerCase()] = this.v.length - 1;
    }
    get(key) {
        const index = this.indexMap[key.toLowerCase()];
        if (index === undefined) {
            return undefined;
        }
        return this.v[index];
    }
    values() {
        return this.v;
    }
    pairs() {
        const result = [];
        for (const key of this.keys) {
            result.push({ key, value: this.v[this.indexMap[key.toLowerCase()]] });
        }
        return result;
    }
}
function isDictionary(x) {
    return x.kind === Kind.Dictionary;
}
//# sourceMappingURL=dictionary.js.map
;// CONCATENATED MODULE: ./node_modules/@actions/expressions/dist/data/null.js

class Null {
    constructor() {
        this.kind = expressiondata_Kind.Null;
        this.primitive = true;
    }
    coerceString() {
        return "";
    }
    number() {
        return 0;
    }
}
//# sourceMappingURL=null.js.map
;// CONCATENATED MODULE: ./node_modules/@actions/expressions/dist/data/number.js

class NumberData {
    constructor(value) {
        this.value = value;
        this.kind = expressiondata_Kind.Number;
        this.primitive = true;
    }
    coerceString() {
        if (this.value === 0) {
            return "0";
        }
        // Workaround to limit the precision to at most 15 digits. Format the number to a string, then parse
        // it back to a number to remove trailing zeroes to prevent numbers to be converted to 1.200000000...
        return (+this.value.toFixed(15)).toString();
    }
    number() {
        return this.value;
    }
}
//# sourceMappingURL=number.js.map
;// CONCATENATED MODULE: ./node_modules/@actions/expressions/dist/data/string.js

class StringData {
    constructor(value) {
        this.value = value;
        this.kind = expressiondata_Kind.String;
        this.primitive = true;
    }
    coerceString() {
        return this.value;
    }
    number() {
        return Number(this.value);
    }
}
//# sourceMappingURL=string.js.map
;// CONCATENATED MODULE: ./node_modules/@actions/expressions/dist/data/replacer.js






/**
 * Replacer can be passed to JSON.stringify to convert an ExpressionData object into plain JSON
 *
 * See: https://developer.mozilla.org/en-US/docs/Web/JavaScript/Reference/Global_Objects/JSON/stringify#replacer
 */
function replacer(_key, value) {
    if (value instanceof Null) {
        return null;
    }
    if (value instanceof BooleanData) {
        return value.value;
    }
    if (value instanceof NumberData) {
        return value.number();
    }
    if (value instanceof StringData) {
        return value.coerceString();
    }
    if (value instanceof array_Array) {
        return value.values();
    }
    if (value instanceof Dictionary) {
        const pairs = value.pairs();
        const r = {};
        for (const p of pairs) {
            r[p.key] = p.value;
        }
        return r;
    }
    return value;
}
//# sourceMappingURL=replacer.js.map
;// CONCATENATED MODULE: ./node_modules/@actions/expressions/dist/data/reviver.js






/**
 * Reviver can be passed to `JSON.parse` to convert plain JSON into an `ExpressionData` object.
 *
 * See: https://developer.mozilla.org/en-US/docs/Web/JavaScript/Reference/Global_Objects/JSON/parse#reviver
 */
function reviver(_key, val) {
    if (val === null) {
        return new Null();
    }
    if (typeof val === "string") {
        return new StringData(val);
    }
    if (typeof val === "number") {
        return new NumberData(val);
    }
    if (typeof val === "boolean") {
        return new BooleanData(val);
    }
    if (Array.isArray(val)) {
        return new array_Array(...val);
    }
    if (typeof val === "object") {
        return new Dictionary(...Object.keys(val).map(k => ({
            key: k,
            value: val[k]
        })));
    }
    // Pass through value
    return val;
}
//# sourceMappingURL=reviver.js.map
;// CONCATENATED MODULE: ./node_modules/@actions/expressions/dist/data/index.js









//# sourceMappingURL=index.js.map
;// CONCATENATED MODULE: ./node_modules/@actions/expressions/dist/errors.js

const MAX_PARSER_DEPTH = 50;
const MAX_EXPRESSION_LENGTH = 21000;
var ErrorType;
(function (ErrorType) {
    ErrorType[ErrorType["ErrorUnexpectedSymbol"] = 0] = "ErrorUnexpectedSymbol";
    ErrorType[ErrorType["ErrorUnrecognizedNamedValue"] = 1] = "ErrorUnrecognizedNamedValue";
    ErrorType[ErrorType["ErrorUnexpectedEndOfExpression"] = 2] = "ErrorUnexpectedEndOfExpression";
    ErrorType[ErrorType["ErrorExceededMaxDepth"] = 3] = "ErrorExceededMaxDepth";
    ErrorType[ErrorType["ErrorExceededMaxLength"] = 4] = "ErrorExceededMaxLength";
    ErrorType[ErrorType["ErrorTooFewParameters"] = 5] = "ErrorTooFewParameters";
    ErrorType[ErrorType["ErrorTooManyParameters"] = 6] = "ErrorTooManyParameters";
    ErrorType[ErrorType["ErrorEvenParameters"] = 7] = "ErrorEvenParameters";
    ErrorType[ErrorType["ErrorUnrecognizedContext"] = 8] = "ErrorUnrecognizedContext";
    ErrorType[ErrorType["ErrorUnrecognizedFunction"] = 9] = "ErrorUnrecognizedFunction";
})(ErrorType || (ErrorType = {}));
class ExpressionError extends Error {
    constructor(typ, tok) {
        super(`${errorDescription(typ)}: '${tokenString(tok)}'`);
        this.typ = typ;
        this.tok = tok;
        this.pos = this.tok.range.start;
    }
}
function errorDescription(typ) {
    switch (typ) {
        case ErrorType.ErrorUnexpectedEndOfExpression:
            return "Unexpected end of expression";
        case ErrorType.ErrorUnexpectedSymbol:
            return "Unexpected symbol";
        case ErrorType.ErrorUnrecognizedNamedValue:
            return "Unrecognized named-value";
        case ErrorType.ErrorExceededMaxDepth:
            return `Exceeded max expression depth ${MAX_PARSER_DEPTH}`;
        case ErrorType.ErrorExceededMaxLength:
            return `Exceeded max expression length ${MAX_EXPRESSION_LENGTH}`;
        case ErrorType.ErrorTooFewParameters:
            return "Too few parameters supplied";
        case ErrorType.ErrorTooManyParameters:
            return "Too many parameters supplied";
        case ErrorType.ErrorEvenParameters:
            return "Even number of parameters supplied, requires an odd number of parameters";
        case ErrorType.ErrorUnrecognizedContext:
            return "Unrecognized named-value";
        case ErrorType.ErrorUnrecognizedFunction:
            return "Unrecognized function";
        default: // Should never reach here.
            return "Unknown error";
    }
}
class ExpressionEvaluationError extends Error {
}
//# sourceMappingURL=errors.js.map
;// CONCATENATED MODULE: ./node_modules/@actions/expressions/dist/lexer.js


var TokenType;
(function (TokenType) {
    TokenType[TokenType["UNKNOWN"] = 0] = "UNKNOWN";
    TokenType[TokenType["LEFT_PAREN"] = 1] = "LEFT_PAREN";
    TokenType[TokenType["RIGHT_PAREN"] = 2] = "RIGHT_PAREN";
    TokenType[TokenType["LEFT_BRACKET"] = 3] = "LEFT_BRACKET";
    TokenType[TokenType["RIGHT_BRACKET"] = 4] = "RIGHT_BRACKET";
    TokenType[TokenType["COMMA"] = 5] = "COMMA";
    TokenType[TokenType["DOT"] = 6] = "DOT";
    TokenType[TokenType["BANG"] = 7] = "BANG";
    TokenType[TokenType["BANG_EQUAL"] = 8] = "BANG_EQUAL";
    TokenType[TokenType["EQUAL_EQUAL"] = 9] = "EQUAL_EQUAL";
    TokenType[TokenType["GREATER"] = 10] = "GREATER";
    TokenType[TokenType["GREATER_EQUAL"] = 11] = "GREATER_EQUAL";
    TokenType[TokenType["LESS"] = 12] = "LESS";
    TokenType[TokenType["LESS_EQUAL"] = 13] = "LESS_EQUAL";
    TokenType[TokenType["AND"] = 14] = "AND";
    TokenType[TokenType["OR"] = 15] = "OR";
    TokenType[TokenType["STAR"] = 16] = "STAR";
    TokenType[TokenType["NUMBER"] = 17] = "NUMBER";
    TokenType[TokenType["STRING"] = 18] = "STRING";
    TokenType[TokenType["IDENTIFIER"] = 19] = "IDENTIFIER";
    TokenType[TokenType["TRUE"] = 20] = "TRUE";
    TokenType[TokenType["FALSE"] = 21] = "FALSE";
    TokenType[TokenType["NULL"] = 22] = "NULL";
    TokenType[TokenType["EOF"] = 23] = "EOF";
})(TokenType || (TokenType = {}));
function tokenString(tok) {
    switch (tok.type) {
        case TokenType.EOF:
            return "EOF";
        case TokenType.NUMBER:
            return tok.lexeme;
        case TokenType.STRING:
            // eslint-disable-next-line @typescript-eslint/no-non-null-assertion
            return tok.value.toString();
        default:
            return tok.lexeme;
    }
}
class Lexer {
    constructor(input) {
        this.input = input;
        this.start = 0;
        this.offset = 0;
        this.line = 0;
        this.lastLineOffset = 0;
        this.tokens = [];
    }
    lex() {
        if (this.input.length > MAX_EXPRESSION_LENGTH) {
            throw new Error("ErrorExceededMaxLength");
        }
        while (!this.atEnd()) {
            this.start = this.offset;
            const c = this.next();
            switch (c) {
                case "(":
                    this.addToken(TokenType.LEFT_PAREN);
                    break;
                case ")":
                    this.addToken(TokenType.RIGHT_PAREN);
                    break;
                case "[":
                    this.addToken(TokenType.LEFT_BRACKET);
                    break;
                case "]":
                    this.addToken(TokenType.RIGHT_BRACKET);
                    break;
                case ",":
                    this.addToken(TokenType.COMMA);
                    break;
                case ".":
                    if (this.previous() != TokenType.IDENTIFIER &&
                        this.previous() != TokenType.RIGHT_BRACKET &&
                        this.previous() != TokenType.RIGHT_PAREN &&
                        this.previous() != TokenType.STAR) {
                        this.consumeNumber();
                    }
                    else {
                        this.addToken(TokenType.DOT);
                    }
                    break;
                case "-":
                case "+":
                    this.consumeNumber();
                    break;
                case "!":
                    this.addToken(this.match("=") ? TokenType.BANG_EQUAL : TokenType.BANG);
                    break;
                case "=":
                    if (!this.match("=")) {
                        // Illegal; continue reading until we hit a boundary character and return an error
                        this.consumeIdentifier();
                        break;
                    }
                    this.addToken(TokenType.EQUAL_EQUAL);
                    break;
                case "<":
                    this.addToken(this.match("=") ? TokenType.LESS_EQUAL : TokenType.LESS);
                    break;
                case ">":
                    this.addToken(this.match("=") ? TokenType.GREATER_EQUAL : TokenType.GREATER);
                    break;
                case "&":
                    if (!this.match("&")) {
                        // Illegal; continue reading until we hit a boundary character and return an error
                        this.consumeIdentifier();
                        break;
                    }
                    this.addToken(TokenType.AND);
                    break;
                case "|":
                    if (!this.match("|")) {
                        // Illegal; continue reading until we hit a boundary character and return an error
                        this.consumeIdentifier();
                        break;
                    }
                    this.addToken(TokenType.OR);
                    break;
                case "*":
                    this.addToken(TokenType.STAR);
                    break;
                // Ignore whitespace.
                case " ":
                case "\r":
                case "\t":
                    break;
                case "\n":
                    ++this.line;
                    this.lastLineOffset = this.offset;
                    break;
                case "'":
                    this.consumeString();
                    break;
                default:
                    switch (true) {
                        case isDigit(c):
                            this.consumeNumber();
                            break;
                        default:
                            this.consumeIdentifier();
                            break;
                    }
            }
        }
        this.tokens.push({
            type: TokenType.EOF,
            lexeme: "",
            range: this.range()
        });
        return {
            tokens: this.tokens
        };
    }
    pos() {
        return {
            line: this.line,
            column: this.start - this.lastLineOffset
        };
    }
    endPos() {
        return {
            line: this.line,
            column: this.offset - this.lastLineOffset
        };
    }
    range() {
        return {
            start: this.pos(),
            end: this.endPos()
        };
    }
    atEnd() {
        return this.offset >= this.input.length;
    }
    peek() {
        if (this.atEnd()) {
            return "\0";
        }
        return this.input[this.offset];
    }
    peekNext() {
        if (this.offset + 1 >= this.input.length) {
            return "\0";
        }
        return this.input[this.offset + 1];
    }
    previous() {
        const l = this.tokens.length;
        if (l == 0) {
            return TokenType.EOF;
        }
        return this.tokens[l - 1].type;
    }
    next() {
        return this.input[this.offset++];
    }
    match(expected) {
        if (this.atEnd()) {
            return false;
        }
        if (this.input[this.offset] !== expected) {
            return false;
        }
        this.offset++;
        return true;
    }
    addToken(type, value) {
        this.tokens.push({
            type,
            lexeme: this.input.substring(this.start, this.offset),
            range: this.range(),
            value
        });
    }
    consumeNumber() {
        while (!this.atEnd() && (!isBoundary(this.peek()) || this.peek() == ".")) {
            this.next();
        }
        const lexeme = this.input.substring(this.start, this.offset);
        const value = new StringData(lexeme).number();
        if (isNaN(value)) {
            throw new Error(`Unexpected symbol: '${lexeme}'. Located at position ${this.start + 1} within expression: ${this.input}`);
        }
        this.addToken(TokenType.NUMBER, value);
    }
    consumeString() {
        while ((this.peek() !== "'" || this.peekNext() === "'") && !this.atEnd()) {
            if (this.peek() === "\n")
                this.line++;
            if (this.peek() === "'" && this.peekNext() === "'") {
                // Escaped "'", consume
                this.next();
            }
            this.next();
        }
        if (this.atEnd()) {
            // Unterminated string
            throw new Error(`Unexpected symbol: '${this.input.substring(this.start)}'. Located at position ${this.start + 1} within expression: ${this.input}`);
        }
        // Closing '
        this.next();
        // Trim the surrounding quotes.
        let value = this.input.substring(this.start + 1, this.offset - 1);
        value = value.replace("''", "'");
        this.addToken(TokenType.STRING, value);
    }
    consumeIdentifier() {
        while (!this.atEnd() && !isBoundary(this.peek())) {
            this.next();
        }
        let tokenType = TokenType.IDENTIFIER;
        let tokenValue = undefined;
        const lexeme = this.input.substring(this.start, this.offset);
        if (this.previous() != TokenType.DOT) {
            switch (lexeme) {
                case "true":
                    tokenType = TokenType.TRUE;
                    break;
                case "false":
                    tokenType = TokenType.FALSE;
                    break;
                case "null":
                    tokenType = TokenType.NULL;
                    break;
                case "NaN":
                    tokenType = TokenType.NUMBER;
                    tokenValue = NaN;
                    break;
                case "Infinity":
                    tokenType = TokenType.NUMBER;
                    tokenValue = Infinity;
                    break;
            }
        }
        if (!isLegalIdentifier(lexeme)) {
            throw new Error(`Unexpected symbol: '${lexeme}'. Located at position ${this.start + 1} within expression: ${this.input}`);
        }
        this.addToken(tokenType, tokenValue);
    }
}
function isDigit(c) {
    return c >= "0" && c <= "9";
}
function isBoundary(c) {
    switch (c) {
        case "(":
        case "[":
        case ")":
        case "]":
        case ",":
        case ".":
        case "!":
        case ">":
        case "<":
        case "=":
        case "&":
        case "|":
            return true;
    }
    return /\s/.test(c);
}
function isLegalIdentifier(str) {
    if (str == "") {
        return false;
    }
    const first = str[0];
    if ((first >= "a" && first <= "z") || (first >= "A" && first <= "Z") || first == "_") {
        for (const c of str.substring(1).split("")) {
            if ((c >= "a" && c <= "z") || (c >= "A" && c <= "Z") || (c >= "0" && c <= "9") || c == "_" || c == "-") {
                // OK
            }
            else {
                return false;
            }
        }
        return true;
    }
    return false;
}
//# sourceMappingURL=lexer.js.map
;// CONCATENATED MODULE: ./node_modules/@actions/expressions/dist/funcs/case.js

const caseFunc = {
    name: "case",
    description: "`case( pred1, val1, pred2, val2, ..., default )`\n\nEvaluates predicates in order and returns the value corresponding to the first predicate that evaluates to `true`. If no predicate matches, it returns the last argument as the default value.",
    minArgs: 3,
    maxArgs: Number.MAX_SAFE_INTEGER,
    call: (...args) => {
        // Evaluate predicate-result pairs
        for (let i = 0; i < args.length - 1; i += 2) {
            const predicate = args[i];
            // Predicate must be a boolean
            if (predicate.kind !== expressiondata_Kind.Boolean) {
                throw new Error("case predicate must evaluate to a boolean value");
            }
            // If predicate is true, return the corresponding result
            if (predicate.value) {
                return args[i + 1];
            }
        }
        // No predicate matched, return default (last argument)
        return args[args.length - 1];
    }
};
//# sourceMappingURL=case.js.map
;// CONCATENATED MODULE: ./node_modules/@actions/expressions/dist/result.js

function falsy(d) {
    switch (d.kind) {
        case data.Kind.Null:
            return true;
        case data.Kind.Boolean:
            return !d.value;
        case data.Kind.Number: {
            const dv = d.value;
            return dv === 0 || isNaN(dv);
        }
        case data.Kind.String:
            return d.value.length === 0;
    }
    return false;
}
function truthy(d) {
    return !falsy(d);
}
// Similar to the Javascript abstract equality comparison algorithm http://www.ecma-international.org/ecma-262/5.1/#sec-11.9.3.
// Except objects are not coerced to primitives.
function coerceTypes(li, ri) {
    let lv = li;
    let rv = ri;
    // Do nothing, same kind
    if (li.kind === ri.kind) {
        return [lv, rv];
    }
    switch (li.kind) {
        // Number, String
        case expressiondata_Kind.Number:
            if (ri.kind === expressiondata_Kind.String) {
                rv = new NumberData(ri.number());
                return [lv, rv];
            }
            break;
        // String, Number
        case expressiondata_Kind.String:
            if (ri.kind === expressiondata_Kind.Number) {
                lv = new NumberData(li.number());
                return [lv, rv];
            }
            break;
        // Boolean|Null, Any
        case expressiondata_Kind.Null:
        case expressiondata_Kind.Boolean:
            lv = new NumberData(li.number());
            return coerceTypes(lv, rv);
    }
    // Any, Boolean|Null
    switch (ri.kind) {
        case expressiondata_Kind.Null:
        case expressiondata_Kind.Boolean:
            rv = new NumberData(ri.number());
            return coerceTypes(lv, rv);
    }
    return [lv, rv];
}
// Similar to the Javascript abstract equality comparison algorithm http://www.ecma-international.org/ecma-262/5.1/#sec-11.9.3.
// Except string comparison is OrdinalIgnoreCase, and objects are not coerced to primitives.
function equals(lhs, rhs) {
    const [lv, rv] = coerceTypes(lhs, rhs);
    if (lv.kind != rv.kind) {
        return false;
    }
    switch (lv.kind) {
        // Null, Null
        case expressiondata_Kind.Null:
            return true;
        // Number, Number
        case expressiondata_Kind.Number: {
            const ld = lv.value;
            const rd = rv.value;
            if (isNaN(ld) || isNaN(rd)) {
                return false;
            }
            return ld == rd;
        }
        // String, String
        case expressiondata_Kind.String: {
            const ls = lv.value;
            const rs = rv.value;
            return toUpperSpecial(ls) === toUpperSpecial(rs);
        }
        // Boolean, Boolean
        case expressiondata_Kind.Boolean: {
            const lb = lv.value;
            const rb = rv.value;
            return lb == rb;
        }
        // Object, Object
        case expressiondata_Kind.Dictionary:
        case expressiondata_Kind.Array:
            // Check reference equality
            return lv === rv;
    }
    return false;
}
// Similar to the Javascript abstract equality comparison algorithm http://www.ecma-international.org/ecma-262/5.1/#sec-11.9.3.
// Except string comparison is OrdinalIgnoreCase, and objects are not coerced to primitives.
function greaterThan(lhs, rhs) {
    const [lv, rv] = coerceTypes(lhs, rhs);
    if (lv.kind != rv.kind) {
        return false;
    }
    switch (lv.kind) {
        // Number, Number
        case data.Kind.Number: {
            const lf = lv.value;
            const rf = rv.value;
            if (isNaN(lf) || isNaN(rf)) {
                return false;
            }
            return lf > rf;
        }
        // String, String
        case data.Kind.String: {
            let ls = lv.value;
            let rs = rv.value;
            ls = toUpperSpecial(ls);
            rs = toUpperSpecial(rs);
            return ls > rs;
        }
        // Boolean, Boolean
        case data.Kind.Boolean: {
            const lb = lv.value;
            const rb = rv.value;
            return lb && !rb;
        }
    }
    return false;
}
// Similar to the Javascript abstract equality comparison algorithm http://www.ecma-international.org/ecma-262/5.1/#sec-11.9.3.
// Except string comparison is OrdinalIgnoreCase, and objects are not coerced to primitives.
function lessThan(lhs, rhs) {
    const [lv, rv] = coerceTypes(lhs, rhs);
    if (lv.kind != rv.kind) {
        return false;
    }
    switch (lv.kind) {
        // Number, Number
        case data.Kind.Number: {
            const lf = lv.value;
            const rf = rv.value;
            if (isNaN(lf) || isNaN(rf)) {
                return false;
            }
            return lf < rf;
        }
        // String, String
        case data.Kind.String: {
            let ls = lv.value;
            let rs = rv.value;
            ls = toUpperSpecial(ls);
            rs = toUpperSpecial(rs);
            return ls < rs;
        }
        // Boolean, Boolean
        case data.Kind.Boolean: {
            const lb = lv.value;
            const rb = rv.value;
            return !lb && rb;
        }
    }
    return false;
}
// Do not toUpper the small-dotless-ı
function toUpperSpecial(s) {
    const sb = [];
    let i = 0;
    const len = s.length;
    let found = s.indexOf("ı");
    while (i < len) {
        if (i < found) {
            sb.push(s.substring(i, found).toUpperCase()); // Append upper segment
            i = found;
        }
        else if (i == found) {
            sb.push(s.substring(i, i + 1));
            i += 1;
            found = s.indexOf("ı", i);
        }
        else {
            sb.push(s.substring(i).toUpperCase()); // Append upper remaining
            break;
        }
    }
    return sb.join("");
}
//# sourceMappingURL=result.js.map
;// CONCATENATED MODULE: ./node_modules/@actions/expressions/dist/funcs/contains.js


const contains = {
    name: "contains",
    description: "`contains( search, item )`\n\nReturns `true` if `search` contains `item`. If `search` is an array, this function returns `true` if the `item` is an element in the array. If `search` is a string, this function returns `true` if the `item` is a substring of `search`. This function is not case sensitive. Casts values to a string.",
    minArgs: 2,
    maxArgs: 2,
    call: (...args) => {
        const left = args[0];
        const right = args[1];
        if (left.primitive) {
            const ls = left.coerceString();
            if (right.primitive) {
                const rs = right.coerceString();
                return new BooleanData(ls.toLowerCase().includes(rs.toLowerCase()));
            }
        }
        else if (left.kind === expressiondata_Kind.Array) {
            const la = left;
            if (la.values().length === 0) {
                return new BooleanData(false);
            }
            for (const v of la.values()) {
                if (equals(right, v)) {
                    return new BooleanData(true);
                }
            }
        }
        return new BooleanData(false);
    }
};
//# sourceMappingURL=contains.js.map
;// CONCATENATED MODULE: ./node_modules/@actions/expressions/dist/funcs/endswith.js


const endswith = {
    name: "endsWith",
    description: "`endsWith( searchString, searchValue )`\n\nReturns `true` if `searchString` ends with `searchValue`. This function is not case sensitive. Casts values to a string.",
    minArgs: 2,
    maxArgs: 2,
    call: (...args) => {
        const left = args[0];
        if (!left.primitive) {
            return new BooleanData(false);
        }
        const right = args[1];
        if (!right.primitive) {
            return new BooleanData(false);
        }
        const ls = toUpperSpecial(left.coerceString());
        const rs = toUpperSpecial(right.coerceString());
        return new BooleanData(ls.endsWith(rs));
    }
};
//# sourceMappingURL=endswith.js.map
;// CONCATENATED MODULE: ./node_modules/@actions/expressions/dist/funcs/format.js

const format = {
    name: "format",
    description: "`format( string, replaceValue0, replaceValue1, ..., replaceValueN)`\n\nReplaces values in the `string`, with the variable `replaceValueN`. Variables in the `string` are specified using the `{N}` syntax, where `N` is an integer. You must specify at least one `replaceValue` and `string`. There is no maximum for the number of variables (`replaceValueN`) you can use. Escape curly braces using double braces.",
    minArgs: 1,
    maxArgs: 255 /*MAX_ARGUMENTS*/,
    call: (...args) => {
        const fs = args[0].coerceString();
        const result = [];
        let index = 0;
        while (index < fs.length) {
            const lbrace = fs.indexOf("{", index);
            const rbrace = fs.indexOf("}", index);
            // Left brace
            if (lbrace >= 0 && (rbrace < 0 || rbrace > lbrace)) {
                // Escaped left brace
                if (safeCharAt(fs, lbrace + 1) === "{") {
                    result.push(fs.substr(index, lbrace - index + 1));
                    index = lbrace + 2;
                    continue;
                }
                // Left brace, number, optional format specifiers, right brace
                if (rbrace > lbrace + 1) {
                    const argIndex = readArgIndex(fs, lbrace + 1);
                    if (argIndex.success) {
                        // Check parameter count
                        if (1 + argIndex.result > args.length - 1) {
                            throw new Error(`The following format string references more arguments than were supplied: ${fs}`);
                        }
                        // Append the portion before the left brace
                        if (lbrace > index) {
                            result.push(fs.substr(index, lbrace - index));
                        }
                        // Append the arg
                        result.push(`${args[1 + argIndex.result].coerceString()}`);
                        index = rbrace + 1;
                        continue;
                    }
                }
                throw new Error(`The following format string is invalid: ${fs}`);
            }
            // Right brace
            else if (rbrace >= 0) {
                // Escaped right brace
                if (safeCharAt(fs, rbrace + 1) === "}") {
                    result.push(fs.substr(index, rbrace - index + 1));
                    index = rbrace + 2;
                }
                else {
                    throw new Error(`The following format string is invalid: ${fs}`);
                }
            }
            // Last segment
            else {
                result.push(fs.substr(index));
                break;
            }
        }
        return new StringData(result.join(""));
    }
};
function safeCharAt(string, index) {
    if (string.length > index) {
        return string[index];
    }
    return "\0";
}
function readArgIndex(string, startIndex) {
    // Count the number of digits
    let length = 0;
    for (;;) {
        const nextChar = safeCharAt(string, startIndex + length);
        if (nextChar >= "0" && nextChar <= "9") {
            length++;
        }
        else {
            break;
        }
    }
    // Validate at least one digit
    if (length < 1) {
        return {
            success: false
        };
    }
    // Parse the number
    const endIndex = startIndex + length - 1;
    const result = parseInt(string.substr(startIndex, length));
    return {
        success: !isNaN(result),
        result: result,
        endIndex: endIndex
    };
}
//# sourceMappingURL=format.js.map
;// CONCATENATED MODULE: ./node_modules/@actions/expressions/dist/funcs/fromjson.js


const fromjson = {
    name: "fromJson",
    description: "`fromJSON(value)`\n\nReturns a JSON object or JSON data type for `value`. You can use this function to provide a JSON object as an evaluated expression or to convert environment variables from a string.",
    minArgs: 1,
    maxArgs: 1,
    call: (...args) => {
        const input = args[0];
        const is = input.coerceString();
        if (is.trim() === "") {
            throw new Error("empty input");
        }
        try {
            return JSON.parse(is, reviver);
        }
        catch (e) {
            throw new ExpressionEvaluationError("Error parsing JSON when evaluating fromJson", { cause: e });
        }
    }
};
//# sourceMappingURL=fromjson.js.map
;// CONCATENATED MODULE: ./node_modules/@actions/expressions/dist/funcs/join.js

const join_join = {
    name: "join",
    description: "`join( array, optionalSeparator )`\n\nThe value for `array` can be an array or a string. All values in `array` are concatenated into a string. If you provide `optionalSeparator`, it is inserted between the concatenated values. Otherwise, the default separator `,` is used. Casts values to a string.",
    minArgs: 1,
    maxArgs: 2,
    call: (...args) => {
        // Primitive
        if (args[0].primitive) {
            return new StringData(args[0].coerceString());
        }
        // Array
        if (args[0].kind === expressiondata_Kind.Array) {
            // Separator
            let separator = ",";
            if (args.length > 1 && args[1].primitive) {
                separator = args[1].coerceString();
            }
            // Convert items to strings
            return new StringData(args[0]
                .values()
                .map(item => item.coerceString())
                .join(separator));
        }
        return new StringData("");
    }
};
//# sourceMappingURL=join.js.map
;// CONCATENATED MODULE: ./node_modules/@actions/expressions/dist/funcs/startswith.js


const startswith = {
    name: "startsWith",
    description: "`startsWith( searchString, searchValue )`\n\nReturns `true` when `searchString` starts with `searchValue`. This function is not case sensitive. Casts values to a string.",
    minArgs: 2,
    maxArgs: 2,
    call: (...args) => {
        const left = args[0];
        if (!left.primitive) {
            return new BooleanData(false);
        }
        const right = args[1];
        if (!right.primitive) {
            return new BooleanData(false);
        }
        const ls = toUpperSpecial(left.coerceString());
        const rs = toUpperSpecial(right.coerceString());
        return new BooleanData(ls.startsWith(rs));
    }
};
//# sourceMappingURL=startswith.js.map
;// CONCATENATED MODULE: ./node_modules/@actions/expressions/dist/funcs/tojson.js


const tojson = {
    name: "toJson",
    description: "`toJSON(value)`\n\nReturns a pretty-print JSON representation of `value`. You can use this function to debug the information provided in contexts.",
    minArgs: 1,
    maxArgs: 1,
    call: (...args) => {
        return new StringData(JSON.stringify(args[0], replacer, "  "));
    }
};
//# sourceMappingURL=tojson.js.map
;// CONCATENATED MODULE: ./node_modules/@actions/expressions/dist/funcs.js









const wellKnownFunctions = {
    case: caseFunc,
    contains: contains,
    endswith: endswith,
    format: format,
    fromjson: fromjson,
    join: join_join,
    startswith: startswith,
    tojson: tojson
};
// validateFunction returns the function definition for the given function name.
// If the function does not exist or an incorrect number of arguments is provided,
// an error is returned.
function validateFunction(context, identifier, argCount) {
    // Expression function names are case-insensitive.
    const name = identifier.lexeme.toLowerCase();
    let f;
    f = wellKnownFunctions[name];
    if (!f) {
        f = context.extensionFunctions.get(name);
        if (!f) {
            if (!context.allowUnknownKeywords) {
                throw new ExpressionError(ErrorType.ErrorUnrecognizedFunction, identifier);
            }
            // Skip argument validation for unknown functions
            return;
        }
    }
    if (argCount < f.minArgs) {
        throw new ExpressionError(ErrorType.ErrorTooFewParameters, identifier);
    }
    if (argCount > f.maxArgs) {
        throw new ExpressionError(ErrorType.ErrorTooManyParameters, identifier);
    }
    // case function requires an odd number of arguments
    if (name === "case" && argCount % 2 === 0) {
        throw new ExpressionError(ErrorType.ErrorEvenParameters, identifier);
    }
}
//# sourceMappingURL=funcs.js.map
;// CONCATENATED MODULE: ./node_modules/@actions/expressions/dist/parser.js





class Parser {
    /**
     * Constructs a new parser for the given tokens
     *
     * @param tokens Tokens to build a parse tree from
     * @param extensionContexts Available context names
     * @param extensionFunctions Available functions (beyond the built-in ones)
     */
    constructor(tokens, extensionContexts, extensionFunctions) {
        this.tokens = tokens;
        this.offset = 0;
        this.depth = 0;
        this.extContexts = new Map();
        this.extFuncs = new Map();
        for (const contextName of extensionContexts) {
            this.extContexts.set(contextName.toLowerCase(), true);
        }
        for (const { name, func } of extensionFunctions.map(x => ({
            name: x.name,
            func: x
        }))) {
            this.extFuncs.set(name.toLowerCase(), func);
        }
        this.context = {
            allowUnknownKeywords: false,
            extensionContexts: this.extContexts,
            extensionFunctions: this.extFuncs
        };
    }
    parse() {
        // eslint-disable-next-line prefer-const
        let result;
        // No tokens
        if (this.atEnd()) {
            return result;
        }
        result = this.expression();
        if (!this.atEnd()) {
            throw this.buildError(ErrorType.ErrorUnexpectedSymbol, this.peek());
        }
        return result;
    }
    expression() {
        this.incrDepth();
        try {
            return this.logicalOr();
        }
        finally {
            this.decrDepth();
        }
    }
    logicalOr() {
        // && is higher precedence than ||
        let expr = this.logicalAnd();
        if (this.check(TokenType.OR)) {
            // Track depth
            this.incrDepth();
            try {
                const logical = new Logical(this.peek(), [expr]);
                expr = logical;
                while (this.match(TokenType.OR)) {
                    const right = this.logicalAnd();
                    logical.args.push(right);
                }
            }
            finally {
                this.decrDepth();
            }
        }
        return expr;
    }
    logicalAnd() {
        // == and != are higher precedence than &&
        let expr = this.equality();
        if (this.check(TokenType.AND)) {
            // Track depth
            this.incrDepth();
            try {
                const logical = new Logical(this.peek(), [expr]);
                expr = logical;
                while (this.match(TokenType.AND)) {
                    const right = this.equality();
                    logical.args.push(right);
                }
            }
            finally {
                this.decrDepth();
            }
        }
        return expr;
    }
    equality() {
        // >, >=, <, <= are higher precedence than == and !=
        let expr = this.comparison();
        while (this.match(TokenType.BANG_EQUAL, TokenType.EQUAL_EQUAL)) {
            const operator = this.previous();
            const right = this.comparison();
            expr = new Binary(expr, operator, right);
        }
        return expr;
    }
    comparison() {
        // ! is higher precedence than >, >=, <, <=
        let expr = this.unary();
        while (this.match(TokenType.GREATER, TokenType.GREATER_EQUAL, TokenType.LESS, TokenType.LESS_EQUAL)) {
            const operator = this.previous();
            const right = this.unary();
            expr = new Binary(expr, operator, right);
        }
        return expr;
    }
    unary() {
        if (this.match(TokenType.BANG)) {
            // Track depth
            this.incrDepth();
            const operator = this.previous();
            const unary = this.unary();
            try {
                return new Unary(operator, unary);
            }
            finally {
                this.decrDepth();
            }
        }
        return this.index();
    }
    index() {
        let expr = this.call();
        let depthIncreased = 0;
        if (expr instanceof Grouping || expr instanceof FunctionCall || expr instanceof ContextAccess) {
            let cont = true;
            while (cont) {
                switch (true) {
                    case this.match(TokenType.LEFT_BRACKET): {
                        let indexExpr;
                        if (this.match(TokenType.STAR)) {
                            indexExpr = new Star();
                        }
                        else {
                            indexExpr = this.expression();
                        }
                        this.consume(TokenType.RIGHT_BRACKET, ErrorType.ErrorUnexpectedSymbol);
                        // Track depth
                        this.incrDepth();
                        depthIncreased++;
                        expr = new IndexAccess(expr, indexExpr);
                        break;
                    }
                    case this.match(TokenType.DOT):
                        // Track depth
                        this.incrDepth();
                        depthIncreased++;
                        if (this.match(TokenType.IDENTIFIER)) {
                            const property = this.previous();
                            expr = new IndexAccess(expr, new Literal(new StringData(property.lexeme), property));
                        }
                        else if (this.match(TokenType.STAR)) {
                            expr = new IndexAccess(expr, new Star());
                        }
                        else {
                            throw this.buildError(ErrorType.ErrorUnexpectedSymbol, this.peek());
                        }
                        break;
                    default:
                        cont = false;
                }
            }
        }
        for (let i = 0; i < depthIncreased; i++) {
            this.decrDepth();
        }
        return expr;
    }
    call() {
        if (!this.check(TokenType.IDENTIFIER)) {
            return this.primary();
        }
        const identifier = this.next();
        if (!this.match(TokenType.LEFT_PAREN)) {
            if (!this.extContexts.has(identifier.lexeme.toLowerCase())) {
                throw this.buildError(ErrorType.ErrorUnrecognizedContext, identifier);
            }
            return new ContextAccess(identifier);
        }
        // Function call
        const args = [];
        // Arguments
        while (!this.match(TokenType.RIGHT_PAREN)) {
            const aexp = this.expression();
            args.push(aexp);
            if (!this.check(TokenType.RIGHT_PAREN)) {
                this.consume(TokenType.COMMA, ErrorType.ErrorUnexpectedSymbol);
            }
        }
        validateFunction(this.context, identifier, args.length);
        return new FunctionCall(identifier, args);
    }
    primary() {
        switch (true) {
            case this.match(TokenType.FALSE):
                return new Literal(new BooleanData(false), this.previous());
            case this.match(TokenType.TRUE):
                return new Literal(new BooleanData(true), this.previous());
            case this.match(TokenType.NULL):
                return new Literal(new Null(), this.previous());
            case this.match(TokenType.NUMBER):
                return new Literal(new NumberData(this.previous().value), this.previous());
            case this.match(TokenType.STRING):
                return new Literal(new StringData(this.previous().value), this.previous());
            case this.match(TokenType.LEFT_PAREN): {
                const expr = this.expression();
                if (this.atEnd()) {
                    throw this.buildError(ErrorType.ErrorUnexpectedEndOfExpression, this.previous()); // Back up to get the last token before the EOF
                }
                this.consume(TokenType.RIGHT_PAREN, ErrorType.ErrorUnexpectedSymbol);
                return new Grouping(expr);
            }
            case this.atEnd():
                throw this.buildError(ErrorType.ErrorUnexpectedEndOfExpression, this.previous()); // Back up to get the last token before the EOF
        }
        throw this.buildError(ErrorType.ErrorUnexpectedSymbol, this.peek());
    }
    // match consumes the next token if it matches any of the given types
    match(...tokenTypes) {
        for (const tokenType of tokenTypes) {
            if (this.check(tokenType)) {
                this.next();
                return true;
            }
        }
        return false;
    }
    // check peeks whether the next token is of the given type
    check(tokenType) {
        if (this.atEnd()) {
            return false;
        }
        return this.peek().type == tokenType;
    }
    // atEnd peeks whether the next token is EOF
    atEnd() {
        return this.peek().type == TokenType.EOF;
    }
    next() {
        if (!this.atEnd()) {
            this.offset++;
        }
        return this.previous();
    }
    peek() {
        return this.tokens[this.offset];
    }
    // previous returns the previous token
    previous() {
        return this.tokens[this.offset - 1];
    }
    // consume attempts to consume the next token if it matches the given type. It returns an error of
    // the given ParseErrorKind otherwise.
    consume(tokenType, errorType) {
        if (this.check(tokenType)) {
            this.next();
            return;
        }
        throw this.buildError(errorType, this.peek());
    }
    incrDepth() {
        this.depth++;
        if (this.depth > MAX_PARSER_DEPTH) {
            throw this.buildError(ErrorType.ErrorExceededMaxDepth, this.peek());
        }
    }
    decrDepth() {
        this.depth--;
    }
    buildError(errType, token) {
        return new ExpressionError(errType, token);
    }
}
//# sourceMappingURL=parser.js.map
;// CONCATENATED MODULE: ./.build/steps/actions/expressions.js
// The runner evaluates a manifest's expressions outside the sandbox, where they can read the token and every variable.
// Each is parsed, and printed again from its tree, so that the runner sees nothing that was not understood here.





const CONTEXTS = ['github', 'env', 'runner', 'job', 'matrix', 'strategy'];
/** In a JavaScript action's conditions these are the workflow's. */
const COMPOSITE_CONTEXTS = [...CONTEXTS, 'inputs', 'steps'];
const FUNCTIONS = ['always', 'success', 'failure', 'cancelled', 'hashFiles'].map((name) => ({
    name,
    minArgs: 0,
    maxArgs: 255,
}));
/** `}}` inside a quoted string does not end the expression. */
const EXPRESSION = /\$\{\{((?:'[^']*'|(?!\}\})[^'])*)\}\}/;
const WHOLE = new RegExp(`^${EXPRESSION.source}$`);
function parseExpression(text, contexts) {
    return new Parser(new Lexer(text).lex().tokens, contexts, FUNCTIONS).parse();
}
const contextOf = (node) => node instanceof ContextAccess ? node.name.lexeme.toLowerCase() : '';
function print(node, secrets) {
    const of = (part) => print(part, secrets);
    if (node instanceof Literal)
        return node.token.lexeme;
    if (node instanceof Grouping)
        return `(${of(node.group)})`;
    if (node instanceof Unary)
        return `!${of(node.expr)}`;
    if (node instanceof Binary)
        return `${of(node.left)} ${node.operator.lexeme} ${of(node.right)}`;
    if (node instanceof Logical)
        return node.args.map(of).join(` ${node.operator.lexeme} `);
    if (node instanceof FunctionCall)
        return `${node.functionName.lexeme}(${node.args.map(of).join(', ')})`;
    if (node instanceof IndexAccess) {
        const { expr, index } = node;
        const [, name] = (index instanceof Literal && /^'?([a-z_][\w-]*)'?$/i.exec(index.token.lexeme)) || [];
        const isProperty = name && index instanceof Literal && index.literal.coerceString() === name;
        if (!isProperty)
            return `${of(expr)}[${index instanceof Star ? '*' : of(index)}]`;
        if (contextOf(expr) === 'env')
            return secrets(`env.${name}`, { env: [name] });
        if (contextOf(expr) !== 'github')
            return `${of(expr)}.${name}`;
        return name.toLowerCase() === 'token' ? secrets('github.token', { token: true }) : `github.${name}`;
    }
    if (['github', 'env', ''].includes(contextOf(node)))
        throw new Uncontainable(`reads the whole \`${contextOf(node)}\` context`);
    return contextOf(node);
}
class Expressions {
    secrets;
    isComposite;
    constructor(secrets, isComposite) {
        this.secrets = secrets;
        this.isComposite = isComposite;
    }
    /** A value that may hold `${{ }}`. */
    template = (value) => {
        if (typeof value !== 'string' || !value.includes('${{'))
            return scalar(value);
        const parts = value.split(EXPRESSION).map((part, index) => {
            if (index % 2)
                return `\${{ ${this.bare(part)} }}`;
            if (part.includes('${{'))
                throw new Uncontainable('has an expression that does not end');
            return part;
        });
        return parts.join('');
    };
    /** An `if:` with text around its `${{ }}` is that text, and so always true. */
    condition(value) {
        if (typeof value !== 'string' || !value.trim())
            return value;
        return value.includes('${{') && !WHOLE.test(value) ? this.template(value) : `\${{ ${this.test(value)} }}`;
    }
    /** A condition, without `${{ }}`. The runner reads `${{ 'text' }}` as that text, and only then parses it. */
    test(value) {
        const [, body = ''] = WHOLE.exec(value) ?? [];
        const [, text] = /^\s*'((?:[^']|'')*)'\s*$/.exec(body) ?? [];
        return `(${this.bare(text?.replaceAll("''", "'") ?? (body || value))})`;
    }
    bare(text) {
        try {
            return print(parseExpression(text, this.isComposite ? COMPOSITE_CONTEXTS : CONTEXTS), this.secrets);
        }
        catch (error) {
            if (error instanceof Uncontainable)
                throw error;
            throw new Uncontainable(`has an expression that cannot be checked (${errors_messageOf(error)})`);
        }
    }
}

;// CONCATENATED MODULE: ./.build/steps/actions/rewrite.js
// Makes the manifest that the runner reads in the place of the action's own. It is built from known keys alone.





const NODE_KEYS = /^(using|main|(pre|post)(-if)?)$/;
const STEP_KEYS = /^(id|name|if|continue-on-error|uses|run|shell|working-directory)$/;
/** These act on the launcher's Node, the launcher or the runner. The launcher drops a kept step's other variables. */
const LOADER = /^((LD|NODE(?!_AUTH_TOKEN$|_ENV$)|OPENSSL|SSL|GLIBC|GCONV|MALLOC|ICU|V8|RES|JOBGUARD|ACTIONS|RUNNER|GITHUB(?!_TOKEN$))_|((LOC|NLS)?PATH|HOME|TMPDIR|TZ(DIR)?|HOSTALIASES)$)/i;
const isGranted = (site, { line }, needs) => !line || site.fitLine(line, { ...needs, action: line.action }).excess.length === 0;
const rewrite_quoted = (text) => `'${text.replaceAll("'", "''")}'`;
const ofStep = (name) => `env[format(${rewrite_quoted(name)}, github.action)]`;
/** One manifest serves every use of a JavaScript action, and `github.action_path` tells them apart. */
function onlyFor(site, value, needs) {
    const { uses, top } = site;
    // The runner's `==` ignores letter case, and its folders do not.
    const denied = uses.flatMap((use) => (isGranted(site, use, needs) ? [] : (use.parent ?? '').toUpperCase()));
    if (denied.length === 0)
        return value;
    const granted = uses.filter(({ parent = '' }) => !denied.includes(parent.toUpperCase()));
    const tests = granted.map(({ parent }) => parent ? `github.action_path == ${rewrite_quoted(parent)}` : `!startsWith(github.action_path, ${rewrite_quoted(top)})`);
    return tests.length ? `((${tests.join(' || ')}) && ${value} || '')` : "('')";
}
function secretsOf(site, asks) {
    const layers = new Set(site.uses.flatMap(({ line }) => line?.action ?? []));
    return (value, needs) => {
        const [name] = needs.env ?? [];
        if (name)
            (asks.env ??= []).push(name);
        else
            asks.token = true;
        if (!site.enforce)
            return value;
        if (!name)
            return onlyFor(site, value, needs);
        const own = [...layers].map((layer) => ofStep(ownVariable('{0}', layer, name)));
        return `(${[`env.${ENV_PREFIX}${name}`, ...own, onlyFor(site, value, needs)].join(' || ')})`;
    };
}
/** For what the runner keeps from its first reading, and so evaluates as it was written. */
function asWritten(site, place, isComposite) {
    const secrets = (value, needs) => {
        if (site.uses.every((use) => isGranted(site, use, needs)))
            return value;
        throw new Uncontainable(`reads \`${value}\` in ${place}, which cannot be rewritten`, needs);
    };
    return new Expressions(secrets, isComposite);
}
/** Gives the names under the step's `env:` that come without their prefix. */
function keptBy(site, step, child) {
    const env = recordOf(step.env);
    const inputs = recordOf(step.with);
    const isKept = child && familyOf(child).some(({ document }) => document?.runs.pre ?? document?.runs.post);
    if (!isKept)
        return site.enforce ? [] : Object.keys(env);
    const place = `the \`pre\` or \`post\` of ${String(step.uses)}`;
    const loader = Object.keys(env).find((key) => LOADER.test(key));
    if (loader)
        throw new Uncontainable(`sets ${loader} for ${place}, where it would act outside the sandbox`);
    for (const value of [step.name, step['continue-on-error'], ...Object.values(env), ...Object.values(inputs)])
        asWritten(site, place, true).template(value);
    return Object.keys(env);
}
function rewriteStep(site, step, child, expressions) {
    const { env, with: inputs, ...rest } = recordOf(step);
    const { id, uses, 'continue-on-error': goesOn, ...given } = mapOf(rest, scalar, STEP_KEYS);
    const { template: text } = expressions;
    if (uses !== undefined && !child)
        throw new Uncontainable(`uses \`${String(uses)}\`, which is no download`);
    if (!/^[\w-]*$/.test(String(id ?? '')))
        throw new Uncontainable(`has \`${String(id)}\` for a step's id`);
    const wish = typeof goesOn === 'string' ? expressions.test(goesOn) : String(!!goesOn);
    // A nested composite's verdict does not reach this step's `env`, so there a failure always counts.
    const unlessDenied = !child?.children.length && `\${{ ${wish} && !${ofStep(deniedVariable('{0}'))} }}`;
    const common = {
        id,
        name: text(given.name),
        if: expressions.condition(given.if ?? ''),
        'continue-on-error': site.enforce ? goesOn && unlessDenied : text(goesOn),
    };
    const prefix = site.enforce ? ENV_PREFIX : '';
    const variables = Object.fromEntries(Object.entries(mapOf(env, text)).map(([name, value]) => [prefix + name, value]));
    if (child)
        return { ...common, uses, with: mapOf(inputs, text), env: variables };
    // The runner cuts `shell:` at its first space, which the path of its Node may hold.
    const launcher = `/usr/bin/env "${process.execPath}" "${site.stubs}run.cjs"`.replace(/[{}]/g, '$&$&');
    const shell = `${launcher} "{0}" ${String(text(given.shell) ?? '')}`;
    variables[DIRECTORY] = text(given['working-directory'] ?? '');
    return { ...common, run: text(given.run), shell, env: variables };
}
/** Of `inputs` or `outputs`. The runner ignores each one's other keys, and the letter case of these. */
function declared(map, keys, { template }) {
    return mapOf(map, (each) => {
        const read = Object.entries(recordOf(each)).filter(([key]) => keys.test(key.toLowerCase()));
        return mapOf(Object.fromEntries(read), template);
    });
}
/** Throws `Uncontainable` for an action that no sandbox holds. */
function rewrite(site, document) {
    const { action, stubs } = site;
    const { steps, ...rest } = document.runs;
    const using = String(rest.using).toLowerCase();
    if (using === 'docker')
        throw new Uncontainable('is a Docker action');
    if (rest.plugin)
        throw new Uncontainable('is a plugin of the runner');
    const node = mapOf(rest, (value) => String(scalar(value)), NODE_KEYS);
    const asks = {};
    const expressions = new Expressions(secretsOf(site, asks), using === 'composite');
    const inputs = declared(document.inputs, /^(default|deprecationmessage)$/, expressions);
    if (using === 'composite' && Array.isArray(steps)) {
        const outputs = declared(document.outputs, /^value$/, expressions);
        const rewritten = steps.map((step, n) => rewriteStep(site, step, action.children[n], expressions));
        const kept = steps.flatMap((step, n) => keptBy(site, recordOf(step), action.children[n]));
        const manifest = { inputs, outputs, runs: { using, steps: rewritten } };
        return { manifest, entries: { run: undefined }, asks, kept };
    }
    if (!/^node\d+$/.test(using) || !node.main)
        throw new Error('`runs` is of no known kind');
    const runs = { using };
    const entries = {};
    for (const stage of ['pre', 'main', 'post']) {
        if (!node[stage])
            continue;
        runs[stage] = (0,external_node_path_namespaceObject.relative)(action.folder, `${stubs}${stage}.cjs`);
        entries[stage] = (0,external_node_path_namespaceObject.resolve)(action.folder, node[stage]);
    }
    if (node['post-if'])
        runs['post-if'] = expressions.test(node['post-if']);
    return { manifest: { inputs, runs }, entries, asks, kept: [] };
}

;// CONCATENATED MODULE: ./.build/steps/actions/plan.js
// Decides, for each action that the job reaches, under which lines it runs, or why it cannot.






class Plan {
    lines;
    downloads;
    terms;
    rewritten = new Map();
    refusals = new Map();
    owners = new Map();
    constructor(lines, downloads, terms) {
        this.lines = lines;
        this.downloads = downloads;
        this.terms = terms;
        const sandboxed = [...downloads.named.values()].filter((action) => this.ownersOf(action).length);
        for (const [index, action] of sandboxed.entries())
            this.prepare(action, index);
        const own = new Map(this.refusals);
        for (const action of sandboxed) {
            const [refusal] = familyOf(action).flatMap((member) => own.get(member) ?? []);
            if (!refusal)
                continue;
            this.rewritten.delete(action);
            const inherited = { ...refusal, stops: false, seen: `Within ${action.name}, ${refusal.seen}` };
            this.refusals.set(action, own.get(action) ?? inherited);
        }
    }
    /** The sandboxed actions whose lines it runs under. A composite has one manifest, and so serves all its users. */
    ownersOf(action) {
        const owners = this.owners.get(action) ?? [
            ...new Set([...action.parents].flatMap((parent) => this.ownersVia(action, parent))),
        ];
        this.owners.set(action, owners);
        return owners;
    }
    /** Whether the job also runs it outside the sandbox. */
    runsOutside(action) {
        const isOutside = (parent) => this.ownersVia(action, parent).length === 0;
        return this.terms.isGuard(action) || (!action.children.length && [...action.parents].some(isOutside));
    }
    /** The plan in which each manifest has what it demands. */
    granted() {
        let { lines } = this;
        for (const action of this.downloads.named.values()) {
            // Audit leaves a JavaScript action's token until it runs, since only then does it ask.
            const token = !this.terms.enforce && action.children.length > 0 && this.rewritten.get(action)?.asks.token;
            const needs = this.refusals.get(action)?.needs ?? { token };
            for (const { name } of this.ownersOf(action))
                lines = granting(lines, name, needs);
        }
        return lines === this.lines ? this : new Plan(lines, this.downloads, this.terms).granted();
    }
    /** The lines to paste, so that a refused action runs. */
    linesFor(action) {
        const { lines } = this.granted();
        const names = [...this.ownersOf(action), ...familyOf(action)].map(({ name }) => name);
        return lines.filter((line) => names.includes(line.action) && !this.lines.includes(line)).map(grants_formatLine);
    }
    ownersVia(action, parent) {
        const outer = parent ? this.ownersOf(parent) : [];
        const isTrusted = this.terms.isGuard(action) || grants_lineFor(this.lines, action.name).trusted;
        return outer.length || isTrusted ? outer : [action];
    }
    useOf(action, roots, parent) {
        const owners = roots.map(({ name }) => grants_lineFor(this.lines, name));
        const { fitLine } = this.terms;
        const [first, ...others] = owners;
        const line = others.reduce((common, other) => common && fitLine(other, common).value, first);
        const seen = roots.flatMap(familyOf).map(({ reference }) => this.downloads.downloadOf(reference));
        return {
            parent: parent?.folder,
            number: [...this.downloads.named.values()].indexOf(others.length ? action : (roots[0] ?? action)),
            owners,
            line: line && others.length ? { ...line, action: action.name } : line,
            downloads: [...new Set(seen)],
        };
    }
    prepare(action, index) {
        const { isGuard, tooLate, ...terms } = this.terms;
        const { document, unreadable, children, parents } = action;
        const uses = children.length
            ? [this.useOf(action, this.ownersOf(action))]
            : [...parents].map((parent) => this.useOf(action, this.ownersVia(action, parent), parent));
        const { top } = this.downloads;
        const site = { ...terms, action, uses, top, stubs: `${top}/${STUBS}/${index}-` };
        let stops = true;
        try {
            if (unreadable !== undefined || !document)
                throw unreadable;
            const late = tooLate(action);
            const preIf = document.runs['pre-if'];
            if (late)
                throw new Uncontainable(late);
            if (typeof preIf === 'string')
                asWritten(site, 'its `pre-if`', false).test(preIf);
            stops = false;
            if (isGuard(action))
                throw new Uncontainable('is jobguard, which needs its supervisor');
            this.rewritten.set(action, { ...site, ...rewrite(site, document) });
        }
        catch (error) {
            const disputed = `has a manifest that the runner may read differently: ${errors_messageOf(error)}`;
            const { message, needs } = error instanceof Uncontainable ? error : new Uncontainable(disputed);
            this.refusals.set(action, { seen: `${action.name} ${message}.`, needs, stops });
        }
    }
}

;// CONCATENATED MODULE: ./.build/steps/actions/stubs.js
// Replaces the manifests of the job's actions with ones that start stubs. The runner reads one again for each stage.










/** For audit. Nothing else tells an action's calls to the runner's services from the runner's own. */
const WATCH_CODE = `const { ACTIONS_RUNTIME_TOKEN: token, JOBGUARD_RUNTIME_USED: path } = process.env;
for (const name of ['http.client.request.start', 'undici:request:create'])
  require('node:diagnostics_channel').subscribe(name, ({ request }) => {
    if (String(request.headers ?? request.getHeader('authorization')).includes(token))
      require('node:fs').writeFileSync(path, '');
  });
`;
function writeStages({ rewritten, downloads }, { job, launcher }, steps) {
    const all = [...rewritten.values()];
    const read = [...new Set(all.flatMap(({ asks }) => asks.env ?? []))];
    const variables = [job, ...job.steps].flatMap((each) => each.variables);
    const foreign = variables.filter((name) => /^(INPUT|STATE)_/.test(name));
    for (const { action, manifest, entries, stubs, uses, asks, enforce } of all) {
        const own = { action: action.name, enforce, uses, asks, hasPost: !!entries.post };
        for (const [name, entry] of Object.entries(entries)) {
            const kept = !enforce || name === 'pre' || name === 'post' ? all.flatMap((each) => each.kept) : [];
            const stage = JSON.stringify({ ...own, entry, kept, steps, foreign, read });
            const code = `require((process.argv[1] = ${JSON.stringify(launcher)})).runStage(${stage});\n`;
            downloads.write(`${stubs}${name}.cjs`, code);
        }
        downloads.replaceManifest(action.folder, manifest);
    }
}
/** It has a `pre` too, since the runner may have planned one. */
function writeRefusal(downloads, folder, finding) {
    const stub = `${downloads.top}/${STUBS}/refusal-${Object.keys(downloads.originals).length}.cjs`;
    const text = findingsAsLog([finding], 'enforce').join('\n');
    downloads.write(stub, `console.log(${JSON.stringify(text)});\nprocess.exitCode = 1;\n`);
    const [using = 'node20'] = /(?<=\/externals\/)node\d+/.exec(process.execPath) ?? [];
    const entry = (0,external_node_path_namespaceObject.relative)(folder, stub);
    downloads.replaceManifest(folder, { runs: { using, pre: entry, main: entry } });
}
/** A local composite could use an action that no step names, with no download. */
function refuseUnnamed({ downloads, rewritten, refusals }, enforce) {
    const used = [...rewritten.keys(), ...refusals.keys()].map(({ reference }) => reference.repository);
    for (const name of downloads.repositories()) {
        const isTrusted = downloads.isTrusted(name);
        // The search also copies what is linked, before a manifest is written there.
        const folders = used.includes(name) || !isTrusted ? downloads.foldersIn((0,external_node_path_namespaceObject.join)(downloads.top, name)) : [];
        for (const folder of folders.filter((each) => enforce && !isTrusted && !downloads.named.has(each))) {
            const seen = `No step names ${(0,external_node_path_namespaceObject.relative)(downloads.top, folder)}.`;
            writeRefusal(downloads, folder, actions_actionsFinding('action-unnamed', seen));
        }
    }
}
/** `descriptor` is open on the `_actions` folder. */
function replaceManifests(request, descriptor, earlier) {
    const { env, enforce, guard, job, lines } = request;
    // V8 would optimize the parsers on the core that root needs, and finish after they do.
    (0,external_node_v8_namespaceObject.setFlagsFromString)('--max-optimized-bytecode-size=0');
    const isTrusted = (name) => isJobguard(name, request) || !!grants_lineFor(lines, name.toLowerCase()).trusted;
    const downloads = new Downloads(extras_actionsFolder(env), isTrusted, `/proc/self/fd/${descriptor}`);
    for (const [path, text] of Object.entries(earlier?.originals ?? {}))
        downloads.write(path, text);
    const named = job.steps.map(({ uses = '.' }) => /^(\.|docker:)/.test(uses) ? [] : downloads.addStep(uses));
    const early = named.slice(0, stepsSoFar(job, request)).slice(0, -1).flat().flatMap(familyOf);
    const given = new Plan(lines, downloads, {
        enforce,
        fitLine: request.narrowing.fitLine,
        isGuard: ({ reference, folder }) => isJobguard(reference.repository, request) || folder === env.GITHUB_ACTION_PATH,
        tooLate(action) {
            const { using, pre } = action.document?.runs ?? {};
            if (job.inContainer)
                return "would run in the job's `container:`, which has no sandbox";
            if (pre && early.includes(action))
                return "has a `pre` that ran before the guard's";
            return !guard && /^docker$/i.test(String(using)) && 'is a Docker action, whose image is built next';
        },
    });
    const plan = enforce ? given : given.granted();
    const isOwner = (action) => given.ownersOf(action).includes(action);
    refuseUnnamed(plan, enforce);
    const steps = job.steps.flatMap(({ id }, index) => (named[index]?.some(isOwner) ? id : []));
    writeStages(plan, request, steps);
    const findings = [];
    const severity = enforce ? 'error' : 'warning';
    for (const [action, { seen, stops }] of given.refusals) {
        const finding = actions_actionsFinding('action-uncontainable', seen, fixWith(given.linesFor(action)));
        // Unless it stops the job, its own step fails, if it ever runs.
        if (stops || isOwner(action))
            findings.push({ ...finding, severity: stops ? severity : 'warning' });
        if (enforce && !plan.runsOutside(action))
            writeRefusal(downloads, action.folder, finding);
    }
    let needed = plan.lines;
    for (const image of job.steps.flatMap(({ uses }) => imageOf(uses) ?? [])) {
        if (downloads.isTrusted(image))
            continue;
        const seen = `${image} is a Docker image, and has no manifest to replace.`;
        const finding = actions_actionsFinding('action-uncontainable', seen, fixWith([`${image} --trusted`]));
        findings.push({ ...finding, severity });
        needed = granting(needed, image, { trusted: true });
    }
    const sandboxed = [...new Set([...downloads.named.values()].filter(isOwner).map(({ name }) => name))];
    const state = { lines, enforce, needed, sandboxed, originals: downloads.originals };
    downloads.write((0,external_node_path_namespaceObject.join)(extras_stubsFolder(env), STATE), JSON.stringify(state));
    if (!enforce)
        downloads.write((0,external_node_path_namespaceObject.join)(extras_stubsFolder(env), WATCH), WATCH_CODE);
    return findings;
}

;// CONCATENATED MODULE: ./.build/entry/action-rewrite.js


module.exports = __webpack_exports__;
/******/ })()
;