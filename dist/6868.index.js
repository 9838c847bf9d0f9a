export const id = 6868;
export const ids = [6868,210];
export const modules = {

/***/ 96419:
/***/ ((module) => {

module.exports=n=>{if(!n)return[];if(typeof n!="string"||n.match(/^\s+$/))return[];const s=n.split(`
`);if(s.length===0)return[];const a=[];let o=null,d=null,u=0,m=0,l=null;const g=e=>{d?.changes.push({type:"normal",normal:!0,ln1:u++,ln2:m++,content:e}),l.oldLines--,l.newLines--},p=e=>{const[t,r]=parseFiles(e)??[];o={chunks:[],deletions:0,additions:0,from:t,to:r},a.push(o)},i=()=>{(!o||o.chunks.length)&&p()},$=(e,t)=>{i(),o.new=!0,o.newMode=t[1],o.from="/dev/null"},N=(e,t)=>{i(),o.deleted=!0,o.oldMode=t[1],o.to="/dev/null"},x=(e,t)=>{i(),o.oldMode=t[1]},F=(e,t)=>{i(),o.newMode=t[1]},S=(e,t)=>{i(),o.index=e.split(" ").slice(1),t[1]&&(o.oldMode=o.newMode=t[1].trim())},k=e=>{i(),o.from=parseOldOrNewFile(e)},y=e=>{i(),o.to=parseOldOrNewFile(e)},f=e=>+(e||1),M=(e,t)=>{o||p(e);const[r,c,w,L]=t.slice(1);u=+r,m=+w,d={content:e,changes:[],oldStart:+r,oldLines:f(c),newStart:+w,newLines:f(L)},l={oldLines:f(c),newLines:f(L)},o.chunks.push(d)},R=e=>{d&&(d.changes.push({type:"del",del:!0,ln:u++,content:e}),o.deletions++,l.oldLines--)},b=e=>{d&&(d.changes.push({type:"add",add:!0,ln:m++,content:e}),o.additions++,l.newLines--)},h=e=>{if(!d)return;const[t]=d.changes.slice(-1);d.changes.push({type:t.type,[t.type]:!0,ln1:t.ln1,ln2:t.ln2,ln:t.ln,content:e})},_=[[/^diff\s/,p],[/^new file mode (\d+)$/,$],[/^deleted file mode (\d+)$/,N],[/^old mode (\d+)$/,x],[/^new mode (\d+)$/,F],[/^index\s[\da-zA-Z]+\.\.[\da-zA-Z]+(\s(\d+))?$/,S],[/^---\s/,k],[/^\+\+\+\s/,y],[/^@@\s+-(\d+),?(\d+)?\s+\+(\d+),?(\d+)?\s@@/,M],[/^\\ No newline at end of file$/,h]],v=[[/^\\ No newline at end of file$/,h],[/^-/,R],[/^\+/,b],[/^\s*/,g]],C=e=>{for(const[t,r]of v){const c=e.match(t);if(c){r(e,c);break}}l.oldLines===0&&l.newLines===0&&(l=null)},H=e=>{for(const[t,r]of _){const c=e.match(t);if(c){r(e,c);break}}},O=e=>{l?C(e):H(e)};for(const e of s)O(e);return a};const fileNameDiffRegex=/(a|i|w|c|o|1|2)\/.*(?=["']? ["']?(b|i|w|c|o|1|2)\/)|(b|i|w|c|o|1|2)\/.*$/g,gitFileHeaderRegex=/^(a|b|i|w|c|o|1|2)\//,parseFiles=n=>n?.match(fileNameDiffRegex)?.map(a=>a.replace(gitFileHeaderRegex,"").replace(/("|')$/,"")),qoutedFileNameRegex=/^\\?['"]|\\?['"]$/g,parseOldOrNewFile=n=>{let s=leftTrimChars(n,"-+").trim();return s=removeTimeStamp(s),s.replace(qoutedFileNameRegex,"").replace(gitFileHeaderRegex,"")},leftTrimChars=(n,s)=>{if(n=makeString(n),!s&&String.prototype.trimLeft)return n.trimLeft();const a=formTrimmingString(s);return n.replace(new RegExp(`^${a}+`),"")},timeStampRegex=/\t.*|\d{4}-\d\d-\d\d\s\d\d:\d\d:\d\d(.\d+)?\s(\+|-)\d\d\d\d/,removeTimeStamp=n=>{const s=timeStampRegex.exec(n);return s&&(n=n.substring(0,s.index).trim()),n},formTrimmingString=n=>n==null?"\\s":n instanceof RegExp?n.source:`[${makeString(n).replace(/([.*+?^=!:${}()|[\]/\\])/g,"\\$1")}]`,makeString=n=>`${n??""}`;


/***/ }),

/***/ 43353:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  gitlabCommand: () => (/* binding */ gitlabCommand)
});

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./lib/base/deadline.js
var base_deadline = __webpack_require__(70317);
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
// EXTERNAL MODULE: ./lib/base/errors.js
var errors = __webpack_require__(63902);
// EXTERNAL MODULE: ./lib/git/git.js + 2 modules
var git = __webpack_require__(92463);
// EXTERNAL MODULE: ./lib/model/connect.js + 3 modules
var connect = __webpack_require__(85941);
// EXTERNAL MODULE: ./lib/options/endpoint/resolve.js + 2 modules
var resolve = __webpack_require__(836);
// EXTERNAL MODULE: ./lib/base/escape.js
var base_escape = __webpack_require__(99390);
;// CONCATENATED MODULE: ./lib/hosts/gitlab/log.js
// The job's log. GitLab obeys escapes in it, for colour and for folded sections, so no text brings its own.

