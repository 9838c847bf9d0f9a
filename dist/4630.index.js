export const id = 4630;
export const ids = [4630];
export const modules = {

/***/ 50857:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   PH: () => (/* binding */ expandBraces),
/* harmony export */   SO: () => (/* binding */ compileGlob),
/* harmony export */   Y1: () => (/* binding */ pathFilter)
/* harmony export */ });
/* harmony import */ var brace_expansion__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(11794);
/* harmony import */ var ignore__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(94316);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(63902);
// Glob libraries compile to regular expressions, where `*a*a*a*a*a*b` can backtrack for hours. Matching here costs
// at most the pattern's length times the path's.



const MAX_ALTERNATIVES = 256;
/** Stands for any number of items: `*` among characters, `**` among folders. */
const ANY = Symbol("any");
/** Tests a whole path, ignoring case, against `*`, `**`, `?`, `[a-z]` and `{a,b}`. Wildcards match dot files too. */
function compileGlob(glob) {
    const alternatives = expandBraces(folded(glob)).map((alternative) => ({
        // Text that every match holds, which rules out most paths at little cost.
        literals: alternative.replace(/\\.|\[.*\]/gs, "*").match(/[\w.-]+/g) ?? [],
        steps: alternative
            .replace(/(?<=^|\/)\*\*$/, "**/*")
            .split("/")
            .map(segmentStep),
    }));
    return (path) => {
        const lower = folded(path);
        return alternatives.some(({ literals, steps }) => literals.every((text) => lower.includes(text)) && matches(steps, lower.split("/")));
    };
}
/** `a.{ts,js}` gives `a.ts` and `a.js`. Braces without a comma are text, as in `{{name}}`. */
function expandBraces(glob) {
    const alternatives = (0,brace_expansion__WEBPACK_IMPORTED_MODULE_0__/* .expand */ .fT)(glob, { max: MAX_ALTERNATIVES + 1 });
    if (alternatives.length <= MAX_ALTERNATIVES)
        return alternatives;
    throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`the braces of "${glob}" give more than ${MAX_ALTERNATIVES} alternatives. Use a wildcard.`);
}
/** A name that is copied on macOS may spell `é` as `e` and an accent. */
function folded(text) {
    return text.normalize().toLowerCase();
}
function segmentStep(segment) {
    if (segment === "**")
        return ANY;
    const steps = (segment.match(/\\.|\[[!^]?[^\]]+\]|./gsu) ?? []).map(characterStep);
    // Routers name folders `[id]`, and people write them as they are.
    return (name) => name === segment || matches(steps, [...name]);
}
function characterStep(token) {
    if (token === "*")
        return ANY;
    if (token === "?")
        return () => true;
    const [, negated, members] = /^\[([!^]?)(.+)\]$/su.exec(token) ?? [];
    if (members === undefined) {
        const literal = token.replace(/^\\(?=.)/s, "");
        return (character) => character === literal;
    }
    const ranges = [...members.matchAll(/(.)(?:-(.))?/gsu)];
    return (character) => ranges.some(([, first = "", last = first]) => first <= character && character <= last) !== Boolean(negated);
}
/** On a mismatch only the latest wildcard takes one more item: an earlier one has nothing to gain. */
function matches(steps, items) {
    let step = 0;
    let item = 0;
    let retry;
    while (item < items.length) {
        const current = steps[step];
        if (current === ANY) {
            retry = { step: ++step, item };
        }
        else if (current?.(items[item] ?? "")) {
            step++;
            item++;
        }
        else if (retry) {
            step = retry.step;
            item = ++retry.item;
        }
        else {
            return false;
        }
    }
    return steps.slice(step).every((rest) => rest === ANY);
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
    // In the regular expressions of `ignore`, each of these raises the cost by a power of the path's depth.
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

/***/ 13735:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  A: () => (/* binding */ loadRules)
});

// UNUSED EXPORTS: builtinRules

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./lib/base/assets.js
var assets = __webpack_require__(12724);
// EXTERNAL MODULE: ./lib/rules/glob.js
var glob = __webpack_require__(50857);
// EXTERNAL MODULE: ./lib/base/errors.js
var errors = __webpack_require__(63902);
// EXTERNAL MODULE: ./lib/base/json.js
var base_json = __webpack_require__(56251);
// EXTERNAL MODULE: ./lib/options/typos.js
var typos = __webpack_require__(83789);
// EXTERNAL MODULE: ./lib/options/values.js
var values = __webpack_require__(51286);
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
    /** Reads each item of a list, and notes what is wrong under its place: `rules[2]`. */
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
    const pattern = typedPath(typed)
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
const SURELY_A_PATH = /^\S+$|^[^\s/\\]+[/\\]\S+ \S+$/;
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
    const path = typedPath(value);
    const file = await (owner.folder ? files.optional((0,external_node_path_.resolve)(owner.folder, path)) : files.inRepository(path));
    // "Follow CONTRIBUTING.md" is a rule's text, unless there is such a file.
    if (file || !SURELY_A_PATH.test(value))
        return file;
    throw new errors/* UsageError */.eb(owner.folder
        ? `${path} does not exist. Name it from the rule file's folder.`
        : `${path} does not exist. Name it from the repository root; on a pull request it must be on the target branch.`);
}
/** A path or a glob with forward slashes. Beside those, or before `#` or `!` at the start, a backslash is an escape. */
function typedPath(typed) {
    // JSON reads the `\t` of `src\tests` as a tab.
    const path = typed.trim().replace(/[\b\f\n\r\t]/g, (control) => JSON.stringify(control).slice(1, -1));
    return path.includes("/") ? path.replace(/\\(?=[\w.])/g, "/") : path.replace(/(?!^\\[#!])\\/g, "/");
}

;// CONCATENATED MODULE: ./lib/rules/rules.js




const RULE_FILE = ".opencodereview/rule.json";
/** The name that the file's own key `rules` suggests. */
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
        return { name: `builtin:${builtin.name}`, layer: "builtin", parts: builtin.parts };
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

/***/ 19352:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ noting),
/* harmony export */   p: () => (/* binding */ settingsFiles)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(38321);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(63902);
/* harmony import */ var _secrets_paths_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(89281);
// The one reader of files that configure a review, and so the one place that decides which copy of them counts.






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
        const real = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.realpath)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(root, path)).catch((error) => absent(error, path));
        if (real === undefined)
            return undefined;
        // macOS and Windows would give `review.md` for `REVIEW.md`, and the review would differ from the one in CI.
        const otherName = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.basename)(real).normalize() !== (0,node_path__WEBPACK_IMPORTED_MODULE_2__.basename)(path).normalize();
        if (otherName && (await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.lstat)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(root, path))).isFile())
            return undefined;
        confine(withSlashes((0,node_path__WEBPACK_IMPORTED_MODULE_2__.relative)(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.realpath)(root), real)), path);
        return fromDisk(real, path);
    }
    async function inRepository(path) {
        const normal = node_path__WEBPACK_IMPORTED_MODULE_2__.posix.normalize(path);
        confine(normal, path);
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
function confine(fromRoot, name) {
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
    const bytes = await (0,node_stream_consumers__WEBPACK_IMPORTED_MODULE_3__.buffer)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.createReadStream)(absolute, { end: MAX_FILE_BYTES })).catch((error) => absent(error, name));
    return bytes && settingsFile(name, bytes);
}
function absent(error, name) {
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
/** The same files, and a note of each that is read through them. So the manifest digests the very text that applied. */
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


/***/ })

};
