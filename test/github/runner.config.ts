// The tests that need act, actionlint and zizmor. `.ci/github` runs them.
import { defineConfig } from "vitest/config";
import base from "../../vitest.config.ts";

export default defineConfig({ test: { ...base.test, include: ["test/github/*.runner.ts"], testTimeout: 240_000 } });
