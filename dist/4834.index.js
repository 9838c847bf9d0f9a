export const id = 4834;
export const ids = [4834];
export const modules = {

/***/ 21247:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $I: () => (/* binding */ withArguments),
/* harmony export */   Jt: () => (/* binding */ flag),
/* harmony export */   c3: () => (/* binding */ listOf),
/* harmony export */   eT: () => (/* binding */ lineNumber),
/* harmony export */   gz: () => (/* binding */ failed),
/* harmony export */   lq: () => (/* binding */ optional),
/* harmony export */   ok: () => (/* binding */ ok),
/* harmony export */   qF: () => (/* binding */ parseJson),
/* harmony export */   wF: () => (/* binding */ describeIssues),
/* harmony export */   x0: () => (/* binding */ objectSchema)
/* harmony export */ });
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4196);
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(94343);
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(53846);

const ok = (text) => ({ status: "ok", text });
const failed = (text) => ({ status: "error", text });
function objectSchema(properties, ...required) {
    return { type: "object", properties, ...(required.length > 0 && { required }) };
}
/** Runs `then` on valid arguments; otherwise tells the model what was wrong with them. */
async function withArguments(schema, args, then) {
    const parsed = zod_mini__WEBPACK_IMPORTED_MODULE_0__/* .safeParse */ .xL(schema, args);
    return parsed.success ? then(parsed.data) : failed(describeIssues(parsed.error));
}
function describeIssues({ issues }) {
    return `Missing or invalid: ${issues.map((issue) => issue.path.join(".") || "the arguments").join(", ")}.`;
}
/** Models write null or "" for an argument that they mean to leave out. */
function optional(schema) {
    const absentIfEmpty = zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .transform */ .pdi((value) => (value === null || value === "" ? undefined : value));
    return zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .pipe */ .FsL(absentIfEmpty, zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM(schema)));
}
/** A list, also when it comes as JSON text or as its only item. */
function listOf(item) {
    const asList = zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .transform */ .pdi((value) => {
        const parsed = typeof value === "string" && /^\s*[[{]/.test(value) ? (parseJson(value) ?? value) : value;
        return parsed === undefined || parsed === null || Array.isArray(parsed) ? parsed : [parsed];
    });
    return zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .pipe */ .FsL(asList, zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(item));
}
const lineNumber = zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .pipe */ .FsL(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .number */ .ai(), zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .transform */ .pdi(Math.trunc));
const flag = zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY(), zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .stringbool */ .uEf()]);
/** Undefined for text that is no JSON. */
function parseJson(text) {
    try {
        return JSON.parse(text);
    }
    catch {
        return undefined;
    }
}


/***/ }),

/***/ 88795:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  H: () => (/* binding */ UNREPORTED),
  E: () => (/* binding */ conclude)
});

// EXTERNAL MODULE: ./lib/errors.js
var errors = __webpack_require__(452);
// EXTERNAL MODULE: ./lib/findings/finding.js
var findings_finding = __webpack_require__(86939);
// EXTERNAL MODULE: ./lib/findings/credentials.js
var credentials = __webpack_require__(77972);
// EXTERNAL MODULE: ./lib/findings/earlier.js
var earlier = __webpack_require__(32210);
// EXTERNAL MODULE: ./lib/record/digest.js
var digest = __webpack_require__(47481);
// EXTERNAL MODULE: ./lib/findings/duplicates.js
var duplicates = __webpack_require__(67818);
// EXTERNAL MODULE: ./lib/findings/match.js
var match = __webpack_require__(46431);
// EXTERNAL MODULE: ./lib/findings/quote.js
var quote = __webpack_require__(42874);
;// CONCATENATED MODULE: ./lib/findings/settle.js
// From the agents' drafts to the review's findings: merged, sorted and given their identity.





