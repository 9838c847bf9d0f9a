export const id = 5255;
export const ids = [5255];
export const modules = {

/***/ 51517:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ openOutput)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(452);
/* harmony import */ var _guarded_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(87509);
/* harmony import */ var _streams_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(56667);
// Where a report goes: stdout, or the file that `--output` names.





/** Refuses a file that cannot be written, but leaves an earlier report alone until there is a new one. */
function openOutput(file) {
    if (file === undefined || file === "-") {
        const refuse = (error) => {
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`Cannot write the report to stdout: ${(0,_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)}. Send it elsewhere.`);
        };
        return { look: (0,_streams_js__WEBPACK_IMPORTED_MODULE_4__/* .lookOf */ .Li)(process.stdout), deliver: (report) => (0,_streams_js__WEBPACK_IMPORTED_MODULE_4__/* .write */ .M9)(process.stdout, report).catch(refuse) };
    }
    const refusal = (error) => new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`Cannot write the report to ${file}: ${(0,_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)}. Set --output to another file.`);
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
                (isPlain(file) ? _guarded_files_js__WEBPACK_IMPORTED_MODULE_3__/* .replaceFile */ .f : node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(file, report);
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

/***/ 96504:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ render)
/* harmony export */ });
/* harmony import */ var _report_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(97406);
/* harmony import */ var _report_terminal_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(91488);


/** The report that `--format` names. */
async function render(review, args, look) {
    switch (args.format) {
        case "text":
            return (await Promise.all(/* import() */[__webpack_require__.e(6812), __webpack_require__.e(4134)]).then(__webpack_require__.bind(__webpack_require__, 54134))).toText(review, look);
        case "json":
            return (0,_report_json_js__WEBPACK_IMPORTED_MODULE_0__/* .toJson */ .a)(review);
        case "sarif":
            return (0,_report_json_js__WEBPACK_IMPORTED_MODULE_0__/* .toJson */ .a)((await Promise.all(/* import() */[__webpack_require__.e(5748), __webpack_require__.e(3104), __webpack_require__.e(123)]).then(__webpack_require__.bind(__webpack_require__, 20123))).toSarif(review, args));
        case "markdown":
            return (0,_report_terminal_js__WEBPACK_IMPORTED_MODULE_1__/* .inertLog */ .H_)((await Promise.all(/* import() */[__webpack_require__.e(5748), __webpack_require__.e(3104), __webpack_require__.e(1961)]).then(__webpack_require__.bind(__webpack_require__, 31961))).toMarkdown(review, args));
    }
}


/***/ }),

/***/ 45255:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   replayCommand: () => (/* binding */ replayCommand)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(452);
/* harmony import */ var _record_own_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(72275);
/* harmony import */ var _record_read_log_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(82104);
/* harmony import */ var _record_read_manifest_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1839);
/* harmony import */ var _replay_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(54170);
/* harmony import */ var _report_figures_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(40819);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(51517);
/* harmony import */ var _recorded_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(17836);
/* harmony import */ var _render_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(96504);
/* harmony import */ var _streams_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(56667);












