export const id = 7590;
export const ids = [7590];
export const modules = {

/***/ 71121:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EH: () => (/* binding */ escapeLine),
/* harmony export */   FV: () => (/* binding */ escapeMarkdown),
/* harmony export */   Og: () => (/* binding */ escapeCodeBlock),
/* harmony export */   tn: () => (/* binding */ escapeCode)
/* harmony export */ });
/* harmony import */ var mdast_util_from_markdown__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(43310);
/* harmony import */ var mdast_util_to_markdown__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(93930);
/* harmony import */ var _base_escape_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(99390);



/** Too short to need a code span of over 80 backticks, which GitHub would not take for one. */
const MAX_CHARACTERS = 3000;
const MAX_DEPTH = 8;
/** By micromark's names. What remains is paragraphs, lists, emphasis and code. */
const READ_AS_TEXT = [
    ...["htmlFlow", "htmlText", "characterReference", "hardBreakEscape"],
    ...["autolink", "definition", "labelStartImage", "labelStartLink", "labelEnd"],
    ...["headingAtx", "setextUnderline", "thematicBreak", "blockQuote"],
];
/**
 * Words that GitHub or GitLab act on after rendering, where escapes are gone and only code is exempt: mentions,
 * references, formulas, URLs, emoji, commits and quick actions.
 */
const ACTIVE_WORD = /[@$~]|[#%&][\w"]|!\d|:[\w/+-]|www\.|gh-\d|\b[\da-f]{7,}\b|^\/./i;
/** Other fence labels can mean a suggestion, a diagram or a query. */
const LANGUAGES = new Set(`bash c cpp cs csharp css diff dockerfile go html java javascript js json jsx kotlin php py python rb ruby rust sh
   shell sql swift toml ts tsx typescript xml yaml yml`.split(/\s+/));
/** Blocks that keep their code, emphasis and lists. Set them between blank lines. */
function escapeMarkdown(text) {
    const source = clipped(text);
    const { children } = (0,mdast_util_from_markdown__WEBPACK_IMPORTED_MODULE_0__/* .fromMarkdown */ .Y)(source, { extensions: [{ disable: { null: READ_AS_TEXT } }] });
    return write({ type: "root", children: children.flatMap((node) => inert(node, source, 0)) });
}
/** Plain text on one line. */
function escapeLine(text) {
    return write({ type: "paragraph", children: joinCode(words(clipped(text).trim())) });
}
/** A code span, as for a path; a link to `url`, which must be ours, if one is given. */
function escapeCode(text, url) {
    const code = { type: "inlineCode", value: clipped((0,_base_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .TN)(text)) || " " };
    return write({ type: "paragraph", children: [url ? { type: "link", url, children: [code] } : code] });
}
function escapeCodeBlock(text, language) {
    return write({ type: "code", lang: language, value: clipped(text) });
}
function clipped(text) {
    const shown = (0,_base_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .printable */ .g$)(text);
    return shown.length > MAX_CHARACTERS ? `${shown.slice(0, MAX_CHARACTERS)}…` : shown;
}
function inert(node, source, depth) {
    if (node.type === "text")
        return words(node.value);
    if (node.type === "inlineCode")
        return [{ type: "inlineCode", value: node.value.replaceAll("\n", " ") }];
    if (node.type === "code") {
        const language = node.lang?.toLowerCase() ?? "";
        return [{ type: "code", lang: LANGUAGES.has(language) ? language : null, value: node.value }];
    }
    if (!("children" in node))
        return [{ type: "text", value: " " }];
    if (depth > MAX_DEPTH && node.type !== "listItem") {
        const value = source.slice(node.position?.start.offset, node.position?.end.offset).replaceAll("\n", " ");
        const code = { type: "inlineCode", value };
        return [node.type === "list" || node.type === "paragraph" ? { type: "paragraph", children: [code] } : code];
    }
    const children = joinCode(node.children.flatMap((child) => inert(child, source, depth + 1)));
    return [{ ...node, children }];
}
/** With no line break left in a paragraph, no table and no quick action can start inside one. */
function words(text) {
    const nodes = [];
    const add = (value) => {
        const last = nodes.at(-1);
        if (last?.type === "text")
            last.value += value;
        else if (value)
            nodes.push({ type: "text", value });
    };
    for (const part of text.replace(/\s+/g, " ").split(/( )/)) {
        if (ACTIVE_WORD.test(part)) {
            const [, value = part, punctuation = ""] = /^(.+?)([.,;]?)$/.exec(part) ?? [];
            nodes.push({ type: "inlineCode", value });
            add(punctuation);
        }
        else {
            add(part);
        }
    }
    return nodes;
}
/** The backticks of two spans that touch would run together, and close neither. */
function joinCode(nodes) {
    const joined = [];
    for (const node of nodes) {
        const last = joined.at(-1);
        if (last?.type === "inlineCode" && node.type === "inlineCode")
            last.value += node.value;
        else
            joined.push(node);
    }
    return joined;
}
/** Comment markers and commands to a CI log are found in the raw text, so they are broken even inside code. */
function write(node) {
    return (0,_base_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .escapeLog */ .Ah)((0,mdast_util_to_markdown__WEBPACK_IMPORTED_MODULE_2__/* .toMarkdown */ .l)(node, { bulletOther: "+" }).trimEnd()).replaceAll("<!--", "<! --");
}


/***/ }),

