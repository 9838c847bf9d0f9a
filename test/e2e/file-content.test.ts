// A notebook, a UTF-16 file and a Latin-1 file in one request, on both hosts.
import { expect, onTestFinished, test } from "vitest";
import { checkOutFeature } from "../fakes/github-runner.ts";
import { GITLAB_TOKEN } from "../fakes/gitlab-api.ts";
import { applySuggestion } from "../fakes/gitlab-diff.ts";
import { comment, startModel } from "../fakes/model.ts";
import { setUp } from "../gitlab/job.ts";
import { openGitHubFor } from "../support/github-jobs.ts";
import { createChange } from "../support/repo.ts";
import { phases } from "../support/reviewing.ts";

function notebook(source, printed) {
  const outputs = [{ name: "stdout", output_type: "stream", text: printed }];
  return `${JSON.stringify({ cells: [{ cell_type: "code", metadata: {}, outputs, source }], nbformat: 4 }, null, 1)}\n`;
}

const before = { "a.ipynb": notebook(["start()"], []) };
const after = {
  "a.ipynb": notebook(["start()\n", "run()"], ["one\n", "two\n"]),
  "b.ps1": Buffer.from("\uFEFFstart()\r\nrun()\r\n", "utf16le"),
  "c.py": Buffer.from("# caf\xe9\nrun()\n", "latin1"),
};
const line = after["a.ipynb"].split("\n").findIndex((text) => text.includes("run()")) + 1;
const script = () => comment({ content: "It needs a mode.", existing_code: "run()", suggestion_code: 'run("fast")' });

test("on GitHub, each finding is shown where the host can take it", async () => {
  const origin = createChange(before, after);
  const model = await startModel(phases(script));
  onTestFinished(model.close);
  const github = await openGitHubFor(origin, model);
  expect(await github.run(checkOutFeature(origin), { comments: "inline", "upload-sarif": "false" })).toMatchObject({
    code: 1,
    warnings: [],
  });

  const { threads, comments } = github.pull;
  expect(threads).toMatchObject([
    { path: "a.ipynb", line, comments: [{ body: expect.stringContaining('suggestion\n    "run(\\"fast\\")"\n') }] },
    { path: "c.py", line: 2, comments: [{ body: expect.not.stringContaining("suggestion") }] },
  ]);
  expect(comments[0].body).toContain("b.ps1#L2");
  expect(comments[0].body).toContain("Save it as UTF-8");
});

test("on GitLab, a notebook is still valid after its suggestion is applied", async () => {
  const { gitlab, run } = await setUp({ change: { before, after }, script });
  await run({ env: { OCR_GITLAB_TOKEN: GITLAB_TOKEN }, inputs: { grouping: "none" } });
  const notes = gitlab.threads().map(({ notes }) => notes[0]);
  expect(notes.map(({ position }) => [position.new_path, position.new_line])).toEqual([
    ["a.ipynb", line],
    ["c.py", 2],
  ]);
  expect(JSON.parse(applySuggestion(notes[0], after["a.ipynb"])).cells[0].source).toEqual(["start()\n", 'run("fast")']);
});
