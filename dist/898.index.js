export const id = 898;
export const ids = [898];
export const modules = {

/***/ 63156:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ parseArgs)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(452);
/* harmony import */ var _findings_finding_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(86939);
/* harmony import */ var _option_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(89616);
/* harmony import */ var _options_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(93301);
/* harmony import */ var _setting_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(88661);





/** A flag or input beats the variable, and that the default. Options that `front` or `command` lacks keep theirs. */
function parseArgs(front, given, env, command = "review") {
    const entries = Object.entries(_options_js__WEBPACK_IMPORTED_MODULE_1__/* .OPTIONS */ .l).map(([name, option]) => {
        const settings = (0,_option_js__WEBPACK_IMPORTED_MODULE_3__/* .takes */ .n)(option, front, command) ? settingsOf(name, option, front, given, env) : [];
        const setting = settings.find(({ text }) => text?.trim());
        const key = name.replace(/-(.)/g, (_, letter) => letter.toUpperCase());
        if (setting)
            return [key, (0,_setting_js__WEBPACK_IMPORTED_MODULE_2__/* .readSetting */ .L)(setting)];
        return [key, option.default === undefined ? undefined : option.kind.parse(option.default)];
    });
    return reconcile(Object.fromEntries(entries));
}
/** Each place that may set an option, strongest first. */
function settingsOf(name, option, front, given, env) {
    const { kind, alias } = option;
    const common = { kind, sensitive: option.secret ?? option.sensitive };
    const variable = { ...common, where: (0,_option_js__WEBPACK_IMPORTED_MODULE_3__/* .variableOf */ .Q)(name), text: env[(0,_option_js__WEBPACK_IMPORTED_MODULE_3__/* .variableOf */ .Q)(name)] };
    if (front !== "cli")
        return [{ ...common, where: `The input ${name}`, text: given(name) }, variable];
    const flag = { ...common, where: `--${name}`, text: given(name) };
    if (!alias)
        return [flag, variable];
    const aliased = { ...common, kind: alias.kind ?? kind, where: `--${alias.name}`, text: given(alias.name) };
    if (flag.text && aliased.text)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb(`${aliased.where} is another name for ${flag.where}. Give one.`);
    return [flag, aliased, variable];
}
/** The limits that options put on each other. */
function reconcile(args) {
    const { minSeverity, failOn, maxOutputTokens, contextWindow } = args;
    return {
        ...args,
        minSeverity: failOn && (0,_findings_finding_js__WEBPACK_IMPORTED_MODULE_4__/* .isAtLeast */ .du)(minSeverity, failOn) ? failOn : minSeverity,
        maxOutputTokens: Math.min(maxOutputTokens, Math.floor(contextWindow / 8)),
    };
}


/***/ }),

/***/ 68714:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p: () => (/* binding */ parseJsonc)
/* harmony export */ });
/* harmony import */ var jsonc_parser__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(99547);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(452);


/** Reads JSON that people edit: a BOM, comments and trailing commas are fine. Errors never quote the text. */
function parseJsonc(text, name, cure = "Correct it there.") {
    const source = text.replace(/^\uFEFF/, "");
    const errors = [];
    const value = (0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.parse)(source, errors, { allowTrailingComma: true });
    const [first] = errors;
    if (!first)
        return value;
    const lines = source.slice(0, first.offset).split(/\r\n?|\n/);
    const place = `line ${lines.length}, column ${(lines.at(-1)?.length ?? 0) + 1}`;
    const cause = (0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.printParseErrorCode)(first.error).replace(/\B[A-Z]/g, " $&");
    const advice = source.includes("\0") ? "Save it as UTF-8." : cure;
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`${name} is not valid JSON: ${cause.toLowerCase()} at ${place}. ${advice}`);
}


/***/ }),

