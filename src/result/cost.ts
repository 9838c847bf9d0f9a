// A cost as results store it.
import type { Cost } from "../model/price.ts";
import type { CostFields } from "./review.ts";

export function storeCost(cost: Cost | undefined): CostFields {
  return { cost: cost?.amount, ...(cost?.estimated && { cost_currency: "USD", cost_estimated: true }) };
}

export function restoreCost({ cost, cost_estimated }: CostFields): Cost | undefined {
  return typeof cost === "number" ? { amount: cost, estimated: cost_estimated === true } : undefined;
}