/** The result depends on the arguments alone, never on the order in which agents finished. */
function settle(drafts, earlier = [], dismissed) {
    const byPath = new Map();
    const dropped = drafts.filter((draft) => draft.dropped);
    for (const draft of drafts.filter((candidate) => !candidate.dropped).sort(worstFirst)) {
        const others = byPath.get(draft.path) ?? [];
        const twin = others.find((other) => (0,duplicates/* isSameDefect */.C)(draft, other));
        if (twin)
            dropped.push({ ...draft, dropped: `It repeats a finding of ${twin.unit}.` });
        else
            byPath.set(draft.path, [...others, draft]);
    }
    const kept = [...byPath.values()].flat();
    const identify = identifier(earlier);
    const matches = (0,match/* matchEarlier */.G)(kept.sort(byPlace), earlier, dismissed);
    return {
        findings: kept.map((draft) => identify(draft, matches.get(draft))),
        dropped: dropped.sort(byPlace).map((draft) => ({ ...identify(draft), reason: draft.dropped ?? "" })),
    };
}
/** A fingerprint hashes the place's text, never prose, severity or line numbers, so it outlives rewording and moves. */
function identifier(earlier) {
    const taken = new Set(earlier.map(({ id }) => id));
    return ({ occurrence, dropped: _, ...finding }, match) => {
        if (match)
            return { id: match.id, fingerprint: match.fingerprint, ...finding };
        const located = finding.start_line > 0 || finding.removed;
        const place = JSON.stringify([finding.path, located ? (0,quote/* normalisedLines */._Z)(finding.existing_code) : [], occurrence]);
        for (let ordinal = 0;; ordinal++) {
            const identity = (0,findings_finding/* identityOf */.cu)((0,digest/* sha256 */.s)(`${place}${ordinal}`).slice(0, 32));
            if (taken.has(identity.id))
                continue;
            taken.add(identity.id);
            return { ...identity, ...finding };
        }
    };
}
function byPlace(a, b) {
    const byCategory = findings_finding/* CATEGORIES */.R6.indexOf(a.category) - findings_finding/* CATEGORIES */.R6.indexOf(b.category);
    return (compare(a.path, b.path) || a.start_line - b.start_line || a.end_line - b.end_line || byCategory || worstFirst(a, b));
}
function worstFirst(a, b) {
    const bySeverity = findings_finding/* SEVERITIES */.oC.indexOf(a.severity) - findings_finding/* SEVERITIES */.oC.indexOf(b.severity);
    return bySeverity || compare(a.content, b.content) || compare(a.unit, b.unit);
}
function compare(a, b) {
    return Number(a > b) - Number(a < b);
}

;// CONCATENATED MODULE: ./lib/findings/reconcile.js
// This review's findings and the earlier ones, as one account.




