export const id = 66;
export const ids = [66,248,134,123,21];
export const modules = {

/***/ 30068:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ targetOf)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(452);

/** What the options ask to review; undefined when they leave that to the front. */
function targetOf({ from, to, commit }) {
    if (commit && (from || to)) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb(`commit and ${from ? "from" : "to"} are both set. Review one commit or a range, not both.`);
    }
    if (commit)
        return { mode: "commit", commit };
    if (from)
        return { mode: "range", from, to: to ?? "HEAD" };
    if (to)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb("to is set without from. Set from to the branch that the change will merge into.");
    return undefined;
}


/***/ }),

/***/ 26063:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FW: () => (/* binding */ failsGate),
/* harmony export */   Gj: () => (/* binding */ gate),
/* harmony export */   iJ: () => (/* binding */ incompleteReasons)
/* harmony export */ });
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(86939);

function failsGate(finding, failOn) {
    return failOn !== undefined && (0,_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .isAtLeast */ .du)(finding.severity, failOn);
}
function gate(review, { failOn, allowIncomplete }) {
    if (review.configuration_error)
        return { exitCode: 2, message: review.configuration_error };
    const failing = review.comments.filter((finding) => failsGate(finding, failOn)).length;
    if (failing > 0) {
        return {
            exitCode: 1,
            message: `${failing} ${failing === 1 ? "finding is" : "findings are"} at or above fail-on: ${failOn}.`,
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
    return {
        exitCode: 0,
        message: failOn
            ? `No finding is at or above fail-on: ${failOn}.`
            : "fail-on is not set, so findings do not fail the job.",
    };
}
/** Every file's reason counts: allowing the commonest must not wave the others through. */
function incompleteReasons({ status, reason, files }) {
    const reasons = files.filter((file) => file.outcome === "unfinished").map((file) => file.reason ?? "internal");
    if (status === "partial" || status === "failed" || reason === "no-credentials")
        reasons.push(reason ?? "internal");
    return [...new Set(reasons)].sort();
}


/***/ }),

/***/ 94142:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   XS: () => (/* binding */ GitError),
/* harmony export */   jE: () => (/* binding */ outputLines),
/* harmony export */   v0: () => (/* binding */ startChild)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);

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
                process.kill(detached ? -child.pid : child.pid);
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


/***/ }),

/***/ 8549:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $E: () => (/* binding */ contentOf),
/* harmony export */   Dx: () => (/* binding */ linesOf),
/* harmony export */   gZ: () => (/* binding */ MAX_FILE_BYTES),
/* harmony export */   oZ: () => (/* binding */ lineText),
/* harmony export */   vH: () => (/* binding */ bytesNeeded)
/* harmony export */ });
/* unused harmony export MAX_FILE_LINES */
const MAX_FILE_BYTES = 10 * 1024 * 1024;
/** A line costs about a hundred bytes of memory, however short it is. */
const MAX_FILE_LINES = 500_000;
/** Git's own test: a file is binary if it has a NUL among this many first bytes. */
const SNIFFED_BYTES = 8000;
const NEWLINE = 0x0a;
/** How many of a file's first bytes `contentOf` needs. */
function bytesNeeded(size) {
    return size > MAX_FILE_BYTES ? SNIFFED_BYTES : size;
}
function contentOf(bytes, size) {
    if (bytes.subarray(0, SNIFFED_BYTES).includes(0))
        return "binary";
    return size > MAX_FILE_BYTES || hasTooManyLines(bytes) ? "too-large" : bytes;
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
/** Only a line feed ends a line, as in git. */
function linesOf(bytes) {
    const lines = bytes.toString().split("\n");
    if (lines.at(-1) === "")
        lines.pop();
    return lines.map((line, index) => lineText(line, index + 1));
}
/** A line without the carriage return of CRLF, and the first without a byte order mark. */
function lineText(line, number) {
    const start = number === 1 && line.startsWith("\uFEFF") ? 1 : 0;
    return line.slice(start, line.endsWith("\r") ? -1 : undefined);
}


/***/ }),

/***/ 56823:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  z: () => (/* binding */ openGit)
});

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: external "node:stream/consumers"
var consumers_ = __webpack_require__(38321);
// EXTERNAL MODULE: ./node_modules/@actions/io/lib/io.js
var io = __webpack_require__(88701);
// EXTERNAL MODULE: ./lib/errors.js
var errors = __webpack_require__(452);
// EXTERNAL MODULE: ./lib/git/child.js
var git_child = __webpack_require__(94142);
// EXTERNAL MODULE: ./lib/git/content.js
var content = __webpack_require__(8549);
;// CONCATENATED MODULE: ./lib/git/environment.js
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
    }, { "core.fsmonitor": "", "core.hooksPath": "/dev/null" });
}
/** Adds configuration where no process list shows it. Git 2.30 lacks `GIT_CONFIG_COUNT`, but reads this variable. */
function withConfig(env, config) {
    const quoted = Object.entries(config).map(([key, value]) => `'${`${key}=${value}`.replaceAll("'", "'\\''")}'`);
    return { ...env, GIT_CONFIG_PARAMETERS: [env.GIT_CONFIG_PARAMETERS, ...quoted].filter(Boolean).join(" ") };
}

;// CONCATENATED MODULE: ./lib/git/objects.js


