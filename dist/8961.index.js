export const id = 8961;
export const ids = [8961];
export const modules = {

/***/ 35021:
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

/***/ 18450:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ addedCode),
/* harmony export */   v: () => (/* binding */ codeByFingerprint)
/* harmony export */ });
/* harmony import */ var _findings_fingerprint_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48886);
/* harmony import */ var _findings_quote_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26582);
/* harmony import */ var _git_notebook_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(89355);
/* harmony import */ var _syntax_names_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(88535);
// Finds flagged code among the lines that a push added: there it was moved, or a revert brought it back.




/** How many lines above and below a finding help to tell its code from a copy. */
const CONTEXT_LINES = 5;
function addedCode(changes, head) {
    const files = changes.map(({ path, hunks }) => {
        const added = hunks.flatMap(({ lines }) => lines).filter(({ kind }) => kind === "added");
        return { path, added, texts: new Set(added.map(({ text }) => (0,_findings_quote_js__WEBPACK_IMPORTED_MODULE_1__/* .normalise */ .j7)(text))) };
    });
    async function find(code, from, oldFile = []) {
        const wanted = (0,_findings_quote_js__WEBPACK_IMPORTED_MODULE_1__/* .normalisedLines */ ._Z)(code);
        const oldContext = contextOf(from, oldFile);
        const candidates = [];
        // A notebook's added lines are JSON, so only reading it tells.
        const likely = files.filter(({ path, texts }) => (0,_git_notebook_js__WEBPACK_IMPORTED_MODULE_2__/* .isNotebook */ .Aj)(path) || wanted.some((line) => texts.has(line)));
        for (const { path, added } of likely) {
            const lines = (await head.read(path)) ?? [];
            for (const { first, last } of (0,_findings_quote_js__WEBPACK_IMPORTED_MODULE_1__/* .findCopies */ .Z$)(code, lines)) {
                if (!added.some(({ newLine }) => newLine > first && newLine <= last + 1))
                    continue;
                const location = { path, start_line: first + 1, end_line: last + 1 };
                candidates.push({
                    location,
                    sharedLines: contextOf(location, lines).filter((line) => oldContext.includes(line)).length,
                });
            }
        }
        const isElsewhere = ({ path }) => Number(path !== from.path);
        const distance = ({ start_line }) => Math.abs(start_line - from.start_line);
        const [best] = candidates.sort((a, b) => b.sharedLines - a.sharedLines ||
            isElsewhere(a.location) - isElsewhere(b.location) ||
            distance(a.location) - distance(b.location));
        // A line such as `return null;` is the flagged one only if its neighbours came with it.
        return best && (best.sharedLines > 0 || hasOwnNames(code)) ? best.location : undefined;
    }
    return { changes, find };
}
/** The code that a finding's fingerprint was made from, if `lines` hold it. An alert stores no code. */
function codeByFingerprint(finding, lines) {
    const length = finding.end_line - finding.start_line + 1;
    for (let first = 0; first + length <= lines.length; first++) {
        const code = lines.slice(first, first + length).join("\n");
        if ((0,_findings_fingerprint_js__WEBPACK_IMPORTED_MODULE_0__/* .isFingerprintOf */ .u)(finding, code))
            return code;
    }
    return undefined;
}
function contextOf({ start_line, end_line }, lines) {
    const above = lines.slice(Math.max(0, start_line - 1 - CONTEXT_LINES), start_line - 1);
    // In a minified notebook, the neighbours are on the same line.
    const shared = lines.slice(start_line - 1, end_line).filter((line) => line.includes(_git_notebook_js__WEBPACK_IMPORTED_MODULE_2__/* .INNER_LINE_BREAK */ .uh));
    return [...above, ...shared, ...lines.slice(end_line, end_line + CONTEXT_LINES)]
        .flatMap((line) => line.split(_git_notebook_js__WEBPACK_IMPORTED_MODULE_2__/* .INNER_LINE_BREAK */ .uh))
        .map(_findings_quote_js__WEBPACK_IMPORTED_MODULE_1__/* .normalise */ .j7)
        .filter(hasOwnNames);
}
function hasOwnNames(code) {
    return (0,_syntax_names_js__WEBPACK_IMPORTED_MODULE_3__/* .wordsOf */ .Z9)(code).some(_syntax_names_js__WEBPACK_IMPORTED_MODULE_3__/* .isDistinctive */ .jh);
}


/***/ }),

/***/ 15266:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J8: () => (/* binding */ openCommits),
/* harmony export */   Kq: () => (/* binding */ newNumber),
/* harmony export */   ft: () => (/* binding */ changeFrom),
/* harmony export */   iv: () => (/* binding */ changesBetween),
/* harmony export */   yI: () => (/* binding */ touches)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var lru_cache__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(83545);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(63902);
/* harmony import */ var _diff_entries_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(10155);
/* harmony import */ var _diff_read_changes_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(99399);
/* harmony import */ var _git_history_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(16152);
/* harmony import */ var _git_text_files_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(34231);
/* harmony import */ var _git_trees_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(26989);
/* harmony import */ var _added_code_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(18450);
// The head and the commits of earlier reviews, of which a force push may have taken some away.









/** Findings are followed commit by commit, so few commits are in use at once. */
const CACHED_COMMITS = 2;
/** Nothing is read or fetched until it is asked for. */
function openCommits(git, head, base) {
    const snapshot = (0,_git_trees_js__WEBPACK_IMPORTED_MODULE_6__/* .commitSnapshot */ .G)(git, head);
    const addedByChange = (0,_git_text_files_js__WEBPACK_IMPORTED_MODULE_5__/* .lazy */ .RZ)(async () => {
        const start = await (0,_git_history_js__WEBPACK_IMPORTED_MODULE_4__/* .commonAncestor */ .j1)(git, base, head);
        return (0,_added_code_js__WEBPACK_IMPORTED_MODULE_7__/* .addedCode */ .Q)((start && (await changesBetween(git, start, head))) || [], snapshot);
    });
    const added = new lru_cache__WEBPACK_IMPORTED_MODULE_8__/* .LRUCache */ .q({
        max: CACHED_COMMITS,
        async memoMethod(commit) {
            const changes = await changesBetween(git, commit, head);
            return changes ? (0,_added_code_js__WEBPACK_IMPORTED_MODULE_7__/* .addedCode */ .Q)(changes, snapshot) : addedByChange();
        },
    });
    const commits = new lru_cache__WEBPACK_IMPORTED_MODULE_8__/* .LRUCache */ .q({
        max: CACHED_COMMITS,
        memoMethod: (commit) => (0,_git_history_js__WEBPACK_IMPORTED_MODULE_4__/* .resolveCommit */ .WL)(git, commit).then((name) => (0,_git_trees_js__WEBPACK_IMPORTED_MODULE_6__/* .commitSnapshot */ .G)(git, name), (error) => (error instanceof _base_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb ? undefined : Promise.reject(error))),
    });
    return {
        head: snapshot,
        read: async (commit, path) => (await commits.memo(commit))?.read(path),
        async isAsIn(commit, path) {
            const old = await commits.memo(commit);
            return old !== undefined && (0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)(await old.read(path), await snapshot.read(path));
        },
        addedSince: (commit) => added.memo(commit),
    };
}
// What git says became of some lines between two commits.
/**
 * How two commits differ, related or not: in the files of `places`, or without those in all. A commit that the clone
 * lacks is fetched. Undefined if one is not to be had.
 */
async function changesBetween(git, from, to, places) {
    if (from === to || places?.length === 0)
        return [];
    try {
        const entries = await (0,_diff_entries_js__WEBPACK_IMPORTED_MODULE_2__/* .commitEntries */ .Gk)(git, await (0,_git_history_js__WEBPACK_IMPORTED_MODULE_4__/* .resolveCommit */ .WL)(git, from), await (0,_git_history_js__WEBPACK_IMPORTED_MODULE_4__/* .resolveCommit */ .WL)(git, to));
        const paths = new Set(places?.map(({ path }) => path));
        const wanted = entries.filter(({ path, oldPath = path }) => !places || paths.has(path) || paths.has(oldPath));
        return await (0,_diff_read_changes_js__WEBPACK_IMPORTED_MODULE_3__/* .readChanges */ .St)(git, wanted, "commit");
    }
    catch (error) {
        if (error instanceof _base_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb)
            return undefined;
        throw error;
    }
}
/** The change of the file that had this path on the old side. */
function changeFrom(changes, old) {
    return changes.find(({ path, oldPath = path }) => oldPath === old);
}
/** Whether a change edits these lines of its old side. For removed code, putting lines back beside them counts. */
function touches(change, place) {
    const { start_line, end_line, removed } = place;
    if (change.unreadable || change.status === "deleted")
        return true;
    if (start_line === 0)
        return change.hunks.length > 0;
    const reach = removed ? 1 : 0;
    return linesOf(change).some(({ kind, oldLine }) => kind === "added"
        ? oldLine > start_line - reach && oldLine <= end_line + reach
        : kind === "removed" && oldLine >= start_line && oldLine <= end_line);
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

/***/ 77285:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   v: () => (/* binding */ remapToHead)
/* harmony export */ });
/* harmony import */ var node_path_posix__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53916);
/* harmony import */ var _findings_duplicates_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(20982);
/* harmony import */ var _findings_quote_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26582);
/* harmony import */ var _git_notebook_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(89355);
/* harmony import */ var _added_code_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(18450);
/* harmony import */ var _commits_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(15266);
/* harmony import */ var _previous_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(97867);
// Where an earlier finding's code is in the head. Git's line numbers come first; where they end, the text is searched.







