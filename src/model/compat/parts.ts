// The three APIs nest their messages alike, so one edit can serve them all.
import { isObject } from "../../base/json.ts";

/** A request or reply, or one of its messages, content blocks or tool calls. */
export type Part = Record<string, unknown>;

/** Returns the part to put in its place, or nothing to leave it out. */
export type Edit = (part: Part) => Part | undefined;

const LISTS = ["system", "messages", "input", "content", "tool_calls"];

/** The objects in a list. Some servers send a list of one as its only item. */
export function partsOf(value: unknown): Part[] {
  return [value].flat().filter(isObject) as Part[];
}

/** A copy in which `edit` has seen every part, inner ones first. A call's arguments are not looked into. */
export function editParts(outer: Part, edit: Edit): Part {
  const lists = LISTS.filter((key) => Array.isArray(outer[key])).map((key) => [
    key,
    partsOf(outer[key]).flatMap((part) => edit(editParts(part, edit)) ?? []),
  ]);
  return { ...outer, ...Object.fromEntries(lists) };
}

export function without(part: Part, ...keys: string[]): Part {
  return Object.fromEntries(Object.entries(part).filter(([key]) => !keys.includes(key)));
}

/** Servers write `null` for every field that they know of, and refuse some of those as input. */
export function withoutNulls(part: Part): Part {
  return Object.fromEntries(Object.entries(part).filter(([, value]) => value !== null && value !== undefined));
}
