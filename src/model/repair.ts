// Repairs the tool calls of a reply, for every protocol. Servers of open-weight models parse calls out of the model's
// text, and that often goes wrong: markup sticks to a name or to the arguments, or the whole call stays in the text.
import { randomUUID } from "node:crypto";
import { parseJson } from "../base/json.ts";
import type { ProviderAdapter, ReadCall, Turn } from "./adapters/adapter.ts";
import type { ModelRequest, RecoverableTool, ToolSpec } from "./model.ts";

/** Such as `<|channel|>`. Chat templates refuse a history that has them in its text. */
const CONTROL_TOKEN = /<[|｜][^<>\s]{1,40}[|｜]>/g;
/** The channel or format that gpt-oss names after a tool, once the control token between them is gone. */
const CHANNEL_SUFFIX = /(commentary|analysis|json)+$/;
/** Arguments that no tool accepts, so that the model is asked to send the call again. */
const UNREADABLE = "(written as text, and not readable)";

/** Reads the calls of one turn, and gives each an id of its own, a clean name and clean arguments. */
export function callReader(tools: readonly ToolSpec[]): ReadCall {
  const taken = new Set<string>();
  return (givenId, name, args) => {
    const id = typeof givenId === "string" && givenId !== "" && !taken.has(givenId) ? givenId : newCallId();
    taken.add(id);
    // Servers differ on whether arguments are JSON text or its value, and on how to say that there are none.
    const text = typeof args === "string" ? stripStrayText(args.trim() || "{}") : JSON.stringify(args ?? {});
    return { id, name: toolName(String(name ?? ""), tools), arguments: text };
  };
}

/** Mistral accepts only ids of nine letters or digits, and every other provider accepts those too. */
function newCallId(): string {
  return `c${randomUUID().slice(0, 8)}`;
}

/** `code_comment<|channel|>commentary`, `functions.code_comment:0` and `codeComment` all name `code_comment`. */
function toolName(given: string, tools: readonly ToolSpec[]): string {
  const normalize = (name: string): string => name.toLowerCase().replace(/[_-]/g, "").replace(CHANNEL_SUFFIX, "");
  const words = given.slice(0, 200).match(/[\w-]{1,64}/g) ?? [];
  const [known] = words.flatMap((word) => tools.filter(({ name }) => normalize(name) === normalize(word)));
  return known?.name ?? words[0] ?? "unknown";
}

/**
 * Adds a call of the request's `recoverable` tool for what the model meant to send to it, but left in its text or gave
 * to a tool that cannot take it. No other tool is ever called from text, so quoted code cannot end a review.
 */
export function recoverCalls(turn: Turn, request: ModelRequest, adapter: ProviderAdapter): Turn {
  const tool = request.recoverable;
  if (!tool) return turn;
  const written = itemsInText(turn, request, tool);
  const misdirected = turn.calls.filter(({ name }) => !takesArguments(name, request.tools));
  const items = [...written.items, ...misdirected.flatMap((call) => itemsIn(call.arguments, tool))];
  const unreadable =
    written.unreadable ||
    misdirected.some((call) => call.arguments.includes(tool.field) && itemsIn(call.arguments, tool).length === 0);

  const calls = [
    ...(items.length > 0 ? [JSON.stringify({ [tool.list]: items })] : []),
    ...(unreadable ? [UNREADABLE] : []),
  ].map((args) => ({ id: newCallId(), name: tool.name, arguments: args }));
  if (calls.length === 0) return turn;
  // A model imitates its history, so the history gets a proper call. The text stays only if the call must be resent.
  const keptText = written.unreadable ? turn.text.replace(CONTROL_TOKEN, " ").trim() : "";
  return { ...turn, calls: [...turn.calls, ...calls], native: adapter.amendTurn(turn.native, keptText, calls) };
}

