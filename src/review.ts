import { createAgent } from "./agent/agent.ts";
import type { Args } from "./args/args.ts";
import { conclude } from "./conclude.ts";
import { Halt } from "./errors.ts";
import { credentialFindings } from "./findings/credentials.ts";
import type { Brief, Job } from "./job.ts";
import type { Review } from "./result.ts";
import { liveSession, type Session } from "./session.ts";

/** Reviews a change. It rejects for a mistake in the options or the repository; any other trouble is an outcome. */
export function review(args: Args, job: Job): Promise<Review> {
  return runPipeline(args, job, liveSession(args, job));
}

/** What a review and its replay share: scope, agents, findings, result. */
export async function runPipeline(args: Args, job: Brief, session: Session): Promise<Review> {
  const { scope, basis } = await session.open();
  const run = { args, job, basis };
  if (scope instanceof Halt) {
    return session.close(conclude({ ...run, halt: scope, results: [], credentials: [], tab: session.tab() }));
  }

  const [credentials, results] = await Promise.all([
    credentialFindings(scope.source.changes, scope.shield),
    session.run(scope, createAgent(args, scope)),
  ]);
  return session.close(conclude({ ...run, scope, results, credentials, tab: session.tab() }));
}
