// Our memory, kept in a hidden first line of our own comments, so that it needs no server.
import { deflateSync, inflateSync } from "node:zlib";
import * as z from "zod/mini";
import { CATEGORIES, type Finding, SEVERITIES } from "../../findings/finding.ts";
import type { Comment } from "./service.ts";

const VERSION = "1";
/** Only at the very start, where no text of a model's can be. */
const MARKER = /^<!-- ocr-action v(\d+) (summary|page|thread) (\S+) (\S+) -->/;
const MAX_INFLATED_BYTES = 10_000_000;
const MAX_TEXT = 3000;

const commit = z.string().check(z.regex(/^[\da-f]{40,64}$/));
const severity = z.enum(SEVERITIES);
const flag = z.optional(z.literal(true));
const RULE_ID = new RegExp(`^(${CATEGORIES.join("|")})/(${SEVERITIES.join("|")})$`);

const remembered = z.object({
  commit,
  id: z.string().check(z.regex(/^[\da-f]{8}$/)),
  fingerprint: z.string().check(z.regex(/^v1:[\da-f]{16,32}$/)),
  rule_id: z.optional(z.string().check(z.regex(RULE_ID))),
  path: z.string(),
  start_line: z.int().check(z.nonnegative()),
  end_line: z.int().check(z.nonnegative()),
  severity,
  category: z.enum(CATEGORIES),
  content: z.string(),
  existing_code: z.string(),
  suggestion_code: z.optional(z.string()),
  verified: z.boolean(),
  unit: z.string(),
  rule: z.string(),
  removed: flag,
  changed: flag,
  closed: flag,
});
export type StoredFinding = z.infer<typeof remembered>;

const MEMOS = {
  summary: z.object({
    commit,
    /** The last commit whose review was complete. */
    passed: z.optional(commit),
    findings: z.array(remembered),
    /** The ids of findings that came late, and so get no thread. */
    late: z.array(z.string()),
    /** The severity that each dismissal was given for, by its key. */
    covered: z.record(z.string(), severity),
  }),
  /** A further comment, for findings that do not fit into the summary. */
  page: z.object({ findings: z.array(remembered) }),
  thread: z.object({
    finding: remembered,
    closed: z.optional(z.enum(["fixed", "withdrawn", "dismissed"])),
    /** A person had resolved it before we closed it, so it is never reopened. */
    muted: flag,
  }),
};

type Kind = keyof typeof MEMOS;
export type Memo<K extends Kind> = z.infer<(typeof MEMOS)[K]>;

export function marker<K extends Kind>(kind: K, reviewId: string, memo: Memo<K>): string {
  const payload = deflateSync(JSON.stringify(memo)).toString("base64");
  return `<!-- ocr-action v${VERSION} ${kind} ${reviewId} ${payload} -->`;
}

/** Whether the marker has at most `limit` bytes, and can be read back. */
export function fitsMarker<K extends Kind>(kind: K, reviewId: string, memo: Memo<K>, limit: number): boolean {
  return Buffer.byteLength(JSON.stringify(memo)) <= MAX_INFLATED_BYTES && marker(kind, reviewId, memo).length <= limit;
}

/** Whether this tool wrote the comment, under any `review-id`. */
export function isOurReport({ ours, body }: Comment): boolean {
  return ours && MARKER.test(body);
}

/** Undefined unless the comment is this review's own. One that is damaged, or of another version, has no memo. */
export function readMarker<K extends Kind>(
  kind: K,
  reviewId: string,
  comment: Comment,
): { memo?: Memo<K> } | undefined {
  const [, version, written, id, payload = ""] = MARKER.exec(comment.body) ?? [];
  if (!comment.ours || written !== kind || id !== reviewId) return undefined;
  if (version !== VERSION) return {};
  try {
    const json = inflateSync(Buffer.from(payload, "base64"), { maxOutputLength: MAX_INFLATED_BYTES }).toString();
    return { memo: MEMOS[kind].parse(JSON.parse(json)) as Memo<K> };
  } catch {
    return {};
  }
}

/** What is worth keeping of a finding in `commit`. Code is kept whole or not at all. */
export function remember(finding: Finding, commit: string): StoredFinding {
  const { excerpt: _, dismissed: __, earlier, content, existing_code, suggestion_code, ...rest } = finding;
  const short = (code?: string): string | undefined => (code && code.length <= MAX_TEXT ? code : undefined);
  return {
    ...rest,
    commit,
    content: content.slice(0, MAX_TEXT),
    existing_code: short(existing_code) ?? "",
    suggestion_code: short(suggestion_code),
    changed: earlier === "outdated" || undefined,
  };
}
