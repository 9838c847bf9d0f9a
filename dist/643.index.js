export const id = 643;
export const ids = [643];
export const modules = {

/***/ 21247:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $I: () => (/* binding */ withArguments),
/* harmony export */   Jt: () => (/* binding */ flag),
/* harmony export */   c3: () => (/* binding */ listOf),
/* harmony export */   eT: () => (/* binding */ lineNumber),
/* harmony export */   gz: () => (/* binding */ failed),
/* harmony export */   lq: () => (/* binding */ optional),
/* harmony export */   ok: () => (/* binding */ ok),
/* harmony export */   qF: () => (/* binding */ parseJson),
/* harmony export */   wF: () => (/* binding */ describeIssues),
/* harmony export */   x0: () => (/* binding */ objectSchema)
/* harmony export */ });
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4196);
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(94343);
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(53846);

const ok = (text) => ({ status: "ok", text });
const failed = (text) => ({ status: "error", text });
function objectSchema(properties, ...required) {
    return { type: "object", properties, ...(required.length > 0 && { required }) };
}
/** Runs `then` on valid arguments; otherwise tells the model what was wrong with them. */
async function withArguments(schema, args, then) {
    const parsed = zod_mini__WEBPACK_IMPORTED_MODULE_0__/* .safeParse */ .xL(schema, args);
    return parsed.success ? then(parsed.data) : failed(describeIssues(parsed.error));
}
function describeIssues({ issues }) {
    return `Missing or invalid: ${issues.map((issue) => issue.path.join(".") || "the arguments").join(", ")}.`;
}
/** Models write null or "" for an argument that they mean to leave out. */
function optional(schema) {
    const absentIfEmpty = zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .transform */ .pdi((value) => (value === null || value === "" ? undefined : value));
    return zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .pipe */ .FsL(absentIfEmpty, zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM(schema)));
}
/** A list, also when it comes as JSON text or as its only item. */
function listOf(item) {
    const asList = zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .transform */ .pdi((value) => {
        const parsed = typeof value === "string" && /^\s*[[{]/.test(value) ? (parseJson(value) ?? value) : value;
        return parsed === undefined || parsed === null || Array.isArray(parsed) ? parsed : [parsed];
    });
    return zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .pipe */ .FsL(asList, zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(item));
}
const lineNumber = zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .pipe */ .FsL(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .number */ .ai(), zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .transform */ .pdi(Math.trunc));
const flag = zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY(), zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .stringbool */ .uEf()]);
/** Undefined for text that is no JSON. */
function parseJson(text) {
    try {
        return JSON.parse(text);
    }
    catch {
        return undefined;
    }
}


/***/ }),

/***/ 57444:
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
// EXTERNAL MODULE: ./lib/errors.js
var errors = __webpack_require__(452);
// EXTERNAL MODULE: ./lib/record/own-files.js
var own_files = __webpack_require__(72275);
// EXTERNAL MODULE: ./lib/record/read-log.js + 1 modules
var read_log = __webpack_require__(82104);
// EXTERNAL MODULE: ./lib/report/figures.js
var figures = __webpack_require__(40819);
// EXTERNAL MODULE: ./lib/record/digest.js
var digest = __webpack_require__(47481);
;// CONCATENATED MODULE: ./lib/viewer/recordings.js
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
// EXTERNAL MODULE: ./node_modules/lru-cache/dist/esm/node/index.min.js
var index_min = __webpack_require__(27799);
// EXTERNAL MODULE: ./lib/record/stored-options.js
var stored_options = __webpack_require__(78533);
// EXTERNAL MODULE: ./lib/report/html/document.js
var html_document = __webpack_require__(67477);
// EXTERNAL MODULE: ./lib/report/html/list.js
var list = __webpack_require__(6756);
// EXTERNAL MODULE: ./lib/report/html/markup.js
var markup = __webpack_require__(18148);
// EXTERNAL MODULE: ./lib/report/html/overview.js
var overview = __webpack_require__(4935);
// EXTERNAL MODULE: ./lib/report/html/report.js + 8 modules
var report = __webpack_require__(32532);
// EXTERNAL MODULE: ./lib/report/html/run.js
var run = __webpack_require__(623);
// EXTERNAL MODULE: ./lib/model/usage.js
var model_usage = __webpack_require__(81218);
// EXTERNAL MODULE: ./lib/record/manifest.js
var manifest = __webpack_require__(84028);
// EXTERNAL MODULE: ./lib/result.js
var result = __webpack_require__(54138);
;// CONCATENATED MODULE: ./lib/viewer/salvage.js




