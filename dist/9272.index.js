export const id = 9272;
export const ids = [9272];
export const modules = {

/***/ 26134:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IY: () => (/* binding */ FILE_OPTIONS),
/* harmony export */   Oo: () => (/* binding */ inputsWithoutChange),
/* harmony export */   PC: () => (/* binding */ runtimeDigest),
/* harmony export */   jv: () => (/* binding */ describeInputs),
/* harmony export */   li: () => (/* binding */ restoreOptions)
/* harmony export */ });
/* harmony import */ var _base_assets_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(34720);
/* harmony import */ var _base_digest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8665);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(17594);
/* harmony import */ var _options_args_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(93897);
/* harmony import */ var _options_table_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(52374);
/* harmony import */ var _select_plan_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(24344);
/* harmony import */ var _select_unit_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(28404);
// Describes a review's inputs: the manifest's three digests, and a short digest of each part, to name what differs.
// docs/audit.md lists what each digest covers. Changing that needs a new manifest version.







/** The options that shape a review's findings or its gate. None is secret, and none names a place on this machine. */
const RUNTIME_OPTIONS = [
    "llmFallbackModel",
    "tokenBudget",
    "costBudget",
    "timeBudget",
    "agentTimeout",
    "concurrency",
    "contextWindow",
    "maxOutputTokens",
    "maxRounds",
    "grouping",
    "batch",
    "effort",
    "verifier",
    "language",
    "minSeverity",
    "failOn",
    "allowIncomplete",
];
/** Short digests only name the part that differs. Verification uses the full ones. */
const PART_DIGITS = 16;
async function describeInputs({ args, job, repo, settings, plan }, facts) {
    const { read, rules, paths } = settings;
    // The options that name files, as any clone would name them.
    const files = Object.fromEntries(FILE_OPTIONS.map((name) => [name, read.places.get(args[name] ?? "")]));
    const source = repo.files.map(({ path, oldPath, status, kind, oldBlob, newBlob }) => ({
        path,
        oldPath,
        status,
        kind,
        oldBlob,
        newBlob,
    }));
    const applied = plan.units.flatMap(_select_unit_js__WEBPACK_IMPORTED_MODULE_6__/* .pathsOf */ .wG).map((path) => ({ path, ...rules.ruleFor(path) }));
    const guidelines = (await Promise.all(plan.units.map((unit) => settings.guidelinesFor((0,_select_unit_js__WEBPACK_IMPORTED_MODULE_6__/* .pathsOf */ .wG)(unit))))).flat();
    return {
        ...inputsWithoutChange({ ...args, path: paths, ...files }, facts, {
            target: pinned(job.target, repo),
            trusted_commit: job.trustedCommit,
            purpose_sha256: (0,_base_digest_js__WEBPACK_IMPORTED_MODULE_1__/* .sha256 */ .s)(plan.purpose),
            home: read.home,
            source: Object.fromEntries(source.map((change) => [change.path, (0,_base_digest_js__WEBPACK_IMPORTED_MODULE_1__/* .digestOf */ .o)(change).slice(0, PART_DIGITS)])),
            rules: digestsByName([...applied, ...guidelines.map(({ path, text }) => ({ name: path, text }))]),
            settings: Object.fromEntries([...read.texts].map(([place, text]) => [place, (0,_base_digest_js__WEBPACK_IMPORTED_MODULE_1__/* .sha256 */ .s)(text)])),
        }),
        source_artifact_sha256: (0,_base_digest_js__WEBPACK_IMPORTED_MODULE_1__/* .digestOf */ .o)(source),
        rule_config_sha256: (0,_base_digest_js__WEBPACK_IMPORTED_MODULE_1__/* .digestOf */ .o)({
            path: paths,
            ...(0,_select_plan_js__WEBPACK_IMPORTED_MODULE_5__/* .filtersOf */ .$)(rules, args),
            rules: Object.fromEntries(applied.map(({ path, name }) => [path, name])),
            texts: [...new Set(applied.map(({ text }) => text))].sort(),
            guidelines: [...new Set(guidelines.map(({ path, text }) => `${path}\n${text}`))].sort(),
        }),
        base_commit: repo.baseCommit,
        head_commit: repo.headCommit,
    };
}
/** The inputs of a run that has not read the change. `details` are added to them. */
function inputsWithoutChange(args, { model, ...facts }, details) {
    const inputs = { ...facts, options: storeOptions(args), source: {}, rules: {}, settings: {}, ...details };
    const tool_version = (0,_base_assets_js__WEBPACK_IMPORTED_MODULE_0__/* .toolVersion */ .fX)();
    return {
        tool_version,
        source_artifact_sha256: (0,_base_digest_js__WEBPACK_IMPORTED_MODULE_1__/* .digestOf */ .o)([]),
        rule_config_sha256: (0,_base_digest_js__WEBPACK_IMPORTED_MODULE_1__/* .digestOf */ .o)({}),
        runtime_config_sha256: runtimeDigest({ tool_version, model, inputs }),
        model,
        inputs,
    };
}
function runtimeDigest({ tool_version, model, inputs, }) {
    return (0,_base_digest_js__WEBPACK_IMPORTED_MODULE_1__/* .digestOf */ .o)({
        ...Object.fromEntries(RUNTIME_OPTIONS.map((name) => [name, inputs.options[name]])),
        toolVersion: tool_version,
        protocol: inputs.protocol,
        model,
        extraBody: inputs.extra_body_sha256,
        purpose: inputs.purpose_sha256,
    });
}
/** The target with commits for its refs, which may move. */
function pinned(target, { baseCommit, headCommit }) {
    if (!headCommit)
        return target;
    if (target.mode === "range" && baseCommit)
        return { mode: "range", from: baseCommit, to: headCommit };
    return { mode: target.mode === "scan" ? "scan" : "commit", commit: headCommit };
}
/** Digests by rule name or guideline path. One name may have several texts: with `org-rule`, or when cut to fit. */
function digestsByName(applied) {
    const texts = new Map();
    for (const { name, text } of applied)
        texts.set(name, (texts.get(name) ?? new Set()).add(text));
    return Object.fromEntries([...texts].map(([name, all]) => [name, (0,_base_digest_js__WEBPACK_IMPORTED_MODULE_1__/* .digestOf */ .o)([...all].sort()).slice(0, PART_DIGITS)]));
}
/** These say where the change was found and where its reports went, or are free text, which only the log holds. */
const UNSTORED_OPTIONS = [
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
const STORED_OPTIONS = Object.entries(_options_table_js__WEBPACK_IMPORTED_MODULE_4__/* .OPTIONS */ .l)
    .filter(([name, { secret, sensitive }]) => !secret && !sensitive && !UNSTORED_OPTIONS.includes(name))
    .map(([name]) => name.replace(/-(.)/g, (_, letter) => letter.toUpperCase()));
/** Never an option that is or may hold a secret. */
function storeOptions(args) {
    return Object.fromEntries(STORED_OPTIONS.flatMap((key) => (args[key] === undefined ? [] : [[key, args[key]]])));
}
/** An option that is missing from the recording gets its default. An unknown option is ignored. */
function restoreOptions(stored) {
    const defaults = (0,_options_args_js__WEBPACK_IMPORTED_MODULE_3__/* .parseArgs */ .Zy)("cli", () => undefined, {});
    const kindOf = (value) => (Array.isArray(value) ? "list" : typeof value);
    const known = STORED_OPTIONS.filter((key) => key in stored);
    for (const key of known) {
        const example = FILE_OPTIONS.some((name) => name === key) ? "" : (defaults[key] ?? stored[key]);
        if (kindOf(stored[key]) !== kindOf(example))
            throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`The recorded option ${key} is damaged.`);
    }
    return { ...defaults, ...Object.fromEntries(known.map((key) => [key, stored[key]])) };
}