/***/ 27590:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  copyLog: () => (/* binding */ copyLog),
  prepareFolder: () => (/* binding */ prepareFolder),
  writeFolder: () => (/* binding */ writeFolder)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./lib/audit/own-files.js
var own_files = __webpack_require__(35021);
// EXTERNAL MODULE: ./lib/base/digest.js
var digest = __webpack_require__(41389);
// EXTERNAL MODULE: ./lib/base/errors.js
var errors = __webpack_require__(63902);
// EXTERNAL MODULE: ./lib/base/escape.js
var base_escape = __webpack_require__(99390);
// EXTERNAL MODULE: ./lib/base/files.js
var files = __webpack_require__(63598);
// EXTERNAL MODULE: ./lib/report/html/report.js + 8 modules
var report = __webpack_require__(12229);
// EXTERNAL MODULE: ./lib/audit/read-log.js
var read_log = __webpack_require__(10740);
// EXTERNAL MODULE: ./lib/base/json.js
var json = __webpack_require__(56251);
// EXTERNAL MODULE: ./lib/report/html/trail.js
var trail = __webpack_require__(68362);
;// CONCATENATED MODULE: ./lib/report/html/skim.js
// A log without what the page does not show. Most of a log is the tasks of agents that found nothing, and the long
// results of tools; these never reach the heap.



