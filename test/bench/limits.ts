// A provider that answers 429 to a request that comes while it serves another, against one with no limit.
import { setTimeout as sleep } from "node:timers/promises";
import { changeOf } from "./corpus.ts";
import { count, percent, seconds, table, targetTable, times } from "./markdown.ts";
import { measure } from "./run.ts";
import { answer } from "./script.ts";

const FILES = 20;
const DEFAULT_CONCURRENCY = 8;
const FIXED = [1, 2];
const REFUSALS = { "429": {}, "429, Retry-After: 1": { "retry-after": "1" } };

const FIGURES = {
  "A second request gets": ({ refusal }) => refusal,
  "`concurrency`": ({ concurrency }) => concurrency ?? "default",
  Requests: ({ requests }) => count(requests),
  "Most served at once": ({ mostAtOnce }) => count(mostAtOnce),
  Wall: ({ wallMs }) => seconds(wallMs),
};

/** It serves every request if it has no `headers` to refuse one with. */
function provider(latencyMs, headers) {
  let serving = 0;
  let mostAtOnce = 0;
  async function script(request) {
    if (headers && serving > 0) return { status: 429, headers, body: { error: { message: "Too many requests" } } };
    mostAtOnce = Math.max(mostAtOnce, ++serving);
    await sleep(latencyMs);
    serving--;
    return answer(request);
  }
  return { script, mostAtOnce: () => mostAtOnce };
}

export async function limits(tools, { cache, latency }) {
  const tool = tools.find(({ name }) => name === "ours");
  if (!tool) return [];
  const change = changeOf(cache, FILES);

  async function run(refusal, concurrency?) {
    const { script, mostAtOnce } = provider(latency, REFUSALS[refusal]);
    // An agent for each file, and no parsing, so that the provider is the wait even on a busy machine.
    const flags = ["--grouping=none", "--effort=low", ...(concurrency ? [`--concurrency=${concurrency}`] : [])];
    return { refusal, concurrency, ...(await measure(tool, change, { script, flags })), mostAtOnce: mostAtOnce() };
  }

  const [rows, targets] = [[], []];
  for (const refusal of Object.keys(REFUSALS)) {
    const fixed = [];
    for (const concurrency of FIXED) fixed.push(await run(refusal, concurrency));
    const byDefault = await run(refusal);
    rows.push(...fixed, byDefault);
    targets.push({
      name: `Wall time by default under ${refusal}, of the best setting's`,
      value: byDefault.wallMs / Math.min(...fixed.map(({ wallMs }) => wallMs)),
      most: 1.5,
      format: times,
    });
  }
  const free = await run("an answer");
  targets.push({
    name: "Agents that a provider with no limit never serves at once",
    value: 1 - free.mostAtOnce / DEFAULT_CONCURRENCY,
    most: 0,
    format: percent,
  });
  return [table(FIGURES, [...rows, free]), targetTable(targets)];
}
