export const id = 4800;
export const ids = [4800];
export const modules = {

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
// EXTERNAL MODULE: ./lib/syntax/blocks.js
var blocks = __webpack_require__(40409);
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
        return { ...draftAt(comment, path, location, file), suggestion_code };
    }
    const stages = [
        { paths: () => (named === undefined ? [] : [named]), hint },
        { paths: () => ownPaths, hint },
        { paths: () => changesHolding(comment.existing_code, repo.changes), hint: undefined },
    ];
    for (const stage of stages) {
        const found = (await Promise.all(stage.paths().map((path) => attempt(path, stage.hint)))).filter((result) => result !== undefined);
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
function draftAt(comment, path, location, file) {
    const { start, end, text, removed, occurrence } = location;
    const inner = quotedInnerLines(comment.existing_code, text);
    return {
        ...unplaced(comment, path),
        start_line: start,
        end_line: end,
        existing_code: (inner ?? text).join("\n"),
        removed: removed || undefined,
        excerpt: inner ? undefined : excerptOf(file.lines, start, end),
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
/** Two are enough to know that the match is not unique. */
function changesHolding(quote, changes) {
    const { bare } = (0,findings_quote/* parseQuote */.Kg)(quote);
    const holds = ({ hunks }) => hunks.some(({ lines }) => (0,findings_quote/* findQuote */.m5)(bare, lines.flatMap((line) => (line.kind === "removed" ? [] : line.text))).length > 0);
    return changes
        .filter(holds)
        .slice(0, 2)
        .map((change) => change.path);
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
    const indent = original.slice(0, (0,blocks/* indentOf */._j)(original));
    // A first line that has some indentation has the one that the model meant.
    if (indent === "" || (0,blocks/* indentOf */._j)(first) > 0)
        return lines;
    const later = rest.filter((line) => line.trim() !== "");
    const floor = Math.min(...located.filter((line) => line.trim() !== "").map(blocks/* indentOf */._j));
    const opensBlock = /[:{([]\s*$/.test(first);
    const restKeptIt = later.every((line) => (0,blocks/* indentOf */._j)(line) >= floor) && (!opensBlock || (0,blocks/* indentOf */._j)(later[0] ?? "") > indent.length);
    return lines.map((line, index) => (line.trim() === "" || (index > 0 && restKeptIt) ? line : indent + line));
}


/***/ }),

/***/ 16152:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   QX: () => (/* binding */ isAncestor),
/* harmony export */   WL: () => (/* binding */ resolveCommit),
/* harmony export */   W_: () => (/* binding */ remoteTip),
/* harmony export */   fY: () => (/* binding */ parentsOf),
/* harmony export */   fq: () => (/* binding */ findCommit),
/* harmony export */   "in": () => (/* binding */ emptyTree),
/* harmony export */   j1: () => (/* binding */ commonAncestor),
/* harmony export */   u2: () => (/* binding */ commitMessages),
/* harmony export */   wu: () => (/* binding */ mergeBase)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(63902);
/* harmony import */ var _process_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(19577);



const OBJECT_NAME = /^([0-9a-f]{40}|[0-9a-f]{64})$/i;
/** Brings objects and nothing else: no ref, tag or `FETCH_HEAD` changes. */
const FETCH = ["fetch", "--quiet", "--no-tags", "--no-recurse-submodules", "--no-write-fetch-head", "--no-auto-gc"];
const DEEPENING = ["--deepen=50", "--deepen=500", "--deepen=5000", "--unshallow"];
const FULL_HISTORY = "Check out the full history (fetch-depth: 0 on GitHub, GIT_DEPTH: 0 on GitLab)";
const MAX_MESSAGES = 100;
/** The full name of the commit that `ref` names. A full name that the clone lacks is fetched from origin. */
async function resolveCommit(git, ref) {
    const name = ref.trim();
    const quoted = JSON.stringify(name);
    if (name === "" || name.startsWith("-") || name.includes("\0")) {
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`${quoted} is not a ref. Name a branch, a tag or a commit; none of them starts with "-".`);
    }
    const present = await findCommit(git, name);
    if (present)
        return present;
    if (!OBJECT_NAME.test(name))
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`${quoted} names no commit here. ${await hintFor(git, name)}`);
    const failure = await fetch(git, [...((await git.isShallow()) ? ["--depth=1"] : []), "origin", name]);
    const fetched = await findCommit(git, name);
    if (fetched)
        return fetched;
    throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`Commit ${name} is not in this clone and could not be fetched from origin (${failure ?? "it is not a commit"}). ` +
        `Check the name. ${FULL_HISTORY}, or give git access to origin.`);
}
/** The commit that `ref` names, if the clone has it. */
async function findCommit(git, ref) {
    const name = (await git.run(["rev-parse", "--verify", "--quiet", `${ref}^{commit}`], { accept: [0, 1, 128] })).trim();
    return OBJECT_NAME.test(name) ? name : undefined;
}
async function hintFor(git, ref) {
    if (ref.includes(".."))
        return "Give the two ends of a range apart, as from and to.";
    if (await findCommit(git, `origin/${ref}`))
        return `Did you mean "origin/${ref}"?`;
    if (!(await findCommit(git, "HEAD")))
        return "This branch has no commit yet: make one, or review the workspace.";
    if (await git.isShallow())
        return `The clone is shallow. ${FULL_HISTORY}, or give the commit's full name.`;
    return "Check the spelling, or run git fetch first.";
}
/** Read from the commit itself, because git shows a commit at a shallow boundary as having no parents. */
async function parentsOf(git, commit) {
    const [header = ""] = (await git.run(["cat-file", "commit", commit])).split("\n\n", 1);
    return header.split("\n").flatMap((line) => (line.startsWith("parent ") ? [line.slice("parent ".length)] : []));
}
/** The best common ancestor of two commits, given by full name. A shallow clone is deepened until it shows. */
async function mergeBase(git, a, b) {
    let failure;
    for (let step = 0;; step++) {
        const [output, shallow] = await Promise.all([git.run(["merge-base", a, b], { accept: [0, 1] }), git.isShallow()]);
        const base = output.trim();
        const deepening = shallow && !failure ? DEEPENING[step] : undefined;
        if (base && (!deepening || !(await mayHideBetterBase(git, a, b, base))))
            return base;
        if (!deepening)
            throw noMergeBase(a, b, failure);
        // Origin refuses a commit that was never pushed, but deepens the clone just as well when asked for its own head.
        failure = (await fetch(git, [deepening, "origin", a, b])) && (await fetch(git, [deepening, "origin", "HEAD"]));
    }
}
/** After merges, an old ancestor can be in sight while the path to a newer one is still cut off. */
async function mayHideBetterBase(git, a, b, base) {
    if (base === a || base === b)
        return false;
    const ends = (await git.run(["rev-list", "--max-parents=0", a, b, `^${base}`, "--"])).split("\n").filter(Boolean);
    for (const end of ends) {
        if ((await parentsOf(git, end)).length > 0)
            return true;
    }
    return false;
}
function noMergeBase(a, b, fetchFailure) {
    const commits = `${a.slice(0, 12)} and ${b.slice(0, 12)}`;
    return new _base_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(fetchFailure
        ? `The clone is too shallow to hold the merge base of ${commits}, and could not be deepened (${fetchFailure}). ` +
            `${FULL_HISTORY}, or give git access to origin.`
        : `${commits} have no common ancestor. Set from to the branch that the change started from, or review one commit.`);
}
/** Answers with git's complaint, if there is one. */
async function fetch(git, args) {
    try {
        await git.download([...FETCH, ...args]);
        return undefined;
    }
    catch (error) {
        if (error instanceof _process_js__WEBPACK_IMPORTED_MODULE_2__/* .GitError */ .XS)
            return error.detail;
        throw error;
    }
}
/** The messages of `head` and its ancestors after `base`, newest first; with no base, that of `head` alone. */
async function commitMessages(git, head, base) {
    const commits = base ? [`--max-count=${MAX_MESSAGES}`, `${base}..${head}`] : ["--max-count=1", head];
    const output = await git.run([
        "log",
        "-z",
        "--format=%B",
        "--encoding=UTF-8",
        "--no-show-signature",
        ...commits,
        "--",
    ]);
    return output.split("\0").flatMap((message) => message.trim() || []);
}
/** Git knows this tree in every repository, stored or not. */
function emptyTree(git) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)(git.objectFormat).update("tree 0\0").digest("hex");
}
// Questions about commits that a host names, and that a force push may have taken away.
/** The merge base; undefined if the commits are unrelated, or one is not to be had. */
async function commonAncestor(git, a, b) {
    try {
        return await mergeBase(git, await resolveCommit(git, a), await resolveCommit(git, b));
    }
    catch (error) {
        if (error instanceof _base_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb)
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
        if (error instanceof _process_js__WEBPACK_IMPORTED_MODULE_2__/* .GitError */ .XS)
            return undefined;
        throw error;
    }
}


