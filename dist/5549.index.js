export const id = 5549;
export const ids = [5549];
export const modules = {

/***/ 65791:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gk: () => (/* binding */ commitEntries),
/* harmony export */   I: () => (/* binding */ kindOf),
/* harmony export */   OR: () => (/* binding */ blobsOf),
/* harmony export */   VV: () => (/* binding */ modeOf),
/* harmony export */   gc: () => (/* binding */ workspaceEntries)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(17594);
/* harmony import */ var _git_content_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8549);
/* harmony import */ var _git_process_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(30701);
/* harmony import */ var _git_trees_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(74649);
// Lists the changed paths between two commits, or between a commit and the disk.







const MODES = { file: "100644", symlink: "120000", submodule: "160000" };
/** For the plumbing commands, which ignore the user's diff settings, all but the rename limit. */
const RAW_FORMAT = ["--raw", "-z", "--no-abbrev", "-l2000"];
function kindOf({ mode }) {
    if (mode === MODES.symlink)
        return "symlink";
    return mode === MODES.submodule ? "submodule" : "file";
}
/** The blob of each regular file on one side, by the path that it has there. */
function blobsOf(entries, which) {
    const blobs = new Map();
    for (const { path, oldPath = path, [which]: side } of entries) {
        if (side?.blob && kindOf(side) === "file")
            blobs.set(which === "before" ? oldPath : path, side.blob);
    }
    return blobs;
}
/** The paths that differ between two commits or trees. */
async function commitEntries(git, base, head) {
    const compare = ["diff-tree", "-r", "--ignore-submodules=none", base, head];
    // Counting lines makes a partial clone fetch all the changed blobs in one request, and not in one each.
    if (git.partial)
        await git.download([...compare, "--shortstat", "--"]).catch(ignoreGitError);
    return rawEntries(git, compare);
}
/** Runs a comparison, with rename detection. */
async function rawEntries(git, compare) {
    const run = (renames) => git.run([...compare, ...RAW_FORMAT, renames, "--"]);
    try {
        // Similar files are found by reading them, which fails when a blob is missing.
        return parseRaw((await run("--find-renames").catch(ignoreGitError)) ?? (await run("--no-renames")));
    }
    catch (error) {
        if (!(error instanceof _git_process_js__WEBPACK_IMPORTED_MODULE_5__/* .GitError */ .XS))
            throw error;
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb(`Git cannot list the changed files (${error.detail}). ` +
            (git.partial ? "Give git access to origin, or clone without a filter." : "Run git fsck, or clone again."));
    }
}
function ignoreGitError(error) {
    if (!(error instanceof _git_process_js__WEBPACK_IMPORTED_MODULE_5__/* .GitError */ .XS))
        throw error;
}
/** A record is `:MODE MODE BLOB BLOB STATUS` and one path, or two for a rename, each field ended by NUL. */
function parseRaw(output) {
    const fields = output.split("\0").reverse();
    const entries = [];
    for (let record = fields.pop(); record; record = fields.pop()) {
        const [oldMode = "", newMode = "", oldBlob = "", newBlob = "", status = ""] = record.slice(1).split(" ");
        const oldPath = status.startsWith("R") ? fields.pop() : undefined;
        entries.push({ path: fields.pop() ?? "", oldPath, before: side(oldMode, oldBlob), after: side(newMode, newBlob) });
    }
    return entries;
}
function side(mode, blob) {
    const absent = /^0+$/;
    return absent.test(mode) ? undefined : { mode, blob: absent.test(blob) ? undefined : blob };
}
/** The paths that differ between `base` and the disk: staged, unstaged and untracked. Nothing is written. */
async function workspaceEntries(git, base) {
    const [tracked, untracked] = await Promise.all([
        rawEntries(git, ["diff-index", "--ignore-submodules=dirty", base]),
        (0,_git_trees_js__WEBPACK_IMPORTED_MODULE_6__/* .untrackedPaths */ .kN)(git),
    ]);
    const statsOf = (0,_git_trees_js__WEBPACK_IMPORTED_MODULE_6__/* .workTreeStats */ .zC)(git.root);
    const entries = new Map(tracked.map((entry) => [entry.path, entry]));
    for (const listed of untracked) {
        const path = listed.replace(/\/$/, "");
        // After `git rm --cached`, a path is both deleted and untracked.
        entries.set(path, { path, before: entries.get(path)?.before, after: { mode: modeOf(statsOf(path)) } });
    }
    for (const { path, before, after } of entries.values()) {
        const stats = after && !after.blob && statsOf(path);
        // A new file that is too large to read is not hashed: nothing uses its hash, and it may be gigabytes of data.
        if (stats && (before || stats.size <= _git_content_js__WEBPACK_IMPORTED_MODULE_4__/* .MAX_FILE_BYTES */ .gZ))
            after.blob = await blobName(git, path, stats);
    }
    // Git lists a file whose timestamp alone changed, because we do not let it refresh the index.
    return pairMoves([...entries.values()].filter((entry) => !isUntouched(entry)));
}
function modeOf(stats) {
    if (stats?.isSymbolicLink())
        return MODES.symlink;
    return stats?.isDirectory() ? MODES.submodule : MODES.file;
}
/** The blob hash of a file or symlink on disk; undefined if it cannot be read. */
async function blobName(git, path, stats) {
    const file = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(git.root, path);
    const start = (size) => (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)(git.objectFormat).update(`blob ${size}\0`);
    try {
        if (stats.isSymbolicLink()) {
            const target = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readlinkSync)(file, "buffer");
            return start(target.length).update(target).digest("hex");
        }
        if (!stats.isFile())
            return undefined;
        const hash = start(stats.size);
        for await (const chunk of (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.createReadStream)(file, { signal: git.signal }))
            hash.update(chunk);
        return hash.digest("hex");
    }
    catch {
        git.signal.throwIfAborted();
        return undefined;
    }
}
function isUntouched({ oldPath, before, after }) {
    return !oldPath && before?.mode === after?.mode && before?.blob === after?.blob;
}
/** A file that was moved without telling git shows as one deleted and one untracked, with the same content. */
function pairMoves(entries) {
    const deleted = new Map();
    for (const entry of entries) {
        if (entry.before?.blob && !entry.after && kindOf(entry.before) === "file")
            deleted.set(entry.before.blob, entry);
    }
    const moved = new Set();
    const paired = entries.map((entry) => {
        const origin = !entry.before && deleted.get(entry.after?.blob);
        if (!origin || moved.has(origin))
            return entry;
        moved.add(origin);
        return { ...entry, oldPath: origin.path, before: origin.before };
    });
    return paired.filter((entry) => !moved.has(entry));
}


/***/ }),

/***/ 22705:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ diffNotebookCells)
/* harmony export */ });
/* harmony import */ var _git_content_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8549);
/* harmony import */ var _git_notebook_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(46311);
/* harmony import */ var _git_trees_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(74649);
/* harmony import */ var _comparison_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(38498);
/* harmony import */ var _read_changes_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(75763);
// The diff of a notebook is that of its cells' source, so that outputs and metadata cost no tokens.





/** The same changes, with the hunks of each notebook limited to its cells. The line numbers stay those of the file. */
async function diffNotebookCells(git, changes, newSide) {
    if (!changes.some(isEditedNotebook))
        return changes;
    const comparison = (0,_comparison_js__WEBPACK_IMPORTED_MODULE_3__/* .startComparison */ .ax)(git);
    try {
        const sides = new Map();
        for (const [id, change] of changes.entries()) {
            if (!isEditedNotebook(change))
                continue;
            git.signal.throwIfAborted();
            const { path, oldPath = path, oldBlob, newBlob } = change;
            const before = sideOf(oldPath, oldBlob ? await git.blob(oldBlob) : "missing");
            const onDisk = newSide === "disk" && change.status !== "deleted" ? (0,_git_trees_js__WEBPACK_IMPORTED_MODULE_2__/* .readWorkFile */ .sq)(git.root, path) : undefined;
            const after = sideOf(path, onDisk ?? (newBlob ? await git.blob(newBlob) : "missing"));
            sides.set(id, [before, after]);
            comparison.add(id, textOf(before), textOf(after));
        }
        const store = await comparison.hunks({ ignoreLineEnds: false });
        return changes.map((change, id) => {
            const [before, after] = sides.get(id) ?? [];
            if (!before || !after)
                return change;
            const hunks = store.get(id)?.map((hunk) => renumber(hunk, before, after));
            return {
                ...(0,_read_changes_js__WEBPACK_IMPORTED_MODULE_4__/* .withHunks */ .yP)(change, hunks),
                ...(after.invalid && { invalidNotebook: true }),
                hunksWithOutputs: () => withDecodedSource(change.hunks, after),
            };
        });
    }
    finally {
        comparison.discard();
    }
}
function isEditedNotebook({ path, oldPath = path, insertions, deletions }) {
    return [path, oldPath].some(_git_notebook_js__WEBPACK_IMPORTED_MODULE_1__/* .isNotebook */ .Aj) && insertions + deletions > 0;
}
function sideOf(path, content) {
    if (typeof content === "string" || content.length === 0)
        return { lines: [] };
    const lines = (0,_git_content_js__WEBPACK_IMPORTED_MODULE_0__/* .linesOf */ .Dx)(content);
    const cells = (0,_git_notebook_js__WEBPACK_IMPORTED_MODULE_1__/* .isNotebook */ .Aj)(path) ? (0,_git_notebook_js__WEBPACK_IMPORTED_MODULE_1__/* .parseNotebook */ .fJ)(lines) : undefined;
    if (cells)
        return { lines: cells };
    return { lines: lines.map((text, at) => ({ number: at + 1, text, around: [] })), invalid: (0,_git_notebook_js__WEBPACK_IMPORTED_MODULE_1__/* .isNotebook */ .Aj)(path) };
}
function textOf({ lines }) {
    return lines.length > 0 ? Buffer.from(lines.map(({ text }) => `${text}\n`).join("")) : undefined;
}
/** From positions among the cells' lines to lines of the file. */
function renumber({ lines }, before, after) {
    const numberIn = (side, position) => side.lines[position - 1]?.number ?? (side.lines.at(-1)?.number ?? 0) + 1;
    return {
        lines: lines.map((line) => ({
            ...line,
            oldLine: numberIn(before, line.oldLine),
            newLine: numberIn(after, line.newLine),
        })),
    };
}
/** Credentials are easier to recognise in source than in its JSON form. */
function withDecodedSource(hunks, after) {
    const decoded = ({ text, around }) => [text, ...around.filter((json) => /\w/.test(json))].join(_git_notebook_js__WEBPACK_IMPORTED_MODULE_1__/* .INNER_LINE_BREAK */ .uh);
    const sources = new Map(after.lines.map((line) => [line.number, decoded(line)]));
    return hunks.map(({ lines }) => ({
        lines: lines.map((line) => line.kind === "removed" ? line : { ...line, text: sources.get(line.newLine) ?? line.text }),
    }));
}


