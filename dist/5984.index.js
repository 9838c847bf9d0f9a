export const id = 5984;
export const ids = [5984,625];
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

/***/ 51517:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ openOutput)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(452);
/* harmony import */ var _guarded_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(87509);
/* harmony import */ var _streams_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(56667);
// Where a report goes: stdout, or the file that `--output` names.





/** Refuses a file that cannot be written, but leaves an earlier report alone until there is a new one. */
function openOutput(file) {
    if (file === undefined || file === "-") {
        const refuse = (error) => {
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`Cannot write the report to stdout: ${(0,_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)}. Send it elsewhere.`);
        };
        return { look: (0,_streams_js__WEBPACK_IMPORTED_MODULE_4__/* .lookOf */ .Li)(process.stdout), deliver: (report) => (0,_streams_js__WEBPACK_IMPORTED_MODULE_4__/* .write */ .M9)(process.stdout, report).catch(refuse) };
    }
    const refusal = (error) => new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`Cannot write the report to ${file}: ${(0,_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)}. Set --output to another file.`);
    try {
        const existing = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(file, { throwIfNoEntry: false });
        if (existing?.isDirectory() || /[\\/]$/.test(file))
            throw new Error("it is a folder, which --output-dir takes");
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(file), { recursive: true });
        if (existing)
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.accessSync)(file, node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.W_OK);
        if (isPlain(file))
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.accessSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(file), node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.W_OK);
    }
    catch (error) {
        throw refusal(error);
    }
    return {
        look: (0,_streams_js__WEBPACK_IMPORTED_MODULE_4__/* .lookOf */ .Li)(),
        async deliver(report) {
            try {
                (isPlain(file) ? _guarded_files_js__WEBPACK_IMPORTED_MODULE_3__/* .replaceFile */ .f : node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(file, report);
            }
            catch (error) {
                // The review is paid for by now.
                await (0,_streams_js__WEBPACK_IMPORTED_MODULE_4__/* .write */ .M9)(process.stdout, report);
                throw refusal(error);
            }
        },
    };
}
/** Such a file is replaced whole. A device, a pipe or the user's own link is written through. */
function isPlain(file) {
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(file, { throwIfNoEntry: false })?.isFile() ?? true;
}


/***/ }),

/***/ 96504:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ render)
/* harmony export */ });
/* harmony import */ var _report_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(97406);
/* harmony import */ var _report_terminal_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(91488);


/** The report that `--format` names. */
async function render(review, args, look) {
    switch (args.format) {
        case "text":
            return (await Promise.all(/* import() */[__webpack_require__.e(6812), __webpack_require__.e(4134)]).then(__webpack_require__.bind(__webpack_require__, 54134))).toText(review, look);
        case "json":
            return (0,_report_json_js__WEBPACK_IMPORTED_MODULE_0__/* .toJson */ .a)(review);
        case "sarif":
            return (0,_report_json_js__WEBPACK_IMPORTED_MODULE_0__/* .toJson */ .a)((await Promise.all(/* import() */[__webpack_require__.e(5748), __webpack_require__.e(3104), __webpack_require__.e(123)]).then(__webpack_require__.bind(__webpack_require__, 20123))).toSarif(review, args));
        case "markdown":
            return (0,_report_terminal_js__WEBPACK_IMPORTED_MODULE_1__/* .inertLog */ .H_)((await Promise.all(/* import() */[__webpack_require__.e(5748), __webpack_require__.e(3104), __webpack_require__.e(1961)]).then(__webpack_require__.bind(__webpack_require__, 31961))).toMarkdown(review, args));
    }
}


/***/ }),

/***/ 60328:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   z: () => (/* binding */ withGit)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _git_git_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(94326);


/** Opens the repository that the options name for the length of `work`. A scan of the disk needs only a folder. */
async function withGit(args, signal, work) {
    const anyFolder = args.mode === "scan" && !args.commit;
    const git = await (0,_git_git_js__WEBPACK_IMPORTED_MODULE_1__/* .openGit */ .z)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(args.repo ?? "."), { env: process.env, signal, anyFolder });
    try {
        return await work(git);
    }
    finally {
        await git.close();
    }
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


