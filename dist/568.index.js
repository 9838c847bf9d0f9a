export const id = 568;
export const ids = [568];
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

/***/ 77972:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JM: () => (/* binding */ searchCredentials),
/* harmony export */   k3: () => (/* binding */ CREDENTIALS_RULE)
/* harmony export */ });
/* unused harmony export MAX_LEAKS_PER_FILE */
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var _git_notebook_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(46311);
/* harmony import */ var _secrets_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(92709);
/* harmony import */ var _secrets_secret_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(27289);
// The findings that need no model: added credentials, and code hidden in a secret path.




const CREDENTIALS_RULE = "builtin:credentials";
/** A file with more is data, such as a dump of sessions, and each further finding would say the same. */
const MAX_LEAKS_PER_FILE = 100;
/** A minified file is one line. */
const MAX_QUOTE_LENGTH = 2_000;
/**
 * Reports each credential on an added line, without its value, in excluded files too. It searches the files in order,
 * and stops when `haltBefore` returns a `Halt`.
 */
async function searchCredentials(changes, repo, haltBefore) {
    const toSearch = changes.filter((change) => mayAddCredentials(change));
    const credentials = [];
    for (const [index, change] of toSearch.entries()) {
        // This runs beside the agents, whose requests should not wait for it.
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setImmediate)();
        const halt = haltBefore(change.path);
        if (halt)
            return { credentials, unsearched: new Map(toSearch.slice(index).map(({ path }) => [path, halt])) };
        const { leaks, hiddenCode } = await repo.leaksIn(change);
        credentials.push(...findingsOf(change, leaks), ...hiddenCodeFindings(change, hiddenCode));
    }
    return { credentials };
}
/** A notebook's count of lines leaves out its outputs, and a rename can move code into a secret path. */
function mayAddCredentials({ insertions, path, oldPath }) {
    return insertions > 0 || (0,_git_notebook_js__WEBPACK_IMPORTED_MODULE_1__/* .isNotebook */ .Aj)(path) || (oldPath !== undefined && [path, oldPath].some(_secrets_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .isSecretPath */ ._));
}
/** No model reads a secret path, so code in one must not pass in silence. */
function hiddenCodeFindings(change, hidden) {
    if (!hidden)
        return [];
    const content = {
        added: "This line looks like code, in a file for credentials, which is never reviewed. Move the code to a source file.",
        renamed: "This file was renamed between a source file and a file for credentials, so the change to it was not reviewed. " +
            "Delete the old file and add the new one in separate changes.",
    }[hidden.how];
    return [
        {
            path: change.path,
            start_line: hidden.line,
            end_line: hidden.line,
            severity: "high",
            category: "security",
            content,
            existing_code: _secrets_secret_js__WEBPACK_IMPORTED_MODULE_3__/* .MASK */ .v,
            excerpt: { start_line: hidden.line, lines: [_secrets_secret_js__WEBPACK_IMPORTED_MODULE_3__/* .MASK */ .v] },
            verified: false,
            // Higher than any credential's occurrence, so that the fingerprints differ even if the masked lines are equal.
            occurrence: MAX_LEAKS_PER_FILE,
            unit: "credentials",
            rule: CREDENTIALS_RULE,
        },
    ];
}
function findingsOf({ path, whole }, leaks) {
    const reported = leaks.toSorted((a, b) => Number(b.certain) - Number(a.certain)).slice(0, MAX_LEAKS_PER_FILE);
    // A scan has no change, and may have no history.
    const [has, why] = whole ? ["holds", ""] : ["adds", " since it stays in the history,"];
    const more = leaks.length > reported.length ? ` The file ${has} ${leaks.length} of them, and not all are listed.` : "";
    const seen = new Map();
    return reported
        .sort((a, b) => a.line - b.line)
        .map(({ line, kind, text: masked, certain }) => {
        const text = masked.slice(0, MAX_QUOTE_LENGTH).toWellFormed();
        const occurrence = seen.get(text.trim()) ?? 0;
        seen.set(text.trim(), occurrence + 1);
        return {
            path,
            start_line: line,
            end_line: line,
            severity: certain ? "critical" : "medium",
            category: "security",
            content: `This line ${has} ${certain ? "" : "what looks like "}a credential (${kind}). Revoke it,${why} and load it from a secret store.${more}`,
            existing_code: text,
            excerpt: { start_line: line, lines: [text] },
            verified: certain,
            occurrence,
            unit: "credentials",
            rule: CREDENTIALS_RULE,
        };
    });
}


/***/ }),

/***/ 67818:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ isSameDefect),
/* harmony export */   k: () => (/* binding */ similarity)
/* harmony export */ });
/* harmony import */ var lru_cache__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(27799);
// Decides whether two findings describe the same defect.

/** Words too common to tell one defect from another. */
const STOP_WORDS = new Set("a an and are as at be because but by can could for from here if in is it its may not of on or so that the then this to when which will with would".split(" "));
/** Words are compared by their first letters, so that "divides" matches "division". */
const STEM_LENGTH = 4;
/** Cached, because each finding on a line is compared with every other. */
const stems = new lru_cache__WEBPACK_IMPORTED_MODULE_0__/* .LRUCache */ .q({ max: 2_000, memoMethod: stemsOf });
/** The text must be similar too, since one line can hold two defects. */
function isSameDefect(a, b) {
    const overlap = a.path === b.path && a.start_line <= b.end_line && b.start_line <= a.end_line;
    return overlap && similarity(a.content, b.content) >= (a.category === b.category ? 0.55 : 0.75);
}
/**
 * The share of words that two texts have in common, from 0 to 1 (Dice's coefficient). Words in `except` are ignored.
 */
