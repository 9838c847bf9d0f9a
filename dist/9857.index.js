export const id = 9857;
export const ids = [9857,3690];
export const modules = {

/***/ 71298:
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


/***/ }),

/***/ 59857:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   findEndpoint: () => (/* binding */ findEndpoint),
/* harmony export */   llmTestCommand: () => (/* binding */ llmTestCommand),
/* harmony export */   requireEndpoint: () => (/* binding */ requireEndpoint)
/* harmony export */ });
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48161);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(63902);
/* harmony import */ var _base_format_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(71298);
/* harmony import */ var _model_model_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51196);
/* harmony import */ var _options_endpoint_resolve_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(23690);
/* harmony import */ var _streams_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(52343);
// Finds the model's endpoint for a command, and tries it in `ocr llm test`.






const CI_VARIABLES = ["CI", "GITHUB_ACTIONS", "GITLAB_CI"];
function findEndpoint(args, warn) {
    const { env } = process;
    const inCi = CI_VARIABLES.some((name) => !/^(|0|false)$/i.test(env[name] ?? ""));
    return (0,_options_endpoint_resolve_js__WEBPACK_IMPORTED_MODULE_3__/* .resolveEndpoint */ .sO)(args, { env, home: inCi ? undefined : (0,node_os__WEBPACK_IMPORTED_MODULE_0__.homedir)(), warn });
}
/** In CI a missing key skips the review. On the command line it is an error. */
function requireEndpoint(args) {
    const endpoint = findEndpoint(args, (message) => (0,_streams_js__WEBPACK_IMPORTED_MODULE_4__/* .printStderr */ .ox)(`warning: ${message}`));
    if (endpoint)
        return endpoint;
    if (args.llmUrl)
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`${new URL(args.llmUrl).host} needs a key. Set OCR_LLM_TOKEN.`);
    throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb("No model key was found. Set ANTHROPIC_API_KEY or OPENAI_API_KEY; or, for any other server, OCR_LLM_URL, OCR_LLM_MODEL and OCR_LLM_TOKEN.");
}
/** Nothing is retried, so the first fault shows at once; `llm-timeout` bounds each request. */
async function llmTestCommand(args) {
    const endpoint = requireEndpoint(args);
    const [{ connect }, { probe }] = await Promise.all([__webpack_require__.e(/* import() */ 1680).then(__webpack_require__.bind(__webpack_require__, 81680)), __webpack_require__.e(/* import() */ 4763).then(__webpack_require__.bind(__webpack_require__, 34763))]);
    const model = connect(endpoint);
    await (0,_streams_js__WEBPACK_IMPORTED_MODULE_4__/* .print */ .yy)(`Model: ${(0,_options_endpoint_resolve_js__WEBPACK_IMPORTED_MODULE_3__/* .describeEndpoint */ .N2)(endpoint)}.`);
    const { usage, elapsedMs } = await probe(model, new AbortController().signal).catch(rethrowForExitCode);
    const spent = usage
        ? `It reported ${(0,_base_format_js__WEBPACK_IMPORTED_MODULE_5__/* .formatTokens */ ._y)(usage.input + usage.output)} tokens.`
        : "It reported no usage, so token-budget will count each call at its upper bound.";
    await (0,_streams_js__WEBPACK_IMPORTED_MODULE_4__/* .print */ .yy)(`OK: the model called a tool and took its result in ${(0,_base_format_js__WEBPACK_IMPORTED_MODULE_5__/* .formatTime */ .fU)(elapsedMs)}. ${spent}`);
    return 0;
}
function rethrowForExitCode(error) {
    if (!(error instanceof _model_model_js__WEBPACK_IMPORTED_MODULE_2__/* .ModelError */ .m))
        throw error;
    const isTemporary = error.kind === "transient" || error.kind === "empty";
    throw isTemporary ? new _base_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .Halt */ ._V("provider", error.message) : new _base_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(error.message);
}


