export const id = 8208;
export const ids = [8208];
export const modules = {

/***/ 60226:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  S: () => (/* binding */ createAgent)
});

// EXTERNAL MODULE: ./lib/base/errors.js
var errors = __webpack_require__(63902);
// EXTERNAL MODULE: ./lib/findings/duplicates.js
var duplicates = __webpack_require__(20982);
// EXTERNAL MODULE: ./lib/model/tokens.js
var model_tokens = __webpack_require__(40211);
// EXTERNAL MODULE: ./lib/context/prompts.js
var prompts = __webpack_require__(2684);
;// CONCATENATED MODULE: ./lib/context/previous.js
// What an agent does with the earlier findings on its unit: it is told of them, and has them checked again.



const MAX_TOLD = 20;
const MAX_CONTENT_TOKENS = 150;
/** Empty where there are none. Those whose lines changed come first: only the agent can keep them alive. */
function describePrevious(earlier) {
    const told = [...earlier.filter(({ changed }) => changed), ...earlier.filter(({ changed }) => !changed)];
    const elements = told.slice(0, MAX_TOLD).map(({ path, start_line, severity, category, content }) => (0,prompts/* prose */.CS)("earlier_finding", (0,model_tokens/* clip */.$Q)(content, MAX_CONTENT_TOKENS), {
        path,
        line: start_line || undefined,
        severity,
        category,
    }));
    return elements.length > 0 ? (0,prompts/* paragraphs */.qN)(elements.join("\n"), (0,prompts/* prompt */.J1)("earlier")) : "";
}
/**
 * Verifies the drafts together with the earlier findings that would otherwise just stand, since an edit elsewhere may
 * have fixed those. A finding that a draft repeats shares that draft's verdict.
 */
async function verifyWithPrevious(drafts, earlier, verify) {
    const all = [...drafts];
    const standing = earlier.filter(({ changed, carried }) => !changed && !carried);
    const places = standing.map((old) => {
        const repeated = drafts.findIndex((draft) => (0,duplicates/* isSameDefect */.C)(draft, old));
        return { id: old.id, index: repeated >= 0 ? repeated : all.push(toRecheck(old)) - 1 };
    });
    const checked = all.length > 0 ? await verify(all) : [];
    const withdrawn = places.flatMap(({ id, index }) => {
        const reason = checked[index]?.dropped;
        return reason ? { id, reason } : [];
    });
    return { checked: checked.slice(0, drafts.length), withdrawn };
}
function toRecheck(old) {
    return { ...old, occurrence: 0, content: `${old.content}\n${(0,prompts/* notice */.lm)("recheck")}` };
}

// EXTERNAL MODULE: ./lib/select/unit.js
var select_unit = __webpack_require__(6664);
;// CONCATENATED MODULE: ./lib/context/shown.js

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

// EXTERNAL MODULE: ./lib/findings/finding.js
var finding = __webpack_require__(57823);
// EXTERNAL MODULE: ./lib/select/windows.js
var windows = __webpack_require__(80785);
// EXTERNAL MODULE: ./lib/model/model.js
var model_model = __webpack_require__(51196);
;// CONCATENATED MODULE: ./lib/agent/caller.js



