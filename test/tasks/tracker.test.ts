import { expect, onTestFinished, test, vi } from "vitest";
import { done } from "../fakes/model.ts";
import { createChange } from "../support/repo.ts";
import { reviewWith, smallFiles } from "../support/reviewing.ts";

test("while a model is slow, a heartbeat gives the files done and the tokens spent, until the review ends", async () => {
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  onTestFinished(() => vi.useRealTimers());
  let asked = 0;
  function slowSecond() {
    if (++asked === 2) vi.advanceTimersByTime(60_000);
    return { ...done(), usage: { input: 1000, output: 10 } };
  }
  const { events } = await reviewWith(createChange({}, smallFiles(2)), slowSecond, {
    options: { concurrency: 1, grouping: "none" },
  });
  vi.advanceTimersByTime(60_000);

  const beat = { tally: { filesDone: 1, files: 2, tokens: 1010 } };
  expect(events.filter(({ type }) => type === "heartbeat")).toMatchObject([beat, beat]);
});
