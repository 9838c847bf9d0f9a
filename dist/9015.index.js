export const id = 9015;
export const ids = [9015];
export const modules = {

/***/ 71736:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  t: () => (/* binding */ cipherFor),
  C: () => (/* binding */ openStore)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./lib/audit/own-files.js
var own_files = __webpack_require__(28497);
// EXTERNAL MODULE: ./lib/base/errors.js
var errors = __webpack_require__(17594);
// EXTERNAL MODULE: ./lib/base/files.js
var files = __webpack_require__(40378);
// EXTERNAL MODULE: ./lib/base/format.js
var format = __webpack_require__(33934);
// EXTERNAL MODULE: ./lib/base/json.js
var json = __webpack_require__(24807);
;// CONCATENATED MODULE: ./lib/cache/key.js
// The part of an endpoint's credentials that is the same in the next run, from which the cache's key is derived.

/** Google's access tokens, Bedrock's short-term keys, and Anthropic's federated tokens. */
const SHORT_LIVED = /^(ya29\.|bedrock-api-key-|sk-ant-oat)/;
/** Entra ID's longest tokens last about a day. A JSON Web Token that lasts longer is a stored key. */
const MAX_SHORT_LIFE_SECONDS = 2 * 24 * 3600;
function lastingCredential({ token, login, extraHeaders }) {
    const headers = JSON.stringify(extraHeaders);
    if (login)
        return login.identity + headers;
    if (token === undefined)
        return headers;
    const holder = SHORT_LIVED.test(token) ? "" : holderOf(token);
    return holder === undefined ? token : holder + headers;
}
/** Whom a short-lived JSON Web Token was issued to. Undefined for any other token. */
function holderOf(token) {
    const claims = (0,json/* parseJson */.qF)(Buffer.from(token.split(".")[1] ?? "", "base64url").toString());
    const { iss, sub, iat, exp } = ((0,json/* isObject */.Gv)(claims) ? claims : {});
    return Number(exp) - Number(iat) <= MAX_SHORT_LIFE_SECONDS ? JSON.stringify([iss, sub]) : undefined;
}

;// CONCATENATED MODULE: ./lib/cache/store.js
// The cache's folder, with one encrypted file for each entry. Nothing here throws: a broken cache must not fail a
// review.








const MAX_UNUSED_MS = 14 * 24 * 3_600_000;
const MAX_BYTES = 50_000_000;
/** An entry, or a temporary file that a killed run left. The folder may hold other files. */
const ENTRY_FILE = /^[\da-f]{64}\.entry(\.[\da-f-]{36}\.tmp)?$/;
/** `checkouts` are folders whose content a change controls. `dir` must not pass through a symlink in them. */
async function openStore(dir, cipher, git, checkouts) {
    let failure;
    let [ignored, grown] = [0, false];
    const problems = () => [
        ...(failure ? [`The cache in ${dir} cannot be used: ${(0,errors/* messageOf */.bD)(failure)}. Set cache-dir to another folder.`] : []),
        ...(ignored > 0
            ? [`Ignored ${(0,format/* counted */.hS)(ignored, "file")} of the cache: damaged, committed, or written with another key.`]
            : []),
    ];
    function attempt(work) {
        try {
            return work();
        }
        catch (error) {
            failure ??= error;
            return undefined;
        }
    }
    let committed;
    try {
        for (const checkout of checkouts)
            (0,files/* refuseLinks */.UA)(dir, checkout);
        (0,external_node_fs_.mkdirSync)(dir, { recursive: true, mode: 0o700 });
        committed = await trackedIn(dir, git);
    }
    catch (error) {
        failure = error;
        return { read: () => undefined, write() { }, close: problems };
    }
    function read(key) {
        const file = (0,external_node_path_.join)(dir, `${key}.entry`);
        const stats = (0,external_node_fs_.lstatSync)(file, { throwIfNoEntry: false });
        if (!stats)
            return undefined;
        const isPlain = stats.isFile() && stats.size <= MAX_BYTES && !committed.has((0,external_node_path_.basename)(file));
        const text = isPlain ? cipher.decrypt(key, (0,external_node_fs_.readFileSync)(file)) : undefined;
        if (text === undefined)
            ignored += 1;
        else
            attempt(() => (0,external_node_fs_.utimesSync)(file, new Date(), new Date()));
        return text;
    }
    return {
        read: (key) => attempt(() => read(key)),
        write(key, text) {
            grown = true;
            attempt(() => (0,files/* replaceFile */.fR)((0,external_node_path_.join)(dir, `${key}.entry`), cipher.encrypt(key, text)));
        },
        close() {
            if (grown)
                attempt(() => prune(dir));
            return problems();
        },
    };
}
/** The names of the committed files in `dir`, a submodule's too. In lower case, since the file system may ignore case. */
async function trackedIn(dir, git) {
    const path = (0,own_files/* fromRoot */.tc)(git.root, dir);
    const listed = path === undefined
        ? ""
        : await git.run(["ls-files", "-z", "--recurse-submodules", "--", `:(icase,literal)${path}`]);
    return new Set(listed.split("\0").map((file) => (0,external_node_path_.basename)(file).toLowerCase()));
}
/** Removes old entries, and the least recently used beyond `MAX_BYTES`. Another run may be pruning too. */
function prune(dir) {
    const files = (0,external_node_fs_.readdirSync)(dir).flatMap((name) => {
        const stats = ENTRY_FILE.test(name) ? (0,external_node_fs_.lstatSync)((0,external_node_path_.join)(dir, name), { throwIfNoEntry: false }) : undefined;
        return stats?.isFile() ? { name, size: stats.size, usedAt: stats.mtimeMs } : [];
    });
    let bytes = 0;
    for (const { name, size, usedAt } of files.sort((a, b) => b.usedAt - a.usedAt)) {
        bytes += size;
        if (bytes > MAX_BYTES || Date.now() - usedAt > MAX_UNUSED_MS)
            (0,external_node_fs_.rmSync)((0,external_node_path_.join)(dir, name), { force: true });
    }
}
// An entry is encrypted as well as authenticated: it holds findings, and a host may let a fork read its cache.
const ALGORITHM = "aes-256-gcm";
const NONCE_BYTES = 12;
const TAG_BYTES = 16;
/** The key comes from `cache-secret`, or else from what the endpoint is called with. docs/cache.md says who knows that. */
function cipherFor(endpoint, cacheSecret) {
    const key = Buffer.from((0,external_node_crypto_.hkdfSync)("sha256", cacheSecret ?? lastingCredential(endpoint), "", "ocr result cache", 32));
    return {
        encrypt(name, text) {
            const nonce = (0,external_node_crypto_.randomBytes)(NONCE_BYTES);
            const cipher = (0,external_node_crypto_.createCipheriv)(ALGORITHM, key, nonce).setAAD(Buffer.from(name));
            return Buffer.concat([nonce, cipher.update(text), cipher.final(), cipher.getAuthTag()]);
        },
        decrypt(name, encrypted) {
            try {
                const decipher = (0,external_node_crypto_.createDecipheriv)(ALGORITHM, key, encrypted.subarray(0, NONCE_BYTES), {
                    authTagLength: TAG_BYTES,
                });
                decipher.setAAD(Buffer.from(name)).setAuthTag(encrypted.subarray(-TAG_BYTES));
                return Buffer.concat([
                    decipher.update(encrypted.subarray(NONCE_BYTES, -TAG_BYTES)),
                    decipher.final(),
                ]).toString();
            }
            catch {
                return undefined;
            }
        },
    };
}


/***/ }),

/***/ 66210:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ MIN_WINDOW),
/* harmony export */   i: () => (/* binding */ createTruncationCheck)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var _model_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26256);
// Some servers, Ollama among them, cut a prompt that exceeds their context window and answer as if nothing happened.
// The only sign is a low input count. An efficient tokenizer or an unreported prompt cache gives one too, so a low
// count is checked: the same request is sent with padding, which a server that reads everything must count.


/** Bytes per token in code and English lie in this range. */
const MIN_BYTES_PER_TOKEN = 2.5;
const MAX_BYTES_PER_TOKEN = 5;
/** No server has a smaller window, so a lower count is a gateway's made-up number. */
const MIN_WINDOW = 1_024;
/** Hundreds of tokens for any tokenizer. */
const PADDING = `Ignore these numbers: ${Array.from({ length: 256 }, (_, number) => number).join(" ")}\n\n`;
const MIN_PADDING_TOKENS = 100;
/** Bytes predict tokens poorly for a short turn. */
const GROWTH_TOLERANCE_TOKENS = 30;
/** One check serves a whole pool, so that what a test has shown about the server is not tested again. */
function createTruncationCheck() {
    /** For each reply, the size of the request that led to it. */
    const requestSizes = new WeakMap();
    /** The counts at which the server is known to cut. */
    const knownCutCounts = new Set();
    let largestCount = 0;
    /** The largest request that a test has shown to be read whole. */
    let verifiedBytes = 0;
    async function confirmCut(model, request, sent, signal) {
        if (knownCutCounts.has(sent.tokens))
            return true;
        if (sent.bytes <= verifiedBytes)
            return false;
        let tokens = sent.tokens;
        // The first test may count more only because it missed the cache. If its count is still low, a second one decides.
        for (const paddings of [1, 2]) {
            const padded = await countInput(model, withPadding(request, paddings), signal);
            if (padded === undefined)
                return false;
            if (padded < tokens + MIN_PADDING_TOKENS) {
                if (padded === tokens)
                    knownCutCounts.add(tokens);
                return true;
            }
            tokens = padded;
            if (!isLow({ bytes: sent.bytes, tokens }))
                break;
        }
        verifiedBytes = Math.max(verifiedBytes, sent.bytes);
        return false;
    }
    return {
        wrap: (model) => ({
            async complete(request, signal) {
                const reply = await model.complete(request, signal);
                if (!reply.usage)
                    return reply;
                const sent = { bytes: textBytes(request), tokens: reply.usage.input };
                largestCount = Math.max(largestCount, sent.tokens);
                // `counted` is unset once the history has been rewritten, and the previous request is then not comparable.
                const lastReply = request.counted && request.messages.at(-2);
                const before = lastReply && requestSizes.get(lastReply);
                const suspect = isLow(sent) || (before && grewTooLittle(before, sent, request, reply));
                if (suspect && (await confirmCut(model, request, sent, signal)))
                    throw cutError(reply.usage, largestCount);
                requestSizes.set(reply.message, sent);
                return reply;
            },
        }),
    };
}
function isLow({ bytes, tokens }) {
    // A cut prompt often counts a power of two: the window, the window less one, or (Ollama) half the window plus two.
    const fillsWindow = [tokens, tokens + 1, tokens - 2].some((size) => size > MIN_WINDOW && Math.log2(size) % 1 === 0);
    return tokens >= MIN_WINDOW && (tokens < bytes / MAX_BYTES_PER_TOKEN || fillsWindow);
}
/** If a server drops the oldest messages, its count grows less than the conversation did. */
function grewTooLittle(before, sent, request, reply) {
    if (before.tokens < MIN_WINDOW)
        return false;
    const [tokens, bytes] = [sent.tokens - before.tokens, sent.bytes - before.bytes];
    if (tokens < bytes / MAX_BYTES_PER_TOKEN - GROWTH_TOLERANCE_TOKENS)
        return true;
    // Long tool results can hide the loss of a short task. Test for that only on a server known to drop messages.
    const taskBytes = textBytes({ system: "", tools: [], messages: request.messages.slice(0, 1) });
    return reply.dropsMessages === true && tokens < (bytes - taskBytes) / MIN_BYTES_PER_TOKEN;
}
/** The padding joins the first message, which is the first to be dropped. A new first line defeats a prompt cache. */
function withPadding({ key: _, counted: __, ...request }, paddings) {
    const messages = request.messages.map((message, index) => index === 0 ? { ...message, text: PADDING.repeat(paddings) + (message.text ?? "") } : message);
    const system = `${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)().slice(0, 8)}\n${request.system}`;
    return { ...request, system, messages, staleTurns: Math.floor(messages.length / 2) };
}
/** Undefined if the server gives no count. One that refuses the padded request does not cut in silence. */
async function countInput(model, request, signal) {
    try {
        return (await model.complete(request, signal)).usage?.input;
    }
    catch (error) {
        if (!(error instanceof _model_js__WEBPACK_IMPORTED_MODULE_1__/* .ModelError */ .m))
            throw error;
        if (error.kind === "overflow" || error.kind === "rejected")
            return undefined;
        if (typeof error.facts.cost === "object")
            return error.facts.cost.input;
        if (error.kind === "refused")
            return undefined;
        throw error;
    }
}
/** Excludes thinking, which many servers leave out of the prompt. */
function textBytes({ system, tools, messages }) {
    const texts = messages.flatMap((message) => message.role === "user"
        ? [message.shared, message.text, ...(message.results ?? []).map(({ text }) => text)]
        : [message.text, ...message.calls.map((call) => call.arguments)]);
    return Buffer.byteLength([system, JSON.stringify(tools), ...texts].join(""));
}
/** The server's window is at least the most that it has ever counted. */
function cutError(usage, contextWindow) {
    const message = `The server cut the prompt and read only ${usage.input} tokens of it. ` +
        "Raise its context length (for Ollama, OLLAMA_CONTEXT_LENGTH), and set context-window to the same number.";
    return new _model_js__WEBPACK_IMPORTED_MODULE_1__/* .ModelError */ .m("overflow", message, { cost: usage, contextWindow });
}


/***/ }),

/***/ 69015:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  review: () => (/* binding */ review),
  a: () => (/* binding */ runPipeline)
});

// EXTERNAL MODULE: ./lib/base/errors.js
var errors = __webpack_require__(17594);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./lib/model/tokens.js
var model_tokens = __webpack_require__(89495);
// EXTERNAL MODULE: ./lib/select/effort.js
var effort = __webpack_require__(29212);
// EXTERNAL MODULE: ./lib/select/risk.js
var risk = __webpack_require__(9237);
// EXTERNAL MODULE: ./lib/select/unit.js
var select_unit = __webpack_require__(28404);
// EXTERNAL MODULE: ./lib/select/windows.js
var windows = __webpack_require__(57829);
// EXTERNAL MODULE: ./lib/syntax/file.js + 1 modules
var syntax_file = __webpack_require__(1833);
// EXTERNAL MODULE: ./lib/base/assets.js
var assets = __webpack_require__(34720);
;// CONCATENATED MODULE: ./lib/context/prompts.js
// The prose lives in prompts/. This fills it in, and wraps what comes from elsewhere as data.

function prompts_prompt(name, values = {}) {
    return (0,assets/* asset */.LY)(`prompts/${name}.md`)
        .replace(/\{(\w+)\}/g, (placeholder, key) => values[key] ?? placeholder)
        .trim();
}
function notice(name) {
    return section("notices", name);
}
function riskQuestions(risk) {
    return section("risks", risk);
}
function section(file, heading) {
    const text = (0,assets/* asset */.LY)(`prompts/${file}.md`)
        .split(/^## /m)
        .find((each) => each.startsWith(`${heading}\n`));
    if (!text)
        throw new Error(`prompts/${file}.md has no section named ${heading}`);
    return text.slice(heading.length).trim();
}
/** Wraps a body in tags, without escaping it. Each of its lines must start with a gutter, or be our own text. */
function prompts_element(name, body, attributes = {}) {
    if (!body)
        return "";
    const set = Object.entries(attributes).filter(([, value]) => value !== undefined);
    const written = set.map(([key, value]) => ` ${key}=${JSON.stringify(String(value))}`).join("");
    return `<${name}${written}>\n${body}\n</${name}>`;
}
/** An element around free text, which is kept from closing it. */
function prose(name, text, attributes) {
    return prompts_element(name, text.trim().replace(new RegExp(`<(?=\\s*/\\s*${name})`, "gi"), "&lt;"), attributes);
}
function paragraphs(...parts) {
    return parts.filter(Boolean).join("\n\n");
}

// EXTERNAL MODULE: ./lib/syntax/definitions.js
var definitions = __webpack_require__(21085);
// EXTERNAL MODULE: ./lib/syntax/edits.js
var syntax_edits = __webpack_require__(1426);
// EXTERNAL MODULE: ./lib/syntax/paths.js
var paths = __webpack_require__(39583);
// EXTERNAL MODULE: ./lib/syntax/resolver.js
var resolver = __webpack_require__(15801);
// EXTERNAL MODULE: ./lib/syntax/words.js
var words = __webpack_require__(99182);
;// CONCATENATED MODULE: ./lib/context/convention.js
// Finds existing code that resembles the new code. It shows the local convention, and so what the new code may lack.





/** The share and the number of their words that two pieces of code must have in common. */
const MIN_SIMILARITY = 0.2;
const MIN_COMMON_WORDS = 4;
/** The files that are read, and the functions on each side of a new one that are compared. */
const MAX_FILES = 8;
const MAX_NEIGHBOURS = 12;
/** A longer file is shown by its most similar function, and a longer function not at all. */
const MAX_LINES = 60;
const MIN_LINES = 3;
/** At most one neighbour: for a new file a similar file, and for a new function one beside it. */
async function conventionFor(change, edits, repo, shown) {
    if (change.whole)
        return [];
    const lines = (await repo.head.read(change.path)) ?? [];
    if (change.status === "added")
        return similarFile(change.path, lines, repo);
    const added = edits.flatMap(({ status, definition }) => status === "added" && isFunction(definition) ? definition : []);
    const [longest] = added.sort((a, b) => (0,syntax_file/* lengthOf */.Y5)(b) - (0,syntax_file/* lengthOf */.Y5)(a));
    if (!longest)
        return [];
    const changed = new Set(edits.flatMap(({ status, definition }) => (status === "removed" ? [] : definition.start)));
    const distance = ({ start }) => Math.abs(start - longest.start);
    const neighbours = ((await (0,syntax_file/* syntaxOf */.rS)(change.path, repo.head))?.definitions ?? [])
        .filter((each) => isExample(each) && each.owner === longest.owner && !changed.has(each.start))
        .sort((a, b) => distance(a) - distance(b))
        .slice(0, MAX_NEIGHBOURS);
    const [best] = mostSimilar(wordsIn(lines, longest), neighbours, (each) => wordsIn(lines, each));
    if (!best || shown.unseen(change.path, [best.start, best.end]).length === 0)
        return [];
    return [{ path: change.path, span: best, note: `Line ${best.start} starts an unchanged function like the new one.` }];
}
async function similarFile(path, lines, { head, changes }) {
    const changed = new Set(changes.map((change) => change.path));
    const extension = external_node_path_.posix.extname(path);
    const name = nameWords(path);
    const closeness = (other) => similarity(name, nameWords(other)) + (external_node_path_.posix.dirname(other) === external_node_path_.posix.dirname(path) ? 0.1 : 0);
    const candidates = (await head.list())
        .filter((other) => other.endsWith(extension) && isBeside(other, path) && !changed.has(other))
        .filter((other) => external_node_path_.posix.extname(other) === extension && (0,paths/* isTest */.Nu)(other) === (0,paths/* isTest */.Nu)(path))
        .map((other) => ({ path: other, closeness: closeness(other) }))
        .sort((a, b) => b.closeness - a.closeness)
        .slice(0, MAX_FILES);
    const files = await Promise.all(candidates.map(async (each) => ({ ...each, lines: (await head.read(each.path)) ?? [] })));
    const words = wordsIn(lines);
    const [best] = mostSimilar(words, files, (each) => wordsIn(each.lines));
    if (!best)
        return [];
    const note = "An unchanged file like the new one.";
    const syntax = await (0,syntax_file/* syntaxOf */.rS)(best.path, head);
    // What comes before the first definition or use is a licence header and imports.
    const starts = [syntax?.definitions[0]?.start ?? [], syntax?.uses[0]?.line ?? []].flat();
    const whole = { start: starts.length > 0 ? Math.min(...starts) : 1, end: best.lines.length };
    if ((0,syntax_file/* lengthOf */.Y5)(whole) <= MAX_LINES)
        return [{ path: best.path, span: whole, note }];
    const inCommon = (each) => countCommon(words, wordsIn(best.lines, each));
    const [example] = (syntax?.definitions.filter(isExample) ?? []).sort((a, b) => inCommon(b) - inCommon(a));
    return example && inCommon(example) >= 2 * MIN_COMMON_WORDS ? [{ path: best.path, span: example, note }] : [];
}
/** In the same folder, or of the same name or ending in a folder that differs in one step: `users/api.ts`, `orders/api.ts`. */
function isBeside(other, path) {
    if (external_node_path_.posix.dirname(other) === external_node_path_.posix.dirname(path))
        return true;
    const [a, b] = [other.split("/").slice(0, -1), path.split("/").slice(0, -1)];
    const isParallel = a.length === b.length && a.filter((step, index) => step !== b[index]).length === 1;
    return isParallel && [...nameWords(other)].at(-1) === [...nameWords(path)].at(-1);
}
function isFunction({ kind, name }) {
    return kind === "function" && name !== "";
}
function isExample(definition) {
    const length = (0,syntax_file/* lengthOf */.Y5)(definition);
    return isFunction(definition) && !(0,definitions/* isConstructor */.rI)(definition) && length >= MIN_LINES && length <= MAX_LINES;
}
/** Of equals, the first. */
function mostSimilar(words, items, wordsOfItem) {
    return items
        .map((item) => ({ item, own: wordsOfItem(item) }))
        .map(({ item, own }) => ({ item, common: countCommon(words, own), score: similarity(words, own) }))
        .filter(({ common, score }) => common >= MIN_COMMON_WORDS && score >= MIN_SIMILARITY)
        .sort((a, b) => b.score - a.score)
        .slice(0, 1)
        .map(({ item }) => item);
}
function similarity(a, b) {
    return (2 * countCommon(a, b)) / (a.size + b.size || 1);
}
function countCommon(a, b) {
    return [...a].filter((word) => b.has(word)).length;
}
function wordsIn(lines, { start, end } = { start: 1, end: lines.length }) {
    return new Set((0,words/* wordsOf */.Z9)(lines.slice(start - 1, end).join("\n")).filter(words/* isDistinctive */.jh));
}
/** `user`, `list` and `page` for `UserListPage.tsx`. */
function nameWords(path) {
    return new Set((0,paths/* stemOf */.Vc)(path)
        .match(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])/g)
        ?.map((word) => word.toLowerCase()));
}

