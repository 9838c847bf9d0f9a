import fc from "fast-check";
import { expect, test } from "vitest";
import { openSource } from "../../src/diff/source.ts";
import { linesOf, numbered, open, rangeOf } from "../git/open.ts";
import { createChange, createRepo } from "../support/repo.ts";

const LONG = "a".repeat(100_000);

test.each([
  ["markers in content", "-- note\nk\n", "k\n++i\n", ["- 1 1 -- note", "= 2 1 k", "+ 3 2 ++i"]],
  ["a one-line hunk", "a\n", "b\n", ["- 1 1 a", "+ 2 1 b"]],
  ["no final newline", "a\nb", "a\nb\nc", ["= 1 1 a", "- 2 2 b", "+ 3 2 b", "+ 3 3 c"]],
  ["CRLF", "a\r\nb\r\n", "a\r\nc\r\n", ["= 1 1 a", "- 2 2 b", "+ 3 2 c"]],
  ["a byte order mark", "\uFEFFa\n", "\uFEFFa\nb\n", ["= 1 1 a", "+ 2 2 b"]],
  ["other line breaks", "a\fb\n", "a\fb\nc\u2028diff --git\rd\n", ["= 1 1 a\fb", "+ 2 2 c\u2028diff --git\rd"]],
  ["a file that was empty", "", "a\n", ["+ 1 1 a"]],
  ["a file that is emptied", "a\nb\n", "", ["- 1 1 a", "- 2 1 b"]],
  ["Latin-1", "a\n", Buffer.from("caf\xe9\nb\n", "latin1"), ["- 1 1 a", "+ 2 1 caf\uFFFD", "+ 2 2 b"]],
  ["100,000 equal characters", `${LONG}\n`, `${LONG}a\n`, [`- 1 1 ${LONG}`, `+ 2 1 ${LONG}a`]],
])("numbers the lines with %s", async (_, before, after, lines) => {
  const { changes } = await rangeOf(createChange({ "a.ts": before }, { "a.ts": after }));
  expect(linesOf(changes[0])).toEqual(lines);
  expect(changes[0].insertions).toBe(lines.filter((line) => line.startsWith("+")).length);
  expect(changes[0].deletions).toBe(lines.filter((line) => line.startsWith("-")).length);
});

test("distant edits are separate hunks with three lines of context", async () => {
  const after = numbered(30).replace("line 5\n", "five\n").replace("line 25\n", "");
  const { changes } = await rangeOf(createChange({ "a.ts": numbered(30) }, { "a.ts": after }));
  expect(changes[0].hunks.map(({ lines }) => [lines[0].newLine, lines.at(-1).newLine])).toEqual([
    [2, 8],
    [22, 27],
  ]);
});

test("the hunks of random trees turn each old file into the new one, at the right numbers", async () => {
  const awkward = ["", " ", "++i", "-- x", "--- a/x", "+++ b/x", "@@ -1 +1 @@", "diff --git a/1 b/1", "\f", "é\u2028"];
  const line = fc.oneof(fc.constantFrom(...awkward, "\\ No newline at end of file"), fc.nat(50).map(String));
  const presence = fc.constantFrom("both", "both", "both", "both", "both", "both", "both", "old", "new");
  const file = fc.record({
    lines: fc.array(fc.tuple(line, presence), { maxLength: 60, size: "max" }),
    end: fc.constantFrom("\n", "\r\n"),
    open: fc.subarray(["old", "new"]),
    fate: fc.constantFrom("edit", "edit", "add", "delete", "move"),
  });
  const repo = createRepo();
  const git = await open(repo.dir);

  const commitSide = (files, side) => {
    repo.git("rm", "-rfq", "--ignore-unmatch", ".");
    const texts = {};
    for (const [index, { lines, end, open, fate }] of files.entries()) {
      if (fate === (side === "old" ? "add" : "delete")) continue;
      const kept = lines.filter(([, where]) => where === "both" || where === side).map(([text]) => text);
      const path = `${fate === "move" ? side : "x b"}/f${index}.ts`;
      repo.write({ [path]: kept.join(end) + (kept.length === 0 || (open.includes(side) && kept.at(-1)) ? "" : end) });
      texts[path] = kept;
    }
    return { commit: repo.commit(), texts };
  };

  await fc.assert(
    fc.asyncProperty(fc.array(file, { minLength: 5, maxLength: 15 }), async (files) => {
      const [before, after] = [commitSide(files, "old"), commitSide(files, "new")];
      const source = await openSource(git, { mode: "commit", commit: after.commit }, []);
      const rebuilt = { ...before.texts };
      for (const change of source.changes) {
        const old = before.texts[change.oldPath ?? change.path] ?? [];
        const lines = [];
        let next = 1;
        for (const { kind, text, oldLine, newLine } of change.hunks.flatMap((hunk) => hunk.lines)) {
          lines.push(...old.slice(next - 1, oldLine - 1));
          expect(newLine).toBe(lines.length + 1);
          if (kind !== "added") expect(text).toBe(old[oldLine - 1]);
          if (kind !== "removed") lines.push(text);
          next = kind === "added" ? oldLine : oldLine + 1;
        }
        delete rebuilt[change.oldPath ?? change.path];
        if (change.status !== "deleted") rebuilt[change.path] = [...lines, ...old.slice(next - 1)];
        expect(await source.head.read(change.path)).toEqual(after.texts[change.path]);
      }
      expect(rebuilt).toEqual(after.texts);
    }),
    { seed: 20_240_607, numRuns: 20 },
  );
});
