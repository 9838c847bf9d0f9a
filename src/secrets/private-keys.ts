import type { Secret, Span } from "./secret.ts";
import { isWordy } from "./values.ts";

const PART = /-----(BEGIN|END) [A-Z0-9 ]{0,20}PRIVATE KEY(?: BLOCK)?-----|[A-Za-z0-9+/]{32,}={0,2}/g;
/** Room between two lines of a key for indentation, quotes, concatenation or the headers of an encrypted key. */
const MAX_GAP = 200;
/** An Ed25519 key, in base64. Anything shorter was cut off to serve as an illustration. */
const MIN_KEY_LENGTH = 64;

/** "-----BEGIN" in base64, as Kubernetes and CI variables hold a PEM file. It may be wrapped over several lines. */
const ENCODED_PEM = /LS0tLS1CRUdJTi[A-Za-z0-9+/]+(?:\r?\n[ \t]*[A-Za-z0-9+/]{4,}(?==*\r?$)){0,500}=*/gm;
/** Test suites and examples carry keys that were made for them, and protect nothing. */
const FIXTURE =
  /(?:^|\/)(?:(?:[a-z]+[_-]|docker|int)?test(?:s|data|ing|fixtures)?|__tests__|spec|fixtures?|examples?|samples?|docs?)\/|[._]test\.\w+$/i;

export function findPrivateKeys(text: string, path: string): Secret[] {
  const confidence = FIXTURE.test(path) ? "guess" : "certain";
  return [...pemKeys(text), ...encodedKeys(text)].map((spans) => ({ kind: "private key", confidence, spans }));
}

function encodedKeys(text: string): Span[][] {
  return [...text.matchAll(ENCODED_PEM)]
    .filter(([encoded]) => pemKeys(Buffer.from(encoded, "base64").toString()).length > 0)
    .map(({ 0: encoded, index: offset }) =>
      Array.from(encoded.matchAll(/\S+/g), ({ 0: line, index }) => ({
        start: offset + index,
        end: offset + index + line.length,
      })),
    );
}

/**
 * PEM and PGP private keys, however they are quoted or indented. Only the runs of base64 belong to a key, so code
 * placed between its header and its footer stays visible.
 */
function pemKeys(text: string): Span[][] {
  if (!text.includes("PRIVATE KEY")) return [];
  const keys: Span[][] = [];
  let open: Span[] | undefined;
  let previousEnd = 0;

  for (const { 0: part, 1: boundary, index: start } of text.matchAll(PART)) {
    if (start - previousEnd > MAX_GAP) open = undefined;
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

  return keys.filter((spans) => spans.reduce((length, { start, end }) => length + end - start, 0) >= MIN_KEY_LENGTH);
}

function shortLastLine(text: string, gap: Span): Span[] {
  const match = /[A-Za-z0-9+/]{2,}={0,2}(?=[\s"'`]|$)/.exec(text.slice(gap.start, gap.end));
  if (!match || match[0].length % 4 !== 0 || (isWordy(match[0]) && !match[0].endsWith("="))) return [];
  const start = gap.start + match.index;
  return [{ start, end: start + match[0].length }];
}
