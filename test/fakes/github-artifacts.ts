// The results service and its blob store, as @actions/artifact speaks to them.
import { createHash } from "node:crypto";
import { strFromU8, unzipSync } from "fflate";

const encoded = (value) => Buffer.from(JSON.stringify(value)).toString("base64url");
const RUNTIME_TOKEN = `${encoded({ alg: "none" })}.${encoded({ scp: "Actions.Results:run:job" })}.unsigned`;

const refuse = (status, code, msg) => ({ status, body: { code, msg } });

/** The route of one method of the results service. */
export const twirp = (name, serve) => ({
  method: "POST",
  path: new RegExp(`^/twirp/github.actions.results.api.v1.${name}$`),
  answer: (request) =>
    request.headers.authorization === `Bearer ${RUNTIME_TOKEN}`
      ? serve(request.json())
      : refuse(401, "unauthenticated", "invalid token"),
});

/** Options: `artifactNames` that the run has used already. `stored` lists `{ name, expiresAt, files: { path: text } }`. */
export function artifactService(url, { artifactNames = [] }) {
  const stored = [];
  const drafts = [];

  function create({ name, expires_at: expiresAt }) {
    if ([...artifactNames, ...stored.map((each) => each.name)].includes(name)) {
      return refuse(409, "already_exists", "an artifact with this name already exists on the workflow run");
    }
    drafts.push({ name, expiresAt, blocks: new Map() });
    return { status: 200, body: { ok: true, signed_upload_url: `${url}/blobs/run/${drafts.length - 1}` } };
  }

  function put({ query, bytes }, index) {
    const draft = drafts[index];
    if (query.get("comp") === "block") {
      draft.blocks.set(query.get("blockid"), bytes);
    } else {
      const ids = [...bytes.toString().matchAll(/<Latest>(.*?)<\/Latest>/g)];
      draft.zip = Buffer.concat(ids.map(([, id]) => draft.blocks.get(id)));
    }
    return { status: 201 };
  }

  function finalize({ name, size, hash }) {
    const { zip, expiresAt } = drafts.findLast((draft) => draft.name === name);
    if (Number(size) !== zip.length || hash !== `sha256:${createHash("sha256").update(zip).digest("hex")}`) {
      return refuse(400, "invalid_argument", "the size or hash is not that of the upload");
    }
    const files = Object.entries(unzipSync(zip)).map(([path, bytes]) => [path, strFromU8(bytes)]);
    stored.push({ name, expiresAt, files: Object.fromEntries(files) });
    return { status: 200, body: { ok: true, artifact_id: String(stored.length) } };
  }

  return {
    stored,
    env: { ACTIONS_RESULTS_URL: url, ACTIONS_RUNTIME_TOKEN: RUNTIME_TOKEN },
    routes: [
      twirp("ArtifactService/CreateArtifact", create),
      twirp("ArtifactService/FinalizeArtifact", finalize),
      { method: "PUT", path: /^\/blobs\/run\/(\d+)$/, answer: put },
    ],
  };
}
