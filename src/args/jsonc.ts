import { type ParseError, parse, printParseErrorCode } from "jsonc-parser";
import { UsageError } from "../errors.ts";

/** Reads JSON that people edit: a BOM, comments and trailing commas are fine. Errors never quote the text. */
export function parseJsonc(text: string, name: string, cure = "Correct it there."): unknown {
  const source = text.replace(/^\uFEFF/, "");
  const errors: ParseError[] = [];
  const value: unknown = parse(source, errors, { allowTrailingComma: true });
  const [first] = errors;
  if (!first) return value;

  const lines = source.slice(0, first.offset).split(/\r\n?|\n/);
  const place = `line ${lines.length}, column ${(lines.at(-1)?.length ?? 0) + 1}`;
  const cause = printParseErrorCode(first.error).replace(/\B[A-Z]/g, " $&");
  const advice = source.includes("\0") ? "Save it as UTF-8." : cure;
  throw new UsageError(`${name} is not valid JSON: ${cause.toLowerCase()} at ${place}. ${advice}`);
}