const COMMENT = /(^|\s)(\/\/|#|--)\s.*/;
/** The findings at their places in `head`, each once. `base` is where the change under review starts. */
async function remapToHead(git, records, head, base = `${head}^`) {
    const history = (0,_commits_js__WEBPACK_IMPORTED_MODULE_5__/* .openCommits */ .J8)(git, head, base);
    const findings = (0,_previous_js__WEBPACK_IMPORTED_MODULE_6__/* .latestRecords */ .YL)(records);
    const followed = [];
    for (const commit of new Set(findings.map((finding) => finding.commit))) {
        const own = findings.filter((finding) => finding.commit === commit);
        const files = own.filter(({ closed }) => !closed).flatMap((each) => [each, { path: (0,_previous_js__WEBPACK_IMPORTED_MODULE_6__/* .originOf */ .yv)(each) }]);
        const changes = await (0,_commits_js__WEBPACK_IMPORTED_MODULE_5__/* .changesBetween */ .iv)(git, commit, head, files);
        for (const { commit: _, closedAt = commit, ...finding } of own) {
            if (finding.closed)
                followed.push((await cameBack(finding, commit, closedAt, history)) ?? finding);
            else if (changes)
                followed.push(await byDiff(finding, commit, changes, history));
            else
                followed.push(await byText(finding, await history.addedSince(commit), history.head));
        }
    }
    return followed;
}
async function byDiff(stored, commit, changes, history) {
    const change = (0,_commits_js__WEBPACK_IMPORTED_MODULE_5__/* .changeFrom */ .ft)(changes, stored.path);
    const finding = renamed(stored, changes);
    if (!change)
        return finding;
    const after = await history.head.read(change.path);
    const { start_line, end_line, removed } = finding;
    if (start_line === 0 || (removed && change.status === "deleted")) {
        // An edit says nothing about a finding with no line, so the verifier decides. It never sees a carried one.
        const isOver = (finding.carried && (0,_commits_js__WEBPACK_IMPORTED_MODULE_5__/* .touches */ .yI)(change, finding)) || (!removed && change.status === "deleted");
        return isOver ? edited(finding) : onFile(finding, after);
    }
    const length = after?.length ?? 0;
    const start = Math.min((0,_commits_js__WEBPACK_IMPORTED_MODULE_5__/* .newNumber */ .Kq)(change, start_line), length);
    if (!(0,_commits_js__WEBPACK_IMPORTED_MODULE_5__/* .touches */ .yI)(change, finding))
        return { ...finding, start_line: start, end_line: start + end_line - start_line };
    const end = Math.min(Math.max(start, (0,_commits_js__WEBPACK_IMPORTED_MODULE_5__/* .newNumber */ .Kq)(change, end_line + 1) - 1), length);
    const replaced = { ...finding, start_line: start, end_line: end };
    if (removed)
        return edited(replaced);
    const before = (await history.read(commit, stored.path)) ?? [];
    const oldLines = before.slice(start_line - 1, end_line).join("\n");
    // One line of a minified notebook holds much more than the flagged code.
    const isExact = !oldLines.includes(_git_notebook_js__WEBPACK_IMPORTED_MODULE_3__/* .INNER_LINE_BREAK */ .uh) || finding.existing_code === "";
    const code = isExact && !finding.changed ? oldLines : finding.existing_code;
    if (isRestyled(code, after?.slice(start - 1, end) ?? []))
        return movedTo(finding, replaced);
    // Where the code stood twice, the copy that is left is not this one.
    const [copy, another] = (0,_findings_quote_js__WEBPACK_IMPORTED_MODULE_2__/* .findCopies */ .Z$)(code, before).length === 1 ? (0,_findings_quote_js__WEBPACK_IMPORTED_MODULE_2__/* .findCopies */ .Z$)(code, after ?? []) : [];
    if (copy && !another)
        return movedTo(finding, locationOf(finding.path, copy));
    const moved = await (await history.addedSince(commit)).find(code, stored, before);
    return moved ? movedTo(finding, moved) : edited(replaced);
}
/** After a force push the old commit may be gone. */
async function byText(stored, added, head) {
    const finding = renamed(stored, added.changes);
    const lines = await head.read(finding.path);
    if (finding.start_line === 0 || finding.removed) {
        const isKnown = lines || finding.removed || (0,_commits_js__WEBPACK_IMPORTED_MODULE_5__/* .changeFrom */ .ft)(added.changes, finding.path);
        return isKnown ? onFile(finding, lines) : inRenamedFile(finding, added);
    }
    let code = finding.existing_code || (0,_added_code_js__WEBPACK_IMPORTED_MODULE_4__/* .codeByFingerprint */ .v)(stored, lines ?? []);
    for (const { path } of added.changes)
        code ||= (0,_added_code_js__WEBPACK_IMPORTED_MODULE_4__/* .codeByFingerprint */ .v)(stored, (await head.read(path)) ?? []);
    // With no code to look for, the old lines are the best guess.
    if (!code)
        return lines ? finding : edited(finding);
    const distance = ({ first }) => Math.abs(first + 1 - finding.start_line);
    const [nearest] = (0,_findings_quote_js__WEBPACK_IMPORTED_MODULE_2__/* .findCopies */ .Z$)(code, lines ?? []).sort((a, b) => distance(a) - distance(b));
    const found = nearest ? locationOf(finding.path, nearest) : await added.find(code, finding);
    return found ? movedTo(finding, found) : edited(finding);
}
/** A closed finding is open again if a push since `closedAt` reverted its fix, or added its code again. */
async function cameBack({ closed: _, carried: __, ...finding }, commit, closedAt, history) {
    const added = await history.addedSince(closedAt);
    const edits = added.changes.filter(({ hunks }) => hunks.length > 0);
    const change = edits.find(({ path }) => path === finding.path);
    if (finding.removed && change?.status === "deleted")
        return onFile({ ...finding, changed: undefined }, undefined);
    const lines = (await history.head.read(finding.path)) ?? [];
    // The fix may have been in another file. Asking this first spares most closed findings a fetch of their commit.
    const mayBeReverted = !finding.changed && (change || (0,_findings_quote_js__WEBPACK_IMPORTED_MODULE_2__/* .findCopies */ .Z$)(finding.existing_code, lines).length > 0);
    if (mayBeReverted && (await history.isAsIn(commit, finding.path))) {
        for (const { path } of edits)
            if (await history.isAsIn(commit, path))
                return finding;
    }
    if (finding.start_line === 0 || finding.removed)
        return undefined;
    const code = finding.existing_code || (change && (0,_added_code_js__WEBPACK_IMPORTED_MODULE_4__/* .codeByFingerprint */ .v)(finding, lines));
    const found = code && (await added.find(code, finding, change && (await history.read(commit, finding.path))));
    return found ? movedTo(finding, found) : undefined;
}
/** For a finding on a whole file or on removed code. One about a deleted file holds until the file is back. */
function onFile(finding, lines) {
    if (!lines?.length)
        return { ...finding, start_line: 0, end_line: 0 };
    return finding.removed && finding.start_line === 0 ? edited(finding) : finding;
}
/** A finding with no line has no code to search for. If its file is gone, the new file most like it in name takes it. */
function inRenamedFile(finding, { changes }) {
    const words = (path) => path.replace(/[/._-]/g, " ");
    const likeness = ({ path }) => (0,_findings_duplicates_js__WEBPACK_IMPORTED_MODULE_1__/* .similarity */ .k)(words(path), words(finding.path));
    const [heir] = changes
        .filter(({ path, status }) => status === "added" && (0,node_path_posix__WEBPACK_IMPORTED_MODULE_0__.extname)(path) === (0,node_path_posix__WEBPACK_IMPORTED_MODULE_0__.extname)(finding.path))
        .sort((a, b) => likeness(b) - likeness(a));
    return heir ? movedTo(finding, { path: heir.path, start_line: 0, end_line: 0 }) : edited(finding);
}
function renamed(finding, changes) {
    const origin = (0,_commits_js__WEBPACK_IMPORTED_MODULE_5__/* .changeFrom */ .ft)(changes, (0,_previous_js__WEBPACK_IMPORTED_MODULE_6__/* .originOf */ .yv)(finding));
    const path = (0,_commits_js__WEBPACK_IMPORTED_MODULE_5__/* .changeFrom */ .ft)(changes, finding.path)?.path ?? finding.path;
    return { ...finding, path, unit: origin?.oldPath ? origin.path : finding.unit };
}
/** A suggestion fits only the very lines that it was written for. */
function edited(finding) {
    return { ...finding, suggestion_code: undefined, changed: true };
}
function movedTo(finding, { path, start_line, end_line }) {
    const unit = path !== finding.path && (0,_previous_js__WEBPACK_IMPORTED_MODULE_6__/* .originOf */ .yv)(finding) === finding.path ? path : finding.unit;
    return { ...finding, path, start_line, end_line, unit, suggestion_code: undefined, changed: undefined };
}
function locationOf(path, { first, last }) {
    return { path, start_line: first + 1, end_line: last + 1 };
}
/** Whether `lines` are `code` with other line breaks and spaces, or with comments added. */
function isRestyled(code, lines) {
    const squeeze = (text) => text.replace(/\s/g, "");
    const uncommented = lines.map((line) => line.replace(COMMENT, ""));
    return code.trim() !== "" && [lines, uncommented].some((each) => squeeze(each.join("")) === squeeze(code));
}


/***/ }),

/***/ 32098:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D6: () => (/* binding */ longestReadingMs),
/* harmony export */   aX: () => (/* binding */ attemptsOn),
/* harmony export */   pQ: () => (/* binding */ MAX_STEP_MS)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(63902);
// The steps of a CI job that a review can do without: each is bounded in time, and its failure is a warning.


/** So that one hung service leaves time for the next, and ends even with no time budget. */
const MAX_STEP_MS = 90_000;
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
            if (!(cause instanceof _base_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .Halt */ ._V && cause.reason === "cancelled"))
                warn(`Could not ${goal}. ${(0,_base_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(cause)}`);
            return undefined;
        }
    };
}
function longestReadingMs(timeBudget) {
    return Math.min(MAX_STEP_MS, timeBudget * READING_SHARE || MAX_STEP_MS);
}


/***/ }),

/***/ 13577:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ openCheckpoint),
/* harmony export */   g: () => (/* binding */ needsAnotherTry)
/* harmony export */ });
/* harmony import */ var _base_digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41389);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(63902);
/* harmony import */ var _cache_store_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(20267);
/* harmony import */ var _git_history_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(16152);
// How far a branch's pushes have been reviewed. A push is reviewed from the commit before it, which would skip what a
// partial or cancelled run left. Where the host keeps no analyses, the cache's folder is what outlives a job.




