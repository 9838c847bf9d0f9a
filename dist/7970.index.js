export const id = 7970;
export const ids = [7970,4991];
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

/***/ 2275:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $x: () => (/* binding */ inputDifferences),
/* harmony export */   W1: () => (/* binding */ differingFields),
/* harmony export */   e0: () => (/* binding */ resultDifferences),
/* harmony export */   nh: () => (/* binding */ textDifference),
/* harmony export */   wH: () => (/* binding */ partDifferences)
/* harmony export */ });
/* harmony import */ var _base_digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41389);
/* harmony import */ var _secrets_mask_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(45273);
// Names what differs between a recording and now, each in a sentence.


const MAX_QUOTED = 100;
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
    const named = partDifferences(then, now);
    return ["source_artifact_sha256", "rule_config_sha256"].flatMap((digest) => named[digest].length > 0 || then[digest] === now[digest]
        ? named[digest]
        : `${digest} differs from the recorded one.`);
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
        const of = (review) => new Map((pick(review) ?? []).map((finding) => [`${finding.id} in ${finding.path}`, finding]));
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
/** The first line at which two texts part, quoted from shortly before the place. Undefined for equal texts. */
function textDifference(then, unmasked) {
    const now = maskedLike(then, unmasked);
    if (then === now)
        return undefined;
    let at = 0;
    while (then[at] === now[at])
        at++;
    const lines = then.slice(0, at).split("\n");
    const from = at - Math.min(lines.at(-1)?.length ?? 0, MAX_QUOTED / 2);
    const quote = (text) => JSON.stringify(text.slice(from, at) + (/^\n?.*/.exec(text.slice(at, from + MAX_QUOTED))?.[0] ?? ""));
    return `line ${lines.length} was ${quote(then)}, and is ${quote(now)}`;
}
/** A replay does not know the job's own tokens. So a line that was masked is equal if it starts and ends alike. */
function maskedLike(then, now) {
    if (!(0,_secrets_mask_js__WEBPACK_IMPORTED_MODULE_1__/* .isMasked */ .So)(then))
        return now;
    const recorded = then.split("\n");
    const lines = now.split("\n").map((line, index) => {
        const parts = (recorded[index] ?? "").split(_secrets_mask_js__WEBPACK_IMPORTED_MODULE_1__/* .MASK */ .v5);
        const alike = parts.length > 1 && line.startsWith(parts[0] ?? "") && line.endsWith(parts.at(-1) ?? "");
        return alike ? recorded[index] : line;
    });
    return lines.join("\n");
}


/***/ }),

/***/ 35021:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KL: () => (/* binding */ PAGE),
/* harmony export */   Q0: () => (/* binding */ hiding),
/* harmony export */   aJ: () => (/* binding */ ownFiles),
/* harmony export */   cn: () => (/* binding */ FILES),
/* harmony export */   tc: () => (/* binding */ fromRoot)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
// What a review writes may land in the work tree that it reads. It is no part of the source, then or in a replay.


/** The files of an output folder. */
const FILES = {
    result: "result.json",
    sarif: "results.sarif",
    summary: "summary.md",
    manifest: "manifest.json",
    log: "session.jsonl",
};
const PAGE = "report.html";
/** The paths from `root` of what a run writes there. A scan leaves out the whole output folder, a review its files. */
function ownFiles(root, { mode }, folder, others) {
    const names = [...Object.values(FILES), PAGE, ...(mode === "scan" ? ["."] : [])];
    const inFolder = folder === undefined ? [] : names.map((name) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(folder, name));
    return [...inFolder, ...others].flatMap((path) => (path && fromRoot(root, path)) || []);
}
/** As git names it. Undefined unless it lies below `root`. */
function fromRoot(root, place) {
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(root, realPath((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(place))).replaceAll(node_path__WEBPACK_IMPORTED_MODULE_1__.sep, "/");
    return /^(\.\.(\/|$)|$)/.test(path) || (0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(path) ? undefined : path;
}
/** With the symbolic links above it resolved, as they are in a repository's root. It need not exist yet. */
function realPath(path) {
    const parent = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path);
    if (parent === path)
        return path;
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(parent) ? node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(parent) : realPath(parent), (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(path));
}
/** The same repository, in which these files and folders are not among the untracked ones. */
function hiding(git, own) {
    const isOwn = (path) => own.some((each) => `${path}/`.startsWith(`${each}/`));
    return {
        ...git,
        async run(args, options) {
            const output = await git.run(args, options);
            if (args[0] !== "ls-files" || !args.includes("--others"))
                return output;
            const listed = output.split("\0");
            return listed.filter((path) => !isOwn(path)).join("\0");
        },
    };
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

/***/ 76528:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CB: () => (/* binding */ textsOf),
/* harmony export */   Fu: () => (/* binding */ toolsOf),
/* harmony export */   gl: () => (/* binding */ storeError),
/* harmony export */   h0: () => (/* binding */ restoreError),
/* harmony export */   hJ: () => (/* binding */ counter),
/* harmony export */   i9: () => (/* binding */ storeReply),
/* harmony export */   ow: () => (/* binding */ restoreHalt),
/* harmony export */   vD: () => (/* binding */ storeHalt),
/* harmony export */   zu: () => (/* binding */ restoreReply)
/* harmony export */ });
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(63902);
/* harmony import */ var _model_model_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51196);
// What recording and playback must agree on: how calls and decisions are counted, and what a message consists of.


