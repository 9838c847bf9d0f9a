export const id = 723;
export const ids = [723];
export const modules = {

/***/ 62168:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ secretsOf)
/* harmony export */ });
/* harmony import */ var node_querystring__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41792);

const KEY_LIKE = /key|token|secret|sig|pass|auth|credential|^code$/i;
/** The endpoint's values that must appear in no log, request body or report, in each form that they may take. */
function secretsOf({ token, extraHeaders, url, proxy }) {
    const headers = Object.values(extraHeaders).flatMap((value) => [value, value.replace(/^(bearer|basic) +/i, "")]);
    const inUrls = [url, proxy].flatMap((href) => (href ? secretsIn(new URL(href)) : []));
    return [...new Set([token ?? "", ...headers, ...inUrls])].filter((secret) => secret !== "");
}
function secretsIn({ username, password, search }) {
    const queried = [...search.matchAll(/[?&]([^=&]+)=([^&]+)/g)]
        .filter(([, name = ""]) => KEY_LIKE.test(name))
        .map(([, , value = ""]) => value);
    // A user name with no password is a token.
    return [password || username, ...queried].flatMap((encoded) => [encoded, (0,node_querystring__WEBPACK_IMPORTED_MODULE_0__.unescape)(encoded)]);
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


/***/ }),

/***/ 48723:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  review: () => (/* binding */ review)
});

// EXTERNAL MODULE: ./lib/errors.js
var errors = __webpack_require__(452);
// EXTERNAL MODULE: ./lib/findings/finding.js
var finding = __webpack_require__(86939);
// EXTERNAL MODULE: ./lib/select/windows.js
var windows = __webpack_require__(57829);
// EXTERNAL MODULE: ./lib/model/model.js
var model_model = __webpack_require__(26256);
// EXTERNAL MODULE: ./lib/model/tokens.js
var model_tokens = __webpack_require__(89495);
;// CONCATENATED MODULE: ./lib/agent/caller.js



/** One call with no tools. `text` is cut to fit the context window. */
async function askForText({ model, signal, window }, phase, system, text) {
    const room = Math.floor(window.usable() * 0.8) - (0,model_tokens/* estimateTokens */.bP)(system);
    const messages = [{ role: "user", text: (0,model_tokens/* clip */.$Q)(text, room) }];
    const reply = await model.complete({ phase, system, tools: [], messages, maxOutputTokens: window.outputCap() }, signal);
    return reply.message.text.trim();
}
/** For a phase that the review can do without: its failure is a warning. Only a refused key goes further. */
async function optional(caller, type, fallback, work) {
    try {
        return await work;
    }
    catch (error) {
        const halt = asHalt(error);
        if (halt instanceof errors/* Refusal */.P_)
            throw halt;
        caller.warn(type, `${fallback} ${halt.message}`);
        return undefined;
    }
}
/** Any failure, as the reason that its files are unfinished. */
function asHalt(error) {
    if (error instanceof errors/* Halt */._V)
        return error;
    if (!(error instanceof model_model/* ModelError */.m))
        return new errors/* Halt */._V("internal", (0,errors/* messageOf */.bD)(error));
    if (error.kind === "fatal")
        return new errors/* Refusal */.P_(error.message);
    const reasons = { transient: "provider", rejected: "provider", empty: "model", overflow: "input" };
    return new errors/* Halt */._V(reasons[error.kind], error.message);
}

;// CONCATENATED MODULE: ./lib/agent/context/shown.js
function trackShown() {
    let current = new Map();
    let pinned = new Map();
    const ever = new Map();
    const diffs = new Map();
    function add(path, lines) {
        for (const files of [current, ever]) {
            const known = files.get(path) ?? new Set();
            files.set(path, known);
            for (const line of lines)
                known.add(line);
        }
    }
    return {
        unseen: (path, lines) => lines.filter((line) => !current.get(path)?.has(line)),
        add,
        addDiff(change) {
            diffs.set(change.path, change.insertions + change.deletions);
            const lines = change.hunks.flatMap((hunk) => hunk.lines).filter((line) => line.kind !== "removed");
            add(change.path, lines.map((line) => line.newLine));
        },
        hasDiff: (change) => diffs.get(change.path) === change.insertions + change.deletions,
        pin() {
            pinned = structuredClone(current);
        },
        forget() {
            current = structuredClone(pinned);
        },
        ever: () => ever,
    };
}

;// CONCATENATED MODULE: ./lib/findings/duplicates.js
/** Words too common to tell one defect from another. */
const FILLER = new Set("a an and are as at be because but by can could for from here if in is it its may not of on or so that the then this to when which will with would".split(" "));
/** Comparing the starts of words lets "divides" meet "division". */
const STEM_LENGTH = 4;
/** Equal location alone is no duplicate: one line can hold two defects. */
function isSameDefect(a, b) {
    const overlap = a.path === b.path && a.start_line <= b.end_line && b.start_line <= a.end_line;
    return overlap && similarity(a.content, b.content) >= (a.category === b.category ? 0.55 : 0.75);
}
/** From 0 to 1: the share of their words that two texts have in common (Dice's coefficient). */
function similarity(a, b) {
    if (a === b)
        return 1;
    const [first, second] = [stemsOf(a), stemsOf(b)];
    const common = [...first].filter((stem) => second.has(stem)).length;
    // Very short texts share most of their words by chance, so each counts as a few words longer than it is.
    const padding = first.size === common && second.size === common && common > 0 ? 0 : 2;
    return (2 * common) / (first.size + second.size + padding);
}
function stemsOf(text) {
    const segments = [...new Intl.Segmenter("en", { granularity: "word" }).segment(text.toLowerCase())];
    const words = segments.filter(({ isWordLike, segment }) => isWordLike && !FILLER.has(segment));
    return new Set(words.map(({ segment }) => (/^[a-z]+$/.test(segment) ? segment.slice(0, STEM_LENGTH) : segment)));
}

