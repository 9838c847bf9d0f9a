// What calls cost in money.
import type { Usage } from "./model.ts";

/** Per million tokens. */
export interface Rates {
  input: number;
  output: number;
  /** Input that is read from the provider's cache. */
  cached: number;
  /** Input that is written to it. Unset, that costs the same as other input. */
  written?: number;
}

export interface Price extends Rates {
  /** A call with more input tokens than `above` pays that tier's rates for all its tokens. In rising order. */
  tiers?: readonly (Rates & { above: number })[];
  /** It is a list price from the bundled table, in US dollars. */
  listed?: true;
}

/** The price of a model, or with no name that of the endpoint's own. Undefined if there is none. */
export type PriceOf = (model?: string) => Price | undefined;

/** One call, as the budget booked it. */
export interface Charge {
  model?: string;
  usage: Usage;
  /** Otherwise `usage` is the call's reservation, and any of its input may have been written to the cache. */
  reported: boolean;
}

export interface Cost {
  amount: number;
  /** It rests on list prices, in US dollars. */
  estimated: boolean;
}

const MILLION = 1e6;
/** The part of an agent's tokens that the estimates in select/effort.ts take to be output. */
const OUTPUT_SHARE = 0.1;

export function costOfCall({ usage, reported }: Charge, price: Price): number {
  const { input, output, cacheRead, cacheWrite } = usage;
  if (!reported) {
    const most = mostPerToken(price, input);
    return input * most.input + output * most.output;
  }
  const rates = price.tiers?.findLast(({ above }) => input > above) ?? price;
  const plain = (input - cacheRead - cacheWrite) * rates.input;
  const caching = cacheRead * rates.cached + cacheWrite * (rates.written ?? rates.input);
  return (plain + caching + output * rates.output) / MILLION;
}

/** The most that one token can cost in a call with up to `input` tokens of input. */
export function mostPerToken(price: Price, input: number): { input: number; output: number } {
  const reachable = [price, ...(price.tiers ?? []).filter(({ above }) => input > above)];
  return {
    input: Math.max(...reachable.flatMap((rates) => [rates.input, rates.cached, rates.written ?? 0])) / MILLION,
    output: Math.max(...reachable.map((rates) => rates.output)) / MILLION,
  };
}

/** What agents are likely to pay for `tokens`. It counts neither the cache's savings nor its surcharge. */
export function likelyCost(tokens: number, price: Price): Cost {
  const rate = (1 - OUTPUT_SHARE) * price.input + OUTPUT_SHARE * price.output;
  return { amount: roundMoney((tokens * rate) / MILLION), estimated: price.listed === true };
}

/** Undefined if the endpoint's model has no price, or another has none and spent tokens: a part is not the cost. */
export function costOfCalls(charges: readonly Charge[], priceOf: PriceOf): Cost | undefined {
  const own = priceOf();
  if (!own) return undefined;
  const costs = [{ amount: 0, estimated: own.listed === true }];
  for (const charge of charges.filter(({ usage }) => usage.input > 0)) {
    const price = priceOf(charge.model);
    if (!price) return undefined;
    costs.push({ amount: costOfCall(charge, price), estimated: price.listed === true });
  }
  return sumCosts(costs);
}

/** The cost of a whole job's tokens at one set of rates. */
export function costAt(rates: Rates, usage: Usage): Cost {
  return { amount: roundMoney(costOfCall({ usage, reported: true }, rates)), estimated: false };
}

export function sumCosts(costs: readonly Cost[]): Cost {
  return {
    amount: roundMoney(costs.reduce((sum, { amount }) => sum + amount, 0)),
    estimated: costs.some(({ estimated }) => estimated),
  };
}

export function roundMoney(amount: number): number {
  return Math.round(amount * MILLION) / MILLION;
}