function salvage({ start, units: byId, lastMs }) {
    const units = [...byId.values()];
    const usage = units.reduce((sum, unit) => (0,model_usage/* addUsage */.vk)(sum, unit.usage), model_usage/* NO_USAGE */.yJ);
    const drafts = units.flatMap(({ id, end }) => (end?.result.drafts ?? []).map((draft) => findingOf(draft, id)));
    const comments = drafts.filter(({ dropped }) => !dropped);
    const files = filesOf(units);
    const reviewed = files.filter(({ outcome }) => outcome === "reviewed").length;
    return {
        schema_version: result/* RESULT_VERSION */.R,
        status: "partial",
        message: `The review is still running, or never ended. This is what its agents found in ${(0,figures/* counted */.hS)(reviewed, "file")}, before duplicates, dismissals and min-severity apply.`,
        session_id: start.session_id,
        llm: { model: start.basis.model },
        repository: start.repository,
        change_number: start.change_number,
        summary: {
            files_reviewed: reviewed,
            comments: comments.length,
            total_tokens: (0,model_usage/* totalTokens */.RP)(usage),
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
            schema_version: manifest/* MANIFEST_VERSION */.h,
            status: "partial",
            max_tokens_budget: Number(start.basis.inputs.options.tokenBudget ?? 0),
            actual_tokens_used: (0,model_usage/* totalTokens */.RP)(usage),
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

;// CONCATENATED MODULE: ./lib/viewer/pages.js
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
        facts.push((0,figures/* counted */.hS)(files.length, "file"), `${(0,figures/* formatTokens */._y)(summary.total_tokens)} tokens`);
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

;// CONCATENATED MODULE: ./lib/viewer/server.js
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

// EXTERNAL MODULE: ./lib/cli/recorded.js
var recorded = __webpack_require__(17836);
// EXTERNAL MODULE: ./lib/cli/streams.js
var streams = __webpack_require__(56667);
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
    (0,streams/* tell */.qz)(`Showing ${(0,figures/* counted */.hS)(recordings.length, "recording")} from ${place}. Ctrl-C stops.`);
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

/***/ 26063:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FW: () => (/* binding */ failsGate),
/* harmony export */   Gj: () => (/* binding */ gate),
/* harmony export */   iJ: () => (/* binding */ incompleteReasons)
/* harmony export */ });
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(86939);

function failsGate(finding, failOn) {
    return failOn !== undefined && !finding.dismissed && (0,_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .isAtLeast */ .du)(finding.severity, failOn);
}
function gate(review, { failOn, allowIncomplete, alerts, comments }) {
    if (review.shard)
        return { exitCode: 0, message: `This is shard ${review.shard.name}. The merge decides the gate.` };
    if (review.configuration_error)
        return { exitCode: 2, message: review.configuration_error };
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

/***/ 81218:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   RP: () => (/* binding */ totalTokens),
/* harmony export */   ho: () => (/* binding */ costOf),
/* harmony export */   vk: () => (/* binding */ addUsage),
/* harmony export */   yJ: () => (/* binding */ NO_USAGE)
/* harmony export */ });
const NO_USAGE = { input: 0, output: 0, cacheRead: 0, cacheWrite: 0 };
function addUsage(a, b) {
    return {
        input: a.input + b.input,
        output: a.output + b.output,
        cacheRead: a.cacheRead + b.cacheRead,
        cacheWrite: a.cacheWrite + b.cacheWrite,
    };
}
function totalTokens(usage) {
    return usage.input + usage.output;
}
/** A cache write is priced as plain input, since `llm-price` has no figure for it. */
function costOf({ input, output, cacheRead }, price) {
    return Math.round((input - cacheRead) * price.input + cacheRead * price.cached + output * price.output) / 1e6;
}


/***/ }),

/***/ 47481:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ digestOf),
/* harmony export */   s: () => (/* binding */ sha256)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);

function sha256(content) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)("sha256").update(content).digest("hex");
}
/** The digest of a value's JSON with sorted keys and no spaces, so that equal values give equal digests anywhere. */
function digestOf(value) {
    return sha256(JSON.stringify(value, (_, member) => (isRecord(member) ? sortedKeys(member) : member)));
}
function isRecord(value) {
    return typeof value === "object" && value !== null && !Array.isArray(value);
}
function sortedKeys(record) {
    return Object.fromEntries(Object.entries(record).sort(([a], [b]) => (a < b ? -1 : 1)));
}


