// The previous findings that are still open, with their current code, and the unit that rechecks each.

import type { Change } from "../diff/change.ts";
import type { Finding } from "../findings/finding.ts";
import { excerptOf } from "../findings/place.ts";
import { INNER_LINE_BREAK } from "../git/notebook.ts";
import type { RepoView } from "../secrets/repo-view.ts";
import { pathsOf, type Unit, WHOLE_CHANGE } from "../select/unit.ts";
import { isFromGroup, originOf, type PreviousFinding } from "./previous.ts";

export type OpenFinding = PreviousFinding & Pick<Finding, "excerpt">;

export interface OpenFindings {
  findings: OpenFinding[];
  /** The ids of all that the host remembers, closed ones too. */
  knownIds: ReadonlySet<string>;
  /** The findings on a unit's files, and those that its files caused in files that have no unit. */
  on(unit: Unit): OpenFinding[];
}

export async function loadOpenFindings(
  previous: readonly PreviousFinding[],
  units: readonly Unit[],
  repo: RepoView,
): Promise<OpenFindings> {
  const reviewed = new Set(units.flatMap(pathsOf));
  const owns = ownershipAmong(units);

  async function refresh(finding: PreviousFinding): Promise<OpenFinding> {
    if (finding.carried && !reviewed.has(finding.path)) return finding;
    const { path, start_line, end_line, changed, removed } = finding;
    const lines = (await repo.head.read(path)) ?? [];
    const code = lines.slice(start_line - 1, end_line).join("\n");
    // One line of a minified notebook holds much more than the flagged code.
    const isExact = !code.includes(INNER_LINE_BREAK);
    const hasSameLines = lines.length > 0 && start_line > 0 && !changed && !removed && isExact;
    return {
      ...finding,
      content: await repo.mask(finding.content),
      existing_code: hasSameLines ? code : finding.existing_code,
      excerpt: changed || !isExact ? undefined : excerptOf(lines, start_line, end_line),
    };
  }

  /** A finding that is in no window goes to the first. */
  function isInWindow(finding: OpenFinding, { changes: [part], window }: Unit): boolean {
    if (!window) return true;
    const siblings = units.filter((unit) => unit.window && unit.changes[0]?.path === part?.path);
    return shows(part, finding) || (window.index === 1 && !siblings.some((unit) => shows(unit.changes[0], finding)));
  }

  const findings = await Promise.all(previous.filter(({ closed }) => !closed).map(refresh));
  return {
    findings,
    knownIds: new Set(previous.map(({ id }) => id)),
    on(unit) {
      return findings.filter((finding) => owns(unit, finding) && isInWindow(finding, unit));
    },
  };
}

/**
 * A finding belongs to the unit of its file. If that has none, it belongs to the unit that reported it. A unit's id names
 * only its first file, so when that file has left the change, the look at the whole change stands in for the others.
 */
export function ownershipAmong(units: readonly Unit[]): (unit: Unit, finding: OpenFinding) => boolean {
  const reviewed = new Set(units.flatMap(pathsOf));
  const wholeChange = units.find(({ id }) => id === WHOLE_CHANGE) ?? units[0];
  return (unit, finding) => {
    const ownerPath = reviewed.has(finding.path) ? finding.path : originOf(finding);
    const isOrphan = !reviewed.has(ownerPath) && ownerPath !== finding.path && !finding.carried && isFromGroup(finding);
    return ownerPath === WHOLE_CHANGE || isOrphan
      ? unit === wholeChange
      : unit.changes.some(({ path }) => path === ownerPath);
  };
}

function shows(change: Change | undefined, { path, start_line }: OpenFinding): boolean {
  return change?.path === path && change.hunks.some(({ lines }) => lines.some(({ newLine }) => newLine === start_line));
}
