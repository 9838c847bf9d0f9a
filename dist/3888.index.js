export const id = 3888;
export const ids = [3888];
export const modules = {

/***/ 49480:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ openDelivery)
/* harmony export */ });
/* harmony import */ var _result_gate_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(81410);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15489);
/* harmony import */ var _render_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(22964);
/* harmony import */ var _streams_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(52343);




/** Refuses a place that cannot be written before any work is done. `logs` are those of merged shards. */
async function openDelivery(args, logs) {
    const output = (0,_output_js__WEBPACK_IMPORTED_MODULE_0__/* .openOutput */ .c)(args.output);
    const dir = args.outputDir;
    const folders = dir ? await Promise.all(/* import() */[__webpack_require__.e(566), __webpack_require__.e(306), __webpack_require__.e(9745), __webpack_require__.e(3310), __webpack_require__.e(3930), __webpack_require__.e(5356), __webpack_require__.e(7590), __webpack_require__.e(2946)]).then(__webpack_require__.bind(__webpack_require__, 27590)) : undefined;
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
        const { exitCode, message } = (0,_result_gate_js__WEBPACK_IMPORTED_MODULE_2__/* .gate */ .Gj)(review, args);
        if (exitCode !== 0 || review.shard)
            (0,_streams_js__WEBPACK_IMPORTED_MODULE_3__/* .tell */ .qz)(exitCode === 2 ? `error: ${message}` : message);
        return exitCode;
    };
}


/***/ }),

/***/ 41507:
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
;// CONCATENATED MODULE: ../../../work/main/node_modules/is-safe-filename/index.js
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

;// CONCATENATED MODULE: ../../../work/main/node_modules/env-paths/index.js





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
var own_files = __webpack_require__(35021);
// EXTERNAL MODULE: ./lib/base/deadline.js
var base_deadline = __webpack_require__(70317);
// EXTERNAL MODULE: ./lib/base/errors.js
var errors = __webpack_require__(63902);
// EXTERNAL MODULE: ./lib/base/escape.js
var base_escape = __webpack_require__(99390);
// EXTERNAL MODULE: ./lib/model/connect.js + 3 modules
var connect = __webpack_require__(85941);
// EXTERNAL MODULE: ./lib/options/args.js
var options_args = __webpack_require__(15205);
// EXTERNAL MODULE: ./lib/options/endpoint/resolve.js + 2 modules
var resolve = __webpack_require__(836);
// EXTERNAL MODULE: ./lib/cli/delivery.js
var delivery = __webpack_require__(49480);
// EXTERNAL MODULE: ./lib/cli/endpoint.js
var cli_endpoint = __webpack_require__(59857);
// EXTERNAL MODULE: ./lib/base/format.js
var format = __webpack_require__(71298);
// EXTERNAL MODULE: ./lib/report/progress.js
var progress = __webpack_require__(19667);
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

// EXTERNAL MODULE: ./lib/cli/output.js
var cli_output = __webpack_require__(15489);
// EXTERNAL MODULE: ./lib/cli/repository.js
var repository = __webpack_require__(5028);
// EXTERNAL MODULE: ./lib/cli/streams.js
var streams = __webpack_require__(52343);
;// CONCATENATED MODULE: ./lib/cli/review.js
