/** Whether another try may finish what the review left. No try can review a binary file, but a window can be raised. */
function needsAnotherTry({ status, files, warnings }) {
    const outgrewWindow = new Set(warnings.filter(({ type }) => type === "context_window").map(({ file }) => file));
    const unfinished = files.filter(({ outcome }) => outcome === "unfinished");
    if (unfinished.length === 0)
        return status === "failed" || status === "partial";
    return unfinished.some(({ path, reason }) => reason !== "input" || outgrewWindow.has(path));
}
/** Undefined without a cache, and for a shard: each has a cache of its own, and all must review the same range. */
async function openCheckpoint(args, { llm, git }, { branch, head, dir, workspace, target: asked }) {
    if (!args.cache || args.shard || typeof llm !== "object")
        return undefined;
    const store = await (0,_cache_store_js__WEBPACK_IMPORTED_MODULE_2__/* .openStore */ .C)(dir, (0,_cache_store_js__WEBPACK_IMPORTED_MODULE_2__/* .sealFor */ .J)(llm.endpoint), git, [workspace, git.root]);
    const key = (0,_base_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digestOf */ .o)(["checkpoint", 1, args.reviewId, branch]);
    const last = JSON.parse(store.read(key) ?? "null");
    try {
        // A job that is run again after later pushes must not set the branch back.
        if (last && last.to !== head && (await (0,_git_history_js__WEBPACK_IMPORTED_MODULE_3__/* .isAncestor */ .QX)(git, head, last.to)))
            return undefined;
        const from = last && (await startOf(git, last, head, asked));
        return {
            target: from ? { mode: "range", from, to: head } : asked,
            save(review) {
                const base = review.manifest.base_commit;
                if (base)
                    store.write(key, JSON.stringify({ from: base, to: head, finished: !needsAnotherTry(review) }));
            },
        };
    }
    catch (error) {
        // The review meets the same halt, and reports it.
        if (error instanceof _base_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .Halt */ ._V)
            return undefined;
        throw error;
    }
}
/** Undefined unless it is an ancestor of where the review would start anyway. */
async function startOf(git, last, head, asked) {
    const start = last.finished && last.to !== head ? last.to : last.from;
    return (await (0,_git_history_js__WEBPACK_IMPORTED_MODULE_3__/* .isAncestor */ .QX)(git, start, asked.mode === "range" ? asked.from : head)) ? start : undefined;
}


/***/ }),

/***/ 74646:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   hb: () => (/* binding */ fitsMarker),
/* harmony export */   kY: () => (/* binding */ remember),
/* harmony export */   t7: () => (/* binding */ readMarker),
/* harmony export */   vq: () => (/* binding */ isOurReport),
/* harmony export */   xL: () => (/* binding */ marker)
/* harmony export */ });
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38522);
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79745);
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(82941);
/* harmony import */ var _findings_finding_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(57823);
// Our memory, kept in a hidden first line of our own comments, so that it needs no server.



const VERSION = "1";
/** Only at the very start, where no text of a model's can be. */
const MARKER = /^<!-- ocr-action v(\d+) (summary|page|thread) (\S+) (\S+) -->/;
const MAX_INFLATED_BYTES = 10_000_000;
const MAX_TEXT = 3000;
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
    closed: flag,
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
    /** A further comment, for findings that do not fit into the summary. */
    page: zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ findings: zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(remembered) }),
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
/** Whether the marker has at most `limit` bytes, and can be read back. */
function fitsMarker(kind, reviewId, memo, limit) {
    return Buffer.byteLength(JSON.stringify(memo)) <= MAX_INFLATED_BYTES && marker(kind, reviewId, memo).length <= limit;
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
        const json = (0,node_zlib__WEBPACK_IMPORTED_MODULE_0__.inflateSync)(Buffer.from(payload, "base64"), { maxOutputLength: MAX_INFLATED_BYTES }).toString();
        return { memo: MEMOS[kind].parse(JSON.parse(json)) };
    }
    catch {
        return {};
    }
}
/** What is worth keeping of a finding in `commit`. Code is kept whole or not at all. */
function remember(finding, commit) {
    const { excerpt: _, dismissed: __, earlier, content, existing_code, suggestion_code, ...rest } = finding;
    const short = (code) => (code && code.length <= MAX_TEXT ? code : undefined);
    return {
        ...rest,
        commit,
        content: content.slice(0, MAX_TEXT),
        existing_code: short(existing_code) ?? "",
        suggestion_code: short(suggestion_code),
        changed: earlier === "outdated" || undefined,
    };
}


/***/ }),

/***/ 82399:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   XC: () => (/* binding */ planOf),
/* harmony export */   im: () => (/* binding */ isWhollyAdded)
/* harmony export */ });
/* unused harmony export anchorOf */
/* harmony import */ var _findings_finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57823);
/* harmony import */ var _history_commits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15266);
/* harmony import */ var _result_gate_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(81410);



/** Open threads on one request. More would bury the conversation, and meet the hosts' rate limits. */
const MAX_THREADS = 30;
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
    for (const finding of (0,_findings_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .bySeverity */ .Np)(review.comments)) {
        if (finding.dismissed || ledger.threads.has(finding.id))
            continue;
        const anchor = anchorOf(finding, changes);
        const late = isLate(finding, situation) && !(0,_result_gate_js__WEBPACK_IMPORTED_MODULE_2__/* .failsGate */ .FW)(finding, failOn);
        if (late)
            plan.late.push(finding.id);
        if (situation.alerted && isWhollyAdded(finding, changes))
            plan.shown.add(finding.id);
        else if (!situation.inline || !anchor || finding.severity === "low" || finding.earlier === "outdated")
            continue;
        else if (open + plan.start.length >= MAX_THREADS)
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
    if (ledger.memo?.findings.some(({ id, closed }) => id === finding.id && !closed))
        return ledger.memo.late.includes(finding.id);
    if (finding.earlier || !sincePassed)
        return false;
    const change = (0,_history_commits_js__WEBPACK_IMPORTED_MODULE_0__/* .changeFrom */ .ft)(sincePassed, finding.path);
    return !change || !(0,_history_commits_js__WEBPACK_IMPORTED_MODULE_0__/* .touches */ .yI)(change, finding);
}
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
    // A host shows no diff for a UTF-16 file, and refuses a comment on its lines.
    if (!change || change.utf16)
        return [];
    return change.hunks.map(({ lines }) => lines.filter(isOwn)).filter((lines) => lines.length > 0);
}


/***/ }),

/***/ 4077:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w: () => (/* binding */ Uncertain)
/* harmony export */ });
/** A call failed in a way that may pass, or may have worked. Never repeat one that creates: throw this instead. */
class Uncertain extends Error {
}


/***/ }),

/***/ 295:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  _0: () => (/* binding */ findingsIn),
  Xr: () => (/* binding */ ledgerOf),
  nk: () => (/* binding */ readCommentState)
});

// EXTERNAL MODULE: ./lib/base/errors.js
var errors = __webpack_require__(63902);
// EXTERNAL MODULE: ./lib/history/previous.js
var previous = __webpack_require__(97867);
// EXTERNAL MODULE: ./lib/findings/finding.js
var finding = __webpack_require__(57823);
;// CONCATENATED MODULE: ./lib/hosts/comments/command.js
// `/ocr dismiss <id> <reason>`, as people really type it.

const COMMAND = /^\/ocr\s+dismiss\b:?\s*(.*)$/i;
/** An id or a whole fingerprint, bare or dressed as it was copied. */
const ID = /^[`<[(#*"']*(?:v1:)?([\da-f]{8,32})\b[`>\])*"']*[\s:,.–—-]*/i;
/** A quotation, an example or a template's hidden help is not a command. */
const NOT_SPOKEN = /^ {0,3}(`{3,}|~{3,})[^`\n]*\n[\s\S]*?(^ {0,3}\1|$(?![\s\S]))|<!--[\s\S]*?-->|^\s*>.*/gm;
const MAX_REASON = 500;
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
        return { id: hash && (0,finding/* identityOf */.cu)(hash.toLowerCase()).id, reason: reason.slice(0, MAX_REASON) };
    });
}

// EXTERNAL MODULE: ./lib/hosts/comments/marker.js
var marker = __webpack_require__(74646);
;// CONCATENATED MODULE: ./lib/hosts/comments/state.js
// What our own comments in a discussion say.




function ledgerOf({ comments, threads }, reviewId) {
    const summary = comments.find((comment) => (0,marker/* readMarker */.t7)("summary", reviewId, comment));
    const memo = summary && (0,marker/* readMarker */.t7)("summary", reviewId, summary)?.memo;
    const pages = comments.filter((comment) => (0,marker/* readMarker */.t7)("page", reviewId, comment));
    const paged = pages.flatMap((page) => (0,marker/* readMarker */.t7)("page", reviewId, page)?.memo?.findings ?? []);
    const ours = threads.flatMap((thread) => {
        const memo = thread.comments[0] && (0,marker/* readMarker */.t7)("thread", reviewId, thread.comments[0])?.memo;
        return memo ? [[memo.finding.id, { ...memo, thread }]] : [];
    });
    return { summary, memo: memo && { ...memo, findings: [...paged, ...memo.findings] }, pages, threads: new Map(ours) };
}
/** Open and closed ones. The summary is the more recent; threads fill in when it was deleted. */
function findingsIn({ memo, threads }) {
    const threaded = [...threads.values()].map(({ finding, closed }) => ({
        ...finding,
        closed: closed && true,
    }));
    return (0,previous/* latestRecords */.YL)([...threaded, ...(memo?.findings ?? [])]).map((finding) => finding.closed ? { ...finding, closedAt: memo?.commit } : finding);
}
/** It only reads. If it rejects, no dismissal counts, and nothing may be posted: that would overwrite our memory. */
async function readCommentState(service, reviewId) {
    const discussion = await service.read();
    const ledger = ledgerOf(discussion, reviewId);
    const findings = findingsIn(ledger);
    const commentState = { findings, dismissals: [], ignored: [] };
    const objections = new Map();
    async function objectionTo(author) {
        if (!objections.has(author.name))
            objections.set(author.name, await lackOfAccess(service, author));
        return objections.get(author.name);
    }
    for (const { comment, about, foreign } of spokenIn(discussion, ledger)) {
        for (const { id = about, reason } of commandsIn(comment.body)) {
            if (!id && foreign)
                continue;
            const by = comment.author.name;
            const objection = id && reason ? await objectionTo(comment.author) : "it needs a finding's id and a reason";
            if (!id || objection) {
                commentState.ignored.push(`A dismissal by ${by} does not count: ${objection}.`);
                continue;
            }
            const key = `${comment.id} ${id}`;
            const finding = findings.find((each) => each.id === id);
            const severity = ledger.memo?.covered[key] ?? finding?.severity;
            commentState.dismissals.push({ key, id, severity, by, reason, source: "comment" });
        }
    }
    return { ...commentState, ignored: [...new Set(commentState.ignored)] };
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
async function lackOfAccess(service, author) {
    try {
        return !author.bot && (await service.mayDismiss(author)) ? undefined : "it takes a person with write access";
    }
    catch (error) {
        return `their access could not be confirmed (${(0,errors/* messageOf */.bD)(error)})`;
    }
}


/***/ }),

