export const id = 2946;
export const ids = [2946];
export const modules = {

/***/ 37531:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $I: () => (/* binding */ withArguments),
/* harmony export */   Jt: () => (/* binding */ flag),
/* harmony export */   Qd: () => (/* binding */ categoryOf),
/* harmony export */   c3: () => (/* binding */ listOf),
/* harmony export */   eT: () => (/* binding */ lineNumber),
/* harmony export */   gz: () => (/* binding */ failed),
/* harmony export */   lq: () => (/* binding */ optional),
/* harmony export */   ok: () => (/* binding */ ok),
/* harmony export */   wF: () => (/* binding */ describeIssues),
/* harmony export */   x0: () => (/* binding */ objectSchema),
/* harmony export */   yf: () => (/* binding */ severity)
/* harmony export */ });
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(21778);
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(79745);
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(25728);
/* harmony import */ var _base_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(56251);
/* harmony import */ var _findings_finding_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(57823);
/* harmony import */ var _model_repair_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(53380);




const ok = (text) => ({ status: "ok", text });
const failed = (text) => ({ status: "error", text });
function objectSchema(properties, ...required) {
    return { type: "object", properties, ...(required.length > 0 && { required }) };
}
/** Runs `then` on valid arguments; otherwise tells the model what was wrong with them. */
async function withArguments(schema, args, then) {
    const parsed = zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .safeParse */ .xL(schema, args);
    return parsed.success ? then(parsed.data) : failed(describeIssues(parsed.error));
}
function describeIssues({ issues }) {
    return `Missing or invalid: ${issues.map((issue) => issue.path.join(".") || "the arguments").join(", ")}.`;
}
/** Models write null or "" for an argument that they mean to leave out. */
function optional(schema) {
    const absentIfEmpty = zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .transform */ .pdi((value) => (value === null || value === "" ? undefined : value));
    return zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .pipe */ .FsL(absentIfEmpty, zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lqM(schema)));
}
/** A list, also when it comes as JSON text or as its only item. */
function listOf(item) {
    const asList = zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .transform */ .pdi((value) => {
        const parsed = typeof value === "string" && /^\s*[[{]/.test(value) ? ((0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .parseJson */ .qF)((0,_model_repair_js__WEBPACK_IMPORTED_MODULE_1__/* .stripStrayText */ .j3)(value)) ?? value) : value;
        return parsed === undefined || parsed === null || Array.isArray(parsed) ? parsed : [parsed];
    });
    return zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .pipe */ .FsL(asList, zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(item));
}
const lineNumber = zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .pipe */ .FsL(zod_mini__WEBPACK_IMPORTED_MODULE_4__/* .number */ .ai(), zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .transform */ .pdi(Math.trunc));
const flag = zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .union */ .KCZ([zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY(), zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .stringbool */ .uEf()]);
// Severity and category as models really write them.
const SEVERITY_WORDS = {
    critical: ["blocker", "fatal", "p0"],
    high: ["major", "error", "severe", "important", "p1"],
    medium: ["warning", "warn", "moderate", "p2"],
    low: ["minor", "info", "note", "nit", "trivial", "suggestion", "p3"],
};
const CATEGORY_WORDS = {
    bug: ["correctness", "logic", "error", "defect", "regression", "concurrency", "reliability", "compatibility"],
    security: ["vulnerability"],
    performance: ["perf"],
    test: ["tests", "testing"],
    documentation: ["doc", "docs"],
};
function named(names, words, value) {
    const word = typeof value === "string" ? value.trim().toLowerCase() : "";
    return names.find((name) => name === word || words[name]?.includes(word));
}
/** An unknown severity is refused, never guessed: the gate depends on it. */
const severity = zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .pipe */ .FsL(zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .transform */ .pdi((value) => named(_findings_finding_js__WEBPACK_IMPORTED_MODULE_5__/* .SEVERITIES */ .oC, SEVERITY_WORDS, value)), zod_mini__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(_findings_finding_js__WEBPACK_IMPORTED_MODULE_5__/* .SEVERITIES */ .oC));
function categoryOf(value) {
    return named(_findings_finding_js__WEBPACK_IMPORTED_MODULE_5__/* .CATEGORIES */ .R6, CATEGORY_WORDS, value) ?? "other";
}


/***/ }),

/***/ 25444:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ae: () => (/* binding */ LOG_VERSION),
/* harmony export */   Jr: () => (/* binding */ openLogFile),
/* harmony export */   hD: () => (/* binding */ pruneArchive)
/* harmony export */ });
/* unused harmony export MAX_KEPT */
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(63902);
/* harmony import */ var _base_escape_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(99390);




