import type { Scope } from "../../scope.ts";
import type { Shown } from "../context/shown.ts";
import { fileFind, fileRead, fileReadDiff } from "./reading.ts";
import { codeSearch } from "./search.ts";
import type { Tool } from "./tool.ts";

/** The tools with which the finder and the verifier look at the repository. A scan has no diff to read. */
export function lookupTools({ repo, mode }: Scope, shown: Shown): Tool[] {
  const diffs = mode === "scan" ? [] : [fileReadDiff(repo, shown)];
  return [fileRead(repo, shown), fileFind(repo), ...diffs, codeSearch(repo, shown)];
}
