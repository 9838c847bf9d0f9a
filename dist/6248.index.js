export const id = 6248;
export const ids = [6248,123];
export const modules = {

/***/ 79605:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EH: () => (/* binding */ escapeLine),
/* harmony export */   FV: () => (/* binding */ escapeMarkdown),
/* harmony export */   Og: () => (/* binding */ escapeCodeBlock),
/* harmony export */   tn: () => (/* binding */ escapeCode)
/* harmony export */ });
/* harmony import */ var mdast_util_from_markdown__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(65748);
/* harmony import */ var mdast_util_to_markdown__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(63104);
/* harmony import */ var _base_escape_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16714);



/** A text this short never needs a code span of over 80 backticks, which GitHub would not recognise. */
const MAX_CHARACTERS = 3000;
const MAX_DEPTH = 8;
/** The constructs that are switched off, by micromark's names. What remains is paragraphs, lists, emphasis and code. */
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
/** Blocks that keep their code, emphasis and lists. Put them between blank lines. */
function escapeMarkdown(text) {
    const source = truncate(text);
    const { children } = (0,mdast_util_from_markdown__WEBPACK_IMPORTED_MODULE_0__/* .fromMarkdown */ .Y)(source, { extensions: [{ disable: { null: READ_AS_TEXT } }] });
    return write({ type: "root", children: children.flatMap((node) => escapeNode(node, source, 0)) });
}
/** Plain text on one line. */
function escapeLine(text) {
    return write({ type: "paragraph", children: joinCode(escapeWords(truncate(text).trim())) });
}
/** A code span, as for a path; a link to `url`, which must be ours, if one is given. */
function escapeCode(text, url) {
    const code = { type: "inlineCode", value: truncate((0,_base_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .TN)(text)) || " " };
    return write({ type: "paragraph", children: [url ? { type: "link", url, children: [code] } : code] });
}
function escapeCodeBlock(text, language) {
    return write({ type: "code", lang: language, value: truncate(text) });
}
function truncate(text) {
    const shown = (0,_base_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .printable */ .g$)(text);
    return shown.length > MAX_CHARACTERS ? `${shown.slice(0, MAX_CHARACTERS)}…` : shown;
}
function escapeNode(node, source, depth) {
    if (node.type === "text")
        return escapeWords(node.value);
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
    const children = joinCode(node.children.flatMap((child) => escapeNode(child, source, depth + 1)));
    return [{ ...node, children }];
}
/** With no line break left in a paragraph, no table and no quick action can start inside one. */
function escapeWords(text) {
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

/***/ 6248:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   copyLog: () => (/* binding */ copyLog),
/* harmony export */   prepareFolder: () => (/* binding */ prepareFolder),
/* harmony export */   writeFolder: () => (/* binding */ writeFolder)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _audit_own_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(28497);
/* harmony import */ var _base_digest_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8665);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(17594);
/* harmony import */ var _base_escape_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(16714);
/* harmony import */ var _base_files_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(40378);
/* harmony import */ var _html_report_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(72955);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(63021);
/* harmony import */ var _sarif_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(20123);
// The output folder. It may lie inside the checkout, where the change decides what is already there.










/**
 * Creates the folder, or throws a `UsageError`. No symbolic link below `checkout` is followed on the way.
 *
 * It deletes an earlier run's files, or `ocr gate` would read the old result if this run were killed. So read any
 * shards first, and name in `inputs` the files that this run has yet to read.
 */
