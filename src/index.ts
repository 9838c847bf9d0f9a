// The bundle's entry. Each front is its own chunk, so neither pays to load the other.
import { setFlagsFromString } from "node:v8";

/**
 * Left to grow, Node 24's young generation adds about 150 MB to a large review, and no speed. On a machine with much
 * memory, the old generation may reach four times what is in use before it is collected.
 */
function keepHeapSmall(): void {
  setFlagsFromString("--semi-space-growth-factor=1");
  // So small a generation is collected in less time than it takes to wake other threads.
  setFlagsFromString("--no-parallel-scavenge");
  setFlagsFromString("--heap-growing-percent=50");
}

export async function action(): Promise<void> {
  keepHeapSmall();
  const { main } = await import("./hosts/github/main.ts");
  await main();
}

export async function cli(): Promise<void> {
  keepHeapSmall();
  const { main } = await import("./cli/main.ts");
  await main();
}
