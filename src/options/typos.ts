// Names and keys as people mistype them.
import leven from "leven";

const MAX_NAME_LENGTH = 60;

/** A name without the case, dashes and spaces that people vary. */
export function letters(name: string): string {
  return name.toLowerCase().replace(/[\s_-]/g, "");
}

/** The name that `typed` is most likely a typo of. */
export function nearest(typed: string, names: readonly string[]): string | undefined {
  const [best] = names
    .map((name) => ({ name, edits: leven(letters(typed).slice(0, MAX_NAME_LENGTH), letters(name)) }))
    .sort((a, b) => a.edits - b.edits);
  return best && best.edits <= Math.ceil(best.name.length / 2) ? best.name : undefined;
}

export type Warn = (message: string) => void;

/**
 * An object's values under their proper keys, whatever case, dashes or spaces they were typed with. Unknown keys
 * are reported to `warn`. If the object is `shared` with another program, only those that look like typos are.
 */
export function fieldsOf<Key extends string>(
  object: object,
  keys: readonly Key[],
  warn: Warn,
  { shared = false } = {},
): Partial<Record<Key, unknown>> {
  const fields: Partial<Record<Key, unknown>> = {};
  for (const [typed, value] of Object.entries(object)) {
    const key = keys.find((key) => letters(key) === letters(typed));
    if (key === undefined) {
      const meant = nearest(typed, keys);
      const advice = meant ? `Did you mean "${meant}"?` : `The keys are ${keys.join(", ")}.`;
      if (meant || !shared) warn(`the key ${JSON.stringify(typed.slice(0, 60))} is unknown and ignored. ${advice}`);
    } else if (key in fields) {
      warn(`the key "${key}" is there in two spellings, and the second is ignored. Join them.`);
    } else {
      fields[key] = value ?? undefined;
    }
  }
  return fields;
}
