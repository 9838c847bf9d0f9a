// The tests that .ci/gitlab runs. They are apart from `npm test`, because the runner needs Node 24 and rsync.
import { defineConfig } from "vitest/config";
import { shared } from "../../vitest.config.ts";

export default defineConfig({ test: { ...shared, include: ["test/gitlab/*.runner.ts"], testTimeout: 180_000 } });
