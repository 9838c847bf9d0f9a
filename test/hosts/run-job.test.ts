// A third host, with only the required members of `Host`, gets the whole job from `runJob`.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { runJob } from "../../src/hosts/run-job.ts";
import { parseArgs } from "../../src/options/args.ts";
import { memoryComments } from "../fakes/comment-service.ts";
import { comment, startModel } from "../fakes/model.ts";
import { createChange, tempDir } from "../support/repo.ts";
import { phases } from "../support/reviewing.ts";

const LOOP = "for (let i = 0; i <= prices.length; i++) sum += prices[i];";
const cart = (body) => `export function total(prices) {\n  let sum = 0;\n  ${body}\n  return sum;\n}\n`;

async function setUp() {
  // The job's handlers would keep the test's process from being stopped.
  const handlers = vi.spyOn(process, "on").mockReturnValue(process);
  onTestFinished(() => handlers.mockRestore());
  const repo = createChange({ "cart.js": cart("") }, { "cart.js": cart(LOOP) });
  const model = await startModel(phases(() => comment({ content: "It reads past the end.", existing_code: LOOP })));
  onTestFinished(model.close);
  const head = () => repo.git("rev-parse", "HEAD");
  const { service, comments, threads } = memoryComments(head);
  const [outputDir, warnings] = [tempDir(), []];

  function run(context) {
    const env = { ...process.env, ...model.env() };
    const host = {
      context: {
        env,
        repository: "a/b",
        workspace: repo.dir,
        outputDir,
        pullRequest: { number: 1 },
        secrets: [],
        ...context,
      },
      wording: { host: "Gitea", pullRequest: "change", noModel: "Add a secret.", noCredentials: "it is a fork." },
      log: { info() {}, notice: (text) => warnings.push(text), warning: (text) => warnings.push(text) },
      findScope: async () => ({
        target: { mode: "range", from: repo.base, to: head() },
        trustedCommit: repo.base,
        changeNumber: 1,
        tip: { ref: "refs/pull/1/head", commit: head() },
      }),
      openComments: () => service,
    };
    return runJob(
      host,
      parseArgs("cli", (name) => ({ "fail-on": "high" })[name], host.context.env),
    );
  }
  return { repo, service, comments, threads, outputDir, warnings, run };
}

test("a finding gets a thread, keeps it when its code moves, and can be dismissed there", async () => {
  const { repo, comments, threads, outputDir, warnings, run } = await setUp();
  const first = await run();
  const [{ id }] = first.review.comments;
  expect([first.gate.exitCode, comments.length, threads.length]).toEqual([1, 1, 1]);
  expect(existsSync(join(outputDir, "manifest.json"))).toBe(true);

  repo.commit({ "cart.js": `// Totals.\n${cart(LOOP)}` });
  expect((await run()).review.comments).toMatchObject([{ id, start_line: 4 }]);
  expect([comments.length, threads.length]).toEqual([1, 1]);

  threads[0].comments.push({ id: "2", author: { name: "ann" }, ours: false, body: "/ocr dismiss It is padded." });
  expect((await run()).gate.exitCode).toBe(0);
  expect(threads).toMatchObject([{ resolved: true }]);
  expect(warnings).toEqual([]);
});

test("comments that cannot be read are not written, and the gate still applies", async () => {
  const { service, comments, warnings, run } = await setUp();
  vi.spyOn(service, "read").mockRejectedValueOnce(new Error("It is down."));
  const { review, gate } = await run();
  expect([gate.exitCode, review.comments_unread, comments]).toEqual([1, true, []]);
  expect(warnings).toEqual([expect.stringMatching(/^Could not read the change's comments.* It is down\.$/)]);
});

test("a missing model key is an error in the host's words, unless the job is restricted", async () => {
  const { warnings, run } = await setUp();
  await expect(run({ env: process.env })).rejects.toThrow("No model is configured. Add a secret.");
  expect((await run({ env: process.env, restricted: true })).review.reason).toBe("no-credentials");
  expect(warnings).toEqual(["This change was not reviewed: it is a fork."]);
});
