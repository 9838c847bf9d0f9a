import type { Args } from "../options/args.ts";
import { openMerge } from "../shard/merge.ts";
import { openDelivery } from "./delivery.ts";

export async function mergeCommand(places: readonly string[], args: Args): Promise<number> {
  const merge = openMerge(places, args, args.outputDir);
  const deliver = await openDelivery(merge.args, merge.logs);
  return deliver(merge.review());
}
