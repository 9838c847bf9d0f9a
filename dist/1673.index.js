export const id = 1673;
export const ids = [1673,1680,3690];
export const modules = {

/***/ 71298:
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

/***/ 18450:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ addedCode),
/* harmony export */   v: () => (/* binding */ codeByFingerprint)
/* harmony export */ });
/* harmony import */ var _findings_fingerprint_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48886);
/* harmony import */ var _findings_quote_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26582);
/* harmony import */ var _git_notebook_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(89355);
/* harmony import */ var _syntax_words_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96410);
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
    return (0,_syntax_words_js__WEBPACK_IMPORTED_MODULE_3__/* .wordsOf */ .Z9)(code).some(_syntax_words_js__WEBPACK_IMPORTED_MODULE_3__/* .isDistinctive */ .jh);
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
/* harmony import */ var _base_lazy_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(31447);
/* harmony import */ var _diff_entries_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(10155);
/* harmony import */ var _diff_read_changes_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(99399);
/* harmony import */ var _git_history_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(16152);
/* harmony import */ var _git_trees_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(36406);
/* harmony import */ var _added_code_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(18450);
// The head and the commits of earlier reviews, of which a force push may have taken some away.









/** Findings are followed commit by commit, so few commits are in use at once. */
const CACHED_COMMITS = 2;
/** Nothing is read or fetched until it is asked for. */
function openCommits(git, head, base) {
    const snapshot = (0,_git_trees_js__WEBPACK_IMPORTED_MODULE_5__/* .commitSnapshot */ .G)(git, head);
    const addedByChange = (0,_base_lazy_js__WEBPACK_IMPORTED_MODULE_7__/* .lazy */ .R)(async () => {
        const start = await (0,_git_history_js__WEBPACK_IMPORTED_MODULE_4__/* .commonAncestor */ .j1)(git, base, head);
        return (0,_added_code_js__WEBPACK_IMPORTED_MODULE_6__/* .addedCode */ .Q)((start && (await changesBetween(git, start, head))) || [], snapshot);
    });
    const added = new lru_cache__WEBPACK_IMPORTED_MODULE_8__/* .LRUCache */ .q({
        max: CACHED_COMMITS,
        async memoMethod(commit) {
            const changes = await changesBetween(git, commit, head);
            return changes ? (0,_added_code_js__WEBPACK_IMPORTED_MODULE_6__/* .addedCode */ .Q)(changes, snapshot) : addedByChange();
        },
    });
    const commits = new lru_cache__WEBPACK_IMPORTED_MODULE_8__/* .LRUCache */ .q({
        max: CACHED_COMMITS,
        memoMethod: (commit) => (0,_git_history_js__WEBPACK_IMPORTED_MODULE_4__/* .resolveCommit */ .WL)(git, commit).then((name) => (0,_git_trees_js__WEBPACK_IMPORTED_MODULE_5__/* .commitSnapshot */ .G)(git, name), (error) => (error instanceof _base_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb ? undefined : Promise.reject(error))),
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

/***/ 13577:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ openCheckpoint),
/* harmony export */   I: () => (/* binding */ needsRetry)
/* harmony export */ });
/* harmony import */ var _base_digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41389);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(63902);
/* harmony import */ var _cache_store_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(20267);
/* harmony import */ var _git_history_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(16152);
// Records in the cache how far a branch has been reviewed. Without it, each push would be reviewed only from the commit
// before it, and whatever a partial or cancelled job left would never be reviewed.




/** Whether a retry could finish more files. It cannot review a binary file, but it may have a larger context window. */
function needsRetry({ status, files, warnings }) {
    const tooLarge = new Set(warnings.filter(({ type }) => type === "context_window").map(({ file }) => file));
    const unfinished = files.filter(({ outcome }) => outcome === "unfinished");
    if (unfinished.length === 0)
        return status === "failed" || status === "partial";
    return unfinished.some(({ path, reason }) => reason !== "input" || tooLarge.has(path));
}
/** Undefined unless the job reviews a push to a branch. */
async function openCheckpoint({ host, args, git }, { target, tip, changeNumber }, cacheDir, endpoint) {
    // Each shard has its own cache, but all shards must review the same range.
    if (!tip || changeNumber !== undefined || target.mode === "scan" || args.shard)
        return undefined;
    const head = tip.commit;
    const store = await (0,_cache_store_js__WEBPACK_IMPORTED_MODULE_2__/* .openStore */ .C)(cacheDir, (0,_cache_store_js__WEBPACK_IMPORTED_MODULE_2__/* .sealFor */ .J)(endpoint), git, [host.context.workspace, git.root]);
    const key = (0,_base_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digestOf */ .o)(["checkpoint", 1, args.reviewId, tip.ref]);
    const last = JSON.parse(store.read(key) ?? "null");
    try {
        // An old job that is run again must not move the checkpoint back.
        if (last && last.to !== head && (await (0,_git_history_js__WEBPACK_IMPORTED_MODULE_3__/* .isAncestor */ .QX)(git, head, last.to)))
            return undefined;
        const from = last && (await resumeFrom(git, last, head, target));
        return {
            target: from ? { mode: "range", from, to: head } : target,
            save(review) {
                const base = review.manifest.base_commit;
                if (base)
                    store.write(key, JSON.stringify({ from: base, to: head, finished: !needsRetry(review) }));
            },
        };
    }
    catch (error) {
        // The job is cancelled or out of time, which the review will report.
        if (error instanceof _base_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .Halt */ ._V)
            return undefined;
        throw error;
    }
}
/** Where the last review left off, if that is an ancestor of the start of `target`. */
async function resumeFrom(git, last, head, target) {
    const start = last.finished && last.to !== head ? last.to : last.from;
    return (await (0,_git_history_js__WEBPACK_IMPORTED_MODULE_3__/* .isAncestor */ .QX)(git, start, target.mode === "range" ? target.from : head)) ? start : undefined;
}


/***/ }),

/***/ 4077:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ TransientError)
/* harmony export */ });
/**
 * A call failed but may have taken effect, as after a 502. Retrying it could post a duplicate, so throw this instead.
 */
class TransientError extends Error {
}


/***/ }),

/***/ 71411:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   fj: () => (/* binding */ isOnAddedLines),
/* harmony export */   p9: () => (/* binding */ planThreads)
/* harmony export */ });
/* unused harmony export anchorOf */
/* harmony import */ var _findings_finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57823);
/* harmony import */ var _history_commits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15266);
/* harmony import */ var _result_gate_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(81410);



/** The most open threads on one pull request. More would bury the conversation and hit the hosts' rate limits. */
const MAX_THREADS = 30;
function planThreads(input) {
    const { review, own, changes, failOn } = input;
    const plan = { create: [], close: [], reopen: [], shown: new Set(), overflow: new Set(), late: [] };
    let open = 0;
    for (const [id, existing] of own.threads) {
        const finding = review.comments.find((each) => each.id === id);
        const reason = closeReasonOf(id, finding, input);
        if (reason && !existing.closed)
            plan.close.push({ existing, reason });
        if (!finding || reason)
            continue;
        if (existing.closed)
            plan.reopen.push({ existing, finding });
        if (existing.closed ? !existing.muted : !existing.thread.resolved)
            open++;
        plan.shown.add(id);
    }
    for (const finding of (0,_findings_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .bySeverity */ .Np)(review.comments)) {
        if (finding.dismissed || own.threads.has(finding.id))
            continue;
        const anchor = anchorOf(finding, changes);
        const late = isLate(finding, input) && !(0,_result_gate_js__WEBPACK_IMPORTED_MODULE_2__/* .failsGate */ .FW)(finding, failOn);
        if (late)
            plan.late.push(finding.id);
        if (input.alerted && isOnAddedLines(finding, changes))
            plan.shown.add(finding.id);
        else if (!input.inline || !anchor || finding.severity === "low" || finding.earlier === "outdated")
            continue;
        else if (open + plan.create.length >= MAX_THREADS)
            plan.overflow.add(finding.id);
        else if (!late) {
            plan.create.push({ finding, anchor });
            plan.shown.add(finding.id);
        }
    }
    return plan;
}
/**
 * Undefined while the finding is open. A review repeats each finding that it could not check, so a missing one is gone.
 */
function closeReasonOf(id, finding, { review, considered }) {
    if (finding)
        return finding.dismissed && { closed: "dismissed", ...finding.dismissed };
    if (!considered.has(id))
        return undefined;
    const dropped = review.dropped.find((each) => each.id === id);
    return dropped ? { closed: "withdrawn", reason: dropped.reason } : { closed: "fixed" };
}
/**
 * Whether a finding is new, but on code that has not changed since a complete review. It is listed in the summary only,
 * so that each push does not bring new threads on old code.
 */
function isLate(finding, { own, sinceComplete }) {
    if (own.data?.findings.some(({ id, closed }) => id === finding.id && !closed))
        return own.data.late.includes(finding.id);
    if (finding.earlier || !sinceComplete)
        return false;
    const change = (0,_history_commits_js__WEBPACK_IMPORTED_MODULE_0__/* .changeFrom */ .ft)(sinceComplete, finding.path);
    return !change || !(0,_history_commits_js__WEBPACK_IMPORTED_MODULE_0__/* .touches */ .yI)(change, finding);
}
/** A host accepts a comment only inside one hunk, so a longer range is narrowed. */
function anchorOf(finding, changes) {
    const change = changes.find(({ path }) => path === finding.path);
    const parts = linesByHunk(finding, change);
    const part = parts.find((lines) => lines.some(({ kind }) => kind === "added")) ?? parts[0] ?? [];
    const [start, end] = [part[0], part.at(-1)];
    return start && end && { path: finding.path, oldPath: change?.oldPath ?? finding.path, start, end };
}
function isOnAddedLines(finding, changes) {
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

/***/ 21203:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Z8: () => (/* binding */ postComments),
  TK: () => (/* binding */ readComments),
  R6: () => (/* binding */ readPreviousState)
});

// EXTERNAL MODULE: ./lib/git/history.js
var git_history = __webpack_require__(16152);
// EXTERNAL MODULE: external "node:path/posix"
var posix_ = __webpack_require__(53916);
// EXTERNAL MODULE: ./lib/findings/duplicates.js
var duplicates = __webpack_require__(20982);
// EXTERNAL MODULE: ./lib/findings/quote.js
var quote = __webpack_require__(26582);
// EXTERNAL MODULE: ./lib/git/notebook.js
var notebook = __webpack_require__(89355);
// EXTERNAL MODULE: ./lib/history/added-code.js
var added_code = __webpack_require__(18450);
// EXTERNAL MODULE: ./lib/history/commits.js
var commits = __webpack_require__(15266);
// EXTERNAL MODULE: ./lib/history/previous.js
var previous = __webpack_require__(97867);
;// CONCATENATED MODULE: ./lib/history/remap.js
// Where an earlier finding's code is in the head. Git's line numbers come first; where they end, the text is searched.