/** Counts from 1, for each name apart. */
function counter() {
    const counts = new Map();
    return (name) => {
        const count = (counts.get(name) ?? 0) + 1;
        counts.set(name, count);
        return count;
    };
}
/** In the order that they are sent. */
function textsOf({ results = [], shared, text }) {
    return [...results.map((result) => result.text), ...[shared, text].filter((each) => each !== undefined)];
}
/** One tool a line. */
function toolsOf({ tools }) {
    return tools.map((tool) => JSON.stringify(tool)).join("\n");
}
function storeReply({ message, truncated, usage }) {
    const native_bytes = Buffer.byteLength(JSON.stringify(message.native));
    return { text: message.text, calls: [...message.calls], truncated, usage, native_bytes };
}
function restoreReply({ text, calls, truncated, usage, native_bytes }) {
    // Nothing is sent, so only its size matters: it counts against the context window. Two bytes are the quotes.
    const native = " ".repeat(Math.max(0, native_bytes - 2));
    return { message: { role: "assistant", text, calls, native }, truncated, usage };
}
// Failures as plain JSON, and back.
function storeHalt(halt) {
    return { reason: halt.reason, message: halt.message, ...(halt instanceof _base_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .FatalProviderError */ .Oh && { refusal: true }) };
}
function restoreHalt({ reason, message, refusal }) {
    return refusal ? new _base_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .FatalProviderError */ .Oh(message) : new _base_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .Halt */ ._V(reason, message);
}
function storeError(error) {
    if (error instanceof _base_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .Halt */ ._V)
        return storeHalt(error);
    if (!(error instanceof _model_model_js__WEBPACK_IMPORTED_MODULE_1__/* .ModelError */ .m))
        return { reason: "internal", message: (0,_base_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error) };
    return {
        kind: error.kind,
        message: error.message,
        cost: error.facts.cost,
        context_window: error.facts.contextWindow,
    };
}
function restoreError(stored) {
    if ("reason" in stored)
        return restoreHalt(stored);
    return new _model_model_js__WEBPACK_IMPORTED_MODULE_1__/* .ModelError */ .m(stored.kind, stored.message, { cost: stored.cost, contextWindow: stored.context_window });
}


/***/ }),

/***/ 63598:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   UA: () => (/* binding */ refuseLinks),
/* harmony export */   fR: () => (/* binding */ replaceFile),
/* harmony export */   vg: () => (/* binding */ tempFolder)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76760);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(63902);
// Writing where a change may have put files and symbolic links of its own.





/** Throws if the way to `dir` leads through a symbolic link below `checkout`. */
function refuseLinks(dir, checkout) {
    for (let path = (0,node_path__WEBPACK_IMPORTED_MODULE_3__.resolve)(dir); path.startsWith((0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.resolve)(checkout), node_path__WEBPACK_IMPORTED_MODULE_3__.sep)); path = (0,node_path__WEBPACK_IMPORTED_MODULE_3__.dirname)(path)) {
        if ((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.lstatSync)(path, { throwIfNoEntry: false })?.isSymbolicLink())
            throw new Error(`${path} is a symbolic link`);
        if (path === (0,node_path__WEBPACK_IMPORTED_MODULE_3__.dirname)(path))
            break;
    }
}
/** A rename is atomic, and replaces a symbolic link instead of following it. */
function replaceFile(path, content) {
    const draft = `${path}.${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()}.tmp`;
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync)(draft, content, { flag: "wx" });
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.renameSync)(draft, path);
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.rmSync)(draft, { force: true });
    }
}
function tempFolder(prefix, subfolders = []) {
    const path = writing(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_2__.tmpdir)(), prefix)));
    for (const name of subfolders)
        writing(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(path, name)));
    return {
        path,
        write: (name, content) => writing(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(path, name), content)),
        remove() {
            try {
                (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.rmSync)(path, { recursive: true, force: true, maxRetries: 3 });
            }
            catch {
                // Windows holds on to a folder until git, or a virus scanner, has left it. That must not cost the review.
            }
        },
    };
}
function writing(write) {
    try {
        return write();
    }
    catch (error) {
        const hint = "Make room, or set TMPDIR (on Windows, TEMP) to another folder.";
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .eb(`Cannot write to ${(0,node_os__WEBPACK_IMPORTED_MODULE_2__.tmpdir)()}: ${(0,_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error)}. ${hint}`);
    }
}


/***/ }),

/***/ 71298:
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
/** With no symbol: the currency is that of `llm-price`. */
function formatCost(cost) {
    return cost.toFixed(cost < 0.1 ? 4 : 2);
}


/***/ }),

/***/ 49480:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ openDelivery)
/* harmony export */ });
/* harmony import */ var _result_gate_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(81410);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15489);
/* harmony import */ var _render_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(22964);
/* harmony import */ var _streams_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(52343);




/** Refuses a place that cannot be written before any work is done. `logs` are those of merged shards. */
async function openDelivery(args, logs) {
    const output = (0,_output_js__WEBPACK_IMPORTED_MODULE_0__/* .openOutput */ .c)(args.output);
    const dir = args.outputDir;
    const folders = dir ? await Promise.all(/* import() */[__webpack_require__.e(566), __webpack_require__.e(306), __webpack_require__.e(9745), __webpack_require__.e(3310), __webpack_require__.e(3930), __webpack_require__.e(5356), __webpack_require__.e(7590), __webpack_require__.e(2946)]).then(__webpack_require__.bind(__webpack_require__, 27590)) : undefined;
    if (dir)
        folders?.prepareFolder(dir);
    return async (review) => {
        try {
            if (dir)
                folders?.writeFolder(dir, review, { ...args, logs });
        }
        finally {
            await output.deliver(await (0,_render_js__WEBPACK_IMPORTED_MODULE_1__/* .render */ .X)(review, args, output.look));
        }
        const { exitCode, message } = (0,_result_gate_js__WEBPACK_IMPORTED_MODULE_2__/* .gate */ .Gj)(review, args);
        if (exitCode !== 0 || review.shard)
            (0,_streams_js__WEBPACK_IMPORTED_MODULE_3__/* .tell */ .qz)(exitCode === 2 ? `error: ${message}` : message);
        return exitCode;
    };
}


/***/ }),

