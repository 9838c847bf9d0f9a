import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { call, done } from "../fakes/model.ts";
import { createChange } from "../support/repo.ts";
import { linesOf, reviewWith, rounds } from "../support/reviewing.ts";

const change = () =>
  createChange(
    {
      "app/main.py": "print(1)\n",
      "lib/long.py": linesOf(900, (n) => `row_${n} = ${n}`),
      "lib/shapes.py":
        "import math\n\n\ndef area(r):\n    squared = r * r\n    return math.pi * squared\n\n\ndef other():\n    pass\n",
      "package-lock.json": "{}\n",
    },
    { "app/main.py": "print(2)\n", "package-lock.json": '{"a": 1}\n' },
  );

/** What the model is told after each turn of calls. */
async function answers(repo, ...turns) {
  const { sent } = await reviewWith(repo, rounds(...turns.map((calls) => ({ calls: [calls].flat() })), done()));
  return sent("main")
    .slice(1)
    .map((request) => request.last);
}

test("file_read gives numbered lines of the head commit, not of the work tree", async () => {
  const repo = change();
  repo.write({ "lib/long.py": "tampered\n" });
  const [answer] = await answers(repo, call("file_read", { file_path: "lib/long.py", start_line: 3, end_line: "4" }));
  expect(answer).toBe("3|row_3 = 3\n4|row_4 = 4\n(up to line 4 of 900)");
});

test("no line is sent twice", async () => {
  const read = (start_line, end_line) => call("file_read", { file_path: "lib/long.py", start_line, end_line });
  const [, second, third] = await answers(
    change(),
    read(2, 3),
    read(1, 4),
    call("file_read", { file_path: "app/main.py" }),
  );
  expect(second).toBe("1|row_1 = 1\n…\n4|row_4 = 4\n(up to line 4 of 900)");
  expect(third).toBe("Lines 1-1 of 1 are shown above.");
});

test("nothing outside the commit's files opens", async () => {
  const repo = change();
  symlinkSync("/etc/hostname", join(repo.dir, "link.py"));
  repo.commit();
  repo.write({ "untracked.py": "x = 1\n" });
  const paths = ["../outside", "/etc/hostname", ".git/config", "link.py", "untracked.py"];
  const [answer] = await answers(
    repo,
    paths.map((file_path) => call("file_read", { file_path })),
  );
  expect(answer.match(/No readable file/g)).toHaveLength(paths.length);
});

test("a wrong path is answered with the likely one", async () => {
  const [answer] = await answers(change(), call("file_read", { file_path: "src/shapes.py" }));
  expect(answer).toContain("Similar: lib/shapes.py");
});

test("code_search shows a definition with its body", async () => {
  const [answer] = await answers(change(), call("code_search", { search_text: "def area" }));
  expect(answer).toBe(
    '<code path="lib/shapes.py">\n4|def area(r):\n5|    squared = r * r\n6|    return math.pi * squared\n</code>',
  );
});

test("code_search shows a hit with its surroundings, and bounds many hits", async () => {
  const [few, many] = await answers(
    change(),
    call("code_search", { search_text: "ROW_50 ", ignore_case: true, file_patterns: "lib" }),
    call("code_search", { search_text: "row_[1-8]\\d0 ", regex: true }),
  );
  expect(few).toMatch(/49\|row_49 = 49\n50\|row_50 = 50\n51\|row_51/);
  expect(many.length).toBeLessThan(7_000);
});

test("a broken pattern is an error for the model, not for the review", async () => {
  const { result } = await reviewWith(
    change(),
    rounds({ calls: [call("code_search", { search_text: "(", regex: true })] }, done()),
  );
  expect(result.status).toBe("complete");
});

test("file_find and file_read_diff reach the rest of the change", async () => {
  const [answer] = await answers(change(), [
    call("file_find", { query_name: "lib/*.py" }),
    call("file_read_diff", { path_array: ["package-lock.json", "lib/long.py", "app/main.py"] }),
  ]);
  expect(answer).toContain("lib/long.py\nlib/shapes.py");
  expect(answer).toContain('-|{}\n+1|{"a": 1}');
  expect(answer).toContain("lib/long.py did not change.");
  expect(answer).toContain("The diff of app/main.py is shown above.");
});

test("code_search tells a search that finds nothing from one that has no file to look in", async () => {
  const search = (file_patterns) => call("code_search", { search_text: "absent", file_patterns });
  const told = await answers(change(), search(["lib"]), search(["generated/types.ts"]));
  expect(told).toEqual(["No match.", "No readable file matches file_patterns."]);
});

test("file_read_diff names the files that it has no room for", async () => {
  const lock = linesOf(3_000, (n) => `"package-${n}": "1.0.${n}",`);
  const repo = createChange({}, { "a.py": "print(1)\n", "a/yarn.lock": lock, "b/yarn.lock": lock });
  const [answer] = await answers(repo, call("file_read_diff", { path_array: ["a/yarn.lock", "b/yarn.lock"] }));
  expect(answer).toMatch(/^No room in this turn for: b\/yarn.lock\n\n<change path="a\/yarn.lock"/);
});

test("a line that a search has cut can still be read", async () => {
  const line = `${"a".repeat(400)} needle ${"b".repeat(200)}`;
  const repo = createChange({ "long.py": `${line}\n` }, { "a.py": "print(1)\n" });
  const told = await answers(
    repo,
    call("code_search", { search_text: "needle" }),
    call("file_read", { file_path: "long.py" }),
  );
  expect(told[1]).toContain(`1|${"a".repeat(400)} needle`);
});
