export const id = 6872;
export const ids = [6872];
export const modules = {

/***/ 60328:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G7: () => (/* binding */ indentedList),
/* harmony export */   oA: () => (/* binding */ withClone),
/* harmony export */   yS: () => (/* binding */ folderOf),
/* harmony export */   zc: () => (/* binding */ withGit)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _audit_own_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(28497);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(17594);
/* harmony import */ var _git_git_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(94326);
// Opens the repository for a command, and finds the output folder of a recorded run.





/** Opens the repository that the options name and closes it after `work`. A scan of the disk needs only a folder. */
async function withGit(args, signal, work) {
    const anyFolder = args.mode === "scan" && !args.commit;
    const git = await (0,_git_git_js__WEBPACK_IMPORTED_MODULE_4__/* .openGit */ .z)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(args.repo ?? "."), { env: process.env, signal, anyFolder });
    try {
        return await work(git);
    }
    finally {
        await git.close();
    }
}
const MAX_LISTED = 50;
/** The folder that `path` is, or that holds it. */
function folderOf(path) {
    const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path, { throwIfNoEntry: false });
    if (!stats)
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb(`${path} does not exist. Give the output folder of a review.`);
    if (stats.isFile() && /\.(zip|gz|tgz|tar)$/i.test(path)) {
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb(`${path} is an archive. Unpack it, and give the folder.`);
    }
    return stats.isDirectory() ? path : (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path);
}
/** Opens the repository that the options name, in the mode of the recorded run. */
function withClone(args, { inputs }, folder, work) {
    const { target = { mode: "workspace" } } = inputs;
    const recorded = target.mode === "scan" ? { ...args, mode: "scan", commit: target.commit } : args;
    return withGit(recorded, new AbortController().signal, (git) => work({ git, ownFiles: (0,_audit_own_files_js__WEBPACK_IMPORTED_MODULE_2__/* .ownFiles */ .aJ)(git.root, target, folder, [args.output]) }));
}
function indentedList(sentences) {
    const more = sentences.length - MAX_LISTED;
    // A path may hold a newline, which could fake a line of our output.
    const lines = sentences.slice(0, MAX_LISTED).map((sentence) => `  ${sentence.replace(/\n\s*/g, " ")}`);
    return more > 0 ? [...lines, `  And ${more} more.`] : lines;
}


/***/ }),

/***/ 66872:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   rulesCheckCommand: () => (/* binding */ rulesCheckCommand)
/* harmony export */ });
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(17594);
/* harmony import */ var _base_escape_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(16714);
/* harmony import */ var _rules_rules_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(66157);
/* harmony import */ var _rules_settings_files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(80820);
/* harmony import */ var _repository_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(60328);
/* harmony import */ var _streams_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(56667);








async function rulesCheckCommand(typed, args) {
    const root = await (0,_repository_js__WEBPACK_IMPORTED_MODULE_5__/* .withGit */ .zc)(args, new AbortController().signal, async (git) => git.root);
    const cwd = process.cwd();
    const path = within(root, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, typed)) ?? (args.repo && within(root, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(root, typed)));
    if (!path)
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`${typed} is no file in the repository at ${root}. Give the path of one.`);
    const rules = await (0,_rules_rules_js__WEBPACK_IMPORTED_MODULE_3__/* .loadRules */ .A)(args, (0,_rules_settings_files_js__WEBPACK_IMPORTED_MODULE_4__/* .settingsFiles */ .p)({ root, cwd }), (0,node_os__WEBPACK_IMPORTED_MODULE_0__.homedir)());
    for (const { message } of rules.warnings)
        (0,_streams_js__WEBPACK_IMPORTED_MODULE_6__/* .printStderr */ .ox)(`warning: ${message}`);
    const { name, layer, pattern, text } = rules.ruleFor(path);
    await (0,_streams_js__WEBPACK_IMPORTED_MODULE_6__/* .print */ .yy)(`File:    ${(0,_base_escape_js__WEBPACK_IMPORTED_MODULE_7__/* .oneLine */ .TN)(path)}`, `Rule:    ${name}`, `Layer:   ${layer}`, ...(pattern ? [`Pattern: ${pattern}`] : []), "", text.trimEnd());
    return 0;
}
/** The path from the root as git writes it, if it lies below the root. */
function within(root, path) {
    const fromRoot = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(root, path);
    const parts = fromRoot.split(node_path__WEBPACK_IMPORTED_MODULE_1__.sep);
    return fromRoot === "" || parts[0] === ".." || (0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(fromRoot) ? undefined : parts.join("/");
}


/***/ }),

