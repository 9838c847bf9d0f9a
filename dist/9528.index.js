export const id = 9528;
export const ids = [9528];
export const modules = {

/***/ 59857:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ requireEndpoint),
/* harmony export */   v: () => (/* binding */ findEndpoint)
/* harmony export */ });
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48161);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(63902);
/* harmony import */ var _options_endpoint_resolve_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(836);
/* harmony import */ var _streams_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(52343);




const CI_VARIABLES = ["CI", "GITHUB_ACTIONS", "GITLAB_CI"];
function findEndpoint(args, warn) {
    const { env } = process;
    const inCi = CI_VARIABLES.some((name) => !/^(|0|false)$/i.test(env[name] ?? ""));
    return (0,_options_endpoint_resolve_js__WEBPACK_IMPORTED_MODULE_2__/* .resolveEndpoint */ .sO)(args, { env, home: inCi ? undefined : (0,node_os__WEBPACK_IMPORTED_MODULE_0__.homedir)(), warn });
}
/** Whoever types a command wants a review, so here a missing key is a mistake and no reason to skip. */
function requireEndpoint(args) {
    const endpoint = findEndpoint(args, (message) => (0,_streams_js__WEBPACK_IMPORTED_MODULE_3__/* .tell */ .qz)(`warning: ${message}`));
    if (endpoint)
        return endpoint;
    if (args.llmUrl)
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`${new URL(args.llmUrl).host} needs a key. Set OCR_LLM_TOKEN.`);
    throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb("No model key was found. Set ANTHROPIC_API_KEY or OPENAI_API_KEY; or, for any other server, OCR_LLM_URL, OCR_LLM_MODEL and OCR_LLM_TOKEN.");
}


/***/ }),

/***/ 39528:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  llmTestCommand: () => (/* binding */ llmTestCommand)
});

// EXTERNAL MODULE: ./lib/base/errors.js
var errors = __webpack_require__(63902);
// EXTERNAL MODULE: ./lib/base/format.js
var format = __webpack_require__(71298);
// EXTERNAL MODULE: ./lib/model/connect.js + 3 modules
var connect = __webpack_require__(85941);
// EXTERNAL MODULE: ./lib/model/model.js
var model_model = __webpack_require__(51196);
// EXTERNAL MODULE: ./lib/model/tokens.js
var tokens = __webpack_require__(40211);
;// CONCATENATED MODULE: ./lib/model/probe.js


/** Leaves a thinking model room to think, and fits a small context. */
const OUTPUT_TOKENS = 2_000;
const SYSTEM = "This is a connection test. Use the tool as asked, and keep your answer to one line.";
const TASK = "Call file_read on README.md, then say what its first line is.";
const FILE = "1 | The connection works.";
const FILE_READ = {
    name: "file_read",
    description: "Read a file of the repository.",
    parameters: { type: "object", properties: { file_path: { type: "string" } }, required: ["file_path"] },
};
/** Tries all that a review needs of a model: it calls a tool, takes its own turn back with the result, and answers. */
async function probe(model, signal) {
    const started = performance.now();
    const ask = (...messages) => model.complete({ tools: [FILE_READ], system: SYSTEM, messages, maxOutputTokens: OUTPUT_TOKENS }, signal);
    const task = { role: "user", text: TASK };
    const first = await ask(task);
    if (first.message.calls.length === 0) {
        const message = "The model answered without calling the tool it was offered, and a review needs tool calls. " +
            "Choose a model that can make them, or turn on the server's tool calling.";
        throw new model_model/* ModelError */.m("fatal", message, { cost: first.usage ?? "unknown" });
    }
    const results = first.message.calls.map(({ id }) => ({ callId: id, text: FILE }));
    const second = await ask(task, first.message, { role: "user", results });
    return {
        usage: first.usage && second.usage && (0,tokens/* addUsage */.vk)(first.usage, second.usage),
        elapsedMs: Math.round(performance.now() - started),
    };
}

// EXTERNAL MODULE: ./lib/options/endpoint/resolve.js + 2 modules
var resolve = __webpack_require__(836);
// EXTERNAL MODULE: ./lib/cli/endpoint.js
var cli_endpoint = __webpack_require__(59857);
// EXTERNAL MODULE: ./lib/cli/streams.js
var streams = __webpack_require__(52343);
;// CONCATENATED MODULE: ./lib/cli/llm-test.js