/** With no protocol allowed, a partial clone gives up on a missing object at once. */
const OFFLINE = { GIT_ALLOW_PROTOCOL: "none" };
/** Reads blobs through one `git cat-file --batch`, which starts with the first request and answers in order. */
function objectReader(start) {
    const waiting = [];
    let child;
    let env = {};
    const serve = async () => {
        try {
            child = start(["cat-file", "--batch"], env);
            child.stdin.write(waiting.map(({ name }) => `${name}\n`).join(""));
            for await (const content of answers(child.stdout))
                waiting.shift()?.resolve(content);
            await child.ended;
            child = undefined;
        }
        catch (error) {
            child = undefined;
            if (error instanceof git_child/* GitError */.XS) {
                // Git dies on an object that is corrupt, or that it cannot fetch. The others are still there to read.
                waiting.shift()?.resolve("missing");
                env = OFFLINE;
            }
            else {
                for (const request of waiting.splice(0))
                    request.reject(error);
            }
        }
        if (waiting.length > 0)
            void serve();
    };
    return (name) => new Promise((resolve, reject) => {
        waiting.push({ name, resolve, reject });
        if (child)
            child.stdin.write(`${name}\n`);
        else
            void serve();
    });
}
/** An answer is the line `NAME missing`, or the line `NAME TYPE SIZE`, that many bytes and a line feed. */
async function* answers(output) {
    let header = "";
    let body;
    for await (let chunk of output) {
        while (chunk.length > 0) {
            if (body) {
                const part = chunk.subarray(0, body.size + 1 - body.seen);
                if (body.seen < body.kept.length)
                    part.copy(body.kept, body.seen);
                body.seen += part.length;
                chunk = chunk.subarray(part.length);
                if (body.seen > body.size) {
                    yield (0,content/* contentOf */.$E)(body.kept, body.size);
                    body = undefined;
                }
                continue;
            }
            const end = chunk.indexOf("\n");
            header += chunk.toString("latin1", 0, end < 0 ? chunk.length : end);
            if (end < 0)
                break;
            chunk = chunk.subarray(end + 1);
            const size = Number(header.split(" ")[2]);
            header = "";
            if (Number.isNaN(size))
                yield "missing";
            else
                body = { size, kept: Buffer.allocUnsafe((0,content/* bytesNeeded */.vH)(size)), seen: 0 };
        }
    }
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./node_modules/@actions/exec/lib/exec.js + 1 modules
var exec = __webpack_require__(41955);
;// CONCATENATED MODULE: ./lib/git/repository.js




const SETTINGS = String.raw `^(filter\..+\.(clean|smudge|process|required)|remote\..+\.promisor|extensions\.partialclone)$`;
/** The repository that holds `dir`. */
async function findRepository(dir, env) {
    if (!(0,external_node_fs_.statSync)(dir, { throwIfNoEntry: false })?.isDirectory()) {
        throw new errors/* UsageError */.eb(`${dir} is not a folder. Set repo to the folder of a git repository.`);
    }
    const [location, settings] = await Promise.all([
        ask(dir, env, ["rev-parse", "--show-object-format", "--show-toplevel"]),
        ask(dir, env, ["config", "-z", "--name-only", "--get-regexp", SETTINGS]),
    ]);
    if (location.exitCode !== 0)
        throw new errors/* UsageError */.eb(refusal(dir, location.stderr));
    const [format, ...root] = location.stdout.split("\n").slice(0, -1);
    const keys = settings.stdout.split("\0").slice(0, -1);
    const filterKeys = keys.filter((key) => key.startsWith("filter."));
    return {
        root: (0,external_node_path_.resolve)(root.join("\n")),
        objectFormat: format === "sha256" ? "sha256" : "sha1",
        partial: keys.length > filterKeys.length,
        withoutFilters: Object.fromEntries(filterKeys.map((key) => [key, ""])),
    };
}
async function isShallow(root, env) {
    const { stdout } = await ask(root, env, ["rev-parse", "--is-shallow-repository"]);
    return stdout.trim() === "true";
}
/** For questions that git answers at once, without reading an object: these need no way to be stopped. */
function ask(cwd, env, args) {
    // No `input`, not even an empty one: if git has ended by then, the write is an uncaught EPIPE.
    return (0,exec/* getExecOutput */.H)("git", args, { cwd, env, silent: true, ignoreReturnCode: true });
}
function refusal(dir, stderr) {
    const foreign = /(?:dubious ownership in repository at |unsafe repository \()'(.+)'/.exec(stderr)?.[1];
    if (foreign) {
        return `Git refuses ${foreign} because another user owns it. If you trust it, run: git config --global --add safe.directory "${foreign}"`;
    }
    if (stderr.includes("not a git repository")) {
        return `${dir} is not in a git repository. Run inside a clone, or set repo to one. In CI, check out the code first, with git installed.`;
    }
    if (stderr.includes("must be run in a work tree")) {
        return `${dir} is a git folder with no work tree. Set repo to a checkout of it.`;
    }
    return `Git cannot open ${dir}: ${stderr.trim()}`;
}

;// CONCATENATED MODULE: ./lib/git/git.js










/** Opens the repository that holds `dir`. The caller must `close` it. */
async function openGit(dir, options) {
    options.signal.throwIfAborted();
    // A full path, because Windows would look for the program in the repository first.
    const program = await (0,io/* which */.K7)("git");
    if (!program)
        throw new errors/* UsageError */.eb("Git was not found. Install git 2.30 or later, and put it on the PATH.");
    let env = gitEnvironment(options.env);
    const { withoutFilters, ...repository } = await findRepository((0,external_node_path_.resolve)(dir), env);
    env = withConfig(env, withoutFilters);
    options.signal.throwIfAborted();
    const closed = new AbortController();
    const signal = AbortSignal.any([options.signal, closed.signal]);
    (0,external_node_events_.setMaxListeners)(0, signal);
    const start = (args, own = {}) => (0,git_child/* startChild */.v0)(program, args, {
        cwd: own.cwd ?? repository.root,
        env: { ...env, ...own.env },
        signal: own.signal ? AbortSignal.any([signal, own.signal]) : signal,
        accept: own.accept,
    });
    const startWithInput = (args, own = {}) => {
        const child = start(args, own);
        child.stdin.end(own.input);
        return child;
    };
    const run = async (args, own) => {
        const child = startWithInput(args, own);
        const [output] = await Promise.all([(0,consumers_.buffer)(child.stdout), child.ended]);
        return output.toString();
    };
    let spareConfig = options.fetchConfig;
    const downloadNow = async (args) => {
        try {
            return await run(args);
        }
        catch (error) {
            if (!(error instanceof git_child/* GitError */.XS) || !spareConfig)
                throw error;
            const configured = withConfig(env, spareConfig);
            const output = await run(args, { env: configured });
            // Kept, because any command in a partial clone may fetch.
            env = configured;
            spareConfig = undefined;
            return output;
        }
    };
    // Two fetches at once would fight over the lock on the list of shallow commits.
    let downloads = Promise.resolve();
    return {
        ...repository,
        signal,
        run,
        async *stream(args, own) {
            yield* (0,git_child/* outputLines */.jE)(startWithInput(args, own), 2 * content/* MAX_FILE_BYTES */.gZ);
        },
        download(args) {
            const output = downloads.then(() => downloadNow(args));
            downloads = output.catch(() => { });
            return output;
        },
        blob: objectReader((args, own) => start(args, { env: own })),
        async isShallow() {
            signal.throwIfAborted();
            return isShallow(repository.root, env);
        },
        close: () => closed.abort(new Error("The repository was closed.")),
    };
}


/***/ }),

/***/ 30853:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Rm: () => (/* binding */ log),
/* harmony export */   dK: () => (/* binding */ mask),
/* harmony export */   fz: () => (/* binding */ annotate)
/* harmony export */ });
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33838);
/* harmony import */ var _report_terminal_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(91488);
// The runner reads commands from everything that we print, so all of it goes through here.


const ANNOTATORS = { error: _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .error */ .z3, warning: _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .warning */ .$e, notice: _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .notice */ .lm };
function log(text) {
    if (text)
        (0,_actions_core__WEBPACK_IMPORTED_MODULE_0__/* .info */ .pq)((0,_report_terminal_js__WEBPACK_IMPORTED_MODULE_1__/* .inertLog */ .H_)(text));
}
/** A line in the log that also shows on the run's page and, given a place, in the diff. */
function annotate(level, message, place) {
    ANNOTATORS[level]((0,_report_terminal_js__WEBPACK_IMPORTED_MODULE_1__/* .inertLog */ .H_)(message), { ...place, file: place?.file && (0,_report_terminal_js__WEBPACK_IMPORTED_MODULE_1__/* .inertLog */ .H_)(place.file) });
}
function mask(secrets) {
    for (const secret of secrets)
        if (secret)
            (0,_actions_core__WEBPACK_IMPORTED_MODULE_0__/* .setSecret */ .Pq)(secret);
}


/***/ }),

/***/ 67066:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  main: () => (/* binding */ main)
});

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 7 modules
var core = __webpack_require__(33838);
// EXTERNAL MODULE: ./lib/args/args.js
var args_args = __webpack_require__(63156);
// EXTERNAL MODULE: ./lib/deadline.js
var lib_deadline = __webpack_require__(24611);
// EXTERNAL MODULE: ./lib/errors.js
var errors = __webpack_require__(452);
// EXTERNAL MODULE: ./lib/findings/gate.js
var gate = __webpack_require__(26063);
// EXTERNAL MODULE: ./lib/report/folder.js
var report_folder = __webpack_require__(6248);
// EXTERNAL MODULE: ./lib/report/progress.js
var progress = __webpack_require__(37751);
// EXTERNAL MODULE: ./lib/report/text.js + 1 modules
var report_text = __webpack_require__(54134);
// EXTERNAL MODULE: ./lib/review.js + 39 modules
var review = __webpack_require__(48723);
// EXTERNAL MODULE: ./lib/args/endpoint.js + 4 modules
var args_endpoint = __webpack_require__(999);
// EXTERNAL MODULE: ./lib/args/endpoint-secrets.js
var endpoint_secrets = __webpack_require__(62168);
// EXTERNAL MODULE: ./lib/git/git.js + 3 modules
var git = __webpack_require__(56823);
// EXTERNAL MODULE: ./lib/model/connect.js + 4 modules
var connect = __webpack_require__(89647);
// EXTERNAL MODULE: ./lib/github/log.js
var log = __webpack_require__(30853);
;// CONCATENATED MODULE: ./lib/github/access.js
// The model and the repository, opened with the job's credentials. Each secret is masked before it is used.