;// CONCATENATED MODULE: ./lib/findings/quote.js
// Finding a model's quote among lines of code, whatever it did to indentation, blank lines and gutters.
/** Our own gutter, and the line numbers and diff markers that models add. */
const GUTTERS = [/^\s*(?:[+-]?\s*\d+|-)\s*[|:→\t]/, /^\s*[+-]?\s*\d+\s+[+-]?/, /^\s*[+-]/];
const FENCE = /^\s*(```|~~~)[\w+#-]*\s*$/;
/** A shorter fragment could be part of anything. */
const SHORTEST_FRAGMENT = 4;
function normalise(line) {
    return line.replace(/\s+/g, " ").trim();
}
function withoutFence(text) {
    const lines = text.replace(/^\s*\n|\s+$/g, "").split(/\r?\n/);
    return lines.length > 2 && FENCE.test(lines[0] ?? "") && FENCE.test(lines.at(-1) ?? "") ? lines.slice(1, -1) : lines;
}
/** The quote as written, then with its gutters off; the second reading is only tried where the first finds nothing. */
function parseQuote(text) {
    const lines = withoutFence(text).filter((line) => line.trim() !== "");
    const bare = lines
        .map((line) => {
        const stripped = GUTTERS.filter((gutter) => gutter.test(line)).map((gutter) => normalise(line.replace(gutter, "")));
        return { readings: [normalise(line), ...stripped], marker: /^\s*([+-])/.exec(line)?.[1] };
    })
        .filter(({ readings }) => !readings.includes(""));
    return { literal: lines.map((line) => ({ readings: [normalise(line)] })), bare };
}
/** The line number in the gutter of the quote's first numbered line. */
function numberIn(text) {
    const digits = /^\s*\+?\s*(\d+)\s*[|:→]/m.exec(text)?.[1];
    return digits ? Number(digits) : undefined;
}
/** Every run of lines that the quote matches. With `partial`, it may start and end in the middle of a line. */
function findQuote(quote, lines, partial = false) {
    if (quote.length === 0)
        return [];
    const filled = lines.flatMap((line, index) => (line.trim() === "" ? [] : { index, text: normalise(line) }));
    const fits = (text, reading, at) => {
        if (text === reading)
            return true;
        if (!partial || (quote.length === 1 && reading.length < SHORTEST_FRAGMENT))
            return false;
        if (quote.length === 1)
            return text.includes(reading);
        return (at === 0 && text.endsWith(reading)) || (at === quote.length - 1 && text.startsWith(reading));
    };
    return filled.flatMap(({ index }, start) => {
        const last = filled[start + quote.length - 1];
        const matches = last &&
            quote.every(({ readings }, at) => readings.some((reading) => fits(filled[start + at]?.text ?? "", reading, at)));
        return matches ? { first: index, last: last.index } : [];
    });
}

;// CONCATENATED MODULE: ./lib/findings/locate.js

/** A hint this close to a match names it, wherever in the file it is. */
const HINT_REACH = 2;
/** Where a match lies, from the likeliest to be meant to the least. */
const ON_ADDED = 0;
const IN_HUNK = 1;
const ON_REMOVED = 2;
const ELSEWHERE = 3;
function locate(quote, hint, file) {
    const { literal, bare } = parseQuote(quote);
    const readings = [
        [literal, literal],
        [bare.filter((line) => line.marker !== "-"), bare.filter((line) => line.marker !== "+")],
        // A line of code may itself start with a minus.
        [bare, bare],
    ];
    for (const partial of [false, true]) {
        for (const [newSide, oldSide] of readings) {
            const candidates = [...inHead(newSide, file, partial), ...inRemoved(oldSide, file, partial)];
            if (candidates.length === 0)
                continue;
            const chosen = choose(candidates, hint);
            if (!chosen)
                return "ambiguous";
            const { tier: _, ...location } = chosen;
            return { ...location, partial, occurrence: occurrenceOf(chosen, candidates, file) };
        }
    }
    return undefined;
}
function inHead(quote, { lines, hunks }, partial) {
    const tiers = new Map();
    for (const { kind, newLine } of hunks.flatMap((hunk) => hunk.lines)) {
        if (kind !== "removed")
            tiers.set(newLine, kind === "added" ? ON_ADDED : IN_HUNK);
    }
    return findQuote(quote, lines, partial).map(({ first, last }) => {
        const text = lines.slice(first, last + 1);
        const tier = text.reduce((best, _, offset) => Math.min(best, tiers.get(first + 1 + offset) ?? ELSEWHERE), ELSEWHERE);
        return { start: first + 1, end: last + 1, text, removed: false, tier };
    });
}
function inRemoved(quote, { lines, hunks }, partial) {
    return hunks.flatMap((hunk) => {
        const old = hunk.lines.filter((line) => line.kind !== "added");
        return findQuote(quote, old.map(textOf), partial).flatMap(({ first, last }) => {
            const matched = old.slice(first, last + 1);
            const gone = matched.find((line) => line.kind === "removed");
            if (!gone)
                return [];
            const nearest = Math.min(gone.newLine, lines.length);
            return { start: nearest, end: nearest, text: matched.map(textOf), removed: true, tier: ON_REMOVED };
        });
    });
}
/** The hint decides, then the changed lines. Undefined where neither does: a wrong line is worse than none. */
function choose(candidates, hint) {
    const distance = ({ start, end }) => (hint ? Math.max(start - hint, hint - end, 0) : 0);
    const hinted = hint ? candidates.filter((candidate) => distance(candidate) <= HINT_REACH) : [];
    const side = (candidate) => Math.max(IN_HUNK, candidate.tier);
    const pool = hinted.length > 0 ? hinted : least(candidates, side);
    const startsAtHint = ({ start }) => Number(start !== hint);
    const best = [distance, startsAtHint, (candidate) => candidate.tier].reduce(least, pool);
    // Equal lines removed at one place all point at the same line.
    return best.every(({ start }) => start === best[0]?.start) ? best[0] : undefined;
}
function least(candidates, score) {
    const lowest = candidates.reduce((low, candidate) => Math.min(low, score(candidate)), Infinity);
    return candidates.filter((candidate) => score(candidate) === lowest);
}
/** Counted on the located text, so that it does not depend on how the model quoted it. */
function occurrenceOf(chosen, candidates, file) {
    const key = (candidate) => candidate.text.map(normalise).join("\n");
    const copies = chosen.removed
        ? candidates.filter((candidate) => candidate.removed && key(candidate) === key(chosen))
        : inHead(parseQuote(chosen.text.join("\n")).literal, file, false);
    return copies.filter((copy) => copy.start < chosen.start).length;
}
function textOf(line) {
    return line.text;
}

// EXTERNAL MODULE: ./lib/code/blocks.js
var blocks = __webpack_require__(68647);
// EXTERNAL MODULE: ./lib/secrets/mask.js + 5 modules
var mask = __webpack_require__(76614);
;// CONCATENATED MODULE: ./lib/findings/suggestion.js



const GUTTER = /^\+?\d+\|/;
/** The comment's suggestion as whole lines that can take the place of the located ones; undefined if none can. */
function suggestionFor({ existing_code, suggestion_code }, location) {
    const original = location.text.join("\n");
    if (!suggestion_code?.trim() || location.removed || (0,mask/* isMasked */.So)(original) || (0,mask/* isMasked */.So)(suggestion_code))
        return undefined;
    const written = withoutFence(suggestion_code);
    const lines = written.every((line) => GUTTER.test(line)) ? written.map((line) => line.replace(GUTTER, "")) : written;
    const suggestion = location.partial
        ? splice(original, existing_code.trim(), lines.join("\n").trim())
        : reindent(lines, location.text).join("\n");
    return suggestion === original ? undefined : suggestion;
}
/** A suggestion for part of a line replaces that part, unless it plainly restates the whole line. */
function splice(original, fragment, replacement) {
    const [before = "", after = "", ...more] = original.split(fragment);
    if (!original.includes(fragment) || more.length > 0)
        return undefined;
    const restates = (part) => normalise(part).length > 1 && normalise(replacement).includes(normalise(part));
    if (restates(before) || restates(after))
        return undefined;
    return before + replacement + (replacement.endsWith(after.trim()) ? "" : after);
}
/** Gives back the indentation that the model left off: of the first line only, or of all of them. */
function reindent(lines, located) {
    const [first = "", ...rest] = lines;
    const original = located[0] ?? "";
    const indent = original.slice(0, (0,blocks/* indentOf */._j)(original));
    // A first line that has some indentation has the one that the model meant.
    if (indent === "" || (0,blocks/* indentOf */._j)(first) > 0)
        return lines;
    const later = rest.filter((line) => line.trim() !== "");
    const floor = Math.min(...located.filter((line) => line.trim() !== "").map(blocks/* indentOf */._j));
    const opensBlock = /[:{([]\s*$/.test(first);
    const restKeptIt = later.every((line) => (0,blocks/* indentOf */._j)(line) >= floor) && (!opensBlock || (0,blocks/* indentOf */._j)(later[0] ?? "") > indent.length);
    return lines.map((line, index) => (line.trim() === "" || (index > 0 && restKeptIt) ? line : indent + line));
}

;// CONCATENATED MODULE: ./lib/findings/place.js



const EXCERPT_MARGIN = 2;
const LONGEST_EXCERPT_LINE = 300;
/**
 * Tries the file that the comment names, then the agent's own files, then a unique match in another changed file.
 * Failing all, the draft is on the file as a whole, with line 0.
 */
async function place(comment, own, codebase) {
    const hint = comment.line_hint ?? numberIn(comment.existing_code);
    const named = comment.path === undefined ? undefined : await codebase.resolve(comment.path);
    const ownPaths = own.map((change) => change.path);
    async function attempt(path, lineHint) {
        const change = own.find((candidate) => candidate.path === path) ?? (await codebase.change(path));
        const file = { lines: (await codebase.head.read(path)) ?? [], hunks: change?.hunks ?? [] };
        const location = locate(comment.existing_code, lineHint, file);
        return typeof location === "object" ? draftAt(comment, path, location, file) : location;
    }
    const stages = [
        { paths: () => (named === undefined ? [] : [named]), hint },
        { paths: () => ownPaths, hint },
        { paths: () => changesHolding(comment.existing_code, codebase.changes), hint: undefined },
    ];
    for (const stage of stages) {
        const found = (await Promise.all(stage.paths().map((path) => attempt(path, stage.hint)))).filter((result) => result !== undefined);
        const hinted = found.filter((result) => result !== "ambiguous" && result.start_line === stage.hint);
        const [only, ...others] = hinted.length === 1 ? hinted : found;
        if (only === "ambiguous" || others.length > 0)
            break;
        if (only)
            return only;
    }
    return onFile(comment, named ?? ownPaths[0] ?? "");
}
/** The comment as a finding on the whole file. */
function onFile({ content, severity, category, existing_code }, path) {
    return {
        path,
        start_line: 0,
        end_line: 0,
        severity,
        category,
        content,
        existing_code,
        verified: false,
        occurrence: 0,
    };
}
function draftAt(comment, path, location, file) {
    const { start, end, text, removed, occurrence } = location;
    return {
        ...onFile(comment, path),
        start_line: start,
        end_line: end,
        existing_code: text.join("\n"),
        suggestion_code: suggestionFor(comment, location),
        removed: removed || undefined,
        excerpt: excerptOf(file.lines, start, end),
        occurrence,
    };
}
function excerptOf(lines, start, end) {
    if (start === 0 || start > lines.length)
        return undefined;
    const first = Math.max(1, start - EXCERPT_MARGIN);
    const shown = lines.slice(first - 1, end + EXCERPT_MARGIN);
    return { start_line: first, lines: shown.map((line) => line.slice(0, LONGEST_EXCERPT_LINE).toWellFormed()) };
}
/** Two are enough to know that the match is not unique. */
function changesHolding(quote, changes) {
    const { bare } = parseQuote(quote);
    const holds = ({ hunks }) => hunks.some(({ lines }) => findQuote(bare, lines.flatMap((line) => (line.kind === "removed" ? [] : line.text))).length > 0);
    return changes
        .filter(holds)
        .slice(0, 2)
        .map((change) => change.path);
}

// EXTERNAL MODULE: ./lib/agent/context/view.js
var view = __webpack_require__(58356);
// EXTERNAL MODULE: ./lib/agent/effort.js
var agent_effort = __webpack_require__(70263);
// EXTERNAL MODULE: ./lib/model/usage.js
var model_usage = __webpack_require__(81218);
// EXTERNAL MODULE: ./lib/agent/prompts.js
var prompts = __webpack_require__(77434);
;// CONCATENATED MODULE: ./lib/agent/compression.js



/** Shares of the usable context. */
const LATEST_SHARE = 0.15;
const SUMMARY_SHARE = 0.08;
const WORTH_SUMMARISING = 0.1;
/** The rounds to summarise. The last one is never among them, as the model has yet to read its results. */
function middleOf(rounds, usable, urgent) {
    let latest = 1;
    while (!urgent && latest < rounds.length && tokensOf(rounds.slice(-latest - 1)) <= usable * LATEST_SHARE)
        latest++;
    const middle = rounds.slice(0, -latest);
    return urgent || tokensOf(middle) >= usable * WORTH_SUMMARISING ? middle : [];
}
function startCompression(caller, earlier, middle) {
    const abandoned = new AbortController();
    const signal = AbortSignal.any([caller.signal, abandoned.signal]);
    let ready = false;
    const turns = (0,prompts/* paragraphs */.qN)((0,prompts/* prose */.CS)("earlier_notes", earlier), ...middle.map(toXml));
    const summary = askForText({ ...caller, signal }, "summary", (0,prompts/* prompt */.J1)("summary"), turns)
        .then((text) => text || Promise.reject(new Error("The model wrote none.")))
        .catch((error) => {
        if (!signal.aborted)
            caller.warn("summary_failed", `Earlier turns were dropped without a summary. ${asHalt(error).message}`);
        return (0,prompts/* paragraphs */.qN)((0,prompts/* notice */.lm)("no-summary"), earlier);
    })
        .then((text) => {
        ready = true;
        return (0,model_tokens/* clip */.$Q)(text, Math.floor(caller.window.usable() * SUMMARY_SHARE));
    });
    return {
        rounds: middle.length,
        summary,
        ready: () => ready,
        async abandon() {
            abandoned.abort();
            await summary;
        },
    };
}
/** The last resort, when the latest round alone is too long: its results are cut. */
function shortened(rounds, usable) {
    const count = rounds.flatMap(({ answer }) => answer.results ?? []).length;
    const each = Math.floor((usable * LATEST_SHARE) / Math.max(1, count));
    return rounds.map(({ reply, answer }) => ({
        reply,
        answer: { ...answer, results: answer.results?.map((result) => ({ ...result, text: (0,model_tokens/* clip */.$Q)(result.text, each) })) },
    }));
}
function tokensOf(rounds) {
    return (rounds.reduce((sum, { reply, answer }) => sum + (0,model_tokens/* messageBytes */.HU)(reply) + (0,model_tokens/* messageBytes */.HU)(answer), 0) / model_tokens/* BYTES_PER_TOKEN */.QU);
}
function toXml({ reply, answer }) {
    const calls = reply.calls.flatMap((call, index) => [
        (0,prompts/* prose */.CS)("call", call.arguments, { name: call.name }),
        (0,prompts/* prose */.CS)("result", answer.results?.[index]?.text ?? ""),
    ]);
    return (0,prompts/* element */.ND)("turn", [(0,prompts/* prose */.CS)("said", reply.text), ...calls].filter(Boolean).join("\n"));
}

;// CONCATENATED MODULE: ./lib/agent/conversation.js






/** Shares of the usable context at which compression starts in the background, and at which the loop waits for it. */
const COMPRESS_FROM = 0.6;
const WAIT_FROM = 0.8;
function openConversation(caller, { system, tools, shared, task, onForget }) {
    const { model, signal, window } = caller;
    let rounds = [];
    let unanswered;
    let summary = "";
    let counted;
    let compression;
    function request(phase) {
        const opening = { role: "user", shared, text: (0,prompts/* paragraphs */.qN)(task, (0,prompts/* prose */.CS)("earlier_turns", summary)) };
        const messages = [opening, ...rounds.flatMap(({ reply, answer }) => [reply, answer])];
        return { phase, system, tools, messages, counted, maxOutputTokens: window.outputCap() };
    }
    function rewrite(kept) {
        rounds = kept;
        counted = undefined;
        onForget();
    }
    async function applyCompression() {
        if (!compression)
            return;
        summary = await compression.summary;
        rewrite(rounds.slice(compression.rounds));
        compression = undefined;
    }
    async function makeRoom(phase) {
        const share = () => (0,model_tokens/* estimateInput */.PH)(request(phase)) / window.usable();
        if (compression?.ready() || share() >= WAIT_FROM)
            await applyCompression();
        if (!compression && share() >= COMPRESS_FROM) {
            const middle = middleOf(rounds, window.usable(), share() >= WAIT_FROM);
            if (middle.length > 0)
                compression = startCompression(caller, summary, middle);
            if (share() >= WAIT_FROM)
                await applyCompression();
        }
        if (share() > 1 && rounds.length > 0) {
            rewrite(shortened(rounds, window.usable()));
            caller.warn("results_cut", "Tool results were cut short to fit the context window.");
        }
        if (share() > 1)
            throw new errors/* Halt */._V("input", "The change does not fit the model's context window.");
    }
    return {
        async ask(phase, answer) {
            const reply = answer && (unanswered ?? rounds.pop()?.reply);
            if (reply)
                rounds.push({ reply, answer });
            unanswered = undefined;
            for (;;) {
                await makeRoom(phase);
                const sent = request(phase);
                try {
                    const reply = await model.complete(sent, signal);
                    unanswered = reply.message;
                    if (reply.usage)
                        counted = { tokens: (0,model_usage/* totalTokens */.RP)(reply.usage), messages: sent.messages.length };
                    return reply;
                }
                catch (error) {
                    const overflow = error instanceof model_model/* ModelError */.m && error.kind === "overflow";
                    if (!overflow || !window.shrink(sent, error.facts.contextWindow))
                        throw error;
                    caller.warn("context_window", `The provider refused a request as too long; going on with a window of ${window.tokens()} tokens. Set context-window.`);
                }
            }
        },
        close: async () => compression?.abandon(),
    };
}

// EXTERNAL MODULE: ./node_modules/zod/v4/core/parse.js
var parse = __webpack_require__(4196);
// EXTERNAL MODULE: ./node_modules/zod/v4/mini/schemas.js
var schemas = __webpack_require__(94343);
// EXTERNAL MODULE: ./node_modules/zod/v4/mini/coerce.js
var coerce = __webpack_require__(53846);
;// CONCATENATED MODULE: ./lib/agent/tools/tool.js

const ok = (text) => ({ status: "ok", text });
const failed = (text) => ({ status: "error", text });
function objectSchema(properties, ...required) {
    return { type: "object", properties, ...(required.length > 0 && { required }) };
}
/** Runs `then` on valid arguments; otherwise tells the model what was wrong with them. */
async function withArguments(schema, args, then) {
    const parsed = parse/* safeParse */.xL(schema, args);
    return parsed.success ? then(parsed.data) : failed(describeIssues(parsed.error));
}
function describeIssues({ issues }) {
    return `Missing or invalid: ${issues.map((issue) => issue.path.join(".") || "the arguments").join(", ")}.`;
}
/** Models write null or "" for an argument that they mean to leave out. */
function tool_optional(schema) {
    const absentIfEmpty = schemas/* transform */.pdi((value) => (value === null || value === "" ? undefined : value));
    return schemas/* optional */.lqM(schemas/* pipe */.FsL(absentIfEmpty, schemas/* optional */.lqM(schema)));
}
/** A list, also when it comes as JSON text or as its only item. */
function listOf(item) {
    const asList = schemas/* transform */.pdi((value) => {
        const parsed = typeof value === "string" && /^\s*[[{]/.test(value) ? (parseJson(value) ?? value) : value;
        return parsed === undefined || parsed === null || Array.isArray(parsed) ? parsed : [parsed];
    });
    return schemas/* pipe */.FsL(asList, schemas/* array */.YOg(item));
}
const lineNumber = schemas/* pipe */.FsL(coerce/* number */.ai(), schemas/* transform */.pdi(Math.trunc));
const flag = schemas/* union */.KCZ([schemas/* boolean */.zMY(), schemas/* stringbool */.uEf()]);
/** Undefined for text that is no JSON. */
function parseJson(text) {
    try {
        return JSON.parse(text);
    }
    catch {
        return undefined;
    }
}

;// CONCATENATED MODULE: ./lib/agent/tools/toolbox.js



/** However many calls share a turn, each result may say this much. */
const LEAST_ROOM = 200;
function createToolbox(tools) {
    const answered = new Set();
    const toolFor = (call) => tools.find((tool) => tool.spec.name === call.name);
    let round = 0;
    async function runCall(call, truncated, room) {
        const tool = toolFor(call);
        if (!tool)
            return failed(`No such tool. There are: ${tools.map(({ spec }) => spec.name).join(", ")}.`);
        const args = parseJson(call.arguments.trim() || "{}");
        if (truncated || args === undefined) {
            tool.missed?.(round);
            return failed(truncated ? (0,prompts/* notice */.lm)("truncated") : "Not run: the arguments are not valid JSON.");
        }
        const key = JSON.stringify([call.name, args]);
        if (answered.has(key))
            return { status: "repeat", text: (0,prompts/* notice */.lm)("repeat") };
        const outcome = await tool.run(args, { round, room });
        // A tool that records something knows its own repeats.
        if (outcome.status === "ok" && !tool.closes && !tool.missed)
            answered.add(key);
        return outcome;
    }
    return {
        async run({ message: { calls }, truncated }, room) {
            round += 1;
            const outcomes = new Map();
            const closing = calls.filter((call) => toolFor(call)?.closes);
            const others = calls.filter((call) => !closing.includes(call));
            let left = room;
            for (const [index, call] of others.entries()) {
                const share = Math.max(LEAST_ROOM, Math.floor(left / (others.length - index)));
                const { status, text } = await runCall(call, truncated, share);
                outcomes.set(call, { status, text: (0,model_tokens/* clip */.$Q)(text, share + LEAST_ROOM) });
                left -= (0,model_tokens/* estimateTokens */.bP)(text);
            }
            const some = (status) => [...outcomes.values()].some((outcome) => outcome.status === status);
            const blocked = some("error") && !truncated;
            for (const call of closing) {
                outcomes.set(call, blocked ? failed((0,prompts/* notice */.lm)("errors-first")) : await runCall(call, truncated, LEAST_ROOM));
            }
            const results = calls.map((call) => {
                const { status, text } = outcomes.get(call);
                return { callId: call.id, text, ...(status === "error" && { isError: true }) };
            });
            return { results, progress: some("ok"), done: some("done") };
        },
        forget: () => answered.clear(),
    };
}

;// CONCATENATED MODULE: ./lib/agent/loop.js




const MOST_IDLE_ROUNDS = 3;
/** One turn's tool results take at most this share of the usable context. */
const RESULTS_SHARE = 0.2;
/**
 * Lets the model call tools until a closing one accepts. Any other ending rejects: the round limit, rounds without
 * progress, a context that cannot be made to fit, the budget, an abort, or the provider's failure.
 */
async function runLoop(caller, loop) {
    const toolbox = createToolbox(loop.tools);
    const conversation = openConversation(caller, {
        ...loop,
        tools: loop.tools.map((tool) => tool.spec),
        onForget() {
            toolbox.forget();
            loop.onForget();
        },
    });
    let answer;
    let idleRounds = 0;
    try {
        for (let round = 1; round <= loop.maxRounds; round++) {
            const reply = await conversation.ask(loop.phase, answer).catch(async (error) => {
                if (isOutOfBudget(error) && loop.phase === "main" && answer)
                    await lastTurn(conversation, toolbox, answer);
                throw error;
            });
            const turn = await toolbox.run(reply, Math.floor(caller.window.usable() * RESULTS_SHARE));
            if (turn.done)
                return;
            idleRounds = turn.progress ? 0 : idleRounds + 1;
            if (idleRounds === MOST_IDLE_ROUNDS)
                throw new errors/* Halt */._V("model", `The model made no progress in ${MOST_IDLE_ROUNDS} rounds.`);
            const text = (0,prompts/* paragraphs */.qN)(turn.progress ? "" : nudge(reply), round + 1 === loop.maxRounds ? (0,prompts/* notice */.lm)("last-round") : "");
            answer = { role: "user", results: turn.results, text: text || undefined };
        }
        throw new errors/* Halt */._V("model", `The model had not finished after ${loop.maxRounds} rounds. Raise max-rounds.`);
    }
    finally {
        await conversation.close();
    }
}
function nudge({ message, truncated }) {
    if (message.calls.length > 0)
        return (0,prompts/* notice */.lm)("no-progress");
    return (0,prompts/* notice */.lm)(truncated ? "truncated" : "no-call");
}
/** Lets the model submit what it has: with its latest results if the budget holds them, else without. */
async function lastTurn(conversation, toolbox, { results = [] }) {
    const withheld = results.map((result) => ({ ...result, text: (0,prompts/* notice */.lm)("not-run") }));
    for (const shown of [results, withheld]) {
        try {
            await toolbox.run(await conversation.ask("last", { role: "user", results: shown, text: (0,prompts/* notice */.lm)("last-turn") }), 0);
            return;
        }
        catch (error) {
            if (!isOutOfBudget(error))
                throw error;
        }
    }
}
function isOutOfBudget(error) {
    return error instanceof errors/* Halt */._V && error.reason === "budget";
}

// EXTERNAL MODULE: ./lib/code/names.js
var code_names = __webpack_require__(93949);
// EXTERNAL MODULE: ./lib/select/unit.js
var select_unit = __webpack_require__(28404);
;// CONCATENATED MODULE: ./lib/agent/context/excerpts.js





/** Less room than this holds no excerpt, so the remaining files need not be read. */
const SMALLEST_EXCERPT_TOKENS = 40;
/** Shows places, in order of importance, as far as `room` tokens go. Each comes with the signature of its function. */
async function excerpts(places, head, shown, room) {
    const files = new Map();
    const repeated = [];
    const omitted = [];
    let left = room;
    for (const place of places) {
        const { path, line } = place;
        const lines = left >= SMALLEST_EXCERPT_TOKENS ? await head.read(path) : undefined;
        const fresh = lines
            ? shown.unseen(path, (0,view/* linesOf */.Dx)([...place.spans(lines), ...signatureOf(lines, line)], lines.length))
            : [];
        const tokens = (0,model_tokens/* estimateTokens */.bP)((0,view/* viewLines */.l9)(lines ?? [], fresh)) + (files.has(path) ? 0 : (0,model_tokens/* estimateTokens */.bP)(path) + 10);
        if (lines && fresh.length > 0 && tokens <= left) {
            files.set(path, { lines, numbers: [...(files.get(path)?.numbers ?? []), ...fresh] });
            shown.add(path, fresh);
            left -= tokens;
        }
        else if (shown.unseen(path, [line]).length > 0) {
            omitted.push(place);
        }
        else if (!files.get(path)?.numbers.includes(line)) {
            repeated.push(place);
        }
    }
    const views = [...files].map(([path, { lines, numbers }]) => (0,prompts/* element */.ND)("code", (0,view/* viewLines */.l9)(lines, numbers.sort((a, b) => a - b)), { path }));
    return { text: views.join("\n"), repeated, omitted };
}
function signatureOf(lines, line) {
    const header = (0,blocks/* headersAbove */.Q4)(lines, line).find((at) => (0,code_names/* definedName */.B)(lines[at - 1] ?? ""));
    return header ? [{ start: header, end: header }] : [];
}

// EXTERNAL MODULE: ./lib/agent/context/related.js
var related = __webpack_require__(97258);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
;// CONCATENATED MODULE: ./lib/agent/context/siblings.js
// What an agent is told of the rest of the change. None of it grows with the change's size.


const MOST_LISTED = 12;
const LOCKFILES = {
    "package.json": ["package-lock.json", "npm-shrinkwrap.json", "yarn.lock", "pnpm-lock.yaml", "bun.lock"],
    "Cargo.toml": ["Cargo.lock"],
    "go.mod": ["go.sum"],
    "pyproject.toml": ["uv.lock", "poetry.lock", "pdm.lock"],
    Pipfile: ["Pipfile.lock"],
    Gemfile: ["Gemfile.lock"],
    "composer.json": ["composer.lock"],
    "pubspec.yaml": ["pubspec.lock"],
    "mix.exs": ["mix.lock"],
    Podfile: ["Podfile.lock"],
};
/** The changed files nearest to the unit's own in path order, one a line. */
function otherChanges(unit, changes) {
    const own = new Set((0,select_unit/* pathsOf */.wG)(unit));
    const others = changes.filter((change) => !own.has(change.path));
    const at = changes.findIndex((change) => own.has(change.path));
    const start = Math.max(0, Math.min(at - MOST_LISTED / 2, others.length - MOST_LISTED));
    const listed = others
        .slice(start, start + MOST_LISTED)
        .map(({ path, status }) => (status === "modified" ? path : `${path} (${status})`));
    return [...listed, ...(others.length > listed.length ? [`and ${others.length - listed.length} more`] : [])].join("\n");
}
/** Says so when a manifest changed and the nearest lockfile above it did not. Whether that matters is the model's call. */
async function staleLockfile({ path }, codebase) {
    const name = external_node_path_.posix.basename(path);
    const names = Object.hasOwn(LOCKFILES, name) ? LOCKFILES[name] : undefined;
    if (!names || !codebase.whole)
        return "";
    const files = new Set(await codebase.head.list());
    for (let folder = external_node_path_.posix.dirname(path);; folder = external_node_path_.posix.dirname(folder)) {
        const lockfiles = names.map((lockfile) => external_node_path_.posix.join(folder, lockfile)).filter((lockfile) => files.has(lockfile));
        if (lockfiles.length > 0) {
            const changed = codebase.changes.some((change) => lockfiles.includes(change.path));
            return changed ? "" : `${path} changed, but its lockfile ${lockfiles.join(", ")} did not.`;
        }
        if (folder === ".")
            return "";
    }
}

// EXTERNAL MODULE: ./lib/agent/context/surroundings.js
var surroundings = __webpack_require__(27686);
;// CONCATENATED MODULE: ./lib/agent/task.js











/** The instructions and the tool definitions. */
const FIXED_TOKENS = 1_600;
/** Purpose, guidelines and plan each take at most this share of the context window. */
const PROSE_SHARE = 0.03;
/** The first message of the main loop. `shared` is the part that other units open with too. */
async function writeTask(briefing, scope, shown) {
    const { unit, changes, effort, contextWindow } = briefing;
    const { codebase } = scope;
    const shared = await writeBackground(unit, scope, Math.floor(contextWindow * PROSE_SHARE));
    const notes = await Promise.all(changes.map((change) => staleLockfile(change, codebase)));
    const plan = (0,prompts/* prose */.CS)("plan", (0,model_tokens/* clip */.$Q)(briefing.plan, Math.floor(contextWindow * PROSE_SHARE)));
    const closing = (0,prompts/* paragraphs */.qN)((0,prompts/* prose */.CS)("also_changed", otherChanges(unit, codebase.changes)), plan, ...notes, assignment(unit));
    let room = contextWindow * windows/* TASK_SHARE */.M - FIXED_TOKENS - (0,model_tokens/* estimateTokens */.bP)(shared + closing) - (0,select_unit/* diffTokens */.Km)(changes);
    let surroundingRoom = unit.window ? 0 : Math.min(room / 2, agent_effort/* EFFORTS */.i[effort].surroundingTokens);
    const views = [];
    for (const [index, change] of changes.entries()) {
        const lines = (await codebase.head.read(change.path)) ?? [];
        const { numbers, tokens } = (0,surroundings/* surroundings */.i5)(change, lines, surroundingRoom / (changes.length - index));
        views.push((0,view/* viewChange */.a)(change, lines, numbers));
        shown.addDiff(change);
        shown.add(change.path, numbers);
        surroundingRoom -= tokens;
        room -= tokens;
    }
    const related = await writeRelated(briefing, scope, shown, Math.min(room, agent_effort/* EFFORTS */.i[effort].relatedTokens));
    shown.pin();
    return { shared, task: (0,prompts/* paragraphs */.qN)(...views, related, closing) };
}
/** Ordered from what all units share to what few do. */
async function writeBackground(unit, { purpose, guidelines, rules, shield }, most) {
    const documents = guidelines.get((0,select_unit/* pathsOf */.wG)(unit)[0] ?? "") ?? [];
    const ruleTexts = new Set((0,select_unit/* pathsOf */.wG)(unit).map((path) => rules.ruleFor(path).text));
    return shield.text((0,prompts/* paragraphs */.qN)((0,prompts/* prose */.CS)("purpose", (0,model_tokens/* clip */.$Q)(purpose, most)), ...documents.map(({ path, text }) => (0,prompts/* prose */.CS)("guidelines", (0,model_tokens/* clip */.$Q)(text, Math.floor((2 * most) / documents.length)), { path })), ...[...ruleTexts].map((text) => (0,prompts/* prose */.CS)("rule", text, {
        for: ruleTexts.size > 1
            ? (0,select_unit/* pathsOf */.wG)(unit)
                .filter((path) => rules.ruleFor(path).text === text)
                .join(", ")
            : undefined,
    }))));
}
async function writeRelated({ unit, plan }, scope, shown, room) {
    if (room <= 0)
        return "";
    const places = await (0,related/* relatedPlaces */.Q9)(await scope.namesOf(unit), scope.references, new Set((0,code_names/* wordsOf */.Z9)(plan)));
    return (0,prompts/* element */.ND)("related", (await excerpts(places, scope.codebase.head, shown, room)).text);
}
function assignment({ changes, window }) {
    if (window)
        return `Review this part of the change: ${window.index} of ${window.count}. Other reviewers have the rest.`;
    if (changes[0]?.status === "deleted")
        return "This file was deleted, yet other code seems to refer to it. Report what that breaks, on the referring line.";
    return changes.length > 1
        ? `Review the change to each of these ${changes.length} files. Give every comment its path.`
        : "Review the change to this file.";
}

// EXTERNAL MODULE: ./node_modules/zod/v4/core/api.js
var api = __webpack_require__(43759);
;// CONCATENATED MODULE: ./lib/agent/tools/labels.js
// Severity and category as models really write them.


const SEVERITY_WORDS = {
    critical: ["blocker", "fatal", "p0"],
    high: ["major", "error", "severe", "important", "p1"],
    medium: ["warning", "warn", "moderate", "p2"],
    low: ["minor", "info", "note", "nit", "trivial", "suggestion", "p3"],
};
const CATEGORY_WORDS = {
    bug: ["correctness", "logic", "error", "defect", "regression", "concurrency", "reliability", "compatibility"],
    security: ["vulnerability"],
    performance: ["perf"],
    test: ["tests", "testing"],
    documentation: ["doc", "docs"],
};
function named(names, words, value) {
    const word = typeof value === "string" ? value.trim().toLowerCase() : "";
    return names.find((name) => name === word || words[name]?.includes(word));
}
/** An unknown severity is refused, never guessed: the gate depends on it. */
const severity = schemas/* pipe */.FsL(schemas/* transform */.pdi((value) => named(finding/* SEVERITIES */.oC, SEVERITY_WORDS, value)), schemas/* enum */.k5n(finding/* SEVERITIES */.oC));
function categoryOf(value) {
    return named(finding/* CATEGORIES */.R6, CATEGORY_WORDS, value) ?? "other";
}

;// CONCATENATED MODULE: ./lib/agent/tools/comments.js
// The tools that hand in a review: `code_comment` and `task_done`.






const MOST_CONTENT_TOKENS = 1_300;
const commentSchema = schemas/* object */.Ikc({
    content: schemas/* string */.YjP().check(api/* _trim */.WN(), api/* _minLength */.m9(1)),
    existing_code: schemas/* string */.YjP(),
    severity: severity,
    category: schemas/* optional */.lqM(schemas/* unknown */.L5J()),
    path: tool_optional(schemas/* string */.YjP()),
    line_hint: schemas/* catch */.MfU(tool_optional(lineNumber), undefined),
    suggestion_code: tool_optional(schemas/* string */.YjP()),
});
const spec = {
    name: "code_comment",
    description: "Report defects.",
    parameters: objectSchema({
        comments: {
            type: "array",
            items: objectSchema({
                content: { type: "string" },
                existing_code: {
                    type: "string",
                    description: "The one to five whole lines at fault, copied exactly, without numbers",
                },
                severity: { type: "string", enum: finding/* SEVERITIES */.oC },
                category: { type: "string", enum: finding/* CATEGORIES */.R6 },
                path: { type: "string", description: "Default: the file under review" },
                line_hint: { type: "integer", description: "Number of the first quoted line" },
                suggestion_code: { type: "string", description: "Replaces those lines; only when that is the whole fix" },
            }, "content", "existing_code", "severity", "category"),
        },
    }, "comments"),
};
function commentTools({ record, warn, secondLook }) {
    /** The round of a comment that was rejected, and has been neither mended nor withdrawn. */
    let rejectedIn;
    let looksLeft = secondLook ? 1 : 0;
    async function submit(items, round) {
        const problems = [];
        let recorded = 0;
        for (const [index, item] of items.entries()) {
            const parsed = parse/* safeParse */.xL(commentSchema, item);
            if (!parsed.success) {
                problems.push(`Comment ${index + 1} was rejected. ${describeIssues(parsed.error)}`);
                continue;
            }
            const { content, category } = parsed.data;
            if (await record({ ...parsed.data, content: (0,model_tokens/* clip */.$Q)(content, MOST_CONTENT_TOKENS), category: categoryOf(category) }))
                recorded += 1;
        }
        if (problems.length > 0) {
            rejectedIn = round;
            return failed(`${problems.join("\n")}\nSend only those again. severity is one of ${finding/* SEVERITIES */.oC.join(", ")}.`);
        }
        if (rejectedIn !== undefined && rejectedIn < round && (recorded > 0 || items.length === 0)) {
            rejectedIn = undefined;
            if (recorded === 0)
                warn("comment_withdrawn", "The model withdrew a comment that could not be understood.");
        }
        return recorded > 0 ? ok(`Recorded: ${recorded}.`) : { status: "repeat", text: "Nothing new was recorded." };
    }
    const codeComment = {
        spec,
        async run(args, { round }) {
            const parsed = parse/* safeParse */.xL(schemas/* object */.Ikc({ comments: listOf(schemas/* unknown */.L5J()) }), args);
            // Arguments without a list may be one comment on their own.
            return submit(parsed.success ? parsed.data.comments : [args].flat(), round);
        },
        missed(round) {
            rejectedIn = round;
        },
    };
    const taskDone = {
        spec: {
            name: "task_done",
            description: "End the review. It can share a turn with code_comment.",
            parameters: objectSchema({}),
        },
        closes: true,
        async run() {
            if (rejectedIn !== undefined)
                return failed((0,prompts/* notice */.lm)("unrepaired"));
            return looksLeft-- > 0 ? ok((0,prompts/* notice */.lm)("second-look")) : { status: "done", text: "Done." };
        },
    };
    return [codeComment, taskDone];
}

;// CONCATENATED MODULE: ./lib/agent/tools/reading.js
// The tools that open files. They see the masked head and nothing else.





const DEFAULT_READ_LINES = 400;
const MOST_READ_TOKENS = 12_000;
const MOST_FOUND_FILES = 40;
function fileRead(codebase, shown) {
    const schema = schemas/* object */.Ikc({ file_path: schemas/* string */.YjP(), start_line: tool_optional(lineNumber), end_line: tool_optional(lineNumber) });
    return {
        spec: {
            name: "file_read",
            description: "Read a file as it is after the change. Give a line range when you can; lines already shown are left out.",
            parameters: objectSchema({ file_path: { type: "string" }, start_line: { type: "integer" }, end_line: { type: "integer" } }, "file_path"),
        },
        run: (args, { room }) => withArguments(schema, args, async ({ file_path, start_line = 1, end_line }) => {
            const path = await codebase.resolve(file_path);
            const lines = path === undefined ? undefined : await codebase.head.read(path);
            if (path === undefined || !lines)
                return failed(await noSuchFile(file_path, codebase));
            const start = Math.max(1, start_line);
            const end = Math.min(lines.length, end_line && end_line > 0 ? end_line : start + DEFAULT_READ_LINES - 1);
            if (start > end)
                return failed(`No such range: the file has ${lines.length} lines.`);
            const fresh = shown.unseen(path, (0,view/* numbersIn */.MC)({ start, end }));
            if (fresh.length === 0)
                return ok(`Lines ${start}-${end} of ${lines.length} are shown above.`);
            let tokens = Math.min(room, MOST_READ_TOKENS);
            const fitting = fresh.filter((line, index) => {
                tokens -= (0,model_tokens/* estimateTokens */.bP)((0,view/* viewLines */.l9)(lines, [line])) + 1;
                return tokens >= 0 || index === 0;
            });
            shown.add(path, fitting);
            const reached = fitting.length < fresh.length ? (fitting.at(-1) ?? start) : end;
            return ok(`${(0,view/* viewLines */.l9)(lines, fitting)}\n(${reached === lines.length ? "end of file" : `up to line ${reached} of ${lines.length}`})`);
        }),
    };
}
function fileFind(codebase) {
    return {
        spec: {
            name: "file_find",
            description: "List the files whose path contains this text.",
            parameters: objectSchema({ query_name: { type: "string" } }, "query_name"),
        },
        run: (args) => withArguments(schemas/* object */.Ikc({ query_name: schemas/* string */.YjP().check(api/* _minLength */.m9(1)) }), args, async ({ query_name }) => {
            const found = await findFiles(query_name, codebase);
            const more = found.length > MOST_FOUND_FILES ? [`(${found.length - MOST_FOUND_FILES} more)`] : [];
            return ok([...found.slice(0, MOST_FOUND_FILES), ...more].join("\n") || "No file matches.");
        }),
    };
}
function fileReadDiff(codebase, shown) {
    async function diffOf(written) {
        const change = await codebase.change((await codebase.resolve(written)) ?? written);
        if (!change)
            return `${written} did not change.`;
        if (shown.hasDiff(change))
            return `The diff of ${written} is shown above.`;
        return (0,view/* viewChange */.a)(change) || `${written} has no diff to show.`;
    }
    return {
        spec: {
            name: "file_read_diff",
            description: "Show how other files of this change changed.",
            parameters: objectSchema({ path_array: { type: "array", items: { type: "string" } } }, "path_array"),
        },
        run: (args) => withArguments(schemas/* object */.Ikc({ path_array: listOf(schemas/* string */.YjP()) }), args, async ({ path_array }) => path_array.length > 0
            ? ok((await Promise.all([...new Set(path_array)].map(diffOf))).join("\n"))
            : failed("Name a file.")),
    };
}
/** Shortest first. A `*` in the query stands for any text. */
async function findFiles(query, codebase) {
    const parts = query.toLowerCase().split(/\*+\/?/);
    const paths = await codebase.head.list();
    return paths
        .filter((path) => parts.every((part) => path.toLowerCase().includes(part)))
        .sort((a, b) => a.length - b.length);
}
async function noSuchFile(path, codebase) {
    const alike = (await findFiles(external_node_path_.posix.basename(path), codebase)).slice(0, 5);
    return `No readable file has that path.${alike.length > 0 ? ` Similar: ${alike.join(", ")}` : ""}`;
}

// EXTERNAL MODULE: ./lib/code/paths.js
var paths = __webpack_require__(62837);
// EXTERNAL MODULE: ./lib/git/snapshot.js
var snapshot = __webpack_require__(73630);
;// CONCATENATED MODULE: ./lib/agent/tools/search.js








const MOST_HITS = 100;
const MOST_TOKENS = 2_000;
const DEFINITION_LINES = 60;
const schema = schemas/* object */.Ikc({
    search_text: schemas/* string */.YjP().check(api/* _minLength */.m9(1), api/* _maxLength */.Eb(1_000)),
    file_patterns: tool_optional(listOf(schemas/* string */.YjP())),
    regex: tool_optional(flag),
    ignore_case: tool_optional(flag),
});
function codeSearch(codebase, shown) {
    async function describe(hits, wanted, room) {
        const defines = (hit) => new RegExp(`\\b${(0,code_names/* definedName */.B)(hit.text) ?? "(?!)"}\\b`).test(wanted);
        const rank = (hit) => (defines(hit) ? 0 : 1) + ((0,paths/* isTest */.Nu)(hit.path) ? 2 : 0);
        // The fewer the hits, the more of each is worth showing.
        const margin = hits.length <= 4 ? 6 : hits.length <= 15 ? 2 : 1;
        const places = hits
            .toSorted((a, b) => rank(a) - rank(b))
            .map((hit) => {
            const around = { start: hit.line - margin, end: hit.line + margin };
            return { ...hit, spans: (lines) => (defines(hit) ? [(0,blocks/* blockAt */.Vb)(lines, hit.line, DEFINITION_LINES)] : [around]) };
        });
        const { text, repeated, omitted } = await excerpts(places, codebase.head, shown, Math.min(room, MOST_TOKENS));
        const notes = [
            repeated.length > 0 && `Hits shown above: ${list(repeated)}`,
            omitted.length > 0 && `More hits: ${list(omitted)}`,
            hits.length === MOST_HITS && "There may be more: narrow the search.",
        ];
        return [text, ...notes].filter(Boolean).join("\n");
    }
    return {
        spec: {
            name: "code_search",
            description: "Search the repository. Hits come with the lines around them, and a definition with its body.",
            parameters: objectSchema({
                search_text: { type: "string", description: "Literal text on one line, unless regex is set" },
                file_patterns: { type: "array", items: { type: "string" }, description: "Folders or globs" },
                regex: { type: "boolean" },
                ignore_case: { type: "boolean" },
            }, "search_text"),
        },
        run: (args, { room }) => withArguments(schema, args, async ({ search_text, file_patterns, regex, ignore_case }) => {
            try {
                const query = {
                    patterns: [search_text],
                    paths: file_patterns,
                    regex,
                    ignoreCase: ignore_case,
                    limit: MOST_HITS,
                };
                const hits = await codebase.head.search(query);
                return ok(hits.length > 0 ? await describe(hits, search_text, room) : "No match.");
            }
            catch (error) {
                if (error instanceof snapshot/* SearchError */.F)
                    return failed(error.message);
                throw error;
            }
        }),
    };
}
/** `a.ts:3,9 b.ts:12`, as far as a short line goes. */
function list(places) {
    const byPath = new Map();
    for (const { path, line } of places)
        byPath.set(path, [...(byPath.get(path) ?? []), line]);
    const entries = [...byPath].map(([path, lines]) => `${path}:${lines.join(",")}`);
    const fitting = entries.filter((_, index) => index === 0 || (0,model_tokens/* estimateTokens */.bP)(entries.slice(0, index + 1).join(" ")) <= 150);
    return (fitting.join(" ") + (fitting.length < entries.length ? ` and ${entries.length - fitting.length} more files` : ""));
}

;// CONCATENATED MODULE: ./lib/agent/finder.js













const MOST_PURPOSE_TOKENS = 300;
/** The plan, if the unit is large enough for one, and the main loop. It resolves only on an accepted `task_done`. */
async function find(caller, desk, scope, args) {
    const { unit, changes, shown } = desk;
    const { codebase } = scope;
    const plan = (0,agent_effort/* needsPlan */.H)(unit, args.effort) ? await makePlan(caller, changes, scope) : "";
    const briefing = { unit, changes, plan, effort: args.effort, contextWindow: caller.window.tokens() };
    const inbox = {
        record: (comment) => record(comment, desk, scope),
        warn: caller.warn,
        secondLook: agent_effort/* EFFORTS */.i[args.effort].secondLook,
    };
    await runLoop(caller, {
        phase: "main",
        system: (0,prompts/* prompt */.J1)("review", { language: args.language }),
        ...(await writeTask(briefing, scope, shown)),
        tools: [
            fileRead(codebase, shown),
            fileFind(codebase),
            fileReadDiff(codebase, shown),
            codeSearch(codebase, shown),
            ...commentTools(inbox),
        ],
        maxRounds: args.maxRounds,
        onForget: shown.forget,
    });
}
async function makePlan(caller, changes, { purpose }) {
    const question = (0,prompts/* paragraphs */.qN)((0,prompts/* prose */.CS)("purpose", (0,model_tokens/* clip */.$Q)(purpose, MOST_PURPOSE_TOKENS)), ...changes.map((change) => (0,view/* viewChange */.a)(change)));
    return ((await optional(caller, "plan_failed", "Reviewed without a plan.", askForText(caller, "plan", (0,prompts/* prompt */.J1)("plan"), question))) ?? "");
}
async function record(comment, { changes, found }, { codebase }) {
    // Git stops at the deadline, which must not cost a finding that has already been made.
    const draft = await place(comment, changes, codebase).catch(() => onFile(comment, changes[0]?.path ?? ""));
    const twin = found.find((earlier) => isSameDefect(earlier.draft, draft));
    if (!twin)
        found.push({ comment, draft });
    else if (!(0,finding/* isAtLeast */.du)(twin.draft.severity, draft.severity))
        Object.assign(twin, { comment, draft });
    return !twin;
}

;// CONCATENATED MODULE: ./lib/agent/requote.js




/** One narrow call that asks which lines a comment means, showing what its author had seen of the file. */
async function requote(caller, { comment, path }, own, codebase, shown) {
    const paths = comment.path === undefined ? own.map((change) => change.path) : [path];
    const views = paths.map(async (candidate) => {
        const lines = (await codebase.head.read(candidate)) ?? [];
        const seen = [...(shown.ever().get(candidate) ?? [])].sort((a, b) => a - b);
        const change = own.find((other) => other.path === candidate) ?? (await codebase.change(candidate));
        return change ? (0,view/* viewChange */.a)(change, lines, seen) : (0,prompts/* element */.ND)("code", (0,view/* viewLines */.l9)(lines, seen), { path: candidate });
    });
    const question = (0,prompts/* paragraphs */.qN)((0,prompts/* prose */.CS)("comment", comment.content), (0,prompts/* prose */.CS)("quote", comment.existing_code), ...(await Promise.all(views)));
    const answer = await askForText(caller, "requote", (0,prompts/* prompt */.J1)("requote"), question);
    const quote = /^```.*\n([\s\S]*?)\n```/m.exec(answer)?.[1] ?? answer;
    if (/^NONE\b/.test(quote))
        return place({ ...comment, existing_code: "" }, own, codebase);
    // The suggestion was written for other lines.
    return place({ ...comment, existing_code: quote, line_hint: undefined, suggestion_code: undefined }, own, codebase);
}

;// CONCATENATED MODULE: ./lib/agent/context/evidence.js







const REACH = { block: 60, margin: 12 };
const MENTION_MARGIN = { above: 2, below: 6 };
const MENTION_TOKENS = 1_200;
/** A diff up to this size is shown whole; of a larger one, the lines near the findings. */
const WHOLE_DIFF_TOKENS = 1_200;
async function evidenceFor(drafts, own, codebase, seen, shown, room) {
    const views = [];
    for (const path of new Set(drafts.map((draft) => draft.path))) {
        const lines = (await codebase.head.read(path)) ?? [];
        const here = drafts.filter((draft) => draft.path === path);
        const spans = here
            .filter((draft) => draft.start_line > 0)
            .flatMap((draft) => [
            { start: draft.start_line, end: draft.end_line },
            ...(0,surroundings/* around */.mC)(lines, draft.start_line, REACH),
        ]);
        const numbers = (0,view/* linesOf */.Dx)(spans, lines.length);
        const change = own.find((other) => other.path === path) ?? (await codebase.change(path));
        const part = change && (here.some((draft) => draft.start_line === 0) ? change : near(change, numbers));
        views.push(part ? (0,view/* viewChange */.a)(part, lines, numbers) : (0,prompts/* element */.ND)("code", (0,view/* viewLines */.l9)(lines, numbers), { path }));
        shown.add(path, numbers);
        if (part)
            shown.addDiff(part);
    }
    // A finding on another file is about what the agent's own files did to it.
    if (!drafts.every((draft) => own.some((change) => change.path === draft.path))) {
        views.push(...own
            .filter((change) => !drafts.some((draft) => draft.path === change.path))
            .map((change) => (0,view/* viewChange */.a)(change)));
    }
    const left = Math.min(MENTION_TOKENS, room - (0,model_tokens/* estimateTokens */.bP)(views.join("")));
    const { text } = await excerpts(await mentions(drafts, codebase, seen, shown), codebase.head, shown, left);
    return (0,prompts/* paragraphs */.qN)(...views, (0,prompts/* element */.ND)("related", text));
}
function near(change, numbers) {
    if ((0,select_unit/* diffTokens */.Km)([change]) <= WHOLE_DIFF_TOKENS)
        return change;
    const wanted = new Set(numbers);
    const lines = change.hunks
        .flatMap((hunk) => hunk.lines)
        .filter((line) => wanted.has(line.newLine) || wanted.has(line.newLine - 1));
    return { ...change, hunks: [{ lines }], insertions: 0, deletions: 0 };
}
/** Lines that the finder saw and that hold names which its findings mention; rare names count for more. */
async function mentions(drafts, codebase, seen, shown) {
    const names = new Set(drafts.flatMap((draft) => codeWords(draft.content)));
    const candidates = [];
    for (const [path, numbers] of seen.ever()) {
        const lines = (await codebase.head.read(path)) ?? [];
        for (const line of shown.unseen(path, [...numbers])) {
            const held = [...new Set((0,code_names/* wordsOf */.Z9)(lines[line - 1] ?? ""))].filter((word) => names.has(word));
            if (held.length > 0)
                candidates.push({ path, line, names: held });
        }
    }
    const counts = new Map();
    for (const name of candidates.flatMap((candidate) => candidate.names))
        counts.set(name, (counts.get(name) ?? 0) + 1);
    const weight = (held) => held.reduce((sum, name) => sum + 1 / (counts.get(name) ?? 1), 0);
    return candidates
        .sort((a, b) => weight(b.names) - weight(a.names))
        .map(({ path, line }) => ({
        path,
        line,
        spans: () => [{ start: line - MENTION_MARGIN.above, end: line + MENTION_MARGIN.below }],
    }));
}
/** The words of a comment that are code: in backticks, or shaped like an identifier. */
function codeWords(content) {
    const quoted = (content.match(/`[^`]+`/g) ?? []).flatMap(code_names/* wordsOf */.Z9);
    return [...quoted, ...(0,code_names/* wordsOf */.Z9)(content).filter((word) => /_|[a-z][A-Z]/.test(word))].filter(code_names/* isDistinctive */.jh);
}

