import { escapeLog, toJson } from "../base/escape.ts";
import type { Args } from "../options/args.ts";
import type { TextOptions } from "../report/terminal.ts";
import type { Review } from "../result/review.ts";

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
