// Records demo/session.jsonl again, from the model in OCR_LLM_*. Run it when a prompt or the example has changed.
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

if (!process.env.OCR_LLM_URL && !process.env.OCR_LLM_TOKEN) {
  console.error("Set OCR_LLM_TOKEN, and for a server other than the vendors' OCR_LLM_URL and OCR_LLM_MODEL.");
  process.exit(2);
}

// With an empty home folder, nobody's own rules or cache get into the recording.
const home = mkdtempSync(join(tmpdir(), "ocr-record-"));
const passed = Object.entries(process.env).filter(([name]) => name === "PATH" || name.startsWith("OCR_LLM_"));
try {
  execFileSync(process.execPath, ["dist/cli.js", "demo", "--output-dir", join(home, "results")], {
    env: { ...Object.fromEntries(passed), HOME: home, USERPROFILE: home },
    stdio: "inherit",
  });
  copyFileSync(join(home, "results/session.jsonl"), "demo/session.jsonl");
} finally {
  rmSync(home, { recursive: true, force: true });
}
