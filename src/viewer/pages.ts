// The viewer's pages: the list of recordings, a recording's report, and a message.
import { readLog } from "../record/read-log.ts";
import { restoreOptions } from "../record/stored-options.ts";
import { counted, formatTokens } from "../report/figures.ts";
import { toDocument } from "../report/html/document.ts";
import { list, menu, nothing } from "../report/html/list.ts";
import { html, type Markup } from "../report/html/markup.ts";
import { type Verdict, verdictOf } from "../report/html/overview.ts";
import { toHtml } from "../report/html/report.ts";
import { targetOf, timeOf } from "../report/html/run.ts";
import { endsOf, type Recording } from "./recordings.ts";
import { NO_VERDICT, salvage } from "./salvage.ts";

const HOME = html`<a href="/">Recordings</a>`;

/** A recording in the list. */
export interface Listed {
  repository: string;
  row: Markup;
}

export function listed(recording: Recording): Listed {
  const ends = endsOf(recording);
  const repository = (typeof ends !== "string" && ends.start.repository) || recording.folder;
  const row = ({ tone, title }: Pick<Verdict, "tone" | "title">, facts: unknown[], time: string): Listed => ({
    repository,
    row: html`<a class="entry recording" href="/${recording.key}" data-repository="${repository}" data-searched>
      <span class="outcome ${tone}"><b>${title}</b></span>
      <span><b>${repository}</b> <small>${facts.filter(Boolean).join(" · ")}</small></span>
      ${timeOf(time)}
    </a>`,
  });
  if (typeof ends === "string")
    return row({ tone: "idle", title: "Cannot be read" }, [ends], new Date(recording.modifiedMs).toISOString());

  const { basis, time } = ends.start;
  const review = ends.end?.result;
  const facts = [targetOf(basis), basis.model];
  if (!review) return row({ ...NO_VERDICT, title: "Running, or cut off" }, facts, time);
  const size = [counted(review.files.length, "file"), `${formatTokens(review.summary.total_tokens)} tokens`];
  return row(verdictOf(review, restoreOptions(basis.inputs.options)), [...facts, ...size], time);
}

export function listPage(place: string, all: readonly Listed[]): string {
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
          ? list({ noun: "recordings", filters, entries: all.map(({ row }) => row), boxed: true })
          : nothing("No recordings yet", "Run ocr review or ocr scan, then reload this page.")
      }</section>`,
  });
}

/** Throws a `UsageError` for a file that is no log. */
export function reportPage({ file }: Recording): string {
  const log = readLog(file);
  const review = log.end?.result ?? salvage(log);
  const verdict = log.end ? undefined : { ...NO_VERDICT, sentences: [...NO_VERDICT.sentences, review.message] };
  return toHtml(review, restoreOptions(log.start.basis.inputs.options), { logs: [log], verdict, home: HOME });
}

export function messagePage(title: string, text: string): string {
  return toDocument({ title, crumbs: html`<span>${HOME}</span>`, body: nothing(title, text) });
}
