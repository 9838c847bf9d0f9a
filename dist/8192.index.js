export const id = 8192;
export const ids = [8192];
export const modules = {

/***/ 37531:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $I: () => (/* binding */ withArguments),
/* harmony export */   Jt: () => (/* binding */ flag),
/* harmony export */   Qd: () => (/* binding */ categoryOf),
/* harmony export */   c3: () => (/* binding */ listOf),
/* harmony export */   eT: () => (/* binding */ lineNumber),
/* harmony export */   gz: () => (/* binding */ failed),
/* harmony export */   lq: () => (/* binding */ optional),
/* harmony export */   ok: () => (/* binding */ ok),
/* harmony export */   wF: () => (/* binding */ describeIssues),
/* harmony export */   x0: () => (/* binding */ objectSchema),
/* harmony export */   yf: () => (/* binding */ severity)
/* harmony export */ });
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(21778);
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(79745);
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(25728);
/* harmony import */ var _base_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(56251);
/* harmony import */ var _findings_finding_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(57823);
/* harmony import */ var _model_repair_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(53380);




const ok = (text) => ({ status: "ok", text });
const failed = (text) => ({ status: "error", text });
function objectSchema(properties, ...required) {
    return { type: "object", properties, ...(required.length > 0 && { required }) };
}
/** Runs `then` on valid arguments; otherwise tells the model what was wrong with them. */
async function withArguments(schema, args, then) {
    const parsed = zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .safeParse */ .xL(schema, args);
    return parsed.success ? then(parsed.data) : failed(describeIssues(parsed.error));
}
function describeIssues({ issues }) {
    return `Missing or invalid: ${issues.map((issue) => issue.path.join(".") || "the arguments").join(", ")}.`;
}
/** Models write null or "" for an argument that they mean to leave out. */
function optional(schema) {
    const absentIfEmpty = zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .transform */ .pdi((value) => (value === null || value === "" ? undefined : value));
    return zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .pipe */ .FsL(absentIfEmpty, zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lqM(schema)));
}
/** A list, also when it comes as JSON text or as its only item. */
function listOf(item) {
    const asList = zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .transform */ .pdi((value) => {
        const parsed = typeof value === "string" && /^\s*[[{]/.test(value) ? ((0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .parseJson */ .qF)((0,_model_repair_js__WEBPACK_IMPORTED_MODULE_1__/* .stripStrayText */ .j3)(value)) ?? value) : value;
        return parsed === undefined || parsed === null || Array.isArray(parsed) ? parsed : [parsed];
    });
    return zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .pipe */ .FsL(asList, zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(item));
}
const lineNumber = zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .pipe */ .FsL(zod_mini__WEBPACK_IMPORTED_MODULE_4__/* .number */ .ai(), zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .transform */ .pdi(Math.trunc));
const flag = zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .union */ .KCZ([zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY(), zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .stringbool */ .uEf()]);
// Severity and category as models really write them.
const SEVERITY_WORDS = {
    critical: ["blocker", "fatal", "p0"],
    high: ["major", "error", "severe", "important", "p1"],
    medium: ["warning", "warn", "moderate", "p2"],
    low: ["minor", "info", "note", "nit", "trivial", "suggestion", "p3"],
};
const CATEGORY_WORDS = {
    bug: ["correctness", "logic", "error", "defect", "regression", "concurrency", "reliability", "compatibility"],
    security: ["vulnerability"],
    performance: ["perf"],
    test: ["tests", "testing"],
    documentation: ["doc", "docs"],
};
function named(names, words, value) {
    const word = typeof value === "string" ? value.trim().toLowerCase() : "";
    return names.find((name) => name === word || words[name]?.includes(word));
}
/** An unknown severity is refused, never guessed: the gate depends on it. */
const severity = zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .pipe */ .FsL(zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .transform */ .pdi((value) => named(_findings_finding_js__WEBPACK_IMPORTED_MODULE_5__/* .SEVERITIES */ .oC, SEVERITY_WORDS, value)), zod_mini__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(_findings_finding_js__WEBPACK_IMPORTED_MODULE_5__/* .SEVERITIES */ .oC));
function categoryOf(value) {
    return named(_findings_finding_js__WEBPACK_IMPORTED_MODULE_5__/* .CATEGORIES */ .R6, CATEGORY_WORDS, value) ?? "other";
}


/***/ }),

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