/***/ }),

/***/ 56463:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ partialReview)
/* harmony export */ });
/* harmony import */ var _base_format_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(33934);
/* harmony import */ var _model_tokens_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(89495);
/* harmony import */ var _result_build_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(20799);
/* harmony import */ var _result_review_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(37925);
// Builds a review from an unfinished log. Its findings are the agents' drafts: not verified, merged or given ids.




function partialReview({ start, units: byId, lastMs }) {
    const units = [...byId.values()];
    const usage = units.reduce((sum, unit) => (0,_model_tokens_js__WEBPACK_IMPORTED_MODULE_0__/* .addUsage */ .vk)(sum, unit.usage), _model_tokens_js__WEBPACK_IMPORTED_MODULE_0__/* .NO_USAGE */ .yJ);
    const drafts = units.flatMap(({ id, end }) => (end?.result.drafts ?? []).map((draft) => findingOf(draft, id)));
    const comments = drafts.filter(({ dropped }) => !dropped);
    const files = filesOf(units);
    const reviewed = files.filter(({ outcome }) => outcome === "reviewed").length;
    return {
        schema_version: _result_review_js__WEBPACK_IMPORTED_MODULE_2__/* .RESULT_VERSION */ .R,
        status: "partial",
        message: `The review is still running, or never ended. This is what its agents found in ${(0,_base_format_js__WEBPACK_IMPORTED_MODULE_3__/* .counted */ .hS)(reviewed, "file")}, before the verifier, duplicates, dismissals and min-severity apply.`,
        session_id: start.session_id,
        llm: { model: start.basis.model },
        repository: start.repository,
        change_number: start.change_number,
        summary: {
            files_reviewed: reviewed,
            comments: comments.length,
            total_tokens: (0,_model_tokens_js__WEBPACK_IMPORTED_MODULE_0__/* .totalTokens */ .RP)(usage),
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
            schema_version: _result_build_js__WEBPACK_IMPORTED_MODULE_1__/* .MANIFEST_VERSION */ .hh,
            status: "partial",
            max_tokens_budget: Number(start.basis.inputs.options.tokenBudget ?? 0),
            actual_tokens_used: (0,_model_tokens_js__WEBPACK_IMPORTED_MODULE_0__/* .totalTokens */ .RP)(usage),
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
            const { outcome, models } = files.get(path) ?? {};
            if (detail)
                files.set(path, { path, outcome: "unfinished", reason: end?.halt?.reason, detail });
            else if (outcome !== "unfinished") {
                const model = end?.result.model;
                files.set(path, { path, outcome: "reviewed", models: model ? [...new Set(models).add(model)] : undefined });
            }
        }
    }
    return [...files.values()];
}


