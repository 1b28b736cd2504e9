// Sugar Keep: a jelly dome over a cupcake, a gingerbread door, and a wafer wall.

import type { Theme } from "./barriers.ts";
import { type BrickArt, build, courses } from "./masonry.ts";
import {
  box,
  circle,
  clipped,
  each,
  faint,
  glow,
  INK,
  ink,
  inkedLine,
  line,
  path,
  pick,
  placed,
  points,
  seeded,
  shaded,
  stroke,
  times,
  turned,
} from "./svg.ts";

const [PINK, MINT, CREAM, CHERRY, LEMON] = ["#ffa8cd", "#8ff0d0", "#fff7ec", "#f0385f", "#ffe27a"];
const SWEETS = [PINK, MINT, LEMON, "#b9a2ff", "#ff7a8e"];

function sprinkles(x: number, y: number, width: number, height: number, count: number): string {
  const random = seeded(x, y);
  return times(count, (index) =>
    placed(
      x + random() * width,
      y + random() * height,
      box(-4, -1.7, 8, 3.4, 1.7, SWEETS[index % SWEETS.length], ink(1)),
      random() * 180,
    ),
  );
}

function biscuit(colours: readonly string[]): BrickArt {
  return ({ x, y, width, height }, random) => {
    const holes = times(
      Math.floor(width / 12),
      (hole) => `M${x + 9 + hole * 10} ${y + height / 2 + (hole % 2 ? 2 : -1)}h.1`,
    );
    return (
      box(x + 0.5, y + 0.5, width - 1, height - 1, 5, pick(random, colours), ink(1.9)) +
      line(`M${x + 5} ${y + 4}H${x + width - 5}`, "#fff", 2, faint(0.32)) +
      line(holes, "#4a1f10", 2.4, faint(0.5))
    );
  };
}

const wafer: BrickArt = ({ x, y, width, height }, random) => {
  const [body, grid] = pick(random, [
    ["#f3c77e", "#c98f3f"],
    ["#ecb968", "#bf8235"],
    ["#f3c77e", "#c98f3f"],
    ["#ffb3cf", "#dd719f"],
  ]);
  const top = height - 7;
  const bars = times(Math.floor((width - 3) / 8), (bar) => `M${x + 7 + bar * 8} ${y + 2}v${top - 3}`);
  return (
    box(x + 0.5, y + 0.5, width - 1, height - 1, 3, body, ink(1.9)) +
    line(`${bars}M${x + 3} ${y + top / 2}h${width - 6}`, grid, 1.5) +
    line(`M${x + 3.5} ${y + top + 1.5}h${width - 7}`, CREAM, 3.6)
  );
};

/** A band of icing that hangs in drips below `y`. */
function icing(x: number, y: number, drips: number, fill: string): string {
  const random = seeded(x, drips);
  const edge = times(drips, () => {
    const drop = 2 + random() * 10;
    return `v${drop}a5 5 0 0 1-10 0v${-drop}a3.5 3.5 0 0 0-7 0`;
  });
  return path(`M${x} ${y}q-2-9 7-9H${x + drips * 17 - 7}q9 0 7 9v4${edge}z`, fill, ink(2.4));
}

const cherry = (x: number, y: number, radius: number) =>
  inkedLine(`M${x} ${y - radius}q1-8 9-10`, "#5cbf6a", 1.6) +
  circle(x, y, radius, CHERRY, ink(2.6)) +
  circle(x - radius / 3, y - radius / 3, radius / 4, "#fff");

const gumdrop = (fill: string) =>
  path("M-15 0c-1-15 5-24 15-24s16 9 15 24z", fill, ink(3)) +
  line("M-8-11q1-6 6-8", "#fff", 2.6, faint(0.8)) +
  line("M5-13h.1M8-6h.1M-1-6h.1", "#fff", 2);

const candyCane = (d: string, width: number) =>
  line(d, INK, width + 5) +
  line(d, CREAM, width) +
  path(d, "none", `${stroke(CHERRY, width)} stroke-dasharray="9 10" stroke-linecap="butt"`);

function peppermint(x: number, y: number, radius: number, colour: string): string {
  const swirl = times(5, (blade) =>
    turned(blade * 72, 0, 0, path("M0 0Q-2-12 6-19A20 20 0 0 1 16-12Q6-10 0 0z", colour)),
  );
  return placed(x, y, circle(0, 0, 20, CREAM) + swirl + circle(0, 0, 20, "none", ink(56 / radius)), 0, radius / 20);
}

const JELLY =
  "M48 190c-6-30-2-52 14-62-4-32 8-54 32-60 6-34 44-54 92-54s86 20 92 54c24 6 36 28 32 60 16 10 20 32 14 62z";

