export const id = 4172;
export const ids = [4172];
export const modules = {

/***/ 33934:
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
/** `$0.0312` or `1.25`: only a list price is known to be in dollars. */
function formatCost(cost, currency) {
    return `${currency ? "$" : ""}${cost.toFixed(cost < 0.1 ? 4 : 2)}`;
}


/***/ }),

/***/ 65542:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J8: () => (/* binding */ openCommits),
/* harmony export */   Kq: () => (/* binding */ newNumber),
/* harmony export */   ft: () => (/* binding */ changeFrom),
/* harmony export */   iv: () => (/* binding */ changesBetween),
/* harmony export */   vK: () => (/* binding */ codeByFingerprint),
/* harmony export */   yI: () => (/* binding */ touches)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var lru_cache__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(27799);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(17594);
/* harmony import */ var _base_lazy_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(44267);
/* harmony import */ var _diff_entries_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65791);
/* harmony import */ var _diff_read_changes_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(75763);
/* harmony import */ var _findings_fingerprint_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(35530);
/* harmony import */ var _findings_locate_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(49474);
/* harmony import */ var _git_history_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(30012);
/* harmony import */ var _git_notebook_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(46311);
/* harmony import */ var _git_trees_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(74649);
/* harmony import */ var _syntax_words_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(99182);
// Compares the head with the commits of previous reviews. After a force push, some of those no longer exist.












/** Findings are remapped one commit at a time, so few commits are in use at once. */
const MAX_CACHED_COMMITS = 2;
/** Nothing is read or fetched until it is asked for. */
function openCommits(git, head, base) {
    const snapshot = (0,_git_trees_js__WEBPACK_IMPORTED_MODULE_8__/* .commitSnapshot */ .Ge)(git, head);
    const addedByChange = (0,_base_lazy_js__WEBPACK_IMPORTED_MODULE_10__/* .lazy */ .R)(async () => {
        const start = await (0,_git_history_js__WEBPACK_IMPORTED_MODULE_6__/* .commonAncestor */ .j1)(git, base, head);
        return addedCode((start && (await changesBetween(git, start, head))) || [], snapshot);
    });
    const added = new lru_cache__WEBPACK_IMPORTED_MODULE_11__/* .LRUCache */ .q({
        max: MAX_CACHED_COMMITS,
        async memoMethod(commit) {
            const changes = await changesBetween(git, commit, head);
            return changes ? addedCode(changes, snapshot) : addedByChange();
        },
    });
    const commits = new lru_cache__WEBPACK_IMPORTED_MODULE_11__/* .LRUCache */ .q({
        max: MAX_CACHED_COMMITS,
        memoMethod: (commit) => (0,_git_history_js__WEBPACK_IMPORTED_MODULE_6__/* .resolveCommit */ .WL)(git, commit).then((name) => (0,_git_trees_js__WEBPACK_IMPORTED_MODULE_8__/* .commitSnapshot */ .Ge)(git, name), (error) => (error instanceof _base_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb ? undefined : Promise.reject(error))),
    });
    return {
        head: snapshot,
        read: async (commit, path) => (await commits.memo(commit))?.read(path),
        async isUnchangedSince(commit, path) {
            const old = await commits.memo(commit);
            return old !== undefined && (0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)(await old.read(path), await snapshot.read(path));
        },
        addedSince: (commit) => added.memo(commit),
    };
}
// Following lines from one commit to another.
/**
 * The diff between two commits, which need not be related, limited to the files of `places` if given. A missing commit
 * is fetched. Undefined if that fails.
 */