/***/ 18752:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KE: () => (/* binding */ listed),
/* harmony export */   oA: () => (/* binding */ withClone),
/* harmony export */   yS: () => (/* binding */ folderOf)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _audit_own_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(35021);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(63902);
/* harmony import */ var _repository_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5028);
// What `ocr replay` and `ocr verify` share.





const MAX_LISTED = 50;
/** The folder that `path` is, or that holds it. */
function folderOf(path) {
    const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path, { throwIfNoEntry: false });
    if (!stats)
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb(`${path} does not exist. Give the output folder of a review.`);
    if (stats.isFile() && /\.(zip|gz|tgz|tar)$/i.test(path)) {
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb(`${path} is an archive. Unpack it, and give the folder.`);
    }
    return stats.isDirectory() ? path : (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path);
}
/** Opens the repository that the options name, as the recorded run opened its own. */
function withClone(args, { inputs }, folder, work) {
    const { target = { mode: "workspace" } } = inputs;
    const recorded = target.mode === "scan" ? { ...args, mode: "scan", commit: target.commit } : args;
    return (0,_repository_js__WEBPACK_IMPORTED_MODULE_4__/* .withGit */ .z)(recorded, new AbortController().signal, (git) => work({ git, ownFiles: (0,_audit_own_files_js__WEBPACK_IMPORTED_MODULE_2__/* .ownFiles */ .aJ)(git.root, target, folder, [args.output]) }));
}
function listed(sentences) {
    const more = sentences.length - MAX_LISTED;
    // A path may hold a line end, and must not pass for a line of ours.
    const lines = sentences.slice(0, MAX_LISTED).map((sentence) => `  ${sentence.replace(/\n\s*/g, " ")}`);
    return more > 0 ? [...lines, `  And ${more} more.`] : lines;
}


/***/ }),

/***/ 5028:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   z: () => (/* binding */ withGit)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _git_git_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(92463);


/** Opens the repository that the options name for the length of `work`. A scan of the disk needs only a folder. */
async function withGit(args, signal, work) {
    const anyFolder = args.mode === "scan" && !args.commit;
    const git = await (0,_git_git_js__WEBPACK_IMPORTED_MODULE_1__/* .openGit */ .z)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(args.repo ?? "."), { env: process.env, signal, anyFolder });
    try {
        return await work(git);
    }
    finally {
        await git.close();
    }
}


/***/ }),

/***/ 92904:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  viewerCommand: () => (/* binding */ viewerCommand)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./lib/audit/own-files.js
var own_files = __webpack_require__(35021);
// EXTERNAL MODULE: ./lib/audit/read-log.js
var read_log = __webpack_require__(10740);
// EXTERNAL MODULE: ./lib/base/errors.js
var errors = __webpack_require__(63902);
// EXTERNAL MODULE: ./lib/base/format.js
var format = __webpack_require__(71298);
// EXTERNAL MODULE: ./lib/cli/recorded.js
var recorded = __webpack_require__(18752);
// EXTERNAL MODULE: ./lib/cli/streams.js
var streams = __webpack_require__(52343);
// EXTERNAL MODULE: ./lib/base/digest.js
var digest = __webpack_require__(41389);
;// CONCATENATED MODULE: ./lib/cli/viewer/recordings.js
// The logs that the viewer offers. Only these are ever read: no part of a URL becomes a path.




