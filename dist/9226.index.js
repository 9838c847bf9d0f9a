export const id = 9226;
export const ids = [9226];
export const modules = {

/***/ 69226:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  main: () => (/* binding */ main)
});

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ../../../work/main/node_modules/@actions/core/lib/core.js + 7 modules
var core = __webpack_require__(20004);
// EXTERNAL MODULE: ./lib/base/deadline.js
var base_deadline = __webpack_require__(70317);
// EXTERNAL MODULE: ./lib/base/errors.js
var errors = __webpack_require__(63902);
// EXTERNAL MODULE: ./lib/options/args.js
var options_args = __webpack_require__(15205);
// EXTERNAL MODULE: ./lib/report/folder.js + 2 modules
var report_folder = __webpack_require__(27590);
// EXTERNAL MODULE: ./lib/report/progress.js
var progress = __webpack_require__(19667);
// EXTERNAL MODULE: ./lib/report/text.js + 1 modules
var report_text = __webpack_require__(35246);
// EXTERNAL MODULE: ./lib/result/gate.js
var gate = __webpack_require__(81410);
// EXTERNAL MODULE: ./lib/hosts/checkpoint.js
var hosts_checkpoint = __webpack_require__(13577);
// EXTERNAL MODULE: ./lib/hosts/run-job.js
var run_job = __webpack_require__(26152);
// EXTERNAL MODULE: ./lib/git/git.js + 2 modules
var git = __webpack_require__(92463);
// EXTERNAL MODULE: ./lib/model/connect.js + 3 modules
var connect = __webpack_require__(85941);
// EXTERNAL MODULE: ./lib/options/endpoint/resolve.js + 2 modules
var resolve = __webpack_require__(836);
// EXTERNAL MODULE: ../../../work/main/node_modules/@actions/github/lib/github.js
var github = __webpack_require__(95517);
// EXTERNAL MODULE: ../../../work/main/node_modules/@octokit/plugin-paginate-graphql/dist-bundle/index.js
var dist_bundle = __webpack_require__(95116);
// EXTERNAL MODULE: ../../../work/main/node_modules/@octokit/plugin-retry/dist-bundle/index.js
var plugin_retry_dist_bundle = __webpack_require__(85901);
// EXTERNAL MODULE: ../../../work/main/node_modules/@octokit/plugin-throttling/dist-bundle/index.js
var plugin_throttling_dist_bundle = __webpack_require__(98322);
// EXTERNAL MODULE: ./lib/base/escape.js
var base_escape = __webpack_require__(99390);
;// CONCATENATED MODULE: ./lib/hosts/github/log.js
// The runner reads commands from everything that we print, so all of it goes through here.


const ANNOTATORS = { error: core/* error */.z3, warning: core/* warning */.$e, notice: core/* notice */.lm };
function log(text) {
    if (text)
        (0,core/* info */.pq)((0,base_escape/* escapeLog */.Ah)(text));
}
/** A line in the log that also shows on the run's page and, given a place, in the diff. */
function annotate(level, message, place) {
    ANNOTATORS[level]((0,base_escape/* escapeLog */.Ah)(message), { ...place, file: place?.file && (0,base_escape/* escapeLog */.Ah)(place.file) });
}
function mask(secrets) {
    for (const secret of secrets)
        if (secret)
            (0,core/* setSecret */.Pq)(secret);
}

;// CONCATENATED MODULE: ./lib/hosts/github/api.js






const API_VERSION = "2022-11-28";
const MAX_WAIT_SECONDS = 60;
const MAX_WAITS = 2;
/** For a request that creates: it may have worked although it failed. */
const ONCE = { request: { retries: 0 } };
/** The client retries server errors and waits out short rate limits. */
function openHub(token, context) {
    const wait = (seconds, _request, _client, waits) => {
        const worthIt = seconds <= MAX_WAIT_SECONDS && waits < MAX_WAITS;
        if (worthIt)
            log(`GitHub's rate limit was reached. Waiting ${seconds}s.`);
        return worthIt;
    };
    const throttle = { onRateLimit: wait, onSecondaryRateLimit: wait };
    // A rate limit is the other plugin's to retry.
    const doNotRetry = [400, 401, 403, 404, 410, 413, 422, 429, 451];
    const options = { baseUrl: context.apiUrl, throttle, retry: { doNotRetry } };
    const api = (0,github/* getOctokit */.Q)(token, options, plugin_retry_dist_bundle/* retry */.L, plugin_throttling_dist_bundle/* throttling */.A, dist_bundle/* paginateGraphQL */.T);
    api.hook.before("request", (request) => {
        request.headers["x-github-api-version"] = API_VERSION;
    });
    const [owner = "", repo = ""] = context.repository.split("/");
    return { api, at: { owner, repo }, context };
}
/** The HTTP status of a failed request. GraphQL refuses inside a 200, which counts as the status that REST would give. */
function statusOf(error) {
    if (!(error instanceof Error))
        return undefined;
    if ("status" in error)
        return Number(error.status);
    const types = "errors" in error && Array.isArray(error.errors) ? error.errors.map((each) => each.type) : [];
    if (types.includes("NOT_FOUND"))
        return 404;
    return types.includes("FORBIDDEN") || types.includes("INSUFFICIENT_SCOPES") ? 403 : undefined;
}
/** GitHub's complaint, followed by its cure. */
function explained(error, { context }, need) {
    const apiError = (0,errors/* messageOf */.bD)(error)
        .replace(/^Request failed due to following response errors:\s+- /, "")
        .replace(/ - https?:\S+$|\.$/, "");
    return `${apiError}. ${hintFor(error, context, need)}`;
}
function hintFor(error, { restricted }, { permission, optOut }) {
    const status = statusOf(error);
    if (status === 401)
        return "Check the input github-token.";
    if (/pending review/i.test((0,errors/* messageOf */.bD)(error)))
        return "Submit or delete the pending review of the token's owner.";
    if (status === 413)
        return `That is more than GitHub takes. Raise min-severity, or set ${optOut}.`;
    if (/archived/i.test((0,errors/* messageOf */.bD)(error)))
        return `Unarchive the repository, or set ${optOut}.`;
    if (/locked/i.test((0,errors/* messageOf */.bD)(error)))
        return `Unlock the conversation, or set ${optOut}.`;
    if ((status !== 403 && status !== 404) || /rate limit/i.test((0,errors/* messageOf */.bD)(error)))
        return "Run the job again.";
    if (restricted)
        return `A fork's or Dependabot's token lacks ${permission}; set ${optOut} for them.`;
    return `Give the job the permission ${permission}, or set ${optOut}.`;
}
async function hasWriteAccess({ api, at }, username) {
    try {
        // Maintainers and custom roles show here as the base role that they build on.
        const { data } = await api.rest.repos.getCollaboratorPermissionLevel({ ...at, username });
        return data.permission === "admin" || data.permission === "write";
    }
    catch (error) {
        if (statusOf(error) === 404)
            return false;
        throw error;
    }
}

