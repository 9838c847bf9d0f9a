export const id = 3021;
export const ids = [3021];
export const modules = {

/***/ 89495:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Q: () => (/* binding */ clip),
/* harmony export */   HU: () => (/* binding */ messageBytes),
/* harmony export */   PH: () => (/* binding */ estimateInput),
/* harmony export */   QU: () => (/* binding */ BYTES_PER_TOKEN),
/* harmony export */   RP: () => (/* binding */ totalTokens),
/* harmony export */   TX: () => (/* binding */ inputBound),
/* harmony export */   bP: () => (/* binding */ estimateTokens),
/* harmony export */   vk: () => (/* binding */ addUsage),
/* harmony export */   yJ: () => (/* binding */ NO_USAGE)
/* harmony export */ });
/** Code averages about four bytes a token; three leaves room for denser text. */
const BYTES_PER_TOKEN = 3;
/** What a provider wraps around a request and around each message: roles, delimiters, its own tool instructions. */
const REQUEST_FRAME_BYTES = 600;
const MESSAGE_FRAME_BYTES = 100;
function estimateTokens(text) {
    return Math.ceil(Buffer.byteLength(text) / BYTES_PER_TOKEN);
}
/** The start of `text` that fits in about `tokens`, with a mark where it was cut. */
function clip(text, tokens) {
    const { read } = new TextEncoder().encodeInto(text, new Uint8Array(Math.max(0, tokens) * BYTES_PER_TOKEN));
    return read === text.length ? text : `${text.slice(0, read)}… (cut)`;
}
function messageBytes(message) {
    const frames = 1 + (message.role === "user" ? (message.results?.length ?? 0) : 0);
    return jsonBytes(message.role === "user" ? message : message.native) + frames * MESSAGE_FRAME_BYTES;
}
/** A request's likely input tokens, for deciding whether it fits the context window. */
function estimateInput(request) {
    return (request.counted?.tokens ?? 0) + Math.ceil(uncountedBytes(request) / BYTES_PER_TOKEN);
}
/** An upper bound on a request's input tokens, since a token is at least one byte. */
function inputBound(request) {
    return (request.counted?.tokens ?? 0) + uncountedBytes(request);
}
function uncountedBytes({ system, tools, messages, counted }) {
    const fixed = counted ? 0 : REQUEST_FRAME_BYTES + jsonBytes([system, tools]);
    return messages.slice(counted?.messages).reduce((sum, message) => sum + messageBytes(message), fixed);
}
function jsonBytes(value) {
    return Buffer.byteLength(JSON.stringify(value));
}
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


/***/ }),

/***/ 97489:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ describeCost),
/* harmony export */   l: () => (/* binding */ describeExpectedCost)
/* harmony export */ });
/* harmony import */ var _base_format_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33934);
// The cost in words, for every report.

/** The cost, or how to get one. Undefined if there is no price and nothing was spent. */
function describeCost({ cost, cost_currency, cost_estimated, total_tokens, }) {
    if (cost === undefined)
        return total_tokens > 0 ? "set llm-price for a cost" : undefined;
    return `${cost_estimated ? "estimated cost" : "cost"} ${(0,_base_format_js__WEBPACK_IMPORTED_MODULE_0__/* .formatCost */ .BD)(cost, cost_currency)}`;
}
function describeExpectedCost({ model, cost, cost_currency }, costBudget = 0) {
    if (cost === undefined)
        return `No price is known for ${model}. Set llm-price for a cost.`;
    const basis = cost_currency ? `the list price of ${model}` : "llm-price";
    const expected = `That is about ${(0,_base_format_js__WEBPACK_IMPORTED_MODULE_0__/* .formatCost */ .BD)(cost, cost_currency)} at ${basis}`;
    if (costBudget === 0)
        return `${expected}.`;
    const budget = (0,_base_format_js__WEBPACK_IMPORTED_MODULE_0__/* .formatCost */ .BD)(costBudget, cost_currency);
    if (cost <= costBudget)
        return `${expected}, of a budget of ${budget}.`;
    return `${expected}, which is over the cost-budget of ${budget}: the riskiest files go first.`;
}


/***/ }),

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

/***/ 67419:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jb: () => (/* binding */ exclusionGroups),
/* harmony export */   Vt: () => (/* binding */ caveatsOf),
/* harmony export */   YY: () => (/* binding */ pathsBy),
/* harmony export */   gp: () => (/* binding */ describeSummary),
/* harmony export */   oP: () => (/* binding */ describeExclusion)
/* harmony export */ });
/* harmony import */ var _base_format_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33934);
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