function openModel(args, { restricted }, env) {
    const endpoint = restricted ? endpointWithToken(args, env) : (0,args_endpoint/* resolveEndpoint */.s)(args, { env });
    if (!endpoint && !restricted) {
        throw new errors/* UsageError */.eb("No model is configured. Set the input llm-token to a secret that holds your API key. " +
            "If it is set, check the secret's name: GitHub passes an unknown secret as empty.");
    }
    if (!endpoint) {
        (0,log/* annotate */.fz)("notice", "This change was not reviewed: GitHub withholds the model's key from runs of forks and Dependabot. " +
            "Push the branch to this repository or, for Dependabot, add the key as a Dependabot secret.");
        return "no-credentials";
    }
    (0,log/* mask */.dK)((0,endpoint_secrets/* secretsOf */.F)(endpoint));
    (0,log/* log */.Rm)(`Model: ${(0,args_endpoint/* describeEndpoint */.N)(endpoint)}.`);
    return { endpoint, model: (0,connect/* connect */.N)(endpoint) };
}
/** Where secrets are withheld, any part of the endpoint may be missing, and that is nobody's mistake. */
function endpointWithToken(args, env) {
    try {
        const endpoint = (0,args_endpoint/* resolveEndpoint */.s)(args, { env });
        return endpoint?.token ? endpoint : undefined;
    }
    catch (error) {
        if (error instanceof errors/* UsageError */.eb && !args.llmToken)
            return undefined;
        throw error;
    }
}
/** After `persist-credentials: false` the checkout cannot fetch by itself, so git gets the token to try with. */
function openCheckout(args, context, env, signal) {
    const dir = (0,external_node_path_.resolve)(context.workspace, args.repo ?? ".");
    if (!args.githubToken)
        return (0,git/* openGit */.z)(dir, { env, signal });
    const credentials = Buffer.from(`x-access-token:${args.githubToken}`).toString("base64");
    (0,log/* mask */.dK)([credentials]);
    const fetchConfig = { [`http.${context.serverUrl}/.extraheader`]: `AUTHORIZATION: basic ${credentials}` };
    return (0,git/* openGit */.z)(dir, { env, signal, fetchConfig });
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
;// CONCATENATED MODULE: ./lib/github/context.js



function readContext(env) {
    const { GITHUB_EVENT_NAME: event, GITHUB_EVENT_PATH: eventPath, GITHUB_REPOSITORY: repository } = env;
    if (!event || !eventPath || !repository) {
        throw new errors/* UsageError */.eb("This is not a GitHub Actions job. Elsewhere, run ocr review.");
    }
    const { pull_request: pull } = JSON.parse((0,external_node_fs_.readFileSync)(eventPath, "utf8"));
    const source = pull?.head.repo;
    const fork = source === null || (source !== undefined && source.full_name !== repository);
    return {
        event,
        repository,
        serverUrl: env.GITHUB_SERVER_URL ?? "https://github.com",
        apiUrl: env.GITHUB_API_URL ?? "https://api.github.com",
        sha: env.GITHUB_SHA,
        workspace: env.GITHUB_WORKSPACE ?? process.cwd(),
        temp: env.RUNNER_TEMP ?? (0,external_node_os_.tmpdir)(),
        pullRequest: pull && {
            number: pull.number,
            baseSha: pull.base.sha,
            headSha: pull.head.sha,
            description: [pull.title, pull.body].filter(Boolean).join("\n\n"),
        },
        restricted: (fork && event !== "pull_request_target") || env.GITHUB_ACTOR === "dependabot[bot]",
    };
}

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
;// CONCATENATED MODULE: ./lib/github/artifact.js


/** The hosts that have the artifact service. The client refuses any other, and calls that a passing fault. */
const HOSTED = /^github\.com$|\.(ghe\.com|localhost)$/;
/** Uploads the files that we wrote, and nothing else that lies beside them. A refusal is thrown with its cure. */
async function uploadArtifact(written, args, { serverUrl }) {
    if (!HOSTED.test(new URL(serverUrl).hostname)) {
        throw new Error("GitHub Enterprise Server lacks this artifact service. " +
            "Set upload-artifact: false, and upload output-dir with actions/upload-artifact@v3.");
    }
    const name = `${args.reviewId}-results`;
    const { DefaultArtifactClient } = await Promise.all(/* import() */[__webpack_require__.e(294), __webpack_require__.e(252)]).then(__webpack_require__.bind(__webpack_require__, 91252));
    try {
        await new DefaultArtifactClient().uploadArtifact(name, Object.values(written), (0,external_node_path_.dirname)(written.result), {
            retentionDays: args.artifactRetentionDays,
        });
    }
    catch (error) {
        if (!(0,errors/* messageOf */.bD)(error).includes("(409)"))
            throw error;
        throw new Error(`This run already has an artifact named ${name}. Give each review its own review-id.`);
    }
}

// EXTERNAL MODULE: ./lib/findings/finding.js
var findings_finding = __webpack_require__(86939);
// EXTERNAL MODULE: ./lib/report/markdown.js
var markdown = __webpack_require__(63021);
// EXTERNAL MODULE: ./lib/report/sarif.js
var sarif = __webpack_require__(20123);
;// CONCATENATED MODULE: ./lib/github/run-page.js
// What a job shows with no token: outputs, the job summary and annotations.





/** GitHub drops a summary of over 1 MiB whole. */
const SUMMARY_BYTES = 1_000_000;
/** A step shows ten of each level. The rest are kept for the gate's message and for refusals. */
const ANNOTATIONS = { error: 9, warning: 7, notice: 8 };
function setOutputs({ status, reason, comments, summary }, written) {
    const counts = findings_finding/* SEVERITIES */.oC.map((severity) => [severity, comments.filter((each) => each.severity === severity).length]);
    const outputs = {
        status,
        reason,
        findings: comments.length,
        ...Object.fromEntries(counts),
        tokens: summary.total_tokens,
        cost: summary.cost,
        "sarif-file": written.sarif,
        "manifest-file": written.manifest,
        "result-file": written.result,
    };
    for (const [name, value] of Object.entries(outputs))
        core/* setOutput */.uH(name, value);
}
async function writeSummary(review, policy, { serverUrl, repository }) {
    const link = ({ path, start_line, end_line }) => {
        const lines = start_line > 0 ? `#L${start_line}-L${end_line}` : "";
        return `${serverUrl}/${repository}/blob/${review.manifest.head_commit}/${(0,sarif.uriOf)(path)}${lines}`;
    };
    await core/* summary */.z.addRaw((0,markdown.toMarkdown)(review, { ...policy, link, limit: SUMMARY_BYTES })).write();
}
/** Worst first, as many as GitHub shows. */
function annotateFindings({ comments }, failOn) {
    const left = { ...ANNOTATIONS };
    for (const finding of findings_finding/* SEVERITIES */.oC.flatMap((severity) => comments.filter((each) => each.severity === severity))) {
        const sarifLevel = (0,sarif.levelOf)(finding, failOn);
        const level = sarifLevel === "note" ? "notice" : sarifLevel;
        if (left[level]-- <= 0)
            continue;
        const { severity, category, id, path, start_line, end_line, content } = finding;
        const lines = start_line > 0 && { startLine: start_line, endLine: end_line };
        (0,log/* annotate */.fz)(level, content, { title: `${severity} ${category} (${id})`, file: path, ...lines });
    }
}

;// CONCATENATED MODULE: ./lib/github/publish.js






/** So that one hung service leaves time for the next, and ends even with no time budget. */
const LONGEST_STEP_MS = 90_000;
/** Shows a review whose files are written, cheapest first. What fails is a warning, and the rest goes on. */
async function publish(review, publication) {
    const { args, context, deadline, written } = publication;
    setOutputs(review, written);
    await writeSummary(review, args, context).catch((error) => warn("write the job summary", (0,errors/* messageOf */.bD)(error)));
    annotateFindings(review, args.failOn);
    if (args.uploadArtifact)
        await attempt("upload the artifact", deadline, () => uploadArtifact(written, args, context));
    if (args.uploadSarif)
        await publishAlerts(review, publication);
}
/** An upload closes every alert that it lacks, so only a review that accounts for the whole change makes one. */
async function publishAlerts(review, publication) {
    const { args, context, deadline, written, analysis } = publication;
    if (!analysis)
        return (0,log/* log */.Rm)("Nothing goes to code scanning: it takes only the review of a whole pull request.");
    if (review.configuration_error || (0,gate/* incompleteReasons */.iJ)(review).length > 0) {
        return (0,log/* log */.Rm)("Nothing goes to code scanning: an incomplete review would close alerts that still hold.");
    }
    if (!args.githubToken)
        return warn("upload to code scanning", "The input github-token is empty.");
    const { openApi } = await Promise.all(/* import() */[__webpack_require__.e(294), __webpack_require__.e(594)]).then(__webpack_require__.bind(__webpack_require__, 77594));
    const { awaitProcessing, uploadSarif } = await Promise.all(/* import() */[__webpack_require__.e(294), __webpack_require__.e(192)]).then(__webpack_require__.bind(__webpack_require__, 98192));
    const api = openApi(args.githubToken, context.apiUrl);
    const id = await attempt("upload to code scanning", deadline, () => uploadSarif(api, context, analysis, written.sarif));
    if (id)
        await attempt("confirm the upload to code scanning", deadline, () => awaitProcessing(api, context, id));
}
/** GitHub's clients cannot all be aborted, so a step that runs out of time is left behind for the exit to end. */
async function attempt(goal, deadline, step) {
    const signal = deadline.publishing;
    try {
        signal.throwIfAborted();
        const timeout = (0,promises_.setTimeout)(LONGEST_STEP_MS, undefined, { signal }).then(() => {
            throw new Error("GitHub did not answer in time. Run the job again.");
        });
        return await Promise.race([step(), timeout]);
    }
    catch (error) {
        if (!deadline.cancelled())
            warn(goal, (0,errors/* messageOf */.bD)(signal.aborted ? signal.reason : error));
        return undefined;
    }
}
function warn(goal, cause) {
    (0,log/* annotate */.fz)("warning", `Could not ${goal}. ${cause}`);
}

// EXTERNAL MODULE: ./lib/args/target.js
var target = __webpack_require__(30068);
// EXTERNAL MODULE: ./lib/git/history.js
var git_history = __webpack_require__(30012);
;// CONCATENATED MODULE: ./lib/github/scope.js



/** What to review: what the inputs name, or else the event's change. */
async function scopeOf(args, context, git) {
    const named = (0,target/* targetOf */.$)(args);
    const { event, pullRequest } = context;
    if (named && !pullRequest)
        return { target: named };
    if (!pullRequest || (!named && event !== "pull_request")) {
        throw new errors/* UsageError */.eb(`A ${event} event does not say what to review. Run the workflow on pull_request, or set from and to, or commit.`);
    }
    const { number, headSha, description } = pullRequest;
    const trustedCommit = await baseTip(git, pullRequest, context.sha);
    const facts = { trustedCommit, description, changeNumber: number };
    if (named)
        return { ...facts, target: named };
    return {
        ...facts,
        target: { mode: "range", from: trustedCommit, to: headSha },
        analysis: { ref: `refs/pull/${number}/head`, commit: headSha },
    };
}
/** The trial merge has the base branch's tip and the head as its parents. Without it, the event's word must do. */
async function baseTip(git, { baseSha, headSha }, merge) {
    if (!merge)
        return baseSha;
    const [tip, merged] = await (0,git_history/* resolveCommit */.WL)(git, merge)
        .then((commit) => (0,git_history/* parentsOf */.fY)(git, commit))
        .catch(() => []);
    return tip && merged === headSha ? tip : baseSha;
}

;// CONCATENATED MODULE: ./lib/github/main.js
















async function main() {
    // Node's own code for a crash is 1, which here means findings.
    process.on("uncaughtException", (error) => exit(failure(error)));
    exit(await run(process.env).catch(failure));
}
async function run(env) {
    const args = (0,args_args/* parseArgs */.Z)("github", core/* getInput */.V4, env);
    const secrets = [args.llmToken, args.githubToken, env.ACTIONS_RUNTIME_TOKEN].filter((each) => each !== undefined);
    (0,log/* mask */.dK)(secrets);
    const deadline = (0,lib_deadline/* startDeadline */.d)(args.timeBudget);
    for (const signal of ["SIGINT", "SIGTERM"])
        process.on(signal, deadline.cancel);
    const context = readContext(env);
    const llm = openModel(args, context, env);
    const folder = (0,external_node_path_.resolve)(context.workspace, args.outputDir ?? (0,external_node_path_.resolve)(context.temp, "ocr-results"));
    (0,report_folder.prepareFolder)(folder, context.workspace);
    const git = await openCheckout(args, context, env, deadline.work);
    const { analysis, ...scope } = await scopeOf(args, context, git);
    const result = await (0,review.review)(args, {
        ...scope,
        cwd: context.workspace,
        home: (0,external_node_os_.homedir)(),
        repository: context.repository,
        secrets,
        ports: { git, llm, stop: deadline.work, progress: (event) => (0,log/* log */.Rm)((0,progress/* describeProgress */.vk)(event)) },
    }).finally(git.close);
    const written = (0,report_folder.writeFolder)(folder, result, args);
    (0,log/* log */.Rm)((0,report_text.toText)(result, { colour: false, width: 120 }));
    if (!deadline.cancelled())
        await publish(result, { args, context, deadline, written, analysis });
    const { exitCode, message } = (0,gate/* gate */.Gj)(result, args);
    if (exitCode !== 0)
        (0,log/* annotate */.fz)("error", message);
    else if (result.status !== "skipped" && (0,gate/* incompleteReasons */.iJ)(result).length > 0)
        (0,log/* annotate */.fz)("warning", message);
    else
        (0,log/* log */.Rm)(message);
    return exitCode;
}
function failure(error) {
    const expected = error instanceof errors/* UsageError */.eb || error instanceof errors/* Halt */._V;
    (0,log/* annotate */.fz)("error", expected ? error.message : `The review crashed: ${error instanceof Error ? error.stack : error}`);
    return error instanceof errors/* UsageError */.eb ? 2 : 3;
}
/** Ends the process once the log is flushed, whatever request still hangs. */
function exit(code) {
    process.stdout.write("", () => process.exit(code));
}


/***/ }),

