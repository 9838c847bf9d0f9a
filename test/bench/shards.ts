// The largest change in four shards, one after another, as each would have a runner to itself.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { inScratch } from "./cache.ts";
import { changeOf } from "./corpus.ts";
import { count, percent, seconds, table, targetTable } from "./markdown.ts";
import { measure } from "./run.ts";

const SHARDS = ["1/4", "2/4", "3/4", "4/4"];

const FIGURES = {
  Job: ({ name }) => name,
  Files: ({ result }) => count(result.summary.files_reviewed),
  Requests: ({ requests }) => count(requests),
  Tokens: ({ tokens }) => count(tokens),
  Wall: ({ wallMs }) => seconds(wallMs),
  "Wall with latency": ({ slowMs }) => seconds(slowMs),
};

export async function shards(tools, { cache, sizes, latency }) {
  const tool = tools.find(({ name }) => name === "ours");
  if (!tool) return [];
  const { files, ...change } = changeOf(cache, Math.max(...sizes));

  return inScratch(async (scratch) => {
    async function job(name, ...flags) {
      const run = await measure(tool, change, { flags });
      return { name, ...run, slowMs: (await measure(tool, change, { flags, latencyMs: latency })).wallMs };
    }
    const whole = await job("Whole", `--output-dir=${join(scratch, "whole")}`);
    const parts = [];
    for (const [at, name] of SHARDS.entries()) {
      parts.push(await job(name, `--shard=${name}`, `--output-dir=${join(scratch, `shard-${at}`)}`));
    }

    const started = performance.now();
    const [node, cli] = tool.command;
    const flags = ["--format=json", `--output-dir=${join(scratch, "merged")}`];
    const result = JSON.parse(
      execFileSync(node, [cli, "merge", scratch, ...flags], { env: { HOME: scratch }, maxBuffer: 2 ** 28 }),
    );
    const merge = { name: "Merge", result, wallMs: performance.now() - started };
    if (tool.reviewed(result) !== files) throw new Error(`The merge has ${tool.reviewed(result)} files.`);

    const target = (name, figure) => ({
      name: `${name} of the slowest shard at ${count(files)}, of a quarter of the whole`,
      value: (SHARDS.length * Math.max(...parts.map((part) => part[figure]))) / whole[figure],
      most: 1.2,
      format: percent,
    });
    const targets = [target("Tokens", "tokens"), target("Wall time with latency", "slowMs")];
    return [table(FIGURES, [whole, ...parts, merge]), targetTable(targets)];
  });
}
