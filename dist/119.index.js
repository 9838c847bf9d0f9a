export const id = 119;
export const ids = [119];
export const modules = {

/***/ 2684:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CS: () => (/* binding */ prose),
/* harmony export */   J1: () => (/* binding */ prompt),
/* harmony export */   ND: () => (/* binding */ element),
/* harmony export */   lm: () => (/* binding */ notice),
/* harmony export */   qN: () => (/* binding */ paragraphs)
/* harmony export */ });
/* harmony import */ var _base_assets_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12724);
// The prose lives in prompts/. This fills it in, and wraps what comes from elsewhere as data.

function prompt(name, values = {}) {
    return (0,_base_assets_js__WEBPACK_IMPORTED_MODULE_0__/* .asset */ .LY)(`prompts/${name}.md`)
        .replace(/\{(\w+)\}/g, (placeholder, key) => values[key] ?? placeholder)
        .trim();
}
function notice(name) {
    const text = (0,_base_assets_js__WEBPACK_IMPORTED_MODULE_0__/* .asset */ .LY)("prompts/notices.md")
        .split(/^## /m)
        .find((section) => section.startsWith(`${name}\n`));
    if (!text)
        throw new Error(`prompts/notices.md has no notice named ${name}`);
    return text.slice(name.length).trim();
}
/** An element whose body cannot close it or open another: each line of it starts with a gutter, or is ours. */
function element(name, body, attributes = {}) {
    if (!body)
        return "";
    const set = Object.entries(attributes).filter(([, value]) => value !== undefined);
    const written = set.map(([key, value]) => ` ${key}=${JSON.stringify(String(value))}`).join("");
    return `<${name}${written}>\n${body}\n</${name}>`;
}
/** An element around free text, which is kept from closing it. */
function prose(name, text, attributes) {
    return element(name, text.trim().replace(new RegExp(`<(?=\\s*/\\s*${name})`, "gi"), "&lt;"), attributes);
}
function paragraphs(...parts) {
    return parts.filter(Boolean).join("\n\n");
}


/***/ }),

/***/ 26460:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i5: () => (/* binding */ surroundings),
/* harmony export */   lu: () => (/* binding */ editEdges),
/* harmony export */   mC: () => (/* binding */ around)
/* harmony export */ });
/* harmony import */ var _model_tokens_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(40211);
/* harmony import */ var _select_unit_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6664);
/* harmony import */ var _syntax_blocks_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(40409);
/* harmony import */ var _view_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(52082);




const WHOLE_FILE_SHARE = 1 / 3;
/** From the most generous to the least: the longest block that is shown whole, and the margin where none is. */
const REACHES = [
    { block: 200, margin: 30 },
    { block: 100, margin: 15 },
    { block: 40, margin: 8 },
    { block: 0, margin: 0 },
];
/**
 * The unchanged lines to show with a change, in at most `room` tokens: the whole file if it is small, else the
 * functions that the change is in, else as much of them as fits.
 */
function surroundings(change, lines, room) {
    const inDiff = new Set(change.hunks.flatMap((hunk) => hunk.lines.map((line) => (line.kind === "removed" ? 0 : line.newLine))));
    const edges = editEdges(change).map((line) => Math.min(line, lines.length));
    // The smaller the edit, the less the far parts of its file have to do with it.
    const wholeRoom = Math.min(room, room * WHOLE_FILE_SHARE + 2 * (0,_select_unit_js__WEBPACK_IMPORTED_MODULE_1__/* .diffTokens */ .Km)([change]));
    const whole = { spans: () => [{ start: 1, end: lines.length }], most: wholeRoom };
    const reaches = REACHES.map((reach) => ({
        spans: () => edges.flatMap((line) => around(lines, line, reach)),
        most: room,
    }));
    for (const { spans, most } of lines.length - inDiff.size < wholeRoom ? [whole, ...reaches] : reaches) {
        const numbers = (0,_view_js__WEBPACK_IMPORTED_MODULE_3__/* .linesOf */ .Dx)(spans(), lines.length).filter((number) => !inDiff.has(number));
        const tokens = (0,_model_tokens_js__WEBPACK_IMPORTED_MODULE_0__/* .estimateTokens */ .bP)((0,_view_js__WEBPACK_IMPORTED_MODULE_3__/* .viewLines */ .l9)(lines, numbers));
        if (tokens <= most)
            return { numbers, tokens };
    }
    return { numbers: [], tokens: 0 };
}
/** The first and the last changed line of each hunk, as lines of the head. */
function editEdges(change) {
    const edges = change.hunks.flatMap((hunk) => {
        const edits = hunk.lines.filter((line) => line.kind !== "context" && line.text.trim() !== "");
        return [edits[0], edits.at(-1)].flatMap((line) => line?.newLine ?? []);
    });
    return [...new Set(edges)];
}
function around(lines, line, { block, margin }) {
    const headers = (0,_syntax_blocks_js__WEBPACK_IMPORTED_MODULE_2__/* .headersAbove */ .Q4)(lines, line);
    const enclosing = (0,_syntax_blocks_js__WEBPACK_IMPORTED_MODULE_2__/* .enclosingBlock */ .m5)(lines, line, block);
    // A block that holds the signature of a function is enough on its own; a bare `if` is not.
    const isFunction = enclosing && headers.filter((header) => header < enclosing.start).length <= (isMember(lines, headers) ? 1 : 0);
    return [
        ...headers.map((header) => ({ start: header, end: header })),
        ...(enclosing ? [enclosing] : []),
        ...(isFunction ? [] : [{ start: line - margin, end: line + margin }]),
    ];
}
function isMember(lines, headers) {
    return /\b(class|impl|trait|object|interface|module|namespace|extension)\b/.test(lines[(headers.at(-1) ?? 0) - 1] ?? "");
}


/***/ }),

/***/ 52082:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dx: () => (/* binding */ linesOf),
/* harmony export */   MC: () => (/* binding */ numbersIn),
/* harmony export */   a: () => (/* binding */ viewChange),
/* harmony export */   l9: () => (/* binding */ viewLines)
/* harmony export */ });
/* harmony import */ var _git_notebook_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(89355);
/* harmony import */ var _select_unit_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6664);
/* harmony import */ var _prompts_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2684);
// Code as the model sees it: `12|unchanged`, `+13|added`, `-|removed`, and `…` for a gap.



