// Three screens of the viewer's page.

import type { Studio } from "../studio.ts";
import type { Platforms } from "./platforms.ts";
import { saveStill, sideBySide } from "./webp.ts";

/** Time for a screen to be sent and drawn. */
const SETTLE_MS = 1500;
/** Time for a duel's result to leave the overlay. */
const RESULT_MS = 12_000;

export async function photographPhone({ browser, addresses }: Studio, { say }: Platforms): Promise<void> {
  const viewport = { width: 390, height: 844 };
  const page = await browser.newPage({ viewport, deviceScaleFactor: 1.5, isMobile: true, locale: "en-US" });
  const press = (words: string) => page.locator("button", { hasText: words }).first().click();
  const screens: Buffer[] = [];
  const shoot = async () => {
    await page.waitForTimeout(SETTLE_MS);
    screens.push(await page.screenshot({ animations: "disabled" }));
  };
  await page.goto(addresses.play);
  await say("Mira", await page.locator(".to-type kbd", { hasText: "!" }).innerText());
  await press("That’s me");
  await shoot();
  await press("Hero");
  await shoot();
  await press("Play");
  await say("Mira", "!challenge Pip");
  await say("Pip", "!accept");
  await say("Mira", "!equip dagger robe");
  await say("Pip", "!equip longsword chainmail");
  for (const [first, second] of [
    ["!ready", "!ready"],
    ["!attack", "!attack"],
    ["!attack", "!attack"],
  ]) {
    await say("Mira", first);
    await say("Pip", second);
  }
  await page.waitForTimeout(3000);
  await shoot();
  await say("Pip", "!surrender");
  await page.waitForTimeout(RESULT_MS);
  await page.close();
  await saveStill("phone", await sideBySide([screens[0], screens[2], screens[1]]));
}
