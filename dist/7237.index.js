export const id = 7237;
export const ids = [7237];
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

/***/ 71446:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ endpointWithToken)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(452);
/* harmony import */ var _endpoint_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(22775);


/** Where a host withholds secrets, any part of the endpoint may be missing, and that is nobody's mistake. */
function endpointWithToken(args, env) {
    try {
        const endpoint = (0,_endpoint_js__WEBPACK_IMPORTED_MODULE_1__/* .resolveEndpoint */ .s)(args, { env });
        return endpoint?.token ? endpoint : undefined;
    }
    catch (error) {
        if (error instanceof _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb && !args.llmToken)
            return undefined;
        throw error;
    }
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

/***/ 81738:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D6: () => (/* binding */ longestReadingMs),
/* harmony export */   aX: () => (/* binding */ attemptsOn),
/* harmony export */   jn: () => (/* binding */ LONGEST_STEP_MS)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(452);
// The steps of a CI job that a review can do without: each is bounded in time, and its failure is a warning.


/** So that one hung service leaves time for the next, and ends even with no time budget. */
const LONGEST_STEP_MS = 90_000;
/** The most of the time budget that one read before the review may take. */
const READING_SHARE = 0.2;
/** A host's clients cannot all be aborted, so a step that runs out of time is left behind for the exit to end. */
function attemptsOn({ name, warn }, signal, longestMs) {
    return async (goal, step) => {
        try {
            signal.throwIfAborted();
            const timeout = (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(longestMs, undefined, { signal }).then(() => {
                throw new Error(`${name} did not answer in time. Run the job again.`);
            });
            return await Promise.race([step(), timeout]);
        }
        catch (error) {
            const cause = signal.aborted ? signal.reason : error;
            if (!(cause instanceof _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .Halt */ ._V && cause.reason === "cancelled"))
                warn(`Could not ${goal}. ${(0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(cause)}`);
            return undefined;
        }
    };
}
function longestReadingMs(timeBudget) {
    return Math.min(LONGEST_STEP_MS, timeBudget * READING_SHARE || LONGEST_STEP_MS);
}


/***/ }),

/***/ 23483:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ anchorOf),
/* harmony export */   i: () => (/* binding */ isWhollyAdded)
/* harmony export */ });
/** A host takes a comment only inside one hunk, so a range that leaves it is narrowed. */
function anchorOf(finding, changes) {
    const change = changes.find(({ path }) => path === finding.path);
    const parts = linesByHunk(finding, change);
    const part = parts.find((lines) => lines.some(({ kind }) => kind === "added")) ?? parts[0] ?? [];
    const [start, end] = [part[0], part.at(-1)];
    return start && end && { path: finding.path, oldPath: change?.oldPath ?? finding.path, start, end };
}
function isWhollyAdded(finding, changes) {
    const change = changes.find(({ path }) => path === finding.path);
    const added = linesByHunk(finding, change)
        .flat()
        .filter(({ kind }) => kind === "added");
    return added.length === finding.end_line - finding.start_line + 1;
}
function linesByHunk({ start_line, end_line }, change) {
    const isOwn = ({ kind, newLine }) => kind !== "removed" && newLine >= start_line && newLine <= end_line;
    return (change?.hunks ?? []).map(({ lines }) => lines.filter(isOwn)).filter((lines) => lines.length > 0);
}


/***/ }),

/***/ 87293:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  c: () => (/* binding */ converge)
});

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./lib/findings/follow.js
var follow = __webpack_require__(95157);
// EXTERNAL MODULE: ./lib/git/ancestry.js
var ancestry = __webpack_require__(27367);
// EXTERNAL MODULE: ./lib/report/caveats.js
var caveats = __webpack_require__(17835);
// EXTERNAL MODULE: ./lib/report/inert-markdown.js
var inert_markdown = __webpack_require__(77610);
// EXTERNAL MODULE: ./lib/report/terminal.js
var terminal = __webpack_require__(91488);
;// CONCATENATED MODULE: ./lib/discussion/bodies.js



