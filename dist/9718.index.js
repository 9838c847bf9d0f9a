export const id = 9718;
export const ids = [9718];
export const modules = {

/***/ 9718:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  liveDisplay: () => (/* binding */ liveDisplay),
  reviewCommand: () => (/* binding */ reviewCommand)
});

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: external "node:process"
var external_node_process_ = __webpack_require__(1708);
;// CONCATENATED MODULE: ./node_modules/is-safe-filename/index.js
const unsafeFilenameFixtures = Object.freeze([
	'',
	'   ',
	'.',
	'..',
	' .',
	'. ',
	' ..',
	'.. ',
	'../',
	'../foo',
	'foo/../bar',
	'foo/bar',
	'foo\\bar',
	'foo\0bar',
]);

function isSafeFilename(filename) {
	if (typeof filename !== 'string') {
		return false;
	}

	const trimmed = filename.trim();

	return trimmed !== ''
		&& trimmed !== '.'
		&& trimmed !== '..'
		&& !filename.includes('/')
		&& !filename.includes('\\')
		&& !filename.includes('\0');
}

function assertSafeFilename(filename) {
	if (typeof filename !== 'string') {
		throw new TypeError('Expected a string');
	}

	if (!isSafeFilename(filename)) {
		throw new Error(`Unsafe filename: ${JSON.stringify(filename)}`);
	}
}

;// CONCATENATED MODULE: ./node_modules/env-paths/index.js





const homedir = external_node_os_.homedir();
const tmpdir = external_node_os_.tmpdir();
const {env} = external_node_process_;

const macos = name => {
	const library = external_node_path_.join(homedir, 'Library');

	return {
		data: external_node_path_.join(library, 'Application Support', name),
		config: external_node_path_.join(library, 'Preferences', name),
		cache: external_node_path_.join(library, 'Caches', name),
		log: external_node_path_.join(library, 'Logs', name),
		temp: external_node_path_.join(tmpdir, name),
	};
};

const windows = name => {
	const appData = env.APPDATA || external_node_path_.join(homedir, 'AppData', 'Roaming');
	const localAppData = env.LOCALAPPDATA || external_node_path_.join(homedir, 'AppData', 'Local');

	return {
		// Data/config/cache/log are invented by me as Windows isn't opinionated about this
		data: external_node_path_.join(localAppData, name, 'Data'),
		config: external_node_path_.join(appData, name, 'Config'),
		cache: external_node_path_.join(localAppData, name, 'Cache'),
		log: external_node_path_.join(localAppData, name, 'Log'),
		temp: external_node_path_.join(tmpdir, name),
	};
};

// https://specifications.freedesktop.org/basedir-spec/basedir-spec-latest.html
const linux = name => {
	const username = external_node_path_.basename(homedir);

	return {
		data: external_node_path_.join(env.XDG_DATA_HOME || external_node_path_.join(homedir, '.local', 'share'), name),
		config: external_node_path_.join(env.XDG_CONFIG_HOME || external_node_path_.join(homedir, '.config'), name),
		cache: external_node_path_.join(env.XDG_CACHE_HOME || external_node_path_.join(homedir, '.cache'), name),
		// https://wiki.debian.org/XDGBaseDirectorySpecification#state
		log: external_node_path_.join(env.XDG_STATE_HOME || external_node_path_.join(homedir, '.local', 'state'), name),
		temp: external_node_path_.join(tmpdir, username, name),
	};
};

function envPaths(name, {suffix = 'nodejs'} = {}) {
	assertSafeFilename(name);

	if (suffix) {
		// Add suffix to prevent possible conflict with native apps
		name += `-${suffix}`;
	}

	assertSafeFilename(name);

	if (external_node_process_.platform === 'darwin') {
		return macos(name);
	}

	if (external_node_process_.platform === 'win32') {
		return windows(name);
	}

	return linux(name);
}

// EXTERNAL MODULE: ./lib/audit/own-files.js
var own_files = __webpack_require__(28497);
// EXTERNAL MODULE: ./lib/base/deadline.js
var base_deadline = __webpack_require__(34361);
// EXTERNAL MODULE: ./lib/base/errors.js
var errors = __webpack_require__(17594);
// EXTERNAL MODULE: ./lib/base/escape.js
var base_escape = __webpack_require__(16714);
// EXTERNAL MODULE: ./lib/base/format.js
var format = __webpack_require__(33934);
// EXTERNAL MODULE: ./lib/model/connect.js + 6 modules
var connect = __webpack_require__(19753);
// EXTERNAL MODULE: ./lib/options/args.js
var options_args = __webpack_require__(93897);
// EXTERNAL MODULE: ./lib/options/endpoint/resolve.js + 3 modules
var resolve = __webpack_require__(50449);
// EXTERNAL MODULE: ./lib/report/progress.js
var progress = __webpack_require__(37751);
// EXTERNAL MODULE: ./lib/cli/endpoint.js
var cli_endpoint = __webpack_require__(90773);
// EXTERNAL MODULE: ./lib/cli/output.js
var cli_output = __webpack_require__(51517);
// EXTERNAL MODULE: ./lib/cli/repository.js
var repository = __webpack_require__(60328);
// EXTERNAL MODULE: ./lib/cli/streams.js
var streams = __webpack_require__(56667);
;// CONCATENATED MODULE: ./lib/cli/review.js
// `ocr review` and `ocr scan`, and their progress display.
