/** Only unchanged lines are ever cut: every changed line is reviewed whole. */
const MAX_UNCHANGED_LINE_LENGTH = 500;
/** This many blank lines in a row, such as those in the place of a notebook's outputs, are shown as a gap. */
const MIN_BLANK_RUN = 3;
const NOTEBOOK_NOTE = "Cell source only. Outputs and metadata are left out.";
const ENCODING_NOTE = "Not UTF-8. \uFFFD and the character after it may stand for any text: report nothing about them.";
function numbersIn({ start, end }) {
    return Array.from({ length: Math.max(0, end - start + 1) }, (_, index) => start + index);
}
/** The distinct lines of these spans that the file has, in order. */
function linesOf(spans, length) {
    const numbers = spans.flatMap(({ start, end }) => numbersIn({ start: Math.max(1, start), end: Math.min(length, end) }));
    return [...new Set(numbers)].sort((a, b) => a - b);
}
function viewLines(lines, numbers) {
    return render(unchanged(lines, numbers));
}
/** A file's hunks, merged with the lines `around` them so that no line appears twice. A whole file needs no markers. */
function viewChange(change, lines = [], around = []) {
    const diff = change.hunks.flatMap((hunk) => hunk.lines);
    const inDiff = new Set(diff.filter((line) => line.kind !== "removed").map((line) => line.newLine));
    const extra = unchanged(lines, around).filter(({ newLine }) => !inDiff.has(newLine));
    // The sort is stable, and a removed line carries the number of the line after it.
    const rows = [...diff, ...extra].sort((a, b) => a.newLine - b.newLine);
    const note = noteOn(change);
    if (change.whole)
        return (0,_prompts_js__WEBPACK_IMPORTED_MODULE_2__/* .element */ .ND)("file", render(rows, ""), { path: change.path, lines: lines.length || undefined, note });
    if (change.status === "deleted" && (0,_select_unit_js__WEBPACK_IMPORTED_MODULE_1__/* .linesInHunks */ .cJ)(change) < change.deletions) {
        return (0,_prompts_js__WEBPACK_IMPORTED_MODULE_2__/* .element */ .ND)("outline", render(rows) || "…", { path: change.path, deleted_lines: change.deletions });
    }
    const attributes = {
        path: change.path,
        status: change.status,
        from: change.oldPath,
        lines: lines.length || undefined,
        note,
    };
    return (0,_prompts_js__WEBPACK_IMPORTED_MODULE_2__/* .element */ .ND)("change", render(rows), attributes);
}
function noteOn({ path, invalidLine, invalidNotebook }) {
    if (invalidLine)
        return ENCODING_NOTE;
    return (0,_git_notebook_js__WEBPACK_IMPORTED_MODULE_0__/* .isNotebook */ .Aj)(path) && !invalidNotebook ? NOTEBOOK_NOTE : undefined;
}
function unchanged(lines, numbers) {
    return numbers
        .filter((number) => !isInBlankRun(lines, number - 1))
        .map((number) => ({ kind: "context", text: lines[number - 1] ?? "", newLine: number }));
}
function isInBlankRun(lines, index) {
    if (lines[index] !== "")
        return false;
    let [first, last] = [index, index];
    while (last - first + 1 < MIN_BLANK_RUN && lines[first - 1] === "")
        first--;
    while (last - first + 1 < MIN_BLANK_RUN && lines[last + 1] === "")
        last++;
    return last - first + 1 === MIN_BLANK_RUN;
}
function render(rows, addedMark = "+") {
    const output = [];
    let next = rows[0]?.newLine;
    for (const { kind, text, newLine } of rows) {
        if (newLine !== next)
            output.push("…");
        next = kind === "removed" ? newLine : newLine + 1;
        for (const part of text.split(_git_notebook_js__WEBPACK_IMPORTED_MODULE_0__/* .INNER_LINE_BREAK */ .uh)) {
            if (kind === "removed")
                output.push(`-|${part}`);
            else if (kind === "added")
                output.push(`${addedMark}${newLine}|${part}`);
            else
                output.push(`${newLine}|${shortened(part)}`);
        }
    }
    return output.join("\n");
}
function shortened(text) {
    return text.length > MAX_UNCHANGED_LINE_LENGTH ? `${text.slice(0, MAX_UNCHANGED_LINE_LENGTH).toWellFormed()}…` : text;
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
/* harmony import */ var _git_text_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(34231);
/* harmony import */ var _comparison_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(14454);
/* harmony import */ var _entries_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(10155);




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
                changes.push({ ...describe(entry), ...submit(comparison, start + index, contents[index] ?? []) });
            }
        }
        // A checkout may have CRLF where the repository has LF; git hides that with settings that we do not apply.
        const hunks = await comparison.hunks({ ignoreLineEnds: newSide === "disk" });
        return changes.map((change, id) => withHunks(change, hunks.get(id))).sort(_git_text_files_js__WEBPACK_IMPORTED_MODULE_1__/* .byPath */ .f2);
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
        kind: side ? (0,_entries_js__WEBPACK_IMPORTED_MODULE_3__/* .kindOf */ .I)(side) : "file",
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
/* harmony import */ var _git_trees_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(26989);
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

/***/ 92778:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ SearchError)
/* harmony export */ });
/** A pattern that does not compile, or a search that takes too long. */
class SearchError extends Error {
}


/***/ }),

/***/ 26989:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  G: () => (/* binding */ commitSnapshot),
  m: () => (/* binding */ workspaceSnapshot)
});

// EXTERNAL MODULE: ./lib/git/content.js
var content = __webpack_require__(19233);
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
// EXTERNAL MODULE: ./lib/git/text-files.js
var text_files = __webpack_require__(34231);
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
        return hits.flat().sort(text_files/* byPath */.f2).slice(0, search.query.limit);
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
            hits.push({ path, line, text: (0,content/* lineText */.oZ)(record.slice(numberEnd + 1), line) });
            pathStart = "";
        }
        yield hits;
    }
}

