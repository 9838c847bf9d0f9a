export const id = 864;
export const ids = [864];
export const modules = {

/***/ 78864:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  main: () => (/* binding */ main)
});

// EXTERNAL MODULE: ./node_modules/commander/esm.mjs
var esm = __webpack_require__(48179);
// EXTERNAL MODULE: ./lib/errors.js
var errors = __webpack_require__(452);
// EXTERNAL MODULE: ./lib/assets.js
var assets = __webpack_require__(90122);
// EXTERNAL MODULE: ./lib/report/terminal.js
var terminal = __webpack_require__(91488);
// EXTERNAL MODULE: ./lib/args/args.js
var args = __webpack_require__(63156);
// EXTERNAL MODULE: ./lib/args/option.js
var args_option = __webpack_require__(89616);
// EXTERNAL MODULE: ./lib/args/options.js + 1 modules
var args_options = __webpack_require__(93301);
// EXTERNAL MODULE: ./lib/args/values.js
var values = __webpack_require__(68787);
;// CONCATENATED MODULE: ./lib/cli/flags.js
// The option table as commander's flags. Commander only gathers their text: `parseArgs` reads it, as for any front.






/** Gives `parser` the flags of `command`. Call the result once it has parsed. */
function addFlags(parser, command) {
    const given = new Map();
    const listen = (flag, hear) => {
        parser.addOption(flag).on(`option:${flag.name()}`, hear);
    };
    for (const [heading, options] of Object.entries(args_options/* SECTIONS */.b)) {
        for (const [name, option] of Object.entries(options)) {
            if (!(0,args_option/* takes */.n)(option, "cli", command))
                continue;
            if (option.secret) {
                listen(flags_hidden(`--${name} [value]`), () => {
                    throw new errors/* UsageError */.eb(`--${name} is no flag, because other processes can read flags. Set ${(0,args_option/* variableOf */.Q)(name)}.`);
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
    return () => (0,args/* parseArgs */.Z)("cli", (name) => given.get(name), process.env, command);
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

;// CONCATENATED MODULE: ./lib/cli/program.js
// The commands and their help. Each command's code loads only when it runs.




const EXAMPLES = `
Examples:
  ocr review                                  staged, unstaged and untracked changes
  ocr review --from main --fail-on high       this branch; exit 1 on a high or critical finding
  ocr review -c HEAD -f sarif -o ocr.sarif    one commit, as SARIF
  ocr review --from main --preview            the files and the tokens, with no model

Model:
  Set ANTHROPIC_API_KEY or OPENAI_API_KEY; or, for any other server, OCR_LLM_URL,
  OCR_LLM_MODEL and OCR_LLM_TOKEN. Every flag has a variable: --fail-on is OCR_FAIL_ON.

Exit codes:
  0 passed   1 a finding at or above --fail-on   2 bad usage or configuration   3 incomplete`;
/** Runs the command that `argv` names and returns its exit code. Commander throws for help and for its own errors. */
async function runProgram(argv) {
    let exitCode = 0;
    const ocr = new esm/* Command */.uB("ocr")
        .description("Review a change with a language model.")
        .version((0,assets/* toolVersion */.f)(), "-V, --version", "Show the version.")
        .helpOption("-h, --help", "Show this help.")
        .helpCommand("help [command]", "Show a command's help.")
        .enablePositionalOptions()
        .configureOutput({ outputError: (message, write) => write((0,terminal/* inertLog */.H_)(withoutValues(message))) })
        .showHelpAfterError("Add --help to see the usage.")
        .addHelpText("after", EXAMPLES)
        .exitOverride();
    const review = ocr.command("review").alias("r").description("Review the workspace, a range or a commit.");
    const reviewArgs = addFlags(review, "review");
    review.addHelpText("after", EXAMPLES).action(async () => {
        const args = reviewArgs();
        exitCode = await (await Promise.all(/* import() */[__webpack_require__.e(955), __webpack_require__.e(967), __webpack_require__.e(991)]).then(__webpack_require__.bind(__webpack_require__, 38991))).reviewCommand(args);
    });
    const gate = ocr.command("gate").description("Apply --fail-on and --allow-incomplete to a saved result.");
    const gateArgs = addFlags(gate, "gate");
    gate
        .argument("<result>", "A result.json, or the output of --format json.")
        .addHelpText("after", "\nExample:\n  ocr gate ocr-results/result.json --fail-on high")
        .action(async (file) => {
        exitCode = await (await Promise.all(/* import() */[__webpack_require__.e(902), __webpack_require__.e(0), __webpack_require__.e(743)]).then(__webpack_require__.bind(__webpack_require__, 43743))).gateCommand(file, gateArgs());
    });
    const rules = ocr.command("rules").description("rules check PATH: show the rule that a path gets.");
    const check = rules.command("check").description("Show the rule that a path gets, and its layer.");
    const checkArgs = addFlags(check, "rules check");
    check
        .argument("<path>", "A file of the repository. It need not exist.")
        .addHelpText("after", "\nExample:\n  ocr rules check src/server.ts")
        .action(async (path) => {
        exitCode = await (await Promise.all(/* import() */[__webpack_require__.e(540), __webpack_require__.e(955), __webpack_require__.e(643), __webpack_require__.e(872)]).then(__webpack_require__.bind(__webpack_require__, 66872))).rulesCheckCommand(path, checkArgs());
    });
    const llm = ocr.command("llm").description("llm test: show the model's endpoint and try it.");
    const test = llm.command("test").description("Show the resolved endpoint and try a full tool round trip.");
    const testArgs = addFlags(test, "llm test");
    test
        .addHelpText("after", "\nExample:\n  ocr llm test --llm-url http://localhost:11434/v1 --llm-model qwen3-coder")
        .action(async () => {
        exitCode = await (await Promise.all(/* import() */[__webpack_require__.e(967), __webpack_require__.e(154)]).then(__webpack_require__.bind(__webpack_require__, 64154))).llmTestCommand(testArgs());
    });
    await ocr.parseAsync(argv, { from: "user" });
    return exitCode;
}
/** A mistyped `--token=VALUE` must not put the value in a log. */
function withoutValues(message) {
    return message.replace(/(unknown option '[^=']*)=.*'/s, "$1'");
}

// EXTERNAL MODULE: ./lib/cli/streams.js
var cli_streams = __webpack_require__(56667);
;// CONCATENATED MODULE: ./lib/cli/main.js




const BAD_USAGE = 2;
const INCOMPLETE = 3;
async function main() {
    // Node's own code for a crash is 1, which here means that a finding failed the gate.
    process.exitCode = INCOMPLETE;
    process.on("uncaughtException", (error) => process.exit(explain(error)));
    const streams = [process.stdout, process.stderr];
    // `write` reports the failures that matter.
    for (const stream of streams)
        stream.on("error", () => { });
    const exitCode = await runProgram(process.argv.slice(2)).catch(explain);
    await Promise.allSettled(streams.map((stream) => (0,cli_streams/* write */.M9)(stream, "")));
    // An abandoned request must not hold the process past its deadline.
    process.exit(exitCode);
}
/** Says what went wrong, and returns the exit code for it. */
function explain(error) {
    if (error instanceof esm/* CommanderError */.b7)
        return error.exitCode === 0 ? 0 : BAD_USAGE;
    if (error instanceof errors/* UsageError */.eb || error instanceof errors/* Halt */._V) {
        (0,cli_streams/* tell */.qz)(`error: ${error.message}`);
        return error instanceof errors/* UsageError */.eb ? BAD_USAGE : INCOMPLETE;
    }
    (0,cli_streams/* tell */.qz)(`error: ocr failed unexpectedly. ${(error instanceof Error && error.stack) || (0,errors/* messageOf */.bD)(error)}`);
    return INCOMPLETE;
}


/***/ }),

/***/ 56667:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hd: () => (/* binding */ isTerminal),
/* harmony export */   Li: () => (/* binding */ lookOf),
/* harmony export */   M9: () => (/* binding */ write),
/* harmony export */   qz: () => (/* binding */ tell),
/* harmony export */   yy: () => (/* binding */ print)
/* harmony export */ });
/* harmony import */ var _report_terminal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(91488);

const PIPE_WIDTH = 100;
/** Resolves once the system has all of `text`. A reader that has left, as `head` does, is no error. */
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
/** Lines of an answer, on stdout. */
function print(...lines) {
    return write(process.stdout, `${(0,_report_terminal_js__WEBPACK_IMPORTED_MODULE_0__/* .inertLog */ .H_)(lines.join("\n"))}\n`);
}
/** A remark on the side, on stderr. */
function tell(text) {
    process.stderr.write(`${(0,_report_terminal_js__WEBPACK_IMPORTED_MODULE_0__/* .inertLog */ .H_)(text)}\n`);
}
function isTerminal(stream) {
    return stream.isTTY === true && process.env.TERM !== "dumb";
}
/** How text should look on a stream, or with none, in a file. */
function lookOf(stream) {
    if (!stream)
        return { colour: false, width: PIPE_WIDTH };
    const { NO_COLOR, FORCE_COLOR } = process.env;
    const colour = FORCE_COLOR ? !/^(0|false)$/i.test(FORCE_COLOR) : !NO_COLOR && isTerminal(stream);
    return { colour, width: stream.columns || PIPE_WIDTH };
}


/***/ })

};
