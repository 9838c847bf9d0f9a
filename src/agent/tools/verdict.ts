import * as z from "zod/mini";
import { SEVERITIES, type Severity } from "../../findings/finding.ts";
import { failed, flag, listOf, objectSchema, ok, optional, severity, type Tool, withArguments } from "./tool.ts";

export interface Verdict {
  keep: boolean;
  reason?: string;
  severity?: Severity;
}

const verdictSchema = z.object({
  id: z.pipe(
    z.coerce.string(),
    z.transform((id) => `F${id.trim().replace(/^f/i, "")}`),
  ),
  keep: flag,
  reason: optional(z.string().check(z.trim())),
  severity: optional(severity),
});

/** Collects verdicts by label, and ends the loop when each of `labels` has one. A drop counts only with its reason. */
export function verdictTool(labels: readonly string[], verdicts: Map<string, Verdict>): Tool {
  return {
    spec: {
      name: "verdict",
      description: "Keep or drop each finding.",
      parameters: objectSchema(
        {
          verdicts: {
            type: "array",
            items: objectSchema(
              {
                id: { type: "string" },
                keep: { type: "boolean" },
                reason: { type: "string" },
                severity: { type: "string", enum: SEVERITIES },
              },
              "id",
              "keep",
              "reason",
            ),
          },
        },
        "verdicts",
      ),
    },
    closes: true,
    run: (args) =>
      withArguments(z.object({ verdicts: listOf(z.unknown()) }), args, async (given) => {
        const before = verdicts.size;
        for (const item of given.verdicts) {
          const { data } = z.safeParse(verdictSchema, item);
          if (data && labels.includes(data.id) && (data.keep || data.reason)) verdicts.set(data.id, data);
        }
        const open = labels.filter((label) => !verdicts.has(label));
        if (open.length === 0) return { status: "done", text: "Done." };
        return (verdicts.size > before ? ok : failed)(`Still without a valid verdict: ${open.join(", ")}.`);
      }),
  };
}
