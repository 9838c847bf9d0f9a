// Takes a picture of a report.html, or of a page of the viewer. Needs Chromium on the PATH, or named by TEST_CHROMIUM.
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { launchChromium } from "../test/page/chromium.ts";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    dark: { type: "boolean" },
    full: { type: "boolean" },
    stats: { type: "string" },
    why: { type: "boolean" },
    width: { type: "string", default: "1200" },
    height: { type: "string", default: "900" },
    scale: { type: "string", default: "2" },
  },
});
const [report, picture] = positionals;
if (!report || !picture) {
  console.error(
    "Usage: tsx scripts/screenshot.ts REPORT.html PICTURE.png [--dark] [--full] [--tab NAME] [--why] [--width N] [--height N] [--scale N]",
  );
  process.exit(2);
}

const browser = await launchChromium();
try {
  const page = await browser.newPage({
    viewport: { width: Number(values.width), height: Number(values.height) },
    deviceScaleFactor: Number(values.scale),
    colorScheme: values.dark ? "dark" : "light",
  });
  await page.goto(report.startsWith("http://") ? report : pathToFileURL(report).href);
  if (values.stats) await page.locator(`.tabs [href="#${values.stats}"]`).dispatchEvent("click");
  if (values.why) await page.locator(":is(.why, .agent) > summary:visible").first().dispatchEvent("click");
  await page.screenshot({ path: picture, fullPage: values.full });
} finally {
  await browser.close();
}