// EXTERNAL MODULE: ./lib/git/notebook.js
var notebook = __webpack_require__(46311);
;// CONCATENATED MODULE: ./lib/context/view.js
// Code as the model sees it: `12|unchanged`, `+13|added`, `-|removed`, and `…` for a gap.



/** Only unchanged lines are ever cut: every changed line is reviewed whole. */
const MAX_UNCHANGED_LINE_LENGTH = 500;
/** This many blank lines in a row, such as those in the place of a notebook's outputs, are shown as a gap. */
const MIN_BLANK_RUN = 3;
const NOTEBOOK_NOTE = "Cell source only. Outputs and metadata are left out.";
const ENCODING_NOTE = "Not UTF-8. \uFFFD and the character after it may stand for any text: report nothing about them.";
function numbersIn({ start, end }) {
    return Array.from({ length: Math.max(0, end - start + 1) }, (_, index) => start + index);
}
/** The distinct lines of these spans that the file has, in order. */
function lineNumbersOf(spans, length) {
    const numbers = spans.flatMap(({ start, end }) => numbersIn({ start: Math.max(1, start), end: Math.min(length, end) }));
    return [...new Set(numbers)].sort((a, b) => a - b);
}
function viewLines(lines, numbers) {
    return render(unchanged(lines, numbers));
}
/** A file's hunks, merged with the lines `around` them so that no line appears twice. A whole file needs no markers. */
function viewChange(change, lines = [], around = []) {
    const diff = change.hunks.flatMap((hunk) => hunk.lines);
    const inDiff = new Set(diff.filter((line) => line.kind !== "removed").map((line) => line.newLine));
    const extra = unchanged(lines, around).filter(({ newLine }) => !inDiff.has(newLine));
    // The sort is stable, and a removed line carries the number of the line after it.
    const rows = [...diff, ...extra].sort((a, b) => a.newLine - b.newLine);
    const note = noteOn(change);
    if (change.whole)
        return prompts_element("file", render(rows, ""), { path: change.path, lines: lines.length || undefined, note });
    if (change.status === "deleted" && (0,select_unit/* linesInHunks */.cJ)(change) < change.deletions) {
        return prompts_element("outline", render(rows) || "…", { path: change.path, deleted_lines: change.deletions });
    }
    const attributes = {
        path: change.path,
        status: change.status,
        from: change.oldPath,
        lines: lines.length || undefined,
        note,
    };
    return prompts_element("change", render(rows), attributes);
}
function noteOn({ path, invalidLine, invalidNotebook }) {
    if (invalidLine)
        return ENCODING_NOTE;
    return (0,notebook/* isNotebook */.Aj)(path) && !invalidNotebook ? NOTEBOOK_NOTE : undefined;
}
function unchanged(lines, numbers) {
    return numbers
        .filter((number) => !isInBlankRun(lines, number - 1))
        .map((number) => ({ kind: "context", text: lines[number - 1] ?? "", newLine: number }));
}
function isInBlankRun(lines, index) {
    if (lines[index] !== "")
        return false;
    let [first, last] = [index, index];
    while (last - first + 1 < MIN_BLANK_RUN && lines[first - 1] === "")
        first--;
    while (last - first + 1 < MIN_BLANK_RUN && lines[last + 1] === "")
        last++;
    return last - first + 1 === MIN_BLANK_RUN;
}
function render(rows, addedMark = "+") {
    const output = [];
    let next = rows[0]?.newLine;
    for (const { kind, text, newLine } of rows) {
        if (newLine !== next)
            output.push("…");
        next = kind === "removed" ? newLine : newLine + 1;
        for (const part of text.split(notebook/* INNER_LINE_BREAK */.uh)) {
            if (kind === "removed")
                output.push(`-|${part}`);
            else if (kind === "added")
                output.push(`${addedMark}${newLine}|${part}`);
            else
                output.push(`${newLine}|${shortened(part)}`);
        }
    }
    return output.join("\n");
}
function shortened(text) {
    return text.length > MAX_UNCHANGED_LINE_LENGTH ? `${text.slice(0, MAX_UNCHANGED_LINE_LENGTH).toWellFormed()}…` : text;
}
function trackShownLines() {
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
            diffs.set(change.path, (0,select_unit/* linesInHunks */.cJ)(change));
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

;// CONCATENATED MODULE: ./lib/context/excerpts.js
// Fits excerpts of code into a token budget.




/** Less room than this holds no excerpt, so the remaining files need not be read. */
const MIN_EXCERPT_TOKENS = 30;
/** The tags around a file's excerpts, or a note in them. */
const FRAME_TOKENS = 10;
const MAX_COMMENT_LINES = 12;
/** A function this short is shown whole with a line of it. */
const SHORT_FUNCTION_LINES = 12;
/**
 * Takes the places in order until the room is used up. A definition is shown whole, or as its signature with a note,
 * and is never cut. Lines that were already shown are skipped.
 */
async function collectExcerpts(places, head, shown, { room, perPlace = room }) {
    const files = new Map();
    let left = room;
    if (left < MIN_EXCERPT_TOKENS)
        return files;
    for await (const place of places) {
        const { path } = place;
        const lines = (await head.read(path)) ?? [];
        const file = files.get(path) ?? { lines, numbers: [], notes: [] };
        for (const { spans, note } of await renderingsOf(place, head, shown)) {
            const fresh = shown.unseen(path, lineNumbersOf(spans, lines.length));
            if (fresh.length === 0)
                break;
            // Every line takes a token, so what is far too long need not be counted.
            if (fresh.length > left)
                continue;
            const notes = [place.note ?? [], note ?? []].flat();
            const frame = (files.has(path) ? 0 : (0,model_tokens/* estimateTokens */.bP)(path) + FRAME_TOKENS) + (0,model_tokens/* estimateTokens */.bP)(notes.join(" "));
            const tokens = (0,model_tokens/* estimateTokens */.bP)(viewLines(lines, fresh)) + frame;
            if (tokens > Math.min(left, perPlace))
                continue;
            files.set(path, { lines, numbers: [...file.numbers, ...fresh], notes: [...file.notes, ...notes] });
            shown.add(path, fresh);
            left -= tokens;
            break;
        }
        if (left < MIN_EXCERPT_TOKENS)
            break;
    }
    return files;
}
function viewExcerpts(files) {
    const views = [...files].map(([path, { lines, numbers, notes }]) => {
        const sorted = [...new Set(numbers)].sort((a, b) => a - b);
        return prompts_element("code", viewLines(lines, sorted), { path, note: [...new Set(notes)].join(" ") || undefined });
    });
    return views.join("\n");
}
/** The ways to show a place, fullest first. Each has the signatures of the definitions around it. */
async function renderingsOf(place, head, shown) {
    if ("span" in place)
        return [{ spans: [place.span] }];
    const syntax = await (0,syntax_file/* syntaxOf */.rS)(place.path, head);
    if ("definition" in place) {
        const { definition } = place;
        const { start, end, commentStart = start, signature, parent } = definition;
        if (shown.unseen(place.path, lineNumbersOf([definition], end)).length === 0)
            return [];
        const frame = parent?.name ? [firstLineOf(parent)] : [];
        const comment = start - commentStart <= MAX_COMMENT_LINES ? [{ start: commentStart, end: start }] : [];
        const note = `Lines ${start}-${end} are one definition, of which only the signature is shown.`;
        // The first line of a constant says nothing.
        const short = definition.kind === "value" ? [] : [{ spans: [...frame, signature], note }];
        return [{ spans: [...frame, ...comment, definition] }, { spans: [...frame, definition] }, ...short];
    }
    const { line, margin } = place;
    const around = (0,syntax_file/* definitionsAround */.ai)(syntax, line);
    const inner = around.findLast(({ kind, name }) => kind === "function" && name !== "") ?? around.at(-1);
    const frame = around.filter((each) => each === inner || each.kind === "type").map(firstLineOf);
    // The lines around stop at the ends of the function.
    const bounds = inner?.kind === "function" ? inner : undefined;
    const near = {
        start: Math.max(line - margin, bounds?.start ?? 1),
        end: Math.min(line + margin, bounds?.end ?? Infinity),
    };
    const whole = bounds && (0,syntax_file/* lengthOf */.Y5)(bounds) <= SHORT_FUNCTION_LINES ? [{ spans: [...frame, bounds] }] : [];
    return [...whole, { spans: [...frame, near] }];
}
function firstLineOf({ signature: { start } }) {
    return { start, end: start };
}

;// CONCATENATED MODULE: ./lib/context/related.js
// What a reviewer would look up first: the users of what changed, the definitions that the new code relies on, and a
// neighbour that shows the convention.








/** One excerpt may take this share of the room. */
const MAX_PLACE_SHARE = 0.45;
const MARGIN = 3;
/** For each definition that was removed or got a new signature, and for each whose body changed. */
const MAX_AFFECTED_USERS = 4;
const MAX_CALLERS = 2;
/** For each changed file. */
const MAX_RESOLVED_USES = 80;
const MAX_EDITED_FUNCTIONS = 4;
/** This many of a file's callees come before its neighbour. */
const FIRST_CALLEES = 3;
/** A longer type is left out, unless it is instantiated: its signature alone says nothing. */
const MAX_TYPE_LINES = 40;
const MAX_OVERLOADS = 2;
/** A member that is set more often than this is too common for a sample to mean much. */
const MAX_WRITES = 4;
/** The related code of these changes, in at most `room` tokens. `references` must expect them. */
async function relatedCode(changes, repo, references, shown, room) {
    const places = roundRobin(changes.map((change) => placesFor(change, repo, references, shown)));
    return viewExcerpts(await collectExcerpts(places, repo.head, shown, { room, perPlace: room * MAX_PLACE_SHARE }));
}
/** Most useful first. It is a generator, so that nothing is searched for once the room is used up. */
async function* placesFor(change, repo, references, shown) {
    const file = await (0,syntax_file/* syntaxOf */.rS)(change.path, repo.head);
    const added = (0,syntax_edits/* changedLineNumbers */.V8)(change, "added");
    const edits = (await references.editsOf(change)).filter((edit) => isInWindow(edit, change));
    const unseen = (found, limit) => found
        .filter(({ path, line }) => shown.unseen(path, [line]).length > 0)
        .slice(0, limit)
        .map((reference) => ({ ...reference, margin: MARGIN }));
    yield* unseen(await references.toFile(change, MAX_AFFECTED_USERS), MAX_AFFECTED_USERS);
    for (const edit of edits.filter(({ status }) => status === "removed" || status === "redefined")) {
        yield* unseen(await references.to(edit, change, 2 * MAX_AFFECTED_USERS), MAX_AFFECTED_USERS);
    }
    const uses = file?.uses.filter(({ line }) => added.has(line)) ?? [];
    const project = await references.project();
    const used = (wanted) => file ? definitionsUsed(wanted, file, project, shown) : [];
    const calls = uses.filter(({ role }) => role === "call");
    let callees = 0;
    for await (const callee of used(calls)) {
        yield callee;
        if (++callees === FIRST_CALLEES)
            yield* await conventionFor(change, edits, repo, shown);
    }
    if (callees < FIRST_CALLEES)
        yield* await conventionFor(change, edits, repo, shown);
    yield* used(uses.filter(({ role }) => role !== "call"));
    if (file)
        yield* unseen(writesOf(uses, file), 2 * MAX_WRITES);
    const edited = edits.filter(({ status, definition }) => status === "edited" && definition.kind === "function");
    for (const edit of edited.slice(0, MAX_EDITED_FUNCTIONS))
        yield* unseen(await references.to(edit, change, MAX_CALLERS), MAX_CALLERS);
}
/** The definitions that these uses refer to, except those already shown. */
async function* definitionsUsed(uses, file, project, shown) {
    const distinct = new Map(uses.map((use) => [`${use.receiver?.name}.${use.name}`, use]));
    for (const use of [...distinct.values()].slice(0, MAX_RESOLVED_USES)) {
        const targets = await (0,resolver/* resolve */.h)(use, file, project);
        const implemented = targets.filter(({ definition }) => !definition.isPrototype);
        if (targets[0] && implemented.length === 0)
            implemented.push(...(await (0,resolver/* implementationOf */.g)(targets[0], project)));
        const best = (implemented.length > 0 ? implemented : targets).slice(0, MAX_OVERLOADS);
        for (const { file: { path }, definition, } of best.flatMap((target) => worthShowing(target, use))) {
            const isUnseen = shown.unseen(path, [definition.end]).length > 0;
            if (isUnseen && ((0,paths/* isTest */.Nu)(file.path) || !(0,paths/* isTest */.Nu)(path)))
                yield { path, definition };
        }
    }
}
function worthShowing(target, use) {
    const { file, definition } = target;
    if (definition.kind === "local")
        return [];
    if (definition.kind !== "type" || (0,syntax_file/* lengthOf */.Y5)(definition) <= MAX_TYPE_LINES)
        return [target];
    const constructors = file.definitions.filter((each) => each.parent === definition && (0,definitions/* isConstructor */.rI)(each));
    return use.role === "call" ? constructors.slice(0, 1).map((each) => ({ file, definition: each })) : [];
}
/** Where the same file sets a member that the new lines use. */
function writesOf(uses, { path, uses: all }) {
    const members = new Set(uses.flatMap(({ name, receiver }) => (receiver && (0,words/* isCompound */.cB)(name) ? name : [])));
    const writes = all.filter(({ name, receiver, role }) => role === "write" && receiver && members.has(name));
    return [...members].flatMap((member) => {
        const own = writes.filter(({ name }) => name === member);
        return own.length > MAX_WRITES ? [] : own.map(({ line }) => ({ path, line }));
    });
}
/** A window of a large diff has only some of its file's edits. */
function isInWindow({ status, definition }, { hunks, status: fileStatus }) {
    const side = status === "removed" ? "oldLine" : "newLine";
    const [first, last] = [hunks[0]?.lines[0]?.[side] ?? 0, hunks.at(-1)?.lines.at(-1)?.[side] ?? 0];
    return fileStatus === "deleted" || (definition.start <= last && definition.end >= first);
}
/** One item of each source in turn, so that every file of a group gets its share. */
async function* roundRobin(sources) {
    for (let source = sources.shift(); source; source = sources.shift()) {
        const next = await source.next();
        if (next.done)
            continue;
        yield next.value;
        sources.push(source);
    }
}

;// CONCATENATED MODULE: ./lib/context/surroundings.js
// Chooses the unchanged lines to show around a change.




const WHOLE_FILE_SHARE = 1 / 3;
/** A type is shown whole with an edit outside its methods only if it is this short. */
const surroundings_MAX_TYPE_LINES = 40;
/** From the most generous to the least. */
const CONTEXT_SIZES = [
    { definition: 400, margin: 30 },
    { definition: 200, margin: 30 },
    { definition: 100, margin: 15 },
    { definition: 40, margin: 8 },
    { definition: 0, margin: 0 },
];
/**
 * The unchanged lines to show with a change, in at most `room` tokens: the whole file if it is small, else the
 * definitions that the change is in, else as much of them as fits.
 */
function surroundings(change, lines, syntax, room) {
    const inDiff = new Set(change.hunks.flatMap((hunk) => hunk.lines.map((line) => (line.kind === "removed" ? 0 : line.newLine))));
    const edges = editEdges(change).map((line) => Math.min(line, lines.length));
    // The smaller the edit, the less the far parts of its file have to do with it.
    const wholeRoom = Math.min(room, room * WHOLE_FILE_SHARE + 2 * (0,select_unit/* diffTokens */.Km)([change]));
    const whole = { spans: () => [{ start: 1, end: lines.length }], limit: wholeRoom };
    const partial = CONTEXT_SIZES.map((size) => ({
        spans: () => edges.flatMap((line) => spansAround(syntax, line, size)),
        limit: room,
    }));
    for (const { spans, limit } of lines.length - inDiff.size < wholeRoom ? [whole, ...partial] : partial) {
        const numbers = lineNumbersOf(spans(), lines.length).filter((number) => !inDiff.has(number));
        const tokens = (0,model_tokens/* estimateTokens */.bP)(viewLines(lines, numbers));
        if (tokens <= limit)
            return { numbers, tokens };
    }
    return { numbers: [], tokens: 0 };
}
/**
 * The outermost definition around a line that fits `size`, and the signatures of all around it. Without syntax, a
 * margin.
 */
function spansAround(syntax, line, size) {
    const margin = { start: line - size.margin, end: line + size.margin };
    if (!syntax)
        return [margin];
    const enclosing = (0,syntax_file/* definitionsAround */.ai)(syntax, line);
    const inFunction = enclosing.find(({ kind }) => kind === "function");
    const fitting = enclosing.find((each) => each.kind === "type" || each.kind === "impl"
        ? !inFunction && (0,syntax_file/* lengthOf */.Y5)(each) <= Math.min(surroundings_MAX_TYPE_LINES, size.definition)
        : (0,syntax_file/* lengthOf */.Y5)(each) <= size.definition);
    const spans = [...enclosing.map(({ signature }) => signature), ...(fitting ? [fitting] : [])];
    // Outside all definitions, a line may be in a script's statements or a page's markup.
    if (enclosing.length === 0)
        return syntax.imports.some((each) => each.line >= line) ? [] : [margin];
    // A short callback says little without the lines of the function around it.
    if (fitting && (fitting.name !== "" || fitting === inFunction))
        return spans;
    const { start, end } = inFunction ?? enclosing.find(({ kind }) => kind === "value") ?? { start: line, end: line };
    return [...spans, { start: Math.max(margin.start, start), end: Math.min(margin.end, end) }];
}
/** The first and the last changed line of each hunk, as lines of the head. */
function editEdges(change) {
    const edges = change.hunks.flatMap((hunk) => {
        const edits = hunk.lines.filter((line) => line.kind !== "context" && line.text.trim() !== "");
        return [edits[0], edits.at(-1)].flatMap((line) => line?.newLine ?? []);
    });
    return [...new Set(edges)];
}

// EXTERNAL MODULE: ./lib/git/snapshot.js
var snapshot = __webpack_require__(73630);
;// CONCATENATED MODULE: ./lib/context/whole-change.js
// What the look at the whole change is shown: every file's name, then outlines, then as many diffs as fit.







/** The share of the room that outlines may take. Diffs get what they leave. */
const OUTLINE_SHARE = 0.8;
const MAX_OUTLINE_LINES = 16;
const MAX_OUTLINE_LINE_TOKENS = 40;
const MAX_DOCUMENT_TOKENS = 2_500;
/** `files` come riskiest first. Within `room` tokens, which the names alone may pass up to `maxTokens`. */
async function viewWholeChange(files, repo, shown, room, maxTokens) {
    const outlines = new Map();
    let left = room;
    for (const change of files) {
        if (left < room * (1 - OUTLINE_SHARE))
            break;
        const outline = (await (0,syntax_edits/* outlineDefinitions */.Tz)(change, repo.head)) || outermostLines(change);
        if (outline)
            outlines.set(change, outline);
        left -= (0,model_tokens/* estimateTokens */.bP)(outline);
    }
    // Small edits are the ones that wire the parts together, and a file with no outline is otherwise only a name.
    const cost = (change) => (0,select_unit/* diffTokens */.Km)([change]) * (outlines.has(change) ? 2 : 1);
    const diffs = new Map();
    for (const change of files.filter(({ status }) => status !== "deleted").sort((a, b) => cost(a) - cost(b))) {
        if ((0,select_unit/* diffTokens */.Km)([change]) > left)
            continue;
        diffs.set(change, viewChange(change));
        shown.addDiff(change);
        left -= (0,select_unit/* diffTokens */.Km)([change]) - (0,model_tokens/* estimateTokens */.bP)(outlines.get(change) ?? "");
    }
    const views = files
        .toSorted(snapshot/* byPath */.f)
        .flatMap((change) => diffs.get(change) ?? (prompts_element("outline", outlines.get(change) ?? "", { path: change.path }) || []));
    const names = (0,model_tokens/* clip */.$Q)(repo.changes.map(describeFile).join("\n"), maxTokens - (0,model_tokens/* estimateTokens */.bP)(views.join("\n")));
    return paragraphs(prose("whole_change", names), ...views);
}
/** An outline for a file with no grammar: the added lines that open its least indented blocks. */
function outermostLines({ hunks }) {
    const lines = hunks.flatMap((hunk) => hunk.lines).filter(({ text }) => /\S/.test(text));
    return lines
        .filter(({ kind, text }, at) => kind === "added" && (0,words/* indentOf */._j)(lines[at + 1]?.text ?? "") > (0,words/* indentOf */._j)(text))
        .sort((a, b) => (0,words/* indentOf */._j)(a.text) - (0,words/* indentOf */._j)(b.text))
        .slice(0, MAX_OUTLINE_LINES)
        .sort((a, b) => a.newLine - b.newLine)
        .map(({ newLine, text }) => `+${newLine}|${(0,model_tokens/* clip */.$Q)(text.trim(), MAX_OUTLINE_LINE_TOKENS)}`)
        .join("\n");
}
/** The diffs of changed docs, smallest first, within `room` tokens. */
async function viewDocuments(documents, repo, room) {
    const views = [];
    let left = room;
    for (const [at, document] of documents.toSorted((a, b) => a.insertions - b.insertions).entries()) {
        const share = Math.min(MAX_DOCUMENT_TOKENS, Math.max(left / (documents.length - at), Math.min(left, 300)));
        if (share < 100)
            break;
        const whole = await repo.withHunks(document);
        const start = firstLines(whole, share);
        const view = paragraphs(viewChange(start), (0,select_unit/* linesInHunks */.cJ)(start) < (0,select_unit/* linesInHunks */.cJ)(whole) ? notice("document-cut") : "");
        views.push(view);
        left -= (0,model_tokens/* estimateTokens */.bP)(view);
    }
    return paragraphs(...views);
}
function firstLines(change, tokens) {
    let left = tokens;
    const lines = change.hunks
        .flatMap((hunk) => hunk.lines)
        .filter((line) => {
        left -= (0,select_unit/* lineTokens */.Pv)(line);
        return left >= 0;
    });
    return { ...change, hunks: [{ lines }] };
}
function describeFile({ path, oldPath, status, insertions, deletions }) {
    const how = oldPath ? ` (from ${oldPath})` : status === "modified" ? "" : ` (${status})`;
    return `${path}${how} +${insertions} -${deletions}`;
}

;// CONCATENATED MODULE: ./lib/context/first-request.js
// The first request of a unit's agent. In order: the instructions; the purpose, guidelines and rules; the change in its
// surroundings; related code; changed docs; the rest of the change; notes on lockfiles and renames; previous findings;
// the assignment; and questions on its risks.












/** The instructions and the tool definitions. */
const FIXED_TOKENS = 1_600;
/** The purpose takes at most this share of the context window, and the guidelines twice that. */
const PROSE_SHARE = 0.03;
const MAX_PREVIOUS_FINDINGS = 20;
const MAX_PREVIOUS_TOKENS = 150;
const MIN_PREVIOUS_TOKENS = 40;
async function firstRequest(unit, workspace, options) {
    const { args, repo, plan } = workspace;
    const { purpose, previous, contextWindow, shown } = options;
    const maxProse = Math.floor(contextWindow * PROSE_SHARE);
    const system = prompts_prompt(unit.id === select_unit/* WHOLE_CHANGE */.Rm ? "whole-change" : repo.mode, {
        language: args.language,
        reporting: prompts_prompt("reporting", { language: args.language }),
    });
    const shared = paragraphs(prose("purpose", (0,model_tokens/* clip */.$Q)(purpose, maxProse)), await viewRules(unit, plan, 2 * maxProse));
    const closing = paragraphs(unit.id === select_unit/* WHOLE_CHANGE */.Rm ? "" : prose("also_changed", otherChanges(unit, repo.changes)), ...(await Promise.all(unit.changes.map((change) => staleLockfile(change, repo)))), ...unit.changes.map(renameNote), viewPrevious(previous), assignment(unit, repo.mode), ...(repo.mode === "scan" || (0,select_unit/* isDeletion */.zo)(unit) ? [] : (0,risk/* risksIn */.QD)(unit.changes).map(riskQuestions)));
    const room = contextWindow * windows/* TASK_SHARE */.M - FIXED_TOKENS - (0,model_tokens/* estimateTokens */.bP)(shared + closing);
    const { documentTokens } = effort/* EFFORTS */.ig[args.effort];
    const outlineRoom = Math.min((0,effort/* wholeChangeAllowance */.C9)(unit, args.effort), room / 2);
    const { outlined = [], documents = [] } = unit.wholeChange ?? {};
    const code = unit.id === select_unit/* WHOLE_CHANGE */.Rm
        ? await viewWholeChange(outlined, repo, shown, outlineRoom, room * 0.75)
        : await viewOwnChanges(unit, workspace, shown, room);
    const docs = await viewDocuments(documents, repo, Math.min(documentTokens, room - (0,model_tokens/* estimateTokens */.bP)(code)));
    shown.pin();
    return { system, shared, task: paragraphs(code, docs, closing) };
}
/** The unit's diff, with as much of the code around it and of related code as `room` and the effort allow. */
async function viewOwnChanges(unit, { args, repo, plan }, shown, room) {
    const { surroundingTokens, relatedTokens } = (0,effort/* allowanceFor */.u6)(unit, args.effort);
    const edits = unit.changes.filter(({ commentsOnly }) => !commentsOnly);
    let left = room - (0,select_unit/* diffTokens */.Km)(unit.changes);
    let surroundingRoom = unit.window ? 0 : Math.min(left / 2, surroundingTokens);
    const views = [];
    for (const change of unit.changes) {
        const lines = (await repo.head.read(change.path)) ?? [];
        const share = change.commentsOnly ? 0 : surroundingRoom / (edits.length - edits.indexOf(change));
        const { numbers, tokens } = surroundings(change, lines, await (0,syntax_file/* syntaxOf */.rS)(change.path, repo.head), share);
        views.push(viewChange(change, lines, numbers));
        shown.addDiff(change);
        shown.add(change.path, numbers);
        surroundingRoom -= tokens;
        left -= tokens;
    }
    const relatedRoom = Math.min(left, relatedTokens);
    const related = relatedRoom > 0 ? await relatedCode(edits, repo, await plan.referencesFor(unit), shown, relatedRoom) : "";
    return paragraphs(...views, prompts_element("related", related));
}
/** Guidelines, then rules: from what most units share to what few do. */
async function viewRules(unit, plan, guidelineTokens) {
    const paths = (0,select_unit/* pathsOf */.wG)(unit);
    const guidelines = await plan.guidelinesFor(paths.length > 0 ? paths : ["."]);
    const rules = await Promise.all(paths.map(plan.ruleFor));
    return paragraphs(...guidelines.map(({ path, text }) => prose("guidelines", (0,model_tokens/* clip */.$Q)(text, Math.floor(guidelineTokens / guidelines.length)), { path })), ...[...new Set(rules.flatMap(({ parts }) => parts))].map((part) => {
        const subjects = paths.filter((_, at) => rules[at]?.parts.includes(part));
        return prose("rule", part, { for: subjects.length < paths.length ? subjects.join(", ") : undefined });
    }));
}
/** One whose lines changed stays open only if the agent reports it again, so all of those are shown, however many. */
function viewPrevious(previous) {
    const changed = previous.filter((finding) => finding.changed);
    const count = Math.max(MAX_PREVIOUS_FINDINGS, changed.length);
    const tokens = Math.max(MIN_PREVIOUS_TOKENS, Math.floor((MAX_PREVIOUS_FINDINGS * MAX_PREVIOUS_TOKENS) / count));
    const elements = [...changed, ...previous.filter((finding) => !finding.changed)]
        .slice(0, count)
        .map(({ path, start_line, severity, category, content }) => prose("earlier_finding", (0,model_tokens/* clip */.$Q)(content, tokens), {
        path,
        line: start_line || undefined,
        severity,
        category,
    }));
    return elements.length > 0 ? paragraphs(elements.join("\n"), prompts_prompt("earlier")) : "";
}
function renameNote({ status, insertions, deletions, path }) {
    if (status !== "renamed" || insertions + deletions > 0)
        return "";
    return `${path} was only renamed. Report what stops or starts to take effect under the new name.`;
}
function assignment(unit, mode) {
    const { changes, window, wholeChange } = unit;
    if (unit.id === select_unit/* WHOLE_CHANGE */.Rm)
        return "Review the change as a whole.";
    if ((0,select_unit/* isDeletion */.zo)(unit))
        return prompts_prompt("deleted");
    const [whole, review] = mode === "scan" ? ["file", "Review"] : ["change", "Review the change to"];
    if (window)
        return `Review this part of the ${whole}: ${window.index} of ${window.count}. Other reviewers have the rest.`;
    const own = changes.length > 1 || wholeChange?.documents.length
        ? `${review} each of these files. Give every comment its path.`
        : `${review} this file.`;
    return mode === "scan" ? own : `${own} ${notice(wholeChange ? "only-reviewer" : "other-reviewers")}`;
}
// What an agent is told about the rest of the change. Its length does not grow with the change.
const MAX_LISTED = 12;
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
/** The changed files nearest to the unit's own in path order, one a line. `changes` includes its own, or is empty. */
function otherChanges(unit, changes) {
    const own = new Set((0,select_unit/* pathsOf */.wG)(unit));
    const others = changes.length - own.size;
    const at = changes.findIndex((change) => own.has(change.path));
    const start = Math.max(0, Math.min(at - MAX_LISTED / 2, others - MAX_LISTED));
    const listed = changes
        .slice(start, start + MAX_LISTED + own.size)
        .filter((change) => !own.has(change.path))
        .slice(0, MAX_LISTED)
        .map(({ path, status }) => (status === "modified" ? path : `${path} (${status})`));
    return [...listed, ...(others > listed.length ? [`and ${others - listed.length} more`] : [])].join("\n");
}
/** A note if a manifest changed and its nearest lockfile did not. The model decides whether that matters. */
async function staleLockfile({ path }, repo) {
    const name = external_node_path_.posix.basename(path);
    const names = Object.hasOwn(LOCKFILES, name) ? LOCKFILES[name] : undefined;
    if (!names || !repo.isWholeChange)
        return "";
    const files = new Set(await repo.head.list());
    for (let folder = external_node_path_.posix.dirname(path);; folder = external_node_path_.posix.dirname(folder)) {
        const lockfiles = names.map((lockfile) => external_node_path_.posix.join(folder, lockfile)).filter((lockfile) => files.has(lockfile));
        if (lockfiles.length > 0) {
            const changed = repo.changes.some((change) => lockfiles.includes(change.path));
            return changed ? "" : `${path} changed, but its lockfile ${lockfiles.join(", ")} did not.`;
        }
        if (folder === ".")
            return "";
    }
}

// EXTERNAL MODULE: ./lib/findings/duplicates.js
var duplicates = __webpack_require__(67818);
// EXTERNAL MODULE: ./lib/findings/finding.js
var finding = __webpack_require__(86939);
// EXTERNAL MODULE: ./lib/findings/place.js
var place = __webpack_require__(89169);
// EXTERNAL MODULE: ./lib/tasks/task.js
var task = __webpack_require__(9961);
// EXTERNAL MODULE: ./lib/model/model.js
var model_model = __webpack_require__(26256);
// EXTERNAL MODULE: ./lib/tasks/recorder.js
var recorder = __webpack_require__(50506);
;// CONCATENATED MODULE: ./lib/agent/compression.js
// Three zones: the task stays, the latest rounds stay, and the middle becomes a summary.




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
function startCompression(context, previousSummary, middle) {
    const abandoned = new AbortController();
    const signal = AbortSignal.any([context.signal, abandoned.signal]);
    let ready = false;
    const turns = paragraphs(prose("earlier_notes", previousSummary), ...middle.map(toXml));
    const outcome = (0,task/* askForText */.Wr)({ ...context, signal }, "summary", prompts_prompt("summary"), turns)
        .then((text) => text || Promise.reject(new Error("The model wrote none.")))
        .catch(task/* asHalt */.y9)
        .finally(() => {
        ready = true;
    });
    function withoutSummary({ reason, message }) {
        if (reason !== "deadline" && reason !== "cancelled") {
            context.warn("summary_failed", `Earlier turns were dropped without a summary. ${message}`);
        }
        return paragraphs(notice("no-summary"), previousSummary);
    }
    return {
        rounds: middle.length,
        ready: () => ready,
        async take() {
            const summary = await outcome;
            const text = typeof summary === "string" ? summary : withoutSummary(summary);
            return (0,model_tokens/* clip */.$Q)(text, Math.floor(context.window.usable() * SUMMARY_SHARE));
        },
        async abandon() {
            abandoned.abort(new errors/* Halt */._V("cancelled", "The summary was no longer needed."));
            await outcome;
        },
    };
}
/** The last resort, when the latest round alone is too long: its results are cut. */
function compression_shortened(rounds, usable) {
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
        prose("call", call.arguments, { name: call.name }),
        prose("result", answer.results?.[index]?.text ?? ""),
    ]);
    return prompts_element("turn", [prose("said", reply.text), ...calls].filter(Boolean).join("\n"));
}

