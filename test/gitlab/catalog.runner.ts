// Our own .gitlab-ci.yml under gitlab-ci-local, which checks it against GitLab's schema. It makes no release itself.
import { spawnSync } from "node:child_process";
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { createRepo } from "../support/repo.ts";

const ours = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const { version } = JSON.parse(readFileSync(ours("package.json"), "utf8"));

test.each([
  [`v${version}`, 0, `> Publishing v${version}`],
  ["v0.0.1", 1, `> The tag is v0.0.1, and the bundle is ${version}.`],
  ["v1", 0, undefined],
])("the tag %s exits %i", (tag, status, line) => {
  const repo = createRepo();
  for (const path of [".gitlab-ci.yml", "package.json", "dist"]) {
    cpSync(ours(path), join(repo.dir, path), { recursive: true });
  }
  repo.commit();
  const command = [
    ...["--import", ours("test/support/loopback-only.mjs"), ours("node_modules/gitlab-ci-local/dist/index.js")],
    ...["--no-color", "--force-shell-executor", "--variable", `CI_COMMIT_TAG=${tag}`],
  ];
  const ran = spawnSync(process.execPath, command, { cwd: repo.dir, encoding: "utf8" });
  const log = ran.stdout + ran.stderr;

  expect(ran.status, log).toBe(status);
  if (line) expect(log).toContain(line);
  if (tag !== `v${version}`) expect(log).not.toContain("Publishing");
});
