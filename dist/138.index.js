export const id = 138;
export const ids = [138];
export const modules = {

/***/ 70263:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ht: () => (/* binding */ needsPlan),
/* harmony export */   ig: () => (/* binding */ EFFORTS),
/* harmony export */   u6: () => (/* binding */ allowanceFor)
/* harmony export */ });
/* harmony import */ var _code_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62837);
/* harmony import */ var _select_unit_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28404);


const EFFORTS = {
    low: { planFrom: Infinity, surroundingTokens: 1_200, relatedTokens: 0, secondLook: false, expectedRounds: 2 },
    medium: { planFrom: 50, surroundingTokens: 2_600, relatedTokens: 1_600, secondLook: false, expectedRounds: 3 },
    high: { planFrom: 50, surroundingTokens: 8_000, relatedTokens: 4_000, secondLook: true, expectedRounds: 4 },
};
/** A group gets more context than one file, but less than its files would get apart: they share much of it. */
function allowanceFor(unit, effort) {
    const { surroundingTokens, relatedTokens } = EFFORTS[effort];
    const scale = Math.sqrt(unit.changes.length);
    return { surroundingTokens: surroundingTokens * scale, relatedTokens: relatedTokens * scale };
}
/**
 * It is each file's size that counts. A long test is as a rule plain, and a plan for it wastes a round trip. A plan for
 * a whole file would send all of it twice.
 */
function needsPlan(unit, effort) {
    return unit.changes.some((change) => !change.whole &&
        change.status !== "deleted" &&
        !(0,_code_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .isTest */ .Nu)(change.path) &&
        (0,_select_unit_js__WEBPACK_IMPORTED_MODULE_1__/* .changedLines */ .MA)([change]) >= EFFORTS[effort].planFrom);
}


/***/ }),

/***/ 68647:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q4: () => (/* binding */ headersAbove),
/* harmony export */   Vb: () => (/* binding */ blockAt),
/* harmony export */   _j: () => (/* binding */ indentOf),
/* harmony export */   m5: () => (/* binding */ enclosingBlock)
/* harmony export */ });
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93949);
// Code structure read from indentation, which formatted code in every language has. Lines count from 1.

/** A line that finishes the block above it, or carries on that block's header. */
const CLOSER = /^\s*([}\])]|end\b|fi\b|done\b|esac\b|<\/)/;
const CONTINUES_HEADER = /^\s*(\{\s*$|\).*[{:]\s*$|\)\s*(:.*)?$|where\b)/;
/** Preprocessor lines and labels sit at the margin wherever they are. */
const AT_MARGIN = /^(#\s*(if|el|endif|pragma|undef)|\w+:\s*$(?<!(else|try|except|finally):\s*))/;
const MOST_PREAMBLE_LINES = 8;
function indentOf(line) {
    return line.length - line.trimStart().length;
}
/** The first lines of the blocks around `line`, innermost first. */
function headersAbove(lines, line) {
    const headers = [];
    let indent = structuralIndent(lines, line) ?? structuralIndent(lines, line + 1) ?? Number.POSITIVE_INFINITY;
    for (let at = line - 1; at >= 1 && indent > 0; at--) {
        if (indentOf(lines[at - 1] ?? "") >= indent)
            continue;
        const here = structuralIndent(lines, at);
        if (here === undefined || CONTINUES_HEADER.test(lines[at - 1] ?? ""))
            continue;
        headers.push(at);
        indent = here;
    }
    return headers;
}
/** The block that opens at `header`, with the comments and annotations above it. Its end is sought for `most` lines. */
function blockAt(lines, header, most) {
    const indent = indentOf(lines[header - 1] ?? "");
    let start = header;
    while (start > 1 && header - start < MOST_PREAMBLE_LINES && isPreamble(lines[start - 2] ?? ""))
        start--;
    let end = header;
    for (let at = header + 1; at <= lines.length; at++) {
        if (at - header >= most)
            return { start, end, whole: false };
        const here = structuralIndent(lines, at);
        if (here === undefined)
            continue;
        const text = lines[at - 1] ?? "";
        if (here <= indent && !CONTINUES_HEADER.test(text)) {
            if (here < indent || !CLOSER.test(text))
                break;
            // `} else {` closes one block and opens the next.
            if (!text.trimEnd().endsWith("{"))
                return { start, end: at, whole: true };
        }
        end = at;
    }
    return { start, end, whole: true };
}
/** The outermost block around `line` of at most `most` lines: as a rule its function. */
function enclosingBlock(lines, line, most) {
    return [line, ...headersAbove(lines, line)]
        .map((header) => blockAt(lines, header, most))
        .findLast((block) => block.whole && block.end >= line);
}
function structuralIndent(lines, line) {
    const text = lines[line - 1] ?? "";
    return text.trim() === "" || (0,_names_js__WEBPACK_IMPORTED_MODULE_0__/* .isComment */ .Cn)(text) || AT_MARGIN.test(text.slice(0, 80)) ? undefined : indentOf(text);
}
function isPreamble(line) {
    return (0,_names_js__WEBPACK_IMPORTED_MODULE_0__/* .isComment */ .Cn)(line) || /^\s*(@|#\[)/.test(line);
}


/***/ }),

/***/ 93949:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ definedName),
/* harmony export */   Cn: () => (/* binding */ isComment),
/* harmony export */   W: () => (/* binding */ usedNames),
/* harmony export */   YF: () => (/* binding */ isImport),
/* harmony export */   Z9: () => (/* binding */ wordsOf),
/* harmony export */   jh: () => (/* binding */ isDistinctive)
/* harmony export */ });
// Names in a line of code, by the shapes that most languages share. A wrong guess costs a little context, no more.
/** A longer line is data or minified code. The cap also bounds what the patterns below can cost. */
const LONGEST_LINE = 300;
const KEYWORDS = new Set(`abstract and any array as assert async await bool boolean break byte case catch chan char class const continue def
  default defer del delete do double elif else elseif end enum err error except export extends extern false final finally
  float fn for foreach from func function go goto if impl implements import in inline instanceof int interface is lambda
  len let local long loop map match mod module mut namespace new nil none not null number object of or override package
  print private protected pub public raise range ref require return self short sizeof static str string struct super
  switch synchronized then this throw throws trait true try type typedef typeof undefined union unless unsigned until use
  using val var void when where while with yield`.split(/\s+/));
/** Names that every codebase defines many times over, so that looking one up finds the wrong one. */
const EVERYDAY = new Set(`add append apply args call clone close collect config constructor contains context count create data equals expect
  exports filter find first format free get has index init insert into item items iter join key keys last length list
  load log main make message name next node open option options parse path pop promise push put read remove replace
  request response result run send set size slice some sort split start status test text tostring trim unwrap update
  value values write`.split(/\s+/));
