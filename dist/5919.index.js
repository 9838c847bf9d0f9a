export const id = 5919;
export const ids = [5919];
export const modules = {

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

/***/ 82983:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   demoCommand: () => (/* binding */ demoCommand)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76760);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(57975);
/* harmony import */ var _audit_read_log_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(10740);
/* harmony import */ var _base_assets_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(12724);
/* harmony import */ var _git_git_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(92463);
/* harmony import */ var _git_process_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(19577);
/* harmony import */ var _report_folder_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(8660);
/* harmony import */ var _review_replay_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(8931);
/* harmony import */ var _endpoint_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(59857);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(15489);
/* harmony import */ var _repository_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(5028);
/* harmony import */ var _streams_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(52343);
// `ocr demo`: reviews the example change in demo/, live or from a recording.















const RECORDING = "demo/session.jsonl";
const COMMITS = { before: "Add the shop", after: "Add percentage coupons, and search orders by coupon" };
function demoCommand(args) {
    const isLive = (0,_endpoint_js__WEBPACK_IMPORTED_MODULE_11__.findEndpoint)(args) !== undefined || args.llmUrl !== undefined;
    return withExample((repo) => (isLive ? live : recorded)({ ...args, repo, commit: "HEAD", cache: false }));
}
async function live(args) {
    (0,_streams_js__WEBPACK_IMPORTED_MODULE_14__/* .printStderr */ .ox)("Reviewing the example change live, because a model is set.");
    return (await __webpack_require__.e(/* import() */ 6727).then(__webpack_require__.bind(__webpack_require__, 79108))).reviewCommand(args);
}
async function recorded(args) {
    const output = (0,_output_js__WEBPACK_IMPORTED_MODULE_12__/* .openOutput */ .c1)(args.output);
    if (args.outputDir)
        (0,_report_folder_js__WEBPACK_IMPORTED_MODULE_9__.prepareFolder)(args.outputDir);
    (0,_streams_js__WEBPACK_IMPORTED_MODULE_14__/* .printStderr */ .ox)("No model is set, so the example change is reviewed with answers that were recorded from a real one.");
    const log = (0,_audit_read_log_js__WEBPACK_IMPORTED_MODULE_5__/* .readLog */ .x6)((0,_base_assets_js__WEBPACK_IMPORTED_MODULE_6__/* .assetPath */ .Q$)(RECORDING));
    const replayed = await (0,_repository_js__WEBPACK_IMPORTED_MODULE_13__/* .withGit */ .zc)(args, new AbortController().signal, (git) => (0,_review_replay_js__WEBPACK_IMPORTED_MODULE_10__.replay)(log, { git, ownFiles: [] }));
    if (args.outputDir) {
        (0,_report_folder_js__WEBPACK_IMPORTED_MODULE_9__.copyLog)((0,_base_assets_js__WEBPACK_IMPORTED_MODULE_6__/* .assetPath */ .Q$)(RECORDING), args.outputDir);
        (0,_report_folder_js__WEBPACK_IMPORTED_MODULE_9__.writeFolder)(args.outputDir, replayed.review, replayed.args);
    }
    await output.deliver(await (0,_output_js__WEBPACK_IMPORTED_MODULE_12__/* .render */ .XX)(replayed.review, { ...replayed.args, format: args.format }, output.textOptions));
    if (replayed.differences.length > 0) {
        (0,_streams_js__WEBPACK_IMPORTED_MODULE_14__/* .printStderr */ .ox)(["warning: This release differs from the recording:", ...(0,_repository_js__WEBPACK_IMPORTED_MODULE_13__/* .indentedList */ .G7)(replayed.differences)].join("\n"));
    }
    (0,_streams_js__WEBPACK_IMPORTED_MODULE_14__/* .printStderr */ .ox)("To review your own work, set ANTHROPIC_API_KEY or OPENAI_API_KEY and run ocr review in its repository.");
    return 0;
}
/** Runs `work` on a temporary repository whose last commit is the change. Its commits are the same on every machine. */
async function withExample(work) {
    const program = await (0,_git_git_js__WEBPACK_IMPORTED_MODULE_7__/* .gitProgram */ .V)();
    const folder = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.realpathSync)((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_2__.tmpdir)(), "ocr-demo-")));
    const repo = (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(folder, "shop");
    const env = (0,_git_process_js__WEBPACK_IMPORTED_MODULE_8__/* .gitEnvironment */ ._K)({
        PATH: process.env.PATH,
        GIT_CONFIG_NOSYSTEM: "1",
        GIT_CONFIG_GLOBAL: node_os__WEBPACK_IMPORTED_MODULE_2__.devNull,
        ...identity("AUTHOR"),
        ...identity("COMMITTER"),
    });
    const git = (...args) => (0,node_util__WEBPACK_IMPORTED_MODULE_4__.promisify)(node_child_process__WEBPACK_IMPORTED_MODULE_0__.execFile)(program, args, { cwd: repo, env });
    try {
        for (const [files, message] of Object.entries(COMMITS)) {
            (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.cpSync)((0,_base_assets_js__WEBPACK_IMPORTED_MODULE_6__/* .assetPath */ .Q$)(`demo/${files}`), repo, { recursive: true });
            await git("init", "--quiet");
            await git("add", "--all");
            await git("commit", "--quiet", "--message", message);
        }
        return await work(repo);
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.rmSync)(folder, { recursive: true, force: true, maxRetries: 3 });
    }
}
function identity(role) {
    return {
        [`GIT_${role}_NAME`]: "demo",
        [`GIT_${role}_EMAIL`]: "demo@example.invalid",
        [`GIT_${role}_DATE`]: "2026-01-01T00:00:00Z",
    };
}


