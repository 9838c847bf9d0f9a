import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { digestOf } from "../../src/base/digest.ts";
import { startMeter } from "./meter.ts";

const FINISHED = ["complete", "success", "completed_with_warnings"];

/** Runs a reviewer's `command` on a checked-out case, with an empty home folder and only the `OCR_*` variables. */
export async function runCase(dir, [program, ...start], flags, env) {
  const meter = await startMeter(env.OCR_LLM_URL);
  const home = mkdtempSync(join(tmpdir(), "ocr-eval-"));
  const passed = Object.entries(env).filter(([name]) => /^PATH(EXT)?$/i.test(name) || name.startsWith("OCR_"));
  try {
    const child = spawn(program, [...start, "review", "--from", "base", "--to", "head", "--format", "json", ...flags], {
      cwd: dir,
      env: { ...Object.fromEntries(passed), HOME: home, OCR_CACHE: "false", OCR_LLM_URL: meter.url },
      stdio: ["ignore", "pipe", "pipe"],
    });
    const [stdout, stderr] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "close")]);
    const result = stdout.trim() ? JSON.parse(stdout) : {};
    if (!FINISHED.includes(result.status)) throw new Error(`The review ended ${result.status ?? "early"}.\n${stderr}`);
    const [findings, dropped] = [result.comments, result.dropped].map((list) => (list ?? []).map(findingOf));
    return { ...meter.figures(), findings, dropped };
  } finally {
    meter.close();
    rmSync(home, { recursive: true, force: true });
  }
}

export function findingOf({ path, start_line, end_line, severity, content, reason }) {
  return {
    key: digestOf([path, start_line, content]).slice(0, 12),
    path,
    start_line,
    end_line,
    severity,
    content,
    reason,
  };
}