/** An earlier finding stands until its lines change or the verifier withdraws it. One that is in no list is fixed. */
function reconcile(drafts, hindsight) {
    const { earlier, dismissals, coverage } = hindsight;
    const dismissed = new Set(dismissals.map(({ id }) => id));
    const settled = settle(drafts, earlier, dismissed);
    const account = { findings: [], carried: [], dropped: settled.dropped };
    const unmatched = new Map(earlier.map((old) => [old.id, old]));
    for (const finding of settled.findings) {
        const old = unmatched.get(finding.id);
        unmatched.delete(finding.id);
        const passedOn = old?.carried && !old.changed && coverage(old) !== "scanned";
        (passedOn ? account.carried : account.findings).push(old ? foundAgain(finding, old) : finding);
    }
    for (const old of unmatched.values()) {
        const { changed, carried, ...rest } = old;
        const finding = { ...rest, earlier: changed ? "outdated" : "standing" };
        // Once a dismissed finding is forgotten, the next defect on its lines would get its id, and so its dismissal.
        const pinned = dismissed.has(old.id) && !changed && (carried || coverage(old) !== "outside");
        const reason = carried ? undefined : whyDropped(old, hindsight, pinned);
        if (reason)
            account.dropped.push({ ...finding, reason });
        else if (pinned || stands(old, coverage(old)))
            (carried ? account.carried : account.findings).push(finding);
    }
    const finish = (findings) => findings.map((each) => judge(each, dismissals)).sort(byPlace);
    return { findings: finish(account.findings), carried: finish(account.carried), dropped: account.dropped };
}
/** On the same lines it keeps the higher severity, so that a model's whim cannot open the gate. */
function foundAgain(finding, old) {
    const severity = !old.changed && (0,findings_finding/* isAtLeast */.du)(old.severity, finding.severity) ? old.severity : finding.severity;
    return { ...finding, severity, rule_id: (0,findings_finding/* ruleIdOf */.Hk)(old), earlier: "found" };
}
function whyDropped({ id, severity }, { withdrawn, minSeverity }, pinned) {
    if (withdrawn.has(id) && !pinned)
        return withdrawn.get(id);
    return (0,findings_finding/* isAtLeast */.du)(severity, minSeverity) ? undefined : belowMinimum(minSeverity);
}
function belowMinimum(minSeverity) {
    return `It is below min-severity: ${minSeverity}.`;
}
function stands({ changed, carried, rule }, coverage) {
    if (coverage === "scanned")
        return false;
    if (carried)
        return !changed;
    // Code finds a credential again for as long as the change adds it.
    return coverage === "unfinished" || (coverage === "reviewed" && !changed && rule !== credentials/* CREDENTIALS_RULE */.k3);
}
function judge(finding, dismissals) {
    const own = dismissals.filter(({ id }) => id === finding.id);
    const valid = own.find((dismissal) => (0,earlier/* covers */.hU)(dismissal, finding));
    if (valid)
        return { ...finding, dismissed: { by: valid.by, reason: valid.reason, source: valid.source } };
    // It has outgrown its dismissal. Under the old rule id it would stay hidden in the dismissed alert.
    return own.length > 0 ? { ...finding, rule_id: undefined } : finding;
}

;// CONCATENATED MODULE: ./lib/hindsight.js

/** What a run learned about the earlier findings. With no scope, it learned nothing. */
function hindsightOf({ args, job, scope, results, unheard, unsearched }) {
    const { findings, dismissals } = job.earlier ?? earlier/* NOTHING_EARLIER */.Rq;
    const finished = new Set(results.filter(({ halt }) => !halt).map(({ unit }) => unit.id));
    const unreadable = scope?.selection.filter(({ change, exclusion }) => change.unreadable && !exclusion) ?? [];
    const coverage = new Map();
    for (const unit of scope?.units ?? []) {
        for (const finding of scope?.memory.on(unit) ?? []) {
            if (coverage.get(finding) !== "unfinished")
                coverage.set(finding, finished.has(unit.id) ? "reviewed" : "unfinished");
        }
    }
    const isUnread = ({ id, path }) => !scope || unheard?.has(id) || unsearched?.has(path) || unreadable.some(({ change }) => change.path === path);
    return {
        earlier: scope?.memory.findings ?? findings,
        dismissals,
        withdrawn: new Map(results.flatMap(({ withdrawn = [] }) => withdrawn.map(({ id, reason }) => [id, reason]))),
        minSeverity: args.minSeverity,
        coverage: (finding) => (isUnread(finding) ? "unfinished" : (coverage.get(finding) ?? "outside")),
    };
}

// EXTERNAL MODULE: ./lib/model/usage.js
var model_usage = __webpack_require__(81218);
// EXTERNAL MODULE: ./lib/report/figures.js
var figures = __webpack_require__(40819);
// EXTERNAL MODULE: ./lib/select/unit.js
var select_unit = __webpack_require__(28404);
;// CONCATENATED MODULE: ./lib/outcomes.js


const UNREADABLE = {
    binary: "It has a source file's name, but binary content. Save it as UTF-8 text, or exclude it.",
    "too-large": "It is too large to review, alone or with the rest of the change. Exclude it, or narrow path.",
    missing: "The clone lacks its content. Fetch it, or exclude it.",
};
const SKIPPED = {
    "nothing-to-review": "No file needs a review.",
    draft: "The change is a draft, so it was not reviewed.",
    "no-credentials": "The change was not reviewed, because this run has no token for the model.",
};
/**
 * A file is reviewed only if it had a unit and each of its units finished, and cached if each came from the cache.
 * One that was due to be searched for credentials and was not is unfinished, even if no agent was to see it.
 */
