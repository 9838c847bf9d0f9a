export const id = 7495;
export const ids = [7495];
export const modules = {

/***/ 12724:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LY: () => (/* binding */ asset),
/* harmony export */   Q$: () => (/* binding */ assetPath),
/* harmony export */   fX: () => (/* binding */ toolVersion)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);


const texts = new Map();
/** A file shipped with the product, by its path from the package root. */
function assetPath(path) {
    // This module runs from src/base/, or bundled from dist/.
    const toRoot = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(import.meta.dirname) === "base" ? "../.." : "..";
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(import.meta.dirname, toRoot, path);
}
function asset(path) {
    const text = texts.get(path) ?? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(assetPath(path), "utf8");
    texts.set(path, text);
    return text;
}
function toolVersion() {
    return JSON.parse(asset("package.json")).version;
}


/***/ }),

/***/ 70317:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ MAX_TIMER_MS),
/* harmony export */   d: () => (/* binding */ startDeadline)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(63902);

const MAX_PUBLISHING_MS = 120_000;
/** The longest delay that `setTimeout` takes. A longer one fires immediately. */
const MAX_TIMER_MS = 2 ** 31 - 1;
/** `timeBudgetMs` counts from the start of the process, as the CI's own clock does; 0 is no limit. */
function startDeadline(timeBudgetMs, elapsedMs = performance.now()) {
    const work = new AbortController();
    const publishing = new AbortController();
    let cancelled = false;
    const expire = (controller, atMs) => {
        const halt = new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .Halt */ ._V("deadline", "The time budget ran out. Raise time-budget, or review less.");
        setTimeout(() => controller.abort(halt), Math.min(Math.max(0, atMs - elapsedMs), MAX_TIMER_MS)).unref();
    };
    if (timeBudgetMs > 0) {
        const publishingMs = Math.min(MAX_PUBLISHING_MS, timeBudgetMs / 5);
        expire(work, timeBudgetMs - publishingMs);
        // Publishing stops a little early too, which leaves time to exit.
        expire(publishing, timeBudgetMs - publishingMs / 10);
    }
    return {
        work: work.signal,
        publishing: publishing.signal,
        cancelled: () => cancelled,
        cancel() {
            cancelled = true;
            const halt = new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .Halt */ ._V("cancelled", "The review was cancelled.");
            work.abort(halt);
            publishing.abort(halt);
        },
    };
}


/***/ }),

/***/ 63902:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Oh: () => (/* binding */ FatalProviderError),
/* harmony export */   _V: () => (/* binding */ Halt),
/* harmony export */   bD: () => (/* binding */ messageOf),
/* harmony export */   eb: () => (/* binding */ UsageError),
/* harmony export */   u7: () => (/* binding */ UNFINISHED_REASONS)
/* harmony export */ });
const UNFINISHED_REASONS = [
    "budget",
    "deadline",
    "provider",
    "model",
    "input",
    "cancelled",
    "internal",
];
/** A mistake in how the tool was called or configured: exit 2. The message names the cause and says what to change. */
class UsageError extends Error {
}
/** Work ended early for a known reason. It is the `reason` of every abort signal that we create. */
class Halt extends Error {
    reason;
    constructor(reason, message) {
        super(message);
        this.reason = reason;
    }
}
/** The provider refused the key, the model or the account. No request will work, so the whole run stops. */
class FatalProviderError extends Halt {
    constructor(message) {
        super("provider", message);
    }
}
function messageOf(error) {
    return error instanceof Error ? error.message : String(error);
}


/***/ }),

/***/ 99390:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ah: () => (/* binding */ escapeLog),
/* harmony export */   GO: () => (/* binding */ escapeJson),
/* harmony export */   TN: () => (/* binding */ oneLine),
/* harmony export */   aB: () => (/* binding */ toJson),
/* harmony export */   g$: () => (/* binding */ printable)
/* harmony export */ });
// Text from a change or a model, made harmless for a terminal and for a CI log.
const UNPRINTABLE = /(?![\n\t])[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;
/**
 * Writes control and bidi characters, except newlines and tabs, as `\u001b`. They are not removed, because a reader
 * needs to see one that hides in source code.
 */
function printable(text) {
    return text.replaceAll("\r\n", "\n").replace(UNPRINTABLE, unicodeEscape);
}
/** Printable, and no line is a GitHub workflow command: `::name::` after any indent, or `##[name]` anywhere. */
function escapeLog(text) {
    return printable(text)
        .replace(/^([^\S\n]*)::/gm, "$1: :")
        .replaceAll("##[", "## [");
}
/** JSON text that parses to the same value, and is as harmless as `escapeLog` would make it. */
function escapeJson(json) {
    return json.replace(UNPRINTABLE, unicodeEscape).replaceAll("##[", `##${unicodeEscape("[")}`);
}
/** For a path or a name, where a line break could fake a line of our output. */
function oneLine(text) {
    return escapeLog(text.replace(/[\r\n\t]/g, unicodeEscape));
}
function unicodeEscape(character) {
    return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
}
/** Indented JSON that is safe to print to a terminal or a CI log. */
function toJson(value) {
    return `${escapeJson(JSON.stringify(value, null, 2))}\n`;
}


/***/ }),

/***/ 56251:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gv: () => (/* binding */ isObject),
/* harmony export */   pX: () => (/* binding */ parseJsonc),
/* harmony export */   qF: () => (/* binding */ parseJson)
/* harmony export */ });
/* harmony import */ var jsonc_parser__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(45453);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(63902);