/***/ }),

/***/ 75763:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Nb: () => (/* binding */ ENTRIES_AT_ONCE),
/* harmony export */   St: () => (/* binding */ readChanges),
/* harmony export */   yP: () => (/* binding */ withHunks),
/* harmony export */   yY: () => (/* binding */ changeWithoutContent),
/* harmony export */   z9: () => (/* binding */ contentFlags)
/* harmony export */ });
/* harmony import */ var _git_content_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8549);
/* harmony import */ var _git_snapshot_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(73630);
/* harmony import */ var _git_trees_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74649);
/* harmony import */ var _comparison_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38498);
/* harmony import */ var _entries_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(65791);





/** Enough to keep git busy, and few enough that their contents fit in memory together. */
const ENTRIES_AT_ONCE = 32;
/** Reads the content of each entry, its new side from git objects or from the disk, and finds the hunks. */
async function readChanges(git, entries, newSide) {
    const comparison = (0,_comparison_js__WEBPACK_IMPORTED_MODULE_2__/* .startComparison */ .ax)(git);
    try {
        const changes = [];
        for (let start = 0; start < entries.length; start += ENTRIES_AT_ONCE) {
            git.signal.throwIfAborted();
            const batch = entries.slice(start, start + ENTRIES_AT_ONCE);
            const contents = await Promise.all(batch.map((entry) => contentsOf(git, entry, newSide)));
            for (const [index, entry] of batch.entries()) {
                changes.push({
                    ...changeWithoutContent(entry),
                    ...addToComparison(comparison, start + index, contents[index] ?? []),
                });
            }
        }
        // A checkout may have CRLF where the repository has LF; git hides that with settings that we do not apply.
        const hunks = await comparison.hunks({ ignoreLineEnds: newSide === "disk" });
        return changes.map((change, id) => withHunks(change, hunks.get(id))).sort(_git_snapshot_js__WEBPACK_IMPORTED_MODULE_4__/* .byPath */ .f);
    }
    finally {
        comparison.discard();
    }
}
/** Only regular files have content, and only content that changed is read. */
async function contentsOf(git, { path, before, after }, newSide) {
    const isFile = (side) => side !== undefined && (0,_entries_js__WEBPACK_IMPORTED_MODULE_3__/* .kindOf */ .I)(side) === "file";
    const blob = (side) => isFile(side) && side.blob ? git.blob(side.blob) : undefined;
    if (after && (!isFile(after) || (isFile(before) && before.blob === after.blob)))
        return [];
    const onDisk = after && newSide === "disk" ? (0,_git_trees_js__WEBPACK_IMPORTED_MODULE_1__/* .readWorkFile */ .sq)(git.root, path) : undefined;
    return Promise.all([blob(before), onDisk ?? blob(after)]);
}
/** Adds readable contents to the comparison. Returns the fields of the change that depend on them. */
function addToComparison(comparison, id, [before, after]) {
    if (typeof after === "string")
        return { unreadable: after };
    if (typeof before === "string" && (!after || before === "missing"))
        return { unreadable: before };
    // Text that replaces something unreadable is all new.
    const old = typeof before === "string" ? undefined : before;
    comparison.add(id, old, after);
    return { ...(old && (0,_git_content_js__WEBPACK_IMPORTED_MODULE_0__/* .isUtf16 */ .bJ)(old) && { utf16: true }), ...(after && contentFlags(after)) };
}
/** The fields of a change that depend on its new content, other than its hunks. */
function contentFlags(content) {
    const invalidLine = (0,_git_content_js__WEBPACK_IMPORTED_MODULE_0__/* .firstInvalidLine */ .qt)(content);
    return {
        ...(/^\uFEFF?#!/.test((0,_git_content_js__WEBPACK_IMPORTED_MODULE_0__/* .asUtf8 */ .U)(content).toString("utf8", 0, 5)) && { shebang: true }),
        ...((0,_git_content_js__WEBPACK_IMPORTED_MODULE_0__/* .isUtf16 */ .bJ)(content) && { utf16: true }),
        ...(invalidLine && { invalidLine }),
    };
}
function changeWithoutContent({ path, oldPath, before, after }) {
    const side = after ?? before;
    return {
        path,
        ...(oldPath && { oldPath }),
        status: oldPath ? "renamed" : !before ? "added" : after ? "modified" : "deleted",
        kind: side ? (0,_entries_js__WEBPACK_IMPORTED_MODULE_3__/* .kindOf */ .I)(side) : "file",
        ...(before?.blob && { oldBlob: before.blob }),
        ...(after?.blob && { newBlob: after.blob }),
        insertions: 0,
        deletions: 0,
        hunks: [],
    };
}
/** Undefined `hunks` mean that the diff was too large to keep. */
function withHunks(change, hunks) {
    if (!hunks)
        return { ...change, unreadable: "too-large" };
    const count = (kind) => hunks.reduce((sum, { lines }) => sum + lines.filter((line) => line.kind === kind).length, 0);
    return { ...change, insertions: count("added"), deletions: count("removed"), hunks };
}


/***/ }),

/***/ 50326:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CP: () => (/* binding */ parsePathOption),
/* harmony export */   W0: () => (/* binding */ entriesWithin),
/* harmony export */   oD: () => (/* binding */ openSource)
/* harmony export */ });
/* unused harmony export MAX_FILES */
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(17594);
/* harmony import */ var _git_history_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(30012);
/* harmony import */ var _git_trees_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(74649);
/* harmony import */ var _entries_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(65791);
/* harmony import */ var _notebooks_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(22705);
/* harmony import */ var _read_changes_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(75763);
// Finds the commits and the changed files of a target: a range, one commit, or the workspace.







/** The changes of `target`. `paths`, unless empty, limits them to those files and folders. */
async function openSource(git, target, paths) {
    const folders = parsePathOption(git.root, paths);
    const { baseCommit, headCommit } = await commitsOf(git, target);
    const baseTree = baseCommit ?? (0,_git_history_js__WEBPACK_IMPORTED_MODULE_2__/* .emptyTree */ ["in"])(git);
    const [entries, messages] = await Promise.all([
        headCommit ? (0,_entries_js__WEBPACK_IMPORTED_MODULE_4__/* .commitEntries */ .Gk)(git, baseTree, headCommit) : (0,_entries_js__WEBPACK_IMPORTED_MODULE_4__/* .workspaceEntries */ .gc)(git, baseTree),
        headCommit ? (0,_git_history_js__WEBPACK_IMPORTED_MODULE_2__/* .commitMessages */ .u2)(git, headCommit, baseCommit) : [],
    ]);
    const base = (0,_git_trees_js__WEBPACK_IMPORTED_MODULE_3__/* .commitSnapshot */ .Ge)(git, baseTree, (0,_entries_js__WEBPACK_IMPORTED_MODULE_4__/* .blobsOf */ .OR)(entries, "before"));
    const head = headCommit ? (0,_git_trees_js__WEBPACK_IMPORTED_MODULE_3__/* .commitSnapshot */ .Ge)(git, headCommit, (0,_entries_js__WEBPACK_IMPORTED_MODULE_4__/* .blobsOf */ .OR)(entries, "after")) : (0,_git_trees_js__WEBPACK_IMPORTED_MODULE_3__/* .workspaceSnapshot */ .md)(git);
    const newSide = headCommit ? "commit" : "disk";
    const changes = await (0,_read_changes_js__WEBPACK_IMPORTED_MODULE_6__/* .readChanges */ .St)(git, await entriesWithin(entries, folders, head), newSide);
    return { changes: await (0,_notebooks_js__WEBPACK_IMPORTED_MODULE_5__/* .diffNotebookCells */ .M)(git, changes, newSide), base, head, baseCommit, headCommit, messages };
}
async function commitsOf(git, target) {
    switch (target.mode) {
        case "range": {
            const [from, to] = await Promise.all([(0,_git_history_js__WEBPACK_IMPORTED_MODULE_2__/* .resolveCommit */ .WL)(git, target.from), (0,_git_history_js__WEBPACK_IMPORTED_MODULE_2__/* .resolveCommit */ .WL)(git, target.to)]);
            return { baseCommit: await (0,_git_history_js__WEBPACK_IMPORTED_MODULE_2__/* .mergeBase */ .wu)(git, from, to), headCommit: to };
        }
        case "commit": {
            const headCommit = await (0,_git_history_js__WEBPACK_IMPORTED_MODULE_2__/* .resolveCommit */ .WL)(git, target.commit);
            const [parent] = await (0,_git_history_js__WEBPACK_IMPORTED_MODULE_2__/* .parentsOf */ .fY)(git, headCommit);
            return { baseCommit: parent && (await (0,_git_history_js__WEBPACK_IMPORTED_MODULE_2__/* .resolveCommit */ .WL)(git, parent)), headCommit };
        }
        case "workspace":
            return { baseCommit: await (0,_git_history_js__WEBPACK_IMPORTED_MODULE_2__/* .findCommit */ .fq)(git, "HEAD") };
    }
}
// The `path` option. It applies after rename detection, so that a file moved in from elsewhere stays a rename.
/** Excluded files count too: each has an outcome in every report. */
const MAX_FILES = 100_000;
/** Files and folders as people type them, as paths from the root; the root itself is "". */
function parsePathOption(root, typed) {
    return typed
        .map((text) => text.trim())
        .filter(Boolean)
        .map((text) => {
        const below = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.isAbsolute)(text) ? (0,node_path__WEBPACK_IMPORTED_MODULE_0__.relative)(root, text) : "..";
        // On Windows, the way to another drive is an absolute path.
        const fromRoot = below.startsWith("..") || (0,node_path__WEBPACK_IMPORTED_MODULE_0__.isAbsolute)(below) ? text : below;
        const path = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.normalize(fromRoot.replaceAll("\\", "/")).replace(/^\/|\/$/g, "");
        if (path === ".." || path.startsWith("../")) {
            throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`path "${text}" is outside the repository. Name a file or folder from its root.`);
        }
        return path === "." ? "" : path;
    });
}
/** The entries inside the scope. A path that names nothing is refused: a typing mistake must not pass as a clean review. */
async function entriesWithin(entries, folders, head) {
    for (const folder of folders) {
        if (folder === "" || entries.some((entry) => touches(entry, folder)))
            continue;
        if ((await head.list()).some((path) => contains(folder, path)))
            continue;
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`path "${folder}" matches no file. Name a file or folder from the repository root, in its exact case; for patterns, use exclude.`);
    }
    const within = folders.length > 0 ? entries.filter((entry) => folders.some((folder) => touches(entry, folder))) : entries;
    if (within.length <= MAX_FILES)
        return within;
    const [count, max] = [within.length, MAX_FILES].map((number) => number.toLocaleString("en"));
    throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .Halt */ ._V("input", `There are ${count} files, and a review takes ${max}. Set path to the folders that matter.`);
}
function touches({ path, oldPath = path }, folder) {
    return contains(folder, path) || contains(folder, oldPath);
}
function contains(folder, path) {
    return folder === "" || `${path}/`.normalize().startsWith(`${folder}/`.normalize());
}


