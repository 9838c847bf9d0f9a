export const id = 5327;
export const ids = [5327];
export const modules = {

/***/ 31447:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ lazy)
/* harmony export */ });
/** Calls `compute` when first asked, and remembers the answer. */
function lazy(compute) {
    let answer;
    return () => {
        answer ??= compute();
        return answer;
    };
}


/***/ }),

/***/ 14454:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ax: () => (/* binding */ startComparison),
/* harmony export */   lU: () => (/* binding */ wholeHunks)
/* harmony export */ });
/* unused harmony exports parseHunks, MAX_CHANGE_BYTES, hunkStore */
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var parse_diff__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(96419);
/* harmony import */ var _base_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(63598);
/* harmony import */ var _git_content_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(19233);
// Git compares copies of the contents, under numbers, in a private folder outside any repository. There no attribute,
// setting or odd file name can alter the patch, and content that is binary or too large never reaches it.




const DIFF = "diff --no-index --no-renames --text --unified=3 --diff-algorithm=myers --indent-heuristic".split(" ");
const FILE_HEADER = "diff --git ";
function startComparison(git) {
    const store = hunkStore();
    const { path: dir, write, remove } = (0,_base_files_js__WEBPACK_IMPORTED_MODULE_2__/* .tempFolder */ .vg)("ocr-diff-", ["old", "new"]);
    const unconfigured = {
        HOME: dir,
        XDG_CONFIG_HOME: dir,
        GIT_DIR: (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(dir, "none"),
        GIT_CONFIG_NOSYSTEM: "1",
        GIT_ATTR_NOSYSTEM: "1",
        GIT_CONFIG_GLOBAL: undefined,
        GIT_CONFIG_COUNT: undefined,
        GIT_CONFIG_PARAMETERS: undefined,
    };
    return {
        add(id, before, after) {
            if (before && after) {
                write(`old/${id}`, (0,_git_content_js__WEBPACK_IMPORTED_MODULE_3__/* .asUtf8 */ .U)(before));
                write(`new/${id}`, (0,_git_content_js__WEBPACK_IMPORTED_MODULE_3__/* .asUtf8 */ .U)(after));
                return;
            }
            // The largest changes add or delete whole files, and those need no comparing.
            const lines = (0,_git_content_js__WEBPACK_IMPORTED_MODULE_3__/* .linesOf */ .Dx)(before ?? after ?? Buffer.alloc(0));
            store.put(id, lines, () => wholeHunks(lines, before ? "removed" : "added"));
        },
        async hunks({ ignoreLineEnds }) {
            const args = [...DIFF, ...(ignoreLineEnds ? ["--ignore-cr-at-eol"] : []), "old", "new"];
            for await (const patch of filePatches(git.stream(args, { cwd: dir, env: unconfigured, accept: [0, 1] }))) {
                const [header = ""] = patch;
                store.put(Number(header.slice(header.lastIndexOf("/") + 1)), patch, () => parseHunks(patch.join("\n")));
            }
            return store;
        },
        discard: remove,
    };
}
/** One file at a time, so that the whole patch is never in memory. Content cannot pass for a header: it has a marker. */
async function* filePatches(output) {
    let patch = [];
    for await (const lines of output) {
        for (const line of lines) {
            if (line.startsWith(FILE_HEADER) && patch.length > 0) {
                yield patch;
                patch = [];
            }
            patch.push(line);
        }
    }
    if (patch.length > 0)
        yield patch;
}
const KINDS = { add: "added", del: "removed", normal: "context" };
/** The hunks of one file's patch. */
function parseHunks(patch) {
    return parse_diff__WEBPACK_IMPORTED_MODULE_1__(patch).flatMap((file) => file.chunks.map(toHunk));
}
/** The hunks of a file that is added or removed as a whole. */
function wholeHunks(texts, kind) {
    const lines = texts.map((text, at) => kind === "added" ? { kind, text, oldLine: 1, newLine: at + 1 } : { kind, text, oldLine: at + 1, newLine: 1 });
    return lines.length > 0 ? [{ lines }] : [];
}
function toHunk(chunk) {
    // An empty side is numbered by the line before it.
    let oldLine = chunk.oldStart + (chunk.oldLines === 0 ? 1 : 0);
    let newLine = chunk.newStart + (chunk.newLines === 0 ? 1 : 0);
    const lines = [];
    for (const { type, content } of chunk.changes) {
        // parse-diff hands back the note "\ No newline at end of file" as if it were a line.
        if (content.startsWith("\\"))
            continue;
        const text = (0,_git_content_js__WEBPACK_IMPORTED_MODULE_3__/* .lineText */ .oZ)(content.slice(1), type === "del" ? oldLine : newLine);
        lines.push({ kind: KINDS[type], text, oldLine, newLine });
        if (type !== "add")
            oldLine++;
        if (type !== "del")
            newLine++;
    }
    return { lines };
}
// The hunks of a whole change are in memory at once, so their size together has a limit.
/** About two million lines of code. */
const MAX_CHANGE_BYTES = 256 * 2 ** 20;
/** What a line costs beside its text. */
const LINE_BYTES = 100;
/** Past `limit` the largest diffs go, as they are the least likely to be code. Their order makes no difference. */
function hunkStore(limit = MAX_CHANGE_BYTES) {
    const kept = new Map();
    const gone = new Set();
    let largest = limit;
    let total = 0;
    function shrink() {
        largest /= 2;
        for (const [id, { bytes }] of kept) {
            if (bytes <= largest)
                continue;
            kept.delete(id);
            gone.add(id);
            total -= bytes;
        }
    }
    return {
        put(id, lines, parse) {
            const bytes = lines.reduce((sum, line) => sum + line.length + LINE_BYTES, 0);
            while (bytes <= largest && total + bytes > limit)
                shrink();
            if (bytes > largest)
                return void gone.add(id);
            kept.set(id, { bytes, hunks: parse() });
            total += bytes;
        },
        get: (id) => (gone.has(id) ? undefined : (kept.get(id)?.hunks ?? [])),
    };
}


/***/ }),

/***/ 10155:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gk: () => (/* binding */ commitEntries),
/* harmony export */   I: () => (/* binding */ kindOf),
/* harmony export */   OR: () => (/* binding */ blobsOf),
/* harmony export */   VV: () => (/* binding */ modeOf),
/* harmony export */   gc: () => (/* binding */ workspaceEntries)
/* harmony export */ });
/* unused harmony exports MODES, rawEntries */
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(63902);
/* harmony import */ var _git_content_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(19233);
/* harmony import */ var _git_process_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(19577);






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
        (0,_git_content_js__WEBPACK_IMPORTED_MODULE_4__/* .untrackedPaths */ .kN)(git),
    ]);
    const statsOf = (0,_git_content_js__WEBPACK_IMPORTED_MODULE_4__/* .workTreeStats */ .zC)(git.root);
    const entries = new Map(tracked.map((entry) => [entry.path, entry]));
    for (const listed of untracked) {
        const path = listed.replace(/\/$/, "");
        // After `git rm --cached`, a path is both deleted and untracked.
        entries.set(path, { path, before: entries.get(path)?.before, after: { mode: modeOf(statsOf(path)) } });
    }
    for (const { path, before, after } of entries.values()) {
        const stats = after && !after.blob && statsOf(path);
        // Nothing depends on the name of a new file that is too large to read, and it may be gigabytes of data.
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
/** The name that git would give to what is on disk; none if it cannot be read. */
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

/***/ 21613:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ diffNotebookCells)
/* harmony export */ });
/* harmony import */ var _git_content_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(19233);
/* harmony import */ var _git_notebook_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(89355);
/* harmony import */ var _comparison_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(14454);
/* harmony import */ var _read_changes_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(99399);
// The diff of a notebook is that of its cells' source, so that outputs and metadata cost no tokens.




/** The same changes, with the hunks of each notebook limited to its cells. The line numbers stay those of the file. */
async function diffNotebookCells(git, changes, newSide) {
    if (!changes.some(isEditedNotebook))
        return changes;
    const comparison = (0,_comparison_js__WEBPACK_IMPORTED_MODULE_2__/* .startComparison */ .ax)(git);
    try {
        const sides = new Map();
        for (const [id, change] of changes.entries()) {
            if (!isEditedNotebook(change))
                continue;
            git.signal.throwIfAborted();
            const { path, oldPath = path, oldBlob, newBlob } = change;
            const before = sideOf(oldPath, oldBlob ? await git.blob(oldBlob) : "missing");
            const onDisk = newSide === "disk" && change.status !== "deleted" ? (0,_git_content_js__WEBPACK_IMPORTED_MODULE_0__/* .readWorkFile */ .sq)(git.root, path) : undefined;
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
                ...(0,_read_changes_js__WEBPACK_IMPORTED_MODULE_3__/* .withHunks */ .yP)(change, hunks),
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

/***/ 99399:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JC: () => (/* binding */ traitsOf),
/* harmony export */   Nb: () => (/* binding */ ENTRIES_AT_ONCE),
/* harmony export */   St: () => (/* binding */ readChanges),
/* harmony export */   q0: () => (/* binding */ describe),
/* harmony export */   yP: () => (/* binding */ withHunks)
/* harmony export */ });
/* harmony import */ var _git_content_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(19233);
/* harmony import */ var _git_snapshot_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(92778);
/* harmony import */ var _comparison_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(14454);
/* harmony import */ var _entries_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(10155);




/** Enough to keep git busy, and few enough that their contents fit in memory together. */
const ENTRIES_AT_ONCE = 32;
/** Reads the content of each entry, its new side from git objects or from the disk, and finds the hunks. */
async function readChanges(git, entries, newSide) {
    const comparison = (0,_comparison_js__WEBPACK_IMPORTED_MODULE_1__/* .startComparison */ .ax)(git);
    try {
        const changes = [];
        for (let start = 0; start < entries.length; start += ENTRIES_AT_ONCE) {
            git.signal.throwIfAborted();
            const batch = entries.slice(start, start + ENTRIES_AT_ONCE);
            const contents = await Promise.all(batch.map((entry) => contentsOf(git, entry, newSide)));
            for (const [index, entry] of batch.entries()) {
                changes.push({ ...describe(entry), ...submit(comparison, start + index, contents[index] ?? []) });
            }
        }
        // A checkout may have CRLF where the repository has LF; git hides that with settings that we do not apply.
        const hunks = await comparison.hunks({ ignoreLineEnds: newSide === "disk" });
        return changes.map((change, id) => withHunks(change, hunks.get(id))).sort(_git_snapshot_js__WEBPACK_IMPORTED_MODULE_3__/* .byPath */ .f);
    }
    finally {
        comparison.discard();
    }
}
/** Only regular files have content, and only content that changed is read. */
async function contentsOf(git, { path, before, after }, newSide) {
    const isFile = (side) => side !== undefined && (0,_entries_js__WEBPACK_IMPORTED_MODULE_2__/* .kindOf */ .I)(side) === "file";
    const blob = (side) => isFile(side) && side.blob ? git.blob(side.blob) : undefined;
    if (after && (!isFile(after) || (isFile(before) && before.blob === after.blob)))
        return [];
    const onDisk = after && newSide === "disk" ? (0,_git_content_js__WEBPACK_IMPORTED_MODULE_0__/* .readWorkFile */ .sq)(git.root, path) : undefined;
    return Promise.all([blob(before), onDisk ?? blob(after)]);
}
/** Hands readable contents to the comparison, and says what they tell of the change. */
function submit(comparison, id, [before, after]) {
    if (typeof after === "string")
        return { unreadable: after };
    if (typeof before === "string" && (!after || before === "missing"))
        return { unreadable: before };
    // Text that replaces something unreadable is all new.
    const old = typeof before === "string" ? undefined : before;
    comparison.add(id, old, after);
    return { ...(old && (0,_git_content_js__WEBPACK_IMPORTED_MODULE_0__/* .isUtf16 */ .bJ)(old) && { utf16: true }), ...(after && traitsOf(after)) };
}
/** What the new content tells of a change, beside its hunks. */
function traitsOf(content) {
    const invalidLine = (0,_git_content_js__WEBPACK_IMPORTED_MODULE_0__/* .firstInvalidLine */ .qt)(content);
    return {
        ...(/^\uFEFF?#!/.test((0,_git_content_js__WEBPACK_IMPORTED_MODULE_0__/* .asUtf8 */ .U)(content).toString("utf8", 0, 5)) && { shebang: true }),
        ...((0,_git_content_js__WEBPACK_IMPORTED_MODULE_0__/* .isUtf16 */ .bJ)(content) && { utf16: true }),
        ...(invalidLine && { invalidLine }),
    };
}
/** The change as far as it is known without its content. */
function describe({ path, oldPath, before, after }) {
    const side = after ?? before;
    return {
        path,
        ...(oldPath && { oldPath }),
        status: oldPath ? "renamed" : !before ? "added" : after ? "modified" : "deleted",
        kind: side ? (0,_entries_js__WEBPACK_IMPORTED_MODULE_2__/* .kindOf */ .I)(side) : "file",
        ...(before?.blob && { oldBlob: before.blob }),
        ...(after?.blob && { newBlob: after.blob }),
        insertions: 0,
        deletions: 0,
        hunks: [],
    };
}
/** Without hunks, the diff was too large to keep. */
function withHunks(change, hunks) {
    if (!hunks)
        return { ...change, unreadable: "too-large" };
    const count = (kind) => hunks.reduce((sum, { lines }) => sum + lines.filter((line) => line.kind === kind).length, 0);
    return { ...change, insertions: count("added"), deletions: count("removed"), hunks };
}


/***/ }),

/***/ 11746:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Sk: () => (/* binding */ parseScope),
/* harmony export */   ap: () => (/* binding */ withinScope),
/* harmony export */   oD: () => (/* binding */ openSource)
/* harmony export */ });
/* unused harmony export MAX_FILES */
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(63902);
/* harmony import */ var _git_history_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16152);
/* harmony import */ var _git_trees_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(36406);
/* harmony import */ var _entries_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(10155);
/* harmony import */ var _notebooks_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(21613);
/* harmony import */ var _read_changes_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(99399);







/** The changes of `target`. `paths`, unless empty, limits them to those files and folders. */
async function openSource(git, target, paths) {
    const scope = parseScope(git.root, paths);
    const { baseCommit, headCommit } = await endsOf(git, target);
    const baseTree = baseCommit ?? (0,_git_history_js__WEBPACK_IMPORTED_MODULE_2__/* .emptyTree */ ["in"])(git);
    const [entries, messages] = await Promise.all([
        headCommit ? (0,_entries_js__WEBPACK_IMPORTED_MODULE_4__/* .commitEntries */ .Gk)(git, baseTree, headCommit) : (0,_entries_js__WEBPACK_IMPORTED_MODULE_4__/* .workspaceEntries */ .gc)(git, baseTree),
        headCommit ? (0,_git_history_js__WEBPACK_IMPORTED_MODULE_2__/* .commitMessages */ .u2)(git, headCommit, baseCommit) : [],
    ]);
    const base = (0,_git_trees_js__WEBPACK_IMPORTED_MODULE_3__/* .commitSnapshot */ .G)(git, baseTree, (0,_entries_js__WEBPACK_IMPORTED_MODULE_4__/* .blobsOf */ .OR)(entries, "before"));
    const head = headCommit ? (0,_git_trees_js__WEBPACK_IMPORTED_MODULE_3__/* .commitSnapshot */ .G)(git, headCommit, (0,_entries_js__WEBPACK_IMPORTED_MODULE_4__/* .blobsOf */ .OR)(entries, "after")) : (0,_git_trees_js__WEBPACK_IMPORTED_MODULE_3__/* .workspaceSnapshot */ .m)(git);
    const newSide = headCommit ? "commit" : "disk";
    const changes = await (0,_read_changes_js__WEBPACK_IMPORTED_MODULE_6__/* .readChanges */ .St)(git, await withinScope(entries, scope, head), newSide);
    return { changes: await (0,_notebooks_js__WEBPACK_IMPORTED_MODULE_5__/* .diffNotebookCells */ .M)(git, changes, newSide), base, head, baseCommit, headCommit, messages };
}
async function endsOf(git, target) {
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
function parseScope(root, typed) {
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
async function withinScope(entries, scope, head) {
    for (const folder of scope) {
        if (folder === "" || entries.some((entry) => touches(entry, folder)))
            continue;
        if ((await head.list()).some((path) => holds(folder, path)))
            continue;
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`path "${folder}" matches no file. Name a file or folder from the repository root, in its exact case; for patterns, use exclude.`);
    }
    const within = scope.length > 0 ? entries.filter((entry) => scope.some((folder) => touches(entry, folder))) : entries;
    if (within.length <= MAX_FILES)
        return within;
    const [count, most] = [within.length, MAX_FILES].map((number) => number.toLocaleString("en"));
    throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .Halt */ ._V("input", `There are ${count} files, and a review takes ${most}. Set path to the folders that matter.`);
}
function touches({ path, oldPath = path }, folder) {
    return holds(folder, path) || holds(folder, oldPath);
}
function holds(folder, path) {
    return folder === "" || `${path}/`.normalize().startsWith(`${folder}/`.normalize());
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

/***/ 36406:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  G: () => (/* binding */ commitSnapshot),
  m: () => (/* binding */ workspaceSnapshot)
});

// EXTERNAL MODULE: ./lib/base/lazy.js
var lazy = __webpack_require__(31447);
// EXTERNAL MODULE: ./lib/git/content.js
var git_content = __webpack_require__(19233);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./lib/base/files.js
var files = __webpack_require__(63598);
// EXTERNAL MODULE: ./lib/git/notebook.js
var notebook = __webpack_require__(89355);
// EXTERNAL MODULE: ./lib/git/process.js
var process = __webpack_require__(19577);
// EXTERNAL MODULE: ../../../work/main/node_modules/brace-expansion/dist/esm/index.js + 1 modules
var esm = __webpack_require__(11794);
;// CONCATENATED MODULE: ./lib/git/search-syntax.js
// A query, in the words of `git grep`.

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
var snapshot = __webpack_require__(92778);
;// CONCATENATED MODULE: ./lib/git/search.js







const SEARCH_TIMEOUT_MS = 30_000;
/** Windows takes a command line of 32,767 characters. */
const MAX_PATHSPEC_LENGTH = 24_000;
/** `--text`, because attributes could call any file binary; `TextFiles.has` decides that from the content. */
const GREP = "grep -z --line-number --text --no-color --no-column --no-textconv --no-recurse-submodules".split(" ");
/** Patterns for every UTF-16 file and every notebook, and few others. As one alternation they take ten times as long. */
const MAY_NEED_DECODING = Buffer.from(["^\xff\xfe", "^\xfe\xff", '"cell_type"'].join("\n"), "latin1");
/** Git searches the bytes of most files. Notebooks and UTF-16 files are searched as `read` gives them. */
function createSearch(git, scope) {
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
        const search = { git, query, scope, perl: true, signal: timeout.signal };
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
async function findDecodedFiles({ git, query, scope, perl, signal }) {
    const flags = ["--files-with-matches", perl ? "--perl-regexp" : "--extended-regexp", "-f", "-"];
    const args = [...GREP, ...flags, ...scope.args, "--", ...pathspecs(query.paths ?? [])];
    const listed = await git.run(args, { input: MAY_NEED_DECODING, accept: [0, 1], signal });
    const decoded = new Set();
    for (const name of listed.split("\0").slice(0, -1)) {
        signal.throwIfAborted();
        const path = name.slice(scope.prefix.length);
        if ((scope.lists?.(path) ?? true) && (await scope.files.needsDecoding(path)))
            decoded.add(path);
    }
    return decoded;
}
async function grepStored(search, decoded) {
    const { query, scope } = search;
    const hits = [];
    const output = grep(search, [...scope.args, "--", ...pathspecs(query.paths ?? [])]);
    for await (const found of parseHits(output, scope.prefix)) {
        const listed = found.filter(({ path }) => !decoded.has(path) && (scope.lists?.(path) ?? true));
        hits.push(...(query.unreadable ? listed : await inTextFiles(listed, scope)));
        if (hits.length >= query.limit)
            break;
    }
    return hits.slice(0, query.limit);
}
/** Git searches a copy of their lines, so that a pattern means the same as in any other file and can be stopped. */
async function grepDecoded(search, paths) {
    const rows = [];
    for (const path of paths) {
        search.signal.throwIfAborted();
        for (const [index, text] of ((await search.scope.files.read(path)) ?? []).entries()) {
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
async function inTextFiles(hits, scope) {
    const counts = await Promise.all(hits.map((hit) => scope.files.has(hit.path)));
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
            hits.push({ path, line, text: (0,git_content/* lineText */.oZ)(record.slice(numberEnd + 1), line) });
            pathStart = "";
        }
        yield hits;
    }
}

// EXTERNAL MODULE: ../../../work/main/node_modules/lru-cache/dist/esm/node/index.min.js
var index_min = __webpack_require__(83545);
;// CONCATENATED MODULE: ./lib/git/text-files.js



const CACHE_BYTES = 16 * 1024 * 1024;
const BYTES_PER_LINE = 40;
/** `load` answers "missing" for a path that the snapshot does not list. */
function textFiles(load) {
    const cache = new index_min/* LRUCache */.q({ maxSize: CACHE_BYTES });
    const verdicts = new Map();
    return {
        async read(path) {
            const cached = cache.get(path);
            if (cached)
                return cached;
            const content = await load(path);
            if (typeof content === "string")
                return undefined;
            const lines = (0,notebook/* isNotebook */.Aj)(path) ? (0,notebook/* sourceLines */.Jj)((0,git_content/* linesOf */.Dx)(content)) : (0,git_content/* linesOf */.Dx)(content);
            cache.set(path, lines, { size: lines.reduce((sum, line) => sum + line.length + BYTES_PER_LINE, BYTES_PER_LINE) });
            return lines;
        },
        async replacement(path, { start, end }, code) {
            const content = await load(path);
            // A host applies a suggestion as UTF-8, which would corrupt a file in any other encoding.
            if (typeof content === "string" || (0,git_content/* isUtf16 */.bJ)(content) || (0,git_content/* firstInvalidLine */.qt)(content))
                return undefined;
            const lines = (0,git_content/* linesOf */.Dx)(content);
            if ((0,notebook/* isNotebook */.Aj)(path))
                return (0,notebook/* encodeSource */.U0)(lines, start, end, code);
            // The code was written for one of the lines that the model saw, and would replace them all.
            return lines.slice(start - 1, end).some((line) => line.includes(notebook/* INNER_LINE_BREAK */.uh)) ? undefined : code;
        },
        async needsDecoding(path) {
            if ((0,notebook/* isNotebook */.Aj)(path))
                return true;
            const content = await load(path);
            return typeof content !== "string" && (0,git_content/* isUtf16 */.bJ)(content);
        },
        has(path) {
            const verdict = verdicts.get(path) ?? load(path).then((content) => typeof content !== "string");
            verdicts.set(path, verdict);
            return verdict;
        },
    };
}

;// CONCATENATED MODULE: ./lib/git/trees.js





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
    const files = textFiles(async (path) => {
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
        const [tracked, untracked] = await Promise.all([git.run(["ls-files", "-z"]), (0,git_content/* untrackedPaths */.kN)(git)]);
        const statsOf = (0,git_content/* workTreeStats */.zC)(git.root);
        const files = [...tracked.split("\0").slice(0, -1), ...untracked].filter((path) => statsOf(path)?.isFile());
        return { all: new Set(files), untracked: new Set(untracked) };
    });
    const files = textFiles(async (path) => ((await paths()).all.has(path) ? (0,git_content/* readWorkFile */.sq)(git.root, path) : "missing"));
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


/***/ }),

/***/ 45327:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  i: () => (/* binding */ readDiff)
});

// EXTERNAL MODULE: ./lib/base/lazy.js
var lazy = __webpack_require__(31447);
// EXTERNAL MODULE: ./lib/diff/source.js
var diff_source = __webpack_require__(11746);
// EXTERNAL MODULE: ./lib/git/trees.js + 3 modules
var git_trees = __webpack_require__(36406);
// EXTERNAL MODULE: ./lib/rules/guidelines.js
var guidelines = __webpack_require__(17268);
// EXTERNAL MODULE: ./lib/rules/rules.js + 1 modules
var rules_rules = __webpack_require__(13735);
// EXTERNAL MODULE: ./lib/rules/settings-files.js
var settings_files = __webpack_require__(19352);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
;// CONCATENATED MODULE: ./lib/diff/change.js
/** The same change with nothing of its content. It reads no hunks, which a scan makes only when asked. */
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
var git_content = __webpack_require__(19233);
// EXTERNAL MODULE: ./lib/git/history.js
var git_history = __webpack_require__(16152);
// EXTERNAL MODULE: ./lib/git/snapshot.js
var snapshot = __webpack_require__(92778);
// EXTERNAL MODULE: ./lib/diff/comparison.js
var comparison = __webpack_require__(14454);
// EXTERNAL MODULE: ./lib/diff/entries.js
var diff_entries = __webpack_require__(10155);
// EXTERNAL MODULE: ./lib/diff/notebooks.js
var notebooks = __webpack_require__(21613);
// EXTERNAL MODULE: ./lib/diff/read-changes.js
var read_changes = __webpack_require__(99399);
;// CONCATENATED MODULE: ./lib/diff/scan.js
// The source of a scan. Each file stands as the change that adds it, so every later stage takes it as it takes a diff.












