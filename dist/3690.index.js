export const id = 3690;
export const ids = [3690];
export const modules = {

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

/***/ 53690:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   previewText: () => (/* binding */ previewText)
/* harmony export */ });
/* harmony import */ var _base_escape_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(16714);
/* harmony import */ var _base_format_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(33934);
/* harmony import */ var _cost_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(97489);
/* harmony import */ var _labels_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(67419);
/* harmony import */ var _progress_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(37751);
/* harmony import */ var _terminal_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(91488);






/** Every changed file with what would become of it, and the estimate against the budgets. */
function previewText(preview, options) {
    const terminal = (0,_terminal_js__WEBPACK_IMPORTED_MODULE_1__/* .terminalOf */ .g5)(options);
    const selected = preview.files.filter((file) => file.will_review);
    const others = preview.files.filter((file) => !file.will_review);
    const estimate = (0,_progress_js__WEBPACK_IMPORTED_MODULE_2__/* .describeEstimate */ .SD)(preview.estimated_tokens, options.tokenBudget);
    const cost = (0,_base_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .oneLine */ .TN)((0,_cost_js__WEBPACK_IMPORTED_MODULE_4__/* .describeExpectedCost */ .l)(preview, options.costBudget));
    const digits = String(preview.files.reduce((max, file) => Math.max(max, file.insertions, file.deletions), 0)).length;
    const blocks = [
        filesBlock("To review", selected, digits, terminal),
        filesBlock("Left out", others, digits, terminal),
        (0,_terminal_js__WEBPACK_IMPORTED_MODULE_1__/* .warningsBlock */ .LZ)(preview.warnings, terminal),
        (selected.length > 0 ? [estimate, cost] : ["Nothing to review."]).flatMap((line) => (0,_terminal_js__WEBPACK_IMPORTED_MODULE_1__/* .wrapped */ .ky)(line, terminal)),
    ];
    return `${(0,_terminal_js__WEBPACK_IMPORTED_MODULE_1__/* .joined */ .oR)(blocks).join("\n")}\n`;
}
function filesBlock(title, files, digits, { colours }) {
    if (files.length === 0)
        return [];
    const lines = files.map(({ status, insertions, deletions, path, old_path, exclude_reason, exclude_detail }) => {
        const size = `${colours.green(`+${insertions}`.padStart(digits + 1))} ${colours.red(`-${deletions}`.padStart(digits + 1))}`;
        const name = (0,_base_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .oneLine */ .TN)(old_path ? `${old_path} → ${path}` : path);
        const reason = exclude_reason && (0,_base_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .oneLine */ .TN)((0,_labels_js__WEBPACK_IMPORTED_MODULE_0__/* .describeExclusion */ .oP)({ reason: exclude_reason, detail: exclude_detail }));
        return `  ${colours.dim(status.padEnd(8))}  ${size}  ${name}${reason ? colours.dim(`  (${reason})`) : ""}`;
    });
    return [colours.bold(`${title}: ${(0,_base_format_js__WEBPACK_IMPORTED_MODULE_5__/* .counted */ .hS)(files.length, "file")}`), ...lines];
}


/***/ }),

/***/ 91488:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LZ: () => (/* binding */ warningsBlock),
/* harmony export */   g5: () => (/* binding */ terminalOf),
/* harmony export */   ky: () => (/* binding */ wrapped),
/* harmony export */   oR: () => (/* binding */ joined),
/* harmony export */   uo: () => (/* binding */ capped)
/* harmony export */ });
/* harmony import */ var picocolors__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57336);
/* harmony import */ var wrap_ansi__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58859);
/* harmony import */ var _base_escape_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16714);
// What the terminal reports share: colours, wrapping and lists of paths.



const MIN_WIDTH = 40;
/** Longer lines of prose are hard to follow. */
const MAX_WIDTH = 110;
function terminalOf({ colour, width }) {
    return { colours: picocolors__WEBPACK_IMPORTED_MODULE_1__.createColors(colour), width: Math.min(Math.max(width, MIN_WIDTH), MAX_WIDTH) };
}
/** Untrusted prose as harmless lines that fit the terminal. Each of its lines keeps its own indent. */
function wrapped(text, { width }, indent = "") {
    const lines = (0,_base_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .escapeLog */ .Ah)(text.trim()).replaceAll("\t", "    ").split("\n");
    return lines.flatMap((line) => {
        const margin = `${indent}${/^ {0,16}/.exec(line)?.[0]}`;
        const rows = (0,wrap_ansi__WEBPACK_IMPORTED_MODULE_0__/* ["default"] */ .A)(line.trim(), width - margin.length, { hard: true }).split("\n");
        // Wrapping makes new line starts, where a workflow command could begin.
        return rows.map((row) => (0,_base_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .escapeLog */ .Ah)(`${margin}${row}`.trimEnd()));
    });
}
/** The first `max` items, and a line that counts the rest. */
function capped(items, max, indent, show) {
    const shown = items.length > max + 1 ? items.slice(0, max) : items;
    const rest = items.length - shown.length;
    return [...shown.flatMap(show), ...(rest > 0 ? [`${indent}… and ${rest} more`] : [])];
}
function warningsBlock(warnings, terminal) {
    if (warnings.length === 0)
        return [];
    const lines = capped(warnings, 10, "  ", ({ file, message }) => {
        const [first = "", ...rest] = wrapped(file ? `${(0,_base_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN)(file)}: ${message}` : message, terminal, "    ");
        return [`  ${terminal.colours.yellow("!")} ${first.trimStart()}`, ...rest];
    });
    return [terminal.colours.bold(terminal.colours.yellow("Warnings")), ...lines];
}
function joined(blocks) {
    return blocks.filter((block) => block.length > 0).flatMap((block, index) => (index > 0 ? ["", ...block] : block));
}


/***/ })

};
