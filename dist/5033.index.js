export const id = 5033;
export const ids = [5033];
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

/***/ 83639:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jb: () => (/* binding */ exclusionGroups),
/* harmony export */   Vt: () => (/* binding */ caveatsOf),
/* harmony export */   YY: () => (/* binding */ pathsBy),
/* harmony export */   gp: () => (/* binding */ describeSummary),
/* harmony export */   oP: () => (/* binding */ describeExclusion)
/* harmony export */ });
/* harmony import */ var _base_format_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71298);
// Wording that the reports share: exclusion reasons, a finding's caveats and a scan's summary.

const REASONS = {
    secret_path: "A file for credentials, which no model is shown",
    deleted: "Deleted, and not a file that is reviewed",
    submodule: "A submodule",
    symlink: "A symbolic link",
    no_content: "Empty, or only renamed or given another mode",
    binary: "Binary",
    lfs: "Stored in Git LFS",
    user_exclude: "Matched by an exclude pattern",
    unsupported_ext: "Prose or data",
    default_path: "Generated or vendored",
    other_shard: "Reviewed by another shard",
    draft: "The change is a draft",
};
function describeExclusion({ reason = "excluded", detail }) {
    const words = Object.hasOwn(REASONS, reason) ? REASONS[reason] : reason;
    if (!detail)
        return words;
    return reason === "deleted" ? `Deleted. ${detail}` : detail;
}
/** The paths of the excluded files, by the reason in words. */
function exclusionGroups(files) {
    const excluded = files.filter(({ outcome }) => outcome === "excluded");
    return pathsBy(excluded, describeExclusion);
}
/** The largest group first. */
function pathsBy(files, keyOf) {
    const groups = new Map();
    for (const file of files) {
        const paths = groups.get(keyOf(file)) ?? [];
        paths.push(file.path);
        groups.set(keyOf(file), paths);
    }
    return [...groups].sort(([, a], [, b]) => b.length - a.length);
}
const EARLIER = { standing: "from an earlier review", outdated: "from an earlier review, lines changed since" };
/** What a reader should know before trusting a finding, a few words each. */
function caveatsOf({ verified, earlier }) {
    if (earlier === "standing" || earlier === "outdated")
        return [EARLIER[earlier]];
    return verified ? [] : ["unverified"];
}
/** Undefined for the review of a change, and for a scan that reviewed nothing. */
function describeSummary(summary) {
    if (summary?.score === undefined)
        return undefined;
    const { score, files, lines_reviewed, by_severity, by_category, hotspots } = summary;
    const rest = files.unfinished > 0 ? `, and not the ${(0,_base_format_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(files.unfinished, "file")} left unfinished` : "";
    const counts = [`By severity: ${describeCounts(by_severity)}.`, `By category: ${describeCounts(by_category)}.`];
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
function describeCounts(counts) {
    return Object.entries(counts)
        .flatMap(([name, count]) => (count > 0 ? `${count} ${name}` : []))
        .join(", ");
}


/***/ }),

