// Every drawing of a siege in one theme, by the name of its file.
import type { Theme } from "../barriers.ts";
import { picture } from "../svg.ts";
import { dragon } from "./dragon.ts";
import { field } from "./field.ts";
import { MONSTER_CANVAS } from "./pen.ts";
import { slime } from "./slime.ts";
import { troll } from "./troll.ts";

export function siege(name: string, theme: Theme): Record<string, string> {
  const drawings = field(name, theme);
  for (const [kind, draw] of Object.entries({ troll, dragon, slime })) {
    const { missile, face, ...layers } = draw(name);
    for (const [layer, svg] of Object.entries(layers)) drawings[`${kind}-${layer}`] = picture(MONSTER_CANVAS, svg);
    drawings[`${kind}-missile`] = picture("-120 -120 240 240", missile);
    // The portrait is for the viewer's page.
    drawings[kind] = picture(face, layers.body + layers.head + layers.jaw + layers.pet);
  }
  return drawings;
}