;// CONCATENATED MODULE: ./lib/git/trees.js



const REGULAR_FILE = /^100\d{3} blob (\w+)\t(.+)$/s;
/**
 * The files of a commit (or a tree), given by full name. All of it comes from git objects, none from the checkout.
 * `known` maps some of its regular files to their blobs: reading those needs no listing of the tree.
 */
function commitSnapshot(git, commit, known) {
    const blobs = (0,text_files/* lazy */.RZ)(async () => {
        const names = new Map();
        for (const entry of (await git.run(["ls-tree", "-r", "-z", "--full-tree", commit])).split("\0")) {
            const [, name, path] = REGULAR_FILE.exec(entry) ?? [];
            if (name && path)
                names.set(path, name);
        }
        return names;
    });
    const files = (0,text_files/* textFiles */.zN)(async (path) => {
        const name = known?.get(path) ?? (await blobs()).get(path);
        return name ? git.blob(name) : "missing";
    });
    return {
        list: (0,text_files/* lazy */.RZ)(async () => [...(await blobs()).keys()].sort()),
        read: files.read,
        replacement: files.replacement,
        search: createSearch(git, { args: [commit], prefix: `${commit}:`, files }),
    };
}
/** The tracked files and the untracked ones that are not ignored, as they are on disk. No symlink is followed. */
function workspaceSnapshot(git) {
    const paths = (0,text_files/* lazy */.RZ)(async () => {
        const [tracked, untracked] = await Promise.all([git.run(["ls-files", "-z"]), (0,content/* untrackedPaths */.kN)(git)]);
        const statsOf = (0,content/* workTreeStats */.zC)(git.root);
        const files = [...tracked.split("\0").slice(0, -1), ...untracked].filter((path) => statsOf(path)?.isFile());
        return { all: new Set(files), untracked: new Set(untracked) };
    });
    const files = (0,text_files/* textFiles */.zN)(async (path) => ((await paths()).all.has(path) ? (0,content/* readWorkFile */.sq)(git.root, path) : "missing"));
    const searches = (0,text_files/* lazy */.RZ)(async () => {
        const { all, untracked } = await paths();
        const searchIn = (listed, args) => createSearch(git, { args, prefix: "", lists: (path) => listed.has(path), files });
        // `--untracked` alone would skip the tracked files that an ignore rule matches.
        return [searchIn(all, []), ...(untracked.size > 0 ? [searchIn(untracked, ["--untracked"])] : [])];
    });
    return {
        list: (0,text_files/* lazy */.RZ)(async () => [...(await paths()).all].sort()),
        read: files.read,
        replacement: files.replacement,
        async search(query) {
            const hits = await Promise.all((await searches()).map((search) => search(query)));
            return hits.flat().sort(text_files/* byPath */.f2).slice(0, query.limit);
        },
    };
}


/***/ }),

/***/ 30119:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  P: () => (/* binding */ openScope)
});

// EXTERNAL MODULE: ./lib/syntax/blocks.js
var blocks = __webpack_require__(40409);
// EXTERNAL MODULE: ./lib/syntax/names.js
var syntax_names = __webpack_require__(88535);
// EXTERNAL MODULE: ./lib/syntax/paths.js
var paths = __webpack_require__(32827);
// EXTERNAL MODULE: ./lib/context/surroundings.js
var surroundings = __webpack_require__(26460);
;// CONCATENATED MODULE: ./lib/context/change-names.js
// The names that a change is about, which decide what related code is shown with it.




const MAX_NAMES = 12;
async function namesOf(change, head) {
    const lines = (await head.read(change.path)) ?? [];
    const texts = (kind) => change.hunks.flatMap((hunk) => hunk.lines.flatMap((line) => (line.kind === kind ? line.text : [])));
    const [added, removed] = [texts("added"), texts("removed")];
    const used = added.map(syntax_names/* usedNames */.W);
    const own = new Set(added.map(syntax_names/* definedName */.B));
    const first = (names) => [...new Set(names)].filter((name) => name !== undefined).slice(0, MAX_NAMES);
    const distinctive = (names) => first(names.filter((name) => name && (0,syntax_names/* isDistinctive */.jh)(name)));
    const functionAround = (line) => (0,blocks/* headersAbove */.Q4)(lines, line)
        .map((at) => (0,syntax_names/* definedName */.B)(lines[at - 1] ?? ""))
        .find(Boolean);
    return {
        path: change.path,
        redefined: [
            ...(change.status === "deleted" || change.oldPath ? [(0,paths/* stemOf */.Vc)(change.oldPath ?? change.path)] : []),
            ...distinctive(removed.filter((text) => !(0,syntax_names/* isImport */.YF)(text)).map(syntax_names/* definedName */.B)),
        ],
        called: first([...used, ...removed.map(syntax_names/* usedNames */.W)].flatMap((names) => names.called).filter((name) => !own.has(name))),
        edited: change.status === "added" ? [] : distinctive((0,surroundings/* editEdges */.lu)(change).slice(0, MAX_NAMES).map(functionAround)),
        mentioned: first(used.flatMap((names) => names.mentioned).filter((name) => !own.has(name))),
    };
}
function allNames({ path, redefined, called, edited, mentioned }) {
    return { path, names: [...redefined, ...called, ...edited, ...mentioned] };
}

;// CONCATENATED MODULE: ./lib/context/lookahead.js

/** A search costs much the same for few names as for many, until its hits fill the memory. */
const BATCH_UNITS = 256;
/**
 * Returns the names of a unit's files. They are announced to `references` a batch of units at a time, in the order
 * that the pool takes them, so that one git search serves many agents.
 */
