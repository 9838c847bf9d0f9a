// The agents of a review, from its logs: one for a review, one for each shard of a merge, none without `record`.
import { type Call, type Log, parseLog, type UnitLog } from "../../audit/read-log.ts";
import { parseJson } from "../../base/json.ts";
import type { Finding } from "../../findings/finding.ts";
import type { Review } from "../../result/review.ts";
import { longestText } from "./timeline.ts";

export interface Agent {
  /** Of its row in the timeline. */
  anchor: string;
  unit: UnitLog;
  log: Log;
  /** What the finder and the verifier were first told, as far as the log was read. */
  tasks: string[];
}

export interface Agents {
  all: Agent[];
  /** Undefined for a finding that no agent of this run made: a credential, or an earlier review's. */
  behind(finding: Finding): Agent | undefined;
  on(path: string): Agent | undefined;
}

export function agentsOf(logs: readonly Log[]): Agents {
  const all = logs
    .flatMap((log) => [...log.units.values()].map((unit) => ({ log, unit })))
    .map(({ log, unit }, index): Agent => {
      const first = (phase: string): Call | undefined => unit.calls.find(({ request }) => request.phase === phase);
      const openings = [first("main") ?? first("last"), first("verify")];
      return { anchor: `agent-${index + 1}`, unit, log, tasks: openings.flatMap((call) => taskOf(call, log) || []) };
    });
  const byId = new Map(all.map((agent) => [agent.unit.id, agent]));
  const byPath = new Map(all.toReversed().flatMap((agent) => agent.unit.paths.map((path) => [path, agent])));
  return {
    all,
    behind: ({ unit, earlier }) => (earlier === "standing" || earlier === "outdated" ? undefined : byId.get(unit)),
    on: (path) => byPath.get(path),
  };
}

/** The last text of a conversation's first message: any before it is shared with other units. */
export function taskOf(call: Call | undefined, { texts }: Log): string | undefined {
  const id = call?.request.messages[0]?.at(-1);
  return id === undefined ? undefined : texts.get(id);
}

// A log without what the page does not show. Most of a log is the tasks of agents that found nothing, and the long
// results of tools; these never reach the heap.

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