const jelly =
  shaded(["#ff8fb6", "#e83f7e", "#a81c5c"], (paint) => path(JELLY, paint, faint(0.95))) +
  clipped(
    JELLY,
    glow(186, 124, 120, "#ffe6f1", 0.7) +
      line(
        "M94 68q92 26 184 0M62 128q124 30 248 0M150 18q-34 60-38 172M222 18q34 60 38 172M110 40q-32 70-34 150M262 40q32 70 34 150",
        "#ffd0e3",
        2.5,
        faint(0.45),
      ) +
      each(points("92,158 104,108 280,150 262,104 290,172 238,56"), ([x, y], index) =>
        circle(x, y, 3 + (index % 3) * 1.5, "none", stroke("#ffe6f1", 1.6)),
      ),
  ) +
  line("M108 62q8-22 36-31M72 118q0-24 14-36M59 168q-1-16 6-26", "#fff", 5, faint(0.85));

const cupcake = [
  path("M140 132h92l-12 52h-68z", MINT, ink(3.5)),
  line("M158 136l6 44M177 136l2 44M195 136l-2 44M214 136l-6 44", "#3aa88a", 2.6),
  shaded([CREAM, "#ffdcbf"], (paint) =>
    path(
      "M140 140c-18-2-16-26 2-29-6-16 6-26 18-26-2-16 14-20 26-30 10 8 28 14 26 30 14 0 24 12 18 26 18 3 20 27 2 29-30 6-62 6-92 0z",
      paint,
      ink(3.5),
    ),
  ),
  line("M143 111q44 14 78 0M161 86q24 10 44 1", "#e0a988", 2.6),
  sprinkles(146, 116, 80, 18, 9) + sprinkles(160, 92, 52, 12, 5),
  cherry(186, 52, 12),
].join("");

const OPENING = "M122 204V120a64 60 0 0 1 128 0v84z";

const gingerbread = [
  shaded(["#d98b45", "#b4672c"], (paint) => box(118, 56, 136, 150, 0, paint)),
  line("M186 56v150", INK, 4),
  line("M136 194v-72q2-38 40-46v118zM236 194v-72q-2-38-40-46v118z", CREAM, 3.4),
  each(
    [156, 216],
    (x) =>
      path(`M${x} 132c-22-14-8-28 0-17 8-11 22 3 0 17z`, CHERRY, stroke(CREAM, 2.6)) +
      line(`M${x - 13} 180q4-9 9 0t9 0 8 0`, CREAM, 2.8) +
      circle(x, 154, 6.5, x < 186 ? MINT : LEMON, ink(2)),
  ),
].join("");

const SWIRL = "M-32-6c-12-10-2-20 8-19-2-11 14-12 24-23 10 11 26 12 24 23 10-1 20 9 8 19z";

/** An onion dome of striped meringue. */
function meringue(width: number, height: number): string {
  const half = width / 2 - 8;
  const side = (reach: number) => `C${reach * 1.55} ${-height * 0.5} ${reach * 0.25} ${-height * 0.62} 0 ${-height}`;
  const slice = (reach: number) => `M${reach} 0${side(reach)}V0z`;
  const bulb = slice(half) + slice(-half);
  const stripes = each([1, 0.68, 0.4, 0.13], (part, index) =>
    path(slice(half * part) + slice(-half * part), index % 2 ? CREAM : "#f0568f"),
  );
  return (
    path(bulb, INK, ink(8)) +
    stripes +
    clipped(bulb, box(half * 0.5, -height, half, height, 0, "#821846", faint(0.22))) +
    line(
      `M${-half * 0.9} ${-height * 0.24}q0 ${-height * 0.16} ${half * 0.25} ${-height * 0.26}`,
      "#fff",
      4,
      faint(0.85),
    ) +
    icing(-Math.round(width / 17) * 8.5, 3, Math.round(width / 17), MINT) +
    circle(0, -height + 2, 7, LEMON, ink(3))
  );
}

const sugarPane = (lit: boolean) =>
  (lit ? glow(0, 0, 30, LEMON, 0.8) : "") +
  path("M-11 19V-8a11 11 0 0 1 22 0v27z", lit ? LEMON : INK, ink(8)) +
  line("M-11 19V-8a11 11 0 0 1 22 0v27zM0-18v36M-11 1h22", CREAM, 3);

const HEART = "M0 34C-58-2-26-48 0-20 26-48 58-2 0 34z";

const jamHeart = (lit: boolean) =>
  (lit ? glow(0, 0, 62, "#ffe6f1") : "") +
  inkedLine(HEART, CREAM, 9) +
  shaded(lit ? ["#ff8fb6", CHERRY, "#a81c5c"] : ["#a81c5c", "#4a1f10"], (paint) => path(HEART, paint, ink(2))) +
  (lit ? line("M-23-8q0-12 11-11", "#fff", 4) : line("M0-20l-7 14 12 9-9 12 4 18", INK, 5));

const cloud = (x: number) =>
  placed(
    x,
    196,
    path("M-34 14c-16-4-12-26 4-24 0-20 28-24 34-8 14-10 32 2 26 14 14 4 10 18 0 18z", "#ffe6f1", ink(3.5)),
  );