function fileOutcomes(selection, results, skip, unsearched = new Map()) {
    const halts = new Map();
    for (const { unit, halt } of results) {
        for (const path of (0,select_unit/* pathsOf */.wG)(unit))
            halts.set(path, halts.get(path) ?? halt);
    }
    const fresh = new Set(results.filter(({ cached }) => !cached).flatMap(({ unit }) => (0,select_unit/* pathsOf */.wG)(unit)));
    function outcomeOf({ change, exclusion }) {
        const cut = skip ? undefined : unsearched.get(change.path);
        if (cut)
            return haltedBy(halts.get(change.path) ?? cut);
        if (exclusion || skip === "draft")
            return { outcome: "excluded", reason: exclusion ?? skip };
        if (skip)
            return { outcome: "unfinished", reason: skip };
        if (change.unreadable)
            return { outcome: "unfinished", reason: "input", detail: UNREADABLE[change.unreadable] };
        if (!halts.has(change.path))
            return { outcome: "unfinished", reason: "internal", detail: "It was given to no agent." };
        const halt = halts.get(change.path);
        if (halt)
            return haltedBy(halt);
        return { outcome: fresh.has(change.path) ? "reviewed" : "cached" };
    }
    return selection.map((selected) => ({
        path: selected.change.path,
        old_path: selected.change.oldPath,
        ...outcomeOf(selected),
    }));
}
function haltedBy({ reason, message }) {
    return { outcome: "unfinished", reason, detail: message };
}
/** With a `gap`, it is incomplete even if no file is unfinished. */
function standingOf(files, findings, skip, gap) {
    if (gap && !skip && !files.some(({ outcome }) => outcome === "unfinished")) {
        return { status: "partial", reason: "internal", message: gap };
    }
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

// EXTERNAL MODULE: ./lib/record/manifest.js
var manifest = __webpack_require__(84028);
// EXTERNAL MODULE: ./lib/result.js
var result = __webpack_require__(54138);
;// CONCATENATED MODULE: ./lib/scan/coverage.js
/**
 * A scan replaces all that was known of each file that it finished. That includes a file that was read and then
 * excluded, since the search for credentials is all that such a file gets.
 */
function afterScan(hindsight, files, scanned) {
    const finished = new Set(scanned.filter(({ whole }) => whole === "read").map(({ path }) => path));
    for (const { path, outcome, reason } of files) {
        if (outcome === "unfinished" || reason === "draft" || reason === "other_shard")
            finished.delete(path);
    }
    return {
        ...hindsight,
        coverage: (finding) => (finished.has(finding.path) ? "scanned" : hindsight.coverage(finding)),
    };
}

// EXTERNAL MODULE: ./lib/git/text-files.js
var text_files = __webpack_require__(80267);
;// CONCATENATED MODULE: ./lib/scan/summary.js


const POINTS = { critical: 25, high: 10, medium: 3, low: 1 };
/** With one point in this many lines, the score is 50. */
const LINES_PER_POINT = 50;
/** The best score with such a finding: no amount of clean code makes up for it. */
const CEILINGS = { critical: 49, high: 89, medium: 99, low: 99 };
const MOST_HOTSPOTS = 10;
function projectSummary(files, comments, scanned) {
    const findings = comments.filter(({ dismissed }) => !dismissed);
    const count = (outcome) => files.filter((file) => file.outcome === outcome).length;
    const reviewed = new Set(files.filter(({ outcome }) => outcome !== "excluded" && outcome !== "unfinished").map(({ path }) => path));
    const lines = scanned.reduce((sum, { path, insertions }) => sum + (reviewed.has(path) ? insertions : 0), 0);
    const tally = (keys, field) => Object.fromEntries(keys.map((key) => [key, findings.filter((each) => each[field] === key).length]));
    return {
        files: {
            total: files.length,
            reviewed: reviewed.size,
            excluded: count("excluded"),
            unfinished: count("unfinished"),
        },
        lines_reviewed: lines,
        findings: findings.length,
        by_severity: tally(findings_finding/* SEVERITIES */.oC, "severity"),
        by_category: tally(findings_finding/* CATEGORIES */.R6, "category"),
        hotspots: hotspotsOf(findings),
        score: lines > 0 ? scoreOf(findings, lines) : undefined,
    };
}
function hotspotsOf(findings) {
    const files = new Map();
    for (const { path, severity } of findings) {
        const { findings = 0, points = 0 } = files.get(path) ?? {};
        files.set(path, { path, findings: findings + 1, points: points + POINTS[severity] });
    }
    return [...files.values()].sort((a, b) => b.points - a.points || (0,text_files/* byPath */.f2)(a, b)).slice(0, MOST_HOTSPOTS);
}
function scoreOf(findings, lines) {
    const points = findings.reduce((sum, { severity }) => sum + POINTS[severity], 0);
    const score = Math.round((100 * lines) / (lines + LINES_PER_POINT * points));
    return findings.reduce((best, { severity }) => Math.min(best, CEILINGS[severity]), score);
}

// EXTERNAL MODULE: ./lib/shard/share.js
var share = __webpack_require__(77375);
;// CONCATENATED MODULE: ./lib/conclude.js












const UNREPORTED = "usage_unreported";
/** Turns what a run gathered into its `Review`. Nothing here needs git or the model, so it works after a deadline. */
function conclude(run) {
    const { args, job, basis, tab, scope, halt, results } = run;
    const { skip } = basis.inputs;
    const files = fileOutcomes(scope ? (0,share/* selectionOf */.Wm)(scope) : [], results, skip, run.unsearched);
    const scanned = job.target.mode === "scan" ? (scope?.selection.map(({ change }) => change) ?? []) : undefined;
    const hindsight = hindsightOf(run);
    const { findings, carried, dropped } = reconcile(draftsOf(run), scanned ? afterScan(hindsight, files, scanned) : hindsight);
    const standing = halt
        ? { status: "failed", reason: halt.reason, message: halt.message }
        : standingOf(files, findings.length, skip, run.gap);
    const { usage } = tab;
    const count = (outcome) => files.filter((file) => file.outcome === outcome).length;
    const review = {
        schema_version: result/* RESULT_VERSION */.R,
        ...standing,
        configuration_error: results.find((result) => result.halt instanceof errors/* Refusal */.P_)?.halt?.message,
        session_id: tab.id,
        llm: { model: basis.model },
        repository: job.repository,
        change_number: job.changeNumber,
        summary: {
            files_reviewed: count("reviewed") + count("cached"),
            files_cached: count("cached") || undefined,
            comments: findings.length,
            total_tokens: (0,model_usage/* totalTokens */.RP)(usage),
            input_tokens: usage.input,
            output_tokens: usage.output,
            cache_read_tokens: usage.cacheRead,
            cache_write_tokens: usage.cacheWrite,
            elapsed_ms: tab.elapsedMs,
            cost: args.llmPrice && (0,model_usage/* costOf */.ho)(usage, args.llmPrice),
        },
        comments: findings,
        carried: carried.length > 0 ? carried : undefined,
        dropped,
        files,
        warnings: warningsOf(run),
        project_summary: scanned && projectSummary(files, findings, scanned),
    };
    return { ...review, manifest: (0,manifest/* manifestOf */.$)(review, run) };
}
function draftsOf({ args, scope, results, credentials }) {
    const judged = results.flatMap(({ unit, drafts }) => drafts.map((draft) => ({ ...draft, unit: unit.id, rule: scope?.rules.ruleFor(draft.path).name ?? "" })));
    return [...credentials, ...judged].map((draft) => draft.dropped || (0,findings_finding/* isAtLeast */.du)(draft.severity, args.minSeverity)
        ? draft
        : { ...draft, dropped: belowMinimum(args.minSeverity) });
}
function warningsOf({ tab, scope, results }) {
    const calls = tab.unreportedCalls;
    const message = `The provider reported no usage for ${(0,figures/* counted */.hS)(calls, "call")}; the token figures count the most that this can have cost.`;
    const all = [
        ...(scope?.rules.warnings ?? []),
        ...results.flatMap((result) => result.warnings),
        ...(calls > 0 ? [{ type: UNREPORTED, message }] : []),
    ];
    return [...new Map(all.map((warning) => [JSON.stringify(warning), warning])).values()];
}


/***/ }),

