import { createAgent } from "./agent/agent.ts";
import type { Args } from "./args/args.ts";
import { conclude } from "./conclude.ts";
import { Halt } from "./errors.ts";
import { searchCredentials } from "./findings/credentials.ts";
import type { Brief, Job } from "./job.ts";
import type { Review } from "./result.ts";
import { inOrderOf } from "./select/unit.ts";
import { liveSession, type Session } from "./session.ts";
import { asShard } from "./shard/handover.ts";
import { leftToOthers } from "./shard/share.ts";

/** Reviews a change. It rejects for a mistake in the options or the repository; any other trouble is an outcome. */
export function review(args: Args, job: Job): Promise<Review> {
  return runPipeline(args, job, liveSession(args, job));
}

/** What a review and its replay share: scope, agents, findings, result. */
export async function runPipeline(args: Args, job: Brief, session: Session): Promise<Review> {
  const { scope, basis } = await session.open();
  const run = { args, job, basis };
  if (scope instanceof Halt) {
    const halted = conclude({ ...run, halt: scope, results: [], credentials: [], tab: session.tab() });
    return session.close(asShard(halted, args.shard));
  }

  const others = leftToOthers(scope);
  // In the agents' order, so that a deadline finds the same files done by both.
  const changes = inOrderOf(scope.share, scope.source.changes).filter(({ path }) => !others.has(path));
  const [search, results] = await Promise.all([
    searchCredentials(changes, scope.shield, session.haltBefore),
    session.run(scope, createAgent(args, scope)),
  ]);
  const gathered = { ...run, ...search, scope, results, tab: session.tab() };
  return session.close(asShard(conclude(gathered), args.shard, gathered));
}
