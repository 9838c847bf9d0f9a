import { execFile } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { call, comment, startModel } from "../fakes/model.ts";
import { createChange, tempDir } from "../support/repo.ts";
import { loadCases } from "./cases.ts";
import { score } from "./report.ts";

const reference = { path: "pay.js", from_line: 2, to_line: 2, note: "The fee is subtracted." };

test("a case is reviewed, judged and reported, and a second run asks the model nothing", async () => {
  const pay = (sign) => ({ "pay.js": `function total(price, fee) {\n  return price ${sign} fee;\n}\n` });
  const { dir, base, head } = createChange(pay("+"), pay("-"), "Give the defect away");
  const model = await startModel(({ tools }) => {
    if (tools.includes("verdict")) return { calls: [call("verdict", { verdicts: [{ id: "F1", keep: true }] })] };
    if (!tools.includes("judgment")) return comment({ content: "Wrong sign.", existing_code: "return price - fee;" });
    return {
      calls: [call("judgment", { judgments: [{ id: "F1", label: "real", matches: ["R1"], reason: "It is." }] })],
    };
  });
  onTestFinished(model.close);
  const out = tempDir();
  const cases = join(out, "cases.json");
  writeFileSync(
    cases,
    JSON.stringify([{ id: "pay", title: "Charge the fee", repo: dir, base, head, references: [reference] }]),
  );
  const evaluate = (verb) =>
    promisify(execFile)(
      process.execPath,
      ["--import", "tsx", join(import.meta.dirname, "main.ts"), verb, "--cases", cases, "--out", out],
      { env: { PATH: process.env.PATH, PATHEXT: process.env.PATHEXT, HOME: tempDir(), ...model.env("openai") } },
    );

  await evaluate("run");
  const billed = model.billed();
  await evaluate("run");
  expect(model.billed()).toBe(billed);
  await evaluate("judge");
  const { stdout } = await evaluate("report");

  expect(stdout).toContain("| Found and rated high or above | 1 |");
  expect(stdout).toContain(`| Tokens | ${billed.toLocaleString("en")} |`);
  expect(stdout).toContain("| Round trips, median | 2 |");
  expect(model.requests[0].text).toContain("Charge the fee");
  expect(model.requests.map(({ text }) => text).join()).not.toContain("Give the defect away");
});

test("a finding counts by its judgment, and a dropped one finds nothing", () => {
  const finding = (key, severity, line) => ({ key, severity, path: "pay.js", start_line: line, end_line: line });
  const run = {
    findings: [finding("far", "medium", 40), finding("wrong", "high", 2)],
    dropped: [finding("lost", "high", 2)],
  };
  const judgments = {
    far: { label: "real", matches: [0] },
    wrong: { label: "false", matches: [] },
    lost: { label: "real", matches: [0] },
  };
  expect(score({ references: [reference] }, run, judgments)).toMatchObject({
    found: 1,
    foundAtLines: 0,
    foundHigh: 0,
    false: 1,
    blocked: 1,
    droppedReal: 1,
  });
});

test("two findings about one defect are one duplicate, and only a trivial one above low counts as a thread", () => {
  const finding = (key, severity) => ({ key, severity, path: "pay.js", start_line: 2, end_line: 2 });
  const run = { findings: [finding("a", "high"), finding("b", "medium"), finding("c", "low")], dropped: [] };
  const judgments = {
    a: { label: "real", matches: [0], defect: "a" },
    b: { label: "trivial", matches: [], defect: "a" },
    c: { label: "trivial", matches: [1], defect: "c" },
  };
  const references = [
    { ...reference, severity: "medium" },
    { ...reference, severity: "low" },
  ];
  expect(score({ references }, run, judgments)).toMatchObject({
    found: 2,
    serious: 1,
    foundSerious: 1,
    duplicates: 1,
    trivial: 2,
    trivialThreads: 1,
  });
});

test("cases that are kept aside are left out unless asked for", () => {
  const files = [join(import.meta.dirname, "cases.json")];
  expect(loadCases(files, {}).some(({ aside }) => aside)).toBe(false);
  expect(loadCases(files, { aside: true }).some(({ aside }) => aside)).toBe(true);
  expect(() => loadCases(files, { only: ["nope"] })).toThrow("No case has the id nope.");
});