/** The archive holds a folder for each repository. */
const DEPTH = 2;
const SPACE = 0x20;
/** The logs at or just below `path`. A place that does not exist has none. */
function findRecordings(path, depth = 0) {
    try {
        const stats = (0,external_node_fs_.statSync)(path);
        if (stats.isDirectory())
            return depth < DEPTH ? (0,external_node_fs_.readdirSync)(path).flatMap((name) => findRecordings((0,external_node_path_.join)(path, name), depth + 1)) : [];
        if (!stats.isFile() || (depth > 0 && !path.endsWith(".jsonl")))
            return [];
        const key = (0,digest/* sha256 */.s)(path).slice(0, 16);
        return [{ key, file: path, folder: (0,external_node_path_.basename)((0,external_node_path_.dirname)(path)), modifiedMs: stats.mtimeMs, size: stats.size }];
    }
    catch {
        // Deleted meanwhile, or another user's.
        return [];
    }
}
/** The log as far as its first and last line tell. Throws as `readLog` does. */
function endsOf({ file }) {
    const bytes = (0,external_node_fs_.readFileSync)(file);
    const isText = (byte) => byte > SPACE;
    const firstEnd = bytes.indexOf("\n", Math.max(0, bytes.indexOf("{")));
    const lastStart = bytes.lastIndexOf("\n", bytes.findLastIndex(isText));
    const ends = firstEnd >= 0 && firstEnd < lastStart ? [bytes.subarray(0, firstEnd), bytes.subarray(lastStart)] : [bytes];
    return (0,read_log/* parseLog */.g_)(new TextDecoder().decode(Buffer.concat(ends)), (0,external_node_path_.basename)(file));
}

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: external "node:http"
var external_node_http_ = __webpack_require__(37067);
// EXTERNAL MODULE: ../../../work/main/node_modules/lru-cache/dist/esm/node/index.min.js
var index_min = __webpack_require__(83545);
// EXTERNAL MODULE: ./lib/audit/stored-options.js
var stored_options = __webpack_require__(50027);
// EXTERNAL MODULE: ./lib/report/html/document.js
var html_document = __webpack_require__(44809);
// EXTERNAL MODULE: ./lib/report/html/list.js
var list = __webpack_require__(33184);
// EXTERNAL MODULE: ./lib/report/html/markup.js
var markup = __webpack_require__(91072);
// EXTERNAL MODULE: ./lib/report/html/overview.js
var overview = __webpack_require__(84003);
// EXTERNAL MODULE: ./lib/report/html/report.js + 8 modules
var report = __webpack_require__(12229);
// EXTERNAL MODULE: ./lib/report/html/run.js
var run = __webpack_require__(26691);
// EXTERNAL MODULE: ./lib/model/tokens.js
var tokens = __webpack_require__(40211);
// EXTERNAL MODULE: ./lib/result/build.js + 3 modules
var build = __webpack_require__(98290);
// EXTERNAL MODULE: ./lib/result/review.js
var review = __webpack_require__(52689);
;// CONCATENATED MODULE: ./lib/cli/viewer/salvage.js
// What a log without its last line still says. The findings are the agents' own: never merged, filtered or named.




function salvage({ start, units: byId, lastMs }) {
    const units = [...byId.values()];
    const usage = units.reduce((sum, unit) => (0,tokens/* addUsage */.vk)(sum, unit.usage), tokens/* NO_USAGE */.yJ);
    const drafts = units.flatMap(({ id, end }) => (end?.result.drafts ?? []).map((draft) => findingOf(draft, id)));
    const comments = drafts.filter(({ dropped }) => !dropped);
    const files = filesOf(units);
    const reviewed = files.filter(({ outcome }) => outcome === "reviewed").length;
    return {
        schema_version: review/* RESULT_VERSION */.R,
        status: "partial",
        message: `The review is still running, or never ended. This is what its agents found in ${(0,format/* counted */.hS)(reviewed, "file")}, before duplicates, dismissals and min-severity apply.`,
        session_id: start.session_id,
        llm: { model: start.basis.model },
        repository: start.repository,
        change_number: start.change_number,
        summary: {
            files_reviewed: reviewed,
            comments: comments.length,
            total_tokens: (0,tokens/* totalTokens */.RP)(usage),
            input_tokens: usage.input,
            output_tokens: usage.output,
            cache_read_tokens: usage.cacheRead,
            cache_write_tokens: usage.cacheWrite,
            elapsed_ms: lastMs,
        },
        comments,
        dropped: drafts.flatMap((draft) => (draft.dropped ? { ...draft, reason: draft.dropped } : [])),
        files,
        warnings: units.flatMap(({ end }) => end?.result.warnings ?? []),
        manifest: {
            ...start.basis,
            schema_version: build/* MANIFEST_VERSION */.hh,
            status: "partial",
            max_tokens_budget: Number(start.basis.inputs.options.tokenBudget ?? 0),
            actual_tokens_used: (0,tokens/* totalTokens */.RP)(usage),
            subtask_count: units.length,
            comment_count: comments.length,
            timestamp: start.time,
            files,
        },
    };
}
function findingOf(draft, unit) {
    return { ...draft, id: "", fingerprint: "", unit, rule: "" };
}
/** A file is reviewed only if each of its units finished. */
function filesOf(units) {
    const files = new Map();
    for (const { paths, end } of units) {
        const detail = end ? end.halt?.message : "The log ends before its review does.";
        for (const path of paths) {
            if (detail)
                files.set(path, { path, outcome: "unfinished", reason: end?.halt?.reason, detail });
            else if (!files.has(path))
                files.set(path, { path, outcome: "reviewed" });
        }
    }
    return [...files.values()];
}

