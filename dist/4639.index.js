export const id = 4639;
export const ids = [4639];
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

/***/ 37751:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E9: () => (/* binding */ describePaths),
/* harmony export */   O1: () => (/* binding */ describeTally),
/* harmony export */   SD: () => (/* binding */ describeEstimate),
/* harmony export */   vk: () => (/* binding */ describeProgress)
/* harmony export */ });
/* harmony import */ var _base_escape_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16714);
/* harmony import */ var _base_format_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(33934);


const MAX_PATHS = 3;
/** One plain line that is safe in any log; undefined for an event that is not worth a line. */
function describeProgress(event) {
    const line = lineOf(event);
    return line && (0,_base_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .escapeLog */ .Ah)(line);
}
function describeTally({ filesDone, files, tokens }) {
    return `${filesDone} of ${(0,_base_format_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(files, "file")} done, ${(0,_base_format_js__WEBPACK_IMPORTED_MODULE_1__/* .formatTokens */ ._y)(tokens)} tokens spent`;
}
function describePaths(paths) {
    const named = paths.slice(0, MAX_PATHS).map(_base_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN).join(", ");
    return paths.length > MAX_PATHS ? `${named} and ${paths.length - MAX_PATHS} more` : named;
}
function lineOf(event) {
    switch (event.type) {
        case "planned":
            return event.files > 0 ? describePlan(event) : undefined;
        case "started":
            return undefined;
        case "finished": {
            const { tally, findings, unfinished } = event;
            const found = findings > 0 || !unfinished ? [(0,_base_format_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(findings, "finding")] : [];
            const outcome = unfinished ? [`unfinished (${(0,_base_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(unfinished)})`, ...found] : found;
            return `[${tally.filesDone}/${tally.files}] ${describePaths(event.paths)}: ${outcome.join(", ")}`;
        }
        case "heartbeat":
            return `Still working: ${describeTally(event.tally)}.`;
        case "notice":
            return (0,_base_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(event.message.trim().replace(/\s+/g, " "));
    }
}
function describePlan({ files, excluded, estimatedTokens, tokenBudget }) {
    const scope = `Reviewing ${(0,_base_format_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(files, "file")}${excluded > 0 ? ` (${excluded} more excluded)` : ""}.`;
    return `${scope} ${describeEstimate(estimatedTokens, tokenBudget)}`;
}
function describeEstimate(estimatedTokens, tokenBudget) {
    const need = `The whole review needs about ${(0,_base_format_js__WEBPACK_IMPORTED_MODULE_1__/* .formatTokens */ ._y)(estimatedTokens)} tokens`;
    if (tokenBudget === 0)
        return `${need}.`;
    if (estimatedTokens <= tokenBudget)
        return `${need}, of a budget of ${(0,_base_format_js__WEBPACK_IMPORTED_MODULE_1__/* .formatTokens */ ._y)(tokenBudget)}.`;
    return `${need}, which is over the token-budget of ${(0,_base_format_js__WEBPACK_IMPORTED_MODULE_1__/* .formatTokens */ ._y)(tokenBudget)}: the riskiest files go first.`;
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


/***/ }),

/***/ 44639:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   toText: () => (/* binding */ toText)
/* harmony export */ });
/* harmony import */ var _base_escape_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(16714);
/* harmony import */ var _base_format_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(33934);
/* harmony import */ var _findings_finding_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(86939);
/* harmony import */ var _result_gate_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(81086);
/* harmony import */ var _result_outcomes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31652);
/* harmony import */ var _cost_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(97489);
/* harmony import */ var _labels_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(67419);
/* harmony import */ var _progress_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(37751);
/* harmony import */ var _terminal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(91488);
// The review as text for a terminal or a CI log.