/***/ }),

/***/ 15489:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dz: () => (/* binding */ openDelivery),
/* harmony export */   XX: () => (/* binding */ render),
/* harmony export */   c1: () => (/* binding */ openOutput)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(63902);
/* harmony import */ var _base_escape_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(99390);
/* harmony import */ var _base_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(63598);
/* harmony import */ var _result_gate_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(81410);
/* harmony import */ var _streams_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(52343);
// Where a finished review goes: its folder, its report and the exit code.







/** Checks the destinations before any work is done. `logs` are those of merged shards. */
async function openDelivery(args, logs) {
    const output = openOutput(args.output);
    const dir = args.outputDir;
    const folders = dir ? await Promise.all(/* import() */[__webpack_require__.e(566), __webpack_require__.e(8505), __webpack_require__.e(2224), __webpack_require__.e(3310), __webpack_require__.e(3930), __webpack_require__.e(7025), __webpack_require__.e(8660), __webpack_require__.e(2872)]).then(__webpack_require__.bind(__webpack_require__, 8660)) : undefined;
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
            return (await Promise.all(/* import() */[__webpack_require__.e(164), __webpack_require__.e(8203)]).then(__webpack_require__.bind(__webpack_require__, 98203))).toText(review, textOptions);
        case "json":
            return (0,_base_escape_js__WEBPACK_IMPORTED_MODULE_6__/* .toJson */ .aB)(review);
        case "sarif":
            return (0,_base_escape_js__WEBPACK_IMPORTED_MODULE_6__/* .toJson */ .aB)((await Promise.all(/* import() */[__webpack_require__.e(3310), __webpack_require__.e(3930), __webpack_require__.e(4127)]).then(__webpack_require__.bind(__webpack_require__, 34127))).toSarif(review, args));
        case "markdown":
            return (0,_base_escape_js__WEBPACK_IMPORTED_MODULE_6__/* .escapeLog */ .Ah)((await Promise.all(/* import() */[__webpack_require__.e(3310), __webpack_require__.e(3930), __webpack_require__.e(5033)]).then(__webpack_require__.bind(__webpack_require__, 35033))).toMarkdown(review, args));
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

/***/ 5028:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G7: () => (/* binding */ indentedList),
/* harmony export */   oA: () => (/* binding */ withClone),
/* harmony export */   yS: () => (/* binding */ folderOf),
/* harmony export */   zc: () => (/* binding */ withGit)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _audit_own_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(35021);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(63902);
/* harmony import */ var _git_git_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(92463);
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

/***/ 44743:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w$: () => (/* binding */ datetime)
/* harmony export */ });
/* unused harmony exports date, time, duration */
/* harmony import */ var _core_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(82941);
/* harmony import */ var _schemas_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52224);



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
