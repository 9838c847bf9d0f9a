import { expect, test } from "vitest";
import { comment, done } from "../fakes/model.ts";
import { createChange } from "../support/repo.ts";
import { reviewApart, reviewWith } from "../support/reviewing.ts";

const QUERY = "db.query(`select * from t where name = ` + name);";
const findingsOf = async (files, ...comments) =>
  (await reviewWith(createChange({}, files), () => comment(...comments))).result.comments;

test("a fingerprint outlives rewording, another severity, other indentation and a move", async () => {
  const [first] = await findingsOf({ "a.ts": `${QUERY}\n` }, { content: "SQL injection.", existing_code: QUERY });
  const [second] = await findingsOf(
    { "a.ts": `// moved\n\n  ${QUERY}\n` },
    { content: "Unescaped input.", existing_code: "name = ` + name", severity: "low" },
  );
  expect(second).toMatchObject({ start_line: 3, fingerprint: first.fingerprint, id: first.id });
  // Released fingerprints are stored by hosts: this value must never change.
  expect(first.fingerprint).toMatchInlineSnapshot(`"v1:138e0517e4c15043c716bf98f655cc9a"`);
});

test("equal lines and distinct defects on one line have distinct fingerprints", async () => {
  const findings = await findingsOf(
    { "a.ts": `${QUERY}\n${QUERY}\n` },
    { content: "SQL injection through name.", existing_code: QUERY, line_hint: 1 },
    { content: "The promise is never awaited.", existing_code: QUERY, line_hint: 1 },
    { content: "SQL injection through name.", existing_code: QUERY, line_hint: 2 },
  );
  expect(findings.map((finding) => finding.start_line)).toEqual([1, 1, 2]);
  expect(new Set(findings.map((finding) => finding.fingerprint)).size).toBe(3);
});

test("a defect said twice is one finding, at the higher severity", async () => {
  const findings = await findingsOf(
    { "a.ts": `${QUERY}\n` },
    {
      content: "The name parameter is concatenated into the SQL query, allowing injection.",
      existing_code: QUERY,
      severity: "medium",
    },
    { content: "SQL injection: the query concatenates the name parameter.", existing_code: QUERY },
  );
  expect(findings).toMatchObject([{ severity: "high" }]);
});

test("two agents that report one defect make one finding", async () => {
  const repo = createChange({}, { "x/a.ts": `${QUERY}\n`, "y/b.ts": "other();\n" });
  const { result } = await reviewApart(repo, () => comment({ content: "SQL injection.", existing_code: QUERY }));
  expect(result.comments).toMatchObject([{ path: "x/a.ts", start_line: 1 }]);
  expect(result.dropped).toMatchObject([{ unit: "y/b.ts", reason: "It repeats a finding of x/a.ts." }]);
});

test("an invented path falls back to the agent's file", async () => {
  const findings = await findingsOf(
    { "a.ts": `${QUERY}\n` },
    { content: "SQL injection.", existing_code: QUERY, path: "src/invented.ts" },
    { content: "No pool is ever closed.", existing_code: "invented();", path: "../../etc/passwd" },
  );
  expect(findings).toMatchObject([
    { path: "a.ts", start_line: 0 },
    { path: "a.ts", start_line: 1 },
  ]);
});

test("equal inputs give equal digests anywhere, and each digest follows its own input", async () => {
  const digests = async (text, options, before = {}) => {
    const { manifest } = (await reviewWith(createChange(before, { "a.ts": text }), done, { options })).result;
    return [manifest.source_artifact_sha256, manifest.rule_config_sha256, manifest.runtime_config_sha256];
  };
  const plain = await digests("a();\n");
  const same = async (...inputs) => (await digests(...inputs)).map((digest, index) => digest === plain[index]);
  expect(await same("a();\n")).toEqual([true, true, true]);
  expect(await same("b();\n")).toEqual([false, true, true]);
  expect(await same("a();\n", {}, { "AGENTS.md": "Be kind." })).toEqual([true, false, true]);
  expect(await same("a();\n", { effort: "low" })).toEqual([true, true, false]);
});
