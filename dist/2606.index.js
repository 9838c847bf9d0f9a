export const id = 2606;
export const ids = [2606];
export const modules = {

/***/ 30068:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ targetOf),
/* harmony export */   V: () => (/* binding */ modeOf)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(452);

/** What the options ask to review; undefined when they leave that to the front. */
function targetOf({ mode, from, to, commit }) {
    if (mode === "scan" && (from || to)) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb(`${from ? "from" : "to"} is set, but a scan has no range. Unset it, or set mode to review.`);
    }
    if (mode === "scan")
        return { mode, commit };
    if (commit && (from || to)) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb(`commit and ${from ? "from" : "to"} are both set. Review one commit or a range, not both.`);
    }
    if (commit)
        return { mode: "commit", commit };
    if (from)
        return { mode: "range", from, to: to ?? "HEAD" };
    if (to)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb("to is set without from. Set from to the branch that the change will merge into.");
    return undefined;
}
/** A schedule has no change of its own, so it scans unless the options name one. */
function modeOf({ mode, from, to, commit }, scheduled) {
    return mode === "scan" || (!mode && scheduled && !from && !to && !commit) ? "scan" : "review";
}


/***/ }),

/***/ 89647:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  N: () => (/* binding */ connect)
});

// EXTERNAL MODULE: external "node:http"
var external_node_http_ = __webpack_require__(37067);
// EXTERNAL MODULE: ./lib/model/reply.js
var reply = __webpack_require__(11597);
;// CONCATENATED MODULE: ./lib/model/complaint.js


