export const id = 1577;
export const ids = [1577];
export const modules = {

/***/ 11104:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ae: () => (/* binding */ LOG_VERSION),
/* harmony export */   Jr: () => (/* binding */ openLogFile),
/* harmony export */   hD: () => (/* binding */ pruneArchive)
/* harmony export */ });
/* unused harmony export MAX_ARCHIVED_LOGS */
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(17594);
/* harmony import */ var _base_escape_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(16714);
// Appends log lines to the output folder and to the user's archive, and prunes the archive.




/** In version 1 each unit had its own verifier. From version 2 on, a log may hold tasks that its first line does not list. */
const LOG_VERSION = 2;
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
/** If the write fails, the log is deleted, to leave room for the reports on a full disk. */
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
// The user's archive of logs. Open Code Review keeps its recordings in the same folder, and those are never deleted.
const MAX_ARCHIVED_LOGS = 100;
/** How each of our logs starts, with its id. */
const OPENING = /^\{"type":"session_start","ms":\d+,"version":\d+,"session_id":"([\da-f-]{36})"/;
const OPENING_BYTES = 200;
/** Keeps the latest of one repository's logs. It never throws: what is left over goes after the next review. */
function pruneArchive(dir) {
    try {
        const logs = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(dir, { withFileTypes: true })
            .filter((entry) => entry.isFile() && isOurs((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, entry.name)))
            .map(({ name }) => ({ file: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, name), modifiedMs: (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, name)).mtimeMs }));
        for (const { file } of logs.sort((a, b) => b.modifiedMs - a.modifiedMs).slice(MAX_ARCHIVED_LOGS))
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(file);
    }
    catch {
        // Another review is pruning, or the folder is not writable, which has already caused a warning.
    }
}
/** Whether we wrote this log, and it still has our name for it. A renamed log is kept. */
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

/***/ 8665:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ digestOf),
/* harmony export */   s: () => (/* binding */ sha256)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(24807);


function sha256(content) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)("sha256").update(content).digest("hex");
}
/** The digest of a value's JSON with sorted keys and no spaces, so that equal values give equal digests anywhere. */
function digestOf(value) {
    return sha256(JSON.stringify(value, (_, member) => ((0,_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(member) ? sortedKeys(member) : member)));
}
function sortedKeys(record) {
    return Object.fromEntries(Object.entries(record).sort(([a], [b]) => (a < b ? -1 : 1)));
}


/***/ }),

/***/ 89495:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Q: () => (/* binding */ clip),
/* harmony export */   HU: () => (/* binding */ messageBytes),
/* harmony export */   PH: () => (/* binding */ estimateInput),
/* harmony export */   QU: () => (/* binding */ BYTES_PER_TOKEN),
/* harmony export */   RP: () => (/* binding */ totalTokens),
/* harmony export */   TX: () => (/* binding */ inputBound),
/* harmony export */   bP: () => (/* binding */ estimateTokens),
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
/** A request's likely input tokens, for deciding whether it fits the context window. */
function estimateInput(request) {
    return (request.counted?.tokens ?? 0) + Math.ceil(uncountedBytes(request) / BYTES_PER_TOKEN);
}
/** An upper bound on a request's input tokens, since a token is at least one byte. */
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


/***/ }),

/***/ 31652:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ modelsUsed),
/* harmony export */   c2: () => (/* binding */ statusOf),
/* harmony export */   e9: () => (/* binding */ fileOutcomes),
/* harmony export */   lF: () => (/* binding */ contentWarnings)
/* harmony export */ });
/* harmony import */ var _base_format_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(33934);
/* harmony import */ var _git_notebook_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46311);
/* harmony import */ var _select_unit_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28404);



const UNREADABLE = {
    binary: "It has a source file's name, but binary content. Save it as UTF-8 text, or exclude it.",
    lfs: "It is a Git LFS pointer, and the repository lacks the content. Store the file in git itself, or exclude it.",
    "too-large": "It is too large to review, alone or with the rest of the change. Exclude it, or narrow path.",
    missing: "The clone lacks its content. Fetch it, or exclude it.",
};
const INVALID_NOTEBOOK = "It is not valid JSON in notebook format 4, so it is read as plain text, outputs included. " +
    "Resolve any merge conflict in it, and save it again with Jupyter.";
