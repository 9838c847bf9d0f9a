// The page's controls: theme, tabs, the buttons on a finding, and keyboard shortcuts.
import { all, onClick, one } from "./dom.js";
import { focusEntry, listAt } from "./lists.js";

// Light or dark: the system's choice, until the reader switches.

const THEME_KEY = "ocr-theme";
const systemDark = matchMedia("(prefers-color-scheme: dark)");

function isDark() {
  const { theme } = document.documentElement.dataset;
  return theme ? theme === "dark" : systemDark.matches;
}

function labelTheme() {
  one("#theme")?.replaceChildren(isDark() ? "Light" : "Dark");
}

/**
 * A sandboxed page has no storage, and then keeps the choice only while it is open.
 * @param {(storage: Storage) => void} work
 */
function withStorage(work) {
  try {
    work(localStorage);
  } catch {}
}

function switchTheme() {
  const theme = isDark() ? "light" : "dark";
  document.documentElement.dataset.theme = theme;
  withStorage((storage) => storage.setItem(THEME_KEY, theme));
  labelTheme();
}

withStorage((storage) => {
  document.documentElement.dataset.theme = storage.getItem(THEME_KEY) ?? "";
});
labelTheme();
systemDark.addEventListener("change", labelTheme);
onClick("#theme", switchTheme);

// The URL hash names a tab or an entry, so links, reloading and the Back button all work.

function openPanel() {
  return one(".panel:not([hidden])");
}

function showUrlHash() {
  const target = document.getElementById(location.hash.slice(1));
  const panel = target?.closest(".panel") ?? one(".panel");
  for (const each of all(".panel")) each.hidden = each !== panel;
  for (const tab of all(".tabs a")) tab.ariaCurrent = tab.getAttribute("href") === `#${panel?.id}` ? "page" : null;
  document.body.classList.add("ready");
  if (!target?.matches(".entry")) return;

  listAt(target)?.reveal(target);
  if (target instanceof HTMLDetailsElement) target.open = true;
  focusEntry(target);
  target.scrollIntoView();
}

/**
 * Opens a tab without the jump of a link, which would scroll the verdict away.
 * @param {HTMLElement} link
 */
function openTab(link) {
  const hash = link.getAttribute("href");
  if (hash !== location.hash) history.pushState(null, "", hash);
  showUrlHash();
  const panel = openPanel();
  if (panel && panel.getBoundingClientRect().top < 0) panel.scrollIntoView();
}

onClick(".tabs a, [data-findings-of]", (link, event) => {
  event.preventDefault();
  openTab(link);
  const { findingsOf } = link.dataset;
  const list = listAt(openPanel());
  if (findingsOf === undefined || !list) return;
  list.only(findingsOf);
  const [first] = list.matching();
  if (first) focusEntry(first);
});
addEventListener("hashchange", showUrlHash);
showUrlHash();

// What a finding's card does: show its agent's trail, and copy its suggestion.

const COPIED_MS = 1500;

onClick(".why > summary", ({ parentElement: why }) => {
  const trail = why && !one(".trail", why) && one(`#${why.dataset.agent} .trail`);
  if (trail) one("summary", why)?.after(trail.cloneNode(true));
});

onClick("[data-copy]", async (button) => {
  try {
    await navigator.clipboard.writeText(JSON.parse(button.dataset.copy ?? ""));
    button.textContent = "Copied";
  } catch {
    button.textContent = "The browser refused";
  }
  setTimeout(() => button.replaceChildren("Copy"), COPIED_MS);
});

// The shortcuts. Everything that they do can also be reached with Tab.

/** @param {1 | -1} step */
function move(step) {
  const list = listAt(openPanel());
  const entries = list?.matching() ?? [];
  const index = entries.findIndex((entry) => entry.contains(document.activeElement));
  const next = entries[index < 0 ? 0 : index + step];
  if (!next) return;
  if (next.hidden) list?.more();
  focusEntry(next);
}

/** @type {Record<string, () => void>} */
const SHORTCUTS = {
  j: () => move(1),
  k: () => move(-1),
  t: switchTheme,
  "/": () => listAt(openPanel())?.search.select(),
  "?": () => one("#keys")?.togglePopover(),
};
for (const [index, tab] of all(".tabs a").entries()) {
  SHORTCUTS[index + 1] = () => {
    openTab(tab);
    tab.focus({ preventScroll: true });
  };
}

/**
 * @param {string} key
 * @param {HTMLElement} target
 */
function actionFor(key, target) {
  if (target.matches("[type=search]")) return key === "Enter" ? () => move(1) : undefined;
  if (target.matches("select")) return undefined;
  if (key === "Enter" && target.matches(".finding")) return () => one(".why > summary", target)?.click();
  if (key === "Enter" && target.matches(".file")) return () => one("a", target)?.click();
  return SHORTCUTS[key];
}

document.addEventListener("keydown", (event) => {
  const { key, target, ctrlKey, metaKey, altKey, isComposing } = event;
  if (ctrlKey || metaKey || altKey || isComposing || !(target instanceof HTMLElement)) return;
  const action = actionFor(key, target);
  if (!action) return;
  event.preventDefault();
  action();
});