const COMMENT = /^\s*(\/\/|\/\*|\*(\s|\/|$)|#(\s|$)|--\s|"""|<!--)/;
const IMPORT = /^\s*(import|from|use|using|require|require_relative|#\s*(include|import)|(pub )?mod)\b|\brequire\(|\bfrom\s+["']/;
/** Go lists its imports in a block, with no keyword on their lines. */
const LISTED_IMPORT = /^\t(\w+ )?"[\w.-]+(\/[\w.-]+)+"$/;
const STATEMENT = /^\s*(return|else|new|throw|await|yield|case|goto|delete|if|for|while|switch|go|defer|assert|echo|not|raise|with|match)\b/;
const DEFINITIONS = [
    // function f, class C, func (r *T) f, function M.f
    /^\s*(?:[\w@()]+\s+){0,4}(?:function\*?|defp?|fn|func?|sub)\s+(?:\([^)]*\)\s*)?(?:\w+[.:])?&?(\w+)/,
    /^\s*(?:[\w@()]+\s+){0,4}(?:class|interface|trait|enum|type|record|object|protocol|contract|module)\s+([A-Z]\w*)/,
    /^\s*(?:[\w()]+\s+){0,2}(?:struct|union|enum)\s+(\w+)\s*(?:[{<(:]|$)/,
    /^\s*#\s*define\s+(\w+)/,
    // A variable counts at the top level only, and a constant anywhere.
    /^(?:(?:export|pub|pub\(\w+\))\s+)?(?:const|let|var|val|static|local)\s+(\w+)\s*[:=]/,
    /^\s*(?:[\w<>[\]()]+\s+){0,5}([A-Z][A-Z0-9_]{2,})\s*(?::[^=]+)?=[^=]/,
    // A C or Java function: types, a name, and parameters that no semicolon follows.
    /^\s*(?:[\w<>[\],:?]+[\s*&]+){1,6}(?:\w+::)?(\w+)\s*\([^;]*$/,
    // A method with no keyword, or a function assigned to a name.
    /^\s*(\w+)\s*(?:<[^>]*>)?\([^;"']*\)\s*(?::[^=;]+)?\{\s*$/,
    /^\s*(?:[\w.]+\.)?(\w+)\s*[:=]\s*(?:async\s+)?function\b/,
];
function wordsOf(text) {
    return text.match(/[A-Za-z_]\w*/g) ?? [];
}
function isComment(line) {
    return COMMENT.test(line.slice(0, LONGEST_LINE));
}
function isImport(line) {
    return line.length <= LONGEST_LINE && (IMPORT.test(line) || LISTED_IMPORT.test(line));
}
/** Whether a search for this name is likely to find the thing that it names. */
function isDistinctive(name) {
    const lower = name.toLowerCase();
    return name.length >= 3 && name.length <= 80 && !KEYWORDS.has(lower) && !EVERYDAY.has(lower);
}
/** The function, type or constant that this line defines, if any. */
function definedName(line) {
    if (line.length > LONGEST_LINE || isComment(line) || STATEMENT.test(line))
        return undefined;
    for (const pattern of DEFINITIONS) {
        const name = pattern.exec(line)?.[1];
        if (name && !KEYWORDS.has(name))
            return name;
    }
    return undefined;
}
/**
 * The distinctive names that this line calls, then the types, constants and members that it mentions. A member of one
 * word, such as `.parent`, is left out: it occurs all over a codebase, and what defines that word is seldom the member.
 */
function usedNames(line) {
    if (line.length > LONGEST_LINE || isComment(line) || isImport(line))
        return { called: [], mentioned: [] };
    const code = line.replace(/"[^"]*"|'[^']*'|\s\/\/.*/g, "");
    const names = (pattern) => (code.match(pattern) ?? []).filter(isDistinctive);
    return {
        called: names(/\b[A-Za-z_]\w*(?=!?\s*\()/g),
        mentioned: names(/\b[A-Z]\w*|(?<=\.|->|::)(?=[a-z_])[a-z]*[A-Z\d_]\w*/g),
    };
}


/***/ }),

/***/ 62837:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ap: () => (/* binding */ familyOf),
/* harmony export */   Nu: () => (/* binding */ isTest),
/* harmony export */   Vc: () => (/* binding */ stemOf),
/* harmony export */   et: () => (/* binding */ subjectOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
// What a path says about the code in it.

/** Extensions whose files can use each other's names. */
const FAMILIES = [
    "ts tsx mts cts js jsx mjs cjs vue svelte astro",
    "c h cc cpp cxx hh hpp hxx m mm cu",
    "java kt kts scala groovy",
    "py pyi",
    "cs fs vb",
    "ex exs erl",
    "sh bash zsh",
    "rb rake",
    "ps1 psm1",
    ..."go rs php swift dart lua sol zig hs ml pl r jl clj tf proto".split(" "),
].map((family) => family.split(" "));
const TEST_FOLDER = /(^|\/)(tests?|specs?|__tests__|e2e)\//i;
const TEST_AFFIX = /^test_|[._-](test|spec)s?$|(?<=[a-z0-9])(Tests?|Spec|IT)$/;
/** Undefined for a file that defines no names, such as configuration. */
function familyOf(path) {
    const extension = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.extname(path).slice(1).toLowerCase();
    return FAMILIES.find((family) => family.includes(extension));
}
/** The file's name without its extension. */
function stemOf(path) {
    return node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path, node_path__WEBPACK_IMPORTED_MODULE_0__.posix.extname(path));
}
function isTest(path) {
    return TEST_FOLDER.test(path) || TEST_AFFIX.test(stemOf(path));
}
/** The stem, in lower case, of the file that a test is named after. */
function subjectOf(testPath) {
    return stemOf(testPath).replace(TEST_AFFIX, "").toLowerCase();
}


/***/ }),

/***/ 32210:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Rq: () => (/* binding */ NOTHING_EARLIER),
/* harmony export */   hU: () => (/* binding */ covers),
/* harmony export */   yv: () => (/* binding */ originOf)
/* harmony export */ });
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(86939);

const NOTHING_EARLIER = { findings: [], dismissals: [] };
/** The file whose review made a finding: the first of its unit, and not always the one that it lies in. */
function originOf({ unit }) {
    return unit.replace(/[+#]\d+$/, "");
}
/** A dismissal does not cover a higher severity than the one that its author saw. */
function covers({ id, severity }, finding) {
    return id === finding.id && (severity === undefined || (0,_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .isAtLeast */ .du)(severity, finding.severity));
}


/***/ }),

/***/ 14907:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  zU: () => (/* binding */ excerptOf),
  Wl: () => (/* binding */ onFile),
  ik: () => (/* binding */ place)
});

