// The manual's JSON, inputs and variables, through the code that reads them. .ci/github lints the workflows as well.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parse, parseAllDocuments, visit } from "yaml";
import { parseJsonc } from "../../src/base/json.ts";
import { configSource } from "../../src/options/endpoint/sources.ts";
import { variableOf } from "../../src/options/option.ts";
import { OPTIONS } from "../../src/options/table.ts";
import { loadCases } from "../eval/cases.ts";
import { runCli } from "../support/product.ts";
import { createChange, tempDir, writeFiles } from "../support/repo.ts";
import { blocksOf, nodesOf, ROOT, read } from "./pages.ts";

const ACTION = parse(read("action.yml"));
const COMPONENT = parseAllDocuments(read("templates/review.yml"))[0].toJS().spec;

function checkValue(name, value) {
  if (name in OPTIONS && !/[$…]/.test(value)) {
    OPTIONS[name].kind.parse(String(value));
  }
}

test.each(blocksOf("json", "jsonc"))("$place is read without a warning", async ({ value }) => {
  const text = value.replaceAll("…", "value");
  const json = parseJsonc(text, "The example");
  if (Array.isArray(json)) {
    const dir = tempDir();
    writeFiles(dir, { "cases.json": text });
    expect(loadCases([join(dir, "cases.json")], { aside: true })).toMatchObject(json);
  } else if ("llm" in json || "provider" in json) {
    const { url, vendor } = configSource(text, "The example", expect.unreachable);
    expect(url ?? vendor).toBeDefined();
  } else {
    const texts = (json.rules ?? []).filter(({ rule }) => /^\S+\.(md|txt)$/.test(rule)).map(({ rule }) => [rule, "A."]);
    const repo = createChange({ ".opencodereview/rule.json": text, ...Object.fromEntries(texts) }, {});
    expect(await runCli(["rules", "check", "a.js"], { cwd: repo.dir })).toMatchObject({ code: 0, stderr: "" });
  }
});

test.each(blocksOf("yaml", "yml"))("$place gives only real inputs, and reads only real outputs", ({ value }) => {
  for (const document of parseAllDocuments(value)) {
    expect(document.errors).toEqual([]);
    visit(document, {
      Map(_, node) {
        const { uses, with: given, id, component, inputs } = node.toJS(document);
        const known = uses?.startsWith("org/ocr-action@") ? ACTION : component?.includes("/review@") && COMPONENT;
        if (!known) return;
        for (const [name, text] of Object.entries(given ?? inputs ?? {})) {
          expect(Object.keys(known.inputs)).toContain(name);
          checkValue(name, text);
        }
        for (const [, name] of value.matchAll(new RegExp(`steps\\.${id}\\.outputs\\.([\\w-]+)`, "g"))) {
          expect(Object.keys(ACTION.outputs)).toContain(name);
        }
      },
    });
  }
});

test("an option that a sentence sets takes that value", () => {
  const settings = nodesOf(["inlineCode"]).flatMap(({ value, place }) => {
    const [, name, text] = /^(?:--)?([a-z-]+):? (\S+)$/.exec(value) ?? [];
    return name in OPTIONS && !/^[A-Z]+$/.test(text) ? { name, text, place } : [];
  });
  expect(settings).not.toEqual([]);
  for (const { name, text, place } of settings) expect(() => checkValue(name, text), place).not.toThrow();
});

test("every OCR_ variable is one that is read", () => {
  const sources = readdirSync(join(ROOT, "src"), { recursive: true }).filter((path) => path.endsWith(".ts"));
  const code = [...sources.map((path) => `src/${path}`), "templates/review.yml"].map(read).join("");
  const known = [...Object.keys(OPTIONS).map(variableOf), ...code.match(/\bOCR_\w+/g)];
  const unknown = nodesOf(["code", "inlineCode"]).flatMap(({ value, place }) =>
    (value.match(/\bOCR_\w*[A-Z]\b/g) ?? []).filter((name) => !known.includes(name)).map((name) => `${place}: ${name}`),
  );
  expect(unknown).toEqual([]);
});