async function openTree(git, target) {
    const headCommit = target.commit && (await (0,git_history/* resolveCommit */.WL)(git, target.commit));
    const head = headCommit ? (0,git_trees/* commitSnapshot */.G)(git, headCommit) : (0,git_trees/* workspaceSnapshot */.m)(git);
    return { base: (0,git_trees/* commitSnapshot */.G)(git, (0,git_history/* emptyTree */["in"])(git)), head, headCommit, messages: [] };
}
/** The tree's files within `paths`. Those that are `ruledOut`, such as all of node_modules, are never opened. */
async function readFiles(git, { head, headCommit }, paths, ruledOut) {
    const scope = (0,diff_source/* parseScope */.Sk)(git.root, paths);
    const listed = await (headCommit ? (0,diff_entries/* commitEntries */.Gk)(git, (0,git_history/* emptyTree */["in"])(git), headCommit) : diskEntries(git));
    const entries = (await (0,diff_source/* withinScope */.ap)(listed, scope, head)).sort(snapshot/* byPath */.f);
    async function read(entry) {
        // Only text is named by its content, so that a commit and its checkout give the same changes.
        const { newBlob, ...file } = (0,read_changes/* describe */.q0)(entry);
        if (file.kind !== "file" || (await ruledOut(file.path)))
            return { ...file, whole: "unread" };
        const content = newBlob ? await git.blob(newBlob) : (0,git_content/* readWorkFile */.sq)(git.root, file.path);
        if (typeof content === "string")
            return { ...file, whole: "read", unreadable: content };
        return withContent({ ...file, whole: "read", newBlob: newBlob ?? blobName(git, content) }, content);
    }
    const changes = [];
    for (let start = 0; start < entries.length; start += read_changes/* ENTRIES_AT_ONCE */.Nb) {
        // Reading the disk never yields, and a deadline or a signal needs a turn to be heard.
        await (0,promises_.setImmediate)();
        git.signal.throwIfAborted();
        changes.push(...(await Promise.all(entries.slice(start, start + read_changes/* ENTRIES_AT_ONCE */.Nb).map(read))));
    }
    return (0,notebooks/* diffNotebookCells */.M)(git, changes, headCommit ? "commit" : "disk");
}
/** Tracked files that are on disk, and untracked ones that are not ignored. */
async function diskEntries(git) {
    const [tracked, untracked] = await Promise.all([git.run(["ls-files", "-z"]), (0,git_content/* untrackedPaths */.kN)(git)]);
    const statsOf = (0,git_content/* workTreeStats */.zC)(git.root);
    // A file in conflict is listed once for each side, and a nested repository ends in a slash.
    const paths = new Set([...tracked.split("\0").slice(0, -1), ...untracked.map((path) => path.replace(/\/$/, ""))]);
    return [...paths].flatMap((path) => {
        const stats = statsOf(path);
        // A name that is not UTF-8 cannot be opened, but its file must have an outcome.
        return stats || path.includes("\uFFFD") ? { path, after: { mode: (0,diff_entries/* modeOf */.VV)(stats) } } : [];
    });
}
/** As objects, the lines of a large repository would fill the memory. So they are kept packed, and made when asked for. */
function withContent(file, content) {
    // A copy, because zlib hands back a part of a larger buffer.
    const packed = Buffer.from((0,external_node_zlib_.deflateRawSync)(content, { level: 1 }));
    return {
        ...file,
        ...(0,read_changes/* traitsOf */.JC)(content),
        insertions: (0,git_content/* linesOf */.Dx)(content).length,
        get hunks() {
            return (0,comparison/* wholeHunks */.lU)((0,git_content/* linesOf */.Dx)((0,external_node_zlib_.inflateRawSync)(packed)), "added");
        },
    };
}
function blobName(git, content) {
    return (0,external_node_crypto_.createHash)(git.objectFormat).update(`blob ${content.length}\0`).update(content).digest("hex");
}

// EXTERNAL MODULE: ./lib/secrets/mask.js + 9 modules
var mask = __webpack_require__(45273);
// EXTERNAL MODULE: ./lib/secrets/paths.js
var paths = __webpack_require__(89281);
// EXTERNAL MODULE: ./lib/secrets/values.js
var values = __webpack_require__(83415);
;// CONCATENATED MODULE: ./lib/secrets/leaks.js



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
            { line: line.newLine, kind, text: file.closed ? nameOnly(shown) : shown, certain: confidence === "certain" },
        ];
    });
}
/** Any other value on a line of a secret path may be secret too. */
function nameOnly(line) {
    return `${/^(?:export )?[A-Z][A-Z0-9_]*=(?!=)/.exec(line)?.[0] ?? ""}${mask/* MASK */.v5}`;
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
const INERT = /^\s*(?:#(?!!)|; )|^\s*(?:'[^']*'|"(?:\\.|[^"\\`$]|\$(?!\())*")\s*(?:,|#.*)?\s*$/;
const COMMAND = String.raw `(?:[\w./]*/)?(?:(?:ba|z)?sh|curl|wget|eval|exec|source|python3?|node|perl|ruby|rm|nc|chmod|sudo|import)`;
const CODE = new RegExp(String.raw `^#!|<\?php|\$\(.*\)|\x60.+\x60|(?:^|[\s;])[A-Za-z_][\w.]{2,}\(|^\s*${COMMAND} |[|;&] *${COMMAND}(?:\s|$)`);
/** Enough to judge a line by, and a bound on the patterns' work. */
const MAX_JUDGED_LENGTH = 1_000;
/** Code that a change puts where no reviewer is shown it. */
function findHiddenCode({ path, oldPath = path, hunks }) {
    if (!(0,paths/* isSecretPath */._)(path) && !(0,paths/* isSecretPath */._)(oldPath))
        return undefined;
    // The old file is gone, and no one was shown its deletion.
    if ((0,paths/* isProgramPath */.Y)(oldPath))
        return { line: 1, how: "renamed" };
    const added = hunks.flatMap(({ lines }) => lines).filter(({ kind }) => kind === "added");
    if ((0,paths/* isProgramPath */.Y)(path))
        return { line: added[0]?.newLine ?? 1, how: "renamed" };
    const code = added.find(({ text }) => isCodeLine(text.trim().slice(0, MAX_JUDGED_LENGTH), text.length));
    return code && { line: code.newLine, how: "added" };
}
function isCodeLine(line, fullLength) {
    const value = line.replace(SETTING_NAME, "");
    const isLongJsonString = fullLength > MAX_JUDGED_LENGTH && /^"[^"]*": "/.test(line);
    // A random password may hold `$(` or a bracket too, but has few words.
    return !isLongJsonString && !INERT.test(value) && CODE.test(value) && (0,values/* shareOfWords */.Sn)(value) >= 0.45;
}

;// CONCATENATED MODULE: ./lib/secrets/masked-snapshot.js

const CACHED_CHARACTERS = 32_000_000;
/** A view of `snapshot` in which closed files do not exist, and all others are masked. */
function maskedSnapshot(snapshot, { isClosed, maskLines }) {
    let listed;
    const read = cached(async (path) => {
        const lines = isClosed(path) ? undefined : await snapshot.read(path);
        return lines && maskLines(lines, path);
    });
    async function visible(hit, query) {
        const text = (await read(hit.path))?.[hit.line - 1];
        return text === undefined || ((0,mask/* isMasked */.So)(text) && !matchesBesideMasks(text, query)) ? [] : [{ ...hit, text }];
    }
    return {
        list() {
            listed ??= snapshot.list().then((paths) => paths.filter((path) => !isClosed(path)));
            return listed;
        },
        read,
        replacement: snapshot.replacement,
        async search(query) {
            // Hidden hits must not use up the limit: a shorter answer would tell that they exist.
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
 * Whether the line is a hit whatever its masks stand for. Only literal text can prove that: a regular expression can
 * be written to match the masked line always, and the real one only when a guess at the secret is right.
 */
function matchesBesideMasks(line, query) {
    const literals = query.regex ? query.patterns.flatMap(plainAlternatives) : query.patterns;
    // No pattern spans a line end, and a secret may continue the word beside it.
    const pieces = line.split(mask/* MASK */.v5).join("\n");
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
/** Shares a read among its callers, and forgets the oldest files beyond `CACHED_CHARACTERS`. */
function cached(read) {
    const reads = new Map();
    const sizes = new Map();
    let total = 0;
    function keep(path, lines = []) {
        const size = lines.reduce((sum, line) => sum + line.length + 1, path.length);
        sizes.set(path, size);
        total += size;
        for (const [oldest, oldestSize] of sizes) {
            if (total <= CACHED_CHARACTERS)
                break;
            reads.delete(oldest);
            sizes.delete(oldest);
            total -= oldestSize;
        }
    }
    return (path) => {
        let reading = reads.get(path);
        if (!reading) {
            reading = read(path);
            reads.set(path, reading);
            reading.then((lines) => keep(path, lines), () => reads.delete(path));
        }
        return reading;
    };
}

;// CONCATENATED MODULE: ./lib/secrets/redactor.js
// Masks the trees and the changes of one source.





/** `known` holds the job's own tokens, which are masked wherever they occur. */
function createRedactor(source, known) {
    // A secret file keeps its content under a new name.
    const renamed = new Set(source.changes.filter(touchesSecretPath).map(({ path }) => path));
    const isClosed = (path) => (0,paths/* isSecretPath */._)(path) || renamed.has(path);
    async function maskLines(lines, path) {
        const text = lines.join("\n");
        const secrets = await (0,mask/* findSecrets */.dL)(text, known, path);
        return secrets.length === 0 ? lines : (0,mask/* mask */.dK)(text, secrets).split("\n");
    }
    const tree = (snapshot) => maskedSnapshot(snapshot, { isClosed, maskLines });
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
            const isSame = !change.hunksWithOutputs && !masked.some(({ lines }) => lines.some(({ text }) => (0,mask/* isMasked */.So)(text)));
            return isSame ? change : { ...withoutHunks(change), hunks: masked };
        },
        text: async (text) => (0,mask/* mask */.dK)(text, await (0,mask/* findSecrets */.dL)(text, known)),
        leaks: (change) => findLeaks(change.hunksWithOutputs?.() ?? change.hunks, { path: change.path, closed: touchesSecretPath(change) }, known),
    };
}
function touchesSecretPath({ path, oldPath = path }) {
    return (0,paths/* isSecretPath */._)(path) || (0,paths/* isSecretPath */._)(oldPath);
}
function maskedLine(line, before, after) {
    const [old, current] = [before?.[line.oldLine - 1], after?.[line.newLine - 1]];
    // A context line may be known for a secret on the old side alone, as when the change removes a key's header.
    return line.kind === "removed" || (line.kind === "context" && (0,mask/* isMasked */.So)(old ?? "")) ? old : current;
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
    const trusted = trustedCommit && trustedCommit !== source.baseCommit && (0,git_trees/* commitSnapshot */.G)(git, trustedCommit);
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
var generated = __webpack_require__(77499);
// EXTERNAL MODULE: ./lib/select/plan.js + 6 modules
var plan = __webpack_require__(98300);
// EXTERNAL MODULE: ./lib/select/selection.js + 4 modules
var selection = __webpack_require__(68320);
;// CONCATENATED MODULE: ./lib/review/read-diff.js
// The first stage: the change, and the files that configure its review.










/** A wrong ref, rule file or background file is a `UsageError` here, before any token is spent. */
async function readDiff(args, job, git) {
    const trusted = job.trustedCommit === undefined ? undefined : (0,git_trees/* commitSnapshot */.G)(git, job.trustedCommit);
    const files = (0,settings_files/* settingsFiles */.p)({ root: git.root, cwd: job.cwd, trusted });
    const noted = (0,settings_files/* noting */.E)(files, job.home);
    // A scan needs the rules first, to know which files to open. For a change they come second, because reading the
    // change may be what gives a partial clone its credentials.
    const readRules = (0,lazy/* lazy */.R)(() => (0,rules_rules/* loadRules */.A)(args, noted, job.home));
    const repo = await openRepo(git, {
        ...job,
        paths: args.path,
        unreadIn: async (trees) => (0,selection/* ruledOut */.rA)((0,plan/* filtersOf */.$)(await readRules(), args), (0,generated/* generatedFiles */.R)(trees)),
    });
    const rules = await readRules();
    const backgroundFile = args.backgroundFile === undefined ? undefined : await noted.named(args.backgroundFile);
    const settings = {
        rules,
        paths: (0,diff_source/* parseScope */.Sk)(git.root, args.path),
        background: [args.background, backgroundFile?.text, job.description].flatMap((text) => text?.trim() || []),
        guidelinesFor: (0,guidelines/* createGuidelines */.O)(files, (message) => rules.warnings.push({ type: "guideline", message })),
        read: noted.read,
    };
    return { repo, settings };
}


/***/ }),

/***/ 50857:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   PH: () => (/* binding */ expandBraces),
/* harmony export */   SO: () => (/* binding */ compileGlob),
/* harmony export */   Y1: () => (/* binding */ pathFilter)
/* harmony export */ });
/* harmony import */ var brace_expansion__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(11794);
/* harmony import */ var ignore__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(94316);
/* harmony import */ var minimatch__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48010);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(63902);
// All path matching: globs through minimatch, and lists in gitignore syntax through ignore. Patterns and paths can
// come from a change, so no input may make a match backtrack. Minimatch does not since version 11.




const MAX_ALTERNATIVES = 256;
/** Minimatch throws at 64 kB. A longer glob, which only a .gitattributes can hold, matches nothing. */
const MAX_GLOB_LENGTH = 16_000;
/** Only `*`, `**`, `?` and `[a-z]` are special, on every platform, and `a/../b` is not simplified. */
const SYNTAX = {
    dot: true,
    nobrace: true,
    nocomment: true,
    noext: true,
    nonegate: true,
    optimizationLevel: 0,
    preserveMultipleSlashes: true,
    platform: "linux",
};
/** Tests a whole path, ignoring case, against `*`, `**`, `?`, `[a-z]` and `{a,b}`. Wildcards match dot files too. */
function compileGlob(glob) {
    if (glob.length > MAX_GLOB_LENGTH)
        return () => false;
    const matchers = expandBraces(foldCase(glob)).map((alternative) => new minimatch__WEBPACK_IMPORTED_MODULE_2__/* .Minimatch */ .VR(alternative, SYNTAX));
    return (path) => {
        const folded = foldCase(path);
        return matchers.some((matcher) => matcher.match(folded) || matchesLiteralBrackets(matcher.pattern, folded));
    };
}
/** Web frameworks name folders `[id]`, and people write `app/[id]/*` without escaping the brackets. */
function matchesLiteralBrackets(glob, path) {
    if (!glob.includes("[") || !path.includes("["))
        return false;
    const names = path.split("/");
    const segments = glob.split("/").map((segment) => (names.includes(segment) ? (0,minimatch__WEBPACK_IMPORTED_MODULE_2__/* .escape */ .ih)(segment) : segment));
    return new minimatch__WEBPACK_IMPORTED_MODULE_2__/* .Minimatch */ .VR(segments.join("/"), SYNTAX).match(path);
}
/** Also normalises Unicode: macOS may spell `é` as `e` plus an accent. */
function foldCase(text) {
    return text.normalize().toLowerCase();
}
/** `a.{ts,js}` gives `a.ts` and `a.js`. Braces without a comma are text, as in `{{name}}`. */
function expandBraces(glob) {
    const alternatives = (0,brace_expansion__WEBPACK_IMPORTED_MODULE_0__/* .expand */ .fT)(glob, { max: MAX_ALTERNATIVES + 1 });
    if (alternatives.length <= MAX_ALTERNATIVES)
        return alternatives;
    throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb(`the braces of "${glob}" give more than ${MAX_ALTERNATIVES} alternatives. Use a wildcard.`);
}
/**
 * Matches paths against patterns in gitignore syntax, with braces, ignoring case. The last pattern that matches
 * decides. Each is matched alone, since git's own rule would not let `!gen/keep.ts` undo `gen/`.
 */
function pathFilter(patterns) {
    const rules = patterns
        .map((pattern) => pattern.trim().normalize())
        .filter((pattern) => pattern !== "" && !pattern.startsWith("#"))
        .map((pattern) => {
        const negated = pattern.startsWith("!");
        return { negated, matchers: expandBraces(asGitignore(pattern.slice(negated ? 1 : 0))).flatMap(matchersOf) };
    });
    return (path) => rules.findLast(({ matchers }) => matchers.some((matches) => matches(path)))?.negated === false;
}
function matchersOf(pattern) {
    // `ignore` backtracks on `/**/`: a few of them in one pattern hang on a deep path.
    if (pattern.includes("/**/")) {
        const glob = pattern.replace(/^\/|\/$/g, "");
        return (pattern.endsWith("/") ? [`${glob}/**`] : [glob, `${glob}/**`]).map(compileGlob);
    }
    const matcher = ignore__WEBPACK_IMPORTED_MODULE_1__({ allowRelativePaths: true }).add([pattern]);
    return [(path) => matcher.ignores(path.normalize())];
}
/** Accepts `./src` and `src\gen\*.ts`. A backslash before other punctuation is still an escape. */
function asGitignore(pattern) {
    return pattern.replace(/\\(?=[\p{L}\p{N}_.*]|$)/gu, "/").replace(/^\.\//, "/");
}


/***/ }),

/***/ 17268:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ createGuidelines),
/* harmony export */   m: () => (/* binding */ forReview)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(63902);


/** In order of priority. REVIEW.md is written for reviewers, so it is the last to be truncated. */
const NAMES = ["REVIEW.md", "AGENTS.md", "CLAUDE.md"];
const COPILOT = ".github/copilot-instructions.md";
/** For all of a unit's guidelines together, because they are sent again with every request. */
const MAX_BYTES = 6000;
/** Gives the guidelines that apply to a unit's files, nearest first. */
function createGuidelines(files, warn = () => { }) {
    const texts = new Map();
    function read(path) {
        const text = texts.get(path) ??
            files.inRepository(path).then((file) => file?.text.trim() ?? "", (error) => skipWithWarning(error, warn));
        texts.set(path, text);
        return text;
    }
    return async (paths) => {
        const candidates = [
            ...foldersOf(paths).flatMap((folder) => NAMES.map((name) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, name))),
            COPILOT,
        ];
        const found = await Promise.all(candidates.map(async (path) => ({ path, whole: await read(path) })));
        const guidelines = [];
        const seen = new Set([""]);
        let room = MAX_BYTES;
        for (const { path, whole } of found) {
            if (seen.has(whole))
                continue;
            seen.add(whole);
            const text = cut(whole, room);
            if (text !== "")
                guidelines.push({ path, text, truncated: text !== whole });
            if (text !== whole)
                break;
            room -= Buffer.byteLength(text);
        }
        return guidelines;
    };
}
/** Guidelines are optional, so one that is unreadable or links out of the repository is skipped with a warning. */
function skipWithWarning(error, warn) {
    if (!(error instanceof _base_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb))
        throw error;
    warn(`A guideline was left out: ${error.message}`);
    return "";
}
/** Every folder above the files, deepest first; the root is `""`. */
function foldersOf(paths) {
    const chains = [...paths].sort().flatMap((path) => path.split("/").map((_, depth, names) => names.slice(0, depth)));
    return [...new Set(chains.sort((a, b) => b.length - a.length).map((names) => names.join("/")))];
}
/** Cuts at a paragraph, or at a line or a word where that would waste over half of the room; never after a heading. */
function cut(text, bytes) {
    if (Buffer.byteLength(text) <= bytes)
        return text;
    const head = text.slice(0, new TextEncoder().encodeInto(text, new Uint8Array(bytes)).read);
    const end = ["\n\n", "\n", " "].map((mark) => head.lastIndexOf(mark)).find((index) => index >= head.length / 2);
    return head
        .slice(0, end)
        .trimEnd()
        .replace(/\n#+ .*$/, "")
        .trimEnd();
}
/** Headings of sections that tell a coding agent how to work, and say nothing about what good code is. */
const WORKFLOW_HEADING = /\b(build(s|ing)?|set ?up|install\w*|commands?|scripts|run(ning)?|usage|quick ?start|getting started|prerequisites|deploy\w*|releas\w+|commits?|pull requests?|git|workflow|tool(s|ing)|structure|layout|overview)\b/i;
const CONVENTION_HEADING = /\b(conventions?|rules?|style|guidelines?|standards?|security|patterns?|gotchas|pitfalls)\b/i;
/** The guideline without its build notes. REVIEW.md is written for reviews, and stays whole. */
function forReview({ path, text }) {
    if (node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path) === "REVIEW.md")
        return text;
    const withoutCommands = text.replace(/^```(sh|bash|zsh|shell|console|powershell|pwsh)\n[\s\S]*?(^```$|$(?![\s\S]))/gm, "");
    const isWorkflow = (heading) => WORKFLOW_HEADING.test(heading) && !CONVENTION_HEADING.test(heading);
    return withoutCommands
        .split(/^(?=#{1,6} )/m)
        .filter((section) => !isWorkflow(/^#{1,6} .*/.exec(section)?.[0] ?? ""))
        .join("")
        .trim();
}


/***/ }),

/***/ 13735:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  A: () => (/* binding */ loadRules)
});

// UNUSED EXPORTS: builtinRules

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./lib/base/assets.js
var assets = __webpack_require__(12724);
// EXTERNAL MODULE: ./lib/rules/glob.js
var glob = __webpack_require__(50857);
// EXTERNAL MODULE: ./lib/base/errors.js
var errors = __webpack_require__(63902);
// EXTERNAL MODULE: ./lib/base/json.js
var base_json = __webpack_require__(56251);
// EXTERNAL MODULE: ./lib/options/typos.js
var typos = __webpack_require__(83789);
// EXTERNAL MODULE: ./lib/options/values.js
var values = __webpack_require__(51286);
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

/***/ 19352:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ noting),
/* harmony export */   p: () => (/* binding */ settingsFiles)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(38321);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(63902);
/* harmony import */ var _secrets_paths_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(89281);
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


/***/ }),

/***/ 77499:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  R: () => (/* binding */ generatedFiles)
});

// UNUSED EXPORTS: readAttributes

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./lib/base/lazy.js
var lazy = __webpack_require__(31447);
// EXTERNAL MODULE: ./lib/rules/glob.js
var rules_glob = __webpack_require__(50857);
// EXTERNAL MODULE: ./lib/syntax/paths.js
var paths = __webpack_require__(32827);
// EXTERNAL MODULE: ./lib/select/tool-output.js
var tool_output = __webpack_require__(12056);
// EXTERNAL MODULE: ../../../work/main/node_modules/zod/v4/mini/schemas.js
var schemas = __webpack_require__(79745);
// EXTERNAL MODULE: ../../../work/main/node_modules/zod/v4/core/parse.js
var parse = __webpack_require__(21778);
;// CONCATENATED MODULE: ./lib/select/vendoring.js
// The manifests that package managers leave in a tree of copied dependencies, and the files that each one lists.



