// Films the overlay alike on any machine. What the server sends during a scene is kept, and then played to a page whose
// clock and animations move only a frame at a time.

import { setTimeout as sleep } from "node:timers/promises";
import type { WebSocketRoute } from "playwright-core";
import { LANDSCAPE } from "../art/landscape.ts";
import type { Studio } from "../studio.ts";

export const FRAME_MS = 80;
const [WIDTH, HEIGHT] = [1920, 1080];
/** Time for the server to send what the last cue did. */
const TAIL_MS = 500;

/** What viewers do, and how many seconds into the scene. */
export type Cue = [second: number, act: () => Promise<unknown>];

/** A still has `from` equal to `to`. */
type Shot = { from: number; to: number; width: number };

export async function film({ browser, addresses }: Studio, cues: Cue[], { from, to, width }: Shot): Promise<Buffer[]> {
  const viewport = { width: WIDTH, height: HEIGHT };
  const page = await browser.newPage({ viewport, deviceScaleFactor: width / WIDTH });
  const kept: { at: number; message: string | Buffer }[] = [];
  let socket: WebSocketRoute | undefined;
  let started: number | undefined;
  await page.routeWebSocket(/./, (route) => {
    socket = route;
    // The page's requests for a hold are dropped, since they go by its clock.
    route.onMessage(() => {});
    route.connectToServer().onMessage((message) => {
      if (started === undefined) route.send(message);
      else kept.push({ at: performance.now() - started, message });
    });
  });
  await page.clock.install();
  await page.goto(`${addresses.overlay}&sound=off`);
  await page.waitForSelector("#stage[data-seq]");
  const backdrop = `data:image/svg+xml,${encodeURIComponent(LANDSCAPE)}`;
  await page.addStyleTag({ content: `html { background: url("${backdrop}") 0 0 / cover }` });
  await page.waitForLoadState("networkidle");
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 2000));
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Animation.setPlaybackRate", { playbackRate: 0 });

  started = performance.now();
  for (const [second, act] of cues) {
    await sleep(Math.max(0, started + second * 1000 - performance.now()));
    await act();
  }
  await sleep(TAIL_MS);
  const [messages, frames] = [kept.splice(0), [] as Buffer[]];
  for (let ms = 0; ms < to * 1000 + FRAME_MS; ms += FRAME_MS) {
    await page.evaluate((step) => {
      for (const animation of document.getAnimations())
        if (animation.playState === "running") animation.currentTime = Number(animation.currentTime) + step;
    }, FRAME_MS);
    while (messages[0]?.at <= ms) socket?.send(messages.splice(0, 1)[0].message);
    await page.clock.runFor(FRAME_MS);
    if (ms >= from * 1000) frames.push(await page.screenshot());
  }
  await page.close();
  return frames;
}
