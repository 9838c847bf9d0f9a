import { readFileSync } from "node:fs";
import { basename, join } from "node:path";

const texts = new Map<string, string>();

/** A file shipped with the product, by its path from the package root. */
export function assetPath(path: string): string {
  // This module runs from src/base/, or bundled from dist/.
  const toRoot = basename(import.meta.dirname) === "base" ? "../.." : "..";
  return join(import.meta.dirname, toRoot, path);
}

export function asset(path: string): string {
  const text = texts.get(path) ?? readFileSync(assetPath(path), "utf8");
  texts.set(path, text);
  return text;
}

export function toolVersion(): string {
  return (JSON.parse(asset("package.json")) as { version: string }).version;
}