/** 0 for the recorded result, 1 if anything differs, 3 for a log that is not whole. */
async function replayCommand(path, args) {
    const folder = (0,_recorded_js__WEBPACK_IMPORTED_MODULE_8__/* .folderOf */ .yS)(path);
    const log = (0,_record_read_log_js__WEBPACK_IMPORTED_MODULE_4__/* .readLog */ .x6)(logAt(path, folder));
    const output = (0,_output_js__WEBPACK_IMPORTED_MODULE_7__/* .openOutput */ .c)(args.output);
    for (const damage of log.damage)
        (0,_streams_js__WEBPACK_IMPORTED_MODULE_9__/* .tell */ .qz)(`warning: ${damage}`);
    const replayed = await (0,_recorded_js__WEBPACK_IMPORTED_MODULE_8__/* .withClone */ .oA)(args, log.start.basis, folder, (clone) => (0,_replay_js__WEBPACK_IMPORTED_MODULE_6__/* .replay */ .e)(log, clone));
    await output.deliver(await (0,_render_js__WEBPACK_IMPORTED_MODULE_10__/* .render */ .X)(replayed.review, { ...replayed.args, format: args.format }, output.look));
    const { differences, remarks } = replayed;
    for (const remark of remarks)
        (0,_streams_js__WEBPACK_IMPORTED_MODULE_9__/* .tell */ .qz)(remark);
    if (differences.length > 0) {
        (0,_streams_js__WEBPACK_IMPORTED_MODULE_9__/* .tell */ .qz)([
            `The replay differs from the recording in ${(0,_report_figures_js__WEBPACK_IMPORTED_MODULE_11__/* .counted */ .hS)(differences.length, "place")}:`,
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
    if (path !== folder && !Object.values(_record_own_files_js__WEBPACK_IMPORTED_MODULE_3__/* .FILES */ .cn).includes((0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(path)))
        return path;
    const file = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, _record_own_files_js__WEBPACK_IMPORTED_MODULE_3__/* .FILES */ .cn.log);
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(file))
        return file;
    const manifest = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, _record_own_files_js__WEBPACK_IMPORTED_MODULE_3__/* .FILES */ .cn.manifest);
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(manifest) && "shards" in (0,_record_read_manifest_js__WEBPACK_IMPORTED_MODULE_5__/* .readManifest */ .W)(manifest).fields) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`${folder} is a merge, which asked no model. Replay each shard's folder, and run ocr merge on them.`);
    }
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(manifest)
        ? `${folder} has no ${_record_own_files_js__WEBPACK_IMPORTED_MODULE_3__/* .FILES */ .cn.log}. A review with record set to false cannot be replayed.`
        : `${folder} has no ${_record_own_files_js__WEBPACK_IMPORTED_MODULE_3__/* .FILES */ .cn.log}. Give the output folder of a review, or a file from ~/.opencodereview/sessions.`);
}


/***/ }),

/***/ 87509:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ refuseLinks),
/* harmony export */   f: () => (/* binding */ replaceFile)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
// Writing where a change may have put files and symbolic links of its own.



/** Throws if the way to `dir` leads through a symbolic link below `checkout`. */
function refuseLinks(dir, checkout) {
    for (let path = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(dir); path.startsWith((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(checkout), node_path__WEBPACK_IMPORTED_MODULE_2__.sep)); path = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(path)) {
        if ((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.lstatSync)(path, { throwIfNoEntry: false })?.isSymbolicLink())
            throw new Error(`${path} is a symbolic link`);
        if (path === (0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(path))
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


/***/ }),

/***/ 85955:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   x: () => (/* binding */ Basis)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(50000);
// A `Basis` as it is read back, from a manifest or a log that anyone may have written.

const digests = zod__WEBPACK_IMPORTED_MODULE_0__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP());
const commit = zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().regex(/^[0-9a-f]{40,64}$/);
const target = zod__WEBPACK_IMPORTED_MODULE_0__/* .discriminatedUnion */ .gMt("mode", [
    zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ mode: zod__WEBPACK_IMPORTED_MODULE_0__/* .literal */ .euz("range"), from: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), to: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP() }),
    zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ mode: zod__WEBPACK_IMPORTED_MODULE_0__/* .literal */ .euz("commit"), commit: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP() }),
    zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ mode: zod__WEBPACK_IMPORTED_MODULE_0__/* .literal */ .euz("workspace") }),
    zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ mode: zod__WEBPACK_IMPORTED_MODULE_0__/* .literal */ .euz("scan"), commit: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional() }),
]);
const Basis = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    tool_version: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    source_artifact_sha256: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    rule_config_sha256: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    runtime_config_sha256: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    model: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    base_commit: commit.optional(),
    head_commit: commit.optional(),
    inputs: zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
        target: target.optional(),
        trusted_commit: commit.optional(),
        skip: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(["draft", "no-credentials"]).optional(),
        protocol: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
        extra_body_sha256: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
        purpose_sha256: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
        options: zod__WEBPACK_IMPORTED_MODULE_0__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_0__/* .unknown */ .L5J()),
        home: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
        own_files: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()),
        source: digests,
        rules: digests,
        settings: digests,
    }),
});