// EXTERNAL MODULE: ./lib/findings/quote.js
var findings_quote = __webpack_require__(42874);
;// CONCATENATED MODULE: ./lib/findings/locate.js

/** A hint this close to a match names it, wherever in the file it is. */
const HINT_REACH = 2;
/** Where a match lies, from the likeliest to be meant to the least. */
const ON_ADDED = 0;
const IN_HUNK = 1;
const ON_REMOVED = 2;
const ELSEWHERE = 3;
function locate(quote, hint, file) {
    const { literal, bare } = (0,findings_quote/* parseQuote */.Kg)(quote);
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
    return (0,findings_quote/* findQuote */.m5)(quote, lines, partial).map(({ first, last }) => {
        const text = lines.slice(first, last + 1);
        const tier = text.reduce((best, _, offset) => Math.min(best, tiers.get(first + 1 + offset) ?? ELSEWHERE), ELSEWHERE);
        return { start: first + 1, end: last + 1, text, removed: false, tier };
    });
}
function inRemoved(quote, { lines, hunks }, partial) {
    return hunks.flatMap((hunk) => {
        const old = hunk.lines.filter((line) => line.kind !== "added");
        return (0,findings_quote/* findQuote */.m5)(quote, old.map(textOf), partial).flatMap(({ first, last }) => {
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
    const key = (candidate) => candidate.text.map(findings_quote/* normalise */.j7).join("\n");
    const copies = chosen.removed
        ? candidates.filter((candidate) => candidate.removed && key(candidate) === key(chosen))
        : inHead((0,findings_quote/* parseQuote */.Kg)(chosen.text.join("\n")).literal, file, false);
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
    const written = (0,findings_quote/* withoutFence */.AB)(suggestion_code);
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
    const restates = (part) => (0,findings_quote/* normalise */.j7)(part).length > 1 && (0,findings_quote/* normalise */.j7)(replacement).includes((0,findings_quote/* normalise */.j7)(part));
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
    const hint = comment.line_hint ?? (0,findings_quote/* numberIn */.Po)(comment.existing_code);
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
    const { bare } = (0,findings_quote/* parseQuote */.Kg)(quote);
    const holds = ({ hunks }) => hunks.some(({ lines }) => (0,findings_quote/* findQuote */.m5)(bare, lines.flatMap((line) => (line.kind === "removed" ? [] : line.text))).length > 0);
    return changes
        .filter(holds)
        .slice(0, 2)
        .map((change) => change.path);
}


/***/ }),

/***/ 42874:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AB: () => (/* binding */ withoutFence),
/* harmony export */   Kg: () => (/* binding */ parseQuote),
/* harmony export */   Po: () => (/* binding */ numberIn),
/* harmony export */   _Z: () => (/* binding */ normalisedLines),
/* harmony export */   j7: () => (/* binding */ normalise),
/* harmony export */   m5: () => (/* binding */ findQuote)
/* harmony export */ });
// Finding a model's quote among lines of code, whatever it did to indentation, blank lines and gutters.
/** Our own gutter, and the line numbers and diff markers that models add. */
const GUTTERS = [/^\s*(?:[+-]?\s*\d+|-)\s*[|:→\t]/, /^\s*[+-]?\s*\d+\s+[+-]?/, /^\s*[+-]/];
const FENCE = /^\s*(```|~~~)[\w+#-]*\s*$/;
/** A shorter fragment could be part of anything. */
const SHORTEST_FRAGMENT = 4;
function normalise(line) {
    return line.replace(/\s+/g, " ").trim();
}
/** Code without what a formatter may change: indentation and blank lines. */
function normalisedLines(code) {
    return code.split("\n").map(normalise).filter(Boolean);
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


/***/ }),

/***/ 97877:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ recall),
/* harmony export */   r: () => (/* binding */ homesAmong)
/* harmony export */ });
/* harmony import */ var _select_unit_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(28404);
/* harmony import */ var _earlier_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32210);
/* harmony import */ var _place_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(14907);



async function recall(earlier, units, changes, shield) {
    const reviewed = new Set(units.flatMap(_select_unit_js__WEBPACK_IMPORTED_MODULE_0__/* .pathsOf */ .wG));
    const homeOf = homesAmong(units);
    async function refresh(finding) {
        if (finding.carried && !reviewed.has(finding.path))
            return finding;
        const { path, start_line, end_line, changed, removed } = finding;
        const lines = (await shield.head.read(path)) ?? [];
        const stands = start_line > 0 && !changed && !removed;
        return {
            ...finding,
            content: await shield.text(finding.content),
            existing_code: stands ? lines.slice(start_line - 1, end_line).join("\n") : finding.existing_code,
            excerpt: changed ? undefined : (0,_place_js__WEBPACK_IMPORTED_MODULE_2__/* .excerptOf */ .zU)(lines, start_line, end_line),
        };
    }
    /** The first window also takes what lies in none. */
    function isInWindow(finding, { changes: [part], window }) {
        if (!window)
            return true;
        const whole = changes.find(({ path }) => path === part?.path);
        return shows(part, finding) || (window.index === 1 && !shows(whole, finding));
    }
    const findings = await Promise.all(earlier.map(refresh));
    return {
        findings,
        on(unit) {
            const paths = (0,_select_unit_js__WEBPACK_IMPORTED_MODULE_0__/* .pathsOf */ .wG)(unit);
            return findings.filter((finding) => paths.includes(homeOf(finding)) && isInWindow(finding, unit));
        },
    };
}
/** Gives the file whose unit answers for a finding. */
function homesAmong(units) {
    const reviewed = new Set(units.flatMap(_select_unit_js__WEBPACK_IMPORTED_MODULE_0__/* .pathsOf */ .wG));
    return (finding) => (reviewed.has(finding.path) ? finding.path : (0,_earlier_js__WEBPACK_IMPORTED_MODULE_1__/* .originOf */ .yv)(finding));
}
function shows(change, { path, start_line }) {
    return change?.path === path && change.hunks.some(({ lines }) => lines.some(({ newLine }) => newLine === start_line));
}


/***/ }),

/***/ 30012:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   WL: () => (/* binding */ resolveCommit),
/* harmony export */   fY: () => (/* binding */ parentsOf),
/* harmony export */   fq: () => (/* binding */ findCommit),
/* harmony export */   "in": () => (/* binding */ emptyTree),
/* harmony export */   u2: () => (/* binding */ commitMessages),
/* harmony export */   wu: () => (/* binding */ mergeBase)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(452);
/* harmony import */ var _child_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(94142);



const OBJECT_NAME = /^([0-9a-f]{40}|[0-9a-f]{64})$/i;
/** Brings objects and nothing else: no ref, tag or `FETCH_HEAD` changes. */
const FETCH = ["fetch", "--quiet", "--no-tags", "--no-recurse-submodules", "--no-write-fetch-head", "--no-auto-gc"];
const DEEPENING = ["--deepen=50", "--deepen=500", "--deepen=5000", "--unshallow"];
const FULL_HISTORY = "Check out the full history (fetch-depth: 0 on GitHub, GIT_DEPTH: 0 on GitLab)";
const MOST_MESSAGES = 100;
/** The full name of the commit that `ref` names. A full name that the clone lacks is fetched from origin. */
async function resolveCommit(git, ref) {
    const name = ref.trim();
    const quoted = JSON.stringify(name);
    if (name === "" || name.startsWith("-") || name.includes("\0")) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`${quoted} is not a ref. Name a branch, a tag or a commit; none of them starts with "-".`);
    }
    const present = await findCommit(git, name);
    if (present)
        return present;
    if (!OBJECT_NAME.test(name))
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`${quoted} names no commit here. ${await cureFor(git, name)}`);
    const failure = await fetch(git, [...((await git.isShallow()) ? ["--depth=1"] : []), "origin", name]);
    const fetched = await findCommit(git, name);
    if (fetched)
        return fetched;
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`Commit ${name} is not in this clone and could not be fetched from origin (${failure ?? "it is not a commit"}). ` +
        `Check the name. ${FULL_HISTORY}, or give git access to origin.`);
}
/** The commit that `ref` names, if the clone has it. */
async function findCommit(git, ref) {
    const name = (await git.run(["rev-parse", "--verify", "--quiet", `${ref}^{commit}`], { accept: [0, 1, 128] })).trim();
    return OBJECT_NAME.test(name) ? name : undefined;
}
async function cureFor(git, ref) {
    if (ref.includes(".."))
        return "Give the two ends of a range apart, as from and to.";
    if (await findCommit(git, `origin/${ref}`))
        return `Did you mean "origin/${ref}"?`;
    if (!(await findCommit(git, "HEAD")))
        return "This branch has no commit yet: make one, or review the workspace.";
    if (await git.isShallow())
        return `The clone is shallow. ${FULL_HISTORY}, or give the commit's full name.`;
    return "Check the spelling, or run git fetch first.";
}
/** Read from the commit itself, because git shows a commit at a shallow boundary as having no parents. */
async function parentsOf(git, commit) {
    const [header = ""] = (await git.run(["cat-file", "commit", commit])).split("\n\n", 1);
    return header.split("\n").flatMap((line) => (line.startsWith("parent ") ? [line.slice("parent ".length)] : []));
}
/** The best common ancestor of two commits, given by full name. A shallow clone is deepened until it shows. */
async function mergeBase(git, a, b) {
    let failure;
    for (let step = 0;; step++) {
        const [output, shallow] = await Promise.all([git.run(["merge-base", a, b], { accept: [0, 1] }), git.isShallow()]);
        const base = output.trim();
        const deepening = shallow && !failure ? DEEPENING[step] : undefined;
        if (base && (!deepening || !(await mayHideBetterBase(git, a, b, base))))
            return base;
        if (!deepening)
            throw noMergeBase(a, b, failure);
        // Origin refuses a commit that was never pushed, but deepens the clone just as well when asked for its own head.
        failure = (await fetch(git, [deepening, "origin", a, b])) && (await fetch(git, [deepening, "origin", "HEAD"]));
    }
}
/** After merges, an old ancestor can be in sight while the path to a newer one is still cut off. */
async function mayHideBetterBase(git, a, b, base) {
    if (base === a || base === b)
        return false;
    const ends = (await git.run(["rev-list", "--max-parents=0", a, b, `^${base}`, "--"])).split("\n").filter(Boolean);
    for (const end of ends) {
        if ((await parentsOf(git, end)).length > 0)
            return true;
    }
    return false;
}
function noMergeBase(a, b, fetchFailure) {
    const commits = `${a.slice(0, 12)} and ${b.slice(0, 12)}`;
    return new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(fetchFailure
        ? `The clone is too shallow to hold the merge base of ${commits}, and could not be deepened (${fetchFailure}). ` +
            `${FULL_HISTORY}, or give git access to origin.`
        : `${commits} have no common ancestor. Set from to the branch that the change started from, or review one commit.`);
}
/** Answers with git's complaint, if there is one. */
async function fetch(git, args) {
    try {
        await git.download([...FETCH, ...args]);
        return undefined;
    }
    catch (error) {
        if (error instanceof _child_js__WEBPACK_IMPORTED_MODULE_2__/* .GitError */ .XS)
            return error.detail;
        throw error;
    }
}
/** The messages of `head` and its ancestors after `base`, newest first; with no base, that of `head` alone. */
async function commitMessages(git, head, base) {
    const commits = base ? [`--max-count=${MOST_MESSAGES}`, `${base}..${head}`] : ["--max-count=1", head];
    const output = await git.run([
        "log",
        "-z",
        "--format=%B",
        "--encoding=UTF-8",
        "--no-show-signature",
        ...commits,
        "--",
    ]);
    return output.split("\0").flatMap((message) => message.trim() || []);
}
/** Git knows this tree in every repository, stored or not. */
function emptyTree(git) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)(git.objectFormat).update("tree 0\0").digest("hex");
}