/***/ 13653:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   PH: () => (/* binding */ expandBraces),
/* harmony export */   SO: () => (/* binding */ compileGlob),
/* harmony export */   Y1: () => (/* binding */ pathFilter)
/* harmony export */ });
/* harmony import */ var brace_expansion__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9540);
/* harmony import */ var ignore__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(70298);
/* harmony import */ var minimatch__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(90100);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(17594);
// All path matching: globs through minimatch, and lists in gitignore syntax through ignore. Patterns and paths can
// come from a change, so no input may make a match backtrack. Minimatch does not since version 11.




const MAX_ALTERNATIVES = 256;
/** Minimatch throws at 64 kB. A longer glob, which only a .gitattributes can hold, matches nothing. */
const MAX_GLOB_LENGTH = 16_000;
/** Only `*`, `**`, `?` and `[a-z]` are special, on every platform, and `a/../b` is not simplified. */
const SYNTAX = {
    dot: true,
    nobrace: true,
    nocomment: true,
    noext: true,
    nonegate: true,
    optimizationLevel: 0,
    preserveMultipleSlashes: true,
    platform: "linux",
};
/** Tests a whole path, ignoring case, against `*`, `**`, `?`, `[a-z]` and `{a,b}`. Wildcards match dot files too. */
function compileGlob(glob) {
    if (glob.length > MAX_GLOB_LENGTH)
        return () => false;
    const matchers = expandBraces(foldCase(glob)).map((alternative) => new minimatch__WEBPACK_IMPORTED_MODULE_2__/* .Minimatch */ .VR(alternative, SYNTAX));
    return (path) => {
        const folded = foldCase(path);
        return matchers.some((matcher) => matcher.match(folded) || matchesLiteralBrackets(matcher.pattern, folded));
    };
}
/** Web frameworks name folders `[id]`, and people write `app/[id]/*` without escaping the brackets. */
function matchesLiteralBrackets(glob, path) {
    if (!glob.includes("[") || !path.includes("["))
        return false;
    const names = path.split("/");
    const segments = glob.split("/").map((segment) => (names.includes(segment) ? (0,minimatch__WEBPACK_IMPORTED_MODULE_2__/* .escape */ .ih)(segment) : segment));
    return new minimatch__WEBPACK_IMPORTED_MODULE_2__/* .Minimatch */ .VR(segments.join("/"), SYNTAX).match(path);
}
/** Also normalises Unicode: macOS may spell `é` as `e` plus an accent. */
function foldCase(text) {
    return text.normalize().toLowerCase();
}
/** `a.{ts,js}` gives `a.ts` and `a.js`. Braces without a comma are text, as in `{{name}}`. */
function expandBraces(glob) {
    const alternatives = (0,brace_expansion__WEBPACK_IMPORTED_MODULE_0__/* .expand */ .fT)(glob, { max: MAX_ALTERNATIVES + 1 });
    if (alternatives.length <= MAX_ALTERNATIVES)
        return alternatives;
    throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb(`the braces of "${glob}" give more than ${MAX_ALTERNATIVES} alternatives. Use a wildcard.`);
}
/**
 * Matches paths against patterns in gitignore syntax, with braces, ignoring case. The last pattern that matches
 * decides. Each is matched alone, since git's own rule would not let `!gen/keep.ts` undo `gen/`.
 */