const NEWLINE = 0x0a;
/** Holds a line's type, time and id. */
const HEAD_BYTES = 80;
const TEXT = /^\{"type":"text","ms":\d+,"id":\d+,"text":"/;
/** Gives the same page as `parseLog`, and throws as that does. */
function skimLog(bytes, name, { comments, dropped, manifest }) {
    const wanted = new Set([...comments, ...dropped].map(({ unit }) => unit));
    const longest = (0,trail/* longestText */.Ie)(manifest.subtask_count);
    const lines = [];
    /** The texts since the last request, which is to say those that the next one is the first to use. */
    let texts = [];
    for (const line of linesOf(bytes)) {
        const head = line.toString("latin1", 0, HEAD_BYTES);
        const opening = TEXT.exec(head)?.[0];
        if (opening) {
            texts.push({ index: lines.length, line });
            lines.push(`${opening}"}`);
        }
        else if (head.startsWith('{"type":"tool_call"') && line.length > 2 * longest) {
            lines.push(withShortResult(line.toString(), longest));
        }
        else {
            lines.push(line.toString());
        }
        if (head.startsWith('{"type":"llm_request"')) {
            const { unit } = Object((0,json/* parseJson */.qF)(line.toString()));
            if (wanted.has(unit))
                for (const text of texts)
                    lines[text.index] = text.line.toString();
            texts = [];
        }
    }
    return (0,read_log/* parseLog */.g_)(lines.join("\n"), name);
}
function* linesOf(bytes) {
    for (let start = 0; start < bytes.length;) {
        const newline = bytes.indexOf(NEWLINE, start);
        const end = newline < 0 ? bytes.length : newline;
        yield bytes.subarray(start, end);
        start = end + 1;
    }
}
/** One character too many is left, by which the page knows that it is cut. */
function withShortResult(line, longest) {
    const entry = Object((0,json/* parseJson */.qF)(line));
    if (typeof entry.result !== "string")
        return line;
    return JSON.stringify({ ...entry, result: entry.result.slice(0, longest + 1) });
}

;// CONCATENATED MODULE: ./lib/report/html/folder-page.js




/** The page of an output folder, from the bytes of its logs. One that cannot be read costs only its part of the page. */
function folderPage(review, policy, recorded) {
    const damage = [];
    const logs = recorded.flatMap((bytes) => {
        try {
            return skimLog(bytes, own_files/* FILES */.cn.log, review);
        }
        catch (error) {
            if (!(error instanceof errors/* UsageError */.eb))
                throw error;
            damage.push(error.message);
            return [];
        }
    });
    return (0,report/* toHtml */.V)(review, policy, { logs, damage });
}

// EXTERNAL MODULE: ./lib/report/markdown.js + 1 modules
var markdown = __webpack_require__(51808);
// EXTERNAL MODULE: ./lib/report/sarif.js
var sarif = __webpack_require__(34127);
;// CONCATENATED MODULE: ./lib/report/folder.js
// The output folder. It may lie inside the checkout, where the change decides what is already there.










/** Creates the folder, or throws a `UsageError`. No symbolic link below `checkout` is followed on the way. */
function prepareFolder(dir, checkout = process.cwd(), hostReports = {}) {
    try {
        (0,files/* refuseLinks */.UA)(dir, checkout);
        (0,external_node_fs_.mkdirSync)(dir, { recursive: true });
        (0,external_node_fs_.accessSync)(dir, external_node_fs_.constants.W_OK | external_node_fs_.constants.X_OK);
        for (const name of namesOf(hostReports)) {
            if ((0,external_node_fs_.lstatSync)((0,external_node_path_.join)(dir, name), { throwIfNoEntry: false })?.isDirectory())
                throw new Error(`${name} is a folder`);
        }
    }
    catch (error) {
        throw refusal(dir, error);
    }
}
function namesOf(hostReports) {
    return [...Object.values(own_files/* FILES */.cn), own_files/* PAGE */.KL, ...Object.keys(hostReports)];
}
function refusal(dir, error) {
    return new errors/* UsageError */.eb(`Cannot write reports to ${dir}: ${(0,errors/* messageOf */.bD)(error)}. Set output-dir to another folder.`);
}
/** Writes every report into a prepared folder, beside the log; the manifest comes last and holds the others' digests. */
function writeFolder(dir, review, options, hostReports = {}) {
    // If this run stops halfway, no report of an earlier one may stand beside its own.
    for (const name of namesOf(hostReports))
        if (name !== own_files/* FILES */.cn.log)
            (0,external_node_fs_.rmSync)((0,external_node_path_.join)(dir, name), { force: true });
    const artifacts = {};
    const write = (name, text) => {
        const path = (0,external_node_path_.resolve)(dir, name);
        try {
            (0,files/* replaceFile */.fR)(path, text);
        }
        catch (error) {
            throw refusal(dir, error);
        }
        artifacts[name] = (0,digest/* sha256 */.s)(text);
        return path;
    };
    for (const [name, report] of Object.entries(hostReports))
        write(name, (0,base_escape/* toJson */.aB)(report(review)));
    const log = (0,external_node_path_.resolve)(dir, own_files/* FILES */.cn.log);
    // An earlier run's log would pass for the merge's.
    if (options.logs)
        (0,external_node_fs_.rmSync)(log, { force: true });
    const logged = options.record && (0,external_node_fs_.lstatSync)(log, { throwIfNoEntry: false })?.isFile() && (0,external_node_fs_.readFileSync)(log);
    if (logged)
        artifacts[own_files/* FILES */.cn.log] = (0,digest/* sha256 */.s)(logged);
    return {
        ...(logged && { log }),
        result: write(own_files/* FILES */.cn.result, (0,base_escape/* toJson */.aB)(review)),
        sarif: write(own_files/* FILES */.cn.sarif, (0,base_escape/* toJson */.aB)((0,sarif.toSarif)(review, options))),
        summary: write(own_files/* FILES */.cn.summary, (0,markdown.toMarkdown)(review, options)),
        page: write(own_files/* PAGE */.KL, folderPage(review, options, logged ? [logged] : (options.logs ?? []))),
        manifest: write(own_files/* FILES */.cn.manifest, (0,base_escape/* toJson */.aB)({ ...review.manifest, artifacts })),
    };
}
/** Puts a log that was recorded elsewhere into a prepared folder. */
function copyLog(log, dir) {
    (0,files/* replaceFile */.fR)((0,external_node_path_.resolve)(dir, own_files/* FILES */.cn.log), (0,external_node_fs_.readFileSync)(log, "utf8"));
}


/***/ }),