/***/ }),

/***/ 55821:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JL: () => (/* binding */ basisDifferences),
/* harmony export */   W1: () => (/* binding */ differingFields),
/* harmony export */   e0: () => (/* binding */ resultDifferences),
/* harmony export */   nh: () => (/* binding */ textDifference),
/* harmony export */   wH: () => (/* binding */ partDifferences)
/* harmony export */ });
/* harmony import */ var _secrets_mask_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76614);
/* harmony import */ var _digest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(47481);


const MOST_QUOTED = 100;
/** Compares by key. `name` says what a key stands for. */
function compare(then, now, name, words) {
    return [...new Set([...then.keys(), ...now.keys()])].flatMap((key) => {
        const [before, after] = [then.get(key), now.get(key)];
        if (before === undefined || after === undefined)
            return `${name(key)} ${words[after === undefined ? 1 : 2]}.`;
        if ((0,_digest_js__WEBPACK_IMPORTED_MODULE_1__/* .digestOf */ .o)(before) === (0,_digest_js__WEBPACK_IMPORTED_MODULE_1__/* .digestOf */ .o)(after))
            return [];
        const fields = before instanceof Object && after instanceof Object ? differingFields(before, after) : [];
        return `${name(key)} ${words[0]}${fields.length > 0 ? `: ${fields.join(", ")}` : ""}.`;
    });
}
function differingFields(one, other) {
    const [ones, others] = [new Map(Object.entries(one)), new Map(Object.entries(other))];
    const keys = [...new Set([...ones.keys(), ...others.keys()])];
    return keys.filter((key) => (0,_digest_js__WEBPACK_IMPORTED_MODULE_1__/* .digestOf */ .o)([ones.get(key)]) !== (0,_digest_js__WEBPACK_IMPORTED_MODULE_1__/* .digestOf */ .o)([others.get(key)]));
}
/** The source and the rules: the parts that differ, or else the whole digest. */
function basisDifferences(then, now) {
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
    const from = at - Math.min(lines.at(-1)?.length ?? 0, MOST_QUOTED / 2);
    const quote = (text) => JSON.stringify(text.slice(from, at) + (/^\n?.*/.exec(text.slice(at, from + MOST_QUOTED))?.[0] ?? ""));
    return `line ${lines.length} was ${quote(then)}, and is ${quote(now)}`;
}
/** A replay does not know the job's own tokens. So a line that was masked is equal if it starts and ends alike. */
function maskedLike(then, now) {
    if (!(0,_secrets_mask_js__WEBPACK_IMPORTED_MODULE_0__/* .isMasked */ .So)(then))
        return now;
    const recorded = then.split("\n");
    const lines = now.split("\n").map((line, index) => {
        const parts = (recorded[index] ?? "").split(_secrets_mask_js__WEBPACK_IMPORTED_MODULE_0__/* .MASK */ .v5);
        const alike = parts.length > 1 && line.startsWith(parts[0] ?? "") && line.endsWith(parts.at(-1) ?? "");
        return alike ? recorded[index] : line;
    });
    return lines.join("\n");
}


/***/ }),

/***/ 82104:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  C8: () => (/* binding */ callOf),
  g_: () => (/* binding */ parseLog),
  x6: () => (/* binding */ readLog)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 6 modules