/***/ }),

/***/ 80267:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   RZ: () => (/* binding */ lazy),
/* harmony export */   f2: () => (/* binding */ byPath),
/* harmony export */   zN: () => (/* binding */ textFiles)
/* harmony export */ });
/* harmony import */ var lru_cache__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(27799);
/* harmony import */ var _content_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8549);


const CACHE_BYTES = 16 * 1024 * 1024;
const BYTES_PER_LINE = 40;
/** `load` answers "missing" for a path that the snapshot does not list. */
function textFiles(load) {
    const cache = new lru_cache__WEBPACK_IMPORTED_MODULE_0__/* .LRUCache */ .q({ maxSize: CACHE_BYTES });
    const verdicts = new Map();
    return {
        async read(path) {
            const cached = cache.get(path);
            if (cached)
                return cached;
            const content = await load(path);
            if (typeof content === "string")
                return undefined;
            const lines = (0,_content_js__WEBPACK_IMPORTED_MODULE_1__/* .linesOf */ .Dx)(content);
            cache.set(path, lines, { size: content.length + BYTES_PER_LINE * (lines.length + 1) });
            return lines;
        },
        has(path) {
            const verdict = verdicts.get(path) ?? load(path).then((content) => typeof content !== "string");
            verdicts.set(path, verdict);
            return verdict;
        },
    };
}
/** Calls `compute` when first asked, and remembers the answer. */
function lazy(compute) {
    let answer;
    return () => {
        answer ??= compute();
        return answer;
    };
}
/** The order of every list of paths. It is the same in every locale. */
function byPath(a, b) {
    return Number(a.path > b.path) - Number(a.path < b.path);
}