/***/ 51808:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  toMarkdown: () => (/* binding */ toMarkdown)
});

// EXTERNAL MODULE: ./lib/base/format.js
var format = __webpack_require__(71298);
// EXTERNAL MODULE: ./lib/findings/finding.js
var finding = __webpack_require__(57823);
// EXTERNAL MODULE: ./lib/result/gate.js
var gate = __webpack_require__(81410);
// EXTERNAL MODULE: ./lib/report/escape-markdown.js
var escape_markdown = __webpack_require__(71121);
// EXTERNAL MODULE: ./lib/report/labels.js
var report_labels = __webpack_require__(83639);
;// CONCATENATED MODULE: ./lib/report/markdown-entries.js
// One finding, file or warning in a Markdown report.


const MAX_NAMED_FILES = 3;
function findingEntry(finding, url) {
    return [`#### ${labelsOf(finding, url)}`, (0,escape_markdown/* escapeMarkdown */.FV)(finding.content), codeOf(finding)]
        .filter(Boolean)
        .join("\n\n");
}
/** For a finding that is shown in full elsewhere. */
function briefEntry(finding, url) {
    // On one line and after a colon, the text can only be a paragraph.
    return `- ${labelsOf(finding, url)}${(0,escape_markdown/* escapeMarkdown */.FV)(`: ${finding.content.replace(/\s+/g, " ")}`)}`;
}
function labelsOf(finding, url) {
    const labels = [
        // A deleted file has no page at the head.
        (0,escape_markdown/* escapeCode */.tn)(placeOf(finding), isOnDeletedCode(finding) ? undefined : url),
        finding.category,
        finding.removed ? "about removed code" : finding.start_line === 0 && "no line found",
        ...(0,report_labels/* caveatsOf */.Vt)(finding),
        (0,escape_markdown/* escapeCode */.tn)(finding.id),
    ];
    return labels.filter(Boolean).join(" · ");
}
function isOnDeletedCode({ removed, start_line }) {
    return removed === true && start_line === 0;
}
function codeOf({ existing_code, suggestion_code }) {
    if (suggestion_code === undefined)
        return existing_code && (0,escape_markdown/* escapeCodeBlock */.Og)(existing_code);
    const marked = (marker, code) => code ? code.split("\n").map((line) => marker + line) : [];
    return (0,escape_markdown/* escapeCodeBlock */.Og)([...marked("-", existing_code), ...marked("+", suggestion_code)].join("\n"), "diff");
}
function placeOf({ path, start_line, end_line }) {
    if (start_line === 0)
        return path;
    return end_line > start_line ? `${path}:${start_line}-${end_line}` : `${path}:${start_line}`;
}
function fileEntry({ path, reason, detail }) {
    return `- ${(0,escape_markdown/* escapeCode */.tn)(path)}: ${(0,escape_markdown/* escapeLine */.EH)([reason, detail].filter(Boolean).join(". "))}`;
}
function excludedEntry(file) {
    return `- ${(0,escape_markdown/* escapeCode */.tn)(file.path)}: ${(0,escape_markdown/* escapeLine */.EH)((0,report_labels/* describeExclusion */.oP)(file))}`;
}
/** One reason to leave files out, with the first few of them. */
function exclusionGroupEntry([reason, paths]) {
    const named = paths.slice(0, MAX_NAMED_FILES).map((path) => (0,escape_markdown/* escapeCode */.tn)(path));
    const more = paths.length > named.length ? ` and ${paths.length - named.length} more` : "";
    return `- ${(0,escape_markdown/* escapeLine */.EH)(reason)}: ${named.join(", ")}${more}`;
}
function warningEntry({ file, message }) {
    return `- ${file ? `${(0,escape_markdown/* escapeCode */.tn)(file)}: ` : ""}${(0,escape_markdown/* escapeLine */.EH)(message)}`;
}
function dismissedEntry({ dismissed, ...finding }) {
    if (!dismissed)
        return [];
    const what = `${(0,escape_markdown/* escapeCode */.tn)(placeOf(finding))} ${(0,escape_markdown/* escapeCode */.tn)(finding.id)} ${(0,escape_markdown/* escapeLine */.EH)(finding.content)}`;
    return [`- ${what} **Dismissed by ${(0,escape_markdown/* escapeCode */.tn)(dismissed.by)}:** ${(0,escape_markdown/* escapeLine */.EH)(dismissed.reason)}`];
}
function droppedEntry(finding) {
    return `- ${(0,escape_markdown/* escapeCode */.tn)(placeOf(finding))} ${(0,escape_markdown/* escapeLine */.EH)(finding.content)} **Dropped:** ${(0,escape_markdown/* escapeLine */.EH)(finding.reason)}`;
}