var schemas = __webpack_require__(50000);
// EXTERNAL MODULE: ./lib/agent/tools/tool.js
var tool = __webpack_require__(21247);
// EXTERNAL MODULE: ./lib/errors.js
var errors = __webpack_require__(452);
// EXTERNAL MODULE: ./lib/model/usage.js
var usage = __webpack_require__(81218);
// EXTERNAL MODULE: ./lib/report/figures.js
var figures = __webpack_require__(40819);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/iso.js
var iso = __webpack_require__(64377);
// EXTERNAL MODULE: ./lib/findings/finding.js
var finding = __webpack_require__(86939);
// EXTERNAL MODULE: ./lib/model/model.js
var model = __webpack_require__(26256);
// EXTERNAL MODULE: ./lib/result.js
var result = __webpack_require__(54138);
// EXTERNAL MODULE: ./lib/record/basis-schema.js
var basis_schema = __webpack_require__(85955);
;// CONCATENATED MODULE: ./lib/record/entries.js
// The lines of session.jsonl. docs/audit.md describes them. A field or a type may be added; any other change needs a
// new version, and a step in the reader that brings the older form up to date.





/** A value that other code defines. Only what a reader leans on is checked; the rest passes as it stands. */
const shaped = (shape) => schemas/* custom */.IeY((value) => schemas/* object */.Ikc(shape).safeParse(value).success);
const findings = schemas/* array */.YOg(schemas/* object */.Ikc({
    path: schemas/* string */.YjP(),
    start_line: schemas/* int */.Whr(),
    end_line: schemas/* int */.Whr(),
    severity: schemas/* enum */.k5n(finding/* SEVERITIES */.oC),
    category: schemas/* enum */.k5n(finding/* CATEGORIES */.R6),
    content: schemas/* string */.YjP(),
    existing_code: schemas/* string */.YjP(),
}));
const warnings = schemas/* array */.YOg(schemas/* object */.Ikc({ type: schemas/* string */.YjP(), message: schemas/* string */.YjP() }));
const entries_usage = schemas/* object */.Ikc({ input: schemas/* number */.aig(), output: schemas/* number */.aig(), cacheRead: schemas/* number */.aig(), cacheWrite: schemas/* number */.aig() });
const halt = schemas/* object */.Ikc({ reason: schemas/* enum */.k5n(result/* UNFINISHED_REASONS */.u), message: schemas/* string */.YjP(), refusal: schemas/* literal */.euz(true).optional() });
const modelError = schemas/* object */.Ikc({
    kind: schemas/* enum */.k5n(["transient", "empty", "overflow", "rejected", "fatal"]),
    message: schemas/* string */.YjP(),
    cost: schemas/* union */.KCZ([entries_usage, schemas/* enum */.k5n(["nothing", "unknown"])]),
    context_window: schemas/* number */.aig().optional(),
});
const key = { unit: schemas/* string */.YjP(), phase: schemas/* enum */.k5n(model/* PHASES */.Z), call: schemas/* int */.Whr() };
/** Of a `text`, an `llm_response` or a `tool_call`. */
const id = schemas/* int */.Whr();
const entry = (type, shape) => schemas/* object */.Ikc({ type: schemas/* literal */.euz(type), ms: schemas/* number */.aig(), ...shape });
const Entry = schemas/* discriminatedUnion */.gMt("type", [
    entry("session_start", {
        version: schemas/* int */.Whr(),
        session_id: schemas/* string */.YjP(),
        time: iso/* datetime */.w$(),
        repository: schemas/* string */.YjP().optional(),
        change_number: schemas/* int */.Whr().optional(),
        basis: basis_schema/* Basis */.x,
        background: schemas/* string */.YjP().optional(),
        description: schemas/* string */.YjP().optional(),
        earlier: shaped({ findings, dismissals: schemas/* array */.YOg(schemas/* object */.Ikc({ id: schemas/* string */.YjP() })) }).optional(),
        outside_files: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* string */.YjP()),
        units: schemas/* array */.YOg(schemas/* object */.Ikc({ id: schemas/* string */.YjP(), paths: schemas/* array */.YOg(schemas/* string */.YjP()) })),
        halt: halt.optional(),
    }),
    entry("unit_start", { unit: schemas/* string */.YjP() }),
    entry("text", { id, text: schemas/* string */.YjP() }),
    entry("llm_request", { ...key, system: id, tools: id, messages: schemas/* array */.YOg(schemas/* array */.YOg(id)) }),
    entry("llm_response", {
        ...key,
        id,
        text: schemas/* string */.YjP(),
        calls: schemas/* array */.YOg(schemas/* object */.Ikc({ id: schemas/* string */.YjP(), name: schemas/* string */.YjP(), arguments: schemas/* string */.YjP() })),
        truncated: schemas/* boolean */.zMY(),
        usage: entries_usage.optional(),
        native_bytes: schemas/* int */.Whr().min(0).max(100_000_000),
    }),
    entry("llm_error", { ...key, error: schemas/* union */.KCZ([halt, modelError]), final: schemas/* boolean */.zMY() }),
    entry("tool_call", { ...key, id, call_id: schemas/* string */.YjP(), name: schemas/* string */.YjP(), result: schemas/* string */.YjP(), failed: schemas/* boolean */.zMY() }),
    entry("decision", {
        unit: schemas/* string */.YjP(),
        decision: schemas/* string */.YjP(),
        chance: schemas/* int */.Whr(),
        value: schemas/* number */.aig(),
        after: schemas/* object */.Ikc({ phase: key.phase, call: key.call }).optional(),
    }),
    entry("unit_end", {
        unit: schemas/* string */.YjP(),
        result: shaped({ drafts: findings, warnings }),
        halt: halt.optional(),
        interrupted: schemas/* literal */.euz(true).optional(),
    }),
    entry("search_stop", { path: schemas/* string */.YjP(), halt }),
    entry("session_end", {
        usage: entries_usage,
        unreported_calls: schemas/* int */.Whr(),
        result: shaped({
            status: schemas/* string */.YjP(),
            summary: schemas/* object */.Ikc({ elapsed_ms: schemas/* number */.aig() }),
            comments: findings,
            carried: findings.optional(),
            dropped: findings,
            files: schemas/* array */.YOg(schemas/* object */.Ikc({ path: schemas/* string */.YjP(), outcome: schemas/* string */.YjP() })),
            warnings,
            manifest: schemas/* object */.Ikc({ timestamp: iso/* datetime */.w$() }),
        }),
    }),
]);