/** One call with no tools. `text` is cut to fit the context window. */
async function askForText({ model, signal, window }, phase, system, text) {
    const room = Math.floor(window.usable() * 0.8) - (0,model_tokens/* estimateTokens */.bP)(system);
    const messages = [{ role: "user", text: (0,model_tokens/* clip */.$Q)(text, room) }];
    const reply = await model.complete({ phase, system, tools: [], messages, maxOutputTokens: window.outputCap() }, signal);
    return reply.message.text.trim();
}
/** For a phase that the review can do without: its failure is a warning. Only a refused key goes further. */
async function optional(context, type, fallback, work) {
    try {
        return await work;
    }
    catch (error) {
        const halt = asHalt(error);
        if (halt instanceof errors/* FatalProviderError */.Oh)
            throw halt;
        context.warn(type, `${fallback} ${halt.message}`);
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
        return new errors/* FatalProviderError */.Oh(error.message);
    const reasons = { transient: "provider", rejected: "provider", empty: "model", overflow: "input" };
    return new errors/* Halt */._V(reasons[error.kind], error.message);
}

// EXTERNAL MODULE: ./lib/select/effort.js
var select_effort = __webpack_require__(96864);
// EXTERNAL MODULE: ./lib/syntax/blocks.js
var blocks = __webpack_require__(40409);
// EXTERNAL MODULE: ./lib/syntax/names.js
var syntax_names = __webpack_require__(88535);
// EXTERNAL MODULE: ./lib/context/view.js
var context_view = __webpack_require__(52082);
;// CONCATENATED MODULE: ./lib/context/excerpts.js





/** Less room than this holds no excerpt, so the remaining files need not be read. */
const MIN_EXCERPT_TOKENS = 40;
/** Shows places, in order of importance, as far as `room` tokens go. Each comes with the signature of its function. */
async function excerpts(places, head, shown, room) {
    const files = new Map();
    const repeated = [];
    const omitted = [];
    let left = room;
    for (const place of places) {
        const { path, line } = place;
        const lines = left >= MIN_EXCERPT_TOKENS ? await head.read(path) : undefined;
        const fresh = lines
            ? shown.unseen(path, (0,context_view/* linesOf */.Dx)([...place.spans(lines), ...signatureOf(lines, line)], lines.length))
            : [];
        const tokens = (0,model_tokens/* estimateTokens */.bP)((0,context_view/* viewLines */.l9)(lines ?? [], fresh)) + (files.has(path) ? 0 : (0,model_tokens/* estimateTokens */.bP)(path) + 10);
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
    const views = [...files].map(([path, { lines, numbers }]) => (0,prompts/* element */.ND)("code", (0,context_view/* viewLines */.l9)(lines, numbers.sort((a, b) => a - b)), { path }));
    return { text: views.join("\n"), repeated, omitted };
}
function signatureOf(lines, line) {
    const header = (0,blocks/* headersAbove */.Q4)(lines, line).find((at) => (0,syntax_names/* definedName */.B)(lines[at - 1] ?? ""));
    return header ? [{ start: header, end: header }] : [];
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./lib/syntax/paths.js
var paths = __webpack_require__(32827);
;// CONCATENATED MODULE: ./lib/context/related.js
// What a reviewer would look up first: the definitions that new code relies on, and the users of what changed.




const DEFINITION_LINES = 40;
const CALLER_MARGIN = 3;
const MAX_CALLERS = 4;
const MAX_PLANNED = 8;
/** A name that is defined, used or set more often than this is too common for a sample to mean much. */
const MAX_DEFINITIONS = 3;
const MAX_USES = 40;
const MAX_WRITES = 4;
/** The places to show, most telling first. The code that the plan asks for comes before other definitions. */
async function relatedPlaces(files, plan, references, head) {
    const definitions = async (name, path) => {
        const found = (await references.to(name, path)).definitions.filter((hit) => (0,paths/* isTest */.Nu)(path) || !(0,paths/* isTest */.Nu)(hit.path));
        const local = found.filter((hit) => hit.path === path);
        const candidates = local.length > 0 ? local : found;
        if (candidates.length === 0 || candidates.length > MAX_DEFINITIONS)
            return [];
        const lines = (await head.read(path)) ?? [];
        // One word, or a name with several definitions, as a rule means something else in a file that this one ignores.
        const isMeant = (hit) => hit.path === path ||
            (isCompound(name) && (candidates.length === 1 || external_node_path_.posix.dirname(hit.path) === external_node_path_.posix.dirname(path))) ||
            lines.some((line) => line.includes(moduleOf(hit.path)));
        const hit = nearestFirst(candidates, path).find(isMeant);
        return hit ? [{ ...hit, spans: (defining) => [(0,blocks/* blockAt */.Vb)(defining, hit.line, DEFINITION_LINES)] }] : [];
    };
    async function callers(name, path, most) {
        const { definitions, uses, useCount } = await references.to(name, path);
        const gone = definitions.length === 0;
        if (definitions.length > MAX_DEFINITIONS || (useCount > MAX_USES && !gone && most < MAX_CALLERS))
            return [];
        const users = uses.filter((hit) => gone || !(0,syntax_names/* isImport */.YF)(hit.text));
        return nearestFirst(users, path).slice(0, most).map(withMargin);
    }
    /** Where the same file sets a member that the change uses. */
    const writes = async (name, path) => {
        const assignment = new RegExp(`(\\.|->)${name}\\s*[-+|&]?=[^=>]`);
        const found = ((await head.read(path)) ?? []).flatMap((text, index) => text.includes(name) && assignment.test(text) ? { path, line: index + 1 } : []);
        return found.length > MAX_WRITES ? [] : found.map(withMargin);
    };
    const planned = namedIn(plan);
    references.expect(files.map(({ path }) => ({ path, names: planned })));
    const each = (namesOf, find) => files.flatMap((file) => namesOf(file).map((name) => find(name, file.path)));
    const places = await Promise.all([
        ...each(({ redefined }) => redefined, (name, path) => callers(name, path, MAX_CALLERS)),
        ...each(() => planned, definitions),
        ...each(({ called }) => called, definitions),
        ...each(({ mentioned }) => mentioned.filter(isCompound), writes),
        ...each(({ edited }) => edited, (name, path) => callers(name, path, MAX_CALLERS / 2)),
        ...each(({ mentioned }) => mentioned, definitions),
    ]);
    return places.flat();
}
/** The plan is asked to put names in backticks. */
function namedIn(plan) {
    const quoted = (plan.match(/`[^`\n]+`/g) ?? []).flatMap(syntax_names/* wordsOf */.Z9);
    return [...new Set(quoted.filter(syntax_names/* isDistinctive */.jh))].slice(0, MAX_PLANNED);
}
function isCompound(name) {
    return /[a-z\d][A-Z]|[^_]_[^_]/.test(name);
}
/** What an import calls the file by: its name, or its folder's where that is the module. */
function moduleOf(path) {
    const isFolderModule = /(\.go|(^|\/)(index|mod|lib|__init__)\.\w+)$/.test(path);
    return isFolderModule ? external_node_path_.posix.basename(external_node_path_.posix.dirname(path)) : (0,paths/* stemOf */.Vc)(path);
}
function withMargin({ path, line }) {
    return { path, line, spans: () => [{ start: line - CALLER_MARGIN, end: line + CALLER_MARGIN }] };
}
/** Code before tests, then the path that shares the longest start with `path`. */
function nearestFirst(hits, path) {
    const shared = (hit) => hit.path === path ? path.length : [...path].findIndex((char, index) => char !== hit.path[index]);
    return hits.toSorted((a, b) => Number((0,paths/* isTest */.Nu)(a.path)) - Number((0,paths/* isTest */.Nu)(b.path)) || shared(b) - shared(a));
}

;// CONCATENATED MODULE: ./lib/context/siblings.js
// What an agent is told of the rest of the change. None of it grows with the change's size.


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
/** Says so when a manifest changed and the nearest lockfile above it did not. Whether that matters is the model's call. */
async function staleLockfile({ path }, repo) {
    const name = external_node_path_.posix.basename(path);
    const names = Object.hasOwn(LOCKFILES, name) ? LOCKFILES[name] : undefined;
    if (!names || !repo.whole)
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

// EXTERNAL MODULE: ./lib/context/surroundings.js
var surroundings = __webpack_require__(26460);
;// CONCATENATED MODULE: ./lib/context/first-request.js











/** The instructions and the tool definitions. */
const FIXED_TOKENS = 1_600;
/** Purpose, guidelines and plan each take at most this share of the context window. */
const PROSE_SHARE = 0.03;
/** The first message of the main loop. `shared` is the part that other units open with too. */
async function writeTask(briefing, scope, shown) {
    const { unit, changes, effort, contextWindow } = briefing;
    const { repo } = scope;
    const shared = await writeBackground(unit, scope, Math.floor(contextWindow * PROSE_SHARE));
    const notes = await Promise.all(changes.map((change) => staleLockfile(change, repo)));
    const plan = (0,prompts/* prose */.CS)("plan", (0,model_tokens/* clip */.$Q)(briefing.plan, Math.floor(contextWindow * PROSE_SHARE)));
    const closing = (0,prompts/* paragraphs */.qN)((0,prompts/* prose */.CS)("also_changed", otherChanges(unit, repo.changes)), plan, ...notes, ...changes.map(renameNote), describePrevious(scope.memory.on(unit)), scope.mode === "scan" ? scanAssignment(unit) : assignment(unit));
    const { surroundingTokens, relatedTokens } = (0,select_effort/* allowanceFor */.u6)(unit, effort);
    let room = contextWindow * windows/* TASK_SHARE */.M - FIXED_TOKENS - (0,model_tokens/* estimateTokens */.bP)(shared + closing) - (0,select_unit/* diffTokens */.Km)(changes);
    let surroundingRoom = unit.window ? 0 : Math.min(room / 2, surroundingTokens);
    const views = [];
    for (const [index, change] of changes.entries()) {
        const lines = (await repo.head.read(change.path)) ?? [];
        const { numbers, tokens } = (0,surroundings/* surroundings */.i5)(change, lines, surroundingRoom / (changes.length - index));
        views.push((0,context_view/* viewChange */.a)(change, lines, numbers));
        shown.addDiff(change);
        shown.add(change.path, numbers);
        surroundingRoom -= tokens;
        room -= tokens;
    }
    const related = await writeRelated(briefing, scope, shown, Math.min(room, relatedTokens));
    shown.pin();
    return { shared, task: (0,prompts/* paragraphs */.qN)(...views, related, closing) };
}
async function writeRelated({ unit, plan }, scope, shown, room) {
    if (room <= 0)
        return "";
    const places = await relatedPlaces(await scope.namesOf(unit), plan, scope.references, scope.repo.head);
    return (0,prompts/* element */.ND)("related", (await excerpts(places, scope.repo.head, shown, room)).text);
}
function renameNote({ status, insertions, deletions, path }) {
    if (status !== "renamed" || insertions + deletions > 0)
        return "";
    return `${path} was only renamed. Report what stops or starts to take effect under the new name.`;
}
function scanAssignment({ changes, window }) {
    if (window)
        return `Review this part of the file: ${window.index} of ${window.count}. Other reviewers have the rest.`;
    return changes.length > 1
        ? `Review each of these ${changes.length} files. Give every comment its path.`
        : "Review this file.";
}
function assignment(unit) {
    const { changes, window } = unit;
    if ((0,select_unit/* isDeletion */.zo)(unit))
        return (0,prompts/* prompt */.J1)("deleted");
    if (window)
        return `Review this part of the change: ${window.index} of ${window.count}. Other reviewers have the rest.`;
    return changes.length > 1
        ? `Review the change to each of these ${changes.length} files. Give every comment its path.`
        : "Review the change to this file.";
}
/** Purpose, guidelines and rules, ordered from what all units share to what few do. `most` bounds each, in tokens. */
function writeBackground(unit, { purpose, guidelines, rules, redactor }, most) {
    const paths = (0,select_unit/* pathsOf */.wG)(unit);
    const documents = guidelines.get(paths[0] ?? "") ?? [];
    const partsOf = (path) => rules.ruleFor(path).parts;
    return redactor.text((0,prompts/* paragraphs */.qN)((0,prompts/* prose */.CS)("purpose", (0,model_tokens/* clip */.$Q)(purpose, most)), ...documents.map(({ path, text }) => (0,prompts/* prose */.CS)("guidelines", (0,model_tokens/* clip */.$Q)(text, Math.floor((2 * most) / documents.length)), { path })), ...[...new Set(paths.flatMap(partsOf))].map((part) => {
        const subjects = paths.filter((path) => partsOf(path).includes(part));
        return (0,prompts/* prose */.CS)("rule", part, { for: subjects.length < paths.length ? subjects.join(", ") : undefined });
    })));
}

// EXTERNAL MODULE: ./lib/findings/place.js + 1 modules
var place = __webpack_require__(7595);
// EXTERNAL MODULE: ./lib/tasks/task.js
var tasks_task = __webpack_require__(5501);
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
function startCompression(context, earlier, middle) {
    const abandoned = new AbortController();
    const signal = AbortSignal.any([context.signal, abandoned.signal]);
    let ready = false;
    const turns = (0,prompts/* paragraphs */.qN)((0,prompts/* prose */.CS)("earlier_notes", earlier), ...middle.map(toXml));
    const outcome = askForText({ ...context, signal }, "summary", (0,prompts/* prompt */.J1)("summary"), turns)
        .then((text) => text || Promise.reject(new Error("The model wrote none.")))
        .catch(asHalt)
        .finally(() => {
        ready = true;
    });
    function withoutSummary({ reason, message }) {
        if (reason !== "deadline" && reason !== "cancelled") {
            context.warn("summary_failed", `Earlier turns were dropped without a summary. ${message}`);
        }
        return (0,prompts/* paragraphs */.qN)((0,prompts/* notice */.lm)("no-summary"), earlier);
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
const DOES_NOT_FIT = "The change does not fit the model's context window. If the server allows a larger one " +
    "(for Ollama, OLLAMA_CONTEXT_LENGTH), raise it and set context-window to the same number.";
function openConversation(context, { system, tools, recoverable, shared, task, onForget }) {
    const { model, signal, window, hooks = tasks_task/* NO_HOOKS */.Z } = context;
    let rounds = [];
    let unanswered;
    let summary = "";
    let counted;
    let compression;
    function request(phase) {
        const opening = { role: "user", shared, text: (0,prompts/* paragraphs */.qN)(task, (0,prompts/* prose */.CS)("earlier_turns", summary)) };
        const messages = [opening, ...rounds.flatMap(({ reply, answer }) => [reply, answer])];
        return { phase, system, tools, recoverable, messages, counted, maxOutputTokens: window.outputCap() };
    }
    function rewrite(kept) {
        rounds = kept;
        counted = undefined;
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
            rewrite(shortened(rounds, window.usable()));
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
var json = __webpack_require__(56251);
// EXTERNAL MODULE: ./lib/agent/tools/tool.js
var tools_tool = __webpack_require__(37531);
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
            return (0,tools_tool/* failed */.gz)(`No such tool. There are: ${tools.map(({ spec }) => spec.name).join(", ")}.`);
        const args = (0,json/* parseJson */.qF)(call.arguments.trim() || "{}");
        if (truncated || args === undefined) {
            tool.missed?.(round);
            return (0,tools_tool/* failed */.gz)(truncated ? (0,prompts/* notice */.lm)("truncated") : "Not run: the arguments are not valid JSON.");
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
            if (calls.length > MAX_CALLS)
                throw new errors/* Halt */._V("model", `The model made over ${MAX_CALLS} tool calls at once.`);
            round += 1;
            const outcomes = new Map();
            const closing = calls.filter((call) => toolFor(call)?.closes);
            const others = calls.filter((call) => !closing.includes(call));
            let left = room;
            for (const [index, call] of others.entries()) {
                const share = Math.max(MIN_ROOM, Math.floor(left / (others.length - index)));
                const { status, text } = await runCall(call, truncated, share);
                outcomes.set(call, { status, text: (0,model_tokens/* clip */.$Q)(text, share + MIN_ROOM) });
                left -= (0,model_tokens/* estimateTokens */.bP)(text);
            }
            const some = (status) => [...outcomes.values()].some((outcome) => outcome.status === status);
            const blocked = some("error") && !truncated;
            for (const call of closing) {
                outcomes.set(call, blocked ? (0,tools_tool/* failed */.gz)((0,prompts/* notice */.lm)("errors-first")) : await runCall(call, truncated, MIN_ROOM));
            }
            const results = calls.map((call) => {
                const { status, text } = outcomes.get(call);
                return { callId: call.id, text, ...(status === "error" && { isError: true }) };
            });
            hooks?.ranTools(calls, results);
            return { results, progress: some("ok"), done: some("done") };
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

// EXTERNAL MODULE: ../../../work/main/node_modules/zod/v4/mini/schemas.js
var schemas = __webpack_require__(79745);
// EXTERNAL MODULE: ../../../work/main/node_modules/zod/v4/core/api.js
var api = __webpack_require__(82941);
// EXTERNAL MODULE: ../../../work/main/node_modules/zod/v4/core/parse.js
var parse = __webpack_require__(21778);
;// CONCATENATED MODULE: ./lib/agent/tools/comments.js
// The tools that hand in a review: `code_comment` and `task_done`.






const comments_MAX_CONTENT_TOKENS = 1_300;
/** From one agent, repeats included. */
const MAX_COMMENTS = 1_000;
/** A quote or a suggestion. Locating costs a quote's lines times the file's. */
const code = schemas/* string */.YjP().check(api/* _maxLength */.Eb(50_000), schemas/* refine */.YPB((text) => text.split("\n").length <= 500));
const commentSchema = schemas/* object */.Ikc({
    content: schemas/* string */.YjP().check(api/* _trim */.WN(), api/* _minLength */.m9(1)),
    existing_code: code,
    severity: tools_tool/* severity */.yf,
    category: schemas/* optional */.lqM(schemas/* unknown */.L5J()),
    path: (0,tools_tool/* optional */.lq)(schemas/* string */.YjP()),
    line_hint: schemas/* catch */.MfU((0,tools_tool/* optional */.lq)(tools_tool/* lineNumber */.eT), undefined),
    suggestion_code: (0,tools_tool/* optional */.lq)(code),
});
const spec = {
    name: "code_comment",
    description: "Report defects.",
    parameters: (0,tools_tool/* objectSchema */.x0)({
        comments: {
            type: "array",
            items: (0,tools_tool/* objectSchema */.x0)({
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
    let submitted = 0;
    async function submit(items, round) {
        const problems = [];
        let recorded = 0;
        for (const [index, item] of items.entries()) {
            if (++submitted > MAX_COMMENTS)
                throw new errors/* Halt */._V("model", `The model made over ${MAX_COMMENTS} comments.`);
            const parsed = parse/* safeParse */.xL(commentSchema, item);
            if (!parsed.success) {
                problems.push(`Comment ${index + 1} was rejected. ${(0,tools_tool/* describeIssues */.wF)(parsed.error)}`);
                continue;
            }
            const { content, category } = parsed.data;
            if (await record({ ...parsed.data, content: (0,model_tokens/* clip */.$Q)(content, comments_MAX_CONTENT_TOKENS), category: (0,tools_tool/* categoryOf */.Qd)(category) }))
                recorded += 1;
        }
        if (problems.length > 0) {
            rejectedIn = round;
            return (0,tools_tool/* failed */.gz)(`${problems.join("\n")}\nSend only those again. severity is one of ${finding/* SEVERITIES */.oC.join(", ")}.`);
        }
        if (rejectedIn !== undefined && rejectedIn < round && (recorded > 0 || items.length === 0)) {
            rejectedIn = undefined;
            if (recorded === 0)
                warn("comment_withdrawn", "The model withdrew a comment that could not be understood.");
        }
        return recorded > 0 ? (0,tools_tool.ok)(`Recorded: ${recorded}.`) : { status: "repeat", text: "Nothing new was recorded." };
    }
    const codeComment = {
        spec,
        recoverable: { name: spec.name, list: "comments", field: "existing_code" },
        async run(args, { round }) {
            const parsed = parse/* safeParse */.xL(schemas/* object */.Ikc({ comments: (0,tools_tool/* listOf */.c3)(schemas/* unknown */.L5J()) }), args);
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
            parameters: (0,tools_tool/* objectSchema */.x0)({}),
        },
        closes: true,
        async run() {
            if (rejectedIn !== undefined)
                return (0,tools_tool/* failed */.gz)((0,prompts/* notice */.lm)("unrepaired"));
            return looksLeft-- > 0 ? (0,tools_tool.ok)((0,prompts/* notice */.lm)("second-look")) : { status: "done", text: "Done." };
        },
    };
    return [codeComment, taskDone];
}

// EXTERNAL MODULE: ./lib/git/notebook.js
var notebook = __webpack_require__(89355);
// EXTERNAL MODULE: ./lib/git/snapshot.js
var snapshot = __webpack_require__(92778);
;// CONCATENATED MODULE: ./lib/agent/tools/search.js








const MAX_HITS = 100;
const MAX_TOKENS = 2_000;
const search_DEFINITION_LINES = 60;
const schema = schemas/* object */.Ikc({
    search_text: schemas/* string */.YjP().check(api/* _minLength */.m9(1), api/* _maxLength */.Eb(1_000)),
    file_patterns: (0,tools_tool/* optional */.lq)((0,tools_tool/* listOf */.c3)(schemas/* string */.YjP())),
    regex: (0,tools_tool/* optional */.lq)(tools_tool/* flag */.Jt),
    ignore_case: (0,tools_tool/* optional */.lq)(tools_tool/* flag */.Jt),
});
function codeSearch(repo, shown) {
    async function describe(hits, wanted, room) {
        const words = (0,syntax_names/* wordsOf */.Z9)(wanted.replace(/\\./g, " "));
        const defines = (hit) => words.includes((0,syntax_names/* definedName */.B)(hit.text) ?? "");
        const rank = (hit) => (defines(hit) ? 0 : 1) + ((0,paths/* isTest */.Nu)(hit.path) ? 2 : 0);
        // The fewer the hits, the more of each is worth showing.
        const margin = hits.length <= 4 ? 6 : hits.length <= 15 ? 2 : 1;
        const places = hits
            .toSorted((a, b) => rank(a) - rank(b))
            .map((hit) => {
            const around = { start: hit.line - margin, end: hit.line + margin };
            return { ...hit, spans: (lines) => (defines(hit) ? [(0,blocks/* blockAt */.Vb)(lines, hit.line, search_DEFINITION_LINES)] : [around]) };
        });
        const { text, repeated, omitted } = await excerpts(places, repo.head, shown, Math.min(room, MAX_TOKENS));
        const notes = [
            repeated.length > 0 && `Hits shown above: ${list(repeated)}`,
            omitted.length > 0 && `More hits: ${list(omitted)}`,
            hits.length === MAX_HITS && "There may be more: narrow the search.",
        ];
        return [text, ...notes].filter(Boolean).join("\n");
    }
    return {
        spec: {
            name: "code_search",
            description: "Search the repository. Hits come with the lines around them, and a definition with its body.",
            parameters: (0,tools_tool/* objectSchema */.x0)({
                search_text: { type: "string", description: "Literal text on one line, unless regex is set" },
                file_patterns: { type: "array", items: { type: "string" }, description: "Folders or globs" },
                regex: { type: "boolean" },
                ignore_case: { type: "boolean" },
            }, "search_text"),
        },
        run: (args, { room }) => (0,tools_tool/* withArguments */.$I)(schema, args, async ({ search_text, file_patterns, regex, ignore_case }) => {
            try {
                const query = {
                    patterns: [search_text],
                    paths: file_patterns,
                    regex,
                    ignoreCase: ignore_case,
                    limit: MAX_HITS,
                };
                const hits = await repo.head.search(query);
                return (0,tools_tool.ok)(hits.length > 0 ? await describe(hits, search_text, room) : "No match.");
            }
            catch (error) {
                if (error instanceof snapshot/* SearchError */.F)
                    return (0,tools_tool/* failed */.gz)(error.message);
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

;// CONCATENATED MODULE: ./lib/agent/tools/reading.js
// The tools that open files. They see the masked head and nothing else.







const DEFAULT_READ_LINES = 400;
const MAX_READ_TOKENS = 12_000;
const MAX_FOUND_FILES = 40;
function fileRead(repo, shown) {
    const schema = schemas/* object */.Ikc({ file_path: schemas/* string */.YjP(), start_line: (0,tools_tool/* optional */.lq)(tools_tool/* lineNumber */.eT), end_line: (0,tools_tool/* optional */.lq)(tools_tool/* lineNumber */.eT) });
    return {
        spec: {
            name: "file_read",
            description: "Read a file as it is after the change. Give a line range when you can; lines already shown are left out.",
            parameters: (0,tools_tool/* objectSchema */.x0)({ file_path: { type: "string" }, start_line: { type: "integer" }, end_line: { type: "integer" } }, "file_path"),
        },
        run: (args, { room }) => (0,tools_tool/* withArguments */.$I)(schema, args, async ({ file_path, start_line = 1, end_line }) => {
            const path = await repo.resolve(file_path);
            const lines = path === undefined ? undefined : await repo.head.read(path);
            if (path === undefined || !lines)
                return (0,tools_tool/* failed */.gz)(await noSuchFile(file_path, repo));
            const start = Math.max(1, start_line);
            // Most lines of a notebook are outputs, which are not shown.
            const defaultEnd = (0,notebook/* isNotebook */.Aj)(path) ? lines.length : start + DEFAULT_READ_LINES - 1;
            const end = Math.min(lines.length, end_line && end_line > 0 ? end_line : defaultEnd);
            if (start > end)
                return (0,tools_tool/* failed */.gz)(`No such range: the file has ${lines.length} lines.`);
            const fresh = shown.unseen(path, (0,context_view/* numbersIn */.MC)({ start, end }));
            if (fresh.length === 0)
                return (0,tools_tool.ok)(`Lines ${start}-${end} of ${lines.length} are shown above.`);
            let tokens = Math.min(room, MAX_READ_TOKENS);
            const fitting = fresh.filter((line, index) => {
                const view = (0,context_view/* viewLines */.l9)(lines, [line]);
                if (view)
                    tokens -= (0,model_tokens/* estimateTokens */.bP)(view) + 1;
                return tokens >= 0 || index === 0;
            });
            shown.add(path, fitting);
            const reached = fitting.length < fresh.length ? (fitting.at(-1) ?? start) : end;
            return (0,tools_tool.ok)(`${(0,context_view/* viewLines */.l9)(lines, fitting)}\n(${reached === lines.length ? "end of file" : `up to line ${reached} of ${lines.length}`})`);
        }),
    };
}
function fileFind(repo) {
    return {
        spec: {
            name: "file_find",
            description: "List the files whose path contains this text.",
            parameters: (0,tools_tool/* objectSchema */.x0)({ query_name: { type: "string" } }, "query_name"),
        },
        run: (args) => (0,tools_tool/* withArguments */.$I)(schemas/* object */.Ikc({ query_name: schemas/* string */.YjP().check(api/* _minLength */.m9(1)) }), args, async ({ query_name }) => {
            const found = await findFiles(query_name, repo);
            const more = found.length > MAX_FOUND_FILES ? [`(${found.length - MAX_FOUND_FILES} more)`] : [];
            return (0,tools_tool.ok)([...found.slice(0, MAX_FOUND_FILES), ...more].join("\n") || "No file matches.");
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
        return (0,context_view/* viewChange */.a)(change) || `${written} has no diff to show.`;
    }
    return {
        spec: {
            name: "file_read_diff",
            description: "Show how other files of this change changed.",
            parameters: (0,tools_tool/* objectSchema */.x0)({ path_array: { type: "array", items: { type: "string" } } }, "path_array"),
        },
        run: (args) => (0,tools_tool/* withArguments */.$I)(schemas/* object */.Ikc({ path_array: (0,tools_tool/* listOf */.c3)(schemas/* string */.YjP()) }), args, async ({ path_array }) => path_array.length > 0
            ? (0,tools_tool.ok)((await Promise.all([...new Set(path_array)].map(diffOf))).join("\n"))
            : (0,tools_tool/* failed */.gz)("Name a file.")),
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
/** The tools with which the finder and the verifier look at the repository. A scan has no diff to read. */
function lookupTools({ repo, mode }, shown) {
    const diffs = mode === "scan" ? [] : [fileReadDiff(repo, shown)];
    return [fileRead(repo, shown), fileFind(repo), ...diffs, codeSearch(repo, shown)];
}

;// CONCATENATED MODULE: ./lib/agent/finder.js












const MAX_PURPOSE_TOKENS = 300;
/** The plan, if the unit is large enough for one, and the main loop. It resolves only on an accepted `task_done`. */
async function find(context, state, scope, args) {
    const { unit, changes, shown } = state;
    const plan = (0,select_effort/* needsPlan */.Ht)(unit, args.effort) ? await makePlan(context, changes, scope) : "";
    const briefing = { unit, changes, plan, effort: args.effort, contextWindow: context.window.tokens() };
    const inbox = {
        record: (comment) => record(comment, state, scope),
        warn: context.warn,
        secondLook: select_effort/* EFFORTS */.ig[args.effort].secondLook,
    };
    await runLoop(context, {
        phase: "main",
        system: (0,prompts/* prompt */.J1)(scope.mode, { language: args.language }),
        ...(await writeTask(briefing, scope, shown)),
        tools: [...lookupTools(scope, shown), ...commentTools(inbox)],
        maxRounds: args.maxRounds,
        onForget: shown.forget,
    });
}
async function makePlan(context, changes, { purpose }) {
    const question = (0,prompts/* paragraphs */.qN)((0,prompts/* prose */.CS)("purpose", (0,model_tokens/* clip */.$Q)(purpose, MAX_PURPOSE_TOKENS)), ...changes.map((change) => (0,context_view/* viewChange */.a)(change)));
    return ((await optional(context, "plan_failed", "Reviewed without a plan.", askForText(context, "plan", (0,prompts/* prompt */.J1)("plan"), question))) ?? "");
}
async function record(comment, { changes, found }, { repo }) {
    // Git stops at the deadline, which must not cost a finding that has already been made.
    const draft = await (0,place/* place */.ik)(comment, changes, repo).catch(() => (0,place/* onFile */.Wl)(comment, changes[0]?.path ?? ""));
    const twin = found.find((earlier) => (0,duplicates/* isSameDefect */.C)(earlier.draft, draft));
    if (!twin)
        found.push({ comment, draft });
    else if (!(0,finding/* isAtLeast */.du)(twin.draft.severity, draft.severity))
        Object.assign(twin, { comment, draft });
    return !twin;
}

;// CONCATENATED MODULE: ./lib/agent/requote.js




/** One narrow call that asks which lines a comment means, showing what its author had seen of the file. */
async function requote(context, { comment, path }, own, repo, shown) {
    const paths = comment.path === undefined ? own.map((change) => change.path) : [path];
    const views = paths.map(async (candidate) => {
        const lines = (await repo.head.read(candidate)) ?? [];
        const seen = [...(shown.ever().get(candidate) ?? [])].sort((a, b) => a - b);
        const change = own.find((other) => other.path === candidate) ?? (await repo.change(candidate));
        return change ? (0,context_view/* viewChange */.a)(change, lines, seen) : (0,prompts/* element */.ND)("code", (0,context_view/* viewLines */.l9)(lines, seen), { path: candidate });
    });
    const question = (0,prompts/* paragraphs */.qN)((0,prompts/* prose */.CS)("comment", comment.content), (0,prompts/* prose */.CS)("quote", comment.existing_code), ...(await Promise.all(views)));
    const answer = await askForText(context, "requote", (0,prompts/* prompt */.J1)("requote"), question);
    const quote = /^```.*\n([\s\S]*?)\n```/m.exec(answer)?.[1] ?? answer;
    if (/^NONE\b/.test(quote))
        return (0,place/* place */.ik)({ ...comment, existing_code: "" }, own, repo);
    // The suggestion was written for other lines.
    return (0,place/* place */.ik)({ ...comment, existing_code: quote, line_hint: undefined, suggestion_code: undefined }, own, repo);
}

;// CONCATENATED MODULE: ./lib/context/evidence.js
// What the verifier is shown: the part of what the finder saw that bears on its findings.







const REACH = { block: 60, margin: 12 };
const MENTION_MARGIN = { above: 2, below: 6 };
const MENTION_TOKENS = 1_200;
/** A diff up to this size is shown whole; of a larger one, the lines near the findings. */
const WHOLE_DIFF_TOKENS = 1_200;
async function evidenceFor(drafts, own, repo, seen, shown, room) {
    const views = [];
    for (const path of new Set(drafts.map((draft) => draft.path))) {
        const lines = (await repo.head.read(path)) ?? [];
        const here = drafts.filter((draft) => draft.path === path);
        const spans = here
            .filter((draft) => draft.start_line > 0)
            .flatMap((draft) => [
            { start: draft.start_line, end: draft.end_line },
            ...(0,surroundings/* around */.mC)(lines, draft.start_line, REACH),
        ]);
        const numbers = (0,context_view/* linesOf */.Dx)(spans, lines.length);
        const change = own.find((other) => other.path === path) ?? (await repo.change(path));
        const part = change && (here.some((draft) => draft.start_line === 0) ? change : near(change, numbers));
        views.push(part ? (0,context_view/* viewChange */.a)(part, lines, numbers) : (0,prompts/* element */.ND)("code", (0,context_view/* viewLines */.l9)(lines, numbers), { path }));
        shown.add(path, numbers);
        if (part)
            shown.addDiff(part);
    }
    // A finding on another file is about what the agent's own files did to it.
    if (!drafts.every((draft) => own.some((change) => change.path === draft.path))) {
        views.push(...own
            .filter((change) => !drafts.some((draft) => draft.path === change.path))
            .map((change) => (0,context_view/* viewChange */.a)(change)));
    }
    const left = Math.min(MENTION_TOKENS, room - (0,model_tokens/* estimateTokens */.bP)(views.join("")));
    const { text } = await excerpts(await mentions(drafts, repo, seen, shown), repo.head, shown, left);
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
async function mentions(drafts, repo, seen, shown) {
    const names = new Set(drafts.flatMap((draft) => codeWords(draft.content)));
    const candidates = [];
    for (const [path, numbers] of seen.ever()) {
        const lines = (await repo.head.read(path)) ?? [];
        for (const line of shown.unseen(path, [...numbers])) {
            const held = [...new Set((0,syntax_names/* wordsOf */.Z9)(lines[line - 1] ?? ""))].filter((word) => names.has(word));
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
    const quoted = (content.match(/`[^`]+`/g) ?? []).flatMap(syntax_names/* wordsOf */.Z9);
    return [...quoted, ...(0,syntax_names/* wordsOf */.Z9)(content).filter((word) => /_|[a-z][A-Z]/.test(word))].filter(syntax_names/* isDistinctive */.jh);
}

// EXTERNAL MODULE: ../../../work/main/node_modules/zod/v4/mini/coerce.js
var coerce = __webpack_require__(25728);
;// CONCATENATED MODULE: ./lib/agent/tools/verdict.js



const verdictSchema = schemas/* object */.Ikc({
    id: schemas/* pipe */.FsL(coerce/* string */.Yj(), schemas/* transform */.pdi((id) => `F${id.trim().replace(/^f/i, "")}`)),
    keep: tools_tool/* flag */.Jt,
    reason: (0,tools_tool/* optional */.lq)(schemas/* string */.YjP().check(api/* _trim */.WN())),
    severity: (0,tools_tool/* optional */.lq)(tools_tool/* severity */.yf),
});
/** Collects verdicts by label, and ends the loop when each of `labels` has one. A drop counts only with its reason. */
function verdictTool(labels, verdicts) {
    return {
        spec: {
            name: "verdict",
            description: "Keep or drop each finding.",
            parameters: (0,tools_tool/* objectSchema */.x0)({
                verdicts: {
                    type: "array",
                    items: (0,tools_tool/* objectSchema */.x0)({
                        id: { type: "string" },
                        keep: { type: "boolean" },
                        reason: { type: "string" },
                        severity: { type: "string", enum: finding/* SEVERITIES */.oC },
                    }, "id", "keep", "reason"),
                },
            }, "verdicts"),
        },
        closes: true,
        run: (args) => (0,tools_tool/* withArguments */.$I)(schemas/* object */.Ikc({ verdicts: (0,tools_tool/* listOf */.c3)(schemas/* unknown */.L5J()) }), args, async (given) => {
            const before = verdicts.size;
            for (const item of given.verdicts) {
                const { data } = parse/* safeParse */.xL(verdictSchema, item);
                if (data && labels.includes(data.id) && (data.keep || data.reason))
                    verdicts.set(data.id, data);
            }
            const open = labels.filter((label) => !verdicts.has(label));
            if (open.length === 0)
                return { status: "done", text: "Done." };
            return (verdicts.size > before ? tools_tool.ok : tools_tool/* failed */.gz)(`Still without a valid verdict: ${open.join(", ")}.`);
        }),
    };
}

;// CONCATENATED MODULE: ./lib/agent/verifier.js









const MAX_ROUNDS = 5;
const verifier_MAX_PURPOSE_TOKENS = 300;
const MAX_QUOTE_TOKENS = 100;
/** Checks findings in a fresh context. Only an explicit verdict drops one; without a verdict it stays, unverified. */
async function verify(context, { drafts, changes, seen }, scope) {
    const labels = drafts.map((_, index) => `F${index + 1}`);
    const verdicts = new Map();
    async function hear() {
        const { repo, purpose, rules } = scope;
        const shown = trackShown();
        // A team's own rule can make a defect of what would otherwise be taste.
        const teamRules = new Set(drafts.map(({ path }) => rules.ruleFor(path)).flatMap((rule) => (rule.layer === "builtin" ? [] : rule.text)));
        const background = await scope.redactor.text((0,prompts/* paragraphs */.qN)((0,prompts/* prose */.CS)("purpose", (0,model_tokens/* clip */.$Q)(purpose, verifier_MAX_PURPOSE_TOKENS)), ...[...teamRules].map((text) => (0,prompts/* prose */.CS)("rule", text))));
        const findings = drafts.map((draft, index) => describe(draft, labels[index])).join("\n");
        const room = Math.floor(context.window.tokens() * windows/* TASK_SHARE */.M) - (0,model_tokens/* estimateTokens */.bP)(background + findings);
        const evidence = (0,model_tokens/* clip */.$Q)(await evidenceFor(drafts, changes, repo, seen, shown, room), room);
        shown.pin();
        await runLoop(context, {
            phase: "verify",
            system: (0,prompts/* prompt */.J1)(scope.mode === "scan" ? "scan-verify" : "verify"),
            task: (0,prompts/* paragraphs */.qN)(background, evidence, findings),
            tools: [...lookupTools(scope, shown), verdictTool(labels, verdicts)],
            maxRounds: MAX_ROUNDS,
            onForget: shown.forget,
        });
    }
    await optional(context, "unverified", "Findings are reported without a verdict.", hear());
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
    const text = `${content}\nOn: ${(0,model_tokens/* clip */.$Q)(existing_code.trim(), MAX_QUOTE_TOKENS)}`;
    return (0,prompts/* prose */.CS)("finding", text, { id, path, line: start_line || undefined, severity });
}

;// CONCATENATED MODULE: ./lib/agent/window.js


/** No review fits in less. */
const MIN_WINDOW = 4_000;
/** Returns a maker of one window per agent. A size that the provider names is shared; a guessed one is not. */
function contextWindows(configured, maxOutputTokens) {
    let shared = configured;
    return (hooks = tasks_task/* NO_HOOKS */.Z) => {
        let tokens = configured;
        const outputCap = () => Math.min(maxOutputTokens, Math.floor(tokens / 8));
        const catchUp = () => {
            tokens = hooks.decide("context_window", shared < tokens ? shared : undefined) ?? tokens;
        };
        catchUp();
        return {
            tokens: () => tokens,
            outputCap,
            usable: () => tokens - outputCap(),
            catchUp,
            shrink(request, named) {
                const sent = (0,model_tokens/* estimateInput */.PH)(request) + request.maxOutputTokens;
                if (named && named >= MIN_WINDOW)
                    shared = Math.min(shared, named);
                catchUp();
                if (tokens >= sent)
                    tokens = Math.floor(sent * 0.75);
                return tokens >= MIN_WINDOW;
            },
        };
    };
}

;// CONCATENATED MODULE: ./lib/agent/agent.js
// One agent's work on one unit: find, place, filter, verify.










/** The returned function never rejects. */
function createAgent(args, scope) {
    const newWindow = contextWindows(args.contextWindow, args.maxOutputTokens);
    async function reviewOnce(context, unit) {
        const state = { unit, changes: [], shown: trackShown(), found: [] };
        let halt;
        try {
            state.changes = await Promise.all(unit.changes.map(scope.redactor.change));
            await find(context, state, scope, args);
        }
        catch (error) {
            halt = asHalt(error);
        }
        let drafts = state.found.map(({ draft }) => draft);
        if (halt instanceof errors/* FatalProviderError */.Oh)
            return { drafts, halt };
        try {
            drafts = await placeTheRest(context, state, scope, args.minSeverity);
            const open = drafts.filter((draft) => (0,finding/* isAtLeast */.du)(draft.severity, args.minSeverity));
            if (!args.verifier)
                return { drafts, halt };
            const { checked, withdrawn } = await verifyWithPrevious(open, halt ? [] : scope.memory.on(unit), (all) => verify(context, { drafts: all, changes: state.changes, seen: state.shown }, scope));
            return { drafts: [...checked, ...drafts.filter((draft) => !open.includes(draft))], withdrawn, halt };
        }
        catch (error) {
            return { drafts, halt: asHalt(error) };
        }
    }
    /** When the context turns out smaller than configured, the unit is cut again and reviewed part by part. */
    async function reviewToFit(context, unit) {
        const drafts = [];
        const withdrawn = [];
        const window = context.window.tokens();
        for (const part of window < args.contextWindow ? (0,windows/* fitToWindow */.D)(unit, window) : [unit]) {
            let pass = await reviewOnce(context, part);
            if (pass.halt?.reason === "input" && context.window.tokens() < window && pass.drafts.length === 0) {
                pass = await reviewToFit(context, part);
            }
            drafts.push(...pass.drafts);
            withdrawn.push(...(pass.withdrawn ?? []));
            if (pass.halt)
                return { drafts, withdrawn, halt: pass.halt };
        }
        return { drafts, withdrawn };
    }
    return async (unit, line) => {
        const warnings = [];
        const warn = (type, message) => void warnings.push({ file: unit.changes[0]?.path, type, message });
        return { unit, warnings, ...(await reviewToFit({ ...line, window: newWindow(line.hooks), warn }, unit)) };
    };
}
/** Asks once more where the findings without a line belong. Those that still have none are kept on their file. */
async function placeTheRest(context, { found, changes, shown }, { repo }, minSeverity) {
    const drafts = [];
    for (const { comment, draft } of found) {
        if (isPlaced(draft) || comment.existing_code.trim() === "" || !(0,finding/* isAtLeast */.du)(draft.severity, minSeverity)) {
            drafts.push(draft);
            continue;
        }
        const asking = requote(context, { comment, path: draft.path }, changes, repo, shown);
        const again = await optional(context, "unlocated", "A finding is kept on its file, as its quote was not found.", asking);
        if (again && !isPlaced(again))
            context.warn("unlocated", "A finding is kept on its file, as its quote matches no single place.");
        drafts.push(again && isPlaced(again) ? again : draft);
    }
    return drafts;
}
function isPlaced(draft) {
    return draft.start_line > 0 || draft.removed === true;
}


/***/ }),

/***/ 37531:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $I: () => (/* binding */ withArguments),
/* harmony export */   Jt: () => (/* binding */ flag),
/* harmony export */   Qd: () => (/* binding */ categoryOf),
/* harmony export */   c3: () => (/* binding */ listOf),
/* harmony export */   eT: () => (/* binding */ lineNumber),
/* harmony export */   gz: () => (/* binding */ failed),
/* harmony export */   lq: () => (/* binding */ optional),
/* harmony export */   ok: () => (/* binding */ ok),
/* harmony export */   wF: () => (/* binding */ describeIssues),
/* harmony export */   x0: () => (/* binding */ objectSchema),
/* harmony export */   yf: () => (/* binding */ severity)
/* harmony export */ });
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(21778);
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(79745);
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(25728);
/* harmony import */ var _base_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(56251);
/* harmony import */ var _findings_finding_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(57823);
/* harmony import */ var _model_repair_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(53380);