function log(text) {
    if (text)
        process.stdout.write(`${(0,base_escape/* escapeLog */.Ah)(text)}\n`);
}
function warn(message) {
    log(`warning: ${message}`);
}

;// CONCATENATED MODULE: ./lib/hosts/gitlab/access.js
// The model and the repository, opened with the job's credentials.






function openModel(args, { mergeRequest }, env) {
    if (mergeRequest?.draft && args.drafts === "skip")
        return "draft";
    const endpoint = mergeRequest?.inFork ? (0,resolve/* endpointWithToken */.tG)(args, env) : (0,resolve/* resolveEndpoint */.sO)(args, { env });
    if (endpoint) {
        log(`Model: ${(0,resolve/* describeEndpoint */.N2)(endpoint)}.`);
        return { endpoint, model: (0,connect/* connect */.N)(endpoint) };
    }
    if (!mergeRequest?.inFork) {
        throw new errors/* UsageError */.eb("No model is configured. Add your API key as the masked CI/CD variable OCR_LLM_TOKEN. " +
            'If it is there, clear "Protect variable": merge request pipelines do not get protected variables.');
    }
    warn("This change was not reviewed: the pipeline runs in a fork, which lacks the model's key. " +
        "A member of the parent project can run it there, from the merge request's Pipelines tab.");
    return "no-credentials";
}
/** The runner's credentials and certificates may be gone from the clone, and never cover a fork's parent. */
function openCheckout(args, context, env, signal) {
    const { workspace, serverUrl, jobToken, caFile } = context;
    const credentials = Buffer.from(`gitlab-ci-token:${jobToken}`).toString("base64");
    const fetchConfig = {
        ...(jobToken && { [`http.${serverUrl}/.extraHeader`]: `Authorization: Basic ${credentials}` }),
        ...(caFile && { [`http.${serverUrl}/.sslCAInfo`]: caFile }),
    };
    const dir = (0,external_node_path_.resolve)(workspace, args.repo ?? ".");
    return (0,git/* openGit */.z)(dir, { env: { ...env, OCR_GITLAB_TOKEN: undefined }, signal, fetchConfig, workspace });
}

// EXTERNAL MODULE: ./lib/git/history.js
var git_history = __webpack_require__(16152);
// EXTERNAL MODULE: ./lib/history/remap.js
var remap = __webpack_require__(77285);
// EXTERNAL MODULE: ./lib/hosts/attempt.js
var attempt = __webpack_require__(32098);
// EXTERNAL MODULE: ./lib/hosts/comments/state.js + 1 modules
var state = __webpack_require__(295);
// EXTERNAL MODULE: ./lib/hosts/comments/sync.js + 3 modules
var sync = __webpack_require__(15580);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: external "node:tls"
var external_node_tls_ = __webpack_require__(41692);
// EXTERNAL MODULE: ../../../work/main/node_modules/undici/index.js
var undici = __webpack_require__(39714);
// EXTERNAL MODULE: ./lib/model/proxy.js
var proxy = __webpack_require__(42425);
// EXTERNAL MODULE: ./lib/options/endpoint/url.js
var endpoint_url = __webpack_require__(64551);
// EXTERNAL MODULE: ./lib/hosts/comments/service.js
var service = __webpack_require__(4077);
;// CONCATENATED MODULE: ./lib/hosts/gitlab/refusal.js
const MAX_DETAIL = 200;
const HINTS = {
    401: "OCR_GITLAB_TOKEN is wrong, expired or revoked. Set it to an access token; a job's token cannot comment.",
    403: "Give OCR_GITLAB_TOKEN the api scope and the Developer role in this project.",
    404: "Give OCR_GITLAB_TOKEN the Developer role in the merge request's project.",
    429: "That is its rate limit. Run the job again later, or set comments: summary.",
};
/** An answer that is no success, or with status 0 none at all. The message names the cure. */
class Refused extends Error {
    status;
    constructor(status, text) {
        super(status === 0 ? unreachable(text) : `GitLab answered ${status}${detailOf(text)}. ${hintFor(status)}`);
        this.status = status;
    }
}
function unreachable(cause) {
    const hint = /certificate/i.test(cause)
        ? "Set the runner's tls-ca-file, or NODE_EXTRA_CA_CERTS, to the instance's CA."
        : "Check the runner's network, and run the job again.";
    return `GitLab did not answer (${cause}). ${hint}`;
}
function hintFor(status) {
    if (status >= 300 && status < 400)
        return "Set CI_API_V4_URL to the address that it redirects to.";
    return HINTS[status] ?? "Run the job again.";
}
/** GitLab's own errors are short JSON. Anything else is a proxy's page. */
function detailOf(text) {
    try {
        const { message, error } = JSON.parse(text);
        const detail = message ?? error;
        return ` (${(typeof detail === "string" ? detail : JSON.stringify(detail)).slice(0, MAX_DETAIL)})`;
    }
    catch {
        return "";
    }
}