;// CONCATENATED MODULE: ./lib/agent/conversation.js






/** Shares of the usable context at which compression starts in the background, and at which the loop waits for it. */
const COMPRESS_FROM = 0.6;
const WAIT_FROM = 0.8;
const DOES_NOT_FIT = "The change does not fit the model's context window. If the server allows a larger one " +
    "(for Ollama, OLLAMA_CONTEXT_LENGTH), raise it and set context-window to the same number.";
function openConversation(context, { system, tools, recoverable, shared, task, onForget }) {
    const { model, signal, window, hooks = recorder/* NO_HOOKS */.Z4 } = context;
    let rounds = [];
    let unanswered;
    let summary = "";
    let counted;
    let staleTurns;
    let compression;
    function request(phase) {
        const opening = { role: "user", shared, text: paragraphs(task, prose("earlier_turns", summary)) };
        const messages = [opening, ...rounds.flatMap(({ reply, answer }) => [reply, answer])];
        return { phase, system, tools, recoverable, messages, counted, staleTurns, maxOutputTokens: window.outputCap() };
    }
    function rewrite(kept) {
        rounds = kept;
        counted = undefined;
        staleTurns = kept.length;
        onForget();
    }
    /** Applies the summary if it is ready; if `urgent`, waits for it. */
    async function applyCompression(urgent) {
        if (!compression)
            return;
        if (!hooks.decide("summary_applied", urgent || compression.ready() ? compression.rounds : undefined))
            return;
        summary = await compression.take();
        rewrite(rounds.slice(compression.rounds));
        compression = undefined;
    }
    async function makeRoom(phase) {
        const share = () => (0,model_tokens/* estimateInput */.PH)(request(phase)) / window.usable();
        window.catchUp();
        if (compression)
            await applyCompression(share() >= WAIT_FROM);
        if (!compression && share() >= COMPRESS_FROM) {
            const middle = middleOf(rounds, window.usable(), share() >= WAIT_FROM);
            if (middle.length > 0)
                compression = startCompression(context, summary, middle);
            if (share() >= WAIT_FROM)
                await applyCompression(true);
        }
        if (share() > 1 && rounds.length > 0) {
            rewrite(compression_shortened(rounds, window.usable()));
            context.warn("results_cut", "Tool results were cut short to fit the context window.");
        }
        if (share() > 1)
            throw new errors/* Halt */._V("input", DOES_NOT_FIT);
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
                        counted = { tokens: (0,model_tokens/* totalTokens */.RP)(reply.usage), messages: sent.messages.length };
                    return reply;
                }
                catch (error) {
                    const overflow = error instanceof model_model/* ModelError */.m && error.kind === "overflow";
                    if (!overflow || !window.shrink(sent, error.facts.contextWindow))
                        throw error;
                    const what = typeof error.facts.cost === "object" ? "read only part of a request" : "refused a request as too long";
                    context.warn("context_window", `The provider ${what}; going on with a window of ${window.tokens()} tokens. Set context-window.`);
                }
            }
        },
        close: async () => compression?.abandon(),
    };
}

// EXTERNAL MODULE: ./lib/base/json.js
var json = __webpack_require__(24807);
// EXTERNAL MODULE: ./node_modules/zod/v4/core/json-schema-processors.js
var json_schema_processors = __webpack_require__(98439);
// EXTERNAL MODULE: ./node_modules/zod/v4/core/parse.js
var parse = __webpack_require__(4196);
// EXTERNAL MODULE: ./node_modules/zod/v4/mini/schemas.js
var schemas = __webpack_require__(94343);
// EXTERNAL MODULE: ./lib/model/compat/loose-json.js
var loose_json = __webpack_require__(14825);
;// CONCATENATED MODULE: ./lib/agent/tools/tool.js




