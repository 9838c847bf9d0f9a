import { describe, expect, test } from "vitest";
import { outlineDefinitions } from "../../src/syntax/edits.ts";
import { readSyntax } from "../../src/syntax/file.ts";
import { isTrivialEdit } from "../../src/syntax/trivial.ts";
import { rangeOf } from "../git/open.ts";
import { createChange } from "../support/repo.ts";
import { linesOf } from "../support/reviewing.ts";

async function ask(question, path, before, after) {
  const { changes, head } = await rangeOf(createChange(before === null ? {} : { [path]: before }, { [path]: after }));
  return question(changes[0], head);
}

describe("an outline", () => {
  test("has the signatures of what is added, edited and removed", async () => {
    const before = "class Cart {\n  total() {\n    return 1;\n  }\n  clear() {}\n  keep() {}\n  add(item) {}\n}\n";
    const after =
      "class Cart {\n  total() {\n    return 2;\n  }\n  keep() {}\n  add(\n    item,\n    count,\n  ) {}\n}\nfunction pay(cart) {\n  const local = 1;\n}\n";
    expect(await ask(outlineDefinitions, "cart.ts", before, after)).toBe(
      "~2|total()\n~6|add(item, count) {}\n+11|function pay(cart)\n-|clear() {}",
    );
  });

  test("counts a line that is only removed as an edit", async () => {
    const file = (line) => `def pay(cart):\n${line}    charge(cart)\n`;
    expect(await ask(outlineDefinitions, "a.py", file("    check(cart)\n"), file(""))).toBe("~1|def pay(cart)");
  });

  test("of a deleted class is one line, and of a large file is short", async () => {
    expect(await ask(outlineDefinitions, "a.rb", "class Cart\n  def total\n  end\nend\n", null)).toBe("-|class Cart");
    const many = await ask(outlineDefinitions, "a.go", null, `package a\n${linesOf(50, (n) => `func F${n}() {}`)}`);
    expect(many.split("\n").slice(-2)).toEqual(["+13|func F12() {}", "and 38 more"]);
  });

  test("is empty without a grammar", async () => {
    expect(await ask(outlineDefinitions, "a.lua", null, "function f() end\n")).toBe("");
  });
});

test.each([
  [true, "a comment", "a.ts", "// One.\nf(1);\n", "/** Two. */\nf(1); // Three.\n"],
  [true, "line breaks", "a.ts", "f(1, 2);\n", "f(\n  1,\n  2\n);\n\n"],
  [true, "a comment in Python", "a.py", "if a:\n    b()\n", "if a:\n    # Why.\n    b( )\n"],
  [
    true,
    "a comment in Go",
    "a.go",
    "package a\n\n// F does.\nfunc F() {}\n",
    "package a\n\n// F works.\nfunc F() {}\n",
  ],
  [true, "a comment in Rust", "a.rs", "/// One.\nfn f() {}\n", "/// Two.\nfn f() {}\n"],
  [true, "a comment in a page's script", "a.vue", "<script>\nf();\n</script>\n", "<script>\nf(); // Why.\n</script>\n"],
  [false, "a page's markup", "a.vue", "<script>\nf();\n</script>\n<p>a</p>\n", "<script>\nf();\n</script>\n<p>b</p>\n"],
  [false, "code beside a comment", "a.ts", "f(1); // One.\n", "f(2); // Two.\n"],
  [false, "code that is commented out", "a.ts", "f();\ng();\n", "// f();\ng();\n"],
  [false, "space in a string", "a.ts", 'f("a b");\n', 'f("a  b");\n'],
  [false, "what looks like a comment in a string", "a.ts", "f(`\n// a\n`);\n", "f(`\n// b\n`);\n"],
  [
    false,
    "a line break that ends a statement",
    "a.js",
    "function f() {\n  return a;\n}\n",
    "function f() {\n  return\n  a;\n}\n",
  ],
  [false, "a statement moved out of a block", "a.py", "if a:\n    b()\n    c()\n", "if a:\n    b()\nc()\n"],
  [false, "Python's indentation", "a.py", "if a:\n    b()\n", "if a:\n  b()\n"],
  [false, "a build constraint", "a.go", "//go:build linux\n\npackage a\n", "//go:build darwin\n\npackage a\n"],
  [false, "a new type: ignore", "a.py", "f(1)\n", "f(1)  # type: ignore\n"],
  [false, "a removed eslint-disable", "a.ts", "// eslint-disable-next-line\nf();\n", "f();\n"],
  [false, "a line after a directive", "a.ts", "// @ts-expect-error\nf();\n", "// @ts-expect-error\n\nf();\n"],
  [false, "a shebang", "a.py", "#!/usr/bin/python2\nf()\n", "#!/usr/bin/python3\nf()\n"],
  [false, "space that changes a macro", "a.c", "#define F(x) x\n", "#define F (x) x\n"],
  [false, "a file that does not parse", "a.ts", "f(; // One.\n", "f(; // Two.\n"],
  [false, "a file without a grammar", "a.yml", "# One.\na: 1\n", "# Two.\na: 1\n"],
  [false, "a new file", "a.py", null, "# Only a comment.\n"],
])("trivial is %s for %s", async (expected, _, path, before, after) => {
  expect(await ask(isTrivialEdit, path, before, after)).toBe(expected);
});

describe("limits", () => {
  test.each([
    ["huge", linesOf(60_000, (n) => `const v${n} = 1;`)],
    ["minified", "f(1);".repeat(5_000)],
    ["nested without end", `x = ${"[\n".repeat(5_000)}${"]\n".repeat(5_000)}`],
  ])("a file that is %s is not parsed, and the next one is", async (_, text) => {
    expect(await readSyntax("a.js", text.split("\n"))).toBeUndefined();
    expect((await readSyntax("b.js", ["function f() {}"])).definitions).toMatchObject([{ name: "f" }]);
  });

  test("a broken file gives the definitions that are sound", async () => {
    const { definitions } = await readSyntax("a.py", ["def good():", "    return '𝒳é'", "def bad(:", "  ]]"]);
    expect(definitions[0]).toMatchObject({ name: "good", start: 1, end: 2 });
  });
});
