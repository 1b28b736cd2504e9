// What the overlay costs the PC that it shares with a game. Usage: npm run measure -- [MINUTES OF RAID, 30 by default]

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { range } from "./art/svg.ts";
import { prepare, raid } from "./raid.ts";
import { inStudio, type Studio } from "./studio.ts";

const FRAME_US = 1e6 / 60;
const FRAME_MARK = "a frame begins";
/** The page's clock is rounded, and the browser's frames are a little under a sixtieth of a second apart. */
const EARLY_US = 1000;
const IDLE_SECONDS = 15;
const TRACED_SECONDS = 20;
/** Longer than any passing line or boost of the raid lasts. */
const SETTLE_SECONDS = 60;
const DRAWING = ["UpdateLayoutTree", "Layout", "Paint", "FireAnimationFrame", "DrawFrame"];

/** Times are in microseconds: `dur` by the wall clock, `tdur` on the CPU. */
type TraceEvent = { name: string; pid: number; tid: number; ts: number; dur?: number; tdur?: number };

async function trace({ browser, page }: Studio, during: () => Promise<unknown>): Promise<TraceEvent[]> {
  const timeline = "devtools.timeline";
  await browser.startTracing(page, {
    categories: [
      timeline,
      `disabled-by-default-${timeline}`,
      `disabled-by-default-${timeline}.frame`,
      "blink.user_timing",
    ],
  });
  await during();
  return JSON.parse((await browser.stopTracing()).toString()).traceEvents;
}

const percentile = (values: number[], percent: number): number =>
  [...values].sort((low, high) => low - high)[Math.ceil((values.length * percent) / 100) - 1];

async function size({ page }: Studio): Promise<string> {
  const bytes = await page.evaluate(() =>
    (performance.getEntries() as PerformanceResourceTiming[])
      .filter(({ name, entryType }) => entryType === "navigation" || /\.(css|js|wasm)$/.test(name))
      .reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0),
  );
  return `${Math.round(bytes / 1000)} KB of code and styles, as sent`;
}

async function idle(studio: Studio): Promise<string> {
  const events = await trace(studio, () => sleep(IDLE_SECONDS * 1000));
  const counts = DRAWING.map((kind) => `${events.filter(({ name }) => name === kind).length} ${kind}`);
  return `${counts.join(", ")} in ${IDLE_SECONDS} s`;
}

/** Puts a mark in the trace at the moment that a frame begins. */
const markFrame = ({ page }: Studio) =>
  page.evaluate(async (name) => {
    performance.mark(name, { startTime: await new Promise(requestAnimationFrame) });
  }, FRAME_MARK);

/** All of the main thread's tasks, each counted in the display frame that it began in. */
async function frameWork(studio: Studio, batchSize?: number): Promise<string> {
  const events = await trace(studio, () => markFrame(studio).then(() => raid(studio, TRACED_SECONDS, batchSize)));
  const [{ pid, tid, ts: marked }] = events.filter(({ name }) => name === FRAME_MARK);
  const start = marked - EARLY_US;
  const tasks = events.filter((event) => event.name === "RunTask" && event.pid === pid && event.tid === tid);
  const summary = (clock: "tdur" | "dur") => {
    const frames = range(TRACED_SECONDS * 60).map(() => 0);
    for (const task of tasks) {
      const frame = Math.floor((task.ts - start) / FRAME_US);
      if (frame in frames) frames[frame] += (task[clock] ?? 0) / 1000;
    }
    const mean = frames.reduce((sum, ms) => sum + ms) / frames.length;
    const percentiles = [50, 95, 99].map((percent) => `p${percent} ${percentile(frames, percent).toFixed(1)}`);
    return `mean ${mean.toFixed(1)}, ${percentiles.join(", ")} ms`;
  };
  return `CPU ${summary("tdur")}; wall clock ${summary("dur")}`;
}

async function lag(studio: Studio, batchSize?: number): Promise<string> {
  const watch = await studio.page.evaluateHandle(() => {
    const stage = document.getElementById("stage") as HTMLElement;
    const shown: { at: number; seq: number }[] = [];
    const observer = new MutationObserver(() => shown.push({ at: Date.now(), seq: Number(stage.dataset.seq) }));
    observer.observe(stage, { attributeFilter: ["data-seq"] });
    return { shown, observer };
  });
  const sent = await raid(studio, TRACED_SECONDS, batchSize);
  await sleep(2000);
  const shown = await watch.evaluate(({ shown, observer }) => {
    observer.disconnect();
    return shown;
  });
  await watch.dispose();
  const lags = sent.map(({ at, seq }) => (shown.find((frame) => frame.seq >= seq)?.at ?? Infinity) - at);
  return `p95 ${percentile(lags, 95)} ms, worst ${percentile(lags, 100)} ms from sending an event to its being in the page`;
}

async function memory({ page }: Studio): Promise<string> {
  const devtools = await page.context().newCDPSession(page);
  // WASM closures are freed by finalisers, so what they hold goes in a second collection.
  for (const _ of range(2)) await devtools.send("HeapProfiler.collectGarbage").then(() => sleep(100));
  const { usedSize } = await devtools.send("Runtime.getHeapUsage");
  const { nodes } = await devtools.send("Memory.getDOMCounters");
  await devtools.detach();
  const elements = await page.locator("*").count();
  const wasm = await page.evaluate<number>(
    "import('/assets/' + document.documentElement.dataset.build + '/code/overlay.js').then(bundle => bundle.default()).then(wasm => wasm.memory.buffer.byteLength)",
  );
  const megabytes = (bytes: number) => `${(bytes / 1e6).toFixed(2)} MB`;
  return `JS heap ${megabytes(usedSize)}, WASM ${megabytes(wasm)}, ${elements} elements, ${nodes} nodes with the art's`;
}

const report = (what: string, result: string) => console.log(`${what.padEnd(22)}${result}`);
const minutes = Number(process.argv[2] ?? 30);
if (!Number.isInteger(minutes) || minutes < 0) throw new Error("give the length of the raid in whole minutes");

// The demo's crowd duels and gathers all through this raid, whose events come one to a request.
await inStudio(["demo"], async (studio) => {
  await prepare(studio);
  report("All games, lag", await lag(studio, 1));
  report("All games, a frame", await frameWork(studio, 1));
});

const data = mkdtempSync(join(tmpdir(), "rampart-measure-"));
await inStudio(["serve", "--data", data], async (studio) => {
  report("Size", await size(studio));
  await sleep(5000);
  report("Idle", await idle(studio));
  await prepare(studio);
  report("Raid, lag", await lag(studio));
  report("Raid, work a frame", await frameWork(studio));
  for (const minute of range(minutes)) {
    await raid(studio, 60);
    if (minute === 0 || (minute + 1) % 5 === 0) report(`Raid, minute ${minute + 1}`, await memory(studio));
  }
  await sleep(SETTLE_SECONDS * 1000);
  report("Idle afterwards", await idle(studio));
}).finally(() => rmSync(data, { recursive: true }));