/***/ 15580:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  C: () => (/* binding */ syncComments)
});

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./lib/git/history.js
var git_history = __webpack_require__(16152);
// EXTERNAL MODULE: ./lib/history/commits.js
var commits = __webpack_require__(15266);
// EXTERNAL MODULE: ./lib/base/escape.js
var base_escape = __webpack_require__(99390);
// EXTERNAL MODULE: ./lib/report/escape-markdown.js
var escape_markdown = __webpack_require__(71121);
// EXTERNAL MODULE: ./lib/report/labels.js
var report_labels = __webpack_require__(83639);
;// CONCATENATED MODULE: ./lib/hosts/comments/bodies.js
// The text of our comments. Whatever comes from a model, a change or a person is made inert on its way in.



const MAX_SUGGESTION = 10_000;
/** Without an anchor, as for a thread whose lines have moved on, a suggestion is only shown. */
function threadText(finding, format, anchor) {
    const dismiss = `<sub>Not a defect? Reply \`/ocr dismiss ${finding.id} <reason>\` and run the check again.</sub>`;
    return blocks(heading(finding), (0,escape_markdown/* escapeMarkdown */.FV)(finding.content), suggestion(finding, format, anchor), dismiss);
}
function closedText(finding, fate, commit) {
    const was = blocks(heading(finding), (0,escape_markdown/* escapeMarkdown */.FV)(finding.content));
    return blocks(fateText(fate, commit), "<details>\n<summary>The finding</summary>", was, "</details>");
}
function fateText(fate, commit) {
    switch (fate.closed) {
        case "fixed":
            return `**Fixed.** The review of ${commit.slice(0, 7)} no longer finds this.`;
        case "withdrawn":
            return `**Withdrawn.** ${(0,escape_markdown/* escapeLine */.EH)(fate.reason)}`;
        case "dismissed":
            return `**Dismissed** by ${(0,escape_markdown/* escapeCode */.tn)(fate.by)}: ${(0,escape_markdown/* escapeLine */.EH)(fate.reason)}`;
    }
}
function heading(finding) {
    const { severity, category, removed, id } = finding;
    const labels = [`**${severity}**`, category, removed && "about removed code", ...(0,report_labels/* caveatsOf */.Vt)(finding), (0,escape_markdown/* escapeCode */.tn)(id)];
    return labels.filter(Boolean).join(" · ");
}
/** One click commits these bytes, so they go in unchanged or not as a suggestion at all. */
function suggestion(finding, format, anchor) {
    const { suggestion_code: code, start_line, end_line } = finding;
    if (code === undefined)
        return undefined;
    const exact = anchor?.start.newLine === start_line && anchor.end.newLine === end_line;
    const plain = (0,base_escape/* printable */.g$)(code) === code && code.length <= MAX_SUGGESTION;
    const info = exact && plain ? format.suggestionFence(anchor, code) : undefined;
    if (!info)
        return blocks("Suggested code:", (0,escape_markdown/* escapeCodeBlock */.Og)(code));
    const fence = "`".repeat(Math.max(2, ...(code.match(/`+/g) ?? []).map((run) => run.length)) + 1);
    return `${fence}${info}\n${code}\n${fence}`;
}
function blocks(...parts) {
    return parts.filter(Boolean).join("\n\n");
}

// EXTERNAL MODULE: ./lib/hosts/comments/marker.js
var marker = __webpack_require__(74646);
// EXTERNAL MODULE: ./lib/history/previous.js
var previous = __webpack_require__(97867);
;// CONCATENATED MODULE: ./lib/hosts/comments/memory.js
// Fits every finding into markers of limited size. Text is shortened first, and what still does not fit goes onto
// further comments. No finding is left out.



/** The rest of the summary comment is for people. */
const SUMMARY_SHARE = 2 / 3;
/** In characters. Below the last, a text no longer says which defect it is about. */
const TEXT_LENGTHS = [3000, 1000, 400, 200, 100, 50];
const PAGE_TEXT_LENGTH = 200;
const PAGE_NOTE = "<sub>The code review has more findings than its summary can remember, and keeps them in this comment. Do not delete it.</sub>";
const UNUSED_PAGE_NOTE = "<sub>The code review kept findings in this comment, and no longer needs it.</sub>";
/** `limit` is the host's, for a whole comment. */
function packMemory(reviewId, memo, limit) {
    for (const length of TEXT_LENGTHS) {
        const shorter = { ...memo, findings: memo.findings.map((finding) => shorten(finding, length)) };
        if ((0,marker/* fitsMarker */.hb)("summary", reviewId, shorter, limit * SUMMARY_SHARE)) {
            return { summaryMarker: (0,marker/* marker */.xL)("summary", reviewId, shorter), pages: [] };
        }
    }
    function pagesOf(findings) {
        if (findings.length <= 1 || (0,marker/* fitsMarker */.hb)("page", reviewId, { findings }, limit - blocks(" ", PAGE_NOTE).length)) {
            return [blocks((0,marker/* marker */.xL)("page", reviewId, { findings }), PAGE_NOTE)];
        }
        const half = Math.ceil(findings.length / 2);
        return [...pagesOf(findings.slice(0, half)), ...pagesOf(findings.slice(half))];
    }
    return {
        summaryMarker: (0,marker/* marker */.xL)("summary", reviewId, { ...memo, findings: [] }),
        pages: pagesOf(memo.findings.map((finding) => shorten(finding, PAGE_TEXT_LENGTH))),
    };
}
function unusedPage(reviewId) {
    return blocks((0,marker/* marker */.xL)("page", reviewId, { findings: [] }), UNUSED_PAGE_NOTE);
}
/** Code is kept whole or not at all. The next review reads it from the finding's commit. */
function shorten(finding, length) {
    const { content, existing_code, suggestion_code = "" } = finding;
    return {
        ...finding,
        content: content.length > length ? content.slice(0, length - 1).toWellFormed() + previous/* ELLIPSIS */.Gr : content,
        existing_code: existing_code.length > length ? "" : existing_code,
        suggestion_code: suggestion_code.length > length ? undefined : finding.suggestion_code,
    };
}

// EXTERNAL MODULE: ./lib/hosts/comments/plan.js
var plan = __webpack_require__(82399);
// EXTERNAL MODULE: ./lib/hosts/comments/service.js
var comments_service = __webpack_require__(4077);
// EXTERNAL MODULE: ./lib/hosts/comments/state.js + 1 modules
var state = __webpack_require__(295);
// EXTERNAL MODULE: ./lib/report/markdown.js + 1 modules
var markdown = __webpack_require__(51808);
// EXTERNAL MODULE: ./lib/result/gate.js
var gate = __webpack_require__(81410);
;// CONCATENATED MODULE: ./lib/hosts/comments/summary.js
// The summary comment: the report for people, below the memo for the next review.







const MAX_NOTES = 5;
/** The most severe come first, and only those could get a thread. */
const MAX_LATE = 1000;
/** The ids of the earlier findings that the review has a say on: those that it was given. */
function consideredIn({ commentState, onDiff = true }) {
    return new Set(onDiff ? commentState.findings.map(({ id }) => id) : []);
}
/** The bodies of the summary, and of the further comments that its memo may need. */
function summaryBodies(input, ledger, plan, format) {
    const { review, commit, commentState, policy, runUrl } = input;
    const memo = memoOf(input, ledger, plan);
    const { summaryMarker: marker, pages } = packMemory(policy.reviewId, memo, format.limit);
    const origin = [
        `Review ${(0,escape_markdown/* escapeCode */.tn)(policy.reviewId)} of ${commit.slice(0, 7)}`,
        runUrl && `[Full report](${runUrl})`,
    ];
    const foot = blocks(...[...commentState.ignored, ...misaddressed(input, memo)].slice(0, MAX_NOTES).map(escape_markdown/* escapeLine */.EH), `<sub>${origin.filter(Boolean).join(" · ")}</sub>`);
    const report = (0,markdown.toMarkdown)(review, {
        ...policy,
        link: (finding) => format.link(finding, commit),
        limit: format.limit - Buffer.byteLength(blocks(marker, " ", foot)),
        brief: plan.shown,
        folded: plan.overflow,
    });
    return { summary: blocks(marker, report.trimEnd(), foot), pages };
}
/** A mistyped id. It may as well be another review's, so it is worth a word only while the gate fails. */
function misaddressed({ review, commentState, policy }, { covered }) {
    if (!review.comments.some((finding) => (0,gate/* failsGate */.FW)(finding, policy.failOn)))
        return [];
    return commentState.dismissals
        .filter(({ key }) => !(key in covered))
        .map(({ by, id }) => `A dismissal by ${by} does not count: this review has no finding ${id}.`);
}
function memoOf(input, ledger, { late }) {
    const { review, commit, commentState } = input;
    const { memo } = ledger;
    const covered = commentState.dismissals.flatMap(({ key, id, severity }) => {
        const seen = severity ?? review.comments.find((finding) => finding.id === id)?.severity;
        return seen ? [[key, seen]] : [];
    });
    return {
        commit,
        passed: review.status === "complete" ? commit : memo?.passed,
        findings: [...review.comments.map((finding) => (0,marker/* remember */.kY)(finding, commit)), ...absentFindings(input, ledger)],
        late: late.slice(0, MAX_LATE),
        covered: { ...memo?.covered, ...Object.fromEntries(covered) },
    };
}
/** The earlier findings that the review does not report. They are closed, unless it had no say on them. */
function absentFindings(input, ledger) {
    const reported = new Set(input.review.comments.map(({ id }) => id));
    const considered = consideredIn(input);
    return (0,state/* findingsIn */._0)(ledger)
        .filter(({ id }) => !reported.has(id))
        .map(({ closedAt: _, ...finding }) => considered.has(finding.id) ? { ...finding, suggestion_code: undefined, closed: true } : finding);
}

;// CONCATENATED MODULE: ./lib/hosts/comments/sync.js
// After a review: brings the discussion into line with it. Doing that twice changes nothing more.










const RETRY_MS = [1000, 4000];
/** Rejects with the host's refusal. After an uncertain failure it reads again, and does only what is still missing. */
async function syncComments(service, session) {
    for (const pause of RETRY_MS) {
        try {
            return await syncOnce(service, session);
        }
        catch (error) {
            if (!(error instanceof comments_service/* Uncertain */.w))
                throw error;
            await (0,promises_.setTimeout)(pause, undefined, { signal: session.git.signal });
        }
    }
    return syncOnce(service, session);
}
async function syncOnce(service, session) {
    const { review, commit, policy, git } = session;
    const idle = (why) => ({ message: `No comment is posted: ${why}.`, shown: new Set() });
    if (policy.comments === "off")
        return idle("comments is off");
    if (review.reason === "draft" || review.reason === "no-credentials")
        return idle("the review was skipped");
    const discussion = await service.read();
    const ledger = (0,state/* ledgerOf */.Xr)(discussion, policy.reviewId);
    if (review.status === "skipped" && review.files.length === 0 && !ledger.summary && ledger.threads.size === 0) {
        return idle("no file changed");
    }
    const last = ledger.memo?.commit ?? commit;
    const outrun = discussion.head !== commit && last !== commit;
    if (outrun && (last === discussion.head || (await (0,git_history/* isAncestor */.QX)(git, commit, last)))) {
        return idle("a newer commit has been reviewed");
    }
    const plan = await survey(ledger, session);
    await saveSummary(service, ledger, plan, session);
    return applyToThreads(service, plan, session);
}
/** Pages are filled before the summary gives up its findings, and emptied after it has taken them back. */
async function saveSummary(service, ledger, plan, session) {
    const { summary, pages } = summaryBodies(session, ledger, plan, service.format);
    async function savePage(body, existing) {
        if (body !== existing?.body)
            await service.saveSummary(body, existing);
    }
    for (const [index, body] of pages.entries())
        await savePage(body, ledger.pages[index]);
    await service.saveSummary(summary, ledger.summary);
    for (const page of ledger.pages.slice(pages.length))
        await savePage(unusedPage(session.policy.reviewId), page);
}
async function survey(ledger, session) {
    const { review, commit, policy, git, alerted = false, onDiff = true } = session;
    const base = review.manifest.base_commit;
    const passed = ledger.memo?.passed;
    return (0,plan/* planOf */.XC)({
        review,
        ledger,
        considered: consideredIn(session),
        changes: (base && (await (0,commits/* changesBetween */.iv)(git, base, commit, review.comments))) || [],
        sincePassed: passed === undefined ? undefined : await (0,commits/* changesBetween */.iv)(git, commit, passed, review.comments),
        inline: onDiff && policy.comments !== "summary",
        alerted: alerted && policy.comments !== "inline",
        failOn: policy.failOn,
    });
}
async function applyToThreads(service, plan, { commit, policy }) {
    const body = (memo, text) => blocks((0,marker/* marker */.xL)("thread", policy.reviewId, memo), text);
    const threads = plan.start.map(({ finding, anchor }) => ({
        id: finding.id,
        anchor,
        body: body({ finding: (0,marker/* remember */.kY)(finding, commit) }, threadText(finding, service.format, anchor)),
    }));
    const refused = threads.length > 0 ? await service.start(threads, commit) : [];
    for (const thread of threads)
        if (refused.includes(thread))
            plan.shown.delete(thread.id);
    for (const { ours, fate } of plan.close) {
        const { thread, finding } = ours;
        const memo = { finding, closed: fate.closed, muted: thread.resolved || undefined };
        await service.revise(thread, body(memo, closedText(finding, fate, commit)), true);
    }
    for (const { ours, finding } of plan.reopen) {
        const text = threadText(finding, service.format);
        await service.revise(ours.thread, body({ finding: (0,marker/* remember */.kY)(finding, commit) }, text), ours.muted === true);
    }
    const counts = `${threads.length - refused.length} new, ${plan.close.length} closed, ${plan.reopen.length} reopened`;
    const unplaced = refused.length > 0 ? ` The host refused the place of ${refused.length} more; see the summary.` : "";
    return { message: `Saved the summary comment. Threads: ${counts}.${unplaced}`, shown: plan.shown };
}


/***/ }),

/***/ 26152:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ resultOf),
/* harmony export */   s: () => (/* binding */ mergeFor)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(63902);
/* harmony import */ var _history_previous_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(97867);
/* harmony import */ var _review_pipeline_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(88208);
// A job on either host reviews, or merges the reviews of shards.




/** Undefined unless the job is to merge shards. Its reports will go to `folder`. */
async function mergeFor(args, workspace, folder) {
    const { mode, mergeFrom, shard } = args;
    if (mode !== "merge" && mergeFrom === undefined)
        return undefined;
    if (mode !== "merge")
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb("merge-from is set, but this job would review. Set mode to merge.");
    if (mergeFrom === undefined)
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb("mode is merge. Set merge-from to the folder of the shards.");
    if (shard)
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb("shard is set, but this job merges the shards. Unset it here.");
    const { openMerge } = await __webpack_require__.e(/* import() */ 4991).then(__webpack_require__.bind(__webpack_require__, 74991));
    return openMerge([(0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(workspace, mergeFrom)], args, folder);
}
/** The review of a job that either merges, with what the host remembers by now, or has a model to ask. */
async function resultOf(source, args, jobInput, ports) {
    if ("llm" in source)
        return (0,_review_pipeline_js__WEBPACK_IMPORTED_MODULE_3__.review)(args, { ...jobInput, ports: { ...ports, ...source } });
    await source.merge.checkTarget(ports.git, jobInput.target);
    const merged = await source.merge.review(jobInput.earlier ?? _history_previous_js__WEBPACK_IMPORTED_MODULE_2__/* .NO_HISTORY */ .Vo);
    return { ...merged, comments_unread: jobInput.commentsUnread || undefined };
}


/***/ }),

/***/ 85941:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  N: () => (/* binding */ connect)
});

// EXTERNAL MODULE: external "node:http"
var external_node_http_ = __webpack_require__(37067);
// EXTERNAL MODULE: ./lib/base/json.js
var base_json = __webpack_require__(56251);
// EXTERNAL MODULE: ./lib/model/endpoint.js
var model_endpoint = __webpack_require__(29236);
// EXTERNAL MODULE: ./lib/model/model.js
var model = __webpack_require__(51196);
;// CONCATENATED MODULE: ./lib/model/api-errors.js




/** Where servers put their words, and where their labels for them. Other fields may quote the request. */
const WORDS = ["error", "errors", "message", "Message", "detail", "msg", "metadata", "raw"];
const LABELS = ["error", "errors", "detail", "details", "code", "error_code", "type", "param", "loc"];
const MAX_READ = 4000;
/** Unset for an answer that reports no error. Some gateways report one under status 200. */
function readApiError({ status, headers, text }) {
    const body = (0,base_json/* parseJson */.qF)(text);
    const error = body?.error;
    const accepted = status >= 200 && status < 300;
    const json = accepted && !reportsError(body) ? failedChoice(body) : body;
    if (accepted && !json)
        return undefined;
    const plain = json === undefined && !text.trimStart().startsWith("<") ? text.trim() : "";
    const message = strings(json, WORDS).join(": ") || plain || external_node_http_.STATUS_CODES[status] || "";
    const labels = strings(json, LABELS).map((label) => `'${label.slice(0, MAX_READ)}'`);
    const inner = Number(error?.code);
    return {
        status: accepted && inner >= 400 && inner < 600 ? inner : status,
        message,
        evidence: [message.slice(0, MAX_READ), ...labels].join(" "),
        retryAfterMs: retryAfterMs(headers),
        shouldRetry: headers["x-should-retry"] ? headers["x-should-retry"] === "true" : undefined,
        location: headers.location?.toString(),
    };
}
function reportsError(part) {
    return strings(part?.error, [...WORDS, ...LABELS]).length > 0;
}
/** A gateway whose upstream fails in mid-reply, such as OpenRouter, says so inside the choice. */
function failedChoice(body) {
    const choice = body?.choices?.[0];
    if (reportsError(choice))
        return { error: choice?.error };
    return choice?.finish_reason === "error" ? { error: "The reply ended with an error" } : undefined;
}
function strings(value, keys) {
    if (typeof value !== "object" || value === null)
        return typeof value === "string" && value ? [value] : [];
    const children = Array.isArray(value) ? value : keys.map((key) => value[key]);
    return children.flatMap((child) => strings(child, keys));
}
function retryAfterMs(headers) {
    const given = String(headers["retry-after"]);
    // A date is by the server's clock, which need not agree with ours.
    const now = Date.parse(String(headers.date)) || Date.now();
    const readings = [Number(headers["retry-after-ms"]), Number(given) * 1000, Date.parse(given) - now];
    const wait = readings.find(Number.isFinite);
    return wait === undefined ? undefined : Math.max(0, wait);
}
// Providers agree on little beyond 401 and 429, so their words decide where the status cannot.
const MAX_QUOTE_LENGTH = 300;
const OVERFLOW = /(prompt|input) is too long|context.length.exceeded|maximum (context|prompt|model) length|exceeds?\b.{0,30}\bcontext.(limit|window|size|length)|(longer|greater) than.{0,20}context length|input token count.{0,30}exceeds|reduce the length of the messages|request too large for/i;
const WINDOW = [
    /> ?(\d+)(?: maximum|, decrease)/,
    /(?:context|prompt|model) (?:length|window|size|limit)(?: is| of)?(?: only)? \(?(\d[\d,]*)/i,
    /(?:tokens allowed \(|limit of |\bLimit )(\d[\d,]*)/,
];
const NO_CREDIT = /insufficient.(quota|balance|credits?|funds)|credit balance|billing_(error|hard_limit|not_active)|spend.limit|specified API usage limits|budget.(has been )?exceeded/i;
const NO_MODEL = /model.not.found|(unknown|invalid|unsupported|no such) model\b|\bmodel\b.{0,80}(not exist|not found)|not a valid model|model identifier is invalid|DeploymentNotFound/i;
const NO_TOOLS = /not support (tools|tool use|function)|tools .{0,60}not supported|enable-auto-tool-choice|--jinja/i;
/** OpenAI's recent models call tools only there, unless their reasoning is off. */
const RESPONSES_ONLY = /use \/v1\/responses/i;
const BAD_KEY = /(invalid|incorrect).(x-)?api.key|api.key.(not valid|invalid|expired)|organization_on_hold/i;
/** What a 403 says when it is about the caller. A firewall that dislikes the code under review says none of it. */
const NOT_ALLOWED = /key\b|token\b|credential|auth(enticat|oriz)|permission|access to|subscription|region|ip_not_in_allowed/i;
const ABOUT_CONTENT = /content.(filter|policy)|moderation|flagged|guardrail|firewall|\bWAF\b|\bDLP\b/i;
/** A failed Responses call has status 200. Under these codes the same prompt would fail, and be billed, again. */
const BAD_PROMPT = /'(invalid_prompt|bio_policy|misalignment_policy_violation)'/;
/** Groq answers 400 when the model writes a call that does not parse. Another sample usually does. */
const BAD_SAMPLE = /\b(tool_use_failed|output_parse_failed)\b/;
const BAD_HEADER = /anthropic-(version|workspace-id)/i;
function toModelError(apiError, endpoint, usage) {
    const { status, evidence, retryAfterMs } = apiError;
    const said = `${new URL(endpoint.url).host} answered ${status}: ${quote(apiError.message, endpoint)}.`;
    // Under these the model may have done its work before the answer was lost.
    const cost = usage ?? (status < 300 || status === 504 || status === 524 ? "unknown" : "nothing");
    if (BAD_SAMPLE.test(evidence))
        return new model/* ModelError */.m("empty", said, { cost: usage ?? "unknown" });
    if (status === 413 || OVERFLOW.test(evidence)) {
        return new model/* ModelError */.m("overflow", said, { cost, contextWindow: numberIn(evidence, WINDOW) });
    }
    const hint = fatalHint(apiError, endpoint);
    if (hint)
        return new model/* ModelError */.m("fatal", `${said} ${hint}`, { cost });
    if (mayPass(apiError)) {
        return new model/* ModelError */.m("transient", said, { cost, retryAfterMs, trouble: troubleOf(apiError) });
    }
    const blocked = status === 403 ? " A firewall or content filter may have blocked this request." : "";
    return new model/* ModelError */.m("rejected", said + blocked, { cost });
}
/** A busy provider is waited for whatever it advises: giving up would fail every file in turn. */
function mayPass(apiError) {
    const { status, evidence, shouldRetry } = apiError;
    if (BAD_PROMPT.test(evidence))
        return false;
    const byStatus = status < 300 || status >= 500 || [408, 409, 425, 429].includes(status);
    return byStatus && troubleOf(apiError) ? true : (shouldRetry ?? byStatus);
}
/** The cure, if the complaint is one that every request would get. */
function fatalHint({ status, evidence, location }, endpoint) {
    if (status >= 300 && status < 400) {
        const target = quote(location?.replace(/[?#].*/, "") ?? "the final address", endpoint);
        return `Redirects are not followed: if you trust it, set llm-url to ${target}`;
    }
    if (status === 402 || NO_CREDIT.test(evidence))
        return "Add credit, or raise the account's limit.";
    if (status === 407)
        return "Check the proxy's user and password.";
    if (RESPONSES_ONLY.test(evidence))
        return "Set llm-protocol to openai-responses, and llm-url to match.";
    if (NO_TOOLS.test(evidence))
        return "Choose a model, server or llm-protocol that can call tools.";
    if (status === 429 || (status >= 500 && status !== 501))
        return undefined;
    if (evidence.includes("data_residency_mismatch"))
        return "Set llm-url to the address for your project's region.";
    const [header] = BAD_HEADER.exec(evidence) ?? [];
    if (header && status === 400)
        return `Set the header ${header} in llm-extra-headers.`;
    const forbidden = status === 403 && NOT_ALLOWED.test(evidence) && !ABOUT_CONTENT.test(evidence);
    if (status === 401 || forbidden || BAD_KEY.test(evidence)) {
        return endpoint.token ? `Check the token from ${endpoint.source}, and what it may use.` : "Set llm-token.";
    }
    if (NO_MODEL.test(evidence))
        return `Check llm-model, which is "${endpoint.model}".`;
    if ([404, 405, 410, 501].includes(status)) {
        return `Check llm-url, llm-protocol (${endpoint.protocol}) and llm-model ("${endpoint.model}").`;
    }
    return undefined;
}
function troubleOf({ status, evidence, retryAfterMs }) {
    const busy = status === 429 || status === 529 || /overloaded|rate.limit/i.test(evidence);
    return busy || retryAfterMs !== undefined ? "busy" : undefined;
}
function quote(text, endpoint) {
    const line = (0,model_endpoint/* hideCredentials */.RW)(text, endpoint)
        .replace(/[\s\p{C}]+/gu, " ")
        .trim()
        .replace(/\.$/, "");
    return line.length > MAX_QUOTE_LENGTH ? `${line.slice(0, MAX_QUOTE_LENGTH)}…` : line;
}
/** The positive number that the first matching pattern captures. */
function numberIn(text, patterns) {
    return patterns.map((pattern) => Number(pattern.exec(text)?.[1]?.replaceAll(",", ""))).find((value) => value > 0);
}

;// CONCATENATED MODULE: ./lib/model/capabilities.js

const OUTPUT_CAPS = ["max_tokens", "max_completion_tokens", "max_output_tokens", "max_new_tokens", "n_predict"];
/** These would change the form of a reply, or multiply its cost. */
const NEVER_SENT = [...OUTPUT_CAPS, "stream", "stream_options", "background", "n", "best_of"];
/** A request that offers no tools is refused for these. */
const TOOL_FIELDS = ["tool_choice", "parallel_tool_calls"];
const ABOUT_OUTPUT = /max(imum)?.(\w+.)?tokens|(completion|output) tokens/i;
const OUTPUT_LIMIT = [
    /> ?(\d+), which is the maximum/,
    /(?:at most|less than or equal to|<=|model limit of) `?(\d[\d,]*)/i,
    /\[1, ?(\d+)\]/,
];
/** An output cap among the user's fields can lower ours, never raise it: the budget relies on that. */
function initialCapabilities(extraBody) {
    const caps = OUTPUT_CAPS.map((name) => Math.floor(Number(extraBody[name]))).filter((cap) => cap > 0);
    return { refused: new Set(), outputLimit: Math.min(...caps) };
}
function sendableFields(extraBody, { tools }) {
    const unsent = tools.length > 0 ? NEVER_SENT : [...NEVER_SENT, ...TOOL_FIELDS];
    return Object.fromEntries(Object.entries(extraBody).filter(([name]) => !unsent.includes(name)));
}
/** What to change so that a request escapes this complaint; unset if nothing that it was `sent` with would help. */
function lessonFrom({ status, evidence }, sent, adapter) {
    if (status !== 400 && status !== 422)
        return undefined;
    const outputLimit = ABOUT_OUTPUT.test(evidence) ? numberIn(evidence, OUTPUT_LIMIT) : undefined;
    if (outputLimit)
        return outputLimit < sent.outputLimit ? { refused: new Set(), outputLimit } : undefined;
    const fields = Object.entries(adapter.optionalFields)
        .filter(([field, words]) => !sent.refused.has(field) && words.test(evidence))
        .map(([field]) => field);
    return fields.length > 0 ? { refused: new Set(fields), outputLimit: Number.POSITIVE_INFINITY } : undefined;
}
function learn(known, lesson) {
    return {
        refused: new Set([...known.refused, ...lesson.refused]),
        outputLimit: Math.min(known.outputLimit, lesson.outputLimit),
    };
}

// EXTERNAL MODULE: ./lib/model/repair.js
var repair = __webpack_require__(53380);
// EXTERNAL MODULE: ./lib/model/reply.js
var reply = __webpack_require__(7585);
// EXTERNAL MODULE: ./lib/base/deadline.js
var deadline = __webpack_require__(70317);
;// CONCATENATED MODULE: ./lib/model/sdk.js

/**
 * Runs one SDK call over our own transport, which takes only the body from it: the SDKs fill their URL and headers from
 * the environment, and none of that may reach this endpoint. Their errors blur what we must tell apart (was the request
 * sent? what did the gateway say?), so failures are read from the transport.
 */
async function throughSdk(call, post) {
    let answering;
    const [outcome] = await Promise.allSettled([
        call({
            // With these given, an SDK looks for no profile or key of its own.
            apiKey: "unused",
            baseURL: "https://unused.invalid",
            logLevel: "off",
            maxRetries: 0,
            timeout: deadline/* MAX_TIMER_MS */._,
            async fetch(_url, init) {
                answering = post(String(init?.body));
                const { status, text } = await answering;
                return new Response(text, { status, headers: { "content-type": "application/json" } });
            },
        }),
    ]);
    if (!answering)
        throw outcome.reason;
    return { answer: await answering, json: outcome.status === "fulfilled" ? outcome.value : undefined };
}

;// CONCATENATED MODULE: ./lib/model/connect.js






/** So many bare 403s with never a reply are about the caller after all, not about what the requests hold. */
const MAX_FORBIDDEN = 16;
const ADAPTERS = {
    anthropic: () => Promise.all(/* import() */[__webpack_require__.e(566), __webpack_require__.e(306), __webpack_require__.e(2517), __webpack_require__.e(5476)]).then(__webpack_require__.bind(__webpack_require__, 35476)),
    openai: () => Promise.all(/* import() */[__webpack_require__.e(566), __webpack_require__.e(306), __webpack_require__.e(8891), __webpack_require__.e(1607)]).then(__webpack_require__.bind(__webpack_require__, 21607)),
    "openai-responses": () => Promise.all(/* import() */[__webpack_require__.e(566), __webpack_require__.e(306), __webpack_require__.e(8891), __webpack_require__.e(1945)]).then(__webpack_require__.bind(__webpack_require__, 1945)),
};
/**
 * Returns at once; the protocol's SDK loads meanwhile. A call makes one request that can cost anything: it repeats
 * only one that was refused for a field or a limit that it can do without.
 */
function connect(endpoint) {
    const loading = Promise.all([ADAPTERS[endpoint.protocol](), Promise.all(/* import() */[__webpack_require__.e(9714), __webpack_require__.e(8732)]).then(__webpack_require__.bind(__webpack_require__, 68732))]).then(([{ adapter }, { openTransport }]) => converse(endpoint, adapter, openTransport(endpoint, adapter.headers)));
    // A failure to load is for the first call to report, and there may be none.
    loading.catch(() => { });
    return { complete: async (request, signal) => (await loading).complete(request, signal) };
}
function converse(endpoint, adapter, post) {
    const url = new URL(endpoint.url);
    let capabilities = initialCapabilities(endpoint.extraBody);
    let admitted = false;
    let forbidden = 0;
    async function complete(request, signal) {
        const sent = {
            refused: capabilities.refused,
            outputLimit: Math.min(capabilities.outputLimit, request.maxOutputTokens),
        };
        const extraBody = sendableFields(endpoint.extraBody, request);
        const setup = { url, model: endpoint.model, extraBody, refused: sent.refused };
        const { answer, json } = await throughSdk((sdk) => adapter.send({ ...request, maxOutputTokens: sent.outputLimit }, { ...setup, sdk }), (body) => post(body, signal));
        const usage = adapter.readUsage(json);
        const apiError = readApiError(answer);
        if (!apiError) {
            admitted = true;
            const turn = adapter.readTurn(json, (0,repair/* callReader */.Qs)(request.tools));
            return (0,reply/* toReply */.OS)(turn && (0,repair/* recoverCalls */.uE)(turn, request, adapter), usage);
        }
        const error = toModelError(apiError, endpoint, usage);
        if (apiError.status === 403 && !admitted && ++forbidden >= MAX_FORBIDDEN) {
            const message = `${url.host} answers 403 to every request. Check the token, and the firewall's rules.`;
            throw new model/* ModelError */.m("fatal", message, error.facts);
        }
        const adaptable = error.kind === "rejected" && error.facts.cost === "nothing";
        const lesson = adaptable && lessonFrom(apiError, sent, adapter);
        if (!lesson)
            throw error;
        capabilities = learn(capabilities, lesson);
        return complete(request, signal);
    }
    return { complete };
}


/***/ }),

/***/ 7585:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D6: () => (/* binding */ resultText),
/* harmony export */   Gm: () => (/* binding */ believable),
/* harmony export */   OS: () => (/* binding */ toReply),
/* harmony export */   YW: () => (/* binding */ replayableArguments)
/* harmony export */ });
/* harmony import */ var _base_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(56251);
/* harmony import */ var _model_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51196);


