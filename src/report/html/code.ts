// A finding's code and its suggestion.

import { counted } from "../../base/format.ts";
import type { Finding } from "../../findings/finding.ts";
import type { Agent } from "./agents.ts";
import { highlighted } from "./highlight.ts";
import { type Content, html, type Markup } from "./markup.ts";
import { type Row, rowsOf } from "./rows.ts";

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
