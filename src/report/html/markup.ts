// HTML in which every value is text, unless it was made here.
import { printable } from "../../base/escape.ts";

export class Markup {
  readonly source: string;

  constructor(source: string) {
    this.source = source;
  }
}

/** `false` and `undefined` leave nothing, so that `condition && html` reads well. */
export type Content = Markup | string | number | false | undefined | readonly Content[];

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#39;" };
const unindented = new WeakMap<TemplateStringsArray, string[]>();

/** A value is safe between tags and in a quoted attribute. The template's own indents are dropped. */
export function html(template: TemplateStringsArray, ...values: Content[]): Markup {
  const parts = unindented.get(template) ?? template.map((part) => part.replace(/\n\s*/g, "\n"));
  unindented.set(template, parts);
  return new Markup(parts.map((part, index) => part + sourceOf(values[index])).join(""));
}

function sourceOf(value: Content): string {
  if (value instanceof Markup) return value.source;
  if (Array.isArray(value)) return value.map(sourceOf).join("");
  if (value === false || value === undefined) return "";
  return printable(String(value).toWellFormed()).replace(/[&<>"']/g, (character) => ENTITIES[character] ?? "");
}
