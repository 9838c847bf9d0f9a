// The tests that .ci/gitlab runs. They are apart from `npm test`, because the runner needs Node 24 and rsync.
import { defineConfig } from "vitest/config";

export default defineConfig({
  test: { include: ["test/gitlab/*.runner.ts"], setupFiles: ["test/support/isolate.ts"], testTimeout: 180_000 },
});
