// What happens in each picture of the overlay.

import type { Studio } from "../studio.ts";
import { type Cue, FRAME_MS, film } from "./camera.ts";
import { VIEWERS } from "./crowd.ts";
import type { Platforms } from "./platforms.ts";
import { saveFilm, saveStill } from "./webp.ts";

const [FILM_WIDTH, STILL_WIDTH] = [1280, 1600];

async function still(studio: Studio, name: string, cues: Cue[], second: number): Promise<void> {
  const [frame] = await film(studio, cues, { from: second, to: second, width: STILL_WIDTH });
  await saveStill(name, frame);
}

/** A tip fells the first goal, while two viewers duel and another digs. */
export async function filmShow(studio: Studio, { say, cheer, tip }: Platforms): Promise<void> {
  await studio.call("POST", "/api/barriers/1", { action: "set", health: 300 });
  await say("Tobbin", "!challenge Saffron");
  await say("Saffron", "!accept");
  await say("Tobbin", "!equip longsword plate");
  await say("Saffron", "!equip staff robe");
  await say("Tobbin", "!ready");
  await say("Saffron", "!ready");
  await say("Bramble", "!gather mining");
  const cues: Cue[] = [
    [0, () => say("Tobbin", "!attack")],
    [0.2, () => say("Pip", "!foodfight throw Juniper")],
    [2.4, () => cheer("Juniper", 25)],
    [3, () => say("Saffron", "!magic")],
    [3.6, () => say("Bramble", "!pick B2")],
    [4.8, () => tip("Mira", 5)],
    [8.5, () => say("Odalys", "!potion Mira")],
  ];
  const frames = await film(studio, cues, { from: 2, to: 10.5, width: FILM_WIDTH });
  await saveFilm("show", frames, FRAME_MS);
}

/** The duel of `filmShow` goes on, and is called off afterwards. */
export async function photographCompact(studio: Studio, { cheer }: Platforms): Promise<void> {
  await studio.call("PATCH", "/api/settings", { overlay: { layout: "compact" } });
  await still(studio, "compact", [[0.5, () => cheer("Juniper", 150)]], 2);
  await studio.call("PATCH", "/api/settings", { overlay: { layout: null } });
}

export async function photographSiege(studio: Studio, { say, raid }: Platforms): Promise<void> {
  await raid("Starling", 42);
  for (const name of VIEWERS) await say(name, "to the walls!");
  const moves = ["!attack", "!defend", "!magic"];
  const cues = VIEWERS.map((name, index): Cue => [15 + index / 8, () => say(name, moves[index % moves.length])]);
  await still(studio, "siege", cues, 19);
  await studio.call("DELETE", "/api/siege");
}
