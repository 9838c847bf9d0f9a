export const id = 9435;
export const ids = [9435];
export const modules = {

/***/ 27686:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i5: () => (/* binding */ surroundings),
/* harmony export */   lu: () => (/* binding */ editEdges),
/* harmony export */   mC: () => (/* binding */ around)
/* harmony export */ });
/* harmony import */ var _code_blocks_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(68647);
/* harmony import */ var _model_tokens_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(89495);
/* harmony import */ var _select_unit_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28404);
/* harmony import */ var _view_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58356);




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
        const numbers = (0,_view_js__WEBPACK_IMPORTED_MODULE_2__/* .linesOf */ .Dx)(spans(), lines.length).filter((number) => !inDiff.has(number));
        const tokens = (0,_model_tokens_js__WEBPACK_IMPORTED_MODULE_3__/* .estimateTokens */ .bP)((0,_view_js__WEBPACK_IMPORTED_MODULE_2__/* .viewLines */ .l9)(lines, numbers));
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
    const headers = (0,_code_blocks_js__WEBPACK_IMPORTED_MODULE_0__/* .headersAbove */ .Q4)(lines, line);
    const enclosing = (0,_code_blocks_js__WEBPACK_IMPORTED_MODULE_0__/* .enclosingBlock */ .m5)(lines, line, block);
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

/***/ 58356:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dx: () => (/* binding */ linesOf),
/* harmony export */   MC: () => (/* binding */ numbersIn),
/* harmony export */   a: () => (/* binding */ viewChange),
/* harmony export */   l9: () => (/* binding */ viewLines)
/* harmony export */ });
/* harmony import */ var _prompts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77434);

/** Only unchanged lines are ever cut: every changed line is reviewed whole. */
const LONGEST_UNCHANGED_LINE = 500;
function numbersIn({ start, end }) {
    return Array.from({ length: Math.max(0, end - start + 1) }, (_, index) => start + index);
}
/** The distinct lines of these spans that the file has, in order. */
function linesOf(spans, length) {
    const numbers = spans.flatMap(({ start, end }) => numbersIn({ start: Math.max(1, start), end: Math.min(length, end) }));
    return [...new Set(numbers)].sort((a, b) => a - b);
}
function viewLines(lines, numbers) {
    return render(numbers.map((number) => unchanged(lines, number)));
}
/** A file's hunks, merged with the lines `around` them so that no line appears twice. A whole file needs no markers. */
function viewChange(change, lines = [], around = []) {
    const diff = change.hunks.flatMap((hunk) => hunk.lines);
    const inDiff = new Set(diff.filter((line) => line.kind !== "removed").map((line) => line.newLine));
    const extra = around.filter((number) => !inDiff.has(number)).map((number) => unchanged(lines, number));
    // The sort is stable, and a removed line carries the number of the line after it.
    const rows = [...diff, ...extra].sort((a, b) => a.newLine - b.newLine);
    if (change.whole)
        return (0,_prompts_js__WEBPACK_IMPORTED_MODULE_0__/* .element */ .ND)("file", render(rows, ""), { path: change.path, lines: lines.length || undefined });
    const attributes = {
        path: change.path,
        status: change.status,
        from: change.oldPath,
        lines: lines.length || undefined,
    };
    return (0,_prompts_js__WEBPACK_IMPORTED_MODULE_0__/* .element */ .ND)("change", render(rows), attributes);
}
function unchanged(lines, number) {
    return { kind: "context", text: lines[number - 1] ?? "", newLine: number };
}
function render(rows, addedMark = "+") {
    const output = [];
    let next = rows[0]?.newLine;
    for (const { kind, text, newLine } of rows) {
        if (newLine !== next)
            output.push("…");
        next = kind === "removed" ? newLine : newLine + 1;
        if (kind === "removed")
            output.push(`-|${text}`);
        else if (kind === "added")
            output.push(`${addedMark}${newLine}|${text}`);
        else
            output.push(`${newLine}|${text.length > LONGEST_UNCHANGED_LINE ? `${text.slice(0, LONGEST_UNCHANGED_LINE).toWellFormed()}…` : text}`);
    }
    return output.join("\n");
}


/***/ }),

/***/ 77434:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CS: () => (/* binding */ prose),
/* harmony export */   J1: () => (/* binding */ prompt),
/* harmony export */   ND: () => (/* binding */ element),
/* harmony export */   lm: () => (/* binding */ notice),
/* harmony export */   qN: () => (/* binding */ paragraphs)
/* harmony export */ });
/* harmony import */ var _assets_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(90122);
// The prose lives in prompts/. This fills it in, and wraps what comes from elsewhere as data.

function prompt(name, values = {}) {
    return (0,_assets_js__WEBPACK_IMPORTED_MODULE_0__/* .asset */ .LY)(`prompts/${name}.md`)
        .replace(/\{(\w+)\}/g, (placeholder, key) => values[key] ?? placeholder)
        .trim();
}
function notice(name) {
    const text = (0,_assets_js__WEBPACK_IMPORTED_MODULE_0__/* .asset */ .LY)("prompts/notices.md")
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

/***/ 65791:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FN: () => (/* binding */ MODES),
/* harmony export */   Gk: () => (/* binding */ commitEntries),
/* harmony export */   I: () => (/* binding */ kindOf),
/* harmony export */   OR: () => (/* binding */ blobsOf),
/* harmony export */   fW: () => (/* binding */ rawEntries)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(452);
/* harmony import */ var _git_child_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(94142);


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
        if (!(error instanceof _git_child_js__WEBPACK_IMPORTED_MODULE_1__/* .GitError */ .XS))
            throw error;
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb(`Git cannot list the changed files (${error.detail}). ` +
            (git.partial ? "Give git access to origin, or clone without a filter." : "Run git fsck, or clone again."));
    }
}
function ignoreGitError(error) {
    if (!(error instanceof _git_child_js__WEBPACK_IMPORTED_MODULE_1__/* .GitError */ .XS))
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


/***/ }),

/***/ 96770:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ parseHunks),
/* harmony export */   l: () => (/* binding */ wholeHunks)
/* harmony export */ });
/* harmony import */ var parse_diff__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(82673);
/* harmony import */ var _git_content_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8549);


const KINDS = { add: "added", del: "removed", normal: "context" };
/** The hunks of one file's patch. */
function parseHunks(patch) {
    return parse_diff__WEBPACK_IMPORTED_MODULE_0__(patch).flatMap((file) => file.chunks.map(toHunk));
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
        const text = (0,_git_content_js__WEBPACK_IMPORTED_MODULE_1__/* .lineText */ .oZ)(content.slice(1), type === "del" ? oldLine : newLine);
        lines.push({ kind: KINDS[type], text, oldLine, newLine });
        if (type !== "add")
            oldLine++;
        if (type !== "del")
            newLine++;
    }
    return { lines };
}


/***/ }),

/***/ 33165:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Nb: () => (/* binding */ ENTRIES_AT_ONCE),
  q0: () => (/* binding */ describe),
  Xd: () => (/* binding */ hasShebang),
  St: () => (/* binding */ readChanges)
});

// EXTERNAL MODULE: ./lib/git/text-files.js
var text_files = __webpack_require__(80267);
// EXTERNAL MODULE: ./lib/git/work-tree.js
var work_tree = __webpack_require__(46288);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./lib/git/content.js
var content = __webpack_require__(8549);
// EXTERNAL MODULE: ./lib/git/temp-folder.js
var temp_folder = __webpack_require__(14526);
;// CONCATENATED MODULE: ./lib/diff/hunk-store.js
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

// EXTERNAL MODULE: ./lib/diff/hunks.js
var hunks = __webpack_require__(96770);
;// CONCATENATED MODULE: ./lib/diff/comparison.js
// Git compares copies of the contents, under numbers, in a private folder outside any repository. There no attribute,
// setting or odd file name can alter the patch, and content that is binary or too large never reaches it.





