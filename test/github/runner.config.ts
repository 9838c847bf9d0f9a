// The tests that need act, actionlint and zizmor. `.ci/github` runs them.
import { defineConfig } from "vitest/config";
import { shared } from "../../vitest.config.ts";

export default defineConfig({ test: { ...shared, include: ["test/github/*.runner.ts"], testTimeout: 240_000 } });
