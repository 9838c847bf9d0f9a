export const id = 7480;
export const ids = [7480];
export const modules = {

/***/ 17480:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  main: () => (/* binding */ main)
});

// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 7 modules
var core = __webpack_require__(33838);
// EXTERNAL MODULE: ./lib/base/errors.js
var errors = __webpack_require__(17594);
// EXTERNAL MODULE: ./lib/options/args.js
var options_args = __webpack_require__(93897);
// EXTERNAL MODULE: ./lib/result/gate.js
var gate = __webpack_require__(81086);
// EXTERNAL MODULE: ./lib/hosts/run-job.js + 1 modules
var run_job = __webpack_require__(69491);
// EXTERNAL MODULE: ./node_modules/@actions/github/lib/github.js
var github = __webpack_require__(61351);
// EXTERNAL MODULE: ./node_modules/@octokit/plugin-paginate-graphql/dist-bundle/index.js
var dist_bundle = __webpack_require__(13178);
// EXTERNAL MODULE: ./node_modules/@octokit/plugin-retry/dist-bundle/index.js
var plugin_retry_dist_bundle = __webpack_require__(49735);
// EXTERNAL MODULE: ./node_modules/@octokit/plugin-throttling/dist-bundle/index.js
var plugin_throttling_dist_bundle = __webpack_require__(86856);
// EXTERNAL MODULE: ./lib/base/escape.js
var base_escape = __webpack_require__(16714);
// EXTERNAL MODULE: ./lib/findings/finding.js
var findings_finding = __webpack_require__(86939);
// EXTERNAL MODULE: ./lib/report/markdown.js
var markdown = __webpack_require__(63021);
// EXTERNAL MODULE: ./lib/report/sarif.js
var report_sarif = __webpack_require__(20123);
;// CONCATENATED MODULE: ./lib/hosts/github/runner.js
// What a job shows through the runner, with no token: the log, outputs, the job summary and annotations.





