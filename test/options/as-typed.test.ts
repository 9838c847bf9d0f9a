// Settings as people really save and type them.
import { describe, expect, test } from "vitest";
import { parseJsonc } from "../../src/base/json.ts";
import { parseArgs } from "../../src/options/args.ts";
import { configSource } from "../../src/options/endpoint/sources.ts";

describe("JSON", () => {
  test.each([
    ["", "is empty"],
    ["```json\n{}\n```", "Remove the ``` lines"],
    ["{ “a”: 1 }", "straight double quotes"],
    ["{ 'a': 1 }", "straight double quotes"],
    ['{\n\u00a0\u00a0"a": 1 }', "line 2, column 1. An invisible character"],
    ["# ours\n{}", "Start a comment with //"],
    ['{ "a": "src\\api" }', "Write each \\ as \\\\"],
    ['{ "a": "C:\\users" }', "Write each \\ as \\\\"],
    ['{ "a": 1 "b\\\\c": 2 }', "comma expected at line 1, column 10. Correct it there."],
    ['{ "a": [1], "b": {},\n"a": [2] }', "repeats a key at line 2, column 1"],
  ])("%j is refused with its cause", (text, cause) => {
    expect(() => parseJsonc(text, "rule.json")).toThrow(cause);
  });

  test("may use one key in several objects", () => {
    expect(parseJsonc('{ "b": { "a": 1 }, "a": [{ "a": 2 }] }', "x")).toEqual({ b: { a: 1 }, a: [{ a: 2 }] });
  });
});

describe("config.json", () => {
  const LLM = { url: "https://g.test/v1", auth_token: "k", model: "m" };
  const SOURCE = { url: LLM.url, token: "k", model: "m" };

  function read(json) {
    const warnings = [];
    return { ...configSource(JSON.stringify(json), "config.json", (message) => warnings.push(message)), warnings };
  }

  test.each([
    { LLM: { URL: LLM.url, authToken: "k", " Model": "m" } },
    { llm: { url: LLM.url, "api-key": "k", model: "m" } },
    { Provider: "My Gateway", customProviders: { "my-gateway": LLM } },
    { llm: LLM, language: "English", telemetry: { enabled: false }, mcp_servers: {} },
  ])("%j is read like a clean one", (json) => {
    expect(read(json)).toMatchObject({ ...SOURCE, warnings: [] });
  });

  test.each([
    [{ lmm: LLM }, 'config.json: the key "lmm" is unknown and ignored. Did you mean "llm"?'],
    [{ llm: { ulr: LLM.url } }, 'llm in config.json: the key "ulr" is unknown and ignored. Did you mean "url"?'],
    [{ llm: { timeout: 9 } }, 'Did you mean "timeout_sec"?'],
    [{ provider: "openai", providers: { openai: { api_kye: "k" } } }, 'Did you mean "api_key"?'],
    [{ auth_token: "k" }, 'the key "auth_token" is ignored there. Put it inside "llm".'],
  ])("%j gets a warning", (json, warning) => {
    expect(read(json).warnings).toEqual([expect.stringContaining(warning)]);
  });

  test("a header is never sent as the word null, or as an object's name", () => {
    expect(read({ llm: { extra_headers: { A: null, "B ": " 1" } } }).extraHeaders).toEqual({ B: "1" });
    expect(() => read({ llm: { extra_headers: { A: {} } } })).toThrow("Give each header a text");
  });
});

test.each([
  ["OCR_LLM_MODEL", '"gpt-x"', { llmModel: "gpt-x" }],
  ["OCR_RULE", "'my rules.json'", { rule: "my rules.json" }],
  ["OCR_LLM_EXTRA_BODY", `'{"a": 1}'`, { llmExtraBody: { a: 1 } }],
  ["OCR_BACKGROUND", '"Save" becomes "Keep"', { background: '"Save" becomes "Keep"' }],
])("%s=%s is read as a shell would pass it", (name, value, args) => {
  expect(parseArgs("cli", () => undefined, { [name]: value })).toMatchObject(args);
});