/***/ 31652:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ modelsUsed),
/* harmony export */   c2: () => (/* binding */ statusOf),
/* harmony export */   e9: () => (/* binding */ fileOutcomes),
/* harmony export */   lF: () => (/* binding */ contentWarnings)
/* harmony export */ });
/* harmony import */ var _base_format_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(33934);
/* harmony import */ var _git_notebook_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46311);
/* harmony import */ var _select_unit_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28404);



const UNREADABLE = {
    binary: "It has a source file's name, but binary content. Save it as UTF-8 text, or exclude it.",
    lfs: "It is a Git LFS pointer, and the repository lacks the content. Store the file in git itself, or exclude it.",
    "too-large": "It is too large to review, alone or with the rest of the change. Exclude it, or narrow path.",
    missing: "The clone lacks its content. Fetch it, or exclude it.",
};
const INVALID_NOTEBOOK = "It is not valid JSON in notebook format 4, so it is read as plain text, outputs included. " +
    "Resolve any merge conflict in it, and save it again with Jupyter.";
const invalidBytes = (line) => `Line ${line} is the first with bytes that are not valid UTF-8 or UTF-16, as in a file saved as Latin-1 or Shift-JIS. ` +
    "Such characters are not reviewed, and findings in this file have no suggestions. Save it as UTF-8.";
const SKIPPED = {
    "nothing-to-review": "No file needs a review.",
    draft: "The change is a draft, so it was not reviewed.",
    "no-credentials": "The change was not reviewed, because this run has no token for the model.",
};
/**
 * A file is `reviewed` if it had units and all of them finished, and `cached` if all came from the cache. A file that
 * the credential search did not reach is `unfinished`, even if it is excluded.
 */
function fileOutcomes(selection, results, skip, unsearched = new Map()) {
    const halts = new Map();
    const models = new Map();
    for (const { unit, halt, model } of results) {
        for (const path of (0,_select_unit_js__WEBPACK_IMPORTED_MODULE_1__/* .pathsOf */ .wG)(unit)) {
            halts.set(path, halts.get(path) ?? halt);
            if (model)
                models.set(path, [...new Set(models.get(path)).add(model)]);
        }
    }
    const fresh = new Set(results.filter(({ cached }) => !cached).flatMap(({ unit }) => (0,_select_unit_js__WEBPACK_IMPORTED_MODULE_1__/* .pathsOf */ .wG)(unit)));
    function outcomeOf({ change, exclusion, evidence }) {
        const cut = skip ? undefined : unsearched.get(change.path);
        if (cut)
            return haltedBy(halts.get(change.path) ?? cut);
        if (exclusion === "no_content" && (0,_git_notebook_js__WEBPACK_IMPORTED_MODULE_0__/* .isNotebook */ .Aj)(change.path))
            return { outcome: "excluded", reason: exclusion, detail: "A notebook with no change to the source of its cells" };
        if (exclusion || skip === "draft")
            return { outcome: "excluded", reason: exclusion ?? skip, detail: evidence };
        if (skip)
            return { outcome: "unfinished", reason: skip };
        if (change.unreadable)
            return { outcome: "unfinished", reason: "input", detail: UNREADABLE[change.unreadable] };
        if (!halts.has(change.path))
            return { outcome: "unfinished", reason: "internal", detail: "It was given to no agent." };
        const halt = halts.get(change.path);
        if (halt)
            return haltedBy(halt);
        return { outcome: fresh.has(change.path) ? "reviewed" : "cached", models: models.get(change.path) };
    }
    return selection.map((selected) => ({
        path: selected.change.path,
        old_path: selected.change.oldPath,
        ...outcomeOf(selected),
    }));
}
/** The models that reviewed the files, in the order of the files. */
function modelsUsed({ files, llm }) {
    const named = new Set(files.flatMap(({ models = [] }) => models));
    return named.size > 0 ? [...named] : [llm.model].filter(Boolean);
}
function haltedBy({ reason, message }) {
    return { outcome: "unfinished", reason, detail: message };
}
/** For the files under review that the model could not be shown as their authors see them. */
function contentWarnings(selection) {
    return selection.flatMap(({ change: { path: file, invalidLine, invalidNotebook }, exclusion }) => {
        const warnings = [];
        if (invalidLine)
            warnings.push({ file, type: "encoding", message: invalidBytes(invalidLine) });
        if (invalidNotebook)
            warnings.push({ file, type: "notebook", message: INVALID_NOTEBOOK });
        return exclusion ? [] : warnings;
    });
}
/** With `incomplete`, the status is partial even if no file is unfinished. */
function statusOf(files, findings, skip, incomplete) {
    if (incomplete && !skip && !files.some(({ outcome }) => outcome === "unfinished")) {
        return { status: "partial", reason: incomplete.reason, message: incomplete.message };
    }
    const toReview = files.filter(({ outcome }) => outcome !== "excluded");
    const skipped = skip === "draft" || toReview.length > 0 ? skip : "nothing-to-review";
    if (skipped)
        return { status: "skipped", reason: skipped, message: SKIPPED[skipped] };
    const unfinished = toReview.filter(({ outcome }) => outcome === "unfinished");
    const found = findings === 0 ? "no findings" : (0,_base_format_js__WEBPACK_IMPORTED_MODULE_2__/* .counted */ .hS)(findings, "finding");
    if (unfinished.length === 0)
        return { status: "complete", message: `Reviewed ${(0,_base_format_js__WEBPACK_IMPORTED_MODULE_2__/* .counted */ .hS)(toReview.length, "file")}: ${found}.` };
    const reviewed = toReview.length - unfinished.length;
    const reason = mostCommon(unfinished.map((file) => file.reason));
    const detail = unfinished.find((file) => file.reason === reason)?.detail ?? "";
    return {
        status: reviewed > 0 ? "partial" : "failed",
        reason,
        message: `Reviewed ${reviewed} of ${(0,_base_format_js__WEBPACK_IMPORTED_MODULE_2__/* .counted */ .hS)(toReview.length, "file")}${findings > 0 ? `, with ${found} so far` : ""}. ${detail}`.trim(),
    };
}
function mostCommon(values) {
    const count = (value) => values.filter((other) => other === value).length;
    return [...new Set(values)].sort((a, b) => count(b) - count(a))[0];
}


