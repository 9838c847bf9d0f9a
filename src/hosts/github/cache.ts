// The result cache's folder, carried from job to job by GitHub's cache service.
import { randomUUID } from "node:crypto";
import { existsSync, readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Args } from "../../options/args.ts";
import type { Job } from "../../review/job.ts";
import type { Attempt } from "../attempt.ts";
import type { Context } from "./context.ts";
import { log } from "./log.ts";

export interface HostCache {
  dir: string;
  save?(attempt: Attempt): Promise<void>;
}

/** A `cache-dir` is the workflow's to keep. */
export async function restoreCache(
  args: Args,
  context: Context,
  { target, changeNumber }: Pick<Job, "target" | "changeNumber">,
  attempt: Attempt,
): Promise<HostCache | undefined> {
  if (!args.cache) return undefined;
  if (args.cacheDir) return { dir: resolve(context.workspace, args.cacheDir) };
  const service = await import("@actions/cache");
  if (!service.isFeatureAvailable())
    return void log("This runner has no cache service. Set cache-dir to keep results.");

  // The client finds an archive by the paths as they are written, and packs them from the workspace. Written from the
  // temp folder, they are the same on every runner, and nothing is unpacked into the checkout.
  process.chdir(context.temp);
  process.env.GITHUB_WORKSPACE = context.temp;
  const name = `ocr-cache-${args.reviewId}`;
  const dir = join(context.temp, name);

  // An archive cannot be replaced, so each has a key of its own, and the latest with a prefix is restored. GitHub keeps
  // refs apart, but on pull_request_target all pull requests share one.
  const subject = `${name}:${target.mode === "scan" ? "scan" : "review"}:${changeNumber ?? "branch"}:`;
  const part = `${subject}${args.shard ?? "whole"}:`;
  const key = part + randomUUID();
  await attempt("restore the cache", () => service.restoreCache([name], key, [part, subject]));

  return {
    dir,
    async save(attempt) {
      if (existsSync(dir) && readdirSync(dir).length > 0)
        await attempt("save the cache", () => service.saveCache([name], key));
    },
  };
}
