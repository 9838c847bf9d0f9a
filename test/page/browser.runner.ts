import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { toHtml } from "../../src/report/html/report.ts";
import { tempDir } from "../support/repo.ts";
import { sampleFinding, sampleReview } from "../support/review.ts";
import { launchChromium } from "./chromium.ts";
import { FIXED, HOSTILE, hostileReview, LOOP, reviewInto } from "./shop.ts";
import { cutOff, startViewing } from "./viewing.ts";

const browser = await launchChromium();
afterAll(() => browser.close());

/** `faults` gathers errors, refusals by the policy, dialogs, and requests for anything but a page. */
async function open(url, options) {
  const page = await browser.newPage(options);
  onTestFinished(() => page.close());
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => faults.push(message.text()));
  page.on("dialog", (dialog) => faults.push(dialog.message()));
  page.on("request", (request) => request.isNavigationRequest() || faults.push(request.url()));
  await page.goto(url);
  const texts = (selector) => page.locator(`${selector}:visible`).allInnerTexts();
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  return { page, faults, texts, press };
}

const openShop = async (options) => open(pathToFileURL((await reviewInto()).file).href, options);

test("a finding shows its diff, verdict and tool calls, and each tab its part", async () => {
  const { page, faults, texts } = await openShop({ permissions: ["clipboard-read", "clipboard-write"] });
  expect(await texts(".finding h3")).toEqual(["orders/find.ts:2", "cart/total.ts:6", "cart/total.ts:5"]);
  expect(await texts(".high .added.marked")).toEqual([`  ${LOOP}`]);
  expect(await texts(".high > .code .removed")).toContain(FIXED);
  expect(await texts(".medium .removed.marked")).toEqual([expect.stringContaining("No country")]);
  expect(await texts(".medium .kept p")).toEqual(["The code confirms F2."]);

  await page.click("[data-copy]");
  await page.getByText("Copied").waitFor();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(FIXED);

  await page.click(".high .why > summary");
  await page.click(".high .call summary:has-text('file_read')");
  expect((await texts(".high .trail"))[0]).toMatch(/I need the rates.*TABLE = \{ de: 0.19 \}.*code_comment/s);

  await page.click(".high .why a");
  await expect.poll(() => texts(".agent[open] .path")).toEqual(["cart/total.ts"]);
  expect(await texts(".agent > .lane > :last-child")).toContainEqual(expect.stringMatching(/^[\d.]+k$/));

  await page.click(".tabs [href='#dropped']");
  expect(await texts(".note p")).toEqual(["The verifier: A number holds any real total."]);
  await page.click(".tabs [href='#files']");
  expect((await texts(".file"))[0]).toMatch(/unfinished.*mail\/send.ts.*The prompt was refused/s);
  await page.getByRole("link", { name: "2 findings" }).click();
  expect(await texts(".finding h3")).toEqual(["cart/total.ts:6", "cart/total.ts:5"]);
  await page.goBack();
  await expect.poll(() => texts(".tabs [aria-current]")).toEqual(["Files 5"]);
  expect(faults).toEqual([]);
});

test("filters combine, and can be cleared", async () => {
  const { page, texts } = await openShop();
  for (const severity of ["critical", "medium"]) await page.check(`#findings [value=${severity}]`);
  expect(await texts(".severity")).toEqual(["CRITICAL", "MEDIUM"]);
  await page.selectOption("#findings [name=category]", "bug");
  expect([await texts(".severity"), await texts("output")]).toEqual([["MEDIUM"], ["1 of 3"]]);
  await page.fill("#findings [type=search]", "SQL url");
  expect(await texts(".severity")).toEqual([]);
  await page.getByRole("button", { name: "Clear the filters" }).click();
  await page.keyboard.type("SQL url");
  expect(await texts(".severity")).toEqual(["CRITICAL"]);
});

test("the keyboard does it all", async () => {
  const { page, texts, press } = await openShop();
  await press("j", "j", "j", "k", "Enter");
  expect(await texts(".finding:focus h3")).toEqual(["cart/total.ts:6"]);
  expect(await texts(".why .trail")).toHaveLength(1);
  await press("4", "/", ..."mail", "Enter", "Enter");
  expect((await texts(".agent")).join()).toMatch(/^mail\/send.ts.*The prompt was refused/s);
  await press("1", "Tab", "Enter");
  expect(await texts(".tabs [aria-current]")).toEqual(["Dropped 1"]);
  await press("?");
  expect(await page.isVisible("#keys")).toBe(true);
});

