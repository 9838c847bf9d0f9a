import { onTestFinished } from "vitest";
import { openGit } from "../../src/git/git.ts";
import { connect } from "../../src/model/connect.ts";
import { parseArgs } from "../../src/options/args.ts";
import { resolveEndpoint } from "../../src/options/endpoint/resolve.ts";
import { review } from "../../src/review/pipeline.ts";
import { call, done, startModel } from "../fakes/model.ts";

/** Which of the agent's calls a request is, by its tools or else the tags in its message: never by a prompt's wording. */
export function phaseOf({ tools, task }) {
  if (tools.includes("verdict")) return "verify";
  if (tools.length > 0) return /^<whole_change>$/m.test(task) ? "whole" : "main";
  return /^<comment>$/m.test(task) ? "requote" : "summary";
}

/** A verifier that keeps every finding. */
export function keepAll({ task }) {
  const verdicts = [...task.matchAll(/<finding id="(F\d+)"/g)].map(([, id]) => ({ id, keep: true, reason: "True." }));
  return { calls: [call("verdict", { verdicts })] };
}

/** A script from one per phase; a function alone is the main loop's. The other phases have bland defaults. */
export function phases(scripts) {
  const text = (answer) => () => ({ text: answer });
  const all = { whole: done, summary: text("Notes."), requote: text("NONE"), verify: keepAll };
  Object.assign(all, typeof scripts === "function" ? { main: scripts } : scripts);
  return (request) => all[phaseOf(request)](request);
}

/** Answers the rounds of a conversation in order; the last answer repeats. */
export const rounds =
  (...turns) =>
  ({ round }) =>
    turns[Math.min(round, turns.length) - 1];

/** Runs `review()` in this process on `main..HEAD` of a repository, against a scripted model on loopback. */
export async function reviewWith(
  repo,
  scripts,
  { options = {}, protocol, fake, job, stop, onEvent, wrap = (model) => model } = {},
) {
  const model = await startModel(phases(scripts), fake);
  onTestFinished(model.close);
  const env = { ...process.env, ...model.env(protocol) };
  const args = parseArgs("cli", (name) => options[name]?.toString(), env);
  const endpoint = resolveEndpoint(args, { env });
  const signal = stop ?? new AbortController().signal;
  const git = await openGit(repo.dir, { env, signal });
  const events = [];
  const ports = {
    git,
    llm: { endpoint, model: wrap(connect(endpoint)) },
    stop: signal,
    progress(event) {
      events.push(event);
      onEvent?.(event);
    },
  };
  const result = await review(args, {
    target: { mode: "range", from: "main", to: "HEAD" },
    cwd: repo.dir,
    ...job,
    ports,
  }).finally(git.close);
  const sent = (phase) => model.requests.filter((request) => phaseOf(request) === phase);
  return { result, model, events, sent };
}

/** `reviewWith`, with an agent for each file however small the change is. */
export const reviewApart = (repo, scripts, setup = {}) =>
  reviewWith(repo, scripts, { ...setup, options: { grouping: "none", ...setup.options } });

/** `count` lines, each made by `line` from its number. */
export const linesOf = (count, line) => Array.from({ length: count }, (_, index) => `${line(index + 1)}\n`).join("");

/** `count` small files, none related to another. */
export const smallFiles = (count) =>
  Object.fromEntries(Array.from({ length: count }, (_, n) => [`m${n}/f${n}.ts`, `export const value${n} = ${n};\n`]));
