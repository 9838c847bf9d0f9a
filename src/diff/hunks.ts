import parseDiff from "parse-diff";
import { lineText } from "../git/content.ts";
import type { DiffLine, Hunk } from "./change.ts";

const KINDS = { add: "added", del: "removed", normal: "context" } as const;

/** The hunks of one file's patch. */
export function parseHunks(patch: string): Hunk[] {
  return parseDiff(patch).flatMap((file) => file.chunks.map(toHunk));
}

/** The hunks of a file that is added or removed as a whole. */
export function wholeHunks(texts: readonly string[], kind: "added" | "removed"): Hunk[] {
  const lines = texts.map((text, at) =>
    kind === "added" ? { kind, text, oldLine: 1, newLine: at + 1 } : { kind, text, oldLine: at + 1, newLine: 1 },
  );
  return lines.length > 0 ? [{ lines }] : [];
}

function toHunk(chunk: parseDiff.Chunk): Hunk {
  // An empty side is numbered by the line before it.
  let oldLine = chunk.oldStart + (chunk.oldLines === 0 ? 1 : 0);
  let newLine = chunk.newStart + (chunk.newLines === 0 ? 1 : 0);
  const lines: DiffLine[] = [];
  for (const { type, content } of chunk.changes) {
    // parse-diff hands back the note "\ No newline at end of file" as if it were a line.
    if (content.startsWith("\\")) continue;
    const text = lineText(content.slice(1), type === "del" ? oldLine : newLine);
    lines.push({ kind: KINDS[type], text, oldLine, newLine });
    if (type !== "add") oldLine++;
    if (type !== "del") newLine++;
  }
  return { lines };
}