const LOG_VERSION = 1;
/** Starts one log in several places. `elapsedMs` gives each line its time. */
function openLogFile(copies, elapsedMs) {
    const descriptors = new Map();
    const warnings = [];
    function attempt(path, work) {
        try {
            work();
        }
        catch (error) {
            descriptors.delete(path);
            const message = `The log ${path} could not be written: ${(0,_base_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)}. Mend that, or set record to false.`;
            warnings.push({ type: "log_unwritten", message });
        }
    }
    for (const copy of copies)
        attempt(copy.path, () => descriptors.set(copy.path, create(copy)));
    return {
        append({ type, ...fields }) {
            const line = `${(0,_base_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .escapeJson */ .GO)(JSON.stringify({ type, ms: elapsedMs(), ...fields }))}\n`;
            for (const [path, descriptor] of descriptors)
                attempt(path, () => appendOrRemove(path, descriptor, line));
        },
        warnings,
        close() {
            for (const [path, descriptor] of descriptors)
                attempt(path, () => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.closeSync)(descriptor));
            descriptors.clear();
        },
    };
}
/** On a full disk the log gives its room back to the reports. */
function appendOrRemove(path, descriptor, line) {
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.appendFileSync)(descriptor, line);
    }
    catch (error) {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.closeSync)(descriptor);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(path, { force: true });
        throw error;
    }
}
/** Always a new file: a change may have put a symbolic link in its place. */
function create(copy) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(copy.path), { recursive: true, mode: copy.private ? 0o700 : 0o777 });
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(copy.path, { force: true });
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.openSync)(copy.path, "ax", copy.private ? 0o600 : 0o666);
}
// The user's own copies of logs. Open Code Review keeps its recordings in the same place, and they are not ours to touch.
const MAX_KEPT = 100;
/** How each of our logs starts, with its id. */
const OPENING = /^\{"type":"session_start","ms":\d+,"version":\d+,"session_id":"([\da-f-]{36})"/;
const OPENING_BYTES = 200;
/** Keeps the latest of one repository's logs. It never throws: what is left over goes after the next review. */
function pruneArchive(dir) {
    try {
        const logs = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(dir, { withFileTypes: true })
            .filter((entry) => entry.isFile() && isOurs((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, entry.name)))
            .map(({ name }) => ({ file: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, name), modifiedMs: (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, name)).mtimeMs }));
        for (const { file } of logs.sort((a, b) => b.modifiedMs - a.modifiedMs).slice(MAX_KEPT))
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(file);
    }
    catch {
        // Another review is pruning, or the folder could not be written, of which the log has warned.
    }
}
/** A log that the user has renamed is theirs. */
function isOurs(file) {
    const [descriptor, opening] = [(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.openSync)(file, "r"), Buffer.alloc(OPENING_BYTES)];
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readSync)(descriptor, opening);
        const id = OPENING.exec(opening.toString())?.[1];
        return id !== undefined && (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(file) === `${id}.jsonl`;
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.closeSync)(descriptor);
    }
}


/***/ }),

/***/ 41389:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ digestOf),
/* harmony export */   s: () => (/* binding */ sha256)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);

function sha256(content) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)("sha256").update(content).digest("hex");
}
/** The digest of a value's JSON with sorted keys and no spaces, so that equal values give equal digests anywhere. */
function digestOf(value) {
    return sha256(JSON.stringify(value, (_, member) => (isRecord(member) ? sortedKeys(member) : member)));
}
function isRecord(value) {
    return typeof value === "object" && value !== null && !Array.isArray(value);
}
function sortedKeys(record) {
    return Object.fromEntries(Object.entries(record).sort(([a], [b]) => (a < b ? -1 : 1)));
}


/***/ }),

