// Enforces the token budget: no call starts until the most that it can cost has been reserved.
import { Halt } from "../base/errors.ts";
import type { Usage } from "./model.ts";
import { addUsage, NO_USAGE, totalTokens } from "./tokens.ts";

/** A reply with less room than this would be cut off before it said anything of use. */
export const MIN_OUTPUT_TOKENS = 1_000;

/** One agent's place in the ledger. */
export interface AgentShare {
  /** 0 for the riskiest unit, whose calls are served first. */
  rank: number;
  /** Tokens held back so that this agent can afford a last turn. */
  held: number;
}

export interface ReservationRequest {
  share: AgentShare;
  input: number;
  output: number;
  /** The call may spend the tokens that are held back for its agent. */
  mayUseHeld: boolean;
}

export interface Reservation {
  /** The output cap that the call must keep to. */
  output: number;
  /** Books what the call cost, and holds up to `hold` tokens back for the agent's last turn. */
  settle(cost: Usage, hold?: number): void;
}

export interface Ledger {
  /** Waits while calls in flight may still make room. Rejects with `outOfBudget()`, or the signal's reason. */
  reserve(wanted: ReservationRequest, signal: AbortSignal): Promise<Reservation>;
  release(share: AgentShare): void;
  spent(): Usage;
}

interface Waiter extends ReservationRequest {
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
  const outputRoom = ({ share, input, mayUseHeld }: Waiter): number => free() + (mayUseHeld ? share.held : 0) - input;

  function setHeld(share: AgentShare, tokens: number): void {
    held += tokens - share.held;
    share.held = tokens;
  }

  function grant(waiter: Waiter): void {
    const { share, input } = waiter;
    const output = Math.min(waiter.output, outputRoom(waiter));
    if (waiter.mayUseHeld) setHeld(share, 0);
    inFlight += input + output;
    waiting.delete(waiter);
    waiter.resolve({
      output,
      settle(cost, hold = share.held) {
        inFlight -= input + output;
        spent = addUsage(spent, cost);
        setHeld(share, Math.max(0, Math.min(hold, share.held + free())));
        grantWaiting();
      },
    });
  }

  function grantWaiting(): void {
    const queue = [...waiting].sort((a, b) => a.share.rank - b.share.rank);
    for (const waiter of queue) {
      if (outputRoom(waiter) >= waiter.output) grant(waiter);
    }
    const leastRisky = queue.at(-1);
    if (inFlight > 0 || !leastRisky) return;

    // No call in flight will free any tokens. Grant one call a shorter reply, or else refuse the least risky agent.
    const shortened = queue.find((waiter) => outputRoom(waiter) >= MIN_OUTPUT_TOKENS);
    if (shortened) {
      grant(shortened);
    } else {
      waiting.delete(leastRisky);
      leastRisky.reject(outOfBudget());
      // The others wait a tick, so that the refused agent can ask for its last turn, which may free tokens.
      setImmediate(grantWaiting);
    }
  }

  return {
    async reserve(wanted, signal) {
      signal.throwIfAborted();
      let cancel = (): void => {};
      return new Promise<Reservation>((resolve, reject) => {
        const waiter = { ...wanted, resolve, reject };
        cancel = () => {
          if (waiting.delete(waiter)) reject(signal.reason);
        };
        signal.addEventListener("abort", cancel);
        waiting.add(waiter);
        grantWaiting();
      }).finally(() => signal.removeEventListener("abort", cancel));
    },
    release(share) {
      setHeld(share, 0);
      grantWaiting();
    },
    spent: () => spent,
  };
}