/***/ 5250:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   mergeCommand: () => (/* binding */ mergeCommand)
/* harmony export */ });
/* harmony import */ var _shard_merge_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(74991);
/* harmony import */ var _delivery_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(49480);


async function mergeCommand(places, args) {
    const merge = (0,_shard_merge_js__WEBPACK_IMPORTED_MODULE_0__.openMerge)(places, args, args.outputDir);
    const deliver = await (0,_delivery_js__WEBPACK_IMPORTED_MODULE_1__/* .openDelivery */ .D)(merge.args, merge.logs);
    return deliver(merge.review());
}


/***/ }),

/***/ 15489:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ openOutput)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(63902);
/* harmony import */ var _base_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(63598);
/* harmony import */ var _streams_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(52343);
// Where a report goes: stdout, or the file that `--output` names.





/** Refuses a file that cannot be written, but leaves an earlier report alone until there is a new one. */
function openOutput(file) {
    if (file === undefined || file === "-") {
        const refuse = (error) => {
            throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`Cannot write the report to stdout: ${(0,_base_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)}. Send it elsewhere.`);
        };
        return { look: (0,_streams_js__WEBPACK_IMPORTED_MODULE_4__/* .lookOf */ .Li)(process.stdout), deliver: (report) => (0,_streams_js__WEBPACK_IMPORTED_MODULE_4__/* .write */ .M9)(process.stdout, report).catch(refuse) };
    }
    const refusal = (error) => new _base_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`Cannot write the report to ${file}: ${(0,_base_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)}. Set --output to another file.`);
    try {
        const existing = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(file, { throwIfNoEntry: false });
        if (existing?.isDirectory() || /[\\/]$/.test(file))
            throw new Error("it is a folder, which --output-dir takes");
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(file), { recursive: true });
        if (existing)
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.accessSync)(file, node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.W_OK);
        if (isPlain(file))
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.accessSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(file), node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.W_OK);
    }
    catch (error) {
        throw refusal(error);
    }
    return {
        look: (0,_streams_js__WEBPACK_IMPORTED_MODULE_4__/* .lookOf */ .Li)(),
        async deliver(report) {
            try {
                (isPlain(file) ? _base_files_js__WEBPACK_IMPORTED_MODULE_3__/* .replaceFile */ .fR : node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(file, report);
            }
            catch (error) {
                // The review is paid for by now.
                await (0,_streams_js__WEBPACK_IMPORTED_MODULE_4__/* .write */ .M9)(process.stdout, report);
                throw refusal(error);
            }
        },
    };
}
/** Such a file is replaced whole. A device, a pipe or the user's own link is written through. */
function isPlain(file) {
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(file, { throwIfNoEntry: false })?.isFile() ?? true;
}


/***/ }),

/***/ 22964:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ render)
/* harmony export */ });
/* harmony import */ var _base_escape_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(99390);

/** The report that `--format` names. */
async function render(review, args, look) {
    switch (args.format) {
        case "text":
            return (await Promise.all(/* import() */[__webpack_require__.e(164), __webpack_require__.e(5246)]).then(__webpack_require__.bind(__webpack_require__, 35246))).toText(review, look);
        case "json":
            return (0,_base_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .toJson */ .aB)(review);
        case "sarif":
            return (0,_base_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .toJson */ .aB)((await Promise.all(/* import() */[__webpack_require__.e(3310), __webpack_require__.e(3930), __webpack_require__.e(4127)]).then(__webpack_require__.bind(__webpack_require__, 34127))).toSarif(review, args));
        case "markdown":
            return (0,_base_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .escapeLog */ .Ah)((await Promise.all(/* import() */[__webpack_require__.e(3310), __webpack_require__.e(3930), __webpack_require__.e(1808)]).then(__webpack_require__.bind(__webpack_require__, 51808))).toMarkdown(review, args));
    }
}


/***/ }),

/***/ 19233:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $E: () => (/* binding */ contentOf),
/* harmony export */   Dx: () => (/* binding */ linesOf),
/* harmony export */   U: () => (/* binding */ asUtf8),
/* harmony export */   bJ: () => (/* binding */ isUtf16),
/* harmony export */   gZ: () => (/* binding */ MAX_FILE_BYTES),
/* harmony export */   kN: () => (/* binding */ untrackedPaths),
/* harmony export */   oZ: () => (/* binding */ lineText),
/* harmony export */   qt: () => (/* binding */ firstInvalidLine),
/* harmony export */   sq: () => (/* binding */ readWorkFile),
/* harmony export */   vH: () => (/* binding */ bytesNeeded),
/* harmony export */   zC: () => (/* binding */ workTreeStats)
/* harmony export */ });
/* unused harmony export MAX_FILE_LINES */
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4573);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);



