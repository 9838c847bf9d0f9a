// A log without what the page does not show. Most of a log is the tasks of agents that found nothing, and the long
// results of tools; these never reach the heap.

import { type Log, parseLog } from "../../audit/read-log.ts";
import { parseJson } from "../../base/json.ts";
import type { Review } from "../../result/review.ts";
import { longestText } from "./trail.ts";

const NEWLINE = 0x0a;
/** Holds a line's type, time and id. */
const HEAD_BYTES = 80;
const TEXT = /^\{"type":"text","ms":\d+,"id":\d+,"text":"/;

/** Gives the same page as `parseLog`, and throws as that does. */
export function skimLog(bytes: Buffer, name: string, { comments, dropped, manifest }: Review): Log {
  const wanted = new Set([...comments, ...dropped].map(({ unit }) => unit));
  const longest = longestText(manifest.subtask_count);
  const lines: string[] = [];
  /** The texts since the last request, which is to say those that the next one is the first to use. */
  let texts: { index: number; line: Buffer }[] = [];

  for (const line of linesOf(bytes)) {
    const head = line.toString("latin1", 0, HEAD_BYTES);
    const opening = TEXT.exec(head)?.[0];
    if (opening) {
      texts.push({ index: lines.length, line });
      lines.push(`${opening}"}`);
    } else if (head.startsWith('{"type":"tool_call"') && line.length > 2 * longest) {
      lines.push(withShortResult(line.toString(), longest));
    } else {
      lines.push(line.toString());
    }
    if (head.startsWith('{"type":"llm_request"')) {
      const { unit } = Object(parseJson(line.toString()));
      if (wanted.has(unit)) for (const text of texts) lines[text.index] = text.line.toString();
      texts = [];
    }
  }
  return parseLog(lines.join("\n"), name);
}

function* linesOf(bytes: Buffer): Generator<Buffer> {
  for (let start = 0; start < bytes.length; ) {
    const newline = bytes.indexOf(NEWLINE, start);
    const end = newline < 0 ? bytes.length : newline;
    yield bytes.subarray(start, end);
    start = end + 1;
  }
}

/** One character too many is left, by which the page knows that it is cut. */
function withShortResult(line: string, longest: number): string {
  const entry: { result?: unknown } = Object(parseJson(line));
  if (typeof entry.result !== "string") return line;
  return JSON.stringify({ ...entry, result: entry.result.slice(0, longest + 1) });
}
