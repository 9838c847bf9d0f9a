// When each agent worked and what it cost. A row opens into the agent's trail.
import type { Call, Log, UnitLog } from "../../audit/read-log.ts";
import type { EntryOf } from "../../audit/schema.ts";
import { counted, formatTime, formatTokens } from "../../base/format.ts";
import { isObject, parseJson } from "../../base/json.ts";
import type { Phase, ToolCall } from "../../model/model.ts";
import { totalTokens } from "../../model/tokens.ts";
import { type Agent, maxTextLength } from "./agents.ts";
import { chips, list, pathOf } from "./document.ts";
import { type Content, html, type Markup, prose } from "./markup.ts";

const PHASE_NAMES: Record<Phase, string> = {
  plan: "Plan",
  main: "Review",
  last: "Last turn",
  summary: "Summary",
  requote: "Requote",
  verify: "Verify",
};

const MAX_SUMMARY_LENGTH = 140;
const OUTCOMES = ["unfinished", "found", "clean"];
const TICKS = [0, 0.25, 0.5, 0.75, 1];

/** The shards of a merge share one time axis, on which each starts at 0. */
export function timeline(agents: readonly Agent[], logs: readonly Log[]): Markup {
  const spanMs = Math.max(1, ...logs.map(({ lastMs }) => lastMs));
  const maxLength = maxTextLength(agents.length);
  const startOf = ({ unit }: Agent): number => unit.startMs ?? Number.MAX_SAFE_INTEGER;
  const used = new Set(agents.flatMap(({ unit }) => unit.calls.map(({ request }) => request.phase as string)));
  const legend = Object.entries(PHASE_NAMES).filter(([phase]) => used.has(phase));
  const outcomes = agents.map(({ unit }) => outcomeOf(unit));
  return list({
    noun: "agents",
    filters: [
      chips("outcome", outcomes, OUTCOMES),
      html`<span class="legend">${legend.map(([phase, name]) => html`<span class="${phase}">${name}</span>`)}</span>`,
    ],
    head: html`<div class="lane axis" aria-hidden="true">
      <span>Agent</span><span class="ticks">${TICKS.map((share) => html`<span>${formatTime(share * spanMs)}</span>`)}</span>
      <span>Time</span><span>Tokens</span>
    </div>`,
    entries: agents.toSorted((a, b) => startOf(a) - startOf(b)).map((agent) => row(agent, spanMs, maxLength)),
    boxed: true,
  });
}

function outcomeOf({ end }: UnitLog): string {
  if (!end || end.halt) return "unfinished";
  return end.result.drafts.some(({ dropped }) => !dropped) ? "found" : "clean";
}

function row({ anchor, unit, log }: Agent, spanMs: number, maxLength: number): Markup {
  const { id, paths, startMs, calls, usage, end } = unit;
  const endMs = end?.ms ?? log.lastMs;
  const outcome = outcomeOf(unit);
  const percent = (ms: number): number => Number(((100 * ms) / spanMs).toFixed(2));
  const box = (from: number, to: number): Markup =>
    html`x="${percent(from)}%" width="${Math.max(0.2, percent(to - from))}%"`;
  const bar = (call: Call): Markup => {
    const { request, response, errors } = call;
    const untilMs = response?.ms ?? errors.findLast(({ final }) => final)?.ms ?? endMs;
    return html`<rect class="${request.phase}${errors.length > 0 && " troubled"}" ${box(request.ms, untilMs)}><title>${describe(call, untilMs)}</title></rect>`;
  };
  const tokens = `${formatTokens(usage.input)} tokens in (${formatTokens(usage.cacheRead)} from the provider's cache), ${formatTokens(usage.output)} out`;
  return html`<details class="entry agent" id="${anchor}" data-outcome="${outcome}">
    <summary class="lane">
      <span class="outcome ${outcome}" title="${outcome}" data-searched>${pathOf(id)}</span>
      ${startMs === undefined ? html`<small>${end && !end.halt ? "from the cache" : "not started"}</small>` : html`<svg aria-hidden="true"><rect class="life" ${box(startMs, endMs)}/>${calls.map(bar)}</svg>`}
      <span>${startMs !== undefined && formatTime(endMs - startMs)}</span><span>${formatTokens(totalTokens(usage))}</span>
    </summary>
    <p class="facts">${counted(calls.length, "call")} · ${tokens}${paths.length > 1 && html`<br><span data-searched>${paths.join(", ")}</span>`}</p>
    ${trailOf(unit, maxLength)}
  </details>`;
}

function describe({ request, response, errors }: Call, untilMs: number): string {
  return [
    `${PHASE_NAMES[request.phase]} ${request.call}`,
    formatTime(untilMs - request.ms),
    response?.usage && `${formatTokens(totalTokens(response.usage))} tokens`,
    errors.length > 0 && counted(errors.length, "error"),
  ]
    .filter(Boolean)
    .join(" · ");
}

// An agent's trail, step by step: its plan, its words, its tool calls with their results, and its errors.

function trailOf({ calls, end, startMs }: UnitLog, maxLength: number): Markup {
  const cut = (text: string): string =>
    text.length > maxLength ? `${text.slice(0, maxLength)}\n… The log has the rest.` : text;
  const ending = end ? end.halt?.message : `The log ends before this agent ${startMs === undefined ? "began" : "did"}.`;
  return html`<ol class="trail">${[
    calls.map((call) => stepOf(call, cut)),
    ending && html`<li><b>Unfinished</b><p class="trouble">${ending}</p></li>`,
    !ending && calls.length === 0 && html`<li><b>Done</b><p>No model was asked in this run.</p></li>`,
  ]}</ol>`;
}

function stepOf({ request: { phase, call }, response, errors, tools }: Call, cut: (text: string) => string): Markup {
  const round = (phase === "main" || call > 1) && ` ${call}`;
  return html`<li class="${phase}"><b>${PHASE_NAMES[phase]}${round}</b><div>${[
    errors.map(
      ({ error, final }) => html`<p class="trouble">${final ? "Ended" : "An attempt failed"}: ${error.message}</p>`,
    ),
    response?.text.trim() && prose(cut(response.text)),
    response?.truncated && html`<p class="trouble">The reply was cut off at max-output-tokens.</p>`,
    response?.calls.map((each, index) => toolCall(each, tools[index], cut)),
    !response && errors.length === 0 && html`<p class="trouble">The log holds no answer.</p>`,
  ]}</div></li>`;
}

function toolCall(call: ToolCall, answer: EntryOf<"tool_call"> | undefined, cut: (text: string) => string): Content {
  const given = parseJson(call.arguments);
  const summary = given === undefined ? call.arguments : summarise(given);
  const title = html`<code>${call.name}</code> <span>${summary.slice(0, MAX_SUMMARY_LENGTH)}${summary.length > MAX_SUMMARY_LENGTH && "…"}</span>`;
  if (!summary && !answer?.failed) return html`<p class="call">${title}</p>`;
  const written = given === undefined ? call.arguments : JSON.stringify(given, undefined, 2);
  return html`<details class="call">
    <summary>${title}${answer?.failed && html`<span class="tag bad">failed</span>`}</summary>
    <pre><code>${cut(written)}</code></pre>${answer && html`<pre><samp>${cut(answer.result)}</samp></pre>`}
  </details>`;
}

/** The values of a call's arguments, without their names. */
function summarise(value: unknown, depth = 0): string {
  if (!isObject(value) && !Array.isArray(value)) return String(value ?? "");
  if (depth > 3) return "…";
  const members = "content" in value ? [value.content] : Object.values(value);
  return members.map((member) => summarise(member, depth + 1)).join(" · ");
}
