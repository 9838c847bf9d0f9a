export const id = 1493;
export const ids = [1493];
export const modules = {

/***/ 91792:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ readManifest),
/* harmony export */   p: () => (/* binding */ checkFolder)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(41514);
/* harmony import */ var _base_digest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8665);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(17594);
/* harmony import */ var _base_json_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(24807);
/* harmony import */ var _result_build_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(20799);
/* harmony import */ var _differences_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(20711);
/* harmony import */ var _own_files_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(28497);
/* harmony import */ var _read_log_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(7384);
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(37752);
// Reads an output folder's manifest, and checks the other files against it.











const HINT = "Give the output folder of a review: what --output-dir wrote, or the unpacked artifact.";
const ManifestHead = zod__WEBPACK_IMPORTED_MODULE_10__/* .looseObject */ ._H3({
    schema_version: zod__WEBPACK_IMPORTED_MODULE_10__/* .int */ .Whr(),
    artifacts: zod__WEBPACK_IMPORTED_MODULE_10__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_10__/* .string */ .YjP().regex(/^[\w-][\w.-]*$/), zod__WEBPACK_IMPORTED_MODULE_10__/* .string */ .YjP()),
});
function readManifest(file) {
    const json = readJson(file);
    const version = ManifestHead.pick({ schema_version: true }).safeParse(json).data?.schema_version ?? 0;
    if (version > _result_build_js__WEBPACK_IMPORTED_MODULE_5__/* .MANIFEST_VERSION */ .hh) {
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb(`${file} has schema_version ${version}, and this ocr reads ${_result_build_js__WEBPACK_IMPORTED_MODULE_5__/* .MANIFEST_VERSION */ .hh}. Update ocr.`);
    }
    const [head, reviewInputs] = [ManifestHead.safeParse(json), _schema_js__WEBPACK_IMPORTED_MODULE_9__/* .ReviewInputs */ .i.safeParse(json)];
    if (!head.success || !reviewInputs.success) {
        const field = (head.error ?? reviewInputs.error)?.issues[0]?.path.join(".");
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb(`${file} is not a review's manifest${field ? `: ${field} is missing or wrong` : ""}. ${HINT}`);
    }
    const { artifacts, ...fields } = head.data;
    return { reviewInputs: reviewInputs.data, artifacts, fields };
}
function readJson(file) {
    try {
        return (0,_base_json_js__WEBPACK_IMPORTED_MODULE_4__/* .parseJsonc */ .pX)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file, "utf8"), file, "It may be cut off. Download it again.");
    }
    catch (error) {
        throw error instanceof _base_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb ? error : new _base_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb(`Cannot read ${file}: ${(0,_base_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error)}. ${HINT}`);
    }
}
/** Only these fields are compared with the log, because a front may add to the others after the log has ended. */
const OUTCOME_FIELDS = ["status", "comments", "carried", "dropped", "files"];
/** Checks an output folder's files against its manifest and each other. The log is returned only if it is intact. */
function checkFolder(dir, { artifacts, fields }) {
    const read = (name) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, name), { throwIfNoEntry: false })?.isFile() ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, name)) : undefined;
    const differences = [];
    const intact = new Set();
    for (const name of new Set([...Object.keys(artifacts), ...Object.values(_own_files_js__WEBPACK_IMPORTED_MODULE_7__/* .OUTPUT_FILES */ .Y7)])) {
        const [listed, content] = [artifacts[name], read(name)];
        if (name === _own_files_js__WEBPACK_IMPORTED_MODULE_7__/* .OUTPUT_FILES */ .Y7.manifest || (name === _own_files_js__WEBPACK_IMPORTED_MODULE_7__/* .OUTPUT_FILES */ .Y7.log && !listed && !content))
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
    const log = intact.has(_own_files_js__WEBPACK_IMPORTED_MODULE_7__/* .OUTPUT_FILES */ .Y7.log) ? (0,_read_log_js__WEBPACK_IMPORTED_MODULE_8__/* .readLog */ .x6)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, _own_files_js__WEBPACK_IMPORTED_MODULE_7__/* .OUTPUT_FILES */ .Y7.log)) : undefined;
    if (!intact.has(_own_files_js__WEBPACK_IMPORTED_MODULE_7__/* .OUTPUT_FILES */ .Y7.result))
        return { differences, log };
    const result = objectOf((0,_base_json_js__WEBPACK_IMPORTED_MODULE_4__/* .parseJson */ .qF)(String(read(_own_files_js__WEBPACK_IMPORTED_MODULE_7__/* .OUTPUT_FILES */ .Y7.result))));
    const compare = (one, other, changed) => {
        if (changed.length > 0)
            differences.push(`${one} differs from ${other} in ${changed.join(", ")}.`);
    };
    // Nothing holds the manifest's own digest, but the result has a copy of it.
    compare(_own_files_js__WEBPACK_IMPORTED_MODULE_7__/* .OUTPUT_FILES */ .Y7.manifest, _own_files_js__WEBPACK_IMPORTED_MODULE_7__/* .OUTPUT_FILES */ .Y7.result, (0,_differences_js__WEBPACK_IMPORTED_MODULE_6__/* .differingFields */ .W1)(fields, objectOf("manifest" in result && result.manifest)));
    const unlogged = log?.end ? (0,_differences_js__WEBPACK_IMPORTED_MODULE_6__/* .differingFields */ .W1)(result, log.end.result) : [];
    compare(_own_files_js__WEBPACK_IMPORTED_MODULE_7__/* .OUTPUT_FILES */ .Y7.result, _own_files_js__WEBPACK_IMPORTED_MODULE_7__/* .OUTPUT_FILES */ .Y7.log, OUTCOME_FIELDS.filter((field) => unlogged.includes(field)));
    return { differences, log };
}
function objectOf(value) {
    return (0,_base_json_js__WEBPACK_IMPORTED_MODULE_4__/* .isObject */ .Gv)(value) ? value : {};
}


