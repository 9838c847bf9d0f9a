// What a file's name says about its type. Text is reviewed unless it is known to be prose or data, so a type that
// nobody has listed is reviewed.
import { posix } from "node:path";
import type { Change } from "../diff/change.ts";
import { wholeHunks } from "../diff/comparison.ts";
import type { Snapshot } from "../git/snapshot.ts";
import { CODE_EXTENSIONS, CODE_NAMES, PROSE_AND_DATA_EXTENSIONS } from "./linguist.ts";

const words = (text: string): Set<string> => new Set(text.trim().split(/\s+/));

/** Linguist's list, and the extensions that it lacks or also counts as code or configuration. */
const PROSE_AND_DATA = words(`${PROSE_AND_DATA_EXTENSIONS}
  md txt log jsonl ndjson geojson topojson gltf gpx kml har sarif srt lcov drawio excalidraw`);

/** In capitals and with no extension, as by convention: `install` and `notice` may be programs. */
const PROSE_NAME =
  /^(README|(UN)?LICEN[CS]E|COPYING|COPYRIGHT|NOTICE|PATENTS|AUTHORS|CONTRIBUTORS|CREDITS|THANKS|CHANGELOG|ChangeLog|CHANGES|HISTORY|NEWS|TODO|INSTALL|CITATION)([-_.][A-Z\d.-]+)?$/;

const CODE = words(`${CODE_EXTENSIONS} conf config bazel jenkinsfile psql xcconfig`);
const NAMES = words(`${CODE_NAMES} conanfile.txt runtime.txt apt.txt packages.txt`);

/** Extensions of code that binary formats use too, such as a gettext `.mo`, a PyTorch `.pt` or `libz.so.1`. */
const ALSO_BINARY = words(`1 2 3 4 5 6 7 8 9 app cgi com ks mo mod msg nc pac pat pb pck pkg pkl plist prg pt pub res
  resource scpt sig spc tab vhd xm`);

const CODE_PATHS = [
  /(^|\/)(dockerfile|containerfile|jenkinsfile|makefile)[._-](?![^/]*\.(md|png)$|md$)[^/]+$/,
  /(^|\/)([^/]*(requirements|constraints)[^/]*|requirements\/[^/]+)\.(txt|in)$/,
  /(^|\/)\.husky\/[\w-]+$/,
];

/** Prose that a coding agent obeys, which makes it code. */
const AGENT_INSTRUCTIONS = [
  /(^|\/)(agents?|claude|gemini|review|skill|copilot-instructions)(\.local|\.override)?\.md$/,
  /(^|\/)\.(cursor|windsurf|cline|roo)rules$/,
  /\.(mdc|(instructions|prompt|agent|chatmode)\.md)$/,
  /(^|\/)\.(claude|cursor|windsurf|clinerules|roo|kiro|agents|opencodereview|github\/agents)\/.*\.(md|txt)$/,
];

/** Documents, records and drawings. Configuration is neither, whatever its format. */
export function isProseOrData(path: string): boolean {
  return (PROSE_AND_DATA.has(extensionOf(path)) || PROSE_NAME.test(posix.basename(path))) && !isCodeByName(path);
}

/** Whether the name is that of source or configuration, which should therefore be text. */
export function isKnownCode(path: string): boolean {
  const extension = extensionOf(path);
  return isCodeByName(path) || (CODE.has(extension) && !PROSE_AND_DATA.has(extension) && !ALSO_BINARY.has(extension));
}

function isCodeByName(path: string): boolean {
  const lower = path.toLowerCase().trimEnd();
  return NAMES.has(posix.basename(lower)) || [...CODE_PATHS, ...AGENT_INSTRUCTIONS].some((name) => name.test(lower));
}

/** `config.h.in` and `nginx.conf.template` are of the type that they turn into. */
function extensionOf(path: string): string {
  const name = path.toLowerCase().trimEnd();
  return posix.extname(name.replace(/\.(in|template|example|sample|dist)$/, "")).slice(1);
}

// A rename with no edit needs no review, unless the new name switches the file on or off: `db.tf` to `db.tf.bak`
// destroys the database, and `notes.txt` to `setup.py` brings in code that no review has seen.

const WORKFLOW = /^\.github\/workflows\/[^/]+$/;

/** The changes, with each such rename given its whole text as added lines. Its counts of lines stay 0. */
export async function withRenamedText(changes: readonly Change[], head: Snapshot): Promise<Change[]> {
  const result: Change[] = [];
  for (const change of changes) {
    const lines = isPureRename(change) && changesRole(change) ? await head.read(change.path) : undefined;
    result.push(lines ? { ...change, hunks: wholeHunks([...lines], "added") } : change);
  }
  return result;
}

function isPureRename({ status, kind, insertions, deletions, unreadable }: Change): boolean {
  return status === "renamed" && kind === "file" && insertions + deletions === 0 && !unreadable;
}

function changesRole({ path, oldPath = path }: Change): boolean {
  const suffixed = path.startsWith(`${oldPath}.`) || oldPath.startsWith(`${path}.`);
  return suffixed || isKnownCode(path) !== isKnownCode(oldPath) || WORKFLOW.test(path) !== WORKFLOW.test(oldPath);
}
