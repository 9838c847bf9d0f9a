export const id = 7081;
export const ids = [7081];
export const modules = {

/***/ 50027:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IY: () => (/* binding */ FILE_OPTIONS),
/* harmony export */   S2: () => (/* binding */ storeOptions),
/* harmony export */   li: () => (/* binding */ restoreOptions)
/* harmony export */ });
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(63902);
/* harmony import */ var _options_args_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(15205);
/* harmony import */ var _options_table_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(88970);
// The options as a manifest and a log keep them.



/** These say where the change was found and where its reports went, or are free text, which only the log holds. */
const LEFT_OUT = [
    "from",
    "to",
    "commit",
    "repo",
    "background",
    "output-dir",
    "output",
    "format",
    "preview",
    "audience",
    "record",
    "cache",
    "cache-dir",
];
/** The options that name a file. */
const FILE_OPTIONS = ["rule", "orgRule", "backgroundFile"];
const KEPT = Object.entries(_options_table_js__WEBPACK_IMPORTED_MODULE_2__/* .OPTIONS */ .l)
    .filter(([name, { secret, sensitive }]) => !secret && !sensitive && !LEFT_OUT.includes(name))
    .map(([name]) => name.replace(/-(.)/g, (_, letter) => letter.toUpperCase()));
/** Never an option that is or may hold a secret. */
function storeOptions(args) {
    return Object.fromEntries(KEPT.flatMap((key) => (args[key] === undefined ? [] : [[key, args[key]]])));
}
/** An option that the recording's release lacked has its default; one that this release lacks is passed over. */
function restoreOptions(stored) {
    const defaults = (0,_options_args_js__WEBPACK_IMPORTED_MODULE_1__/* .parseArgs */ .Zy)("cli", () => undefined, {});
    const kindOf = (value) => (Array.isArray(value) ? "list" : typeof value);
    const known = KEPT.filter((key) => key in stored);
    for (const key of known) {
        const example = FILE_OPTIONS.some((name) => name === key) ? "" : (defaults[key] ?? stored[key]);
        if (kindOf(stored[key]) !== kindOf(example))
            throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb(`The recorded option ${key} is damaged.`);
    }
    return { ...defaults, ...Object.fromEntries(known.map((key) => [key, stored[key]])) };
}


/***/ }),

/***/ 7595:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  zU: () => (/* binding */ excerptOf),
  Wl: () => (/* binding */ onFile),
  ik: () => (/* binding */ place)
});

// UNUSED EXPORTS: suggestionFor

// EXTERNAL MODULE: ./lib/base/digest.js
var digest = __webpack_require__(41389);
// EXTERNAL MODULE: ./lib/git/notebook.js
var notebook = __webpack_require__(89355);
// EXTERNAL MODULE: ./lib/secrets/mask.js + 9 modules
var mask = __webpack_require__(45273);
// EXTERNAL MODULE: ./lib/syntax/words.js
var words = __webpack_require__(96410);
// EXTERNAL MODULE: ./lib/findings/quote.js
var findings_quote = __webpack_require__(26582);
;// CONCATENATED MODULE: ./lib/findings/locate.js