// EXTERNAL MODULE: ./lib/record/log-file.js
var log_file = __webpack_require__(7150);
;// CONCATENATED MODULE: ./lib/record/read-log.js
// Reads session.jsonl into units and their calls. What is readable of a damaged or cut-off log is returned.








const Head = schemas/* object */.Ikc({ type: schemas/* literal */.euz("session_start"), version: schemas/* int */.Whr() });
const Typed = schemas/* object */.Ikc({ type: schemas/* string */.YjP() });
const KNOWN_TYPES = new Set(Entry.options.map(({ shape }) => shape.type.value));
const CURE = "Give the output folder of a review, or a file from ~/.opencodereview/sessions.";
function readLog(file) {
    let text;
    try {
        text = new TextDecoder().decode((0,external_node_fs_.readFileSync)(file));
    }
    catch (error) {
        throw new errors/* UsageError */.eb(`Cannot read ${file}: ${(0,errors/* messageOf */.bD)(error)}. ${CURE}`);
    }
    return parseLog(text, file);
}
/** Throws a `UsageError` only where not even the first line can be used. `name` is for messages. */
function parseLog(text, name) {
    const lines = text.trimEnd().split("\n");
    const first = lines.findIndex((line) => line.trim() !== "");
    const start = parseStart(lines[first] ?? "", name);
    const units = start.units.map(({ id, paths }) => ({ id, paths, calls: [], decisions: [], usage: usage/* NO_USAGE */.yJ }));
    const byId = new Map(units.map((unit) => [unit.id, unit]));
    const log = { start, units: byId, texts: new Map(), lastMs: start.ms, damage: [] };
    const unreadable = [];
    for (const [index, line] of lines.entries()) {
        if (index <= first || line.trim() === "")
            continue;
        const json = (0,tool/* parseJson */.qF)(line);
        // A later release may add types.
        const type = Typed.safeParse(json).data?.type;
        if (type !== undefined && !KNOWN_TYPES.has(type))
            continue;
        const { data } = Entry.safeParse(json);
        if (!data || !add(log, data))
            unreadable.push(index + 1);
    }
    const broken = unreadable.filter((number) => log.end || number < lines.length);
    if (broken.length > 0) {
        log.damage.push(`${name} is damaged: ${(0,figures/* counted */.hS)(broken.length, "line")} cannot be read, from line ${broken[0]}.`);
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
        throw new errors/* UsageError */.eb(`${name} is empty. ${CURE}`);
    if (line.includes("\0"))
        throw new errors/* UsageError */.eb(`${name} is not UTF-8 text. Unpack it, or save it as UTF-8.`);
    const json = (0,tool/* parseJson */.qF)(line);
    if (json === undefined && line.startsWith('{"type":"session_start","ms"')) {
        throw new errors/* UsageError */.eb(`${name} is cut off or damaged in its first line, so nothing of it can be read.`);
    }
    const version = Head.safeParse(json).data?.version;
    if (version === undefined)
        throw new errors/* UsageError */.eb(`${name} is not a log that this tool wrote. ${CURE}`);
    if (version > log_file/* LOG_VERSION */.A) {
        throw new errors/* UsageError */.eb(`${name} has version ${version}, and this ocr reads up to ${log_file/* LOG_VERSION */.A}. Update ocr.`);
    }
    const { data, error } = Entry.safeParse(json);
    if (data?.type === "session_start")
        return data;
    throw new errors/* UsageError */.eb(`${name} is damaged: ${error?.issues[0]?.path.join(".")} in its first line is missing or wrong.`);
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
        unit.usage = (0,usage/* addUsage */.vk)(unit.usage, entry.usage ?? usage/* NO_USAGE */.yJ);
    }
    else {
        call.errors.push(entry);
        const cost = !entry.final && "cost" in entry.error && entry.error.cost;
        if (typeof cost === "object")
            unit.usage = (0,usage/* addUsage */.vk)(unit.usage, cost);
    }
    return true;
}