const ok = (text) => ({ status: "ok", text });
const failed = (text) => ({ status: "error", text });
function objectSchema(properties, ...required) {
    return { type: "object", properties, ...(required.length > 0 && { required }) };
}
/** Runs `then` on valid arguments; otherwise tells the model what was wrong with them. */
async function withArguments(schema, args, then) {
    const parsed = zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .safeParse */ .xL(schema, args);
    return parsed.success ? then(parsed.data) : failed(describeIssues(parsed.error));
}
function describeIssues({ issues }) {
    return `Missing or invalid: ${issues.map((issue) => issue.path.join(".") || "the arguments").join(", ")}.`;
}
/** Models write null or "" for an argument that they mean to leave out. */
function optional(schema) {
    const absentIfEmpty = zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .transform */ .pdi((value) => (value === null || value === "" ? undefined : value));
    return zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .pipe */ .FsL(absentIfEmpty, zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lqM(schema)));
}
/** A list, also when it comes as JSON text or as its only item. */
function listOf(item) {
    const asList = zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .transform */ .pdi((value) => {
        const parsed = typeof value === "string" && /^\s*[[{]/.test(value) ? ((0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .parseJson */ .qF)((0,_model_repair_js__WEBPACK_IMPORTED_MODULE_1__/* .stripStrayText */ .j3)(value)) ?? value) : value;
        return parsed === undefined || parsed === null || Array.isArray(parsed) ? parsed : [parsed];
    });
    return zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .pipe */ .FsL(asList, zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(item));
}
const lineNumber = zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .pipe */ .FsL(zod_mini__WEBPACK_IMPORTED_MODULE_4__/* .number */ .ai(), zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .transform */ .pdi(Math.trunc));
const flag = zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .union */ .KCZ([zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY(), zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .stringbool */ .uEf()]);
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
const severity = zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .pipe */ .FsL(zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .transform */ .pdi((value) => named(_findings_finding_js__WEBPACK_IMPORTED_MODULE_5__/* .SEVERITIES */ .oC, SEVERITY_WORDS, value)), zod_mini__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(_findings_finding_js__WEBPACK_IMPORTED_MODULE_5__/* .SEVERITIES */ .oC));
function categoryOf(value) {
    return named(_findings_finding_js__WEBPACK_IMPORTED_MODULE_5__/* .CATEGORIES */ .R6, CATEGORY_WORDS, value) ?? "other";
}


/***/ }),

