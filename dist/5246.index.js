export const id = 5246;
export const ids = [5246];
export const modules = {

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

/***/ 23484:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LZ: () => (/* binding */ warningsBlock),
/* harmony export */   ZZ: () => (/* binding */ pageOf),
/* harmony export */   ky: () => (/* binding */ wrapped),
/* harmony export */   oR: () => (/* binding */ joined),
/* harmony export */   uo: () => (/* binding */ capped)
/* harmony export */ });
/* harmony import */ var picocolors__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74538);
/* harmony import */ var wrap_ansi__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(99593);
/* harmony import */ var _base_escape_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(99390);
// What the terminal reports share: colours, wrapping and lists of paths.



const NARROWEST = 40;
/** Longer lines of prose are hard to follow. */
const WIDEST = 110;
function pageOf({ colour, width }) {
    return { ink: picocolors__WEBPACK_IMPORTED_MODULE_1__.createColors(colour), width: Math.min(Math.max(width, NARROWEST), WIDEST) };
}
/** Untrusted prose as harmless lines that fit the page. Each of its lines keeps its own indent. */
function wrapped(text, { width }, indent = "") {
    const lines = (0,_base_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .escapeLog */ .Ah)(text.trim()).replaceAll("\t", "    ").split("\n");
    return lines.flatMap((line) => {
        const margin = `${indent}${/^ {0,16}/.exec(line)?.[0]}`;
        const rows = (0,wrap_ansi__WEBPACK_IMPORTED_MODULE_0__/* ["default"] */ .A)(line.trim(), width - margin.length, { hard: true }).split("\n");
        // Wrapping makes new line starts, where a workflow command could begin.
        return rows.map((row) => (0,_base_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .escapeLog */ .Ah)(`${margin}${row}`.trimEnd()));
    });
}
/** The first `most` items, and a line that counts the rest. */
function capped(items, most, indent, show) {
    const shown = items.length > most + 1 ? items.slice(0, most) : items;
    const rest = items.length - shown.length;
    return [...shown.flatMap(show), ...(rest > 0 ? [`${indent}… and ${rest} more`] : [])];
}
function warningsBlock(warnings, page) {
    if (warnings.length === 0)
        return [];
    const lines = capped(warnings, 10, "  ", ({ file, message }) => {
        const [first = "", ...rest] = wrapped(file ? `${(0,_base_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN)(file)}: ${message}` : message, page, "    ");
        return [`  ${page.ink.yellow("!")} ${first.trimStart()}`, ...rest];
    });
    return [page.ink.bold(page.ink.yellow("Warnings")), ...lines];
}
function joined(blocks) {
    return blocks.filter((block) => block.length > 0).flatMap((block, index) => (index > 0 ? ["", ...block] : block));
}


/***/ }),

/***/ 35246:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  toText: () => (/* binding */ toText)
});

// EXTERNAL MODULE: ./lib/base/escape.js
var base_escape = __webpack_require__(99390);
// EXTERNAL MODULE: ./lib/base/format.js
var format = __webpack_require__(71298);
// EXTERNAL MODULE: ./lib/findings/finding.js
var finding = __webpack_require__(57823);
// EXTERNAL MODULE: ./lib/result/gate.js
var gate = __webpack_require__(81410);
// EXTERNAL MODULE: ./lib/report/labels.js
var report_labels = __webpack_require__(83639);
// EXTERNAL MODULE: ./lib/report/progress.js
var progress = __webpack_require__(19667);
// EXTERNAL MODULE: ./lib/report/project-summary.js
var report_project_summary = __webpack_require__(94082);
// EXTERNAL MODULE: ./lib/report/terminal.js
var terminal = __webpack_require__(23484);
;// CONCATENATED MODULE: ./lib/report/text-finding.js
// One finding in a terminal: heading, message, code frame and suggestion.



