import { letters, nearest } from "./nearest.ts";

export type Warn = (message: string) => void;

/**
 * An object's values under their proper keys, whatever case, dashes or spaces they were typed with. `warn` hears of
 * every key that is ignored; in an object `shared` with another program, only of those that look like slips.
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

export function isObject(value: unknown): value is object {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