/***/ 29018:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Oc: () => (/* binding */ reviewInputs),
/* harmony export */   PC: () => (/* binding */ runtimeDigest),
/* harmony export */   xU: () => (/* binding */ openBasis)
/* harmony export */ });
/* harmony import */ var _base_assets_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12724);
/* harmony import */ var _base_digest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(41389);
/* harmony import */ var _diff_source_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(11746);
/* harmony import */ var _review_plan_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(30119);
/* harmony import */ var _select_unit_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6664);
/* harmony import */ var _own_files_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(35021);
/* harmony import */ var _stored_options_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(50027);
// What a review rests on: the manifest's three digests, and the parts that let a difference be named.
// docs/audit.md lists what each digest covers; a change to that needs a new version of the manifest.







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
    "batch",
    "effort",
    "verifier",
    "language",
    "minSeverity",
    "failOn",
    "allowIncomplete",
];
/** Enough to say which part differs. It is the whole digests that prove anything. */
const PART_DIGITS = 16;
/** Opens the scope, and notes what it was made from. */
async function openBasis(args, jobInput, repository, given) {
    const git = (0,_own_files_js__WEBPACK_IMPORTED_MODULE_5__/* .hiding */ .Q0)(repository, given.own_files);
    const scope = await (0,_review_plan_js__WEBPACK_IMPORTED_MODULE_3__/* .openScope */ .P)(args, jobInput, git);
    const { settings } = scope;
    // As any clone would name them.
    const path = (0,_diff_source_js__WEBPACK_IMPORTED_MODULE_2__/* .parseScope */ .Sk)(git.root, args.path);
    const places = _stored_options_js__WEBPACK_IMPORTED_MODULE_6__/* .FILE_OPTIONS */ .IY.map((name) => [name, settings.places.get(args[name] ?? "")]);
    const source = sourceOf(scope);
    const basis = reviewInputs({ ...args, path, ...Object.fromEntries(places) }, given, {
        target: pinned(jobInput.target, scope.source),
        trusted_commit: jobInput.trustedCommit,
        purpose_sha256: (0,_base_digest_js__WEBPACK_IMPORTED_MODULE_1__/* .sha256 */ .s)(scope.purpose),
        home: settings.home,
        source: Object.fromEntries(source.map((change) => [change.path, (0,_base_digest_js__WEBPACK_IMPORTED_MODULE_1__/* .digestOf */ .o)(change).slice(0, PART_DIGITS)])),
        rules: ruleParts(scope),
        settings: Object.fromEntries([...settings.texts].map(([place, text]) => [place, (0,_base_digest_js__WEBPACK_IMPORTED_MODULE_1__/* .sha256 */ .s)(text)])),
    });
    return {
        scope,
        basis: {
            ...basis,
            source_artifact_sha256: (0,_base_digest_js__WEBPACK_IMPORTED_MODULE_1__/* .digestOf */ .o)(source),
            rule_config_sha256: (0,_base_digest_js__WEBPACK_IMPORTED_MODULE_1__/* .digestOf */ .o)(rulesOf({ ...args, path }, scope)),
            base_commit: scope.source.baseCommit,
            head_commit: scope.source.headCommit,
        },
    };
}
/** Without `read`, that of a run which stopped before it knew the change. */
function reviewInputs(args, { model, ...given }, read) {
    const inputs = { ...given, options: (0,_stored_options_js__WEBPACK_IMPORTED_MODULE_6__/* .storeOptions */ .S2)(args), source: {}, rules: {}, settings: {}, ...read };
    const tool_version = (0,_base_assets_js__WEBPACK_IMPORTED_MODULE_0__/* .toolVersion */ .fX)();
    return {
        tool_version,
        source_artifact_sha256: (0,_base_digest_js__WEBPACK_IMPORTED_MODULE_1__/* .digestOf */ .o)([]),
        rule_config_sha256: (0,_base_digest_js__WEBPACK_IMPORTED_MODULE_1__/* .digestOf */ .o)({}),
        runtime_config_sha256: runtimeDigest({ tool_version, model, inputs }),
        model,
        inputs,
    };
}
function runtimeDigest({ tool_version, model, inputs, }) {
    return (0,_base_digest_js__WEBPACK_IMPORTED_MODULE_1__/* .digestOf */ .o)({
        ...Object.fromEntries(RUNTIME_OPTIONS.map((name) => [name, inputs.options[name]])),
        toolVersion: tool_version,
        protocol: inputs.protocol,
        model,
        extraBody: inputs.extra_body_sha256,
        purpose: inputs.purpose_sha256,
    });
}
/** The target with commits for its refs, which may move. */
function pinned(target, { baseCommit, headCommit }) {
    if (!headCommit)
        return target;
    if (target.mode === "range" && baseCommit)
        return { mode: "range", from: baseCommit, to: headCommit };
    return { mode: target.mode === "scan" ? "scan" : "commit", commit: headCommit };
}
function sourceOf({ source }) {
    return source.changes.map(({ path, oldPath, status, kind, oldBlob, newBlob }) => ({
        path,
        oldPath,
        status,
        kind,
        oldBlob,
        newBlob,
    }));
}
function rulesOf({ exclude, forceInclude, path }, { rules, units, guidelines }) {
    const applied = units.flatMap(_select_unit_js__WEBPACK_IMPORTED_MODULE_4__/* .pathsOf */ .wG).map((file) => [file, rules.ruleFor(file)]);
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
/** By a rule's name or a guideline's path. Either may have several texts: with `org-rule`, or cut to fit. */
function ruleParts({ rules, units, guidelines }) {
    const texts = new Map();
    const add = (name, text) => void texts.set(name, (texts.get(name) ?? new Set()).add(text));
    for (const { name, text } of units.flatMap(_select_unit_js__WEBPACK_IMPORTED_MODULE_4__/* .pathsOf */ .wG).map(rules.ruleFor))
        add(name, text);
    for (const { path, text } of [...guidelines.values()].flat())
        add(path, text);
    return Object.fromEntries([...texts].map(([name, all]) => [name, (0,_base_digest_js__WEBPACK_IMPORTED_MODULE_1__/* .digestOf */ .o)([...all].sort()).slice(0, PART_DIGITS)]));
}


/***/ }),

