export const id = 3407;
export const ids = [3407];
export const modules = {

/***/ 96419:
/***/ ((module) => {

module.exports=n=>{if(!n)return[];if(typeof n!="string"||n.match(/^\s+$/))return[];const s=n.split(`
`);if(s.length===0)return[];const a=[];let o=null,d=null,u=0,m=0,l=null;const g=e=>{d?.changes.push({type:"normal",normal:!0,ln1:u++,ln2:m++,content:e}),l.oldLines--,l.newLines--},p=e=>{const[t,r]=parseFiles(e)??[];o={chunks:[],deletions:0,additions:0,from:t,to:r},a.push(o)},i=()=>{(!o||o.chunks.length)&&p()},$=(e,t)=>{i(),o.new=!0,o.newMode=t[1],o.from="/dev/null"},N=(e,t)=>{i(),o.deleted=!0,o.oldMode=t[1],o.to="/dev/null"},x=(e,t)=>{i(),o.oldMode=t[1]},F=(e,t)=>{i(),o.newMode=t[1]},S=(e,t)=>{i(),o.index=e.split(" ").slice(1),t[1]&&(o.oldMode=o.newMode=t[1].trim())},k=e=>{i(),o.from=parseOldOrNewFile(e)},y=e=>{i(),o.to=parseOldOrNewFile(e)},f=e=>+(e||1),M=(e,t)=>{o||p(e);const[r,c,w,L]=t.slice(1);u=+r,m=+w,d={content:e,changes:[],oldStart:+r,oldLines:f(c),newStart:+w,newLines:f(L)},l={oldLines:f(c),newLines:f(L)},o.chunks.push(d)},R=e=>{d&&(d.changes.push({type:"del",del:!0,ln:u++,content:e}),o.deletions++,l.oldLines--)},b=e=>{d&&(d.changes.push({type:"add",add:!0,ln:m++,content:e}),o.additions++,l.newLines--)},h=e=>{if(!d)return;const[t]=d.changes.slice(-1);d.changes.push({type:t.type,[t.type]:!0,ln1:t.ln1,ln2:t.ln2,ln:t.ln,content:e})},_=[[/^diff\s/,p],[/^new file mode (\d+)$/,$],[/^deleted file mode (\d+)$/,N],[/^old mode (\d+)$/,x],[/^new mode (\d+)$/,F],[/^index\s[\da-zA-Z]+\.\.[\da-zA-Z]+(\s(\d+))?$/,S],[/^---\s/,k],[/^\+\+\+\s/,y],[/^@@\s+-(\d+),?(\d+)?\s+\+(\d+),?(\d+)?\s@@/,M],[/^\\ No newline at end of file$/,h]],v=[[/^\\ No newline at end of file$/,h],[/^-/,R],[/^\+/,b],[/^\s*/,g]],C=e=>{for(const[t,r]of v){const c=e.match(t);if(c){r(e,c);break}}l.oldLines===0&&l.newLines===0&&(l=null)},H=e=>{for(const[t,r]of _){const c=e.match(t);if(c){r(e,c);break}}},O=e=>{l?C(e):H(e)};for(const e of s)O(e);return a};const fileNameDiffRegex=/(a|i|w|c|o|1|2)\/.*(?=["']? ["']?(b|i|w|c|o|1|2)\/)|(b|i|w|c|o|1|2)\/.*$/g,gitFileHeaderRegex=/^(a|b|i|w|c|o|1|2)\//,parseFiles=n=>n?.match(fileNameDiffRegex)?.map(a=>a.replace(gitFileHeaderRegex,"").replace(/("|')$/,"")),qoutedFileNameRegex=/^\\?['"]|\\?['"]$/g,parseOldOrNewFile=n=>{let s=leftTrimChars(n,"-+").trim();return s=removeTimeStamp(s),s.replace(qoutedFileNameRegex,"").replace(gitFileHeaderRegex,"")},leftTrimChars=(n,s)=>{if(n=makeString(n),!s&&String.prototype.trimLeft)return n.trimLeft();const a=formTrimmingString(s);return n.replace(new RegExp(`^${a}+`),"")},timeStampRegex=/\t.*|\d{4}-\d\d-\d\d\s\d\d:\d\d:\d\d(.\d+)?\s(\+|-)\d\d\d\d/,removeTimeStamp=n=>{const s=timeStampRegex.exec(n);return s&&(n=n.substring(0,s.index).trim()),n},formTrimmingString=n=>n==null?"\\s":n instanceof RegExp?n.source:`[${makeString(n).replace(/([.*+?^=!:${}()|[\]/\\])/g,"\\$1")}]`,makeString=n=>`${n??""}`;


/***/ }),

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

/***/ 29018:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Oc: () => (/* binding */ reviewInputs),
/* harmony export */   PC: () => (/* binding */ runtimeDigest),
/* harmony export */   xU: () => (/* binding */ openBasis)
/* harmony export */ });
/* harmony import */ var _base_assets_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12724);
/* harmony import */ var _base_digest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(41389);
/* harmony import */ var _diff_source_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(11746);
/* harmony import */ var _review_plan_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(30119);
/* harmony import */ var _select_unit_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6664);
/* harmony import */ var _own_files_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(35021);
/* harmony import */ var _stored_options_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(50027);
// What a review rests on: the manifest's three digests, and the parts that let a difference be named.
// docs/audit.md lists what each digest covers; a change to that needs a new version of the manifest.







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
async function openBasis(args, jobInput, repository, given) {
    const git = (0,_own_files_js__WEBPACK_IMPORTED_MODULE_5__/* .hiding */ .Q0)(repository, given.own_files);
    const scope = await (0,_review_plan_js__WEBPACK_IMPORTED_MODULE_3__/* .openScope */ .P)(args, jobInput, git);
    const { settings } = scope;
    // As any clone would name them.
    const path = (0,_diff_source_js__WEBPACK_IMPORTED_MODULE_2__/* .parseScope */ .Sk)(git.root, args.path);
    const places = _stored_options_js__WEBPACK_IMPORTED_MODULE_6__/* .FILE_OPTIONS */ .IY.map((name) => [name, settings.places.get(args[name] ?? "")]);
    const source = sourceOf(scope);
    const basis = reviewInputs({ ...args, path, ...Object.fromEntries(places) }, given, {
        target: pinned(jobInput.target, scope.source),
        trusted_commit: jobInput.trustedCommit,
        purpose_sha256: (0,_base_digest_js__WEBPACK_IMPORTED_MODULE_1__/* .sha256 */ .s)(scope.purpose),
        home: settings.home,
        source: Object.fromEntries(source.map((change) => [change.path, (0,_base_digest_js__WEBPACK_IMPORTED_MODULE_1__/* .digestOf */ .o)(change).slice(0, PART_DIGITS)])),
        rules: ruleParts(scope),
        settings: Object.fromEntries([...settings.texts].map(([place, text]) => [place, (0,_base_digest_js__WEBPACK_IMPORTED_MODULE_1__/* .sha256 */ .s)(text)])),
    });
    return {
        scope,
        basis: {
            ...basis,
            source_artifact_sha256: (0,_base_digest_js__WEBPACK_IMPORTED_MODULE_1__/* .digestOf */ .o)(source),
            rule_config_sha256: (0,_base_digest_js__WEBPACK_IMPORTED_MODULE_1__/* .digestOf */ .o)(rulesOf({ ...args, path }, scope)),
            base_commit: scope.source.baseCommit,
            head_commit: scope.source.headCommit,
        },
    };
}
/** Without `read`, that of a run which stopped before it knew the change. */
function reviewInputs(args, { model, ...given }, read) {
    const inputs = { ...given, options: (0,_stored_options_js__WEBPACK_IMPORTED_MODULE_6__/* .storeOptions */ .S2)(args), source: {}, rules: {}, settings: {}, ...read };
    const tool_version = (0,_base_assets_js__WEBPACK_IMPORTED_MODULE_0__/* .toolVersion */ .fX)();
    return {
        tool_version,
        source_artifact_sha256: (0,_base_digest_js__WEBPACK_IMPORTED_MODULE_1__/* .digestOf */ .o)([]),
        rule_config_sha256: (0,_base_digest_js__WEBPACK_IMPORTED_MODULE_1__/* .digestOf */ .o)({}),
        runtime_config_sha256: runtimeDigest({ tool_version, model, inputs }),
        model,
        inputs,
    };
}
function runtimeDigest({ tool_version, model, inputs, }) {
    return (0,_base_digest_js__WEBPACK_IMPORTED_MODULE_1__/* .digestOf */ .o)({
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
    const applied = units.flatMap(_select_unit_js__WEBPACK_IMPORTED_MODULE_4__/* .pathsOf */ .wG).map((file) => [file, rules.ruleFor(file)]);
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
    for (const { name, text } of units.flatMap(_select_unit_js__WEBPACK_IMPORTED_MODULE_4__/* .pathsOf */ .wG).map(rules.ruleFor))
        add(name, text);
    for (const { path, text } of [...guidelines.values()].flat())
        add(path, text);
    return Object.fromEntries([...texts].map(([name, all]) => [name, (0,_base_digest_js__WEBPACK_IMPORTED_MODULE_1__/* .digestOf */ .o)([...all].sort()).slice(0, PART_DIGITS)]));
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

/***/ 18752:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KE: () => (/* binding */ listed),
/* harmony export */   oA: () => (/* binding */ withClone),
/* harmony export */   yS: () => (/* binding */ folderOf)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _audit_own_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(35021);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(63902);
/* harmony import */ var _repository_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5028);
// What `ocr replay` and `ocr verify` share.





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
/** Opens the repository that the options name, as the recorded run opened its own. */
function withClone(args, { inputs }, folder, work) {
    const { target = { mode: "workspace" } } = inputs;
    const recorded = target.mode === "scan" ? { ...args, mode: "scan", commit: target.commit } : args;
    return (0,_repository_js__WEBPACK_IMPORTED_MODULE_4__/* .withGit */ .z)(recorded, new AbortController().signal, (git) => work({ git, ownFiles: (0,_audit_own_files_js__WEBPACK_IMPORTED_MODULE_2__/* .ownFiles */ .aJ)(git.root, target, folder, [args.output]) }));
}
function listed(sentences) {
    const more = sentences.length - MAX_LISTED;
    // A path may hold a line end, and must not pass for a line of ours.
    const lines = sentences.slice(0, MAX_LISTED).map((sentence) => `  ${sentence.replace(/\n\s*/g, " ")}`);
    return more > 0 ? [...lines, `  And ${more} more.`] : lines;
}


/***/ }),