// EXTERNAL MODULE: ./lib/report/project-summary.js
var report_project_summary = __webpack_require__(94082);
;// CONCATENATED MODULE: ./lib/report/markdown.js







const FULL_REPORT = "The full report is `summary.md` in the job's artifact.";
/** The review for people: the job summary and `summary.md`. */
function toMarkdown(review, options) {
    const sections = sectionsOf(review, options);
    const total = sections.reduce((sum, section) => sum + section.entries.length, 0);
    const head = [verdict(review, options), ...projectSummary(review)].join("\n\n");
    const foot = totals(review);
    const render = (shown) => {
        const cut = `**${(0,format/* counted */.hS)(total - shown, "more item")} did not fit.** ${FULL_REPORT}`;
        return `${[head, ...firstEntries(sections, shown).map(sectionText), ...(shown < total ? [cut] : []), foot].join("\n\n")}\n`;
    };
    const fits = (shown) => Buffer.byteLength(render(shown)) <= (options.limit ?? Infinity);
    if (fits(total))
        return render(total);
    let shown = 0;
    for (let step = 2 ** Math.floor(Math.log2(total)); step >= 1; step /= 2) {
        if (shown + step < total && fits(shown + step))
            shown += step;
    }
    return render(shown);
}
function verdict(review, policy) {
    const { exitCode, message, appeal } = (0,gate/* gate */.Gj)(review, policy);
    const dismissed = review.comments.filter((finding) => finding.dismissed).length;
    const open = review.comments.length - dismissed;
    const found = `${open > 0 ? (0,format/* counted */.hS)(open, "finding") : "no findings"}${dismissed > 0 ? ` (${dismissed} dismissed)` : ""}`;
    let title = `${exitCode === 0 ? "passed" : "failed"}: ${found}`;
    if (exitCode === 2)
        title = "failed: configuration error";
    else if ((0,gate/* incompleteReasons */.iJ)(review).length > 0)
        title = `${exitCode === 0 ? "" : "failed, "}incomplete: ${found} so far`;
    if (review.status === "skipped" && exitCode === 0)
        title = "skipped";
    const sentences = new Set([review.message, message]);
    return [`## Code review ${title}`, (0,escape_markdown/* escapeLine */.EH)([...sentences].join(" ")), appeal].filter(Boolean).join("\n\n");
}
function projectSummary({ project_summary }) {
    const summary = (0,report_project_summary/* wordSummary */.n)(project_summary);
    if (!summary)
        return [];
    const hotspots = summary.hotspots.map(({ path, weight }) => `- ${(0,escape_markdown/* escapeCode */.tn)(path)}: ${weight}`).join("\n");
    return [`### ${summary.title}`, summary.sentences.join(" "), ...(hotspots ? ["Hotspots:", hotspots] : [])];
}
function sectionsOf(review, { link, brief, folded }) {
    const files = (outcome) => review.files.filter((file) => file.outcome === outcome);
    const leftOut = (0,report_labels/* exclusionGroups */.Jb)(review.files);
    const namesAll = leftOut.every(([, paths]) => paths.length <= MAX_NAMED_FILES);
    const entry = (finding) => (brief?.has(finding.id) ? briefEntry : findingEntry)(finding, link?.(finding));
    const open = (0,finding/* bySeverity */.Np)(review.comments).filter(({ dismissed }) => !dismissed);
    const [more, main] = [open.filter(({ id }) => folded?.has(id)), open.filter(({ id }) => !folded?.has(id))];
    const section = (severity) => ({
        title: `${severity.charAt(0).toUpperCase()}${severity.slice(1)}`,
        entries: main.filter((finding) => finding.severity === severity).map(entry),
    });
    const sections = [
        ...finding/* SEVERITIES */.oC.filter((severity) => severity !== "low").map(section),
        { title: "More findings", folded: true, entries: more.map(entry) },
        { ...section("low"), folded: true },
        { title: "Not reviewed", list: true, entries: files("unfinished").map(fileEntry) },
        { title: "Warnings", list: true, entries: review.warnings.map(warningEntry) },
        { title: "Left out", list: true, count: files("excluded").length, entries: leftOut.map(exclusionGroupEntry) },
        { title: "Dismissed findings", list: true, folded: true, entries: review.comments.flatMap(dismissedEntry) },
        {
            title: "Excluded files",
            list: true,
            folded: true,
            entries: namesAll ? [] : files("excluded").map(excludedEntry),
        },
        { title: "Dropped findings", list: true, folded: true, entries: review.dropped.map(droppedEntry) },
    ];
    return sections.map((section) => ({
        ...section,
        title: `${section.title} (${section.count ?? section.entries.length})`,
    }));
}
function firstEntries(sections, count) {
    let left = count;
    return sections.flatMap((section) => {
        const entries = section.entries.slice(0, left);
        left -= entries.length;
        return entries.length > 0 ? [{ ...section, entries }] : [];
    });
}
function sectionText({ title, folded, entries, list }) {
    const body = entries.join(list ? "\n" : "\n\n");
    return folded ? `<details>\n<summary>${title}</summary>\n\n${body}\n\n</details>` : `### ${title}\n\n${body}`;
}
function totals({ summary, files, llm, project_summary }) {
    const parts = [
        `${summary.files_reviewed} of ${(0,format/* counted */.hS)(files.length, project_summary ? "file" : "changed file")} reviewed`,
        summary.files_cached && `${summary.files_cached} from the cache`,
        `${(0,format/* formatTokens */._y)(summary.total_tokens)} tokens`,
        summary.cost !== undefined && `cost ${(0,format/* formatCost */.BD)(summary.cost)}`,
        (0,format/* formatTime */.fU)(summary.elapsed_ms),
        llm.model && (0,escape_markdown/* escapeCode */.tn)(llm.model),
    ];
    return `---\n\n${parts.filter(Boolean).join(" · ")}`;
}


