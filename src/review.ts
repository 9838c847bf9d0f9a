import { createAgent } from "./agent/agent.ts";
import type { Args } from "./args/args.ts";
import { secretsOf } from "./args/endpoint-secrets.ts";
import { conclude } from "./conclude.ts";
import { Halt } from "./errors.ts";
import { credentialFindings } from "./findings/credentials.ts";
import type { Job } from "./job.ts";
import { createBudget } from "./model/budget.ts";
import { estimateUnits } from "./pool/estimate.ts";
import { runPool } from "./pool/pool.ts";
import type { Review } from "./result.ts";
import { openScope } from "./scope.ts";

/** Reviews a change. It rejects for a mistake in the options or the repository; any other trouble is an outcome. */
export async function review(args: Args, job: Job): Promise<Review> {
  const { git, llm, stop, progress } = job.ports;
  const budget = createBudget(args.tokenBudget);
  const run = { args, job, budget, startedAt: Date.now() };

  const secrets = [...(job.secrets ?? []), ...(typeof llm === "string" ? [] : secretsOf(llm.endpoint))];
  const scope = await openScope(args, { ...job, secrets }, git).catch((error) =>
    error instanceof Halt ? error : Promise.reject(error),
  );
  if (scope instanceof Halt) return conclude({ ...run, halt: scope, results: [], credentials: [] });

  const credentials = credentialFindings(scope.source.changes, scope.shield);
  if (typeof llm === "string") return conclude({ ...run, scope, results: [], credentials: await credentials });

  const excluded = scope.selection.filter(({ exclusion }) => exclusion).length;
  const estimatedTokens = estimateUnits(scope.units, args.effort);
  progress({
    type: "planned",
    files: scope.selection.length - excluded,
    excluded,
    estimatedTokens,
    tokenBudget: args.tokenBudget,
  });

  const pool = runPool(scope.units, createAgent(args, scope), { ...args, model: llm.model, budget, stop, progress });
  const [results, found] = await Promise.all([pool, credentials]);
  return conclude({ ...run, scope, results, credentials: found });
}
