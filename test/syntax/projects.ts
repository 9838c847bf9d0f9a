// One small project per language. Each has a `Store` with a method, a namesake of that method which nothing imports,
// and a user that calls it on the line marked CALL. The user also names it in a comment and in a string.
export const PROJECTS = {
  TypeScript: {
    name: "load",
    files: {
      "src/store.ts": `// Copyright the authors.
export class Store {
  /** Finds one. */
  @timed
  load(
    id: string,
  ): User {
    return WANTED;
  }
}
`,
      "src/index.ts": 'export * from "./store.js";\n',
      "lib/store.ts": "export class Store {\n  load(id) {\n    return NAMESAKE;\n  }\n}\n",
      "src/app/user.ts": `import { Store as Users } from "@/index";
export class Page {
  constructor(private readonly users: Users) {}
  show(image: Image) {
    // load
    image.load("load");
    return this.users.load("a"); // CALL
  }
}
`,
    },
    span: [4, 9],
  },
  TSX: {
    name: "Badge",
    files: {
      "ui/badge.tsx": "export const Badge = ({ text }: Props) => {\n  return <b>{WANTED}</b>;\n};\n",
      "old/badge.tsx": "export const Badge = () => NAMESAKE;\n",
      "ui/user.tsx": `import { Badge } from "./badge";
export default function Page() {
  const title = "Badge"; // Badge
  return <Badge text={title} />; // CALL
}
`,
    },
    span: [1, 3],
  },
  JavaScript: {
    name: "load",
    files: {
      "store.js": "exports.load = function (id) {\n  return WANTED;\n};\n",
      "old/store.js": "exports.load = () => NAMESAKE;\n",
      "user.js": `const store = require("./store");
function show(load) {
  load("load"); // load
  return store.load(1); // CALL
}
`,
    },
    span: [1, 3],
  },
  Vue: {
    name: "load",
    files: {
      "store.ts": "export function load(id) {\n  return WANTED;\n}\n",
      "old/store.ts": "export function load() {\n  return NAMESAKE;\n}\n",
      "User.vue": `<template>
  <p>load</p>
</template>
<script setup lang="ts" generic="T extends Map<string, number>">
import { load } from "./store";
const user = load(1); // CALL
</script>
`,
    },
    span: [1, 3],
  },
  Svelte: {
    name: "load",
    files: {
      "src/lib/store.js": "export function load(id) {\n  return WANTED;\n}\n",
      "src/routes/page.js": "export function load() {\n  return NAMESAKE;\n}\n",
      "src/routes/User.svelte": `<script>
  import { load } from "$lib/store";
  let user = load(1); // CALL
</script>
<p>load</p>
`,
    },
    span: [1, 3],
  },
  Python: {
    name: "load",
    files: {
      "shop/__init__.py": "",
      "shop/store.py": `class Base:
    # Finds one.
    @cached
    def load(self, id):
        """Finds one."""
        return WANTED


class Store(Base):
    pass
`,
      "shop/json.py": "def load(file):\n    return NAMESAKE\n",
      "shop/user.py": `import json
from . import store

class Page:
    def __init__(self):
        self.users = store.Store()

    def show(self):
        json.load("load")  # load
        return self.users.load(1)  # CALL
`,
    },
    span: [3, 6],
  },
  Go: {
    name: "Load",
    files: {
      "go.mod": "module example.com/shop\n",
      "store/load.go":
        "package store\n\n// Load finds one.\nfunc (s *Store) Load(id int) error {\n\treturn WANTED\n}\n",
      "store/store.go": "package store\n\ntype Store struct{}\n\nfunc New() (*Store, error) { return nil, nil }\n",
      "atomic/value.go": "package atomic\n\ntype Value struct{}\n\nfunc (v Value) Load() { NAMESAKE() }\n",
      "cmd/user.go": `package main

import (
	"sync/atomic"

	"example.com/shop/store"
)

func show(count atomic.Value) {
	count.Load("Load") // Load
	users, err := store.New()
	users.Load(1) // CALL
}
`,
    },
    span: [4, 6],
  },
  Java: {
    name: "load",
    files: {
      "shop/db/Store.java": `package shop.db;

public class Store {
    @Timed
    public User load(int id) {
        return WANTED;
    }
}
`,
      "shop/old/Store.java": "package shop.old;\n\nclass Store {\n    User load() { return NAMESAKE; }\n}\n",
      "shop/web/User.java": `package shop.web;

import shop.db.Store;

class User {
    private final Store users;

    void show(Properties settings) {
        settings.load("load"); // load
        users.load(1); // CALL
    }
}
`,
    },
    span: [4, 7],
  },
  Kotlin: {
    name: "load",
    files: {
      "shop/db/Store.kt":
        "package shop.db\n\nclass Store {\n    fun load(id: Int): User {\n        return WANTED\n    }\n}\n",
      "shop/old/Store.kt": "package shop.old\n\nclass Store {\n    fun load() = NAMESAKE\n}\n",
      "shop/web/User.kt": `package shop.web

import shop.db.Store

class User(private val users: Store) {
    fun show(settings: Properties) {
        settings.load("load") // load
        users.load(1) // CALL
    }
}
`,
    },
    span: [4, 6],
  },
  "C#": {
    name: "Load",
    files: {
      "Db/Store.cs": `namespace Shop.Db;

public class Store
{
    [Timed]
    public async Task<User> Load(int id)
    {
        return WANTED;
    }
}
`,
      "Web/Old/Store.cs": "namespace Shop.Old;\n\nclass Store\n{\n    User Load() => NAMESAKE;\n}\n",
      "Web/User.cs": `using Shop.Db;

namespace Shop.Web
{
    class User
    {
        private readonly Store _users;

        async Task Show(XmlDocument settings)
        {
            settings.Load("Load"); // Load
            await _users.Load(1); // CALL
        }
    }
}
`,
    },
    span: [5, 9],
  },
  C: {
    name: "load",
    files: {
      "src/store.c": '#include "store.h"\n\nstruct user *load(int id)\n{\n\treturn WANTED;\n}\n',
      "include/store.h": "struct user *load(int id);\n",
      "tools/disk.c": "static int load(void)\n{\n\treturn NAMESAKE;\n}\n",
      "src/user.c": '#include "store.h"\n\nvoid show(void)\n{\n\tputs("load"); /* load */\n\tload(1); // CALL\n}\n',
    },
    span: [3, 6],
  },
  "C++": {
    name: "load",
    files: {
      "store.cc": '#include "store.h"\n\nnamespace shop {\nUser Store::load(int id) const {\n  return WANTED;\n}\n}\n',
      "store.h": "namespace shop {\nclass Store {\n public:\n  User load(int id) const;\n};\n}\n",
      "disk.h": "class Disk {\n  int load() { return NAMESAKE; }\n};\n",
      "user.cc": `#include "store.h"

void show(std::shared_ptr<Store> users, std::atomic<int>& count) {
  count.load("load"); // load
  users->load(1); // CALL
}
`,
    },
    span: [4, 6],
  },
  Rust: {
    name: "load",
    files: {
      "Cargo.toml": "",
      "src/store.rs": `pub struct Store;

impl Store {
    pub fn new() -> Self { Store }

    #[inline]
    pub fn load(&self, id: u32) -> User {
        WANTED
    }
}
`,
      "src/disk.rs": "pub struct Store;\nimpl Store {\n    pub fn load(&self) { NAMESAKE }\n}\n",
      "src/web/user.rs": `use crate::{store::{self, Store}, web::*};

fn show(count: &AtomicU32) {
    count.load("load"); // load
    let users = Store::new();
    users.load(1); // CALL
}
`,
    },
    span: [6, 9],
  },
  Ruby: {
    name: "load",
    files: {
      "app/user_store.rb": "class UserStore\n  # Finds one.\n  def load(id)\n    WANTED\n  end\nend\n",
      "app/disk.rb": "class Disk\n  def load\n    NAMESAKE\n  end\nend\n",
      "app/user.rb": `class User
  def initialize
    @users = UserStore.new
  end

  def show
    YAML.load "load" # load
    @users.load 1 # CALL
  end
end
`,
    },
    span: [3, 5],
  },
  PHP: {
    name: "load",
    files: {
      "src/Db/Store.php": `<?php
namespace Shop\\Db;

class Store
{
    public function load(int $id): User
    {
        return WANTED;
    }
}
`,
      "src/Web/Old/Store.php": "<?php\nnamespace Shop\\Old;\nclass Store { function load() { return NAMESAKE; } }\n",
      "src/Web/User.php": `<?php
namespace Shop\\Web;

use Shop\\Db\\Store;

class User
{
    private Store $users;

    public function show(\\DOMDocument $page)
    {
        $page->load("load"); // load
        return $this->users->load(1); // CALL
    }
}
`,
    },
    span: [6, 9],
  },
};