function prepareFolder(dir, checkout = process.cwd(), hostReports = {}, inputs = []) {
    try {
        (0,_base_files_js__WEBPACK_IMPORTED_MODULE_5__/* .refuseLinks */ .UA)(dir, checkout);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(dir, { recursive: true });
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.accessSync)(dir, node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.W_OK | node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.X_OK);
        const names = namesOf(hostReports);
        for (const name of names) {
            if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, name), { throwIfNoEntry: false })?.isDirectory())
                throw new Error(`${name} is a folder`);
        }
        if (!holdsResult(dir))
            return;
        const needed = inputs.flatMap((path) => (path ? (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(checkout, path) : []));
        for (const path of names.map((name) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(dir, name)))
            if (!needed.includes(path))
                (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(path, { force: true });
    }
    catch (error) {
        throw writeError(dir, error);
    }
}
/** Without a result, a `manifest.json` or `summary.md` here may be the project's own, and under review. */
function holdsResult(dir) {
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, _audit_own_files_js__WEBPACK_IMPORTED_MODULE_2__/* .OUTPUT_FILES */ .Y7.result);
    const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(path, { throwIfNoEntry: false });
    return stats !== undefined && (!stats.isFile() || (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path).includes('"schema_version"'));
}
function namesOf(hostReports) {
    return [...Object.values(_audit_own_files_js__WEBPACK_IMPORTED_MODULE_2__/* .OUTPUT_FILES */ .Y7), _audit_own_files_js__WEBPACK_IMPORTED_MODULE_2__/* .HTML_REPORT */ .Zz, ...Object.keys(hostReports)];
}
function writeError(dir, error) {
    return new _base_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .eb(`Cannot write reports to ${dir}: ${(0,_base_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error)}. Set output-dir to another folder.`);
}
/** Writes every report into a prepared folder, beside the log; the manifest comes last and holds the others' digests. */
function writeFolder(dir, review, options, hostReports = {}) {
    // Removes what `prepareFolder` spared, so that a run that stops halfway leaves no mix of old and new files.
    for (const name of namesOf(hostReports))
        if (name !== _audit_own_files_js__WEBPACK_IMPORTED_MODULE_2__/* .OUTPUT_FILES */ .Y7.log)
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, name), { force: true });
    const artifacts = {};
    const write = (name, text) => {
        const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(dir, name);
        try {
            (0,_base_files_js__WEBPACK_IMPORTED_MODULE_5__/* .replaceFile */ .fR)(path, text);
        }
        catch (error) {
            throw writeError(dir, error);
        }
        artifacts[name] = (0,_base_digest_js__WEBPACK_IMPORTED_MODULE_3__/* .sha256 */ .s)(text);
        return path;
    };
    for (const [name, report] of Object.entries(hostReports))
        write(name, (0,_base_escape_js__WEBPACK_IMPORTED_MODULE_9__/* .toJson */ .aB)(report(review)));
    const log = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(dir, _audit_own_files_js__WEBPACK_IMPORTED_MODULE_2__/* .OUTPUT_FILES */ .Y7.log);
    // A merge has no log of its own, so any log here is stale.
    if (options.logs)
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(log, { force: true });
    const logged = options.record && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(log, { throwIfNoEntry: false })?.isFile() && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(log);
    if (logged)
        artifacts[_audit_own_files_js__WEBPACK_IMPORTED_MODULE_2__/* .OUTPUT_FILES */ .Y7.log] = (0,_base_digest_js__WEBPACK_IMPORTED_MODULE_3__/* .sha256 */ .s)(logged);
    return {
        ...(logged && { log }),
        result: write(_audit_own_files_js__WEBPACK_IMPORTED_MODULE_2__/* .OUTPUT_FILES */ .Y7.result, (0,_base_escape_js__WEBPACK_IMPORTED_MODULE_9__/* .toJson */ .aB)(review)),
        sarif: write(_audit_own_files_js__WEBPACK_IMPORTED_MODULE_2__/* .OUTPUT_FILES */ .Y7.sarif, (0,_base_escape_js__WEBPACK_IMPORTED_MODULE_9__/* .toJson */ .aB)((0,_sarif_js__WEBPACK_IMPORTED_MODULE_8__.toSarif)(review, options))),
        summary: write(_audit_own_files_js__WEBPACK_IMPORTED_MODULE_2__/* .OUTPUT_FILES */ .Y7.summary, (0,_markdown_js__WEBPACK_IMPORTED_MODULE_7__.toMarkdown)(review, options)),
        page: write(_audit_own_files_js__WEBPACK_IMPORTED_MODULE_2__/* .HTML_REPORT */ .Zz, (0,_html_report_js__WEBPACK_IMPORTED_MODULE_6__/* .folderPage */ .i)(review, options, logged ? [logged] : (options.logs ?? []))),
        manifest: write(_audit_own_files_js__WEBPACK_IMPORTED_MODULE_2__/* .OUTPUT_FILES */ .Y7.manifest, (0,_base_escape_js__WEBPACK_IMPORTED_MODULE_9__/* .toJson */ .aB)({ ...review.manifest, artifacts })),
    };
}
/** Puts a log that was recorded elsewhere into a prepared folder. */
function copyLog(log, dir) {
    (0,_base_files_js__WEBPACK_IMPORTED_MODULE_5__/* .replaceFile */ .fR)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(dir, _audit_own_files_js__WEBPACK_IMPORTED_MODULE_2__/* .OUTPUT_FILES */ .Y7.log), (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(log, "utf8"));
}