const rainbow =
  line("M76 200a172 152 0 0 1 344 0", INK, 53) +
  each(["#ff7a8e", LEMON, MINT, "#b9a2ff"], (colour, band) => {
    const inset = band * 11.5 - 17;
    return line(`M${76 + inset} 200a${172 - inset} ${152 - inset} 0 0 1 ${344 - inset * 2} 0`, colour, 12);
  }) +
  each([82, 414], cloud);

export const sugarKeep: Theme = {
  ink: "#22100c",
  ribbons: { title: ["#2fae8a", "#17705c", "#104f42"], victory: ["#f0568f", "#b02460", "#821846"], trim: CREAM },
  corner: "M5-3a8 8 0 1 0 .1 0zM22-4a4.5 4.5 0 1 0 .1 0zM0 17a4.5 4.5 0 1 0 .1 0z",
  heat: ["#ff4f8b", "#ffe6f1"],
  debris: ["#f3c77e", "#d98b45", PINK, CREAM],
  blaze: (x, y, size) =>
    placed(
      x,
      y,
      path(
        "M-18 14c-10-6-6-14 1-13-8-14 4-20 9-9-2-22 16-22 14-2 8-10 20-2 11 9 10 2 8 12 0 15-10 8-26 8-35 0z",
        "#ff4f8b",
        ink(2.5),
      ) +
        line("M-2-14v6M-12 6l3 3", "#fff", 2.6) +
        sprinkles(-18, -24, 36, 38, 7),
      0,
      size / 44,
    ),
  ward: {
    dome: JELLY,
    shell: jelly,
    rim: "#ffd0e3",
    light: PINK,
    core: cupcake,
    base:
      build(biscuit(["#7a4028", "#6b3520"]), courses({ x: 16, y: 187, width: 340, height: 17 }, 1, 42)) +
      icing(16, 187, 20, CREAM),
    pylon: (lit) =>
      inkedLine("M0 0v-70", CREAM, 6) +
      peppermint(0, -86, 25, lit ? CHERRY : "#c9a08c") +
      path("M0-44l-15-9v18l30-18v18z", MINT, ink(2.4)),
    shard: (size) =>
      placed(
        0,
        0,
        path("M-20 0c-8-30-2-62 14-84 22 14 36 52 26 84z", "#f0568f", ink(260 / size)) +
          line("M-11-24q-2-22 6-40", "#fff", 5, faint(0.8)),
        0,
        size / 90,
      ),
  },
  gate: {
    brick: biscuit(["#7a4028", "#6b3520", "#87492e"]),
    towerBrick: biscuit(["#d98b45", "#cc7d3a", "#e39a55"]),
    brickLength: 36,
    rows: 7,
    opening: OPENING,
    door: gingerbread,
    frame: candyCane("M115 198v-78a71 67 0 0 1 142 0v78", 14) + peppermint(186, 48, 19, "#2fbf95"),
    splinter: "#f3c77e",
    towerTop:
      path(SWIRL, PINK, ink(3.5)) +
      line("M-24-25q22 9 42 1", "#dd719f", 2.6) +
      sprinkles(-24, -22, 48, 10, 6) +
      icing(-42, 0, 5, CREAM),
    banner: (torn) =>
      path("M-15 82V50a15 15 0 0 1 30 0v32z", torn ? INK : LEMON, ink(8)) +
      line(
        torn
          ? "M-15 82V50a15 15 0 0 1 30 0v32zM-15 60h9l4-8M15 66l-8-2"
          : "M-15 82V50a15 15 0 0 1 30 0v32zM0 36v46M-15 60h30",
        CREAM,
        3.4,
      ) +
      each([-18, 0, 18], (x, index) => circle(x, 110, 6, SWEETS[index], ink(2))),
    parapet: each([112, 142, 230, 260], (x, index) => placed(x, 58, gumdrop(SWEETS[index + 1]), 0, 0.85)),
  },
  wall: {
    brick: wafer,
    brickLength: 50,
    rows: 7,
    facing:
      icing(16, 47, 20, "#6b3520") +
      sprinkles(24, 41, 324, 7, 22) +
      candyCane("M76 196v-84a14 14 0 0 1 28 0", 9) +
      candyCane("M296 196v-84a14 14 0 0 0-28 0", 9) +
      path("M186 120l-56-22 8 22-8 22 112-44-8 22 8 22z", MINT, ink(3)) +
      peppermint(186, 120, 31, CHERRY),
    crenel: (index) => gumdrop(SWEETS[index % SWEETS.length]),
  },
  citadel: {
    brick: biscuit(["#ffe9c4", "#f9d9a4", "#ffd0e3", "#ffe9c4"]),
    darkBrick: biscuit(["#7a4028", "#6b3520", "#87492e"]),
    brickLength: 38,
    course: 23,
    backdrop: rainbow,
    roof: meringue,
    pennant: inkedLine("M0 0v-20", CREAM, 3.5) + peppermint(0, -27, 13, "#2fbf95"),
    window: sugarPane,
    heart: jamHeart,
    coping: (index) => gumdrop(SWEETS[index % SWEETS.length]),
  },
};
