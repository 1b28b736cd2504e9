// Ribbons, bursts, the trophy's rays and the marks that attacks leave.

import {
  circle,
  each,
  glow,
  ink,
  inkedLine,
  line,
  type Point,
  path,
  picture,
  placed,
  points,
  polygon,
  radial,
  shaded,
  sparkle,
  star,
  times,
  turned,
} from "./svg.ts";

/** It stretches to its text. The three colours are the top and bottom of the face, and the tails. */
export function ribbon([top, bottom, tails]: readonly string[], trim: string): string {
  const content =
    path("M38 16H2l12 22L2 60h46zM252 16h36l-12 22 12 22h-46z", tails, ink(3)) +
    shaded([top, bottom], (paint) => path("M30 6Q145-1 260 6v46Q145 45 30 52z", paint, ink(3.5))) +
    line("M32 10.5Q145 3.5 258 10.5M32 47.5Q145 40.5 258 47.5", trim, 1.8);
  return picture("0 0 290 62", content, 'preserveAspectRatio="none"');
}

/**
 * A mask with one piece in each corner of a plate, whatever its size. `piece` is drawn round the top left corner,
 * and `spread` fattens it into its own outline.
 */
export function corners(piece: string, spread: number): string {
  const corner = ([x, y]: number[]) =>
    `<svg x="${x * 100}%" y="${y * 100}%" overflow="visible">${path(piece, "#000", `${ink(spread)} transform="scale(${1 - 2 * x} ${1 - 2 * y}) translate(10 10)"`)}</svg>`;
  return `<svg xmlns="http://www.w3.org/2000/svg" stroke-linejoin="round">${each(
    [
      [0, 0],
      [1, 0],
      [0, 1],
      [1, 1],
    ],
    corner,
  )}</svg>`;
}

const CENTRED = "-64 -64 128 128";
const impact = (edge: string, heart: string) =>
  polygon(star(9, 56, 22), edge, ink(3)) + polygon(star(8, 32, 13), heart);
const cut = (edge: string) =>
  path("M-58 44Q-22-34 58-46Q-2-12-58 44z", edge, ink(3)) + path("M-40 22Q-14-28 40-40Q-6-16-40 22z", "#fff");

const rays = radial(
  'gradientUnits="userSpaceOnUse" cx="0" cy="0" r="120"',
  [
    [0.3, "#fff0b3", 1],
    [0.7, "#f5b431", 0.75],
    [1, "#f5b431", 0],
  ],
  (paint) => times(16, (ray) => turned(ray * 22.5, 0, 0, path(ray % 2 ? "M0 0L-6-100H6z" : "M0 0L-11-120H11z", paint))),
);

const rune =
  glow(0, 0, 62, "#b792ff") +
  inkedLine("M0-46a46 46 0 1 0 .1 0z", "#cfb0ff", 4) +
  line("M0-32a32 32 0 1 0 .1 0z", "#fff", 2.5) +
  sparkle(0, 0, 30) +
  times(6, (point) => turned(point * 60, 0, 0, circle(0, -46, 5.5, "#fff", ink(2))));

const arrow =
  inkedLine("M-52 0H38", "#ffe2a8", 4) +
  path("M60 0L34-11l5 11-5 11z", "#fff", ink(2.5)) +
  path("M-60-11h16l11 11-11 11h-16l8-11z", "#6fe39a", ink(2.5));

const orb =
  path("M-62 0L18-18v36z", "#b792ff", 'opacity=".8"') +
  glow(24, 0, 40, "#b792ff", 1) +
  circle(24, 0, 17, "#cfb0ff", ink(3)) +
  sparkle(24, 0, 15);

const mote = ([x, y]: Point, index: number): string =>
  placed(x, y, path("M-3.5-10h7v6.5H10v7H3.5V10h-7V3.5H-10v-7h6.5z", "#6fe39a", ink(2)), 0, index % 2 ? 1 : 1.3);

/** The clouds that a rising barrier pushes up along its foot. */
const dust = each([34, 326, 84, 276, 134, 226, 180], (x, index) =>
  placed(
    x,
    70,
    path("M-30 0c-12-8-4-24 8-21 0-18 26-22 32-7 14-8 28 4 22 14 8 4 6 14-2 14z", "#efe6d8", ink(2.5)) +
      line("M-14-18q2-9 11-9", "#fff", 3) +
      line("M4-8q10 3 18-4", "#b9ab9a", 2.5),
    0,
    1.05 - Math.floor(index / 2) * 0.1,
  ),
);

export const EFFECTS: Record<string, string> = {
  arrow: picture(CENTRED, arrow),
  burst: picture(
    "-116 -76 232 152",
    polygon(star(13, 112, 74, 0.64), "#e02f4d", ink(4)) +
      polygon(star(11, 88, 56, 0.68), "#ff8a30") +
      sparkle(66, -46, 13),
  ),
  cleave: picture(CENTRED, impact("#ff5c72", "#ffd2da") + path("M6-62L-8-12l10 8L-6 62 14 4 4-6z", "#fff", ink(3))),
  cross: picture(
    CENTRED,
    each([0, 96], (degrees) => turned(degrees, 0, 0, cut("#6fe39a"))),
  ),
  dust: picture("0 0 360 72", dust),
  impact: picture(CENTRED, impact("#ffd96b", "#fff")),
  motes: picture("0 0 280 90", each(points("20,62 76,24 140,70 198,34 258,56"), mote)),
  orb: picture(CENTRED, orb),
  rays: picture("-120 -120 240 240", glow(0, 0, 112, "#e0701a", 1) + rays + glow(0, 0, 96, "#ffd96b")),
  rune: picture(CENTRED, rune),
  shockwave: picture(
    CENTRED,
    inkedLine("M-58 8a58 24 0 1 0 0-.1z", "#ffd96b", 4) +
      polygon(star(10, 44, 20, 0.8), "#ff9440", ink(3)) +
      polygon(star(7, 24, 11), "#fff"),
  ),
  slash: picture(CENTRED, cut("#8fe6ff")),
};
