import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { expect } from "vitest";
import { tempDir, writeFiles } from "./repo.ts";

/** Microsoft builds the validator for no other processor. */
export const HAS_VALIDATOR = process.arch === "x64";

/** The validator exits 0 whatever it finds, so this reads its report: `file rule` for each error. */
export function validate(logs) {
  const dir = tempDir();
  const names = Object.keys(logs);
  // The validator would fetch any URL in a log to see whether it answers.
  const config =
    '<Properties><Properties Key="SARIF2006.UrisShouldBeReachable.Options"><Property Key="RuleEnabled" Value="Disabled" Type="Driver.RuleEnabledState" /></Properties></Properties>';
  writeFiles(dir, {
    "config.xml": config,
    ...Object.fromEntries(names.map((name) => [name, JSON.stringify(logs[name])])),
  });
  const program = createRequire(import.meta.url)("@microsoft/sarif-multitool");
  execFileSync(
    program,
    ["validate", ...names, "--rule-kind", "Sarif", "Gh", "--config", join(dir, "config.xml"), "-o", "report.json"],
    {
      cwd: dir,
      env: { ...process.env, DOTNET_SYSTEM_GLOBALIZATION_INVARIANT: "1" },
    },
  );
  const [{ results, invocations }] = JSON.parse(readFileSync(join(dir, "report.json"), "utf8")).runs;
  expect(JSON.stringify(invocations)).toMatch(/SARIF2006[^"]* disabled/);
  const fileOf = ({ locations }) => locations[0].physicalLocation.artifactLocation.uri.split("/").at(-1);
  return results.filter(({ level }) => level === "error").map((result) => `${fileOf(result)} ${result.ruleId}`);
}
