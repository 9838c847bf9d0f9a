// .ci/release, with real git and npm, and a stand-in for gh that keeps its releases in a file.
import { spawnSync } from "node:child_process";
import { chmodSync, cpSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { describe, expect, test } from "vitest";
import { createRepo, tempDir, writeFiles } from "./support/repo.ts";

const GH = `#!/usr/bin/env bash
set -e
case $2 in
  view) grep -q "^$3 " "$RELEASES" && echo false ;;
  list) cut -d ' ' -f 1 "$RELEASES" ;;
  create)
    [ ! -e "$RELEASES.down" ]
    ! grep -q "^$3 " "$RELEASES" || exit 1
    files=$(for word in "\${@:4}"; do [ ! -f "$word" ] || basename "$word"; done)
    echo $3 $files >> "$RELEASES" ;;
  *) exit 1 ;;
esac
`;

function project() {
  const [origin, repo, bin] = [createRepo("--bare"), createRepo(), tempDir()];
  writeFiles(bin, { gh: GH, releases: "" });
  chmodSync(join(bin, "gh"), 0o755);
  cpSync(new URL("../.ci/release", import.meta.url), join(repo.dir, ".ci/release"));
  repo.git("remote", "add", "origin", origin.dir);
  const env = {
    ...process.env,
    PATH: bin + delimiter + process.env.PATH,
    RELEASES: join(bin, "releases"),
    npm_config_offline: "true",
    npm_config_update_notifier: "false",
  };

  return {
    tag(version, { name = `v${version}`, branch = "main", plugin = version } = {}) {
      const commit = repo.commit({
        "package.json": JSON.stringify({ name: "a", version }),
        "skills/.claude-plugin/plugin.json": JSON.stringify({ version: plugin }),
        "dist/licenses.txt": "",
      });
      repo.git("tag", "--annotate", "--message", name, name);
      repo.git("push", "--quiet", "origin", `HEAD:refs/heads/${branch}`, name);
      return commit;
    },
    release(tag) {
      repo.git("checkout", "--quiet", tag);
      return spawnSync(join(repo.dir, ".ci/release"), [tag], { env, encoding: "utf8" });
    },
    breakGitHub: () => writeFiles(bin, { "releases.down": "" }),
    releases: () => readFileSync(env.RELEASES, "utf8"),
    majors: () => origin.git("tag", "--list", "v?", "--format=%(refname:short) %(objectname)"),
  };
}

describe.runIf(process.platform === "linux")("a release", () => {
  test("has the package and the licences, and its major tag follows the newest version", () => {
    const { tag, release, releases, majors } = project();
    const [nine, ten, next] = [tag("1.9.0"), tag("1.10.0"), tag("2.0.0")];

    expect(release("v1.9.0").status).toBe(0);
    expect([releases(), majors()]).toEqual(["v1.9.0 a-1.9.0.tgz licenses.txt\n", `v1 ${nine}`]);
    for (const name of ["v2.0.0", "v1.10.0", "v1.9.0"]) expect(release(name).status).toBe(0);
    expect(releases().match(/^\S+/gm)).toEqual(["v1.9.0", "v2.0.0", "v1.10.0"]);
    expect(majors()).toBe(`v1 ${ten}\nv2 ${next}`);
  });

  test("of a wrong version, of a commit that is not on main, or that GitHub refuses, moves nothing", () => {
    const { tag, release, releases, majors, breakGitHub } = project();
    tag("1.0.0");
    tag("1.0.0", { name: "v1.0.1" });
    tag("1.0.3", { plugin: "1.0.0" });
    tag("1.0.2", { branch: "feature" });

    expect(release("v1.0.1")).toMatchObject({ status: 1, stderr: expect.stringContaining("has the version 1.0.0") });
    expect(release("v1.0.3")).toMatchObject({ status: 1, stderr: expect.stringContaining("plugin.json has") });
    expect(release("v1.0.2")).toMatchObject({ status: 1, stderr: expect.stringContaining("is not on main") });
    breakGitHub();
    expect(release("v1.0.0").status).toBe(1);
    expect([releases(), majors()]).toEqual(["", ""]);
  });
});
