// Searches, filters and pages each `.list`. Only the entries of one page are laid out, however many there are.
import { all, one } from "./dom.js";

const PAGE_SIZE = 100;

class List {
  limit = PAGE_SIZE;
  /** Set by a link to one file's findings: the search then means this path, and none that merely contains it. */
  path = "";
  /** @type {Map<HTMLElement, string>} */
  texts = new Map();

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    this.form = /** @type {HTMLFormElement} */ (one("form", root));
    this.search = /** @type {HTMLInputElement} */ (one("[type=search]", root));
    this.entries = all(".entry", root);
    this.form.addEventListener("submit", (event) => event.preventDefault());
    this.form.addEventListener("input", () => {
      this.limit = PAGE_SIZE;
      this.update();
    });
    one("[data-clear]", root)?.addEventListener("click", () => {
      this.only("");
      this.search.focus();
    });
    one(".more", root)?.addEventListener("click", () => {
      const first = this.matching()[this.limit];
      this.more();
      if (first) focusEntry(first);
    });
    this.update();
  }

  matching() {
    const chosen = new FormData(this.form);
    const filters = [...new Set(chosen.keys())].filter((name) => name !== "search" && chosen.get(name));
    const exact = this.path !== "" && this.path === this.search.value;
    const words = this.search.value.toLowerCase().split(/\s+/).filter(Boolean);
    return this.entries.filter(
      (entry) =>
        filters.every((name) => chosen.getAll(name).includes(entry.dataset[name] ?? "")) &&
        (exact ? entry.dataset.path === this.path : words.every((word) => this.textOf(entry).includes(word))),
    );
  }

  /** @param {HTMLElement} entry */
  textOf(entry) {
    let text = this.texts.get(entry);
    if (text === undefined) {
      const parts = entry.matches("[data-searched]") ? [entry] : all("[data-searched]", entry);
      text = parts.map((part) => part.textContent.toLowerCase()).join(" ");
      this.texts.set(entry, text);
    }
    return text;
  }

  update() {
    const matching = this.matching();
    const shown = new Set(matching.slice(0, this.limit));
    for (const entry of this.entries) entry.toggleAttribute("hidden", !shown.has(entry));
    const filtered = matching.length < this.entries.length;
    one("output", this.form)?.replaceChildren(filtered ? `${matching.length} of ${this.entries.length}` : "");
    one(".empty", this.root)?.toggleAttribute("hidden", matching.length > 0);
    const more = one(".more", this.root);
    more?.toggleAttribute("hidden", shown.size === matching.length);
    more?.replaceChildren(`Show more (${matching.length - shown.size} left)`);
  }

  more() {
    this.limit += PAGE_SIZE;
    this.update();
  }

  /**
   * Clears the filters, but for one file's path.
   * @param {string} path
   */
  only(path) {
    this.form.reset();
    this.search.value = path;
    // As the field holds it, without line breaks.
    this.path = this.search.value;
    this.limit = PAGE_SIZE;
    this.update();
  }

  /** @param {HTMLElement} entry */
  reveal(entry) {
    if (!this.matching().includes(entry)) this.only("");
    this.limit = Math.max(this.limit, this.matching().indexOf(entry) + 10);
    this.update();
  }
}

const lists = all(".list").map((root) => new List(root));

/**
 * The list that holds `element`, or that it holds.
 * @param {Element | null} element
 */
export function listAt(element) {
  return lists.find(({ root }) => root.contains(element) || element?.contains(root));
}

/** @param {HTMLElement} entry */
export function focusEntry(entry) {
  (one(":scope > summary", entry) ?? entry).focus({ preventScroll: true });
  entry.scrollIntoView({ block: "nearest" });
}
