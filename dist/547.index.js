export const id = 547;
export const ids = [547];
export const modules = {

/***/ 30547:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   adapter: () => (/* binding */ adapter)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(41514);
/* harmony import */ var _adapter_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15593);
/* harmony import */ var _openai_shared_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(63854);



const ReplyBody = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    status: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(["completed", "incomplete"]).nullish(),
    incomplete_details: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ reason: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().nullish() }).nullish(),
    output: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .looseObject */ ._H3({ type: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), name: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().nullish(), content: _openai_shared_js__WEBPACK_IMPORTED_MODULE_1__/* .Content */ .UC })),
});
const adapter = {
    /** Stateless: the provider keeps nothing, so the model's reasoning travels in the conversation, encrypted. */
    writeRequest(request, settings) {
        // A strict tool, which is the default here, can have no optional arguments.
        const tools = request.tools.map((tool) => ({ type: "function", ...tool, strict: false }));
        return {
            model: settings.model,
            max_output_tokens: request.maxOutputTokens,
            store: false,
            include: ["reasoning.encrypted_content"],
            prompt_cache_key: (0,_openai_shared_js__WEBPACK_IMPORTED_MODULE_1__/* .cacheKey */ .k$)(request),
            tools: tools.length > 0 ? tools : undefined,
            instructions: request.system || undefined,
            input: request.messages.flatMap(writeMessage),
        };
    },
    readTurn(json, readCall) {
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
            thinking: reply.output
                .flatMap(({ type, content }) => (type === "reasoning" && Array.isArray(content) ? content : []))
                .map(({ text }) => text)
                .join(""),
            calls,
            // A reply that was cut off may end with reasoning. The API refuses that in the history.
            native: native.slice(0, native.findLastIndex((item) => item.type !== "reasoning") + 1),
            truncated: [reply, ...reply.output].some(({ status }) => status === "incomplete"),
            declined: reply.incomplete_details?.reason === "content_filter" || parts.some(({ type }) => type === "refusal"),
        };
    },
    amendTurn(native, text, calls) {
        const items = native;
        return [
            ...items.filter(({ type }) => type !== "message" && type !== "function_call"),
            ...(text ? [{ role: "assistant", content: text }] : []),
            ...items.filter(({ type }) => type === "function_call"),
            ...calls.map(writeCall),
        ];
    },
    readUsage: (0,_openai_shared_js__WEBPACK_IMPORTED_MODULE_1__/* .usageReader */ .To)("input_tokens", "output_tokens"),
};
function writeMessage(message) {
    if (message.role === "assistant")
        return message.native;
    const results = (message.results ?? []).map((result) => ({ type: "function_call_output", call_id: result.callId, output: (0,_adapter_js__WEBPACK_IMPORTED_MODULE_0__/* .resultText */ .D6)(result) }));
    const content = (0,_openai_shared_js__WEBPACK_IMPORTED_MODULE_1__/* .userParts */ .Ar)(message, "input_text");
    return content ? [...results, { role: "user", content }] : results;
}
function writeCall({ id, name, arguments: args }) {
    return { type: "function_call", call_id: id, name, arguments: (0,_openai_shared_js__WEBPACK_IMPORTED_MODULE_1__/* .historyArgumentText */ .hV)(args) };
}


/***/ }),

/***/ 63854:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ar: () => (/* binding */ userParts),
/* harmony export */   Tf: () => (/* binding */ contentText),
/* harmony export */   To: () => (/* binding */ usageReader),
/* harmony export */   UC: () => (/* binding */ Content),
/* harmony export */   fz: () => (/* binding */ userText),
/* harmony export */   hV: () => (/* binding */ historyArgumentText),
/* harmony export */   k$: () => (/* binding */ cacheKey)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(41514);
/* harmony import */ var _adapter_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(15593);
// What Chat Completions and Responses have in common.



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
/**
 * From GPT-5.6 on, only a prefix that ends at a breakpoint is cached, and the implicit one is at the latest message.
 * So the shared text is a part of its own with a breakpoint, or no agent would find what another has cached.
 */
function userParts(message, type) {
    const { shared, text } = message;
    if (!shared?.trim() || !text?.trim())
        return userText(message);
    return [
        { type, text: shared, prompt_cache_breakpoint: { mode: "explicit" } },
        { type, text },
    ];
}
/** A call's arguments for the history: exactly as the model wrote them, or `{}` if they do not parse. */
function historyArgumentText(argumentText) {
    return Object.keys((0,_adapter_js__WEBPACK_IMPORTED_MODULE_1__/* .historyArguments */ .PL)(argumentText)).length > 0 ? argumentText : "{}";
}
/** Routes requests with the same tools and system text to the same prompt cache. */
function cacheKey({ tools, system }) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)("sha256")
        .update(JSON.stringify([tools, system]))
        .digest("hex")
        .slice(0, 32);
}
const Cache = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ cached_tokens: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().nullish(), cache_write_tokens: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().nullish() });
const Counts = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ input: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(), output: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(), total: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().nullish(), cache: Cache.nullish() });
/** The two APIs report the same counts under different names. Cache counts are a part of the input. */
function usageReader(inputKey, outputKey) {
    return (json) => {
        const usage = json?.usage ?? {};
        const { [inputKey]: input, [outputKey]: output, total_tokens: total, [`${inputKey}_details`]: cache } = usage;
        const counts = Counts.safeParse({ input, output, total, cache }).data;
        if (!counts)
            return undefined;
        return {
            input: counts.input,
            // Some compatible servers count thinking in the total alone.
            output: Math.max(counts.output, (counts.total ?? 0) - counts.input),
            cacheRead: counts.cache?.cached_tokens ?? 0,
            cacheWrite: counts.cache?.cache_write_tokens ?? 0,
        };
    };
}


/***/ })

};