/***/ }),

/***/ 7150:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ LOG_VERSION),
/* harmony export */   J: () => (/* binding */ openLogFile)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(452);
/* harmony import */ var _report_terminal_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(91488);




const LOG_VERSION = 1;
/** Starts one log in several places. `elapsedMs` gives each line its time. */
function openLogFile(copies, elapsedMs) {
    const descriptors = new Map();
    const warnings = [];
    function attempt(path, work) {
        try {
            work();
        }
        catch (error) {
            descriptors.delete(path);
            const message = `The log ${path} could not be written: ${(0,_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)}. Mend that, or set record to false.`;
            warnings.push({ type: "log_unwritten", message });
        }
    }
    for (const copy of copies)
        attempt(copy.path, () => descriptors.set(copy.path, create(copy)));
    return {
        append({ type, ...fields }) {
            const line = `${(0,_report_terminal_js__WEBPACK_IMPORTED_MODULE_3__/* .inertJson */ .nl)(JSON.stringify({ type, ms: elapsedMs(), ...fields }))}\n`;
            for (const [path, descriptor] of descriptors)
                attempt(path, () => appendOrRemove(path, descriptor, line));
        },
        warnings,
        close() {
            for (const [path, descriptor] of descriptors)
                attempt(path, () => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.closeSync)(descriptor));
            descriptors.clear();
        },
    };
}
/** On a full disk the log gives its room back to the reports. */
function appendOrRemove(path, descriptor, line) {
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.appendFileSync)(descriptor, line);
    }
    catch (error) {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.closeSync)(descriptor);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(path, { force: true });
        throw error;
    }
}
/** Always a new file: a change may have put a symbolic link in its place. */
function create(copy) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(copy.path), { recursive: true, mode: copy.private ? 0o700 : 0o777 });
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(copy.path, { force: true });
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.openSync)(copy.path, "ax", copy.private ? 0o600 : 0o666);
}


/***/ }),

/***/ 84028:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ manifestOf),
/* harmony export */   h: () => (/* binding */ MANIFEST_VERSION)
/* harmony export */ });
const MANIFEST_VERSION = 1;
function manifestOf(review, { args, basis, scope, tab }) {
    const { inputs, ...digests } = basis;
    return {
        schema_version: MANIFEST_VERSION,
        ...digests,
        status: review.status,
        max_tokens_budget: args.tokenBudget,
        actual_tokens_used: review.summary.total_tokens,
        subtask_count: scope?.share.length ?? 0,
        comment_count: review.comments.length,
        timestamp: tab.time,
        files: review.files,
        inputs,
    };
}


/***/ }),

/***/ 78533:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IY: () => (/* binding */ FILE_OPTIONS),
/* harmony export */   S2: () => (/* binding */ storeOptions),
/* harmony export */   li: () => (/* binding */ restoreOptions)
/* harmony export */ });
/* harmony import */ var _args_args_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(63156);
/* harmony import */ var _args_options_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(93301);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(452);
// The options as a manifest and a log keep them.



/** These say where the change was found and where its reports went, or are free text, which only the log holds. */
const LEFT_OUT = [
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
const KEPT = Object.entries(_args_options_js__WEBPACK_IMPORTED_MODULE_1__/* .OPTIONS */ .l)
    .filter(([name, { secret, sensitive }]) => !secret && !sensitive && !LEFT_OUT.includes(name))
    .map(([name]) => name.replace(/-(.)/g, (_, letter) => letter.toUpperCase()));
/** Never an option that is or may hold a secret. */
function storeOptions(args) {
    return Object.fromEntries(KEPT.flatMap((key) => (args[key] === undefined ? [] : [[key, args[key]]])));
}
/** An option that the recording's release lacked has its default; one that this release lacks is passed over. */
function restoreOptions(stored) {
    const defaults = (0,_args_args_js__WEBPACK_IMPORTED_MODULE_0__/* .parseArgs */ .Z)("cli", () => undefined, {});
    const kindOf = (value) => (Array.isArray(value) ? "list" : typeof value);
    const known = KEPT.filter((key) => key in stored);
    for (const key of known) {
        const example = FILE_OPTIONS.some((name) => name === key) ? "" : (defaults[key] ?? stored[key]);
        if (kindOf(stored[key]) !== kindOf(example))
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`The recorded option ${key} is damaged.`);
    }
    return { ...defaults, ...Object.fromEntries(known.map((key) => [key, stored[key]])) };
}


/***/ })

};
