export const id = 8203;
export const ids = [8203];
export const modules = {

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

/***/ 19667:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E9: () => (/* binding */ describePaths),
/* harmony export */   O1: () => (/* binding */ describeTally),
/* harmony export */   SD: () => (/* binding */ describeEstimate),
/* harmony export */   vk: () => (/* binding */ describeProgress)
/* harmony export */ });
/* harmony import */ var _base_escape_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(99390);
/* harmony import */ var _base_format_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71298);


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

/***/ 23484:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LZ: () => (/* binding */ warningsBlock),
/* harmony export */   g5: () => (/* binding */ terminalOf),
/* harmony export */   ky: () => (/* binding */ wrapped),
/* harmony export */   oR: () => (/* binding */ joined),
/* harmony export */   uo: () => (/* binding */ capped)
/* harmony export */ });
/* harmony import */ var picocolors__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74538);
/* harmony import */ var wrap_ansi__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(99593);
/* harmony import */ var _base_escape_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(99390);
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

/***/ 98203:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   toText: () => (/* binding */ toText)
/* harmony export */ });
/* harmony import */ var _base_escape_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(99390);
/* harmony import */ var _base_format_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(71298);
/* harmony import */ var _findings_finding_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57823);
/* harmony import */ var _result_gate_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(81410);
/* harmony import */ var _labels_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83639);
/* harmony import */ var _progress_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(19667);
/* harmony import */ var _terminal_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(23484);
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
    const terminal = (0,_terminal_js__WEBPACK_IMPORTED_MODULE_1__/* .terminalOf */ .g5)(options);
    const findings = (0,_findings_finding_js__WEBPACK_IMPORTED_MODULE_2__/* .bySeverity */ .Np)(review.comments);
    const blocks = [
        ...findings.map((finding) => findingBlock(finding, terminal)),
        unfinishedBlock(review.files, terminal),
        excludedBlock(review.files, terminal),
        (0,_terminal_js__WEBPACK_IMPORTED_MODULE_1__/* .warningsBlock */ .LZ)(review.warnings, terminal),
        summaryBlock(review, terminal),
        closingBlock(review, terminal),
    ];
    return `${(0,_terminal_js__WEBPACK_IMPORTED_MODULE_1__/* .joined */ .oR)(blocks).join("\n")}\n`;
}
function unfinishedBlock(files, terminal) {
    const unfinished = files.filter(({ outcome }) => outcome === "unfinished");
    if (unfinished.length === 0)
        return [];
    const causes = (0,_labels_js__WEBPACK_IMPORTED_MODULE_0__/* .pathsBy */ .YY)(unfinished, ({ reason = "internal", detail }) => (detail ? `${reason}: ${detail}` : reason));
    return [
        terminal.colours.bold(terminal.colours.red(`Not reviewed to the end: ${(0,_base_format_js__WEBPACK_IMPORTED_MODULE_3__/* .counted */ .hS)(unfinished.length, "file")}`)),
        ...(0,_terminal_js__WEBPACK_IMPORTED_MODULE_1__/* .capped */ .uo)(causes, MAX_CAUSES, "  ", ([cause, paths]) => [
            ...(0,_terminal_js__WEBPACK_IMPORTED_MODULE_1__/* .wrapped */ .ky)(cause, terminal, "  "),
            ...(0,_terminal_js__WEBPACK_IMPORTED_MODULE_1__/* .capped */ .uo)(paths, MAX_FILES, "    ", (path) => [`    ${(0,_base_escape_js__WEBPACK_IMPORTED_MODULE_4__/* .oneLine */ .TN)(path)}`]),
        ]),
    ];
}
function excludedBlock(files, terminal) {
    const excluded = files.filter(({ outcome }) => outcome === "excluded");
    if (excluded.length === 0)
        return [];
    const lines = (0,_labels_js__WEBPACK_IMPORTED_MODULE_0__/* .exclusionGroups */ .Jb)(excluded).flatMap(([reason, paths]) => (0,_terminal_js__WEBPACK_IMPORTED_MODULE_1__/* .wrapped */ .ky)(`${reason}: ${(0,_progress_js__WEBPACK_IMPORTED_MODULE_5__/* .describePaths */ .E9)(paths)}`, terminal, "  "));
    return [terminal.colours.bold(`Excluded: ${(0,_base_format_js__WEBPACK_IMPORTED_MODULE_3__/* .counted */ .hS)(excluded.length, "file")}`), ...lines.map(terminal.colours.dim)];
}
function summaryBlock({ project_summary }, terminal) {
    const summary = (0,_labels_js__WEBPACK_IMPORTED_MODULE_0__/* .describeSummary */ .gp)(project_summary);
    if (!summary)
        return [];
    const hotspots = summary.hotspots.map(({ path, weight }) => `    ${(0,_base_escape_js__WEBPACK_IMPORTED_MODULE_4__/* .oneLine */ .TN)(path)}  ${terminal.colours.dim(weight)}`);
    return [
        terminal.colours.bold(summary.title),
        ...summary.sentences.flatMap((sentence) => (0,_terminal_js__WEBPACK_IMPORTED_MODULE_1__/* .wrapped */ .ky)(sentence, terminal, "  ")),
        ...(hotspots.length > 0 ? ["  Hotspots:", ...hotspots] : []),
    ];
}
function closingBlock(review, terminal) {
    const { colours } = terminal;
    const dropped = review.dropped.length;
    const note = `${(0,_base_format_js__WEBPACK_IMPORTED_MODULE_3__/* .counted */ .hS)(dropped, "more finding")} dropped; the JSON report has the reasons.`;
    return [
        colours.dim("─".repeat(terminal.width)),
        ...headline(review, terminal),
        ...(review.status === "complete" ? [] : (0,_terminal_js__WEBPACK_IMPORTED_MODULE_1__/* .wrapped */ .ky)(review.message, terminal)),
        ...(dropped > 0 ? (0,_terminal_js__WEBPACK_IMPORTED_MODULE_1__/* .wrapped */ .ky)(note, terminal).map(colours.dim) : []),
        ...(0,_terminal_js__WEBPACK_IMPORTED_MODULE_1__/* .wrapped */ .ky)(usageLine(review), terminal).map(colours.dim),
    ];
}
function headline(review, { colours }) {
    const { comments, files, summary } = review;
    const open = comments.filter(({ dismissed }) => !dismissed);
    const counts = [
        ..._findings_finding_js__WEBPACK_IMPORTED_MODULE_2__/* .SEVERITIES */ .oC.flatMap((severity) => {
            const count = open.filter((finding) => finding.severity === severity).length;
            return count > 0 ? [colours[SEVERITY_COLOURS[severity]](`${count} ${severity}`)] : [];
        }),
        ...(open.length < comments.length ? [colours.dim(`${comments.length - open.length} dismissed`)] : []),
    ].join(", ");
    const found = (0,_base_format_js__WEBPACK_IMPORTED_MODULE_3__/* .counted */ .hS)(comments.length, "finding");
    const reviewed = (0,_base_format_js__WEBPACK_IMPORTED_MODULE_3__/* .counted */ .hS)(summary.files_reviewed, "file");
    if ((0,_result_gate_js__WEBPACK_IMPORTED_MODULE_6__/* .incompleteReasons */ .iJ)(review).length > 0) {
        const due = files.filter(({ outcome }) => outcome !== "excluded").length;
        const state = colours.bold(colours.red(`✖ Incomplete: ${summary.files_reviewed} of ${(0,_base_format_js__WEBPACK_IMPORTED_MODULE_3__/* .counted */ .hS)(due, "file")} reviewed.`));
        return counts ? [state, `${colours.bold(`${found} so far:`)} ${counts}`] : [state];
    }
    if (counts)
        return [`${colours.bold(`${reviewed} reviewed, ${found}:`)} ${counts}`];
    return review.status === "skipped" ? [] : [colours.bold(colours.green(`✔ ${reviewed} reviewed, no findings.`))];
}
function usageLine({ summary, llm }) {
    const { total_tokens, input_tokens, output_tokens, cache_read_tokens, cost, elapsed_ms } = summary;
    const cached = cache_read_tokens > 0 ? ` with ${(0,_base_format_js__WEBPACK_IMPORTED_MODULE_3__/* .formatTokens */ ._y)(cache_read_tokens)} cached` : "";
    const split = ` (${(0,_base_format_js__WEBPACK_IMPORTED_MODULE_3__/* .formatTokens */ ._y)(input_tokens)} in${cached}, ${(0,_base_format_js__WEBPACK_IMPORTED_MODULE_3__/* .formatTokens */ ._y)(output_tokens)} out)`;
    const parts = [
        llm.model,
        summary.files_cached && `${(0,_base_format_js__WEBPACK_IMPORTED_MODULE_3__/* .counted */ .hS)(summary.files_cached, "file")} from the cache`,
        `${(0,_base_format_js__WEBPACK_IMPORTED_MODULE_3__/* .formatTokens */ ._y)(total_tokens)} tokens${total_tokens > 0 ? split : ""}`,
        cost !== undefined && `cost ${(0,_base_format_js__WEBPACK_IMPORTED_MODULE_3__/* .formatCost */ .BD)(cost)}`,
        (0,_base_format_js__WEBPACK_IMPORTED_MODULE_3__/* .formatTime */ .fU)(elapsed_ms),
    ];
    return parts.filter(Boolean).join(" · ");
}
// One finding in a terminal: heading, message, code frame and suggestion.
function findingBlock(finding, terminal) {
    const { existing_code, removed, start_line, dismissed } = finding;
    const code = linesOf(existing_code);
    return (0,_terminal_js__WEBPACK_IMPORTED_MODULE_1__/* .joined */ .oR)([
        [heading(finding, terminal), ...(0,_terminal_js__WEBPACK_IMPORTED_MODULE_1__/* .wrapped */ .ky)(finding.content, terminal, "  ")],
        dismissed
            ? (0,_terminal_js__WEBPACK_IMPORTED_MODULE_1__/* .wrapped */ .ky)(`Dismissed by ${dismissed.by}: ${dismissed.reason}`, terminal, "  ").map(terminal.colours.dim)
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
    const labels = [start_line === 0 && "on the file", finding.category, ...(0,_labels_js__WEBPACK_IMPORTED_MODULE_0__/* .caveatsOf */ .Vt)(finding), finding.id];
    const badge = colours.bold(colours[SEVERITY_COLOURS[severity]](`● ${severity.toUpperCase()}`));
    return `${badge}  ${colours.bold((0,_base_escape_js__WEBPACK_IMPORTED_MODULE_4__/* .oneLine */ .TN)(path) + lines)}  ${colours.dim((0,_base_escape_js__WEBPACK_IMPORTED_MODULE_4__/* .oneLine */ .TN)(labels.filter(Boolean).join(" · ")))}`;
}
function quote(title, code, mark, { colours }) {
    if (code.length === 0)
        return [];
    const paint = mark === "-" ? colours.red : colours.reset;
    const lines = (0,_terminal_js__WEBPACK_IMPORTED_MODULE_1__/* .capped */ .uo)(dedented(code), MAX_LINES, "    ", (line) => [`  ${paint(`${mark} ${truncate(line)}`)}`]);
    return [`  ${colours.dim(title)}`, ...lines];
}
function frame(finding, { colours, width }) {
    const { start_line, end_line, removed, severity } = finding;
    const excerpt = finding.excerpt ?? { start_line, lines: removed ? [] : linesOf(finding.existing_code) };
    const digits = String(excerpt.start_line + excerpt.lines.length - 1).length;
    const numbered = dedented(excerpt.lines).map((text, index) => ({ text, line: excerpt.start_line + index }));
    return (0,_terminal_js__WEBPACK_IMPORTED_MODULE_1__/* .capped */ .uo)(numbered, MAX_LINES, "    ", ({ text, line }) => {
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
        ...(0,_terminal_js__WEBPACK_IMPORTED_MODULE_1__/* .capped */ .uo)(lines.slice(0, before.length), MAX_LINES, "    ", (line) => [`  ${colours.red(`- ${line}`.trimEnd())}`]),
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
    return (0,_base_escape_js__WEBPACK_IMPORTED_MODULE_4__/* .oneLine */ .TN)(`│${characters.length > room ? `${characters.slice(0, room - 1).join("")}…` : line}`).slice(1);
}


/***/ })

};