const ANNOTATORS = { error: core/* error */.z3, warning: core/* warning */.$e, notice: core/* notice */.lm };
/** GitHub discards a job summary of over 1 MiB. */
const MAX_SUMMARY_BYTES = 1_000_000;
/** GitHub shows ten annotations of each level for a step. The rest are reserved for our own errors and warnings. */
const MAX_ANNOTATIONS = { error: 9, warning: 5, notice: 7 };
/** The runner looks for commands in everything that we print, so all text is escaped here. */
const log = {
    info(text) {
        if (text)
            core/* info */.pq((0,base_escape/* escapeLog */.Ah)(text));
    },
    notice: (text) => annotate("notice", text),
    warning: (text) => annotate("warning", text),
    error: (text) => annotate("error", text),
    mask(secrets) {
        for (const secret of secrets)
            if (secret)
                core/* setSecret */.Pq(secret);
    },
};
/** A line in the log that also appears on the run's page and, if it has a `place`, in the diff. */
function annotate(level, message, place) {
    ANNOTATORS[level]((0,base_escape/* escapeLog */.Ah)(message), { ...place, file: place?.file && (0,base_escape/* escapeLog */.Ah)(place.file) });
}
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
    await core/* summary */.z.addRaw((0,markdown.toMarkdown)(review, { ...policy, link, limit: MAX_SUMMARY_BYTES })).write();
}
/** Annotates the most severe findings, except those that a thread or an alert has already `shown` in the diff. */
function annotateFindings({ comments }, failOn, shown) {
    const left = { ...MAX_ANNOTATIONS };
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

;// CONCATENATED MODULE: ./lib/hosts/github/api.js
// The client for GitHub's API, and hints for the errors that it returns.






const API_VERSION = "2022-11-28";
const MAX_WAIT_SECONDS = 60;
const MAX_WAITS = 2;
/** For a request that creates something. It may have worked despite an error, so a retry could make a duplicate. */
const NO_RETRY = { request: { retries: 0 } };
/** The client retries server errors and waits out short rate limits. */
function openClient(token, context) {
    const wait = (seconds, _request, _client, waits) => {
        const willRetry = seconds <= MAX_WAIT_SECONDS && waits < MAX_WAITS;
        if (willRetry)
            log.info(`GitHub's rate limit was reached. Waiting ${seconds}s.`);
        return willRetry;
    };
    const throttle = { onRateLimit: wait, onSecondaryRateLimit: wait };
    // The throttling plugin retries rate limits (403 and 429).
    const doNotRetry = [400, 401, 403, 404, 410, 413, 422, 429, 451];
    const options = { baseUrl: context.apiUrl, throttle, retry: { doNotRetry } };
    const octokit = (0,github/* getOctokit */.Q)(token, options, plugin_retry_dist_bundle/* retry */.L, plugin_throttling_dist_bundle/* throttling */.A, dist_bundle/* paginateGraphQL */.T);
    octokit.hook.before("request", (request) => {
        request.headers["x-github-api-version"] = API_VERSION;
    });
    const [owner = "", repo = ""] = context.repository.split("/");
    return { octokit, repo: { owner, repo }, context };
}
/** The HTTP status of a failed request. GraphQL errors come with a 200, and get the status that REST would use. */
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
/** GitHub's error message, followed by a hint on how to fix it. */
function explainError(error, { context }, need) {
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
async function hasWriteAccess({ octokit, repo }, username) {
    try {
        // Maintainers and custom roles show here as the base role that they build on.
        const { data } = await octokit.rest.repos.getCollaboratorPermissionLevel({ ...repo, username });
        return data.permission === "admin" || data.permission === "write";
    }
    catch (error) {
        if (statusOf(error) === 404)
            return false;
        throw error;
    }
}

// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: external "node:stream/consumers"
var consumers_ = __webpack_require__(38321);
;// CONCATENATED MODULE: ./lib/hosts/github/cache.js
// Carries the result cache's folder from job to job with GitHub's cache service.








/** Makes the action run `runCacheClient` instead of a review. */
const CACHE_FLAG = "--cache-client";
async function restoreCache(context, job, scope) {
    const { args, tryStep } = job;
    const { isFeatureAvailable } = await Promise.all(/* import() */[__webpack_require__.e(3669), __webpack_require__.e(5738), __webpack_require__.e(1030), __webpack_require__.e(2088), __webpack_require__.e(8363)]).then(__webpack_require__.bind(__webpack_require__, 78363));
    if (!isFeatureAvailable())
        return void log.info("This runner has no cache service. Set cache-dir to keep results.");
    // An archive cannot be replaced, so each gets a new key. The key includes the pull request's number because all
    // pull_request_target jobs share the cache of one ref, where `cache-mode` lets them write to it.
    const folder = `ocr-cache-${args.reviewId}`;
    const changePrefix = `${folder}:${scope.target.mode === "scan" ? "scan" : "review"}:${scope.changeNumber ?? "branch"}:`;
    const shardPrefix = `${changePrefix}${args.shard ?? "whole"}:`;
    const key = shardPrefix + (0,external_node_crypto_.randomUUID)();
    const restoreKeys = [shardPrefix, changePrefix];
    await tryStep("restore the cache", () => spawnCacheClient(context, { folder, key, restoreKeys }));
    const dir = (0,external_node_path_.join)(context.temp, folder);
    return {
        dir,
        async save(tryStep) {
            if (!(0,external_node_fs_.existsSync)(dir) || (0,external_node_fs_.readdirSync)(dir).length === 0)
                return;
            await tryStep("save the cache", () => spawnCacheClient(context, { folder, key }));
        },
    };
}
/**
 * `@actions/cache` identifies an archive by its paths as written, so an absolute path misses on a runner with another
 * temp folder. It resolves a relative path from the working directory and unpacks into GITHUB_WORKSPACE, and has no
 * option for either. So it runs in a child process, in which both are the temp folder rather than the checkout.
 */
async function spawnCacheClient({ env, temp }, request) {
    const argv = [...process.execArgv, ...process.argv.slice(1), CACHE_FLAG, JSON.stringify(request)];
    const child = (0,external_node_child_process_.spawn)(process.execPath, argv, {
        cwd: temp,
        env: { ...env, GITHUB_WORKSPACE: temp },
        stdio: ["ignore", "inherit", "pipe"],
    });
    process.once("exit", () => child.kill());
    const [message, [code]] = await Promise.all([(0,consumers_.text)(child.stderr), (0,external_node_events_.once)(child, "close")]);
    if (code !== 0)
        throw new Error(message.trim());
}
/** Runs in the child process, and returns its exit code. */
async function runCacheClient({ folder, key, restoreKeys }) {
    const cache = await Promise.all(/* import() */[__webpack_require__.e(3669), __webpack_require__.e(5738), __webpack_require__.e(1030), __webpack_require__.e(2088), __webpack_require__.e(8363)]).then(__webpack_require__.bind(__webpack_require__, 78363));
    try {
        await (restoreKeys ? cache.restoreCache([folder], key, restoreKeys) : cache.saveCache([folder], key));
        return 0;
    }
    catch (error) {
        process.stderr.write((0,errors/* messageOf */.bD)(error));
        return 1;
    }
}

// EXTERNAL MODULE: ./lib/hosts/comments/service.js
var service = __webpack_require__(43753);
;// CONCATENATED MODULE: ./lib/hosts/github/comments.js
// A pull request as a `CommentService`.




const REQUIREMENT = { permission: "pull-requests: write", optOut: "comments: off" };
const MAX_COMMENT_LENGTH = 65_536;
const EDIT_SUMMARY = `mutation ($id: ID!, $body: String!) {
  updateIssueComment(input: { id: $id, body: $body }) { clientMutationId }
}`;
const EDIT_THREAD = `mutation ($id: ID!, $body: String!) {
  updatePullRequestReviewComment(input: { pullRequestReviewCommentId: $id, body: $body }) { clientMutationId }
}`;
const toggle = (verb) => `mutation ($id: ID!) { ${verb}ReviewThread(input: { threadId: $id }) { clientMutationId } }`;
function openCommentService(client, number) {
    const { octokit, repo, context } = client;
    let mayResolve = true;
    const throwExplained = (error) => {
        throw new Error(explainError(error, client, REQUIREMENT));
    };
    const throwMaybeTransient = (error) => {
        throw (statusOf(error) ?? 0) >= 500
            ? new service/* TransientError */.N(explainError(error, client, REQUIREMENT))
            : throwExplained(error);
    };
    async function setResolved({ id }, resolved) {
        try {
            await octokit.graphql(toggle(resolved ? "resolve" : "unresolve"), { id });
        }
        catch (error) {
            if (statusOf(error) !== 403)
                throw error;
            mayResolve = false;
            log.info("Threads are marked but not resolved: that takes the permission contents: write.");
        }
    }
    return {
        read: () => readDiscussion(client, number).catch(throwExplained),
        hasWriteAccess: ({ name }) => hasWriteAccess(client, name),
        async saveComment(body, existing) {
            if (existing)
                await octokit.graphql(EDIT_SUMMARY, { id: existing.id, body }).catch(throwExplained);
            else
                await octokit.rest.issues
                    .createComment({ ...repo, issue_number: number, body, ...NO_RETRY })
                    .catch(throwMaybeTransient);
        },
        createThreads: (threads, commit) => postReview(client, number, threads, commit).catch(throwMaybeTransient),
        async updateThread(thread, body, resolved) {
            // Edit last: the new marker tells the next job that this thread is done.
            if (mayResolve && thread.resolved !== resolved)
                await setResolved(thread, resolved).catch(throwExplained);
            await octokit.graphql(EDIT_THREAD, { id: thread.comments[0]?.id, body }).catch(throwExplained);
        },
        format: {
            limit: MAX_COMMENT_LENGTH,
            link: (finding, commit) => linkTo(context, commit, finding),
            suggestionFence: () => "suggestion",
        },
    };
}
// Comments are read with GraphQL: REST has no threads, and does not say whether the job's token wrote a comment.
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
async function readDiscussion({ octokit, repo }, number) {
    const all = async (query) => (await octokit.graphql.paginate(query, { ...repo, number })).repository.pullRequest;
    // Not in parallel: if the first request fails, the second would be left running.
    const comments = await all(onPullRequest("comments", COMMENT));
    const threads = await all(onPullRequest("reviewThreads", `id isResolved comments(first: 100) { nodes { ${COMMENT} } }`));
    // A command may also be in the body of a person's review.
    const reviews = await octokit.paginate(octokit.rest.pulls.listReviews, {
        ...repo,
        pull_number: number,
        per_page: 100,
    });
    const reviewBodies = reviews.flatMap(({ node_id: id, body, user, state }) => body && user && state !== "PENDING"
        ? { id, body, ours: false, author: { name: user.login, bot: user.type === "Bot" } }
        : []);
    return {
        head: threads.headRefOid,
        comments: [...comments.page.nodes.map(commentOf), ...reviewBodies],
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
const REVIEW_BODY = "Findings on this commit. The summary comment has the verdict.";
/** A 422 can also mean spam, or a pending review. */
const BAD_POSITION = /\b(line|diff|hunk|path|position)\b/i;
const FILE_NOT_SHOWN = /diff (is )?too large/i;
const COMMIT_GONE = /commit.* is not part of the pull request/i;
/**
 * Posts the threads as one review, and returns those whose position GitHub refused. One bad position fails the whole
 * review and the error does not say which, so the list is bisected.
 */
function postReview(client, number, all, commit) {
    const { octokit, repo } = client;
    const review = {
        ...repo,
        pull_number: number,
        commit_id: commit,
        event: "COMMENT",
        body: REVIEW_BODY,
        ...NO_RETRY,
    };
    // Files whose diff GitHub does not show. Reviews are sent three seconds apart, so trying each thread takes minutes.
    const notShown = new Set();
    async function post(threads) {
        const offered = threads.filter(({ anchor }) => !notShown.has(anchor.path));
        try {
            if (offered.length > 0)
                await octokit.rest.pulls.createReview({ ...review, comments: offered.map(toReviewComment) });
            return threads.filter((thread) => !offered.includes(thread));
        }
        catch (error) {
            const apiError = statusOf(error) === 422 ? (0,errors/* messageOf */.bD)(error) : "";
            if (COMMIT_GONE.test(apiError))
                return threads;
            if (!BAD_POSITION.test(apiError))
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
function toReviewComment({ anchor: { path, start, end }, body }) {
    const range = start.newLine < end.newLine && { start_line: start.newLine, start_side: "RIGHT" };
    return { path, body, line: end.newLine, side: "RIGHT", ...range };
}

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
;// CONCATENATED MODULE: ./lib/hosts/github/context.js
// Reads the job's context from the runner's variables and the event's payload.




const NO_COMMIT = /^0+$/;
/** A `merge_group` event has its pull request's number only in the name of the queue's branch. */
const QUEUE_BRANCH = /\/pr-(\d+)-[\da-f]+$/;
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
    const temp = env.RUNNER_TEMP ?? (0,external_node_os_.tmpdir)();
    return {
        env,
        event,
        scheduled: event === "schedule",
        secrets: [env.ACTIONS_RUNTIME_TOKEN],
        repository,
        serverUrl,
        apiUrl: env.GITHUB_API_URL ?? "https://api.github.com",
        runUrl: env.GITHUB_RUN_ID && `${serverUrl}/${repository}/actions/runs/${env.GITHUB_RUN_ID}`,
        sha: env.GITHUB_SHA,
        ref: env.GITHUB_REF,
        defaultBranch: payload.repository?.default_branch,
        workspace: env.GITHUB_WORKSPACE ?? process.cwd(),
        temp,
        outputDir: (0,external_node_path_.resolve)(temp, "ocr-results"),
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
            number: Number(QUEUE_BRANCH.exec(group.head_ref ?? "")?.[1]) || undefined,
        },
        // GitHub gives a fork's or Dependabot's run none of the repository's secrets, and a read-only token.
        restricted: (fork && event !== "pull_request_target") || env.GITHUB_ACTOR === "dependabot[bot]",
    };
}

// EXTERNAL MODULE: ./lib/diff/source.js
var source = __webpack_require__(50326);
// EXTERNAL MODULE: ./lib/git/history.js
var git_history = __webpack_require__(30012);
// EXTERNAL MODULE: ./lib/hosts/history.js + 6 modules
var hosts_history = __webpack_require__(14423);
// EXTERNAL MODULE: ./lib/report/sarif-result.js
var sarif_result = __webpack_require__(33285);
;// CONCATENATED MODULE: ./lib/hosts/github/alerts.js



async function dismissedAlerts(client, key) {
    const access = new Map();
    const dismissals = [];
    for (const alert of await listAlerts(client, key, "dismissed")) {
        const { most_recent_instance: instance, dismissed_by: person, dismissed_reason, dismissed_comment } = alert;
        const { id, severity } = (0,sarif_result/* readMessage */._8)(instance.message?.text ?? "");
        if (!id || !person || person.type === "Bot")
            continue;
        if (!access.has(person.login))
            access.set(person.login, await hasWriteAccess(client, person.login));
        const reason = [dismissed_reason, dismissed_comment].filter(Boolean).join(": ");
        if (access.get(person.login))
            dismissals.push({ id, severity, by: person.login, reason, source: "alert" });
    }
    return dismissals;
}
/** Rebuilds the results of `commit` from its alerts. Throws if one is missing: the next upload would close it. */
async function alertedResults(client, key, commit, expected) {
    const alerts = [...(await listAlerts(client, key, "open")), ...(await listAlerts(client, key, "dismissed"))];
    const own = alerts.filter(({ most_recent_instance: { commit_sha } }) => commit_sha === commit);
    if (own.length < expected)
        throw new Error("GitHub is still preparing an earlier analysis");
    return own.map(resultOf);
}
/** The 100 most recently fixed alerts and all dismissed ones. Each counts as closed unless `commit` still has it. */
async function closedAlerts(client, key, commit) {
    const { octokit, repo } = client;
    const query = { ...repo, ref: key.ref, tool_name: report_sarif.TOOL_NAME, per_page: 100 };
    const { data } = await octokit.rest.codeScanning.listAlertsForRepo({ ...query, state: "fixed", sort: "updated" });
    const fixed = data.filter(({ most_recent_instance: { category } }) => isOwnCategory(category, key.reviewId));
    return [...fixed.reverse(), ...(await listAlerts(client, key, "dismissed"))]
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
function isOwnCategory(category, reviewId) {
    return category?.replace(/\/$/, "") === reviewId;
}
async function listAlerts({ octokit, repo }, { ref, reviewId }, state) {
    const query = { ...repo, ref, tool_name: report_sarif.TOOL_NAME, state, per_page: 100 };
    const alerts = await octokit.paginate(octokit.rest.codeScanning.listAlertsForRepo, query);
    return alerts.filter(({ most_recent_instance: { category } }) => isOwnCategory(category, reviewId));
}

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: external "node:zlib"
var external_node_zlib_ = __webpack_require__(38522);
// EXTERNAL MODULE: ./lib/hosts/checkpoint.js
var checkpoint = __webpack_require__(51077);
;// CONCATENATED MODULE: ./lib/hosts/github/code-scanning.js
// Uploads analyses to code scanning, and reads our earlier ones back.









/** Only the message distinguishes this 403 from a missing permission. */
const DISABLED = /(Code|Advanced) Security must be enabled|Code Scanning is not enabled/i;
/** Enough to find the last analysis before a few force pushes. */
const MAX_COMMITS = 5;
const UNFINISHED = /\+unfinished\.([\da-f]{40,64})$/;
const POLL_SECONDS = [0.5, 1, 2, 4, 8, 15, 30];
const code_scanning_REQUIREMENT = { permission: "security-events: write", optOut: "upload-sarif: false" };
/** Runs calls to code scanning. Returns "off" if it is disabled, and adds a hint to any other error. */
async function withCodeScanning(client, calls) {
    try {
        return await calls();
    }
    catch (error) {
        if (DISABLED.test((0,errors/* messageOf */.bD)(error)))
            return "off";
        throw new Error(explainError(error, client, code_scanning_REQUIREMENT));
    }
}
/** Returns the upload's id. */
async function uploadSarif({ octokit, repo }, { ref, commit }, review, options, unreviewedSince) {
    const sarif = (0,report_sarif.toSarif)(review, options);
    // GitHub discards a run whose `invocations` report a failure. A partial review is safe to upload, because it repeats
    // the previous findings of the files that it did not finish.
    const runs = sarif.runs.map(({ invocations: _, tool, ...run }) => ({
        ...run,
        tool: { driver: { ...tool.driver, semanticVersion: versionOf(review, unreviewedSince) } },
    }));
    const packed = (0,external_node_zlib_.gzipSync)(JSON.stringify({ ...sarif, runs })).toString("base64");
    const { data } = await octokit.rest.codeScanning.uploadSarif({ ...repo, commit_sha: commit, ref, sarif: packed });
    log.info(`Uploaded the findings to code scanning, for ${ref}.`);
    return data.id;
}
/** GitHub accepts an upload before it has read it, and may still reject it. */
async function awaitProcessing({ octokit, repo }, id) {
    for (const seconds of POLL_SECONDS) {
        await (0,promises_.setTimeout)(seconds * 1000);
        const response = await octokit.rest.codeScanning.getSarif({ ...repo, sarif_id: id }).catch((error) => {
            // An upload can be unknown for a moment.
            if (statusOf(error) !== 404)
                throw error;
        });
        const { processing_status: status, errors } = response?.data ?? {};
        if (status === "failed")
            throw new Error(`GitHub rejected the file: ${errors?.join("; ")}.`);
        if (status === "complete")
            return log.info("Code scanning has processed the findings.");
    }
    log.info("Code scanning is still processing the findings. Its alerts will appear when it is done.");
}
/** Marks a partial review as `1.2.3+unfinished.<base>`. The version is the only free text in a list of analyses. */
function versionOf(review, unreviewedSince) {
    // A scan has no base commit, so a partial one keeps the start of the commits that were already unreviewed.
    const { tool_version: version, base_commit: base = unreviewedSince } = review.manifest;
    return base && (0,checkpoint/* needsRetry */.I)(review) ? `${version}+unfinished.${base}` : version;
}
/** The newest analysis of each of the last few commits, newest first. */
async function listAnalyses({ octokit, repo }, { ref, reviewId }) {
    const found = new Map();
    const query = { ...repo, ref, tool_name: report_sarif.TOOL_NAME, per_page: 100 };
    try {
        for await (const { data } of octokit.paginate.iterator(octokit.rest.codeScanning.listRecentAnalyses, query)) {
            for (const { id, commit_sha: commit, category, error, results_count: results, tool } of data) {
                if (!isOwnCategory(category, reviewId) || error || found.has(commit))
                    continue;
                const unfinishedSince = UNFINISHED.exec(tool.version ?? "")?.[1];
                found.set(commit, { ref, reviewId, id, commit, results, unfinishedSince });
            }
            if (found.size >= MAX_COMMITS)
                break;
        }
    }
    catch (error) {
        // GitHub answers 404 if there is no analysis.
        if (statusOf(error) !== 404 || found.size > 0)
            throw error;
    }
    return [...found.values()].slice(0, MAX_COMMITS);
}
/** For some minutes after an upload its download is empty, so the findings then come from the alerts. */
async function readFindings(client, analysis) {
    const { id, commit, results: expected } = analysis;
    if (expected === 0)
        return [];
    const results = (await download(client, id)) ?? (await alertedResults(client, analysis, commit, expected));
    return results.map((result) => ({ ...(0,sarif_result/* findingOfResult */.w2)(result), commit }));
}
async function download({ octokit, repo }, id) {
    const headers = { accept: "application/sarif+json" };
    const response = await octokit.rest.codeScanning.getAnalysis({ ...repo, analysis_id: id, headers });
    // Octokit parses only the media types that it knows, and hands over the rest as text or bytes.
    const data = response.data instanceof ArrayBuffer ? Buffer.from(response.data).toString() : response.data;
    const { runs } = (typeof data === "string" ? JSON.parse(data) : data);
    return runs?.flatMap(({ results = [] }) => results);
}

;// CONCATENATED MODULE: ./lib/hosts/github/history.js






const MAX_MERGES = 10;
const history_REQUIREMENT = { permission: "pull-requests: read", optOut: "comments: off" };
async function readHistory(job, scope) {
    const { target, changeNumber, tip } = scope;
    if (changeNumber !== undefined)
        return readAlerts(job, () => pullRequestAlerts(job, changeNumber));
    if (!tip)
        return { sources: [] };
    const branch = await readAlerts(job, () => branchAlerts(job, tip, target));
    const merged = await job.tryStep("find the pull requests of this push", () => mergedPullRequests(job, tip, branch.target ?? target));
    // The findings and dismissals of a merged pull request also apply to the branch.
    const inherited = [];
    for (const number of merged ?? []) {
        const [alerts, comments] = await Promise.all([
            // If the branch's alerts could not be read, this would only repeat the warning.
            branch.alerts === "read" ? readAlerts(job, () => pullRequestAlerts(job, number)) : undefined,
            (0,hosts_history/* readComments */.TK)(job, number),
        ]);
        inherited.push(...(alerts?.sources ?? []), ...(comments ? [comments] : []));
    }
    return { ...branch, sources: [...inherited, ...branch.sources] };
}
async function readAlerts({ client, args, tryStep }, read) {
    const goal = "read code scanning, so its dismissals do not count and nothing is uploaded";
    const result = args.uploadSarif ? await tryStep(goal, () => withCodeScanning(client, read)) : undefined;
    return typeof result === "object" ? { ...result, alerts: "read" } : { sources: [], alerts: result };
}
async function pullRequestAlerts({ client, args }, number) {
    const key = { ref: `refs/pull/${number}/head`, reviewId: args.reviewId };
    const [last] = await listAnalyses(client, key);
    if (!last)
        return { sources: [] };
    const findings = [...(await closedAlerts(client, key, last.commit)), ...(await readFindings(client, last))];
    return { sources: [{ findings, dismissals: await dismissedAlerts(client, key) }] };
}
/** Also moves the review's start back to the last analysed commit, to cover pushes whose jobs were cancelled. */
async function branchAlerts(job, { ref, commit }, pushed) {
    const { client, args, git } = job;
    const key = { ref, reviewId: args.reviewId };
    const analyses = await listAnalyses(client, key);
    const [last] = analyses;
    if (!last)
        return { sources: [] };
    const scan = pushed.mode === "scan";
    const from = scan && last.commit === commit ? last.unfinishedSince : await resumeFrom(git, analyses, commit);
    const target = from && !scan ? { mode: "range", from, to: commit } : pushed;
    const open = await readFindings(client, last);
    // A carried finding does not fail the gate. If this push's own were carried, running its job again would pass.
    const firstRun = analyses.findIndex((each) => each.commit === commit);
    const isRerun = firstRun >= 0 && client.context.push !== undefined;
    const introduced = isRerun ? await introducedBy(job, target, open, analyses[firstRun + 1]) : [];
    const findings = [
        ...(await closedAlerts(client, key, last.commit)),
        ...open.map((finding) => (introduced.includes(finding) ? finding : { ...finding, carried: true })),
    ];
    return { sources: [{ findings, dismissals: await dismissedAlerts(client, key) }], target, unreviewedSince: from };
}
/** The findings that are in files which `target` changes, and that the `previous` analysis did not have. */
async function introducedBy({ client, git }, target, findings, previous) {
    if (target.mode !== "range" && target.mode !== "commit")
        return [];
    const older = new Set((previous ? await readFindings(client, previous) : []).map(({ id }) => id));
    const changed = new Set((await (0,source/* openSource */.oD)(git, target, [])).changes.map(({ path }) => path));
    return findings.filter(({ id, path }) => !older.has(id) && changed.has(path));
}
/** The last analysed ancestor of `head` or, if its review was partial, the commit where that review started. */
async function resumeFrom(git, analyses, head) {
    for (const { commit, unfinishedSince } of analyses) {
        if (commit !== head && (await (0,git_history/* isAncestor */.QX)(git, commit, head)))
            return unfinishedSince ?? commit;
    }
    return analyses.find(({ commit }) => commit === head)?.unfinishedSince;
}
/** The numbers of the pull requests that the reviewed commits merged into the branch. */
async function mergedPullRequests(job, { ref, commit }, target) {
    const { client, args, git } = job;
    if (args.comments === "off")
        return [];
    const range = target.mode === "range" ? [`--max-count=${MAX_MERGES}`, `^${target.from}`] : ["--max-count=1"];
    const commits = (await git.run(["rev-list", "--first-parent", ...range, commit, "--"])).split("\n").filter(Boolean);
    const numbers = new Set();
    for (const commit_sha of commits) {
        const { data } = await client.octokit.rest.repos
            .listPullRequestsAssociatedWithCommit({ ...client.repo, commit_sha })
            .catch((error) => Promise.reject(new Error(explainError(error, client, history_REQUIREMENT))));
        for (const { number, merged_at, base } of data)
            if (merged_at && `refs/heads/${base.ref}` === ref)
                numbers.add(number);
    }
    return [...numbers];
}

// EXTERNAL MODULE: ./lib/history/commits.js
var commits = __webpack_require__(65542);
// EXTERNAL MODULE: ./lib/hosts/comments/threads.js
var threads = __webpack_require__(97503);
;// CONCATENATED MODULE: ./lib/hosts/github/publish.js
// Publishes a review on GitHub: outputs, job summary, artifact, code scanning alerts, comments and annotations.








/** The servers that have the artifact service. On any other, the client fails with a misleading error. */
const HAS_ARTIFACTS = /^github\.com$|\.(ghe\.com|localhost)$/;
const CODE_SCANNING_OFF = "Code scanning is off in this repository, so no alerts are made. " +
    "Enable GitHub Code Security to get them, or set upload-sarif: false to hide this notice.";
/** The cheapest steps come first. A step that fails is a warning, and the others still run. */
async function publish(context, client, publication) {
    const { review, policy, written, tryStep } = publication;
    setOutputs(review, written);
    // This needs no network, so it runs even after the deadline.
    if (!review.shard) {
        await writeSummary(review, policy, context).catch((error) => log.warning(`Could not write the job summary. ${(0,errors/* messageOf */.bD)(error)}`));
    }
    if (policy.uploadArtifact)
        await tryStep("upload the artifact", () => uploadArtifact(context, publication));
    // A shard has only some of the findings, and would close the alerts of the others.
    if (review.shard)
        return;
    const uploadId = client && policy.uploadSarif ? await publishAlerts(client, publication) : undefined;
    const commented = await (0,hosts_history/* postComments */.Z8)(publication, uploadId !== undefined);
    const alerted = uploadId && context.pullRequest ? await shownByAlerts(publication) : [];
    annotateFindings(review, policy.failOn, new Set([...commented, ...alerted]));
    if (client && uploadId)
        await tryStep("confirm the upload to code scanning", () => awaitProcessing(client, uploadId));
}
/** Uploads only the files that we wrote, whatever else is in their folder. */
async function uploadArtifact({ serverUrl }, { args, written }) {
    if (!HAS_ARTIFACTS.test(new URL(serverUrl).hostname)) {
        throw new Error("GitHub Enterprise Server lacks this artifact service. " +
            "Set upload-artifact: false, and upload output-dir with actions/upload-artifact@v3.");
    }
    const name = `${args.reviewId}-${args.shard ? `shard-${args.shard.replace("/", "-of-")}` : "results"}`;
    const { DefaultArtifactClient } = await Promise.all(/* import() */[__webpack_require__.e(3669), __webpack_require__.e(5738), __webpack_require__.e(1030), __webpack_require__.e(6518)]).then(__webpack_require__.bind(__webpack_require__, 56518));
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
/** Returns the id of the upload, if one was made. */
async function publishAlerts(client, publication) {
    const { review, policy, previous, scope, tryStep } = publication;
    const { tip } = scope;
    const skip = (why) => void log.info(`Nothing goes to code scanning: ${why}.`);
    if (!tip)
        return skip("it takes only the review of a whole pull request, or of a push to a branch");
    // An upload would mark the commit as analysed, and the next review would start after it.
    const reviewed = review.summary.files_reviewed > 0 || review.reason === "nothing-to-review";
    if (!reviewed || review.configuration_error)
        return skip("no file was reviewed");
    if (!previous.alerts)
        return skip("its last analysis could not be read");
    const upload = async () => (await hasNewerAnalysis(client, publication, tip))
        ? skip("a newer commit has been analysed")
        : uploadSarif(client, tip, review, policy, previous.unreviewedSince);
    const id = previous.alerts === "off"
        ? "off"
        : await tryStep("upload to code scanning", () => withCodeScanning(client, upload));
    return id === "off" ? void log.notice(CODE_SCANNING_OFF) : id;
}
/** After a force push back to an old commit, that commit counts as the newest. */
async function hasNewerAnalysis(client, { git, args }, tip) {
    const { ref, commit } = tip;
    const [last] = await listAnalyses(client, { ref, reviewId: args.reviewId });
    if (!last || last.commit === commit || (await (0,git_history/* remoteTip */.W_)(git, ref)) === commit)
        return false;
    return !(await (0,git_history/* isAncestor */.QX)(git, last.commit, commit));
}
/** The ids of the findings that code scanning shows in a pull request's diff. */
async function shownByAlerts({ review, git, tryStep }) {
    const { base_commit: base, head_commit: head } = review.manifest;
    if (!base || !head)
        return [];
    const changes = await tryStep("read the diff", () => (0,commits/* changesBetween */.iv)(git, base, head, review.comments));
    return review.comments.filter((finding) => (0,threads/* isOnAddedLines */.fj)(finding, changes ?? [])).map(({ id }) => id);
}

// EXTERNAL MODULE: ./lib/hosts/host.js
var host = __webpack_require__(34337);
;// CONCATENATED MODULE: ./lib/hosts/github/scope.js
// What each GitHub event asks to review.



const EVENTS = ["pull_request", "pull_request_target", "push", "merge_group", "workflow_dispatch"];
async function findScope(context, { args, git }, requested) {
    const { event, pullRequest, mergeGroup, push, ref, sha } = context;
    if (!requested && !EVENTS.includes(event)) {
        throw new errors/* UsageError */.eb(`The event ${event} does not say what to review. Run the workflow on ${EVENTS.join(", ")}; or set from and to, or commit.`);
    }
    if (pullRequest) {
        const { number, headSha, description } = pullRequest;
        const trustedCommit = await baseTip(git, pullRequest, context);
        const facts = { trustedCommit, description, changeNumber: number };
        if (requested)
            return { ...facts, target: requested };
        // Not the job's own ref: on pull_request_target that is the default branch.
        const tip = { ref: `refs/pull/${number}/head`, commit: headSha };
        return { ...facts, target: { mode: "range", from: trustedCommit, to: headSha }, tip };
    }
    if (mergeGroup) {
        const { baseSha, headSha, number } = mergeGroup;
        const target = requested ?? { mode: "range", from: baseSha, to: headSha };
        return { target, trustedCommit: await (0,git_history/* resolveCommit */.WL)(git, baseSha), changeNumber: number };
    }
    const tip = !push?.deleted && sha && ref?.startsWith("refs/heads/") ? { ref, commit: sha } : undefined;
    if (requested)
        return { target: requested, tip: requested.mode === "scan" && !args.commit ? tip : undefined };
    // Neither a tag nor a deletion brings a change.
    return tip ? { target: await pushTarget(git, context, tip.commit), tip } : { target: host/* NO_CHANGE */.X };
}
/** The base branch's tip is the first parent of the trial merge. The event's `baseSha` is the fallback. */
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
/** A new or force-pushed branch is compared with the default branch; the default branch, with its own previous tip. */
async function pushTarget(git, { push, ref, defaultBranch }, head) {
    const since = (from) => ({ mode: "range", from, to: head });
    const mergeBase = push?.before && (await (0,git_history/* commonAncestor */.j1)(git, push.before, head));
    if (mergeBase && mergeBase === push?.before)
        return since(mergeBase);
    const trunk = `refs/heads/${defaultBranch}`;
    const tip = defaultBranch && ref !== trunk && (await (0,git_history/* remoteTip */.W_)(git, trunk));
    const from = (tip && (await (0,git_history/* commonAncestor */.j1)(git, tip, head))) || mergeBase;
    return from ? since(from) : { mode: "commit", commit: head };
}

;// CONCATENATED MODULE: ./lib/hosts/github/main.js
// The GitHub Action: GitHub as a `Host`, and the job's exit code.













const WORDING = {
    host: "GitHub",
    pullRequest: "pull request",
    noModel: "Set the input llm-token to a secret that holds your API key. " +
        "If it is set, check the secret's name: GitHub passes an unknown secret as empty.",
    noCredentials: "GitHub withholds the model's key from runs of forks and Dependabot. " +
        "Push the branch to this repository or, for Dependabot, add the key as a Dependabot secret.",
};
async function main() {
    const [flag, request = ""] = process.argv.slice(-2);
    if (flag === CACHE_FLAG)
        return exit(await runCacheClient(JSON.parse(request)));
    // Node exits with 1 after a crash, but here 1 means that findings failed the gate.
    process.on("uncaughtException", (error) => exit(reportError(error)));
    exit(await run(process.env).catch(reportError));
}
async function run(env) {
    const args = (0,options_args/* parseArgs */.Zy)("github", core/* getInput */.V4, env);
    log.mask([args.llmToken, args.cacheSecret, args.githubToken, env.ACTIONS_RUNTIME_TOKEN]);
    for (const message of (0,options_args/* mistypedVariables */.Rk)(env))
        log.warning(message);
    return reportGate(await (0,run_job/* runJob */.b)(githubHost(args, readContext(env)), args));
}
function githubHost(args, context) {
    const client = clientFor(args, context);
    return {
        context: { ...context, secrets: [...context.secrets, args.githubToken] },
        wording: WORDING,
        log: log,
        gitOptions: args.githubToken ? { fetchConfig: fetchConfigFor(args.githubToken, context) } : undefined,
        findScope: (job, requested) => findScope(context, job, requested),
        openComments: (_, number) => client && openCommentService(client, number),
        openCache: (job, scope) => restoreCache(context, job, scope),
        readHistory: client && ((job, scope) => readHistory({ ...job, client }, scope)),
        publish: (publication) => publish(context, client, publication),
    };
}
/** Undefined if no feature needs the API, or there is no token for it. */
function clientFor(args, context) {
    if (!args.uploadSarif && args.comments === "off")
        return undefined;
    if (args.githubToken)
        return openClient(args.githubToken, context);
    log.warning("The input github-token is empty, so there are no comments, alerts or dismissals. Leave it unset.");
    return undefined;
}
/** With `persist-credentials: false` the checkout has no credentials of its own to fetch with. */
function fetchConfigFor(token, { serverUrl }) {
    const credentials = Buffer.from(`x-access-token:${token}`).toString("base64");
    log.mask([credentials]);
    return { [`http.${serverUrl}/.extraheader`]: `AUTHORIZATION: basic ${credentials}` };
}
function reportGate({ review, gate: { exitCode, message, dismissalHint } }) {
    const incomplete = !review.shard && review.status !== "skipped" && (0,gate/* incompleteReasons */.iJ)(review).length > 0;
    if (exitCode !== 0)
        log.error(dismissalHint ? `${message} ${dismissalHint}` : message);
    else if (incomplete)
        log.warning(message);
    else
        log.info(message);
    return exitCode;
}
function reportError(error) {
    const expected = error instanceof errors/* UsageError */.eb || error instanceof errors/* Halt */._V;
    log.error(expected ? error.message : `The review crashed: ${error instanceof Error ? error.stack : error}`);
    return error instanceof errors/* UsageError */.eb ? 2 : 3;
}
/** Exits as soon as the log is flushed, even if a request still hangs. */
function exit(code) {
    process.stdout.write("", () => process.exit(code));
}


/***/ })

};