const DIFF = "diff --no-index --no-renames --text --unified=3 --diff-algorithm=myers --indent-heuristic".split(" ");
const FILE_HEADER = "diff --git ";
function startComparison(git) {
    const store = hunkStore();
    const { path: dir, write, remove } = (0,temp_folder/* tempFolder */.v)("ocr-diff-", ["old", "new"]);
    const unconfigured = {
        HOME: dir,
        XDG_CONFIG_HOME: dir,
        GIT_DIR: (0,external_node_path_.join)(dir, "none"),
        GIT_CONFIG_NOSYSTEM: "1",
        GIT_ATTR_NOSYSTEM: "1",
        GIT_CONFIG_GLOBAL: undefined,
        GIT_CONFIG_COUNT: undefined,
        GIT_CONFIG_PARAMETERS: undefined,
    };
    return {
        add(id, before, after) {
            if (before && after) {
                write(`old/${id}`, before);
                write(`new/${id}`, after);
                return;
            }
            // The largest changes add or delete whole files, and those need no comparing.
            const lines = (0,content/* linesOf */.Dx)(before ?? after ?? Buffer.alloc(0));
            store.put(id, lines, () => (0,hunks/* wholeHunks */.l)(lines, before ? "removed" : "added"));
        },
        async hunks({ ignoreLineEnds }) {
            const args = [...DIFF, ...(ignoreLineEnds ? ["--ignore-cr-at-eol"] : []), "old", "new"];
            for await (const patch of filePatches(git.stream(args, { cwd: dir, env: unconfigured, accept: [0, 1] }))) {
                const [header = ""] = patch;
                store.put(Number(header.slice(header.lastIndexOf("/") + 1)), patch, () => (0,hunks/* parseHunks */.F)(patch.join("\n")));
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

// EXTERNAL MODULE: ./lib/diff/entries.js
var entries = __webpack_require__(65791);
;// CONCATENATED MODULE: ./lib/diff/read-changes.js




/** Enough to keep git busy, and few enough that their contents fit in memory together. */
const ENTRIES_AT_ONCE = 32;
/** Reads the content of each entry, its new side from git objects or from the disk, and finds the hunks. */
async function readChanges(git, entries, newSide) {
    const comparison = startComparison(git);
    try {
        const changes = [];
        for (let start = 0; start < entries.length; start += ENTRIES_AT_ONCE) {
            git.signal.throwIfAborted();
            const batch = entries.slice(start, start + ENTRIES_AT_ONCE);
            const contents = await Promise.all(batch.map((entry) => contentsOf(git, entry, newSide)));
            for (const [index, entry] of batch.entries()) {
                changes.push({ ...describe(entry), ...read_changes_submit(comparison, start + index, contents[index] ?? []) });
            }
        }
        // A checkout may have CRLF where the repository has LF; git hides that with settings that we do not apply.
        const hunks = await comparison.hunks({ ignoreLineEnds: newSide === "disk" });
        return changes.map((change, id) => withHunks(change, hunks.get(id))).sort(text_files/* byPath */.f2);
    }
    finally {
        comparison.discard();
    }
}
/** Only regular files have content, and only content that changed is read. */
async function contentsOf(git, { path, before, after }, newSide) {
    const isFile = (side) => side !== undefined && (0,entries/* kindOf */.I)(side) === "file";
    const blob = (side) => isFile(side) && side.blob ? git.blob(side.blob) : undefined;
    if (after && (!isFile(after) || (isFile(before) && before.blob === after.blob)))
        return [];
    const onDisk = after && newSide === "disk" ? (0,work_tree/* readWorkFile */.sq)(git.root, path) : undefined;
    return Promise.all([blob(before), onDisk ?? blob(after)]);
}
/** Hands readable contents to the comparison, and says what they tell of the change. */
function read_changes_submit(comparison, id, [before, after]) {
    if (typeof after === "string")
        return { unreadable: after };
    if (typeof before === "string" && (!after || before === "missing"))
        return { unreadable: before };
    // Text that replaces something unreadable is all new.
    comparison.add(id, typeof before === "string" ? undefined : before, after);
    return after && hasShebang(after) ? { shebang: true } : {};
}
function hasShebang(content) {
    return /^\uFEFF?#!/.test(content.toString("utf8", 0, 5));
}
/** The change as far as it is known without its content. */
function describe({ path, oldPath, before, after }) {
    const side = after ?? before;
    return {
        path,
        ...(oldPath && { oldPath }),
        status: oldPath ? "renamed" : !before ? "added" : after ? "modified" : "deleted",
        kind: side ? (0,entries/* kindOf */.I)(side) : "file",
        ...(before?.blob && { oldBlob: before.blob }),
        ...(after?.blob && { newBlob: after.blob }),
        insertions: 0,
        deletions: 0,
        hunks: [],
    };
}
function withHunks(change, hunks) {
    if (!hunks)
        return { ...change, unreadable: "too-large" };
    const count = (kind) => hunks.reduce((sum, { lines }) => sum + lines.filter((line) => line.kind === kind).length, 0);
    return { ...change, insertions: count("added"), deletions: count("removed"), hunks };
}


/***/ }),

/***/ 55179:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Sk: () => (/* binding */ parseScope),
/* harmony export */   ap: () => (/* binding */ withinScope)
/* harmony export */ });
/* unused harmony export MAX_FILES */
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(452);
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
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`path "${text}" is outside the repository. Name a file or folder from its root.`);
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
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`path "${folder}" matches no file. Name a file or folder from the repository root, in its exact case; for patterns, use exclude.`);
    }
    const within = scope.length > 0 ? entries.filter((entry) => scope.some((folder) => touches(entry, folder))) : entries;
    if (within.length <= MAX_FILES)
        return within;
    const [count, most] = [within.length, MAX_FILES].map((number) => number.toLocaleString("en"));
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .Halt */ ._V("input", `There are ${count} files, and a review takes ${most}. Set path to the folders that matter.`);
}
function touches({ path, oldPath = path }, folder) {
    return holds(folder, path) || holds(folder, oldPath);
}
function holds(folder, path) {
    return folder === "" || `${path}/`.normalize().startsWith(`${folder}/`.normalize());
}


/***/ }),

/***/ 50326:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ openSource)
/* harmony export */ });
/* harmony import */ var _git_commit_snapshot_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78600);
/* harmony import */ var _git_history_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(30012);
/* harmony import */ var _git_workspace_snapshot_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(35690);
/* harmony import */ var _entries_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(65791);
/* harmony import */ var _read_changes_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(33165);
/* harmony import */ var _scope_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(55179);
/* harmony import */ var _workspace_entries_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(97615);







