// What reading GitHub's memory of a pull request or a branch takes, and what it gives.

import type { Git } from "../../git/git.ts";
import type { Dismissal, StoredFinding } from "../../history/previous.ts";
import type { Args } from "../../options/args.ts";
import type { Attempt } from "../attempt.ts";
import type { Hub } from "./api.ts";

export interface Reader {
  args: Args;
  hub: Hub;
  git: Git;
  attempt: Attempt;
}

export interface Stored {
  findings: StoredFinding[];
  dismissals: Dismissal[];
}