/***/ }),

/***/ 63021:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   toMarkdown: () => (/* binding */ toMarkdown)
/* harmony export */ });
/* harmony import */ var _base_format_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(33934);
/* harmony import */ var _findings_finding_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(86939);
/* harmony import */ var _result_gate_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(81086);
/* harmony import */ var _result_outcomes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31652);
/* harmony import */ var _cost_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(97489);
/* harmony import */ var _escape_markdown_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79605);
/* harmony import */ var _labels_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(67419);
// The review as Markdown: the job summary, `summary.md` and the summary comment.







const MAX_NAMED_FILES = 3;
const FULL_REPORT = "The full report is `summary.md` in the job's artifact.";
/** If the report is over `limit`, it keeps as many entries as fit, found by binary search. */
function toMarkdown(review, options) {
    const sections = sectionsOf(review, options);
    const total = sections.reduce((sum, section) => sum + section.entries.length, 0);
    const head = [verdict(review, options), ...projectSummary(review)].join("\n\n");
    const foot = totals(review);
    const render = (shown) => {
        const cut = `**${(0,_base_format_js__WEBPACK_IMPORTED_MODULE_3__/* .counted */ .hS)(total - shown, "more item")} did not fit.** ${FULL_REPORT}`;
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
    const { exitCode, message, dismissalHint } = (0,_result_gate_js__WEBPACK_IMPORTED_MODULE_4__/* .gate */ .Gj)(review, policy);
    const dismissed = review.comments.filter((finding) => finding.dismissed).length;
    const open = review.comments.length - dismissed;
    const found = `${open > 0 ? (0,_base_format_js__WEBPACK_IMPORTED_MODULE_3__/* .counted */ .hS)(open, "finding") : "no findings"}${dismissed > 0 ? ` (${dismissed} dismissed)` : ""}`;
    let title = `${exitCode === 0 ? "passed" : "failed"}: ${found}`;
    if (exitCode === 2)
        title = "failed: configuration error";
    else if ((0,_result_gate_js__WEBPACK_IMPORTED_MODULE_4__/* .incompleteReasons */ .iJ)(review).length > 0)
        title = `${exitCode === 0 ? "" : "failed, "}incomplete: ${found} so far`;
    if (review.status === "skipped" && exitCode === 0)
        title = "skipped";
    const sentences = new Set([review.message, message]);
    return [`## Code review ${title}`, (0,_escape_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .escapeLine */ .EH)([...sentences].join(" ")), dismissalHint].filter(Boolean).join("\n\n");
}
function projectSummary({ project_summary }) {
    const summary = (0,_labels_js__WEBPACK_IMPORTED_MODULE_2__/* .describeSummary */ .gp)(project_summary);
    if (!summary)
        return [];
    const hotspots = summary.hotspots.map(({ path, weight }) => `- ${(0,_escape_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .escapeCode */ .tn)(path)}: ${weight}`).join("\n");
    return [`### ${summary.title}`, summary.sentences.join(" "), ...(hotspots ? ["Hotspots:", hotspots] : [])];
}
function sectionsOf(review, { link, brief, folded }) {
    const files = (outcome) => review.files.filter((file) => file.outcome === outcome);
    const leftOut = (0,_labels_js__WEBPACK_IMPORTED_MODULE_2__/* .exclusionGroups */ .Jb)(review.files);
    const namesAll = leftOut.every(([, paths]) => paths.length <= MAX_NAMED_FILES);
    const entry = (finding) => (brief?.has(finding.id) ? briefEntry : findingEntry)(finding, link?.(finding));
    const open = (0,_findings_finding_js__WEBPACK_IMPORTED_MODULE_5__/* .bySeverity */ .Np)(review.comments).filter(({ dismissed }) => !dismissed);
    const [more, main] = [open.filter(({ id }) => folded?.has(id)), open.filter(({ id }) => !folded?.has(id))];
    const section = (severity) => ({
        title: `${severity.charAt(0).toUpperCase()}${severity.slice(1)}`,
        entries: main.filter((finding) => finding.severity === severity).map(entry),
    });
    const sections = [
        ..._findings_finding_js__WEBPACK_IMPORTED_MODULE_5__/* .SEVERITIES */ .oC.filter((severity) => severity !== "low").map(section),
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
        `${summary.files_reviewed} of ${(0,_base_format_js__WEBPACK_IMPORTED_MODULE_3__/* .counted */ .hS)(files.length, project_summary ? "file" : "changed file")} reviewed`,
        summary.files_cached && `${summary.files_cached} from the cache`,
        `${(0,_base_format_js__WEBPACK_IMPORTED_MODULE_3__/* .formatTokens */ ._y)(summary.total_tokens)} tokens`,
        (0,_cost_js__WEBPACK_IMPORTED_MODULE_6__/* .describeCost */ .P)(summary),
        (0,_base_format_js__WEBPACK_IMPORTED_MODULE_3__/* .formatTime */ .fU)(summary.elapsed_ms),
        (0,_result_outcomes_js__WEBPACK_IMPORTED_MODULE_0__/* .modelsUsed */ .U)({ files, llm })
            .map((name) => (0,_escape_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .escapeCode */ .tn)(name))
            .join(", "),
    ];
    return `---\n\n${parts.filter(Boolean).join(" · ")}`;
}
// One finding, file or warning in a Markdown report.
function findingEntry(finding, url) {
    return [`#### ${labelsOf(finding, url)}`, (0,_escape_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .escapeMarkdown */ .FV)(finding.content), codeOf(finding)]
        .filter(Boolean)
        .join("\n\n");
}
/** For a finding that is shown in full elsewhere. */
function briefEntry(finding, url) {
    // Put on one line and after a colon, the text cannot start a list or a code block.
    return `- ${labelsOf(finding, url)}${(0,_escape_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .escapeMarkdown */ .FV)(`: ${finding.content.replace(/\s+/g, " ")}`)}`;
}
function labelsOf(finding, url) {
    const labels = [
        // A deleted file has no page at the head.
        (0,_escape_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .escapeCode */ .tn)(placeOf(finding), isOnDeletedCode(finding) ? undefined : url),
        finding.category,
        finding.removed ? "about removed code" : finding.start_line === 0 && "no line found",
        ...(0,_labels_js__WEBPACK_IMPORTED_MODULE_2__/* .caveatsOf */ .Vt)(finding),
        (0,_escape_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .escapeCode */ .tn)(finding.id),
    ];
    return labels.filter(Boolean).join(" · ");
}
function isOnDeletedCode({ removed, start_line }) {
    return removed === true && start_line === 0;
}
function codeOf({ existing_code, suggestion_code }) {
    if (suggestion_code === undefined)
        return existing_code && (0,_escape_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .escapeCodeBlock */ .Og)(existing_code);
    const marked = (marker, code) => code ? code.split("\n").map((line) => marker + line) : [];
    return (0,_escape_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .escapeCodeBlock */ .Og)([...marked("-", existing_code), ...marked("+", suggestion_code)].join("\n"), "diff");
}
function placeOf({ path, start_line, end_line }) {
    if (start_line === 0)
        return path;
    return end_line > start_line ? `${path}:${start_line}-${end_line}` : `${path}:${start_line}`;
}
function fileEntry({ path, reason, detail }) {
    return `- ${(0,_escape_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .escapeCode */ .tn)(path)}: ${(0,_escape_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .escapeLine */ .EH)([reason, detail].filter(Boolean).join(". "))}`;
}
function excludedEntry(file) {
    return `- ${(0,_escape_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .escapeCode */ .tn)(file.path)}: ${(0,_escape_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .escapeLine */ .EH)((0,_labels_js__WEBPACK_IMPORTED_MODULE_2__/* .describeExclusion */ .oP)(file))}`;
}
/** One reason to leave files out, with the first few of them. */
function exclusionGroupEntry([reason, paths]) {
    const named = paths.slice(0, MAX_NAMED_FILES).map((path) => (0,_escape_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .escapeCode */ .tn)(path));
    const more = paths.length > named.length ? ` and ${paths.length - named.length} more` : "";
    return `- ${(0,_escape_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .escapeLine */ .EH)(reason)}: ${named.join(", ")}${more}`;
}
function warningEntry({ file, message }) {
    return `- ${file ? `${(0,_escape_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .escapeCode */ .tn)(file)}: ` : ""}${(0,_escape_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .escapeLine */ .EH)(message)}`;
}
function dismissedEntry({ dismissed, ...finding }) {
    if (!dismissed)
        return [];
    const what = `${(0,_escape_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .escapeCode */ .tn)(placeOf(finding))} ${(0,_escape_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .escapeCode */ .tn)(finding.id)} ${(0,_escape_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .escapeLine */ .EH)(finding.content)}`;
    return [`- ${what} **Dismissed by ${(0,_escape_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .escapeCode */ .tn)(dismissed.by)}:** ${(0,_escape_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .escapeLine */ .EH)(dismissed.reason)}`];
}
function droppedEntry(finding) {
    return `- ${(0,_escape_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .escapeCode */ .tn)(placeOf(finding))} ${(0,_escape_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .escapeLine */ .EH)(finding.content)} **Dropped:** ${(0,_escape_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .escapeLine */ .EH)(finding.reason)}`;
}


/***/ }),

