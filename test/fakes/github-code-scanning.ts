import { gunzipSync } from "node:zlib";
import { alertStore } from "./github-alerts.ts";
import { refuse } from "./github-rest.ts";

const URI = /^([\w.~!$&'()*+,;=@/-]|%[\dA-F]{2})+$/i;

/**
 * Options: `codeScanning: false` for a private repository without it.
 * `uploads` lists `{ ref, commit, sarif, errors, processed }`.
 */
export function codeScanning({ codeScanning: enabled = true }) {
  const uploads = [];
  const store = alertStore();

  function upload(request) {
    const body = request.json();
    if (!/^[A-Za-z\d+/]+=*$/.test(body.sarif)) return refuse(400, "sarif is not Base64.");
    const packed = Buffer.from(body.sarif, "base64");
    if (packed.length > 10_000_000) return refuse(413, "Payload Too Large");

    const sarif = JSON.parse(gunzipSync(packed).toString());
    const errors = [...faultsOf(sarif)];
    uploads.push({ ref: body.ref, commit: body.commit_sha, sarif, errors, processed: false });
    store.analyse(body.ref, body.commit_sha, sarif.runs[0], errors);
    return { status: 202, body: { id: `upload-${uploads.length}` } };
  }

  function status(_request, number) {
    const found = uploads[number - 1];
    if (!found) return refuse(404, "Not Found");
    found.processed = true;
    const { errors } = found;
    return {
      status: 200,
      body: errors.length ? { processing_status: "failed", errors } : { processing_status: "complete" },
    };
  }

  const off = () => refuse(403, "Code Security must be enabled for this repository to use code scanning.");
  const routes = [
    { method: "POST", path: /^\/code-scanning\/sarifs$/, answer: upload },
    { method: "GET", path: /^\/code-scanning\/sarifs\/upload-(\d+)$/, answer: status },
    ...store.routes,
  ];
  return {
    uploads,
    alerts: store.alerts,
    routes: routes.map((route) => ({ ...route, permission: "security-events", ...(!enabled && { answer: off }) })),
  };
}

/** What makes GitHub fail an upload that it has accepted. */
function* faultsOf({ version, runs }) {
  if (version !== "2.1.0") yield "unsupported SARIF version";
  for (const { tool, results, invocations = [] } of runs) {
    if (invocations.some((each) => !each.executionSuccessful)) yield "unsuccessful execution";
    if (results.length > 25_000) yield "too many results";
    for (const { properties = {} } of tool.driver.rules) {
      if (Number.isNaN(Number(properties["security-severity"] ?? 0))) yield "invalid security severity";
    }
    for (const { message, locations } of results) {
      const { artifactLocation, region } = locations[0].physicalLocation;
      if (!message.text) yield "expected a result message";
      if (!URI.test(artifactLocation.uri)) yield "an invalid URI was provided as a SARIF location";
      if (!(region.startLine >= 1)) yield "startLine must be at least 1";
    }
  }
}