const SYNTAX = { allowTrailingComma: true };
/** Hints for typos that the parser's message does not explain. Each pattern is tried on the text from the error on. */
const TYPOS = [
    [/\0/, "Save it as UTF-8."],
    [/^```/, "Remove the ``` lines around it."],
    [/^['‘’“”„]/, 'Use straight double quotes: ".'],
    [/^(?![\t\n\r ])[\s\p{Cf}]/u, "An invisible character is there, such as a no-break space. Type that part again."],
    [/^#/, "Start a comment with //."],
    [
        /^"(?:[^"\\\n]|\\["\\/bfnrt]|\\u[\da-fA-F]{4})*\\(?!["\\/bfnrt]|u[\da-fA-F]{4})/,
        "Write each \\ as \\\\, or in a path as /.",
    ],
];
/** Reads JSON that people edit: a BOM, comments and trailing commas are fine. Errors never quote the text. */
function parseJsonc(text, name, hint = "Correct it there.") {
    const source = text.replace(/^\uFEFF/, "");
    if (source.trim() === "")
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`${name} is empty, and must hold JSON.`);
    const errors = [];
    const value = (0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.parse)(source, errors, SYNTAX);
    const [first] = errors;
    if (!first) {
        refuseRepeatedKeys(source, name);
        return value;
    }
    const cause = (0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.printParseErrorCode)(first.error).replace(/\B[A-Z]/g, " $&");
    const advice = TYPOS.find(([typo]) => typo.test(source.slice(first.offset)))?.[1] ?? hint;
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`${name} is not valid JSON: ${cause.toLowerCase()} at ${lineAndColumn(source, first.offset)}. ${advice}`);
}
/** A parser keeps the last of two equal keys, and silently drops the first one's value. */
function refuseRepeatedKeys(source, name) {
    const open = [];
    (0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.visit)(source, {
        onObjectBegin: () => void open.push(new Set()),
        onObjectEnd: () => open.pop(),
        onObjectProperty(key, offset) {
            if (open.at(-1)?.has(key))
                throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`${name} repeats a key at ${lineAndColumn(source, offset)}. Join the two.`);
            open.at(-1)?.add(key);
        },
    }, SYNTAX);
}
function lineAndColumn(source, offset) {
    const lines = source.slice(0, offset).split(/\r\n?|\n/);
    return `line ${lines.length}, column ${(lines.at(-1)?.length ?? 0) + 1}`;
}
/** Undefined if the text is not valid JSON. */
function parseJson(text) {
    try {
        return JSON.parse(text);
    }
    catch {
        return undefined;
    }
}
function isObject(value) {
    return typeof value === "object" && value !== null && !Array.isArray(value);
}


/***/ }),

/***/ 57823:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hk: () => (/* binding */ ruleIdOf),
/* harmony export */   Np: () => (/* binding */ bySeverity),
/* harmony export */   R6: () => (/* binding */ CATEGORIES),
/* harmony export */   cu: () => (/* binding */ identityOf),
/* harmony export */   du: () => (/* binding */ isAtLeast),
/* harmony export */   oC: () => (/* binding */ SEVERITIES)
/* harmony export */ });
/** Worst first. */
const SEVERITIES = ["critical", "high", "medium", "low"];
const CATEGORIES = [
    "bug",
    "security",
    "performance",
    "maintainability",
    "test",
    "style",
    "documentation",
    "other",
];
const ID_LENGTH = 8;
/** A finding's two names, from the hex digits of its hash. */
function identityOf(hash) {
    return { id: hash.slice(0, ID_LENGTH), fingerprint: `v1:${hash}` };
}
/** GitHub reads a security severity only from the rule, so each severity needs a rule of its own. */
function ruleIdOf({ rule_id, category, severity }) {
    return rule_id ?? `${category}/${severity}`;
}
/** Worst first; equals keep their order. */
function bySeverity(findings) {
    return SEVERITIES.flatMap((severity) => findings.filter((finding) => finding.severity === severity));
}
function isAtLeast(severity, threshold) {
    return SEVERITIES.indexOf(severity) <= SEVERITIES.indexOf(threshold);
}


/***/ }),

/***/ 29236:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Pw: () => (/* binding */ authHeaders),
/* harmony export */   RW: () => (/* binding */ hideCredentials),
/* harmony export */   yv: () => (/* binding */ PROTOCOLS)
/* harmony export */ });
/* harmony import */ var node_querystring__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41792);

const PROTOCOLS = ["anthropic", "openai", "openai-responses"];
const AZURE = /\.(azure\.(com|us|cn)|azure-api\.net)$/;
const JSON_WEB_TOKEN = /^eyJ[\w-]*\.[\w-]+\.[\w-]+$/;
/** Hiding a shorter value would garble messages, and protect nothing. */
const MIN_SECRET_LENGTH = 4;
/** The headers that carry the token, with names in lower case. */
function authHeaders(endpoint) {
    const { token } = endpoint;
    if (!token)
        return {};
    return Object.fromEntries(authHeaderNames(endpoint, token).map((name) => [name, authValue(name, token)]));
}
/** Gateways differ in which header they read, so they get both. */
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
/** Masks the endpoint's secrets in an error message, since servers may quote the request. */
function hideCredentials(text, { token = "", extraHeaders, url, proxy = "" }) {
    const { search, searchParams, password } = new URL(url);
    const passwords = [password, URL.canParse(proxy) ? new URL(proxy).password : ""];
    const headers = [token, ...Object.values(extraHeaders)].flatMap((value) => [value, value.replace(/^\w+ /, "")]);
    return [...headers, search, ...searchParams.values(), ...passwords.map((each) => (0,node_querystring__WEBPACK_IMPORTED_MODULE_0__.unescape)(each))]
        .flatMap((secret) => [secret, encodeURIComponent(secret)])
        .filter((secret) => secret.length >= MIN_SECRET_LENGTH)
        .sort((a, b) => b.length - a.length)
        .reduce((hidden, secret) => hidden.replaceAll(secret, "***"), text);
}


