export const id = 8803;
export const ids = [8803];
export const modules = {

/***/ 30244:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ readManifest),
/* harmony export */   p: () => (/* binding */ checkFolder)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(80306);
/* harmony import */ var _base_digest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(41389);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(63902);
/* harmony import */ var _base_json_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(56251);
/* harmony import */ var _result_build_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(98290);
/* harmony import */ var _differences_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2275);
/* harmony import */ var _own_files_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(35021);
/* harmony import */ var _read_log_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(10740);
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(27284);











const HINT = "Give the output folder of a review: what --output-dir wrote, or the unpacked artifact.";
const Outline = zod__WEBPACK_IMPORTED_MODULE_10__/* .looseObject */ ._H3({
    schema_version: zod__WEBPACK_IMPORTED_MODULE_10__/* .int */ .Whr(),
    artifacts: zod__WEBPACK_IMPORTED_MODULE_10__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_10__/* .string */ .YjP().regex(/^[\w-][\w.-]*$/), zod__WEBPACK_IMPORTED_MODULE_10__/* .string */ .YjP()),
});
function readManifest(file) {
    const json = readJson(file);
    const version = Outline.pick({ schema_version: true }).safeParse(json).data?.schema_version ?? 0;
    if (version > _result_build_js__WEBPACK_IMPORTED_MODULE_5__/* .MANIFEST_VERSION */ .hh) {
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb(`${file} has schema_version ${version}, and this ocr reads ${_result_build_js__WEBPACK_IMPORTED_MODULE_5__/* .MANIFEST_VERSION */ .hh}. Update ocr.`);
    }
    const [outline, basis] = [Outline.safeParse(json), _schema_js__WEBPACK_IMPORTED_MODULE_9__/* .ReviewInputs */ .i.safeParse(json)];
    if (!outline.success || !basis.success) {
        const field = (outline.error ?? basis.error)?.issues[0]?.path.join(".");
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb(`${file} is not a review's manifest${field ? `: ${field} is missing or wrong` : ""}. ${HINT}`);
    }
    const { artifacts, ...fields } = outline.data;
    return { basis: basis.data, artifacts, fields };
}
function readJson(file) {
    try {
        return (0,_base_json_js__WEBPACK_IMPORTED_MODULE_4__/* .parseJsonc */ .pX)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file, "utf8"), file, "It may be cut off. Download it again.");
    }
    catch (error) {
        throw error instanceof _base_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb ? error : new _base_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb(`Cannot read ${file}: ${(0,_base_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error)}. ${HINT}`);
    }
}
/** What a review came to. A front may add to the rest of a result after the log has ended. */
const OUTCOME = ["status", "comments", "carried", "dropped", "files"];
/** Checks an output folder's files against its manifest and each other. The log is returned only if it is intact. */
function checkFolder(dir, { artifacts, fields }) {
    const read = (name) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, name), { throwIfNoEntry: false })?.isFile() ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, name)) : undefined;
    const differences = [];
    const intact = new Set();
    for (const name of new Set([...Object.keys(artifacts), ...Object.values(_own_files_js__WEBPACK_IMPORTED_MODULE_7__/* .FILES */ .cn)])) {
        const [listed, content] = [artifacts[name], read(name)];
        if (name === _own_files_js__WEBPACK_IMPORTED_MODULE_7__/* .FILES */ .cn.manifest || (name === _own_files_js__WEBPACK_IMPORTED_MODULE_7__/* .FILES */ .cn.log && !listed && !content))
            continue;
        if (!listed)
            differences.push(`${name} is not listed in the manifest.`);
        else if (!content)
            differences.push(`${name} is missing from the folder.`);
        else if ((0,_base_digest_js__WEBPACK_IMPORTED_MODULE_2__/* .sha256 */ .s)(content) !== listed)
            differences.push(`${name} differs from its digest in the manifest.`);
        else
            intact.add(name);
    }
    const log = intact.has(_own_files_js__WEBPACK_IMPORTED_MODULE_7__/* .FILES */ .cn.log) ? (0,_read_log_js__WEBPACK_IMPORTED_MODULE_8__/* .readLog */ .x6)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, _own_files_js__WEBPACK_IMPORTED_MODULE_7__/* .FILES */ .cn.log)) : undefined;
    if (!intact.has(_own_files_js__WEBPACK_IMPORTED_MODULE_7__/* .FILES */ .cn.result))
        return { differences, log };
    const result = objectOf((0,_base_json_js__WEBPACK_IMPORTED_MODULE_4__/* .parseJson */ .qF)(String(read(_own_files_js__WEBPACK_IMPORTED_MODULE_7__/* .FILES */ .cn.result))));
    const compare = (one, other, changed) => {
        if (changed.length > 0)
            differences.push(`${one} differs from ${other} in ${changed.join(", ")}.`);
    };
    // Nothing holds the manifest's own digest, but the result has a copy of it.
    compare(_own_files_js__WEBPACK_IMPORTED_MODULE_7__/* .FILES */ .cn.manifest, _own_files_js__WEBPACK_IMPORTED_MODULE_7__/* .FILES */ .cn.result, (0,_differences_js__WEBPACK_IMPORTED_MODULE_6__/* .differingFields */ .W1)(fields, objectOf("manifest" in result && result.manifest)));
    const unlogged = log?.end ? (0,_differences_js__WEBPACK_IMPORTED_MODULE_6__/* .differingFields */ .W1)(result, log.end.result) : [];
    compare(_own_files_js__WEBPACK_IMPORTED_MODULE_7__/* .FILES */ .cn.result, _own_files_js__WEBPACK_IMPORTED_MODULE_7__/* .FILES */ .cn.log, OUTCOME.filter((field) => unlogged.includes(field)));
    return { differences, log };
}
function objectOf(value) {
    return (0,_base_json_js__WEBPACK_IMPORTED_MODULE_4__/* .isObject */ .Gv)(value) ? value : {};
}


