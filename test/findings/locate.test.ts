import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { locate } from "../../src/findings/locate.ts";
import { suggestionFor } from "../../src/findings/place.ts";

/** A file from its lines marked `+` added, `-` removed, ` ` context and `.` outside the hunk. */
function fileOf(...marked) {
  const kinds = { "+": "added", "-": "removed", " ": "context" };
  const lines = [];
  const hunk = { lines: [] };
  for (const line of marked) {
    if (line[0] in kinds) hunk.lines.push({ kind: kinds[line[0]], text: line.slice(1), newLine: lines.length + 1 });
    if (line[0] !== "-") lines.push(line.slice(1));
  }
  return { lines, hunks: [hunk] };
}

const file = fileOf(
  ".close();",
  ".",
  " if (ok) {",
  "-  check(user);",
  "+  open(a);",
  "+",
  "+  send(a, 1);",
  " }",
  ".- item",
  ".tail();",
);

test.each([
  ["other indentation and no blank line", "open(a);\n\tsend(a,  1);", [4, 6]],
  ["diff markers", "+  open(a);\n+\n+  send(a, 1);", [4, 6]],
  ["our gutter", "3|if (ok) {\n-|  check(user);\n+4|  open(a);", [3, 4]],
  ["line numbers", "4:   open(a);\n6:   send(a, 1);", [4, 6]],
  ["numbers and markers", "4 +  open(a);", [4, 4]],
  ["a fence and CRLF", "```js\r\nopen(a);\r\n```", [4, 4]],
  ["part of a line", "send(a", [6, 6]],
  ["a line outside the hunks", "tail();", [9, 9]],
  ["a line that starts with a minus", "- item", [8, 8]],
])("a quote with %s is located", (_, quote, [start, end]) => {
  expect(locate(quote, undefined, file)).toMatchObject({ start, end, removed: false });
});

test.each(["check(user);", "-|  check(user);", "-  check(user);"])(
  "removed code %j is at the nearest line that remains",
  (quote) => {
    expect(locate(quote, undefined, file)).toMatchObject({ start: 4, end: 4, removed: true, text: ["  check(user);"] });
  },
);

test.each(["invented();", "", "a"])("%j is nowhere", (quote) => {
  expect(locate(quote, 5, file)).toBeUndefined();
});

describe("equal lines", () => {
  const gap = Array(8).fill(" other();");
  const equal = fileOf(".free(p);", ...gap, " free(p);", ...gap, "+free(p);");

  test("the hint decides, then the changed line", () => {
    expect(locate("free(p);", 1, equal)).toMatchObject({ start: 1, occurrence: 0 });
    expect(locate("free(p);", 11, equal)).toMatchObject({ start: 10, occurrence: 1 });
    expect(locate("free(p);", undefined, equal)).toMatchObject({ start: 19, occurrence: 2 });
  });

  test("otherwise nothing is guessed", () => {
    const twins = fileOf("+free(p);", "+mid();", "+free(p);");
    expect(locate("free(p);", undefined, twins)).toBe("ambiguous");
    expect(locate("free(p);", 2, twins)).toBe("ambiguous");
  });
});

test("a located quote is where it says", () => {
  const line = fc.constantFrom("a();", "  a();", "b(1);", "", "}", "- x", "+ y", "12 | z", "return 1;");
  const property = fc.property(
    fc.array(line, { minLength: 1, maxLength: 30 }),
    fc.nat(),
    fc.nat(3),
    (lines, at, more) => {
      const start = (at % lines.length) + 1;
      const quote = lines.slice(start - 1, start + more);
      fc.pre(quote[0] !== "");
      const location = locate(quote.join("\n"), start, fileOf(...lines.map((text) => `+${text}`)));
      expect(location).toMatchObject({ start, text: lines.slice(start - 1, location.end) });
      expect(location.text.filter(Boolean)).toEqual(quote.filter(Boolean));
    },
  );
  fc.assert(property, { seed: 7, numRuns: 500 });
});

describe("a suggestion", () => {
  const source = fileOf("+    if ready:", "+        send(a, 1)", "+    key = '[masked-secret]'");
  const suggest = (existing_code, suggestion_code) =>
    suggestionFor({ existing_code, suggestion_code }, locate(existing_code, undefined, source));

  test.each([
    ["keeps its own indentation", "send(a, 1)", "        send(a, 2)", "        send(a, 2)"],
    [
      "gets lost indentation back",
      "if ready:\n    send(a, 1)",
      "if done:\n    send(a, 2)",
      "    if done:\n        send(a, 2)",
    ],
    [
      "gets it back on a trimmed first line",
      "if ready:\n        send(a, 1)",
      "if done:\n        send(a, 2)",
      "    if done:\n        send(a, 2)",
    ],
    ["for part of a line becomes the whole line", "a, 1", "a, 2", "        send(a, 2)"],
    ["loses its fence", "send(a, 1)", "```py\nsend(a, 2)\n```", "        send(a, 2)"],
    ["that changes nothing is left out", "send(a, 1)", "send(a, 1)", undefined],
    ["on a masked line is left out", "key = '[masked-secret]'", "key = load()", undefined],
  ])("%s", (_, quote, suggestion, expected) => {
    expect(suggest(quote, suggestion)).toBe(expected);
  });
});
