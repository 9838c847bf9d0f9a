import { stripVTControlCharacters } from "node:util";
import { expect, test } from "vitest";
import { liveDisplay } from "../../src/cli/review.ts";

test("the status is redrawn in place, and only the plan and notices stay", () => {
  let written = "";
  const screen = () => written.split("\n").map((line) => stripVTControlCharacters(line.split("\r\x1b[2K").at(-1)));
  const display = liveDisplay({ write: (text) => (written += text) });

  display.show({ type: "planned", files: 2, excluded: 0, estimatedTokens: 900, tokenBudget: 0 });
  display.show({ type: "started", paths: ["a.ts"] });
  display.show({ type: "started", paths: ["b.ts"] });
  display.show({ type: "notice", message: "Rate limited." });
  display.show({ type: "finished", paths: ["a.ts"], findings: 0, tally: { filesDone: 1, files: 2, tokens: 400 } });
  const kept = ["Reviewing 2 files. The whole review needs about 900 tokens.", "Rate limited."];
  expect(screen()).toEqual([...kept, expect.stringMatching(/ 1 of 2 files done, 400 tokens spent · .*s · b\.ts$/)]);

  display.close();
  expect(screen()).toEqual([...kept, "", ""]);
});
