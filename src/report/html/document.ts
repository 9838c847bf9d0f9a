// What every page shares: the style and the script of page/, inline, and a policy that allows nothing else.
import { createHash } from "node:crypto";
import { asset } from "../../base/assets.ts";
import { type Content, html, Markup } from "./markup.ts";

const STYLES = ["base", "overview", "lists", "findings", "timeline"];
/** Each comes after those that it imports. They become one module, so no two may declare the same name. */
const SCRIPTS = ["dom", "theme", "lists", "panels", "findings", "keys"];

const ICON =
  "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 16 16'%3E%3Crect width='16' height='16' rx='4' fill='%234f46e5'/%3E%3Cpath d='m4.5 8.5 2.5 2.5 4.5-6' fill='none' stroke='%23fff' stroke-width='1.8'/%3E%3C/svg%3E";

const KEYS = [
  ["1 2 3 …", "Open a tab"],
  ["/", "Search"],
  ["j k", "Next and previous entry"],
  ["Enter", "Open or close the entry"],
  ["t", "Light or dark"],
  ["?", "This list"],
];

export interface Document {
  title: string;
  /** Beside the product's name, at the top. */
  crumbs: Content;
  body: Content;
}

export function toDocument({ title, crumbs, body }: Document): string {
  const style = STYLES.map((name) => shipped(`${name}.css`)).join("");
  const script = SCRIPTS.map((name) => shipped(`${name}.js`).replace(/^import [^;]*;\n/gm, "")).join("");
  const policy = [
    "default-src 'none'",
    `style-src '${digest(style)}'`,
    `script-src '${digest(script)}'`,
    "img-src data:",
    "base-uri 'none'",
    "form-action 'none'",
    "require-trusted-types-for 'script'",
  ];
  return html`<!doctype html>
    <html lang="en">
    <head>
      <meta charset="utf-8">
      <meta http-equiv="Content-Security-Policy" content="${new Markup(policy.join("; "))}">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <title>${title}</title>
      <link rel="icon" href="${ICON}">
      <style>${new Markup(style)}</style>
    </head>
    <body>
      <header class="top">
        <span class="brand">ocr</span>
        <span class="crumbs">${crumbs}</span>
        <button type="button" class="scripted" id="show-keys" popovertarget="keys">Keys</button>
        <button type="button" class="scripted" id="theme">Dark</button>
      </header>
      <main>${body}</main>
      <aside id="keys" popover aria-label="Keys">
        <dl>${KEYS.map(([keys, effect]) => html`<dt><kbd>${keys}</kbd></dt><dd>${effect}</dd>`)}</dl>
      </aside>
      <script type="module">${new Markup(script)}</script>
    </body>
    </html>
  `.source;
}

/** A browser hashes the text after it has made every line end a newline. */
function shipped(name: string): string {
  return asset(`page/${name}`).replaceAll("\r\n", "\n");
}

function digest(text: string): string {
  return `sha256-${createHash("sha256").update(text).digest("base64")}`;
}
