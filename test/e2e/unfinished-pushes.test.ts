import { expect, test } from "vitest";
import { checkOut, checkOutPush } from "../fakes/github-runner.ts";
import { branchPipeline } from "../fakes/gitlab-runner.ts";
import { setUp, startReview } from "../gitlab/job.ts";
import { startDefectModel } from "../support/defects.ts";
import { openGitHubFor } from "../support/github-jobs.ts";
import { createRepo, tempDir } from "../support/repo.ts";

const outcomesOf = ({ files }) => files.map(({ path, outcome }) => `${path} ${outcome}`).join(", ");

/** Each gives `commit(files)`, which returns the commit before, and `review(before)`, which returns the result. */
async function onGitHub(model, options, inputs) {
  const origin = createRepo();
  origin.commit({ "root.js": "start();\n" });
  const github = await openGitHubFor(origin, model, options);
  return {
    commit(files) {
      const before = origin.git("rev-parse", "HEAD");
      origin.commit(files);
      return before;
    },
    review: async (before) => (await github.run(checkOutPush(origin, "main", before), inputs)).result,
    scan: async () => (await github.run(checkOut(origin, "schedule", "refs/heads/main"), { batch: "none" })).result,
  };
}

async function onGitLab(model) {
  const { gitlab, request } = await setUp();
  const inputs = { "cache-dir": tempDir(), grouping: "none" };
  return {
    commit(files) {
      const before = request.project.git("rev-parse", "feature");
      request.push(files);
      return before;
    },
    async review(before) {
      const pipeline = branchPipeline(gitlab, request, "feature", before);
      const { ended } = startReview(pipeline, model, { inputs, env: { CI_DEFAULT_BRANCH: "feature" } });
      return (await ended).read("result.json");
    },
  };
}

test.each([
  ["GitHub without code scanning", (model) => onGitHub(model, { cache: true }, { "upload-sarif": "false" })],
  ["GitLab", onGitLab],
])("%s goes back to what failed, partial and cancelled runs left", { timeout: 120_000 }, async (_, open) => {
  const model = await startDefectModel();
  const { commit, review } = await open(model);
  const push = async (files) => outcomesOf(await review(commit(files)));

  model.state.refuses = "+1|medium_a";
  expect(await push({ "a.js": "medium_a();\n" })).toBe("a.js unfinished");
  expect(await push({ "b.js": "b();\n" })).toBe("a.js unfinished, b.js reviewed");
  model.state.refuses = undefined;
  const finished = await review(commit({ "c.js": "c();\n" }));
  expect([finished.status, finished.comments.map(({ path }) => path)]).toEqual(["complete", ["a.js"]]);

  commit({ "cancelled.js": "d();\n" });
  expect(await push({ "e.js": "e();\n" })).toBe("cancelled.js reviewed, e.js reviewed");
});

test("a partial scan does not make the next push forget", { timeout: 120_000 }, async () => {
  const model = await startDefectModel();
  const { commit, review, scan } = await onGitHub(model);
  model.state.refuses = "|medium_a();";
  expect((await review(commit({ "a.js": "medium_a();\n", "b.js": "b();\n" }))).status).toBe("partial");
  expect((await scan()).status).toBe("partial");
  model.state.refuses = undefined;
  expect(outcomesOf(await review(commit({ "c.js": "c();\n" })))).toBe("a.js reviewed, b.js reviewed, c.js reviewed");
});
