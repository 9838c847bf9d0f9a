import { estimateTokenCount } from "tokenx";
import { describe, expect, test } from "vitest";
import { call, comment, done } from "../fakes/model.ts";
import { createChange } from "../support/repo.ts";
import { linesOf, reviewWith, rounds } from "../support/reviewing.ts";

const change = () =>
  createChange(
    {
      "src/a.ts": "export function half(n) {\n  return n / 2;\n}\n",
      "lib/far.ts": linesOf(50, (n) => `const far${n} = ${n};`),
    },
    { "src/a.ts": "export function half(n) {\n  return n / 0;\n}\n" },
  );
const DEFECT = { content: "Divides by zero.", existing_code: "return n / 0;", severity: "high", category: "bug" };
const turn = (...calls) => ({ calls });
const report = (comments) => call("code_comment", { comments });
const finish = call("task_done");

describe.each(["anthropic", "openai", "openai-responses"])("over %s", (protocol) => {
  const run = (script, options) => reviewWith(change(), script, { protocol, options });

  test("a comment and task_done in one turn make a verified finding", async () => {
    const { result, model } = await run(() => comment(DEFECT));
    expect(result.status).toBe("complete");
    expect(result.comments).toMatchObject([
      { path: "src/a.ts", start_line: 2, end_line: 2, verified: true, unit: "src/a.ts" },
    ]);
    expect(model.requests).toHaveLength(2);
    expect(result.summary.total_tokens).toBe(model.billed());
  });

  test("thinking goes back untouched, and calls need no ids", async () => {
    const read = { thinking: "Let me look.", calls: [call("file_read", { file_path: "lib/far.ts" })] };
    const { result, model } = await run(
      rounds(read, turn({ ...call("file_find", { query_name: "far" }), id: null }), done()),
    );
    expect(model.refused).toEqual([]);
    expect(result.status).toBe("complete");
  });

  test("calls that were cut off are not run, and the model is asked again", async () => {
    const cut = { ...comment({ ...DEFECT, content: "Half a thought" }), truncated: true };
    const { result, sent } = await run(rounds(cut, comment(DEFECT)));
    expect(sent("main")[1].last).toContain("cut off");
    expect(result.comments.map((finding) => finding.content)).toEqual(["Divides by zero."]);
  });

  test("a model that only talks is stopped after three rounds, and is not clean", async () => {
    const { result, model } = await run(() => ({ text: "Looks good to me." }));
    expect(result).toMatchObject({ status: "failed", reason: "model" });
    expect(model.requests).toHaveLength(3);
    expect(model.refused).toEqual([]);
  });

  test("a reply with only thinking is never clean, and is charged", async () => {
    const { result, model } = await run(() => ({ thinking: "Hmm." }));
    expect(result).toMatchObject({ status: "failed", reason: "model" });
    expect(result.summary.total_tokens).toBe(model.billed());
  });

  test("a reply without usage is charged at least what it cost", async () => {
    const { result, model } = await run(() => ({ ...done(), usage: null }));
    expect(result.summary.total_tokens).toBeGreaterThan(model.billed());
    expect(result.warnings).toMatchObject([{ type: "usage_unreported" }]);
  });
});

