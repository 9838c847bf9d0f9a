export const id = 7218;
export const ids = [7218];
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

/***/ 79498:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  demoCommand: () => (/* binding */ demoCommand)
});

// EXTERNAL MODULE: ./lib/assets.js
var assets = __webpack_require__(90122);
// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./lib/git/environment.js
var environment = __webpack_require__(64757);
// EXTERNAL MODULE: ./lib/git/git.js + 2 modules
var git_git = __webpack_require__(94326);
;// CONCATENATED MODULE: ./lib/demo/example.js
// The bundled example change, in demo/, as a repository.








const COMMITS = { before: "Add the shop", after: "Add percentage coupons, and search orders by coupon" };
/** Runs `work` on a temporary repository whose last commit is the change. Its commits are the same on every machine. */
async function withExample(work) {
    const program = await (0,git_git/* gitProgram */.V)();
    const folder = (0,external_node_fs_.realpathSync)((0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)((0,external_node_os_.tmpdir)(), "ocr-demo-")));
    const repo = (0,external_node_path_.join)(folder, "shop");
    const env = (0,environment/* gitEnvironment */._)({
        PATH: process.env.PATH,
        GIT_CONFIG_NOSYSTEM: "1",
        GIT_CONFIG_GLOBAL: external_node_os_.devNull,
        ...identity("AUTHOR"),
        ...identity("COMMITTER"),
    });
    const git = (...args) => (0,external_node_util_.promisify)(external_node_child_process_.execFile)(program, args, { cwd: repo, env });
    try {
        for (const [files, message] of Object.entries(COMMITS)) {
            (0,external_node_fs_.cpSync)((0,assets/* assetPath */.Q$)(`demo/${files}`), repo, { recursive: true });
            await git("init", "--quiet");
            await git("add", "--all");
            await git("commit", "--quiet", "--message", message);
        }
        return await work(repo);
    }
    finally {
        (0,external_node_fs_.rmSync)(folder, { recursive: true, force: true, maxRetries: 3 });
    }
}
function identity(role) {
    return {
        [`GIT_${role}_NAME`]: "demo",
        [`GIT_${role}_EMAIL`]: "demo@example.invalid",
        [`GIT_${role}_DATE`]: "2026-01-01T00:00:00Z",
    };
}

// EXTERNAL MODULE: ./lib/record/read-log.js + 1 modules
var read_log = __webpack_require__(82104);
// EXTERNAL MODULE: ./lib/replay.js + 1 modules
var replay = __webpack_require__(54170);
// EXTERNAL MODULE: ./lib/report/folder.js + 2 modules
var folder = __webpack_require__(8609);
// EXTERNAL MODULE: ./lib/cli/endpoint.js
var endpoint = __webpack_require__(90773);
// EXTERNAL MODULE: ./lib/cli/output.js
var cli_output = __webpack_require__(51517);
// EXTERNAL MODULE: ./lib/cli/recorded.js
var recorded = __webpack_require__(17836);
// EXTERNAL MODULE: ./lib/cli/render.js
var render = __webpack_require__(96504);
// EXTERNAL MODULE: ./lib/cli/repository.js
var repository = __webpack_require__(60328);
// EXTERNAL MODULE: ./lib/cli/streams.js
var streams = __webpack_require__(56667);
;// CONCATENATED MODULE: ./lib/cli/demo.js











