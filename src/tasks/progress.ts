import type { UnitResult } from "../agent/agent.ts";
import { pathsOf, type Unit } from "../select/unit.ts";

/** What a running review tells its front. Paths and messages are untrusted text. */
export type Progress =
  | { type: "planned"; files: number; excluded: number; estimatedTokens: number; tokenBudget: number }
  | { type: "started"; paths: string[] }
  | { type: "finished"; paths: string[]; findings: number; unfinished?: string; tally: Tally }
  | { type: "heartbeat"; tally: Tally }
  | { type: "notice"; message: string };

export interface Tally {
  filesDone: number;
  files: number;
  tokens: number;
}

/** A log that stays silent for longer looks like a hung job. */
const HEARTBEAT_MS = 30_000;

export interface Tracker {
  started(unit: Unit): void;
  finished(result: UnitResult): void;
  stop(): void;
}

/** Turns the pool's doings into progress events. A file cut into windows is done when its last window is. */
export function trackProgress(units: readonly Unit[], tokens: () => number, emit: (event: Progress) => void): Tracker {
  const unitsLeft = new Map<string, number>();
  for (const path of units.flatMap(pathsOf)) unitsLeft.set(path, (unitsLeft.get(path) ?? 0) + 1);
  let filesDone = 0;

  const tally = (): Tally => ({ filesDone, files: unitsLeft.size, tokens: tokens() });
  const heartbeat = setInterval(() => emit({ type: "heartbeat", tally: tally() }), HEARTBEAT_MS);

  return {
    started: (unit) => emit({ type: "started", paths: pathsOf(unit) }),
    finished({ unit, drafts, halt }) {
      const paths = pathsOf(unit);
      for (const path of paths) {
        const left = (unitsLeft.get(path) ?? 0) - 1;
        unitsLeft.set(path, left);
        if (left === 0) filesDone += 1;
      }
      const findings = drafts.filter((draft) => !draft.dropped).length;
      emit({ type: "finished", paths, findings, unfinished: halt?.reason, tally: tally() });
      heartbeat.refresh();
    },
    stop: () => clearInterval(heartbeat),
  };
}
