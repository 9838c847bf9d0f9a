import { UsageError } from "../../base/errors.ts";
import type { Environment } from "../../options/option.ts";

/** What the runner says about this job. */
export interface Context {
  /** `group/name` of the project that the change is for. */
  project: string;
  projectUrl: string;
  serverUrl: string;
  apiUrl: string;
  /** In a merged-results or merge-train pipeline, a trial merge. */
  sha: string;
  workspace: string;
  jobUrl?: string;
  jobToken?: string;
  /** The certificates that the runner trusts for the instance. */
  caFile?: string;
  scheduled: boolean;
  mergeRequest?: MergeRequest;
  branch?: Branch;
}

export interface MergeRequest {
  /** Of the target project. The pipeline may run in a fork. */
  projectId: string;
  iid: number;
  targetBranch: string;
  /** Unset in a detached pipeline. */
  targetSha?: string;
  /** The merge base, unless GitLab had not yet worked out the diff. */
  baseSha?: string;
  /** Unset where the pipeline is for a trial merge and does not say of what. */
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
  const need = (name: string): string => {
    const value = read(name);
    if (value) return value;
    throw new UsageError(`This is not a GitLab CI job: ${name} is not set. Elsewhere, run ocr review.`);
  };
  const sha = need("CI_COMMIT_SHA");

  function mergeRequest(iid: string): MergeRequest {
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

  function branch(name: string): Branch {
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
