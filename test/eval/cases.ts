import { readFileSync } from "node:fs";
import { z } from "zod";
import { UsageError } from "../../src/base/errors.ts";
import { parseJsonc } from "../../src/base/json.ts";

const Reference = z.object({
  path: z.string(),
  from_line: z.int(),
  to_line: z.int(),
  note: z.string(),
  severity: z.string().optional(),
});

const Case = z.object({
  id: z.string().regex(/^\w[\w.-]*$/),
  /** Given to the reviewer as the background of the change. */
  title: z.string().optional(),
  kind: z.string().default("other"),
  /** Not to be looked at while tuning. */
  aside: z.boolean().default(false),
  /** `owner/name` on GitHub, a clone URL or a folder. */
  repo: z.string(),
  base: z.string(),
  head: z.string(),
  references: z.array(Reference).default([]),
});

/** The cases that `only` names, in its order; else those that are not kept aside, unless `aside` is set. */
export function loadCases(files, { only, aside }) {
  const cases = files.flatMap((file) => {
    const { data, error } = z.array(Case).safeParse(parseJsonc(readFileSync(file, "utf8"), file, "Mend it."));
    if (error) throw new UsageError(`${file} is no list of cases:\n${z.prettifyError(error)}`);
    return data;
  });
  const repeated = cases.find((each, index) => cases.findIndex(({ id }) => id === each.id) < index);
  if (repeated) throw new UsageError(`Two cases have the id ${repeated.id}.`);
  if (!only) return cases.filter((each) => aside || !each.aside);
  return only.map((id) => {
    const found = cases.find((each) => each.id === id);
    if (!found) throw new UsageError(`No case has the id ${id}.`);
    return found;
  });
}