/***/ 45229:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bv: () => (/* binding */ headerName),
/* harmony export */   OZ: () => (/* binding */ url),
/* harmony export */   Sh: () => (/* binding */ token),
/* harmony export */   b3: () => (/* binding */ headers),
/* harmony export */   o$: () => (/* binding */ jsonObject),
/* harmony export */   q9: () => (/* binding */ price)
/* harmony export */ });
/* harmony import */ var _jsonc_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(68714);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(68787);
// The values of the options that describe a model's endpoint. No cure quotes its value, which may be a secret.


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
            return Object.fromEntries(Object.entries(jsonObject.parse(value)).map(([name, text]) => header(name, `${text}`)));
        }
        const pairs = (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .unquoted */ .qZ)(value)
            .split(/[\r\n]+/)
            .filter((line) => !/^\s*(#|$)/.test(line))
            // A comma parts two headers only outside quotes and before the next name, so values may hold commas.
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
        const parsed = (0,_jsonc_js__WEBPACK_IMPORTED_MODULE_0__/* .parseJsonc */ .p)(value, "It");
        if (typeof parsed === "object" && parsed !== null && !Array.isArray(parsed))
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

/***/ 89616:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ variableOf),
/* harmony export */   n: () => (/* binding */ takes)
/* harmony export */ });
function takes(option, front, command) {
    const byCommand = command === "review" || (option.commands?.includes(command) ?? false);
    return byCommand && (option.fronts?.includes(front) ?? true);
}
function variableOf(name) {
    return `OCR_${name.toUpperCase().replaceAll("-", "_")}`;
}


/***/ }),

/***/ 93301:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  l: () => (/* binding */ OPTIONS),
  b: () => (/* binding */ SECTIONS)
});

// EXTERNAL MODULE: ./lib/findings/finding.js
var finding = __webpack_require__(86939);
// EXTERNAL MODULE: ./lib/model/endpoint.js
var endpoint = __webpack_require__(27128);
// EXTERNAL MODULE: ./lib/result.js
var result = __webpack_require__(54138);
// EXTERNAL MODULE: ./lib/args/values.js
var values = __webpack_require__(68787);
;// CONCATENATED MODULE: ./lib/args/gate-values.js
// The values of the two options that decide the exit code.



const INCOMPLETE_REASONS = [...result/* UNFINISHED_REASONS */.u, "no-credentials"];
/** Some of `choices`, in their order; `all` and `none` stand alone. */
function someOf(choices, value) {
    const known = (0,values/* word */.Vm)([...choices, "all", "none"]);
    const words = (0,values/* splitList */.ry)(value.replace(/^\[(.*)\]$/s, "$1"))
        .flatMap((item) => item.split(/\s+/))
        .map(known.parse);
    if (words.length === 0)
        (0,values/* refuse */.TR)(`Use ${(0,values/* anyOf */.EB)([...choices, "none"])}.`);
    if (words.includes("none") && new Set(words).size > 1)
        (0,values/* refuse */.TR)(`Use none alone, or some of ${(0,values/* anyOf */.EB)(choices)}.`);
    return choices.filter((choice) => words.includes(choice) || words.includes("all"));
}
/** The lowest severity named. */
const threshold = {
    placeholder: "severity",
    repeats: true,
    parse: (value) => someOf(finding/* SEVERITIES */.oC, value).at(-1),
};
const reasons = {
    placeholder: "reasons",
    repeats: true,
    parse: (value) => someOf(INCOMPLETE_REASONS, value),
};

// EXTERNAL MODULE: ./lib/args/llm-values.js
var llm_values = __webpack_require__(45229);
;// CONCATENATED MODULE: ./lib/args/options.js
// The one table of options. `Args`, the CLI's flags, action.yml and docs/options.md are all derived from it.





