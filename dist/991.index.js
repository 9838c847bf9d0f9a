export const id = 991;
export const ids = [991];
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

/***/ 90773:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ requireEndpoint)
/* harmony export */ });
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48161);
/* harmony import */ var _args_endpoint_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(999);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(452);



const CI_VARIABLES = ["CI", "GITHUB_ACTIONS", "GITLAB_CI"];
/** Whoever types a command wants a review, so here a missing key is a mistake and no reason to skip. */
function requireEndpoint(args) {
    const { env } = process;
    const inCi = CI_VARIABLES.some((name) => !/^(|0|false)$/i.test(env[name] ?? ""));
    const endpoint = (0,_args_endpoint_js__WEBPACK_IMPORTED_MODULE_1__/* .resolveEndpoint */ .s)(args, { env, home: inCi ? undefined : (0,node_os__WEBPACK_IMPORTED_MODULE_0__.homedir)() });
    if (endpoint)
        return endpoint;
    if (args.llmUrl)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`${new URL(args.llmUrl).host} needs a key. Set OCR_LLM_TOKEN.`);
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb("No model key was found. Set ANTHROPIC_API_KEY or OPENAI_API_KEY; or, for any other server, OCR_LLM_URL, OCR_LLM_MODEL and OCR_LLM_TOKEN.");
}


/***/ }),

/***/ 60328:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   z: () => (/* binding */ withGit)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _git_git_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(56823);


/** Opens the repository that the options name for the length of `work`. */
async function withGit(args, signal, work) {
    const git = await (0,_git_git_js__WEBPACK_IMPORTED_MODULE_1__/* .openGit */ .z)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(args.repo ?? "."), { env: process.env, signal });
    try {
        return await work(git);
    }
    finally {
        await git.close();
    }
}


/***/ }),

/***/ 38991:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  reviewCommand: () => (/* binding */ reviewCommand)
});

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: ./lib/args/endpoint.js + 4 modules
var args_endpoint = __webpack_require__(999);
// EXTERNAL MODULE: ./lib/args/target.js
var target = __webpack_require__(30068);
// EXTERNAL MODULE: ./lib/deadline.js
var lib_deadline = __webpack_require__(24611);
// EXTERNAL MODULE: ./lib/errors.js
var errors = __webpack_require__(452);
// EXTERNAL MODULE: ./lib/findings/gate.js
var gate = __webpack_require__(26063);
// EXTERNAL MODULE: ./lib/model/connect.js + 4 modules
var connect = __webpack_require__(89647);
// EXTERNAL MODULE: ./lib/report/json.js
var json = __webpack_require__(97406);
// EXTERNAL MODULE: ./lib/report/terminal.js
var terminal = __webpack_require__(91488);
// EXTERNAL MODULE: ./lib/cli/endpoint.js
var cli_endpoint = __webpack_require__(90773);
// EXTERNAL MODULE: ./lib/report/figures.js
var figures = __webpack_require__(40819);
// EXTERNAL MODULE: ./lib/report/progress.js
var progress = __webpack_require__(37751);
;// CONCATENATED MODULE: ./lib/cli/live-progress.js