;// CONCATENATED MODULE: ./lib/agent/tools/verdict.js




const verdictSchema = schemas/* object */.Ikc({
    id: schemas/* pipe */.FsL(coerce/* string */.Yj(), schemas/* transform */.pdi((id) => `F${id.trim().replace(/^f/i, "")}`)),
    keep: flag,
    reason: tool_optional(schemas/* string */.YjP().check(api/* _trim */.WN())),
    severity: tool_optional(severity),
});
/** Collects verdicts by label, and ends the loop when each of `labels` has one. A drop counts only with its reason. */
function verdictTool(labels, verdicts) {
    return {
        spec: {
            name: "verdict",
            description: "Keep or drop each finding.",
            parameters: objectSchema({
                verdicts: {
                    type: "array",
                    items: objectSchema({
                        id: { type: "string" },
                        keep: { type: "boolean" },
                        reason: { type: "string" },
                        severity: { type: "string", enum: finding/* SEVERITIES */.oC },
                    }, "id", "keep", "reason"),
                },
            }, "verdicts"),
        },
        closes: true,
        run: (args) => withArguments(schemas/* object */.Ikc({ verdicts: listOf(schemas/* unknown */.L5J()) }), args, async (given) => {
            const before = verdicts.size;
            for (const item of given.verdicts) {
                const { data } = parse/* safeParse */.xL(verdictSchema, item);
                if (data && labels.includes(data.id) && (data.keep || data.reason))
                    verdicts.set(data.id, data);
            }
            const open = labels.filter((label) => !verdicts.has(label));
            if (open.length === 0)
                return { status: "done", text: "Done." };
            return (verdicts.size > before ? ok : failed)(`Still without a valid verdict: ${open.join(", ")}.`);
        }),
    };
}