/***/ }),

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

/***/ 60328:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G7: () => (/* binding */ indentedList),
/* harmony export */   oA: () => (/* binding */ withClone),
/* harmony export */   yS: () => (/* binding */ folderOf),
/* harmony export */   zc: () => (/* binding */ withGit)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _audit_own_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(28497);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(17594);
/* harmony import */ var _git_git_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(94326);
// Opens the repository for a command, and finds the output folder of a recorded run.





/** Opens the repository that the options name and closes it after `work`. A scan of the disk needs only a folder. */
async function withGit(args, signal, work) {
    const anyFolder = args.mode === "scan" && !args.commit;
    const git = await (0,_git_git_js__WEBPACK_IMPORTED_MODULE_4__/* .openGit */ .z)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(args.repo ?? "."), { env: process.env, signal, anyFolder });
    try {
        return await work(git);
    }
    finally {
        await git.close();
    }
}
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
/** Opens the repository that the options name, in the mode of the recorded run. */
function withClone(args, { inputs }, folder, work) {
    const { target = { mode: "workspace" } } = inputs;
    const recorded = target.mode === "scan" ? { ...args, mode: "scan", commit: target.commit } : args;
    return withGit(recorded, new AbortController().signal, (git) => work({ git, ownFiles: (0,_audit_own_files_js__WEBPACK_IMPORTED_MODULE_2__/* .ownFiles */ .aJ)(git.root, target, folder, [args.output]) }));
}
function indentedList(sentences) {
    const more = sentences.length - MAX_LISTED;
    // A path may hold a newline, which could fake a line of our output.
    const lines = sentences.slice(0, MAX_LISTED).map((sentence) => `  ${sentence.replace(/\n\s*/g, " ")}`);
    return more > 0 ? [...lines, `  And ${more} more.`] : lines;
}