const FORMATS = [
    { path: /(?<=(^|\/)vendor\/)modules\.txt$/, packages: goPackages },
    { path: /(?<=\/)\.cargo-checksum\.json$/, packages: cargoPackages },
    { path: /(?<=\/)composer\/installed\.json$/, packages: composerPackages },
    { path: /(?<=(^|\/)Pods\/)Manifest\.lock$/, packages: cocoaPods },
    { path: /(?<=\/)vendor\.txt$/, packages: pythonRequirements },
    { path: /(?<=^|\/)[^/]+\.dist-info\/RECORD$/, packages: pythonRecord },
];
/** One quick test for each path of a large tree. */
const MANIFEST_NAME = /(\.txt|checksum\.json|installed\.json|Manifest\.lock|RECORD)$/;
/** Returns what the manifests of `tree` say about a path. A manifest is read when a path below its root is asked for. */
async function readManifests(tree) {
    const byRoot = new Map();
    for (const manifest of (await tree.list()).filter((path) => MANIFEST_NAME.test(path))) {
        const format = FORMATS.find(({ path }) => path.test(manifest));
        if (!format)
            continue;
        const root = manifest.replace(format.path, "");
        const packages = (0,lazy/* lazy */.R)(async () => format.packages((await tree.read(manifest)) ?? []));
        byRoot.set(root, [...(byRoot.get(root) ?? []), { manifest, packages }]);
    }
    return async (path) => {
        let unlisted;
        for (const root of foldersAbove(path)) {
            const file = path.slice(root.length);
            for (const { manifest, packages } of byRoot.get(root) ?? []) {
                if (manifest === path)
                    return { manifest, version: "", listed: true };
                for (const { folder, version, has } of await packages()) {
                    if (!file.startsWith(folder))
                        continue;
                    if (has?.(file.slice(folder.length)) ?? true)
                        return { manifest, version, listed: true };
                    unlisted = { manifest, version, listed: false };
                }
            }
        }
        return unlisted;
    };
}
/** `a/b/c.go` gives the empty text, `a/` and `a/b/`. */
function foldersAbove(path) {
    return ["", ...[...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index + 1))];
}
/** `# module version`, and then a line for each of its packages. A package is one folder, without its subfolders. */
function goPackages(lines) {
    let version = "";
    return lines.flatMap((line) => {
        if (line.startsWith("# "))
            version = line;
        return /^[^#\s]/.test(line) ? { folder: `${line.trim()}/`, version, has: (file) => !file.includes("/") } : [];
    });
}
function cargoPackages(lines) {
    const crate = parseJson(lines, schemas/* object */.Ikc({ files: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* string */.YjP()), package: schemas/* nullish */.cl6(schemas/* string */.YjP()) }));
    return crate ? [{ folder: "", version: crate.package ?? "", has: (file) => Object.hasOwn(crate.files, file) }] : [];
}
function composerPackages(lines) {
    const list = schemas/* array */.YOg(schemas/* object */.Ikc({ name: schemas/* string */.YjP(), version: schemas/* optional */.lqM(schemas/* string */.YjP()) }));
    // Composer 1 wrote the bare list.
    const packages = parseJson(lines, schemas/* object */.Ikc({ packages: list }))?.packages ?? parseJson(lines, list) ?? [];
    const autoloader = /^(autoload\.php|composer\/(autoload_\w+|ClassLoader|InstalledVersions|installed|platform_check)\.php)$/;
    return [
        { folder: "", version: "", has: (file) => autoloader.test(file) },
        ...packages.map(({ name, version = "" }) => ({ folder: `${name}/`, version })),
    ];
}
/** `  - Alamofire (5.9.1)`, or `  - Firebase/Core (10.0.0):` for a part of a pod. */
function cocoaPods(lines) {
    return lines.flatMap((line) => {
        const [, name, version] = /^ {2}- "?([^\s/"]+)\S* \((\d[^)]*)\)/.exec(line) ?? [];
        return name && version ? { folder: `${name}/`, version } : [];
    });
}
/** `name==version`, as in pip's own `_vendor/vendor.txt`. */
function pythonRequirements(lines) {
    return lines.flatMap((line) => {
        const [, name, version] = /^\s*([\w.-]+)==(\S+)/.exec(line) ?? [];
        if (!name || !version)
            return [];
        const module = name.toLowerCase().replaceAll("-", "_");
        return [
            { folder: "", version, has: (file) => file === `${module}.py` },
            { folder: `${module}/`, version },
        ];
    });
}
/** `path,hash,size` for each file that `pip install --target` wrote. */
function pythonRecord(lines) {
    const files = new Set(lines.map((line) => external_node_path_.posix.normalize(line.split(",")[0] ?? "")));
    return [{ folder: "", version: "", has: (file) => files.has(file) }];
}
/** A manifest that is damaged is no evidence, so its files are reviewed. */
function parseJson(lines, schema) {
    try {
        return parse/* parse */.qg(schema, JSON.parse(lines.join("\n")));
    }
    catch {
        return undefined;
    }
}

;// CONCATENATED MODULE: ./lib/select/generated.js
// The evidence that a file is generated or vendored. It comes from the target branch, because a change can give its
// own files any name, header, attribute or manifest.






const BUNDLE = "A bundler's output";
/** How many neighbours of a new bundle are opened to find an older one. */
const MAX_NEIGHBOURS = 8;
function generatedFiles({ target, base, head }) {
    const known = (0,lazy/* lazy */.R)(async () => new Set(await target.list()));
    const attributes = (0,lazy/* lazy */.R)(() => readAttributes(target));
    const manifests = {
        target: (0,lazy/* lazy */.R)(() => readManifests(target)),
        base: (0,lazy/* lazy */.R)(() => readManifests(base)),
        head: (0,lazy/* lazy */.R)(() => readManifests(head)),
    };
    const outputFolders = new Map();
    async function evidenceFor(path, mayOpen) {
        if (path.split("/").includes("node_modules"))
            return "An installed package, in node_modules";
        const record = (0,tool_output/* recordKind */.wg)(path);
        if (record)
            return record;
        const { generated, vendored } = (await attributes())(path);
        if (generated || vendored)
            return `Marked as ${generated ? "generated" : "vendored"} in .gitattributes`;
        const manifest = vendored === false ? undefined : await manifestListing(path);
        if (manifest)
            return `A dependency that ${manifest} lists`;
        if (generated === false)
            return undefined;
        const isKnown = (await known()).has(path);
        if (isKnown && (0,tool_output/* hasGeneratedName */.HO)(path))
            return "Generated code";
        if (!mayOpen)
            return undefined;
        return isKnown ? knownOutput(path) : newOutput(path);
    }
    /** A new file counts only as part of an upgrade of a package that the target branch already vendors. */
    async function manifestListing(path) {
        const listingIn = async (tree) => (await manifests[tree]())(path);
        const listing = await listingIn("target");
        if (!listing)
            return undefined;
        if ((await known()).has(path))
            return listing.listed ? listing.manifest : undefined;
        const [before, after] = await Promise.all([listingIn("base"), listingIn("head")]);
        const upgraded = before?.version && after?.manifest === listing.manifest && after.version !== before.version;
        return upgraded && after.listed ? listing.manifest : undefined;
    }
    /** A tool wrote it on the target branch, and the change has not put hand-written code in its place. */
    async function knownOutput(path) {
        // Generated configuration, such as a workflow, is still what runs, and is short.
        if (!(0,tool_output/* isWebAsset */.FD)(path) && !(0,paths/* familyOf */.Ap)(path))
            return undefined;
        const before = await target.read(path);
        // Too large to read, or not text.
        if (!before)
            return (0,tool_output/* hasBundlePath */.yg)(path) ? BUNDLE : undefined;
        const staysSo = async (test) => test(before) && test((await head.read(path)) ?? before);
        if ((0,tool_output/* isWebAsset */.FD)(path) && (await staysSo(tool_output/* isBundle */.bn)))
            return BUNDLE;
        return (await staysSo(tool_output/* hasGeneratedHeader */.dU)) ? "Generated code" : undefined;
    }
    /** Bundlers name their output by its hash, so a rebuild adds files. Readable code needs an older bundle beside it. */
    async function newOutput(path) {
        if (!(0,tool_output/* isWebAsset */.FD)(path))
            return undefined;
        const lines = (await head.read(path)) ?? (await base.read(path)) ?? [];
        if (!(0,tool_output/* isBundle */.bn)(lines))
            return undefined;
        if ((0,tool_output/* isMinified */.oM)(lines) && (0,tool_output/* hasBundlePath */.yg)(path))
            return BUNDLE;
        const folder = external_node_path_.posix.dirname(path);
        const isOutput = outputFolders.get(folder) ?? holdsMostlyBundles(folder);
        outputFolders.set(folder, isOutput);
        return (await isOutput) ? BUNDLE : undefined;
    }
    async function holdsMostlyBundles(folder) {
        const assets = (await target.list()).filter((path) => (0,tool_output/* isWebAsset */.FD)(path) && external_node_path_.posix.dirname(path) === folder);
        const texts = await Promise.all(assets.slice(0, MAX_NEIGHBOURS).map((path) => target.read(path)));
        return texts.filter((lines) => lines && (0,tool_output/* isBundle */.bn)(lines)).length > texts.length / 2;
    }
    return { byPath: (path) => evidenceFor(path, false), byPathOrText: (path) => evidenceFor(path, true) };
}
const LINE = /^\s*(?:"([^"]+)"|([^\s#!]\S*))\s+(.+)$/;
const ATTRIBUTE = /^([-!]?)linguist-(generated|vendored)(?:=(.*))?$/;
/** As in git, a later line overrides an earlier one, and a deeper file overrides one above it. */
async function readAttributes(tree) {
    const files = (await tree.list()).filter(isAttributesFile).sort((a, b) => a.length - b.length);
    const lines = [];
    for (const file of files) {
        const folder = file.slice(0, -".gitattributes".length);
        lines.push(...((await tree.read(file)) ?? []).flatMap((line) => parseLine(line, folder) ?? []));
    }
    return (path) => {
        // An edit to the attributes decides what later changes show, so they never cover themselves.
        const matching = isAttributesFile(path) ? [] : lines.filter(({ matches }) => matches(path));
        return Object.assign({}, ...matching.map(({ attributes }) => attributes));
    };
}
function isAttributesFile(path) {
    return path.endsWith(".gitattributes") && external_node_path_.posix.basename(path) === ".gitattributes";
}
function parseLine(line, folder) {
    const [, quoted, plain, rest = ""] = LINE.exec(line) ?? [];
    const pattern = quoted ?? plain;
    const settings = rest.split(/\s+/).flatMap((word) => {
        const [, sign, name, value] = ATTRIBUTE.exec(word) ?? [];
        return name ? [[name, sign === "!" ? undefined : sign !== "-" && value !== "false"]] : [];
    });
    // Unlike in .gitignore, a pattern that names a folder does not cover the files in it.
    if (!pattern || pattern.endsWith("/") || settings.length === 0)
        return undefined;
    const glob = pattern.includes("/") ? pattern.replace(/^\//, "") : `**/${pattern}`;
    const matches = (0,rules_glob/* compileGlob */.SO)(glob.replace(/[{}]/g, "\\$&"));
    return {
        matches: (path) => path.startsWith(folder) && matches(path.slice(folder.length)),
        attributes: Object.fromEntries(settings),
    };
}


/***/ }),

/***/ 7922:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ outlineOf)
/* harmony export */ });
/* harmony import */ var _syntax_file_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(11995);
/* harmony import */ var _syntax_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(96410);
/* harmony import */ var _unit_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6664);
// A deleted file in a few lines: what it declared.



const MAX_LINE_LENGTH = 200;
/** Declarations that define no name in code: Terraform blocks, SQL statements, Kubernetes objects, test cases. */
const DECLARATION = /^(resource|module|data) "|^(create|alter|drop|grant|revoke) |^kind:|^ {0,2}name:|^\s*(describe|it|test)[ (]["'`]/i;
/**
 * The change with only its most telling lines, within `maxTokens`: declarations, then the least indented. It keeps the
 * count of `deletions`, which is how an outline is told from a whole diff.
 */
function outlineOf(change, maxTokens, syntax) {
    const rankOf = ranking(syntax);
    const ranked = change.hunks
        .flatMap(({ lines }) => lines)
        .filter(({ text }) => text.length <= MAX_LINE_LENGTH && /\p{L}/u.test(text))
        .map((line) => ({ line, rank: rankOf(line) }))
        .sort((a, b) => a.rank - b.rank);
    const lines = [];
    let room = maxTokens;
    for (const { line } of ranked) {
        room -= (0,_unit_js__WEBPACK_IMPORTED_MODULE_2__/* .lineTokens */ .Pv)(line);
        if (room < 0 && lines.length > 0)
            break;
        lines.push(line);
    }
    return { ...change, hunks: [{ lines: lines.sort((a, b) => a.oldLine - b.oldLine) }] };
}
/** Lower comes first: declarations, other code, and then comments and imports. */
function ranking(syntax) {
    const named = syntax?.definitions.filter(({ name, kind }) => name !== "" && kind !== "local");
    const declarations = new Set(named?.map(({ signature }) => signature.start));
    const code = syntax && (0,_syntax_file_js__WEBPACK_IMPORTED_MODULE_0__/* .codeLinesOf */ .eJ)(syntax);
    return ({ text, oldLine }) => {
        const isCode = code ? code.has(oldLine) : !(0,_syntax_words_js__WEBPACK_IMPORTED_MODULE_1__/* .startsLikeComment */ .KY)(text);
        const kind = DECLARATION.test(text) || declarations.has(oldLine) ? 0 : isCode ? 1 : 2;
        return kind * MAX_LINE_LENGTH + (0,_syntax_words_js__WEBPACK_IMPORTED_MODULE_1__/* .indentOf */ ._j)(text);
    };
}


/***/ }),

/***/ 98300:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  $: () => (/* binding */ filtersOf),
  K: () => (/* binding */ planReview)
});

