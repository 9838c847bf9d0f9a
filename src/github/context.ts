import { readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import type { Environment } from "../args/setting.ts";
import { UsageError } from "../errors.ts";

/** What the runner says about this job. */
export interface Context {
  event: string;
  /** `owner/name` */
  repository: string;
  serverUrl: string;
  apiUrl: string;
  /** On `pull_request`, the trial merge of the head into the base branch. */
  sha?: string;
  workspace: string;
  temp: string;
  pullRequest?: PullRequest;
  /** GitHub gives a fork's or Dependabot's run none of the repository's secrets, and a read-only token. */
  restricted: boolean;
}

export interface PullRequest {
  number: number;
  /** A commit of the base branch, but neither its tip nor the merge base for certain. */
  baseSha: string;
  headSha: string;
  description: string;
}

interface Payload {
  pull_request?: {
    number: number;
    title?: string;
    body?: string | null;
    base: { sha: string };
    /** The repository is null once a fork is deleted. */
    head: { sha: string; repo?: { full_name: string } | null };
  };
}

export function readContext(env: Environment): Context {
  const { GITHUB_EVENT_NAME: event, GITHUB_EVENT_PATH: eventPath, GITHUB_REPOSITORY: repository } = env;
  if (!event || !eventPath || !repository) {
    throw new UsageError("This is not a GitHub Actions job. Elsewhere, run ocr review.");
  }
  const { pull_request: pull } = JSON.parse(readFileSync(eventPath, "utf8")) as Payload;
  const source = pull?.head.repo;
  const fork = source === null || (source !== undefined && source.full_name !== repository);
  return {
    event,
    repository,
    serverUrl: env.GITHUB_SERVER_URL ?? "https://github.com",
    apiUrl: env.GITHUB_API_URL ?? "https://api.github.com",
    sha: env.GITHUB_SHA,
    workspace: env.GITHUB_WORKSPACE ?? process.cwd(),
    temp: env.RUNNER_TEMP ?? tmpdir(),
    pullRequest: pull && {
      number: pull.number,
      baseSha: pull.base.sha,
      headSha: pull.head.sha,
      description: [pull.title, pull.body].filter(Boolean).join("\n\n"),
    },
    restricted: (fork && event !== "pull_request_target") || env.GITHUB_ACTOR === "dependabot[bot]",
  };
}
