// The side of a review that meets the world: the repository as it is, the model, the budget, the clock and the log.
import { randomUUID } from "node:crypto";
import type { UnitResult } from "./agent/agent.ts";
import type { Args } from "./args/args.ts";
import { secretsOf } from "./args/endpoint-secrets.ts";
import { Halt } from "./errors.ts";
import type { Job } from "./job.ts";
import { createBudget } from "./model/budget.ts";
import { estimateUnits } from "./pool/estimate.ts";
import { runPool, type Work } from "./pool/pool.ts";
import type { Progress } from "./progress.ts";
import { basisOf, type Given, openBasis } from "./record/basis.ts";
import { digestOf } from "./record/digest.ts";
import { maskedModel } from "./record/masking.ts";
import { ownFiles } from "./record/own-files.ts";
import { type Recording, startRecording } from "./record/recording.ts";
import type { Tab } from "./record/tab.ts";
import type { Basis, Review } from "./result.ts";
import type { Scope } from "./scope.ts";

/** All that differs between a review and its replay. */
export interface Session {
  /** A `Halt` in place of the scope, if that came first. */
  open(): Promise<{ scope: Scope | Halt; basis: Basis }>;
  /** A result for each unit, in order; none if no model is asked. */
  run(scope: Scope, work: Work): Promise<UnitResult[]>;
  tab(): Tab;
  close(review: Review): Review;
}

export function liveSession(args: Args, job: Job): Session {
  const { git, llm, stop, progress } = job.ports;
  const secrets = [...(job.secrets ?? []), ...(typeof llm === "string" ? [] : secretsOf(llm.endpoint))];
  const budget = createBudget(args.tokenBudget);
  const [id, startedAt] = [randomUUID(), Date.now()];
  let recording: Recording | undefined;

  const tab = (): Tab => ({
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
      const { scope, basis } = opened instanceof Halt ? { scope: opened, basis: basisOf(args, given) } : opened;
      recording = await startRecording({ args, job, secrets, tab }, basis, opened);
      return { scope, basis };
    },
    async run(scope, work) {
      if (typeof llm === "string") return [];
      progress(planned(args, scope));
      const model = maskedModel(llm.model, secrets);
      const pool = { ...args, model: recording?.attempts(model) ?? model, budget, stop, progress };
      const results = await runPool(scope.units, recording?.work(work) ?? work, pool);
      recording?.settle(results);
      return results;
    },
    tab,
    close: (review) => recording?.end(review) ?? review,
  };
}

function givenBy({ output }: Args, { target, folder, archive, ports: { git, llm } }: Job): Given {
  const own_files = ownFiles(git.root, target, folder, [output, archive]);
  if (typeof llm === "string") return { model: "", skip: llm, own_files };
  const { model, protocol, extraBody } = llm.endpoint;
  return { model, protocol, extra_body_sha256: digestOf(extraBody), own_files };
}

function planned({ effort, tokenBudget }: Args, { selection, units }: Scope): Progress {
  const excluded = selection.filter(({ exclusion }) => exclusion).length;
  const estimatedTokens = estimateUnits(units, effort);
  return { type: "planned", files: selection.length - excluded, excluded, estimatedTokens, tokenBudget };
}
