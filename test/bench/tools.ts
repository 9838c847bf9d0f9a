// The two tools, each at its defaults but for the budgets. `open` gives `{ name, version, command, reviewed }`.
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { release } from "./cache.ts";

const PEER_VERSION = "1.12.4";

export const TOOLS = {
  ours({ bundle }) {
    const cli = join(bundle, "cli.js");
    if (!existsSync(cli)) throw new Error(`${cli} does not exist. Run npm run bundle, or set --bundle.`);
    return {
      name: "ours",
      version: execFileSync(process.execPath, [cli, "--version"], { encoding: "utf8", env: {} }).trim(),
      command: [process.execPath, cli, "review", "--token-budget=0", "--time-budget=0"],
      // An edit of white space alone, or of a file with a "generated" header, is settled without a model.
      reviewed: ({ summary, files }) =>
        summary.files_reviewed +
        files.filter(({ reason }) => reason === "no_content" || reason === "default_path").length,
    };
  },

  peer({ cache }) {
    // The binary alone: the launcher package around it updates itself.
    const dir = release(cache, `@alibaba-group/ocr-${process.platform}-${process.arch}`, PEER_VERSION);
    return {
      name: "peer",
      version: PEER_VERSION,
      command: [join(dir, "bin", "opencodereview"), "review"],
      reviewed: ({ summary }) => summary.files_reviewed,
    };
  },
};
