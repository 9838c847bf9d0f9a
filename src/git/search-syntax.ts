// Translates a query into the flags, patterns and pathspecs of `git grep`.
import { expand } from "brace-expansion";
import type { Query } from "./snapshot.ts";

export interface Matcher {
  flags: string[];
  patterns: string[];
}

/** A compiled PCRE pattern holds 64 kB, and a character takes two bytes of it. */
const MAX_ALTERNATION_LENGTH = 16_000;
const MAX_BRACE_EXPANSIONS = 100;

export function perlMatcher({ patterns, regex, wholeWord }: Query): Matcher {
  if (regex) {
    // The prefix lets `$` match before the carriage return of CRLF.
    const flags = ["--perl-regexp", ...(wholeWord ? ["--word-regexp"] : [])];
    return { flags, patterns: patterns.map((pattern) => `(*ANYCRLF)${pattern}`) };
  }
  // Git scans a file once for each pattern, so literals are joined into as few as possible.
  const joined = batches([...new Set(patterns)].sort()).map(alternation);
  return { flags: ["--perl-regexp"], patterns: wholeWord ? joined.map((any) => `(?<!\\w)${any}(?!\\w)`) : joined };
}

function batches(literals: string[]): string[][] {
  const all: string[][] = [];
  let room = 0;
  for (const literal of literals) {
    room -= Buffer.byteLength(literal) + 4;
    if (room < 0) {
      all.push([]);
      room = MAX_ALTERNATION_LENGTH;
    }
    all.at(-1)?.push(literal);
  }
  return all;
}

/** Grouped by first character, so that most positions in a file are ruled out by a few comparisons. */
function alternation(literals: string[]): string {
  const groups = new Map<string, string[]>();
  for (const [first = "", ...rest] of literals) {
    groups.set(first, [...(groups.get(first) ?? []), quote(rest.join(""))]);
  }
  return `(?:${[...groups].map(([first, rests]) => `${quote(first)}(?:${rests.join("|")})`).join("|")})`;
}

function quote(literal: string): string {
  return literal.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
}

/** For a git built without PCRE. */
export function posixMatcher({ patterns, regex, wholeWord }: Query): Matcher {
  return {
    flags: [regex ? "--extended-regexp" : "--fixed-strings", ...(wholeWord ? ["--word-regexp"] : [])],
    patterns: regex ? patterns.map(toPosix) : [...patterns],
  };
}

const POSIX_CLASSES: Record<string, string> = { "\\d": "0-9", "\\w": "[:alnum:]_", "\\s": "[:space:]", "\\t": "\t" };

/** Rewrites the Perl syntax that has a POSIX equivalent. Git refuses the rest, such as look-ahead. */
function toPosix(pattern: string): string {
  return pattern.replace(/\\.|\[\^?\]?(?:\\.|[^\]\\])*\]|\(\?:|[*+?}]\?/g, (token) => {
    if (token === "(?:") return "(";
    if (token.startsWith("[")) return token.replace(/\\./g, (escaped) => POSIX_CLASSES[escaped] ?? escaped.slice(1));
    if (!token.startsWith("\\")) return token.slice(0, 1);
    if (token in POSIX_CLASSES) return `[${POSIX_CLASSES[token]}]`;
    return /\\[DWS]/.test(token) ? `[^${POSIX_CLASSES[token.toLowerCase()]}]` : token;
  });
}

/** As in `.gitignore`, a name with no slash matches at any depth; a leading `!` leaves files out. */
export function pathspecs(paths: readonly string[]): string[] {
  return paths.flatMap((typed) => {
    const text = typed.trim().replaceAll("\\", "/");
    const exclude = text.startsWith("!") ? ",exclude" : "";
    return expand(text.slice(exclude ? 1 : 0), { max: MAX_BRACE_EXPANSIONS }).flatMap((written) => {
      const path = written.replace(/^(\.?\/)+|\/+$/g, "");
      if (path === "" || path === ".") return [`:(glob${exclude})**`];
      const glob = /\/./.test(written) ? path : `**/${path}`;
      return [`:(literal${exclude})${path}`, `:(glob${exclude})${glob}`, `:(glob${exclude})${glob}/**`];
    });
  });
}
