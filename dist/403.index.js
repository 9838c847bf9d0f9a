export const id = 403;
export const ids = [403];
export const modules = {

/***/ 97258:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q9: () => (/* binding */ relatedPlaces),
/* harmony export */   QB: () => (/* binding */ allNames),
/* harmony export */   eZ: () => (/* binding */ namesOf)
/* harmony export */ });
/* harmony import */ var _code_blocks_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(68647);
/* harmony import */ var _code_names_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(93949);
/* harmony import */ var _code_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(62837);
/* harmony import */ var _surroundings_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(27686);
// What a reviewer would look up first: the definitions that new code relies on, and the users of what changed.




const MOST_NAMES = 12;
const DEFINITION_LINES = 40;
const CALLER_MARGIN = 3;
const MOST_CALLERS = 4;
/** A name that is defined or used more often than this is too common for a sample to mean much. */
const MOST_DEFINITIONS = 3;
const MOST_USES = 40;
async function namesOf(change, head) {
    const lines = (await head.read(change.path)) ?? [];
    const texts = (kind) => change.hunks.flatMap((hunk) => hunk.lines.flatMap((line) => (line.kind === kind ? line.text : [])));
    const [added, removed] = [texts("added"), texts("removed")];
    const used = added.map(_code_names_js__WEBPACK_IMPORTED_MODULE_1__/* .usedNames */ .W);
    const own = new Set(added.map(_code_names_js__WEBPACK_IMPORTED_MODULE_1__/* .definedName */ .B));
    const first = (names) => [...new Set(names)].filter((name) => name !== undefined).slice(0, MOST_NAMES);
    const distinctive = (names) => first(names.filter((name) => name && (0,_code_names_js__WEBPACK_IMPORTED_MODULE_1__/* .isDistinctive */ .jh)(name)));
    const functionAround = (line) => (0,_code_blocks_js__WEBPACK_IMPORTED_MODULE_0__/* .headersAbove */ .Q4)(lines, line)
        .map((at) => (0,_code_names_js__WEBPACK_IMPORTED_MODULE_1__/* .definedName */ .B)(lines[at - 1] ?? ""))
        .find(Boolean);
    return {
        path: change.path,
        redefined: [
            ...(change.status === "deleted" || change.oldPath ? [(0,_code_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .stemOf */ .Vc)(change.oldPath ?? change.path)] : []),
            ...distinctive(removed.filter((text) => !(0,_code_names_js__WEBPACK_IMPORTED_MODULE_1__/* .isImport */ .YF)(text)).map(_code_names_js__WEBPACK_IMPORTED_MODULE_1__/* .definedName */ .B)),
        ],
        called: first([...used, ...removed.map(_code_names_js__WEBPACK_IMPORTED_MODULE_1__/* .usedNames */ .W)].flatMap((names) => names.called).filter((name) => !own.has(name))),
        edited: change.status === "added" ? [] : distinctive((0,_surroundings_js__WEBPACK_IMPORTED_MODULE_3__/* .editEdges */ .lu)(change).slice(0, MOST_NAMES).map(functionAround)),
        mentioned: first(used.flatMap((names) => names.mentioned).filter((name) => !own.has(name))),
    };
}
function allNames({ path, redefined, called, edited, mentioned }) {
    return { path, names: [...redefined, ...called, ...edited, ...mentioned] };
}
/** The places to show, most telling first. Names that the plan singles out come before others of their kind. */
async function relatedPlaces(files, references, focus) {
    async function definitions(name, path) {
        const found = (await references.to(name, path)).definitions.filter((hit) => (0,_code_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .isTest */ .Nu)(path) || !(0,_code_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .isTest */ .Nu)(hit.path));
        const local = found.filter((hit) => hit.path === path);
        const candidates = local.length > 0 ? local : found;
        if (candidates.length > MOST_DEFINITIONS)
            return [];
        return nearestFirst(candidates, path)
            .slice(0, 1)
            .map((hit) => ({ ...hit, spans: (lines) => [(0,_code_blocks_js__WEBPACK_IMPORTED_MODULE_0__/* .blockAt */ .Vb)(lines, hit.line, DEFINITION_LINES)] }));
    }
    async function callers(name, path, most) {
        const { definitions, uses, useCount } = await references.to(name, path);
        const gone = definitions.length === 0;
        if (definitions.length > MOST_DEFINITIONS || (useCount > MOST_USES && !gone && most < MOST_CALLERS))
            return [];
        return nearestFirst(uses.filter((hit) => gone || !(0,_code_names_js__WEBPACK_IMPORTED_MODULE_1__/* .isImport */ .YF)(hit.text)), path)
            .slice(0, most)
            .map((hit) => ({ ...hit, spans: () => [{ start: hit.line - CALLER_MARGIN, end: hit.line + CALLER_MARGIN }] }));
    }
    const each = (kind, find) => files.flatMap((file) => file[kind].toSorted((a, b) => Number(focus.has(b)) - Number(focus.has(a))).map((name) => find(name, file.path)));
    const places = await Promise.all([
        ...each("redefined", (name, path) => callers(name, path, MOST_CALLERS)),
        ...each("called", definitions),
        ...each("edited", (name, path) => callers(name, path, MOST_CALLERS / 2)),
        ...each("mentioned", definitions),
    ]);
    return places.flat();
}
/** Code before tests, then the path that shares the longest start with `path`. */
function nearestFirst(hits, path) {
    const shared = (hit) => hit.path === path ? path.length : [...path].findIndex((char, index) => char !== hit.path[index]);
    return hits.toSorted((a, b) => Number((0,_code_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .isTest */ .Nu)(a.path)) - Number((0,_code_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .isTest */ .Nu)(b.path)) || shared(b) - shared(a));
}


/***/ }),

/***/ 27686:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i5: () => (/* binding */ surroundings),
/* harmony export */   lu: () => (/* binding */ editEdges),
/* harmony export */   mC: () => (/* binding */ around)
/* harmony export */ });
/* harmony import */ var _code_blocks_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(68647);
/* harmony import */ var _model_tokens_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(89495);
/* harmony import */ var _view_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58356);



/** From the most generous to the least: the longest block that is shown whole, and the margin where none is. */
const REACHES = [
    { block: 200, margin: 30 },
    { block: 100, margin: 15 },
    { block: 40, margin: 8 },
    { block: 0, margin: 0 },
];
/**
 * The unchanged lines to show with a change, in at most `room` tokens: the whole file if it fits, else the functions
 * that the change is in, else as much of them as fits.
 */
function surroundings(change, lines, room) {
    const inDiff = new Set(change.hunks.flatMap((hunk) => hunk.lines.map((line) => (line.kind === "removed" ? 0 : line.newLine))));
    const edges = editEdges(change).map((line) => Math.min(line, lines.length));
    const whole = () => [{ start: 1, end: lines.length }];
    const reaches = REACHES.map((reach) => () => edges.flatMap((line) => around(lines, line, reach)));
    for (const spans of lines.length - inDiff.size < room ? [whole, ...reaches] : reaches) {
        const numbers = (0,_view_js__WEBPACK_IMPORTED_MODULE_1__/* .linesOf */ .Dx)(spans(), lines.length).filter((number) => !inDiff.has(number));
        const tokens = (0,_model_tokens_js__WEBPACK_IMPORTED_MODULE_2__/* .estimateTokens */ .bP)((0,_view_js__WEBPACK_IMPORTED_MODULE_1__/* .viewLines */ .l9)(lines, numbers));
        if (tokens <= room)
            return { numbers, tokens };
    }
    return { numbers: [], tokens: 0 };
}
/** The first and the last changed line of each hunk, as lines of the head. */
function editEdges(change) {
    const edges = change.hunks.flatMap((hunk) => {
        const edits = hunk.lines.filter((line) => line.kind !== "context" && line.text.trim() !== "");
        return [edits[0], edits.at(-1)].flatMap((line) => line?.newLine ?? []);
    });
    return [...new Set(edges)];
}
function around(lines, line, { block, margin }) {
    const headers = (0,_code_blocks_js__WEBPACK_IMPORTED_MODULE_0__/* .headersAbove */ .Q4)(lines, line);
    const enclosing = (0,_code_blocks_js__WEBPACK_IMPORTED_MODULE_0__/* .enclosingBlock */ .m5)(lines, line, block);
    // A block that holds the signature of a function is enough on its own; a bare `if` is not.
    const isFunction = enclosing && headers.filter((header) => header < enclosing.start).length <= (isMember(lines, headers) ? 1 : 0);
    return [
        ...headers.map((header) => ({ start: header, end: header })),
        ...(enclosing ? [enclosing] : []),
        ...(isFunction ? [] : [{ start: line - margin, end: line + margin }]),
    ];
}
function isMember(lines, headers) {
    return /\b(class|impl|trait|object|interface|module|namespace|extension)\b/.test(lines[(headers.at(-1) ?? 0) - 1] ?? "");
}


/***/ }),

/***/ 58356:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dx: () => (/* binding */ linesOf),
/* harmony export */   MC: () => (/* binding */ numbersIn),
/* harmony export */   a: () => (/* binding */ viewChange),
/* harmony export */   l9: () => (/* binding */ viewLines)
/* harmony export */ });
/* harmony import */ var _prompts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77434);

/** Only unchanged lines are ever cut: every changed line is reviewed whole. */
const LONGEST_UNCHANGED_LINE = 500;
function numbersIn({ start, end }) {
    return Array.from({ length: Math.max(0, end - start + 1) }, (_, index) => start + index);
}
/** The distinct lines of these spans that the file has, in order. */
function linesOf(spans, length) {
    const numbers = spans.flatMap(({ start, end }) => numbersIn({ start: Math.max(1, start), end: Math.min(length, end) }));
    return [...new Set(numbers)].sort((a, b) => a - b);
}
function viewLines(lines, numbers) {
    return render(numbers.map((number) => unchanged(lines, number)));
}
/** A file's hunks, merged with the lines `around` them so that no line appears twice. */
function viewChange(change, lines = [], around = []) {
    const diff = change.hunks.flatMap((hunk) => hunk.lines);
    const inDiff = new Set(diff.filter((line) => line.kind !== "removed").map((line) => line.newLine));
    const extra = around.filter((number) => !inDiff.has(number)).map((number) => unchanged(lines, number));
    // The sort is stable, and a removed line carries the number of the line after it.
    const rows = [...diff, ...extra].sort((a, b) => a.newLine - b.newLine);
    const attributes = {
        path: change.path,
        status: change.status,
        from: change.oldPath,
        lines: lines.length || undefined,
    };
    return (0,_prompts_js__WEBPACK_IMPORTED_MODULE_0__/* .element */ .ND)("change", render(rows), attributes);
}
function unchanged(lines, number) {
    return { kind: "context", text: lines[number - 1] ?? "", newLine: number };
}
function render(rows) {
    const output = [];
    let next = rows[0]?.newLine;
    for (const { kind, text, newLine } of rows) {
        if (newLine !== next)
            output.push("…");
        next = kind === "removed" ? newLine : newLine + 1;
        if (kind === "removed")
            output.push(`-|${text}`);
        else if (kind === "added")
            output.push(`+${newLine}|${text}`);
        else
            output.push(`${newLine}|${text.length > LONGEST_UNCHANGED_LINE ? `${text.slice(0, LONGEST_UNCHANGED_LINE).toWellFormed()}…` : text}`);
    }
    return output.join("\n");
}


