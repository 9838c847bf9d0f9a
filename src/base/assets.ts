import { readFileSync } from "node:fs";
import { join } from "node:path";

const texts = new Map<string, string>();

/** A file shipped with the product, by its path from the package root: the parent of both `src/` and `dist/`. */
export function assetPath(path: string): string {
  return join(import.meta.dirname, "..", path);
}

export function asset(path: string): string {
  const text = texts.get(path) ?? readFileSync(assetPath(path), "utf8");
  texts.set(path, text);
  return text;
}

export function toolVersion(): string {
  return (JSON.parse(asset("package.json")) as { version: string }).version;
}
