// Some gateways stream a reply although they were not asked to, and some models can only stream.
// This joins the events of a finished stream into the reply that they stand for.
import { isObject, parseJson } from "../../base/json.ts";
import type { Protocol } from "../endpoint.ts";
import { type Part, partsOf, withoutNulls } from "./parts.ts";

/** Servers repeat these in every piece. */
const NOT_PIECES = ["role", "type", "id", "name"];

const JOINERS: Record<Protocol, (events: Part[]) => unknown> = {
  anthropic: joinMessageEvents,
  openai: joinChunks,
  "openai-responses": joinResponseEvents,
};

/** Undefined unless the text is a whole stream: a piece that is missing may have held a finding. */
export function joinEvents(text: string, protocol: Protocol): unknown {
  const data = [...text.matchAll(/^data: ?([^\r\n]+)/gm)].map(([, json = ""]) => json.trim());
  const values = data.filter((json) => json !== "[DONE]").map(parseJson);
  if (!values.every(isObject)) return undefined;
  const events = partsOf(values);
  const error = events.find((event) => event.error || event.type === "error");
  return error ?? JOINERS[protocol](events) ?? (events.length === 1 && events[0]?.content ? events[0] : undefined);
}

/** Adds a piece to what came before: texts and lists grow, and anything else is replaced. */
export function append(sofar: Part, piece: Part): Part {
  const grown = Object.entries(withoutNulls(piece)).map(([key, value]) => {
    const before = sofar[key];
    if (NOT_PIECES.includes(key)) return [key, before || value];
    if (typeof before === "string" && typeof value === "string") return [key, before + value];
    if (Array.isArray(before)) return [key, before.concat(value)];
    return [key, isObject(before) && isObject(value) ? append(before as Part, value as Part) : value];
  });
  return { ...sofar, ...Object.fromEntries(grown) };
}

function joinChunks(events: Part[]): Part | undefined {
  const choices = events.flatMap((event) => partsOf(event.choices));
  const last = choices.findLast((choice) => choice.finish_reason);
  if (!last) return undefined;
  const pieces = choices.flatMap((choice) => partsOf(choice.delta));
  const calls: Part[] = [];
  for (const piece of pieces.flatMap((each) => partsOf(each.tool_calls))) {
    // Not every server numbers its calls, but each new one has a new id.
    const at = calls.findLastIndex((call) => call.index === piece.index && (!piece.id || piece.id === call.id));
    if (at < 0) calls.push(piece);
    else calls[at] = append(calls[at] as Part, piece);
  }
  const message = last.message ?? { ...pieces.reduce(append, {}), tool_calls: calls };
  return {
    ...Object.fromEntries(events.flatMap((event) => Object.entries(withoutNulls(event)))),
    choices: [{ ...last, message }],
  };
}

function joinMessageEvents(events: Part[]): Part | undefined {
  const ofType = (type: string): Part[] => events.filter((event) => event.type === type);
  const [start] = partsOf(ofType("message_start")[0]?.message);
  const end = ofType("message_delta").at(-1);
  if (!start || !end) return undefined;
  const content = ofType("content_block_start").map(({ index, content_block }) => {
    const pieces = ofType("content_block_delta").flatMap((event) => (event.index === index ? event.delta : []));
    const { partial_json, ...block } = partsOf([content_block, ...pieces]).reduce(append, {});
    return partial_json ? { ...block, input: partial_json } : block;
  });
  const usage = Object.assign({}, ...partsOf([start.usage, end.usage]).map(withoutNulls));
  return { ...start, ...partsOf(end.delta)[0], content, usage };
}

function joinResponseEvents(events: Part[]): Part | undefined {
  const end = events.findLast(({ type }) => /^response\.(completed|incomplete|failed)$/.test(String(type)));
  const [response] = partsOf(end?.response);
  const items = events.flatMap(({ type, item }) => (type === "response.output_item.done" ? [item] : []));
  return response && (partsOf(response.output).length > 0 ? response : { ...response, output: items });
}