/***/ 76528:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CB: () => (/* binding */ textsOf),
/* harmony export */   Fu: () => (/* binding */ toolsOf),
/* harmony export */   gl: () => (/* binding */ storeError),
/* harmony export */   h0: () => (/* binding */ restoreError),
/* harmony export */   hJ: () => (/* binding */ counter),
/* harmony export */   i9: () => (/* binding */ storeReply),
/* harmony export */   ow: () => (/* binding */ restoreHalt),
/* harmony export */   vD: () => (/* binding */ storeHalt),
/* harmony export */   zu: () => (/* binding */ restoreReply)
/* harmony export */ });
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(63902);
/* harmony import */ var _model_model_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51196);
// What recording and playback must agree on: how calls and decisions are counted, and what a message consists of.


/** Counts from 1, for each name apart. */
function counter() {
    const counts = new Map();
    return (name) => {
        const count = (counts.get(name) ?? 0) + 1;
        counts.set(name, count);
        return count;
    };
}
/** In the order that they are sent. */
function textsOf({ results = [], shared, text }) {
    return [...results.map((result) => result.text), ...[shared, text].filter((each) => each !== undefined)];
}
/** One tool a line. */
function toolsOf({ tools }) {
    return tools.map((tool) => JSON.stringify(tool)).join("\n");
}
function storeReply({ message, truncated, usage }) {
    const native_bytes = Buffer.byteLength(JSON.stringify(message.native));
    return { text: message.text, calls: [...message.calls], truncated, usage, native_bytes };
}
function restoreReply({ text, calls, truncated, usage, native_bytes }) {
    // Nothing is sent, so only its size matters: it counts against the context window. Two bytes are the quotes.
    const native = " ".repeat(Math.max(0, native_bytes - 2));
    return { message: { role: "assistant", text, calls, native }, truncated, usage };
}
// Failures as plain JSON, and back.
function storeHalt(halt) {
    return { reason: halt.reason, message: halt.message, ...(halt instanceof _base_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .FatalProviderError */ .Oh && { refusal: true }) };
}
function restoreHalt({ reason, message, refusal }) {
    return refusal ? new _base_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .FatalProviderError */ .Oh(message) : new _base_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .Halt */ ._V(reason, message);
}
function storeError(error) {
    if (error instanceof _base_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .Halt */ ._V)
        return storeHalt(error);
    if (!(error instanceof _model_model_js__WEBPACK_IMPORTED_MODULE_1__/* .ModelError */ .m))
        return { reason: "internal", message: (0,_base_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error) };
    return {
        kind: error.kind,
        message: error.message,
        cost: error.facts.cost,
        context_window: error.facts.contextWindow,
    };
}
function restoreError(stored) {
    if ("reason" in stored)
        return restoreHalt(stored);
    return new _model_model_js__WEBPACK_IMPORTED_MODULE_1__/* .ModelError */ .m(stored.kind, stored.message, { cost: stored.cost, contextWindow: stored.context_window });
}


/***/ }),

/***/ 20267:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ openStore),
/* harmony export */   J: () => (/* binding */ sealFor)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var _audit_own_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(35021);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(63902);
/* harmony import */ var _base_files_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(63598);
/* harmony import */ var _base_format_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(71298);
// The cache's folder: a sealed file for each entry. Nothing here throws, as a cache may cost tokens but never a review.







const MAX_UNUSED_MS = 14 * 24 * 3_600_000;
const MAX_BYTES = 50_000_000;
/** An entry, or the draft of one that a killed run left. The folder may hold other things. */
const OURS = /^[\da-f]{64}\.entry(\.[\da-f-]{36}\.tmp)?$/;
/** `checkouts` are the folders in which a change decides what there is. */
async function openStore(dir, seal, git, checkouts) {
    let failure;
    let [ignored, grown] = [0, false];
    const troubles = () => [
        ...(failure ? [`The cache in ${dir} cannot be used: ${(0,_base_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(failure)}. Set cache-dir to another folder.`] : []),
        ...(ignored > 0
            ? [`Ignored ${(0,_base_format_js__WEBPACK_IMPORTED_MODULE_6__/* .counted */ .hS)(ignored, "file")} of the cache: damaged, committed, or written with another model token.`]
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
            (0,_base_files_js__WEBPACK_IMPORTED_MODULE_5__/* .refuseLinks */ .UA)(dir, checkout);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdirSync)(dir, { recursive: true, mode: 0o700 });
        committed = await trackedIn(dir, git);
    }
    catch (error) {
        failure = error;
        return { read: () => undefined, write() { }, close: troubles };
    }
    function read(key) {
        const file = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(dir, `${key}.entry`);
        const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.lstatSync)(file, { throwIfNoEntry: false });
        if (!stats)
            return undefined;
        const isPlain = stats.isFile() && stats.size <= MAX_BYTES && !committed.has((0,node_path__WEBPACK_IMPORTED_MODULE_2__.basename)(file));
        const text = isPlain ? seal.open(key, (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(file)) : undefined;
        if (text === undefined)
            ignored += 1;
        else
            attempt(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.utimesSync)(file, new Date(), new Date()));
        return text;
    }
    return {
        read: (key) => attempt(() => read(key)),
        write(key, text) {
            grown = true;
            attempt(() => (0,_base_files_js__WEBPACK_IMPORTED_MODULE_5__/* .replaceFile */ .fR)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(dir, `${key}.entry`), seal.close(key, text)));
        },
        close() {
            if (grown)
                attempt(() => prune(dir));
            return troubles();
        },
    };
}
/** In lower case, as the file system may not tell the cases apart. */
async function trackedIn(dir, git) {
    const path = (0,_audit_own_files_js__WEBPACK_IMPORTED_MODULE_3__/* .fromRoot */ .tc)(git.root, dir);
    const listed = path === undefined ? "" : await git.run(["ls-files", "-z", "--", `:(icase,literal)${path}`]);
    return new Set(listed.split("\0").map((file) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.basename)(file).toLowerCase()));
}
/** What was used last stays. Another run may be pruning too. */
function prune(dir) {
    const files = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readdirSync)(dir).flatMap((name) => {
        const stats = OURS.test(name) ? (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.lstatSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(dir, name), { throwIfNoEntry: false }) : undefined;
        return stats?.isFile() ? { name, size: stats.size, usedAt: stats.mtimeMs } : [];
    });
    let bytes = 0;
    for (const { name, size, usedAt } of files.sort((a, b) => b.usedAt - a.usedAt)) {
        bytes += size;
        if (bytes > MAX_BYTES || Date.now() - usedAt > MAX_UNUSED_MS)
            (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.rmSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(dir, name), { force: true });
    }
}
// An entry is encrypted as well as authenticated: it holds findings, and a host may let a fork read its cache.
const CIPHER = "aes-256-gcm";
const NONCE_BYTES = 12;
const TAG_BYTES = 16;
/** A gateway may take its key in a header. With no key at all, the seal detects only damage. */
function sealFor({ token, extraHeaders }) {
    const key = Buffer.from((0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.hkdfSync)("sha256", token ?? JSON.stringify(extraHeaders), "", "ocr result cache", 32));
    return {
        close(name, text) {
            const nonce = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomBytes)(NONCE_BYTES);
            const cipher = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createCipheriv)(CIPHER, key, nonce).setAAD(Buffer.from(name));
            return Buffer.concat([nonce, cipher.update(text), cipher.final(), cipher.getAuthTag()]);
        },
        open(name, sealed) {
            try {
                const decipher = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createDecipheriv)(CIPHER, key, sealed.subarray(0, NONCE_BYTES), { authTagLength: TAG_BYTES });
                decipher.setAAD(Buffer.from(name)).setAuthTag(sealed.subarray(-TAG_BYTES));
                return Buffer.concat([decipher.update(sealed.subarray(NONCE_BYTES, -TAG_BYTES)), decipher.final()]).toString();
            }
            catch {
                return undefined;
            }
        },
    };
}


/***/ }),

/***/ 88208:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ runPipeline),
/* harmony export */   review: () => (/* binding */ review)
/* harmony export */ });
/* harmony import */ var _agent_agent_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60226);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(63902);
/* harmony import */ var _findings_credentials_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(52880);
/* harmony import */ var _result_build_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(98290);
/* harmony import */ var _select_shards_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(89707);
/* harmony import */ var _select_unit_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6664);
/* harmony import */ var _shard_result_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(19679);
/* harmony import */ var _session_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(49958);








