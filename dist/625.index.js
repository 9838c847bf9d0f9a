export const id = 625;
export const ids = [625];
export const modules = {

/***/ 9492:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ openDelivery)
/* harmony export */ });
/* harmony import */ var _findings_gate_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26063);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51517);
/* harmony import */ var _render_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(96504);
/* harmony import */ var _streams_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(56667);




/** Refuses a place that cannot be written before any work is done. `logs` are those of merged shards. */
async function openDelivery(args, logs) {
    const output = (0,_output_js__WEBPACK_IMPORTED_MODULE_0__/* .openOutput */ .c)(args.output);
    const dir = args.outputDir;
    const folders = dir ? await Promise.all(/* import() */[__webpack_require__.e(6902), __webpack_require__.e(0), __webpack_require__.e(3846), __webpack_require__.e(5748), __webpack_require__.e(3104), __webpack_require__.e(2803), __webpack_require__.e(8609), __webpack_require__.e(9615)]).then(__webpack_require__.bind(__webpack_require__, 8609)) : undefined;
    if (dir)
        folders?.prepareFolder(dir);
    return async (review) => {
        try {
            if (dir)
                folders?.writeFolder(dir, review, { ...args, logs });
        }
        finally {
            await output.deliver(await (0,_render_js__WEBPACK_IMPORTED_MODULE_1__/* .render */ .X)(review, args, output.look));
        }
        const { exitCode, message } = (0,_findings_gate_js__WEBPACK_IMPORTED_MODULE_2__/* .gate */ .Gj)(review, args);
        if (exitCode !== 0 || review.shard)
            (0,_streams_js__WEBPACK_IMPORTED_MODULE_3__/* .tell */ .qz)(exitCode === 2 ? `error: ${message}` : message);
        return exitCode;
    };
}


/***/ }),

/***/ 40625:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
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

// EXTERNAL MODULE: ./lib/args/endpoint.js + 3 modules
var args_endpoint = __webpack_require__(22775);
// EXTERNAL MODULE: ./lib/args/target.js
var target = __webpack_require__(30068);
// EXTERNAL MODULE: ./lib/deadline.js
var lib_deadline = __webpack_require__(24611);
// EXTERNAL MODULE: ./lib/errors.js
var errors = __webpack_require__(452);
// EXTERNAL MODULE: ./lib/model/connect.js + 4 modules
var connect = __webpack_require__(89647);
// EXTERNAL MODULE: ./lib/record/own-files.js
var own_files = __webpack_require__(72275);
// EXTERNAL MODULE: ./lib/report/json.js
var json = __webpack_require__(97406);
// EXTERNAL MODULE: ./lib/cli/delivery.js
var delivery = __webpack_require__(9492);
// EXTERNAL MODULE: ./lib/cli/endpoint.js
var cli_endpoint = __webpack_require__(90773);
// EXTERNAL MODULE: ./lib/report/figures.js
var figures = __webpack_require__(40819);
// EXTERNAL MODULE: ./lib/report/progress.js
var progress = __webpack_require__(37751);
;// CONCATENATED MODULE: ./lib/cli/live-progress.js


const SPINNER = "⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏";
const FRAME_MS = 100;
const ERASE_LINE = "\r\x1b[2K";
/** The terminal clips the status at its edge. A wrapped one could not be erased. */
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
        const parts = [tally ? (0,progress/* describeTally */.O1)(tally) : "Reading the change", (0,figures/* formatTime */.fU)(performance.now())];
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

// EXTERNAL MODULE: ./lib/cli/output.js
var cli_output = __webpack_require__(51517);
// EXTERNAL MODULE: ./lib/cli/repository.js
var repository = __webpack_require__(60328);
// EXTERNAL MODULE: ./lib/cli/streams.js
var streams = __webpack_require__(56667);
;// CONCATENATED MODULE: ./lib/cli/review.js
















const SESSIONS = ".opencodereview/sessions";
const SIGNALS = ["SIGINT", "SIGTERM"];
/** A launcher such as npx repeats the terminal's signal at once. One that comes later than this ends the process. */
const WIND_DOWN_MS = 3000;
function reviewCommand(args) {
    const scope = { target: (0,target/* targetOf */.$)(args) ?? { mode: "workspace" }, cwd: process.cwd(), home: (0,external_node_os_.homedir)() };
    const deadline = (0,lib_deadline/* startDeadline */.d)(args.timeBudget);
    cancelOnSignal(deadline);
    return (args.preview ? runPreview : runReview)(args, scope, deadline.work);
}
async function runReview(args, scope, stop) {
    const endpoint = (0,cli_endpoint/* requireEndpoint */.V)(args);
    const llm = { endpoint, model: (0,connect/* connect */.N)(endpoint) };
    if (args.shard && !args.outputDir)
        throw new errors/* UsageError */.eb("A shard needs --output-dir, for ocr merge to read.");
    const deliver = await (0,delivery/* openDelivery */.D)(args);
    const display = displayFor(args);
    const result = await (0,repository/* withGit */.z)(args, stop, async (git) => {
        display.show({ type: "notice", message: `Model: ${(0,args_endpoint/* describeEndpoint */.N)(endpoint)}.` });
        const { review } = await Promise.all(/* import() */[__webpack_require__.e(6902), __webpack_require__.e(3846), __webpack_require__.e(7799), __webpack_require__.e(9540), __webpack_require__.e(3442), __webpack_require__.e(138), __webpack_require__.e(1806), __webpack_require__.e(9435), __webpack_require__.e(4834), __webpack_require__.e(2866)]).then(__webpack_require__.bind(__webpack_require__, 2866));
        const archive = (0,external_node_path_.join)((0,external_node_os_.homedir)(), SESSIONS, (0,external_node_path_.basename)(git.root));
        return review(args, {
            ...scope,
            folder: args.outputDir,
            archive,
            cache: (0,external_node_path_.resolve)(args.cacheDir ?? envPaths("ocr-action", { suffix: "" }).cache),
            ports: { git, llm, stop, progress: display.show },
        });
    }).finally(display.close);
    return deliver(result);
}
async function runPreview(args, scope, stop) {
    if (args.format !== "text" && args.format !== "json") {
        throw new errors/* UsageError */.eb(`A preview has no ${args.format} form. Set --format to text or json.`);
    }
    const output = (0,cli_output/* openOutput */.c)(args.output);
    const { preview } = await Promise.all(/* import() */[__webpack_require__.e(7799), __webpack_require__.e(9540), __webpack_require__.e(3442), __webpack_require__.e(138), __webpack_require__.e(1806), __webpack_require__.e(9435), __webpack_require__.e(907)]).then(__webpack_require__.bind(__webpack_require__, 40907));
    const result = await (0,repository/* withGit */.z)(args, stop, (git) => preview(args, scope, (0,own_files/* hiding */.Q0)(git, (0,own_files/* ownFiles */.aJ)(git.root, scope.target, args.outputDir, [args.output, args.cacheDir]))));
    if (args.format === "json") {
        await output.deliver((0,json/* toJson */.a)(result));
    }
    else {
        const { previewText } = await Promise.all(/* import() */[__webpack_require__.e(6812), __webpack_require__.e(3690)]).then(__webpack_require__.bind(__webpack_require__, 53690));
        await output.deliver(previewText(result, { ...output.look, tokenBudget: args.tokenBudget }));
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
        }, WIND_DOWN_MS).unref();
    };
    for (const signal of SIGNALS)
        process.on(signal, cancel);
}


/***/ })

};