const COMMENT = /(^|\s)(\/\/|#|--)\s.*/;
/** The findings at their places in `head`, each once. `base` is where the change under review starts. */
async function remapToHead(git, records, head, base = `${head}^`) {
    const history = (0,commits/* openCommits */.J8)(git, head, base);
    const findings = (0,previous/* latestRecords */.YL)(records);
    const followed = [];
    for (const commit of new Set(findings.map((finding) => finding.commit))) {
        const own = findings.filter((finding) => finding.commit === commit);
        const files = own.filter(({ closed }) => !closed).flatMap((each) => [each, { path: (0,previous/* originOf */.yv)(each) }]);
        const changes = await (0,commits/* changesBetween */.iv)(git, commit, head, files);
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
    const change = (0,commits/* changeFrom */.ft)(changes, stored.path);
    const finding = renamed(stored, changes);
    if (!change)
        return finding;
    const after = await history.head.read(change.path);
    const { start_line, end_line, removed } = finding;
    if (start_line === 0 || (removed && change.status === "deleted")) {
        // An edit says nothing about a finding with no line, so the verifier decides. It never sees a carried one.
        const isOver = (finding.carried && (0,commits/* touches */.yI)(change, finding)) || (!removed && change.status === "deleted");
        return isOver ? edited(finding) : onFile(finding, after);
    }
    const length = after?.length ?? 0;
    const start = Math.min((0,commits/* newNumber */.Kq)(change, start_line), length);
    if (!(0,commits/* touches */.yI)(change, finding))
        return { ...finding, start_line: start, end_line: start + end_line - start_line };
    const end = Math.min(Math.max(start, (0,commits/* newNumber */.Kq)(change, end_line + 1) - 1), length);
    const replaced = { ...finding, start_line: start, end_line: end };
    if (removed)
        return edited(replaced);
    const before = (await history.read(commit, stored.path)) ?? [];
    const oldLines = before.slice(start_line - 1, end_line).join("\n");
    // One line of a minified notebook holds much more than the flagged code.
    const isExact = !oldLines.includes(notebook/* INNER_LINE_BREAK */.uh) || finding.existing_code === "";
    const code = isExact && !finding.changed ? oldLines : finding.existing_code;
    if (isRestyled(code, after?.slice(start - 1, end) ?? []))
        return movedTo(finding, replaced);
    // Where the code stood twice, the copy that is left is not this one.
    const [copy, another] = (0,quote/* findCopies */.Z$)(code, before).length === 1 ? (0,quote/* findCopies */.Z$)(code, after ?? []) : [];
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
        const isKnown = lines || finding.removed || (0,commits/* changeFrom */.ft)(added.changes, finding.path);
        return isKnown ? onFile(finding, lines) : inRenamedFile(finding, added);
    }
    let code = finding.existing_code || (0,added_code/* codeByFingerprint */.v)(stored, lines ?? []);
    for (const { path } of added.changes)
        code ||= (0,added_code/* codeByFingerprint */.v)(stored, (await head.read(path)) ?? []);
    // With no code to look for, the old lines are the best guess.
    if (!code)
        return lines ? finding : edited(finding);
    const distance = ({ first }) => Math.abs(first + 1 - finding.start_line);
    const [nearest] = (0,quote/* findCopies */.Z$)(code, lines ?? []).sort((a, b) => distance(a) - distance(b));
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
    const mayBeReverted = !finding.changed && (change || (0,quote/* findCopies */.Z$)(finding.existing_code, lines).length > 0);
    if (mayBeReverted && (await history.isAsIn(commit, finding.path))) {
        for (const { path } of edits)
            if (await history.isAsIn(commit, path))
                return finding;
    }
    if (finding.start_line === 0 || finding.removed)
        return undefined;
    const code = finding.existing_code || (change && (0,added_code/* codeByFingerprint */.v)(finding, lines));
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
    const likeness = ({ path }) => (0,duplicates/* similarity */.k)(words(path), words(finding.path));
    const [heir] = changes
        .filter(({ path, status }) => status === "added" && (0,posix_.extname)(path) === (0,posix_.extname)(finding.path))
        .sort((a, b) => likeness(b) - likeness(a));
    return heir ? movedTo(finding, { path: heir.path, start_line: 0, end_line: 0 }) : edited(finding);
}
function renamed(finding, changes) {
    const origin = (0,commits/* changeFrom */.ft)(changes, (0,previous/* originOf */.yv)(finding));
    const path = (0,commits/* changeFrom */.ft)(changes, finding.path)?.path ?? finding.path;
    return { ...finding, path, unit: origin?.oldPath ? origin.path : finding.unit };
}
/** A suggestion fits only the very lines that it was written for. */
function edited(finding) {
    return { ...finding, suggestion_code: undefined, changed: true };
}
function movedTo(finding, { path, start_line, end_line }) {
    const unit = path !== finding.path && (0,previous/* originOf */.yv)(finding) === finding.path ? path : finding.unit;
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

// EXTERNAL MODULE: ./lib/base/errors.js
var errors = __webpack_require__(63902);
// EXTERNAL MODULE: ./lib/findings/finding.js
var finding = __webpack_require__(57823);
// EXTERNAL MODULE: external "node:zlib"
var external_node_zlib_ = __webpack_require__(38522);
// EXTERNAL MODULE: ../../../work/main/node_modules/zod/v4/mini/schemas.js
var schemas = __webpack_require__(79745);
// EXTERNAL MODULE: ../../../work/main/node_modules/zod/v4/core/api.js
var api = __webpack_require__(82941);
;// CONCATENATED MODULE: ./lib/hosts/comments/marker.js
// Markers: the hidden first line of each of our comments, which stores the findings for the next review. Their keys are
// a released format.




const VERSION = "1";
/** Matches only at the very start of a comment, where a model's text can never be. */
const MARKER = /^<!-- ocr-action v(\d+) (summary|page|thread) (\S+) (\S+) -->/;
const MAX_INFLATED_BYTES = 10_000_000;
const MAX_TEXT = 3000;
/** The share of the summary comment that its marker may take. */
const SUMMARY_SHARE = 2 / 3;
/** The lengths that texts are cut to, in turn, until the marker fits. A shorter text would not identify its defect. */
const TEXT_LENGTHS = [3000, 1000, 400, 200, 100, 50];
const PAGE_TEXT_LENGTH = 200;
const PAGE_NOTE = "<sub>The code review has more findings than its summary can remember, and keeps them in this comment. Do not delete it.</sub>";
const UNUSED_PAGE_NOTE = "<sub>The code review kept findings in this comment, and no longer needs it.</sub>";
const commit = schemas/* string */.YjP().check(api/* _regex */.Fk(/^[\da-f]{40,64}$/));
const severity = schemas/* enum */.k5n(finding/* SEVERITIES */.oC);
const flag = schemas/* optional */.lqM(schemas/* literal */.euz(true));
const RULE_ID = new RegExp(`^(${finding/* CATEGORIES */.R6.join("|")})/(${finding/* SEVERITIES */.oC.join("|")})$`);
const storedFinding = schemas/* object */.Ikc({
    commit,
    id: schemas/* string */.YjP().check(api/* _regex */.Fk(/^[\da-f]{8}$/)),
    fingerprint: schemas/* string */.YjP().check(api/* _regex */.Fk(/^v1:[\da-f]{16,32}$/)),
    rule_id: schemas/* optional */.lqM(schemas/* string */.YjP().check(api/* _regex */.Fk(RULE_ID))),
    path: schemas/* string */.YjP(),
    start_line: schemas/* int */.Whr().check(api/* _nonnegative */.UI()),
    end_line: schemas/* int */.Whr().check(api/* _nonnegative */.UI()),
    severity,
    category: schemas/* enum */.k5n(finding/* CATEGORIES */.R6),
    content: schemas/* string */.YjP(),
    existing_code: schemas/* string */.YjP(),
    suggestion_code: schemas/* optional */.lqM(schemas/* string */.YjP()),
    verified: schemas/* boolean */.zMY(),
    unit: schemas/* string */.YjP(),
    rule: schemas/* string */.YjP(),
    removed: flag,
    changed: flag,
    closed: flag,
});
const SCHEMAS = {
    summary: schemas/* object */.Ikc({
        commit,
        /** The last commit whose review was complete. */
        passed: schemas/* optional */.lqM(commit),
        findings: schemas/* array */.YOg(storedFinding),
        /** The ids of the findings that get no thread because they are late: see `isLate`. */
        late: schemas/* array */.YOg(schemas/* string */.YjP()),
        /** For each dismissal's key, the severity that the finding had when it was dismissed. */
        covered: schemas/* record */.g1P(schemas/* string */.YjP(), severity),
    }),
    /** An extra comment, for findings that do not fit in the summary's marker. */
    page: schemas/* object */.Ikc({ findings: schemas/* array */.YOg(storedFinding) }),
    thread: schemas/* object */.Ikc({
        finding: storedFinding,
        closed: schemas/* optional */.lqM(schemas/* enum */.k5n(["fixed", "withdrawn", "dismissed"])),
        /** A person resolved the thread before we closed it, so it stays resolved if the finding comes back. */
        muted: flag,
    }),
};
function marker(kind, reviewId, data) {
    const payload = (0,external_node_zlib_.deflateSync)(JSON.stringify(data)).toString("base64");
    return `<!-- ocr-action v${VERSION} ${kind} ${reviewId} ${payload} -->`;
}
/** Whether the marker has at most `limit` bytes, and can be read back. */
function fitsMarker(kind, reviewId, data, limit) {
    return Buffer.byteLength(JSON.stringify(data)) <= MAX_INFLATED_BYTES && marker(kind, reviewId, data).length <= limit;
}
/** Whether this tool wrote the comment, under any `review-id`. */
function isOwnComment({ ours, body }) {
    return ours && MARKER.test(body);
}
/** Undefined unless this review wrote the comment. `data` is unset if the marker is damaged or of another version. */
function readMarker(kind, reviewId, comment) {
    const [, version, written, id, payload = ""] = MARKER.exec(comment.body) ?? [];
    if (!comment.ours || written !== kind || id !== reviewId)
        return undefined;
    if (version !== VERSION)
        return {};
    try {
        const json = (0,external_node_zlib_.inflateSync)(Buffer.from(payload, "base64"), { maxOutputLength: MAX_INFLATED_BYTES }).toString();
        return { data: SCHEMAS[kind].parse(JSON.parse(json)) };
    }
    catch {
        return {};
    }
}
/** The stored form of a finding in `commit`. Code that is too long is left out rather than cut. */
function toStored(finding, commit) {
    const { excerpt: _, dismissed: __, verifier_reason: ___, earlier, content, existing_code, suggestion_code, ...rest } = finding;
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
/** Stores every finding within the host's `limit` for a comment: first by cutting texts, then by adding pages. */
function packSummaryData(reviewId, data, limit) {
    for (const length of TEXT_LENGTHS) {
        const shorter = { ...data, findings: data.findings.map((finding) => shorten(finding, length)) };
        if (fitsMarker("summary", reviewId, shorter, limit * SUMMARY_SHARE)) {
            return { summaryMarker: marker("summary", reviewId, shorter), pages: [] };
        }
    }
    function pagesOf(findings) {
        if (findings.length <= 1 || fitsMarker("page", reviewId, { findings }, limit - paragraphs(" ", PAGE_NOTE).length)) {
            return [paragraphs(marker("page", reviewId, { findings }), PAGE_NOTE)];
        }
        const half = Math.ceil(findings.length / 2);
        return [...pagesOf(findings.slice(0, half)), ...pagesOf(findings.slice(half))];
    }
    return {
        summaryMarker: marker("summary", reviewId, { ...data, findings: [] }),
        pages: pagesOf(data.findings.map((finding) => shorten(finding, PAGE_TEXT_LENGTH))),
    };
}
function unusedPage(reviewId) {
    return paragraphs(marker("page", reviewId, { findings: [] }), UNUSED_PAGE_NOTE);
}
/** Code that is too long is left out rather than cut. The next review reads it from the finding's commit. */
function shorten(finding, length) {
    const { content, existing_code, suggestion_code = "" } = finding;
    return {
        ...finding,
        content: content.length > length ? content.slice(0, length - 1).toWellFormed() + previous/* ELLIPSIS */.Gr : content,
        existing_code: existing_code.length > length ? "" : existing_code,
        suggestion_code: suggestion_code.length > length ? undefined : finding.suggestion_code,
    };
}
function paragraphs(...parts) {
    return parts.filter(Boolean).join("\n\n");
}

;// CONCATENATED MODULE: ./lib/hosts/comments/state.js
// Before a review: reads the previous findings from our comments, and the dismissals from everyone else's.




function findOwnComments({ comments, threads }, reviewId) {
    const summary = comments.find((comment) => readMarker("summary", reviewId, comment));
    const data = summary && readMarker("summary", reviewId, summary)?.data;
    const pages = comments.filter((comment) => readMarker("page", reviewId, comment));
    const paged = pages.flatMap((page) => readMarker("page", reviewId, page)?.data?.findings ?? []);
    const ours = threads.flatMap((thread) => {
        const data = thread.comments[0] && readMarker("thread", reviewId, thread.comments[0])?.data;
        return data ? [[data.finding.id, { ...data, thread }]] : [];
    });
    return { summary, data: data && { ...data, findings: [...paged, ...data.findings] }, pages, threads: new Map(ours) };
}
/** Open and closed findings. The summary's record of each wins; the threads' are used if the summary was deleted. */
function storedFindingsIn({ data, threads }) {
    const threaded = [...threads.values()].map(({ finding, closed }) => ({
        ...finding,
        closed: closed && true,
    }));
    return (0,previous/* latestRecords */.YL)([...threaded, ...(data?.findings ?? [])]).map((finding) => finding.closed ? { ...finding, closedAt: data?.commit } : finding);
}
/** If this rejects, no dismissal counts and nothing may be posted: that would overwrite the stored findings. */
async function readCommentState(service, reviewId) {
    const discussion = await service.read();
    const own = findOwnComments(discussion, reviewId);
    const findings = storedFindingsIn(own);
    const commentState = { findings, dismissals: [], ignored: [] };
    const problems = new Map();
    async function problemWith(author) {
        if (!problems.has(author.name))
            problems.set(author.name, await accessProblem(service, author));
        return problems.get(author.name);
    }
    for (const { comment, threadFindingId, inOtherReview } of commentsOfOthers(discussion, own)) {
        for (const { id = threadFindingId, reason } of parseCommands(comment.body)) {
            if (!id && inOtherReview)
                continue;
            const by = comment.author.name;
            const problem = id && reason ? await problemWith(comment.author) : "it needs a finding's id and a reason";
            if (!id || problem) {
                commentState.ignored.push(`A dismissal by ${by} does not count: ${problem}.`);
                continue;
            }
            const key = `${comment.id} ${id}`;
            const finding = findings.find((each) => each.id === id);
            const severity = own.data?.covered[key] ?? finding?.severity;
            commentState.dismissals.push({ key, id, severity, by, reason, source: "comment" });
        }
    }
    return { ...commentState, ignored: [...new Set(commentState.ignored)] };
}
function commentsOfOthers({ comments, threads }, own) {
    const findingIds = new Map([...own.threads].map(([id, { thread }]) => [thread, id]));
    return [
        ...comments.map((comment) => ({ comment })),
        ...threads.flatMap((thread) => {
            const threadFindingId = findingIds.get(thread);
            const inOtherReview = !threadFindingId && thread.comments.some(isOwnComment);
            return thread.comments.map((comment) => ({ comment, threadFindingId, inOtherReview }));
        }),
    ].filter(({ comment }) => !isOwnComment(comment));
}
async function accessProblem(service, author) {
    try {
        return !author.bot && (await service.hasWriteAccess(author)) ? undefined : "it takes a person with write access";
    }
    catch (error) {
        return `their access could not be confirmed (${(0,errors/* messageOf */.bD)(error)})`;
    }
}
const COMMAND = /^\/ocr\s+dismiss\b:?\s*(.*)$/i;
/** An id or a whole fingerprint, with any quotes or brackets that were copied with it. */
const ID = /^[`<[(#*"']*(?:v1:)?([\da-f]{8,32})\b[`>\])*"']*[\s:,.–—-]*/i;
/** Code blocks, HTML comments and quotations. A command inside one is ignored. */
const QUOTED = /^ {0,3}(`{3,}|~{3,})[^`\n]*\n[\s\S]*?(^ {0,3}\1|$(?![\s\S]))|<!--[\s\S]*?-->|^\s*>.*/gm;
const MAX_REASON = 500;
/** Finds each `/ocr dismiss <id> <reason>` in a comment. */
function parseCommands(body) {
    const lines = body
        .replace(/\r\n?/g, "\n")
        .replace(QUOTED, "")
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

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./lib/base/escape.js
var base_escape = __webpack_require__(99390);
// EXTERNAL MODULE: ./lib/report/escape-markdown.js
var escape_markdown = __webpack_require__(71121);
// EXTERNAL MODULE: ./lib/report/labels.js
var report_labels = __webpack_require__(83639);
;// CONCATENATED MODULE: ./lib/hosts/comments/bodies.js
// The visible text of a thread. All text from a model, a change or a person is escaped.




const MAX_SUGGESTION = 10_000;
/** Without an anchor, as in a reopened thread, suggested code is shown but cannot be applied with a click. */
function threadText(finding, format, anchor) {
    const dismiss = `<sub>Not a defect? Reply \`/ocr dismiss ${finding.id} <reason>\` and run the check again.</sub>`;
    return paragraphs(heading(finding), (0,escape_markdown/* escapeMarkdown */.FV)(finding.content), suggestion(finding, format, anchor), dismiss);
}
function closedText(finding, reason, commit) {
    const original = paragraphs(heading(finding), (0,escape_markdown/* escapeMarkdown */.FV)(finding.content));
    return paragraphs(closeReasonText(reason, commit), "<details>\n<summary>The finding</summary>", original, "</details>");
}
function closeReasonText(why, commit) {
    switch (why.closed) {
        case "fixed":
            return `**Fixed.** The review of ${commit.slice(0, 7)} no longer finds this.`;
        case "withdrawn":
            return `**Withdrawn.** ${(0,escape_markdown/* escapeLine */.EH)(why.reason)}`;
        case "dismissed":
            return `**Dismissed** by ${(0,escape_markdown/* escapeCode */.tn)(why.by)}: ${(0,escape_markdown/* escapeLine */.EH)(why.reason)}`;
    }
}
function heading(finding) {
    const { severity, category, removed, id } = finding;
    const labels = [`**${severity}**`, category, removed && "about removed code", ...(0,report_labels/* caveatsOf */.Vt)(finding), (0,escape_markdown/* escapeCode */.tn)(id)];
    return labels.filter(Boolean).join(" · ");
}
/** One click commits a suggestion, so code that would need escaping is shown as a plain code block instead. */
function suggestion(finding, format, anchor) {
    const { suggestion_code: code, start_line, end_line } = finding;
    if (code === undefined)
        return undefined;
    const exact = anchor?.start.newLine === start_line && anchor.end.newLine === end_line;
    const plain = (0,base_escape/* printable */.g$)(code) === code && code.length <= MAX_SUGGESTION;
    const info = exact && plain ? format.suggestionFence(anchor, code) : undefined;
    if (!info)
        return paragraphs("Suggested code:", (0,escape_markdown/* escapeCodeBlock */.Og)(code));
    const fence = "`".repeat(Math.max(2, ...(code.match(/`+/g) ?? []).map((run) => run.length)) + 1);
    return `${fence}${info}\n${code}\n${fence}`;
}

// EXTERNAL MODULE: ./lib/hosts/comments/service.js
var comments_service = __webpack_require__(4077);
// EXTERNAL MODULE: ./lib/report/markdown.js
var markdown = __webpack_require__(35033);
// EXTERNAL MODULE: ./lib/result/gate.js
var gate = __webpack_require__(81410);
;// CONCATENATED MODULE: ./lib/hosts/comments/summary.js
// The summary comment: a marker for the next review, followed by the report for people.





const MAX_NOTES = 5;
/** The most late findings to store. They are sorted by severity, and only the first could get a thread anyway. */
const MAX_LATE = 1000;
/** The ids of the previous findings that this review can mark as fixed. */
function consideredIds({ commentState, onDiff = true }) {
    return new Set(onDiff ? commentState.findings.map(({ id }) => id) : []);
}
/** The bodies of the summary comment, and of any pages that its stored findings need. */
function summaryBodies(input, own, plan, format) {
    const { review, commit, commentState, policy, runUrl } = input;
    const data = summaryDataOf(input, own, plan);
    const { summaryMarker: marker, pages } = packSummaryData(policy.reviewId, data, format.limit);
    const origin = [
        `Review ${(0,escape_markdown/* escapeCode */.tn)(policy.reviewId)} of ${commit.slice(0, 7)}`,
        runUrl && `[Full report](${runUrl})`,
    ];
    const footer = paragraphs(...[...commentState.ignored, ...unknownIdNotes(input, data)].slice(0, MAX_NOTES).map(escape_markdown/* escapeLine */.EH), `<sub>${origin.filter(Boolean).join(" · ")}</sub>`);
    const report = (0,markdown.toMarkdown)(review, {
        ...policy,
        link: (finding) => format.link(finding, commit),
        limit: format.limit - Buffer.byteLength(paragraphs(marker, " ", footer)),
        brief: plan.shown,
        folded: plan.overflow,
    });
    return { summary: paragraphs(marker, report.trimEnd(), footer), pages };
}
/**
 * Notes on dismissals of unknown ids. Such an id may be another review's, so it is mentioned only if the gate fails.
 */
function unknownIdNotes({ review, commentState, policy }, { covered }) {
    if (!review.comments.some((finding) => (0,gate/* failsGate */.FW)(finding, policy.failOn)))
        return [];
    return commentState.dismissals
        .filter(({ key }) => !(key in covered))
        .map(({ by, id }) => `A dismissal by ${by} does not count: this review has no finding ${id}.`);
}
function summaryDataOf(input, own, { late }) {
    const { review, commit, commentState } = input;
    const { data } = own;
    const covered = commentState.dismissals.flatMap(({ key, id, severity }) => {
        const seen = severity ?? review.comments.find((finding) => finding.id === id)?.severity;
        return seen ? [[key, seen]] : [];
    });
    return {
        commit,
        passed: review.status === "complete" ? commit : data?.passed,
        findings: [...review.comments.map((finding) => toStored(finding, commit)), ...absentFindings(input, own)],
        late: late.slice(0, MAX_LATE),
        covered: { ...data?.covered, ...Object.fromEntries(covered) },
    };
}
/** The previous findings that the review no longer reports. Those that it considered are stored as closed. */
function absentFindings(input, own) {
    const reported = new Set(input.review.comments.map(({ id }) => id));
    const considered = consideredIds(input);
    return storedFindingsIn(own)
        .filter(({ id }) => !reported.has(id))
        .map(({ closedAt: _, ...finding }) => considered.has(finding.id) ? { ...finding, suggestion_code: undefined, closed: true } : finding);
}

// EXTERNAL MODULE: ./lib/hosts/comments/threads.js
var threads = __webpack_require__(71411);
;// CONCATENATED MODULE: ./lib/hosts/comments/sync.js
// After a review: updates the summary comment and the threads to match it. Running it twice posts nothing twice.









const RETRY_MS = [1000, 4000];
/** After a transient error it reads the comments again, and posts only what is still missing. */
async function syncComments(service, input) {
    for (const pause of RETRY_MS) {
        try {
            return await syncOnce(service, input);
        }
        catch (error) {
            if (!(error instanceof comments_service/* TransientError */.N))
                throw error;
            await (0,promises_.setTimeout)(pause, undefined, { signal: input.git.signal });
        }
    }
    return syncOnce(service, input);
}
async function syncOnce(service, input) {
    const { review, commit, policy, git } = input;
    const skip = (why) => ({ message: `No comment is posted: ${why}.`, shown: new Set() });
    if (policy.comments === "off")
        return skip("comments is off");
    if (review.reason === "draft" || review.reason === "no-credentials")
        return skip("the review was skipped");
    const discussion = await service.read();
    const own = findOwnComments(discussion, policy.reviewId);
    if (review.status === "skipped" && review.files.length === 0 && !own.summary && own.threads.size === 0) {
        return skip("no file changed");
    }
    const lastReviewed = own.data?.commit ?? commit;
    const maybeStale = discussion.head !== commit && lastReviewed !== commit;
    if (maybeStale && (lastReviewed === discussion.head || (await (0,git_history/* isAncestor */.QX)(git, commit, lastReviewed)))) {
        return skip("a newer commit has been reviewed");
    }
    const plan = await buildPlan(own, input);
    await saveSummary(service, own, plan, input);
    return applyPlan(service, plan, input);
}
async function buildPlan(own, input) {
    const { review, commit, policy, git, alerted = false, onDiff = true } = input;
    const base = review.manifest.base_commit;
    const lastComplete = own.data?.passed;
    return (0,threads/* planThreads */.p9)({
        review,
        own,
        considered: consideredIds(input),
        changes: (base && (await (0,commits/* changesBetween */.iv)(git, base, commit, review.comments))) || [],
        sinceComplete: lastComplete ? await (0,commits/* changesBetween */.iv)(git, commit, lastComplete, review.comments) : undefined,
        inline: onDiff && policy.comments !== "summary",
        alerted: alerted && policy.comments !== "inline",
        failOn: policy.failOn,
    });
}
/** Fills the pages before saving the summary and empties unused ones after, so a failure halfway loses no finding. */
async function saveSummary(service, own, plan, input) {
    const { summary, pages } = summaryBodies(input, own, plan, service.format);
    async function savePage(body, existing) {
        if (body !== existing?.body)
            await service.saveComment(body, existing);
    }
    for (const [index, body] of pages.entries())
        await savePage(body, own.pages[index]);
    await service.saveComment(summary, own.summary);
    for (const page of own.pages.slice(pages.length))
        await savePage(unusedPage(input.policy.reviewId), page);
}
async function applyPlan(service, plan, { commit, policy }) {
    const body = (data, text) => paragraphs(marker("thread", policy.reviewId, data), text);
    const threads = plan.create.map(({ finding, anchor }) => ({
        id: finding.id,
        anchor,
        body: body({ finding: toStored(finding, commit) }, threadText(finding, service.format, anchor)),
    }));
    const refused = threads.length > 0 ? await service.createThreads(threads, commit) : [];
    for (const thread of threads)
        if (refused.includes(thread))
            plan.shown.delete(thread.id);
    for (const { existing, reason } of plan.close) {
        const { thread, finding } = existing;
        const data = { finding, closed: reason.closed, muted: thread.resolved || undefined };
        await service.updateThread(thread, body(data, closedText(finding, reason, commit)), true);
    }
    for (const { existing, finding } of plan.reopen) {
        const text = body({ finding: toStored(finding, commit) }, threadText(finding, service.format));
        await service.updateThread(existing.thread, text, existing.muted === true);
    }
    const counts = `${threads.length - refused.length} new, ${plan.close.length} closed, ${plan.reopen.length} reopened`;
    const unplaced = refused.length > 0 ? ` The host refused the place of ${refused.length} more; see the summary.` : "";
    return { message: `Saved the summary comment. Threads: ${counts}.${unplaced}`, shown: plan.shown };
}

;// CONCATENATED MODULE: ./lib/hosts/history.js
// A review's history lives on the host. It is read before the review, and written back as comments after it.




/** The previous findings, moved to their lines in the commit under review, and their dismissals. */
async function readPreviousState(job, scope) {
    const { host, git, tryStep } = job;
    const { target, changeNumber, tip } = scope;
    if (target.mode === "workspace" || (changeNumber === undefined && !tip))
        return {};
    const [base, head = "HEAD"] = target.mode === "range" ? [target.from, target.to] : [undefined, target.commit];
    // If this fails, the review fails in the same way and reports it.
    const commit = await (0,git_history/* resolveCommit */.WL)(git, head).catch(() => undefined);
    if (!commit)
        return {};
    const [hostHistory, state] = await Promise.all([
        host.readHistory?.(job, scope),
        changeNumber === undefined ? undefined : readComments(job, changeNumber),
    ]);
    const { sources: hostSources = [], ...rest } = hostHistory ?? {};
    // Comments come last, and so win: a comment holds more of a finding than an alert does.
    const sources = state ? [...hostSources, state] : hostSources;
    if (sources.length === 0)
        return rest;
    const stored = sources.flatMap((each) => each.findings);
    const dismissals = sources.flatMap((each) => each.dismissals);
    const findings = await tryStep("follow the earlier findings, so nothing is uploaded or posted", () => remapToHead(git, stored, commit, base));
    if (!findings)
        return { history: { findings: [], dismissals } };
    return { ...rest, history: { findings, dismissals }, comments: state && { state, commit } };
}
/** Undefined if comments are off or cannot be read. */
async function readComments(job, number) {
    const { host, args, signal, tryStep } = job;
    if (args.comments === "off")
        return undefined;
    const goal = `read the ${host.wording.pullRequest}'s comments, so their dismissals do not count and none is posted`;
    const state = await tryStep(goal, async () => {
        const service = host.openComments(job, number, signal);
        return service && readCommentState(service, args.reviewId);
    });
    for (const message of state?.ignored ?? [])
        host.log.info(message);
    return state;
}
/** Returns the ids of the findings that are now shown on their lines. `alerted`: the host also shows them as alerts. */
async function postComments(publication, alerted = false) {
    const { host, git, signal, tryStep, review, policy, scope, previous } = publication;
    const { pullRequest, runUrl } = host.context;
    // A shard has only some of the findings, and would close the threads of the others.
    if (review.shard || !pullRequest || !previous.comments)
        return [];
    const { state: commentState, commit } = previous.comments;
    const input = { review, commit, commentState, policy, git, alerted, runUrl, onDiff: scope.tip !== undefined };
    const sync = async () => {
        const service = host.openComments(publication, pullRequest.number, signal);
        return service && syncComments(service, input);
    };
    const result = await tryStep(`comment on the ${host.wording.pullRequest}`, sync, host.commentTimeoutMs);
    host.log.info(result?.message);
    return result?.shown ?? [];
}


/***/ }),

/***/ 21673:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  b: () => (/* binding */ runJob)
});

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./lib/base/deadline.js
var base_deadline = __webpack_require__(70317);
// EXTERNAL MODULE: ./lib/base/errors.js
var errors = __webpack_require__(63902);
// EXTERNAL MODULE: ./lib/git/git.js + 2 modules
var git = __webpack_require__(92463);
// EXTERNAL MODULE: ./lib/history/previous.js
var previous = __webpack_require__(97867);
// EXTERNAL MODULE: ./lib/model/connect.js + 1 modules
var connect = __webpack_require__(81680);
// EXTERNAL MODULE: ./lib/options/args.js
var options_args = __webpack_require__(15205);
// EXTERNAL MODULE: ./lib/options/endpoint/resolve.js + 1 modules
var resolve = __webpack_require__(23690);
// EXTERNAL MODULE: ./lib/report/folder.js
var report_folder = __webpack_require__(8660);
// EXTERNAL MODULE: ./lib/report/progress.js
var progress = __webpack_require__(19667);
// EXTERNAL MODULE: ./lib/report/text.js
var report_text = __webpack_require__(98203);
// EXTERNAL MODULE: ./lib/result/gate.js
var gate = __webpack_require__(81410);
// EXTERNAL MODULE: ./lib/review/pipeline.js + 24 modules
var pipeline = __webpack_require__(93460);
// EXTERNAL MODULE: ./lib/hosts/checkpoint.js
var hosts_checkpoint = __webpack_require__(13577);
// EXTERNAL MODULE: ./lib/hosts/history.js + 6 modules
var hosts_history = __webpack_require__(21203);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
;// CONCATENATED MODULE: ./lib/hosts/try-step.js
// Runs a step that the job can do without, such as an upload. It has a time limit, and its failure is only a warning.


/** Leaves time for the next step when a service hangs, even if the job has no time budget. */
const MAX_STEP_MS = 90_000;
/** Not every API client can be aborted, so a step that times out keeps running until the process exits. */
function stepRunner(hostName, warn, signal, defaultMs = MAX_STEP_MS) {
    return async (goal, step, timeoutMs = defaultMs) => {
        try {
            signal.throwIfAborted();
            const timeout = (0,promises_.setTimeout)(timeoutMs, undefined, { signal }).then(() => {
                throw new Error(`${hostName} did not answer in time. Run the job again.`);
            });
            return await Promise.race([step(), timeout]);
        }
        catch (error) {
            const cause = signal.aborted ? signal.reason : error;
            if (!(cause instanceof errors/* Halt */._V && cause.reason === "cancelled"))
                warn(`Could not ${goal}. ${(0,errors/* messageOf */.bD)(cause)}`);
            return undefined;
        }
    };
}

;// CONCATENATED MODULE: ./lib/hosts/run-job.js
// The sequence of a CI job, the same on every host: find the change, read what earlier reviews left, review (or merge
// the shards' reviews), write the files, publish.

















/** The share of the time budget that one read before the review may take. */
const MAX_READ_SHARE = 0.2;
async function runJob(host, given, timeBudget = given.timeBudget) {
    const { context, wording, log } = host;
    const deadline = (0,base_deadline/* startDeadline */.d)(timeBudget);
    for (const signal of ["SIGINT", "SIGTERM"])
        process.on(signal, deadline.cancel);
    const folder = (0,external_node_path_.resolve)(context.workspace, given.outputDir ?? context.outputDir);
    const merge = await openShards(given, context.workspace, folder);
    const args = merge?.args ?? given;
    const reviewer = merge ? { merge } : { llm: openModel(host, args) };
    const reports = args.shard ? undefined : host.reports?.(args);
    (0,report_folder.prepareFolder)(folder, context.workspace, reports, [args.backgroundFile]);
    const git = await openCheckout(host, args, deadline.work);
    const publishingGit = await openCheckout(host, args, deadline.publishing);
    // A skipped review posts nothing, so a failed read is not worth a warning.
    const skipped = typeof (reviewer.llm ?? merge?.skip) === "string";
    const maxReadMs = Math.min(MAX_STEP_MS, timeBudget * MAX_READ_SHARE || MAX_STEP_MS);
    const tryRead = stepRunner(wording.host, skipped ? log.info : log.warning, deadline.work, maxReadMs);
    const job = { host, args, git, signal: deadline.work, skipped, tryStep: tryRead };
    const scope = await findScope(job);
    const previous = await (0,hosts_history/* readPreviousState */.R6)(job, scope);
    const endpoint = typeof reviewer.llm === "object" ? reviewer.llm.endpoint : undefined;
    const cache = endpoint && (await openCache(job, scope));
    const checkpoint = cache && !previous.unreviewedSince ? await (0,hosts_checkpoint/* openCheckpoint */.D)(job, scope, cache.dir, endpoint) : undefined;
    const result = await runReview(job, reviewer, {
        target: checkpoint?.target ?? previous.target ?? scope.target,
        trustedCommit: scope.trustedCommit,
        description: scope.description,
        changeNumber: scope.changeNumber,
        earlier: previous.history,
        commentsUnread: context.pullRequest && args.comments !== "off" && !previous.comments,
        folder,
        cache: cache?.dir,
        cwd: context.workspace,
        home: (0,external_node_os_.homedir)(),
        repository: context.repository,
        secrets: [args.llmToken, ...context.secrets].filter((each) => each !== undefined),
    }).finally(git.close);
    checkpoint?.save(result);
    const policy = { ...args, alerts: previous.alerts === "read" };
    const written = (0,report_folder.writeFolder)(folder, result, { ...policy, logs: merge?.logs }, reports);
    log.info((0,report_text.toText)(result, { colour: false, width: 120 }));
    if (!deadline.cancelled()) {
        const tryStep = stepRunner(wording.host, log.warning, deadline.publishing);
        const publishing = { ...job, git: publishingGit, signal: deadline.publishing, tryStep };
        await (host.publish ?? hosts_history/* postComments */.Z8)({ ...publishing, review: result, policy, scope, previous, written });
        if (checkpoint || result.summary.total_tokens > 0)
            await cache?.save?.(tryStep);
    }
    publishingGit.close();
    return { review: result, gate: (0,gate/* gate */.Gj)(result, policy) };
}
/** Undefined unless this job merges shards. */
async function openShards(args, workspace, folder) {
    const { mode, mergeFrom, shard } = args;
    if (mode !== "merge" && mergeFrom === undefined)
        return undefined;
    if (mode !== "merge")
        throw new errors/* UsageError */.eb("merge-from is set, but this job would review. Set mode to merge.");
    if (mergeFrom === undefined)
        throw new errors/* UsageError */.eb("mode is merge. Set merge-from to the folder of the shards.");
    if (shard)
        throw new errors/* UsageError */.eb("shard is set, but this job merges the shards. Unset it here.");
    const { openMerge } = await __webpack_require__.e(/* import() */ 4991).then(__webpack_require__.bind(__webpack_require__, 74991));
    return openMerge([(0,external_node_path_.resolve)(workspace, mergeFrom)], args, folder);
}
function openModel({ context, wording, log }, args) {
    const { env, restricted, pullRequest } = context;
    if (pullRequest?.draft && args.drafts === "skip")
        return "draft";
    const endpoint = restricted ? (0,resolve/* endpointWithToken */.tG)(args, env) : (0,resolve/* resolveEndpoint */.sO)(args, { env });
    if (!endpoint) {
        if (!restricted)
            throw new errors/* UsageError */.eb(`No model is configured. ${wording.noModel}`);
        log.notice(`This change was not reviewed: ${wording.noCredentials}`);
        return "no-credentials";
    }
    log.mask?.((0,resolve/* secretsOf */.Fj)(endpoint));
    log.info(`Model: ${(0,resolve/* describeEndpoint */.N2)(endpoint)}.`);
    return { endpoint, model: (0,connect.connect)(endpoint) };
}
function openCheckout({ context: { env, workspace }, gitOptions }, args, signal) {
    return (0,git/* openGit */.z)((0,external_node_path_.resolve)(workspace, args.repo ?? "."), { env, ...gitOptions, signal, workspace });
}
async function findScope(job) {
    const { args, host } = job;
    const { scheduled = false, pullRequest, sha } = host.context;
    const scan = (0,options_args/* modeOf */.VV)(args, scheduled) === "scan";
    const requested = (0,options_args/* targetOf */.$r)(scan ? { ...args, mode: "scan", commit: args.commit ?? pullRequest?.headSha ?? sha } : args);
    try {
        return await host.findScope(job, requested);
    }
    catch (error) {
        // The job is cancelled or out of time. The review will stop at once and report that, whatever its target is.
        if (error instanceof errors/* Halt */._V)
            return { target: { mode: "range", from: "HEAD", to: "HEAD" } };
        throw error;
    }
}
async function openCache(job, scope) {
    const { args, host } = job;
    if (!args.cache)
        return undefined;
    return args.cacheDir ? { dir: (0,external_node_path_.resolve)(host.context.workspace, args.cacheDir) } : host.openCache?.(job, scope);
}
async function runReview({ host, args, git, signal }, { merge, llm }, input) {
    if (merge) {
        await merge.checkTarget(git, input.target);
        const merged = await merge.review(input.earlier ?? previous/* NO_HISTORY */.Vo);
        return { ...merged, comments_unread: input.commentsUnread || undefined };
    }
    const ports = { git, llm, stop: signal, progress: (event) => host.log.info((0,progress/* describeProgress */.vk)(event)) };
    return (0,pipeline.review)(args, { ...input, ports });
}


/***/ }),

/***/ 16989:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D6: () => (/* binding */ resultText),
/* harmony export */   OS: () => (/* binding */ toReply),
/* harmony export */   PL: () => (/* binding */ historyArguments),
/* harmony export */   u0: () => (/* binding */ validUsage)
/* harmony export */ });
/* harmony import */ var _base_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(56251);
/* harmony import */ var _model_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51196);
// An adapter translates between our requests and replies and the JSON of one API. It sends nothing itself.