/** Reviews a change. It rejects for a mistake in the options or the repository; any other trouble is an outcome. */
function review(args, job) {
    return runPipeline(args, job, (0,_session_js__WEBPACK_IMPORTED_MODULE_7__/* .liveSession */ .b)(args, job));
}
/** What a review and its replay share: scope, agents, findings, result. */
async function runPipeline(args, job, session) {
    const { scope, basis } = await session.open();
    const run = { args, job, basis };
    if (scope instanceof _base_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .Halt */ ._V) {
        const halted = (0,_result_build_js__WEBPACK_IMPORTED_MODULE_3__/* .buildReview */ .Br)({ ...run, halt: scope, results: [], credentials: [], stats: session.stats() });
        return session.close((0,_shard_result_js__WEBPACK_IMPORTED_MODULE_6__/* .asShard */ .L)(halted, args.shard));
    }
    const others = (0,_select_shards_js__WEBPACK_IMPORTED_MODULE_4__/* .leftToOthers */ .oI)(scope);
    // In the agents' order, so that a deadline finds the same files done by both.
    const changes = (0,_select_unit_js__WEBPACK_IMPORTED_MODULE_5__/* .inOrderOf */ .Fb)(scope.share, scope.source.changes).filter(({ path }) => !others.has(path));
    const [search, results] = await Promise.all([
        (0,_findings_credentials_js__WEBPACK_IMPORTED_MODULE_2__/* .searchCredentials */ .JM)(changes, scope.redactor, session.haltBefore),
        session.run(scope, (0,_agent_agent_js__WEBPACK_IMPORTED_MODULE_0__/* .createAgent */ .S)(args, scope)),
    ]);
    const gathered = { ...run, ...search, scope, results, stats: session.stats() };
    return session.close((0,_shard_result_js__WEBPACK_IMPORTED_MODULE_6__/* .asShard */ .L)((0,_result_build_js__WEBPACK_IMPORTED_MODULE_3__/* .buildReview */ .Br)(gathered), args.shard, gathered));
}


/***/ }),

/***/ 16943:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ck: () => (/* binding */ reopen),
/* harmony export */   NY: () => (/* binding */ jobInputOf),
/* harmony export */   PL: () => (/* binding */ argsOf),
/* harmony export */   _K: () => (/* binding */ isOutside),
/* harmony export */   rc: () => (/* binding */ remarksOn)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var _audit_inputs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(29018);
/* harmony import */ var _audit_stored_options_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(50027);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(63902);
/* harmony import */ var _git_history_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(16152);
// Opens a recorded review's scope again, on any clone.







/** Whether a settings file's place is outside the repository, whichever system recorded it. */
const isOutside = node_path__WEBPACK_IMPORTED_MODULE_2__.win32.isAbsolute;
function argsOf({ inputs }, start) {
    return { ...(0,_audit_stored_options_js__WEBPACK_IMPORTED_MODULE_4__/* .restoreOptions */ .li)(inputs.options), background: start?.background };
}
/** Unset for a run that stopped before it knew the change. */
function jobInputOf({ inputs }, clone, start) {
    if (!inputs.target)
        return undefined;
    return {
        target: clone.target ?? inputs.target,
        trustedCommit: inputs.trusted_commit,
        cwd: clone.git.root,
        home: inputs.home,
        description: start?.description,
        repository: start?.repository,
        changeNumber: start?.change_number,
        earlier: start?.earlier,
    };
}
/** Files outside the repository are read where they were; if one is gone, the `copies` stand in for them all. */
async function reopen(recorded, { args, jobInput, copies = {} }, { git, ownFiles }) {
    const { skip, protocol, extra_body_sha256, own_files, settings } = recorded.inputs;
    const given = { model: recorded.model, skip, protocol, extra_body_sha256, own_files: [...own_files, ...ownFiles] };
    if (jobInput.trustedCommit)
        await (0,_git_history_js__WEBPACK_IMPORTED_MODULE_6__/* .resolveCommit */ .WL)(git, jobInput.trustedCommit);
    const outside = Object.keys(settings).filter(isOutside);
    const gone = outside.filter((place) => !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(place));
    if (gone.length === 0)
        return { ...(await (0,_audit_inputs_js__WEBPACK_IMPORTED_MODULE_3__/* .openBasis */ .xU)(args, jobInput, git, given)), copied: [] };
    const lost = gone.find((place) => copies[place] === undefined);
    if (lost)
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb(`${lost} configured the review, but is neither on this machine nor in a log.`);
    const folder = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)(), "ocr-settings-"));
    const moved = (place) => place && isOutside(place) ? (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, node_path__WEBPACK_IMPORTED_MODULE_2__.posix.resolve("/", place.replace(":", "").replaceAll("\\", "/"))) : place;
    try {
        for (const place of outside) {
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(moved(place)), { recursive: true });
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(moved(place), copies[place] ?? "");
        }
        const files = Object.fromEntries(_audit_stored_options_js__WEBPACK_IMPORTED_MODULE_4__/* .FILE_OPTIONS */ .IY.map((name) => [name, moved(args[name])]));
        const opened = await (0,_audit_inputs_js__WEBPACK_IMPORTED_MODULE_3__/* .openBasis */ .xU)({ ...args, ...files }, { ...jobInput, home: moved(jobInput.home) }, git, given);
        const { inputs } = opened.basis;
        const original = new Map(outside.map((place) => [moved(place), place]));
        const read = Object.entries(inputs.settings).map(([place, digest]) => [original.get(place) ?? place, digest]);
        const unmoved = {
            ...inputs,
            options: recorded.inputs.options,
            home: jobInput.home,
            settings: Object.fromEntries(read),
        };
        return { ...opened, basis: { ...opened.basis, inputs: unmoved }, copied: outside };
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(folder, { recursive: true, force: true });
    }
}
/** What a reader should know about how `recorded` was opened again. */
function remarksOn(recorded, { basis, copied }) {
    const moved = recorded.inputs.target?.mode === "workspace" && basis.base_commit !== recorded.base_commit;
    return [
        ...(moved
            ? [`The workspace was reviewed on top of ${recorded.base_commit ?? "no commit"}, and HEAD has moved.`]
            : []),
        ...(basis.tool_version === recorded.tool_version
            ? []
            : [`It was recorded by ocr ${recorded.tool_version}, and this is ${basis.tool_version}.`]),
        ...copied.map((place) => `${place} lies outside the repository; the log's copy of it was used.`),
    ];
}


/***/ }),

/***/ 49958:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  b: () => (/* binding */ liveSession),
  u: () => (/* binding */ withRunNotes)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./lib/audit/inputs.js
var inputs = __webpack_require__(29018);
// EXTERNAL MODULE: ./lib/audit/own-files.js
var audit_own_files = __webpack_require__(35021);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./lib/base/errors.js
var errors = __webpack_require__(63902);
// EXTERNAL MODULE: ./lib/review/reopen.js
var reopen = __webpack_require__(16943);
// EXTERNAL MODULE: ./lib/base/json.js
var base_json = __webpack_require__(56251);
// EXTERNAL MODULE: ./lib/secrets/mask.js + 9 modules
var mask = __webpack_require__(45273);
;// CONCATENATED MODULE: ./lib/secrets/masked-model.js
// Requests are made of masked text. This masks the rest of what a log holds: the answers, and what the host said.


/** Plain JSON with every text in it masked. `known` are the job's own tokens. */
async function masked(value, known) {
    if (typeof value === "string")
        return (0,mask/* mask */.dK)(value, await (0,mask/* findSecrets */.dL)(value, known));
    if (typeof value !== "object" || value === null)
        return value;
    if (Array.isArray(value))
        return (await Promise.all(value.map((item) => masked(item, known))));
    const members = Object.entries(value).map(async ([key, member]) => [key, await masked(member, known)]);
    return Object.fromEntries(await Promise.all(members));
}
/** Answers are masked before an agent sees them, so that a log holds just what the review went by. */
function maskedModel(model, known) {
    async function maskedCall(call) {
        const parsed = (0,base_json/* parseJson */.qF)(call.arguments);
        if (parsed === undefined)
            return { ...call, arguments: await masked(call.arguments, known) };
        const json = JSON.stringify(await masked(parsed, known));
        return json === JSON.stringify(parsed) ? call : { ...call, arguments: json };
    }
    return {
        async complete(request, signal) {
            const { message, ...reply } = await model.complete(request, signal).catch(async (error) => {
                if (error instanceof Error && error !== signal.reason)
                    error.message = await masked(error.message, known);
                throw error;
            });
            const [text, calls] = [await masked(message.text, known), await Promise.all(message.calls.map(maskedCall))];
            return { ...reply, message: { ...message, text, calls } };
        },
    };
}

// EXTERNAL MODULE: ./lib/select/unit.js
var select_unit = __webpack_require__(6664);
// EXTERNAL MODULE: ./lib/audit/log-file.js
var log_file = __webpack_require__(25444);
// EXTERNAL MODULE: ./lib/base/digest.js
var base_digest = __webpack_require__(41389);
// EXTERNAL MODULE: ./lib/model/model.js
var model_model = __webpack_require__(51196);
// EXTERNAL MODULE: ./lib/audit/stored.js
var stored = __webpack_require__(76528);
;// CONCATENATED MODULE: ./lib/audit/recorder.js



/** `stop` is the signal that ends git's work. */
function createRecorder(log, stop) {
    /** By digest, so that a long run does not keep its texts in memory. */
    const textIds = new Map();
    const replyIds = new WeakMap();
    const ended = new Set();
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
    function watch(unit, model) {
        const [nextCall, nextChance] = [(0,stored/* counter */.hJ)(), (0,stored/* counter */.hJ)()];
        /** The last call that was answered, but for summaries, which run beside the others. */
        let latest;
        const complete = async (request, signal) => {
            const { phase = "main", system, messages } = request;
            const key = { unit, phase, call: nextCall(phase) };
            const parts = { system: idOf(system), tools: idOf((0,stored/* toolsOf */.Fu)(request)), messages: messages.map(idsOf) };
            log.append({ type: "llm_request", ...key, ...parts });
            try {
                const reply = await model.complete({ ...request, key }, signal);
                replyIds.set(reply.message, ++lastId);
                log.append({ type: "llm_response", ...key, id: lastId, ...(0,stored/* storeReply */.i9)(reply) });
                if (phase !== "summary")
                    latest = key;
                return reply;
            }
            catch (error) {
                log.append({ type: "llm_error", ...key, error: (0,stored/* storeError */.gl)(error), final: true });
                throw error;
            }
        };
        const hooks = {
            decide(decision, value) {
                const chance = nextChance(decision);
                const after = latest && { phase: latest.phase, call: latest.call };
                if (value !== undefined)
                    log.append({ type: "decision", unit, decision, chance, value, after });
                return value;
            },
            ranTools(calls, results) {
                if (!latest)
                    return;
                for (const [index, { callId, text, isError = false }] of results.entries()) {
                    textIds.set((0,base_digest/* sha256 */.s)(text), ++lastId);
                    const call = { call_id: callId, name: calls[index]?.name ?? "" };
                    log.append({ type: "tool_call", ...latest, id: lastId, ...call, result: text, failed: isError });
                }
            },
        };
        return { model: { complete }, hooks };
    }
    function end({ unit, halt, ...result }, interrupted) {
        ended.add(unit.id);
        log.append({ type: "unit_end", unit: unit.id, result, halt: halt && (0,stored/* storeHalt */.vD)(halt), interrupted });
    }
    return {
        work: (work) => async (unit, line) => {
            log.append({ type: "unit_start", unit: unit.id });
            const result = await work(unit, { ...line, ...watch(unit.id, line.model) });
            end(result, stop.aborted || undefined);
            return result;
        },
        attempts: (model) => ({
            complete: (request, signal) => model.complete(request, signal).catch((error) => {
                if (request.key && error instanceof model_model/* ModelError */.m) {
                    log.append({ type: "llm_error", ...request.key, error: (0,stored/* storeError */.gl)(error), final: false });
                }
                throw error;
            }),
        }),
        settle(results) {
            for (const result of results)
                if (!ended.has(result.unit.id))
                    end(result);
        },
    };
}

;// CONCATENATED MODULE: ./lib/audit/recording.js
// One review's log, from its first line to its last.










/** Undefined where no log is wanted. An earlier run's log then leaves the folder, as it would pass for this one's. */
async function startRecording({ args, job, secrets, stats }, basis, opened) {
    const { id, time } = stats();
    const copies = [
        ...(job.folder ? [{ path: (0,external_node_path_.join)(job.folder, audit_own_files/* FILES */.cn.log) }] : []),
        ...(job.archive ? [{ path: (0,external_node_path_.join)(job.archive, `${id}.jsonl`), private: true }] : []),
    ];
    if (!args.record && job.folder)
        (0,external_node_fs_.rmSync)((0,external_node_path_.join)(job.folder, audit_own_files/* FILES */.cn.log), { force: true });
    if (!args.record || copies.length === 0)
        return undefined;
    const [halt, read] = opened instanceof errors/* Halt */._V ? [(0,stored/* storeHalt */.vD)(opened), undefined] : [undefined, opened];
    const settings = [...(read?.scope.settings.texts ?? [])];
    const outside_files = Object.fromEntries(settings.filter(([place]) => (0,reopen/* isOutside */._K)(place)));
    const told = { background: args.background, description: job.description, earlier: job.earlier, outside_files, halt };
    const log = (0,log_file/* openLogFile */.Jr)(copies, () => stats().elapsedMs);
    log.append({
        type: "session_start",
        version: log_file/* LOG_VERSION */.Ae,
        session_id: id,
        time,
        repository: job.repository,
        change_number: job.changeNumber,
        basis,
        ...(await masked(told, secrets)),
        units: read?.scope.share.map((unit) => ({ id: unit.id, paths: (0,select_unit/* pathsOf */.wG)(unit) })) ?? [],
    });
    return {
        ...createRecorder(log, job.ports.stop),
        stopSearch: (path, halt) => log.append({ type: "search_stop", path, halt: (0,stored/* storeHalt */.vD)(halt) }),
        end(review) {
            const { usage, unreportedCalls } = stats();
            const withWarnings = () => ({ ...review, warnings: [...review.warnings, ...log.warnings] });
            log.append({ type: "session_end", usage, unreported_calls: unreportedCalls, result: withWarnings() });
            log.close();
            if (job.archive)
                (0,log_file/* pruneArchive */.hD)(job.archive);
            return withWarnings();
        },
    };
}

