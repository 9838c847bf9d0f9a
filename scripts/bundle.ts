// Builds dist/: tsc emits lib/, ncc packs it once, and two stubs start the fronts from that one bundle.
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, resolve } from "node:path";
import { PARSER_FILES } from "../src/syntax/parser.ts";
import { licencesOf } from "./licences.ts";

const STATS = "lib/stats.json";

function run(script: string, ...args: string[]): void {
  execFileSync(process.execPath, [`node_modules/${script}`, ...args], { stdio: "inherit" });
}

for (const folder of ["lib", "dist"]) rmSync(folder, { recursive: true, force: true });
run("typescript/bin/tsc");
run(
  "@vercel/ncc/dist/ncc/cli.js",
  "build",
  "lib/index.js",
  "--out=dist",
  `--stats-out=${STATS}`,
  "--quiet",
  "--no-cache",
);

// Azure's library can open a browser with this script, for a kind of login that we do not offer.
rmSync("dist/xdg-open");

const parsers = PARSER_FILES.map((file) => resolve("node_modules", file));
mkdirSync("dist/parsers");
for (const file of parsers) writeFileSync(`dist/parsers/${basename(file)}`, readFileSync(file));

const { modules } = JSON.parse(readFileSync(STATS, "utf8"));
writeFileSync("dist/licenses.txt", licencesOf(modules, parsers));
rmSync("lib", { recursive: true });

for (const front of ["action", "cli"]) {
  const stub = `#!/usr/bin/env node\nimport { ${front} } from "./index.js";\n\nawait ${front}();\n`;
  writeFileSync(`dist/${front}.js`, stub, { mode: 0o755 });
}
