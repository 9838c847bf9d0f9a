export const id = 6727;
export const ids = [6727];
export const modules = {

/***/ 79108:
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
// EXTERNAL MODULE: ./lib/base/format.js
var format = __webpack_require__(71298);
// EXTERNAL MODULE: ./lib/model/connect.js + 1 modules
var connect = __webpack_require__(81680);
// EXTERNAL MODULE: ./lib/options/args.js
var options_args = __webpack_require__(15205);
// EXTERNAL MODULE: ./lib/options/endpoint/resolve.js + 1 modules
var resolve = __webpack_require__(23690);
// EXTERNAL MODULE: ./lib/report/progress.js
var progress = __webpack_require__(19667);
// EXTERNAL MODULE: ./lib/cli/endpoint.js
var cli_endpoint = __webpack_require__(59857);
// EXTERNAL MODULE: ./lib/cli/output.js
var cli_output = __webpack_require__(15489);
// EXTERNAL MODULE: ./lib/cli/repository.js
var repository = __webpack_require__(5028);
// EXTERNAL MODULE: ./lib/cli/streams.js
var streams = __webpack_require__(52343);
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
    const endpoint = (0,cli_endpoint.requireEndpoint)(args);
    const llm = { endpoint, model: (0,connect.connect)(endpoint) };
    if (args.shard && !args.outputDir)
        throw new errors/* UsageError */.eb("A shard needs --output-dir, for ocr merge to read.");
    const deliver = await (0,cli_output/* openDelivery */.Dz)(args);
    const display = displayFor(args);
    const result = await (0,repository/* withGit */.zc)(args, stop, async (git) => {
        display.show({ type: "notice", message: `Model: ${(0,resolve/* describeEndpoint */.N2)(endpoint)}.` });
        const { review } = await Promise.all(/* import() */[__webpack_require__.e(566), __webpack_require__.e(8505), __webpack_require__.e(5148), __webpack_require__.e(4771), __webpack_require__.e(3545), __webpack_require__.e(5327), __webpack_require__.e(7592), __webpack_require__.e(9265), __webpack_require__.e(7081), __webpack_require__.e(3460)]).then(__webpack_require__.bind(__webpack_require__, 93460));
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
    const { preview } = await Promise.all(/* import() */[__webpack_require__.e(566), __webpack_require__.e(5148), __webpack_require__.e(4771), __webpack_require__.e(3545), __webpack_require__.e(5327), __webpack_require__.e(7592), __webpack_require__.e(8692)]).then(__webpack_require__.bind(__webpack_require__, 48692));
    const result = await (0,repository/* withGit */.zc)(args, stop, (git) => preview(args, input, (0,own_files/* hiding */.Q0)(git, (0,own_files/* ownFiles */.aJ)(git.root, input.target, args.outputDir, [args.output, args.cacheDir]))));
    if (args.format === "json") {
        await output.deliver((0,base_escape/* toJson */.aB)(result));
    }
    else {
        const { previewText } = await Promise.all(/* import() */[__webpack_require__.e(164), __webpack_require__.e(4726)]).then(__webpack_require__.bind(__webpack_require__, 44726));
        await output.deliver(previewText(result, { ...output.textOptions, tokenBudget: args.tokenBudget }));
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

/***/ 16989:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D6: () => (/* binding */ resultText),
/* harmony export */   OS: () => (/* binding */ toReply),
/* harmony export */   PL: () => (/* binding */ historyArguments),
/* harmony export */   u0: () => (/* binding */ validUsage)
/* harmony export */ });
/* harmony import */ var _base_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(56251);
/* harmony import */ var _model_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51196);
// An adapter translates between our requests and replies and the JSON of one API. It sends nothing itself.


/** Throws a `ModelError` unless a conversation can continue from the turn. */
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
/** Undefined for impossible counts. Some gateways report zeros, which the budget must not book as a free call. */
function validUsage(usage) {
    const areCounts = Object.values(usage).every((count) => Number.isSafeInteger(count) && count >= 0);
    const addsUp = usage.input > 0 && usage.output > 0 && usage.cacheRead + usage.cacheWrite <= usage.input;
    return areCounts && addsUp ? usage : undefined;
}
/** Arguments that do not parse become `{}`, because servers refuse a history that holds such a call. */
function historyArguments(text) {
    const value = (0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .parseJson */ .qF)(text);
    return (0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(value) ? value : {};
}
/** Providers refuse an empty result. */
function resultText(result) {
    return result.text.trim() ? result.text : "(empty)";
}


/***/ }),

