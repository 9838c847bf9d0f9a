// The tool with which the verifier keeps or drops findings.

import * as z from "zod/mini";
import type { Tool } from "./tool.ts";
import { failed, flag, listOf, ok, optional, severity, toolSpec, withArguments } from "./tool.ts";

/** Models also write `2` or `f2`. */
const label = z.pipe(
  z.transform((id: unknown) => `F${String(id).trim().replace(/^f/i, "")}`),
  z.string(),
);

const verdictSchema = z.object({
  id: label,
  keep: flag,
  reason: optional(z.string().check(z.trim())),
  severity: optional(severity),
  duplicate_of: optional(label).check(z.describe("The id of another finding about the same defect")),
});

export type Verdict = Omit<z.infer<typeof verdictSchema>, "id">;

/** Collects verdicts by label, and ends the loop when each of `labels` has one. A drop counts only with its reason. */
export function verdictTool(labels: readonly string[], verdicts: Map<string, Verdict>): Tool {
  return {
    spec: toolSpec("verdict", "Keep or drop each finding.", z.object({ verdicts: z.array(verdictSchema) })),
    closes: true,
    run: (args) =>
      withArguments(z.object({ verdicts: listOf(z.unknown()) }), args, async (given) => {
        const before = verdicts.size;
        for (const item of given.verdicts) {
          const { data } = z.safeParse(verdictSchema, item);
          if (!data || !labels.includes(data.id)) continue;
          const { id, ...verdict } = data;
          // Models fill the field with words such as "none".
          const duplicate_of = /^F\d+$/.test(verdict.duplicate_of ?? "") ? verdict.duplicate_of : undefined;
          if (duplicate_of && !verdict.keep && (duplicate_of === id || !labels.includes(duplicate_of))) continue;
          if (verdict.keep || verdict.reason || duplicate_of) verdicts.set(id, { ...verdict, duplicate_of });
        }
        const open = labels.filter((each) => !verdicts.has(each));
        if (open.length === 0) return { status: "done", text: "Done." };
        return (verdicts.size > before ? ok : failed)(`Still without a valid verdict: ${open.join(", ")}.`);
      }),
  };
}