/***/ 77972:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JM: () => (/* binding */ searchCredentials),
/* harmony export */   k3: () => (/* binding */ CREDENTIALS_RULE)
/* harmony export */ });
/* unused harmony export MOST_LEAKS_IN_FILE */
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);

const CREDENTIALS_RULE = "builtin:credentials";
/** A file with more is data, such as a dump of sessions, and each further finding would say the same. */
const MOST_LEAKS_IN_FILE = 100;
/** A minified file is one line. */
const LONGEST_QUOTE = 2_000;
/**
 * A credential on an added line is a finding that code makes, in excluded files too, and without its value. The files
 * are searched in the order given, until `haltBefore` one of them gives a reason to stop.
 */
async function searchCredentials(changes, shield, haltBefore) {
    const due = changes.filter(({ insertions }) => insertions > 0);
    const credentials = [];
    for (const [index, change] of due.entries()) {
        // This runs beside the agents, whose requests should not wait for it.
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setImmediate)();
        const halt = haltBefore(change.path);
        if (halt)
            return { credentials, unsearched: new Map(due.slice(index).map(({ path }) => [path, halt])) };
        credentials.push(...findingsOf(change, await shield.leaks(change)));
    }
    return { credentials };
}
function findingsOf({ path, whole }, leaks) {
    const reported = leaks.toSorted((a, b) => Number(b.certain) - Number(a.certain)).slice(0, MOST_LEAKS_IN_FILE);
    // A scan has no change, and may have no history.
    const [has, why] = whole ? ["holds", ""] : ["adds", " since it stays in the history,"];
    const more = leaks.length > reported.length ? ` The file ${has} ${leaks.length} of them, and not all are listed.` : "";
    const seen = new Map();
    return reported
        .sort((a, b) => a.line - b.line)
        .map(({ line, kind, text: masked, certain }) => {
        const text = masked.slice(0, LONGEST_QUOTE).toWellFormed();
        const occurrence = seen.get(text.trim()) ?? 0;
        seen.set(text.trim(), occurrence + 1);
        return {
            path,
            start_line: line,
            end_line: line,
            severity: certain ? "critical" : "medium",
            category: "security",
            content: `This line ${has} ${certain ? "" : "what looks like "}a credential (${kind}). Revoke it,${why} and load it from a secret store.${more}`,
            existing_code: text,
            excerpt: { start_line: line, lines: [text] },
            verified: certain,
            occurrence,
            unit: "credentials",
            rule: CREDENTIALS_RULE,
        };
    });
}