const MAX_FILE_BYTES = 10 * 1024 * 1024;
/** A line costs about a hundred bytes of memory, however short it is. */
const MAX_FILE_LINES = 500_000;
/** Git's own test: a file is binary if it has a NUL among this many first bytes. */
const SNIFFED_BYTES = 8000;
const NEWLINE = 0x0a;
/** Git LFS takes no larger file for a pointer. */
const MAX_POINTER_BYTES = 1024;
const LFS_POINTER = /^version https:\/\/(git-lfs|hawser)\.github\.com\/spec\/v1\r?\n(ext-\S+ \S+\r?\n)*oid sha256:[0-9a-f]{64}\r?\nsize \d+\s*$/;
const ENCODING_BY_BOM = { fffe: "utf-16le", feff: "utf-16be" };
/** What the decoder puts in the place of invalid bytes. */
const REPLACEMENT = "\uFFFD";
/** How many of a file's first bytes `contentOf` needs. */
function bytesNeeded(size) {
    return size > MAX_FILE_BYTES ? SNIFFED_BYTES : size;
}
function contentOf(bytes, size) {
    const text = asUtf8(bytes);
    if (text.subarray(0, SNIFFED_BYTES).includes(0))
        return "binary";
    if (size <= MAX_POINTER_BYTES && LFS_POINTER.test(text.toString()))
        return "lfs";
    return size > MAX_FILE_BYTES || hasTooManyLines(text) ? "too-large" : bytes;
}
function hasTooManyLines(bytes) {
    if (bytes.length <= MAX_FILE_LINES)
        return false;
    let next = 0;
    for (let line = 0; line < MAX_FILE_LINES; line++) {
        next = bytes.indexOf(NEWLINE, next) + 1;
        if (next === 0)
            return false;
    }
    return next < bytes.length;
}
/** A file is UTF-8 unless its byte order mark says UTF-16. */
function encodingOf(bytes) {
    return ENCODING_BY_BOM[bytes.toString("hex", 0, 2)] ?? "utf-8";
}
function isUtf16(bytes) {
    return encodingOf(bytes) !== "utf-8";
}
function decode(bytes) {
    return new TextDecoder(encodingOf(bytes), { ignoreBOM: true }).decode(bytes);
}
/** The file in a form that git can compare. */
function asUtf8(bytes) {
    return isUtf16(bytes) ? Buffer.from(decode(bytes)) : bytes;
}
/** The number of the first line with bytes that are not valid in the file's encoding, if there is one. */
function firstInvalidLine(bytes) {
    if ((0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(bytes))
        return undefined;
    const text = decode(bytes);
    const offset = text.indexOf(REPLACEMENT);
    return offset < 0 ? undefined : text.slice(0, offset).split("\n").length;
}
/** Only a line feed ends a line, as in git. */
function linesOf(bytes) {
    const text = decode(bytes);
    // In Shift-JIS, GBK and Big5, a character can end in the byte of a backslash. Left alone, it would escape a quote.
    const lines = ((0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(bytes) ? text : text.replaceAll(`${REPLACEMENT}\\`, REPLACEMENT)).split("\n");
    if (lines.at(-1) === "")
        lines.pop();
    return lines.map((line, index) => lineText(line, index + 1));
}
/** A line without the carriage return of CRLF, and the first without a byte order mark. */
function lineText(line, number) {
    const start = number === 1 && line.startsWith("\uFEFF") ? 1 : 0;
    return line.slice(start, line.endsWith("\r") ? -1 : undefined);
}
// Files on disk. The calls are synchronous: for many small files that is quicker, and holds one descriptor at a time.
/** Untracked files that are not ignored. A nested repository is one entry, which ends in a slash. */
async function untrackedPaths(git) {
    return (await git.run(["ls-files", "-z", "--others", "--exclude-standard"])).split("\0").slice(0, -1);
}
/** What is at a path from `root`, unless it is out of reach or behind a symlink. Each folder is looked at once. */
function workTreeStats(root) {
    const folders = new Map([[".", true]]);
    const isFolder = (path) => {
        const verdict = folders.get(path) ?? statsOf(path)?.isDirectory() ?? false;
        folders.set(path, verdict);
        return verdict;
    };
    const statsOf = (path) => {
        try {
            return isFolder(node_path__WEBPACK_IMPORTED_MODULE_2__.posix.dirname(path)) ? (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.lstatSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(root, path)) : undefined;
        }
        catch {
            return undefined;
        }
    };
    return statsOf;
}
/** The content of a path that git listed. It is checked anew, since the disk may have changed. */
function readWorkFile(root, path) {
    if (!workTreeStats(root)(path)?.isFile())
        return "missing";
    let file;
    try {
        file = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.openSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(root, path), node_fs__WEBPACK_IMPORTED_MODULE_1__.constants.O_RDONLY | node_fs__WEBPACK_IMPORTED_MODULE_1__.constants.O_NOFOLLOW);
        const { size } = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.fstatSync)(file);
        const bytes = Buffer.allocUnsafe(bytesNeeded(size));
        return contentOf(bytes.subarray(0, (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readSync)(file, bytes)), size);
    }
    catch {
        return "missing";
    }
    finally {
        if (file !== undefined)
            (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.closeSync)(file);
    }
}


/***/ }),

/***/ 19577:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   NV: () => (/* binding */ withConfig),
/* harmony export */   XS: () => (/* binding */ GitError),
/* harmony export */   _K: () => (/* binding */ gitEnvironment),
/* harmony export */   jE: () => (/* binding */ outputLines),
/* harmony export */   v0: () => (/* binding */ startChild)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);


