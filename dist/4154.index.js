export const id = 4154;
export const ids = [4154];
export const modules = {

/***/ 91449:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ proxyFor)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(452);

const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;
/** The proxy that the usual variables name for a URL. No proxy could reach this machine's loopback. */
function proxyFor(url, env) {
    const read = (name) => (env[name.toLowerCase()] || env[name] || "").trim();
    const variable = url.protocol === "https:" ? "HTTPS_PROXY" : "HTTP_PROXY";
    const value = read(variable);
    const exemptions = read("NO_PROXY")
        .toLowerCase()
        .match(/[^\s,]+/g) ?? [];
    if (!value || LOOPBACK.test(url.hostname) || exemptions.some((entry) => exempts(entry, url)))
        return undefined;
    const proxy = value.includes("://") ? value : `http://${value}`;
    if (/^https?:/i.test(proxy) && URL.canParse(proxy))
        return proxy;
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb(`${variable} cannot be used. Name an HTTP proxy, such as http://proxy.example.com:3128.`);
}
/** An entry covers a domain and all below it, on one port or on any. */
function exempts(entry, url) {
    const domain = `.${entry.replace(/^\*?\./, "")}`;
    const port = url.port || (url.protocol === "https:" ? "443" : "80");
    return entry === "*" || [`.${url.hostname}`, `.${url.hostname}:${port}`].some((host) => host.endsWith(domain));
}


/***/ }),

/***/ 22775:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  N: () => (/* binding */ describeEndpoint),
  s: () => (/* binding */ resolveEndpoint)
});

// EXTERNAL MODULE: ./lib/errors.js
var errors = __webpack_require__(452);
// EXTERNAL MODULE: ./lib/args/endpoint-proxy.js
var endpoint_proxy = __webpack_require__(91449);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./lib/model/endpoint.js
var endpoint = __webpack_require__(27128);
;// CONCATENATED MODULE: ./lib/args/endpoint-url.js
// From a URL as people give it, a base or the full endpoint, to the protocol and the URL that requests go to.

const ANTHROPIC = {
    name: "anthropic",
    origin: "https://api.anthropic.com",
    protocol: "anthropic",
    model: "claude-sonnet-5-6",
    key: /^sk-ant-/,
};
const OPENAI = {
    name: "openai",
    origin: "https://api.openai.com",
    protocol: "openai-responses",
    model: "gpt-6.1-terra",
    key: /^sk-(proj|svcacct)-/,
};
const VENDORS = [ANTHROPIC, OPENAI];
const ENDINGS = {
    anthropic: "/messages",
    openai: "/chat/completions",
    "openai-responses": "/responses",
};
function vendorAt({ hostname }) {
    return VENDORS.find(({ origin }) => origin === `https://${hostname}`);
}
function vendorOf(protocol) {
    return protocol === "anthropic" ? ANTHROPIC : OPENAI;
}
/** The protocol whose full endpoint the URL is. */
function protocolEnding(url) {
    return endpoint/* PROTOCOLS */.y.find((protocol) => pathOf(url).endsWith(ENDINGS[protocol]));
}
/** The likeliest protocol of a base URL. Gateways that serve both vendors' APIs put the name in the path. */
function protocolOfBase(url) {
    const path = pathOf(url);
    return !/\/anthropic(\/|$)/.test(path) && /\/v1$|\/openai(\/|$)/.test(path) ? "openai" : "anthropic";
}
/** Anthropic's base URLs stop before the version; OpenAI's hold it, unless they are a bare host. */
function fullUrl(url, protocol) {
    const ending = protocolEnding(url);
    const base = ending ? pathOf(url).slice(0, -ENDINGS[ending].length) : pathOf(url);
    const versioned = ending !== undefined || (protocol === "anthropic" ? base.endsWith("/v1") : base !== "");
    const full = new URL(url);
    full.pathname = `${base}${versioned ? "" : "/v1"}${ENDINGS[protocol]}`;
    full.hash = "";
    return full.href;
}
function pathOf(url) {
    return url.pathname.replace(/\/+$/, "");
}

// EXTERNAL MODULE: ./lib/args/fields.js
var args_fields = __webpack_require__(81992);
// EXTERNAL MODULE: ./lib/args/jsonc.js
var jsonc = __webpack_require__(68714);
// EXTERNAL MODULE: ./lib/args/llm-values.js
var llm_values = __webpack_require__(45229);
// EXTERNAL MODULE: ./lib/args/nearest.js
var nearest = __webpack_require__(1399);
// EXTERNAL MODULE: ./lib/args/setting.js
var setting = __webpack_require__(88661);
// EXTERNAL MODULE: ./lib/args/values.js
var args_values = __webpack_require__(68787);
;// CONCATENATED MODULE: ./lib/args/endpoint-config.js
// The endpoint in the user's config.json, in either of Open Code Review's two layouts.









