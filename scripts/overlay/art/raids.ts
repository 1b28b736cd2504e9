// A raid's banner, its poles and crest, and the three figures of its party, in each theme.

import {
  box,
  circle,
  clipped,
  each,
  faint,
  INK,
  icon,
  ink,
  inkedLine,
  line,
  path,
  picture,
  placed,
  shaded,
  sparkle,
  times,
} from "./svg.ts";

/** An inked shape that is lit from the upper left. `inner` is drawn inside it. */
export function solid(d: string, fill: string, inner = "", depth = 4, width = 2.8): string {
  const shadow = placed(
    -depth,
    -depth,
    path(`M-999-999H999V999H-999Z${d}`, "#1d1240", `fill-rule="evenodd" ${faint(0.28)}`),
  );
  return path(d, fill) + clipped(d, inner + shadow) + path(d, "none", ink(width));
}

export const disc = (x: number, y: number, r: number) =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;
export const eyes = (x: number, y: number) =>
  each([0, 11], (dx) => circle(x + dx, y, 2.5, INK) + circle(x + dx - 0.7, y - 1, 0.8, "#fff"));
export const smile = (x: number, y: number) => line(`M${x + 2} ${y + 6}q3.5 3.4 7 0`, INK, 1.8);
const boots = (fill: string) =>
  solid("M-13-22h11l-4 15q5 2 4 7h-18z", fill, "", 2) + solid("M3-22h11l2 14q8 2 7 8H5z", fill, "", 2);

/** Each figure is about 110 tall, with its feet at the origin, and faces right. */
const party = (figures: string[]) =>
  picture(
    "0 0 330 120",
    each(figures, (figure, place) => placed(52 + place * 110, 116, figure)),
  );
const cloth = (d: string, colours: string[], inner: string) =>
  picture(
    "0 0 588 132",
    shaded(colours, (paint) => solid(d, paint, inner, 5, 4)),
    'preserveAspectRatio="none"',
  );
const pole = (shaft: string, top: string) => picture("0 0 32 236", shaft + top);
const crest = (rim: string, face: string, emblem: string) =>
  picture("0 0 80 80", circle(40, 40, 38, rim, ink(3.5)) + circle(40, 40, 33, face, ink(2)) + emblem);

export const CLOAK = "#ff8a30";
const STEEL = "#dfe6fa";
const SKIN = "#ffd2a6";
const GOLD = "#f5c451";
const cape = solid("M-10-52C-26-46-32-26-38-12l12-2 6 7L-4-20z", "#e0602a", "", 6);

export const knight =
  cape +
  boots("#aab6d8") +
  inkedLine("M10-42H27", "#aab6d8", 8) +
  placed(
    30,
    -43,
    solid("M-4.5-7V-44L0-53l4.5 9V-7z", "#f2f6ff", "", 2) +
      inkedLine("M-9-7H9", GOLD, 3.4) +
      circle(0, 1, 5, STEEL, ink(2.2)),
    18,
  ) +
  solid("M-15-52h30l4 34q-19 7-38 0z", CLOAK, box(-20, -31, 40, 6, 0, "#6b3b22")) +
  solid("M4-91C2-112-24-114-38-92q9-4 11-1-3 4-2 10C-20-94-12-94-8-86z", CLOAK) +
  solid("M-21-70C-21-86-11-93 2-93S24-85 24-70v15L7-46-21-54z", STEEL, box(4, -94, 6, 24, 0, GOLD, ink(1.5))) +
  path("M-9-74L7-71l15-3v9l-11 3v11H4v-11l-13-3z", INK) +
  each([0, 15], (x) => circle(x, -68, 1.9, "#9af3fc")) +
  placed(
    -12,
    -34,
    solid("M0-16L14-12V2C14 11 6 16 0 19-6 16-14 11-14 2V-12z", GOLD, "", 2) +
      path("M0-8l6 9L0 11l-6-10z", "#e0602a", ink(1.5)),
    -6,
  );

export const ranger =
  cape +
  boots("#8d4f26") +
  solid("M-14-52h28l4 33-10-2-7 5-7-5-11 2z", "#c98445", box(-20, -31, 40, 5, 0, "#54290f")) +
  inkedLine("M10-42H36", CLOAK, 7) +
  solid(
    "M-22-66C-23-78-26-86-36-92-20-99 24-102 25-68 25-56 20-51 17-49L19-43 2-39-18-44-14-51C-19-55-22-60-22-66z",
    CLOAK,
  ) +
  solid(
    "M-8-66C-8-84 22-84 22-66 22-48-8-48-8-66z",
    "#c98a5c",
    path("M-10-70q8 0 13-8 2 6 7 6l2-5q4 6 12 6V-86H-10z", "#3a1c14"),
    0,
    2.2,
  ) +
  eyes(3, -65) +
  smile(3, -66) +
  inkedLine("M29-76V-6", "#fff6e6", 1) +
  inkedLine("M27-78Q29-70 35-62Q46-41 35-20Q29-12 27-4", "#e0a560", 3.4) +
  circle(39, -41, 4.5, "#c98a5c", ink(2.2));