/***/ }),

/***/ 67818:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ isSameDefect),
/* harmony export */   k: () => (/* binding */ similarity)
/* harmony export */ });
/* harmony import */ var lru_cache__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(27799);

/** Words too common to tell one defect from another. */
const FILLER = new Set("a an and are as at be because but by can could for from here if in is it its may not of on or so that the then this to when which will with would".split(" "));
/** Comparing the starts of words lets "divides" meet "division". */
const STEM_LENGTH = 4;
/** Each finding on a line is compared with every other. */
const stems = new lru_cache__WEBPACK_IMPORTED_MODULE_0__/* .LRUCache */ .q({ max: 2_000, memoMethod: stemsOf });
/** Equal location alone is no duplicate: one line can hold two defects. */
function isSameDefect(a, b) {
    const overlap = a.path === b.path && a.start_line <= b.end_line && b.start_line <= a.end_line;
    return overlap && similarity(a.content, b.content) >= (a.category === b.category ? 0.55 : 0.75);
}
/** From 0 to 1: the share of their words that two texts have in common (Dice's coefficient). */
function similarity(a, b) {
    if (a === b)
        return 1;
    const [first, second] = [stems.memo(a), stems.memo(b)];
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


/***/ }),

/***/ 46431:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ matchEarlier)
/* harmony export */ });
/* harmony import */ var _duplicates_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(67818);
/* harmony import */ var _quote_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(42874);


