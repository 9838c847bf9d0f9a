// Labels findings, and matches them to a case's references: by location in code, then by a model that can read the code.

import { readFileSync } from "node:fs";
import * as z from "zod/mini";
import { runLoop } from "../../src/agent/loop.ts";
import { fileFind, fileRead, fileReadDiff } from "../../src/agent/tools/reading.ts";
import { codeSearch } from "../../src/agent/tools/search.ts";
import { failed, toolSpec, withArguments } from "../../src/agent/tools/tool.ts";
import { paragraphs, prose } from "../../src/context/prompts.ts";
import { trackShownLines, viewChange } from "../../src/context/view.ts";
import { openRepo } from "../../src/secrets/repo-view.ts";
import { withCaller } from "./caller.ts";

const NEAR_LINES = 5;

const Judgments = z.object({
  judgments: z.array(
    z.object({
      id: z.string(),
      label: z.enum(["real", "trivial", "false"]),
      matches: z.array(z.string()),
      same_as: z.optional(z.string()),
      reason: z.string(),
    }),
  ),
});

export function isNear({ path, start_line, end_line }, reference) {
  const overlaps = start_line <= reference.to_line + NEAR_LINES && reference.from_line - NEAR_LINES <= end_line;
  return path === reference.path && start_line > 0 && overlaps;
}

/**
 * Returns `{ label, matches, defect, reason }` by each finding's key. `matches` are indexes of `references`, and findings
 * about one defect have the same `defect`.
 */
export function judge(dir, references, given, env) {
  // In the order of their keys, and without severity, findings do not tell whose they are.
  const findings = given.toSorted((a, b) => a.key.localeCompare(b.key));
  return withCaller(dir, env, async ({ args, git, context }) => {
    const repo = await openRepo(git, { target: { mode: "range", from: "base", to: "head" }, paths: [] });
    const changes = await Promise.all([...new Set(findings.map(({ path }) => path))].map(repo.change));
    const shown = trackShownLines();
    const judgments = {};
    await runLoop(context, {
      phase: "verify",
      system: readFileSync(new URL("judge.md", import.meta.url), "utf8"),
      task: paragraphs(...changes.map((change) => change && viewChange(change)), ...describe(references, findings)),
      tools: [
        ...[fileRead, fileFind, fileReadDiff, codeSearch].map((tool) => tool(repo, shown)),
        judgmentTool(findings, references, judgments),
      ],
      maxRounds: args.maxRounds,
      onForget: shown.forget,
    });
    return judgments;
  });
}

function describe(references, findings) {
  const near = (finding) => references.flatMap((each, index) => (isNear(finding, each) ? `R${index + 1}` : []));
  return [
    ...references.map(({ path, from_line, note }, index) =>
      prose("known_defect", note, { id: `R${index + 1}`, path, line: from_line }),
    ),
    ...findings.map((finding, index) =>
      prose("finding", finding.content, {
        id: `F${index + 1}`,
        path: finding.path,
        line: finding.start_line,
        near: near(finding).join(" ") || undefined,
      }),
    ),
  ];
}

function judgmentTool(findings, references, judgments) {
  return {
    spec: toolSpec("judgment", "Label every finding, and name the known defects it matches.", Judgments),
    closes: true,
    run: (args) =>
      withArguments(Judgments, args, async (given) => {
        for (const { id, label, matches, same_as, reason } of given.judgments) {
          const [finding, twin] = [id, same_as].map((name) => findings.find((_, index) => name === `F${index + 1}`));
          const matched = [...references.keys()].filter((index) => matches.includes(`R${index + 1}`));
          const defect = judgments[twin?.key]?.defect ?? twin?.key ?? finding?.key;
          if (finding) judgments[finding.key] = { label, matches: matched, defect, reason };
        }
        const open = findings.flatMap(({ key }, index) => (judgments[key] ? [] : `F${index + 1}`));
        return open.length > 0 ? failed(`Not judged yet: ${open.join(", ")}.`) : { status: "done", text: "Done." };
      }),
  };
}