/***/ }),

/***/ 1839:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ readManifest)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(50000);
/* harmony import */ var _args_jsonc_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(68714);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(452);
/* harmony import */ var _basis_schema_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(85955);
/* harmony import */ var _manifest_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(84028);






const CURE = "Give the output folder of a review: what --output-dir wrote, or the unpacked artifact.";
const Outline = zod__WEBPACK_IMPORTED_MODULE_4__/* .looseObject */ ._H3({
    schema_version: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr(),
    artifacts: zod__WEBPACK_IMPORTED_MODULE_4__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().regex(/^[\w-][\w.-]*$/), zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()),
});
function readManifest(file) {
    const json = readJson(file);
    const version = Outline.pick({ schema_version: true }).safeParse(json).data?.schema_version ?? 0;
    if (version > _manifest_js__WEBPACK_IMPORTED_MODULE_5__/* .MANIFEST_VERSION */ .h) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`${file} has schema_version ${version}, and this ocr reads ${_manifest_js__WEBPACK_IMPORTED_MODULE_5__/* .MANIFEST_VERSION */ .h}. Update ocr.`);
    }
    const [outline, basis] = [Outline.safeParse(json), _basis_schema_js__WEBPACK_IMPORTED_MODULE_3__/* .Basis */ .x.safeParse(json)];
    if (!outline.success || !basis.success) {
        const field = (outline.error ?? basis.error)?.issues[0]?.path.join(".");
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`${file} is not a review's manifest${field ? `: ${field} is missing or wrong` : ""}. ${CURE}`);
    }
    const { artifacts, ...fields } = outline.data;
    return { basis: basis.data, artifacts, fields };
}
function readJson(file) {
    try {
        return (0,_args_jsonc_js__WEBPACK_IMPORTED_MODULE_1__/* .parseJsonc */ .p)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file, "utf8"), file, "It may be cut off. Download it again.");
    }
    catch (error) {
        throw error instanceof _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb ? error : new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`Cannot read ${file}: ${(0,_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)}. ${CURE}`);
    }
}