async function changesBetween(git, from, to, places) {
    if (from === to || places?.length === 0)
        return [];
    try {
        const entries = await (0,_diff_entries_js__WEBPACK_IMPORTED_MODULE_2__/* .commitEntries */ .Gk)(git, await (0,_git_history_js__WEBPACK_IMPORTED_MODULE_6__/* .resolveCommit */ .WL)(git, from), await (0,_git_history_js__WEBPACK_IMPORTED_MODULE_6__/* .resolveCommit */ .WL)(git, to));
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
/** An old line's number after the change. For a removed line, that of the line in its place. */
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
// Finding flagged code among the lines that a push added, where it was moved or restored by a revert.
/** How many lines above and below a finding help to tell its code from a copy. */
const CONTEXT_LINES = 5;
function addedCode(changes, head) {
    const files = changes.map(({ path, hunks }) => {
        const added = hunks.flatMap(({ lines }) => lines).filter(({ kind }) => kind === "added");
        return { path, added, texts: new Set(added.map(({ text }) => (0,_findings_locate_js__WEBPACK_IMPORTED_MODULE_5__/* .normalise */ .j7)(text))) };
    });
    async function find(code, from, oldFile = []) {
        const wanted = (0,_findings_locate_js__WEBPACK_IMPORTED_MODULE_5__/* .normalisedLines */ ._Z)(code);
        const oldContext = contextOf(from, oldFile);
        const candidates = [];
        // A notebook's added lines are JSON, so only reading it tells.
        const likely = files.filter(({ path, texts }) => (0,_git_notebook_js__WEBPACK_IMPORTED_MODULE_7__/* .isNotebook */ .Aj)(path) || wanted.some((line) => texts.has(line)));
        for (const { path, added } of likely) {
            const lines = (await head.read(path)) ?? [];
            for (const { first, last } of (0,_findings_locate_js__WEBPACK_IMPORTED_MODULE_5__/* .findCopies */ .Z$)(code, lines)) {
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
        return best && (best.sharedLines > 0 || hasDistinctiveName(code)) ? best.location : undefined;
    }
    return { changes, find };
}
/** The code that a finding's fingerprint was made from, if `lines` hold it. An alert stores no code. */
function codeByFingerprint(finding, lines) {
    const length = finding.end_line - finding.start_line + 1;
    for (let first = 0; first + length <= lines.length; first++) {
        const code = lines.slice(first, first + length).join("\n");
        if ((0,_findings_fingerprint_js__WEBPACK_IMPORTED_MODULE_4__/* .isFingerprintOf */ .u)(finding, code))
            return code;
    }
    return undefined;
}
function contextOf({ start_line, end_line }, lines) {
    const above = lines.slice(Math.max(0, start_line - 1 - CONTEXT_LINES), start_line - 1);
    // In a minified notebook, the neighbours are on the same line.
    const shared = lines.slice(start_line - 1, end_line).filter((line) => line.includes(_git_notebook_js__WEBPACK_IMPORTED_MODULE_7__/* .INNER_LINE_BREAK */ .uh));
    return [...above, ...shared, ...lines.slice(end_line, end_line + CONTEXT_LINES)]
        .flatMap((line) => line.split(_git_notebook_js__WEBPACK_IMPORTED_MODULE_7__/* .INNER_LINE_BREAK */ .uh))
        .map(_findings_locate_js__WEBPACK_IMPORTED_MODULE_5__/* .normalise */ .j7)
        .filter(hasDistinctiveName);
}
function hasDistinctiveName(code) {
    return (0,_syntax_words_js__WEBPACK_IMPORTED_MODULE_9__/* .wordsOf */ .Z9)(code).some(_syntax_words_js__WEBPACK_IMPORTED_MODULE_9__/* .isDistinctive */ .jh);
}


/***/ }),

/***/ 51077:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ openCheckpoint),
/* harmony export */   I: () => (/* binding */ needsRetry)
/* harmony export */ });
/* harmony import */ var _base_digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8665);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(17594);
/* harmony import */ var _cache_store_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(71736);
/* harmony import */ var _git_history_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(30012);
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
    const store = await (0,_cache_store_js__WEBPACK_IMPORTED_MODULE_2__/* .openStore */ .C)(cacheDir, (0,_cache_store_js__WEBPACK_IMPORTED_MODULE_2__/* .cipherFor */ .t)(endpoint, args.cacheSecret), git, [
        host.context.workspace,
        git.root,
    ]);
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

/***/ 43753:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ TransientError)
/* harmony export */ });
/** A call failed but may have taken effect, as after a 502. Throw this rather than retry and post a duplicate. */
class TransientError extends Error {
}


/***/ }),

/***/ 97503:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   fj: () => (/* binding */ isOnAddedLines),
/* harmony export */   p9: () => (/* binding */ planThreads)
/* harmony export */ });
/* unused harmony export anchorOf */
/* harmony import */ var _findings_finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(86939);
/* harmony import */ var _history_commits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(65542);
/* harmony import */ var _result_gate_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(81086);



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
/** Undefined while the finding is open. A review repeats any finding it could not check, so a missing one is gone. */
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

/***/ 14423:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Z8: () => (/* binding */ postComments),
  TK: () => (/* binding */ readComments),
  R6: () => (/* binding */ readPreviousState)
});

// EXTERNAL MODULE: ./lib/git/history.js
var git_history = __webpack_require__(30012);
// EXTERNAL MODULE: external "node:path/posix"
var posix_ = __webpack_require__(53916);
// EXTERNAL MODULE: ./lib/findings/duplicates.js
var duplicates = __webpack_require__(67818);
// EXTERNAL MODULE: ./lib/findings/locate.js
var locate = __webpack_require__(49474);
// EXTERNAL MODULE: ./lib/git/notebook.js
var notebook = __webpack_require__(46311);
// EXTERNAL MODULE: ./lib/history/commits.js
var history_commits = __webpack_require__(65542);
// EXTERNAL MODULE: ./lib/history/previous.js
var previous = __webpack_require__(54679);
;// CONCATENATED MODULE: ./lib/history/remap.js
// Maps previous findings onto the head. It follows git's diff where it can, and otherwise searches for the code.






