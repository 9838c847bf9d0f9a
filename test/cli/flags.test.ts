import { Command } from "commander";
import { expect, test } from "vitest";
import { addFlags } from "../../src/cli/flags.ts";

function parse(line) {
  const parser = new Command().exitOverride();
  const args = addFlags(parser, "review");
  parser.parse(line.split(" "), { from: "user" });
  return args();
}

test.each([
  ["--exclude a,b --exclude c --fail-on medium --fail-on high", { exclude: ["a", "b", "c"], failOn: "medium" }],
  ["--effort low --effort=HIGH", { effort: "high" }],
  [
    "-p -f json -c HEAD -b why -o out",
    { preview: true, format: "json", commit: "HEAD", background: "why", output: "out" },
  ],
  ["--no-verifier", { verifier: false }],
  ["--verifier false --preview=true", { verifier: false, preview: true }],
  ["--no-filter", { verifier: false }],
  [
    "--model m --timeout 2 --max-tokens 64k --max-tokens-budget 0 --max-tools 5",
    { llmModel: "m", agentTimeout: 120_000, contextWindow: 64_000, tokenBudget: 0, maxRounds: 5 },
  ],
])("%s", (line, expected) => {
  expect(parse(line)).toMatchObject(expected);
});

test("a secret is no flag", () => {
  expect(() => parse("--llm-token abc")).toThrow("Set OCR_LLM_TOKEN");
  expect(() => parse("--llm-extra-headers=A=b")).toThrow("Set OCR_LLM_EXTRA_HEADERS");
});