/***/ }),

/***/ 70263:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ needsPlan),
/* harmony export */   i: () => (/* binding */ EFFORTS)
/* harmony export */ });
/* harmony import */ var _select_unit_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(28404);

const EFFORTS = {
    low: { planFrom: Infinity, surroundingTokens: 1_200, relatedTokens: 0, secondLook: false, expectedRounds: 2 },
    medium: { planFrom: 50, surroundingTokens: 2_600, relatedTokens: 1_600, secondLook: false, expectedRounds: 3 },
    high: { planFrom: 50, surroundingTokens: 8_000, relatedTokens: 4_000, secondLook: true, expectedRounds: 4 },
};
/** A group holds only small edits, so it is each file's size that counts. */
function needsPlan(unit, effort) {
    return unit.changes.some((change) => change.status !== "deleted" && (0,_select_unit_js__WEBPACK_IMPORTED_MODULE_0__/* .changedLines */ .MA)([change]) >= EFFORTS[effort].planFrom);
}


/***/ }),

/***/ 77434:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CS: () => (/* binding */ prose),
/* harmony export */   J1: () => (/* binding */ prompt),
/* harmony export */   ND: () => (/* binding */ element),
/* harmony export */   lm: () => (/* binding */ notice),
/* harmony export */   qN: () => (/* binding */ paragraphs)
/* harmony export */ });
/* harmony import */ var _assets_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(90122);
// The prose lives in prompts/. This fills it in, and wraps what comes from elsewhere as data.

function prompt(name, values = {}) {
    return (0,_assets_js__WEBPACK_IMPORTED_MODULE_0__/* .asset */ .L)(`prompts/${name}.md`)
        .replace(/\{(\w+)\}/g, (placeholder, key) => values[key] ?? placeholder)
        .trim();
}
function notice(name) {
    const text = (0,_assets_js__WEBPACK_IMPORTED_MODULE_0__/* .asset */ .L)("prompts/notices.md")
        .split(/^## /m)
        .find((section) => section.startsWith(`${name}\n`));
    if (!text)
        throw new Error(`prompts/notices.md has no notice named ${name}`);
    return text.slice(name.length).trim();
}
/** An element whose body cannot close it or open another: each line of it starts with a gutter, or is ours. */
function element(name, body, attributes = {}) {
    if (!body)
        return "";
    const set = Object.entries(attributes).filter(([, value]) => value !== undefined);
    const written = set.map(([key, value]) => ` ${key}=${JSON.stringify(String(value))}`).join("");
    return `<${name}${written}>\n${body}\n</${name}>`;
}
/** An element around free text, which is kept from closing it. */
function prose(name, text, attributes) {
    return element(name, text.trim().replace(new RegExp(`<(?=\\s*/\\s*${name})`, "gi"), "&lt;"), attributes);
}
function paragraphs(...parts) {
    return parts.filter(Boolean).join("\n\n");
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
        const here = structuralIndent(lines, at);
        if (here === undefined || here >= indent || CONTINUES_HEADER.test(lines[at - 1] ?? ""))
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
    return line.length <= LONGEST_LINE && IMPORT.test(line);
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
/** The distinctive names that this line calls, then the types, constants and members that it mentions. */
function usedNames(line) {
    if (line.length > LONGEST_LINE || isComment(line) || isImport(line))
        return { called: [], mentioned: [] };
    const code = line.replace(/"[^"]*"|'[^']*'|\s\/\/.*/g, "");
    const names = (pattern) => (code.match(pattern) ?? []).filter(isDistinctive);
    return { called: names(/\b[A-Za-z_]\w*(?=!?\s*\()/g), mentioned: names(/\b[A-Z]\w*|(?<=\.|->|::)[a-z_]\w*/g) };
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

/***/ 73630:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ SearchError)
/* harmony export */ });
/** A pattern that does not compile, or a search that takes too long. */
class SearchError extends Error {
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
// The budget's look-ahead: what a unit is likely to cost. docs/budgets.md says how the figures were calibrated.


/** Instructions, tool definitions and a rule. */
const PROMPT_TOKENS = 2_000;
const PRELOADED_TOKENS = 2_000;
const TOOL_RESULT_TOKENS = 1_500;
const OUTPUT_TOKENS = 700;
function estimateUnit(unit, effort) {
    const diff = (0,_select_unit_js__WEBPACK_IMPORTED_MODULE_1__/* .diffTokens */ .Km)(unit.changes);
    const rounds = _agent_effort_js__WEBPACK_IMPORTED_MODULE_0__/* .EFFORTS */ .i[effort].expectedRounds;
    const plan = (0,_agent_effort_js__WEBPACK_IMPORTED_MODULE_0__/* .needsPlan */ .H)(unit, effort) ? diff + OUTPUT_TOKENS : 0;
    const everyRound = PROMPT_TOKENS + PRELOADED_TOKENS + diff + OUTPUT_TOKENS;
    // Each round sends again what the rounds before it added.
    const history = ((rounds * (rounds - 1)) / 2) * (OUTPUT_TOKENS + TOOL_RESULT_TOKENS);
    return plan + rounds * everyRound + history;
}
/** With less than this left, a unit's first call is sure to be refused. */
function leastToStart(unit) {
    return PROMPT_TOKENS + (0,_select_unit_js__WEBPACK_IMPORTED_MODULE_1__/* .diffTokens */ .Km)(unit.changes);
}
function estimateUnits(units, effort) {
    return units.reduce((sum, unit) => sum + estimateUnit(unit, effort), 0);
}


/***/ }),

/***/ 17916:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  P: () => (/* binding */ openScope)
});

// EXTERNAL MODULE: ./lib/agent/context/related.js
var related = __webpack_require__(97258);
;// CONCATENATED MODULE: ./lib/agent/context/lookahead.js

/** The first batch is small, so that the first request leaves early; each next one is this many times larger. */
const FIRST_BATCH = 8;
const GROWTH = 4;
const LARGEST_BATCH = 256;
/**
 * Returns the names of a unit's files. They are announced to `references` a batch of units at a time, in the order
 * that the pool takes them, so that one git search serves many agents.
 */