// EXTERNAL MODULE: ./lib/base/format.js
var format = __webpack_require__(71298);
// EXTERNAL MODULE: ./lib/agent/agent.js + 20 modules
var agent_agent = __webpack_require__(60226);
// EXTERNAL MODULE: ./lib/findings/credentials.js
var credentials = __webpack_require__(52880);
// EXTERNAL MODULE: ./lib/findings/duplicates.js
var duplicates = __webpack_require__(20982);
// EXTERNAL MODULE: ./lib/history/identity.js
var identity = __webpack_require__(70500);
;// CONCATENATED MODULE: ./lib/cache/answered.js



/**
 * The hits whose every earlier finding was put to their agent, or is reported by one of them, and that count on no
 * finding that has been forgotten.
 */
function answering(hits, { memory, mode }) {
    const drafts = hits.flatMap(({ result }) => result.drafts).filter(({ dropped }) => !dropped);
    const reported = new Set((0,identity/* matchPrevious */.f6)(drafts, memory.findings).values());
    // Code alone decides about a credential, and a review only passes on what the branch had on unchanged lines.
    const isSettled = ({ rule, carried, changed }) => rule === credentials/* CREDENTIALS_RULE */.k3 || (mode === "review" && carried === true && !changed);
    const remembered = new Set(memory.findings.map(({ id }) => id));
    const intact = hits.filter((hit) => leftStanding(hit).every(({ id }) => remembered.has(id)));
    const kept = intact.filter(({ result, told }) => memory
        .on(result.unit)
        .every((finding) => isSettled(finding) ||
        reported.has(finding) ||
        told.some(({ id, changed }) => id === finding.id && changed === finding.changed)));
    // A hit that fell may have vouched for a finding in another's file.
    return kept.length === hits.length ? kept : answering(kept, { memory, mode });
}
/** The findings that a unit neither repeated nor withdrew. They are in its review only while the host remembers them. */
function leftStanding({ result: { drafts, withdrawn = [] }, told }) {
    return told
        .filter(({ changed, carried, rule }) => !changed && !carried && rule !== credentials/* CREDENTIALS_RULE */.k3)
        .filter((old) => !withdrawn.some(({ id }) => id === old.id) && !drafts.some((draft) => (0,duplicates/* isSameDefect */.C)(draft, old)));
}

// EXTERNAL MODULE: ./lib/cache/store.js
var cache_store = __webpack_require__(20267);
// EXTERNAL MODULE: ./lib/tasks/task.js
var task = __webpack_require__(5501);
;// CONCATENATED MODULE: ./lib/cache/transcript.js




/** It names no file, and every unit of a large change would fall with it whenever a file joins. */
const UNLISTED_FILES = /^and \d+ more(?=\n<\/also_changed>$)/m;
/** The same line, and a transcript that fills as it is used. */
function transcribe(line) {
    const { model, hooks = task/* NO_HOOKS */.Z } = line;
    const transcript = { calls: {}, decisions: {} };
    const next = numbering();
    const complete = async (asked, signal) => {
        const [call, request] = [next(asked.phase), digestOfRequest(asked)];
        try {
            const reply = await model.complete(asked, signal);
            transcript.calls[call] = { request, reply: (0,stored/* storeReply */.i9)(reply) };
            return reply;
        }
        catch (error) {
            transcript.calls[call] = { request, error: (0,stored/* storeError */.gl)(error) };
            throw error;
        }
    };
    const decide = (decision, proposed) => {
        const value = hooks.decide(decision, proposed);
        transcript.decisions[next(decision)] = value;
        return value;
    };
    return { line: { ...line, model: { complete }, hooks: { ...hooks, decide } }, transcript };
}
/** Runs an agent on a transcript's answers. Undefined unless it makes each of the same requests, and no other. */
async function reenact({ calls, decisions }, work) {
    const unasked = new Set(Object.keys(calls));
    const parted = new AbortController();
    const next = numbering();
    async function complete(asked) {
        const call = next(asked.phase);
        const recorded = calls[call];
        if (recorded?.request !== digestOfRequest(asked))
            parted.abort(new errors/* Halt */._V("input", "The agent saw something else."));
        if (!recorded || parted.signal.aborted)
            throw parted.signal.reason;
        unasked.delete(call);
        if ("error" in recorded)
            throw (0,stored/* restoreError */.h0)(recorded.error);
        return (0,stored/* restoreReply */.zu)(recorded.reply);
    }
    const hooks = { ...task/* NO_HOOKS */.Z, decide: (decision) => decisions[next(decision)] };
    const result = await work({ model: { complete }, signal: parted.signal, hooks });
    return parted.signal.aborted || unasked.size > 0 ? undefined : result;
}
function numbering() {
    const count = (0,stored/* counter */.hJ)();
    return (name = "main") => `${name} ${count(name)}`;
}
function digestOfRequest(request) {
    const shown = request.messages.flatMap((message) => (message.role === "user" ? (0,stored/* textsOf */.CB)(message) : []));
    return (0,base_digest/* sha256 */.s)(JSON.stringify([request.system, (0,stored/* toolsOf */.Fu)(request), shown.map((text) => text.replace(UNLISTED_FILES, ""))]));
}

;// CONCATENATED MODULE: ./lib/cache/cache.js
// The result cache. docs/cache.md says when an entry stands; a change to what one holds needs a new version.





const CACHE_VERSION = 2;
/** Enough to keep git busy. */
const LOOKUPS_AT_ONCE = 8;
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
const NO_CACHE = { lookUp: async () => [], keeping: (work) => work, close: () => [] };
async function openCache(args, job, endpoint, scope) {
    const { git, stop } = job.ports;
    if (!args.cache || !job.cache)
        return NO_CACHE;
    const store = await (0,cache_store/* openStore */.C)(job.cache, (0,cache_store/* sealFor */.J)(endpoint), git, [job.cwd, git.root]);
    // One model name can mean another model on another server, or under another deployment's path.
    const { hostname, pathname } = new URL(endpoint.url);
    // Rules, guidelines and prompts are in every request, and are checked there.
    const shared = (0,base_digest/* digestOf */.o)({
        version: CACHE_VERSION,
        model: [hostname, pathname, endpoint.model, endpoint.protocol, endpoint.extraBody],
        settings: SETTINGS.map((name) => args[name]),
        mode: scope.mode,
        background: scope.background,
    });
    const keyOf = ({ changes, window }) => (0,base_digest/* digestOf */.o)([shared, window, changes.map(({ path, oldPath, oldBlob, newBlob }) => [path, oldPath, oldBlob, newBlob])]);
    async function lookUp(unit) {
        const stored = store.read(keyOf(unit));
        if (stored === undefined)
            return [];
        const { purpose, told, transcript } = JSON.parse(stored);
        const agent = (0,agent_agent/* createAgent */.S)(args, { ...scope, purpose, memory: { findings: told, on: () => told } });
        const result = await reenact(transcript, (line) => agent(unit, line));
        return result && isFinal(result) && !stop.aborted ? [{ result: { ...result, cached: true }, told }] : [];
    }
    return {
        async lookUp(units) {
            const hits = [];
            for (let at = 0; at < units.length && !stop.aborted; at += LOOKUPS_AT_ONCE) {
                hits.push(...(await Promise.all(units.slice(at, at + LOOKUPS_AT_ONCE).map(lookUp))).flat());
            }
            return answering(hits, scope).map(({ result }) => result);
        },
        keeping: (work) => async (unit, given) => {
            const { line, transcript } = transcribe(given);
            const result = await work(unit, line);
            const entry = { purpose: scope.purpose, told: scope.memory.on(unit), transcript };
            if (isFinal(result))
                store.write(keyOf(unit), JSON.stringify(entry));
            return result;
        },
        close: store.close,
    };
}
function isFinal({ halt, warnings }) {
    return !halt && !warnings.some(({ type }) => type === "unverified");
}

// EXTERNAL MODULE: ./lib/model/tokens.js
var tokens = __webpack_require__(40211);
;// CONCATENATED MODULE: ./lib/model/budget-ledger.js
// The budget's hard layer: no call starts until the most that it can cost has been set aside.


/** A reply with less room than this would be cut off before it said anything of use. */
const OUTPUT_FLOOR = 1_000;
function outOfBudget() {
    return new errors/* Halt */._V("budget", "The token budget ran out. Raise token-budget, or review less.");
}
function createLedger(limit) {
    const waiting = new Set();
    let spent = tokens/* NO_USAGE */.yJ;
    let inFlight = 0;
    let held = 0;
    const free = () => limit - (0,tokens/* totalTokens */.RP)(spent) - inFlight - held;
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
                spent = (0,tokens/* addUsage */.vk)(spent, cost);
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
    const left = () => limit - (0,tokens/* totalTokens */.RP)(ledger.spent());
    function open({ rank, estimate, offClock }) {
        const holder = { rank, held: 0 };
        expected.set(holder, estimate);
        async function complete(model, request, signal) {
            const input = (0,tokens/* inputBound */.TX)(request);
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
                const cost = usage ?? { ...tokens/* NO_USAGE */.yJ, input, output };
                expected.set(holder, Math.max(0, (expected.get(holder) ?? 0) - (0,tokens/* totalTokens */.RP)(cost)));
                const goesOn = reply && request.phase === "main";
                settle(cost, goesOn ? (0,tokens/* totalTokens */.RP)(cost) + (0,tokens/* messageBytes */.HU)(reply.message) + LAST_TURN_TOKENS : undefined);
            };
            if (signal.aborted) {
                book(tokens/* NO_USAGE */.yJ);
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
    return error.facts.cost === "nothing" ? tokens/* NO_USAGE */.yJ : error.facts.cost;
}

// EXTERNAL MODULE: ./lib/options/endpoint/resolve.js + 2 modules
var resolve = __webpack_require__(836);
// EXTERNAL MODULE: ./lib/select/effort.js
var select_effort = __webpack_require__(96864);
// EXTERNAL MODULE: ./lib/base/deadline.js
var deadline = __webpack_require__(70317);
;// CONCATENATED MODULE: ./lib/model/retry.js


const EMPTY_ATTEMPTS = 3;
const ATTEMPTS = 4;
/** Under a rate limit, which request is turned away is chance. */
const BUSY_ATTEMPTS = 10;
const FIRST_BACKOFF_MS = 500;
const MAX_BACKOFF_MS = 15_000;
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

;// CONCATENATED MODULE: ./lib/model/truncation.js
// Some servers, Ollama among them, cut a prompt that exceeds their context window and answer as if nothing happened.
// The only sign is a low input count. An efficient tokenizer or an unreported prompt cache gives one too, so a low
// count is put to a test: the same request is sent with padding, which a server that reads everything must count.


/** The range of code and English. */
const MIN_BYTES_PER_TOKEN = 2.5;
const MAX_BYTES_PER_TOKEN = 5;
/** No server's window is smaller. A lower count is a gateway's placeholder. */
const MIN_WINDOW = 1_024;
/** Hundreds of tokens for any tokenizer. */
const PADDING = `Ignore these numbers: ${Array.from({ length: 256 }, (_, number) => number).join(" ")}\n\n`;
const MIN_PADDING_TOKENS = 100;
/** A turn's few bytes say little about its tokens. */
const GROWTH_TOLERANCE_TOKENS = 30;
/** One check serves a whole pool, so that what a test has shown about the server is not tested again. */
function createTruncationCheck() {
    /** For each reply, the request that led to it. */
    const measures = new WeakMap();
    /** The counts at which the server is known to cut. */
    const limits = new Set();
    let largestCount = 0;
    let provenBytes = 0;
    async function confirmCut(model, request, sent, signal) {
        if (limits.has(sent.tokens))
            return true;
        if (sent.bytes <= provenBytes)
            return false;
        let tokens = sent.tokens;
        // The first test may count more only because it missed the cache. If its count is still low, a second one decides.
        for (const paddings of [1, 2]) {
            const padded = await countInput(model, withPadding(request, paddings), signal);
            if (padded === undefined)
                return false;
            if (padded < tokens + MIN_PADDING_TOKENS) {
                if (padded === tokens)
                    limits.add(tokens);
                return true;
            }
            tokens = padded;
            if (!isLow({ bytes: sent.bytes, tokens }))
                break;
        }
        provenBytes = Math.max(provenBytes, sent.bytes);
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
                // `counted` is unset once the history has been rewritten, and the request before is then no measure.
                const lastReply = request.counted && request.messages.at(-2);
                const before = lastReply && measures.get(lastReply);
                const suspect = isLow(sent) || (before && grewTooLittle(before, sent, request, reply));
                if (suspect && (await confirmCut(model, request, sent, signal)))
                    throw cutError(reply.usage, largestCount);
                measures.set(reply.message, sent);
                return reply;
            },
        }),
    };
}
function isLow({ bytes, tokens }) {
    // A prompt that lost only a little is counted as exactly the window, or one less; Ollama also keeps half, plus two.
    const fillsWindow = [tokens, tokens + 1, tokens - 2].some((size) => size > MIN_WINDOW && Math.log2(size) % 1 === 0);
    return tokens >= MIN_WINDOW && (tokens < bytes / MAX_BYTES_PER_TOKEN || fillsWindow);
}
/** A server that drops old messages, the task first, counts less than the conversation grew by. */
function grewTooLittle(before, sent, request, reply) {
    if (before.tokens < MIN_WINDOW)
        return false;
    const [tokens, bytes] = [sent.tokens - before.tokens, sent.bytes - before.bytes];
    if (tokens < bytes / MAX_BYTES_PER_TOKEN - GROWTH_TOLERANCE_TOKENS)
        return true;
    // Long tool results can hide the loss of a short task. Only a server that is known for this is worth the tests.
    const taskBytes = textBytes({ system: "", tools: [], messages: request.messages.slice(0, 1) });
    return reply.dropsMessages === true && tokens < (bytes - taskBytes) / MIN_BYTES_PER_TOKEN;
}
/** The padding joins the first message, which is the first to be dropped. A new first line defeats a prompt cache. */
function withPadding({ key: _, counted: __, ...request }, paddings) {
    const messages = request.messages.map((message, index) => index === 0 ? { ...message, text: PADDING.repeat(paddings) + (message.text ?? "") } : message);
    return { ...request, system: `${(0,external_node_crypto_.randomUUID)().slice(0, 8)}\n${request.system}`, messages };
}
/** Undefined if the server gives no count. One that refuses the padded request does not cut in silence. */
async function countInput(model, request, signal) {
    try {
        return (await model.complete(request, signal)).usage?.input;
    }
    catch (error) {
        if (!(error instanceof model_model/* ModelError */.m))
            throw error;
        if (error.kind === "overflow" || error.kind === "rejected")
            return undefined;
        if (typeof error.facts.cost === "object")
            return error.facts.cost.input;
        throw error;
    }
}
/** Without thinking, which many servers leave out of the prompt. */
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
    return new model_model/* ModelError */.m("overflow", message, { cost: usage, contextWindow });
}

