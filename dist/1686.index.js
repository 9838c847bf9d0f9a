export const id = 1686;
export const ids = [1686,3718];
export const modules = {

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

/***/ 56463:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ partialReview)
/* harmony export */ });
/* harmony import */ var _base_format_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(33934);
/* harmony import */ var _model_tokens_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(89495);
/* harmony import */ var _result_build_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(20799);
/* harmony import */ var _result_review_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(37925);
// Builds a review from an unfinished log. Its findings are the agents' drafts: not verified, merged or given ids.




function partialReview({ start, units: byId, lastMs }) {
    const units = [...byId.values()];
    const usage = units.reduce((sum, unit) => (0,_model_tokens_js__WEBPACK_IMPORTED_MODULE_0__/* .addUsage */ .vk)(sum, unit.usage), _model_tokens_js__WEBPACK_IMPORTED_MODULE_0__/* .NO_USAGE */ .yJ);
    const drafts = units.flatMap(({ id, end }) => (end?.result.drafts ?? []).map((draft) => findingOf(draft, id)));
    const comments = drafts.filter(({ dropped }) => !dropped);
    const files = filesOf(units);
    const reviewed = files.filter(({ outcome }) => outcome === "reviewed").length;
    return {
        schema_version: _result_review_js__WEBPACK_IMPORTED_MODULE_2__/* .RESULT_VERSION */ .R,
        status: "partial",
        message: `The review is still running, or never ended. This is what its agents found in ${(0,_base_format_js__WEBPACK_IMPORTED_MODULE_3__/* .counted */ .hS)(reviewed, "file")}, before the verifier, duplicates, dismissals and min-severity apply.`,
        session_id: start.session_id,
        llm: { model: start.basis.model },
        repository: start.repository,
        change_number: start.change_number,
        summary: {
            files_reviewed: reviewed,
            comments: comments.length,
            total_tokens: (0,_model_tokens_js__WEBPACK_IMPORTED_MODULE_0__/* .totalTokens */ .RP)(usage),
            input_tokens: usage.input,
            output_tokens: usage.output,
            cache_read_tokens: usage.cacheRead,
            cache_write_tokens: usage.cacheWrite,
            elapsed_ms: lastMs,
        },
        comments,
        dropped: drafts.flatMap((draft) => (draft.dropped ? { ...draft, reason: draft.dropped } : [])),
        files,
        warnings: units.flatMap(({ end }) => end?.result.warnings ?? []),
        manifest: {
            ...start.basis,
            schema_version: _result_build_js__WEBPACK_IMPORTED_MODULE_1__/* .MANIFEST_VERSION */ .hh,
            status: "partial",
            max_tokens_budget: Number(start.basis.inputs.options.tokenBudget ?? 0),
            actual_tokens_used: (0,_model_tokens_js__WEBPACK_IMPORTED_MODULE_0__/* .totalTokens */ .RP)(usage),
            subtask_count: units.length,
            comment_count: comments.length,
            timestamp: start.time,
            files,
        },
    };
}
function findingOf(draft, unit) {
    return { ...draft, id: "", fingerprint: "", unit, rule: "" };
}
/** A file is reviewed only if each of its units finished. */
function filesOf(units) {
    const files = new Map();
    for (const { paths, end } of units) {
        const detail = end ? end.halt?.message : "The log ends before its review does.";
        for (const path of paths) {
            const { outcome, models } = files.get(path) ?? {};
            if (detail)
                files.set(path, { path, outcome: "unfinished", reason: end?.halt?.reason, detail });
            else if (outcome !== "unfinished") {
                const model = end?.result.model;
                files.set(path, { path, outcome: "reviewed", models: model ? [...new Set(models).add(model)] : undefined });
            }
        }
    }
    return [...files.values()];
}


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

/***/ 6715:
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
/* harmony import */ var _audit_read_log_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7384);
/* harmony import */ var _base_assets_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(34720);
/* harmony import */ var _git_git_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(94326);
/* harmony import */ var _git_process_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(30701);
/* harmony import */ var _report_folder_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(6248);
/* harmony import */ var _review_replay_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(33718);
/* harmony import */ var _endpoint_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(90773);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(51517);
/* harmony import */ var _repository_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(60328);
/* harmony import */ var _streams_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(56667);
// `ocr demo`: reviews the example change in demo/, live or from a recording.















