// report.html: a review and its logs as one page that needs nothing else.

import { OUTPUT_FILES } from "../../audit/own-files.ts";
import type { Log } from "../../audit/read-log.ts";
import { UsageError } from "../../base/errors.ts";
import { counted } from "../../base/format.ts";
import type { GatePolicy } from "../../result/gate.ts";
import { modelsUsed } from "../../result/outcomes.ts";
import type { FileOutcome, ProjectSummary, Review } from "../../result/review.ts";
import { type Agents, agentsOf, maxTextLength, skimLog } from "./agents.ts";
import { chips, emptyState, list, pathOf, tally, toDocument } from "./document.ts";
import { findingList } from "./findings.ts";
import { type Content, html, type Markup } from "./markup.ts";
import { overview, runFacts, targetOf, timeOf, type Verdict, verdictOf } from "./overview.ts";
import { timeline } from "./timeline.ts";

export interface Extras {
  /** Without one, the page has no timeline and no trails. */
  logs?: readonly Log[];
  /** Alerts to show at the top, in addition to the logs' own. */
  damage?: readonly string[];
  /** Replaces the gate's verdict. */
  verdict?: Verdict;
  /** A link back to where the page was opened from. */
  home?: Content;
}

interface Panel {
  id: string;
  title: string;
  count?: number;
  body: Content;
}

export function toHtml(review: Review, policy: GatePolicy, extras: Extras = {}): string {
  const { logs = [], damage = [], verdict = verdictOf(review, policy), home } = extras;
  const { repository, change_number, manifest } = review;
  const name = [repository, change_number && `#${change_number}`].filter(Boolean).join(" ");
  const models = modelsUsed({ files: review.files, llm: manifest }).join(", ");
  const crumbs = [home, name && html`<b>${name}</b>`, targetOf(manifest), models, timeOf(manifest.timestamp)];
  const panels = panelsOf(review, policy, logs);
  return toDocument({
    title: [verdict.title, name, review.project_summary ? "Scan" : "Code review"].filter(Boolean).join(" · "),
    crumbs: crumbs.map((crumb) => crumb && html`<span>${crumb}</span>`),
    body: [
      [...damage, ...logs.flatMap((log) => log.damage)].map((text) => html`<p class="alert" role="alert">${text}</p>`),
      overview(review, verdict),
      warnings(review),
      html`<nav class="tabs" aria-label="Sections">${panels.map(tab)}</nav>`,
      panels.map(({ id, title, body }) => html`<section class="panel" id="${id}"><h2>${title}</h2>${body}</section>`),
    ],
  });
}

/** The page of an output folder, from the bytes of its logs. An unreadable log is named in an alert and left out. */
export function folderPage(review: Review, policy: GatePolicy, recorded: readonly Buffer[]): string {
  const damage: string[] = [];
  const logs = recorded.flatMap((bytes) => {
    try {
      return skimLog(bytes, OUTPUT_FILES.log, maxTextLength(review.manifest.subtask_count));
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
      damage.push(error.message);
      return [];
    }
  });
  return toHtml(review, policy, { logs, damage });
}

function panelsOf(review: Review, { failOn }: GatePolicy, logs: readonly Log[]): Panel[] {
  const { comments, dropped, files, status, project_summary } = review;
  const agents = agentsOf(logs);
  const cached = new Set(files.flatMap(({ path, outcome }) => (String(outcome) === "cached" ? path : [])));
  const context = { agents, cached, failOn };
  const counting = (id: string, title: string, count: number, body: () => Content, none: Content): Panel => ({
    id,
    title,
    count,
    body: count > 0 ? body() : none,
  });
  const noFindings = status === "complete" ? "Every selected file was reviewed." : "But not every file was reviewed.";
  const noAgents =
    logs.length > 0
      ? emptyState("No agent ran")
      : emptyState("No log was kept", "With record on, this shows each agent's calls, and each finding its trail.");
  return [
    counting(
      "findings",
      "Findings",
      comments.length,
      () => findingList(comments, "finding", context),
      emptyState("No findings", status === "skipped" ? "Nothing was reviewed." : noFindings),
    ),
    counting(
      "dropped",
      "Dropped",
      dropped.length,
      () => findingList(dropped, "dropped", context),
      emptyState("Nothing was dropped", "A finding that the verifier or a filter removes shows here, with the reason."),
    ),
    ...(project_summary?.hotspots.length
      ? [{ id: "hotspots", title: "Hotspots", body: hotspotList(project_summary) }]
      : []),
    counting("files", "Files", files.length, () => fileList(review, agents), emptyState("No files")),
    counting("timeline", "Timeline", agents.all.length, () => timeline(agents.all, logs), noAgents),
    { id: "run", title: "Run", body: runFacts(review) },
  ];
}

function tab({ id, title, count }: Panel): Markup {
  return html`<a href="#${id}">${title}${!!count && html` <span>${count}</span>`}</a>`;
}

function warnings({ warnings }: Review): Content {
  const items = warnings.map(({ file, message }) => html`<li>${file && html`${pathOf(file)}: `}${message}</li>`);
  return (
    items.length > 0 &&
    html`<details class="fold warnings" ${items.length <= 3 && html`open`}>
      <summary>${counted(items.length, "warning")}</summary><ul>${items}</ul>
    </details>`
  );
}

// The Files and Hotspots tabs.

/** What needs attention comes first. */
const OUTCOMES = ["unfinished", "reviewed", "cached", "excluded"];

function fileList({ files, comments }: Review, agents: Agents): Markup {
  const found = new Map(tally(comments.map(({ path }) => path)));
  const rank = ({ outcome, path }: FileOutcome): number =>
    outcome !== "unfinished" && found.has(path) ? 0.5 : OUTCOMES.indexOf(outcome);
  const outcomes = files.map(({ outcome }) => outcome);

  function row({ path, old_path, outcome, reason, detail, models = [] }: FileOutcome): Markup {
    const agent = agents.forPath(path);
    const why = [old_path && `renamed from ${old_path}`, reason, detail, ...models].filter(Boolean).join(" · ");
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

/** The files of a scan with the most points. */
function hotspotList({ hotspots }: ProjectSummary): Markup {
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