/***/ }),

/***/ 51196:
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

/***/ 23690:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  N2: () => (/* binding */ describeEndpoint),
  tG: () => (/* binding */ endpointWithToken),
  sO: () => (/* binding */ resolveEndpoint),
  Fj: () => (/* binding */ secretsOf)
});

// EXTERNAL MODULE: external "node:querystring"
var external_node_querystring_ = __webpack_require__(41792);
// EXTERNAL MODULE: ./lib/base/errors.js
var errors = __webpack_require__(63902);
// EXTERNAL MODULE: ./lib/secrets/values.js
var values = __webpack_require__(83415);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./lib/base/json.js
var base_json = __webpack_require__(56251);
// EXTERNAL MODULE: ./lib/model/endpoint.js
var endpoint = __webpack_require__(29236);
// EXTERNAL MODULE: ./lib/options/llm-values.js
var llm_values = __webpack_require__(79396);
// EXTERNAL MODULE: ./lib/options/option.js
var options_option = __webpack_require__(25389);
// EXTERNAL MODULE: ./lib/options/typos.js
var typos = __webpack_require__(83789);
// EXTERNAL MODULE: ./lib/options/values.js
var options_values = __webpack_require__(51286);
// EXTERNAL MODULE: ./lib/options/endpoint/url.js
var endpoint_url = __webpack_require__(64551);
;// CONCATENATED MODULE: ./lib/options/endpoint/sources.js
// The places that may name an endpoint, in order of precedence: options, config.json, variables, shell rc files.










