import { readFileSync } from "node:fs";
import { type Document, parseAllDocuments } from "yaml";
import { inputVariableOf, type Option, takes } from "../src/options/option.ts";
import { OPTIONS } from "../src/options/table.ts";

/** The hidden job that both the review and the gate extend. */
const TOOL_JOB = ".$[[ inputs.review-id ]]-tool";
/** The jobs set these themselves, from the input `parallel`. */
const SET_BY_JOBS = ["shard", "merge-from"];

/**
 * gitlab/component.yml, with an input and a variable for each option. An input's default is empty, which leaves the
 * option to its own variable and to the code, unless the source gives it one.
 */
export function componentYaml(describe: (option: Option) => string): string {
  const source = readFileSync(new URL("../gitlab/component.yml", import.meta.url), "utf8");
  const [header, jobs] = parseAllDocuments(source) as unknown as [Document, Document];

  for (const [name, option] of Object.entries<Option>(OPTIONS)) {
    if (option.secret || SET_BY_JOBS.includes(name) || !takes(option, "gitlab", "review")) continue;
    const input = ["spec", "inputs", name];
    if (!header.hasIn(input)) header.setIn(input, header.createNode({ description: describe(option), default: "" }));
    else if (!header.hasIn([...input, "description"])) header.setIn([...input, "description"], option.help);
    jobs.setIn([TOOL_JOB, "variables", inputVariableOf(name)], `$[[ inputs.${name} ]]`);
  }
  return [header, jobs].map((each) => each.toString({ lineWidth: 0, flowCollectionPadding: false })).join("");
}