;// CONCATENATED MODULE: ./lib/agent/verifier.js










const MOST_ROUNDS = 5;
const verifier_MOST_PURPOSE_TOKENS = 300;
const MOST_QUOTE_TOKENS = 100;
/** Checks findings in a fresh context. Only an explicit verdict drops one; without a verdict it stays, unverified. */
async function verify(caller, { drafts, changes, seen }, scope) {
    const labels = drafts.map((_, index) => `F${index + 1}`);
    const verdicts = new Map();
    async function hear() {
        const { codebase, purpose, rules } = scope;
        const shown = trackShown();
        // A team's own rule can make a defect of what would otherwise be taste.
        const teamRules = new Set(drafts.map(({ path }) => rules.ruleFor(path)).flatMap((rule) => (rule.layer === "builtin" ? [] : rule.text)));
        const background = await scope.shield.text((0,prompts/* paragraphs */.qN)((0,prompts/* prose */.CS)("purpose", (0,model_tokens/* clip */.$Q)(purpose, verifier_MOST_PURPOSE_TOKENS)), ...[...teamRules].map((text) => (0,prompts/* prose */.CS)("rule", text))));
        const findings = drafts.map((draft, index) => describe(draft, labels[index])).join("\n");
        const room = Math.floor(caller.window.tokens() * windows/* TASK_SHARE */.M) - (0,model_tokens/* estimateTokens */.bP)(background + findings);
        const evidence = (0,model_tokens/* clip */.$Q)(await evidenceFor(drafts, changes, codebase, seen, shown, room), room);
        shown.pin();
        await runLoop(caller, {
            phase: "verify",
            system: (0,prompts/* prompt */.J1)("verify"),
            task: (0,prompts/* paragraphs */.qN)(background, evidence, findings),
            tools: [
                fileRead(codebase, shown),
                fileFind(codebase),
                fileReadDiff(codebase, shown),
                codeSearch(codebase, shown),
                verdictTool(labels, verdicts),
            ],
            maxRounds: MOST_ROUNDS,
            onForget: shown.forget,
        });
    }
    await optional(caller, "unverified", "Findings are reported without a verdict.", hear());
    return drafts.map((draft, index) => {
        const verdict = verdicts.get(labels[index] ?? "");
        if (!verdict)
            return draft;
        if (!verdict.keep)
            return { ...draft, dropped: `The verifier: ${verdict.reason}` };
        return { ...draft, verified: true, severity: verdict.severity ?? draft.severity };
    });
}
function describe({ path, start_line, severity, content, existing_code }, id) {
    const text = `${content}\nOn: ${(0,model_tokens/* clip */.$Q)(existing_code.trim(), MOST_QUOTE_TOKENS)}`;
    return (0,prompts/* prose */.CS)("finding", text, { id, path, line: start_line || undefined, severity });
}