/** Git ended with an error. */
class GitError extends Error {
    /** What git said, on one line. */
    detail;
    constructor(command, stderr) {
        const detail = stderr.trim().replace(/\s*\n\s*/g, " ");
        super(`git ${command} failed: ${detail}`);
        this.detail = detail;
    }
}
const STDERR_KEPT = 2000;
function startChild(program, args, options) {
    const { cwd, env, signal, accept = [0] } = options;
    signal.throwIfAborted();
    // In a session of its own, ssh has no terminal to prompt on, and one signal ends git with all that it started.
    const detached = process.platform !== "win32";
    const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)(program, args, { cwd, env, detached, windowsHide: true });
    const kill = () => {
        if (child.pid !== undefined && child.exitCode === null && child.signalCode === null) {
            try {
                if (detached)
                    process.kill(-child.pid);
                else
                    killOnWindows(child.pid, env);
            }
            catch {
                // It ended by itself a moment ago.
            }
        }
    };
    let stderr = "";
    child.stderr.setEncoding("utf8").on("data", (text) => {
        stderr = (stderr + text).slice(-STDERR_KEPT);
    });
    // Git may end before it has read its input; the exit code says why.
    child.stdin.on("error", () => { });
    const ended = new Promise((resolve, reject) => {
        const abort = () => {
            kill();
            child.stdout.destroy(signal.reason);
            child.stderr.destroy();
            reject(signal.reason);
        };
        signal.addEventListener("abort", abort, { once: true });
        child.on("error", reject).on("close", (code, killedBy) => {
            signal.removeEventListener("abort", abort);
            if (code !== null && accept.includes(code))
                resolve();
            else
                reject(new GitError(args[0] ?? "", stderr || `it ended with ${code ?? killedBy}`));
        });
    });
    // A reader that stops early waits for neither.
    ended.catch(() => { });
    child.stdout.on("error", () => { });
    return { stdin: child.stdin, stdout: child.stdout, ended, kill };
}
/** The `git.exe` on the PATH is often a launcher, and the git that it starts would outlive it. */
function killOnWindows(pid, env) {
    const taskkill = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(env.SystemRoot ?? env.SYSTEMROOT ?? "C:\\Windows", "System32", "taskkill.exe");
    if ((0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawnSync)(taskkill, ["/pid", String(pid), "/t", "/f"], { windowsHide: true }).status !== 0)
        process.kill(pid);
}
/** The output as lines, a batch at a time, each cut near `longest` characters. Leaving the loop ends the process. */
async function* outputLines(child, longest) {
    try {
        let open = "";
        for await (const text of child.stdout.setEncoding("utf8")) {
            const lines = text.split("\n");
            lines[0] = open.length < longest ? open + lines[0] : open;
            open = lines.pop() ?? "";
            if (lines.length > 0)
                yield lines;
        }
        await child.ended;
    }
    finally {
        child.kill();
    }
}
/** Credentials for the model. Git hands its environment on to helpers and remote programs. */
const MODEL_VARIABLE = /^(OCR_LLM_|OCR_INPUT_|INPUT_|ANTHROPIC_|OPENAI_)/i;
/** A hook or a shell may have set these for another repository than the one that we were asked to review. */
const LOCATION_VARIABLE = /^GIT_(DIR|COMMON_DIR|WORK_TREE|INDEX_FILE|PREFIX|NAMESPACE|CONFIG)$/i;
const OUTPUT_VARIABLE = /^GIT_(DIFF_OPTS|EXTERNAL_DIFF|\w+_PATHSPECS|TRACE\w*|CURL_VERBOSE)$/i;
/** The environment of every git process: it never prompts, runs no hook, and answers in English. */
function gitEnvironment(inherited) {
    const env = {};
    for (const [name, value] of Object.entries(inherited)) {
        const dropped = [MODEL_VARIABLE, LOCATION_VARIABLE, OUTPUT_VARIABLE].some((kind) => kind.test(name));
        if (value !== undefined && !dropped)
            env[name] = value;
    }
    return withConfig({
        ...env,
        LC_ALL: "C",
        LANGUAGE: "en",
        GIT_TERMINAL_PROMPT: "0",
        GIT_ASKPASS: "",
        GCM_INTERACTIVE: "never",
        SSH_ASKPASS_REQUIRE: "never",
        GIT_OPTIONAL_LOCKS: "0",
        GIT_NO_REPLACE_OBJECTS: "1",
    }, { "core.fsmonitor": "", "core.hooksPath": "/dev/null", "core.longpaths": "true" });
}
/** Adds configuration where no process list shows it. Git 2.30 lacks `GIT_CONFIG_COUNT`, but reads this variable. */
function withConfig(env, config) {
    const quoted = Object.entries(config).map(([key, value]) => `'${`${key}=${value}`.replaceAll("'", "'\\''")}'`);
    return { ...env, GIT_CONFIG_PARAMETERS: [env.GIT_CONFIG_PARAMETERS, ...quoted].filter(Boolean).join(" ") };
}


/***/ }),

/***/ 51196:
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


/***/ }),

/***/ 83415:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A_: () => (/* binding */ isReference),
/* harmony export */   Eo: () => (/* binding */ isName),
/* harmony export */   JI: () => (/* binding */ isStock),
/* harmony export */   M2: () => (/* binding */ isScrambled),
/* harmony export */   Rs: () => (/* binding */ mixesLettersAndDigits),
/* harmony export */   Sn: () => (/* binding */ shareOfWords),
/* harmony export */   _m: () => (/* binding */ isCode),
/* harmony export */   oe: () => (/* binding */ isRandom),
/* harmony export */   tG: () => (/* binding */ isExample),
/* harmony export */   yY: () => (/* binding */ isWordy)
/* harmony export */ });
// What a value looks like: a name, code, an example, or something that a generator made.
const EXAMPLE_WORDS = /(?<![a-z])(?:example|sample|dummy|fake|mock|placeholder|redacted|changeme|replace|your|test|testing|invalid|wrong|foobar)(?![a-z])/;
const EXAMPLE_RUNS = /example|change.?me|x{5}|\*{3}|\.{3}|…|abcdefg|12345678|([^a])\1{7}|a{20}/i;
const STOCK_PASSWORD = /^(?:my|new|old|super|top)?[_-]?(?:p[a@]ss(?:w[o0]rd|wd)?|pwd?|secret|token)[_-]?\d{0,4}!?$/i;
/** Defaults that every manual prints, and the words of schemas. A reviewer should see `password = "admin"`. */
const STOCK_WORD = /^(?:admin|root|user(?:name)?|guest|postgres|mysql|oracle|tiger|changeit|default|true|false|null|none|undefined|empty|string|text|required|optional|hidden|include|omit|inherit|read|write)$/i;
/** The payload of the token that most JWT documentation shows. */
const SAMPLE_JWT = "eyJzdWIiOiIxMjM0NTY3ODkw";
/** A placeholder, a value from documentation, or an obvious test value. */
function isExample(value) {
    const words = value.replace(/([a-z])([A-Z])/g, "$1 $2").toLowerCase();
    return EXAMPLE_WORDS.test(words) || EXAMPLE_RUNS.test(value) || isStock(value) || value.includes(SAMPLE_JWT);
}
function isStock(value) {
    return STOCK_PASSWORD.test(value) || STOCK_WORD.test(value) || /^(.)\1*$/.test(value);
}
/** Says where the value comes from, or stands in for it: `$PASSWORD`, `<your key>`, `%s`, a path, a version. */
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

