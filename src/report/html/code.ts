// A finding's code and its suggestion.
import { counted } from "../../base/format.ts";
import type { DiffLine } from "../../diff/change.ts";
import type { Finding } from "../../findings/finding.ts";
import type { Agent } from "./agents.ts";
import { type Content, html, type Markup } from "./markup.ts";

const MAX_ROWS = 60;
const MAX_LINE_LENGTH = 500;
/** Of the unmarked lines before the first that is marked; a large removal would push that one out of sight. */
const MAX_BEFORE = 12;

export function codeOf(finding: Finding, agent: Agent | undefined): Content {
  if (finding.start_line > 0) {
    const rows = rowsOf(finding, agent);
    return frame(rows.slice(Math.max(0, rows.findIndex(({ marked }) => marked) - MAX_BEFORE)), finding.path);
  }
  const quoted = rowsFrom(finding.existing_code, "context", 0);
  return (
    quoted.length > 0 &&
    html`<p class="caption">It quotes code that could not be located</p>${frame(quoted, finding.path)}`
  );
}

export function suggestionOf({ path, suggestion_code, existing_code, start_line, removed }: Finding): Content {
  if (suggestion_code === undefined) return undefined;
  const after = rowsFrom(suggestion_code, "added", start_line);
  const before = removed ? [] : rowsFrom(existing_code, "removed", start_line);
  return html`<div class="suggestion">
    <p class="caption">Suggestion
      ${after.length > 0 && html`<button type="button" class="scripted" data-copy="${JSON.stringify(suggestion_code)}">Copy</button>`}
    </p>
    ${frame(before, path)}${frame(after, path)}
  </div>`;
}

/** From line 0, none has a number. */
function rowsFrom(code: string, kind: Row["kind"], first: number): Row[] {
  const lines = code === "" ? [] : code.replace(/\r?\n$/, "").split(/\r?\n/);
  return lines.map((text, index) => ({ kind, line: first && first + index, text }));
}

function frame(rows: readonly Row[], path: string): Markup {
  const rest = rows.length - MAX_ROWS;
  const more =
    rest > 0 && html`<div class="line"><code class="comment">… and ${counted(rest, "more line")}</code></div>`;
  return html`<div class="code">${rows.slice(0, MAX_ROWS).map((row) => lineOf(row, path))}${more}</div>`;
}

function lineOf({ kind, line, text, marked }: Row, path: string): Markup {
  const code = highlighted(text.length > MAX_LINE_LENGTH ? `${text.slice(0, MAX_LINE_LENGTH)}…` : text, path);
  const number = kind !== "removed" && line > 0 && line;
  return html`<div class="line ${kind}${marked && " marked"}" data-line="${number}"><code>${code}</code></div>`;
}

// The lines around a finding. The diff is the one that the log shows an agent was given; without it, the excerpt.

export interface Row {
  kind: DiffLine["kind"];
  /** In the head. A removed line has the number of the line after it. */
  line: number;
  text: string;
  /** The finding is about this line. */
  marked?: boolean;
}

const MARGIN = 4;
/** An excerpt and a view cut long lines at different lengths. */
const COMPARED = 200;

/** For a finding that has lines. */
export function rowsOf(finding: Finding, agent: Agent | undefined): Row[] {
  const { start_line, end_line, removed, existing_code } = finding;
  const quoted = existing_code.split("\n");
  const isMarked = ({ kind, line, text }: Row): boolean =>
    removed
      ? kind === "removed" && quoted.includes(text)
      : kind !== "removed" && line >= start_line && line <= end_line;

  const known = knownRows(finding);
  const diff = agent?.tasks.map((task) => around(finding, viewIn(task, finding.path))).find(agrees);
  return (diff ?? known).map((row) => ({ ...row, marked: isMarked(row) }));

  /** A task holds the change's description too, where anyone can write what looks like a diff. */
  function agrees(rows: Row[]): boolean {
    const same = (one: Row, other: Row): boolean => one.text.slice(0, COMPARED) === other.text.slice(0, COMPARED);
    const marked = rows.filter(isMarked);
    const isShown = (own: Row): boolean => marked.some((row) => (removed || row.line === own.line) && same(row, own));
    return marked.length > 0 && known.filter(isMarked).every(isShown);
  }
}

