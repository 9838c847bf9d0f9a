export const id = 6581;
export const ids = [6581];
export const modules = {

/***/ 21247:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $I: () => (/* binding */ withArguments),
/* harmony export */   Jt: () => (/* binding */ flag),
/* harmony export */   c3: () => (/* binding */ listOf),
/* harmony export */   eT: () => (/* binding */ lineNumber),
/* harmony export */   gz: () => (/* binding */ failed),
/* harmony export */   lq: () => (/* binding */ optional),
/* harmony export */   ok: () => (/* binding */ ok),
/* harmony export */   qF: () => (/* binding */ parseJson),
/* harmony export */   wF: () => (/* binding */ describeIssues),
/* harmony export */   x0: () => (/* binding */ objectSchema)
/* harmony export */ });
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4196);
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(94343);
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(53846);

const ok = (text) => ({ status: "ok", text });
const failed = (text) => ({ status: "error", text });
function objectSchema(properties, ...required) {
    return { type: "object", properties, ...(required.length > 0 && { required }) };
}
/** Runs `then` on valid arguments; otherwise tells the model what was wrong with them. */
async function withArguments(schema, args, then) {
    const parsed = zod_mini__WEBPACK_IMPORTED_MODULE_0__/* .safeParse */ .xL(schema, args);
    return parsed.success ? then(parsed.data) : failed(describeIssues(parsed.error));
}
function describeIssues({ issues }) {
    return `Missing or invalid: ${issues.map((issue) => issue.path.join(".") || "the arguments").join(", ")}.`;
}
/** Models write null or "" for an argument that they mean to leave out. */
function optional(schema) {
    const absentIfEmpty = zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .transform */ .pdi((value) => (value === null || value === "" ? undefined : value));
    return zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .pipe */ .FsL(absentIfEmpty, zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM(schema)));
}
/** A list, also when it comes as JSON text or as its only item. */
function listOf(item) {
    const asList = zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .transform */ .pdi((value) => {
        const parsed = typeof value === "string" && /^\s*[[{]/.test(value) ? (parseJson(value) ?? value) : value;
        return parsed === undefined || parsed === null || Array.isArray(parsed) ? parsed : [parsed];
    });
    return zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .pipe */ .FsL(asList, zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(item));
}
const lineNumber = zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .pipe */ .FsL(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .number */ .ai(), zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .transform */ .pdi(Math.trunc));
const flag = zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY(), zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .stringbool */ .uEf()]);
/** Undefined for text that is no JSON. */
function parseJson(text) {
    try {
        return JSON.parse(text);
    }
    catch {
        return undefined;
    }
}


/***/ }),

/***/ 56581:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  verifyCommand: () => (/* binding */ verifyCommand)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./lib/record/own-files.js
var own_files = __webpack_require__(72275);
// EXTERNAL MODULE: ./lib/record/read-manifest.js
var read_manifest = __webpack_require__(1839);
// EXTERNAL MODULE: ./lib/report/figures.js
var figures = __webpack_require__(40819);
// EXTERNAL MODULE: ./lib/diff/workspace-entries.js
var workspace_entries = __webpack_require__(97615);
// EXTERNAL MODULE: ./lib/errors.js
var errors = __webpack_require__(452);
// EXTERNAL MODULE: ./lib/record/basis.js
var record_basis = __webpack_require__(37099);
// EXTERNAL MODULE: ./lib/record/check-folder.js
var check_folder = __webpack_require__(93594);
// EXTERNAL MODULE: ./lib/record/differences.js
var record_differences = __webpack_require__(55821);
// EXTERNAL MODULE: ./lib/record/reopen.js
var reopen = __webpack_require__(67836);
;// CONCATENATED MODULE: ./lib/verify.js
// Checks an output folder against its manifest, and the manifest against a clone. docs/audit.md says what that proves.






