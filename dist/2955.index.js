export const id = 2955;
export const ids = [2955];
export const modules = {

/***/ 7384:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C8: () => (/* binding */ callOf),
/* harmony export */   g_: () => (/* binding */ parseLog),
/* harmony export */   x6: () => (/* binding */ readLog)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(41514);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(17594);
/* harmony import */ var _base_format_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(33934);
/* harmony import */ var _base_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(24807);
/* harmony import */ var _model_tokens_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(89495);
/* harmony import */ var _log_file_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(11104);
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(37752);
// Reads session.jsonl into units and their calls. What is readable of a damaged or cut-off log is returned.








const Head = zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ type: zod__WEBPACK_IMPORTED_MODULE_6__/* .literal */ .euz("session_start"), version: zod__WEBPACK_IMPORTED_MODULE_6__/* .int */ .Whr() });
const Typed = zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ type: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP() });
const KNOWN_TYPES = new Set(_schema_js__WEBPACK_IMPORTED_MODULE_5__/* .Entry */ .H.options.map(({ shape }) => shape.type.value));
const HINT = "Give the output folder of a review, or a file from ~/.opencodereview/sessions.";
function readLog(file) {
    let text;
    try {
        text = new TextDecoder().decode((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file));
    }
    catch (error) {
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`Cannot read ${file}: ${(0,_base_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error)}. ${HINT}`);
    }
    return parseLog(text, file);
}
/** Throws a `UsageError` only where not even the first line can be used. `name` is for messages. */
function parseLog(text, name) {
    const lines = text.trimEnd().split("\n");
    const first = lines.findIndex((line) => line.trim() !== "");
    const start = parseStart(lines[first] ?? "", name);
    const units = start.units.map(emptyUnit);
    const byId = new Map(units.map((unit) => [unit.id, unit]));
    const log = { start, units: byId, texts: new Map(), lastMs: start.ms, damage: [] };
    const unreadable = [];
    for (const [index, line] of lines.entries()) {
        if (index <= first || line.trim() === "")
            continue;
        const json = (0,_base_json_js__WEBPACK_IMPORTED_MODULE_2__/* .parseJson */ .qF)(line);
        // A later release may add types.
        const type = Typed.safeParse(json).data?.type;
        if (type !== undefined && !KNOWN_TYPES.has(type))
            continue;
        const { data } = _schema_js__WEBPACK_IMPORTED_MODULE_5__/* .Entry */ .H.safeParse(json);
        if (!data || !add(log, data))
            unreadable.push(index + 1);
    }
    const broken = unreadable.filter((number) => log.end || number < lines.length);
    if (broken.length > 0) {
        log.damage.push(`${name} is damaged: ${(0,_base_format_js__WEBPACK_IMPORTED_MODULE_7__/* .counted */ .hS)(broken.length, "line")} cannot be read, from line ${broken[0]}.`);
    }
    if (!log.end)
        log.damage.push(`${name} is cut off at line ${lines.length}: the run was killed, or the copy is short.`);
    return log;
}
function callOf({ calls }, { phase, call }) {
    return calls.findLast(({ request }) => request.phase === phase && request.call === call);
}
function emptyUnit({ id, paths }) {
    return { id, paths, calls: [], decisions: [], usage: _model_tokens_js__WEBPACK_IMPORTED_MODULE_3__/* .NO_USAGE */ .yJ };
}
function parseStart(line, name) {
    if (line === "")
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`${name} is empty. ${HINT}`);
    if (line.includes("\0"))
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`${name} is not UTF-8 text. Unpack it, or save it as UTF-8.`);
    const json = (0,_base_json_js__WEBPACK_IMPORTED_MODULE_2__/* .parseJson */ .qF)(line);
    if (json === undefined && line.startsWith('{"type":"session_start","ms"')) {
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`${name} is cut off or damaged in its first line, so nothing of it can be read.`);
    }
    const version = Head.safeParse(json).data?.version;
    if (version === undefined)
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`${name} is not a log that this tool wrote. ${HINT}`);
    if (version > _log_file_js__WEBPACK_IMPORTED_MODULE_4__/* .LOG_VERSION */ .Ae) {
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`${name} has version ${version}, and this ocr reads up to ${_log_file_js__WEBPACK_IMPORTED_MODULE_4__/* .LOG_VERSION */ .Ae}. Update ocr.`);
    }
    const { data, error } = _schema_js__WEBPACK_IMPORTED_MODULE_5__/* .Entry */ .H.safeParse(json);
    if (data?.type === "session_start")
        return data;
    throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`${name} is damaged: ${error?.issues[0]?.path.join(".")} in its first line is missing or wrong.`);
}
/** False for an entry that refers to something that the log lacks. */
function add(log, entry) {
    if (log.end || entry.type === "session_start")
        return false;
    log.lastMs = entry.ms;
    if ("id" in entry)
        log.texts.set(entry.id, entry.type === "tool_call" ? entry.result : entry.text);
    if (entry.type === "search_stop")
        log.searchStop = entry;
    if (entry.type === "session_end")
        log.end = entry;
    if (!("unit" in entry))
        return true;
    const isNewTask = (entry.type === "unit_start" || entry.type === "unit_end") && !log.units.has(entry.unit);
    if (isNewTask && log.start.version > 1)
        log.units.set(entry.unit, emptyUnit({ id: entry.unit, paths: [] }));
    const unit = log.units.get(entry.unit);
    if (!unit)
        return false;
    if (entry.type === "unit_start")
        unit.startMs = entry.ms;
    else if (entry.type === "unit_end")
        unit.end = entry;
    else if (entry.type === "decision")
        unit.decisions.push(entry);
    else if (entry.type === "llm_request")
        return addRequest(unit, entry, log.texts);
    else
        return addToCall(unit, entry);
    return true;
}
/** The request is kept even if one of its texts is missing, since its answer can still be replayed. */
function addRequest(unit, request, texts) {
    unit.calls.push({ request, errors: [], tools: [] });
    return [request.system, request.tools, ...request.messages.flat()].every((id) => texts.has(id));
}
function addToCall(unit, entry) {
    const call = callOf(unit, entry);
    if (!call)
        return false;
    if (entry.type === "tool_call") {
        call.tools.push(entry);
    }
    else if (entry.type === "llm_response") {
        call.response = entry;
        unit.usage = (0,_model_tokens_js__WEBPACK_IMPORTED_MODULE_3__/* .addUsage */ .vk)(unit.usage, entry.usage ?? _model_tokens_js__WEBPACK_IMPORTED_MODULE_3__/* .NO_USAGE */ .yJ);
    }
    else {
        call.errors.push(entry);
        const cost = !entry.final && "cost" in entry.error && entry.error.cost;
        if (typeof cost === "object")
            unit.usage = (0,_model_tokens_js__WEBPACK_IMPORTED_MODULE_3__/* .addUsage */ .vk)(unit.usage, cost);
    }
    return true;
}


/***/ }),

/***/ 37752:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ Entry),
/* harmony export */   i: () => (/* binding */ ReviewInputs)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(41514);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(64377);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(17594);
/* harmony import */ var _findings_finding_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(86939);
/* harmony import */ var _model_model_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26256);
// Schemas for the stored manifest and log. Anyone may have written those files, so they are validated when read.




