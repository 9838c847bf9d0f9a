import { oneLine } from "../base/escape.ts";
import { counted } from "../base/format.ts";
import type { Preview } from "../result/review.ts";
import { describeExpectedCost } from "./cost.ts";
import { describeExclusion } from "./labels.ts";
import { describeEstimate } from "./progress.ts";
import { type Block, joined, type Terminal, type TextOptions, terminalOf, warningsBlock, wrapped } from "./terminal.ts";

type Budgets = { tokenBudget: number; costBudget?: number };
type File = Preview["files"][number];

/** Every changed file with what would become of it, and the estimate against the budgets. */
export function previewText(preview: Preview, options: TextOptions & Budgets): string {
  const terminal = terminalOf(options);
  const selected = preview.files.filter((file) => file.will_review);
  const others = preview.files.filter((file) => !file.will_review);
  const estimate = describeEstimate(preview.estimated_tokens, options.tokenBudget);
  const cost = oneLine(describeExpectedCost(preview, options.costBudget));
  const digits = String(preview.files.reduce((max, file) => Math.max(max, file.insertions, file.deletions), 0)).length;
  const blocks = [
    filesBlock("To review", selected, digits, terminal),
    filesBlock("Left out", others, digits, terminal),
    warningsBlock(preview.warnings, terminal),
    (selected.length > 0 ? [estimate, cost] : ["Nothing to review."]).flatMap((line) => wrapped(line, terminal)),
  ];
  return `${joined(blocks).join("\n")}\n`;
}

function filesBlock(title: string, files: readonly File[], digits: number, { colours }: Terminal): Block {
  if (files.length === 0) return [];
  const lines = files.map(({ status, insertions, deletions, path, old_path, exclude_reason, exclude_detail }) => {
    const size = `${colours.green(`+${insertions}`.padStart(digits + 1))} ${colours.red(`-${deletions}`.padStart(digits + 1))}`;
    const name = oneLine(old_path ? `${old_path} → ${path}` : path);
    const reason = exclude_reason && oneLine(describeExclusion({ reason: exclude_reason, detail: exclude_detail }));
    return `  ${colours.dim(status.padEnd(8))}  ${size}  ${name}${reason ? colours.dim(`  (${reason})`) : ""}`;
  });
  return [colours.bold(`${title}: ${counted(files.length, "file")}`), ...lines];
}
