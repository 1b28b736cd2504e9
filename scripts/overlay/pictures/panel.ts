// Pictures of the control panel.

import { randomUUID } from "node:crypto";
import type { Studio } from "../studio.ts";
import type { Clock } from "./clock.ts";
import { saveStill } from "./webp.ts";

const [WIDTH, SHARPNESS] = [1280, 1.25];
/** Time for a page to fetch and draw what it shows. */
const SETTLE_MS = 1500;

/** Signs in as the first admin. The answer photographs the page at `/panel/PATH`, down to `height`. */
export async function openPanel({ browser, addresses }: Studio, clock: Clock) {
  const context = await browser.newContext({
    deviceScaleFactor: SHARPNESS,
    colorScheme: "dark",
    locale: "en-US",
    timezoneId: "UTC",
  });
  const page = await context.newPage();
  await page.goto(addresses.invite);
  await page.getByLabel("Name").fill("Wren");
  await page.getByLabel("Password").fill(randomUUID());
  await page.getByRole("button", { name: "Continue" }).click();
  await page.waitForSelector(".steps");
  await page.goto("about:blank");

  return async (name: string, path: string, height: number) => {
    await page.setViewportSize({ width: WIDTH, height });
    await page.clock.setSystemTime(clock.now());
    await page.goto(new URL(`/panel/${path}`, addresses.invite).href, { waitUntil: "networkidle" });
    await page.waitForTimeout(SETTLE_MS);
    await saveStill(name, await page.screenshot({ animations: "disabled" }));
    await page.goto("about:blank");
  };
}
