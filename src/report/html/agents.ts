// The agents of a review, read from its logs. A review has one log, a merge one per shard, and `record: false` none.
import { type Log, parseLog, type UnitLog } from "../../audit/read-log.ts";
import { parseJson } from "../../base/json.ts";
import type { Finding } from "../../findings/finding.ts";

export interface Agent {
  /** The HTML id of its row in the timeline. */
  anchor: string;
  unit: UnitLog;
  log: Log;
}

export interface Agents {
  all: Agent[];
  /** Undefined for a finding that no agent of this run made: a credential, or an earlier review's. */
  forFinding(finding: Finding): Agent | undefined;
  forPath(path: string): Agent | undefined;
}

export function agentsOf(logs: readonly Log[]): Agents {
  const all = logs
    .flatMap((log) => [...log.units.values()].map((unit) => ({ log, unit })))
    .map(({ log, unit }, index): Agent => ({ anchor: `agent-${index + 1}`, unit, log }));
  const byId = new Map(all.map((agent) => [agent.unit.id, agent]));
  const byPath = new Map(all.toReversed().flatMap((agent) => agent.unit.paths.map((path) => [path, agent])));
  return {
    all,
    forFinding: ({ unit, earlier }) => (earlier === "standing" || earlier === "outdated" ? undefined : byId.get(unit)),
    forPath: (path) => byPath.get(path),
  };
}

/** The most characters shown of a plan, a call's arguments or its result. It shrinks as agents grow in number. */
export function maxTextLength(agents: number): number {
  return Math.round(Math.min(8000, Math.max(400, 800_000 / (agents || 1))));
}

const NEWLINE = 0x0a;
/** Enough of a line to hold its type, time and id. */
const HEAD_BYTES = 80;
/** The start of an entry that holds a part of a prompt. */
const TEXT_ENTRY = /^\{"type":"text","ms":\d+,"id":\d+,"text":"/;

/**
 * Like `parseLog`, but without what the page never shows: prompts, and the ends of long tool results. They are most
 * of a log, so this keeps a large one out of memory.
 */
export function skimLog(bytes: Buffer, name: string, maxLength: number): Log {
  const lines = Array.from(linesOf(bytes), (line) => {
    const head = line.toString("latin1", 0, HEAD_BYTES);
    const textStart = TEXT_ENTRY.exec(head)?.[0];
    if (textStart) return `${textStart}"}`;
    const isLongResult = head.startsWith('{"type":"tool_call"') && line.length > 2 * maxLength;
    return isLongResult ? withShortResult(line.toString(), maxLength) : line.toString();
  });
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

/** Leaves one character over the limit, so that the page still says that the result is cut. */
function withShortResult(line: string, maxLength: number): string {
  const entry: { result?: unknown } = Object(parseJson(line));
  if (typeof entry.result !== "string") return line;
  return JSON.stringify({ ...entry, result: entry.result.slice(0, maxLength + 1) });
}
