import { expect, test } from "vitest";
import { afterScan } from "../../src/result/reconcile.ts";

test.each([
  ["read", "reviewed", undefined, "scanned"],
  ["read", "excluded", "secret_path", "scanned"],
  ["read", "unfinished", "budget", "as before"],
  ["read", "excluded", "draft", "as before"],
  ["read", "excluded", "other_shard", "as before"],
  ["unread", "excluded", "default_path", "as before"],
])("a file that is %s and %s (%s) is %s", (whole, outcome, reason, expected) => {
  const path = "a.ts";
  const { coverage } = afterScan({ coverage: () => "as before" }, [{ path, outcome, reason }], [{ path, whole }]);
  expect(coverage({ path })).toBe(expected);
});
