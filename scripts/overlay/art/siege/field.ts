// What stands on the field but the monster: the ground, the keep, the catapult and chat's army.
import { gate, type Theme } from "../barriers.ts";
import { BREAKING, build, CHIPPED, CRACKED, courses, FALLEN, INTACT, standing } from "../masonry.ts";
import * as raids from "../raids.ts";
import {
  box,
  circle,
  each,
  faint,
  glow,
  INK,
  icon,
  ink,
  inkedLine,
  line,
  path,
  picture,
  placed,
  times,
} from "../svg.ts";
import { cel, GOLD, rod, scatter, shine, sprinkle } from "./pen.ts";

type Look = {
  /** The turf, the road across it and the earth below. */
  ground: [string, string, string];
  tuft: string;
  /** The catapult's beams, their shadowed side and their gleam, then its wheels' rims. */
  timber: [string, string, string, string];
  flame: [string, string];
  /** A knight, a ranger and a wizard, in cloth of this colour. */
  army: (cloth: string) => string[];
};

const { biscuit, blade, gumdrop, helmet, robot, spacefarer, stripes, swirl } = raids;
const bow = (colour: string) =>
  inkedLine("M31-76V-6", "#fff6e6", 1) + inkedLine("M29-78Q31-70 37-62Q48-41 37-20Q31-12 29-4", colour, 3.6);
const blaster = cel("M24-52h24l8 3v7l-8 3H38l-2 9h-9z", "#bcd3e6", 2.4, 2) + circle(55, -45, 3, "#c6ff5e");
const staff = (shaft: string, orb: string) =>
  inkedLine("M29-4L36-78", shaft, 3.6) + circle(37, -86, 9, orb, ink()) + circle(34, -89, 2.6, "#fff");
const cone = (cloth: string) =>
  cel("M-18-86L-6-116 20-88Q2-80-18-86z", cloth, 2.8, 3, line("M-12-100l18-2M-16-90l30-3", "#fff7ec", 3));

const LOOKS: Record<string, Look> = {
  rampart: {
    ground: ["#58a84e", "#d6b58c", "#2b2140"],
    tuft: path("M-11 0l-4-12 8 6 1-13 6 11 6-13 1 14 8-6-4 13z", "#5cbf6a", ink(2)),
    timber: ["#b06c35", "#7a4420", "#e5a25c", "#454263"],
    flame: ["#ff7a30", "#ffe58a"],
    army: (cloth) =>
      [raids.knight, raids.ranger, raids.wizard].map((figure) =>
        figure.replaceAll(raids.CLOAK, cloth).replaceAll("#e0602a", cloth),
      ),
  },
  starhold: {
    ground: ["#5f7896", "#a9bdd2", "#0c1d30"],
    tuft: path("M-10 0l-4-13 7 3 4-15 7 12 8-6-2 19z", "#6fe6ff", ink(2)),
    timber: ["#8fa9c4", "#56708f", "#e6fbff", "#15324d"],
    flame: ["#2fb8f0", "#e6fbff"],
    army: (cloth) => [
      spacefarer(cloth, helmet(""), blade),
      spacefarer(cloth, helmet(circle(8, -69, 13, "#ffd2a6") + raids.eyes(3, -73) + raids.smile(3, -74)), blaster),
      spacefarer(cloth, robot, staff("#bcd3e6", "#b792ff")),
    ],
  },
  sugar_keep: {
    ground: ["#ffa8cd", "#f7dcae", "#5e3123"],
    tuft: cel("M-10 0C-11-20 11-20 10 0z", "#8ff0d0", 2, 3, circle(-3, -9, 1.3, "#fff") + circle(3, -5, 1.3, "#fff")),
    timber: ["#e9b36a", "#b5764a", "#fff7ec", "#54290f"],
    flame: ["#ff5fa8", "#ffe6f1"],
    army: (cloth) => [
      biscuit("#d98f4a", cloth, stripes("M30-26L38-84c2-16 20-14 17 0", 6), gumdrop(cloth)),
      biscuit("#f3cf94", cloth, bow("#f0284a"), gumdrop(cloth)),
      biscuit("#9a5a2c", "#fff7ec", inkedLine("M30-28L38-74", "#fff7ec", 3) + swirl(39, -84, 1), cone(cloth)),
    ],
  },
};

/** No cloth is orange, which is for raiders. */
const CLOTHS = [
  ["#4a6ff0", "#3fa85a", "#8a5ff0"],
  ["#e0405a", "#2f9a8a", "#c45fd8"],
  ["#2fa9d8", "#7ab83f", "#5f6ff0"],
];

/** A column for each class, and a row for each choice of cloth. */
const army = (look: Look) =>
  picture(
    "0 0 330 360",
    each(CLOTHS, (row, y) => each(row, (cloth, x) => placed(50 + x * 110, 117 + y * 120, look.army(cloth)[x]))),
  );