;// CONCATENATED MODULE: ./lib/agent/window.js

/** No review fits in less. */
const SMALLEST_WINDOW = 4_000;
/** Returns a maker of one window per agent. A size that the provider names is shared; a guessed one is not. */
function contextWindows(configured, maxOutputTokens) {
    let shared = configured;
    return () => {
        let own = configured;
        const tokens = () => Math.min(shared, own);
        const outputCap = () => Math.min(maxOutputTokens, Math.floor(tokens() / 8));
        return {
            tokens,
            outputCap,
            usable: () => tokens() - outputCap(),
            shrink(request, named) {
                const sent = (0,model_tokens/* estimateInput */.PH)(request) + request.maxOutputTokens;
                if (named && named >= SMALLEST_WINDOW)
                    shared = Math.min(shared, named);
                if (tokens() >= sent)
                    own = Math.floor(sent * 0.75);
                return tokens() >= SMALLEST_WINDOW;
            },
        };
    };
}

;// CONCATENATED MODULE: ./lib/agent/agent.js









/** The returned function never rejects. */
function createAgent(args, scope) {
    const newWindow = contextWindows(args.contextWindow, args.maxOutputTokens);
    async function reviewOnce(caller, unit) {
        const desk = { unit, changes: [], shown: trackShown(), found: [] };
        let halt;
        try {
            desk.changes = await Promise.all(unit.changes.map(scope.shield.change));
            await find(caller, desk, scope, args);
        }
        catch (error) {
            halt = asHalt(error);
        }
        let drafts = desk.found.map(({ draft }) => draft);
        if (halt instanceof errors/* Refusal */.P_)
            return { drafts, halt };
        try {
            drafts = await placeTheRest(caller, desk, scope, args.minSeverity);
            const open = drafts.filter((draft) => (0,finding/* isAtLeast */.du)(draft.severity, args.minSeverity));
            if (args.verifier && open.length > 0) {
                const checked = await verify(caller, { drafts: open, changes: desk.changes, seen: desk.shown }, scope);
                drafts = [...checked, ...drafts.filter((draft) => !open.includes(draft))];
            }
            return { drafts, halt };
        }
        catch (error) {
            return { drafts, halt: asHalt(error) };
        }
    }
    /** When the context turns out smaller than configured, the unit is cut again and reviewed part by part. */
    async function reviewToFit(caller, unit) {
        const drafts = [];
        const window = caller.window.tokens();
        for (const part of window < args.contextWindow ? (0,windows/* fitToWindow */.D)(unit, window) : [unit]) {
            let pass = await reviewOnce(caller, part);
            if (pass.halt?.reason === "input" && caller.window.tokens() < window && pass.drafts.length === 0) {
                pass = await reviewToFit(caller, part);
            }
            drafts.push(...pass.drafts);
            if (pass.halt)
                return { drafts, halt: pass.halt };
        }
        return { drafts };
    }
    return async (unit, line) => {
        const warnings = [];
        const warn = (type, message) => void warnings.push({ file: unit.changes[0]?.path, type, message });
        return { unit, warnings, ...(await reviewToFit({ ...line, window: newWindow(), warn }, unit)) };
    };
}
/** Asks once more where the findings without a line belong. Those that still have none are kept on their file. */
async function placeTheRest(caller, { found, changes, shown }, { codebase }, minSeverity) {
    const drafts = [];
    for (const { comment, draft } of found) {
        if (isPlaced(draft) || comment.existing_code.trim() === "" || !(0,finding/* isAtLeast */.du)(draft.severity, minSeverity)) {
            drafts.push(draft);
            continue;
        }
        const asking = requote(caller, { comment, path: draft.path }, changes, codebase, shown);
        const again = await optional(caller, "unlocated", "A finding is kept on its file, as its quote was not found.", asking);
        if (again && !isPlaced(again))
            caller.warn("unlocated", "A finding is kept on its file, as its quote matches no single place.");
        drafts.push(again && isPlaced(again) ? again : draft);
    }
    return drafts;
}
function isPlaced(draft) {
    return draft.start_line > 0 || draft.removed === true;
}