/***/ }),

/***/ 28404:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fb: () => (/* binding */ inOrderOf),
/* harmony export */   Km: () => (/* binding */ diffTokens),
/* harmony export */   Pv: () => (/* binding */ lineTokens),
/* harmony export */   Rm: () => (/* binding */ WHOLE_CHANGE),
/* harmony export */   VB: () => (/* binding */ countChangedLines),
/* harmony export */   cJ: () => (/* binding */ linesInHunks),
/* harmony export */   uF: () => (/* binding */ unitOf),
/* harmony export */   wG: () => (/* binding */ pathsOf),
/* harmony export */   zo: () => (/* binding */ isDeletion)
/* harmony export */ });
/* harmony import */ var _model_tokens_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(89495);

/** The id of the unit that has no files of its own, and reviews the change as a whole. */
const WHOLE_CHANGE = "(whole change)";
/** The marker and the line number in front of each line that the model sees. */
const GUTTER_TOKENS = 2;
/** The tags around a file, without its path. */
const TAG_TOKENS = 16;
/** Grouping, windows, the estimate and the pool all ask for a change's size. */
const counted = new WeakMap();
function unitOf(changes) {
    const others = changes.length > 1 ? `+${changes.length - 1}` : "";
    return { id: `${changes[0]?.path}${others}`, changes };
}
/** Deleted files never share a unit with others. */
function isDeletion(unit) {
    return unit.changes[0]?.status === "deleted";
}
/** How many added and removed lines the hunks hold. In an outline, that is fewer than the file's `deletions`. */
function linesInHunks({ hunks }) {
    return hunks.reduce((sum, { lines }) => sum + lines.filter(({ kind }) => kind !== "context").length, 0);
}
function pathsOf(unit) {
    return unit.changes.map((change) => change.path);
}
function countChangedLines(changes) {
    return changes.reduce((sum, change) => sum + change.insertions + change.deletions, 0);
}
function lineTokens(line) {
    return (0,_model_tokens_js__WEBPACK_IMPORTED_MODULE_0__/* .estimateTokens */ .bP)(line.text) + GUTTER_TOKENS;
}
function diffTokens(changes) {
    return changes.reduce((sum, change) => sum + (counted.get(change) ?? countTokens(change)), 0);
}
function countTokens(change) {
    // In a long list of deleted files, the names weigh as much as the outlines.
    let tokens = change.status === "deleted" ? (0,_model_tokens_js__WEBPACK_IMPORTED_MODULE_0__/* .estimateTokens */ .bP)(change.path) + TAG_TOKENS : 0;
    for (const { lines } of change.hunks)
        for (const line of lines)
            tokens += lineTokens(line);
    counted.set(change, tokens);
    return tokens;
}
/** The changes in the order of their units, and then those that have none. */
function inOrderOf(units, changes) {
    const ranks = new Map(units.flatMap((unit, rank) => pathsOf(unit).map((path) => [path, rank])));
    const rankOf = ({ path }) => ranks.get(path) ?? units.length;
    return changes.toSorted((a, b) => rankOf(a) - rankOf(b));
}


/***/ })

};
