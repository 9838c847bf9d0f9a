import { basename, join } from "node:path";
import type { SettingsFile, SettingsFiles } from "../rules/settings-files.ts";

/** The files that configured a review. A file's place is its path from the root, or else its absolute path. */
export interface SettingsRead {
  /** By place. */
  texts: Map<string, string>;
  /** The place of each path that an option names. */
  places: Map<string, string>;
  /** Set if it holds a rule file. */
  home?: string;
}

/** The same files, and a note of each that is read through them. So the manifest digests the very text that applied. */
export function noting(files: SettingsFiles, home: string | undefined): SettingsFiles & { read: SettingsRead } {
  const read: SettingsRead = { texts: new Map(), places: new Map() };
  const noted =
    <File extends SettingsFile | undefined>(open: (path: string) => Promise<File>) =>
    async (path: string): Promise<File> => {
      const file = await open(path);
      if (!file) return file;
      const place = file.folder ? join(file.folder, basename(file.name.trim())) : file.name;
      read.texts.set(place, file.text);
      read.places.set(path, place);
      if (home && path.startsWith(join(home, ".opencodereview"))) read.home = home;
      return file;
    };
  return { read, named: noted(files.named), optional: noted(files.optional), inRepository: noted(files.inRepository) };
}