const COMMENT = /(^|\s)(\/\/|#|--)\s.*/;
/** The findings at their places in `head`, each once. `base` is where the change under review starts. */
async function remapToHead(git, records, head, base = `${head}^`) {
    const commits = (0,history_commits/* openCommits */.J8)(git, head, base);
    const findings = (0,previous/* latestRecords */.YL)(records);
    const remapped = [];
    for (const commit of new Set(findings.map((finding) => finding.commit))) {
        const own = findings.filter((finding) => finding.commit === commit);
        const files = own.filter(({ closed }) => !closed).flatMap((each) => [each, { path: (0,previous/* originOf */.yv)(each) }]);
        const changes = await (0,history_commits/* changesBetween */.iv)(git, commit, head, files);
        for (const { commit: _, closedAt = commit, ...finding } of own) {
            if (finding.closed)
                remapped.push((await reopenIfReverted(finding, commit, closedAt, commits)) ?? finding);
            else if (changes)
                remapped.push(await remapByDiff(finding, commit, changes, commits));
            else
                remapped.push(await remapByText(finding, await commits.addedSince(commit), commits.head));
        }
    }
    return remapped;
}
async function remapByDiff(stored, commit, changes, commits) {
    const change = (0,history_commits/* changeFrom */.ft)(changes, stored.path);
    const finding = renamed(stored, changes);
    if (!change)
        return finding;
    const after = await commits.head.read(change.path);
    const { start_line, end_line, removed } = finding;
    if (start_line === 0 || (removed && change.status === "deleted")) {
        // An edit does not show that a finding with no line is fixed, so the verifier decides. It never sees a carried
        // finding, so an edit ends that.
        const isOver = (finding.carried && (0,history_commits/* touches */.yI)(change, finding)) || (!removed && change.status === "deleted");
        return isOver ? edited(finding) : onFile(finding, after);
    }
    const length = after?.length ?? 0;
    const start = Math.min((0,history_commits/* newNumber */.Kq)(change, start_line), length);
    if (!(0,history_commits/* touches */.yI)(change, finding))
        return { ...finding, start_line: start, end_line: start + end_line - start_line };
    const end = Math.min(Math.max(start, (0,history_commits/* newNumber */.Kq)(change, end_line + 1) - 1), length);
    const replaced = { ...finding, start_line: start, end_line: end };
    if (removed)
        return edited(replaced);
    const before = (await commits.read(commit, stored.path)) ?? [];
    const oldLines = before.slice(start_line - 1, end_line).join("\n");
    // One line of a minified notebook holds much more than the flagged code.
    const isExact = !oldLines.includes(notebook/* INNER_LINE_BREAK */.uh) || finding.existing_code === "";
    const code = isExact && !finding.changed ? oldLines : finding.existing_code;
    if (isReformatted(code, after?.slice(start - 1, end) ?? []))
        return movedTo(finding, replaced);
    // If the old file had the code twice, the remaining copy is the other one.
    const [copy, another] = (0,locate/* findCopies */.Z$)(code, before).length === 1 ? (0,locate/* findCopies */.Z$)(code, after ?? []) : [];
    if (copy && !another)
        return movedTo(finding, locationOf(finding.path, copy));
    const moved = await (await commits.addedSince(commit)).find(code, stored, before);
    return moved ? movedTo(finding, moved) : edited(replaced);
}
/** For a finding whose commit no longer exists, as after a force push. */
async function remapByText(stored, added, head) {
    const finding = renamed(stored, added.changes);
    const lines = await head.read(finding.path);
    if (finding.start_line === 0 || finding.removed) {
        const isKnown = lines || finding.removed || (0,history_commits/* changeFrom */.ft)(added.changes, finding.path);
        return isKnown ? onFile(finding, lines) : inRenamedFile(finding, added);
    }
    let code = finding.existing_code || (0,history_commits/* codeByFingerprint */.vK)(stored, lines ?? []);
    for (const { path } of added.changes)
        code ||= (0,history_commits/* codeByFingerprint */.vK)(stored, (await head.read(path)) ?? []);
    // With no code to look for, the old lines are the best guess.
    if (!code)
        return lines ? finding : edited(finding);
    const distance = ({ first }) => Math.abs(first + 1 - finding.start_line);
    const [nearest] = (0,locate/* findCopies */.Z$)(code, lines ?? []).sort((a, b) => distance(a) - distance(b));
    const found = nearest ? locationOf(finding.path, nearest) : await added.find(code, finding);
    return found ? movedTo(finding, found) : edited(finding);
}
/** A closed finding is open again if a push since `closedAt` reverted its fix, or added its code again. */
async function reopenIfReverted({ closed: _, carried: __, ...finding }, commit, closedAt, commits) {
    const added = await commits.addedSince(closedAt);
    const edits = added.changes.filter(({ hunks }) => hunks.length > 0);
    const change = edits.find(({ path }) => path === finding.path);
    if (finding.removed && change?.status === "deleted")
        return onFile({ ...finding, changed: undefined }, undefined);
    const lines = (await commits.head.read(finding.path)) ?? [];
    // The fix may have been in another file. This cheap test avoids fetching the commits of most closed findings.
    const mayBeReverted = !finding.changed && (change || (0,locate/* findCopies */.Z$)(finding.existing_code, lines).length > 0);
    if (mayBeReverted && (await commits.isUnchangedSince(commit, finding.path))) {
        for (const { path } of edits)
            if (await commits.isUnchangedSince(commit, path))
                return finding;
    }
    if (finding.start_line === 0 || finding.removed)
        return undefined;
    const code = finding.existing_code || (change && (0,history_commits/* codeByFingerprint */.vK)(finding, lines));
    const found = code && (await added.find(code, finding, change && (await commits.read(commit, finding.path))));
    return found ? movedTo(finding, found) : undefined;
}
/** For a finding on a whole file or on removed code. One about a deleted file holds until the file is back. */
function onFile(finding, lines) {
    if (!lines?.length)
        return { ...finding, start_line: 0, end_line: 0 };
    return finding.removed && finding.start_line === 0 ? edited(finding) : finding;
}
/**
 * A finding with no line has no code to search for. If its file is gone, it moves to the added file with the closest
 * name.
 */
function inRenamedFile(finding, { changes }) {
    const words = (path) => path.replace(/[/._-]/g, " ");
    const likeness = ({ path }) => (0,duplicates/* similarity */.k)(words(path), words(finding.path));
    const [renamedFile] = changes
        .filter(({ path, status }) => status === "added" && (0,posix_.extname)(path) === (0,posix_.extname)(finding.path))
        .sort((a, b) => likeness(b) - likeness(a));
    return renamedFile ? movedTo(finding, { path: renamedFile.path, start_line: 0, end_line: 0 }) : edited(finding);
}
function renamed(finding, changes) {
    const origin = (0,history_commits/* changeFrom */.ft)(changes, (0,previous/* originOf */.yv)(finding));
    const path = (0,history_commits/* changeFrom */.ft)(changes, finding.path)?.path ?? finding.path;
    const unit = origin?.oldPath ? origin.path + finding.unit.slice(origin.oldPath.length) : finding.unit;
    return { ...finding, path, unit };
}
/** Marks the finding's lines as changed, and drops its suggestion, which fitted only the old lines. */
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
function isReformatted(code, lines) {
    const squeeze = (text) => text.replace(/\s/g, "");
    const uncommented = lines.map((line) => line.replace(COMMENT, ""));
    return code.trim() !== "" && [lines, uncommented].some((each) => squeeze(each.join("")) === squeeze(code));
}

// EXTERNAL MODULE: ./lib/base/errors.js
var errors = __webpack_require__(17594);
// EXTERNAL MODULE: ./lib/findings/finding.js
var finding = __webpack_require__(86939);
// EXTERNAL MODULE: external "node:zlib"
var external_node_zlib_ = __webpack_require__(38522);
// EXTERNAL MODULE: ./node_modules/zod/v4/mini/schemas.js
var schemas = __webpack_require__(94343);
// EXTERNAL MODULE: ./node_modules/zod/v4/core/api.js
var api = __webpack_require__(43759);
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
const markerFinding = schemas/* object */.Ikc({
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
        findings: schemas/* array */.YOg(markerFinding),
        /** The ids of the findings that get no thread because they are late: see `isLate`. */
        late: schemas/* array */.YOg(schemas/* string */.YjP()),
        /** For each dismissal's key, the severity that the finding had when it was dismissed. */
        covered: schemas/* record */.g1P(schemas/* string */.YjP(), severity),
    }),
    /** An extra comment, for findings that do not fit in the summary's marker. */
    page: schemas/* object */.Ikc({ findings: schemas/* array */.YOg(markerFinding) }),
    thread: schemas/* object */.Ikc({
        finding: markerFinding,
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
var base_escape = __webpack_require__(16714);
// EXTERNAL MODULE: ./lib/report/escape-markdown.js
var escape_markdown = __webpack_require__(79605);
// EXTERNAL MODULE: ./lib/report/labels.js
var report_labels = __webpack_require__(67419);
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
var comments_service = __webpack_require__(43753);
// EXTERNAL MODULE: ./lib/report/markdown.js
var markdown = __webpack_require__(63021);
// EXTERNAL MODULE: ./lib/result/gate.js
var gate = __webpack_require__(81086);
;// CONCATENATED MODULE: ./lib/hosts/comments/summary.js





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
/** Notes on dismissals of unknown ids. They may be meant for another review, so only a failing gate shows them. */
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
var threads = __webpack_require__(97503);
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
        changes: (base && (await (0,history_commits/* changesBetween */.iv)(git, base, commit, review.comments))) || [],
        sinceComplete: lastComplete ? await (0,history_commits/* changesBetween */.iv)(git, commit, lastComplete, review.comments) : undefined,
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

/***/ 34337:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ NO_CHANGE)
/* harmony export */ });
/** The target of a job that has nothing to review. */
const NO_CHANGE = { mode: "range", from: "HEAD", to: "HEAD" };