;// CONCATENATED MODULE: ./lib/cli/viewer/pages.js
// The viewer's pages: the list of recordings, a recording's report, and a message.












const HOME = (0,markup/* html */.q) `<a href="/">Recordings</a>`;
const NO_VERDICT = { tone: "unsure", title: "No verdict: the log is not whole" };
function listed(recording) {
    const { tone, title, repository = recording.folder, facts, time } = gistOf(recording);
    const row = (0,markup/* html */.q) `<a class="entry recording" href="/${recording.key}" data-repository="${repository}" data-searched>
    <span class="outcome ${tone}"><b>${title}</b></span>
    <span><b>${repository}</b> <small>${facts.filter(Boolean).join(" · ")}</small></span>
    ${(0,run/* timeOf */.nR)(time)}
  </a>`;
    return { repository, time, row };
}
/** One bad file must not take the list with it. */
function gistOf(recording) {
    try {
        const { start, end } = endsOf(recording);
        const { repository, change_number, basis, time } = start;
        const facts = [change_number ? `#${change_number}` : "", (0,run/* targetOf */.$r)(basis), basis.model];
        if (!end)
            return { tone: "unsure", title: "Running, or cut off", repository, facts, time };
        const { files, summary } = end.result;
        facts.push((0,format/* counted */.hS)(files.length, "file"), `${(0,format/* formatTokens */._y)(summary.total_tokens)} tokens`);
        return { ...(0,overview/* verdictOf */.V)(end.result, (0,stored_options/* restoreOptions */.li)(basis.inputs.options)), repository, facts, time };
    }
    catch (error) {
        const time = new Date(recording.modifiedMs).toISOString();
        return { tone: "idle", title: "Cannot be read", facts: [(0,errors/* messageOf */.bD)(error)], time };
    }
}
function listPage(place, all) {
    const newestFirst = all.toSorted((a, b) => b.time.localeCompare(a.time));
    const filters = (0,list/* menu */.MK)("repository", all.map(({ repository }) => repository));
    return (0,html_document/* toDocument */.J)({
        title: "Recordings",
        crumbs: (0,markup/* html */.q) `<span>${place}</span>`,
        body: (0,markup/* html */.q) `<h1>Recordings</h1>
      <section class="panel" id="recordings">${all.length > 0
            ? (0,list/* list */.p_)({ noun: "recordings", filters, entries: newestFirst.map(({ row }) => row), boxed: true })
            : (0,list/* nothing */.s6)("No recordings yet", "Run ocr review or ocr scan, then reload this page.")}</section>`,
    });
}
/** Throws a `UsageError` for a file that is no log. */
function reportPage({ file }) {
    const log = (0,read_log/* readLog */.x6)(file);
    const review = log.end?.result ?? salvage(log);
    const verdict = log.end ? undefined : { ...NO_VERDICT, sentences: [review.message] };
    return (0,report/* toHtml */.V)(review, (0,stored_options/* restoreOptions */.li)(log.start.basis.inputs.options), { logs: [log], verdict, home: HOME });
}
function messagePage(title, text) {
    return (0,html_document/* toDocument */.J)({ title, crumbs: (0,markup/* html */.q) `<span>${HOME}</span>`, body: (0,list/* nothing */.s6)(title, text) });
}

