import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { licencesOf } from "../scripts/licences.ts";
import { tempDir, writeFiles } from "./support/repo.ts";

const read = (path) => readFileSync(new URL(`../${path}`, import.meta.url), "utf8");

test("each bundled version has all its notices, and what is not bundled has none", () => {
  const modules = join(tempDir(), "node_modules");
  const about = (name, version) => JSON.stringify({ name, version, license: "MIT", author: { name: "Its makers" } });
  writeFiles(modules, {
    "a/package.json": about("a", "2.0.0"),
    "a/LICENSE": "Terms of a 2.\r\n",
    "a/NOTICE.txt": "Notice of a 2.",
    "a/notices.js": "code();",
    "a/vendor/LICENSE.md": "Terms of what a copied.",
    "@s/b/package.json": about("@s/b", "1.0.0"),
    "@s/b/node_modules/a/package.json": about("a", "1.0.0"),
    "@s/b/node_modules/a/README.md": "# a\n\nCopyright of a 1.\n",
    "unused/package.json": about("unused", "1.0.0"),
  });
  const at = (path, chunks, inner) => ({ nameForCondition: join(modules, path), chunks, modules: inner });
  const text = licencesOf([
    at("a/x.js", [1], [at("@s/b/lib/x.js", [])]),
    at("@s/b/node_modules/a/x.js", [2]),
    at("unused/x.js", []),
    { nameForCondition: null, chunks: [1] },
  ]);
  expect(text.split(/\n=+\n\n/)).toEqual([
    "@s/b 1.0.0: MIT\n\nBy Its makers. The package has no licence file.\n",
    "a 1.0.0: MIT\n\nCopyright of a 1.\n",
    "a 2.0.0: MIT\n\nTerms of a 2.\n\nNotice of a 2.\n\nFor its vendor:\n\nTerms of what a copied.\n",
  ]);
});

test.skipIf(process.env.TEST_FROM_SOURCE)(
  "the bundle has only permissive licences, those inside secretlint too",
  () => {
    const heads = read("dist/licenses.txt").match(/(?<=^|={80}\n\n)\S+ \d\S+: .*/g);
    const permissive = /: (MIT|MIT\/X11|ISC|0BSD|BSD-[23]-Clause|Apache-2.0|BlueOak-1.0.0|Unlicense)$/;
    expect(heads.filter((head) => !permissive.test(head))).toEqual([
      "@protobuf-ts/runtime 2.11.1: (Apache-2.0 AND BSD-3-Clause)",
      // It comes with @actions/artifact.
      "buffers 0.1.1: no licence stated",
    ]);

    const { sources } = JSON.parse(
      read("node_modules/@secretlint/secretlint-rule-preset-recommend/module/index.js.map"),
    );
    const embedded = sources.flatMap((path) => /\.pnpm\/(.[^@]*)@([\d.]+)/.exec(path)?.slice(1).join(" ") ?? []);
    expect(embedded).not.toEqual([]);
    for (const each of embedded) expect(heads).toContain(`${each.replace("+", "/")}: MIT`);
  },
);