/***/ }),

/***/ 20711:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $x: () => (/* binding */ inputDifferences),
/* harmony export */   W1: () => (/* binding */ differingFields),
/* harmony export */   e0: () => (/* binding */ resultDifferences),
/* harmony export */   nh: () => (/* binding */ textDifference),
/* harmony export */   wH: () => (/* binding */ partDifferences)
/* harmony export */ });
/* harmony import */ var _base_digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8665);
/* harmony import */ var _secrets_mask_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51844);
/* harmony import */ var _secrets_secret_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(27289);
// Describes the differences between a recording and the present, one sentence each.



const MAX_QUOTE_LENGTH = 100;
/** Compares by key. `name` says what a key stands for. */
function compare(then, now, name, words) {
    return [...new Set([...then.keys(), ...now.keys()])].flatMap((key) => {
        const [before, after] = [then.get(key), now.get(key)];
        if (before === undefined || after === undefined)
            return `${name(key)} ${words[after === undefined ? 1 : 2]}.`;
        if ((0,_base_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digestOf */ .o)(before) === (0,_base_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digestOf */ .o)(after))
            return [];
        const fields = before instanceof Object && after instanceof Object ? differingFields(before, after) : [];
        return `${name(key)} ${words[0]}${fields.length > 0 ? `: ${fields.join(", ")}` : ""}.`;
    });
}
function differingFields(one, other) {
    const [ones, others] = [new Map(Object.entries(one)), new Map(Object.entries(other))];
    const keys = [...new Set([...ones.keys(), ...others.keys()])];
    return keys.filter((key) => (0,_base_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digestOf */ .o)([ones.get(key)]) !== (0,_base_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digestOf */ .o)([others.get(key)]));
}
/** The source and the rules: the parts that differ, or else the whole digest. */
function inputDifferences(then, now) {
    if (then.tool_version !== now.tool_version)
        return differencesAcrossReleases(then, now);
    const named = partDifferences(then, now);
    return ["source_artifact_sha256", "rule_config_sha256"].flatMap((digest) => named[digest].length > 0 || then[digest] === now[digest]
        ? named[digest]
        : `${digest} differs from the recorded one.`);
}
/** Another release has other built-in rules and selects other files. The source and the team's own files must agree. */
function differencesAcrossReleases(then, now) {
    const isShared = ([name]) => name in then.inputs.rules && !name.startsWith("builtin:");
    const comparable = (each) => ({
        ...each,
        tool_version: then.tool_version,
        rule_config_sha256: then.rule_config_sha256,
        inputs: { ...each.inputs, rules: Object.fromEntries(Object.entries(each.inputs.rules).filter(isShared)) },
    });
    return inputDifferences(comparable(then), comparable(now));
}
/** The files and the rules that differ, by the digest that covers them. */
function partDifferences(then, now) {
    const parts = (part, noun, words) => {
        const of = ({ inputs }) => new Map(Object.entries(inputs[part]));
        return compare(of(then), of(now), (key) => `The ${noun} ${key}`, words);
    };
    const source = parts("source", "source file", [
        "differs from what was reviewed",
        "was in the review, and is not among its files now",
        "was not in the review, and is among its files now",
    ]);
    const words = [
        "differs from what was applied",
        "applied then, and does not now",
        "applies now, and did not then",
    ];
    const rules = [...parts("settings", "settings file", words), ...parts("rules", "rule", words)];
    return { source_artifact_sha256: source, rule_config_sha256: rules };
}
/** The findings and the outcomes. */
function resultDifferences(then, now) {
    const words = ["differs from the recorded one", "is only in the recording", "is only in the replay"];
    const findings = (noun, pick) => {
        const of = (review) => new Map((pick(review) ?? []).map((finding) => [`${finding.id} in ${finding.path}`, withoutDiff(finding)]));
        return compare(of(then), of(now), (key) => `The ${noun} ${key}`, words);
    };
    const outcomes = ({ files }) => new Map(files.map((file) => [file.path, file]));
    return [
        ...(then.status === now.status ? [] : [`The status was ${then.status}, and is ${now.status} now.`]),
        ...findings("finding", ({ comments }) => comments),
        ...findings("carried finding", ({ carried }) => carried),
        ...findings("dropped finding", ({ dropped }) => dropped),
        ...compare(outcomes(then), outcomes(now), (path) => `The outcome of ${path}`, words),
    ];
}
/** The excerpt's diff follows from the source, which is compared by digest, and release 1.0 did not store it. */
function withoutDiff(finding) {
    return { ...finding, excerpt: finding.excerpt && { ...finding.excerpt, diff: undefined } };
}
/** Quotes the first line at which two texts differ, from shortly before the difference. Undefined for equal texts. */
function textDifference(then, unmasked) {
    const now = maskedLike(then, unmasked);
    if (then === now)
        return undefined;
    let at = 0;
    while (then[at] === now[at])
        at++;
    const lines = then.slice(0, at).split("\n");
    const from = at - Math.min(lines.at(-1)?.length ?? 0, MAX_QUOTE_LENGTH / 2);
    const quote = (text) => JSON.stringify(text.slice(from, at) + (/^\n?.*/.exec(text.slice(at, from + MAX_QUOTE_LENGTH))?.[0] ?? ""));
    return `line ${lines.length} was ${quote(then)}, and is ${quote(now)}`;
}
/** A replay does not know the job's own tokens. So a line that was masked is equal if it starts and ends alike. */
function maskedLike(then, now) {
    if (!(0,_secrets_mask_js__WEBPACK_IMPORTED_MODULE_1__/* .isMasked */ .So)(then))
        return now;
    const recorded = then.split("\n");
    const lines = now.split("\n").map((line, index) => {
        const parts = (recorded[index] ?? "").split(_secrets_secret_js__WEBPACK_IMPORTED_MODULE_2__/* .MASK */ .v);
        const alike = parts.length > 1 && line.startsWith(parts[0] ?? "") && line.endsWith(parts.at(-1) ?? "");
        return alike ? recorded[index] : line;
    });
    return lines.join("\n");
}


