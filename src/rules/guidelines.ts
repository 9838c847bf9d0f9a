import { posix } from "node:path";
import { UsageError } from "../base/errors.ts";
import type { Warn } from "../options/typos.ts";
import type { SettingsFiles } from "./settings-files.ts";

/** In order of priority. REVIEW.md is written for reviewers, so it is the last to be truncated. */
const NAMES = ["REVIEW.md", "AGENTS.md", "CLAUDE.md"];
const COPILOT = ".github/copilot-instructions.md";
/** For all of a unit's guidelines together, because they are sent again with every request. */
const MAX_BYTES = 6000;

export interface Guideline {
  path: string;
  text: string;
  truncated: boolean;
}

/** Gives the guidelines that apply to a unit's files, nearest first. */
export function createGuidelines(
  files: SettingsFiles,
  warn: Warn = () => {},
): (paths: readonly string[]) => Promise<Guideline[]> {
  const texts = new Map<string, Promise<string>>();

  function read(path: string): Promise<string> {
    const text =
      texts.get(path) ??
      files.inRepository(path).then(
        (file) => file?.text.trim() ?? "",
        (error) => skipWithWarning(error, warn),
      );
    texts.set(path, text);
    return text;
  }

  return async (paths) => {
    const candidates = [
      ...foldersOf(paths).flatMap((folder) => NAMES.map((name) => posix.join(folder, name))),
      COPILOT,
    ];
    const found = await Promise.all(candidates.map(async (path) => ({ path, whole: await read(path) })));
    const guidelines: Guideline[] = [];
    const seen = new Set([""]);
    let room = MAX_BYTES;
    for (const { path, whole } of found) {
      if (seen.has(whole)) continue;
      seen.add(whole);
      const text = cut(whole, room);
      if (text !== "") guidelines.push({ path, text, truncated: text !== whole });
      if (text !== whole) break;
      room -= Buffer.byteLength(text);
    }
    return guidelines;
  };
}

/** Guidelines are optional, so one that is unreadable or links out of the repository is skipped with a warning. */
function skipWithWarning(error: unknown, warn: Warn): string {
  if (!(error instanceof UsageError)) throw error;
  warn(`A guideline was left out: ${error.message}`);
  return "";
}

/** Every folder above the files, deepest first; the root is `""`. */
function foldersOf(paths: readonly string[]): string[] {
  const chains = [...paths].sort().flatMap((path) => path.split("/").map((_, depth, names) => names.slice(0, depth)));
  return [...new Set(chains.sort((a, b) => b.length - a.length).map((names) => names.join("/")))];
}

/** Cuts at a paragraph, or at a line or a word where that would waste over half of the room; never after a heading. */
function cut(text: string, bytes: number): string {
  if (Buffer.byteLength(text) <= bytes) return text;
  const head = text.slice(0, new TextEncoder().encodeInto(text, new Uint8Array(bytes)).read);
  const end = ["\n\n", "\n", " "].map((mark) => head.lastIndexOf(mark)).find((index) => index >= head.length / 2);
  return head
    .slice(0, end)
    .trimEnd()
    .replace(/\n#+ .*$/, "")
    .trimEnd();
}

/** Headings of sections that tell a coding agent how to work, and say nothing about what good code is. */
const WORKFLOW_HEADING =
  /\b(build(s|ing)?|set ?up|install\w*|commands?|scripts|run(ning)?|usage|quick ?start|getting started|prerequisites|deploy\w*|releas\w+|commits?|pull requests?|git|workflow|tool(s|ing)|structure|layout|overview)\b/i;
const CONVENTION_HEADING =
  /\b(conventions?|rules?|style|guidelines?|standards?|security|patterns?|gotchas|pitfalls)\b/i;

/** The guideline without its build notes. REVIEW.md is written for reviews, and stays whole. */
export function forReview({ path, text }: Guideline): string {
  if (posix.basename(path) === "REVIEW.md") return text;
  const withoutCommands = text.replace(
    /^```(sh|bash|zsh|shell|console|powershell|pwsh)\n[\s\S]*?(^```$|$(?![\s\S]))/gm,
    "",
  );
  const isWorkflow = (heading: string): boolean => WORKFLOW_HEADING.test(heading) && !CONVENTION_HEADING.test(heading);
  return withoutCommands
    .split(/^(?=#{1,6} )/m)
    .filter((section) => !isWorkflow(/^#{1,6} .*/.exec(section)?.[0] ?? ""))
    .join("")
    .trim();
}