/** Where servers put their words, and where their labels for them. Other fields may quote the request. */
const WORDS = ["error", "errors", "message", "Message", "detail", "msg", "metadata", "raw"];
const LABELS = ["error", "errors", "detail", "details", "code", "error_code", "type", "param", "loc"];
const MOST_READ = 4000;
/** Unset for an answer that reports no error. Some gateways report one under status 200. */
function readComplaint({ status, headers, text }) {
    const json = (0,reply/* parseJson */.qF)(text);
    const error = json?.error;
    const accepted = status >= 200 && status < 300;
    if (accepted && strings(error, [...WORDS, ...LABELS]).length === 0)
        return undefined;
    const plain = json === undefined && !text.trimStart().startsWith("<") ? text.trim() : "";
    const message = strings(json, WORDS).join(": ") || plain || external_node_http_.STATUS_CODES[status] || "";
    const labels = strings(json, LABELS).map((label) => `'${label.slice(0, MOST_READ)}'`);
    const inner = Number(error?.code);
    return {
        status: accepted && inner >= 400 && inner < 600 ? inner : status,
        message,
        evidence: [message.slice(0, MOST_READ), ...labels].join(" "),
        retryAfterMs: retryAfterMs(headers),
        shouldRetry: headers["x-should-retry"] ? headers["x-should-retry"] === "true" : undefined,
        location: headers.location?.toString(),
    };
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

// EXTERNAL MODULE: ./lib/model/credentials.js
var credentials = __webpack_require__(1311);
// EXTERNAL MODULE: ./lib/model/model.js
var model = __webpack_require__(26256);
;// CONCATENATED MODULE: ./lib/model/refusal.js


const LONGEST_QUOTE = 300;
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
const BAD_HEADER = /anthropic-(version|workspace-id)/i;
function toModelError(complaint, endpoint, usage) {
    const { status, evidence, retryAfterMs } = complaint;
    const said = `${new URL(endpoint.url).host} answered ${status}: ${quote(complaint.message, endpoint)}.`;
    // Under these the model may have done its work before the answer was lost.
    const cost = usage ?? (status < 300 || status === 504 || status === 524 ? "unknown" : "nothing");
    if (status === 413 || OVERFLOW.test(evidence)) {
        return new model/* ModelError */.m("overflow", said, { cost, contextWindow: numberIn(evidence, WINDOW) });
    }
    const cure = cureForAll(complaint, endpoint);
    if (cure)
        return new model/* ModelError */.m("fatal", `${said} ${cure}`, { cost });
    if (mayPass(complaint)) {
        return new model/* ModelError */.m("transient", said, { cost, retryAfterMs, trouble: troubleOf(complaint) });
    }
    const hint = status === 403 ? " A firewall or content filter may have blocked this request." : "";
    return new model/* ModelError */.m("rejected", said + hint, { cost });
}
/** A busy provider is waited for whatever it advises: giving up would fail every file in turn. */
function mayPass(complaint) {
    const { status, evidence, shouldRetry } = complaint;
    if (BAD_PROMPT.test(evidence))
        return false;
    const byStatus = status < 300 || status >= 500 || [408, 409, 425, 429].includes(status);
    return byStatus && troubleOf(complaint) ? true : (shouldRetry ?? byStatus);
}
/** The cure, if the complaint is one that every request would get. */
function cureForAll({ status, evidence, location }, endpoint) {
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
    const line = (0,credentials/* hideCredentials */.R)(text, endpoint)
        .replace(/[\s\p{C}]+/gu, " ")
        .trim()
        .replace(/\.$/, "");
    return line.length > LONGEST_QUOTE ? `${line.slice(0, LONGEST_QUOTE)}…` : line;
}
/** The positive number that the first matching pattern captures. */
function numberIn(text, patterns) {
    return patterns.map((pattern) => Number(pattern.exec(text)?.[1]?.replaceAll(",", ""))).find((value) => value > 0);
}

;// CONCATENATED MODULE: ./lib/model/habits.js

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
function firstHabits(extraBody) {
    const caps = OUTPUT_CAPS.map((name) => Math.floor(Number(extraBody[name]))).filter((cap) => cap > 0);
    return { refused: new Set(), outputLimit: Math.min(...caps) };
}
function sendableFields(extraBody, { tools }) {
    const unsent = tools.length > 0 ? NEVER_SENT : [...NEVER_SENT, ...TOOL_FIELDS];
    return Object.fromEntries(Object.entries(extraBody).filter(([name]) => !unsent.includes(name)));
}
/** What to change so that a request escapes this complaint; unset if nothing that it was `sent` with would help. */
function lessonFrom({ status, evidence }, sent, dialect) {
    if (status !== 400 && status !== 422)
        return undefined;
    const outputLimit = ABOUT_OUTPUT.test(evidence) ? numberIn(evidence, OUTPUT_LIMIT) : undefined;
    if (outputLimit)
        return outputLimit < sent.outputLimit ? { refused: new Set(), outputLimit } : undefined;
    const fields = Object.entries(dialect.optionalFields)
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

// EXTERNAL MODULE: ./lib/deadline.js
var deadline = __webpack_require__(24611);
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
            timeout: deadline/* LONGEST_TIMER_MS */.M,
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
const MOST_FORBIDDEN = 16;
const DIALECTS = {
    anthropic: () => Promise.all(/* import() */[__webpack_require__.e(6902), __webpack_require__.e(0), __webpack_require__.e(9959), __webpack_require__.e(6561)]).then(__webpack_require__.bind(__webpack_require__, 26561)),
    openai: () => Promise.all(/* import() */[__webpack_require__.e(6902), __webpack_require__.e(0), __webpack_require__.e(6405), __webpack_require__.e(2174)]).then(__webpack_require__.bind(__webpack_require__, 32174)),
    "openai-responses": () => Promise.all(/* import() */[__webpack_require__.e(6902), __webpack_require__.e(0), __webpack_require__.e(6405), __webpack_require__.e(8978)]).then(__webpack_require__.bind(__webpack_require__, 78978)),
};
/**
 * Returns at once; the protocol's SDK loads meanwhile. A call makes one request that can cost anything: it repeats
 * only one that was refused for a field or a limit that it can do without.
 */
function connect(endpoint) {
    const loading = Promise.all([DIALECTS[endpoint.protocol](), Promise.all(/* import() */[__webpack_require__.e(6752), __webpack_require__.e(7912)]).then(__webpack_require__.bind(__webpack_require__, 47912))]).then(([{ dialect }, { openTransport }]) => converse(endpoint, dialect, openTransport(endpoint, dialect.headers)));
    // A failure to load is for the first call to report, and there may be none.
    loading.catch(() => { });
    return { complete: async (request, signal) => (await loading).complete(request, signal) };
}
function converse(endpoint, dialect, post) {
    const url = new URL(endpoint.url);
    let habits = firstHabits(endpoint.extraBody);
    let admitted = false;
    let forbidden = 0;
    async function complete(request, signal) {
        const sent = { refused: habits.refused, outputLimit: Math.min(habits.outputLimit, request.maxOutputTokens) };
        const extraBody = sendableFields(endpoint.extraBody, request);
        const setup = { url, model: endpoint.model, extraBody, refused: sent.refused };
        const { answer, json } = await throughSdk((sdk) => dialect.send({ ...request, maxOutputTokens: sent.outputLimit }, { ...setup, sdk }), (body) => post(body, signal));
        const usage = dialect.readUsage(json);
        const complaint = readComplaint(answer);
        if (!complaint) {
            admitted = true;
            return (0,reply/* toReply */.OS)(dialect.readTurn(json), usage);
        }
        const error = toModelError(complaint, endpoint, usage);
        if (complaint.status === 403 && !admitted && ++forbidden >= MOST_FORBIDDEN) {
            const message = `${url.host} answers 403 to every request. Check the token, and the firewall's rules.`;
            throw new model/* ModelError */.m("fatal", message, error.facts);
        }
        const adaptable = error.kind === "rejected" && error.facts.cost === "nothing";
        const lesson = adaptable && lessonFrom(complaint, sent, dialect);
        if (!lesson)
            throw error;
        habits = learn(habits, lesson);
        return complete(request, signal);
    }
    return { complete };
}


/***/ }),