const CONFIG_FILE = ".opencodereview/config.json";
const SHELL_FILES = [".zshrc", ".zshenv", ".zprofile", ".bashrc", ".bash_profile", ".profile"];
const EXPORT = /^[ \t]*export[ \t]+(ANTHROPIC_\w+)=(.*)$/gm;
/** A shell word with nothing to expand, and then the end of the command. */
const LITERAL = /^('[^']*'|"[^"$`\\]*"|[^\s"'$`\\;&|()<>]*)[ \t]*;?([ \t]+#.*)?$/;
/** Lazy, so that a broken file is no error when an earlier source names the endpoint. */
function* endpointSources(args, { env, home, warn = () => { } }) {
    yield optionSource(args, env);
    const config = home && readIfExists((0,external_node_path_.join)(home, CONFIG_FILE));
    if (config)
        yield configSource(config, `~/${CONFIG_FILE}`, warn);
    const vendors = args.llmProtocol?.startsWith("openai")
        ? [openaiSource, anthropicSource]
        : [anthropicSource, openaiSource];
    for (const source of vendors)
        yield source(env);
    for (const file of SHELL_FILES) {
        const script = home && readIfExists((0,external_node_path_.join)(home, file));
        if (script)
            yield anthropicSource(literalExports(script), ` in ~/${file}`);
    }
}
function optionSource(args, env) {
    const useAnthropic = (0,options_option/* readSetting */.LA)({ kind: options_values/* toggle */.L$, where: "OCR_USE_ANTHROPIC", text: env.OCR_USE_ANTHROPIC });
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
/** The endpoint in the user's config.json, in either of Open Code Review's two layouts. */
function configSource(json, name, warn) {
    const file = { name, warn };
    const whole = objectAt((0,base_json/* parseJsonc */.pX)(json, name), name);
    const config = (0,typos/* fieldsOf */.Pf)(whole, FILE_KEYS, (message) => warn(`${name}: ${message}`), { shared: true });
    const provider = valueAt(config.provider, `provider in ${name}`, (0,options_values/* text */.Qq)("name"));
    if (!provider) {
        if (config.llm)
            return { ...endpointAt(config.llm, "llm", file), name, urlSetting: "llm.url" };
        const loose = (0,typos/* fieldsOf */.Pf)(whole, ["url", "auth_token", "api_key"], () => { });
        for (const key of Object.keys(loose))
            warn(`${name}: the key "${key}" is ignored there. Put it inside "llm".`);
        return { name, urlSetting: "llm.url" };
    }
    const [fields] = ["providers", "custom_providers"].flatMap((list) => Object.entries(objectAt(config[list] ?? {}, `${list} in ${name}`))
        .filter(([key, entry]) => entry && (0,typos/* letters */.Mm)(key) === (0,typos/* letters */.Mm)(provider))
        .map(([key, entry]) => endpointAt(entry, `${list}.${key}`, file)));
    const vendor = endpoint_url/* VENDORS */.cL.find((each) => each.name === (0,typos/* letters */.Mm)(provider));
    if (!vendor && !fields?.url) {
        throw new errors/* UsageError */.eb(`${name} names the provider "${provider}" but not its URL. Add providers.${provider}.url.`);
    }
    const model = fields?.model ?? valueAt(config.model, `model in ${name}`, (0,options_values/* text */.Qq)("name"));
    return { ...fields, name, urlSetting: `the url of the provider "${provider}"`, vendor, model };
}
function endpointAt(value, path, { name, warn }) {
    const where = `${path} in ${name}`;
    const fields = (0,typos/* fieldsOf */.Pf)(objectAt(value, where), ENDPOINT_KEYS, (message) => warn(`${where}: ${message}`));
    const read = (key, kind) => valueAt(fields[key], `${path}.${key} in ${name}`, kind);
    const useAnthropic = read("use_anthropic", options_values/* toggle */.L$);
    const implied = useAnthropic ? "anthropic" : "openai";
    return {
        url: read("url", llm_values/* url */.OZ),
        token: read("auth_token", llm_values/* token */.Sh) ?? read("api_key", llm_values/* token */.Sh),
        model: read("model", (0,options_values/* text */.Qq)("name")),
        protocol: read("protocol", (0,options_values/* word */.Vm)(endpoint/* PROTOCOLS */.yv)) ?? (useAnthropic === undefined ? undefined : implied),
        authHeader: read("auth_header", llm_values/* headerName */.Bv),
        timeoutMs: read("timeout_sec", (0,options_values/* duration */.p0)({ bare: "s", zero: true })) || undefined,
        extraHeaders: read("extra_headers", llm_values/* headers */.b3),
        extraBody: read("extra_body", llm_values/* jsonObject */.o$),
    };
}
/** Parses a value in the same way as the option that it stands for. */
function valueAt(value, where, kind) {
    return (0,options_option/* readSetting */.LA)({ kind, where, text: typeof value === "string" ? value : JSON.stringify(value), sensitive: true });
}
function objectAt(value, where) {
    if ((0,base_json/* isObject */.Gv)(value))
        return value;
    throw new errors/* UsageError */.eb(`${where} must be a JSON object, in { and }.`);
}
function anthropicSource(env, place = "") {
    const read = variableReader(env, place);
    return {
        name: `the ANTHROPIC_* variables${place}`,
        urlSetting: "ANTHROPIC_BASE_URL",
        vendor: endpoint_url/* ANTHROPIC */.Vp,
        url: read("ANTHROPIC_BASE_URL", llm_values/* url */.OZ),
        token: read("ANTHROPIC_AUTH_TOKEN", llm_values/* token */.Sh) ?? read("ANTHROPIC_API_KEY", llm_values/* token */.Sh),
        model: read("ANTHROPIC_MODEL", (0,options_values/* text */.Qq)("name")),
    };
}
function openaiSource(env) {
    const read = variableReader(env, "");
    return {
        name: "the OPENAI_* variables",
        urlSetting: "OPENAI_BASE_URL",
        vendor: endpoint_url/* OPENAI */.$E,
        url: read("OPENAI_BASE_URL", llm_values/* url */.OZ),
        token: read("OPENAI_API_KEY", llm_values/* token */.Sh),
        model: read("OPENAI_MODEL", (0,options_values/* text */.Qq)("name")),
    };
}
function variableReader(env, place) {
    return (name, kind) => (0,options_option/* readSetting */.LA)({ kind, where: `${name}${place}`, text: env[name], sensitive: true });
}
/** Reads `export` lines without running the script. If a URL or key needs a shell to expand it, the file is ignored. */
function literalExports(script) {
    const values = new Map();
    for (const [, name = "", rest = ""] of script.matchAll(EXPORT)) {
        const literal = LITERAL.exec(rest)?.[1];
        values.set(name, literal && (0,options_values/* unquoted */.qZ)(literal));
    }
    const unknown = [...values].some(([name, value]) => value === undefined && /_(URL|TOKEN|KEY)$/.test(name));
    return unknown ? {} : Object.fromEntries(values);
}
function readIfExists(path) {
    if (!(0,external_node_fs_.existsSync)(path))
        return undefined;
    try {
        return new TextDecoder().decode((0,external_node_fs_.readFileSync)(path)).trimEnd();
    }
    catch (error) {
        throw new errors/* UsageError */.eb(`${path} cannot be read (${(0,errors/* messageOf */.bD)(error)}). Make it readable, or set llm-url and llm-token.`);
    }
}

;// CONCATENATED MODULE: ./lib/options/endpoint/resolve.js
// Picks the source that names the endpoint, fills in its defaults, and lists its secrets.





const DEFAULT_TIMEOUT_MS = 300_000;
/**
 * The first source that has a URL or a token supplies both, so a token never goes to another source's URL.
 * Undefined when there are no credentials: no source has either, or a vendor's host has no token.
 */
function resolveEndpoint(args, context) {
    for (const source of endpointSources(args, context)) {
        if (source.url || source.token)
            return toEndpoint(withOptions(source, args), context.env);
    }
    return undefined;
}
/** One line for the log. It holds no secret. */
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
function toEndpoint(source, env) {
    const url = new URL(source.url ?? originFor(source));
    const vendor = (0,endpoint_url/* vendorAt */.Qe)(url);
    if (vendor && !source.token)
        return undefined;
    const model = source.model ?? vendor?.model;
    if (!model) {
        throw new errors/* UsageError */.eb(`No model is named for ${url.host}, the host from ${source.name}. Set llm-model (OCR_LLM_MODEL).`);
    }
    const protocol = vendor ? (source.protocol ?? vendor.protocol) : protocolAt(url, source);
    return {
        protocol,
        url: (0,endpoint_url/* fullUrl */.l_)(url, protocol),
        model,
        token: source.token,
        authHeader: source.authHeader,
        extraHeaders: source.extraHeaders ?? {},
        extraBody: source.extraBody ?? {},
        timeoutMs: source.timeoutMs ?? DEFAULT_TIMEOUT_MS,
        proxy: (0,endpoint_url/* proxyFor */.iJ)(url, env),
        source: source.name,
    };
}
/** A token with no URL goes to a vendor only if the source, the protocol or the key's prefix names that vendor. */
function originFor({ vendor, token = "", protocol, name, urlSetting }) {
    if (vendor)
        return vendor.origin;
    const byKey = endpoint_url/* VENDORS */.cL.find(({ key }) => key.test(token));
    const named = protocol ? (0,endpoint_url/* vendorOf */.AK)(protocol) : byKey;
    if (!named) {
        throw new errors/* UsageError */.eb(`The token from ${name} has no URL to go to. Set ${urlSetting}; or, for a vendor's own API, set llm-protocol to anthropic or openai-responses.`);
    }
    if (byKey && byKey !== named) {
        throw new errors/* UsageError */.eb(`The token from ${name} is a key for ${byKey.name}, but the protocol is ${protocol}. Correct one of them, or set ${urlSetting}.`);
    }
    return named.origin;
}
function protocolAt(url, { protocol, vendor, name }) {
    const ending = (0,endpoint_url/* protocolEnding */.I)(url);
    if (protocol && ending && protocol !== ending) {
        throw new errors/* UsageError */.eb(`The URL from ${name} is an ${ending} endpoint, but the protocol is ${protocol}. Correct one of them, or leave the protocol unset.`);
    }
    // A server behind OPENAI_BASE_URL seldom supports more than Chat Completions.
    return protocol ?? ending ?? (vendor === endpoint_url/* OPENAI */.$E ? "openai" : vendor?.protocol) ?? (0,endpoint_url/* protocolOfBase */.FK)(url);
}
/** For runs without secrets, such as a fork's. Any setting may then be missing, so only with a token is that an error. */
function endpointWithToken(args, env) {
    try {
        const endpoint = resolveEndpoint(args, { env });
        return endpoint?.token ? endpoint : undefined;
    }
    catch (error) {
        if (error instanceof errors/* UsageError */.eb && !args.llmToken)
            return undefined;
        throw error;
    }
}
const SECRET_NAME = /key|token|secret|sig|pass|auth|credential|cookie|jwt|^code$/i;
/** Headers that only identify the caller. Their values are not masked, since they also appear in ordinary source. */
const IDENTIFYING_HEADER = /(?:^|[-_])(?:(?<!(?:key|token|secret|session)[-_])id|title|referer|version|beta|agent|organization|project|metadata|tags|author)$/i;
const AUTH_SCHEME = /^(?:bearer|basic|token) +/i;
/** The endpoint's values that must appear in no log, request body or report, in each form that they may take. */
function secretsOf({ token, extraHeaders, url, proxy }) {
    const headers = Object.entries(extraHeaders)
        .filter(([name, value]) => isCredentialHeader(name, value))
        .flatMap(([, value]) => [value, value.replace(AUTH_SCHEME, "")]);
    const inUrls = [url, proxy].flatMap((href) => (href ? secretsIn(new URL(href)) : []));
    return [...new Set([token ?? "", ...headers, ...inUrls])].filter((secret) => secret !== "");
}
function isCredentialHeader(name, value) {
    if (AUTH_SCHEME.test(value))
        return true;
    return !IDENTIFYING_HEADER.test(name) && (SECRET_NAME.test(name) || (0,values/* isRandom */.oe)(value) || (0,values/* isScrambled */.M2)(value));
}
function secretsIn({ username, password, search }) {
    const queried = [...search.matchAll(/[?&]([^=&]+)=([^&]+)/g)]
        .filter(([, name = ""]) => SECRET_NAME.test(name))
        .map(([, , value = ""]) => value);
    // A user name with no password is a token.
    return [password || username, ...queried].flatMap((encoded) => [encoded, (0,external_node_querystring_.unescape)(encoded)]);
}


