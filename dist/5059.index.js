export const id = 5059;
export const ids = [5059];
export const modules = {

/***/ 5059:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  main: () => (/* binding */ main)
});

// UNUSED EXPORTS: runProgram

// EXTERNAL MODULE: ./node_modules/commander/esm.mjs
var esm = __webpack_require__(48179);
// EXTERNAL MODULE: ./lib/base/assets.js
var assets = __webpack_require__(34720);
// EXTERNAL MODULE: ./lib/base/errors.js
var errors = __webpack_require__(17594);
// EXTERNAL MODULE: ./lib/base/escape.js
var base_escape = __webpack_require__(16714);
// EXTERNAL MODULE: ./lib/options/args.js
var args = __webpack_require__(93897);
// EXTERNAL MODULE: ./lib/options/option.js
var options_option = __webpack_require__(56761);
// EXTERNAL MODULE: ./lib/options/table.js
var table = __webpack_require__(52374);
// EXTERNAL MODULE: ./lib/options/values.js
var values = __webpack_require__(45810);
// EXTERNAL MODULE: ./lib/cli/streams.js
var cli_streams = __webpack_require__(56667);
;// CONCATENATED MODULE: ./lib/cli/flags.js
// The CLI's flags and help. Commander only collects each flag's text; `parseArgs` parses it, as for every front.







/** Gives `parser` the flags of `command`. Call the result once it has parsed. */
function addFlags(parser, command, front = "cli") {
    const given = new Map();
    const listen = (flag, handler) => {
        parser.addOption(flag).on(`option:${flag.name()}`, handler);
    };
    for (const [heading, options] of Object.entries(table/* SECTIONS */.b)) {
        for (const [name, option] of Object.entries(options)) {
            if (!(0,options_option/* takes */.ny)(option, front, command))
                continue;
            if (option.secret) {
                listen(flags_hidden(`--${name} [value]`), () => {
                    throw new errors/* UsageError */.eb(`--${name} is no flag, because other processes can read flags. Set ${(0,options_option/* variableOf */.Qn)(name)}.`);
                });
                continue;
            }
            listen(new esm/* Option */.c$(syntaxOf(name, option), helpOf(name, option)).helpGroup(`${heading}:`), (text) => {
                const earlier = option.kind.repeats && given.get(name);
                given.set(name, earlier ? `${earlier}\n${text}` : (text ?? "true"));
            });
            if (option.kind === values/* toggle */.L$)
                listen(flags_hidden(`--no-${name}`), () => given.set(name, "false"));
            const { alias } = option;
            if (!alias)
                continue;
            const syntax = alias.means ? `--${alias.name}` : `--${alias.name} <value>`;
            listen(flags_hidden(syntax), (text) => given.set(alias.name, alias.means ?? text ?? ""));
        }
    }
    return () => {
        for (const message of (0,args/* mistypedVariables */.Rk)(process.env))
            (0,cli_streams/* printStderr */.ox)(`warning: ${message}`);
        return (0,args/* parseArgs */.Zy)(front, (name) => given.get(name), process.env, command);
    };
}
function flags_hidden(syntax) {
    return new esm/* Option */.c$(syntax).hideHelp();
}
function syntaxOf(name, { kind, short }) {
    return `${short ? `-${short}, ` : ""}--${name} ${kind === values/* toggle */.L$ ? "[true|false]" : `<${kind.placeholder}>`}`;
}
function helpOf(name, option) {
    const help = option.help.replaceAll("`", "");
    if (option.kind === values/* toggle */.L$)
        return option.default === "true" ? `${help} --no-${name} turns it off.` : help;
    return option.default ? `${help} (default: ${option.default})` : help;
}
/** What follows the flags in each command's help. */
const HELP_FOOTERS = {
    review: `
Examples:
  ocr demo                                    a bundled example; needs no key
  ocr review                                  staged, unstaged and untracked changes
  ocr review --from main --fail-on high       this branch; exit 1 on a high or critical finding
  ocr review -c HEAD -f sarif -o ocr.sarif    one commit, as SARIF
  ocr review --from main --preview            the files and the tokens, with no model
  ocr scan --path src                         whole files, with no diff

Model:
  Set ANTHROPIC_API_KEY or OPENAI_API_KEY; or, for any other server, OCR_LLM_URL,
  OCR_LLM_MODEL and OCR_LLM_TOKEN. Every flag has a variable: --fail-on is OCR_FAIL_ON.

Exit codes:
  0 passed   1 a finding at or above --fail-on   2 bad usage or configuration   3 incomplete`,
    scan: `
Examples:
  ocr scan --preview                          the files and the tokens, with no model
  ocr scan --path src --token-budget 5m       one folder, as it is on disk
  ocr scan -c v1.2.0 -f sarif -o ocr.sarif    the files of one commit, as SARIF
  ocr scan --repo ../unpacked --batch none    a folder that is no repository, one agent for each file`,
    gitlab: `
It exits 0 once the reports are written. Run ocr gate in a second job.`,
    gate: `
Example:
  ocr gate ocr-results/result.json --fail-on high`,
    merge: `
Example:
  ocr merge shard-1 shard-2 --output-dir ocr-results --fail-on high`,
    replay: `
Example:
  ocr replay ocr-results --repo ../clone

Exit codes:
  0 the recorded result   1 something differs   2 bad usage, or no log   3 the log is cut off or damaged`,
    verify: `
Example:
  ocr verify ocr-results --repo ../clone

Exit codes:
  0 verified   1 something differs   2 bad usage, or no manifest`,
    viewer: `
Examples:
  ocr viewer                 every review and scan that ran on this machine
  ocr viewer ocr-results     one output folder, or one log`,
    rulesCheck: `
Example:
  ocr rules check src/server.ts`,
    llmTest: `
Example:
  ocr llm test --llm-url http://localhost:11434/v1 --llm-model qwen3-coder`,
};

