import { isNear } from "./judge.ts";

const isHigh = ({ severity }) => severity === "high" || severity === "critical";
/** A finding of this severity gets a thread. */
const isSerious = (it) => isHigh(it) || it.severity === "medium";
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

function median(numbers) {
  const sorted = numbers.toSorted((a, b) => a - b);
  return (sorted[Math.floor((sorted.length - 1) / 2)] + sorted[Math.ceil((sorted.length - 1) / 2)]) / 2;
}

/** What one judged run scores on its case. */
export function score({ kind, references }, run, judgments) {
  const [findings, dropped] = [run.findings, run.dropped].map((list) =>
    list.map((finding) => ({ ...finding, ...judgments[finding.key] })),
  );
  const found = (counts) =>
    references.filter((reference, index) => findings.some((it) => it.matches?.includes(index) && counts(it, reference)))
      .length;
  const labelled = (label, list = findings) => list.filter((finding) => finding.label === label);
  return {
    references: references.length,
    found: found(() => true),
    serious: references.filter(isSerious).length,
    foundSerious: found((_, reference) => isSerious(reference)),
    foundAtLines: found(isNear),
    foundHigh: found(isHigh),
    findings: findings.length,
    real: labelled("real").length,
    trivial: labelled("trivial").length,
    trivialThreads: labelled("trivial").filter(isSerious).length,
    duplicates: findings.length - new Set(findings.map(({ defect, key }) => defect ?? key)).size,
    false: labelled("false").length,
    unjudged: labelled(undefined, [...findings, ...dropped]).length,
    blocked: Number(labelled("false").some(isHigh)),
    soundBlocked: Number(kind === "fix" && findings.some(isHigh)),
    dropped: dropped.length,
    droppedReal: labelled("real", dropped).length,
    requests: run.requests,
    tokens: run.input_tokens + run.output_tokens,
    roundTrips: run.round_trips,
  };
}

const total = (key) => (scores) => sum(scores.map((each) => each[key])).toLocaleString("en");

const MEASURES = {
  "Known defects": total("references"),
  Found: total("found"),
  "Known defects rated high or medium": total("serious"),
  "Found, of those": total("foundSerious"),
  "Found within 5 lines": total("foundAtLines"),
  "Found and rated high or above": total("foundHigh"),
  Findings: total("findings"),
  "Judged real": total("real"),
  "Judged trivial": total("trivial"),
  "Judged trivial, at medium or above": total("trivialThreads"),
  Duplicates: total("duplicates"),
  "Judged false": total("false"),
  "Not judged yet": total("unjudged"),
  "Changes blocked at high by a false finding": total("blocked"),
  "Fixes blocked at high": total("soundBlocked"),
  "Dropped before reporting": total("dropped"),
  "Dropped, but judged real": total("droppedReal"),
  Requests: total("requests"),
  Tokens: total("tokens"),
  "Round trips, median": (scores) => median(scores.map((each) => each.roundTrips)),
};

const table = ([head, ...rows]) =>
  [head, head.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");

/** Markdown tables over the cases that every label has run, so that all figures are paired. */
export function report(cases, labels, store) {
  const paired = cases.filter(({ id }) => labels.every((label) => store.run(label, id)));
  const scoreOf = (kase, label) => score(kase, store.run(label, kase.id), store.judgments(kase.id));
  const groups = [
    ["All cases", paired],
    ["Kept aside", paired.filter((each) => each.aside)],
    ...[...new Set(paired.map((each) => each.kind))].map((kind) => [kind, paired.filter((it) => it.kind === kind)]),
  ].filter(([, members]) => members.length > 0);

  const summaries = groups.map(([name, members]) => {
    const scores = labels.map((label) => members.map((kase) => scoreOf(kase, label)));
    const rows = Object.entries(MEASURES).map(([measure, of]) => [measure, ...scores.map(of)]);
    return table([[`${name} (${members.length})`, ...labels], ...rows]);
  });
  const cell = (it) =>
    `${it.found}/${it.foundHigh}/${it.references}, ${it.trivial + it.false}, ${it.tokens}, ${it.roundTrips}`;
  const perCase = table([
    ["Found/high/known, noise, tokens, round trips", ...labels],
    ...paired.map((kase) => [kase.id, ...labels.map((label) => cell(scoreOf(kase, label)))]),
  ]);
  return [...summaries, perCase, `${paired.length} of ${cases.length} cases have a run of every label.`].join("\n\n");
}
