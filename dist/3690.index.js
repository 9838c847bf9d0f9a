export const id = 3690;
export const ids = [3690];
export const modules = {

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


/***/ })

};
