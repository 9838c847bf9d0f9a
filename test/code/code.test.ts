import { expect, test } from "vitest";
import { enclosingBlock } from "../../src/syntax/blocks.ts";
import { definedName, usedNames } from "../../src/syntax/names.ts";

test.each([
  ["export async function loadUser(id: string) {", "loadUser"],
  ["  async loadUser(id: string): Promise<User> {", "loadUser"],
  ["  loadUser(id) {", "loadUser"],
  ["export const loadUser = async (id) => {", "loadUser"],
  ["    def load_user(self, id):", "load_user"],
  ["func (s *Server) LoadUser(id int) error {", "LoadUser"],
  ["    pub(crate) fn load_user(&self) -> Result<User> {", "load_user"],
  ["    public static function loadUser($id)", "loadUser"],
  ["    public List<User> loadUsers(int id) {", "loadUsers"],
  ["static struct user *load_user(struct db *db,", "load_user"],
  ["local function load_user(id)", "load_user"],
  ["struct user_state {", "user_state"],
  ["#define MAX_USERS 10", "MAX_USERS"],
  ["final class UserStore extends Store", "UserStore"],
  ["int load_user(int id);", undefined],
  ["    return load_user(id,", undefined],
  ["    } else if (ready) {", undefined],
  ["  const user = loadUser(id);", undefined],
  ["// function loadUser is slow", undefined],
])("%j defines %s", (line, name) => {
  expect(definedName(line)).toBe(name);
});

test("the names of a line leave out keywords, strings, everyday words and members of one word", () => {
  expect(usedNames('if (parseDay(text, "not_this()") > MAX_DAY) rows.push(user.parent.startDate);')).toEqual({
    called: ["parseDay"],
    mentioned: ["MAX_DAY", "startDate"],
  });
});

test.each([
  [
    "C, with a label and the preprocessor at the margin",
    "int a;\n\n/* Doc. */\nint f(int a,\n      int b)\n{\n#if X\n    HERE;\n#endif\nerr:\n    return 1;\n}\nint g;",
    [3, 12],
  ],
  [
    "Python, in a class too long to show",
    `class A:\n${"    x = 1\n".repeat(30)}    @cached\n    def f(self):\n        if a:\n            HERE\n\n    def g(self):\n        pass`,
    [32, 35],
  ],
  [
    "TypeScript, with a signature over several lines",
    "a();\nfunction f(\n  a: number,\n): void {\n  if (a) {\n    b();\n  } else {\n    HERE;\n  }\n}\nc();",
    [2, 10],
  ],
])("the enclosing block in %s", (_, code, [start, end]) => {
  const lines = code.split("\n");
  expect(enclosingBlock(lines, lines.findIndex((line) => line.includes("HERE")) + 1, 20)).toMatchObject({ start, end });
});
