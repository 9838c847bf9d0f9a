import type { Change } from "../diff/change.ts";
import { isSecretPath } from "../secrets/paths.ts";
import { isDefaultPath } from "./default-paths.ts";
import { isSupportedType } from "./file-types.ts";
import { type PathFilter, pathFilter } from "./path-filter.ts";

/** In the order in which they are tried. */
export type ExclusionReason =
  | "secret_path"
  | "deleted"
  | "submodule"
  | "symlink"
  | "no_content"
  | "binary"
  | "lfs"
  | "user_exclude"
  | "unsupported_ext"
  | "default_path"
  | "other_shard";

export interface Selected {
  change: Change;
  /** Why the change is not reviewed. */
  exclusion?: ExclusionReason;
}

/** Patterns in gitignore syntax, with braces. `include` rescues files from the reasons after `user_exclude`. */
export interface Filters {
  exclude: readonly string[];
  include: readonly string[];
}

/** Every change, in the order given, with the first reason to exclude it if there is one. */
export function select(changes: readonly Change[], filters: Filters): Selected[] {
  const excluded = pathFilter(filters.exclude);
  const included = pathFilter(filters.include);
  return changes.map((change) => {
    const exclusion = byNature(change) ?? byName(change, excluded, included);
    return exclusion ? { change, exclusion } : { change };
  });
}

/** Whether a path holds code that people write, judged by its name alone. */
export function isReviewable(path: string): boolean {
  return isSupportedType(path) && !isDefaultPath(path) && !isSecretPath(path);
}

/** Whether a path is excluded whatever its file holds. */
export function ruledOut(filters: Filters): PathFilter {
  const excluded = pathFilter(filters.exclude);
  const included = pathFilter(filters.include);
  return (path) => excluded(path) || (isDefaultPath(path) && !included(path));
}

/** The reasons that no filter overrides. */
function byNature(change: Change): ExclusionReason | undefined {
  const paths = pathsOf(change);
  // The diff of a rename shows the content of both paths.
  if (paths.some(isSecretPath)) return "secret_path";
  if (change.status === "deleted") return "deleted";
  if (change.kind !== "file") return change.kind;
  if (change.whole === "unread") return undefined;
  if (change.hunks.length === 0 && !change.unreadable) return "no_content";
  // A source file stays selected and ends unfinished, so that one NUL byte cannot hide code.
  if (change.unreadable === "binary" && !paths.some(isSupportedType)) return "binary";
  if (change.unreadable === "lfs" && !paths.some(isSupportedType)) return "lfs";
  return undefined;
}

/** A rename is reviewed if either path is, so that moving a file cannot hide an edit to it. */
function byName(change: Change, excluded: PathFilter, included: PathFilter): ExclusionReason | undefined {
  const reasons = pathsOf(change).map((path) => {
    if (excluded(path)) return "user_exclude";
    if (included(path)) return undefined;
    if (!isSupportedType(path) && !change.shebang) return "unsupported_ext";
    return isDefaultPath(path) ? "default_path" : undefined;
  });
  return reasons.includes(undefined) ? undefined : reasons[0];
}

function pathsOf({ path, oldPath }: Change): string[] {
  return oldPath ? [path, oldPath] : [path];
}
