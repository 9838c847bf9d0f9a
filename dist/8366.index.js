export const id = 8366;
export const ids = [8366];
export const modules = {

/***/ 30012:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   QX: () => (/* binding */ isAncestor),
/* harmony export */   WL: () => (/* binding */ resolveCommit),
/* harmony export */   W_: () => (/* binding */ remoteTip),
/* harmony export */   fY: () => (/* binding */ parentsOf),
/* harmony export */   fq: () => (/* binding */ findCommit),
/* harmony export */   "in": () => (/* binding */ emptyTree),
/* harmony export */   j1: () => (/* binding */ commonAncestor),
/* harmony export */   u2: () => (/* binding */ commitMessages),
/* harmony export */   wu: () => (/* binding */ mergeBase)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(17594);
/* harmony import */ var _process_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(30701);
// Finds commits and their ancestors, and fetches what a shallow clone lacks.



const OBJECT_NAME = /^([0-9a-f]{40}|[0-9a-f]{64})$/i;
/** Brings objects and nothing else: no ref, tag or `FETCH_HEAD` changes. */
const FETCH = ["fetch", "--quiet", "--no-tags", "--no-recurse-submodules", "--no-write-fetch-head", "--no-auto-gc"];
const DEEPENING = ["--deepen=50", "--deepen=500", "--deepen=5000", "--unshallow"];
const FULL_HISTORY = "Check out the full history (fetch-depth: 0 on GitHub, GIT_DEPTH: 0 on GitLab)";
const MAX_MESSAGES = 100;
/** The full name of the commit that `ref` names. A full name that the clone lacks is fetched from origin. */
async function resolveCommit(git, ref) {
    const name = ref.trim();
    const quoted = JSON.stringify(name);
    if (name === "" || name.startsWith("-") || name.includes("\0")) {
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`${quoted} is not a ref. Name a branch, a tag or a commit; none of them starts with "-".`);
    }
    const present = await findCommit(git, name);
    if (present)
        return present;
    if (!OBJECT_NAME.test(name))
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`${quoted} names no commit here. ${await hintFor(git, name)}`);
    const failure = await fetch(git, [...((await git.isShallow()) ? ["--depth=1"] : []), "origin", name]);
    const fetched = await findCommit(git, name);
    if (fetched)
        return fetched;
    throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`Commit ${name} is not in this clone and could not be fetched from origin (${failure ?? "it is not a commit"}). ` +
        `Check the name. ${FULL_HISTORY}, or give git access to origin.`);
}
/** The commit that `ref` names, if the clone has it. */
async function findCommit(git, ref) {
    const name = (await git.run(["rev-parse", "--verify", "--quiet", `${ref}^{commit}`], { accept: [0, 1, 128] })).trim();
    return OBJECT_NAME.test(name) ? name : undefined;
}
async function hintFor(git, ref) {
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
/** The merge base of two commits, given by full name. A shallow clone is deepened until it contains the merge base. */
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
/** In a shallow clone with merges, git can find an old common ancestor while the path to a newer one is cut off. */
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
    return new _base_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(fetchFailure
        ? `The clone is too shallow to hold the merge base of ${commits}, and could not be deepened (${fetchFailure}). ` +
            `${FULL_HISTORY}, or give git access to origin.`
        : `${commits} have no common ancestor. Set from to the branch that the change started from, or review one commit.`);
}
/** Returns git's error message if the fetch fails. */
async function fetch(git, args) {
    try {
        await git.download([...FETCH, ...args]);
        return undefined;
    }
    catch (error) {
        if (error instanceof _process_js__WEBPACK_IMPORTED_MODULE_2__/* .GitError */ .XS)
            return error.detail;
        throw error;
    }
}
/** The messages of `head` and its ancestors after `base`, newest first; with no base, that of `head` alone. */
async function commitMessages(git, head, base) {
    const commits = base ? [`--max-count=${MAX_MESSAGES}`, `${base}..${head}`] : ["--max-count=1", head];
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
// The commits below come from a host, and may no longer exist after a force push.
/** The merge base; undefined if the commits are unrelated, or one cannot be fetched. */
async function commonAncestor(git, a, b) {
    try {
        return await mergeBase(git, await resolveCommit(git, a), await resolveCommit(git, b));
    }
    catch (error) {
        if (error instanceof _base_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb)
            return undefined;
        throw error;
    }
}
/** Whether `descendant` is `commit`, given by full name, or comes after it. */
async function isAncestor(git, commit, descendant) {
    return (await commonAncestor(git, commit, descendant)) === commit;
}
/** The commit that a full ref name points to on origin now; undefined if there is no such ref, or origin fails. */
async function remoteTip(git, ref) {
    try {
        const lines = (await git.download(["ls-remote", "origin", ref])).split("\n");
        return lines.map((line) => line.split("\t")).find(([, name]) => name === ref)?.[0];
    }
    catch (error) {
        if (error instanceof _process_js__WEBPACK_IMPORTED_MODULE_2__/* .GitError */ .XS)
            return undefined;
        throw error;
    }
}


/***/ }),

