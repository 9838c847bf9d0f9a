import { dirname } from "node:path";
import { messageOf } from "../../base/errors.ts";
import type { Args } from "../../options/args.ts";
import type { Written } from "../../report/folder.ts";
import type { Context } from "./context.ts";

/** The hosts that have the artifact service. The client refuses any other, and calls that a passing fault. */
const HOSTED = /^github\.com$|\.(ghe\.com|localhost)$/;

/** Uploads the files that we wrote, and nothing else that lies beside them. A refusal is thrown with its cure. */
export async function uploadArtifact(written: Written, args: Args, { serverUrl }: Context): Promise<void> {
  if (!HOSTED.test(new URL(serverUrl).hostname)) {
    throw new Error(
      "GitHub Enterprise Server lacks this artifact service. " +
        "Set upload-artifact: false, and upload output-dir with actions/upload-artifact@v3.",
    );
  }
  const name = `${args.reviewId}-${args.shard ? `shard-${args.shard.replace("/", "-of-")}` : "results"}`;
  const { DefaultArtifactClient } = await import("@actions/artifact");
  try {
    await new DefaultArtifactClient().uploadArtifact(name, Object.values(written), dirname(written.result), {
      retentionDays: args.artifactRetentionDays,
    });
  } catch (error) {
    if (!messageOf(error).includes("(409)")) throw error;
    throw new Error(`This run already has an artifact named ${name}. Give each review its own review-id.`);
  }
}