// EXTERNAL MODULE: ./lib/args/endpoint-secrets.js
var endpoint_secrets = __webpack_require__(62168);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
;// CONCATENATED MODULE: ./lib/record/digest.js

function sha256(text) {
    return (0,external_node_crypto_.createHash)("sha256").update(text).digest("hex");
}
/** The digest of a value's JSON with sorted keys and no spaces, so that equal values give equal digests anywhere. */
function digestOf(value) {
    return sha256(JSON.stringify(value, (_, member) => (isRecord(member) ? sortedKeys(member) : member)));
}
function isRecord(value) {
    return typeof value === "object" && value !== null && !Array.isArray(value);
}
function sortedKeys(record) {
    return Object.fromEntries(Object.entries(record).sort(([a], [b]) => (a < b ? -1 : 1)));
}

;// CONCATENATED MODULE: ./lib/findings/settle.js
// From the agents' drafts to the review's findings: merged, sorted and given their identity.




const FINGERPRINT_VERSION = "v1";
const ID_LENGTH = 8;
/** The result depends on the drafts alone, never on the order in which agents finished. */
function settle(drafts) {
    const kept = [];
    const dropped = drafts.filter((draft) => draft.dropped);
    for (const draft of drafts.filter((candidate) => !candidate.dropped).sort(worstFirst)) {
        const twin = kept.find((other) => isSameDefect(draft, other));
        if (twin)
            dropped.push({ ...draft, dropped: `It repeats a finding of ${twin.unit}.` });
        else
            kept.push(draft);
    }
    const identify = identifier();
    return {
        findings: kept.sort(byPlace).map(identify),
        dropped: dropped.sort(byPlace).map((draft) => ({ ...identify(draft), reason: draft.dropped ?? "" })),
    };
}
/** A fingerprint hashes the place's text, never prose, severity or line numbers, so it outlives rewording and moves. */
function identifier() {
    const taken = new Map();
    return ({ occurrence, dropped: _, ...finding }) => {
        const located = finding.start_line > 0 || finding.removed;
        const text = located ? finding.existing_code.split("\n").map(normalise).filter(Boolean) : [];
        const place = JSON.stringify([finding.path, text, occurrence]);
        const ordinal = taken.get(place) ?? 0;
        taken.set(place, ordinal + 1);
        const hash = sha256(`${place}${ordinal}`).slice(0, 32);
        return { id: hash.slice(0, ID_LENGTH), fingerprint: `${FINGERPRINT_VERSION}:${hash}`, ...finding };
    };
}
function byPlace(a, b) {
    const byCategory = finding/* CATEGORIES */.R6.indexOf(a.category) - finding/* CATEGORIES */.R6.indexOf(b.category);
    return (compare(a.path, b.path) || a.start_line - b.start_line || a.end_line - b.end_line || byCategory || worstFirst(a, b));
}
function worstFirst(a, b) {
    const bySeverity = finding/* SEVERITIES */.oC.indexOf(a.severity) - finding/* SEVERITIES */.oC.indexOf(b.severity);
    return bySeverity || compare(a.content, b.content) || compare(a.unit, b.unit);
}
function compare(a, b) {
    return Number(a > b) - Number(a < b);
}

// EXTERNAL MODULE: ./lib/report/figures.js
var figures = __webpack_require__(40819);
;// CONCATENATED MODULE: ./lib/outcomes.js


const UNREADABLE = {
    binary: "It has a source file's name, but binary content. Save it as UTF-8 text, or exclude it.",
    "too-large": "It is too large to review. Exclude it.",
    missing: "The clone lacks its content. Fetch it, or exclude it.",
};
const SKIPPED = {
    "nothing-to-review": "No changed file needs a review.",
    draft: "The change is a draft, so it was not reviewed.",
    "no-credentials": "The change was not reviewed, because this run has no token for the model.",
};
/** A file is reviewed only if it had a unit and each of its units finished. */
function fileOutcomes(selection, results, skip) {
    const halts = new Map();
    for (const { unit, halt } of results) {
        for (const path of (0,select_unit/* pathsOf */.wG)(unit))
            halts.set(path, halts.get(path) ?? halt);
    }
    function outcomeOf({ change, exclusion }) {
        if (exclusion || skip === "draft")
            return { outcome: "excluded", reason: exclusion ?? skip };
        if (skip)
            return { outcome: "unfinished", reason: skip };
        if (change.unreadable)
            return { outcome: "unfinished", reason: "input", detail: UNREADABLE[change.unreadable] };
        if (!halts.has(change.path))
            return { outcome: "unfinished", reason: "internal", detail: "It was given to no agent." };
        const halt = halts.get(change.path);
        return halt ? { outcome: "unfinished", reason: halt.reason, detail: halt.message } : { outcome: "reviewed" };
    }
    return selection.map((selected) => ({
        path: selected.change.path,
        old_path: selected.change.oldPath,
        ...outcomeOf(selected),
    }));
}
function standingOf(files, findings, skip) {
    const due = files.filter(({ outcome }) => outcome !== "excluded");
    const skipped = skip === "draft" || due.length > 0 ? skip : "nothing-to-review";
    if (skipped)
        return { status: "skipped", reason: skipped, message: SKIPPED[skipped] };
    const unfinished = due.filter(({ outcome }) => outcome === "unfinished");
    const found = findings === 0 ? "no findings" : (0,figures/* counted */.hS)(findings, "finding");
    if (unfinished.length === 0)
        return { status: "complete", message: `Reviewed ${(0,figures/* counted */.hS)(due.length, "file")}: ${found}.` };
    const reviewed = due.length - unfinished.length;
    const reason = commonest(unfinished.map((file) => file.reason));
    const detail = unfinished.find((file) => file.reason === reason)?.detail ?? "";
    return {
        status: reviewed > 0 ? "partial" : "failed",
        reason,
        message: `Reviewed ${reviewed} of ${(0,figures/* counted */.hS)(due.length, "file")}${findings > 0 ? `, with ${found} so far` : ""}. ${detail}`.trim(),
    };
}
function commonest(values) {
    const count = (value) => values.filter((other) => other === value).length;
    return [...new Set(values)].sort((a, b) => count(b) - count(a))[0];
}