const digests = zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP());
const commit = zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().regex(/^[0-9a-f]{40,64}$/);
const target = zod__WEBPACK_IMPORTED_MODULE_2__/* .discriminatedUnion */ .gMt("mode", [
    zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ mode: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz("range"), from: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), to: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() }),
    zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ mode: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz("commit"), commit: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() }),
    zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ mode: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz("workspace") }),
    zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ mode: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz("scan"), commit: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional() }),
]);
const ReviewInputs = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    tool_version: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    source_artifact_sha256: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    rule_config_sha256: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    runtime_config_sha256: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    model: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    base_commit: commit.optional(),
    head_commit: commit.optional(),
    inputs: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        target: target.optional(),
        trusted_commit: commit.optional(),
        skip: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(["draft", "no-credentials"]).optional(),
        protocol: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
        extra_body_sha256: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
        purpose_sha256: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
        options: zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_2__/* .unknown */ .L5J()),
        home: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
        own_files: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
        source: digests,
        rules: digests,
        settings: digests,
    }),
});
// The lines of session.jsonl. docs/audit.md describes them. A field or a type may be added; any other change needs a
// new version, and a step in the reader that brings the older form up to date.
/** For a type that is defined elsewhere. Only the fields that readers rely on are checked; the rest pass through. */
const shaped = (shape) => zod__WEBPACK_IMPORTED_MODULE_2__/* .custom */ .IeY((value) => zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc(shape).safeParse(value).success);
const findings = zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    path: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    start_line: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr(),
    end_line: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr(),
    severity: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(_findings_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .SEVERITIES */ .oC),
    category: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(_findings_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .CATEGORIES */ .R6),
    content: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    existing_code: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
}));
const warnings = zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ type: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), message: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() }));
const usage = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ input: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(), output: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(), cacheRead: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(), cacheWrite: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig() });
const halt = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ reason: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(_base_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UNFINISHED_REASONS */ .u7), message: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), refusal: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz(true).optional() });
const modelError = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    kind: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(["transient", "empty", "refused", "overflow", "rejected", "fatal"]),
    message: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    cost: zod__WEBPACK_IMPORTED_MODULE_2__/* .union */ .KCZ([usage, zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(["nothing", "unknown"])]),
    context_window: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().optional(),
});
const key = { unit: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), phase: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(_model_model_js__WEBPACK_IMPORTED_MODULE_1__/* .PHASES */ .Z), call: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr() };
/** Of a `text`, an `llm_response` or a `tool_call`. */
const id = zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr();
const entry = (type, shape) => zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ type: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz(type), ms: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(), ...shape });
const Entry = zod__WEBPACK_IMPORTED_MODULE_2__/* .discriminatedUnion */ .gMt("type", [
    entry("session_start", {
        version: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr(),
        session_id: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
        time: zod__WEBPACK_IMPORTED_MODULE_4__/* .datetime */ .w$(),
        repository: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
        change_number: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr().optional(),
        basis: ReviewInputs,
        background: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
        description: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
        earlier: shaped({ findings, dismissals: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() })) }).optional(),
        outside_files: zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
        units: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), paths: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()) })),
        halt: halt.optional(),
    }),
    entry("unit_start", { unit: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() }),
    entry("text", { id, text: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() }),
    entry("llm_request", { ...key, model: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(), system: id, tools: id, messages: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(id)) }),
    entry("llm_response", {
        ...key,
        id,
        text: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
        calls: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), name: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), arguments: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() })),
        truncated: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(),
        usage: usage.optional(),
        native_bytes: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr().min(0).max(100_000_000),
    }),
    entry("llm_error", { ...key, error: zod__WEBPACK_IMPORTED_MODULE_2__/* .union */ .KCZ([halt, modelError]), final: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY() }),
    entry("tool_call", { ...key, id, call_id: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), name: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), result: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), failed: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY() }),
    entry("decision", {
        unit: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
        decision: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
        chance: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr(),
        value: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(),
        after: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ phase: key.phase, call: key.call }).optional(),
    }),
    entry("unit_end", {
        unit: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
        result: shaped({
            drafts: findings,
            warnings,
            model: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
        }),
        halt: halt.optional(),
        interrupted: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz(true).optional(),
    }),
    entry("search_stop", { path: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), halt }),
    entry("session_end", {
        usage,
        unreported_calls: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr(),
        result: shaped({
            status: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
            summary: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ elapsed_ms: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig() }),
            comments: findings,
            carried: findings.optional(),
            dropped: findings,
            files: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ path: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), outcome: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() })),
            warnings,
            manifest: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ timestamp: zod__WEBPACK_IMPORTED_MODULE_4__/* .datetime */ .w$() }),
        }),
    }),
]);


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

/***/ 67477:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ip: () => (/* binding */ chips),
/* harmony export */   JY: () => (/* binding */ toDocument),
/* harmony export */   MK: () => (/* binding */ menu),
/* harmony export */   N4: () => (/* binding */ tally),
/* harmony export */   XM: () => (/* binding */ pathOf),
/* harmony export */   p$: () => (/* binding */ emptyState),
/* harmony export */   p_: () => (/* binding */ list)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var _base_assets_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(34720);
/* harmony import */ var _markup_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(18148);
// What every page shares: the document, with the style and script of page/ inline, and the searchable list.



