import { expect, test } from "vitest";
import { toJson } from "../../src/base/escape.ts";

test("is indented and ends in a newline", () => {
  expect(toJson({ a: [1] })).toBe('{\n  "a": [\n    1\n  ]\n}\n');
});

test("parses to the same value, with nothing that a log or a terminal acts on", () => {
  const value = { "##[key]": "###[error]x\n::error::y \\##[z] \u001b[2J \u009b \u007f \u202e \u2028 é 😀" };
  const json = toJson(value);
  expect(JSON.parse(json)).toEqual(value);
  expect(json).not.toMatch(/##\[|^\s*::|(?!\n)\p{Cc}|[\u202e\u2028]/mu);
  expect(json).toContain("é 😀");
});
