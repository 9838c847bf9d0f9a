import type { Category, Finding, Severity } from "./finding.ts";

/** What a model reports, before code has placed it. */
export interface Comment {
  content: string;
  existing_code: string;
  severity: Severity;
  category: Category;
  path?: string;
  line_hint?: number;
  suggestion_code?: string;
}

/** A finding that has its place, but not yet its identity. */
export interface Draft
  extends Omit<Finding, "id" | "fingerprint" | "unit" | "rule" | "rule_id" | "earlier" | "dismissed"> {
  /** How many copies of the located text come before it in its file. */
  occurrence: number;
  /**
   * For a draft with no line: a digest of its file, which is all the source that it has. Drafts that release 1.0
   * stored have none, and keep the fingerprint that it gave them.
   */
  fileDigest?: string;
  /** Why it is not reported. */
  dropped?: string;
}

export type AttributedDraft = Draft & Pick<Finding, "unit" | "rule">;
