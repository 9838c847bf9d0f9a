import { join } from "node:path";
import { readManifest } from "../audit/check-folder.ts";
import { FILES } from "../audit/own-files.ts";
import { counted } from "../base/format.ts";
import type { Args } from "../options/args.ts";
import { verify } from "../review/verify-folder.ts";
import { folderOf, listed, withClone } from "./recorded.ts";
import { print } from "./streams.ts";

/** 0 if all agrees, else 1. */
export async function verifyCommand(path: string, args: Args, commitsOnly: boolean): Promise<number> {
  const folder = folderOf(path);
  const manifest = readManifest(join(folder, FILES.manifest));
  const { differences, remarks } = await withClone(args, manifest.basis, folder, (clone) =>
    verify(folder, manifest, clone, !commitsOnly),
  );
  if (differences.length > 0) {
    await print(`Not verified: ${counted(differences.length, "difference")}.`, ...listed(differences), ...remarks);
    return 1;
  }

  const { head_commit, inputs } = manifest.basis;
  const source = counted(Object.keys(inputs.source).length, "source file");
  const where = head_commit ? `at ${head_commit.slice(0, 12)}` : "on disk";
  const reports = counted(Object.keys(manifest.artifacts).length, "file");
  await print(`Verified: ${source} ${where}, the rules, the configuration and ${reports} of the folder.`, ...remarks);
  return 0;
}