/***/ }),

/***/ 41668:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  startViewer: () => (/* binding */ startViewer),
  viewerCommand: () => (/* binding */ viewerCommand)
});

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:http"
var external_node_http_ = __webpack_require__(37067);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/lru-cache/dist/esm/node/index.min.js
var index_min = __webpack_require__(27799);
// EXTERNAL MODULE: ./lib/audit/own-files.js
var own_files = __webpack_require__(28497);
// EXTERNAL MODULE: ./lib/audit/read-log.js
var read_log = __webpack_require__(7384);
// EXTERNAL MODULE: ./lib/base/errors.js
var errors = __webpack_require__(17594);
// EXTERNAL MODULE: ./lib/base/format.js
var format = __webpack_require__(33934);
// EXTERNAL MODULE: ./lib/cli/repository.js
var repository = __webpack_require__(60328);
// EXTERNAL MODULE: ./lib/cli/streams.js
var streams = __webpack_require__(56667);
// EXTERNAL MODULE: ./lib/audit/inputs.js
var inputs = __webpack_require__(26134);
// EXTERNAL MODULE: ./lib/audit/partial-review.js
var partial_review = __webpack_require__(56463);
// EXTERNAL MODULE: ./lib/report/html/document.js
var html_document = __webpack_require__(67477);
// EXTERNAL MODULE: ./lib/report/html/markup.js
var markup = __webpack_require__(18148);
// EXTERNAL MODULE: ./lib/report/html/overview.js
var overview = __webpack_require__(4935);
// EXTERNAL MODULE: ./lib/report/html/report.js + 4 modules
var report = __webpack_require__(72955);
// EXTERNAL MODULE: ./lib/base/digest.js
var digest = __webpack_require__(8665);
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
/** Parses only a log's first and last line. Throws as `readLog` does. */
function readFirstAndLast({ file }) {
    const bytes = (0,external_node_fs_.readFileSync)(file);
    const isText = (byte) => byte > SPACE;
    const firstEnd = bytes.indexOf("\n", Math.max(0, bytes.indexOf("{")));
    const lastStart = bytes.lastIndexOf("\n", bytes.findLastIndex(isText));
    const ends = firstEnd >= 0 && firstEnd < lastStart ? [bytes.subarray(0, firstEnd), bytes.subarray(lastStart)] : [bytes];
    return (0,read_log/* parseLog */.g_)(new TextDecoder().decode(Buffer.concat(ends)), (0,external_node_path_.basename)(file));
}

;// CONCATENATED MODULE: ./lib/cli/viewer/pages.js
// The viewer's pages: the list of recordings, a recording's report, and a message.










