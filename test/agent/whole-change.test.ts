import { describe, expect, test } from "vitest";
import { notice } from "../../src/context/prompts.ts";
import { gate } from "../../src/result/gate.ts";
import { call, comment, done } from "../fakes/model.ts";
import { createChange } from "../support/repo.ts";
import { linesOf, reviewApart, reviewWith, smallFiles } from "../support/reviewing.ts";

const README = { "README.md": "The limit is 10.\n" };
const STALE = {
  path: "README.md",
  content: "The code says 20.",
  existing_code: "The limit is 10.",
  severity: "medium",
};

describe("the look at the whole change", () => {
  test("sees every file and the changed docs, and can put a finding on a doc", async () => {
    const { result, sent } = await reviewApart(createChange({}, { ...smallFiles(2), ...README }), {
      main: done,
      whole: () => comment(STALE),
    });
    const [{ task }] = sent("whole");
    expect(task).toContain("README.md (added) +1 -0\nm0/f0.ts (added) +1 -0\nm1/f1.ts (added) +1 -0");
    expect(task).toContain("+1|The limit is 10.");
    expect(sent("main").map(({ task }) => task.includes("The limit is 10."))).toEqual([false, false]);
    expect(result).toMatchObject({
      status: "complete",
      comments: [{ path: "README.md", start_line: 1, verified: true }],
    });
  });

  test("is the agent's own when the change fits one unit", async () => {
    const { result, sent } = await reviewApart(createChange({}, { ...smallFiles(1), ...README }), () => comment(STALE));
    expect(sent("whole")).toEqual([]);
    expect(sent("main")[0].task).toContain("+1|The limit is 10.");
    expect(result.comments).toMatchObject([{ path: "README.md", start_line: 1 }]);
  });

  test("is not shown a doc that is excluded, or a credential in one", async () => {
    const key = `ghp_${"a1B2c3D4e".repeat(4)}`;
    const files = { ...smallFiles(2), "private.md": "Not for the model.\n", "setup.md": `Use ${key}\n` };
    const { model } = await reviewApart(createChange({}, files), done, { options: { exclude: "private.md" } });
    const sent = model.requests.map(({ text }) => text).join();
    expect(sent).toContain("Use [masked-secret]");
    expect(sent).not.toMatch(new RegExp(`Not for the model|${key}`));
  });

  test("outlines a file that has no grammar by the lines that open its blocks, and says where a doc is cut", async () => {
    const body = linesOf(900, (n) => `    step(${n})`);
    const files = { "App.swift": `func start() {\n${body}}\n`, "guide.md": linesOf(2_000, (n) => `Step ${n}.`) };
    const [{ task }] = (await reviewApart(createChange({}, { ...smallFiles(1), ...files }), done)).sent("whole");
    expect(task).toContain('<outline path="App.swift">\n+1|func start() {\n</outline>');
    expect(task).toContain(notice("document-cut"));
  });

  test("takes 300 files by name and outline, in a bounded request", async () => {
    const file = (n) => `export function handler${n}(order) {\n${linesOf(30, (k) => `  order.step(${k});`)}}\n`;
    const files = Object.fromEntries(Array.from({ length: 300 }, (_, n) => [`src/h${n}.js`, file(n)]));
    const [{ task, inputTokens }] = (await reviewWith(createChange({}, files), done)).sent("whole");
    expect(task.match(/^src\/h\d+\.js \(added\)/gm)).toHaveLength(300);
    expect(task.match(/^\+1\|export function handler\d+\(order\)/gm)).toHaveLength(300);
    expect(inputTokens).toBeLessThan(300 * 120);
  });

  test("leaves the review incomplete if it fails", async () => {
    const whole = () => ({ status: 400, body: { error: { message: "No." } } });
    const { result } = await reviewApart(createChange({}, smallFiles(2)), { main: done, whole });
    expect(result).toMatchObject({ status: "partial", reason: "provider", summary: { files_reviewed: 2 } });
    expect(result.message).toContain("not the change as a whole");
    expect(gate(result, { allowIncomplete: [] }).exitCode).toBe(3);
  });

  test("keeps its finding in an unchanged file open when the next push has no such look", async () => {
    const repo = createChange({ "user.ts": "use(value0);\n" }, smallFiles(2));
    const broken = { path: "user.ts", content: "It was not updated.", existing_code: "use(value0);" };
    const { comments } = (await reviewApart(repo, { main: done, whole: () => comment(broken) })).result;
    repo.commit({ "m1/f1.ts": null });
    const { result } = await reviewApart(repo, done, { job: { earlier: { findings: comments, dismissals: [] } } });
    expect(result.comments).toMatchObject([{ id: comments[0].id, earlier: "standing" }]);
  });

  test("is left out at effort low, and in a scan", async () => {
    const repo = createChange({}, smallFiles(2));
    expect((await reviewApart(repo, done, { options: { effort: "low" } })).sent("whole")).toEqual([]);
    expect(
      (await reviewApart(repo, done, { job: { target: { mode: "scan", commit: "HEAD" } } })).sent("whole"),
    ).toEqual([]);
  });
});