/** A hint this close to a match names it, wherever in the file it is. */
const HINT_REACH = 2;
/** Where a match lies, from the likeliest to be meant to the least. */
const ON_ADDED = 0;
const IN_HUNK = 1;
const ON_REMOVED = 2;
const ELSEWHERE = 3;
function locate(quote, hint, file) {
    const { literal, bare } = (0,findings_quote/* parseQuote */.Kg)(quote);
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
    return (0,findings_quote/* findQuote */.m5)(quote, lines, partial).map(({ first, last }) => {
        const text = lines.slice(first, last + 1);
        const tier = text.reduce((best, _, offset) => Math.min(best, tiers.get(first + 1 + offset) ?? ELSEWHERE), ELSEWHERE);
        return { start: first + 1, end: last + 1, text, removed: false, tier };
    });
}
function inRemoved(quote, { lines, hunks }, partial) {
    return hunks.flatMap((hunk) => {
        const old = hunk.lines.filter((line) => line.kind !== "added");
        return (0,findings_quote/* findQuote */.m5)(quote, old.map(textOf), partial).flatMap(({ first, last }) => {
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
    const hinted = hint ? candidates.filter((candidate) => distance(candidate) <= HINT_REACH) : [];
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
    const key = (candidate) => candidate.text.map(findings_quote/* normalise */.j7).join("\n");
    const copies = chosen.removed
        ? candidates.filter((candidate) => candidate.removed && key(candidate) === key(chosen))
        : inHead((0,findings_quote/* parseQuote */.Kg)(chosen.text.join("\n")).literal, file, false);
    return copies.filter((copy) => copy.start < chosen.start).length;
}
function textOf(line) {
    return line.text;
}

;// CONCATENATED MODULE: ./lib/findings/place.js
// Which file a comment belongs to, and the draft that it becomes.






const EXCERPT_MARGIN = 2;
const MAX_EXCERPT_LINE_LENGTH = 300;
const DIFF_MARGIN = 4;
const MAX_DIFF_LINE_LENGTH = 500;
const MAX_DIFF_ROWS = 60;
/** Without this limit, a large removal just above the finding would fill the diff. */
const MAX_DIFF_ROWS_BEFORE = 12;
/**
 * Tries the file that the comment names, then the agent's own files, then a unique match in another changed file.
 * Failing all, the draft is on the file as a whole, with line 0.
 */
async function place(comment, own, repo) {
    const hint = comment.line_hint ?? (0,findings_quote/* numberIn */.Po)(comment.existing_code);
    const named = comment.path === undefined ? undefined : await repo.resolve(comment.path);
    const ownPaths = own.map((change) => change.path);
    async function attempt(path, lineHint) {
        const shown = own.find((candidate) => candidate.path === path);
        // Of a deleted file the agent may have been given an outline, and have read the rest.
        const change = shown && shown.status !== "deleted" ? shown : await repo.change(path);
        const file = { lines: (await repo.head.read(path)) ?? [], hunks: change?.hunks ?? [] };
        const location = locate(comment.existing_code, lineHint, file);
        if (typeof location !== "object")
            return location;
        const code = suggestionFor(comment, location);
        const suggestion_code = code && (await repo.head.replacement(path, location, code));
        return { ...draftAt(comment, path, location, file.lines, change), suggestion_code };
    }
    const stages = [
        { paths: () => (named === undefined ? [] : [named]), hint },
        { paths: () => ownPaths, hint },
        { paths: () => changesHolding(comment.existing_code, repo), hint: undefined },
    ];
    for (const stage of stages) {
        const found = (await Promise.all((await stage.paths()).map((path) => attempt(path, stage.hint)))).filter((result) => result !== undefined);
        const hinted = found.filter((result) => result !== "ambiguous" && result.start_line === stage.hint);
        const [only, ...others] = hinted.length === 1 ? hinted : found;
        if (only === "ambiguous" || others.length > 0)
            break;
        if (only)
            return only;
    }
    const path = named ?? ownPaths[0] ?? "";
    return onFile(comment, path, await repo.head.read(path));
}
/** The comment as a finding on the whole file. */
function onFile(comment, path, lines = []) {
    return { ...unplaced(comment, path), fileDigest: (0,digest/* sha256 */.s)(lines.join("\n")) };
}
function unplaced({ content, severity, category, existing_code }, path) {
    return {
        path,
        start_line: 0,
        end_line: 0,
        severity,
        category,
        content,
        existing_code,
        verified: false,
        occurrence: 0,
    };
}
function draftAt(comment, path, location, lines, change) {
    const { start, end, text, removed, occurrence } = location;
    const inner = quotedInnerLines(comment.existing_code, text);
    const excerpt = inner ? undefined : excerptOf(lines, start, end);
    return {
        ...unplaced(comment, path),
        start_line: start,
        end_line: end,
        existing_code: (inner ?? text).join("\n"),
        removed: removed || undefined,
        excerpt: excerpt && { ...excerpt, diff: diffAround(location, lines, change) },
        occurrence,
    };
}
/** Where one line of a file holds many lines of source, as in a minified notebook: those that were quoted. */
function quotedInnerLines(quote, located) {
    const lines = located.flatMap((line) => line.split(notebook/* INNER_LINE_BREAK */.uh));
    if (lines.length === located.length)
        return undefined;
    const [match] = (0,findings_quote/* findQuote */.m5)((0,findings_quote/* parseQuote */.Kg)(quote).bare, lines, true);
    return match ? lines.slice(match.first, match.last + 1) : lines;
}
function excerptOf(lines, start, end) {
    if (start === 0 || start > lines.length)
        return undefined;
    const first = Math.max(1, start - EXCERPT_MARGIN);
    const shown = lines.slice(first - 1, end + EXCERPT_MARGIN);
    return { start_line: first, lines: shown.map((line) => line.slice(0, MAX_EXCERPT_LINE_LENGTH).toWellFormed()) };
}
/** The change's hunks near a location, filled out with the head's unchanged lines. */
function diffAround(location, lines, change) {
    const first = Math.max(1, location.start - DIFF_MARGIN);
    const last = location.end + DIFF_MARGIN;
    // A scan's hunks add the whole file, which is no change to show.
    const changed = (change && !change.whole ? change.hunks : [])
        .flatMap((hunk) => hunk.lines)
        .filter(({ kind, newLine }) => kind !== "context" && newLine >= first && newLine <= last)
        .map(({ kind, newLine, text }) => ({ kind, line: newLine, text }));
    const added = new Set(changed.filter(({ kind }) => kind === "added").map(({ line }) => line));
    const unchanged = lines
        .slice(first - 1, last)
        .map((text, index) => ({ kind: "context", line: first + index, text }))
        .filter(({ line }) => !added.has(line));
    const isMarked = ({ kind, line, text }) => location.removed
        ? kind === "removed" && location.text.includes(text)
        : kind !== "removed" && line >= location.start && line <= location.end;
    const all = [...changed, ...unchanged].sort((a, b) => a.line - b.line);
    const rows = all.slice(Math.max(0, all.findIndex(isMarked) - MAX_DIFF_ROWS_BEFORE));
    return {
        rows: rows.slice(0, MAX_DIFF_ROWS).map((row) => ({
            ...row,
            text: row.text.length > MAX_DIFF_LINE_LENGTH
                ? `${row.text.slice(0, MAX_DIFF_LINE_LENGTH).toWellFormed()}…`
                : row.text,
            ...(isMarked(row) && { marked: true }),
        })),
        omitted: Math.max(0, rows.length - MAX_DIFF_ROWS),
    };
}
/** Two are enough to know that the match is not unique. */
async function changesHolding(quote, repo) {
    const { bare } = (0,findings_quote/* parseQuote */.Kg)(quote);
    const holds = ({ hunks }) => hunks.some(({ lines }) => (0,findings_quote/* findQuote */.m5)(bare, lines.flatMap((line) => (line.kind === "removed" ? [] : line.text))).length > 0);
    const [longestWord] = (0,words/* wordsOf */.Z9)(bare.map(({ readings }) => readings.at(-1)).join(" ")).sort((a, b) => b.length - a.length);
    const paths = [];
    for (const path of longestWord ? repo.changesContaining(longestWord) : []) {
        const change = await repo.change(path);
        if (change && holds(change) && paths.push(path) === 2)
            break;
    }
    return paths;
}
const GUTTER = /^\+?\d+\|/;
/** The comment's suggestion as whole lines that can take the place of the located ones; undefined if none can. */
function suggestionFor({ existing_code, suggestion_code }, location) {
    const original = location.text.join("\n");
    if (!suggestion_code?.trim() || location.removed || (0,mask/* isMasked */.So)(original) || (0,mask/* isMasked */.So)(suggestion_code))
        return undefined;
    const written = (0,findings_quote/* withoutFence */.AB)(suggestion_code);
    const lines = written.every((line) => GUTTER.test(line)) ? written.map((line) => line.replace(GUTTER, "")) : written;
    const suggestion = location.partial
        ? splice(original, existing_code.trim(), lines.join("\n").trim())
        : reindent(lines, location.text).join("\n");
    return suggestion === original ? undefined : suggestion;
}
/** A suggestion for part of a line replaces that part, unless it plainly restates the whole line. */
function splice(original, fragment, replacement) {
    const [before = "", after = "", ...more] = original.split(fragment);
    if (!original.includes(fragment) || more.length > 0)
        return undefined;
    const restates = (part) => (0,findings_quote/* normalise */.j7)(part).length > 1 && (0,findings_quote/* normalise */.j7)(replacement).includes((0,findings_quote/* normalise */.j7)(part));
    if (restates(before) || restates(after))
        return undefined;
    return before + replacement + (replacement.endsWith(after.trim()) ? "" : after);
}
/** Gives back the indentation that the model left off: of the first line only, or of all of them. */
function reindent(lines, located) {
    const [first = "", ...rest] = lines;
    const original = located[0] ?? "";
    const indent = original.slice(0, (0,words/* indentOf */._j)(original));
    // A first line that has some indentation has the one that the model meant.
    if (indent === "" || (0,words/* indentOf */._j)(first) > 0)
        return lines;
    const later = rest.filter((line) => line.trim() !== "");
    const floor = Math.min(...located.filter((line) => line.trim() !== "").map(words/* indentOf */._j));
    const opensBlock = /[:{([]\s*$/.test(first);
    const restKeptIt = later.every((line) => (0,words/* indentOf */._j)(line) >= floor) && (!opensBlock || (0,words/* indentOf */._j)(later[0] ?? "") > indent.length);
    return lines.map((line, index) => (line.trim() === "" || (index > 0 && restKeptIt) ? line : indent + line));
}


/***/ }),

/***/ 42685:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ responsibilityAmong),
/* harmony export */   t: () => (/* binding */ loadOpenFindings)
/* harmony export */ });
/* harmony import */ var _findings_place_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7595);
/* harmony import */ var _git_notebook_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(89355);
/* harmony import */ var _select_unit_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6664);
/* harmony import */ var _select_whole_change_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(69728);
/* harmony import */ var _previous_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(97867);
// Earlier findings within the scope of this review: the code that they stand on, and the unit that answers for each.





