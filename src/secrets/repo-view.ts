// The repository as every later stage sees it. Unmasked source is read here and goes no further: what leaves this
// module is masked text, or facts about text, such as a path or a count of lines.

import { posix } from "node:path";
import { lazy } from "../base/lazy.ts";
import type { Change, Source, Target } from "../diff/change.ts";
import { withoutHunks } from "../diff/change.ts";
import { openTree, readFiles } from "../diff/scan.ts";
import { openSource } from "../diff/source.ts";
import type { Git } from "../git/git.ts";
import type { Hit, Query, Snapshot } from "../git/snapshot.ts";
import { commitSnapshot } from "../git/trees.ts";
import type { HiddenCode, Leak } from "./leaks.ts";
import { findHiddenCode } from "./leaks.ts";
import { createRedactor } from "./redactor.ts";

export interface Trees {
  head: Snapshot;
  base: Snapshot;
  /** The trusted tree, which the change cannot alter: the target branch, else the base, or in a scan the head. */
  target: Snapshot;
}

export interface RepoView extends Trees, Pick<Source, "baseCommit" | "headCommit"> {
  mode: "review" | "scan";
  /** Every changed file, or every file of a scan, sorted by path and without hunks. */
  files: readonly Change[];
  /** The same files, except in a scan, where none has changed. */
  changes: readonly Change[];
  /** False when the `path` option hides some of the change. */
  isWholeChange: boolean;
  /** The messages of the commits under review, newest first. */
  messages: readonly string[];
  /** One of `files`, with its hunks. */
  withHunks(file: Change): Promise<Change>;
  /** One of `changes`, with its hunks. */
  change(path: string): Promise<Change | undefined>;
  /** The file that a model means by `written`, such as `./src/a.ts` or `b/src/a.ts`. */
  resolve(written: string): Promise<string | undefined>;
  /** A search for whole words that opens no file. The text of each hit is only the words that matched. */
  findWords(query: Query): Promise<Hit[]>;
  /** The paths of the changes whose hunks hold this text. */
  changesContaining(text: string): string[];
  /** The credentials that one of `files` adds, and any code that it hides in a secret path. */
  leaksIn(file: Change): Promise<{ leaks: Leak[]; hiddenCode?: HiddenCode }>;
  /** Masks text that comes from elsewhere, such as a description or a rule. */
  mask(text: string): Promise<string>;
}

export interface RepoRequest {
  target: Target;
  trustedCommit?: string;
  /** The `path` option. */
  paths: readonly string[];
  /** The job's own tokens, which are masked wherever they occur. */
  secrets?: readonly string[];
  /** For a scan: returns a predicate for the files that need not be opened. */
  unreadIn?(trees: Trees): Promise<(path: string) => Promise<boolean>>;
}

export async function openRepo(git: Git, request: RepoRequest): Promise<RepoView> {
  const { target, trustedCommit, paths, secrets = [], unreadIn } = request;
  const isScan = target.mode === "scan";
  const source = isScan ? { ...(await openTree(git, target)), changes: [] } : await openSource(git, target, paths);
  const redactor = createRedactor(source, secrets);
  const { head, base } = redactor;
  const trusted = trustedCommit && trustedCommit !== source.baseCommit && commitSnapshot(git, trustedCommit);
  const trees = { head, base, target: trusted ? redactor.tree(trusted) : isScan ? head : base };

  const isUnread = isScan ? ((await unreadIn?.(trees)) ?? (async () => false)) : undefined;
  const unmasked = isUnread ? await readFiles(git, source, paths, isUnread) : source.changes;
  const byPath = new Map(unmasked.map((change) => [change.path, change]));
  const original = (file: Change): Change => byPath.get(file.path) ?? file;
  const files = unmasked.map(withoutHunks);
  const headPaths = lazy(async () => new Set(await head.list()));

  return {
    ...trees,
    mode: isScan ? "scan" : "review",
    baseCommit: source.baseCommit,
    headCommit: source.headCommit,
    files,
    changes: isScan ? [] : files,
    isWholeChange: !isScan && paths.length === 0,
    messages: await Promise.all(source.messages.map(redactor.text)),
    mask: redactor.text,
    withHunks: (file) => redactor.change(original(file)),
    async change(path) {
      const change = isScan ? undefined : byPath.get(path);
      return change && redactor.change(change);
    },
    async resolve(written) {
      const known = await headPaths();
      const tidy = posix.normalize(written.trim().replaceAll("\\", "/")).replace(/^\/+/, "");
      return [written, tidy, tidy.replace(/^[ab]\//, "")].find((path) => known.has(path) || byPath.has(path));
    },
    async findWords(query) {
      const wanted = new Set(query.patterns);
      const hits = await source.head.search({ ...query, regex: false, wholeWord: true, unreadable: true });
      const matchedIn = (text: string): string[] => (text.match(/\w+/g) ?? []).filter((word) => wanted.has(word));
      return hits.map((hit) => ({ ...hit, text: matchedIn(hit.text).join(" ") }));
    },
    changesContaining: (text) =>
      source.changes
        .filter(({ hunks }) => hunks.some(({ lines }) => lines.some((line) => line.text.includes(text))))
        .map(({ path }) => path),
    leaksIn: async (file) => ({
      leaks: await redactor.leaks(original(file)),
      hiddenCode: findHiddenCode(original(file)),
    }),
  };
}
