// The address names a tab or an entry, so links, reloading and the Back button all work.
import { all, onClick, one } from "./dom.js";
import { focusEntry, listAt } from "./lists.js";

export function openPanel() {
  return one(".panel:not([hidden])");
}

function followAddress() {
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
export function openTab(link) {
  const hash = link.getAttribute("href");
  if (hash !== location.hash) history.pushState(null, "", hash);
  followAddress();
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
addEventListener("hashchange", followAddress);
followAddress();