/***/ }),

/***/ 64551:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $E: () => (/* binding */ OPENAI),
/* harmony export */   AK: () => (/* binding */ vendorOf),
/* harmony export */   FK: () => (/* binding */ protocolOfBase),
/* harmony export */   I: () => (/* binding */ protocolEnding),
/* harmony export */   Qe: () => (/* binding */ vendorAt),
/* harmony export */   Vp: () => (/* binding */ ANTHROPIC),
/* harmony export */   cL: () => (/* binding */ VENDORS),
/* harmony export */   iJ: () => (/* binding */ proxyFor),
/* harmony export */   l_: () => (/* binding */ fullUrl)
/* harmony export */ });
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(63902);
/* harmony import */ var _model_endpoint_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(29236);
// Works out the protocol, the full request URL and the proxy from a URL that may be a base or a full endpoint.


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
/** The protocol that the URL's path ends with, such as `openai` for `/chat/completions`. */
function protocolEnding(url) {
    return _model_endpoint_js__WEBPACK_IMPORTED_MODULE_1__/* .PROTOCOLS */ .yv.find((protocol) => pathOf(url).endsWith(ENDINGS[protocol]));
}
/** The likeliest protocol of a base URL. Gateways that serve both vendors' APIs put the name in the path. */
function protocolOfBase(url) {
    const path = pathOf(url);
    return !/\/anthropic(\/|$)/.test(path) && /\/v1$|\/openai(\/|$)/.test(path) ? "openai" : "anthropic";
}
/** Appends the protocol's path. `/v1` is added to an Anthropic base that lacks it, but to an OpenAI base only if bare. */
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
const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;
/** The proxy for a URL, from `HTTPS_PROXY`, `HTTP_PROXY` and `NO_PROXY`. Loopback is never proxied. */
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
    throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb(`${variable} cannot be used. Name an HTTP proxy, such as http://proxy.example.com:3128.`);
}
/** A `NO_PROXY` entry covers a domain and its subdomains, on the port that it names or else on any. */
function exempts(entry, url) {
    const domain = `.${entry.replace(/^\*?\./, "")}`;
    const port = url.port || (url.protocol === "https:" ? "443" : "80");
    return entry === "*" || [`.${url.hostname}`, `.${url.hostname}:${port}`].some((host) => host.endsWith(domain));
}