const HOME = (0,markup/* html */.qy) `<a href="/">Recordings</a>`;
const NO_VERDICT = { tone: "unsure", title: "No verdict: the log is not whole" };
function listRow(recording) {
    const { tone, title, repository = recording.folder, facts, time } = summarise(recording);
    const row = (0,markup/* html */.qy) `<a class="entry recording" href="/${recording.key}" data-repository="${repository}" data-searched>
    <span class="outcome ${tone}"><b>${title}</b></span>
    <span><b>${repository}</b> <small>${facts.filter(Boolean).join(" · ")}</small></span>
    ${(0,overview/* timeOf */.nR)(time)}
  </a>`;
    return { repository, time, row };
}
/** Never throws: one bad file must not break the list. */
function summarise(recording) {
    try {
        const { start, end } = readFirstAndLast(recording);
        const { repository, change_number, basis, time } = start;
        const facts = [change_number ? `#${change_number}` : "", (0,overview/* targetOf */.$r)(basis), basis.model];
        if (!end)
            return { tone: "unsure", title: "Running, or cut off", repository, facts, time };
        const { files, summary } = end.result;
        facts.push((0,format/* counted */.hS)(files.length, "file"), `${(0,format/* formatTokens */._y)(summary.total_tokens)} tokens`);
        return { ...(0,overview/* verdictOf */.Vj)(end.result, (0,inputs/* restoreOptions */.li)(basis.inputs.options)), repository, facts, time };
    }
    catch (error) {
        const time = new Date(recording.modifiedMs).toISOString();
        return { tone: "idle", title: "Cannot be read", facts: [(0,errors/* messageOf */.bD)(error)], time };
    }
}
function listPage(place, all) {
    const newestFirst = all.toSorted((a, b) => b.time.localeCompare(a.time));
    const filters = (0,html_document/* menu */.MK)("repository", all.map(({ repository }) => repository));
    return (0,html_document/* toDocument */.JY)({
        title: "Recordings",
        crumbs: (0,markup/* html */.qy) `<span>${place}</span>`,
        body: (0,markup/* html */.qy) `<h1>Recordings</h1>
      <section class="panel" id="recordings">${all.length > 0
            ? (0,html_document/* list */.p_)({ noun: "recordings", filters, entries: newestFirst.map(({ row }) => row), boxed: true })
            : (0,html_document/* emptyState */.p$)("No recordings yet", "Run ocr review or ocr scan, then reload this page.")}</section>`,
    });
}
/** Throws a `UsageError` for a file that is not a log. */
function reportPage({ file }) {
    const log = (0,read_log/* readLog */.x6)(file);
    const review = log.end?.result ?? (0,partial_review/* partialReview */.a)(log);
    const verdict = log.end ? undefined : { ...NO_VERDICT, sentences: [review.message] };
    return (0,report/* toHtml */.V)(review, (0,inputs/* restoreOptions */.li)(log.start.basis.inputs.options), { logs: [log], verdict, home: HOME });
}
function messagePage(title, text) {
    return (0,html_document/* toDocument */.JY)({ title, crumbs: (0,markup/* html */.qy) `<span>${HOME}</span>`, body: (0,html_document/* emptyState */.p$)(title, text) });
}

;// CONCATENATED MODULE: ./lib/cli/viewer/server.js
// `ocr viewer` and its server.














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
    (0,streams/* printStderr */.ox)(`Showing ${(0,format/* counted */.hS)(recordings.length, "recording")} from ${place}. Ctrl-C stops.`);
    await stopped;
    return 0;
}
/** A file is taken as a log, unless it is another of an output folder's files, such as result.json. */
function placeOf(path) {
    const folder = (0,repository/* folderOf */.yS)(path);
    if (path !== folder && ![...Object.values(own_files/* OUTPUT_FILES */.Y7), own_files/* HTML_REPORT */.Zz].includes((0,external_node_path_.basename)(path))) {
        // Throws now if the file is not a log.
        (0,read_log/* readLog */.x6)(path);
        return (0,external_node_path_.resolve)(path);
    }
    if (findRecordings(folder).length > 0)
        return (0,external_node_path_.resolve)(folder);
    throw new errors/* UsageError */.eb((0,external_node_fs_.existsSync)((0,external_node_path_.join)(folder, own_files/* OUTPUT_FILES */.Y7.manifest))
        ? `${folder} has no ${own_files/* OUTPUT_FILES */.Y7.log}, as record was false. Open its ${own_files/* HTML_REPORT */.Zz} in a browser.`
        : `${folder} holds no log. Give the output folder of a review, or leave it out to see ~/${SESSIONS}.`);
}
// Logs hold source code, so the server listens only on loopback. It also checks the Host header, against DNS rebinding.
const ADDRESS = "127.0.0.1";
/** With any port, as a tunnel may forward another. */
const LOOPBACK_HOST = /^(localhost|127\.0\.0\.1|\[::1\])(:\d+)?$/i;
const HEADERS = {
    "Content-Type": "text/html; charset=utf-8",
    // The rest of the policy is in the page; browsers obey this directive only in a header.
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
    function cachedRow(recording) {
        const version = `${recording.key} ${recording.modifiedMs} ${recording.size}`;
        const row = rows.get(version) ?? listRow(recording);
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
                return [200, listPage(place, recordings.map(cachedRow))];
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


/***/ }),

/***/ 64377:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w$: () => (/* binding */ datetime)
/* harmony export */ });
/* unused harmony exports date, time, duration */
/* harmony import */ var _core_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(43759);
/* harmony import */ var _schemas_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(41514);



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


/***/ })

};
