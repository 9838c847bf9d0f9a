// The budget's hard layer: no call starts until the most that it can cost has been set aside.
import { Halt } from "../base/errors.ts";
import type { Usage } from "./model.ts";
import { addUsage, NO_USAGE, totalTokens } from "./tokens.ts";

/** A reply with less room than this would be cut off before it said anything of use. */
export const OUTPUT_FLOOR = 1_000;

/** One agent, as the ledger sees it. */
export interface Holder {
  /** 0 for the riskiest unit, whose calls are served first. */
  rank: number;
  /** Tokens kept back for this agent's last turn. */
  held: number;
}

export interface Claim {
  holder: Holder;
  input: number;
  output: number;
  /** The call may spend what its holder has kept back. */
  usesHeld: boolean;
}

export interface Reservation {
  /** The output cap that the call must keep to. */
  output: number;
  /** Books what the call cost, and keeps up to `hold` tokens back for its holder. */
  settle(cost: Usage, hold?: number): void;
}

export interface Ledger {
  /** Waits while calls in flight may still make room. Rejects with `outOfBudget()`, or the signal's reason. */
  reserve(claim: Claim, signal: AbortSignal): Promise<Reservation>;
  release(holder: Holder): void;
  spent(): Usage;
}

interface Waiter extends Claim {
  resolve(reservation: Reservation): void;
  reject(reason: unknown): void;
}

export function outOfBudget(): Halt {
  return new Halt("budget", "The token budget ran out. Raise token-budget, or review less.");
}

export function createLedger(limit: number): Ledger {
  const waiting = new Set<Waiter>();
  let spent = NO_USAGE;
  let inFlight = 0;
  let held = 0;

  const free = (): number => limit - totalTokens(spent) - inFlight - held;
  const outputRoom = (claim: Claim): number => free() + (claim.usesHeld ? claim.holder.held : 0) - claim.input;

  function setHeld(holder: Holder, tokens: number): void {
    held += tokens - holder.held;
    holder.held = tokens;
  }

  function grant(waiter: Waiter): void {
    const { holder, input } = waiter;
    const output = Math.min(waiter.output, outputRoom(waiter));
    if (waiter.usesHeld) setHeld(holder, 0);
    inFlight += input + output;
    waiting.delete(waiter);
    waiter.resolve({
      output,
      settle(cost, hold = holder.held) {
        inFlight -= input + output;
        spent = addUsage(spent, cost);
        setHeld(holder, Math.max(0, Math.min(hold, holder.held + free())));
        serve();
      },
    });
  }

  function serve(): void {
    const queue = [...waiting].sort((a, b) => a.holder.rank - b.holder.rank);
    for (const waiter of queue) {
      if (outputRoom(waiter) >= waiter.output) grant(waiter);
    }
    const leastRisky = queue.at(-1);
    if (inFlight > 0 || !leastRisky) return;

    // Nothing in flight can make room: one call goes with a shorter reply, or one agent is told to finish.
    const shortened = queue.find((waiter) => outputRoom(waiter) >= OUTPUT_FLOOR);
    if (shortened) {
      grant(shortened);
    } else {
      waiting.delete(leastRisky);
      leastRisky.reject(outOfBudget());
      // The others wait a tick, as that agent's last turn may leave room for them.
      setImmediate(serve);
    }
  }

  return {
    async reserve(claim, signal) {
      signal.throwIfAborted();
      let leave = (): void => {};
      return new Promise<Reservation>((resolve, reject) => {
        const waiter = { ...claim, resolve, reject };
        leave = () => {
          if (waiting.delete(waiter)) reject(signal.reason);
        };
        signal.addEventListener("abort", leave);
        waiting.add(waiter);
        serve();
      }).finally(() => signal.removeEventListener("abort", leave));
    },
    release(holder) {
      setHeld(holder, 0);
      serve();
    },
    spent: () => spent,
  };
}