/***/ 6248:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   prepareFolder: () => (/* binding */ prepareFolder),
/* harmony export */   writeFolder: () => (/* binding */ writeFolder)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(452);
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(97406);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(63021);
/* harmony import */ var _sarif_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(20123);
// The output folder. It may lie inside the checkout, where the change decides what is already there.







const NAMES = { result: "result.json", sarif: "results.sarif", summary: "summary.md", manifest: "manifest.json" };
/** Creates the folder, or throws a `UsageError`. No symbolic link below `checkout` is followed on the way. */
function prepareFolder(dir, checkout = process.cwd()) {
    try {
        for (let path = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(dir); path.startsWith((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(checkout), node_path__WEBPACK_IMPORTED_MODULE_2__.sep)); path = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(path)) {
            if ((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.lstatSync)(path, { throwIfNoEntry: false })?.isSymbolicLink())
                throw new Error(`${path} is a symbolic link`);
            if (path === (0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(path))
                break;
        }
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdirSync)(dir, { recursive: true });
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.accessSync)(dir, node_fs__WEBPACK_IMPORTED_MODULE_1__.constants.W_OK | node_fs__WEBPACK_IMPORTED_MODULE_1__.constants.X_OK);
        for (const name of Object.values(NAMES)) {
            if ((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.lstatSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(dir, name), { throwIfNoEntry: false })?.isDirectory())
                throw new Error(`${name} is a folder`);
        }
    }
    catch (error) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb(`Cannot write reports to ${dir}: ${(0,_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error)}. Set output-dir to another folder.`);
    }
}
/** Writes every report into a prepared folder; the manifest comes last and holds the digests of the others. */
function writeFolder(dir, review, options) {
    const artifacts = {};
    const write = (name, text) => {
        const path = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(dir, name);
        replace(path, text);
        artifacts[name] = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)("sha256").update(text).digest("hex");
        return path;
    };
    return {
        result: write(NAMES.result, (0,_json_js__WEBPACK_IMPORTED_MODULE_6__/* .toJson */ .a)(review)),
        sarif: write(NAMES.sarif, (0,_json_js__WEBPACK_IMPORTED_MODULE_6__/* .toJson */ .a)((0,_sarif_js__WEBPACK_IMPORTED_MODULE_5__.toSarif)(review, options))),
        summary: write(NAMES.summary, (0,_markdown_js__WEBPACK_IMPORTED_MODULE_4__.toMarkdown)(review, options)),
        manifest: write(NAMES.manifest, (0,_json_js__WEBPACK_IMPORTED_MODULE_6__/* .toJson */ .a)({ ...review.manifest, artifacts })),
    };
}
/** A rename is atomic, and replaces a symbolic link instead of following it. */
function replace(path, text) {
    const draft = `${path}.${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()}.tmp`;
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync)(draft, text, { flag: "wx" });
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.renameSync)(draft, path);
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.rmSync)(draft, { force: true });
    }
}


/***/ }),