/** Throws a `ModelError` unless a conversation can continue from the turn. */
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
/** Undefined for impossible counts. Some gateways report zeros, which the budget must not book as a free call. */
function validUsage(usage) {
    const areCounts = Object.values(usage).every((count) => Number.isSafeInteger(count) && count >= 0);
    const addsUp = usage.input > 0 && usage.output > 0 && usage.cacheRead + usage.cacheWrite <= usage.input;
    return areCounts && addsUp ? usage : undefined;
}
/** Arguments that do not parse become `{}`, because servers refuse a history that holds such a call. */
function historyArguments(text) {
    const value = (0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .parseJson */ .qF)(text);
    return (0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(value) ? value : {};
}
/** Providers refuse an empty result. */
function resultText(result) {
    return result.text.trim() ? result.text : "(empty)";
}


/***/ }),

/***/ 81680:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  connect: () => (/* binding */ connect),
  limitsNamedIn: () => (/* binding */ limitsNamedIn)
});

// EXTERNAL MODULE: ./lib/base/json.js
var base_json = __webpack_require__(56251);
// EXTERNAL MODULE: ./lib/model/adapters/adapter.js
var adapters_adapter = __webpack_require__(16989);
// EXTERNAL MODULE: external "node:http"
var external_node_http_ = __webpack_require__(37067);
// EXTERNAL MODULE: ./lib/model/endpoint.js
var model_endpoint = __webpack_require__(29236);
// EXTERNAL MODULE: ./lib/model/model.js
var model = __webpack_require__(51196);
;// CONCATENATED MODULE: ./lib/model/api-errors.js
// Reads an endpoint's error response (`readApiError`) and decides what kind of failure it is (`toModelError`).
// A 429 is `transient` and `busy`, unless it is about credit or request size; `retry.ts` then makes all requests wait.




