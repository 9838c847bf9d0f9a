export const id = 3690;
export const ids = [3690];
export const modules = {

/***/ 99147:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LZ: () => (/* binding */ warningsBlock),
/* harmony export */   ZZ: () => (/* binding */ pageOf),
/* harmony export */   ky: () => (/* binding */ wrapped),
/* harmony export */   oR: () => (/* binding */ joined),
/* harmony export */   uo: () => (/* binding */ capped)
/* harmony export */ });
/* harmony import */ var picocolors__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57336);
/* harmony import */ var wrap_ansi__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58859);
/* harmony import */ var _terminal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(91488);
// What the terminal reports share: colours, wrapping and lists of paths.



const NARROWEST = 40;
/** Longer lines of prose are hard to follow. */
const WIDEST = 110;
function pageOf({ colour, width }) {
    return { ink: picocolors__WEBPACK_IMPORTED_MODULE_1__.createColors(colour), width: Math.min(Math.max(width, NARROWEST), WIDEST) };
}
/** Untrusted prose as harmless lines that fit the page. Each of its lines keeps its own indent. */
function wrapped(text, { width }, indent = "") {
    const lines = (0,_terminal_js__WEBPACK_IMPORTED_MODULE_2__/* .inertLog */ .H_)(text.trim()).replaceAll("\t", "    ").split("\n");
    return lines.flatMap((line) => {
        const margin = `${indent}${/^ {0,16}/.exec(line)?.[0]}`;
        const rows = (0,wrap_ansi__WEBPACK_IMPORTED_MODULE_0__/* ["default"] */ .A)(line.trim(), width - margin.length, { hard: true }).split("\n");
        // Wrapping makes new line starts, where a workflow command could begin.
        return rows.map((row) => (0,_terminal_js__WEBPACK_IMPORTED_MODULE_2__/* .inertLog */ .H_)(`${margin}${row}`.trimEnd()));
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
        const [first = "", ...rest] = wrapped(file ? `${(0,_terminal_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN)(file)}: ${message}` : message, page, "    ");
        return [`  ${page.ink.yellow("!")} ${first.trimStart()}`, ...rest];
    });
    return [page.ink.bold(page.ink.yellow("Warnings")), ...lines];
}
function joined(blocks) {
    return blocks.filter((block) => block.length > 0).flatMap((block, index) => (index > 0 ? ["", ...block] : block));
}


/***/ }),

/***/ 53690:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   previewText: () => (/* binding */ previewText)
/* harmony export */ });
/* harmony import */ var _figures_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(40819);
/* harmony import */ var _page_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(99147);
/* harmony import */ var _progress_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(37751);
/* harmony import */ var _terminal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(91488);




/** Every changed file with what would become of it, and the estimate against the budget. */
function previewText(preview, options) {
    const page = (0,_page_js__WEBPACK_IMPORTED_MODULE_0__/* .pageOf */ .ZZ)(options);
    const selected = preview.files.filter((file) => file.will_review);
    const others = preview.files.filter((file) => !file.will_review);
    const estimate = (0,_progress_js__WEBPACK_IMPORTED_MODULE_1__/* .describeEstimate */ .SD)(preview.estimated_tokens, options.tokenBudget);
    const digits = String(preview.files.reduce((most, file) => Math.max(most, file.insertions, file.deletions), 0)).length;
    const blocks = [
        filesBlock("To review", selected, digits, page),
        filesBlock("Left out", others, digits, page),
        (0,_page_js__WEBPACK_IMPORTED_MODULE_0__/* .warningsBlock */ .LZ)(preview.warnings, page),
        (0,_page_js__WEBPACK_IMPORTED_MODULE_0__/* .wrapped */ .ky)(selected.length > 0 ? estimate : "Nothing to review.", page),
    ];
    return `${(0,_page_js__WEBPACK_IMPORTED_MODULE_0__/* .joined */ .oR)(blocks).join("\n")}\n`;
}
function filesBlock(title, files, digits, { ink }) {
    if (files.length === 0)
        return [];
    const lines = files.map(({ status, insertions, deletions, path, old_path, exclude_reason }) => {
        const size = `${ink.green(`+${insertions}`.padStart(digits + 1))} ${ink.red(`-${deletions}`.padStart(digits + 1))}`;
        const name = (0,_terminal_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN)(old_path ? `${old_path} → ${path}` : path);
        return `  ${ink.dim(status.padEnd(8))}  ${size}  ${name}${exclude_reason ? ink.dim(`  (${exclude_reason})`) : ""}`;
    });
    return [ink.bold(`${title}: ${(0,_figures_js__WEBPACK_IMPORTED_MODULE_3__/* .counted */ .hS)(files.length, "file")}`), ...lines];
}


/***/ })

};