describe("a previous finding", () => {
  const after = (findings) => ({ job: { earlier: { findings, dismissals: [] } } });

  test("outside the change stands when only the first file of its unit is reverted", async () => {
    const before = { "a.js": "let a;\n", "b.js": "export function price(n) {}\n", "use.js": "price(order);\n" };
    const repo = createChange(before, { "a.js": "let a = 1;\n", "b.js": "export function price(n, currency) {}\n" });
    const found = () => comment({ path: "use.js", content: "No currency is passed.", existing_code: "price(order);" });
    const { comments } = (await reviewWith(repo, found)).result;

    repo.commit({ "a.js": before["a.js"] });
    const { result, sent } = await reviewWith(repo, done, after(comments));
    expect(result.comments).toMatchObject([{ id: comments[0].id, earlier: "standing" }]);
    expect(sent("verify")).toHaveLength(1);

    repo.commit({ "b.js": before["b.js"] });
    expect((await reviewWith(repo, done, after(comments))).result.comments).toEqual([]);
  });

  test("that is found again on edited lines is not fixed by being called a duplicate", async () => {
    const repo = createChange({}, { "a.js": "send(text);\n", "b.js": "query(text);\n" });
    const caller = { path: "a.js", content: "Raw input is passed on.", existing_code: "send(text);" };
    const callee = { path: "b.js", content: "It reaches SQL unescaped.", existing_code: "query(text);" };
    const [old] = (await reviewWith(repo, () => comment(callee))).result.comments;
    const verdicts = [
      { id: "F1", keep: true },
      { id: "F2", keep: false, duplicate_of: "F1" },
    ];
    const scripts = { main: () => comment(caller, callee), verify: () => ({ calls: [call("verdict", { verdicts })] }) };
    const { result } = await reviewWith(repo, scripts, after([{ ...old, changed: true }]));
    expect(result).toMatchObject({ comments: [{ id: old.id, earlier: "found" }], dropped: [{ path: "a.js" }] });
  });
});

describe("a trivial edit", () => {
  const before = { "lib/a.js": "// Adds.\nexport function add(a, b) {\n  return a + b;\n}\n" };
  const edited = (from, to) => ({ "lib/a.js": before["lib/a.js"].replace(from, to) });

  test("of white space costs nothing, and says why", async () => {
    const { result, model } = await reviewApart(createChange(before, edited("  return a + b", "\treturn a+b")), done);
    expect(model.requests).toEqual([]);
    expect(result.files).toMatchObject([
      { outcome: "excluded", reason: "no_content", detail: "Only white space changed" },
    ]);
  });

  test.each([
    ["ends a statement", before, edited("return a", "return\n  a")],
    ["is in a string", { "a.js": 'run("rm -r /tmp");\n' }, { "a.js": 'run("rm -r / tmp");\n' }],
    ["moves a line out of a block", { "a.py": "if a:\n    b()\n    c()\n" }, { "a.py": "if a:\n    b()\nc()\n" }],
    ["cuts a Python statement", { "a.py": "x = a + b\n" }, { "a.py": "x = a +\nb\n" }],
    ["indents a line that is in no block", { "a.py": "x = 1\ny = 2\n" }, { "a.py": "x = 1\n  y = 2\n" }],
    ["cuts a Kotlin sum", { "a.kt": "fun f() {\n val x = a - b\n}\n" }, { "a.kt": "fun f() {\n val x = a\n - b\n}\n" }],
    ["is printed before PHP's headers", { "a.php": "<?php\nf();\n" }, { "a.php": "\n<?php\nf();\n" }],
    ["is printed between PHP's tags", { "a.php": "<?= $a ?> <?= $b ?>\n" }, { "a.php": "<?= $a ?><?= $b ?>\n" }],
    ["ends a comment", { "a.py": "# wipe()\nx = 1\n" }, { "a.py": "#\rwipe()\nx = 1\n" }],
    ["is an invisible character", { "a.py": "x = 1\n" }, { "a.py": "x = \uFEFF1\n" }],
    ["is in a language that has no grammar", { "a.yml": "a:\n  b: 1\n" }, { "a.yml": "a:\nb: 1\n" }],
  ])("is not one where the white space %s", async (_, old, now) => {
    expect((await reviewApart(createChange(old, now), done)).result.files).toMatchObject([{ outcome: "reviewed" }]);
  });

  test("of spacing and blank lines costs nothing in Python and PHP either", async () => {
    const repo = createChange(
      { "a.py": "if a:\n    x=1\ny=2\n", "a.php": "<?php\nf( 1 );\n" },
      { "a.py": "if a:\n    x = 1\n\ny = 2\n", "a.php": "<?php\n\nf(1);\n" },
    );
    expect((await reviewApart(repo, done)).result.files.map(({ reason }) => reason)).toEqual([
      "no_content",
      "no_content",
    ]);
  });

  test("of comments is read by another file's agent", async () => {
    const { result, sent } = await reviewWith(
      createChange(before, { ...edited("Adds", "Sums"), ...smallFiles(16) }),
      done,
    );
    expect(sent("main")).toHaveLength(16);
    expect(sent("main").filter(({ task }) => task.includes("Sums"))).toHaveLength(1);
    expect(result.summary.files_reviewed).toBe(17);
  });
});