/***/ }),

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

/***/ 33934:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BD: () => (/* binding */ formatCost),
/* harmony export */   _y: () => (/* binding */ formatTokens),
/* harmony export */   fU: () => (/* binding */ formatTime),
/* harmony export */   hS: () => (/* binding */ counted)
/* harmony export */ });
// Numbers as people read them.
/** `1 file`, `3 files` */
function counted(count, noun) {
    return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
/** `950`, `12.3k`, `2m`: the form that `token-budget` takes. */
function formatTokens(tokens) {
    if (tokens < 1000)
        return String(tokens);
    const [amount, suffix] = tokens < 999_500 ? [tokens / 1e3, "k"] : [tokens / 1e6, "m"];
    return `${Number(amount.toPrecision(3))}${suffix}`;
}
/** `0.4s`, `12s`, `3m 5s` */
function formatTime(ms) {
    if (ms < 9950)
        return `${(ms / 1000).toFixed(1)}s`;
    const seconds = Math.round(ms / 1000);
    return seconds < 60 ? `${seconds}s` : `${Math.floor(seconds / 60)}m ${seconds % 60}s`;
}
/** `$0.0312` or `1.25`: only a list price is known to be in dollars. */
function formatCost(cost, currency) {
    return `${currency ? "$" : ""}${cost.toFixed(cost < 0.1 ? 4 : 2)}`;
}


/***/ }),

/***/ 98207:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   mergeCommand: () => (/* binding */ mergeCommand),
/* harmony export */   replayCommand: () => (/* binding */ replayCommand),
/* harmony export */   verifyCommand: () => (/* binding */ verifyCommand)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _audit_check_folder_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(91792);
/* harmony import */ var _audit_own_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(28497);
/* harmony import */ var _audit_read_log_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7384);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(17594);
/* harmony import */ var _base_format_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(33934);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(51517);
/* harmony import */ var _repository_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(60328);
/* harmony import */ var _streams_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(56667);
// The commands that read output folders: `ocr replay`, `ocr verify` and `ocr merge`.