const invalidBytes = (line) => `Line ${line} is the first with bytes that are not valid UTF-8 or UTF-16, as in a file saved as Latin-1 or Shift-JIS. ` +
    "Such characters are not reviewed, and findings in this file have no suggestions. Save it as UTF-8.";
const SKIPPED = {
    "nothing-to-review": "No file needs a review.",
    draft: "The change is a draft, so it was not reviewed.",
    "no-credentials": "The change was not reviewed, because this run has no token for the model.",
};
/**
 * A file is `reviewed` if it had units and all of them finished, and `cached` if all came from the cache. A file that
 * the credential search did not reach is `unfinished`, even if it is excluded.
 */
function fileOutcomes(selection, results, skip, unsearched = new Map()) {
    const halts = new Map();
    const models = new Map();
    for (const { unit, halt, model } of results) {
        for (const path of (0,_select_unit_js__WEBPACK_IMPORTED_MODULE_1__/* .pathsOf */ .wG)(unit)) {
            halts.set(path, halts.get(path) ?? halt);
            if (model)
                models.set(path, [...new Set(models.get(path)).add(model)]);
        }
    }
    const fresh = new Set(results.filter(({ cached }) => !cached).flatMap(({ unit }) => (0,_select_unit_js__WEBPACK_IMPORTED_MODULE_1__/* .pathsOf */ .wG)(unit)));
    function outcomeOf({ change, exclusion, evidence }) {
        const cut = skip ? undefined : unsearched.get(change.path);
        if (cut)
            return haltedBy(halts.get(change.path) ?? cut);
        if (exclusion === "no_content" && (0,_git_notebook_js__WEBPACK_IMPORTED_MODULE_0__/* .isNotebook */ .Aj)(change.path))
            return { outcome: "excluded", reason: exclusion, detail: "A notebook with no change to the source of its cells" };
        if (exclusion || skip === "draft")
            return { outcome: "excluded", reason: exclusion ?? skip, detail: evidence };
        if (skip)
            return { outcome: "unfinished", reason: skip };
        if (change.unreadable)
            return { outcome: "unfinished", reason: "input", detail: UNREADABLE[change.unreadable] };
        if (!halts.has(change.path))
            return { outcome: "unfinished", reason: "internal", detail: "It was given to no agent." };
        const halt = halts.get(change.path);
        if (halt)
            return haltedBy(halt);
        return { outcome: fresh.has(change.path) ? "reviewed" : "cached", models: models.get(change.path) };
    }
    return selection.map((selected) => ({
        path: selected.change.path,
        old_path: selected.change.oldPath,
        ...outcomeOf(selected),
    }));
}
/** The models that reviewed the files, in the order of the files. */
function modelsUsed({ files, llm }) {
    const named = new Set(files.flatMap(({ models = [] }) => models));
    return named.size > 0 ? [...named] : [llm.model].filter(Boolean);
}
function haltedBy({ reason, message }) {
    return { outcome: "unfinished", reason, detail: message };
}
/** For the files under review that the model could not be shown as their authors see them. */
function contentWarnings(selection) {
    return selection.flatMap(({ change: { path: file, invalidLine, invalidNotebook }, exclusion }) => {
        const warnings = [];
        if (invalidLine)
            warnings.push({ file, type: "encoding", message: invalidBytes(invalidLine) });
        if (invalidNotebook)
            warnings.push({ file, type: "notebook", message: INVALID_NOTEBOOK });
        return exclusion ? [] : warnings;
    });
}
/** With `incomplete`, the status is partial even if no file is unfinished. */
function statusOf(files, findings, skip, incomplete) {
    if (incomplete && !skip && !files.some(({ outcome }) => outcome === "unfinished")) {
        return { status: "partial", reason: incomplete.reason, message: incomplete.message };
    }
    const toReview = files.filter(({ outcome }) => outcome !== "excluded");
    const skipped = skip === "draft" || toReview.length > 0 ? skip : "nothing-to-review";
    if (skipped)
        return { status: "skipped", reason: skipped, message: SKIPPED[skipped] };
    const unfinished = toReview.filter(({ outcome }) => outcome === "unfinished");
    const found = findings === 0 ? "no findings" : (0,_base_format_js__WEBPACK_IMPORTED_MODULE_2__/* .counted */ .hS)(findings, "finding");
    if (unfinished.length === 0)
        return { status: "complete", message: `Reviewed ${(0,_base_format_js__WEBPACK_IMPORTED_MODULE_2__/* .counted */ .hS)(toReview.length, "file")}: ${found}.` };
    const reviewed = toReview.length - unfinished.length;
    const reason = mostCommon(unfinished.map((file) => file.reason));
    const detail = unfinished.find((file) => file.reason === reason)?.detail ?? "";
    return {
        status: reviewed > 0 ? "partial" : "failed",
        reason,
        message: `Reviewed ${reviewed} of ${(0,_base_format_js__WEBPACK_IMPORTED_MODULE_2__/* .counted */ .hS)(toReview.length, "file")}${findings > 0 ? `, with ${found} so far` : ""}. ${detail}`.trim(),
    };
}
function mostCommon(values) {
    const count = (value) => values.filter((other) => other === value).length;
    return [...new Set(values)].sort((a, b) => count(b) - count(a))[0];
}


