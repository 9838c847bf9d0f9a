import { gunzipSync } from "node:zlib";

const KEYS = ["commit_sha", "ref", "sarif", "checkout_uri", "started_at", "tool_name", "validate"];
const URI = /^([\w.~!$&'()*+,;=@/-]|%[\dA-F]{2})+$/i;

/**
 * Options: `codeScanning: false` for a private repository without it.
 * `uploads` lists `{ ref, commit, sarif, errors, processed }`.
 */
export function codeScanning({ codeScanning: enabled = true }) {
  const uploads = [];
  const refuse = (status, message) => ({ status, body: { message } });

  function upload(request) {
    if (!enabled) return refuse(403, "Code Security must be enabled for this repository to use code scanning.");
    const body = request.json();
    const unknown = Object.keys(body).find((key) => !KEYS.includes(key));
    if (unknown) return refuse(422, `"${unknown}" is not a permitted key.`);
    if (!/^[\da-f]{40}$/.test(body.commit_sha)) return refuse(422, "commit_sha is not a full commit name.");
    if (!/^refs\/((heads|tags)\/.+|pull\/\d+\/(head|merge))$/.test(body.ref)) return refuse(422, "ref is not valid.");
    if (!/^[A-Za-z\d+/]+=*$/.test(body.sarif)) return refuse(400, "sarif is not Base64.");
    const packed = Buffer.from(body.sarif, "base64");
    if (packed.length > 10_000_000) return refuse(413, "Payload Too Large");

    const sarif = JSON.parse(gunzipSync(packed).toString());
    const errors = [...faultsOf(sarif)];
    uploads.push({ ref: body.ref, commit: body.commit_sha, sarif, errors, processed: false });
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

  const permission = "security-events";
  return {
    uploads,
    routes: [
      { method: "POST", path: /^\/code-scanning\/sarifs$/, permission, answer: upload },
      { method: "GET", path: /^\/code-scanning\/sarifs\/upload-(\d+)$/, permission, answer: status },
    ],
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