/***/ 5028:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   z: () => (/* binding */ withGit)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _git_git_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(92463);


/** Opens the repository that the options name for the length of `work`. A scan of the disk needs only a folder. */
async function withGit(args, signal, work) {
    const anyFolder = args.mode === "scan" && !args.commit;
    const git = await (0,_git_git_js__WEBPACK_IMPORTED_MODULE_1__/* .openGit */ .z)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(args.repo ?? "."), { env: process.env, signal, anyFolder });
    try {
        return await work(git);
    }
    finally {
        await git.close();
    }
}


/***/ }),

/***/ 16119:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  verifyCommand: () => (/* binding */ verifyCommand)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./lib/audit/check-folder.js
var check_folder = __webpack_require__(30244);
// EXTERNAL MODULE: ./lib/audit/own-files.js
var own_files = __webpack_require__(35021);
// EXTERNAL MODULE: ./lib/base/format.js
var format = __webpack_require__(71298);
// EXTERNAL MODULE: ./lib/audit/differences.js
var audit_differences = __webpack_require__(2275);
// EXTERNAL MODULE: ./lib/audit/inputs.js
var inputs = __webpack_require__(29018);
// EXTERNAL MODULE: ./lib/base/errors.js
var errors = __webpack_require__(63902);
// EXTERNAL MODULE: ./lib/diff/entries.js
var entries = __webpack_require__(10155);
// EXTERNAL MODULE: ./lib/review/reopen.js
var reopen = __webpack_require__(16943);
;// CONCATENATED MODULE: ./lib/review/verify-folder.js
// Checks an output folder against its manifest, and the manifest against a clone. docs/audit.md says what that proves.






