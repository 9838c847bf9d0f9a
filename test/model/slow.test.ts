// A file of its own, because undici keeps one timer for all requests, and that must be made on the fake clock.
import { expect, onTestFinished, test, vi } from "vitest";
import { done } from "../fakes/model.ts";
import { createChange } from "../support/repo.ts";
import { reviewWith, smallFiles } from "../support/reviewing.ts";

test("an answer after six minutes is cut short by no limit but llm-timeout", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"], shouldAdvanceTime: true });
  onTestFinished(() => vi.useRealTimers());
  async function slow() {
    await vi.advanceTimersByTimeAsync(6 * 60_000);
    return done();
  }
  const { result, model } = await reviewWith(createChange({}, smallFiles(1)), slow, {
    options: { "llm-timeout": "20m" },
  });
  expect([result.status, model.requests.length]).toEqual(["complete", 1]);
});