/***/ }),

/***/ 26063:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FW: () => (/* binding */ failsGate),
/* harmony export */   Gj: () => (/* binding */ gate),
/* harmony export */   iJ: () => (/* binding */ incompleteReasons)
/* harmony export */ });
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(86939);

function failsGate(finding, failOn) {
    return failOn !== undefined && !finding.dismissed && (0,_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .isAtLeast */ .du)(finding.severity, failOn);
}
function gate(review, { failOn, allowIncomplete, alerts, comments }) {
    if (review.shard)
        return { exitCode: 0, message: `This is shard ${review.shard.name}. The merge decides the gate.` };
    if (review.configuration_error)
        return { exitCode: 2, message: review.configuration_error };
    const failing = review.comments.filter((finding) => failsGate(finding, failOn)).length;
    if (failing > 0) {
        return {
            exitCode: 1,
            message: `${failing} ${failing === 1 ? "finding is" : "findings are"} at or above fail-on: ${failOn}.`,
            appeal: appealOf(review.change_number !== undefined && comments !== "off" && !review.comments_unread, alerts),
        };
    }
    const reasons = incompleteReasons(review);
    const refused = reasons.filter((reason) => !allowIncomplete.includes(reason)).join(", ");
    if (refused) {
        return {
            exitCode: 3,
            message: `The review is incomplete (${refused}). Run it again, or accept that with allow-incomplete.`,
        };
    }
    if (reasons.length > 0) {
        return {
            exitCode: 0,
            message: `The review is incomplete (${reasons.join(", ")}), which allow-incomplete accepts.`,
        };
    }
    const overruled = review.comments.some(({ severity }) => failsGate({ severity }, failOn));
    return {
        exitCode: 0,
        message: failOn
            ? `No ${overruled ? "undismissed " : ""}finding is at or above fail-on: ${failOn}.`
            : "fail-on is not set, so findings do not fail the job.",
    };
}
function appealOf(comments, alerts) {
    const ways = [alerts && "dismisses its alert", comments && "comments `/ocr dismiss <id> <reason>`"].filter(Boolean);
    if (ways.length === 0)
        return undefined;
    return `A false positive stops failing this check when someone with write access ${ways.join(" or ")}, and the check is run again.`;
}
/** Every file's reason counts: allowing the commonest must not wave the others through. */
function incompleteReasons({ status, reason, files }) {
    const reasons = files.filter((file) => file.outcome === "unfinished").map((file) => file.reason ?? "internal");
    if (status === "partial" || status === "failed" || reason === "no-credentials")
        reasons.push(reason ?? "internal");
    return [...new Set(reasons)].sort();
}


/***/ }),

/***/ 94142:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   XS: () => (/* binding */ GitError),
/* harmony export */   jE: () => (/* binding */ outputLines),
/* harmony export */   v0: () => (/* binding */ startChild)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);


