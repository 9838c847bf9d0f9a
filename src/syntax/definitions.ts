// What a file defines, read from its tree with the help of the language's table.
import type { Language } from "./languages.ts";
import { child, findAll, isComment, type Node } from "./parser.ts";
import { isName, isSelf, type Use, type Uses } from "./uses.ts";

/** Lines count from 1, and the end is included. */
export interface Span {
  start: number;
  end: number;
}

/** Its span has the decorators and the whole body. */
export interface Definition extends Span {
  /** Empty for a lambda. */
  name: string;
  /** A `local` is a parameter or a function's variable; an `impl` adds members to a type that is defined elsewhere. */
  kind: "function" | "type" | "impl" | "value" | "local";
  signature: Span;
  /** The first line of the comment above it, if that is about the definition. */
  commentStart?: number;
  /** The definition that it is written in. */
  parent?: Definition;
  /** The name of the type or object that it is a member of. */
  owner?: string;
  /** The names that give a variable its type, or a function its return type. For a type, what it extends. */
  types: Use[];
  /** Set for a function that is only declared here. */
  isPrototype?: boolean;
  isDefaultExport?: boolean;
  /** Set when it says that no other file can use it. */
  isPrivate?: boolean;
}

const MAX_SIGNATURE_LINES = 12;
const CONSTRUCTORS = new Set(["constructor", "__init__", "initialize", "__construct"]);
const PARAMETER_LISTS = /^(formal_|lambda_|method_|block_|closure_|inferred_)?parameters$/;
const BASE_LISTS = /heritage|^(superclass|super_interfaces|extends_\w+|base_\w+|delegation_specifiers)$/;
const DECORATORS = new Set(["decorator", "attribute_item"]);
const BODIES = /body$|^(block|field_declaration_list|accessor_list|struct_type|interface_type)$/;
/** In a pattern or a declarator, the parts that declare nothing. */
const UNBOUND_FIELDS = new Set(["type", "right", "key", "parameters", "size", "default_value", "scope"]);
/** These are unwrapped: `Promise<User>` counts as `User`. */
const WRAPPER_TYPES = /^(Promise|Task|ValueTask|Optional|Option|Result|Arc|Rc|Box|Readonly|std|unique_ptr|shared_ptr)$/;
const LEGAL_NOTICE = /copyright|licen[cs]ed? (under|to)|SPDX-/i;

