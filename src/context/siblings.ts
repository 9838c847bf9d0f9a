// What an agent is told of the rest of the change. None of it grows with the change's size.
import { posix } from "node:path";
import type { Change } from "../diff/change.ts";
import type { RepoView } from "../secrets/repo-view.ts";
import { pathsOf, type Unit } from "../select/unit.ts";

const MAX_LISTED = 12;

const LOCKFILES: Record<string, string[]> = {
  "package.json": ["package-lock.json", "npm-shrinkwrap.json", "yarn.lock", "pnpm-lock.yaml", "bun.lock"],
  "Cargo.toml": ["Cargo.lock"],
  "go.mod": ["go.sum"],
  "pyproject.toml": ["uv.lock", "poetry.lock", "pdm.lock"],
  Pipfile: ["Pipfile.lock"],
  Gemfile: ["Gemfile.lock"],
  "composer.json": ["composer.lock"],
  "pubspec.yaml": ["pubspec.lock"],
  "mix.exs": ["mix.lock"],
  Podfile: ["Podfile.lock"],
};

/** The changed files nearest to the unit's own in path order, one a line. `changes` includes its own, or is empty. */
export function otherChanges(unit: Unit, changes: readonly Change[]): string {
  const own = new Set(pathsOf(unit));
  const others = changes.length - own.size;
  const at = changes.findIndex((change) => own.has(change.path));
  const start = Math.max(0, Math.min(at - MAX_LISTED / 2, others - MAX_LISTED));
  const listed = changes
    .slice(start, start + MAX_LISTED + own.size)
    .filter((change) => !own.has(change.path))
    .slice(0, MAX_LISTED)
    .map(({ path, status }) => (status === "modified" ? path : `${path} (${status})`));
  return [...listed, ...(others > listed.length ? [`and ${others - listed.length} more`] : [])].join("\n");
}

/** Says so when a manifest changed and the nearest lockfile above it did not. Whether that matters is the model's call. */
export async function staleLockfile({ path }: Change, repo: RepoView): Promise<string> {
  const name = posix.basename(path);
  const names = Object.hasOwn(LOCKFILES, name) ? LOCKFILES[name] : undefined;
  if (!names || !repo.isWholeChange) return "";
  const files = new Set(await repo.head.list());
  for (let folder = posix.dirname(path); ; folder = posix.dirname(folder)) {
    const lockfiles = names.map((lockfile) => posix.join(folder, lockfile)).filter((lockfile) => files.has(lockfile));
    if (lockfiles.length > 0) {
      const changed = repo.changes.some((change) => lockfiles.includes(change.path));
      return changed ? "" : `${path} changed, but its lockfile ${lockfiles.join(", ")} did not.`;
    }
    if (folder === ".") return "";
  }
}