function pathFilter(patterns) {
    const rules = patterns
        .map((pattern) => pattern.trim().normalize())
        .filter((pattern) => pattern !== "" && !pattern.startsWith("#"))
        .map((pattern) => {
        const negated = pattern.startsWith("!");
        return { negated, matchers: expandBraces(asGitignore(pattern.slice(negated ? 1 : 0))).flatMap(matchersOf) };
    });
    return (path) => rules.findLast(({ matchers }) => matchers.some((matches) => matches(path)))?.negated === false;
}
function matchersOf(pattern) {
    // `ignore` backtracks on `/**/`: a few of them in one pattern hang on a deep path.
    if (pattern.includes("/**/")) {
        const glob = pattern.replace(/^\/|\/$/g, "");
        return (pattern.endsWith("/") ? [`${glob}/**`] : [glob, `${glob}/**`]).map(compileGlob);
    }
    const matcher = ignore__WEBPACK_IMPORTED_MODULE_1__({ allowRelativePaths: true }).add([pattern]);
    return [(path) => matcher.ignores(path.normalize())];
}
/** Accepts `./src` and `src\gen\*.ts`. A backslash before other punctuation is still an escape. */
function asGitignore(pattern) {
    return pattern.replace(/\\(?=[\p{L}\p{N}_.*]|$)/gu, "/").replace(/^\.\//, "/");
}


/***/ }),

/***/ 66157:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  A: () => (/* binding */ loadRules)
});

// UNUSED EXPORTS: builtinRules

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./lib/base/assets.js
var assets = __webpack_require__(34720);
// EXTERNAL MODULE: ./lib/rules/glob.js
var glob = __webpack_require__(13653);
// EXTERNAL MODULE: ./lib/base/errors.js
var errors = __webpack_require__(17594);
// EXTERNAL MODULE: ./lib/base/json.js
var base_json = __webpack_require__(24807);
// EXTERNAL MODULE: ./lib/options/typos.js
var typos = __webpack_require__(19201);
// EXTERNAL MODULE: ./lib/options/values.js
var values = __webpack_require__(45810);
;// CONCATENATED MODULE: ./lib/rules/rule-file.js
// Reads one rule.json as people write it.