;// CONCATENATED MODULE: ./lib/hosts/github/access.js
// The model and the repository, opened with the job's credentials. Each secret is masked before it is used.







function openModel(args, { restricted, pullRequest }, env) {
    if (pullRequest?.draft && args.drafts === "skip")
        return "draft";
    const endpoint = restricted ? (0,resolve/* endpointWithToken */.tG)(args, env) : (0,resolve/* resolveEndpoint */.sO)(args, { env });
    if (!endpoint && !restricted) {
        throw new errors/* UsageError */.eb("No model is configured. Set the input llm-token to a secret that holds your API key. " +
            "If it is set, check the secret's name: GitHub passes an unknown secret as empty.");
    }
    if (!endpoint) {
        annotate("notice", "This change was not reviewed: GitHub withholds the model's key from runs of forks and Dependabot. " +
            "Push the branch to this repository or, for Dependabot, add the key as a Dependabot secret.");
        return "no-credentials";
    }
    mask((0,resolve/* secretsOf */.Fj)(endpoint));
    log(`Model: ${(0,resolve/* describeEndpoint */.N2)(endpoint)}.`);
    return { endpoint, model: (0,connect/* connect */.N)(endpoint) };
}
/** Undefined where no feature needs the API, or there is no token for it. */
function openGitHub(args, context) {
    if (!args.uploadSarif && args.comments === "off")
        return undefined;
    if (args.githubToken)
        return openHub(args.githubToken, context);
    annotate("warning", "The input github-token is empty, so there are no comments, alerts or dismissals. Leave it unset.");
    return undefined;
}
/** After `persist-credentials: false` the checkout cannot fetch by itself, so git gets the token to try with. */
function openCheckout(args, context, env, signal) {
    const { workspace } = context;
    const dir = (0,external_node_path_.resolve)(workspace, args.repo ?? ".");
    if (!args.githubToken)
        return (0,git/* openGit */.z)(dir, { env, signal, workspace });
    const credentials = Buffer.from(`x-access-token:${args.githubToken}`).toString("base64");
    mask([credentials]);
    const fetchConfig = { [`http.${context.serverUrl}/.extraheader`]: `AUTHORIZATION: basic ${credentials}` };
    return (0,git/* openGit */.z)(dir, { env, signal, fetchConfig, workspace });
}

// EXTERNAL MODULE: ./lib/hosts/attempt.js
var attempt = __webpack_require__(32098);
;// CONCATENATED MODULE: ./lib/hosts/github/attempt.js


