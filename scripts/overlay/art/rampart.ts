// The default theme: a crystal ward, a castle gate and a stone wall.

import type { Theme } from "./barriers.ts";
import { type BrickArt, build, courses, lay } from "./masonry.ts";
import { DOME, honeycomb } from "./parts.ts";
import {
  box,
  circle,
  clipped,
  each,
  faint,
  glow,
  INK,
  icon,
  ink,
  inkedLine,
  line,
  type Point,
  path,
  pick,
  placed,
  points,
  polygon,
  seeded,
  shaded,
  times,
  turned,
} from "./svg.ts";

const SLATE = ["#8d88ad", "#7e79a1", "#9993b7", "#746f97"];
const GOLD = "#f5c451";

function stone(colours: readonly string[]): BrickArt {
  return ({ x, y, width, height }, random) => {
    const [right, bottom, chip] = [x + width, y + height, 2 + random() * 2.5];
    const jitter = () => (random() - 0.5) * 1.8;
    const corners: Point[] = [
      [x + chip, y + jitter()],
      [right - chip, y + jitter()],
      [right, y + chip],
      [right + jitter(), bottom - chip],
      [right - chip, bottom],
      [x + chip, bottom + jitter()],
      [x, bottom - chip],
      [x + jitter(), y + chip],
    ];
    const lit = path(
      `M${x + 3} ${y + 1.5}H${right - 3}l-3 3H${x + 5}L${x + 4} ${bottom - 5}l-2.5 2z`,
      "#fff",
      faint(0.33),
    );
    const shadow = path(`M${right - 1} ${y + 3}V${bottom - 1}H${x + 2}l3-3.5H${right - 4.5}z`, "#1d1240", faint(0.38));
    const scuff =
      random() < 0.4 && width > 22
        ? line(`M${x + width * 0.45} ${y + height * 0.45}l5 1m-8 3h3`, "#1d1240", 1.4, faint(0.4))
        : "";
    return polygon(corners, pick(random, colours), ink(1.9)) + lit + shadow + scuff;
  };
}

const slate = stone(SLATE);
const sandstone = stone(["#c9a57e", "#b8926e", "#d6b58c", "#ab8565"]);

/** From the lightest facet to the darkest. */
const CYAN = ["#d5fcff", "#8ff0fa", "#39bfe6", "#1c66b8"];
const VIOLET = ["#f0e2ff", "#cfb0ff", "#9a6df2", "#5733b0"];

function crystal(width: number, height: number, [palest, pale, deep, darkest]: readonly string[]): string {
  const at = (across: number, up: number): Point => [width * across, -height * up];
  const [tip, left, right, nearLeft, nearRight] = [
    at(0.04, 1),
    at(-0.5, 0.74),
    at(0.5, 0.77),
    at(-0.17, 0.67),
    at(0.22, 0.7),
  ];
  const foot = [at(-0.34, 0), at(-0.1, 0), at(0.14, 0), at(0.34, 0)];
  return [
    polygon([foot[0], left, tip, right, foot[3]], deep, ink(5)),
    polygon([foot[0], left, nearLeft, foot[1]], pale),
    shaded([pale, deep, darkest], (paint) => polygon([foot[1], nearLeft, nearRight, foot[2]], paint)),
    polygon([foot[2], nearRight, right, foot[3]], darkest),
    polygon([left, tip, nearLeft], "#fff"),
    polygon([nearLeft, tip, nearRight], palest),
    polygon([nearRight, tip, right], deep),
    polygon([at(-0.15, 0.42), at(0.2, 0.58), at(0.19, 0.5), at(-0.14, 0.34)], "#fff", faint(0.55)),
  ].join("");
}

const gem = (x: number, y: number, size: number, fill: string) =>
  path(`M${x} ${y - size}l${size * 0.72} ${size} ${-size * 0.72} ${size} ${-size * 0.72} ${-size}z`, fill, ink(2));
const tuft = (x: number, y: number) =>
  placed(x, y, path("M-11 0l-4-12 8 6 1-13 6 11 6-13 1 14 8-6-4 13z", "#5cbf6a", ink(2)), 0, 0.8);

const cluster = [
  turned(-9, 186, 112, line("M94 112a92 17 0 0 1 184 0", GOLD, 2.5)),
  placed(140, 184, crystal(28, 74, VIOLET), -42),
  placed(232, 184, crystal(28, 80, VIOLET), 40),
  placed(160, 182, crystal(38, 116, CYAN), -19),
  placed(213, 182, crystal(36, 106, CYAN), 20),
  placed(186, 184, crystal(56, 160, CYAN)),
  placed(163, 188, crystal(22, 46, VIOLET), -24),
  placed(208, 188, crystal(24, 54, VIOLET), 16),
  turned(
    -9,
    186,
    112,
    inkedLine("M94 112a92 17 0 0 0 184 0", GOLD, 3.5) +
      each(points("122,124 186,129 250,124"), ([x, y]) => gem(x, y, 8, "#fff0b3")),
  ),
].join("");