export const wizard =
  inkedLine("M28-2L36-72", "#b06c35", 3.6) +
  circle(37, -81, 9, "#7deaf7", ink(2.5)) +
  circle(34.5, -84, 2.6, "#fff") +
  solid("M-12-54h25L23-2Q0 4-27-2-16-22-12-54z", CLOAK, line("M-27-7Q0-1 24-7M-18-29q18 5 38 0", "#fff0b3", 3), 6) +
  solid("M8-48L28-46 27-31 8-37z", CLOAK) +
  circle(32, -40, 4.6, SKIN, ink(2.2)) +
  solid("M-13-66C-13-86 22-86 22-66 22-42-13-42-13-66z", SKIN, "", 2) +
  eyes(2, -62) +
  solid("M-13-62Q-8-54 0-55q7-3 14 0 6-1 8-6C24-46 16-36 6-29-4-36-15-46-13-62z", "#fff", "", 3) +
  solid("M-32-70Q0-90 31-77 10-63-32-70z", CLOAK) +
  solid(
    "M-17-75C-14-88-14-98-30-101-14-120 10-108 19-79Q2-72-17-75z",
    CLOAK,
    path("M-20-82Q2-79 20-87L22-70H-20z", "#fff0b3"),
  );

export const spacefarer = (suit: string, head: string, held: string) =>
  solid("M-30-58h18v32h-18z", "#7f9bb8") +
  boots("#7f9bb8") +
  held +
  inkedLine("M10-42H28", suit, 8) +
  circle(31, -43, 5.5, "#eefaff", ink(2.2)) +
  solid(
    "M-16-52h31l3 33q-18 7-37 0z",
    suit,
    box(-4, -42, 16, 10, 2, "#15324d", ink(1.5)) + circle(1, -37, 2, "#c6ff5e") + circle(7, -37, 2, "#ff5c72"),
  ) +
  head;
export const helmet = (inside: string) =>
  solid(disc(2, -73, 25), "#eefaff") +
  solid("M-10-73c0-18 34-18 34 0s-34 18-34 0z", "#15324d", inside + line("M-4-79q3-5 9-6", "#8fe6ff", 2.4), 0, 2.2);
export const robot =
  inkedLine("M0-92v-12", "#7f9bb8", 2.5) +
  circle(0, -107, 5, "#ff5c72", ink(2.2)) +
  solid(
    "M-14-93h32q8 0 8 8v26q0 8-8 8h-32q-8 0-8-8v-26q0-8 8-8z",
    "#bcd3e6",
    box(-10, -83, 31, 22, 5, "#07121f") + each([-3, 10], (x) => box(x, -77, 5, 10, 2.5, "#c6ff5e")),
  );
export const blade = inkedLine("M33-50L44-96", "#c6ff5e", 5) + line("M34-54L43-93", "#fff", 1.6);
const wrench =
  inkedLine("M30-36L38-72", "#bcd3e6", 4.5) +
  solid("M38-70c-12-4-10-16-3-20l1 9 7 2 5-8c4 8 2 18-10 17z", "#bcd3e6", "", 2, 2.4);
const pennant = inkedLine("M30-20L35-100", "#bcd3e6", 2.5) + solid("M35-100l20 9-21 9z", "#c6ff5e", "", 2, 2.4);

export const biscuit = (dough: string, icing: string, held: string, hat: string) =>
  held +
  solid(
    "M-8-54C-18-52-34-50-34-40S-20-32-15-33C-16-24-24-14-24-7S-8 2-5-5L1-17 7-5C10 2 26 0 26-7S18-24 17-33C24-32 38-34 38-44S20-53 10-54z",
    dough,
    line("M-27-50l-3 5 5 3-2 6M29-54l3 5-4 4 3 6M-24-15l5 4 4-4 6 5M9-11l5-5 4 4 6-4", icing, 2.6) +
      each([-42, -31], (y) => circle(1, y, 3.6, "#ff5c72", ink(1.5))),
  ) +
  solid(disc(2, -72, 22), dough) +
  eyes(0, -73) +
  line("M-3-64q9 9 18 0", icing, 3) +
  hat;
