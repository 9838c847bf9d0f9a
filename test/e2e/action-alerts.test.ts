// On a branch, alerts are all that remembers a finding.
import { expect, test } from "vitest";
import { checkOutPush } from "../fakes/github-runner.ts";
import { startDefectModel } from "../support/defects.ts";
import { openGitHubFor } from "../support/github-jobs.ts";
import { createRepo } from "../support/repo.ts";

test("with a silent model, an alert comes back with a revert and follows its code into an excluded file", async () => {
  const origin = createRepo();
  origin.commit({ "root.js": "start();\n" });
  const model = await startDefectModel();
  const github = await openGitHubFor(origin, model);
  async function push(files) {
    const before = origin.git("rev-parse", "HEAD");
    origin.commit(files);
    const { code } = await github.run(checkOutPush(origin, "main", before), { exclude: "skip/" });
    return [code, github.alerts.open("refs/heads/main")];
  }

  expect(await push({ "a.js": "high_a();\n" })).toEqual([1, ["a.js:1"]]);
  model.state.blind = true;
  expect(await push({ "a.js": "mended();\n" })).toEqual([0, []]);
  expect(await push({ "a.js": "high_a();\n" })).toEqual([1, ["a.js:1"]]);
  expect(github.alerts.all).toHaveLength(1);
  expect(await push({ "a.js": "other();\n", "skip/b.js": "first();\nhigh_a();\n" })).toEqual([0, ["skip/b.js:2"]]);
});