/***/ }),

/***/ 89495:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Q: () => (/* binding */ clip),
/* harmony export */   HU: () => (/* binding */ messageBytes),
/* harmony export */   PH: () => (/* binding */ estimateInput),
/* harmony export */   QU: () => (/* binding */ BYTES_PER_TOKEN),
/* harmony export */   TX: () => (/* binding */ inputBound),
/* harmony export */   bP: () => (/* binding */ estimateTokens)
/* harmony export */ });
/** Code averages about four bytes a token; three leaves room for denser text. */
const BYTES_PER_TOKEN = 3;
/** What a provider wraps around a request and around each message: roles, delimiters, its own tool instructions. */
const REQUEST_FRAME_BYTES = 600;
const MESSAGE_FRAME_BYTES = 100;
function estimateTokens(text) {
    return Math.ceil(Buffer.byteLength(text) / BYTES_PER_TOKEN);
}
/** The start of `text` that fits in about `tokens`, with a mark where it was cut. */
function clip(text, tokens) {
    const { read } = new TextEncoder().encodeInto(text, new Uint8Array(Math.max(0, tokens) * BYTES_PER_TOKEN));
    return read === text.length ? text : `${text.slice(0, read)}… (cut)`;
}
function messageBytes(message) {
    const frames = 1 + (message.role === "user" ? (message.results?.length ?? 0) : 0);
    return jsonBytes(message.role === "user" ? message : message.native) + frames * MESSAGE_FRAME_BYTES;
}
/** The likely input of a request: what decides whether it fits the context window. */
function estimateInput(request) {
    return (request.counted?.tokens ?? 0) + Math.ceil(uncountedBytes(request) / BYTES_PER_TOKEN);
}
/** The most that a request's input can be billed: no tokenizer makes more than one token of a byte. */
function inputBound(request) {
    return (request.counted?.tokens ?? 0) + uncountedBytes(request);
}
function uncountedBytes({ system, tools, messages, counted }) {
    const fixed = counted ? 0 : REQUEST_FRAME_BYTES + jsonBytes([system, tools]);
    return messages.slice(counted?.messages).reduce((sum, message) => sum + messageBytes(message), fixed);
}
function jsonBytes(value) {
    return Buffer.byteLength(JSON.stringify(value));
}


/***/ }),

/***/ 93554:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   cM: () => (/* binding */ estimateUnits),
/* harmony export */   fN: () => (/* binding */ estimateUnit),
/* harmony export */   rp: () => (/* binding */ leastToStart)
/* harmony export */ });
/* harmony import */ var _agent_effort_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(70263);
/* harmony import */ var _select_unit_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28404);
// The budget's look-ahead: what a unit will cost. docs/quality.md compares the figures with real runs.


/** Instructions, tool definitions and a rule. */
const PROMPT_TOKENS = 2_000;
const PRELOADED_TOKENS = 2_000;
const TOOL_RESULT_TOKENS = 1_500;
const OUTPUT_TOKENS = 700;
/** Many units end after one round, so together they cost this share of their estimates. */
const TYPICAL_SHARE = 0.5;
/** Generous, so that a unit which is admitted on it can finish. */
function estimateUnit(unit, effort) {
    const diff = (0,_select_unit_js__WEBPACK_IMPORTED_MODULE_1__/* .diffTokens */ .Km)(unit.changes);
    const rounds = _agent_effort_js__WEBPACK_IMPORTED_MODULE_0__/* .EFFORTS */ .ig[effort].expectedRounds;
    const plan = (0,_agent_effort_js__WEBPACK_IMPORTED_MODULE_0__/* .needsPlan */ .Ht)(unit, effort) ? diff + OUTPUT_TOKENS : 0;
    const everyRound = PROMPT_TOKENS + PRELOADED_TOKENS + diff + OUTPUT_TOKENS;
    // Each round sends again what the rounds before it added.
    const history = ((rounds * (rounds - 1)) / 2) * (OUTPUT_TOKENS + TOOL_RESULT_TOKENS);
    return plan + rounds * everyRound + history;
}
/** With less than this left, a unit's first call is sure to be refused. */
function leastToStart(unit) {
    return PROMPT_TOKENS + (0,_select_unit_js__WEBPACK_IMPORTED_MODULE_1__/* .diffTokens */ .Km)(unit.changes);
}
/** What a whole review is likely to cost. */
function estimateUnits(units, effort) {
    return Math.round(TYPICAL_SHARE * units.reduce((sum, unit) => sum + estimateUnit(unit, effort), 0));
}


/***/ }),

/***/ 47481:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ digestOf),
/* harmony export */   s: () => (/* binding */ sha256)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);

function sha256(content) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)("sha256").update(content).digest("hex");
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


/***/ }),

/***/ 76614:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  v5: () => (/* binding */ MASK),
  dL: () => (/* binding */ findSecrets),
  So: () => (/* binding */ isMasked),
  dK: () => (/* binding */ mask)
});

;// CONCATENATED MODULE: ./lib/secrets/secret.js
/** Where the first group of a match lies, or else all of it. The group needs the pattern's `d` flag. */
function spanOf(match) {
    const [start, end] = match.indices?.[1] ?? [match.index, match.index + match[0].length];
    return { start, end };
}