/** The keys that hold an error's message, and those that hold its codes. Other keys may quote the request. */
const MESSAGE_KEYS = ["error", "errors", "message", "Message", "detail", "msg", "metadata", "raw"];
const CODE_KEYS = ["error", "errors", "detail", "details", "code", "error_code", "type", "param", "loc"];
const MAX_DETAIL_LENGTH = 4000;
const MAX_QUOTE_LENGTH = 300;
/** Undefined for a response that reports no error. Some gateways report one under status 200. */
function readApiError({ status, headers, text }) {
    const body = (0,base_json/* parseJson */.qF)(text);
    const error = body?.error;
    const ok = status >= 200 && status < 300;
    const json = ok && !reportsError(body) ? failedChoice(body) : body;
    if (ok && !json)
        return undefined;
    const plain = json === undefined && !text.trimStart().startsWith("<") ? text.trim() : "";
    const message = stringsUnder(json, MESSAGE_KEYS).join(": ") || plain || external_node_http_.STATUS_CODES[status] || "";
    const codes = stringsUnder(json, CODE_KEYS).map((code) => `'${code.slice(0, MAX_DETAIL_LENGTH)}'`);
    const innerStatus = Number(error?.code);
    return {
        status: ok && innerStatus >= 400 && innerStatus < 600 ? innerStatus : status,
        message,
        details: [message.slice(0, MAX_DETAIL_LENGTH), ...codes].join(" "),
        retryAfterMs: retryAfterMs(headers),
        shouldRetry: headers["x-should-retry"] ? headers["x-should-retry"] === "true" : undefined,
        location: headers.location,
    };
}
function reportsError(part) {
    return stringsUnder(part?.error, [...MESSAGE_KEYS, ...CODE_KEYS]).length > 0;
}
/** A gateway whose upstream fails in mid-reply, such as OpenRouter, says so inside the choice. */
function failedChoice(body) {
    const choice = body?.choices?.[0];
    if (reportsError(choice))
        return { error: choice?.error };
    return choice?.finish_reason === "error" ? { error: "The reply ended with an error" } : undefined;
}
function stringsUnder(value, keys) {
    if (typeof value !== "object" || value === null)
        return typeof value === "string" && value ? [value] : [];
    const children = Array.isArray(value) ? value : keys.map((key) => value[key]);
    return children.flatMap((child) => stringsUnder(child, keys));
}
function retryAfterMs(headers) {
    const given = String(headers["retry-after"]);
    // A date is by the server's clock, which need not agree with ours.
    const now = Date.parse(String(headers.date)) || Date.now();
    const readings = [Number(headers["retry-after-ms"]), Number(given) * 1000, Date.parse(given) - now];
    const wait = readings.find(Number.isFinite);
    return wait === undefined ? undefined : Math.max(0, wait);
}
// Providers agree on few statuses beyond 401 and 429, so most errors are recognised by their text.
const OVERFLOW = /(prompt|input) is too long|context.length.exceeded|maximum (context|prompt|model) length|exceeds?\b.{0,30}\bcontext.(limit|window|size|length)|(longer|greater) than.{0,20}context length|input token count.{0,30}exceeds|reduce the length of the messages|request too large for/i;
const CONTEXT_WINDOW = [
    /> ?(\d+)(?: maximum|, decrease)/,
    /(?:context|prompt|model) (?:length|window|size|limit)(?: is| of)?(?: only)? \(?(\d[\d,]*)/i,
    /(?:tokens allowed \(|limit of |\bLimit )(\d[\d,]*)/,
];
const NO_CREDIT = /insufficient.(quota|balance|credits?|funds)|credit balance|billing_(error|hard_limit|not_active)|spend.limit|specified API usage limits|budget.(has been )?exceeded/i;
const NO_MODEL = /model.not.found|(unknown|invalid|unsupported|no such) model\b|\bmodel\b.{0,80}(not exist|not found)|not a valid model|model identifier is invalid|DeploymentNotFound/i;
const NO_TOOLS = /not support (tools|tool use|function)|tools .{0,60}not supported|enable-auto-tool-choice|--jinja/i;
/** OpenAI's recent models call tools only through the Responses API, unless reasoning is off. */
const RESPONSES_ONLY = /use \/v1\/responses/i;
const BAD_KEY = /(invalid|incorrect).(x-)?api.key|api.key.(not valid|invalid|expired)|organization_on_hold/i;
/** A 403 about the caller's rights, as opposed to one from a firewall that blocks the code under review. */
const NOT_ALLOWED = /key\b|token\b|credential|auth(enticat|oriz)|permission|access to|subscription|region|ip_not_in_allowed/i;
const ABOUT_CONTENT = /content.(filter|policy)|moderation|flagged|guardrail|firewall|\bWAF\b|\bDLP\b/i;
/** A failed Responses call has status 200. Under these codes the same prompt would fail, and be billed, again. */
const BAD_PROMPT = /'(invalid_prompt|bio_policy|misalignment_policy_violation)'/;
/** Groq answers 400 when the model writes a call that does not parse. A new attempt usually works. */
const BAD_TOOL_CALL = /\b(tool_use_failed|output_parse_failed)\b/;
const BAD_HEADER = /anthropic-(version|workspace-id)/i;
function toModelError(apiError, endpoint, usage) {
    const { status, details, retryAfterMs } = apiError;
    const message = `${new URL(endpoint.url).host} answered ${status}: ${quote(apiError.message, endpoint)}.`;
    // With these statuses the model may have run, and been billed, before the response was lost.
    const cost = usage ?? (status < 300 || status === 504 || status === 524 ? "unknown" : "nothing");
    if (BAD_TOOL_CALL.test(details))
        return new model/* ModelError */.m("empty", message, { cost: usage ?? "unknown" });
    if (status === 413 || OVERFLOW.test(details)) {
        return new model/* ModelError */.m("overflow", message, { cost, contextWindow: numberIn(details, CONTEXT_WINDOW) });
    }
    const hint = fatalHint(apiError, endpoint);
    if (hint)
        return new model/* ModelError */.m("fatal", `${message} ${hint}`, { cost });
    if (isTransient(apiError)) {
        const providerState = isBusy(apiError) ? "busy" : undefined;
        return new model/* ModelError */.m("transient", message, { cost, retryAfterMs, providerState });
    }
    const blocked = status === 403 ? " A firewall or content filter may have blocked this request." : "";
    return new model/* ModelError */.m("rejected", message + blocked, { cost });
}
/** A busy provider is retried even against `x-should-retry`, or every file would fail in turn. */
function isTransient(apiError) {
    const { status, details, shouldRetry } = apiError;
    if (BAD_PROMPT.test(details))
        return false;
    const byStatus = status < 300 || status >= 500 || [408, 409, 425, 429].includes(status);
    return (byStatus && isBusy(apiError)) || (shouldRetry ?? byStatus);
}
function isBusy({ status, details, retryAfterMs }) {
    return status === 429 || status === 529 || retryAfterMs !== undefined || /overloaded|rate.limit/i.test(details);
}
/** What the user should change, if every request would get this error. */
function fatalHint({ status, details, location }, endpoint) {
    if (status >= 300 && status < 400) {
        const target = quote(location?.replace(/[?#].*/, "") ?? "the final address", endpoint);
        return `Redirects are not followed: if you trust it, set llm-url to ${target}`;
    }
    if (status === 402 || NO_CREDIT.test(details))
        return "Add credit, or raise the account's limit.";
    if (status === 407)
        return "Check the proxy's user and password.";
    if (RESPONSES_ONLY.test(details))
        return "Set llm-protocol to openai-responses, and llm-url to match.";
    if (NO_TOOLS.test(details))
        return "Choose a model, server or llm-protocol that can call tools.";
    if (status === 429 || (status >= 500 && status !== 501))
        return undefined;
    if (details.includes("data_residency_mismatch"))
        return "Set llm-url to the address for your project's region.";
    const [header] = BAD_HEADER.exec(details) ?? [];
    if (header && status === 400)
        return `Set the header ${header} in llm-extra-headers.`;
    const forbidden = status === 403 && NOT_ALLOWED.test(details) && !ABOUT_CONTENT.test(details);
    if (status === 401 || forbidden || BAD_KEY.test(details)) {
        return endpoint.token ? `Check the token from ${endpoint.source}, and what it may use.` : "Set llm-token.";
    }
    if (NO_MODEL.test(details))
        return `Check llm-model, which is "${endpoint.model}".`;
    if ([404, 405, 410, 501].includes(status)) {
        return `Check llm-url, llm-protocol (${endpoint.protocol}) and llm-model ("${endpoint.model}").`;
    }
    return undefined;
}
/** The server's text as one short line, without secrets. */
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

// EXTERNAL MODULE: ./lib/model/repair.js
var repair = __webpack_require__(53380);
;// CONCATENATED MODULE: ./lib/model/connect.js
// Turns an endpoint into a `Model`. An adapter writes each request body and reads each reply; a provider sends it.





/** The first row that serves the endpoint is used, and only its SDK is loaded. */
const PROVIDERS = [
    { serves: ({ protocol }) => protocol === "anthropic", load: () => Promise.all(/* import() */[__webpack_require__.e(2517), __webpack_require__.e(5476)]).then(__webpack_require__.bind(__webpack_require__, 35476)) },
    { serves: ({ protocol }) => protocol.startsWith("openai"), load: () => Promise.all(/* import() */[__webpack_require__.e(8891), __webpack_require__.e(9812)]).then(__webpack_require__.bind(__webpack_require__, 39812)) },
];
const ADAPTERS = {
    anthropic: () => Promise.all(/* import() */[__webpack_require__.e(566), __webpack_require__.e(8505), __webpack_require__.e(2224), __webpack_require__.e(5574)]).then(__webpack_require__.bind(__webpack_require__, 45574)),
    openai: () => Promise.all(/* import() */[__webpack_require__.e(566), __webpack_require__.e(8505), __webpack_require__.e(2224), __webpack_require__.e(6861)]).then(__webpack_require__.bind(__webpack_require__, 16861)),
    "openai-responses": () => Promise.all(/* import() */[__webpack_require__.e(566), __webpack_require__.e(8505), __webpack_require__.e(2224), __webpack_require__.e(4807)]).then(__webpack_require__.bind(__webpack_require__, 84807)),
};
/** After this many 403s and no reply at all, the caller is blocked, and not just the content of some requests. */
const MAX_FORBIDDEN = 16;
/**
 * Returns at once, while the SDK loads in the background. Each call makes at most one request that can cost anything.
 * It is repeated here only if the endpoint refused an optional field or the output limit; `retry.ts` has the retries.
 */
function connect(endpoint) {
    const loading = load(endpoint);
    // The first call reports a failure to load. If there is no call, it is not an unhandled rejection.
    loading.catch(() => { });
    return { complete: async (request, signal) => (await loading).complete(request, signal) };
}
async function load(endpoint) {
    const row = PROVIDERS.find(({ serves }) => serves(endpoint));
    if (!row)
        throw new Error(`No provider serves the protocol ${endpoint.protocol}.`);
    const [{ adapter }, { provider }, { createSender }] = await Promise.all([
        ADAPTERS[endpoint.protocol](),
        row.load(),
        Promise.all(/* import() */[__webpack_require__.e(9714), __webpack_require__.e(7948)]).then(__webpack_require__.bind(__webpack_require__, 17948)),
    ]);
    return createModel(endpoint, adapter, createSender(provider, endpoint));
}
function createModel(endpoint, adapter, send) {
    const url = new URL(endpoint.url);
    let capabilities = initialCapabilities(endpoint.extraBody);
    let everAccepted = false;
    let forbiddenCount = 0;
    async function complete(request, signal) {
        const { refused } = capabilities;
        const outputLimit = Math.min(capabilities.outputLimit, request.maxOutputTokens);
        const settings = { url, model: endpoint.model, refused };
        const body = adapter.writeRequest({ ...request, maxOutputTokens: outputLimit }, settings);
        const response = await send({ ...extraFields(endpoint.extraBody, request), ...body }, signal);
        const json = response.status < 300 ? (0,base_json/* parseJson */.qF)(response.text) : undefined;
        const usage = adapter.readUsage(json);
        const apiError = readApiError(response);
        if (!apiError) {
            everAccepted = true;
            const turn = adapter.readTurn(json, (0,repair/* callReader */.Qs)(request.tools));
            return (0,adapters_adapter/* toReply */.OS)(turn && (0,repair/* recoverCalls */.uE)(turn, request, adapter), usage);
        }
        const error = toModelError(apiError, endpoint, usage);
        if (apiError.status === 403 && !everAccepted && ++forbiddenCount >= MAX_FORBIDDEN) {
            const message = `${url.host} answers 403 to every request. Check the token, and the firewall's rules.`;
            throw new model/* ModelError */.m("fatal", message, error.facts);
        }
        const canResend = error.kind === "rejected" && error.facts.cost === "nothing";
        const limits = canResend && limitsNamedIn(apiError, { refused, outputLimit }, adapter);
        if (!limits)
            throw error;
        capabilities = {
            refused: new Set([...capabilities.refused, ...limits.refused]),
            outputLimit: Math.min(capabilities.outputLimit, limits.outputLimit),
        };
        return complete(request, signal);
    }
    return { complete };
}
const OUTPUT_CAPS = ["max_tokens", "max_completion_tokens", "max_output_tokens", "max_new_tokens", "n_predict"];
/** These would change the form of a reply, or multiply its cost. */
const NEVER_SENT = [...OUTPUT_CAPS, "stream", "stream_options", "background", "n", "best_of"];
/** Servers refuse these in a request that has no tools. */
const TOOL_FIELDS = ["tool_choice", "parallel_tool_calls"];
/** An output cap in `llm-extra-body` can lower ours but never raise it, since the budget reserves by ours. */
function initialCapabilities(extraBody) {
    const caps = OUTPUT_CAPS.map((name) => Math.floor(Number(extraBody[name]))).filter((cap) => cap > 0);
    return { refused: new Set(), outputLimit: Math.min(...caps) };
}
/** The fields of `llm-extra-body` that may go with this request. */
function extraFields(extraBody, { tools }) {
    const omitted = tools.length > 0 ? NEVER_SENT : [...NEVER_SENT, ...TOOL_FIELDS];
    return Object.fromEntries(Object.entries(extraBody).filter(([name]) => !omitted.includes(name)));
}
const ABOUT_OUTPUT = /max(imum)?.(\w+.)?tokens|(completion|output) tokens/i;
const OUTPUT_LIMIT = [
    /> ?(\d+), which is the maximum/,
    /(?:at most|less than or equal to|<=|model limit of) `?(\d[\d,]*)/i,
    /\[1, ?(\d+)\]/,
];
/** The output limit or optional fields that an error objects to. Undefined if the request already kept to them. */
function limitsNamedIn({ status, details }, sent, adapter) {
    if (status !== 400 && status !== 422)
        return undefined;
    const outputLimit = ABOUT_OUTPUT.test(details) ? numberIn(details, OUTPUT_LIMIT) : undefined;
    if (outputLimit)
        return outputLimit < sent.outputLimit ? { refused: new Set(), outputLimit } : undefined;
    const fields = Object.entries(adapter.optionalFields)
        .filter(([field, pattern]) => !sent.refused.has(field) && pattern.test(details))
        .map(([field]) => field);
    return fields.length > 0 ? { refused: new Set(fields), outputLimit: Number.POSITIVE_INFINITY } : undefined;
}


/***/ }),

/***/ 51196:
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

/***/ 53380:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Qs: () => (/* binding */ callReader),
/* harmony export */   j3: () => (/* binding */ stripStrayText),
/* harmony export */   uE: () => (/* binding */ recoverCalls)
/* harmony export */ });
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
/** Mistral accepts only ids of nine letters or digits, and every other provider accepts those too. */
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
    const written = itemsInText(turn, request, tool);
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
    // A model imitates its history, so the history gets a proper call. The text stays only if the call must be resent.
    const keptText = written.unreadable ? turn.text.replace(CONTROL_TOKEN, " ").trim() : "";
    return { ...turn, calls: [...turn.calls, ...calls], native: adapter.amendTurn(turn.native, keptText, calls) };
}
/** Every model family has its own markup for a call, so this looks for the arguments, whatever is around them. */
function itemsInText(turn, request, tool) {
    const text = withoutThinking(turn.text);
    if (!text.includes(tool.name) && !text.includes(tool.field))
        return { items: [], unreadable: false };
    const isQuote = quoteDetector(request);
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
    // Once the tool has been called, text that names the field is a summary of that call.
    const calls = [...request.messages, turn].flatMap((message) => ("calls" in message ? message.calls : []));
    return { items, unreadable: hasField && !calls.some(({ name }) => name === tool.name) };
}
/** Matches the tool's name inside a chat template's call markup, but not in a sentence. */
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
function quoteDetector({ messages }) {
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
/** Bounds the work: each `{` that starts no valid JSON may scan the rest of the text. */
const MAX_FALSE_STARTS = 100;
/** An object with a member, or a list that starts with one. */
const JSON_START = /(?:\[\s*)?\{\s*"/g;
const STRING_OR_BRACKET = /"[^"\\]*(?:\\.[^"\\]*)*"?|[[\]{}]/gs;
/** What remains of an object that is cut off or malformed. */
const JSON_FRAGMENT = /\{\s*["']|["']\s*:/;
/** Finds the outermost JSON objects and lists of objects in prose or markup. `rest` is the text around them. */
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

/***/ 23690:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  N2: () => (/* binding */ describeEndpoint),
  tG: () => (/* binding */ endpointWithToken),
  sO: () => (/* binding */ resolveEndpoint),
  Fj: () => (/* binding */ secretsOf)
});

// EXTERNAL MODULE: external "node:querystring"
var external_node_querystring_ = __webpack_require__(41792);
// EXTERNAL MODULE: ./lib/base/errors.js
var errors = __webpack_require__(63902);
// EXTERNAL MODULE: ./lib/secrets/values.js
var values = __webpack_require__(83415);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./lib/base/json.js
var base_json = __webpack_require__(56251);
// EXTERNAL MODULE: ./lib/model/endpoint.js
var endpoint = __webpack_require__(29236);
// EXTERNAL MODULE: ./lib/options/llm-values.js
var llm_values = __webpack_require__(79396);
// EXTERNAL MODULE: ./lib/options/option.js
var options_option = __webpack_require__(25389);
// EXTERNAL MODULE: ./lib/options/typos.js
var typos = __webpack_require__(83789);
// EXTERNAL MODULE: ./lib/options/values.js
var options_values = __webpack_require__(51286);
// EXTERNAL MODULE: ./lib/options/endpoint/url.js
var endpoint_url = __webpack_require__(64551);
;// CONCATENATED MODULE: ./lib/options/endpoint/sources.js
// The places that may name an endpoint, in order of precedence: options, config.json, variables, shell rc files.










const CONFIG_FILE = ".opencodereview/config.json";
const SHELL_FILES = [".zshrc", ".zshenv", ".zprofile", ".bashrc", ".bash_profile", ".profile"];
const EXPORT = /^[ \t]*export[ \t]+(ANTHROPIC_\w+)=(.*)$/gm;
/** A shell word with nothing to expand, and then the end of the command. */
const LITERAL = /^('[^']*'|"[^"$`\\]*"|[^\s"'$`\\;&|()<>]*)[ \t]*;?([ \t]+#.*)?$/;
/** Lazy, so that a broken file is no error when an earlier source names the endpoint. */
function* endpointSources(args, { env, home, warn = () => { } }) {
    yield optionSource(args, env);
    const config = home && readIfExists((0,external_node_path_.join)(home, CONFIG_FILE));
    if (config)
        yield configSource(config, `~/${CONFIG_FILE}`, warn);
    const vendors = args.llmProtocol?.startsWith("openai")
        ? [openaiSource, anthropicSource]
        : [anthropicSource, openaiSource];
    for (const source of vendors)
        yield source(env);
    for (const file of SHELL_FILES) {
        const script = home && readIfExists((0,external_node_path_.join)(home, file));
        if (script)
            yield anthropicSource(literalExports(script), ` in ~/${file}`);
    }
}
function optionSource(args, env) {
    const useAnthropic = (0,options_option/* readSetting */.LA)({ kind: options_values/* toggle */.L$, where: "OCR_USE_ANTHROPIC", text: env.OCR_USE_ANTHROPIC });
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
/** The endpoint in the user's config.json, in either of Open Code Review's two layouts. */
function configSource(json, name, warn) {
    const file = { name, warn };
    const whole = objectAt((0,base_json/* parseJsonc */.pX)(json, name), name);
    const config = (0,typos/* fieldsOf */.Pf)(whole, FILE_KEYS, (message) => warn(`${name}: ${message}`), { shared: true });
    const provider = valueAt(config.provider, `provider in ${name}`, (0,options_values/* text */.Qq)("name"));
    if (!provider) {
        if (config.llm)
            return { ...endpointAt(config.llm, "llm", file), name, urlSetting: "llm.url" };
        const loose = (0,typos/* fieldsOf */.Pf)(whole, ["url", "auth_token", "api_key"], () => { });
        for (const key of Object.keys(loose))
            warn(`${name}: the key "${key}" is ignored there. Put it inside "llm".`);
        return { name, urlSetting: "llm.url" };
    }
    const [fields] = ["providers", "custom_providers"].flatMap((list) => Object.entries(objectAt(config[list] ?? {}, `${list} in ${name}`))
        .filter(([key, entry]) => entry && (0,typos/* letters */.Mm)(key) === (0,typos/* letters */.Mm)(provider))
        .map(([key, entry]) => endpointAt(entry, `${list}.${key}`, file)));
    const vendor = endpoint_url/* VENDORS */.cL.find((each) => each.name === (0,typos/* letters */.Mm)(provider));
    if (!vendor && !fields?.url) {
        throw new errors/* UsageError */.eb(`${name} names the provider "${provider}" but not its URL. Add providers.${provider}.url.`);
    }
    const model = fields?.model ?? valueAt(config.model, `model in ${name}`, (0,options_values/* text */.Qq)("name"));
    return { ...fields, name, urlSetting: `the url of the provider "${provider}"`, vendor, model };
}
function endpointAt(value, path, { name, warn }) {
    const where = `${path} in ${name}`;
    const fields = (0,typos/* fieldsOf */.Pf)(objectAt(value, where), ENDPOINT_KEYS, (message) => warn(`${where}: ${message}`));
    const read = (key, kind) => valueAt(fields[key], `${path}.${key} in ${name}`, kind);
    const useAnthropic = read("use_anthropic", options_values/* toggle */.L$);
    const implied = useAnthropic ? "anthropic" : "openai";
    return {
        url: read("url", llm_values/* url */.OZ),
        token: read("auth_token", llm_values/* token */.Sh) ?? read("api_key", llm_values/* token */.Sh),
        model: read("model", (0,options_values/* text */.Qq)("name")),
        protocol: read("protocol", (0,options_values/* word */.Vm)(endpoint/* PROTOCOLS */.yv)) ?? (useAnthropic === undefined ? undefined : implied),
        authHeader: read("auth_header", llm_values/* headerName */.Bv),
        timeoutMs: read("timeout_sec", (0,options_values/* duration */.p0)({ bare: "s", zero: true })) || undefined,
        extraHeaders: read("extra_headers", llm_values/* headers */.b3),
        extraBody: read("extra_body", llm_values/* jsonObject */.o$),
    };
}
/** Parses a value in the same way as the option that it stands for. */
function valueAt(value, where, kind) {
    return (0,options_option/* readSetting */.LA)({ kind, where, text: typeof value === "string" ? value : JSON.stringify(value), sensitive: true });
}
function objectAt(value, where) {
    if ((0,base_json/* isObject */.Gv)(value))
        return value;
    throw new errors/* UsageError */.eb(`${where} must be a JSON object, in { and }.`);
}
function anthropicSource(env, place = "") {
    const read = variableReader(env, place);
    return {
        name: `the ANTHROPIC_* variables${place}`,
        urlSetting: "ANTHROPIC_BASE_URL",
        vendor: endpoint_url/* ANTHROPIC */.Vp,
        url: read("ANTHROPIC_BASE_URL", llm_values/* url */.OZ),
        token: read("ANTHROPIC_AUTH_TOKEN", llm_values/* token */.Sh) ?? read("ANTHROPIC_API_KEY", llm_values/* token */.Sh),
        model: read("ANTHROPIC_MODEL", (0,options_values/* text */.Qq)("name")),
    };
}
function openaiSource(env) {
    const read = variableReader(env, "");
    return {
        name: "the OPENAI_* variables",
        urlSetting: "OPENAI_BASE_URL",
        vendor: endpoint_url/* OPENAI */.$E,
        url: read("OPENAI_BASE_URL", llm_values/* url */.OZ),
        token: read("OPENAI_API_KEY", llm_values/* token */.Sh),
        model: read("OPENAI_MODEL", (0,options_values/* text */.Qq)("name")),
    };
}
function variableReader(env, place) {
    return (name, kind) => (0,options_option/* readSetting */.LA)({ kind, where: `${name}${place}`, text: env[name], sensitive: true });
}
/** Reads `export` lines without running the script. If a URL or key needs a shell to expand it, the file is ignored. */
function literalExports(script) {
    const values = new Map();
    for (const [, name = "", rest = ""] of script.matchAll(EXPORT)) {
        const literal = LITERAL.exec(rest)?.[1];
        values.set(name, literal && (0,options_values/* unquoted */.qZ)(literal));
    }
    const unknown = [...values].some(([name, value]) => value === undefined && /_(URL|TOKEN|KEY)$/.test(name));
    return unknown ? {} : Object.fromEntries(values);
}
function readIfExists(path) {
    if (!(0,external_node_fs_.existsSync)(path))
        return undefined;
    try {
        return new TextDecoder().decode((0,external_node_fs_.readFileSync)(path)).trimEnd();
    }
    catch (error) {
        throw new errors/* UsageError */.eb(`${path} cannot be read (${(0,errors/* messageOf */.bD)(error)}). Make it readable, or set llm-url and llm-token.`);
    }
}

;// CONCATENATED MODULE: ./lib/options/endpoint/resolve.js
// Picks the source that names the endpoint, fills in its defaults, and lists its secrets.





const DEFAULT_TIMEOUT_MS = 300_000;
/**
 * The first source that has a URL or a token supplies both, so a token never goes to another source's URL.
 * Undefined when there are no credentials: no source has either, or a vendor's host has no token.
 */
function resolveEndpoint(args, context) {
    for (const source of endpointSources(args, context)) {
        if (source.url || source.token)
            return toEndpoint(withOptions(source, args), context.env);
    }
    return undefined;
}
/** One line for the log. It holds no secret. */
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
function toEndpoint(source, env) {
    const url = new URL(source.url ?? originFor(source));
    const vendor = (0,endpoint_url/* vendorAt */.Qe)(url);
    if (vendor && !source.token)
        return undefined;
    const model = source.model ?? vendor?.model;
    if (!model) {
        throw new errors/* UsageError */.eb(`No model is named for ${url.host}, the host from ${source.name}. Set llm-model (OCR_LLM_MODEL).`);
    }
    const protocol = vendor ? (source.protocol ?? vendor.protocol) : protocolAt(url, source);
    return {
        protocol,
        url: (0,endpoint_url/* fullUrl */.l_)(url, protocol),
        model,
        token: source.token,
        authHeader: source.authHeader,
        extraHeaders: source.extraHeaders ?? {},
        extraBody: source.extraBody ?? {},
        timeoutMs: source.timeoutMs ?? DEFAULT_TIMEOUT_MS,
        proxy: (0,endpoint_url/* proxyFor */.iJ)(url, env),
        source: source.name,
    };
}
/** A token with no URL goes to a vendor only if the source, the protocol or the key's prefix names that vendor. */
function originFor({ vendor, token = "", protocol, name, urlSetting }) {
    if (vendor)
        return vendor.origin;
    const byKey = endpoint_url/* VENDORS */.cL.find(({ key }) => key.test(token));
    const named = protocol ? (0,endpoint_url/* vendorOf */.AK)(protocol) : byKey;
    if (!named) {
        throw new errors/* UsageError */.eb(`The token from ${name} has no URL to go to. Set ${urlSetting}; or, for a vendor's own API, set llm-protocol to anthropic or openai-responses.`);
    }
    if (byKey && byKey !== named) {
        throw new errors/* UsageError */.eb(`The token from ${name} is a key for ${byKey.name}, but the protocol is ${protocol}. Correct one of them, or set ${urlSetting}.`);
    }
    return named.origin;
}
function protocolAt(url, { protocol, vendor, name }) {
    const ending = (0,endpoint_url/* protocolEnding */.I)(url);
    if (protocol && ending && protocol !== ending) {
        throw new errors/* UsageError */.eb(`The URL from ${name} is an ${ending} endpoint, but the protocol is ${protocol}. Correct one of them, or leave the protocol unset.`);
    }
    // A server behind OPENAI_BASE_URL seldom supports more than Chat Completions.
    return protocol ?? ending ?? (vendor === endpoint_url/* OPENAI */.$E ? "openai" : vendor?.protocol) ?? (0,endpoint_url/* protocolOfBase */.FK)(url);
}
/** For runs without secrets, such as a fork's. Any setting may then be missing, so only with a token is that an error. */
function endpointWithToken(args, env) {
    try {
        const endpoint = resolveEndpoint(args, { env });
        return endpoint?.token ? endpoint : undefined;
    }
    catch (error) {
        if (error instanceof errors/* UsageError */.eb && !args.llmToken)
            return undefined;
        throw error;
    }
}
const SECRET_NAME = /key|token|secret|sig|pass|auth|credential|cookie|jwt|^code$/i;
/** Headers that only identify the caller. Their values are not masked, since they also appear in ordinary source. */
const IDENTIFYING_HEADER = /(?:^|[-_])(?:(?<!(?:key|token|secret|session)[-_])id|title|referer|version|beta|agent|organization|project|metadata|tags|author)$/i;
const AUTH_SCHEME = /^(?:bearer|basic|token) +/i;
/** The endpoint's values that must appear in no log, request body or report, in each form that they may take. */
function secretsOf({ token, extraHeaders, url, proxy }) {
    const headers = Object.entries(extraHeaders)
        .filter(([name, value]) => isCredentialHeader(name, value))
        .flatMap(([, value]) => [value, value.replace(AUTH_SCHEME, "")]);
    const inUrls = [url, proxy].flatMap((href) => (href ? secretsIn(new URL(href)) : []));
    return [...new Set([token ?? "", ...headers, ...inUrls])].filter((secret) => secret !== "");
}
function isCredentialHeader(name, value) {
    if (AUTH_SCHEME.test(value))
        return true;
    return !IDENTIFYING_HEADER.test(name) && (SECRET_NAME.test(name) || (0,values/* isRandom */.oe)(value) || (0,values/* isScrambled */.M2)(value));
}
function secretsIn({ username, password, search }) {
    const queried = [...search.matchAll(/[?&]([^=&]+)=([^&]+)/g)]
        .filter(([, name = ""]) => SECRET_NAME.test(name))
        .map(([, , value = ""]) => value);
    // A user name with no password is a token.
    return [password || username, ...queried].flatMap((encoded) => [encoded, (0,external_node_querystring_.unescape)(encoded)]);
}


/***/ }),

/***/ 64551:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $E: () => (/* binding */ OPENAI),
/* harmony export */   AK: () => (/* binding */ vendorOf),
/* harmony export */   FK: () => (/* binding */ protocolOfBase),
/* harmony export */   I: () => (/* binding */ protocolEnding),
/* harmony export */   Qe: () => (/* binding */ vendorAt),
/* harmony export */   Vp: () => (/* binding */ ANTHROPIC),
/* harmony export */   cL: () => (/* binding */ VENDORS),
/* harmony export */   iJ: () => (/* binding */ proxyFor),
/* harmony export */   l_: () => (/* binding */ fullUrl)
/* harmony export */ });
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(63902);
/* harmony import */ var _model_endpoint_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(29236);
// Works out the protocol, the full request URL and the proxy from a URL that may be a base or a full endpoint.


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
/** The protocol that the URL's path ends with, such as `openai` for `/chat/completions`. */
function protocolEnding(url) {
    return _model_endpoint_js__WEBPACK_IMPORTED_MODULE_1__/* .PROTOCOLS */ .yv.find((protocol) => pathOf(url).endsWith(ENDINGS[protocol]));
}
/** The likeliest protocol of a base URL. Gateways that serve both vendors' APIs put the name in the path. */
function protocolOfBase(url) {
    const path = pathOf(url);
    return !/\/anthropic(\/|$)/.test(path) && /\/v1$|\/openai(\/|$)/.test(path) ? "openai" : "anthropic";
}
/** Appends the protocol's path. `/v1` is added to an Anthropic base that lacks it, but to an OpenAI base only if bare. */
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
const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;
/** The proxy for a URL, from `HTTPS_PROXY`, `HTTP_PROXY` and `NO_PROXY`. Loopback is never proxied. */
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
    throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb(`${variable} cannot be used. Name an HTTP proxy, such as http://proxy.example.com:3128.`);
}
/** A `NO_PROXY` entry covers a domain and its subdomains, on the port that it names or else on any. */
function exempts(entry, url) {
    const domain = `.${entry.replace(/^\*?\./, "")}`;
    const port = url.port || (url.protocol === "https:" ? "443" : "80");
    return entry === "*" || [`.${url.hostname}`, `.${url.hostname}:${port}`].some((host) => host.endsWith(domain));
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
/* harmony export */   g5: () => (/* binding */ terminalOf),
/* harmony export */   ky: () => (/* binding */ wrapped),
/* harmony export */   oR: () => (/* binding */ joined),
/* harmony export */   uo: () => (/* binding */ capped)
/* harmony export */ });
/* harmony import */ var picocolors__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74538);
/* harmony import */ var wrap_ansi__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(99593);
/* harmony import */ var _base_escape_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(99390);
// What the terminal reports share: colours, wrapping and lists of paths.



