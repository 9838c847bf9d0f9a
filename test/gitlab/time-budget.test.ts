import { expect, test, vi } from "vitest";
import { timeBudgetOf } from "../../src/hosts/gitlab/context.ts";

vi.mock("../../src/hosts/gitlab/log.ts");

const MINUTE = 60_000;
const NOW = Date.parse("2026-01-02T03:10:00Z");
const job = (seconds, startedAt = "2026-01-02T03:08:00Z") => ({
  CI_JOB_TIMEOUT: seconds,
  CI_JOB_STARTED_AT: startedAt,
});

test.each([
  ["a long timeout leaves the budget alone", 20, job("3600"), 20],
  ["a short one loses what is spent, and a minute for the upload", 20, job("900"), 12],
  ["a very short one, a tenth", 20, job("300"), 2.5],
  ["no limit still ends before the job does", 0, job("3600"), 57],
  ["no limit and no timeout", 0, {}, 0],
  ["the script's own timeout", 20, { ...job("3600"), RUNNER_SCRIPT_TIMEOUT: "10m0s" }, 7],
  ["a script timeout that is not ours to judge", 20, { ...job("900"), RUNNER_SCRIPT_TIMEOUT: "soon" }, 12],
  ["a start in the instance's time zone", 20, job("900", "2026-01-02T05:08:00+02:00"), 12],
  ["a runner whose clock is behind", 20, job("900", "2026-01-02T04:00:00Z"), 14],
  ["an unknown start", 20, job("900", ""), 14],
])("%s", (_, budget, env, minutes) => {
  expect(timeBudgetOf(budget * MINUTE, env, NOW)).toBe(minutes * MINUTE);
});