/** Throws unless the turn is one that a conversation can go on from. */
function toReply(turn, usage) {
    const facts = { cost: usage ?? "unknown" };
    if (!turn) {
        throw new _model_js__WEBPACK_IMPORTED_MODULE_1__/* .ModelError */ .m("transient", "The answer is no model reply. Check llm-url and llm-protocol.", facts);
    }
    const { text, calls, native, truncated, declined, policy } = turn;
    if (declined) {
        const under = policy ? `, under its "${policy}" policy` : "";
        throw new _model_js__WEBPACK_IMPORTED_MODULE_1__/* .ModelError */ .m("empty", `The model or its content filter declined to answer${under}.`, facts);
    }
    if (turn.malformedCall)
        throw new _model_js__WEBPACK_IMPORTED_MODULE_1__/* .ModelError */ .m("empty", "The server could not parse the model's tool call.", facts);
    if (calls.length === 0 && !text.trim()) {
        const message = truncated
            ? "The model reached its output limit before it answered. Raise max-output-tokens."
            : "The model answered with neither text nor a tool call.";
        throw new _model_js__WEBPACK_IMPORTED_MODULE_1__/* .ModelError */ .m("empty", message, facts);
    }
    return { message: { role: "assistant", text, calls, native }, truncated, usage, dropsMessages: turn.dropsMessages };
}
/** Gateways that count nothing report zeros, and the budget must not take those for a free call. */
function believable(usage) {
    const counts = Object.values(usage).every((count) => Number.isSafeInteger(count) && count >= 0);
    const addsUp = usage.input > 0 && usage.output > 0 && usage.cacheRead + usage.cacheWrite <= usage.input;
    return counts && addsUp ? usage : undefined;
}
/** Servers parse the calls in a conversation's history, and refuse all of it if one was cut off. */
function replayableArguments(text) {
    const value = (0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .parseJson */ .qF)(text);
    return typeof value === "object" && value !== null && !Array.isArray(value) ? value : {};
}
/** Providers refuse an empty result. */
function resultText(result) {
    return result.text.trim() ? result.text : "(empty)";
}