/** With `checkout`, the files on disk must be the reviewed ones too, and not only those in the commits. */
async function verify(dir, manifest, clone, checkout) {
    const { basis } = manifest;
    const { differences, log } = (0,check_folder/* checkFolder */.p)(dir, manifest);
    const start = log?.start;
    if ((0,record_basis/* runtimeDigest */.PC)(basis) !== basis.runtime_config_sha256) {
        differences.push("runtime_config_sha256 is not the digest of the options and the model that the manifest names.");
    }
    const brief = (0,reopen/* briefOf */.Gb)(basis, clone, start);
    if (!brief)
        return { differences: [...differences, "The review stopped before it had read the change."], remarks: [] };
    try {
        const opened = await (0,reopen/* reopen */.Ck)(basis, { args: (0,reopen/* argsOf */.PL)(basis, start), brief, copies: start?.outside_files }, clone);
        differences.push(...(0,record_differences/* basisDifferences */.JL)(basis, opened.basis));
        if (checkout)
            differences.push(...(await checkWorkTree(basis, clone.git)));
        return { differences, remarks: (0,reopen/* remarksOn */.rc)(basis, opened) };
    }
    catch (error) {
        if (!(error instanceof errors/* UsageError */.eb))
            throw error;
        return { differences: [...differences, `The source and the rules cannot be read. ${error.message}`], remarks: [] };
    }
}
/** The reviewed files and those that configured the review, on disk against the head commit. */
async function checkWorkTree({ head_commit, inputs }, git) {
    if (!head_commit)
        return [];
    const matters = new Set([inputs.source, inputs.settings, inputs.rules].flatMap(Object.keys));
    // Without a trusted commit, the settings came from the disk, and have been compared.
    const subjects = inputs.trusted_commit ? matters : new Set(Object.keys(inputs.source));
    const changed = (await (0,workspace_entries/* workspaceEntries */.g)(git, head_commit)).flatMap(({ path, oldPath }) => [oldPath ?? [], path].flat());
    const cure = `Check out ${head_commit.slice(0, 12)}, or add --commits-only.`;
    return changed
        .filter((path) => subjects.has(path))
        .map((path) => `${path} in the work tree differs from the reviewed commit. ${cure}`);
}

// EXTERNAL MODULE: ./lib/cli/recorded.js
var recorded = __webpack_require__(17836);
// EXTERNAL MODULE: ./lib/cli/streams.js
var streams = __webpack_require__(56667);
;// CONCATENATED MODULE: ./lib/cli/verify.js







/** 0 if all agrees, else 1. */
async function verifyCommand(path, args, commitsOnly) {
    const folder = (0,recorded/* folderOf */.yS)(path);
    const manifest = (0,read_manifest/* readManifest */.W)((0,external_node_path_.join)(folder, own_files/* FILES */.cn.manifest));
    const { differences, remarks } = await (0,recorded/* withClone */.oA)(args, manifest.basis, folder, (clone) => verify(folder, manifest, clone, !commitsOnly));
    if (differences.length > 0) {
        await (0,streams/* print */.yy)(`Not verified: ${(0,figures/* counted */.hS)(differences.length, "difference")}.`, ...(0,recorded/* listed */.KE)(differences), ...remarks);
        return 1;
    }
    const { head_commit, inputs } = manifest.basis;
    const source = (0,figures/* counted */.hS)(Object.keys(inputs.source).length, "source file");
    const where = head_commit ? `at ${head_commit.slice(0, 12)}` : "on disk";
    const reports = (0,figures/* counted */.hS)(Object.keys(manifest.artifacts).length, "file");
    await (0,streams/* print */.yy)(`Verified: ${source} ${where}, the rules, the configuration and ${reports} of the folder.`, ...remarks);
    return 0;
}


/***/ }),