const ok = (text) => ({ status: "ok", text });
const failed = (text) => ({ status: "error", text });
/** Keywords that would cost tokens in every request and tell a model nothing. */
const UNSENT_KEYWORDS = ["$schema", "additionalProperties", "default", "minimum", "maximum", "minLength", "maxLength"];
/** A tool as the model sees it: the strict form of `schema`, although parsing accepts looser input. */
function toolSpec(name, description, schema) {
    const json = JSON.stringify(json_schema_processors/* toJSONSchema */.bl(schema, { io: "output" }));
    return {
        name,
        description,
        parameters: JSON.parse(json, (key, value) => (UNSENT_KEYWORDS.includes(key) ? undefined : value)),
    };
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
function optional(schema) {
    const absentIfEmpty = schemas/* transform */.pdi((value) => (value === null || value === "" ? undefined : value));
    return schemas/* optional */.lqM(schemas/* pipe */.FsL(absentIfEmpty, schemas/* optional */.lqM(schema)));
}
/** A list, also when it comes as its only item, or when it or its items come as JSON text. */
function listOf(item) {
    const decoded = (value) => typeof value === "string" && /^\s*[[{]\s*["'{\]]/.test(value) ? ((0,json/* parseJson */.qF)((0,loose_json/* repairJson */.I)(value)) ?? value) : value;
    const asList = schemas/* transform */.pdi((value) => value === undefined || value === null ? value : [decoded(value)].flat().map(decoded));
    return schemas/* pipe */.FsL(asList, schemas/* array */.YOg(item));
}
const lineNumber = schemas/* pipe */.FsL(schemas/* transform */.pdi((value) => Math.trunc(Number(value))), schemas/* int */.Whr());
const flag = schemas/* pipe */.FsL(schemas/* union */.KCZ([schemas/* boolean */.zMY(), schemas/* stringbool */.uEf()]), schemas/* boolean */.zMY());
/** Severity and category as models really write them. */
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
const category = schemas/* pipe */.FsL(schemas/* transform */.pdi((value) => named(finding/* CATEGORIES */.R6, CATEGORY_WORDS, value) ?? "other"), schemas/* enum */.k5n(finding/* CATEGORIES */.R6));

;// CONCATENATED MODULE: ./lib/agent/tools/toolbox.js





/** However many calls share a turn, each result may say this much. */
const MIN_ROOM = 200;
/** A model that makes more in one reply has lost its way, and each may start a search. */
const MAX_CALLS = 200;
function createToolbox(tools, hooks) {
    const answered = new Set();
    const toolFor = (call) => tools.find((tool) => tool.spec.name === call.name);
    let round = 0;
    async function runCall(call, truncated, room) {
        const tool = toolFor(call);
        if (!tool)
            return failed(`No such tool. There are: ${tools.map(({ spec }) => spec.name).join(", ")}.`);
        const args = (0,json/* parseJson */.qF)(call.arguments.trim() || "{}");
        if (truncated || args === undefined) {
            tool.missed?.(round);
            return failed(truncated ? notice("truncated") : "Not run: the arguments are not valid JSON.");
        }
        const key = JSON.stringify([call.name, args]);
        if (answered.has(key))
            return { status: "repeat", text: notice("repeat") };
        const outcome = await tool.run(args, { round, room });
        // A tool that records something knows its own repeats.
        if (outcome.status === "ok" && !tool.closes && !tool.missed)
            answered.add(key);
        return outcome;
    }
    return {
        async run({ message: { calls }, truncated }, room) {
            if (calls.length > MAX_CALLS)
                throw new errors/* Halt */._V("model", `The model made over ${MAX_CALLS} tool calls at once.`);
            round += 1;
            const outcomes = new Map();
            const closing = calls.filter((call) => toolFor(call)?.closes);
            const others = calls.filter((call) => !closing.includes(call));
            let left = room;
            for (const [index, call] of others.entries()) {
                const share = Math.max(MIN_ROOM, Math.floor(left / (others.length - index)));
                const outcome = await runCall(call, truncated, share);
                outcomes.set(call, { ...outcome, text: (0,model_tokens/* clip */.$Q)(outcome.text, share + MIN_ROOM) });
                left -= (0,model_tokens/* estimateTokens */.bP)(outcome.text);
            }
            const some = (status) => [...outcomes.values()].some((outcome) => outcome.status === status);
            const blocked = some("error") && !truncated;
            for (const call of closing) {
                outcomes.set(call, blocked ? failed(notice("errors-first")) : await runCall(call, truncated, MIN_ROOM));
            }
            const results = calls.map((call) => {
                const { status, text } = outcomes.get(call);
                return { callId: call.id, text, ...(status === "error" && { isError: true }) };
            });
            hooks?.ranTools(calls, results);
            const progress = some("ok") || [...outcomes.values()].some(({ partlyDone }) => partlyDone);
            return { results, progress, done: some("done") };
        },
        forget: () => answered.clear(),
    };
}

;// CONCATENATED MODULE: ./lib/agent/loop.js




const MAX_IDLE_ROUNDS = 3;
/** One turn's tool results take at most this share of the usable context. */
const RESULTS_SHARE = 0.2;
/**
 * Lets the model call tools until a closing one accepts. Any other ending rejects: the round limit, rounds without
 * progress, a context that cannot be made to fit, the budget, an abort, or the provider's failure.
 */
async function runLoop(context, loop) {
    const toolbox = createToolbox(loop.tools, context.hooks);
    const conversation = openConversation(context, {
        ...loop,
        tools: loop.tools.map((tool) => tool.spec),
        recoverable: loop.tools.find((tool) => tool.recoverable)?.recoverable,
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
            const turn = await toolbox.run(reply, Math.floor(context.window.usable() * RESULTS_SHARE));
            if (turn.done)
                return;
            idleRounds = turn.progress ? 0 : idleRounds + 1;
            if (idleRounds === MAX_IDLE_ROUNDS)
                throw new errors/* Halt */._V("model", `The model made no progress in ${MAX_IDLE_ROUNDS} rounds.`);
            const text = paragraphs(turn.progress ? "" : nudge(reply), round + 1 === loop.maxRounds ? notice("last-round") : "");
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
        return notice("no-progress");
    return notice(truncated ? "truncated" : "no-call");
}
/** Lets the model submit what it has: with its latest results if the budget holds them, else without. */
async function lastTurn(conversation, toolbox, { results = [] }) {
    const withheld = results.map((result) => ({ ...result, text: notice("not-run") }));
    for (const shown of [results, withheld]) {
        try {
            await toolbox.run(await conversation.ask("last", { role: "user", results: shown, text: notice("last-turn") }), 0);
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

;// CONCATENATED MODULE: ./lib/agent/requote.js




/** One narrow call that asks which lines a comment means, showing what its author had seen of the file. */
async function requote(context, { comment, path }, own, repo, shown) {
    const paths = comment.path === undefined ? own.map((change) => change.path) : [path];
    const views = paths.map(async (candidate) => {
        const lines = (await repo.head.read(candidate)) ?? [];
        const seen = [...(shown.ever().get(candidate) ?? [])].sort((a, b) => a - b);
        const change = own.find((other) => other.path === candidate) ?? (await repo.change(candidate));
        return change ? viewChange(change, lines, seen) : prompts_element("code", viewLines(lines, seen), { path: candidate });
    });
    const question = paragraphs(prose("comment", comment.content), prose("quote", comment.existing_code), ...(await Promise.all(views)));
    const answer = await (0,task/* askForText */.Wr)(context, "requote", prompts_prompt("requote"), question);
    const quote = /^```.*\n([\s\S]*?)\n```/m.exec(answer)?.[1] ?? answer;
    if (/^NONE\b/.test(quote))
        return (0,place/* placeComment */.xo)({ ...comment, existing_code: "" }, own, repo);
    // The suggestion was written for other lines.
    return (0,place/* placeComment */.xo)({ ...comment, existing_code: quote, line_hint: undefined, suggestion_code: undefined }, own, repo);
}

// EXTERNAL MODULE: ./lib/findings/credentials.js
var credentials = __webpack_require__(77972);
// EXTERNAL MODULE: ./lib/history/identity.js
var identity = __webpack_require__(68824);
;// CONCATENATED MODULE: ./lib/agent/reusable.js
// Previous findings are no part of a cache key, yet a finished unit decides whether they stay open. So a cached unit is
// reused only if its agent was shown each of them, or reports it again.



/** The hits whose agents were told of every previous finding on their unit, or that one of them reports again. */
function reusable(hits, previous, mode) {
    const drafts = hits.flatMap(({ result }) => result.output?.drafts ?? []);
    const reported = new Set((0,identity/* matchPrevious */.f6)(drafts, previous.findings).values());
    // Code decides about credentials, and a branch's findings on unchanged lines are carried over as they are.
    const needsNoAgent = ({ rule, carried, changed }) => rule === credentials/* CREDENTIALS_RULE */.k3 || (mode === "review" && carried === true && !changed);
    const kept = hits.filter((hit) => {
        const wasTold = ({ id, changed }) => hit.hints.previous.some((told) => told.id === id && told.changed === changed);
        return (hit.task.hints.previous.every((finding) => needsNoAgent(finding) || reported.has(finding) || wasTold(finding)) &&
            leftStanding(hit).every(({ id }) => previous.knownIds.has(id)));
    });
    // A hit that was refused may have been the one that reported a finding in another unit's file.
    return kept.length === hits.length ? kept : reusable(kept, previous, mode);
}
/** The findings that an agent was told of and did not repeat. Once the host forgets one, only a new review can find it. */
function leftStanding({ result: { output }, hints }) {
    return hints.previous
        .filter(({ changed, carried, rule }) => !changed && !carried && rule !== credentials/* CREDENTIALS_RULE */.k3)
        .filter((old) => !output?.drafts.some((draft) => (0,duplicates/* isSameDefect */.C)(draft, old)));
}

// EXTERNAL MODULE: ./node_modules/zod/v4/core/api.js
var api = __webpack_require__(43759);
;// CONCATENATED MODULE: ./lib/agent/tools/comments.js
// The tools that hand in a review: `code_comment` and `task_done`.






const MAX_CONTENT_TOKENS = 1_300;
/** From one agent, repeats included. */
const MAX_COMMENTS = 1_000;
/** A quote or a suggestion. Locating costs a quote's lines times the file's. */
const code = schemas/* string */.YjP().check(api/* _maxLength */.Eb(50_000), schemas/* refine */.YPB((text) => text.split("\n").length <= 500));
const commentSchema = schemas/* object */.Ikc({
    content: schemas/* string */.YjP().check(api/* _trim */.WN(), api/* _minLength */.m9(1)),
    existing_code: code.check(schemas/* describe */.q0y("The one to five whole lines at fault, copied exactly, without numbers")),
    severity: severity,
    category: category,
    path: optional(schemas/* string */.YjP()).check(schemas/* describe */.q0y("Default: the file under review")),
    line_hint: schemas/* optional */.lqM(schemas/* catch */.MfU(optional(lineNumber), undefined)).check(schemas/* describe */.q0y("Number of the first quoted line")),
    suggestion_code: optional(code).check(schemas/* describe */.q0y("Replaces those lines; only when that is the whole fix")),
});
const spec = toolSpec("code_comment", "Report defects.", schemas/* object */.Ikc({ comments: schemas/* array */.YOg(commentSchema) }));
function commentTools({ record, warn, secondLook, maxRounds }) {
    /** How many rejected comments have been neither sent again nor withdrawn, and the last round that had one. */
    let rejected = { count: 0, round: 0 };
    let looksLeft = secondLook ? 1 : 0;
    let submitted = 0;
    /** What is sent in a later round is taken to answer the rejections, one for one. */
    function account(round, accepted, refused) {
        const open = rejected.round < round ? Math.max(0, rejected.count - accepted - refused) : rejected.count;
        rejected = { count: open + refused, round: refused > 0 ? round : rejected.round };
    }
    async function submit(items, round) {
        if (items.length === 0 && rejected.count > 0 && rejected.round < round) {
            warn("comment_withdrawn", "The model withdrew a comment that could not be understood.");
            rejected.count = 0;
        }
        const problems = [];
        let recorded = 0;
        for (const [index, item] of items.entries()) {
            if (++submitted > MAX_COMMENTS)
                throw new errors/* Halt */._V("model", `The model made over ${MAX_COMMENTS} comments.`);
            const parsed = parse/* safeParse */.xL(commentSchema, item);
            if (!parsed.success) {
                problems.push(`Comment ${index + 1} was rejected. ${describeIssues(parsed.error)}`);
                continue;
            }
            if (await record({ ...parsed.data, content: (0,model_tokens/* clip */.$Q)(parsed.data.content, MAX_CONTENT_TOKENS) }))
                recorded += 1;
        }
        account(round, recorded, problems.length);
        if (problems.length > 0) {
            const text = `${problems.join("\n")}\nSend only those again. severity is one of ${finding/* SEVERITIES */.oC.join(", ")}.`;
            return { ...failed(text), partlyDone: recorded > 0 };
        }
        return recorded > 0 ? ok(`Recorded: ${recorded}.`) : { status: "repeat", text: "Nothing new was recorded." };
    }
    const codeComment = {
        spec,
        recoverable: { name: spec.name, list: "comments", field: "existing_code" },
        async run(args, { round }) {
            const parsed = parse/* safeParse */.xL(schemas/* object */.Ikc({ comments: listOf(schemas/* unknown */.L5J()) }), args);
            // Arguments without a list may be one comment on their own.
            return submit(parsed.success ? parsed.data.comments : [args].flat(), round);
        },
        missed: (round) => account(round, 0, 1),
    };
    const taskDone = {
        spec: toolSpec("task_done", "End the review. It can share a turn with code_comment.", schemas/* object */.Ikc({})),
        closes: true,
        async run(_, { round }) {
            if (rejected.count > 0)
                return failed(notice("unrepaired"));
            return round < maxRounds && looksLeft-- > 0 ? ok(notice("second-look")) : { status: "done", text: "Done." };
        },
    };
    return [codeComment, taskDone];
}

// EXTERNAL MODULE: external "node:vm"
var external_node_vm_ = __webpack_require__(30714);
;// CONCATENATED MODULE: ./lib/agent/tools/search.js









const MAX_HITS = 100;
const MAX_TOKENS = 2_000;
/** A search for a name that finds its definition may take this much more, to show it whole. */
const DEFINITION_TOKENS = 1_500;
/** The gutter of a line and the gap before it; the tags around a file's lines. */
const LINE_TOKENS = 5;
const FILE_TOKENS = 12;
/** A longer line is cut to half this length, around the match. */
const MAX_HIT_LENGTH = 500;
const REGEX_TIMEOUT_MS = 200;
const schema = schemas/* object */.Ikc({
    search_text: schemas/* string */.YjP()
        .check(api/* _minLength */.m9(1), api/* _maxLength */.Eb(1_000), schemas/* describe */.q0y("Literal text on one line, unless regex is set")),
    file_patterns: optional(listOf(schemas/* string */.YjP())).check(schemas/* describe */.q0y("Folders or globs")),
    regex: optional(flag),
    ignore_case: optional(flag),
});
function codeSearch(repo, shown) {
    const { head } = repo;
    /** Definitions come first, and tests last. */
    async function rank(hits, { search_text, ignore_case }) {
        const fold = (word) => (ignore_case ? word.toLowerCase() : word);
        const wanted = new Set((0,words/* wordsOf */.Z9)(search_text.replace(/\\./g, " ")).map(fold));
        // The fewer the hits, the more of each is worth showing.
        const margin = hits.length <= 4 ? 8 : hits.length <= 15 ? 4 : 1;
        const ranked = [];
        for (const hit of hits) {
            const { path, line } = hit;
            const names = (0,words/* wordsOf */.Z9)(hit.text).filter((word) => wanted.has(fold(word)));
            const definition = names.length > 0 ? (0,syntax_file/* definitionAt */.XT)(await (0,syntax_file/* syntaxOf */.rS)(path, head), line, names) : undefined;
            const place = definition && (0,syntax_file/* lengthOf */.Y5)(definition) > 1 ? { path, definition } : { path, line, margin };
            ranked.push({ hit, place, rank: (definition ? 0 : 1) + ((0,paths/* isTest */.Nu)(path) ? 2 : 0) });
        }
        return ranked.sort((a, b) => a.rank - b.rank);
    }
    /** The matching lines come first, even those that were shown before. The room that is left goes to the code around them. */
    async function describe(hits, search, room) {
        const ranked = await rank(hits, search);
        const isDefinition = ranked.some(({ place }) => "definition" in place);
        const reserved = isDefinition ? Math.min(DEFINITION_TOKENS, room / 2) : 0;
        const matches = new Map();
        const places = [];
        let left = Math.min(room - reserved, MAX_TOKENS);
        for (const { hit, place } of ranked) {
            const text = aroundMatch(hit.text, search);
            const tokens = (0,model_tokens/* estimateTokens */.bP)(text) + LINE_TOKENS + (matches.has(hit.path) ? 0 : (0,model_tokens/* estimateTokens */.bP)(hit.path) + FILE_TOKENS);
            if (tokens > left)
                break;
            left -= tokens;
            matches.set(hit.path, [...(matches.get(hit.path) ?? []), { ...hit, text }]);
            // A line that is cut is minified or data, and its neighbours say nothing.
            if (text === hit.text)
                places.push(place);
        }
        const context = await collectExcerpts(places, head, shown, { room: left + reserved });
        const files = new Map();
        for (const [path, own] of matches) {
            const lines = [...((await head.read(path)) ?? [])];
            const { numbers = [], notes = [] } = context.get(path) ?? {};
            const matching = own.map(({ line }) => line);
            const uncut = own.filter(({ line, text }) => text === lines[line - 1]).map(({ line }) => line);
            for (const { line, text } of own)
                lines[line - 1] = text;
            files.set(path, { lines, numbers: [...numbers, ...matching], notes });
            shown.add(path, uncut);
        }
        const more = hits.length - [...matches.values()].flat().length;
        const note = more > 0
            ? `${more} more hits: narrow the search.`
            : hits.length === MAX_HITS && "There may be more: narrow the search.";
        return [viewExcerpts(files), note].filter(Boolean).join("\n");
    }
    return {
        spec: toolSpec("code_search", "Search the repository. Hits come with the lines around them, and a definition with its body.", schema),
        run: (args, { room }) => withArguments(schema, args, async (search) => {
            const { search_text, file_patterns, regex, ignore_case } = search;
            try {
                const query = {
                    patterns: [search_text],
                    paths: file_patterns,
                    regex,
                    ignoreCase: ignore_case,
                    limit: MAX_HITS,
                };
                const hits = await head.search(query);
                if (hits.length > 0)
                    return ok(await describe(hits, search, room));
                const anyLine = { patterns: ["."], regex: true, paths: file_patterns, limit: 1 };
                const hasFiles = !file_patterns?.length || (await head.search(anyLine)).length > 0;
                return ok(hasFiles ? "No match." : "No readable file matches file_patterns.");
            }
            catch (error) {
                if (error instanceof snapshot/* SearchError */.F)
                    return failed(error.message);
                throw error;
            }
        }),
    };
}
function aroundMatch(text, search) {
    if (text.length <= MAX_HIT_LENGTH)
        return text;
    const start = Math.max(0, columnOf(text, search) - MAX_HIT_LENGTH / 4);
    const end = start + MAX_HIT_LENGTH / 2;
    return `${start > 0 ? "…" : ""}${text.slice(start, end).toWellFormed()}${end < text.length ? "…" : ""}`;
}
function columnOf(text, { search_text, regex, ignore_case }) {
    const pattern = regex ? search_text : search_text.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&");
    try {
        // A model wrote the pattern, so it runs where it can be stopped.
        const values = { text, pattern: new RegExp(pattern, ignore_case ? "i" : "") };
        return (0,external_node_vm_.runInNewContext)("text.search(pattern)", values, { timeout: REGEX_TIMEOUT_MS });
    }
    catch {
        // Git's patterns are Perl's, some of which JavaScript refuses.
        const [longest = ""] = (0,words/* wordsOf */.Z9)(pattern.replace(/\\./g, " ")).sort((a, b) => b.length - a.length);
        return text.toLowerCase().indexOf(longest.toLowerCase());
    }
}

;// CONCATENATED MODULE: ./lib/agent/tools/reading.js
// The tools that open files. They see the masked head and nothing else.








const DEFAULT_READ_LINES = 400;
const MAX_READ_TOKENS = 12_000;
const MAX_FOUND_FILES = 40;
function fileRead(repo, shown) {
    const schema = schemas/* object */.Ikc({ file_path: schemas/* string */.YjP(), start_line: optional(lineNumber), end_line: optional(lineNumber) });
    return {
        spec: toolSpec("file_read", "Read a file as it is after the change. Give a line range when you can; lines already shown are left out.", schema),
        run: (args, { room }) => withArguments(schema, args, async ({ file_path, start_line = 1, end_line }) => {
            const path = await repo.resolve(file_path);
            const lines = path === undefined ? undefined : await repo.head.read(path);
            if (path === undefined || !lines)
                return failed(await noSuchFile(file_path, repo));
            const start = Math.max(1, start_line);
            // Most lines of a notebook are outputs, which are not shown.
            const defaultEnd = (0,notebook/* isNotebook */.Aj)(path) ? lines.length : start + DEFAULT_READ_LINES - 1;
            const end = Math.min(lines.length, end_line && end_line > 0 ? end_line : defaultEnd);
            if (start > end)
                return failed(`No such range: the file has ${lines.length} lines.`);
            const fresh = shown.unseen(path, numbersIn({ start, end }));
            if (fresh.length === 0)
                return ok(`Lines ${start}-${end} of ${lines.length} are shown above.`);
            let tokens = Math.min(room, MAX_READ_TOKENS);
            const fitting = fresh.filter((line, index) => {
                const view = viewLines(lines, [line]);
                if (view)
                    tokens -= (0,model_tokens/* estimateTokens */.bP)(view) + 1;
                return tokens >= 0 || index === 0;
            });
            shown.add(path, fitting);
            const reached = fitting.length < fresh.length ? (fitting.at(-1) ?? start) : end;
            return ok(`${viewLines(lines, fitting)}\n(${reached === lines.length ? "end of file" : `up to line ${reached} of ${lines.length}`})`);
        }),
    };
}
function fileFind(repo) {
    const schema = schemas/* object */.Ikc({ query_name: schemas/* string */.YjP().check(api/* _minLength */.m9(1)) });
    return {
        spec: toolSpec("file_find", "List the files whose path contains this text.", schema),
        run: (args) => withArguments(schema, args, async ({ query_name }) => {
            const found = await findFiles(query_name, repo);
            const more = found.length > MAX_FOUND_FILES ? [`(${found.length - MAX_FOUND_FILES} more)`] : [];
            return ok([...found.slice(0, MAX_FOUND_FILES), ...more].join("\n") || "No file matches.");
        }),
    };
}
function fileReadDiff(repo, shown) {
    async function diffOf(written) {
        const change = await repo.change((await repo.resolve(written)) ?? written);
        if (!change)
            return `${written} did not change.`;
        if (shown.hasDiff(change))
            return `The diff of ${written} is shown above.`;
        return viewChange(change) || `${written} has no diff to show.`;
    }
    const schema = schemas/* object */.Ikc({ path_array: listOf(schemas/* string */.YjP()) });
    return {
        spec: toolSpec("file_read_diff", "Show how other files of this change changed.", schema),
        run: (args, { room }) => withArguments(schema, args, async ({ path_array }) => {
            const paths = [...new Set(path_array)];
            if (paths.length === 0)
                return failed("Name a file.");
            const diffs = await Promise.all(paths.map(diffOf));
            let left = room;
            const fitting = diffs.filter((diff, at) => {
                left -= (0,model_tokens/* estimateTokens */.bP)(diff);
                return left >= 0 || at === 0;
            });
            const rest = paths.slice(fitting.length).join(", ");
            return ok(paragraphs(rest && `No room in this turn for: ${rest}`, fitting.join("\n")));
        }),
    };
}
/** Shortest first. A `*` in the query stands for any text. */
async function findFiles(query, repo) {
    const parts = query.toLowerCase().split(/\*+\/?/);
    const paths = await repo.head.list();
    return paths
        .filter((path) => parts.every((part) => path.toLowerCase().includes(part)))
        .sort((a, b) => a.length - b.length);
}
async function noSuchFile(path, repo) {
    const alike = (await findFiles(external_node_path_.posix.basename(path), repo)).slice(0, 5);
    return `No readable file has that path.${alike.length > 0 ? ` Similar: ${alike.join(", ")}` : ""}`;
}
/** The tools with which the reviewer and the verifier look at the repository. A scan has no diff to read. */
function lookupTools(repo, shown) {
    const diffs = repo.mode === "scan" ? [] : [fileReadDiff(repo, shown)];
    return [fileRead(repo, shown), fileFind(repo), ...diffs, codeSearch(repo, shown)];
}

;// CONCATENATED MODULE: ./lib/agent/reviewer.js
// The review stage: an agent for each unit reads its change and reports defects, and code finds their lines.















async function reviewUnits(workspace, run) {
    const { plan, repo, previous } = workspace;
    const results = await run(plan.ownUnits.map((unit) => reviewTask(unit, workspace)), {
        announce: { excluded: plan.selection.filter(({ exclusion }) => exclusion).length },
        accept: (hits) => reusable(hits, previous, repo.mode),
    });
    return results.flatMap(({ output, ...result }, at) => {
        const unit = plan.ownUnits[at];
        return unit ? { ...result, unit, drafts: output?.drafts ?? [] } : [];
    });
}
function reviewTask(unit, workspace) {
    const { args, repo, plan, previous } = workspace;
    const versions = [...unit.changes, ...(unit.wholeChange?.outlined ?? [])].map(({ path, oldPath, oldBlob, newBlob }) => [path, oldPath, oldBlob, newBlob]);
    return {
        id: unit.id,
        paths: (0,select_unit/* pathsOf */.wG)(unit),
        estimate: (0,effort/* estimateUnit */.fN)(unit, args.effort),
        minTokens: (0,effort/* minTokensFor */.EN)(unit),
        cacheKey: [repo.mode, plan.background, unit.window, versions, unit.changes.length],
        hints: { purpose: plan.purpose, previous: previous.on(unit) },
        async run(context, hints) {
            const { drafts, halt } = await reviewToFit(context, unit, workspace, hints);
            return { output: { drafts }, halt };
        },
        join: (earlier, later) => ({
            drafts: [
                ...earlier.drafts.filter((old) => !later.drafts.some((draft) => (0,duplicates/* isSameDefect */.C)(draft, old))),
                ...later.drafts,
            ],
        }),
    };
}
/** When the context window turns out smaller than configured, the unit is cut again and reviewed part by part. */
async function reviewToFit(context, unit, workspace, hints) {
    const drafts = [];
    const window = context.window.tokens();
    for (const part of window < workspace.args.contextWindow ? (0,windows/* fitToWindow */.D)(unit, window) : [unit]) {
        let pass = await reviewOnce(context, part, workspace, hints);
        if (pass.halt?.reason === "input" && context.window.tokens() < window && pass.drafts.length === 0) {
            pass = await reviewToFit(context, part, workspace, hints);
        }
        drafts.push(...pass.drafts);
        if (pass.halt)
            return { drafts, halt: pass.halt };
    }
    return { drafts };
}
async function reviewOnce(context, unit, workspace, hints) {
    const state = { unit, shown: trackShownLines(), found: [] };
    const halt = await findDefects(context, state, workspace, hints).then(() => undefined, task/* asHalt */.y9);
    const drafts = state.found.map(({ draft }) => draft);
    if (halt instanceof errors/* FatalProviderError */.Oh)
        return { drafts, halt };
    try {
        return { drafts: await placeTheRest(context, state, workspace), halt };
    }
    catch (error) {
        return { drafts, halt: (0,task/* asHalt */.y9)(error) };
    }
}
/** Resolves only when the model has called `task_done`. */
async function findDefects(context, state, workspace, hints) {
    const { args, repo } = workspace;
    const { unit, shown } = state;
    const record = (comment) => recordComment(comment, state, repo);
    await runLoop(context, {
        phase: "main",
        ...(await firstRequest(unit, workspace, { ...hints, contextWindow: context.window.tokens(), shown })),
        tools: [
            ...lookupTools(repo, shown),
            ...commentTools({
                record,
                warn: context.warn,
                secondLook: effort/* EFFORTS */.ig[args.effort].secondLook,
                maxRounds: args.maxRounds,
            }),
        ],
        maxRounds: args.maxRounds,
        onForget: shown.forget,
    });
}
/** Returns false for a comment that repeats an earlier one. */
async function recordComment(comment, { unit, found }, repo) {
    const own = filesOf(unit);
    // Git stops at the deadline, which must not cost a finding that has already been made.
    const draft = await (0,place/* placeComment */.xo)(comment, own, repo).catch(() => (0,place/* draftOnFile */.be)(comment, own[0]?.path ?? ""));
    const twin = found.find((earlier) => (0,duplicates/* isSameDefect */.C)(earlier.draft, draft));
    if (!twin)
        found.push({ comment, draft });
    else if (!(0,finding/* isAtLeast */.du)(twin.draft.severity, draft.severity))
        Object.assign(twin, { comment, draft });
    return !twin;
}
/** Where a comment that names no file is looked for. */
function filesOf({ changes, wholeChange }) {
    return changes.length > 0 ? changes : (wholeChange?.outlined.slice(0, 1) ?? []);
}
/** Asks once more where the findings without a line belong. Those that still have none are kept on their file. */
async function placeTheRest(context, state, { args, repo }) {
    const isPlaced = (draft) => draft.start_line > 0 || draft.removed === true;
    const keepOnFile = (why) => context.warn("unlocated", `A finding is kept on its file, as ${why}`);
    const drafts = [];
    for (const { comment, draft } of state.found) {
        const isWorthAsking = comment.existing_code.trim() !== "" && (0,finding/* isAtLeast */.du)(draft.severity, args.minSeverity);
        const again = !isPlaced(draft) && isWorthAsking
            ? await requote(context, { comment, path: draft.path }, filesOf(state.unit), repo, state.shown).catch(task/* asHalt */.y9)
            : undefined;
        if (again instanceof errors/* FatalProviderError */.Oh)
            throw again;
        if (again instanceof errors/* Halt */._V)
            keepOnFile(`its quote was not found. ${again.message}`);
        else if (again && !isPlaced(again))
            keepOnFile("its quote matches no single place.");
        drafts.push(again && !(again instanceof errors/* Halt */._V) && isPlaced(again) ? again : draft);
    }
    return drafts;
}

;// CONCATENATED MODULE: ./lib/context/evidence.js
// What the verifier is shown: each finding, and the code that it is about.








const MAX_QUOTE_TOKENS = 100;
/** A finding that can block a merge comes with its whole function. The others come with a few lines. */
const SERIOUS_CONTEXT = { definition: 80, margin: 10 };
const MINOR_CONTEXT = { definition: 12, margin: 3 };
/** For the definitions that the lines of serious findings use. */
const RELATED_TOKENS = 1_200;
/** For a finding with no line, which is shown with its file's diff. */
const MAX_DIFF_TOKENS = 2_000;
function viewFinding(draft, id, isNew) {
    const { path, start_line, severity, content, existing_code } = draft;
    // Located lines are shown in the evidence, so only removed or unlocated code is quoted.
    const quote = start_line > 0 && !draft.removed ? "" : (0,model_tokens/* clip */.$Q)(existing_code.trim(), MAX_QUOTE_TOKENS);
    const text = [content, quote && `On: ${quote}`, !isNew && notice("recheck")].filter(Boolean).join("\n");
    return prose("finding", text, { id, path, line: start_line || undefined, severity });
}
async function evidenceFor(drafts, workspace, shown, room) {
    const { repo, plan } = workspace;
    const views = [];
    const seriousParts = [];
    for (const path of new Set(drafts.map((draft) => draft.path))) {
        const here = drafts.filter((draft) => draft.path === path);
        const lines = (await repo.head.read(path)) ?? [];
        const syntax = await (0,syntax_file/* syntaxOf */.rS)(path, repo.head);
        const spans = here
            .filter(({ start_line }) => start_line > 0)
            .flatMap((draft) => [
            spanOf(draft),
            ...spansAround(syntax, draft.start_line, isSerious(draft) ? SERIOUS_CONTEXT : MINOR_CONTEXT),
        ]);
        const numbers = lineNumbersOf(spans, lines.length);
        shown.add(path, numbers);
        const change = await repo.change(path);
        if (!change) {
            const start = here.some(({ start_line }) => start_line === 0) && lineNumbersOf([{ start: 1, end: 100 }], lines.length);
            views.push(prompts_element("code", viewLines(lines, start ? [...new Set([...start, ...numbers])] : numbers), { path }));
        }
        else if (here.some(({ start_line }) => start_line === 0)) {
            views.push((0,model_tokens/* clip */.$Q)(viewChange(change, lines, numbers), MAX_DIFF_TOKENS));
        }
        else {
            views.push(viewChange(partOf(change, numbers), lines, numbers));
            const flagged = lineNumbersOf(here.filter(isSerious).map(spanOf), lines.length);
            if (flagged.length > 0)
                seriousParts.push(partOf(change, flagged));
        }
    }
    const left = Math.min(RELATED_TOKENS, room - (0,model_tokens/* estimateTokens */.bP)(views.join("")));
    const references = await plan.referencesFor((0,select_unit/* unitOf */.uF)(seriousParts));
    return paragraphs(...views, prompts_element("related", await relatedCode(seriousParts, repo, references, shown, left)));
}
function isSerious({ severity }) {
    return (0,finding/* isAtLeast */.du)(severity, "high");
}
function spanOf({ start_line, end_line }) {
    return { start: start_line, end: end_line };
}
/** The change, with only these lines of the head and the removed lines beside them. */
function partOf(change, numbers) {
    const wanted = new Set(numbers);
    const lines = change.hunks
        .flatMap((hunk) => hunk.lines)
        .filter(({ kind, newLine }) => wanted.has(newLine) || (kind === "removed" && wanted.has(newLine - 1)));
    return { ...change, hunks: [{ lines }] };
}

;// CONCATENATED MODULE: ./lib/agent/tools/verdict.js
// The tool with which the verifier keeps or drops findings.


/** Models also write `2` or `f2`. */
const label = schemas/* pipe */.FsL(schemas/* transform */.pdi((id) => `F${String(id).trim().replace(/^f/i, "")}`), schemas/* string */.YjP());
const verdictSchema = schemas/* object */.Ikc({
    id: label,
    keep: flag,
    reason: optional(schemas/* string */.YjP().check(api/* _trim */.WN())),
    severity: optional(severity),
    duplicate_of: optional(label).check(schemas/* describe */.q0y("The id of another finding about the same defect")),
});
/** Collects verdicts by label, and ends the loop when each of `labels` has one. A drop counts only with its reason. */
function verdictTool(labels, verdicts) {
    return {
        spec: toolSpec("verdict", "Keep or drop each finding.", schemas/* object */.Ikc({ verdicts: schemas/* array */.YOg(verdictSchema) })),
        closes: true,
        run: (args) => withArguments(schemas/* object */.Ikc({ verdicts: listOf(schemas/* unknown */.L5J()) }), args, async (given) => {
            const before = verdicts.size;
            for (const item of given.verdicts) {
                const { data } = parse/* safeParse */.xL(verdictSchema, item);
                if (!data || !labels.includes(data.id))
                    continue;
                const { id, ...verdict } = data;
                // Models fill the field with words such as "none".
                const duplicate_of = /^F\d+$/.test(verdict.duplicate_of ?? "") ? verdict.duplicate_of : undefined;
                if (duplicate_of && !verdict.keep && (duplicate_of === id || !labels.includes(duplicate_of)))
                    continue;
                if (verdict.keep || verdict.reason || duplicate_of)
                    verdicts.set(id, { ...verdict, duplicate_of });
            }
            const open = labels.filter((each) => !verdicts.has(each));
            if (open.length === 0)
                return { status: "done", text: "Done." };
            return (verdicts.size > before ? ok : failed)(`Still without a valid verdict: ${open.join(", ")}.`);
        }),
    };
}

;// CONCATENATED MODULE: ./lib/agent/verifier.js
// The verify stage. A fresh context sees the findings of all the agents together: it drops false ones, joins duplicates
// and corrects severities. Only an explicit verdict drops a finding; without one it stays, unverified.















const MAX_ROUNDS = 5;
const MAX_PURPOSE_TOKENS = 300;
/** Duplicates are joined only within a batch, and its verdicts must fit in one reply. */
const MAX_BATCH = 120;
/** What one finding takes of the context window, with its code, and of the reply. */
const TOKENS_PER_FINDING = 600;
const VERDICT_TOKENS = 60;
const PROMPT_TOKENS = 1_500;
/** The same results, with each draft verified or dropped, and the previous findings that no longer hold withdrawn. */
async function verifyFindings(results, workspace, run) {
    const { args, previous } = workspace;
    if (!args.verifier || results.some(({ halt }) => halt instanceof errors/* FatalProviderError */.Oh))
        return results;
    const batches = inBatches(candidatesOf(results, workspace), args);
    const outcomes = await run(batches.map((batch, at) => verifyTask(batch, at, workspace)));
    const checked = new Map(batches.flatMap((batch, at) => applyVerdicts(batch, outcomes[at]?.output?.verdicts ?? {})));
    const withdrawn = new Map(batches.flat().flatMap(({ draft, previous }) => {
        const { dropped, duplicate } = checked.get(draft) ?? {};
        return dropped && !duplicate ? previous.map(({ id }) => [id, dropped]) : [];
    }));
    const warnings = outcomes.flatMap(({ warnings, halt }) => halt
        ? [...warnings, { type: "unverified", message: `Findings are reported without a verdict. ${halt.message}` }]
        : warnings);
    const fatal = outcomes.find(({ halt }) => halt instanceof errors/* FatalProviderError */.Oh)?.halt;
    return results.map((result, at) => ({
        ...result,
        drafts: result.drafts.map((draft) => {
            const { duplicate: _, ...changes } = checked.get(draft) ?? {};
            return { ...draft, ...changes };
        }),
        withdrawn: previous.on(result.unit).flatMap(({ id }) => {
            const reason = withdrawn.get(id);
            return reason ? { id, reason } : [];
        }),
        warnings: at === 0 ? [...result.warnings, ...warnings] : result.warnings,
        halt: result.halt ?? (result.drafts.length > 0 || previous.on(result.unit).length > 0 ? fatal : undefined),
    }));
}
/** A previous finding on unchanged lines is checked again, because an edit elsewhere may have fixed it. */
function candidatesOf(results, { args, previous }) {
    const drafts = results
        .flatMap(({ drafts }) => drafts)
        .filter(({ severity }) => (0,finding/* isAtLeast */.du)(severity, args.minSeverity));
    const matches = (0,identity/* matchPrevious */.f6)(drafts, previous.findings);
    const candidates = drafts.map((draft) => ({
        draft,
        previous: [],
        isNew: true,
        keepsOpen: matches.get(draft)?.changed,
    }));
    const standing = results
        .flatMap(({ unit, halt }) => (halt ? [] : previous.on(unit)))
        .filter(({ changed, carried, rule }) => !changed && !carried && rule !== credentials/* CREDENTIALS_RULE */.k3);
    for (const old of new Set(standing)) {
        const repeat = candidates.find(({ draft, isNew }) => isNew && (0,duplicates/* isSameDefect */.C)(draft, old));
        if (repeat)
            repeat.previous.push(old);
        else
            candidates.push({ draft: { ...old, occurrence: 0 }, previous: [old], isNew: false });
    }
    return candidates;
}
/** In path order, which keeps the findings of a file together and does not depend on which agent finished first. */
function inBatches(candidates, { contextWindow, maxOutputTokens }) {
    const fitting = Math.min((contextWindow * windows/* TASK_SHARE */.M) / TOKENS_PER_FINDING, maxOutputTokens / (2 * VERDICT_TOKENS));
    const count = Math.ceil(candidates.length / Math.max(1, Math.min(MAX_BATCH, Math.floor(fitting))));
    const size = Math.ceil(candidates.length / count);
    const sorted = candidates.toSorted((a, b) => (0,snapshot/* byPath */.f)(a.draft, b.draft));
    return Array.from({ length: count }, (_, at) => sorted.slice(at * size, (at + 1) * size)).filter(({ length }) => length);
}
function verifyTask(batch, index, workspace) {
    const { repo, plan } = workspace;
    const labels = batch.map((_, at) => labelOf(at));
    const drafts = batch.map(({ draft }) => draft);
    const findings = batch.map(({ draft, isNew }, at) => viewFinding(draft, labelOf(at), isNew)).join("\n");
    async function run(context, purpose) {
        const verdicts = new Map();
        const shown = trackShownLines();
        const background = paragraphs(prose("purpose", (0,model_tokens/* clip */.$Q)(purpose, MAX_PURPOSE_TOKENS)), await teamRules(drafts, plan));
        const room = Math.floor(context.window.tokens() * windows/* TASK_SHARE */.M) - (0,model_tokens/* estimateTokens */.bP)(background + findings);
        const evidence = (0,model_tokens/* clip */.$Q)(await evidenceFor(drafts, workspace, shown, room), room);
        shown.pin();
        const halt = await runLoop(context, {
            phase: "verify",
            system: prompts_prompt(repo.mode === "scan" ? "scan-verify" : "verify"),
            task: paragraphs(background, evidence, findings),
            tools: [...lookupTools(repo, shown), verdictTool(labels, verdicts)],
            maxRounds: MAX_ROUNDS,
            onForget: shown.forget,
        }).then(() => undefined, task/* asHalt */.y9);
        return { output: { verdicts: Object.fromEntries(verdicts) }, halt };
    }
    return {
        id: `(verifier ${index + 1})`,
        paths: [],
        estimate: 2 * (PROMPT_TOKENS + batch.length * TOKENS_PER_FINDING),
        minTokens: PROMPT_TOKENS,
        cacheKey: ["verify", plan.background, findings],
        hints: plan.purpose,
        run,
    };
}
/** A team's own rule can make a defect of what would otherwise be taste. */
async function teamRules(drafts, plan) {
    const rules = await Promise.all(drafts.map(({ path }) => plan.ruleFor(path)));
    const texts = new Set(rules.flatMap(({ layer, parts }) => (layer === "builtin" ? [] : parts)));
    return paragraphs(...[...texts].map((text) => prose("rule", text)));
}
/** What the verdicts change in each draft. Of a set of duplicates one survives, with the highest severity among them. */
function applyVerdicts(batch, verdicts) {
    const entries = batch.map((candidate, at) => ({ ...candidate, label: labelOf(at), verdict: verdicts[labelOf(at)] }));
    const severityOf = ({ draft, verdict }) => verdict?.severity ?? draft.severity;
    const sets = new Map(entries.map((entry) => [entry.label, [entry]]));
    for (const { label, verdict } of entries) {
        const [own, other] = [sets.get(label), sets.get(verdict?.duplicate_of ?? label)];
        if (!own || !other || own === other)
            continue;
        const joined = [...other, ...own];
        for (const entry of joined)
            sets.set(entry.label, joined);
    }
    return entries.map((entry) => {
        const { draft, verdict, label } = entry;
        const isRefuted = ({ verdict }) => verdict?.keep === false && !verdict.duplicate_of;
        if (verdict && isRefuted(entry))
            return [draft, { dropped: `The verifier: ${verdict.reason}` }];
        const twins = (sets.get(label) ?? []).filter((twin) => !isRefuted(twin));
        const [severity = draft.severity] = (0,finding/* bySeverity */.Np)(twins.map((twin) => ({ severity: severityOf(twin) }))).map((each) => each.severity);
        // A previous finding has a thread, so it survives, unless that would hide a worse severity.
        const survivor = twins.find((twin) => twin.previous.length > 0 && (twin.isNew || (0,finding/* isAtLeast */.du)(twin.draft.severity, severity))) ??
            twins.find((twin) => twin.keepsOpen) ??
            twins.find((twin) => twin.isNew && !twin.verdict?.duplicate_of) ??
            twins.find((twin) => twin.isNew);
        if (survivor && survivor !== entry && entry.isNew && !entry.keepsOpen) {
            const { path, start_line } = survivor.draft;
            return [
                draft,
                { dropped: `It repeats the finding at ${path}${start_line ? `:${start_line}` : ""}.`, duplicate: true },
            ];
        }
        const confirmed = [entry, ...twins].find((twin) => twin.verdict?.keep)?.verdict;
        return [draft, confirmed ? { verified: true, severity, verifier_reason: confirmed.reason } : { severity }];
    });
}
function labelOf(index) {
    return `F${index + 1}`;
}

// EXTERNAL MODULE: ./lib/audit/inputs.js
var audit_inputs = __webpack_require__(26134);
// EXTERNAL MODULE: ./lib/history/open-findings.js
var open_findings = __webpack_require__(65785);
// EXTERNAL MODULE: ./lib/result/build.js + 1 modules
var build = __webpack_require__(20799);
// EXTERNAL MODULE: ./lib/result/reconcile.js + 1 modules
var reconcile = __webpack_require__(28265);
// EXTERNAL MODULE: ./lib/select/plan.js + 4 modules
var select_plan = __webpack_require__(24344);
// EXTERNAL MODULE: ./lib/select/shards.js
var shards = __webpack_require__(25031);
// EXTERNAL MODULE: ./lib/shard/result.js
var result = __webpack_require__(12291);
// EXTERNAL MODULE: ./lib/review/read-diff.js + 5 modules
var read_diff = __webpack_require__(45549);
// EXTERNAL MODULE: ./lib/review/session.js + 9 modules
var session = __webpack_require__(25928);
;// CONCATENATED MODULE: ./lib/review/pipeline.js
// The review, from the diff to the result. The Action, the GitLab job and the command line all call `review`.













/** Rejects for a mistake in the options or the repository. A failing model, budget or deadline is part of the result. */
async function review(args, job) {
    return runPipeline(args, job, await (0,session/* liveSession */.b)(args, job));
}
/** A replay runs this too, with a session that answers from a log. */
async function runPipeline(args, job, session) {
    try {
        return session.finish(await runStages(args, job, session));
    }
    catch (error) {
        if (!(error instanceof errors/* Halt */._V))
            throw error;
        // The deadline, a cancellation or a limit came before the change was known.
        const inputs = await session.start((0,audit_inputs/* inputsWithoutChange */.Oo)(args, session.facts), error);
        return session.finish((0,result/* asShard */.L)((0,build/* haltedReview */.xZ)({ args, job, inputs, stats: session.stats() }, error), args.shard));
    }
}
async function runStages(args, job, session) {
    // Diff: what changed, with every credential masked.
    const { repo, settings } = await (0,read_diff/* readDiff */.i)(args, { ...job, secrets: session.secrets }, session.git);
    // Select: which files are reviewed, in which units, by which rules.
    const plan = await (0,select_plan/* planReview */.K)(args, repo, settings);
    const previous = await (0,open_findings/* loadOpenFindings */.t)(job.earlier?.findings ?? [], plan.units, repo);
    const described = await (0,audit_inputs/* describeInputs */.jv)({ args, job, repo, settings, plan }, session.facts);
    const inputs = await session.start(described, { settings, plan });
    // Review: an agent for each unit, while code searches for credentials.
    const workspace = { args, repo, plan, previous };
    const [search, found] = await Promise.all([
        (0,credentials/* searchCredentials */.JM)((0,shards/* changesOfShard */.dI)(plan), repo, session.haltBefore),
        reviewUnits(workspace, session.run),
    ]);
    // Verify: a fresh context checks the findings.
    const results = await verifyFindings(found, workspace, session.run);
    // Reconcile with history: fingerprints, previous findings and dismissals.
    const run = { args, job, inputs, stats: session.stats() };
    const work = { plan, previous, results, ...search };
    const findings = (0,reconcile/* reconcileWithHistory */.PN)(run, work);
    // Result: an outcome for every file, and the status that follows.
    return (0,result/* asShard */.L)((0,build/* buildReview */.Br)(run, work, findings), args.shard, { run, work });
}


/***/ }),

/***/ 25928:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  b: () => (/* binding */ liveSession),
  u: () => (/* binding */ withRunNotes)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./lib/audit/own-files.js
var audit_own_files = __webpack_require__(28497);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./lib/base/digest.js
var base_digest = __webpack_require__(8665);
// EXTERNAL MODULE: ./lib/model/model.js
var model_model = __webpack_require__(26256);
// EXTERNAL MODULE: ./lib/tasks/stored.js
var stored = __webpack_require__(42843);
// EXTERNAL MODULE: ./lib/audit/log-file.js
var log_file = __webpack_require__(11104);
;// CONCATENATED MODULE: ./lib/audit/write-log.js
// Writes one review's session.jsonl, from its first line to its last.







/** Removes a previous run's log, which could be mistaken for this run's. */
function removeLog({ folder }) {
    if (folder)
        (0,external_node_fs_.rmSync)((0,external_node_path_.join)(folder, audit_own_files/* OUTPUT_FILES */.Y7.log), { force: true });
}
function startLog({ folder, archive }, start, elapsedMs) {
    const copies = [
        ...(folder ? [{ path: (0,external_node_path_.join)(folder, audit_own_files/* OUTPUT_FILES */.Y7.log) }] : []),
        ...(archive ? [{ path: (0,external_node_path_.join)(archive, `${start.session_id}.jsonl`), private: true }] : []),
    ];
    const log = (0,log_file/* openLogFile */.Jr)(copies, elapsedMs);
    const listenTo = taskListeners(log);
    const ended = new Set();
    log.append({ type: "session_start", version: log_file/* LOG_VERSION */.Ae, ...start });
    return {
        startTask({ id }) {
            log.append({ type: "unit_start", unit: id });
            return listenTo(id);
        },
        endTask({ id }, { output, halt, ...result }, interrupted) {
            if (ended.has(id))
                return;
            ended.add(id);
            const outcome = { result: { drafts: [], ...output, ...result }, halt: halt && (0,stored/* storeHalt */.vD)(halt) };
            log.append({ type: "unit_end", unit: id, ...outcome, interrupted: interrupted || undefined });
        },
        logAttempts: (model) => ({
            complete: (request, signal) => model.complete(request, signal).catch((error) => {
                if (request.key && error instanceof model_model/* ModelError */.m) {
                    log.append({ type: "llm_error", ...request.key, error: (0,stored/* storeError */.gl)(error), final: false });
                }
                throw error;
            }),
        }),
        stopSearch: (path, halt) => log.append({ type: "search_stop", path, halt: (0,stored/* storeHalt */.vD)(halt) }),
        end(review, { usage, unreportedCalls }) {
            const withWarnings = () => ({ ...review, warnings: [...review.warnings, ...log.warnings] });
            log.append({ type: "session_end", usage, unreported_calls: unreportedCalls, result: withWarnings() });
            log.close();
            if (archive)
                (0,log_file/* pruneArchive */.hD)(archive);
            return withWarnings();
        },
    };
}
/** Turns the tasks' events into lines. Each text is written once, and later lines name it by its id. */
function taskListeners(log) {
    /** By digest, so that a long run does not keep its texts in memory. */
    const textIds = new Map();
    const replyIds = new WeakMap();
    let lastId = 0;
    function idOf(text) {
        const digest = (0,base_digest/* sha256 */.s)(text);
        const known = textIds.get(digest);
        if (known)
            return known;
        textIds.set(digest, ++lastId);
        log.append({ type: "text", id: lastId, text });
        return lastId;
    }
    const idsOf = (message) => message.role === "user" ? (0,stored/* textsOf */.CB)(message).map(idOf) : [replyIds.get(message) ?? idOf(message.text)];
    return (unit) => {
        /** The last call that was answered, other than a summary, which runs beside the others. */
        let latest;
        return (event) => {
            switch (event.type) {
                case "request": {
                    const { model, system, messages } = event.request;
                    const parts = { system: idOf(system), tools: idOf((0,stored/* toolsOf */.Fu)(event.request)), messages: messages.map(idsOf) };
                    return log.append({ type: "llm_request", ...event.key, model, ...parts });
                }
                case "reply":
                    replyIds.set(event.reply.message, ++lastId);
                    if (event.key.phase !== "summary")
                        latest = event.key;
                    return log.append({ type: "llm_response", ...event.key, id: lastId, ...(0,stored/* storeReply */.i9)(event.reply) });
                case "error":
                    return log.append({ type: "llm_error", ...event.key, error: (0,stored/* storeError */.gl)(event.error), final: true });
                case "decision":
                    return log.append({ ...event, unit, after: latest && { phase: latest.phase, call: latest.call } });
                case "tools":
                    if (!latest)
                        return;
                    for (const [index, { callId, text, isError = false }] of event.results.entries()) {
                        textIds.set((0,base_digest/* sha256 */.s)(text), ++lastId);
                        const call = { call_id: callId, name: event.calls[index]?.name ?? "" };
                        log.append({ type: "tool_call", ...latest, id: lastId, ...call, result: text, failed: isError });
                    }
            }
        };
    };
}

// EXTERNAL MODULE: ./lib/base/errors.js
var errors = __webpack_require__(17594);
// EXTERNAL MODULE: ./lib/tasks/fallback.js
var fallback = __webpack_require__(16022);
// EXTERNAL MODULE: ./lib/tasks/recorder.js
var recorder = __webpack_require__(50506);
// EXTERNAL MODULE: ./lib/tasks/window.js
var tasks_window = __webpack_require__(15444);
;// CONCATENATED MODULE: ./lib/cache/cache.js
// The result cache. An entry is a recording of a task. To look a task up, it is run against the recorded answers: if it
// makes the same requests, it saw the same code, and its result is still valid. docs/cache.md has the rules.






/** Raise it when what an entry holds changes. Older entries then miss. */
const CACHE_VERSION = 2;
/** Enough to keep git busy. */
const LOOKUPS_AT_ONCE = 8;
/** The options that change a task's result without showing in its requests. */
const SETTINGS = [
    "reviewId",
    "contextWindow",
    "maxOutputTokens",
    "maxRounds",
    "effort",
    "verifier",
    "language",
    "minSeverity",
];
/**
 * The count of other changed files is ignored. Otherwise one more file would invalidate every entry of a large change.
 */
const UNLISTED_FILES = /^and \d+ more(?=\n<\/also_changed>$)/m;
function createCache(store, args, endpoint, stop) {
    // One model name can mean another model on another server, or under another deployment's path.
    const { hostname, pathname } = new URL(endpoint.url);
    const shared = (0,base_digest/* digestOf */.o)({
        version: CACHE_VERSION,
        model: [endpoint.model, endpoint.protocol, endpoint.extraBody, hostname, pathname],
        settings: SETTINGS.map((name) => args[name]),
    });
    const models = (0,fallback/* modelsToTry */.TG)(endpoint.model, args.llmFallbackModel);
    const keyOf = ({ cacheKey }) => (0,base_digest/* digestOf */.o)([shared, cacheKey]);
    async function lookUp(task) {
        const stored = store.read(keyOf(task));
        if (stored === undefined)
            return [];
        const { hints, calls, decisions } = JSON.parse(stored);
        const unusedCalls = new Set(Object.keys(calls));
        const differs = new AbortController();
        const answer = (key, request) => {
            const call = calls[nameOf(key)];
            if (call?.request !== digestOfRequest(request))
                differs.abort(new errors/* Halt */._V("input", "The task saw something else."));
            if (!call || differs.signal.aborted)
                throw differs.signal.reason;
            unusedCalls.delete(nameOf(key));
            return call;
        };
        const connection = { ...(0,recorder/* playBack */.cB)({ answer, decisions }), signal: differs.signal };
        const openWindow = (0,tasks_window/* contextWindows */.d)(args.contextWindow, args.maxOutputTokens);
        const result = await (0,fallback/* runWithFallback */.GU)(models, task, connection, openWindow, hints);
        const isValid = !result.halt && !differs.signal.aborted && unusedCalls.size === 0 && !stop.aborted;
        return isValid ? [{ task, hints, result: { ...result, cached: true } }] : [];
    }
    return {
        async lookUp(tasks) {
            const hits = [];
            for (let at = 0; at < tasks.length && !stop.aborted; at += LOOKUPS_AT_ONCE) {
                hits.push(...(await Promise.all(tasks.slice(at, at + LOOKUPS_AT_ONCE).map(lookUp))).flat());
            }
            return hits;
        },
        startEntry(task) {
            const entry = { hints: task.hints, calls: {}, decisions: [] };
            return {
                listen(event) {
                    if (event.type === "decision")
                        entry.decisions.push(event);
                    if (event.type !== "reply" && event.type !== "error")
                        return;
                    const answer = event.type === "reply" ? { reply: (0,stored/* storeReply */.i9)(event.reply) } : { error: (0,stored/* storeError */.gl)(event.error) };
                    entry.calls[nameOf(event.key)] = { request: digestOfRequest(event.request), ...answer };
                },
                save: () => store.write(keyOf(task), JSON.stringify(entry)),
            };
        },
        close: store.close,
    };
}
function nameOf({ phase, call }) {
    return `${phase} ${call}`;
}
function digestOfRequest(request) {
    const texts = request.messages.flatMap((message) => (message.role === "user" ? (0,stored/* textsOf */.CB)(message) : []));
    const seen = [request.system, (0,stored/* toolsOf */.Fu)(request), texts.map((text) => text.replace(UNLISTED_FILES, ""))];
    // A fallback's answers count only while that model is still the one that would be asked.
    return (0,base_digest/* digestOf */.o)(request.model === undefined ? seen : [...seen, request.model]);
}

// EXTERNAL MODULE: ./lib/cache/store.js + 1 modules
var cache_store = __webpack_require__(71736);
// EXTERNAL MODULE: ./lib/options/endpoint/resolve.js + 3 modules
var resolve = __webpack_require__(50449);
// EXTERNAL MODULE: ./lib/secrets/mask.js + 6 modules
var mask = __webpack_require__(51844);
// EXTERNAL MODULE: ./lib/select/unit.js
var select_unit = __webpack_require__(28404);
// EXTERNAL MODULE: ./lib/model/tokens.js
var tokens = __webpack_require__(89495);
;// CONCATENATED MODULE: ./lib/model/outage.js
// A period in which a model has given nothing but transient errors, and what follows from its length.

/** How long a model may give nothing but errors before it is given up. */
const MAX_OUTAGE_MS = 120_000;
/** The same for an endpoint that has never been reached, where a wrong URL is likelier than an outage. */
const MAX_NEVER_REACHED_MS = 5_000;
/** Lets two waits of a minute, the usual `Retry-After`, fit into `MAX_OUTAGE_MS`. */
const GRACE_MS = 5_000;
/** Fewer failures, or fewer failing requests, may be bad luck or the fault of those requests. */
const MIN_FAILURES = 3;
/** How long a request waits if it has a fallback. A conversation under way waits longer, since it must start again. */
const FALLBACK_AFTER_MS = { first: 5_000, later: 30_000 };
/** For this long after a model was left, further requests that have a fallback do not try it. */
const REST_MS = 30_000;
/** An outage is why time ran out if it took this long, or this share of the time. */
const BLAME_FROM = { ms: 10_000, share: 0.25 };
/** A rate limit, an overload or a network failure, as opposed to an error that this one request may have caused. */
function affectsAll({ facts }) {
    return facts.providerState !== undefined || facts.retryAfterMs !== undefined;
}
/** Whether the model is at fault, and not the requests. */
function isWidespread({ latest, requests }) {
    return affectsAll(latest) || requests >= MIN_FAILURES;
}
/** Whether the model should get no more requests in this run, and why. */
function reasonToGiveUp({ since, failures, latest }, giveUpInMs) {
    const { retryAfterMs = 0 } = latest.facts;
    const persistent = failures >= MIN_FAILURES;
    if (persistent && giveUpInMs <= 0) {
        const lasted = seconds(performance.now() - since);
        return new errors/* Halt */._V("provider", `The provider gave nothing but errors for ${lasted}. ${latest.message}`);
    }
    if (retryAfterMs > (persistent ? giveUpInMs : MAX_OUTAGE_MS) + GRACE_MS) {
        const message = `The provider asks for a wait of ${seconds(retryAfterMs)}; run the review again then.`;
        return new errors/* Halt */._V("provider", `${message} ${latest.message}`);
    }
    return undefined;
}
/** Whether a request should fail now, so that its fallback takes over. */
function shouldFallBack(outage, { hasFallback, messages }) {
    if (!hasFallback || !isWidespread(outage))
        return false;
    const { from, until } = outage.lost;
    return (until - from > FALLBACK_AFTER_MS[messages.length > 1 ? "later" : "first"] && performance.now() < until + REST_MS);
}
/** The halt for work that began at `startedAt` and is out of time. A stray error near the end is not to blame. */
function blameOutage({ lost, latest, left }, startedAt) {
    const now = performance.now();
    const lostMs = (left ? now : Math.min(now, lost.until)) - lost.from;
    if (lostMs < Math.min(BLAME_FROM.ms, BLAME_FROM.share * (now - startedAt)))
        return undefined;
    return new errors/* Halt */._V("provider", `The provider gave nothing but errors until the time ran out. ${latest.message}`);
}
function seconds(ms) {
    return `${Math.max(1, Math.round(ms / 1000))}s`;
}

;// CONCATENATED MODULE: ./lib/model/throttle.js
// Finds how many requests a provider takes at once. There is no limit until it refuses one as busy while it serves
// others. The limit is then the number that it is serving. After a quiet time each reply raises the limit by one, so it
// doubles with every round of requests until the provider refuses again.
/** The quiet time is ten times the pause that a refusal cost, so that looking for a higher limit costs a tenth. */
const QUIET_PER_PAUSE = 10;
const MIN_QUIET_MS = 2_000;
const MAX_QUIET_MS = 60_000;
function createThrottle() {
    const waiting = new Set();
    let limit = Number.POSITIVE_INFINITY;
    let inFlight = 0;
    let replies = 0;
    let quietUntil = 0;
    function admitWaiting() {
        for (const waiter of [...waiting].sort((a, b) => a.rank - b.rank)) {
            if (inFlight >= limit)
                return;
            waiting.delete(waiter);
            waiter.admit();
        }
    }
    function takeSlot() {
        const repliesBefore = replies;
        inFlight++;
        return {
            served() {
                replies++;
                if (inFlight >= limit && performance.now() >= quietUntil)
                    limit++;
            },
            refused(pauseMs) {
                const others = inFlight - 1;
                // The reply to the request that crowded this one out may have come first.
                const crowded = others > 0 || replies > repliesBefore;
                limit = crowded ? Math.max(1, Math.min(limit, others)) : Number.POSITIVE_INFINITY;
                const quietMs = Math.min(Math.max(QUIET_PER_PAUSE * pauseMs, MIN_QUIET_MS), MAX_QUIET_MS);
                if (performance.now() >= quietUntil)
                    quietUntil = performance.now() + pauseMs + quietMs;
                return crowded;
            },
            leave() {
                inFlight--;
                admitWaiting();
            },
        };
    }
    return {
        async enter(rank, signal) {
            signal.throwIfAborted();
            let cancel = () => { };
            return new Promise((resolve, reject) => {
                const waiter = { rank, admit: () => resolve(takeSlot()) };
                cancel = () => {
                    if (waiting.delete(waiter))
                        reject(signal.reason);
                };
                signal.addEventListener("abort", cancel);
                waiting.add(waiter);
                admitWaiting();
            }).finally(() => signal.removeEventListener("abort", cancel));
        },
    };
}

;// CONCATENATED MODULE: ./lib/model/retry.js
// Retries failed requests to one model. `api-errors.ts` and `transport.ts` decide which failures are `transient`.
//
// On a 429 while other requests are served, fewer are sent at once (`throttle.ts`). Otherwise, or if the provider names
// a `Retry-After`, every request waits. The request is then sent again: up to 10 attempts while other requests succeed,
// and without a count while none does, until `outage.ts` says that it has lasted too long.




const MAX_ATTEMPTS = 4;
const MAX_EMPTY_ATTEMPTS = 3;
/** Higher, because under a rate limit it is chance which request is refused. */
const MAX_BUSY_ATTEMPTS = 10;
const FIRST_BACKOFF_MS = 500;
const MAX_BACKOFF_MS = 15_000;
/** Requests that fail within this time share one notice. */
const NOTICE_GAP_MS = 1_000;
const ONLY_CALLER = { rank: 0, offClock: (wait) => wait };
/** The models that it wraps share their waits, and all reject with the same error once the model is given up. */
function createRetries(notice) {
    const gaveUp = new AbortController();
    const throttle = createThrottle();
    let outage;
    let everReached = false;
    let answeredAt = 0;
    let poolResumesAt = 0;
    let nextNoticeAt = 0;
    async function complete(model, caller, request, signal) {
        const state = { request, failures: 0, sentAt: 0, retryAt: 0 };
        let emptyReplies = 0;
        while (true) {
            const slot = await waitForTurn(state, caller, signal);
            state.sentAt = performance.now();
            try {
                const reply = await model.complete(request, signal);
                endOutage();
                slot.served();
                return reply;
            }
            catch (error) {
                if (!(error instanceof model_model/* ModelError */.m))
                    throw error;
                if (error.kind === "transient") {
                    scheduleRetry(error, state, slot);
                    continue;
                }
                endOutage();
                if (error.kind === "fatal")
                    gaveUp.abort(error);
                if (error.kind !== "empty" || ++emptyReplies >= MAX_EMPTY_ATTEMPTS)
                    throw error;
            }
            finally {
                slot.leave();
            }
        }
    }
    /** Waits for the request's own backoff, for any pause of the whole pool, and for a slot. */
    async function waitForTurn(state, { rank, offClock }, own) {
        const leftMs = () => Math.max(state.retryAt, poolResumesAt) - performance.now();
        while (true) {
            const signal = AbortSignal.any([own, gaveUp.signal]);
            signal.throwIfAborted();
            if (outage && shouldFallBack(outage, state.request)) {
                outage.left = true;
                throw outage.latest;
            }
            if (leftMs() > 0) {
                await sleep(Math.ceil(leftMs()), signal);
                continue;
            }
            const slot = await offClock(throttle.enter(rank, signal));
            const pausedMeanwhile = leftMs() > 0 || signal.aborted;
            if (!pausedMeanwhile)
                return slot;
            slot.leave();
        }
    }
    /** Sets the time of the next attempt, or throws if there is to be none. */
    function scheduleRetry(error, state, slot) {
        const { providerState, retryAfterMs = 0 } = error.facts;
        const crowded = providerState === "busy" && slot.refused(retryAfterMs);
        const outage = noteFailure(error, state);
        const giveUpInMs = outage.since + (everReached ? MAX_OUTAGE_MS : MAX_NEVER_REACHED_MS) - performance.now();
        const halt = reasonToGiveUp(outage, giveUpInMs);
        if (halt)
            gaveUp.abort(halt);
        gaveUp.signal.throwIfAborted();
        if (!shouldRetry(error, state, outage))
            throw error;
        const backoff = Math.min(backoffMs(state.failures), Math.max(0, Math.ceil(giveUpInMs)));
        const waitMs = Math.max(backoff, retryAfterMs);
        const poolWaitMs = crowded || !affectsAll(error) ? retryAfterMs : waitMs;
        state.retryAt = performance.now() + waitMs;
        poolResumesAt = Math.max(poolResumesAt, performance.now() + poolWaitMs);
        outage.lost.until = Math.max(outage.lost.until, state.retryAt);
        if (state.retryAt >= nextNoticeAt && !shouldFallBack(outage, state.request)) {
            const next = poolWaitMs > 0 ? `All requests wait ${seconds(poolWaitMs)}` : `Trying again in ${seconds(waitMs)}`;
            notice(`${error.message} ${next}.`);
            nextNoticeAt = state.retryAt + NOTICE_GAP_MS;
        }
    }
    function noteFailure(error, state) {
        const now = performance.now();
        const lost = { from: Math.max(state.sentAt, answeredAt), until: now };
        everReached ||= error.facts.providerState !== "unreachable";
        outage ??= { since: now, lost, failures: 0, requests: 0, latest: error };
        outage.latest = error;
        outage.lost.until = Math.max(outage.lost.until, now);
        outage.failures++;
        state.failures++;
        if (!state.outage) {
            state.outage = outage;
            outage.requests++;
        }
        return outage;
    }
    function endOutage() {
        everReached = true;
        answeredAt = performance.now();
        outage = undefined;
    }
    return {
        wrap: (model, caller = ONLY_CALLER) => ({
            complete: (request, signal) => complete(model, caller, request, signal),
        }),
        blame(startedAt) {
            if (gaveUp.signal.aborted)
                return new errors/* Halt */._V("provider", (0,errors/* messageOf */.bD)(gaveUp.signal.reason));
            return outage && blameOutage(outage, startedAt);
        },
    };
}
/** While the provider is down for every request, attempts that cost nothing are not limited. */
function shouldRetry(error, state, outage) {
    if (error.facts.cost !== "nothing")
        return state.failures < MAX_ATTEMPTS;
    const noneSucceededSince = state.outage === outage;
    if (noneSucceededSince && isWidespread(outage))
        return true;
    return state.failures < (affectsAll(error) ? MAX_BUSY_ATTEMPTS : MAX_ATTEMPTS);
}
/** Exponential, with up to 25% of jitter so that requests that failed together do not retry together. */
function backoffMs(failures) {
    return Math.min(FIRST_BACKOFF_MS * 2 ** (failures - 1), MAX_BACKOFF_MS) * (1 - Math.random() / 4);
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

// EXTERNAL MODULE: ./lib/model/truncation.js
var truncation = __webpack_require__(66210);
// EXTERNAL MODULE: ./lib/base/deadline.js
var deadline = __webpack_require__(34361);
;// CONCATENATED MODULE: ./lib/tasks/clock.js


/** A `timeoutMs` of 0 is no limit. */
function startClock(timeoutMs) {
    const controller = new AbortController();
    let leftMs = Math.min(timeoutMs || deadline/* MAX_TIMER_MS */._, deadline/* MAX_TIMER_MS */._);
    let since = 0;
    let timer;
    let stopped = false;
    const open = { waits: 0, calls: 0 };
    const expire = () => controller.abort(new errors/* Halt */._V("deadline", "The agent ran out of time. Raise agent-timeout."));
    function update() {
        clearTimeout(timer);
        if (timer)
            leftMs -= performance.now() - since;
        since = performance.now();
        const runs = !stopped && (open.waits === 0 || open.calls > 0);
        timer = runs ? setTimeout(expire, Math.max(0, leftMs)) : undefined;
    }
    function during(kind, work) {
        open[kind]++;
        update();
        return work.finally(() => {
            open[kind]--;
            update();
        });
    }
    update();
    return {
        signal: controller.signal,
        startedAt: performance.now(),
        offClock: (wait) => during("waits", wait),
        onClock: (call) => during("calls", call),
        stop() {
            stopped = true;
            update();
        },
    };
}

;// CONCATENATED MODULE: ./lib/tasks/access.js



function createModelAccess(budget, agentTimeout, notice) {
    /** By `ModelRequest.model`. */
    const states = new Map();
    function stateOf(name) {
        const known = states.get(name);
        if (known)
            return known;
        if (name)
            notice(`Trying the fallback model ${name}.`);
        const retries = createRetries((message) => notice(name ? `${name}: ${message}` : message));
        const state = { retries, truncation: (0,truncation/* createTruncationCheck */.i)(), firstAskedAt: performance.now() };
        states.set(name, state);
        return state;
    }
    const open = (model, task) => {
        let asked;
        let clock = startClock(agentTimeout);
        const caller = { ...task, offClock: (wait) => clock.offClock(wait) };
        const account = budget.open(caller);
        const paid = account.wrap({ complete: (request, signal) => clock.onClock(model.complete(request, signal)) });
        async function complete(request, signal) {
            // Another model starts the task again, so it gets the whole time.
            if (request.model !== asked) {
                asked = request.model;
                clock.stop();
                clock = startClock(agentTimeout);
            }
            const { retries, truncation } = stateOf(asked);
            const { signal: timeout, startedAt } = clock;
            try {
                return await retries.wrap(truncation.wrap(paid), caller).complete(request, AbortSignal.any([signal, timeout]));
            }
            catch (error) {
                throw (error === timeout.reason && retries.blame(startedAt)) || error;
            }
        }
        return {
            model: { complete },
            close() {
                clock.stop();
                account.close();
            },
        };
    };
    return {
        open,
        blame() {
            const halts = [...states.values()].map(({ retries, firstAskedAt }) => retries.blame(firstAskedAt));
            return halts.includes(undefined) ? undefined : halts.at(-1);
        },
    };
}

// EXTERNAL MODULE: ./lib/base/format.js
var format = __webpack_require__(33934);
// EXTERNAL MODULE: ./lib/select/effort.js
var effort = __webpack_require__(29212);
;// CONCATENATED MODULE: ./lib/tasks/progress.js


/** A log that stays silent for longer looks like a hung job. */
const HEARTBEAT_MS = 30_000;
/** Turns the pool's work into progress events. A file that was cut into windows is done when its last window is. */
function trackProgress(tokens, emit) {
    const tasksLeft = new Map();
    let filesDone = 0;
    let heartbeat;
    const tally = () => ({ filesDone, files: tasksLeft.size, tokens: tokens() });
    return {
        expect(tasks) {
            for (const path of tasks.flatMap(({ paths }) => paths))
                tasksLeft.set(path, (tasksLeft.get(path) ?? 0) + 1);
            heartbeat = setInterval(() => emit({ type: "heartbeat", tally: tally() }), HEARTBEAT_MS);
        },
        started({ paths }) {
            if (paths.length > 0)
                emit({ type: "started", paths });
        },
        finished({ paths }, { output, halt }) {
            if (paths.length === 0)
                return;
            for (const path of paths) {
                const left = (tasksLeft.get(path) ?? 0) - 1;
                tasksLeft.set(path, left);
                if (left === 0)
                    filesDone += 1;
            }
            const findings = Array.isArray(output?.drafts) ? output.drafts.length : 0;
            emit({ type: "finished", paths, findings, unfinished: halt?.reason, tally: tally() });
            heartbeat?.refresh();
        },
        stop: () => clearInterval(heartbeat),
    };
}
/** Says how many files the cache has, and what the others are likely to cost. */
function announcePlan({ due, cached, excluded }, tokenBudget, emit) {
    const open = new Set(due.flatMap(({ paths }) => paths));
    const reused = new Set(cached.flatMap(({ paths }) => paths).filter((path) => !open.has(path))).size;
    if (reused > 0)
        emit({ type: "notice", message: `The cache has the review of ${(0,format/* counted */.hS)(reused, "file")}.` });
    const estimatedTokens = (0,effort/* likelyTokens */.Rn)(due.map(({ estimate }) => estimate));
    emit({ type: "planned", files: open.size, excluded, estimatedTokens, tokenBudget });
}

// EXTERNAL MODULE: ./lib/tasks/task.js
var tasks_task = __webpack_require__(9961);
;// CONCATENATED MODULE: ./lib/tasks/pool.js





/** One pool serves all the stages of a review, so what it learns about the provider holds for each. */
function createPool({ budget, concurrency, agentTimeout, progress, ...options }) {
    const access = createModelAccess(budget, agentTimeout, (message) => progress({ type: "notice", message }));
    const tracker = trackProgress(() => (0,tokens/* totalTokens */.RP)(budget.spent()), progress);
    const fatal = new AbortController();
    const stop = AbortSignal.any([options.stop, fatal.signal]);
    const explain = (halt) => (halt === stop.reason && halt.reason === "deadline" && access.blame()) || halt;
    async function run(tasks, model, work) {
        const results = new Map();
        const running = new Set();
        async function start(task, rank) {
            const agent = access.open(model, { rank, estimate: task.estimate });
            tracker.started(task);
            const result = await work(task, { model: agent.model, signal: stop, explain });
            if (result.halt instanceof errors/* FatalProviderError */.Oh)
                fatal.abort(result.halt);
            agent.close();
            tracker.finished(task, result);
            results.set(task, result);
        }
        tracker.expect(tasks);
        for (const [rank, task] of tasks.entries()) {
            // With nothing running, a task is tried whatever its estimate: the budget still bounds each of its calls.
            while (running.size >= concurrency || (running.size > 0 && !budget.admits(task.estimate)))
                await Promise.race(running);
            const halt = stop.aborted ? explain((0,tasks_task/* asHalt */.y9)(stop.reason)) : budget.refuses(task.minTokens);
            if (halt) {
                results.set(task, { warnings: [], halt });
                continue;
            }
            const started = start(task, rank).finally(() => running.delete(started));
            running.add(started);
        }
        await Promise.all(running).finally(tracker.stop);
        return results;
    }
    return { run };
}

// EXTERNAL MODULE: ./lib/review/spending.js + 2 modules
var spending = __webpack_require__(78514);
;// CONCATENATED MODULE: ./lib/review/session.js
// The side of a review that meets the world: the model, the budget, the clock, the cache and the log.

















async function liveSession(args, job) {
    const { git, llm, stop, progress } = job.ports;
    const secrets = [...(job.secrets ?? []), ...(typeof llm === "string" ? [] : (0,resolve/* secretsOf */.Fj)(llm.endpoint))];
    const facts = factsOf(args, job);
    const { budget, cost, loadPrices } = await (0,spending/* openSpending */.J)(args, llm);
    const pool = createPool({ ...args, budget, stop, progress });
    const models = (0,fallback/* modelsToTry */.TG)(facts.model, args.llmFallbackModel);
    const openWindow = (0,tasks_window/* contextWindows */.d)(args.contextWindow, args.maxOutputTokens);
    const [id, startedAt] = [(0,external_node_crypto_.randomUUID)(), Date.now()];
    let log;
    let cache;
    const stats = () => ({
        id,
        time: new Date().toISOString(),
        elapsedMs: Date.now() - startedAt,
        usage: budget.spent(),
        cost: cost(),
        unreportedCalls: budget.charges().filter(({ reported }) => !reported).length,
    });
    async function runRecorded(task, connection) {
        const [toLog, entry] = [log?.startTask(task), cache?.startEntry(task)];
        const recorded = (0,recorder/* record */.g1)(task.id, connection.model, (event) => {
            toLog?.(event);
            entry?.listen(event);
        });
        const result = await (0,fallback/* runWithFallback */.GU)(models, task, { ...connection, ...recorded }, openWindow);
        log?.endTask(task, result, stop.aborted);
        if (!result.halt)
            entry?.save();
        return result;
    }
    async function run(tasks, { accept, announce } = {}) {
        if (typeof llm === "string")
            return [];
        const hits = (await cache?.lookUp(tasks)) ?? [];
        const results = new Map((accept?.(hits) ?? hits).map(({ task, result }) => [task, result]));
        for (const [task, result] of results)
            log?.endTask(task, result);
        const due = tasks.filter((task) => !results.has(task));
        if (announce)
            announcePlan({ ...announce, due, cached: [...results.keys()] }, args.tokenBudget, progress);
        const model = (0,mask/* maskedModel */.ZE)(llm.model, secrets);
        for (const [task, result] of await pool.run(due, log?.logAttempts(model) ?? model, runRecorded)) {
            results.set(task, result);
            // One that never started has no line yet.
            log?.endTask(task, result);
        }
        await loadPrices();
        return tasks.flatMap((task) => results.get(task) ?? []);
    }
    return {
        git: (0,audit_own_files/* withoutOwnFiles */.Wi)(git, facts.own_files),
        facts,
        secrets,
        run,
        stats,
        async start(inputs, opened) {
            if (!args.record)
                removeLog(job);
            else if (job.folder || job.archive) {
                const start = await logStart({ args, job, secrets, inputs, opened }, stats());
                log = startLog(job, start, () => stats().elapsedMs);
            }
            if (args.cache && job.cache && typeof llm !== "string" && !(opened instanceof errors/* Halt */._V)) {
                const store = await (0,cache_store/* openStore */.C)(job.cache, (0,cache_store/* cipherFor */.t)(llm.endpoint, args.cacheSecret), git, [job.cwd, git.root]);
                cache = createCache(store, args, llm.endpoint, stop);
            }
            return inputs;
        },
        haltBefore(path) {
            if (!stop.aborted)
                return undefined;
            log?.stopSearch(path, stop.reason);
            return stop.reason;
        },
        finish(review) {
            const warnings = cache?.close().map((message) => ({ type: "cache", message })) ?? [];
            const whole = withRunNotes(review, warnings, job.commentsUnread);
            return log?.end(whole, stats()) ?? whole;
        },
    };
}
/** Adds what only the live run can know. The log keeps it, and a replay takes it from there. */
function withRunNotes(review, warnings, commentsUnread) {
    return { ...review, warnings: [...review.warnings, ...warnings], ...(commentsUnread && { comments_unread: true }) };
}
function factsOf({ output }, { target, folder, archive, cache, ports: { git, llm } }) {
    const own_files = (0,audit_own_files/* ownFiles */.aJ)(git.root, target, folder, [output, archive, cache]);
    if (typeof llm === "string")
        return { model: "", skip: llm, own_files };
    const { model, protocol, extraBody } = llm.endpoint;
    return { model, protocol, extra_body_sha256: (0,base_digest/* digestOf */.o)(extraBody), own_files };
}
/** The log's first line holds all that a replay cannot get from a clone. */
async function logStart({ args, job, secrets, inputs, opened }, { id, time }) {
    const [halt, read] = opened instanceof errors/* Halt */._V ? [(0,stored/* storeHalt */.vD)(opened), undefined] : [undefined, opened];
    const outside_files = Object.fromEntries([...(read?.settings.read.texts ?? [])].filter(([path]) => (0,audit_own_files/* isOutsideRepo */.Ed)(path)));
    const given = {
        background: args.background,
        description: job.description,
        earlier: job.earlier,
        outside_files,
        halt,
    };
    return {
        session_id: id,
        time,
        repository: job.repository,
        change_number: job.changeNumber,
        basis: inputs,
        ...(await (0,mask/* maskJson */.Te)(given, secrets)),
        units: read?.plan.ownUnits.map((unit) => ({ id: unit.id, paths: (0,select_unit/* pathsOf */.wG)(unit) })) ?? [],
    };
}


/***/ }),

/***/ 78514:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Y: () => (/* binding */ findPrices),
  J: () => (/* binding */ openSpending)
});

// EXTERNAL MODULE: ./lib/base/errors.js
var errors = __webpack_require__(17594);
;// CONCATENATED MODULE: ./lib/model/budget-ledger.js
// Enforces the budgets, in tokens and in money: no call starts until the most that it can cost has been reserved.

/** A reply with less room than this would be cut off before it said anything of use. */
const MIN_OUTPUT_TOKENS = 1_000;
const MEASURES = ["tokens", "money"];
const NOTHING = { tokens: 0, money: 0 };
/** Works out an amount in each measure alike. */
function inEach(value) {
    return { tokens: value("tokens"), money: value("money") };
}
function outOfBudget(measure) {
    const name = measure === "tokens" ? "token" : "cost";
    return new errors/* Halt */._V("budget", `The ${name} budget ran out. Raise ${name}-budget, or review less.`);
}
function createLedger(limit) {
    const waiting = new Set();
    let left = limit;
    let inFlight = NOTHING;
    let held = NOTHING;
    const free = (measure) => left[measure] - inFlight[measure] - held[measure];
    /** The output tokens that one measure can pay for, beside the call's input. */
    function roomIn(measure, { share, input, perOutputToken, mayUseHeld }) {
        const room = free(measure) + (mayUseHeld ? share.held[measure] : 0) - input[measure];
        if (perOutputToken[measure] > 0)
            return Math.floor(room / perOutputToken[measure]);
        return room < 0 && input[measure] > 0 ? 0 : Number.POSITIVE_INFINITY;
    }
    const outputRoom = (waiter) => Math.min(...MEASURES.map((measure) => roomIn(measure, waiter)));
    function setHeld(share, amount) {
        held = inEach((measure) => held[measure] + amount[measure] - share.held[measure]);
        share.held = amount;
    }
    function grant(waiter) {
        const { share, input, perOutputToken } = waiter;
        const output = Math.min(waiter.output, outputRoom(waiter));
        const reserved = inEach((measure) => input[measure] + output * perOutputToken[measure]);
        if (waiter.mayUseHeld)
            setHeld(share, NOTHING);
        inFlight = inEach((measure) => inFlight[measure] + reserved[measure]);
        waiting.delete(waiter);
        waiter.resolve({
            output,
            settle(cost, hold = share.held) {
                inFlight = inEach((measure) => inFlight[measure] - reserved[measure]);
                left = inEach((measure) => left[measure] - cost[measure]);
                const affordable = inEach((measure) => Math.max(0, Math.min(hold[measure], share.held[measure] + free(measure))));
                setHeld(share, affordable);
                grantWaiting();
            },
        });
    }
    function grantWaiting() {
        const queue = [...waiting].sort((a, b) => a.share.rank - b.share.rank);
        for (const waiter of queue) {
            if (outputRoom(waiter) >= waiter.output)
                grant(waiter);
        }
        const leastRisky = queue.at(-1);
        if (inFlight.tokens > 0 || !leastRisky)
            return;
        // No call in flight will free anything. Grant one call a shorter reply, or else refuse the least risky agent.
        const shortened = queue.find((waiter) => outputRoom(waiter) >= MIN_OUTPUT_TOKENS);
        if (shortened) {
            grant(shortened);
        }
        else {
            waiting.delete(leastRisky);
            leastRisky.reject(outOfBudget(roomIn("money", leastRisky) < roomIn("tokens", leastRisky) ? "money" : "tokens"));
            // The others wait a tick, so that the refused agent can ask for its last turn, which may make room.
            setImmediate(grantWaiting);
        }
    }
    return {
        async reserve(wanted, signal) {
            signal.throwIfAborted();
            let cancel = () => { };
            return new Promise((resolve, reject) => {
                const waiter = { ...wanted, resolve, reject };
                cancel = () => {
                    if (waiting.delete(waiter))
                        reject(signal.reason);
                };
                signal.addEventListener("abort", cancel);
                waiting.add(waiter);
                grantWaiting();
            }).finally(() => signal.removeEventListener("abort", cancel));
        },
        release(share) {
            setHeld(share, NOTHING);
            grantWaiting();
        },
        left: () => left,
    };
}

// EXTERNAL MODULE: ./lib/model/model.js
var model = __webpack_require__(26256);
// EXTERNAL MODULE: ./lib/model/price.js
var model_price = __webpack_require__(94028);
// EXTERNAL MODULE: ./lib/model/tokens.js
var model_tokens = __webpack_require__(89495);
;// CONCATENATED MODULE: ./lib/model/budget.js




/** What a last turn adds to the conversation: the notice that it is the last. */
const LAST_TURN_TOKENS = 1_500;
/** These come after the main loop, so they may spend what is held back for its last turn. */
const CLOSING_PHASES = ["last", "requote", "verify"];
/** Without a limit, money is not counted here. */
const NO_COST_BUDGET = {
    limit: Number.POSITIVE_INFINITY,
    priceOf: () => ({ input: 0, output: 0, cached: 0 }),
};
/** A `tokenBudget` of 0 is no limit. */
function createBudget(tokenBudget, { limit, priceOf } = NO_COST_BUDGET) {
    const ledger = createLedger({ tokens: tokenBudget || Number.POSITIVE_INFINITY, money: limit });
    const expected = new Map();
    const charges = [];
    let spent = model_tokens/* NO_USAGE */.yJ;
    function requirePrice(model) {
        const price = priceOf(model);
        if (!price)
            throw new Error(`The cost budget has no price for ${model ?? "the model"}.`);
        return price;
    }
    function open({ rank, estimate, offClock }) {
        const share = { rank, held: NOTHING };
        expected.set(share, estimate);
        async function complete(model, request, signal) {
            const price = requirePrice(request.model);
            const input = (0,model_tokens/* inputBound */.TX)(request);
            const mayUseHeld = CLOSING_PHASES.includes(request.phase);
            const wanted = { share, ...boundsOf(input, price), output: request.maxOutputTokens, mayUseHeld };
            const { output, settle } = await offClock(ledger.reserve(wanted, signal));
            const book = (reported, reply) => {
                const usage = reported ?? { ...model_tokens/* NO_USAGE */.yJ, input, output };
                const charge = { model: request.model, usage, reported: reported !== undefined };
                const tokens = (0,model_tokens/* totalTokens */.RP)(usage);
                charges.push(charge);
                spent = (0,model_tokens/* addUsage */.vk)(spent, usage);
                expected.set(share, Math.max(0, (expected.get(share) ?? 0) - tokens));
                const continues = reply && request.phase === "main";
                const hold = continues ? lastTurnAfter(tokens + (0,model_tokens/* messageBytes */.HU)(reply.message), price) : undefined;
                settle({ tokens, money: (0,model_price/* costOfCall */.FC)(charge, price) }, hold);
            };
            if (signal.aborted) {
                book(model_tokens/* NO_USAGE */.yJ);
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
                expected.delete(share);
                ledger.release(share);
            },
        };
    }
    return {
        admits(estimate) {
            const tokens = [...expected.values()].reduce((sum, each) => sum + each, estimate);
            return tokens <= ledger.left().tokens && (0,model_price/* likelyCost */.mQ)(tokens, requirePrice()).amount <= ledger.left().money;
        },
        refuses(tokens) {
            if (tokens > ledger.left().tokens)
                return outOfBudget("tokens");
            return boundsOf(tokens, requirePrice()).input.money > ledger.left().money ? outOfBudget("money") : undefined;
        },
        open,
        spent: () => spent,
        charges: () => charges,
    };
}
/** The most that this many tokens of input can cost, and each token of the reply to them. */
function boundsOf(tokens, price) {
    const most = (0,model_price/* mostPerToken */.sy)(price, tokens);
    return { input: { tokens, money: tokens * most.input }, perOutputToken: { tokens: 1, money: most.output } };
}
/** The most that a last turn can cost, after a conversation of this many tokens. */
function lastTurnAfter(tokens, price) {
    const { input, perOutputToken } = boundsOf(tokens + LAST_TURN_TOKENS, price);
    // One token to spare, since sums of money are not exact.
    return inEach((measure) => input[measure] + (MIN_OUTPUT_TOKENS + 1) * perOutputToken[measure]);
}
/** Undefined for a call that may have been served, such as one abandoned in flight. */
function costOfFailure(error) {
    if (!(error instanceof model/* ModelError */.m) || error.facts.cost === "unknown")
        return undefined;
    return error.facts.cost === "nothing" ? model_tokens/* NO_USAGE */.yJ : error.facts.cost;
}

// EXTERNAL MODULE: ./lib/options/llm-values.js
var llm_values = __webpack_require__(50160);
// EXTERNAL MODULE: ./lib/tasks/fallback.js
var fallback = __webpack_require__(16022);
;// CONCATENATED MODULE: ./lib/review/spending.js
// A job's money: each model's price, which is the user's or else its list price, and the budget that counts it.





async function openSpending(args, llm) {
    const { tokenBudget, costBudget: limit } = args;
    const endpoint = typeof llm === "string" ? undefined : llm.endpoint;
    let prices = endpoint && limit ? await findPrices(args, endpoint) : undefined;
    const budget = createBudget(tokenBudget, limit && prices ? { limit, priceOf: prices } : undefined);
    return {
        budget,
        async loadPrices() {
            prices ??= endpoint && (await findPrices(args, endpoint));
        },
        cost: () => (0,model_price/* costOfCalls */.Ob)(budget.charges(), prices ?? (() => (0,llm_values/* unnamedRates */._Z)(args.llmPrice))),
    };
}
/** With a `cost-budget`, a model that has no price is a `UsageError`. */
async function findPrices(args, endpoint) {
    const unnamed = (0,llm_values/* unnamedRates */._Z)(args.llmPrice);
    const named = new Map(Object.entries(args.llmPrice?.models ?? {}));
    async function find(model) {
        const given = named.get(model) ?? (model === endpoint.model ? unnamed : undefined);
        return given ?? (await listPriceDuring(args.timeBudget, { ...endpoint, model })) ?? unnamed;
    }
    const prices = new Map();
    for (const model of (0,fallback/* modelsToTry */.TG)(endpoint.model, args.llmFallbackModel)) {
        const price = await find(model);
        if (!price && args.costBudget)
            throw noPrice(model, model === endpoint.model);
        prices.set(model, price);
    }
    return (model = endpoint.model) => prices.get(model);
}
/** Some sellers charge more at some hours. A job that runs into those is priced by them. */
async function listPriceDuring(ms, endpoint) {
    const { listPrice } = await Promise.all(/* import() */[__webpack_require__.e(2294), __webpack_require__.e(653)]).then(__webpack_require__.bind(__webpack_require__, 10653));
    const [first, last] = [0, ms].map((after) => listPrice(endpoint, new Date(Date.now() + after)));
    return first && last && last.input > first.input ? last : first;
}
function noPrice(model, isOwn) {
    return new errors/* UsageError */.eb(`cost-budget needs the price of ${model}, which is not known. Set llm-price to the price of a million input, output and cached tokens, such as ${isOwn ? "" : `${model}=`}2,10,0.2; or use token-budget.`);
}


/***/ }),

/***/ 16022:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GU: () => (/* binding */ runWithFallback),
/* harmony export */   TG: () => (/* binding */ modelsToTry),
/* harmony export */   zA: () => (/* binding */ asFallbackAdvice)
/* harmony export */ });
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(17594);
/* harmony import */ var _model_adapters_adapter_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(15593);
/* harmony import */ var _model_model_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26256);
/* harmony import */ var _task_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9961);
// Gives a task to the next model when one is overloaded, is gone or refuses it. The task starts again, because a
// conversation holds turns, such as signed thinking, that only the model that wrote them accepts.
//
// Each step follows from the failures that the task saw, which are recorded. So a replay and a cache hit take the same
// steps, and name the same model.




