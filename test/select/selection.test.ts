import fc from "fast-check";
import ignore from "ignore";
import { expect, test } from "vitest";
import { select } from "../../src/select/selection.ts";

const hunks = [{ lines: [{ kind: "added", text: "x", oldLine: 1, newLine: 1 }] }];

const EVIDENCE = new Map([["dist/a.js", "A bundler's output"]]);

function reason(path, fields = {}, filters = {}) {
  const change = { path, status: "modified", kind: "file", insertions: 1, deletions: 0, hunks, ...fields };
  return select([change], { exclude: [], include: [], ...filters }, EVIDENCE)[0].exclusion;
}

const each = (paths) => test.each(paths.trim().split(/\s+/));

each(`
  Latest.java Dockerfile.prod a.mts go.mod requirements.txt x.csproj a_test.go A.PY Makefile api.dockerfile
  requirements/dev.in CMakeLists.txt config.h.in .github/workflows/ci.yml package.json .env.example .gitignore
  AGENTS.md web/CLAUDE.md REVIEW.md skills/x/SKILL.md .github/copilot-instructions.md .cursorrules a.mdc
  src/build.ts src/Build/Task.cs distance/a.ts src/lock.ts src/admin.js generated-docs.ts
  Dockerfile Containerfile Jenkinsfile a.yaml a.toml a.xml a.sql a.unheard-of bin/install sites/example.org a.Rmd
  patches/a.patch gradlew conanfile.txt
`)("reviews %s", (path) => {
  expect(reason(path)).toBeUndefined();
});

each(`
  README.md docs/guide.rst notes.txt LICENSE LICENSE-MIT data.csv logo.svg Dockerfile.md dist/notes.md de.po a.jsonl
`)("leaves out %s as prose or data", (path) => {
  expect(reason(path)).toBe("unsupported_ext");
});

each("a.png font.woff2 de.mo model.pt libz.so.1 model.pkl Info.plist a.out")("leaves out a binary %s", (path) => {
  expect(reason(path, { hunks: [], unreadable: "binary" })).toBe("binary");
});

test("gives the first reason that applies", () => {
  const all = { exclude: ["*"], include: ["*"] };
  expect(reason(".env", { status: "deleted" }, all)).toBe("secret_path");
  expect(reason("a.ts", { status: "deleted", kind: "symlink" }, all)).toBe("deleted");
  expect(reason("a", { kind: "submodule", hunks: [] }, all)).toBe("submodule");
  expect(reason("a.ts", { kind: "symlink", hunks: [] }, all)).toBe("symlink");
  expect(reason("a.png", { insertions: 0, hunks: [] }, all)).toBe("no_content");
  expect(reason("a.png", { hunks: [], unreadable: "binary" }, all)).toBe("binary");
  expect(reason("a.ts", {}, all)).toBe("user_exclude");
  expect(reason(".docker/config.json")).toBe("secret_path");
});

test("include rescues from the defaults, but never a secret path", () => {
  const filters = { include: ["*.md", "dist/", ".env"] };
  expect(["a.md", "dist/a.js", ".env"].map((path) => reason(path, {}, filters))).toEqual([
    undefined,
    undefined,
    "secret_path",
  ]);
});

test.each(["binary", "too-large", "missing"])("source that is %s is excluded only by its path", (unreadable) => {
  expect(reason("a.ts", { hunks: [], unreadable })).toBeUndefined();
  expect(reason("dist/a.js", { hunks: [], unreadable })).toBe("default_path");
});

test("a rename is reviewed if either path is, unless one is secret", () => {
  expect(reason("dist/a.txt", { oldPath: "src/a.ts" })).toBeUndefined();
  expect(reason("src/a.ts", { oldPath: "gen/a.ts" }, { exclude: ["gen"] })).toBeUndefined();
  expect(reason("dist/a.js", { oldPath: "a.txt" })).toBe("default_path");
  expect(reason("a.ts", { oldPath: ".env" })).toBe("secret_path");
});

test.each([
  [["*.{ts,tsx}"], "src/a.tsx", true],
  [["gen/", "!gen/keep.ts"], "gen/keep.ts", false],
  [["gen/", "!gen/keep.ts"], "gen/deep/other.ts", true],
  [["!gen/keep.ts", "gen/"], "gen/keep.ts", true],
  [["/a.ts"], "src/a.ts", false],
  [["./src"], "src/a.ts", true],
  [["src\\gen\\*.ts"], "src/gen/a.ts", true],
  [[" SRC/** \r"], "src/a.ts", true],
  [["app/\\[id\\]/"], "app/[id]/a.ts", true],
  [["", "# a.ts", "!"], "# a.ts", false],
  [["cafe\u0301/"], "caf\u00e9/a.ts", true],
  [["caf\u00e9/"], "cafe\u0301/a.ts", true],
  [["*.ts"], ".../a.ts", true],
])("exclude %j on %s: %s", (exclude, path, excluded) => {
  expect(reason(path, {}, { exclude })).toBe(excluded ? "user_exclude" : undefined);
});

test("a pattern with /**/ means what it does in .gitignore", () => {
  const joined = (...names) =>
    fc.array(fc.constantFrom(...names), { minLength: 1, maxLength: 4 }).map((all) => all.join("/"));
  const [part, slash] = [joined("a", "b", "*", "a*", "?", "[ab]"), fc.constantFrom("", "/")];
  const patterns = fc
    .tuple(fc.constantFrom("", "/", "**/"), part, fc.constant("/**/"), fc.constantFrom("a", "*", "b/**"), slash)
    .map((pieces) => pieces.join(""))
    .filter((pattern) => !pattern.endsWith("**/"));
  const property = fc.property(patterns, joined("a", "b", "ab", "A"), (pattern, path) => {
    expect(reason(path, {}, { exclude: [pattern] }) === "user_exclude").toBe(ignore().add(pattern).ignores(path));
  });
  fc.assert(property, { seed: 3, numRuns: 2000 });
});

test.each([`${"**/a/".repeat(40)}b`, "**/a/**/b", `${"*a".repeat(40)}*b`, "**/*/b"])(
  "exclude %s gets an answer for a path a thousand folders deep",
  (pattern) =>
    expect(reason(`b.d/${"a/".repeat(1000)}${"a".repeat(250)}.ts`, {}, { exclude: [pattern] })).toBeUndefined(),
);
