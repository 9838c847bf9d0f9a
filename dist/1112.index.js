export const id = 1112;
export const ids = [1112];
export const modules = {

/***/ 9492:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ openDelivery)
/* harmony export */ });
/* harmony import */ var _findings_gate_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26063);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51517);
/* harmony import */ var _render_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(96504);
/* harmony import */ var _streams_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(56667);




/** Refuses a place that cannot be written before any work is done. `logs` are those of merged shards. */
async function openDelivery(args, logs) {
    const output = (0,_output_js__WEBPACK_IMPORTED_MODULE_0__/* .openOutput */ .c)(args.output);
    const dir = args.outputDir;
    const folders = dir ? await Promise.all(/* import() */[__webpack_require__.e(6902), __webpack_require__.e(0), __webpack_require__.e(3846), __webpack_require__.e(5748), __webpack_require__.e(3104), __webpack_require__.e(2803), __webpack_require__.e(8609), __webpack_require__.e(9615)]).then(__webpack_require__.bind(__webpack_require__, 8609)) : undefined;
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
        const { exitCode, message } = (0,_findings_gate_js__WEBPACK_IMPORTED_MODULE_2__/* .gate */ .Gj)(review, args);
        if (exitCode !== 0 || review.shard)
            (0,_streams_js__WEBPACK_IMPORTED_MODULE_3__/* .tell */ .qz)(exitCode === 2 ? `error: ${message}` : message);
        return exitCode;
    };
}


/***/ }),

/***/ 82190:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   mergeCommand: () => (/* binding */ mergeCommand)
/* harmony export */ });
/* harmony import */ var _merge_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(61440);
/* harmony import */ var _delivery_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9492);


async function mergeCommand(places, args) {
    const merge = (0,_merge_js__WEBPACK_IMPORTED_MODULE_0__.openMerge)(places, args, args.outputDir);
    const deliver = await (0,_delivery_js__WEBPACK_IMPORTED_MODULE_1__/* .openDelivery */ .D)(merge.args, merge.logs);
    return deliver(merge.review());
}


/***/ }),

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

/***/ 26063:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FW: () => (/* binding */ failsGate),
/* harmony export */   Gj: () => (/* binding */ gate),
/* harmony export */   iJ: () => (/* binding */ incompleteReasons)
/* harmony export */ });
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(86939);

function failsGate(finding, failOn) {
    return failOn !== undefined && !finding.dismissed && (0,_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .isAtLeast */ .du)(finding.severity, failOn);
}
function gate(review, { failOn, allowIncomplete, alerts, comments }) {
    if (review.shard)
        return { exitCode: 0, message: `This is shard ${review.shard.name}. The merge decides the gate.` };
    if (review.configuration_error)
        return { exitCode: 2, message: review.configuration_error };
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

/***/ 72275:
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

/***/ 40819:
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

/***/ 64377:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w$: () => (/* binding */ datetime)
/* harmony export */ });
/* unused harmony exports date, time, duration */
/* harmony import */ var _core_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(43759);
/* harmony import */ var _schemas_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(50000);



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
