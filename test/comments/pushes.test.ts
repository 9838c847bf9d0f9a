// A finding through the pushes of a request. The model is silent unless a push says what it reports.
import { randomBytes } from "node:crypto";
import { describe, expect, onTestFinished, test } from "vitest";
import { openGit } from "../../src/git/git.ts";
import { remapToHead } from "../../src/history/remap.ts";
import { readCommentState } from "../../src/hosts/comments/state.ts";
import { syncComments } from "../../src/hosts/comments/sync.ts";
import { gate } from "../../src/result/gate.ts";
import { memoryComments } from "../fakes/comment-service.ts";
import { call, comment, done } from "../fakes/model.ts";
import { createChange } from "../support/repo.ts";
import { keepAll, linesOf, reviewWith } from "../support/reviewing.ts";

const POLICY = { reviewId: "ocr", comments: "inline", failOn: "high", allowIncomplete: [] };
const QUERY = "return db.run(statement + order);";
const pay = (line = QUERY) => `function pay(order) {\n  audit(order);\n  ${line}\n}\n`;
const FIXED = pay("return db.run(statement, [order]);");
const OTHER = linesOf(12, (n) => `export const rate${n} = ${n};`);
const INJECTION = { path: "pay.js", existing_code: QUERY, content: "The order reaches SQL unescaped." };
const ON_FILE = { path: "pay.js", existing_code: "", content: "No connection is ever closed." };

async function openRequest(files, base = { "root.js": "start();\n" }) {
  const repo = createChange(base, files);
  const head = () => repo.git("rev-parse", "HEAD");
  const { service, comments, threads } = memoryComments(head);

  /** Commits `edits`, if any, and runs the request's job. */
  async function push(edits, reported = [], { options, policy, onDiff, verify = keepAll } = {}) {
    if (edits) repo.commit(edits);
    const git = await openGit(repo.dir, { env: process.env, signal: new AbortController().signal });
    onTestFinished(git.close);
    const commentState = await readCommentState(service, "ocr");
    const earlier = { ...commentState, findings: await remapToHead(git, commentState.findings, head(), "main") };
    const script = ({ task }) => {
      const own = reported.filter(({ path }) => task.includes(`<change path="${path}"`));
      return own.length > 0 ? comment(...own) : done();
    };
    const { result } = await reviewWith(repo, { main: script, verify }, { options, job: { earlier } });
    const session = { review: result, commit: head(), commentState, git, onDiff };
    await syncComments(service, { ...session, policy: { ...POLICY, ...policy } });
    return {
      code: gate(result, POLICY).exitCode,
      at: result.comments.map(({ path, start_line }) => `${path}:${start_line}`),
      ids: result.comments.map(({ id }) => id),
      threads: threads.map(({ comments: [{ body }] }) => /\*\*(Fixed|Withdrawn|Dismissed)/.exec(body)?.[1] ?? "open"),
      findings: result.comments,
    };
  }

  /** Squashes the branch with `edits`, and lets the old commits go. */
  function forcePush(edits) {
    repo.git("reset", "--quiet", "--soft", "main");
    repo.commit(edits, "Squashed");
    repo.git("reflog", "expire", "--expire=now", "--all");
    repo.git("gc", "--quiet", "--prune=now");
  }
  const dismiss = (id) => comments.push({ id, author: { name: "maintainer" }, body: `/ocr dismiss ${id} Safe.` });
  return { repo, push, forcePush, dismiss, comments };
}

describe("flagged code that moves is not fixed", () => {
  test.each([
    ["into another file", { "pay.js": OTHER, "lib/db.js": `// Queries.\n${pay()}` }, "lib/db.js:4"],
    ["into a file of the base", { "pay.js": null, "root.js": `start();\n${pay()}` }, "root.js:4"],
    ["beside a lookalike", { "pay.js": OTHER, "a.js": `${QUERY}\n`, "z.js": pay() }, "z.js:3"],
    ["into an excluded folder", { "pay.js": null, "skip/pay.js": pay() + OTHER }, "skip/pay.js:3"],
    ["into a file of prose", { "pay.js": OTHER, "notes.md": pay() }, "notes.md:3"],
    ["onto more lines", { "pay.js": pay("return db.run(\n    statement + order\n  );") + OTHER }, "pay.js:3"],
    ["beside a new comment", { "pay.js": pay(`${QUERY} // Checked.`) + OTHER }, "pay.js:3"],
  ])("%s", async (_, edits, at) => {
    const { push } = await openRequest({ "pay.js": pay() + OTHER });
    const { ids } = await push(undefined, [INJECTION]);
    const options = { exclude: "skip/" };
    expect(await push(edits, [], { options })).toMatchObject({ code: 1, ids, at: [at], threads: ["open"] });
  });

  test.each([
    ["on its line", INJECTION, "lib/billing.js:3"],
    ["with no line", ON_FILE, "lib/billing.js:0"],
  ])("a finding %s survives a rename whose old commit is gone", async (_, finding, at) => {
    const { push, forcePush } = await openRequest({ "pay.js": pay() });
    const { ids } = await push(undefined, [finding]);
    forcePush({ "pay.js": null, "lib/billing.js": pay() });
    expect(await push()).toMatchObject({ code: 1, ids, at: [at] });
  });
});

