// Previous findings are no part of a cache key, yet a finished unit decides whether they stay open. So a cached unit is
// reused only if its agent was shown each of them, or reports it again.

import type { UnitHints } from "../context/first-request.ts";
import { CREDENTIALS_RULE } from "../findings/credentials.ts";
import { isSameDefect } from "../findings/duplicates.ts";
import type { Draft } from "../findings/finding.ts";
import { matchPrevious } from "../history/identity.ts";
import type { OpenFinding, OpenFindings } from "../history/open-findings.ts";
import type { RepoView } from "../secrets/repo-view.ts";
import type { CacheHit } from "../tasks/task.ts";

type Hit = CacheHit<{ drafts: Draft[] }, UnitHints>;

/** The hits whose agents were told of every previous finding on their unit, or that one of them reports again. */
export function reusable(hits: readonly Hit[], previous: OpenFindings, mode: RepoView["mode"]): readonly Hit[] {
  const drafts = hits.flatMap(({ result }) => result.output?.drafts ?? []);
  const reported = new Set(matchPrevious(drafts, previous.findings).values());
  // Code decides about credentials, and a branch's findings on unchanged lines are carried over as they are.
  const needsNoAgent = ({ rule, carried, changed }: OpenFinding): boolean =>
    rule === CREDENTIALS_RULE || (mode === "review" && carried === true && !changed);

  const kept = hits.filter((hit) => {
    const wasTold = ({ id, changed }: OpenFinding): boolean =>
      hit.hints.previous.some((told) => told.id === id && told.changed === changed);
    return (
      hit.task.hints.previous.every((finding) => needsNoAgent(finding) || reported.has(finding) || wasTold(finding)) &&
      leftStanding(hit).every(({ id }) => previous.knownIds.has(id))
    );
  });
  // A hit that was refused may have been the one that reported a finding in another unit's file.
  return kept.length === hits.length ? kept : reusable(kept, previous, mode);
}

/** The findings that an agent was told of and did not repeat. Once the host forgets one, only a new review can find it. */
function leftStanding({ result: { output }, hints }: Hit): OpenFinding[] {
  return hints.previous
    .filter(({ changed, carried, rule }) => !changed && !carried && rule !== CREDENTIALS_RULE)
    .filter((old) => !output?.drafts.some((draft) => isSameDefect(draft, old)));
}