/** The cast stands at y = 96. It is as wide as any source, and is cut off at the sides. */
function ground({ ground: [turf, road, earth], tuft }: Look, isSweet: boolean): string {
  const pebble = (index: number) =>
    isSweet ? sprinkle(index) : path(`M-${5 + (index % 4)} 2l3-6 7-1 4 5-3 5z`, index % 2 ? INK : "#fff", faint(0.2));
  return picture(
    "0 0 1920 192",
    cel(
      "M-20 220V56Q300 52 520 30T1000 22T1480 30T1940 52V220z",
      turf,
      5,
      0,
      path("M120 106Q420 74 580 46T1100 38T1600 62T1940 86V126H120z", road) + scatter([420, 60, 1200, 34], 26, pebble),
    ) +
      each([372, 470, 868, 1440, 1890], (x, index) => placed(x, 96 - [44, 52, 64, 58, 40][index], tuft, 0, 0.9)) +
      cel(
        `M-20 220V104${times(49, (index) => `q20 ${10 + ((index * 7) % 12)} 40 0`)}V220z`,
        earth,
        4,
        0,
        scatter([0, 124, 1920, 64], 60, pebble),
      ) +
      each([334, 868, 1896], (x) => placed(x, 104, tuft)),
    'preserveAspectRatio="none"',
  );
}

function keep(theme: Theme, stage: number): string {
  const { brick, brickLength, course, roof, pennant, window } = theme.citadel;
  const area = { x: 128, y: -58, width: 116, height: 150 };
  const skyline = stage === FALLEN ? "0,200 110,200 128,0 170,-20 244,50 260,200 372,200" : "0,-99 372,-99";
  const top = placed(0, -74, pennant) + roof(area.width + 22, 78);
  const tower = build(brick, standing(courses(area, Math.round(area.height / course), brickLength), skyline));
  if (stage === FALLEN) {
    const stump = placed(0, 112, tower) + placed(282, 176, roof(area.width, 70), 38);
    return picture("0 -184 372 392", stump + gate(theme, FALLEN) + theme.blaze(120, 150, 1));
  }
  const whole = tower + placed(186, -16, window(stage < BREAKING)) + placed(186, -56, top, stage > CHIPPED ? 7 : 0);
  return picture("0 -184 372 392", whole + gate(theme, stage));
}

/** Every part shares a canvas, on which the arm is drawn back and turns about (132, -44). */
function catapult({ timber: [wood, dark, gleam, rim], flame }: Look) {
  const beam = (d: string, width: number, colour = wood) =>
    rod(d, colour, width) + placed(-1, -width * 0.24, line(d, gleam, width * 0.22, faint(0.8)));
  const wheel = (x: number) =>
    circle(x, -22, 22, rim, ink(3.5)) +
    circle(x, -22, 16, wood, ink(2)) +
    times(3, (spoke) => placed(x, -22, line("M-15 0H15", INK, 2), spoke * 60 + 12)) +
    circle(x, -22, 6, GOLD, ink());
  const inCup = (part: string) => placed(-2, -110, part, 14);
  const fire = cel(
    "M-26-8C-38-30-26-44-22-58-16-52-14-48-12-46-12-62-4-72 4-80 6-64 14-60 18-50 22-54 24-58 24-62 36-46 38-24 26-8z",
    flame[0],
    3,
    0,
    path("M-18-10C-24-28-16-36-8-38-6-48-2-54 2-58 6-44 26-40 18-10z", flame[1]),
  );
  const coin = icon("coin", -27, -44, 54);
  return {
    fire: glow(0, -134, 62, flame[0], 0.7) + inCup(fire),
    load: inCup(coin),
    arm:
      beam("M132-44L6-100", 11) + inCup(cel("M-32-10H32C30 18-30 18-32-10z", dark, 3.5, 5, line("M-32-3H32", rim, 5))),
    frame:
      beam("M96-34L128-116", 10, dark) +
      beam("M180-34L134-112", 10) +
      beam("M128-34V-122", 13) +
      box(114, -136, 28, 22, 8, "#d2344f", ink(3)) +
      line("M123-135v20M133-135v20", GOLD, 2.5) +
      beam("M10-34H190", 15) +
      each([70, 100, 128], (x) => circle(x, -34, 3, GOLD, ink(1.5))) +
      wheel(38) +
      wheel(162),
    ball: glow(0, -20, 62, flame[0], 0.7) + placed(0, -28, fire, 180) + coin + shine("M-12-28q4-6 10-6", 3),
  };
}

export function field(name: string, theme: Theme): Record<string, string> {
  const look = LOOKS[name];
  const { ball, ...parts } = catapult(look);
  const onCanvas = (part: string) => picture("-66 -200 270 204", part);
  const stages = { intact: INTACT, chipped: CRACKED, cracked: BREAKING, fallen: FALLEN };
  return {
    ground: ground(look, name === "sugar_keep"),
    army: army(look),
    ...Object.fromEntries(Object.entries(stages).map(([stage, of]) => [`keep-${stage}`, keep(theme, of)])),
    ...Object.fromEntries(Object.entries(parts).map(([part, svg]) => [`catapult-${part}`, onCanvas(svg)])),
    "catapult-ball": picture("-64 -74 128 128", ball),
    catapult: picture("-50 -220 250 250", parts.fire + parts.load + parts.arm + parts.frame),
  };
}