// EXTERNAL MODULE: ./lib/assets.js
var assets = __webpack_require__(90122);
;// CONCATENATED MODULE: ./lib/record/manifest.js



const MANIFEST_VERSION = 1;
/** The options that shape a review's findings or its gate. None is secret, and none names a place on this machine. */
const RUNTIME_OPTIONS = [
    "tokenBudget",
    "timeBudget",
    "agentTimeout",
    "concurrency",
    "contextWindow",
    "maxOutputTokens",
    "maxRounds",
    "grouping",
    "effort",
    "verifier",
    "language",
    "minSeverity",
    "failOn",
    "allowIncomplete",
];
function manifestOf(review, { args, endpoint, scope }) {
    return {
        schema_version: MANIFEST_VERSION,
        tool_version: (0,assets/* toolVersion */.f)(),
        source_artifact_sha256: digestOf(sourceOf(scope)),
        rule_config_sha256: digestOf(rulesOf(args, scope)),
        runtime_config_sha256: digestOf(runtimeOf(args, endpoint, scope)),
        model: review.llm.model,
        base_commit: scope?.source.baseCommit,
        head_commit: scope?.source.headCommit,
        status: review.status,
        max_tokens_budget: args.tokenBudget,
        actual_tokens_used: review.summary.total_tokens,
        subtask_count: scope?.units.length ?? 0,
        comment_count: review.comments.length,
        timestamp: new Date().toISOString(),
        files: review.files,
    };
}
function sourceOf(scope) {
    return (scope?.source.changes ?? []).map(({ path, oldPath, status, kind, oldBlob, newBlob }) => ({
        path,
        oldPath,
        status,
        kind,
        oldBlob,
        newBlob,
    }));
}
function rulesOf({ exclude, forceInclude, path }, scope) {
    if (!scope)
        return {};
    const { rules, units, guidelines } = scope;
    const applied = units.flatMap(select_unit/* pathsOf */.wG).map((file) => [file, rules.ruleFor(file)]);
    return {
        path,
        exclude: [...rules.exclude, ...exclude],
        include: [...rules.include, ...forceInclude],
        rules: Object.fromEntries(applied.map(([file, { name }]) => [file, name])),
        texts: [...new Set(applied.map(([, { text }]) => text))].sort(),
        guidelines: [
            ...new Set([...guidelines.values()].flat().map((guideline) => `${guideline.path}\n${guideline.text}`)),
        ].sort(),
    };
}
function runtimeOf(args, endpoint, scope) {
    return {
        ...Object.fromEntries(RUNTIME_OPTIONS.map((name) => [name, args[name]])),
        toolVersion: (0,assets/* toolVersion */.f)(),
        protocol: endpoint?.protocol,
        model: endpoint?.model,
        extraBody: endpoint?.extraBody,
        purpose: scope?.purpose,
    };
}

// EXTERNAL MODULE: ./lib/result.js
var result = __webpack_require__(54138);
;// CONCATENATED MODULE: ./lib/conclude.js









/** Turns what a run gathered into its `Review`. Nothing here needs git or the model, so it works after a deadline. */
function conclude(run) {
    const { args, job, budget, scope, halt, results } = run;
    const { llm } = job.ports;
    const [endpoint, skip] = typeof llm === "string" ? [undefined, llm] : [llm.endpoint, undefined];
    const { findings, dropped } = settle(draftsOf(run));
    const files = fileOutcomes(scope?.selection ?? [], results, skip);
    const standing = halt
        ? { status: "failed", reason: halt.reason, message: halt.message }
        : standingOf(files, findings.length, skip);
    const usage = budget.spent();
    const review = {
        schema_version: result/* RESULT_VERSION */.R,
        ...standing,
        configuration_error: results.find((result) => result.halt instanceof errors/* Refusal */.P_)?.halt?.message,
        session_id: (0,external_node_crypto_.randomUUID)(),
        llm: { model: endpoint?.model ?? "" },
        repository: job.repository,
        change_number: job.changeNumber,
        summary: {
            files_reviewed: files.filter(({ outcome }) => outcome === "reviewed").length,
            comments: findings.length,
            total_tokens: (0,model_usage/* totalTokens */.RP)(usage),
            input_tokens: usage.input,
            output_tokens: usage.output,
            cache_read_tokens: usage.cacheRead,
            cache_write_tokens: usage.cacheWrite,
            elapsed_ms: Date.now() - run.startedAt,
            cost: args.llmPrice && (0,model_usage/* costOf */.ho)(usage, args.llmPrice),
        },
        comments: findings,
        dropped,
        files,
        warnings: warningsOf(run),
    };
    return { ...review, manifest: manifestOf(review, { args, endpoint, scope }) };
}
function draftsOf({ args, scope, results, credentials }) {
    const judged = results.flatMap(({ unit, drafts }) => drafts.map((draft) => ({ ...draft, unit: unit.id, rule: scope?.rules.ruleFor(draft.path).name ?? "" })));
    return [...credentials, ...judged].map((draft) => draft.dropped || (0,finding/* isAtLeast */.du)(draft.severity, args.minSeverity)
        ? draft
        : { ...draft, dropped: `It is below min-severity: ${args.minSeverity}.` });
}
function warningsOf({ budget, scope, results }) {
    const calls = budget.unreported();
    const message = `The provider reported no usage for ${(0,figures/* counted */.hS)(calls, "call")}; the token figures count the most that this can have cost.`;
    const all = [
        ...(scope?.rules.warnings ?? []),
        ...results.flatMap((result) => result.warnings),
        ...(calls > 0 ? [{ type: "usage_unreported", message }] : []),
    ];
    return [...new Map(all.map((warning) => [JSON.stringify(warning), warning])).values()];
}

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
;// CONCATENATED MODULE: ./lib/findings/credentials.js

/** A credential on an added line is a finding that code makes, in excluded files too, and without its value. */
async function credentialFindings(changes, shield) {
    const findings = [];
    for (const change of changes.filter(({ insertions }) => insertions > 0)) {
        // This runs beside the agents, whose requests should not wait for it.
        await (0,promises_.setImmediate)();
        const seen = new Map();
        for (const { line, kind, text, certain } of await shield.leaks(change)) {
            const occurrence = seen.get(text.trim()) ?? 0;
            seen.set(text.trim(), occurrence + 1);
            findings.push({
                path: change.path,
                start_line: line,
                end_line: line,
                severity: certain ? "critical" : "medium",
                category: "security",
                content: `This line adds ${certain ? "" : "what looks like "}a credential (${kind}). Revoke it, since it stays in the history, and load it from a secret store.`,
                existing_code: text,
                excerpt: { start_line: line, lines: [text] },
                verified: certain,
                occurrence,
                unit: "credentials",
                rule: "builtin:credentials",
            });
        }
    }
    return findings;
}

;// CONCATENATED MODULE: ./lib/model/budget-ledger.js
// The budget's hard layer: no call starts until the most that it can cost has been set aside.


/** A reply with less room than this would be cut off before it said anything of use. */
const OUTPUT_FLOOR = 1_000;
function outOfBudget() {
    return new errors/* Halt */._V("budget", "The token budget ran out. Raise token-budget, or review less.");
}
function createLedger(limit) {
    const waiting = new Set();
    let spent = model_usage/* NO_USAGE */.yJ;
    let inFlight = 0;
    let held = 0;
    const free = () => limit - (0,model_usage/* totalTokens */.RP)(spent) - inFlight - held;
    const outputRoom = (claim) => free() + (claim.usesHeld ? claim.holder.held : 0) - claim.input;
    function setHeld(holder, tokens) {
        held += tokens - holder.held;
        holder.held = tokens;
    }
    function grant(waiter) {
        const { holder, input } = waiter;
        const output = Math.min(waiter.output, outputRoom(waiter));
        if (waiter.usesHeld)
            setHeld(holder, 0);
        inFlight += input + output;
        waiting.delete(waiter);
        waiter.resolve({
            output,
            settle(cost, hold = holder.held) {
                inFlight -= input + output;
                spent = (0,model_usage/* addUsage */.vk)(spent, cost);
                setHeld(holder, Math.max(0, Math.min(hold, holder.held + free())));
                serve();
            },
        });
    }
    function serve() {
        const queue = [...waiting].sort((a, b) => a.holder.rank - b.holder.rank);
        for (const waiter of queue) {
            if (outputRoom(waiter) >= waiter.output)
                grant(waiter);
        }
        const leastRisky = queue.at(-1);
        if (inFlight > 0 || !leastRisky)
            return;
        // Nothing in flight can make room: one call goes with a shorter reply, or one agent is told to finish.
        const shortened = queue.find((waiter) => outputRoom(waiter) >= OUTPUT_FLOOR);
        if (shortened) {
            grant(shortened);
        }
        else {
            waiting.delete(leastRisky);
            leastRisky.reject(outOfBudget());
            // The others wait a tick, as that agent's last turn may leave room for them.
            setImmediate(serve);
        }
    }
    return {
        async reserve(claim, signal) {
            signal.throwIfAborted();
            let leave = () => { };
            return new Promise((resolve, reject) => {
                const waiter = { ...claim, resolve, reject };
                leave = () => {
                    if (waiting.delete(waiter))
                        reject(signal.reason);
                };
                signal.addEventListener("abort", leave);
                waiting.add(waiter);
                serve();
            }).finally(() => signal.removeEventListener("abort", leave));
        },
        release(holder) {
            setHeld(holder, 0);
            serve();
        },
        spent: () => spent,
    };
}

;// CONCATENATED MODULE: ./lib/model/budget.js
// The job's token budget: a look-ahead that admits units, over a ledger that bounds every call.




/** Beyond the conversation so far: the notice that this is the last turn, and room to answer it. */
const LAST_TURN_TOKENS = 1_500 + OUTPUT_FLOOR;
/** Calls that come when the main loop needs no further turn. */
const CLOSING_PHASES = ["last", "requote", "verify"];
/** A `tokenBudget` of 0 is no limit. */
function createBudget(tokenBudget) {
    const limit = tokenBudget || Number.POSITIVE_INFINITY;
    const ledger = createLedger(limit);
    const expected = new Map();
    let unreported = 0;
    const left = () => limit - (0,model_usage/* totalTokens */.RP)(ledger.spent());
    function open({ rank, estimate, offClock }) {
        const holder = { rank, held: 0 };
        expected.set(holder, estimate);
        async function complete(model, request, signal) {
            const input = (0,model_tokens/* inputBound */.TX)(request);
            const claim = {
                holder,
                input,
                output: request.maxOutputTokens,
                usesHeld: CLOSING_PHASES.includes(request.phase),
            };
            const { output, settle } = await offClock(ledger.reserve(claim, signal));
            const book = (usage, reply) => {
                if (!usage)
                    unreported += 1;
                const cost = usage ?? { ...model_usage/* NO_USAGE */.yJ, input, output };
                expected.set(holder, Math.max(0, (expected.get(holder) ?? 0) - (0,model_usage/* totalTokens */.RP)(cost)));
                const goesOn = reply && request.phase === "main";
                settle(cost, goesOn ? (0,model_usage/* totalTokens */.RP)(cost) + (0,model_tokens/* messageBytes */.HU)(reply.message) + LAST_TURN_TOKENS : undefined);
            };
            if (signal.aborted) {
                book(model_usage/* NO_USAGE */.yJ);
                throw signal.reason;
            }
            try {
                const reply = await model.complete({ ...request, maxOutputTokens: output }, signal);
                book(reply.usage, reply);
                return reply;
            }
            catch (error) {
                book(costOfFailure(error));
                throw error;
            }
        }
        return {
            wrap: (model) => ({ complete: (request, signal) => complete(model, request, signal) }),
            close() {
                expected.delete(holder);
                ledger.release(holder);
            },
        };
    }
    return {
        admits: (estimate) => [...expected.values()].reduce((sum, tokens) => sum + tokens, estimate) <= left(),
        open,
        spent: ledger.spent,
        unreported: () => unreported,
        left,
    };
}
/** Undefined for a call that may have been served, such as one abandoned in flight. */
function costOfFailure(error) {
    if (!(error instanceof model_model/* ModelError */.m) || error.facts.cost === "unknown")
        return undefined;
    return error.facts.cost === "nothing" ? model_usage/* NO_USAGE */.yJ : error.facts.cost;
}

