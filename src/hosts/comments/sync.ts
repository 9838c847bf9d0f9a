// After a review: brings the discussion into line with it. Doing that twice changes nothing more.
import { setTimeout as sleep } from "node:timers/promises";
import type { Git } from "../../git/git.ts";
import { isAncestor } from "../../git/history.ts";
import { changesBetween } from "../../history/commits.ts";
import { blocks, closedText, threadText } from "./bodies.ts";
import { type Memo, marker, remember } from "./marker.ts";
import { unusedPage } from "./memory.ts";
import { type Plan, planOf } from "./plan.ts";
import { type Comment, type CommentService, Uncertain } from "./service.ts";
import { type Ledger, ledgerOf } from "./state.ts";
import { consideredIn, type SyncInput, summaryBodies } from "./summary.ts";

const RETRY_MS = [1000, 4000];

export interface Session extends SyncInput {
  /** Open until publishing ends, which is later than the review's own. */
  git: Git;
  /** Code scanning took the findings, and shows those on added lines. */
  alerted?: boolean;
}

export interface SyncResult {
  /** What was done, for the log. */
  message: string;
  /** The ids of the findings that are shown on their lines. */
  shown: ReadonlySet<string>;
}

/** Rejects with the host's refusal. After an uncertain failure it reads again, and does only what is still missing. */
export async function syncComments(service: CommentService, session: Session): Promise<SyncResult> {
  for (const pause of RETRY_MS) {
    try {
      return await syncOnce(service, session);
    } catch (error) {
      if (!(error instanceof Uncertain)) throw error;
      await sleep(pause, undefined, { signal: session.git.signal });
    }
  }
  return syncOnce(service, session);
}

async function syncOnce(service: CommentService, session: Session): Promise<SyncResult> {
  const { review, commit, policy, git } = session;
  const idle = (why: string): SyncResult => ({ message: `No comment is posted: ${why}.`, shown: new Set() });
  if (policy.comments === "off") return idle("comments is off");
  if (review.reason === "draft" || review.reason === "no-credentials") return idle("the review was skipped");

  const discussion = await service.read();
  const ledger = ledgerOf(discussion, policy.reviewId);
  if (review.status === "skipped" && review.files.length === 0 && !ledger.summary && ledger.threads.size === 0) {
    return idle("no file changed");
  }
  const last = ledger.memo?.commit ?? commit;
  const outrun = discussion.head !== commit && last !== commit;
  if (outrun && (last === discussion.head || (await isAncestor(git, commit, last)))) {
    return idle("a newer commit has been reviewed");
  }

  const plan = await survey(ledger, session);
  await saveSummary(service, ledger, plan, session);
  return applyToThreads(service, plan, session);
}

/** Pages are filled before the summary gives up its findings, and emptied after it has taken them back. */
async function saveSummary(service: CommentService, ledger: Ledger, plan: Plan, session: Session): Promise<void> {
  const { summary, pages } = summaryBodies(session, ledger, plan, service.format);
  async function savePage(body: string, existing?: Comment): Promise<void> {
    if (body !== existing?.body) await service.saveSummary(body, existing);
  }
  for (const [index, body] of pages.entries()) await savePage(body, ledger.pages[index]);
  await service.saveSummary(summary, ledger.summary);
  for (const page of ledger.pages.slice(pages.length)) await savePage(unusedPage(session.policy.reviewId), page);
}

async function survey(ledger: Ledger, session: Session): Promise<Plan> {
  const { review, commit, policy, git, alerted = false, onDiff = true } = session;
  const base = review.manifest.base_commit;
  const passed = ledger.memo?.passed;
  return planOf({
    review,
    ledger,
    considered: consideredIn(session),
    changes: (base && (await changesBetween(git, base, commit, review.comments))) || [],
    sincePassed: passed === undefined ? undefined : await changesBetween(git, commit, passed, review.comments),
    inline: onDiff && policy.comments !== "summary",
    alerted: alerted && policy.comments !== "inline",
    failOn: policy.failOn,
  });
}

async function applyToThreads(service: CommentService, plan: Plan, { commit, policy }: Session): Promise<SyncResult> {
  const body = (memo: Memo<"thread">, text: string): string => blocks(marker("thread", policy.reviewId, memo), text);

  const threads = plan.start.map(({ finding, anchor }) => ({
    id: finding.id,
    anchor,
    body: body({ finding: remember(finding, commit) }, threadText(finding, service.format, anchor)),
  }));
  const refused = threads.length > 0 ? await service.start(threads, commit) : [];
  for (const thread of threads) if (refused.includes(thread)) plan.shown.delete(thread.id);

  for (const { ours, fate } of plan.close) {
    const { thread, finding } = ours;
    const memo = { finding, closed: fate.closed, muted: thread.resolved || undefined };
    await service.revise(thread, body(memo, closedText(finding, fate, commit)), true);
  }
  for (const { ours, finding } of plan.reopen) {
    const text = threadText(finding, service.format);
    await service.revise(ours.thread, body({ finding: remember(finding, commit) }, text), ours.muted === true);
  }

  const counts = `${threads.length - refused.length} new, ${plan.close.length} closed, ${plan.reopen.length} reopened`;
  const unplaced = refused.length > 0 ? ` The host refused the place of ${refused.length} more; see the summary.` : "";
  return { message: `Saved the summary comment. Threads: ${counts}.${unplaced}`, shown: plan.shown };
}
