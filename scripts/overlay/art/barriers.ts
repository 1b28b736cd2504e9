// How each style of barrier comes apart. A theme supplies the parts.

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
  type Material,
  MIDDLE,
  rubble,
  silhouette,
  standing,
  tumbled,
} from "./masonry.ts";
import {
  clipped,
  each,
  faint,
  glow,
  INK,
  ink,
  line,
  outline,
  type Point,
  path,
  placed,
  points,
  polygon,
  range,
  seeded,
  sparkle,
  turned,
} from "./svg.ts";

export type Ward = {
  /** The dome's outline, and what it is made of. */
  dome: string;
  shell: string;
  rim: string;
  light: string;
  core: string;
  base: string;
  /** Stands on the origin. It goes dark once the ward is breaking. */
  pylon: (lit: boolean) => string;
  shard: (size: number) => string;
};

export type Gate = {
  brick: BrickArt;
  towerBrick: BrickArt;
  brickLength: number;
  rows: number;
  /** The doorway's outline, and what fills and frames it. */
  opening: string;
  door: string;
  frame: string;
  splinter: string;
  /** Both are drawn from the middle of the tower's top edge. */
  towerTop: string;
  banner: (torn: boolean) => string;
  parapet: string;
};

export type Wall = {
  brick: BrickArt;
  brickLength: number;
  rows: number;
  /** Clipped to the bricks that stand. */
  facing: string;
  /** Stands on the origin, along the top. */
  crenel: (index: number) => string;
};

/** Each part stands on the origin, but for the window and the heart, which are centred on it. */
export type Citadel = {
  brick: BrickArt;
  darkBrick: BrickArt;
  brickLength: number;
  /** The height of a row of bricks. */
  course: number;
  /** Fills the sky behind the towers, until they burn. */
  backdrop: string;
  roof: (width: number, height: number) => string;
  pennant: string;
  window: (lit: boolean) => string;
  /** The emblem on the keep. */
  heart: (lit: boolean) => string;
  coping: (index: number) => string;
};

export type Theme = Material & {
  ink: string;
  ribbons: { title: string[]; victory: string[]; trim: string };
  /** The outline of the piece on the top left corner of a plate. */
  corner: string;
  ward: Ward;
  gate: Gate;
  wall: Wall;
  citadel: Citadel;
};

const cell = (x: number, y: number, radius: number): Point[] =>
  range(6).map((corner) => [x + radius * Math.sin(corner * 1.0472), y + radius * Math.cos(corner * 1.0472)]);

const DOME_CRACKS = [
  "96,72 112,84 110,100 128,108 126,126 140,138",
  "280,64 262,78 266,96 248,104 252,122 238,132",
  "232,22 226,38 236,50 226,64",
  "52,132 70,128 80,142 96,140",
];
const MISSING_CELLS = points("98,66 124,51 98,96 270,58 296,103 270,88 244,43");
const DOME_STUMPS = "M30 200V96l28 14 8-16 8 34 14-4 2 26 18 4 4 46zM342 200V84l-24 26-12-12-4 32-16-6-2 28-18 8-4 40z";
const CORE_SPLIT = "190,0 180,52 194,76 178,104 194,130 180,158 188,208";

function dome({ dome, shell, rim }: Ward, stage: number): string {
  const whole = path(dome, "none", ink(8)) + shell + line(dome, rim, 3);
  const edged = (edges: string) => clipped(dome, line(edges, INK, 7) + line(edges, rim, 2.5));
  if (stage === BREAKING) return clipped(DOME_STUMPS, whole) + edged(DOME_STUMPS);
  const hairlines = each(
    DOME_CRACKS.slice(0, stage * 3),
    (crack) => line(`M${crack}`, INK, 5) + line(`M${crack}`, "#fff", 2.2),
  );
  if (stage < CRACKED) return whole + clipped(dome, hairlines);
  const holes = each(MISSING_CELLS, ([x, y]) => outline(cell(x, y, 17.3)));
  return clipped(`M0 0h372v208H0z${holes}`, whole + clipped(dome, hairlines)) + edged(holes);
}