/***/ }),

/***/ 69491:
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
var base_deadline = __webpack_require__(34361);
// EXTERNAL MODULE: ./lib/base/errors.js
var errors = __webpack_require__(17594);
// EXTERNAL MODULE: ./lib/git/git.js + 2 modules
var git = __webpack_require__(94326);
// EXTERNAL MODULE: ./lib/history/previous.js
var previous = __webpack_require__(54679);
// EXTERNAL MODULE: ./lib/model/connect.js + 6 modules
var connect = __webpack_require__(19753);
// EXTERNAL MODULE: ./lib/options/args.js
var options_args = __webpack_require__(93897);
// EXTERNAL MODULE: ./lib/options/endpoint/resolve.js + 3 modules
var resolve = __webpack_require__(50449);
// EXTERNAL MODULE: ./lib/report/folder.js
var report_folder = __webpack_require__(6248);
// EXTERNAL MODULE: ./lib/report/progress.js
var progress = __webpack_require__(37751);
// EXTERNAL MODULE: ./lib/report/text.js
var report_text = __webpack_require__(44639);
// EXTERNAL MODULE: ./lib/result/gate.js
var gate = __webpack_require__(81086);
// EXTERNAL MODULE: ./lib/review/pipeline.js + 22 modules
var pipeline = __webpack_require__(69015);
// EXTERNAL MODULE: ./lib/hosts/checkpoint.js
var hosts_checkpoint = __webpack_require__(51077);
// EXTERNAL MODULE: ./lib/hosts/history.js + 6 modules
var hosts_history = __webpack_require__(14423);
// EXTERNAL MODULE: ./lib/hosts/host.js
var hosts_host = __webpack_require__(34337);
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
        secrets: [args.llmToken, args.cacheSecret, ...context.secrets].filter((each) => each !== undefined),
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
    const { openMerge } = await __webpack_require__.e(/* import() */ 5985).then(__webpack_require__.bind(__webpack_require__, 25985));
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
    return { endpoint, model: (0,connect/* connect */.N)(endpoint, (secret) => log.mask?.([secret])) };
}
function openCheckout({ context, gitOptions }, args, signal) {
    const { env, workspace } = context;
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
            return { target: hosts_host/* NO_CHANGE */.X };
        throw error;
    }
}
async function openCache(job, scope) {
    const { args, host } = job;
    if (!args.cache)
        return undefined;
    return args.cacheDir ? { dir: (0,external_node_path_.resolve)(host.context.workspace, args.cacheDir) } : host.openCache?.(job, scope);
}
async function runReview(job, { merge, llm }, input) {
    const { host, args, git, signal } = job;
    if (merge) {
        await merge.checkTarget(git, input.target);
        const merged = await merge.review(input.earlier ?? previous/* NO_HISTORY */.Vo);
        return { ...merged, comments_unread: input.commentsUnread || undefined };
    }
    const ports = { git, llm, stop: signal, progress: (event) => host.log.info((0,progress/* describeProgress */.vk)(event)) };
    return (0,pipeline.review)(args, { ...input, ports });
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

/***/ 37751:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E9: () => (/* binding */ describePaths),
/* harmony export */   O1: () => (/* binding */ describeTally),
/* harmony export */   SD: () => (/* binding */ describeEstimate),
/* harmony export */   vk: () => (/* binding */ describeProgress)
/* harmony export */ });
/* harmony import */ var _base_escape_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16714);
/* harmony import */ var _base_format_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(33934);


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

