// Every file and what became of it.

import { counted } from "../../base/format.ts";
import type { FileOutcome, ProjectSummary, Review } from "../../result/review.ts";
import type { Agents } from "./agents.ts";
import { chips, list, pathOf, tally } from "./list.ts";
import { type Content, html, type Markup } from "./markup.ts";

/** What needs attention comes first. */
const OUTCOMES = ["unfinished", "reviewed", "cached", "excluded"];

export function fileList({ files, comments }: Review, agents: Agents): Markup {
  const found = new Map(tally(comments.map(({ path }) => path)));
  const rank = ({ outcome, path }: FileOutcome): number =>
    outcome !== "unfinished" && found.has(path) ? 0.5 : OUTCOMES.indexOf(outcome);
  const outcomes = files.map(({ outcome }) => outcome);

  function row({ path, old_path, outcome, reason, detail }: FileOutcome): Markup {
    const agent = agents.on(path);
    const why = [old_path && `renamed from ${old_path}`, reason, detail].filter(Boolean).join(" · ");
    return html`<div class="entry file" tabindex="-1" data-outcome="${outcome}">
      <span class="outcome ${OUTCOMES.includes(outcome) && outcome}">${outcome}</span>
      <span data-searched>${pathOf(path)} ${why && html`<small>${why}</small>`}</span>
      ${findingsLink(path, found.get(path))}${agent && html`<a href="#${agent.anchor}">agent</a>`}
    </div>`;
  }
  return list({
    noun: "files",
    filters: chips("outcome", outcomes, OUTCOMES),
    entries: files.toSorted((a, b) => rank(a) - rank(b)).map(row),
    boxed: true,
  });
}

/** A scan's files whose findings weigh the most. */
export function hotspotList({ hotspots }: ProjectSummary): Markup {
  const rows = hotspots.map(
    ({ path, findings, points }) => html`<div class="entry file" tabindex="-1">
      <span class="outcome found">${counted(points, "point")}</span>
      <span data-searched>${pathOf(path)}</span>${findingsLink(path, findings)}
    </div>`,
  );
  return list({ noun: "hotspots", entries: rows, boxed: true });
}

function findingsLink(path: string, count: number | undefined): Content {
  return count && html`<a href="#findings" data-findings-of="${path}">${counted(count, "finding")}</a>`;
}