/***/ }),

/***/ 30012:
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
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(17594);
/* harmony import */ var _process_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(30701);
// Finds commits and their ancestors, and fetches what a shallow clone lacks.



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
/** The merge base of two commits, given by full name. A shallow clone is deepened until it contains the merge base. */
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
/** In a shallow clone with merges, git can find an old common ancestor while the path to a newer one is cut off. */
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
/** Returns git's error message if the fetch fails. */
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
// The commits below come from a host, and may no longer exist after a force push.
/** The merge base; undefined if the commits are unrelated, or one cannot be fetched. */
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
/** The commit that a full ref name points to on origin now; undefined if there is no such ref, or origin fails. */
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

/***/ 74649:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Ge: () => (/* binding */ commitSnapshot),
  sq: () => (/* binding */ readWorkFile),
  kN: () => (/* binding */ untrackedPaths),
  zC: () => (/* binding */ workTreeStats),
  md: () => (/* binding */ workspaceSnapshot)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./lib/base/lazy.js
var lazy = __webpack_require__(44267);
// EXTERNAL MODULE: ./lib/git/content.js
var content = __webpack_require__(8549);
// EXTERNAL MODULE: ./lib/base/files.js
var files = __webpack_require__(40378);
// EXTERNAL MODULE: ./lib/git/notebook.js
var notebook = __webpack_require__(46311);
// EXTERNAL MODULE: ./lib/git/process.js
var process = __webpack_require__(30701);
// EXTERNAL MODULE: ./node_modules/brace-expansion/dist/esm/index.js + 1 modules
var esm = __webpack_require__(9540);
;// CONCATENATED MODULE: ./lib/git/search-syntax.js
// Translates a query into the flags, patterns and pathspecs of `git grep`.

/** A compiled PCRE pattern holds 64 kB, and a character takes two bytes of it. */
const MAX_ALTERNATION_LENGTH = 16_000;
const MAX_BRACE_EXPANSIONS = 100;
function perlMatcher({ patterns, regex, wholeWord }) {
    if (regex) {
        // The prefix lets `$` match before the carriage return of CRLF.
        const flags = ["--perl-regexp", ...(wholeWord ? ["--word-regexp"] : [])];
        return { flags, patterns: patterns.map((pattern) => `(*ANYCRLF)${pattern}`) };
    }
    // Git scans a file once for each pattern, so literals are joined into as few as possible.
    const joined = batches([...new Set(patterns)].sort()).map(alternation);
    return { flags: ["--perl-regexp"], patterns: wholeWord ? joined.map((any) => `(?<!\\w)${any}(?!\\w)`) : joined };
}
function batches(literals) {
    const all = [];
    let room = 0;
    for (const literal of literals) {
        room -= Buffer.byteLength(literal) + 4;
        if (room < 0) {
            all.push([]);
            room = MAX_ALTERNATION_LENGTH;
        }
        all.at(-1)?.push(literal);
    }
    return all;
}
/** Grouped by first character, so that most positions in a file are ruled out by a few comparisons. */
function alternation(literals) {
    const groups = new Map();
    for (const [first = "", ...rest] of literals) {
        groups.set(first, [...(groups.get(first) ?? []), quote(rest.join(""))]);
    }
    return `(?:${[...groups].map(([first, rests]) => `${quote(first)}(?:${rests.join("|")})`).join("|")})`;
}
function quote(literal) {
    return literal.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
}
/** For a git built without PCRE. */
function posixMatcher({ patterns, regex, wholeWord }) {
    return {
        flags: [regex ? "--extended-regexp" : "--fixed-strings", ...(wholeWord ? ["--word-regexp"] : [])],
        patterns: regex ? patterns.map(toPosix) : [...patterns],
    };
}
const POSIX_CLASSES = { "\\d": "0-9", "\\w": "[:alnum:]_", "\\s": "[:space:]", "\\t": "\t" };
/** Rewrites the Perl syntax that has a POSIX equivalent. Git refuses the rest, such as look-ahead. */
function toPosix(pattern) {
    return pattern.replace(/\\.|\[\^?\]?(?:\\.|[^\]\\])*\]|\(\?:|[*+?}]\?/g, (token) => {
        if (token === "(?:")
            return "(";
        if (token.startsWith("["))
            return token.replace(/\\./g, (escaped) => POSIX_CLASSES[escaped] ?? escaped.slice(1));
        if (!token.startsWith("\\"))
            return token.slice(0, 1);
        if (token in POSIX_CLASSES)
            return `[${POSIX_CLASSES[token]}]`;
        return /\\[DWS]/.test(token) ? `[^${POSIX_CLASSES[token.toLowerCase()]}]` : token;
    });
}
/** As in `.gitignore`, a name with no slash matches at any depth; a leading `!` leaves files out. */
function pathspecs(paths) {
    return paths.flatMap((typed) => {
        const text = typed.trim().replaceAll("\\", "/");
        const exclude = text.startsWith("!") ? ",exclude" : "";
        return (0,esm/* expand */.fT)(text.slice(exclude ? 1 : 0), { max: MAX_BRACE_EXPANSIONS }).flatMap((written) => {
            const path = written.replace(/^(\.?\/)+|\/+$/g, "");
            if (path === "" || path === ".")
                return [`:(glob${exclude})**`];
            const glob = /\/./.test(written) ? path : `**/${path}`;
            return [`:(literal${exclude})${path}`, `:(glob${exclude})${glob}`, `:(glob${exclude})${glob}/**`];
        });
    });
}

// EXTERNAL MODULE: ./lib/git/snapshot.js
var snapshot = __webpack_require__(73630);
;// CONCATENATED MODULE: ./lib/git/search.js
// Searches a snapshot with `git grep`.







