import { getOctokit } from "@actions/github";
import { retry } from "@octokit/plugin-retry";
import { throttling } from "@octokit/plugin-throttling";
import { log } from "./log.ts";

const API_VERSION = "2022-11-28";
const LONGEST_WAIT_SECONDS = 60;
const MOST_WAITS = 2;

export type Api = ReturnType<typeof getOctokit>;

/** A client that retries server errors and waits out short rate limits. */
export function openApi(token: string, baseUrl: string): Api {
  const wait = (seconds: number, _request: unknown, _client: unknown, waits: number): boolean => {
    const worthIt = seconds <= LONGEST_WAIT_SECONDS && waits < MOST_WAITS;
    if (worthIt) log(`GitHub's rate limit was reached. Waiting ${seconds}s.`);
    return worthIt;
  };
  const throttle = { onRateLimit: wait, onSecondaryRateLimit: wait };
  // A rate limit is the other plugin's to retry.
  const doNotRetry = [400, 401, 403, 404, 410, 413, 422, 429, 451];
  const api = getOctokit(token, { baseUrl, throttle, retry: { doNotRetry } }, retry, throttling);
  api.hook.before("request", (request) => {
    request.headers["x-github-api-version"] = API_VERSION;
  });
  return api;
}

/** The HTTP status of a failed request. */
export function statusOf(error: unknown): number | undefined {
  return error instanceof Error && "status" in error ? Number(error.status) : undefined;
}