const RECORDING = "demo/session.jsonl";
const COMMITS = { before: "Add the shop", after: "Add percentage coupons, and search orders by coupon" };
function demoCommand(args) {
    const isLive = (0,_endpoint_js__WEBPACK_IMPORTED_MODULE_11__/* .findEndpoint */ .vS)(args) !== undefined || args.llmUrl !== undefined;
    return withExample((repo) => (isLive ? live : recorded)({ ...args, repo, commit: "HEAD", cache: false }));
}
async function live(args) {
    (0,_streams_js__WEBPACK_IMPORTED_MODULE_14__/* .printStderr */ .ox)("Reviewing the example change live, because a model is set.");
    return (await Promise.all(/* import() */[__webpack_require__.e(9753), __webpack_require__.e(9718)]).then(__webpack_require__.bind(__webpack_require__, 9718))).reviewCommand(args);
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

/***/ 90773:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   VO: () => (/* binding */ requireEndpoint),
/* harmony export */   YI: () => (/* binding */ endpointToPrice),
/* harmony export */   vS: () => (/* binding */ findEndpoint)
/* harmony export */ });
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48161);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(17594);
/* harmony import */ var _options_endpoint_resolve_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(50449);
/* harmony import */ var _options_endpoint_url_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6379);
/* harmony import */ var _streams_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(56667);
// Finds the model's endpoint for a command.





const CI_VARIABLES = ["CI", "GITHUB_ACTIONS", "GITLAB_CI"];
function findEndpoint(args, warn) {
    const { env } = process;
    const inCi = CI_VARIABLES.some((name) => !/^(|0|false)$/i.test(env[name] ?? ""));
    return (0,_options_endpoint_resolve_js__WEBPACK_IMPORTED_MODULE_2__/* .resolveEndpoint */ .sO)(args, { env, home: inCi ? undefined : (0,node_os__WEBPACK_IMPORTED_MODULE_0__.homedir)(), warn });
}
/** A preview needs no key, so it prices the model that the options point to even if they do not name an endpoint. */
function endpointToPrice(args) {
    try {
        const endpoint = findEndpoint(args);
        if (endpoint)
            return endpoint;
    }
    catch (error) {
        if (!(error instanceof _base_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb))
            throw error;
    }
    const vendor = (args.llmUrl && (0,_options_endpoint_url_js__WEBPACK_IMPORTED_MODULE_3__/* .vendorAt */ .Qe)(new URL(args.llmUrl))) || (0,_options_endpoint_url_js__WEBPACK_IMPORTED_MODULE_3__/* .vendorOf */ .AK)(args.llmProtocol ?? "anthropic");
    return { model: args.llmModel ?? vendor.model, url: args.llmUrl, extraBody: args.llmExtraBody ?? {} };
}
/** In CI a missing key skips the review. On the command line it is an error. */
function requireEndpoint(args) {
    const endpoint = findEndpoint(args, (message) => (0,_streams_js__WEBPACK_IMPORTED_MODULE_4__/* .printStderr */ .ox)(`warning: ${message}`));
    if (endpoint)
        return endpoint;
    if (args.llmUrl)
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`${new URL(args.llmUrl).host} needs a key. Set OCR_LLM_TOKEN.`);
    throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb("No model key was found. Set ANTHROPIC_API_KEY or OPENAI_API_KEY; or, for any other server, OCR_LLM_URL, OCR_LLM_MODEL and OCR_LLM_TOKEN.");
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

/***/ 61651:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ck: () => (/* binding */ reopen),
/* harmony export */   Ix: () => (/* binding */ knewChange),
/* harmony export */   cF: () => (/* binding */ recordedArgs),
/* harmony export */   zQ: () => (/* binding */ currentInputs)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var _audit_inputs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(26134);
/* harmony import */ var _audit_own_files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(28497);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(17594);
/* harmony import */ var _git_history_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(30012);
/* harmony import */ var _select_plan_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(24344);
/* harmony import */ var _read_diff_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(45549);
// Opens a recorded review again on any clone, for `ocr replay` and `ocr verify`.









function recordedArgs({ inputs }, start) {
    return { ...(0,_audit_inputs_js__WEBPACK_IMPORTED_MODULE_3__/* .restoreOptions */ .li)(inputs.options), background: start?.background };
}
/**
 * Calls `use` with the recorded options and job. Settings files outside the repository are read where they were; if one
 * is gone, the log's copies stand in for them all.
 */
