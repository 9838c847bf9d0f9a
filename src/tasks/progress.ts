import { counted } from "../base/format.ts";
import { likelyTokens } from "../select/effort.ts";
import type { Task, TaskResult } from "./task.ts";

/** What a running review tells its caller. Paths and messages are untrusted text. */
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

type Tracked = Pick<Task<object>, "paths">;

export interface Tracker {
  /** Counts the files of these tasks, and starts the heartbeat. */
  expect(tasks: readonly Tracked[]): void;
  started(task: Tracked): void;
  finished(task: Tracked, result: TaskResult<{ drafts?: unknown }>): void;
  stop(): void;
}

/** Turns the pool's work into progress events. A file that was cut into windows is done when its last window is. */
export function trackProgress(tokens: () => number, emit: (event: Progress) => void): Tracker {
  const tasksLeft = new Map<string, number>();
  let filesDone = 0;
  let heartbeat: NodeJS.Timeout | undefined;
  const tally = (): Tally => ({ filesDone, files: tasksLeft.size, tokens: tokens() });

  return {
    expect(tasks) {
      for (const path of tasks.flatMap(({ paths }) => paths)) tasksLeft.set(path, (tasksLeft.get(path) ?? 0) + 1);
      heartbeat = setInterval(() => emit({ type: "heartbeat", tally: tally() }), HEARTBEAT_MS);
    },
    started({ paths }) {
      if (paths.length > 0) emit({ type: "started", paths });
    },
    finished({ paths }, { output, halt }) {
      if (paths.length === 0) return;
      for (const path of paths) {
        const left = (tasksLeft.get(path) ?? 0) - 1;
        tasksLeft.set(path, left);
        if (left === 0) filesDone += 1;
      }
      const findings = Array.isArray(output?.drafts) ? output.drafts.length : 0;
      emit({ type: "finished", paths, findings, unfinished: halt?.reason, tally: tally() });
      heartbeat?.refresh();
    },
    stop: () => clearInterval(heartbeat),
  };
}

interface Planned {
  due: readonly Pick<Task<object>, "paths" | "estimate">[];
  cached: readonly Tracked[];
  excluded: number;
}

/** Says how many files the cache has, and what the others are likely to cost. */
export function announcePlan(
  { due, cached, excluded }: Planned,
  tokenBudget: number,
  emit: (event: Progress) => void,
): void {
  const open = new Set(due.flatMap(({ paths }) => paths));
  const reused = new Set(cached.flatMap(({ paths }) => paths).filter((path) => !open.has(path))).size;
  if (reused > 0) emit({ type: "notice", message: `The cache has the review of ${counted(reused, "file")}.` });
  const estimatedTokens = likelyTokens(due.map(({ estimate }) => estimate));
  emit({ type: "planned", files: open.size, excluded, estimatedTokens, tokenBudget });
}
