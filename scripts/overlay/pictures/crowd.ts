// A small channel's regulars, and how they spend an evening.

import { pick, range, seeded } from "../art/svg.ts";
import type { Clock } from "./clock.ts";
import type { Platforms } from "./platforms.ts";

export const VIEWERS = `Mira Juniper Tobbin Pip NightOwl_88 Saffron KettleKnight Bramble pixelfox Odalys Thistle
  captain_toast Marlowe Yuki_V Fennel Rook92 LunaMoth Dashiell quietstorm Hazel Ingrid_K MossyBoots Zephyr Noor
  teacup_tank Corvin Wilder Bex Solveig Amaro ember_jay Kestrel Tamsin OtterPop Lio Nettle`.split(/\s+/);
const CLASSES = ["ranger", "wizard", "knight"];
const FREE_GAMES = ["!potion", "!foodfight throw", "!foodfight feed", "!rescue"];
const MINUTES_A_TURN = 2;

const random = seeded(4);

export async function arrive({ say }: Platforms, viewers: string[]): Promise<void> {
  for (const name of viewers) await say(name, `!class ${CLASSES[VIEWERS.indexOf(name) % CLASSES.length]}`);
}

/** `generosity` is the chance of a payment in each turn. */
export async function playFor(
  platforms: Platforms,
  clock: Clock,
  { minutes, viewers, generosity }: { minutes: number; viewers: string[]; generosity: number },
): Promise<void> {
  const regular = () => viewers[Math.floor(random() ** 2 * viewers.length)];
  const cheer = () => platforms.cheer(regular(), pick(random, [25, 50, 50, 75, 150, 200, 300]));
  const tip = () => platforms.tip(regular(), pick(random, [2, 3, 3, 5]));
  const subscribe = () => platforms.subscribe(regular());
  for (const _ of range(minutes / MINUTES_A_TURN)) {
    clock.skip(MINUTES_A_TURN);
    await platforms.say(pick(random, viewers), `${pick(random, FREE_GAMES)} ${regular()}`);
    if (random() < generosity) await pick(random, [cheer, cheer, cheer, cheer, tip, tip, subscribe])();
  }
}