function knownRows({ excerpt, start_line, removed, existing_code }: Finding): Row[] {
  const quoted = existing_code.split("\n");
  const { start_line: first, lines } = excerpt ?? { start_line, lines: removed ? [] : quoted };
  const head = lines.map((text, index): Row => ({ kind: "context", line: first + index, text }));
  const gone = removed ? quoted.map((text): Row => ({ kind: "removed", line: start_line, text })) : [];
  return [...gone, ...head].sort((a, b) => a.line - b.line);
}

function around({ start_line, end_line }: Finding, rows: readonly Row[]): Row[] {
  return rows.filter(({ line }) => line >= start_line - MARGIN && line <= end_line + MARGIN);
}

/** Reads back what `viewChange` wrote. */
function viewIn(task: string, path: string): Row[] {
  const attribute = ` path=${JSON.stringify(path)}`;
  const start = ["change", "file"].map((name) => task.indexOf(`<${name}${attribute}`)).find((index) => index >= 0);
  if (start === undefined) return [];

  const rows: Row[] = [];
  let gone: string[] = [];
  let next = 1;
  const placeGone = (line: number): void => {
    for (const text of gone) rows.push({ kind: "removed", line, text });
    gone = [];
  };
  for (const written of task.slice(start, task.indexOf("\n</", start)).split("\n").slice(1)) {
    const [, added, number, text = ""] = /^(?:(\+)?(\d+)|-)\|(.*)$/s.exec(written) ?? [];
    if (number) {
      placeGone(Number(number));
      rows.push({ kind: added ? "added" : "context", line: Number(number), text });
      next = Number(number) + 1;
    } else if (written.startsWith("-|")) gone.push(text);
    else placeGone(next);
  }
  placeGone(next);
  return rows;
}

// Colour for a line of code in any language: a guess from the line and its file's name, which never changes its text.

const KEYWORDS = `async await break case catch class const continue def defer elif else enum except export extends false
  False finally fn for from func function if impl import in interface let match new nil None not null of private pub
  public raise return static struct switch throw true True try undefined var void while with yield`.split(/\s+/);

const KINDS = ["comment", "string", "number", "keyword"];
/** In these `//` is no comment, and in most others `#` is none. */
const HASH_COMMENTS = /(\.(pyi?|rb|sh|bash|zsh|ya?ml|toml|tf|pl|r|exs?|ps1|cmake)|Dockerfile|Makefile)$/i;

const tokens = (comment: string): RegExp =>
  new RegExp(
    [
      String.raw`(?<comment>(?<=^|\s)(?:${comment}))`,
      String.raw`(?<string>(?<quote>["'\x60])(?:\\.|(?!\k<quote>)[^\\])*\k<quote>)`,
      String.raw`(?<number>\b\d[\w.]*)`,
      String.raw`(?<keyword>(?<![\w.$])(?:${KEYWORDS.join("|")})\b)`,
    ].join("|"),
    "g",
  );
const [WITH_HASH, WITH_SLASH] = [tokens("#.*"), tokens(String.raw`//.*|/\*.*?(?:\*/|$)`)];

export function highlighted(line: string, path: string): Content {
  const parts: Content[] = [];
  let end = 0;
  for (const { 0: token, index, groups } of line.matchAll(HASH_COMMENTS.test(path) ? WITH_HASH : WITH_SLASH)) {
    parts.push(line.slice(end, index), html`<span class="${KINDS.find((kind) => groups?.[kind])}">${token}</span>`);
    end = index + token.length;
  }
  return [...parts, line.slice(end)];
}