;// CONCATENATED MODULE: ./lib/hosts/gitlab/api.js
// GitLab's REST API. The usual client sends a position as a form, which turns a suggestion's line ends into CRLF, and
// repeats a failed POST, which doubles comments.










const TIMEOUT_MS = 20_000;
const MAX_WAIT_SECONDS = 60;
const MAX_TRIES = 3;
function openApi(token, { apiUrl, caFile }, env, signal) {
    const dispatcher = dispatcherFor(new URL(apiUrl), caFile, env);
    /** Redirects are not followed, so the token goes nowhere else. */
    async function exchange(method, path, body) {
        const answer = await (0,undici.request)(`${apiUrl}/${path}`, {
            dispatcher,
            signal,
            method,
            headers: { "private-token": token, "content-type": "application/json", "user-agent": "ocr-action" },
            body: body && JSON.stringify(body),
            headersTimeout: TIMEOUT_MS,
            bodyTimeout: TIMEOUT_MS,
        });
        return { status: answer.statusCode, headers: answer.headers, text: await answer.body.text() };
    }
    /** A rate limit stores nothing, so any call may wait one out. After another failure, only a read is repeated. */
    async function send(method, path, body) {
        for (let tries = 1;; tries++) {
            const answer = await exchange(method, path, body).catch((error) => {
                signal.throwIfAborted();
                return { status: 0, headers: {}, text: (0,errors/* messageOf */.bD)(error) || String(error.code) };
            });
            const { status, headers, text } = answer;
            if (status >= 200 && status < 300)
                return answer;
            const limited = status === 429;
            const passing = status === 0 || status >= 500;
            const seconds = limited ? Number(headers["retry-after"]) || MAX_WAIT_SECONDS : tries;
            const worthIt = tries < MAX_TRIES && seconds <= MAX_WAIT_SECONDS;
            if (!worthIt || !(limited || (passing && method === "GET"))) {
                const refused = new Refused(status, text.replaceAll(token, "***"));
                throw passing ? new service/* Uncertain */.w(refused.message, { cause: refused }) : refused;
            }
            if (limited)
                log(`GitLab's rate limit was reached. Waiting ${seconds}s.`);
            await (0,promises_.setTimeout)(seconds * 1000, undefined, { signal });
        }
    }
    return {
        call: async (method, path, body) => parsed(await send(method, path, body)),
        async list(path) {
            const items = [];
            // The Link header holds the instance's public URL, which a runner may not reach.
            for (let page = 1; page;) {
                const answer = await send("GET", `${path}?per_page=100&page=${page}`);
                items.push(...parsed(answer));
                page = Number(answer.headers["x-next-page"]);
            }
            return items;
        },
    };
}
function parsed({ text }) {
    try {
        return JSON.parse(text);
    }
    catch {
        throw new Error("GitLab's API did not answer with JSON. Check for a sign-in page or a proxy in front of it.");
    }
}
function dispatcherFor(url, caFile, env) {
    // Naming any certificate replaces all that Node trusts by itself.
    const files = [caFile, env.NODE_EXTRA_CA_CERTS].flatMap((file) => file || []);
    const tls = caFile ? { ca: [...external_node_tls_.rootCertificates, ...files.map((file) => (0,external_node_fs_.readFileSync)(file))] } : {};
    const uri = (0,endpoint_url/* proxyFor */.iJ)(url, env);
    return uri ? (0,proxy/* proxyAgent */.Q)(uri, tls) : new undici.Agent({ connect: tls });
}

// EXTERNAL MODULE: ./lib/report/sarif.js
var sarif = __webpack_require__(34127);
;// CONCATENATED MODULE: ./lib/hosts/gitlab/notes.js
// A merge request's notes as a `CommentService`.



