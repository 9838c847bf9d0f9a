export const id = 1808;
export const ids = [1808];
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

/***/ 83639:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jb: () => (/* binding */ exclusionGroups),
/* harmony export */   Vt: () => (/* binding */ caveatsOf),
/* harmony export */   YY: () => (/* binding */ pathsBy),
/* harmony export */   oP: () => (/* binding */ describeExclusion)
/* harmony export */ });
// Why files were left out, in words. The JSON has the reasons' codes.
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


/***/ })

};