const FILE_KEYS = ["llm", "provider", "model", "providers", "custom_providers"];
const ENDPOINT_KEYS = [
    "url",
    "auth_token",
    "api_key",
    "model",
    "protocol",
    "use_anthropic",
    "auth_header",
    "timeout_sec",
    "extra_headers",
    "extra_body",
];
function configSource(json, name, warn) {
    const file = { name, warn };
    const whole = objectAt((0,jsonc/* parseJsonc */.p)(json, name), name);
    const config = (0,args_fields/* fieldsOf */.P)(whole, FILE_KEYS, (message) => warn(`${name}: ${message}`), { shared: true });
    const provider = valueAt(config.provider, `provider in ${name}`, (0,args_values/* text */.Qq)("name"));
    if (!provider) {
        if (config.llm)
            return { ...endpointAt(config.llm, "llm", file), name, urlSetting: "llm.url" };
        const loose = (0,args_fields/* fieldsOf */.P)(whole, ["url", "auth_token", "api_key"], () => { });
        for (const key of Object.keys(loose))
            warn(`${name}: the key "${key}" is ignored there. Put it inside "llm".`);
        return { name, urlSetting: "llm.url" };
    }
    const [fields] = ["providers", "custom_providers"].flatMap((list) => Object.entries(objectAt(config[list] ?? {}, `${list} in ${name}`))
        .filter(([key, entry]) => entry && (0,nearest/* letters */.M)(key) === (0,nearest/* letters */.M)(provider))
        .map(([key, entry]) => endpointAt(entry, `${list}.${key}`, file)));
    const vendor = VENDORS.find((each) => each.name === (0,nearest/* letters */.M)(provider));
    if (!vendor && !fields?.url) {
        throw new errors/* UsageError */.eb(`${name} names the provider "${provider}" but not its URL. Add providers.${provider}.url.`);
    }
    const model = fields?.model ?? valueAt(config.model, `model in ${name}`, (0,args_values/* text */.Qq)("name"));
    return { ...fields, name, urlSetting: `the url of the provider "${provider}"`, vendor, model };
}
function endpointAt(value, path, { name, warn }) {
    const where = `${path} in ${name}`;
    const fields = (0,args_fields/* fieldsOf */.P)(objectAt(value, where), ENDPOINT_KEYS, (message) => warn(`${where}: ${message}`));
    const read = (key, kind) => valueAt(fields[key], `${path}.${key} in ${name}`, kind);
    const useAnthropic = read("use_anthropic", args_values/* toggle */.L$);
    const implied = useAnthropic ? "anthropic" : "openai";
    return {
        url: read("url", llm_values/* url */.OZ),
        token: read("auth_token", llm_values/* token */.Sh) ?? read("api_key", llm_values/* token */.Sh),
        model: read("model", (0,args_values/* text */.Qq)("name")),
        protocol: read("protocol", (0,args_values/* word */.Vm)(endpoint/* PROTOCOLS */.y)) ?? (useAnthropic === undefined ? undefined : implied),
        authHeader: read("auth_header", llm_values/* headerName */.Bv),
        timeoutMs: read("timeout_sec", (0,args_values/* duration */.p0)({ bare: "s", zero: true })) || undefined,
        extraHeaders: read("extra_headers", llm_values/* headers */.b3),
        extraBody: read("extra_body", llm_values/* jsonObject */.o$),
    };
}
/** Values are read as the options of the same meaning are. */
function valueAt(value, where, kind) {
    return (0,setting/* readSetting */.L)({ kind, where, text: typeof value === "string" ? value : JSON.stringify(value), sensitive: true });
}
function objectAt(value, where) {
    if ((0,args_fields/* isObject */.G)(value))
        return value;
    throw new errors/* UsageError */.eb(`${where} must be a JSON object, in { and }.`);
}

;// CONCATENATED MODULE: ./lib/args/endpoint-sources.js
// The places that may name an endpoint, strongest first.