;// CONCATENATED MODULE: ./lib/tasks/progress.js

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

;// CONCATENATED MODULE: ./lib/tasks/pool.js








/** Runs the units, which come riskiest first, and returns a result for each in the same order. */
async function runPool(units, work, pool) {
    const { budget, progress } = pool;
    const retries = createRetries((message) => progress({ type: "notice", message }));
    const truncation = createTruncationCheck();
    const tracker = trackProgress(units, () => (0,tokens/* totalTokens */.RP)(budget.spent()), progress);
    const refused = new AbortController();
    const stop = AbortSignal.any([pool.stop, refused.signal]);
    const running = new Set();
    const results = [];
    async function run(unit, rank, estimate) {
        const clock = startClock(pool.agentTimeout);
        const account = budget.open({ rank, estimate, offClock: clock.offClock });
        tracker.started(unit);
        const result = await work(unit, {
            model: retries.wrap(truncation.wrap(account.wrap(pool.model))),
            signal: AbortSignal.any([stop, clock.signal]),
        });
        if (result.halt instanceof errors/* FatalProviderError */.Oh)
            refused.abort(result.halt);
        clock.stop();
        account.close();
        tracker.finished(result);
        return result;
    }
    for (const [rank, unit] of units.entries()) {
        const estimate = (0,select_effort/* estimateUnit */.fN)(unit, pool.effort);
        // With nothing running, a unit is tried whatever its estimate: the ledger still bounds its calls.
        while (running.size >= pool.concurrency || (running.size > 0 && !budget.admits(estimate))) {
            await Promise.race(running);
        }
        if (stop.aborted || budget.left() < (0,select_effort/* leastToStart */.rp)(unit)) {
            results.push({ unit, drafts: [], warnings: [], halt: stop.reason instanceof errors/* Halt */._V ? stop.reason : outOfBudget() });
            continue;
        }
        const result = run(unit, rank, estimate).finally(() => running.delete(result));
        running.add(result);
        results.push(result);
    }
    return Promise.all(results).finally(tracker.stop);
}
/** A `timeoutMs` of 0 is no limit. */
function startClock(timeoutMs) {
    const controller = new AbortController();
    let leftMs = Math.min(timeoutMs || deadline/* MAX_TIMER_MS */._, deadline/* MAX_TIMER_MS */._);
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

;// CONCATENATED MODULE: ./lib/review/session.js
// The side of a review that meets the world: the repository as it is, the model, the budget, the clock and the log.














function liveSession(args, job) {
    const { git, llm, stop, progress } = job.ports;
    const secrets = [...(job.secrets ?? []), ...(typeof llm === "string" ? [] : (0,resolve/* secretsOf */.Fj)(llm.endpoint))];
    const budget = createBudget(args.tokenBudget);
    const [id, startedAt] = [(0,external_node_crypto_.randomUUID)(), Date.now()];
    const warnings = [];
    let recording;
    const stats = () => ({
        id,
        time: new Date().toISOString(),
        elapsedMs: Date.now() - startedAt,
        usage: budget.spent(),
        unreportedCalls: budget.unreported(),
    });
    return {
        async open() {
            const given = givenBy(args, job);
            const opened = await (0,inputs/* openBasis */.xU)(args, { ...job, secrets }, git, given).catch((error) => error instanceof errors/* Halt */._V ? error : Promise.reject(error));
            const { scope, basis } = opened instanceof errors/* Halt */._V ? { scope: opened, basis: (0,inputs/* reviewInputs */.Oc)(args, given) } : opened;
            recording = await startRecording({ args, job, secrets, stats }, basis, opened);
            return { scope, basis };
        },
        async run(scope, work) {
            if (typeof llm === "string")
                return [];
            const cache = await openCache(args, job, llm.endpoint, scope);
            const cached = await cache.lookUp(scope.share);
            recording?.settle(cached);
            const reused = new Set(cached.map(({ unit }) => unit));
            const left = scope.share.filter((unit) => !reused.has(unit));
            for (const event of plan(args, scope, [...reused], left))
                progress(event);
            const model = maskedModel(llm.model, secrets);
            const pool = { ...args, model: recording?.attempts(model) ?? model, budget, stop, progress };
            const keeping = cache.keeping(work);
            const fresh = await runPool(left, recording?.work(keeping) ?? keeping, pool);
            recording?.settle(fresh);
            warnings.push(...cache.close().map((message) => ({ type: "cache", message })));
            const results = new Map([...cached, ...fresh].map((result) => [result.unit, result]));
            return scope.share.flatMap((unit) => results.get(unit) ?? []);
        },
        haltBefore(path) {
            if (!stop.aborted)
                return undefined;
            recording?.stopSearch(path, stop.reason);
            return stop.reason;
        },
        stats,
        close(review) {
            const whole = withRunNotes(review, warnings, job.commentsUnread);
            return recording?.end(whole) ?? whole;
        },
    };
}
/** Adds what only the live run can know. The log keeps it, and a replay takes it from there. */
function withRunNotes(review, warnings, commentsUnread) {
    return { ...review, warnings: [...review.warnings, ...warnings], ...(commentsUnread && { comments_unread: true }) };
}
function givenBy({ output }, { target, folder, archive, cache, ports: { git, llm } }) {
    const own_files = (0,audit_own_files/* ownFiles */.aJ)(git.root, target, folder, [output, archive, cache]);
    if (typeof llm === "string")
        return { model: "", skip: llm, own_files };
    const { model, protocol, extraBody } = llm.endpoint;
    return { model, protocol, extra_body_sha256: (0,base_digest/* digestOf */.o)(extraBody), own_files };
}
function plan({ effort, tokenBudget }, { selection }, reused, left) {
    const open = new Set(left.flatMap(select_unit/* pathsOf */.wG));
    const cached = new Set(reused.flatMap(select_unit/* pathsOf */.wG).filter((path) => !open.has(path))).size;
    const excluded = selection.filter(({ exclusion }) => exclusion).length;
    const estimatedTokens = (0,select_effort/* estimateUnits */.cM)(left, effort);
    const notice = { type: "notice", message: `The cache has the review of ${(0,format/* counted */.hS)(cached, "file")}.` };
    return [
        ...(cached > 0 ? [notice] : []),
        { type: "planned", files: open.size, excluded, estimatedTokens, tokenBudget },
    ];
}


/***/ }),

/***/ 19679:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ joinShardResults),
/* harmony export */   L: () => (/* binding */ asShard)
/* harmony export */ });
/* harmony import */ var _audit_stored_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76528);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(63902);
/* harmony import */ var _history_open_findings_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(42685);
/* harmony import */ var _select_unit_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6664);




/** The review, marked as that of the shard `name` if there is one. Nothing was gathered where it stopped too early. */
function asShard(review, name, gathered) {
    if (name === undefined)
        return review;
    const handover = gathered && shardResultOf(gathered);
    return { ...review, message: `Shard ${name}: ${review.message}`, shard: { name, handover } };
}
function shardResultOf({ args, job, scope, results, credentials, unsearched, stats }) {
    const { from, to, commit } = args;
    const drafted = new Set(results.flatMap(({ drafts }) => drafts.map(({ path }) => path)));
    return {
        named: { from, to, commit },
        selection: scope.selection.map((selected) => ({ ...selected, change: outlineOf(selected.change) })),
        units: scope.units.map((unit) => ({ id: unit.id, paths: (0,_select_unit_js__WEBPACK_IMPORTED_MODULE_3__/* .pathsOf */ .wG)(unit) })),
        results: results.map(({ unit, drafts, withdrawn, cached, halt }) => ({
            unit: unit.id,
            drafts,
            withdrawn,
            cached,
            halt: halt && (0,_audit_stored_js__WEBPACK_IMPORTED_MODULE_0__/* .storeHalt */ .vD)(halt),
        })),
        rules: [...drafted].map((path) => [path, scope.rules.ruleFor(path).name]),
        credentials,
        unsearched: unsearched && [...unsearched].map(([path, halt]) => [path, (0,_audit_stored_js__WEBPACK_IMPORTED_MODULE_0__/* .storeHalt */ .vD)(halt)]),
        earlier: scope.memory.findings,
        dismissals: job.earlier?.dismissals ?? [],
        unreported_calls: stats.unreportedCalls,
    };
}
function outlineOf({ path, oldPath, status, kind, unreadable, whole, insertions, deletions }) {
    return { path, oldPath, status, kind, unreadable, whole, insertions, deletions, hunks: [] };
}
function joinShardResults(shardResults, circumstances) {
    const { mode, earlier, warnings, absence } = circumstances;
    const [{ selection, units: planned }] = shardResults;
    const changes = new Map(selection.map(({ change }) => [change.path, change]));
    const units = planned.map(({ id, paths }) => ({ id, changes: paths.flatMap((path) => changes.get(path) ?? []) }));
    const given = new Map(shardResults.flatMap(({ results }) => results).map((result) => [result.unit, result]));
    const results = units.map((unit) => {
        const result = given.get(unit.id);
        if (!result)
            return { unit, drafts: [], warnings: [], halt: new _base_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .Halt */ ._V("internal", absence) };
        return { ...result, unit, warnings: [], halt: result.halt && (0,_audit_stored_js__WEBPACK_IMPORTED_MODULE_0__/* .restoreHalt */ .ow)(result.halt) };
    });
    // The host says which findings there are by now. The shards had the code at hand.
    const known = shardResults.map((handover) => new Map(handover.earlier.map((finding) => [finding.id, finding])));
    const findings = earlier.findings.map((finding) => {
        const { content, existing_code, excerpt } = known.find((all) => all.has(finding.id))?.get(finding.id) ?? finding;
        return { ...finding, content, existing_code, excerpt };
    });
    const homeOf = (0,_history_open_findings_js__WEBPACK_IMPORTED_MODULE_2__/* .homesAmong */ .r)(units);
    const on = (unit) => findings.filter((finding) => (0,_select_unit_js__WEBPACK_IMPORTED_MODULE_3__/* .pathsOf */ .wG)(unit).includes(homeOf(finding)));
    const rules = new Map(shardResults.flatMap((handover) => handover.rules));
    const ruleFor = (path) => ({ name: rules.get(path) ?? "" });
    const credentials = shardResults.flatMap((handover) => handover.credentials);
    const unsearched = shardResults.flatMap((handover) => handover.unsearched ?? []);
    return {
        scope: { mode, selection, units, share: units, memory: { findings, on }, rules: { warnings, ruleFor } },
        results,
        credentials: [...new Map(credentials.map((each) => [JSON.stringify(each), each])).values()],
        unsearched: new Map(unsearched.map(([path, halt]) => [path, (0,_audit_stored_js__WEBPACK_IMPORTED_MODULE_0__/* .restoreHalt */ .ow)(halt)])),
        unheard: new Set(findings.map(({ id }) => id).filter((id) => !known.every((all) => all.has(id)))),
    };
}


/***/ }),

/***/ 5501:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ NO_HOOKS)
/* harmony export */ });
const NO_HOOKS = { decide: (_, proposed) => proposed, ranTools: () => { } };


/***/ })

};
