/**
 * An object's values under their proper keys, whatever case, dashes or spaces they were typed with. `complain` hears
 * of every key that is ignored.
 */
export function fieldsOf<Key extends string>(
  object: object,
  keys: readonly Key[],
  complain: (message: string) => void,
): Partial<Record<Key, unknown>> {
  const fields: Partial<Record<Key, unknown>> = {};
  for (const [typed, value] of Object.entries(object)) {
    const key = keys.find((key) => letters(key) === letters(typed));
    if (key === undefined) {
      complain(`the key ${JSON.stringify(typed.slice(0, 60))} is unknown and ignored. ${advice(typed, keys)}`);
    } else if (key in fields) {
      complain(`the key "${key}" is there in two spellings, and the second is ignored. Join them.`);
    } else {
      fields[key] = value ?? undefined;
    }
  }
  return fields;
}

function letters(key: string): string {
  return key.toLowerCase().replace(/[\s_-]/g, "");
}

function advice(typed: string, keys: readonly string[]): string {
  const [nearest] = keys
    .map((key) => ({ key, edits: editDistance(letters(typed).slice(0, 60), letters(key)) }))
    .sort((a, b) => a.edits - b.edits);
  return nearest && nearest.edits <= nearest.key.length / 2
    ? `Did you mean "${nearest.key}"?`
    : `The keys are ${keys.join(", ")}.`;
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
