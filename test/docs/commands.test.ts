// Every `ocr` command in the manual and in the help, through the real parser. No command's own code runs.
import { Command } from "commander";
import { expect, test, vi } from "vitest";
import { runProgram } from "../../src/cli/main.ts";
import { targetOf } from "../../src/options/args.ts";
import { commandsIn } from "./commands.ts";
import { blocksOf, nodesOf, read } from "./pages.ts";

const readers = vi.hoisted(() => new Map());
vi.mock("../../src/cli/flags.ts", async (original) => {
  const flags = await original();
  const addFlags = (parser, ...rest) => readers.set(parser, flags.addFlags(parser, ...rest)).get(parser);
  return { ...flags, addFlags };
});

const { action } = Command.prototype;

/** The parser's complaint, if it has one. Of a command with placeholders, only the names are checked. */
async function complaintOf({ words, literal, mention }) {
  vi.spyOn(Command.prototype, "action").mockImplementation(function () {
    for (const command of [this, this.parent]) command.configureOutput({ writeOut() {}, writeErr() {} });
    return action.call(this, () => void (literal && readers.has(this) && targetOf(readers.get(this)())));
  });
  try {
    await runProgram(words);
  } catch (error) {
    const lacksArgument = error.code === "commander.missingArgument";
    if (error.exitCode !== 0 && !(mention && lacksArgument)) return error.message;
  }
}

const helpExamples = [...read("src/cli/flags.ts").matchAll(/(?:^|\\n) {2}(ocr .*?)(?: {2}|"|`|$)/gm)];
const SHOWN = [
  ...blocksOf("sh", "bash", "console", "yaml"),
  ...nodesOf(["inlineCode"]).map((node) => ({ ...node, mention: true })),
  ...helpExamples.map(([, value]) => ({ value, place: "--help" })),
]
  .flatMap(({ value, place, mention }) => commandsIn(value).map((command) => ({ ...command, place, mention })))
  .filter(({ words }) => words[0] !== "COMMAND");

test("every command that we show parses", async () => {
  expect(SHOWN.map(({ place }) => place.split(":")[0])).toEqual(expect.arrayContaining(["README.md", "--help"]));
  const complaints = [];
  for (const command of SHOWN) {
    const apiError = await complaintOf(command);
    if (apiError) complaints.push(`${command.place}: ocr ${command.words.join(" ")}: ${apiError}`);
  }
  expect(complaints).toEqual([]);
});

test.each([
  ["ocr reveiw", "unknown command"],
  ["KEY=… node dist/cli.js review \\\n  --form main # a comment", "unknown option '--form'"],
  ["ocr review --from BASE --fail-at high", "unknown option '--fail-at'"],
  ["  - run: ocr review && ocr scan --batch sometimes > out", "--batch"],
  ["ocr review --from main --commit HEAD", "commit"],
  ["ocr gate", "missing required argument"],
])("%j would be noticed", async (text, apiError) => {
  expect(await complaintOf(commandsIn(text).at(-1))).toContain(apiError);
});