const SESSIONS = ".opencodereview/sessions";
const SIGNALS = ["SIGINT", "SIGTERM"];
/** A launcher such as npx repeats the terminal's signal at once. One that comes later than this ends the process. */
const WIND_DOWN_MS = 3000;
function reviewCommand(args) {
    const scope = { target: (0,options_args/* targetOf */.$r)(args) ?? { mode: "workspace" }, cwd: process.cwd(), home: (0,external_node_os_.homedir)() };
    const deadline = (0,base_deadline/* startDeadline */.d)(args.timeBudget);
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
        display.show({ type: "notice", message: `Model: ${(0,resolve/* describeEndpoint */.N2)(endpoint)}.` });
        const { review } = await Promise.all(/* import() */[__webpack_require__.e(566), __webpack_require__.e(9745), __webpack_require__.e(3545), __webpack_require__.e(2287), __webpack_require__.e(6121), __webpack_require__.e(5883), __webpack_require__.e(4800), __webpack_require__.e(4630), __webpack_require__.e(119), __webpack_require__.e(8208), __webpack_require__.e(210)]).then(__webpack_require__.bind(__webpack_require__, 88208));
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
    const { preview } = await Promise.all(/* import() */[__webpack_require__.e(566), __webpack_require__.e(9745), __webpack_require__.e(3545), __webpack_require__.e(2287), __webpack_require__.e(6121), __webpack_require__.e(4800), __webpack_require__.e(4630), __webpack_require__.e(119), __webpack_require__.e(9854)]).then(__webpack_require__.bind(__webpack_require__, 48692));
    const result = await (0,repository/* withGit */.z)(args, stop, (git) => preview(args, scope, (0,own_files/* hiding */.Q0)(git, (0,own_files/* ownFiles */.aJ)(git.root, scope.target, args.outputDir, [args.output, args.cacheDir]))));
    if (args.format === "json") {
        await output.deliver((0,base_escape/* toJson */.aB)(result));
    }
    else {
        const { previewText } = await Promise.all(/* import() */[__webpack_require__.e(164), __webpack_require__.e(4726)]).then(__webpack_require__.bind(__webpack_require__, 44726));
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


/***/ }),

/***/ 85941:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  N: () => (/* binding */ connect)
});

// EXTERNAL MODULE: external "node:http"
var external_node_http_ = __webpack_require__(37067);
// EXTERNAL MODULE: ./lib/base/json.js
var base_json = __webpack_require__(56251);
// EXTERNAL MODULE: ./lib/model/endpoint.js
var model_endpoint = __webpack_require__(29236);
// EXTERNAL MODULE: ./lib/model/model.js
var model = __webpack_require__(51196);
;// CONCATENATED MODULE: ./lib/model/api-errors.js