/***/ }),

/***/ 19667:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E9: () => (/* binding */ describePaths),
/* harmony export */   O1: () => (/* binding */ describeTally),
/* harmony export */   SD: () => (/* binding */ describeEstimate),
/* harmony export */   vk: () => (/* binding */ describeProgress)
/* harmony export */ });
/* harmony import */ var _base_escape_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(99390);
/* harmony import */ var _base_format_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71298);


const MAX_PATHS = 3;
/** One plain line that is safe in any log; undefined for an event that is not worth a line. */
function describeProgress(event) {
    const line = lineOf(event);
    return line && (0,_base_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .escapeLog */ .Ah)(line);
}
function describeTally({ filesDone, files, tokens }) {
    return `${filesDone} of ${(0,_base_format_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(files, "file")} done, ${(0,_base_format_js__WEBPACK_IMPORTED_MODULE_1__/* .formatTokens */ ._y)(tokens)} tokens spent`;
}
function describePaths(paths) {
    const named = paths.slice(0, MAX_PATHS).map(_base_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN).join(", ");
    return paths.length > MAX_PATHS ? `${named} and ${paths.length - MAX_PATHS} more` : named;
}
function lineOf(event) {
    switch (event.type) {
        case "planned":
            return event.files > 0 ? describePlan(event) : undefined;
        case "started":
            return undefined;
        case "finished": {
            const { tally, findings, unfinished } = event;
            const found = findings > 0 || !unfinished ? [(0,_base_format_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(findings, "finding")] : [];
            const outcome = unfinished ? [`unfinished (${(0,_base_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(unfinished)})`, ...found] : found;
            return `[${tally.filesDone}/${tally.files}] ${describePaths(event.paths)}: ${outcome.join(", ")}`;
        }
        case "heartbeat":
            return `Still working: ${describeTally(event.tally)}.`;
        case "notice":
            return (0,_base_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(event.message.trim().replace(/\s+/g, " "));
    }
}
function describePlan({ files, excluded, estimatedTokens, tokenBudget }) {
    const scope = `Reviewing ${(0,_base_format_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(files, "file")}${excluded > 0 ? ` (${excluded} more excluded)` : ""}.`;
    return `${scope} ${describeEstimate(estimatedTokens, tokenBudget)}`;
}
function describeEstimate(estimatedTokens, tokenBudget) {
    const need = `The whole review needs about ${(0,_base_format_js__WEBPACK_IMPORTED_MODULE_1__/* .formatTokens */ ._y)(estimatedTokens)} tokens`;
    if (tokenBudget === 0)
        return `${need}.`;
    if (estimatedTokens <= tokenBudget)
        return `${need}, of a budget of ${(0,_base_format_js__WEBPACK_IMPORTED_MODULE_1__/* .formatTokens */ ._y)(tokenBudget)}.`;
    return `${need}, which is over the token-budget of ${(0,_base_format_js__WEBPACK_IMPORTED_MODULE_1__/* .formatTokens */ ._y)(tokenBudget)}: the riskiest files go first.`;
}


/***/ }),