/** Nothing is retried, so the first fault shows at once; `llm-timeout` bounds each request. */
async function llmTestCommand(args) {
    const endpoint = (0,cli_endpoint/* requireEndpoint */.V)(args);
    const model = (0,connect/* connect */.N)(endpoint);
    await (0,streams/* print */.yy)(`Model: ${(0,resolve/* describeEndpoint */.N2)(endpoint)}.`);
    const { usage, elapsedMs } = await probe(model, new AbortController().signal).catch(explain);
    const spent = usage
        ? `It reported ${(0,format/* formatTokens */._y)(usage.input + usage.output)} tokens.`
        : "It reported no usage, so token-budget will count each call at its upper bound.";
    await (0,streams/* print */.yy)(`OK: the model called a tool and took its result in ${(0,format/* formatTime */.fU)(elapsedMs)}. ${spent}`);
    return 0;
}
function explain(error) {
    if (!(error instanceof model_model/* ModelError */.m))
        throw error;
    const mayPass = error.kind === "transient" || error.kind === "empty";
    throw mayPass ? new errors/* Halt */._V("provider", error.message) : new errors/* UsageError */.eb(error.message);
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

/***/ 40211:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Q: () => (/* binding */ clip),
/* harmony export */   HU: () => (/* binding */ messageBytes),
/* harmony export */   PH: () => (/* binding */ estimateInput),
/* harmony export */   QU: () => (/* binding */ BYTES_PER_TOKEN),
/* harmony export */   RP: () => (/* binding */ totalTokens),
/* harmony export */   TX: () => (/* binding */ inputBound),
/* harmony export */   bP: () => (/* binding */ estimateTokens),
/* harmony export */   ho: () => (/* binding */ costOf),
/* harmony export */   vk: () => (/* binding */ addUsage),
/* harmony export */   yJ: () => (/* binding */ NO_USAGE)
/* harmony export */ });
/** Code averages about four bytes a token; three leaves room for denser text. */
const BYTES_PER_TOKEN = 3;
/** What a provider wraps around a request and around each message: roles, delimiters, its own tool instructions. */
const REQUEST_FRAME_BYTES = 600;
const MESSAGE_FRAME_BYTES = 100;
function estimateTokens(text) {
    return Math.ceil(Buffer.byteLength(text) / BYTES_PER_TOKEN);
}
/** The start of `text` that fits in about `tokens`, with a mark where it was cut. */
function clip(text, tokens) {
    const { read } = new TextEncoder().encodeInto(text, new Uint8Array(Math.max(0, tokens) * BYTES_PER_TOKEN));
    return read === text.length ? text : `${text.slice(0, read)}… (cut)`;
}
function messageBytes(message) {
    const frames = 1 + (message.role === "user" ? (message.results?.length ?? 0) : 0);
    return jsonBytes(message.role === "user" ? message : message.native) + frames * MESSAGE_FRAME_BYTES;
}
/** The likely input of a request: what decides whether it fits the context window. */
function estimateInput(request) {
    return (request.counted?.tokens ?? 0) + Math.ceil(uncountedBytes(request) / BYTES_PER_TOKEN);
}
/** The most that a request's input can be billed: no tokenizer makes more than one token of a byte. */
function inputBound(request) {
    return (request.counted?.tokens ?? 0) + uncountedBytes(request);
}
function uncountedBytes({ system, tools, messages, counted }) {
    const fixed = counted ? 0 : REQUEST_FRAME_BYTES + jsonBytes([system, tools]);
    return messages.slice(counted?.messages).reduce((sum, message) => sum + messageBytes(message), fixed);
}
function jsonBytes(value) {
    return Buffer.byteLength(JSON.stringify(value));
}
const NO_USAGE = { input: 0, output: 0, cacheRead: 0, cacheWrite: 0 };
function addUsage(a, b) {
    return {
        input: a.input + b.input,
        output: a.output + b.output,
        cacheRead: a.cacheRead + b.cacheRead,
        cacheWrite: a.cacheWrite + b.cacheWrite,
    };
}
function totalTokens(usage) {
    return usage.input + usage.output;
}
/** A cache write is priced as plain input, since `llm-price` has no figure for it. */
function costOf({ input, output, cacheRead }, price) {
    return Math.round((input - cacheRead) * price.input + cacheRead * price.cached + output * price.output) / 1e6;
}


/***/ })

};
