import { commitSnapshot } from "../git/commit-snapshot.ts";
import type { Git } from "../git/git.ts";
import { commitMessages, emptyTree, findCommit, mergeBase, parentsOf, resolveCommit } from "../git/history.ts";
import { workspaceSnapshot } from "../git/workspace-snapshot.ts";
import type { ScanTarget, Source, Target } from "./change.ts";
import { blobsOf, commitEntries } from "./entries.ts";
import { diffNotebookCells } from "./notebooks.ts";
import { readChanges } from "./read-changes.ts";
import { parseScope, withinScope } from "./scope.ts";
import { workspaceEntries } from "./workspace-entries.ts";

type DiffTarget = Exclude<Target, ScanTarget>;

/** The changes of `target`. `paths`, unless empty, limits them to those files and folders. */
export async function openSource(git: Git, target: DiffTarget, paths: readonly string[]): Promise<Source> {
  const scope = parseScope(git.root, paths);
  const { baseCommit, headCommit } = await endsOf(git, target);
  const baseTree = baseCommit ?? emptyTree(git);

  const [entries, messages] = await Promise.all([
    headCommit ? commitEntries(git, baseTree, headCommit) : workspaceEntries(git, baseTree),
    headCommit ? commitMessages(git, headCommit, baseCommit) : [],
  ]);
  const base = commitSnapshot(git, baseTree, blobsOf(entries, "before"));
  const head = headCommit ? commitSnapshot(git, headCommit, blobsOf(entries, "after")) : workspaceSnapshot(git);
  const newSide = headCommit ? "commit" : "disk";
  const changes = await readChanges(git, await withinScope(entries, scope, head), newSide);
  return { changes: await diffNotebookCells(git, changes, newSide), base, head, baseCommit, headCommit, messages };
}

async function endsOf(git: Git, target: DiffTarget): Promise<Pick<Source, "baseCommit" | "headCommit">> {
  switch (target.mode) {
    case "range": {
      const [from, to] = await Promise.all([resolveCommit(git, target.from), resolveCommit(git, target.to)]);
      return { baseCommit: await mergeBase(git, from, to), headCommit: to };
    }
    case "commit": {
      const headCommit = await resolveCommit(git, target.commit);
      const [parent] = await parentsOf(git, headCommit);
      return { baseCommit: parent && (await resolveCommit(git, parent)), headCommit };
    }
    case "workspace":
      return { baseCommit: await findCommit(git, "HEAD") };
  }
}
