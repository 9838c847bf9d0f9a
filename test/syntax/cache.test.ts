import { expect, test } from "vitest";
import { readSyntax } from "../../src/syntax/file.ts";

const CART = ["class Cart {", "  total() {", "    return this.items.sum();", "  }", "}"];

test("a file is parsed once for each content and path", async () => {
  const first = await readSyntax("cart.ts", CART);
  expect(await readSyntax("cart.ts", [...CART])).toBe(first);
  expect(await readSyntax("basket.ts", CART)).toMatchObject({ path: "basket.ts" });
  expect(await readSyntax("cart.ts", ["class Basket {}"])).toMatchObject({ definitions: [{ name: "Basket" }] });
});

test("syntax that was packed to make room comes back the same, with its links", async () => {
  const first = await readSyntax("cart.ts", CART);
  // Too long to be parsed, but each takes its room in the cache.
  for (let file = 0; file < 10; file++) await readSyntax(`${file}.ts`, ["x".repeat(700_000)]);

  const again = await readSyntax("cart.ts", CART);
  expect(again).not.toBe(first);
  expect(again).toEqual(first);
  expect(again.definitions[1].parent).toBe(again.definitions[0]);
  expect(await readSyntax("0.ts", ["x".repeat(700_000)])).toBeUndefined();
});
