// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the samples are source code
// Ordinary ways to write a credential, each with the escaping that its format requires. `§` stands for the value.
import { createHash } from "node:crypto";

/** 12 to 40 characters from all of printable ASCII, the space included. The same on every run. */
export function randomPassword(seed) {
  const bytes = createHash("shake256", { outputLength: 82 }).update(`password ${seed}`).digest();
  const length = 12 + (bytes.readUInt16BE(80) % 29);
  return Array.from({ length }, (_, at) => String.fromCharCode(32 + (bytes.readUInt16BE(2 * at) % 95))).join("");
}

const backslashed = (pattern) => (value) => value.replace(pattern, "\\$&");
const double = backslashed(/["\\]/g);
const single = backslashed(/['\\]/g);
const twice = (value) => double(double(value));
const withDollar = backslashed(/["\\$]/g);
const doubledSingle = (value) => value.replaceAll("'", "''");
const doubledDouble = (value) => value.replaceAll('"', '""');
const shellSingle = (value) => value.replaceAll("'", "'\\''");
const shellDouble = backslashed(/["\\$`]/g);
const shellBare = backslashed(/[^\w@%+=:,./-]/g);
const hcl = (value) => double(value).replace(/([$%])\{/g, "$1$1{");
const properties = backslashed(/\\|^ /g);
const ENTITIES = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };
const xml = (value) => value.replace(/[&<>"]/g, (character) => ENTITIES[character]);
const base64 = (value) => Buffer.from(value).toString("base64");
const asItIs = (value) => value;
/** These formats need quotes around some values only. Such an escape gives the quote too. */
const yaml = (value) => (/^[-?:,[\]{}#&*!|>'"%@` ]|: | #|[: ]$/.test(value) ? [doubledSingle(value), "'"] : value);
const ini = (value) => (/^[ "']| $|[#;]/.test(value) ? [double(value), '"'] : value);
const ado = (outer) => (value) => (/[;'"]|^[ {=]| $/.test(value) ? [outer(doubledSingle(value)), "'"] : outer(value));

export const FORMS = [
  // Assignments
  ["a.py", 'password = "§"', double],
  ["a.py", "DB_PASSWORD = '§'  # production", single],
  ["a.py", 'api_key: Optional[str] = "§"', double],
  ["a.py", 'SECRET_KEY = b"§"', double],
  ["a.py", 'password = """§"""', double],
  ["a.py", 'connect(host="db", password="§", port=5432)', double],
  ["a.py", 'os.environ["API_TOKEN"] = "§"', double],
  ["a.py", 'if password == "§":', double],
  ["a.ts", 'const clientSecret: string = "§";', double],
  ["a.js", "const db = { user: 'app', pass: '§', port: 1 };", single],
  ["a.go", 'dbPassword := "§"', double],
  ["a.go", 'var apiKey string = "§"', double],
  ["a.go", 'jwtSecret := []byte("§")', double],
  ["A.java", 'private static final String DB_PASSWORD = "§";', double],
  ["A.kt", 'val password: String = "§"', withDollar],
  ["A.cs", 'var password = @"§";', doubledDouble],
  ["A.cs", 'public string Password { get; set; } = "§";', double],
  ["a.rs", `const API_KEY: &'static str = "§";`, double],
  ["a.rs", 'let password = String::from("§");', double],
  ["a.rb", ":password => '§',", single],
  ["a.php", "$config['db_pass'] = '§';", single],
  ["a.c", 'char password[] = "§";', double],
  ["a.m", 'NSString *password = @"§";', double],
  ["a.swift", 'let accessToken = "§"', double],
  ["a.R", 'password <- "§"', double],
  ["a.vb", 'Dim password As String = "§"', doubledDouble],
  ["a.ps1", "$Password = '§'", doubledSingle],
  ["a.tf", 'master_password = "§"', hcl],
  ["a.py", 'PASSWORD_FOR_EU = "§"', double],
  // Settings
  ["a.json", '{"user": "app", "password": "§", "port": 1}', double],
  ["a.properties", "db.password=§", properties],
  ["a.properties", "db.password : §\r\nport=1", properties],
  ["Makefile", "DB_PASSWORD ?= §", (value) => value.replaceAll("#", "\\#").replaceAll("$", "$$$$")],
  ["a.ini", "[db]\npassword = §", ini],
  ["a.toml", 'api_token = "§" # production', double],
  [".env.example", "SMTP_PASS=§", ini],
  ["a.yml", "db:\n  password: §\n  port: 1", yaml],
  ["a.yml", 'client_secret: "§" # production', double],
  ["a.yml", 'db: { user: app, password: "§" }', double],
  ["compose.yml", 'environment:\n  - "POSTGRES_PASSWORD=§"', double],
  ["pom.xml", "<password>§</password>", xml],
  ["a.xml", "<password><![CDATA[§]]></password>", asItIs],
  ["a.xml", '<Resource username="app" password="§" port="1"/>', xml],
  ["redis.conf", 'requirepass "§"', double],
  ["a.service", 'Environment="DB_PASSWORD=§"', double],
  // Escaped quotes
  ["a.ipynb", '    "api_key = \\"§\\"\\n",', twice],
  ["a.ipynb", '    "import os\\npassword = \\"§\\"\\n",', twice],
  ["a.js", 'const body = "{\\"api_key\\": \\"§\\"}";', twice],
  ["a.json", '"{\\"config\\": \\"{\\\\\\"password\\\\\\": \\\\\\"§\\\\\\"}\\"}"', (value) => double(twice(value))],
  // Name and value apart
  ["pod.yml", '- name: DB_PASSWORD\n  value: "§"', double],
  ["pod.yml", "- name: DB_PASSWORD\n  value: §\n- name: PORT", yaml],
  ["pod.yml", "- value: §\n  name: DB_PASSWORD", yaml],
  ["task.json", '{ "name": "DB_PASSWORD", "value": "§" }', double],
  ["params.json", '"ParameterKey": "DbPassword",\n"ParameterValue": "§"', double],
  ["web.config", '<add key="ApiKey" value="§"/>', xml],
  ["web.config", '<add value="§" key="ApiKey"/>', xml],
  ["beans.xml", '<property name="password">\n  <value>§</value>', xml],
  ["site.xml", "<name>db.password</name>\n<value>§</value>", xml],
  ["Info.plist", "<key>APIKey</key>\n<string>§</string>", xml],
  ["keys.xml", '<string name="api_key">§</string>', xml],
  ["a.tf", 'variable "db_password" {\n  type = string\n  default = "§"\n}', hcl],
  ["secret.yml", "kind: Secret\nstringData:\n  database: §", yaml],
  ["secret.yml", "data:\n  database: §\nkind: Secret", base64],
  // The value on the next line
  ["a.ts", 'const apiKey =\n  "§";', double],
  ["a.py", 'password = (\r\n    "§"\r\n)', double],
  ["a.yml", "password: >-\n  §\nport: 1", asItIs],
  ["a.yml", 'password:\n  "§"', double],
  ["a.yml", "api_keys:\n  - §", yaml],
  ["a.tf", "password = <<EOT\n§\nEOT", asItIs],
  // Fallbacks
  ["a.sh", 'connect "${DB_PASSWORD:-§}"', backslashed(/["\\$`}]/g)],
  ["a.properties", "db.password=${DB_PASSWORD:§}", backslashed(/[\\}]|^[-=?+]/g)],
  ["a.py", 'os.getenv("DB_PASSWORD", "§")', double],
  ["a.py", 'os.environ.get("API_KEY") or "§"', double],
  ["a.js", 'process.env.JWT_SECRET ?? "§"', double],
  ["a.js", 'const password = process.env.DB_LOGIN || "§";', double],
  ["a.rb", "ENV.fetch('DB_PASSWORD') { '§' }", single],
  ["a.php", "'password' => env('DB_PASSWORD', '§'),", single],
  // Connection strings
  ["a.cs", 'Open("Server=db;User Id=app;Password=§;Encrypt=true");', ado(double)],
  ["a.json", '"Default": "Server=db;Uid=app;Pwd=§"', ado(double)],
  ["web.config", '<add connectionString="Data Source=db;Password=§;" />', ado(xml)],
  ["A.java", 'connect("jdbc:mysql://db/app?user=app&password=§&ssl=true");', encodeURIComponent],
  ["a.py", 'create_engine("postgresql://app:§@db/app")', encodeURIComponent],
  ["a.yml", "url: redis://:§@cache:6379", encodeURIComponent],
  // No equals sign
  ["A.java", 'source.setPassword("§");', double],
  ["A.java", 'builder.user("app").password("§").build();', double],
  ["A.java", 'properties.put("password", "§");', double],
  ["A.java", 'new PasswordAuthentication("app", "§".toCharArray());', double],
  ["A.java", 'DriverManager.getConnection(url, "app", "§");', double],
  ["a.py", 'requests.get(url, auth=("app", "§"))', double],
  ["a.py", 'run(["tool", "--password", "§"])', double],
  ["a.php", "define('DB_PASSWORD', '§');", single],
  ["a.h", '#define WIFI_PASSWORD "§"', double],
  ["build.gradle", "storePassword '§'", single],
  ["a.sql", "CREATE USER app IDENTIFIED BY '§';", doubledSingle],
  ["a.sql", "ALTER ROLE app WITH PASSWORD '§';", doubledSingle],
  ["a.py", `cursor.execute("CREATE USER app PASSWORD '§'")`, (value) => double(doubledSingle(value))],
  ["a.ps1", "ConvertTo-SecureString '§' -AsPlainText -Force", doubledSingle],
  // Commands
  ["a.sh", "export DB_PASSWORD='§'; run", shellSingle],
  ["a.sh", 'PGPASSWORD="§" psql', shellDouble],
  ["a.sh", "API_TOKEN=§ ./deploy", shellBare],
  ["a.sh", "tool --password '§' --verbose", shellSingle],
  ["a.sh", "tool --api-key=§ | tee log", shellBare],
  ["a.sh", "mysql -u app -p'§' shop", shellSingle],
  ["a.sh", "curl -u 'app:§' https://host", shellSingle],
  ["a.sh", 'curl -H "X-Api-Key: §" https://host', shellDouble],
  ["ci.yml", "steps:\n  - run: |\n      docker login -u app -p '§' host", shellSingle],
  ["Dockerfile", 'ENV DB_PASSWORD="§"', shellDouble],
  ["Dockerfile", "ENV API_TOKEN §", shellBare],
];

/** The text with the password in it, and where the password lies. */
export function write([, template, encode], password) {
  const [escaped, quote = ""] = [encode(password)].flat();
  const [before, after] = template.split("§");
  const start = before.length + quote.length;
  return { text: before + quote + escaped + quote + after, start, end: start + escaped.length };
}

/** Whether the masks cover the whole password, spaces at its ends aside, and nothing else. */
export function isMaskedExactly({ text, start, end }, secrets) {
  const spans = secrets.flatMap((secret) => secret.spans);
  return spans.length === 1 && text.slice(spans[0].start, spans[0].end).trim() === text.slice(start, end).trim();
}