/** The changes of `target`. `paths`, unless empty, limits them to those files and folders. */
async function openSource(git, target, paths) {
    const scope = (0,_scope_js__WEBPACK_IMPORTED_MODULE_5__/* .parseScope */ .Sk)(git.root, paths);
    const { baseCommit, headCommit } = await endsOf(git, target);
    const baseTree = baseCommit ?? (0,_git_history_js__WEBPACK_IMPORTED_MODULE_1__/* .emptyTree */ ["in"])(git);
    const [entries, messages] = await Promise.all([
        headCommit ? (0,_entries_js__WEBPACK_IMPORTED_MODULE_3__/* .commitEntries */ .Gk)(git, baseTree, headCommit) : (0,_workspace_entries_js__WEBPACK_IMPORTED_MODULE_6__/* .workspaceEntries */ .g)(git, baseTree),
        headCommit ? (0,_git_history_js__WEBPACK_IMPORTED_MODULE_1__/* .commitMessages */ .u2)(git, headCommit, baseCommit) : [],
    ]);
    const base = (0,_git_commit_snapshot_js__WEBPACK_IMPORTED_MODULE_0__/* .commitSnapshot */ .G)(git, baseTree, (0,_entries_js__WEBPACK_IMPORTED_MODULE_3__/* .blobsOf */ .OR)(entries, "before"));
    const head = headCommit ? (0,_git_commit_snapshot_js__WEBPACK_IMPORTED_MODULE_0__/* .commitSnapshot */ .G)(git, headCommit, (0,_entries_js__WEBPACK_IMPORTED_MODULE_3__/* .blobsOf */ .OR)(entries, "after")) : (0,_git_workspace_snapshot_js__WEBPACK_IMPORTED_MODULE_2__/* .workspaceSnapshot */ .m)(git);
    const changes = await (0,_read_changes_js__WEBPACK_IMPORTED_MODULE_4__/* .readChanges */ .St)(git, await (0,_scope_js__WEBPACK_IMPORTED_MODULE_5__/* .withinScope */ .ap)(entries, scope, head), headCommit ? "commit" : "disk");
    return { changes, base, head, baseCommit, headCommit, messages };
}
async function endsOf(git, target) {
    switch (target.mode) {
        case "range": {
            const [from, to] = await Promise.all([(0,_git_history_js__WEBPACK_IMPORTED_MODULE_1__/* .resolveCommit */ .WL)(git, target.from), (0,_git_history_js__WEBPACK_IMPORTED_MODULE_1__/* .resolveCommit */ .WL)(git, target.to)]);
            return { baseCommit: await (0,_git_history_js__WEBPACK_IMPORTED_MODULE_1__/* .mergeBase */ .wu)(git, from, to), headCommit: to };
        }
        case "commit": {
            const headCommit = await (0,_git_history_js__WEBPACK_IMPORTED_MODULE_1__/* .resolveCommit */ .WL)(git, target.commit);
            const [parent] = await (0,_git_history_js__WEBPACK_IMPORTED_MODULE_1__/* .parentsOf */ .fY)(git, headCommit);
            return { baseCommit: parent && (await (0,_git_history_js__WEBPACK_IMPORTED_MODULE_1__/* .resolveCommit */ .WL)(git, parent)), headCommit };
        }
        case "workspace":
            return { baseCommit: await (0,_git_history_js__WEBPACK_IMPORTED_MODULE_1__/* .findCommit */ .fq)(git, "HEAD") };
    }
}


/***/ }),

/***/ 97615:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ modeOf),
/* harmony export */   g: () => (/* binding */ workspaceEntries)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var _git_content_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8549);
/* harmony import */ var _git_work_tree_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(46288);
/* harmony import */ var _entries_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(65791);






/** The paths that differ between `base` and the disk: staged, unstaged and untracked. Nothing is written. */
async function workspaceEntries(git, base) {
    const [tracked, untracked] = await Promise.all([
        (0,_entries_js__WEBPACK_IMPORTED_MODULE_4__/* .rawEntries */ .fW)(git, ["diff-index", "--ignore-submodules=dirty", base]),
        (0,_git_work_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .untrackedPaths */ .kN)(git),
    ]);
    const statsOf = (0,_git_work_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .workTreeStats */ .zC)(git.root);
    const entries = new Map(tracked.map((entry) => [entry.path, entry]));
    for (const listed of untracked) {
        const path = listed.replace(/\/$/, "");
        // After `git rm --cached`, a path is both deleted and untracked.
        entries.set(path, { path, before: entries.get(path)?.before, after: { mode: modeOf(statsOf(path)) } });
    }
    for (const { path, before, after } of entries.values()) {
        const stats = after && !after.blob && statsOf(path);
        // Nothing depends on the name of a new file that is too large to read, and it may be gigabytes of data.
        if (stats && (before || stats.size <= _git_content_js__WEBPACK_IMPORTED_MODULE_5__/* .MAX_FILE_BYTES */ .gZ))
            after.blob = await blobName(git, path, stats);
    }
    // Git lists a file whose timestamp alone changed, because we do not let it refresh the index.
    return pairMoves([...entries.values()].filter((entry) => !isUntouched(entry)));
}
function modeOf(stats) {
    if (stats?.isSymbolicLink())
        return _entries_js__WEBPACK_IMPORTED_MODULE_4__/* .MODES */ .FN.symlink;
    return stats?.isDirectory() ? _entries_js__WEBPACK_IMPORTED_MODULE_4__/* .MODES */ .FN.submodule : _entries_js__WEBPACK_IMPORTED_MODULE_4__/* .MODES */ .FN.file;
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
        if (entry.before?.blob && !entry.after && (0,_entries_js__WEBPACK_IMPORTED_MODULE_4__/* .kindOf */ .I)(entry.before) === "file")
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

/***/ 78600:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ commitSnapshot)
/* harmony export */ });
/* harmony import */ var _search_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2499);
/* harmony import */ var _text_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80267);


const REGULAR_FILE = /^100\d{3} blob (\w+)\t(.+)$/s;
/**
 * The files of a commit (or a tree), given by full name. All of it comes from git objects, none from the checkout.
 * `known` maps some of its regular files to their blobs: reading those needs no listing of the tree.
 */
function commitSnapshot(git, commit, known) {
    const blobs = (0,_text_files_js__WEBPACK_IMPORTED_MODULE_1__/* .lazy */ .RZ)(async () => {
        const names = new Map();
        for (const entry of (await git.run(["ls-tree", "-r", "-z", "--full-tree", commit])).split("\0")) {
            const [, name, path] = REGULAR_FILE.exec(entry) ?? [];
            if (name && path)
                names.set(path, name);
        }
        return names;
    });
    const files = (0,_text_files_js__WEBPACK_IMPORTED_MODULE_1__/* .textFiles */ .zN)(async (path) => {
        const name = known?.get(path) ?? (await blobs()).get(path);
        return name ? git.blob(name) : "missing";
    });
    return {
        list: (0,_text_files_js__WEBPACK_IMPORTED_MODULE_1__/* .lazy */ .RZ)(async () => [...(await blobs()).keys()].sort()),
        read: files.read,
        search: (query) => (0,_search_js__WEBPACK_IMPORTED_MODULE_0__/* .search */ .$)(git, query, { args: [commit], prefix: `${commit}:`, has: files.has }),
    };
}


/***/ }),

/***/ 2499:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  $: () => (/* binding */ search)
});

// UNUSED EXPORTS: SEARCH_TIMEOUT_MS

// EXTERNAL MODULE: ./lib/git/child.js
var child = __webpack_require__(94142);
// EXTERNAL MODULE: ./lib/git/content.js
var content = __webpack_require__(8549);
// EXTERNAL MODULE: ./node_modules/brace-expansion/dist/esm/index.js + 1 modules
var esm = __webpack_require__(9540);
;// CONCATENATED MODULE: ./lib/git/search-syntax.js
// A query, in the words of `git grep`.