/** In source order, so a definition comes before those inside it. Takes the names that they declare out of `uses`. */
export function definitionsIn(root: Node, language: Language, uses: Uses): Definition[] {
  const definitions: Definition[] = [];
  const usesUnder = (node?: Node): Use[] =>
    node ? findAll(node, isName).flatMap((n) => uses.byNode.get(n) ?? []) : [];

  /** `User` for `Promise<models.User | null>`. */
  function typeNamedBy(node: Node | undefined): Use[] {
    const named = usesUnder(node);
    return named.filter((use, at) => !WRAPPER_TYPES.test(use.name) && named[at + 1]?.receiver !== use).slice(0, 1);
  }

  function add(node: Node, name: Node | undefined, fields: Pick<Definition, "kind"> & Partial<Definition>): Definition {
    const outer = withWrappers(node, language);
    const first = name?.start ?? node.start;
    const definition: Definition = {
      name: name?.text ?? "",
      ...(fields.kind === "local" ? { start: first } : preambleOf(outer)),
      end: outer.end,
      signature: { start: first, end: Math.max(first, Math.min(signatureEnd(node), first + MAX_SIGNATURE_LINES)) },
      types: [],
      isDefaultExport: outer.children.some(({ text }) => text === "default") && outer.type === "export_statement",
      // A partial class of C# shares its private members among files.
      isPrivate: language.family !== "csharp" && outer.children.some(isPrivateModifier),
      ...fields,
    };
    if (name && definition.kind !== "impl" && !uses.byNode.get(name)?.receiver) uses.byNode.delete(name);
    definitions.push(definition);
    return definition;
  }

  function addFunction(node: Node, parent?: Definition): Definition {
    const name = child(node, "name") ?? boundNames(child(node, "declarator"))[0];
    // Go names the owner in a receiver, and C++ in front of the name.
    const receiver = child(child(node, "receiver")?.children[1], "type");
    const owner = typeNamedBy(receiver)[0]?.name ?? (name && uses.byNode.get(name)?.receiver?.name) ?? ownerIn(parent);
    if (name) uses.byNode.delete(name);
    const types = typeNamedBy(child(node, "return_type", "result", "returns", "type") ?? kotlinType(node));
    const isPrototype = !bodyOf(node) && !child(node, "value");
    return add(node, name, {
      kind: "function",
      parent,
      owner: isSelf(owner ?? "") ? parent?.name : owner,
      types,
      isPrototype,
    });
  }

  function addType(node: Node, parent?: Definition): Definition | undefined {
    // In C, `struct user` without a body only names the type.
    if (node.type.endsWith("_specifier") && !child(node, "body")) return undefined;
    const named = child(node, "name", "declarator") ?? child(node, "type");
    const name = named && (node.type === "impl_item" ? findAll(named, isName)[0] : findAll(named, isName).at(-1));
    if (!name) return undefined;
    const bases = node.children.filter((each) => BASE_LISTS.test(each.type) || each.field === "superclasses");
    const types = bases.flatMap(usesUnder);
    return add(node, name, {
      kind: node.type === "impl_item" ? "impl" : "type",
      parent,
      owner: ownerIn(parent),
      types,
    });
  }

  function addVariables(node: Node, parent?: Definition): Definition | undefined {
    const declarator = child(node, "declarator");
    if (
      declarator &&
      findAll(declarator, ({ type }) => type === "function_declarator").length > 0 &&
      !isInFunction(parent)
    )
      return addFunction(node, parent);
    const holder = node.children.find(({ type }) => type === "variable_declaration") ?? node;
    const value = child(node, "value", "right") ?? child(declarator, "value") ?? afterEquals(node);
    const annotation = child(node, "type") ?? child(node.parent, "type") ?? kotlinType(holder);
    const declared = typeNamedBy(annotation);
    const assigned = value && uses.endingAt.get(value.to);
    const types = declared.length > 0 || !assigned ? declared : [assigned];
    const isFunction = language.lambdas.includes(value?.type ?? "");
    if (node.type === "pair" && (!isFunction || parent?.kind !== "value")) return undefined;

    const targets = holder.children.filter(({ field }) =>
      /^(name|pattern|left|declarator|parameter|property|key)$/.test(field ?? ""),
    );
    const names = (targets.length > 0 ? targets : holder.children.filter(isName).slice(0, 1)).flatMap(boundNames);
    let last: Definition | undefined;
    for (const name of names) {
      const receiver = uses.byNode.get(name)?.receiver;
      const isField = name.type === "instance_variable" || isSelf(receiver?.name ?? "");
      const isExport = receiver?.name === "exports";
      const isReassigned = node.type === "assignment_expression" && language.family === "js";
      if (!isField && !isExport && (receiver !== undefined || isReassigned || isSelf(name.text))) continue;
      if (isField || isPromoted(node)) {
        const field = { name: name.text.replace(/^\$/, ""), parent, owner: enclosingType(parent), types };
        add(node, name, { kind: "local", ...field });
        if (isField) continue;
      }
      const isLocal = isInFunction(parent) || /parameter|^for|clause/.test(node.type);
      const kind = isFunction ? "function" : isLocal ? "local" : "value";
      last = add(node, name, { kind, parent, owner: kind === "local" ? undefined : ownerIn(parent), types });
      if (node.type === "property_element") last.name = last.name.slice(1);
    }
    return last?.kind === "local" ? undefined : last;
  }

  function define(node: Node, parent?: Definition): Definition | undefined {
    if (language.functions.includes(node.type)) return addFunction(node, parent);
    if (language.types.includes(node.type)) return addType(node, parent);
    if (language.variables.includes(node.type)) return addVariables(node, parent);
    if (language.lambdas.includes(node.type)) {
      const isNamed = parent?.kind === "function" && parent.end === node.end && parent.signature.start === node.start;
      return isNamed ? undefined : add(node, undefined, { kind: "function", parent });
    }
    const isParameter = PARAMETER_LISTS.test(node.parent?.type ?? "") || /^parameters?$/.test(node.field ?? "");
    if (isParameter && (isName(node) || /pattern$|^variable_declaration$/.test(node.type)))
      for (const name of boundNames(node)) if (!isSelf(name.text)) add(name, name, { kind: "local", parent });
    return undefined;
  }

  function visit(node: Node, parent?: Definition): void {
    const inner = node.type === "token" ? undefined : define(node, parent);
    for (const each of node.children) visit(each, inner ?? parent);
  }

  visit(root);
  return definitions;
}

