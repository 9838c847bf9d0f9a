import { evidenceFor } from "../context/evidence.ts";
import { paragraphs, prompt, prose } from "../context/prompts.ts";
import { type Shown, trackShown } from "../context/shown.ts";
import type { Change } from "../diff/change.ts";
import type { Draft } from "../findings/finding.ts";
import { clip, estimateTokens } from "../model/tokens.ts";
import type { Scope } from "../review/plan.ts";
import { TASK_SHARE } from "../select/windows.ts";
import { type AgentContext, optional } from "./caller.ts";
import { runLoop } from "./loop.ts";
import { lookupTools } from "./tools/reading.ts";
import { type Verdict, verdictTool } from "./tools/verdict.ts";

const MAX_ROUNDS = 5;
const MAX_PURPOSE_TOKENS = 300;
const MAX_QUOTE_TOKENS = 100;

export interface Case {
  drafts: readonly Draft[];
  /** The unit's changes, masked. */
  changes: readonly Change[];
  /** What the finder saw. */
  seen: Shown;
}

/** Checks findings in a fresh context. Only an explicit verdict drops one; without a verdict it stays, unverified. */
export async function verify(context: AgentContext, { drafts, changes, seen }: Case, scope: Scope): Promise<Draft[]> {
  const labels = drafts.map((_, index) => `F${index + 1}`);
  const verdicts = new Map<string, Verdict>();

  async function hear(): Promise<void> {
    const { repo, purpose, rules } = scope;
    const shown = trackShown();
    // A team's own rule can make a defect of what would otherwise be taste.
    const teamRules = new Set(
      drafts.map(({ path }) => rules.ruleFor(path)).flatMap((rule) => (rule.layer === "builtin" ? [] : rule.text)),
    );
    const background = await scope.redactor.text(
      paragraphs(
        prose("purpose", clip(purpose, MAX_PURPOSE_TOKENS)),
        ...[...teamRules].map((text) => prose("rule", text)),
      ),
    );
    const findings = drafts.map((draft, index) => describe(draft, labels[index])).join("\n");
    const room = Math.floor(context.window.tokens() * TASK_SHARE) - estimateTokens(background + findings);
    const evidence = clip(await evidenceFor(drafts, changes, repo, seen, shown, room), room);
    shown.pin();
    await runLoop(context, {
      phase: "verify",
      system: prompt(scope.mode === "scan" ? "scan-verify" : "verify"),
      task: paragraphs(background, evidence, findings),
      tools: [...lookupTools(scope, shown), verdictTool(labels, verdicts)],
      maxRounds: MAX_ROUNDS,
      onForget: shown.forget,
    });
  }
  await optional(context, "unverified", "Findings are reported without a verdict.", hear());

  return drafts.map((draft, index) => {
    const verdict = verdicts.get(labels[index] ?? "");
    if (!verdict) return draft;
    if (!verdict.keep) return { ...draft, dropped: `The verifier: ${verdict.reason}` };
    return { ...draft, verified: true, severity: verdict.severity ?? draft.severity };
  });
}

function describe({ path, start_line, severity, content, existing_code }: Draft, id: string | undefined): string {
  const text = `${content}\nOn: ${clip(existing_code.trim(), MAX_QUOTE_TOKENS)}`;
  return prose("finding", text, { id, path, line: start_line || undefined, severity });
}