const RECORDING = "demo/session.jsonl";
function demoCommand(args) {
    const isLive = (0,endpoint/* findEndpoint */.v)(args) !== undefined || args.llmUrl !== undefined;
    return withExample((repo) => (isLive ? live : demo_recorded)({ ...args, repo, commit: "HEAD", cache: false }));
}
async function live(args) {
    (0,streams/* tell */.qz)("Reviewing the example change live, because a model is set.");
    return (await Promise.all(/* import() */[__webpack_require__.e(2606), __webpack_require__.e(625)]).then(__webpack_require__.bind(__webpack_require__, 40625))).reviewCommand(args);
}
async function demo_recorded(args) {
    const output = (0,cli_output/* openOutput */.c)(args.output);
    if (args.outputDir)
        (0,folder.prepareFolder)(args.outputDir);
    (0,streams/* tell */.qz)("No model is set, so the example change is reviewed with answers that were recorded from a real one.");
    const log = (0,read_log/* readLog */.x6)((0,assets/* assetPath */.Q$)(RECORDING));
    const replayed = await (0,repository/* withGit */.z)(args, new AbortController().signal, (git) => (0,replay/* replay */.e)(log, { git, ownFiles: [] }));
    if (args.outputDir) {
        (0,folder.copyLog)((0,assets/* assetPath */.Q$)(RECORDING), args.outputDir);
        (0,folder.writeFolder)(args.outputDir, replayed.review, replayed.args);
    }
    await output.deliver(await (0,render/* render */.X)(replayed.review, { ...replayed.args, format: args.format }, output.look));
    if (replayed.differences.length > 0) {
        (0,streams/* tell */.qz)(["warning: This release differs from the recording:", ...(0,recorded/* listed */.KE)(replayed.differences)].join("\n"));
    }
    (0,streams/* tell */.qz)("To review your own work, set ANTHROPIC_API_KEY or OPENAI_API_KEY and run ocr review in its repository.");
    return 0;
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

/***/ 55821:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JL: () => (/* binding */ basisDifferences),
/* harmony export */   W1: () => (/* binding */ differingFields),
/* harmony export */   e0: () => (/* binding */ resultDifferences),
/* harmony export */   nh: () => (/* binding */ textDifference),
/* harmony export */   wH: () => (/* binding */ partDifferences)
/* harmony export */ });
/* harmony import */ var _secrets_mask_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76614);
/* harmony import */ var _digest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(47481);


const MOST_QUOTED = 100;
/** Compares by key. `name` says what a key stands for. */
function compare(then, now, name, words) {
    return [...new Set([...then.keys(), ...now.keys()])].flatMap((key) => {
        const [before, after] = [then.get(key), now.get(key)];
        if (before === undefined || after === undefined)
            return `${name(key)} ${words[after === undefined ? 1 : 2]}.`;
        if ((0,_digest_js__WEBPACK_IMPORTED_MODULE_1__/* .digestOf */ .o)(before) === (0,_digest_js__WEBPACK_IMPORTED_MODULE_1__/* .digestOf */ .o)(after))
            return [];
        const fields = before instanceof Object && after instanceof Object ? differingFields(before, after) : [];
        return `${name(key)} ${words[0]}${fields.length > 0 ? `: ${fields.join(", ")}` : ""}.`;
    });
}
function differingFields(one, other) {
    const [ones, others] = [new Map(Object.entries(one)), new Map(Object.entries(other))];
    const keys = [...new Set([...ones.keys(), ...others.keys()])];
    return keys.filter((key) => (0,_digest_js__WEBPACK_IMPORTED_MODULE_1__/* .digestOf */ .o)([ones.get(key)]) !== (0,_digest_js__WEBPACK_IMPORTED_MODULE_1__/* .digestOf */ .o)([others.get(key)]));
}
/** The source and the rules: the parts that differ, or else the whole digest. */
function basisDifferences(then, now) {
    const named = partDifferences(then, now);
    return ["source_artifact_sha256", "rule_config_sha256"].flatMap((digest) => named[digest].length > 0 || then[digest] === now[digest]
        ? named[digest]
        : `${digest} differs from the recorded one.`);
}
/** The files and the rules that differ, by the digest that covers them. */
function partDifferences(then, now) {
    const parts = (part, noun, words) => {
        const of = ({ inputs }) => new Map(Object.entries(inputs[part]));
        return compare(of(then), of(now), (key) => `The ${noun} ${key}`, words);
    };
    const source = parts("source", "source file", [
        "differs from what was reviewed",
        "was in the review, and is not among its files now",
        "was not in the review, and is among its files now",
    ]);
    const words = [
        "differs from what was applied",
        "applied then, and does not now",
        "applies now, and did not then",
    ];
    const rules = [...parts("settings", "settings file", words), ...parts("rules", "rule", words)];
    return { source_artifact_sha256: source, rule_config_sha256: rules };
}
/** The findings and the outcomes. */
function resultDifferences(then, now) {
    const words = ["differs from the recorded one", "is only in the recording", "is only in the replay"];
    const findings = (noun, pick) => {
        const of = (review) => new Map((pick(review) ?? []).map((finding) => [`${finding.id} in ${finding.path}`, finding]));
        return compare(of(then), of(now), (key) => `The ${noun} ${key}`, words);
    };
    const outcomes = ({ files }) => new Map(files.map((file) => [file.path, file]));
    return [
        ...(then.status === now.status ? [] : [`The status was ${then.status}, and is ${now.status} now.`]),
        ...findings("finding", ({ comments }) => comments),
        ...findings("carried finding", ({ carried }) => carried),
        ...findings("dropped finding", ({ dropped }) => dropped),
        ...compare(outcomes(then), outcomes(now), (path) => `The outcome of ${path}`, words),
    ];
}
/** The first line at which two texts part, quoted from shortly before the place. Undefined for equal texts. */
function textDifference(then, unmasked) {
    const now = maskedLike(then, unmasked);
    if (then === now)
        return undefined;
    let at = 0;
    while (then[at] === now[at])
        at++;
    const lines = then.slice(0, at).split("\n");
    const from = at - Math.min(lines.at(-1)?.length ?? 0, MOST_QUOTED / 2);
    const quote = (text) => JSON.stringify(text.slice(from, at) + (/^\n?.*/.exec(text.slice(at, from + MOST_QUOTED))?.[0] ?? ""));
    return `line ${lines.length} was ${quote(then)}, and is ${quote(now)}`;
}
/** A replay does not know the job's own tokens. So a line that was masked is equal if it starts and ends alike. */
function maskedLike(then, now) {
    if (!(0,_secrets_mask_js__WEBPACK_IMPORTED_MODULE_0__/* .isMasked */ .So)(then))
        return now;
    const recorded = then.split("\n");
    const lines = now.split("\n").map((line, index) => {
        const parts = (recorded[index] ?? "").split(_secrets_mask_js__WEBPACK_IMPORTED_MODULE_0__/* .MASK */ .v5);
        const alike = parts.length > 1 && line.startsWith(parts[0] ?? "") && line.endsWith(parts.at(-1) ?? "");
        return alike ? recorded[index] : line;
    });
    return lines.join("\n");
}


