// One table of node types per language. The names are those of each tree-sitter grammar.
import { posix } from "node:path";

export interface Language {
  /** The grammar's WebAssembly file, as a path in node_modules. */
  grammar: string;
  /** Languages of one family can use each other's names, and write their imports alike. */
  family: "js" | "python" | "go" | "java" | "csharp" | "c" | "rust" | "ruby" | "php";
  functions: string[];
  /** Functions without a name. */
  lambdas: string[];
  types: string[];
  /** Nodes that declare a variable, a constant, a field or a parameter. */
  variables: string[];
  /** Nodes around a definition that belong to it, such as `export`. */
  wrappers: string[];
  /** Whether a method can name the other members of its class without `this`. */
  implicitThis?: true;
  /** Whether the grammar overlooks line breaks or indentation that matter to the language. */
  strictLines?: true;
  /** Whether the code is in the `<script>` blocks of a page. */
  embedded?: true;
}

const list = (text: string): string[] => text.trim().split(/\s+/);
const grammar = (name: string): string => `@vscode/tree-sitter-wasm/wasm/tree-sitter-${name}.wasm`;

const typescript: Language = {
  grammar: grammar("typescript"),
  family: "js",
  functions: list(`function_declaration generator_function_declaration function_signature method_definition
    method_signature abstract_method_signature`),
  lambdas: list("arrow_function function_expression generator_function"),
  types: list(
    "class_declaration abstract_class_declaration interface_declaration type_alias_declaration enum_declaration",
  ),
  variables: list(`variable_declarator public_field_definition field_definition property_signature required_parameter
    optional_parameter for_in_statement catch_clause assignment_expression pair`),
  wrappers: list("export_statement lexical_declaration variable_declaration ambient_declaration expression_statement"),
};

const python: Language = {
  grammar: grammar("python"),
  family: "python",
  functions: list("function_definition"),
  lambdas: list("lambda"),
  types: list("class_definition"),
  variables: list(`assignment typed_parameter default_parameter typed_default_parameter for_statement for_in_clause
    as_pattern_target named_expression`),
  wrappers: list("decorated_definition expression_statement"),
  strictLines: true,
};

const go: Language = {
  grammar: grammar("go"),
  family: "go",
  functions: list("function_declaration method_declaration method_elem"),
  lambdas: list("func_literal"),
  types: list("type_spec type_alias"),
  variables: list(`var_spec const_spec short_var_declaration range_clause field_declaration parameter_declaration
    variadic_parameter_declaration`),
  wrappers: list("type_declaration var_declaration const_declaration"),
};

const java: Language = {
  grammar: grammar("java"),
  family: "java",
  functions: list("method_declaration constructor_declaration compact_constructor_declaration"),
  lambdas: list("lambda_expression"),
  types: list(
    "class_declaration interface_declaration enum_declaration record_declaration annotation_type_declaration",
  ),
  variables: list("variable_declarator formal_parameter catch_formal_parameter enhanced_for_statement resource"),
  wrappers: list("field_declaration constant_declaration"),
  implicitThis: true,
};

const kotlin: Language = {
  grammar: "@tree-sitter-grammars/tree-sitter-kotlin/tree-sitter-kotlin.wasm",
  family: "java",
  functions: list("function_declaration"),
  lambdas: list("lambda_literal anonymous_function secondary_constructor anonymous_initializer"),
  types: list("class_declaration object_declaration type_alias"),
  variables: list("property_declaration parameter class_parameter"),
  wrappers: [],
  implicitThis: true,
  strictLines: true,
};

const csharp: Language = {
  grammar: grammar("c-sharp"),
  family: "csharp",
  functions: list("method_declaration constructor_declaration local_function_statement"),
  lambdas: list("lambda_expression anonymous_method_expression operator_declaration indexer_declaration"),
  types: list(`class_declaration interface_declaration struct_declaration enum_declaration record_declaration
    delegate_declaration`),
  variables: list(`variable_declarator property_declaration parameter foreach_statement catch_declaration
    declaration_expression declaration_pattern`),
  wrappers: list("variable_declaration field_declaration event_field_declaration"),
  implicitThis: true,
};

const cpp: Language = {
  grammar: grammar("cpp"),
  family: "c",
  functions: list("function_definition preproc_function_def"),
  lambdas: list("lambda_expression"),
  types: list("class_specifier struct_specifier union_specifier enum_specifier type_definition alias_declaration"),
  variables: list(`declaration field_declaration parameter_declaration optional_parameter_declaration for_range_loop
    preproc_def`),
  wrappers: list("template_declaration"),
  implicitThis: true,
};

const rust: Language = {
  grammar: grammar("rust"),
  family: "rust",
  functions: list("function_item function_signature_item macro_definition"),
  lambdas: list("closure_expression"),
  types: list("struct_item enum_item union_item trait_item type_item impl_item"),
  variables: list("const_item static_item let_declaration field_declaration parameter for_expression"),
  wrappers: [],
};

const ruby: Language = {
  grammar: grammar("ruby"),
  family: "ruby",
  functions: list("method singleton_method"),
  lambdas: list("do_block block lambda"),
  types: list("class module"),
  variables: list("assignment optional_parameter keyword_parameter"),
  wrappers: [],
  implicitThis: true,
};

const php: Language = {
  grammar: grammar("php"),
  family: "php",
  functions: list("function_definition method_declaration"),
  lambdas: list("anonymous_function arrow_function"),
  types: list("class_declaration interface_declaration trait_declaration enum_declaration"),
  variables: list("assignment_expression const_element property_element simple_parameter property_promotion_parameter"),
  wrappers: list("const_declaration property_declaration expression_statement"),
};

const BY_EXTENSIONS: Record<string, Language> = {
  "ts mts cts": typescript,
  tsx: { ...typescript, grammar: grammar("tsx") },
  "js jsx mjs cjs": { ...typescript, grammar: grammar("javascript") },
  "vue svelte": { ...typescript, embedded: true },
  "py pyi": python,
  go,
  java,
  "kt kts": kotlin,
  cs: csharp,
  "c h cc cpp cxx hh hpp hxx cu": cpp,
  rs: rust,
  "rb rake": ruby,
  php,
};

const BY_EXTENSION = new Map(
  Object.entries(BY_EXTENSIONS).flatMap(([extensions, language]) => list(extensions).map((each) => [each, language])),
);

export const GRAMMARS = [...new Set(Object.values(BY_EXTENSIONS).map((language) => language.grammar))];

export function languageOf(path: string): Language | undefined {
  return BY_EXTENSION.get(posix.extname(path).slice(1).toLowerCase());
}