function namesAhead(units, head, references) {
    const batches = new Map();
    async function announce(batch) {
        const names = new Map();
        for (const unit of batch)
            names.set(unit, await Promise.all(unit.changes.map((change) => namesOf(change, head))));
        references.expect([...names.values()].flat().map(allNames));
        return names;
    }
    for (let start = 0; start < units.length; start += BATCH_UNITS) {
        const batch = units.slice(start, start + BATCH_UNITS);
        let announced;
        for (const unit of batch)
            batches.set(unit, () => (announced ??= announce(batch)));
    }
    // A unit that was cut again on the way is in no batch.
    return async (unit) => (await (batches.get(unit)?.() ?? announce([unit]))).get(unit) ?? [];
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
// EXTERNAL MODULE: ./lib/git/text-files.js
var text_files = __webpack_require__(34231);
// EXTERNAL MODULE: ./lib/git/trees.js + 2 modules
var trees = __webpack_require__(26989);
// EXTERNAL MODULE: ./lib/diff/comparison.js
var comparison = __webpack_require__(14454);
// EXTERNAL MODULE: ./lib/diff/entries.js
var diff_entries = __webpack_require__(10155);
// EXTERNAL MODULE: ./lib/diff/notebooks.js
var notebooks = __webpack_require__(21613);
// EXTERNAL MODULE: ./lib/diff/read-changes.js
var read_changes = __webpack_require__(99399);
// EXTERNAL MODULE: ./lib/diff/source.js
var diff_source = __webpack_require__(11746);
;// CONCATENATED MODULE: ./lib/diff/scan.js
// The source of a scan. Each file stands as the change that adds it, so every later stage takes it as it takes a diff.












async function openTree(git, target) {
    const headCommit = target.commit && (await (0,git_history/* resolveCommit */.WL)(git, target.commit));
    const head = headCommit ? (0,trees/* commitSnapshot */.G)(git, headCommit) : (0,trees/* workspaceSnapshot */.m)(git);
    return { base: (0,trees/* commitSnapshot */.G)(git, (0,git_history/* emptyTree */["in"])(git)), head, headCommit, messages: [] };
}
/** The tree's files within `paths`. Those that are `ruledOut`, such as all of node_modules, are never opened. */
async function readFiles(git, { head, headCommit }, paths, ruledOut) {
    const scope = (0,diff_source/* parseScope */.Sk)(git.root, paths);
    const listed = await (headCommit ? (0,diff_entries/* commitEntries */.Gk)(git, (0,git_history/* emptyTree */["in"])(git), headCommit) : diskEntries(git));
    const entries = (await (0,diff_source/* withinScope */.ap)(listed, scope, head)).sort(text_files/* byPath */.f2);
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

// EXTERNAL MODULE: ./lib/history/open-findings.js
var open_findings = __webpack_require__(42685);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./lib/base/errors.js
var errors = __webpack_require__(63902);
;// CONCATENATED MODULE: ./lib/rules/guidelines.js


/** REVIEW.md is written for reviewers, so it is the last to be cut. */
const NAMES = ["REVIEW.md", "AGENTS.md", "CLAUDE.md"];
const COPILOT = ".github/copilot-instructions.md";
/** For all of a unit's guidelines together, because they are sent again with every request. */
const MAX_BYTES = 6000;
/** Gives the guidelines that apply to a unit's files, nearest first. */
function createGuidelines(files, warn = () => { }) {
    const texts = new Map();
    function read(path) {
        const text = texts.get(path) ??
            files.inRepository(path).then((file) => file?.text.trim() ?? "", (error) => unusable(error, warn));
        texts.set(path, text);
        return text;
    }
    return async (paths) => {
        const candidates = [
            ...foldersOf(paths).flatMap((folder) => NAMES.map((name) => external_node_path_.posix.join(folder, name))),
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
/** Nobody asked for this file by name, so one that cannot be read, or leads out of the repository, is passed over. */
function unusable(error, warn) {
    if (!(error instanceof errors/* UsageError */.eb))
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

// EXTERNAL MODULE: ./lib/rules/rules.js + 1 modules
var rules_rules = __webpack_require__(13735);
// EXTERNAL MODULE: ./lib/rules/settings-files.js
var settings_files = __webpack_require__(19352);
// EXTERNAL MODULE: ./lib/secrets/leaks.js
var leaks = __webpack_require__(76069);
// EXTERNAL MODULE: ./lib/secrets/mask.js + 9 modules
var mask = __webpack_require__(45273);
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

// EXTERNAL MODULE: ./lib/secrets/paths.js
var secrets_paths = __webpack_require__(89281);
;// CONCATENATED MODULE: ./lib/secrets/redactor.js




/** `known` holds the job's own tokens, which are masked wherever they occur. */
function createRedactor(source, known) {
    // A secret file keeps its content under a new name.
    const renamed = new Set(source.changes.filter(touchesSecretPath).map(({ path }) => path));
    const isClosed = (path) => (0,secrets_paths/* isSecretPath */._)(path) || renamed.has(path);
    async function maskLines(lines, path) {
        const text = lines.join("\n");
        const secrets = await (0,mask/* findSecrets */.dL)(text, known, path);
        return secrets.length === 0 ? lines : (0,mask/* mask */.dK)(text, secrets).split("\n");
    }
    const head = maskedSnapshot(source.head, { isClosed, maskLines });
    async function maskHunks({ path, oldPath = path, hunks, status }) {
        const removes = hunks.some(({ lines }) => lines.some(({ kind }) => kind === "removed"));
        const [before, after] = await Promise.all([
            removes ? source.base.read(oldPath).then((lines) => lines && maskLines(lines, oldPath)) : undefined,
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
        async change(change) {
            return {
                ...change,
                hunks: touchesSecretPath(change) || change.hunks.length === 0 ? [] : await maskHunks(change),
            };
        },
        text: async (text) => (0,mask/* mask */.dK)(text, await (0,mask/* findSecrets */.dL)(text, known)),
        leaks: (change) => (0,leaks/* findLeaks */.Y)(change.hunksWithOutputs?.() ?? change.hunks, { path: change.path, closed: touchesSecretPath(change) }, known),
    };
}
function touchesSecretPath({ path, oldPath = path }) {
    return (0,secrets_paths/* isSecretPath */._)(path) || (0,secrets_paths/* isSecretPath */._)(oldPath);
}
function maskedLine(line, before, after) {
    const [old, current] = [before?.[line.oldLine - 1], after?.[line.newLine - 1]];
    // A context line may be known for a secret on the old side alone, as when the change removes a key's header.
    return line.kind === "removed" || (line.kind === "context" && (0,mask/* isMasked */.So)(old ?? "")) ? old : current;
}

;// CONCATENATED MODULE: ./lib/secrets/repo-view.js

function openCodebase(changes, redactor, whole) {
    const changed = new Map(changes.map((change) => [change.path, change]));
    let listed;
    return {
        head: redactor.head,
        changes,
        whole,
        async change(path) {
            const change = changed.get(path);
            return change && redactor.change(change);
        },
        async resolve(written) {
            listed ??= redactor.head.list().then((paths) => new Set(paths));
            const files = await listed;
            const tidy = external_node_path_.posix.normalize(written.trim().replaceAll("\\", "/")).replace(/^\/+/, "");
            return [written, tidy, tidy.replace(/^[ab]\//, "")].find((path) => changed.has(path) || files.has(path));
        },
    };
}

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
const file_types_NAMES = words(`${CODE_NAMES} conanfile.txt runtime.txt apt.txt packages.txt`);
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
    return file_types_NAMES.has(external_node_path_.posix.basename(lower)) || [...CODE_PATHS, ...AGENT_INSTRUCTIONS].some((name) => name.test(lower));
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

// EXTERNAL MODULE: ./lib/rules/glob.js
var rules_glob = __webpack_require__(50857);
;// CONCATENATED MODULE: ./lib/select/tool-output.js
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
    const name = external_node_path_.posix.basename(path);
    return RECORDS.find(([pattern]) => pattern.test(name))?.[1];
}
function hasGeneratedName(path) {
    const name = external_node_path_.posix.basename(path);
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
        const packages = (0,text_files/* lazy */.RZ)(async () => format.packages((await tree.read(manifest)) ?? []));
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
    const known = (0,text_files/* lazy */.RZ)(async () => new Set(await target.list()));
    const attributes = (0,text_files/* lazy */.RZ)(() => readAttributes(target));
    const manifests = {
        target: (0,text_files/* lazy */.RZ)(() => readManifests(target)),
        base: (0,text_files/* lazy */.RZ)(() => readManifests(base)),
        head: (0,text_files/* lazy */.RZ)(() => readManifests(head)),
    };
    const outputFolders = new Map();
    async function evidenceFor(path, mayOpen) {
        if (path.split("/").includes("node_modules"))
            return "An installed package, in node_modules";
        const record = recordKind(path);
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
        if (isKnown && hasGeneratedName(path))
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
        if (!isWebAsset(path) && !(0,paths/* familyOf */.Ap)(path))
            return undefined;
        const before = await target.read(path);
        // Too large to read, or not text.
        if (!before)
            return hasBundlePath(path) ? BUNDLE : undefined;
        const staysSo = async (test) => test(before) && test((await head.read(path)) ?? before);
        if (isWebAsset(path) && (await staysSo(isBundle)))
            return BUNDLE;
        return (await staysSo(hasGeneratedHeader)) ? "Generated code" : undefined;
    }
    /** Bundlers name their output by its hash, so a rebuild adds files. Readable code needs an older bundle beside it. */
    async function newOutput(path) {
        if (!isWebAsset(path))
            return undefined;
        const lines = (await head.read(path)) ?? (await base.read(path)) ?? [];
        if (!isBundle(lines))
            return undefined;
        if (isMinified(lines) && hasBundlePath(path))
            return BUNDLE;
        const folder = external_node_path_.posix.dirname(path);
        const isOutput = outputFolders.get(folder) ?? holdsMostlyBundles(folder);
        outputFolders.set(folder, isOutput);
        return (await isOutput) ? BUNDLE : undefined;
    }
    async function holdsMostlyBundles(folder) {
        const assets = (await target.list()).filter((path) => isWebAsset(path) && external_node_path_.posix.dirname(path) === folder);
        const texts = await Promise.all(assets.slice(0, MAX_NEIGHBOURS).map((path) => target.read(path)));
        return texts.filter((lines) => lines && isBundle(lines)).length > texts.length / 2;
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

;// CONCATENATED MODULE: ./lib/select/selection.js





/** Every change, in the order given, with the first reason to exclude it if there is one. */
async function selectChanges(changes, filters, generated) {
    const paths = selection_select(changes, filters).flatMap(({ change, exclusion }) => (exclusion ? [] : pathsOf(change)));
    const evidence = new Map();
    for (let start = 0; start < paths.length; start += read_changes/* ENTRIES_AT_ONCE */.Nb) {
        const batch = paths.slice(start, start + read_changes/* ENTRIES_AT_ONCE */.Nb);
        await Promise.all(batch.map(async (path) => evidence.set(path, await generated.byPathOrText(path))));
    }
    return selection_select(changes, filters, evidence);
}
/** The decision itself, given the `evidence` for each path that is generated or vendored. */
function selection_select(changes, filters, evidence = new Map()) {
    const excluded = (0,rules_glob/* pathFilter */.Y1)(filters.exclude);
    const included = (0,rules_glob/* pathFilter */.Y1)(filters.include);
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
            return evidence.get(path) && !(change.shebang && recordKind(path)) ? "default_path" : undefined;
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
    return !(await (hasBundlePath(path) ? generated.byPathOrText(path) : generated.byPath(path)));
}
/** Whether a path is excluded whatever its file holds. */
function ruledOut(filters, generated) {
    const excluded = (0,rules_glob/* pathFilter */.Y1)(filters.exclude);
    const included = (0,rules_glob/* pathFilter */.Y1)(filters.include);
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
    if (change.hunks.length === 0 && !change.unreadable)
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

// EXTERNAL MODULE: ./lib/select/shards.js
var shards = __webpack_require__(89707);
// EXTERNAL MODULE: ./lib/select/unit.js
var unit = __webpack_require__(6664);
// EXTERNAL MODULE: ./lib/select/outline.js
var outline = __webpack_require__(7922);
;// CONCATENATED MODULE: ./lib/select/risk.js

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
    if ((0,paths/* isTest */.Nu)(path) || PROSE_OR_DATA.test(path))
        return size / 4;
    return isSensitive(path) ? size + 6 : size;
}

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
async function groupDeletions(deleted, head, references) {
    const referenced = new Set(await stillReferenced(deleted, head, references));
    const others = deleted.filter((change) => !referenced.has(change));
    const sensitive = others.filter(({ path }) => isSensitive(path));
    const ordinary = others.filter(({ path }) => !isSensitive(path));
    return [
        ...pack(shorten([...referenced]), REFERENCED_GROUP_FILES),
        ...pack(shorten(sensitive), GROUP_FILES),
        ...pack(shorten(ordinary), GROUP_FILES),
    ];
}
function shorten(changes) {
    const allowance = Math.min(MAX_FILE_TOKENS, Math.max(MIN_FILE_TOKENS, SHARED_TOKENS / changes.length));
    return changes.map((change) => ((0,unit/* diffTokens */.Km)([change]) <= allowance ? change : (0,outline/* outlineOf */.W)(change, allowance)));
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
async function stillReferenced(deleted, head, references) {
    const sources = deleted.filter((change) => (0,paths/* familyOf */.Ap)(change.path) && change.hunks.length > 0);
    if (sources.length === 0)
        return [];
    references.expect(sources.map((change) => ({ path: change.path, names: [(0,paths/* stemOf */.Vc)(change.path), ...topLevelNames(change)] })));
    const remainingStems = new Set((await head.list()).map(paths/* stemOf */.Vc));
    const referenced = await Promise.all(sources.map(async (change) => {
        const stem = (0,paths/* stemOf */.Vc)(change.path);
        const imports = (await references.to(stem, change.path)).uses.filter((hit) => (0,syntax_names/* isImport */.YF)(hit.text));
        if (imports.some((hit) => !remainingStems.has(stem) || pointsAt(hit, change.path)))
            return true;
        const names = await Promise.all(topLevelNames(change).map((name) => references.to(name, change.path)));
        return names.some(({ definitions, uses }) => definitions.length === 0 && uses.length > 0);
    }));
    return sources.filter((_, index) => referenced[index]);
}
function topLevelNames(change) {
    const lines = change.hunks
        .flatMap((hunk) => hunk.lines)
        .filter((line) => /^\S/.test(line.text) && !(0,syntax_names/* isImport */.YF)(line.text));
    return lines.flatMap((line) => (0,syntax_names/* definedName */.B)(line.text) ?? []).filter(syntax_names/* isDistinctive */.jh);
}
/** Whether a relative import on this line resolves to `path`. */
function pointsAt(hit, path) {
    const specifier = /["'](\.{1,2}\/[^"']+)["']/.exec(hit.text)?.[1];
    if (!specifier)
        return false;
    const target = external_node_path_.posix.join(external_node_path_.posix.dirname(hit.path), specifier);
    return external_node_path_.posix.dirname(target) === external_node_path_.posix.dirname(path) && (0,paths/* stemOf */.Vc)(target) === (0,paths/* stemOf */.Vc)(path);
}

// EXTERNAL MODULE: ./lib/select/windows.js
var windows = __webpack_require__(80785);
;// CONCATENATED MODULE: ./lib/select/grouping.js
// Half of all changed files have under ten changed lines. One agent for several saves a prompt each, and it sees a
// defect that spans them once, and whole.





const grouping_GROUP_FILES = 8;
const grouping_GROUP_TOKENS = 5_000;
/** A shared folder or an import says little about two edits, so it joins only those that are this small. */
const SMALL_EDIT_LINES = 40;
/** Imports sit at the top of a file. */
const IMPORT_LINES = 80;
/** Shorter names coincide by chance. */
const MIN_SHARED_NAME_LENGTH = 6;
/** Joins small related edits, the closest relation first. Every change is in exactly one group. */
async function groupChanges(changes, head) {
    const groups = new Map(changes.map((change) => [change, { changes: [change], tokens: (0,unit/* diffTokens */.Km)([change]) }]));
    const joinable = [...groups].flatMap(([change, { tokens }]) => (tokens < grouping_GROUP_TOKENS ? change : []));
    const small = joinable.filter((change) => (0,unit/* changedLines */.MA)([change]) <= SMALL_EDIT_LINES);
    function join(a, b) {
        const [first, second] = [groups.get(a), b && groups.get(b)];
        if (!first || !second || first === second)
            return;
        const group = { changes: [...second.changes, ...first.changes], tokens: first.tokens + second.tokens };
        if (group.changes.length > grouping_GROUP_FILES || group.tokens > grouping_GROUP_TOKENS)
            return;
        for (const change of group.changes)
            groups.set(change, group);
    }
    const subjectNamed = uniqueByStem(joinable);
    for (const test of joinable.filter(({ path }) => (0,paths/* isTest */.Nu)(path)))
        join(test, subjectNamed.get((0,paths/* subjectOf */.et)(test.path)));
    for (const [first, ...others] of sharingNames(joinable)) {
        for (const change of others)
            join(change, first);
    }
    const lastInFolder = new Map();
    for (const change of small) {
        const folder = external_node_path_.posix.dirname(change.path);
        join(change, lastInFolder.get(folder));
        lastInFolder.set(folder, change);
    }
    const sourceNamed = uniqueByStem(small);
    const alone = small.length > 1 ? small.filter((change) => groups.get(change)?.changes.length === 1) : [];
    const imports = await Promise.all(alone.map((change) => importedWords(change.path, head)));
    for (const [index, change] of alone.entries()) {
        for (const word of imports[index] ?? [])
            join(change, sourceNamed.get(word));
    }
    return [...new Set(groups.values())].map((group) => group.changes);
}
/** The files that are no tests. A name that two of them share says nothing about which one is meant. */
function uniqueByStem(changes) {
    const named = new Map();
    for (const change of changes.filter(({ path }) => !(0,paths/* isTest */.Nu)(path))) {
        const stem = (0,paths/* stemOf */.Vc)(change.path).toLowerCase();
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
            .filter(({ kind, text }) => kind !== "context" && !(0,syntax_names/* isComment */.Cn)(text) && !(0,syntax_names/* isImport */.YF)(text));
        for (const name of new Set((0,syntax_names/* wordsOf */.Z9)(edited.map(({ text }) => text).join("\n")))) {
            if (name.length < MIN_SHARED_NAME_LENGTH || !(0,syntax_names/* isDistinctive */.jh)(name))
                continue;
            holders.get(name)?.push(change) ?? holders.set(name, [change]);
        }
    }
    return [...holders.values()]
        .filter(({ length }) => length > 1 && length <= grouping_GROUP_FILES)
        .sort((a, b) => a.length - b.length);
}
async function importedWords(path, head) {
    const imports = ((await head.read(path)) ?? []).slice(0, IMPORT_LINES).filter(syntax_names/* isImport */.YF).join("\n").toLowerCase();
    return [...(0,syntax_names/* wordsOf */.Z9)(imports), ...(imports.match(/\w+(?:-\w+)+/g) ?? [])];
}
// Which files of a scan share an agent. A batch pays for the instructions once, and shows files beside their neighbours.
/** Far less than a context holds: the more code an agent is given, the less closely it reads. */
const BATCH_TOKENS = 16_000;
const BATCH_FILES = 12;
const KEYS = {
    none: (path) => path,
    "by-language": (path) => (0,paths/* familyOf */.Ap)(path)?.[0] ?? (external_node_path_.posix.extname(path) || external_node_path_.posix.basename(path)).toLowerCase(),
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

;// CONCATENATED MODULE: ./lib/select/units.js





/** The units that cover every selected file that can be read, riskiest first. */
async function planUnits(selection, head, references, args) {
    const changes = selection.flatMap(({ change, exclusion }) => (exclusion || change.unreadable ? [] : change));
    const deleted = changes.filter(({ status }) => status === "deleted");
    const remaining = changes.filter(({ status }) => status !== "deleted");
    const deletions = await groupDeletions(deleted, head, references);
    const groups = [
        ...(await groupsOf(remaining, head, args)),
        ...(args.grouping === "auto" ? deletions : deletions.flat().map((change) => [change])),
    ];
    return riskiestFirst(groups.map(unit/* unitOf */.uF)).flatMap((unit) => (0,windows/* fitToWindow */.D)(unit, args.contextWindow));
}
async function groupsOf(changes, head, args) {
    if (changes.some(({ whole }) => whole))
        return batchFiles(changes, args);
    return args.grouping === "auto" ? groupChanges(changes, head) : changes.map((change) => [change]);
}

// EXTERNAL MODULE: ./lib/git/snapshot.js
var snapshot = __webpack_require__(92778);
;// CONCATENATED MODULE: ./lib/syntax/references.js



/** Past this many hits a search stops; what it found by then still serves. */
const MAX_HITS = 50_000;
const MAX_KEPT = 60;
const MAX_LINE_LENGTH = 300;
function createReferences(head, isRelevant) {
    const searches = new Map();
    const relevant = new Map();
    async function search(family, names) {
        const query = {
            patterns: [...names],
            wholeWord: true,
            paths: family.map((extension) => `*.${extension}`),
            unreadable: true,
            limit: MAX_HITS,
        };
        // Context is a convenience: without it the agent searches for itself.
        const hits = await head.search(query).catch((error) => (error instanceof snapshot/* SearchError */.F ? [] : Promise.reject(error)));
        for (const { path } of hits)
            if (!relevant.has(path))
                relevant.set(path, await isRelevant(path));
        return index(hits.filter(isCode), names);
    }
    function isCode({ path, text }) {
        return relevant.get(path) === true && text.length <= MAX_LINE_LENGTH && !(0,syntax_names/* isComment */.Cn)(text);
    }
    return {
        expect(batch) {
            for (const family of new Set(batch.flatMap(({ path }) => [(0,paths/* familyOf */.Ap)(path)]))) {
                if (!family)
                    continue;
                const known = searches.get(family) ?? new Map();
                searches.set(family, known);
                const wanted = batch.filter(({ path }) => (0,paths/* familyOf */.Ap)(path) === family).flatMap(({ names }) => names);
                const names = new Set(wanted.filter((name) => !known.has(name)));
                if (names.size === 0)
                    continue;
                const found = search(family, names);
                // A failure is for those who ask, and nobody may.
                found.catch(() => { });
                for (const name of names)
                    known.set(name, found);
            }
        },
        async to(name, path) {
            const family = (0,paths/* familyOf */.Ap)(path);
            const found = family && (await searches.get(family)?.get(name));
            return found?.get(name) ?? none();
        },
    };
}
function index(hits, names) {
    const found = new Map([...names].map((name) => [name, none()]));
    // A file's stem, such as `user-store`, is more than one word.
    const phrases = [...names].filter((name) => /\W/.test(name));
    for (const hit of hits) {
        const defined = (0,syntax_names/* definedName */.B)(hit.text);
        const present = [...(0,syntax_names/* wordsOf */.Z9)(hit.text), ...phrases.filter((phrase) => hit.text.includes(phrase))];
        present.forEach((name, at) => {
            const occurrences = found.get(name);
            if (!occurrences || present.indexOf(name) < at)
                return;
            const list = name === defined ? occurrences.definitions : occurrences.uses;
            if (list.length < MAX_KEPT)
                list.push(hit);
            if (name !== defined)
                occurrences.useCount += 1;
        });
    }
    // A copy, because the text of a hit is a slice that keeps the rest of git's output in memory.
    return structuredClone(found);
}
function none() {
    return { definitions: [], uses: [], useCount: 0 };
}

;// CONCATENATED MODULE: ./lib/syntax/scan-definitions.js

/**
 * The same files, in which a search finds only the lines that define a name. A scan shows no callers, and to remember
 * every use of every name would take more memory than the source itself.
 */
function definitionsIn(head) {
    return { ...head, search: async (query) => (await head.search(query)).filter(({ text }) => (0,syntax_names/* definedName */.B)(text)) };
}

;// CONCATENATED MODULE: ./lib/review/plan.js
// Everything that code decides before a model is asked: what changed, what is reviewed, by which rules, in what order.



















const MAX_MESSAGES = 10;
/** A wrong ref, rule file or background file is a `UsageError` here, before any token is spent. */
async function openScope(args, job, git) {
    const { target } = job;
    const trusted = job.trustedCommit === undefined ? undefined : (0,trees/* commitSnapshot */.G)(git, job.trustedCommit);
    const files = (0,settings_files/* settingsFiles */.p)({ root: git.root, cwd: job.cwd, trusted });
    const settings = (0,settings_files/* noting */.E)(files, job.home);
    // For a change they are read second: reading it may be what gives a partial clone its credentials.
    const readRules = (0,text_files/* lazy */.RZ)(() => (0,rules_rules/* loadRules */.A)(args, settings, job.home));
    const { source, generated } = await openTarget(git, target, args, trusted, readRules);
    const mode = target.mode === "scan" ? "scan" : "review";
    const rules = await readRules();
    const backgroundFile = args.backgroundFile === undefined ? undefined : await settings.named(args.backgroundFile);
    const redactor = createRedactor(source, job.secrets ?? []);
    const searched = mode === "scan" ? definitionsIn(source.head) : source.head;
    const references = createReferences(searched, (path) => isReviewable(path, generated));
    const changes = await withRenamedText(source.changes, source.head);
    const selection = await selectChanges(changes, filtersOf(rules, args), generated);
    const units = await planUnits(selection, source.head, references, args);
    const share = (0,shards/* shareOf */.tC)(units, args.shard, args.effort);
    const background = [args.background, backgroundFile?.text, job.description].map((text) => text?.trim() || undefined);
    const purpose = [...background, ...source.messages.slice(0, MAX_MESSAGES)];
    return {
        mode,
        source,
        selection,
        units,
        share,
        rules,
        settings: settings.read,
        guidelines: await guidelinesByPath(units, files, rules),
        purpose: await redactor.text([...new Set(purpose.map((text) => text?.trim()))].filter(Boolean).join("\n\n")),
        background,
        redactor,
        // To the agents of a scan, no other file has changed.
        repo: openCodebase(mode === "scan" ? [] : source.changes, redactor, mode === "review" && args.path.length === 0),
        references,
        memory: await (0,open_findings/* loadOpenFindings */.t)(job.earlier?.findings ?? [], units, source.changes, redactor),
        namesOf: namesAhead(share, source.head, references),
    };
}
/** Where no branch is trusted, a change is judged by its base, and a scan by the files themselves. */
async function openTarget(git, target, args, trusted, readRules) {
    if (target.mode !== "scan") {
        const source = await (0,diff_source/* openSource */.oD)(git, target, args.path);
        return { source, generated: generatedFiles({ ...source, target: trusted ?? source.base }) };
    }
    const filters = filtersOf(await readRules(), args);
    const tree = await openTree(git, target);
    const generated = generatedFiles({ ...tree, target: trusted ?? tree.head });
    const changes = await readFiles(git, tree, args.path, ruledOut(filters, generated));
    return { source: { ...tree, changes }, generated };
}
function filtersOf(rules, args) {
    return { exclude: [...rules.exclude, ...args.exclude], include: [...rules.include, ...args.forceInclude] };
}
async function guidelinesByPath(units, files, { warnings }) {
    const guidelinesFor = createGuidelines(files, (message) => warnings.push({ type: "guideline", message }));
    const entries = units.map(unit/* pathsOf */.wG).map(async (paths) => {
        const guidelines = await guidelinesFor(paths);
        return paths.map((path) => [path, guidelines]);
    });
    return new Map((await Promise.all(entries)).flat());
}


/***/ }),

/***/ 7922:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ outlineOf)
/* harmony export */ });
/* harmony import */ var _syntax_blocks_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(40409);
/* harmony import */ var _syntax_names_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88535);
/* harmony import */ var _unit_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6664);
// A deleted file in a few lines: what it declared.



const MAX_LINE_LENGTH = 200;
/** Declarations that define no name in code: Terraform blocks, SQL statements, Kubernetes objects, test cases. */
const DECLARATION = /^(resource|module|data) "|^(create|alter|drop|grant|revoke) |^kind:|^ {0,2}name:|^\s*(describe|it|test)[ (]["'`]/i;
/**
 * The change with only its most telling lines, within `maxTokens`: declarations, then the least indented. It keeps the
 * count of `deletions`, which is how an outline is told from a whole diff.
 */
function outlineOf(change, maxTokens) {
    const ranked = change.hunks
        .flatMap(({ lines }) => lines)
        .filter(({ text }) => text.length <= MAX_LINE_LENGTH && /\p{L}/u.test(text))
        .map((line) => ({ line, rank: rankOf(line.text) }))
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
/** Lower comes first. */
function rankOf(text) {
    const isDeclaration = DECLARATION.test(text) || (!(0,_syntax_names_js__WEBPACK_IMPORTED_MODULE_1__/* .isImport */ .YF)(text) && (0,_syntax_names_js__WEBPACK_IMPORTED_MODULE_1__/* .definedName */ .B)(text) !== undefined);
    const kind = isDeclaration ? 0 : (0,_syntax_names_js__WEBPACK_IMPORTED_MODULE_1__/* .isComment */ .Cn)(text) || (0,_syntax_names_js__WEBPACK_IMPORTED_MODULE_1__/* .isImport */ .YF)(text) ? 2 : 1;
    return kind * MAX_LINE_LENGTH + (0,_syntax_blocks_js__WEBPACK_IMPORTED_MODULE_0__/* .indentOf */ ._j)(text);
}


/***/ }),

/***/ 80785:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ fitToWindow),
/* harmony export */   M: () => (/* binding */ TASK_SHARE)
/* harmony export */ });
/* harmony import */ var _syntax_blocks_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(40409);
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
        if (opensParagraph && (0,_syntax_blocks_js__WEBPACK_IMPORTED_MODULE_0__/* .indentOf */ ._j)(text) < best.indent)
            best = { at, indent: (0,_syntax_blocks_js__WEBPACK_IMPORTED_MODULE_0__/* .indentOf */ ._j)(text) };
    }
    return best.at;
}


/***/ })

};