/***/ }),

/***/ 94082:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ wordSummary)
/* harmony export */ });
/* harmony import */ var _base_format_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71298);
// A scan's summary in words, for the text and Markdown reports.

/** Undefined for the review of a change, and for a scan that reviewed nothing. */
function wordSummary(summary) {
    if (summary?.score === undefined)
        return undefined;
    const { score, files, lines_reviewed, by_severity, by_category, hotspots } = summary;
    const rest = files.unfinished > 0 ? `, and not the ${(0,_base_format_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(files.unfinished, "file")} left unfinished` : "";
    const counts = [`By severity: ${listed(by_severity)}.`, `By category: ${listed(by_category)}.`];
    return {
        title: `Score: ${score} of 100`,
        sentences: [
            `It covers ${(0,_base_format_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(lines_reviewed, "line")} in ${(0,_base_format_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(files.reviewed, "file")}${rest}.`,
            ...(summary.findings > 0 ? counts : []),
        ],
        hotspots: hotspots.map(({ path, findings, points }) => ({
            path,
            weight: `${(0,_base_format_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(findings, "finding")}, ${(0,_base_format_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(points, "point")}`,
        })),
    };
}
function listed(counts) {
    return Object.entries(counts)
        .flatMap(([name, count]) => (count > 0 ? `${count} ${name}` : []))
        .join(", ");
}


/***/ }),

/***/ 68761:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Lo: () => (/* binding */ messageText),
/* harmony export */   ZT: () => (/* binding */ writeMessage),
/* harmony export */   _8: () => (/* binding */ readMessage),
/* harmony export */   sA: () => (/* binding */ lineHashOf),
/* harmony export */   w2: () => (/* binding */ findingOfResult)
/* harmony export */ });
/* harmony import */ var _findings_finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57823);
/* harmony import */ var _escape_markdown_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71121);