/***/ }),

/***/ 83415:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A_: () => (/* binding */ isReference),
/* harmony export */   Eo: () => (/* binding */ isName),
/* harmony export */   JI: () => (/* binding */ isStock),
/* harmony export */   M2: () => (/* binding */ isScrambled),
/* harmony export */   Rs: () => (/* binding */ mixesLettersAndDigits),
/* harmony export */   Sn: () => (/* binding */ shareOfWords),
/* harmony export */   _m: () => (/* binding */ isCode),
/* harmony export */   oe: () => (/* binding */ isRandom),
/* harmony export */   tG: () => (/* binding */ isExample),
/* harmony export */   yY: () => (/* binding */ isWordy)
/* harmony export */ });
// What a value looks like: a name, code, an example, or something that a generator made.
const EXAMPLE_WORDS = /(?<![a-z])(?:example|sample|dummy|fake|mock|placeholder|redacted|changeme|replace|your|test|testing|invalid|wrong|foobar)(?![a-z])/;
const EXAMPLE_RUNS = /example|change.?me|x{5}|\*{3}|\.{3}|…|abcdefg|12345678|([^a])\1{7}|a{20}/i;
const STOCK_PASSWORD = /^(?:my|new|old|super|top)?[_-]?(?:p[a@]ss(?:w[o0]rd|wd)?|pwd?|secret|token)[_-]?\d{0,4}!?$/i;
/** Defaults that every manual prints, and the words of schemas. A reviewer should see `password = "admin"`. */
const STOCK_WORD = /^(?:admin|root|user(?:name)?|guest|postgres|mysql|oracle|tiger|changeit|default|true|false|null|none|undefined|empty|string|text|required|optional|hidden|include|omit|inherit|read|write)$/i;
/** The payload of the token that most JWT documentation shows. */
const SAMPLE_JWT = "eyJzdWIiOiIxMjM0NTY3ODkw";
/** A placeholder, a value from documentation, or an obvious test value. */
function isExample(value) {
    const words = value.replace(/([a-z])([A-Z])/g, "$1 $2").toLowerCase();
    return EXAMPLE_WORDS.test(words) || EXAMPLE_RUNS.test(value) || isStock(value) || value.includes(SAMPLE_JWT);
}
function isStock(value) {
    return STOCK_PASSWORD.test(value) || STOCK_WORD.test(value) || /^(.)\1*$/.test(value);
}
/** Says where the value comes from, or stands in for it: `$PASSWORD`, `<your key>`, `%s`, a path, a version. */
function isReference(value) {
    return (/^(?:%-?[a-z][-:/ .T]*){2,}Z?$/i.test(value) ||
        /^(?:\$+[A-Za-z_][\w.:]*|\$\d|<[\w .:|-]+>|\{[\w.:]*\}|\[[\w -]*\]|%\w+%?|%\(\w+\)s|@[\w.-]+@|:[a-z_]+|\(\([\w./-]+\)\))$/.test(value) ||
        /^(?:[a-z][a-z0-9+]+:\/\/|arn:|urn:|classpath:|file:|(?:~|\.{1,2})?\/[a-z.]{2,}\/|#\/)/.test(value) ||
        /^[\w./-]+\.(?:json|pem|key|crt|txt|ya?ml|[jt]s)$|^[\^~v]?\d+\.\d+\.\d/.test(value));
}
const CALL = /[\w\])]\(.*\)|\{[\w.]+\}|<\/\w+>/;
const COMMAND = /(?:\s|\$IFS).*[|;&<>=]|[|;&<>=].*\s|\s--?[a-z]|\s[\w.~]*\/|[|;&]\/?(?:bin\/)?(?:ba)?sh\b/;
/** What seemed to be a string's content lies between two other strings, or between two comments. */
const BETWEEN_LITERALS = /^["'`] *[+.,].*["'`]$|\*\/.*\/[*/]|-->.*<!--/;
const REGULAR_EXPRESSION = /a-z|A-Z|\[0-9|\(\?[:=!]|\\[sdw][+*]|\[\^.{1,8}\][+*]/;
/**
 * A call, a command, a template or a pattern. A string that holds one may be run later, so it stays visible. Random
 * text has brackets too, but few words.
 */
function isCode(value) {
    const share = shareOfWords(value);
    return (BETWEEN_LITERALS.test(value) ||
        (share >= 0.4 && CALL.test(value)) ||
        (share >= 0.5 && COMMAND.test(value)) ||
        (/[[(\\]/.test(value) && REGULAR_EXPRESSION.test(value)));
}
/** An identifier, a slug, a path or a phrase. */
function isName(value) {
    return /^[\w.:/ -]+$/.test(value) && (isWordy(value) || (isSlug(value) && /[-_./: ]/.test(value)));
}
/** Made mostly of words, as names and paths are. In random text about a quarter of the characters look like words. */
function isWordy(value) {
    return lettersInWords(value) >= 0.75 * value.replace(/[-_./: ]/g, "").length;
}
function shareOfWords(value) {
    // An XML entity is one character, and so is a rule of dashes.
    const text = value.replace(/&(?:amp|lt|gt|quot|apos);|-{3,}/g, "~");
    return lettersInWords(text) / text.length;
}
function lettersInWords(value) {
    return (value.match(/[A-Z]?[a-z]{2,}|[A-Z]{3,}(?![a-z])/g) ?? []).filter(isPronounceable).join("").length;
}
function isPronounceable(word) {
    return /[aeiouy]/i.test(word) && !/[^aeiouy]{5}/i.test(word);
}
function isSlug(value) {
    return value.length < 32 && !/[^-_./: ]{10}|[A-Z]{2}[a-z].*[a-z\d][A-Z]|[a-z\d][A-Z][^a-z]/.test(value);
}
function mixesLettersAndDigits(value) {
    return /[a-z]/i.test(value) && /\d/.test(value);
}
/** Long and irregular enough to have come from a generator of tokens. */
function isRandom(value) {
    const mixesCases = /[a-z]/.test(value) && /[A-Z]/.test(value);
    const minLength = mixesLettersAndDigits(value) ? 12 : mixesCases ? 24 : Infinity;
    return value.length >= minLength && !/\s/.test(value) && !isSlug(value) && !isWordy(value);
}
/** Letters among symbols, with few words: what a generator of passwords makes. */
function isScrambled(value) {
    const hasLettersAndSymbols = /^[ -~]{8,}$/.test(value) && /[a-z]/i.test(value) && /[^\w.:/ -]/.test(value);
    return hasLettersAndSymbols && shareOfWords(value) < 0.6 && !/[a-z] [a-z]{2,} [a-z]{2}/.test(value);
}


/***/ })

};