/** In order, each once. */
function modelsToTry(first, fallbacks = []) {
    return [...new Set([first, ...fallbacks])];
}
/** As `runTask`, with each of `models` in turn. The first is the endpoint's own. */
async function runWithFallback(models, task, connection, openWindow, hints = task.hints) {
    const failures = [];
    const warnings = [];
    let output;
    for (let next = nextModel(models, failures); next; next = nextModel(models, failures)) {
        const { model, hasFallback } = next;
        const name = model === models[0] ? undefined : model;
        const asking = { ...connection, model: askFor(name, hasFallback, connection.model) };
        const result = await (0,_task_js__WEBPACK_IMPORTED_MODULE_3__/* .runTask */ .ZZ)(task, asking, (hooks) => openWindow(hooks, name), hints);
        if (!result.halt) {
            if (models.length === 1)
                return result;
            return { ...result, model, warnings: [...takeoverWarnings(model, failures), ...result.warnings] };
        }
        // What a model found before it failed is delivered, unless another finishes the task.
        output = output && result.output && task.join ? task.join(output, result.output) : (result.output ?? output);
        warnings.push(...result.warnings);
        if (!anotherMayHelp(result.halt))
            return { output, warnings, halt: connection.explain?.(result.halt) ?? result.halt };
        failures.push({ model, halt: result.halt, cause: messageWithoutHint(result.halt, name !== undefined) });
    }
    return { output, warnings, halt: haltOf(failures) };
}
/** If all have failed, goes back to the first that had an outage, and waits that out as if there were no fallback. */
function nextModel(models, failures) {
    const model = models[failures.length];
    if (model !== undefined)
        return { model, hasFallback: failures.length < models.length - 1 };
    const left = failures.slice(0, -1).find(({ halt }) => kindOf(halt) === "transient");
    return left && failures.length === models.length ? { model: left.model, hasFallback: false } : undefined;
}
/** Summary and requote calls are optional, so their failure never causes a fallback. */
function askFor(name, hasFallback, model) {
    return {
        complete(request, signal) {
            const endsTask = request.phase === "main" || request.phase === "verify";
            return model.complete({ ...request, model: name, hasFallback: hasFallback && endsTask }, signal);
        },
    };
}
/** A `FatalProviderError` with no cause is another task's, and has stopped the run. */
function anotherMayHelp(halt) {
    if (halt instanceof _base_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .FatalProviderError */ .Oh)
        return kindOf(halt) === "fatal";
    return halt.reason === "provider" || kindOf(halt) === "refused";
}
function kindOf({ cause }) {
    return cause instanceof _model_model_js__WEBPACK_IMPORTED_MODULE_2__/* .ModelError */ .m ? cause.kind : undefined;
}
function messageWithoutHint({ message }, isFallback) {
    const cause = message.replace(_model_adapters_adapter_js__WEBPACK_IMPORTED_MODULE_1__/* .REFUSAL_HINT */ .HV, "").trim();
    return isFallback ? asFallbackAdvice(cause) : cause;
}
/** An error's advice names the option of the first model. */
function asFallbackAdvice(message) {
    return message.replaceAll("llm-model", "llm-fallback-model");
}
/** They name no file, so that an outage gives one warning and not one for each file. */
function takeoverWarnings(finisher, failures) {
    return failures
        .filter(({ model }) => model !== finisher)
        .map(({ model, cause }) => ({ type: "fallback", message: `${finisher} took over from ${model}. ${cause}` }));
}
/** The run stops only if no model can ever answer. Otherwise the reason is that of the last one that could. */
function haltOf(failures) {
    if (failures.length === 1)
        return failures[0]?.halt;
    const latest = new Map(failures.map(({ model, cause }) => [model, cause]));
    const message = [...latest].map(([model, cause]) => `${model}: ${cause}`).join(" ");
    const usable = failures.findLast(({ halt }) => !(halt instanceof _base_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .FatalProviderError */ .Oh));
    return usable ? new _base_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .Halt */ ._V(usable.halt.reason, message) : new _base_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .FatalProviderError */ .Oh(message);
}


