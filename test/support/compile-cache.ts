// Runs once for a suite: the product's processes share a cache of compiled code, so that only the first compiles dist/.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export default function setup() {
  const dir = mkdtempSync(join(tmpdir(), "ocr-compiled-"));
  process.env.TEST_COMPILE_CACHE = dir;
  return () => rmSync(dir, { recursive: true, force: true, maxRetries: 10 });
}