;// CONCATENATED MODULE: ./lib/cli/viewer/server.js
// The viewer's server. Logs hold source code, so it answers only on loopback, and only to a loopback name: a site that
// points its own name at 127.0.0.1 gets nothing.






const ADDRESS = "127.0.0.1";
/** With any port, as a tunnel may forward another. */
const LOOPBACK_HOST = /^(localhost|127\.0\.0\.1|\[::1\])(:\d+)?$/i;
const HEADERS = {
    "Content-Type": "text/html; charset=utf-8",
    // The rest of the policy is in the page; this part counts only as a header.
    "Content-Security-Policy": "frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-store",
    Allow: "GET, HEAD",
};
/** Serves the logs at `place`, as they are at each request. Port 0 is any free one. */
async function startViewer(place, port) {
    const rows = new index_min/* LRUCache */.q({ max: 10_000 });
    function remembered(recording) {
        const version = `${recording.key} ${recording.modifiedMs} ${recording.size}`;
        const row = rows.get(version) ?? listed(recording);
        rows.set(version, row);
        return row;
    }
    function answer({ method, headers, url = "" }) {
        if (!LOOPBACK_HOST.test(headers.host ?? ""))
            return [403, `Open the viewer as ${ADDRESS} or localhost.\n`];
        if (method !== "GET" && method !== "HEAD")
            return [405, "The viewer only shows pages.\n"];
        const [path] = url.split("?");
        try {
            const recordings = findRecordings(place);
            if (path === "/")
                return [200, listPage(place, recordings.map(remembered))];
            const recording = recordings.find(({ key }) => path === `/${key}`);
            if (recording)
                return [200, reportPage(recording)];
            return [404, messagePage("No such recording", "It may have been deleted.")];
        }
        catch (error) {
            return [error instanceof errors/* UsageError */.eb ? 422 : 500, messagePage("This cannot be shown", (0,errors/* messageOf */.bD)(error))];
        }
    }
    const server = (0,external_node_http_.createServer)((request, response) => {
        const [status, page] = answer(request);
        response.writeHead(status, HEADERS).end(page);
    });
    await (0,external_node_events_.once)(server.listen(port, ADDRESS), "listening").catch((error) => {
        throw new errors/* UsageError */.eb(`Cannot listen on port ${port}: ${(0,errors/* messageOf */.bD)(error)}. Set --port to another, or leave it out.`);
    });
    return { url: `http://${ADDRESS}:${server.address().port}/`, server };
}

;// CONCATENATED MODULE: ./lib/cli/viewer.js











