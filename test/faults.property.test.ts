// The pool's own property test fakes the model's port. Here the faults come over HTTP, into a whole review.
import fc from "fast-check";
import { expect, test } from "vitest";
import { PROTOCOLS } from "../src/model/endpoint.ts";
import { gate } from "../src/result/gate.ts";
import { call, comment, done } from "./fakes/model.ts";
import { createChange } from "./support/repo.ts";
import { reviewWith, smallFiles } from "./support/reviewing.ts";

const refusal = (status, message) => ({ status, body: { error: { message } }, headers: { "retry-after": "0" } });
const FINISHING = [done(), comment({ content: "It is wrong.", existing_code: "export const" })];
const FAULTS = [
  ...[400, 401, 429, 500, 529].map((status) => refusal(status, "No.")),
  refusal(400, "prompt is too long"),
  ...["<html>", "{}", "null", '{"choices":[null],"content":[null],"output":[null]}'].map((body) => ({
    status: 200,
    body,
  })),
  { reset: true },
  { text: "Hm.", usage: null },
  { thinking: "Hm.", truncated: true },
  { calls: [call("code_comment", '{"comments":[{'), call("task_done")], truncated: true },
  { calls: [{ name: "no_such_tool", id: null }] },
];

test("any mix of provider faults leaves every file with an outcome, and only a finished one reviewed", async () => {
  const files = smallFiles(4);
  const repo = createChange({}, { ...files, "yarn.lock": "x\n" });
  const turn = fc.oneof(fc.constantFrom(...FINISHING), fc.constantFrom(...FAULTS));
  const runs = fc.sample(fc.tuple(fc.constantFrom(...PROTOCOLS), fc.array(turn, { minLength: 3 })), {
    seed: 5,
    numRuns: 24,
  });

  // Side by side, because retries wait in real time.
  const statuses = runs.map(async ([protocol, turns]) => {
    const finished = new Set();
    let served = 0;
    const next = () => turns[served++ % turns.length];
    const main = ({ task }) => {
      const answer = next();
      if (FINISHING.includes(answer)) finished.add(/<change path="(.+?)"/.exec(task)[1]);
      return answer;
    };
    const options = { grouping: "none", "agent-timeout": "8s" };
    const { result } = await reviewWith(repo, { main, verify: next, requote: next }, { protocol, options });

    const mix = JSON.stringify([protocol, turns]);
    const withOutcome = (outcome) => result.files.filter((file) => file.outcome === outcome);
    expect(
      result.files.map(({ path }) => path),
      mix,
    ).toEqual([...Object.keys(files), "yarn.lock"]);
    for (const { path } of withOutcome("reviewed")) expect(finished, mix).toContain(path);
    for (const { reason } of withOutcome("unfinished"))
      expect(reason, mix).toMatch(/^(provider|model|input|deadline)$/);
    expect(gate(result, { allowIncomplete: [] }).exitCode === 0, mix).toBe(withOutcome("reviewed").length === 4);
    return result.status;
  });
  expect(new Set(await Promise.all(statuses)).size).toBeGreaterThan(1);
});