test("a new exclusion leaves a finding open, until its code is gone", async () => {
  const { push } = await openRequest({ "pay.js": pay() });
  const { ids } = await push(undefined, [INJECTION]);
  const options = { exclude: "pay.js" };
  expect(await push(undefined, [], { options })).toMatchObject({ code: 1, ids, threads: ["open"] });
  expect(await push({ "pay.js": FIXED }, [], { options })).toMatchObject({ code: 0, threads: ["Fixed"] });
});

test("code that the target branch has taken over is withdrawn, not fixed", async () => {
  const { repo, push } = await openRequest({ "pay.js": pay() });
  await push(undefined, [INJECTION]);
  repo.git("branch", "--force", "main", "HEAD");
  expect(await push({ "b.js": OTHER })).toMatchObject({ code: 0, threads: ["Withdrawn"] });
});

test("a fix is a fix, though the push adds the same commonplace line elsewhere", async () => {
  const { push } = await openRequest({ "pay.js": pay("return null;") });
  await push(undefined, [{ ...INJECTION, existing_code: "return null;" }]);
  const edits = { "pay.js": FIXED, "find.js": "function find() {\n  return null;\n}\n" };
  expect(await push(edits)).toMatchObject({ code: 0, threads: ["Fixed"] });
});

describe("a fixed finding", () => {
  async function fixed(policy) {
    const request = await openRequest({ "pay.js": pay() });
    const { ids } = await request.push(undefined, [INJECTION], { policy });
    expect(await request.push({ "pay.js": FIXED }, [], { policy })).toMatchObject({ code: 0, ids: [] });
    return { ...request, ids };
  }

  test.each([
    ["the fix is reverted", { "pay.js": pay() }, "pay.js:3"],
    ["its code is added again, among other edits", { "pay.js": `// Pay.\n${pay()}` }, "pay.js:4"],
    ["its code is added to another file", { "pay.js": null, "billing.js": pay() }, "billing.js:3"],
  ])("comes back when %s", async (_, edits, at) => {
    const { push, ids } = await fixed();
    expect(await push({ "b.js": OTHER })).toMatchObject({ code: 0, threads: ["Fixed"] });
    expect(await push(edits)).toMatchObject({ code: 1, ids, at: [at], threads: ["open"] });
  });

  test("comes back with no thread to remember it", async () => {
    const policy = { comments: "summary" };
    const { push, ids } = await fixed(policy);
    expect(await push({ "pay.js": pay() }, [], { policy })).toMatchObject({ code: 1, ids, threads: [] });
  });

  test("gets its own thread back when the model finds it after a rename", async () => {
    const { push, ids } = await fixed();
    await push({ "pay.js": null, "billing.js": FIXED });
    const again = await push({ "billing.js": pay() }, [{ ...INJECTION, path: "billing.js" }]);
    expect(again).toMatchObject({ code: 1, ids, threads: ["open"] });
  });
});

test("a finding that a fix in another file ended comes back when that fix is reverted", async () => {
  const { push } = await openRequest({ "pay.js": pay() });
  const { ids } = await push(undefined, [INJECTION]);
  const verify = () => ({ calls: [call("verdict", { verdicts: [{ id: "F1", keep: false, reason: "Checked." }] })] });
  await push({ "root.js": "validateOrders();\nstart();\n" }, [], { verify });
  expect(await push({ "b.js": OTHER })).toMatchObject({ code: 0, threads: ["Withdrawn"] });
  expect(await push({ "root.js": "start();\n" })).toMatchObject({ code: 1, ids, threads: ["open"] });
});

test("another defect on the same lines gets its own thread, and the first one stands", async () => {
  const { push } = await openRequest({ "pay.js": pay() });
  const { ids } = await push(undefined, [INJECTION]);
  const other = { ...INJECTION, content: "An undefined order makes the SQL statement fail." };
  const second = await push({ "b.js": OTHER }, [other]);
  expect(second.threads).toEqual(["open", "open"]);
  expect(second.findings.find(({ id }) => id === ids[0]).content).toBe(INJECTION.content);
});