/***/ 1311:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ hideCredentials),
/* harmony export */   w: () => (/* binding */ credentialHeaders)
/* harmony export */ });
/* harmony import */ var node_querystring__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41792);

const AZURE = /\.(azure\.(com|us|cn)|azure-api\.net)$/;
const JSON_WEB_TOKEN = /^eyJ[\w-]*\.[\w-]+\.[\w-]+$/;
/** Hiding a shorter value would garble messages, and protect nothing. */
const SHORTEST_SECRET = 4;
/** The headers that carry the token, and the user's own, which win. Names are in lower case. */
function credentialHeaders(endpoint) {
    const { token, extraHeaders } = endpoint;
    const auth = token ? authHeaderNames(endpoint, token).map((name) => [name, authValue(name, token)]) : [];
    const extra = Object.entries(extraHeaders).map(([name, value]) => [name.toLowerCase(), value]);
    return Object.fromEntries([...auth, ...extra]);
}
/** Where a server may read either of two headers, it gets both. */
function authHeaderNames({ protocol, url, authHeader }, token) {
    if (authHeader)
        return [authHeader.toLowerCase()];
    const { hostname, searchParams } = new URL(url);
    if (protocol === "anthropic") {
        return hostname === "api.anthropic.com" ? ["authorization"] : ["authorization", "x-api-key"];
    }
    const azure = AZURE.test(hostname) || searchParams.has("api-version");
    // Azure would check an Entra ID token in `api-key` as a key, and refuse it.
    return azure && !JSON_WEB_TOKEN.test(token) ? ["authorization", "api-key"] : ["authorization"];
}
function authValue(name, token) {
    return name === "authorization" && !token.includes(" ") ? `Bearer ${token}` : token;
}
/** Servers quote what they were sent, so all that they say passes through here before it is shown. */
function hideCredentials(text, { token = "", extraHeaders, url, proxy = "" }) {
    const { search, searchParams, password } = new URL(url);
    const passwords = [password, URL.canParse(proxy) ? new URL(proxy).password : ""];
    const headers = [token, ...Object.values(extraHeaders)].flatMap((value) => [value, value.replace(/^\w+ /, "")]);
    return [...headers, search, ...searchParams.values(), ...passwords.map((each) => (0,node_querystring__WEBPACK_IMPORTED_MODULE_0__.unescape)(each))]
        .flatMap((secret) => [secret, encodeURIComponent(secret)])
        .filter((secret) => secret.length >= SHORTEST_SECRET)
        .sort((a, b) => b.length - a.length)
        .reduce((hidden, secret) => hidden.replaceAll(secret, "***"), text);
}


/***/ }),