/** Git ended with an error. */
class GitError extends Error {
    /** What git said, on one line. */
    detail;
    constructor(command, stderr) {
        const detail = stderr.trim().replace(/\s*\n\s*/g, " ");
        super(`git ${command} failed: ${detail}`);
        this.detail = detail;
    }
}
const STDERR_KEPT = 2000;
function startChild(program, args, options) {
    const { cwd, env, signal, accept = [0] } = options;
    signal.throwIfAborted();
    // In a session of its own, ssh has no terminal to prompt on, and one signal ends git with all that it started.
    const detached = process.platform !== "win32";
    const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)(program, args, { cwd, env, detached, windowsHide: true });
    const kill = () => {
        if (child.pid !== undefined && child.exitCode === null && child.signalCode === null) {
            try {
                if (detached)
                    process.kill(-child.pid);
                else
                    killOnWindows(child.pid, env);
            }
            catch {
                // It ended by itself a moment ago.
            }
        }
    };
    let stderr = "";
    child.stderr.setEncoding("utf8").on("data", (text) => {
        stderr = (stderr + text).slice(-STDERR_KEPT);
    });
    // Git may end before it has read its input; the exit code says why.
    child.stdin.on("error", () => { });
    const ended = new Promise((resolve, reject) => {
        const abort = () => {
            kill();
            child.stdout.destroy(signal.reason);
            child.stderr.destroy();
            reject(signal.reason);
        };
        signal.addEventListener("abort", abort, { once: true });
        child.on("error", reject).on("close", (code, killedBy) => {
            signal.removeEventListener("abort", abort);
            if (code !== null && accept.includes(code))
                resolve();
            else
                reject(new GitError(args[0] ?? "", stderr || `it ended with ${code ?? killedBy}`));
        });
    });
    // A reader that stops early waits for neither.
    ended.catch(() => { });
    child.stdout.on("error", () => { });
    return { stdin: child.stdin, stdout: child.stdout, ended, kill };
}
/** The `git.exe` on the PATH is often a launcher, and the git that it starts would outlive it. */
function killOnWindows(pid, env) {
    const taskkill = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(env.SystemRoot ?? env.SYSTEMROOT ?? "C:\\Windows", "System32", "taskkill.exe");
    if ((0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawnSync)(taskkill, ["/pid", String(pid), "/t", "/f"], { windowsHide: true }).status !== 0)
        process.kill(pid);
}
/** The output as lines, a batch at a time, each cut near `longest` characters. Leaving the loop ends the process. */
async function* outputLines(child, longest) {
    try {
        let open = "";
        for await (const text of child.stdout.setEncoding("utf8")) {
            const lines = text.split("\n");
            lines[0] = open.length < longest ? open + lines[0] : open;
            open = lines.pop() ?? "";
            if (lines.length > 0)
                yield lines;
        }
        await child.ended;
    }
    finally {
        child.kill();
    }
}


/***/ }),

/***/ 8549:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $E: () => (/* binding */ contentOf),
/* harmony export */   Dx: () => (/* binding */ linesOf),
/* harmony export */   gZ: () => (/* binding */ MAX_FILE_BYTES),
/* harmony export */   oZ: () => (/* binding */ lineText),
/* harmony export */   vH: () => (/* binding */ bytesNeeded)
/* harmony export */ });
/* unused harmony export MAX_FILE_LINES */
const MAX_FILE_BYTES = 10 * 1024 * 1024;
/** A line costs about a hundred bytes of memory, however short it is. */
const MAX_FILE_LINES = 500_000;
/** Git's own test: a file is binary if it has a NUL among this many first bytes. */
const SNIFFED_BYTES = 8000;
const NEWLINE = 0x0a;
/** How many of a file's first bytes `contentOf` needs. */
function bytesNeeded(size) {
    return size > MAX_FILE_BYTES ? SNIFFED_BYTES : size;
}
function contentOf(bytes, size) {
    if (bytes.subarray(0, SNIFFED_BYTES).includes(0))
        return "binary";
    return size > MAX_FILE_BYTES || hasTooManyLines(bytes) ? "too-large" : bytes;
}
function hasTooManyLines(bytes) {
    if (bytes.length <= MAX_FILE_LINES)
        return false;
    let next = 0;
    for (let line = 0; line < MAX_FILE_LINES; line++) {
        next = bytes.indexOf(NEWLINE, next) + 1;
        if (next === 0)
            return false;
    }
    return next < bytes.length;
}
/** Only a line feed ends a line, as in git. */
function linesOf(bytes) {
    const lines = bytes.toString().split("\n");
    if (lines.at(-1) === "")
        lines.pop();
    return lines.map((line, index) => lineText(line, index + 1));
}
/** A line without the carriage return of CRLF, and the first without a byte order mark. */
function lineText(line, number) {
    const start = number === 1 && line.startsWith("\uFEFF") ? 1 : 0;
    return line.slice(start, line.endsWith("\r") ? -1 : undefined);
}


/***/ }),