// EXTERNAL MODULE: ../../../work/main/node_modules/lru-cache/dist/esm/node/index.min.js
var index_min = __webpack_require__(83545);
// EXTERNAL MODULE: ./lib/base/lazy.js
var lazy = __webpack_require__(31447);
// EXTERNAL MODULE: ./lib/rules/guidelines.js
var rules_guidelines = __webpack_require__(17268);
// EXTERNAL MODULE: ./lib/syntax/definitions.js
var definitions = __webpack_require__(54185);
// EXTERNAL MODULE: ./lib/syntax/edits.js
var syntax_edits = __webpack_require__(83054);
// EXTERNAL MODULE: ./lib/syntax/file.js + 1 modules
var syntax_file = __webpack_require__(11995);
// EXTERNAL MODULE: ./lib/syntax/languages.js
var languages = __webpack_require__(67024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./lib/syntax/paths.js
var syntax_paths = __webpack_require__(32827);
// EXTERNAL MODULE: ./lib/syntax/words.js
var syntax_words = __webpack_require__(96410);
;// CONCATENATED MODULE: ./lib/syntax/modules.js
// Which files an import means. Build settings are not read, so a module is matched by the end of its path.




/** A file that stands for its folder. */
const FOLDER_MODULE = /(^|\/)(index|mod|lib|main|__init__)$/;
const SOURCE_ROOT = /(^|\/)(src|lib|include|app)$/;
/** What bundlers commonly let an import write for the source folder: `@/`, `~/`, `$lib/`, `@components/`. */
const ALIAS = /^[@~#$]\/?/;
function indexModules(paths, head) {
    const all = new Set(paths);
    const byName = new Map();
    const byFolder = new Map();
    const keyOf = (text, from) => `${(0,languages/* languageOf */.e)(from)?.family}:${text}`;
    const plain = (name) => name.replace(/\..*|_/g, "").toLowerCase();
    const file = (index, key, path) => index.get(key)?.push(path) ?? index.set(key, [path]);
    for (const path of paths.filter(languages/* languageOf */.e)) {
        for (const name of new Set(modulePaths(path).map((each) => plain(external_node_path_.posix.basename(each)))))
            file(byName, keyOf(name, path), path);
        file(byFolder, keyOf(external_node_path_.posix.dirname(path), path), path);
    }
    const named = (name, from) => byName.get(keyOf(plain(name), from)) ?? [];
    const inFolder = (folder, from) => byFolder.get(keyOf(folder, from)) ?? [];
    function at(written, from) {
        const target = external_node_path_.posix.normalize(written).replace(/\/$/, "");
        // TypeScript imports `a.ts` as `a.js`.
        const wanted = (0,languages/* languageOf */.e)(target) ? withoutExtension(target) : target;
        return named(external_node_path_.posix.basename(wanted), from).filter((path) => modulePaths(path).includes(wanted));
    }
    /** The nearest file whose path ends with the module, below a folder that imports could start from. */
    function endingWith(module, from) {
        const wanted = (0,languages/* languageOf */.e)(module) ? withoutExtension(module) : module;
        const isRoot = (root) => !all.has(`${root}/__init__.py`) &&
            (wanted.includes("/") || from.startsWith(`${root}/`) || SOURCE_ROOT.test(root));
        const matches = named(external_node_path_.posix.basename(wanted), from).filter((path) => modulePaths(path).some((each) => each === wanted || (each.endsWith(`/${wanted}`) && isRoot(each.slice(0, -wanted.length - 1)))));
        return (0,syntax_paths/* nearestFirst */.F8)(matches, from).slice(0, 1);
    }
    function nearestFolderWith(name, from) {
        const folder = external_node_path_.posix.dirname(from);
        return all.has(external_node_path_.posix.join(folder, name)) ? folder : folder === "." ? undefined : nearestFolderWith(name, folder);
    }
    async function goPackage(module, from) {
        const root = nearestFolderWith("go.mod", from);
        const manifest = root === undefined ? [] : await head.read(external_node_path_.posix.join(root, "go.mod"));
        const own = manifest?.find((line) => line.startsWith("module "))?.split(/\s+/)[1];
        if (!own || !`${module}/`.startsWith(`${own}/`))
            return [];
        return inFolder(external_node_path_.posix.join(root ?? "", module.slice(own.length)), from).filter((path) => !path.endsWith("_test.go"));
    }
    function rustModule(module, from) {
        const [first = "", ...rest] = module.split("/");
        const own = modulePaths(from).at(-1) ?? "";
        const crate = external_node_path_.posix.join(nearestFolderWith("Cargo.toml", from) ?? ".", "src");
        const steps = rest.map((step) => (step === "super" ? ".." : step));
        const start = first === "crate" ? crate : first === "self" ? own : external_node_path_.posix.join(own, first === "super" ? ".." : first);
        const found = at(external_node_path_.posix.join(start, ...steps), from);
        if (found.length > 0 || /^(crate|self|super)$/.test(first))
            return found;
        return [first, first.replaceAll("_", "-")].flatMap((name) => endingWith(external_node_path_.posix.join(name, "src", ...rest), from));
    }
    function jsModule(module, from) {
        const aliased = ALIAS.test(module) || module.includes("/") ? endingWith(module.replace(ALIAS, ""), from) : [];
        // A package of the same workspace.
        return aliased.length > 0 ? aliased : endingWith(`${module.replace(/^@[^/]+\//, "")}/src`, from);
    }
    async function filesOf(module, from) {
        const family = (0,languages/* languageOf */.e)(from)?.family;
        const relative = () => at(external_node_path_.posix.join(external_node_path_.posix.dirname(from), module), from);
        if (family === "go")
            return goPackage(module, from);
        if (family === "rust")
            return rustModule(module, from);
        if (family === "c") {
            const [header] = [...relative(), ...endingWith(module, from)];
            // A header's functions are as a rule in the source file of the same name.
            return header ? (0,syntax_paths/* nearestFirst */.F8)(named((0,syntax_paths/* stemOf */.Vc)(header), from), header).slice(0, 2) : [];
        }
        if (module.startsWith("."))
            return relative();
        return family === "js" ? jsModule(module, from) : endingWith(module, from);
    }
    return { filesOf, named, inFolder };
}
/** What an import may call the file: its path without the extension, and for `index.ts` and its like the folder. */
function modulePaths(path) {
    const bare = withoutExtension(path);
    const isFolder = FOLDER_MODULE.test(bare) && (path.endsWith(".rs") || !/(lib|main|mod)$/.test(bare));
    return isFolder ? [bare, external_node_path_.posix.dirname(bare)] : [bare];
}
function withoutExtension(path) {
    return path.replace(/(\.d)?\.\w+$/, "");
}
/** The longest word of the name by which a file is imported. */
function moduleWord(path) {
    const module = path.endsWith(".go") ? external_node_path_.posix.dirname(path) : (modulePaths(path).at(-1) ?? "");
    return (0,syntax_words/* wordsOf */.Z9)(external_node_path_.posix.basename(module)).sort((a, b) => b.length - a.length)[0] ?? "";
}

// EXTERNAL MODULE: ./lib/syntax/resolver.js
var resolver = __webpack_require__(15293);
;// CONCATENATED MODULE: ./lib/syntax/references.js
// The code that refers to what a change did. A search finds the files that hold a name, and the resolver decides.








// The edits of one file that are followed up, the files that are parsed for each, and the uses resolved in each file.
const MAX_EDITS = 16;
const MAX_FILES = 8;
/** The callers of a function whose signature is as it was matter less. */
const MAX_FILES_IF_EDITED = 3;
/** A file that names neither the owner nor the module can still reach a definition, as through an index file. */
const MAX_UNLIKELY_FILES = 3;
const MAX_USES = 8;
function createReferences(repo, search) {
    const { head } = repo;
    const known = new Map();
    const project = (0,lazy/* lazy */.R)(async () => ({ head, modules: indexModules(await head.list(), head) }));
    const oldModules = (0,lazy/* lazy */.R)(async () => indexModules([...(await head.list()), ...repo.changes.flatMap(vacatedPath)], head));
    async function readEdits(path) {
        const change = (0,languages/* languageOf */.e)(path) && (await repo.change(path));
        const { edits = [], before } = change ? await (0,syntax_edits/* editsOf */.t7)(change, head) : {};
        const isNeeded = before && edits.some(({ status }) => status === "removed");
        // A copy, because each name is a slice that keeps the file's whole text in memory.
        return structuredClone({ edits, before: isNeeded ? { ...before, uses: [] } : undefined });
    }
    function editsAt({ path, status }) {
        const edits = known.get(path) ?? (status === "added" ? Promise.resolve({ edits: [] }) : readEdits(path));
        known.set(path, edits);
        return edits;
    }
    async function collect(paths, limit, find) {
        const found = [];
        for (const path of paths.slice(0, MAX_FILES)) {
            if (found.length >= limit)
                break;
            const file = await (0,syntax_file/* syntaxOf */.rS)(path, head);
            for (const line of new Set(file && (await find(file))))
                found.push({ path, line });
        }
        return found.slice(0, limit);
    }
    /** The files that may refer to a definition. Those that also name its owner or its module come first. */
    async function filesNaming(definition, path) {
        const { word, hints } = searchWords(definition, path);
        const hinted = await Promise.all(hints.map((hint) => search.filesWith(hint, path)));
        const likely = new Set([path, ...hinted.flat()]);
        if (word) {
            const holding = await search.filesWith(word, path);
            const others = holding.filter((each) => !likely.has(each));
            return [...holding.filter((each) => likely.has(each)), ...others.slice(0, MAX_UNLIKELY_FILES)];
        }
        const paths = [...likely].slice(0, 3 * MAX_FILES);
        const files = await Promise.all(paths.map((each) => head.read(each)));
        return paths.filter((_, index) => files[index]?.some((line) => line.includes(calledAs(definition))));
    }
    return {
        project,
        editsOf: async (change) => (await editsAt(change)).edits,
        async expect(changes) {
            const wanted = [];
            for (const change of changes.filter(({ path }) => (0,languages/* languageOf */.e)(path))) {
                const { path } = change;
                const names = followedUp((await editsAt(change)).edits)
                    .filter(({ definition }) => !definition.isPrivate)
                    .map(({ definition }) => searchWords(definition, path))
                    .flatMap(({ word = [], hints }) => hints.concat(word));
                wanted.push({ path, words: [...vacatedPath(change).map(moduleWord), ...names] });
            }
            search.expect(wanted);
        },
        async to(edit, change, limit) {
            const { definition } = edit;
            const { edits, before } = await editsAt(change);
            if (!followedUp(edits).includes(edit))
                return [];
            const old = edit.status === "removed" ? before : undefined;
            const now = await project();
            const then = old ? { head, modules: await oldModules(), replaced: new Map([[old.path, old]]) } : now;
            const name = calledAs(definition);
            const constructs = (0,definitions/* isConstructor */.rI)(definition);
            const isMeant = ({ file, definition: found }) => file.path === (old?.path ?? change.path) &&
                found.name === name &&
                (constructs || found.owner === definition.owner);
            const paths = definition.isPrivate ? [change.path] : await filesNaming(definition, change.path);
            return collect(edit.status === "edited" ? paths.slice(0, MAX_FILES_IF_EDITED) : paths, limit, async (file) => {
                const isHome = file.path === change.path;
                const imports = file.imports.filter((each) => each.name === name || (each.name === "default" && definition.isDefaultExport));
                const names = new Set([name, ...imports.map(({ alias }) => alias)]);
                const uses = file.uses
                    .filter((use) => names.has(use.name) && (!constructs || use.role === "call"))
                    .filter((use) => old || !isHome || !(0,syntax_file/* contains */.gR)(definition, use.line));
                const seen = old && isHome ? withDefinition(file, definition) : file;
                const lines = [];
                for (const use of [...uses.slice(0, MAX_USES), ...(old ? imports : [])]) {
                    if (!(await (0,resolver/* resolve */.h)(use, seen, then)).some(isMeant))
                        continue;
                    // What has only moved still resolves, to its new place.
                    const isIntact = old &&
                        !constructs &&
                        (await (0,resolver/* resolve */.h)(use, file, now)).some((each) => !isMeant(each) && !each.definition.isPrototype);
                    if (!isIntact)
                        lines.push(use.line);
                }
                return lines;
            });
        },
        async toFile(change, limit) {
            const [path] = vacatedPath(change);
            if (!path)
                return [];
            const [{ modules }, old] = [await project(), await oldModules()];
            return collect(await search.filesWith(moduleWord(path), change.path), limit, async (file) => {
                const lines = [];
                for (const { module, name, line } of file.imports) {
                    for (const written of [module, `${module}/${name}`]) {
                        const wasMeant = (await old.filesOf(written, file.path)).includes(path);
                        if (wasMeant && (await modules.filesOf(written, file.path)).length === 0)
                            lines.push(line);
                    }
                }
                return lines;
            });
        },
    };
}
/** What can break its users comes first. Nothing can refer to a new definition that the change does not show. */
function followedUp(edits) {
    const rank = ({ status, definition }) => (status === "edited" ? 2 : 0) + (definition.parent ? 1 : 0);
    const existing = edits.filter(({ status, definition }) => status !== "added" && (status !== "edited" || definition.kind === "function"));
    return existing.sort((a, b) => rank(a) - rank(b)).slice(0, MAX_EDITS);
}
/** The file as if it still had a definition that was removed from it. */
function withDefinition(file, definition) {
    const parent = definition.parent && file.definitions.find(({ name }) => name === definition.parent?.name);
    return { ...file, definitions: [...file.definitions, { ...definition, parent, start: 0, end: 0 }] };
}
/** The path that a deleted or renamed file no longer has. */
function vacatedPath({ status, path, oldPath }) {
    return status === "deleted" ? [path] : oldPath ? [oldPath] : [];
}
/** A constructor is called by the name of its class. */
function calledAs(definition) {
    return ((0,definitions/* isConstructor */.rI)(definition) && definition.owner) || definition.name;
}
/** The word that a file with a reference must hold, and some that it likely holds. `get` alone would find every file. */
function searchWords(definition, path) {
    const { owner } = definition;
    const [word = ""] = (0,syntax_words/* wordsOf */.Z9)(calledAs(definition));
    const hints = [...(owner ? [owner] : []), moduleWord(path)];
    return owner && !(0,syntax_words/* isCompound */.cB)(word) ? { hints } : { word, hints };
}

// EXTERNAL MODULE: ./lib/git/snapshot.js
var snapshot = __webpack_require__(92778);
;// CONCATENATED MODULE: ./lib/syntax/word-search.js
// Which files hold a word. One git search serves many words.



/** Past this many hits a search stops; what it found by then still serves. */
const MAX_HITS = 50_000;
const word_search_MAX_FILES = 200;
function createWordSearch(head, isRelevant) {
    const searches = new Map();
    const keyOf = (word, path) => `${(0,syntax_paths/* familyOf */.Ap)(path)?.[0]}:${word}`;
    async function search(words, extensions) {
        const paths = [...extensions].map((extension) => `*.${extension}`);
        const query = { patterns: [...words], paths, limit: MAX_HITS };
        // Context is a convenience: without it the agent searches for itself.
        const hits = await head.search(query).catch((error) => (error instanceof snapshot/* SearchError */.F ? [] : Promise.reject(error)));
        const files = new Map([...words].map((word) => [word, []]));
        for (const { path, text } of hits) {
            for (const word of (0,syntax_words/* wordsOf */.Z9)(text))
                if (files.get(word)?.at(-1) !== path)
                    files.get(word)?.push(path);
        }
        // A copy, because a path is a slice that keeps the rest of git's output in memory.
        return structuredClone(files);
    }
    return {
        expect(batch) {
            const wanted = batch.flatMap(({ path, words }) => words.filter((word) => word && !searches.has(keyOf(word, path))).map((word) => ({ word, path })));
            if (wanted.length === 0)
                return;
            const extensions = new Set(wanted.flatMap(({ path }) => (0,syntax_paths/* familyOf */.Ap)(path) ?? []));
            const found = search(new Set(wanted.map(({ word }) => word)), extensions);
            // A failure is for those who ask, and nobody may.
            found.catch(() => { });
            for (const { word, path } of wanted)
                searches.set(keyOf(word, path), found);
        },
        async filesWith(word, path) {
            const family = (0,syntax_paths/* familyOf */.Ap)(path);
            const paths = (await searches.get(keyOf(word, path)))?.get(word) ?? [];
            const kin = paths.filter((each) => (0,syntax_paths/* familyOf */.Ap)(each) === family);
            const nearest = (0,syntax_paths/* nearestFirst */.F8)(kin, path).slice(0, word_search_MAX_FILES);
            const relevant = await Promise.all(nearest.map(isRelevant));
            return nearest.filter((_, index) => relevant[index]);
        },
    };
}

// EXTERNAL MODULE: ./lib/select/effort.js
var effort = __webpack_require__(96864);
// EXTERNAL MODULE: ./lib/select/generated.js + 1 modules
var select_generated = __webpack_require__(77499);
// EXTERNAL MODULE: ./lib/select/selection.js + 4 modules
var select_selection = __webpack_require__(68320);
// EXTERNAL MODULE: ./lib/select/shards.js
var shards = __webpack_require__(89707);
// EXTERNAL MODULE: ./lib/select/outline.js
var outline = __webpack_require__(7922);
// EXTERNAL MODULE: ./lib/select/risk.js
var risk = __webpack_require__(92977);
// EXTERNAL MODULE: ./lib/select/unit.js
var unit = __webpack_require__(6664);
;// CONCATENATED MODULE: ./lib/select/deleted.js
// Deleted files are reviewed many at a time. A few are shown whole; of many, the model sees names and outlines, and
// asks for the bodies that it wants.






/** What the files of one kind share, however many they are, and the least and the most that one of them gets. */
const SHARED_TOKENS = 8_000;
const MIN_FILE_TOKENS = 30;
const MAX_FILE_TOKENS = 2_000;
const GROUP_TOKENS = 10_000;
const GROUP_FILES = 60;
/** These are shown with the code that refers to them, which takes room. */
const REFERENCED_GROUP_FILES = 4;
/**
 * Every deletion, whole or as an outline, in exactly one group. Three kinds are kept apart, so that one deleted policy
 * is not lost among 500 deleted components.
 */
async function groupDeletions(deleted, references) {
    const referenced = new Set(await stillReferenced(deleted, references));
    const others = deleted.filter((change) => !referenced.has(change));
    const sensitive = others.filter(({ path }) => (0,risk/* isSensitive */.tV)(path));
    const ordinary = others.filter(({ path }) => !(0,risk/* isSensitive */.tV)(path));
    return [
        ...pack(await shorten([...referenced]), REFERENCED_GROUP_FILES),
        ...pack(await shorten(sensitive), GROUP_FILES),
        ...pack(await shorten(ordinary), GROUP_FILES),
    ];
}
async function shorten(changes) {
    const allowance = Math.min(MAX_FILE_TOKENS, Math.max(MIN_FILE_TOKENS, SHARED_TOKENS / changes.length));
    const shortened = [];
    for (const change of changes) {
        const isShort = (0,unit/* diffTokens */.Km)([change]) <= allowance;
        const syntax = isShort ? undefined : await (0,syntax_file/* readSyntax */.kQ)(change.path, (0,syntax_edits/* undo */.tN)(change, []).lines);
        shortened.push(isShort ? change : (0,outline/* outlineOf */.W)(change, allowance, syntax));
    }
    return shortened;
}
/** Files of one type stay together, since they share a rule. */
function pack(changes, maxFiles) {
    const byType = new Map();
    for (const change of changes) {
        const type = external_node_path_.posix.extname(change.path);
        byType.get(type)?.push(change) ?? byType.set(type, [change]);
    }
    const groups = [];
    for (const change of [...byType.values()].flat()) {
        const last = groups.at(-1);
        if (last && last.length < maxFiles && (0,unit/* diffTokens */.Km)([...last, change]) <= GROUP_TOKENS)
            last.push(change);
        else
            groups.push([change]);
    }
    return groups;
}
/** The source files that code which remains still refers to. */
async function stillReferenced(deleted, references) {
    async function isReferenced(change) {
        if ((await references.toFile(change, 1)).length > 0)
            return true;
        for (const edit of await references.editsOf(change)) {
            if (!edit.definition.parent && (await references.to(edit, change, 1)).length > 0)
                return true;
        }
        return false;
    }
    await references.expect(deleted);
    const referenced = [];
    for (const change of deleted)
        if (await isReferenced(change))
            referenced.push(change);
    return referenced;
}

// EXTERNAL MODULE: ./lib/select/windows.js
var windows = __webpack_require__(80785);
;// CONCATENATED MODULE: ./lib/select/grouping.js
// Half of all changed files have under ten changed lines. One agent for several saves a prompt each, and it sees a
// defect that spans them once, and whole.






const MAX_GROUP_FILES = 16;
/** A name that more edits share says little about any two of them. */
const MAX_FILES_PER_NAME = 8;
/** An edit this small is not worth an agent of its own, where there is one at least three times its size to join. */
const TINY_TOKENS = 600;
/** Imports sit at the top of a file. */
const IMPORT_LINES = 80;
/** Shorter names coincide by chance. */
const MIN_SHARED_NAME_LENGTH = 6;
/** Joins related edits up to `maxTokens` of diff, the closest relation first. Every change is in exactly one group. */
async function groupChanges(changes, head, maxTokens) {
    const groups = new Map(changes.map((change) => [change, { changes: [change], tokens: (0,unit/* diffTokens */.Km)([change]) }]));
    const tokensOf = (change) => groups.get(change)?.tokens ?? 0;
    const joinable = changes.filter((change) => !change.commentsOnly && tokensOf(change) < maxTokens);
    /** Returns whether the two are now in one group. */
    function join(a, b) {
        const [first, second] = [groups.get(a), b && groups.get(b)];
        if (!first || !second || first === second)
            return first === second;
        const group = { changes: [...second.changes, ...first.changes], tokens: first.tokens + second.tokens };
        if (group.changes.length > MAX_GROUP_FILES || group.tokens > maxTokens)
            return false;
        for (const change of group.changes)
            groups.set(change, group);
        return true;
    }
    /** Those for which no host has room join each other. */
    function joinNearest(guests, hosts) {
        let lastLeft;
        for (const guest of guests) {
            if (nearestTo(guest, hosts).some((host) => join(guest, host)))
                continue;
            join(guest, lastLeft);
            lastLeft = guest;
        }
    }
    const sourceNamed = uniqueByStem(joinable);
    for (const test of joinable.filter(({ path }) => (0,syntax_paths/* isTest */.Nu)(path)))
        join(test, sourceNamed.get((0,syntax_paths/* subjectOf */.et)(test.path)));
    for (const [first, ...others] of sharingNames(joinable)) {
        for (const change of others)
            join(change, first);
    }
    const lastInFolder = new Map();
    for (const change of joinable) {
        const folder = external_node_path_.posix.dirname(change.path);
        join(change, lastInFolder.get(folder));
        lastInFolder.set(folder, change);
    }
    const alone = joinable.length > 1 ? joinable.filter((change) => groups.get(change)?.changes.length === 1) : [];
    for (const change of alone) {
        for (const word of await importedWords(change.path, head))
            join(change, sourceNamed.get(word));
    }
    const hosts = joinable.filter((change) => tokensOf(change) >= 3 * TINY_TOKENS);
    const tiny = hosts.length > 0 ? joinable.filter((change) => tokensOf(change) < TINY_TOKENS) : [];
    joinNearest(tiny, hosts);
    joinNearest(changes.filter(({ commentsOnly }) => commentsOnly), joinable);
    return [...new Set(groups.values())].map((group) => group.changes);
}
/** The few of `others` that are next to `change` in path order, nearest first. */
function nearestTo({ path }, others) {
    const next = others.findIndex((other) => other.path > path);
    const at = next < 0 ? others.length : next;
    return Array.from({ length: MAX_GROUP_FILES }, (_, step) => [others[at - 1 - step], others[at + step]])
        .flat()
        .filter((other) => other !== undefined);
}
/** The files that are no tests. A name that two of them share says nothing about which one is meant. */
function uniqueByStem(changes) {
    const named = new Map();
    for (const change of changes.filter(({ path }) => !(0,syntax_paths/* isTest */.Nu)(path))) {
        const stem = (0,syntax_paths/* stemOf */.Vc)(change.path).toLowerCase();
        named.set(stem, named.has(stem) ? undefined : change);
    }
    return named;
}
/** For each name that a few edits have in common, those edits. The rarest name comes first. */
function sharingNames(changes) {
    const holders = new Map();
    for (const change of changes) {
        const edited = change.hunks
            .flatMap((hunk) => hunk.lines)
            .filter(({ kind, text }) => kind !== "context" && !(0,syntax_words/* startsLikeComment */.KY)(text));
        for (const name of new Set((0,syntax_words/* wordsOf */.Z9)(edited.map(({ text }) => text).join("\n")))) {
            if (name.length < MIN_SHARED_NAME_LENGTH || !(0,syntax_words/* isDistinctive */.jh)(name))
                continue;
            holders.get(name)?.push(change) ?? holders.set(name, [change]);
        }
    }
    return [...holders.values()]
        .filter(({ length }) => length > 1 && length <= MAX_FILES_PER_NAME)
        .sort((a, b) => a.length - b.length);
}
async function importedWords(path, head) {
    const top = ((await head.read(path)) ?? []).slice(0, IMPORT_LINES);
    const names = (await (0,syntax_file/* readSyntax */.kQ)(path, top))?.imports.flatMap(({ module, name = "" }) => [module, name]) ?? [];
    const imports = names.join("\n").toLowerCase();
    return [...(0,syntax_words/* wordsOf */.Z9)(imports), ...(imports.match(/\w+(?:-\w+)+/g) ?? [])];
}
// Which files of a scan share an agent. A batch pays for the instructions once, and shows files beside their neighbours.
/** Far less than a context holds: the more code an agent is given, the less closely it reads. */
const BATCH_TOKENS = 16_000;
const BATCH_FILES = 12;
const KEYS = {
    none: (path) => path,
    "by-language": (path) => (0,syntax_paths/* familyOf */.Ap)(path)?.[0] ?? (external_node_path_.posix.extname(path) || external_node_path_.posix.basename(path)).toLowerCase(),
    "by-directory": external_node_path_.posix.dirname,
};
/** Every file is in exactly one batch, in the order given. One that is too large for a batch is alone. */
function batchFiles(files, args) {
    // Half of the task is always free for code, so a batch of several files is never cut into windows.
    const most = Math.min(BATCH_TOKENS, (args.contextWindow * windows/* TASK_SHARE */.M) / 2);
    const batches = [];
    const open = new Map();
    for (const file of files) {
        const key = KEYS[args.batch](file.path);
        const batch = open.get(key);
        if (batch && batch.length < BATCH_FILES && (0,unit/* diffTokens */.Km)([...batch, file]) <= most) {
            batch.push(file);
            continue;
        }
        const next = [file];
        batches.push(next);
        if ((0,unit/* diffTokens */.Km)(next) < most)
            open.set(key, next);
    }
    return batches;
}

// EXTERNAL MODULE: ./lib/select/whole-change.js
var whole_change = __webpack_require__(69728);
;// CONCATENATED MODULE: ./lib/select/units.js







/** The units that cover every selected file that can be read, riskiest first. */
async function planUnits(selection, head, references, args) {
    const changes = selection.flatMap(({ change, exclusion }) => (exclusion || change.unreadable ? [] : change));
    const deleted = changes.filter(({ status }) => status === "deleted");
    const remaining = changes.filter(({ status }) => status !== "deleted");
    const deletions = await groupDeletions(deleted, references);
    const groups = [
        ...(await groupsOf(remaining, head, args)),
        ...(args.grouping === "auto" ? deletions : deletions.flat().map((change) => [change])),
    ];
    const units = (0,risk/* riskiestFirst */.jQ)(groups.map(unit/* unitOf */.uF)).flatMap((unit) => (0,windows/* fitToWindow */.D)(unit, args.contextWindow));
    return changes.some(({ whole }) => whole) ? units : (0,whole_change/* withWholeChange */.i)(units, selection, args.effort);
}
async function groupsOf(changes, head, args) {
    if (changes.some(({ whole }) => whole))
        return batchFiles(changes, args);
    return args.grouping === "auto"
        ? groupChanges(changes, head, effort/* EFFORTS */.ig[args.effort].groupTokens)
        : changes.map((change) => [change]);
}

;// CONCATENATED MODULE: ./lib/select/plan.js
// Everything that code decides before a model is asked: what is reviewed, in which units, and by which rules.










const MAX_MESSAGES = 10;
/** A search for references costs much the same for few units as for many, but a batch is parsed before any starts. */
const REFERENCE_BATCH_UNITS = 32;
async function planReview(args, repo, settings) {
    const { rules } = settings;
    const generated = (0,select_generated/* generatedFiles */.R)(repo);
    const words = createWordSearch({ search: repo.findWords }, (path) => (0,select_selection/* isReviewable */.Xd)(path, generated));
    const references = createReferences(repo, words);
    const selection = await (0,select_selection/* selectChanges */.wW)(repo, filtersOf(rules, args), generated);
    const units = await planUnits(selection, repo.head, references, args);
    const share = (0,shards/* shareOf */.tC)(units, args.shard, args.effort);
    // Thousands of units share a few rules and guidelines.
    const masked = new index_min/* LRUCache */.q({ max: 200, memoMethod: repo.mask });
    const background = await Promise.all(settings.background.map(repo.mask));
    const messages = repo.messages.slice(0, MAX_MESSAGES).flatMap((message) => message.trim() || []);
    return {
        selection,
        units,
        share,
        warnings: rules.warnings,
        background: [...new Set(background)].join("\n\n"),
        purpose: [...new Set([...background, ...messages])].join("\n\n"),
        ruleName: (path) => rules.ruleFor(path).name,
        async ruleFor(path) {
            const { layer, parts, checklists = 0 } = rules.ruleFor(path);
            // On a change, the checklists found nothing that the instructions did not. docs/quality.md has the figures.
            const wanted = repo.mode === "scan" || effort/* EFFORTS */.ig[args.effort].secondLook ? parts : parts.slice(checklists);
            return { layer, parts: await Promise.all(wanted.map((part) => masked.memo(part))) };
        },
        async guidelinesFor(paths) {
            const guidelines = await settings.guidelinesFor(paths);
            return Promise.all(guidelines.map(async (each) => ({ ...each, text: await masked.memo((0,rules_guidelines/* forReview */.m)(each)) })));
        },
        referencesFor: referencesInBatches(share, references),
    };
}
function filtersOf(rules, args) {
    return { exclude: [...rules.exclude, ...args.exclude], include: [...rules.include, ...args.forceInclude] };
}
/** Prepares `references` for a batch of units at a time, in the pool's order, so that one git search serves many. */
function referencesInBatches(units, references) {
    const batches = new Map();
    for (let start = 0; start < units.length; start += REFERENCE_BATCH_UNITS) {
        const batch = units.slice(start, start + REFERENCE_BATCH_UNITS);
        const prepare = (0,lazy/* lazy */.R)(() => references.expect(batch.flatMap(({ changes }) => changes)));
        for (const unit of batch)
            batches.set(unit, prepare);
    }
    return async (unit) => {
        // A unit that was cut again to fit the context window is in no batch.
        await (batches.get(unit)?.() ?? references.expect(unit.changes));
        return references;
    };
}


/***/ }),

/***/ 92977:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   QD: () => (/* binding */ risksIn),
/* harmony export */   jQ: () => (/* binding */ riskiestFirst),
/* harmony export */   tV: () => (/* binding */ isSensitive)
/* harmony export */ });
/* harmony import */ var _syntax_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32827);

/** Places where a defect tends to cost the most. */
const SENSITIVE_PATH = /auth|login|session|token|secur|crypt|passw|permission|polic|payment|billing|migrat|schema|\.sql$|\.tf$|workflows\/|gitlab-ci|dockerfile/i;
const PROSE_OR_DATA = /\.(mdc?|txt|json|css|scss|less|html?)$|(^|\/)(docs?|examples?|fixtures?|testdata)\//i;
/** When the budget or the time ends early, what is left unreviewed should matter least. */
function riskiestFirst(units) {
    return units
        .map((unit) => ({ unit, risk: Math.max(...unit.changes.map(riskOf)) }))
        .sort((a, b) => b.risk - a.risk)
        .map(({ unit }) => unit);
}
function isSensitive(path) {
    return SENSITIVE_PATH.test(path);
}
function riskOf({ path, insertions, deletions }) {
    const size = Math.log2(2 + insertions + deletions);
    if ((0,_syntax_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .isTest */ .Nu)(path) || PROSE_OR_DATA.test(path))
        return size / 4;
    return isSensitive(path) ? size + 6 : size;
}
/** The headings of prompts/risks.md, each with the words of code that touches it. */
const RISKS = {
    concurrency: /mutex|\block\b|\.lock\(|semaphore|atomic|thread|\bgo func|\bchan\b|synchronized|spawn|promise\.(all|race)|gather\(|whenall|cancellation|abortcontroller|set(timeout|interval)|dispatchqueue/i,
    errors: /\b(catch|except|rescue|recover|finally)\b|\btry[?!]|err != nil|\.unwrap_or|\.ok\(\)|\bretr(y|ies)/i,
    money: /price|amount|currency|invoice|refund|\btax|payment|billing|\bcents\b|discount/i,
    authorisation: /authori[sz]|authenticat|permission|\broles?\b|is_?admin|tenant|\bjwt\b|oauth|\bacl\b|\brbac\b/i,
    migrations: /migrat|\b(alter|drop) (table|column|index)|add_?column|schema_?version/i,
};
/** One mention may be chance. */
const MIN_RISKY_LINES = 2;
/** The costly kinds of mistake that these edits could hold. Tests do not count. */
function risksIn(changes) {
    const lines = changes
        .filter(({ path, commentsOnly }) => !commentsOnly && !(0,_syntax_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .isTest */ .Nu)(path))
        .flatMap(({ path, hunks }) => [
        path,
        ...hunks.flatMap(({ lines }) => lines.flatMap(({ kind, text }) => (kind === "context" ? [] : text))),
    ]);
    return Object.keys(RISKS).filter((risk) => lines.filter((line) => RISKS[risk].test(line)).length >= MIN_RISKY_LINES);
}


/***/ }),

/***/ 68320:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Xd: () => (/* binding */ isReviewable),
  rA: () => (/* binding */ ruledOut),
  wW: () => (/* binding */ selectChanges)
});

// UNUSED EXPORTS: select

