import { createHash } from "node:crypto";
import { expect, onTestFinished, test } from "vitest";
import { openGit } from "../../src/git/git.ts";
import { matchPrevious } from "../../src/history/identity.ts";
import { readCommentState } from "../../src/hosts/comments/state.ts";
import { syncComments } from "../../src/hosts/comments/sync.ts";
import { memoryComments } from "../fakes/comment-service.ts";
import { createChange } from "../support/repo.ts";
import { sampleFinding, sampleReview } from "../support/review.ts";

/** Words that hardly compress. */
const noise = (seed, words) =>
  Array.from({ length: words }, (_, n) => createHash("md5").update(`${seed} ${n}`).digest("hex").slice(0, 7)).join(" ");

const readFindings = (count) =>
  Array.from({ length: count }, (_, n) =>
    sampleFinding({ path: `src/m${n % 40}.js`, start_line: n + 1, content: noise(n, 60), existing_code: noise(-n, 9) }),
  );

async function open() {
  const { dir, base, head } = createChange({}, { "src/m0.js": "a();\n" });
  const git = await openGit(dir, { env: process.env, signal: new AbortController().signal });
  onTestFinished(git.close);
  const { service, comments } = memoryComments(() => head);
  /** Resolves to the findings that the next review would be given. */
  async function post(findings) {
    const review = sampleReview({ comments: findings });
    review.manifest.base_commit = base;
    const policy = { reviewId: "ocr", comments: "auto", failOn: "high", allowIncomplete: [] };
    await syncComments(service, {
      review,
      commit: head,
      commentState: await readCommentState(service, "ocr"),
      policy,
      git,
    });
    return (await readCommentState(service, "ocr")).findings.filter(({ closed }) => !closed);
  }
  return { comments, post };
}

const places = (findings) =>
  findings.map(({ fingerprint, path, start_line }) => [fingerprint, path, start_line]).sort();

test("300 findings fit into the summary with shorter texts, and still match when they are found again", async () => {
  const { comments, post } = await open();
  const findings = readFindings(300);
  const remembered = await post(findings);
  expect(places(remembered)).toEqual(places(findings));
  expect(comments).toHaveLength(1);
  expect([...matchPrevious(findings, remembered)].filter(([draft, old]) => draft.id === old.id)).toHaveLength(300);

  const [threaded, other] = findings.map(({ id }) => remembered.find((each) => each.id === id).content);
  expect(threaded).toBe(findings[0].content);
  expect(other).toMatch(/^.{49,}…$/);
});

test("findings that do not fit even so go onto further comments, which later runs reuse", async () => {
  const { comments, post } = await open();
  const findings = readFindings(1200);
  expect(places(await post(findings))).toEqual(places(findings));
  const count = comments.length;
  expect(count).toBeGreaterThan(1);
  expect(places(await post(findings.slice(0, 5)))).toEqual(places(findings.slice(0, 5)));
  expect(comments).toHaveLength(count);
});