/***/ }),

/***/ 42685:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   r: () => (/* binding */ homesAmong),
/* harmony export */   t: () => (/* binding */ loadOpenFindings)
/* harmony export */ });
/* harmony import */ var _findings_place_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7595);
/* harmony import */ var _git_notebook_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(89355);
/* harmony import */ var _select_unit_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6664);
/* harmony import */ var _previous_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(97867);




async function loadOpenFindings(earlier, units, changes, redactor) {
    const reviewed = new Set(units.flatMap(_select_unit_js__WEBPACK_IMPORTED_MODULE_2__/* .pathsOf */ .wG));
    const homeOf = homesAmong(units);
    async function refresh(finding) {
        if (finding.carried && !reviewed.has(finding.path))
            return finding;
        const { path, start_line, end_line, changed, removed } = finding;
        const lines = (await redactor.head.read(path)) ?? [];
        const code = lines.slice(start_line - 1, end_line).join("\n");
        // One line of a minified notebook holds much more than the flagged code.
        const isExact = !code.includes(_git_notebook_js__WEBPACK_IMPORTED_MODULE_1__/* .INNER_LINE_BREAK */ .uh);
        const stands = lines.length > 0 && start_line > 0 && !changed && !removed && isExact;
        return {
            ...finding,
            content: await redactor.text(finding.content),
            existing_code: stands ? code : finding.existing_code,
            excerpt: changed || !isExact ? undefined : (0,_findings_place_js__WEBPACK_IMPORTED_MODULE_0__/* .excerptOf */ .zU)(lines, start_line, end_line),
        };
    }
    /** The first window also takes what lies in none. */
    function isInWindow(finding, { changes: [part], window }) {
        if (!window)
            return true;
        const whole = changes.find(({ path }) => path === part?.path);
        return shows(part, finding) || (window.index === 1 && !shows(whole, finding));
    }
    const findings = await Promise.all(earlier.filter(({ closed }) => !closed).map(refresh));
    return {
        findings,
        on(unit) {
            const paths = (0,_select_unit_js__WEBPACK_IMPORTED_MODULE_2__/* .pathsOf */ .wG)(unit);
            return findings.filter((finding) => paths.includes(homeOf(finding)) && isInWindow(finding, unit));
        },
    };
}
/** Gives the file whose unit answers for a finding. */
function homesAmong(units) {
    const reviewed = new Set(units.flatMap(_select_unit_js__WEBPACK_IMPORTED_MODULE_2__/* .pathsOf */ .wG));
    return (finding) => (reviewed.has(finding.path) ? finding.path : (0,_previous_js__WEBPACK_IMPORTED_MODULE_3__/* .originOf */ .yv)(finding));
}
function shows(change, { path, start_line }) {
    return change?.path === path && change.hunks.some(({ lines }) => lines.some(({ newLine }) => newLine === start_line));
}


