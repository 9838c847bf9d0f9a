// The side of a review that meets the world: the repository as it is, the model, the budget, the clock and the log.
import { randomUUID } from "node:crypto";
import type { UnitResult } from "../agent/agent.ts";
import { type Given, openBasis, reviewInputs } from "../audit/inputs.ts";
import { ownFiles } from "../audit/own-files.ts";
import { type Recording, startRecording } from "../audit/recording.ts";
import { digestOf } from "../base/digest.ts";
import type { Warning } from "../base/errors.ts";
import { Halt } from "../base/errors.ts";
import { counted } from "../base/format.ts";
import { openCache } from "../cache/cache.ts";
import { createBudget } from "../model/budget.ts";
import type { Args } from "../options/args.ts";
import { secretsOf } from "../options/endpoint/resolve.ts";
import type { RunStats } from "../result/build.ts";
import type { Review, ReviewInputs } from "../result/review.ts";
import { maskedModel } from "../secrets/masked-model.ts";
import { estimateUnits } from "../select/effort.ts";
import { pathsOf, type Unit } from "../select/unit.ts";
import { runPool, type Work } from "../tasks/pool.ts";
import type { Progress } from "../tasks/progress.ts";
import type { Job } from "./job.ts";
import type { Scope } from "./plan.ts";

/** All that differs between a review and its replay. */
export interface Session {
  /** A `Halt` in place of the scope, if that came first. */
  open(): Promise<{ scope: Scope | Halt; basis: ReviewInputs }>;
  /** A result for each unit of its share, in order; none if no model is asked. */
  run(scope: Scope, work: Work): Promise<UnitResult[]>;
  /** What ends the search for credentials before it reads this file, if anything does. */
  haltBefore(path: string): Halt | undefined;
  stats(): RunStats;
  close(review: Review): Review;
}

export function liveSession(args: Args, job: Job): Session {
  const { git, llm, stop, progress } = job.ports;
  const secrets = [...(job.secrets ?? []), ...(typeof llm === "string" ? [] : secretsOf(llm.endpoint))];
  const budget = createBudget(args.tokenBudget);
  const [id, startedAt] = [randomUUID(), Date.now()];
  const warnings: Warning[] = [];
  let recording: Recording | undefined;

  const stats = (): RunStats => ({
    id,
    time: new Date().toISOString(),
    elapsedMs: Date.now() - startedAt,
    usage: budget.spent(),
    unreportedCalls: budget.unreported(),
  });

  return {
    async open() {
      const given = givenBy(args, job);
      const opened = await openBasis(args, { ...job, secrets }, git, given).catch((error) =>
        error instanceof Halt ? error : Promise.reject(error),
      );
      const { scope, basis } = opened instanceof Halt ? { scope: opened, basis: reviewInputs(args, given) } : opened;
      recording = await startRecording({ args, job, secrets, stats }, basis, opened);
      return { scope, basis };
    },
    async run(scope, work) {
      if (typeof llm === "string") return [];
      const cache = await openCache(args, job, llm.endpoint, scope);
      const cached = await cache.lookUp(scope.share);
      recording?.settle(cached);
      const reused = new Set(cached.map(({ unit }) => unit));
      const left = scope.share.filter((unit) => !reused.has(unit));
      for (const event of plan(args, scope, [...reused], left)) progress(event);

      const model = maskedModel(llm.model, secrets);
      const pool = { ...args, model: recording?.attempts(model) ?? model, budget, stop, progress };
      const keeping = cache.keeping(work);
      const fresh = await runPool(left, recording?.work(keeping) ?? keeping, pool);
      recording?.settle(fresh);
      warnings.push(...cache.close().map((message) => ({ type: "cache", message })));
      const results = new Map([...cached, ...fresh].map((result) => [result.unit, result]));
      return scope.share.flatMap((unit) => results.get(unit) ?? []);
    },
    haltBefore(path) {
      if (!stop.aborted) return undefined;
      recording?.stopSearch(path, stop.reason);
      return stop.reason;
    },
    stats,
    close(review) {
      const whole = withRunNotes(review, warnings, job.commentsUnread);
      return recording?.end(whole) ?? whole;
    },
  };
}

/** Adds what only the live run can know. The log keeps it, and a replay takes it from there. */
export function withRunNotes(review: Review, warnings: readonly Warning[], commentsUnread?: boolean): Review {
  return { ...review, warnings: [...review.warnings, ...warnings], ...(commentsUnread && { comments_unread: true }) };
}

function givenBy({ output }: Args, { target, folder, archive, cache, ports: { git, llm } }: Job): Given {
  const own_files = ownFiles(git.root, target, folder, [output, archive, cache]);
  if (typeof llm === "string") return { model: "", skip: llm, own_files };
  const { model, protocol, extraBody } = llm.endpoint;
  return { model, protocol, extra_body_sha256: digestOf(extraBody), own_files };
}

function plan({ effort, tokenBudget }: Args, { selection }: Scope, reused: Unit[], left: Unit[]): Progress[] {
  const open = new Set(left.flatMap(pathsOf));
  const cached = new Set(reused.flatMap(pathsOf).filter((path) => !open.has(path))).size;
  const excluded = selection.filter(({ exclusion }) => exclusion).length;
  const estimatedTokens = estimateUnits(left, effort);
  const notice: Progress = { type: "notice", message: `The cache has the review of ${counted(cached, "file")}.` };
  return [
    ...(cached > 0 ? [notice] : []),
    { type: "planned", files: open.size, excluded, estimatedTokens, tokenBudget },
  ];
}
