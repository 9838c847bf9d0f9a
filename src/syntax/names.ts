// Names in a line of code, by the shapes that most languages share. A wrong guess costs a little context, no more.

/** A longer line is data or minified code. The cap also bounds what the patterns below can cost. */
const MAX_LINE_LENGTH = 300;

const KEYWORDS = new Set(
  `abstract and any array as assert async await bool boolean break byte case catch chan char class const continue def
  default defer del delete do double elif else elseif end enum err error except export extends extern false final finally
  float fn for foreach from func function go goto if impl implements import in inline instanceof int interface is lambda
  len let local long loop map match mod module mut namespace new nil none not null number object of or override package
  print private protected pub public raise range ref require return self short sizeof static str string struct super
  switch synchronized then this throw throws trait true try type typedef typeof undefined union unless unsigned until use
  using val var void when where while with yield`.split(/\s+/),
);

/** Names that every codebase defines many times over, so that looking one up finds the wrong one. */
const EVERYDAY = new Set(
  `add append apply args call clone close collect config constructor contains context count create data equals expect
  exports filter find first format free get has index init insert into item items iter join key keys last length list
  load log main make message name next node open option options parse path pop promise push put read remove replace
  request response result run send set size slice some sort split start status test text tostring trim unwrap update
  value values write`.split(/\s+/),
);

const COMMENT = /^\s*(\/\/|\/\*|\*(\s|\/|$)|#(\s|$)|--\s|"""|<!--)/;
const IMPORT =
  /^\s*(import|from|use|using|require|require_relative|#\s*(include|import)|(pub )?mod)\b|\brequire\(|\bfrom\s+["']/;
/** Go lists its imports in a block, with no keyword on their lines. */
const LISTED_IMPORT = /^\t(\w+ )?"[\w.-]+(\/[\w.-]+)+"$/;
const STATEMENT =
  /^\s*(return|else|new|throw|await|yield|case|goto|delete|if|for|while|switch|go|defer|assert|echo|not|raise|with|match)\b/;

const DEFINITIONS = [
  // function f, class C, func (r *T) f, function M.f
  /^\s*(?:[\w@()]+\s+){0,4}(?:function\*?|defp?|fn|func?|sub)\s+(?:\([^)]*\)\s*)?(?:\w+[.:])?&?(\w+)/,
  /^\s*(?:[\w@()]+\s+){0,4}(?:class|interface|trait|enum|type|record|object|protocol|contract|module)\s+([A-Z]\w*)/,
  /^\s*(?:[\w()]+\s+){0,2}(?:struct|union|enum)\s+(\w+)\s*(?:[{<(:]|$)/,
  /^\s*#\s*define\s+(\w+)/,
  // A variable counts at the top level only, and a constant anywhere.
  /^(?:(?:export|pub|pub\(\w+\))\s+)?(?:const|let|var|val|static|local)\s+(\w+)\s*[:=]/,
  /^\s*(?:[\w<>[\]()]+\s+){0,5}([A-Z][A-Z0-9_]{2,})\s*(?::[^=]+)?=[^=]/,
  // A C or Java function: types, a name, and parameters that no semicolon follows.
  /^\s*(?:[\w<>[\],:?]+[\s*&]+){1,6}(?:\w+::)?(\w+)\s*\([^;]*$/,
  // A method with no keyword, or a function assigned to a name.
  /^\s*(\w+)\s*(?:<[^>]*>)?\([^;"']*\)\s*(?::[^=;]+)?\{\s*$/,
  /^\s*(?:[\w.]+\.)?(\w+)\s*[:=]\s*(?:async\s+)?function\b/,
];

export function wordsOf(text: string): string[] {
  return text.match(/[A-Za-z_]\w*/g) ?? [];
}

export function isComment(line: string): boolean {
  return COMMENT.test(line.slice(0, MAX_LINE_LENGTH));
}

export function isImport(line: string): boolean {
  return line.length <= MAX_LINE_LENGTH && (IMPORT.test(line) || LISTED_IMPORT.test(line));
}

/** Whether a search for this name is likely to find the thing that it names. */
export function isDistinctive(name: string): boolean {
  const lower = name.toLowerCase();
  return name.length >= 3 && name.length <= 80 && !KEYWORDS.has(lower) && !EVERYDAY.has(lower);
}

/** The function, type or constant that this line defines, if any. */
export function definedName(line: string): string | undefined {
  if (line.length > MAX_LINE_LENGTH || isComment(line) || STATEMENT.test(line)) return undefined;
  for (const pattern of DEFINITIONS) {
    const name = pattern.exec(line)?.[1];
    if (name && !KEYWORDS.has(name)) return name;
  }
  return undefined;
}

/**
 * The distinctive names that this line calls, then the types, constants and members that it mentions. A member of one
 * word, such as `.parent`, is left out: it occurs all over a codebase, and what defines that word is seldom the member.
 */
export function usedNames(line: string): { called: string[]; mentioned: string[] } {
  if (line.length > MAX_LINE_LENGTH || isComment(line) || isImport(line)) return { called: [], mentioned: [] };
  const code = line.replace(/"[^"]*"|'[^']*'|\s\/\/.*/g, "");
  const names = (pattern: RegExp): string[] => (code.match(pattern) ?? []).filter(isDistinctive);
  return {
    called: names(/\b[A-Za-z_]\w*(?=!?\s*\()/g),
    mentioned: names(/\b[A-Z]\w*|(?<=\.|->|::)(?=[a-z_])[a-z]*[A-Z\d_]\w*/g),
  };
}
