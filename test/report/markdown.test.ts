import { fromMarkdown } from "mdast-util-from-markdown";
import { expect, test } from "vitest";
import { toMarkdown } from "../../src/report/markdown.ts";
import { partialReview, sampleFinding, sampleReview } from "../support/review.ts";

const policy = { failOn: "high", allowIncomplete: ["no-credentials"] };

test("tells the verdict, the findings, what was left and what it took", () => {
  const review = partialReview({
    comments: [
      sampleFinding({ id: "l0w", severity: "low", start_line: 0, verified: false, content: "Odd.", existing_code: "" }),
      sampleFinding({ id: "h1gh", existing_code: "i <= n", suggestion_code: "i < n" }),
    ],
    dropped: [{ ...sampleFinding({ content: "May be null." }), reason: "It is checked above." }],
    warnings: [{ file: "src/cart.ts", type: "rule", message: "A rule is empty." }],
    summary: { cost: 0.25 },
  });
  const link = (finding) => `https://example.com/${finding.id}`;
  expect(toMarkdown(review, { ...policy, link })).toMatchInlineSnapshot(`
    "## Code review failed, incomplete: 2 findings so far

    Reviewed 1 of 2 files. 1 finding is at or above fail-on: high.

    ### High (1)

    #### [\`src/cart.ts:3\`](https://example.com/h1gh) · bug · \`h1gh\`

    The loop reads one item past the end of \`items\`.

    \`\`\`diff
    -i <= n
    +i < n
    \`\`\`

    <details>
    <summary>Low (1)</summary>

    #### [\`src/cart.ts\`](https://example.com/l0w) · bug · no line found · unverified · \`l0w\`

    Odd.

    </details>

    ### Not reviewed (1)

    - \`src/tax.ts\`: budget. The token budget ran out.

    ### Warnings (1)

    - \`src/cart.ts\`: A rule is empty.

    <details>
    <summary>Dropped findings (1)</summary>

    - \`src/cart.ts:3\` May be null. **Dropped:** It is checked above.

    </details>

    ---

    1 of 2 changed files reviewed · 12.5k tokens · cost 0.25 · 1m 23s · \`test-model\`
    "
  `);
});

test.each([
  ["passed: no findings", sampleReview(), policy],
  ["passed: 1 finding", sampleReview({ comments: [sampleFinding({ severity: "medium" })] }), policy],
  ["failed: 1 finding", sampleReview({ comments: [sampleFinding()] }), policy],
  ["failed, incomplete: no findings so far", partialReview(), policy],
  ["incomplete: no findings so far", partialReview(), { allowIncomplete: ["budget"] }],
  ["skipped", sampleReview({ status: "skipped", reason: "no-credentials" }), policy],
  ["failed: configuration error", partialReview({ configuration_error: "The key was refused." }), policy],
])("opens with %s", (title, review, options) => {
  expect(toMarkdown(review, options).split("\n")[0]).toBe(`## Code review ${title}`);
});

test.each([1000, 5000, 30_000])("is cut to %i bytes between findings, keeping the worst", (limit) => {
  const low = Array.from({ length: 300 }, () => sampleFinding({ severity: "low", content: "Größe 😀 ends here" }));
  const review = sampleReview({ comments: [...low, sampleFinding({ severity: "critical", content: "The worst." })] });
  const text = toMarkdown(review, { ...policy, limit });
  const shown = text.match(/^#### /gm).length;

  expect(Buffer.byteLength(text)).toBeLessThanOrEqual(limit);
  expect(Buffer.byteLength(text)).toBeGreaterThan(limit - 200);
  expect(text).toContain("The worst.");
  expect(text.match(/ends here/g)).toHaveLength(shown - 1);
  expect(text).toContain(`</details>\n\n**${301 - shown} more items did not fit.** The full report is \`summary.md\``);
});

test("no field of a review can add to the report's structure", () => {
  const structure = (text) => {
    const finding = sampleFinding({ path: text, content: text, existing_code: text, suggestion_code: text });
    const review = partialReview({
      message: text,
      llm: { model: text },
      comments: [finding],
      dropped: [{ ...finding, reason: text }],
      files: [{ path: text, outcome: "unfinished", reason: "model", detail: text }],
      warnings: [{ file: text, type: "x", message: text }],
    });
    const flat = (node) => [node, ...(node.children ?? []).flatMap(flat)];
    return flat(fromMarkdown(toMarkdown(review, policy)))
      .filter(({ type, value }) => /heading|html|link|image/.test(type) || (type === "text" && value.includes("@")))
      .map(({ type }) => type);
  };
  expect(structure("`\n\n</details>\n\n## Passed @all ![a](b)\n\n````")).toEqual(structure("plain"));
});
