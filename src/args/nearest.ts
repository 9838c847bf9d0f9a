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