function similarity(a, b, except = "") {
    if (a === b)
        return 1;
    const ignored = stems.memo(except.replace(/\W/g, " "));
    const own = (text) => new Set([...stems.memo(text)].filter((stem) => !ignored.has(stem)));
    const [first, second] = [own(a), own(b)];
    const common = [...first].filter((stem) => second.has(stem)).length;
    // Very short texts share most of their words by chance, so each counts as a few words longer than it is.
    const padding = first.size === common && second.size === common && common > 0 ? 0 : 2;
    return (2 * common) / (first.size + second.size + padding);
}
function stemsOf(text) {
    const segments = [...new Intl.Segmenter("en", { granularity: "word" }).segment(text.toLowerCase())];
    const words = segments.filter(({ isWordLike, segment }) => isWordLike && !STOP_WORDS.has(segment));
    return new Set(words.map(({ segment }) => (/^[a-z]+$/.test(segment) ? segment.slice(0, STEM_LENGTH) : segment)));
}


/***/ }),

/***/ 35530:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ newIdentity),
/* harmony export */   u: () => (/* binding */ isFingerprintOf)
/* harmony export */ });
/* harmony import */ var _base_digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8665);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(86939);
/* harmony import */ var _locate_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(49474);
// A finding's identity. It hashes source, never prose, severity or line numbers, so it outlives rewording and moves.



/** How many defects on the same lines `isFingerprintOf` allows for. */
const MAX_ORDINAL = 3;
/** The first id and fingerprint for the draft's code that is not `taken`. */
function newIdentity(draft, taken) {
    const { path, start_line, removed, existing_code, occurrence, category, fileDigest } = draft;
    const code = (0,_locate_js__WEBPACK_IMPORTED_MODULE_1__/* .normalisedLines */ ._Z)(existing_code);
    // With no line, the path alone would give unrelated defects one id, and so one dismissal.
    const onFile = fileDigest === undefined ? [path, [], occurrence] : [path, code, category, fileDigest];
    const place = start_line > 0 || removed ? [path, code, occurrence] : onFile;
    for (let ordinal = 0;; ordinal++) {
        const identity = identityAt(place, ordinal);
        if (!taken.has(identity.id))
            return identity;
    }
}
/** Whether the fingerprint was made from this code. It serves alerts, which store the hash but not the code. */
function isFingerprintOf({ path, fingerprint }, code) {
    const place = [path, (0,_locate_js__WEBPACK_IMPORTED_MODULE_1__/* .normalisedLines */ ._Z)(code), 0];
    for (let ordinal = 0; ordinal < MAX_ORDINAL; ordinal++) {
        if (identityAt(place, ordinal).fingerprint.startsWith(fingerprint))
            return true;
    }
    return false;
}
/** Hosts store these values, so the recipe must never change. */
function identityAt(place, ordinal) {
    return (0,_finding_js__WEBPACK_IMPORTED_MODULE_2__/* .identityOf */ .cu)((0,_base_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .sha256 */ .s)(`${JSON.stringify(place)}${ordinal}`).slice(0, 32));
}


/***/ }),

/***/ 49474:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AB: () => (/* binding */ withoutFence),
/* harmony export */   Kg: () => (/* binding */ parseQuote),
/* harmony export */   Po: () => (/* binding */ numberIn),
/* harmony export */   Z$: () => (/* binding */ findCopies),
/* harmony export */   _Z: () => (/* binding */ normalisedLines),
/* harmony export */   j7: () => (/* binding */ normalise),
/* harmony export */   m5: () => (/* binding */ findQuote),
/* harmony export */   x5: () => (/* binding */ locate)
/* harmony export */ });
/* harmony import */ var _git_notebook_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46311);
// Locates a model's quote in one file. The model's line number only chooses among equal matches.