/***/ }),

/***/ 54170:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  e: () => (/* binding */ replay)
});

// EXTERNAL MODULE: ./lib/errors.js
var errors = __webpack_require__(452);
// EXTERNAL MODULE: ./lib/model/usage.js
var usage = __webpack_require__(81218);
// EXTERNAL MODULE: ./lib/record/differences.js
var record_differences = __webpack_require__(55821);
// EXTERNAL MODULE: ./lib/record/calls.js
var calls = __webpack_require__(51440);
// EXTERNAL MODULE: ./lib/record/read-log.js + 1 modules
var read_log = __webpack_require__(82104);
// EXTERNAL MODULE: ./lib/record/stored-error.js
var stored_error = __webpack_require__(85229);
// EXTERNAL MODULE: ./lib/record/stored-reply.js
var stored_reply = __webpack_require__(78695);
;// CONCATENATED MODULE: ./lib/record/playback.js






function createPlayback(log) {
    const differences = new Map();
    const note = (subject, sentence) => {
        if (!differences.has(subject))
            differences.set(subject, sentence);
    };
    function check(request, recorded) {
        const { unit, phase, call } = recorded;
        const differs = (ids, texts) => ids.every((id) => log.texts.has(id))
            ? (0,record_differences/* textDifference */.nh)(ids.map((id) => log.texts.get(id)).join("\n"), texts.join("\n"))
            : undefined;
        const prompt = differs([recorded.system], [request.system]);
        if (prompt)
            note(`prompt ${recorded.system}`, `Our prompt for the phase ${phase} differs: ${prompt}.`);
        const tools = differs([recorded.tools], [(0,calls/* toolsOf */.Fu)(request)]);
        if (tools)
            note(`tools ${recorded.tools}`, `Our tools for the phase ${phase} differ: ${tools}.`);
        for (const [index, message] of request.messages.entries()) {
            const place = message.role === "user" && differs(recorded.messages[index] ?? [], (0,calls/* textsOf */.CB)(message));
            if (place)
                note(`unit ${unit}`, `In ${unit}, message ${index + 1} of ${phase} call ${call} differs: ${place}.`);
        }
    }
    function lineFor(unit) {
        const [nextCall, nextChance] = [(0,calls/* counter */.hJ)(), (0,calls/* counter */.hJ)()];
        async function complete(request) {
            const { phase = "main" } = request;
            const call = nextCall(phase);
            const recorded = (0,read_log/* callOf */.C8)(unit, { phase, call });
            if (recorded)
                check(request, recorded.request);
            if (recorded?.response)
                return (0,stored_reply/* restoreReply */.z)(recorded.response);
            const failure = recorded?.errors.find(({ final }) => final);
            if (failure)
                throw (0,stored_error/* restoreError */.h0)(failure.error);
            if (!unit.end)
                throw cutOff();
            note(`unit ${unit.id}`, `In ${unit.id}, the recording has no answer to ${phase} call ${call}.`);
            throw unanswered();
        }
        return {
            model: { complete },
            signal: new AbortController().signal,
            witness: {
                decide(decision) {
                    const chance = nextChance(decision);
                    return unit.decisions.find((each) => each.decision === decision && each.chance === chance)?.value;
                },
                ranTools: () => { },
            },
        };
    }
    async function play(unit, work) {
        const recorded = log.units.get(unit.id);
        if (!recorded) {
            note(`unit ${unit.id}`, `The recording has no unit ${unit.id}.`);
            return { unit, drafts: [], warnings: [], halt: unanswered() };
        }
        const { end, calls } = recorded;
        // No answers led to the one kind of result. The other depends on the moment at which git was stopped.
        if (end && (calls.length === 0 || end.interrupted)) {
            return { ...end.result, unit, halt: end.halt && (0,stored_error/* restoreHalt */.ow)(end.halt) };
        }
        const result = calls.length > 0 ? await work(unit, lineFor(recorded)) : { unit, drafts: [], warnings: [] };
        return end ? result : { ...result, halt: cutOff() };
    }
    return {
        async run(units, work) {
            const results = [];
            for (const unit of units)
                results.push(await play(unit, work));
            return results;
        },
        differences: () => [...differences.values()],
    };
}
function cutOff() {
    return new errors/* Halt */._V("cancelled", "The log ends before this was finished.");
}
function unanswered() {
    return new errors/* Halt */._V("input", "The recording has no answer for this.");
}