/** The name of the type that `this` means inside a definition. */
export function enclosingType(definition: Definition | undefined): string | undefined {
  if (!definition) return undefined;
  if (definition.kind === "type" || definition.kind === "impl") return definition.name;
  return definition.owner ?? enclosingType(definition.parent);
}

export function isConstructor({ name, owner }: Definition): boolean {
  return owner !== undefined && (name === owner || CONSTRUCTORS.has(name));
}

function isPrivateModifier({ type, text }: Node): boolean {
  return /modifiers?$/.test(type) && /\bprivate\b/.test(text);
}

function ownerIn(parent: Definition | undefined): string | undefined {
  return parent?.kind === "function" ? undefined : parent?.name;
}

function isInFunction(parent: Definition | undefined): boolean {
  return parent?.kind === "function";
}

/** A constructor's parameter that declares a field as well. */
function isPromoted(node: Node): boolean {
  const isModifier = ({ type, text }: Node): boolean => type === "accessibility_modifier" || text === "readonly";
  return (
    /^(class|property_promotion)_parameter$/.test(node.type) ||
    (node.type.endsWith("_parameter") && node.children.some(isModifier))
  );
}

function boundNames(node: Node | undefined): Node[] {
  if (!node || node.type.startsWith("subscript") || node.type === "element_reference") return [];
  if (isName(node)) return [node];
  const member = /^(attribute|member_\w+|call)$/.test(node.type) && node.children.at(-1);
  if (member) return isName(member) ? [member] : [];
  const isBound = ({ field }: Node): boolean =>
    !UNBOUND_FIELDS.has(field ?? "") && (field !== "value" || node.type === "pair_pattern");
  return node.children.filter(isBound).flatMap(boundNames);
}

function afterEquals({ children }: Node): Node | undefined {
  const at = children.findIndex(({ text }) => text === "=");
  return at < 0 ? undefined : children[at + 1];
}

/** Kotlin's grammar has no field for a type. */
function kotlinType({ children }: Node): Node | undefined {
  return children.findLast(({ type }) => type === "user_type" || type === "nullable_type");
}

function bodyOf(node: Node): Node | undefined {
  return child(node, "body") ?? node.children.find(({ type }) => BODIES.test(type));
}

function signatureEnd(node: Node): number {
  const value = child(node, "value", "right");
  const body = bodyOf(node) ?? (value && bodyOf(value));
  if (!body) return value?.start ?? node.end;
  return body.parent?.children.findLast((each) => each.to <= body.from && !isComment(each))?.end ?? node.start;
}

function withWrappers(node: Node, language: Language): Node {
  const { parent } = node;
  if (!parent || !language.wrappers.includes(parent.type)) return node;
  const isAlone = parent.children.every((each) => each === node || each.type !== node.type);
  return isAlone ? withWrappers(parent, language) : node;
}

/** Where a node starts with the decorators above it, and with the comment above those. */
function preambleOf(node: Node): Pick<Definition, "start" | "commentStart"> {
  // Python and Ruby put the comment above a body's first statement outside the body.
  const anchor = node.parent?.from === node.from && node.parent.parent ? node.parent : node;
  const siblings = anchor.parent?.children ?? [];
  let [start, top, text] = [node.start, node.start, ""];
  for (let at = siblings.indexOf(anchor) - 1; at >= 0; at--) {
    const above = siblings[at] as Node;
    const isTrailing = siblings[at - 1]?.end === above.start && isComment(above);
    if (above.end < top - 1 || isTrailing || !(isComment(above) || DECORATORS.has(above.type))) break;
    top = above.start;
    if (isComment(above)) text += above.text;
    else start = top;
  }
  return { start, commentStart: top < start && !LEGAL_NOTICE.test(text) ? top : undefined };
}
