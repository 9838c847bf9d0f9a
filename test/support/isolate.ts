// Runs before every test file: no test sees the machine's home folder or variables, or reaches beyond loopback.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, vi } from "vitest";
import "./loopback-only.mjs";
import "./skip-throttling.mjs";

const KEPT = /^(PATH|PATHEXT|SYSTEMROOT|COMSPEC|TMPDIR|TEMP|TMP|NODE_ENV|VITEST.*|TEST_.*)$/i;

for (const name of Object.keys(process.env)) {
  if (!KEPT.test(name)) delete process.env[name];
}

const home = mkdtempSync(join(tmpdir(), "ocr-home-"));
Object.assign(process.env, { HOME: home, USERPROFILE: home, GIT_CONFIG_NOSYSTEM: "1" });

// The next file may run in this process.
afterAll(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
  vi.unstubAllGlobals();
  rmSync(home, { recursive: true, force: true });
});