/***/ 11597:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D6: () => (/* binding */ resultText),
/* harmony export */   Gm: () => (/* binding */ believable),
/* harmony export */   OS: () => (/* binding */ toReply),
/* harmony export */   RM: () => (/* binding */ argumentText),
/* harmony export */   YW: () => (/* binding */ replayableArguments),
/* harmony export */   d2: () => (/* binding */ callIds),
/* harmony export */   qF: () => (/* binding */ parseJson)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var _model_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26256);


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
    if (calls.length === 0 && !text.trim()) {
        const message = truncated
            ? "The model reached its output limit before it answered. Raise max-output-tokens."
            : "The model answered with neither text nor a tool call.";
        throw new _model_js__WEBPACK_IMPORTED_MODULE_1__/* .ModelError */ .m("empty", message, facts);
    }
    return { message: { role: "assistant", text, calls, native }, truncated, usage };
}
/** Gateways that count nothing report zeros, and the budget must not take those for a free call. */
function believable(usage) {
    const counts = Object.values(usage).every((count) => Number.isSafeInteger(count) && count >= 0);
    const addsUp = usage.input > 0 && usage.output > 0 && usage.cacheRead + usage.cacheWrite <= usage.input;
    return counts && addsUp ? usage : undefined;
}
/** For one turn: keeps each call's id, unless it is missing or taken. */
function callIds() {
    const taken = new Set();
    return (given) => {
        const usable = typeof given === "string" && given !== "" && !taken.has(given);
        // Nine letters or digits is the one form that every provider takes back; Mistral takes no other.
        const id = usable ? given : `c${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)().slice(0, 8)}`;
        taken.add(id);
        return id;
    };
}
/** Servers differ on whether arguments are JSON text or its value, and on how to say that there are none. */
function argumentText(given) {
    return typeof given === "string" ? given.trim() || "{}" : JSON.stringify(given ?? {});
}
/** Servers parse the calls in a conversation's history, and refuse all of it if one was cut off. */
function replayableArguments(text) {
    const value = parseJson(text);
    return typeof value === "object" && value !== null && !Array.isArray(value) ? value : {};
}
/** Providers refuse an empty result. */
function resultText(result) {
    return result.text.trim() ? result.text : "(empty)";
}
function parseJson(text) {
    try {
        return JSON.parse(text);
    }
    catch {
        return undefined;
    }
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
/* harmony import */ var _figures_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(40819);
/* harmony import */ var _terminal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(91488);


const MOST_PATHS = 3;
/** One plain line that is safe in any log; undefined for an event that is not worth a line. */
function describeProgress(event) {
    const line = lineOf(event);
    return line && (0,_terminal_js__WEBPACK_IMPORTED_MODULE_0__/* .inertLog */ .H_)(line);
}
function describeTally({ filesDone, files, tokens }) {
    return `${filesDone} of ${(0,_figures_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(files, "file")} done, ${(0,_figures_js__WEBPACK_IMPORTED_MODULE_1__/* .formatTokens */ ._y)(tokens)} tokens spent`;
}
function describePaths(paths) {
    const named = paths.slice(0, MOST_PATHS).map(_terminal_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN).join(", ");
    return paths.length > MOST_PATHS ? `${named} and ${paths.length - MOST_PATHS} more` : named;
}
function lineOf(event) {
    switch (event.type) {
        case "planned":
            return event.files > 0 ? describePlan(event) : undefined;
        case "started":
            return undefined;
        case "finished": {
            const { tally, findings, unfinished } = event;
            const found = findings > 0 || !unfinished ? [(0,_figures_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(findings, "finding")] : [];
            const outcome = unfinished ? [`unfinished (${(0,_terminal_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(unfinished)})`, ...found] : found;
            return `[${tally.filesDone}/${tally.files}] ${describePaths(event.paths)}: ${outcome.join(", ")}`;
        }
        case "heartbeat":
            return `Still working: ${describeTally(event.tally)}.`;
        case "notice":
            return (0,_terminal_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(event.message.trim().replace(/\s+/g, " "));
    }
}
function describePlan({ files, excluded, estimatedTokens, tokenBudget }) {
    const scope = `Reviewing ${(0,_figures_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(files, "file")}${excluded > 0 ? ` (${excluded} more excluded)` : ""}.`;
    return `${scope} ${describeEstimate(estimatedTokens, tokenBudget)}`;
}
function describeEstimate(estimatedTokens, tokenBudget) {
    const need = `The whole review needs about ${(0,_figures_js__WEBPACK_IMPORTED_MODULE_1__/* .formatTokens */ ._y)(estimatedTokens)} tokens`;
    if (tokenBudget === 0)
        return `${need}.`;
    if (estimatedTokens <= tokenBudget)
        return `${need}, of a budget of ${(0,_figures_js__WEBPACK_IMPORTED_MODULE_1__/* .formatTokens */ ._y)(tokenBudget)}.`;
    return `${need}, which is over the token-budget of ${(0,_figures_js__WEBPACK_IMPORTED_MODULE_1__/* .formatTokens */ ._y)(tokenBudget)}: the riskiest files go first.`;
}


/***/ })

};
