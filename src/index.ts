// The bundle's entry. Each front is its own chunk, so neither pays to load the other.

export async function action(): Promise<void> {
  const { main } = await import("./github/main.ts");
  await main();
}

export async function cli(): Promise<void> {
  const { main } = await import("./cli/main.ts");
  await main();
}
