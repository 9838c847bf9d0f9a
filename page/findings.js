// What a finding's card does: show its agent's trail, and copy its suggestion.
import { onClick, one } from "./dom.js";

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