/** With `checkout`, the files on disk must be the reviewed ones too, and not only those in the commits. */
async function verify(dir, manifest, clone, checkout) {
    const { basis } = manifest;
    const { differences, log } = (0,check_folder/* checkFolder */.p)(dir, manifest);
    const start = log?.start;
    if ((0,inputs/* runtimeDigest */.PC)(basis) !== basis.runtime_config_sha256) {
        differences.push("runtime_config_sha256 is not the digest of the options and the model that the manifest names.");
    }
    const jobInput = (0,reopen/* jobInputOf */.NY)(basis, clone, start);
    if (!jobInput)
        return { differences: [...differences, "The review stopped before it had read the change."], remarks: [] };
    try {
        const opened = await (0,reopen/* reopen */.Ck)(basis, { args: (0,reopen/* argsOf */.PL)(basis, start), jobInput, copies: start?.outside_files }, clone);
        differences.push(...(0,audit_differences/* inputDifferences */.$x)(basis, opened.basis));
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
    const changed = (await (0,entries/* workspaceEntries */.gc)(git, head_commit)).flatMap(({ path, oldPath }) => [oldPath ?? [], path].flat());
    const hint = `Check out ${head_commit.slice(0, 12)}, or add --commits-only.`;
    return changed
        .filter((path) => subjects.has(path))
        .map((path) => `${path} in the work tree differs from the reviewed commit. ${hint}`);
}

// EXTERNAL MODULE: ./lib/cli/recorded.js
var recorded = __webpack_require__(18752);
// EXTERNAL MODULE: ./lib/cli/streams.js
var streams = __webpack_require__(52343);
;// CONCATENATED MODULE: ./lib/cli/verify.js







/** 0 if all agrees, else 1. */
async function verifyCommand(path, args, commitsOnly) {
    const folder = (0,recorded/* folderOf */.yS)(path);
    const manifest = (0,check_folder/* readManifest */.W)((0,external_node_path_.join)(folder, own_files/* FILES */.cn.manifest));
    const { differences, remarks } = await (0,recorded/* withClone */.oA)(args, manifest.basis, folder, (clone) => verify(folder, manifest, clone, !commitsOnly));
    if (differences.length > 0) {
        await (0,streams/* print */.yy)(`Not verified: ${(0,format/* counted */.hS)(differences.length, "difference")}.`, ...(0,recorded/* listed */.KE)(differences), ...remarks);
        return 1;
    }
    const { head_commit, inputs } = manifest.basis;
    const source = (0,format/* counted */.hS)(Object.keys(inputs.source).length, "source file");
    const where = head_commit ? `at ${head_commit.slice(0, 12)}` : "on disk";
    const reports = (0,format/* counted */.hS)(Object.keys(manifest.artifacts).length, "file");
    await (0,streams/* print */.yy)(`Verified: ${source} ${where}, the rules, the configuration and ${reports} of the folder.`, ...remarks);
    return 0;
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

/***/ 16943:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ck: () => (/* binding */ reopen),
/* harmony export */   NY: () => (/* binding */ jobInputOf),
/* harmony export */   PL: () => (/* binding */ argsOf),
/* harmony export */   _K: () => (/* binding */ isOutside),
/* harmony export */   rc: () => (/* binding */ remarksOn)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var _audit_inputs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(29018);
/* harmony import */ var _audit_stored_options_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(50027);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(63902);
/* harmony import */ var _git_history_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(16152);
// Opens a recorded review's scope again, on any clone.







/** Whether a settings file's place is outside the repository, whichever system recorded it. */
const isOutside = node_path__WEBPACK_IMPORTED_MODULE_2__.win32.isAbsolute;
function argsOf({ inputs }, start) {
    return { ...(0,_audit_stored_options_js__WEBPACK_IMPORTED_MODULE_4__/* .restoreOptions */ .li)(inputs.options), background: start?.background };
}
/** Unset for a run that stopped before it knew the change. */
function jobInputOf({ inputs }, clone, start) {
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
async function reopen(recorded, { args, jobInput, copies = {} }, { git, ownFiles }) {
    const { skip, protocol, extra_body_sha256, own_files, settings } = recorded.inputs;
    const given = { model: recorded.model, skip, protocol, extra_body_sha256, own_files: [...own_files, ...ownFiles] };
    if (jobInput.trustedCommit)
        await (0,_git_history_js__WEBPACK_IMPORTED_MODULE_6__/* .resolveCommit */ .WL)(git, jobInput.trustedCommit);
    const outside = Object.keys(settings).filter(isOutside);
    const gone = outside.filter((place) => !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(place));
    if (gone.length === 0)
        return { ...(await (0,_audit_inputs_js__WEBPACK_IMPORTED_MODULE_3__/* .openBasis */ .xU)(args, jobInput, git, given)), copied: [] };
    const lost = gone.find((place) => copies[place] === undefined);
    if (lost)
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb(`${lost} configured the review, but is neither on this machine nor in a log.`);
    const folder = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)(), "ocr-settings-"));
    const moved = (place) => place && isOutside(place) ? (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, node_path__WEBPACK_IMPORTED_MODULE_2__.posix.resolve("/", place.replace(":", "").replaceAll("\\", "/"))) : place;
    try {
        for (const place of outside) {
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(moved(place)), { recursive: true });
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(moved(place), copies[place] ?? "");
        }
        const files = Object.fromEntries(_audit_stored_options_js__WEBPACK_IMPORTED_MODULE_4__/* .FILE_OPTIONS */ .IY.map((name) => [name, moved(args[name])]));
        const opened = await (0,_audit_inputs_js__WEBPACK_IMPORTED_MODULE_3__/* .openBasis */ .xU)({ ...args, ...files }, { ...jobInput, home: moved(jobInput.home) }, git, given);
        const { inputs } = opened.basis;
        const original = new Map(outside.map((place) => [moved(place), place]));
        const read = Object.entries(inputs.settings).map(([place, digest]) => [original.get(place) ?? place, digest]);
        const unmoved = {
            ...inputs,
            options: recorded.inputs.options,
            home: jobInput.home,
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