/***/ 64757:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ withConfig),
/* harmony export */   _: () => (/* binding */ gitEnvironment)
/* harmony export */ });
/** Credentials for the model. Git hands its environment on to helpers and remote programs. */
const MODEL_VARIABLE = /^(OCR_LLM_|OCR_INPUT_|INPUT_|ANTHROPIC_|OPENAI_)/i;
/** A hook or a shell may have set these for another repository than the one that we were asked to review. */
const LOCATION_VARIABLE = /^GIT_(DIR|COMMON_DIR|WORK_TREE|INDEX_FILE|PREFIX|NAMESPACE|CONFIG)$/i;
const OUTPUT_VARIABLE = /^GIT_(DIFF_OPTS|EXTERNAL_DIFF|\w+_PATHSPECS|TRACE\w*|CURL_VERBOSE)$/i;
/** The environment of every git process: it never prompts, runs no hook, and answers in English. */
function gitEnvironment(inherited) {
    const env = {};
    for (const [name, value] of Object.entries(inherited)) {
        const dropped = [MODEL_VARIABLE, LOCATION_VARIABLE, OUTPUT_VARIABLE].some((kind) => kind.test(name));
        if (value !== undefined && !dropped)
            env[name] = value;
    }
    return withConfig({
        ...env,
        LC_ALL: "C",
        LANGUAGE: "en",
        GIT_TERMINAL_PROMPT: "0",
        GIT_ASKPASS: "",
        GCM_INTERACTIVE: "never",
        SSH_ASKPASS_REQUIRE: "never",
        GIT_OPTIONAL_LOCKS: "0",
        GIT_NO_REPLACE_OBJECTS: "1",
    }, { "core.fsmonitor": "", "core.hooksPath": "/dev/null", "core.longpaths": "true" });
}
/** Adds configuration where no process list shows it. Git 2.30 lacks `GIT_CONFIG_COUNT`, but reads this variable. */
function withConfig(env, config) {
    const quoted = Object.entries(config).map(([key, value]) => `'${`${key}=${value}`.replaceAll("'", "'\\''")}'`);
    return { ...env, GIT_CONFIG_PARAMETERS: [env.GIT_CONFIG_PARAMETERS, ...quoted].filter(Boolean).join(" ") };
}


/***/ }),

/***/ 94326:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  V: () => (/* binding */ gitProgram),
  z: () => (/* binding */ openGit)
});

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: external "node:stream/consumers"
var consumers_ = __webpack_require__(38321);
// EXTERNAL MODULE: ./node_modules/@actions/io/lib/io.js
var io = __webpack_require__(88701);
// EXTERNAL MODULE: ./lib/errors.js
var errors = __webpack_require__(452);
// EXTERNAL MODULE: ./lib/git/child.js
var git_child = __webpack_require__(94142);
// EXTERNAL MODULE: ./lib/git/content.js
var content = __webpack_require__(8549);
// EXTERNAL MODULE: ./lib/git/environment.js
var environment = __webpack_require__(64757);
;// CONCATENATED MODULE: ./lib/git/objects.js


