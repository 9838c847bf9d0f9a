// The bundle's entry. Each front is its own chunk, so neither pays to load the other.
import { setFlagsFromString } from "node:v8";

/** Left to grow, Node 24's young generation adds about 150 MB to a large review, and no speed. */
function keepHeapSmall(): void {
  setFlagsFromString("--semi-space-growth-factor=1");
}

export async function action(): Promise<void> {
  keepHeapSmall();
  const { main } = await import("./github/main.ts");
  await main();
}

export async function cli(): Promise<void> {
  keepHeapSmall();
  const { main } = await import("./cli/main.ts");
  await main();
}