const SPINNER = "⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏";
const FRAME_MS = 100;
const ERASE_LINE = "\r\x1b[2K";
/** The terminal clips the status at its edge. A wrapped one could not be erased. */
const [CLIP, WRAP] = ["\x1b[?7l", "\x1b[?7h"];
const NO_DISPLAY = { show() { }, close() { } };
/** A line for each event, for logs. */
function plainDisplay(screen) {
    return {
        show(event) {
            const line = (0,progress/* describeProgress */.vk)(event);
            if (line)
                screen.write(`${line}\n`);
        },
        close() { },
    };
}
/** One status line that is redrawn in place. Only the plan and notices stay on the screen. */
function liveDisplay(screen) {
    const running = new Set();
    let tally;
    let frame = 0;
    const draw = () => {
        const parts = [tally ? (0,progress/* describeTally */.O1)(tally) : "Reading the change", (0,figures/* formatTime */.fU)(performance.now())];
        if (running.size > 0)
            parts.push((0,progress/* describePaths */.E9)([...running]));
        screen.write(`${ERASE_LINE}${CLIP}${SPINNER[frame++ % SPINNER.length]} ${parts.join(" · ")}${WRAP}`);
    };
    const timer = setInterval(draw, FRAME_MS).unref();
    return {
        show(event) {
            if (event.type === "planned")
                tally = { filesDone: 0, files: event.files, tokens: 0 };
            if ("tally" in event)
                tally = event.tally;
            if (event.type === "started")
                for (const path of event.paths)
                    running.add(path);
            if (event.type === "finished")
                for (const path of event.paths)
                    running.delete(path);
            const line = (event.type === "planned" || event.type === "notice") && (0,progress/* describeProgress */.vk)(event);
            if (line)
                screen.write(`${ERASE_LINE}${line}\n`);
            draw();
        },
        close() {
            clearInterval(timer);
            screen.write(`${ERASE_LINE}\n`);
        },
    };
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./lib/cli/streams.js
var streams = __webpack_require__(56667);
;// CONCATENATED MODULE: ./lib/cli/output.js
// Where a report goes: stdout, or the file that `--output` names.




/** Refuses a file that cannot be written, but leaves an earlier report alone until there is a new one. */
function openOutput(file) {
    if (file === undefined || file === "-") {
        return { look: (0,streams/* lookOf */.Li)(process.stdout), deliver: (report) => (0,streams/* write */.M9)(process.stdout, report) };
    }
    const refusal = (error) => new errors/* UsageError */.eb(`Cannot write the report to ${file}: ${(0,errors/* messageOf */.bD)(error)}. Set --output to another file.`);
    try {
        const existing = (0,external_node_fs_.statSync)(file, { throwIfNoEntry: false });
        if (existing?.isDirectory() || /[\\/]$/.test(file))
            throw new Error("it is a folder, which --output-dir takes");
        (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(file), { recursive: true });
        (0,external_node_fs_.accessSync)(existing ? file : (0,external_node_path_.dirname)(file), external_node_fs_.constants.W_OK);
    }
    catch (error) {
        throw refusal(error);
    }
    return {
        look: (0,streams/* lookOf */.Li)(),
        async deliver(report) {
            try {
                (0,external_node_fs_.writeFileSync)(file, report);
            }
            catch (error) {
                // The review is paid for by now.
                await (0,streams/* write */.M9)(process.stdout, report);
                throw refusal(error);
            }
        },
    };
}

// EXTERNAL MODULE: ./lib/cli/repository.js
var repository = __webpack_require__(60328);
;// CONCATENATED MODULE: ./lib/cli/review.js














const SIGNALS = ["SIGINT", "SIGTERM"];
/** A launcher such as npx repeats the terminal's signal at once. One that comes later than this ends the process. */
const WIND_DOWN_MS = 3000;
function reviewCommand(args) {
    const scope = { target: (0,target/* targetOf */.$)(args) ?? { mode: "workspace" }, cwd: process.cwd(), home: (0,external_node_os_.homedir)() };
    const deadline = (0,lib_deadline/* startDeadline */.d)(args.timeBudget);
    cancelOnSignal(deadline);
    return (args.preview ? runPreview : runReview)(args, scope, deadline.work);
}
async function runReview(args, scope, stop) {
    const endpoint = (0,cli_endpoint/* requireEndpoint */.V)(args);
    const llm = { endpoint, model: (0,connect/* connect */.N)(endpoint) };
    const output = openOutput(args.output);
    const writeFolder = await openFolder(args);
    const display = displayFor(args);
    const result = await (0,repository/* withGit */.z)(args, stop, async (git) => {
        display.show({ type: "notice", message: `Model: ${(0,args_endpoint/* describeEndpoint */.N)(endpoint)}.` });
        const { review } = await Promise.all(/* import() */[__webpack_require__.e(902), __webpack_require__.e(540), __webpack_require__.e(640), __webpack_require__.e(846), __webpack_require__.e(643), __webpack_require__.e(403), __webpack_require__.e(723)]).then(__webpack_require__.bind(__webpack_require__, 48723));
        return review(args, { ...scope, ports: { git, llm, stop, progress: display.show } });
    }).finally(display.close);
    try {
        writeFolder?.(result);
    }
    finally {
        await output.deliver(await render(result, args, output.look));
    }
    const { exitCode, message } = (0,gate/* gate */.Gj)(result, args);
    if (exitCode !== 0)
        (0,streams/* tell */.qz)(exitCode === 2 ? `error: ${message}` : message);
    return exitCode;
}
async function runPreview(args, scope, stop) {
    if (args.format !== "text" && args.format !== "json") {
        throw new errors/* UsageError */.eb(`A preview has no ${args.format} form. Set --format to text or json.`);
    }
    const output = openOutput(args.output);
    const { preview } = await Promise.all(/* import() */[__webpack_require__.e(540), __webpack_require__.e(640), __webpack_require__.e(643), __webpack_require__.e(403), __webpack_require__.e(907)]).then(__webpack_require__.bind(__webpack_require__, 40907));
    const result = await (0,repository/* withGit */.z)(args, stop, (git) => preview(args, scope, git));
    if (args.format === "json") {
        await output.deliver((0,json/* toJson */.a)(result));
    }
    else {
        const { previewText } = await Promise.all(/* import() */[__webpack_require__.e(812), __webpack_require__.e(690)]).then(__webpack_require__.bind(__webpack_require__, 53690));
        await output.deliver(previewText(result, { ...output.look, tokenBudget: args.tokenBudget }));
    }
    return 0;
}
async function openFolder(args) {
    const dir = args.outputDir;
    if (!dir)
        return undefined;
    const { prepareFolder, writeFolder } = await Promise.all(/* import() */[__webpack_require__.e(913), __webpack_require__.e(248)]).then(__webpack_require__.bind(__webpack_require__, 6248));
    prepareFolder(dir);
    return (review) => writeFolder(dir, review, args);
}
async function render(review, args, look) {
    switch (args.format) {
        case "text":
            return (await Promise.all(/* import() */[__webpack_require__.e(812), __webpack_require__.e(134)]).then(__webpack_require__.bind(__webpack_require__, 54134))).toText(review, look);
        case "json":
            return (0,json/* toJson */.a)(review);
        case "sarif":
            return (0,json/* toJson */.a)((await Promise.all(/* import() */[__webpack_require__.e(913), __webpack_require__.e(123)]).then(__webpack_require__.bind(__webpack_require__, 20123))).toSarif(review, args));
        case "markdown":
            return (0,terminal/* inertLog */.H_)((await Promise.all(/* import() */[__webpack_require__.e(913), __webpack_require__.e(21)]).then(__webpack_require__.bind(__webpack_require__, 63021))).toMarkdown(review, args));
    }
}
function displayFor({ audience }) {
    if (audience === "agent")
        return NO_DISPLAY;
    return ((0,streams/* isTerminal */.Hd)(process.stderr) ? liveDisplay : plainDisplay)(process.stderr);
}
function cancelOnSignal(deadline) {
    const cancel = () => {
        deadline.cancel();
        setTimeout(() => {
            for (const signal of SIGNALS)
                process.off(signal, cancel);
        }, WIND_DOWN_MS).unref();
    };
    for (const signal of SIGNALS)
        process.on(signal, cancel);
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


/***/ })

};