async function loadOpenFindings(earlier, units, repo) {
    const reviewed = new Set(units.flatMap(_select_unit_js__WEBPACK_IMPORTED_MODULE_2__/* .pathsOf */ .wG));
    const answersFor = responsibilityAmong(units);
    async function refresh(finding) {
        if (finding.carried && !reviewed.has(finding.path))
            return finding;
        const { path, start_line, end_line, changed, removed } = finding;
        const lines = (await repo.head.read(path)) ?? [];
        const code = lines.slice(start_line - 1, end_line).join("\n");
        // One line of a minified notebook holds much more than the flagged code.
        const isExact = !code.includes(_git_notebook_js__WEBPACK_IMPORTED_MODULE_1__/* .INNER_LINE_BREAK */ .uh);
        const stands = lines.length > 0 && start_line > 0 && !changed && !removed && isExact;
        return {
            ...finding,
            content: await repo.mask(finding.content),
            existing_code: stands ? code : finding.existing_code,
            excerpt: changed || !isExact ? undefined : (0,_findings_place_js__WEBPACK_IMPORTED_MODULE_0__/* .excerptOf */ .zU)(lines, start_line, end_line),
        };
    }
    /** The first window also takes what lies in none. */
    function isInWindow(finding, { changes: [part], window }) {
        if (!window)
            return true;
        const siblings = units.filter((unit) => unit.window && unit.changes[0]?.path === part?.path);
        return shows(part, finding) || (window.index === 1 && !siblings.some((unit) => shows(unit.changes[0], finding)));
    }
    const findings = await Promise.all(earlier.filter(({ closed }) => !closed).map(refresh));
    return {
        findings,
        on(unit) {
            return findings.filter((finding) => answersFor(unit, finding) && isInWindow(finding, unit));
        },
    };
}
/** A finding belongs to the unit of its file. If that has none, it belongs to the unit that reported it. */
function responsibilityAmong(units) {
    const reviewed = new Set(units.flatMap(_select_unit_js__WEBPACK_IMPORTED_MODULE_2__/* .pathsOf */ .wG));
    const wholeChange = units.find(({ id }) => id === _select_whole_change_js__WEBPACK_IMPORTED_MODULE_3__/* .WHOLE_CHANGE */ .R) ?? units[0];
    return (unit, finding) => {
        const home = reviewed.has(finding.path) ? finding.path : (0,_previous_js__WEBPACK_IMPORTED_MODULE_4__/* .originOf */ .yv)(finding);
        return home === _select_whole_change_js__WEBPACK_IMPORTED_MODULE_3__/* .WHOLE_CHANGE */ .R ? unit === wholeChange : unit.changes.some(({ path }) => path === home);
    };
}
function shows(change, { path, start_line }) {
    return change?.path === path && change.hunks.some(({ lines }) => lines.some(({ newLine }) => newLine === start_line));
}