/***/ }),

/***/ 54170:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  e: () => (/* binding */ replay)
});

// EXTERNAL MODULE: ./lib/errors.js
var errors = __webpack_require__(452);
// EXTERNAL MODULE: ./lib/model/usage.js
var usage = __webpack_require__(81218);
// EXTERNAL MODULE: ./lib/record/differences.js
var record_differences = __webpack_require__(55821);
// EXTERNAL MODULE: ./lib/record/calls.js
var calls = __webpack_require__(51440);
// EXTERNAL MODULE: ./lib/record/read-log.js + 1 modules
var read_log = __webpack_require__(82104);
// EXTERNAL MODULE: ./lib/record/stored-error.js
var stored_error = __webpack_require__(85229);
// EXTERNAL MODULE: ./lib/record/stored-reply.js
var stored_reply = __webpack_require__(78695);
;// CONCATENATED MODULE: ./lib/record/playback.js






function createPlayback(log) {
    const differences = new Map();
    const note = (subject, sentence) => {
        if (!differences.has(subject))
            differences.set(subject, sentence);
    };
    function check(request, recorded) {
        const { unit, phase, call } = recorded;
        const differs = (ids, texts) => ids.every((id) => log.texts.has(id))
            ? (0,record_differences/* textDifference */.nh)(ids.map((id) => log.texts.get(id)).join("\n"), texts.join("\n"))
            : undefined;
        const prompt = differs([recorded.system], [request.system]);
        if (prompt)
            note(`prompt ${recorded.system}`, `Our prompt for the phase ${phase} differs: ${prompt}.`);
        const tools = differs([recorded.tools], [(0,calls/* toolsOf */.Fu)(request)]);
        if (tools)
            note(`tools ${recorded.tools}`, `Our tools for the phase ${phase} differ: ${tools}.`);
        for (const [index, message] of request.messages.entries()) {
            const place = message.role === "user" && differs(recorded.messages[index] ?? [], (0,calls/* textsOf */.CB)(message));
            if (place)
                note(`unit ${unit}`, `In ${unit}, message ${index + 1} of ${phase} call ${call} differs: ${place}.`);
        }
    }
    function lineFor(unit) {
        const [nextCall, nextChance] = [(0,calls/* counter */.hJ)(), (0,calls/* counter */.hJ)()];
        async function complete(request) {
            const { phase = "main" } = request;
            const call = nextCall(phase);
            const recorded = (0,read_log/* callOf */.C8)(unit, { phase, call });
            if (recorded)
                check(request, recorded.request);
            if (recorded?.response)
                return (0,stored_reply/* restoreReply */.z)(recorded.response);
            const failure = recorded?.errors.find(({ final }) => final);
            if (failure)
                throw (0,stored_error/* restoreError */.h0)(failure.error);
            if (!unit.end)
                throw cutOff();
            note(`unit ${unit.id}`, `In ${unit.id}, the recording has no answer to ${phase} call ${call}.`);
            throw unanswered();
        }
        return {
            model: { complete },
            signal: new AbortController().signal,
            witness: {
                decide(decision) {
                    const chance = nextChance(decision);
                    return unit.decisions.find((each) => each.decision === decision && each.chance === chance)?.value;
                },
                ranTools: () => { },
            },
        };
    }
    async function play(unit, work) {
        const recorded = log.units.get(unit.id);
        if (!recorded) {
            note(`unit ${unit.id}`, `The recording has no unit ${unit.id}.`);
            return { unit, drafts: [], warnings: [], halt: unanswered() };
        }
        const { end, calls } = recorded;
        // No answers led to the one kind of result. The other depends on the moment at which git was stopped.
        if (end && (calls.length === 0 || end.interrupted)) {
            return { ...end.result, unit, halt: end.halt && (0,stored_error/* restoreHalt */.ow)(end.halt) };
        }
        const result = calls.length > 0 ? await work(unit, lineFor(recorded)) : { unit, drafts: [], warnings: [] };
        return end ? result : { ...result, halt: cutOff() };
    }
    return {
        async run(units, work) {
            const results = [];
            for (const unit of units)
                results.push(await play(unit, work));
            return results;
        },
        differences: () => [...differences.values()],
    };
}
function cutOff() {
    return new errors/* Halt */._V("cancelled", "The log ends before this was finished.");
}
function unanswered() {
    return new errors/* Halt */._V("input", "The recording has no answer for this.");
}