/***/ 25985:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  openMerge: () => (/* binding */ openMerge)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./lib/audit/inputs.js
var audit_inputs = __webpack_require__(26134);
// EXTERNAL MODULE: ./lib/base/errors.js
var errors = __webpack_require__(17594);
// EXTERNAL MODULE: ./lib/findings/finding.js
var finding = __webpack_require__(86939);
// EXTERNAL MODULE: ./lib/git/history.js
var git_history = __webpack_require__(30012);
// EXTERNAL MODULE: ./lib/model/price.js
var price = __webpack_require__(94028);
// EXTERNAL MODULE: ./lib/model/tokens.js
var tokens = __webpack_require__(89495);
// EXTERNAL MODULE: ./lib/options/llm-values.js
var llm_values = __webpack_require__(50160);
// EXTERNAL MODULE: ./lib/result/build.js + 1 modules
var build = __webpack_require__(20799);
// EXTERNAL MODULE: ./lib/result/cost.js
var cost = __webpack_require__(45248);
// EXTERNAL MODULE: ./lib/result/reconcile.js + 1 modules
var reconcile = __webpack_require__(28265);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./lib/audit/check-folder.js
var check_folder = __webpack_require__(91792);
// EXTERNAL MODULE: ./lib/audit/differences.js
var differences = __webpack_require__(20711);
// EXTERNAL MODULE: ./lib/audit/own-files.js
var own_files = __webpack_require__(28497);
// EXTERNAL MODULE: ./lib/base/assets.js
var assets = __webpack_require__(34720);
// EXTERNAL MODULE: ./lib/base/digest.js
var digest = __webpack_require__(8665);
// EXTERNAL MODULE: ./lib/options/values.js
var values = __webpack_require__(45810);
;// CONCATENATED MODULE: ./lib/shard/folders.js
// Finds and reads the output folders of shards.