/** With no protocol allowed, a partial clone gives up on a missing object at once. */
const OFFLINE = { GIT_ALLOW_PROTOCOL: "none" };
/** Reads blobs through one `git cat-file --batch`, which starts with the first request and answers in order. */
function objectReader(start) {
    const waiting = [];
    let child;
    let env = {};
    const serve = async () => {
        try {
            child = start(["cat-file", "--batch"], env);
            child.stdin.write(waiting.map(({ name }) => `${name}\n`).join(""));
            for await (const content of answers(child.stdout))
                waiting.shift()?.resolve(content);
            await child.ended;
            child = undefined;
        }
        catch (error) {
            child = undefined;
            if (error instanceof git_child/* GitError */.XS) {
                // Git dies on an object that is corrupt, or that it cannot fetch. The others are still there to read.
                waiting.shift()?.resolve("missing");
                env = OFFLINE;
            }
            else {
                for (const request of waiting.splice(0))
                    request.reject(error);
            }
        }
        if (waiting.length > 0)
            void serve();
    };
    return (name) => new Promise((resolve, reject) => {
        waiting.push({ name, resolve, reject });
        if (child)
            writeSoon(child.stdin, `${name}\n`);
        else
            void serve();
    });
}
/** Requests that are made together go out in one write. */
function writeSoon(input, text) {
    input.cork();
    input.write(text);
    process.nextTick(() => input.uncork());
}
/** An answer is the line `NAME missing`, or the line `NAME TYPE SIZE`, that many bytes and a line feed. */
async function* answers(output) {
    let header = "";
    let body;
    for await (let chunk of output) {
        while (chunk.length > 0) {
            if (body) {
                const part = chunk.subarray(0, body.size + 1 - body.seen);
                if (body.seen < body.kept.length)
                    part.copy(body.kept, body.seen);
                body.seen += part.length;
                chunk = chunk.subarray(part.length);
                if (body.seen > body.size) {
                    yield (0,content/* contentOf */.$E)(body.kept, body.size);
                    body = undefined;
                }
                continue;
            }
            const end = chunk.indexOf("\n");
            header += chunk.toString("latin1", 0, end < 0 ? chunk.length : end);
            if (end < 0)
                break;
            chunk = chunk.subarray(end + 1);
            const size = Number(header.split(" ")[2]);
            header = "";
            if (Number.isNaN(size))
                yield "missing";
            else
                body = { size, kept: Buffer.allocUnsafe((0,content/* bytesNeeded */.vH)(size)), seen: 0 };
        }
    }
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./node_modules/@actions/exec/lib/exec.js + 1 modules
var exec = __webpack_require__(41955);
// EXTERNAL MODULE: ./lib/git/temp-folder.js
var temp_folder = __webpack_require__(14526);
;// CONCATENATED MODULE: ./lib/git/repository.js





const SETTINGS = String.raw `^(filter\..+\.(clean|smudge|process|required)|remote\..+\.promisor|extensions\.partialclone)$`;
/** The repository that holds `dir`. */
async function findRepository(dir, env) {
    if (!isFolder(dir))
        throw new errors/* UsageError */.eb(`${dir} is not a folder. Set repo to the folder of a git repository.`);
    const [location, settings] = await Promise.all([
        ask(dir, env, ["rev-parse", "--show-object-format", "--show-toplevel"]),
        ask(dir, env, ["config", "-z", "--name-only", "--get-regexp", SETTINGS]),
    ]);
    if (location.exitCode !== 0)
        throw new errors/* UsageError */.eb(refusal(dir, location.stderr));
    const [format, ...root] = location.stdout.split("\n").slice(0, -1);
    const keys = settings.stdout.split("\0").slice(0, -1);
    const filterKeys = keys.filter((key) => key.startsWith("filter."));
    return {
        root: (0,external_node_path_.resolve)(root.join("\n")),
        objectFormat: format === "sha256" ? "sha256" : "sha1",
        partial: keys.length > filterKeys.length,
        withoutFilters: Object.fromEntries(filterKeys.map((key) => [key, ""])),
    };
}
/**
 * For a folder whose files no repository lists: an empty repository elsewhere, with `dir` as its work tree. Git then
 * lists and searches the folder as it does any other, by its `.gitignore` files, and writes nothing into it.
 */
async function standInRepository(dir, env) {
    if (!isFolder(dir))
        throw new errors/* UsageError */.eb(`${dir} is not a folder. Set repo to a folder; path can name a file in it.`);
    const [where, ignored] = await Promise.all([
        ask(dir, env, ["rev-parse", "--show-prefix"]),
        ask(dir, env, ["check-ignore", "--quiet", "."]),
    ]);
    const isIgnored = where.stdout.trim() !== "" && ignored.exitCode === 0;
    if (!isIgnored && !where.stderr.includes("not a git repository"))
        return undefined;
    const { path, remove } = (0,temp_folder/* tempFolder */.v)("ocr-scan-");
    await ask(path, env, ["init", "--quiet", "--bare", "--template="]);
    return { env: { GIT_DIR: path, GIT_WORK_TREE: dir }, remove };
}
function isFolder(path) {
    return (0,external_node_fs_.statSync)(path, { throwIfNoEntry: false })?.isDirectory() ?? false;
}
async function isShallow(root, env) {
    const { stdout } = await ask(root, env, ["rev-parse", "--is-shallow-repository"]);
    return stdout.trim() === "true";
}
/** For questions that git answers at once, without reading an object: these need no way to be stopped. */
function ask(cwd, env, args) {
    // No `input`, not even an empty one: if git has ended by then, the write is an uncaught EPIPE.
    return (0,exec/* getExecOutput */.H)("git", args, { cwd, env, silent: true, ignoreReturnCode: true });
}
function refusal(dir, stderr) {
    const foreign = /(?:dubious ownership in repository at |unsafe repository \()'(.+)'/.exec(stderr)?.[1];
    if (foreign) {
        return `Git refuses ${foreign} because another user owns it. If you trust it, run: git config --global --add safe.directory "${foreign}"`;
    }
    if (stderr.includes("not a git repository")) {
        return `${dir} is not in a git repository. Run inside a clone, or set repo to one. In CI, check out the code first, with git installed.`;
    }
    if (stderr.includes("must be run in a work tree")) {
        return `${dir} is a git folder with no work tree. Set repo to a checkout of it.`;
    }
    return `Git cannot open ${dir}: ${stderr.trim()}`;
}

;// CONCATENATED MODULE: ./lib/git/git.js










/** A full path, because Windows would look for the program in the repository first. */
async function gitProgram() {
    const program = await (0,io/* which */.K7)("git");
    if (!program)
        throw new errors/* UsageError */.eb("Git was not found. Install git 2.30 or later, and put it on the PATH.");
    return program;
}
/** Opens the repository that holds `dir`. The caller must `close` it. */
async function openGit(dir, options) {
    options.signal.throwIfAborted();
    const program = await gitProgram();
    let env = (0,environment/* gitEnvironment */._)(options.env);
    const standIn = options.anyFolder ? await standInRepository((0,external_node_path_.resolve)(dir), env) : undefined;
    env = { ...env, ...standIn?.env };
    const { withoutFilters, ...repository } = await findRepository((0,external_node_path_.resolve)(dir), env);
    env = (0,environment/* withConfig */.N)(env, withoutFilters);
    if (options.signal.aborted)
        standIn?.remove();
    options.signal.throwIfAborted();
    const closed = new AbortController();
    const signal = AbortSignal.any([options.signal, closed.signal]);
    (0,external_node_events_.setMaxListeners)(0, signal);
    const start = (args, own = {}) => (0,git_child/* startChild */.v0)(program, args, {
        cwd: own.cwd ?? repository.root,
        env: { ...env, ...own.env },
        signal: own.signal ? AbortSignal.any([signal, own.signal]) : signal,
        accept: own.accept,
    });
    const startWithInput = (args, own = {}) => {
        const child = start(args, own);
        child.stdin.end(own.input);
        return child;
    };
    const run = async (args, own) => {
        const child = startWithInput(args, own);
        const [output] = await Promise.all([(0,consumers_.buffer)(child.stdout), child.ended]);
        return output.toString();
    };
    let spareConfig = options.fetchConfig;
    const downloadNow = async (args) => {
        try {
            return await run(args);
        }
        catch (error) {
            if (!(error instanceof git_child/* GitError */.XS) || !spareConfig)
                throw error;
            const configured = (0,environment/* withConfig */.N)(env, spareConfig);
            const output = await run(args, { env: configured });
            // Kept, because any command in a partial clone may fetch.
            env = configured;
            spareConfig = undefined;
            return output;
        }
    };
    // Two fetches at once would fight over the lock on the list of shallow commits.
    let downloads = Promise.resolve();
    return {
        ...repository,
        signal,
        run,
        async *stream(args, own) {
            yield* (0,git_child/* outputLines */.jE)(startWithInput(args, own), 2 * content/* MAX_FILE_BYTES */.gZ);
        },
        download(args) {
            const output = downloads.then(() => downloadNow(args));
            downloads = output.catch(() => { });
            return output;
        },
        blob: objectReader((args, own) => start(args, { env: own })),
        async isShallow() {
            signal.throwIfAborted();
            return isShallow(repository.root, env);
        },
        close() {
            closed.abort(new Error("The repository was closed."));
            standIn?.remove();
        },
    };
}


/***/ }),

