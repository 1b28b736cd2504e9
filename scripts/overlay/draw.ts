// Writes assets/art. Run it with `npm run draw` after changing anything in art/.

import { mkdirSync, writeFileSync } from "node:fs";
import { optimize } from "svgo";
import { gate, type Theme, wall, ward } from "./art/barriers.ts";
import { CITADEL_CANVAS, citadel } from "./art/citadel.ts";
import { CANVAS, STAGES } from "./art/masonry.ts";
import { corners, EFFECTS, ribbon } from "./art/ornaments.ts";
import { RAFFLES } from "./art/raffles.ts";
import { RAIDS } from "./art/raids.ts";
import { rampart } from "./art/rampart.ts";
import { siege } from "./art/siege/index.ts";
import { SIGNS } from "./art/siege/signs.ts";
import { starhold } from "./art/starhold.ts";
import { sugarKeep } from "./art/sugar-keep.ts";
import { INK, picture } from "./art/svg.ts";

const THEMES: Record<string, Theme> = { rampart, starhold, sugar_keep: sugarKeep };

function write(folder: string, name: string, svg: string): void {
  const directory = new URL(`../../assets/art/${folder}/`, import.meta.url);
  mkdirSync(directory, { recursive: true });
  const { data } = optimize(svg, {
    multipass: true,
    plugins: [
      {
        name: "preset-default",
        params: { floatPrecision: 2, overrides: { convertPathData: { floatPrecision: 1, removeUseless: false } } },
      },
    ],
  });
  writeFileSync(new URL(`${name}.svg`, directory), `${data}\n`);
}

for (const [folder, theme] of Object.entries(THEMES)) {
  const inked = (name: string, svg: string) => write(folder, name, svg.replaceAll(INK, theme.ink));
  for (const [style, draw] of Object.entries({ ward, gate, wall })) {
    for (const [stage, name] of STAGES.entries()) inked(`${style}-${name}`, picture(CANVAS, draw(theme, stage)));
  }
  for (const [stage, name] of STAGES.entries())
    inked(`citadel-${name}`, picture(CITADEL_CANVAS, citadel(theme, stage)));
  for (const [name, svg] of Object.entries({ ...RAIDS[folder], ...RAFFLES[folder] })) inked(name, svg);
  for (const [name, svg] of Object.entries(siege(folder, theme)))
    write(`${folder}/siege`, name, svg.replaceAll(INK, theme.ink));
  inked("corners", corners(theme.corner, 0));
  inked("corners-ink", corners(theme.corner, 4));
  inked("ribbon-title", ribbon(theme.ribbons.title, theme.ribbons.trim));
  inked("ribbon-victory", ribbon(theme.ribbons.victory, theme.ribbons.trim));
}

for (const [name, svg] of Object.entries({ ...EFFECTS, ...SIGNS })) write("effects", name, svg);
