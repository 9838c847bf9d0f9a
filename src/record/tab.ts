import type { Usage } from "../model/model.ts";

/** What a session has come to so far. */
export interface RunStats {
  id: string;
  time: string;
  elapsedMs: number;
  usage: Usage;
  /** Calls whose cost the provider never reported. */
  unreportedCalls: number;
}