/***/ 81218:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   RP: () => (/* binding */ totalTokens),
/* harmony export */   ho: () => (/* binding */ costOf),
/* harmony export */   vk: () => (/* binding */ addUsage),
/* harmony export */   yJ: () => (/* binding */ NO_USAGE)
/* harmony export */ });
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
/** A cache write is priced as plain input, since `llm-price` has no figure for it. */
function costOf({ input, output, cacheRead }, price) {
    return Math.round((input - cacheRead) * price.input + cacheRead * price.cached + output * price.output) / 1e6;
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

/***/ 37099:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   PC: () => (/* binding */ runtimeDigest),
/* harmony export */   gp: () => (/* binding */ basisOf),
/* harmony export */   xU: () => (/* binding */ openBasis)
/* harmony export */ });
/* harmony import */ var _assets_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(90122);
/* harmony import */ var _diff_scope_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(55179);
/* harmony import */ var _scope_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(39435);
/* harmony import */ var _select_unit_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(28404);
/* harmony import */ var _digest_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(47481);
/* harmony import */ var _own_files_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(72275);
/* harmony import */ var _stored_options_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(78533);







/** The options that shape a review's findings or its gate. None is secret, and none names a place on this machine. */
const RUNTIME_OPTIONS = [
    "tokenBudget",
    "timeBudget",
    "agentTimeout",
    "concurrency",
    "contextWindow",
    "maxOutputTokens",
    "maxRounds",
    "grouping",
    "batch",
    "effort",
    "verifier",
    "language",
    "minSeverity",
    "failOn",
    "allowIncomplete",
];
/** Enough to say which part differs. It is the whole digests that prove anything. */
const PART_DIGITS = 16;
/** Opens the scope, and notes what it was made from. */
async function openBasis(args, brief, repository, given) {
    const git = (0,_own_files_js__WEBPACK_IMPORTED_MODULE_5__/* .hiding */ .Q0)(repository, given.own_files);
    const scope = await (0,_scope_js__WEBPACK_IMPORTED_MODULE_2__/* .openScope */ .P)(args, brief, git);
    const { settings } = scope;
    // As any clone would name them.
    const path = (0,_diff_scope_js__WEBPACK_IMPORTED_MODULE_1__/* .parseScope */ .Sk)(git.root, args.path);
    const places = _stored_options_js__WEBPACK_IMPORTED_MODULE_6__/* .FILE_OPTIONS */ .IY.map((name) => [name, settings.places.get(args[name] ?? "")]);
    const source = sourceOf(scope);
    const basis = basisOf({ ...args, path, ...Object.fromEntries(places) }, given, {
        target: pinned(brief.target, scope.source),
        trusted_commit: brief.trustedCommit,
        purpose_sha256: (0,_digest_js__WEBPACK_IMPORTED_MODULE_4__/* .sha256 */ .s)(scope.purpose),
        home: settings.home,
        source: Object.fromEntries(source.map((change) => [change.path, (0,_digest_js__WEBPACK_IMPORTED_MODULE_4__/* .digestOf */ .o)(change).slice(0, PART_DIGITS)])),
        rules: ruleParts(scope),
        settings: Object.fromEntries([...settings.texts].map(([place, text]) => [place, (0,_digest_js__WEBPACK_IMPORTED_MODULE_4__/* .sha256 */ .s)(text)])),
    });
    return {
        scope,
        basis: {
            ...basis,
            source_artifact_sha256: (0,_digest_js__WEBPACK_IMPORTED_MODULE_4__/* .digestOf */ .o)(source),
            rule_config_sha256: (0,_digest_js__WEBPACK_IMPORTED_MODULE_4__/* .digestOf */ .o)(rulesOf({ ...args, path }, scope)),
            base_commit: scope.source.baseCommit,
            head_commit: scope.source.headCommit,
        },
    };
}
/** Without `read`, that of a run which stopped before it knew the change. */
function basisOf(args, { model, ...given }, read) {
    const inputs = { ...given, options: (0,_stored_options_js__WEBPACK_IMPORTED_MODULE_6__/* .storeOptions */ .S2)(args), source: {}, rules: {}, settings: {}, ...read };
    const tool_version = (0,_assets_js__WEBPACK_IMPORTED_MODULE_0__/* .toolVersion */ .fX)();
    return {
        tool_version,
        source_artifact_sha256: (0,_digest_js__WEBPACK_IMPORTED_MODULE_4__/* .digestOf */ .o)([]),
        rule_config_sha256: (0,_digest_js__WEBPACK_IMPORTED_MODULE_4__/* .digestOf */ .o)({}),
        runtime_config_sha256: runtimeDigest({ tool_version, model, inputs }),
        model,
        inputs,
    };
}
function runtimeDigest({ tool_version, model, inputs, }) {
    return (0,_digest_js__WEBPACK_IMPORTED_MODULE_4__/* .digestOf */ .o)({
        ...Object.fromEntries(RUNTIME_OPTIONS.map((name) => [name, inputs.options[name]])),
        toolVersion: tool_version,
        protocol: inputs.protocol,
        model,
        extraBody: inputs.extra_body_sha256,
        purpose: inputs.purpose_sha256,
    });
}
/** The target with commits for its refs, which may move. */
function pinned(target, { baseCommit, headCommit }) {
    if (!headCommit)
        return target;
    if (target.mode === "range" && baseCommit)
        return { mode: "range", from: baseCommit, to: headCommit };
    return { mode: target.mode === "scan" ? "scan" : "commit", commit: headCommit };
}
function sourceOf({ source }) {
    return source.changes.map(({ path, oldPath, status, kind, oldBlob, newBlob }) => ({
        path,
        oldPath,
        status,
        kind,
        oldBlob,
        newBlob,
    }));
}
function rulesOf({ exclude, forceInclude, path }, { rules, units, guidelines }) {
    const applied = units.flatMap(_select_unit_js__WEBPACK_IMPORTED_MODULE_3__/* .pathsOf */ .wG).map((file) => [file, rules.ruleFor(file)]);
    return {
        path,
        exclude: [...rules.exclude, ...exclude],
        include: [...rules.include, ...forceInclude],
        rules: Object.fromEntries(applied.map(([file, { name }]) => [file, name])),
        texts: [...new Set(applied.map(([, { text }]) => text))].sort(),
        guidelines: [
            ...new Set([...guidelines.values()].flat().map((guideline) => `${guideline.path}\n${guideline.text}`)),
        ].sort(),
    };
}
/** By a rule's name or a guideline's path. Either may have several texts: with `org-rule`, or cut to fit. */
function ruleParts({ rules, units, guidelines }) {
    const texts = new Map();
    const add = (name, text) => void texts.set(name, (texts.get(name) ?? new Set()).add(text));
    for (const { name, text } of units.flatMap(_select_unit_js__WEBPACK_IMPORTED_MODULE_3__/* .pathsOf */ .wG).map(rules.ruleFor))
        add(name, text);
    for (const { path, text } of [...guidelines.values()].flat())
        add(path, text);
    return Object.fromEntries([...texts].map(([name, all]) => [name, (0,_digest_js__WEBPACK_IMPORTED_MODULE_4__/* .digestOf */ .o)([...all].sort()).slice(0, PART_DIGITS)]));
}