// EXTERNAL MODULE: ./lib/rules/glob.js
var glob = __webpack_require__(50857);
// EXTERNAL MODULE: ./lib/secrets/paths.js
var secrets_paths = __webpack_require__(89281);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./lib/diff/comparison.js
var comparison = __webpack_require__(14454);
;// CONCATENATED MODULE: ./lib/select/linguist.js
// Generated from the package linguist-languages (MIT) by `npm run generate`. Do not edit.
const CODE_EXTENSIONS = `
  1 1in 1m 1x 2 2da 3 3in 3m 3p 3pm 3qt 3x 4 4dform 4dm 4dproject 4gl 4th 5 6 6pl 6pm 7 8 8xp 9 _coffee _js _ls a51
  abap abnf action ada adb adml admx ado adp ads agc agda ah1 ah2 ahk ahkl aidl aj ak al aleo alg als ampl angelscript
  ant apacheconf apex apib apl app applescript arc arpa arr as asax asc ascx asd asddls ash ashx asl asm asmx asn asn1
  asp aspx astro asy au3 aug auk avdl avs avsc avsi aw awk axaml axd axi axml axs b bal baml bas bash bat bats bb
  bbappend bbclass bbcode bdy be befunge bend bf bi bicep bicepparam bison blade blp bmx bones boo boot bpl bqn brd bro
  brs bru bs bsl bst bsv builder builds bzl c c++ c3 cabal caddyfile cairo cake capnp carbon cats cbl cc ccp ccproj
  ccxml cdc cdf cds cedar ceylon cfc cfg cfm cfml cgi cginc ch chem chpl chs cil circom cirru cj cjs cjsx ck cl cl2
  clar click clixml clj cljc cljs cljscm cljx clle clp cls clue clw cmake cmd cnc cnf cob cobol cocci code-snippets
  code-workspace coffee com command compact container containerfile cook coq cp cpp cppm cproject cps cpy cql cr cs csc
  cscfg csd csdef csh cshtml csl cson csproj css csx ct ctl ctp cts cu cue cuh curry cw cwl cxx cy cylc cyp cypher d d2
  darcspatch dart das dats dax db2 dcl ddl decls depproj desktop dfm dfy dhall di diff dircolors dita ditamap ditaval
  djs dlm dm dml do dockerfile dof doh dotsettings dpatch dpr druby dsc dsl dsp dsr duby dwl dyalog dyl dylan dzn e eb
  ebnf ebuild ec ecl eclass eclxml ecr ect edc edge edgeql editorconfig edn eh ejs el eld eliom eliomi elm elv em emacs
  emberscript env epj eq erb erl es es6 escript esdl ets ex exs eye f f03 f08 f77 f90 f95 factor fan fancypack fbs fcgi
  fea feature filters fir fish flex flix flux fnc fnl for forth fp fpp fppi fr frag frg frm frt fs fsh fshader fsi
  fsproj fst fsti fsx fth ftl ftlh fun fut fx fxh fxml fy g g4 gaml gap gawk gco gcode gd gdb gdbinit gdnlib gdns
  gdshader gdshaderinc gemspec geo geojson geom gf gi gitconfig gitignore gjs glade gleam glf glsl glslf glslv gltf
  glyphs gml gms gmx gn gni gno gnu gnuplot go god gohtml golo goose gotmpl gp gpx gql grace gradle graphql graphqls
  groovy grt grxml gs gsc gsh gshader gsp gst gsx gtkrc gtpl gts gvy gyp gypi h h++ ha hack haml handlebars har hats hb
  hbs hc hcl heex hexpat hh hhi hic hip hlean hlsl hlsli hocon hoon hpp hqf hql hrl hs hs-boot hsc hta htm html http
  hujson hurl hx hxml hxsl hxx hy hzp i i3 i7x ice iced icl icls idc idr ig ihlp ijm ijs ik il ily imba iml inc ini ink
  inl ino intr io iol ipf ipp ipynb isl ispc iss ivy ixx j j2 jac jade jai jake janet jav java javascript jbuilder jcl
  jelly jflex jinja jinja2 jison jisonlex jl jq js jsb jscad jsfl jsh jslib jsm json json-tmlanguage json5 jsonc jsonl
  jsonld jsonnet jsp jspre jsproj jss jst jsx jte just k kak kdl kerml kid kit kk kml kojo kql krl ks ksh ksy kt ktm
  kts kv l lagda langium lark las lasso lasso8 lasso9 latte launch ld lds lean leex lektorproject leo less lex lfe lgt
  lhs libsonnet lid lidr ligo linq liq liquid lisp litcoffee livecodescript lkml ll lmi lobster logtalk lol lookml lp
  lpr ls lsf lsl lslp lsp lua luau lvclass lvlib lvproj ly m m2 m3 m4 ma mak make makefile mako man mao maple marko
  mask mata matah mathematica matlab mawk maxhelp maxpat maxproj mbt mc mcfunction mch mcmeta mcr md mdoc mdpolicy mdx
  me meta4 metal metta mf mg mill minid mint mir mirah mjml mjs mk mkfile ml ml4 mli mligo mlir mll mly mm mmk mms mo
  mod mojo monkey monkey2 moo moon mount move mp mpl mps mq4 mq5 mqh mrc ms msd msg mspec mss mt mtml mts mu mud muf
  mumps mustache mxml mxt mysql myt mzn n nanorc nas nasl nasm natvis nawk nb nbp nc ncl ndproj ne nearley ned neon
  network nf nginx nginxconf ni nim nimble nimrod nims ninja nit nix njk njs nl nlogo nomad nproj nqp nr nse nsh nsi
  nss nu numpy numpyw numsc nuspec nut ny ob2 odd odin ol omgrofl ooc opa opal opencl opy orc os osm overpassql owl ox
  oxh oxo oxygene oz p p4 p6 p6l p6m p8 pac pacscript pact pan parrot pas pascal pasm pat patch pb pbi pbt pbtxt pc pck
  pcss pd pd_lua pddl pde peggy pegjs pep per perl pgsql ph php php3 php4 php5 phps phpt phtml pic pig pike pir pkb pkg
  pkgproj pkl pks pl pl1 pl6 plb pli plist plot pls plsql plt pluginspec plx pm pm6 pml pmod podsl podspec pogo polar
  pony por postcss pov pp pprx pq praat prawn prc prefs prg pri prisma pro proj prolog properties props proto prw ps1
  ps1xml psc psc1 psd1 psgi psm1 pt pub pubxml pug purs pwn pxd pxi py py3 pyde pyi pyp pyt pyw pyx q qasm qbs qc qhelp
  ql qll qmd qml qnt qs r r2 r3 rabl rake raku rakumod raml rascript razor rb rbbas rbfrm rbi rbmnu rbres rbs rbtbar
  rbuild rbuistate rbw rbx rbxmx rbxs rchit rd rdf re reb rebol red reds reek reg regex regexp rego rei religo res resi
  resource resx rex rexx rg rhai rhistory rhtml ring riot rkt rktd rktl rl rmd rmiss rnh rno rnw robot roc rockspec
  roff ron rpgle rpy rq rs rsc rsh rss rsx ru ruby rviz s sage sagews sail sarif sas sass sats sbatch sbt sc scad scala
  scaml scd sce scenic sch sci scm sco scpt scrbl scss scxml sd sdc sed self service sexp sfproj sh sh-session shader
  shen shproj sieve sig sip sj sjs sk sl slang sld slim slint sln slnlaunch slnx sls slurm sma smali smithy smk sml smt
  smt2 snakefile snap snip snippet snippets socket sol soy sp sparql spc spec spin sps sqf sql sqlrpgle sra srdf srt
  sru srv srw ss ssjs sss st stan star sthlp ston story storyboard sttheme styl sublime-build sublime-color-scheme
  sublime-commands sublime-completions sublime-keymap sublime-macro sublime-menu sublime-mousemap sublime-project
  sublime-settings sublime-snippet sublime-syntax sublime-theme sublime-workspace sublime_metrics sublime_session surql
  sv svelte svh svx sw swg swift swig syntax sysml t tab tac tact tag talon tape target targets tcc tcl tcsh td te tea
  templ tesc tese textproto tf tfstate tftpl tfvars thor thrift thy timer tl tla tlv tm tmac tmcommand tmdl tml
  tmlanguage tmpl tmpreferences tmsnippet tmtheme tmux toc tofu toit tolk toml tool topojson tpb tpl tpp tps tres trg
  trigger ts tscn tsp tsrx tst tsx ttl tu twig txl txt txtpb txx typ ua uc udf udo ui uno upc uplc ur urdf url urs ux v
  vala vapi vark vb vba vbhtml vbproj vbs vcl vcxproj vdf veo verse vert veryl vh vhd vhdl vhf vhi vho vhost vhs vht
  vhw vim vim9 vimrc viw vmb vmf volt vpy vrx vs vsh vshader vsixmanifest vssettings vstemplate vtl vto vue vw vxml vy
  w wast wat watchr wdl webapp webidl webmanifest wesl wgsl whiley wisp wit wixproj wl wlk wls wlt wlua workflow wren
  ws wsb wsdl wsf wsgi wxi wxl wxs x x10 x3d x68 xacro xaml xc xdc xht xhtml xi xib xlf xliff xm xmi xml xmp xojo_code
  xojo_menu xojo_report xojo_script xojo_toolbar xojo_window xpl xproc xproj xpy xq xql xqm xquery xqy xrl xs xsd xsh
  xsjs xsjslib xsl xslt xsp-config xspec xtend xul xzap y yacc yaml yaml-tmlanguage yang yap yar yara yasnippet yml yrl
  yul yy yyp z3 zap zcml zed zeek zep zig zil zimpl zmodel zmpl zone zpl zs zsh zsh-theme
`;
const CODE_NAMES = `
  .abbrev_defs .ackrc .agignore .aiexclude .aiignore .all-contributorsrc .arcconfig .astylerc .atomignore
  .auto-changelog .autorc .babelignore .babelrc .bash_aliases .bash_functions .bash_history .bash_logout .bash_profile
  .bashrc .browserslistrc .buckconfig .bzrignore .c8rc .ckignore .clang-format .clang-format-ignore .clang-tidy .clangd
  .classpath .codespellrc .coffeelintignore .coveragerc .cproject .cshrc .curlrc .cursorignore .cvsignore
  .devcontainer.json .dir_colors .dircolors .dockerignore .easignore .editorconfig .eleventyignore .elpaignore .emacs
  .emacs.desktop .env .env.ci .env.dev .env.development .env.development.local .env.example .env.local .env.prod
  .env.production .env.sample .env.schema .env.staging .env.template .env.test .env.testing .envrc .ert-runner
  .eslint-ignore .eslintignore .eslintrc .eslintrc.json .exrc .factor-boot-rc .factor-rc .flake8 .flaskenv .gclient
  .gemrc .git-blame-ignore-revs .gitattributes .gitconfig .gitignore .gitmessage .gitmodules .gitreview .gn .gnus
  .gvimrc .htaccess .htmlhintrc .ignore .imgbotconfig .indent.pro .inputrc .irbrc .jscsrc .jshintrc .jslintrc .justfile
  .kshrc .latexmkrc .login .luacheckrc .markdownlintignore .nanorc .nodemonignore .npmignore .npmrc .nvimrc .nxignore
  .nycrc .oxlintrc.json .perlcriticrc .perltidyrc .php .php_cs .php_cs.dist .prettierignore .profile .project .pryrc
  .pylintrc .rapp.history .releaserc .rgignore .rhistory .rprofile .rspec .scalafix.conf .scalafmt.conf
  .secrets.baseline .shellcheckrc .simplecov .spacemacs .stow-local-ignore .stylelintignore .swcrc .tern-config
  .tern-project .tgitconfig .tm_properties .tmux.conf .vercelignore .vimrc .viper .vscodeignore .watchmanconfig .wgetrc
  .xcompose .xinitrc .xsession .yardopts .zlogin .zlogout .zprofile .zshenv .zshrc 9fs _curlrc _dir_colors _dircolors
  _emacs _helpers.tpl _redirects _vimrc abbrev_defs ack ackrc android.bp ant.xml apache2.conf api-extractor.json
  apkbuild app.config appraisals bash_aliases bash_logout bash_profile bashrc berksfile bird.conf brewfile browserslist
  bsdmakefile buck build build.bazel build.xml buildfile buildozer.spec bun.lock cabal.config cabal.project caddyfile
  cakefile capfile cargo.lock cargo.toml.orig cask citation.cff cmakelists.txt codeowners commit_editmsg composer.lock
  config.worktree configure.ac containerfile cpanfile crontab cshrc dangerfile deliverfile deno.lock deps descrip.mmk
  descrip.mms dev-requirements.txt devcontainer.json dir_colors dockerfile dune dune-project dune-workspace earthfile
  eask emakefile encodings.dir eqnrc expr-dist fakefile fastfile file_contexts firestore.rules flake.lock fonts.alias
  fonts.dir fonts.scale gemfile gemfile.lock genfs_contexts gitignore-global gitignore_global glide.lock gnumakefile
  go.mod go.sum go.work go.work.sum gopkg.lock gradlew gradlew.bat gtkrc gtkrc-2.0 guardfile gvimrc haproxy.cfg hosts
  hosts.txt httpd.conf initial_sids inputrc installscript.qs jakefile jarfile jenkinsfile jsconfig.json justfile kakrc
  kbuild kcl.mod kcl.mod.lock kshrc language-configuration.json language-subtag-registry.txt latexmkrc ld.script
  lexer.x login m3makefile m3overrides makefile makefile.am makefile.boot makefile.frag makefile.in makefile.inc
  makefile.pc makefile.pl makefile.sco makefile.wat man manifest.mf mavenfile mcmod.info meson.build meson_options.txt
  mise.local.lock mise.lock mix.lock mkfile mmn mmt mocha.opts module.bazel module.bazel.lock modulefile moon.mod
  moon.pkg mvnw mvnw.cmd nanorc nextflow.config nginx.conf nim.cfg notebook nuget.config nukefile nvimrc owh
  package.resolved packages.config pdm.lock phakefile pipfile pipfile.lock pixi.lock pkg.generated.mbti pkgbuild
  podfile poetry.lock pom.xml port_contexts procfile profile project.ede project.godot puppetfile pylintrc rakefile
  rebar.config rebar.config.lock rebar.lock requirements-dev.txt requirements.lock.txt requirements.txt rexfile
  riemann.config robots.txt root sconscript sconstruct security_classes settings.stylecop singularity slakefile
  snakefile snapfile ssh-config ssh_config sshconfig sshconfig.snip sshd-config sshd_config starfield steepfile
  suite.rc thorfile tiltfile tmux.conf toolchain_installscript.qs torrc troffrc troffrc-end tsconfig.json tslint.json
  uv.lock vagrantfile vimrc vlcrc web.config web.debug.config web.release.config workspace workspace.bazel
  workspace.bzlmod wscript xcompose xinitrc xmake.lua xsession yarn.lock zlogin zlogout zprofile zshenv zshrc
`;
const PROSE_AND_DATA_EXTENSIONS = `
  adoc afm anim asciidoc asset aux bbx bdf bib bibtex c++-objdump c++objdump c-objdump cbx conll conllu cpp-objdump
  cppobjdump crc32 creole csv cxx-objdump d-objdump dae dtx eml eps epsi flf gbl gbo gbp gbr gbs ged gko gmi gpb gpt
  gtl gto gtp gv ical ics ifc ins irclog iuml kicad_mod kicad_pcb kicad_sch kicad_sym kicad_wks lbx livemd ltx m3u m3u8
  markdown mat mbox md2 md4 md5 mdown mdwn mediawiki mermaid meta mkd mkdn mkdown mkii mkiv mkvi mmd mtl muse obj
  objdump outjob pcbdoc pfa plantuml po pod pod6 pot prefab prjpcb ps puml pytb raw rdoc ronn rst rtf schdoc sfd sfv
  sha1 sha2 sha224 sha256 sha256sum sha3 sha384 sha512 step stl sty svg tex texi texinfo textgrid textile tsv txi unity
  vcf vtt weechatlog wikitext workbook xbm xpm
`;

;// CONCATENATED MODULE: ./lib/select/file-types.js
// What a file's name says about its type. Text is reviewed unless it is known to be prose or data, so a type that
// nobody has listed is reviewed.



const words = (text) => new Set(text.trim().split(/\s+/));
/** Linguist files the added ones under a format that is also code or configuration, or does not know them. */
const PROSE_AND_DATA = words(`${PROSE_AND_DATA_EXTENSIONS}
  md txt log jsonl ndjson geojson topojson gltf gpx kml har sarif srt lcov drawio excalidraw`);
/** In capitals and with no extension, as by convention: `install` and `notice` may be programs. */
const PROSE_NAME = /^(README|(UN)?LICEN[CS]E|COPYING|COPYRIGHT|NOTICE|PATENTS|AUTHORS|CONTRIBUTORS|CREDITS|THANKS|CHANGELOG|ChangeLog|CHANGES|HISTORY|NEWS|TODO|INSTALL|CITATION)([-_.][A-Z\d.-]+)?$/;
const CODE = words(`${CODE_EXTENSIONS} conf config bazel jenkinsfile psql xcconfig`);
const NAMES = words(`${CODE_NAMES} conanfile.txt runtime.txt apt.txt packages.txt`);
/** Extensions of code that binary formats use too, such as a gettext `.mo`, a PyTorch `.pt` or `libz.so.1`. */
const ALSO_BINARY = words(`1 2 3 4 5 6 7 8 9 app cgi com ks mo mod msg nc pac pat pb pck pkg pkl plist prg pt pub res
  resource scpt sig spc tab vhd xm`);
const CODE_PATHS = [
    /(^|\/)(dockerfile|containerfile|jenkinsfile|makefile)[._-](?![^/]*\.(md|png)$|md$)[^/]+$/,
    /(^|\/)([^/]*(requirements|constraints)[^/]*|requirements\/[^/]+)\.(txt|in)$/,
    /(^|\/)\.husky\/[\w-]+$/,
];
/** Prose that a coding agent obeys, which makes it code. */
const AGENT_INSTRUCTIONS = [
    /(^|\/)(agents?|claude|gemini|review|skill|copilot-instructions)(\.local|\.override)?\.md$/,
    /(^|\/)\.(cursor|windsurf|cline|roo)rules$/,
    /\.(mdc|(instructions|prompt|agent|chatmode)\.md)$/,
    /(^|\/)\.(claude|cursor|windsurf|clinerules|roo|kiro|agents|opencodereview|github\/agents)\/.*\.(md|txt)$/,
];
/** Documents, records and drawings. Configuration is neither, whatever its format. */
function isProseOrData(path) {
    return (PROSE_AND_DATA.has(extensionOf(path)) || PROSE_NAME.test(external_node_path_.posix.basename(path))) && !isCodeByName(path);
}
/** Whether the name is that of source or configuration, which should therefore be text. */
function isKnownCode(path) {
    const extension = extensionOf(path);
    return isCodeByName(path) || (CODE.has(extension) && !PROSE_AND_DATA.has(extension) && !ALSO_BINARY.has(extension));
}
function isCodeByName(path) {
    const lower = path.toLowerCase().trimEnd();
    return NAMES.has(external_node_path_.posix.basename(lower)) || [...CODE_PATHS, ...AGENT_INSTRUCTIONS].some((name) => name.test(lower));
}
/** `config.h.in` and `nginx.conf.template` are of the type that they turn into. */
function extensionOf(path) {
    const name = path.toLowerCase().trimEnd();
    return external_node_path_.posix.extname(name.replace(/\.(in|template|example|sample|dist)$/, "")).slice(1);
}
// A rename with no edit needs no review, unless the new name switches the file on or off: `db.tf` to `db.tf.bak`
// destroys the database, and `notes.txt` to `setup.py` brings in code that no review has seen.
const WORKFLOW = /^\.github\/workflows\/[^/]+$/;
/** The changes, with each such rename given its whole text as added lines. Its counts of lines stay 0. */
async function withRenamedText(changes, head) {
    const result = [];
    for (const change of changes) {
        const lines = isPureRename(change) && changesRole(change) ? await head.read(change.path) : undefined;
        result.push(lines ? { ...change, hunks: (0,comparison/* wholeHunks */.lU)([...lines], "added") } : change);
    }
    return result;
}
function isPureRename({ status, kind, insertions, deletions, unreadable }) {
    return status === "renamed" && kind === "file" && insertions + deletions === 0 && !unreadable;
}
function changesRole({ path, oldPath = path }) {
    const suffixed = path.startsWith(`${oldPath}.`) || oldPath.startsWith(`${path}.`);
    return suffixed || isKnownCode(path) !== isKnownCode(oldPath) || WORKFLOW.test(path) !== WORKFLOW.test(oldPath);
}

// EXTERNAL MODULE: ./lib/select/tool-output.js
var tool_output = __webpack_require__(12056);
// EXTERNAL MODULE: ./lib/secrets/mask.js + 9 modules
var mask = __webpack_require__(45273);
// EXTERNAL MODULE: ./lib/syntax/edits.js
var edits = __webpack_require__(83054);
// EXTERNAL MODULE: ./lib/syntax/languages.js
var languages = __webpack_require__(67024);
// EXTERNAL MODULE: ./lib/syntax/parser.js
var parser = __webpack_require__(86852);
;// CONCATENATED MODULE: ./lib/syntax/trivial.js



