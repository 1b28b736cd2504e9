// Writes docs/pictures: a small channel's first week on the real server, from setup to Friday's earnings.

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { inStudio, type Studio } from "../studio.ts";
import { Clock } from "./clock.ts";
import { arrive, playFor, VIEWERS } from "./crowd.ts";
import { openPanel } from "./panel.ts";
import { photographPhone } from "./phone.ts";
import { connectPlatforms } from "./platforms.ts";
import { filmShow, photographCompact, photographSiege } from "./scenes.ts";

const EARLIER_CROWDS = [18, 22, 27, 31];
/** Seven in the evening, so many days after a Monday. */
const evening = (day: number) => Date.UTC(2026, 9, 12 + day, 19);

async function streamForAWeek(studio: Studio, clock: Clock): Promise<void> {
  const { page, addresses, call } = studio;
  await page.goto("about:blank");
  const photographPanel = await openPanel(studio, clock);
  await photographPanel("setup", "start", 720);
  await photographPanel("goals", "barrier", 900);

  const platforms = await connectPlatforms(studio, clock);
  try {
    const startShow = async (day: number, viewers: string[]) => {
      clock.set(evening(day));
      await call("POST", "/api/show", { action: "start", barriers: "reset" });
      await arrive(platforms, viewers);
    };
    for (const [day, size] of EARLIER_CROWDS.entries()) {
      const viewers = VIEWERS.slice(0, size);
      await startShow(day, viewers);
      await playFor(platforms, clock, { minutes: 150, viewers, generosity: 0.4 });
      await call("POST", "/api/show", { action: "end" });
      const { to_perform } = await call<{ to_perform: { id: number }[] }>("GET", "/api/state");
      for (const { id } of to_perform) await call("DELETE", `/api/to-perform/${id}`);
    }

    await startShow(EARLIER_CROWDS.length, VIEWERS);
    await playFor(platforms, clock, { minutes: 30, viewers: VIEWERS, generosity: 0.4 });
    await photographPhone(studio, platforms);
    await filmShow(studio, platforms);
    await photographCompact(studio, platforms);
    await platforms.say("Tobbin", "!surrender");
    await platforms.say("Bramble", "!leave");
    await photographSiege(studio, platforms);

    await playFor(platforms, clock, { minutes: 40, viewers: VIEWERS, generosity: 0.6 });
    // The Live page says whether an overlay is open.
    await page.goto(addresses.overlay);
    await photographPanel("live", "live", 900);
    await page.goto("about:blank");
    await photographPanel("connections", "connections", 900);
    await playFor(platforms, clock, { minutes: 100, viewers: VIEWERS, generosity: 0.6 });
    await call("POST", "/api/show", { action: "end" });
    await photographPanel("shows", "shows", 900);
  } finally {
    platforms.close();
  }
}

const folder = mkdtempSync(join(tmpdir(), "rampart-pictures-"));
try {
  const clock = new Clock(folder, evening(0) - 60_000);
  await inStudio(
    ["serve", "--data", join(folder, "data")],
    (studio) => streamForAWeek(studio, clock),
    clock.environment,
  );
} finally {
  rmSync(folder, { recursive: true });
}
