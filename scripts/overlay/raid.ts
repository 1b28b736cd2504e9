// 200 events a second from 2,000 viewers: attacks, volleys, boosts, revivals and chat games.

import { setTimeout as sleep } from "node:timers/promises";
import { pick, range, seeded } from "./art/svg.ts";
import type { Studio } from "./studio.ts";

const EVENTS_A_SECOND = 200;
const [BOOST, REVIVE] = [100, 200];
const TRIGGERS = [25, 50, 75];

const random = seeded(1);
let sent = 0;

const viewer = () => `raider_${Math.floor(random() * 2000)}`;

function nextEvent(): object {
  const login = viewer();
  const event = { id: `raid-${sent++}`, source: "raid", user: { id: login, login } };
  const roll = random();
  if (roll < 0.2) {
    const games = [`!foodfight throw ${viewer()}`, `!potion ${viewer()}`, "!class", "!class ranger", "!leaderboard"];
    return { ...event, type: "chat", text: pick(random, games) };
  }
  if (roll < 0.25) return { ...event, type: "tip", amount: 260, currency: "BITS" };
  return { ...event, type: "tip", amount: roll < 0.252 ? REVIVE : roll < 0.27 ? BOOST : pick(random, TRIGGERS) };
}

/** Barriers that fall every ten seconds or so, and short boosts, so that the overlay soon rests afterwards. */
export async function prepare({ call }: Studio): Promise<void> {
  const goals = TRIGGERS.map((trigger, index) => ({
    name: `Goal ${index + 1}`,
    trigger,
    health: 16_000,
    revive: REVIVE,
  }));
  await call("PATCH", "/api/settings", { barrier: { goals, boost: { amounts: [BOOST], seconds: 10 } } });
}

/** When a batch was sent, by the wall clock, and the `seq` that holds it. */
export type Sent = { at: number; seq: number };

export async function raid({ call }: Studio, seconds: number, batchSize = 4): Promise<Sent[]> {
  const batchesASecond = EVENTS_A_SECOND / batchSize;
  const send = async (): Promise<Sent> => {
    const at = Date.now();
    const events = range(batchSize).map(nextEvent);
    const { results } = await call<{ results: { seq?: number }[] }>("POST", "/api/events", events);
    return { at, seq: Math.max(...results.map(({ seq }) => seq ?? 0)) };
  };
  const [started, batches] = [performance.now(), [] as Promise<Sent>[]];
  for (const batch of range(seconds * batchesASecond)) {
    await sleep(Math.max(0, started + (batch * 1000) / batchesASecond - performance.now()));
    batches.push(send());
  }
  return Promise.all(batches);
}