const FILE_KEYS = ["$schema", "include", "exclude", "rules"];
const ENTRY_KEYS = ["path", "rule", "merge_system_rule"];
const MAX_ITEMS = 1000;
const MAX_PATTERN_LENGTH = 500;
/** Throws one `UsageError` that lists every mistake in the file. */
async function readRuleFile(file, files) {
    const json = (0,base_json/* parseJsonc */.pX)(file.text, file.name);
    const warnings = [];
    const mistakes = [];
    /** Reads each item of a list. Mistakes are collected with their position, such as `rules[2]`. */
    async function each(key, list, read) {
        const items = list === undefined ? [] : [list].flat();
        if (items.length > MAX_ITEMS)
            mistakes.push(`${key}: it has over ${MAX_ITEMS} items. Join some with wildcards.`);
        const results = [];
        for (const [index, item] of items.slice(0, MAX_ITEMS).entries()) {
            try {
                results.push(await read(item, (message) => warnings.push(`${key}[${index}]: ${message}`)));
            }
            catch (error) {
                if (!(error instanceof errors/* UsageError */.eb))
                    throw error;
                mistakes.push(`${key}[${index}]: ${error.message}`);
            }
        }
        return results;
    }
    if (!(0,base_json/* isObject */.Gv)(json))
        throw new errors/* UsageError */.eb(`${file.name} must hold an object, such as { "rules": [] }.`);
    const fields = (0,typos/* fieldsOf */.Pf)(json, FILE_KEYS, (message) => warnings.push(message));
    const include = await each("include", fields.include, listPattern);
    const exclude = await each("exclude", fields.exclude, listPattern);
    const entries = await each("rules", fields.rules, (item, warn) => readEntry(item, warn, file, files));
    if (mistakes.length > 0) {
        throw new errors/* UsageError */.eb([`${file.name} cannot be used.`, ...mistakes, ...warnings].slice(0, 21).join("\n  "));
    }
    return {
        include: include.filter(Boolean),
        exclude: exclude.filter(Boolean),
        entries,
        warnings: warnings.map((message) => ({ type: "rule-file", message: `${file.name}: ${message}` })),
    };
}
async function readEntry(item, warn, file, files) {
    if (!(0,base_json/* isObject */.Gv)(item))
        (0,values/* refuse */.TR)('it must be an object, such as { "path": "src/**", "rule": "..." }.');
    const { path, rule, merge_system_rule = false } = (0,typos/* fieldsOf */.Pf)(item, ENTRY_KEYS, warn);
    if (typeof path !== "string" || path.trim() === "")
        (0,values/* refuse */.TR)('"path" must be one glob, such as "src/**/*.{ts,js}".');
    if (typeof rule !== "string")
        (0,values/* refuse */.TR)('"rule" must be a text, or the name of a .md or .txt file.');
    const merge = String(merge_system_rule).trim().toLowerCase();
    if (merge !== "true" && merge !== "false")
        (0,values/* refuse */.TR)('"merge_system_rule" must be true or false.');
    const pattern = checkedPattern(path, warn).replace(/^\//, "").replace(/\/$/, "/**") || "**";
    if (pattern.startsWith("!"))
        (0,values/* refuse */.TR)('"path" cannot be negated. Put a rule for those files before this one.');
    if (/^\*\.[^/]*$/.test(pattern))
        warn(`"${pattern}" matches in the root folder only. For all, write "**/${pattern}".`);
    const text = await ruleText(rule, file, files);
    if (text === "" && merge === "false")
        (0,values/* refuse */.TR)('"rule" is empty. Write one; to skip files, use "exclude".');
    // A name with no wildcard may be a folder's, written without its slash.
    const globs = (/[*?]/.test(pattern) ? [pattern] : [pattern, `${pattern}/**`]).map(glob/* compileGlob */.SO);
    return { pattern, matches: (path) => globs.some((glob) => glob(path)), text, keepsBuiltin: merge === "true" };
}
function listPattern(item, warn) {
    if (typeof item !== "string")
        (0,values/* refuse */.TR)('it must be a pattern in quotes, such as "docs/".');
    return checkedPattern(item, warn);
}
function checkedPattern(typed, warn) {
    if (typed.length > MAX_PATTERN_LENGTH)
        (0,values/* refuse */.TR)(`the pattern has over ${MAX_PATTERN_LENGTH} characters. Split it.`);
    if (typed.includes("\uFFFD"))
        (0,values/* refuse */.TR)("the pattern has a character that is not UTF-8. Save the file as UTF-8.");
    const pattern = normalisePath(typed)
        .replace(/^(!?)\.\//, "$1/")
        .replace(/\{[^{}]*,[^{}]*\}/g, (group) => group.replace(/ *([{},]) */g, "$1"));
    const plain = pattern.replace(/\\./g, "");
    if (plain.split("{").length !== plain.split("}").length)
        (0,values/* refuse */.TR)("its braces do not pair up. Close each { with a }.");
    if ((0,glob/* expandBraces */.PH)(pattern).some((choice) => choice.includes(","))) {
        warn(`"${pattern}" is one pattern, comma included. For several, write {a,b}.`);
    }
    if (/^\^|\$$/.test(pattern))
        warn("the pattern is read as a glob, not as a regular expression.");
    return pattern;
}
/** About 8,000 tokens. A rule is sent with every request for its files. */
const MAX_RULE_LENGTH = 32_000;
/** One word, or a path with one space in it. */
const LOOKS_LIKE_PATH = /^\S+$|^[^\s/\\]+[/\\]\S+ \S+$/;
/** The text of a `rule` value in `owner`: the value itself, or the content of the file that it names. */
async function ruleText(value, owner, files) {
    const written = value.replace(/\r\n?/g, "\n").trim();
    const text = ((await namedFile(value.trim(), owner, files))?.text ?? written).trim();
    if (text.length > MAX_RULE_LENGTH) {
        throw new errors/* UsageError */.eb(`the rule has over ${MAX_RULE_LENGTH} characters, and is sent with every request. Shorten it.`);
    }
    return text;
}
async function namedFile(value, owner, files) {
    if (!/\.(md|txt)$/i.test(value))
        return undefined;
    const path = normalisePath(value);
    const file = await (owner.folder ? files.optional((0,external_node_path_.resolve)(owner.folder, path)) : files.inRepository(path));
    // "Follow CONTRIBUTING.md" is a rule's text, unless there is such a file.
    if (file || !LOOKS_LIKE_PATH.test(value))
        return file;
    throw new errors/* UsageError */.eb(owner.folder
        ? `${path} does not exist. Name it from the rule file's folder.`
        : `${path} does not exist. Name it from the repository root; on a pull request it must be on the target branch.`);
}
/** Turns Windows separators into `/`. In `\#a`, `\!a` and `a/\[b`, the backslash is an escape and stays. */
function normalisePath(typed) {
    // JSON reads the `\t` of `src\tests` as a tab.
    const path = typed.trim().replace(/[\b\f\n\r\t]/g, (control) => JSON.stringify(control).slice(1, -1));
    return path.includes("/") ? path.replace(/\\(?=[\w.])/g, "/") : path.replace(/(?!^\\[#!])\\/g, "/");
}

;// CONCATENATED MODULE: ./lib/rules/rules.js




const RULE_FILE = ".opencodereview/rule.json";
/** A common mistake, because the file's main key is `rules`. */
const MISNAMED = ".opencodereview/rules.json";
/** Reads and checks every layer now, so that a mistake is a `UsageError` before any token is spent. */
async function loadRules({ rule, orgRule }, files, home) {
    const read = async (file, warnings = []) => file ? readRuleFile(file, files) : { include: [], exclude: [], entries: [], warnings };
    const readLayer = async (open) => {
        const file = await open(RULE_FILE);
        const misnamed = file ? undefined : await open(MISNAMED);
        return read(file, misnamed && [{ type: "rule-file", message: `${misnamed.name} is not read. Rename it to rule.json.` }]);
    };
    const option = await read(rule ? await files.named(rule) : undefined);
    const project = await readLayer(files.inRepository);
    const user = await readLayer(async (path) => (home ? files.optional((0,external_node_path_.join)(home, path)) : undefined));
    const org = await read(orgRule ? await files.named(orgRule) : undefined);
    const builtinFor = builtinRules();
    function winnerFor(path) {
        const builtin = builtinFor(path);
        for (const [layer, file] of [
            ["option", option],
            ["project", project],
            ["user", user],
        ]) {
            const entry = entryFor(file, path);
            if (!entry)
                continue;
            const parts = [...(entry.keepsBuiltin ? builtin.parts : []), entry.text];
            return { name: `${layer}:${entry.pattern}`, layer, pattern: entry.pattern, parts };
        }
        return {
            name: `builtin:${builtin.name}`,
            layer: "builtin",
            parts: builtin.parts,
            checklists: builtin.parts.length,
        };
    }
    const lowestFirst = [user, project, option, org];
    return {
        exclude: lowestFirst.flatMap((file) => file.exclude),
        include: lowestFirst.flatMap((file) => file.include),
        warnings: lowestFirst.flatMap((file) => file.warnings),
        ruleFor(path) {
            const winner = winnerFor(path);
            const parts = [...winner.parts, entryFor(org, path)?.text ?? ""].filter(Boolean);
            return { ...winner, parts, text: parts.join("\n\n") };
        },
    };
}
function entryFor(file, path) {
    return file.entries.find((entry) => entry.matches(path));
}
function builtinRules() {
    const index = JSON.parse((0,assets/* asset */.LY)("rules/index.json"));
    const [first, also] = [matcher(index.first), matcher(index.also)];
    return (path) => {
        const names = [first(path)[0] ?? "default", ...also(path)];
        return { name: names.join("+"), parts: names.map((name) => (0,assets/* asset */.LY)(`rules/${name}.md`).trim()) };
    };
}
function matcher(map) {
    const documents = Object.entries(map).map(([name, globs]) => ({ name, globs: globs.map(glob/* compileGlob */.SO) }));
    return (path) => documents.filter(({ globs }) => globs.some((matches) => matches(path))).map(({ name }) => name);
}


/***/ }),

/***/ 80820:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ noting),
/* harmony export */   p: () => (/* binding */ settingsFiles)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(38321);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(17594);
/* harmony import */ var _secrets_paths_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(92709);
// Reads the files that configure a review: from the target branch on a pull request, else from the disk.






const MAX_FILE_BYTES = 1_000_000;
const MAX_SYMLINKS = 40;
function settingsFiles({ root, cwd, trusted }) {
    let trustedPaths;
    async function fromTrusted(snapshot, path) {
        trustedPaths ??= snapshot.list().then((paths) => new Set(paths));
        if (!(await trustedPaths).has(path))
            return undefined;
        const lines = await snapshot.read(path);
        if (!lines)
            throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .eb(`${path} on the target branch is not text, or too large. Save it as UTF-8.`);
        return settingsFile(path, Buffer.from(lines.join("\n")));
    }
    async function fromWorkTree(path) {
        const real = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.realpath)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(root, path)).catch((error) => ignoreMissing(error, path));
        if (real === undefined)
            return undefined;
        // macOS and Windows would give `review.md` for `REVIEW.md`, and the review would differ from the one in CI.
        const otherName = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.basename)(real).normalize() !== (0,node_path__WEBPACK_IMPORTED_MODULE_2__.basename)(path).normalize();
        if (otherName && (await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.lstat)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(root, path))).isFile())
            return undefined;
        requireInRepository(withSlashes((0,node_path__WEBPACK_IMPORTED_MODULE_2__.relative)(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.realpath)(root), real)), path);
        return fromDisk(real, path);
    }
    async function inRepository(path) {
        const normal = node_path__WEBPACK_IMPORTED_MODULE_2__.posix.normalize(path);
        requireInRepository(normal, path);
        return trusted ? fromTrusted(trusted, normal) : fromWorkTree(normal);
    }
    async function find(path) {
        const absolute = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(cwd, withSlashes(path.trim()));
        const inner = await pathWithin(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.realpath)(root), absolute);
        if (inner !== undefined)
            return { file: await inRepository(inner), inside: true };
        refuseSecret(withSlashes(absolute), path);
        const file = await fromDisk(absolute, path);
        return { file: file && { ...file, folder: (0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(absolute) }, inside: false };
    }
    return {
        inRepository,
        optional: async (path) => (await find(path)).file,
        async named(path) {
            const { file, inside } = await find(path);
            if (file)
                return file;
            throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .eb(inside && trusted
                ? `${path} is not a file on the target branch. Files that configure a review come from there: merge it first.`
                : `${path} does not exist. A relative path starts from ${cwd}.`);
        },
    };
}
/**
 * The path from `root`, if `absolute` leads into it. Symlinks are followed up to the root and no further, because
 * those inside belong to the change.
 */
