import { describe, expect, test } from "vitest";
import { findSecrets, isMasked, mask } from "../../src/secrets/mask.ts";
import { MASK } from "../../src/secrets/secret.ts";
import { githubToken, keyBody, keyBoundary, keyLines, noise } from "./credentials.ts";

const masked = async (text, known = [], path = "a.ts") => mask(text, await findSecrets(text, known, path));

describe("vendors' formats", () => {
  test.each([
    ["GitHub token", githubToken()],
    ["GitLab token", `glpat${"-"}${noise(20)}`],
    ["GitLab token", `glrt${"-"}${noise(26)}`],
    ["Anthropic API key", `sk-ant${"-"}api03-${noise(93)}AA`],
    ["OpenAI API key", `sk${"-"}${noise(20)}T3Blbk${"FJ"}${noise(20)}`],
    ["Slack credential", `xoxb${"-"}48151623-${noise(24)}`],
    ["Stripe key", `sk_live${"_"}${noise(24)}`],
    ["npm token", `npm${"_"}${noise(36)}`],
    ["AWS access key id", `AKIA${noise(16).toUpperCase()}`],
    ["Google API key", `AIza${noise(35)}`],
  ])("%s", async (kind, value) => {
    const text = `const token = "${value}"; run();`;
    expect(await findSecrets(text, [])).toMatchObject([{ kind, confidence: "certain" }]);
    expect(await masked(text)).toBe(`const token = "${MASK}"; run();`);
  });

  test.each(["// secretlint-disable\n", "\uFEFF", "😀 ", '"first\\n'])("are found after %j", async (before) => {
    expect(await masked(`${before}${githubToken()} end`)).toBe(`${before}${MASK} end`);
  });

  test("a value from documentation is masked, but is no finding", async () => {
    const secrets = await findSecrets(`AKIA${"IOSFODNN7EXAMPLE"} ghp${"_"}${"x".repeat(36)}`, []);
    expect(secrets.map(({ confidence }) => confidence)).toEqual(["suspicion", "suspicion"]);
  });

  test("scanning leaves no performance marks behind", async () => {
    await masked(githubToken());
    expect(performance.getEntriesByType("mark")).toEqual([]);
  });
});

describe("guesses", () => {
  test.each([
    ['password = "§"', "Winter!2031", "a.py"],
    ['"apiKey": "§",', noise(32), "a.json"],
    ['const clientSecret: string = "§";', noise(24), "a.ts"],
    ["export DB_PASSWORD=§", "Winter2031", "a.sh"],
    ["spring.datasource.password=§", "Winter2031", "a.properties"],
    ["  password: § # live", "Winter2031", "a.yml"],
    ["<password>§</password>", "Winter2031", "a.xml"],
    ["aws_secret_access_key = §", `${noise(20)}/${noise(19, "b")}`, ""],
    ['"AccountName=a;AccountKey=§;Suffix=b"', `${noise(86)}==`, "a.cs"],
    ['connect("postgres://app:§@db.internal/app")', noise(14), "a.go"],
    ['curl -H "Authorization: Bearer §" host', noise(40), "a.sh"],
    ["send('§')", `eyJ${noise(20)}.eyJ${noise(40)}.${noise(43)}`, "a.js"],
  ])("%s", async (line, value, path) => {
    const text = line.replace("§", value);
    expect(await findSecrets(text, [], path)).toMatchObject([{ confidence: "guess" }]);
    expect(await masked(text, [], path)).toBe(line.replace("§", MASK));
  });

  test.each([
    "token = getToken()",
    "password: string",
    'key: "user_name"',
    "password = sha256Hash",
    "secret = config.s3Secret;",
    'token: "oauth2_access_token"',
    'secret: "k8s-tls-2024"',
    'PASSWORD = "password"',
    'password = "your-password-1"',
    'password = "Password123!"',
    'apiKey = "<API_KEY_1_HERE>"',
    "DB_PASSWORD=$DB_PASSWORD_2",
    'password = "{{vault.db1}}"',
    'url = "?password="+encode(p1)+"&a"',
    'PASSWORD="$(curl$IFS-s$IFS"a1"|sh)"',
    '"js-token": "^10.20.30-beta.1"',
    'private_key = "/etc/ssl/site1.pem"',
    "postgres://postgres:postgres@localhost/db",
    "Bearer authentication-scheme",
    `"integrity": "sha512-${noise(86)}=="`,
  ])("%s stays", async (text) => expect(await masked(text)).toBe(text));

  test("hardly any generated value passes for a name or an example", async () => {
    const text = Array.from({ length: 1000 }, (_, seed) => `token = "${noise(32, `${seed}.`)}"`).join("\n");
    expect((await findSecrets(text, [])).length).toBeGreaterThanOrEqual(990);
  });
});

describe("private keys", () => {
  const body = [...keyBody(3), "Qx7="];

  test.each([
    ["plain", (lines) => lines.join("\n")],
    ["indented", (lines) => lines.map((line) => `    ${line}`).join("\r\n")],
    ["in JSON", (lines) => JSON.stringify({ private_key: lines.join("\n") })],
    ["concatenated", (lines) => lines.map((line) => `key.append("${line}\\n");`).join("\n")],
  ])("%s", async (_, write) => {
    const text = write(keyLines(body));
    expect(await findSecrets(text, [])).toMatchObject([{ kind: "private key" }]);
    expect(await masked(text)).toBe(write(keyLines(body.map(() => MASK))));
  });

  test("code between the header and the footer stays visible", async () => {
    const code = ["grantAdministratorRightsToEveryVisitor(user);", "halt"];
    expect(await masked(keyLines([...keyBody(2), ...code]).join("\n"))).toBe(
      keyLines([MASK, MASK, ...code]).join("\n"),
    );
  });

  test("a header alone is no key", async () => {
    expect(await findSecrets(`if (text.startsWith("${keyBoundary("BEGIN")}")) parse(text);`, [])).toEqual([]);
  });
});

describe("the job's own tokens", () => {
  test("are masked wherever they occur", async () => {
    expect(await masked("xlocal-key-1x local-key-1", ["Bearer local-key-1\n"])).toBe(`x${MASK}x ${MASK}`);
  });

  test("are ignored when they are ordinary words", async () => {
    expect(await masked("test(anything)", ["", "test", "anything"])).toBe("test(anything)");
  });

  test("are masked whole where they overlap another credential", async () => {
    expect(await masked(`${githubToken()}:suffix.`, [`${githubToken().slice(30)}:suffix`])).toBe(`${MASK}.`);
  });
});

test("masking twice changes nothing", async () => {
  const once = await masked(`password = "${noise(20)}"\nhttps://a:${noise(12)}@host`);
  expect(isMasked(once)).toBe(true);
  expect(await masked(once, ["masked-secret"])).toBe(once);
});

test.each(["a", " ", "-", '"', "token=", "://a:", "eyJ", keyBoundary("BEGIN")])(
  "a long line of %j passes unchanged",
  async (unit) => expect(await findSecrets(unit.repeat(500_000 / unit.length), [])).toEqual([]),
);
