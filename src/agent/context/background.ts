import { clip } from "../../model/tokens.ts";
import type { Scope } from "../../scope.ts";
import { pathsOf, type Unit } from "../../select/unit.ts";
import { paragraphs, prose } from "../prompts.ts";

/** Purpose, guidelines and rules, ordered from what all units share to what few do. `most` bounds each, in tokens. */
export function writeBackground(
  unit: Unit,
  { purpose, guidelines, rules, redactor }: Scope,
  most: number,
): Promise<string> {
  const paths = pathsOf(unit);
  const documents = guidelines.get(paths[0] ?? "") ?? [];
  const partsOf = (path: string): readonly string[] => rules.ruleFor(path).parts;
  return redactor.text(
    paragraphs(
      prose("purpose", clip(purpose, most)),
      ...documents.map(({ path, text }) =>
        prose("guidelines", clip(text, Math.floor((2 * most) / documents.length)), { path }),
      ),
      ...[...new Set(paths.flatMap(partsOf))].map((part) => {
        const subjects = paths.filter((path) => partsOf(path).includes(part));
        return prose("rule", part, { for: subjects.length < paths.length ? subjects.join(", ") : undefined });
      }),
    ),
  );
}
