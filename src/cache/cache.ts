// The result cache. docs/cache.md says when an entry stands; a change to what one holds needs a new version.
import { createAgent, type UnitResult } from "../agent/agent.ts";
import { digestOf } from "../base/digest.ts";
import type { OpenFinding } from "../history/open-findings.ts";
import type { Endpoint } from "../model/endpoint.ts";
import type { Args } from "../options/args.ts";
import type { Job } from "../review/job.ts";
import type { Scope } from "../review/plan.ts";
import type { Unit } from "../select/unit.ts";
import type { Work } from "../tasks/pool.ts";
import { answering, type Hit } from "./answered.ts";
import { openStore, sealFor } from "./store.ts";
import { reenact, type Transcript, transcribe } from "./transcript.ts";

const CACHE_VERSION = 2;
/** Enough to keep git busy. */
const LOOKUPS_AT_ONCE = 8;

const SETTINGS = [
  "reviewId",
  "contextWindow",
  "maxOutputTokens",
  "maxRounds",
  "effort",
  "verifier",
  "language",
  "minSeverity",
] as const satisfies (keyof Args)[];

export interface Cache {
  /** The results of the units whose entries stand. */
  lookUp(units: readonly Unit[]): Promise<UnitResult[]>;
  /** Stores each unit as soon as it is finished and verified, so that an interrupted run resumes. */
  keeping(work: Work): Work;
  /** Says what went wrong, for people. */
  close(): string[];
}

export const NO_CACHE: Cache = { lookUp: async () => [], keeping: (work) => work, close: () => [] };

/** Each push brings commit messages and earlier findings of its own. So an entry is checked with those that it had. */
interface Entry {
  purpose: string;
  told: OpenFinding[];
  transcript: Transcript;
}

export async function openCache(args: Args, job: Job, endpoint: Endpoint, scope: Scope): Promise<Cache> {
  const { git, stop } = job.ports;
  if (!args.cache || !job.cache) return NO_CACHE;
  const store = await openStore(job.cache, sealFor(endpoint), git, [job.cwd, git.root]);

  // One model name can mean another model on another server, or under another deployment's path.
  const { hostname, pathname } = new URL(endpoint.url);
  // Rules, guidelines and prompts are in every request, and are checked there.
  const shared = digestOf({
    version: CACHE_VERSION,
    model: [hostname, pathname, endpoint.model, endpoint.protocol, endpoint.extraBody],
    settings: SETTINGS.map((name) => args[name]),
    mode: scope.mode,
    background: scope.background,
  });
  const keyOf = ({ changes, window }: Unit): string =>
    digestOf([shared, window, changes.map(({ path, oldPath, oldBlob, newBlob }) => [path, oldPath, oldBlob, newBlob])]);

  async function lookUp(unit: Unit): Promise<Hit[]> {
    const stored = store.read(keyOf(unit));
    if (stored === undefined) return [];
    const { purpose, told, transcript } = JSON.parse(stored) as Entry;
    const agent = createAgent(args, { ...scope, purpose, memory: { findings: told, on: () => told } });
    const result = await reenact(transcript, (line) => agent(unit, line));
    return result && isFinal(result) && !stop.aborted ? [{ result: { ...result, cached: true }, told }] : [];
  }

  return {
    async lookUp(units) {
      const hits: Hit[] = [];
      for (let at = 0; at < units.length && !stop.aborted; at += LOOKUPS_AT_ONCE) {
        hits.push(...(await Promise.all(units.slice(at, at + LOOKUPS_AT_ONCE).map(lookUp))).flat());
      }
      return answering(hits, scope).map(({ result }) => result);
    },
    keeping: (work) => async (unit, given) => {
      const { line, transcript } = transcribe(given);
      const result = await work(unit, line);
      const entry: Entry = { purpose: scope.purpose, told: scope.memory.on(unit), transcript };
      if (isFinal(result)) store.write(keyOf(unit), JSON.stringify(entry));
      return result;
    },
    close: store.close,
  };
}

function isFinal({ halt, warnings }: UnitResult): boolean {
  return !halt && !warnings.some(({ type }) => type === "unverified");
}