describe("a finding with no line", () => {
  const UNRELATED = { ...ON_FILE, content: "Refunds skip the permission check." };

  test("outlives an edit elsewhere in its file, but not the file", async () => {
    const { push } = await openRequest({ "pay.js": pay() });
    const { ids } = await push(undefined, [ON_FILE]);
    expect(await push({ "pay.js": pay() + OTHER })).toMatchObject({ code: 1, ids });
    expect(await push({ "pay.js": null, "b.js": "b();\n" })).toMatchObject({ code: 0, ids: [] });
  });

  test("keeps its dismissal to itself, also once it is gone", async () => {
    const { push, dismiss } = await openRequest({ "pay.js": pay() });
    dismiss((await push(undefined, [ON_FILE])).ids[0]);
    expect((await push()).code).toBe(0);
    await push({ "pay.js": null, "b.js": OTHER });
    expect((await push({ "pay.js": pay() }, [UNRELATED])).code).toBe(1);
  });

  test("has an id that follows from its file's content, where nothing is remembered", async () => {
    const idOf = async (text, finding) => (await (await openRequest({ "pay.js": text })).push(null, [finding])).ids[0];
    const id = await idOf(pay(), ON_FILE);
    expect(await idOf(pay(), { ...ON_FILE, content: "The pool leaks." })).toBe(id);
    expect(await idOf(FIXED, UNRELATED)).not.toBe(id);
  });
});

describe.each([
  ["as Jupyter saves it", 1],
  ["that is minified", 0],
])("a finding in a notebook %s", (_, indent) => {
  function notebook(code, printed = []) {
    const cell = { cell_type: "code", outputs: [{ text: printed }], source: code.split(/(?<=\n)/) };
    return JSON.stringify({ cells: [cell] }, null, indent);
  }
  const placeIn = (path, file) => `${path}:${file.split("\n").findIndex((line) => line.includes(QUERY)) + 1}`;

  test("stays through new outputs, another edit and a move, until its code is mended", async () => {
    const { push } = await openRequest({ "a.ipynb": notebook(pay()) });
    const { ids } = await push(undefined, [{ ...INJECTION, path: "a.ipynb" }]);
    for (const [path, file, others] of [
      ["a.ipynb", notebook(pay(), ["1\n", "2\n"])],
      ["a.ipynb", notebook(pay() + OTHER)],
      ["b.ipynb", notebook(pay()), { "a.ipynb": notebook(OTHER) }],
    ]) {
      const open = { code: 1, ids, at: [placeIn(path, file)], threads: ["open"] };
      expect(await push({ [path]: file, ...others })).toMatchObject(open);
    }
    expect(await push({ "b.ipynb": notebook(FIXED) })).toMatchObject({ code: 0, threads: ["Fixed"] });
  });
});

test("the dismissal of a credential does not cover another in its place", async () => {
  const config = () => ({ "config.js": `const token = "ghp_${randomBytes(18).toString("hex")}";\n` });
  const { push, dismiss } = await openRequest(config());
  dismiss((await push()).ids[0]);
  expect((await push({ "b.js": OTHER })).code).toBe(0);
  expect((await push(config())).code).toBe(1);
});

test("a review of another range forgets no finding", async () => {
  const { push } = await openRequest({ "pay.js": pay(), "b.js": OTHER });
  const policy = { comments: "summary" };
  const { ids } = await push(undefined, [INJECTION], { policy });
  await push(undefined, [], { policy, onDiff: false, options: { path: "b.js" } });
  expect(await push(undefined, [], { policy })).toMatchObject({ code: 1, ids });
});

test("a finding on a deleted file stands until the file is restored", async () => {
  const file = 'resource "aws_db_instance" "main" {\n  deletion_protection = true\n}\n';
  const { push } = await openRequest({ "db.tf": null }, { "db.tf": file });
  const loss = { path: "db.tf", existing_code: 'resource "aws_db_instance" "main" {', content: "This drops all data." };
  const { ids } = await push(undefined, [loss]);
  expect(await push({ "b.js": OTHER })).toMatchObject({ code: 1, ids, at: ["db.tf:0"] });
  expect(await push({ "db.tf": file })).toMatchObject({ code: 0, ids: [] });
  expect(await push({ "db.tf": null })).toMatchObject({ code: 1, ids });
});
