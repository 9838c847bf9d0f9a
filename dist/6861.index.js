export const id = 6861;
export const ids = [6861];
export const modules = {

/***/ 16861:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   adapter: () => (/* binding */ adapter)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(52224);
/* harmony import */ var _adapter_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16989);
/* harmony import */ var _openai_shared_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(14074);



/** `model_length` is Mistral's. */
const TRUNCATED_REASONS = ["length", "model_length"];
const Call = zod__WEBPACK_IMPORTED_MODULE_2__/* .looseObject */ ._H3({ function: zod__WEBPACK_IMPORTED_MODULE_2__/* .looseObject */ ._H3({ name: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() }) });
const ReplyBody = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    system_fingerprint: zod__WEBPACK_IMPORTED_MODULE_2__/* .unknown */ .L5J().optional(),
    choices: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        message: zod__WEBPACK_IMPORTED_MODULE_2__/* .looseObject */ ._H3({ content: _openai_shared_js__WEBPACK_IMPORTED_MODULE_1__/* .Content */ .UC, tool_calls: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(Call).nullish() }),
        finish_reason: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().nullish(),
    })),
});
const UsageBody = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    usage: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        prompt_tokens: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(),
        completion_tokens: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(),
        total_tokens: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().nullish(),
        prompt_tokens_details: _openai_shared_js__WEBPACK_IMPORTED_MODULE_1__/* .CacheCounts */ .JI,
    }),
});
const adapter = {
    optionalFields: { prompt_cache_key: /prompt_cache_key/, output_cap: /\bmax_(completion_)?tokens\b/ },
    writeRequest,
    readTurn,
    amendTurn,
    readUsage,
};
function writeRequest(request, settings) {
    const { tools, system, messages } = request;
    return {
        model: settings.model,
        [outputCapField(settings)]: request.maxOutputTokens,
        prompt_cache_key: (0,_openai_shared_js__WEBPACK_IMPORTED_MODULE_1__/* .cacheKey */ .k$)(request, settings),
        tools: tools.length > 0 ? tools.map((tool) => ({ type: "function", function: tool })) : undefined,
        messages: [...(system ? [{ role: "system", content: system }] : []), ...messages.flatMap(writeMessage)],
    };
}
/**
 * OpenAI and Azure get `max_completion_tokens`. Other servers get `max_tokens`, since one that does not know the newer
 * name may ignore it and write without limit. A server that refuses its name gets the other one.
 */
function outputCapField({ url, refused }) {
    const isOpenAi = /(^|\.)openai(\.azure)?\.com$/.test(url.hostname);
    return isOpenAi === refused.has("output_cap") ? "max_tokens" : "max_completion_tokens";
}
function writeMessage(message) {
    if (message.role === "assistant")
        return [message.native];
    const { results = [] } = message;
    const text = (0,_openai_shared_js__WEBPACK_IMPORTED_MODULE_1__/* .userText */ .fz)(message);
    if (results.length === 0)
        return text ? [{ role: "user", content: text }] : [];
    // Mistral's models refuse a user message after a tool message, on any server. So the text joins the last result.
    return results.map((result) => ({
        role: "tool",
        tool_call_id: result.callId,
        content: text && result === results.at(-1) ? `${(0,_adapter_js__WEBPACK_IMPORTED_MODULE_0__/* .resultText */ .D6)(result)}\n\n${text}` : (0,_adapter_js__WEBPACK_IMPORTED_MODULE_0__/* .resultText */ .D6)(result),
    }));
}
function readTurn(json, readCall) {
    const reply = ReplyBody.safeParse(json).data;
    const choice = reply?.choices[0];
    if (!choice)
        return undefined;
    const { tool_calls: given, ...message } = choice.message;
    const calls = [];
    const nativeCalls = (given ?? []).map((item) => {
        const call = readCall(item.id, item.function.name, item.function.arguments);
        calls.push(call);
        const written = writeCall(call);
        return { ...item, ...written, function: { ...item.function, ...written.function } };
    });
    return {
        text: (0,_openai_shared_js__WEBPACK_IMPORTED_MODULE_1__/* .contentText */ .Tf)(message.content),
        calls,
        // Some servers send an empty list of calls, but refuse it in the history.
        native: { ...message, role: "assistant", ...(calls.length > 0 && { tool_calls: nativeCalls }) },
        truncated: TRUNCATED_REASONS.includes(choice.finish_reason),
        dropsMessages: reply.system_fingerprint === "fp_ollama" || undefined,
        malformedCall: /malformed_function_call/i.test(choice.finish_reason ?? ""),
        declined: Boolean(message.refusal) || choice.finish_reason === "content_filter",
    };
}
function amendTurn(native, text, calls) {
    const message = native;
    return { ...message, content: text, tool_calls: [...(message.tool_calls ?? []), ...calls.map(writeCall)] };
}
function writeCall({ id, name, arguments: args }) {
    return { id, type: "function", function: { name, arguments: (0,_openai_shared_js__WEBPACK_IMPORTED_MODULE_1__/* .historyArgumentText */ .hV)(args) } };
}
function readUsage(json) {
    const usage = UsageBody.safeParse(json).data?.usage;
    return (usage && (0,_openai_shared_js__WEBPACK_IMPORTED_MODULE_1__/* .toUsage */ .Vl)(usage.prompt_tokens, usage.completion_tokens, usage.total_tokens, usage.prompt_tokens_details));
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