/***/ }),

/***/ 93594:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p: () => (/* binding */ checkFolder)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _agent_tools_tool_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(21247);
/* harmony import */ var _args_fields_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(81992);
/* harmony import */ var _differences_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(55821);
/* harmony import */ var _digest_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(47481);
/* harmony import */ var _own_files_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(72275);
/* harmony import */ var _read_log_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(82104);








/** What a review came to. A front may add to the rest of a result after the log has ended. */
const OUTCOME = ["status", "comments", "carried", "dropped", "files"];
/** Checks an output folder's files against its manifest and each other. The log is returned only if it is intact. */
function checkFolder(dir, { artifacts, fields }) {
    const read = (name) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, name), { throwIfNoEntry: false })?.isFile() ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, name)) : undefined;
    const differences = [];
    const intact = new Set();
    for (const name of new Set([...Object.keys(artifacts), ...Object.values(_own_files_js__WEBPACK_IMPORTED_MODULE_5__/* .FILES */ .cn)])) {
        const [listed, content] = [artifacts[name], read(name)];
        if (name === _own_files_js__WEBPACK_IMPORTED_MODULE_5__/* .FILES */ .cn.manifest || (name === _own_files_js__WEBPACK_IMPORTED_MODULE_5__/* .FILES */ .cn.log && !listed && !content))
            continue;
        if (!listed)
            differences.push(`${name} is not listed in the manifest.`);
        else if (!content)
            differences.push(`${name} is missing from the folder.`);
        else if ((0,_digest_js__WEBPACK_IMPORTED_MODULE_4__/* .sha256 */ .s)(content) !== listed)
            differences.push(`${name} differs from its digest in the manifest.`);
        else
            intact.add(name);
    }
    const log = intact.has(_own_files_js__WEBPACK_IMPORTED_MODULE_5__/* .FILES */ .cn.log) ? (0,_read_log_js__WEBPACK_IMPORTED_MODULE_6__/* .readLog */ .x6)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, _own_files_js__WEBPACK_IMPORTED_MODULE_5__/* .FILES */ .cn.log)) : undefined;
    if (!intact.has(_own_files_js__WEBPACK_IMPORTED_MODULE_5__/* .FILES */ .cn.result))
        return { differences, log };
    const result = objectOf((0,_agent_tools_tool_js__WEBPACK_IMPORTED_MODULE_2__/* .parseJson */ .qF)(String(read(_own_files_js__WEBPACK_IMPORTED_MODULE_5__/* .FILES */ .cn.result))));
    const compare = (one, other, changed) => {
        if (changed.length > 0)
            differences.push(`${one} differs from ${other} in ${changed.join(", ")}.`);
    };
    // Nothing holds the manifest's own digest, but the result has a copy of it.
    compare(_own_files_js__WEBPACK_IMPORTED_MODULE_5__/* .FILES */ .cn.manifest, _own_files_js__WEBPACK_IMPORTED_MODULE_5__/* .FILES */ .cn.result, (0,_differences_js__WEBPACK_IMPORTED_MODULE_3__/* .differingFields */ .W1)(fields, objectOf("manifest" in result && result.manifest)));
    const unlogged = log?.end ? (0,_differences_js__WEBPACK_IMPORTED_MODULE_3__/* .differingFields */ .W1)(result, log.end.result) : [];
    compare(_own_files_js__WEBPACK_IMPORTED_MODULE_5__/* .FILES */ .cn.result, _own_files_js__WEBPACK_IMPORTED_MODULE_5__/* .FILES */ .cn.log, OUTCOME.filter((field) => unlogged.includes(field)));
    return { differences, log };
}
function objectOf(value) {
    return (0,_args_fields_js__WEBPACK_IMPORTED_MODULE_7__/* .isObject */ .G)(value) ? value : {};
}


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

