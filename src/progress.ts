/** What a running review tells its front. Paths and messages are untrusted text. */
export type Progress =
  | { type: "planned"; files: number; excluded: number; estimatedTokens: number; tokenBudget: number }
  | { type: "started"; paths: string[] }
  | { type: "finished"; paths: string[]; findings: number; unfinished?: string; tally: Tally }
  | { type: "heartbeat"; tally: Tally }
  | { type: "notice"; message: string };

export interface Tally {
  filesDone: number;
  files: number;
  tokens: number;
}
