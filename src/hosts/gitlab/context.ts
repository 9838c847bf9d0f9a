// Reads the job's context and time limit from the runner's variables.
import { UsageError } from "../../base/errors.ts";
import { formatTime } from "../../base/format.ts";
import type { Environment } from "../../options/option.ts";
import { duration } from "../../options/values.ts";
import type { JobContext } from "../host.ts";
import { log } from "./log.ts";

export interface Context extends JobContext {
  projectUrl: string;
  serverUrl: string;
  apiUrl: string;
  /** In a merged-results or merge-train pipeline, a trial merge. */
  sha: string;
  jobToken?: string;
  /** The certificates that the runner trusts for the instance. */
  caFile?: string;
  pullRequest?: MergeRequest;
  branch?: Branch;
}

export interface MergeRequest {
  /** Of the target project. The pipeline may run in a fork. */
  projectId: string;
  /** GitLab's `iid`. */
  number: number;
  targetBranch: string;
  /** Unset in a detached pipeline. */
  targetSha?: string;
  /** The merge base, unless GitLab had not yet worked out the diff. */
  baseSha?: string;
  /** Unset if the pipeline is for a trial merge and does not name its source commit. */
  headSha?: string;
  description: string;
  draft: boolean;
  /** The pipeline runs in a fork, with the fork's variables and the fork as origin. */
  inFork: boolean;
}

export interface Branch {
  name: string;
  defaultBranch: string;
  /** Its tip before the push that started the pipeline, if one did. */
  beforeSha?: string;
}

/** GitLab sets a variable that does not apply to an empty string, or to zeros. */
export function readContext(env: Environment): Context {
  const read = (name: string): string | undefined => (/^(0{40,})?$/.test(env[name] ?? "") ? undefined : env[name]);
  const required = (name: string): string => {
    const value = read(name);
    if (value) return value;
    throw new UsageError(`This is not a GitLab CI job: ${name} is not set. Elsewhere, run ocr review.`);
  };
  const sha = required("CI_COMMIT_SHA");

  function mergeRequest(iid: string): MergeRequest {
    const projectId = required("CI_MERGE_REQUEST_PROJECT_ID");
    const detached = (read("CI_MERGE_REQUEST_EVENT_TYPE") ?? "detached") === "detached";
    return {
      projectId,
      number: Number(iid),
      targetBranch: required("CI_MERGE_REQUEST_TARGET_BRANCH_NAME"),
      targetSha: read("CI_MERGE_REQUEST_TARGET_BRANCH_SHA"),
      baseSha: read("CI_MERGE_REQUEST_DIFF_BASE_SHA"),
      headSha: read("CI_MERGE_REQUEST_SOURCE_BRANCH_SHA") ?? (detached ? sha : undefined),
      description: [read("CI_MERGE_REQUEST_TITLE"), read("CI_MERGE_REQUEST_DESCRIPTION")].filter(Boolean).join("\n\n"),
      draft: read("CI_MERGE_REQUEST_DRAFT") === "true",
      inFork: projectId !== required("CI_PROJECT_ID"),
    };
  }

  function branch(name: string): Branch {
    return { name, defaultBranch: required("CI_DEFAULT_BRANCH"), beforeSha: read("CI_COMMIT_BEFORE_SHA") };
  }

  const [iid, branchName] = [read("CI_MERGE_REQUEST_IID"), read("CI_COMMIT_BRANCH")];
  const pullRequest = iid ? mergeRequest(iid) : undefined;
  const jobToken = read("CI_JOB_TOKEN");
  return {
    env,
    repository: read("CI_MERGE_REQUEST_PROJECT_PATH") ?? required("CI_PROJECT_PATH"),
    projectUrl: read("CI_MERGE_REQUEST_PROJECT_URL") ?? required("CI_PROJECT_URL"),
    serverUrl: required("CI_SERVER_URL"),
    apiUrl: required("CI_API_V4_URL"),
    sha,
    workspace: required("CI_PROJECT_DIR"),
    outputDir: "ocr-results",
    runUrl: read("CI_JOB_URL"),
    jobToken,
    secrets: [jobToken],
    caFile: read("CI_SERVER_TLS_CA_FILE"),
    scheduled: read("CI_PIPELINE_SOURCE") === "schedule",
    restricted: pullRequest?.inFork,
    pullRequest,
    branch: branchName ? branch(branchName) : undefined,
  };
}

const MAX_UPLOAD_RESERVE_MS = 60_000;
/** Enough to write the reports, even if the job seems out of time: GitLab's clock may differ from the runner's. */
const MIN_BUDGET_MS = 5000;

/**
 * `time-budget`, lowered to fit the job's timeouts, because a job that times out uploads nothing. It counts from
 * `startedAt`; 0 is no limit.
 */
export function timeBudgetOf(timeBudget: number, env: Environment, startedAt: number = performance.timeOrigin): number {
  const spent = Math.max(0, startedAt - Date.parse(env.CI_JOB_STARTED_AT ?? "")) || 0;
  const left = (timeout: number | undefined): number =>
    timeout ? Math.max(MIN_BUDGET_MS, timeout - spent - Math.min(MAX_UPLOAD_RESERVE_MS, timeout / 10)) : Infinity;

  // The script starts later than the job, and does not say when: counting from the job's start errs on the safe side.
  const jobLeaves = Math.min(left(timeoutOf(env.CI_JOB_TIMEOUT)), left(timeoutOf(env.RUNNER_SCRIPT_TIMEOUT)));
  if (jobLeaves >= (timeBudget || Infinity)) return timeBudget;
  log.info(
    `The job's timeout leaves ${formatTime(jobLeaves)}, which is less than time-budget. Raise the timeout for more.`,
  );
  return jobLeaves;
}

/** Like the runner, this ignores a timeout that it cannot parse. */
function timeoutOf(text: string | undefined): number | undefined {
  try {
    return text ? duration({ bare: "s" }).parse(text) : undefined;
  } catch {
    return undefined;
  }
}