/***/ 91488:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LZ: () => (/* binding */ warningsBlock),
/* harmony export */   g5: () => (/* binding */ terminalOf),
/* harmony export */   ky: () => (/* binding */ wrapped),
/* harmony export */   oR: () => (/* binding */ joined),
/* harmony export */   uo: () => (/* binding */ capped)
/* harmony export */ });
/* harmony import */ var picocolors__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57336);
/* harmony import */ var wrap_ansi__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58859);
/* harmony import */ var _base_escape_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16714);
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

/***/ 44639:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   toText: () => (/* binding */ toText)
/* harmony export */ });
/* harmony import */ var _base_escape_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(16714);
/* harmony import */ var _base_format_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(33934);
/* harmony import */ var _findings_finding_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(86939);
/* harmony import */ var _result_gate_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(81086);
/* harmony import */ var _result_outcomes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31652);
/* harmony import */ var _cost_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(97489);
/* harmony import */ var _labels_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(67419);
/* harmony import */ var _progress_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(37751);
/* harmony import */ var _terminal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(91488);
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
    const terminal = (0,_terminal_js__WEBPACK_IMPORTED_MODULE_2__/* .terminalOf */ .g5)(options);
    const findings = (0,_findings_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .bySeverity */ .Np)(review.comments);
    const blocks = [
        ...findings.map((finding) => findingBlock(finding, terminal)),
        unfinishedBlock(review.files, terminal),
        excludedBlock(review.files, terminal),
        (0,_terminal_js__WEBPACK_IMPORTED_MODULE_2__/* .warningsBlock */ .LZ)(review.warnings, terminal),
        summaryBlock(review, terminal),
        closingBlock(review, terminal),
    ];
    return `${(0,_terminal_js__WEBPACK_IMPORTED_MODULE_2__/* .joined */ .oR)(blocks).join("\n")}\n`;
}
function unfinishedBlock(files, terminal) {
    const unfinished = files.filter(({ outcome }) => outcome === "unfinished");
    if (unfinished.length === 0)
        return [];
    const causes = (0,_labels_js__WEBPACK_IMPORTED_MODULE_1__/* .pathsBy */ .YY)(unfinished, ({ reason = "internal", detail }) => (detail ? `${reason}: ${detail}` : reason));
    return [
        terminal.colours.bold(terminal.colours.red(`Not reviewed to the end: ${(0,_base_format_js__WEBPACK_IMPORTED_MODULE_4__/* .counted */ .hS)(unfinished.length, "file")}`)),
        ...(0,_terminal_js__WEBPACK_IMPORTED_MODULE_2__/* .capped */ .uo)(causes, MAX_CAUSES, "  ", ([cause, paths]) => [
            ...(0,_terminal_js__WEBPACK_IMPORTED_MODULE_2__/* .wrapped */ .ky)(cause, terminal, "  "),
            ...(0,_terminal_js__WEBPACK_IMPORTED_MODULE_2__/* .capped */ .uo)(paths, MAX_FILES, "    ", (path) => [`    ${(0,_base_escape_js__WEBPACK_IMPORTED_MODULE_5__/* .oneLine */ .TN)(path)}`]),
        ]),
    ];
}
function excludedBlock(files, terminal) {
    const excluded = files.filter(({ outcome }) => outcome === "excluded");
    if (excluded.length === 0)
        return [];
    const lines = (0,_labels_js__WEBPACK_IMPORTED_MODULE_1__/* .exclusionGroups */ .Jb)(excluded).flatMap(([reason, paths]) => (0,_terminal_js__WEBPACK_IMPORTED_MODULE_2__/* .wrapped */ .ky)(`${reason}: ${(0,_progress_js__WEBPACK_IMPORTED_MODULE_6__/* .describePaths */ .E9)(paths)}`, terminal, "  "));
    return [terminal.colours.bold(`Excluded: ${(0,_base_format_js__WEBPACK_IMPORTED_MODULE_4__/* .counted */ .hS)(excluded.length, "file")}`), ...lines.map(terminal.colours.dim)];
}
function summaryBlock({ project_summary }, terminal) {
    const summary = (0,_labels_js__WEBPACK_IMPORTED_MODULE_1__/* .describeSummary */ .gp)(project_summary);
    if (!summary)
        return [];
    const hotspots = summary.hotspots.map(({ path, weight }) => `    ${(0,_base_escape_js__WEBPACK_IMPORTED_MODULE_5__/* .oneLine */ .TN)(path)}  ${terminal.colours.dim(weight)}`);
    return [
        terminal.colours.bold(summary.title),
        ...summary.sentences.flatMap((sentence) => (0,_terminal_js__WEBPACK_IMPORTED_MODULE_2__/* .wrapped */ .ky)(sentence, terminal, "  ")),
        ...(hotspots.length > 0 ? ["  Hotspots:", ...hotspots] : []),
    ];
}
function closingBlock(review, terminal) {
    const { colours } = terminal;
    const dropped = review.dropped.length;
    const note = `${(0,_base_format_js__WEBPACK_IMPORTED_MODULE_4__/* .counted */ .hS)(dropped, "more finding")} dropped; the JSON report has the reasons.`;
    return [
        colours.dim("─".repeat(terminal.width)),
        ...headline(review, terminal),
        ...(review.status === "complete" ? [] : (0,_terminal_js__WEBPACK_IMPORTED_MODULE_2__/* .wrapped */ .ky)(review.message, terminal)),
        ...(dropped > 0 ? (0,_terminal_js__WEBPACK_IMPORTED_MODULE_2__/* .wrapped */ .ky)(note, terminal).map(colours.dim) : []),
        ...(0,_terminal_js__WEBPACK_IMPORTED_MODULE_2__/* .wrapped */ .ky)(usageLine(review), terminal).map(colours.dim),
    ];
}
function headline(review, { colours }) {
    const { comments, files, summary } = review;
    const open = comments.filter(({ dismissed }) => !dismissed);
    const counts = [
        ..._findings_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .SEVERITIES */ .oC.flatMap((severity) => {
            const count = open.filter((finding) => finding.severity === severity).length;
            return count > 0 ? [colours[SEVERITY_COLOURS[severity]](`${count} ${severity}`)] : [];
        }),
        ...(open.length < comments.length ? [colours.dim(`${comments.length - open.length} dismissed`)] : []),
    ].join(", ");
    const found = (0,_base_format_js__WEBPACK_IMPORTED_MODULE_4__/* .counted */ .hS)(comments.length, "finding");
    const reviewed = (0,_base_format_js__WEBPACK_IMPORTED_MODULE_4__/* .counted */ .hS)(summary.files_reviewed, "file");
    if ((0,_result_gate_js__WEBPACK_IMPORTED_MODULE_7__/* .incompleteReasons */ .iJ)(review).length > 0) {
        const due = files.filter(({ outcome }) => outcome !== "excluded").length;
        const state = colours.bold(colours.red(`✖ Incomplete: ${summary.files_reviewed} of ${(0,_base_format_js__WEBPACK_IMPORTED_MODULE_4__/* .counted */ .hS)(due, "file")} reviewed.`));
        return counts ? [state, `${colours.bold(`${found} so far:`)} ${counts}`] : [state];
    }
    if (counts)
        return [`${colours.bold(`${reviewed} reviewed, ${found}:`)} ${counts}`];
    return review.status === "skipped" ? [] : [colours.bold(colours.green(`✔ ${reviewed} reviewed, no findings.`))];
}
function usageLine({ summary, files, llm }) {
    const { total_tokens, input_tokens, output_tokens, cache_read_tokens, elapsed_ms } = summary;
    const cached = cache_read_tokens > 0 ? ` with ${(0,_base_format_js__WEBPACK_IMPORTED_MODULE_4__/* .formatTokens */ ._y)(cache_read_tokens)} cached` : "";
    const split = ` (${(0,_base_format_js__WEBPACK_IMPORTED_MODULE_4__/* .formatTokens */ ._y)(input_tokens)} in${cached}, ${(0,_base_format_js__WEBPACK_IMPORTED_MODULE_4__/* .formatTokens */ ._y)(output_tokens)} out)`;
    const parts = [
        (0,_result_outcomes_js__WEBPACK_IMPORTED_MODULE_0__/* .modelsUsed */ .U)({ files, llm }).join(", "),
        summary.files_cached && `${(0,_base_format_js__WEBPACK_IMPORTED_MODULE_4__/* .counted */ .hS)(summary.files_cached, "file")} from the cache`,
        `${(0,_base_format_js__WEBPACK_IMPORTED_MODULE_4__/* .formatTokens */ ._y)(total_tokens)} tokens${total_tokens > 0 ? split : ""}`,
        (0,_cost_js__WEBPACK_IMPORTED_MODULE_8__/* .describeCost */ .P)(summary),
        (0,_base_format_js__WEBPACK_IMPORTED_MODULE_4__/* .formatTime */ .fU)(elapsed_ms),
    ];
    return parts.filter(Boolean).join(" · ");
}
// One finding in a terminal: heading, message, code frame and suggestion.
function findingBlock(finding, terminal) {
    const { existing_code, removed, start_line, dismissed } = finding;
    const code = linesOf(existing_code);
    return (0,_terminal_js__WEBPACK_IMPORTED_MODULE_2__/* .joined */ .oR)([
        [heading(finding, terminal), ...(0,_terminal_js__WEBPACK_IMPORTED_MODULE_2__/* .wrapped */ .ky)(finding.content, terminal, "  ")],
        dismissed
            ? (0,_terminal_js__WEBPACK_IMPORTED_MODULE_2__/* .wrapped */ .ky)(`Dismissed by ${dismissed.by}: ${dismissed.reason}`, terminal, "  ").map(terminal.colours.dim)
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
    const labels = [start_line === 0 && "on the file", finding.category, ...(0,_labels_js__WEBPACK_IMPORTED_MODULE_1__/* .caveatsOf */ .Vt)(finding), finding.id];
    const badge = colours.bold(colours[SEVERITY_COLOURS[severity]](`● ${severity.toUpperCase()}`));
    return `${badge}  ${colours.bold((0,_base_escape_js__WEBPACK_IMPORTED_MODULE_5__/* .oneLine */ .TN)(path) + lines)}  ${colours.dim((0,_base_escape_js__WEBPACK_IMPORTED_MODULE_5__/* .oneLine */ .TN)(labels.filter(Boolean).join(" · ")))}`;
}
function quote(title, code, mark, { colours }) {
    if (code.length === 0)
        return [];
    const paint = mark === "-" ? colours.red : colours.reset;
    const lines = (0,_terminal_js__WEBPACK_IMPORTED_MODULE_2__/* .capped */ .uo)(dedented(code), MAX_LINES, "    ", (line) => [`  ${paint(`${mark} ${truncate(line)}`)}`]);
    return [`  ${colours.dim(title)}`, ...lines];
}
function frame(finding, { colours, width }) {
    const { start_line, end_line, removed, severity } = finding;
    const excerpt = finding.excerpt ?? { start_line, lines: removed ? [] : linesOf(finding.existing_code) };
    const digits = String(excerpt.start_line + excerpt.lines.length - 1).length;
    const numbered = dedented(excerpt.lines).map((text, index) => ({ text, line: excerpt.start_line + index }));
    return (0,_terminal_js__WEBPACK_IMPORTED_MODULE_2__/* .capped */ .uo)(numbered, MAX_LINES, "    ", ({ text, line }) => {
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
        ...(0,_terminal_js__WEBPACK_IMPORTED_MODULE_2__/* .capped */ .uo)(lines.slice(0, before.length), MAX_LINES, "    ", (line) => [`  ${colours.red(`- ${line}`.trimEnd())}`]),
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
    return (0,_base_escape_js__WEBPACK_IMPORTED_MODULE_5__/* .oneLine */ .TN)(`│${characters.length > room ? `${characters.slice(0, room - 1).join("")}…` : line}`).slice(1);
}


/***/ }),

/***/ 81086:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FW: () => (/* binding */ failsGate),
/* harmony export */   Gj: () => (/* binding */ gate),
/* harmony export */   iJ: () => (/* binding */ incompleteReasons)
/* harmony export */ });
/* harmony import */ var _findings_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(86939);
// Decides the job's exit code from a review.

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
            dismissalHint: dismissalHintFor(review.change_number !== undefined && comments !== "off" && !review.comments_unread, alerts),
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
    const hasDismissed = review.comments.some(({ severity }) => failsGate({ severity }, failOn));
    return {
        exitCode: 0,
        message: failOn
            ? `No ${hasDismissed ? "undismissed " : ""}finding is at or above fail-on: ${failOn}.`
            : "fail-on is not set, so findings do not fail the job.",
    };
}
function dismissalHintFor(comments, alerts) {
    const ways = [alerts && "dismisses its alert", comments && "comments `/ocr dismiss <id> <reason>`"].filter(Boolean);
    if (ways.length === 0)
        return undefined;
    return `A false positive stops failing this check when someone with write access ${ways.join(" or ")}, and the check is run again.`;
}
/** The reasons of all unfinished files, so that allowing the most common one does not allow the others. */
function incompleteReasons({ status, reason, files }) {
    const reasons = files.filter((file) => file.outcome === "unfinished").map((file) => file.reason ?? "internal");
    if (status === "partial" || status === "failed" || reason === "no-credentials")
        reasons.push(reason ?? "internal");
    return [...new Set(reasons)].sort();
}