/***/ 7150:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ LOG_VERSION),
/* harmony export */   J: () => (/* binding */ openLogFile)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(452);
/* harmony import */ var _report_terminal_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(91488);




const LOG_VERSION = 1;
/** Starts one log in several places. `elapsedMs` gives each line its time. */
function openLogFile(copies, elapsedMs) {
    const descriptors = new Map();
    const warnings = [];
    function attempt(path, work) {
        try {
            work();
        }
        catch (error) {
            descriptors.delete(path);
            const message = `The log ${path} could not be written: ${(0,_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)}. Mend that, or set record to false.`;
            warnings.push({ type: "log_unwritten", message });
        }
    }
    for (const copy of copies)
        attempt(copy.path, () => descriptors.set(copy.path, create(copy)));
    return {
        append({ type, ...fields }) {
            const line = `${(0,_report_terminal_js__WEBPACK_IMPORTED_MODULE_3__/* .inertJson */ .nl)(JSON.stringify({ type, ms: elapsedMs(), ...fields }))}\n`;
            for (const [path, descriptor] of descriptors)
                attempt(path, () => appendOrRemove(path, descriptor, line));
        },
        warnings,
        close() {
            for (const [path, descriptor] of descriptors)
                attempt(path, () => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.closeSync)(descriptor));
            descriptors.clear();
        },
    };
}
/** On a full disk the log gives its room back to the reports. */
function appendOrRemove(path, descriptor, line) {
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.appendFileSync)(descriptor, line);
    }
    catch (error) {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.closeSync)(descriptor);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(path, { force: true });
        throw error;
    }
}
/** Always a new file: a change may have put a symbolic link in its place. */
function create(copy) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(copy.path), { recursive: true, mode: copy.private ? 0o700 : 0o777 });
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(copy.path, { force: true });
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.openSync)(copy.path, "ax", copy.private ? 0o600 : 0o666);
}


