// Finds how many requests a provider takes at once. There is no limit until it refuses one as busy while it serves
// others. The limit is then the number that it is serving. After a quiet time each reply raises the limit by one, so it
// doubles with every round of requests until the provider refuses again.

/** The quiet time is ten times the pause that a refusal cost, so that looking for a higher limit costs a tenth. */
const QUIET_PER_PAUSE = 10;
const MIN_QUIET_MS = 2_000;
const MAX_QUIET_MS = 60_000;

export interface Throttle {
  /** Waits for a free slot, which goes to the lowest `rank` first. Rejects with the signal's reason. */
  enter(rank: number, signal: AbortSignal): Promise<Slot>;
}

/** One request's place among those in flight. */
export interface Slot {
  served(): void;
  /**
   * The provider was busy, and asks for a pause of `pauseMs`. True if it was serving other requests, and the limit has
   * fallen. If it serves none, their number is not its trouble, and the limit is lifted.
   */
  refused(pauseMs: number): boolean;
  leave(): void;
}

export function createThrottle(): Throttle {
  const waiting = new Set<{ rank: number; admit(): void }>();
  let limit = Number.POSITIVE_INFINITY;
  let inFlight = 0;
  let replies = 0;
  let quietUntil = 0;

  function admitWaiting(): void {
    for (const waiter of [...waiting].sort((a, b) => a.rank - b.rank)) {
      if (inFlight >= limit) return;
      waiting.delete(waiter);
      waiter.admit();
    }
  }

  function takeSlot(): Slot {
    const repliesBefore = replies;
    inFlight++;
    return {
      served() {
        replies++;
        if (inFlight >= limit && performance.now() >= quietUntil) limit++;
      },
      refused(pauseMs) {
        const others = inFlight - 1;
        // The reply to the request that crowded this one out may have come first.
        const crowded = others > 0 || replies > repliesBefore;
        limit = crowded ? Math.max(1, Math.min(limit, others)) : Number.POSITIVE_INFINITY;
        const quietMs = Math.min(Math.max(QUIET_PER_PAUSE * pauseMs, MIN_QUIET_MS), MAX_QUIET_MS);
        if (performance.now() >= quietUntil) quietUntil = performance.now() + pauseMs + quietMs;
        return crowded;
      },
      leave() {
        inFlight--;
        admitWaiting();
      },
    };
  }

  return {
    async enter(rank, signal) {
      signal.throwIfAborted();
      let cancel = (): void => {};
      return new Promise<Slot>((resolve, reject) => {
        const waiter = { rank, admit: () => resolve(takeSlot()) };
        cancel = () => {
          if (waiting.delete(waiter)) reject(signal.reason);
        };
        signal.addEventListener("abort", cancel);
        waiting.add(waiter);
        admitWaiting();
      }).finally(() => signal.removeEventListener("abort", cancel));
    },
  };
}