function namesAhead(units, head, references) {
    const batches = new Map();
    async function announce(batch) {
        const names = new Map();
        for (const unit of batch)
            names.set(unit, await Promise.all(unit.changes.map((change) => (0,related/* namesOf */.eZ)(change, head))));
        references.expect([...names.values()].flat().map(related/* allNames */.QB));
        return names;
    }
    for (let start = 0, size = FIRST_BATCH; start < units.length; start += size, size = Math.min(LARGEST_BATCH, size * GROWTH)) {
        const batch = units.slice(start, start + size);
        let announced;
        for (const unit of batch)
            batches.set(unit, () => (announced ??= announce(batch)));
    }
    // A unit that was cut again on the way is in no batch.
    return async (unit) => (await (batches.get(unit)?.() ?? announce([unit]))).get(unit) ?? [];
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
;// CONCATENATED MODULE: ./lib/code/codebase.js

function openCodebase(changes, shield, whole) {
    const changed = new Map(changes.map((change) => [change.path, change]));
    let listed;
    return {
        head: shield.head,
        changes,
        whole,
        async change(path) {
            const change = changed.get(path);
            return change && shield.change(change);
        },
        async resolve(written) {
            listed ??= shield.head.list().then((paths) => new Set(paths));
            const files = await listed;
            const tidy = external_node_path_.posix.normalize(written.trim().replaceAll("\\", "/")).replace(/^\/+/, "");
            return [written, tidy, tidy.replace(/^[ab]\//, "")].find((path) => changed.has(path) || files.has(path));
        },
    };
}

// EXTERNAL MODULE: ./lib/git/snapshot.js
var snapshot = __webpack_require__(73630);
// EXTERNAL MODULE: ./lib/code/names.js
var code_names = __webpack_require__(93949);
// EXTERNAL MODULE: ./lib/code/paths.js
var paths = __webpack_require__(62837);
;// CONCATENATED MODULE: ./lib/code/references.js



/** Past this many hits a search stops; what it found by then still serves. */
const MOST_HITS = 50_000;
const MOST_KEPT = 60;
const LONGEST_LINE = 300;
function createReferences(head, isRelevant) {
    const searches = new Map();
    async function search(family, names) {
        const query = {
            patterns: [...names],
            wholeWord: true,
            paths: family.map((extension) => `*.${extension}`),
            limit: MOST_HITS,
        };
        // Context is a convenience: without it the agent searches for itself.
        const hits = await head.search(query).catch((error) => (error instanceof snapshot/* SearchError */.F ? [] : Promise.reject(error)));
        const relevant = new Set([...new Set(hits.map((hit) => hit.path))].filter(isRelevant));
        return index(hits.filter((hit) => relevant.has(hit.path) && hit.text.length <= LONGEST_LINE && !(0,code_names/* isComment */.Cn)(hit.text)), names);
    }
    return {
        expect(batch) {
            for (const family of new Set(batch.flatMap(({ path }) => [(0,paths/* familyOf */.Ap)(path)]))) {
                if (!family)
                    continue;
                const known = searches.get(family) ?? new Map();
                searches.set(family, known);
                const wanted = batch.filter(({ path }) => (0,paths/* familyOf */.Ap)(path) === family).flatMap(({ names }) => names);
                const names = new Set(wanted.filter((name) => !known.has(name)));
                let found;
                for (const name of names)
                    known.set(name, () => (found ??= search(family, names)));
            }
        },
        async to(name, path) {
            const family = (0,paths/* familyOf */.Ap)(path);
            const found = family && (await searches.get(family)?.get(name)?.());
            return found?.get(name) ?? { definitions: [], uses: [], useCount: 0 };
        },
    };
}
function index(hits, names) {
    const found = new Map();
    // A file's stem, such as `user-store`, is more than one word.
    const phrases = [...names].filter((name) => /\W/.test(name));
    for (const hit of hits) {
        const defined = (0,code_names/* definedName */.B)(hit.text);
        const present = [
            ...(0,code_names/* wordsOf */.Z9)(hit.text).filter((word) => names.has(word)),
            ...phrases.filter((phrase) => hit.text.includes(phrase)),
        ];
        for (const name of new Set(present)) {
            const occurrences = found.get(name) ?? { definitions: [], uses: [], useCount: 0 };
            found.set(name, occurrences);
            const list = name === defined ? occurrences.definitions : occurrences.uses;
            if (list.length < MOST_KEPT)
                list.push(hit);
            if (name !== defined)
                occurrences.useCount += 1;
        }
    }
    return found;
}

// EXTERNAL MODULE: ./lib/git/child.js
var child = __webpack_require__(94142);
// EXTERNAL MODULE: ./lib/git/content.js
var git_content = __webpack_require__(8549);
// EXTERNAL MODULE: ./node_modules/brace-expansion/dist/esm/index.js + 1 modules
var esm = __webpack_require__(9540);
;// CONCATENATED MODULE: ./lib/git/search-syntax.js
// A query, in the words of `git grep`.

/** A compiled PCRE pattern holds 64 kB, and a character takes two bytes of it. */
const LONGEST_ALTERNATION = 16_000;
const MOST_BRACE_EXPANSIONS = 100;
function perlMatcher({ patterns, regex, wholeWord }) {
    if (regex) {
        // The prefix lets `$` match before the carriage return of CRLF.
        const flags = ["--perl-regexp", ...(wholeWord ? ["--word-regexp"] : [])];
        return { flags, patterns: patterns.map((pattern) => `(*ANYCRLF)${pattern}`) };
    }
    // Git scans a file once for each pattern, so literals are joined into as few as possible.
    const joined = batches([...new Set(patterns)].sort()).map(alternation);
    return { flags: ["--perl-regexp"], patterns: wholeWord ? joined.map((any) => `(?<!\\w)${any}(?!\\w)`) : joined };
}
function batches(literals) {
    const all = [];
    let room = 0;
    for (const literal of literals) {
        room -= Buffer.byteLength(literal) + 4;
        if (room < 0) {
            all.push([]);
            room = LONGEST_ALTERNATION;
        }
        all.at(-1)?.push(literal);
    }
    return all;
}
/** Grouped by first character, so that most positions in a file are ruled out by a few comparisons. */
function alternation(literals) {
    const groups = new Map();
    for (const [first = "", ...rest] of literals) {
        groups.set(first, [...(groups.get(first) ?? []), quote(rest.join(""))]);
    }
    return `(?:${[...groups].map(([first, rests]) => `${quote(first)}(?:${rests.join("|")})`).join("|")})`;
}
function quote(literal) {
    return literal.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
}
/** For a git built without PCRE. */
function posixMatcher({ patterns, regex, wholeWord }) {
    return {
        flags: [regex ? "--extended-regexp" : "--fixed-strings", ...(wholeWord ? ["--word-regexp"] : [])],
        patterns: regex ? patterns.map(toPosix) : [...patterns],
    };
}
const POSIX_CLASSES = { "\\d": "0-9", "\\w": "[:alnum:]_", "\\s": "[:space:]", "\\t": "\t" };
/** Rewrites the Perl syntax that has a POSIX equivalent. Git refuses the rest, such as look-ahead. */
function toPosix(pattern) {
    return pattern.replace(/\\.|\[\^?\]?(?:\\.|[^\]\\])*\]|\(\?:|[*+?}]\?/g, (token) => {
        if (token === "(?:")
            return "(";
        if (token.startsWith("["))
            return token.replace(/\\./g, (escaped) => POSIX_CLASSES[escaped] ?? escaped.slice(1));
        if (!token.startsWith("\\"))
            return token.slice(0, 1);
        if (token in POSIX_CLASSES)
            return `[${POSIX_CLASSES[token]}]`;
        return /\\[DWS]/.test(token) ? `[^${POSIX_CLASSES[token.toLowerCase()]}]` : token;
    });
}
/** As in `.gitignore`, a name with no slash matches at any depth; a leading `!` leaves files out. */
function pathspecs(paths) {
    return paths.flatMap((typed) => {
        const text = typed.trim().replaceAll("\\", "/");
        const exclude = text.startsWith("!") ? ",exclude" : "";
        return (0,esm/* expand */.fT)(text.slice(exclude ? 1 : 0), { max: MOST_BRACE_EXPANSIONS }).flatMap((written) => {
            const path = written.replace(/^(\.?\/)+|\/+$/g, "");
            if (path === "" || path === ".")
                return [`:(glob${exclude})**`];
            const glob = /\/./.test(written) ? path : `**/${path}`;
            return [`:(literal${exclude})${path}`, `:(glob${exclude})${glob}`, `:(glob${exclude})${glob}/**`];
        });
    });
}

// EXTERNAL MODULE: ./node_modules/lru-cache/dist/esm/node/index.min.js
var index_min = __webpack_require__(27799);
;// CONCATENATED MODULE: ./lib/git/text-files.js


const CACHE_BYTES = 48 * 1024 * 1024;
const BYTES_PER_LINE = 40;
/** `load` answers "missing" for a path that the snapshot does not list. */
function textFiles(load) {
    const cache = new index_min/* LRUCache */.q({ maxSize: CACHE_BYTES });
    const verdicts = new Map();
    return {
        async read(path) {
            const cached = cache.get(path);
            if (cached)
                return cached;
            const content = await load(path);
            if (typeof content === "string")
                return undefined;
            const lines = (0,git_content/* linesOf */.Dx)(content);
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

;// CONCATENATED MODULE: ./lib/git/search.js





const SEARCH_TIMEOUT_MS = 30_000;
/** `--text`, because attributes could call any file binary; `Scope.has` decides that from the content. */
const GREP = "grep -z --line-number --text --no-color --no-column --no-textconv --no-recurse-submodules".split(" ");
async function search(git, query, scope) {
    if (query.patterns.length === 0 || query.limit <= 0)
        return [];
    if (query.patterns.some((pattern) => pattern === "" || /[\n\0]/.test(pattern))) {
        throw new snapshot/* SearchError */.F("A pattern must be one line of text, and not empty.");
    }
    if (query.paths?.some((path) => path.includes("\0")))
        throw new snapshot/* SearchError */.F("A path cannot hold a NUL character.");
    const timeout = new AbortController();
    const tooLong = new snapshot/* SearchError */.F("The search took too long. Use a simpler pattern, or search fewer files.");
    const timer = setTimeout(() => timeout.abort(tooLong), SEARCH_TIMEOUT_MS);
    try {
        return await grep(git, query, scope, perlMatcher(query), timeout.signal).catch((error) => {
            if (!(error instanceof child/* GitError */.XS && error.detail.includes("USE_LIBPCRE")))
                throw error;
            return grep(git, query, scope, posixMatcher(query), timeout.signal);
        });
    }
    catch (error) {
        throw error instanceof child/* GitError */.XS ? new snapshot/* SearchError */.F(`The search failed: ${error.detail}`) : error;
    }
    finally {
        clearTimeout(timer);
    }
}
async function grep(git, query, scope, matcher, signal) {
    const flags = [...matcher.flags, ...(query.ignoreCase ? ["--ignore-case"] : [])];
    const output = git.stream([...GREP, ...flags, "-f", "-", ...scope.args, "--", ...pathspecs(query.paths ?? [])], {
        input: matcher.patterns.join("\n"),
        accept: [0, 1],
        // Matching bytes is quicker, and gives the same hits unless a pattern has characters beyond ASCII.
        env: query.patterns.some((pattern) => /\P{ASCII}/u.test(pattern)) ? { LC_ALL: "C.UTF-8" } : {},
        signal,
    });
    const hits = [];
    for await (const found of parseHits(output, scope.prefix)) {
        const counts = await Promise.all(found.map((hit) => scope.has(hit.path)));
        hits.push(...found.filter((_, index) => counts[index]));
        if (hits.length >= query.limit)
            break;
    }
    return hits.slice(0, query.limit).sort(byPath);
}
/** A hit is `PATH NUL LINE NUL TEXT`. A line of output with no NUL is the start of a path that holds a line feed. */
async function* parseHits(output, prefix) {
    let pathStart = "";
    for await (const records of output) {
        const hits = [];
        for (const record of records) {
            const pathEnd = record.indexOf("\0");
            if (pathEnd < 0) {
                pathStart += `${record}\n`;
                continue;
            }
            const numberEnd = record.indexOf("\0", pathEnd + 1);
            const path = (pathStart + record.slice(0, pathEnd)).slice(prefix.length);
            const line = Number(record.slice(pathEnd + 1, numberEnd));
            hits.push({ path, line, text: (0,git_content/* lineText */.oZ)(record.slice(numberEnd + 1), line) });
            pathStart = "";
        }
        yield hits;
    }
}

;// CONCATENATED MODULE: ./lib/git/commit-snapshot.js


const REGULAR_FILE = /^100\d{3} blob (\w+)\t(.+)$/s;
/** The files of a commit (or a tree), given by full name. All of it comes from git objects, none from the checkout. */
function commitSnapshot(git, commit) {
    const blobs = lazy(async () => {
        const names = new Map();
        for (const entry of (await git.run(["ls-tree", "-r", "-z", "--full-tree", commit])).split("\0")) {
            const [, name, path] = REGULAR_FILE.exec(entry) ?? [];
            if (name && path)
                names.set(path, name);
        }
        return names;
    });
    const files = textFiles(async (path) => {
        const name = (await blobs()).get(path);
        return name ? git.blob(name) : "missing";
    });
    return {
        list: lazy(async () => [...(await blobs()).keys()].sort()),
        read: files.read,
        search: (query) => search(git, query, { args: [commit], prefix: `${commit}:`, has: files.has }),
    };
}

// EXTERNAL MODULE: ./lib/git/history.js
var git_history = __webpack_require__(30012);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
;// CONCATENATED MODULE: ./lib/git/work-tree.js
// Files on disk. The calls are synchronous: for many small files that is quicker, and holds one descriptor at a time.



/** Untracked files that are not ignored. A nested repository is one entry, which ends in a slash. */
async function untrackedPaths(git) {
    return (await git.run(["ls-files", "-z", "--others", "--exclude-standard"])).split("\0").slice(0, -1);
}
/** What is at a path from `root`, unless it is out of reach or behind a symlink. Each folder is looked at once. */
function workTreeStats(root) {
    const folders = new Map([[".", true]]);
    const isFolder = (path) => {
        const verdict = folders.get(path) ?? statsOf(path)?.isDirectory() ?? false;
        folders.set(path, verdict);
        return verdict;
    };
    const statsOf = (path) => {
        try {
            return isFolder(external_node_path_.posix.dirname(path)) ? (0,external_node_fs_.lstatSync)((0,external_node_path_.join)(root, path)) : undefined;
        }
        catch {
            return undefined;
        }
    };
    return statsOf;
}
/** The content of a path that git listed. It is checked anew, since the disk may have changed. */
function readWorkFile(root, path) {
    if (!workTreeStats(root)(path)?.isFile())
        return "missing";
    let file;
    try {
        file = (0,external_node_fs_.openSync)((0,external_node_path_.join)(root, path), external_node_fs_.constants.O_RDONLY | external_node_fs_.constants.O_NOFOLLOW);
        const { size } = (0,external_node_fs_.fstatSync)(file);
        const bytes = Buffer.allocUnsafe((0,git_content/* bytesNeeded */.vH)(size));
        return (0,git_content/* contentOf */.$E)(bytes.subarray(0, (0,external_node_fs_.readSync)(file, bytes)), size);
    }
    catch {
        return "missing";
    }
    finally {
        if (file !== undefined)
            (0,external_node_fs_.closeSync)(file);
    }
}

;// CONCATENATED MODULE: ./lib/git/workspace-snapshot.js



/** The tracked files and the untracked ones that are not ignored, as they are on disk. No symlink is followed. */
function workspaceSnapshot(git) {
    const paths = lazy(async () => {
        const [tracked, untracked] = await Promise.all([git.run(["ls-files", "-z"]), untrackedPaths(git)]);
        const statsOf = workTreeStats(git.root);
        const files = [...tracked.split("\0").slice(0, -1), ...untracked].filter((path) => statsOf(path)?.isFile());
        return { all: new Set(files), untracked: new Set(untracked) };
    });
    const files = textFiles(async (path) => ((await paths()).all.has(path) ? readWorkFile(git.root, path) : "missing"));
    return {
        list: lazy(async () => [...(await paths()).all].sort()),
        read: files.read,
        async search(query) {
            const { untracked } = await paths();
            // `--untracked` alone would skip the tracked files that an ignore rule matches.
            const scopes = [{ args: [], prefix: "", has: files.has }];
            if (untracked.size > 0) {
                scopes.push({ args: ["--untracked"], prefix: "", has: async (path) => untracked.has(path) && files.has(path) });
            }
            const hits = await Promise.all(scopes.map((scope) => search(git, query, scope)));
            return hits.flat().sort(byPath).slice(0, query.limit);
        },
    };
}

// EXTERNAL MODULE: ./lib/errors.js
var errors = __webpack_require__(452);
;// CONCATENATED MODULE: ./lib/diff/entries.js


const MODES = { file: "100644", symlink: "120000", submodule: "160000" };
/** For the plumbing commands, which ignore the user's diff settings, all but the rename limit. */
const RAW_FORMAT = ["--raw", "-z", "--no-abbrev", "-l2000"];
function kindOf({ mode }) {
    if (mode === MODES.symlink)
        return "symlink";
    return mode === MODES.submodule ? "submodule" : "file";
}
/** The paths that differ between two commits or trees. */
async function commitEntries(git, base, head) {
    const compare = ["diff-tree", "-r", "--ignore-submodules=none", base, head];
    // Counting lines makes a partial clone fetch all the changed blobs in one request, and not in one each.
    if (git.partial)
        await git.download([...compare, "--shortstat", "--"]).catch(ignoreGitError);
    return rawEntries(git, compare);
}
/** Runs a comparison, with rename detection. */
async function rawEntries(git, compare) {
    const run = (renames) => git.run([...compare, ...RAW_FORMAT, renames, "--"]);
    try {
        // Similar files are found by reading them, which fails when a blob is missing.
        return parseRaw((await run("--find-renames").catch(ignoreGitError)) ?? (await run("--no-renames")));
    }
    catch (error) {
        if (!(error instanceof child/* GitError */.XS))
            throw error;
        throw new errors/* UsageError */.eb(`Git cannot list the changed files (${error.detail}). ` +
            (git.partial ? "Give git access to origin, or clone without a filter." : "Run git fsck, or clone again."));
    }
}
function ignoreGitError(error) {
    if (!(error instanceof child/* GitError */.XS))
        throw error;
}
/** A record is `:MODE MODE BLOB BLOB STATUS` and one path, or two for a rename, each field ended by NUL. */
function parseRaw(output) {
    const fields = output.split("\0").reverse();
    const entries = [];
    for (let record = fields.pop(); record; record = fields.pop()) {
        const [oldMode = "", newMode = "", oldBlob = "", newBlob = "", status = ""] = record.slice(1).split(" ");
        const oldPath = status.startsWith("R") ? fields.pop() : undefined;
        entries.push({ path: fields.pop() ?? "", oldPath, before: side(oldMode, oldBlob), after: side(newMode, newBlob) });
    }
    return entries;
}
function side(mode, blob) {
    const absent = /^0+$/;
    return absent.test(mode) ? undefined : { mode, blob: absent.test(blob) ? undefined : blob };
}

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: ./node_modules/parse-diff/index.js
var parse_diff = __webpack_require__(82673);
;// CONCATENATED MODULE: ./lib/diff/hunks.js


const KINDS = { add: "added", del: "removed", normal: "context" };
/** The hunks of one file's patch. */
function parseHunks(patch) {
    return parse_diff(patch).flatMap((file) => file.chunks.map(toHunk));
}
function toHunk(chunk) {
    // An empty side is numbered by the line before it.
    let oldLine = chunk.oldStart + (chunk.oldLines === 0 ? 1 : 0);
    let newLine = chunk.newStart + (chunk.newLines === 0 ? 1 : 0);
    const lines = [];
    for (const { type, content } of chunk.changes) {
        // parse-diff hands back the note "\ No newline at end of file" as if it were a line.
        if (content.startsWith("\\"))
            continue;
        const text = (0,git_content/* lineText */.oZ)(content.slice(1), type === "del" ? oldLine : newLine);
        lines.push({ kind: KINDS[type], text, oldLine, newLine });
        if (type !== "add")
            oldLine++;
        if (type !== "del")
            newLine++;
    }
    return { lines };
}

;// CONCATENATED MODULE: ./lib/diff/comparison.js
// Git compares copies of the contents, under numbers, in a private folder outside any repository. There no attribute,
// setting or odd file name can alter the patch, and content that is binary or too large never reaches it.




const DIFF = "diff --no-index --no-renames --text --unified=3 --diff-algorithm=myers --indent-heuristic".split(" ");
const FILE_HEADER = "diff --git ";
function startComparison(git) {
    const dir = (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)((0,external_node_os_.tmpdir)(), "ocr-diff-"));
    (0,external_node_fs_.mkdirSync)((0,external_node_path_.join)(dir, "old"));
    (0,external_node_fs_.mkdirSync)((0,external_node_path_.join)(dir, "new"));
    const unconfigured = {
        HOME: dir,
        XDG_CONFIG_HOME: dir,
        GIT_DIR: (0,external_node_path_.join)(dir, "none"),
        GIT_CONFIG_NOSYSTEM: "1",
        GIT_ATTR_NOSYSTEM: "1",
        GIT_CONFIG_GLOBAL: undefined,
        GIT_CONFIG_COUNT: undefined,
        GIT_CONFIG_PARAMETERS: undefined,
    };
    return {
        add(id, before, after) {
            if (before)
                (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(dir, "old", String(id)), before);
            if (after)
                (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(dir, "new", String(id)), after);
        },
        async hunks({ ignoreLineEnds }) {
            const args = [...DIFF, ...(ignoreLineEnds ? ["--ignore-cr-at-eol"] : []), "old", "new"];
            const hunks = new Map();
            for await (const patch of filePatches(git.stream(args, { cwd: dir, env: unconfigured, accept: [0, 1] }))) {
                const [header = ""] = patch;
                hunks.set(Number(header.slice(header.lastIndexOf("/") + 1)), parseHunks(patch.join("\n")));
            }
            return hunks;
        },
        discard: () => (0,external_node_fs_.rmSync)(dir, { recursive: true, force: true, maxRetries: 3 }),
    };
}
/** One file at a time, so that the whole patch is never in memory. Content cannot pass for a header: it has a marker. */
async function* filePatches(output) {
    let patch = [];
    for await (const lines of output) {
        for (const line of lines) {
            if (line.startsWith(FILE_HEADER) && patch.length > 0) {
                yield patch;
                patch = [];
            }
            patch.push(line);
        }
    }
    if (patch.length > 0)
        yield patch;
}

;// CONCATENATED MODULE: ./lib/diff/read-changes.js




/** Enough to keep git busy, and few enough that their contents fit in memory together. */
const ENTRIES_AT_ONCE = 32;
/** Reads the content of each entry, its new side from git objects or from the disk, and finds the hunks. */
async function readChanges(git, entries, newSide) {
    const comparison = startComparison(git);
    try {
        const changes = [];
        for (let start = 0; start < entries.length; start += ENTRIES_AT_ONCE) {
            git.signal.throwIfAborted();
            const batch = entries.slice(start, start + ENTRIES_AT_ONCE);
            const contents = await Promise.all(batch.map((entry) => contentsOf(git, entry, newSide)));
            for (const [index, entry] of batch.entries()) {
                changes.push({ ...describe(entry), ...read_changes_submit(comparison, start + index, contents[index] ?? []) });
            }
        }
        // A checkout may have CRLF where the repository has LF; git hides that with settings that we do not apply.
        const hunks = await comparison.hunks({ ignoreLineEnds: newSide === "disk" });
        return changes.map((change, id) => withHunks(change, hunks.get(id) ?? [])).sort(byPath);
    }
    finally {
        comparison.discard();
    }
}
/** Only regular files have content, and only content that changed is read. */
async function contentsOf(git, { path, before, after }, newSide) {
    const isFile = (side) => side !== undefined && kindOf(side) === "file";
    const blob = (side) => isFile(side) && side.blob ? git.blob(side.blob) : undefined;
    if (after && (!isFile(after) || (isFile(before) && before.blob === after.blob)))
        return [];
    const onDisk = after && newSide === "disk" ? readWorkFile(git.root, path) : undefined;
    return Promise.all([blob(before), onDisk ?? blob(after)]);
}
/** Hands readable contents to the comparison, and says what they tell of the change. */
function read_changes_submit(comparison, id, [before, after]) {
    if (typeof after === "string")
        return { unreadable: after };
    if (typeof before === "string" && (!after || before === "missing"))
        return { unreadable: before };
    // Text that replaces something unreadable is all new.
    comparison.add(id, typeof before === "string" ? undefined : before, after);
    return after && /^\uFEFF?#!/.test(after.toString("utf8", 0, 5)) ? { shebang: true } : {};
}
function describe({ path, oldPath, before, after }) {
    const side = after ?? before;
    return {
        path,
        ...(oldPath && { oldPath }),
        status: oldPath ? "renamed" : !before ? "added" : after ? "modified" : "deleted",
        kind: side ? kindOf(side) : "file",
        ...(before?.blob && { oldBlob: before.blob }),
        ...(after?.blob && { newBlob: after.blob }),
        insertions: 0,
        deletions: 0,
        hunks: [],
    };
}
function withHunks(change, hunks) {
    const count = (kind) => hunks.reduce((sum, { lines }) => sum + lines.filter((line) => line.kind === kind).length, 0);
    return { ...change, insertions: count("added"), deletions: count("removed"), hunks };
}

;// CONCATENATED MODULE: ./lib/diff/scope.js
// The `path` option. It applies after rename detection, so that a file moved in from elsewhere stays a rename.


/** Files and folders as people type them, as paths from the root; the root itself is "". */
function parseScope(root, typed) {
    return typed
        .map((text) => text.trim())
        .filter(Boolean)
        .map((text) => {
        const fromRoot = (0,external_node_path_.isAbsolute)(text) && !(0,external_node_path_.relative)(root, text).startsWith("..") ? (0,external_node_path_.relative)(root, text) : text;
        const path = external_node_path_.posix.normalize(fromRoot.replaceAll("\\", "/")).replace(/^\/|\/$/g, "");
        if (path === ".." || path.startsWith("../")) {
            throw new errors/* UsageError */.eb(`path "${text}" is outside the repository. Name a file or folder from its root.`);
        }
        return path === "." ? "" : path;
    });
}
/** The entries inside the scope. A path that names nothing is refused: a typing mistake must not pass as a clean review. */
async function withinScope(entries, scope, head) {
    if (scope.length === 0)
        return entries;
    for (const folder of scope) {
        if (folder === "" || entries.some((entry) => touches(entry, folder)))
            continue;
        if ((await head.list()).some((path) => holds(folder, path)))
            continue;
        throw new errors/* UsageError */.eb(`path "${folder}" matches no file. Name a file or folder from the repository root, in its exact case; for patterns, use exclude.`);
    }
    return entries.filter((entry) => scope.some((folder) => touches(entry, folder)));
}
function touches({ path, oldPath = path }, folder) {
    return holds(folder, path) || holds(folder, oldPath);
}
function holds(folder, path) {
    return folder === "" || path === folder || path.startsWith(`${folder}/`);
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
;// CONCATENATED MODULE: ./lib/diff/workspace-entries.js






/** The paths that differ between `base` and the disk: staged, unstaged and untracked. Nothing is written. */
async function workspaceEntries(git, base) {
    const [tracked, untracked] = await Promise.all([
        rawEntries(git, ["diff-index", "--ignore-submodules=dirty", base]),
        untrackedPaths(git),
    ]);
    const statsOf = workTreeStats(git.root);
    const entries = new Map(tracked.map((entry) => [entry.path, entry]));
    for (const listed of untracked) {
        const path = listed.replace(/\/$/, "");
        // After `git rm --cached`, a path is both deleted and untracked.
        entries.set(path, { path, before: entries.get(path)?.before, after: { mode: modeOf(statsOf(path)) } });
    }
    for (const { path, before, after } of entries.values()) {
        const stats = after && !after.blob && statsOf(path);
        // Nothing depends on the name of a new file that is too large to read, and it may be gigabytes of data.
        if (stats && (before || stats.size <= git_content/* MAX_FILE_BYTES */.gZ))
            after.blob = await blobName(git, path, stats);
    }
    // Git lists a file whose timestamp alone changed, because we do not let it refresh the index.
    return pairMoves([...entries.values()].filter((entry) => !isUntouched(entry)));
}
function modeOf(stats) {
    if (stats?.isSymbolicLink())
        return MODES.symlink;
    return stats?.isDirectory() ? MODES.submodule : MODES.file;
}
/** The name that git would give to what is on disk; none if it cannot be read. */
async function blobName(git, path, stats) {
    const file = (0,external_node_path_.join)(git.root, path);
    const start = (size) => (0,external_node_crypto_.createHash)(git.objectFormat).update(`blob ${size}\0`);
    try {
        if (stats.isSymbolicLink()) {
            const target = (0,external_node_fs_.readlinkSync)(file, "buffer");
            return start(target.length).update(target).digest("hex");
        }
        if (!stats.isFile())
            return undefined;
        const hash = start(stats.size);
        for await (const chunk of (0,external_node_fs_.createReadStream)(file, { signal: git.signal }))
            hash.update(chunk);
        return hash.digest("hex");
    }
    catch {
        git.signal.throwIfAborted();
        return undefined;
    }
}
function isUntouched({ oldPath, before, after }) {
    return !oldPath && before?.mode === after?.mode && before?.blob === after?.blob;
}
/** A file that was moved without telling git shows as one deleted and one untracked, with the same content. */
function pairMoves(entries) {
    const deleted = new Map();
    for (const entry of entries) {
        if (entry.before?.blob && !entry.after && kindOf(entry.before) === "file")
            deleted.set(entry.before.blob, entry);
    }
    const moved = new Set();
    const paired = entries.map((entry) => {
        const origin = !entry.before && deleted.get(entry.after?.blob);
        if (!origin || moved.has(origin))
            return entry;
        moved.add(origin);
        return { ...entry, oldPath: origin.path, before: origin.before };
    });
    return paired.filter((entry) => !moved.has(entry));
}

;// CONCATENATED MODULE: ./lib/diff/source.js







/** The changes of `target`. `paths`, unless empty, limits them to those files and folders. */
async function openSource(git, target, paths) {
    const scope = parseScope(git.root, paths);
    const { baseCommit, headCommit } = await endsOf(git, target);
    const baseTree = baseCommit ?? (0,git_history/* emptyTree */["in"])(git);
    const head = headCommit ? commitSnapshot(git, headCommit) : workspaceSnapshot(git);
    const [entries, messages] = await Promise.all([
        headCommit ? commitEntries(git, baseTree, headCommit) : workspaceEntries(git, baseTree),
        headCommit ? (0,git_history/* commitMessages */.u2)(git, headCommit, baseCommit) : [],
    ]);
    const changes = await readChanges(git, await withinScope(entries, scope, head), headCommit ? "commit" : "disk");
    return { changes, base: commitSnapshot(git, baseTree), head, baseCommit, headCommit, messages };
}
async function endsOf(git, target) {
    switch (target.mode) {
        case "range": {
            const [from, to] = await Promise.all([(0,git_history/* resolveCommit */.WL)(git, target.from), (0,git_history/* resolveCommit */.WL)(git, target.to)]);
            return { baseCommit: await (0,git_history/* mergeBase */.wu)(git, from, to), headCommit: to };
        }
        case "commit": {
            const headCommit = await (0,git_history/* resolveCommit */.WL)(git, target.commit);
            const [parent] = await (0,git_history/* parentsOf */.fY)(git, headCommit);
            return { baseCommit: parent && (await (0,git_history/* resolveCommit */.WL)(git, parent)), headCommit };
        }
        case "workspace":
            return { baseCommit: await (0,git_history/* findCommit */.fq)(git, "HEAD") };
    }
}

;// CONCATENATED MODULE: ./lib/rules/guidelines.js


/** REVIEW.md is written for reviewers, so it is the last to be cut. */
const NAMES = ["REVIEW.md", "AGENTS.md", "CLAUDE.md"];
const COPILOT = ".github/copilot-instructions.md";
/** For all of a unit's guidelines together, because they are sent again with every request. */
const MOST_BYTES = 6000;
/** Gives the guidelines that apply to a unit's files, nearest first. */
function createGuidelines(files) {
    const texts = new Map();
    function read(path) {
        const text = texts.get(path) ?? files.inRepository(path).then((file) => file?.text.trim() ?? "", unusable);
        texts.set(path, text);
        return text;
    }
    return async (paths) => {
        const candidates = [
            ...foldersOf(paths).flatMap((folder) => NAMES.map((name) => external_node_path_.posix.join(folder, name))),
            COPILOT,
        ];
        const found = await Promise.all(candidates.map(async (path) => ({ path, whole: await read(path) })));
        const guidelines = [];
        const seen = new Set([""]);
        let room = MOST_BYTES;
        for (const { path, whole } of found) {
            if (seen.has(whole))
                continue;
            seen.add(whole);
            const text = cut(whole, room);
            if (text !== "")
                guidelines.push({ path, text, truncated: text !== whole });
            if (text !== whole)
                break;
            room -= Buffer.byteLength(text);
        }
        return guidelines;
    };
}
/** Nobody asked for this file by name, so one that cannot be read, or leads out of the repository, is passed over. */
function unusable(error) {
    if (error instanceof errors/* UsageError */.eb)
        return "";
    throw error;
}
/** Every folder above the files, deepest first; the root is `""`. */
function foldersOf(paths) {
    const chains = [...paths].sort().flatMap((path) => path.split("/").map((_, depth, names) => names.slice(0, depth)));
    return [...new Set(chains.sort((a, b) => b.length - a.length).map((names) => names.join("/")))];
}
/** Cuts at a paragraph, or at a line or a word where that would waste over half of the room. */
function cut(text, bytes) {
    if (Buffer.byteLength(text) <= bytes)
        return text;
    const head = text.slice(0, new TextEncoder().encodeInto(text, new Uint8Array(bytes)).read);
    const end = ["\n\n", "\n", " "].map((mark) => head.lastIndexOf(mark)).find((index) => index >= head.length / 2);
    return head.slice(0, end).trimEnd();
}

// EXTERNAL MODULE: ./lib/rules/rules.js + 5 modules
var rules_rules = __webpack_require__(57554);
// EXTERNAL MODULE: ./lib/rules/settings-files.js
var settings_files = __webpack_require__(80820);
// EXTERNAL MODULE: ./lib/secrets/mask.js + 5 modules
var mask = __webpack_require__(76614);
;// CONCATENATED MODULE: ./lib/secrets/leaks.js

/** Reads no file, only the hunks' new side, so a small edit to a huge file costs little. */
async function findLeaks(hunks, file, known) {
    const lines = hunks.flatMap((hunk) => hunk.lines).filter((line) => line.kind !== "removed");
    const text = lines.map((line) => line.text).join("\n");
    const secrets = await (0,mask/* findSecrets */.dL)(text, known, file.path);
    if (secrets.length === 0)
        return [];
    const masked = (0,mask/* mask */.dK)(text, secrets).split("\n");
    const indexAt = lineIndexer(text);
    return secrets.flatMap(({ kind, confidence, spans }) => {
        const index = spans.map(({ start }) => indexAt(start)).find((at) => lines[at]?.kind === "added") ?? -1;
        const [line, shown] = [lines[index], masked[index]];
        if (confidence === "example" || line === undefined || shown === undefined)
            return [];
        return [
            { line: line.newLine, kind, text: file.closed ? nameOnly(shown) : shown, certain: confidence === "certain" },
        ];
    });
}
/** Any other value on a line of a secret path may be secret too. */
function nameOnly(line) {
    return `${/^(?:export )?[A-Z][A-Z0-9_]*=(?!=)/.exec(line)?.[0] ?? ""}${mask/* MASK */.v5}`;
}
/** Maps an offset in `text` to the index of its line. */
function lineIndexer(text) {
    const ends = Array.from(text.matchAll(/\n/g), ({ index }) => index);
    return (offset) => {
        let [low, high] = [0, ends.length];
        while (low < high) {
            const middle = (low + high) >> 1;
            if ((ends[middle] ?? Infinity) < offset)
                low = middle + 1;
            else
                high = middle;
        }
        return low;
    };
}

;// CONCATENATED MODULE: ./lib/secrets/masked-snapshot.js

const CACHED_CHARACTERS = 32_000_000;
/** A view of `snapshot` in which closed files do not exist, and all others are masked. */
function maskedSnapshot(snapshot, { isClosed, maskLines }) {
    let listed;
    const read = cached(async (path) => {
        const lines = isClosed(path) ? undefined : await snapshot.read(path);
        return lines && maskLines(lines, path);
    });
    async function visible(hit, query) {
        const text = (await read(hit.path))?.[hit.line - 1];
        return text === undefined || ((0,mask/* isMasked */.So)(text) && !matchesBesideMasks(text, query)) ? [] : [{ ...hit, text }];
    }
    return {
        list() {
            listed ??= snapshot.list().then((paths) => paths.filter((path) => !isClosed(path)));
            return listed;
        },
        read,
        async search(query) {
            // Hidden hits must not use up the limit: a shorter answer would tell that they exist.
            for (let limit = query.limit;; limit *= 4) {
                const hits = await snapshot.search({ ...query, limit });
                const shown = (await Promise.all(hits.map((hit) => visible(hit, query)))).flat();
                if (shown.length >= query.limit || hits.length < limit)
                    return shown.slice(0, query.limit);
            }
        },
    };
}
/**
 * Whether the line is a hit whatever its masks stand for. Only literal text can prove that: a regular expression can
 * be written to match the masked line always, and the real one only when a guess at the secret is right.
 */
function matchesBesideMasks(line, query) {
    const literals = query.regex ? query.patterns.flatMap(plainAlternatives) : query.patterns;
    // No pattern spans a line end, and a secret may continue the word beside it.
    const pieces = line.split(mask/* MASK */.v5).join("\n");
    const [before, after] = query.wholeWord ? ["(?<![\\w\\n])", "(?![\\w\\n])"] : ["", ""];
    return literals.some((literal) => {
        const escaped = literal.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&");
        return !literal.includes("\n") && new RegExp(before + escaped + after, query.ignoreCase ? "i" : "").test(pieces);
    });
}
/** `token` and `api_key` from `token|api_key|a.*b`. */
function plainAlternatives(regex) {
    return /[([\\]/.test(regex) ? [] : regex.split("|").filter((part) => /^[\w =:"'-]+$/.test(part));
}
/** Shares a read among its callers, and forgets the oldest files beyond `CACHED_CHARACTERS`. */
function cached(read) {
    const reads = new Map();
    const sizes = new Map();
    let total = 0;
    function keep(path, lines = []) {
        const size = lines.reduce((sum, line) => sum + line.length + 1, path.length);
        sizes.set(path, size);
        total += size;
        for (const [oldest, oldestSize] of sizes) {
            if (total <= CACHED_CHARACTERS)
                break;
            reads.delete(oldest);
            sizes.delete(oldest);
            total -= oldestSize;
        }
    }
    return (path) => {
        let reading = reads.get(path);
        if (!reading) {
            reading = read(path);
            reads.set(path, reading);
            reading.then((lines) => keep(path, lines), () => reads.delete(path));
        }
        return reading;
    };
}

// EXTERNAL MODULE: ./lib/secrets/paths.js
var secrets_paths = __webpack_require__(92709);
;// CONCATENATED MODULE: ./lib/secrets/shield.js




/** `known` holds the job's own tokens, which are masked wherever they occur. */
function createShield(source, known) {
    // A secret file keeps its content under a new name.
    const renamed = new Set(source.changes.filter(touchesSecretPath).map(({ path }) => path));
    const isClosed = (path) => (0,secrets_paths/* isSecretPath */._)(path) || renamed.has(path);
    async function maskLines(lines, path) {
        const text = lines.join("\n");
        const secrets = await (0,mask/* findSecrets */.dL)(text, known, path);
        return secrets.length === 0 ? lines : (0,mask/* mask */.dK)(text, secrets).split("\n");
    }
    const head = maskedSnapshot(source.head, { isClosed, maskLines });
    async function maskHunks({ path, oldPath = path, hunks, status }) {
        const removes = hunks.some(({ lines }) => lines.some(({ kind }) => kind === "removed"));
        const [before, after] = await Promise.all([
            removes ? source.base.read(oldPath).then((lines) => lines && maskLines(lines, oldPath)) : undefined,
            status === "deleted" ? undefined : head.read(path),
        ]);
        return Promise.all(hunks.map(async ({ lines }) => {
            const fromFiles = lines.map((line) => maskedLine(line, before, after));
            // A symlink or a submodule has a hunk, but no file to read.
            const texts = fromFiles.includes(undefined)
                ? await maskLines(lines.map((line, index) => fromFiles[index] ?? line.text), path)
                : fromFiles;
            return { lines: lines.map((line, index) => ({ ...line, text: texts[index] ?? "" })) };
        }));
    }
    return {
        head,
        async change(change) {
            return {
                ...change,
                hunks: touchesSecretPath(change) || change.hunks.length === 0 ? [] : await maskHunks(change),
            };
        },
        text: async (text) => (0,mask/* mask */.dK)(text, await (0,mask/* findSecrets */.dL)(text, known)),
        leaks: (change) => findLeaks(change.hunks, { path: change.path, closed: touchesSecretPath(change) }, known),
    };
}
function touchesSecretPath({ path, oldPath = path }) {
    return (0,secrets_paths/* isSecretPath */._)(path) || (0,secrets_paths/* isSecretPath */._)(oldPath);
}
function maskedLine(line, before, after) {
    const [old, current] = [before?.[line.oldLine - 1], after?.[line.newLine - 1]];
    // A context line may be known for a secret on the old side alone, as when the change removes a key's header.
    return line.kind === "removed" || (line.kind === "context" && (0,mask/* isMasked */.So)(old ?? "")) ? old : current;
}

;// CONCATENATED MODULE: ./lib/select/default-paths.js
// Files that people do not write. They are known by path alone: a change could give itself any attribute or header.
// Case counts, so that a source folder named `Build` or `Target` is reviewed.
const FOLDERS = new Set("node_modules vendor .git dist build target __pycache__ .idea .vscode .next coverage __snapshots__ __generated__".split(" "));
const LOCKFILE = /\.lock(b|file|\.json|\.hcl|\.ya?ml)?$|^(package-lock\.json|npm-shrinkwrap\.json|pnpm-lock\.yaml|go(\.work)?\.sum|Package\.resolved|pylock\.toml)$/;
const MINIFIED = /[.-]min\.([cm]?js|css)$|\.([cm]?js|css|[cm]?ts)\.map$/;
const SNAPSHOT = /\.(snap|ambr)$/;
const GENERATED = [
    /[._]generated\.\w+$|\.gen\.(go|tsx?|js)$|^zz_generated\./,
    /\.pb(\.gw|\.validate)?\.(go|cc|h|swift|dart)$|_pb2(_grpc)?\.pyi?$|_pb\.(js|ts|d\.ts|rb)$/,
    /\.(g|freezed)\.dart$|\.(g|g\.i|[Dd]esigner)\.(cs|vb)$/,
    /^\.pnp\.(cjs|loader\.mjs)$|^gradlew(\.bat)?$|^mvnw(\.cmd)?$/,
];
function isDefaultPath(path) {
    const folders = path.split("/");
    const name = folders.pop() ?? "";
    return (folders.some((folder) => FOLDERS.has(folder)) ||
        [LOCKFILE, MINIFIED, SNAPSHOT, ...GENERATED].some((kind) => kind.test(name)));
}

;// CONCATENATED MODULE: ./lib/select/file-types.js

const words = (text) => new Set(text.trim().split(/\s+/));
const SOURCE = words(`
  js jsx mjs cjs ts tsx mts cts vue svelte astro coffee elm res resi purs
  py pyi pyw pyx pxd ipynb rb rake ru php phtml pl pm t lua luau tcl r jl mojo
  java kt kts scala sc groovy clj cljs cljc edn cs csx fs fsi fsx vb vbs bas
  c h cc cpp cxx c++ hh hpp hxx h++ inl ipp tpp inc ixx cppm cu cuh m mm ino s asm ld
  go rs swift dart zig nim cr d v odin vala hx gd pas pp adb ads f for f90 f95 f03 f08 cob cbl cpy abap
  ex exs erl hrl gleam hs lhs ml mli lisp el scm rkt lean ets
  sol vy move cairo sv svh vh vhd vhdl glsl vert frag comp hlsl wgsl metal shader cl wat cls trigger
  sh bash zsh fish ksh csh bats nu ps1 psm1 psd1 bat cmd awk sed vim applescript ahk
  sql psql plsql pls pks pkb ddl hql cql cypher prisma graphql graphqls gql proto thrift avsc fbs capnp smithy
  g4 y l feature robot ql qll
`);
const TEMPLATES = words(`
  html htm xhtml css scss sass less styl pcss qml xaml axaml xsl xslt mdx
  ejs erb haml slim pug hbs handlebars mustache njk liquid twig jinja jinja2 j2 tmpl tpl gotmpl gohtml templ
  jsp jspx ftl vm cshtml vbhtml razor aspx ascx eex heex leex tftpl
`);
const CONFIGURATION = words(`
  json jsonc json5 yaml yml toml ini cfg conf cnf config properties xml xsd wsdl plist entitlements
  tf tfvars hcl nomad bicep nix dhall cue jsonnet libsonnet pkl rego cedar star sls
  service socket timer rules policy webmanifest
`);
const BUILD = words(`
  dockerfile containerfile jenkinsfile mk mak make cmake gradle sbt bzl bazel gn gni gyp gypi ninja just m4 ac am
  csproj fsproj vbproj vcxproj proj props targets sln slnx nuspec xcconfig gemspec podspec cabal opam rockspec
  spec ebuild bb bbappend pro pri zon
`);
/** Whole names, in lower case. */
const file_types_NAMES = words(`
  makefile gnumakefile justfile rakefile gemfile podfile fastfile appfile brewfile vagrantfile procfile pipfile
  guardfile dangerfile caddyfile tiltfile earthfile snakefile sconstruct sconscript build workspace buck dune
  cmakelists.txt meson.build meson_options.txt conanfile.txt pkgbuild apkbuild kconfig kbuild crontab
  go.mod go.work manifest.in codeowners robots.txt runtime.txt
  .gitignore .gitattributes .gitmodules .dockerignore .npmignore .helmignore .editorconfig .htaccess
  .babelrc .eslintrc .prettierrc .stylelintrc .swcrc .browserslistrc .bazelrc .flake8 .pylintrc .coveragerc
  .nvmrc .node-version .python-version .ruby-version .tool-versions .bashrc .bash_profile .zshrc .profile
`);
const NAME_PATTERNS = [
    /(^|\/)(dockerfile|containerfile|jenkinsfile|makefile)[._-](?![^/]*\.(md|png)$|md$)[^/]+$/,
    /(^|\/)([^/]*(requirements|constraints)[^/]*|requirements\/[^/]+)\.(txt|in)$/,
    /(^|\/)\.env\.(example|sample|template|dist)$/,
    /(^|\/)\.husky\/[\w-]+$/,
];
/** Prose that a coding agent obeys, which makes it code. */
const AGENT_INSTRUCTIONS = [
    /(^|\/)(agents?|claude|gemini|review|skill|copilot-instructions)(\.local|\.override)?\.md$/,
    /(^|\/)\.(cursor|windsurf|cline|roo)rules$/,
    /\.(mdc|(instructions|prompt|agent|chatmode)\.md)$/,
    /(^|\/)\.(claude|cursor|windsurf|clinerules|roo|kiro|agents|opencodereview|github\/agents)\/.*\.(md|txt)$/,
];
/** Lockfiles, snapshots and source maps. They are listed so that they are excluded for what they are, as default paths. */
const TOOL_OUTPUT = /\.(lock|lockfile|snap|ambr|(js|css|ts)\.map)$|(^|\/)(go(\.work)?\.sum|package\.resolved)$/;
/** Whether a path names source, configuration, a build file, a template, a manifest or instructions for an agent. */
function isSupportedType(path) {
    const lower = path.toLowerCase().trimEnd();
    // `config.h.in` and `nginx.conf.template` are of the type that they turn into.
    const extension = external_node_path_.posix.extname(lower.replace(/\.(in|template|example|sample|dist)$/, "")).slice(1);
    return ([SOURCE, TEMPLATES, CONFIGURATION, BUILD].some((extensions) => extensions.has(extension)) ||
        file_types_NAMES.has(external_node_path_.posix.basename(lower)) ||
        [...NAME_PATTERNS, ...AGENT_INSTRUCTIONS, TOOL_OUTPUT].some((pattern) => pattern.test(lower)));
}

// EXTERNAL MODULE: ./node_modules/ignore/index.js
var ignore = __webpack_require__(70298);
;// CONCATENATED MODULE: ./lib/select/path-filter.js


const path_filter_MOST_BRACE_EXPANSIONS = 1000;
/**
 * Matches paths against patterns in gitignore syntax, with braces, ignoring case. The last pattern that matches
 * decides. Each is matched alone, since git's own rule would not let `!gen/keep.ts` undo `gen/`.
 */
function pathFilter(patterns) {
    const rules = patterns
        .map((pattern) => pattern.trim())
        .filter((pattern) => pattern !== "" && !pattern.startsWith("#"))
        .map((pattern) => {
        const negated = pattern.startsWith("!");
        const globs = (0,esm/* expand */.fT)(asGitignore(pattern.slice(negated ? 1 : 0)), { max: path_filter_MOST_BRACE_EXPANSIONS });
        return { negated, matcher: ignore({ allowRelativePaths: true }).add(globs) };
    });
    return (path) => rules.findLast(({ matcher }) => matcher.ignores(path))?.negated === false;
}
/** Accepts `./src` and `src\gen\*.ts`. A backslash before other punctuation is still an escape. */
function asGitignore(pattern) {
    return pattern.replace(/\\(?=[\p{L}\p{N}_.*]|$)/gu, "/").replace(/^\.\//, "/");
}

;// CONCATENATED MODULE: ./lib/select/selection.js




/** Every change, in the order given, with the first reason to exclude it if there is one. */
function selection_select(changes, filters) {
    const excluded = pathFilter(filters.exclude);
    const included = pathFilter(filters.include);
    return changes.map((change) => {
        const exclusion = byNature(change) ?? byName(change, excluded, included);
        return exclusion ? { change, exclusion } : { change };
    });
}
/** Whether a path holds code that people write, judged by its name alone. */
function isReviewable(path) {
    return isSupportedType(path) && !isDefaultPath(path) && !(0,secrets_paths/* isSecretPath */._)(path);
}
/** The reasons that no filter overrides. */
function byNature(change) {
    const paths = pathsOf(change);
    // The diff of a rename shows the content of both paths.
    if (paths.some(secrets_paths/* isSecretPath */._))
        return "secret_path";
    if (change.status === "deleted")
        return "deleted";
    if (change.kind !== "file")
        return change.kind;
    if (change.hunks.length === 0 && !change.unreadable)
        return "no_content";
    // A source file stays selected and ends unfinished, so that one NUL byte cannot hide code.
    if (change.unreadable === "binary" && !paths.some(isSupportedType))
        return "binary";
    return undefined;
}
/** A rename is reviewed if either path is, so that moving a file cannot hide an edit to it. */
function byName(change, excluded, included) {
    const reasons = pathsOf(change).map((path) => {
        if (excluded(path))
            return "user_exclude";
        if (included(path))
            return undefined;
        if (!isSupportedType(path) && !change.shebang)
            return "unsupported_ext";
        return isDefaultPath(path) ? "default_path" : undefined;
    });
    return reasons.includes(undefined) ? undefined : reasons[0];
}
function pathsOf({ path, oldPath }) {
    return oldPath ? [path, oldPath] : [path];
}

;// CONCATENATED MODULE: ./lib/select/deleted.js




/** A deleted source file needs no review, unless code that remains still refers to it. */
async function rescueReferenced(selection, filters, head, references) {
    const deleted = selection.flatMap(({ change, exclusion }) => (exclusion === "deleted" ? change : []));
    const asEdits = selection_select(deleted.map((change) => ({ ...change, status: "modified" })), filters);
    const wanted = deleted.filter((_, index) => !asEdits[index]?.exclusion);
    const referenced = new Set(await stillReferenced(wanted, head, references));
    return selection.map((selected) => (referenced.has(selected.change) ? { change: selected.change } : selected));
}
async function stillReferenced(deleted, head, references) {
    const sources = deleted.filter((change) => (0,paths/* familyOf */.Ap)(change.path) && change.hunks.length > 0);
    if (sources.length === 0)
        return [];
    references.expect(sources.map((change) => ({ path: change.path, names: [(0,paths/* stemOf */.Vc)(change.path), ...topLevelNames(change)] })));
    const remainingStems = new Set((await head.list()).map(paths/* stemOf */.Vc));
    const referenced = await Promise.all(sources.map(async (change) => {
        const stem = (0,paths/* stemOf */.Vc)(change.path);
        const imports = (await references.to(stem, change.path)).uses.filter((hit) => (0,code_names/* isImport */.YF)(hit.text));
        if (imports.some((hit) => !remainingStems.has(stem) || pointsAt(hit, change.path)))
            return true;
        const names = await Promise.all(topLevelNames(change).map((name) => references.to(name, change.path)));
        return names.some(({ definitions, uses }) => definitions.length === 0 && uses.length > 0);
    }));
    return sources.filter((_, index) => referenced[index]);
}
function topLevelNames(change) {
    const lines = change.hunks
        .flatMap((hunk) => hunk.lines)
        .filter((line) => /^\S/.test(line.text) && !(0,code_names/* isImport */.YF)(line.text));
    return lines.flatMap((line) => (0,code_names/* definedName */.B)(line.text) ?? []).filter(code_names/* isDistinctive */.jh);
}
/** Whether a relative import on this line resolves to `path`. */
function pointsAt(hit, path) {
    const specifier = /["'](\.{1,2}\/[^"']+)["']/.exec(hit.text)?.[1];
    if (!specifier)
        return false;
    const target = external_node_path_.posix.join(external_node_path_.posix.dirname(hit.path), specifier);
    return external_node_path_.posix.dirname(target) === external_node_path_.posix.dirname(path) && (0,paths/* stemOf */.Vc)(target) === (0,paths/* stemOf */.Vc)(path);
}

// EXTERNAL MODULE: ./lib/select/unit.js
var unit = __webpack_require__(28404);
;// CONCATENATED MODULE: ./lib/select/grouping.js
// Half of all changed files have under ten changed lines. One agent for several saves a prompt each.




const SMALL_EDIT_LINES = 40;
const GROUP_FILES = 6;
const GROUP_TOKENS = 4_000;
/** Imports sit at the top of a file. */
const IMPORT_LINES = 80;
/** Joins small related edits, the closest relation first. Every change is in exactly one group. */
async function groupChanges(changes, head) {
    const groups = new Map(changes.map((change) => [change, [change]]));
    const small = changes.filter((change) => change.status !== "deleted" && (0,unit/* changedLines */.MA)([change]) <= SMALL_EDIT_LINES);
    function join(a, b) {
        const [first, second] = [groups.get(a), b && groups.get(b)];
        if (!first || !second || first === second)
            return;
        const group = [...second, ...first];
        if (group.length > GROUP_FILES || (0,unit/* diffTokens */.Km)(group) > GROUP_TOKENS)
            return;
        for (const change of group)
            groups.set(change, group);
    }
    const sourceNamed = uniqueByStem(small.filter((change) => !(0,paths/* isTest */.Nu)(change.path)));
    for (const test of small.filter((change) => (0,paths/* isTest */.Nu)(change.path)))
        join(test, sourceNamed.get((0,paths/* subjectOf */.et)(test.path)));
    const lastInFolder = new Map();
    for (const change of small) {
        const folder = external_node_path_.posix.dirname(change.path);
        join(change, lastInFolder.get(folder));
        lastInFolder.set(folder, change);
    }
    const alone = small.length > 1 ? small.filter((change) => groups.get(change)?.length === 1) : [];
    const imports = await Promise.all(alone.map((change) => importedWords(change.path, head)));
    for (const [index, change] of alone.entries()) {
        for (const word of imports[index] ?? [])
            join(change, sourceNamed.get(word));
    }
    return [...new Set(groups.values())];
}
/** A name that two files share says nothing about which one is meant. */
function uniqueByStem(changes) {
    const named = new Map();
    for (const change of changes) {
        const stem = (0,paths/* stemOf */.Vc)(change.path).toLowerCase();
        named.set(stem, named.has(stem) ? undefined : change);
    }
    return named;
}
async function importedWords(path, head) {
    const imports = ((await head.read(path)) ?? []).slice(0, IMPORT_LINES).filter(code_names/* isImport */.YF).join("\n").toLowerCase();
    return [...(0,code_names/* wordsOf */.Z9)(imports), ...(imports.match(/\w+(?:-\w+)+/g) ?? [])];
}

;// CONCATENATED MODULE: ./lib/select/risk.js

/** Places where a defect tends to cost the most. */
const SENSITIVE_PATH = /auth|login|session|token|secur|crypt|passw|permission|polic|payment|billing|migrat|schema|\.sql$|\.tf$|workflows\/|gitlab-ci|dockerfile/i;
const PROSE_OR_DATA = /\.(mdc?|txt|json|css|scss|less|html?)$|(^|\/)(docs?|examples?|fixtures?|testdata)\//i;
/** When the budget or the time ends early, what is left unreviewed should matter least. */
function riskiestFirst(units) {
    return units
        .map((unit) => ({ unit, risk: Math.max(...unit.changes.map(riskOf)) }))
        .sort((a, b) => b.risk - a.risk)
        .map(({ unit }) => unit);
}
function riskOf({ path, insertions, deletions }) {
    const size = Math.log2(2 + insertions + deletions);
    if ((0,paths/* isTest */.Nu)(path) || PROSE_OR_DATA.test(path))
        return size / 4;
    return SENSITIVE_PATH.test(path) ? size + 6 : size;
}

// EXTERNAL MODULE: ./lib/select/windows.js
var windows = __webpack_require__(57829);
;// CONCATENATED MODULE: ./lib/select/units.js




/** The units that cover every selected file that can be read, riskiest first. */
async function planUnits(selection, head, args) {
    const changes = selection.flatMap(({ change, exclusion }) => (exclusion || change.unreadable ? [] : change));
    const groups = args.grouping === "auto" ? await groupChanges(changes, head) : changes.map((change) => [change]);
    return riskiestFirst(groups.map(unit/* unitOf */.uF)).flatMap((unit) => (0,windows/* fitToWindow */.D)(unit, args.contextWindow));
}

;// CONCATENATED MODULE: ./lib/scope.js
// Everything that code decides before a model is asked: what changed, what is reviewed, by which rules, in what order.













const MOST_MESSAGES = 10;
/** A wrong ref, rule file or background file is a `UsageError` here, before any token is spent. */
async function openScope(args, job, git) {
    const source = await openSource(git, job.target, args.path);
    const trusted = job.trustedCommit === undefined ? undefined : commitSnapshot(git, job.trustedCommit);
    const files = (0,settings_files/* settingsFiles */.p)({ root: git.root, cwd: job.cwd, trusted });
    const rules = await (0,rules_rules/* loadRules */.A)(args, files, job.home);
    const backgroundFile = args.backgroundFile === undefined ? undefined : await files.named(args.backgroundFile);
    const shield = createShield(source, job.secrets ?? []);
    const references = createReferences(source.head, isReviewable);
    const filters = { exclude: [...rules.exclude, ...args.exclude], include: [...rules.include, ...args.forceInclude] };
    const selection = await rescueReferenced(selection_select(source.changes, filters), filters, source.head, references);
    const units = await planUnits(selection, source.head, args);
    const purpose = [args.background, backgroundFile?.text, job.description, ...source.messages.slice(0, MOST_MESSAGES)];
    return {
        source,
        selection,
        units,
        rules,
        guidelines: await guidelinesByPath(units, files),
        purpose: await shield.text([...new Set(purpose.map((text) => text?.trim()))].filter(Boolean).join("\n\n")),
        shield,
        codebase: openCodebase(source.changes, shield, args.path.length === 0),
        references,
        namesOf: namesAhead(units, source.head, references),
    };
}
async function guidelinesByPath(units, files) {
    const guidelinesFor = createGuidelines(files);
    const entries = units.map(unit/* pathsOf */.wG).map(async (paths) => {
        const guidelines = await guidelinesFor(paths);
        return paths.map((path) => [path, guidelines]);
    });
    return new Map((await Promise.all(entries)).flat());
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
    const { rules } = await __webpack_require__.e(/* import() */ 577).then(__webpack_require__.bind(__webpack_require__, 31577));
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
function isMasked(text) {
    return text.includes(MASK);
}
/** The credentials in a text, in order, each once. `known` are the job's own; `path` says how to read the text. */
async function findSecrets(text, known, path = "") {
    // An escaped line end would glue its letter to the credential behind it. Two spaces keep the offsets.
    const spaced = text.replace(/\\[nrt]/g, "  ");
    return withoutRepeats([
        ...findPrivateKeys(spaced),
        ...(await findVendorSecrets(spaced)),
        ...findKnown(text, known),
        ...findGuesses(spaced, path),
    ]);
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
/* harmony export */   Km: () => (/* binding */ diffTokens),
/* harmony export */   MA: () => (/* binding */ changedLines),
/* harmony export */   Pv: () => (/* binding */ lineTokens),
/* harmony export */   uF: () => (/* binding */ unitOf),
/* harmony export */   wG: () => (/* binding */ pathsOf)
/* harmony export */ });
/* harmony import */ var _model_tokens_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(89495);

/** The marker and the line number in front of each line that the model sees. */
const GUTTER_TOKENS = 2;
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
    let tokens = 0;
    for (const { hunks } of changes) {
        for (const { lines } of hunks)
            for (const line of lines)
                tokens += lineTokens(line);
    }
    return tokens;
}


/***/ }),

/***/ 57829:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ fitToWindow),
/* harmony export */   M: () => (/* binding */ TASK_SHARE)
/* harmony export */ });
/* harmony import */ var _code_blocks_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(68647);
/* harmony import */ var _unit_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28404);


/** Instructions, diff and preloaded context together take at most this share of the context window. */
const TASK_SHARE = 0.4;
/** Kept free of the diff for instructions, rule, guidelines and purpose: this much, or half the task if that is less. */
const FRAME_TOKENS = 10_000;
/** The unit itself if its diff fits the context window; else units that do, and that cover every changed line. */
function fitToWindow(unit, contextWindow) {
    const task = contextWindow * TASK_SHARE;
    const allowance = task - Math.min(FRAME_TOKENS, task / 2);
    if ((0,_unit_js__WEBPACK_IMPORTED_MODULE_1__/* .diffTokens */ .Km)(unit.changes) <= allowance)
        return [unit];
    return unit.changes.flatMap((change) => {
        const windows = cut(change, allowance);
        const id = unit.window ? unit.id : change.path;
        if (windows.length === 1 && !unit.window)
            return (0,_unit_js__WEBPACK_IMPORTED_MODULE_1__/* .unitOf */ .uF)([change]);
        return windows.map((window, index) => ({
            id: `${id}#${index + 1}`,
            changes: [window],
            window: { index: index + 1, count: windows.length },
        }));
    });
}
function cut(change, allowance) {
    const windows = [];
    let room = 0;
    for (const lines of change.hunks.flatMap((hunk) => splitHunk(hunk.lines, allowance))) {
        if (lines.every((line) => line.kind === "context"))
            continue;
        const tokens = lines.reduce((sum, line) => sum + (0,_unit_js__WEBPACK_IMPORTED_MODULE_1__/* .lineTokens */ .Pv)(line), 0);
        if (tokens > room) {
            windows.push([]);
            room = allowance;
        }
        windows.at(-1)?.push({ lines });
        room -= tokens;
    }
    return windows.map((hunks) => {
        const count = (kind) => hunks.flatMap((hunk) => hunk.lines).filter((line) => line.kind === kind).length;
        return { ...change, hunks, insertions: count("added"), deletions: count("removed") };
    });
}
function splitHunk(lines, allowance) {
    const parts = [];
    let start = 0;
    while (start < lines.length) {
        let end = start;
        for (let tokens = 0; end < lines.length; end++) {
            tokens += (0,_unit_js__WEBPACK_IMPORTED_MODULE_1__/* .lineTokens */ .Pv)(lines[end]);
            if (tokens > allowance && end > start)
                break;
        }
        if (end < lines.length)
            end = bestBreak(lines, start, end);
        parts.push(lines.slice(start, end));
        start = end;
    }
    return parts;
}
/** The least indented line after a blank one, in the last third of the part: where a function begins. */
function bestBreak(lines, start, end) {
    let best = { at: end, indent: Number.POSITIVE_INFINITY };
    for (let at = end; at > end - (end - start) / 3; at--) {
        const text = lines[at]?.text ?? "";
        const opensParagraph = text.trim() !== "" && lines[at - 1]?.text.trim() === "";
        if (opensParagraph && (0,_code_blocks_js__WEBPACK_IMPORTED_MODULE_0__/* .indentOf */ ._j)(text) < best.indent)
            best = { at, indent: (0,_code_blocks_js__WEBPACK_IMPORTED_MODULE_0__/* .indentOf */ ._j)(text) };
    }
    return best.at;
}


/***/ })

};