/***/ }),

/***/ 40409:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q4: () => (/* binding */ headersAbove),
/* harmony export */   Vb: () => (/* binding */ blockAt),
/* harmony export */   _j: () => (/* binding */ indentOf),
/* harmony export */   m5: () => (/* binding */ enclosingBlock)
/* harmony export */ });
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(88535);
// Code structure read from indentation, which formatted code in every language has. Lines count from 1.

/** A line that finishes the block above it, or carries on that block's header. */
const CLOSER = /^\s*([}\])]|end\b|fi\b|done\b|esac\b|<\/)/;
const CONTINUES_HEADER = /^\s*(\{\s*$|\).*[{:]\s*$|\)\s*(:.*)?$|where\b)/;
/** Preprocessor lines and labels sit at the margin wherever they are. */
const AT_MARGIN = /^(#\s*(if|el|endif|pragma|undef)|\w+:\s*$(?<!(else|try|except|finally):\s*))/;
const MAX_PREAMBLE_LINES = 8;
function indentOf(line) {
    return line.length - line.trimStart().length;
}
/** The first lines of the blocks around `line`, innermost first. */
function headersAbove(lines, line) {
    const headers = [];
    let indent = structuralIndent(lines, line) ?? structuralIndent(lines, line + 1) ?? Number.POSITIVE_INFINITY;
    for (let at = line - 1; at >= 1 && indent > 0; at--) {
        if (indentOf(lines[at - 1] ?? "") >= indent)
            continue;
        const here = structuralIndent(lines, at);
        if (here === undefined || CONTINUES_HEADER.test(lines[at - 1] ?? ""))
            continue;
        headers.push(at);
        indent = here;
    }
    return headers;
}
/** The block that opens at `header`, with the comments and annotations above it. Its end is sought for `most` lines. */
function blockAt(lines, header, most) {
    const indent = indentOf(lines[header - 1] ?? "");
    let start = header;
    while (start > 1 && header - start < MAX_PREAMBLE_LINES && isPreamble(lines[start - 2] ?? ""))
        start--;
    let end = header;
    for (let at = header + 1; at <= lines.length; at++) {
        if (at - header >= most)
            return { start, end, whole: false };
        const here = structuralIndent(lines, at);
        if (here === undefined)
            continue;
        const text = lines[at - 1] ?? "";
        if (here <= indent && !CONTINUES_HEADER.test(text)) {
            if (here < indent || !CLOSER.test(text))
                break;
            // `} else {` closes one block and opens the next.
            if (!text.trimEnd().endsWith("{"))
                return { start, end: at, whole: true };
        }
        end = at;
    }
    return { start, end, whole: true };
}
/** The outermost block around `line` of at most `most` lines: as a rule its function. */
function enclosingBlock(lines, line, most) {
    return [line, ...headersAbove(lines, line)]
        .map((header) => blockAt(lines, header, most))
        .findLast((block) => block.whole && block.end >= line);
}
function structuralIndent(lines, line) {
    const text = lines[line - 1] ?? "";
    return text.trim() === "" || (0,_names_js__WEBPACK_IMPORTED_MODULE_0__/* .isComment */ .Cn)(text) || AT_MARGIN.test(text.slice(0, 80)) ? undefined : indentOf(text);
}
function isPreamble(line) {
    return (0,_names_js__WEBPACK_IMPORTED_MODULE_0__/* .isComment */ .Cn)(line) || /^\s*(@|#\[)/.test(line);
}


/***/ }),

