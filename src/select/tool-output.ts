// How the output of a package manager, a bundler or a code generator looks, by its name or by its text.
import { posix } from "node:path";

const LOCKFILE =
  /\.lock(b|file)?$|^(package-lock\.json|npm-shrinkwrap\.json|(packages|project)\.lock\.json|(pnpm|conda)-lock\.ya?ml|\.terraform\.lock\.hcl|go(\.work)?\.sum|Package\.resolved|pylock\.toml)$/;

/** Records that tools keep. They are not source in any language, so the name is enough. */
const RECORDS: [RegExp, string][] = [
  [LOCKFILE, "A lockfile"],
  [/\.([cm]?js|css|[cm]?ts)\.map$/, "A source map"],
  [/\.(snap|ambr)$/, "A test snapshot"],
  [/^(lcov\.info|coverage-final\.json)$/, "A coverage report"],
];

const GENERATED_NAMES = [
  /\.generated\.\w+$|\.gen\.(go|tsx?|js)$|^zz_generated\./,
  /\.pb(\.gw|\.validate)?\.(go|cc|h|swift|dart)$|_pb2(_grpc)?\.pyi?$|_pb\.(js|ts|d\.ts|rb)$/,
  /\.(g|freezed)\.dart$|\.(g|g\.i|[Dd]esigner)\.(cs|vb)$/,
  /^\.pnp\.(cjs|loader\.mjs)$/,
];

/** The words must open a comment, so that a generator's own source, which has them in a string, does not match. */
const GENERATED_HEADER =
  /^\s*(\/\/+|#|\/?\*+|--)\s*(@generated\b|<auto-?generated|(this )?(code |file )?(is |was )?(auto-?|automatically )?generated\b.*\bdo not (edit|modify)\b)/i;
const HEADER_LINES = 30;

/** Lines that webpack and ncc, esbuild and Parcel write around the modules, and a compiler's link to its source map. */
const BUNDLER_LINE =
  /^(\/(\*{3}|\*{6})\/ |\s{0,2}var __(commonJS|toESM|toCommonJS|esm) = |parcelRequire\w* = |\/[/*]# sourceMappingURL=)/;

/** No formatter leaves code in lines this long. */
const MINIFIED_LINE = 250;
const MINIFIED_SHARE = 0.9;

/** What kind of record the path names, in words. */
export function recordKind(path: string): string | undefined {
  const name = posix.basename(path);
  return RECORDS.find(([pattern]) => pattern.test(name))?.[1];
}

export function hasGeneratedName(path: string): boolean {
  const name = posix.basename(path);
  return GENERATED_NAMES.some((pattern) => pattern.test(name));
}

export function hasGeneratedHeader(lines: readonly string[]): boolean {
  return lines.slice(0, HEADER_LINES).some((line) => GENERATED_HEADER.test(line.slice(0, MINIFIED_LINE)));
}

/** Whether it is of a type that bundlers write. */
export function isWebAsset(path: string): boolean {
  return /\.([cm]?js|css)$/.test(path);
}

/** Whether it is named or placed as bundles usually are. That is a hint, and never enough alone. */
export function hasBundlePath(path: string): boolean {
  return isWebAsset(path) && /[.-](min|bundle|chunk)\.\w+$|(^|\/)(dist|build|out|vendor|\.next)\//.test(path);
}

export function isBundle(lines: readonly string[]): boolean {
  return isMinified(lines) || lines.some((line) => BUNDLER_LINE.test(line));
}

/**
 * Whether nearly all the code is in very long lines. One long line among readable ones, such as an image, is not
 * enough.
 */
export function isMinified(lines: readonly string[]): boolean {
  const code = lines.filter((line) => line.trim() !== "" && !isCommentLine(line));
  const long = code.filter((line) => line.length > MINIFIED_LINE && isDenseCode(line));
  return long.length > 0 && lengthOf(long) >= MINIFIED_SHARE * lengthOf(code);
}

/** A licence banner may share its line with the code. */
function isCommentLine(line: string): boolean {
  return /^\s*(\/\/|\/?\*)/.test(line) && !/\*\/\s*\S/.test(line);
}

/** Encoded data and padding have next to no punctuation. */
function isDenseCode(line: string): boolean {
  return line.replace(/[^;,(){}]+/g, "").length >= line.length / 100;
}

function lengthOf(lines: readonly string[]): number {
  return lines.reduce((sum, line) => sum + line.length, 0);
}
