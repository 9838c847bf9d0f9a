// The names that a file's code uses. Every grammar spells `a.b(c)` with the same few tokens, so no table is needed.
import { findAll, isComment, type Node } from "./parser.ts";

const NAME_TYPES = /identifier(_pattern)?$|^(name|constant|variable_name|instance_variable|implicit_parameter)$/;
const SELF = new Set(["this", "self", "Self", "cls", "$this", "static"]);
const ACCESS = new Set([".", "?.", "&.", "->", "?->", "::"]);
/** These leave the value before them much as it is: `user!.name`, `load()?.name`. */
const TRANSPARENT = new Set(["!", "?", "!!"]);
const ASSIGNMENTS = new Set(["=", "+=", "-=", "|=", "&=", "||=", "??="]);
const TYPE_ARGUMENTS = new Set(["type_arguments", "type_argument_list", "template_argument_list"]);
/** The name in `f(limit=3)` or `{ limit: 3 }` refers to nothing in scope. */
const LABELLED = new Set([
  "keyword_argument",
  "pair",
  "pair_pattern",
  "jsx_attribute",
  "argument",
  "field_initializer",
]);

export interface Use {
  name: string;
  line: number;
  /** For `a.b`, the use of `a`; null when what stands before the dot has no name, such as a literal. */
  receiver?: Use | null;
  role: "call" | "write" | "read";
}

export interface Uses {
  byNode: Map<Node, Use>;
  /** The use that gives its value to the expression which ends at an offset: `load` for `store.load(id)`. */
  endingAt: Map<number, Use>;
}

export function isName(node: Node): boolean {
  return node.type === "variable_name" || (node.children.length === 0 && NAME_TYPES.test(node.type));
}

/** Whether the name stands for the enclosing class or its instance. */
export function isSelf(name: string): boolean {
  return SELF.has(name);
}

export function usesIn(root: Node): Uses {
  const uses: Uses = { byNode: new Map(), endingAt: new Map() };
  readTokens([root], uses);
  return uses;
}

function readTokens(nodes: readonly Node[], uses: Uses): void {
  const isToken = (node: Node): boolean =>
    node.children.length === 0 || isName(node) || isComment(node) || TYPE_ARGUMENTS.has(node.type);
  const tokens = nodes.flatMap((node) => findAll(node, isToken)).filter((token) => !isComment(token));
  const brackets: (Use | undefined)[] = [];
  let value: Use | undefined;
  let receiver: Use["receiver"];

  for (const [index, token] of tokens.entries()) {
    const { text } = token;
    const mark = token.type === "token" || token.type === "optional_chain" ? text : "";
    if (TYPE_ARGUMENTS.has(token.type)) {
      readTokens(token.children, uses);
    } else if (ACCESS.has(mark) && isAccess(token)) {
      receiver = value ?? null;
    } else if (isName(token) ? !isLabel(token) : isSelfKeyword(token)) {
      const before = tokens[index - 1];
      const isCalled = before?.text === "new" || (before?.text === "<" && token.parent?.type.startsWith("jsx"));
      value = { name: text, line: token.start, receiver, role: isCalled || isRubyCall(token) ? "call" : "read" };
      uses.byNode.set(token, value);
      receiver = undefined;
    } else if (!TRANSPARENT.has(mark)) {
      const isAdjacent = value && uses.byNode.get(tokens[index - 1] as Node) === value;
      if (value && mark === "(" && value.line === token.start) value.role = "call";
      if (value && isAdjacent && ASSIGNMENTS.has(mark)) value.role = "write";
      if (mark === "(" || mark === "{") brackets.push(value);
      value = mark === ")" || mark === "}" ? brackets.pop() : undefined;
      receiver = undefined;
    }
    if (value) uses.endingAt.set(token.to, value);
  }
}

/** An arrow also leads to a return type, a lambda's body or a case of a switch. */
function isAccess({ text, parent }: Node): boolean {
  return text !== "->" || /^(field|member)_/.test(parent?.type ?? "");
}

function isSelfKeyword({ type, text, parent }: Node): boolean {
  if (text === "static") return parent?.type === "relative_scope";
  return SELF.has(text) ? type === "token" || type === text : type === "crate" || type === "super";
}

function isLabel(node: Node): boolean {
  const { parent, field } = node;
  return (
    LABELLED.has(parent?.type ?? "") && parent?.children[0] === node && parent.children.length > 1 && field !== "value"
  );
}

/** Ruby calls a method without brackets. */
function isRubyCall({ field, parent }: Node): boolean {
  return field === "method" && parent?.type === "call";
}