/***/ 53380:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Qs: () => (/* binding */ callReader),
/* harmony export */   j3: () => (/* binding */ stripStrayText),
/* harmony export */   uE: () => (/* binding */ recoverCalls)
/* harmony export */ });
/* unused harmony export findJson */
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
/** Nine letters or digits is the one form that every provider takes back; Mistral takes no other. */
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
    const written = readText(turn, request, tool);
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
    // A model imitates its history, so that shows the call and not the text. It needs the text only to try again.
    const keptText = written.unreadable ? turn.text.replace(CONTROL_TOKEN, " ").trim() : "";
    return { ...turn, calls: [...turn.calls, ...calls], native: adapter.amendTurn(turn.native, keptText, calls) };
}
/** Every model family has its own markup for a call, so this looks for the arguments, whatever is around them. */
function readText(turn, request, tool) {
    const text = withoutThinking(turn.text);
    if (!text.includes(tool.name) && !text.includes(tool.field))
        return { items: [], unreadable: false };
    const isQuote = quoteTest(request);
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
    // After a real call, prose that names the field only recaps it.
    const calls = [...request.messages, turn].flatMap((message) => ("calls" in message ? message.calls : []));
    return { items, unreadable: hasField && !calls.some(({ name }) => name === tool.name) };
}
/** The tool's name where a chat template puts it, unlike a mention of it in a sentence. */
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
function quoteTest({ messages }) {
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
// Finds JSON inside other text: prose, a code fence, or the markup of a chat template.
/** Each false start may scan the rest of the text. */
const MAX_FALSE_STARTS = 100;
/** An object with a member, or a list that starts with one. */
const JSON_START = /(?:\[\s*)?\{\s*"/g;
const STRING_OR_BRACKET = /"[^"\\]*(?:\\.[^"\\]*)*"?|[[\]{}]/gs;
/** What remains of an object that is cut off or malformed. */
const JSON_FRAGMENT = /\{\s*["']|["']\s*:/;
/** The outermost objects and lists of objects that parse, and the text around them. */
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


/***/ }),

/***/ 40211:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Q: () => (/* binding */ clip),
/* harmony export */   HU: () => (/* binding */ messageBytes),
/* harmony export */   PH: () => (/* binding */ estimateInput),
/* harmony export */   QU: () => (/* binding */ BYTES_PER_TOKEN),
/* harmony export */   RP: () => (/* binding */ totalTokens),
/* harmony export */   TX: () => (/* binding */ inputBound),
/* harmony export */   bP: () => (/* binding */ estimateTokens),
/* harmony export */   ho: () => (/* binding */ costOf),
/* harmony export */   vk: () => (/* binding */ addUsage),
/* harmony export */   yJ: () => (/* binding */ NO_USAGE)
/* harmony export */ });
/** Code averages about four bytes a token; three leaves room for denser text. */
const BYTES_PER_TOKEN = 3;
/** What a provider wraps around a request and around each message: roles, delimiters, its own tool instructions. */
const REQUEST_FRAME_BYTES = 600;
const MESSAGE_FRAME_BYTES = 100;
function estimateTokens(text) {
    return Math.ceil(Buffer.byteLength(text) / BYTES_PER_TOKEN);
}
/** The start of `text` that fits in about `tokens`, with a mark where it was cut. */
function clip(text, tokens) {
    const { read } = new TextEncoder().encodeInto(text, new Uint8Array(Math.max(0, tokens) * BYTES_PER_TOKEN));
    return read === text.length ? text : `${text.slice(0, read)}… (cut)`;
}
function messageBytes(message) {
    const frames = 1 + (message.role === "user" ? (message.results?.length ?? 0) : 0);
    return jsonBytes(message.role === "user" ? message : message.native) + frames * MESSAGE_FRAME_BYTES;
}
/** The likely input of a request: what decides whether it fits the context window. */
function estimateInput(request) {
    return (request.counted?.tokens ?? 0) + Math.ceil(uncountedBytes(request) / BYTES_PER_TOKEN);
}
/** The most that a request's input can be billed: no tokenizer makes more than one token of a byte. */
function inputBound(request) {
    return (request.counted?.tokens ?? 0) + uncountedBytes(request);
}
function uncountedBytes({ system, tools, messages, counted }) {
    const fixed = counted ? 0 : REQUEST_FRAME_BYTES + jsonBytes([system, tools]);
    return messages.slice(counted?.messages).reduce((sum, message) => sum + messageBytes(message), fixed);
}
function jsonBytes(value) {
    return Buffer.byteLength(JSON.stringify(value));
}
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

/***/ 44743:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w$: () => (/* binding */ datetime)
/* harmony export */ });
/* unused harmony exports date, time, duration */
/* harmony import */ var _core_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(82941);
/* harmony import */ var _schemas_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80306);



function datetime(params) {
    return _core_index_js__WEBPACK_IMPORTED_MODULE_0__/* ._isoDateTime */ .G1(_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .ZodISODateTime */ .You, params);
}
function date(params) {
    return core._isoDate(ZodISODate, params);
}
function time(params) {
    return core._isoTime(ZodISOTime, params);
}
function duration(params) {
    return core._isoDuration(ZodISODuration, params);
}


/***/ }),

/***/ 25728:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Yj: () => (/* binding */ string),
/* harmony export */   ai: () => (/* binding */ number)
/* harmony export */ });
/* unused harmony exports boolean, bigint, date */
/* harmony import */ var _core_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(82941);
/* harmony import */ var _schemas_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79745);


// @__NO_SIDE_EFFECTS__
function string(params) {
    return _core_index_js__WEBPACK_IMPORTED_MODULE_0__/* ._coercedString */ .K_(_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .ZodMiniString */ .iAB, params);
}
// @__NO_SIDE_EFFECTS__
function number(params) {
    return _core_index_js__WEBPACK_IMPORTED_MODULE_0__/* ._coercedNumber */ .qG(_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .ZodMiniNumber */ .Axp, params);
}
// @__NO_SIDE_EFFECTS__
function boolean(params) {
    return core._coercedBoolean(schemas.ZodMiniBoolean, params);
}
// @__NO_SIDE_EFFECTS__
function bigint(params) {
    return core._coercedBigint(schemas.ZodMiniBigInt, params);
}
// @__NO_SIDE_EFFECTS__
function date(params) {
    return core._coercedDate(schemas.ZodMiniDate, params);
}


/***/ })

};