const FORMATS = ["text", "json", "sarif", "markdown"];
const ref = (0,values/* matching */.wC)("ref", /^[^-]/, "Name a branch, a tag or a commit; none starts with a dash.");
const CHANGE = {
    from: {
        kind: ref,
        unset: "the event's base; on the command line, the workspace is reviewed",
        help: "Review what was changed since the merge base with this ref.",
    },
    to: { kind: ref, unset: "HEAD", help: "The end of the range that starts at `from`." },
    commit: { kind: ref, short: "c", help: "Review one commit against its first parent." },
    repo: { kind: (0,values/* text */.Qq)("dir"), unset: "the current folder", commands: ["rules check"], help: "The repository." },
    path: { kind: (0,values/* list */.p_)("paths"), default: "", unset: "all", help: "Review only these files and folders." },
    exclude: {
        kind: (0,values/* list */.p_)("globs"),
        default: "",
        help: "Files to leave out, in gitignore syntax; the last match wins.",
    },
    "force-include": {
        kind: (0,values/* list */.p_)("globs"),
        default: "",
        help: "Files to review although they are left out by default, in gitignore syntax.",
    },
};
const MODEL = {
    "llm-url": {
        kind: llm_values/* url */.OZ,
        sensitive: true,
        commands: ["llm test"],
        unset: "the vendor that the key or `llm-protocol` names",
        help: "The model's base URL or full endpoint.",
    },
    "llm-token": { kind: llm_values/* token */.Sh, secret: true, commands: ["llm test"], help: "The API key. A local server needs none." },
    "llm-model": {
        kind: (0,values/* text */.Qq)("name"),
        alias: { name: "model" },
        commands: ["llm test"],
        unset: "a mid-size model at Anthropic and OpenAI; needed elsewhere",
        help: "The model's name.",
    },
    "llm-protocol": {
        kind: (0,values/* word */.Vm)(endpoint/* PROTOCOLS */.y),
        commands: ["llm test"],
        unset: "follows the URL",
        help: `The API that the endpoint speaks: ${(0,values/* anyOf */.EB)(endpoint/* PROTOCOLS */.y)}.`,
    },
    "llm-timeout": {
        kind: (0,values/* duration */.p0)({ bare: "s" }),
        commands: ["llm test"],
        unset: "5m",
        help: "Time for one request; a bare number is seconds.",
    },
    "llm-auth-header": {
        kind: llm_values/* headerName */.Bv,
        sensitive: true,
        commands: ["llm test"],
        unset: "the protocol's own",
        help: "The header that carries the key, such as `api-key` on Azure.",
    },
    "llm-extra-headers": {
        kind: llm_values/* headers */.b3,
        secret: true,
        commands: ["llm test"],
        help: "Headers for a gateway, as `Name=value`, one a line or with commas between.",
    },
    "llm-extra-body": {
        kind: llm_values/* jsonObject */.o$,
        sensitive: true,
        commands: ["llm test"],
        help: "A JSON object whose fields are added to every request.",
    },
    "llm-price": {
        kind: llm_values/* price */.q9,
        help: "Price of a million input, output and cached tokens, such as `2,10,0.2`. Turns on cost figures.",
    },
};
const LIMITS = {
    "token-budget": {
        kind: (0,values/* count */.U9)(0),
        default: "2m",
        alias: { name: "max-tokens-budget" },
        help: "Input plus output tokens for the whole job; 0 is no limit.",
    },
    "time-budget": {
        kind: (0,values/* duration */.p0)({ zero: true }),
        default: "20m",
        help: "Time for the whole job, publishing included; 0 is no limit.",
    },
    "agent-timeout": {
        kind: (0,values/* duration */.p0)(),
        default: "10m",
        alias: { name: "timeout", kind: (0,values/* duration */.p0)({ bare: "m" }), note: "in minutes" },
        help: "Time for one agent.",
    },
    concurrency: { kind: (0,values/* count */.U9)(1), default: "8", help: "Agents at work at once." },
    "context-window": {
        kind: (0,values/* count */.U9)(4000),
        default: "200k",
        alias: { name: "max-tokens" },
        help: "Tokens that the model's context holds.",
    },
    "max-output-tokens": {
        kind: (0,values/* count */.U9)(1),
        default: "16k",
        help: "Tokens in one reply; at most an eighth of the context.",
    },
    "max-rounds": { kind: (0,values/* count */.U9)(1), default: "30", alias: { name: "max-tools" }, help: "Rounds of one agent." },
};
const REVIEW = {
    grouping: {
        kind: (0,values/* word */.Vm)(["auto", "none"]),
        default: "auto",
        help: "With auto, small related edits share an agent; with none, every file has its own.",
    },
    effort: { kind: (0,values/* word */.Vm)(["low", "medium", "high"]), default: "medium", help: "How hard to look: low, medium or high." },
    verifier: {
        kind: values/* toggle */.L$,
        default: "true",
        alias: { name: "no-filter", means: "false" },
        help: "Check each finding before reporting it.",
    },
    rule: { kind: (0,values/* text */.Qq)("file"), commands: ["rules check"], help: "A rule file that ranks above the project's." },
    "org-rule": {
        kind: (0,values/* text */.Qq)("file"),
        commands: ["rules check"],
        help: "A rule file whose matching text is added to the winning rule.",
    },
    background: {
        kind: (0,values/* text */.Qq)("text"),
        short: "b",
        unset: "the pull request's title and description",
        help: "What the change is for.",
    },
    "background-file": { kind: (0,values/* text */.Qq)("file"), help: "A file that says what the change is for." },
    language: { kind: (0,values/* text */.Qq)("name"), default: "English", help: "The language that findings are written in." },
};
const GATE = {
    "min-severity": {
        kind: (0,values/* word */.Vm)(finding/* SEVERITIES */.oC),
        default: "low",
        help: "The lowest severity reported. It never hides one that `fail-on` names.",
    },
    "fail-on": {
        kind: threshold,
        default: "none",
        commands: ["gate"],
        help: `Fail on a finding of this severity or worse: ${(0,values/* anyOf */.EB)([...finding/* SEVERITIES */.oC, "none"])}. Of several, the lowest counts.`,
    },
    "allow-incomplete": {
        kind: reasons,
        default: "no-credentials",
        commands: ["gate"],
        help: `Reasons for an incomplete review that only warn: ${INCOMPLETE_REASONS.join(", ")}; or all, or none.`,
    },
};
const OUTPUT = {
    "output-dir": {
        kind: (0,values/* text */.Qq)("dir"),
        unset: "in the Action, `ocr-results` in the runner's temp folder",
        help: "Write every report to this folder.",
    },
    format: { kind: (0,values/* word */.Vm)(FORMATS), default: "text", short: "f", fronts: ["cli"], help: `The report: ${(0,values/* anyOf */.EB)(FORMATS)}.` },
    output: { kind: (0,values/* text */.Qq)("file"), unset: "stdout", short: "o", fronts: ["cli"], help: "Write the report to this file." },
    preview: {
        kind: values/* toggle */.L$,
        default: "false",
        short: "p",
        fronts: ["cli"],
        help: "Show the files and the estimated tokens, and ask no model.",
    },
    audience: {
        kind: (0,values/* word */.Vm)(["human", "agent"]),
        default: "human",
        fronts: ["cli"],
        help: "With human, progress goes to stderr; with agent, there is none.",
    },
};
const HOST = {
    "review-id": {
        kind: (0,values/* matching */.wC)("name", /^[a-z\d][\w.-]{0,63}$/i, "Use up to 64 letters, digits, dots, dashes and underscores."),
        default: "ocr",
        help: "Keeps two reviews of one change apart: it names the SARIF category and the artifact.",
    },
    "github-token": {
        kind: llm_values/* token */.Sh,
        secret: true,
        fronts: ["github"],
        unset: "the job's token",
        help: "The token that fetches history and uploads to code scanning.",
    },
    "upload-sarif": { kind: values/* toggle */.L$, default: "true", fronts: ["github"], help: "Upload findings to code scanning." },
    "upload-artifact": {
        kind: values/* toggle */.L$,
        default: "true",
        fronts: ["github"],
        help: "Upload the output folder as an artifact.",
    },
    "artifact-retention-days": {
        kind: (0,values/* count */.U9)(1),
        fronts: ["github"],
        unset: "the repository's setting",
        help: "Days to keep the artifact.",
    },
};
const OPTIONS = { ...CHANGE, ...MODEL, ...LIMITS, ...REVIEW, ...GATE, ...OUTPUT, ...HOST };
/** The options under the headings that help and docs give them. */
const SECTIONS = {
    "What to review": CHANGE,
    Model: MODEL,
    Limits: LIMITS,
    "How to review": REVIEW,
    Gate: GATE,
    Output: OUTPUT,
    Publishing: HOST,
};


