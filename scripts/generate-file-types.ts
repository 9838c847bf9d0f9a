// Derives src/select/linguist.ts from GitHub Linguist's list of languages. The package itself is a module for each
// language, with much that we do not need, and loading it would slow every start.
import * as linguist from "linguist-languages";

interface Language {
  name: string;
  type: string;
  extensions?: readonly string[];
  filenames?: readonly string[];
}

/** Linguist calls these prose, but they hold code that runs. */
const EXECUTABLE_PROSE = ["RMarkdown", "Sweave"];

/**
 * Documents, records, drawings and dumps. Linguist's type `data` is too wide to use: it also covers YAML, SQL and
 * every other format of configuration.
 */
const NOT_CODE = `Adobe Font Metrics, Altium Designer, BibTeX, C-ObjDump, Checksums, COLLADA, CoNLL-U, Cpp-ObjDump, CSV,
  D-ObjDump, E-mail, FIGlet Font, GEDCOM, Gerber Image, Glyph Bitmap Distribution Format, Graphviz (DOT), iCalendar,
  IFC, IRC log, KiCad Layout, KiCad Legacy Layout, KiCad Schematic, M3U, Mermaid, ObjDump, Pickle, PlantUML, PostScript,
  Python traceback, Raw token data, Rich Text Format, Simple File Verification, Spline Font Database, STEP, STL,
  SubRip Text, SVG, TeX, TextGrid, TSPLIB data, TSV, Unity3D Asset, vCard, Wavefront Material, Wavefront Object, WebVTT,
  X BitMap, X PixMap`.split(/,\s+/);

/** Also the ends of host names, as in `sites-enabled/example.org`, or of templates and scripts that Linguist lacks. */
const AMBIGUOUS_EXTENSIONS = ["cmp", "dot", "no", "org", "rest", "stp", "wiki"];

export function fileTypesModule(): string {
  const languages: Language[] = Object.values(linguist);
  const unknown = [...EXECUTABLE_PROSE, ...NOT_CODE].filter((name) => !languages.some((each) => each.name === name));
  if (unknown.length > 0) throw new Error(`Linguist has no language named ${unknown.join(", ")}`);

  const isCode = ({ name, type }: Language): boolean =>
    type === "prose" ? EXECUTABLE_PROSE.includes(name) : !NOT_CODE.includes(name);
  const code = languages.filter(isCode);
  const codeExtensions = extensionsOf(code);
  // An extension that a programming language shares, such as `.cls`, is code.
  const otherExtensions = extensionsOf(languages).filter(
    (extension) => ![...codeExtensions, ...AMBIGUOUS_EXTENSIONS].includes(extension),
  );

  return [
    "// Generated from the package linguist-languages (MIT) by `npm run generate`. Do not edit.\n",
    constant("CODE_EXTENSIONS", codeExtensions),
    constant("CODE_NAMES", sorted(code.flatMap(({ filenames = [] }) => filenames))),
    constant("PROSE_AND_DATA_EXTENSIONS", otherExtensions),
  ].join("\n");
}

/** Without the dot. One of several parts, such as `.blade.php`, is covered by its last part. */
function extensionsOf(languages: readonly Language[]): string[] {
  const extensions = languages.flatMap(({ extensions = [] }) => extensions.map((extension) => extension.slice(1)));
  return sorted(extensions.filter((extension) => !extension.includes(".")));
}

function sorted(words: readonly string[]): string[] {
  return [...new Set(words.map((word) => word.toLowerCase()))].filter((word) => !word.includes(" ")).sort();
}

function constant(name: string, words: readonly string[]): string {
  const lines = `${words.join(" ")} `.match(/\S.{0,116}(?= )/g) ?? [];
  return `export const ${name} = \`\n${lines.map((line) => `  ${line}\n`).join("")}\`;\n`;
}
