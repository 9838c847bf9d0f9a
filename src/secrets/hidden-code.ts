// A secret path is never reviewed, but a shell can source `.env` and Node can require `payload.key`.
import type { Change } from "../diff/change.ts";
import { isProgramPath, isSecretPath } from "./paths.ts";
import { shareOfWords } from "./values.ts";

export interface HiddenCode {
  /** The first line of it. */
  line: number;
  how: "added" | "renamed";
}

const SETTING_NAME = /^\s*(?:export +)?(?:[\w.@/:-]+|"[^"]*") *[=:] */;
/** A comment, or one string in which a shell runs nothing. */
const INERT = /^\s*(?:#(?!!)|; )|^\s*(?:'[^']*'|"(?:\\.|[^"\\`$]|\$(?!\())*")\s*(?:,|#.*)?\s*$/;
const COMMAND = String.raw`(?:[\w./]*/)?(?:(?:ba|z)?sh|curl|wget|eval|exec|source|python3?|node|perl|ruby|rm|nc|chmod|sudo|import)`;
const CODE = new RegExp(
  String.raw`^#!|<\?php|\$\(.*\)|\x60.+\x60|(?:^|[\s;])[A-Za-z_][\w.]{2,}\(|^\s*${COMMAND} |[|;&] *${COMMAND}(?:\s|$)`,
);
/** Enough to judge a line by, and a bound on the patterns' work. */
const MAX_JUDGED_LENGTH = 1_000;

/** Code that a change puts where no reviewer is shown it. */
export function findHiddenCode({ path, oldPath = path, hunks }: Change): HiddenCode | undefined {
  if (!isSecretPath(path) && !isSecretPath(oldPath)) return undefined;
  // The old file is gone, and no one was shown its deletion.
  if (isProgramPath(oldPath)) return { line: 1, how: "renamed" };

  const added = hunks.flatMap(({ lines }) => lines).filter(({ kind }) => kind === "added");
  if (isProgramPath(path)) return { line: added[0]?.newLine ?? 1, how: "renamed" };
  const code = added.find(({ text }) => isCodeLine(text.trim().slice(0, MAX_JUDGED_LENGTH), text.length));
  return code && { line: code.newLine, how: "added" };
}

function isCodeLine(line: string, fullLength: number): boolean {
  const value = line.replace(SETTING_NAME, "");
  const isLongJsonString = fullLength > MAX_JUDGED_LENGTH && /^"[^"]*": "/.test(line);
  // A random password may hold `$(` or a bracket too, but has few words.
  return !isLongJsonString && !INERT.test(value) && CODE.test(value) && shareOfWords(value) >= 0.45;
}