const obelisk = (lit: boolean) =>
  [
    lit ? glow(0, -100, 30, "#55dff0") + gem(0, -102, 14, "#7deaf7") + path("M0-113v22l-7-11z", "#fff") : "",
    path("M-18-8l4-62L0-82l14 12 4 62z", "#9993b7", ink(3)),
    path("M0-80l13 11 3.5 60H4z", "#5d5885"),
    line("M-2-62l6 8-6 8-6-8zM-2-39v8M-2-24v.5", lit ? "#b9f8ff" : "#3d3766", 2.6),
    lay(slate, { x: -23, y: -14, width: 46, height: 15 }),
  ].join("");

const plank = (index: number) =>
  box(122 + index * 16, 50, 16, 156, 0, ["#a3602e", "#8d4f26", "#b06c35"][index % 3], ink(1.8)) +
  line(`M${125 + index * 16} 50v156`, "#e5a25c", 1.5, faint(0.5)) +
  line(`M${131 + index * 16} ${70 + ((index * 37) % 50)}v24m2 22v26`, "#54290f", 1, faint(0.6));
const strap = (y: number) =>
  box(118, y, 136, 13, 0, "#454263", ink(2)) +
  line(`M118 ${y + 2.5}h136`, "#9993b7", 1.5) +
  times(8, (rivet) => circle(130 + rivet * 16, y + 7, 2.6, GOLD));
const knocker = (x: number) => inkedLine(`M${x} 134a8 8 0 1 0 .1 0z`, GOLD, 2.6);

const arch = [
  times(9, (index) =>
    turned(-80 + index * 20, 186, 118, sandstone({ x: 173, y: 37, width: 26, height: 19 }, seeded(index))),
  ),
  times(4, (row) => each([104, 249], (x) => lay(sandstone, { x, y: 119 + row * 21, width: 19, height: 21 }))),
  path("M169 28h34l-6 33h-22z", "#d6b58c", ink(2.5)),
  gem(186, 44, 10, "#ff5c72"),
].join("");

const merlons = (xs: number[], y: number) => xs.map((x) => ({ x, y, width: 22, height: 19 }));

function ivy(vine: string, leaves: string): string {
  const leaf = path("M-7 0q7-9 14 0-7 9-14 0z", "#5cbf6a", ink(1.6));
  return line(vine, "#2c7a48", 3) + each(points(leaves), ([x, y], index) => placed(x, y, leaf, index * 67, 1.15));
}

const arrowSlit = (x: number) =>
  path(`M${x - 4} 128V92l4-7 4 7v36z`, INK, ink(3)) + line(`M${x} 98v24`, "#ffb34d", 2.5);

const marble = stone(["#ece6f7", "#dcd4ee", "#f6f0e4", "#cfc6e6"]);

function shingledRoof(width: number, height: number): string {
  const half = width / 2;
  const cone = `M${-half} 0Q${-half * 0.3} ${-height * 0.4} 0 ${-height}Q${half * 0.3} ${-height * 0.4} ${half} 0z`;
  const shingles = times(7, (row) => `M${-77 - (row % 2) * 7} ${-14 - row * 12}${"q7 11 14 0".repeat(12)}`);
  const light = path(`M0 ${-height}L${-half * 0.55} 0h${half * 0.3}z`, "#fff", faint(0.26));
  const shadow = path(`M0 ${-height}L${half * 0.4} 0H${half}V${-height}z`, "#1d1240", faint(0.36));
  return (
    shaded(["#ff6b7f", "#d2344f", "#a82444"], (paint) => path(cone, paint)) +
    clipped(cone, line(shingles, "#6e1430", 1.8) + light + shadow) +
    line(cone, INK, 4.5) +
    shaded(["#fff0b3", GOLD, "#a8681e"], (paint) => box(-half - 2, -5, width + 4, 11, 4, paint, ink(3.5))) +
    circle(0, -height, 5.5, GOLD, ink(3))
  );
}

const lancet = (lit: boolean) =>
  (lit ? glow(0, 0, 30, "#ffb34d", 0.8) : "") +
  inkedLine("M-10 20V-8q0-10 10-16 10 6 10 16v28z", GOLD, 5) +
  shaded(lit ? ["#fff3c0", "#ff9440"] : [INK, "#7a2410"], (paint) =>
    path("M-9 19V-8q0-9 9-15 9 6 9 15v27z", paint, ink(2)),
  ) +
  line("M0-22v40M-9 0H9", INK, 2);

