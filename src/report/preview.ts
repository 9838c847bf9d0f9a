import { oneLine } from "../base/escape.ts";
import { counted } from "../base/format.ts";
import type { Preview } from "../result/review.ts";
import { describeExclusion } from "./labels.ts";
import { describeEstimate } from "./progress.ts";
import { type Block, joined, type Page, pageOf, type TextOptions, warningsBlock, wrapped } from "./terminal.ts";

type File = Preview["files"][number];

/** Every changed file with what would become of it, and the estimate against the budget. */
export function previewText(preview: Preview, options: TextOptions & { tokenBudget: number }): string {
  const page = pageOf(options);
  const selected = preview.files.filter((file) => file.will_review);
  const others = preview.files.filter((file) => !file.will_review);
  const estimate = describeEstimate(preview.estimated_tokens, options.tokenBudget);
  const digits = String(
    preview.files.reduce((most, file) => Math.max(most, file.insertions, file.deletions), 0),
  ).length;
  const blocks = [
    filesBlock("To review", selected, digits, page),
    filesBlock("Left out", others, digits, page),
    warningsBlock(preview.warnings, page),
    wrapped(selected.length > 0 ? estimate : "Nothing to review.", page),
  ];
  return `${joined(blocks).join("\n")}\n`;
}

function filesBlock(title: string, files: readonly File[], digits: number, { ink }: Page): Block {
  if (files.length === 0) return [];
  const lines = files.map(({ status, insertions, deletions, path, old_path, exclude_reason, exclude_detail }) => {
    const size = `${ink.green(`+${insertions}`.padStart(digits + 1))} ${ink.red(`-${deletions}`.padStart(digits + 1))}`;
    const name = oneLine(old_path ? `${old_path} → ${path}` : path);
    const reason = exclude_reason && oneLine(describeExclusion({ reason: exclude_reason, detail: exclude_detail }));
    return `  ${ink.dim(status.padEnd(8))}  ${size}  ${name}${reason ? ink.dim(`  (${reason})`) : ""}`;
  });
  return [ink.bold(`${title}: ${counted(files.length, "file")}`), ...lines];
}