/** Exits 0 for the recorded result, 1 if anything differs, and 3 if the log is cut off or damaged. */
async function replayCommand(path, args) {
    const folder = (0,_repository_js__WEBPACK_IMPORTED_MODULE_7__/* .folderOf */ .yS)(path);
    const log = (0,_audit_read_log_js__WEBPACK_IMPORTED_MODULE_4__/* .readLog */ .x6)(logAt(path, folder));
    const output = (0,_output_js__WEBPACK_IMPORTED_MODULE_6__/* .openOutput */ .c1)(args.output);
    for (const damage of log.damage)
        (0,_streams_js__WEBPACK_IMPORTED_MODULE_8__/* .printStderr */ .ox)(`warning: ${damage}`);
    const { replay } = await Promise.all(/* import() */[__webpack_require__.e(6526), __webpack_require__.e(276), __webpack_require__.e(4344), __webpack_require__.e(5549), __webpack_require__.e(9617), __webpack_require__.e(1263), __webpack_require__.e(9015), __webpack_require__.e(3718)]).then(__webpack_require__.bind(__webpack_require__, 33718));
    const replayed = await (0,_repository_js__WEBPACK_IMPORTED_MODULE_7__/* .withClone */ .oA)(args, log.start.basis, folder, (clone) => replay(log, clone));
    await output.deliver(await (0,_output_js__WEBPACK_IMPORTED_MODULE_6__/* .render */ .XX)(replayed.review, { ...replayed.args, format: args.format }, output.textOptions));
    const { differences, remarks } = replayed;
    for (const remark of remarks)
        (0,_streams_js__WEBPACK_IMPORTED_MODULE_8__/* .printStderr */ .ox)(remark);
    if (differences.length > 0) {
        (0,_streams_js__WEBPACK_IMPORTED_MODULE_8__/* .printStderr */ .ox)([
            `The replay differs from the recording in ${(0,_base_format_js__WEBPACK_IMPORTED_MODULE_9__/* .counted */ .hS)(differences.length, "place")}:`,
            ...(0,_repository_js__WEBPACK_IMPORTED_MODULE_7__/* .indentedList */ .G7)(differences),
        ].join("\n"));
    }
    else if (log.damage.length === 0) {
        (0,_streams_js__WEBPACK_IMPORTED_MODULE_8__/* .printStderr */ .ox)("Replayed with no model: the same findings and outcomes as in the recording.");
    }
    if (log.damage.length === 0)
        return differences.length > 0 ? 1 : 0;
    (0,_streams_js__WEBPACK_IMPORTED_MODULE_8__/* .printStderr */ .ox)("The log is not whole, so this shows only what is readable of it.");
    return 3;
}
/** A file is taken as a log, unless it is another of an output folder's files, such as result.json. */
function logAt(path, folder) {
    if (path !== folder && !Object.values(_audit_own_files_js__WEBPACK_IMPORTED_MODULE_3__/* .OUTPUT_FILES */ .Y7).includes((0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(path)))
        return path;
    const file = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, _audit_own_files_js__WEBPACK_IMPORTED_MODULE_3__/* .OUTPUT_FILES */ .Y7.log);
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(file))
        return file;
    const manifest = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, _audit_own_files_js__WEBPACK_IMPORTED_MODULE_3__/* .OUTPUT_FILES */ .Y7.manifest);
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(manifest) && "shards" in (0,_audit_check_folder_js__WEBPACK_IMPORTED_MODULE_2__/* .readManifest */ .W)(manifest).fields) {
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb(`${folder} is a merge, which asked no model. Replay each shard's folder, and run ocr merge on them.`);
    }
    throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(manifest)
        ? `${folder} has no ${_audit_own_files_js__WEBPACK_IMPORTED_MODULE_3__/* .OUTPUT_FILES */ .Y7.log}. A review with record set to false cannot be replayed.`
        : `${folder} has no ${_audit_own_files_js__WEBPACK_IMPORTED_MODULE_3__/* .OUTPUT_FILES */ .Y7.log}. Give the output folder of a review, or a file from ~/.opencodereview/sessions.`);
}
/** Exits 0 if everything matches, else 1. */
async function verifyCommand(path, args, commitsOnly) {
    const folder = (0,_repository_js__WEBPACK_IMPORTED_MODULE_7__/* .folderOf */ .yS)(path);
    const manifest = (0,_audit_check_folder_js__WEBPACK_IMPORTED_MODULE_2__/* .readManifest */ .W)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, _audit_own_files_js__WEBPACK_IMPORTED_MODULE_3__/* .OUTPUT_FILES */ .Y7.manifest));
    const { verifyFolder } = await Promise.all(/* import() */[__webpack_require__.e(6526), __webpack_require__.e(276), __webpack_require__.e(4344), __webpack_require__.e(5549), __webpack_require__.e(6904)]).then(__webpack_require__.bind(__webpack_require__, 86904));
    const { differences, remarks } = await (0,_repository_js__WEBPACK_IMPORTED_MODULE_7__/* .withClone */ .oA)(args, manifest.reviewInputs, folder, (clone) => verifyFolder(folder, manifest, clone, !commitsOnly));
    if (differences.length > 0) {
        await (0,_streams_js__WEBPACK_IMPORTED_MODULE_8__/* .print */ .yy)(`Not verified: ${(0,_base_format_js__WEBPACK_IMPORTED_MODULE_9__/* .counted */ .hS)(differences.length, "difference")}.`, ...(0,_repository_js__WEBPACK_IMPORTED_MODULE_7__/* .indentedList */ .G7)(differences), ...remarks);
        return 1;
    }
    const { head_commit, inputs } = manifest.reviewInputs;
    const source = (0,_base_format_js__WEBPACK_IMPORTED_MODULE_9__/* .counted */ .hS)(Object.keys(inputs.source).length, "source file");
    const where = head_commit ? `at ${head_commit.slice(0, 12)}` : "on disk";
    const reports = (0,_base_format_js__WEBPACK_IMPORTED_MODULE_9__/* .counted */ .hS)(Object.keys(manifest.artifacts).length, "file");
    await (0,_streams_js__WEBPACK_IMPORTED_MODULE_8__/* .print */ .yy)(`Verified: ${source} ${where}, the rules, the configuration and ${reports} of the folder.`, ...remarks);
    return 0;
}
async function mergeCommand(places, args) {
    const { openMerge } = await Promise.all(/* import() */[__webpack_require__.e(6526), __webpack_require__.e(276), __webpack_require__.e(4344), __webpack_require__.e(1263), __webpack_require__.e(8366)]).then(__webpack_require__.bind(__webpack_require__, 25985));
    const merge = openMerge(places, args, args.outputDir);
    const deliver = await (0,_output_js__WEBPACK_IMPORTED_MODULE_6__/* .openDelivery */ .Dz)(merge.args, merge.logs);
    return deliver(merge.review());
}