const ON_FILE = "This finding is about the file: no line was found for it.";
const ON_REMOVED = "This finding is about code that was removed near this line.";
const ON_DELETED = "This finding is about code that was removed with the rest of its file.";
/** An alert has no field for an id, a present severity or a hash, so its message ends with them. Released: keep it. */
const SIGNATURE = /\s*Finding ([\da-f]{8}), (\w+) severity(?:, hash ([\da-f]{16}))?\.\s*$/;
/** GitHub renders a message as Markdown. SARIF adds links, which work inside code too, and `{0}` placeholders. */
function messageText(text) {
    return (0,_escape_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .escapeMarkdown */ .FV)(text).replaceAll("](", "] (").replace(/[{}]/g, "$&$&");
}
function writeMessage(finding, fallback) {
    const { id, severity, content, start_line, removed } = finding;
    const signature = `Finding ${id}, ${severity} severity, hash ${hashOf(finding)}.`;
    const note = removed ? (start_line === 0 ? ON_DELETED : ON_REMOVED) : start_line === 0 && ON_FILE;
    return [messageText(content) || fallback, note, signature].filter(Boolean).join("\n\n");
}
function readMessage(text) {
    const [, id, severity, hash] = SIGNATURE.exec(text) ?? [];
    const content = text.replace(SIGNATURE, "").replace(ON_FILE, "").replace(ON_REMOVED, "").replace(ON_DELETED, "");
    return {
        id,
        hash,
        severity: _findings_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .SEVERITIES */ .oC.find((each) => each === severity),
        content: content.replace(/([{}])\1/g, "$1").trim(),
    };
}
/** The one fingerprint that GitHub reads, in codeql-action's shape: 64 bits in hex, and an occurrence. */
function lineHashOf(finding) {
    return `${hashOf(finding)}:1`;
}
function hashOf({ fingerprint }) {
    return fingerprint.replace(/^v\d+:/, "").slice(0, 16);
}
/** Throws for a result that we cannot have written: leaving it out would close its alert. */
function findingOfResult({ ruleId, rule, message, locations, partialFingerprints }) {
    const [first, second] = (ruleId ?? rule?.id ?? "").split("/");
    const category = _findings_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .CATEGORIES */ .R6.find((each) => each === first);
    const original = _findings_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .SEVERITIES */ .oC.find((each) => each === second);
    const text = message.text ?? "";
    const signed = readMessage(text);
    const hash = signed.hash ?? /^[\da-f]{16}/.exec(partialFingerprints?.primaryLocationLineHash ?? "")?.[0];
    const { artifactLocation, region } = locations?.[0]?.physicalLocation ?? {};
    if (!category || !original || !hash || !artifactLocation?.uri) {
        throw new Error("It holds a result that this version cannot read. Delete that analysis, or change review-id");
    }
    const { content, severity = original } = signed;
    const deleted = text.includes(ON_DELETED);
    const { startLine = 1, endLine = startLine } = deleted || text.includes(ON_FILE) ? { startLine: 0 } : (region ?? {});
    const path = pathOf(artifactLocation.uri);
    return {
        ...(0,_findings_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .identityOf */ .cu)(hash),
        rule_id: `${category}/${original}`,
        path,
        start_line: startLine,
        end_line: endLine,
        severity,
        category,
        content,
        existing_code: "",
        removed: deleted || text.includes(ON_REMOVED) || undefined,
        verified: false,
        unit: path,
        rule: "",
    };
}
/** GitHub may hand a path back decoded, and then a percent sign is just that. */
function pathOf(uri) {
    try {
        return decodeURIComponent(uri);
    }
    catch {
        return uri;
    }
}


/***/ }),

/***/ 34127:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   TOOL_NAME: () => (/* binding */ TOOL_NAME),
/* harmony export */   levelOf: () => (/* binding */ levelOf),
/* harmony export */   toSarif: () => (/* binding */ toSarif),
/* harmony export */   uriOf: () => (/* binding */ uriOf)
/* harmony export */ });
/* harmony import */ var _findings_finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57823);
/* harmony import */ var _result_gate_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(81410);
/* harmony import */ var _sarif_result_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(68761);