export const stripes = (d: string, width: number) =>
  inkedLine(d, "#fff7ec", width) + line(d, "#ff5c72", width, 'stroke-dasharray="6 7" stroke-linecap="butt"');
export const swirl = (x: number, y: number, scale: number) =>
  placed(
    x,
    y,
    solid(disc(0, 0, 13), "#8ff0d0", line("M0 0q4-3 5 2-2 7-9 3-6-7 2-13 11-3 13 8", "#fff7ec", 2.6), 2, 2.8 / scale),
    0,
    scale,
  );
export const gumdrop = (fill: string) =>
  solid(
    "M-13-87C-14-112 16-114 17-88Q2-83-13-87z",
    fill,
    each(
      [
        [-4, -96],
        [6, -101],
        [9, -92],
      ],
      ([x, y]) => circle(x, y, 1.3, "#fff"),
    ),
    3,
  );

export const RAIDS: Record<string, Record<string, string>> = {
  rampart: {
    "raid-cloth": cloth(
      `M4 3Q294 15 584 3V118${times(10, () => "l-29 10-29-10")}z`,
      ["#ffc266", "#ff8a30"],
      line("M4 11Q294 23 584 11", "#fff0b3", 2.5) + line(`M584 110${times(10, () => "l-29 10-29-10")}`, "#c24a1e", 2.5),
    ),
    "raid-pole": pole(inkedLine("M16 22V230", "#e0b878", 6), solid("M16 2l10 17-10 9-10-9z", GOLD, "", 3)),
    "raid-crest": crest(GOLD, "#282148", icon("helm", 16, 15, 48)),
    raiders: party([knight, ranger, wizard]),
  },
  starhold: {
    "raid-cloth": cloth(
      "M4 4H584V106l-20 20H420l-8-8H176l-8 8H24L4 106z",
      ["#ffd08a", "#ff9440"],
      line("M4 12H584", "#fff3d6", 2.5) +
        each([30, 440], (x) => times(7, (mark) => path(`M${x + mark * 17} 126l9-11h9l-9 11z`, INK, faint(0.8)))),
    ),
    "raid-pole": pole(
      inkedLine("M16 20V230", "#7f9bb8", 6) + each([170, 184], (y) => box(9, y, 14, 7, 2, "#8fe6ff", ink(2))),
      circle(16, 14, 10, "#c6ff5e", ink(3)) + circle(13, 11, 3, "#fff"),
    ),
    "raid-crest": crest(
      "#8fe6ff",
      "#0c1d30",
      placed(
        40,
        40,
        solid("M-8 10L-17 20V6l8-9zM8 10l9 10V6L9-3z", CLOAK, "", 2, 2) +
          path("M-5 14L0 27 5 14z", GOLD) +
          solid("M0-26C11-16 12 2 8 15H-8C-12 2-11-16 0-26z", "#eefaff", circle(0, -6, 4.5, "#2f7fa6", ink(1.8)), 3, 2),
        35,
      ),
    ),
    raiders: party([
      spacefarer(CLOAK, helmet(""), blade),
      spacefarer("#ffb454", robot, wrench),
      spacefarer(CLOAK, helmet(circle(8, -69, 13, "#c6ff5e") + eyes(3, -73) + smile(3, -74)), pennant),
    ]),
  },
  sugar_keep: {
    "raid-cloth": cloth(
      `M4 3Q294 15 584 3V112${times(20, () => "a14.5 15 0 0 1-29 0")}z`,
      ["#fff0d2", "#ffc58f"],
      path(`M4 0H584V14${times(20, (drip) => `a14.5 ${drip % 3 ? 6 : 10} 0 0 1-29 0`)}z`, "#ff8fbf") +
        times(20, (dot) => circle(18.5 + dot * 29, 115, 3.2, ["#ff5c72", "#3fc9a0", "#b792ff"][dot % 3])),
    ),
    "raid-pole": pole(stripes("M16 22V230", 7), swirl(16, 16, 1)),
    "raid-crest": crest("#ffa8cd", "#44221a", swirl(40, 40, 1.8) + sparkle(58, 22, 8)),
    raiders: party([
      biscuit("#d98f4a", "#fff7ec", stripes("M30-26L38-84c2-16 20-14 17 0", 6), gumdrop("#8ff0d0")),
      biscuit("#9a5a2c", "#ffa8cd", inkedLine("M30-28L38-74", "#fff7ec", 3) + swirl(39, -84, 1), ""),
      biscuit("#f3cf94", "#c25a8a", "", gumdrop("#ff8fbf")),
    ]),
  },
};
