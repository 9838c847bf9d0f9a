export const id = 6872;
export const ids = [6872];
export const modules = {

/***/ 60328:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   z: () => (/* binding */ withGit)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _git_git_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(94326);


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

/***/ 66872:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   rulesCheckCommand: () => (/* binding */ rulesCheckCommand)
/* harmony export */ });
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(452);
/* harmony import */ var _report_terminal_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(91488);
/* harmony import */ var _rules_rules_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(74087);
/* harmony import */ var _rules_settings_files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(80820);
/* harmony import */ var _repository_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(60328);
/* harmony import */ var _streams_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(56667);








async function rulesCheckCommand(typed, args) {
    const root = await (0,_repository_js__WEBPACK_IMPORTED_MODULE_5__/* .withGit */ .z)(args, new AbortController().signal, async (git) => git.root);
    const cwd = process.cwd();
    const path = within(root, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, typed)) ?? (args.repo && within(root, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(root, typed)));
    if (!path)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`${typed} is no file in the repository at ${root}. Give the path of one.`);
    const rules = await (0,_rules_rules_js__WEBPACK_IMPORTED_MODULE_3__/* .loadRules */ .A)(args, (0,_rules_settings_files_js__WEBPACK_IMPORTED_MODULE_4__/* .settingsFiles */ .p)({ root, cwd }), (0,node_os__WEBPACK_IMPORTED_MODULE_0__.homedir)());
    for (const { message } of rules.warnings)
        (0,_streams_js__WEBPACK_IMPORTED_MODULE_6__/* .tell */ .qz)(`warning: ${message}`);
    const { name, layer, pattern, text } = rules.ruleFor(path);
    await (0,_streams_js__WEBPACK_IMPORTED_MODULE_6__/* .print */ .yy)(`File:    ${(0,_report_terminal_js__WEBPACK_IMPORTED_MODULE_7__/* .oneLine */ .TN)(path)}`, `Rule:    ${name}`, `Layer:   ${layer}`, ...(pattern ? [`Pattern: ${pattern}`] : []), "", text.trimEnd());
    return 0;
}
/** The path from the root as git writes it, if it lies below the root. */
function within(root, path) {
    const fromRoot = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(root, path);
    const parts = fromRoot.split(node_path__WEBPACK_IMPORTED_MODULE_1__.sep);
    return fromRoot === "" || parts[0] === ".." || (0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(fromRoot) ? undefined : parts.join("/");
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

/***/ 64757:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ withConfig),
/* harmony export */   _: () => (/* binding */ gitEnvironment)
/* harmony export */ });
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

/***/ 94326:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  V: () => (/* binding */ gitProgram),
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
// EXTERNAL MODULE: ./lib/git/environment.js
var environment = __webpack_require__(64757);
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
            writeSoon(child.stdin, `${name}\n`);
        else
            void serve();
    });
}
/** Requests that are made together go out in one write. */
function writeSoon(input, text) {
    input.cork();
    input.write(text);
    process.nextTick(() => input.uncork());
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
// EXTERNAL MODULE: ./lib/git/temp-folder.js
var temp_folder = __webpack_require__(14526);
;// CONCATENATED MODULE: ./lib/git/repository.js





const SETTINGS = String.raw `^(filter\..+\.(clean|smudge|process|required)|remote\..+\.promisor|extensions\.partialclone)$`;
/** The repository that holds `dir`. */
async function findRepository(dir, env) {
    if (!isFolder(dir))
        throw new errors/* UsageError */.eb(`${dir} is not a folder. Set repo to the folder of a git repository.`);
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
/**
 * For a folder whose files no repository lists: an empty repository elsewhere, with `dir` as its work tree. Git then
 * lists and searches the folder as it does any other, by its `.gitignore` files, and writes nothing into it.
 */
async function standInRepository(dir, env) {
    if (!isFolder(dir))
        throw new errors/* UsageError */.eb(`${dir} is not a folder. Set repo to a folder; path can name a file in it.`);
    const [where, ignored] = await Promise.all([
        ask(dir, env, ["rev-parse", "--show-prefix"]),
        ask(dir, env, ["check-ignore", "--quiet", "."]),
    ]);
    const isIgnored = where.stdout.trim() !== "" && ignored.exitCode === 0;
    if (!isIgnored && !where.stderr.includes("not a git repository"))
        return undefined;
    const { path, remove } = (0,temp_folder/* tempFolder */.v)("ocr-scan-");
    await ask(path, env, ["init", "--quiet", "--bare", "--template="]);
    return { env: { GIT_DIR: path, GIT_WORK_TREE: dir }, remove };
}
function isFolder(path) {
    return (0,external_node_fs_.statSync)(path, { throwIfNoEntry: false })?.isDirectory() ?? false;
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










/** A full path, because Windows would look for the program in the repository first. */
async function gitProgram() {
    const program = await (0,io/* which */.K7)("git");
    if (!program)
        throw new errors/* UsageError */.eb("Git was not found. Install git 2.30 or later, and put it on the PATH.");
    return program;
}
/** Opens the repository that holds `dir`. The caller must `close` it. */
async function openGit(dir, options) {
    options.signal.throwIfAborted();
    const program = await gitProgram();
    let env = (0,environment/* gitEnvironment */._)(options.env);
    const standIn = options.anyFolder ? await standInRepository((0,external_node_path_.resolve)(dir), env) : undefined;
    env = { ...env, ...standIn?.env };
    const { withoutFilters, ...repository } = await findRepository((0,external_node_path_.resolve)(dir), env);
    env = (0,environment/* withConfig */.N)(env, withoutFilters);
    if (options.signal.aborted)
        standIn?.remove();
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
            const configured = (0,environment/* withConfig */.N)(env, spareConfig);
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
        close() {
            closed.abort(new Error("The repository was closed."));
            standIn?.remove();
        },
    };
}


/***/ }),

/***/ 14526:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   v: () => (/* binding */ tempFolder)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(452);




function tempFolder(prefix, subfolders = []) {
    const path = writing(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)(), prefix)));
    for (const name of subfolders)
        writing(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(path, name)));
    return {
        path,
        write: (name, content) => writing(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(path, name), content)),
        remove() {
            try {
                (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(path, { recursive: true, force: true, maxRetries: 3 });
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
        const cure = "Make room, or set TMPDIR (on Windows, TEMP) to another folder.";
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb(`Cannot write to ${(0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)()}: ${(0,_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error)}. ${cure}`);
    }
}


/***/ })

};