/***/ 77610:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B1: () => (/* binding */ inertCodeBlock),
/* harmony export */   Fq: () => (/* binding */ inertLine),
/* harmony export */   Ic: () => (/* binding */ inertMarkdown),
/* harmony export */   gQ: () => (/* binding */ inertCode)
/* harmony export */ });
/* harmony import */ var mdast_util_from_markdown__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(65748);
/* harmony import */ var mdast_util_to_markdown__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(63104);
/* harmony import */ var _terminal_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(91488);



/** Too short to need a code span of over 80 backticks, which GitHub would not take for one. */
const MOST_CHARACTERS = 3000;
const MOST_DEPTH = 8;
/** By micromark's names. What remains is paragraphs, lists, emphasis and code. */
const READ_AS_TEXT = [
    ...["htmlFlow", "htmlText", "characterReference", "hardBreakEscape"],
    ...["autolink", "definition", "labelStartImage", "labelStartLink", "labelEnd"],
    ...["headingAtx", "setextUnderline", "thematicBreak", "blockQuote"],
];
/**
 * Words that GitHub or GitLab act on after rendering, where escapes are gone and only code is exempt: mentions,
 * references, formulas, URLs, emoji, commits and quick actions.
 */
const ACTIVE_WORD = /[@$~]|[#%&][\w"]|!\d|:[\w/+-]|www\.|gh-\d|\b[\da-f]{7,}\b|^\/./i;
/** Other fence labels can mean a suggestion, a diagram or a query. */
const LANGUAGES = new Set(`bash c cpp cs csharp css diff dockerfile go html java javascript js json jsx kotlin php py python rb ruby rust sh
   shell sql swift toml ts tsx typescript xml yaml yml`.split(/\s+/));
/** Blocks that keep their code, emphasis and lists. Set them between blank lines. */
function inertMarkdown(text) {
    const source = clipped(text);
    const { children } = (0,mdast_util_from_markdown__WEBPACK_IMPORTED_MODULE_0__/* .fromMarkdown */ .Y)(source, { extensions: [{ disable: { null: READ_AS_TEXT } }] });
    return write({ type: "root", children: children.flatMap((node) => inert(node, source, 0)) });
}
/** Plain text on one line. */
function inertLine(text) {
    return write({ type: "paragraph", children: joinCode(words(clipped(text).trim())) });
}
/** A code span, as for a path; a link to `url`, which must be ours, if one is given. */
function inertCode(text, url) {
    const code = { type: "inlineCode", value: clipped((0,_terminal_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .TN)(text)) || " " };
    return write({ type: "paragraph", children: [url ? { type: "link", url, children: [code] } : code] });
}
function inertCodeBlock(text, language) {
    return write({ type: "code", lang: language, value: clipped(text) });
}
function clipped(text) {
    const shown = (0,_terminal_js__WEBPACK_IMPORTED_MODULE_1__/* .printable */ .g$)(text);
    return shown.length > MOST_CHARACTERS ? `${shown.slice(0, MOST_CHARACTERS)}…` : shown;
}
function inert(node, source, depth) {
    if (node.type === "text")
        return words(node.value);
    if (node.type === "inlineCode")
        return [{ type: "inlineCode", value: node.value.replaceAll("\n", " ") }];
    if (node.type === "code") {
        const language = node.lang?.toLowerCase() ?? "";
        return [{ type: "code", lang: LANGUAGES.has(language) ? language : null, value: node.value }];
    }
    if (!("children" in node))
        return [{ type: "text", value: " " }];
    if (depth > MOST_DEPTH && node.type !== "listItem") {
        const value = source.slice(node.position?.start.offset, node.position?.end.offset).replaceAll("\n", " ");
        const code = { type: "inlineCode", value };
        return [node.type === "list" || node.type === "paragraph" ? { type: "paragraph", children: [code] } : code];
    }
    const children = joinCode(node.children.flatMap((child) => inert(child, source, depth + 1)));
    return [{ ...node, children }];
}
/** With no line break left in a paragraph, no table and no quick action can start inside one. */
function words(text) {
    const nodes = [];
    const add = (value) => {
        const last = nodes.at(-1);
        if (last?.type === "text")
            last.value += value;
        else if (value)
            nodes.push({ type: "text", value });
    };
    for (const part of text.replace(/\s+/g, " ").split(/( )/)) {
        if (ACTIVE_WORD.test(part)) {
            const [, value = part, punctuation = ""] = /^(.+?)([.,;]?)$/.exec(part) ?? [];
            nodes.push({ type: "inlineCode", value });
            add(punctuation);
        }
        else {
            add(part);
        }
    }
    return nodes;
}
/** The backticks of two spans that touch would run together, and close neither. */
function joinCode(nodes) {
    const joined = [];
    for (const node of nodes) {
        const last = joined.at(-1);
        if (last?.type === "inlineCode" && node.type === "inlineCode")
            last.value += node.value;
        else
            joined.push(node);
    }
    return joined;
}
/** Comment markers and commands to a CI log are found in the raw text, so they are broken even inside code. */
function write(node) {
    return (0,_terminal_js__WEBPACK_IMPORTED_MODULE_1__/* .inertLog */ .H_)((0,mdast_util_to_markdown__WEBPACK_IMPORTED_MODULE_2__/* .toMarkdown */ .l)(node, { bulletOther: "+" }).trimEnd()).replaceAll("<!--", "<! --");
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


/***/ }),

/***/ 63021:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   toMarkdown: () => (/* binding */ toMarkdown)
/* harmony export */ });
/* harmony import */ var _findings_finding_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(86939);
/* harmony import */ var _findings_gate_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26063);
/* harmony import */ var _figures_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(40819);
/* harmony import */ var _inert_markdown_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77610);