/***/ }),

/***/ 28404:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fb: () => (/* binding */ inOrderOf),
/* harmony export */   Km: () => (/* binding */ diffTokens),
/* harmony export */   Pv: () => (/* binding */ lineTokens),
/* harmony export */   Rm: () => (/* binding */ WHOLE_CHANGE),
/* harmony export */   VB: () => (/* binding */ countChangedLines),
/* harmony export */   cJ: () => (/* binding */ linesInHunks),
/* harmony export */   uF: () => (/* binding */ unitOf),
/* harmony export */   wG: () => (/* binding */ pathsOf),
/* harmony export */   zo: () => (/* binding */ isDeletion)
/* harmony export */ });
/* harmony import */ var _model_tokens_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(89495);

/** The id of the unit that has no files of its own, and reviews the change as a whole. */
const WHOLE_CHANGE = "(whole change)";
/** The marker and the line number in front of each line that the model sees. */
const GUTTER_TOKENS = 2;
/** The tags around a file, without its path. */
const TAG_TOKENS = 16;
/** Grouping, windows, the estimate and the pool all ask for a change's size. */
const counted = new WeakMap();
function unitOf(changes) {
    const others = changes.length > 1 ? `+${changes.length - 1}` : "";
    return { id: `${changes[0]?.path}${others}`, changes };
}
/** Deleted files never share a unit with others. */
function isDeletion(unit) {
    return unit.changes[0]?.status === "deleted";
}
/** How many added and removed lines the hunks hold. In an outline, that is fewer than the file's `deletions`. */
function linesInHunks({ hunks }) {
    return hunks.reduce((sum, { lines }) => sum + lines.filter(({ kind }) => kind !== "context").length, 0);
}
function pathsOf(unit) {
    return unit.changes.map((change) => change.path);
}
function countChangedLines(changes) {
    return changes.reduce((sum, change) => sum + change.insertions + change.deletions, 0);
}
function lineTokens(line) {
    return (0,_model_tokens_js__WEBPACK_IMPORTED_MODULE_0__/* .estimateTokens */ .bP)(line.text) + GUTTER_TOKENS;
}
function diffTokens(changes) {
    return changes.reduce((sum, change) => sum + (counted.get(change) ?? countTokens(change)), 0);
}
function countTokens(change) {
    // In a long list of deleted files, the names weigh as much as the outlines.
    let tokens = change.status === "deleted" ? (0,_model_tokens_js__WEBPACK_IMPORTED_MODULE_0__/* .estimateTokens */ .bP)(change.path) + TAG_TOKENS : 0;
    for (const { lines } of change.hunks)
        for (const line of lines)
            tokens += lineTokens(line);
    counted.set(change, tokens);
    return tokens;
}
/** The changes in the order of their units, and then those that have none. */
function inOrderOf(units, changes) {
    const ranks = new Map(units.flatMap((unit, rank) => pathsOf(unit).map((path) => [path, rank])));
    const rankOf = ({ path }) => ranks.get(path) ?? units.length;
    return changes.toSorted((a, b) => rankOf(a) - rankOf(b));
}


/***/ }),

/***/ 64377:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w$: () => (/* binding */ datetime)
/* harmony export */ });
/* unused harmony exports date, time, duration */
/* harmony import */ var _core_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(43759);
/* harmony import */ var _schemas_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(41514);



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


/***/ })

};