/***/ }),

/***/ 51517:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dz: () => (/* binding */ openDelivery),
/* harmony export */   XX: () => (/* binding */ render),
/* harmony export */   c1: () => (/* binding */ openOutput)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(17594);
/* harmony import */ var _base_escape_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(16714);
/* harmony import */ var _base_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(40378);
/* harmony import */ var _result_gate_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(81086);
/* harmony import */ var _streams_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(56667);
// Where a finished review goes: its folder, its report and the exit code.







/** Checks the destinations before any work is done. `logs` are those of merged shards. */
async function openDelivery(args, logs) {
    const output = openOutput(args.output);
    const dir = args.outputDir;
    const folders = dir ? await Promise.all(/* import() */[__webpack_require__.e(6902), __webpack_require__.e(8439), __webpack_require__.e(1514), __webpack_require__.e(5748), __webpack_require__.e(3104), __webpack_require__.e(2955), __webpack_require__.e(6248), __webpack_require__.e(1577)]).then(__webpack_require__.bind(__webpack_require__, 6248)) : undefined;
    if (dir)
        folders?.prepareFolder(dir, process.cwd(), {}, [args.backgroundFile]);
    return async (review) => {
        try {
            if (dir)
                folders?.writeFolder(dir, review, { ...args, logs });
        }
        finally {
            await output.deliver(await render(review, args, output.textOptions));
        }
        const { exitCode, message } = (0,_result_gate_js__WEBPACK_IMPORTED_MODULE_4__/* .gate */ .Gj)(review, args);
        if (exitCode !== 0 || review.shard)
            (0,_streams_js__WEBPACK_IMPORTED_MODULE_5__/* .printStderr */ .ox)(exitCode === 2 ? `error: ${message}` : message);
        return exitCode;
    };
}
/** The report that `--format` names. */
async function render(review, args, textOptions) {
    switch (args.format) {
        case "text":
            return (await Promise.all(/* import() */[__webpack_require__.e(6812), __webpack_require__.e(4639)]).then(__webpack_require__.bind(__webpack_require__, 44639))).toText(review, textOptions);
        case "json":
            return (0,_base_escape_js__WEBPACK_IMPORTED_MODULE_6__/* .toJson */ .aB)(review);
        case "sarif":
            return (0,_base_escape_js__WEBPACK_IMPORTED_MODULE_6__/* .toJson */ .aB)((await Promise.all(/* import() */[__webpack_require__.e(5748), __webpack_require__.e(3104), __webpack_require__.e(123)]).then(__webpack_require__.bind(__webpack_require__, 20123))).toSarif(review, args));
        case "markdown":
            return (0,_base_escape_js__WEBPACK_IMPORTED_MODULE_6__/* .escapeLog */ .Ah)((await Promise.all(/* import() */[__webpack_require__.e(5748), __webpack_require__.e(3104), __webpack_require__.e(3021)]).then(__webpack_require__.bind(__webpack_require__, 63021))).toMarkdown(review, args));
    }
}
/** Opens stdout, or the `--output` file. It checks that the file can be written, but does not touch it yet. */
function openOutput(file) {
    if (file === undefined || file === "-") {
        const refuse = (error) => {
            throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`Cannot write the report to stdout: ${(0,_base_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)}. Send it elsewhere.`);
        };
        return {
            textOptions: (0,_streams_js__WEBPACK_IMPORTED_MODULE_5__/* .textOptionsFor */ .pv)(process.stdout),
            deliver: (report) => (0,_streams_js__WEBPACK_IMPORTED_MODULE_5__/* .write */ .M9)(process.stdout, report).catch(refuse),
        };
    }
    const writeError = (error) => new _base_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`Cannot write the report to ${file}: ${(0,_base_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)}. Set --output to another file.`);
    try {
        const existing = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(file, { throwIfNoEntry: false });
        if (existing?.isDirectory() || /[\\/]$/.test(file))
            throw new Error("it is a folder, which --output-dir takes");
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(file), { recursive: true });
        if (existing)
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.accessSync)(file, node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.W_OK);
        if (isRegularFile(file))
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.accessSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(file), node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.W_OK);
    }
    catch (error) {
        throw writeError(error);
    }
    return {
        textOptions: (0,_streams_js__WEBPACK_IMPORTED_MODULE_5__/* .textOptionsFor */ .pv)(),
        async deliver(report) {
            try {
                (isRegularFile(file) ? _base_files_js__WEBPACK_IMPORTED_MODULE_3__/* .replaceFile */ .fR : node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(file, report);
            }
            catch (error) {
                // The tokens are spent, so do not lose the report.
                await (0,_streams_js__WEBPACK_IMPORTED_MODULE_5__/* .write */ .M9)(process.stdout, report);
                throw writeError(error);
            }
        },
    };
}
/** A regular or new file is replaced atomically. A device, a pipe or a symbolic link is written to directly. */
function isRegularFile(file) {
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(file, { throwIfNoEntry: false })?.isFile() ?? true;
}


