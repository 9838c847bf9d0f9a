/** Calls `compute` when first asked, and remembers the answer. */
export function lazy<T>(compute: () => Promise<T>): () => Promise<T> {
  let answer: Promise<T> | undefined;
  return () => {
    answer ??= compute();
    return answer;
  };
}
