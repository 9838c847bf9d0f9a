// The job's token budget. Estimates decide whether a unit may start; the ledger then bounds each of its calls.
import { type AgentShare, createLedger, MIN_OUTPUT_TOKENS } from "./budget-ledger.ts";
import { type Model, ModelError, type ModelRequest, type Phase, type Reply, type Usage } from "./model.ts";
import { inputBound, messageBytes, NO_USAGE, totalTokens } from "./tokens.ts";

/** What a last turn adds to the conversation: the notice that it is the last, and room for the reply. */
const LAST_TURN_TOKENS = 1_500 + MIN_OUTPUT_TOKENS;
/** These come after the main loop, so they may spend the tokens held back for its last turn. */
const CLOSING_PHASES: readonly (Phase | undefined)[] = ["last", "requote", "verify"];

export interface Budget {
  /** Whether a unit of this estimate fits beside what the running units are still expected to spend. */
  admits(estimate: number): boolean;
  open(options: AccountOptions): Account;
  spent(): Usage;
  /** Calls whose cost the provider never reported, and which were booked at their whole reservation. */
  unreported(): number;
  left(): number;
}

export interface AccountOptions {
  /** 0 for the riskiest unit. */
  rank: number;
  /** The tokens that the unit is expected to spend. */
  estimate: number;
  /** Wraps each wait for the budget, so that the wait does not count against `agent-timeout`. */
  offClock<T>(wait: Promise<T>): Promise<T>;
}

export interface Account {
  /** The model, with every call reserved first. A call that cannot be paid for rejects with a `Halt`. */
  wrap(model: Model): Model;
  close(): void;
}

/** A `tokenBudget` of 0 is no limit. */
export function createBudget(tokenBudget: number): Budget {
  const limit = tokenBudget || Number.POSITIVE_INFINITY;
  const ledger = createLedger(limit);
  const expected = new Map<AgentShare, number>();
  let unreported = 0;

  const left = (): number => limit - totalTokens(ledger.spent());

  function open({ rank, estimate, offClock }: AccountOptions): Account {
    const share: AgentShare = { rank, held: 0 };
    expected.set(share, estimate);

    async function complete(model: Model, request: ModelRequest, signal: AbortSignal): Promise<Reply> {
      const input = inputBound(request);
      const mayUseHeld = CLOSING_PHASES.includes(request.phase);
      const wanted = { share, input, output: request.maxOutputTokens, mayUseHeld };
      const { output, settle } = await offClock(ledger.reserve(wanted, signal));

      const book = (usage: Usage | undefined, reply?: Reply): void => {
        if (!usage) unreported += 1;
        const cost = usage ?? { ...NO_USAGE, input, output };
        expected.set(share, Math.max(0, (expected.get(share) ?? 0) - totalTokens(cost)));
        const continues = reply && request.phase === "main";
        settle(cost, continues ? totalTokens(cost) + messageBytes(reply.message) + LAST_TURN_TOKENS : undefined);
      };

      if (signal.aborted) {
        book(NO_USAGE);
        throw signal.reason;
      }
      try {
        const reply = await model.complete({ ...request, maxOutputTokens: output }, signal);
        book(reply.usage, reply);
        return reply;
      } catch (error) {
        book(costOfFailure(error));
        throw error;
      }
    }

    return {
      wrap: (model) => ({ complete: (request, signal) => complete(model, request, signal) }),
      close() {
        expected.delete(share);
        ledger.release(share);
      },
    };
  }

  return {
    admits: (estimate) => [...expected.values()].reduce((sum, tokens) => sum + tokens, estimate) <= left(),
    open,
    spent: ledger.spent,
    unreported: () => unreported,
    left,
  };
}

/** Undefined for a call that may have been served, such as one abandoned in flight. */
function costOfFailure(error: unknown): Usage | undefined {
  if (!(error instanceof ModelError) || error.facts.cost === "unknown") return undefined;
  return error.facts.cost === "nothing" ? NO_USAGE : error.facts.cost;
}
