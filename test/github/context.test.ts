import { join } from "node:path";
import { expect, test } from "vitest";
import { UsageError } from "../../src/base/errors.ts";
import { readContext } from "../../src/hosts/github/context.ts";
import { tempDir, writeFiles } from "../support/repo.ts";

function contextOf(event, repo, actor = "author") {
  const dir = tempDir();
  const pull = { number: 7, title: "Title", body: null, base: { sha: "b" }, head: { sha: "h", repo } };
  writeFiles(dir, { event: JSON.stringify({ pull_request: pull }) });
  return readContext({
    GITHUB_EVENT_NAME: event,
    GITHUB_EVENT_PATH: join(dir, "event"),
    GITHUB_REPOSITORY: "acme/shop",
    GITHUB_ACTOR: actor,
  });
}

test("reads a pull request that has no description", () => {
  const { pullRequest } = contextOf("pull_request", { full_name: "acme/shop" });
  expect(pullRequest).toEqual({ number: 7, baseSha: "b", headSha: "h", description: "Title" });
});

test.each([
  ["pull_request", { full_name: "acme/shop" }, "author", false],
  ["pull_request", { full_name: "fork/shop" }, "author", true],
  ["pull_request", null, "author", true],
  ["pull_request", { full_name: "acme/shop" }, "dependabot[bot]", true],
  ["pull_request_target", { full_name: "fork/shop" }, "author", false],
])("%s from %j by %s is restricted: %s", (event, repo, actor, restricted) => {
  expect(contextOf(event, repo, actor).restricted).toBe(restricted);
});

test("outside a job it is a usage error", () => {
  expect(() => readContext({})).toThrow(UsageError);
});
