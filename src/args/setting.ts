import { UsageError } from "../errors.ts";
import type { Kind } from "./values.ts";

export type Environment = Readonly<Record<string, string | undefined>>;

/** A value as it was typed, and where. */
export interface Setting<T> {
  kind: Kind<T>;
  where: string;
  text: string | undefined;
  /** It may hold a secret, so no message quotes it. */
  sensitive?: boolean;
}

const MAX_QUOTE_LENGTH = 80;

/** An empty setting is unset. A wrong one is a `UsageError` that names the place, the value and the cure. */
export function readSetting<T>({ kind, where, text, sensitive }: Setting<T>): T | undefined {
  const typed = text?.trim();
  if (!typed) return undefined;
  try {
    return kind.parse(typed);
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    const quote = JSON.stringify(typed.length > MAX_QUOTE_LENGTH ? `${typed.slice(0, MAX_QUOTE_LENGTH)}…` : typed);
    throw new UsageError(`${where} ${sensitive ? "cannot be used" : `cannot be ${quote}`}. ${error.message}`);
  }
}
