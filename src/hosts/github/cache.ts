// Carries the result cache's folder from job to job with GitHub's cache service.
import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { messageOf } from "../../base/errors.ts";
import type { HostCache, HostJob, Scope } from "../host.ts";
import type { Context } from "./context.ts";
import { log } from "./runner.ts";

/** Makes the action run `runCacheClient` instead of a review. */
export const CACHE_FLAG = "--cache-client";

interface CacheRequest {
  folder: string;
  key: string;
  /** Restore the newest archive whose key has one of these prefixes. If unset, save the folder. */
  restoreKeys?: string[];
}

export async function restoreCache(context: Context, job: HostJob, scope: Scope): Promise<HostCache | undefined> {
  const { args, tryStep } = job;
  const { isFeatureAvailable } = await import("@actions/cache");
  if (!isFeatureAvailable()) return void log.info("This runner has no cache service. Set cache-dir to keep results.");

  // An archive cannot be replaced, so each gets a new key. The key includes the pull request's number because all
  // pull_request_target jobs share the cache of one ref, where `cache-mode` lets them write to it.
  const folder = `ocr-cache-${args.reviewId}`;
  const changePrefix = `${folder}:${scope.target.mode === "scan" ? "scan" : "review"}:${scope.changeNumber ?? "branch"}:`;
  const shardPrefix = `${changePrefix}${args.shard ?? "whole"}:`;
  const key = shardPrefix + randomUUID();
  const restoreKeys = [shardPrefix, changePrefix];
  await tryStep("restore the cache", () => spawnCacheClient(context, { folder, key, restoreKeys }));

  const dir = join(context.temp, folder);
  return {
    dir,
    async save(tryStep) {
      if (!existsSync(dir) || readdirSync(dir).length === 0) return;
      await tryStep("save the cache", () => spawnCacheClient(context, { folder, key }));
    },
  };
}

/**
 * `@actions/cache` identifies an archive by its paths as written, so an absolute path misses on a runner with another
 * temp folder. It resolves a relative path from the working directory and unpacks into GITHUB_WORKSPACE, and has no
 * option for either. So it runs in a child process, in which both are the temp folder rather than the checkout.
 */
async function spawnCacheClient({ env, temp }: Context, request: CacheRequest): Promise<void> {
  const argv = [...process.execArgv, ...process.argv.slice(1), CACHE_FLAG, JSON.stringify(request)];
  const child = spawn(process.execPath, argv, {
    cwd: temp,
    env: { ...env, GITHUB_WORKSPACE: temp },
    stdio: ["ignore", "inherit", "pipe"],
  });
  process.once("exit", () => child.kill());
  const [message, [code]] = await Promise.all([text(child.stderr), once(child, "close")]);
  if (code !== 0) throw new Error(message.trim());
}

/** Runs in the child process, and returns its exit code. */
export async function runCacheClient({ folder, key, restoreKeys }: CacheRequest): Promise<number> {
  const cache = await import("@actions/cache");
  try {
    await (restoreKeys ? cache.restoreCache([folder], key, restoreKeys) : cache.saveCache([folder], key));
    return 0;
  } catch (error) {
    process.stderr.write(messageOf(error));
    return 1;
  }
}
