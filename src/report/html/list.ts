// A list that page/lists.js searches, filters and pages. A filter named `x` matches the `data-x` of each `.entry`.
import { type Content, html, type Markup } from "./markup.ts";

export interface List {
  /** What it lists, in the plural. */
  noun: string;
  filters?: Content;
  /** Between the filters and the entries. */
  head?: Content;
  entries: Content;
  /** The entries are rows of one box, not cards. */
  boxed?: boolean;
}

export function list({ noun, filters, head, entries, boxed }: List): Markup {
  return html`<div class="list">
    <form class="filters scripted" role="search" autocomplete="off">
      <input type="search" name="search" placeholder="Search ${noun}" aria-label="Search ${noun}" spellcheck="false">
      ${filters}
      <output></output>
    </form>
    <div class="${boxed ? "box" : "cards"}">${head}${entries}</div>
    <p class="empty" hidden>No ${noun} match. <button type="button" data-clear>Clear the filters</button></p>
    <button type="button" class="more" hidden>Show more</button>
  </div>`;
}

/** A switch for each value that occurs, in the order of `known`. Fewer than two would filter nothing. */
export function chips(name: string, values: readonly string[], known: readonly string[] = []): Content {
  const counts = tally(values, known);
  const chip = ([value, count]: [string, number]): Markup =>
    html`<label class="chip ${known.includes(value) && value}"><input type="checkbox" name="${name}" value="${value}">${value} <span>${count}</span></label>`;
  return counts.length > 1 && html`<fieldset aria-label="By ${name}">${counts.map(chip)}</fieldset>`;
}

export function menu(name: string, values: readonly string[]): Content {
  const counts = tally(values.toSorted());
  const options = counts.map(([value, count]) => html`<option value="${value}">${value} (${count})</option>`);
  return (
    counts.length > 1 &&
    html`<select name="${name}" aria-label="By ${name}"><option value="">Any ${name}</option>${options}</select>`
  );
}

export function tally(values: readonly string[], order: readonly string[] = []): [string, number][] {
  const counts = new Map(order.map((value) => [value, 0]));
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].filter(([, count]) => count > 0);
}

export function nothing(title: string, text?: string): Markup {
  return html`<div class="empty"><h3>${title}</h3>${text && html`<p>${text}</p>`}</div>`;
}

/** The file's name stands out from its folders. */
export function pathOf(path: string, suffix?: string): Markup {
  const name = path.lastIndexOf("/") + 1;
  return html`<span class="path">${path.slice(0, name)}<b>${path.slice(name)}</b>${suffix}</span>`;
}