function core(theme: Theme, stage: number): string {
  const { core, light } = theme.ward;
  if (stage < BREAKING) {
    return (
      core +
      cracks(theme, stage === CRACKED ? CHIPPED : INTACT, ["184,70 194,90 180,108 192,128 184,146 190,160 186,170"])
    );
  }
  const half = (side: number, degrees: number) =>
    turned(degrees, MIDDLE, GROUND, clipped(`M${CORE_SPLIT}H${side}V0z`, core));
  return (
    glow(MIDDLE, 112, 96, light) + half(0, -10) + half(372, 10) + sparkle(MIDDLE, 92, 22) + sparkle(MIDDLE, 52, 10)
  );
}

export function ward(theme: Theme, stage: number): string {
  const { base, pylon, shard } = theme.ward;
  const shards = (places: number[][]) => each(places, ([x, y, size, degrees]) => placed(x, y, shard(size), degrees));
  const pylons = (left: number, right: number) =>
    placed(44, 188, pylon(stage < BREAKING), left) + placed(328, 188, pylon(stage < BREAKING), right);
  if (stage === FALLEN) {
    const stuck = [
      [88, 184, 78, -24],
      [116, 186, 52, -8],
      [284, 184, 88, 20],
      [256, 186, 48, 34],
      [186, 180, 36, 0],
    ];
    return shards([...stuck, [74, 62, 24, -50], [304, 56, 20, 60]]) + pylons(-14, 12) + base;
  }
  const glints =
    stage === INTACT ? sparkle(200, 40, 15) + sparkle(262, 76, 8) + sparkle(108, 88, 6) + sparkle(92, 152, 7) : "";
  const flying = [
    [],
    [],
    [
      [70, 46, 18, -50],
      [312, 50, 16, 50],
    ],
    [
      [108, 84, 24, -40],
      [270, 74, 28, 36],
      [300, 44, 16, 70],
      [78, 52, 16, -70],
    ],
  ];
  const leaning = stage === BREAKING ? 7 : 0;
  return dome(theme.ward, stage) + core(theme, stage) + pylons(0, leaning) + base + glints + shards(flying[stage]);
}

const GATE_SKYLINES = [
  "0,0 372,0",
  "0,0 372,0",
  "0,0 236,0 250,62 284,62 286,0 372,0",
  "0,0 230,0 250,62 284,70 310,86 330,104 372,112",
  "0,60 50,84 90,112 120,190 250,190 284,120 320,100 372,70",
];
const GATE_CRACKS = [
  "176,122 158,108 156,92 134,84 126,66 110,58",
  "172,142 146,150 132,140 110,156 94,152 72,174 52,172 40,190",
  "200,144 228,156 246,146 270,164 292,156 310,178 334,176 348,194",
  "196,118 212,100 206,84 222,66 220,54",
  "190,156 200,176 190,188 196,204",
];
const BREACH = points(
  "156,126 159,108 165,120 172,98 178,114 186,104 191,116 199,96 205,118 213,110 216,132 224,140 214,148 212,168 204,156 197,176 190,160 182,172 176,156 167,170 162,150 150,142",
);

export function breach(theme: Theme): string {
  const splinters = BREACH.map(([x, y]): Point => [MIDDLE + (x - MIDDLE) * 1.14, 136 + (y - 136) * 1.12]);
  const inside = glow(187, 146, 50, theme.heat[0]) + theme.blaze(187, 146, 62);
  return (
    polygon(splinters, theme.gate.splinter, ink(2)) + polygon(BREACH, INK, ink(3)) + clipped(outline(BREACH), inside)
  );
}

