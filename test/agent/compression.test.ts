import { describe, expect, test } from "vitest";
import { call, comment, done } from "../fakes/model.ts";
import { createChange } from "../support/repo.ts";
import { linesOf, reviewWith } from "../support/reviewing.ts";

const WINDOW = 32_000;
const PARTS = 48;
/** Each is about 2,200 tokens: together more than three windows. */
const library = Object.fromEntries(
  Array.from({ length: PARTS }, (_, part) => [
    `lib/p${part}.py`,
    linesOf(160, (n) => `value_${part}_${n} = "${"lorem ipsum ".repeat(3)}"`),
  ]),
);
const change = () => createChange({ ...library, "a.py": "x = 1\n" }, { "a.py": "x = 1 / 0\n" });

/** The one refusal from which a run learns that its model binds thinking to the history. */
const STALE_THINKING = [expect.stringContaining("bound to a different conversation")];

/** Reads the library, two parts a turn, then reports. */
function reader() {
  let next = 0;
  const read = () => call("file_read", { file_path: `lib/p${next++}.py` });
  return () =>
    next < PARTS
      ? { thinking: "On.", calls: [read(), read()] }
      : comment({ content: "Divides by zero.", existing_code: "x = 1 / 0" });
}

describe.each(["anthropic", "openai", "openai-responses"])("over %s", (protocol) => {
  test("an agent that reads three windows of code finishes, and no request is over the window", async () => {
    const setup = { protocol, options: { "context-window": WINDOW }, fake: { contextWindow: WINDOW } };
    const { result, model, sent } = await reviewWith(
      change(),
      { main: reader(), summary: () => ({ text: "Nothing in lib." }) },
      setup,
    );
    expect(model.refused).toEqual(protocol === "anthropic" ? STALE_THINKING : []);
    expect(result).toMatchObject({ status: "complete", comments: [{ start_line: 1 }], warnings: [] });
    const read = sent("main")
      .slice(1)
      .reduce((sum, request) => sum + Buffer.byteLength(request.last) / 4, 0);
    expect(read).toBeGreaterThan(3 * WINDOW);
    expect(sent("summary")[0].task).toMatch(/<turn>\n<call name="file_read">/);
    expect(sent("main").at(-1).task).toMatch(/\+1\|x = 1 \/ 0[\s\S]*Nothing in lib\./);
  });

  test("a window smaller than configured is learnt from the provider", async () => {
    const { result } = await reviewWith(change(), reader(), { protocol, fake: { contextWindow: WINDOW } });
    expect(result).toMatchObject({ status: "complete", warnings: [{ type: "context_window" }] });
  });
});

test("the loop goes on while a summary is written, and waits for it only when it must", async () => {
  const order = [];
  const main = reader();
  const scripts = {
    main(request) {
      order.push("main");
      return main(request);
    },
    async summary() {
      order.push("asked");
      await new Promise((resolve) => setTimeout(resolve, 300));
      order.push("summarised");
      return { text: "Notes." };
    },
  };
  const { result, model } = await reviewWith(change(), scripts, {
    options: { "context-window": 64_000 },
    fake: { contextWindow: 64_000 },
  });
  expect(order.join(" ")).toMatch(/asked (main )+summarised/);
  expect(model.refused).toEqual(STALE_THINKING);
  expect(result.status).toBe("complete");
});

test("a failed summary is a warning", async () => {
  const scripts = { main: reader(), summary: () => ({ status: 400, body: { error: { message: "No." } } }) };
  const { result } = await reviewWith(change(), scripts, {
    options: { "context-window": WINDOW },
    fake: { contextWindow: WINDOW },
  });
  expect(result).toMatchObject({ status: "complete", warnings: [{ type: "summary_failed" }] });
});

describe("windows", () => {
  const functions = (count) =>
    linesOf(count / 4, (n) => `def step_${n}(value):\n    total = value + ${n}\n    return total * ${n}\n`);
  const big = (count) => createChange({}, { "big.py": functions(count) });
  const addedLines = (requests) =>
    requests.flatMap(({ task }) => [...task.matchAll(/^\+(\d+)\|/gm)].map(([, line]) => Number(line)));

  test("a 20,000-line new file is reviewed to its last line, cut between functions", async () => {
    const last = { content: "Overflows.", existing_code: "return total * 5000" };
    const script = ({ task }) => (task.includes(last.existing_code) ? comment(last) : done());
    const { result, sent, model } = await reviewWith(big(20_000), script, { fake: { contextWindow: 200_000 } });
    expect(model.refused).toEqual([]);
    expect(result).toMatchObject({ status: "complete", comments: [{ start_line: 19_999 }] });
    expect(addedLines(sent("main")).sort((a, b) => a - b)).toEqual(
      Array.from({ length: 20_000 }, (_, index) => index + 1),
    );
    expect(sent("main").length).toBeGreaterThan(1);
    for (const { task, inputTokens } of sent("main")) {
      expect(task).toMatch(/<change [^\n]*>\n\+\d+\|def step_/);
      expect(inputTokens).toBeLessThan(80_000);
    }
  });

  test("one failed window leaves the file unfinished", async () => {
    const script = ({ task }) => (/^\+1000\|/m.test(task) ? { text: "No." } : done());
    const { result } = await reviewWith(big(2_000), script, { options: { "context-window": WINDOW } });
    expect(result.files).toMatchObject([{ outcome: "unfinished", reason: "model" }]);
  });

  test("a diff too large for the window that the provider names is cut again", async () => {
    const { result, sent } = await reviewWith(big(6_000), done, {
      options: { effort: "low" },
      fake: { contextWindow: WINDOW },
    });
    expect(result.status).toBe("complete");
    expect(new Set(addedLines(sent("main").filter(({ inputTokens }) => inputTokens < WINDOW / 2))).size).toBe(6_000);
  });

  test("one line larger than the context is unfinished input", async () => {
    const repo = createChange({}, { "a.js": `const a = "${"x y ".repeat(50_000)}";\n` });
    const { result, model } = await reviewWith(repo, done, { options: { "context-window": WINDOW } });
    expect(result).toMatchObject({ status: "failed", reason: "input" });
    expect(model.requests).toEqual([]);
  });
});
