// Light or dark: the system's choice, until the reader makes another.
import { onClick, one } from "./dom.js";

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

export function switchTheme() {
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
