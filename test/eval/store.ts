// Runs and judgments are files, one per case, written whole. That is all it takes to resume.
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

export function openStore(out) {
  const runs = join(out, "runs");
  const load = (file) => (existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : undefined);
  function save(file, value) {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(`${file}.tmp`, JSON.stringify(value, null, 2));
    renameSync(`${file}.tmp`, file);
  }
  return {
    labels: () => (existsSync(runs) ? readdirSync(runs).sort() : []),
    run: (label, id) => load(join(runs, label, `${id}.json`)),
    saveRun: (label, id, run) => save(join(runs, label, `${id}.json`), run),
    judgments: (id) => load(join(out, "judgments", `${id}.json`)) ?? {},
    saveJudgments: (id, judgments) => save(join(out, "judgments", `${id}.json`), judgments),
  };
}