async function pathWithin(root, absolute, symlinks = 0) {
    let folder = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.parse)(absolute).root;
    const names = absolute.slice(folder.length).split(node_path__WEBPACK_IMPORTED_MODULE_2__.sep);
    for (const [index, name] of names.entries()) {
        if ((await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.realpath)(folder).catch(() => undefined)) === root)
            return names.slice(index).join("/");
        const target = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readlink)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, name)).catch(() => undefined);
        if (target !== undefined) {
            const onward = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(folder, target, ...names.slice(index + 1));
            return symlinks < MAX_SYMLINKS ? pathWithin(root, onward, symlinks + 1) : undefined;
        }
        folder = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, name);
    }
    return undefined;
}
function requireInRepository(fromRoot, name) {
    if ((0,node_path__WEBPACK_IMPORTED_MODULE_2__.isAbsolute)(fromRoot) || /^\.\.(\/|$)|(^|\/)\.git\//i.test(fromRoot)) {
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .eb(`${name} leads out of the repository's files. Copy the file in, and name it from the root.`);
    }
    refuseSecret(fromRoot, name);
}
function refuseSecret(path, name) {
    if ((0,_secrets_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .isSecretPath */ ._)(path))
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .eb(`${name} is a file for credentials, and is never read. Name another.`);
}
async function fromDisk(absolute, name) {
    const bytes = await (0,node_stream_consumers__WEBPACK_IMPORTED_MODULE_3__.buffer)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.createReadStream)(absolute, { end: MAX_FILE_BYTES })).catch((error) => ignoreMissing(error, name));
    return bytes && settingsFile(name, bytes);
}
function ignoreMissing(error, name) {
    if (error.code === "ENOENT" || error.code === "ENOTDIR" || error.code === "ENAMETOOLONG")
        return undefined;
    if (error.code === "EISDIR")
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .eb(`${name} is a folder. Name a file.`);
    throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .eb(`${name} cannot be read (${(0,_base_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error)}). Check the file and its permissions.`);
}
function settingsFile(name, bytes) {
    if (bytes.length > MAX_FILE_BYTES)
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .eb(`${name} is larger than 1 MB. Shorten it.`);
    if (bytes.includes(0))
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .eb(`${name} is not UTF-8 text. Save it as UTF-8.`);
    return { name, text: new TextDecoder().decode(bytes).replace(/\r\n?/g, "\n") };
}
function withSlashes(path) {
    return path.replaceAll("\\", "/");
}
/** Wraps `files` to record each file that is read, so that the manifest can digest the exact text that applied. */
function noting(files, home) {
    const read = { texts: new Map(), places: new Map() };
    const noted = (open) => async (path) => {
        const file = await open(path);
        if (!file)
            return file;
        const place = file.folder ? (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(file.folder, (0,node_path__WEBPACK_IMPORTED_MODULE_2__.basename)(file.name.trim())) : file.name;
        read.texts.set(place, file.text);
        read.places.set(path, place);
        if (home && path.startsWith((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(home, ".opencodereview")))
            read.home = home;
        return file;
    };
    return { read, named: noted(files.named), optional: noted(files.optional), inRepository: noted(files.inRepository) };
}


/***/ }),

