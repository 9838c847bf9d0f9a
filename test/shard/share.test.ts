import fc from "fast-check";
import { expect, test } from "vitest";
import { shardName } from "../../src/options/values.ts";
import { estimateUnit } from "../../src/select/effort.ts";
import { unitsOfShard } from "../../src/select/shards.ts";
import { unitOf } from "../../src/select/unit.ts";

function unit(lines, n) {
  const added = Array.from({ length: lines }, () => ({ kind: "added", text: "total += price * amount;" }));
  return unitOf([{ path: `f${n}.ts`, status: "added", insertions: lines, deletions: 0, hunks: [{ lines: added }] }]);
}
const split = (units, count) =>
  Array.from({ length: count }, (_, at) => unitsOfShard(units, `${at + 1}/${count}`, "medium"));
const load = (units) => units.reduce((sum, each) => sum + estimateUnit(each, "medium"), 0);

test("every unit is in one shard, and no shard exceeds an even share by more than a unit", () => {
  const sizes = fc.array(fc.integer({ min: 1, max: 3000 }), { minLength: 1, maxLength: 30 });
  const property = fc.property(sizes, fc.integer({ min: 1, max: 6 }), (lines, count) => {
    const units = lines.map(unit);
    const shares = split(units, count);
    expect(shares.flatMap((share) => share.map(({ id }) => id)).sort()).toEqual(units.map(({ id }) => id).sort());
    const most = (1.02 * load(units)) / count + Math.max(...units.map((each) => load([each])));
    expect(Math.max(...shares.map(load))).toBeLessThanOrEqual(most);
  });
  fc.assert(property, { numRuns: 30 });
});

test("many units are split evenly, and nearly all keep their shard when more arrive", () => {
  const all = Array.from({ length: 420 }, (_, n) => unit(1 + ((n * 37) % 300), n));
  const [before, after] = [split(all.slice(0, 400), 4), split(all, 4)];
  expect(Math.max(...after.map(load)) / (load(all) / 4)).toBeLessThan(1.03);
  expect(before.flatMap((share, at) => share.filter((each) => !after[at].includes(each))).length).toBeLessThan(20);
});

test.each(["2/4", "2 / 4", '"2/4"', "02/04", "2 of 4"])("%s is the second of four", (typed) => {
  expect(shardName.parse(typed)).toBe("2/4");
});

test.each([
  ["0/4", "count from 1"],
  ["5/4", "1/4 to 4/4"],
  ["1/0", "from 1 to 256"],
  ["2", "2/4"],
  ["/4", "2/4"],
])("%s is refused", (typed, hint) => expect(() => shardName.parse(typed)).toThrow(hint));