const SESSIONS = ".opencodereview/sessions";
/** Serves until it is interrupted. */
async function viewerCommand(path, port = "0") {
    if (!/^\d+$/.test(port.trim()) || Number(port) > 65_535) {
        throw new errors/* UsageError */.eb(`--port takes a number up to 65535, not "${port}". The address is always 127.0.0.1.`);
    }
    const place = path === undefined ? (0,external_node_path_.join)((0,external_node_os_.homedir)(), SESSIONS) : placeOf(path);
    const stopped = new Promise((stop) => process.once("SIGINT", stop).once("SIGTERM", stop));
    const { url } = await startViewer(place, Number(port));
    const recordings = findRecordings(place);
    await (0,streams/* print */.yy)(path !== undefined && recordings.length === 1 ? `${url}${recordings[0]?.key}` : url);
    (0,streams/* tell */.qz)(`Showing ${(0,format/* counted */.hS)(recordings.length, "recording")} from ${place}. Ctrl-C stops.`);
    await stopped;
    return 0;
}
/** A log may have any name, but another file of an output folder stands for the folder. */
function placeOf(path) {
    const folder = (0,recorded/* folderOf */.yS)(path);
    if (path !== folder && ![...Object.values(own_files/* FILES */.cn), own_files/* PAGE */.KL].includes((0,external_node_path_.basename)(path))) {
        // Says at once what is wrong with a file that is no log.
        (0,read_log/* readLog */.x6)(path);
        return (0,external_node_path_.resolve)(path);
    }
    if (findRecordings(folder).length > 0)
        return (0,external_node_path_.resolve)(folder);
    throw new errors/* UsageError */.eb((0,external_node_fs_.existsSync)((0,external_node_path_.join)(folder, own_files/* FILES */.cn.manifest))
        ? `${folder} has no ${own_files/* FILES */.cn.log}, as record was false. Open its ${own_files/* PAGE */.KL} in a browser.`
        : `${folder} holds no log. Give the output folder of a review, or leave it out to see ~/${SESSIONS}.`);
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
/* unused harmony export findJson */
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
/** Nine letters or digits is the one form that every provider takes back; Mistral takes no other. */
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
    const written = readText(turn, request, tool);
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
    // A model imitates its history, so that shows the call and not the text. It needs the text only to try again.
    const keptText = written.unreadable ? turn.text.replace(CONTROL_TOKEN, " ").trim() : "";
    return { ...turn, calls: [...turn.calls, ...calls], native: adapter.amendTurn(turn.native, keptText, calls) };
}
/** Every model family has its own markup for a call, so this looks for the arguments, whatever is around them. */
function readText(turn, request, tool) {
    const text = withoutThinking(turn.text);
    if (!text.includes(tool.name) && !text.includes(tool.field))
        return { items: [], unreadable: false };
    const isQuote = quoteTest(request);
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
    // After a real call, prose that names the field only recaps it.
    const calls = [...request.messages, turn].flatMap((message) => ("calls" in message ? message.calls : []));
    return { items, unreadable: hasField && !calls.some(({ name }) => name === tool.name) };
}
/** The tool's name where a chat template puts it, unlike a mention of it in a sentence. */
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
function quoteTest({ messages }) {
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
// Finds JSON inside other text: prose, a code fence, or the markup of a chat template.
/** Each false start may scan the rest of the text. */
const MAX_FALSE_STARTS = 100;
/** An object with a member, or a list that starts with one. */
const JSON_START = /(?:\[\s*)?\{\s*"/g;
const STRING_OR_BRACKET = /"[^"\\]*(?:\\.[^"\\]*)*"?|[[\]{}]/gs;
/** What remains of an object that is cut off or malformed. */
const JSON_FRAGMENT = /\{\s*["']|["']\s*:/;
/** The outermost objects and lists of objects that parse, and the text around them. */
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


/***/ }),

/***/ 44743:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w$: () => (/* binding */ datetime)
/* harmony export */ });
/* unused harmony exports date, time, duration */
/* harmony import */ var _core_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(82941);
/* harmony import */ var _schemas_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80306);



function datetime(params) {
    return _core_index_js__WEBPACK_IMPORTED_MODULE_0__/* ._isoDateTime */ .G1(_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .ZodISODateTime */ .You, params);
}
function date(params) {
    return core._isoDate(ZodISODate, params);
}
function time(params) {
    return core._isoTime(ZodISOTime, params);
}
function duration(params) {
    return core._isoDuration(ZodISODuration, params);
}


/***/ }),

/***/ 25728:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Yj: () => (/* binding */ string),
/* harmony export */   ai: () => (/* binding */ number)
/* harmony export */ });
/* unused harmony exports boolean, bigint, date */
/* harmony import */ var _core_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(82941);
/* harmony import */ var _schemas_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79745);


// @__NO_SIDE_EFFECTS__
function string(params) {
    return _core_index_js__WEBPACK_IMPORTED_MODULE_0__/* ._coercedString */ .K_(_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .ZodMiniString */ .iAB, params);
}
// @__NO_SIDE_EFFECTS__
function number(params) {
    return _core_index_js__WEBPACK_IMPORTED_MODULE_0__/* ._coercedNumber */ .qG(_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .ZodMiniNumber */ .Axp, params);
}
// @__NO_SIDE_EFFECTS__
function boolean(params) {
    return core._coercedBoolean(schemas.ZodMiniBoolean, params);
}
// @__NO_SIDE_EFFECTS__
function bigint(params) {
    return core._coercedBigint(schemas.ZodMiniBigInt, params);
}
// @__NO_SIDE_EFFECTS__
function date(params) {
    return core._coercedDate(schemas.ZodMiniDate, params);
}


/***/ })

};
