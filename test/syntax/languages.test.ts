import { describe, expect, test } from "vitest";
import { openRepo } from "../../src/secrets/repo-view.ts";
import { syntaxOf } from "../../src/syntax/file.ts";
import { createReferences } from "../../src/syntax/references.ts";
import { resolve } from "../../src/syntax/resolver.ts";
import { createWordSearch } from "../../src/syntax/words.ts";
import { open as openGit } from "../git/open.ts";
import { createChange } from "../support/repo.ts";
import { PROJECTS } from "./projects.ts";

async function open(before, after) {
  const { dir, base, head } = createChange(before, after);
  const repo = await openRepo(await openGit(dir), { target: { mode: "range", from: base, to: head }, paths: [] });
  const references = createReferences(
    repo,
    createWordSearch({ search: repo.findWords }, async () => true),
  );
  await references.expect(repo.changes);
  return { references, change: await repo.withHunks(repo.changes[0]), head: repo.head };
}

describe.each(Object.entries(PROJECTS))("%s", (_, { name, files, span: [start, end] }) => {
  const holding = (text) => Object.keys(files).find((path) => files[path].includes(text));
  const [home, user] = [holding("WANTED"), holding("CALL")];
  const call = { path: user, line: files[user].split("\n").findIndex((line) => line.includes("CALL")) + 1 };

  async function referencesAfter(text, status) {
    const { references, change } = await open(files, { [home]: text });
    const edit = (await references.editsOf(change)).find(({ definition }) => definition.name === name);
    expect(edit.status).toBe(status);
    return references.to(edit, change, 10);
  }

  test("a call resolves to the whole definition, and nothing else of that name resolves to one", async () => {
    const { references, head } = await open({}, files);
    const file = await syntaxOf(user, head);
    const found = [];
    for (const use of file.uses.filter((each) => each.name === name)) {
      for (const { file: where, definition } of await resolve(use, file, await references.project())) {
        if (definition.kind === "function" && !definition.isPrototype)
          found.push([use.line, where.path, definition.start, definition.end]);
      }
    }
    expect(found).toEqual([[call.line, home, start, end]]);
  });

  test("the references to an edited function are its calls, without comments, strings or namesakes", async () => {
    expect(await referencesAfter(files[home].replace("WANTED", "OTHER"), "edited")).toEqual([call]);
  });

  test("a call of a function that was removed is found", async () => {
    const without = files[home].split("\n").toSpliced(start - 1, end - start + 1);
    expect(await referencesAfter(without.join("\n"), "removed")).toContainEqual(call);
  });
});