/***/ 35033:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   toMarkdown: () => (/* binding */ toMarkdown)
/* harmony export */ });
/* harmony import */ var _base_format_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(71298);
/* harmony import */ var _findings_finding_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(57823);
/* harmony import */ var _result_gate_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(81410);
/* harmony import */ var _escape_markdown_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71121);
/* harmony import */ var _labels_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83639);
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
        const cut = `**${(0,_base_format_js__WEBPACK_IMPORTED_MODULE_2__/* .counted */ .hS)(total - shown, "more item")} did not fit.** ${FULL_REPORT}`;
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
    const { exitCode, message, appeal } = (0,_result_gate_js__WEBPACK_IMPORTED_MODULE_3__/* .gate */ .Gj)(review, policy);
    const dismissed = review.comments.filter((finding) => finding.dismissed).length;
    const open = review.comments.length - dismissed;
    const found = `${open > 0 ? (0,_base_format_js__WEBPACK_IMPORTED_MODULE_2__/* .counted */ .hS)(open, "finding") : "no findings"}${dismissed > 0 ? ` (${dismissed} dismissed)` : ""}`;
    let title = `${exitCode === 0 ? "passed" : "failed"}: ${found}`;
    if (exitCode === 2)
        title = "failed: configuration error";
    else if ((0,_result_gate_js__WEBPACK_IMPORTED_MODULE_3__/* .incompleteReasons */ .iJ)(review).length > 0)
        title = `${exitCode === 0 ? "" : "failed, "}incomplete: ${found} so far`;
    if (review.status === "skipped" && exitCode === 0)
        title = "skipped";
    const sentences = new Set([review.message, message]);
    return [`## Code review ${title}`, (0,_escape_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .escapeLine */ .EH)([...sentences].join(" ")), appeal].filter(Boolean).join("\n\n");
}
function projectSummary({ project_summary }) {
    const summary = (0,_labels_js__WEBPACK_IMPORTED_MODULE_1__/* .describeSummary */ .gp)(project_summary);
    if (!summary)
        return [];
    const hotspots = summary.hotspots.map(({ path, weight }) => `- ${(0,_escape_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .escapeCode */ .tn)(path)}: ${weight}`).join("\n");
    return [`### ${summary.title}`, summary.sentences.join(" "), ...(hotspots ? ["Hotspots:", hotspots] : [])];
}
function sectionsOf(review, { link, brief, folded }) {
    const files = (outcome) => review.files.filter((file) => file.outcome === outcome);
    const leftOut = (0,_labels_js__WEBPACK_IMPORTED_MODULE_1__/* .exclusionGroups */ .Jb)(review.files);
    const namesAll = leftOut.every(([, paths]) => paths.length <= MAX_NAMED_FILES);
    const entry = (finding) => (brief?.has(finding.id) ? briefEntry : findingEntry)(finding, link?.(finding));
    const open = (0,_findings_finding_js__WEBPACK_IMPORTED_MODULE_4__/* .bySeverity */ .Np)(review.comments).filter(({ dismissed }) => !dismissed);
    const [more, main] = [open.filter(({ id }) => folded?.has(id)), open.filter(({ id }) => !folded?.has(id))];
    const section = (severity) => ({
        title: `${severity.charAt(0).toUpperCase()}${severity.slice(1)}`,
        entries: main.filter((finding) => finding.severity === severity).map(entry),
    });
    const sections = [
        ..._findings_finding_js__WEBPACK_IMPORTED_MODULE_4__/* .SEVERITIES */ .oC.filter((severity) => severity !== "low").map(section),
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
        `${summary.files_reviewed} of ${(0,_base_format_js__WEBPACK_IMPORTED_MODULE_2__/* .counted */ .hS)(files.length, project_summary ? "file" : "changed file")} reviewed`,
        summary.files_cached && `${summary.files_cached} from the cache`,
        `${(0,_base_format_js__WEBPACK_IMPORTED_MODULE_2__/* .formatTokens */ ._y)(summary.total_tokens)} tokens`,
        summary.cost !== undefined && `cost ${(0,_base_format_js__WEBPACK_IMPORTED_MODULE_2__/* .formatCost */ .BD)(summary.cost)}`,
        (0,_base_format_js__WEBPACK_IMPORTED_MODULE_2__/* .formatTime */ .fU)(summary.elapsed_ms),
        llm.model && (0,_escape_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .escapeCode */ .tn)(llm.model),
    ];
    return `---\n\n${parts.filter(Boolean).join(" · ")}`;
}
// One finding, file or warning in a Markdown report.
function findingEntry(finding, url) {
    return [`#### ${labelsOf(finding, url)}`, (0,_escape_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .escapeMarkdown */ .FV)(finding.content), codeOf(finding)]
        .filter(Boolean)
        .join("\n\n");
}
/** For a finding that is shown in full elsewhere. */
function briefEntry(finding, url) {
    // Put on one line and after a colon, the text cannot start a list or a code block.
    return `- ${labelsOf(finding, url)}${(0,_escape_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .escapeMarkdown */ .FV)(`: ${finding.content.replace(/\s+/g, " ")}`)}`;
}
function labelsOf(finding, url) {
    const labels = [
        // A deleted file has no page at the head.
        (0,_escape_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .escapeCode */ .tn)(placeOf(finding), isOnDeletedCode(finding) ? undefined : url),
        finding.category,
        finding.removed ? "about removed code" : finding.start_line === 0 && "no line found",
        ...(0,_labels_js__WEBPACK_IMPORTED_MODULE_1__/* .caveatsOf */ .Vt)(finding),
        (0,_escape_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .escapeCode */ .tn)(finding.id),
    ];
    return labels.filter(Boolean).join(" · ");
}
function isOnDeletedCode({ removed, start_line }) {
    return removed === true && start_line === 0;
}
function codeOf({ existing_code, suggestion_code }) {
    if (suggestion_code === undefined)
        return existing_code && (0,_escape_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .escapeCodeBlock */ .Og)(existing_code);
    const marked = (marker, code) => code ? code.split("\n").map((line) => marker + line) : [];
    return (0,_escape_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .escapeCodeBlock */ .Og)([...marked("-", existing_code), ...marked("+", suggestion_code)].join("\n"), "diff");
}
function placeOf({ path, start_line, end_line }) {
    if (start_line === 0)
        return path;
    return end_line > start_line ? `${path}:${start_line}-${end_line}` : `${path}:${start_line}`;
}
function fileEntry({ path, reason, detail }) {
    return `- ${(0,_escape_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .escapeCode */ .tn)(path)}: ${(0,_escape_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .escapeLine */ .EH)([reason, detail].filter(Boolean).join(". "))}`;
}
function excludedEntry(file) {
    return `- ${(0,_escape_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .escapeCode */ .tn)(file.path)}: ${(0,_escape_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .escapeLine */ .EH)((0,_labels_js__WEBPACK_IMPORTED_MODULE_1__/* .describeExclusion */ .oP)(file))}`;
}
/** One reason to leave files out, with the first few of them. */
function exclusionGroupEntry([reason, paths]) {
    const named = paths.slice(0, MAX_NAMED_FILES).map((path) => (0,_escape_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .escapeCode */ .tn)(path));
    const more = paths.length > named.length ? ` and ${paths.length - named.length} more` : "";
    return `- ${(0,_escape_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .escapeLine */ .EH)(reason)}: ${named.join(", ")}${more}`;
}
function warningEntry({ file, message }) {
    return `- ${file ? `${(0,_escape_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .escapeCode */ .tn)(file)}: ` : ""}${(0,_escape_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .escapeLine */ .EH)(message)}`;
}
function dismissedEntry({ dismissed, ...finding }) {
    if (!dismissed)
        return [];
    const what = `${(0,_escape_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .escapeCode */ .tn)(placeOf(finding))} ${(0,_escape_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .escapeCode */ .tn)(finding.id)} ${(0,_escape_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .escapeLine */ .EH)(finding.content)}`;
    return [`- ${what} **Dismissed by ${(0,_escape_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .escapeCode */ .tn)(dismissed.by)}:** ${(0,_escape_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .escapeLine */ .EH)(dismissed.reason)}`];
}
function droppedEntry(finding) {
    return `- ${(0,_escape_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .escapeCode */ .tn)(placeOf(finding))} ${(0,_escape_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .escapeLine */ .EH)(finding.content)} **Dropped:** ${(0,_escape_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .escapeLine */ .EH)(finding.reason)}`;
}


/***/ })

};
