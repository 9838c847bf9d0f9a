import { type ParseError, parse, printParseErrorCode, visit } from "jsonc-parser";
import { UsageError } from "./errors.ts";

const SYNTAX = { allowTrailingComma: true };

/** Hints for typos that the parser's message does not explain. Each pattern is tried on the text from the error on. */
const TYPOS: [RegExp, string][] = [
  [/\0/, "Save it as UTF-8."],
  [/^```/, "Remove the ``` lines around it."],
  [/^['‘’“”„]/, 'Use straight double quotes: ".'],
  [/^(?![\t\n\r ])[\s\p{Cf}]/u, "An invisible character is there, such as a no-break space. Type that part again."],
  [/^#/, "Start a comment with //."],
  [
    /^"(?:[^"\\\n]|\\["\\/bfnrt]|\\u[\da-fA-F]{4})*\\(?!["\\/bfnrt]|u[\da-fA-F]{4})/,
    "Write each \\ as \\\\, or in a path as /.",
  ],
];

/** Reads JSON that people edit: a BOM, comments and trailing commas are fine. Errors never quote the text. */
export function parseJsonc(text: string, name: string, hint = "Correct it there."): unknown {
  const source = text.replace(/^\uFEFF/, "");
  if (source.trim() === "") throw new UsageError(`${name} is empty, and must hold JSON.`);
  const errors: ParseError[] = [];
  const value: unknown = parse(source, errors, SYNTAX);
  const [first] = errors;
  if (!first) {
    refuseRepeatedKeys(source, name);
    return value;
  }

  const cause = printParseErrorCode(first.error).replace(/\B[A-Z]/g, " $&");
  const advice = TYPOS.find(([typo]) => typo.test(source.slice(first.offset)))?.[1] ?? hint;
  throw new UsageError(
    `${name} is not valid JSON: ${cause.toLowerCase()} at ${lineAndColumn(source, first.offset)}. ${advice}`,
  );
}

/** A parser keeps the last of two equal keys, and silently drops the first one's value. */
function refuseRepeatedKeys(source: string, name: string): void {
  const open: Set<string>[] = [];
  visit(
    source,
    {
      onObjectBegin: () => void open.push(new Set()),
      onObjectEnd: () => open.pop(),
      onObjectProperty(key, offset) {
        if (open.at(-1)?.has(key))
          throw new UsageError(`${name} repeats a key at ${lineAndColumn(source, offset)}. Join the two.`);
        open.at(-1)?.add(key);
      },
    },
    SYNTAX,
  );
}

function lineAndColumn(source: string, offset: number): string {
  const lines = source.slice(0, offset).split(/\r\n?|\n/);
  return `line ${lines.length}, column ${(lines.at(-1)?.length ?? 0) + 1}`;
}

/** Undefined if the text is not valid JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export function isObject(value: unknown): value is object {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
