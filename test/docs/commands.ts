/** A word that stands for a value: `…`, `DIR`, `<id>` or `$NAME`. */
const PLACEHOLDER = /…|\.\.\.$|^(?!HEAD\b)[A-Z][A-Z_]*(\.\w+)?$|^[<[]|\$/;
const START = /(?:^|[;&|]\s*|\b(?:run|script): +|^- +|\bdo )((?:\w+=\S* +)*)(?:ocr|node \S*dist\/cli\.js) +(?=\S)/g;
const WORD = /'[^']*'|"[^"]*"|\$\{\{.*?\}\}|<[\w-]+>|&&|\S+/g;
const END = /^(#|[|;]|&&?$|\d?>|<$)/;

/** The `ocr` commands in shell text: `{ words, variables, literal }`, where a literal one has no placeholder. */
export function commandsIn(text) {
  const lines = text.replaceAll("\\\n", " ").split("\n");
  return lines.flatMap((indented) => {
    const line = indented.trim().replace(/^\$ /, "");
    return [...line.matchAll(START)].map(({ 0: start, 1: variables, index }) => {
      const rest = line.slice(index + start.length).replace(/(\S);( |$)/g, "$1 ; ");
      const all = rest.match(WORD);
      const end = all.findIndex((word) => END.test(word));
      const words = all.slice(0, end < 0 ? undefined : end).map((word) => word.replace(/^(["'])(.*)\1$/, "$2"));
      return { words, variables, literal: !words.some((word) => PLACEHOLDER.test(word)) };
    });
  });
}