const GITHUB = { name: "GitHub", warn: (message) => annotate("warning", message) };
function attempts(signal) {
    return (0,attempt/* attemptsOn */.aX)(GITHUB, signal, attempt/* MAX_STEP_MS */.pQ);
}
/** For the reads before a review. A run that is `skipped` will publish nothing, so their failure only goes to its log. */
function readingAttempts({ timeBudget }, deadline, skipped) {
    return (0,attempt/* attemptsOn */.aX)(skipped ? { ...GITHUB, warn: log } : GITHUB, deadline.work, (0,attempt/* longestReadingMs */.D6)(timeBudget));
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
;// CONCATENATED MODULE: ./lib/hosts/github/cache.js
// The result cache's folder, carried from job to job by GitHub's cache service.




/** A `cache-dir` is the workflow's to keep. */
async function restoreCache(args, context, { target, changeNumber }, attempt) {
    if (!args.cache)
        return undefined;
    if (args.cacheDir)
        return { dir: (0,external_node_path_.resolve)(context.workspace, args.cacheDir) };
    const service = await Promise.all(/* import() */[__webpack_require__.e(5734), __webpack_require__.e(6453)]).then(__webpack_require__.bind(__webpack_require__, 16453));
    if (!service.isFeatureAvailable())
        return void log("This runner has no cache service. Set cache-dir to keep results.");
    // The client finds an archive by the paths as they are written, and packs them from the workspace. Written from the
    // temp folder, they are the same on every runner, and nothing is unpacked into the checkout.
    process.chdir(context.temp);
    process.env.GITHUB_WORKSPACE = context.temp;
    const name = `ocr-cache-${args.reviewId}`;
    const dir = (0,external_node_path_.join)(context.temp, name);
    // An archive cannot be replaced, so each has a key of its own, and the latest with a prefix is restored. GitHub keeps
    // refs apart, but on pull_request_target all pull requests share one.
    const subject = `${name}:${target.mode === "scan" ? "scan" : "review"}:${changeNumber ?? "branch"}:`;
    const part = `${subject}${args.shard ?? "whole"}:`;
    const key = part + (0,external_node_crypto_.randomUUID)();
    await attempt("restore the cache", () => service.restoreCache([name], key, [part, subject]));
    return {
        dir,
        async save(attempt) {
            if ((0,external_node_fs_.existsSync)(dir) && (0,external_node_fs_.readdirSync)(dir).length > 0)
                await attempt("save the cache", () => service.saveCache([name], key));
        },
    };
}

;// CONCATENATED MODULE: ./lib/hosts/github/context.js



const NO_COMMIT = /^0+$/;
/** The event names its pull request nowhere but in the queue's branch. */
const QUEUED = /\/pr-(\d+)-[\da-f]+$/;
function readContext(env) {
    const { GITHUB_EVENT_NAME: event, GITHUB_EVENT_PATH: eventPath, GITHUB_REPOSITORY: repository } = env;
    if (!event || !eventPath || !repository) {
        throw new errors/* UsageError */.eb("This is not a GitHub Actions job. Elsewhere, run ocr review.");
    }
    const payload = JSON.parse((0,external_node_fs_.readFileSync)(eventPath, "utf8"));
    const { pull_request: pull, merge_group: group, before = "0", after = "", deleted } = payload;
    const source = pull?.head.repo;
    const fork = source === null || (source !== undefined && source.full_name !== repository);
    const serverUrl = env.GITHUB_SERVER_URL ?? "https://github.com";
    const push = { before: NO_COMMIT.test(before) ? undefined : before, deleted: deleted || NO_COMMIT.test(after) };
    return {
        event,
        repository,
        serverUrl,
        apiUrl: env.GITHUB_API_URL ?? "https://api.github.com",
        runUrl: env.GITHUB_RUN_ID && `${serverUrl}/${repository}/actions/runs/${env.GITHUB_RUN_ID}`,
        sha: env.GITHUB_SHA,
        ref: env.GITHUB_REF,
        defaultBranch: payload.repository?.default_branch,
        workspace: env.GITHUB_WORKSPACE ?? process.cwd(),
        temp: env.RUNNER_TEMP ?? (0,external_node_os_.tmpdir)(),
        pullRequest: pull && {
            number: pull.number,
            baseBranch: pull.base.ref,
            baseSha: pull.base.sha,
            headSha: pull.head.sha,
            description: [pull.title, pull.body].filter(Boolean).join("\n\n"),
            draft: pull.draft,
        },
        push: event === "push" ? push : undefined,
        mergeGroup: group && {
            baseSha: group.base_sha,
            headSha: group.head_sha,
            number: Number(QUEUED.exec(group.head_ref ?? "")?.[1]) || undefined,
        },
        restricted: (fork && event !== "pull_request_target") || env.GITHUB_ACTOR === "dependabot[bot]",
    };
}

// EXTERNAL MODULE: ./lib/git/history.js
var git_history = __webpack_require__(16152);
// EXTERNAL MODULE: ./lib/history/remap.js
var remap = __webpack_require__(77285);
// EXTERNAL MODULE: ./lib/hosts/comments/state.js + 1 modules
var state = __webpack_require__(295);
// EXTERNAL MODULE: ./lib/report/sarif.js
var report_sarif = __webpack_require__(34127);
// EXTERNAL MODULE: ./lib/report/sarif-result.js
var sarif_result = __webpack_require__(68761);
;// CONCATENATED MODULE: ./lib/hosts/github/alerts.js



async function dismissedAlerts(hub, series) {
    const access = new Map();
    const dismissals = [];
    for (const alert of await listAlerts(hub, series, "dismissed")) {
        const { most_recent_instance: instance, dismissed_by: person, dismissed_reason, dismissed_comment } = alert;
        const { id, severity } = (0,sarif_result/* readMessage */._8)(instance.message?.text ?? "");
        if (!id || !person || person.type === "Bot")
            continue;
        if (!access.has(person.login))
            access.set(person.login, await hasWriteAccess(hub, person.login));
        const reason = [dismissed_reason, dismissed_comment].filter(Boolean).join(": ");
        if (access.get(person.login))
            dismissals.push({ id, severity, by: person.login, reason, source: "alert" });
    }
    return dismissals;
}
/** The results of the analysis of `commit`, rebuilt from its alerts. Throws if one is missing: an upload would close it. */
async function alertedResults(hub, series, commit, expected) {
    const alerts = [...(await listAlerts(hub, series, "open")), ...(await listAlerts(hub, series, "dismissed"))];
    const own = alerts.filter(({ most_recent_instance: { commit_sha } }) => commit_sha === commit);
    if (own.length < expected)
        throw new Error("GitHub is still preparing an earlier analysis");
    return own.map(resultOf);
}
/**
 * The findings that the ref once had, which count as closed unless the analysis of `commit` still has them: those
 * that were fixed last, and all that people dismissed.
 */
async function closedAlerts(hub, series, commit) {
    const { api, at } = hub;
    const query = { ...at, ref: series.ref, tool_name: report_sarif.TOOL_NAME, per_page: 100 };
    const { data } = await api.rest.codeScanning.listAlertsForRepo({ ...query, state: "fixed", sort: "updated" });
    const fixed = data.filter(({ most_recent_instance: { category } }) => isOurs(category, series.reviewId));
    return [...fixed.reverse(), ...(await listAlerts(hub, series, "dismissed"))]
        .map(resultOf)
        .filter(({ message }) => (0,sarif_result/* readMessage */._8)(message.text ?? "").hash)
        .map((result) => ({ ...(0,sarif_result/* findingOfResult */.w2)(result), commit, closed: true }));
}
function resultOf({ rule, most_recent_instance: { message, location = {} } }) {
    const region = { startLine: location.start_line, endLine: location.end_line };
    return {
        ruleId: rule.id ?? undefined,
        message: { text: message?.text },
        locations: [{ physicalLocation: { artifactLocation: { uri: (0,report_sarif.uriOf)(location.path ?? "") }, region } }],
    };
}
function isOurs(category, reviewId) {
    return category?.replace(/\/$/, "") === reviewId;
}
async function listAlerts({ api, at }, { ref, reviewId }, state) {
    const query = { ...at, ref, tool_name: report_sarif.TOOL_NAME, state, per_page: 100 };
    const alerts = await api.paginate(api.rest.codeScanning.listAlertsForRepo, query);
    return alerts.filter(({ most_recent_instance: { category } }) => isOurs(category, reviewId));
}

;// CONCATENATED MODULE: ./lib/hosts/github/analyses.js





/** Enough to find the last analysis before a few force pushes. */
const MAX_COMMITS = 5;
const UNFINISHED = /\+unfinished\.([\da-f]{40,64})$/;
/** The tool's version is the one free text that a list of analyses has, so its build metadata tells of a partial review. */
function versionOf(review, unreviewedSince) {
    // A scan has no base. Until one is complete, it passes on the commits that were due before it.
    const { tool_version: version, base_commit: base = unreviewedSince } = review.manifest;
    return base && (0,hosts_checkpoint/* needsAnotherTry */.g)(review) ? `${version}+unfinished.${base}` : version;
}
/** The newest analysis of each of the last few commits, newest first. */
async function listAnalyses({ api, at }, { ref, reviewId }) {
    const found = new Map();
    const query = { ...at, ref, tool_name: report_sarif.TOOL_NAME, per_page: 100 };
    try {
        for await (const { data } of api.paginate.iterator(api.rest.codeScanning.listRecentAnalyses, query)) {
            for (const { id, commit_sha: commit, category, error, results_count: results, tool } of data) {
                if (!isOurs(category, reviewId) || error || found.has(commit))
                    continue;
                const unfinishedSince = UNFINISHED.exec(tool.version ?? "")?.[1];
                found.set(commit, { ref, reviewId, id, commit, results, unfinishedSince });
            }
            if (found.size >= MAX_COMMITS)
                break;
        }
    }
    catch (error) {
        // That is how GitHub says that there is none.
        if (statusOf(error) !== 404 || found.size > 0)
            throw error;
    }
    return [...found.values()].slice(0, MAX_COMMITS);
}
/** For some minutes after an upload, its download is an empty object. The alerts are there at once. */
async function findingsOf(hub, analysed) {
    const { id, commit, results: expected } = analysed;
    if (expected === 0)
        return [];
    const results = (await download(hub, id)) ?? (await alertedResults(hub, analysed, commit, expected));
    return results.map((result) => ({ ...(0,sarif_result/* findingOfResult */.w2)(result), commit }));
}
async function download({ api, at }, id) {
    const headers = { accept: "application/sarif+json" };
    const response = await api.rest.codeScanning.getAnalysis({ ...at, analysis_id: id, headers });
    // Octokit parses only the media types that it knows, and hands over the rest as text or bytes.
    const data = response.data instanceof ArrayBuffer ? Buffer.from(response.data).toString() : response.data;
    const { runs } = (typeof data === "string" ? JSON.parse(data) : data);
    return runs?.flatMap(({ results = [] }) => results);
}

// EXTERNAL MODULE: ./lib/diff/source.js
var source = __webpack_require__(11746);
;// CONCATENATED MODULE: ./lib/hosts/github/branch.js





const MAX_MERGES = 10;
const NEED = { permission: "pull-requests: read", optOut: "comments: off" };
/** The review starts at the last analysed commit, if there is one, and so covers pushes whose runs were cancelled. */
async function branchAlerts(reader, analysis, asked) {
    const { args, hub, git } = reader;
    const { ref, commit } = analysis;
    const series = { ref, reviewId: args.reviewId };
    const analyses = await listAnalyses(hub, series);
    const [last] = analyses;
    if (!last)
        return { findings: [], dismissals: [], target: asked };
    const scan = asked.mode === "scan";
    const from = scan && last.commit === commit ? last.unfinishedSince : await startOf(git, analyses, commit);
    const target = from && !scan ? { mode: "range", from, to: commit } : asked;
    const findings = await findingsOf(hub, last);
    const firstRun = analyses.findIndex((each) => each.commit === commit);
    const again = firstRun >= 0 && hub.context.push !== undefined;
    const own = again ? await broughtBy(reader, target, findings, analyses[firstRun + 1]) : [];
    return {
        findings: [
            ...(await closedAlerts(hub, series, last.commit)),
            ...findings.map((finding) => (own.includes(finding) ? finding : { ...finding, carried: true })),
        ],
        dismissals: await dismissedAlerts(hub, series),
        target,
        unreviewedSince: from,
    };
}
/** The findings that this very push brought. To carry them when its job runs again would be a way past the gate. */
async function broughtBy({ hub, git }, target, findings, previous) {
    if (target.mode !== "range" && target.mode !== "commit")
        return [];
    const older = new Set((previous ? await findingsOf(hub, previous) : []).map(({ id }) => id));
    const changed = new Set((await (0,source/* openSource */.oD)(git, target, [])).changes.map(({ path }) => path));
    return findings.filter(({ id, path }) => !older.has(id) && changed.has(path));
}
/** The last analysed ancestor or, if its review was partial, where that started. The cache has what it finished. */
async function startOf(git, analyses, head) {
    for (const { commit, unfinishedSince } of analyses) {
        if (commit !== head && (await (0,git_history/* isAncestor */.QX)(git, commit, head)))
            return unfinishedSince ?? commit;
    }
    return analyses.find(({ commit }) => commit === head)?.unfinishedSince;
}
/** Whether the ref's last analysis is of a later commit. A force push back to an old commit makes that the latest. */
async function isOutrun(hub, git, { ref, commit }, reviewId) {
    const [last] = await listAnalyses(hub, { ref, reviewId });
    if (!last || last.commit === commit || (await (0,git_history/* remoteTip */.W_)(git, ref)) === commit)
        return false;
    return !(await (0,git_history/* isAncestor */.QX)(git, last.commit, commit));
}
/** The pull requests that the reviewed commits merged into the branch. */
async function mergedPulls({ args, hub, git }, { ref, commit }, target) {
    if (args.comments === "off")
        return [];
    const range = target.mode === "range" ? [`--max-count=${MAX_MERGES}`, `^${target.from}`] : ["--max-count=1"];
    const commits = (await git.run(["rev-list", "--first-parent", ...range, commit, "--"])).split("\n").filter(Boolean);
    const numbers = new Set();
    for (const commit_sha of commits) {
        const { data } = await hub.api.rest.repos
            .listPullRequestsAssociatedWithCommit({ ...hub.at, commit_sha })
            .catch((error) => Promise.reject(new Error(explained(error, hub, NEED))));
        for (const { number, merged_at, base } of data)
            if (merged_at && `refs/heads/${base.ref}` === ref)
                numbers.add(number);
    }
    return [...numbers];
}

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: external "node:zlib"
var external_node_zlib_ = __webpack_require__(38522);
;// CONCATENATED MODULE: ./lib/hosts/github/code-scanning.js
// Uploading to code scanning.







/** Only its wording tells this 403 from a missing permission. */
const SWITCHED_OFF = /(Code|Advanced) Security must be enabled|Code Scanning is not enabled/i;
const POLL_SECONDS = [0.5, 1, 2, 4, 8, 15, 30];
const code_scanning_NEED = { permission: "security-events: write", optOut: "upload-sarif: false" };
/** Runs calls to code scanning. Where it is switched off the answer is `off`; a refusal is thrown with its cure. */
async function scanning(hub, calls) {
    try {
        return await calls();
    }
    catch (error) {
        if (SWITCHED_OFF.test((0,errors/* messageOf */.bD)(error)))
            return "off";
        throw new Error(explained(error, hub, code_scanning_NEED));
    }
}
/** Returns the upload's id. */
async function uploadSarif({ api, at }, { ref, commit }, review, options, unreviewedSince) {
    const sarif = (0,report_sarif.toSarif)(review, options);
    // GitHub discards a run that calls itself unsuccessful. A partial review is safe: it carries what it did not see.
    const runs = sarif.runs.map(({ invocations: _, tool, ...run }) => ({
        ...run,
        tool: { driver: { ...tool.driver, semanticVersion: versionOf(review, unreviewedSince) } },
    }));
    const packed = (0,external_node_zlib_.gzipSync)(JSON.stringify({ ...sarif, runs })).toString("base64");
    const { data } = await api.rest.codeScanning.uploadSarif({ ...at, commit_sha: commit, ref, sarif: packed });
    log(`Uploaded the findings to code scanning, for ${ref}.`);
    return data.id;
}
/** GitHub accepts an upload before it has read it, and may still reject it. */
async function awaitProcessing({ api, at }, id) {
    for (const seconds of POLL_SECONDS) {
        await (0,promises_.setTimeout)(seconds * 1000);
        const response = await api.rest.codeScanning.getSarif({ ...at, sarif_id: id }).catch((error) => {
            // An upload can be unknown for a moment.
            if (statusOf(error) !== 404)
                throw error;
        });
        const { processing_status: status, errors } = response?.data ?? {};
        if (status === "failed")
            throw new Error(`GitHub rejected the file: ${errors?.join("; ")}.`);
        if (status === "complete")
            return log("Code scanning has processed the findings.");
    }
    log("Code scanning is still processing the findings. Its alerts will appear when it is done.");
}

// EXTERNAL MODULE: ./lib/hosts/comments/service.js
var service = __webpack_require__(4077);
// EXTERNAL MODULE: ./lib/findings/finding.js
var findings_finding = __webpack_require__(57823);
// EXTERNAL MODULE: ./lib/report/markdown.js + 1 modules
var markdown = __webpack_require__(51808);
;// CONCATENATED MODULE: ./lib/hosts/github/run-page.js
// What a job shows with no token: outputs, the job summary and annotations.





/** GitHub drops a summary of over 1 MiB whole. */
const SUMMARY_BYTES = 1_000_000;
/** A step shows ten of each level. The rest are kept for the gate's message and for refusals. */
const ANNOTATIONS = { error: 9, warning: 5, notice: 7 };
function setOutputs({ status, reason, summary, ...review }, written) {
    const comments = review.comments.filter(({ dismissed }) => !dismissed);
    const counts = findings_finding/* SEVERITIES */.oC.map((severity) => [severity, comments.filter((each) => each.severity === severity).length]);
    const outputs = {
        status,
        reason,
        findings: comments.length,
        ...Object.fromEntries(counts),
        tokens: summary.total_tokens,
        cost: summary.cost,
        "sarif-file": written.sarif,
        "manifest-file": written.manifest,
        "result-file": written.result,
    };
    for (const [name, value] of Object.entries(outputs))
        core/* setOutput */.uH(name, value);
}
function linkTo({ serverUrl, repository }, commit, finding) {
    const lines = finding.start_line > 0 ? `#L${finding.start_line}-L${finding.end_line}` : "";
    return `${serverUrl}/${repository}/blob/${commit}/${(0,report_sarif.uriOf)(finding.path)}${lines}`;
}
async function writeSummary(review, policy, context) {
    const link = (finding) => linkTo(context, review.manifest.head_commit ?? "HEAD", finding);
    await core/* summary */.z.addRaw((0,markdown.toMarkdown)(review, { ...policy, link, limit: SUMMARY_BYTES })).write();
}
/** Worst first, as many as GitHub shows. An annotation appears in the diff, so those `shown` there already get none. */
function annotateFindings({ comments }, failOn, shown) {
    const left = { ...ANNOTATIONS };
    for (const finding of (0,findings_finding/* bySeverity */.Np)(comments).filter(({ id, dismissed }) => !dismissed && !shown.has(id))) {
        const sarifLevel = (0,report_sarif.levelOf)(finding, failOn);
        const level = sarifLevel === "note" ? "notice" : sarifLevel;
        if (left[level]-- <= 0)
            continue;
        const { severity, category, id, path, start_line, end_line, content } = finding;
        const lines = start_line > 0 && { startLine: start_line, endLine: end_line };
        annotate(level, content, { title: `${severity} ${category} (${id})`, file: path, ...lines });
    }
}

;// CONCATENATED MODULE: ./lib/hosts/github/comments.js
// A pull request as a `CommentService`.





const comments_NEED = { permission: "pull-requests: write", optOut: "comments: off" };
const MAX_COMMENT_LENGTH = 65_536;
const EDIT_SUMMARY = `mutation ($id: ID!, $body: String!) {
  updateIssueComment(input: { id: $id, body: $body }) { clientMutationId }
}`;
const EDIT_THREAD = `mutation ($id: ID!, $body: String!) {
  updatePullRequestReviewComment(input: { pullRequestReviewCommentId: $id, body: $body }) { clientMutationId }
}`;
const toggle = (verb) => `mutation ($id: ID!) { ${verb}ReviewThread(input: { threadId: $id }) { clientMutationId } }`;
function openCommentService(hub, number) {
    const { api, at, context } = hub;
    let mayResolve = true;
    const refused = (error) => {
        throw new Error(explained(error, hub, comments_NEED));
    };
    const failed = (error) => {
        throw (statusOf(error) ?? 0) >= 500 ? new service/* Uncertain */.w(explained(error, hub, comments_NEED)) : refused(error);
    };
    async function setResolved({ id }, resolved) {
        try {
            await api.graphql(toggle(resolved ? "resolve" : "unresolve"), { id });
        }
        catch (error) {
            if (statusOf(error) !== 403)
                throw error;
            mayResolve = false;
            log("Threads are marked but not resolved: that takes the permission contents: write.");
        }
    }
    return {
        read: () => readDiscussion(hub, number).catch(refused),
        mayDismiss: ({ name }) => hasWriteAccess(hub, name),
        async saveSummary(body, existing) {
            if (existing)
                await api.graphql(EDIT_SUMMARY, { id: existing.id, body }).catch(refused);
            else
                await api.rest.issues.createComment({ ...at, issue_number: number, body, ...ONCE }).catch(failed);
        },
        start: (threads, commit) => postReview(hub, number, threads, commit).catch(failed),
        async revise(thread, body, resolved) {
            // The edit comes last because it records that the thread is dealt with.
            if (mayResolve && thread.resolved !== resolved)
                await setResolved(thread, resolved).catch(refused);
            await api.graphql(EDIT_THREAD, { id: thread.comments[0]?.id, body }).catch(refused);
        },
        format: {
            limit: MAX_COMMENT_LENGTH,
            link: (finding, commit) => linkTo(context, commit, finding),
            suggestionFence: () => "suggestion",
        },
    };
}
// A pull request's comments. Only GraphQL knows of threads, and whether a job's own token wrote a comment.
const COMMENT = "id body viewerDidAuthor author { __typename login }";
const onPullRequest = (connection, nodes) => `
  query ($owner: String!, $repo: String!, $number: Int!, $cursor: String) {
    repository(owner: $owner, name: $repo) {
      pullRequest(number: $number) {
        headRefOid
        page: ${connection}(first: 100, after: $cursor) { pageInfo { hasNextPage endCursor } nodes { ${nodes} } }
      }
    }
  }`;
async function readDiscussion({ api, at }, number) {
    const all = async (query) => (await api.graphql.paginate(query, { ...at, number })).repository.pullRequest;
    // One after the other: once the first is refused, no request is left to fail unheard.
    const comments = await all(onPullRequest("comments", COMMENT));
    const threads = await all(onPullRequest("reviewThreads", `id isResolved comments(first: 100) { nodes { ${COMMENT} } }`));
    // People also type a command into the box of their own review.
    const reviews = await api.paginate(api.rest.pulls.listReviews, { ...at, pull_number: number, per_page: 100 });
    const verdicts = reviews.flatMap(({ node_id: id, body, user, state }) => body && user && state !== "PENDING"
        ? { id, body, ours: false, author: { name: user.login, bot: user.type === "Bot" } }
        : []);
    return {
        head: threads.headRefOid,
        comments: [...comments.page.nodes.map(commentOf), ...verdicts],
        threads: threads.page.nodes.map(({ id, isResolved, comments }) => ({
            id,
            resolved: isResolved,
            comments: comments.nodes.map(commentOf),
        })),
    };
}
function commentOf({ id, body, viewerDidAuthor, author }) {
    const person = author?.__typename === "User" || author?.__typename === "EnterpriseUserAccount";
    return { id, body, ours: viewerDidAuthor, author: { name: author?.login ?? "ghost", bot: !person } };
}
// New threads, as one review of a pull request.
const BODY = "Findings on this commit. The summary comment has the verdict.";
/** A 422 can also mean spam, or a pending review. */
const BAD_PLACE = /\b(line|diff|hunk|path|position)\b/i;
const FILE_NOT_SHOWN = /diff (is )?too large/i;
const FORCED_AWAY = /commit.* is not part of the pull request/i;
/** Returns the threads whose place GitHub refused. One bad place fails the whole review, unnamed; halving finds it. */
function postReview({ api, at }, number, all, commit) {
    const review = { ...at, pull_number: number, commit_id: commit, event: "COMMENT", body: BODY, ...ONCE };
    // Reviews go out three seconds apart, so trying each thread of such a file would take minutes.
    const notShown = new Set();
    async function post(threads) {
        const offered = threads.filter(({ anchor }) => !notShown.has(anchor.path));
        try {
            if (offered.length > 0)
                await api.rest.pulls.createReview({ ...review, comments: offered.map(placed) });
            return threads.filter((thread) => !offered.includes(thread));
        }
        catch (error) {
            const apiError = statusOf(error) === 422 ? (0,errors/* messageOf */.bD)(error) : "";
            if (FORCED_AWAY.test(apiError))
                return threads;
            if (!BAD_PLACE.test(apiError))
                throw error;
            const [path, another] = new Set(offered.map(({ anchor }) => anchor.path));
            if (path && !another && FILE_NOT_SHOWN.test(apiError))
                notShown.add(path);
            if (threads.length === 1)
                return threads;
            const half = Math.ceil(threads.length / 2);
            return [...(await post(threads.slice(0, half))), ...(await post(threads.slice(half)))];
        }
    }
    return post(all);
}
function placed({ anchor: { path, start, end }, body }) {
    const range = start.newLine < end.newLine && { start_line: start.newLine, start_side: "RIGHT" };
    return { path, body, line: end.newLine, side: "RIGHT", ...range };
}

;// CONCATENATED MODULE: ./lib/hosts/github/past.js









const ALERTS = "read code scanning, so its dismissals do not count and nothing is uploaded";
const COMMENTS = "read the pull request's comments, so their dismissals do not count and none is posted";
async function pastOf(reader, scope) {
    const { git, attempt } = reader;
    const { target, changeNumber, analysis } = scope;
    if (target.mode === "workspace" || (changeNumber === undefined && !analysis))
        return {};
    // The review meets the same failure, and reports it.
    const head = await (0,git_history/* resolveCommit */.WL)(git, (target.mode === "range" ? target.to : target.commit) ?? "HEAD").catch(() => { });
    if (!head)
        return {};
    const { stored, ...past } = changeNumber === undefined ? await ofBranch(reader, scope) : await ofPull(reader, changeNumber);
    // Later records win: a comment holds more of a finding than its alert does.
    const records = stored.flatMap(({ findings }) => findings);
    const findings = await attempt("follow the earlier findings, so nothing is uploaded or posted", () => (0,remap/* remapToHead */.v)(git, records, head, target.mode === "range" ? target.from : undefined));
    const dismissals = stored.flatMap((each) => each.dismissals);
    return { ...(findings && past), earlier: { findings: findings ?? [], dismissals } };
}
async function ofPull({ args, hub, attempt }, number) {
    const series = { ref: `refs/pull/${number}/head`, reviewId: args.reviewId };
    async function readAlerts() {
        const [last] = await listAnalyses(hub, series);
        if (!last)
            return { findings: [], dismissals: [] };
        const findings = [...(await closedAlerts(hub, series, last.commit)), ...(await findingsOf(hub, last))];
        return { findings, dismissals: await dismissedAlerts(hub, series) };
    }
    const [alerts, commentState] = await Promise.all([
        args.uploadSarif ? attempt(ALERTS, () => scanning(hub, readAlerts)) : undefined,
        args.comments === "off"
            ? undefined
            : attempt(COMMENTS, () => (0,state/* readCommentState */.nk)(openCommentService(hub, number), args.reviewId)),
    ]);
    for (const sentence of commentState?.ignored ?? [])
        log(sentence);
    const stored = [alerts, commentState].filter((each) => typeof each === "object");
    return { stored, commentState, alerts: typeof alerts === "object" ? "read" : alerts };
}
/** What a merged pull request was told, and what was dismissed there, holds on the branch too. */
async function ofBranch(reader, { target, analysis }) {
    const { args, hub, attempt } = reader;
    if (!analysis)
        return { stored: [] };
    const alerts = args.uploadSarif
        ? await attempt(ALERTS, () => scanning(hub, () => branchAlerts(reader, analysis, target)))
        : undefined;
    const own = typeof alerts === "object" ? alerts : undefined;
    const reviewed = own?.target ?? target;
    const inherited = [];
    const pulls = await attempt("find the pull requests of this push", () => mergedPulls(reader, analysis, reviewed));
    // Where the branch's alerts could not be read, those of its pull requests would only repeat the warning.
    const quiet = { ...reader, args: { ...args, uploadSarif: own !== undefined } };
    for (const number of pulls ?? [])
        inherited.push(...(await ofPull(quiet, number)).stored);
    return {
        stored: [...inherited, ...(own ? [own] : [])],
        target: reviewed,
        unreviewedSince: own?.unreviewedSince,
        alerts: own ? "read" : alerts && "off",
    };
}

// EXTERNAL MODULE: ./lib/history/commits.js
var commits = __webpack_require__(15266);
// EXTERNAL MODULE: ./lib/hosts/comments/plan.js
var plan = __webpack_require__(82399);
// EXTERNAL MODULE: ./lib/hosts/comments/sync.js + 3 modules
var sync = __webpack_require__(15580);
;// CONCATENATED MODULE: ./lib/hosts/github/artifact.js


/** The hosts that have the artifact service. The client refuses any other, and calls that a passing fault. */
const HOSTED = /^github\.com$|\.(ghe\.com|localhost)$/;
/** Uploads the files that we wrote, and nothing else that lies beside them. A refusal is thrown with its cure. */
async function uploadArtifact(written, args, { serverUrl }) {
    if (!HOSTED.test(new URL(serverUrl).hostname)) {
        throw new Error("GitHub Enterprise Server lacks this artifact service. " +
            "Set upload-artifact: false, and upload output-dir with actions/upload-artifact@v3.");
    }
    const name = `${args.reviewId}-${args.shard ? `shard-${args.shard.replace("/", "-of-")}` : "results"}`;
    const { DefaultArtifactClient } = await Promise.all(/* import() */[__webpack_require__.e(5734), __webpack_require__.e(3964)]).then(__webpack_require__.bind(__webpack_require__, 91583));
    try {
        await new DefaultArtifactClient().uploadArtifact(name, Object.values(written), (0,external_node_path_.dirname)(written.result), {
            retentionDays: args.artifactRetentionDays,
        });
    }
    catch (error) {
        if (!(0,errors/* messageOf */.bD)(error).includes("(409)"))
            throw error;
        throw new Error(`This run already has an artifact named ${name}. Give each review its own review-id.`);
    }
}

;// CONCATENATED MODULE: ./lib/hosts/github/publish.js










const publish_SWITCHED_OFF = "Code scanning is off in this repository, so no alerts are made. " +
    "Enable GitHub Code Security to get them, or set upload-sarif: false to hide this notice.";
/** Shows a review whose files are written, cheapest first. What fails is a warning, and the rest goes on. */
async function publish(review, publication) {
    const { policy, context, deadline, written, hub } = publication;
    const attempt = attempts(deadline.publishing);
    setOutputs(review, written);
    // What a shard would show is only a part, and would close the alerts and threads of the rest.
    if (review.shard) {
        if (policy.uploadArtifact)
            await attempt("upload the artifact", () => uploadArtifact(written, policy, context));
        return;
    }
    // Needs no network, so the deadline does not stop it.
    await attempts(new AbortController().signal)("write the job summary", () => writeSummary(review, policy, context));
    if (policy.uploadArtifact)
        await attempt("upload the artifact", () => uploadArtifact(written, policy, context));
    const upload = await publishAlerts(review, publication, attempt);
    const threaded = await publishComments(review, publication, attempt, upload !== undefined);
    const alerted = upload ? await onAddedLines(review, publication, attempt) : [];
    annotateFindings(review, policy.failOn, new Set([...threaded, ...alerted]));
    if (hub && upload)
        await attempt("confirm the upload to code scanning", () => awaitProcessing(hub, upload));
}
/** Returns the id of the upload, if one was made. */
async function publishAlerts(review, publication, attempt) {
    const { policy, hub, git, past, analysis } = publication;
    const skip = (why) => void log(`Nothing goes to code scanning: ${why}.`);
    if (!policy.uploadSarif || !hub)
        return undefined;
    if (!analysis)
        return skip("it takes only the review of a whole pull request, or of a push to a branch");
    // An upload would pass the commit off as analysed, and the next review would start after it.
    const reviewed = review.summary.files_reviewed > 0 || review.reason === "nothing-to-review";
    if (!reviewed || review.configuration_error)
        return skip("no file was reviewed");
    if (!past.alerts)
        return skip("its last analysis could not be read");
    const upload = async () => (await isOutrun(hub, git, analysis, policy.reviewId))
        ? skip("a newer commit has been analysed")
        : uploadSarif(hub, analysis, review, policy, past.unreviewedSince);
    const id = past.alerts === "off" ? "off" : await attempt("upload to code scanning", () => scanning(hub, upload));
    return id === "off" ? void annotate("notice", publish_SWITCHED_OFF) : id;
}
/** Returns the ids of the findings that are shown on their lines. */
async function publishComments(review, publication, attempt, alerted) {
    const { policy, context, hub, git, past, analysis } = publication;
    const { commentState } = past;
    const commit = review.manifest.head_commit ?? analysis?.commit;
    if (!hub || !context.pullRequest || !commentState || !commit)
        return [];
    const session = { review, commit, commentState, policy, git, alerted, runUrl: context.runUrl, onDiff: !!analysis };
    const service = openCommentService(hub, context.pullRequest.number);
    const synced = await attempt("comment on the pull request", () => (0,sync/* syncComments */.C)(service, session));
    log(synced?.message);
    return synced?.shown ?? [];
}
/** Code scanning marks these in a pull request's diff. */
async function onAddedLines(review, { context, git }, attempt) {
    const { base_commit: base, head_commit: head } = review.manifest;
    if (!context.pullRequest || !base || !head)
        return [];
    const changes = await attempt("read the diff", () => (0,commits/* changesBetween */.iv)(git, base, head, review.comments));
    return review.comments.filter((finding) => (0,plan/* isWhollyAdded */.im)(finding, changes ?? [])).map(({ id }) => id);
}

;// CONCATENATED MODULE: ./lib/hosts/github/scope.js
// What each event asks to review.



const EVENTS = ["pull_request", "pull_request_target", "push", "merge_group", "workflow_dispatch"];
const NOTHING = { mode: "range", from: "HEAD", to: "HEAD" };
/** What the inputs name, or else the event's change. After a halt any scope will do: the review reports the halt. */
function scopeOf(args, context, git) {
    return findScope(args, context, git).catch((error) => error instanceof errors/* Halt */._V ? { target: NOTHING } : Promise.reject(error));
}
async function findScope(args, context, git) {
    const { event, pullRequest, mergeGroup, push, ref, sha } = context;
    const scan = (0,options_args/* modeOf */.VV)(args, event === "schedule") === "scan";
    const named = (0,options_args/* targetOf */.$r)(scan ? { ...args, mode: "scan", commit: args.commit ?? pullRequest?.headSha ?? sha } : args);
    if (!named && !EVENTS.includes(event)) {
        throw new errors/* UsageError */.eb(`The event ${event} does not say what to review. Run the workflow on ${EVENTS.join(", ")}; or set from and to, or commit.`);
    }
    if (pullRequest) {
        const { number, headSha, description } = pullRequest;
        const trustedCommit = await baseTip(git, pullRequest, context);
        const facts = { trustedCommit, description, changeNumber: number };
        if (named)
            return { ...facts, target: named };
        // Never the job's own ref: on pull_request_target that is the default branch.
        const analysis = { ref: `refs/pull/${number}/head`, commit: headSha };
        return { ...facts, target: { mode: "range", from: trustedCommit, to: headSha }, analysis };
    }
    if (mergeGroup) {
        const { baseSha, headSha, number } = mergeGroup;
        const target = named ?? { mode: "range", from: baseSha, to: headSha };
        return { target, trustedCommit: await (0,git_history/* resolveCommit */.WL)(git, baseSha), changeNumber: number };
    }
    const analysis = !push?.deleted && sha && ref?.startsWith("refs/heads/") ? { ref, commit: sha } : undefined;
    if (named)
        return { target: named, analysis: scan && !args.commit ? analysis : undefined };
    // Neither a tag nor a deletion brings a change.
    return analysis ? { target: await pushed(git, context, analysis.commit), analysis } : { target: NOTHING };
}
/** The trial merge has the base branch's tip and the head as its parents. Failing all, the event's word must do. */
async function baseTip(git, { baseSha, baseBranch, headSha }, context) {
    const { event, sha, ref } = context;
    if (event === "pull_request_target") {
        const base = `refs/heads/${baseBranch}`;
        return (0,git_history/* resolveCommit */.WL)(git, (ref === base ? sha : await (0,git_history/* remoteTip */.W_)(git, base)) ?? baseSha);
    }
    if (!sha)
        return baseSha;
    const [tip, merged] = await (0,git_history/* resolveCommit */.WL)(git, sha)
        .then((commit) => (0,git_history/* parentsOf */.fY)(git, commit))
        .catch(() => []);
    return tip && merged === headSha ? tip : baseSha;
}
/** A branch that is new or was rewritten is compared with the default branch, which itself has only its history. */
async function pushed(git, { push, ref, defaultBranch }, head) {
    const since = (from) => ({ mode: "range", from, to: head });
    const fork = push?.before && (await (0,git_history/* commonAncestor */.j1)(git, push.before, head));
    if (fork && fork === push?.before)
        return since(fork);
    const trunk = `refs/heads/${defaultBranch}`;
    const tip = defaultBranch && ref !== trunk && (await (0,git_history/* remoteTip */.W_)(git, trunk));
    const from = (tip && (await (0,git_history/* commonAncestor */.j1)(git, tip, head))) || fork;
    return from ? since(from) : { mode: "commit", commit: head };
}

;// CONCATENATED MODULE: ./lib/hosts/github/main.js




















async function main() {
    // Node's own code for a crash is 1, which here means findings.
    process.on("uncaughtException", (error) => exit(failure(error)));
    exit(await run(process.env).catch(failure));
}
async function run(env) {
    const given = (0,options_args/* parseArgs */.Zy)("github", core/* getInput */.V4, env);
    const secrets = [given.llmToken, given.githubToken, env.ACTIONS_RUNTIME_TOKEN].filter((each) => each !== undefined);
    mask(secrets);
    for (const message of (0,options_args/* mistypedVariables */.Rk)(env))
        annotate("warning", message);
    const deadline = (0,base_deadline/* startDeadline */.d)(given.timeBudget);
    for (const signal of ["SIGINT", "SIGTERM"])
        process.on(signal, deadline.cancel);
    const context = readContext(env);
    const folder = (0,external_node_path_.resolve)(context.workspace, given.outputDir ?? (0,external_node_path_.resolve)(context.temp, "ocr-results"));
    const merge = await (0,run_job/* mergeFor */.s)(given, context.workspace, folder);
    const args = merge?.args ?? given;
    const source = merge ? { merge } : { llm: openModel(args, context, env) };
    (0,report_folder.prepareFolder)(folder, context.workspace);
    const git = await openCheckout(args, context, env, deadline.work);
    const lateGit = await openCheckout(args, context, env, deadline.publishing);
    const hub = openGitHub(args, context);
    const scope = await scopeOf(args, context, git);
    const attempt = readingAttempts(args, deadline, typeof (source.llm ?? merge?.skip) === "string");
    const past = hub ? await pastOf({ args, hub, git, attempt }, scope) : {};
    const cache = typeof source.llm === "object" ? await restoreCache(args, context, scope, attempt) : undefined;
    const { analysis, ...facts } = scope;
    // Code scanning knows best where the last review ended. Without it, or before its first analysis, the cache does.
    const isPush = analysis && !context.pullRequest && scope.target.mode !== "scan";
    const checkpoint = isPush && cache && !past.unreviewedSince
        ? await (0,hosts_checkpoint/* openCheckpoint */.D)(args, { ...source, git }, {
            branch: analysis.ref,
            head: analysis.commit,
            target: scope.target,
            dir: cache.dir,
            workspace: context.workspace,
        })
        : undefined;
    const job = {
        ...facts,
        target: checkpoint?.target ?? past.target ?? scope.target,
        earlier: past.earlier,
        commentsUnread: context.pullRequest && args.comments !== "off" && !past.commentState,
        folder,
        cache: cache?.dir,
        cwd: context.workspace,
        home: (0,external_node_os_.homedir)(),
        repository: context.repository,
        secrets,
    };
    const ports = { git, stop: deadline.work, progress: (event) => log((0,progress/* describeProgress */.vk)(event)) };
    const result = await (0,run_job/* resultOf */.B)(source, args, job, ports).finally(git.close);
    checkpoint?.save(result);
    const policy = { ...args, alerts: past.alerts === "read" };
    const written = (0,report_folder.writeFolder)(folder, result, { ...policy, logs: merge?.logs });
    log((0,report_text.toText)(result, { colour: false, width: 120 }));
    if (!deadline.cancelled()) {
        await publish(result, { policy, context, deadline, written, hub, git: lateGit, past, analysis });
        if (checkpoint || result.summary.total_tokens > 0)
            await cache?.save?.(attempts(deadline.publishing));
    }
    lateGit.close();
    return announce(result, policy);
}
function announce(result, policy) {
    const { exitCode, message, appeal } = (0,gate/* gate */.Gj)(result, policy);
    if (exitCode !== 0)
        annotate("error", appeal ? `${message} ${appeal}` : message);
    else if (!result.shard && result.status !== "skipped" && (0,gate/* incompleteReasons */.iJ)(result).length > 0)
        annotate("warning", message);
    else
        log(message);
    return exitCode;
}
function failure(error) {
    const expected = error instanceof errors/* UsageError */.eb || error instanceof errors/* Halt */._V;
    annotate("error", expected ? error.message : `The review crashed: ${error instanceof Error ? error.stack : error}`);
    return error instanceof errors/* UsageError */.eb ? 2 : 3;
}
/** Ends the process once the log is flushed, whatever request still hangs. */
function exit(code) {
    process.stdout.write("", () => process.exit(code));
}


/***/ })

};