/***/ }),

/***/ 15205:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $r: () => (/* binding */ targetOf),
/* harmony export */   Rk: () => (/* binding */ mistypedVariables),
/* harmony export */   VV: () => (/* binding */ modeOf),
/* harmony export */   Zy: () => (/* binding */ parseArgs)
/* harmony export */ });
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(63902);
/* harmony import */ var _findings_finding_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(57823);
/* harmony import */ var _option_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(25389);
/* harmony import */ var _table_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(88970);
/* harmony import */ var _typos_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(83789);





/** Precedence: flag or input, then variable, then default. An option that does not apply here gets its default. */
function parseArgs(front, given, env, command = "review") {
    const entries = Object.entries(_table_js__WEBPACK_IMPORTED_MODULE_2__/* .OPTIONS */ .l).map(([name, option]) => {
        const settings = (0,_option_js__WEBPACK_IMPORTED_MODULE_1__/* .takes */ .ny)(option, front, command) ? settingsOf(name, option, front, given, env) : [];
        const setting = settings.find(({ text }) => text?.trim());
        const key = name.replace(/-(.)/g, (_, letter) => letter.toUpperCase());
        if (setting)
            return [key, (0,_option_js__WEBPACK_IMPORTED_MODULE_1__/* .readSetting */ .LA)(setting)];
        return [key, option.default === undefined ? undefined : option.kind.parse(option.default)];
    });
    return applyLimits(Object.fromEntries(entries));
}
/** Each place that may set an option, strongest first. */
function settingsOf(name, option, front, given, env) {
    const { kind, alias } = option;
    const common = { kind, sensitive: option.secret ?? option.sensitive };
    const variable = { ...common, where: (0,_option_js__WEBPACK_IMPORTED_MODULE_1__/* .variableOf */ .Qn)(name), text: env[(0,_option_js__WEBPACK_IMPORTED_MODULE_1__/* .variableOf */ .Qn)(name)] };
    const input = { ...common, where: `The input ${name}` };
    if (front === "github")
        return [{ ...input, text: given(name) }, variable];
    // Every command reads the GitLab component's inputs, because its second job runs `ocr gate`.
    const inherited = option.secret ? [variable] : [{ ...input, text: env[(0,_option_js__WEBPACK_IMPORTED_MODULE_1__/* .inputVariableOf */ .E)(name)] }, variable];
    const flag = { ...common, where: `--${name}`, text: given(name) };
    if (!alias)
        return [flag, ...inherited];
    const aliased = { ...common, kind: alias.kind ?? kind, where: `--${alias.name}`, text: given(alias.name) };
    if (flag.text && aliased.text)
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb(`${aliased.where} is another name for ${flag.where}. Give one.`);
    return [flag, aliased, ...inherited];
}
/** Some options limit others: a finding that fails the gate is always reported, and a reply must fit the context. */
function applyLimits(args) {
    const { minSeverity, failOn, maxOutputTokens, contextWindow } = args;
    return {
        ...args,
        minSeverity: failOn && (0,_findings_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .isAtLeast */ .du)(minSeverity, failOn) ? failOn : minSeverity,
        maxOutputTokens: Math.min(maxOutputTokens, Math.floor(contextWindow / 8)),
    };
}
/** What the options ask to review; undefined when they leave that to the front. */
function targetOf({ mode, from, to, commit }) {
    if (mode === "scan" && (from || to)) {
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb(`${from ? "from" : "to"} is set, but a scan has no range. Unset it, or set mode to review.`);
    }
    if (mode === "scan")
        return { mode, commit };
    if (commit && (from || to)) {
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb(`commit and ${from ? "from" : "to"} are both set. Review one commit or a range, not both.`);
    }
    if (commit)
        return { mode: "commit", commit };
    if (from)
        return { mode: "range", from, to: to ?? "HEAD" };
    if (to)
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb("to is set without from. Set from to the branch that the change will merge into.");
    return undefined;
}
/** A schedule has no change of its own, so it scans unless the options name one. */
function modeOf({ mode, from, to, commit }, scheduled) {
    return mode === "scan" || (!mode && scheduled && !from && !to && !commit) ? "scan" : "review";
}
/** Variables that are not options. The endpoint's settings and the GitLab component read them. */
const NOT_AN_OPTION = /^OCR_(USE_ANTHROPIC|GITLAB_TOKEN|COMPONENT_SHA|TOOL_\w+|INPUT_\w+)$/;
const PREFIX = "OCR_".length;
/** Warns of each `OCR_*` variable that looks like a typo of an option's. The rest may belong to another program. */
function mistypedVariables(env) {
    const names = Object.keys(_table_js__WEBPACK_IMPORTED_MODULE_2__/* .OPTIONS */ .l);
    return Object.keys(env)
        .filter((typed) => /^OCR_\w+$/i.test(typed) && !NOT_AN_OPTION.test(typed))
        .flatMap((typed) => {
        const name = (0,_typos_js__WEBPACK_IMPORTED_MODULE_4__/* .nearest */ .pA)(typed.slice(PREFIX), names);
        if (!name || env[(0,_option_js__WEBPACK_IMPORTED_MODULE_1__/* .variableOf */ .Qn)(name)] !== undefined)
            return [];
        return `The variable ${typed} is unknown and ignored. Did you mean ${(0,_option_js__WEBPACK_IMPORTED_MODULE_1__/* .variableOf */ .Qn)(name)}?`;
    });
}


/***/ }),

