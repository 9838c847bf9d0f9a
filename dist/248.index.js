export const id = 248;
export const ids = [248,123,21];
export const modules = {

/***/ 6248:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   prepareFolder: () => (/* binding */ prepareFolder),
/* harmony export */   writeFolder: () => (/* binding */ writeFolder)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(452);
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(97406);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(63021);
/* harmony import */ var _sarif_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(20123);
// The output folder. It may lie inside the checkout, where the change decides what is already there.







const NAMES = { result: "result.json", sarif: "results.sarif", summary: "summary.md", manifest: "manifest.json" };
/** Creates the folder, or throws a `UsageError`. No symbolic link below `checkout` is followed on the way. */
function prepareFolder(dir, checkout = process.cwd()) {
    try {
        for (let path = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(dir); path.startsWith((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(checkout), node_path__WEBPACK_IMPORTED_MODULE_2__.sep)); path = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(path)) {
            if ((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.lstatSync)(path, { throwIfNoEntry: false })?.isSymbolicLink())
                throw new Error(`${path} is a symbolic link`);
            if (path === (0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(path))
                break;
        }
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdirSync)(dir, { recursive: true });
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.accessSync)(dir, node_fs__WEBPACK_IMPORTED_MODULE_1__.constants.W_OK | node_fs__WEBPACK_IMPORTED_MODULE_1__.constants.X_OK);
        for (const name of Object.values(NAMES)) {
            if ((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.lstatSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(dir, name), { throwIfNoEntry: false })?.isDirectory())
                throw new Error(`${name} is a folder`);
        }
    }
    catch (error) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb(`Cannot write reports to ${dir}: ${(0,_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error)}. Set output-dir to another folder.`);
    }
}
/** Writes every report into a prepared folder; the manifest comes last and holds the digests of the others. */
function writeFolder(dir, review, options) {
    const artifacts = {};
    const write = (name, text) => {
        const path = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(dir, name);
        replace(path, text);
        artifacts[name] = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)("sha256").update(text).digest("hex");
        return path;
    };
    return {
        result: write(NAMES.result, (0,_json_js__WEBPACK_IMPORTED_MODULE_6__/* .toJson */ .a)(review)),
        sarif: write(NAMES.sarif, (0,_json_js__WEBPACK_IMPORTED_MODULE_6__/* .toJson */ .a)((0,_sarif_js__WEBPACK_IMPORTED_MODULE_5__.toSarif)(review, options))),
        summary: write(NAMES.summary, (0,_markdown_js__WEBPACK_IMPORTED_MODULE_4__.toMarkdown)(review, options)),
        manifest: write(NAMES.manifest, (0,_json_js__WEBPACK_IMPORTED_MODULE_6__/* .toJson */ .a)({ ...review.manifest, artifacts })),
    };
}
/** A rename is atomic, and replaces a symbolic link instead of following it. */
function replace(path, text) {
    const draft = `${path}.${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()}.tmp`;
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync)(draft, text, { flag: "wx" });
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.renameSync)(draft, path);
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.rmSync)(draft, { force: true });
    }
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

/***/ 63021:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   toMarkdown: () => (/* binding */ toMarkdown)
/* harmony export */ });
/* harmony import */ var _findings_finding_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(86939);
/* harmony import */ var _findings_gate_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26063);
/* harmony import */ var _figures_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(40819);
/* harmony import */ var _inert_markdown_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77610);