const TOOL_NAME = "ocr-action";
const SCHEMA = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";
const TITLES = {
    bug: "Bug",
    security: "Security weakness",
    performance: "Performance problem",
    maintainability: "Maintainability problem",
    test: "Test problem",
    style: "Style problem",
    documentation: "Documentation problem",
    other: "Other defect",
};
/** Well inside each of GitHub's bands. */
const SECURITY_SCORES = { critical: "9.5", high: "8.0", medium: "5.5", low: "2.0" };
/** SARIF 2.1.0, as GitHub code scanning reads it. */
function toSarif(review, { failOn, reviewId }) {
    // GitHub reads no suppressions. An alert that is dismissed there must stay in the file, or it would count as fixed.
    const findings = (0,_findings_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .bySeverity */ .Np)([...review.comments, ...(review.carried ?? [])]).filter(({ dismissed }) => dismissed?.source !== "comment");
    const rules = [...new Set(findings.map(_findings_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .ruleIdOf */ .Hk))].map((id) => ruleOf(id, failOn));
    return {
        $schema: SCHEMA,
        version: "2.1.0",
        runs: [
            {
                tool: {
                    driver: { name: TOOL_NAME, semanticVersion: review.manifest.tool_version, rules },
                },
                // The category is what comes before the last slash.
                automationDetails: { id: `${reviewId}/` },
                invocations: [invocationOf(review)],
                results: findings.map((finding) => resultOf(finding, failOn)),
            },
        ],
    };
}
/** A path from the repository root as a relative URI. */
function uriOf(path) {
    return Buffer.from(path).toString().split("/").map(encodeURIComponent).join("/");
}
/** GitHub's own check fails on `error`, so only what fails our gate may have it. */
function levelOf(finding, failOn) {
    if ((0,_result_gate_js__WEBPACK_IMPORTED_MODULE_2__/* .failsGate */ .FW)(finding, failOn))
        return "error";
    return finding.severity === "low" ? "note" : "warning";
}
function ruleOf(id, failOn) {
    const [category, severity] = id.split("/");
    const title = `${TITLES[category]} (${severity})`;
    return {
        id,
        shortDescription: { text: title },
        fullDescription: { text: `${title}, found by a language model that reviewed the change.` },
        help: { text: "The alert's message describes the defect. A model can be wrong: check it against the code." },
        defaultConfiguration: { level: levelOf({ severity }, failOn) },
        properties: {
            tags: [category],
            ...(category === "security" && { "security-severity": SECURITY_SCORES[severity] }),
        },
    };
}
function resultOf(finding, failOn) {
    const { id, fingerprint, path, start_line, end_line, suggestion_code, severity, category, verified } = finding;
    const { dismissed } = finding;
    const region = { startLine: Math.max(start_line, 1), endLine: Math.max(end_line, 1) };
    const artifactLocation = { uri: uriOf(path) };
    const result = {
        ruleId: (0,_findings_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .ruleIdOf */ .Hk)(finding),
        level: levelOf(finding, failOn),
        message: { text: (0,_sarif_result_js__WEBPACK_IMPORTED_MODULE_0__/* .writeMessage */ .ZT)(finding, TITLES[category]) },
        locations: [{ physicalLocation: { artifactLocation, region } }],
        partialFingerprints: { primaryLocationLineHash: (0,_sarif_result_js__WEBPACK_IMPORTED_MODULE_0__/* .lineHashOf */ .sA)(finding) },
        properties: { id, fingerprint, severity, category, verified },
        ...(dismissed && { suppressions: [{ kind: "external", justification: `${dismissed.by}: ${dismissed.reason}` }] }),
    };
    if (suggestion_code === undefined || start_line === 0)
        return result;
    const replacements = [{ deletedRegion: region, insertedContent: { text: suggestion_code } }];
    return { ...result, fixes: [{ artifactChanges: [{ artifactLocation, replacements }] }] };
}
function invocationOf(review) {
    if ((0,_result_gate_js__WEBPACK_IMPORTED_MODULE_2__/* .incompleteReasons */ .iJ)(review).length === 0 && !review.configuration_error)
        return { executionSuccessful: true };
    const at = (path) => [{ physicalLocation: { artifactLocation: { uri: uriOf(path) } } }];
    const unfinished = review.files.filter((file) => file.outcome === "unfinished");
    return {
        executionSuccessful: false,
        toolExecutionNotifications: [
            { level: "error", message: { text: (0,_sarif_result_js__WEBPACK_IMPORTED_MODULE_0__/* .messageText */ .Lo)(review.message) } },
            ...unfinished.map(({ path, reason }) => ({
                level: "warning",
                message: { text: `Not reviewed: ${reason}.` },
                locations: at(path),
            })),
        ],
    };
}


/***/ })

};
