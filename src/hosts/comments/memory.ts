// Fits every finding into markers of limited size. Text is shortened first, and what still does not fit goes onto
// further comments. No finding is left out.
import { ELLIPSIS } from "../../history/previous.ts";
import { blocks } from "./bodies.ts";
import { fitsMarker, type Memo, marker, type StoredFinding } from "./marker.ts";

/** The rest of the summary comment is for people. */
const SUMMARY_SHARE = 2 / 3;
/** In characters. Below the last, a text no longer says which defect it is about. */
const TEXT_LENGTHS = [3000, 1000, 400, 200, 100, 50];
const PAGE_TEXT_LENGTH = 200;
const PAGE_NOTE =
  "<sub>The code review has more findings than its summary can remember, and keeps them in this comment. Do not delete it.</sub>";
const UNUSED_PAGE_NOTE = "<sub>The code review kept findings in this comment, and no longer needs it.</sub>";

export interface PackedMemory {
  summaryMarker: string;
  /** The bodies of the further comments. */
  pages: string[];
}

/** `limit` is the host's, for a whole comment. */
export function packMemory(reviewId: string, memo: Memo<"summary">, limit: number): PackedMemory {
  for (const length of TEXT_LENGTHS) {
    const shorter = { ...memo, findings: memo.findings.map((finding) => shorten(finding, length)) };
    if (fitsMarker("summary", reviewId, shorter, limit * SUMMARY_SHARE)) {
      return { summaryMarker: marker("summary", reviewId, shorter), pages: [] };
    }
  }

  function pagesOf(findings: StoredFinding[]): string[] {
    if (findings.length <= 1 || fitsMarker("page", reviewId, { findings }, limit - blocks(" ", PAGE_NOTE).length)) {
      return [blocks(marker("page", reviewId, { findings }), PAGE_NOTE)];
    }
    const half = Math.ceil(findings.length / 2);
    return [...pagesOf(findings.slice(0, half)), ...pagesOf(findings.slice(half))];
  }
  return {
    summaryMarker: marker("summary", reviewId, { ...memo, findings: [] }),
    pages: pagesOf(memo.findings.map((finding) => shorten(finding, PAGE_TEXT_LENGTH))),
  };
}

export function unusedPage(reviewId: string): string {
  return blocks(marker("page", reviewId, { findings: [] }), UNUSED_PAGE_NOTE);
}

/** Code is kept whole or not at all. The next review reads it from the finding's commit. */
function shorten(finding: StoredFinding, length: number): StoredFinding {
  const { content, existing_code, suggestion_code = "" } = finding;
  return {
    ...finding,
    content: content.length > length ? content.slice(0, length - 1).toWellFormed() + ELLIPSIS : content,
    existing_code: existing_code.length > length ? "" : existing_code,
    suggestion_code: suggestion_code.length > length ? undefined : finding.suggestion_code,
  };
}
