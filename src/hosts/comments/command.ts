// `/ocr dismiss <id> <reason>`, as people really type it.
import { identityOf } from "../../findings/finding.ts";

const COMMAND = /^\/ocr\s+dismiss\b:?\s*(.*)$/i;
/** An id or a whole fingerprint, bare or dressed as it was copied. */
const ID = /^[`<[(#*"']*(?:v1:)?([\da-f]{8,32})\b[`>\])*"']*[\s:,.–—-]*/i;
/** A quotation, an example or a template's hidden help is not a command. */
const NOT_SPOKEN = /^ {0,3}(`{3,}|~{3,})[^`\n]*\n[\s\S]*?(^ {0,3}\1|$(?![\s\S]))|<!--[\s\S]*?-->|^\s*>.*/gm;
const MAX_REASON = 500;

export interface Command {
  /** Unset if none was given. */
  id?: string;
  /** The rest of the line or, if that is empty, the next line. */
  reason: string;
}

export function commandsIn(body: string): Command[] {
  const lines = body
    .replace(/\r\n?/g, "\n")
    .replace(NOT_SPOKEN, "")
    .split("\n")
    .map((line) => line.replace(/\p{Cf}/gu, "").trim())
    .map((line) => line.replace(/^`(\/[^`]+)`/, "$1"))
    .filter(Boolean);

  return lines.flatMap((line, index) => {
    const rest = COMMAND.exec(line)?.[1];
    if (rest === undefined) return [];
    const [typed = "", hash] = ID.exec(rest) ?? [];
    const next = lines[index + 1] ?? "";
    const reason = rest.slice(typed.length) || (COMMAND.test(next) ? "" : next);
    return { id: hash && identityOf(hash.toLowerCase()).id, reason: reason.slice(0, MAX_REASON) };
  });
}