// EXTERNAL MODULE: ./lib/pool/estimate.js
var pool_estimate = __webpack_require__(93554);
;// CONCATENATED MODULE: ./lib/model/outage.js

/** How long a provider may give nothing but errors before the run stops. */
const PATIENCE_MS = 120_000;
/** The same for an endpoint that has never been reached, which is more likely a mistake than an outage. */
const FIRST_CONTACT_MS = 5_000;
/** Lets two waits of a minute, the usual `Retry-After`, fit into the patience. */
const SLACK_MS = 5_000;
/** Fewer failures, or fewer failing requests, may be bad luck or the requests' own fault. */
const PATTERN = 3;
function startOutage() {
    return { since: performance.now(), failures: 0, requests: 0 };
}
function isWidespread(outage) {
    return outage.requests >= PATTERN;
}
function patienceLeftMs(outage, reached) {
    return outage.since + (reached ? PATIENCE_MS : FIRST_CONTACT_MS) - performance.now();
}
/** Why the run should stop after this error, if it should. */
function haltFor(error, outage, reached) {
    const { retryAfterMs = 0 } = error.facts;
    const leftMs = patienceLeftMs(outage, reached);
    const persistent = outage.failures >= PATTERN;
    if (persistent && leftMs <= 0) {
        const lasted = seconds(performance.now() - outage.since);
        return new errors/* Halt */._V("provider", `The provider gave nothing but errors for ${lasted}. ${error.message}`);
    }
    if (retryAfterMs > (persistent ? leftMs : PATIENCE_MS) + SLACK_MS) {
        const message = `The provider asks for a wait of ${seconds(retryAfterMs)}; run the review again then.`;
        return new errors/* Halt */._V("provider", `${message} ${error.message}`);
    }
    return undefined;
}
function seconds(ms) {
    return `${Math.max(1, Math.round(ms / 1000))}s`;
}

;// CONCATENATED MODULE: ./lib/model/retry.js


const EMPTY_ATTEMPTS = 3;
const ATTEMPTS = 4;
/** Under a rate limit, which request is turned away is chance. */
const BUSY_ATTEMPTS = 10;
const FIRST_BACKOFF_MS = 500;
const LONGEST_BACKOFF_MS = 15_000;
/** Requests that fail together make one notice. */
const NOTICE_GAP_MS = 1_000;
/**
 * Retries for a whole pool: every model that it wraps waits when the provider asks for that, and rejects with one
 * `Halt` once the provider is given up.
 */
function createRetries(notice) {
    const stopped = new AbortController();
    let outage;
    let reached = false;
    let resumeAt = 0;
    let quietUntil = 0;
    function answered() {
        reached = true;
        outage = undefined;
    }
    /** Gives the time of the next attempt, or throws if there is to be none. */
    function failed(error, trial) {
        const { trouble, retryAfterMs } = error.facts;
        reached ||= trouble !== "unreachable";
        outage ??= startOutage();
        outage.failures++;
        trial.failures++;
        if (!trial.outage) {
            trial.outage = outage;
            outage.requests++;
        }
        const halt = haltFor(error, outage, reached);
        if (halt)
            stopped.abort(halt);
        stopped.signal.throwIfAborted();
        if (!deservesAnother(error, trial, outage))
            throw error;
        const backoff = Math.min(backoffMs(trial.failures), Math.max(0, Math.ceil(patienceLeftMs(outage, reached))));
        const waitMs = Math.max(backoff, retryAfterMs ?? 0);
        const retryAt = performance.now() + waitMs;
        const everyone = trouble !== undefined || retryAfterMs !== undefined;
        if (everyone)
            resumeAt = Math.max(resumeAt, retryAt);
        if (retryAt >= quietUntil) {
            notice(`${error.message} ${everyone ? "All requests wait" : "Trying again in"} ${seconds(waitMs)}.`);
            quietUntil = retryAt + NOTICE_GAP_MS;
        }
        return retryAt;
    }
    async function waitUntil(time, signal) {
        const left = () => Math.max(time, resumeAt) - performance.now();
        while (left() > 0)
            await sleep(Math.ceil(left()), AbortSignal.any([signal, stopped.signal]));
        signal.throwIfAborted();
        stopped.signal.throwIfAborted();
    }
    async function complete(model, request, signal) {
        const trial = { failures: 0 };
        let empties = 0;
        let retryAt = 0;
        while (true) {
            await waitUntil(retryAt, signal);
            try {
                const reply = await model.complete(request, signal);
                answered();
                return reply;
            }
            catch (error) {
                if (!(error instanceof model_model/* ModelError */.m))
                    throw error;
                if (error.kind === "transient") {
                    retryAt = failed(error, trial);
                    continue;
                }
                answered();
                if (error.kind !== "empty" || ++empties >= EMPTY_ATTEMPTS)
                    throw error;
            }
        }
    }
    return { wrap: (model) => ({ complete: (request, signal) => complete(model, request, signal) }) };
}
/** A request sits out an outage that is not of its making, as long as its attempts are free. */
function deservesAnother({ facts }, trial, outage) {
    if (facts.cost !== "nothing")
        return trial.failures < ATTEMPTS;
    const nobodySucceeds = trial.outage === outage;
    const turnedAway = facts.trouble !== undefined || facts.retryAfterMs !== undefined;
    if (nobodySucceeds && (turnedAway || isWidespread(outage)))
        return true;
    return trial.failures < (turnedAway ? BUSY_ATTEMPTS : ATTEMPTS);
}
/** Doubles, less up to a quarter so that requests that failed together do not return together. */
function backoffMs(failures) {
    return Math.min(FIRST_BACKOFF_MS * 2 ** (failures - 1), LONGEST_BACKOFF_MS) * (1 - Math.random() / 4);
}
/** Rejects with the signal's own reason, which `timers/promises` would wrap. */
function sleep(ms, signal) {
    return new Promise((resolve, reject) => {
        signal.throwIfAborted();
        const timer = setTimeout(() => {
            signal.onabort = null;
            resolve();
        }, ms);
        signal.onabort = () => {
            clearTimeout(timer);
            reject(signal.reason);
        };
    });
}

// EXTERNAL MODULE: ./lib/deadline.js
var deadline = __webpack_require__(24611);
;// CONCATENATED MODULE: ./lib/pool/clock.js


/** A `timeoutMs` of 0 is no limit. */
function startClock(timeoutMs) {
    const controller = new AbortController();
    let leftMs = Math.min(timeoutMs || deadline/* LONGEST_TIMER_MS */.M, deadline/* LONGEST_TIMER_MS */.M);
    let since = 0;
    let pauses = 1;
    let timer;
    function resume() {
        if (--pauses > 0)
            return;
        since = performance.now();
        const expire = () => controller.abort(new errors/* Halt */._V("deadline", "The agent ran out of time. Raise agent-timeout."));
        timer = setTimeout(expire, Math.max(0, leftMs));
    }
    function pause() {
        if (pauses++ > 0)
            return;
        clearTimeout(timer);
        leftMs -= performance.now() - since;
    }
    resume();
    return {
        signal: controller.signal,
        offClock(wait) {
            pause();
            return wait.finally(resume);
        },
        stop: pause,
    };
}

;// CONCATENATED MODULE: ./lib/pool/tracker.js

/** A log that stays silent for longer looks like a hung job. */
const HEARTBEAT_MS = 30_000;
/** Turns the pool's doings into progress events. A file cut into windows is done when its last window is. */
function trackProgress(units, tokens, emit) {
    const unitsLeft = new Map();
    for (const path of units.flatMap(select_unit/* pathsOf */.wG))
        unitsLeft.set(path, (unitsLeft.get(path) ?? 0) + 1);
    let filesDone = 0;
    const tally = () => ({ filesDone, files: unitsLeft.size, tokens: tokens() });
    const heartbeat = setInterval(() => emit({ type: "heartbeat", tally: tally() }), HEARTBEAT_MS);
    return {
        started: (unit) => emit({ type: "started", paths: (0,select_unit/* pathsOf */.wG)(unit) }),
        finished({ unit, drafts, halt }) {
            const paths = (0,select_unit/* pathsOf */.wG)(unit);
            for (const path of paths) {
                const left = (unitsLeft.get(path) ?? 0) - 1;
                unitsLeft.set(path, left);
                if (left === 0)
                    filesDone += 1;
            }
            const findings = drafts.filter((draft) => !draft.dropped).length;
            emit({ type: "finished", paths, findings, unfinished: halt?.reason, tally: tally() });
            heartbeat.refresh();
        },
        stop: () => clearInterval(heartbeat),
    };
}

;// CONCATENATED MODULE: ./lib/pool/pool.js







/** Runs the units, which come riskiest first, and returns a result for each in the same order. */
async function runPool(units, work, pool) {
    const { budget, progress } = pool;
    const retries = createRetries((message) => progress({ type: "notice", message }));
    const tracker = trackProgress(units, () => (0,model_usage/* totalTokens */.RP)(budget.spent()), progress);
    const refused = new AbortController();
    const stop = AbortSignal.any([pool.stop, refused.signal]);
    const running = new Set();
    const results = [];
    async function run(unit, rank, estimate) {
        const clock = startClock(pool.agentTimeout);
        const account = budget.open({ rank, estimate, offClock: clock.offClock });
        tracker.started(unit);
        const result = await work(unit, {
            model: retries.wrap(account.wrap(pool.model)),
            signal: AbortSignal.any([stop, clock.signal]),
        });
        if (result.halt instanceof errors/* Refusal */.P_)
            refused.abort(result.halt);
        clock.stop();
        account.close();
        tracker.finished(result);
        return result;
    }
    for (const [rank, unit] of units.entries()) {
        const estimate = (0,pool_estimate/* estimateUnit */.fN)(unit, pool.effort);
        // With nothing running, a unit is tried whatever its estimate: the ledger still bounds its calls.
        while (running.size >= pool.concurrency || (running.size > 0 && !budget.admits(estimate))) {
            await Promise.race(running);
        }
        if (stop.aborted || budget.left() < (0,pool_estimate/* leastToStart */.rp)(unit)) {
            results.push({ unit, drafts: [], warnings: [], halt: stop.reason instanceof errors/* Halt */._V ? stop.reason : outOfBudget() });
            continue;
        }
        const result = run(unit, rank, estimate).finally(() => running.delete(result));
        running.add(result);
        results.push(result);
    }
    return Promise.all(results).finally(tracker.stop);
}

// EXTERNAL MODULE: ./lib/scope.js + 28 modules
var lib_scope = __webpack_require__(17916);
;// CONCATENATED MODULE: ./lib/review.js









/** Reviews a change. It rejects for a mistake in the options or the repository; any other trouble is an outcome. */
async function review(args, job) {
    const { git, llm, stop, progress } = job.ports;
    const budget = createBudget(args.tokenBudget);
    const run = { args, job, budget, startedAt: Date.now() };
    const secrets = [...(job.secrets ?? []), ...(typeof llm === "string" ? [] : (0,endpoint_secrets/* secretsOf */.F)(llm.endpoint))];
    const scope = await (0,lib_scope/* openScope */.P)(args, { ...job, secrets }, git).catch((error) => error instanceof errors/* Halt */._V ? error : Promise.reject(error));
    if (scope instanceof errors/* Halt */._V)
        return conclude({ ...run, halt: scope, results: [], credentials: [] });
    const credentials = credentialFindings(scope.source.changes, scope.shield);
    if (typeof llm === "string")
        return conclude({ ...run, scope, results: [], credentials: await credentials });
    const excluded = scope.selection.filter(({ exclusion }) => exclusion).length;
    const estimatedTokens = (0,pool_estimate/* estimateUnits */.cM)(scope.units, args.effort);
    progress({
        type: "planned",
        files: scope.selection.length - excluded,
        excluded,
        estimatedTokens,
        tokenBudget: args.tokenBudget,
    });
    const pool = runPool(scope.units, createAgent(args, scope), { ...args, model: llm.model, budget, stop, progress });
    const [results, found] = await Promise.all([pool, credentials]);
    return conclude({ ...run, scope, results, credentials: found });
}


/***/ })

};