/***/ 79396:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bv: () => (/* binding */ headerName),
/* harmony export */   OZ: () => (/* binding */ url),
/* harmony export */   Sh: () => (/* binding */ token),
/* harmony export */   b3: () => (/* binding */ headers),
/* harmony export */   o$: () => (/* binding */ jsonObject),
/* harmony export */   q9: () => (/* binding */ price)
/* harmony export */ });
/* harmony import */ var _base_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(56251);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51286);
// Parsers for the `llm-*` options. Their messages never quote the value, which may be a secret.


const HEADER_NAME = /^[\w!#$%&'*+.^`|~-]+$/;
const url = {
    placeholder: "url",
    parse(value) {
        const plain = (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .unquoted */ .qZ)(value);
        if (/^https?:\/\/\S+$/i.test(plain) && URL.canParse(plain))
            return plain;
        return (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .refuse */ .TR)("Use a whole URL that starts with https:// or http://.");
    },
};
const token = {
    placeholder: "token",
    parse(value) {
        const plain = (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .unquoted */ .qZ)(value).replace(/^bearer +/i, "");
        if (/^[!-~]+$/.test(plain))
            return plain;
        return (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .refuse */ .TR)("It holds a space, a line break or a character outside ASCII. Copy the key again, on one line.");
    },
};
const headerName = (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .matching */ .wC)("header", HEADER_NAME, "Use the name of a header, such as api-key.");
const headers = {
    placeholder: "headers",
    parse(value) {
        if (value.startsWith("{")) {
            const given = Object.entries(jsonObject.parse(value)).filter(([, text]) => text !== null);
            if (given.some(([, text]) => (0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(text)))
                (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .refuse */ .TR)("Give each header a text as its value.");
            return Object.fromEntries(given.map(([name, text]) => header(name.trim(), `${text}`.trim())));
        }
        const pairs = (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .unquoted */ .qZ)(value)
            .split(/[\r\n]+/)
            .filter((line) => !/^\s*(#|$)/.test(line))
            // A comma separates two headers only outside quotes and before the next name, so values may hold commas.
            .flatMap((line) => line.replace(/,\s*$/, "").split(/,(?=\s*[\w-]+\s*[=:])(?=(?:[^"]*"[^"]*")*[^"]*$)/))
            .map((pair) => /^([^=:]*)[=:](.*)$/.exec(pair) ?? []);
        return Object.fromEntries(pairs.map(([, name = "", text = ""]) => header(name.trim(), (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .unquoted */ .qZ)(text.trim()))));
    },
};
function header(name, value) {
    if (HEADER_NAME.test(name) && /^[\t -~]*$/.test(value))
        return [name, value];
    return (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .refuse */ .TR)("Write each header as Name=value in ASCII, one a line or with commas between.");
}
const jsonObject = {
    placeholder: "json",
    parse(value) {
        const parsed = (0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .parseJsonc */ .pX)((0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .unquoted */ .qZ)(value), "It");
        if ((0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(parsed))
            return { ...parsed };
        return (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .refuse */ .TR)('Use a JSON object, such as {"service_tier": "flex"}.');
    },
};
const price = {
    placeholder: "prices",
    parse(value) {
        const parts = (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .unquoted */ .qZ)(value).split(/[\s,/]+/);
        const [input, output, cached] = parts.map((part) => Number(/^[$€£¥]?(\d*\.?\d+)$/.exec(part)?.[1]));
        if (input === undefined ||
            output === undefined ||
            parts.length > 3 ||
            Number.isNaN(input + output + (cached ?? 0))) {
            (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .refuse */ .TR)("Give the price of a million input, output and (optionally) cached tokens, such as 2,10,0.2.");
        }
        return { input, output, cached: cached ?? input };
    },
};


/***/ }),

/***/ 25389:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ inputVariableOf),
/* harmony export */   FN: () => (/* binding */ MODES),
/* harmony export */   LA: () => (/* binding */ readSetting),
/* harmony export */   Qn: () => (/* binding */ variableOf),
/* harmony export */   ny: () => (/* binding */ takes)
/* harmony export */ });
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(63902);

const MODES = ["review", "scan"];
function takes(option, front, command) {
    const byCommand = MODES.some((mode) => mode === command)
        ? front !== "cli" || (option.only ?? command) === command
        : (option.commands?.includes(command) ?? false);
    return byCommand && (option.fronts?.includes(front) ?? true);
}
function variableOf(name) {
    return `OCR_${name.toUpperCase().replaceAll("-", "_")}`;
}
/** The variable that carries an input of the GitLab component into its jobs. */
function inputVariableOf(name) {
    return variableOf(`input-${name}`);
}
const MAX_QUOTE_LENGTH = 80;
/** An empty setting is unset. A wrong one is a `UsageError` that names the place, the value and what to change. */
function readSetting({ kind, where, text, sensitive }) {
    const typed = text?.trim();
    if (!typed)
        return undefined;
    try {
        return kind.parse(typed);
    }
    catch (error) {
        if (!(error instanceof _base_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb))
            throw error;
        const quote = JSON.stringify(typed.length > MAX_QUOTE_LENGTH ? `${typed.slice(0, MAX_QUOTE_LENGTH)}…` : typed);
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb(`${where} ${sensitive ? "cannot be used" : `cannot be ${quote}`}. ${error.message}`);
    }
}


/***/ }),

/***/ 88970:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ SECTIONS),
/* harmony export */   l: () => (/* binding */ OPTIONS)
/* harmony export */ });
/* harmony import */ var _findings_finding_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(57823);
/* harmony import */ var _model_endpoint_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29236);
/* harmony import */ var _llm_values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79396);
/* harmony import */ var _option_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(25389);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(51286);
// The one table of options. `Args`, the flags, action.yml, the GitLab component and docs/options.md derive from it.