/***/ }),

/***/ 19679:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ joinShardResults),
/* harmony export */   L: () => (/* binding */ asShard)
/* harmony export */ });
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(63902);
/* harmony import */ var _history_open_findings_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(42685);
/* harmony import */ var _select_unit_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6664);
/* harmony import */ var _tasks_stored_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(40887);
// What a shard's result carries for the merge, and how the merge joins those. It is enough to build the whole review
// with no repository. It is stored in result.json, so later releases must be able to read it.




/** Marks the review as that of the shard `name`, if there is one. A shard that stopped too early has nothing `done`. */
function asShard(review, name, done) {
    if (name === undefined)
        return review;
    const handover = done && shardResultOf(done.run, done.work);
    return { ...review, message: `Shard ${name}: ${review.message}`, shard: { name, handover } };
}
function shardResultOf({ args, job, stats }, { plan, previous, results, credentials, unsearched }) {
    const { from, to, commit } = args;
    const drafted = new Set(results.flatMap(({ drafts }) => drafts.map(({ path }) => path)));
    return {
        named: { from, to, commit },
        selection: plan.selection.map((selected) => ({ ...selected, change: outlineOf(selected.change) })),
        units: plan.units.map((unit) => ({ id: unit.id, paths: (0,_select_unit_js__WEBPACK_IMPORTED_MODULE_2__/* .pathsOf */ .wG)(unit) })),
        results: results.map(({ unit, drafts, withdrawn, cached, halt }) => ({
            unit: unit.id,
            drafts,
            withdrawn,
            cached,
            halt: halt && (0,_tasks_stored_js__WEBPACK_IMPORTED_MODULE_3__/* .storeHalt */ .vD)(halt),
        })),
        rules: [...drafted].map((path) => [path, plan.ruleName(path)]),
        credentials,
        unsearched: unsearched && [...unsearched].map(([path, halt]) => [path, (0,_tasks_stored_js__WEBPACK_IMPORTED_MODULE_3__/* .storeHalt */ .vD)(halt)]),
        earlier: previous.findings,
        dismissals: job.earlier?.dismissals ?? [],
        unreported_calls: stats.unreportedCalls,
    };
}
function outlineOf({ path, oldPath, status, kind, unreadable, whole, insertions, deletions }) {
    return { path, oldPath, status, kind, unreadable, whole, insertions, deletions, hunks: [] };
}
/** The work of all the shards, as if one job had done it. */
function joinShardResults(shardResults, { earlier, warnings, absence }) {
    const [{ selection, units: planned }] = shardResults;
    const changes = new Map(selection.map(({ change }) => [change.path, change]));
    const units = planned.map(({ id, paths }) => ({ id, changes: paths.flatMap((path) => changes.get(path) ?? []) }));
    const given = new Map(shardResults.flatMap(({ results }) => results).map((result) => [result.unit, result]));
    const results = units.map((unit) => {
        const result = given.get(unit.id);
        if (!result)
            return { unit, drafts: [], warnings: [], halt: absence ?? new _base_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .Halt */ ._V("internal", "No shard reviewed it.") };
        return { ...result, unit, warnings: [], halt: result.halt && (0,_tasks_stored_js__WEBPACK_IMPORTED_MODULE_3__/* .restoreHalt */ .ow)(result.halt) };
    });
    // The host says which findings there are by now. The shards had the code at hand.
    const known = shardResults.map((shard) => new Map(shard.earlier.map((finding) => [finding.id, finding])));
    const findings = earlier.findings.map((finding) => {
        const { content, existing_code, excerpt } = known.find((all) => all.has(finding.id))?.get(finding.id) ?? finding;
        return { ...finding, content, existing_code, excerpt };
    });
    const answersFor = (0,_history_open_findings_js__WEBPACK_IMPORTED_MODULE_1__/* .responsibilityAmong */ .f)(units);
    const on = (unit) => findings.filter((finding) => answersFor(unit, finding));
    const rules = new Map(shardResults.flatMap((shard) => shard.rules));
    const credentials = shardResults.flatMap((shard) => shard.credentials);
    const unsearched = shardResults.flatMap((shard) => shard.unsearched ?? []);
    return {
        plan: { selection, units, share: units, warnings, ruleName: (path) => rules.get(path) ?? "" },
        previous: { findings, on },
        gap: absence,
        results,
        credentials: [...new Map(credentials.map((each) => [JSON.stringify(each), each])).values()],
        unsearched: new Map(unsearched.map(([path, halt]) => [path, (0,_tasks_stored_js__WEBPACK_IMPORTED_MODULE_3__/* .restoreHalt */ .ow)(halt)])),
        untold: new Set(findings.map(({ id }) => id).filter((id) => !known.every((all) => all.has(id)))),
    };
}


