// The viewer's pages: the list of recordings, a recording's report, and a message.

import { restoreOptions } from "../../audit/inputs.ts";
import { partialReview } from "../../audit/partial-review.ts";
import { readLog } from "../../audit/read-log.ts";
import { messageOf } from "../../base/errors.ts";
import { counted, formatTokens } from "../../base/format.ts";
import { emptyState, list, menu, toDocument } from "../../report/html/document.ts";
import { html, type Markup } from "../../report/html/markup.ts";
import { targetOf, timeOf, type Verdict, verdictOf } from "../../report/html/overview.ts";
import { toHtml } from "../../report/html/report.ts";
import { type Recording, readFirstAndLast } from "./recordings.ts";

const HOME = html`<a href="/">Recordings</a>`;
const NO_VERDICT = { tone: "unsure", title: "No verdict: the log is not whole" } as const;

/** A recording in the list. */
export interface ListRow {
  repository: string;
  time: string;
  row: Markup;
}

interface RowSummary extends Pick<Verdict, "tone" | "title"> {
  repository?: string;
  facts: string[];
  time: string;
}

export function listRow(recording: Recording): ListRow {
  const { tone, title, repository = recording.folder, facts, time } = summarise(recording);
  const row = html`<a class="entry recording" href="/${recording.key}" data-repository="${repository}" data-searched>
    <span class="outcome ${tone}"><b>${title}</b></span>
    <span><b>${repository}</b> <small>${facts.filter(Boolean).join(" · ")}</small></span>
    ${timeOf(time)}
  </a>`;
  return { repository, time, row };
}

/** Never throws: one bad file must not break the list. */
function summarise(recording: Recording): RowSummary {
  try {
    const { start, end } = readFirstAndLast(recording);
    const { repository, change_number, basis, time } = start;
    const facts = [change_number ? `#${change_number}` : "", targetOf(basis), basis.model];
    if (!end) return { tone: "unsure", title: "Running, or cut off", repository, facts, time };
    const { files, summary } = end.result;
    facts.push(counted(files.length, "file"), `${formatTokens(summary.total_tokens)} tokens`);
    return { ...verdictOf(end.result, restoreOptions(basis.inputs.options)), repository, facts, time };
  } catch (error) {
    const time = new Date(recording.modifiedMs).toISOString();
    return { tone: "idle", title: "Cannot be read", facts: [messageOf(error)], time };
  }
}

export function listPage(place: string, all: readonly ListRow[]): string {
  const newestFirst = all.toSorted((a, b) => b.time.localeCompare(a.time));
  const filters = menu(
    "repository",
    all.map(({ repository }) => repository),
  );
  return toDocument({
    title: "Recordings",
    crumbs: html`<span>${place}</span>`,
    body: html`<h1>Recordings</h1>
      <section class="panel" id="recordings">${
        all.length > 0
          ? list({ noun: "recordings", filters, entries: newestFirst.map(({ row }) => row), boxed: true })
          : emptyState("No recordings yet", "Run ocr review or ocr scan, then reload this page.")
      }</section>`,
  });
}

/** Throws a `UsageError` for a file that is not a log. */
export function reportPage({ file }: Recording): string {
  const log = readLog(file);
  const review = log.end?.result ?? partialReview(log);
  const verdict = log.end ? undefined : { ...NO_VERDICT, sentences: [review.message] };
  return toHtml(review, restoreOptions(log.start.basis.inputs.options), { logs: [log], verdict, home: HOME });
}

export function messagePage(title: string, text: string): string {
  return toDocument({ title, crumbs: html`<span>${HOME}</span>`, body: emptyState(title, text) });
}