const FORMATS = ["text", "json", "sarif", "markdown"];
const BATCHES = ["none", "by-language", "by-directory"];
const ref = (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .matching */ .wC)("ref", /^[^-]/, "Name a branch, a tag or a commit; none starts with a dash.");
const CHANGE = {
    mode: {
        kind: (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .word */ .Vm)([..._option_js__WEBPACK_IMPORTED_MODULE_2__/* .MODES */ .FN, "merge"]),
        fronts: ["github", "gitlab"],
        unset: "scan on a schedule, unless `from` or `commit` is set; else review",
        help: "With review, a change is reviewed; with scan, whole files are; with merge, shards are joined.",
    },
    from: {
        kind: ref,
        only: "review",
        unset: "the event's base; on the command line, the workspace is reviewed",
        help: "Review what was changed since the merge base with this ref.",
    },
    to: { kind: ref, only: "review", unset: "HEAD", help: "The end of the range that starts at `from`." },
    commit: { kind: ref, short: "c", help: "Review one commit against its first parent; in a scan, read its files." },
    repo: {
        kind: (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq)("dir"),
        unset: "the current folder",
        commands: ["replay", "verify", "rules check"],
        help: "The repository.",
    },
    path: { kind: (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .list */ .p_)("paths"), default: "", unset: "all", help: "Review only these files and folders." },
    exclude: {
        kind: (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .list */ .p_)("globs"),
        default: "",
        help: "Files to leave out, in gitignore syntax; the last match wins.",
    },
    "force-include": {
        kind: (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .list */ .p_)("globs"),
        default: "",
        help: "Files to review although they are left out by default, in gitignore syntax.",
    },
};
const MODEL = {
    "llm-url": {
        kind: _llm_values_js__WEBPACK_IMPORTED_MODULE_1__/* .url */ .OZ,
        sensitive: true,
        commands: ["llm test", "demo"],
        unset: "the vendor that the key or `llm-protocol` names",
        help: "The model's base URL or full endpoint.",
    },
    "llm-token": {
        kind: _llm_values_js__WEBPACK_IMPORTED_MODULE_1__/* .token */ .Sh,
        secret: true,
        commands: ["llm test", "demo"],
        help: "The API key. A local server needs none.",
    },
    "llm-model": {
        kind: (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq)("name"),
        alias: { name: "model" },
        commands: ["llm test", "demo"],
        unset: "a mid-size model at Anthropic and OpenAI; needed elsewhere",
        help: "The model's name.",
    },
    "llm-protocol": {
        kind: (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .word */ .Vm)(_model_endpoint_js__WEBPACK_IMPORTED_MODULE_0__/* .PROTOCOLS */ .yv),
        commands: ["llm test", "demo"],
        unset: "follows the URL",
        help: `The API that the endpoint speaks: ${(0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .anyOf */ .EB)(_model_endpoint_js__WEBPACK_IMPORTED_MODULE_0__/* .PROTOCOLS */ .yv)}.`,
    },
    "llm-timeout": {
        kind: (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .duration */ .p0)({ bare: "s" }),
        commands: ["llm test", "demo"],
        unset: "5m",
        help: "Time for one request; a bare number is seconds.",
    },
    "llm-auth-header": {
        kind: _llm_values_js__WEBPACK_IMPORTED_MODULE_1__/* .headerName */ .Bv,
        sensitive: true,
        commands: ["llm test", "demo"],
        unset: "the protocol's own",
        help: "The header that carries the key, such as `api-key` on Azure.",
    },
    "llm-extra-headers": {
        kind: _llm_values_js__WEBPACK_IMPORTED_MODULE_1__/* .headers */ .b3,
        secret: true,
        commands: ["llm test", "demo"],
        help: "Headers for a gateway, as `Name=value`, one a line or with commas between.",
    },
    "llm-extra-body": {
        kind: _llm_values_js__WEBPACK_IMPORTED_MODULE_1__/* .jsonObject */ .o$,
        sensitive: true,
        commands: ["llm test", "demo"],
        help: "A JSON object whose fields are added to every request.",
    },
    "llm-price": {
        kind: _llm_values_js__WEBPACK_IMPORTED_MODULE_1__/* .price */ .q9,
        help: "Price of a million input, output and cached tokens, such as `2,10,0.2`. Turns on cost figures.",
    },
};
const LIMITS = {
    "token-budget": {
        kind: (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .count */ .U9)(0),
        default: "2m",
        alias: { name: "max-tokens-budget" },
        help: "Input plus output tokens for the whole job; 0 is no limit.",
    },
    "time-budget": {
        kind: (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .duration */ .p0)({ zero: true }),
        default: "20m",
        help: "Time for the whole job, publishing included; 0 is no limit.",
    },
    "agent-timeout": {
        kind: (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .duration */ .p0)(),
        default: "10m",
        alias: { name: "timeout", kind: (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .duration */ .p0)({ bare: "m" }), note: "in minutes" },
        help: "Time for one agent.",
    },
    concurrency: { kind: (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .count */ .U9)(1), default: "8", help: "Agents at work at once." },
    "context-window": {
        kind: (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .count */ .U9)(4000),
        default: "200k",
        alias: { name: "max-tokens" },
        help: "Tokens that the model's context holds.",
    },
    "max-output-tokens": {
        kind: (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .count */ .U9)(1),
        default: "16k",
        help: "Tokens in one reply; at most an eighth of the context.",
    },
    "max-rounds": { kind: (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .count */ .U9)(1), default: "30", alias: { name: "max-tools" }, help: "Rounds of one agent." },
};
const REVIEW = {
    grouping: {
        kind: (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .word */ .Vm)(["auto", "none"]),
        default: "auto",
        only: "review",
        help: "With auto, small related edits share an agent; with none, every file has its own.",
    },
    batch: {
        kind: (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .word */ .Vm)(BATCHES),
        default: "by-directory",
        only: "scan",
        help: `Which files share an agent in a scan: ${(0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .anyOf */ .EB)(BATCHES)}.`,
    },
    effort: { kind: (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .word */ .Vm)(["low", "medium", "high"]), default: "medium", help: "How hard to look: low, medium or high." },
    verifier: {
        kind: _values_js__WEBPACK_IMPORTED_MODULE_3__/* .toggle */ .L$,
        default: "true",
        alias: { name: "no-filter", means: "false" },
        help: "Check each finding before reporting it.",
    },
    rule: { kind: (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq)("file"), commands: ["rules check"], help: "A rule file that ranks above the project's." },
    "org-rule": {
        kind: (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq)("file"),
        commands: ["rules check"],
        help: "A rule file whose matching text is added to the winning rule.",
    },
    background: {
        kind: (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq)("text"),
        short: "b",
        unset: "the pull or merge request's title and description",
        help: "What the change is for.",
    },
    "background-file": { kind: (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq)("file"), help: "A file that says what the change is for." },
    language: { kind: (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq)("name"), default: "English", help: "The language that findings are written in." },
};
const GATE = {
    "min-severity": {
        kind: (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .word */ .Vm)(_findings_finding_js__WEBPACK_IMPORTED_MODULE_4__/* .SEVERITIES */ .oC),
        default: "low",
        help: "The lowest severity reported. It never hides one that `fail-on` names.",
    },
    "fail-on": {
        kind: _values_js__WEBPACK_IMPORTED_MODULE_3__/* .threshold */ .EN,
        default: "none",
        commands: ["gate", "merge"],
        help: `Fail on a finding of this severity or worse: ${(0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .anyOf */ .EB)([..._findings_finding_js__WEBPACK_IMPORTED_MODULE_4__/* .SEVERITIES */ .oC, "none"])}. Of several, the lowest counts.`,
    },
    "allow-incomplete": {
        kind: _values_js__WEBPACK_IMPORTED_MODULE_3__/* .reasons */ .Ot,
        default: "no-credentials",
        commands: ["gate", "merge"],
        help: `Reasons for an incomplete review that only warn: ${_values_js__WEBPACK_IMPORTED_MODULE_3__/* .INCOMPLETE_REASONS */ .fY.join(", ")}; or all, or none.`,
    },
};
const OUTPUT = {
    "output-dir": {
        kind: (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq)("dir"),
        unset: "in CI, `ocr-results`: in the runner's temp folder on GitHub, in the project's folder on GitLab",
        commands: ["demo", "merge"],
        help: "Write every report to this folder.",
    },
    record: {
        kind: _values_js__WEBPACK_IMPORTED_MODULE_3__/* .toggle */ .L$,
        default: "true",
        help: "Keep the log of model calls, `session.jsonl`, which holds source and rules. A replay needs it.",
    },
    format: {
        kind: (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .word */ .Vm)(FORMATS),
        default: "text",
        short: "f",
        fronts: ["cli"],
        commands: ["replay", "demo", "merge"],
        help: `The report: ${(0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .anyOf */ .EB)(FORMATS)}.`,
    },
    output: {
        kind: (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq)("file"),
        unset: "stdout",
        short: "o",
        fronts: ["cli"],
        commands: ["replay", "demo", "merge"],
        help: "Write the report to this file.",
    },
    preview: {
        kind: _values_js__WEBPACK_IMPORTED_MODULE_3__/* .toggle */ .L$,
        default: "false",
        short: "p",
        fronts: ["cli"],
        help: "Show the files and the estimated tokens, and ask no model.",
    },
    audience: {
        kind: (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .word */ .Vm)(["human", "agent"]),
        default: "human",
        fronts: ["cli"],
        help: "With human, progress goes to stderr; with agent, there is none.",
    },
};
const SCALE = {
    cache: {
        kind: _values_js__WEBPACK_IMPORTED_MODULE_3__/* .toggle */ .L$,
        default: "true",
        help: "Reuse the result of each unit for which nothing that its agent saw has changed.",
    },
    "cache-dir": {
        kind: (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq)("dir"),
        unset: "in CI, the host's cache; on the command line, the user's cache folder",
        help: "The folder that keeps those results.",
    },
    shard: {
        kind: _values_js__WEBPACK_IMPORTED_MODULE_3__/* .shardName */ .Az,
        help: "Review one part of the units, such as `2/4`, the second of four. A merge of the parts publishes and gates.",
    },
    "merge-from": {
        kind: (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq)("dir"),
        fronts: ["github", "gitlab"],
        help: "With `mode: merge`, the folder that holds the shards' output folders.",
    },
};
const HOST = {
    "review-id": {
        kind: (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .matching */ .wC)("name", /^[a-z\d][\w.-]{0,63}$/i, "Use up to 64 letters, digits, dots, dashes and underscores."),
        default: "ocr",
        help: "Keeps two reviews of one change apart: it names the SARIF category, the artifact, the cache and GitLab's jobs.",
    },
    comments: {
        kind: (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .word */ .Vm)(["auto", "inline", "summary", "off"]),
        default: "auto",
        fronts: ["github", "gitlab"],
        help: "With auto, a summary comment, and inline each finding that code scanning will not show; or inline, summary, off.",
    },
    drafts: {
        kind: (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .word */ .Vm)(["review", "skip"]),
        default: "review",
        fronts: ["github", "gitlab"],
        help: "Whether to review or skip a draft.",
    },
    "github-token": {
        kind: _llm_values_js__WEBPACK_IMPORTED_MODULE_1__/* .token */ .Sh,
        secret: true,
        fronts: ["github"],
        unset: "the job's token",
        help: "The token that fetches history, uploads to code scanning and comments.",
    },
    "upload-sarif": { kind: _values_js__WEBPACK_IMPORTED_MODULE_3__/* .toggle */ .L$, default: "true", fronts: ["github"], help: "Upload findings to code scanning." },
    "upload-artifact": {
        kind: _values_js__WEBPACK_IMPORTED_MODULE_3__/* .toggle */ .L$,
        default: "true",
        fronts: ["github"],
        help: "Upload the output folder as an artifact.",
    },
    "artifact-retention-days": {
        kind: (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .count */ .U9)(1),
        fronts: ["github", "gitlab"],
        unset: "the repository's setting on GitHub, 30 on GitLab",
        help: "Days to keep the artifact.",
    },
    "gitlab-token": {
        kind: _llm_values_js__WEBPACK_IMPORTED_MODULE_1__/* .token */ .Sh,
        secret: true,
        fronts: ["gitlab"],
        help: "An access token with the `api` scope. Only comments need it.",
    },
    "security-report": {
        kind: (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .word */ .Vm)(["sast", "sarif"]),
        default: "sast",
        fronts: ["gitlab"],
        help: "The report that carries security findings: sast, or sarif, which needs GitLab 19.2.",
    },
};
const OPTIONS = { ...CHANGE, ...MODEL, ...LIMITS, ...REVIEW, ...GATE, ...OUTPUT, ...SCALE, ...HOST };
/** The options under the headings that help and docs give them. */
const SECTIONS = {
    "What to review": CHANGE,
    Model: MODEL,
    Limits: LIMITS,
    "How to review": REVIEW,
    Gate: GATE,
    Output: OUTPUT,
    "Cache and shards": SCALE,
    Publishing: HOST,
};