/***/ 23484:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LZ: () => (/* binding */ warningsBlock),
/* harmony export */   ZZ: () => (/* binding */ pageOf),
/* harmony export */   ky: () => (/* binding */ wrapped),
/* harmony export */   oR: () => (/* binding */ joined),
/* harmony export */   uo: () => (/* binding */ capped)
/* harmony export */ });
/* harmony import */ var picocolors__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74538);
/* harmony import */ var wrap_ansi__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(99593);
/* harmony import */ var _base_escape_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(99390);
// What the terminal reports share: colours, wrapping and lists of paths.



const NARROWEST = 40;
/** Longer lines of prose are hard to follow. */
const WIDEST = 110;
function pageOf({ colour, width }) {
    return { ink: picocolors__WEBPACK_IMPORTED_MODULE_1__.createColors(colour), width: Math.min(Math.max(width, NARROWEST), WIDEST) };
}
/** Untrusted prose as harmless lines that fit the page. Each of its lines keeps its own indent. */
function wrapped(text, { width }, indent = "") {
    const lines = (0,_base_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .escapeLog */ .Ah)(text.trim()).replaceAll("\t", "    ").split("\n");
    return lines.flatMap((line) => {
        const margin = `${indent}${/^ {0,16}/.exec(line)?.[0]}`;
        const rows = (0,wrap_ansi__WEBPACK_IMPORTED_MODULE_0__/* ["default"] */ .A)(line.trim(), width - margin.length, { hard: true }).split("\n");
        // Wrapping makes new line starts, where a workflow command could begin.
        return rows.map((row) => (0,_base_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .escapeLog */ .Ah)(`${margin}${row}`.trimEnd()));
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
        const [first = "", ...rest] = wrapped(file ? `${(0,_base_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN)(file)}: ${message}` : message, page, "    ");
        return [`  ${page.ink.yellow("!")} ${first.trimStart()}`, ...rest];
    });
    return [page.ink.bold(page.ink.yellow("Warnings")), ...lines];
}
function joined(blocks) {
    return blocks.filter((block) => block.length > 0).flatMap((block, index) => (index > 0 ? ["", ...block] : block));
}


/***/ }),

/***/ 35246:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  toText: () => (/* binding */ toText)
});