/** Far below what makes two drafts of one review duplicates: a model words a defect anew in every run. */
const LEAST_LIKENESS = 0.3;
/** The same code and the same category together are enough, with no word in common. */
const HINT = LEAST_LIKENESS / 2;
/**
 * One to one and the best pair first, so that two defects on one line stay two. A finding whose id is `dismissed` also
 * has to match by its words alone: a wrong match would take a defect that nobody has seen past the gate.
 */
function matchEarlier(drafts, earlier, dismissed = new Set()) {
    const pairs = drafts
        .flatMap((draft) => earlier.filter(({ path }) => path === draft.path).map((old) => ({ draft, old, score: likeness(draft, old) })))
        .filter(({ score }) => score >= LEAST_LIKENESS)
        .filter(({ draft, old }) => !dismissed.has(old.id) || (0,_duplicates_js__WEBPACK_IMPORTED_MODULE_0__/* .similarity */ .k)(draft.content, old.content) >= LEAST_LIKENESS)
        .sort((a, b) => b.score - a.score);
    const matches = new Map();
    const taken = new Set();
    for (const { draft, old } of pairs) {
        if (matches.has(draft) || taken.has(old))
            continue;
        matches.set(draft, old);
        taken.add(old);
    }
    return matches;
}
function likeness(draft, old) {
    const code = ({ existing_code }) => (0,_quote_js__WEBPACK_IMPORTED_MODULE_1__/* .normalisedLines */ ._Z)(existing_code).join("\n");
    const sameText = code(old) !== "" && code(draft) === code(old);
    const overlap = draft.start_line <= old.end_line && old.start_line <= draft.end_line;
    const words = () => (0,_duplicates_js__WEBPACK_IMPORTED_MODULE_0__/* .similarity */ .k)(draft.content, old.content);
    const category = draft.category === old.category ? HINT : 0;
    // A fix may bring a defect of its own, so on edited lines only the words can tell.
    if (old.changed)
        return sameText ? words() + HINT + category : overlap ? words() : 0;
    // One of the two reviews found no line for it.
    if (draft.start_line === 0 || old.start_line === 0)
        return words() + (sameText ? HINT + category : 0);
    const sameLines = draft.start_line === old.start_line && draft.end_line === old.end_line;
    return overlap ? words() + category + (sameLines ? HINT : 0) : 0;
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

/***/ 7150:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ LOG_VERSION),
/* harmony export */   J: () => (/* binding */ openLogFile)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(452);
/* harmony import */ var _report_terminal_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(91488);




const LOG_VERSION = 1;
/** Starts one log in several places. `elapsedMs` gives each line its time. */
function openLogFile(copies, elapsedMs) {
    const descriptors = new Map();
    const warnings = [];
    function attempt(path, work) {
        try {
            work();
        }
        catch (error) {
            descriptors.delete(path);
            const message = `The log ${path} could not be written: ${(0,_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)}. Mend that, or set record to false.`;
            warnings.push({ type: "log_unwritten", message });
        }
    }
    for (const copy of copies)
        attempt(copy.path, () => descriptors.set(copy.path, create(copy)));
    return {
        append({ type, ...fields }) {
            const line = `${(0,_report_terminal_js__WEBPACK_IMPORTED_MODULE_3__/* .inertJson */ .nl)(JSON.stringify({ type, ms: elapsedMs(), ...fields }))}\n`;
            for (const [path, descriptor] of descriptors)
                attempt(path, () => appendOrRemove(path, descriptor, line));
        },
        warnings,
        close() {
            for (const [path, descriptor] of descriptors)
                attempt(path, () => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.closeSync)(descriptor));
            descriptors.clear();
        },
    };
}
/** On a full disk the log gives its room back to the reports. */
function appendOrRemove(path, descriptor, line) {
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.appendFileSync)(descriptor, line);
    }
    catch (error) {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.closeSync)(descriptor);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(path, { force: true });
        throw error;
    }
}
/** Always a new file: a change may have put a symbolic link in its place. */
function create(copy) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(copy.path), { recursive: true, mode: copy.private ? 0o700 : 0o777 });
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(copy.path, { force: true });
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.openSync)(copy.path, "ax", copy.private ? 0o600 : 0o666);
}