async function reopen(recorded, start, clone, use) {
    const { target, trusted_commit, skip, protocol, extra_body_sha256, own_files, settings, options, home } = recorded.inputs;
    if (trusted_commit)
        await (0,_git_history_js__WEBPACK_IMPORTED_MODULE_6__/* .resolveCommit */ .WL)(clone.git, trusted_commit);
    const copies = copySettings(Object.keys(settings).filter(_audit_own_files_js__WEBPACK_IMPORTED_MODULE_4__/* .isOutsideRepo */ .Ed), start?.outside_files ?? {});
    const args = recordedArgs(recorded, start);
    try {
        return await use({
            args: { ...args, ...Object.fromEntries(_audit_inputs_js__WEBPACK_IMPORTED_MODULE_3__/* .FILE_OPTIONS */ .IY.map((name) => [name, copies.pathOf(args[name])])) },
            job: {
                target: clone.target ?? target,
                trustedCommit: trusted_commit,
                cwd: clone.git.root,
                home: copies.pathOf(home),
                description: start?.description,
                repository: start?.repository,
                changeNumber: start?.change_number,
                earlier: start?.earlier,
            },
            git: (0,_audit_own_files_js__WEBPACK_IMPORTED_MODULE_4__/* .withoutOwnFiles */ .Wi)(clone.git, [...own_files, ...clone.ownFiles]),
            facts: { model: recorded.model, skip, protocol, extra_body_sha256, own_files },
            asRecorded(now) {
                if (copies.originals.length === 0)
                    return now;
                const originals = new Map(copies.originals.map((path) => [copies.pathOf(path), path]));
                const read = Object.entries(now.inputs.settings).map(([path, digest]) => [originals.get(path) ?? path, digest]);
                return { ...now, inputs: { ...now.inputs, options, home, settings: Object.fromEntries(read) } };
            },
            remarks: (now) => remarksOn(recorded, now, copies.originals),
        });
    }
    finally {
        copies.remove();
    }
}
/** Whether the run got as far as reading the change. */
function knewChange(recorded) {
    return recorded.inputs.target !== undefined;
}
function copySettings(paths, texts) {
    const gone = paths.filter((path) => !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path));
    if (gone.length === 0)
        return { originals: [], pathOf: (path) => path, remove() { } };
    const lost = gone.find((path) => texts[path] === undefined);
    if (lost)
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb(`${lost} configured the review, but is neither on this machine nor in a log.`);
    const folder = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)(), "ocr-settings-"));
    const copyOf = (path) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, node_path__WEBPACK_IMPORTED_MODULE_2__.posix.resolve("/", path.replace(":", "").replaceAll("\\", "/")));
    for (const path of paths) {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(copyOf(path)), { recursive: true });
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(copyOf(path), texts[path] ?? "");
    }
    return {
        originals: paths,
        pathOf: (path) => (path && (0,_audit_own_files_js__WEBPACK_IMPORTED_MODULE_4__/* .isOutsideRepo */ .Ed)(path) ? copyOf(path) : path),
        remove: () => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(folder, { recursive: true, force: true }),
    };
}
function remarksOn(recorded, now, copied) {
    const moved = recorded.inputs.target?.mode === "workspace" && now.base_commit !== recorded.base_commit;
    return [
        moved && `The workspace was reviewed on top of ${recorded.base_commit ?? "no commit"}, and HEAD has moved.`,
        now.tool_version !== recorded.tool_version &&
            `It was recorded by ocr ${recorded.tool_version}, and this is ${now.tool_version}. Built-in rules are not compared.`,
        ...copied.map((path) => `${path} lies outside the repository; the log's copy of it was used.`),
    ].filter((remark) => remark !== false);
}
/** The inputs of the recorded review as they are in the clone now. */
async function currentInputs({ args, job, git, facts, asRecorded }) {
    const { repo, settings } = await (0,_read_diff_js__WEBPACK_IMPORTED_MODULE_8__/* .readDiff */ .i)(args, job, git);
    const plan = await (0,_select_plan_js__WEBPACK_IMPORTED_MODULE_7__/* .planReview */ .K)(args, repo, settings);
    return asRecorded(await (0,_audit_inputs_js__WEBPACK_IMPORTED_MODULE_3__/* .describeInputs */ .jv)({ args, job, repo, settings, plan }, facts));
}