const SEVERITY_COLOURS = {
    critical: "magenta",
    high: "red",
    medium: "yellow",
    low: "cyan",
};
const MAX_LINES = 16;
/** The lines that a finding is about may pass the page's edge, but a minified one must not fill the screen. */
const MAX_LINE_LENGTH = 300;
function findingBlock(finding, page) {
    const { existing_code, removed, start_line, dismissed } = finding;
    const code = linesOf(existing_code);
    return (0,terminal/* joined */.oR)([
        [heading(finding, page), ...(0,terminal/* wrapped */.ky)(finding.content, page, "  ")],
        dismissed ? (0,terminal/* wrapped */.ky)(`Dismissed by ${dismissed.by}: ${dismissed.reason}`, page, "  ").map(page.ink.dim) : [],
        removed ? quote("On code that this change removed:", code, "-", page) : [],
        start_line === 0 && !removed
            ? quote("It quotes code that could not be located:", code, "│", page)
            : text_finding_frame(finding, page),
        suggestion(finding, page),
    ]);
}
function heading(finding, { ink }) {
    const { severity, path, start_line, end_line } = finding;
    const lines = start_line === 0 ? "" : `:${start_line}${end_line > start_line ? `-${end_line}` : ""}`;
    const labels = [start_line === 0 && "on the file", finding.category, ...(0,report_labels/* caveatsOf */.Vt)(finding), finding.id];
    const badge = ink.bold(ink[SEVERITY_COLOURS[severity]](`● ${severity.toUpperCase()}`));
    return `${badge}  ${ink.bold((0,base_escape/* oneLine */.TN)(path) + lines)}  ${ink.dim((0,base_escape/* oneLine */.TN)(labels.filter(Boolean).join(" · ")))}`;
}
function quote(title, code, mark, { ink }) {
    if (code.length === 0)
        return [];
    const paint = mark === "-" ? ink.red : ink.reset;
    const lines = (0,terminal/* capped */.uo)(dedented(code), MAX_LINES, "    ", (line) => [`  ${paint(`${mark} ${clipped(line)}`)}`]);
    return [`  ${ink.dim(title)}`, ...lines];
}
function text_finding_frame(finding, { ink, width }) {
    const { start_line, end_line, removed, severity } = finding;
    const excerpt = finding.excerpt ?? { start_line, lines: removed ? [] : linesOf(finding.existing_code) };
    const digits = String(excerpt.start_line + excerpt.lines.length - 1).length;
    const numbered = dedented(excerpt.lines).map((text, index) => ({ text, line: excerpt.start_line + index }));
    return (0,terminal/* capped */.uo)(numbered, MAX_LINES, "    ", ({ text, line }) => {
        const gutter = `${String(line).padStart(digits)} │`;
        if (removed || line < start_line || line > end_line) {
            return [`    ${ink.dim(`${gutter} ${clipped(text, width - digits - 7)}`.trimEnd())}`];
        }
        return [`  ${ink[SEVERITY_COLOURS[severity]](">")} ${gutter} ${clipped(text)}`.trimEnd()];
    });
}
/** Only the lines that differ: the frame above has the rest. */
function suggestion(finding, { ink }) {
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
    const lines = dedented([...before, ...after]).map((line) => clipped(line));
    if (lines.length === 0)
        return [];
    return [
        `  ${ink.dim("Suggestion:")}`,
        ...(0,terminal/* capped */.uo)(lines.slice(0, before.length), MAX_LINES, "    ", (line) => [`  ${ink.red(`- ${line}`.trimEnd())}`]),
        ...lines.slice(before.length).map((line) => `  ${ink.green(`+ ${line}`.trimEnd())}`),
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
    const margin = lines.reduce((least, line) => (line ? Math.min(least, line.search(/[^ ]/)) : least), Infinity);
    return lines.map((line) => line.slice(margin));
}
function clipped(line, room = MAX_LINE_LENGTH) {
    const characters = [...line];
    // The mark in front keeps a leading `::`, which is code here, from counting as the start of a line.
    return (0,base_escape/* oneLine */.TN)(`│${characters.length > room ? `${characters.slice(0, room - 1).join("")}…` : line}`).slice(1);
}

;// CONCATENATED MODULE: ./lib/report/text.js









const MAX_FILES = 5;
const MAX_CAUSES = 8;
/** The review for a terminal, worst finding first and the outcome last. Safe in any log, colours apart. */
function toText(review, options) {
    const page = (0,terminal/* pageOf */.ZZ)(options);
    const findings = (0,finding/* bySeverity */.Np)(review.comments);
    const blocks = [
        ...findings.map((finding) => findingBlock(finding, page)),
        unfinishedBlock(review.files, page),
        excludedBlock(review.files, page),
        (0,terminal/* warningsBlock */.LZ)(review.warnings, page),
        summaryBlock(review, page),
        closingBlock(review, page),
    ];
    return `${(0,terminal/* joined */.oR)(blocks).join("\n")}\n`;
}
function unfinishedBlock(files, page) {
    const unfinished = files.filter(({ outcome }) => outcome === "unfinished");
    if (unfinished.length === 0)
        return [];
    const causes = (0,report_labels/* pathsBy */.YY)(unfinished, ({ reason = "internal", detail }) => (detail ? `${reason}: ${detail}` : reason));
    return [
        page.ink.bold(page.ink.red(`Not reviewed to the end: ${(0,format/* counted */.hS)(unfinished.length, "file")}`)),
        ...(0,terminal/* capped */.uo)(causes, MAX_CAUSES, "  ", ([cause, paths]) => [
            ...(0,terminal/* wrapped */.ky)(cause, page, "  "),
            ...(0,terminal/* capped */.uo)(paths, MAX_FILES, "    ", (path) => [`    ${(0,base_escape/* oneLine */.TN)(path)}`]),
        ]),
    ];
}
function excludedBlock(files, page) {
    const excluded = files.filter(({ outcome }) => outcome === "excluded");
    if (excluded.length === 0)
        return [];
    const lines = (0,report_labels/* exclusionGroups */.Jb)(excluded).flatMap(([reason, paths]) => (0,terminal/* wrapped */.ky)(`${reason}: ${(0,progress/* describePaths */.E9)(paths)}`, page, "  "));
    return [page.ink.bold(`Excluded: ${(0,format/* counted */.hS)(excluded.length, "file")}`), ...lines.map(page.ink.dim)];
}
function summaryBlock({ project_summary }, page) {
    const summary = (0,report_project_summary/* wordSummary */.n)(project_summary);
    if (!summary)
        return [];
    const hotspots = summary.hotspots.map(({ path, weight }) => `    ${(0,base_escape/* oneLine */.TN)(path)}  ${page.ink.dim(weight)}`);
    return [
        page.ink.bold(summary.title),
        ...summary.sentences.flatMap((sentence) => (0,terminal/* wrapped */.ky)(sentence, page, "  ")),
        ...(hotspots.length > 0 ? ["  Hotspots:", ...hotspots] : []),
    ];
}
function closingBlock(review, page) {
    const { ink } = page;
    const dropped = review.dropped.length;
    const note = `${(0,format/* counted */.hS)(dropped, "more finding")} dropped; the JSON report has the reasons.`;
    return [
        ink.dim("─".repeat(page.width)),
        ...headline(review, page),
        ...(review.status === "complete" ? [] : (0,terminal/* wrapped */.ky)(review.message, page)),
        ...(dropped > 0 ? (0,terminal/* wrapped */.ky)(note, page).map(ink.dim) : []),
        ...(0,terminal/* wrapped */.ky)(spending(review), page).map(ink.dim),
    ];
}
function headline(review, { ink }) {
    const { comments, files, summary } = review;
    const open = comments.filter(({ dismissed }) => !dismissed);
    const counts = [
        ...finding/* SEVERITIES */.oC.flatMap((severity) => {
            const count = open.filter((finding) => finding.severity === severity).length;
            return count > 0 ? [ink[SEVERITY_COLOURS[severity]](`${count} ${severity}`)] : [];
        }),
        ...(open.length < comments.length ? [ink.dim(`${comments.length - open.length} dismissed`)] : []),
    ].join(", ");
    const found = (0,format/* counted */.hS)(comments.length, "finding");
    const reviewed = (0,format/* counted */.hS)(summary.files_reviewed, "file");
    if ((0,gate/* incompleteReasons */.iJ)(review).length > 0) {
        const due = files.filter(({ outcome }) => outcome !== "excluded").length;
        const state = ink.bold(ink.red(`✖ Incomplete: ${summary.files_reviewed} of ${(0,format/* counted */.hS)(due, "file")} reviewed.`));
        return counts ? [state, `${ink.bold(`${found} so far:`)} ${counts}`] : [state];
    }
    if (counts)
        return [`${ink.bold(`${reviewed} reviewed, ${found}:`)} ${counts}`];
    return review.status === "skipped" ? [] : [ink.bold(ink.green(`✔ ${reviewed} reviewed, no findings.`))];
}
function spending({ summary, llm }) {
    const { total_tokens, input_tokens, output_tokens, cache_read_tokens, cost, elapsed_ms } = summary;
    const cached = cache_read_tokens > 0 ? ` with ${(0,format/* formatTokens */._y)(cache_read_tokens)} cached` : "";
    const split = ` (${(0,format/* formatTokens */._y)(input_tokens)} in${cached}, ${(0,format/* formatTokens */._y)(output_tokens)} out)`;
    const parts = [
        llm.model,
        summary.files_cached && `${(0,format/* counted */.hS)(summary.files_cached, "file")} from the cache`,
        `${(0,format/* formatTokens */._y)(total_tokens)} tokens${total_tokens > 0 ? split : ""}`,
        cost !== undefined && `cost ${(0,format/* formatCost */.BD)(cost)}`,
        (0,format/* formatTime */.fU)(elapsed_ms),
    ];
    return parts.filter(Boolean).join(" · ");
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