const FULL_REPORT = "The full report is `summary.md` in the job's artifact.";
/** The review for people: the job summary and `summary.md`. */
function toMarkdown(review, options) {
    const sections = sectionsOf(review, options);
    const total = sections.reduce((sum, section) => sum + section.entries.length, 0);
    const [head, foot] = [verdict(review, options), totals(review)];
    const render = (shown) => {
        const cut = `**${(0,_figures_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(total - shown, "more item")} did not fit.** ${FULL_REPORT}`;
        return `${[head, ...firstEntries(sections, shown).map(sectionText), ...(shown < total ? [cut] : []), foot].join("\n\n")}\n`;
    };
    const fits = (shown) => Buffer.byteLength(render(shown)) <= (options.limit ?? Infinity);
    if (fits(total))
        return render(total);
    let shown = 0;
    for (let step = 2 ** Math.floor(Math.log2(total)); step >= 1; step /= 2) {
        if (shown + step < total && fits(shown + step))
            shown += step;
    }
    return render(shown);
}
function verdict(review, policy) {
    const { exitCode, message } = (0,_findings_gate_js__WEBPACK_IMPORTED_MODULE_2__/* .gate */ .Gj)(review, policy);
    const found = review.comments.length > 0 ? (0,_figures_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(review.comments.length, "finding") : "no findings";
    let title = `${exitCode === 0 ? "passed" : "failed"}: ${found}`;
    if (exitCode === 2)
        title = "failed: configuration error";
    else if ((0,_findings_gate_js__WEBPACK_IMPORTED_MODULE_2__/* .incompleteReasons */ .iJ)(review).length > 0)
        title = `${exitCode === 0 ? "" : "failed, "}incomplete: ${found} so far`;
    if (review.status === "skipped" && exitCode === 0)
        title = "skipped";
    const sentences = new Set([review.message, message]);
    return `## Code review ${title}\n\n${(0,_inert_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .inertLine */ .Fq)([...sentences].join(" "))}`;
}
function sectionsOf(review, { link }) {
    const files = (outcome) => review.files.filter((file) => file.outcome === outcome).map(fileEntry);
    const sections = [
        ..._findings_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .SEVERITIES */ .oC.map((severity) => ({
            title: `${severity.charAt(0).toUpperCase()}${severity.slice(1)}`,
            folded: severity === "low",
            entries: review.comments
                .filter((finding) => finding.severity === severity)
                .map((finding) => findingEntry(finding, link?.(finding))),
        })),
        { title: "Not reviewed", list: true, entries: files("unfinished") },
        { title: "Warnings", list: true, entries: review.warnings.map(warningEntry) },
        { title: "Excluded files", list: true, folded: true, entries: files("excluded") },
        { title: "Dropped findings", list: true, folded: true, entries: review.dropped.map(droppedEntry) },
    ];
    return sections.map((section) => ({ ...section, title: `${section.title} (${section.entries.length})` }));
}
function firstEntries(sections, count) {
    let left = count;
    return sections.flatMap((section) => {
        const entries = section.entries.slice(0, left);
        left -= entries.length;
        return entries.length > 0 ? [{ ...section, entries }] : [];
    });
}
function sectionText({ title, folded, entries, list }) {
    const body = entries.join(list ? "\n" : "\n\n");
    return folded ? `<details>\n<summary>${title}</summary>\n\n${body}\n\n</details>` : `### ${title}\n\n${body}`;
}
function findingEntry(finding, url) {
    const labels = [
        (0,_inert_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .inertCode */ .gQ)(placeOf(finding), url),
        finding.category,
        finding.start_line === 0 && "no line found",
        finding.removed && "about removed code",
        !finding.verified && "unverified",
        (0,_inert_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .inertCode */ .gQ)(finding.id),
    ];
    const blocks = [`#### ${labels.filter(Boolean).join(" · ")}`, (0,_inert_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .inertMarkdown */ .Ic)(finding.content), codeOf(finding)];
    return blocks.filter(Boolean).join("\n\n");
}
function codeOf({ existing_code, suggestion_code }) {
    if (suggestion_code === undefined)
        return existing_code && (0,_inert_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .inertCodeBlock */ .B1)(existing_code);
    const marked = (marker, code) => code ? code.split("\n").map((line) => marker + line) : [];
    return (0,_inert_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .inertCodeBlock */ .B1)([...marked("-", existing_code), ...marked("+", suggestion_code)].join("\n"), "diff");
}
function placeOf({ path, start_line, end_line }) {
    if (start_line === 0)
        return path;
    return end_line > start_line ? `${path}:${start_line}-${end_line}` : `${path}:${start_line}`;
}
function fileEntry({ path, reason, detail }) {
    return `- ${(0,_inert_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .inertCode */ .gQ)(path)}: ${(0,_inert_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .inertLine */ .Fq)([reason, detail].filter(Boolean).join(". "))}`;
}
function warningEntry({ file, message }) {
    return `- ${file ? `${(0,_inert_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .inertCode */ .gQ)(file)}: ` : ""}${(0,_inert_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .inertLine */ .Fq)(message)}`;
}
function droppedEntry(finding) {
    return `- ${(0,_inert_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .inertCode */ .gQ)(placeOf(finding))} ${(0,_inert_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .inertLine */ .Fq)(finding.content)} **Dropped:** ${(0,_inert_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .inertLine */ .Fq)(finding.reason)}`;
}
function totals({ summary, files, llm }) {
    const parts = [
        `${summary.files_reviewed} of ${(0,_figures_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(files.length, "changed file")} reviewed`,
        `${(0,_figures_js__WEBPACK_IMPORTED_MODULE_1__/* .formatTokens */ ._y)(summary.total_tokens)} tokens`,
        summary.cost !== undefined && `cost ${(0,_figures_js__WEBPACK_IMPORTED_MODULE_1__/* .formatCost */ .BD)(summary.cost)}`,
        (0,_figures_js__WEBPACK_IMPORTED_MODULE_1__/* .formatTime */ .fU)(summary.elapsed_ms),
        llm.model && (0,_inert_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .inertCode */ .gQ)(llm.model),
    ];
    return `---\n\n${parts.filter(Boolean).join(" · ")}`;
}


/***/ }),

/***/ 99147:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LZ: () => (/* binding */ warningsBlock),
/* harmony export */   ZZ: () => (/* binding */ pageOf),
/* harmony export */   ky: () => (/* binding */ wrapped),
/* harmony export */   oR: () => (/* binding */ joined),
/* harmony export */   uo: () => (/* binding */ capped)
/* harmony export */ });
/* harmony import */ var picocolors__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57336);
/* harmony import */ var wrap_ansi__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58859);
/* harmony import */ var _terminal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(91488);
// What the terminal reports share: colours, wrapping and lists of paths.



const NARROWEST = 40;
/** Longer lines of prose are hard to follow. */
const WIDEST = 110;
function pageOf({ colour, width }) {
    return { ink: picocolors__WEBPACK_IMPORTED_MODULE_1__.createColors(colour), width: Math.min(Math.max(width, NARROWEST), WIDEST) };
}
/** Untrusted prose as harmless lines that fit the page. Each of its lines keeps its own indent. */
function wrapped(text, { width }, indent = "") {
    const lines = (0,_terminal_js__WEBPACK_IMPORTED_MODULE_2__/* .inertLog */ .H_)(text.trim()).replaceAll("\t", "    ").split("\n");
    return lines.flatMap((line) => {
        const margin = `${indent}${/^ {0,16}/.exec(line)?.[0]}`;
        const rows = (0,wrap_ansi__WEBPACK_IMPORTED_MODULE_0__/* ["default"] */ .A)(line.trim(), width - margin.length, { hard: true }).split("\n");
        // Wrapping makes new line starts, where a workflow command could begin.
        return rows.map((row) => (0,_terminal_js__WEBPACK_IMPORTED_MODULE_2__/* .inertLog */ .H_)(`${margin}${row}`.trimEnd()));
    });
}
/** The first `most` items, and a line that counts the rest. */
function capped(items, most, indent, show) {
    const shown = items.length > most + 1 ? items.slice(0, most) : items;
    const rest = items.length - shown.length;
    return [...shown.flatMap(show), ...(rest > 0 ? [`${indent}… and ${rest} more`] : [])];
}
function warningsBlock(warnings, page) {
    if (warnings.length === 0)
        return [];
    const lines = capped(warnings, 10, "  ", ({ file, message }) => {
        const [first = "", ...rest] = wrapped(file ? `${(0,_terminal_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN)(file)}: ${message}` : message, page, "    ");
        return [`  ${page.ink.yellow("!")} ${first.trimStart()}`, ...rest];
    });
    return [page.ink.bold(page.ink.yellow("Warnings")), ...lines];
}
function joined(blocks) {
    return blocks.filter((block) => block.length > 0).flatMap((block, index) => (index > 0 ? ["", ...block] : block));
}


/***/ }),

/***/ 37751:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E9: () => (/* binding */ describePaths),
/* harmony export */   O1: () => (/* binding */ describeTally),
/* harmony export */   SD: () => (/* binding */ describeEstimate),
/* harmony export */   vk: () => (/* binding */ describeProgress)
/* harmony export */ });
/* harmony import */ var _figures_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(40819);
/* harmony import */ var _terminal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(91488);


const MOST_PATHS = 3;
/** One plain line that is safe in any log; undefined for an event that is not worth a line. */
function describeProgress(event) {
    const line = lineOf(event);
    return line && (0,_terminal_js__WEBPACK_IMPORTED_MODULE_0__/* .inertLog */ .H_)(line);
}
function describeTally({ filesDone, files, tokens }) {
    return `${filesDone} of ${(0,_figures_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(files, "file")} done, ${(0,_figures_js__WEBPACK_IMPORTED_MODULE_1__/* .formatTokens */ ._y)(tokens)} tokens spent`;
}
function describePaths(paths) {
    const named = paths.slice(0, MOST_PATHS).map(_terminal_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN).join(", ");
    return paths.length > MOST_PATHS ? `${named} and ${paths.length - MOST_PATHS} more` : named;
}
function lineOf(event) {
    switch (event.type) {
        case "planned":
            return event.files > 0 ? describePlan(event) : undefined;
        case "started":
            return undefined;
        case "finished": {
            const { tally, findings, unfinished } = event;
            const found = findings > 0 || !unfinished ? [(0,_figures_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(findings, "finding")] : [];
            const outcome = unfinished ? [`unfinished (${(0,_terminal_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(unfinished)})`, ...found] : found;
            return `[${tally.filesDone}/${tally.files}] ${describePaths(event.paths)}: ${outcome.join(", ")}`;
        }
        case "heartbeat":
            return `Still working: ${describeTally(event.tally)}.`;
        case "notice":
            return (0,_terminal_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(event.message.trim().replace(/\s+/g, " "));
    }
}
function describePlan({ files, excluded, estimatedTokens, tokenBudget }) {
    const scope = `Reviewing ${(0,_figures_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(files, "file")}${excluded > 0 ? ` (${excluded} more excluded)` : ""}.`;
    return `${scope} ${describeEstimate(estimatedTokens, tokenBudget)}`;
}
function describeEstimate(estimatedTokens, tokenBudget) {
    const need = `The whole review needs about ${(0,_figures_js__WEBPACK_IMPORTED_MODULE_1__/* .formatTokens */ ._y)(estimatedTokens)} tokens`;
    if (tokenBudget === 0)
        return `${need}.`;
    if (estimatedTokens <= tokenBudget)
        return `${need}, of a budget of ${(0,_figures_js__WEBPACK_IMPORTED_MODULE_1__/* .formatTokens */ ._y)(tokenBudget)}.`;
    return `${need}, which is over the token-budget of ${(0,_figures_js__WEBPACK_IMPORTED_MODULE_1__/* .formatTokens */ ._y)(tokenBudget)}: the riskiest files go first.`;
}


/***/ }),