/***/ }),

/***/ 84028:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ manifestOf),
/* harmony export */   h: () => (/* binding */ MANIFEST_VERSION)
/* harmony export */ });
const MANIFEST_VERSION = 1;
function manifestOf(review, { args, basis, scope, tab }) {
    const { inputs, ...digests } = basis;
    return {
        schema_version: MANIFEST_VERSION,
        ...digests,
        status: review.status,
        max_tokens_budget: args.tokenBudget,
        actual_tokens_used: review.summary.total_tokens,
        subtask_count: scope?.share.length ?? 0,
        comment_count: review.comments.length,
        timestamp: tab.time,
        files: review.files,
        inputs,
    };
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

/***/ 67836:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ck: () => (/* binding */ reopen),
/* harmony export */   Gb: () => (/* binding */ briefOf),
/* harmony export */   PL: () => (/* binding */ argsOf),
/* harmony export */   _K: () => (/* binding */ isOutside),
/* harmony export */   rc: () => (/* binding */ remarksOn)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(452);
/* harmony import */ var _git_history_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(30012);
/* harmony import */ var _basis_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(37099);
/* harmony import */ var _stored_options_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(78533);
// Opens a recorded review's scope again, on any clone.







/** Whether a settings file's place is outside the repository, whichever system recorded it. */
const isOutside = node_path__WEBPACK_IMPORTED_MODULE_2__.win32.isAbsolute;
function argsOf({ inputs }, start) {
    return { ...(0,_stored_options_js__WEBPACK_IMPORTED_MODULE_6__/* .restoreOptions */ .li)(inputs.options), background: start?.background };
}
/** Unset for a run that stopped before it knew the change. */
function briefOf({ inputs }, clone, start) {
    if (!inputs.target)
        return undefined;
    return {
        target: clone.target ?? inputs.target,
        trustedCommit: inputs.trusted_commit,
        cwd: clone.git.root,
        home: inputs.home,
        description: start?.description,
        repository: start?.repository,
        changeNumber: start?.change_number,
        earlier: start?.earlier,
    };
}
/** Files outside the repository are read where they were; if one is gone, the `copies` stand in for them all. */
async function reopen(recorded, { args, brief, copies = {} }, { git, ownFiles }) {
    const { skip, protocol, extra_body_sha256, own_files, settings } = recorded.inputs;
    const given = { model: recorded.model, skip, protocol, extra_body_sha256, own_files: [...own_files, ...ownFiles] };
    if (brief.trustedCommit)
        await (0,_git_history_js__WEBPACK_IMPORTED_MODULE_4__/* .resolveCommit */ .WL)(git, brief.trustedCommit);
    const outside = Object.keys(settings).filter(isOutside);
    const gone = outside.filter((place) => !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(place));
    if (gone.length === 0)
        return { ...(await (0,_basis_js__WEBPACK_IMPORTED_MODULE_5__/* .openBasis */ .xU)(args, brief, git, given)), copied: [] };
    const lost = gone.find((place) => copies[place] === undefined);
    if (lost)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb(`${lost} configured the review, but is neither on this machine nor in a log.`);
    const folder = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)(), "ocr-settings-"));
    const moved = (place) => place && isOutside(place) ? (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, node_path__WEBPACK_IMPORTED_MODULE_2__.posix.resolve("/", place.replace(":", "").replaceAll("\\", "/"))) : place;
    try {
        for (const place of outside) {
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(moved(place)), { recursive: true });
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(moved(place), copies[place] ?? "");
        }
        const files = Object.fromEntries(_stored_options_js__WEBPACK_IMPORTED_MODULE_6__/* .FILE_OPTIONS */ .IY.map((name) => [name, moved(args[name])]));
        const opened = await (0,_basis_js__WEBPACK_IMPORTED_MODULE_5__/* .openBasis */ .xU)({ ...args, ...files }, { ...brief, home: moved(brief.home) }, git, given);
        const { inputs } = opened.basis;
        const original = new Map(outside.map((place) => [moved(place), place]));
        const read = Object.entries(inputs.settings).map(([place, digest]) => [original.get(place) ?? place, digest]);
        const unmoved = {
            ...inputs,
            options: recorded.inputs.options,
            home: brief.home,
            settings: Object.fromEntries(read),
        };
        return { ...opened, basis: { ...opened.basis, inputs: unmoved }, copied: outside };
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(folder, { recursive: true, force: true });
    }
}
/** What a reader should know about how `recorded` was opened again. */
function remarksOn(recorded, { basis, copied }) {
    const moved = recorded.inputs.target?.mode === "workspace" && basis.base_commit !== recorded.base_commit;
    return [
        ...(moved
            ? [`The workspace was reviewed on top of ${recorded.base_commit ?? "no commit"}, and HEAD has moved.`]
            : []),
        ...(basis.tool_version === recorded.tool_version
            ? []
            : [`It was recorded by ocr ${recorded.tool_version}, and this is ${basis.tool_version}.`]),
        ...copied.map((place) => `${place} lies outside the repository; the log's copy of it was used.`),
    ];
}


