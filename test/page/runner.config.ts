// The tests that .ci/browser runs. They are apart from `npm test`, because they need Chromium.
import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/page/*.runner.ts"],
    setupFiles: ["test/support/isolate.ts"],
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