;// CONCATENATED MODULE: ./lib/secrets/values.js
// What a value looks like: a name, a template, an example, or something that a generator made.
const EXAMPLE_WORDS = /(?<![a-z])(?:example|sample|dummy|fake|mock|placeholder|redacted|changeme|replace|your|test|testing|invalid|wrong|foobar)(?![a-z])/;
const EXAMPLE_RUNS = /example|change.?me|x{5}|\*{3}|\.{3}|…|abcdefg|12345678|([^a])\1{7}|a{20}/i;
const STOCK_PASSWORD = /^(?:my|new|old|super|top)?[_-]?(?:p[a@]ss(?:w[o0]rd|wd)?|pwd?|secret|token)[_-]?\d{0,4}!?$/i;
/** The payload of the token that most JWT documentation shows. */
const SAMPLE_JWT = "eyJzdWIiOiIxMjM0NTY3ODkw";
/** A placeholder, a value from documentation, or an obvious test value. */
function isExample(value) {
    const words = value.replace(/([a-z])([A-Z])/g, "$1 $2").toLowerCase();
    return (EXAMPLE_WORDS.test(words) || EXAMPLE_RUNS.test(value) || STOCK_PASSWORD.test(value) || value.includes(SAMPLE_JWT));
}
/** An interpolation, a format string, a call or markup. Masking it could hide code. */
function isCode(value) {
    return /[{}<>`]|\$\(|[a-z_]{4}\(|%\(|^%\w+%?$|^\$|^[+.,;:)\]|&?=]/i.test(value);
}
/** Made mostly of words, as names and paths are. In random text about a quarter of the characters look like words. */
function isWordy(value) {
    const words = (value.match(/[A-Z]?[a-z]{2,}|[A-Z]{3,}(?![a-z])/g) ?? []).filter(isPronounceable);
    return words.join("").length >= 0.75 * value.replace(/[-_./:]/g, "").length;
}
function isPronounceable(word) {
    return /[aeiouy]/i.test(word) && !/[^aeiouy]{5}/i.test(word);
}
function mixesLettersAndDigits(value) {
    return /[a-z]/i.test(value) && /\d/.test(value);
}
/** Long and irregular enough to have come from a generator. */
function isRandom(value) {
    const isSlug = value.length < 32 && !/[^-_./:]{10}/.test(value);
    const mixesCases = /[a-z]/.test(value) && /[A-Z]/.test(value);
    return value.length >= (mixesLettersAndDigits(value) ? 12 : mixesCases ? 24 : Infinity) && !isSlug && !isWordy(value);
}

;// CONCATENATED MODULE: ./lib/secrets/guesses.js
// Credentials that their place gives away. Masking ordinary code harms the review, so a value must also look the part.
// Every repetition that can fail is bounded, which keeps the time linear.


const PASSWORD_NAME = "pass(?:word|wd|phrase)|[_.-](?:pass|pwd)";
const KEY_NAME = "secret|token|credentials?|_auth|(?:api|app|access|account|auth|client|encryption|master|private|secret|signing)[_.-]?key";
const NAME_SUFFIX = "(?:[_-]?(?:base|value|prod|live|\\d))?";
/** `=`, `:=`, `=>`, `:` or the end of an XML tag, after a closing quote or a type where there is one. */
const ASSIGNS = `["'\\]]{0,2}(?:: ?&?\\w{3,6}| string)?[ \\t]{0,40}(?:=>|:=|[=:>])[ \\t]{0,40}`;
const QUOTED = "[bru@]?[\"'`](?<quoted>[^\\s\"'`]{8,2000})[\"'`]";
const BARE = `(?<bare>[\\w+/][\\w+/=.~@#%^*!$-]{7,})(?<continues>[^\\s"'\`;&,<])?`;
const ASSIGNMENT = new RegExp(`(?<name>(?<password>${PASSWORD_NAME})|${KEY_NAME})${NAME_SUFFIX}(?<assigns>${ASSIGNS})(?:${QUOTED}|${BARE})`, "dgi");
const URL_PASSWORD = /:\/\/[\w.%+~-]{0,100}:([^\s/@"'`\\;|]{4,200})@(?=[\w[$])/dg;
const AUTHORIZATION = /\b(?:Bearer|Basic) ([\w+/~-][\w+/.~-]{15,}={0,2})/dg;
const JWT = /(?<![\w-])eyJ[\w-]{8,}\.eyJ[\w-]{8,}\.[\w-]{16,}/g;
/** Files where a value without quotes is text, not the name of a variable. */
const SETTINGS_FILE = /(?:\.(?:ya?ml|properties|ini|cfg|cnf|conf|config|env|xml)|(?:^|\/)\.env[^/]{0,40})$/i;
const ADDRESS = /^(?:[a-z][a-z0-9+]*:\/\/|arn:|urn:|~?\/[a-z]+\/|#)|\.(?:json|pem|key|txt|ya?ml|[jt]s)$/;
const VERSION = /^[\^~v]?\d+\.\d+\.\d/;
function findGuesses(text, path) {
    const valuesOf = (pattern, kind, isSecret) => [...text.matchAll(pattern)]
        .filter(([whole, value = whole]) => !isCode(value) && !isExample(value) && isSecret(value))
        .map((match) => ({ kind, confidence: "guess", spans: [spanOf(match)] }));
    return [
        ...valuesOf(JWT, "JSON Web Token", () => true),
        ...valuesOf(URL_PASSWORD, "password in a URL", (value) => !/^(?:[a-z_-]{1,15}|[A-Z_]+)$/.test(value)),
        ...valuesOf(AUTHORIZATION, "authorization header", isRandom),
        ...findAssignments(text, SETTINGS_FILE.test(path)),
    ];
}
function findAssignments(text, inSettings) {
    return [...text.matchAll(ASSIGNMENT)].flatMap((match) => {
        const { name = "", password, assigns, quoted, bare = "", continues } = match.groups ?? {};
        const value = quoted ?? bare;
        const isVariable = assigns === "=" && name === name.toUpperCase();
        if (continues || (quoted === undefined && !inSettings && !isVariable && couldBeExpression(value)))
            return [];
        if (isCode(value) || isExample(value) || ADDRESS.test(value) || VERSION.test(value))
            return [];
        if (!isRandom(value) && !(password && mixesLettersAndDigits(value)))
            return [];
        const [start = 0, end = 0] = match.indices?.groups?.[quoted === undefined ? "bare" : "quoted"] ?? [];
        return [{ kind: password ? "password" : "secret value", confidence: "guess", spans: [{ start, end }] }];
    });
}
/** Names hold few groups of digits (`sha256Hash`), members a dot, and operations a short operand. */
function couldBeExpression(value) {
    const digitGroups = value.match(/\d+/g)?.length ?? 0;
    return /[.$]|[=!]=./.test(value) || (digitGroups < 3 && !(value.length >= 32 && isRandom(value)));
}

;// CONCATENATED MODULE: ./lib/secrets/private-keys.js

const PART = /-----(BEGIN|END) [A-Z0-9 ]{0,20}PRIVATE KEY(?: BLOCK)?-----|[A-Za-z0-9+/]{32,}={0,2}/g;
/** Room between two lines of a key for indentation, quotes, concatenation or the headers of an encrypted key. */
const LONGEST_GAP = 200;
/** An Ed25519 key, in base64. Anything shorter was cut off to serve as an illustration. */
const SHORTEST_KEY = 64;
/**
 * PEM and PGP private keys, however they are quoted or indented. Only the runs of base64 belong to a key, so code
 * placed between its header and its footer stays visible.
 */
function findPrivateKeys(text) {
    if (!text.includes("PRIVATE KEY"))
        return [];
    const keys = [];
    let open;
    let previousEnd = 0;
    for (const { 0: part, 1: boundary, index: start } of text.matchAll(PART)) {
        if (start - previousEnd > LONGEST_GAP)
            open = undefined;
        if (boundary === "BEGIN") {
            open = [];
            keys.push(open);
        }
        else if (boundary === "END") {
            if (open?.length)
                open.push(...shortLastLine(text, { start: previousEnd, end: start }));
            open = undefined;
        }
        else if (/\d/.test(part) || !isWordy(part)) {
            open?.push({ start, end: start + part.length });
        }
        previousEnd = start + part.length;
    }
    return keys
        .filter((spans) => spans.reduce((length, { start, end }) => length + end - start, 0) >= SHORTEST_KEY)
        .map((spans) => ({ kind: "private key", confidence: "certain", spans }));
}
function shortLastLine(text, gap) {
    const match = /[A-Za-z0-9+/]{2,}={0,2}(?=[\s"'`]|$)/.exec(text.slice(gap.start, gap.end));
    if (!match || match[0].length % 4 !== 0 || (isWordy(match[0]) && !match[0].endsWith("=")))
        return [];
    const start = gap.start + match.index;
    return [{ start, end: start + match[0].length }];
}

;// CONCATENATED MODULE: ./lib/secrets/vendors.js


/**
 * The scanners that we run, by the end of their id. Of the others, one obeys `secretlint-disable` comments, one reads
 * the disk, and the rest report more or less than the secret part.
 */
const SCANNERS = {
    "1password": "1Password token",
    anthropic: "Anthropic API key",
    cloudflare: "Cloudflare token",
    databricks: "Databricks token",
    docker: "Docker token",
    figma: "Figma token",
    github: "GitHub token",
    gitlab: "GitLab token",
    grafana: "Grafana token",
    groq: "Groq API key",
    "hashicorp-vault": "Vault token",
    huggingface: "Hugging Face token",
    linear: "Linear API key",
    notion: "Notion token",
    npm: "npm token",
    openai: "OpenAI API key",
    sendgrid: "SendGrid API key",
    shopify: "Shopify token",
    slack: "Slack credential",
    stripe: "Stripe key",
    tailscale: "Tailscale key",
    vercel: "Vercel token",
};
const FORMATS = [
    ["AWS access key id", /\b(?:AKIA|ASIA)[A-Z0-9]{16}\b/g],
    ["Google API key", /\bAIza[\w-]{35}(?![\w-])/g],
    ["Google OAuth credential", /\b(?:GOCSPX-[\w-]{28}|ya29\.[\w-]{50,})/g],
    ["Anthropic API key", /\bsk-ant-[a-z]{3,5}\d\d-[\w-]{32,}/g],
    ["OpenAI API key", /\bsk-(?:proj|svcacct|admin)-[\w-]{40,}/g],
    ["OpenRouter API key", /\bsk-or-v1-[0-9a-f]{64}/g],
    ["GitLab token", /\bgl(?:pat|dt|rt|ptt|cbt|oas|agent)-[\w-]{20,}(?:\.\w\w\.\w{9})?/g],
    ["PyPI token", /\bpypi-AgE[\w-]{50,}/g],
    ["DigitalOcean token", /\bdo[opr]_v1_[0-9a-f]{64}/g],
    ["Stripe webhook secret", /\bwhsec_[A-Za-z0-9+/]{32,}/g],
    ["age secret key", /\bAGE-SECRET-KEY-1[A-Z0-9]{58}/g],
    ["Discord webhook", /discord(?:app)?\.com\/api\/webhooks\/\d{17,20}\/([\w-]{60,})/dg],
];
/** Every format holds such a run. Scanning only around them skips most of a source file. */
const CANDIDATE = /(?<![\w+/=.:-])[\w+/=.:-]{20,}/g;
async function findVendorSecrets(text) {
    const candidates = text.match(CANDIDATE)?.join("\n");
    if (candidates === undefined || (await scan(candidates)).length === 0)
        return [];
    return scan(text);
}
async function scan(text) {
    const secrets = [];
    const add = (kind, span) => {
        secrets.push({
            kind,
            confidence: isExample(text.slice(span.start, span.end)) ? "example" : "certain",
            spans: [span],
        });
    };
    await runScanners(text, add);
    for (const [kind, pattern] of FORMATS) {
        for (const match of text.matchAll(pattern))
            add(kind, spanOf(match));
    }
    return secrets;
}
/**
 * Calls the scanners without secretlint's engine, which keeps performance marks for every file and compares every
 * message with every other. Their messages quote the secret, so none is built.
 */
async function runScanners(content, add) {
    const { rules } = await __webpack_require__.e(/* import() */ 1577).then(__webpack_require__.bind(__webpack_require__, 31577));
    const source = { content, contentType: "text", filePath: "text" };
    for (const rule of rules) {
        const kind = SCANNERS[rule.meta.id.replace("@secretlint/secretlint-rule-", "")];
        if (kind === undefined)
            continue;
        const context = {
            sharedOptions: {},
            createTranslator: () => (messageId) => ({ message: "", messageId: String(messageId), data: undefined }),
            report: ({ range: [start, end] }) => add(kind, { start, end }),
            ignore: () => { },
        };
        await rule.create(context, {}).file?.(source);
    }
}

;// CONCATENATED MODULE: ./lib/secrets/mask.js




/** Stands in for a credential. Not `[REDACTED]`, which ordinary code is full of. */
const MASK = "[masked-secret]";
/** A regular expression runs out of stack on a word of a few megabytes, such as an embedded image. */
const LONGEST_WORD = 500_000;
const WORD = new RegExp(`[^\\s"']{1,${LONGEST_WORD}}`, "g");
function isMasked(text) {
    return text.includes(MASK);
}
/** The credentials in a text, in order, each once. `known` are the job's own; `path` says how to read the text. */
async function findSecrets(text, known, path = "") {
    // An escaped line end would glue its letter to the credential behind it. Two spaces keep the offsets.
    const spaced = withShortWords(text.replace(/\\[nrt]/g, "  "));
    return withoutRepeats([
        ...findPrivateKeys(spaced),
        ...(await findVendorSecrets(spaced)),
        ...findKnown(text, known),
        ...findGuesses(spaced, path),
    ]);
}
/** A space takes the place of one character, which keeps the offsets. */
function withShortWords(text) {
    if (text.length < LONGEST_WORD)
        return text;
    return text.replace(WORD, (word) => (word.length < LONGEST_WORD ? word : `${word.slice(0, -1)} `));
}
/** The text with each credential replaced by `MASK`, and every line where it was. */
function mask(text, secrets) {
    let masked = "";
    let position = 0;
    for (const { start, end } of secrets.flatMap(({ spans }) => spans).sort((a, b) => a.start - b.start)) {
        if (start >= position)
            masked += text.slice(position, start) + MASK;
        position = Math.max(position, end);
    }
    return masked + text.slice(position);
}
function findKnown(text, known) {
    const values = known
        .flatMap((value) => value.split("\n"))
        .map((line) => line.trim().replace(/^(Bearer|Basic) +/i, ""));
    return values.filter(couldBeSecret).flatMap((value) => {
        const confidence = isRandom(value) && !isExample(value) ? "certain" : "example";
        const secrets = [];
        for (let start = text.indexOf(value); start >= 0; start = text.indexOf(value, start + value.length)) {
            secrets.push({ kind: "credential of this job", confidence, spans: [{ start, end: start + value.length }] });
        }
        return secrets;
    });
}
/** Local servers take any word as a token, and masking `test` or `anything` would mangle the code. */
function couldBeSecret(value) {
    return value.length >= (/^[a-z]*$/i.test(value) ? 12 : 8) && !MASK.includes(value);
}
/** Where credentials overlap, the one listed first names them, and all their spans are masked. */
function withoutRepeats(secrets) {
    const parts = secrets
        .flatMap((secret, rank) => secret.spans.map((span) => ({ span, rank })))
        .sort((a, b) => a.span.start - b.span.start);
    const groups = [];
    for (const { span, rank } of parts) {
        const last = groups.at(-1);
        if (last && span.start < last.span.end) {
            last.span.end = Math.max(last.span.end, span.end);
            last.rank = Math.min(last.rank, rank);
        }
        else {
            groups.push({ span: { ...span }, rank });
        }
    }
    const distinct = new Map();
    for (const { span, rank } of groups) {
        const secret = distinct.get(rank) ?? { ...secrets[rank], spans: [] };
        secret.spans.push(span);
        distinct.set(rank, secret);
    }
    return [...distinct.values()];
}


/***/ }),

/***/ 28404:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fb: () => (/* binding */ inOrderOf),
/* harmony export */   Km: () => (/* binding */ diffTokens),
/* harmony export */   MA: () => (/* binding */ changedLines),
/* harmony export */   Pv: () => (/* binding */ lineTokens),
/* harmony export */   uF: () => (/* binding */ unitOf),
/* harmony export */   wG: () => (/* binding */ pathsOf)
/* harmony export */ });
/* harmony import */ var _model_tokens_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(89495);

/** The marker and the line number in front of each line that the model sees. */
const GUTTER_TOKENS = 2;
/** Grouping, windows, the estimate and the pool all ask for a change's size. */
const counted = new WeakMap();
function unitOf(changes) {
    const others = changes.length > 1 ? `+${changes.length - 1}` : "";
    return { id: `${changes[0]?.path}${others}`, changes };
}
function pathsOf(unit) {
    return unit.changes.map((change) => change.path);
}
function changedLines(changes) {
    return changes.reduce((sum, change) => sum + change.insertions + change.deletions, 0);
}
function lineTokens(line) {
    return (0,_model_tokens_js__WEBPACK_IMPORTED_MODULE_0__/* .estimateTokens */ .bP)(line.text) + GUTTER_TOKENS;
}
function diffTokens(changes) {
    return changes.reduce((sum, change) => sum + (counted.get(change) ?? countTokens(change)), 0);
}
function countTokens(change) {
    let tokens = 0;
    for (const { lines } of change.hunks)
        for (const line of lines)
            tokens += lineTokens(line);
    counted.set(change, tokens);
    return tokens;
}
/** The changes in the order of their units, and then those that have none. */
function inOrderOf(units, changes) {
    const ranks = new Map(units.flatMap((unit, rank) => pathsOf(unit).map((path) => [path, rank])));
    const rankOf = ({ path }) => ranks.get(path) ?? units.length;
    return changes.toSorted((a, b) => rankOf(a) - rankOf(b));
}


/***/ }),

/***/ 77375:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Wm: () => (/* binding */ selectionOf),
/* harmony export */   oI: () => (/* binding */ leftToOthers),
/* harmony export */   tC: () => (/* binding */ shareOf)
/* harmony export */ });
/* harmony import */ var _pool_estimate_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93554);
/* harmony import */ var _record_digest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(47481);
/* harmony import */ var _select_unit_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(28404);
/* harmony import */ var _name_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(58897);