const HINT = "Give the output folders of runs with the option shard, or the folder that holds them.";
/** Each of `places` is a shard's folder, or holds some. In the order of their numbers. */
function readShards(places) {
    return places
        .flatMap(foldersAt)
        .map(readShard)
        .sort((a, b) => a.index - b.index);
}
function foldersAt(place) {
    const stats = (0,external_node_fs_.statSync)(place, { throwIfNoEntry: false });
    if (!stats)
        throw new errors/* UsageError */.eb(`${place} does not exist. If every shard failed, their logs say why. ${HINT}`);
    if (stats.isFile() && /\.(zip|gz|tgz|tar)$/i.test(place)) {
        throw new errors/* UsageError */.eb(`${place} is an archive. Unpack it, and give the folder.`);
    }
    const dir = stats.isDirectory() ? place : (0,external_node_path_.dirname)(place);
    if (isShard(dir))
        return [dir];
    const inside = (0,external_node_fs_.readdirSync)(dir).map((name) => (0,external_node_path_.join)(dir, name));
    const shards = inside.filter(isShard);
    // A killed shard leaves a log but no manifest. That counts as a missing shard, not as a usage error.
    if (shards.length > 0 || ((0,external_node_fs_.existsSync)((0,external_node_path_.join)(dir, own_files/* OUTPUT_FILES */.Y7.log)) && !(0,external_node_fs_.existsSync)((0,external_node_path_.join)(dir, own_files/* OUTPUT_FILES */.Y7.manifest))))
        return shards;
    throw new errors/* UsageError */.eb(`${place} holds no shard. ${HINT}`);
}
function isShard(dir) {
    const manifest = (0,external_node_path_.join)(dir, own_files/* OUTPUT_FILES */.Y7.manifest);
    return (0,external_node_fs_.existsSync)(manifest) && (0,check_folder/* readManifest */.W)(manifest).reviewInputs.inputs.options.shard !== undefined;
}
function readShard(dir) {
    const manifest = (0,check_folder/* readManifest */.W)((0,external_node_path_.join)(dir, own_files/* OUTPUT_FILES */.Y7.manifest));
    const { reviewInputs } = manifest;
    if (reviewInputs.tool_version.localeCompare((0,assets/* toolVersion */.fX)(), "en", { numeric: true }) > 0) {
        throw new errors/* UsageError */.eb(`${dir} was written by ocr ${reviewInputs.tool_version}, and this is ${(0,assets/* toolVersion */.fX)()}. Use one release for all jobs.`);
    }
    const { differences, log } = (0,check_folder/* checkFolder */.p)(dir, manifest);
    if (differences.length > 0) {
        throw new errors/* UsageError */.eb(`The shard in ${dir} is damaged: ${differences[0]} Download or run it again.`);
    }
    const result = JSON.parse((0,external_node_fs_.readFileSync)((0,external_node_path_.join)(dir, own_files/* OUTPUT_FILES */.Y7.result), "utf8"));
    return {
        dir,
        ...(0,values/* parseShard */.uK)(String(reviewInputs.inputs.options.shard)),
        reviewInputs,
        result,
        shardResult: result.shard?.handover,
        log: log && (0,external_node_fs_.readFileSync)((0,external_node_path_.join)(dir, own_files/* OUTPUT_FILES */.Y7.log)),
    };
}
// Checking that the shards belong to the same review.
const DIGESTS = ["source_artifact_sha256", "rule_config_sha256", "runtime_config_sha256"];
const SAME_RUN_HINT = "Run every shard on the same commit, with the same options.";
/** Throws a `UsageError` for a shard that is there twice, or belongs to another review. `shards` are sorted. */
function checkAgreement(shards) {
    for (const [at, shard] of shards.entries()) {
        const previous = shards[at - 1];
        if (previous && previous.count !== shard.count) {
            throw new errors/* UsageError */.eb(`${previous.dir} is one of ${previous.count} shards, and ${shard.dir} of ${shard.count}.`);
        }
        if (previous?.index === shard.index) {
            const name = `${shard.index}/${shard.count}`;
            throw new errors/* UsageError */.eb(`Shard ${name} is there twice: in ${previous.dir} and ${shard.dir}. Give each once.`);
        }
    }
    const [first, ...others] = shards.filter(({ shardResult }) => shardResult);
    for (const other of others) {
        const difference = first && differenceOf(first, other);
        if (difference)
            throw new errors/* UsageError */.eb(`${other.dir} is of another review than ${first.dir}: ${difference} ${SAME_RUN_HINT}`);
    }
}
function differenceOf(one, other) {
    const digests = DIGESTS.filter((name) => one.reviewInputs[name] !== other.reviewInputs[name]);
    const settings = (0,differences/* differingFields */.W1)(settingsOf(one.reviewInputs), settingsOf(other.reviewInputs));
    if (digests.length > 0) {
        const [part] = Object.values((0,differences/* partDifferences */.wH)(one.reviewInputs, other.reviewInputs)).flat();
        return `${digests.join(", ")} ${digests.length > 1 ? "differ" : "differs"}. ${part ?? `See ${settings.join(", ")}.`}`;
    }
    const decisive = settings.find((name) => ["head commit", "review-id", "skip"].includes(name));
    if (decisive)
        return `its ${decisive} differs.`;
    return (0,digest/* digestOf */.o)(one.shardResult?.units) === (0,digest/* digestOf */.o)(other.shardResult?.units) ? undefined : "its units differ.";
}
/** The shard's settings, under the names that users know, for error messages. */
function settingsOf({ model, head_commit, inputs }) {
    const options = Object.entries(inputs.options)
        .filter(([key]) => key !== "shard")
        .map(([key, value]) => [key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`), value]);
    return {
        ...Object.fromEntries(options),
        "llm-model": model,
        "llm-protocol": inputs.protocol,
        "llm-extra-body": inputs.extra_body_sha256,
        "the background, title or description": inputs.purpose_sha256,
        "head commit": head_commit,
        skip: inputs.skip,
    };
}

// EXTERNAL MODULE: ./lib/shard/result.js
var shard_result = __webpack_require__(12291);
;// CONCATENATED MODULE: ./lib/shard/merge.js
// Joins the output folders of shards into the review that one run would have given. It needs no repository or model.















/** `folder` is where the merged reports will go. */
function openMerge(places, own, folder) {
    const shards = readShards(places);
    checkAgreement(shards);
    const first = shards.find(({ shardResult }) => shardResult) ?? shards[0];
    if (!first)
        throw new errors/* UsageError */.eb("No shard ran to its end, so there is nothing to merge. Their logs say why.");
    if (shards.some(({ dir }) => folder && (0,external_node_path_.resolve)(dir) === (0,external_node_path_.resolve)(folder))) {
        throw new errors/* UsageError */.eb(`${folder} holds a shard, which the merge would overwrite. Set output-dir to another folder.`);
    }
    const { inputs, head_commit: reviewed } = first.reviewInputs;
    const theirs = (0,audit_inputs/* restoreOptions */.li)(inputs.options);
    const failOn = own.failOn ?? theirs.failOn;
    const { from, to, commit } = first.shardResult?.named ?? {};
    const args = {
        ...own,
        ...{
            from,
            to,
            commit,
            path: theirs.path,
            reviewId: theirs.reviewId,
            tokenBudget: theirs.tokenBudget * first.count,
            costBudget: theirs.costBudget && (0,price/* roundMoney */.By)(theirs.costBudget * first.count),
        },
        mode: inputs.target?.mode === "scan" ? "scan" : "review",
        failOn,
        minSeverity: failOn && (0,finding/* isAtLeast */.du)(theirs.minSeverity, failOn) ? failOn : theirs.minSeverity,
        // The shards have priced their own calls, model by model. Only a price that they did not have replaces that.
        llmPrice: (0,external_node_util_.isDeepStrictEqual)(own.llmPrice, theirs.llmPrice) ? undefined : own.llmPrice,
        record: false,
    };
    return {
        args,
        skip: inputs.skip,
        logs: shards.flatMap(({ log }) => log ?? []),
        async checkTarget(git, target) {
            if (!reviewed || target.mode === "workspace")
                return;
            const head = await (0,git_history/* resolveCommit */.WL)(git, (target.mode === "range" ? target.to : target.commit) ?? "HEAD");
            if (head === reviewed)
                return;
            throw new errors/* UsageError */.eb(`The shards reviewed ${reviewed}, and this job is for ${head}. Run them all again.`);
        },
        review: (earlier = historyOf(shards)) => merged(first, shards, args, earlier),
    };
}
function merged({ reviewInputs, count, result }, shards, args, earlier) {
    const { shard: _, ...options } = reviewInputs.inputs.options;
    const own_files = [...new Set(shards.flatMap((shard) => shard.reviewInputs.inputs.own_files))];
    const target = reviewInputs.inputs.target ?? { mode: "workspace" };
    const run = {
        args,
        job: { target, earlier, repository: result.repository, changeNumber: result.change_number },
        inputs: { ...reviewInputs, inputs: { ...reviewInputs.inputs, options, own_files } },
        stats: statsOf(shards, args),
    };
    const present = shards.filter(({ shardResult }) => shardResult);
    const missing = Array.from({ length: count }, (_, at) => at + 1)
        .filter((index) => !present.some((shard) => shard.index === index))
        .map((index) => `${index}/${count}`);
    const message = `There is no result of shard ${missing.join(", ")}. Run what is missing, and merge again.`;
    const missingShards = missing.length > 0 ? new errors/* Halt */._V("internal", message) : undefined;
    const warnings = shards.flatMap((shard) => shard.result.warnings).filter(({ type }) => type !== build/* USAGE_UNREPORTED */.vT);
    const [one, ...others] = present.flatMap(({ shardResult }) => shardResult ?? []);
    const work = one && (0,shard_result/* joinShardResults */.F)([one, ...others], { earlier, warnings, missingShards });
    const review = work ? (0,build/* buildReview */.Br)(run, work, (0,reconcile/* reconcileWithHistory */.PN)(run, work)) : (0,build/* haltedReview */.xZ)(run, haltOf(result));
    const sessions = Object.fromEntries(present.map(({ index, result }) => [`${index}/${count}`, result.session_id]));
    return { ...review, manifest: { ...review.manifest, shards: sessions } };
}
/** Why a shard stopped before it had read the change. */
function haltOf({ reason, message }) {
    return new errors/* Halt */._V(reason === "cancelled" ? reason : "deadline", message);
}
function historyOf(shards) {
    const findings = shards.flatMap(({ shardResult }) => shardResult?.earlier ?? []);
    return {
        findings: [...new Map(findings.map((finding) => [finding.id, finding])).values()],
        dismissals: shards.flatMap(({ shardResult }) => shardResult?.dismissals ?? []),
    };
}
function statsOf(shards, { llmPrice }) {
    const summaries = shards.map(({ result }) => result.summary);
    const usages = summaries.map((summary) => ({
        input: summary.input_tokens,
        output: summary.output_tokens,
        cacheRead: summary.cache_read_tokens,
        cacheWrite: summary.cache_write_tokens,
    }));
    const usage = usages.reduce(tokens/* addUsage */.vk, tokens/* NO_USAGE */.yJ);
    const rates = (0,llm_values/* unnamedRates */._Z)(llmPrice);
    return {
        id: (0,external_node_crypto_.randomUUID)(),
        time: new Date().toISOString(),
        elapsedMs: Math.max(...summaries.map(({ elapsed_ms }) => elapsed_ms)),
        usage,
        cost: rates ? (0,price/* costAt */.B6)(rates, usage) : costOfShards(summaries),
        unreportedCalls: shards.reduce((sum, { shardResult }) => sum + (shardResult?.unreported_calls ?? 0), 0),
    };
}
/** Undefined if a shard spent tokens that have no price. */
function costOfShards(summaries) {
    if (summaries.some(({ cost, total_tokens }) => cost === undefined && total_tokens > 0))
        return undefined;
    const costs = summaries.flatMap((summary) => (0,cost/* restoreCost */.W)(summary) ?? []);
    return costs.length > 0 ? (0,price/* sumCosts */.AM)(costs) : undefined;
}


/***/ })

};