const FULL_REPORT = "The full report is `summary.md` in the job's artifact.";
/** The review for people: the job summary and `summary.md`. */
function toMarkdown(review, options) {
    const sections = sectionsOf(review, options);
    const total = sections.reduce((sum, section) => sum + section.entries.length, 0);
    const [head, foot] = [verdict(review, options), totals(review)];
    const render = (shown) => {
        const cut = `**${(0,_figures_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(total - shown, "more item")} did not fit.** ${FULL_REPORT}`;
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
    const { exitCode, message } = (0,_findings_gate_js__WEBPACK_IMPORTED_MODULE_2__/* .gate */ .Gj)(review, policy);
    const found = review.comments.length > 0 ? (0,_figures_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(review.comments.length, "finding") : "no findings";
    let title = `${exitCode === 0 ? "passed" : "failed"}: ${found}`;
    if (exitCode === 2)
        title = "failed: configuration error";
    else if ((0,_findings_gate_js__WEBPACK_IMPORTED_MODULE_2__/* .incompleteReasons */ .iJ)(review).length > 0)
        title = `${exitCode === 0 ? "" : "failed, "}incomplete: ${found} so far`;
    if (review.status === "skipped" && exitCode === 0)
        title = "skipped";
    const sentences = new Set([review.message, message]);
    return `## Code review ${title}\n\n${(0,_inert_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .inertLine */ .Fq)([...sentences].join(" "))}`;
}
function sectionsOf(review, { link }) {
    const files = (outcome) => review.files.filter((file) => file.outcome === outcome).map(fileEntry);
    const sections = [
        ..._findings_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .SEVERITIES */ .oC.map((severity) => ({
            title: `${severity.charAt(0).toUpperCase()}${severity.slice(1)}`,
            folded: severity === "low",
            entries: review.comments
                .filter((finding) => finding.severity === severity)
                .map((finding) => findingEntry(finding, link?.(finding))),
        })),
        { title: "Not reviewed", list: true, entries: files("unfinished") },
        { title: "Warnings", list: true, entries: review.warnings.map(warningEntry) },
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
function findingEntry(finding, url) {
    const labels = [
        (0,_inert_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .inertCode */ .gQ)(placeOf(finding), url),
        finding.category,
        finding.start_line === 0 && "no line found",
        finding.removed && "about removed code",
        !finding.verified && "unverified",
        (0,_inert_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .inertCode */ .gQ)(finding.id),
    ];
    const blocks = [`#### ${labels.filter(Boolean).join(" · ")}`, (0,_inert_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .inertMarkdown */ .Ic)(finding.content), codeOf(finding)];
    return blocks.filter(Boolean).join("\n\n");
}
function codeOf({ existing_code, suggestion_code }) {
    if (suggestion_code === undefined)
        return existing_code && (0,_inert_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .inertCodeBlock */ .B1)(existing_code);
    const marked = (marker, code) => code ? code.split("\n").map((line) => marker + line) : [];
    return (0,_inert_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .inertCodeBlock */ .B1)([...marked("-", existing_code), ...marked("+", suggestion_code)].join("\n"), "diff");
}
function placeOf({ path, start_line, end_line }) {
    if (start_line === 0)
        return path;
    return end_line > start_line ? `${path}:${start_line}-${end_line}` : `${path}:${start_line}`;
}
function fileEntry({ path, reason, detail }) {
    return `- ${(0,_inert_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .inertCode */ .gQ)(path)}: ${(0,_inert_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .inertLine */ .Fq)([reason, detail].filter(Boolean).join(". "))}`;
}
function warningEntry({ file, message }) {
    return `- ${file ? `${(0,_inert_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .inertCode */ .gQ)(file)}: ` : ""}${(0,_inert_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .inertLine */ .Fq)(message)}`;
}
function droppedEntry(finding) {
    return `- ${(0,_inert_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .inertCode */ .gQ)(placeOf(finding))} ${(0,_inert_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .inertLine */ .Fq)(finding.content)} **Dropped:** ${(0,_inert_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .inertLine */ .Fq)(finding.reason)}`;
}
function totals({ summary, files, llm }) {
    const parts = [
        `${summary.files_reviewed} of ${(0,_figures_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(files.length, "changed file")} reviewed`,
        `${(0,_figures_js__WEBPACK_IMPORTED_MODULE_1__/* .formatTokens */ ._y)(summary.total_tokens)} tokens`,
        summary.cost !== undefined && `cost ${(0,_figures_js__WEBPACK_IMPORTED_MODULE_1__/* .formatCost */ .BD)(summary.cost)}`,
        (0,_figures_js__WEBPACK_IMPORTED_MODULE_1__/* .formatTime */ .fU)(summary.elapsed_ms),
        llm.model && (0,_inert_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .inertCode */ .gQ)(llm.model),
    ];
    return `---\n\n${parts.filter(Boolean).join(" · ")}`;
}


/***/ }),

/***/ 20123:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   levelOf: () => (/* binding */ levelOf),
/* harmony export */   toSarif: () => (/* binding */ toSarif),
/* harmony export */   uriOf: () => (/* binding */ uriOf)
/* harmony export */ });
/* harmony import */ var _findings_finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(86939);
/* harmony import */ var _findings_gate_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26063);
/* harmony import */ var _inert_markdown_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77610);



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
    const findings = _findings_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .SEVERITIES */ .oC.flatMap((severity) => review.comments.filter((each) => each.severity === severity));
    const rules = new Map(findings.map((finding) => [ruleId(finding), ruleOf(finding, failOn)]));
    return {
        $schema: SCHEMA,
        version: "2.1.0",
        runs: [
            {
                tool: {
                    driver: { name: "ocr-action", semanticVersion: review.manifest.tool_version, rules: [...rules.values()] },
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
/** GitHub reads a security severity only from the rule, so each severity needs a rule of its own. */
function ruleId({ category, severity }) {
    return `${category}/${severity}`;
}
/** GitHub's own check fails on `error`, so only what fails our gate may have it. */
function levelOf(finding, failOn) {
    if ((0,_findings_gate_js__WEBPACK_IMPORTED_MODULE_2__/* .failsGate */ .FW)(finding, failOn))
        return "error";
    return finding.severity === "low" ? "note" : "warning";
}
function ruleOf(finding, failOn) {
    const { category, severity } = finding;
    const title = `${TITLES[category]} (${severity})`;
    return {
        id: ruleId(finding),
        shortDescription: { text: title },
        fullDescription: { text: `${title}, found by a language model that reviewed the change.` },
        help: { text: "The alert's message describes the defect. A model can be wrong: check it against the code." },
        defaultConfiguration: { level: levelOf(finding, failOn) },
        properties: {
            tags: [category],
            ...(category === "security" && { "security-severity": SECURITY_SCORES[severity] }),
        },
    };
}
function resultOf(finding, failOn) {
    const { id, fingerprint, path, start_line, end_line, suggestion_code, severity, category, verified } = finding;
    const region = { startLine: Math.max(start_line, 1), endLine: Math.max(end_line, 1) };
    const artifactLocation = { uri: uriOf(path) };
    const notes = [
        start_line === 0 && "This finding is about the file: no line was found for it.",
        finding.removed && "This finding is about code that was removed near this line.",
    ];
    const result = {
        ruleId: ruleId(finding),
        level: levelOf(finding, failOn),
        message: { text: [messageText(finding.content) || TITLES[category], ...notes].filter(Boolean).join("\n\n") },
        locations: [{ physicalLocation: { artifactLocation, region } }],
        // The one fingerprint that GitHub reads, in codeql-action's shape: 64 bits in hex, and an occurrence.
        partialFingerprints: { primaryLocationLineHash: `${fingerprint.replace(/^v\d+:/, "").slice(0, 16)}:1` },
        properties: { id, fingerprint, severity, category, verified },
    };
    if (suggestion_code === undefined || start_line === 0)
        return result;
    const replacements = [{ deletedRegion: region, insertedContent: { text: suggestion_code } }];
    return { ...result, fixes: [{ artifactChanges: [{ artifactLocation, replacements }] }] };
}
function invocationOf(review) {
    if ((0,_findings_gate_js__WEBPACK_IMPORTED_MODULE_2__/* .incompleteReasons */ .iJ)(review).length === 0 && !review.configuration_error)
        return { executionSuccessful: true };
    const at = (path) => [{ physicalLocation: { artifactLocation: { uri: uriOf(path) } } }];
    const unfinished = review.files.filter((file) => file.outcome === "unfinished");
    return {
        executionSuccessful: false,
        toolExecutionNotifications: [
            { level: "error", message: { text: messageText(review.message) } },
            ...unfinished.map(({ path, reason }) => ({
                level: "warning",
                message: { text: `Not reviewed: ${reason}.` },
                locations: at(path),
            })),
        ],
    };
}
/** GitHub renders a message as Markdown. SARIF adds links, which work inside code too, and `{0}` placeholders. */
function messageText(text) {
    return (0,_inert_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .inertMarkdown */ .Ic)(text).replaceAll("](", "] (").replace(/[{}]/g, "$&$&");
}


/***/ })

};