/***/ 74991:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  openMerge: () => (/* binding */ openMerge)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./lib/audit/stored-options.js
var stored_options = __webpack_require__(50027);
// EXTERNAL MODULE: ./lib/base/errors.js
var errors = __webpack_require__(63902);
// EXTERNAL MODULE: ./lib/findings/finding.js
var finding = __webpack_require__(57823);
// EXTERNAL MODULE: ./lib/git/history.js
var git_history = __webpack_require__(16152);
// EXTERNAL MODULE: ./lib/model/tokens.js
var tokens = __webpack_require__(40211);
// EXTERNAL MODULE: ./lib/result/build.js + 3 modules
var build = __webpack_require__(98290);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./lib/audit/check-folder.js
var check_folder = __webpack_require__(30244);
// EXTERNAL MODULE: ./lib/audit/differences.js
var differences = __webpack_require__(2275);
// EXTERNAL MODULE: ./lib/audit/own-files.js
var own_files = __webpack_require__(35021);
// EXTERNAL MODULE: ./lib/base/assets.js
var assets = __webpack_require__(12724);
// EXTERNAL MODULE: ./lib/base/digest.js
var digest = __webpack_require__(41389);
// EXTERNAL MODULE: ./lib/options/values.js
var values = __webpack_require__(51286);
;// CONCATENATED MODULE: ./lib/shard/folders.js
// Finds and reads the output folders of shards.









