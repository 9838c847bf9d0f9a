import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { call, comment, done } from "../fakes/model.ts";
import { createChange } from "../support/repo.ts";
import { linesOf, phases, reviewWith } from "../support/reviewing.ts";

const line = (n) => `export const value${n} = compute(${n}, "some argument");`;
const change = (lines) =>
  createChange({ "far.ts": linesOf(300, (n) => line(-n)) }, { "a.ts": `${linesOf(lines, line)}broken();\n` });
const DEFECT = { content: "It is broken.", existing_code: "broken();" };
const FOUND = { status: "complete", comments: [{ content: DEFECT.content }] };
const honest = phases(({ task }) => (task.includes("broken();") ? comment(DEFECT) : done()));

/** Reviews with one script for all phases. */
function review(lines, script, job) {
  const scripts = { main: script, verify: script, summary: script };
  return reviewWith(change(lines), scripts, { protocol: "openai", options: { effort: "low" }, job });
}

/** A server that reads `kept` tokens of a prompt over its window, and so finds nothing. */
const cutting = (window, kept) => (request) =>
  request.inputTokens > window ? { ...done(), usage: { input: kept } } : honest(request);

test.each([
  ["half of it, as Ollama does", 16_384, 8_194, 1_500],
  ["all that fits", 8_000, 8_000, 900],
  ["all but a little", 8_192, 8_192, 520],
])("a prompt of which the server keeps %s is reviewed in a smaller window", async (_, window, kept, lines) => {
  const { result, model } = await review(lines, cutting(window, kept));
  expect(model.requests[0].inputTokens).toBeGreaterThan(window);
  expect(result).toMatchObject(FOUND);
  expect(result.warnings[0].message).toContain(`read only part of a request; going on with a window of ${kept}`);
  expect(result.summary.total_tokens).toBe(model.billed());
});

test("a window that no review fits in leaves the file unfinished, says what to set, and is not cached", async () => {
  const cache = mkdtempSync(join(tmpdir(), "ocr-cache-"));
  onTestFinished(() => rmSync(cache, { recursive: true }));
  const { result } = await review(800, cutting(2_050, 2_050), { cache });
  expect(result.files).toMatchObject([{ outcome: "unfinished", reason: "input" }]);
  expect(result.message).toMatch(/OLLAMA_CONTEXT_LENGTH.*context-window/);
  expect(readdirSync(cache)).toEqual([]);
});

test.each([
  ["any server drops a long task", 120, undefined],
  ["Ollama drops a short task", 3, "fp_ollama"],
])("it is noticed when %s from the conversation", async (_, lines, fingerprint) => {
  const { result } = await review(lines, (request) => {
    const { inputTokens, task, round, tools } = request;
    if (inputTokens > 5_000)
      return { ...done(), fingerprint, usage: { input: inputTokens - Math.ceil(task.length / 4) } };
    const reads = round === 1 && tools.includes("task_done");
    return reads ? { calls: [call("file_read", { file_path: "far.ts" })] } : honest(request);
  });
  expect(result.warnings).toContainEqual(expect.objectContaining({ type: "context_window" }));
  expect(result.status === "complete" && result.comments.length === 0).toBe(false);
});

/** Counts only what follows the longest prefix that it has seen, and reports no cache. */
function unreportedCache(text) {
  const seen = [text];
  const shared = (a, b) => [...a].findIndex((character, at) => character !== b[at]);
  return (request) => {
    const cached = Math.max(...seen.map((old) => shared(`${request.text}\0`, old)));
    seen.push(request.text);
    return { input: 1_100 + Math.ceil((request.text.length - cached) / 4) };
  };
}

test.each([
  ["no usage", () => null, 0],
  ["zeros", () => ({ input: 0, output: 0 }), 0],
  ["a placeholder", () => ({ input: 100 }), 0],
  ["a reported cache", ({ inputTokens }) => ({ cacheRead: inputTokens - 5 }), 0],
  ["a dense tokenizer", ({ inputTokens }) => ({ input: inputTokens * 2 }), 0],
  ["a very efficient tokenizer", ({ inputTokens }) => ({ input: Math.ceil(inputTokens * 0.6) }), 4],
  ["a cache that it does not report", unreportedCache(""), 1],
])("a server with %s raises no alarm", async (_, usage, tests) => {
  const { result, model } = await review(800, (request) => {
    const looks = request.round === 1 && request.tools.includes("task_done");
    const turn = looks ? { calls: [call("file_find", { query_name: "far" })] } : honest(request);
    return { ...turn, usage: usage(request) };
  });
  expect(result).toMatchObject(FOUND);
  expect(result.warnings.filter(({ type }) => type === "context_window")).toEqual([]);
  const padded = model.requests.filter(({ task }) => task.includes("0 1 2 3 4 5 6 7 8 9"));
  expect(padded).toHaveLength(tests);
});