const DEVELOPER = 30;
function openCommentService(api, { projectId, iid, baseSha }, projectUrl) {
    const request = `projects/${projectId}/merge_requests/${iid}`;
    const write = (method, path, body, rest) => api.call(method, `${request}/${path}`, { body: withoutQuickActions(body), ...rest });
    return {
        format: commentFormat(projectUrl),
        async read() {
            const me = await api.call("GET", "user");
            const { sha } = await api.call("GET", request);
            const all = await api.list(`${request}/discussions`);
            // What an internal note says must not be repeated in a public one.
            const commentsIn = (notes) => notes.filter(({ system, internal }) => !system && !internal).map((note) => commentOf(note, me.id));
            return {
                head: sha,
                // A reply turns a plain note, such as our summary, into a thread with no position.
                comments: commentsIn(all.flatMap(({ notes }) => (notes[0]?.position ? [] : notes))),
                threads: all
                    .filter(({ notes }) => notes[0]?.position)
                    .map(({ id, notes }) => ({ id, resolved: notes[0]?.resolved === true, comments: commentsIn(notes) })),
            };
        },
        async mayDismiss({ id }) {
            const member = await api
                .call("GET", `projects/${projectId}/members/all/${id}`)
                .catch((error) => (statusOf(error) === 404 ? undefined : Promise.reject(error)));
            if (!member || member.access_level < DEVELOPER)
                return false;
            // Neither a note nor a membership says whether its user is an access token's bot.
            const user = await api.call("GET", `users/${id}`);
            return user.state === "active" && !user.bot;
        },
        async saveSummary(body, existing) {
            await (existing ? write("PUT", `notes/${existing.id}`, body) : write("POST", "notes", body));
        },
        async start(threads, commit) {
            const versions = (await api.list(`${request}/versions`)).filter((each) => each.head_commit_sha === commit);
            const version = versions.find((each) => each.base_commit_sha === baseSha) ?? versions[0];
            if (!version)
                return threads;
            const refused = [];
            for (const thread of threads) {
                await write("POST", "discussions", thread.body, { position: positionOf(thread.anchor, version) }).catch((error) => {
                    // Some bad positions crash GitLab, and would do so on every try.
                    if (statusOf(error) !== 400 && statusOf(error) !== 500)
                        throw error;
                    refused.push(thread);
                });
            }
            return refused;
        },
        async revise({ id, comments, resolved: was }, body, resolved) {
            // The body comes last, because its marker records that all this was done.
            if (resolved !== was) {
                await api.call("PUT", `${request}/discussions/${id}`, { resolved }).catch((error) => {
                    if (statusOf(error) !== 403)
                        throw error;
                });
            }
            await write("PUT", `notes/${comments[0]?.id}`, body);
        },
    };
}
function commentOf({ id, author, body }, me) {
    return { id: String(id), author: { id: author.id, name: author.username }, ours: author.id === me, body };
}
/** An added line has only its new number. A context line needs both, and every file both paths. */
function positionOf({ path, oldPath, end }, version) {
    return {
        position_type: "text",
        base_sha: version.base_commit_sha,
        start_sha: version.start_commit_sha,
        head_sha: version.head_commit_sha,
        old_path: oldPath,
        new_path: path,
        old_line: end.kind === "context" ? end.oldLine : undefined,
        new_line: end.newLine,
    };
}
function statusOf(error) {
    const answer = error instanceof service/* Uncertain */.w ? error.cause : error;
    return answer instanceof Refused ? answer.status : undefined;
}
// What is special about the text of a note on GitLab.
/** GitLab takes a million characters, but is slow to render that many. */
const MAX_NOTE_BYTES = 250_000;
const MAX_LINES_ABOVE = 100;
function commentFormat(projectUrl) {
    return {
        limit: MAX_NOTE_BYTES,
        link({ path, start_line, end_line }, commit) {
            const lines = start_line > 0 ? `#L${start_line}-${end_line}` : "";
            return `${projectUrl}/-/blob/${commit}/${(0,sarif.uriOf)(path)}${lines}`;
        },
        // A thread sits on its anchor's last line, and the fence reaches up from there.
        suggestionFence({ start, end }, code) {
            const above = end.newLine - start.newLine;
            return above <= MAX_LINES_ABOVE && withoutQuickActions(code) === code ? `suggestion:-${above}+0` : undefined;
        },
    };
}
/**
 * GitLab deletes every CR, then runs a line that starts with `/command` as the token's user. It spares code blocks, but
 * its versions disagree on where one ends, so no line at all may start that way.
 */
function withoutQuickActions(text) {
    return text.replaceAll("\r", "").replace(/^\/(?=\p{L})/gmu, " /");
}

;// CONCATENATED MODULE: ./lib/hosts/gitlab/comments.js
// The merge request's comments, read before the review and written after it. A failure costs only them.









const GITLAB = { name: "GitLab", warn: warn };
/** It ends even with no time budget. */
const MAX_WRITING_MS = 300_000;
const NO_TOKEN = "No comment is posted, because a job's own token cannot write one. Add an access token with the api scope as the " +
    "masked, unprotected variable OCR_GITLAB_TOKEN, or set comments: off.";
const READ = "read the merge request's comments, so their dismissals do not count and none is posted";
/** Undefined where there are none to read. Then none is written either: that would wipe out what they remember. */
async function openComments({ args, context, env, deadline, timeBudget }, { target, onDiff }, git) {
    const { mergeRequest } = context;
    const token = args.gitlabToken;
    if (!mergeRequest || args.comments === "off" || target.mode === "workspace")
        return undefined;
    if (!token)
        return void warn(NO_TOKEN);
    const service = (signal) => openCommentService(openApi(token, context, env, signal), mergeRequest, context.projectUrl);
    const reading = (0,attempt/* attemptsOn */.aX)(GITLAB, deadline.work, (0,attempt/* longestReadingMs */.D6)(timeBudget));
    const writing = (0,attempt/* attemptsOn */.aX)(GITLAB, deadline.publishing, MAX_WRITING_MS);
    return reading(READ, async () => {
        const commentState = await (0,state/* readCommentState */.nk)(service(deadline.work), args.reviewId);
        for (const sentence of commentState.ignored)
            warn(sentence);
        const commit = await (0,git_history/* resolveCommit */.WL)(git, (target.mode === "range" ? target.to : target.commit) ?? "HEAD");
        const findings = await (0,remap/* remapToHead */.v)(git, commentState.findings, commit, target.mode === "range" ? target.from : undefined);
        const input = { commit, commentState, policy: args, runUrl: context.jobUrl, onDiff };
        return {
            earlier: { findings, dismissals: commentState.dismissals },
            publish: (review) => writing("comment on the merge request", async () => {
                const late = await openCheckout(args, context, env, deadline.publishing);
                const done = (0,sync/* syncComments */.C)(service(deadline.publishing), { ...input, review, git: late });
                log((await done.finally(late.close)).message);
            }),
        };
    });
}

