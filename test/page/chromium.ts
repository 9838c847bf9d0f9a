import { which } from "@actions/io";
import { chromium } from "playwright-core";

/** The system's Chromium, headless. It can look up no name, so it reaches nothing but 127.0.0.1. */
export async function launchChromium() {
  return chromium.launch({
    executablePath: process.env.TEST_CHROMIUM ?? (await which("chromium", true)),
    args: ["--disable-gpu", "--disable-quic", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
  });
}
