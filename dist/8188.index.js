export const id = 8188;
export const ids = [8188];
export const modules = {

/***/ 51251:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ partialReview)
/* harmony export */ });
/* harmony import */ var _base_format_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(71298);
/* harmony import */ var _model_tokens_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(40211);
/* harmony import */ var _result_build_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(89856);
/* harmony import */ var _result_review_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(52689);
// What a log without its last line still says. The findings are the agents' own: not verified, merged or given ids.




function partialReview({ start, units: byId, lastMs }) {
    const units = [...byId.values()];
    const usage = units.reduce((sum, unit) => (0,_model_tokens_js__WEBPACK_IMPORTED_MODULE_0__/* .addUsage */ .vk)(sum, unit.usage), _model_tokens_js__WEBPACK_IMPORTED_MODULE_0__/* .NO_USAGE */ .yJ);
    const drafts = units.flatMap(({ id, end }) => (end?.result.drafts ?? []).map((draft) => findingOf(draft, id)));
    const comments = drafts.filter(({ dropped }) => !dropped);
    const files = filesOf(units);
    const reviewed = files.filter(({ outcome }) => outcome === "reviewed").length;
    return {
        schema_version: _result_review_js__WEBPACK_IMPORTED_MODULE_2__/* .RESULT_VERSION */ .R,
        status: "partial",
        message: `The review is still running, or never ended. This is what its agents found in ${(0,_base_format_js__WEBPACK_IMPORTED_MODULE_3__/* .counted */ .hS)(reviewed, "file")}, before duplicates, dismissals and min-severity apply.`,
        session_id: start.session_id,
        llm: { model: start.basis.model },
        repository: start.repository,
        change_number: start.change_number,
        summary: {
            files_reviewed: reviewed,
            comments: comments.length,
            total_tokens: (0,_model_tokens_js__WEBPACK_IMPORTED_MODULE_0__/* .totalTokens */ .RP)(usage),
            input_tokens: usage.input,
            output_tokens: usage.output,
            cache_read_tokens: usage.cacheRead,
            cache_write_tokens: usage.cacheWrite,
            elapsed_ms: lastMs,
        },
        comments,
        dropped: drafts.flatMap((draft) => (draft.dropped ? { ...draft, reason: draft.dropped } : [])),
        files,
        warnings: units.flatMap(({ end }) => end?.result.warnings ?? []),
        manifest: {
            ...start.basis,
            schema_version: _result_build_js__WEBPACK_IMPORTED_MODULE_1__/* .MANIFEST_VERSION */ .hh,
            status: "partial",
            max_tokens_budget: Number(start.basis.inputs.options.tokenBudget ?? 0),
            actual_tokens_used: (0,_model_tokens_js__WEBPACK_IMPORTED_MODULE_0__/* .totalTokens */ .RP)(usage),
            subtask_count: units.length,
            comment_count: comments.length,
            timestamp: start.time,
            files,
        },
    };
}
function findingOf(draft, unit) {
    return { ...draft, id: "", fingerprint: "", unit, rule: "" };
}
/** A file is reviewed only if each of its units finished. */
function filesOf(units) {
    const files = new Map();
    for (const { paths, end } of units) {
        const detail = end ? end.halt?.message : "The log ends before its review does.";
        for (const path of paths) {
            if (detail)
                files.set(path, { path, outcome: "unfinished", reason: end?.halt?.reason, detail });
            else if (!files.has(path))
                files.set(path, { path, outcome: "reviewed" });
        }
    }
    return [...files.values()];
}


/***/ }),

/***/ 53380:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Qs: () => (/* binding */ callReader),
/* harmony export */   j3: () => (/* binding */ stripStrayText),
/* harmony export */   uE: () => (/* binding */ recoverCalls)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var _base_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(56251);
// Repairs the tool calls of a reply, for every protocol. Servers of open-weight models parse calls out of the model's
// text, and that often goes wrong: markup sticks to a name or to the arguments, or the whole call stays in the text.