// EXTERNAL MODULE: ./lib/record/reopen.js
var reopen = __webpack_require__(67836);
// EXTERNAL MODULE: ./lib/review.js + 43 modules
var lib_review = __webpack_require__(2866);
;// CONCATENATED MODULE: ./lib/replay.js







/** Runs the pipeline again on a log's answers and decisions. It asks no model, and reads no clock. */
async function replay(log, clone) {
    const { start, end, searchStop } = log;
    const args = (0,reopen/* argsOf */.PL)(start.basis, start);
    const brief = (0,reopen/* briefOf */.Gb)(start.basis, clone, start);
    if (!brief) {
        const cause = start.halt?.message ?? "";
        throw new errors/* UsageError */.eb(`There is nothing to replay: the review stopped before it had read the change. ${cause}`);
    }
    const opened = await (0,reopen/* reopen */.Ck)(start.basis, { args, brief, copies: start.outside_files }, clone);
    const { own_files } = start.basis.inputs;
    const basis = { ...opened.basis, inputs: { ...opened.basis.inputs, own_files } };
    const playback = createPlayback(log);
    const review = await (0,lib_review/* runPipeline */.a)(args, brief, {
        open: async () => ({ scope: opened.scope, basis }),
        run: async ({ share }, work) => (basis.inputs.skip ? [] : playback.run(share, work)),
        haltBefore: (path) => (path === searchStop?.path ? (0,stored_error/* restoreHalt */.ow)(searchStop.halt) : undefined),
        tab: () => tabOf(log),
        close: (review) => review,
    });
    const differences = [
        ...(0,record_differences/* basisDifferences */.JL)(start.basis, basis),
        ...playback.differences(),
        ...(end ? (0,record_differences/* resultDifferences */.e0)(end.result, review) : []),
    ];
    return { review, args, differences, remarks: (0,reopen/* remarksOn */.rc)(start.basis, opened) };
}
function tabOf({ start, end, units, lastMs }) {
    return {
        id: start.session_id,
        time: end?.result.manifest.timestamp ?? start.time,
        elapsedMs: end?.result.summary.elapsed_ms ?? lastMs,
        usage: end?.usage ?? [...units.values()].map(({ usage }) => usage).reduce(usage/* addUsage */.vk, usage/* NO_USAGE */.yJ),
        unreportedCalls: end?.unreported_calls ?? 0,
    };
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
