import type { Args } from "../args/args.ts";
import { toJson } from "../report/json.ts";
import type { TextOptions } from "../report/page.ts";
import { escapeLog } from "../report/terminal.ts";
import type { Review } from "../result.ts";

/** The report that `--format` names. */
export async function render(review: Review, args: Args, look: TextOptions): Promise<string> {
  switch (args.format) {
    case "text":
      return (await import("../report/text.ts")).toText(review, look);
    case "json":
      return toJson(review);
    case "sarif":
      return toJson((await import("../report/sarif.ts")).toSarif(review, args));
    case "markdown":
      return escapeLog((await import("../report/markdown.ts")).toMarkdown(review, args));
  }
}