/***/ }),

/***/ 84028:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ manifestOf),
/* harmony export */   h: () => (/* binding */ MANIFEST_VERSION)
/* harmony export */ });
const MANIFEST_VERSION = 1;
function manifestOf(review, { args, basis, scope, tab }) {
    const { inputs, ...digests } = basis;
    return {
        schema_version: MANIFEST_VERSION,
        ...digests,
        status: review.status,
        max_tokens_budget: args.tokenBudget,
        actual_tokens_used: review.summary.total_tokens,
        subtask_count: scope?.share.length ?? 0,
        comment_count: review.comments.length,
        timestamp: tab.time,
        files: review.files,
        inputs,
    };
}


/***/ }),

/***/ 85229:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   gl: () => (/* binding */ storeError),
/* harmony export */   h0: () => (/* binding */ restoreError),
/* harmony export */   ow: () => (/* binding */ restoreHalt),
/* harmony export */   vD: () => (/* binding */ storeHalt)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(452);
/* harmony import */ var _model_model_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26256);
// Failures as plain JSON, and back.


function storeHalt(halt) {
    return { reason: halt.reason, message: halt.message, ...(halt instanceof _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P_ && { refusal: true }) };
}
function restoreHalt({ reason, message, refusal }) {
    return refusal ? new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P_(message) : new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .Halt */ ._V(reason, message);
}
function storeError(error) {
    if (error instanceof _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .Halt */ ._V)
        return storeHalt(error);
    if (!(error instanceof _model_model_js__WEBPACK_IMPORTED_MODULE_1__/* .ModelError */ .m))
        return { reason: "internal", message: (0,_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error) };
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

/***/ 78533:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IY: () => (/* binding */ FILE_OPTIONS),
/* harmony export */   S2: () => (/* binding */ storeOptions),
/* harmony export */   li: () => (/* binding */ restoreOptions)
/* harmony export */ });
/* harmony import */ var _args_args_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(63156);
/* harmony import */ var _args_options_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(93301);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(452);
// The options as a manifest and a log keep them.



/** These say where the change was found and where its reports went, or are free text, which only the log holds. */
const LEFT_OUT = [
    "from",
    "to",
    "commit",
    "repo",
    "background",
    "output-dir",
    "output",
    "format",
    "preview",
    "audience",
    "record",
    "cache",
    "cache-dir",
];
/** The options that name a file. */
const FILE_OPTIONS = ["rule", "orgRule", "backgroundFile"];
const KEPT = Object.entries(_args_options_js__WEBPACK_IMPORTED_MODULE_1__/* .OPTIONS */ .l)
    .filter(([name, { secret, sensitive }]) => !secret && !sensitive && !LEFT_OUT.includes(name))
    .map(([name]) => name.replace(/-(.)/g, (_, letter) => letter.toUpperCase()));
/** Never an option that is or may hold a secret. */
function storeOptions(args) {
    return Object.fromEntries(KEPT.flatMap((key) => (args[key] === undefined ? [] : [[key, args[key]]])));
}
/** An option that the recording's release lacked has its default; one that this release lacks is passed over. */
function restoreOptions(stored) {
    const defaults = (0,_args_args_js__WEBPACK_IMPORTED_MODULE_0__/* .parseArgs */ .Z)("cli", () => undefined, {});
    const kindOf = (value) => (Array.isArray(value) ? "list" : typeof value);
    const known = KEPT.filter((key) => key in stored);
    for (const key of known) {
        const example = FILE_OPTIONS.some((name) => name === key) ? "" : (defaults[key] ?? stored[key]);
        if (kindOf(stored[key]) !== kindOf(example))
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`The recorded option ${key} is damaged.`);
    }
    return { ...defaults, ...Object.fromEntries(known.map((key) => [key, stored[key]])) };
}


/***/ })

};
