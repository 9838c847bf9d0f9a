// The cache service and its blob store, as @actions/cache speaks to them. An archive is never replaced.
import { twirp } from "./github-artifacts.ts";

/** The runner announces it only with the option `cache`. `stored` lists `{ key, version, bytes }`, oldest first. */
export function cacheService(url, { cache = false }) {
  const stored = [];
  const drafts = [];
  const answer = (body) => ({ status: 200, body });

  function create({ key, version }) {
    if (drafts.some((draft) => draft.key === key)) return { status: 409, body: { code: "already_exists", msg: key } };
    drafts.push({ key, version });
    return answer({ ok: true, signed_upload_url: `${url}/blobs/cache/${drafts.length - 1}` });
  }

  function finalize({ key, size_bytes }) {
    const draft = drafts.find((each) => each.key === key);
    if (Number(size_bytes) !== draft.bytes.length) throw new Error("the size is not that of the upload");
    return answer({ ok: true, entry_id: String(stored.push(draft)) });
  }

  function find({ key, restore_keys = [], version }) {
    const match = [key, ...restore_keys]
      .map((prefix) => stored.findLast((each) => each.version === version && each.key.startsWith(prefix)))
      .find(Boolean);
    if (!match) return answer({ ok: false });
    return answer({
      ok: true,
      matched_key: match.key,
      signed_download_url: `${url}/blobs/cache/${drafts.indexOf(match)}`,
    });
  }

  function put({ bytes }, index) {
    drafts[index].bytes = bytes;
    return { status: 201 };
  }

  const blob = /^\/blobs\/cache\/(\d+)$/;
  return {
    stored,
    env: cache ? { ACTIONS_CACHE_SERVICE_V2: "true" } : {},
    routes: [
      twirp("CacheService/CreateCacheEntry", create),
      twirp("CacheService/FinalizeCacheEntryUpload", finalize),
      twirp("CacheService/GetCacheEntryDownloadURL", find),
      { method: "PUT", path: blob, answer: put },
      { method: "GET", path: blob, answer: (_, index) => answer(drafts[index].bytes) },
    ],
  };
}
