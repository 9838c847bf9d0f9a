import { describe, expect, test } from "vitest";
import { call, done } from "../fakes/model.ts";
import { createChange } from "../support/repo.ts";
import { linesOf, reviewWith, rounds } from "../support/reviewing.ts";

async function relatedTo(before, after) {
  const { sent } = await reviewWith(createChange(before, after), done);
  return /<related>\n(.*)\n<\/related>/s.exec(sent("main")[0].task)?.[1] ?? "";
}

describe("related code", () => {
  const user = { "app.ts": 'import { save } from "./db.ts";\nsave(1);\n' };

  test("a definition comes with its comment, and without a licence header", async () => {
    const file = (comment) => ({ "db.ts": `${comment}\nexport function save(row) {\n  put(row);\n}\n` });
    const code = "2|export function save(row) {\n3|  put(row);\n4|}\n</code>";
    expect(await relatedTo(file("/** Saves. */"), user)).toBe(`<code path="db.ts">\n1|/** Saves. */\n${code}`);
    expect(await relatedTo(file("// Copyright the authors."), user)).toBe(`<code path="db.ts">\n${code}`);
  });

  test("a definition that is too long comes as its signature and its line range", async () => {
    const db = `export function save(\n  row,\n) {\n${linesOf(400, (n) => `  step(${n});`)}}\n`;
    expect(await relatedTo({ "db.ts": db }, user)).toBe(
      '<code path="db.ts" note="Lines 1-404 are one definition, of which only the signature is shown.">\n1|export function save(\n2|  row,\n3|) {\n</code>',
    );
  });

  test("a definition is masked", async () => {
    const token = `ghp_${Array.from({ length: 36 }, (_, n) => "aB3dE5gH7jK9"[(n * n + n) % 11]).join("")}`;
    const related = await relatedTo({ "db.ts": `export function save() {\n  login("${token}");\n}\n` }, user);
    expect(related).toContain('2|  login("[masked-secret]");');
  });

  test("circular exports end", async () => {
    expect(await relatedTo({ "db.ts": 'export * from "./b";\n', "b.ts": 'export * from "./db";\n' }, user)).toBe("");
  });

  test("a method of an interface is shown by its implementation", async () => {
    const before = {
      "IStore.cs": "interface IStore { void Save(); }\n",
      "Store.cs": "class Store : IStore\n{\n    public void Save() { BODY(); }\n}\n",
    };
    expect(await relatedTo(before, { "Page.cs": "class Page { void Show(IStore s) { s.Save(); } }\n" })).toContain(
      "BODY",
    );
  });

  test("a page's scripts share their functions, and modules do not", async () => {
    const after = { "js/page.js": "showToast(1);\n" };
    expect(await relatedTo({ "js/ui.js": "function showToast() { BODY(); }\n" }, after)).toContain("BODY");
    expect(await relatedTo({ "js/ui.js": "export function showToast() { BODY(); }\n" }, after)).toBe("");
  });

  const handler = (name, guard) =>
    `export function ${name}(session, orderId) {\n${guard}  const order = orders.fetch(orderId);\n  audit(session, order);\n}\n`;
  const guard = "  requireAdmin(session);\n";

  test("a new function comes with the unchanged one that is most like it", async () => {
    const before =
      handler("cancel", guard) +
      linesOf(150, (n) => `const limit_number_${n} = ${n};`) +
      linesOf(8, (n) => `function other${n}() {\n  return ${n};\n}`);
    const related = await relatedTo({ "a.ts": before }, { "a.ts": before + handler("refund", "") });
    expect(related).toContain("2|  requireAdmin(session);");
    expect(related).not.toContain("other1");
  });

  test("a new file comes with its like from a parallel folder, and not with an unlike one", async () => {
    const unlike = { "api/refund/colours.ts": "export const palette = [crimson, azure];\n" };
    const after = { "api/refund/route.ts": handler("refund", "") };
    const related = await relatedTo({ ...unlike, "api/cancel/route.ts": handler("cancel", guard) }, after);
    expect(related).toMatch(
      /^<code path="api\/cancel\/route.ts" note="An unchanged file.*\n1\|.*\n2\| {2}requireAdmin/,
    );
    expect(await relatedTo(unlike, after)).toBe("");
  });
});

describe("code_search", () => {
  async function search(files, ...queries) {
    const turns = queries.map((query) => ({ calls: [call("code_search", query)] }));
    const { sent } = await reviewWith(createChange(files, { "main.py": "print(2)\n" }), rounds(...turns, done()));
    return sent("main").at(-1).last;
  }

  test.each([
    { search_text: "needle(7)" },
    { search_text: "ne+dle\\(\\d", regex: true },
    { search_text: "(?i)NEEDLE", regex: true },
  ])("shows the match in a very long line: %j", async (query) => {
    const answer = await search({ "a.py": `x = [${"1, ".repeat(900)}needle(7), ${"2, ".repeat(900)}]\n` }, query);
    expect(answer).toMatch(/1\|….*1, needle\(7\), 2.*…/);
    expect(answer.length).toBeLessThan(400);
  });

  test("shows a matching line again that was shown before", async () => {
    const files = { "a.py": linesOf(40, (n) => `check(${n}0)`) };
    expect(await search(files, { search_text: "check(100)" }, { search_text: "check(150)" })).toContain(
      "15|check(150)",
    );
  });

  test("shows a long definition whole", async () => {
    const files = { "a.py": `def total(rows):\n${linesOf(120, (n) => `    step(${n})`)}\nother()\n` };
    expect(await search(files, { search_text: "total" })).toMatch(/1\|def total.*121\| {4}step\(120\)\n<\/code>/s);
  });
});