describe("comments as models really send them", () => {
  test.each([
    ["a JSON string", { comments: JSON.stringify([DEFECT]) }],
    ["a single object", { comments: DEFECT }],
    ["no wrapper", DEFECT],
    ["nulls for what is left out", { comments: [{ ...DEFECT, path: null, line_hint: null, suggestion_code: null }] }],
    ["a line hint as text", { comments: [{ ...DEFECT, line_hint: "2", path: "./src/a.ts" }] }],
  ])("%s", async (_, args) => {
    const { result } = await reviewWith(change(), () => turn(call("code_comment", args), finish));
    expect(result.comments).toMatchObject([{ path: "src/a.ts", start_line: 2, severity: "high" }]);
  });

  test.each([
    ["HIGH", "high"],
    ["blocker", "critical"],
    [" warning ", "medium"],
  ])("severity %j is %s", async (written, severity) => {
    const { result } = await reviewWith(change(), () => comment({ ...DEFECT, severity: written }));
    expect(result.comments).toMatchObject([{ severity }]);
  });

  test("an unknown severity is sent back, never made low", async () => {
    const { result, sent } = await reviewWith(
      change(),
      rounds(comment({ ...DEFECT, severity: "spicy" }), comment(DEFECT)),
    );
    expect(sent("main")[1].last).toContain("Missing or invalid: severity");
    expect(result.comments).toMatchObject([{ severity: "high" }]);
  });

  test.each([["{}"], ['{"comments": [{"content": "Div']])(
    "task_done does not count while %s is unrepaired",
    async (args) => {
      const { result } = await reviewWith(change(), rounds(turn(call("code_comment", args), finish), done()));
      expect(result).toMatchObject({ status: "failed", reason: "model" });
    },
  );

  test("a good comment does not mend a bad one of the same turn", async () => {
    const { result } = await reviewWith(change(), rounds(turn(report([{}]), report([DEFECT])), done()));
    expect(result).toMatchObject({ status: "failed", reason: "model", comments: [{ content: DEFECT.content }] });
  });

  test("mending one of two rejected comments does not lose the other in silence", async () => {
    const { result } = await reviewWith(
      change(),
      rounds(turn(report([{}, {}])), turn(report([DEFECT]), finish), done()),
    );
    expect(result).toMatchObject({ status: "failed", reason: "model", comments: [{ content: DEFECT.content }] });
  });

  test("a round that records one comment and rejects another is progress", async () => {
    const words = ["It overflows.", "The lock is never released.", "Users see each other's data.", "Nothing is saved."];
    const mixed = words.map((content) => turn(report([{ ...DEFECT, existing_code: "", content }, {}])));
    const { result } = await reviewWith(change(), rounds(...mixed, turn(report([]), finish)));
    expect([result.status, result.comments.length]).toEqual(["complete", 4]);
  });

  test("withdrawing a rejected comment is a warning", async () => {
    const { result } = await reviewWith(change(), rounds(turn(report([{}])), turn(report([]), finish)));
    expect(result).toMatchObject({ status: "complete", warnings: [{ type: "comment_withdrawn" }] });
  });
});

describe("endings", () => {
  test("a comment repeated for ever is one finding", async () => {
    const { result, sent } = await reviewWith(change(), () => turn(report([DEFECT])));
    expect(sent("main")).toHaveLength(4);
    expect(result).toMatchObject({ status: "failed", reason: "model", comments: [{ start_line: 2 }] });
  });

  test("the second look is not asked for when no round is left", async () => {
    const { result } = await reviewWith(change(), done, { options: { effort: "high", "max-rounds": 1 } });
    expect(result.status).toBe("complete");
  });

  test("a call repeated for ever is stopped", async () => {
    const { result, sent } = await reviewWith(change(), () => turn(call("code_search", { search_text: "far1" })));
    expect(sent("main")).toHaveLength(4);
    expect(result.reason).toBe("model");
  });

  test("the round limit is announced, and keeps the findings", async () => {
    const reading = ({ round }) =>
      turn(report([DEFECT]), call("file_read", { file_path: "lib/far.ts", start_line: round, end_line: round }));
    const { result, sent } = await reviewWith(change(), reading, { options: { "max-rounds": 5 } });
    expect(sent("main")).toHaveLength(5);
    expect(sent("main")[4].last).toContain("last round");
    expect(result.files).toMatchObject([{ outcome: "unfinished", reason: "model" }]);
    expect(result.comments).toHaveLength(1);
  });

  test("high effort looks again in the same conversation", async () => {
    const { result, sent } = await reviewWith(change(), rounds(done(), comment(DEFECT)), {
      options: { effort: "high" },
    });
    expect(sent("main")[1].last).toContain("once more");
    expect(result).toMatchObject({ status: "complete", comments: [{ start_line: 2 }] });
  });
});

test("the instructions and the six tools take at most 1,500 tokens", async () => {
  const [{ system, tools, body }] = (await reviewWith(change(), done, { protocol: "openai" })).sent("main");
  expect(tools).toEqual(["file_read", "file_find", "file_read_diff", "code_search", "code_comment", "task_done"]);
  const fixed = system + JSON.stringify(body.tools);
  expect(Math.max(estimateTokenCount(fixed), Buffer.byteLength(fixed) / 4)).toBeLessThanOrEqual(1_500);
});
