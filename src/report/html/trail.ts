// What one agent did, step by step: its plan, its words, its tool calls with their results, and its errors.

import type { Call, UnitLog } from "../../audit/read-log.ts";
import type { EntryOf } from "../../audit/schema.ts";
import { isObject, parseJson } from "../../base/json.ts";
import type { Phase, ToolCall } from "../../model/model.ts";
import { type Content, html, type Markup } from "./markup.ts";
import { prose } from "./prose.ts";

export const PHASE_NAMES: Record<Phase, string> = {
  plan: "Plan",
  main: "Review",
  last: "Last turn",
  summary: "Summary",
  requote: "Requote",
  verify: "Verify",
};

const MAX_GIST_LENGTH = 140;

/** Of a plan, a call's arguments or its result. The more agents, the less of each, so that the page stays small. */
export function longestText(units: number): number {
  return Math.round(Math.min(8000, Math.max(400, 800_000 / (units || 1))));
}

export function trailOf({ calls, end, startMs }: UnitLog, longest: number): Markup {
  const cut = (text: string): string =>
    text.length > longest ? `${text.slice(0, longest)}\n… The log has the rest.` : text;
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
  const gist = given === undefined ? call.arguments : gistOf(given);
  const title = html`<code>${call.name}</code> <span>${gist.slice(0, MAX_GIST_LENGTH)}${gist.length > MAX_GIST_LENGTH && "…"}</span>`;
  if (!gist && !answer?.failed) return html`<p class="call">${title}</p>`;
  const written = given === undefined ? call.arguments : JSON.stringify(given, undefined, 2);
  return html`<details class="call">
    <summary>${title}${answer?.failed && html`<span class="tag bad">failed</span>`}</summary>
    <pre><code>${cut(written)}</code></pre>${answer && html`<pre><samp>${cut(answer.result)}</samp></pre>`}
  </details>`;
}

/** The values of a call's arguments, without their names. */
function gistOf(value: unknown, depth = 0): string {
  if (!isObject(value) && !Array.isArray(value)) return String(value ?? "");
  if (depth > 3) return "…";
  const members = "content" in value ? [value.content] : Object.values(value);
  return members.map((member) => gistOf(member, depth + 1)).join(" · ");
}