/***/ }),

/***/ 78533:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IY: () => (/* binding */ FILE_OPTIONS),
/* harmony export */   S2: () => (/* binding */ storeOptions),
/* harmony export */   li: () => (/* binding */ restoreOptions)
/* harmony export */ });
/* harmony import */ var _args_args_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(63156);
/* harmony import */ var _args_options_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(93301);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(452);
// The options as a manifest and a log keep them.



/** These say where the change was found and where its reports went, or are free text, which only the log holds. */
const LEFT_OUT = [
    "from",
    "to",
    "commit",
    "repo",
    "background",
    "output-dir",
    "output",
    "format",
    "preview",
    "audience",
    "record",
    "cache",
    "cache-dir",
];
/** The options that name a file. */
const FILE_OPTIONS = ["rule", "orgRule", "backgroundFile"];
const KEPT = Object.entries(_args_options_js__WEBPACK_IMPORTED_MODULE_1__/* .OPTIONS */ .l)
    .filter(([name, { secret, sensitive }]) => !secret && !sensitive && !LEFT_OUT.includes(name))
    .map(([name]) => name.replace(/-(.)/g, (_, letter) => letter.toUpperCase()));
/** Never an option that is or may hold a secret. */
function storeOptions(args) {
    return Object.fromEntries(KEPT.flatMap((key) => (args[key] === undefined ? [] : [[key, args[key]]])));
}
/** An option that the recording's release lacked has its default; one that this release lacks is passed over. */
function restoreOptions(stored) {
    const defaults = (0,_args_args_js__WEBPACK_IMPORTED_MODULE_0__/* .parseArgs */ .Z)("cli", () => undefined, {});
    const kindOf = (value) => (Array.isArray(value) ? "list" : typeof value);
    const known = KEPT.filter((key) => key in stored);
    for (const key of known) {
        const example = FILE_OPTIONS.some((name) => name === key) ? "" : (defaults[key] ?? stored[key]);
        if (kindOf(stored[key]) !== kindOf(example))
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`The recorded option ${key} is damaged.`);
    }
    return { ...defaults, ...Object.fromEntries(known.map((key) => [key, stored[key]])) };
}


/***/ })

};