/***/ 88535:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ definedName),
/* harmony export */   Cn: () => (/* binding */ isComment),
/* harmony export */   W: () => (/* binding */ usedNames),
/* harmony export */   YF: () => (/* binding */ isImport),
/* harmony export */   Z9: () => (/* binding */ wordsOf),
/* harmony export */   jh: () => (/* binding */ isDistinctive)
/* harmony export */ });
// Names in a line of code, by the shapes that most languages share. A wrong guess costs a little context, no more.
/** A longer line is data or minified code. The cap also bounds what the patterns below can cost. */
const MAX_LINE_LENGTH = 300;
const KEYWORDS = new Set(`abstract and any array as assert async await bool boolean break byte case catch chan char class const continue def
  default defer del delete do double elif else elseif end enum err error except export extends extern false final finally
  float fn for foreach from func function go goto if impl implements import in inline instanceof int interface is lambda
  len let local long loop map match mod module mut namespace new nil none not null number object of or override package
  print private protected pub public raise range ref require return self short sizeof static str string struct super
  switch synchronized then this throw throws trait true try type typedef typeof undefined union unless unsigned until use
  using val var void when where while with yield`.split(/\s+/));
/** Names that every codebase defines many times over, so that looking one up finds the wrong one. */
const EVERYDAY = new Set(`add append apply args call clone close collect config constructor contains context count create data equals expect
  exports filter find first format free get has index init insert into item items iter join key keys last length list
  load log main make message name next node open option options parse path pop promise push put read remove replace
  request response result run send set size slice some sort split start status test text tostring trim unwrap update
  value values write`.split(/\s+/));
