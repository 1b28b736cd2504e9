// How the Citadel is built and comes apart. It is drawn larger than a barrier and shown smaller, so its work is finer.

import { breach, type Theme } from "./barriers.ts";
import {
  BREAKING,
  type Brick,
  type BrickArt,
  build,
  CHIPPED,
  CRACKED,
  courses,
  cracks,
  FALLEN,
  GROUND,
  INTACT,
  MIDDLE,
  rubble,
  silhouette,
  skylineAt,
  standing,
  tumbled,
} from "./masonry.ts";
import { box, clipped, each, faint, glow, INK, line, path, placed, points, sparkle } from "./svg.ts";

export const CITADEL_CANVAS = "0 0 496 400";
const [CENTRE, FOOT] = [248, 394];

const KEEP = { x: 190, y: 132, width: 116, height: 168 };
const HALL = { x: 170, y: 222, width: 156, height: 78 };
const CURTAIN = { x: 80, y: 294, width: 336, height: 100 };
const SPIRES = [112, 320].map((x) => ({ x, y: 184, width: 64, height: 116 }));
const BASTIONS = [18, 402].map((x) => ({ x, y: 250, width: 76, height: 144 }));

const SKYLINES = [
  "0,0 496,0",
  "0,0 496,0",
  "0,0 316,0 320,180 384,226 392,0 496,0",
  "0,0 108,0 112,216 176,180 186,0 312,0 320,250 390,300 402,290 496,250",
  "0,262 60,290 100,330 124,236 150,250 190,310 220,372 280,372 320,310 352,262 380,290 410,336 496,280",
];
const CRACKS = [
  "226,326 198,316 186,332 158,320 140,342 112,334 98,362 66,356 46,384",
  "272,330 300,344 318,326 346,348 368,338 392,366 424,358 452,386",
  "284,236 294,214 280,198 296,176 286,158 298,138",
  "206,262 216,240 200,224 210,202 196,184",
  "132,292 146,272 132,256 150,238 142,218",
];

const middleOf = ({ x, width }: Brick) => x + width / 2;

/** Draws a part of the gate, which is made for a barrier's canvas, at the foot of the curtain wall. */
const atTheGate = (part: string) => placed(CENTRE, FOOT, placed(-MIDDLE, -GROUND, part), 0, 0.74);

export function citadel(theme: Theme, stage: number): string {
  const { brick, darkBrick, brickLength, course, backdrop, roof, pennant, window, heart, coping } = theme.citadel;
  const skyline = SKYLINES[stage];
  const isWhole = (area: Brick) => [area.x, area.x + area.width].every((x) => skylineAt(skyline, x) <= area.y);

  /** `facing` is clipped to the bricks that stand, and a tower is shaded so that it looks round. */
  const masonry = (art: BrickArt, area: Brick, facing = "") => {
    const bricks = standing(courses(area, Math.round(area.height / course), brickLength), skyline);
    const shade = box(area.x + area.width - 16, area.y, 16, area.height, 0, INK, faint(0.24));
    const eaves = box(area.x, area.y, area.width, 14, 0, INK, faint(isWhole(area) ? 0.3 : 0));
    return bricks.length ? build(art, bricks) + clipped(silhouette(bricks), shade + eaves + facing) : "";
  };
  const tower = (area: Brick, height: number, facing: string, flies: boolean, lean = 0) => {
    const top = (flies ? placed(0, 4 - height, pennant) : "") + roof(area.width + 20, height);
    return masonry(brick, area, facing) + (isWhole(area) ? placed(middleOf(area), area.y + 2, top, lean) : "");
  };

  const lit = stage < BREAKING;
  const spires = each(SPIRES, (area, side) =>
    tower(area, 74, placed(middleOf(area), 240, window(lit)), stage < [CRACKED, CHIPPED][side]),
  );
  const keepFacing = each([218, 278], (x) => placed(x, 258, window(lit), 0, 0.8));
  const keep =
    tower(KEEP, 92, keepFacing, stage < BREAKING, stage === BREAKING ? 9 : 0) +
    (stage < FALLEN ? placed(CENTRE, 188, heart(lit)) : "");
  const bastions = each(BASTIONS, (area, side) => {
    const banner = placed(middleOf(area), area.y + 8, theme.gate.banner(stage >= [CRACKED, CHIPPED][side]), 0, 0.95);
    return tower(area, 68, banner, stage < [BREAKING, CRACKED][side], stage === CRACKED && side ? 7 : 0);
  });
  const copings = each([112, 146, 180, 316, 350, 384].slice(0, [6, 5, 4, 2, 0][stage]), (x, index) =>
    placed(x, CURTAIN.y, coping(index)),
  );
  const walls = masonry(darkBrick, HALL) + spires + keep + copings + masonry(darkBrick, CURTAIN) + bastions;

  const lumps = points("356,15 128,12 392,10 474,14 100,10 24,13 168,11 322,12").slice(0, [0, 1, 3, 6, 8][stage]);
  const debris = placed(0, FOOT - GROUND, rubble(theme.debris, lumps));
  if (stage === FALLEN) {
    const toppled = placed(140, 360, roof(96, 72), -34) + placed(352, 350, roof(116, 84), 38);
    const loose = [
      [214, 378, -14],
      [284, 380, 12],
      [250, 362, 4],
      [96, 214, -28],
      [404, 222, 32],
    ];
    return walls + toppled + tumbled(brick, 38, 21, loose) + debris;
  }

  const { opening, door, frame } = theme.gate;
  const doorway = path(opening, INK) + clipped(opening, door + line(opening, INK, 16, faint(0.4))) + frame;
  const fires = [
    [],
    [],
    [[352, 196, 40]],
    [
      [350, 250, 66],
      [146, 186, 54],
      [444, 262, 50],
      [300, 122, 40],
      [160, 372, 38],
    ],
  ][stage];
  const flames = each(fires, ([x, y, size]) => glow(x, y, size, theme.heat[0], 0.7) + theme.blaze(x, y, size));
  const sky = stage < BREAKING ? backdrop : glow(CENTRE, 210, 200, theme.heat[0]);
  const glints = each(stage === INTACT ? points("186,70 318,52 96,132 412,140") : [], ([x, y], index) =>
    sparkle(x, y, 15 - index * 2),
  );
  return (
    sky +
    walls +
    cracks(theme, stage, CRACKS) +
    atTheGate(doorway + (stage === BREAKING ? breach(theme) : "")) +
    flames +
    debris +
    glints
  );
}
