export const id = 154;
export const ids = [154];
export const modules = {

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

/***/ 64154:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  llmTestCommand: () => (/* binding */ llmTestCommand)
});

// EXTERNAL MODULE: ./lib/args/endpoint.js + 4 modules
var args_endpoint = __webpack_require__(999);
// EXTERNAL MODULE: ./lib/errors.js
var errors = __webpack_require__(452);
// EXTERNAL MODULE: ./lib/model/connect.js + 4 modules
var connect = __webpack_require__(89647);
// EXTERNAL MODULE: ./lib/model/model.js
var model_model = __webpack_require__(26256);
// EXTERNAL MODULE: ./lib/model/usage.js
var usage = __webpack_require__(81218);
;// CONCATENATED MODULE: ./lib/model/probe.js


/** Leaves a thinking model room to think, and fits a small context. */
const OUTPUT_TOKENS = 2_000;
const SYSTEM = "This is a connection test. Use the tool as asked, and keep your answer to one line.";
const TASK = "Call file_read on README.md, then say what its first line is.";
const FILE = "1 | The connection works.";
const FILE_READ = {
    name: "file_read",
    description: "Read a file of the repository.",
    parameters: { type: "object", properties: { file_path: { type: "string" } }, required: ["file_path"] },
};
/** Tries all that a review needs of a model: it calls a tool, takes its own turn back with the result, and answers. */
async function probe(model, signal) {
    const started = performance.now();
    const ask = (...messages) => model.complete({ tools: [FILE_READ], system: SYSTEM, messages, maxOutputTokens: OUTPUT_TOKENS }, signal);
    const task = { role: "user", text: TASK };
    const first = await ask(task);
    if (first.message.calls.length === 0) {
        const message = "The model answered without calling the tool it was offered, and a review needs tool calls. " +
            "Choose a model that can make them, or turn on the server's tool calling.";
        throw new model_model/* ModelError */.m("fatal", message, { cost: first.usage ?? "unknown" });
    }
    const results = first.message.calls.map(({ id }) => ({ callId: id, text: FILE }));
    const second = await ask(task, first.message, { role: "user", results });
    return {
        usage: first.usage && second.usage && (0,usage/* addUsage */.vk)(first.usage, second.usage),
        elapsedMs: Math.round(performance.now() - started),
    };
}

// EXTERNAL MODULE: ./lib/report/figures.js
var figures = __webpack_require__(40819);
// EXTERNAL MODULE: ./lib/cli/endpoint.js
var cli_endpoint = __webpack_require__(90773);
// EXTERNAL MODULE: ./lib/cli/streams.js
var streams = __webpack_require__(56667);
;// CONCATENATED MODULE: ./lib/cli/llm-test.js








/** Nothing is retried, so the first fault shows at once; `llm-timeout` bounds each request. */
async function llmTestCommand(args) {
    const endpoint = (0,cli_endpoint/* requireEndpoint */.V)(args);
    const model = (0,connect/* connect */.N)(endpoint);
    await (0,streams/* print */.yy)(`Model: ${(0,args_endpoint/* describeEndpoint */.N)(endpoint)}.`);
    const { usage, elapsedMs } = await probe(model, new AbortController().signal).catch(explain);
    const spent = usage
        ? `It reported ${(0,figures/* formatTokens */._y)(usage.input + usage.output)} tokens.`
        : "It reported no usage, so token-budget will count each call at its upper bound.";
    await (0,streams/* print */.yy)(`OK: the model called a tool and took its result in ${(0,figures/* formatTime */.fU)(elapsedMs)}. ${spent}`);
    return 0;
}
function explain(error) {
    if (!(error instanceof model_model/* ModelError */.m))
        throw error;
    const mayPass = error.kind === "transient" || error.kind === "empty";
    throw mayPass ? new errors/* Halt */._V("provider", error.message) : new errors/* UsageError */.eb(error.message);
}


/***/ }),

/***/ 81218:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   RP: () => (/* binding */ totalTokens),
/* harmony export */   ho: () => (/* binding */ costOf),
/* harmony export */   vk: () => (/* binding */ addUsage),
/* harmony export */   yJ: () => (/* binding */ NO_USAGE)
/* harmony export */ });
const NO_USAGE = { input: 0, output: 0, cacheRead: 0, cacheWrite: 0 };
function addUsage(a, b) {
    return {
        input: a.input + b.input,
        output: a.output + b.output,
        cacheRead: a.cacheRead + b.cacheRead,
        cacheWrite: a.cacheWrite + b.cacheWrite,
    };
}
function totalTokens(usage) {
    return usage.input + usage.output;
}
/** A cache write is priced as plain input, since `llm-price` has no figure for it. */
function costOf({ input, output, cacheRead }, price) {
    return Math.round((input - cacheRead) * price.input + cacheRead * price.cached + output * price.output) / 1e6;
}


/***/ })

};