test("the theme follows the system, until the reader picks one", async () => {
  const { page, press } = await openShop({ colorScheme: "dark" });
  const background = () => page.evaluate(() => getComputedStyle(document.documentElement).backgroundColor);
  expect(await background()).toBe("rgb(14, 17, 22)");
  await press("t");
  await page.reload();
  expect(await background()).toBe("rgb(246, 247, 249)");
});

test("without a script, every part is there to read", async () => {
  const { texts } = await openShop({ javaScriptEnabled: false });
  expect(await texts("h2")).toEqual(["Findings", "Dropped", "Files", "Timeline", "Run"]);
  expect([await texts(".finding"), await texts("button")]).toMatchObject([{ length: 4 }, []]);
});

test("hostile text stays text, and fits a phone", async () => {
  const { file } = await hostileReview();
  const { page, faults, texts, press } = await open(pathToFileURL(file).href, {
    viewport: { width: 340, height: 700 },
  });
  await press("j", "Enter");
  expect(await texts(".suggestion .added")).toEqual([HOSTILE]);
  for (const tab of "12345") {
    await press(tab, "j");
    expect(await page.evaluate(() => document.documentElement.scrollWidth), tab).toBeLessThanOrEqual(340);
  }
  expect(await page.locator("img, body script, a:not([href^='#'])").count()).toBe(1);
  expect(await page.title()).toContain(HOSTILE);
  expect(faults).toEqual([]);
});

test("the policy would stop a script, a style or a request that got in", async () => {
  const { file, page: source } = await reviewInto();
  const planted = `<script>document.title = "ran"</script><style>h1 { display: none }</style><img src="a.png">`;
  writeFileSync(file, source.replace("<main>", `<main>${planted}`));
  const { page, faults } = await open(pathToFileURL(file).href);
  expect([await page.title(), await page.isVisible("h1")]).toEqual([expect.stringContaining("Failed"), true]);
  expect(faults.filter((fault) => fault.includes("Content Security Policy"))).toHaveLength(3);
});

test("of 2,000 files one page is laid out, and a search or a link reaches any", async () => {
  const files = Array.from({ length: 2000 }, (_, n) => ({ path: `src/m${n}/f.ts`, outcome: "reviewed" }));
  const comments = files.map(({ path }) => sampleFinding({ path }));
  const file = join(tempDir(), "report.html");
  writeFileSync(file, toHtml(sampleReview({ files, comments }), { allowIncomplete: [] }));
  const { page, texts, press } = await open(`${pathToFileURL(file)}#finding-${comments[1500].id}`);
  expect(await texts(".finding:focus h3")).toEqual(["src/m1500/f.ts:3"]);

  await press("3");
  expect(await texts(".file")).toHaveLength(100);
  await page.click("#files .more");
  expect([await texts(".file"), await texts(".file:focus .path")]).toMatchObject([{ length: 200 }, ["src/m100/f.ts"]]);
  await press("/", ..."m1999");
  expect(await texts(".file .path")).toEqual(["src/m1999/f.ts"]);
});

test("the viewer lists recordings, and opens a whole one and a cut-off one", async () => {
  const { log } = await reviewInto();
  const { url } = await startViewing({ "shop/1.jsonl": log, "shop/2.jsonl": cutOff(log), "other/3.jsonl": "{}" });
  const { page, faults, texts } = await open(url);
  await page.selectOption("[name=repository]", "acme/shop");
  expect(await texts(".recording")).toHaveLength(2);

  await page.getByText("Failed, incomplete").click();
  await expect.poll(() => texts(".finding")).toHaveLength(3);
  await page.getByRole("link", { name: "Recordings" }).click();
  await page.getByText("Running, or cut off").click();
  // With the one that the verifier drops.
  await expect.poll(() => texts(".finding")).toHaveLength(4);
  expect((await texts("body"))[0]).toContain("before the verifier");
  expect(await texts(".alert")).toEqual([expect.stringContaining("2.jsonl is cut off")]);
  expect(faults).toEqual([]);
});
