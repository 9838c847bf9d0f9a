// The lines around a finding. The diff is the one that the log shows an agent was given; without it, the excerpt.
import type { DiffLine } from "../../diff/change.ts";
import type { Finding } from "../../findings/finding.ts";
import type { Agent } from "./agents.ts";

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