/***/ }),

/***/ 10740:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C8: () => (/* binding */ callOf),
/* harmony export */   g_: () => (/* binding */ parseLog),
/* harmony export */   x6: () => (/* binding */ readLog)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(80306);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(63902);
/* harmony import */ var _base_format_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(71298);
/* harmony import */ var _base_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(56251);
/* harmony import */ var _model_tokens_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(40211);
/* harmony import */ var _log_file_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(25444);
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(27284);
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
    const units = start.units.map(({ id, paths }) => ({ id, paths, calls: [], decisions: [], usage: _model_tokens_js__WEBPACK_IMPORTED_MODULE_3__/* .NO_USAGE */ .yJ }));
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
/** It is kept even if one of its texts is lost, as its answer still serves. */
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

/***/ 27284:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ Entry),
/* harmony export */   i: () => (/* binding */ ReviewInputs)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80306);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(44743);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(63902);
/* harmony import */ var _findings_finding_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(57823);
/* harmony import */ var _model_model_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51196);
// A `ReviewInputs` as it is read back, from a manifest or a log that anyone may have written.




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
/** A value that other code defines. Only what a reader leans on is checked; the rest passes as it stands. */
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
    kind: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(["transient", "empty", "overflow", "rejected", "fatal"]),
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
    entry("llm_request", { ...key, system: id, tools: id, messages: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(id)) }),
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
        result: shaped({ drafts: findings, warnings }),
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

/***/ 68803:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   replayCommand: () => (/* binding */ replayCommand)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _audit_check_folder_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(30244);
/* harmony import */ var _audit_own_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(35021);
/* harmony import */ var _audit_read_log_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(10740);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(63902);
/* harmony import */ var _base_format_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(71298);
/* harmony import */ var _review_replay_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8931);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(15489);
/* harmony import */ var _recorded_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(18752);
/* harmony import */ var _render_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(22964);
/* harmony import */ var _streams_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(52343);












/** 0 for the recorded result, 1 if anything differs, 3 for a log that is not whole. */
async function replayCommand(path, args) {
    const folder = (0,_recorded_js__WEBPACK_IMPORTED_MODULE_8__/* .folderOf */ .yS)(path);
    const log = (0,_audit_read_log_js__WEBPACK_IMPORTED_MODULE_4__/* .readLog */ .x6)(logAt(path, folder));
    const output = (0,_output_js__WEBPACK_IMPORTED_MODULE_7__/* .openOutput */ .c)(args.output);
    for (const damage of log.damage)
        (0,_streams_js__WEBPACK_IMPORTED_MODULE_9__/* .tell */ .qz)(`warning: ${damage}`);
    const replayed = await (0,_recorded_js__WEBPACK_IMPORTED_MODULE_8__/* .withClone */ .oA)(args, log.start.basis, folder, (clone) => (0,_review_replay_js__WEBPACK_IMPORTED_MODULE_6__/* .replay */ .e)(log, clone));
    await output.deliver(await (0,_render_js__WEBPACK_IMPORTED_MODULE_10__/* .render */ .X)(replayed.review, { ...replayed.args, format: args.format }, output.look));
    const { differences, remarks } = replayed;
    for (const remark of remarks)
        (0,_streams_js__WEBPACK_IMPORTED_MODULE_9__/* .tell */ .qz)(remark);
    if (differences.length > 0) {
        (0,_streams_js__WEBPACK_IMPORTED_MODULE_9__/* .tell */ .qz)([
            `The replay differs from the recording in ${(0,_base_format_js__WEBPACK_IMPORTED_MODULE_11__/* .counted */ .hS)(differences.length, "place")}:`,
            ...(0,_recorded_js__WEBPACK_IMPORTED_MODULE_8__/* .listed */ .KE)(differences),
        ].join("\n"));
    }
    else if (log.damage.length === 0) {
        (0,_streams_js__WEBPACK_IMPORTED_MODULE_9__/* .tell */ .qz)("Replayed with no model: the same findings and outcomes as in the recording.");
    }
    if (log.damage.length === 0)
        return differences.length > 0 ? 1 : 0;
    (0,_streams_js__WEBPACK_IMPORTED_MODULE_9__/* .tell */ .qz)("The log is not whole, so this shows only what is readable of it.");
    return 3;
}
/** A log may have any name, but another file of an output folder stands for the folder. */
function logAt(path, folder) {
    if (path !== folder && !Object.values(_audit_own_files_js__WEBPACK_IMPORTED_MODULE_3__/* .FILES */ .cn).includes((0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(path)))
        return path;
    const file = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, _audit_own_files_js__WEBPACK_IMPORTED_MODULE_3__/* .FILES */ .cn.log);
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(file))
        return file;
    const manifest = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, _audit_own_files_js__WEBPACK_IMPORTED_MODULE_3__/* .FILES */ .cn.manifest);
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(manifest) && "shards" in (0,_audit_check_folder_js__WEBPACK_IMPORTED_MODULE_2__/* .readManifest */ .W)(manifest).fields) {
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb(`${folder} is a merge, which asked no model. Replay each shard's folder, and run ocr merge on them.`);
    }
    throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(manifest)
        ? `${folder} has no ${_audit_own_files_js__WEBPACK_IMPORTED_MODULE_3__/* .FILES */ .cn.log}. A review with record set to false cannot be replayed.`
        : `${folder} has no ${_audit_own_files_js__WEBPACK_IMPORTED_MODULE_3__/* .FILES */ .cn.log}. Give the output folder of a review, or a file from ~/.opencodereview/sessions.`);
}


/***/ })

};
