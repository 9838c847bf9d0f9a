import type { Secret, Span } from "./secret.ts";
import { isWordy } from "./values.ts";

const PART = /-----(BEGIN|END) [A-Z0-9 ]{0,20}PRIVATE KEY(?: BLOCK)?-----|[A-Za-z0-9+/]{32,}={0,2}/g;
/** Room between two lines of a key for indentation, quotes, concatenation or the headers of an encrypted key. */
const LONGEST_GAP = 200;
/** An Ed25519 key, in base64. Anything shorter was cut off to serve as an illustration. */
const SHORTEST_KEY = 64;

/**
 * PEM and PGP private keys, however they are quoted or indented. Only the runs of base64 belong to a key, so code
 * placed between its header and its footer stays visible.
 */
export function findPrivateKeys(text: string): Secret[] {
  if (!text.includes("PRIVATE KEY")) return [];
  const keys: Span[][] = [];
  let open: Span[] | undefined;
  let previousEnd = 0;

  for (const { 0: part, 1: boundary, index: start } of text.matchAll(PART)) {
    if (start - previousEnd > LONGEST_GAP) open = undefined;
    if (boundary === "BEGIN") {
      open = [];
      keys.push(open);
    } else if (boundary === "END") {
      if (open?.length) open.push(...shortLastLine(text, { start: previousEnd, end: start }));
      open = undefined;
    } else if (/\d/.test(part) || !isWordy(part)) {
      open?.push({ start, end: start + part.length });
    }
    previousEnd = start + part.length;
  }

  return keys
    .filter((spans) => spans.reduce((length, { start, end }) => length + end - start, 0) >= SHORTEST_KEY)
    .map((spans) => ({ kind: "private key", confidence: "certain", spans }));
}

function shortLastLine(text: string, gap: Span): Span[] {
  const match = /[A-Za-z0-9+/]{2,}={0,2}(?=[\s"'`]|$)/.exec(text.slice(gap.start, gap.end));
  if (!match || match[0].length % 4 !== 0 || (isWordy(match[0]) && !match[0].endsWith("="))) return [];
  const start = gap.start + match.index;
  return [{ start, end: start + match[0].length }];
}
