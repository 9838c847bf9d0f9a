import { expect, test } from "vitest";
import { compileGlob } from "../../src/rules/glob.ts";

test.each([
  ["**/*.go", "main.go", true],
  ["**/*.go", ".hidden/a/Main.GO", true],
  ["*.go", "cmd/main.go", false],
  ["src/**", "src/a/b", true],
  ["src/**", "src", false],
  ["src/**/test/*.{ts,{c,m}js}", "src/test/a.mjs", true],
  ["src/*.ts", "web/src/a.ts", false],
  ["v[0-9]/?.c", "v2/😀.c", true],
  ["v[!0-9]/*", "v2/a", false],
  ["app/(shop)/[id]/*", "app/(shop)/[id]/page.tsx", true],
  ["app/[id]/v[0-9]/*", "app/[id]/v2/page.tsx", true],
  ["!+(a|b)", "!+(a|b)", true],
  ["cafe\u0301/*", "caf\u00e9/a.c", true],
  ["caf\u00e9/*", "cafe\u0301/a.c", true],
  ["a/\\*.c", "a/b.c", false],
  ["a/\\*.c", "a/*.c", true],
  ["**/*.c", "line\nend.c", true],
])("%s on %j is %s", (glob, path, expected) => expect(compileGlob(glob)(path)).toBe(expected));

test("patterns that make regular expressions backtrack get an answer", () => {
  expect(compileGlob(`${"*a".repeat(40)}*b*`)("a".repeat(250))).toBe(false);
  expect(compileGlob(`${"*[ab]".repeat(40)}*[cd]*`)("a".repeat(250))).toBe(false);
  expect(compileGlob(`${"**/a/".repeat(40)}b/*`)(`${"a/".repeat(1000)}c`)).toBe(false);
});

test("a glob that is too long for the library matches nothing", () => {
  expect(compileGlob("a".repeat(70_000))("a")).toBe(false);
});