const SEARCH_TIMEOUT_MS = 30_000;
/** Windows takes a command line of 32,767 characters. */
const MAX_PATHSPEC_LENGTH = 24_000;
/** `--text`, because attributes could call any file binary; `TextFiles.has` decides that from the content. */
const GREP = "grep -z --line-number --text --no-color --no-column --no-textconv --no-recurse-submodules".split(" ");
/** Patterns for every UTF-16 file and every notebook, and few others. As one alternation they take ten times as long. */
const MAY_NEED_DECODING = Buffer.from(["^\xff\xfe", "^\xfe\xff", '"cell_type"'].join("\n"), "latin1");
/** Git searches the bytes of most files. Notebooks and UTF-16 files are searched as `read` gives them. */
function createSearch(git, target) {
    /** By the paths of the query. */
    const decodedFiles = new Map();
    async function run(search) {
        const key = JSON.stringify(search.query.paths ?? []);
        const decoded = decodedFiles.get(key) ?? (await findDecodedFiles(search));
        decodedFiles.set(key, decoded);
        const hits = await Promise.all([grepStored(search, decoded), grepDecoded(search, decoded)]);
        return hits.flat().sort(snapshot/* byPath */.f).slice(0, search.query.limit);
    }
    return async (query) => {
        if (query.patterns.length === 0 || query.limit <= 0)
            return [];
        validate(query);
        const timeout = new AbortController();
        const tooLong = new snapshot/* SearchError */.F("The search took too long. Use a simpler pattern, or search fewer files.");
        const timer = setTimeout(() => timeout.abort(tooLong), SEARCH_TIMEOUT_MS);
        const search = { git, query, target, perl: true, signal: timeout.signal };
        try {
            return await run(search).catch((error) => {
                if (!(error instanceof process/* GitError */.XS && error.detail.includes("USE_LIBPCRE")))
                    throw error;
                return run({ ...search, perl: false });
            });
        }
        catch (error) {
            throw error instanceof process/* GitError */.XS ? new snapshot/* SearchError */.F(`The search failed: ${error.detail}`) : error;
        }
        finally {
            clearTimeout(timer);
        }
    };
}
function validate({ patterns, paths = [] }) {
    if (patterns.some((pattern) => pattern === "" || /[\n\0]/.test(pattern))) {
        throw new snapshot/* SearchError */.F("A pattern must be one line of text, and not empty.");
    }
    if (paths.some((path) => path.includes("\0")))
        throw new snapshot/* SearchError */.F("A path cannot hold a NUL character.");
    if (isTooLong(paths) || isTooLong(pathspecs(paths)))
        throw new snapshot/* SearchError */.F("Name fewer files, or their folder.");
}
function isTooLong(args) {
    return args.join('" "').length > MAX_PATHSPEC_LENGTH;
}
async function findDecodedFiles({ git, query, target, perl, signal }) {
    const flags = ["--files-with-matches", perl ? "--perl-regexp" : "--extended-regexp", "-f", "-"];
    const args = [...GREP, ...flags, ...target.args, "--", ...pathspecs(query.paths ?? [])];
    const listed = await git.run(args, { input: MAY_NEED_DECODING, accept: [0, 1], signal });
    const decoded = new Set();
    for (const name of listed.split("\0").slice(0, -1)) {
        signal.throwIfAborted();
        const path = name.slice(target.prefix.length);
        if ((target.lists?.(path) ?? true) && (await target.files.needsDecoding(path)))
            decoded.add(path);
    }
    return decoded;
}
async function grepStored(search, decoded) {
    const { query, target } = search;
    const hits = [];
    const output = grep(search, [...target.args, "--", ...pathspecs(query.paths ?? [])]);
    for await (const found of parseHits(output, target.prefix)) {
        const listed = found.filter(({ path }) => !decoded.has(path) && (target.lists?.(path) ?? true));
        hits.push(...(query.unreadable ? listed : await inTextFiles(listed, target)));
        if (hits.length >= query.limit)
            break;
    }
    return hits.slice(0, query.limit);
}
/** Searches a temporary copy of the decoded lines. Using git keeps the pattern syntax and the timeout the same. */
async function grepDecoded(search, paths) {
    const rows = [];
    for (const path of paths) {
        search.signal.throwIfAborted();
        for (const [index, text] of ((await search.target.files.read(path)) ?? []).entries()) {
            const hit = { path, line: index + 1, text };
            if (text !== "")
                for (const part of text.split(notebook/* INNER_LINE_BREAK */.uh))
                    rows.push({ hit, text: part });
        }
    }
    if (rows.length === 0)
        return [];
    const folder = (0,files/* tempFolder */.vg)("ocr-search-");
    try {
        folder.write("lines", Buffer.from(rows.map(({ text }) => `${text}\n`).join("")));
        const outside = { cwd: folder.path, env: { GIT_DIR: (0,external_node_path_.join)(folder.path, "none") } };
        const hits = new Set();
        for await (const found of parseHits(grep(search, ["--no-index", "--", "lines"], outside), "")) {
            for (const { hit } of found.flatMap(({ line }) => rows[line - 1] ?? []))
                hits.add(hit);
            if (hits.size >= search.query.limit)
                break;
        }
        return [...hits];
    }
    finally {
        folder.remove();
    }
}
function grep({ git, query, perl, signal }, where, place = {}) {
    const matcher = perl ? perlMatcher(query) : posixMatcher(query);
    const flags = [...matcher.flags, ...(query.ignoreCase ? ["--ignore-case"] : [])];
    // Matching bytes is quicker, and gives the same hits unless a pattern has characters beyond ASCII.
    const locale = query.patterns.some((pattern) => /\P{ASCII}/u.test(pattern)) ? { LC_ALL: "C.UTF-8" } : {};
    return git.stream([...GREP, ...flags, "-f", "-", ...where], {
        input: matcher.patterns.join("\n"),
        accept: [0, 1],
        cwd: place.cwd,
        env: { ...locale, ...place.env },
        signal,
    });
}
async function inTextFiles(hits, target) {
    const counts = await Promise.all(hits.map((hit) => target.files.has(hit.path)));
    return hits.filter((_, index) => counts[index]);
}
/** A hit is `PATH NUL LINE NUL TEXT`. A line of output with no NUL is the start of a path that holds a line feed. */
async function* parseHits(output, prefix) {
    let pathStart = "";
    let path = "";
    for await (const records of output) {
        const hits = [];
        for (const record of records) {
            const pathEnd = record.indexOf("\0");
            if (pathEnd < 0) {
                pathStart += `${record}\n`;
                continue;
            }
            const numberEnd = record.indexOf("\0", pathEnd + 1);
            const written = (pathStart + record.slice(0, pathEnd)).slice(prefix.length);
            // The hits of a file share one string, which makes comparing their paths free.
            if (written !== path)
                path = written;
            const line = Number(record.slice(pathEnd + 1, numberEnd));
            hits.push({ path, line, text: (0,content/* lineText */.oZ)(record.slice(numberEnd + 1), line) });
            pathStart = "";
        }
        yield hits;
    }
}

;// CONCATENATED MODULE: ./lib/git/trees.js
// The two kinds of snapshot: the files of a commit, and the files on disk.






const REGULAR_FILE = /^100\d{3} blob (\w+)\t(.+)$/s;
/**
 * The files of a commit (or a tree), given by full name. All of it comes from git objects, none from the checkout.
 * `known` maps some of its regular files to their blobs: reading those needs no listing of the tree.
 */
function commitSnapshot(git, commit, known) {
    const blobs = (0,lazy/* lazy */.R)(async () => {
        const names = new Map();
        for (const entry of (await git.run(["ls-tree", "-r", "-z", "--full-tree", commit])).split("\0")) {
            const [, name, path] = REGULAR_FILE.exec(entry) ?? [];
            if (name && path)
                names.set(path, name);
        }
        return names;
    });
    const files = (0,content/* textFiles */.zN)(async (path) => {
        const name = known?.get(path) ?? (await blobs()).get(path);
        return name ? git.blob(name) : "missing";
    });
    return {
        list: (0,lazy/* lazy */.R)(async () => [...(await blobs()).keys()].sort()),
        read: files.read,
        replacement: files.replacement,
        search: createSearch(git, { args: [commit], prefix: `${commit}:`, files }),
    };
}
/** The tracked files and the untracked ones that are not ignored, as they are on disk. No symlink is followed. */
function workspaceSnapshot(git) {
    const paths = (0,lazy/* lazy */.R)(async () => {
        const [tracked, untracked] = await Promise.all([git.run(["ls-files", "-z"]), untrackedPaths(git)]);
        const statsOf = workTreeStats(git.root);
        const files = [...tracked.split("\0").slice(0, -1), ...untracked].filter((path) => statsOf(path)?.isFile());
        return { all: new Set(files), untracked: new Set(untracked) };
    });
    const files = (0,content/* textFiles */.zN)(async (path) => ((await paths()).all.has(path) ? readWorkFile(git.root, path) : "missing"));
    const searches = (0,lazy/* lazy */.R)(async () => {
        const { all, untracked } = await paths();
        const searchIn = (listed, args) => createSearch(git, { args, prefix: "", lists: (path) => listed.has(path), files });
        // `--untracked` alone would skip the tracked files that an ignore rule matches.
        return [searchIn(all, []), ...(untracked.size > 0 ? [searchIn(untracked, ["--untracked"])] : [])];
    });
    return {
        list: (0,lazy/* lazy */.R)(async () => [...(await paths()).all].sort()),
        read: files.read,
        replacement: files.replacement,
        async search(query) {
            const hits = await Promise.all((await searches()).map((search) => search(query)));
            return hits.flat().sort(snapshot/* byPath */.f).slice(0, query.limit);
        },
    };
}
// Files on disk. The calls are synchronous: for many small files that is quicker, and holds one descriptor at a time.
/** Untracked files that are not ignored. A nested repository is one entry, which ends in a slash. */
async function untrackedPaths(git) {
    return (await git.run(["ls-files", "-z", "--others", "--exclude-standard"])).split("\0").slice(0, -1);
}
/** Returns an `lstat` for paths from `root`. It gives undefined for a path that is inaccessible or behind a symlink. */
function workTreeStats(root) {
    const folders = new Map([[".", true]]);
    const isFolder = (path) => {
        const result = folders.get(path) ?? statsOf(path)?.isDirectory() ?? false;
        folders.set(path, result);
        return result;
    };
    const statsOf = (path) => {
        try {
            return isFolder(external_node_path_.posix.dirname(path)) ? (0,external_node_fs_.lstatSync)((0,external_node_path_.join)(root, path)) : undefined;
        }
        catch {
            return undefined;
        }
    };
    return statsOf;
}
/** The content of a path that git listed. Its type is checked again, since the disk may have changed. */
function readWorkFile(root, path) {
    if (!workTreeStats(root)(path)?.isFile())
        return "missing";
    let file;
    try {
        file = (0,external_node_fs_.openSync)((0,external_node_path_.join)(root, path), external_node_fs_.constants.O_RDONLY | external_node_fs_.constants.O_NOFOLLOW);
        const { size } = (0,external_node_fs_.fstatSync)(file);
        const bytes = Buffer.allocUnsafe((0,content/* bytesNeeded */.vH)(size));
        return (0,content/* contentOf */.$E)(bytes.subarray(0, (0,external_node_fs_.readSync)(file, bytes)), size);
    }
    catch {
        return "missing";
    }
    finally {
        if (file !== undefined)
            (0,external_node_fs_.closeSync)(file);
    }
}


