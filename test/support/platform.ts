/** Windows has no shell scripts as programs, no file modes, no signal that a child can catch, and fewer file names. */
export const WINDOWS = process.platform === "win32";