const CONFIG_FILE = ".opencodereview/config.json";
const SHELL_FILES = [".zshrc", ".zshenv", ".zprofile", ".bashrc", ".bash_profile", ".profile"];
const EXPORT = /^[ \t]*export[ \t]+(ANTHROPIC_\w+)=(.*)$/gm;
/** A shell word with nothing to expand, and then the end of the command. */
const LITERAL = /^('[^']*'|"[^"$`\\]*"|[^\s"'$`\\;&|()<>]*)[ \t]*;?([ \t]+#.*)?$/;
/** Lazy, so that a broken file cannot get in the way of a stronger source. */
function* endpointSources(args, { env, home, warn = () => { } }) {
    yield optionSource(args, env);
    const config = home && readIfThere((0,external_node_path_.join)(home, CONFIG_FILE));
    if (config)
        yield configSource(config, `~/${CONFIG_FILE}`, warn);
    const vendors = args.llmProtocol?.startsWith("openai")
        ? [openaiSource, anthropicSource]
        : [anthropicSource, openaiSource];
    for (const source of vendors)
        yield source(env);
    for (const file of SHELL_FILES) {
        const script = home && readIfThere((0,external_node_path_.join)(home, file));
        if (script)
            yield anthropicSource(literalExports(script), ` in ~/${file}`);
    }
}
function optionSource(args, env) {
    const useAnthropic = (0,setting/* readSetting */.L)({ kind: args_values/* toggle */.L$, where: "OCR_USE_ANTHROPIC", text: env.OCR_USE_ANTHROPIC });
    const implied = useAnthropic ? "anthropic" : "openai";
    return {
        name: "the llm-* options",
        urlSetting: "llm-url",
        url: args.llmUrl,
        token: args.llmToken,
        protocol: useAnthropic === undefined ? undefined : implied,
        extraHeaders: args.llmExtraHeaders,
    };
}
function anthropicSource(env, place = "") {
    const read = readerOf(env, place);
    return {
        name: `the ANTHROPIC_* variables${place}`,
        urlSetting: "ANTHROPIC_BASE_URL",
        vendor: ANTHROPIC,
        url: read("ANTHROPIC_BASE_URL", llm_values/* url */.OZ),
        token: read("ANTHROPIC_AUTH_TOKEN", llm_values/* token */.Sh) ?? read("ANTHROPIC_API_KEY", llm_values/* token */.Sh),
        model: read("ANTHROPIC_MODEL", (0,args_values/* text */.Qq)("name")),
    };
}
function openaiSource(env) {
    const read = readerOf(env, "");
    return {
        name: "the OPENAI_* variables",
        urlSetting: "OPENAI_BASE_URL",
        vendor: OPENAI,
        url: read("OPENAI_BASE_URL", llm_values/* url */.OZ),
        token: read("OPENAI_API_KEY", llm_values/* token */.Sh),
        model: read("OPENAI_MODEL", (0,args_values/* text */.Qq)("name")),
    };
}
function readerOf(env, place) {
    return (name, kind) => (0,setting/* readSetting */.L)({ kind, where: `${name}${place}`, text: env[name], sensitive: true });
}
/** The script is never run. If only a shell could work out its URL, its token has no known place to go. */
function literalExports(script) {
    const values = new Map();
    for (const [, name = "", rest = ""] of script.matchAll(EXPORT)) {
        const word = LITERAL.exec(rest)?.[1];
        values.set(name, word && (0,args_values/* unquoted */.qZ)(word));
    }
    const unknown = [...values].some(([name, value]) => value === undefined && /_(URL|TOKEN|KEY)$/.test(name));
    return unknown ? {} : Object.fromEntries(values);
}
function readIfThere(path) {
    if (!(0,external_node_fs_.existsSync)(path))
        return undefined;
    try {
        return new TextDecoder().decode((0,external_node_fs_.readFileSync)(path)).trimEnd();
    }
    catch (error) {
        throw new errors/* UsageError */.eb(`${path} cannot be read (${(0,errors/* messageOf */.bD)(error)}). Make it readable, or set llm-url and llm-token.`);
    }
}

;// CONCATENATED MODULE: ./lib/args/endpoint.js




const DEFAULT_TIMEOUT_MS = 300_000;
/**
 * The first source that has a URL or a token supplies both, so a token never goes to another source's URL.
 * Undefined when there are no credentials: no source has either, or a vendor's host has no token.
 */
function resolveEndpoint(args, surroundings) {
    for (const source of endpointSources(args, surroundings)) {
        if (source.url || source.token)
            return complete(withOptions(source, args), surroundings.env);
    }
    return undefined;
}
/** Holds no secret. */
function describeEndpoint({ model, url, protocol, proxy, source }) {
    const route = proxy ? ` through the proxy ${new URL(proxy).host}` : "";
    return `${model} at ${new URL(url).host}${route} (${protocol}), from ${source}`;
}
/** The options that hold no secret apply to any source. */
function withOptions(source, args) {
    if (args.llmExtraHeaders && source.extraHeaders !== args.llmExtraHeaders) {
        throw new errors/* UsageError */.eb(`llm-extra-headers is secret, so it is not sent to the URL from ${source.name}. Set llm-url and llm-token with it, or unset it.`);
    }
    return {
        ...source,
        model: args.llmModel ?? source.model,
        protocol: args.llmProtocol ?? source.protocol,
        authHeader: args.llmAuthHeader ?? source.authHeader,
        extraBody: args.llmExtraBody ?? source.extraBody,
        timeoutMs: args.llmTimeout ?? source.timeoutMs,
    };
}
function complete(source, env) {
    const url = new URL(source.url ?? originFor(source));
    const vendor = vendorAt(url);
    if (vendor && !source.token)
        return undefined;
    const model = source.model ?? vendor?.model;
    if (!model) {
        throw new errors/* UsageError */.eb(`No model is named for ${url.host}, the host from ${source.name}. Set llm-model (OCR_LLM_MODEL).`);
    }
    const protocol = vendor ? (source.protocol ?? vendor.protocol) : protocolAt(url, source);
    return {
        protocol,
        url: fullUrl(url, protocol),
        model,
        token: source.token,
        authHeader: source.authHeader,
        extraHeaders: source.extraHeaders ?? {},
        extraBody: source.extraBody ?? {},
        timeoutMs: source.timeoutMs ?? DEFAULT_TIMEOUT_MS,
        proxy: (0,endpoint_proxy/* proxyFor */.i)(url, env),
        source: source.name,
    };
}
/** A token with no URL goes to a vendor only when nothing leaves a doubt which. */
function originFor({ vendor, token = "", protocol, name, urlSetting }) {
    if (vendor)
        return vendor.origin;
    const byKey = VENDORS.find(({ key }) => key.test(token));
    const named = protocol ? vendorOf(protocol) : byKey;
    if (!named) {
        throw new errors/* UsageError */.eb(`The token from ${name} has no URL to go to. Set ${urlSetting}; or, for a vendor's own API, set llm-protocol to anthropic or openai-responses.`);
    }
    if (byKey && byKey !== named) {
        throw new errors/* UsageError */.eb(`The token from ${name} is a key for ${byKey.name}, but the protocol is ${protocol}. Correct one of them, or set ${urlSetting}.`);
    }
    return named.origin;
}
function protocolAt(url, { protocol, vendor, name }) {
    const ending = protocolEnding(url);
    if (protocol && ending && protocol !== ending) {
        throw new errors/* UsageError */.eb(`The URL from ${name} is an ${ending} endpoint, but the protocol is ${protocol}. Correct one of them, or leave the protocol unset.`);
    }
    // Servers that stand in for OpenAI seldom speak more than chat completions.
    return protocol ?? ending ?? (vendor === OPENAI ? "openai" : vendor?.protocol) ?? protocolOfBase(url);
}