const SESSIONS = ".opencodereview/sessions";
const SIGNALS = ["SIGINT", "SIGTERM"];
/** A launcher such as npx forwards Ctrl-C, so it arrives twice. A second signal after this time kills the process. */
const SIGNAL_GRACE_MS = 3000;
function reviewCommand(args) {
    const input = { target: (0,options_args/* targetOf */.$r)(args) ?? { mode: "workspace" }, cwd: process.cwd(), home: (0,external_node_os_.homedir)() };
    const deadline = (0,base_deadline/* startDeadline */.d)(args.timeBudget);
    cancelOnSignal(deadline);
    return (args.preview ? runPreview : runReview)(args, input, deadline.work);
}
async function runReview(args, input, stop) {
    const endpoint = (0,cli_endpoint/* requireEndpoint */.VO)(args);
    const llm = { endpoint, model: (0,connect/* connect */.N)(endpoint) };
    if (args.shard && !args.outputDir)
        throw new errors/* UsageError */.eb("A shard needs --output-dir, for ocr merge to read.");
    const deliver = await (0,cli_output/* openDelivery */.Dz)(args);
    const display = displayFor(args);
    const result = await (0,repository/* withGit */.zc)(args, stop, async (git) => {
        display.show({ type: "notice", message: `Model: ${(0,resolve/* describeEndpoint */.N2)(endpoint)}.` });
        const { review } = await Promise.all(/* import() */[__webpack_require__.e(6902), __webpack_require__.e(8439), __webpack_require__.e(6526), __webpack_require__.e(276), __webpack_require__.e(4344), __webpack_require__.e(5549), __webpack_require__.e(8241), __webpack_require__.e(568), __webpack_require__.e(1263), __webpack_require__.e(9015)]).then(__webpack_require__.bind(__webpack_require__, 69015));
        const archive = (0,external_node_path_.join)((0,external_node_os_.homedir)(), SESSIONS, (0,external_node_path_.basename)(git.root));
        return review(args, {
            ...input,
            folder: args.outputDir,
            archive,
            cache: (0,external_node_path_.resolve)(args.cacheDir ?? envPaths("ocr-action", { suffix: "" }).cache),
            ports: { git, llm, stop, progress: display.show },
        });
    }).finally(display.close);
    return deliver(result);
}
async function runPreview(args, input, stop) {
    if (args.format !== "text" && args.format !== "json") {
        throw new errors/* UsageError */.eb(`A preview has no ${args.format} form. Set --format to text or json.`);
    }
    const output = (0,cli_output/* openOutput */.c1)(args.output);
    const { preview } = await Promise.all(/* import() */[__webpack_require__.e(6902), __webpack_require__.e(6526), __webpack_require__.e(276), __webpack_require__.e(4344), __webpack_require__.e(5549), __webpack_require__.e(8241), __webpack_require__.e(1904)]).then(__webpack_require__.bind(__webpack_require__, 11904));
    const result = await (0,repository/* withGit */.zc)(args, stop, (git) => preview(args, input, (0,own_files/* withoutOwnFiles */.Wi)(git, (0,own_files/* ownFiles */.aJ)(git.root, input.target, args.outputDir, [args.output, args.cacheDir])), (0,cli_endpoint/* endpointToPrice */.YI)(args)));
    if (args.format === "json") {
        await output.deliver((0,base_escape/* toJson */.aB)(result));
    }
    else {
        const { previewText } = await Promise.all(/* import() */[__webpack_require__.e(6812), __webpack_require__.e(3690)]).then(__webpack_require__.bind(__webpack_require__, 53690));
        await output.deliver(previewText(result, { ...output.textOptions, tokenBudget: args.tokenBudget, costBudget: args.costBudget }));
    }
    return 0;
}
function displayFor({ audience }) {
    if (audience === "agent")
        return NO_DISPLAY;
    return ((0,streams/* isTerminal */.Hd)(process.stderr) ? liveDisplay : plainDisplay)(process.stderr);
}
function cancelOnSignal(deadline) {
    const cancel = () => {
        deadline.cancel();
        setTimeout(() => {
            for (const signal of SIGNALS)
                process.off(signal, cancel);
        }, SIGNAL_GRACE_MS).unref();
    };
    for (const signal of SIGNALS)
        process.on(signal, cancel);
}
const SPINNER = "⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏";
const FRAME_MS = 100;
const ERASE_LINE = "\r\x1b[2K";
/** Turn line wrapping off and on again: a wrapped status line could not be erased. */
const [CLIP, WRAP] = ["\x1b[?7l", "\x1b[?7h"];
const NO_DISPLAY = { show() { }, close() { } };
/** A line for each event, for logs. */
function plainDisplay(screen) {
    return {
        show(event) {
            const line = (0,progress/* describeProgress */.vk)(event);
            if (line)
                screen.write(`${line}\n`);
        },
        close() { },
    };
}
/** One status line that is redrawn in place. Only the plan and notices stay on the screen. */
function liveDisplay(screen) {
    const running = new Set();
    let tally;
    let frame = 0;
    const draw = () => {
        const parts = [tally ? (0,progress/* describeTally */.O1)(tally) : "Reading the change", (0,format/* formatTime */.fU)(performance.now())];
        if (running.size > 0)
            parts.push((0,progress/* describePaths */.E9)([...running]));
        screen.write(`${ERASE_LINE}${CLIP}${SPINNER[frame++ % SPINNER.length]} ${parts.join(" · ")}${WRAP}`);
    };
    const timer = setInterval(draw, FRAME_MS).unref();
    return {
        show(event) {
            if (event.type === "planned")
                tally = { filesDone: 0, files: event.files, tokens: 0 };
            if ("tally" in event)
                tally = event.tally;
            if (event.type === "started")
                for (const path of event.paths)
                    running.add(path);
            if (event.type === "finished")
                for (const path of event.paths)
                    running.delete(path);
            const line = (event.type === "planned" || event.type === "notice") && (0,progress/* describeProgress */.vk)(event);
            if (line)
                screen.write(`${ERASE_LINE}${line}\n`);
            draw();
        },
        close() {
            clearInterval(timer);
            screen.write(`${ERASE_LINE}\n`);
        },
    };
}