;// CONCATENATED MODULE: ./lib/hosts/gitlab/context.js

/** GitLab sets a variable that does not apply to an empty string, or to zeros. */
function readContext(env) {
    const read = (name) => (/^(0{40,})?$/.test(env[name] ?? "") ? undefined : env[name]);
    const need = (name) => {
        const value = read(name);
        if (value)
            return value;
        throw new errors/* UsageError */.eb(`This is not a GitLab CI job: ${name} is not set. Elsewhere, run ocr review.`);
    };
    const sha = need("CI_COMMIT_SHA");
    function mergeRequest(iid) {
        const projectId = need("CI_MERGE_REQUEST_PROJECT_ID");
        const detached = (read("CI_MERGE_REQUEST_EVENT_TYPE") ?? "detached") === "detached";
        return {
            projectId,
            iid: Number(iid),
            targetBranch: need("CI_MERGE_REQUEST_TARGET_BRANCH_NAME"),
            targetSha: read("CI_MERGE_REQUEST_TARGET_BRANCH_SHA"),
            baseSha: read("CI_MERGE_REQUEST_DIFF_BASE_SHA"),
            headSha: read("CI_MERGE_REQUEST_SOURCE_BRANCH_SHA") ?? (detached ? sha : undefined),
            description: [read("CI_MERGE_REQUEST_TITLE"), read("CI_MERGE_REQUEST_DESCRIPTION")].filter(Boolean).join("\n\n"),
            draft: read("CI_MERGE_REQUEST_DRAFT") === "true",
            inFork: projectId !== need("CI_PROJECT_ID"),
        };
    }
    function branch(name) {
        return { name, defaultBranch: need("CI_DEFAULT_BRANCH"), beforeSha: read("CI_COMMIT_BEFORE_SHA") };
    }
    const [iid, branchName] = [read("CI_MERGE_REQUEST_IID"), read("CI_COMMIT_BRANCH")];
    return {
        project: read("CI_MERGE_REQUEST_PROJECT_PATH") ?? need("CI_PROJECT_PATH"),
        projectUrl: read("CI_MERGE_REQUEST_PROJECT_URL") ?? need("CI_PROJECT_URL"),
        serverUrl: need("CI_SERVER_URL"),
        apiUrl: need("CI_API_V4_URL"),
        sha,
        workspace: need("CI_PROJECT_DIR"),
        jobUrl: read("CI_JOB_URL"),
        jobToken: read("CI_JOB_TOKEN"),
        caFile: read("CI_SERVER_TLS_CA_FILE"),
        scheduled: read("CI_PIPELINE_SOURCE") === "schedule",
        mergeRequest: iid ? mergeRequest(iid) : undefined,
        branch: branchName ? branch(branchName) : undefined,
    };
}

// EXTERNAL MODULE: ./lib/base/digest.js
var digest = __webpack_require__(41389);
// EXTERNAL MODULE: ./lib/findings/finding.js
var finding = __webpack_require__(57823);
// EXTERNAL MODULE: ./lib/report/escape-markdown.js
var escape_markdown = __webpack_require__(71121);
;// CONCATENATED MODULE: ./lib/report/gitlab.js