/** Such as `<|channel|>`. Chat templates refuse a history that has them in its text. */
const CONTROL_TOKEN = /<[|｜][^<>\s]{1,40}[|｜]>/g;
/** The channel or format that gpt-oss names after a tool, once the control token between them is gone. */
const CHANNEL_SUFFIX = /(commentary|analysis|json)+$/;
/** Arguments that no tool accepts, so that the model is asked to send the call again. */
const UNREADABLE = "(written as text, and not readable)";
/** Reads the calls of one turn, and gives each an id of its own, a clean name and clean arguments. */
function callReader(tools) {
    const taken = new Set();
    return (givenId, name, args) => {
        const id = typeof givenId === "string" && givenId !== "" && !taken.has(givenId) ? givenId : newCallId();
        taken.add(id);
        // Servers differ on whether arguments are JSON text or its value, and on how to say that there are none.
        const text = typeof args === "string" ? stripStrayText(args.trim() || "{}") : JSON.stringify(args ?? {});
        return { id, name: toolName(String(name ?? ""), tools), arguments: text };
    };
}
/** Mistral accepts only ids of nine letters or digits, and every other provider accepts those too. */
function newCallId() {
    return `c${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)().slice(0, 8)}`;
}
/** `code_comment<|channel|>commentary`, `functions.code_comment:0` and `codeComment` all name `code_comment`. */
function toolName(given, tools) {
    const normalize = (name) => name.toLowerCase().replace(/[_-]/g, "").replace(CHANNEL_SUFFIX, "");
    const words = given.slice(0, 200).match(/[\w-]{1,64}/g) ?? [];
    const [known] = words.flatMap((word) => tools.filter(({ name }) => normalize(name) === normalize(word)));
    return known?.name ?? words[0] ?? "unknown";
}
/**
 * Adds a call of the request's `recoverable` tool for what the model meant to send to it, but left in its text or gave
 * to a tool that cannot take it. No other tool is ever called from text, so quoted code cannot end a review.
 */
