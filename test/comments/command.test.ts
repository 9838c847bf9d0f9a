import { expect, test } from "vitest";
import { parseCommands } from "../../src/hosts/comments/state.ts";

test.each([
  "/ocr dismiss 1a2b3c4d It is safe.",
  "Thanks!\r\n\r\n  /OCR  Dismiss 1A2B3C4D: It is safe.\r\n",
  "/ocr\u00a0dismiss `1a2b3c4d` — It is safe.",
  "\ufeff/ocr dismiss <1a2b3c4d> It is safe.",
  "`/ocr dismiss 1a2b3c4d` It is safe.",
  "`/ocr dismiss 1a2b3c4d It is safe.`",
  "/ocr dismiss v1:1a2b3c4d000000000000000000000000 It is safe.",
  "> /ocr dismiss ffffffff Quoted.\n\n/ocr dismiss #1a2b3c4d\nIt is safe.",
])("reads %j", (body) => {
  expect(parseCommands(body)).toEqual([{ id: "1a2b3c4d", reason: "It is safe." }]);
});

test.each([
  "You could write /ocr dismiss 1a2b3c4d here.",
  "```\n/ocr dismiss 1a2b3c4d An example.\n```",
  "~~~text\n/ocr dismiss 1a2b3c4d Never closed.",
  "<!--\n/ocr dismiss 1a2b3c4d Hidden.\n-->",
  "/ocr dismissed 1a2b3c4d Another word.",
])("finds no command in %j", (body) => {
  expect(parseCommands(body)).toEqual([]);
});

test("one command is not the reason of another", () => {
  expect(parseCommands("/ocr dismiss 11111111\n/ocr dismiss No id.")).toEqual([
    { id: "11111111", reason: "" },
    { id: undefined, reason: "No id." },
  ]);
});
