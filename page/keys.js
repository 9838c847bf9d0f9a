// The shortcuts. Everything that they do can also be reached with Tab.
import { all, one } from "./dom.js";
import { focusEntry, listAt } from "./lists.js";
import { openPanel, openTab } from "./panels.js";
import { switchTheme } from "./theme.js";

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