/***/ }),

/***/ 50506:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z4: () => (/* binding */ NO_HOOKS),
/* harmony export */   cB: () => (/* binding */ playBack),
/* harmony export */   g1: () => (/* binding */ record)
/* harmony export */ });
/* harmony import */ var _stored_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42843);
// Recording and playing back what passes between a task and the model. The log and the cache are both written from
// `record`, and a replay and a cache hit both run on `playBack`.

const NO_HOOKS = { decide: (_, proposed) => proposed, ranTools: () => { } };
/** The same model for the task `id`, with all that happens passed to `listen`. */
function record(id, model, listen) {
    const next = counter();
    async function complete(request, signal) {
        const { phase = "main" } = request;
        const key = { unit: id, phase, call: next(phase) };
        listen({ type: "request", key, request });
        try {
            const reply = await model.complete({ ...request, key }, signal);
            listen({ type: "reply", key, request, reply });
            return reply;
        }
        catch (error) {
            listen({ type: "error", key, request, error });
            throw error;
        }
    }
    const hooks = {
        decide(decision, value) {
            const chance = next(decision);
            if (value !== undefined)
                listen({ type: "decision", decision, chance, value });
            return value;
        },
        ranTools: (calls, results) => listen({ type: "tools", calls, results }),
    };
    return { model: { complete }, hooks };
}
/** A model that gives the recorded answers, and hooks that make the recorded decisions. */
function playBack({ answer, decisions }) {
    const next = counter();
    async function complete(request) {
        const { phase = "main" } = request;
        const stored = answer({ phase, call: next(phase) }, request);
        if ("error" in stored)
            throw (0,_stored_js__WEBPACK_IMPORTED_MODULE_0__/* .restoreError */ .h0)(stored.error);
        return (0,_stored_js__WEBPACK_IMPORTED_MODULE_0__/* .restoreReply */ .zu)(stored.reply);
    }
    function decide(decision) {
        const chance = next(decision);
        return decisions.find((each) => each.decision === decision && each.chance === chance)?.value;
    }
    return { model: { complete }, hooks: { ...NO_HOOKS, decide } };
}
/** Counts from 1, for each name apart. */
function counter() {
    const counts = new Map();
    return (name) => {
        const count = (counts.get(name) ?? 0) + 1;
        counts.set(name, count);
        return count;
    };
}