const roseWindow = (lit: boolean) =>
  (lit ? glow(0, 0, 62, "#55dff0") : "") +
  circle(0, 0, 36, GOLD, ink(4)) +
  circle(0, 0, 29, "#241c6b", ink(2.5)) +
  times(8, (pane) => {
    const glass = lit ? [CYAN[1], VIOLET[2]][pane % 2] : ["#3d3766", "#ff7a30"][Number(pane % 3 === 0)];
    return turned(pane * 45, 0, 0, path("M0-8C-11-18-7-27 0-28 7-27 11-18 0-8z", glass, ink(1.8)));
  }) +
  gem(0, 0, 11, lit ? "#fff" : "#5d5885");

const sunburst =
  glow(248, 196, 196, "#f5b431", 0.95) +
  times(13, (ray) =>
    turned(-78 + ray * 13, 248, 230, path(`M248 ${ray % 2 ? 52 : 20}l9 90-9 110-9-110z`, "#ffe9a0", faint(0.55))),
  );

export const rampart: Theme = {
  ink: INK,
  ribbons: { title: ["#4a47c4", "#241c6b", "#1c1555"], victory: ["#e8435d", "#8f1d3c", "#6e1430"], trim: GOLD },
  corner: "M-2 32V11L-4-4 11-2h21l-5 5H14L3 14v13z",
  heat: ["#ff7a30", "#fff3c0"],
  debris: SLATE,
  blaze: (x, y, size) => icon("flame", x - size / 2, y - size / 2, size),
  ward: {
    dome: DOME,
    shell: honeycomb(["#141a4d", "#16508c", "#2fb0d8"], "#7deaf7"),
    rim: "#a8f5ff",
    light: "#55dff0",
    core: cluster,
    base:
      build(slate, courses({ x: 104, y: 174, width: 164, height: 14 }, 1, 33)) +
      build(slate, courses({ x: 16, y: 187, width: 340, height: 17 }, 1, 42)) +
      tuft(82, 188) +
      tuft(290, 188),
    pylon: obelisk,
    shard: (size) => crystal(size * 0.42, size, size % 3 ? CYAN : VIOLET),
  },
  gate: {
    brick: stone(["#6a6590", "#5f5a85", "#726d98"]),
    towerBrick: slate,
    brickLength: 34,
    rows: 8,
    opening: "M122 204V118a64 64 0 0 1 128 0v86z",
    door: times(8, plank) + strap(96) + strap(170) + line("M186 50v156", INK, 4) + knocker(166) + knocker(206),
    frame: arch,
    splinter: "#f0b877",
    towerTop: build(slate, [
      ...courses({ x: -42, y: -15, width: 84, height: 16 }, 1, 28),
      ...merlons([-42, -11, 20], -34),
    ]),
    banner: (torn) =>
      path(torn ? "M-19 15h38v70l-9-10-6 16-7-14-8 8-8-12z" : "M-19 15h38v78L0 108-19 93z", "#d2344f", ink(2.5)) +
      path("M11 17h7v62l-7-8z", "#8f1d3c") +
      inkedLine("M-24 14h48", GOLD, 3) +
      icon("logo", -15, 27, 30),
    parapet: build(slate, merlons([102, 134, 216, 248], 40)),
  },
  wall: {
    brick: sandstone,
    brickLength: 40,
    rows: 8,
    facing:
      ivy(
        "M20 58q18 14 6 32t8 44q10 20-4 40t6 30",
        "24,62 33,74 22,88 28,102 21,114 34,126 42,142 28,156 36,172 24,186 44,194",
      ) +
      ivy("M352 80q-14 14-6 30t-6 30q-12 22 4 60", "348,84 340,98 350,112 341,126 332,144 344,158 334,176 346,190") +
      arrowSlit(106) +
      arrowSlit(266) +
      path("M156 84h60v36c0 18-14 30-30 38-16-8-30-20-30-38z", GOLD, ink(4)) +
      shaded(["#4a47c4", "#241c6b"], (paint) =>
        path("M162 90h48v30c0 14-11 24-24 31-13-7-24-17-24-31z", paint, ink(1.5)),
      ) +
      icon("logo", 168, 98, 36),
    crenel: () => build(sandstone, [{ x: -17, y: -22, width: 34, height: 22 }]),
  },
  citadel: {
    brick: marble,
    darkBrick: slate,
    brickLength: 36,
    course: 20,
    backdrop: sunburst,
    roof: shingledRoof,
    pennant:
      inkedLine("M0 0v-38", GOLD, 2.5) +
      path("M2-38q12-4 20 1t20 0l-9 9 9 9q-12 4-20-1t-20 0z", "#4a47c4", ink(3)) +
      line("M7-29q8-2 15 1", GOLD, 3),
    window: lancet,
    heart: roseWindow,
    coping: () => build(slate, merlons([-11], -19)),
  },
};
