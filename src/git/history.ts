// Finds commits and their ancestors, and fetches what a shallow clone lacks.

import { createHash } from "node:crypto";
import { UsageError } from "../base/errors.ts";
import type { Git } from "./git.ts";
import { GitError } from "./process.ts";

const OBJECT_NAME = /^([0-9a-f]{40}|[0-9a-f]{64})$/i;
/** Brings objects and nothing else: no ref, tag or `FETCH_HEAD` changes. */
const FETCH = ["fetch", "--quiet", "--no-tags", "--no-recurse-submodules", "--no-write-fetch-head", "--no-auto-gc"];
const DEEPENING = ["--deepen=50", "--deepen=500", "--deepen=5000", "--unshallow"];
const FULL_HISTORY = "Check out the full history (fetch-depth: 0 on GitHub, GIT_DEPTH: 0 on GitLab)";
const MAX_MESSAGES = 100;

/** The full name of the commit that `ref` names. A full name that the clone lacks is fetched from origin. */
export async function resolveCommit(git: Git, ref: string): Promise<string> {
  const name = ref.trim();
  const quoted = JSON.stringify(name);
  if (name === "" || name.startsWith("-") || name.includes("\0")) {
    throw new UsageError(`${quoted} is not a ref. Name a branch, a tag or a commit; none of them starts with "-".`);
  }
  const present = await findCommit(git, name);
  if (present) return present;

  if (!OBJECT_NAME.test(name)) throw new UsageError(`${quoted} names no commit here. ${await hintFor(git, name)}`);
  const failure = await fetch(git, [...((await git.isShallow()) ? ["--depth=1"] : []), "origin", name]);
  const fetched = await findCommit(git, name);
  if (fetched) return fetched;
  throw new UsageError(
    `Commit ${name} is not in this clone and could not be fetched from origin (${failure ?? "it is not a commit"}). ` +
      `Check the name. ${FULL_HISTORY}, or give git access to origin.`,
  );
}

/** The commit that `ref` names, if the clone has it. */
export async function findCommit(git: Git, ref: string): Promise<string | undefined> {
  const name = (await git.run(["rev-parse", "--verify", "--quiet", `${ref}^{commit}`], { accept: [0, 1, 128] })).trim();
  return OBJECT_NAME.test(name) ? name : undefined;
}

async function hintFor(git: Git, ref: string): Promise<string> {
  if (ref.includes("..")) return "Give the two ends of a range apart, as from and to.";
  if (await findCommit(git, `origin/${ref}`)) return `Did you mean "origin/${ref}"?`;
  if (!(await findCommit(git, "HEAD"))) return "This branch has no commit yet: make one, or review the workspace.";
  if (await git.isShallow()) return `The clone is shallow. ${FULL_HISTORY}, or give the commit's full name.`;
  return "Check the spelling, or run git fetch first.";
}

/** Read from the commit itself, because git shows a commit at a shallow boundary as having no parents. */
export async function parentsOf(git: Git, commit: string): Promise<string[]> {
  const [header = ""] = (await git.run(["cat-file", "commit", commit])).split("\n\n", 1);
  return header.split("\n").flatMap((line) => (line.startsWith("parent ") ? [line.slice("parent ".length)] : []));
}

/** The merge base of two commits, given by full name. A shallow clone is deepened until it contains the merge base. */
export async function mergeBase(git: Git, a: string, b: string): Promise<string> {
  let failure: string | undefined;
  for (let step = 0; ; step++) {
    const [output, shallow] = await Promise.all([git.run(["merge-base", a, b], { accept: [0, 1] }), git.isShallow()]);
    const base = output.trim();
    const deepening = shallow && !failure ? DEEPENING[step] : undefined;
    if (base && (!deepening || !(await mayHideBetterBase(git, a, b, base)))) return base;
    if (!deepening) throw noMergeBase(a, b, failure);
    // Origin refuses a commit that was never pushed, but deepens the clone just as well when asked for its own head.
    failure = (await fetch(git, [deepening, "origin", a, b])) && (await fetch(git, [deepening, "origin", "HEAD"]));
  }
}

/** In a shallow clone with merges, git can find an old common ancestor while the path to a newer one is cut off. */
async function mayHideBetterBase(git: Git, a: string, b: string, base: string): Promise<boolean> {
  if (base === a || base === b) return false;
  const ends = (await git.run(["rev-list", "--max-parents=0", a, b, `^${base}`, "--"])).split("\n").filter(Boolean);
  for (const end of ends) {
    if ((await parentsOf(git, end)).length > 0) return true;
  }
  return false;
}

function noMergeBase(a: string, b: string, fetchFailure: string | undefined): UsageError {
  const commits = `${a.slice(0, 12)} and ${b.slice(0, 12)}`;
  return new UsageError(
    fetchFailure
      ? `The clone is too shallow to hold the merge base of ${commits}, and could not be deepened (${fetchFailure}). ` +
          `${FULL_HISTORY}, or give git access to origin.`
      : `${commits} have no common ancestor. Set from to the branch that the change started from, or review one commit.`,
  );
}

/** Returns git's error message if the fetch fails. */
async function fetch(git: Git, args: string[]): Promise<string | undefined> {
  try {
    await git.download([...FETCH, ...args]);
    return undefined;
  } catch (error) {
    if (error instanceof GitError) return error.detail;
    throw error;
  }
}

/** The messages of `head` and its ancestors after `base`, newest first; with no base, that of `head` alone. */
export async function commitMessages(git: Git, head: string, base?: string): Promise<string[]> {
  const commits = base ? [`--max-count=${MAX_MESSAGES}`, `${base}..${head}`] : ["--max-count=1", head];
  const output = await git.run([
    "log",
    "-z",
    "--format=%B",
    "--encoding=UTF-8",
    "--no-show-signature",
    ...commits,
    "--",
  ]);
  return output.split("\0").flatMap((message) => message.trim() || []);
}

/** Git knows this tree in every repository, stored or not. */
export function emptyTree(git: Git): string {
  return createHash(git.objectFormat).update("tree 0\0").digest("hex");
}

// The commits below come from a host, and may no longer exist after a force push.

/** The merge base; undefined if the commits are unrelated, or one cannot be fetched. */
export async function commonAncestor(git: Git, a: string, b: string): Promise<string | undefined> {
  try {
    return await mergeBase(git, await resolveCommit(git, a), await resolveCommit(git, b));
  } catch (error) {
    if (error instanceof UsageError) return undefined;
    throw error;
  }
}

/** Whether `descendant` is `commit`, given by full name, or comes after it. */
export async function isAncestor(git: Git, commit: string, descendant: string): Promise<boolean> {
  return (await commonAncestor(git, commit, descendant)) === commit;
}

/** The commit that a full ref name points to on origin now; undefined if there is no such ref, or origin fails. */
export async function remoteTip(git: Git, ref: string): Promise<string | undefined> {
  try {
    const lines = (await git.download(["ls-remote", "origin", ref])).split("\n");
    return lines.map((line) => line.split("\t")).find(([, name]) => name === ref)?.[0];
  } catch (error) {
    if (error instanceof GitError) return undefined;
    throw error;
  }
}
