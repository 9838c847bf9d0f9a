export const id = 4807;
export const ids = [4807];
export const modules = {

/***/ 84807:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   adapter: () => (/* binding */ adapter)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(52224);
/* harmony import */ var _adapter_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16989);
/* harmony import */ var _openai_shared_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(14074);



const ReplyBody = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    status: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(["completed", "incomplete"]).nullish(),
    incomplete_details: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ reason: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().nullish() }).nullish(),
    output: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .looseObject */ ._H3({ type: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), name: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().nullish(), content: _openai_shared_js__WEBPACK_IMPORTED_MODULE_1__/* .Content */ .UC })),
});
const UsageBody = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    usage: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        input_tokens: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(),
        output_tokens: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(),
        total_tokens: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().nullish(),
        input_tokens_details: _openai_shared_js__WEBPACK_IMPORTED_MODULE_1__/* .CacheCounts */ .JI,
    }),
});
const adapter = {
    optionalFields: {
        prompt_cache_key: /prompt_cache_key/,
        include: /(['"`]|: )include\b|\binclude(:| is not)|encrypted.content\W+is not supported/i,
    },
    writeRequest,
    readTurn,
    amendTurn,
    readUsage,
};
/** Stateless: the provider keeps nothing, so the model's reasoning travels in the conversation, encrypted. */
function writeRequest(request, settings) {
    // A strict tool, which is the default here, can have no optional arguments.
    const tools = request.tools.map((tool) => ({ type: "function", ...tool, strict: false }));
    return {
        model: settings.model,
        max_output_tokens: request.maxOutputTokens,
        store: false,
        include: settings.refused.has("include") ? undefined : ["reasoning.encrypted_content"],
        prompt_cache_key: (0,_openai_shared_js__WEBPACK_IMPORTED_MODULE_1__/* .cacheKey */ .k$)(request, settings),
        tools: tools.length > 0 ? tools : undefined,
        instructions: request.system || undefined,
        input: request.messages.flatMap(writeMessage),
    };
}
function writeMessage(message) {
    if (message.role === "assistant")
        return message.native;
    const results = (message.results ?? []).map((result) => ({ type: "function_call_output", call_id: result.callId, output: (0,_adapter_js__WEBPACK_IMPORTED_MODULE_0__/* .resultText */ .D6)(result) }));
    const content = (0,_openai_shared_js__WEBPACK_IMPORTED_MODULE_1__/* .userText */ .fz)(message);
    return content ? [...results, { role: "user", content }] : results;
}
function readTurn(json, readCall) {
    const reply = ReplyBody.safeParse(json).data;
    if (!reply)
        return undefined;
    const messages = reply.output.filter((item) => item.type === "message");
    const parts = messages.flatMap(({ content }) => (Array.isArray(content) ? content : []));
    const calls = [];
    // `created_by` is the one field of an output item that is not valid as input.
    const native = reply.output.map(({ created_by: _, ...item }) => {
        if (item.type !== "function_call")
            return item;
        const call = readCall(item.call_id, item.name, item.arguments);
        calls.push(call);
        return { ...item, ...writeCall(call) };
    });
    return {
        text: messages.map(({ content }) => (0,_openai_shared_js__WEBPACK_IMPORTED_MODULE_1__/* .contentText */ .Tf)(content)).join("\n"),
        calls,
        // A reply that was cut off may end with reasoning. The API refuses that in the history.
        native: native.slice(0, native.findLastIndex((item) => item.type !== "reasoning") + 1),
        truncated: [reply, ...reply.output].some(({ status }) => status === "incomplete"),
        declined: reply.incomplete_details?.reason === "content_filter" || parts.some(({ type }) => type === "refusal"),
    };
}
function amendTurn(native, text, calls) {
    const items = native;
    return [
        ...items.filter(({ type }) => type !== "message" && type !== "function_call"),
        ...(text ? [{ role: "assistant", content: text }] : []),
        ...items.filter(({ type }) => type === "function_call"),
        ...calls.map(writeCall),
    ];
}
function writeCall({ id, name, arguments: args }) {
    return { type: "function_call", call_id: id, name, arguments: (0,_openai_shared_js__WEBPACK_IMPORTED_MODULE_1__/* .historyArgumentText */ .hV)(args) };
}
function readUsage(json) {
    const usage = UsageBody.safeParse(json).data?.usage;
    return usage && (0,_openai_shared_js__WEBPACK_IMPORTED_MODULE_1__/* .toUsage */ .Vl)(usage.input_tokens, usage.output_tokens, usage.total_tokens, usage.input_tokens_details);
}


/***/ }),

/***/ 14074:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JI: () => (/* binding */ CacheCounts),
/* harmony export */   Tf: () => (/* binding */ contentText),
/* harmony export */   UC: () => (/* binding */ Content),
/* harmony export */   Vl: () => (/* binding */ toUsage),
/* harmony export */   fz: () => (/* binding */ userText),
/* harmony export */   hV: () => (/* binding */ historyArgumentText),
/* harmony export */   k$: () => (/* binding */ cacheKey)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(52224);
/* harmony import */ var _adapter_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16989);
// What Chat Completions and Responses have in common.



const CacheCounts = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ cached_tokens: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().nullish(), cache_write_tokens: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().nullish() })
    .nullish();
/** A message's content: plain text, or typed parts. */
const Content = zod__WEBPACK_IMPORTED_MODULE_2__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .looseObject */ ._H3({ type: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), text: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().nullish() }))])
    .nullish();
function contentText(content) {
    if (!Array.isArray(content))
        return content ?? "";
    return content.map(({ type, text }) => (type === "text" || type === "output_text" ? text : "")).join("");
}
function userText({ shared, text }) {
    return [shared, text].filter((part) => part?.trim()).join("\n\n");
}
/** A call's arguments for the history: exactly as the model wrote them, or `{}` if they do not parse. */
function historyArgumentText(argumentText) {
    return Object.keys((0,_adapter_js__WEBPACK_IMPORTED_MODULE_1__/* .historyArguments */ .PL)(argumentText)).length > 0 ? argumentText : "{}";
}
/** Routes requests with the same tools and system text to the same prompt cache. */
function cacheKey({ tools, system }, { refused }) {
    if (refused.has("prompt_cache_key"))
        return undefined;
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)("sha256")
        .update(JSON.stringify([tools, system]))
        .digest("hex")
        .slice(0, 32);
}
/** Cache counts are a part of `input`. Some compatible servers count thinking in `total` alone. */
function toUsage(input, output, total, cache) {
    return (0,_adapter_js__WEBPACK_IMPORTED_MODULE_1__/* .validUsage */ .u0)({
        input,
        output: Math.max(output, (total ?? 0) - input),
        cacheRead: cache?.cached_tokens ?? 0,
        cacheWrite: cache?.cache_write_tokens ?? 0,
    });
}


/***/ })

};