/** Every model family has its own markup for a call, so this looks for the arguments, whatever is around them. */
function itemsInText(
  turn: Turn,
  request: ModelRequest,
  tool: RecoverableTool,
): { items: unknown[]; unreadable: boolean } {
  const text = withoutThinking(turn.text);
  if (!text.includes(tool.name) && !text.includes(tool.field)) return { items: [], unreadable: false };
  const isQuote = quoteDetector(request);
  const { found, rest } = findJson(text);
  const items = found.filter(({ source }) => !isQuote(source)).flatMap(({ value }) => itemsIn(value, tool));

  const ownParagraphs = (of: string): string[] => of.split(/\n\s*\n|```\w*/).filter((part) => !isQuote(part));
  const field = new RegExp(`\\b${tool.field}\\\\?["']?\\s*[:=<>]`);
  const hasField = ownParagraphs(rest).some((part) => field.test(part));
  const hasCall = ownParagraphs(text).some((part) => callSyntax(tool.name).test(part));
  if (hasCall) {
    const hasEmptyList = new RegExp(`\\b${tool.list}\\b[^[\\n]{0,30}\\s*\\[\\s*\\]`).test(text);
    const hasItems = found.some(({ value }) => itemsIn(value, tool).length > 0);
    return { items, unreadable: hasField || !(hasItems || hasEmptyList) };
  }
  // Once the tool has been called, text that names the field is a summary of that call.
  const calls = [...request.messages, turn].flatMap((message) => ("calls" in message ? message.calls : []));
  return { items, unreadable: hasField && !calls.some(({ name }) => name === tool.name) };
}

/** Matches the tool's name inside a chat template's call markup, but not in a sentence. */
function callSyntax(name: string): RegExp {
  const before = String.raw`(?:function=|name["']?\s*[:=>]\s*["']?|tool_call>\s*|functions\.|call:|TOOL_CALLS\]|[|｜]>|<)`;
  return new RegExp(String.raw`${before}${name}\b|\b${name}(?:\([^)]|\s*\{|\[ARGS\]|<[|｜])`);
}

/** Thinking that a server leaves in the text holds drafts, which the model may have decided against. */
function withoutThinking(text: string): string {
  const answer = text.slice(text.lastIndexOf("</think>") + 1);
  return text.includes("<tool_call>") ? text : answer;
}

/** Whether a passage only repeats lines that the model was shown. */
function quoteDetector({ messages }: ModelRequest): (passage: string) => boolean {
  const shown = messages
    .flatMap((message) => (message.role === "user" ? [message, ...(message.results ?? [])] : []))
    .map(({ text }) => text)
    .join("\n");
  // Between the backticks of a sentence such as "The fixture has `…`." is the quoted part.
  const quotedParts = (line: string): string[] => line.match(/(?<=^[^{<`]*`)[^`]+(?=`[^`]*$)/) ?? [line.trim()];
  return (passage) => passage.split("\n").every((line) => quotedParts(line).every((part) => shown.includes(part)));
}

/** The tool's items at any depth of a value, also inside JSON that is held in a string. */
function itemsIn(value: unknown, tool: RecoverableTool): unknown[] {
  if (typeof value === "string") return /^\s*[[{]/.test(value) ? itemsIn(parseJson(value), tool) : [];
  if (typeof value !== "object" || value === null) return [];
  const isItem = (each: unknown): boolean => typeof each === "object" && each !== null && tool.field in each;
  if (isItem(value)) return [value];
  // An item that lacks the field stays with its neighbours, for the tool to send back.
  if (Array.isArray(value) && value.some(isItem)) return value;
  return Object.values(value).flatMap((member) => itemsIn(member, tool));
}

function takesArguments(name: string, tools: readonly ToolSpec[]): boolean {
  return Object.keys(tools.find((tool) => tool.name === name)?.parameters.properties ?? {}).length > 0;
}

/** Bounds the work: each `{` that starts no valid JSON may scan the rest of the text. */
const MAX_FALSE_STARTS = 100;
/** An object with a member, or a list that starts with one. */
const JSON_START = /(?:\[\s*)?\{\s*"/g;
const STRING_OR_BRACKET = /"[^"\\]*(?:\\.[^"\\]*)*"?|[[\]{}]/gs;
/** What remains of an object that is cut off or malformed. */
const JSON_FRAGMENT = /\{\s*["']|["']\s*:/;

interface EmbeddedJson {
  value: unknown;
  /** The value as it is written. */
  source: string;
}

/** Finds the outermost JSON objects and lists of objects in prose or markup. `rest` is the text around them. */
function findJson(text: string): { found: EmbeddedJson[]; rest: string } {
  const found: EmbeddedJson[] = [];
  let rest = "";
  let position = 0;
  let falseStarts = 0;
  for (const { index } of text.matchAll(JSON_START)) {
    if (index < position) continue;
    const source = upToClosingBracket(text.slice(index));
    const value = parseJson(source);
    if (value !== undefined) {
      found.push({ value, source });
      rest += `${text.slice(position, index)}\n`;
      position = index + source.length;
    } else if (++falseStarts === MAX_FALSE_STARTS) break;
  }
  return { found, rest: rest + text.slice(position) };
}

/**
 * Reduces `{"a": 1}</tool_call>` to its JSON. The text is returned as it is if it holds a second, different value or a
 * fragment of one, because dropping that could drop a finding.
 */
export function stripStrayText(text: string): string {
  if (parseJson(text) !== undefined) return text;
  const { found, rest } = findJson(text);
  const [only, other] = new Set(found.map(({ source }) => source));
  if (other !== undefined || JSON_FRAGMENT.test(rest)) return text;
  return only ?? (text.startsWith("{}") ? "{}" : text);
}

function upToClosingBracket(text: string): string {
  let depth = 0;
  for (const { 0: token, index } of text.matchAll(STRING_OR_BRACKET)) {
    if (token === "{" || token === "[") depth += 1;
    else if ((token === "}" || token === "]") && --depth === 0) return text.slice(0, index + 1);
  }
  return "";
}