/***/ }),

/***/ 90773:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ requireEndpoint),
/* harmony export */   v: () => (/* binding */ findEndpoint)
/* harmony export */ });
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48161);
/* harmony import */ var _args_endpoint_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(22775);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(452);
/* harmony import */ var _streams_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(56667);




const CI_VARIABLES = ["CI", "GITHUB_ACTIONS", "GITLAB_CI"];
function findEndpoint(args, warn) {
    const { env } = process;
    const inCi = CI_VARIABLES.some((name) => !/^(|0|false)$/i.test(env[name] ?? ""));
    return (0,_args_endpoint_js__WEBPACK_IMPORTED_MODULE_1__/* .resolveEndpoint */ .s)(args, { env, home: inCi ? undefined : (0,node_os__WEBPACK_IMPORTED_MODULE_0__.homedir)(), warn });
}
/** Whoever types a command wants a review, so here a missing key is a mistake and no reason to skip. */
function requireEndpoint(args) {
    const endpoint = findEndpoint(args, (message) => (0,_streams_js__WEBPACK_IMPORTED_MODULE_3__/* .tell */ .qz)(`warning: ${message}`));
    if (endpoint)
        return endpoint;
    if (args.llmUrl)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`${new URL(args.llmUrl).host} needs a key. Set OCR_LLM_TOKEN.`);
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb("No model key was found. Set ANTHROPIC_API_KEY or OPENAI_API_KEY; or, for any other server, OCR_LLM_URL, OCR_LLM_MODEL and OCR_LLM_TOKEN.");
}