const STYLES = ["base", "overview", "lists", "findings", "timeline"];
/** Each comes after those that it imports. They become one module, so no two may declare the same name. */
const SCRIPTS = ["dom", "lists", "controls"];
const ICON = "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 16 16'%3E%3Crect width='16' height='16' rx='4' fill='%234f46e5'/%3E%3Cpath d='m4.5 8.5 2.5 2.5 4.5-6' fill='none' stroke='%23fff' stroke-width='1.8'/%3E%3C/svg%3E";
const KEYS = [
    ["1 2 3 …", "Open a tab"],
    ["/", "Search"],
    ["j k", "Next and previous entry"],
    ["Enter", "Open or close the entry"],
    ["t", "Light or dark"],
    ["?", "This list"],
];
/** Its Content Security Policy allows only its own style and script. */
function toDocument({ title, crumbs, body }) {
    const style = STYLES.map((name) => pageAsset(`${name}.css`)).join("");
    const script = SCRIPTS.map((name) => pageAsset(`${name}.js`).replace(/^import [^;]*;\n/gm, "")).join("");
    const policy = [
        "default-src 'none'",
        `style-src '${digest(style)}'`,
        `script-src '${digest(script)}'`,
        "img-src data:",
        "base-uri 'none'",
        "form-action 'none'",
        "require-trusted-types-for 'script'",
    ];
    return (0,_markup_js__WEBPACK_IMPORTED_MODULE_2__/* .html */ .qy) `<!doctype html>
    <html lang="en">
    <head>
      <meta charset="utf-8">
      <meta http-equiv="Content-Security-Policy" content="${new _markup_js__WEBPACK_IMPORTED_MODULE_2__/* .Markup */ .VK(policy.join("; "))}">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <title>${title}</title>
      <link rel="icon" href="${ICON}">
      <style>${new _markup_js__WEBPACK_IMPORTED_MODULE_2__/* .Markup */ .VK(style)}</style>
    </head>
    <body>
      <header class="top">
        <span class="brand">ocr</span>
        <span class="crumbs">${crumbs}</span>
        <button type="button" class="scripted" id="show-keys" popovertarget="keys">Keys</button>
        <button type="button" class="scripted" id="theme">Dark</button>
      </header>
      <main>${body}</main>
      <aside id="keys" popover aria-label="Keys">
        <dl>${KEYS.map(([keys, effect]) => (0,_markup_js__WEBPACK_IMPORTED_MODULE_2__/* .html */ .qy) `<dt><kbd>${keys}</kbd></dt><dd>${effect}</dd>`)}</dl>
      </aside>
      <script type="module">${new _markup_js__WEBPACK_IMPORTED_MODULE_2__/* .Markup */ .VK(script)}</script>
    </body>
    </html>
  `.source;
}
/** A browser turns CRLF into LF before it checks the policy's hash. */
function pageAsset(name) {
    return (0,_base_assets_js__WEBPACK_IMPORTED_MODULE_1__/* .asset */ .LY)(`page/${name}`).replaceAll("\r\n", "\n");
}
function digest(text) {
    return `sha256-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)("sha256").update(text).digest("base64")}`;
}
/** A list that page/lists.js searches, filters and pages. A filter named `x` matches the `data-x` of each `.entry`. */
function list({ noun, filters, head, entries, boxed }) {
    return (0,_markup_js__WEBPACK_IMPORTED_MODULE_2__/* .html */ .qy) `<div class="list">
    <form class="filters scripted" role="search" autocomplete="off">
      <input type="search" name="search" placeholder="Search ${noun}" aria-label="Search ${noun}" spellcheck="false">
      ${filters}
      <output></output>
    </form>
    <div class="${boxed ? "box" : "cards"}">${head}${entries}</div>
    <p class="empty" hidden>No ${noun} match. <button type="button" data-clear>Clear the filters</button></p>
    <button type="button" class="more" hidden>Show more</button>
  </div>`;
}
/** A checkbox for each value that occurs, in the order of `known`. There are none if all values are the same. */
function chips(name, values, known = []) {
    const counts = tally(values, known);
    const chip = ([value, count]) => (0,_markup_js__WEBPACK_IMPORTED_MODULE_2__/* .html */ .qy) `<label class="chip ${known.includes(value) && value}"><input type="checkbox" name="${name}" value="${value}">${value} <span>${count}</span></label>`;
    return counts.length > 1 && (0,_markup_js__WEBPACK_IMPORTED_MODULE_2__/* .html */ .qy) `<fieldset aria-label="By ${name}">${counts.map(chip)}</fieldset>`;
}
function menu(name, values) {
    const counts = tally(values.toSorted());
    const options = counts.map(([value, count]) => (0,_markup_js__WEBPACK_IMPORTED_MODULE_2__/* .html */ .qy) `<option value="${value}">${value} (${count})</option>`);
    return (counts.length > 1 &&
        (0,_markup_js__WEBPACK_IMPORTED_MODULE_2__/* .html */ .qy) `<select name="${name}" aria-label="By ${name}"><option value="">Any ${name}</option>${options}</select>`);
}
function tally(values, order = []) {
    const counts = new Map(order.map((value) => [value, 0]));
    for (const value of values)
        counts.set(value, (counts.get(value) ?? 0) + 1);
    return [...counts].filter(([, count]) => count > 0);
}
function emptyState(title, text) {
    return (0,_markup_js__WEBPACK_IMPORTED_MODULE_2__/* .html */ .qy) `<div class="empty"><h3>${title}</h3>${text && (0,_markup_js__WEBPACK_IMPORTED_MODULE_2__/* .html */ .qy) `<p>${text}</p>`}</div>`;
}
/** The file's name stands out from its folders. */
function pathOf(path, suffix) {
    const name = path.lastIndexOf("/") + 1;
    return (0,_markup_js__WEBPACK_IMPORTED_MODULE_2__/* .html */ .qy) `<span class="path">${path.slice(0, name)}<b>${path.slice(name)}</b>${suffix}</span>`;
}


/***/ }),

/***/ 18148:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CS: () => (/* binding */ prose),
/* harmony export */   VK: () => (/* binding */ Markup),
/* harmony export */   qy: () => (/* binding */ html)
/* harmony export */ });
/* harmony import */ var mdast_util_from_markdown__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(65748);
/* harmony import */ var _base_escape_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16714);
// Safe HTML: a template tag that escapes its values, and a model's Markdown rendered with it.