/***/ }),

/***/ 37751:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E9: () => (/* binding */ describePaths),
/* harmony export */   O1: () => (/* binding */ describeTally),
/* harmony export */   SD: () => (/* binding */ describeEstimate),
/* harmony export */   vk: () => (/* binding */ describeProgress)
/* harmony export */ });
/* harmony import */ var _base_escape_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16714);
/* harmony import */ var _base_format_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(33934);


const MAX_PATHS = 3;
/** One plain line that is safe in any log; undefined for an event that is not worth a line. */
function describeProgress(event) {
    const line = lineOf(event);
    return line && (0,_base_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .escapeLog */ .Ah)(line);
}
function describeTally({ filesDone, files, tokens }) {
    return `${filesDone} of ${(0,_base_format_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(files, "file")} done, ${(0,_base_format_js__WEBPACK_IMPORTED_MODULE_1__/* .formatTokens */ ._y)(tokens)} tokens spent`;
}
function describePaths(paths) {
    const named = paths.slice(0, MAX_PATHS).map(_base_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN).join(", ");
    return paths.length > MAX_PATHS ? `${named} and ${paths.length - MAX_PATHS} more` : named;
}
function lineOf(event) {
    switch (event.type) {
        case "planned":
            return event.files > 0 ? describePlan(event) : undefined;
        case "started":
            return undefined;
        case "finished": {
            const { tally, findings, unfinished } = event;
            const found = findings > 0 || !unfinished ? [(0,_base_format_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(findings, "finding")] : [];
            const outcome = unfinished ? [`unfinished (${(0,_base_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(unfinished)})`, ...found] : found;
            return `[${tally.filesDone}/${tally.files}] ${describePaths(event.paths)}: ${outcome.join(", ")}`;
        }
        case "heartbeat":
            return `Still working: ${describeTally(event.tally)}.`;
        case "notice":
            return (0,_base_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(event.message.trim().replace(/\s+/g, " "));
    }
}
function describePlan({ files, excluded, estimatedTokens, tokenBudget }) {
    const scope = `Reviewing ${(0,_base_format_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(files, "file")}${excluded > 0 ? ` (${excluded} more excluded)` : ""}.`;
    return `${scope} ${describeEstimate(estimatedTokens, tokenBudget)}`;
}
function describeEstimate(estimatedTokens, tokenBudget) {
    const need = `The whole review needs about ${(0,_base_format_js__WEBPACK_IMPORTED_MODULE_1__/* .formatTokens */ ._y)(estimatedTokens)} tokens`;
    if (tokenBudget === 0)
        return `${need}.`;
    if (estimatedTokens <= tokenBudget)
        return `${need}, of a budget of ${(0,_base_format_js__WEBPACK_IMPORTED_MODULE_1__/* .formatTokens */ ._y)(tokenBudget)}.`;
    return `${need}, which is over the token-budget of ${(0,_base_format_js__WEBPACK_IMPORTED_MODULE_1__/* .formatTokens */ ._y)(tokenBudget)}: the riskiest files go first.`;
}


/***/ })

};