const MAX_FILES = 5;
const MAX_CAUSES = 8;
const SEVERITY_COLOURS = {
    critical: "magenta",
    high: "red",
    medium: "yellow",
    low: "cyan",
};
const MAX_LINES = 16;
/** A finding's own lines may run past the terminal's edge, but a minified one must not fill the screen. */
const MAX_LINE_LENGTH = 300;
/** The review for a terminal, worst finding first and the outcome last. Apart from its colours, it is safe in any log. */
function toText(review, options) {
    const terminal = (0,_terminal_js__WEBPACK_IMPORTED_MODULE_2__/* .terminalOf */ .g5)(options);
    const findings = (0,_findings_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .bySeverity */ .Np)(review.comments);
    const blocks = [
        ...findings.map((finding) => findingBlock(finding, terminal)),
        unfinishedBlock(review.files, terminal),
        excludedBlock(review.files, terminal),
        (0,_terminal_js__WEBPACK_IMPORTED_MODULE_2__/* .warningsBlock */ .LZ)(review.warnings, terminal),
        summaryBlock(review, terminal),
        closingBlock(review, terminal),
    ];
    return `${(0,_terminal_js__WEBPACK_IMPORTED_MODULE_2__/* .joined */ .oR)(blocks).join("\n")}\n`;
}
function unfinishedBlock(files, terminal) {
    const unfinished = files.filter(({ outcome }) => outcome === "unfinished");
    if (unfinished.length === 0)
        return [];
    const causes = (0,_labels_js__WEBPACK_IMPORTED_MODULE_1__/* .pathsBy */ .YY)(unfinished, ({ reason = "internal", detail }) => (detail ? `${reason}: ${detail}` : reason));
    return [
        terminal.colours.bold(terminal.colours.red(`Not reviewed to the end: ${(0,_base_format_js__WEBPACK_IMPORTED_MODULE_4__/* .counted */ .hS)(unfinished.length, "file")}`)),
        ...(0,_terminal_js__WEBPACK_IMPORTED_MODULE_2__/* .capped */ .uo)(causes, MAX_CAUSES, "  ", ([cause, paths]) => [
            ...(0,_terminal_js__WEBPACK_IMPORTED_MODULE_2__/* .wrapped */ .ky)(cause, terminal, "  "),
            ...(0,_terminal_js__WEBPACK_IMPORTED_MODULE_2__/* .capped */ .uo)(paths, MAX_FILES, "    ", (path) => [`    ${(0,_base_escape_js__WEBPACK_IMPORTED_MODULE_5__/* .oneLine */ .TN)(path)}`]),
        ]),
    ];
}
function excludedBlock(files, terminal) {
    const excluded = files.filter(({ outcome }) => outcome === "excluded");
    if (excluded.length === 0)
        return [];
    const lines = (0,_labels_js__WEBPACK_IMPORTED_MODULE_1__/* .exclusionGroups */ .Jb)(excluded).flatMap(([reason, paths]) => (0,_terminal_js__WEBPACK_IMPORTED_MODULE_2__/* .wrapped */ .ky)(`${reason}: ${(0,_progress_js__WEBPACK_IMPORTED_MODULE_6__/* .describePaths */ .E9)(paths)}`, terminal, "  "));
    return [terminal.colours.bold(`Excluded: ${(0,_base_format_js__WEBPACK_IMPORTED_MODULE_4__/* .counted */ .hS)(excluded.length, "file")}`), ...lines.map(terminal.colours.dim)];
}
function summaryBlock({ project_summary }, terminal) {
    const summary = (0,_labels_js__WEBPACK_IMPORTED_MODULE_1__/* .describeSummary */ .gp)(project_summary);
    if (!summary)
        return [];
    const hotspots = summary.hotspots.map(({ path, weight }) => `    ${(0,_base_escape_js__WEBPACK_IMPORTED_MODULE_5__/* .oneLine */ .TN)(path)}  ${terminal.colours.dim(weight)}`);
    return [
        terminal.colours.bold(summary.title),
        ...summary.sentences.flatMap((sentence) => (0,_terminal_js__WEBPACK_IMPORTED_MODULE_2__/* .wrapped */ .ky)(sentence, terminal, "  ")),
        ...(hotspots.length > 0 ? ["  Hotspots:", ...hotspots] : []),
    ];
}
function closingBlock(review, terminal) {
    const { colours } = terminal;
    const dropped = review.dropped.length;
    const note = `${(0,_base_format_js__WEBPACK_IMPORTED_MODULE_4__/* .counted */ .hS)(dropped, "more finding")} dropped; the JSON report has the reasons.`;
    return [
        colours.dim("─".repeat(terminal.width)),
        ...headline(review, terminal),
        ...(review.status === "complete" ? [] : (0,_terminal_js__WEBPACK_IMPORTED_MODULE_2__/* .wrapped */ .ky)(review.message, terminal)),
        ...(dropped > 0 ? (0,_terminal_js__WEBPACK_IMPORTED_MODULE_2__/* .wrapped */ .ky)(note, terminal).map(colours.dim) : []),
        ...(0,_terminal_js__WEBPACK_IMPORTED_MODULE_2__/* .wrapped */ .ky)(usageLine(review), terminal).map(colours.dim),
    ];
}
function headline(review, { colours }) {
    const { comments, files, summary } = review;
    const open = comments.filter(({ dismissed }) => !dismissed);
    const counts = [
        ..._findings_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .SEVERITIES */ .oC.flatMap((severity) => {
            const count = open.filter((finding) => finding.severity === severity).length;
            return count > 0 ? [colours[SEVERITY_COLOURS[severity]](`${count} ${severity}`)] : [];
        }),
        ...(open.length < comments.length ? [colours.dim(`${comments.length - open.length} dismissed`)] : []),
    ].join(", ");
    const found = (0,_base_format_js__WEBPACK_IMPORTED_MODULE_4__/* .counted */ .hS)(comments.length, "finding");
    const reviewed = (0,_base_format_js__WEBPACK_IMPORTED_MODULE_4__/* .counted */ .hS)(summary.files_reviewed, "file");
    if ((0,_result_gate_js__WEBPACK_IMPORTED_MODULE_7__/* .incompleteReasons */ .iJ)(review).length > 0) {
        const due = files.filter(({ outcome }) => outcome !== "excluded").length;
        const state = colours.bold(colours.red(`✖ Incomplete: ${summary.files_reviewed} of ${(0,_base_format_js__WEBPACK_IMPORTED_MODULE_4__/* .counted */ .hS)(due, "file")} reviewed.`));
        return counts ? [state, `${colours.bold(`${found} so far:`)} ${counts}`] : [state];
    }
    if (counts)
        return [`${colours.bold(`${reviewed} reviewed, ${found}:`)} ${counts}`];
    return review.status === "skipped" ? [] : [colours.bold(colours.green(`✔ ${reviewed} reviewed, no findings.`))];
}
function usageLine({ summary, files, llm }) {
    const { total_tokens, input_tokens, output_tokens, cache_read_tokens, elapsed_ms } = summary;
    const cached = cache_read_tokens > 0 ? ` with ${(0,_base_format_js__WEBPACK_IMPORTED_MODULE_4__/* .formatTokens */ ._y)(cache_read_tokens)} cached` : "";
    const split = ` (${(0,_base_format_js__WEBPACK_IMPORTED_MODULE_4__/* .formatTokens */ ._y)(input_tokens)} in${cached}, ${(0,_base_format_js__WEBPACK_IMPORTED_MODULE_4__/* .formatTokens */ ._y)(output_tokens)} out)`;
    const parts = [
        (0,_result_outcomes_js__WEBPACK_IMPORTED_MODULE_0__/* .modelsUsed */ .U)({ files, llm }).join(", "),
        summary.files_cached && `${(0,_base_format_js__WEBPACK_IMPORTED_MODULE_4__/* .counted */ .hS)(summary.files_cached, "file")} from the cache`,
        `${(0,_base_format_js__WEBPACK_IMPORTED_MODULE_4__/* .formatTokens */ ._y)(total_tokens)} tokens${total_tokens > 0 ? split : ""}`,
        (0,_cost_js__WEBPACK_IMPORTED_MODULE_8__/* .describeCost */ .P)(summary),
        (0,_base_format_js__WEBPACK_IMPORTED_MODULE_4__/* .formatTime */ .fU)(elapsed_ms),
    ];
    return parts.filter(Boolean).join(" · ");
}
// One finding in a terminal: heading, message, code frame and suggestion.
function findingBlock(finding, terminal) {
    const { existing_code, removed, start_line, dismissed } = finding;
    const code = linesOf(existing_code);
    return (0,_terminal_js__WEBPACK_IMPORTED_MODULE_2__/* .joined */ .oR)([
        [heading(finding, terminal), ...(0,_terminal_js__WEBPACK_IMPORTED_MODULE_2__/* .wrapped */ .ky)(finding.content, terminal, "  ")],
        dismissed
            ? (0,_terminal_js__WEBPACK_IMPORTED_MODULE_2__/* .wrapped */ .ky)(`Dismissed by ${dismissed.by}: ${dismissed.reason}`, terminal, "  ").map(terminal.colours.dim)
            : [],
        removed ? quote("On code that this change removed:", code, "-", terminal) : [],
        start_line === 0 && !removed
            ? quote("It quotes code that could not be located:", code, "│", terminal)
            : frame(finding, terminal),
        suggestion(finding, terminal),
    ]);
}
function heading(finding, { colours }) {
    const { severity, path, start_line, end_line } = finding;
    const lines = start_line === 0 ? "" : `:${start_line}${end_line > start_line ? `-${end_line}` : ""}`;
    const labels = [start_line === 0 && "on the file", finding.category, ...(0,_labels_js__WEBPACK_IMPORTED_MODULE_1__/* .caveatsOf */ .Vt)(finding), finding.id];
    const badge = colours.bold(colours[SEVERITY_COLOURS[severity]](`● ${severity.toUpperCase()}`));
    return `${badge}  ${colours.bold((0,_base_escape_js__WEBPACK_IMPORTED_MODULE_5__/* .oneLine */ .TN)(path) + lines)}  ${colours.dim((0,_base_escape_js__WEBPACK_IMPORTED_MODULE_5__/* .oneLine */ .TN)(labels.filter(Boolean).join(" · ")))}`;
}
function quote(title, code, mark, { colours }) {
    if (code.length === 0)
        return [];
    const paint = mark === "-" ? colours.red : colours.reset;
    const lines = (0,_terminal_js__WEBPACK_IMPORTED_MODULE_2__/* .capped */ .uo)(dedented(code), MAX_LINES, "    ", (line) => [`  ${paint(`${mark} ${truncate(line)}`)}`]);
    return [`  ${colours.dim(title)}`, ...lines];
}
function frame(finding, { colours, width }) {
    const { start_line, end_line, removed, severity } = finding;
    const excerpt = finding.excerpt ?? { start_line, lines: removed ? [] : linesOf(finding.existing_code) };
    const digits = String(excerpt.start_line + excerpt.lines.length - 1).length;
    const numbered = dedented(excerpt.lines).map((text, index) => ({ text, line: excerpt.start_line + index }));
    return (0,_terminal_js__WEBPACK_IMPORTED_MODULE_2__/* .capped */ .uo)(numbered, MAX_LINES, "    ", ({ text, line }) => {
        const gutter = `${String(line).padStart(digits)} │`;
        if (removed || line < start_line || line > end_line) {
            return [`    ${colours.dim(`${gutter} ${truncate(text, width - digits - 7)}`.trimEnd())}`];
        }
        return [`  ${colours[SEVERITY_COLOURS[severity]](">")} ${gutter} ${truncate(text)}`.trimEnd()];
    });
}
/** Only the lines that differ: the frame above has the rest. */
function suggestion(finding, { colours }) {
    if (finding.suggestion_code === undefined)
        return [];
    const before = replacedLines(finding);
    const after = linesOf(finding.suggestion_code);
    while (before.length > 0 && before[0] === after[0])
        for (const side of [before, after])
            side.shift();
    while (before.length > 0 && before.at(-1) === after.at(-1))
        for (const side of [before, after])
            side.pop();
    const lines = dedented([...before, ...after]).map((line) => truncate(line));
    if (lines.length === 0)
        return [];
    return [
        `  ${colours.dim("Suggestion:")}`,
        ...(0,_terminal_js__WEBPACK_IMPORTED_MODULE_2__/* .capped */ .uo)(lines.slice(0, before.length), MAX_LINES, "    ", (line) => [`  ${colours.red(`- ${line}`.trimEnd())}`]),
        ...lines.slice(before.length).map((line) => `  ${colours.green(`+ ${line}`.trimEnd())}`),
    ];
}
function replacedLines({ excerpt, start_line, end_line, removed, existing_code }) {
    if (start_line === 0)
        return [];
    const lines = excerpt?.lines.slice(start_line - excerpt.start_line, end_line - excerpt.start_line + 1);
    if (lines?.length === end_line - start_line + 1)
        return lines;
    return removed ? [] : linesOf(existing_code);
}
function linesOf(code) {
    return code === "" ? [] : code.replace(/\r?\n$/, "").split(/\r?\n/);
}
function dedented(code) {
    const lines = code.map((line) => line.replaceAll("\t", "    ").trimEnd());
    const margin = lines.reduce((min, line) => (line ? Math.min(min, line.search(/[^ ]/)) : min), Infinity);
    return lines.map((line) => line.slice(margin));
}
function truncate(line, room = MAX_LINE_LENGTH) {
    const characters = [...line];
    // The temporary `│` stops `oneLine` from altering code that starts with `::`. A gutter will precede it anyway.
    return (0,_base_escape_js__WEBPACK_IMPORTED_MODULE_5__/* .oneLine */ .TN)(`│${characters.length > room ? `${characters.slice(0, room - 1).join("")}…` : line}`).slice(1);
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
