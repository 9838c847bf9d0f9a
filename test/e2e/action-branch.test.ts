import { expect, test } from "vitest";
import { checkOut, checkOutPush } from "../fakes/github-runner.ts";
import { startDefectModel } from "../support/defects.ts";
import { openGitHubFor } from "../support/github-jobs.ts";
import { createRepo } from "../support/repo.ts";

const NO_COMMIT = "0".repeat(40);
const pathsIn = ({ result }) => result.files.map(({ path }) => path);

/** A repository whose last push to `main` brought a high finding, which is now an alert. */
async function analysedMain(options) {
  const origin = createRepo();
  const root = origin.commit({ "root.js": "start();\n" });
  const first = origin.commit({ "a.js": "high_a();\n" });
  const model = await startDefectModel();
  const github = await openGitHubFor(origin, model, options);
  const push = (before, after, branch = "main") => github.run(checkOutPush(origin, branch, before, after));
  const open = (branch = "main") => github.alerts.open(`refs/heads/${branch}`);
  expect([(await push(root)).code, open()]).toEqual([1, ["a.js:1"]]);
  return { origin, root, first, model, github, push, open };
}

test("a push covers cancelled runs and carries alerts; a late or repeated run changes nothing", async () => {
  const { origin, root, model, github, push, open } = await analysedMain();
  model.state.blind = true;
  expect([(await push(root)).code, open()]).toEqual([1, ["a.js:1"]]);

  model.state.blind = false;
  const before = origin.git("rev-parse", "HEAD");
  const cancelled = origin.commit({ "b.js": "medium_b();\n" });
  origin.commit({ "a.js": "moved();\nhigh_a();\n" });
  const next = await push(cancelled);
  expect([next.code, pathsIn(next), open()]).toEqual([0, ["a.js", "b.js"], ["a.js:2", "b.js:1"]]);

  expect((await push(before, cancelled)).log).toContain("a newer commit has been analysed");
  expect([open(), github.alerts.all.length]).toEqual([["a.js:2", "b.js:1"], 2]);
});

test("a push's job fails again when it is repeated after a later push", async () => {
  const { origin, root, first, push } = await analysedMain();
  origin.commit({ "b.js": "fine();\n" });
  expect([(await push(first)).code, (await push(root, first)).code]).toEqual([0, 1]);
});

test("each push goes back to what partial reviews left, until one finishes it", async () => {
  const { origin, model, push, open } = await analysedMain();
  async function pushed(files) {
    const before = origin.git("rev-parse", "HEAD");
    origin.commit(files);
    const job = await push(before);
    return [job.code, pathsIn(job)];
  }
  model.state.refuses = "+1|medium_b";
  expect(await pushed({ "b.js": "medium_b();\n", "c.js": "c();\n" })).toEqual([3, ["b.js", "c.js"]]);
  model.state.refuses = "+1|medium_d";
  expect(await pushed({ "d.js": "medium_d();\n" })).toEqual([3, ["b.js", "c.js", "d.js"]]);
  expect(open()).toEqual(["a.js:1", "b.js:1"]);
  expect(await pushed({ "e.js": "e();\n" })).toEqual([3, ["b.js", "c.js", "d.js", "e.js"]]);
  model.state.refuses = undefined;
  expect(await pushed({ "f.js": "f();\n" })).toEqual([0, ["b.js", "c.js", "d.js", "e.js", "f.js"]]);
  expect(open()).toEqual(["a.js:1", "b.js:1", "d.js:1"]);
  expect(await pushed({ "g.js": "g();\n" })).toEqual([0, ["g.js"]]);
});

test("an analysis that cannot be read, or a failed review, uploads nothing", async () => {
  let broken = false;
  const intercept = ({ path }) => (broken && /analyses\/\d/.test(path) ? { status: 422, body: {} } : undefined);
  const { origin, first, model, github, push } = await analysedMain({ intercept });
  origin.commit({ "b.js": "medium_b();\n" });
  broken = true;
  expect((await push(first)).warnings).toEqual([expect.stringContaining("nothing is uploaded")]);
  broken = false;
  model.state.refuses = "medium_b";
  expect([(await push(first)).code, github.uploads.length]).toEqual([3, 1]);
});

test("a force push back to an old commit replaces the newer analysis", async () => {
  const { origin, root, first, push, open } = await analysedMain();
  origin.git("reset", "--quiet", "--hard", root);
  expect([(await push(first)).code, open()]).toEqual([0, []]);
});

test("a scan replaces the alerts of the files that it finished, and carries the rest", async () => {
  const { origin, first, model, github, push, open } = await analysedMain();
  origin.commit({ "b.js": "medium_b();\n" });
  await push(first);
  Object.assign(model.state, { blind: true, refuses: "medium_b();" });
  const scan = await github.run(checkOut(origin, "schedule", "refs/heads/main"), { batch: "none" });
  expect([scan.outputs.status, open()]).toEqual(["partial", ["b.js:1"]]);
});

test("a branch is created, rebased, run by hand and deleted", async () => {
  const origin = createRepo();
  const root = origin.commit({ "root.js": "start();\n" });
  const github = await openGitHubFor(origin, await startDefectModel());
  origin.git("checkout", "--quiet", "-b", "topic");
  origin.commit({ "a.js": "medium_a();\n" });
  const old = origin.commit({ "b.js": "fine();\n" });
  expect(pathsIn(await github.run(checkOutPush(origin, "topic", NO_COMMIT)))).toEqual(["a.js", "b.js"]);

  origin.git("checkout", "--quiet", "main");
  origin.commit({ "main.js": "high_main();\n" });
  origin.git("rebase", "--quiet", "main", "topic");
  expect(pathsIn(await github.run(checkOutPush(origin, "topic", old)))).toEqual(["a.js", "b.js"]);
  expect(github.alerts.open("refs/heads/topic")).toEqual(["a.js:1"]);

  expect(pathsIn(await github.run(checkOut(origin, "workflow_dispatch", "refs/heads/main")))).toEqual(["main.js"]);

  const deletion = checkOut(origin, "push", "refs/heads/main", { before: root, after: NO_COMMIT, deleted: true });
  expect(await github.run(deletion)).toMatchObject({ code: 0, outputs: { reason: "nothing-to-review" } });
  expect(github.uploads).toHaveLength(3);
});