const MIN_WIDTH = 40;
/** Longer lines of prose are hard to follow. */
const MAX_WIDTH = 110;
function terminalOf({ colour, width }) {
    return { colours: picocolors__WEBPACK_IMPORTED_MODULE_1__.createColors(colour), width: Math.min(Math.max(width, MIN_WIDTH), MAX_WIDTH) };
}
/** Untrusted prose as harmless lines that fit the terminal. Each of its lines keeps its own indent. */
function wrapped(text, { width }, indent = "") {
    const lines = (0,_base_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .escapeLog */ .Ah)(text.trim()).replaceAll("\t", "    ").split("\n");
    return lines.flatMap((line) => {
        const margin = `${indent}${/^ {0,16}/.exec(line)?.[0]}`;
        const rows = (0,wrap_ansi__WEBPACK_IMPORTED_MODULE_0__/* ["default"] */ .A)(line.trim(), width - margin.length, { hard: true }).split("\n");
        // Wrapping makes new line starts, where a workflow command could begin.
        return rows.map((row) => (0,_base_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .escapeLog */ .Ah)(`${margin}${row}`.trimEnd()));
    });
}
/** The first `max` items, and a line that counts the rest. */
function capped(items, max, indent, show) {
    const shown = items.length > max + 1 ? items.slice(0, max) : items;
    const rest = items.length - shown.length;
    return [...shown.flatMap(show), ...(rest > 0 ? [`${indent}… and ${rest} more`] : [])];
}
function warningsBlock(warnings, terminal) {
    if (warnings.length === 0)
        return [];
    const lines = capped(warnings, 10, "  ", ({ file, message }) => {
        const [first = "", ...rest] = wrapped(file ? `${(0,_base_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN)(file)}: ${message}` : message, terminal, "    ");
        return [`  ${terminal.colours.yellow("!")} ${first.trimStart()}`, ...rest];
    });
    return [terminal.colours.bold(terminal.colours.yellow("Warnings")), ...lines];
}
function joined(blocks) {
    return blocks.filter((block) => block.length > 0).flatMap((block, index) => (index > 0 ? ["", ...block] : block));
}


