import fc from "fast-check";
import { expect, test } from "vitest";
import { escapeJson, escapeLog, oneLine, printable } from "../../src/base/escape.ts";

const PIECES = [
  "::",
  ":",
  "#",
  "##[",
  "[",
  " ",
  "\u00a0",
  "\n",
  "\r",
  "\t",
  "\x1b",
  "\x85",
  "\x9b",
  "\u202e",
  "\u2028",
  "\\",
  "a",
];
const hostile = fc.array(fc.constantFrom(...PIECES), { maxLength: 12 }).map((pieces) => pieces.join(""));
const ACTIVE = /^\s*::|##\[|(?![\n\t])[\p{Cc}\u202e\u2028]/mu;

test("printable spells out what a terminal would act on, and keeps the rest", () => {
  expect(printable("\x1b[2J\u202eé\t日本\r\nx\ry")).toBe("\\u001b[2J\\u202eé\t日本\nx\\u000dy");
});

test("inertLog breaks both syntaxes of a workflow command, and leaves code alone", () => {
  expect(escapeLog("std::move\n  ::error::x\na ##[group]")).toBe("std::move\n  : :error::x\na ## [group]");
});

test("no text stays active in a log", () => {
  const check = (text) => {
    expect(escapeLog(text)).not.toMatch(ACTIVE);
    expect(oneLine(text)).not.toContain("\n");
    const json = escapeJson(JSON.stringify({ text }, null, 2));
    expect(json).not.toMatch(ACTIVE);
    expect(JSON.parse(json)).toEqual({ text });
  };
  fc.assert(fc.property(hostile, check), { seed: 1, numRuns: 2000 });
});