// EXTERNAL MODULE: ./lib/base/escape.js
var base_escape = __webpack_require__(99390);
// EXTERNAL MODULE: ./lib/base/format.js
var format = __webpack_require__(71298);
// EXTERNAL MODULE: ./lib/findings/finding.js
var finding = __webpack_require__(57823);
// EXTERNAL MODULE: ./lib/result/gate.js
var gate = __webpack_require__(81410);
// EXTERNAL MODULE: ./lib/report/labels.js
var report_labels = __webpack_require__(83639);
// EXTERNAL MODULE: ./lib/report/progress.js
var progress = __webpack_require__(19667);
// EXTERNAL MODULE: ./lib/report/project-summary.js
var report_project_summary = __webpack_require__(94082);
// EXTERNAL MODULE: ./lib/report/terminal.js
var terminal = __webpack_require__(23484);
;// CONCATENATED MODULE: ./lib/report/text-finding.js
// One finding in a terminal: heading, message, code frame and suggestion.



const SEVERITY_COLOURS = {
    critical: "magenta",
    high: "red",
    medium: "yellow",
    low: "cyan",
};
const MAX_LINES = 16;
/** The lines that a finding is about may pass the page's edge, but a minified one must not fill the screen. */
const MAX_LINE_LENGTH = 300;
function findingBlock(finding, page) {
    const { existing_code, removed, start_line, dismissed } = finding;
    const code = linesOf(existing_code);
    return (0,terminal/* joined */.oR)([
        [heading(finding, page), ...(0,terminal/* wrapped */.ky)(finding.content, page, "  ")],
        dismissed ? (0,terminal/* wrapped */.ky)(`Dismissed by ${dismissed.by}: ${dismissed.reason}`, page, "  ").map(page.ink.dim) : [],
        removed ? quote("On code that this change removed:", code, "-", page) : [],
        start_line === 0 && !removed
            ? quote("It quotes code that could not be located:", code, "│", page)
            : text_finding_frame(finding, page),
        suggestion(finding, page),
    ]);
}
function heading(finding, { ink }) {
    const { severity, path, start_line, end_line } = finding;
    const lines = start_line === 0 ? "" : `:${start_line}${end_line > start_line ? `-${end_line}` : ""}`;
    const labels = [start_line === 0 && "on the file", finding.category, ...(0,report_labels/* caveatsOf */.Vt)(finding), finding.id];
    const badge = ink.bold(ink[SEVERITY_COLOURS[severity]](`● ${severity.toUpperCase()}`));
    return `${badge}  ${ink.bold((0,base_escape/* oneLine */.TN)(path) + lines)}  ${ink.dim((0,base_escape/* oneLine */.TN)(labels.filter(Boolean).join(" · ")))}`;
}
function quote(title, code, mark, { ink }) {
    if (code.length === 0)
        return [];
    const paint = mark === "-" ? ink.red : ink.reset;
    const lines = (0,terminal/* capped */.uo)(dedented(code), MAX_LINES, "    ", (line) => [`  ${paint(`${mark} ${clipped(line)}`)}`]);
    return [`  ${ink.dim(title)}`, ...lines];
}
function text_finding_frame(finding, { ink, width }) {
    const { start_line, end_line, removed, severity } = finding;
    const excerpt = finding.excerpt ?? { start_line, lines: removed ? [] : linesOf(finding.existing_code) };
    const digits = String(excerpt.start_line + excerpt.lines.length - 1).length;
    const numbered = dedented(excerpt.lines).map((text, index) => ({ text, line: excerpt.start_line + index }));
    return (0,terminal/* capped */.uo)(numbered, MAX_LINES, "    ", ({ text, line }) => {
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
        ...(0,terminal/* capped */.uo)(lines.slice(0, before.length), MAX_LINES, "    ", (line) => [`  ${ink.red(`- ${line}`.trimEnd())}`]),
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
function clipped(line, room = MAX_LINE_LENGTH) {
    const characters = [...line];
    // The mark in front keeps a leading `::`, which is code here, from counting as the start of a line.
    return (0,base_escape/* oneLine */.TN)(`│${characters.length > room ? `${characters.slice(0, room - 1).join("")}…` : line}`).slice(1);
}

;// CONCATENATED MODULE: ./lib/report/text.js









const MAX_FILES = 5;
const MAX_CAUSES = 8;
/** The review for a terminal, worst finding first and the outcome last. Safe in any log, colours apart. */
function toText(review, options) {
    const page = (0,terminal/* pageOf */.ZZ)(options);
    const findings = (0,finding/* bySeverity */.Np)(review.comments);
    const blocks = [
        ...findings.map((finding) => findingBlock(finding, page)),
        unfinishedBlock(review.files, page),
        excludedBlock(review.files, page),
        (0,terminal/* warningsBlock */.LZ)(review.warnings, page),
        summaryBlock(review, page),
        closingBlock(review, page),
    ];
    return `${(0,terminal/* joined */.oR)(blocks).join("\n")}\n`;
}
function unfinishedBlock(files, page) {
    const unfinished = files.filter(({ outcome }) => outcome === "unfinished");
    if (unfinished.length === 0)
        return [];
    const causes = (0,report_labels/* pathsBy */.YY)(unfinished, ({ reason = "internal", detail }) => (detail ? `${reason}: ${detail}` : reason));
    return [
        page.ink.bold(page.ink.red(`Not reviewed to the end: ${(0,format/* counted */.hS)(unfinished.length, "file")}`)),
        ...(0,terminal/* capped */.uo)(causes, MAX_CAUSES, "  ", ([cause, paths]) => [
            ...(0,terminal/* wrapped */.ky)(cause, page, "  "),
            ...(0,terminal/* capped */.uo)(paths, MAX_FILES, "    ", (path) => [`    ${(0,base_escape/* oneLine */.TN)(path)}`]),
        ]),
    ];
}
function excludedBlock(files, page) {
    const excluded = files.filter(({ outcome }) => outcome === "excluded");
    if (excluded.length === 0)
        return [];
    const lines = (0,report_labels/* exclusionGroups */.Jb)(excluded).flatMap(([reason, paths]) => (0,terminal/* wrapped */.ky)(`${reason}: ${(0,progress/* describePaths */.E9)(paths)}`, page, "  "));
    return [page.ink.bold(`Excluded: ${(0,format/* counted */.hS)(excluded.length, "file")}`), ...lines.map(page.ink.dim)];
}
function summaryBlock({ project_summary }, page) {
    const summary = (0,report_project_summary/* wordSummary */.n)(project_summary);
    if (!summary)
        return [];
    const hotspots = summary.hotspots.map(({ path, weight }) => `    ${(0,base_escape/* oneLine */.TN)(path)}  ${page.ink.dim(weight)}`);
    return [
        page.ink.bold(summary.title),
        ...summary.sentences.flatMap((sentence) => (0,terminal/* wrapped */.ky)(sentence, page, "  ")),
        ...(hotspots.length > 0 ? ["  Hotspots:", ...hotspots] : []),
    ];
}
function closingBlock(review, page) {
    const { ink } = page;
    const dropped = review.dropped.length;
    const note = `${(0,format/* counted */.hS)(dropped, "more finding")} dropped; the JSON report has the reasons.`;
    return [
        ink.dim("─".repeat(page.width)),
        ...headline(review, page),
        ...(review.status === "complete" ? [] : (0,terminal/* wrapped */.ky)(review.message, page)),
        ...(dropped > 0 ? (0,terminal/* wrapped */.ky)(note, page).map(ink.dim) : []),
        ...(0,terminal/* wrapped */.ky)(spending(review), page).map(ink.dim),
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
    const found = (0,format/* counted */.hS)(comments.length, "finding");
    const reviewed = (0,format/* counted */.hS)(summary.files_reviewed, "file");
    if ((0,gate/* incompleteReasons */.iJ)(review).length > 0) {
        const due = files.filter(({ outcome }) => outcome !== "excluded").length;
        const state = ink.bold(ink.red(`✖ Incomplete: ${summary.files_reviewed} of ${(0,format/* counted */.hS)(due, "file")} reviewed.`));
        return counts ? [state, `${ink.bold(`${found} so far:`)} ${counts}`] : [state];
    }
    if (counts)
        return [`${ink.bold(`${reviewed} reviewed, ${found}:`)} ${counts}`];
    return review.status === "skipped" ? [] : [ink.bold(ink.green(`✔ ${reviewed} reviewed, no findings.`))];
}
function spending({ summary, llm }) {
    const { total_tokens, input_tokens, output_tokens, cache_read_tokens, cost, elapsed_ms } = summary;
    const cached = cache_read_tokens > 0 ? ` with ${(0,format/* formatTokens */._y)(cache_read_tokens)} cached` : "";
    const split = ` (${(0,format/* formatTokens */._y)(input_tokens)} in${cached}, ${(0,format/* formatTokens */._y)(output_tokens)} out)`;
    const parts = [
        llm.model,
        summary.files_cached && `${(0,format/* counted */.hS)(summary.files_cached, "file")} from the cache`,
        `${(0,format/* formatTokens */._y)(total_tokens)} tokens${total_tokens > 0 ? split : ""}`,
        cost !== undefined && `cost ${(0,format/* formatCost */.BD)(cost)}`,
        (0,format/* formatTime */.fU)(elapsed_ms),
    ];
    return parts.filter(Boolean).join(" · ");
}


/***/ }),

/***/ 81410:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FW: () => (/* binding */ failsGate),
/* harmony export */   Gj: () => (/* binding */ gate),
/* harmony export */   iJ: () => (/* binding */ incompleteReasons)
/* harmony export */ });
/* harmony import */ var _findings_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57823);

function failsGate(finding, failOn) {
    return failOn !== undefined && !finding.dismissed && (0,_findings_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .isAtLeast */ .du)(finding.severity, failOn);
}
function gate(review, { failOn, allowIncomplete, alerts, comments }) {
    if (review.shard)
        return { exitCode: 0, message: `This is shard ${review.shard.name}. The merge decides the gate.` };
    if (review.configuration_error)
        return { exitCode: 2, message: review.configuration_error };
    if (review.reason === "draft")
        return { exitCode: 0, message: "This is a draft. The gate applies once it is ready." };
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


/***/ })

};
