export const id = 4763;
export const ids = [4763];
export const modules = {

/***/ 34763:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   probe: () => (/* binding */ probe)
/* harmony export */ });
/* harmony import */ var _model_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51196);
/* harmony import */ var _tokens_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(40211);
// The test conversation of `ocr llm test`.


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
/** Checks what a review needs: the model calls a tool, accepts its own turn in the history, and answers. */
async function probe(model, signal) {
    const started = performance.now();
    const ask = (...messages) => model.complete({ tools: [FILE_READ], system: SYSTEM, messages, maxOutputTokens: OUTPUT_TOKENS }, signal);
    const task = { role: "user", text: TASK };
    const first = await ask(task);
    if (first.message.calls.length === 0) {
        const message = "The model answered without calling the tool it was offered, and a review needs tool calls. " +
            "Choose a model that can make them, or turn on the server's tool calling.";
        throw new _model_js__WEBPACK_IMPORTED_MODULE_0__/* .ModelError */ .m("fatal", message, { cost: first.usage ?? "unknown" });
    }
    const results = first.message.calls.map(({ id }) => ({ callId: id, text: FILE }));
    const second = await ask(task, first.message, { role: "user", results });
    return {
        usage: first.usage && second.usage && (0,_tokens_js__WEBPACK_IMPORTED_MODULE_1__/* .addUsage */ .vk)(first.usage, second.usage),
        elapsedMs: Math.round(performance.now() - started),
    };
}


/***/ }),

/***/ 40211:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Q: () => (/* binding */ clip),
/* harmony export */   HU: () => (/* binding */ messageBytes),
/* harmony export */   PH: () => (/* binding */ estimateInput),
/* harmony export */   QU: () => (/* binding */ BYTES_PER_TOKEN),
/* harmony export */   RP: () => (/* binding */ totalTokens),
/* harmony export */   TX: () => (/* binding */ inputBound),
/* harmony export */   bP: () => (/* binding */ estimateTokens),
/* harmony export */   ho: () => (/* binding */ costOf),
/* harmony export */   vk: () => (/* binding */ addUsage),
/* harmony export */   yJ: () => (/* binding */ NO_USAGE)
/* harmony export */ });
/** Code averages about four bytes a token; three leaves room for denser text. */
const BYTES_PER_TOKEN = 3;
/** What a provider wraps around a request and around each message: roles, delimiters, its own tool instructions. */
const REQUEST_FRAME_BYTES = 600;
const MESSAGE_FRAME_BYTES = 100;
function estimateTokens(text) {
    return Math.ceil(Buffer.byteLength(text) / BYTES_PER_TOKEN);
}
/** The start of `text` that fits in about `tokens`, with a mark where it was cut. */
function clip(text, tokens) {
    const { read } = new TextEncoder().encodeInto(text, new Uint8Array(Math.max(0, tokens) * BYTES_PER_TOKEN));
    return read === text.length ? text : `${text.slice(0, read)}… (cut)`;
}
function messageBytes(message) {
    const frames = 1 + (message.role === "user" ? (message.results?.length ?? 0) : 0);
    return jsonBytes(message.role === "user" ? message : message.native) + frames * MESSAGE_FRAME_BYTES;
}
/** A request's likely input tokens, for deciding whether it fits the context window. */
function estimateInput(request) {
    return (request.counted?.tokens ?? 0) + Math.ceil(uncountedBytes(request) / BYTES_PER_TOKEN);
}
/** An upper bound on a request's input tokens, since a token is at least one byte. */
function inputBound(request) {
    return (request.counted?.tokens ?? 0) + uncountedBytes(request);
}
function uncountedBytes({ system, tools, messages, counted }) {
    const fixed = counted ? 0 : REQUEST_FRAME_BYTES + jsonBytes([system, tools]);
    return messages.slice(counted?.messages).reduce((sum, message) => sum + messageBytes(message), fixed);
}
function jsonBytes(value) {
    return Buffer.byteLength(JSON.stringify(value));
}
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