/***/ 20123:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   levelOf: () => (/* binding */ levelOf),
/* harmony export */   toSarif: () => (/* binding */ toSarif),
/* harmony export */   uriOf: () => (/* binding */ uriOf)
/* harmony export */ });
/* harmony import */ var _findings_finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(86939);
/* harmony import */ var _findings_gate_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26063);
/* harmony import */ var _inert_markdown_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77610);



const SCHEMA = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";
const TITLES = {
    bug: "Bug",
    security: "Security weakness",
    performance: "Performance problem",
    maintainability: "Maintainability problem",
    test: "Test problem",
    style: "Style problem",
    documentation: "Documentation problem",
    other: "Other defect",
};
/** Well inside each of GitHub's bands. */
const SECURITY_SCORES = { critical: "9.5", high: "8.0", medium: "5.5", low: "2.0" };
/** SARIF 2.1.0, as GitHub code scanning reads it. */
function toSarif(review, { failOn, reviewId }) {
    const findings = _findings_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .SEVERITIES */ .oC.flatMap((severity) => review.comments.filter((each) => each.severity === severity));
    const rules = new Map(findings.map((finding) => [ruleId(finding), ruleOf(finding, failOn)]));
    return {
        $schema: SCHEMA,
        version: "2.1.0",
        runs: [
            {
                tool: {
                    driver: { name: "ocr-action", semanticVersion: review.manifest.tool_version, rules: [...rules.values()] },
                },
                // The category is what comes before the last slash.
                automationDetails: { id: `${reviewId}/` },
                invocations: [invocationOf(review)],
                results: findings.map((finding) => resultOf(finding, failOn)),
            },
        ],
    };
}
/** A path from the repository root as a relative URI. */
function uriOf(path) {
    return Buffer.from(path).toString().split("/").map(encodeURIComponent).join("/");
}
/** GitHub reads a security severity only from the rule, so each severity needs a rule of its own. */
function ruleId({ category, severity }) {
    return `${category}/${severity}`;
}
/** GitHub's own check fails on `error`, so only what fails our gate may have it. */
function levelOf(finding, failOn) {
    if ((0,_findings_gate_js__WEBPACK_IMPORTED_MODULE_2__/* .failsGate */ .FW)(finding, failOn))
        return "error";
    return finding.severity === "low" ? "note" : "warning";
}
function ruleOf(finding, failOn) {
    const { category, severity } = finding;
    const title = `${TITLES[category]} (${severity})`;
    return {
        id: ruleId(finding),
        shortDescription: { text: title },
        fullDescription: { text: `${title}, found by a language model that reviewed the change.` },
        help: { text: "The alert's message describes the defect. A model can be wrong: check it against the code." },
        defaultConfiguration: { level: levelOf(finding, failOn) },
        properties: {
            tags: [category],
            ...(category === "security" && { "security-severity": SECURITY_SCORES[severity] }),
        },
    };
}
function resultOf(finding, failOn) {
    const { id, fingerprint, path, start_line, end_line, suggestion_code, severity, category, verified } = finding;
    const region = { startLine: Math.max(start_line, 1), endLine: Math.max(end_line, 1) };
    const artifactLocation = { uri: uriOf(path) };
    const notes = [
        start_line === 0 && "This finding is about the file: no line was found for it.",
        finding.removed && "This finding is about code that was removed near this line.",
    ];
    const result = {
        ruleId: ruleId(finding),
        level: levelOf(finding, failOn),
        message: { text: [messageText(finding.content) || TITLES[category], ...notes].filter(Boolean).join("\n\n") },
        locations: [{ physicalLocation: { artifactLocation, region } }],
        // The one fingerprint that GitHub reads, in codeql-action's shape: 64 bits in hex, and an occurrence.
        partialFingerprints: { primaryLocationLineHash: `${fingerprint.replace(/^v\d+:/, "").slice(0, 16)}:1` },
        properties: { id, fingerprint, severity, category, verified },
    };
    if (suggestion_code === undefined || start_line === 0)
        return result;
    const replacements = [{ deletedRegion: region, insertedContent: { text: suggestion_code } }];
    return { ...result, fixes: [{ artifactChanges: [{ artifactLocation, replacements }] }] };
}
function invocationOf(review) {
    if ((0,_findings_gate_js__WEBPACK_IMPORTED_MODULE_2__/* .incompleteReasons */ .iJ)(review).length === 0 && !review.configuration_error)
        return { executionSuccessful: true };
    const at = (path) => [{ physicalLocation: { artifactLocation: { uri: uriOf(path) } } }];
    const unfinished = review.files.filter((file) => file.outcome === "unfinished");
    return {
        executionSuccessful: false,
        toolExecutionNotifications: [
            { level: "error", message: { text: messageText(review.message) } },
            ...unfinished.map(({ path, reason }) => ({
                level: "warning",
                message: { text: `Not reviewed: ${reason}.` },
                locations: at(path),
            })),
        ],
    };
}
/** GitHub renders a message as Markdown. SARIF adds links, which work inside code too, and `{0}` placeholders. */
function messageText(text) {
    return (0,_inert_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .inertMarkdown */ .Ic)(text).replaceAll("](", "] (").replace(/[{}]/g, "$&$&");
}


/***/ }),

/***/ 54134:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  toText: () => (/* binding */ toText)
});

// EXTERNAL MODULE: ./lib/findings/finding.js
var finding = __webpack_require__(86939);
// EXTERNAL MODULE: ./lib/findings/gate.js
var gate = __webpack_require__(26063);
// EXTERNAL MODULE: ./lib/report/figures.js
var figures = __webpack_require__(40819);
// EXTERNAL MODULE: ./lib/report/page.js
var report_page = __webpack_require__(99147);
// EXTERNAL MODULE: ./lib/report/progress.js
var progress = __webpack_require__(37751);
// EXTERNAL MODULE: ./lib/report/terminal.js
var terminal = __webpack_require__(91488);
;// CONCATENATED MODULE: ./lib/report/text-finding.js