/***/ }),

/***/ 9961:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Wr: () => (/* binding */ askForText),
/* harmony export */   ZZ: () => (/* binding */ runTask),
/* harmony export */   y9: () => (/* binding */ asHalt)
/* harmony export */ });
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(17594);
/* harmony import */ var _model_model_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26256);
/* harmony import */ var _model_tokens_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(89495);
// A task is one job for the model: a unit's review, or the verifier's check. Whoever defines one gets the budget, the
// deadline, retries, masked replies, the log, replay and the cache by handing it to `RunTasks`.



/** Never rejects: a failure is this task's result and no other's. */
async function runTask(task, connection, openWindow, hints = task.hints) {
    const warnings = [];
    const warn = (type, message) => void warnings.push({ file: task.paths[0], type, message });
    try {
        return { ...(await task.run({ ...connection, window: openWindow(connection.hooks), warn }, hints)), warnings };
    }
    catch (error) {
        return { warnings, halt: asHalt(error) };
    }
}
const REASONS = {
    transient: "provider",
    rejected: "provider",
    empty: "model",
    refused: "model",
    overflow: "input",
};
/** Any failure, as the reason why a task is unfinished. A `ModelError` becomes the halt's `cause`. */
function asHalt(error) {
    if (error instanceof _base_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .Halt */ ._V)
        return error;
    if (!(error instanceof _model_model_js__WEBPACK_IMPORTED_MODULE_1__/* .ModelError */ .m))
        return new _base_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .Halt */ ._V("internal", (0,_base_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error));
    const { kind, message } = error;
    const halt = kind === "fatal" ? new _base_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .FatalProviderError */ .Oh(message) : new _base_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .Halt */ ._V(REASONS[kind], message);
    return Object.assign(halt, { cause: error });
}
/** One call with no tools. `text` is cut to fit the context window. */
async function askForText(context, phase, system, text) {
    const { model, signal, window } = context;
    const room = Math.floor(window.usable() * 0.8) - (0,_model_tokens_js__WEBPACK_IMPORTED_MODULE_2__/* .estimateTokens */ .bP)(system);
    const messages = [{ role: "user", text: (0,_model_tokens_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$Q)(text, room) }];
    const reply = await model.complete({ phase, system, tools: [], messages, maxOutputTokens: window.outputCap() }, signal);
    return reply.message.text.trim();
}


