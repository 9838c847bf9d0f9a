// Files that people do not write. They are known by path alone: a change could give itself any attribute or header.
// Case counts, so that a source folder named `Build` or `Target` is reviewed.

const FOLDERS = new Set(
  "node_modules vendor .git dist build target __pycache__ .idea .vscode .next coverage __snapshots__ __generated__".split(
    " ",
  ),
);

const LOCKFILE =
  /\.lock(b|file|\.json|\.hcl|\.ya?ml)?$|^(package-lock\.json|npm-shrinkwrap\.json|pnpm-lock\.yaml|go(\.work)?\.sum|Package\.resolved|pylock\.toml)$/;
const MINIFIED = /[.-]min\.([cm]?js|css)$|\.([cm]?js|css|[cm]?ts)\.map$/;
const SNAPSHOT = /\.(snap|ambr)$/;
const GENERATED = [
  /[._]generated\.\w+$|\.gen\.(go|tsx?|js)$|^zz_generated\./,
  /\.pb(\.gw|\.validate)?\.(go|cc|h|swift|dart)$|_pb2(_grpc)?\.pyi?$|_pb\.(js|ts|d\.ts|rb)$/,
  /\.(g|freezed)\.dart$|\.(g|g\.i|[Dd]esigner)\.(cs|vb)$/,
  /^\.pnp\.(cjs|loader\.mjs)$|^gradlew(\.bat)?$|^mvnw(\.cmd)?$/,
];

export function isDefaultPath(path: string): boolean {
  const folders = path.split("/");
  const name = folders.pop() ?? "";
  return (
    folders.some((folder) => FOLDERS.has(folder)) ||
    [LOCKFILE, MINIFIED, SNAPSHOT, ...GENERATED].some((kind) => kind.test(name))
  );
}