/** Comments that a compiler, a checker or a test runner reads. A wrong match only costs a review. */
const DIRECTIVES = [
    // #!/bin/sh, //go:build, //export, /// <reference>, /*#__PURE__*/, //# sourceMappingURL
    /^(#!|\/\/(\w+:\S|export |line |#)|\/\/\/\s*<(reference|amd)|\/\*\s*[#@!]|\/\/\s*\+\w)/,
    // Annotations, other than the tags of documentation.
    /(^|[\s*/#])@(?!(param|returns?|throws|see|since|author|example|link|code|brief|note)\b)[A-Za-z_]/,
    /lint|noqa|nosec|nosonar|nosemgrep|noinspection|pragma|-ignore|-disable|-enable|fall(s|-| )?thr(ough|u)/i,
    /\b(type|mypy|pyright|ruff|fmt|isort|rubocop|typed|(en)?coding|frozen_string_literal|phpcs|checkstyle|output)\s*[:=]/i,
    /\b(istanbul|[cv]8|clang-format|ReSharper|IWYU|LCOV_\w+|gitleaks|webpack[A-Z]\w+)\b|^\/\*\s*(globals?|exported)\s|:nocov:/,
    // Examples that run as tests, and the C code of a Go file.
    /```|#\s*(include|cgo|define)\b/,
];
/** In these, white space is part of the value. */
const LITERALS = /string|heredoc|template_literal|regex|char_literal|text_block|^jsx_text$/;
/**
 * Whether a change edits only comments, and white space that has no meaning. It is false when in doubt: for a file
 * without a grammar, or one that does not parse. Pass both arguments unmasked, as two masked secrets look the same.
 */
async function isTrivialEdit(change, head) {
    const language = (0,languages/* languageOf */.e)(change.path);
    if (!language || change.status !== "modified" || change.hunks.length === 0)
        return false;
    const lines = await head.read(change.path);
    if (!lines)
        return false;
    const old = (0,edits/* undo */.tN)(change, lines);
    const after = await meaningOf(language, lines, (0,edits/* changedLines */.MA)(change, "added"));
    return after !== undefined && after === (await meaningOf(language, old.lines, old.removed));
}
/** The tree as text, without its comments. Undefined if it has errors, or a changed line bears on a directive. */
async function meaningOf(language, lines, changed) {
    const tree = await (0,parser/* parse */.qg)(language, lines);
    if (!tree || tree.hasErrors)
        return undefined;
    if (language.family === "go" && lines.includes('import "C"'))
        return undefined;
    const numbers = [...changed];
    let inDirective = false;
    let previousEnd = 0;
    for (const { text, start, end } of (0,parser/* findAll */.JW)(tree.root, parser/* isComment */.Cn)) {
        // A directive reaches to the end of its run of comments, and to the line after that.
        inDirective = (inDirective && start <= previousEnd + 1) || DIRECTIVES.some((pattern) => pattern.test(text));
        previousEnd = end;
        if (inDirective && numbers.some((line) => start <= line && line <= end + 1))
            return undefined;
    }
    const parts = [];
    write(tree.root, language, parts);
    // The parser sees only the scripts of a page, so the rest must be unchanged.
    if (language.embedded)
        parts.push(lines.join("\n").replace(/(<script\b[^>]*>).*?<\/script>/gs, "$1"));
    return parts.join("\0");
}
function write(node, language, parts) {
    if ((0,parser/* isComment */.Cn)(node))
        return;
    parts.push(node.type);
    if (language.family === "python" && node.parent?.type === "block")
        parts.push(indentationOf(node));
    if (node.parent && (node.children.length === 0 || LITERALS.test(node.type))) {
        parts.push(node.text);
    }
    else {
        // A grammar may leave text between the children that is in none of them.
        let at = node.from;
        for (const each of node.children) {
            parts.push(...(node.text.slice(at - node.from, each.from - node.from).match(/\S+/g) ?? []));
            write(each, language, parts);
            at = each.to;
        }
        parts.push(...(node.text.slice(at - node.from).match(/\S+/g) ?? []));
    }
    parts.push(")");
}
/** The text of the node's line before it. */
function indentationOf(node) {
    let root = node;
    while (root.parent)
        root = root.parent;
    const offset = node.from - root.from;
    return root.text.slice(root.text.lastIndexOf("\n", offset) + 1, offset);
}

// EXTERNAL MODULE: ./lib/syntax/words.js
var syntax_words = __webpack_require__(96410);
;// CONCATENATED MODULE: ./lib/select/trivial-edits.js
// Edits that a parser shows to leave the code as it was.



/** `white-space` needs no review. `comments` need a reader, but no agent or context of their own. */
async function trivialEditOf(change, head) {
    if (change.status !== "modified")
        return undefined;
    const lines = change.hunks.flatMap((hunk) => hunk.lines);
    const squeezed = (other) => lines.flatMap(({ kind, text }) => (kind === other ? [] : text.replace(/\s/g, ""))).join("");
    // These tests spare most files the parser. Two masked values look the same, whatever they were.
    const isSameText = squeezed("added") === squeezed("removed") && !lines.some(({ kind, text }) => kind !== "context" && (0,mask/* isMasked */.So)(text));
    const isComments = lines.every(({ kind, text }) => kind === "context" || !text.trim() || (0,syntax_words/* startsLikeComment */.KY)(text));
    if (!(isSameText || isComments) || !(await isTrivialEdit(change, head)))
        return undefined;
    return isSameText ? "white-space" : "comments";
}

;// CONCATENATED MODULE: ./lib/select/selection.js





/** Enough to keep git busy, and few enough to fit in memory together. */
const FILES_AT_ONCE = 32;
/** Every change, in the order given, with the first reason to exclude it if there is one. */
async function selectChanges(repo, filters, generated) {
    const changes = await withRenamedText(repo.files, repo.head);
    const paths = selection_select(changes, filters).flatMap(({ change, exclusion }) => (exclusion ? [] : pathsOf(change)));
    const evidence = new Map(await mapInBatches(paths, async (path) => [path, await generated.byPathOrText(path)]));
    // Only the files under review get their hunks, because those have to be masked.
    return mapInBatches(selection_select(changes, filters, evidence), async (selected) => {
        if (selected.exclusion || selected.change.hunks.length > 0)
            return selected;
        const change = await repo.withHunks(selected.change);
        const trivial = await trivialEditOf(change, repo.head);
        if (trivial === "white-space")
            return { ...selected, exclusion: "no_content", evidence: "Only white space changed" };
        return { change: trivial ? { ...change, commentsOnly: true } : change };
    });
}
async function mapInBatches(items, map) {
    const results = [];
    for (let start = 0; start < items.length; start += FILES_AT_ONCE) {
        results.push(...(await Promise.all(items.slice(start, start + FILES_AT_ONCE).map(map))));
    }
    return results;
}
/** The decision itself, given the `evidence` for each path that is generated or vendored. */
function selection_select(changes, filters, evidence = new Map()) {
    const excluded = (0,glob/* pathFilter */.Y1)(filters.exclude);
    const included = (0,glob/* pathFilter */.Y1)(filters.include);
    /** A rename is reviewed if either path is, so that moving a file cannot hide an edit to it. */
    function byPath(change) {
        const reasons = pathsOf(change).map((path) => {
            if (excluded(path))
                return "user_exclude";
            if (included(path))
                return undefined;
            if (isProseOrData(path) && !change.shebang)
                return "unsupported_ext";
            // A script is no lockfile, whatever it is called.
            return evidence.get(path) && !(change.shebang && (0,tool_output/* recordKind */.wg)(path)) ? "default_path" : undefined;
        });
        return reasons.includes(undefined) ? undefined : reasons[0];
    }
    return changes.map((change) => {
        const reason = byNature(change) ?? byPath(change);
        if (!reason)
            return { change };
        const exclusion = change.status === "deleted" && reason !== "secret_path" ? "deleted" : reason;
        return reason === "default_path"
            ? { change, exclusion, evidence: evidence.get(change.path) }
            : { change, exclusion };
    });
}
/** Whether a path holds code that people write. A search asks of thousands, so only a likely bundle is opened. */
async function isReviewable(path, generated) {
    if (isProseOrData(path) || (0,secrets_paths/* isSecretPath */._)(path))
        return false;
    return !(await ((0,tool_output/* hasBundlePath */.yg)(path) ? generated.byPathOrText(path) : generated.byPath(path)));
}
/** Whether a path is excluded whatever its file holds. */
function ruledOut(filters, generated) {
    const excluded = (0,glob/* pathFilter */.Y1)(filters.exclude);
    const included = (0,glob/* pathFilter */.Y1)(filters.include);
    return async (path) => excluded(path) || (!included(path) && (await generated.byPath(path)) !== undefined);
}
/** The reasons that no filter overrides. */
function byNature(change) {
    const paths = pathsOf(change);
    // The diff of a rename shows the content of both paths.
    if (paths.some(secrets_paths/* isSecretPath */._))
        return "secret_path";
    if (change.kind !== "file")
        return change.kind;
    if (change.whole === "unread")
        return undefined;
    if (change.insertions + change.deletions + change.hunks.length === 0 && !change.unreadable)
        return "no_content";
    // Content that never could be read hides nothing by going away.
    if (change.status === "deleted" && change.unreadable && change.unreadable !== "missing")
        return "deleted";
    // A source file stays selected and ends unfinished, so that one NUL byte cannot hide code.
    if (change.unreadable === "binary" && !paths.some(isKnownCode))
        return "binary";
    if (change.unreadable === "lfs" && !paths.some(isKnownCode))
        return "lfs";
    return undefined;
}
function pathsOf({ path, oldPath }) {
    return oldPath ? [path, oldPath] : [path];
}


/***/ }),

/***/ 12056:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FD: () => (/* binding */ isWebAsset),
/* harmony export */   HO: () => (/* binding */ hasGeneratedName),
/* harmony export */   bn: () => (/* binding */ isBundle),
/* harmony export */   dU: () => (/* binding */ hasGeneratedHeader),
/* harmony export */   oM: () => (/* binding */ isMinified),
/* harmony export */   wg: () => (/* binding */ recordKind),
/* harmony export */   yg: () => (/* binding */ hasBundlePath)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
// How the output of a package manager, a bundler or a code generator looks, by its name or by its text.

const LOCKFILE = /\.lock(b|file)?$|^(package-lock\.json|npm-shrinkwrap\.json|(packages|project)\.lock\.json|(pnpm|conda)-lock\.ya?ml|\.terraform\.lock\.hcl|go(\.work)?\.sum|Package\.resolved|pylock\.toml)$/;
/** Records that tools keep. They are not source in any language, so the name is enough. */
const RECORDS = [
    [LOCKFILE, "A lockfile"],
    [/\.([cm]?js|css|[cm]?ts)\.map$/, "A source map"],
    [/\.(snap|ambr)$/, "A test snapshot"],
    [/^(lcov\.info|coverage-final\.json)$/, "A coverage report"],
];
const GENERATED_NAMES = [
    /\.generated\.\w+$|\.gen\.(go|tsx?|js)$|^zz_generated\./,
    /\.pb(\.gw|\.validate)?\.(go|cc|h|swift|dart)$|_pb2(_grpc)?\.pyi?$|_pb\.(js|ts|d\.ts|rb)$/,
    /\.(g|freezed)\.dart$|\.(g|g\.i|[Dd]esigner)\.(cs|vb)$/,
    /^\.pnp\.(cjs|loader\.mjs)$/,
];
/** Each opens a comment, so that a generator's own source, which has these words in a string, is not taken for output. */
const GENERATED_HEADER = /^\s*(\/\/+|#|\/?\*+|--)\s*(@generated\b|<auto-?generated|(this )?(code |file )?(is |was )?(auto-?|automatically )?generated\b.*\bdo not (edit|modify)\b)/i;
const HEADER_LINES = 30;
/** Lines that webpack and ncc, esbuild and Parcel write around the modules, and a compiler's link to its source map. */
const BUNDLER_LINE = /^(\/(\*{3}|\*{6})\/ |\s{0,2}var __(commonJS|toESM|toCommonJS|esm) = |parcelRequire\w* = |\/[/*]# sourceMappingURL=)/;
/** No formatter leaves code in lines this long. */
const MINIFIED_LINE = 250;
const MINIFIED_SHARE = 0.9;
/** What kind of record the path names, in words. */
function recordKind(path) {
    const name = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path);
    return RECORDS.find(([pattern]) => pattern.test(name))?.[1];
}
function hasGeneratedName(path) {
    const name = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path);
    return GENERATED_NAMES.some((pattern) => pattern.test(name));
}
function hasGeneratedHeader(lines) {
    return lines.slice(0, HEADER_LINES).some((line) => GENERATED_HEADER.test(line.slice(0, MINIFIED_LINE)));
}
/** Whether it is of a type that bundlers write. */
function isWebAsset(path) {
    return /\.([cm]?js|css)$/.test(path);
}
/** Whether it is named or placed as bundles usually are. That is a hint, and never enough alone. */
function hasBundlePath(path) {
    return isWebAsset(path) && /[.-](min|bundle|chunk)\.\w+$|(^|\/)(dist|build|out|vendor|\.next)\//.test(path);
}
function isBundle(lines) {
    return isMinified(lines) || lines.some((line) => BUNDLER_LINE.test(line));
}
/** Nearly all of its code is in very long lines. One such line among readable ones, an inlined image say, is not that. */
function isMinified(lines) {
    const code = lines.filter((line) => line.trim() !== "" && !isCommentLine(line));
    const long = code.filter((line) => line.length > MINIFIED_LINE && isDenseCode(line));
    return long.length > 0 && lengthOf(long) >= MINIFIED_SHARE * lengthOf(code);
}
/** A licence banner may share its line with the code. */
function isCommentLine(line) {
    return /^\s*(\/\/|\/?\*)/.test(line) && !/\*\/\s*\S/.test(line);
}
/** Encoded data and padding have next to no punctuation. */
function isDenseCode(line) {
    return line.replace(/[^;,(){}]+/g, "").length >= line.length / 100;
}
function lengthOf(lines) {
    return lines.reduce((sum, line) => sum + line.length, 0);
}


/***/ }),

/***/ 80785:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ fitToWindow),
/* harmony export */   M: () => (/* binding */ TASK_SHARE)
/* harmony export */ });
/* harmony import */ var _syntax_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96410);
/* harmony import */ var _outline_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7922);
/* harmony import */ var _unit_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6664);



/** Instructions, diff and preloaded context together take at most this share of the context window. */
const TASK_SHARE = 0.4;
/** Kept free of the diff for instructions, rule, guidelines and purpose: this much, or half the task if that is less. */
const FRAME_TOKENS = 10_000;
/** The unit itself if its diff fits the context window; else units that do, and that cover every changed line. */
function fitToWindow(unit, contextWindow) {
    const task = contextWindow * TASK_SHARE;
    const allowance = task - Math.min(FRAME_TOKENS, task / 2);
    if ((0,_unit_js__WEBPACK_IMPORTED_MODULE_2__/* .diffTokens */ .Km)(unit.changes) <= allowance)
        return [unit];
    if ((0,_unit_js__WEBPACK_IMPORTED_MODULE_2__/* .isDeletion */ .zo)(unit))
        return fitDeletions(unit.changes, allowance);
    return unit.changes.flatMap((change) => {
        const windows = cut(change, allowance);
        const id = unit.window ? unit.id : change.path;
        if (windows.length === 1 && !unit.window)
            return (0,_unit_js__WEBPACK_IMPORTED_MODULE_2__/* .unitOf */ .uF)([change]);
        return windows.map((window, index) => ({
            id: `${id}#${index + 1}`,
            changes: [window],
            window: { index: index + 1, count: windows.length },
        }));
    });
}
/** A group is halved until it fits, and a single file becomes a shorter outline. */
function fitDeletions(changes, allowance) {
    if ((0,_unit_js__WEBPACK_IMPORTED_MODULE_2__/* .diffTokens */ .Km)(changes) <= allowance)
        return [(0,_unit_js__WEBPACK_IMPORTED_MODULE_2__/* .unitOf */ .uF)(changes)];
    if (changes.length === 1)
        return [(0,_unit_js__WEBPACK_IMPORTED_MODULE_2__/* .unitOf */ .uF)(changes.map((change) => (0,_outline_js__WEBPACK_IMPORTED_MODULE_1__/* .outlineOf */ .W)(change, allowance / 2)))];
    const half = Math.ceil(changes.length / 2);
    return [changes.slice(0, half), changes.slice(half)].flatMap((part) => fitDeletions(part, allowance));
}
function cut(change, allowance) {
    const windows = [];
    let room = 0;
    for (const lines of change.hunks.flatMap((hunk) => splitHunk(hunk.lines, allowance))) {
        if (lines.every((line) => line.kind === "context"))
            continue;
        const tokens = lines.reduce((sum, line) => sum + (0,_unit_js__WEBPACK_IMPORTED_MODULE_2__/* .lineTokens */ .Pv)(line), 0);
        if (tokens > room) {
            windows.push([]);
            room = allowance;
        }
        windows.at(-1)?.push({ lines });
        room -= tokens;
    }
    return windows.map((hunks) => {
        const count = (kind) => hunks.flatMap((hunk) => hunk.lines).filter((line) => line.kind === kind).length;
        return { ...change, hunks, insertions: count("added"), deletions: count("removed") };
    });
}
function splitHunk(lines, allowance) {
    const parts = [];
    let start = 0;
    while (start < lines.length) {
        let end = start;
        for (let tokens = 0; end < lines.length; end++) {
            tokens += (0,_unit_js__WEBPACK_IMPORTED_MODULE_2__/* .lineTokens */ .Pv)(lines[end]);
            if (tokens > allowance && end > start)
                break;
        }
        if (end < lines.length)
            end = bestBreak(lines, start, end);
        parts.push(lines.slice(start, end));
        start = end;
    }
    return parts;
}
/** The least indented line after a blank one, in the last third of the part: where a function begins. */
function bestBreak(lines, start, end) {
    let best = { at: end, indent: Number.POSITIVE_INFINITY };
    for (let at = end; at > end - (end - start) / 3; at--) {
        const text = lines[at]?.text ?? "";
        const opensParagraph = text.trim() !== "" && lines[at - 1]?.text.trim() === "";
        if (opensParagraph && (0,_syntax_words_js__WEBPACK_IMPORTED_MODULE_0__/* .indentOf */ ._j)(text) < best.indent)
            best = { at, indent: (0,_syntax_words_js__WEBPACK_IMPORTED_MODULE_0__/* .indentOf */ ._j)(text) };
    }
    return best.at;
}


/***/ }),

/***/ 54185:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Vc: () => (/* binding */ enclosingType),
/* harmony export */   kM: () => (/* binding */ definitionsIn),
/* harmony export */   rI: () => (/* binding */ isConstructor)
/* harmony export */ });
/* harmony import */ var _parser_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(86852);
/* harmony import */ var _uses_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8167);


const MAX_SIGNATURE_LINES = 12;
const CONSTRUCTORS = new Set(["constructor", "__init__", "initialize", "__construct"]);
const PARAMETER_LISTS = /^(formal_|lambda_|method_|block_|closure_|inferred_)?parameters$/;
const BASE_LISTS = /heritage|^(superclass|super_interfaces|extends_\w+|base_\w+|delegation_specifiers)$/;
const DECORATORS = new Set(["decorator", "attribute_item"]);
const BODIES = /body$|^(block|field_declaration_list|accessor_list|struct_type|interface_type)$/;
/** In a pattern or a declarator, the parts that declare nothing. */
const UNBOUND_FIELDS = new Set(["type", "right", "key", "parameters", "size", "default_value", "scope"]);
/** A value in one of these is used much like the value itself. */
const BOXES = /^(Promise|Task|ValueTask|Optional|Option|Result|Arc|Rc|Box|Readonly|std|unique_ptr|shared_ptr)$/;
const LEGAL_NOTICE = /copyright|licen[cs]ed? (under|to)|SPDX-/i;
/** In source order, so a definition comes before those inside it. Takes the names that they declare out of `uses`. */
function definitionsIn(root, language, uses) {
    const definitions = [];
    const usesUnder = (node) => node ? (0,_parser_js__WEBPACK_IMPORTED_MODULE_0__/* .findAll */ .JW)(node, _uses_js__WEBPACK_IMPORTED_MODULE_1__/* .isName */ .Eo).flatMap((n) => uses.byNode.get(n) ?? []) : [];
    /** `User` for `Promise<models.User | null>`. */
    function typeNamedBy(node) {
        const named = usesUnder(node);
        return named.filter((use, at) => !BOXES.test(use.name) && named[at + 1]?.receiver !== use).slice(0, 1);
    }
    function add(node, name, fields) {
        const outer = withWrappers(node, language);
        const first = name?.start ?? node.start;
        const definition = {
            name: name?.text ?? "",
            ...(fields.kind === "local" ? { start: first } : preambleOf(outer)),
            end: outer.end,
            signature: { start: first, end: Math.max(first, Math.min(signatureEnd(node), first + MAX_SIGNATURE_LINES)) },
            types: [],
            isDefaultExport: outer.children.some(({ text }) => text === "default") && outer.type === "export_statement",
            // A partial class of C# shares its private members among files.
            isPrivate: language.family !== "csharp" && outer.children.some(isPrivateModifier),
            ...fields,
        };
        if (name && definition.kind !== "impl" && !uses.byNode.get(name)?.receiver)
            uses.byNode.delete(name);
        definitions.push(definition);
        return definition;
    }
    function addFunction(node, parent) {
        const name = (0,_parser_js__WEBPACK_IMPORTED_MODULE_0__/* .child */ .jf)(node, "name") ?? boundNames((0,_parser_js__WEBPACK_IMPORTED_MODULE_0__/* .child */ .jf)(node, "declarator"))[0];
        // Go names the owner in a receiver, and C++ in front of the name.
        const receiver = (0,_parser_js__WEBPACK_IMPORTED_MODULE_0__/* .child */ .jf)((0,_parser_js__WEBPACK_IMPORTED_MODULE_0__/* .child */ .jf)(node, "receiver")?.children[1], "type");
        const owner = typeNamedBy(receiver)[0]?.name ?? (name && uses.byNode.get(name)?.receiver?.name) ?? ownerIn(parent);
        if (name)
            uses.byNode.delete(name);
        const types = typeNamedBy((0,_parser_js__WEBPACK_IMPORTED_MODULE_0__/* .child */ .jf)(node, "return_type", "result", "returns", "type") ?? kotlinType(node));
        const isPrototype = !bodyOf(node) && !(0,_parser_js__WEBPACK_IMPORTED_MODULE_0__/* .child */ .jf)(node, "value");
        return add(node, name, {
            kind: "function",
            parent,
            owner: (0,_uses_js__WEBPACK_IMPORTED_MODULE_1__/* .isSelf */ .fy)(owner ?? "") ? parent?.name : owner,
            types,
            isPrototype,
        });
    }
    function addType(node, parent) {
        // In C, `struct user` without a body only names the type.
        if (node.type.endsWith("_specifier") && !(0,_parser_js__WEBPACK_IMPORTED_MODULE_0__/* .child */ .jf)(node, "body"))
            return undefined;
        const named = (0,_parser_js__WEBPACK_IMPORTED_MODULE_0__/* .child */ .jf)(node, "name", "declarator") ?? (0,_parser_js__WEBPACK_IMPORTED_MODULE_0__/* .child */ .jf)(node, "type");
        const name = named && (node.type === "impl_item" ? (0,_parser_js__WEBPACK_IMPORTED_MODULE_0__/* .findAll */ .JW)(named, _uses_js__WEBPACK_IMPORTED_MODULE_1__/* .isName */ .Eo)[0] : (0,_parser_js__WEBPACK_IMPORTED_MODULE_0__/* .findAll */ .JW)(named, _uses_js__WEBPACK_IMPORTED_MODULE_1__/* .isName */ .Eo).at(-1));
        if (!name)
            return undefined;
        const bases = node.children.filter((each) => BASE_LISTS.test(each.type) || each.field === "superclasses");
        const types = bases.flatMap(usesUnder);
        return add(node, name, {
            kind: node.type === "impl_item" ? "impl" : "type",
            parent,
            owner: ownerIn(parent),
            types,
        });
    }
    function addVariables(node, parent) {
        const declarator = (0,_parser_js__WEBPACK_IMPORTED_MODULE_0__/* .child */ .jf)(node, "declarator");
        if (declarator &&
            (0,_parser_js__WEBPACK_IMPORTED_MODULE_0__/* .findAll */ .JW)(declarator, ({ type }) => type === "function_declarator").length > 0 &&
            !isInFunction(parent))
            return addFunction(node, parent);
        const holder = node.children.find(({ type }) => type === "variable_declaration") ?? node;
        const value = (0,_parser_js__WEBPACK_IMPORTED_MODULE_0__/* .child */ .jf)(node, "value", "right") ?? (0,_parser_js__WEBPACK_IMPORTED_MODULE_0__/* .child */ .jf)(declarator, "value") ?? afterEquals(node);
        const annotation = (0,_parser_js__WEBPACK_IMPORTED_MODULE_0__/* .child */ .jf)(node, "type") ?? (0,_parser_js__WEBPACK_IMPORTED_MODULE_0__/* .child */ .jf)(node.parent, "type") ?? kotlinType(holder);
        const declared = typeNamedBy(annotation);
        const assigned = value && uses.endingAt.get(value.to);
        const types = declared.length > 0 || !assigned ? declared : [assigned];
        const isFunction = language.lambdas.includes(value?.type ?? "");
        if (node.type === "pair" && (!isFunction || parent?.kind !== "value"))
            return undefined;
        const targets = holder.children.filter(({ field }) => /^(name|pattern|left|declarator|parameter|property|key)$/.test(field ?? ""));
        const names = (targets.length > 0 ? targets : holder.children.filter(_uses_js__WEBPACK_IMPORTED_MODULE_1__/* .isName */ .Eo).slice(0, 1)).flatMap(boundNames);
        let last;
        for (const name of names) {
            const receiver = uses.byNode.get(name)?.receiver;
            const isField = name.type === "instance_variable" || (0,_uses_js__WEBPACK_IMPORTED_MODULE_1__/* .isSelf */ .fy)(receiver?.name ?? "");
            const isExport = receiver?.name === "exports";
            const isReassigned = node.type === "assignment_expression" && language.family === "js";
            if (!isField && !isExport && (receiver !== undefined || isReassigned || (0,_uses_js__WEBPACK_IMPORTED_MODULE_1__/* .isSelf */ .fy)(name.text)))
                continue;
            if (isField || isPromoted(node)) {
                const field = { name: name.text.replace(/^\$/, ""), parent, owner: enclosingType(parent), types };
                add(node, name, { kind: "local", ...field });
                if (isField)
                    continue;
            }
            const isLocal = isInFunction(parent) || /parameter|^for|clause/.test(node.type);
            const kind = isFunction ? "function" : isLocal ? "local" : "value";
            last = add(node, name, { kind, parent, owner: kind === "local" ? undefined : ownerIn(parent), types });
            if (node.type === "property_element")
                last.name = last.name.slice(1);
        }
        return last?.kind === "local" ? undefined : last;
    }
    function define(node, parent) {
        if (language.functions.includes(node.type))
            return addFunction(node, parent);
        if (language.types.includes(node.type))
            return addType(node, parent);
        if (language.variables.includes(node.type))
            return addVariables(node, parent);
        if (language.lambdas.includes(node.type)) {
            const isNamed = parent?.kind === "function" && parent.end === node.end && parent.signature.start === node.start;
            return isNamed ? undefined : add(node, undefined, { kind: "function", parent });
        }
        const isParameter = PARAMETER_LISTS.test(node.parent?.type ?? "") || /^parameters?$/.test(node.field ?? "");
        if (isParameter && ((0,_uses_js__WEBPACK_IMPORTED_MODULE_1__/* .isName */ .Eo)(node) || /pattern$|^variable_declaration$/.test(node.type)))
            for (const name of boundNames(node))
                if (!(0,_uses_js__WEBPACK_IMPORTED_MODULE_1__/* .isSelf */ .fy)(name.text))
                    add(name, name, { kind: "local", parent });
        return undefined;
    }
    function visit(node, parent) {
        const inner = node.type === "token" ? undefined : define(node, parent);
        for (const each of node.children)
            visit(each, inner ?? parent);
    }
    visit(root);
    return definitions;
}
/** The name of the type that `this` means inside a definition. */
function enclosingType(definition) {
    if (!definition)
        return undefined;
    if (definition.kind === "type" || definition.kind === "impl")
        return definition.name;
    return definition.owner ?? enclosingType(definition.parent);
}
function isConstructor({ name, owner }) {
    return owner !== undefined && (name === owner || CONSTRUCTORS.has(name));
}
function isPrivateModifier({ type, text }) {
    return /modifiers?$/.test(type) && /\bprivate\b/.test(text);
}
function ownerIn(parent) {
    return parent?.kind === "function" ? undefined : parent?.name;
}
function isInFunction(parent) {
    return parent?.kind === "function";
}
/** A constructor's parameter that declares a field as well. */
function isPromoted(node) {
    const isModifier = ({ type, text }) => type === "accessibility_modifier" || text === "readonly";
    return (/^(class|property_promotion)_parameter$/.test(node.type) ||
        (node.type.endsWith("_parameter") && node.children.some(isModifier)));
}
function boundNames(node) {
    if (!node || node.type.startsWith("subscript") || node.type === "element_reference")
        return [];
    if ((0,_uses_js__WEBPACK_IMPORTED_MODULE_1__/* .isName */ .Eo)(node))
        return [node];
    const member = /^(attribute|member_\w+|call)$/.test(node.type) && node.children.at(-1);
    if (member)
        return (0,_uses_js__WEBPACK_IMPORTED_MODULE_1__/* .isName */ .Eo)(member) ? [member] : [];
    const isBound = ({ field }) => !UNBOUND_FIELDS.has(field ?? "") && (field !== "value" || node.type === "pair_pattern");
    return node.children.filter(isBound).flatMap(boundNames);
}
function afterEquals({ children }) {
    const at = children.findIndex(({ text }) => text === "=");
    return at < 0 ? undefined : children[at + 1];
}
/** Kotlin's grammar has no field for a type. */
function kotlinType({ children }) {
    return children.findLast(({ type }) => type === "user_type" || type === "nullable_type");
}
function bodyOf(node) {
    return (0,_parser_js__WEBPACK_IMPORTED_MODULE_0__/* .child */ .jf)(node, "body") ?? node.children.find(({ type }) => BODIES.test(type));
}
function signatureEnd(node) {
    const value = (0,_parser_js__WEBPACK_IMPORTED_MODULE_0__/* .child */ .jf)(node, "value", "right");
    const body = bodyOf(node) ?? (value && bodyOf(value));
    if (!body)
        return value?.start ?? node.end;
    return body.parent?.children.findLast((each) => each.to <= body.from && !(0,_parser_js__WEBPACK_IMPORTED_MODULE_0__/* .isComment */ .Cn)(each))?.end ?? node.start;
}
function withWrappers(node, language) {
    const { parent } = node;
    if (!parent || !language.wrappers.includes(parent.type))
        return node;
    const isAlone = parent.children.every((each) => each === node || each.type !== node.type);
    return isAlone ? withWrappers(parent, language) : node;
}
/** Where a node starts with the decorators above it, and with the comment above those. */
function preambleOf(node) {
    // Python and Ruby put the comment above a body's first statement outside the body.
    const anchor = node.parent?.from === node.from && node.parent.parent ? node.parent : node;
    const siblings = anchor.parent?.children ?? [];
    let [start, top, text] = [node.start, node.start, ""];
    for (let at = siblings.indexOf(anchor) - 1; at >= 0; at--) {
        const above = siblings[at];
        const isTrailing = siblings[at - 1]?.end === above.start && (0,_parser_js__WEBPACK_IMPORTED_MODULE_0__/* .isComment */ .Cn)(above);
        if (above.end < top - 1 || isTrailing || !((0,_parser_js__WEBPACK_IMPORTED_MODULE_0__/* .isComment */ .Cn)(above) || DECORATORS.has(above.type)))
            break;
        top = above.start;
        if ((0,_parser_js__WEBPACK_IMPORTED_MODULE_0__/* .isComment */ .Cn)(above))
            text += above.text;
        else
            start = top;
    }
    return { start, commentStart: top < start && !LEGAL_NOTICE.test(text) ? top : undefined };
}