/***/ 92709:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ isProgramPath),
/* harmony export */   _: () => (/* binding */ isSecretPath)
/* harmony export */ });
// Files that exist to hold credentials. No pattern may match a source file: a secret path is never reviewed, so a
// change could hide code there.
/** A name that starts with `.env.` holds settings, unless it is a template or a program. */
const ENV_TEMPLATE = /[._-](example|examples|sample|template|tmpl|tpl|dist|defaults?|schema)($|[._-])/;
const PROGRAM = /\.([cm]?[jt]sx?|vue|svelte|astro|py[iwx]?|rb|rake|go|java|kts?|scala|groovy|gradle|c|cc|cpp|cxx|h|hpp|cs|fs|vb|rs|swift|mm?|dart|php|phtml|lua|exs?|erl|pl|pm|r|jl|zig|nim|hs|ml|clj|nix|sh|bash|zsh|fish|ps1|psm1|bat|cmd|sql|sol|tf|hcl|html?|mk|cmake)$/;
/** Programs that their name or place marks as such, whatever they end in. */
const BUILD_FILE = /\/\.github\/workflows\/[^/]+\.ya?ml$|\/(dockerfile|containerfile|jenkinsfile|makefile)[._-][^/]*$/;
const SECRET_NAMES = [
    /^id_(rsa|dsa|ecdsa|ed25519)(_sk)?$/,
    /^ssh_host_[a-z0-9]+_key$/,
    /\.(pem|key|p8|p12|pfx|pkcs12|ppk|jks|jceks|keystore|keytab|kdbx|tfstate|tfstate\.backup)$/,
    /^[._]netrc$/,
    /^\.(npmrc|pypirc|pgpass|htpasswd|git-credentials|dockercfg|s3cfg|boto|vault-token|my\.cnf|terraformrc)$/,
    /^(credentials\.tfrc\.json|application_default_credentials\.json|kubeconfig|secring\.gpg)$/,
    /^(client_secret|service[_-]?account[_-]?key)[^/]*\.json$/,
];
const SECRET_PLACES = [
    ".aws/credentials",
    ".azure/accesstokens.json",
    ".azure/msal_token_cache.json",
    ".cargo/credentials",
    ".cargo/credentials.toml",
    ".composer/auth.json",
    ".config/gh/hosts.yml",
    ".docker/config.json",
    ".gem/credentials",
    ".kube/config",
    ".opencodereview/config.json",
];
/** Whether the file's content must stay out of every request and report. `path` has forward slashes. */
function isSecretPath(path) {
    const rooted = `/${path.toLowerCase()}`;
    if (BUILD_FILE.test(rooted))
        return false;
    const name = rooted.slice(rooted.lastIndexOf("/") + 1);
    return (isEnvFile(name) ||
        SECRET_NAMES.some((pattern) => pattern.test(name)) ||
        SECRET_PLACES.some((place) => rooted.endsWith(`/${place}`)));
}
/** Whether the name alone shows that something runs or applies the file. */
function isProgramPath(path) {
    const rooted = `/${path.toLowerCase()}`;
    const isProgram = PROGRAM.test(rooted) || BUILD_FILE.test(rooted) || /\.ya?ml$|\/[a-z]+file$/.test(rooted);
    return isProgram && !isSecretPath(path);
}
function isEnvFile(name) {
    return /^\.env($|[._-])|\.env$/.test(name) && !ENV_TEMPLATE.test(`.${name}`) && !PROGRAM.test(name);
}


/***/ })

};