function recoverCalls(turn, request, adapter) {
    const tool = request.recoverable;
    if (!tool)
        return turn;
    const written = itemsInText(turn, request, tool);
    const misdirected = turn.calls.filter(({ name }) => !takesArguments(name, request.tools));
    const items = [...written.items, ...misdirected.flatMap((call) => itemsIn(call.arguments, tool))];
    const unreadable = written.unreadable ||
        misdirected.some((call) => call.arguments.includes(tool.field) && itemsIn(call.arguments, tool).length === 0);
    const calls = [
        ...(items.length > 0 ? [JSON.stringify({ [tool.list]: items })] : []),
        ...(unreadable ? [UNREADABLE] : []),
    ].map((args) => ({ id: newCallId(), name: tool.name, arguments: args }));
    if (calls.length === 0)
        return turn;
    // A model imitates its history, so the history gets a proper call. The text stays only if the call must be resent.
    const keptText = written.unreadable ? turn.text.replace(CONTROL_TOKEN, " ").trim() : "";
    return { ...turn, calls: [...turn.calls, ...calls], native: adapter.amendTurn(turn.native, keptText, calls) };
}
/** Every model family has its own markup for a call, so this looks for the arguments, whatever is around them. */
function itemsInText(turn, request, tool) {
    const text = withoutThinking(turn.text);
    if (!text.includes(tool.name) && !text.includes(tool.field))
        return { items: [], unreadable: false };
    const isQuote = quoteDetector(request);
    const { found, rest } = findJson(text);
    const items = found.filter(({ source }) => !isQuote(source)).flatMap(({ value }) => itemsIn(value, tool));
    const ownParagraphs = (of) => of.split(/\n\s*\n|```\w*/).filter((part) => !isQuote(part));
    const field = new RegExp(`\\b${tool.field}\\\\?["']?\\s*[:=<>]`);
    const hasField = ownParagraphs(rest).some((part) => field.test(part));
    const hasCall = ownParagraphs(text).some((part) => callSyntax(tool.name).test(part));
    if (hasCall) {
        const hasEmptyList = new RegExp(`\\b${tool.list}\\b[^[\\n]{0,30}\\s*\\[\\s*\\]`).test(text);
        const hasItems = found.some(({ value }) => itemsIn(value, tool).length > 0);
        return { items, unreadable: hasField || !(hasItems || hasEmptyList) };
    }
    // Once the tool has been called, text that names the field is a summary of that call.
    const calls = [...request.messages, turn].flatMap((message) => ("calls" in message ? message.calls : []));
    return { items, unreadable: hasField && !calls.some(({ name }) => name === tool.name) };
}
/** Matches the tool's name inside a chat template's call markup, but not in a sentence. */
function callSyntax(name) {
    const before = String.raw `(?:function=|name["']?\s*[:=>]\s*["']?|tool_call>\s*|functions\.|call:|TOOL_CALLS\]|[|｜]>|<)`;
    return new RegExp(String.raw `${before}${name}\b|\b${name}(?:\([^)]|\s*\{|\[ARGS\]|<[|｜])`);
}
/** Thinking that a server leaves in the text holds drafts, which the model may have decided against. */
function withoutThinking(text) {
    const answer = text.slice(text.lastIndexOf("</think>") + 1);
    return text.includes("<tool_call>") ? text : answer;
}
/** Whether a passage only repeats lines that the model was shown. */
function quoteDetector({ messages }) {
    const shown = messages
        .flatMap((message) => (message.role === "user" ? [message, ...(message.results ?? [])] : []))
        .map(({ text }) => text)
        .join("\n");
    // Between the backticks of a sentence such as "The fixture has `…`." is the quoted part.
    const quotedParts = (line) => line.match(/(?<=^[^{<`]*`)[^`]+(?=`[^`]*$)/) ?? [line.trim()];
    return (passage) => passage.split("\n").every((line) => quotedParts(line).every((part) => shown.includes(part)));
}
/** The tool's items at any depth of a value, also inside JSON that is held in a string. */
function itemsIn(value, tool) {
    if (typeof value === "string")
        return /^\s*[[{]/.test(value) ? itemsIn((0,_base_json_js__WEBPACK_IMPORTED_MODULE_1__/* .parseJson */ .qF)(value), tool) : [];
    if (typeof value !== "object" || value === null)
        return [];
    const isItem = (each) => typeof each === "object" && each !== null && tool.field in each;
    if (isItem(value))
        return [value];
    // An item that lacks the field stays with its neighbours, for the tool to send back.
    if (Array.isArray(value) && value.some(isItem))
        return value;
    return Object.values(value).flatMap((member) => itemsIn(member, tool));
}
function takesArguments(name, tools) {
    return Object.keys(tools.find((tool) => tool.name === name)?.parameters.properties ?? {}).length > 0;
}
/** Bounds the work: each `{` that starts no valid JSON may scan the rest of the text. */
const MAX_FALSE_STARTS = 100;
/** An object with a member, or a list that starts with one. */
const JSON_START = /(?:\[\s*)?\{\s*"/g;
const STRING_OR_BRACKET = /"[^"\\]*(?:\\.[^"\\]*)*"?|[[\]{}]/gs;
/** What remains of an object that is cut off or malformed. */
const JSON_FRAGMENT = /\{\s*["']|["']\s*:/;
/** Finds the outermost JSON objects and lists of objects in prose or markup. `rest` is the text around them. */
function findJson(text) {
    const found = [];
    let rest = "";
    let position = 0;
    let falseStarts = 0;
    for (const { index } of text.matchAll(JSON_START)) {
        if (index < position)
            continue;
        const source = upToClosingBracket(text.slice(index));
        const value = (0,_base_json_js__WEBPACK_IMPORTED_MODULE_1__/* .parseJson */ .qF)(source);
        if (value !== undefined) {
            found.push({ value, source });
            rest += `${text.slice(position, index)}\n`;
            position = index + source.length;
        }
        else if (++falseStarts === MAX_FALSE_STARTS)
            break;
    }
    return { found, rest: rest + text.slice(position) };
}
/**
 * Reduces `{"a": 1}</tool_call>` to its JSON. The text is returned as it is if it holds a second, different value or a
 * fragment of one, because dropping that could drop a finding.
 */
function stripStrayText(text) {
    if ((0,_base_json_js__WEBPACK_IMPORTED_MODULE_1__/* .parseJson */ .qF)(text) !== undefined)
        return text;
    const { found, rest } = findJson(text);
    const [only, other] = new Set(found.map(({ source }) => source));
    if (other !== undefined || JSON_FRAGMENT.test(rest))
        return text;
    return only ?? (text.startsWith("{}") ? "{}" : text);
}
function upToClosingBracket(text) {
    let depth = 0;
    for (const { 0: token, index } of text.matchAll(STRING_OR_BRACKET)) {
        if (token === "{" || token === "[")
            depth += 1;
        else if ((token === "}" || token === "]") && --depth === 0)
            return text.slice(0, index + 1);
    }
    return "";
}


/***/ }),

/***/ 16943:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ck: () => (/* binding */ reopen),
/* harmony export */   Ix: () => (/* binding */ knewChange),
/* harmony export */   cF: () => (/* binding */ recordedArgs),
/* harmony export */   zQ: () => (/* binding */ currentInputs)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var _audit_inputs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(29018);
/* harmony import */ var _audit_own_files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(35021);
/* harmony import */ var _audit_stored_options_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(50027);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(63902);
/* harmony import */ var _git_history_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(16152);
/* harmony import */ var _select_plan_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(98300);
/* harmony import */ var _read_diff_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(45327);
// Opens a recorded review again on any clone, for `ocr replay` and `ocr verify`.










function recordedArgs({ inputs }, start) {
    return { ...(0,_audit_stored_options_js__WEBPACK_IMPORTED_MODULE_5__/* .restoreOptions */ .li)(inputs.options), background: start?.background };
}
/**
 * Calls `use` with the recorded options and job. Settings files outside the repository are read where they were; if one
 * is gone, the log's copies stand in for them all.
 */
async function reopen(recorded, start, clone, use) {
    const { target, trusted_commit, skip, protocol, extra_body_sha256, own_files, settings, options, home } = recorded.inputs;
    if (trusted_commit)
        await (0,_git_history_js__WEBPACK_IMPORTED_MODULE_7__/* .resolveCommit */ .WL)(clone.git, trusted_commit);
    const copies = copySettings(Object.keys(settings).filter(_audit_own_files_js__WEBPACK_IMPORTED_MODULE_4__/* .isOutside */ ._K), start?.outside_files ?? {});
    const args = recordedArgs(recorded, start);
    try {
        return await use({
            args: { ...args, ...Object.fromEntries(_audit_stored_options_js__WEBPACK_IMPORTED_MODULE_5__/* .FILE_OPTIONS */ .IY.map((name) => [name, copies.pathOf(args[name])])) },
            job: {
                target: clone.target ?? target,
                trustedCommit: trusted_commit,
                cwd: clone.git.root,
                home: copies.pathOf(home),
                description: start?.description,
                repository: start?.repository,
                changeNumber: start?.change_number,
                earlier: start?.earlier,
            },
            git: (0,_audit_own_files_js__WEBPACK_IMPORTED_MODULE_4__/* .hiding */ .Q0)(clone.git, [...own_files, ...clone.ownFiles]),
            facts: { model: recorded.model, skip, protocol, extra_body_sha256, own_files },
            asRecorded(now) {
                if (copies.originals.length === 0)
                    return now;
                const originals = new Map(copies.originals.map((path) => [copies.pathOf(path), path]));
                const read = Object.entries(now.inputs.settings).map(([path, digest]) => [originals.get(path) ?? path, digest]);
                return { ...now, inputs: { ...now.inputs, options, home, settings: Object.fromEntries(read) } };
            },
            remarks: (now) => remarksOn(recorded, now, copies.originals),
        });
    }
    finally {
        copies.remove();
    }
}
/** Whether the run got as far as reading the change. */
function knewChange(recorded) {
    return recorded.inputs.target !== undefined;
}
function copySettings(paths, texts) {
    const gone = paths.filter((path) => !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path));
    if (gone.length === 0)
        return { originals: [], pathOf: (path) => path, remove() { } };
    const lost = gone.find((path) => texts[path] === undefined);
    if (lost)
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .UsageError */ .eb(`${lost} configured the review, but is neither on this machine nor in a log.`);
    const folder = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)(), "ocr-settings-"));
    const copyOf = (path) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, node_path__WEBPACK_IMPORTED_MODULE_2__.posix.resolve("/", path.replace(":", "").replaceAll("\\", "/")));
    for (const path of paths) {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(copyOf(path)), { recursive: true });
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(copyOf(path), texts[path] ?? "");
    }
    return {
        originals: paths,
        pathOf: (path) => (path && (0,_audit_own_files_js__WEBPACK_IMPORTED_MODULE_4__/* .isOutside */ ._K)(path) ? copyOf(path) : path),
        remove: () => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(folder, { recursive: true, force: true }),
    };
}
function remarksOn(recorded, now, copied) {
    const moved = recorded.inputs.target?.mode === "workspace" && now.base_commit !== recorded.base_commit;
    return [
        moved && `The workspace was reviewed on top of ${recorded.base_commit ?? "no commit"}, and HEAD has moved.`,
        now.tool_version !== recorded.tool_version &&
            `It was recorded by ocr ${recorded.tool_version}, and this is ${now.tool_version}. Built-in rules are not compared.`,
        ...copied.map((path) => `${path} lies outside the repository; the log's copy of it was used.`),
    ].filter((remark) => remark !== false);
}
/** The inputs of the recorded review as they are in the clone now. */
async function currentInputs({ args, job, git, facts, asRecorded }) {
    const { repo, settings } = await (0,_read_diff_js__WEBPACK_IMPORTED_MODULE_9__/* .readDiff */ .i)(args, job, git);
    const plan = await (0,_select_plan_js__WEBPACK_IMPORTED_MODULE_8__/* .planReview */ .K)(args, repo, settings);
    return asRecorded(await (0,_audit_inputs_js__WEBPACK_IMPORTED_MODULE_3__/* .describeInputs */ .jv)({ args, job, repo, settings, plan }, facts));
}


/***/ }),

/***/ 8931:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  replay: () => (/* binding */ replay)
});

// EXTERNAL MODULE: ./lib/audit/differences.js
var audit_differences = __webpack_require__(2275);
// EXTERNAL MODULE: ./lib/audit/log-file.js
var log_file = __webpack_require__(25444);
// EXTERNAL MODULE: ./lib/audit/partial-review.js
var partial_review = __webpack_require__(51251);
// EXTERNAL MODULE: ./lib/base/errors.js
var errors = __webpack_require__(63902);
// EXTERNAL MODULE: ./lib/tasks/recorder.js
var recorder = __webpack_require__(20726);
// EXTERNAL MODULE: ./lib/tasks/stored.js
var stored = __webpack_require__(40887);
// EXTERNAL MODULE: ./lib/tasks/task.js
var tasks_task = __webpack_require__(5501);
// EXTERNAL MODULE: ./lib/audit/read-log.js
var read_log = __webpack_require__(10740);
;// CONCATENATED MODULE: ./lib/audit/playback.js
// Runs tasks on a log's answers and decisions, with no budget, retry or clock, and notes where their requests differ.






function playLog(log, openWindow) {
    const differences = new Map();
    const note = (subject, sentence) => {
        if (!differences.has(subject))
            differences.set(subject, sentence);
    };
    function compare(request, recorded) {
        const { unit, phase, call } = recorded;
        const differs = (ids, texts) => ids.every((id) => log.texts.has(id))
            ? (0,audit_differences/* textDifference */.nh)(ids.map((id) => log.texts.get(id)).join("\n"), texts.join("\n"))
            : undefined;
        const prompt = differs([recorded.system], [request.system]);
        if (prompt)
            note(`prompt ${recorded.system}`, `Our prompt for the phase ${phase} differs: ${prompt}.`);
        const tools = differs([recorded.tools], [(0,stored/* toolsOf */.Fu)(request)]);
        if (tools)
            note(`tools ${recorded.tools}`, `Our tools for the phase ${phase} differ: ${tools}.`);
        for (const [index, message] of request.messages.entries()) {
            const place = message.role === "user" && differs(recorded.messages[index] ?? [], (0,stored/* textsOf */.CB)(message));
            if (place)
                note(`unit ${unit}`, `In ${unit}, message ${index + 1} of ${phase} call ${call} differs: ${place}.`);
        }
    }
    function connectionTo(unit) {
        const answer = (key, request) => {
            const call = (0,read_log/* callOf */.C8)(unit, key);
            if (call)
                compare(request, call.request);
            if (call?.response)
                return { reply: call.response };
            const failure = call?.errors.find(({ final }) => final);
            if (failure)
                return { error: failure.error };
            if (!unit.end)
                throw cutOff();
            note(`unit ${unit.id}`, `In ${unit.id}, the recording has no answer to ${key.phase} call ${key.call}.`);
            throw unanswered();
        };
        return { ...(0,recorder/* playBack */.cB)({ answer, decisions: unit.decisions }), signal: new AbortController().signal };
    }
    async function play(task) {
        const recorded = log.units.get(task.id);
        if (!recorded && !log.end)
            return { warnings: [], halt: cutOff() };
        if (!recorded) {
            note(`unit ${task.id}`, `The recording has no unit ${task.id}.`);
            return { warnings: [], halt: unanswered() };
        }
        const { end, calls } = recorded;
        // A task that made no call has nothing to play. One that was interrupted depends on the moment at which git stopped.
        if (end && (calls.length === 0 || end.interrupted)) {
            const { warnings, cached, ...output } = end.result;
            return { output: output, warnings, cached, halt: end.halt && (0,stored/* restoreHalt */.ow)(end.halt) };
        }
        if (calls.length === 0)
            return { warnings: [], halt: cutOff() };
        const result = await (0,tasks_task/* runTask */.ZZ)(task, connectionTo(recorded), openWindow);
        return end ? result : { ...result, halt: cutOff() };
    }
    return {
        async run(tasks) {
            const results = [];
            for (const task of tasks)
                results.push(await play(task));
            return results;
        },
        differences: () => [...differences.values()],
    };
}
function cutOff() {
    return new errors/* Halt */._V("cancelled", "The log ends before this was finished.");
}
function unanswered() {
    return new errors/* Halt */._V("input", "The recording has no answer for this.");
}

// EXTERNAL MODULE: ./lib/model/tokens.js
var tokens = __webpack_require__(40211);
// EXTERNAL MODULE: ./lib/tasks/window.js
var tasks_window = __webpack_require__(39352);
// EXTERNAL MODULE: ./lib/review/pipeline.js + 24 modules
var pipeline = __webpack_require__(93460);
// EXTERNAL MODULE: ./lib/review/reopen.js
var reopen = __webpack_require__(16943);
// EXTERNAL MODULE: ./lib/review/session.js + 9 modules
var session = __webpack_require__(88622);
;// CONCATENATED MODULE: ./lib/review/replay.js











/** Warnings about the machine that ran the review. */
const RUN_WARNINGS = ["cache", "log_unwritten"];
/** Runs the pipeline again on a log's answers and decisions. It asks no model, and reads no clock. */
async function replay(log, clone) {
    const { start, end } = log;
    const recorded = start.basis;
    if (!(0,reopen/* knewChange */.Ix)(recorded)) {
        const cause = start.halt?.message ?? "";
        throw new errors/* UsageError */.eb(`There is nothing to replay: the review stopped before it had read the change. ${cause}`);
    }
    return (0,reopen/* reopen */.Ck)(recorded, start, clone, async (reopened) => {
        const { review, inputs, differences } = await (start.version < log_file/* LOG_VERSION */.Ae ? takeRecorded : runAgain)(log, reopened);
        return {
            review,
            args: (0,reopen/* recordedArgs */.cF)(recorded, start),
            differences: [
                ...(0,audit_differences/* inputDifferences */.$x)(recorded, inputs),
                ...differences,
                ...(end ? (0,audit_differences/* resultDifferences */.e0)(end.result, review) : []),
            ],
            remarks: reopened.remarks(inputs),
        };
    });
}
async function runAgain(log, { args, job, git, facts, asRecorded }) {
    const { end, searchStop } = log;
    const player = playLog(log, (0,tasks_window/* contextWindows */.d)(args.contextWindow, args.maxOutputTokens));
    const runWarnings = end?.result.warnings?.filter(({ type }) => RUN_WARNINGS.includes(type)) ?? [];
    const review = await (0,pipeline/* runPipeline */.a)(args, job, {
        git,
        facts,
        secrets: [],
        start: async (inputs) => asRecorded(inputs),
        run: facts.skip ? async () => [] : player.run,
        haltBefore: (path) => (path === searchStop?.path ? (0,stored/* restoreHalt */.ow)(searchStop.halt) : undefined),
        stats: () => statsOf(log),
        finish: (review) => (0,session/* withRunNotes */.u)(review, runWarnings, end?.result.comments_unread),
    });
    return { review, inputs: review.manifest, differences: player.differences() };
}
/** An older log answers the calls of other tasks than ours, so its result is taken as it stands. */
async function takeRecorded(log, reopened) {
    const release = log.start.basis.tool_version;
    return {
        review: log.end?.result ?? (0,partial_review/* partialReview */.a)(log),
        inputs: await (0,reopen/* currentInputs */.zQ)(reopened),
        differences: [
            `Our prompts differ from those of ocr ${release}, so the findings are the recorded ones. Use that release to run them again.`,
        ],
    };
}
function statsOf({ start, end, units, lastMs }) {
    return {
        id: start.session_id,
        time: end?.result.manifest.timestamp ?? start.time,
        elapsedMs: end?.result.summary.elapsed_ms ?? lastMs,
        usage: end?.usage ?? [...units.values()].map(({ usage }) => usage).reduce(tokens/* addUsage */.vk, tokens/* NO_USAGE */.yJ),
        unreportedCalls: end?.unreported_calls ?? 0,
    };
}


/***/ })

};
