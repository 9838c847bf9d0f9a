// The direction of imports, as docs/architecture.md gives it.
import { readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";

const SRC = fileURLToPath(new URL("../src", import.meta.url));

/** Outermost first. Any other folder is a stage, and any other file directly in src/ is part of the pipeline. */
const LAYERS = {
  entry: ["index.ts"],
  commands: ["cli"],
  fronts: ["github", "gitlab", "viewer", "demo"],
  publishing: ["discussion"],
  pipeline: [],
  stages: ["scope.ts", "job.ts"],
  ports: ["git", "model"],
  base: ["assets.ts", "attempt.ts", "deadline.ts", "errors.ts", "guarded-files.ts", "progress.ts", "result.ts"],
};
/** The parts of these layers do not know each other. */
const APART = ["fronts", "ports"];
/** The only folder that may name each of these libraries. */
const OWNERS = { "@anthropic-ai/": "model", openai: "model", "@octokit/": "github", "@actions/core": "github" };

const IMPORT = /^(?:import|export) (type )?(?:[^;"]* from )?"([^"]+)";|\bimport\("([^"]+)"\)/gm;

const sources = new Map(
  readdirSync(SRC, { recursive: true })
    .filter((path) => path.endsWith(".ts"))
    .map((path) => [path.replaceAll("\\", "/"), readFileSync(join(SRC, path), "utf8")]),
);
const imports = [...sources].flatMap(([from, code]) =>
  [...code.matchAll(IMPORT)].map(([, type, named, lazy]) => {
    const name = named ?? lazy;
    return { from, name, type, to: name.startsWith(".") ? posix.join(from, "..", name) : undefined };
  }),
);
const ours = imports.filter(({ to }) => to);

const partOf = (path) => path.split("/")[0];
const layerOf = (path) =>
  Object.keys(LAYERS).find((name) => LAYERS[name].includes(partOf(path))) ??
  (path.includes("/") ? "stages" : "pipeline");
const depthOf = (path) => Object.keys(LAYERS).indexOf(layerOf(path));
const named = (list) => list.map(({ from, to, name }) => `${from} → ${to ?? name}`);

test("every import of ours names a source file", () => {
  expect(named(ours)).toEqual(expect.arrayContaining(["review.ts → session.ts", "index.ts → cli/main.ts"]));
  expect(named(ours.filter(({ to }) => !sources.has(to)))).toEqual([]);
});

test("imports point inward", () => {
  // The result is made of the stages' own types.
  const allowed = ({ from, to, type }) => type && from === "result.ts" && layerOf(to) === "stages";
  expect(named(ours.filter((each) => depthOf(each.to) < depthOf(each.from) && !allowed(each)))).toEqual([]);
});

test("no front knows another, and git and the model know nothing of each other", () => {
  const across = ours.filter(({ from, to }) => layerOf(from) === layerOf(to) && partOf(from) !== partOf(to));
  expect(named(across.filter(({ from }) => APART.includes(layerOf(from))))).toEqual([]);
});

test("no file imports itself by way of others, for types either", () => {
  const cycles = [];
  const seen = new Set();
  function visit(file, trail) {
    if (trail.includes(file)) cycles.push([...trail.slice(trail.indexOf(file)), file].join(" → "));
    if (seen.has(file)) return;
    seen.add(file);
    for (const { to } of ours.filter(({ from }) => from === file)) visit(to, [...trail, file]);
  }
  for (const file of sources.keys()) visit(file, []);
  expect(cycles).toEqual([]);
});

test("a vendor's or a host's library stays in its own folder", () => {
  const strays = imports.filter(({ from, name }) =>
    Object.entries(OWNERS).some(([library, owner]) => name.startsWith(library) && partOf(from) !== owner),
  );
  expect(named(strays)).toEqual([]);
});

test("only the fronts read the environment or end the process", () => {
  const inner = [...sources].filter(([path]) => depthOf(path) > Object.keys(LAYERS).indexOf("fronts"));
  const touches = /\bprocess\.(env|argv|exit)|\b(env|argv)\b[^;{]*\} = process\b/;
  expect(inner.filter(([, code]) => touches.test(code)).map(([path]) => path)).toEqual([]);
});