/***/ 33285:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Lo: () => (/* binding */ messageText),
/* harmony export */   ZT: () => (/* binding */ writeMessage),
/* harmony export */   _8: () => (/* binding */ readMessage),
/* harmony export */   sA: () => (/* binding */ lineHashOf),
/* harmony export */   w2: () => (/* binding */ findingOfResult)
/* harmony export */ });
/* harmony import */ var _findings_finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(86939);
/* harmony import */ var _escape_markdown_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(79605);


const ON_FILE = "This finding is about the file: no line was found for it.";
const ON_REMOVED = "This finding is about code that was removed near this line.";
const ON_DELETED = "This finding is about code that was removed with the rest of its file.";
/** An alert has no field for the id, severity or hash, so its message ends with them. Keep this format. */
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

/***/ 20123:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   TOOL_NAME: () => (/* binding */ TOOL_NAME),
/* harmony export */   levelOf: () => (/* binding */ levelOf),
/* harmony export */   toSarif: () => (/* binding */ toSarif),
/* harmony export */   uriOf: () => (/* binding */ uriOf)
/* harmony export */ });
/* harmony import */ var _findings_finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(86939);
/* harmony import */ var _result_gate_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(81086);
/* harmony import */ var _sarif_result_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33285);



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
/** Each lies in the middle of the range that GitHub maps to that severity. */
const SECURITY_SCORES = { critical: "9.5", high: "8.0", medium: "5.5", low: "2.0" };
/** SARIF 2.1.0, as GitHub code scanning reads it. */
function toSarif(review, { failOn, reviewId }) {
    // GitHub ignores `suppressions`. An alert that is dismissed there must stay in the file, or it would count as fixed.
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
