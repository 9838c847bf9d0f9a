// What a file imports. Every module is written with slashes here, whatever its language writes.
import type { Language } from "./languages.ts";
import { child, findAll, type Node } from "./parser.ts";

export interface Import {
  module: string;
  /** The name that is taken from the module: `*` for all of them, and unset for the module itself. */
  name?: string;
  /** What the file calls it; empty for `*`, and for a module that is only loaded. */
  alias: string;
  line: number;
}

type Reader = (node: Node) => Omit<Import, "line">[];

const unquoted = (node?: Node): string => node?.text.slice(1, -1) ?? "";
const slashed = (text = ""): string =>
  text
    .replace(/\s/g, "")
    .replace(/::|[.\\]/g, "/")
    .replace(/^\//, "");
const ofType = (node: Node, ...types: string[]): Node[] => findAll(node, ({ type }) => types.includes(type));
const everything = (module: string): ReturnType<Reader> => [{ module, name: "*", alias: "" }];

/** `a/b/C` is the name `C` of the module `a/b`. */
function lastOf(path: string, alias?: string): ReturnType<Reader> {
  const at = path.lastIndexOf("/");
  const [module, name] = [path.slice(0, Math.max(0, at)), path.slice(at + 1)];
  if (name === "*") return everything(module);
  return name === "self" ? lastOf(module, alias) : [{ module, name, alias: alias ?? name }];
}

const readEsModule: Reader = (node) => {
  const module = unquoted(child(node, "source"));
  if (!module) return [];
  const parts = ofType(
    node,
    "import_specifier",
    "export_specifier",
    "namespace_import",
    "namespace_export",
    "identifier",
  );
  if (parts.length === 0) return node.type === "export_statement" ? everything(module) : [{ module, alias: "" }];
  return parts.map((part) => {
    if (part.type === "identifier") return { module, name: "default", alias: part.text };
    const name = child(part, "name")?.text;
    return { module, name, alias: child(part, "alias")?.text ?? name ?? part.children.at(-1)?.text ?? "" };
  });
};

const readRequire: Reader = (node) => {
  const callee = child(node, "function")?.text;
  const argument = child(node, "arguments")?.children[1];
  if ((callee !== "require" && callee !== "import") || argument?.type !== "string") return [];
  const module = unquoted(argument);
  const declarator = node.parent?.type === "await_expression" ? node.parent.parent : node.parent;
  const target = declarator?.type === "variable_declarator" ? child(declarator, "name") : undefined;
  if (target?.type !== "object_pattern") return [{ module, alias: target?.text ?? "" }];
  return ofType(target, "pair_pattern", "shorthand_property_identifier_pattern").map((part) => ({
    module,
    name: (child(part, "key") ?? part).text,
    alias: (child(part, "value") ?? part).text,
  }));
};

const readPython: Reader = (node) => {
  const [, dots = "", rest] = /^(\.*)(.*)/s.exec(child(node, "module_name")?.text ?? "") ?? [];
  const from = (dots ? `./${"../".repeat(dots.length - 1)}` : "") + slashed(rest);
  if (ofType(node, "wildcard_import").length > 0) return everything(from);
  return node.children
    .filter(({ field }) => field === "name")
    .flatMap((part) => {
      const [name, alias] = [slashed((child(part, "name") ?? part).text), child(part, "alias")?.text];
      if (from) return { module: from, name, alias: alias ?? name };
      const top = name.replace(/\/.*/, "");
      // `import a.b` loads `a.b`, and gives the file the name `a`.
      return alias || top === name
        ? { module: name, alias: alias ?? name }
        : [
            { module: top, alias: top },
            { module: name, alias: "" },
          ];
    });
};

const readGo: Reader = (node) => {
  const module = unquoted(child(node, "path"));
  const alias = child(node, "name")?.text ?? module.replace(/\/v\d+$/, "").replace(/.*\//, "");
  return alias === "." ? everything(module) : [{ module, alias }];
};

const readJava: Reader = (node) => {
  const [path, alias] = ofType(node, "scoped_identifier", "qualified_identifier", "identifier");
  return node.text.includes("*") ? everything(slashed(path?.text)) : lastOf(slashed(path?.text), alias?.text);
};

const readCsharp: Reader = (node) => {
  const [path, alias] = [slashed(node.children.at(-2)?.text), child(node, "name")?.text];
  return alias ? lastOf(path, alias) : everything(path);
};

function readRust(node: Node | undefined, prefix = ""): ReturnType<Reader> {
  if (!node || node.type === "token") return [];
  const path =
    prefix + slashed((/^(scoped_use_list|use_as_clause)$/.test(node.type) ? child(node, "path") : node)?.text);
  if (node.type === "use_list") return node.children.flatMap((each) => readRust(each, prefix));
  if (node.type === "scoped_use_list") return readRust(child(node, "list"), `${path}/`);
  return lastOf(path, child(node, "alias")?.text);
}

const readRustModule: Reader = (node) => {
  const name = child(node, "name")?.text ?? "";
  return child(node, "body") ? [] : [{ module: `self/${name}`, alias: name }];
};

const readRuby: Reader = (node) => {
  const method = child(node, "method")?.text;
  if (method !== "require" && method !== "require_relative") return [];
  return everything((method === "require" ? "" : "./") + unquoted(ofType(node, "string")[0]));
};

const readPhp: Reader = (node) => {
  const prefix = node.children.find(({ type }) => type === "namespace_name");
  return ofType(node, "namespace_use_clause").flatMap((clause) => {
    const path = ofType(clause, "qualified_name", "name")[0]?.text;
    return lastOf(slashed(prefix ? `${prefix.text}\\${path}` : path), child(clause, "alias")?.text);
  });
};

const READERS: Record<Language["family"], Record<string, Reader>> = {
  js: { import_statement: readEsModule, export_statement: readEsModule, call_expression: readRequire },
  python: { import_statement: readPython, import_from_statement: readPython },
  go: { import_spec: readGo },
  java: { import_declaration: readJava, import: readJava },
  csharp: { using_directive: readCsharp },
  c: { preproc_include: (node) => everything(unquoted(child(node, "path"))) },
  rust: { use_declaration: (node) => readRust(child(node, "argument")), mod_item: readRustModule },
  ruby: { call: readRuby },
  php: { namespace_use_declaration: readPhp },
};

/** Each import statement, with what it imports. */
export function importsIn(root: Node, { family }: Language): Map<Node, Import[]> {
  const readers = new Map(Object.entries(READERS[family]));
  const statements = new Map<Node, Import[]>();
  findAll(root, (node) => {
    const found = readers.get(node.type)?.(node);
    if (!found?.length) return false;
    const lineOf = (name?: string): number => findAll(node, ({ text }) => text === name)[0]?.start ?? node.start;
    statements.set(
      node,
      found.map((each) => ({ ...each, line: lineOf(each.name) })),
    );
    return true;
  });
  return statements;
}

/** The package or namespace that a file of Java, Kotlin, C# or PHP says it is in. */
export function namespaceIn(root: Node): string {
  const declaration = root.children.find(({ type }) => /^package_(declaration|header)$|namespace_de/.test(type));
  return slashed(declaration?.children.find(({ type }) => /identifier$|name$/.test(type))?.text);
}
