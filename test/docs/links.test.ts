import { existsSync, readdirSync } from "node:fs";
import { join, posix } from "node:path";
import { expect, test } from "vitest";
import { descendants, nodesOf, PAGES, ROOT, read } from "./pages.ts";

/** As GitHub names them. */
function anchorsOf(page) {
  const slugs = nodesOf(["heading"], [page]).map((heading) =>
    descendants(heading)
      .map(({ value = "" }) => value)
      .join("")
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
  );
  return slugs.map((slug, index) => {
    const repeats = slugs.slice(0, index).filter((each) => each === slug).length;
    return repeats ? `${slug}-${repeats}` : slug;
  });
}

/** In this letter case, which a file system may ignore and GitHub does not. */
const exists = (path) =>
  existsSync(join(ROOT, path)) && readdirSync(join(ROOT, posix.dirname(path))).includes(posix.basename(path));

const LINKS = nodesOf(["link", "image", "definition", "html"])
  .flatMap(({ url, value, page, place }) =>
    (url ? [url] : (value.match(/(?<=\b(?:href|src|srcset)=")[^"]+/g) ?? [])).map((each) => ({
      url: each,
      page,
      place,
    })),
  )
  .filter(({ url }) => !URL.canParse(url))
  .map(({ url, page, place }) => {
    const [path, anchor] = decodeURI(url).split("#");
    return { place, url, anchor, page, target: path ? posix.join(page, "..", path) : page };
  });

test("relative links lead to a file, and to a heading in it", () => {
  const broken = LINKS.filter(
    ({ target, anchor }) =>
      !exists(target) || (anchor && target.endsWith(".md") && !anchorsOf(target).includes(anchor)),
  );
  expect(broken.map(({ place, url }) => `${place}: ${url}`)).toEqual([]);
});

test("a reader gets from the README to every page of docs/", () => {
  const reached = new Set(["README.md"]);
  for (const from of reached) for (const { page, target } of LINKS) if (page === from) reached.add(target);
  expect(PAGES.filter((page) => page.startsWith("docs/") && !reached.has(page))).toEqual([]);
});

test("the npm scripts and the project's own files that the pages name exist", () => {
  const { scripts } = JSON.parse(read("package.json"));
  const names = (pattern) =>
    nodesOf(["code", "inlineCode"]).flatMap(({ value, place }) =>
      (value.match(pattern) ?? []).map((name) => ({ name, place })),
    );
  const run = names(/(?<=\bnpm run (?:-s |--silent )?)\w[\w:-]*/g);
  const files = names(/(?<![\w/.-])(?:\.ci|scripts)\/[\w.-]*\w/g);
  expect(Math.min(run.length, files.length)).toBeGreaterThan(0);
  expect(run.filter(({ name }) => !(name in scripts))).toEqual([]);
  expect(files.filter(({ name }) => !exists(name))).toEqual([]);
});