/***/ }),

/***/ 60328:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G7: () => (/* binding */ indentedList),
/* harmony export */   oA: () => (/* binding */ withClone),
/* harmony export */   yS: () => (/* binding */ folderOf),
/* harmony export */   zc: () => (/* binding */ withGit)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _audit_own_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(28497);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(17594);
/* harmony import */ var _git_git_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(94326);
// Opens the repository for a command, and finds the output folder of a recorded run.





/** Opens the repository that the options name and closes it after `work`. A scan of the disk needs only a folder. */
async function withGit(args, signal, work) {
    const anyFolder = args.mode === "scan" && !args.commit;
    const git = await (0,_git_git_js__WEBPACK_IMPORTED_MODULE_4__/* .openGit */ .z)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(args.repo ?? "."), { env: process.env, signal, anyFolder });
    try {
        return await work(git);
    }
    finally {
        await git.close();
    }
}
const MAX_LISTED = 50;
/** The folder that `path` is, or that holds it. */
function folderOf(path) {
    const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path, { throwIfNoEntry: false });
    if (!stats)
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb(`${path} does not exist. Give the output folder of a review.`);
    if (stats.isFile() && /\.(zip|gz|tgz|tar)$/i.test(path)) {
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb(`${path} is an archive. Unpack it, and give the folder.`);
    }
    return stats.isDirectory() ? path : (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path);
}
/** Opens the repository that the options name, in the mode of the recorded run. */
function withClone(args, { inputs }, folder, work) {
    const { target = { mode: "workspace" } } = inputs;
    const recorded = target.mode === "scan" ? { ...args, mode: "scan", commit: target.commit } : args;
    return withGit(recorded, new AbortController().signal, (git) => work({ git, ownFiles: (0,_audit_own_files_js__WEBPACK_IMPORTED_MODULE_2__/* .ownFiles */ .aJ)(git.root, target, folder, [args.output]) }));
}
function indentedList(sentences) {
    const more = sentences.length - MAX_LISTED;
    // A path may hold a newline, which could fake a line of our output.
    const lines = sentences.slice(0, MAX_LISTED).map((sentence) => `  ${sentence.replace(/\n\s*/g, " ")}`);
    return more > 0 ? [...lines, `  And ${more} more.`] : lines;
}


/***/ }),