/** Where servers put their words, and where their labels for them. Other fields may quote the request. */
const WORDS = ["error", "errors", "message", "Message", "detail", "msg", "metadata", "raw"];
const LABELS = ["error", "errors", "detail", "details", "code", "error_code", "type", "param", "loc"];
const MAX_READ = 4000;
/** Unset for an answer that reports no error. Some gateways report one under status 200. */
function readApiError({ status, headers, text }) {
    const body = (0,base_json/* parseJson */.qF)(text);
    const error = body?.error;
    const accepted = status >= 200 && status < 300;
    const json = accepted && !reportsError(body) ? failedChoice(body) : body;
    if (accepted && !json)
        return undefined;
    const plain = json === undefined && !text.trimStart().startsWith("<") ? text.trim() : "";
    const message = strings(json, WORDS).join(": ") || plain || external_node_http_.STATUS_CODES[status] || "";
    const labels = strings(json, LABELS).map((label) => `'${label.slice(0, MAX_READ)}'`);
    const inner = Number(error?.code);
    return {
        status: accepted && inner >= 400 && inner < 600 ? inner : status,
        message,
        evidence: [message.slice(0, MAX_READ), ...labels].join(" "),
        retryAfterMs: retryAfterMs(headers),
        shouldRetry: headers["x-should-retry"] ? headers["x-should-retry"] === "true" : undefined,
        location: headers.location?.toString(),
    };
}
function reportsError(part) {
    return strings(part?.error, [...WORDS, ...LABELS]).length > 0;
}
/** A gateway whose upstream fails in mid-reply, such as OpenRouter, says so inside the choice. */
function failedChoice(body) {
    const choice = body?.choices?.[0];
    if (reportsError(choice))
        return { error: choice?.error };
    return choice?.finish_reason === "error" ? { error: "The reply ended with an error" } : undefined;
}
function strings(value, keys) {
    if (typeof value !== "object" || value === null)
        return typeof value === "string" && value ? [value] : [];
    const children = Array.isArray(value) ? value : keys.map((key) => value[key]);
    return children.flatMap((child) => strings(child, keys));
}
function retryAfterMs(headers) {
    const given = String(headers["retry-after"]);
    // A date is by the server's clock, which need not agree with ours.
    const now = Date.parse(String(headers.date)) || Date.now();
    const readings = [Number(headers["retry-after-ms"]), Number(given) * 1000, Date.parse(given) - now];
    const wait = readings.find(Number.isFinite);
    return wait === undefined ? undefined : Math.max(0, wait);
}
// Providers agree on little beyond 401 and 429, so their words decide where the status cannot.
const MAX_QUOTE_LENGTH = 300;
const OVERFLOW = /(prompt|input) is too long|context.length.exceeded|maximum (context|prompt|model) length|exceeds?\b.{0,30}\bcontext.(limit|window|size|length)|(longer|greater) than.{0,20}context length|input token count.{0,30}exceeds|reduce the length of the messages|request too large for/i;
const WINDOW = [
    /> ?(\d+)(?: maximum|, decrease)/,
    /(?:context|prompt|model) (?:length|window|size|limit)(?: is| of)?(?: only)? \(?(\d[\d,]*)/i,
    /(?:tokens allowed \(|limit of |\bLimit )(\d[\d,]*)/,
];
const NO_CREDIT = /insufficient.(quota|balance|credits?|funds)|credit balance|billing_(error|hard_limit|not_active)|spend.limit|specified API usage limits|budget.(has been )?exceeded/i;
const NO_MODEL = /model.not.found|(unknown|invalid|unsupported|no such) model\b|\bmodel\b.{0,80}(not exist|not found)|not a valid model|model identifier is invalid|DeploymentNotFound/i;
const NO_TOOLS = /not support (tools|tool use|function)|tools .{0,60}not supported|enable-auto-tool-choice|--jinja/i;
/** OpenAI's recent models call tools only there, unless their reasoning is off. */
const RESPONSES_ONLY = /use \/v1\/responses/i;
const BAD_KEY = /(invalid|incorrect).(x-)?api.key|api.key.(not valid|invalid|expired)|organization_on_hold/i;
/** What a 403 says when it is about the caller. A firewall that dislikes the code under review says none of it. */
const NOT_ALLOWED = /key\b|token\b|credential|auth(enticat|oriz)|permission|access to|subscription|region|ip_not_in_allowed/i;
const ABOUT_CONTENT = /content.(filter|policy)|moderation|flagged|guardrail|firewall|\bWAF\b|\bDLP\b/i;
/** A failed Responses call has status 200. Under these codes the same prompt would fail, and be billed, again. */
const BAD_PROMPT = /'(invalid_prompt|bio_policy|misalignment_policy_violation)'/;
/** Groq answers 400 when the model writes a call that does not parse. Another sample usually does. */
const BAD_SAMPLE = /\b(tool_use_failed|output_parse_failed)\b/;
const BAD_HEADER = /anthropic-(version|workspace-id)/i;
function toModelError(apiError, endpoint, usage) {
    const { status, evidence, retryAfterMs } = apiError;
    const said = `${new URL(endpoint.url).host} answered ${status}: ${quote(apiError.message, endpoint)}.`;
    // Under these the model may have done its work before the answer was lost.
    const cost = usage ?? (status < 300 || status === 504 || status === 524 ? "unknown" : "nothing");
    if (BAD_SAMPLE.test(evidence))
        return new model/* ModelError */.m("empty", said, { cost: usage ?? "unknown" });
    if (status === 413 || OVERFLOW.test(evidence)) {
        return new model/* ModelError */.m("overflow", said, { cost, contextWindow: numberIn(evidence, WINDOW) });
    }
    const hint = fatalHint(apiError, endpoint);
    if (hint)
        return new model/* ModelError */.m("fatal", `${said} ${hint}`, { cost });
    if (mayPass(apiError)) {
        return new model/* ModelError */.m("transient", said, { cost, retryAfterMs, trouble: troubleOf(apiError) });
    }
    const blocked = status === 403 ? " A firewall or content filter may have blocked this request." : "";
    return new model/* ModelError */.m("rejected", said + blocked, { cost });
}
/** A busy provider is waited for whatever it advises: giving up would fail every file in turn. */
function mayPass(apiError) {
    const { status, evidence, shouldRetry } = apiError;
    if (BAD_PROMPT.test(evidence))
        return false;
    const byStatus = status < 300 || status >= 500 || [408, 409, 425, 429].includes(status);
    return byStatus && troubleOf(apiError) ? true : (shouldRetry ?? byStatus);
}
/** The cure, if the complaint is one that every request would get. */
function fatalHint({ status, evidence, location }, endpoint) {
    if (status >= 300 && status < 400) {
        const target = quote(location?.replace(/[?#].*/, "") ?? "the final address", endpoint);
        return `Redirects are not followed: if you trust it, set llm-url to ${target}`;
    }
    if (status === 402 || NO_CREDIT.test(evidence))
        return "Add credit, or raise the account's limit.";
    if (status === 407)
        return "Check the proxy's user and password.";
    if (RESPONSES_ONLY.test(evidence))
        return "Set llm-protocol to openai-responses, and llm-url to match.";
    if (NO_TOOLS.test(evidence))
        return "Choose a model, server or llm-protocol that can call tools.";
    if (status === 429 || (status >= 500 && status !== 501))
        return undefined;
    if (evidence.includes("data_residency_mismatch"))
        return "Set llm-url to the address for your project's region.";
    const [header] = BAD_HEADER.exec(evidence) ?? [];
    if (header && status === 400)
        return `Set the header ${header} in llm-extra-headers.`;
    const forbidden = status === 403 && NOT_ALLOWED.test(evidence) && !ABOUT_CONTENT.test(evidence);
    if (status === 401 || forbidden || BAD_KEY.test(evidence)) {
        return endpoint.token ? `Check the token from ${endpoint.source}, and what it may use.` : "Set llm-token.";
    }
    if (NO_MODEL.test(evidence))
        return `Check llm-model, which is "${endpoint.model}".`;
    if ([404, 405, 410, 501].includes(status)) {
        return `Check llm-url, llm-protocol (${endpoint.protocol}) and llm-model ("${endpoint.model}").`;
    }
    return undefined;
}
function troubleOf({ status, evidence, retryAfterMs }) {
    const busy = status === 429 || status === 529 || /overloaded|rate.limit/i.test(evidence);
    return busy || retryAfterMs !== undefined ? "busy" : undefined;
}
function quote(text, endpoint) {
    const line = (0,model_endpoint/* hideCredentials */.RW)(text, endpoint)
        .replace(/[\s\p{C}]+/gu, " ")
        .trim()
        .replace(/\.$/, "");
    return line.length > MAX_QUOTE_LENGTH ? `${line.slice(0, MAX_QUOTE_LENGTH)}…` : line;
}
/** The positive number that the first matching pattern captures. */
function numberIn(text, patterns) {
    return patterns.map((pattern) => Number(pattern.exec(text)?.[1]?.replaceAll(",", ""))).find((value) => value > 0);
}

;// CONCATENATED MODULE: ./lib/model/capabilities.js

const OUTPUT_CAPS = ["max_tokens", "max_completion_tokens", "max_output_tokens", "max_new_tokens", "n_predict"];
/** These would change the form of a reply, or multiply its cost. */
const NEVER_SENT = [...OUTPUT_CAPS, "stream", "stream_options", "background", "n", "best_of"];
/** A request that offers no tools is refused for these. */
const TOOL_FIELDS = ["tool_choice", "parallel_tool_calls"];
const ABOUT_OUTPUT = /max(imum)?.(\w+.)?tokens|(completion|output) tokens/i;
const OUTPUT_LIMIT = [
    /> ?(\d+), which is the maximum/,
    /(?:at most|less than or equal to|<=|model limit of) `?(\d[\d,]*)/i,
    /\[1, ?(\d+)\]/,
];
/** An output cap among the user's fields can lower ours, never raise it: the budget relies on that. */
function initialCapabilities(extraBody) {
    const caps = OUTPUT_CAPS.map((name) => Math.floor(Number(extraBody[name]))).filter((cap) => cap > 0);
    return { refused: new Set(), outputLimit: Math.min(...caps) };
}
function sendableFields(extraBody, { tools }) {
    const unsent = tools.length > 0 ? NEVER_SENT : [...NEVER_SENT, ...TOOL_FIELDS];
    return Object.fromEntries(Object.entries(extraBody).filter(([name]) => !unsent.includes(name)));
}
/** What to change so that a request escapes this complaint; unset if nothing that it was `sent` with would help. */
function lessonFrom({ status, evidence }, sent, adapter) {
    if (status !== 400 && status !== 422)
        return undefined;
    const outputLimit = ABOUT_OUTPUT.test(evidence) ? numberIn(evidence, OUTPUT_LIMIT) : undefined;
    if (outputLimit)
        return outputLimit < sent.outputLimit ? { refused: new Set(), outputLimit } : undefined;
    const fields = Object.entries(adapter.optionalFields)
        .filter(([field, words]) => !sent.refused.has(field) && words.test(evidence))
        .map(([field]) => field);
    return fields.length > 0 ? { refused: new Set(fields), outputLimit: Number.POSITIVE_INFINITY } : undefined;
}
function learn(known, lesson) {
    return {
        refused: new Set([...known.refused, ...lesson.refused]),
        outputLimit: Math.min(known.outputLimit, lesson.outputLimit),
    };
}

// EXTERNAL MODULE: ./lib/model/repair.js
var repair = __webpack_require__(53380);
// EXTERNAL MODULE: ./lib/model/reply.js
var reply = __webpack_require__(7585);
// EXTERNAL MODULE: ./lib/base/deadline.js
var deadline = __webpack_require__(70317);
;// CONCATENATED MODULE: ./lib/model/sdk.js

/**
 * Runs one SDK call over our own transport, which takes only the body from it: the SDKs fill their URL and headers from
 * the environment, and none of that may reach this endpoint. Their errors blur what we must tell apart (was the request
 * sent? what did the gateway say?), so failures are read from the transport.
 */
async function throughSdk(call, post) {
    let answering;
    const [outcome] = await Promise.allSettled([
        call({
            // With these given, an SDK looks for no profile or key of its own.
            apiKey: "unused",
            baseURL: "https://unused.invalid",
            logLevel: "off",
            maxRetries: 0,
            timeout: deadline/* MAX_TIMER_MS */._,
            async fetch(_url, init) {
                answering = post(String(init?.body));
                const { status, text } = await answering;
                return new Response(text, { status, headers: { "content-type": "application/json" } });
            },
        }),
    ]);
    if (!answering)
        throw outcome.reason;
    return { answer: await answering, json: outcome.status === "fulfilled" ? outcome.value : undefined };
}

;// CONCATENATED MODULE: ./lib/model/connect.js






/** So many bare 403s with never a reply are about the caller after all, not about what the requests hold. */
const MAX_FORBIDDEN = 16;
const ADAPTERS = {
    anthropic: () => Promise.all(/* import() */[__webpack_require__.e(566), __webpack_require__.e(306), __webpack_require__.e(2517), __webpack_require__.e(5476)]).then(__webpack_require__.bind(__webpack_require__, 35476)),
    openai: () => Promise.all(/* import() */[__webpack_require__.e(566), __webpack_require__.e(306), __webpack_require__.e(8891), __webpack_require__.e(1607)]).then(__webpack_require__.bind(__webpack_require__, 21607)),
    "openai-responses": () => Promise.all(/* import() */[__webpack_require__.e(566), __webpack_require__.e(306), __webpack_require__.e(8891), __webpack_require__.e(1945)]).then(__webpack_require__.bind(__webpack_require__, 1945)),
};
/**
 * Returns at once; the protocol's SDK loads meanwhile. A call makes one request that can cost anything: it repeats
 * only one that was refused for a field or a limit that it can do without.
 */
function connect(endpoint) {
    const loading = Promise.all([ADAPTERS[endpoint.protocol](), Promise.all(/* import() */[__webpack_require__.e(9714), __webpack_require__.e(8732)]).then(__webpack_require__.bind(__webpack_require__, 68732))]).then(([{ adapter }, { openTransport }]) => converse(endpoint, adapter, openTransport(endpoint, adapter.headers)));
    // A failure to load is for the first call to report, and there may be none.
    loading.catch(() => { });
    return { complete: async (request, signal) => (await loading).complete(request, signal) };
}
function converse(endpoint, adapter, post) {
    const url = new URL(endpoint.url);
    let capabilities = initialCapabilities(endpoint.extraBody);
    let admitted = false;
    let forbidden = 0;
    async function complete(request, signal) {
        const sent = {
            refused: capabilities.refused,
            outputLimit: Math.min(capabilities.outputLimit, request.maxOutputTokens),
        };
        const extraBody = sendableFields(endpoint.extraBody, request);
        const setup = { url, model: endpoint.model, extraBody, refused: sent.refused };
        const { answer, json } = await throughSdk((sdk) => adapter.send({ ...request, maxOutputTokens: sent.outputLimit }, { ...setup, sdk }), (body) => post(body, signal));
        const usage = adapter.readUsage(json);
        const apiError = readApiError(answer);
        if (!apiError) {
            admitted = true;
            const turn = adapter.readTurn(json, (0,repair/* callReader */.Qs)(request.tools));
            return (0,reply/* toReply */.OS)(turn && (0,repair/* recoverCalls */.uE)(turn, request, adapter), usage);
        }
        const error = toModelError(apiError, endpoint, usage);
        if (apiError.status === 403 && !admitted && ++forbidden >= MAX_FORBIDDEN) {
            const message = `${url.host} answers 403 to every request. Check the token, and the firewall's rules.`;
            throw new model/* ModelError */.m("fatal", message, error.facts);
        }
        const adaptable = error.kind === "rejected" && error.facts.cost === "nothing";
        const lesson = adaptable && lessonFrom(apiError, sent, adapter);
        if (!lesson)
            throw error;
        capabilities = learn(capabilities, lesson);
        return complete(request, signal);
    }
    return { complete };
}


/***/ }),

/***/ 7585:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D6: () => (/* binding */ resultText),
/* harmony export */   Gm: () => (/* binding */ believable),
/* harmony export */   OS: () => (/* binding */ toReply),
/* harmony export */   YW: () => (/* binding */ replayableArguments)
/* harmony export */ });
/* harmony import */ var _base_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(56251);
/* harmony import */ var _model_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51196);