/** A compiled PCRE pattern holds 64 kB, and a character takes two bytes of it. */
const LONGEST_ALTERNATION = 16_000;
const MOST_BRACE_EXPANSIONS = 100;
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
            room = LONGEST_ALTERNATION;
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
        return (0,esm/* expand */.fT)(text.slice(exclude ? 1 : 0), { max: MOST_BRACE_EXPANSIONS }).flatMap((written) => {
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
// EXTERNAL MODULE: ./lib/git/text-files.js
var text_files = __webpack_require__(80267);
;// CONCATENATED MODULE: ./lib/git/search.js





const SEARCH_TIMEOUT_MS = 30_000;
/** Windows takes a command line of 32,767 characters. */
const LONGEST_PATHSPECS = 24_000;
/** `--text`, because attributes could call any file binary; `Scope.has` decides that from the content. */
const GREP = "grep -z --line-number --text --no-color --no-column --no-textconv --no-recurse-submodules".split(" ");
async function search(git, query, scope) {
    if (query.patterns.length === 0 || query.limit <= 0)
        return [];
    if (query.patterns.some((pattern) => pattern === "" || /[\n\0]/.test(pattern))) {
        throw new snapshot/* SearchError */.F("A pattern must be one line of text, and not empty.");
    }
    if (query.paths?.some((path) => path.includes("\0")))
        throw new snapshot/* SearchError */.F("A path cannot hold a NUL character.");
    const paths = query.paths ?? [];
    if (isTooLong(paths) || isTooLong(pathspecs(paths)))
        throw new snapshot/* SearchError */.F("Name fewer files, or their folder.");
    const timeout = new AbortController();
    const tooLong = new snapshot/* SearchError */.F("The search took too long. Use a simpler pattern, or search fewer files.");
    const timer = setTimeout(() => timeout.abort(tooLong), SEARCH_TIMEOUT_MS);
    try {
        return await grep(git, query, scope, perlMatcher(query), timeout.signal).catch((error) => {
            if (!(error instanceof child/* GitError */.XS && error.detail.includes("USE_LIBPCRE")))
                throw error;
            return grep(git, query, scope, posixMatcher(query), timeout.signal);
        });
    }
    catch (error) {
        throw error instanceof child/* GitError */.XS ? new snapshot/* SearchError */.F(`The search failed: ${error.detail}`) : error;
    }
    finally {
        clearTimeout(timer);
    }
}
function isTooLong(args) {
    return args.join('" "').length > LONGEST_PATHSPECS;
}
async function grep(git, query, scope, matcher, signal) {
    const flags = [...matcher.flags, ...(query.ignoreCase ? ["--ignore-case"] : [])];
    const output = git.stream([...GREP, ...flags, "-f", "-", ...scope.args, "--", ...pathspecs(query.paths ?? [])], {
        input: matcher.patterns.join("\n"),
        accept: [0, 1],
        // Matching bytes is quicker, and gives the same hits unless a pattern has characters beyond ASCII.
        env: query.patterns.some((pattern) => /\P{ASCII}/u.test(pattern)) ? { LC_ALL: "C.UTF-8" } : {},
        signal,
    });
    const hits = [];
    for await (const found of parseHits(output, scope.prefix)) {
        const listed = found.filter((hit) => scope.lists?.(hit.path) ?? true);
        hits.push(...(query.unreadable ? listed : await inTextFiles(listed, scope)));
        if (hits.length >= query.limit)
            break;
    }
    return hits.slice(0, query.limit).sort(text_files/* byPath */.f2);
}
async function inTextFiles(hits, scope) {
    const counts = await Promise.all(hits.map((hit) => scope.has(hit.path)));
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


/***/ }),

/***/ 73630:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ SearchError)
/* harmony export */ });
/** A pattern that does not compile, or a search that takes too long. */
class SearchError extends Error {
}


/***/ }),

/***/ 46288:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   kN: () => (/* binding */ untrackedPaths),
/* harmony export */   sq: () => (/* binding */ readWorkFile),
/* harmony export */   zC: () => (/* binding */ workTreeStats)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _content_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8549);
// Files on disk. The calls are synchronous: for many small files that is quicker, and holds one descriptor at a time.



/** Untracked files that are not ignored. A nested repository is one entry, which ends in a slash. */
async function untrackedPaths(git) {
    return (await git.run(["ls-files", "-z", "--others", "--exclude-standard"])).split("\0").slice(0, -1);
}
/** What is at a path from `root`, unless it is out of reach or behind a symlink. Each folder is looked at once. */
function workTreeStats(root) {
    const folders = new Map([[".", true]]);
    const isFolder = (path) => {
        const verdict = folders.get(path) ?? statsOf(path)?.isDirectory() ?? false;
        folders.set(path, verdict);
        return verdict;
    };
    const statsOf = (path) => {
        try {
            return isFolder(node_path__WEBPACK_IMPORTED_MODULE_1__.posix.dirname(path)) ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path)) : undefined;
        }
        catch {
            return undefined;
        }
    };
    return statsOf;
}
/** The content of a path that git listed. It is checked anew, since the disk may have changed. */
function readWorkFile(root, path) {
    if (!workTreeStats(root)(path)?.isFile())
        return "missing";
    let file;
    try {
        file = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.openSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path), node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.O_RDONLY | node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.O_NOFOLLOW);
        const { size } = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.fstatSync)(file);
        const bytes = Buffer.allocUnsafe((0,_content_js__WEBPACK_IMPORTED_MODULE_2__/* .bytesNeeded */ .vH)(size));
        return (0,_content_js__WEBPACK_IMPORTED_MODULE_2__/* .contentOf */ .$E)(bytes.subarray(0, (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readSync)(file, bytes)), size);
    }
    catch {
        return "missing";
    }
    finally {
        if (file !== undefined)
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.closeSync)(file);
    }
}


/***/ }),

/***/ 35690:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: () => (/* binding */ workspaceSnapshot)
/* harmony export */ });
/* harmony import */ var _search_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2499);
/* harmony import */ var _text_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80267);
/* harmony import */ var _work_tree_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(46288);



/** The tracked files and the untracked ones that are not ignored, as they are on disk. No symlink is followed. */
function workspaceSnapshot(git) {
    const paths = (0,_text_files_js__WEBPACK_IMPORTED_MODULE_2__/* .lazy */ .RZ)(async () => {
        const [tracked, untracked] = await Promise.all([git.run(["ls-files", "-z"]), (0,_work_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .untrackedPaths */ .kN)(git)]);
        const statsOf = (0,_work_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .workTreeStats */ .zC)(git.root);
        const files = [...tracked.split("\0").slice(0, -1), ...untracked].filter((path) => statsOf(path)?.isFile());
        return { all: new Set(files), untracked: new Set(untracked) };
    });
    const files = (0,_text_files_js__WEBPACK_IMPORTED_MODULE_2__/* .textFiles */ .zN)(async (path) => ((await paths()).all.has(path) ? (0,_work_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .readWorkFile */ .sq)(git.root, path) : "missing"));
    return {
        list: (0,_text_files_js__WEBPACK_IMPORTED_MODULE_2__/* .lazy */ .RZ)(async () => [...(await paths()).all].sort()),
        read: files.read,
        async search(query) {
            const { all, untracked } = await paths();
            // `--untracked` alone would skip the tracked files that an ignore rule matches.
            const scopes = [{ args: [], prefix: "", lists: (path) => all.has(path), has: files.has }];
            if (untracked.size > 0) {
                scopes.push({ args: ["--untracked"], prefix: "", lists: (path) => untracked.has(path), has: files.has });
            }
            const hits = await Promise.all(scopes.map((scope) => (0,_search_js__WEBPACK_IMPORTED_MODULE_0__/* .search */ .$)(git, query, scope)));
            return hits.flat().sort(_text_files_js__WEBPACK_IMPORTED_MODULE_2__/* .byPath */ .f2).slice(0, query.limit);
        },
    };
}


/***/ }),

/***/ 39435:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  P: () => (/* binding */ openScope)
});

// EXTERNAL MODULE: ./lib/code/blocks.js
var blocks = __webpack_require__(68647);
// EXTERNAL MODULE: ./lib/code/names.js
var code_names = __webpack_require__(93949);
// EXTERNAL MODULE: ./lib/code/paths.js
var paths = __webpack_require__(62837);
// EXTERNAL MODULE: ./lib/agent/context/surroundings.js
var surroundings = __webpack_require__(27686);
;// CONCATENATED MODULE: ./lib/agent/context/change-names.js
// The names that a change is about, which decide what related code is shown with it.




const MOST_NAMES = 12;
async function namesOf(change, head) {
    const lines = (await head.read(change.path)) ?? [];
    const texts = (kind) => change.hunks.flatMap((hunk) => hunk.lines.flatMap((line) => (line.kind === kind ? line.text : [])));
    const [added, removed] = [texts("added"), texts("removed")];
    const used = added.map(code_names/* usedNames */.W);
    const own = new Set(added.map(code_names/* definedName */.B));
    const first = (names) => [...new Set(names)].filter((name) => name !== undefined).slice(0, MOST_NAMES);
    const distinctive = (names) => first(names.filter((name) => name && (0,code_names/* isDistinctive */.jh)(name)));
    const functionAround = (line) => (0,blocks/* headersAbove */.Q4)(lines, line)
        .map((at) => (0,code_names/* definedName */.B)(lines[at - 1] ?? ""))
        .find(Boolean);
    return {
        path: change.path,
        redefined: [
            ...(change.status === "deleted" || change.oldPath ? [(0,paths/* stemOf */.Vc)(change.oldPath ?? change.path)] : []),
            ...distinctive(removed.filter((text) => !(0,code_names/* isImport */.YF)(text)).map(code_names/* definedName */.B)),
        ],
        called: first([...used, ...removed.map(code_names/* usedNames */.W)].flatMap((names) => names.called).filter((name) => !own.has(name))),
        edited: change.status === "added" ? [] : distinctive((0,surroundings/* editEdges */.lu)(change).slice(0, MOST_NAMES).map(functionAround)),
        mentioned: first(used.flatMap((names) => names.mentioned).filter((name) => !own.has(name))),
    };
}
function allNames({ path, redefined, called, edited, mentioned }) {
    return { path, names: [...redefined, ...called, ...edited, ...mentioned] };
}

