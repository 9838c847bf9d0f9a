export const id = 4466;
export const ids = [4466];
export const modules = {

/***/ 87905:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  demoCommand: () => (/* binding */ demoCommand)
});

// EXTERNAL MODULE: ./lib/audit/read-log.js
var read_log = __webpack_require__(10740);
// EXTERNAL MODULE: ./lib/base/assets.js
var assets = __webpack_require__(12724);
// EXTERNAL MODULE: ./lib/report/folder.js + 2 modules
var folder = __webpack_require__(27590);
// EXTERNAL MODULE: ./lib/review/replay.js + 1 modules
var replay = __webpack_require__(8931);
// EXTERNAL MODULE: ./lib/cli/endpoint.js
var endpoint = __webpack_require__(59857);
// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./lib/git/git.js + 2 modules
var git_git = __webpack_require__(92463);
// EXTERNAL MODULE: ./lib/git/process.js
var git_process = __webpack_require__(19577);
;// CONCATENATED MODULE: ./lib/cli/example.js
// The bundled example change, in demo/, as a repository.








const COMMITS = { before: "Add the shop", after: "Add percentage coupons, and search orders by coupon" };
/** Runs `work` on a temporary repository whose last commit is the change. Its commits are the same on every machine. */
async function withExample(work) {
    const program = await (0,git_git/* gitProgram */.V)();
    const folder = (0,external_node_fs_.realpathSync)((0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)((0,external_node_os_.tmpdir)(), "ocr-demo-")));
    const repo = (0,external_node_path_.join)(folder, "shop");
    const env = (0,git_process/* gitEnvironment */._K)({
        PATH: process.env.PATH,
        GIT_CONFIG_NOSYSTEM: "1",
        GIT_CONFIG_GLOBAL: external_node_os_.devNull,
        ...identity("AUTHOR"),
        ...identity("COMMITTER"),
    });
    const git = (...args) => (0,external_node_util_.promisify)(external_node_child_process_.execFile)(program, args, { cwd: repo, env });
    try {
        for (const [files, message] of Object.entries(COMMITS)) {
            (0,external_node_fs_.cpSync)((0,assets/* assetPath */.Q$)(`demo/${files}`), repo, { recursive: true });
            await git("init", "--quiet");
            await git("add", "--all");
            await git("commit", "--quiet", "--message", message);
        }
        return await work(repo);
    }
    finally {
        (0,external_node_fs_.rmSync)(folder, { recursive: true, force: true, maxRetries: 3 });
    }
}
function identity(role) {
    return {
        [`GIT_${role}_NAME`]: "demo",
        [`GIT_${role}_EMAIL`]: "demo@example.invalid",
        [`GIT_${role}_DATE`]: "2026-01-01T00:00:00Z",
    };
}

// EXTERNAL MODULE: ./lib/cli/output.js
var cli_output = __webpack_require__(15489);
// EXTERNAL MODULE: ./lib/cli/recorded.js
var recorded = __webpack_require__(18752);
// EXTERNAL MODULE: ./lib/cli/render.js
var render = __webpack_require__(22964);
// EXTERNAL MODULE: ./lib/cli/repository.js
var repository = __webpack_require__(5028);
// EXTERNAL MODULE: ./lib/cli/streams.js
var streams = __webpack_require__(52343);
;// CONCATENATED MODULE: ./lib/cli/demo.js











const RECORDING = "demo/session.jsonl";
function demoCommand(args) {
    const isLive = (0,endpoint/* findEndpoint */.v)(args) !== undefined || args.llmUrl !== undefined;
    return withExample((repo) => (isLive ? live : demo_recorded)({ ...args, repo, commit: "HEAD", cache: false }));
}
async function live(args) {
    (0,streams/* tell */.qz)("Reviewing the example change live, because a model is set.");
    return (await __webpack_require__.e(/* import() */ 3888).then(__webpack_require__.bind(__webpack_require__, 41507))).reviewCommand(args);
}
async function demo_recorded(args) {
    const output = (0,cli_output/* openOutput */.c)(args.output);
    if (args.outputDir)
        (0,folder.prepareFolder)(args.outputDir);
    (0,streams/* tell */.qz)("No model is set, so the example change is reviewed with answers that were recorded from a real one.");
    const log = (0,read_log/* readLog */.x6)((0,assets/* assetPath */.Q$)(RECORDING));
    const replayed = await (0,repository/* withGit */.z)(args, new AbortController().signal, (git) => (0,replay/* replay */.e)(log, { git, ownFiles: [] }));
    if (args.outputDir) {
        (0,folder.copyLog)((0,assets/* assetPath */.Q$)(RECORDING), args.outputDir);
        (0,folder.writeFolder)(args.outputDir, replayed.review, replayed.args);
    }
    await output.deliver(await (0,render/* render */.X)(replayed.review, { ...replayed.args, format: args.format }, output.look));
    if (replayed.differences.length > 0) {
        (0,streams/* tell */.qz)(["warning: This release differs from the recording:", ...(0,recorded/* listed */.KE)(replayed.differences)].join("\n"));
    }
    (0,streams/* tell */.qz)("To review your own work, set ANTHROPIC_API_KEY or OPENAI_API_KEY and run ocr review in its repository.");
    return 0;
}


/***/ }),

/***/ 59857:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ requireEndpoint),
/* harmony export */   v: () => (/* binding */ findEndpoint)
/* harmony export */ });
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48161);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(63902);
/* harmony import */ var _options_endpoint_resolve_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(836);
/* harmony import */ var _streams_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(52343);




const CI_VARIABLES = ["CI", "GITHUB_ACTIONS", "GITLAB_CI"];
function findEndpoint(args, warn) {
    const { env } = process;
    const inCi = CI_VARIABLES.some((name) => !/^(|0|false)$/i.test(env[name] ?? ""));
    return (0,_options_endpoint_resolve_js__WEBPACK_IMPORTED_MODULE_2__/* .resolveEndpoint */ .sO)(args, { env, home: inCi ? undefined : (0,node_os__WEBPACK_IMPORTED_MODULE_0__.homedir)(), warn });
}
/** Whoever types a command wants a review, so here a missing key is a mistake and no reason to skip. */
function requireEndpoint(args) {
    const endpoint = findEndpoint(args, (message) => (0,_streams_js__WEBPACK_IMPORTED_MODULE_3__/* .tell */ .qz)(`warning: ${message}`));
    if (endpoint)
        return endpoint;
    if (args.llmUrl)
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`${new URL(args.llmUrl).host} needs a key. Set OCR_LLM_TOKEN.`);
    throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb("No model key was found. Set ANTHROPIC_API_KEY or OPENAI_API_KEY; or, for any other server, OCR_LLM_URL, OCR_LLM_MODEL and OCR_LLM_TOKEN.");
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


/***/ })

};
