// Words of plain text, for where no parser applies: a model's prose, configuration, a search pattern.

/** Words that all code is full of, so that two texts which share one have nothing in common. */
const EVERYDAY = new Set(
  `abstract add append apply args array assert async await bool boolean break call case catch class clone close collect
  config const constructor contains context continue count create data def default delete double else enum equals err
  error except expect export exports extends extern false filter final finally find first float for foreach format from
  func function get has implements import index init inline insert instanceof int interface item items join key keys
  lambda length let list load log main map message module name namespace new next nil none not null number object open
  option options override package parse path private promise protected public push read remove replace request require
  response result return run self set size sizeof start static status str string struct super switch synchronized test
  text this throw throws tostring true try type typedef typeof undefined unless unsigned unwrap update value values var
  void while with write yield`.split(/\s+/),
);

export function wordsOf(text: string): string[] {
  return text.match(/[A-Za-z_]\w*/g) ?? [];
}

export function isDistinctive(name: string): boolean {
  return name.length >= 3 && name.length <= 80 && !EVERYDAY.has(name.toLowerCase());
}

/** Whether a name has several words, as `loadUser` and `load_user` do. */
export function isCompound(name: string): boolean {
  return /[a-z\d][A-Z]|[^_]_[^_]/.test(name);
}

/** A guess, for where a wrong one costs little and parsing would cost much. */
export function startsLikeComment(line: string): boolean {
  return /^\s*(\/[/*]|[*#](\s|$)|--\s|<!--)/.test(line);
}

export function indentOf(line: string): number {
  return line.length - line.trimStart().length;
}
