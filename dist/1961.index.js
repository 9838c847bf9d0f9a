export const id = 1961;
export const ids = [1961];
export const modules = {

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

/***/ 17835:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ caveatsOf)
/* harmony export */ });
const EARLIER = { standing: "from an earlier review", outdated: "from an earlier review, lines changed since" };
/** What a reader should know before trusting a finding, a few words each. */
function caveatsOf({ verified, earlier }) {
    if (earlier === "standing" || earlier === "outdated")
        return [EARLIER[earlier]];
    return verified ? [] : ["unverified"];
}


/***/ }),

/***/ 77610:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B1: () => (/* binding */ inertCodeBlock),
/* harmony export */   Fq: () => (/* binding */ inertLine),
/* harmony export */   Ic: () => (/* binding */ inertMarkdown),
/* harmony export */   gQ: () => (/* binding */ inertCode)
/* harmony export */ });
/* harmony import */ var mdast_util_from_markdown__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(65748);
/* harmony import */ var mdast_util_to_markdown__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(63104);
/* harmony import */ var _terminal_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(91488);



/** Too short to need a code span of over 80 backticks, which GitHub would not take for one. */
const MOST_CHARACTERS = 3000;
const MOST_DEPTH = 8;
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
function inertMarkdown(text) {
    const source = clipped(text);
    const { children } = (0,mdast_util_from_markdown__WEBPACK_IMPORTED_MODULE_0__/* .fromMarkdown */ .Y)(source, { extensions: [{ disable: { null: READ_AS_TEXT } }] });
    return write({ type: "root", children: children.flatMap((node) => inert(node, source, 0)) });
}
/** Plain text on one line. */
function inertLine(text) {
    return write({ type: "paragraph", children: joinCode(words(clipped(text).trim())) });
}
/** A code span, as for a path; a link to `url`, which must be ours, if one is given. */
function inertCode(text, url) {
    const code = { type: "inlineCode", value: clipped((0,_terminal_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .TN)(text)) || " " };
    return write({ type: "paragraph", children: [url ? { type: "link", url, children: [code] } : code] });
}
function inertCodeBlock(text, language) {
    return write({ type: "code", lang: language, value: clipped(text) });
}
function clipped(text) {
    const shown = (0,_terminal_js__WEBPACK_IMPORTED_MODULE_1__/* .printable */ .g$)(text);
    return shown.length > MOST_CHARACTERS ? `${shown.slice(0, MOST_CHARACTERS)}…` : shown;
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
    if (depth > MOST_DEPTH && node.type !== "listItem") {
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
    return (0,_terminal_js__WEBPACK_IMPORTED_MODULE_1__/* .inertLog */ .H_)((0,mdast_util_to_markdown__WEBPACK_IMPORTED_MODULE_2__/* .toMarkdown */ .l)(node, { bulletOther: "+" }).trimEnd()).replaceAll("<!--", "<! --");
}


/***/ }),

/***/ 31961:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  toMarkdown: () => (/* binding */ toMarkdown)
});

// EXTERNAL MODULE: ./lib/findings/finding.js
var finding = __webpack_require__(86939);
// EXTERNAL MODULE: ./lib/findings/gate.js
var gate = __webpack_require__(26063);
// EXTERNAL MODULE: ./lib/report/figures.js
var figures = __webpack_require__(40819);
// EXTERNAL MODULE: ./lib/report/inert-markdown.js
var inert_markdown = __webpack_require__(77610);
// EXTERNAL MODULE: ./lib/report/caveats.js
var caveats = __webpack_require__(17835);
;// CONCATENATED MODULE: ./lib/report/markdown-entries.js


function findingEntry(finding, url) {
    return [`#### ${labelsOf(finding, url)}`, (0,inert_markdown/* inertMarkdown */.Ic)(finding.content), codeOf(finding)]
        .filter(Boolean)
        .join("\n\n");
}
/** For a finding that is shown in full elsewhere. */
function briefEntry(finding, url) {
    // On one line and after a colon, the text can only be a paragraph.
    return `- ${labelsOf(finding, url)}${(0,inert_markdown/* inertMarkdown */.Ic)(`: ${finding.content.replace(/\s+/g, " ")}`)}`;
}
function labelsOf(finding, url) {
    const labels = [
        (0,inert_markdown/* inertCode */.gQ)(placeOf(finding), url),
        finding.category,
        finding.start_line === 0 && "no line found",
        finding.removed && "about removed code",
        ...(0,caveats/* caveatsOf */.V)(finding),
        (0,inert_markdown/* inertCode */.gQ)(finding.id),
    ];
    return labels.filter(Boolean).join(" · ");
}
function codeOf({ existing_code, suggestion_code }) {
    if (suggestion_code === undefined)
        return existing_code && (0,inert_markdown/* inertCodeBlock */.B1)(existing_code);
    const marked = (marker, code) => code ? code.split("\n").map((line) => marker + line) : [];
    return (0,inert_markdown/* inertCodeBlock */.B1)([...marked("-", existing_code), ...marked("+", suggestion_code)].join("\n"), "diff");
}
function placeOf({ path, start_line, end_line }) {
    if (start_line === 0)
        return path;
    return end_line > start_line ? `${path}:${start_line}-${end_line}` : `${path}:${start_line}`;
}
function fileEntry({ path, reason, detail }) {
    return `- ${(0,inert_markdown/* inertCode */.gQ)(path)}: ${(0,inert_markdown/* inertLine */.Fq)([reason, detail].filter(Boolean).join(". "))}`;
}
function warningEntry({ file, message }) {
    return `- ${file ? `${(0,inert_markdown/* inertCode */.gQ)(file)}: ` : ""}${(0,inert_markdown/* inertLine */.Fq)(message)}`;
}
function dismissedEntry({ dismissed, ...finding }) {
    if (!dismissed)
        return [];
    const what = `${(0,inert_markdown/* inertCode */.gQ)(placeOf(finding))} ${(0,inert_markdown/* inertCode */.gQ)(finding.id)} ${(0,inert_markdown/* inertLine */.Fq)(finding.content)}`;
    return [`- ${what} **Dismissed by ${(0,inert_markdown/* inertCode */.gQ)(dismissed.by)}:** ${(0,inert_markdown/* inertLine */.Fq)(dismissed.reason)}`];
}
function droppedEntry(finding) {
    return `- ${(0,inert_markdown/* inertCode */.gQ)(placeOf(finding))} ${(0,inert_markdown/* inertLine */.Fq)(finding.content)} **Dropped:** ${(0,inert_markdown/* inertLine */.Fq)(finding.reason)}`;
}

