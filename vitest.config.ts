import { readdirSync, readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";
import { BaseSequencer } from "vitest/node";

/** What every suite shares, those that only `.ci/run` runs included. */
export const shared = {
  globalSetup: ["test/support/compile-cache.ts"],
  setupFiles: ["test/support/isolate.ts"],
  testTimeout: 60_000,
  hookTimeout: 60_000,
  // More than there are cores, because many tests wait for a timeout or a retry.
  maxWorkers: availableParallelism() + 2,
};

/** A mocked module would stay mocked for the files that follow in the same process. */
const mocking = readdirSync(new URL("test", import.meta.url), { recursive: true })
  .map((path) => `test/${path.replaceAll("\\", "/")}`)
  .filter((path) => path.endsWith(".test.ts"))
  .filter((path) => /\bvi\.(mock|doMock)\(/.test(readFileSync(new URL(path, import.meta.url), "utf8")));

/** The end-to-end files take longest. Started last, one of them would keep the run going while the other workers idle. */
class EndToEndFirst extends BaseSequencer {
  async sort(files) {
    const isEndToEnd = ({ moduleId }) => moduleId.includes("/test/e2e/");
    return (await super.sort(files)).sort((a, b) => isEndToEnd(b) - isEndToEnd(a));
  }
}

const { globalSetup, maxWorkers, ...perProject } = shared;

export default defineConfig({
  test: {
    globalSetup,
    maxWorkers,
    sequence: { sequencer: EndToEndFirst },
    projects: [
      // Loading the source takes longer than most files' tests, so a worker keeps it from one file to the next.
      { test: { ...perProject, name: "shared", include: ["test/**/*.test.ts"], exclude: mocking, isolate: false } },
      { test: { ...perProject, name: "isolated", include: mocking } },
    ],
  },
});
