// The agents of a review, from its logs: one for a review, one for each shard of a merge, none without `record`.

import type { Call, Log, UnitLog } from "../../audit/read-log.ts";
import type { Finding } from "../../findings/finding.ts";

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
