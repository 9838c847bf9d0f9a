import { expect, test } from "vitest";
import { otherChanges } from "../../src/context/first-request.ts";

test.each([
  [3, [1], "0 2"],
  [30, [0, 2], "1 3 4 5 6 7 8 9 10 11 12 13 and 16 more"],
  [30, [12, 10, 29], "4 5 6 7 8 9 11 13 14 15 16 17 and 15 more"],
  [30, [29], "17 18 19 20 21 22 23 24 25 26 27 28 and 17 more"],
])("of %i changes, a unit of %j hears of the nearest others", (length, own, listed) => {
  const changes = Array.from({ length }, (_, index) => ({ path: String(index), status: "modified" }));
  expect(otherChanges({ changes: own.map((index) => changes[index]) }, changes).replaceAll("\n", " ")).toBe(listed);
});