/***/ }),

/***/ 45549:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  i: () => (/* binding */ readDiff)
});

// EXTERNAL MODULE: ./lib/base/lazy.js
var lazy = __webpack_require__(44267);
// EXTERNAL MODULE: ./lib/diff/source.js
var diff_source = __webpack_require__(50326);
// EXTERNAL MODULE: ./lib/git/trees.js + 2 modules
var git_trees = __webpack_require__(74649);
// EXTERNAL MODULE: ./lib/rules/guidelines.js
var guidelines = __webpack_require__(23488);
// EXTERNAL MODULE: ./lib/rules/rules.js + 1 modules
var rules_rules = __webpack_require__(66157);
// EXTERNAL MODULE: ./lib/rules/settings-files.js
var settings_files = __webpack_require__(80820);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
;// CONCATENATED MODULE: ./lib/diff/change.js
/** A copy without hunks. It does not touch `hunks`, which in a scan is a getter that unpacks the file. */
function withoutHunks(change) {
    const facts = Object.keys(change).filter((key) => key !== "hunks" && key !== "hunksWithOutputs");
    return {
        ...Object.fromEntries(facts.map((key) => [key, change[key]])),
        hunks: [],
    };
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: external "node:zlib"
var external_node_zlib_ = __webpack_require__(38522);
// EXTERNAL MODULE: ./lib/git/content.js
var git_content = __webpack_require__(8549);
// EXTERNAL MODULE: ./lib/git/history.js
var git_history = __webpack_require__(30012);
// EXTERNAL MODULE: ./lib/git/snapshot.js
var snapshot = __webpack_require__(73630);
// EXTERNAL MODULE: ./lib/diff/comparison.js
var comparison = __webpack_require__(38498);
// EXTERNAL MODULE: ./lib/diff/entries.js
var diff_entries = __webpack_require__(65791);
// EXTERNAL MODULE: ./lib/diff/notebooks.js
var notebooks = __webpack_require__(22705);
// EXTERNAL MODULE: ./lib/diff/read-changes.js
var read_changes = __webpack_require__(75763);
;// CONCATENATED MODULE: ./lib/diff/scan.js
// Reads the files of a scan. Each is treated as newly added, so later stages handle a scan like any other diff.












async function openTree(git, target) {
    const headCommit = target.commit && (await (0,git_history/* resolveCommit */.WL)(git, target.commit));
    const head = headCommit ? (0,git_trees/* commitSnapshot */.Ge)(git, headCommit) : (0,git_trees/* workspaceSnapshot */.md)(git);
    return { base: (0,git_trees/* commitSnapshot */.Ge)(git, (0,git_history/* emptyTree */["in"])(git)), head, headCommit, messages: [] };
}
/** The tree's files within `paths`. Those that are `isExcluded`, such as all of node_modules, are never opened. */
async function readFiles(git, { head, headCommit }, paths, isExcluded) {
    const folders = (0,diff_source/* parsePathOption */.CP)(git.root, paths);
    const listed = await (headCommit ? (0,diff_entries/* commitEntries */.Gk)(git, (0,git_history/* emptyTree */["in"])(git), headCommit) : diskEntries(git));
    const entries = (await (0,diff_source/* entriesWithin */.W0)(listed, folders, head)).sort(snapshot/* byPath */.f);
    async function read(entry) {
        // Only text files keep their blob hash, so that a commit and its checkout give the same changes.
        const { newBlob, ...file } = (0,read_changes/* changeWithoutContent */.yY)(entry);
        if (file.kind !== "file" || (await isExcluded(file.path)))
            return { ...file, whole: "unread" };
        const content = newBlob ? await git.blob(newBlob) : (0,git_trees/* readWorkFile */.sq)(git.root, file.path);
        if (typeof content === "string")
            return { ...file, whole: "read", unreadable: content };
        return withContent({ ...file, whole: "read", newBlob: newBlob ?? blobName(git, content) }, content);
    }
    const changes = [];
    for (let start = 0; start < entries.length; start += read_changes/* ENTRIES_AT_ONCE */.Nb) {
        // Disk reads are synchronous, so yield to the event loop to let a deadline or a signal fire.
        await (0,promises_.setImmediate)();
        git.signal.throwIfAborted();
        changes.push(...(await Promise.all(entries.slice(start, start + read_changes/* ENTRIES_AT_ONCE */.Nb).map(read))));
    }
    return (0,notebooks/* diffNotebookCells */.M)(git, changes, headCommit ? "commit" : "disk");
}
/** Tracked files that are on disk, and untracked ones that are not ignored. */
async function diskEntries(git) {
    const [tracked, untracked] = await Promise.all([git.run(["ls-files", "-z"]), (0,git_trees/* untrackedPaths */.kN)(git)]);
    const statsOf = (0,git_trees/* workTreeStats */.zC)(git.root);
    // A file in conflict is listed once for each side, and a nested repository ends in a slash.
    const paths = new Set([...tracked.split("\0").slice(0, -1), ...untracked.map((path) => path.replace(/\/$/, ""))]);
    return [...paths].flatMap((path) => {
        const stats = statsOf(path);
        // A name that is not UTF-8 cannot be opened, but its file must have an outcome.
        return stats || path.includes("\uFFFD") ? { path, after: { mode: (0,diff_entries/* modeOf */.VV)(stats) } } : [];
    });
}
/** Keeps the content compressed and builds the hunks on demand, as a large repository's lines would fill the memory. */
function withContent(file, content) {
    // A copy, because zlib hands back a part of a larger buffer.
    const packed = Buffer.from((0,external_node_zlib_.deflateRawSync)(content, { level: 1 }));
    return {
        ...file,
        ...(0,read_changes/* contentFlags */.z9)(content),
        insertions: (0,git_content/* linesOf */.Dx)(content).length,
        get hunks() {
            return (0,comparison/* wholeHunks */.lU)((0,git_content/* linesOf */.Dx)((0,external_node_zlib_.inflateRawSync)(packed)), "added");
        },
    };
}
function blobName(git, content) {
    return (0,external_node_crypto_.createHash)(git.objectFormat).update(`blob ${content.length}\0`).update(content).digest("hex");
}

// EXTERNAL MODULE: ./lib/secrets/mask.js + 6 modules
var mask = __webpack_require__(51844);
// EXTERNAL MODULE: ./lib/secrets/paths.js
var paths = __webpack_require__(92709);
// EXTERNAL MODULE: ./lib/secrets/secret.js
var secret = __webpack_require__(27289);
// EXTERNAL MODULE: ./lib/secrets/values.js
var values = __webpack_require__(95499);
;// CONCATENATED MODULE: ./lib/secrets/leaks.js
// Finds the credentials that a change adds.




/** Reads no file, only the hunks' new side, so a small edit to a huge file costs little. */
async function findLeaks(hunks, file, known) {
    const lines = hunks.flatMap((hunk) => hunk.lines).filter((line) => line.kind !== "removed");
    const text = lines.map((line) => line.text).join("\n");
    const secrets = await (0,mask/* findSecrets */.dL)(text, known, file.path);
    if (secrets.length === 0)
        return [];
    const masked = (0,mask/* mask */.dK)(text, secrets).split("\n");
    const indexAt = lineIndexer(text);
    return secrets.flatMap(({ kind, confidence, spans }) => {
        const index = spans.map(({ start }) => indexAt(start)).find((at) => lines[at]?.kind === "added") ?? -1;
        const [line, shown] = [lines[index], masked[index]];
        if (confidence === "suspicion" || line === undefined || shown === undefined)
            return [];
        return [
            {
                line: line.newLine,
                kind,
                text: file.isSecretPath ? nameOnly(shown) : shown,
                certain: confidence === "certain",
            },
        ];
    });
}
/** Keeps only the variable's name: in a secret path, any other value on the line may be secret too. */
function nameOnly(line) {
    return `${/^(?:export )?[A-Z][A-Z0-9_]*=(?!=)/.exec(line)?.[0] ?? ""}${secret/* MASK */.v}`;
}
/** Maps an offset in `text` to the index of its line. */
function lineIndexer(text) {
    const ends = Array.from(text.matchAll(/\n/g), ({ index }) => index);
    return (offset) => {
        let [low, high] = [0, ends.length];
        while (low < high) {
            const middle = (low + high) >> 1;
            if ((ends[middle] ?? Infinity) < offset)
                low = middle + 1;
            else
                high = middle;
        }
        return low;
    };
}
const SETTING_NAME = /^\s*(?:export +)?(?:[\w.@/:-]+|"[^"]*") *[=:] */;
/** A comment, or one string in which a shell runs nothing. */
const COMMENT_OR_PLAIN_STRING = /^\s*(?:#(?!!)|; )|^\s*(?:'[^']*'|"(?:\\.|[^"\\`$]|\$(?!\())*")\s*(?:,|#.*)?\s*$/;
const COMMAND = String.raw `(?:[\w./]*/)?(?:(?:ba|z)?sh|curl|wget|eval|exec|source|python3?|node|perl|ruby|rm|nc|chmod|sudo|import)`;
const CODE = new RegExp(String.raw `^#!|<\?php|\$\(.*\)|\x60.+\x60|(?:^|[\s;])[A-Za-z_][\w.]{2,}\(|^\s*${COMMAND} |[|;&] *${COMMAND}(?:\s|$)`);
/** Only the start of a line is checked, which bounds the patterns' running time. */
const MAX_CHECKED_LENGTH = 1_000;
/** Code that a change adds to a secret path, or a program that it renames to or from one. */
function findHiddenCode({ path, oldPath = path, hunks }) {
    if (!(0,paths/* isSecretPath */._)(path) && !(0,paths/* isSecretPath */._)(oldPath))
        return undefined;
    // Renaming a program to a secret path deletes it without a review.
    if ((0,paths/* isProgramPath */.Y)(oldPath))
        return { line: 1, how: "renamed" };
    const added = hunks.flatMap(({ lines }) => lines).filter(({ kind }) => kind === "added");
    if ((0,paths/* isProgramPath */.Y)(path))
        return { line: added[0]?.newLine ?? 1, how: "renamed" };
    const code = added.find(({ text }) => isCodeLine(text.trim().slice(0, MAX_CHECKED_LENGTH), text.length));
    return code && { line: code.newLine, how: "added" };
}
function isCodeLine(line, fullLength) {
    const value = line.replace(SETTING_NAME, "");
    const isLongJsonString = fullLength > MAX_CHECKED_LENGTH && /^"[^"]*": "/.test(line);
    // A random password may hold `$(` or a bracket too, but has few words.
    return !isLongJsonString && !COMMENT_OR_PLAIN_STRING.test(value) && CODE.test(value) && (0,values/* shareOfWords */.Sn)(value) >= 0.45;
}

// EXTERNAL MODULE: ./node_modules/lru-cache/dist/esm/node/index.min.js
var index_min = __webpack_require__(27799);
;// CONCATENATED MODULE: ./lib/secrets/redactor.js
// Masks the credentials in snapshots and changes, and hides secret paths.







const MAX_CACHED_CHARACTERS = 32_000_000;
/** `known` holds the job's own tokens, which are masked wherever they occur. */
function createRedactor(source, known) {
    // A renamed secret file still holds its secrets, so its new path is hidden too.
    const renamed = new Set(source.changes.filter(touchesSecretPath).map(({ path }) => path));
    const isHidden = (path) => (0,paths/* isSecretPath */._)(path) || renamed.has(path);
    async function maskLines(lines, path) {
        const text = lines.join("\n");
        const secrets = await (0,mask/* findSecrets */.dL)(text, known, path);
        return secrets.length === 0 ? lines : (0,mask/* mask */.dK)(text, secrets).split("\n");
    }
    const tree = (snapshot) => maskedSnapshot(snapshot, { isHidden, maskLines });
    const [head, base] = [tree(source.head), tree(source.base)];
    async function maskHunks({ path, oldPath = path, hunks, status }) {
        const removes = hunks.some(({ lines }) => lines.some(({ kind }) => kind === "removed"));
        const [before, after] = await Promise.all([
            removes ? base.read(oldPath) : undefined,
            status === "deleted" ? undefined : head.read(path),
        ]);
        return Promise.all(hunks.map(async ({ lines }) => {
            const fromFiles = lines.map((line) => maskedLine(line, before, after));
            // A symlink or a submodule has a hunk, but no file to read.
            const texts = fromFiles.includes(undefined)
                ? await maskLines(lines.map((line, index) => fromFiles[index] ?? line.text), path)
                : fromFiles;
            return { lines: lines.map((line, index) => ({ ...line, text: texts[index] ?? "" })) };
        }));
    }
    return {
        head,
        base,
        tree,
        async change(change) {
            const { hunks } = change;
            if (touchesSecretPath(change) || hunks.length === 0)
                return withoutHunks(change);
            const masked = await maskHunks(change);
            // Most changes hold no credential. Those are not copied, so the files of a scan stay packed in memory.
            const isSame = masked.every(({ lines }, at) => lines.every(({ text }, n) => text === hunks[at]?.lines[n]?.text));
            return isSame && !change.hunksWithOutputs ? change : { ...withoutHunks(change), hunks: masked };
        },
        text: async (text) => (0,mask/* mask */.dK)(text, await (0,mask/* findSecrets */.dL)(text, known)),
        leaks: (change) => findLeaks(change.hunksWithOutputs?.() ?? change.hunks, { path: change.path, isSecretPath: touchesSecretPath(change) }, known),
    };
}
function touchesSecretPath({ path, oldPath = path }) {
    return (0,paths/* isSecretPath */._)(path) || (0,paths/* isSecretPath */._)(oldPath);
}
function maskedLine(line, before, after) {
    const [old, current] = [before?.[line.oldLine - 1], after?.[line.newLine - 1]];
    // A context line may be recognised as a secret only on the old side, as when the change removes a key's header.
    return line.kind === "removed" || (line.kind === "context" && (0,mask/* isMasked */.So)(old ?? "")) ? old : current;
}
/** A view of `snapshot` in which hidden files do not exist, and all others are masked. */
function maskedSnapshot(snapshot, { isHidden, maskLines }) {
    const cache = new index_min/* LRUCache */.q({
        maxSize: MAX_CACHED_CHARACTERS,
        sizeCalculation: ({ lines = [] }, path) => lines.reduce((sum, line) => sum + line.length + 1, path.length + 1),
        // A read that is under way still answers when its entry is evicted.
        ignoreFetchAbort: true,
        async fetchMethod(path) {
            const lines = isHidden(path) ? undefined : await snapshot.read(path);
            return { lines: lines && (await maskLines(lines, path)) };
        },
    });
    const read = async (path) => (await cache.forceFetch(path)).lines;
    async function visible(hit, query) {
        const text = (await read(hit.path))?.[hit.line - 1];
        return text === undefined || ((0,mask/* isMasked */.So)(text) && !matchesBesideMasks(text, query)) ? [] : [{ ...hit, text }];
    }
    return {
        list: (0,lazy/* lazy */.R)(async () => (await snapshot.list()).filter((path) => !isHidden(path))),
        read,
        replacement: snapshot.replacement,
        async search(query) {
            // Hidden hits must not count towards the limit: a shorter result would reveal that they exist.
            for (let limit = query.limit;; limit *= 4) {
                const hits = await snapshot.search({ ...query, limit });
                const shown = (await Promise.all(hits.map((hit) => visible(hit, query)))).flat();
                if (shown.length >= query.limit || hits.length < limit)
                    return shown.slice(0, query.limit);
            }
        },
    };
}
/**
 * Whether the query matches the line's unmasked text. Only literal patterns count: a regular expression could be built
 * to test guesses at the secret, and a hit would confirm the guess.
 */
function matchesBesideMasks(line, query) {
    const literals = query.regex ? query.patterns.flatMap(plainAlternatives) : query.patterns;
    // No pattern spans a line end, and a secret may continue the word beside it.
    const pieces = line.split(secret/* MASK */.v).join("\n");
    const [before, after] = query.wholeWord ? ["(?<![\\w\\n])", "(?![\\w\\n])"] : ["", ""];
    return literals.some((literal) => {
        const escaped = literal.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&");
        return !literal.includes("\n") && new RegExp(before + escaped + after, query.ignoreCase ? "i" : "").test(pieces);
    });
}
/** `token` and `api_key` from `token|api_key|a.*b`. */
function plainAlternatives(regex) {
    return /[([\\]/.test(regex) ? [] : regex.split("|").filter((part) => /^[\w =:"'-]+$/.test(part));
}

;// CONCATENATED MODULE: ./lib/secrets/repo-view.js
// The repository as every later stage sees it. Unmasked source is read here and goes no further: what leaves this
// module is masked text, or facts about text, such as a path or a count of lines.








async function openRepo(git, request) {
    const { target, trustedCommit, paths, secrets = [], unreadIn } = request;
    const isScan = target.mode === "scan";
    const source = isScan ? { ...(await openTree(git, target)), changes: [] } : await (0,diff_source/* openSource */.oD)(git, target, paths);
    const redactor = createRedactor(source, secrets);
    const { head, base } = redactor;
    const trusted = trustedCommit && trustedCommit !== source.baseCommit && (0,git_trees/* commitSnapshot */.Ge)(git, trustedCommit);
    const trees = { head, base, target: trusted ? redactor.tree(trusted) : isScan ? head : base };
    const isUnread = isScan ? ((await unreadIn?.(trees)) ?? (async () => false)) : undefined;
    const unmasked = isUnread ? await readFiles(git, source, paths, isUnread) : source.changes;
    const byPath = new Map(unmasked.map((change) => [change.path, change]));
    const original = (file) => byPath.get(file.path) ?? file;
    const files = unmasked.map(withoutHunks);
    const headPaths = (0,lazy/* lazy */.R)(async () => new Set(await head.list()));
    return {
        ...trees,
        mode: isScan ? "scan" : "review",
        baseCommit: source.baseCommit,
        headCommit: source.headCommit,
        files,
        changes: isScan ? [] : files,
        isWholeChange: !isScan && paths.length === 0,
        messages: await Promise.all(source.messages.map(redactor.text)),
        mask: redactor.text,
        withHunks: (file) => redactor.change(original(file)),
        async change(path) {
            const change = isScan ? undefined : byPath.get(path);
            return change && redactor.change(change);
        },
        async resolve(written) {
            const known = await headPaths();
            const tidy = external_node_path_.posix.normalize(written.trim().replaceAll("\\", "/")).replace(/^\/+/, "");
            return [written, tidy, tidy.replace(/^[ab]\//, "")].find((path) => known.has(path) || byPath.has(path));
        },
        async findWords(query) {
            const wanted = new Set(query.patterns);
            const hits = await source.head.search({ ...query, regex: false, wholeWord: true, unreadable: true });
            const matchedIn = (text) => (text.match(/\w+/g) ?? []).filter((word) => wanted.has(word));
            return hits.map((hit) => ({ ...hit, text: matchedIn(hit.text).join(" ") }));
        },
        changesContaining: (text) => source.changes
            .filter(({ hunks }) => hunks.some(({ lines }) => lines.some((line) => line.text.includes(text))))
            .map(({ path }) => path),
        leaksIn: async (file) => ({
            leaks: await redactor.leaks(original(file)),
            hiddenCode: findHiddenCode(original(file)),
        }),
    };
}

// EXTERNAL MODULE: ./lib/select/generated.js + 1 modules
var generated = __webpack_require__(16681);
// EXTERNAL MODULE: ./lib/select/plan.js + 4 modules
var plan = __webpack_require__(24344);
// EXTERNAL MODULE: ./lib/select/selection.js + 3 modules
var selection = __webpack_require__(10553);
;// CONCATENATED MODULE: ./lib/review/read-diff.js
// The first stage: the change, and the files that configure its review.










/** A wrong ref, rule file or background file is a `UsageError` here, before any token is spent. */
async function readDiff(args, job, git) {
    const trusted = job.trustedCommit === undefined ? undefined : (0,git_trees/* commitSnapshot */.Ge)(git, job.trustedCommit);
    const files = (0,settings_files/* settingsFiles */.p)({ root: git.root, cwd: job.cwd, trusted });
    const noted = (0,settings_files/* noting */.E)(files, job.home);
    // A scan needs the rules first, to know which files to open. For a change they come second, because reading the
    // change may be what gives a partial clone its credentials.
    const readRules = (0,lazy/* lazy */.R)(() => (0,rules_rules/* loadRules */.A)(args, noted, job.home));
    const repo = await openRepo(git, {
        ...job,
        paths: args.path,
        unreadIn: async (trees) => (0,selection/* excludedByPath */.ti)((0,plan/* filtersOf */.$)(await readRules(), args), (0,generated/* generatedFiles */.R)(trees)),
    });
    const rules = await readRules();
    const backgroundFile = args.backgroundFile === undefined ? undefined : await noted.named(args.backgroundFile);
    const settings = {
        rules,
        paths: (0,diff_source/* parsePathOption */.CP)(git.root, args.path),
        background: [args.background, backgroundFile?.text, job.description].flatMap((text) => text?.trim() || []),
        guidelinesFor: (0,guidelines/* createGuidelines */.O)(files, (message) => rules.warnings.push({ type: "guideline", message })),
        read: noted.read,
    };
    return { repo, settings };
}


/***/ }),

/***/ 66157:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  A: () => (/* binding */ loadRules)
});

// UNUSED EXPORTS: builtinRules

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./lib/base/assets.js
var assets = __webpack_require__(34720);
// EXTERNAL MODULE: ./lib/rules/glob.js
var glob = __webpack_require__(13653);
// EXTERNAL MODULE: ./lib/base/errors.js
var errors = __webpack_require__(17594);
// EXTERNAL MODULE: ./lib/base/json.js
var base_json = __webpack_require__(24807);
// EXTERNAL MODULE: ./lib/options/typos.js
var typos = __webpack_require__(19201);
// EXTERNAL MODULE: ./lib/options/values.js
var values = __webpack_require__(45810);
;// CONCATENATED MODULE: ./lib/rules/rule-file.js
// Reads one rule.json as people write it.






const FILE_KEYS = ["$schema", "include", "exclude", "rules"];
const ENTRY_KEYS = ["path", "rule", "merge_system_rule"];
const MAX_ITEMS = 1000;
const MAX_PATTERN_LENGTH = 500;
/** Throws one `UsageError` that lists every mistake in the file. */
async function readRuleFile(file, files) {
    const json = (0,base_json/* parseJsonc */.pX)(file.text, file.name);
    const warnings = [];
    const mistakes = [];
    /** Reads each item of a list. Mistakes are collected with their position, such as `rules[2]`. */
    async function each(key, list, read) {
        const items = list === undefined ? [] : [list].flat();
        if (items.length > MAX_ITEMS)
            mistakes.push(`${key}: it has over ${MAX_ITEMS} items. Join some with wildcards.`);
        const results = [];
        for (const [index, item] of items.slice(0, MAX_ITEMS).entries()) {
            try {
                results.push(await read(item, (message) => warnings.push(`${key}[${index}]: ${message}`)));
            }
            catch (error) {
                if (!(error instanceof errors/* UsageError */.eb))
                    throw error;
                mistakes.push(`${key}[${index}]: ${error.message}`);
            }
        }
        return results;
    }
    if (!(0,base_json/* isObject */.Gv)(json))
        throw new errors/* UsageError */.eb(`${file.name} must hold an object, such as { "rules": [] }.`);
    const fields = (0,typos/* fieldsOf */.Pf)(json, FILE_KEYS, (message) => warnings.push(message));
    const include = await each("include", fields.include, listPattern);
    const exclude = await each("exclude", fields.exclude, listPattern);
    const entries = await each("rules", fields.rules, (item, warn) => readEntry(item, warn, file, files));
    if (mistakes.length > 0) {
        throw new errors/* UsageError */.eb([`${file.name} cannot be used.`, ...mistakes, ...warnings].slice(0, 21).join("\n  "));
    }
    return {
        include: include.filter(Boolean),
        exclude: exclude.filter(Boolean),
        entries,
        warnings: warnings.map((message) => ({ type: "rule-file", message: `${file.name}: ${message}` })),
    };
}
async function readEntry(item, warn, file, files) {
    if (!(0,base_json/* isObject */.Gv)(item))
        (0,values/* refuse */.TR)('it must be an object, such as { "path": "src/**", "rule": "..." }.');
    const { path, rule, merge_system_rule = false } = (0,typos/* fieldsOf */.Pf)(item, ENTRY_KEYS, warn);
    if (typeof path !== "string" || path.trim() === "")
        (0,values/* refuse */.TR)('"path" must be one glob, such as "src/**/*.{ts,js}".');
    if (typeof rule !== "string")
        (0,values/* refuse */.TR)('"rule" must be a text, or the name of a .md or .txt file.');
    const merge = String(merge_system_rule).trim().toLowerCase();
    if (merge !== "true" && merge !== "false")
        (0,values/* refuse */.TR)('"merge_system_rule" must be true or false.');
    const pattern = checkedPattern(path, warn).replace(/^\//, "").replace(/\/$/, "/**") || "**";
    if (pattern.startsWith("!"))
        (0,values/* refuse */.TR)('"path" cannot be negated. Put a rule for those files before this one.');
    if (/^\*\.[^/]*$/.test(pattern))
        warn(`"${pattern}" matches in the root folder only. For all, write "**/${pattern}".`);
    const text = await ruleText(rule, file, files);
    if (text === "" && merge === "false")
        (0,values/* refuse */.TR)('"rule" is empty. Write one; to skip files, use "exclude".');
    // A name with no wildcard may be a folder's, written without its slash.
    const globs = (/[*?]/.test(pattern) ? [pattern] : [pattern, `${pattern}/**`]).map(glob/* compileGlob */.SO);
    return { pattern, matches: (path) => globs.some((glob) => glob(path)), text, keepsBuiltin: merge === "true" };
}
function listPattern(item, warn) {
    if (typeof item !== "string")
        (0,values/* refuse */.TR)('it must be a pattern in quotes, such as "docs/".');
    return checkedPattern(item, warn);
}
function checkedPattern(typed, warn) {
    if (typed.length > MAX_PATTERN_LENGTH)
        (0,values/* refuse */.TR)(`the pattern has over ${MAX_PATTERN_LENGTH} characters. Split it.`);
    if (typed.includes("\uFFFD"))
        (0,values/* refuse */.TR)("the pattern has a character that is not UTF-8. Save the file as UTF-8.");
    const pattern = normalisePath(typed)
        .replace(/^(!?)\.\//, "$1/")
        .replace(/\{[^{}]*,[^{}]*\}/g, (group) => group.replace(/ *([{},]) */g, "$1"));
    const plain = pattern.replace(/\\./g, "");
    if (plain.split("{").length !== plain.split("}").length)
        (0,values/* refuse */.TR)("its braces do not pair up. Close each { with a }.");
    if ((0,glob/* expandBraces */.PH)(pattern).some((choice) => choice.includes(","))) {
        warn(`"${pattern}" is one pattern, comma included. For several, write {a,b}.`);
    }
    if (/^\^|\$$/.test(pattern))
        warn("the pattern is read as a glob, not as a regular expression.");
    return pattern;
}
/** About 8,000 tokens. A rule is sent with every request for its files. */
const MAX_RULE_LENGTH = 32_000;
/** One word, or a path with one space in it. */
const LOOKS_LIKE_PATH = /^\S+$|^[^\s/\\]+[/\\]\S+ \S+$/;
/** The text of a `rule` value in `owner`: the value itself, or the content of the file that it names. */
async function ruleText(value, owner, files) {
    const written = value.replace(/\r\n?/g, "\n").trim();
    const text = ((await namedFile(value.trim(), owner, files))?.text ?? written).trim();
    if (text.length > MAX_RULE_LENGTH) {
        throw new errors/* UsageError */.eb(`the rule has over ${MAX_RULE_LENGTH} characters, and is sent with every request. Shorten it.`);
    }
    return text;
}
async function namedFile(value, owner, files) {
    if (!/\.(md|txt)$/i.test(value))
        return undefined;
    const path = normalisePath(value);
    const file = await (owner.folder ? files.optional((0,external_node_path_.resolve)(owner.folder, path)) : files.inRepository(path));
    // "Follow CONTRIBUTING.md" is a rule's text, unless there is such a file.
    if (file || !LOOKS_LIKE_PATH.test(value))
        return file;
    throw new errors/* UsageError */.eb(owner.folder
        ? `${path} does not exist. Name it from the rule file's folder.`
        : `${path} does not exist. Name it from the repository root; on a pull request it must be on the target branch.`);
}
/** Turns Windows separators into `/`. In `\#a`, `\!a` and `a/\[b`, the backslash is an escape and stays. */
function normalisePath(typed) {
    // JSON reads the `\t` of `src\tests` as a tab.
    const path = typed.trim().replace(/[\b\f\n\r\t]/g, (control) => JSON.stringify(control).slice(1, -1));
    return path.includes("/") ? path.replace(/\\(?=[\w.])/g, "/") : path.replace(/(?!^\\[#!])\\/g, "/");
}

;// CONCATENATED MODULE: ./lib/rules/rules.js




const RULE_FILE = ".opencodereview/rule.json";
/** A common mistake, because the file's main key is `rules`. */
const MISNAMED = ".opencodereview/rules.json";
/** Reads and checks every layer now, so that a mistake is a `UsageError` before any token is spent. */
async function loadRules({ rule, orgRule }, files, home) {
    const read = async (file, warnings = []) => file ? readRuleFile(file, files) : { include: [], exclude: [], entries: [], warnings };
    const readLayer = async (open) => {
        const file = await open(RULE_FILE);
        const misnamed = file ? undefined : await open(MISNAMED);
        return read(file, misnamed && [{ type: "rule-file", message: `${misnamed.name} is not read. Rename it to rule.json.` }]);
    };
    const option = await read(rule ? await files.named(rule) : undefined);
    const project = await readLayer(files.inRepository);
    const user = await readLayer(async (path) => (home ? files.optional((0,external_node_path_.join)(home, path)) : undefined));
    const org = await read(orgRule ? await files.named(orgRule) : undefined);
    const builtinFor = builtinRules();
    function winnerFor(path) {
        const builtin = builtinFor(path);
        for (const [layer, file] of [
            ["option", option],
            ["project", project],
            ["user", user],
        ]) {
            const entry = entryFor(file, path);
            if (!entry)
                continue;
            const parts = [...(entry.keepsBuiltin ? builtin.parts : []), entry.text];
            return { name: `${layer}:${entry.pattern}`, layer, pattern: entry.pattern, parts };
        }
        return {
            name: `builtin:${builtin.name}`,
            layer: "builtin",
            parts: builtin.parts,
            checklists: builtin.parts.length,
        };
    }
    const lowestFirst = [user, project, option, org];
    return {
        exclude: lowestFirst.flatMap((file) => file.exclude),
        include: lowestFirst.flatMap((file) => file.include),
        warnings: lowestFirst.flatMap((file) => file.warnings),
        ruleFor(path) {
            const winner = winnerFor(path);
            const parts = [...winner.parts, entryFor(org, path)?.text ?? ""].filter(Boolean);
            return { ...winner, parts, text: parts.join("\n\n") };
        },
    };
}
function entryFor(file, path) {
    return file.entries.find((entry) => entry.matches(path));
}
function builtinRules() {
    const index = JSON.parse((0,assets/* asset */.LY)("rules/index.json"));
    const [first, also] = [matcher(index.first), matcher(index.also)];
    return (path) => {
        const names = [first(path)[0] ?? "default", ...also(path)];
        return { name: names.join("+"), parts: names.map((name) => (0,assets/* asset */.LY)(`rules/${name}.md`).trim()) };
    };
}
function matcher(map) {
    const documents = Object.entries(map).map(([name, globs]) => ({ name, globs: globs.map(glob/* compileGlob */.SO) }));
    return (path) => documents.filter(({ globs }) => globs.some((matches) => matches(path))).map(({ name }) => name);
}


/***/ }),

/***/ 80820:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ noting),
/* harmony export */   p: () => (/* binding */ settingsFiles)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(38321);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(17594);
/* harmony import */ var _secrets_paths_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(92709);
// Reads the files that configure a review: from the target branch on a pull request, else from the disk.






const MAX_FILE_BYTES = 1_000_000;
const MAX_SYMLINKS = 40;
function settingsFiles({ root, cwd, trusted }) {
    let trustedPaths;
    async function fromTrusted(snapshot, path) {
        trustedPaths ??= snapshot.list().then((paths) => new Set(paths));
        if (!(await trustedPaths).has(path))
            return undefined;
        const lines = await snapshot.read(path);
        if (!lines)
            throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .eb(`${path} on the target branch is not text, or too large. Save it as UTF-8.`);
        return settingsFile(path, Buffer.from(lines.join("\n")));
    }
    async function fromWorkTree(path) {
        const real = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.realpath)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(root, path)).catch((error) => ignoreMissing(error, path));
        if (real === undefined)
            return undefined;
        // macOS and Windows would give `review.md` for `REVIEW.md`, and the review would differ from the one in CI.
        const otherName = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.basename)(real).normalize() !== (0,node_path__WEBPACK_IMPORTED_MODULE_2__.basename)(path).normalize();
        if (otherName && (await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.lstat)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(root, path))).isFile())
            return undefined;
        requireInRepository(withSlashes((0,node_path__WEBPACK_IMPORTED_MODULE_2__.relative)(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.realpath)(root), real)), path);
        return fromDisk(real, path);
    }
    async function inRepository(path) {
        const normal = node_path__WEBPACK_IMPORTED_MODULE_2__.posix.normalize(path);
        requireInRepository(normal, path);
        return trusted ? fromTrusted(trusted, normal) : fromWorkTree(normal);
    }
    async function find(path) {
        const absolute = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(cwd, withSlashes(path.trim()));
        const inner = await pathWithin(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.realpath)(root), absolute);
        if (inner !== undefined)
            return { file: await inRepository(inner), inside: true };
        refuseSecret(withSlashes(absolute), path);
        const file = await fromDisk(absolute, path);
        return { file: file && { ...file, folder: (0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(absolute) }, inside: false };
    }
    return {
        inRepository,
        optional: async (path) => (await find(path)).file,
        async named(path) {
            const { file, inside } = await find(path);
            if (file)
                return file;
            throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .eb(inside && trusted
                ? `${path} is not a file on the target branch. Files that configure a review come from there: merge it first.`
                : `${path} does not exist. A relative path starts from ${cwd}.`);
        },
    };
}
/**
 * The path from `root`, if `absolute` leads into it. Symlinks are followed up to the root and no further, because
 * those inside belong to the change.
 */