const MOST_SUGGESTION = 10_000;
/** Without an anchor, as for a thread whose lines have moved on, a suggestion is only shown. */
function threadText(finding, dialect, anchor) {
    const dismiss = `<sub>Not a defect? Reply \`/ocr dismiss ${finding.id} <reason>\` and run the check again.</sub>`;
    return blocks(heading(finding), (0,inert_markdown/* inertMarkdown */.Ic)(finding.content), suggestion(finding, dialect, anchor), dismiss);
}
function closedText(finding, fate, commit) {
    const was = blocks(heading(finding), (0,inert_markdown/* inertMarkdown */.Ic)(finding.content));
    return blocks(fateText(fate, commit), "<details>\n<summary>The finding</summary>", was, "</details>");
}
function fateText(fate, commit) {
    switch (fate.closed) {
        case "fixed":
            return `**Fixed.** The review of ${commit.slice(0, 7)} no longer finds this.`;
        case "withdrawn":
            return `**Withdrawn.** ${(0,inert_markdown/* inertLine */.Fq)(fate.reason)}`;
        case "dismissed":
            return `**Dismissed** by ${(0,inert_markdown/* inertCode */.gQ)(fate.by)}: ${(0,inert_markdown/* inertLine */.Fq)(fate.reason)}`;
    }
}
function heading(finding) {
    const { severity, category, removed, id } = finding;
    const labels = [`**${severity}**`, category, removed && "about removed code", ...(0,caveats/* caveatsOf */.V)(finding), (0,inert_markdown/* inertCode */.gQ)(id)];
    return labels.filter(Boolean).join(" · ");
}
/** One click commits these bytes, so they go in unchanged or not as a suggestion at all. */
function suggestion(finding, dialect, anchor) {
    const { suggestion_code: code, start_line, end_line } = finding;
    if (code === undefined)
        return undefined;
    const exact = anchor?.start.newLine === start_line && anchor.end.newLine === end_line;
    const plain = (0,terminal/* printable */.g$)(code) === code && code.length <= MOST_SUGGESTION;
    const info = exact && plain ? dialect.suggestionFence(anchor, code) : undefined;
    if (!info)
        return blocks("Suggested code:", (0,inert_markdown/* inertCodeBlock */.B1)(code));
    const fence = "`".repeat(Math.max(2, ...(code.match(/`+/g) ?? []).map((run) => run.length)) + 1);
    return `${fence}${info}\n${code}\n${fence}`;
}
function blocks(...parts) {
    return parts.filter(Boolean).join("\n\n");
}

// EXTERNAL MODULE: ./lib/discussion/forum.js
var discussion_forum = __webpack_require__(1865);
// EXTERNAL MODULE: ./lib/discussion/ledger.js
var discussion_ledger = __webpack_require__(12555);
// EXTERNAL MODULE: ./lib/discussion/marker.js
var discussion_marker = __webpack_require__(92340);
// EXTERNAL MODULE: ./lib/findings/finding.js
var findings_finding = __webpack_require__(86939);
// EXTERNAL MODULE: ./lib/findings/gate.js
var gate = __webpack_require__(26063);
// EXTERNAL MODULE: ./lib/discussion/anchor.js
var discussion_anchor = __webpack_require__(23483);
;// CONCATENATED MODULE: ./lib/discussion/plan.js




/** Open threads on one request. More would bury the conversation, and meet the hosts' rate limits. */
const MOST_THREADS = 30;
function planOf(situation) {
    const { review, ledger, changes, failOn } = situation;
    const plan = { start: [], close: [], reopen: [], shown: new Set(), overflow: new Set(), late: [] };
    let open = 0;
    for (const [id, ours] of ledger.threads) {
        const finding = review.comments.find((each) => each.id === id);
        const fate = fateOf(id, finding, situation);
        if (fate && !ours.closed)
            plan.close.push({ ours, fate });
        if (!finding || fate)
            continue;
        if (ours.closed)
            plan.reopen.push({ ours, finding });
        if (ours.closed ? !ours.muted : !ours.thread.resolved)
            open++;
        plan.shown.add(id);
    }
    for (const finding of (0,findings_finding/* bySeverity */.Np)(review.comments)) {
        if (finding.dismissed || ledger.threads.has(finding.id))
            continue;
        const anchor = (0,discussion_anchor/* anchorOf */.d)(finding, changes);
        const late = isLate(finding, situation) && !(0,gate/* failsGate */.FW)(finding, failOn);
        if (late)
            plan.late.push(finding.id);
        if (situation.alerted && (0,discussion_anchor/* isWhollyAdded */.i)(finding, changes))
            plan.shown.add(finding.id);
        else if (!situation.inline || !anchor || finding.severity === "low" || finding.earlier === "outdated")
            continue;
        else if (open + plan.start.length >= MOST_THREADS)
            plan.overflow.add(finding.id);
        else if (!late) {
            plan.start.push({ finding, anchor });
            plan.shown.add(finding.id);
        }
    }
    return plan;
}
/** Undefined while a thread's finding stands. The review keeps every finding that it could not look at again. */
function fateOf(id, finding, { review, considered }) {
    if (finding)
        return finding.dismissed && { closed: "dismissed", ...finding.dismissed };
    if (!considered.has(id))
        return undefined;
    const dropped = review.dropped.find((each) => each.id === id);
    return dropped ? { closed: "withdrawn", reason: dropped.reason } : { closed: "fixed" };
}
/** New, but on code that an earlier review passed. A thread for it would move the goalposts after every push. */
function isLate(finding, { ledger, sincePassed }) {
    if (ledger.memo?.findings.some(({ id }) => id === finding.id))
        return ledger.memo.late.includes(finding.id);
    if (finding.earlier || !sincePassed)
        return false;
    const change = sincePassed.find(({ path, oldPath = path }) => oldPath === finding.path);
    return !change || !(0,follow/* touches */.yI)(change, finding);
}

// EXTERNAL MODULE: ./lib/report/markdown.js + 1 modules
var markdown = __webpack_require__(31961);
;// CONCATENATED MODULE: ./lib/discussion/summary.js
// The summary comment: the report for people, below the memo for the next review.





const MOST_NOTES = 5;
function summaryBody(sitting, ledger, plan, dialect) {
    const { review, commit, recollection, policy, runUrl } = sitting;
    const memo = memoOf(sitting, ledger, plan);
    const marker = (0,discussion_marker/* summaryMarker */.R8)(policy.reviewId, memo, dialect.limit / 2);
    const origin = [
        `Review ${(0,inert_markdown/* inertCode */.gQ)(policy.reviewId)} of ${commit.slice(0, 7)}`,
        runUrl && `[Full report](${runUrl})`,
    ];
    const foot = blocks(...[...recollection.ignored, ...misaddressed(sitting, memo)].slice(0, MOST_NOTES).map(inert_markdown/* inertLine */.Fq), `<sub>${origin.filter(Boolean).join(" · ")}</sub>`);
    const report = (0,markdown.toMarkdown)(review, {
        ...policy,
        link: (finding) => dialect.link(finding, commit),
        limit: dialect.limit - Buffer.byteLength(blocks(marker, " ", foot)),
        brief: plan.shown,
        folded: plan.overflow,
    });
    return blocks(marker, report.trimEnd(), foot);
}
/** A mistyped id. It may as well be another review's, so it is worth a word only while the gate fails. */
function misaddressed({ review, recollection, policy }, { covered }) {
    if (!review.comments.some((finding) => (0,gate/* failsGate */.FW)(finding, policy.failOn)))
        return [];
    return recollection.dismissals
        .filter(({ key }) => !(key in covered))
        .map(({ by, id }) => `A dismissal by ${by} does not count: this review has no finding ${id}.`);
}
function memoOf({ review, commit, recollection }, { memo }, { late }) {
    const covered = recollection.dismissals.flatMap(({ key, id, severity }) => {
        const seen = severity ?? review.comments.find((finding) => finding.id === id)?.severity;
        return seen ? [[key, seen]] : [];
    });
    return {
        commit,
        passed: review.status === "complete" ? commit : memo?.passed,
        findings: review.comments.map((finding) => (0,discussion_marker/* remember */.kY)(finding, commit)),
        late,
        covered: { ...memo?.covered, ...Object.fromEntries(covered) },
    };
}

;// CONCATENATED MODULE: ./lib/discussion/converge.js
// After a review: brings the discussion into line with it. Doing that twice changes nothing more.









const RETRY_MS = [1000, 4000];
/** Rejects with the host's refusal. After an uncertain failure it reads again, and does only what is still missing. */
async function converge(forum, session) {
    for (const pause of RETRY_MS) {
        try {
            return await convergeOnce(forum, session);
        }
        catch (error) {
            if (!(error instanceof discussion_forum/* Uncertain */.w))
                throw error;
            await (0,promises_.setTimeout)(pause, undefined, { signal: session.git.signal });
        }
    }
    return convergeOnce(forum, session);
}
async function convergeOnce(forum, session) {
    const { review, commit, policy, git } = session;
    const idle = (why) => ({ message: `No comment is posted: ${why}.`, shown: new Set() });
    if (policy.comments === "off")
        return idle("comments is off");
    if (review.reason === "draft" || review.reason === "no-credentials")
        return idle("the review was skipped");
    const discussion = await forum.read();
    const ledger = (0,discussion_ledger/* ledgerOf */.X)(discussion, policy.reviewId);
    if (review.status === "skipped" && review.comments.length === 0 && !ledger.summary && ledger.threads.size === 0) {
        return idle("there was nothing to review");
    }
    const last = ledger.memo?.commit ?? commit;
    const outrun = discussion.head !== commit && last !== commit;
    if (outrun && (last === discussion.head || (await (0,ancestry/* isAncestor */.QX)(git, commit, last)))) {
        return idle("a newer commit has been reviewed");
    }
    const plan = await survey(ledger, session);
    await forum.saveSummary(summaryBody(session, ledger, plan, forum.dialect), ledger.summary);
    return applyToThreads(forum, plan, session);
}
async function survey(ledger, session) {
    const { review, commit, recollection, policy, git, alerted = false, onDiff = true } = session;
    const base = review.manifest.base_commit;
    const passed = ledger.memo?.passed;
    return planOf({
        review,
        ledger,
        considered: new Set(onDiff ? recollection.findings.map(({ id }) => id) : []),
        changes: (base && (await (0,follow/* changesBetween */.iv)(git, base, commit, review.comments))) || [],
        sincePassed: passed === undefined ? undefined : await (0,follow/* changesBetween */.iv)(git, commit, passed, review.comments),
        inline: onDiff && policy.comments !== "summary",
        alerted: alerted && policy.comments !== "inline",
        failOn: policy.failOn,
    });
}
async function applyToThreads(forum, plan, { commit, policy }) {
    const body = (memo, text) => blocks((0,discussion_marker/* marker */.xL)("thread", policy.reviewId, memo), text);
    const threads = plan.start.map(({ finding, anchor }) => ({
        id: finding.id,
        anchor,
        body: body({ finding: (0,discussion_marker/* remember */.kY)(finding, commit) }, threadText(finding, forum.dialect, anchor)),
    }));
    const refused = threads.length > 0 ? await forum.start(threads, commit) : [];
    for (const thread of threads)
        if (refused.includes(thread))
            plan.shown.delete(thread.id);
    for (const { ours, fate } of plan.close) {
        const { thread, finding } = ours;
        const memo = { finding, closed: fate.closed, muted: thread.resolved || undefined };
        await forum.revise(thread, body(memo, closedText(finding, fate, commit)), true);
    }
    for (const { ours, finding } of plan.reopen) {
        const text = threadText(finding, forum.dialect);
        await forum.revise(ours.thread, body({ finding: (0,discussion_marker/* remember */.kY)(finding, commit) }, text), ours.muted === true);
    }
    const counts = `${threads.length - refused.length} new, ${plan.close.length} closed, ${plan.reopen.length} reopened`;
    const unplaced = refused.length > 0 ? ` The host refused the place of ${refused.length} more; see the summary.` : "";
    return { message: `Saved the summary comment. Threads: ${counts}.${unplaced}`, shown: plan.shown };
}


/***/ }),

/***/ 1865:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w: () => (/* binding */ Uncertain)
/* harmony export */ });
/** A call failed in a way that may pass, or may have worked. Never repeat one that creates: throw this instead. */
class Uncertain extends Error {
}


/***/ }),

/***/ 12555:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ ledgerOf),
/* harmony export */   _: () => (/* binding */ findingsIn)
/* harmony export */ });
/* harmony import */ var _marker_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(92340);

function ledgerOf({ comments, threads }, reviewId) {
    const summary = comments.find((comment) => (0,_marker_js__WEBPACK_IMPORTED_MODULE_0__/* .readMarker */ .t7)("summary", reviewId, comment));
    const ours = threads.flatMap((thread) => {
        const memo = thread.comments[0] && (0,_marker_js__WEBPACK_IMPORTED_MODULE_0__/* .readMarker */ .t7)("thread", reviewId, thread.comments[0])?.memo;
        return memo ? [[memo.finding.id, { ...memo, thread }]] : [];
    });
    return { summary, memo: summary && (0,_marker_js__WEBPACK_IMPORTED_MODULE_0__/* .readMarker */ .t7)("summary", reviewId, summary)?.memo, threads: new Map(ours) };
}
/** The summary is the more recent. Threads fill in when it was deleted, or had no room. */
function findingsIn({ memo, threads }) {
    const open = [...threads.values()].filter(({ closed }) => !closed).map(({ finding }) => finding);
    return [...new Map([...open, ...(memo?.findings ?? [])].map((finding) => [finding.id, finding])).values()];
}


/***/ }),

/***/ 92340:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R8: () => (/* binding */ summaryMarker),
/* harmony export */   kY: () => (/* binding */ remember),
/* harmony export */   t7: () => (/* binding */ readMarker),
/* harmony export */   vq: () => (/* binding */ isOurReport),
/* harmony export */   xL: () => (/* binding */ marker)
/* harmony export */ });
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38522);
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(94343);
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(43759);
/* harmony import */ var _findings_finding_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(86939);
// Our memory, kept in a hidden first line of our own comments, so that it needs no server.



const VERSION = "1";
/** Only at the very start, where no text of a model's can be. */
const MARKER = /^<!-- ocr-action v(\d+) (summary|thread) (\S+) (\S+) -->/;
const MOST_INFLATED_BYTES = 10_000_000;
const MOST_TEXT = 3000;
const commit = zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().check(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* ._regex */ .Fk(/^[\da-f]{40,64}$/));
const severity = zod_mini__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(_findings_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .SEVERITIES */ .oC);
const flag = zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz(true));
const RULE_ID = new RegExp(`^(${_findings_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .CATEGORIES */ .R6.join("|")})/(${_findings_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .SEVERITIES */ .oC.join("|")})$`);
const remembered = zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    commit,
    id: zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().check(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* ._regex */ .Fk(/^[\da-f]{8}$/)),
    fingerprint: zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().check(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* ._regex */ .Fk(/^v1:[\da-f]{16,32}$/)),
    rule_id: zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().check(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* ._regex */ .Fk(RULE_ID))),
    path: zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    start_line: zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().check(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* ._nonnegative */ .UI()),
    end_line: zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().check(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* ._nonnegative */ .UI()),
    severity,
    category: zod_mini__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(_findings_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .CATEGORIES */ .R6),
    content: zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    existing_code: zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    suggestion_code: zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()),
    verified: zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY(),
    unit: zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    rule: zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    removed: flag,
    changed: flag,
});
const MEMOS = {
    summary: zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
        commit,
        /** The last commit whose review was complete. */
        passed: zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM(commit),
        findings: zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(remembered),
        /** The ids of findings that came late, and so get no thread. */
        late: zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()),
        /** The severity that each dismissal was given for, by its key. */
        covered: zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), severity),
    }),
    thread: zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
        finding: remembered,
        closed: zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(["fixed", "withdrawn", "dismissed"])),
        /** A person had resolved it before we closed it, so it is never reopened. */
        muted: flag,
    }),
};
function marker(kind, reviewId, memo) {
    const payload = (0,node_zlib__WEBPACK_IMPORTED_MODULE_0__.deflateSync)(JSON.stringify(memo)).toString("base64");
    return `<!-- ocr-action v${VERSION} ${kind} ${reviewId} ${payload} -->`;
}
/** Forgets the least severe findings until the marker fits. */
function summaryMarker(reviewId, memo, limit) {
    for (let findings = (0,_findings_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .bySeverity */ .Np)(memo.findings);; findings = findings.slice(0, Math.floor(findings.length * 0.9))) {
        const text = marker("summary", reviewId, { ...memo, findings });
        if (text.length <= limit || findings.length === 0)
            return text;
    }
}
/** Whether this tool wrote the comment, under any `review-id`. */
function isOurReport({ ours, body }) {
    return ours && MARKER.test(body);
}
/** Undefined unless the comment is this review's own. One that is damaged, or of another version, has no memo. */
function readMarker(kind, reviewId, comment) {
    const [, version, written, id, payload = ""] = MARKER.exec(comment.body) ?? [];
    if (!comment.ours || written !== kind || id !== reviewId)
        return undefined;
    if (version !== VERSION)
        return {};
    try {
        const json = (0,node_zlib__WEBPACK_IMPORTED_MODULE_0__.inflateSync)(Buffer.from(payload, "base64"), { maxOutputLength: MOST_INFLATED_BYTES }).toString();
        return { memo: MEMOS[kind].parse(JSON.parse(json)) };
    }
    catch {
        return {};
    }
}
/** What is worth keeping of a finding in `commit`. Code is kept whole or not at all. */
function remember(finding, commit) {
    const { excerpt: _, dismissed: __, earlier, content, existing_code, suggestion_code, ...rest } = finding;
    const short = (code) => (code && code.length <= MOST_TEXT ? code : undefined);
    return {
        ...rest,
        commit,
        content: content.slice(0, MOST_TEXT),
        existing_code: short(existing_code) ?? "",
        suggestion_code: short(suggestion_code),
        changed: earlier === "outdated" || undefined,
    };
}


/***/ }),

/***/ 87449:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  _: () => (/* binding */ recollect)
});

// EXTERNAL MODULE: ./lib/errors.js
var errors = __webpack_require__(452);
// EXTERNAL MODULE: ./lib/findings/finding.js
var finding = __webpack_require__(86939);
;// CONCATENATED MODULE: ./lib/discussion/command.js
// `/ocr dismiss <id> <reason>`, as people really type it.

const COMMAND = /^\/ocr\s+dismiss\b:?\s*(.*)$/i;
/** An id or a whole fingerprint, bare or dressed as it was copied. */
const ID = /^[`<[(#*"']*(?:v1:)?([\da-f]{8,32})\b[`>\])*"']*[\s:,.–—-]*/i;
/** A quotation, an example or a template's hidden help is not a command. */
const NOT_SPOKEN = /^ {0,3}(`{3,}|~{3,})[^`\n]*\n[\s\S]*?(^ {0,3}\1|$(?![\s\S]))|<!--[\s\S]*?-->|^\s*>.*/gm;
const MOST_REASON = 500;
function commandsIn(body) {
    const lines = body
        .replace(/\r\n?/g, "\n")
        .replace(NOT_SPOKEN, "")
        .split("\n")
        .map((line) => line.replace(/\p{Cf}/gu, "").trim())
        .map((line) => line.replace(/^`(\/[^`]+)`/, "$1"))
        .filter(Boolean);
    return lines.flatMap((line, index) => {
        const rest = COMMAND.exec(line)?.[1];
        if (rest === undefined)
            return [];
        const [typed = "", hash] = ID.exec(rest) ?? [];
        const next = lines[index + 1] ?? "";
        const reason = rest.slice(typed.length) || (COMMAND.test(next) ? "" : next);
        return { id: hash && (0,finding/* identityOf */.cu)(hash.toLowerCase()).id, reason: reason.slice(0, MOST_REASON) };
    });
}

// EXTERNAL MODULE: ./lib/discussion/ledger.js
var discussion_ledger = __webpack_require__(12555);
// EXTERNAL MODULE: ./lib/discussion/marker.js
var marker = __webpack_require__(92340);
;// CONCATENATED MODULE: ./lib/discussion/recollect.js
// Before a review: the earlier findings and the dismissals that a discussion holds.




/** It only reads. If it rejects, no dismissal counts, and nothing may be posted: that would overwrite our memory. */
async function recollect(forum, reviewId) {
    const discussion = await forum.read();
    const ledger = (0,discussion_ledger/* ledgerOf */.X)(discussion, reviewId);
    const findings = (0,discussion_ledger/* findingsIn */._)(ledger);
    const recollection = { findings, dismissals: [], ignored: [] };
    const objections = new Map();
    async function objectionTo(author) {
        if (!objections.has(author.name))
            objections.set(author.name, await lackOfAccess(forum, author));
        return objections.get(author.name);
    }
    for (const { comment, about, foreign } of spokenIn(discussion, ledger)) {
        for (const { id = about, reason } of commandsIn(comment.body)) {
            if (!id && foreign)
                continue;
            const by = comment.author.name;
            const objection = id && reason ? await objectionTo(comment.author) : "it needs a finding's id and a reason";
            if (!id || objection) {
                recollection.ignored.push(`A dismissal by ${by} does not count: ${objection}.`);
                continue;
            }
            const key = `${comment.id} ${id}`;
            const finding = findings.find((each) => each.id === id) ?? ledger.threads.get(id)?.finding;
            const severity = ledger.memo?.covered[key] ?? finding?.severity;
            recollection.dismissals.push({ key, id, severity, by, reason, source: "comment" });
        }
    }
    return { ...recollection, ignored: [...new Set(recollection.ignored)] };
}
function spokenIn({ comments, threads }, ledger) {
    const topics = new Map([...ledger.threads].map(([id, { thread }]) => [thread, id]));
    return [
        ...comments.map((comment) => ({ comment })),
        ...threads.flatMap((thread) => {
            const about = topics.get(thread);
            const foreign = !about && thread.comments.some(marker/* isOurReport */.vq);
            return thread.comments.map((comment) => ({ comment, about, foreign }));
        }),
    ].filter(({ comment }) => !(0,marker/* isOurReport */.vq)(comment));
}
async function lackOfAccess(forum, author) {
    try {
        return !author.bot && (await forum.mayDismiss(author)) ? undefined : "it takes a person with write access";
    }
    catch (error) {
        return `their access could not be confirmed (${(0,errors/* messageOf */.bD)(error)})`;
    }
}


/***/ }),

/***/ 95157:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e6: () => (/* binding */ follow),
/* harmony export */   iv: () => (/* binding */ changesBetween),
/* harmony export */   yI: () => (/* binding */ touches)
/* harmony export */ });
/* harmony import */ var _diff_entries_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(65791);
/* harmony import */ var _diff_read_changes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(33165);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(452);
/* harmony import */ var _git_commit_snapshot_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(78600);
/* harmony import */ var _git_history_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(30012);
/* harmony import */ var _earlier_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(32210);
/* harmony import */ var _quote_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(42874);







/** The findings at their places in `head`. A commit that the clone lacks is fetched. */
async function follow(git, findings, head) {
    const followed = [];
    const after = (0,_git_commit_snapshot_js__WEBPACK_IMPORTED_MODULE_3__/* .commitSnapshot */ .G)(git, head);
    for (const commit of new Set(findings.map((finding) => finding.commit))) {
        const own = findings.filter((finding) => finding.commit === commit);
        const changes = await changesBetween(git, commit, head, [...own, ...own.map((each) => ({ path: (0,_earlier_js__WEBPACK_IMPORTED_MODULE_5__/* .originOf */ .yv)(each) }))]);
        const changeOf = (old) => changes?.find(({ path, oldPath = path }) => oldPath === old);
        const before = (0,_git_commit_snapshot_js__WEBPACK_IMPORTED_MODULE_3__/* .commitSnapshot */ .G)(git, commit);
        for (const { commit: _, ...stored } of own) {
            const origin = changeOf((0,_earlier_js__WEBPACK_IMPORTED_MODULE_5__/* .originOf */ .yv)(stored));
            const finding = origin?.oldPath ? { ...stored, unit: origin.path } : stored;
            const change = changeOf(finding.path);
            if (!changes)
                followed.push(byTextAlone(finding, await after.read(finding.path)));
            else if (!change)
                followed.push(finding);
            else
                followed.push(through(change, finding, await before.read(finding.path), await after.read(change.path)));
        }
    }
    return followed;
}
/** How the files of `places` differ between two commits, related or not; undefined if one is not to be had. */
async function changesBetween(git, from, to, places) {
    if (from === to || places.length === 0)
        return [];
    try {
        const entries = await (0,_diff_entries_js__WEBPACK_IMPORTED_MODULE_0__/* .commitEntries */ .Gk)(git, await (0,_git_history_js__WEBPACK_IMPORTED_MODULE_4__/* .resolveCommit */ .WL)(git, from), await (0,_git_history_js__WEBPACK_IMPORTED_MODULE_4__/* .resolveCommit */ .WL)(git, to));
        const paths = new Set(places.map(({ path }) => path));
        const wanted = entries.filter(({ path, oldPath = path }) => paths.has(path) || paths.has(oldPath));
        return await (0,_diff_read_changes_js__WEBPACK_IMPORTED_MODULE_1__/* .readChanges */ .St)(git, wanted, "commit");
    }
    catch (error) {
        if (error instanceof _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb)
            return undefined;
        throw error;
    }
}
/** Whether a change edits these lines of its old side. For removed code, putting lines back beside them counts. */
function touches(change, { start_line, end_line, removed }) {
    if (change.unreadable || change.status === "deleted")
        return true;
    if (start_line === 0)
        return change.hunks.length > 0;
    const reach = removed ? 1 : 0;
    return linesOf(change).some(({ kind, oldLine }) => kind === "added"
        ? oldLine > start_line - reach && oldLine <= end_line + reach
        : kind === "removed" && oldLine >= start_line && oldLine <= end_line);
}
function through(change, finding, before = [], after = []) {
    const { start_line, end_line, removed } = finding;
    const renamed = { ...finding, path: change.path };
    const changed = touches(change, finding);
    if (start_line === 0)
        return changed ? edited(renamed) : renamed;
    const start = Math.min(newNumber(change, start_line), after.length);
    if (!changed)
        return { ...renamed, start_line: start, end_line: start + end_line - start_line };
    // Where the text stood twice, the copy that is left is not this one.
    const text = before.slice(start_line - 1, end_line).join("\n");
    const moved = !removed && only(text, before) && only(text, after);
    if (moved)
        return movedTo(renamed, moved);
    const end = Math.min(Math.max(start, newNumber(change, end_line + 1) - 1), after.length);
    return edited({ ...renamed, start_line: start, end_line: end });
}
/** After a force push the old commit may be gone. With no text to look for, the old lines are the best guess. */
function byTextAlone(finding, lines) {
    if (!lines)
        return edited(finding);
    if (finding.start_line === 0 || finding.removed || finding.existing_code === "")
        return finding;
    const distance = ({ first }) => Math.abs(first + 1 - finding.start_line);
    const [nearest] = copies(finding.existing_code, lines).sort((a, b) => distance(a) - distance(b));
    return nearest ? movedTo(finding, nearest) : edited(finding);
}
/** A suggestion fits only the very lines that it was written for. */
function edited(finding) {
    return { ...finding, suggestion_code: undefined, changed: true };
}
function movedTo(finding, { first, last }) {
    return { ...finding, suggestion_code: undefined, start_line: first + 1, end_line: last + 1 };
}
function copies(text, lines) {
    return (0,_quote_js__WEBPACK_IMPORTED_MODULE_6__/* .findQuote */ .m5)((0,_quote_js__WEBPACK_IMPORTED_MODULE_6__/* .parseQuote */ .Kg)(text).literal, lines);
}
function only(text, lines) {
    const [match, other] = copies(text, lines);
    return other ? undefined : match;
}
/** For a line that was removed, the number of what stands in its place. */
function newNumber(change, oldNumber) {
    const last = linesOf(change).findLast(({ kind, oldLine }) => kind !== "added" && oldLine <= oldNumber);
    if (!last)
        return oldNumber;
    if (last.kind === "context")
        return last.newLine + oldNumber - last.oldLine;
    // Only the file's end closes a hunk with a removed line.
    return last.oldLine === oldNumber ? last.newLine : Number.POSITIVE_INFINITY;
}
function linesOf({ hunks }) {
    return hunks.flatMap((hunk) => hunk.lines);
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

/***/ 27367:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   QX: () => (/* binding */ isAncestor),
/* harmony export */   W_: () => (/* binding */ remoteTip),
/* harmony export */   j1: () => (/* binding */ commonAncestor)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(452);
/* harmony import */ var _child_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(94142);
/* harmony import */ var _history_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(30012);
// Questions about commits that a host names, and that a force push may have taken away.



/** The merge base; undefined if the commits are unrelated, or one is not to be had. */
async function commonAncestor(git, a, b) {
    try {
        return await (0,_history_js__WEBPACK_IMPORTED_MODULE_2__/* .mergeBase */ .wu)(git, await (0,_history_js__WEBPACK_IMPORTED_MODULE_2__/* .resolveCommit */ .WL)(git, a), await (0,_history_js__WEBPACK_IMPORTED_MODULE_2__/* .resolveCommit */ .WL)(git, b));
    }
    catch (error) {
        if (error instanceof _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb)
            return undefined;
        throw error;
    }
}
/** Whether `descendant` is `commit`, given by full name, or comes after it. */
async function isAncestor(git, commit, descendant) {
    return (await commonAncestor(git, commit, descendant)) === commit;
}
/** Where origin has a ref, given by full name, right now; undefined if it has none or does not answer. */
async function remoteTip(git, ref) {
    try {
        const lines = (await git.download(["ls-remote", "origin", ref])).split("\n");
        return lines.map((line) => line.split("\t")).find(([, name]) => name === ref)?.[0];
    }
    catch (error) {
        if (error instanceof _child_js__WEBPACK_IMPORTED_MODULE_1__/* .GitError */ .XS)
            return undefined;
        throw error;
    }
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

/***/ 4909:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ resultOf),
/* harmony export */   s: () => (/* binding */ mergeFor)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(452);
/* harmony import */ var _findings_earlier_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(32210);
/* harmony import */ var _review_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2866);
// A job on either host reviews, or merges the reviews of shards.




/** Undefined unless the job is to merge shards. Its reports will go to `folder`. */
async function mergeFor(args, workspace, folder) {
    const { mode, mergeFrom, shard } = args;
    if (mode !== "merge" && mergeFrom === undefined)
        return undefined;
    if (mode !== "merge")
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb("merge-from is set, but this job would review. Set mode to merge.");
    if (mergeFrom === undefined)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb("mode is merge. Set merge-from to the folder of the shards.");
    if (shard)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb("shard is set, but this job merges the shards. Unset it here.");
    const { openMerge } = await __webpack_require__.e(/* import() */ 1440).then(__webpack_require__.bind(__webpack_require__, 61440));
    return openMerge([(0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(workspace, mergeFrom)], args, folder);
}
/** The review of a job that either merges, with what the host remembers by now, or has a model to ask. */
async function resultOf(source, args, brief, ports) {
    if ("llm" in source)
        return (0,_review_js__WEBPACK_IMPORTED_MODULE_3__.review)(args, { ...brief, ports: { ...ports, ...source } });
    await source.merge.checkTarget(ports.git, brief.target);
    return source.merge.review(brief.earlier ?? _findings_earlier_js__WEBPACK_IMPORTED_MODULE_2__/* .NOTHING_EARLIER */ .Rq);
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


/***/ }),

/***/ 99147:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LZ: () => (/* binding */ warningsBlock),
/* harmony export */   ZZ: () => (/* binding */ pageOf),
/* harmony export */   ky: () => (/* binding */ wrapped),
/* harmony export */   oR: () => (/* binding */ joined),
/* harmony export */   uo: () => (/* binding */ capped)
/* harmony export */ });
/* harmony import */ var picocolors__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57336);
/* harmony import */ var wrap_ansi__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58859);
/* harmony import */ var _terminal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(91488);
// What the terminal reports share: colours, wrapping and lists of paths.



const NARROWEST = 40;
/** Longer lines of prose are hard to follow. */
const WIDEST = 110;
function pageOf({ colour, width }) {
    return { ink: picocolors__WEBPACK_IMPORTED_MODULE_1__.createColors(colour), width: Math.min(Math.max(width, NARROWEST), WIDEST) };
}
/** Untrusted prose as harmless lines that fit the page. Each of its lines keeps its own indent. */
function wrapped(text, { width }, indent = "") {
    const lines = (0,_terminal_js__WEBPACK_IMPORTED_MODULE_2__/* .inertLog */ .H_)(text.trim()).replaceAll("\t", "    ").split("\n");
    return lines.flatMap((line) => {
        const margin = `${indent}${/^ {0,16}/.exec(line)?.[0]}`;
        const rows = (0,wrap_ansi__WEBPACK_IMPORTED_MODULE_0__/* ["default"] */ .A)(line.trim(), width - margin.length, { hard: true }).split("\n");
        // Wrapping makes new line starts, where a workflow command could begin.
        return rows.map((row) => (0,_terminal_js__WEBPACK_IMPORTED_MODULE_2__/* .inertLog */ .H_)(`${margin}${row}`.trimEnd()));
    });
}
/** The first `most` items, and a line that counts the rest. */
function capped(items, most, indent, show) {
    const shown = items.length > most + 1 ? items.slice(0, most) : items;
    const rest = items.length - shown.length;
    return [...shown.flatMap(show), ...(rest > 0 ? [`${indent}… and ${rest} more`] : [])];
}
function warningsBlock(warnings, page) {
    if (warnings.length === 0)
        return [];
    const lines = capped(warnings, 10, "  ", ({ file, message }) => {
        const [first = "", ...rest] = wrapped(file ? `${(0,_terminal_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN)(file)}: ${message}` : message, page, "    ");
        return [`  ${page.ink.yellow("!")} ${first.trimStart()}`, ...rest];
    });
    return [page.ink.bold(page.ink.yellow("Warnings")), ...lines];
}
function joined(blocks) {
    return blocks.filter((block) => block.length > 0).flatMap((block, index) => (index > 0 ? ["", ...block] : block));
}


/***/ }),

/***/ 54134:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  toText: () => (/* binding */ toText)
});

// EXTERNAL MODULE: ./lib/findings/finding.js
var finding = __webpack_require__(86939);
// EXTERNAL MODULE: ./lib/findings/gate.js
var gate = __webpack_require__(26063);
// EXTERNAL MODULE: ./lib/report/figures.js
var figures = __webpack_require__(40819);
// EXTERNAL MODULE: ./lib/report/page.js
var report_page = __webpack_require__(99147);
// EXTERNAL MODULE: ./lib/report/progress.js
var progress = __webpack_require__(37751);
// EXTERNAL MODULE: ./lib/report/project-summary.js
var report_project_summary = __webpack_require__(48382);
// EXTERNAL MODULE: ./lib/report/terminal.js
var terminal = __webpack_require__(91488);
// EXTERNAL MODULE: ./lib/report/caveats.js
var caveats = __webpack_require__(17835);
;// CONCATENATED MODULE: ./lib/report/text-finding.js



const SEVERITY_COLOURS = {
    critical: "magenta",
    high: "red",
    medium: "yellow",
    low: "cyan",
};
const MOST_LINES = 16;
/** The lines that a finding is about may pass the page's edge, but a minified one must not fill the screen. */
const LONGEST_LINE = 300;
function findingBlock(finding, page) {
    const { existing_code, removed, start_line, dismissed } = finding;
    const code = linesOf(existing_code);
    return (0,report_page/* joined */.oR)([
        [heading(finding, page), ...(0,report_page/* wrapped */.ky)(finding.content, page, "  ")],
        dismissed ? (0,report_page/* wrapped */.ky)(`Dismissed by ${dismissed.by}: ${dismissed.reason}`, page, "  ").map(page.ink.dim) : [],
        removed ? quote("On code that this change removed:", code, "-", page) : [],
        start_line === 0 ? quote("It quotes code that could not be located:", code, "│", page) : text_finding_frame(finding, page),
        suggestion(finding, page),
    ]);
}
function heading(finding, { ink }) {
    const { severity, path, start_line, end_line } = finding;
    const lines = start_line === 0 ? "" : `:${start_line}${end_line > start_line ? `-${end_line}` : ""}`;
    const labels = [start_line === 0 && "on the file", finding.category, ...(0,caveats/* caveatsOf */.V)(finding), finding.id];
    const badge = ink.bold(ink[SEVERITY_COLOURS[severity]](`● ${severity.toUpperCase()}`));
    return `${badge}  ${ink.bold((0,terminal/* oneLine */.TN)(path) + lines)}  ${ink.dim((0,terminal/* oneLine */.TN)(labels.filter(Boolean).join(" · ")))}`;
}
function quote(title, code, mark, { ink }) {
    if (code.length === 0)
        return [];
    const paint = mark === "-" ? ink.red : ink.reset;
    const lines = (0,report_page/* capped */.uo)(dedented(code), MOST_LINES, "    ", (line) => [`  ${paint(`${mark} ${clipped(line)}`)}`]);
    return [`  ${ink.dim(title)}`, ...lines];
}
function text_finding_frame(finding, { ink, width }) {
    const { start_line, end_line, removed, severity } = finding;
    const excerpt = finding.excerpt ?? { start_line, lines: removed ? [] : linesOf(finding.existing_code) };
    const digits = String(excerpt.start_line + excerpt.lines.length - 1).length;
    const numbered = dedented(excerpt.lines).map((text, index) => ({ text, line: excerpt.start_line + index }));
    return (0,report_page/* capped */.uo)(numbered, MOST_LINES, "    ", ({ text, line }) => {
        const gutter = `${String(line).padStart(digits)} │`;
        if (removed || line < start_line || line > end_line) {
            return [`    ${ink.dim(`${gutter} ${clipped(text, width - digits - 7)}`.trimEnd())}`];
        }
        return [`  ${ink[SEVERITY_COLOURS[severity]](">")} ${gutter} ${clipped(text)}`.trimEnd()];
    });
}
/** Only the lines that differ: the frame above has the rest. */
function suggestion(finding, { ink }) {
    if (finding.suggestion_code === undefined)
        return [];
    const before = replacedLines(finding);
    const after = linesOf(finding.suggestion_code);
    while (before.length > 0 && before[0] === after[0])
        for (const side of [before, after])
            side.shift();
    while (before.length > 0 && before.at(-1) === after.at(-1))
        for (const side of [before, after])
            side.pop();
    const lines = dedented([...before, ...after]).map((line) => clipped(line));
    if (lines.length === 0)
        return [];
    return [
        `  ${ink.dim("Suggestion:")}`,
        ...(0,report_page/* capped */.uo)(lines.slice(0, before.length), MOST_LINES, "    ", (line) => [`  ${ink.red(`- ${line}`.trimEnd())}`]),
        ...lines.slice(before.length).map((line) => `  ${ink.green(`+ ${line}`.trimEnd())}`),
    ];
}
function replacedLines({ excerpt, start_line, end_line, removed, existing_code }) {
    if (start_line === 0)
        return [];
    const lines = excerpt?.lines.slice(start_line - excerpt.start_line, end_line - excerpt.start_line + 1);
    if (lines?.length === end_line - start_line + 1)
        return lines;
    return removed ? [] : linesOf(existing_code);
}
function linesOf(code) {
    return code === "" ? [] : code.replace(/\r?\n$/, "").split(/\r?\n/);
}
function dedented(code) {
    const lines = code.map((line) => line.replaceAll("\t", "    ").trimEnd());
    const margin = lines.reduce((least, line) => (line ? Math.min(least, line.search(/[^ ]/)) : least), Infinity);
    return lines.map((line) => line.slice(margin));
}
function clipped(line, room = LONGEST_LINE) {
    const characters = [...line];
    // The mark in front keeps a leading `::`, which is code here, from counting as the start of a line.
    return (0,terminal/* oneLine */.TN)(`│${characters.length > room ? `${characters.slice(0, room - 1).join("")}…` : line}`).slice(1);
}

;// CONCATENATED MODULE: ./lib/report/text.js








const MOST_FILES = 5;
const MOST_CAUSES = 8;
/** The review for a terminal, worst finding first and the outcome last. Safe in any log, colours apart. */
function toText(review, options) {
    const page = (0,report_page/* pageOf */.ZZ)(options);
    const findings = (0,finding/* bySeverity */.Np)(review.comments);
    const blocks = [
        ...findings.map((finding) => findingBlock(finding, page)),
        unfinishedBlock(review.files, page),
        excludedBlock(review.files, page),
        (0,report_page/* warningsBlock */.LZ)(review.warnings, page),
        summaryBlock(review, page),
        closingBlock(review, page),
    ];
    return `${(0,report_page/* joined */.oR)(blocks).join("\n")}\n`;
}
function unfinishedBlock(files, page) {
    const unfinished = files.filter(({ outcome }) => outcome === "unfinished");
    if (unfinished.length === 0)
        return [];
    const causes = pathsBy(unfinished, ({ reason = "internal", detail }) => (detail ? `${reason}: ${detail}` : reason));
    return [
        page.ink.bold(page.ink.red(`Not reviewed to the end: ${(0,figures/* counted */.hS)(unfinished.length, "file")}`)),
        ...(0,report_page/* capped */.uo)(causes, MOST_CAUSES, "  ", ([cause, paths]) => [
            ...(0,report_page/* wrapped */.ky)(cause, page, "  "),
            ...(0,report_page/* capped */.uo)(paths, MOST_FILES, "    ", (path) => [`    ${(0,terminal/* oneLine */.TN)(path)}`]),
        ]),
    ];
}
function excludedBlock(files, page) {
    const excluded = files.filter(({ outcome }) => outcome === "excluded");
    if (excluded.length === 0)
        return [];
    const lines = pathsBy(excluded, ({ reason = "excluded" }) => reason).flatMap(([reason, paths]) => (0,report_page/* wrapped */.ky)(`${reason}: ${(0,progress/* describePaths */.E9)(paths)}`, page, "  "));
    return [page.ink.bold(`Excluded: ${(0,figures/* counted */.hS)(excluded.length, "file")}`), ...lines.map(page.ink.dim)];
}
/** The largest group first. */
function pathsBy(files, keyOf) {
    const groups = new Map();
    for (const file of files) {
        const paths = groups.get(keyOf(file)) ?? [];
        paths.push(file.path);
        groups.set(keyOf(file), paths);
    }
    return [...groups].sort(([, a], [, b]) => b.length - a.length);
}
function summaryBlock({ project_summary }, page) {
    const summary = (0,report_project_summary/* wordSummary */.n)(project_summary);
    if (!summary)
        return [];
    const hotspots = summary.hotspots.map(({ path, weight }) => `    ${(0,terminal/* oneLine */.TN)(path)}  ${page.ink.dim(weight)}`);
    return [
        page.ink.bold(summary.title),
        ...summary.sentences.flatMap((sentence) => (0,report_page/* wrapped */.ky)(sentence, page, "  ")),
        ...(hotspots.length > 0 ? ["  Hotspots:", ...hotspots] : []),
    ];
}
function closingBlock(review, page) {
    const { ink } = page;
    const dropped = review.dropped.length;
    const note = `${(0,figures/* counted */.hS)(dropped, "more finding")} dropped; the JSON report has the reasons.`;
    return [
        ink.dim("─".repeat(page.width)),
        ...headline(review, page),
        ...(review.status === "complete" ? [] : (0,report_page/* wrapped */.ky)(review.message, page)),
        ...(dropped > 0 ? (0,report_page/* wrapped */.ky)(note, page).map(ink.dim) : []),
        ...(0,report_page/* wrapped */.ky)(spending(review), page).map(ink.dim),
    ];
}
function headline(review, { ink }) {
    const { comments, files, summary } = review;
    const open = comments.filter(({ dismissed }) => !dismissed);
    const counts = [
        ...finding/* SEVERITIES */.oC.flatMap((severity) => {
            const count = open.filter((finding) => finding.severity === severity).length;
            return count > 0 ? [ink[SEVERITY_COLOURS[severity]](`${count} ${severity}`)] : [];
        }),
        ...(open.length < comments.length ? [ink.dim(`${comments.length - open.length} dismissed`)] : []),
    ].join(", ");
    const found = (0,figures/* counted */.hS)(comments.length, "finding");
    const reviewed = (0,figures/* counted */.hS)(summary.files_reviewed, "file");
    if ((0,gate/* incompleteReasons */.iJ)(review).length > 0) {
        const due = files.filter(({ outcome }) => outcome !== "excluded").length;
        const state = ink.bold(ink.red(`✖ Incomplete: ${summary.files_reviewed} of ${(0,figures/* counted */.hS)(due, "file")} reviewed.`));
        return counts ? [state, `${ink.bold(`${found} so far:`)} ${counts}`] : [state];
    }
    if (counts)
        return [`${ink.bold(`${reviewed} reviewed, ${found}:`)} ${counts}`];
    return review.status === "skipped" ? [] : [ink.bold(ink.green(`✔ ${reviewed} reviewed, no findings.`))];
}
function spending({ summary, llm }) {
    const { total_tokens, input_tokens, output_tokens, cache_read_tokens, cost, elapsed_ms } = summary;
    const cached = cache_read_tokens > 0 ? ` with ${(0,figures/* formatTokens */._y)(cache_read_tokens)} cached` : "";
    const split = ` (${(0,figures/* formatTokens */._y)(input_tokens)} in${cached}, ${(0,figures/* formatTokens */._y)(output_tokens)} out)`;
    const parts = [
        llm.model,
        summary.files_cached && `${(0,figures/* counted */.hS)(summary.files_cached, "file")} from the cache`,
        `${(0,figures/* formatTokens */._y)(total_tokens)} tokens${total_tokens > 0 ? split : ""}`,
        cost !== undefined && `cost ${(0,figures/* formatCost */.BD)(cost)}`,
        (0,figures/* formatTime */.fU)(elapsed_ms),
    ];
    return parts.filter(Boolean).join(" · ");
}


/***/ })

};
