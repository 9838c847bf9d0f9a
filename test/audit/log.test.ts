import { existsSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { parseLog } from "../../src/audit/read-log.ts";
import { totalTokens } from "../../src/model/tokens.ts";
import { call, comment, done } from "../fakes/model.ts";
import { createChange, tempDir, writeFiles } from "../support/repo.ts";
import { linesOf, reviewWith, rounds } from "../support/reviewing.ts";
import { record, replayIn } from "./recorded.ts";

const DIVIDES = { content: "Divides by zero.", existing_code: "x = 1 / 0" };
const change = () => createChange({ "lib.py": "only_here = 1\n" }, { "a.py": "x = 1 / 0\n" });
const read = { calls: [call("file_read", { file_path: "lib.py" })] };

test("each message is stored once, however often it is sent", async () => {
  const look = (name) => ({ calls: [call("file_find", { query_name: name })] });
  const { text, of, sent } = await record(change(), rounds(read, look("b"), look("c"), done()));
  expect(sent("main").filter((request) => request.text.includes("only_here"))).toHaveLength(3);
  expect(text.split("only_here")).toHaveLength(2);
  expect(text.split("+1|x = 1 / 0")).toHaveLength(2);
  expect(of("llm_request").map(({ messages }) => messages.length)).toEqual([1, 3, 5, 7]);
});

test("no secret is stored, wherever it comes from, and the replay still agrees", async () => {
  const token = ["ghp", "Zq8Lw3Xv5Nb7Mk1Jh9Gf2Ds4Ap6Oi0UyTrEw"].join("_");
  const own = "s3cr3t-Of-Th1s-J0b-9x7";
  const repo = createChange({}, { "a.py": `x = 1 / 0\nkey = "${token}"\n` });
  let failed = false;
  function main() {
    if (failed) return { ...comment({ ...DIVIDES, content: `It leaks ${token} and ${own}.` }), text: own };
    failed = true;
    return { status: 500, body: { error: { message: `No luck with ${own}` } } };
  }
  const options = { background: token, "llm-extra-body": '{ "user": "private-body-field" }' };
  const { text, log, result } = await record(repo, main, {
    options,
    job: { secrets: [own], description: `Uses ${own}` },
  });

  for (const secret of [token, own, "fake-model-token", "private-body-field"]) {
    expect(text).not.toContain(secret);
  }
  expect(result.comments.map(({ content }) => content)).toContain("It leaks [masked-secret] and [masked-secret].");
  expect((await replayIn(repo, log)).differences).toEqual([]);
});

test("it has each agent's times and tokens, and the tool calls and verdict behind a finding", async () => {
  const repo = createChange(
    { "lib.py": "only_here = 1\n" },
    { "a.py": `x = 1 / 0\n${linesOf(60, (n) => `y${n} = ${n}`)}` },
  );
  const verdicts = [
    { id: "F1", keep: true, reason: "It does." },
    { id: "F2", keep: false, reason: "Taste." },
  ];
  const { log, result } = await record(repo, {
    main: rounds(read, comment(DIVIDES, { content: "A poor name.", existing_code: "y7 = 7" })),
    verify: () => ({ calls: [call("verdict", { verdicts })] }),
  });

  const [unit, verifier] = ["a.py", "(verifier 1)"].map((id) => log.units.get(id));
  const calls = [...unit.calls, ...verifier.calls];
  expect(totalTokens(unit.usage) + totalTokens(verifier.usage)).toBe(result.summary.total_tokens);
  expect(unit.end.ms).toBeGreaterThan(unit.startMs);
  const callsIn = (phase) => calls.filter(({ request }) => request.phase === phase);
  const names = calls.flatMap(({ response }) => response.calls.map(({ name }) => name));
  expect(names).toEqual(["file_read", "code_comment", "task_done", "verdict"]);
  expect(callsIn("main")[0].tools[0].result).toContain("only_here");
  expect(JSON.parse(callsIn("verify")[0].response.calls[0].arguments)).toEqual({ verdicts });
});

describe("the file", () => {
  test("replaces a symbolic link, and does not follow it", async () => {
    const folder = tempDir();
    writeFiles(folder, { precious: "Keep me." });
    symlinkSync("precious", join(folder, "session.jsonl"));
    await record(change(), done, { job: { folder } });
    expect(readFileSync(join(folder, "precious"), "utf8")).toBe("Keep me.");
  });

  test("is not written without record, and an earlier run's is removed", async () => {
    const folder = tempDir();
    writeFiles(folder, { "session.jsonl": "{}" });
    await reviewWith(change(), done, { options: { record: false }, job: { folder, archive: join(folder, "own") } });
    expect(["session.jsonl", "own"].filter((name) => existsSync(join(folder, name)))).toEqual([]);
  });

  test("is a warning where it cannot be written", async () => {
    const home = tempDir();
    writeFiles(home, { sessions: "A file." });
    const { result, log } = await record(change(), done, { job: { archive: join(home, "sessions/repo") } });
    expect(result).toMatchObject({ status: "complete", warnings: [{ type: "log_unwritten" }] });
    expect(log.damage).toEqual([]);
  });
});

describe("the reader", () => {
  test.each([
    ["", /is empty/],
    ["Hello.\n", /not a log that this tool wrote/],
    ['{"type":"session_start","sessionId":"1","cwd":"/"}\n', /not a log that this tool wrote/],
    ['{"type":"session_start","ms":3,"vers', /cut off or damaged in its first line/],
    ['{"type":"session_start","version":99}\n', /version 99.*Update ocr/],
    ['{"type":"session_start","ms":3,"version":1}\n', /session_id in its first line/],
    ["{\0}\0", /not UTF-8/],
  ])("refuses %j", (text, message) => {
    expect(() => parseLog(text, "log")).toThrow(message);
  });

  test("takes CRLF and unknown types, and passes over a damaged line", async () => {
    const { text, log } = await record(change(), () => comment(DIVIDES));
    const later = text.replace("\n", '\n{"type":"yet_to_come"}\n\n');
    expect(parseLog(later.replaceAll("\n", "\r\n"), "log")).toEqual(log);

    const damaged = parseLog(text.replace('"type":"unit_start"', "type"), "log");
    expect(damaged.damage).toEqual(["log is damaged: 1 line cannot be read, from line 2."]);
    expect(damaged.end).toEqual(log.end);
    const lost = parseLog(text.replace(/.*"type":"text".*\n/, ""), "log");
    expect(lost.damage).toEqual([expect.stringContaining("1 line cannot be read")]);
  });
});