/***/ }),

/***/ 95499:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A_: () => (/* binding */ isReference),
/* harmony export */   Eo: () => (/* binding */ isName),
/* harmony export */   M2: () => (/* binding */ isScrambled),
/* harmony export */   Rs: () => (/* binding */ mixesLettersAndDigits),
/* harmony export */   Sn: () => (/* binding */ shareOfWords),
/* harmony export */   _m: () => (/* binding */ isCode),
/* harmony export */   oe: () => (/* binding */ isRandom),
/* harmony export */   tG: () => (/* binding */ isExample),
/* harmony export */   xb: () => (/* binding */ isDefaultValue),
/* harmony export */   yY: () => (/* binding */ isWordy)
/* harmony export */ });
// What a value looks like: a name, code, an example, or something that a generator made.
const EXAMPLE_WORDS = /(?<![a-z])(?:example|sample|dummy|fake|mock|placeholder|redacted|changeme|replace|your|test|testing|invalid|wrong|foobar)(?![a-z])/;
const EXAMPLE_RUNS = /example|change.?me|x{5}|\*{3}|\.{3}|…|abcdefg|12345678|([^a])\1{7}|a{20}/i;
const DEFAULT_PASSWORD = /^(?:my|new|old|super|top)?[_-]?(?:p[a@]ss(?:w[o0]rd|wd)?|pwd?|secret|token)[_-]?\d{0,4}!?$/i;
/** Defaults that every manual prints, and the words of schemas. A reviewer should see `password = "admin"`. */
const DEFAULT_WORD = /^(?:admin|root|user(?:name)?|guest|postgres|mysql|oracle|tiger|changeit|default|true|false|null|none|undefined|empty|string|text|required|optional|hidden|include|omit|inherit|read|write)$/i;
/** The payload of the token that most JWT documentation shows. */
const SAMPLE_JWT = "eyJzdWIiOiIxMjM0NTY3ODkw";
/** A placeholder, a value from documentation, or an obvious test value. */
function isExample(value) {
    const words = value.replace(/([a-z])([A-Z])/g, "$1 $2").toLowerCase();
    return EXAMPLE_WORDS.test(words) || EXAMPLE_RUNS.test(value) || isDefaultValue(value) || value.includes(SAMPLE_JWT);
}
function isDefaultValue(value) {
    return DEFAULT_PASSWORD.test(value) || DEFAULT_WORD.test(value) || /^(.)\1*$/.test(value);
}
/**
 * Whether it is a reference or a placeholder instead of a value: `$PASSWORD`, `<your key>`, `%s`, a path, a version.
 */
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
