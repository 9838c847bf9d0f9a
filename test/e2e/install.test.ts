// The two ways to install, with an empty npm cache and no network: a build or a dependency would fail.
import { cpSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { getExecOutput } from "@actions/exec";
import { expect, test } from "vitest";
import { PARSER_FILES } from "../../src/syntax/parser.ts";
import { startDefectModel } from "../support/defects.ts";
import { WINDOWS } from "../support/platform.ts";
import { createChange, createRepo, tempDir } from "../support/repo.ts";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const PACKAGE = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
const UNTRACKED = [".git", ".tools", "node_modules", "lib", "eval-results", "ocr-results"];

function run(program, args, cwd, variables) {
  const home = tempDir();
  const env = {
    ...process.env,
    HOME: home,
    USERPROFILE: home,
    NODE_OPTIONS: `--import=${new URL("../support/loopback-only.mjs", import.meta.url)}`,
    npm_config_cache: join(home, "cache"),
    npm_config_offline: "true",
    npm_config_update_notifier: "false",
    ...variables,
  };
  return getExecOutput(`"${program}"`, args, { cwd, env, silent: true, ignoreReturnCode: true });
}

async function npm(args, cwd) {
  const { exitCode, stdout, stderr } = await run("npm", args, cwd);
  expect(exitCode, stderr).toBe(0);
  return stdout.trim();
}

/** What npm is asked to install, from a copy of the project. */
const ROUTES = {
  "npm pack": async (copy) => join(copy.dir, await npm(["pack", "--silent"], copy.dir)),
  "a git URL": (copy) => {
    copy.commit();
    copy.git("tag", "v1");
    return `git+${pathToFileURL(copy.dir)}#v1`;
  },
};

test.skipIf(process.env.TEST_FROM_SOURCE).each(Object.keys(ROUTES))(
  "ocr runs when installed from %s",
  async (route) => {
    const [copy, prefix] = [createRepo(), tempDir()];
    for (const name of readdirSync(ROOT).filter((each) => !UNTRACKED.includes(each))) {
      cpSync(join(ROOT, name), join(copy.dir, name), { recursive: true });
    }
    await npm(["install", "--global", "--prefix", prefix, await ROUTES[route](copy)], prefix);
    for (const name of readdirSync(copy.dir)) rmSync(join(copy.dir, name), { recursive: true });

    const modules = join(prefix, WINDOWS ? "" : "lib", "node_modules");
    expect(readdirSync(modules)).toEqual([PACKAGE.name]);
    const installed = readdirSync(join(modules, PACKAGE.name));
    expect(installed.toSorted()).toEqual([...PACKAGE.files, "LICENSE", "README.md", "package.json"].sort());

    const [repo, model] = [createChange({}, { "a.js": "high_a();\n" }), await startDefectModel()];
    const ocr = (args, env) => run(join(prefix, WINDOWS ? "" : "bin", "ocr"), args, repo.dir, env);
    for (const protocol of ["anthropic", "openai"]) {
      const flags = ["--from", "main", "--fail-on", "high", "--format", "json", "--output-dir", tempDir()];
      const { exitCode, stdout, stderr } = await ocr(["review", ...flags], model.env(protocol));
      expect(exitCode, stderr).toBe(1);
      expect(JSON.parse(stdout)).toMatchObject({
        status: "complete",
        comments: [{ path: "a.js", start_line: 1, verified: true, rule: "builtin:typescript" }],
        manifest: { tool_version: PACKAGE.version },
      });
    }
    const demo = await ocr(["demo"]);
    expect(demo.exitCode, demo.stderr).toBe(0);
  },
  180_000,
);

test("package.json has nothing that makes npm build or fetch", () => {
  // For any of these scripts, npm installs the development dependencies of a git dependency.
  const building = ["build", "prepare", "prepack", "preinstall", "install", "postinstall"];
  const fetching = ["dependencies", "optionalDependencies", "peerDependencies", "workspaces"];
  expect(building.filter((name) => name in PACKAGE.scripts)).toEqual([]);
  expect(fetching.filter((name) => name in PACKAGE)).toEqual([]);
});

test("the package has every folder that the source reads at run time", () => {
  const sources = readdirSync(join(ROOT, "src"), { recursive: true }).filter((path) => path.endsWith(".ts"));
  const code = sources.map((path) => readFileSync(join(ROOT, "src", path), "utf8")).join("");
  const folders = new Set([...code.matchAll(/\basset(?:Path)?\(["`]([\w-]+)\//g)].map(([, folder]) => folder));
  expect(folders).toContain("prompts");
  // Only a run from source reads the parsers there. The bundle has copies.
  folders.delete("node_modules");
  expect(PACKAGE.files).toEqual(expect.arrayContaining([...folders]));
  expect(readdirSync(join(ROOT, "dist/parsers"))).toEqual(
    expect.arrayContaining(PARSER_FILES.map((file) => basename(file))),
  );
});
