import { createAgent } from "../agent/agent.ts";
import { Halt } from "../base/errors.ts";
import { searchCredentials } from "../findings/credentials.ts";
import type { Args } from "../options/args.ts";
import { buildReview } from "../result/build.ts";
import type { Review } from "../result/review.ts";
import { leftToOthers } from "../select/shards.ts";
import { inOrderOf } from "../select/unit.ts";
import { asShard } from "../shard/result.ts";
import type { Job, JobInput } from "./job.ts";
import { liveSession, type Session } from "./session.ts";

/** Reviews a change. It rejects for a mistake in the options or the repository; any other trouble is an outcome. */
export function review(args: Args, job: Job): Promise<Review> {
  return runPipeline(args, job, liveSession(args, job));
}

/** What a review and its replay share: scope, agents, findings, result. */
export async function runPipeline(args: Args, job: JobInput, session: Session): Promise<Review> {
  const { scope, basis } = await session.open();
  const run = { args, job, basis };
  if (scope instanceof Halt) {
    const halted = buildReview({ ...run, halt: scope, results: [], credentials: [], stats: session.stats() });
    return session.close(asShard(halted, args.shard));
  }

  const others = leftToOthers(scope);
  // In the agents' order, so that a deadline finds the same files done by both.
  const changes = inOrderOf(scope.share, scope.source.changes).filter(({ path }) => !others.has(path));
  const [search, results] = await Promise.all([
    searchCredentials(changes, scope.redactor, session.haltBefore),
    session.run(scope, createAgent(args, scope)),
  ]);
  const gathered = { ...run, ...search, scope, results, stats: session.stats() };
  return session.close(asShard(buildReview(gathered), args.shard, gathered));
}