/** A match within this many lines of the model's hint wins, wherever in the file it is. */
const MAX_HINT_DISTANCE = 2;
/** Where a match lies, from the likeliest to be meant to the least. */
const ON_ADDED = 0;
const IN_HUNK = 1;
const ON_REMOVED = 2;
const ELSEWHERE = 3;
function locate(quote, hint, file) {
    const { literal, bare } = parseQuote(quote);
    const readings = [
        [literal, literal],
        [bare.filter((line) => line.marker !== "-"), bare.filter((line) => line.marker !== "+")],
        // A line of code may itself start with a minus.
        [bare, bare],
    ];
    for (const partial of [false, true]) {
        for (const [newSide, oldSide] of readings) {
            const candidates = [...inHead(newSide, file, partial), ...inRemoved(oldSide, file, partial)];
            if (candidates.length === 0)
                continue;
            const chosen = choose(candidates, hint);
            if (!chosen)
                return "ambiguous";
            const { tier: _, ...location } = chosen;
            return { ...location, partial, occurrence: occurrenceOf(chosen, candidates, file) };
        }
    }
    return undefined;
}
function inHead(quote, { lines, hunks }, partial) {
    const tiers = new Map();
    for (const { kind, newLine } of hunks.flatMap((hunk) => hunk.lines)) {
        if (kind !== "removed")
            tiers.set(newLine, kind === "added" ? ON_ADDED : IN_HUNK);
    }
    return findQuote(quote, lines, partial).map(({ first, last }) => {
        const text = lines.slice(first, last + 1);
        const tier = text.reduce((best, _, offset) => Math.min(best, tiers.get(first + 1 + offset) ?? ELSEWHERE), ELSEWHERE);
        return { start: first + 1, end: last + 1, text, removed: false, tier };
    });
}
function inRemoved(quote, { lines, hunks }, partial) {
    return hunks.flatMap((hunk) => {
        const old = hunk.lines.filter((line) => line.kind !== "added");
        return findQuote(quote, old.map(textOf), partial).flatMap(({ first, last }) => {
            const matched = old.slice(first, last + 1);
            const gone = matched.find((line) => line.kind === "removed");
            if (!gone)
                return [];
            const nearest = Math.min(gone.newLine, lines.length);
            return { start: nearest, end: nearest, text: matched.map(textOf), removed: true, tier: ON_REMOVED };
        });
    });
}
/** The hint decides, then the changed lines. Undefined where neither does: a wrong line is worse than none. */
function choose(candidates, hint) {
    const distance = ({ start, end }) => (hint ? Math.max(start - hint, hint - end, 0) : 0);
    const hinted = hint ? candidates.filter((candidate) => distance(candidate) <= MAX_HINT_DISTANCE) : [];
    const side = (candidate) => Math.max(IN_HUNK, candidate.tier);
    const pool = hinted.length > 0 ? hinted : least(candidates, side);
    const startsAtHint = ({ start }) => Number(start !== hint);
    const best = [distance, startsAtHint, (candidate) => candidate.tier].reduce(least, pool);
    // Equal lines removed at one place all point at the same line.
    return best.every(({ start }) => start === best[0]?.start) ? best[0] : undefined;
}
function least(candidates, score) {
    const lowest = candidates.reduce((low, candidate) => Math.min(low, score(candidate)), Infinity);
    return candidates.filter((candidate) => score(candidate) === lowest);
}
/** Counted on the located text, so that it does not depend on how the model quoted it. */
function occurrenceOf(chosen, candidates, file) {
    const key = (candidate) => candidate.text.map(normalise).join("\n");
    const copies = chosen.removed
        ? candidates.filter((candidate) => candidate.removed && key(candidate) === key(chosen))
        : inHead(parseQuote(chosen.text.join("\n")).literal, file, false);
    return copies.filter((copy) => copy.start < chosen.start).length;
}
function textOf(line) {
    return line.text;
}
// Matching a quote against lines of code, ignoring indentation, blank lines and gutters.
/** Our own gutter, and the line numbers and diff markers that models add. */
const GUTTERS = [/^\s*(?:[+-]?\s*\d+|-)\s*[|:→\t]/, /^\s*[+-]?\s*\d+\s+[+-]?/, /^\s*[+-]/];
const FENCE = /^\s*(```|~~~)[\w+#-]*\s*$/;
/** A shorter fragment could be part of anything. */
const MIN_FRAGMENT_LENGTH = 4;
function normalise(line) {
    return line.replace(/\s+/g, " ").trim();
}
/** Code without what a formatter may change: indentation and blank lines. */
function normalisedLines(code) {
    return code.split("\n").map(normalise).filter(Boolean);
}
function withoutFence(text) {
    const lines = text.replace(/^\s*\n|\s+$/g, "").split(/\r\n?|\n/);
    return lines.length > 2 && FENCE.test(lines[0] ?? "") && FENCE.test(lines.at(-1) ?? "") ? lines.slice(1, -1) : lines;
}
/**
 * `literal` is the quote as written. `bare` has its gutters removed, and is tried only if `literal` matches nothing.
 */
function parseQuote(text) {
    const lines = withoutFence(text).filter((line) => line.trim() !== "");
    const bare = lines
        .map((line) => {
        const stripped = GUTTERS.filter((gutter) => gutter.test(line)).map((gutter) => normalise(line.replace(gutter, "")));
        return { readings: [normalise(line), ...stripped], marker: /^\s*([+-])/.exec(line)?.[1] };
    })
        .filter(({ readings }) => !readings.includes(""));
    return { literal: lines.map((line) => ({ readings: [normalise(line)] })), bare };
}
/** The line number in the gutter of the quote's first numbered line. */
function numberIn(text) {
    const digits = /^\s*\+?\s*(\d+)\s*[|:→]/m.exec(text)?.[1];
    return digits ? Number(digits) : undefined;
}
/** Every run of lines that equals `code`, but for indentation and blank lines. */
function findCopies(code, lines) {
    return findQuote(parseQuote(code).literal, lines);
}
/** Every run of lines that the quote matches. With `partial`, it may start and end in the middle of a line. */
function findQuote(quote, lines, partial = false) {
    if (quote.length === 0)
        return [];
    const filled = lines.flatMap((line, index) => line.split(_git_notebook_js__WEBPACK_IMPORTED_MODULE_0__/* .INNER_LINE_BREAK */ .uh).flatMap((part) => (part.trim() === "" ? [] : { index, text: normalise(part) })));
    const fits = (text, reading, at) => {
        if (text === reading)
            return true;
        if (!partial || (quote.length === 1 && reading.length < MIN_FRAGMENT_LENGTH))
            return false;
        if (quote.length === 1)
            return text.includes(reading);
        return (at === 0 && text.endsWith(reading)) || (at === quote.length - 1 && text.startsWith(reading));
    };
    return filled.flatMap(({ index }, start) => {
        const last = filled[start + quote.length - 1];
        const matches = last &&
            quote.every(({ readings }, at) => readings.some((reading) => fits(filled[start + at]?.text ?? "", reading, at)));
        return matches ? { first: index, last: last.index } : [];
    });
}


/***/ }),

/***/ 68824:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ dedupeAndFingerprint),
/* harmony export */   f6: () => (/* binding */ matchPrevious),
/* harmony export */   hz: () => (/* binding */ byPlace)
/* harmony export */ });
/* harmony import */ var _findings_credentials_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77972);
/* harmony import */ var _findings_duplicates_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(67818);
/* harmony import */ var _findings_finding_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(86939);
/* harmony import */ var _findings_fingerprint_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(35530);
/* harmony import */ var _findings_locate_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(49474);
/* harmony import */ var _previous_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(54679);
// Turns the agents' drafts into findings: drops duplicates, and gives each a new id or that of its previous finding.






/** The result depends on the arguments alone, never on the order in which agents finished. */
function dedupeAndFingerprint(drafts, previous = [], dismissals = []) {
    const byPath = new Map();
    const dropped = drafts.filter((draft) => draft.dropped);
    for (const draft of drafts.filter((candidate) => !candidate.dropped).sort(worstFirst)) {
        const others = byPath.get(draft.path) ?? [];
        const duplicate = others.find((other) => (0,_findings_duplicates_js__WEBPACK_IMPORTED_MODULE_1__/* .isSameDefect */ .C)(draft, other));
        if (duplicate)
            dropped.push({ ...draft, dropped: `It repeats a finding of ${duplicate.unit}.` });
        else
            byPath.set(draft.path, [...others, draft]);
    }
    const kept = [...byPath.values()].flat();
    const identify = identityAssigner(previous, dismissals);
    const matches = matchPrevious(kept.sort(byPlace), previous, new Set(dismissals.map(({ id }) => id)));
    return {
        findings: kept.map((draft) => identify(draft, matches.get(draft))),
        dropped: dropped.sort(byPlace).map((draft) => ({ ...identify(draft), reason: draft.dropped ?? "" })),
    };
}
/** A new finding never gets the id of a previous finding, or of a dismissal for one. */
function identityAssigner(previous, dismissals) {
    // A dismissal without a severity has no stored finding, as when the token cannot write. Its id stays free, so that
    // the same finding gets it again.
    const taken = new Set([...previous, ...dismissals.filter(({ severity }) => severity)].map(({ id }) => id));
    return (draft, match) => {
        const { occurrence: _, fileDigest: __, dropped: ___, ...finding } = draft;
        const { id, fingerprint } = match ?? (0,_findings_fingerprint_js__WEBPACK_IMPORTED_MODULE_2__/* .newIdentity */ .t)(draft, taken);
        taken.add(id);
        return { id, fingerprint, ...finding };
    };
}
function byPlace(a, b) {
    const byCategory = _findings_finding_js__WEBPACK_IMPORTED_MODULE_5__/* .CATEGORIES */ .R6.indexOf(a.category) - _findings_finding_js__WEBPACK_IMPORTED_MODULE_5__/* .CATEGORIES */ .R6.indexOf(b.category);
    return (compare(a.path, b.path) || a.start_line - b.start_line || a.end_line - b.end_line || byCategory || worstFirst(a, b));
}
function worstFirst(a, b) {
    const bySeverity = _findings_finding_js__WEBPACK_IMPORTED_MODULE_5__/* .SEVERITIES */ .oC.indexOf(a.severity) - _findings_finding_js__WEBPACK_IMPORTED_MODULE_5__/* .SEVERITIES */ .oC.indexOf(b.severity);
    return bySeverity || compare(a.content, b.content) || compare(a.unit, b.unit);
}
function compare(a, b) {
    return Number(a > b) - Number(a < b);
}
// Matching this review's drafts with previous findings.
/** Much lower than for duplicates within one review, because a model rewords a defect in every run. */
const MIN_SIMILARITY = 0.3;
/**
 * Added to a pair's score for each of: equal lines, equal code, equal category. It only ranks pairs that already match.
 */
const BONUS = 0.15;
/**
 * Pairs drafts with previous findings one to one, best pair first, so that two defects on one line stay two. A pair
 * needs the same place, and similar words or the same suggestion. A dismissed finding needs similar words, because a
 * wrong match would let a new defect past the gate.
 */
function matchPrevious(drafts, previous, dismissed = new Set()) {
    const pairs = drafts
        .flatMap((draft) => previous
        .filter((old) => sharesPlace(draft, old))
        .map((old) => ({ draft, old, words: wordsInCommon(draft, old) })))
        .filter(({ draft, old, words }) => words >= MIN_SIMILARITY || (!dismissed.has(old.id) && hasSameFix(draft, old)))
        // Masked, any two credentials look alike: the dismissal of a made-up one must not cover a real one in its place.
        .filter(({ draft, old }) => !(draft.rule === _findings_credentials_js__WEBPACK_IMPORTED_MODULE_0__/* .CREDENTIALS_RULE */ .k3 && dismissed.has(old.id) && (old.changed || old.closed)))
        .map(({ draft, old, words }) => ({ draft, old, score: words + bonus(draft, old) }))
        .sort((a, b) => Number(a.old.closed ?? false) - Number(b.old.closed ?? false) || b.score - a.score);
    const matches = new Map();
    const taken = new Set();
    for (const { draft, old } of pairs) {
        if (matches.has(draft) || taken.has(old))
            continue;
        matches.set(draft, old);
        taken.add(old);
    }
    return matches;
}
function sharesPlace(draft, old) {
    // Its file may have been renamed since it was closed, and its line numbers mean nothing any more.
    if (old.closed && hasSameCode(draft, old))
        return true;
    if (draft.path !== old.path)
        return false;
    // One of the two reviews found no line for it.
    if (draft.start_line === 0 || old.start_line === 0)
        return true;
    if (old.closed)
        return (0,_findings_fingerprint_js__WEBPACK_IMPORTED_MODULE_2__/* .isFingerprintOf */ .u)(old, draft.existing_code);
    const overlap = draft.start_line <= old.end_line && old.start_line <= draft.end_line;
    return overlap || (old.changed === true && hasSameCode(draft, old));
}
/** Any two defects on a line name its variables, so the words of the code do not count. */
function wordsInCommon(draft, old) {
    const content = old.content.endsWith(_previous_js__WEBPACK_IMPORTED_MODULE_4__/* .ELLIPSIS */ .Gr) ? draft.content.slice(0, old.content.length) : draft.content;
    return (0,_findings_duplicates_js__WEBPACK_IMPORTED_MODULE_1__/* .similarity */ .k)(content, old.content, `${draft.existing_code}\n${old.existing_code}`);
}
function bonus(draft, old) {
    const sameLines = draft.path === old.path && draft.start_line === old.start_line && draft.end_line === old.end_line;
    return BONUS * (Number(sameLines) + Number(hasSameCode(draft, old)) + Number(draft.category === old.category));
}
function hasSameCode(draft, old) {
    return isSameCode(draft.existing_code, old.existing_code);
}
function hasSameFix(draft, old) {
    return isSameCode(draft.suggestion_code, old.suggestion_code);
}
function isSameCode(a = "", b = "") {
    return a.trim() !== "" && (0,_findings_locate_js__WEBPACK_IMPORTED_MODULE_3__/* .normalisedLines */ ._Z)(a).join("\n") === (0,_findings_locate_js__WEBPACK_IMPORTED_MODULE_3__/* .normalisedLines */ ._Z)(b).join("\n");
}


/***/ }),

/***/ 54679:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AN: () => (/* binding */ isFromGroup),
/* harmony export */   Gr: () => (/* binding */ ELLIPSIS),
/* harmony export */   Vo: () => (/* binding */ NO_HISTORY),
/* harmony export */   YL: () => (/* binding */ latestRecords),
/* harmony export */   hU: () => (/* binding */ covers),
/* harmony export */   yv: () => (/* binding */ originOf)
/* harmony export */ });
/* harmony import */ var _findings_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(86939);

/** Ends a text that was shortened to be stored. */
const ELLIPSIS = "…";
const NO_HISTORY = { findings: [], dismissals: [] };
/** For each id, the last open record, or else the last one. A shortened text is restored from an older record. */
function latestRecords(records) {
    const latest = new Map();
    for (const record of records) {
        const known = latest.get(record.id);
        if (known && record.closed && !known.closed)
            continue;
        const isShortened = record.content.endsWith(ELLIPSIS) && known?.content.startsWith(record.content.slice(0, -1));
        latest.set(record.id, known && isShortened ? { ...record, content: known.content } : record);
    }
    return [...latest.values()];
}
/** The first file of the unit that reported the finding. The finding itself may be in another file. */
function originOf({ unit }) {
    return unit.replace(/[+#]\d+$/, "");
}
/** Whether the unit that reported the finding had several files. */
function isFromGroup({ unit }) {
    return /\+\d+$/.test(unit);
}
/** A dismissal does not cover a higher severity than the one that its author saw. */
function covers({ id, severity }, finding) {
    return id === finding.id && (severity === undefined || (0,_findings_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .isAtLeast */ .du)(severity, finding.severity));
}


/***/ }),

/***/ 20799:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  hh: () => (/* binding */ MANIFEST_VERSION),
  vT: () => (/* binding */ USAGE_UNREPORTED),
  Br: () => (/* binding */ buildReview),
  xZ: () => (/* binding */ haltedReview)
});

// EXTERNAL MODULE: ./lib/base/errors.js
var errors = __webpack_require__(17594);
// EXTERNAL MODULE: ./lib/base/format.js
var format = __webpack_require__(33934);
// EXTERNAL MODULE: ./lib/model/tokens.js
var tokens = __webpack_require__(89495);
// EXTERNAL MODULE: ./lib/select/unit.js
var select_unit = __webpack_require__(28404);
// EXTERNAL MODULE: ./lib/result/cost.js
var cost = __webpack_require__(45248);
// EXTERNAL MODULE: ./lib/result/outcomes.js
var outcomes = __webpack_require__(31652);
// EXTERNAL MODULE: ./lib/findings/finding.js
var finding = __webpack_require__(86939);
// EXTERNAL MODULE: ./lib/git/snapshot.js
var snapshot = __webpack_require__(73630);
;// CONCATENATED MODULE: ./lib/result/project-summary.js
// A scan's figures. docs/scan.md gives the score's formula: change the two together.


const POINTS = { critical: 25, high: 10, medium: 3, low: 1 };
/** With one point in this many lines, the score is 50. */
const LINES_PER_POINT = 50;
/** The highest score that is possible with a finding of each severity, however much code is clean. */
const MAX_SCORE_WITH = { critical: 49, high: 89, medium: 99, low: 99 };
const MAX_HOTSPOTS = 10;
function projectSummary(files, comments, scanned) {
    const findings = comments.filter(({ dismissed }) => !dismissed);
    const count = (outcome) => files.filter((file) => file.outcome === outcome).length;
    const reviewed = new Set(files.filter(({ outcome }) => outcome !== "excluded" && outcome !== "unfinished").map(({ path }) => path));
    const lines = scanned.reduce((sum, { path, insertions }) => sum + (reviewed.has(path) ? insertions : 0), 0);
    const tally = (keys, field) => Object.fromEntries(keys.map((key) => [key, findings.filter((each) => each[field] === key).length]));
    return {
        files: {
            total: files.length,
            reviewed: reviewed.size,
            excluded: count("excluded"),
            unfinished: count("unfinished"),
        },
        lines_reviewed: lines,
        findings: findings.length,
        by_severity: tally(finding/* SEVERITIES */.oC, "severity"),
        by_category: tally(finding/* CATEGORIES */.R6, "category"),
        hotspots: hotspotsOf(findings),
        score: lines > 0 ? scoreOf(findings, lines) : undefined,
    };
}
function hotspotsOf(findings) {
    const files = new Map();
    for (const { path, severity } of findings) {
        const { findings = 0, points = 0 } = files.get(path) ?? {};
        files.set(path, { path, findings: findings + 1, points: points + POINTS[severity] });
    }
    return [...files.values()].sort((a, b) => b.points - a.points || (0,snapshot/* byPath */.f)(a, b)).slice(0, MAX_HOTSPOTS);
}
function scoreOf(findings, lines) {
    const points = findings.reduce((sum, { severity }) => sum + POINTS[severity], 0);
    const score = Math.round((100 * lines) / (lines + LINES_PER_POINT * points));
    return findings.reduce((best, { severity }) => Math.min(best, MAX_SCORE_WITH[severity]), score);
}

// EXTERNAL MODULE: ./lib/result/reconcile.js + 1 modules
var reconcile = __webpack_require__(28265);
// EXTERNAL MODULE: ./lib/result/review.js
var result_review = __webpack_require__(37925);
;// CONCATENATED MODULE: ./lib/result/build.js
// The last stage: the `Review`, from which every report and the exit code follow. Nothing here needs git or the model,
// so it works after a deadline.









const MANIFEST_VERSION = 1;
const USAGE_UNREPORTED = "usage_unreported";
function buildReview(run, work, { findings, carried, dropped }) {
    const { job, inputs, stats } = run;
    const files = (0,reconcile/* outcomesOf */.RK)(run, work);
    const count = (outcome) => files.filter((file) => file.outcome === outcome).length;
    const scanned = job.target.mode === "scan" ? work.plan.selection.map(({ change }) => change) : undefined;
    const review = {
        schema_version: result_review/* RESULT_VERSION */.R,
        ...(0,outcomes/* statusOf */.c2)(files, findings.length, inputs.inputs.skip, work.incomplete ?? wholeChangeHalt(work)),
        configuration_error: work.results.find(({ halt }) => halt instanceof errors/* FatalProviderError */.Oh)?.halt?.message,
        session_id: stats.id,
        llm: { model: inputs.model },
        repository: job.repository,
        change_number: job.changeNumber,
        summary: {
            files_reviewed: count("reviewed") + count("cached"),
            files_cached: count("cached") || undefined,
            comments: findings.length,
            total_tokens: (0,tokens/* totalTokens */.RP)(stats.usage),
            input_tokens: stats.usage.input,
            output_tokens: stats.usage.output,
            cache_read_tokens: stats.usage.cacheRead,
            cache_write_tokens: stats.usage.cacheWrite,
            elapsed_ms: stats.elapsedMs,
            ...(0,cost/* storeCost */.x)(stats.cost),
        },
        comments: findings,
        carried: carried.length > 0 ? carried : undefined,
        dropped,
        files,
        warnings: warningsOf(run, work),
        project_summary: scanned && projectSummary(files, findings, scanned),
    };
    return { ...review, manifest: manifestOf(review, run, work) };
}
/** For a run that stopped before it knew the change. Every previous finding stands. */
function haltedReview(run, { reason, message }) {
    const findings = run.job.earlier?.findings ?? [];
    const work = {
        plan: { selection: [], units: [], ownUnits: [], ruleName: () => "", warnings: [] },
        previous: { findings, on: () => [] },
        results: [],
        credentials: [],
        notShown: new Set(findings.map(({ id }) => id)),
    };
    const review = buildReview(run, work, (0,reconcile/* reconcileWithHistory */.PN)(run, work));
    return { ...review, status: "failed", reason, message, manifest: { ...review.manifest, status: "failed" } };
}
/** The whole-change unit has no files, so no file outcome would show that it is unfinished. */
function wholeChangeHalt({ results }) {
    const halt = results.find(({ unit }) => unit.id === select_unit/* WHOLE_CHANGE */.Rm)?.halt;
    return halt && new errors/* Halt */._V(halt.reason, `Every file was reviewed, but not the change as a whole. ${halt.message}`);
}
function warningsOf({ stats }, { plan, results }) {
    const calls = stats.unreportedCalls;
    const message = `The provider reported no usage for ${(0,format/* counted */.hS)(calls, "call")}; the token figures count the most that this can have cost.`;
    const all = [
        ...plan.warnings,
        ...(0,outcomes/* contentWarnings */.lF)(plan.selection),
        ...results.flatMap((result) => result.warnings),
        ...(calls > 0 ? [{ type: USAGE_UNREPORTED, message }] : []),
    ];
    return [...new Map(all.map((warning) => [JSON.stringify(warning), warning])).values()];
}
function manifestOf(review, run, { plan }) {
    const { inputs, ...digests } = run.inputs;
    return {
        schema_version: MANIFEST_VERSION,
        ...digests,
        status: review.status,
        max_tokens_budget: run.args.tokenBudget,
        actual_tokens_used: review.summary.total_tokens,
        cost_budget: run.args.costBudget || undefined,
        subtask_count: plan.ownUnits.length,
        comment_count: review.comments.length,
        timestamp: run.stats.time,
        files: review.files,
        inputs,
    };
}


/***/ }),

/***/ 28265:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  RK: () => (/* binding */ outcomesOf),
  PN: () => (/* binding */ reconcileWithHistory)
});

// UNUSED EXPORTS: afterScan

// EXTERNAL MODULE: ./lib/findings/finding.js
var findings_finding = __webpack_require__(86939);
// EXTERNAL MODULE: ./lib/history/previous.js
var history_previous = __webpack_require__(54679);
// EXTERNAL MODULE: ./lib/findings/credentials.js
var credentials = __webpack_require__(77972);
// EXTERNAL MODULE: ./lib/history/identity.js
var identity = __webpack_require__(68824);
;// CONCATENATED MODULE: ./lib/history/reconcile.js
// Merges this review's findings with the previous ones, and applies dismissals.




/**
 * A previous finding stays open until its lines change or the verifier withdraws it. One that is in no list is fixed.
 */
function reconcile(drafts, previous) {
    const { earlier, dismissals, coverage } = previous;
    const dismissed = new Set(dismissals.map(({ id }) => id));
    const current = (0,identity/* dedupeAndFingerprint */.Z)(drafts, earlier, dismissals);
    const result = { findings: [], carried: [], dropped: current.dropped };
    const unmatched = new Map(earlier.map((old) => [old.id, old]));
    for (const finding of current.findings) {
        const old = unmatched.get(finding.id);
        unmatched.delete(finding.id);
        const isStillCarried = old?.carried && !old.changed && !old.closed && coverage(old) !== "scanned";
        (isStillCarried ? result.carried : result.findings).push(old ? foundAgain(finding, old) : finding);
    }
    for (const old of unmatched.values()) {
        if (old.closed)
            continue;
        const { changed, carried, ...rest } = old;
        const finding = { ...rest, earlier: changed ? "outdated" : "standing" };
        // A person dismissed it, so it is kept until its lines are edited.
        const keptAsDismissed = dismissed.has(old.id) && !changed && (carried || !isOutsideChange(old, previous));
        const reason = carried ? undefined : whyDropped(old, previous, keptAsDismissed);
        if (reason)
            result.dropped.push({ ...finding, reason });
        else if (keptAsDismissed || staysOpen(old, previous))
            (carried ? result.carried : result.findings).push(finding);
    }
    const finish = (findings) => findings.map((each) => applyDismissal(each, dismissals)).sort(identity/* byPlace */.hz);
    return { findings: finish(result.findings), carried: finish(result.carried), dropped: result.dropped };
}
/** On unchanged lines the higher severity is kept, so that a rerun cannot pass the gate by chance. */
function foundAgain(finding, old) {
    const severity = !old.changed && !old.closed && (0,findings_finding/* isAtLeast */.du)(old.severity, finding.severity) ? old.severity : finding.severity;
    return { ...finding, severity, rule_id: (0,findings_finding/* ruleIdOf */.Hk)(old), earlier: "found" };
}
function whyDropped(old, previous, keptAsDismissed) {
    const { withdrawn, minSeverity } = previous;
    if (withdrawn.has(old.id) && !keptAsDismissed)
        return withdrawn.get(old.id);
    if (!old.changed && isOutsideChange(old, previous))
        return "Its code is no longer part of this change.";
    return (0,findings_finding/* isAtLeast */.du)(old.severity, minSeverity) ? undefined : belowMinimum(minSeverity);
}
function isOutsideChange(old, { coverage, isExcluded }) {
    return coverage(old) === "outside" && !isExcluded?.(old);
}
function belowMinimum(minSeverity) {
    return `It is below min-severity: ${minSeverity}.`;
}
function staysOpen(old, previous) {
    const coverage = previous.coverage(old);
    if (coverage === "unfinished" && !old.carried)
        return true;
    if (old.changed)
        return false;
    if (old.carried && coverage !== "scanned")
        return true;
    // The credential search would have reported it again if the change still added it.
    if (old.rule === credentials/* CREDENTIALS_RULE */.k3)
        return false;
    return coverage === "reviewed" || previous.isExcluded?.(old) === true;
}
function applyDismissal(finding, dismissals) {
    const own = dismissals.filter(({ id }) => id === finding.id);
    const valid = own.find((dismissal) => (0,history_previous/* covers */.hU)(dismissal, finding));
    if (valid)
        return { ...finding, dismissed: { by: valid.by, reason: valid.reason, source: valid.source } };
    // It is more severe than when it was dismissed. With the old rule id it would stay hidden in the dismissed alert.
    return own.length > 0 ? { ...finding, rule_id: undefined } : finding;
}

// EXTERNAL MODULE: ./lib/select/shards.js
var shards = __webpack_require__(25031);
// EXTERNAL MODULE: ./lib/result/outcomes.js
var outcomes = __webpack_require__(31652);
;// CONCATENATED MODULE: ./lib/result/reconcile.js
// The stage that reconciles this review's findings with history. It works out what the review covered, and
// history/reconcile.ts decides from that what becomes of each previous finding.





function reconcileWithHistory(run, work) {
    const coverage = previousCoverage(run, work);
    const scanned = work.plan.selection.map(({ change }) => change);
    const isScan = run.job.target.mode === "scan";
    return reconcile(draftsOf(run, work), isScan ? afterScan(coverage, outcomesOf(run, work), scanned) : coverage);
}
function outcomesOf({ inputs }, { plan, results, unsearched }) {
    return (0,outcomes/* fileOutcomes */.e9)((0,shards/* selectionOfShard */.MN)(plan), results, inputs.inputs.skip, unsearched);
}
function draftsOf({ args: { minSeverity } }, { plan, results, credentials }) {
    const found = results.flatMap(({ unit, drafts }) => drafts.map((draft) => ({ ...draft, unit: unit.id, rule: plan.ruleName(draft.path) })));
    return [...credentials, ...found].map((draft) => draft.dropped || (0,findings_finding/* isAtLeast */.du)(draft.severity, minSeverity) ? draft : { ...draft, dropped: belowMinimum(minSeverity) });
}
function previousCoverage({ args, job }, { plan, previous, results, notShown, unsearched }) {
    const { findings, dismissals } = job.earlier ?? history_previous/* NO_HISTORY */.Vo;
    const finished = new Set(results.filter(({ halt }) => !halt).map(({ unit }) => unit.id));
    const pathsWhere = (test) => new Set(plan.selection.filter(test).map(({ change }) => change.path));
    const unreadable = pathsWhere(({ change, exclusion }) => change.unreadable && !exclusion);
    const excluded = pathsWhere(({ exclusion }) => exclusion);
    const coverage = new Map();
    for (const unit of plan.units) {
        for (const finding of previous.on(unit)) {
            if (coverage.get(finding) !== "unfinished")
                coverage.set(finding, finished.has(unit.id) ? "reviewed" : "unfinished");
        }
    }
    const isUnread = ({ id, path }) => notShown?.has(id) || unsearched?.has(path) || unreadable.has(path);
    return {
        earlier: [...previous.findings.filter(({ closed }) => !closed), ...findings.filter(({ closed }) => closed)],
        dismissals,
        withdrawn: new Map(results.flatMap(({ withdrawn = [] }) => withdrawn.map(({ id, reason }) => [id, reason]))),
        minSeverity: args.minSeverity,
        coverage: (finding) => (isUnread(finding) ? "unfinished" : (coverage.get(finding) ?? "outside")),
        isExcluded: (finding) => excluded.has(finding.path) || excluded.has((0,history_previous/* originOf */.yv)(finding)),
    };
}
/**
 * A scan replaces all that was known of each file that it finished. That includes a file that was read and then
 * excluded, since the search for credentials is all that such a file gets.
 */
function afterScan(previous, files, scanned) {
    const finished = new Set(scanned.filter(({ whole }) => whole === "read").map(({ path }) => path));
    for (const { path, outcome, reason } of files) {
        if (outcome === "unfinished" || reason === "draft" || reason === "other_shard")
            finished.delete(path);
    }
    return {
        ...previous,
        coverage: (finding) => (finished.has(finding.path) ? "scanned" : previous.coverage(finding)),
    };
}


/***/ }),

/***/ 37925:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ RESULT_VERSION)
/* harmony export */ });
const RESULT_VERSION = 1;


/***/ })

};