/***/ }),

/***/ 83054:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MA: () => (/* binding */ changedLines),
/* harmony export */   W4: () => (/* binding */ outlineOf),
/* harmony export */   t7: () => (/* binding */ editsOf),
/* harmony export */   tN: () => (/* binding */ undo)
/* harmony export */ });
/* harmony import */ var _file_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(11995);
/* harmony import */ var _languages_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(67024);


const MAX_OUTLINE_ENTRIES = 12;
const MAX_SIGNATURE_LENGTH = 120;
/** `head` must be masked if `change` is, and not otherwise. */
async function editsOf(change, head) {
    if (!(0,_languages_js__WEBPACK_IMPORTED_MODULE_1__/* .languageOf */ .e)(change.path) || change.unreadable)
        return { edits: [] };
    const lines = (await head.read(change.path)) ?? [];
    const old = undo(change, lines);
    const after = await (0,_file_js__WEBPACK_IMPORTED_MODULE_0__/* .syntaxOf */ .rS)(change.path, head);
    const before = change.status === "added" ? undefined : await (0,_file_js__WEBPACK_IMPORTED_MODULE_0__/* .readSyntax */ .kQ)(change.oldPath ?? change.path, old.lines);
    if ((!after && change.status !== "deleted") || (!before && change.status !== "added"))
        return { edits: [] };
    const [now, then] = [namedIn(after, lines, changedLines(change, "added")), namedIn(before, old.lines, old.removed)];
    const edits = [];
    for (const [key, entries] of now) {
        const earlier = then.get(key) ?? [];
        for (const { definition, signature, isTouched } of entries) {
            const same = earlier.find((each) => each.signature === signature);
            // An overload that stands beside the old ones is new.
            if (!same)
                edits.push({ status: earlier.length < entries.length ? "added" : "redefined", definition, signature });
            else if (isTouched || same.isTouched)
                edits.push({ status: "edited", definition, signature });
        }
    }
    for (const [key, entries] of then) {
        const left = now.get(key) ?? [];
        const gone = left.length < entries.length ? entries : [];
        for (const { definition, signature } of gone) {
            if (!left.some((each) => each.signature === signature))
                edits.push({ status: "removed", definition, signature });
        }
    }
    return { edits, before };
}
/**
 * The signatures of what a change adds (`+12|…`), edits (`~12|…`) or removes (`-|…`), one a line. Empty for a file
 * without a grammar. The text is for a model, so both arguments must be masked.
 */
async function outlineOf(change, head) {
    const { edits } = await editsOf(change, head);
    const removed = new Set(edits.flatMap(({ status, definition }) => (status === "removed" ? definition : [])));
    const added = new Set(edits.flatMap(({ status, definition }) => (status === "added" ? definition : [])));
    const parents = new Set(edits.map(({ definition }) => definition.parent));
    // These go without saying: the members of a removed type, the fields of a new one, and a type whose members are listed.
    const told = edits
        .filter(({ definition: { parent, kind } }) => !parent || !(removed.has(parent) || (added.has(parent) && kind === "value")))
        .filter(({ status, definition }) => status !== "edited" || !parents.has(definition));
    const rank = ({ status, definition }) => (definition.kind === "value" ? 2 : 0) + (status === "removed" || status === "redefined" ? 0 : 1);
    const kept = new Set(told.toSorted((a, b) => rank(a) - rank(b)).slice(0, MAX_OUTLINE_ENTRIES));
    const rows = told
        .filter((edit) => kept.has(edit))
        .map(({ status, definition, signature }) => {
        const gutter = status === "removed" ? "-" : `${status === "added" ? "+" : "~"}${definition.signature.start}`;
        const cut = signature.length > MAX_SIGNATURE_LENGTH;
        return `${gutter}|${cut ? `${signature.slice(0, MAX_SIGNATURE_LENGTH).toWellFormed()}…` : signature}`;
    });
    return [...rows, ...(told.length > kept.size ? [`and ${told.length - kept.size} more`] : [])].join("\n");
}
/** The head's lines that a change adds, or before which it removes lines. */
function changedLines(change, kind) {
    return new Set(change.hunks.flatMap((hunk) => hunk.lines.flatMap((line) => (line.kind === kind ? line.newLine : []))));
}
/** The file as it was before the change, and the numbers of the lines that the change removes from it. */
function undo(change, head) {
    const lines = [];
    const removed = new Set();
    let next = 1;
    const copyUpTo = (line) => {
        for (; next < line && next <= head.length; next++)
            lines.push(head[next - 1] ?? "");
    };
    for (const { kind, text, newLine } of change.hunks.flatMap((hunk) => hunk.lines)) {
        copyUpTo(newLine);
        if (kind === "added")
            next++;
        if (kind === "removed")
            removed.add(lines.push(text));
    }
    copyUpTo(head.length + 1);
    return { lines, removed };
}
/** The definitions that other code can name, by owner and name. A line counts for the innermost one around it. */
function namedIn(syntax, lines, changed) {
    const named = (syntax?.definitions ?? []).filter(isNameable);
    const innermost = new Array(lines.length + 1);
    for (const definition of named)
        innermost.fill(definition, definition.start, definition.end + 1);
    const touched = new Set([...changed].map((line) => (lines[line - 1]?.trim() ? innermost[line] : undefined)));
    const entries = new Map();
    for (const definition of named.filter(({ kind }) => kind !== "impl")) {
        const key = `${definition.owner}.${definition.name}`;
        const entry = { definition, signature: oneLine(lines, definition.signature), isTouched: touched.has(definition) };
        entries.get(key)?.push(entry) ?? entries.set(key, [entry]);
    }
    return entries;
}
function isNameable({ name, kind, parent }) {
    return name !== "" && kind !== "local" && (!parent || (parent.kind !== "function" && isNameable(parent)));
}
function oneLine(lines, { start, end }) {
    const text = lines
        .slice(start - 1, end)
        .join(" ")
        .replace(/\s+/g, " ")
        .trim();
    return text
        .replace(/ ?[{:;]$/, "")
        .replace(/\( /g, "(")
        .replace(/,? \)/g, ")");
}


/***/ }),

/***/ 11995:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  eJ: () => (/* binding */ codeLinesOf),
  gR: () => (/* binding */ contains),
  XT: () => (/* binding */ definitionAt),
  ai: () => (/* binding */ definitionsAround),
  Y5: () => (/* binding */ lengthOf),
  kQ: () => (/* binding */ readSyntax),
  rS: () => (/* binding */ syntaxOf)
});

// EXTERNAL MODULE: ../../../work/main/node_modules/lru-cache/dist/esm/node/index.min.js
var index_min = __webpack_require__(83545);
// EXTERNAL MODULE: ./lib/syntax/definitions.js
var syntax_definitions = __webpack_require__(54185);
// EXTERNAL MODULE: ./lib/syntax/parser.js
var parser = __webpack_require__(86852);
;// CONCATENATED MODULE: ./lib/syntax/imports.js

const unquoted = (node) => node?.text.slice(1, -1) ?? "";
const slashed = (text = "") => text
    .replace(/\s/g, "")
    .replace(/::|[.\\]/g, "/")
    .replace(/^\//, "");
const ofType = (node, ...types) => (0,parser/* findAll */.JW)(node, ({ type }) => types.includes(type));
const everything = (module) => [{ module, name: "*", alias: "" }];
/** `a/b/C` is the name `C` of the module `a/b`. */
function lastOf(path, alias) {
    const at = path.lastIndexOf("/");
    const [module, name] = [path.slice(0, Math.max(0, at)), path.slice(at + 1)];
    if (name === "*")
        return everything(module);
    return name === "self" ? lastOf(module, alias) : [{ module, name, alias: alias ?? name }];
}
const readEsModule = (node) => {
    const module = unquoted((0,parser/* child */.jf)(node, "source"));
    if (!module)
        return [];
    const parts = ofType(node, "import_specifier", "export_specifier", "namespace_import", "namespace_export", "identifier");
    if (parts.length === 0)
        return node.type === "export_statement" ? everything(module) : [{ module, alias: "" }];
    return parts.map((part) => {
        if (part.type === "identifier")
            return { module, name: "default", alias: part.text };
        const name = (0,parser/* child */.jf)(part, "name")?.text;
        return { module, name, alias: (0,parser/* child */.jf)(part, "alias")?.text ?? name ?? part.children.at(-1)?.text ?? "" };
    });
};
const readRequire = (node) => {
    const callee = (0,parser/* child */.jf)(node, "function")?.text;
    const argument = (0,parser/* child */.jf)(node, "arguments")?.children[1];
    if ((callee !== "require" && callee !== "import") || argument?.type !== "string")
        return [];
    const module = unquoted(argument);
    const declarator = node.parent?.type === "await_expression" ? node.parent.parent : node.parent;
    const target = declarator?.type === "variable_declarator" ? (0,parser/* child */.jf)(declarator, "name") : undefined;
    if (target?.type !== "object_pattern")
        return [{ module, alias: target?.text ?? "" }];
    return ofType(target, "pair_pattern", "shorthand_property_identifier_pattern").map((part) => ({
        module,
        name: ((0,parser/* child */.jf)(part, "key") ?? part).text,
        alias: ((0,parser/* child */.jf)(part, "value") ?? part).text,
    }));
};
const readPython = (node) => {
    const [, dots = "", rest] = /^(\.*)(.*)/s.exec((0,parser/* child */.jf)(node, "module_name")?.text ?? "") ?? [];
    const from = (dots ? `./${"../".repeat(dots.length - 1)}` : "") + slashed(rest);
    if (ofType(node, "wildcard_import").length > 0)
        return everything(from);
    return node.children
        .filter(({ field }) => field === "name")
        .flatMap((part) => {
        const [name, alias] = [slashed(((0,parser/* child */.jf)(part, "name") ?? part).text), (0,parser/* child */.jf)(part, "alias")?.text];
        if (from)
            return { module: from, name, alias: alias ?? name };
        const top = name.replace(/\/.*/, "");
        // `import a.b` loads `a.b`, and gives the file the name `a`.
        return alias || top === name
            ? { module: name, alias: alias ?? name }
            : [
                { module: top, alias: top },
                { module: name, alias: "" },
            ];
    });
};
const readGo = (node) => {
    const module = unquoted((0,parser/* child */.jf)(node, "path"));
    const alias = (0,parser/* child */.jf)(node, "name")?.text ?? module.replace(/\/v\d+$/, "").replace(/.*\//, "");
    return alias === "." ? everything(module) : [{ module, alias }];
};
const readJava = (node) => {
    const [path, alias] = ofType(node, "scoped_identifier", "qualified_identifier", "identifier");
    return node.text.includes("*") ? everything(slashed(path?.text)) : lastOf(slashed(path?.text), alias?.text);
};
const readCsharp = (node) => {
    const [path, alias] = [slashed(node.children.at(-2)?.text), (0,parser/* child */.jf)(node, "name")?.text];
    return alias ? lastOf(path, alias) : everything(path);
};
function readRust(node, prefix = "") {
    if (!node || node.type === "token")
        return [];
    const path = prefix + slashed((/^(scoped_use_list|use_as_clause)$/.test(node.type) ? (0,parser/* child */.jf)(node, "path") : node)?.text);
    if (node.type === "use_list")
        return node.children.flatMap((each) => readRust(each, prefix));
    if (node.type === "scoped_use_list")
        return readRust((0,parser/* child */.jf)(node, "list"), `${path}/`);
    return lastOf(path, (0,parser/* child */.jf)(node, "alias")?.text);
}
const readRustModule = (node) => {
    const name = (0,parser/* child */.jf)(node, "name")?.text ?? "";
    return (0,parser/* child */.jf)(node, "body") ? [] : [{ module: `self/${name}`, alias: name }];
};
const readRuby = (node) => {
    const method = (0,parser/* child */.jf)(node, "method")?.text;
    if (method !== "require" && method !== "require_relative")
        return [];
    return everything((method === "require" ? "" : "./") + unquoted(ofType(node, "string")[0]));
};
const readPhp = (node) => {
    const prefix = node.children.find(({ type }) => type === "namespace_name");
    return ofType(node, "namespace_use_clause").flatMap((clause) => {
        const path = ofType(clause, "qualified_name", "name")[0]?.text;
        return lastOf(slashed(prefix ? `${prefix.text}\\${path}` : path), (0,parser/* child */.jf)(clause, "alias")?.text);
    });
};
const READERS = {
    js: { import_statement: readEsModule, export_statement: readEsModule, call_expression: readRequire },
    python: { import_statement: readPython, import_from_statement: readPython },
    go: { import_spec: readGo },
    java: { import_declaration: readJava, import: readJava },
    csharp: { using_directive: readCsharp },
    c: { preproc_include: (node) => everything(unquoted((0,parser/* child */.jf)(node, "path"))) },
    rust: { use_declaration: (node) => readRust((0,parser/* child */.jf)(node, "argument")), mod_item: readRustModule },
    ruby: { call: readRuby },
    php: { namespace_use_declaration: readPhp },
};
/** Each import statement, with what it imports. */
function importsIn(root, { family }) {
    const readers = new Map(Object.entries(READERS[family]));
    const statements = new Map();
    (0,parser/* findAll */.JW)(root, (node) => {
        const found = readers.get(node.type)?.(node);
        if (!found?.length)
            return false;
        const lineOf = (name) => (0,parser/* findAll */.JW)(node, ({ text }) => text === name)[0]?.start ?? node.start;
        statements.set(node, found.map((each) => ({ ...each, line: lineOf(each.name) })));
        return true;
    });
    return statements;
}
/** The package or namespace that a file of Java, Kotlin, C# or PHP says it is in. */
function namespaceIn(root) {
    const declaration = root.children.find(({ type }) => /^package_(declaration|header)$|namespace_de/.test(type));
    return slashed(declaration?.children.find(({ type }) => /identifier$|name$/.test(type))?.text);
}

// EXTERNAL MODULE: ./lib/syntax/languages.js
var languages = __webpack_require__(67024);
// EXTERNAL MODULE: ./lib/syntax/uses.js
var syntax_uses = __webpack_require__(8167);
;// CONCATENATED MODULE: ./lib/syntax/file.js
// A file's syntax as plain data, which is all that the rest of the product sees of the parser.






/** Counted in characters of source. The data takes about fifteen times as many bytes. */
const MAX_CACHED_CHARACTERS = 3_000_000;
const cache = new index_min/* LRUCache */.q({
    maxSize: MAX_CACHED_CHARACTERS,
    sizeCalculation: ({ lines }, path) => lines.reduce((sum, line) => sum + line.length + 1, path.length),
});
/** Undefined for a file that is unreadable, has no grammar, or is beyond the parser's limits. */
async function syntaxOf(path, head) {
    const lines = (0,languages/* languageOf */.e)(path) && (await head.read(path));
    if (!lines)
        return undefined;
    const known = cache.get(path);
    if (known && isSame(known.lines, lines))
        return known.syntax;
    const syntax = readSyntax(path, lines);
    cache.set(path, { lines, syntax });
    return syntax;
}
async function readSyntax(path, lines) {
    const language = (0,languages/* languageOf */.e)(path);
    const tree = language && (await (0,parser/* parse */.qg)(language, lines));
    if (!tree)
        return undefined;
    const { root } = tree;
    const uses = (0,syntax_uses/* usesIn */.cS)(root);
    const definitions = (0,syntax_definitions/* definitionsIn */.kM)(root, language, uses);
    const statements = importsIn(root, language);
    const imports = [...statements.values()].flat();
    // `const a = require("a")` is an import, and no definition.
    const isImport = (definition) => imports.some(({ alias, line }) => alias === definition.name && alias !== "" && contains(definition, line));
    for (const statement of statements.keys()) {
        for (const name of (0,parser/* findAll */.JW)(statement, (node) => uses.byNode.has(node)))
            uses.byNode.delete(name);
    }
    return {
        path,
        language,
        namespace: namespaceIn(root),
        isScript: path.endsWith(".js") && imports.length === 0 && !root.children.some(isExport),
        imports,
        definitions: definitions.filter((definition) => !isImport(definition)),
        uses: [...uses.byNode.values()],
    };
}
function contains({ start, end }, line) {
    return start <= line && line <= end;
}
function lengthOf({ start, end }) {
    return end - start + 1;
}
/** The functions, types and constants that a line is in, outermost first. */
function definitionsAround(syntax, line) {
    return syntax?.definitions.filter((definition) => definition.kind !== "local" && contains(definition, line)) ?? [];
}
/** The definition of one of these names that has its signature on this line. */
function definitionAt(syntax, line, names) {
    return definitionsAround(syntax, line).find(({ name, signature }) => signature.start === line && names.includes(name));
}
/** The lines that define or use a name. Comments and imports are not among them. */
function codeLinesOf({ definitions, uses }) {
    return new Set([...definitions.map(({ signature }) => signature.start), ...uses.map(({ line }) => line)]);
}
function isExport({ type, text }) {
    return type === "export_statement" || text.startsWith("module.exports") || text.startsWith("exports.");
}
function isSame(a, b) {
    return a === b || (a.length === b.length && a.every((line, index) => line === b[index]));
}


/***/ }),

/***/ 67024:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ languageOf),
/* harmony export */   p: () => (/* binding */ GRAMMARS)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
// One table of node types per language. The names are those of each tree-sitter grammar.

const list = (text) => text.trim().split(/\s+/);
const grammar = (name) => `@vscode/tree-sitter-wasm/wasm/tree-sitter-${name}.wasm`;
const typescript = {
    grammar: grammar("typescript"),
    family: "js",
    functions: list(`function_declaration generator_function_declaration function_signature method_definition
    method_signature abstract_method_signature`),
    lambdas: list("arrow_function function_expression generator_function"),
    types: list("class_declaration abstract_class_declaration interface_declaration type_alias_declaration enum_declaration"),
    variables: list(`variable_declarator public_field_definition field_definition property_signature required_parameter
    optional_parameter for_in_statement catch_clause assignment_expression pair`),
    wrappers: list("export_statement lexical_declaration variable_declaration ambient_declaration expression_statement"),
};
const python = {
    grammar: grammar("python"),
    family: "python",
    functions: list("function_definition"),
    lambdas: list("lambda"),
    types: list("class_definition"),
    variables: list(`assignment typed_parameter default_parameter typed_default_parameter for_statement for_in_clause
    as_pattern_target named_expression`),
    wrappers: list("decorated_definition expression_statement"),
};
const go = {
    grammar: grammar("go"),
    family: "go",
    functions: list("function_declaration method_declaration method_elem"),
    lambdas: list("func_literal"),
    types: list("type_spec type_alias"),
    variables: list(`var_spec const_spec short_var_declaration range_clause field_declaration parameter_declaration
    variadic_parameter_declaration`),
    wrappers: list("type_declaration var_declaration const_declaration"),
};
const java = {
    grammar: grammar("java"),
    family: "java",
    functions: list("method_declaration constructor_declaration compact_constructor_declaration"),
    lambdas: list("lambda_expression"),
    types: list("class_declaration interface_declaration enum_declaration record_declaration annotation_type_declaration"),
    variables: list("variable_declarator formal_parameter catch_formal_parameter enhanced_for_statement resource"),
    wrappers: list("field_declaration constant_declaration"),
    implicitThis: true,
};
const kotlin = {
    grammar: "@tree-sitter-grammars/tree-sitter-kotlin/tree-sitter-kotlin.wasm",
    family: "java",
    functions: list("function_declaration"),
    lambdas: list("lambda_literal anonymous_function secondary_constructor anonymous_initializer"),
    types: list("class_declaration object_declaration type_alias"),
    variables: list("property_declaration parameter class_parameter"),
    wrappers: [],
    implicitThis: true,
};
const csharp = {
    grammar: grammar("c-sharp"),
    family: "csharp",
    functions: list("method_declaration constructor_declaration local_function_statement"),
    lambdas: list("lambda_expression anonymous_method_expression operator_declaration indexer_declaration"),
    types: list(`class_declaration interface_declaration struct_declaration enum_declaration record_declaration
    delegate_declaration`),
    variables: list(`variable_declarator property_declaration parameter foreach_statement catch_declaration
    declaration_expression declaration_pattern`),
    wrappers: list("variable_declaration field_declaration event_field_declaration"),
    implicitThis: true,
};
const cpp = {
    grammar: grammar("cpp"),
    family: "c",
    functions: list("function_definition preproc_function_def"),
    lambdas: list("lambda_expression"),
    types: list("class_specifier struct_specifier union_specifier enum_specifier type_definition alias_declaration"),
    variables: list(`declaration field_declaration parameter_declaration optional_parameter_declaration for_range_loop
    preproc_def`),
    wrappers: list("template_declaration"),
    implicitThis: true,
};
const rust = {
    grammar: grammar("rust"),
    family: "rust",
    functions: list("function_item function_signature_item macro_definition"),
    lambdas: list("closure_expression"),
    types: list("struct_item enum_item union_item trait_item type_item impl_item"),
    variables: list("const_item static_item let_declaration field_declaration parameter for_expression"),
    wrappers: [],
};
const ruby = {
    grammar: grammar("ruby"),
    family: "ruby",
    functions: list("method singleton_method"),
    lambdas: list("do_block block lambda"),
    types: list("class module"),
    variables: list("assignment optional_parameter keyword_parameter"),
    wrappers: [],
    implicitThis: true,
};
const php = {
    grammar: grammar("php"),
    family: "php",
    functions: list("function_definition method_declaration"),
    lambdas: list("anonymous_function arrow_function"),
    types: list("class_declaration interface_declaration trait_declaration enum_declaration"),
    variables: list("assignment_expression const_element property_element simple_parameter property_promotion_parameter"),
    wrappers: list("const_declaration property_declaration expression_statement"),
};
const BY_EXTENSIONS = {
    "ts mts cts": typescript,
    tsx: { ...typescript, grammar: grammar("tsx") },
    "js jsx mjs cjs": { ...typescript, grammar: grammar("javascript") },
    "vue svelte": { ...typescript, embedded: true },
    "py pyi": python,
    go,
    java,
    "kt kts": kotlin,
    cs: csharp,
    "c h cc cpp cxx hh hpp hxx cu": cpp,
    rs: rust,
    "rb rake": ruby,
    php,
};
const BY_EXTENSION = new Map(Object.entries(BY_EXTENSIONS).flatMap(([extensions, language]) => list(extensions).map((each) => [each, language])));
const GRAMMARS = [...new Set(Object.values(BY_EXTENSIONS).map((language) => language.grammar))];
function languageOf(path) {
    return BY_EXTENSION.get(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.extname(path).slice(1).toLowerCase());
}


/***/ }),

/***/ 86852:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cn: () => (/* binding */ isComment),
/* harmony export */   JW: () => (/* binding */ findAll),
/* harmony export */   jf: () => (/* binding */ child),
/* harmony export */   qg: () => (/* binding */ parse)
/* harmony export */ });
/* unused harmony export PARSER_FILES */
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73136);
/* harmony import */ var node_v8__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(78877);
/* harmony import */ var _base_assets_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(12724);
/* harmony import */ var _languages_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(67024);
var __rewriteRelativeImportExtension = (undefined && undefined.__rewriteRelativeImportExtension) || function (path, preserveJsx, extraExtensions, ignoreCase) {
    if (typeof path === "string" && /^\.\.?\//.test(path)) {
        if (extraExtensions) {
            for (var extension in extraExtensions) {
                var suffix = path.slice(-extension.length);
                if (suffix === extension || ignoreCase && suffix.toLowerCase() === extension.toLowerCase()) {
                    var output = extraExtensions[extension];
                    return output === extension ? path : path.slice(0, -extension.length) + output;
                }
            }
        }
        return path.replace(/\.(tsx)$|((?:\.d)?)((?:\.[^./]+?)?)\.([cm]?)ts$/i, function (m, tsx, d, ext, cm) {
            return tsx ? preserveJsx ? ".jsx" : ".js" : d && (!ext || !cm) ? m : (d + ext + "." + cm.toLowerCase() + "js");
        });
    }
    return path;
};
// The only file that touches tree-sitter. Its trees live in WebAssembly memory, so each is copied and freed at once.