const CODE_QUALITY_LEVELS = {
    critical: "blocker",
    high: "critical",
    medium: "major",
    low: "minor",
};
/** GitLab's Code Quality report, worst first. It has no status, so what is unfinished is an entry too. */
function toCodeQuality(review) {
    const findings = (0,finding/* bySeverity */.Np)(review.comments).filter(({ dismissed }) => !dismissed);
    return [...findings.map(findingIssue), ...unfinishedIssues(review)];
}
function findingIssue({ id, fingerprint, path, start_line, severity, category, content }) {
    return {
        description: `${(0,base_escape/* printable */.g$)(content).replace(/\s+/g, " ").trim()} (${id})`,
        check_name: `ocr/${category}`,
        fingerprint,
        severity: CODE_QUALITY_LEVELS[severity],
        location: { path, lines: { begin: Math.max(start_line, 1) } },
    };
}
/** A review that stopped before it knew the change has no file to blame, but every entry needs one. */
function unfinishedIssues({ status, message, files }) {
    const issue = (path, description) => ({
        description,
        check_name: "ocr/unfinished",
        fingerprint: `v1:unfinished:${(0,digest/* digestOf */.o)(path)}`,
        severity: "info",
        location: { path, lines: { begin: 1 } },
    });
    if (status === "failed" && files.length === 0)
        return [issue(".gitlab-ci.yml", `The review did not finish. ${message}`)];
    const unfinished = files.filter(({ outcome }) => outcome === "unfinished");
    return unfinished.map(({ path, reason }) => issue(path, `This file was not reviewed (${reason}).`));
}
const SCHEMA_VERSION = "15.2.1";
const MAX_SOLUTION_LENGTH = 7000;
const SAST_LEVELS = { critical: "Critical", high: "High", medium: "Medium", low: "Low" };
/** GitLab's SAST report. Every entry becomes a vulnerability, so it holds the security findings alone. */
function toSast(review) {
    const { tool_version: version, timestamp } = review.manifest;
    const tool = { id: "ocr-action", name: "ocr-action", version, vendor: { name: "ocr-action" } };
    const complete = (0,gate/* incompleteReasons */.iJ)(review).length === 0 && !review.configuration_error;
    const end = Date.parse(timestamp);
    return {
        version: SCHEMA_VERSION,
        scan: {
            type: "sast",
            analyzer: tool,
            scanner: tool,
            start_time: timeOf(end - review.summary.elapsed_ms),
            end_time: timeOf(end),
            status: complete ? "success" : "failure",
            messages: [{ level: complete ? "info" : "warn", value: review.message }],
        },
        vulnerabilities: vulnerabilitiesIn(review).map(vulnerabilityOf),
    };
}
function vulnerabilitiesIn({ comments }) {
    return comments.filter(({ category, dismissed }) => category === "security" && !dismissed);
}
function vulnerabilityOf(finding) {
    const { id, fingerprint, path, start_line, end_line, severity, content, suggestion_code } = finding;
    const solution = suggestion_code && `Replace the lines with:\n\n${(0,escape_markdown/* escapeCodeBlock */.Og)(suggestion_code)}`;
    return {
        id: fingerprint,
        name: "Security weakness",
        description: (0,escape_markdown/* escapeMarkdown */.FV)(content),
        severity: SAST_LEVELS[severity],
        solution: solution && solution.length <= MAX_SOLUTION_LENGTH ? solution : undefined,
        // GitLab takes findings with the same lines and the same first identifier for one.
        identifiers: [{ type: "ocr_finding", name: `Finding ${id}`, value: fingerprint }],
        location: { file: path, start_line: Math.max(start_line, 1), end_line: Math.max(end_line, 1) },
    };
}
/** The schema wants UTC with no zone and no fraction. */
function timeOf(ms) {
    return new Date(ms).toISOString().slice(0, 19);
}
/** GitLab drops a result whose message is longer. */
const MAX_MESSAGE_LENGTH = 2048;
/** SARIF as GitLab reads it: the findings of the SAST report, each short enough. */
function toSecuritySarif(review, options) {
    const sarifOf = (comments) => (0,sarif.toSarif)({ ...review, comments, carried: [] }, options);
    /** The prose is cut before it is escaped: a cut after that could open a code span and free what it holds. */
    function shortened(finding) {
        const message = sarifOf([finding]).runs[0]?.results?.[0]?.message.text ?? "";
        if (message.length <= MAX_MESSAGE_LENGTH)
            return finding;
        const content = finding.content.slice(0, finding.content.length * 0.8).toWellFormed();
        return shortened({ ...finding, content: `${content}…` });
    }
    return sarifOf(vulnerabilitiesIn(review).map(shortened));
}

;// CONCATENATED MODULE: ./lib/hosts/gitlab/reports.js

/** The files that the component hands to GitLab under `artifacts:reports`. */
function reportsFor(args) {
    return {
        "gl-code-quality-report.json": toCodeQuality,
        "gl-sast-report.json": toSast,
        ...(args.securityReport === "sarif" && { "gl-security-report.sarif": (review) => toSecuritySarif(review, args) }),
    };
}

// EXTERNAL MODULE: ./lib/git/process.js
var git_process = __webpack_require__(19577);
// EXTERNAL MODULE: ./lib/options/args.js
var options_args = __webpack_require__(15205);
;// CONCATENATED MODULE: ./lib/hosts/gitlab/scope.js





