// The tests that .ci/browser runs. They are apart from `npm test`, because they need Chromium.
import { defineConfig } from "vitest/config";
import { shared } from "../../vitest.config.ts";

export default defineConfig({
  test: { ...shared, include: ["test/page/*.runner.ts"], testTimeout: 120_000, hookTimeout: 120_000 },
});