// EXTERNAL MODULE: ./lib/report/project-summary.js
var report_project_summary = __webpack_require__(48382);
;// CONCATENATED MODULE: ./lib/report/markdown.js






const FULL_REPORT = "The full report is `summary.md` in the job's artifact.";
/** The review for people: the job summary and `summary.md`. */
function toMarkdown(review, options) {
    const sections = sectionsOf(review, options);
    const total = sections.reduce((sum, section) => sum + section.entries.length, 0);
    const head = [verdict(review, options), ...projectSummary(review)].join("\n\n");
    const foot = totals(review);
    const render = (shown) => {
        const cut = `**${(0,figures/* counted */.hS)(total - shown, "more item")} did not fit.** ${FULL_REPORT}`;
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
    const found = `${open > 0 ? (0,figures/* counted */.hS)(open, "finding") : "no findings"}${dismissed > 0 ? ` (${dismissed} dismissed)` : ""}`;
    let title = `${exitCode === 0 ? "passed" : "failed"}: ${found}`;
    if (exitCode === 2)
        title = "failed: configuration error";
    else if ((0,gate/* incompleteReasons */.iJ)(review).length > 0)
        title = `${exitCode === 0 ? "" : "failed, "}incomplete: ${found} so far`;
    if (review.status === "skipped" && exitCode === 0)
        title = "skipped";
    const sentences = new Set([review.message, message]);
    return [`## Code review ${title}`, (0,inert_markdown/* inertLine */.Fq)([...sentences].join(" ")), appeal].filter(Boolean).join("\n\n");
}
function projectSummary({ project_summary }) {
    const summary = (0,report_project_summary/* wordSummary */.n)(project_summary);
    if (!summary)
        return [];
    const hotspots = summary.hotspots.map(({ path, weight }) => `- ${(0,inert_markdown/* inertCode */.gQ)(path)}: ${weight}`).join("\n");
    return [`### ${summary.title}`, summary.sentences.join(" "), ...(hotspots ? ["Hotspots:", hotspots] : [])];
}
function sectionsOf(review, { link, brief, folded }) {
    const files = (outcome) => review.files.filter((file) => file.outcome === outcome).map(fileEntry);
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
        { title: "Not reviewed", list: true, entries: files("unfinished") },
        { title: "Warnings", list: true, entries: review.warnings.map(warningEntry) },
        { title: "Dismissed findings", list: true, folded: true, entries: review.comments.flatMap(dismissedEntry) },
        { title: "Excluded files", list: true, folded: true, entries: files("excluded") },
        { title: "Dropped findings", list: true, folded: true, entries: review.dropped.map(droppedEntry) },
    ];
    return sections.map((section) => ({ ...section, title: `${section.title} (${section.entries.length})` }));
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
        `${summary.files_reviewed} of ${(0,figures/* counted */.hS)(files.length, project_summary ? "file" : "changed file")} reviewed`,
        summary.files_cached && `${summary.files_cached} from the cache`,
        `${(0,figures/* formatTokens */._y)(summary.total_tokens)} tokens`,
        summary.cost !== undefined && `cost ${(0,figures/* formatCost */.BD)(summary.cost)}`,
        (0,figures/* formatTime */.fU)(summary.elapsed_ms),
        llm.model && (0,inert_markdown/* inertCode */.gQ)(llm.model),
    ];
    return `---\n\n${parts.filter(Boolean).join(" · ")}`;
}


/***/ }),

/***/ 48382:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ wordSummary)
/* harmony export */ });
/* harmony import */ var _figures_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(40819);

/** Undefined for the review of a change, and for a scan that reviewed nothing. */
function wordSummary(summary) {
    if (summary?.score === undefined)
        return undefined;
    const { score, files, lines_reviewed, by_severity, by_category, hotspots } = summary;
    const rest = files.unfinished > 0 ? `, and not the ${(0,_figures_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(files.unfinished, "file")} left unfinished` : "";
    const counts = [`By severity: ${listed(by_severity)}.`, `By category: ${listed(by_category)}.`];
    return {
        title: `Score: ${score} of 100`,
        sentences: [
            `It covers ${(0,_figures_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(lines_reviewed, "line")} in ${(0,_figures_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(files.reviewed, "file")}${rest}.`,
            ...(summary.findings > 0 ? counts : []),
        ],
        hotspots: hotspots.map(({ path, findings, points }) => ({
            path,
            weight: `${(0,_figures_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(findings, "finding")}, ${(0,_figures_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(points, "point")}`,
        })),
    };
}
function listed(counts) {
    return Object.entries(counts)
        .flatMap(([name, count]) => (count > 0 ? `${count} ${name}` : []))
        .join(", ");
}


/***/ })

};
