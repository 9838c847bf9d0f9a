import { type Kind, refuse, unquoted } from "../args/values.ts";

/** A matrix on GitHub has no more jobs, and GitLab allows fewer. */
const MAX_SHARDS = 256;

export function parseShard(name: string): { index: number; count: number } {
  const [index, count] = /^(\d+) *(?:\/|of) *(\d+)$/i.exec(name)?.slice(1).map(Number) ?? [];
  if (index === undefined || count === undefined) refuse("Use the form 2/4, for the second of four parts.");
  if (count < 1 || count > MAX_SHARDS) refuse(`Use from 1 to ${MAX_SHARDS} parts.`);
  if (index < 1 || index > count) refuse(`Shards count from 1: use 1/${count} to ${count}/${count}.`);
  return { index, count };
}

/** Its value has the form `2/4`, however it was typed. */
export const shardName: Kind<string> = {
  placeholder: "n/total",
  parse(value) {
    const { index, count } = parseShard(unquoted(value));
    return `${index}/${count}`;
  },
};
