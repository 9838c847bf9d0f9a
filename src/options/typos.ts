const MAX_NAME_LENGTH = 60;

/** A name without the case, dashes and spaces that people vary. */
export function letters(name: string): string {
  return name.toLowerCase().replace(/[\s_-]/g, "");
}

/** The name that `typed` is most likely a slip for. */
export function nearest(typed: string, names: readonly string[]): string | undefined {
  const [best] = names
    .map((name) => ({ name, edits: editDistance(letters(typed).slice(0, MAX_NAME_LENGTH), letters(name)) }))
    .sort((a, b) => a.edits - b.edits);
  return best && best.edits <= Math.ceil(best.name.length / 2) ? best.name : undefined;
}

function editDistance(from: string, to: string): number {
  let row = Array.from({ length: to.length + 1 }, (_, index) => index);
  for (let i = 0; i < from.length; i++) {
    const next = [i + 1];
    for (let j = 0; j < to.length; j++) {
      const replace = (row[j] ?? 0) + (from[i] === to[j] ? 0 : 1);
      next.push(Math.min(replace, (row[j + 1] ?? 0) + 1, (next[j] ?? 0) + 1));
    }
    row = next;
  }
  return row[to.length] ?? 0;
}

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