/***/ }),

/***/ 98203:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   toText: () => (/* binding */ toText)
/* harmony export */ });
/* harmony import */ var _base_escape_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(99390);
/* harmony import */ var _base_format_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(71298);
/* harmony import */ var _findings_finding_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57823);
/* harmony import */ var _result_gate_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(81410);
/* harmony import */ var _labels_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83639);
/* harmony import */ var _progress_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(19667);
/* harmony import */ var _terminal_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(23484);
// The review as text for a terminal or a CI log.







const MAX_FILES = 5;
const MAX_CAUSES = 8;
const SEVERITY_COLOURS = {
    critical: "magenta",
    high: "red",
    medium: "yellow",
    low: "cyan",
};
const MAX_LINES = 16;
/** A finding's own lines may run past the terminal's edge, but a minified one must not fill the screen. */
const MAX_LINE_LENGTH = 300;
/** The review for a terminal, worst finding first and the outcome last. Apart from its colours, it is safe in any log. */
function toText(review, options) {
    const terminal = (0,_terminal_js__WEBPACK_IMPORTED_MODULE_1__/* .terminalOf */ .g5)(options);
    const findings = (0,_findings_finding_js__WEBPACK_IMPORTED_MODULE_2__/* .bySeverity */ .Np)(review.comments);
    const blocks = [
        ...findings.map((finding) => findingBlock(finding, terminal)),
        unfinishedBlock(review.files, terminal),
        excludedBlock(review.files, terminal),
        (0,_terminal_js__WEBPACK_IMPORTED_MODULE_1__/* .warningsBlock */ .LZ)(review.warnings, terminal),
        summaryBlock(review, terminal),
        closingBlock(review, terminal),
    ];
    return `${(0,_terminal_js__WEBPACK_IMPORTED_MODULE_1__/* .joined */ .oR)(blocks).join("\n")}\n`;
}
function unfinishedBlock(files, terminal) {
    const unfinished = files.filter(({ outcome }) => outcome === "unfinished");
    if (unfinished.length === 0)
        return [];
    const causes = (0,_labels_js__WEBPACK_IMPORTED_MODULE_0__/* .pathsBy */ .YY)(unfinished, ({ reason = "internal", detail }) => (detail ? `${reason}: ${detail}` : reason));
    return [
        terminal.colours.bold(terminal.colours.red(`Not reviewed to the end: ${(0,_base_format_js__WEBPACK_IMPORTED_MODULE_3__/* .counted */ .hS)(unfinished.length, "file")}`)),
        ...(0,_terminal_js__WEBPACK_IMPORTED_MODULE_1__/* .capped */ .uo)(causes, MAX_CAUSES, "  ", ([cause, paths]) => [
            ...(0,_terminal_js__WEBPACK_IMPORTED_MODULE_1__/* .wrapped */ .ky)(cause, terminal, "  "),
            ...(0,_terminal_js__WEBPACK_IMPORTED_MODULE_1__/* .capped */ .uo)(paths, MAX_FILES, "    ", (path) => [`    ${(0,_base_escape_js__WEBPACK_IMPORTED_MODULE_4__/* .oneLine */ .TN)(path)}`]),
        ]),
    ];
}
function excludedBlock(files, terminal) {
    const excluded = files.filter(({ outcome }) => outcome === "excluded");
    if (excluded.length === 0)
        return [];
    const lines = (0,_labels_js__WEBPACK_IMPORTED_MODULE_0__/* .exclusionGroups */ .Jb)(excluded).flatMap(([reason, paths]) => (0,_terminal_js__WEBPACK_IMPORTED_MODULE_1__/* .wrapped */ .ky)(`${reason}: ${(0,_progress_js__WEBPACK_IMPORTED_MODULE_5__/* .describePaths */ .E9)(paths)}`, terminal, "  "));
    return [terminal.colours.bold(`Excluded: ${(0,_base_format_js__WEBPACK_IMPORTED_MODULE_3__/* .counted */ .hS)(excluded.length, "file")}`), ...lines.map(terminal.colours.dim)];
}
function summaryBlock({ project_summary }, terminal) {
    const summary = (0,_labels_js__WEBPACK_IMPORTED_MODULE_0__/* .describeSummary */ .gp)(project_summary);
    if (!summary)
        return [];
    const hotspots = summary.hotspots.map(({ path, weight }) => `    ${(0,_base_escape_js__WEBPACK_IMPORTED_MODULE_4__/* .oneLine */ .TN)(path)}  ${terminal.colours.dim(weight)}`);
    return [
        terminal.colours.bold(summary.title),
        ...summary.sentences.flatMap((sentence) => (0,_terminal_js__WEBPACK_IMPORTED_MODULE_1__/* .wrapped */ .ky)(sentence, terminal, "  ")),
        ...(hotspots.length > 0 ? ["  Hotspots:", ...hotspots] : []),
    ];
}
function closingBlock(review, terminal) {
    const { colours } = terminal;
    const dropped = review.dropped.length;
    const note = `${(0,_base_format_js__WEBPACK_IMPORTED_MODULE_3__/* .counted */ .hS)(dropped, "more finding")} dropped; the JSON report has the reasons.`;
    return [
        colours.dim("─".repeat(terminal.width)),
        ...headline(review, terminal),
        ...(review.status === "complete" ? [] : (0,_terminal_js__WEBPACK_IMPORTED_MODULE_1__/* .wrapped */ .ky)(review.message, terminal)),
        ...(dropped > 0 ? (0,_terminal_js__WEBPACK_IMPORTED_MODULE_1__/* .wrapped */ .ky)(note, terminal).map(colours.dim) : []),
        ...(0,_terminal_js__WEBPACK_IMPORTED_MODULE_1__/* .wrapped */ .ky)(usageLine(review), terminal).map(colours.dim),
    ];
}
function headline(review, { colours }) {
    const { comments, files, summary } = review;
    const open = comments.filter(({ dismissed }) => !dismissed);
    const counts = [
        ..._findings_finding_js__WEBPACK_IMPORTED_MODULE_2__/* .SEVERITIES */ .oC.flatMap((severity) => {
            const count = open.filter((finding) => finding.severity === severity).length;
            return count > 0 ? [colours[SEVERITY_COLOURS[severity]](`${count} ${severity}`)] : [];
        }),
        ...(open.length < comments.length ? [colours.dim(`${comments.length - open.length} dismissed`)] : []),
    ].join(", ");
    const found = (0,_base_format_js__WEBPACK_IMPORTED_MODULE_3__/* .counted */ .hS)(comments.length, "finding");
    const reviewed = (0,_base_format_js__WEBPACK_IMPORTED_MODULE_3__/* .counted */ .hS)(summary.files_reviewed, "file");
    if ((0,_result_gate_js__WEBPACK_IMPORTED_MODULE_6__/* .incompleteReasons */ .iJ)(review).length > 0) {
        const due = files.filter(({ outcome }) => outcome !== "excluded").length;
        const state = colours.bold(colours.red(`✖ Incomplete: ${summary.files_reviewed} of ${(0,_base_format_js__WEBPACK_IMPORTED_MODULE_3__/* .counted */ .hS)(due, "file")} reviewed.`));
        return counts ? [state, `${colours.bold(`${found} so far:`)} ${counts}`] : [state];
    }
    if (counts)
        return [`${colours.bold(`${reviewed} reviewed, ${found}:`)} ${counts}`];
    return review.status === "skipped" ? [] : [colours.bold(colours.green(`✔ ${reviewed} reviewed, no findings.`))];
}
function usageLine({ summary, llm }) {
    const { total_tokens, input_tokens, output_tokens, cache_read_tokens, cost, elapsed_ms } = summary;
    const cached = cache_read_tokens > 0 ? ` with ${(0,_base_format_js__WEBPACK_IMPORTED_MODULE_3__/* .formatTokens */ ._y)(cache_read_tokens)} cached` : "";
    const split = ` (${(0,_base_format_js__WEBPACK_IMPORTED_MODULE_3__/* .formatTokens */ ._y)(input_tokens)} in${cached}, ${(0,_base_format_js__WEBPACK_IMPORTED_MODULE_3__/* .formatTokens */ ._y)(output_tokens)} out)`;
    const parts = [
        llm.model,
        summary.files_cached && `${(0,_base_format_js__WEBPACK_IMPORTED_MODULE_3__/* .counted */ .hS)(summary.files_cached, "file")} from the cache`,
        `${(0,_base_format_js__WEBPACK_IMPORTED_MODULE_3__/* .formatTokens */ ._y)(total_tokens)} tokens${total_tokens > 0 ? split : ""}`,
        cost !== undefined && `cost ${(0,_base_format_js__WEBPACK_IMPORTED_MODULE_3__/* .formatCost */ .BD)(cost)}`,
        (0,_base_format_js__WEBPACK_IMPORTED_MODULE_3__/* .formatTime */ .fU)(elapsed_ms),
    ];
    return parts.filter(Boolean).join(" · ");
}
// One finding in a terminal: heading, message, code frame and suggestion.
function findingBlock(finding, terminal) {
    const { existing_code, removed, start_line, dismissed } = finding;
    const code = linesOf(existing_code);
    return (0,_terminal_js__WEBPACK_IMPORTED_MODULE_1__/* .joined */ .oR)([
        [heading(finding, terminal), ...(0,_terminal_js__WEBPACK_IMPORTED_MODULE_1__/* .wrapped */ .ky)(finding.content, terminal, "  ")],
        dismissed
            ? (0,_terminal_js__WEBPACK_IMPORTED_MODULE_1__/* .wrapped */ .ky)(`Dismissed by ${dismissed.by}: ${dismissed.reason}`, terminal, "  ").map(terminal.colours.dim)
            : [],
        removed ? quote("On code that this change removed:", code, "-", terminal) : [],
        start_line === 0 && !removed
            ? quote("It quotes code that could not be located:", code, "│", terminal)
            : frame(finding, terminal),
        suggestion(finding, terminal),
    ]);
}
function heading(finding, { colours }) {
    const { severity, path, start_line, end_line } = finding;
    const lines = start_line === 0 ? "" : `:${start_line}${end_line > start_line ? `-${end_line}` : ""}`;
    const labels = [start_line === 0 && "on the file", finding.category, ...(0,_labels_js__WEBPACK_IMPORTED_MODULE_0__/* .caveatsOf */ .Vt)(finding), finding.id];
    const badge = colours.bold(colours[SEVERITY_COLOURS[severity]](`● ${severity.toUpperCase()}`));
    return `${badge}  ${colours.bold((0,_base_escape_js__WEBPACK_IMPORTED_MODULE_4__/* .oneLine */ .TN)(path) + lines)}  ${colours.dim((0,_base_escape_js__WEBPACK_IMPORTED_MODULE_4__/* .oneLine */ .TN)(labels.filter(Boolean).join(" · ")))}`;
}
function quote(title, code, mark, { colours }) {
    if (code.length === 0)
        return [];
    const paint = mark === "-" ? colours.red : colours.reset;
    const lines = (0,_terminal_js__WEBPACK_IMPORTED_MODULE_1__/* .capped */ .uo)(dedented(code), MAX_LINES, "    ", (line) => [`  ${paint(`${mark} ${truncate(line)}`)}`]);
    return [`  ${colours.dim(title)}`, ...lines];
}
function frame(finding, { colours, width }) {
    const { start_line, end_line, removed, severity } = finding;
    const excerpt = finding.excerpt ?? { start_line, lines: removed ? [] : linesOf(finding.existing_code) };
    const digits = String(excerpt.start_line + excerpt.lines.length - 1).length;
    const numbered = dedented(excerpt.lines).map((text, index) => ({ text, line: excerpt.start_line + index }));
    return (0,_terminal_js__WEBPACK_IMPORTED_MODULE_1__/* .capped */ .uo)(numbered, MAX_LINES, "    ", ({ text, line }) => {
        const gutter = `${String(line).padStart(digits)} │`;
        if (removed || line < start_line || line > end_line) {
            return [`    ${colours.dim(`${gutter} ${truncate(text, width - digits - 7)}`.trimEnd())}`];
        }
        return [`  ${colours[SEVERITY_COLOURS[severity]](">")} ${gutter} ${truncate(text)}`.trimEnd()];
    });
}
/** Only the lines that differ: the frame above has the rest. */
function suggestion(finding, { colours }) {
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
    const lines = dedented([...before, ...after]).map((line) => truncate(line));
    if (lines.length === 0)
        return [];
    return [
        `  ${colours.dim("Suggestion:")}`,
        ...(0,_terminal_js__WEBPACK_IMPORTED_MODULE_1__/* .capped */ .uo)(lines.slice(0, before.length), MAX_LINES, "    ", (line) => [`  ${colours.red(`- ${line}`.trimEnd())}`]),
        ...lines.slice(before.length).map((line) => `  ${colours.green(`+ ${line}`.trimEnd())}`),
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
    const margin = lines.reduce((min, line) => (line ? Math.min(min, line.search(/[^ ]/)) : min), Infinity);
    return lines.map((line) => line.slice(margin));
}
function truncate(line, room = MAX_LINE_LENGTH) {
    const characters = [...line];
    // The temporary `│` stops `oneLine` from altering code that starts with `::`. A gutter will precede it anyway.
    return (0,_base_escape_js__WEBPACK_IMPORTED_MODULE_4__/* .oneLine */ .TN)(`│${characters.length > room ? `${characters.slice(0, room - 1).join("")}…` : line}`).slice(1);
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


/***/ }),