/***/ }),

/***/ 15444:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ MIN_WINDOW),
/* harmony export */   d: () => (/* binding */ contextWindows)
/* harmony export */ });
/* harmony import */ var _model_tokens_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(89495);
/* harmony import */ var _recorder_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(50506);


/** No review fits in less. */
const MIN_WINDOW = 4_000;
/** Each agent opens a window of its own. A size that the provider names for a model is shared; a guessed one is not. */
function contextWindows(configured, maxOutputTokens) {
    const namedSizes = new Map();
    return (hooks = _recorder_js__WEBPACK_IMPORTED_MODULE_1__/* .NO_HOOKS */ .Z4, model = undefined) => {
        const shared = () => namedSizes.get(model) ?? configured;
        let tokens = configured;
        const outputCap = () => Math.min(maxOutputTokens, Math.floor(tokens / 8));
        const catchUp = () => {
            tokens = hooks.decide("context_window", shared() < tokens ? shared() : undefined) ?? tokens;
        };
        catchUp();
        return {
            tokens: () => tokens,
            outputCap,
            usable: () => tokens - outputCap(),
            catchUp,
            shrink(request, named) {
                const sent = (0,_model_tokens_js__WEBPACK_IMPORTED_MODULE_0__/* .estimateInput */ .PH)(request) + request.maxOutputTokens;
                if (named && named >= MIN_WINDOW)
                    namedSizes.set(model, Math.min(shared(), named));
                catchUp();
                if (tokens >= sent)
                    tokens = Math.floor(sent * 0.75);
                return tokens >= MIN_WINDOW;
            },
        };
    };
}


/***/ })

};
