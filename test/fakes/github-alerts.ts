// What code scanning makes of uploads: analyses, of which it keeps a few fields, and alerts.
import { paged, refuse } from "./github-rest.ts";

/** `alerts.open(ref)` lists `path:line`; `alerts.all` every alert ever made; `alerts.dismiss(index, login)` is a click. */
export function alertStore() {
  const analyses = [];
  const all = [];

  function analyse(ref, commit_sha, { tool, automationDetails, results }, errors) {
    const category = automationDetails.id.replace(/\/[^/]*$/, "");
    const kept = results.map(({ ruleId, level, message, locations, partialFingerprints }) => ({
      ruleId,
      level,
      message: { text: message.text },
      locations: locations.slice(0, 1),
      partialFingerprints: { primaryLocationLineHash: partialFingerprints.primaryLocationLineHash },
    }));
    const { name, semanticVersion: version } = tool.driver;
    const summary = { id: analyses.length + 1, ref, commit_sha, category, error: errors.join("; ") };
    analyses.unshift({ summary: { ...summary, results_count: kept.length, tool: { name, version } }, results: kept });
    if (errors.length > 0) return;

    for (const { instances, fixed } of all.filter((alert) => alert.category === category && alert.instances.has(ref))) {
      fixed.set(ref, instances.get(ref));
      instances.delete(ref);
    }
    for (const { ruleId, message, locations, partialFingerprints } of kept) {
      const { artifactLocation, region } = locations[0].physicalLocation;
      const location = {
        path: decodeURIComponent(artifactLocation.uri),
        start_line: region.startLine,
        end_line: region.endLine,
      };
      const key = [category, ruleId, location.path, partialFingerprints.primaryLocationLineHash].join();
      if (!all.some((alert) => alert.key === key))
        all.push({ key, category, ruleId, instances: new Map(), fixed: new Map() });
      all.find((alert) => alert.key === key).instances.set(ref, { ref, category, commit_sha, message, location });
    }
  }

  const onRef = (ref) => analyses.map(({ summary }) => summary).filter((summary) => summary.ref === ref);
  const none = refuse(404, "no analysis found");

  function listAnalyses(request) {
    const found = onRef(request.query.get("ref")).filter(({ tool }) => tool.name === request.query.get("tool_name"));
    return found.length > 0 ? paged(request, found) : none;
  }

  function download({ headers }, id) {
    const { summary, results } = analyses.find((analysis) => analysis.summary.id === Number(id));
    if (headers.accept !== "application/sarif+json") return { status: 200, body: summary };
    const body = { version: "2.1.0", runs: [{ tool: { driver: summary.tool }, results }] };
    return { status: 200, body, headers: { "content-type": headers.accept } };
  }

  function listAlerts(request) {
    const ref = request.query.get("ref");
    if (onRef(ref).length === 0) return none;
    const alerts = all.flatMap(({ ruleId, instances, fixed, dismissal }, index) => {
      const state = dismissal ? "dismissed" : instances.has(ref) ? "open" : "fixed";
      const instance = instances.get(ref) ?? fixed.get(ref);
      const alert = { number: index + 1, state, rule: { id: ruleId }, most_recent_instance: instance };
      return instance && state === (request.query.get("state") ?? state) ? { ...alert, ...dismissal } : [];
    });
    return paged(request, alerts);
  }

  return {
    analyse,
    alerts: {
      all,
      open: (ref) =>
        all
          .flatMap(({ instances, dismissal }) => (dismissal ? [] : (instances.get(ref)?.location ?? [])))
          .map(({ path, start_line }) => `${path}:${start_line}`)
          .sort(),
      dismiss(index, login, dismissed_comment = null) {
        const dismissed_by = { login, type: "User" };
        all[index].dismissal = { dismissed_by, dismissed_reason: "false positive", dismissed_comment };
      },
    },
    routes: [
      { method: "GET", path: /^\/code-scanning\/analyses$/, answer: listAnalyses },
      { method: "GET", path: /^\/code-scanning\/analyses\/(\d+)$/, answer: download },
      { method: "GET", path: /^\/code-scanning\/alerts$/, answer: listAlerts },
    ],
  };
}