/***/ 26256:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ PHASES),
/* harmony export */   m: () => (/* binding */ ModelError)
/* harmony export */ });
/** `last` is the turn that an agent gets to submit what it has when the budget ends. */
const PHASES = ["plan", "main", "last", "summary", "requote", "verify"];
class ModelError extends Error {
    kind;
    facts;
    constructor(kind, message, facts) {
        super(message);
        this.kind = kind;
        this.facts = facts;
    }
}


/***/ }),

/***/ 81086:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FW: () => (/* binding */ failsGate),
/* harmony export */   Gj: () => (/* binding */ gate),
/* harmony export */   iJ: () => (/* binding */ incompleteReasons)
/* harmony export */ });
/* harmony import */ var _findings_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(86939);
// Decides the job's exit code from a review.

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
            dismissalHint: dismissalHintFor(review.change_number !== undefined && comments !== "off" && !review.comments_unread, alerts),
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
    const hasDismissed = review.comments.some(({ severity }) => failsGate({ severity }, failOn));
    return {
        exitCode: 0,
        message: failOn
            ? `No ${hasDismissed ? "undismissed " : ""}finding is at or above fail-on: ${failOn}.`
            : "fail-on is not set, so findings do not fail the job.",
    };
}
function dismissalHintFor(comments, alerts) {
    const ways = [alerts && "dismisses its alert", comments && "comments `/ocr dismiss <id> <reason>`"].filter(Boolean);
    if (ways.length === 0)
        return undefined;
    return `A false positive stops failing this check when someone with write access ${ways.join(" or ")}, and the check is run again.`;
}
/** The reasons of all unfinished files, so that allowing the most common one does not allow the others. */
function incompleteReasons({ status, reason, files }) {
    const reasons = files.filter((file) => file.outcome === "unfinished").map((file) => file.reason ?? "internal");
    if (status === "partial" || status === "failed" || reason === "no-credentials")
        reasons.push(reason ?? "internal");
    return [...new Set(reasons)].sort();
}


/***/ }),

/***/ 95499:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A_: () => (/* binding */ isReference),
/* harmony export */   Eo: () => (/* binding */ isName),
/* harmony export */   M2: () => (/* binding */ isScrambled),
/* harmony export */   Rs: () => (/* binding */ mixesLettersAndDigits),
/* harmony export */   Sn: () => (/* binding */ shareOfWords),
/* harmony export */   _m: () => (/* binding */ isCode),
/* harmony export */   oe: () => (/* binding */ isRandom),
/* harmony export */   tG: () => (/* binding */ isExample),
/* harmony export */   xb: () => (/* binding */ isDefaultValue),
/* harmony export */   yY: () => (/* binding */ isWordy)
/* harmony export */ });
// What a value looks like: a name, code, an example, or something that a generator made.
const EXAMPLE_WORDS = /(?<![a-z])(?:example|sample|dummy|fake|mock|placeholder|redacted|changeme|replace|your|test|testing|invalid|wrong|foobar)(?![a-z])/;
const EXAMPLE_RUNS = /example|change.?me|x{5}|\*{3}|\.{3}|…|abcdefg|12345678|([^a])\1{7}|a{20}/i;
const DEFAULT_PASSWORD = /^(?:my|new|old|super|top)?[_-]?(?:p[a@]ss(?:w[o0]rd|wd)?|pwd?|secret|token)[_-]?\d{0,4}!?$/i;
/** Defaults that every manual prints, and the words of schemas. A reviewer should see `password = "admin"`. */
const DEFAULT_WORD = /^(?:admin|root|user(?:name)?|guest|postgres|mysql|oracle|tiger|changeit|default|true|false|null|none|undefined|empty|string|text|required|optional|hidden|include|omit|inherit|read|write)$/i;
/** The payload of the token that most JWT documentation shows. */
const SAMPLE_JWT = "eyJzdWIiOiIxMjM0NTY3ODkw";
/** A placeholder, a value from documentation, or an obvious test value. */
function isExample(value) {
    const words = value.replace(/([a-z])([A-Z])/g, "$1 $2").toLowerCase();
    return EXAMPLE_WORDS.test(words) || EXAMPLE_RUNS.test(value) || isDefaultValue(value) || value.includes(SAMPLE_JWT);
}
function isDefaultValue(value) {
    return DEFAULT_PASSWORD.test(value) || DEFAULT_WORD.test(value) || /^(.)\1*$/.test(value);
}
/**
 * Whether it is a reference or a placeholder instead of a value: `$PASSWORD`, `<your key>`, `%s`, a path, a version.
 */
