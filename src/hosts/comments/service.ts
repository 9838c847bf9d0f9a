// The port to a host: the comments of one pull or merge request. An adapter makes API calls and decides nothing.
import type { DiffLine } from "../../diff/change.ts";
import type { Finding } from "../../findings/finding.ts";

/** A call that the host refuses rejects with an error whose message names the cure. */
export interface CommentService {
  /** Every page of it. */
  read(): Promise<Discussion>;
  /** Whether the host confirms that the author is a person with write access. */
  mayDismiss(author: Author): Promise<boolean>;
  /** Creates a comment outside the threads, such as the summary, or rewrites `existing`. */
  saveSummary(body: string, existing?: Comment): Promise<void>;
  /** Starts threads on the lines of `commit`. Returns those whose place the host refused. */
  start(threads: NewThread[], commit: string): Promise<NewThread[]>;
  /** Rewrites a thread's first comment and, where the token may, resolves or reopens the thread. */
  revise(thread: Thread, body: string, resolved: boolean): Promise<void>;
  format: CommentFormat;
}

/** A call failed in a way that may pass, or may have worked. Never repeat one that creates: throw this instead. */
export class Uncertain extends Error {}

export interface CommentFormat {
  /** The longest comment, in UTF-8 bytes. */
  limit: number;
  /** The URL of a finding's lines in a commit. */
  link(finding: Finding, commit: string): string;
  /** The info string of a fence that replaces the anchor's lines with `code`; undefined if that is not safe here. */
  suggestionFence(anchor: Anchor, code: string): string | undefined;
}

export interface Discussion {
  /** The commit that the request is at now. */
  head: string;
  /** Those outside the threads on code, oldest first. */
  comments: Comment[];
  threads: Thread[];
}

export interface Thread {
  id: string;
  resolved: boolean;
  /** Oldest first. */
  comments: Comment[];
}

export interface Comment {
  id: string;
  author: Author;
  /** The host says that this job's identity wrote it. Anyone can paste a marker. */
  ours: boolean;
  body: string;
}

export interface Author {
  name: string;
  /** For a host that looks people up by number. */
  id?: number;
  bot?: boolean;
}

export interface NewThread {
  anchor: Anchor;
  body: string;
}

/** Lines of the head that lie in one hunk. Each is added or context, and has its number on both sides. */
export interface Anchor {
  path: string;
  /** The same as `path`, unless the file was renamed. */
  oldPath: string;
  start: DiffLine;
  end: DiffLine;
}