/** What the inputs name, or else the pipeline's change. After a halt any scope will do: the review reports the halt. */
function scopeOf(args, context, git) {
    return findScope(args, context, git).catch((error) => error instanceof errors/* Halt */._V ? { target: { mode: "commit", commit: context.sha } } : Promise.reject(error));
}
async function findScope(args, context, git) {
    const { mergeRequest, branch, sha, scheduled } = context;
    const scan = (0,options_args/* modeOf */.VV)(args, scheduled) === "scan";
    const named = (0,options_args/* targetOf */.$r)(scan ? { ...args, mode: "scan", commit: args.commit ?? mergeRequest?.headSha ?? sha } : args);
    if (mergeRequest)
        return mergeRequestScope(git, context, mergeRequest, named);
    if (named)
        return { target: named };
    if (branch)
        return branchScope(git, sha, branch);
    throw new errors/* UsageError */.eb("This pipeline is for neither a merge request nor a branch, so it does not say what to review. " +
        "Run the job in merge request pipelines, or set from and to, or commit.");
}
async function mergeRequestScope(git, context, request, named) {
    const remote = request.inFork ? `${context.projectUrl}.git` : "origin";
    const trustedCommit = await targetTip(git, remote, request);
    const facts = { trustedCommit, description: request.description, changeNumber: request.iid };
    if (named)
        return { ...facts, target: named, onDiff: false };
    const to = request.headSha ?? (await fetchTip(git, remote, `refs/merge-requests/${request.iid}/head`));
    return { ...facts, target: { mode: "range", from: request.baseSha ?? trustedCommit, to }, onDiff: true };
}
/** The merge base is a commit of the target branch too, but its rules may be out of date. */
async function targetTip(git, remote, { targetSha, targetBranch, baseSha }) {
    try {
        return await (targetSha ? (0,git_history/* resolveCommit */.WL)(git, targetSha) : fetchTip(git, remote, `refs/heads/${targetBranch}`));
    }
    catch (error) {
        if (!(error instanceof errors/* UsageError */.eb) || !baseSha)
            throw error;
        warn(`${error.message} Until then, the rules come from the merge base.`);
        return (0,git_history/* resolveCommit */.WL)(git, baseSha);
    }
}
/** A branch is reviewed as a merge request into the default branch would be; the default branch, push by push. */
async function branchScope(git, sha, { name, defaultBranch, beforeSha }) {
    if (name === defaultBranch) {
        // A force push may have taken the commit before it away.
        const from = beforeSha && (await (0,git_history/* commonAncestor */.j1)(git, beforeSha, sha));
        return { target: from ? { mode: "range", from, to: sha } : { mode: "commit", commit: sha }, branch: name };
    }
    const tip = await fetchTip(git, "origin", `refs/heads/${defaultBranch}`);
    return { target: { mode: "range", from: tip, to: sha }, trustedCommit: tip };
}
/** The commit that `ref` names on the remote now. The runner fetches only the pipeline's own ref. */
async function fetchTip(git, remote, ref) {
    const depth = (await git.isShallow()) ? ["--depth=1"] : [];
    try {
        await git.download([
            "fetch",
            "--quiet",
            "--no-tags",
            "--no-recurse-submodules",
            "--no-auto-gc",
            ...depth,
            remote,
            ref,
        ]);
    }
    catch (error) {
        if (!(error instanceof git_process/* GitError */.XS))
            throw error;
        throw new errors/* UsageError */.eb(`Could not fetch ${ref} from ${remote} (${error.detail}). Check that it exists, and that the job's token may read it.`);
    }
    return (0,git_history/* resolveCommit */.WL)(git, "FETCH_HEAD");
}

// EXTERNAL MODULE: ./lib/base/format.js
var format = __webpack_require__(71298);
// EXTERNAL MODULE: ./lib/options/values.js
var values = __webpack_require__(51286);
;// CONCATENATED MODULE: ./lib/hosts/gitlab/time-budget.js
// A job that times out uploads nothing, so the review must end before the job does.



const MAX_FOR_UPLOAD_MS = 60_000;
/** Even a job that is out of time, by a clock that may not be ours, should write its reports. */
const MIN_MS = 5000;
/** `time-budget`, or what the job's timeouts leave if that is less. Both count from `startedAt`; 0 is no limit. */
function timeBudgetOf(timeBudget, env, startedAt = performance.timeOrigin) {
    const spent = Math.max(0, startedAt - Date.parse(env.CI_JOB_STARTED_AT ?? "")) || 0;
    const left = (timeout) => timeout ? Math.max(MIN_MS, timeout - spent - Math.min(MAX_FOR_UPLOAD_MS, timeout / 10)) : Infinity;
    // The script starts later than the job, and does not say when: counting from the job's start errs on the safe side.
    const jobLeaves = Math.min(left(timeoutOf(env.CI_JOB_TIMEOUT)), left(timeoutOf(env.RUNNER_SCRIPT_TIMEOUT)));
    if (jobLeaves >= (timeBudget || Infinity))
        return timeBudget;
    log(`The job's timeout leaves ${(0,format/* formatTime */.fU)(jobLeaves)}, which is less than time-budget. Raise the timeout for more.`);
    return jobLeaves;
}
/** The runner passes over a timeout that it cannot read, and so do we. */
function timeoutOf(text) {
    try {
        return text ? (0,values/* duration */.p0)({ bare: "s" }).parse(text) : undefined;
    }
    catch {
        return undefined;
    }
}

;// CONCATENATED MODULE: ./lib/hosts/gitlab/main.js
















