export const id = 1346;
export const ids = [1346];
export const modules = {

/***/ 91346:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   adapter: () => (/* binding */ adapter)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(41514);
/* harmony import */ var _adapter_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15593);


const MARKER = { type: "ephemeral" };
const TRUNCATED_REASONS = [
    "max_tokens",
    "model_context_window_exceeded",
    "schema_enforcement_failed",
];
const ReplyBody = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    content: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .looseObject */ ._H3({ type: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), text: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().nullish(), name: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().nullish() })),
    stop_reason: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().nullish(),
    stop_details: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ category: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().regex(/^\w{1,40}$/) })
        .optional()
        .catch(undefined),
});
const UsageBody = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    usage: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
        input_tokens: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().nonnegative(),
        output_tokens: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(),
        cache_read_input_tokens: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().nullish(),
        cache_creation_input_tokens: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().nullish(),
    }),
});
const adapter = {
    writeRequest(request, { model }) {
        const tools = request.tools.map(({ name, description, parameters }) => ({
            name,
            description,
            input_schema: parameters,
        }));
        return {
            model,
            max_tokens: request.maxOutputTokens,
            tools: tools.length > 0 ? tools : undefined,
            system: request.system.trim() ? textBlocks(request.system, MARKER) : undefined,
            messages: writeMessages(request),
        };
    },
    readTurn(json, readCall) {
        const reply = ReplyBody.safeParse(json).data;
        if (!reply)
            return undefined;
        // The API can send blank text blocks, but refuses them in the history.
        const blocks = reply.content.filter((block) => block.type !== "text" || block.text?.trim());
        const calls = [];
        const native = blocks.map((block) => {
            if (block.type !== "tool_use")
                return block;
            const call = readCall(block.id, block.name, block.input);
            calls.push(call);
            return { ...block, ...writeCall(call) };
        });
        return {
            text: blocks.map((block) => (block.type === "text" ? block.text : "")).join(""),
            thinking: blocks.map((block) => (block.type === "thinking" ? block.thinking : "")).join(""),
            calls,
            native,
            truncated: TRUNCATED_REASONS.includes(reply.stop_reason),
            declined: reply.stop_reason === "refusal",
            policy: reply.stop_details?.category,
        };
    },
    amendTurn(native, text, calls) {
        const blocks = native;
        return [
            ...blocks.filter(({ type }) => type !== "text" && type !== "tool_use"),
            ...textBlocks(text, undefined),
            ...blocks.filter(({ type }) => type === "tool_use"),
            ...calls.map(writeCall),
        ];
    },
    readUsage(json) {
        const usage = UsageBody.safeParse(json).data?.usage;
        if (!usage)
            return undefined;
        const cacheRead = usage.cache_read_input_tokens ?? 0;
        const cacheWrite = usage.cache_creation_input_tokens ?? 0;
        // Here `input_tokens` leaves out what the cache read or wrote.
        return { input: usage.input_tokens + cacheRead + cacheWrite, output: usage.output_tokens, cacheRead, cacheWrite };
    },
};
/** The API allows four cache markers. We set three: after the system text, the shared text and the last message. */
function writeMessages({ messages }) {
    return messages.map((message, index) => {
        if (message.role === "assistant") {
            return { role: "assistant", content: message.native };
        }
        const content = userBlocks(message, index === 0 ? MARKER : undefined);
        const last = content.at(-1);
        if (last && index === messages.length - 1)
            last.cache_control = MARKER;
        return { role: "user", content };
    });
}
function userBlocks({ results = [], shared, text }, afterShared) {
    const resultBlocks = results.map((result) => ({
        type: "tool_result",
        tool_use_id: result.callId,
        content: (0,_adapter_js__WEBPACK_IMPORTED_MODULE_0__/* .resultText */ .D6)(result),
        is_error: result.isError,
    }));
    return [...resultBlocks, ...textBlocks(shared, afterShared), ...textBlocks(text, undefined)];
}
function textBlocks(text, marker) {
    return text?.trim() ? [{ type: "text", text, cache_control: marker }] : [];
}
function writeCall({ id, name, arguments: args }) {
    return { type: "tool_use", id, name, input: (0,_adapter_js__WEBPACK_IMPORTED_MODULE_0__/* .historyArguments */ .PL)(args) };
}


/***/ })

};