/***/ }),

/***/ 64154:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  llmTestCommand: () => (/* binding */ llmTestCommand)
});

// EXTERNAL MODULE: ./lib/args/endpoint.js + 3 modules
var args_endpoint = __webpack_require__(22775);
// EXTERNAL MODULE: ./lib/errors.js
var errors = __webpack_require__(452);
// EXTERNAL MODULE: ./lib/model/connect.js + 4 modules
var connect = __webpack_require__(89647);
// EXTERNAL MODULE: ./lib/model/model.js
var model_model = __webpack_require__(26256);
// EXTERNAL MODULE: ./lib/model/usage.js
var usage = __webpack_require__(81218);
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
        usage: first.usage && second.usage && (0,usage/* addUsage */.vk)(first.usage, second.usage),
        elapsedMs: Math.round(performance.now() - started),
    };
}

// EXTERNAL MODULE: ./lib/report/figures.js
var figures = __webpack_require__(40819);
// EXTERNAL MODULE: ./lib/cli/endpoint.js
var cli_endpoint = __webpack_require__(90773);
// EXTERNAL MODULE: ./lib/cli/streams.js
var streams = __webpack_require__(56667);
;// CONCATENATED MODULE: ./lib/cli/llm-test.js








/** Nothing is retried, so the first fault shows at once; `llm-timeout` bounds each request. */
async function llmTestCommand(args) {
    const endpoint = (0,cli_endpoint/* requireEndpoint */.V)(args);
    const model = (0,connect/* connect */.N)(endpoint);
    await (0,streams/* print */.yy)(`Model: ${(0,args_endpoint/* describeEndpoint */.N)(endpoint)}.`);
    const { usage, elapsedMs } = await probe(model, new AbortController().signal).catch(explain);
    const spent = usage
        ? `It reported ${(0,figures/* formatTokens */._y)(usage.input + usage.output)} tokens.`
        : "It reported no usage, so token-budget will count each call at its upper bound.";
    await (0,streams/* print */.yy)(`OK: the model called a tool and took its result in ${(0,figures/* formatTime */.fU)(elapsedMs)}. ${spent}`);
    return 0;
}
function explain(error) {
    if (!(error instanceof model_model/* ModelError */.m))
        throw error;
    const mayPass = error.kind === "transient" || error.kind === "empty";
    throw mayPass ? new errors/* Halt */._V("provider", error.message) : new errors/* UsageError */.eb(error.message);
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

/***/ 26256:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ PHASES),
/* harmony export */   m: () => (/* binding */ ModelError)
/* harmony export */ });
/** `last` is the turn that an agent gets to submit what it has when the budget ends. */
const PHASES = ["plan", "main", "last", "summary", "requote", "verify"];
class ModelError extends Error {
    kind;
    facts;
    constructor(kind, message, facts) {
        super(message);
        this.kind = kind;
        this.facts = facts;
    }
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

/***/ 81218:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   RP: () => (/* binding */ totalTokens),
/* harmony export */   ho: () => (/* binding */ costOf),
/* harmony export */   vk: () => (/* binding */ addUsage),
/* harmony export */   yJ: () => (/* binding */ NO_USAGE)
/* harmony export */ });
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


/***/ }),

/***/ 40819:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BD: () => (/* binding */ formatCost),
/* harmony export */   _y: () => (/* binding */ formatTokens),
/* harmony export */   fU: () => (/* binding */ formatTime),
/* harmony export */   hS: () => (/* binding */ counted)
/* harmony export */ });
// Numbers as people read them.
/** `1 file`, `3 files` */
function counted(count, noun) {
    return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
/** `950`, `12.3k`, `2m`: the form that `token-budget` takes. */
function formatTokens(tokens) {
    if (tokens < 1000)
        return String(tokens);
    const [amount, suffix] = tokens < 999_500 ? [tokens / 1e3, "k"] : [tokens / 1e6, "m"];
    return `${Number(amount.toPrecision(3))}${suffix}`;
}
/** `0.4s`, `12s`, `3m 5s` */
function formatTime(ms) {
    if (ms < 9950)
        return `${(ms / 1000).toFixed(1)}s`;
    const seconds = Math.round(ms / 1000);
    return seconds < 60 ? `${seconds}s` : `${Math.floor(seconds / 60)}m ${seconds % 60}s`;
}
/** With no symbol: the currency is that of `llm-price`. */
function formatCost(cost) {
    return cost.toFixed(cost < 0.1 ? 4 : 2);
}


/***/ })

};