;// CONCATENATED MODULE: ./lib/agent/context/lookahead.js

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

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
;// CONCATENATED MODULE: ./lib/code/codebase.js

function openCodebase(changes, shield, whole) {
    const changed = new Map(changes.map((change) => [change.path, change]));
    let listed;
    return {
        head: shield.head,
        changes,
        whole,
        async change(path) {
            const change = changed.get(path);
            return change && shield.change(change);
        },
        async resolve(written) {
            listed ??= shield.head.list().then((paths) => new Set(paths));
            const files = await listed;
            const tidy = external_node_path_.posix.normalize(written.trim().replaceAll("\\", "/")).replace(/^\/+/, "");
            return [written, tidy, tidy.replace(/^[ab]\//, "")].find((path) => changed.has(path) || files.has(path));
        },
    };
}

// EXTERNAL MODULE: ./lib/git/snapshot.js
var snapshot = __webpack_require__(73630);
;// CONCATENATED MODULE: ./lib/code/references.js



/** Past this many hits a search stops; what it found by then still serves. */
const MOST_HITS = 50_000;
const MOST_KEPT = 60;
const LONGEST_LINE = 300;
function createReferences(head, isRelevant) {
    const searches = new Map();
    const relevant = new Map();
    async function search(family, names) {
        const query = {
            patterns: [...names],
            wholeWord: true,
            paths: family.map((extension) => `*.${extension}`),
            unreadable: true,
            limit: MOST_HITS,
        };
        // Context is a convenience: without it the agent searches for itself.
        const hits = await head.search(query).catch((error) => (error instanceof snapshot/* SearchError */.F ? [] : Promise.reject(error)));
        return index(hits.filter(isCode), names);
    }
    function isCode({ path, text }) {
        if (!relevant.has(path))
            relevant.set(path, isRelevant(path));
        return relevant.get(path) === true && text.length <= LONGEST_LINE && !(0,code_names/* isComment */.Cn)(text);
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
        const defined = (0,code_names/* definedName */.B)(hit.text);
        const present = [...(0,code_names/* wordsOf */.Z9)(hit.text), ...phrases.filter((phrase) => hit.text.includes(phrase))];
        present.forEach((name, at) => {
            const occurrences = found.get(name);
            if (!occurrences || present.indexOf(name) < at)
                return;
            const list = name === defined ? occurrences.definitions : occurrences.uses;
            if (list.length < MOST_KEPT)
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

// EXTERNAL MODULE: ./lib/diff/source.js
var diff_source = __webpack_require__(50326);
// EXTERNAL MODULE: ./lib/findings/recall.js
var recall = __webpack_require__(97877);
// EXTERNAL MODULE: ./lib/git/commit-snapshot.js
var commit_snapshot = __webpack_require__(78600);
// EXTERNAL MODULE: ./lib/git/text-files.js
var text_files = __webpack_require__(80267);
;// CONCATENATED MODULE: ./lib/record/settings-read.js

/** The same files, and a note of each that is read through them. So the manifest digests the very text that applied. */
function noting(files, home) {
    const read = { texts: new Map(), places: new Map() };
    const noted = (open) => async (path) => {
        const file = await open(path);
        if (!file)
            return file;
        const place = file.folder ? (0,external_node_path_.join)(file.folder, (0,external_node_path_.basename)(file.name.trim())) : file.name;
        read.texts.set(place, file.text);
        read.places.set(path, place);
        if (home && path.startsWith((0,external_node_path_.join)(home, ".opencodereview")))
            read.home = home;
        return file;
    };
    return { read, named: noted(files.named), optional: noted(files.optional), inRepository: noted(files.inRepository) };
}

// EXTERNAL MODULE: ./lib/errors.js
var errors = __webpack_require__(452);
;// CONCATENATED MODULE: ./lib/rules/guidelines.js


/** REVIEW.md is written for reviewers, so it is the last to be cut. */
const NAMES = ["REVIEW.md", "AGENTS.md", "CLAUDE.md"];
const COPILOT = ".github/copilot-instructions.md";
/** For all of a unit's guidelines together, because they are sent again with every request. */
const MOST_BYTES = 6000;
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
        let room = MOST_BYTES;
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

// EXTERNAL MODULE: ./lib/rules/rules.js + 3 modules
var rules_rules = __webpack_require__(74087);
// EXTERNAL MODULE: ./lib/rules/settings-files.js
var settings_files = __webpack_require__(80820);
;// CONCATENATED MODULE: ./lib/scan/definitions.js

/**
 * The same files, in which a search finds only the lines that define a name. A scan shows no callers, and to remember
 * every use of every name would take more memory than the source itself.
 */
function definitionsIn(head) {
    return { ...head, search: async (query) => (await head.search(query)).filter(({ text }) => (0,code_names/* definedName */.B)(text)) };
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: external "node:zlib"
var external_node_zlib_ = __webpack_require__(38522);
// EXTERNAL MODULE: ./lib/diff/entries.js
var diff_entries = __webpack_require__(65791);
// EXTERNAL MODULE: ./lib/diff/hunks.js
var hunks = __webpack_require__(96770);
// EXTERNAL MODULE: ./lib/diff/read-changes.js + 2 modules
var read_changes = __webpack_require__(33165);
// EXTERNAL MODULE: ./lib/diff/scope.js
var diff_scope = __webpack_require__(55179);
// EXTERNAL MODULE: ./lib/diff/workspace-entries.js
var workspace_entries = __webpack_require__(97615);
// EXTERNAL MODULE: ./lib/git/content.js
var git_content = __webpack_require__(8549);
// EXTERNAL MODULE: ./lib/git/history.js
var git_history = __webpack_require__(30012);
// EXTERNAL MODULE: ./lib/git/work-tree.js
var work_tree = __webpack_require__(46288);
// EXTERNAL MODULE: ./lib/git/workspace-snapshot.js
var workspace_snapshot = __webpack_require__(35690);
;// CONCATENATED MODULE: ./lib/scan/files.js
// The source of a scan. Each file stands as the change that adds it, so every later stage takes it as it takes a diff.














/** The files of `target` within `paths`. Those that are `ruledOut`, such as all of node_modules, are never opened. */
async function openFiles(git, target, paths, ruledOut) {
    const scope = (0,diff_scope/* parseScope */.Sk)(git.root, paths);
    const headCommit = target.commit && (await (0,git_history/* resolveCommit */.WL)(git, target.commit));
    const head = headCommit ? (0,commit_snapshot/* commitSnapshot */.G)(git, headCommit) : (0,workspace_snapshot/* workspaceSnapshot */.m)(git);
    const listed = await (headCommit ? (0,diff_entries/* commitEntries */.Gk)(git, (0,git_history/* emptyTree */["in"])(git), headCommit) : diskEntries(git));
    const entries = (await (0,diff_scope/* withinScope */.ap)(listed, scope, head)).sort(text_files/* byPath */.f2);
    async function read(entry) {
        // Only text is named by its content, so that a commit and its checkout give the same changes.
        const { newBlob, ...file } = (0,read_changes/* describe */.q0)(entry);
        if (file.kind !== "file" || ruledOut(file.path))
            return { ...file, whole: "unread" };
        const content = newBlob ? await git.blob(newBlob) : (0,work_tree/* readWorkFile */.sq)(git.root, file.path);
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
    return { changes, base: (0,commit_snapshot/* commitSnapshot */.G)(git, (0,git_history/* emptyTree */["in"])(git)), head, headCommit, messages: [] };
}
/** Tracked files that are on disk, and untracked ones that are not ignored. */
async function diskEntries(git) {
    const [tracked, untracked] = await Promise.all([git.run(["ls-files", "-z"]), (0,work_tree/* untrackedPaths */.kN)(git)]);
    const statsOf = (0,work_tree/* workTreeStats */.zC)(git.root);
    // A file in conflict is listed once for each side, and a nested repository ends in a slash.
    const paths = new Set([...tracked.split("\0").slice(0, -1), ...untracked.map((path) => path.replace(/\/$/, ""))]);
    return [...paths].flatMap((path) => {
        const stats = statsOf(path);
        // A name that is not UTF-8 cannot be opened, but its file must have an outcome.
        return stats || path.includes("\uFFFD") ? { path, after: { mode: (0,workspace_entries/* modeOf */.V)(stats) } } : [];
    });
}
/** As objects, the lines of a large repository would fill the memory. So they are kept packed, and made when asked for. */
function withContent(file, content) {
    // A copy, because zlib hands back a part of a larger buffer.
    const packed = Buffer.from((0,external_node_zlib_.deflateRawSync)(content, { level: 1 }));
    return {
        ...file,
        ...((0,read_changes/* hasShebang */.Xd)(content) && { shebang: true }),
        insertions: (0,git_content/* linesOf */.Dx)(content).length,
        get hunks() {
            return (0,hunks/* wholeHunks */.l)((0,git_content/* linesOf */.Dx)((0,external_node_zlib_.inflateRawSync)(packed)), "added");
        },
    };
}
function blobName(git, content) {
    return (0,external_node_crypto_.createHash)(git.objectFormat).update(`blob ${content.length}\0`).update(content).digest("hex");
}

// EXTERNAL MODULE: ./lib/secrets/mask.js + 5 modules
var mask = __webpack_require__(76614);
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
        if (confidence === "example" || line === undefined || shown === undefined)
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
var secrets_paths = __webpack_require__(92709);
;// CONCATENATED MODULE: ./lib/secrets/shield.js




/** `known` holds the job's own tokens, which are masked wherever they occur. */
function createShield(source, known) {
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
        leaks: (change) => findLeaks(change.hunks, { path: change.path, closed: touchesSecretPath(change) }, known),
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

;// CONCATENATED MODULE: ./lib/select/default-paths.js
// Files that people do not write. They are known by path alone: a change could give itself any attribute or header.
// Case counts, so that a source folder named `Build` or `Target` is reviewed.
const FOLDERS = new Set("node_modules vendor .git dist build target __pycache__ .idea .vscode .next coverage __snapshots__ __generated__".split(" "));
const LOCKFILE = /\.lock(b|file|\.json|\.hcl|\.ya?ml)?$|^(package-lock\.json|npm-shrinkwrap\.json|pnpm-lock\.yaml|go(\.work)?\.sum|Package\.resolved|pylock\.toml)$/;
const MINIFIED = /[.-]min\.([cm]?js|css)$|\.([cm]?js|css|[cm]?ts)\.map$/;
const SNAPSHOT = /\.(snap|ambr)$/;
const GENERATED = [
    /[._]generated\.\w+$|\.gen\.(go|tsx?|js)$|^zz_generated\./,
    /\.pb(\.gw|\.validate)?\.(go|cc|h|swift|dart)$|_pb2(_grpc)?\.pyi?$|_pb\.(js|ts|d\.ts|rb)$/,
    /\.(g|freezed)\.dart$|\.(g|g\.i|[Dd]esigner)\.(cs|vb)$/,
    /^\.pnp\.(cjs|loader\.mjs)$|^gradlew(\.bat)?$|^mvnw(\.cmd)?$/,
];
function isDefaultPath(path) {
    const folders = path.split("/");
    const name = folders.pop() ?? "";
    return (folders.some((folder) => FOLDERS.has(folder)) ||
        [LOCKFILE, MINIFIED, SNAPSHOT, ...GENERATED].some((kind) => kind.test(name)));
}

;// CONCATENATED MODULE: ./lib/select/file-types.js

const words = (text) => new Set(text.trim().split(/\s+/));
const SOURCE = words(`
  js jsx mjs cjs ts tsx mts cts vue svelte astro coffee elm res resi purs
  py pyi pyw pyx pxd ipynb rb rake ru php phtml pl pm t lua luau tcl r jl mojo
  java kt kts scala sc groovy clj cljs cljc edn cs csx fs fsi fsx vb vbs bas
  c h cc cpp cxx c++ hh hpp hxx h++ inl ipp tpp inc ixx cppm cu cuh m mm ino s asm ld
  go rs swift dart zig nim cr d v odin vala hx gd pas pp adb ads f for f90 f95 f03 f08 cob cbl cpy abap
  ex exs erl hrl gleam hs lhs ml mli lisp el scm rkt lean ets
  sol vy move cairo sv svh vh vhd vhdl glsl vert frag comp hlsl wgsl metal shader cl wat cls trigger
  sh bash zsh fish ksh csh bats nu ps1 psm1 psd1 bat cmd awk sed vim applescript ahk
  sql psql plsql pls pks pkb ddl hql cql cypher prisma graphql graphqls gql proto thrift avsc fbs capnp smithy
  g4 y l feature robot ql qll
`);
const TEMPLATES = words(`
  html htm xhtml css scss sass less styl pcss qml xaml axaml xsl xslt mdx
  ejs erb haml slim pug hbs handlebars mustache njk liquid twig jinja jinja2 j2 tmpl tpl gotmpl gohtml templ
  jsp jspx ftl vm cshtml vbhtml razor aspx ascx eex heex leex tftpl
`);
const CONFIGURATION = words(`
  json jsonc json5 yaml yml toml ini cfg conf cnf config properties xml xsd wsdl plist entitlements
  tf tfvars hcl nomad bicep nix dhall cue jsonnet libsonnet pkl rego cedar star sls
  service socket timer rules policy webmanifest
`);
const BUILD = words(`
  dockerfile containerfile jenkinsfile mk mak make cmake gradle sbt bzl bazel gn gni gyp gypi ninja just m4 ac am
  csproj fsproj vbproj vcxproj proj props targets sln slnx nuspec xcconfig gemspec podspec cabal opam rockspec
  spec ebuild bb bbappend pro pri zon
`);
/** Whole names, in lower case. */
const file_types_NAMES = words(`
  makefile gnumakefile justfile rakefile gemfile podfile fastfile appfile brewfile vagrantfile procfile pipfile
  guardfile dangerfile caddyfile tiltfile earthfile snakefile sconstruct sconscript build workspace buck dune
  cmakelists.txt meson.build meson_options.txt conanfile.txt pkgbuild apkbuild kconfig kbuild crontab
  go.mod go.work manifest.in codeowners robots.txt runtime.txt
  .gitignore .gitattributes .gitmodules .dockerignore .npmignore .helmignore .editorconfig .htaccess
  .babelrc .eslintrc .prettierrc .stylelintrc .swcrc .browserslistrc .bazelrc .flake8 .pylintrc .coveragerc
  .nvmrc .node-version .python-version .ruby-version .tool-versions .bashrc .bash_profile .zshrc .profile
`);
const NAME_PATTERNS = [
    /(^|\/)(dockerfile|containerfile|jenkinsfile|makefile)[._-](?![^/]*\.(md|png)$|md$)[^/]+$/,
    /(^|\/)([^/]*(requirements|constraints)[^/]*|requirements\/[^/]+)\.(txt|in)$/,
    /(^|\/)\.env\.(example|sample|template|dist)$/,
    /(^|\/)\.husky\/[\w-]+$/,
];
/** Prose that a coding agent obeys, which makes it code. */
const AGENT_INSTRUCTIONS = [
    /(^|\/)(agents?|claude|gemini|review|skill|copilot-instructions)(\.local|\.override)?\.md$/,
    /(^|\/)\.(cursor|windsurf|cline|roo)rules$/,
    /\.(mdc|(instructions|prompt|agent|chatmode)\.md)$/,
    /(^|\/)\.(claude|cursor|windsurf|clinerules|roo|kiro|agents|opencodereview|github\/agents)\/.*\.(md|txt)$/,
];
/** Lockfiles, snapshots and source maps. They are listed so that they are excluded for what they are, as default paths. */
const TOOL_OUTPUT = /\.(lock|lockfile|snap|ambr|(js|css|ts)\.map)$|(^|\/)(go(\.work)?\.sum|package\.resolved)$/;
/** Whether a path names source, configuration, a build file, a template, a manifest or instructions for an agent. */
function isSupportedType(path) {
    const lower = path.toLowerCase().trimEnd();
    // `config.h.in` and `nginx.conf.template` are of the type that they turn into.
    const extension = external_node_path_.posix.extname(lower.replace(/\.(in|template|example|sample|dist)$/, "")).slice(1);
    return ([SOURCE, TEMPLATES, CONFIGURATION, BUILD].some((extensions) => extensions.has(extension)) ||
        file_types_NAMES.has(external_node_path_.posix.basename(lower)) ||
        [...NAME_PATTERNS, ...AGENT_INSTRUCTIONS, TOOL_OUTPUT].some((pattern) => pattern.test(lower)));
}

// EXTERNAL MODULE: ./node_modules/ignore/index.js
var ignore = __webpack_require__(70298);
// EXTERNAL MODULE: ./lib/rules/glob.js
var rules_glob = __webpack_require__(13653);
;// CONCATENATED MODULE: ./lib/select/path-filter.js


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
        return { negated, matchers: (0,rules_glob/* expandBraces */.P)(asGitignore(pattern.slice(negated ? 1 : 0))).flatMap(matchersOf) };
    });
    return (path) => rules.findLast(({ matchers }) => matchers.some((matches) => matches(path)))?.negated === false;
}
function matchersOf(pattern) {
    // In the regular expressions of `ignore`, each of these raises the cost by a power of the path's depth.
    if (pattern.includes("/**/")) {
        const glob = pattern.replace(/^\/|\/$/g, "");
        return (pattern.endsWith("/") ? [`${glob}/**`] : [glob, `${glob}/**`]).map(rules_glob/* compileGlob */.S);
    }
    const matcher = ignore({ allowRelativePaths: true }).add([pattern]);
    return [(path) => matcher.ignores(path.normalize())];
}
/** Accepts `./src` and `src\gen\*.ts`. A backslash before other punctuation is still an escape. */
function asGitignore(pattern) {
    return pattern.replace(/\\(?=[\p{L}\p{N}_.*]|$)/gu, "/").replace(/^\.\//, "/");
}

;// CONCATENATED MODULE: ./lib/select/selection.js




/** Every change, in the order given, with the first reason to exclude it if there is one. */
function selection_select(changes, filters) {
    const excluded = pathFilter(filters.exclude);
    const included = pathFilter(filters.include);
    return changes.map((change) => {
        const exclusion = byNature(change) ?? byName(change, excluded, included);
        return exclusion ? { change, exclusion } : { change };
    });
}
/** Whether a path holds code that people write, judged by its name alone. */
function isReviewable(path) {
    return isSupportedType(path) && !isDefaultPath(path) && !(0,secrets_paths/* isSecretPath */._)(path);
}
/** Whether a path is excluded whatever its file holds. */
function ruledOut(filters) {
    const excluded = pathFilter(filters.exclude);
    const included = pathFilter(filters.include);
    return (path) => excluded(path) || (isDefaultPath(path) && !included(path));
}
/** The reasons that no filter overrides. */
function byNature(change) {
    const paths = pathsOf(change);
    // The diff of a rename shows the content of both paths.
    if (paths.some(secrets_paths/* isSecretPath */._))
        return "secret_path";
    if (change.status === "deleted")
        return "deleted";
    if (change.kind !== "file")
        return change.kind;
    if (change.whole === "unread")
        return undefined;
    if (change.hunks.length === 0 && !change.unreadable)
        return "no_content";
    // A source file stays selected and ends unfinished, so that one NUL byte cannot hide code.
    if (change.unreadable === "binary" && !paths.some(isSupportedType))
        return "binary";
    return undefined;
}
/** A rename is reviewed if either path is, so that moving a file cannot hide an edit to it. */
function byName(change, excluded, included) {
    const reasons = pathsOf(change).map((path) => {
        if (excluded(path))
            return "user_exclude";
        if (included(path))
            return undefined;
        if (!isSupportedType(path) && !change.shebang)
            return "unsupported_ext";
        return isDefaultPath(path) ? "default_path" : undefined;
    });
    return reasons.includes(undefined) ? undefined : reasons[0];
}
function pathsOf({ path, oldPath }) {
    return oldPath ? [path, oldPath] : [path];
}

;// CONCATENATED MODULE: ./lib/select/deleted.js




/** A deleted source file needs no review, unless code that remains still refers to it. */
async function rescueReferenced(selection, filters, head, references) {
    const deleted = selection.flatMap(({ change, exclusion }) => (exclusion === "deleted" ? change : []));
    const asEdits = selection_select(deleted.map((change) => ({ ...change, status: "modified" })), filters);
    const wanted = deleted.filter((_, index) => !asEdits[index]?.exclusion);
    const referenced = new Set(await stillReferenced(wanted, head, references));
    return selection.map((selected) => (referenced.has(selected.change) ? { change: selected.change } : selected));
}
async function stillReferenced(deleted, head, references) {
    const sources = deleted.filter((change) => (0,paths/* familyOf */.Ap)(change.path) && change.hunks.length > 0);
    if (sources.length === 0)
        return [];
    references.expect(sources.map((change) => ({ path: change.path, names: [(0,paths/* stemOf */.Vc)(change.path), ...topLevelNames(change)] })));
    const remainingStems = new Set((await head.list()).map(paths/* stemOf */.Vc));
    const referenced = await Promise.all(sources.map(async (change) => {
        const stem = (0,paths/* stemOf */.Vc)(change.path);
        const imports = (await references.to(stem, change.path)).uses.filter((hit) => (0,code_names/* isImport */.YF)(hit.text));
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
        .filter((line) => /^\S/.test(line.text) && !(0,code_names/* isImport */.YF)(line.text));
    return lines.flatMap((line) => (0,code_names/* definedName */.B)(line.text) ?? []).filter(code_names/* isDistinctive */.jh);
}
/** Whether a relative import on this line resolves to `path`. */
function pointsAt(hit, path) {
    const specifier = /["'](\.{1,2}\/[^"']+)["']/.exec(hit.text)?.[1];
    if (!specifier)
        return false;
    const target = external_node_path_.posix.join(external_node_path_.posix.dirname(hit.path), specifier);
    return external_node_path_.posix.dirname(target) === external_node_path_.posix.dirname(path) && (0,paths/* stemOf */.Vc)(target) === (0,paths/* stemOf */.Vc)(path);
}

// EXTERNAL MODULE: ./lib/select/unit.js
var unit = __webpack_require__(28404);
// EXTERNAL MODULE: ./lib/select/windows.js
var windows = __webpack_require__(57829);
;// CONCATENATED MODULE: ./lib/scan/batches.js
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

;// CONCATENATED MODULE: ./lib/select/grouping.js
// Half of all changed files have under ten changed lines. One agent for several saves a prompt each, and it sees a
// defect that spans them once, and whole.




const GROUP_FILES = 8;
const GROUP_TOKENS = 5_000;
/** A shared folder or an import says little about two edits, so it joins only those that are this small. */
const SMALL_EDIT_LINES = 40;
/** Imports sit at the top of a file. */
const IMPORT_LINES = 80;
/** Shorter names coincide by chance. */
const SHORTEST_SHARED_NAME = 6;
/** Joins small related edits, the closest relation first. Every change is in exactly one group. */
async function groupChanges(changes, head) {
    const groups = new Map(changes.map((change) => [change, { changes: [change], tokens: (0,unit/* diffTokens */.Km)([change]) }]));
    const joinable = [...groups].flatMap(([change, { tokens }]) => change.status !== "deleted" && tokens < GROUP_TOKENS ? change : []);
    const small = joinable.filter((change) => (0,unit/* changedLines */.MA)([change]) <= SMALL_EDIT_LINES);
    function join(a, b) {
        const [first, second] = [groups.get(a), b && groups.get(b)];
        if (!first || !second || first === second)
            return;
        const group = { changes: [...second.changes, ...first.changes], tokens: first.tokens + second.tokens };
        if (group.changes.length > GROUP_FILES || group.tokens > GROUP_TOKENS)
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
            .filter(({ kind, text }) => kind !== "context" && !(0,code_names/* isComment */.Cn)(text) && !(0,code_names/* isImport */.YF)(text));
        for (const name of new Set((0,code_names/* wordsOf */.Z9)(edited.map(({ text }) => text).join("\n")))) {
            if (name.length < SHORTEST_SHARED_NAME || !(0,code_names/* isDistinctive */.jh)(name))
                continue;
            holders.get(name)?.push(change) ?? holders.set(name, [change]);
        }
    }
    return [...holders.values()]
        .filter(({ length }) => length > 1 && length <= GROUP_FILES)
        .sort((a, b) => a.length - b.length);
}
async function importedWords(path, head) {
    const imports = ((await head.read(path)) ?? []).slice(0, IMPORT_LINES).filter(code_names/* isImport */.YF).join("\n").toLowerCase();
    return [...(0,code_names/* wordsOf */.Z9)(imports), ...(imports.match(/\w+(?:-\w+)+/g) ?? [])];
}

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
function riskOf({ path, insertions, deletions }) {
    const size = Math.log2(2 + insertions + deletions);
    if ((0,paths/* isTest */.Nu)(path) || PROSE_OR_DATA.test(path))
        return size / 4;
    return SENSITIVE_PATH.test(path) ? size + 6 : size;
}

;// CONCATENATED MODULE: ./lib/select/units.js





/** The units that cover every selected file that can be read, riskiest first. */
async function planUnits(selection, head, args) {
    const changes = selection.flatMap(({ change, exclusion }) => (exclusion || change.unreadable ? [] : change));
    const groups = await groupsOf(changes, head, args);
    return riskiestFirst(groups.map(unit/* unitOf */.uF)).flatMap((unit) => (0,windows/* fitToWindow */.D)(unit, args.contextWindow));
}
async function groupsOf(changes, head, args) {
    if (changes.some(({ whole }) => whole))
        return batchFiles(changes, args);
    return args.grouping === "auto" ? groupChanges(changes, head) : changes.map((change) => [change]);
}

// EXTERNAL MODULE: ./lib/shard/share.js
var shard_share = __webpack_require__(77375);
;// CONCATENATED MODULE: ./lib/scope.js
// Everything that code decides before a model is asked: what changed, what is reviewed, by which rules, in what order.



















const MOST_MESSAGES = 10;
/** A wrong ref, rule file or background file is a `UsageError` here, before any token is spent. */
async function openScope(args, job, git) {
    const { target } = job;
    const trusted = job.trustedCommit === undefined ? undefined : (0,commit_snapshot/* commitSnapshot */.G)(git, job.trustedCommit);
    const files = (0,settings_files/* settingsFiles */.p)({ root: git.root, cwd: job.cwd, trusted });
    const settings = noting(files, job.home);
    // For a change they are read second: reading it may be what gives a partial clone its credentials.
    const readRules = (0,text_files/* lazy */.RZ)(() => (0,rules_rules/* loadRules */.A)(args, settings, job.home));
    const source = await (target.mode === "scan"
        ? openFiles(git, target, args.path, ruledOut(filtersOf(await readRules(), args)))
        : (0,diff_source/* openSource */.o)(git, target, args.path));
    const mode = target.mode === "scan" ? "scan" : "review";
    const rules = await readRules();
    const backgroundFile = args.backgroundFile === undefined ? undefined : await settings.named(args.backgroundFile);
    const shield = createShield(source, job.secrets ?? []);
    const references = createReferences(mode === "scan" ? definitionsIn(source.head) : source.head, isReviewable);
    const filters = filtersOf(rules, args);
    const selection = await rescueReferenced(selection_select(source.changes, filters), filters, source.head, references);
    const units = await planUnits(selection, source.head, args);
    const share = (0,shard_share/* shareOf */.tC)(units, args.shard, args.effort);
    const background = [args.background, backgroundFile?.text, job.description].map((text) => text?.trim() || undefined);
    const purpose = [...background, ...source.messages.slice(0, MOST_MESSAGES)];
    return {
        mode,
        source,
        selection,
        units,
        share,
        rules,
        settings: settings.read,
        guidelines: await guidelinesByPath(units, files, rules),
        purpose: await shield.text([...new Set(purpose.map((text) => text?.trim()))].filter(Boolean).join("\n\n")),
        background,
        shield,
        // To the agents of a scan, no other file has changed.
        codebase: openCodebase(mode === "scan" ? [] : source.changes, shield, mode === "review" && args.path.length === 0),
        references,
        memory: await (0,recall/* recall */.I)(job.earlier?.findings ?? [], units, source.changes, shield),
        namesOf: namesAhead(share, source.head, references),
    };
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

/***/ 57829:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ fitToWindow),
/* harmony export */   M: () => (/* binding */ TASK_SHARE)
/* harmony export */ });
/* harmony import */ var _code_blocks_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(68647);
/* harmony import */ var _unit_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28404);


/** Instructions, diff and preloaded context together take at most this share of the context window. */
const TASK_SHARE = 0.4;
/** Kept free of the diff for instructions, rule, guidelines and purpose: this much, or half the task if that is less. */
const FRAME_TOKENS = 10_000;
/** The unit itself if its diff fits the context window; else units that do, and that cover every changed line. */
function fitToWindow(unit, contextWindow) {
    const task = contextWindow * TASK_SHARE;
    const allowance = task - Math.min(FRAME_TOKENS, task / 2);
    if ((0,_unit_js__WEBPACK_IMPORTED_MODULE_1__/* .diffTokens */ .Km)(unit.changes) <= allowance)
        return [unit];
    return unit.changes.flatMap((change) => {
        const windows = cut(change, allowance);
        const id = unit.window ? unit.id : change.path;
        if (windows.length === 1 && !unit.window)
            return (0,_unit_js__WEBPACK_IMPORTED_MODULE_1__/* .unitOf */ .uF)([change]);
        return windows.map((window, index) => ({
            id: `${id}#${index + 1}`,
            changes: [window],
            window: { index: index + 1, count: windows.length },
        }));
    });
}
function cut(change, allowance) {
    const windows = [];
    let room = 0;
    for (const lines of change.hunks.flatMap((hunk) => splitHunk(hunk.lines, allowance))) {
        if (lines.every((line) => line.kind === "context"))
            continue;
        const tokens = lines.reduce((sum, line) => sum + (0,_unit_js__WEBPACK_IMPORTED_MODULE_1__/* .lineTokens */ .Pv)(line), 0);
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
            tokens += (0,_unit_js__WEBPACK_IMPORTED_MODULE_1__/* .lineTokens */ .Pv)(lines[end]);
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
        if (opensParagraph && (0,_code_blocks_js__WEBPACK_IMPORTED_MODULE_0__/* .indentOf */ ._j)(text) < best.indent)
            best = { at, indent: (0,_code_blocks_js__WEBPACK_IMPORTED_MODULE_0__/* .indentOf */ ._j)(text) };
    }
    return best.at;
}


/***/ })

};