;// CONCATENATED MODULE: ./lib/cli/main.js
// The CLI's entry and its commands. Each command's code loads only when it runs.






const BAD_USAGE = 2;
const INCOMPLETE = 3;
async function main() {
    // Node's own code for a crash is 1, which here means that a finding failed the gate.
    process.exitCode = INCOMPLETE;
    process.on("uncaughtException", (error) => process.exit(reportError(error)));
    const streams = [process.stdout, process.stderr];
    // `write` reports the failures that matter.
    for (const stream of streams)
        stream.on("error", () => { });
    const exitCode = await runProgram(process.argv.slice(2)).catch(reportError);
    await Promise.allSettled(streams.map((stream) => (0,cli_streams/* write */.M9)(stream, "")));
    // An abandoned request must not hold the process past its deadline.
    process.exit(exitCode);
}
/** Prints what went wrong, and returns the exit code for it. */
function reportError(error) {
    if (error instanceof esm/* CommanderError */.b7)
        return error.exitCode === 0 ? 0 : BAD_USAGE;
    if (error instanceof errors/* UsageError */.eb || error instanceof errors/* Halt */._V) {
        (0,cli_streams/* printStderr */.ox)(`error: ${error.message}`);
        return error instanceof errors/* UsageError */.eb ? BAD_USAGE : INCOMPLETE;
    }
    (0,cli_streams/* printStderr */.ox)(`error: ocr failed unexpectedly. ${(error instanceof Error && error.stack) || (0,errors/* messageOf */.bD)(error)}`);
    return INCOMPLETE;
}
/** Runs the command that `argv` names and returns its exit code. Commander throws for help and for its own errors. */
async function runProgram(argv) {
    let exitCode = 0;
    const ocr = new esm/* Command */.uB("ocr")
        .description("Review a change with a language model.")
        .version((0,assets/* toolVersion */.fX)(), "-V, --version", "Show the version.")
        .helpOption("-h, --help", "Show this help.")
        .helpCommand("help [command]", "Show a command's help.")
        .enablePositionalOptions()
        .configureOutput({ outputError: (message, write) => write((0,base_escape/* escapeLog */.Ah)(withoutValues(message))) })
        .showHelpAfterError("Add --help to see the usage.")
        .addHelpText("after", HELP_FOOTERS.review)
        .exitOverride();
    const review = ocr.command("review").alias("r").description("Review the workspace, a range or a commit.");
    const reviewArgs = addFlags(review, "review");
    review.addHelpText("after", HELP_FOOTERS.review).action(async () => {
        const args = reviewArgs();
        exitCode = await (await Promise.all(/* import() */[__webpack_require__.e(8969), __webpack_require__.e(4902), __webpack_require__.e(9617), __webpack_require__.e(9753), __webpack_require__.e(1591)]).then(__webpack_require__.bind(__webpack_require__, 9718))).reviewCommand(args);
    });
    const scan = ocr.command("scan").alias("s").description("Review whole files, in a repository or any folder.");
    const scanArgs = addFlags(scan, "scan");
    scan.addHelpText("after", HELP_FOOTERS.scan).action(async () => {
        const args = scanArgs();
        exitCode = await (await Promise.all(/* import() */[__webpack_require__.e(8969), __webpack_require__.e(4902), __webpack_require__.e(9617), __webpack_require__.e(9753), __webpack_require__.e(1591)]).then(__webpack_require__.bind(__webpack_require__, 9718))).reviewCommand({ ...args, mode: "scan" });
    });
    const demo = ocr
        .command("demo")
        .description("Review a bundled example: live if a model is set, else from a recording.");
    const demoArgs = addFlags(demo, "demo");
    demo.action(async () => {
        const args = demoArgs();
        exitCode = await (await Promise.all(/* import() */[__webpack_require__.e(6902), __webpack_require__.e(8439), __webpack_require__.e(6526), __webpack_require__.e(1514), __webpack_require__.e(276), __webpack_require__.e(5748), __webpack_require__.e(8969), __webpack_require__.e(3104), __webpack_require__.e(4344), __webpack_require__.e(5549), __webpack_require__.e(8241), __webpack_require__.e(4902), __webpack_require__.e(568), __webpack_require__.e(9617), __webpack_require__.e(1263), __webpack_require__.e(9015), __webpack_require__.e(2955), __webpack_require__.e(6248), __webpack_require__.e(1686)]).then(__webpack_require__.bind(__webpack_require__, 6715))).demoCommand(args);
    });
    const gitlab = ocr.command("gitlab").description("Review and publish from a GitLab job's variables.");
    const gitlabArgs = addFlags(gitlab, "review", "gitlab");
    gitlab.addHelpText("after", HELP_FOOTERS.gitlab).action(async () => {
        const args = gitlabArgs();
        exitCode = await (await Promise.all(/* import() */[__webpack_require__.e(6902), __webpack_require__.e(8439), __webpack_require__.e(6526), __webpack_require__.e(1514), __webpack_require__.e(276), __webpack_require__.e(6752), __webpack_require__.e(5748), __webpack_require__.e(8969), __webpack_require__.e(3104), __webpack_require__.e(6812), __webpack_require__.e(4344), __webpack_require__.e(5549), __webpack_require__.e(8241), __webpack_require__.e(4902), __webpack_require__.e(568), __webpack_require__.e(9617), __webpack_require__.e(1263), __webpack_require__.e(9015), __webpack_require__.e(9753), __webpack_require__.e(2955), __webpack_require__.e(6248), __webpack_require__.e(4172), __webpack_require__.e(7895)]).then(__webpack_require__.bind(__webpack_require__, 77875))).gitlabCommand(args, process.env);
    });
    const gate = ocr.command("gate").description("Apply --fail-on and --allow-incomplete to a saved result.");
    const gateArgs = addFlags(gate, "gate");
    gate
        .argument("<result>", "A result.json, or the output of --format json.")
        .addHelpText("after", HELP_FOOTERS.gate)
        .action(async (file) => {
        exitCode = await (await Promise.all(/* import() */[__webpack_require__.e(6902), __webpack_require__.e(8439), __webpack_require__.e(1514), __webpack_require__.e(3743)]).then(__webpack_require__.bind(__webpack_require__, 43743))).gateCommand(file, gateArgs());
    });
    const merge = ocr.command("merge").description("Join the output folders of shards, and apply the gate.");
    const mergeArgs = addFlags(merge, "merge");
    merge
        .argument("<dir...>", "The shards' output folders, or the folder that holds them.")
        .addHelpText("after", HELP_FOOTERS.merge)
        .action(async (dirs) => {
        exitCode = await (await Promise.all(/* import() */[__webpack_require__.e(6902), __webpack_require__.e(8439), __webpack_require__.e(1514), __webpack_require__.e(8969), __webpack_require__.e(8241), __webpack_require__.e(4902), __webpack_require__.e(568), __webpack_require__.e(1493)]).then(__webpack_require__.bind(__webpack_require__, 98207))).mergeCommand(dirs, mergeArgs());
    });
    const replay = ocr.command("replay").description("Run a recorded review again, with no model.");
    const replayArgs = addFlags(replay, "replay");
    replay
        .argument("<dir>", "A review's output folder, or a log.")
        .addHelpText("after", HELP_FOOTERS.replay)
        .action(async (dir) => {
        exitCode = await (await Promise.all(/* import() */[__webpack_require__.e(6902), __webpack_require__.e(8439), __webpack_require__.e(1514), __webpack_require__.e(8969), __webpack_require__.e(8241), __webpack_require__.e(4902), __webpack_require__.e(568), __webpack_require__.e(1493)]).then(__webpack_require__.bind(__webpack_require__, 98207))).replayCommand(dir, replayArgs());
    });
    const verify = ocr.command("verify").description("Check an output folder against its manifest and the repository.");
    const verifyArgs = addFlags(verify, "verify");
    verify
        .argument("<dir>", "A review's output folder.")
        .option("--commits-only", "Check the reviewed commits, whatever is checked out.")
        .addHelpText("after", HELP_FOOTERS.verify)
        .action(async (dir, { commitsOnly = false }) => {
        exitCode = await (await Promise.all(/* import() */[__webpack_require__.e(6902), __webpack_require__.e(8439), __webpack_require__.e(1514), __webpack_require__.e(8969), __webpack_require__.e(8241), __webpack_require__.e(4902), __webpack_require__.e(568), __webpack_require__.e(1493)]).then(__webpack_require__.bind(__webpack_require__, 98207))).verifyCommand(dir, verifyArgs(), commitsOnly);
    });
    const viewer = ocr.command("viewer").description("Browse recorded reviews in a browser, on loopback.");
    viewer
        .argument("[path]", "A folder of logs, or one log. (default: ~/.opencodereview/sessions)")
        .option("--port <number>", "The port on 127.0.0.1. (default: a free one)")
        .addHelpText("after", HELP_FOOTERS.viewer)
        .action(async (path, { port }) => {
        exitCode = await (await Promise.all(/* import() */[__webpack_require__.e(6902), __webpack_require__.e(8439), __webpack_require__.e(6526), __webpack_require__.e(1514), __webpack_require__.e(276), __webpack_require__.e(5748), __webpack_require__.e(8969), __webpack_require__.e(4344), __webpack_require__.e(8241), __webpack_require__.e(4902), __webpack_require__.e(568), __webpack_require__.e(2955), __webpack_require__.e(9272)]).then(__webpack_require__.bind(__webpack_require__, 41668))).viewerCommand(path, port);
    });
    const rules = ocr.command("rules").description("rules check PATH: show the rule that a path gets.");
    const check = rules.command("check").description("Show the rule that a path gets, and its layer.");
    const checkArgs = addFlags(check, "rules check");
    check
        .argument("<path>", "A file of the repository. It need not exist.")
        .addHelpText("after", HELP_FOOTERS.rulesCheck)
        .action(async (path) => {
        exitCode = await (await Promise.all(/* import() */[__webpack_require__.e(6526), __webpack_require__.e(8969), __webpack_require__.e(4902), __webpack_require__.e(6872)]).then(__webpack_require__.bind(__webpack_require__, 66872))).rulesCheckCommand(path, checkArgs());
    });
    const llm = ocr.command("llm").description("llm test: show the model's endpoint and try it.");
    const test = llm.command("test").description("Show the resolved endpoint, and try its tool calls and its window.");
    const testArgs = addFlags(test, "llm test");
    test
        .option("--full-window", "Try all of context-window also on a paid model, for that many tokens.")
        .addHelpText("after", HELP_FOOTERS.llmTest)
        .action(async ({ fullWindow = false }) => {
        exitCode = await (await Promise.all(/* import() */[__webpack_require__.e(2294), __webpack_require__.e(9617), __webpack_require__.e(9753), __webpack_require__.e(1771)]).then(__webpack_require__.bind(__webpack_require__, 15953))).llmTestCommand(testArgs(), fullWindow);
    });
    await ocr.parseAsync(argv, { from: "user" });
    return exitCode;
}
/** A mistyped `--token=VALUE` must not put the value in a log. */
function withoutValues(message) {
    return message.replace(/(unknown option '[^=']*)=.*'/s, "$1'");
}