const RUNTIME = "web-tree-sitter/web-tree-sitter.js";
/** What the bundle carries in `dist/parsers/`, as paths in node_modules. ncc cannot pack the runtime. */
const PARSER_FILES = [RUNTIME, "web-tree-sitter/web-tree-sitter.wasm", ..._languages_js__WEBPACK_IMPORTED_MODULE_5__/* .GRAMMARS */ .p];
// A file beyond these limits is generated, minified or broken, and is not parsed. None is a time: what a model is
// shown must be the same on every machine.
const MAX_CHARACTERS = 600_000;
const MAX_MEAN_LINE_LENGTH = 300;
const MAX_DEPTH = 500;
/** The parser reports progress every hundred steps. Sound code takes about one step a character. */
const MAX_REPORTS_PER_CHARACTER = 0.05;
const MIN_REPORTS = 200;
let runtime;
const parsers = new Map();
async function parse(language, lines) {
    const text = `${lines.join("\n")}\n`;
    if (text.length > MAX_CHARACTERS || text.length > MAX_MEAN_LINE_LENGTH * (lines.length + 10))
        return undefined;
    const source = language.embedded ? scriptsOf(text) : text;
    if (!parsers.has(language.grammar))
        parsers.set(language.grammar, loadParser(language.grammar));
    const parser = await parsers.get(language.grammar);
    let reports = MIN_REPORTS + source.length * MAX_REPORTS_PER_CHARACTER;
    // After a parse that was stopped, the parser would otherwise resume it.
    parser?.reset();
    const tree = parser?.parse(source, null, { progressCallback: () => --reports < 0 });
    if (!tree)
        return undefined;
    const cursor = tree.walk();
    try {
        const root = copy(cursor, source, lineNumbers(source));
        return root && { root, hasErrors: tree.rootNode.hasError };
    }
    finally {
        cursor.delete();
        tree.delete();
    }
}
function child(node, ...fields) {
    return node?.children.find(({ field }) => field !== null && fields.includes(field));
}
/** The outermost nodes under `node`, or the node itself, that pass the test. */
function findAll(node, test, found = []) {
    if (test(node))
        found.push(node);
    else
        for (const each of node.children)
            findAll(each, test, found);
    return found;
}
function isComment({ type }) {
    return type.endsWith("comment");
}
async function loadParser(grammar) {
    runtime ??= loadRuntime();
    const { Parser, Language } = await runtime;
    return new Parser().setLanguage(await Language.load(locate(grammar)));
}
async function loadRuntime() {
    const treeSitter = await import(__rewriteRelativeImportExtension(/* webpackIgnore: true */ (0,node_url__WEBPACK_IMPORTED_MODULE_2__.pathToFileURL)(locate(RUNTIME)).href));
    await treeSitter.Parser.init();
    // For the grammars, which load after this. V8 would otherwise recompile each one's huge lexer to optimise it, which
    // takes hundreds of megabytes and gains nothing in a run this short.
    (0,node_v8__WEBPACK_IMPORTED_MODULE_3__.setFlagsFromString)("--no-wasm-dynamic-tiering");
    (0,node_v8__WEBPACK_IMPORTED_MODULE_3__.setFlagsFromString)("--no-wasm-tier-up");
    return treeSitter;
}
function locate(file) {
    const bundled = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(import.meta.dirname, "parsers", (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(file));
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(bundled) ? bundled : (0,_base_assets_js__WEBPACK_IMPORTED_MODULE_4__/* .assetPath */ .Q$)(`node_modules/${file}`);
}
/** The page with all but its `<script>` blocks blanked, so that the code keeps its line numbers. */
function scriptsOf(page) {
    const parts = page.split(/(^[ \t]*<script\b(?:"[^"\n]*"|[^<>"])*>|<\/script>)/m);
    const isCode = (index) => index % 2 === 0 && /^\s*<script/.test(parts[index - 1] ?? "");
    return parts.map((part, index) => (isCode(index) ? part : part.replace(/[^\n]/g, " "))).join("");
}
/** The line of each offset. */
function lineNumbers(source) {
    const numbers = new Uint32Array(source.length + 1);
    for (let at = 0, line = 1; at <= source.length; at++) {
        numbers[at] = line;
        if (source[at] === "\n")
            line++;
    }
    return numbers;
}
function copy(cursor, source, lineAt, parent, depth = 0) {
    if (depth > MAX_DEPTH)
        return undefined;
    const { nodeType, currentFieldName: field, startIndex: from, endIndex: to } = cursor;
    const hasChildren = cursor.gotoFirstChild();
    const text = source.slice(from, to);
    const node = {
        // A keyword's type is its text, which may be the name of a rule as well: `class` in Ruby, `lambda` in Python.
        type: !hasChildren && nodeType === text && !cursor.nodeIsNamed ? "token" : nodeType,
        field,
        text,
        from,
        to,
        start: lineAt[from] ?? 0,
        end: lineAt[Math.max(from, to - 1)] ?? 0,
        parent,
        children: [],
    };
    if (!hasChildren)
        return node;
    do {
        const next = copy(cursor, source, lineAt, node, depth + 1);
        if (!next)
            return undefined;
        node.children.push(next);
    } while (cursor.gotoNextSibling());
    cursor.gotoParent();
    return node;
}


/***/ }),

/***/ 32827:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ap: () => (/* binding */ familyOf),
/* harmony export */   F8: () => (/* binding */ nearestFirst),
/* harmony export */   Nu: () => (/* binding */ isTest),
/* harmony export */   Vc: () => (/* binding */ stemOf),
/* harmony export */   et: () => (/* binding */ subjectOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
// What a path says about the code in it.

/** Extensions whose files can use each other's names. */
const FAMILIES = [
    "ts tsx mts cts js jsx mjs cjs vue svelte astro",
    "c h cc cpp cxx hh hpp hxx m mm cu",
    "java kt kts scala groovy",
    "py pyi",
    "cs fs vb",
    "ex exs erl",
    "sh bash zsh",
    "rb rake",
    "ps1 psm1",
    ..."go rs php swift dart lua sol zig hs ml pl r jl clj tf proto".split(" "),
].map((family) => family.split(" "));
const TEST_FOLDER = /(^|\/)(tests?|specs?|__tests__|e2e)\//i;
const TEST_AFFIX = /^test_|[._-](test|spec)s?$|(?<=[a-z0-9])(Tests?|Spec|IT)$/;
/** Undefined for a file that defines no names, such as configuration. */
function familyOf(path) {
    const extension = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.extname(path).slice(1).toLowerCase();
    return FAMILIES.find((family) => family.includes(extension));
}
/** The file's name without its extension. */
function stemOf(path) {
    return node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path, node_path__WEBPACK_IMPORTED_MODULE_0__.posix.extname(path));
}
function isTest(path) {
    return TEST_FOLDER.test(path) || TEST_AFFIX.test(stemOf(path));
}
/** The stem, in lower case, of the file that a test is named after. */
function subjectOf(testPath) {
    return stemOf(testPath).replace(TEST_AFFIX, "").toLowerCase();
}
/** Code before tests, then the path that shares the longest start with `from`. */
function nearestFirst(paths, from) {
    const shared = (path) => {
        let length = 0;
        while (length < from.length && path[length] === from[length])
            length++;
        return length;
    };
    return paths
        .map((path) => ({ path, test: Number(isTest(path)), shared: shared(path) }))
        .sort((a, b) => a.test - b.test || b.shared - a.shared)
        .map(({ path }) => path);
}


/***/ }),

/***/ 15293:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ implementationOf),
/* harmony export */   h: () => (/* binding */ resolve)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _definitions_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(54185);
/* harmony import */ var _file_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(11995);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(32827);
/* harmony import */ var _uses_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8167);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(96410);
// Which definition a name means, by scope, imports and declared types. When in doubt, the answer is none.






/** One question follows at most this many links, which also ends circular imports and inheritance. */
const MAX_STEPS = 60;
/** One step looks in at most this many files. */
const MAX_FILES = 40;
const NAMESPACED = new Set(["java", "csharp", "php"]);
/** Several targets are overloads, or a declaration and its implementation. */
async function resolve(use, file, project) {
    const resolver = new Resolver(project);
    return targetsIn(await ("module" in use ? resolver.imported(use, file) : resolver.meaningOf(use, file)));
}
/** For a method of an interface, that of its one implementation: in the same file, or `Store` for `IStore`, or `StoreImpl`. */
async function implementationOf({ file, definition }, { head, modules }) {
    const { name, owner, isPrototype } = definition;
    if (!owner || !isPrototype)
        return [];
    const paths = [owner.replace(/^I|Interface$/, ""), `${owner}Impl`].flatMap((each) => modules.named(each, file.path));
    const found = [];
    for (const path of new Set([file.path, ...paths.slice(0, MAX_FILES)])) {
        const other = await (0,_file_js__WEBPACK_IMPORTED_MODULE_2__/* .syntaxOf */ .rS)(path, head);
        const isImplementation = (each) => each.name === name && !each.isPrototype && each.parent?.types.some((base) => base.name === owner) === true;
        if (other)
            found.push(...targets(other, isImplementation));
    }
    return new Set(found.map((each) => each.definition.parent)).size === 1 ? found : [];
}
class Resolver {
    project;
    steps = 0;
    constructor(project) {
        this.project = project;
    }
    async meaningOf(use, file) {
        const { name, receiver, line } = use;
        if (this.steps++ > MAX_STEPS || receiver === null)
            return [];
        if (!receiver)
            return (0,_uses_js__WEBPACK_IMPORTED_MODULE_4__/* .isSelf */ .fy)(name) ? this.ownType(file, line) : this.inScope(use, file);
        const holders = await this.meaningOf(receiver, file);
        if (name === "new" && file.language.family === "ruby")
            return holders;
        return firstOf(holders.slice(0, 2), (holder) => this.memberOf(holder, name, use.role === "call" ? file : undefined));
    }
    async imported({ module, name, alias }, from) {
        if (name === undefined)
            return [{ module, from }];
        const found = await this.memberOf({ module, from }, name);
        // `export default withTheme(Button)` defines nothing itself.
        return name === "default" && targetsIn(found).length === 0 ? this.exportedBy(module, alias, from) : found;
    }
    async inScope({ name, line }, file) {
        const { family, implicitThis } = file.language;
        if (family === "rust" && (name === "crate" || name === "super"))
            return [{ module: name, from: file }];
        const imported = file.imports.find(({ alias }) => alias === name);
        const visible = file.definitions.filter((each) => each.name === name &&
            each.kind !== "impl" &&
            (!each.owner || (implicitThis && each.parent)) &&
            (!each.parent || (0,_file_js__WEBPACK_IMPORTED_MODULE_2__/* .contains */ .gR)(each.parent, line)));
        const innermost = Math.max(...visible.map(({ parent }) => parent?.start ?? 0));
        const own = visible.filter(({ parent }) => (parent?.start ?? 0) === innermost);
        // A constructor has the name of its class.
        const isConstructor = own.every(({ owner }) => owner === name);
        if (!isConstructor)
            return own.map((definition) => ({ file, definition }));
        if (imported)
            return this.imported(imported, file);
        return firstOf([
            async () => (implicitThis ? firstOf(await this.ownType(file, line), (type) => this.inType(type, name)) : []),
            () => this.topLevel(name, file),
        ], (find) => find());
    }
    async ownType(file, line) {
        const name = (0,_definitions_js__WEBPACK_IMPORTED_MODULE_1__/* .enclosingType */ .Vc)((0,_file_js__WEBPACK_IMPORTED_MODULE_2__/* .definitionsAround */ .ai)(file, line).at(-1));
        const here = file.definitions.filter((each) => each.name === name && (each.kind === "type" || each.kind === "value"));
        if (!name || here.length > 0)
            return here.slice(0, 1).map((definition) => ({ file, definition }));
        const imported = file.imports.find(({ alias }) => alias === name);
        return targetsIn(await (imported ? this.imported(imported, file) : this.topLevel(name, file)));
    }
    /** A name that the file does not import by name: one of its package, or of a module that it imports whole. */
    async topLevel(name, file) {
        const { family } = file.language;
        const { modules } = this.project;
        const own = topLevelIn(file, name);
        if (own.length > 0)
            return own;
        const wildcards = file.imports.filter((each) => each.name === "*").map(({ module }) => module);
        if (NAMESPACED.has(family))
            return this.inNamespaces(name, await this.namespacesOf(file, wildcards), file);
        if (family === "go")
            return this.inFiles(this.packageOf(file), name, topLevelIn);
        if (file.isScript && (0,_words_js__WEBPACK_IMPORTED_MODULE_5__/* .isCompound */ .cB)(name)) {
            const inScripts = (each) => (each.isScript ? topLevelIn(each, name) : []);
            return ifInOneFile(await this.inFiles(this.packageOf(file), name, inScripts));
        }
        if (family === "c") {
            const included = await Promise.all(wildcards.map((module) => modules.filesOf(module, file.path)));
            return this.inFiles([...included.flat(), ...modules.named(name, file.path)], name, topLevelIn);
        }
        const found = family === "js" ? [] : await firstOf(wildcards, (module) => this.exportedBy(module, name, file));
        if (found.length > 0 || family !== "ruby" || !/^[A-Z]/.test(name))
            return found;
        // Ruby's loaders find a constant by the name of its file.
        return ifInOneFile(await this.inFiles(modules.named(name, file.path), name, typesIn));
    }
    async namespacesOf(file, wildcards) {
        if (file.language.family !== "csharp")
            return [file.namespace, ...wildcards];
        const enclosing = file.namespace.split("/").map((_, index, parts) => parts.slice(0, index + 1).join("/"));
        const shared = ["GlobalUsings", "Usings"].flatMap((name) => this.project.modules.named(name, file.path));
        const applying = shared.filter((path) => `./${file.path}`.includes(`${node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(path)}/`));
        const globals = await Promise.all(applying.map((path) => this.syntaxOf(path)));
        return [
            "",
            ...enclosing,
            ...wildcards,
            ...globals.flatMap((each) => each?.imports.map(({ module }) => module) ?? []),
        ];
    }
    async inNamespaces(name, namespaces, from) {
        const { modules } = this.project;
        // A type is as a rule in a file of its name. Kotlin also has functions beside its types.
        const beside = from.path.endsWith(".kt") ? this.packageOf(from) : [];
        const paths = [...modules.named(name, from.path), ...(this.project.replaced?.keys() ?? []), ...beside];
        const found = await this.inFiles(paths, name, (file) => namespaces.includes(file.namespace) ? topLevelIn(file, name) : []);
        const nearest = (0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .nearestFirst */ .F8)(found.map(({ file }) => file.path), from.path)[0];
        return found.filter(({ file }) => file.path === nearest);
    }
    async exportedBy(module, name, from) {
        if (this.steps++ > MAX_STEPS)
            return [];
        if (NAMESPACED.has(from.language.family)) {
            const found = await this.inNamespaces(name, [module], from);
            if (found.length > 0)
                return found;
            // A static import names a member of a class.
            const types = await this.inNamespaces(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(module), [node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(module)], from);
            return firstOf(types, (type) => this.inType(type, name));
        }
        const paths = await this.project.modules.filesOf(module, from.path);
        if (from.language.family === "go")
            return this.inFiles(paths, name, topLevelIn);
        return firstOf(paths, async (path) => {
            const file = await this.syntaxOf(path);
            const own = file ? topLevelIn(file, name) : [];
            if (!file || own.length > 0)
                return own;
            const passedOn = file.imports.find(({ alias }) => alias === name);
            if (passedOn)
                return this.imported(passedOn, file);
            return firstOf(file.imports.filter((each) => each.name === "*"), (each) => this.exportedBy(each.module, name, file));
        });
    }
    /** `caller` is the file that calls the member, if it is called. */
    async memberOf(holder, name, caller) {
        if ("module" in holder) {
            const found = await this.exportedBy(holder.module, name, holder.from);
            return found.length > 0 ? found : [{ module: `${holder.module}/${name}`.replace(/^\//, ""), from: holder.from }];
        }
        const { file, definition } = holder;
        if (definition.kind === "type")
            return this.inType(holder, name);
        const inObject = definition.kind === "value" ? membersIn(file, definition.name, name) : [];
        if (inObject.length > 0)
            return inObject;
        const [type] = definition.types;
        if (!type)
            return caller ? this.onlyMethod(name, caller) : [];
        return firstOf(targetsIn(await this.meaningOf(type, file)).slice(0, 1), (next) => this.memberOf(next, name, caller));
    }
    async inType({ file, definition }, name) {
        if (this.steps++ > MAX_STEPS)
            return [];
        const { family } = file.language;
        // Go, C++ and C# can spread a type's members over several files.
        const spread = family === "c" || family === "csharp" ? this.project.modules.named((0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .stemOf */ .Vc)(file.path), file.path) : [];
        const others = family === "go" ? this.packageOf(file) : spread.filter((path) => path !== file.path);
        const own = membersIn(file, definition.name, name);
        if (own.length > 0 && family !== "c")
            return own;
        const elsewhere = await this.inFiles(others, name, (each) => each.namespace === file.namespace ? membersIn(each, definition.name, name) : []);
        if (own.length + elsewhere.length > 0)
            return [...own, ...elsewhere];
        return firstOf(definition.types, async (base) => {
            const types = targetsIn(await this.meaningOf({ ...base, line: 0 }, file));
            return firstOf(types.slice(0, 1), (type) => this.inType(type, name));
        });
    }
    /** For a receiver of unknown type: a method of several words that only one type in sight has. */
    async onlyMethod(name, user) {
        if (!(0,_words_js__WEBPACK_IMPORTED_MODULE_5__/* .isCompound */ .cB)(name))
            return [];
        const imported = await Promise.all(user.imports.map(({ module, name }) => this.project.modules.filesOf(NAMESPACED.has(user.language.family) ? `${module}/${name}` : module, user.path)));
        const methods = await this.inFiles([user.path, ...imported.flat()], name, (file) => targets(file, (each) => each.name === name && each.kind === "function" && each.owner !== undefined));
        return new Set(methods.map(({ definition }) => definition.owner)).size === 1 ? ifInOneFile(methods) : [];
    }
    packageOf({ path }) {
        const files = this.project.modules.inFolder(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(path), path);
        return (0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .nearestFirst */ .F8)(files.filter((each) => each !== path && ((0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .isTest */ .Nu)(path) || !(0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .isTest */ .Nu)(each))), path);
    }
    /** Only files that hold the name are parsed. */
    async inFiles(paths, name, find) {
        const { head, replaced } = this.project;
        const found = [...new Set(paths)].slice(0, MAX_FILES).map(async (path) => {
            const holdsName = replaced?.has(path) || (await head.read(path))?.some((line) => line.includes(name));
            const file = holdsName ? await this.syntaxOf(path) : undefined;
            return file ? find(file, name) : [];
        });
        return (await Promise.all(found)).flat();
    }
    async syntaxOf(path) {
        return this.project.replaced?.get(path) ?? (0,_file_js__WEBPACK_IMPORTED_MODULE_2__/* .syntaxOf */ .rS)(path, this.project.head);
    }
}
function targets(file, test) {
    return file.definitions.filter(test).map((definition) => ({ file, definition }));
}
function topLevelIn(file, name) {
    const isNamed = (each) => each.name === name || (name === "default" && each.isDefaultExport === true);
    return targets(file, (each) => isNamed(each) && !each.parent && !each.owner && each.kind !== "impl" && each.kind !== "local");
}
function typesIn(file, name) {
    return targets(file, (each) => each.name === name && each.kind === "type");
}
function membersIn(file, owner, name) {
    return targets(file, (each) => each.name === name && each.owner === owner);
}
function targetsIn(meanings) {
    return meanings.filter((meaning) => "definition" in meaning);
}
function ifInOneFile(found) {
    return found.every(({ file }) => file.path === found[0]?.file.path) ? found : [];
}
/** The first answer that is not empty. */
async function firstOf(items, find) {
    for (const item of items) {
        const found = await find(item);
        if (found.length > 0)
            return found;
    }
    return [];
}


/***/ }),

/***/ 8167:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Eo: () => (/* binding */ isName),
/* harmony export */   cS: () => (/* binding */ usesIn),
/* harmony export */   fy: () => (/* binding */ isSelf)
/* harmony export */ });
/* harmony import */ var _parser_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(86852);
// The names that a file's code uses. Every grammar spells `a.b(c)` with the same few tokens, so no table is needed.

const NAME_TYPES = /identifier(_pattern)?$|^(name|constant|variable_name|instance_variable|implicit_parameter)$/;
const SELF = new Set(["this", "self", "Self", "cls", "$this", "static"]);
const ACCESS = new Set([".", "?.", "&.", "->", "?->", "::"]);
/** These leave the value before them much as it is: `user!.name`, `load()?.name`. */
const TRANSPARENT = new Set(["!", "?", "!!"]);
const ASSIGNMENTS = new Set(["=", "+=", "-=", "|=", "&=", "||=", "??="]);
const TYPE_ARGUMENTS = new Set(["type_arguments", "type_argument_list", "template_argument_list"]);
/** The name in `f(limit=3)` or `{ limit: 3 }` refers to nothing in scope. */
const LABELLED = new Set([
    "keyword_argument",
    "pair",
    "pair_pattern",
    "jsx_attribute",
    "argument",
    "field_initializer",
]);
function isName(node) {
    return node.type === "variable_name" || (node.children.length === 0 && NAME_TYPES.test(node.type));
}
/** Whether the name stands for the enclosing class or its instance. */
function isSelf(name) {
    return SELF.has(name);
}
function usesIn(root) {
    const uses = { byNode: new Map(), endingAt: new Map() };
    readTokens([root], uses);
    return uses;
}
function readTokens(nodes, uses) {
    const isToken = (node) => node.children.length === 0 || isName(node) || (0,_parser_js__WEBPACK_IMPORTED_MODULE_0__/* .isComment */ .Cn)(node) || TYPE_ARGUMENTS.has(node.type);
    const tokens = nodes.flatMap((node) => (0,_parser_js__WEBPACK_IMPORTED_MODULE_0__/* .findAll */ .JW)(node, isToken)).filter((token) => !(0,_parser_js__WEBPACK_IMPORTED_MODULE_0__/* .isComment */ .Cn)(token));
    const brackets = [];
    let value;
    let receiver;
    for (const [index, token] of tokens.entries()) {
        const { text } = token;
        const mark = token.type === "token" || token.type === "optional_chain" ? text : "";
        if (TYPE_ARGUMENTS.has(token.type)) {
            readTokens(token.children, uses);
        }
        else if (ACCESS.has(mark) && isAccess(token)) {
            receiver = value ?? null;
        }
        else if (isName(token) ? !isLabel(token) : isSelfKeyword(token)) {
            const before = tokens[index - 1];
            const isCalled = before?.text === "new" || (before?.text === "<" && token.parent?.type.startsWith("jsx"));
            value = { name: text, line: token.start, receiver, role: isCalled || isRubyCall(token) ? "call" : "read" };
            uses.byNode.set(token, value);
            receiver = undefined;
        }
        else if (!TRANSPARENT.has(mark)) {
            const isAdjacent = value && uses.byNode.get(tokens[index - 1]) === value;
            if (value && mark === "(" && value.line === token.start)
                value.role = "call";
            if (value && isAdjacent && ASSIGNMENTS.has(mark))
                value.role = "write";
            if (mark === "(" || mark === "{")
                brackets.push(value);
            value = mark === ")" || mark === "}" ? brackets.pop() : undefined;
            receiver = undefined;
        }
        if (value)
            uses.endingAt.set(token.to, value);
    }
}
/** An arrow also leads to a return type, a lambda's body or a case of a switch. */
function isAccess({ text, parent }) {
    return text !== "->" || /^(field|member)_/.test(parent?.type ?? "");
}
function isSelfKeyword({ type, text, parent }) {
    if (text === "static")
        return parent?.type === "relative_scope";
    return SELF.has(text) ? type === "token" || type === text : type === "crate" || type === "super";
}
function isLabel(node) {
    const { parent, field } = node;
    return (LABELLED.has(parent?.type ?? "") && parent?.children[0] === node && parent.children.length > 1 && field !== "value");
}
/** Ruby calls a method without brackets. */
function isRubyCall({ field, parent }) {
    return field === "method" && parent?.type === "call";
}


/***/ }),

/***/ 96410:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KY: () => (/* binding */ startsLikeComment),
/* harmony export */   Z9: () => (/* binding */ wordsOf),
/* harmony export */   _j: () => (/* binding */ indentOf),
/* harmony export */   cB: () => (/* binding */ isCompound),
/* harmony export */   jh: () => (/* binding */ isDistinctive)
/* harmony export */ });
// Words of plain text, for where no parser applies: a model's prose, configuration, a search pattern.
/** Words that all code is full of, so that two texts which share one have nothing in common. */
const EVERYDAY = new Set(`abstract add append apply args array assert async await bool boolean break call case catch class clone close collect
  config const constructor contains context continue count create data def default delete double else enum equals err
  error except expect export exports extends extern false filter final finally find first float for foreach format from
  func function get has implements import index init inline insert instanceof int interface item items join key keys
  lambda length let list load log main map message module name namespace new next nil none not null number object open
  option options override package parse path private promise protected public push read remove replace request require
  response result return run self set size sizeof start static status str string struct super switch synchronized test
  text this throw throws tostring true try type typedef typeof undefined unless unsigned unwrap update value values var
  void while with write yield`.split(/\s+/));
function wordsOf(text) {
    return text.match(/[A-Za-z_]\w*/g) ?? [];
}
function isDistinctive(name) {
    return name.length >= 3 && name.length <= 80 && !EVERYDAY.has(name.toLowerCase());
}
/** Whether a name has several words, as `loadUser` and `load_user` do. */
function isCompound(name) {
    return /[a-z\d][A-Z]|[^_]_[^_]/.test(name);
}
/** A guess, for where a wrong one costs little and parsing would cost much. */
function startsLikeComment(line) {
    return /^\s*(\/[/*]|[*#](\s|$)|--\s|<!--)/.test(line);
}
function indentOf(line) {
    return line.length - line.trimStart().length;
}


/***/ })

};
