import { posix } from "node:path";

const words = (text: string): Set<string> => new Set(text.trim().split(/\s+/));

const SOURCE = words(`
  js jsx mjs cjs ts tsx mts cts vue svelte astro coffee elm res resi purs
  py pyi pyw pyx pxd ipynb rb rake ru php phtml pl pm t lua luau tcl r jl mojo
  java kt kts scala sc groovy clj cljs cljc edn cs csx fs fsi fsx vb vbs bas
  c h cc cpp cxx c++ hh hpp hxx h++ inl ipp tpp inc ixx cppm cu cuh m mm ino s asm ld
  go rs swift dart zig nim cr d v odin vala hx gd pas pp adb ads f for f90 f95 f03 f08 cob cbl cpy abap
  ex exs erl hrl gleam hs lhs ml mli lisp el scm rkt lean ets
  sol vy move cairo sv svh vh vhd vhdl glsl vert frag comp hlsl wgsl metal shader cl wat cls trigger
  sh bash zsh fish ksh csh bats nu ps1 psm1 psd1 bat cmd awk sed vim applescript ahk
  sql psql plsql pls pks pkb ddl hql cql cypher prisma graphql graphqls gql proto thrift avsc fbs capnp smithy
  g4 y l feature robot ql qll
`);

const TEMPLATES = words(`
  html htm xhtml css scss sass less styl pcss qml xaml axaml xsl xslt mdx
  ejs erb haml slim pug hbs handlebars mustache njk liquid twig jinja jinja2 j2 tmpl tpl gotmpl gohtml templ
  jsp jspx ftl vm cshtml vbhtml razor aspx ascx eex heex leex tftpl
`);

const CONFIGURATION = words(`
  json jsonc json5 yaml yml toml ini cfg conf cnf config properties xml xsd wsdl plist entitlements
  tf tfvars hcl nomad bicep nix dhall cue jsonnet libsonnet pkl rego cedar star sls
  service socket timer rules policy webmanifest
`);

const BUILD = words(`
  dockerfile containerfile jenkinsfile mk mak make cmake gradle sbt bzl bazel gn gni gyp gypi ninja just m4 ac am
  csproj fsproj vbproj vcxproj proj props targets sln slnx nuspec xcconfig gemspec podspec cabal opam rockspec
  spec ebuild bb bbappend pro pri zon
`);

/** Whole names, in lower case. */
const NAMES = words(`
  makefile gnumakefile justfile rakefile gemfile podfile fastfile appfile brewfile vagrantfile procfile pipfile
  guardfile dangerfile caddyfile tiltfile earthfile snakefile sconstruct sconscript build workspace buck dune
  cmakelists.txt meson.build meson_options.txt conanfile.txt pkgbuild apkbuild kconfig kbuild crontab
  go.mod go.work manifest.in codeowners robots.txt runtime.txt
  .gitignore .gitattributes .gitmodules .dockerignore .npmignore .helmignore .editorconfig .htaccess
  .babelrc .eslintrc .prettierrc .stylelintrc .swcrc .browserslistrc .bazelrc .flake8 .pylintrc .coveragerc
  .nvmrc .node-version .python-version .ruby-version .tool-versions .bashrc .bash_profile .zshrc .profile
`);

const NAME_PATTERNS = [
  /(^|\/)(dockerfile|containerfile|jenkinsfile|makefile)[._-](?![^/]*\.(md|png)$|md$)[^/]+$/,
  /(^|\/)([^/]*(requirements|constraints)[^/]*|requirements\/[^/]+)\.(txt|in)$/,
  /(^|\/)\.env\.(example|sample|template|dist)$/,
  /(^|\/)\.husky\/[\w-]+$/,
];

/** Prose that a coding agent obeys, which makes it code. */
const AGENT_INSTRUCTIONS = [
  /(^|\/)(agents?|claude|gemini|review|skill|copilot-instructions)(\.local|\.override)?\.md$/,
  /(^|\/)\.(cursor|windsurf|cline|roo)rules$/,
  /\.(mdc|(instructions|prompt|agent|chatmode)\.md)$/,
  /(^|\/)\.(claude|cursor|windsurf|clinerules|roo|kiro|agents|opencodereview|github\/agents)\/.*\.(md|txt)$/,
];

/** Lockfiles, snapshots and source maps. They are listed so that they are excluded for what they are, as default paths. */
const TOOL_OUTPUT = /\.(lock|lockfile|snap|ambr|(js|css|ts)\.map)$|(^|\/)(go(\.work)?\.sum|package\.resolved)$/;

/** Whether a path names source, configuration, a build file, a template, a manifest or instructions for an agent. */
export function isSupportedType(path: string): boolean {
  const lower = path.toLowerCase().trimEnd();
  // `config.h.in` and `nginx.conf.template` are of the type that they turn into.
  const extension = posix.extname(lower.replace(/\.(in|template|example|sample|dist)$/, "")).slice(1);
  return (
    [SOURCE, TEMPLATES, CONFIGURATION, BUILD].some((extensions) => extensions.has(extension)) ||
    NAMES.has(posix.basename(lower)) ||
    [...NAME_PATTERNS, ...AGENT_INSTRUCTIONS, TOOL_OUTPUT].some((pattern) => pattern.test(lower))
  );
}