/***/ }),

/***/ 88661:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ readSetting)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(452);

const LONGEST_QUOTE = 80;
/** An empty setting is unset. A wrong one is a `UsageError` that names the place, the value and the cure. */
function readSetting({ kind, where, text, sensitive }) {
    const typed = text?.trim();
    if (!typed)
        return undefined;
    try {
        return kind.parse(typed);
    }
    catch (error) {
        if (!(error instanceof _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb))
            throw error;
        const quote = JSON.stringify(typed.length > LONGEST_QUOTE ? `${typed.slice(0, LONGEST_QUOTE)}…` : typed);
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb(`${where} ${sensitive ? "cannot be used" : `cannot be ${quote}`}. ${error.message}`);
    }
}


/***/ }),

/***/ 68787:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EB: () => (/* binding */ anyOf),
/* harmony export */   L$: () => (/* binding */ toggle),
/* harmony export */   Qq: () => (/* binding */ text),
/* harmony export */   TR: () => (/* binding */ refuse),
/* harmony export */   U9: () => (/* binding */ count),
/* harmony export */   Vm: () => (/* binding */ word),
/* harmony export */   p0: () => (/* binding */ duration),
/* harmony export */   p_: () => (/* binding */ list),
/* harmony export */   qZ: () => (/* binding */ unquoted),
/* harmony export */   ry: () => (/* binding */ splitList),
/* harmony export */   wC: () => (/* binding */ matching)
/* harmony export */ });
/* harmony import */ var _deadline_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(24611);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(452);
// The kinds of value that options take, read as people type them.