/***/ }),

/***/ 33718:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  replay: () => (/* binding */ replay)
});

// EXTERNAL MODULE: ./lib/audit/differences.js
var audit_differences = __webpack_require__(20711);
// EXTERNAL MODULE: ./lib/audit/log-file.js
var log_file = __webpack_require__(11104);
// EXTERNAL MODULE: ./lib/audit/partial-review.js
var partial_review = __webpack_require__(56463);
// EXTERNAL MODULE: ./lib/base/errors.js
var errors = __webpack_require__(17594);
// EXTERNAL MODULE: ./lib/tasks/fallback.js
var fallback = __webpack_require__(16022);
// EXTERNAL MODULE: ./lib/tasks/recorder.js
var recorder = __webpack_require__(50506);
// EXTERNAL MODULE: ./lib/tasks/stored.js
var stored = __webpack_require__(42843);
// EXTERNAL MODULE: ./lib/audit/read-log.js
var read_log = __webpack_require__(7384);
;// CONCATENATED MODULE: ./lib/audit/playback.js
// Replays tasks from a log's answers and decisions, with no budget, retry or clock, and notes each request that
// differs.






function playLog(log, models, openWindow) {
    const differences = new Map();
    const note = (subject, sentence) => {
        if (!differences.has(subject))
            differences.set(subject, sentence);
    };
    function compare(request, recorded) {
        const { unit, phase, call } = recorded;
        const differs = (ids, texts) => ids.every((id) => log.texts.has(id))
            ? (0,audit_differences/* textDifference */.nh)(ids.map((id) => log.texts.get(id)).join("\n"), texts.join("\n"))
            : undefined;
        const prompt = differs([recorded.system], [request.system]);
        if (prompt)
            note(`prompt ${recorded.system}`, `Our prompt for the phase ${phase} differs: ${prompt}.`);
        const tools = differs([recorded.tools], [(0,stored/* toolsOf */.Fu)(request)]);
        if (tools)
            note(`tools ${recorded.tools}`, `Our tools for the phase ${phase} differ: ${tools}.`);
        for (const [index, message] of request.messages.entries()) {
            const place = message.role === "user" && differs(recorded.messages[index] ?? [], (0,stored/* textsOf */.CB)(message));
            if (place)
                note(`unit ${unit}`, `In ${unit}, message ${index + 1} of ${phase} call ${call} differs: ${place}.`);
        }
    }
    function connectionTo(unit) {
        const answer = (key, request) => {
            const call = (0,read_log/* callOf */.C8)(unit, key);
            if (call)
                compare(request, call.request);
            if (call?.response)
                return { reply: call.response };
            const failure = call?.errors.find(({ final }) => final);
            if (failure)
                return { error: failure.error };
            if (!unit.end)
                throw cutOff();
            note(`unit ${unit.id}`, `In ${unit.id}, the recording has no answer to ${key.phase} call ${key.call}.`);
            throw unanswered();
        };
        return { ...(0,recorder/* playBack */.cB)({ answer, decisions: unit.decisions }), signal: new AbortController().signal };
    }
    async function play(task) {
        const recorded = log.units.get(task.id);
        if (!recorded && !log.end)
            return { warnings: [], halt: cutOff() };
        if (!recorded) {
            note(`unit ${task.id}`, `The recording has no unit ${task.id}.`);
            return { warnings: [], halt: unanswered() };
        }
        const { end, calls } = recorded;
        // Use the recorded result if the task made no call, or was interrupted, since that timing cannot be reproduced.
        if (end && (calls.length === 0 || end.interrupted)) {
            const { warnings, cached, model, ...output } = end.result;
            return { output: output, warnings, cached, model, halt: end.halt && (0,stored/* restoreHalt */.ow)(end.halt) };
        }
        if (calls.length === 0)
            return { warnings: [], halt: cutOff() };
        const result = await (0,fallback/* runWithFallback */.GU)(models, task, connectionTo(recorded), openWindow);
        return end ? result : { ...result, halt: cutOff() };
    }
    return {
        async run(tasks) {
            const results = [];
            for (const task of tasks)
                results.push(await play(task));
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

// EXTERNAL MODULE: ./lib/model/price.js
var price = __webpack_require__(94028);
// EXTERNAL MODULE: ./lib/model/tokens.js
var tokens = __webpack_require__(89495);
// EXTERNAL MODULE: ./lib/options/llm-values.js
var llm_values = __webpack_require__(50160);
// EXTERNAL MODULE: ./lib/result/cost.js
var cost = __webpack_require__(45248);
// EXTERNAL MODULE: ./lib/tasks/window.js
var tasks_window = __webpack_require__(15444);
// EXTERNAL MODULE: ./lib/review/pipeline.js + 22 modules
var pipeline = __webpack_require__(69015);
// EXTERNAL MODULE: ./lib/review/reopen.js
var reopen = __webpack_require__(61651);
// EXTERNAL MODULE: ./lib/review/session.js + 9 modules
var session = __webpack_require__(25928);
;// CONCATENATED MODULE: ./lib/review/replay.js















/** Warnings about the machine that ran the review. */
const RUN_WARNINGS = ["cache", "log_unwritten"];
/** Runs the pipeline again on a log's answers and decisions. It asks no model, and reads no clock. */
async function replay(log, clone) {
    const { start, end } = log;
    const recorded = start.basis;
    if (!(0,reopen/* knewChange */.Ix)(recorded)) {
        const cause = start.halt?.message ?? "";
        throw new errors/* UsageError */.eb(`There is nothing to replay: the review stopped before it had read the change. ${cause}`);
    }
    return (0,reopen/* reopen */.Ck)(recorded, start, clone, async (reopened) => {
        const { review, inputs, differences } = await (start.version < log_file/* LOG_VERSION */.Ae ? takeRecorded : runAgain)(log, reopened);
        return {
            review,
            args: (0,reopen/* recordedArgs */.cF)(recorded, start),
            differences: [
                ...(0,audit_differences/* inputDifferences */.$x)(recorded, inputs),
                ...differences,
                ...(end ? (0,audit_differences/* resultDifferences */.e0)(end.result, review) : []),
            ],
            remarks: reopened.remarks(inputs),
        };
    });
}
async function runAgain(log, { args, job, git, facts, asRecorded }) {
    const { end, searchStop } = log;
    const models = (0,fallback/* modelsToTry */.TG)(facts.model, args.llmFallbackModel);
    const player = playLog(log, models, (0,tasks_window/* contextWindows */.d)(args.contextWindow, args.maxOutputTokens));
    const runWarnings = end?.result.warnings?.filter(({ type }) => RUN_WARNINGS.includes(type)) ?? [];
    const review = await (0,pipeline/* runPipeline */.a)(args, job, {
        git,
        facts,
        secrets: [],
        start: async (inputs) => asRecorded(inputs),
        run: facts.skip ? async () => [] : player.run,
        haltBefore: (path) => (path === searchStop?.path ? (0,stored/* restoreHalt */.ow)(searchStop.halt) : undefined),
        stats: () => statsOf(log, args),
        finish: (review) => (0,session/* withRunNotes */.u)(review, runWarnings, end?.result.comments_unread),
    });
    return { review, inputs: review.manifest, differences: player.differences() };
}
/** An older log answers the calls of other tasks than ours, so its result is taken as it stands. */
async function takeRecorded(log, reopened) {
    const release = log.start.basis.tool_version;
    return {
        review: log.end?.result ?? (0,partial_review/* partialReview */.a)(log),
        inputs: await (0,reopen/* currentInputs */.zQ)(reopened),
        differences: [
            `Our prompts differ from those of ocr ${release}, so the findings are the recorded ones. Use that release to run them again.`,
        ],
    };
}
/** The cost is the recorded one, since list prices change. */
function statsOf({ start, end, units, lastMs }, { llmPrice }) {
    const usage = end?.usage ?? [...units.values()].map(({ usage }) => usage).reduce(tokens/* addUsage */.vk, tokens/* NO_USAGE */.yJ);
    const rates = (0,llm_values/* unnamedRates */._Z)(llmPrice);
    return {
        id: start.session_id,
        time: end?.result.manifest.timestamp ?? start.time,
        elapsedMs: end?.result.summary.elapsed_ms ?? lastMs,
        usage,
        cost: end ? (0,cost/* restoreCost */.W)(end.result.summary) : rates && (0,price/* costAt */.B6)(rates, usage),
        unreportedCalls: end?.unreported_calls ?? 0,
    };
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