/***/ }),

/***/ 40887:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CB: () => (/* binding */ textsOf),
/* harmony export */   Fu: () => (/* binding */ toolsOf),
/* harmony export */   gl: () => (/* binding */ storeError),
/* harmony export */   h0: () => (/* binding */ restoreError),
/* harmony export */   i9: () => (/* binding */ storeReply),
/* harmony export */   ow: () => (/* binding */ restoreHalt),
/* harmony export */   vD: () => (/* binding */ storeHalt),
/* harmony export */   zu: () => (/* binding */ restoreReply)
/* harmony export */ });
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(63902);
/* harmony import */ var _model_model_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51196);
// Requests, replies and failures as plain JSON, and back.


/** The texts of a message, in the order that they are sent. */
function textsOf({ results = [], shared, text }) {
    return [...results.map((result) => result.text), ...[shared, text].filter((each) => each !== undefined)];
}
/** One tool a line. */
function toolsOf({ tools }) {
    return tools.map((tool) => JSON.stringify(tool)).join("\n");
}
function storeReply({ message, truncated, usage }) {
    const native_bytes = Buffer.byteLength(JSON.stringify(message.native));
    return { text: message.text, calls: [...message.calls], truncated, usage, native_bytes };
}
function restoreReply({ text, calls, truncated, usage, native_bytes }) {
    // Nothing is sent, so only its size matters: it counts against the context window. Two bytes are the quotes.
    const native = " ".repeat(Math.max(0, native_bytes - 2));
    return { message: { role: "assistant", text, calls, native }, truncated, usage };
}
function storeHalt(halt) {
    return { reason: halt.reason, message: halt.message, ...(halt instanceof _base_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .FatalProviderError */ .Oh && { refusal: true }) };
}
function restoreHalt({ reason, message, refusal }) {
    return refusal ? new _base_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .FatalProviderError */ .Oh(message) : new _base_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .Halt */ ._V(reason, message);
}
function storeError(error) {
    if (error instanceof _base_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .Halt */ ._V)
        return storeHalt(error);
    if (!(error instanceof _model_model_js__WEBPACK_IMPORTED_MODULE_1__/* .ModelError */ .m))
        return { reason: "internal", message: (0,_base_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error) };
    return {
        kind: error.kind,
        message: error.message,
        cost: error.facts.cost,
        context_window: error.facts.contextWindow,
    };
}
function restoreError(stored) {
    if ("reason" in stored)
        return restoreHalt(stored);
    return new _model_model_js__WEBPACK_IMPORTED_MODULE_1__/* .ModelError */ .m(stored.kind, stored.message, { cost: stored.cost, contextWindow: stored.context_window });
}


/***/ })

};