/** Throws unless the turn is one that a conversation can go on from. */
function toReply(turn, usage) {
    const facts = { cost: usage ?? "unknown" };
    if (!turn) {
        throw new _model_js__WEBPACK_IMPORTED_MODULE_1__/* .ModelError */ .m("transient", "The answer is no model reply. Check llm-url and llm-protocol.", facts);
    }
    const { text, calls, native, truncated, declined, policy } = turn;
    if (declined) {
        const under = policy ? `, under its "${policy}" policy` : "";
        throw new _model_js__WEBPACK_IMPORTED_MODULE_1__/* .ModelError */ .m("empty", `The model or its content filter declined to answer${under}.`, facts);
    }
    if (turn.malformedCall)
        throw new _model_js__WEBPACK_IMPORTED_MODULE_1__/* .ModelError */ .m("empty", "The server could not parse the model's tool call.", facts);
    if (calls.length === 0 && !text.trim()) {
        const message = truncated
            ? "The model reached its output limit before it answered. Raise max-output-tokens."
            : "The model answered with neither text nor a tool call.";
        throw new _model_js__WEBPACK_IMPORTED_MODULE_1__/* .ModelError */ .m("empty", message, facts);
    }
    return { message: { role: "assistant", text, calls, native }, truncated, usage, dropsMessages: turn.dropsMessages };
}
/** Gateways that count nothing report zeros, and the budget must not take those for a free call. */
function believable(usage) {
    const counts = Object.values(usage).every((count) => Number.isSafeInteger(count) && count >= 0);
    const addsUp = usage.input > 0 && usage.output > 0 && usage.cacheRead + usage.cacheWrite <= usage.input;
    return counts && addsUp ? usage : undefined;
}
/** Servers parse the calls in a conversation's history, and refuse all of it if one was cut off. */
function replayableArguments(text) {
    const value = (0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .parseJson */ .qF)(text);
    return typeof value === "object" && value !== null && !Array.isArray(value) ? value : {};
}
/** Providers refuse an empty result. */
function resultText(result) {
    return result.text.trim() ? result.text : "(empty)";
}


/***/ }),

/***/ 19667:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E9: () => (/* binding */ describePaths),
/* harmony export */   O1: () => (/* binding */ describeTally),
/* harmony export */   SD: () => (/* binding */ describeEstimate),
/* harmony export */   vk: () => (/* binding */ describeProgress)
/* harmony export */ });
/* harmony import */ var _base_escape_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(99390);
/* harmony import */ var _base_format_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71298);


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