async function pathWithin(root, absolute, symlinks = 0) {
    let folder = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.parse)(absolute).root;
    const names = absolute.slice(folder.length).split(node_path__WEBPACK_IMPORTED_MODULE_2__.sep);
    for (const [index, name] of names.entries()) {
        if ((await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.realpath)(folder).catch(() => undefined)) === root)
            return names.slice(index).join("/");
        const target = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readlink)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, name)).catch(() => undefined);
        if (target !== undefined) {
            const onward = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(folder, target, ...names.slice(index + 1));
            return symlinks < MAX_SYMLINKS ? pathWithin(root, onward, symlinks + 1) : undefined;
        }
        folder = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, name);
    }
    return undefined;
}
function requireInRepository(fromRoot, name) {
    if ((0,node_path__WEBPACK_IMPORTED_MODULE_2__.isAbsolute)(fromRoot) || /^\.\.(\/|$)|(^|\/)\.git\//i.test(fromRoot)) {
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .eb(`${name} leads out of the repository's files. Copy the file in, and name it from the root.`);
    }
    refuseSecret(fromRoot, name);
}
function refuseSecret(path, name) {
    if ((0,_secrets_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .isSecretPath */ ._)(path))
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .eb(`${name} is a file for credentials, and is never read. Name another.`);
}
async function fromDisk(absolute, name) {
    const bytes = await (0,node_stream_consumers__WEBPACK_IMPORTED_MODULE_3__.buffer)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.createReadStream)(absolute, { end: MAX_FILE_BYTES })).catch((error) => ignoreMissing(error, name));
    return bytes && settingsFile(name, bytes);
}
function ignoreMissing(error, name) {
    if (error.code === "ENOENT" || error.code === "ENOTDIR" || error.code === "ENAMETOOLONG")
        return undefined;
    if (error.code === "EISDIR")
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .eb(`${name} is a folder. Name a file.`);
    throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .eb(`${name} cannot be read (${(0,_base_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error)}). Check the file and its permissions.`);
}
function settingsFile(name, bytes) {
    if (bytes.length > MAX_FILE_BYTES)
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .eb(`${name} is larger than 1 MB. Shorten it.`);
    if (bytes.includes(0))
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .eb(`${name} is not UTF-8 text. Save it as UTF-8.`);
    return { name, text: new TextDecoder().decode(bytes).replace(/\r\n?/g, "\n") };
}
function withSlashes(path) {
    return path.replaceAll("\\", "/");
}
/** Wraps `files` to record each file that is read, so that the manifest can digest the exact text that applied. */
function noting(files, home) {
    const read = { texts: new Map(), places: new Map() };
    const noted = (open) => async (path) => {
        const file = await open(path);
        if (!file)
            return file;
        const place = file.folder ? (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(file.folder, (0,node_path__WEBPACK_IMPORTED_MODULE_2__.basename)(file.name.trim())) : file.name;
        read.texts.set(place, file.text);
        read.places.set(path, place);
        if (home && path.startsWith((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(home, ".opencodereview")))
            read.home = home;
        return file;
    };
    return { read, named: noted(files.named), optional: noted(files.optional), inRepository: noted(files.inRepository) };
}


/***/ })

};
