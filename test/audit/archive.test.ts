import { randomUUID } from "node:crypto";
import { readdirSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { MAX_ARCHIVED_LOGS } from "../../src/audit/log-file.ts";
import { done } from "../fakes/model.ts";
import { createChange, tempDir } from "../support/repo.ts";
import { record } from "./recorded.ts";

test("a review removes our oldest logs from the archive, and no other file", async () => {
  const [repo, archive] = [createChange({}, { "a.py": "x = 1\n" }), tempDir()];
  const { text, result } = await record(repo, done);
  function keep(name, content, time) {
    writeFileSync(join(archive, name), content);
    utimesSync(join(archive, name), time, time);
    return name;
  }
  const ids = Array.from({ length: MAX_ARCHIVED_LOGS + 1 }, () => randomUUID());
  const ours = ids.map((id, age) => keep(`${id}.jsonl`, text.replaceAll(result.session_id, id), 10_000 - age));
  const id = randomUUID();
  const others = [keep(`${id}.jsonl`, `{"type":"session_start","session_id":"${id}"}\n`, 1), keep("a.jsonl", text, 1)];

  const latest = await record(repo, done, { job: { archive } });
  const kept = [`${latest.result.session_id}.jsonl`, ...ours.slice(0, -2), ...others];
  expect(readdirSync(archive).sort()).toEqual(kept.sort());
});
