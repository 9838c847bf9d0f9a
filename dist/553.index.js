export const id = 553;
export const ids = [553];
export const modules = {

/***/ 90553:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   adapter: () => (/* binding */ adapter)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(41514);
/* harmony import */ var _adapter_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15593);
/* harmony import */ var _openai_shared_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(63854);



const OPENAI_HOST = /(^|\.)openai(\.azure)?\.com$/;
const Call = zod__WEBPACK_IMPORTED_MODULE_2__/* .looseObject */ ._H3({ function: zod__WEBPACK_IMPORTED_MODULE_2__/* .looseObject */ ._H3({ name: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() }) });
const ReplyBody = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    system_fingerprint: zod__WEBPACK_IMPORTED_MODULE_2__/* .unknown */ .L5J().optional(),
    choices: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        message: zod__WEBPACK_IMPORTED_MODULE_2__/* .looseObject */ ._H3({ content: _openai_shared_js__WEBPACK_IMPORTED_MODULE_1__/* .Content */ .UC, tool_calls: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(Call).nullish() }),
        finish_reason: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().nullish(),
    })),
});
const adapter = {
    writeRequest(request, { url, model }) {
        const { tools, system } = request;
        const isOpenAi = OPENAI_HOST.test(url.hostname);
        const messages = request.messages.flatMap((message) => writeMessage(message, isOpenAi));
        return {
            model,
            // A server that does not know the newer name may ignore it, and write without limit.
            [isOpenAi ? "max_completion_tokens" : "max_tokens"]: request.maxOutputTokens,
            prompt_cache_key: (0,_openai_shared_js__WEBPACK_IMPORTED_MODULE_1__/* .cacheKey */ .k$)(request),
            tools: tools.length > 0 ? tools.map((tool) => ({ type: "function", function: tool })) : undefined,
            messages: [...(system ? [{ role: "system", content: system }] : []), ...messages],
        };
    },
    readTurn(json, readCall) {
        const reply = ReplyBody.safeParse(json).data;
        const choice = reply?.choices[0];
        if (!choice)
            return undefined;
        const { tool_calls: given, ...message } = choice.message;
        const calls = [];
        const nativeCalls = (given ?? []).map((item) => {
            const call = readCall(item.id, item.function.name, item.function.arguments);
            calls.push(call);
            return { ...item, ...writeCall(call) };
        });
        return {
            text: (0,_openai_shared_js__WEBPACK_IMPORTED_MODULE_1__/* .contentText */ .Tf)(message.content),
            thinking: [message.reasoning_content, message.reasoning].find((each) => typeof each === "string"),
            calls,
            // Some servers send an empty list of calls, but refuse it in the history.
            native: { ...message, role: "assistant", ...(calls.length > 0 && { tool_calls: nativeCalls }) },
            truncated: choice.finish_reason === "length",
            dropsMessages: reply.system_fingerprint === "fp_ollama" || undefined,
            malformedCall: choice.finish_reason === "malformed_function_call",
            declined: Boolean(message.refusal) || choice.finish_reason === "content_filter",
        };
    },
    amendTurn(native, text, calls) {
        const message = native;
        const all = [...(message.tool_calls ?? []), ...calls.map(writeCall)];
        return { ...message, content: text || null, ...(all.length > 0 && { tool_calls: all }) };
    },
    readUsage: (0,_openai_shared_js__WEBPACK_IMPORTED_MODULE_1__/* .usageReader */ .To)("prompt_tokens", "completion_tokens"),
};
function writeMessage(message, isOpenAi) {
    if (message.role === "assistant")
        return [message.native];
    const { results = [] } = message;
    const text = (0,_openai_shared_js__WEBPACK_IMPORTED_MODULE_1__/* .userText */ .fz)(message);
    if (results.length === 0)
        return text ? [{ role: "user", content: isOpenAi ? (0,_openai_shared_js__WEBPACK_IMPORTED_MODULE_1__/* .userParts */ .Ar)(message, "text") : text }] : [];
    // Mistral's models refuse a user message after a tool message, on any server. So the text joins the last result.
    return results.map((result) => ({
        role: "tool",
        tool_call_id: result.callId,
        content: text && result === results.at(-1) ? `${(0,_adapter_js__WEBPACK_IMPORTED_MODULE_0__/* .resultText */ .D6)(result)}\n\n${text}` : (0,_adapter_js__WEBPACK_IMPORTED_MODULE_0__/* .resultText */ .D6)(result),
    }));
}
function writeCall({ id, name, arguments: args }) {
    return { id, type: "function", function: { name, arguments: (0,_openai_shared_js__WEBPACK_IMPORTED_MODULE_1__/* .historyArgumentText */ .hV)(args) } };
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