/***/ 81680:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  connect: () => (/* binding */ connect),
  limitsNamedIn: () => (/* binding */ limitsNamedIn)
});

// EXTERNAL MODULE: ./lib/base/json.js
var base_json = __webpack_require__(56251);
// EXTERNAL MODULE: ./lib/model/adapters/adapter.js
var adapters_adapter = __webpack_require__(16989);
// EXTERNAL MODULE: external "node:http"
var external_node_http_ = __webpack_require__(37067);
// EXTERNAL MODULE: ./lib/model/endpoint.js
var model_endpoint = __webpack_require__(29236);
// EXTERNAL MODULE: ./lib/model/model.js
var model = __webpack_require__(51196);
;// CONCATENATED MODULE: ./lib/model/api-errors.js
// Reads an endpoint's error response (`readApiError`) and decides what kind of failure it is (`toModelError`).
// A 429 is `transient` and `busy`, unless it is about credit or request size; `retry.ts` then makes all requests wait.




/** The keys that hold an error's message, and those that hold its codes. Other keys may quote the request. */
const MESSAGE_KEYS = ["error", "errors", "message", "Message", "detail", "msg", "metadata", "raw"];
const CODE_KEYS = ["error", "errors", "detail", "details", "code", "error_code", "type", "param", "loc"];
const MAX_DETAIL_LENGTH = 4000;
const MAX_QUOTE_LENGTH = 300;
/** Undefined for a response that reports no error. Some gateways report one under status 200. */
function readApiError({ status, headers, text }) {
    const body = (0,base_json/* parseJson */.qF)(text);
    const error = body?.error;
    const ok = status >= 200 && status < 300;
    const json = ok && !reportsError(body) ? failedChoice(body) : body;
    if (ok && !json)
        return undefined;
    const plain = json === undefined && !text.trimStart().startsWith("<") ? text.trim() : "";
    const message = stringsUnder(json, MESSAGE_KEYS).join(": ") || plain || external_node_http_.STATUS_CODES[status] || "";
    const codes = stringsUnder(json, CODE_KEYS).map((code) => `'${code.slice(0, MAX_DETAIL_LENGTH)}'`);
    const innerStatus = Number(error?.code);
    return {
        status: ok && innerStatus >= 400 && innerStatus < 600 ? innerStatus : status,
        message,
        details: [message.slice(0, MAX_DETAIL_LENGTH), ...codes].join(" "),
        retryAfterMs: retryAfterMs(headers),
        shouldRetry: headers["x-should-retry"] ? headers["x-should-retry"] === "true" : undefined,
        location: headers.location,
    };
}
function reportsError(part) {
    return stringsUnder(part?.error, [...MESSAGE_KEYS, ...CODE_KEYS]).length > 0;
}
/** A gateway whose upstream fails in mid-reply, such as OpenRouter, says so inside the choice. */
function failedChoice(body) {
    const choice = body?.choices?.[0];
    if (reportsError(choice))
        return { error: choice?.error };
    return choice?.finish_reason === "error" ? { error: "The reply ended with an error" } : undefined;
}
function stringsUnder(value, keys) {
    if (typeof value !== "object" || value === null)
        return typeof value === "string" && value ? [value] : [];
    const children = Array.isArray(value) ? value : keys.map((key) => value[key]);
    return children.flatMap((child) => stringsUnder(child, keys));
}
function retryAfterMs(headers) {
    const given = String(headers["retry-after"]);
    // A date is by the server's clock, which need not agree with ours.
    const now = Date.parse(String(headers.date)) || Date.now();
    const readings = [Number(headers["retry-after-ms"]), Number(given) * 1000, Date.parse(given) - now];
    const wait = readings.find(Number.isFinite);
    return wait === undefined ? undefined : Math.max(0, wait);
}
// Providers agree on few statuses beyond 401 and 429, so most errors are recognised by their text.
const OVERFLOW = /(prompt|input) is too long|context.length.exceeded|maximum (context|prompt|model) length|exceeds?\b.{0,30}\bcontext.(limit|window|size|length)|(longer|greater) than.{0,20}context length|input token count.{0,30}exceeds|reduce the length of the messages|request too large for/i;
const CONTEXT_WINDOW = [
    /> ?(\d+)(?: maximum|, decrease)/,
    /(?:context|prompt|model) (?:length|window|size|limit)(?: is| of)?(?: only)? \(?(\d[\d,]*)/i,
    /(?:tokens allowed \(|limit of |\bLimit )(\d[\d,]*)/,
];
const NO_CREDIT = /insufficient.(quota|balance|credits?|funds)|credit balance|billing_(error|hard_limit|not_active)|spend.limit|specified API usage limits|budget.(has been )?exceeded/i;
const NO_MODEL = /model.not.found|(unknown|invalid|unsupported|no such) model\b|\bmodel\b.{0,80}(not exist|not found)|not a valid model|model identifier is invalid|DeploymentNotFound/i;
const NO_TOOLS = /not support (tools|tool use|function)|tools .{0,60}not supported|enable-auto-tool-choice|--jinja/i;
/** OpenAI's recent models call tools only through the Responses API, unless reasoning is off. */
const RESPONSES_ONLY = /use \/v1\/responses/i;
const BAD_KEY = /(invalid|incorrect).(x-)?api.key|api.key.(not valid|invalid|expired)|organization_on_hold/i;
/** A 403 about the caller's rights, as opposed to one from a firewall that blocks the code under review. */
const NOT_ALLOWED = /key\b|token\b|credential|auth(enticat|oriz)|permission|access to|subscription|region|ip_not_in_allowed/i;
const ABOUT_CONTENT = /content.(filter|policy)|moderation|flagged|guardrail|firewall|\bWAF\b|\bDLP\b/i;
/** A failed Responses call has status 200. Under these codes the same prompt would fail, and be billed, again. */
const BAD_PROMPT = /'(invalid_prompt|bio_policy|misalignment_policy_violation)'/;
/** Groq answers 400 when the model writes a call that does not parse. A new attempt usually works. */
const BAD_TOOL_CALL = /\b(tool_use_failed|output_parse_failed)\b/;
const BAD_HEADER = /anthropic-(version|workspace-id)/i;
function toModelError(apiError, endpoint, usage) {
    const { status, details, retryAfterMs } = apiError;
    const message = `${new URL(endpoint.url).host} answered ${status}: ${quote(apiError.message, endpoint)}.`;
    // With these statuses the model may have run, and been billed, before the response was lost.
    const cost = usage ?? (status < 300 || status === 504 || status === 524 ? "unknown" : "nothing");
    if (BAD_TOOL_CALL.test(details))
        return new model/* ModelError */.m("empty", message, { cost: usage ?? "unknown" });
    if (status === 413 || OVERFLOW.test(details)) {
        return new model/* ModelError */.m("overflow", message, { cost, contextWindow: numberIn(details, CONTEXT_WINDOW) });
    }
    const hint = fatalHint(apiError, endpoint);
    if (hint)
        return new model/* ModelError */.m("fatal", `${message} ${hint}`, { cost });
    if (isTransient(apiError)) {
        const providerState = isBusy(apiError) ? "busy" : undefined;
        return new model/* ModelError */.m("transient", message, { cost, retryAfterMs, providerState });
    }
    const blocked = status === 403 ? " A firewall or content filter may have blocked this request." : "";
    return new model/* ModelError */.m("rejected", message + blocked, { cost });
}
/** A busy provider is retried even against `x-should-retry`, or every file would fail in turn. */
function isTransient(apiError) {
    const { status, details, shouldRetry } = apiError;
    if (BAD_PROMPT.test(details))
        return false;
    const byStatus = status < 300 || status >= 500 || [408, 409, 425, 429].includes(status);
    return (byStatus && isBusy(apiError)) || (shouldRetry ?? byStatus);
}
function isBusy({ status, details, retryAfterMs }) {
    return status === 429 || status === 529 || retryAfterMs !== undefined || /overloaded|rate.limit/i.test(details);
}
/** What the user should change, if every request would get this error. */
function fatalHint({ status, details, location }, endpoint) {
    if (status >= 300 && status < 400) {
        const target = quote(location?.replace(/[?#].*/, "") ?? "the final address", endpoint);
        return `Redirects are not followed: if you trust it, set llm-url to ${target}`;
    }
    if (status === 402 || NO_CREDIT.test(details))
        return "Add credit, or raise the account's limit.";
    if (status === 407)
        return "Check the proxy's user and password.";
    if (RESPONSES_ONLY.test(details))
        return "Set llm-protocol to openai-responses, and llm-url to match.";
    if (NO_TOOLS.test(details))
        return "Choose a model, server or llm-protocol that can call tools.";
    if (status === 429 || (status >= 500 && status !== 501))
        return undefined;
    if (details.includes("data_residency_mismatch"))
        return "Set llm-url to the address for your project's region.";
    const [header] = BAD_HEADER.exec(details) ?? [];
    if (header && status === 400)
        return `Set the header ${header} in llm-extra-headers.`;
    const forbidden = status === 403 && NOT_ALLOWED.test(details) && !ABOUT_CONTENT.test(details);
    if (status === 401 || forbidden || BAD_KEY.test(details)) {
        return endpoint.token ? `Check the token from ${endpoint.source}, and what it may use.` : "Set llm-token.";
    }
    if (NO_MODEL.test(details))
        return `Check llm-model, which is "${endpoint.model}".`;
    if ([404, 405, 410, 501].includes(status)) {
        return `Check llm-url, llm-protocol (${endpoint.protocol}) and llm-model ("${endpoint.model}").`;
    }
    return undefined;
}
/** The server's text as one short line, without secrets. */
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

// EXTERNAL MODULE: ./lib/model/repair.js
var repair = __webpack_require__(53380);
;// CONCATENATED MODULE: ./lib/model/connect.js
// Turns an endpoint into a `Model`. An adapter writes each request body and reads each reply; a provider sends it.





/** The first row that serves the endpoint is used, and only its SDK is loaded. */
const PROVIDERS = [
    { serves: ({ protocol }) => protocol === "anthropic", load: () => Promise.all(/* import() */[__webpack_require__.e(2517), __webpack_require__.e(5476)]).then(__webpack_require__.bind(__webpack_require__, 35476)) },
    { serves: ({ protocol }) => protocol.startsWith("openai"), load: () => Promise.all(/* import() */[__webpack_require__.e(8891), __webpack_require__.e(9812)]).then(__webpack_require__.bind(__webpack_require__, 39812)) },
];
const ADAPTERS = {
    anthropic: () => Promise.all(/* import() */[__webpack_require__.e(566), __webpack_require__.e(8505), __webpack_require__.e(2224), __webpack_require__.e(5574)]).then(__webpack_require__.bind(__webpack_require__, 45574)),
    openai: () => Promise.all(/* import() */[__webpack_require__.e(566), __webpack_require__.e(8505), __webpack_require__.e(2224), __webpack_require__.e(6861)]).then(__webpack_require__.bind(__webpack_require__, 16861)),
    "openai-responses": () => Promise.all(/* import() */[__webpack_require__.e(566), __webpack_require__.e(8505), __webpack_require__.e(2224), __webpack_require__.e(4807)]).then(__webpack_require__.bind(__webpack_require__, 84807)),
};
/** After this many 403s and no reply at all, the caller is blocked, and not just the content of some requests. */
const MAX_FORBIDDEN = 16;
/**
 * Returns at once, while the SDK loads in the background. Each call makes at most one request that can cost anything.
 * It is repeated here only if the endpoint refused an optional field or the output limit; `retry.ts` has the retries.
 */
function connect(endpoint) {
    const loading = load(endpoint);
    // The first call reports a failure to load. If there is no call, it is not an unhandled rejection.
    loading.catch(() => { });
    return { complete: async (request, signal) => (await loading).complete(request, signal) };
}
async function load(endpoint) {
    const row = PROVIDERS.find(({ serves }) => serves(endpoint));
    if (!row)
        throw new Error(`No provider serves the protocol ${endpoint.protocol}.`);
    const [{ adapter }, { provider }, { createSender }] = await Promise.all([
        ADAPTERS[endpoint.protocol](),
        row.load(),
        Promise.all(/* import() */[__webpack_require__.e(9714), __webpack_require__.e(7948)]).then(__webpack_require__.bind(__webpack_require__, 17948)),
    ]);
    return createModel(endpoint, adapter, createSender(provider, endpoint));
}
function createModel(endpoint, adapter, send) {
    const url = new URL(endpoint.url);
    let capabilities = initialCapabilities(endpoint.extraBody);
    let everAccepted = false;
    let forbiddenCount = 0;
    async function complete(request, signal) {
        const { refused } = capabilities;
        const outputLimit = Math.min(capabilities.outputLimit, request.maxOutputTokens);
        const settings = { url, model: endpoint.model, refused };
        const body = adapter.writeRequest({ ...request, maxOutputTokens: outputLimit }, settings);
        const response = await send({ ...extraFields(endpoint.extraBody, request), ...body }, signal);
        const json = response.status < 300 ? (0,base_json/* parseJson */.qF)(response.text) : undefined;
        const usage = adapter.readUsage(json);
        const apiError = readApiError(response);
        if (!apiError) {
            everAccepted = true;
            const turn = adapter.readTurn(json, (0,repair/* callReader */.Qs)(request.tools));
            return (0,adapters_adapter/* toReply */.OS)(turn && (0,repair/* recoverCalls */.uE)(turn, request, adapter), usage);
        }
        const error = toModelError(apiError, endpoint, usage);
        if (apiError.status === 403 && !everAccepted && ++forbiddenCount >= MAX_FORBIDDEN) {
            const message = `${url.host} answers 403 to every request. Check the token, and the firewall's rules.`;
            throw new model/* ModelError */.m("fatal", message, error.facts);
        }
        const canResend = error.kind === "rejected" && error.facts.cost === "nothing";
        const limits = canResend && limitsNamedIn(apiError, { refused, outputLimit }, adapter);
        if (!limits)
            throw error;
        capabilities = {
            refused: new Set([...capabilities.refused, ...limits.refused]),
            outputLimit: Math.min(capabilities.outputLimit, limits.outputLimit),
        };
        return complete(request, signal);
    }
    return { complete };
}
const OUTPUT_CAPS = ["max_tokens", "max_completion_tokens", "max_output_tokens", "max_new_tokens", "n_predict"];
/** These would change the form of a reply, or multiply its cost. */
const NEVER_SENT = [...OUTPUT_CAPS, "stream", "stream_options", "background", "n", "best_of"];
/** Servers refuse these in a request that has no tools. */
const TOOL_FIELDS = ["tool_choice", "parallel_tool_calls"];
/** An output cap in `llm-extra-body` can lower ours but never raise it, since the budget reserves by ours. */
function initialCapabilities(extraBody) {
    const caps = OUTPUT_CAPS.map((name) => Math.floor(Number(extraBody[name]))).filter((cap) => cap > 0);
    return { refused: new Set(), outputLimit: Math.min(...caps) };
}
/** The fields of `llm-extra-body` that may go with this request. */
function extraFields(extraBody, { tools }) {
    const omitted = tools.length > 0 ? NEVER_SENT : [...NEVER_SENT, ...TOOL_FIELDS];
    return Object.fromEntries(Object.entries(extraBody).filter(([name]) => !omitted.includes(name)));
}
const ABOUT_OUTPUT = /max(imum)?.(\w+.)?tokens|(completion|output) tokens/i;
const OUTPUT_LIMIT = [
    /> ?(\d+), which is the maximum/,
    /(?:at most|less than or equal to|<=|model limit of) `?(\d[\d,]*)/i,
    /\[1, ?(\d+)\]/,
];
/** The output limit or optional fields that an error objects to. Undefined if the request already kept to them. */
function limitsNamedIn({ status, details }, sent, adapter) {
    if (status !== 400 && status !== 422)
        return undefined;
    const outputLimit = ABOUT_OUTPUT.test(details) ? numberIn(details, OUTPUT_LIMIT) : undefined;
    if (outputLimit)
        return outputLimit < sent.outputLimit ? { refused: new Set(), outputLimit } : undefined;
    const fields = Object.entries(adapter.optionalFields)
        .filter(([field, pattern]) => !sent.refused.has(field) && pattern.test(details))
        .map(([field]) => field);
    return fields.length > 0 ? { refused: new Set(fields), outputLimit: Number.POSITIVE_INFINITY } : undefined;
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