/***/ }),

/***/ 56667:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hd: () => (/* binding */ isTerminal),
/* harmony export */   M9: () => (/* binding */ write),
/* harmony export */   ox: () => (/* binding */ printStderr),
/* harmony export */   pv: () => (/* binding */ textOptionsFor),
/* harmony export */   yy: () => (/* binding */ print)
/* harmony export */ });
/* harmony import */ var _base_escape_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16714);
// The process's two output streams.

const PIPE_WIDTH = 100;
/** Resolves once `text` is flushed. A closed pipe, as after `| head`, is not an error. */
function write(stream, text) {
    return new Promise((resolve, reject) => {
        stream.write(text, (error) => {
            if (!error || error.code === "EPIPE" || error.code === "ERR_STREAM_DESTROYED")
                resolve();
            else
                reject(error);
        });
    });
}
/** Prints a command's result to stdout. */
function print(...lines) {
    return write(process.stdout, `${(0,_base_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .escapeLog */ .Ah)(lines.join("\n"))}\n`);
}
/** Prints a warning, an error or a note to stderr. */
function printStderr(text) {
    process.stderr.write(`${(0,_base_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .escapeLog */ .Ah)(text)}\n`);
}
function isTerminal(stream) {
    return stream.isTTY === true && process.env.TERM !== "dumb";
}
/** The colour and width for a stream, or without one, for a file. */
function textOptionsFor(stream) {
    if (!stream)
        return { colour: false, width: PIPE_WIDTH };
    const { NO_COLOR, FORCE_COLOR } = process.env;
    const colour = FORCE_COLOR ? !/^(0|false)$/i.test(FORCE_COLOR) : !NO_COLOR && isTerminal(stream);
    return { colour, width: stream.columns || PIPE_WIDTH };
}


/***/ })

};