const HINT = "Give the output folders of runs with the option shard, or the folder that holds them.";
/** Each of `places` is a shard's folder, or holds some. In the order of their numbers. */
function readShards(places) {
    return places
        .flatMap(foldersAt)
        .map(readShard)
        .sort((a, b) => a.index - b.index);
}
function foldersAt(place) {
    const stats = (0,external_node_fs_.statSync)(place, { throwIfNoEntry: false });
    if (!stats)
        throw new errors/* UsageError */.eb(`${place} does not exist. If every shard failed, their logs say why. ${HINT}`);
    if (stats.isFile() && /\.(zip|gz|tgz|tar)$/i.test(place)) {
        throw new errors/* UsageError */.eb(`${place} is an archive. Unpack it, and give the folder.`);
    }
    const dir = stats.isDirectory() ? place : (0,external_node_path_.dirname)(place);
    if (isShard(dir))
        return [dir];
    const inside = (0,external_node_fs_.readdirSync)(dir).map((name) => (0,external_node_path_.join)(dir, name));
    const shards = inside.filter(isShard);
    // A shard that was killed leaves its log and no manifest. It is missing, which is no mistake in the command.
    if (shards.length > 0 || ((0,external_node_fs_.existsSync)((0,external_node_path_.join)(dir, own_files/* FILES */.cn.log)) && !(0,external_node_fs_.existsSync)((0,external_node_path_.join)(dir, own_files/* FILES */.cn.manifest))))
        return shards;
    throw new errors/* UsageError */.eb(`${place} holds no shard. ${HINT}`);
}
function isShard(dir) {
    const manifest = (0,external_node_path_.join)(dir, own_files/* FILES */.cn.manifest);
    return (0,external_node_fs_.existsSync)(manifest) && (0,check_folder/* readManifest */.W)(manifest).basis.inputs.options.shard !== undefined;
}
function readShard(dir) {
    const manifest = (0,check_folder/* readManifest */.W)((0,external_node_path_.join)(dir, own_files/* FILES */.cn.manifest));
    const { basis } = manifest;
    if (basis.tool_version !== (0,assets/* toolVersion */.fX)()) {
        throw new errors/* UsageError */.eb(`${dir} was written by ocr ${basis.tool_version}, and this is ${(0,assets/* toolVersion */.fX)()}. Use one release for all jobs.`);
    }
    const { differences, log } = (0,check_folder/* checkFolder */.p)(dir, manifest);
    if (differences.length > 0) {
        throw new errors/* UsageError */.eb(`The shard in ${dir} is damaged: ${differences[0]} Download or run it again.`);
    }
    const result = JSON.parse((0,external_node_fs_.readFileSync)((0,external_node_path_.join)(dir, own_files/* FILES */.cn.result), "utf8"));
    return {
        dir,
        ...(0,values/* parseShard */.uK)(String(basis.inputs.options.shard)),
        basis,
        result,
        handover: result.shard?.handover,
        log: log && (0,external_node_fs_.readFileSync)((0,external_node_path_.join)(dir, own_files/* FILES */.cn.log)),
    };
}
// Whether shards are parts of one review.
const DIGESTS = ["source_artifact_sha256", "rule_config_sha256", "runtime_config_sha256"];
const SAME_RUN_HINT = "Run every shard on the same commit, with the same options.";
/** Throws a `UsageError` for a shard that is there twice, or belongs to another review. `shards` are sorted. */
function checkAgreement(shards) {
    for (const [at, shard] of shards.entries()) {
        const previous = shards[at - 1];
        if (previous && previous.count !== shard.count) {
            throw new errors/* UsageError */.eb(`${previous.dir} is one of ${previous.count} shards, and ${shard.dir} of ${shard.count}.`);
        }
        if (previous?.index === shard.index) {
            const name = `${shard.index}/${shard.count}`;
            throw new errors/* UsageError */.eb(`Shard ${name} is there twice: in ${previous.dir} and ${shard.dir}. Give each once.`);
        }
    }
    const [first, ...others] = shards.filter(({ handover }) => handover);
    for (const other of others) {
        const difference = first && differenceOf(first, other);
        if (difference)
            throw new errors/* UsageError */.eb(`${other.dir} is of another review than ${first.dir}: ${difference} ${SAME_RUN_HINT}`);
    }
}
function differenceOf(one, other) {
    const digests = DIGESTS.filter((name) => one.basis[name] !== other.basis[name]);
    const settings = (0,differences/* differingFields */.W1)(settingsOf(one.basis), settingsOf(other.basis));
    if (digests.length > 0) {
        const [part] = Object.values((0,differences/* partDifferences */.wH)(one.basis, other.basis)).flat();
        return `${digests.join(", ")} ${digests.length > 1 ? "differ" : "differs"}. ${part ?? `See ${settings.join(", ")}.`}`;
    }
    const decisive = settings.find((name) => ["head commit", "review-id", "skip"].includes(name));
    if (decisive)
        return `its ${decisive} differs.`;
    return (0,digest/* digestOf */.o)(one.handover?.units) === (0,digest/* digestOf */.o)(other.handover?.units) ? undefined : "its units differ.";
}
/** By the names that users know. */
function settingsOf({ model, head_commit, inputs }) {
    const options = Object.entries(inputs.options)
        .filter(([key]) => key !== "shard")
        .map(([key, value]) => [key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`), value]);
    return {
        ...Object.fromEntries(options),
        "llm-model": model,
        "llm-protocol": inputs.protocol,
        "llm-extra-body": inputs.extra_body_sha256,
        "the background, title or description": inputs.purpose_sha256,
        "head commit": head_commit,
        skip: inputs.skip,
    };
}

// EXTERNAL MODULE: ./lib/shard/result.js
var shard_result = __webpack_require__(19679);
;// CONCATENATED MODULE: ./lib/shard/merge.js
// Joins the output folders of shards into the review that one run would have given. It needs no repository or model.










/** `folder` is where the merged reports will go. */
function openMerge(places, own, folder) {
    const shards = readShards(places);
    checkAgreement(shards);
    const first = shards.find(({ handover }) => handover) ?? shards[0];
    if (!first)
        throw new errors/* UsageError */.eb("No shard ran to its end, so there is nothing to merge. Their logs say why.");
    if (shards.some(({ dir }) => folder && (0,external_node_path_.resolve)(dir) === (0,external_node_path_.resolve)(folder))) {
        throw new errors/* UsageError */.eb(`${folder} holds a shard, which the merge would overwrite. Set output-dir to another folder.`);
    }
    const { inputs, head_commit: reviewed } = first.basis;
    const theirs = (0,stored_options/* restoreOptions */.li)(inputs.options);
    const failOn = own.failOn ?? theirs.failOn;
    const { from, to, commit } = first.handover?.named ?? {};
    const args = {
        ...own,
        ...{
            from,
            to,
            commit,
            path: theirs.path,
            reviewId: theirs.reviewId,
            tokenBudget: theirs.tokenBudget * first.count,
        },
        mode: inputs.target?.mode === "scan" ? "scan" : "review",
        failOn,
        minSeverity: failOn && (0,finding/* isAtLeast */.du)(theirs.minSeverity, failOn) ? failOn : theirs.minSeverity,
        llmPrice: own.llmPrice ?? theirs.llmPrice,
        record: false,
    };
    return {
        args,
        skip: inputs.skip,
        logs: shards.flatMap(({ log }) => log ?? []),
        async checkTarget(git, target) {
            if (!reviewed || target.mode === "workspace")
                return;
            const head = await (0,git_history/* resolveCommit */.WL)(git, (target.mode === "range" ? target.to : target.commit) ?? "HEAD");
            if (head === reviewed)
                return;
            throw new errors/* UsageError */.eb(`The shards reviewed ${reviewed}, and this job is for ${head}. Run them all again.`);
        },
        review: (earlier = toldTo(shards)) => merged(first, shards, args, earlier),
    };
}
function merged({ basis, count, result }, shards, args, earlier) {
    const { shard: _, ...options } = basis.inputs.options;
    const own_files = [...new Set(shards.flatMap((shard) => shard.basis.inputs.own_files))];
    const target = basis.inputs.target ?? { mode: "workspace" };
    const run = {
        args,
        job: { target, earlier, repository: result.repository, changeNumber: result.change_number },
        basis: { ...basis, inputs: { ...basis.inputs, options, own_files } },
        stats: statsOf(shards),
    };
    const present = shards.filter(({ handover }) => handover);
    const missing = Array.from({ length: count }, (_, at) => at + 1)
        .filter((index) => !present.some((shard) => shard.index === index))
        .map((index) => `${index}/${count}`);
    const absence = `There is no result of shard ${missing.join(", ")}. Run what is missing, and merge again.`;
    const warnings = shards.flatMap((shard) => shard.result.warnings).filter(({ type }) => type !== build/* UNREPORTED */.HJ);
    const mode = target.mode === "scan" ? "scan" : "review";
    const [one, ...others] = present.flatMap(({ handover }) => handover ?? []);
    const review = one
        ? (0,build/* buildReview */.Br)({
            ...run,
            ...(0,shard_result/* joinShardResults */.F)([one, ...others], { mode, earlier, warnings, absence }),
            gap: missing.length > 0 ? absence : undefined,
        })
        : (0,build/* buildReview */.Br)({ ...run, halt: haltOf(result), results: [], credentials: [] });
    const sessions = Object.fromEntries(present.map(({ index, result }) => [`${index}/${count}`, result.session_id]));
    return { ...review, manifest: { ...review.manifest, shards: sessions } };
}
/** Of a shard that stopped before it had read the change. */
function haltOf({ reason, message }) {
    return new errors/* Halt */._V(reason === "cancelled" ? reason : "deadline", message);
}
function toldTo(shards) {
    const findings = shards.flatMap(({ handover }) => handover?.earlier ?? []);
    return {
        findings: [...new Map(findings.map((finding) => [finding.id, finding])).values()],
        dismissals: shards.flatMap(({ handover }) => handover?.dismissals ?? []),
    };
}
function statsOf(shards) {
    const summaries = shards.map(({ result }) => result.summary);
    const usages = summaries.map((summary) => ({
        input: summary.input_tokens,
        output: summary.output_tokens,
        cacheRead: summary.cache_read_tokens,
        cacheWrite: summary.cache_write_tokens,
    }));
    return {
        id: (0,external_node_crypto_.randomUUID)(),
        time: new Date().toISOString(),
        elapsedMs: Math.max(...summaries.map(({ elapsed_ms }) => elapsed_ms)),
        usage: usages.reduce(tokens/* addUsage */.vk, tokens/* NO_USAGE */.yJ),
        unreportedCalls: shards.reduce((sum, { handover }) => sum + (handover?.unreported_calls ?? 0), 0),
    };
}


/***/ }),

/***/ 19679:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ joinShardResults),
/* harmony export */   L: () => (/* binding */ asShard)
/* harmony export */ });
/* harmony import */ var _audit_stored_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76528);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(63902);
/* harmony import */ var _history_open_findings_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(42685);
/* harmony import */ var _select_unit_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6664);




/** The review, marked as that of the shard `name` if there is one. Nothing was gathered where it stopped too early. */
function asShard(review, name, gathered) {
    if (name === undefined)
        return review;
    const handover = gathered && shardResultOf(gathered);
    return { ...review, message: `Shard ${name}: ${review.message}`, shard: { name, handover } };
}
function shardResultOf({ args, job, scope, results, credentials, unsearched, stats }) {
    const { from, to, commit } = args;
    const drafted = new Set(results.flatMap(({ drafts }) => drafts.map(({ path }) => path)));
    return {
        named: { from, to, commit },
        selection: scope.selection.map((selected) => ({ ...selected, change: outlineOf(selected.change) })),
        units: scope.units.map((unit) => ({ id: unit.id, paths: (0,_select_unit_js__WEBPACK_IMPORTED_MODULE_3__/* .pathsOf */ .wG)(unit) })),
        results: results.map(({ unit, drafts, withdrawn, cached, halt }) => ({
            unit: unit.id,
            drafts,
            withdrawn,
            cached,
            halt: halt && (0,_audit_stored_js__WEBPACK_IMPORTED_MODULE_0__/* .storeHalt */ .vD)(halt),
        })),
        rules: [...drafted].map((path) => [path, scope.rules.ruleFor(path).name]),
        credentials,
        unsearched: unsearched && [...unsearched].map(([path, halt]) => [path, (0,_audit_stored_js__WEBPACK_IMPORTED_MODULE_0__/* .storeHalt */ .vD)(halt)]),
        earlier: scope.memory.findings,
        dismissals: job.earlier?.dismissals ?? [],
        unreported_calls: stats.unreportedCalls,
    };
}
function outlineOf({ path, oldPath, status, kind, unreadable, whole, insertions, deletions }) {
    return { path, oldPath, status, kind, unreadable, whole, insertions, deletions, hunks: [] };
}
function joinShardResults(shardResults, circumstances) {
    const { mode, earlier, warnings, absence } = circumstances;
    const [{ selection, units: planned }] = shardResults;
    const changes = new Map(selection.map(({ change }) => [change.path, change]));
    const units = planned.map(({ id, paths }) => ({ id, changes: paths.flatMap((path) => changes.get(path) ?? []) }));
    const given = new Map(shardResults.flatMap(({ results }) => results).map((result) => [result.unit, result]));
    const results = units.map((unit) => {
        const result = given.get(unit.id);
        if (!result)
            return { unit, drafts: [], warnings: [], halt: new _base_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .Halt */ ._V("internal", absence) };
        return { ...result, unit, warnings: [], halt: result.halt && (0,_audit_stored_js__WEBPACK_IMPORTED_MODULE_0__/* .restoreHalt */ .ow)(result.halt) };
    });
    // The host says which findings there are by now. The shards had the code at hand.
    const known = shardResults.map((handover) => new Map(handover.earlier.map((finding) => [finding.id, finding])));
    const findings = earlier.findings.map((finding) => {
        const { content, existing_code, excerpt } = known.find((all) => all.has(finding.id))?.get(finding.id) ?? finding;
        return { ...finding, content, existing_code, excerpt };
    });
    const homeOf = (0,_history_open_findings_js__WEBPACK_IMPORTED_MODULE_2__/* .homesAmong */ .r)(units);
    const on = (unit) => findings.filter((finding) => (0,_select_unit_js__WEBPACK_IMPORTED_MODULE_3__/* .pathsOf */ .wG)(unit).includes(homeOf(finding)));
    const rules = new Map(shardResults.flatMap((handover) => handover.rules));
    const ruleFor = (path) => ({ name: rules.get(path) ?? "" });
    const credentials = shardResults.flatMap((handover) => handover.credentials);
    const unsearched = shardResults.flatMap((handover) => handover.unsearched ?? []);
    return {
        scope: { mode, selection, units, share: units, memory: { findings, on }, rules: { warnings, ruleFor } },
        results,
        credentials: [...new Map(credentials.map((each) => [JSON.stringify(each), each])).values()],
        unsearched: new Map(unsearched.map(([path, halt]) => [path, (0,_audit_stored_js__WEBPACK_IMPORTED_MODULE_0__/* .restoreHalt */ .ow)(halt)])),
        unheard: new Set(findings.map(({ id }) => id).filter((id) => !known.every((all) => all.has(id)))),
    };
}


/***/ }),

/***/ 44743:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w$: () => (/* binding */ datetime)
/* harmony export */ });
/* unused harmony exports date, time, duration */
/* harmony import */ var _core_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(82941);
/* harmony import */ var _schemas_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80306);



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