class Markup {
    source;
    constructor(source) {
        this.source = source;
    }
}
const ENTITIES = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#39;" };
const unindented = new WeakMap();
/** A value is safe between tags and in a quoted attribute. The template's own indents are dropped. */
function html(template, ...values) {
    const parts = unindented.get(template) ?? template.map((part) => part.replace(/\n\s*/g, "\n"));
    unindented.set(template, parts);
    return new Markup(parts.map((part, index) => part + sourceOf(values[index])).join(""));
}
function sourceOf(value) {
    if (value instanceof Markup)
        return value.source;
    if (Array.isArray(value))
        return value.map(sourceOf).join("");
    if (value === false || value === undefined)
        return "";
    return (0,_base_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .printable */ .g$)(String(value).toWellFormed()).replace(/[&<>"']/g, (character) => ENTITIES[character] ?? "");
}
/** Parsing can take quadratic time, so a longer text stays plain. */
const MAX_PARSED_LENGTH = 5000;
const MAX_DEPTH = 12;
/** Without one of these a text has no Markdown to parse. */
const MARKS = /[`*_\n]/;
/** The constructs that are switched off, by micromark's names. */
const READ_AS_TEXT = ["htmlFlow", "htmlText", "characterReference", "definition"];
/** A model's Markdown. Paragraphs, lists, emphasis and code are rendered; everything else shows as it was written. */
function prose(text) {
    if (text.length > MAX_PARSED_LENGTH || !MARKS.test(text))
        return html `<div class="prose"><p>${text}</p></div>`;
    const { children } = (0,mdast_util_from_markdown__WEBPACK_IMPORTED_MODULE_1__/* .fromMarkdown */ .Y)(text, { extensions: [{ disable: { null: READ_AS_TEXT } }] });
    return html `<div class="prose">${children.map((node) => renderNode(node, text, 0))}</div>`;
}
function renderNode(node, source, depth) {
    const written = source.slice(node.position?.start.offset, node.position?.end.offset);
    if (depth > MAX_DEPTH)
        return written;
    const inner = () => "children" in node && node.children.map((child) => renderNode(child, source, depth + 1));
    switch (node.type) {
        case "text":
            return node.value;
        case "inlineCode":
            return html `<code>${node.value}</code>`;
        case "code":
            return html `<pre><code>${node.value}</code></pre>`;
        case "paragraph":
            return html `<p>${inner()}</p>`;
        case "emphasis":
        case "strong":
            // Underscores are more likely part of a name, such as __init__.
            if (written.startsWith("_"))
                return written;
            return node.type === "strong" ? html `<strong>${inner()}</strong>` : html `<em>${inner()}</em>`;
        case "list":
            return node.ordered ? html `<ol start="${node.start ?? 1}">${inner()}</ol>` : html `<ul>${inner()}</ul>`;
        case "listItem":
            return html `<li>${inner()}</li>`;
        default:
            return depth === 0 ? html `<p>${written}</p>` : written;
    }
}


/***/ }),

/***/ 4935:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $r: () => (/* binding */ targetOf),
/* harmony export */   M0: () => (/* binding */ overview),
/* harmony export */   Vj: () => (/* binding */ verdictOf),
/* harmony export */   nR: () => (/* binding */ timeOf),
/* harmony export */   pI: () => (/* binding */ runFacts)
/* harmony export */ });
/* harmony import */ var _base_format_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(33934);
/* harmony import */ var _findings_finding_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(86939);
/* harmony import */ var _result_gate_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(81086);
/* harmony import */ var _cost_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(97489);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(67477);
/* harmony import */ var _markup_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(18148);
// The top of the page, with the verdict, the coverage and the cost; and the Run tab.






function verdictOf(review, policy) {
    const { exitCode, message, dismissalHint } = (0,_result_gate_js__WEBPACK_IMPORTED_MODULE_2__/* .gate */ .Gj)(review, policy);
    const open = review.comments.filter(({ dismissed }) => !dismissed).length;
    const found = open > 0 ? (0,_base_format_js__WEBPACK_IMPORTED_MODULE_3__/* .counted */ .hS)(open, "finding") : "no findings";
    const explanation = { sentences: [...new Set([review.message, message])], dismissalHint };
    if (exitCode === 2)
        return { ...explanation, tone: "bad", title: "Failed: configuration error" };
    if (review.status === "skipped" && exitCode === 0)
        return { ...explanation, tone: "idle", title: "Skipped" };
    if ((0,_result_gate_js__WEBPACK_IMPORTED_MODULE_2__/* .incompleteReasons */ .iJ)(review).length > 0) {
        const [tone, word] = exitCode === 0 ? ["unsure", "Incomplete"] : ["bad", "Failed, incomplete"];
        return { ...explanation, tone, title: `${word}: ${found} so far` };
    }
    if (exitCode !== 0)
        return { ...explanation, tone: "bad", title: `Failed: ${found}` };
    return { ...explanation, tone: open > 0 && !policy.failOn ? "unsure" : "good", title: `Passed: ${found}` };
}
function overview(review, { tone, title, sentences, dismissalHint }) {
    const { summary, manifest, project_summary } = review;
    const open = review.comments.filter(({ dismissed }) => !dismissed).map(({ severity }) => severity);
    const dismissed = review.comments.length - open.length;
    const severities = (0,_document_js__WEBPACK_IMPORTED_MODULE_0__/* .tally */ .N4)(open, _findings_finding_js__WEBPACK_IMPORTED_MODULE_4__/* .SEVERITIES */ .oC);
    const outcomes = (0,_document_js__WEBPACK_IMPORTED_MODULE_0__/* .tally */ .N4)(review.files.map(({ outcome }) => outcome), ["reviewed", "cached", "unfinished", "excluded"]);
    const due = outcomes.filter(([outcome]) => outcome !== "excluded");
    const done = sum(due.filter(([outcome]) => outcome !== "unfinished"));
    const budget = manifest.max_tokens_budget;
    const spent = [
        `${(0,_base_format_js__WEBPACK_IMPORTED_MODULE_3__/* .formatTokens */ ._y)(summary.input_tokens)} in`,
        `${(0,_base_format_js__WEBPACK_IMPORTED_MODULE_3__/* .formatTokens */ ._y)(summary.output_tokens)} out`,
        (0,_base_format_js__WEBPACK_IMPORTED_MODULE_3__/* .formatTime */ .fU)(summary.elapsed_ms),
        (0,_cost_js__WEBPACK_IMPORTED_MODULE_5__/* .describeCost */ .P)(summary),
    ].filter(Boolean);
    return (0,_markup_js__WEBPACK_IMPORTED_MODULE_1__/* .html */ .qy) `<section class="verdict ${tone}">
      <h1>${title}</h1>
      ${sentences.map((sentence) => (0,_markup_js__WEBPACK_IMPORTED_MODULE_1__/* .html */ .qy) `<p>${sentence}</p>`)}${dismissalHint && (0,_markup_js__WEBPACK_IMPORTED_MODULE_1__/* .prose */ .CS)(dismissalHint)}
    </section>
    <dl class="tiles">${[
        project_summary?.score !== undefined && scoreTile(project_summary, project_summary.score),
        tile("Findings", open.length, "", meter(severities), describeCounts([...severities, ["dismissed", dismissed]]) || "None"),
        tile("Coverage", done, `of ${(0,_base_format_js__WEBPACK_IMPORTED_MODULE_3__/* .counted */ .hS)(sum(due), "file")}`, meter(due), describeCounts(outcomes) || "No files"),
        tile("Tokens", (0,_base_format_js__WEBPACK_IMPORTED_MODULE_3__/* .formatTokens */ ._y)(summary.total_tokens), budget > 0 ? `of ${(0,_base_format_js__WEBPACK_IMPORTED_MODULE_3__/* .formatTokens */ ._y)(budget)}` : "with no budget", meter(budget > 0 ? [["spent", summary.total_tokens]] : [], budget), spent.join(" · ")),
    ]}</dl>`;
}
function scoreTile({ lines_reviewed }, score) {
    const tone = score >= 90 ? "good" : score >= 50 ? "unsure" : "bad";
    return tile("Score", score, "of 100", meter([[tone, score]], 100), `${(0,_base_format_js__WEBPACK_IMPORTED_MODULE_3__/* .counted */ .hS)(lines_reviewed, "line")} reviewed`);
}
function tile(name, figure, unit, bar, note) {
    return (0,_markup_js__WEBPACK_IMPORTED_MODULE_1__/* .html */ .qy) `<div><dt>${name}</dt><dd><b>${figure}</b> ${unit}${bar}<small>${note}</small></dd></div>`;
}
/** Each part's name is its class. */
function meter(parts, whole = 0) {
    const percent = (amount) => `${((100 * amount) / Math.max(whole, sum(parts), 1)).toFixed(2)}%`;
    const bars = parts.map(([name, amount], index) => (0,_markup_js__WEBPACK_IMPORTED_MODULE_1__/* .html */ .qy) `<rect class="${name}" x="${percent(sum(parts.slice(0, index)))}" width="${percent(amount)}" height="100%"/>`);
    return (0,_markup_js__WEBPACK_IMPORTED_MODULE_1__/* .html */ .qy) `<svg class="meter" aria-hidden="true">${bars}</svg>`;
}
function describeCounts(counts) {
    return counts.flatMap(([name, count]) => (count > 0 ? `${count}\u00a0${name}` : [])).join(" · ");
}
function sum(counts) {
    return counts.reduce((total, [, count]) => total + count, 0);
}
/** `6071311..4b6db26`, `workspace`, `scan of 4b6db26` */
function targetOf({ base_commit, head_commit, inputs, }) {
    const [base, head] = [base_commit?.slice(0, 7), head_commit?.slice(0, 7)];
    const mode = inputs?.target?.mode;
    if (mode === "workspace")
        return "workspace";
    if (mode === "scan")
        return head ? `scan of ${head}` : "scan";
    return (mode === "commit" ? [head] : [base, head]).filter(Boolean).join("..");
}
/** `2026-01-02 03:04 UTC` */
function timeOf(timestamp) {
    return (0,_markup_js__WEBPACK_IMPORTED_MODULE_1__/* .html */ .qy) `<time datetime="${timestamp}">${timestamp.slice(0, 16).replace("T", " ")} UTC</time>`;
}
function runFacts({ manifest, session_id, status, reason, carried }) {
    const options = Object.entries(manifest.inputs?.options ?? {});
    return (0,_markup_js__WEBPACK_IMPORTED_MODULE_1__/* .html */ .qy) `<div class="columns">${[
        facts("Run", [
            ["Status", reason ? `${status} (${reason})` : status],
            ["Session", session_id],
            ["Time", manifest.timestamp],
            ["Model", manifest.model],
            ["Protocol", manifest.inputs?.protocol],
            ["Release", manifest.tool_version],
            ["Base commit", manifest.base_commit],
            ["Head commit", manifest.head_commit],
            ["Source digest", manifest.source_artifact_sha256],
            ["Rules digest", manifest.rule_config_sha256],
            ["Runtime digest", manifest.runtime_config_sha256],
            ["Carried", carried && `${(0,_base_format_js__WEBPACK_IMPORTED_MODULE_3__/* .counted */ .hS)(carried.length, "earlier finding")} that this change leaves alone`],
        ]),
        facts("Options", options.map(([key, value]) => [
            key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`),
            optionText(key, value),
        ])),
    ]}</div>`;
}
function optionText(key, value) {
    if (typeof value === "number" && /Timeout$|^timeBudget$/.test(key))
        return `${value / 1000}s`;
    if (Array.isArray(value))
        return value.join(", ");
    return typeof value === "object" ? JSON.stringify(value) : String(value);
}
function facts(title, all) {
    const rows = all.map(([name, value]) => !!value && (0,_markup_js__WEBPACK_IMPORTED_MODULE_1__/* .html */ .qy) `<dt>${name}</dt><dd>${String(value)}</dd>`);
    return (0,_markup_js__WEBPACK_IMPORTED_MODULE_1__/* .html */ .qy) `<div class="box"><h3>${title}</h3><dl class="pairs">${rows}</dl></div>`;
}


/***/ }),

/***/ 72955:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  i: () => (/* binding */ folderPage),
  V: () => (/* binding */ toHtml)
});

// EXTERNAL MODULE: ./lib/audit/own-files.js
var own_files = __webpack_require__(28497);
// EXTERNAL MODULE: ./lib/base/errors.js
var errors = __webpack_require__(17594);
// EXTERNAL MODULE: ./lib/base/format.js
var format = __webpack_require__(33934);
// EXTERNAL MODULE: ./lib/result/outcomes.js
var outcomes = __webpack_require__(31652);
// EXTERNAL MODULE: ./lib/audit/read-log.js
var read_log = __webpack_require__(7384);
// EXTERNAL MODULE: ./lib/base/json.js
var json = __webpack_require__(24807);
;// CONCATENATED MODULE: ./lib/report/html/agents.js
// The agents of a review, read from its logs. A review has one log, a merge one per shard, and `record: false` none.


function agentsOf(logs) {
    const all = logs
        .flatMap((log) => [...log.units.values()].map((unit) => ({ log, unit })))
        .map(({ log, unit }, index) => ({ anchor: `agent-${index + 1}`, unit, log }));
    const byId = new Map(all.map((agent) => [agent.unit.id, agent]));
    const byPath = new Map(all.toReversed().flatMap((agent) => agent.unit.paths.map((path) => [path, agent])));
    return {
        all,
        forFinding: ({ unit, earlier }) => (earlier === "standing" || earlier === "outdated" ? undefined : byId.get(unit)),
        forPath: (path) => byPath.get(path),
    };
}
/** The most characters shown of a plan, a call's arguments or its result. It shrinks as agents grow in number. */
function maxTextLength(agents) {
    return Math.round(Math.min(8000, Math.max(400, 800_000 / (agents || 1))));
}
const NEWLINE = 0x0a;
/** Enough of a line to hold its type, time and id. */
const HEAD_BYTES = 80;
/** The start of an entry that holds a part of a prompt. */
const TEXT_ENTRY = /^\{"type":"text","ms":\d+,"id":\d+,"text":"/;
/**
 * Like `parseLog`, but without what the page never shows: prompts, and the ends of long tool results. They are most
 * of a log, so this keeps a large one out of memory.
 */
function skimLog(bytes, name, maxLength) {
    const lines = Array.from(linesOf(bytes), (line) => {
        const head = line.toString("latin1", 0, HEAD_BYTES);
        const textStart = TEXT_ENTRY.exec(head)?.[0];
        if (textStart)
            return `${textStart}"}`;
        const isLongResult = head.startsWith('{"type":"tool_call"') && line.length > 2 * maxLength;
        return isLongResult ? withShortResult(line.toString(), maxLength) : line.toString();
    });
    return (0,read_log/* parseLog */.g_)(lines.join("\n"), name);
}
function* linesOf(bytes) {
    for (let start = 0; start < bytes.length;) {
        const newline = bytes.indexOf(NEWLINE, start);
        const end = newline < 0 ? bytes.length : newline;
        yield bytes.subarray(start, end);
        start = end + 1;
    }
}
/** Leaves one character over the limit, so that the page still says that the result is cut. */
function withShortResult(line, maxLength) {
    const entry = Object((0,json/* parseJson */.qF)(line));
    if (typeof entry.result !== "string")
        return line;
    return JSON.stringify({ ...entry, result: entry.result.slice(0, maxLength + 1) });
}

// EXTERNAL MODULE: ./lib/report/html/document.js
var html_document = __webpack_require__(67477);
// EXTERNAL MODULE: ./lib/findings/finding.js
var finding = __webpack_require__(86939);
// EXTERNAL MODULE: ./lib/result/gate.js
var gate = __webpack_require__(81086);
// EXTERNAL MODULE: ./lib/report/labels.js
var labels = __webpack_require__(67419);
// EXTERNAL MODULE: ./lib/report/html/markup.js
var markup = __webpack_require__(18148);
;// CONCATENATED MODULE: ./lib/report/html/code.js
// A finding's code and its suggestion, as highlighted frames.


const MAX_ROWS = 60;
const MAX_LINE_LENGTH = 500;
function codeOf(finding) {
    const { path, start_line, excerpt } = finding;
    if (excerpt?.diff)
        return code_frame(excerpt.diff.rows, path, excerpt.diff.omitted);
    if (start_line > 0)
        return code_frame(plainRows(finding), path);
    const quoted = rowsFrom(finding.existing_code, "context", 0);
    return (quoted.length > 0 && (0,markup/* html */.qy) `<p class="caption">It quotes code that could not be located</p>${code_frame(quoted, path)}`);
}
/** For a finding with no stored diff: its excerpt, or else its own lines. */
function plainRows({ excerpt, start_line, end_line, removed, existing_code }) {
    const quoted = existing_code.split("\n");
    const { start_line: first, lines } = excerpt ?? { start_line, lines: removed ? [] : quoted };
    const head = lines.map((text, index) => {
        const line = first + index;
        return { kind: "context", line, text, marked: !removed && line >= start_line && line <= end_line };
    });
    const gone = removed
        ? quoted.map((text) => ({ kind: "removed", line: start_line, text, marked: true }))
        : [];
    return [...gone, ...head].sort((a, b) => a.line - b.line);
}
function suggestionOf({ path, suggestion_code, existing_code, start_line, removed }) {
    if (suggestion_code === undefined)
        return undefined;
    const after = rowsFrom(suggestion_code, "added", start_line);
    const before = removed ? [] : rowsFrom(existing_code, "removed", start_line);
    return (0,markup/* html */.qy) `<div class="suggestion">
    <p class="caption">Suggestion
      ${after.length > 0 && (0,markup/* html */.qy) `<button type="button" class="scripted" data-copy="${JSON.stringify(suggestion_code)}">Copy</button>`}
    </p>
    ${code_frame(before, path)}${code_frame(after, path)}
  </div>`;
}
/** If `first` is 0, the rows get no line numbers. */
function rowsFrom(code, kind, first) {
    const lines = code === "" ? [] : code.replace(/\r?\n$/, "").split(/\r?\n/);
    return lines.map((text, index) => ({ kind, line: first && first + index, text }));
}
function code_frame(rows, path, omitted = 0) {
    const rest = omitted + Math.max(0, rows.length - MAX_ROWS);
    const more = rest > 0 && (0,markup/* html */.qy) `<div class="line"><code class="comment">… and ${(0,format/* counted */.hS)(rest, "more line")}</code></div>`;
    return (0,markup/* html */.qy) `<div class="code">${rows.slice(0, MAX_ROWS).map((row) => lineOf(row, path))}${more}</div>`;
}
function lineOf({ kind, line, text, marked }, path) {
    const code = highlighted(text.length > MAX_LINE_LENGTH ? `${text.slice(0, MAX_LINE_LENGTH)}…` : text, path);
    const number = kind !== "removed" && line > 0 && line;
    return (0,markup/* html */.qy) `<div class="line ${kind}${marked && " marked"}" data-line="${number}"><code>${code}</code></div>`;
}
// Syntax highlighting for any language, one line at a time. It is a guess, and never changes the text.
const KEYWORDS = `async await break case catch class const continue def defer elif else enum except export extends false
  False finally fn for from func function if impl import in interface let match new nil None not null of private pub
  public raise return static struct switch throw true True try undefined var void while with yield`.split(/\s+/);
const KINDS = ["comment", "string", "number", "keyword"];
/** Files whose comments start with `#`. All others are taken to use `//` and slash-star. */
const HASH_COMMENTS = /(\.(pyi?|rb|sh|bash|zsh|ya?ml|toml|tf|pl|r|exs?|ps1|cmake)|Dockerfile|Makefile)$/i;
const tokens = (comment) => new RegExp([
    String.raw `(?<comment>(?<=^|\s)(?:${comment}))`,
    String.raw `(?<string>(?<quote>["'\x60])(?:\\.|(?!\k<quote>)[^\\])*\k<quote>)`,
    String.raw `(?<number>\b\d[\w.]*)`,
    String.raw `(?<keyword>(?<![\w.$])(?:${KEYWORDS.join("|")})\b)`,
].join("|"), "g");
const [WITH_HASH, WITH_SLASH] = [tokens("#.*"), tokens(String.raw `//.*|/\*.*?(?:\*/|$)`)];
function highlighted(line, path) {
    const parts = [];
    let end = 0;
    for (const { 0: token, index, groups } of line.matchAll(HASH_COMMENTS.test(path) ? WITH_HASH : WITH_SLASH)) {
        parts.push(line.slice(end, index), (0,markup/* html */.qy) `<span class="${KINDS.find((kind) => groups?.[kind])}">${token}</span>`);
        end = index + token.length;
    }
    return [...parts, line.slice(end)];
}

;// CONCATENATED MODULE: ./lib/report/html/findings.js







/** Worst first, and the dismissed last. `kind` is the prefix of each anchor. */
function findingList(findings, kind, context) {
    const sorted = (0,finding/* bySeverity */.Np)(findings).sort((a, b) => Number(!!a.dismissed) - Number(!!b.dismissed));
    const each = (value) => findings.map(value);
    const [severities, categories] = [each(({ severity }) => severity), each(({ category }) => category)];
    return (0,html_document/* list */.p_)({
        noun: "findings",
        filters: [(0,html_document/* chips */.Ip)("severity", severities, finding/* SEVERITIES */.oC), (0,html_document/* menu */.MK)("category", categories), (0,html_document/* menu */.MK)("state", each(stateOf))],
        // Dropped duplicates share an id.
        entries: sorted.map((finding, index) => card(finding, `${kind}-${(kind === "finding" && finding.id) || index + 1}`, context)),
    });
}
function stateOf({ dismissed, earlier }) {
    if (dismissed)
        return "dismissed";
    return earlier ? "earlier" : "new";
}
function card(finding, anchor, { agents, cached, failOn }) {
    const { id, path, start_line, end_line, severity, category, dismissed, reason } = finding;
    const agent = agents.forFinding(finding);
    const lines = start_line > 0 ? `:${start_line}${end_line > start_line ? `-${end_line}` : ""}` : undefined;
    const tags = [
        category,
        start_line === 0 && "on the file",
        finding.removed && "about removed code",
        finding.earlier === "found" && "reported before",
        cached.has(path) && "cached",
        ...(reason === undefined ? (0,labels/* caveatsOf */.Vt)(finding) : []),
    ];
    const kept = finding.verifier_reason;
    return (0,markup/* html */.qy) `<article class="entry finding ${severity}${dismissed && " dismissed"}" id="${anchor}" tabindex="-1"
    data-severity="${severity}" data-category="${category}" data-state="${stateOf(finding)}" data-path="${path}">
    <header data-searched>
      <span class="severity">${severity}</span>
      <h3>${(0,html_document/* pathOf */.XM)(path, lines)}</h3>
      ${reason === undefined && (0,gate/* failsGate */.FW)(finding, failOn) && (0,markup/* html */.qy) `<span class="tag bad">fails the check</span>`}
      ${tags.map((tag) => tag && (0,markup/* html */.qy) `<span class="tag">${tag}</span> `)}
      ${id && (0,markup/* html */.qy) `<a class="id" href="#${anchor}" title="The finding's id, and a link to it">${id}</a>`}
    </header>
    <div class="says" data-searched>${[
        (0,markup/* prose */.CS)(finding.content),
        reason !== undefined && note("dropped", "Dropped", reason),
        dismissed && note("dropped", `Dismissed by ${dismissed.by}`, dismissed.reason),
    ]}</div>
    ${codeOf(finding)}${suggestionOf(finding)}
    ${kept && (0,markup/* html */.qy) `<div class="says">${note("kept", "Verified", kept)}</div>`}
    ${agent && trailLink(agent)}
  </article>`;
}
function note(kind, title, text) {
    return (0,markup/* html */.qy) `<div class="note ${kind}"><b>${title}</b>${(0,markup/* prose */.CS)(text)}</div>`;
}
/** The script copies the agent's trail in, so that the page holds it once. */
function trailLink({ anchor, unit: { calls } }) {
    const tools = calls.reduce((sum, { response }) => sum + (response?.calls.length ?? 0), 0);
    const has = (phase) => calls.some(({ request }) => request.phase === phase);
    const parts = [has("plan") && "plan", (0,format/* counted */.hS)(tools, "tool call"), has("verify") && "verdict"];
    return (calls.length > 0 &&
        (0,markup/* html */.qy) `<details class="why" data-agent="${anchor}">
      <summary>How it was found <span>${parts.filter(Boolean).join(" · ")}</span></summary>
      <p><a href="#${anchor}">See this agent in the timeline</a></p>
    </details>`);
}

// EXTERNAL MODULE: ./lib/report/html/overview.js
var overview = __webpack_require__(4935);
// EXTERNAL MODULE: ./lib/model/tokens.js
var model_tokens = __webpack_require__(89495);
;// CONCATENATED MODULE: ./lib/report/html/timeline.js






const PHASE_NAMES = {
    plan: "Plan",
    main: "Review",
    last: "Last turn",
    summary: "Summary",
    requote: "Requote",
    verify: "Verify",
};
const MAX_SUMMARY_LENGTH = 140;
const OUTCOMES = ["unfinished", "found", "clean"];
const TICKS = [0, 0.25, 0.5, 0.75, 1];
/** The shards of a merge share one time axis, on which each starts at 0. */
function timeline(agents, logs) {
    const spanMs = Math.max(1, ...logs.map(({ lastMs }) => lastMs));
    const maxLength = maxTextLength(agents.length);
    const startOf = ({ unit }) => unit.startMs ?? Number.MAX_SAFE_INTEGER;
    const used = new Set(agents.flatMap(({ unit }) => unit.calls.map(({ request }) => request.phase)));
    const legend = Object.entries(PHASE_NAMES).filter(([phase]) => used.has(phase));
    const outcomes = agents.map(({ unit }) => outcomeOf(unit));
    return (0,html_document/* list */.p_)({
        noun: "agents",
        filters: [
            (0,html_document/* chips */.Ip)("outcome", outcomes, OUTCOMES),
            (0,markup/* html */.qy) `<span class="legend">${legend.map(([phase, name]) => (0,markup/* html */.qy) `<span class="${phase}">${name}</span>`)}</span>`,
        ],
        head: (0,markup/* html */.qy) `<div class="lane axis" aria-hidden="true">
      <span>Agent</span><span class="ticks">${TICKS.map((share) => (0,markup/* html */.qy) `<span>${(0,format/* formatTime */.fU)(share * spanMs)}</span>`)}</span>
      <span>Time</span><span>Tokens</span>
    </div>`,
        entries: agents.toSorted((a, b) => startOf(a) - startOf(b)).map((agent) => row(agent, spanMs, maxLength)),
        boxed: true,
    });
}
function outcomeOf({ end }) {
    if (!end || end.halt)
        return "unfinished";
    return end.result.drafts.some(({ dropped }) => !dropped) ? "found" : "clean";
}
function row({ anchor, unit, log }, spanMs, maxLength) {
    const { id, paths, startMs, calls, usage, end } = unit;
    const endMs = end?.ms ?? log.lastMs;
    const outcome = outcomeOf(unit);
    const percent = (ms) => Number(((100 * ms) / spanMs).toFixed(2));
    const box = (from, to) => (0,markup/* html */.qy) `x="${percent(from)}%" width="${Math.max(0.2, percent(to - from))}%"`;
    const bar = (call) => {
        const { request, response, errors } = call;
        const untilMs = response?.ms ?? errors.findLast(({ final }) => final)?.ms ?? endMs;
        return (0,markup/* html */.qy) `<rect class="${request.phase}${errors.length > 0 && " troubled"}" ${box(request.ms, untilMs)}><title>${describe(call, untilMs)}</title></rect>`;
    };
    const tokens = `${(0,format/* formatTokens */._y)(usage.input)} tokens in (${(0,format/* formatTokens */._y)(usage.cacheRead)} from the provider's cache), ${(0,format/* formatTokens */._y)(usage.output)} out`;
    return (0,markup/* html */.qy) `<details class="entry agent" id="${anchor}" data-outcome="${outcome}">
    <summary class="lane">
      <span class="outcome ${outcome}" title="${outcome}" data-searched>${(0,html_document/* pathOf */.XM)(id)}</span>
      ${startMs === undefined ? (0,markup/* html */.qy) `<small>${end && !end.halt ? "from the cache" : "not started"}</small>` : (0,markup/* html */.qy) `<svg aria-hidden="true"><rect class="life" ${box(startMs, endMs)}/>${calls.map(bar)}</svg>`}
      <span>${startMs !== undefined && (0,format/* formatTime */.fU)(endMs - startMs)}</span><span>${(0,format/* formatTokens */._y)((0,model_tokens/* totalTokens */.RP)(usage))}</span>
    </summary>
    <p class="facts">${(0,format/* counted */.hS)(calls.length, "call")} · ${tokens}${paths.length > 1 && (0,markup/* html */.qy) `<br><span data-searched>${paths.join(", ")}</span>`}</p>
    ${trailOf(unit, maxLength)}
  </details>`;
}
function describe({ request, response, errors }, untilMs) {
    return [
        `${PHASE_NAMES[request.phase]} ${request.call}`,
        (0,format/* formatTime */.fU)(untilMs - request.ms),
        response?.usage && `${(0,format/* formatTokens */._y)((0,model_tokens/* totalTokens */.RP)(response.usage))} tokens`,
        errors.length > 0 && (0,format/* counted */.hS)(errors.length, "error"),
    ]
        .filter(Boolean)
        .join(" · ");
}
// An agent's trail, step by step: its plan, its words, its tool calls with their results, and its errors.
function trailOf({ calls, end, startMs }, maxLength) {
    const cut = (text) => text.length > maxLength ? `${text.slice(0, maxLength)}\n… The log has the rest.` : text;
    const ending = end ? end.halt?.message : `The log ends before this agent ${startMs === undefined ? "began" : "did"}.`;
    return (0,markup/* html */.qy) `<ol class="trail">${[
        calls.map((call) => stepOf(call, cut)),
        ending && (0,markup/* html */.qy) `<li><b>Unfinished</b><p class="trouble">${ending}</p></li>`,
        !ending && calls.length === 0 && (0,markup/* html */.qy) `<li><b>Done</b><p>No model was asked in this run.</p></li>`,
    ]}</ol>`;
}
function stepOf({ request: { phase, call }, response, errors, tools }, cut) {
    const round = (phase === "main" || call > 1) && ` ${call}`;
    return (0,markup/* html */.qy) `<li class="${phase}"><b>${PHASE_NAMES[phase]}${round}</b><div>${[
        errors.map(({ error, final }) => (0,markup/* html */.qy) `<p class="trouble">${final ? "Ended" : "An attempt failed"}: ${error.message}</p>`),
        response?.text.trim() && (0,markup/* prose */.CS)(cut(response.text)),
        response?.truncated && (0,markup/* html */.qy) `<p class="trouble">The reply was cut off at max-output-tokens.</p>`,
        response?.calls.map((each, index) => toolCall(each, tools[index], cut)),
        !response && errors.length === 0 && (0,markup/* html */.qy) `<p class="trouble">The log holds no answer.</p>`,
    ]}</div></li>`;
}
function toolCall(call, answer, cut) {
    const given = (0,json/* parseJson */.qF)(call.arguments);
    const summary = given === undefined ? call.arguments : summarise(given);
    const title = (0,markup/* html */.qy) `<code>${call.name}</code> <span>${summary.slice(0, MAX_SUMMARY_LENGTH)}${summary.length > MAX_SUMMARY_LENGTH && "…"}</span>`;
    if (!summary && !answer?.failed)
        return (0,markup/* html */.qy) `<p class="call">${title}</p>`;
    const written = given === undefined ? call.arguments : JSON.stringify(given, undefined, 2);
    return (0,markup/* html */.qy) `<details class="call">
    <summary>${title}${answer?.failed && (0,markup/* html */.qy) `<span class="tag bad">failed</span>`}</summary>
    <pre><code>${cut(written)}</code></pre>${answer && (0,markup/* html */.qy) `<pre><samp>${cut(answer.result)}</samp></pre>`}
  </details>`;
}
/** The values of a call's arguments, without their names. */
function summarise(value, depth = 0) {
    if (!(0,json/* isObject */.Gv)(value) && !Array.isArray(value))
        return String(value ?? "");
    if (depth > 3)
        return "…";
    const members = "content" in value ? [value.content] : Object.values(value);
    return members.map((member) => summarise(member, depth + 1)).join(" · ");
}

;// CONCATENATED MODULE: ./lib/report/html/report.js
// report.html: a review and its logs as one page that needs nothing else.










function toHtml(review, policy, extras = {}) {
    const { logs = [], damage = [], verdict = (0,overview/* verdictOf */.Vj)(review, policy), home } = extras;
    const { repository, change_number, manifest } = review;
    const name = [repository, change_number && `#${change_number}`].filter(Boolean).join(" ");
    const models = (0,outcomes/* modelsUsed */.U)({ files: review.files, llm: manifest }).join(", ");
    const crumbs = [home, name && (0,markup/* html */.qy) `<b>${name}</b>`, (0,overview/* targetOf */.$r)(manifest), models, (0,overview/* timeOf */.nR)(manifest.timestamp)];
    const panels = panelsOf(review, policy, logs);
    return (0,html_document/* toDocument */.JY)({
        title: [verdict.title, name, review.project_summary ? "Scan" : "Code review"].filter(Boolean).join(" · "),
        crumbs: crumbs.map((crumb) => crumb && (0,markup/* html */.qy) `<span>${crumb}</span>`),
        body: [
            [...damage, ...logs.flatMap((log) => log.damage)].map((text) => (0,markup/* html */.qy) `<p class="alert" role="alert">${text}</p>`),
            (0,overview/* overview */.M0)(review, verdict),
            warnings(review),
            (0,markup/* html */.qy) `<nav class="tabs" aria-label="Sections">${panels.map(tab)}</nav>`,
            panels.map(({ id, title, body }) => (0,markup/* html */.qy) `<section class="panel" id="${id}"><h2>${title}</h2>${body}</section>`),
        ],
    });
}
/** The page of an output folder, from the bytes of its logs. An unreadable log is named in an alert and left out. */
function folderPage(review, policy, recorded) {
    const damage = [];
    const logs = recorded.flatMap((bytes) => {
        try {
            return skimLog(bytes, own_files/* OUTPUT_FILES */.Y7.log, maxTextLength(review.manifest.subtask_count));
        }
        catch (error) {
            if (!(error instanceof errors/* UsageError */.eb))
                throw error;
            damage.push(error.message);
            return [];
        }
    });
    return toHtml(review, policy, { logs, damage });
}
function panelsOf(review, { failOn }, logs) {
    const { comments, dropped, files, status, project_summary } = review;
    const agents = agentsOf(logs);
    const cached = new Set(files.flatMap(({ path, outcome }) => (String(outcome) === "cached" ? path : [])));
    const context = { agents, cached, failOn };
    const counting = (id, title, count, body, none) => ({
        id,
        title,
        count,
        body: count > 0 ? body() : none,
    });
    const noFindings = status === "complete" ? "Every selected file was reviewed." : "But not every file was reviewed.";
    const noAgents = logs.length > 0
        ? (0,html_document/* emptyState */.p$)("No agent ran")
        : (0,html_document/* emptyState */.p$)("No log was kept", "With record on, this shows each agent's calls, and each finding its trail.");
    return [
        counting("findings", "Findings", comments.length, () => findingList(comments, "finding", context), (0,html_document/* emptyState */.p$)("No findings", status === "skipped" ? "Nothing was reviewed." : noFindings)),
        counting("dropped", "Dropped", dropped.length, () => findingList(dropped, "dropped", context), (0,html_document/* emptyState */.p$)("Nothing was dropped", "A finding that the verifier or a filter removes shows here, with the reason.")),
        ...(project_summary?.hotspots.length
            ? [{ id: "hotspots", title: "Hotspots", body: hotspotList(project_summary) }]
            : []),
        counting("files", "Files", files.length, () => fileList(review, agents), (0,html_document/* emptyState */.p$)("No files")),
        counting("timeline", "Timeline", agents.all.length, () => timeline(agents.all, logs), noAgents),
        { id: "run", title: "Run", body: (0,overview/* runFacts */.pI)(review) },
    ];
}
function tab({ id, title, count }) {
    return (0,markup/* html */.qy) `<a href="#${id}">${title}${!!count && (0,markup/* html */.qy) ` <span>${count}</span>`}</a>`;
}
function warnings({ warnings }) {
    const items = warnings.map(({ file, message }) => (0,markup/* html */.qy) `<li>${file && (0,markup/* html */.qy) `${(0,html_document/* pathOf */.XM)(file)}: `}${message}</li>`);
    return (items.length > 0 &&
        (0,markup/* html */.qy) `<details class="fold warnings" ${items.length <= 3 && (0,markup/* html */.qy) `open`}>
      <summary>${(0,format/* counted */.hS)(items.length, "warning")}</summary><ul>${items}</ul>
    </details>`);
}
// The Files and Hotspots tabs.
/** What needs attention comes first. */
const report_OUTCOMES = ["unfinished", "reviewed", "cached", "excluded"];
function fileList({ files, comments }, agents) {
    const found = new Map((0,html_document/* tally */.N4)(comments.map(({ path }) => path)));
    const rank = ({ outcome, path }) => outcome !== "unfinished" && found.has(path) ? 0.5 : report_OUTCOMES.indexOf(outcome);
    const outcomes = files.map(({ outcome }) => outcome);
    function row({ path, old_path, outcome, reason, detail, models = [] }) {
        const agent = agents.forPath(path);
        const why = [old_path && `renamed from ${old_path}`, reason, detail, ...models].filter(Boolean).join(" · ");
        return (0,markup/* html */.qy) `<div class="entry file" tabindex="-1" data-outcome="${outcome}">
      <span class="outcome ${report_OUTCOMES.includes(outcome) && outcome}">${outcome}</span>
      <span data-searched>${(0,html_document/* pathOf */.XM)(path)} ${why && (0,markup/* html */.qy) `<small>${why}</small>`}</span>
      ${findingsLink(path, found.get(path))}${agent && (0,markup/* html */.qy) `<a href="#${agent.anchor}">agent</a>`}
    </div>`;
    }
    return (0,html_document/* list */.p_)({
        noun: "files",
        filters: (0,html_document/* chips */.Ip)("outcome", outcomes, report_OUTCOMES),
        entries: files.toSorted((a, b) => rank(a) - rank(b)).map(row),
        boxed: true,
    });
}
/** The files of a scan with the most points. */
function hotspotList({ hotspots }) {
    const rows = hotspots.map(({ path, findings, points }) => (0,markup/* html */.qy) `<div class="entry file" tabindex="-1">
      <span class="outcome found">${(0,format/* counted */.hS)(points, "point")}</span>
      <span data-searched>${(0,html_document/* pathOf */.XM)(path)}</span>${findingsLink(path, findings)}
    </div>`);
    return (0,html_document/* list */.p_)({ noun: "hotspots", entries: rows, boxed: true });
}
function findingsLink(path, count) {
    return count && (0,markup/* html */.qy) `<a href="#findings" data-findings-of="${path}">${(0,format/* counted */.hS)(count, "finding")}</a>`;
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


/***/ })

};