/***/ 83415:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A_: () => (/* binding */ isReference),
/* harmony export */   Eo: () => (/* binding */ isName),
/* harmony export */   JI: () => (/* binding */ isStock),
/* harmony export */   M2: () => (/* binding */ isScrambled),
/* harmony export */   Rs: () => (/* binding */ mixesLettersAndDigits),
/* harmony export */   Sn: () => (/* binding */ shareOfWords),
/* harmony export */   _m: () => (/* binding */ isCode),
/* harmony export */   oe: () => (/* binding */ isRandom),
/* harmony export */   tG: () => (/* binding */ isExample),
/* harmony export */   yY: () => (/* binding */ isWordy)
/* harmony export */ });
// What a value looks like: a name, code, an example, or something that a generator made.
const EXAMPLE_WORDS = /(?<![a-z])(?:example|sample|dummy|fake|mock|placeholder|redacted|changeme|replace|your|test|testing|invalid|wrong|foobar)(?![a-z])/;
const EXAMPLE_RUNS = /example|change.?me|x{5}|\*{3}|\.{3}|…|abcdefg|12345678|([^a])\1{7}|a{20}/i;
const STOCK_PASSWORD = /^(?:my|new|old|super|top)?[_-]?(?:p[a@]ss(?:w[o0]rd|wd)?|pwd?|secret|token)[_-]?\d{0,4}!?$/i;
/** Defaults that every manual prints, and the words of schemas. A reviewer should see `password = "admin"`. */
const STOCK_WORD = /^(?:admin|root|user(?:name)?|guest|postgres|mysql|oracle|tiger|changeit|default|true|false|null|none|undefined|empty|string|text|required|optional|hidden|include|omit|inherit|read|write)$/i;
/** The payload of the token that most JWT documentation shows. */
const SAMPLE_JWT = "eyJzdWIiOiIxMjM0NTY3ODkw";
/** A placeholder, a value from documentation, or an obvious test value. */
function isExample(value) {
    const words = value.replace(/([a-z])([A-Z])/g, "$1 $2").toLowerCase();
    return EXAMPLE_WORDS.test(words) || EXAMPLE_RUNS.test(value) || isStock(value) || value.includes(SAMPLE_JWT);
}
function isStock(value) {
    return STOCK_PASSWORD.test(value) || STOCK_WORD.test(value) || /^(.)\1*$/.test(value);
}
/** Says where the value comes from, or stands in for it: `$PASSWORD`, `<your key>`, `%s`, a path, a version. */
function isReference(value) {
    return (/^(?:%-?[a-z][-:/ .T]*){2,}Z?$/i.test(value) ||
        /^(?:\$+[A-Za-z_][\w.:]*|\$\d|<[\w .:|-]+>|\{[\w.:]*\}|\[[\w -]*\]|%\w+%?|%\(\w+\)s|@[\w.-]+@|:[a-z_]+|\(\([\w./-]+\)\))$/.test(value) ||
        /^(?:[a-z][a-z0-9+]+:\/\/|arn:|urn:|classpath:|file:|(?:~|\.{1,2})?\/[a-z.]{2,}\/|#\/)/.test(value) ||
        /^[\w./-]+\.(?:json|pem|key|crt|txt|ya?ml|[jt]s)$|^[\^~v]?\d+\.\d+\.\d/.test(value));
}
const CALL = /[\w\])]\(.*\)|\{[\w.]+\}|<\/\w+>/;
const COMMAND = /(?:\s|\$IFS).*[|;&<>=]|[|;&<>=].*\s|\s--?[a-z]|\s[\w.~]*\/|[|;&]\/?(?:bin\/)?(?:ba)?sh\b/;
/** What seemed to be a string's content lies between two other strings, or between two comments. */
const BETWEEN_LITERALS = /^["'`] *[+.,].*["'`]$|\*\/.*\/[*/]|-->.*<!--/;
const REGULAR_EXPRESSION = /a-z|A-Z|\[0-9|\(\?[:=!]|\\[sdw][+*]|\[\^.{1,8}\][+*]/;
/**
 * A call, a command, a template or a pattern. A string that holds one may be run later, so it stays visible. Random
 * text has brackets too, but few words.
 */
function isCode(value) {
    const share = shareOfWords(value);
    return (BETWEEN_LITERALS.test(value) ||
        (share >= 0.4 && CALL.test(value)) ||
        (share >= 0.5 && COMMAND.test(value)) ||
        (/[[(\\]/.test(value) && REGULAR_EXPRESSION.test(value)));
}
/** An identifier, a slug, a path or a phrase. */
function isName(value) {
    return /^[\w.:/ -]+$/.test(value) && (isWordy(value) || (isSlug(value) && /[-_./: ]/.test(value)));
}
/** Made mostly of words, as names and paths are. In random text about a quarter of the characters look like words. */
function isWordy(value) {
    return lettersInWords(value) >= 0.75 * value.replace(/[-_./: ]/g, "").length;
}
function shareOfWords(value) {
    // An XML entity is one character, and so is a rule of dashes.
    const text = value.replace(/&(?:amp|lt|gt|quot|apos);|-{3,}/g, "~");
    return lettersInWords(text) / text.length;
}
function lettersInWords(value) {
    return (value.match(/[A-Z]?[a-z]{2,}|[A-Z]{3,}(?![a-z])/g) ?? []).filter(isPronounceable).join("").length;
}
function isPronounceable(word) {
    return /[aeiouy]/i.test(word) && !/[^aeiouy]{5}/i.test(word);
}
function isSlug(value) {
    return value.length < 32 && !/[^-_./: ]{10}|[A-Z]{2}[a-z].*[a-z\d][A-Z]|[a-z\d][A-Z][^a-z]/.test(value);
}
function mixesLettersAndDigits(value) {
    return /[a-z]/i.test(value) && /\d/.test(value);
}
/** Long and irregular enough to have come from a generator of tokens. */
function isRandom(value) {
    const mixesCases = /[a-z]/.test(value) && /[A-Z]/.test(value);
    const minLength = mixesLettersAndDigits(value) ? 12 : mixesCases ? 24 : Infinity;
    return value.length >= minLength && !/\s/.test(value) && !isSlug(value) && !isWordy(value);
}
/** Letters among symbols, with few words: what a generator of passwords makes. */
function isScrambled(value) {
    const hasLettersAndSymbols = /^[ -~]{8,}$/.test(value) && /[a-z]/i.test(value) && /[^\w.:/ -]/.test(value);
    return hasLettersAndSymbols && shareOfWords(value) < 0.6 && !/[a-z] [a-z]{2,} [a-z]{2}/.test(value);
}


/***/ })

};