const SEVERITY_COLOURS = {
    critical: "magenta",
    high: "red",
    medium: "yellow",
    low: "cyan",
};
const MOST_LINES = 16;
/** The lines that a finding is about may pass the page's edge, but a minified one must not fill the screen. */
const LONGEST_LINE = 300;
function findingBlock(finding, page) {
    const { existing_code, removed, start_line } = finding;
    const code = linesOf(existing_code);
    return (0,report_page/* joined */.oR)([
        [heading(finding, page), ...(0,report_page/* wrapped */.ky)(finding.content, page, "  ")],
        removed ? quote("On code that this change removed:", code, "-", page) : [],
        start_line === 0 ? quote("It quotes code that could not be located:", code, "│", page) : text_finding_frame(finding, page),
        suggestion(finding, page),
    ]);
}
function heading(finding, { ink }) {
    const { severity, path, start_line, end_line } = finding;
    const lines = start_line === 0 ? "" : `:${start_line}${end_line > start_line ? `-${end_line}` : ""}`;
    const labels = [start_line === 0 && "on the file", finding.category, !finding.verified && "unverified", finding.id];
    const badge = ink.bold(ink[SEVERITY_COLOURS[severity]](`● ${severity.toUpperCase()}`));
    return `${badge}  ${ink.bold((0,terminal/* oneLine */.TN)(path) + lines)}  ${ink.dim((0,terminal/* oneLine */.TN)(labels.filter(Boolean).join(" · ")))}`;
}
function quote(title, code, mark, { ink }) {
    if (code.length === 0)
        return [];
    const paint = mark === "-" ? ink.red : ink.reset;
    const lines = (0,report_page/* capped */.uo)(dedented(code), MOST_LINES, "    ", (line) => [`  ${paint(`${mark} ${clipped(line)}`)}`]);
    return [`  ${ink.dim(title)}`, ...lines];
}
function text_finding_frame(finding, { ink, width }) {
    const { start_line, end_line, removed, severity } = finding;
    const excerpt = finding.excerpt ?? { start_line, lines: removed ? [] : linesOf(finding.existing_code) };
    const digits = String(excerpt.start_line + excerpt.lines.length - 1).length;
    const numbered = dedented(excerpt.lines).map((text, index) => ({ text, line: excerpt.start_line + index }));
    return (0,report_page/* capped */.uo)(numbered, MOST_LINES, "    ", ({ text, line }) => {
        const gutter = `${String(line).padStart(digits)} │`;
        if (removed || line < start_line || line > end_line) {
            return [`    ${ink.dim(`${gutter} ${clipped(text, width - digits - 7)}`.trimEnd())}`];
        }
        return [`  ${ink[SEVERITY_COLOURS[severity]](">")} ${gutter} ${clipped(text)}`.trimEnd()];
    });
}
/** Only the lines that differ: the frame above has the rest. */
function suggestion(finding, { ink }) {
    if (finding.suggestion_code === undefined)
        return [];
    const before = replacedLines(finding);
    const after = linesOf(finding.suggestion_code);
    while (before.length > 0 && before[0] === after[0])
        for (const side of [before, after])
            side.shift();
    while (before.length > 0 && before.at(-1) === after.at(-1))
        for (const side of [before, after])
            side.pop();
    const lines = dedented([...before, ...after]).map((line) => clipped(line));
    if (lines.length === 0)
        return [];
    return [
        `  ${ink.dim("Suggestion:")}`,
        ...(0,report_page/* capped */.uo)(lines.slice(0, before.length), MOST_LINES, "    ", (line) => [`  ${ink.red(`- ${line}`.trimEnd())}`]),
        ...lines.slice(before.length).map((line) => `  ${ink.green(`+ ${line}`.trimEnd())}`),
    ];
}
function replacedLines({ excerpt, start_line, end_line, removed, existing_code }) {
    if (start_line === 0)
        return [];
    const lines = excerpt?.lines.slice(start_line - excerpt.start_line, end_line - excerpt.start_line + 1);
    if (lines?.length === end_line - start_line + 1)
        return lines;
    return removed ? [] : linesOf(existing_code);
}
function linesOf(code) {
    return code === "" ? [] : code.replace(/\r?\n$/, "").split(/\r?\n/);
}
function dedented(code) {
    const lines = code.map((line) => line.replaceAll("\t", "    ").trimEnd());
    const margin = lines.reduce((least, line) => (line ? Math.min(least, line.search(/[^ ]/)) : least), Infinity);
    return lines.map((line) => line.slice(margin));
}
function clipped(line, room = LONGEST_LINE) {
    const characters = [...line];
    // The mark in front keeps a leading `::`, which is code here, from counting as the start of a line.
    return (0,terminal/* oneLine */.TN)(`│${characters.length > room ? `${characters.slice(0, room - 1).join("")}…` : line}`).slice(1);
}

;// CONCATENATED MODULE: ./lib/report/text.js







const MOST_FILES = 5;
const MOST_CAUSES = 8;
/** The review for a terminal, worst finding first and the outcome last. Safe in any log, colours apart. */
function toText(review, options) {
    const page = (0,report_page/* pageOf */.ZZ)(options);
    const findings = finding/* SEVERITIES */.oC.flatMap((severity) => review.comments.filter((found) => found.severity === severity));
    const blocks = [
        ...findings.map((finding) => findingBlock(finding, page)),
        unfinishedBlock(review.files, page),
        excludedBlock(review.files, page),
        (0,report_page/* warningsBlock */.LZ)(review.warnings, page),
        closingBlock(review, page),
    ];
    return `${(0,report_page/* joined */.oR)(blocks).join("\n")}\n`;
}
function unfinishedBlock(files, page) {
    const unfinished = files.filter(({ outcome }) => outcome === "unfinished");
    if (unfinished.length === 0)
        return [];
    const causes = pathsBy(unfinished, ({ reason = "internal", detail }) => (detail ? `${reason}: ${detail}` : reason));
    return [
        page.ink.bold(page.ink.red(`Not reviewed to the end: ${(0,figures/* counted */.hS)(unfinished.length, "file")}`)),
        ...(0,report_page/* capped */.uo)(causes, MOST_CAUSES, "  ", ([cause, paths]) => [
            ...(0,report_page/* wrapped */.ky)(cause, page, "  "),
            ...(0,report_page/* capped */.uo)(paths, MOST_FILES, "    ", (path) => [`    ${(0,terminal/* oneLine */.TN)(path)}`]),
        ]),
    ];
}
function excludedBlock(files, page) {
    const excluded = files.filter(({ outcome }) => outcome === "excluded");
    if (excluded.length === 0)
        return [];
    const lines = pathsBy(excluded, ({ reason = "excluded" }) => reason).flatMap(([reason, paths]) => (0,report_page/* wrapped */.ky)(`${reason}: ${(0,progress/* describePaths */.E9)(paths)}`, page, "  "));
    return [page.ink.bold(`Excluded: ${(0,figures/* counted */.hS)(excluded.length, "file")}`), ...lines.map(page.ink.dim)];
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
function closingBlock(review, page) {
    const { ink } = page;
    const dropped = review.dropped.length;
    const note = `${(0,figures/* counted */.hS)(dropped, "more finding")} dropped; the JSON report has the reasons.`;
    return [
        ink.dim("─".repeat(page.width)),
        ...headline(review, page),
        ...(review.status === "complete" ? [] : (0,report_page/* wrapped */.ky)(review.message, page)),
        ...(dropped > 0 ? (0,report_page/* wrapped */.ky)(note, page).map(ink.dim) : []),
        ...(0,report_page/* wrapped */.ky)(spending(review), page).map(ink.dim),
    ];
}
function headline(review, { ink }) {
    const { comments, files, summary } = review;
    const counts = finding/* SEVERITIES */.oC.flatMap((severity) => {
        const count = comments.filter((finding) => finding.severity === severity).length;
        return count > 0 ? [ink[SEVERITY_COLOURS[severity]](`${count} ${severity}`)] : [];
    }).join(", ");
    const found = (0,figures/* counted */.hS)(comments.length, "finding");
    const reviewed = (0,figures/* counted */.hS)(summary.files_reviewed, "file");
    if ((0,gate/* incompleteReasons */.iJ)(review).length > 0) {
        const due = files.filter(({ outcome }) => outcome !== "excluded").length;
        const state = ink.bold(ink.red(`✖ Incomplete: ${summary.files_reviewed} of ${(0,figures/* counted */.hS)(due, "file")} reviewed.`));
        return counts ? [state, `${ink.bold(`${found} so far:`)} ${counts}`] : [state];
    }
    if (counts)
        return [`${ink.bold(`${reviewed} reviewed, ${found}:`)} ${counts}`];
    return review.status === "skipped" ? [] : [ink.bold(ink.green(`✔ ${reviewed} reviewed, no findings.`))];
}
function spending({ summary, llm }) {
    const { total_tokens, input_tokens, output_tokens, cache_read_tokens, cost, elapsed_ms } = summary;
    const cached = cache_read_tokens > 0 ? ` with ${(0,figures/* formatTokens */._y)(cache_read_tokens)} cached` : "";
    const split = ` (${(0,figures/* formatTokens */._y)(input_tokens)} in${cached}, ${(0,figures/* formatTokens */._y)(output_tokens)} out)`;
    const parts = [
        llm.model,
        `${(0,figures/* formatTokens */._y)(total_tokens)} tokens${total_tokens > 0 ? split : ""}`,
        cost !== undefined && `cost ${(0,figures/* formatCost */.BD)(cost)}`,
        (0,figures/* formatTime */.fU)(elapsed_ms),
    ];
    return parts.filter(Boolean).join(" · ");
}


/***/ })

};