/** How far above an even share a shard may be filled, so that more units can stay where they were. */
const SLACK = 1.02;
/** The units of the shard named `2/4`, in their order. With no name, all. */
function shareOf(units, name, effort) {
    if (name === undefined)
        return units;
    const { index, count } = (0,_name_js__WEBPACK_IMPORTED_MODULE_3__/* .parseShard */ .u)(name);
    const own = new Set(split(units, count, effort)[index - 1]);
    return units.filter((unit) => own.has(unit));
}
/** The files that only other shards review. */
function leftToOthers({ units, share }) {
    const own = new Set(share.flatMap(_select_unit_js__WEBPACK_IMPORTED_MODULE_2__/* .pathsOf */ .wG));
    return new Set(units.flatMap(_select_unit_js__WEBPACK_IMPORTED_MODULE_2__/* .pathsOf */ .wG).filter((path) => !own.has(path)));
}
/** The selection as one shard accounts for it. */
function selectionOf(scope) {
    const others = leftToOthers(scope);
    return scope.selection.map((each) => (others.has(each.change.path) ? { ...each, exclusion: "other_shard" } : each));
}
/**
 * Largest first, each unit goes to the first shard with room, in an order that its path alone decides. So the shards
 * are even, and at the next push most units meet the same shard, and its cache.
 */
function split(units, count, effort) {
    const weighed = units.map((unit) => ({ unit, weight: (0,_pool_estimate_js__WEBPACK_IMPORTED_MODULE_0__/* .estimateUnit */ .fN)(unit, effort) }));
    const room = (SLACK * weighed.reduce((sum, { weight }) => sum + weight, 0)) / count;
    const shards = Array.from({ length: count }, () => ({ units: [], load: 0 }));
    for (const { unit, weight } of weighed.sort((a, b) => b.weight - a.weight)) {
        const preferred = shards
            .map((shard, at) => ({ shard, rank: (0,_record_digest_js__WEBPACK_IMPORTED_MODULE_1__/* .sha256 */ .s)(JSON.stringify([(0,_select_unit_js__WEBPACK_IMPORTED_MODULE_2__/* .pathsOf */ .wG)(unit)[0], unit.window?.index, at])) }))
            .sort((a, b) => (a.rank < b.rank ? -1 : 1))
            .map(({ shard }) => shard);
        const shard = preferred.find(({ load }) => load + weight <= room) ?? preferred.reduce((a, b) => (b.load < a.load ? b : a));
        shard.units.push(unit);
        shard.load += weight;
    }
    return shards.map((shard) => shard.units);
}


/***/ })

};
