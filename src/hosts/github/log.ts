// The runner reads commands from everything that we print, so all of it goes through here.
import { type AnnotationProperties, error, info, notice, setSecret, warning } from "@actions/core";
import { escapeLog } from "../../base/escape.ts";

const ANNOTATORS = { error, warning, notice };
export type Level = keyof typeof ANNOTATORS;

export function log(text: string | undefined): void {
  if (text) info(escapeLog(text));
}

/** A line in the log that also shows on the run's page and, given a place, in the diff. */
export function annotate(level: Level, message: string, place?: AnnotationProperties): void {
  ANNOTATORS[level](escapeLog(message), { ...place, file: place?.file && escapeLog(place.file) });
}

export function mask(secrets: readonly (string | undefined)[]): void {
  for (const secret of secrets) if (secret) setSecret(secret);
}