/***/ 14526:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   v: () => (/* binding */ tempFolder)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(452);




function tempFolder(prefix, subfolders = []) {
    const path = writing(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)(), prefix)));
    for (const name of subfolders)
        writing(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(path, name)));
    return {
        path,
        write: (name, content) => writing(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(path, name), content)),
        remove() {
            try {
                (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(path, { recursive: true, force: true, maxRetries: 3 });
            }
            catch {
                // Windows holds on to a folder until git, or a virus scanner, has left it. That must not cost the review.
            }
        },
    };
}
function writing(write) {
    try {
        return write();
    }
    catch (error) {
        const cure = "Make room, or set TMPDIR (on Windows, TEMP) to another folder.";
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb(`Cannot write to ${(0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)()}: ${(0,_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error)}. ${cure}`);
    }
}


/***/ }),

/***/ 87509:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ refuseLinks),
/* harmony export */   f: () => (/* binding */ replaceFile)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
// Writing where a change may have put files and symbolic links of its own.



/** Throws if the way to `dir` leads through a symbolic link below `checkout`. */
function refuseLinks(dir, checkout) {
    for (let path = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(dir); path.startsWith((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(checkout), node_path__WEBPACK_IMPORTED_MODULE_2__.sep)); path = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(path)) {
        if ((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.lstatSync)(path, { throwIfNoEntry: false })?.isSymbolicLink())
            throw new Error(`${path} is a symbolic link`);
        if (path === (0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(path))
            break;
    }
}
/** A rename is atomic, and replaces a symbolic link instead of following it. */
function replaceFile(path, content) {
    const draft = `${path}.${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()}.tmp`;
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync)(draft, content, { flag: "wx" });
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.renameSync)(draft, path);
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.rmSync)(draft, { force: true });
    }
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

