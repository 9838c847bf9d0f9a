import { spawn } from "node:child_process";
import { createRequire } from "node:module";
import { EOL } from "node:os";
import { fileURLToPath, pathToFileURL } from "node:url";
import { onTestFinished } from "vitest";
import { tempDir } from "./repo.ts";

const here = (path) => new URL(path, import.meta.url);

const NODE_FLAGS = [
  ...["loopback-only.mjs", "skip-throttling.mjs"].map((name) => `--import=${here(name)}`),
  // A short run then needs almost no garbage collection.
  "--min-semi-space-size=16",
];

/** The shipped bundle; with `TEST_FROM_SOURCE=1`, the source, which spares a rebuild while developing. */
function entry(front) {
  if (!process.env.TEST_FROM_SOURCE) return [fileURLToPath(here(`../../dist/${front}.js`))];
  const tsx = pathToFileURL(createRequire(import.meta.url).resolve("tsx")).href;
  const start = `const fronts = await import("${here("../../src/index.ts")}"); await fronts.${front}();`;
  return ["--import", tsx, "--input-type=module", "--eval", start, "--", front];
}

/**
 * Starts a front (`cli` or `action`) with an empty home folder and only the variables given. With `fileBlocks`, no file
 * can grow beyond that many blocks of 512 bytes, as on a full disk.
 */
export function startProduct(front, args, { cwd, env = {}, fileBlocks }) {
  const home = tempDir();
  const { PATH, PATHEXT, TEST_COMPILE_CACHE } = process.env;
  // A limit on file size would leave cut-off files in the caches of Node and tsx.
  const caching = fileBlocks ? { TSX_DISABLE_CACHE: "1" } : { NODE_COMPILE_CACHE: TEST_COMPILE_CACHE };
  const limited = fileBlocks ? ["sh", "-c", `ulimit -f ${fileBlocks}; exec "$@"`, "sh"] : [];
  const [program, ...start] = [...limited, process.execPath, ...NODE_FLAGS];
  const child = spawn(program, [...start, ...entry(front), ...args], {
    cwd,
    env: { PATH, PATHEXT, HOME: home, USERPROFILE: home, GIT_CONFIG_NOSYSTEM: "1", ...caching, ...env },
    stdio: ["ignore", "pipe", "pipe"],
  });
  onTestFinished(() => child.kill("SIGKILL"));
  const output = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"]) {
    child[stream].setEncoding("utf8").on("data", (text) => {
      output[stream] += text.replaceAll(EOL, "\n");
    });
  }
  const ended = new Promise((resolve) => child.on("close", (code) => resolve({ code, ...output })));
  return { child, output, ended };
}

/** Runs `ocr ARGS` to its end: `{ code, stdout, stderr }`. */
export const runCli = (args, options) => startProduct("cli", args, options).ended;