/** The component has the runner keep this folder. */
const CACHE = ".ocr-cache";
/** Answers 0 whatever was found: GitLab ignores the security reports of a failed job, so a second job is the gate. */
async function gitlabCommand(given, env) {
    const context = readContext(env);
    const timeBudget = timeBudgetOf(given.timeBudget, env);
    const deadline = (0,base_deadline/* startDeadline */.d)(timeBudget);
    for (const signal of ["SIGINT", "SIGTERM"])
        process.on(signal, deadline.cancel);
    const folder = (0,external_node_path_.resolve)(context.workspace, given.outputDir ?? "ocr-results");
    const merge = await (0,run_job/* mergeFor */.s)(given, context.workspace, folder);
    const args = merge?.args ?? given;
    const source = merge ? { merge } : { llm: openModel(args, context, env) };
    const git = await openCheckout(args, context, env, deadline.work);
    const reports = args.shard ? {} : reportsFor(args);
    (0,report_folder.prepareFolder)(folder, context.workspace, reports);
    const scope = await scopeOf(args, context, git);
    const skipped = typeof (source.llm ?? merge?.skip) === "string";
    // A skipped review still reports credentials, and those can be dismissed. It posts nothing, so it can do without a token.
    const comments = skipped && !args.gitlabToken
        ? undefined
        : await openComments({ args, context, env, deadline, timeBudget }, scope, git);
    const { workspace, sha: head } = context;
    const { branch, target } = scope;
    const cache = (0,external_node_path_.resolve)(workspace, args.cacheDir ?? CACHE);
    const checkpoint = branch
        ? await (0,hosts_checkpoint/* openCheckpoint */.D)(args, { ...source, git }, { branch, head, target, dir: cache, workspace })
        : undefined;
    const job = {
        ...scope,
        target: checkpoint?.target ?? target,
        folder,
        cache,
        cwd: context.workspace,
        home: (0,external_node_os_.homedir)(),
        repository: context.project,
        earlier: comments?.earlier,
        commentsUnread: context.mergeRequest && args.comments !== "off" && !comments,
        secrets: [args.llmToken, args.gitlabToken, context.jobToken].filter((each) => each !== undefined),
    };
    const ports = { git, stop: deadline.work, progress: (event) => log((0,progress/* describeProgress */.vk)(event)) };
    const result = await (0,run_job/* resultOf */.B)(source, args, job, ports).finally(git.close);
    checkpoint?.save(result);
    (0,report_folder.writeFolder)(folder, result, { ...args, logs: merge?.logs }, reports);
    log((0,report_text.toText)(result, { colour: false, width: 120 }));
    if (!result.shard)
        await comments?.publish(result);
    const { exitCode, message } = (0,gate/* gate */.Gj)(result, args);
    log(exitCode === 0 ? message : `The gate will fail. ${message}`);
    return 0;
}


/***/ }),

/***/ 42425:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ proxyAgent)
/* harmony export */ });
/* harmony import */ var undici__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(39714);

const TUNNEL_TIMEOUT_MS = 10_000;
/** As curl does, tunnels only TLS: most proxies allow no tunnel to another port. */
function proxyAgent(uri, requestTls) {
    return new undici__WEBPACK_IMPORTED_MODULE_0__.ProxyAgent({
        uri,
        requestTls,
        proxyTunnel: false,
        clientFactory: (origin, options) => new Tunnels(origin, { ...options, headersTimeout: TUNNEL_TIMEOUT_MS }),
    });
}
class Tunnels extends undici__WEBPACK_IMPORTED_MODULE_0__.Pool {
    /** Given a `SocketError`, undici asks the proxy again at once and for ever, even after an abort. */
    async connect(options) {
        try {
            return await super.connect(options);
        }
        catch (error) {
            throw error instanceof undici__WEBPACK_IMPORTED_MODULE_0__.errors.SocketError ? new Error("the proxy closed the connection") : error;
        }
    }
}


/***/ }),

/***/ 44743:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w$: () => (/* binding */ datetime)
/* harmony export */ });
/* unused harmony exports date, time, duration */
/* harmony import */ var _core_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(82941);
/* harmony import */ var _schemas_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80306);



function datetime(params) {
    return _core_index_js__WEBPACK_IMPORTED_MODULE_0__/* ._isoDateTime */ .G1(_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .ZodISODateTime */ .You, params);
}
function date(params) {
    return core._isoDate(ZodISODate, params);
}
function time(params) {
    return core._isoTime(ZodISOTime, params);
}
function duration(params) {
    return core._isoDuration(ZodISODuration, params);
}


/***/ }),

/***/ 25728:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Yj: () => (/* binding */ string),
/* harmony export */   ai: () => (/* binding */ number)
/* harmony export */ });
/* unused harmony exports boolean, bigint, date */
/* harmony import */ var _core_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(82941);
/* harmony import */ var _schemas_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79745);


// @__NO_SIDE_EFFECTS__
function string(params) {
    return _core_index_js__WEBPACK_IMPORTED_MODULE_0__/* ._coercedString */ .K_(_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .ZodMiniString */ .iAB, params);
}
// @__NO_SIDE_EFFECTS__
function number(params) {
    return _core_index_js__WEBPACK_IMPORTED_MODULE_0__/* ._coercedNumber */ .qG(_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .ZodMiniNumber */ .Axp, params);
}
// @__NO_SIDE_EFFECTS__
function boolean(params) {
    return core._coercedBoolean(schemas.ZodMiniBoolean, params);
}
// @__NO_SIDE_EFFECTS__
function bigint(params) {
    return core._coercedBigint(schemas.ZodMiniBigInt, params);
}
// @__NO_SIDE_EFFECTS__
function date(params) {
    return core._coercedDate(schemas.ZodMiniDate, params);
}


/***/ })

};