// EXTERNAL MODULE: ./lib/record/reopen.js
var reopen = __webpack_require__(67836);
// EXTERNAL MODULE: ./lib/review.js + 43 modules
var lib_review = __webpack_require__(2866);
;// CONCATENATED MODULE: ./lib/replay.js







/** Runs the pipeline again on a log's answers and decisions. It asks no model, and reads no clock. */
async function replay(log, clone) {
    const { start, end, searchStop } = log;
    const args = (0,reopen/* argsOf */.PL)(start.basis, start);
    const brief = (0,reopen/* briefOf */.Gb)(start.basis, clone, start);
    if (!brief) {
        const cause = start.halt?.message ?? "";
        throw new errors/* UsageError */.eb(`There is nothing to replay: the review stopped before it had read the change. ${cause}`);
    }
    const opened = await (0,reopen/* reopen */.Ck)(start.basis, { args, brief, copies: start.outside_files }, clone);
    const { own_files } = start.basis.inputs;
    const basis = { ...opened.basis, inputs: { ...opened.basis.inputs, own_files } };
    const playback = createPlayback(log);
    const review = await (0,lib_review/* runPipeline */.a)(args, brief, {
        open: async () => ({ scope: opened.scope, basis }),
        run: async ({ share }, work) => (basis.inputs.skip ? [] : playback.run(share, work)),
        haltBefore: (path) => (path === searchStop?.path ? (0,stored_error/* restoreHalt */.ow)(searchStop.halt) : undefined),
        tab: () => tabOf(log),
        close: (review) => review,
    });
    const differences = [
        ...(0,record_differences/* basisDifferences */.JL)(start.basis, basis),
        ...playback.differences(),
        ...(end ? (0,record_differences/* resultDifferences */.e0)(end.result, review) : []),
    ];
    return { review, args, differences, remarks: (0,reopen/* remarksOn */.rc)(start.basis, opened) };
}
function tabOf({ start, end, units, lastMs }) {
    return {
        id: start.session_id,
        time: end?.result.manifest.timestamp ?? start.time,
        elapsedMs: end?.result.summary.elapsed_ms ?? lastMs,
        usage: end?.usage ?? [...units.values()].map(({ usage }) => usage).reduce(usage/* addUsage */.vk, usage/* NO_USAGE */.yJ),
        unreportedCalls: end?.unreported_calls ?? 0,
    };
}


/***/ }),

/***/ 97406:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ toJson)
/* harmony export */ });
/* harmony import */ var _terminal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(91488);

/** Indented JSON that is safe to print to a terminal or a CI log. */
function toJson(value) {
    return `${(0,_terminal_js__WEBPACK_IMPORTED_MODULE_0__/* .inertJson */ .nl)(JSON.stringify(value, null, 2))}\n`;
}


/***/ })

};
