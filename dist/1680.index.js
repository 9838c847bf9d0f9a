export const id = 1680;
export const ids = [1680];
export const modules = {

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

/***/ 53380:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Qs: () => (/* binding */ callReader),
/* harmony export */   j3: () => (/* binding */ stripStrayText),
/* harmony export */   uE: () => (/* binding */ recoverCalls)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var _base_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(56251);
// Repairs the tool calls of a reply, for every protocol. Servers of open-weight models parse calls out of the model's
// text, and that often goes wrong: markup sticks to a name or to the arguments, or the whole call stays in the text.


/** Such as `<|channel|>`. Chat templates refuse a history that has them in its text. */
const CONTROL_TOKEN = /<[|｜][^<>\s]{1,40}[|｜]>/g;
/** The channel or format that gpt-oss names after a tool, once the control token between them is gone. */
const CHANNEL_SUFFIX = /(commentary|analysis|json)+$/;
/** Arguments that no tool accepts, so that the model is asked to send the call again. */
const UNREADABLE = "(written as text, and not readable)";
/** Reads the calls of one turn, and gives each an id of its own, a clean name and clean arguments. */
function callReader(tools) {
    const taken = new Set();
    return (givenId, name, args) => {
        const id = typeof givenId === "string" && givenId !== "" && !taken.has(givenId) ? givenId : newCallId();
        taken.add(id);
        // Servers differ on whether arguments are JSON text or its value, and on how to say that there are none.
        const text = typeof args === "string" ? stripStrayText(args.trim() || "{}") : JSON.stringify(args ?? {});
        return { id, name: toolName(String(name ?? ""), tools), arguments: text };
    };
}
/** Mistral accepts only ids of nine letters or digits, and every other provider accepts those too. */
function newCallId() {
    return `c${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)().slice(0, 8)}`;
}
/** `code_comment<|channel|>commentary`, `functions.code_comment:0` and `codeComment` all name `code_comment`. */
function toolName(given, tools) {
    const normalize = (name) => name.toLowerCase().replace(/[_-]/g, "").replace(CHANNEL_SUFFIX, "");
    const words = given.slice(0, 200).match(/[\w-]{1,64}/g) ?? [];
    const [known] = words.flatMap((word) => tools.filter(({ name }) => normalize(name) === normalize(word)));
    return known?.name ?? words[0] ?? "unknown";
}
/**
 * Adds a call of the request's `recoverable` tool for what the model meant to send to it, but left in its text or gave
 * to a tool that cannot take it. No other tool is ever called from text, so quoted code cannot end a review.
 */
function recoverCalls(turn, request, adapter) {
    const tool = request.recoverable;
    if (!tool)
        return turn;
    const written = itemsInText(turn, request, tool);
    const misdirected = turn.calls.filter(({ name }) => !takesArguments(name, request.tools));
    const items = [...written.items, ...misdirected.flatMap((call) => itemsIn(call.arguments, tool))];
    const unreadable = written.unreadable ||
        misdirected.some((call) => call.arguments.includes(tool.field) && itemsIn(call.arguments, tool).length === 0);
    const calls = [
        ...(items.length > 0 ? [JSON.stringify({ [tool.list]: items })] : []),
        ...(unreadable ? [UNREADABLE] : []),
    ].map((args) => ({ id: newCallId(), name: tool.name, arguments: args }));
    if (calls.length === 0)
        return turn;
    // A model imitates its history, so the history gets a proper call. The text stays only if the call must be resent.
    const keptText = written.unreadable ? turn.text.replace(CONTROL_TOKEN, " ").trim() : "";
    return { ...turn, calls: [...turn.calls, ...calls], native: adapter.amendTurn(turn.native, keptText, calls) };
}
/** Every model family has its own markup for a call, so this looks for the arguments, whatever is around them. */
function itemsInText(turn, request, tool) {
    const text = withoutThinking(turn.text);
    if (!text.includes(tool.name) && !text.includes(tool.field))
        return { items: [], unreadable: false };
    const isQuote = quoteDetector(request);
    const { found, rest } = findJson(text);
    const items = found.filter(({ source }) => !isQuote(source)).flatMap(({ value }) => itemsIn(value, tool));
    const ownParagraphs = (of) => of.split(/\n\s*\n|```\w*/).filter((part) => !isQuote(part));
    const field = new RegExp(`\\b${tool.field}\\\\?["']?\\s*[:=<>]`);
    const hasField = ownParagraphs(rest).some((part) => field.test(part));
    const hasCall = ownParagraphs(text).some((part) => callSyntax(tool.name).test(part));
    if (hasCall) {
        const hasEmptyList = new RegExp(`\\b${tool.list}\\b[^[\\n]{0,30}\\s*\\[\\s*\\]`).test(text);
        const hasItems = found.some(({ value }) => itemsIn(value, tool).length > 0);
        return { items, unreadable: hasField || !(hasItems || hasEmptyList) };
    }
    // Once the tool has been called, text that names the field is a summary of that call.
    const calls = [...request.messages, turn].flatMap((message) => ("calls" in message ? message.calls : []));
    return { items, unreadable: hasField && !calls.some(({ name }) => name === tool.name) };
}
/** Matches the tool's name inside a chat template's call markup, but not in a sentence. */
function callSyntax(name) {
    const before = String.raw `(?:function=|name["']?\s*[:=>]\s*["']?|tool_call>\s*|functions\.|call:|TOOL_CALLS\]|[|｜]>|<)`;
    return new RegExp(String.raw `${before}${name}\b|\b${name}(?:\([^)]|\s*\{|\[ARGS\]|<[|｜])`);
}
/** Thinking that a server leaves in the text holds drafts, which the model may have decided against. */
function withoutThinking(text) {
    const answer = text.slice(text.lastIndexOf("</think>") + 1);
    return text.includes("<tool_call>") ? text : answer;
}
/** Whether a passage only repeats lines that the model was shown. */
function quoteDetector({ messages }) {
    const shown = messages
        .flatMap((message) => (message.role === "user" ? [message, ...(message.results ?? [])] : []))
        .map(({ text }) => text)
        .join("\n");
    // Between the backticks of a sentence such as "The fixture has `…`." is the quoted part.
    const quotedParts = (line) => line.match(/(?<=^[^{<`]*`)[^`]+(?=`[^`]*$)/) ?? [line.trim()];
    return (passage) => passage.split("\n").every((line) => quotedParts(line).every((part) => shown.includes(part)));
}
/** The tool's items at any depth of a value, also inside JSON that is held in a string. */
function itemsIn(value, tool) {
    if (typeof value === "string")
        return /^\s*[[{]/.test(value) ? itemsIn((0,_base_json_js__WEBPACK_IMPORTED_MODULE_1__/* .parseJson */ .qF)(value), tool) : [];
    if (typeof value !== "object" || value === null)
        return [];
    const isItem = (each) => typeof each === "object" && each !== null && tool.field in each;
    if (isItem(value))
        return [value];
    // An item that lacks the field stays with its neighbours, for the tool to send back.
    if (Array.isArray(value) && value.some(isItem))
        return value;
    return Object.values(value).flatMap((member) => itemsIn(member, tool));
}
function takesArguments(name, tools) {
    return Object.keys(tools.find((tool) => tool.name === name)?.parameters.properties ?? {}).length > 0;
}
/** Bounds the work: each `{` that starts no valid JSON may scan the rest of the text. */
const MAX_FALSE_STARTS = 100;
/** An object with a member, or a list that starts with one. */
const JSON_START = /(?:\[\s*)?\{\s*"/g;
const STRING_OR_BRACKET = /"[^"\\]*(?:\\.[^"\\]*)*"?|[[\]{}]/gs;
/** What remains of an object that is cut off or malformed. */
const JSON_FRAGMENT = /\{\s*["']|["']\s*:/;
/** Finds the outermost JSON objects and lists of objects in prose or markup. `rest` is the text around them. */
function findJson(text) {
    const found = [];
    let rest = "";
    let position = 0;
    let falseStarts = 0;
    for (const { index } of text.matchAll(JSON_START)) {
        if (index < position)
            continue;
        const source = upToClosingBracket(text.slice(index));
        const value = (0,_base_json_js__WEBPACK_IMPORTED_MODULE_1__/* .parseJson */ .qF)(source);
        if (value !== undefined) {
            found.push({ value, source });
            rest += `${text.slice(position, index)}\n`;
            position = index + source.length;
        }
        else if (++falseStarts === MAX_FALSE_STARTS)
            break;
    }
    return { found, rest: rest + text.slice(position) };
}
/**
 * Reduces `{"a": 1}</tool_call>` to its JSON. The text is returned as it is if it holds a second, different value or a
 * fragment of one, because dropping that could drop a finding.
 */
function stripStrayText(text) {
    if ((0,_base_json_js__WEBPACK_IMPORTED_MODULE_1__/* .parseJson */ .qF)(text) !== undefined)
        return text;
    const { found, rest } = findJson(text);
    const [only, other] = new Set(found.map(({ source }) => source));
    if (other !== undefined || JSON_FRAGMENT.test(rest))
        return text;
    return only ?? (text.startsWith("{}") ? "{}" : text);
}
function upToClosingBracket(text) {
    let depth = 0;
    for (const { 0: token, index } of text.matchAll(STRING_OR_BRACKET)) {
        if (token === "{" || token === "[")
            depth += 1;
        else if ((token === "}" || token === "]") && --depth === 0)
            return text.slice(0, index + 1);
    }
    return "";
}


/***/ })

};