const COMMENT = /^\s*(\/\/|\/\*|\*(\s|\/|$)|#(\s|$)|--\s|"""|<!--)/;
const IMPORT = /^\s*(import|from|use|using|require|require_relative|#\s*(include|import)|(pub )?mod)\b|\brequire\(|\bfrom\s+["']/;
/** Go lists its imports in a block, with no keyword on their lines. */
const LISTED_IMPORT = /^\t(\w+ )?"[\w.-]+(\/[\w.-]+)+"$/;
const STATEMENT = /^\s*(return|else|new|throw|await|yield|case|goto|delete|if|for|while|switch|go|defer|assert|echo|not|raise|with|match)\b/;
const DEFINITIONS = [
    // function f, class C, func (r *T) f, function M.f
    /^\s*(?:[\w@()]+\s+){0,4}(?:function\*?|defp?|fn|func?|sub)\s+(?:\([^)]*\)\s*)?(?:\w+[.:])?&?(\w+)/,
    /^\s*(?:[\w@()]+\s+){0,4}(?:class|interface|trait|enum|type|record|object|protocol|contract|module)\s+([A-Z]\w*)/,
    /^\s*(?:[\w()]+\s+){0,2}(?:struct|union|enum)\s+(\w+)\s*(?:[{<(:]|$)/,
    /^\s*#\s*define\s+(\w+)/,
    // A variable counts at the top level only, and a constant anywhere.
    /^(?:(?:export|pub|pub\(\w+\))\s+)?(?:const|let|var|val|static|local)\s+(\w+)\s*[:=]/,
    /^\s*(?:[\w<>[\]()]+\s+){0,5}([A-Z][A-Z0-9_]{2,})\s*(?::[^=]+)?=[^=]/,
    // A C or Java function: types, a name, and parameters that no semicolon follows.
    /^\s*(?:[\w<>[\],:?]+[\s*&]+){1,6}(?:\w+::)?(\w+)\s*\([^;]*$/,
    // A method with no keyword, or a function assigned to a name.
    /^\s*(\w+)\s*(?:<[^>]*>)?\([^;"']*\)\s*(?::[^=;]+)?\{\s*$/,
    /^\s*(?:[\w.]+\.)?(\w+)\s*[:=]\s*(?:async\s+)?function\b/,
];
function wordsOf(text) {
    return text.match(/[A-Za-z_]\w*/g) ?? [];
}
function isComment(line) {
    return COMMENT.test(line.slice(0, MAX_LINE_LENGTH));
}
function isImport(line) {
    return line.length <= MAX_LINE_LENGTH && (IMPORT.test(line) || LISTED_IMPORT.test(line));
}
/** Whether a search for this name is likely to find the thing that it names. */
function isDistinctive(name) {
    const lower = name.toLowerCase();
    return name.length >= 3 && name.length <= 80 && !KEYWORDS.has(lower) && !EVERYDAY.has(lower);
}
/** The function, type or constant that this line defines, if any. */
function definedName(line) {
    if (line.length > MAX_LINE_LENGTH || isComment(line) || STATEMENT.test(line))
        return undefined;
    for (const pattern of DEFINITIONS) {
        const name = pattern.exec(line)?.[1];
        if (name && !KEYWORDS.has(name))
            return name;
    }
    return undefined;
}
/**
 * The distinctive names that this line calls, then the types, constants and members that it mentions. A member of one
 * word, such as `.parent`, is left out: it occurs all over a codebase, and what defines that word is seldom the member.
 */
function usedNames(line) {
    if (line.length > MAX_LINE_LENGTH || isComment(line) || isImport(line))
        return { called: [], mentioned: [] };
    const code = line.replace(/"[^"]*"|'[^']*'|\s\/\/.*/g, "");
    const names = (pattern) => (code.match(pattern) ?? []).filter(isDistinctive);
    return {
        called: names(/\b[A-Za-z_]\w*(?=!?\s*\()/g),
        mentioned: names(/\b[A-Z]\w*|(?<=\.|->|::)(?=[a-z_])[a-z]*[A-Z\d_]\w*/g),
    };
}


/***/ })

};