/***/ 72275:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KL: () => (/* binding */ PAGE),
/* harmony export */   Q0: () => (/* binding */ hiding),
/* harmony export */   aJ: () => (/* binding */ ownFiles),
/* harmony export */   cn: () => (/* binding */ FILES),
/* harmony export */   tc: () => (/* binding */ fromRoot)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
// What a review writes may land in the work tree that it reads. It is no part of the source, then or in a replay.


/** The files of an output folder. */
const FILES = {
    result: "result.json",
    sarif: "results.sarif",
    summary: "summary.md",
    manifest: "manifest.json",
    log: "session.jsonl",
};
const PAGE = "report.html";
/** The paths from `root` of what a run writes there. A scan leaves out the whole output folder, a review its files. */
function ownFiles(root, { mode }, folder, others) {
    const names = [...Object.values(FILES), PAGE, ...(mode === "scan" ? ["."] : [])];
    const inFolder = folder === undefined ? [] : names.map((name) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(folder, name));
    return [...inFolder, ...others].flatMap((path) => (path && fromRoot(root, path)) || []);
}
/** As git names it. Undefined unless it lies below `root`. */
function fromRoot(root, place) {
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(root, realPath((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(place))).replaceAll(node_path__WEBPACK_IMPORTED_MODULE_1__.sep, "/");
    return /^(\.\.(\/|$)|$)/.test(path) || (0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(path) ? undefined : path;
}
/** With the symbolic links above it resolved, as they are in a repository's root. It need not exist yet. */
function realPath(path) {
    const parent = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path);
    if (parent === path)
        return path;
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(parent) ? node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(parent) : realPath(parent), (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(path));
}
/** The same repository, in which these files and folders are not among the untracked ones. */
function hiding(git, own) {
    const isOwn = (path) => own.some((each) => `${path}/`.startsWith(`${each}/`));
    return {
        ...git,
        async run(args, options) {
            const output = await git.run(args, options);
            if (args[0] !== "ls-files" || !args.includes("--others"))
                return output;
            const listed = output.split("\0");
            return listed.filter((path) => !isOwn(path)).join("\0");
        },
    };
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


/***/ }),

/***/ 97406:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ toJson)
/* harmony export */ });
/* harmony import */ var _terminal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(91488);

/** Indented JSON that is safe to print to a terminal or a CI log. */
function toJson(value) {
    return `${(0,_terminal_js__WEBPACK_IMPORTED_MODULE_0__/* .inertJson */ .nl)(JSON.stringify(value, null, 2))}\n`;
}


/***/ })

};