export function gate(theme: Theme, stage: number): string {
  const { brick, towerBrick, brickLength, rows, opening, door, frame, towerTop, banner, parapet } = theme.gate;
  const masonry = (art: BrickArt, area: Brick) =>
    build(art, standing(courses(area, rows, brickLength), GATE_SKYLINES[stage]));
  const tower = (x: number) => masonry(towerBrick, { x, y: 51, width: 68, height: 152 });
  const curtain = masonry(brick, { x: 84, y: 59, width: 204, height: 144 });
  const doorway = path(opening, INK) + clipped(opening, door + line(opening, INK, 16, faint(0.4)));
  if (stage === FALLEN) {
    const leaf = (side: number, x: number, degrees: number) =>
      placed(
        x,
        196,
        placed(
          -MIDDLE,
          -GROUND,
          clipped(`M${MIDDLE} 0V208H${side}V0z`, line(opening, INK, 7) + doorway) + line(`M${MIDDLE} 58V200`, INK, 5),
        ),
        degrees,
        0.72,
      );
    return (
      curtain +
      tower(20) +
      tower(284) +
      leaf(0, 140, -24) +
      leaf(372, 232, 26) +
      rubble(theme.debris, [
        [22, 14],
        [352, 15],
      ])
    );
  }

  const topped = (x: number, torn: boolean) => placed(x, 51, towerTop + banner(torn));
  const kept = stage < CRACKED ? parapet : clipped("M0 0H210V208H0z", parapet);
  const towers =
    tower(20) + tower(284) + topped(54, stage >= CRACKED) + (stage < BREAKING ? topped(318, stage >= CHIPPED) : "");
  const fire = stage === BREAKING ? breach(theme) + theme.blaze(336, 112, 36) + theme.blaze(106, 186, 30) : "";
  const lumps = points("272,13 100,11 296,9 354,13 80,8").slice(0, [0, 1, 3, 5][stage]);
  const heat = stage === BREAKING ? glow(MIDDLE, 136, 84, theme.heat[0], 0.7) : "";
  return (
    curtain +
    kept +
    doorway +
    frame +
    towers +
    heat +
    cracks(theme, stage, GATE_CRACKS) +
    fire +
    rubble(theme.debris, lumps)
  );
}

const WALL_SKYLINES = [
  "0,0 372,0",
  "0,50 40,50 44,0 326,0 330,50 372,50",
  "0,50 40,50 44,0 96,0 110,50 186,72 262,50 290,0 326,0 330,50 372,50",
  "0,50 40,50 44,0 70,0 90,60 150,88 196,100 250,72 300,50 372,66",
  "0,20 50,40 80,90 110,150 140,200 232,200 262,150 300,96 340,60 372,50",
];
const WALL_CRACKS = [
  "166,126 146,134 136,122 112,140 96,134 74,158 54,154 38,178",
  "206,128 232,140 248,128 272,148 292,140 310,166 332,164 346,186",
  "186,134 198,156 184,172 196,188 190,202",
  "170,136 156,160 138,166 128,186 112,198",
];
const CRENELS = range(7).map((index) => 36 + index * 50);

export function wall(theme: Theme, stage: number): string {
  const { brick, brickLength, rows, facing, crenel } = theme.wall;
  const bricks = standing(courses({ x: 16, y: 39, width: 340, height: 164 }, rows, brickLength), WALL_SKYLINES[stage]);
  const carries = (x: number) => bricks.some((under) => under.y === 39 && under.x <= x && x <= under.x + under.width);
  const crenels = each(CRENELS, (x, index) => (carries(x - 10) && carries(x + 10) ? placed(x, 39, crenel(index)) : ""));
  const light = stage === BREAKING ? glow(MIDDLE, 110, 104, theme.heat[0]) : "";
  const loose = [
    [],
    [],
    [
      [84, 192, -10],
      [296, 191, 14],
    ],
    [
      [84, 192, -10],
      [296, 191, 14],
      [142, 64, -28],
      [236, 52, 32],
      [330, 194, -6],
    ],
    [
      [108, 70, -28],
      [266, 72, 32],
      [128, 160, -22],
      [246, 160, 24],
      [156, 186, 10],
      [216, 186, -12],
      [186, 170, 0],
    ],
  ][stage];
  const random = seeded(stage);
  const lumps = range(stage * 2).map((): Point => [24 + random() * 324, 7 + random() * 6]);
  const face = clipped(silhouette(bricks), facing + cracks(theme, stage, WALL_CRACKS));
  const fire = stage === BREAKING ? glow(MIDDLE, 128, 46, theme.heat[1], 1) + theme.blaze(MIDDLE, 120, 46) : "";
  return (
    light + crenels + build(brick, bricks) + face + fire + tumbled(brick, 36, 19, loose) + rubble(theme.debris, lumps)
  );
}