function isReference(value) {
    return (/^(?:%-?[a-z][-:/ .T]*){2,}Z?$/i.test(value) ||
        /^(?:\$+[A-Za-z_][\w.:]*|\$\d|<[\w .:|-]+>|\{[\w.:]*\}|\[[\w -]*\]|%\w+%?|%\(\w+\)s|@[\w.-]+@|:[a-z_]+|\(\([\w./-]+\)\))$/.test(value) ||
        /^(?:[a-z][a-z0-9+]+:\/\/|arn:|urn:|classpath:|file:|(?:~|\.{1,2})?\/[a-z.]{2,}\/|#\/)/.test(value) ||
        /^[\w./-]+\.(?:json|pem|key|crt|txt|ya?ml|[jt]s)$|^[\^~v]?\d+\.\d+\.\d/.test(value));
}
const CALL = /[\w\])]\(.*\)|\{[\w.]+\}|<\/\w+>/;
const COMMAND = /(?:\s|\$IFS).*[|;&<>=]|[|;&<>=].*\s|\s--?[a-z]|\s[\w.~]*\/|[|;&]\/?(?:bin\/)?(?:ba)?sh\b/;
/** What seemed to be a string's content lies between two other strings, or between two comments. */
const BETWEEN_LITERALS = /^["'`] *[+.,].*["'`]$|\*\/.*\/[*/]|-->.*<!--/;
const REGULAR_EXPRESSION = /a-z|A-Z|\[0-9|\(\?[:=!]|\\[sdw][+*]|\[\^.{1,8}\][+*]/;
/**
 * A call, a command, a template or a pattern. A string that holds one may be run later, so it stays visible. Random
 * text has brackets too, but few words.
 */
function isCode(value) {
    const share = shareOfWords(value);
    return (BETWEEN_LITERALS.test(value) ||
        (share >= 0.4 && CALL.test(value)) ||
        (share >= 0.5 && COMMAND.test(value)) ||
        (/[[(\\]/.test(value) && REGULAR_EXPRESSION.test(value)));
}
/** An identifier, a slug, a path or a phrase. */
function isName(value) {
    return /^[\w.:/ -]+$/.test(value) && (isWordy(value) || (isSlug(value) && /[-_./: ]/.test(value)));
}
/** Made mostly of words, as names and paths are. In random text about a quarter of the characters look like words. */
function isWordy(value) {
    return lettersInWords(value) >= 0.75 * value.replace(/[-_./: ]/g, "").length;
}
function shareOfWords(value) {
    // An XML entity is one character, and so is a rule of dashes.
    const text = value.replace(/&(?:amp|lt|gt|quot|apos);|-{3,}/g, "~");
    return lettersInWords(text) / text.length;
}
function lettersInWords(value) {
    return (value.match(/[A-Z]?[a-z]{2,}|[A-Z]{3,}(?![a-z])/g) ?? []).filter(isPronounceable).join("").length;
}
function isPronounceable(word) {
    return /[aeiouy]/i.test(word) && !/[^aeiouy]{5}/i.test(word);
}
function isSlug(value) {
    return value.length < 32 && !/[^-_./: ]{10}|[A-Z]{2}[a-z].*[a-z\d][A-Z]|[a-z\d][A-Z][^a-z]/.test(value);
}
function mixesLettersAndDigits(value) {
    return /[a-z]/i.test(value) && /\d/.test(value);
}
/** Long and irregular enough to have come from a generator of tokens. */
function isRandom(value) {
    const mixesCases = /[a-z]/.test(value) && /[A-Z]/.test(value);
    const minLength = mixesLettersAndDigits(value) ? 12 : mixesCases ? 24 : Infinity;
    return value.length >= minLength && !/\s/.test(value) && !isSlug(value) && !isWordy(value);
}
/** Letters among symbols, with few words: what a generator of passwords makes. */
function isScrambled(value) {
    const hasLettersAndSymbols = /^[ -~]{8,}$/.test(value) && /[a-z]/i.test(value) && /[^\w.:/ -]/.test(value);
    return hasLettersAndSymbols && shareOfWords(value) < 0.6 && !/[a-z] [a-z]{2,} [a-z]{2}/.test(value);
}


/***/ }),

/***/ 64377:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w$: () => (/* binding */ datetime)
/* harmony export */ });
/* unused harmony exports date, time, duration */
/* harmony import */ var _core_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(43759);
/* harmony import */ var _schemas_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(41514);



function datetime(params) {
    return _core_index_js__WEBPACK_IMPORTED_MODULE_0__/* ._isoDateTime */ .G1(_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .ZodISODateTime */ .You, params);
}
function date(params) {
    return core._isoDate(ZodISODate, params);
}
function time(params) {
    return core._isoTime(ZodISOTime, params);
}
function duration(params) {
    return core._isoDuration(ZodISODuration, params);
}


/***/ })

};
