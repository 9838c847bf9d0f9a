import { readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { UsageError } from "../../base/errors.ts";
import type { Environment } from "../../options/option.ts";

/** What the runner says about this job. */
export interface Context {
  event: string;
  /** `owner/name` */
  repository: string;
  serverUrl: string;
  apiUrl: string;
  runUrl?: string;
  /** On `pull_request`, the trial merge; on `pull_request_target`, the default branch's tip. */
  sha?: string;
  /** The full name of the ref that `sha` is on. */
  ref?: string;
  defaultBranch?: string;
  workspace: string;
  temp: string;
  pullRequest?: PullRequest;
  /** `before` is unset for a new branch. */
  push?: { before?: string; deleted: boolean };
  mergeGroup?: { baseSha: string; headSha: string; number?: number };
  /** GitHub gives a fork's or Dependabot's run none of the repository's secrets, and a read-only token. */
  restricted: boolean;
}

export interface PullRequest {
  number: number;
  baseBranch?: string;
  /** A commit of the base branch, but neither its tip nor the merge base for certain. */
  baseSha: string;
  headSha: string;
  description: string;
  draft?: boolean;
}

interface Payload {
  repository?: { default_branch?: string };
  pull_request?: {
    number: number;
    title?: string;
    body?: string | null;
    draft?: boolean;
    base: { sha: string; ref?: string };
    /** The repository is null once a fork is deleted. */
    head: { sha: string; repo?: { full_name: string } | null };
  };
  before?: string;
  after?: string;
  deleted?: boolean;
  merge_group?: { base_sha: string; head_sha: string; head_ref?: string };
}

const NO_COMMIT = /^0+$/;
/** The event names its pull request nowhere but in the queue's branch. */
const QUEUED = /\/pr-(\d+)-[\da-f]+$/;

export function readContext(env: Environment): Context {
  const { GITHUB_EVENT_NAME: event, GITHUB_EVENT_PATH: eventPath, GITHUB_REPOSITORY: repository } = env;
  if (!event || !eventPath || !repository) {
    throw new UsageError("This is not a GitHub Actions job. Elsewhere, run ocr review.");
  }
  const payload = JSON.parse(readFileSync(eventPath, "utf8")) as Payload;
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
    temp: env.RUNNER_TEMP ?? tmpdir(),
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
