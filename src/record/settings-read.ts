import { basename, join } from "node:path";
import type { Args } from "../args/args.ts";
import { commitSnapshot } from "../git/commit-snapshot.ts";
import type { Git } from "../git/git.ts";
import type { Brief } from "../job.ts";
import { loadRules } from "../rules/rules.ts";
import { type SettingsFile, settingsFiles } from "../rules/settings-files.ts";

/** The files that configure a review. A file's place is its path from the root, or else its absolute path. */
export interface SettingsRead {
  /** By place. */
  texts: Map<string, string>;
  /** The place of each path that an option names. */
  places: Map<string, string>;
  /** Set if it holds a rule file. */
  home?: string;
}

export async function readSettings(args: Args, job: Brief, git: Git): Promise<SettingsRead> {
  const trusted = job.trustedCommit === undefined ? undefined : commitSnapshot(git, job.trustedCommit);
  const files = settingsFiles({ root: git.root, cwd: job.cwd, trusted });
  const read: SettingsRead = { texts: new Map(), places: new Map() };

  const noting =
    <File extends SettingsFile | undefined>(open: (path: string) => Promise<File>) =>
    async (path: string): Promise<File> => {
      const file = await open(path);
      if (!file) return file;
      const place = file.folder ? join(file.folder, basename(file.name.trim())) : file.name;
      read.texts.set(place, file.text);
      read.places.set(path, place);
      if (job.home && path.startsWith(join(job.home, ".opencodereview"))) read.home = job.home;
      return file;
    };

  const named = noting(files.named);
  await loadRules(
    args,
    { named, optional: noting(files.optional), inRepository: noting(files.inRepository) },
    job.home,
  );
  if (args.backgroundFile !== undefined) await named(args.backgroundFile);
  return read;
}