/***/ }),

/***/ 83789:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Mm: () => (/* binding */ letters),
/* harmony export */   Pf: () => (/* binding */ fieldsOf),
/* harmony export */   pA: () => (/* binding */ nearest)
/* harmony export */ });
/* harmony import */ var leven__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(61947);
// Names and keys as people mistype them.

const MAX_NAME_LENGTH = 60;
/** A name without the case, dashes and spaces that people vary. */
function letters(name) {
    return name.toLowerCase().replace(/[\s_-]/g, "");
}
/** The name that `typed` is most likely a typo of. */
function nearest(typed, names) {
    const [best] = names
        .map((name) => ({ name, edits: (0,leven__WEBPACK_IMPORTED_MODULE_0__/* ["default"] */ .A)(letters(typed).slice(0, MAX_NAME_LENGTH), letters(name)) }))
        .sort((a, b) => a.edits - b.edits);
    return best && best.edits <= Math.ceil(best.name.length / 2) ? best.name : undefined;
}
/**
 * An object's values under their proper keys, whatever case, dashes or spaces they were typed with. Unknown keys
 * are reported to `warn`. If the object is `shared` with another program, only those that look like typos are.
 */
function fieldsOf(object, keys, warn, { shared = false } = {}) {
    const fields = {};
    for (const [typed, value] of Object.entries(object)) {
        const key = keys.find((key) => letters(key) === letters(typed));
        if (key === undefined) {
            const meant = nearest(typed, keys);
            const advice = meant ? `Did you mean "${meant}"?` : `The keys are ${keys.join(", ")}.`;
            if (meant || !shared)
                warn(`the key ${JSON.stringify(typed.slice(0, 60))} is unknown and ignored. ${advice}`);
        }
        else if (key in fields) {
            warn(`the key "${key}" is there in two spellings, and the second is ignored. Join them.`);
        }
        else {
            fields[key] = value ?? undefined;
        }
    }
    return fields;
}


