// Finds the credentials that a change adds.

import type { Change, Hunk } from "../diff/change.ts";
import { findSecrets, mask } from "./mask.ts";
import { isProgramPath, isSecretPath } from "./paths.ts";
import { MASK } from "./secret.ts";
import { shareOfWords } from "./values.ts";

/** A credential on an added line. */
export interface Leak {
  line: number;
  /** What it is, for people: "GitHub token". */
  kind: string;
  /** The masked line. */
  text: string;
  /** A vendor's format, as opposed to a guess such as `password = "..."`. */
  certain: boolean;
}

/** Reads no file, only the hunks' new side, so a small edit to a huge file costs little. */
export async function findLeaks(
  hunks: readonly Hunk[],
  file: { path: string; isSecretPath: boolean },
  known: readonly string[],
): Promise<Leak[]> {
  const lines = hunks.flatMap((hunk) => hunk.lines).filter((line) => line.kind !== "removed");
  const text = lines.map((line) => line.text).join("\n");
  const secrets = await findSecrets(text, known, file.path);
  if (secrets.length === 0) return [];

  const masked = mask(text, secrets).split("\n");
  const indexAt = lineIndexer(text);
  return secrets.flatMap(({ kind, confidence, spans }) => {
    const index = spans.map(({ start }) => indexAt(start)).find((at) => lines[at]?.kind === "added") ?? -1;
    const [line, shown] = [lines[index], masked[index]];
    if (confidence === "suspicion" || line === undefined || shown === undefined) return [];
    return [
      {
        line: line.newLine,
        kind,
        text: file.isSecretPath ? nameOnly(shown) : shown,
        certain: confidence === "certain",
      },
    ];
  });
}

/** Keeps only the variable's name: in a secret path, any other value on the line may be secret too. */
function nameOnly(line: string): string {
  return `${/^(?:export )?[A-Z][A-Z0-9_]*=(?!=)/.exec(line)?.[0] ?? ""}${MASK}`;
}

/** Maps an offset in `text` to the index of its line. */
function lineIndexer(text: string): (offset: number) => number {
  const ends = Array.from(text.matchAll(/\n/g), ({ index }) => index);
  return (offset) => {
    let [low, high] = [0, ends.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((ends[middle] ?? Infinity) < offset) low = middle + 1;
      else high = middle;
    }
    return low;
  };
}

// Code hidden in a secret path. Such a file is never reviewed, but a shell can source `.env`, and Node can require
// `payload.key`.

export interface HiddenCode {
  /** The first line of it. */
  line: number;
  how: "added" | "renamed";
}

const SETTING_NAME = /^\s*(?:export +)?(?:[\w.@/:-]+|"[^"]*") *[=:] */;
/** A comment, or one string in which a shell runs nothing. */
const COMMENT_OR_PLAIN_STRING = /^\s*(?:#(?!!)|; )|^\s*(?:'[^']*'|"(?:\\.|[^"\\`$]|\$(?!\())*")\s*(?:,|#.*)?\s*$/;
const COMMAND = String.raw`(?:[\w./]*/)?(?:(?:ba|z)?sh|curl|wget|eval|exec|source|python3?|node|perl|ruby|rm|nc|chmod|sudo|import)`;
const CODE = new RegExp(
  String.raw`^#!|<\?php|\$\(.*\)|\x60.+\x60|(?:^|[\s;])[A-Za-z_][\w.]{2,}\(|^\s*${COMMAND} |[|;&] *${COMMAND}(?:\s|$)`,
);
/** Only the start of a line is checked, which bounds the patterns' running time. */
const MAX_CHECKED_LENGTH = 1_000;

/** Code that a change adds to a secret path, or a program that it renames to or from one. */
export function findHiddenCode({ path, oldPath = path, hunks }: Change): HiddenCode | undefined {
  if (!isSecretPath(path) && !isSecretPath(oldPath)) return undefined;
  // Renaming a program to a secret path deletes it without a review.
  if (isProgramPath(oldPath)) return { line: 1, how: "renamed" };

  const added = hunks.flatMap(({ lines }) => lines).filter(({ kind }) => kind === "added");
  if (isProgramPath(path)) return { line: added[0]?.newLine ?? 1, how: "renamed" };
  const code = added.find(({ text }) => isCodeLine(text.trim().slice(0, MAX_CHECKED_LENGTH), text.length));
  return code && { line: code.newLine, how: "added" };
}

function isCodeLine(line: string, fullLength: number): boolean {
  const value = line.replace(SETTING_NAME, "");
  const isLongJsonString = fullLength > MAX_CHECKED_LENGTH && /^"[^"]*": "/.test(line);
  // A random password may hold `$(` or a bracket too, but has few words.
  return !isLongJsonString && !COMMENT_OR_PLAIN_STRING.test(value) && CODE.test(value) && shareOfWords(value) >= 0.45;
}