function refuse(cure) {
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(cure);
}
/** `a, b or c` */
function anyOf(words) {
    return words.length > 1 ? `${words.slice(0, -1).join(", ")} or ${words.at(-1)}` : words.join("");
}
function unquoted(text) {
    return text.replace(/^(["'])(.*)\1$/s, "$2");
}
function text(placeholder) {
    return { placeholder, parse: (value) => value };
}
function matching(placeholder, pattern, cure) {
    return { placeholder, parse: (value) => (pattern.test(unquoted(value)) ? unquoted(value) : refuse(cure)) };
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
function count(least) {
    return {
        placeholder: "count",
        parse(value) {
            const plain = unquoted(value).replace(/(?<=\d)[_, ](?=\d{3}(?!\d))/g, "");
            // A fraction needs a suffix: 500.000 is five hundred to some and half a million to others.
            const [, digits, suffix = ""] = /^(\d+|\d+\.\d{1,2}(?= ?[km])) ?([km]?)$/.exec(plain.toLowerCase()) ?? [];
            const number = Math.round(Number(digits) * (MULTIPLES[suffix] ?? 1));
            if (!Number.isSafeInteger(number))
                refuse("Use a whole number, such as 8, 500000, 500k or 2m.");
            return number >= least ? number : refuse(`Use ${least} or more.`);
        },
    };
}
const UNIT_MS = { ms: 1, s: 1000, m: 60_000, h: 3_600_000 };
const SPAN = /(\d+(?:\.\d+)?) ?(ms|s(?:ec(?:ond)?s?)?|m(?:in(?:ute)?s?)?|h(?:(?:ou)?rs?)?) ?/g;
/** In milliseconds. `bare` is the unit of a number that has none; `zero` admits 0, for no limit. */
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
            return Math.min(Math.ceil(total), _deadline_js__WEBPACK_IMPORTED_MODULE_0__/* .LONGEST_TIMER_MS */ .M);
        },
    };
}
/** Splits on newlines, and on commas outside a glob's braces. Comment lines and YAML's dashes and quotes are no items. */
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


/***/ }),

/***/ 90122:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ asset),
/* harmony export */   f: () => (/* binding */ toolVersion)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);


const texts = new Map();
/** A file shipped with the product, by its path from the package root: the parent of both `src/` and `dist/`. */
function asset(path) {
    const text = texts.get(path) ?? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(import.meta.dirname, "..", path), "utf8");
    texts.set(path, text);
    return text;
}
function toolVersion() {
    return JSON.parse(asset("package.json")).version;
}