/***/ }),

/***/ 51286:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Az: () => (/* binding */ shardName),
/* harmony export */   EB: () => (/* binding */ anyOf),
/* harmony export */   EN: () => (/* binding */ threshold),
/* harmony export */   L$: () => (/* binding */ toggle),
/* harmony export */   Ot: () => (/* binding */ reasons),
/* harmony export */   Qq: () => (/* binding */ text),
/* harmony export */   TR: () => (/* binding */ refuse),
/* harmony export */   U9: () => (/* binding */ count),
/* harmony export */   Vm: () => (/* binding */ word),
/* harmony export */   fY: () => (/* binding */ INCOMPLETE_REASONS),
/* harmony export */   p0: () => (/* binding */ duration),
/* harmony export */   p_: () => (/* binding */ list),
/* harmony export */   qZ: () => (/* binding */ unquoted),
/* harmony export */   uK: () => (/* binding */ parseShard),
/* harmony export */   wC: () => (/* binding */ matching)
/* harmony export */ });
/* harmony import */ var _base_deadline_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(70317);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(63902);
/* harmony import */ var _findings_finding_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57823);
// Parsers for the kinds of value that options take. They accept the ways in which people really type them.



function refuse(hint) {
    throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(hint);
}
/** `a, b or c` */
function anyOf(words) {
    return words.length > 1 ? `${words.slice(0, -1).join(", ")} or ${words.at(-1)}` : words.join("");
}
/** Env files and `cmd` keep the quotes that a shell would take off. `"a" or "b"` is not in quotes. */
function unquoted(text) {
    return text.replace(/^"([^"]*)"$|^'([^']*)'$/, "$1$2");
}
function text(placeholder) {
    return { placeholder, parse: unquoted };
}
function matching(placeholder, pattern, hint) {
    return { placeholder, parse: (value) => (pattern.test(unquoted(value)) ? unquoted(value) : refuse(hint)) };
}
function word(words) {
    return {
        placeholder: "word",
        parse: (value) => words.find((word) => word === unquoted(value).toLowerCase()) ?? refuse(`Use ${anyOf(words)}.`),
    };
}
const toggle = {
    placeholder: "switch",
    parse(value) {
        if (/^(true|yes|on|1)$/i.test(unquoted(value)))
            return true;
        return /^(false|no|off|0)$/i.test(unquoted(value)) ? false : refuse("Use true or false.");
    },
};
const MULTIPLES = { "": 1, k: 1e3, m: 1e6 };
function count(min) {
    return {
        placeholder: "count",
        parse(value) {
            const plain = unquoted(value).replace(/(?<=\d)[_, ](?=\d{3}(?!\d))/g, "");
            // A fraction needs a suffix: 500.000 is five hundred to some and half a million to others.
            const [, digits, suffix = ""] = /^(\d+|\d+\.\d{1,2}(?= ?[km])) ?([km]?)$/.exec(plain.toLowerCase()) ?? [];
            const number = Math.round(Number(digits) * (MULTIPLES[suffix] ?? 1));
            if (!Number.isSafeInteger(number))
                refuse("Use a whole number, such as 8, 500000, 500k or 2m.");
            return number >= min ? number : refuse(`Use ${min} or more.`);
        },
    };
}
const UNIT_MS = { ms: 1, s: 1000, m: 60_000, h: 3_600_000 };
const SPAN = /(\d+(?:\.\d+)?) ?(ms|s(?:ec(?:ond)?s?)?|m(?:in(?:ute)?s?)?|h(?:(?:ou)?rs?)?) ?/g;
/** In milliseconds. `bare` is the unit of a number that has none; `zero` allows 0, for no limit. */
function duration({ bare, zero } = {}) {
    return {
        placeholder: "time",
        parse(value) {
            const typed = unquoted(value).toLowerCase();
            const spans = typed === "0" ? "0s" : typed.replace(/^[\d.]+$/, `$&${bare ?? ""}`);
            if (spans === "" || spans.replace(SPAN, "") !== "")
                refuse("Use a time with its unit, such as 90s, 20m or 1h.");
            let total = 0;
            for (const [, amount, unit = ""] of spans.matchAll(SPAN)) {
                total += Number(amount) * (UNIT_MS[unit] ?? UNIT_MS[unit.charAt(0)] ?? 0);
            }
            if (total === 0 && !zero)
                refuse("Use a time above zero, such as 90s, 20m or 1h.");
            return Math.min(Math.ceil(total), _base_deadline_js__WEBPACK_IMPORTED_MODULE_0__/* .MAX_TIMER_MS */ ._);
        },
    };
}
/** Splits on newlines, and on commas outside a glob's braces. Drops comment lines, and YAML's dashes and quotes. */
function splitList(value) {
    return value
        .split(/[\r\n]+/)
        .map((line) => line.trim().replace(/^- +/, ""))
        .filter((line) => !line.startsWith("#"))
        .flatMap((line) => splitOnCommas(line.replace(/^\[\s*(["'].*["'])\s*\]$/, "$1")))
        .map((item) => unquoted(item.trim()))
        .filter((item) => item !== "");
}
function splitOnCommas(line) {
    const items = [];
    let start = 0;
    let depth = 0;
    for (const { 0: mark, index } of line.matchAll(/\\.|[{},]/g)) {
        if (mark === "{")
            depth++;
        if (mark === "}" && depth > 0)
            depth--;
        if (mark === "," && depth === 0) {
            items.push(line.slice(start, index));
            start = index + 1;
        }
    }
    if (depth > 0)
        refuse("Close the { with a }, or write \\{ for the character itself.");
    return [...items, line.slice(start)];
}
function list(placeholder) {
    return { placeholder, repeats: true, parse: splitList };
}
// The values of the two options that decide the exit code.
const INCOMPLETE_REASONS = [..._base_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UNFINISHED_REASONS */ .u7, "no-credentials"];
/** Some of `choices`, in their order; `all` and `none` are accepted too. */
function someOf(choices, value) {
    const known = word([...choices, "all", "none"]);
    const words = splitList(value.replace(/^\[(.*)\]$/s, "$1"))
        .flatMap((item) => item.split(/\s+/))
        .map(known.parse);
    if (words.length === 0)
        refuse(`Use ${anyOf([...choices, "none"])}.`);
    if (words.includes("none") && new Set(words).size > 1)
        refuse(`Use none alone, or some of ${anyOf(choices)}.`);
    return choices.filter((choice) => words.includes(choice) || words.includes("all"));
}
/** The lowest severity named. */
const threshold = {
    placeholder: "severity",
    repeats: true,
    parse: (value) => someOf(_findings_finding_js__WEBPACK_IMPORTED_MODULE_2__/* .SEVERITIES */ .oC, value).at(-1),
};
const reasons = {
    placeholder: "reasons",
    repeats: true,
    parse: (value) => someOf(INCOMPLETE_REASONS, value),
};
/** GitHub's limit on the jobs of a matrix. GitLab's is lower. */
const MAX_SHARDS = 256;
function parseShard(name) {
    const [index, count] = /^(\d+) *(?:\/|of) *(\d+)$/i.exec(name)?.slice(1).map(Number) ?? [];
    if (index === undefined || count === undefined)
        refuse("Use the form 2/4, for the second of four parts.");
    if (count < 1 || count > MAX_SHARDS)
        refuse(`Use from 1 to ${MAX_SHARDS} parts.`);
    if (index < 1 || index > count)
        refuse(`Shards count from 1: use 1/${count} to ${count}/${count}.`);
    return { index, count };
}
/** Its value has the form `2/4`, however it was typed. */
const shardName = {
    placeholder: "n/total",
    parse(value) {
        const { index, count } = parseShard(unquoted(value));
        return `${index}/${count}`;
    },
};


/***/ })

};