/***/ }),

/***/ 24611:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ LONGEST_TIMER_MS),
/* harmony export */   d: () => (/* binding */ startDeadline)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(452);

const MOST_HELD_BACK_MS = 120_000;
/** Node fires a longer timer at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;
/** `timeBudgetMs` counts from the start of the process, as the CI's own clock does; 0 is no limit. */
function startDeadline(timeBudgetMs, elapsedMs = performance.now()) {
    const work = new AbortController();
    const publishing = new AbortController();
    let cancelled = false;
    const expire = (controller, atMs) => {
        const halt = new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .Halt */ ._V("deadline", "The time budget ran out. Raise time-budget, or review less.");
        setTimeout(() => controller.abort(halt), Math.min(Math.max(0, atMs - elapsedMs), LONGEST_TIMER_MS)).unref();
    };
    if (timeBudgetMs > 0) {
        const heldBackMs = Math.min(MOST_HELD_BACK_MS, timeBudgetMs / 5);
        expire(work, timeBudgetMs - heldBackMs);
        // The last tenth of what is held back is for winding down after publishing is cut short.
        expire(publishing, timeBudgetMs - heldBackMs / 10);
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

/***/ 452:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P_: () => (/* binding */ Refusal),
/* harmony export */   _V: () => (/* binding */ Halt),
/* harmony export */   bD: () => (/* binding */ messageOf),
/* harmony export */   eb: () => (/* binding */ UsageError)
/* harmony export */ });
/** A mistake in how the tool was called or configured: exit 2. The message names the cause and the cure. */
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
class Refusal extends Halt {
    constructor(message) {
        super("provider", message);
    }
}
function messageOf(error) {
    return error instanceof Error ? error.message : String(error);
}


/***/ }),

/***/ 86939:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R6: () => (/* binding */ CATEGORIES),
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
function isAtLeast(severity, threshold) {
    return SEVERITIES.indexOf(severity) <= SEVERITIES.indexOf(threshold);
}


/***/ }),

/***/ 27128:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   y: () => (/* binding */ PROTOCOLS)
/* harmony export */ });
const PROTOCOLS = ["anthropic", "openai", "openai-responses"];


/***/ }),

/***/ 91488:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H_: () => (/* binding */ inertLog),
/* harmony export */   TN: () => (/* binding */ oneLine),
/* harmony export */   g$: () => (/* binding */ printable),
/* harmony export */   nl: () => (/* binding */ inertJson)
/* harmony export */ });
// Text from a change or a model, made harmless for a terminal and for a CI log.
const UNPRINTABLE = /(?![\n\t])[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;
/**
 * No escape, control or bidi character survives, but for newlines and tabs. Each is spelled out, not removed: one that
 * hides in source code is what a reader needs to see.
 */
function printable(text) {
    return text.replaceAll("\r\n", "\n").replace(UNPRINTABLE, spelled);
}
/** Printable, and no line is a GitHub workflow command: `::name::` after any indent, or `##[name]` anywhere. */
function inertLog(text) {
    return printable(text)
        .replace(/^([^\S\n]*)::/gm, "$1: :")
        .replaceAll("##[", "## [");
}
/** JSON text that parses to the same value, and is as harmless as `inertLog` would make it. */
function inertJson(json) {
    return json.replace(UNPRINTABLE, spelled).replaceAll("##[", `##${spelled("[")}`);
}
/** For a path or a name, where a line break could pass for a line of ours. */
function oneLine(text) {
    return inertLog(text.replace(/[\r\n\t]/g, spelled));
}
function spelled(character) {
    return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
}


/***/ }),

/***/ 54138:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ RESULT_VERSION),
/* harmony export */   u: () => (/* binding */ UNFINISHED_REASONS)
/* harmony export */ });
const RESULT_VERSION = 1;
const UNFINISHED_REASONS = [
    "budget",
    "deadline",
    "provider",
    "model",
    "input",
    "cancelled",
    "internal",
];


/***/ })

};
