// What the monsters are drawn with, and the layers that each is cut into.
import { solid } from "../raids.ts";
import { circle, clipped, each, faint, INK, ink, line, path, placed, seeded, times } from "../svg.ts";

/** Every layer shares this canvas, on which a monster faces left with its feet at y = 512. */
export const MONSTER_CANVAS = "0 -30 540 550";
export const BONE = "#fff1d0";
export const GOLD = "#f5c451";

/** From back to front. The overlay turns the arm, the head and the jaw about points that its sheet gives. */
export type Monster = {
  back: string;
  body: string;
  /** What it holds ready in a wave that calls for defence. It moves with the arm. */
  shot: string;
  arm: string;
  head: string;
  jaw: string;
  /** It rides on the head, and leaves when the monster is beaten. */
  pet: string;
  /** What it throws: about 200 across, round the origin, flying left. */
  missile: string;
  /** The view box of its portrait. */
  face: string;
};

export const cel = (d: string, fill: string, width = 5.5, depth = 10, inner = ""): string =>
  depth ? solid(d, fill, inner, depth, width) : path(d, fill) + clipped(d, inner) + path(d, "none", ink(width));
export const rod = (d: string, colour: string, width: number, edge = 3): string =>
  line(d, INK, width + 2 * edge) + line(d, colour, width);
export const shine = (d: string, width = 6, strength = 0.6): string => line(d, "#fff", width, faint(strength));

export const spots = (colour: string, all: number[][]): string =>
  each(all, ([x, y, r]) => circle(x, y, r, colour) + circle(x - r / 4, y - r / 3, r / 2, "#fff", faint(0.45)));

export const claws = (all: number[][], fill = BONE): string =>
  each(all, ([x, y, degrees]) => placed(x, y, path("M-8 6C-10-10 10-10 8 6z", fill, ink(3)), degrees));

/** Little marks all over an area, each drawn round the origin. */
export function scatter([x, y, width, height]: number[], count: number, mark: (index: number) => string): string {
  const random = seeded(x, y, count);
  return times(count, (index) => placed(x + ((index + random()) / count) * width, y + random() * height, mark(index)));
}

export const sprinkle = (index: number): string =>
  placed(0, 0, line("M-4 0h8", ["#fff7ec", "#8ff0d0", "#ffe14d", "#b792ff"][index % 4], 4.5), index * 67);

export const cherry =
  rod("M0-22q2-18 14-22", "#5cbf6a", 2.5, 2) + circle(0, -10, 15, "#f0284a", ink(3.5)) + circle(-5, -15, 4, "#fff");

export const aerial = (colour: string): string =>
  rod("M0 4V-26", "#bcd3e6", 4) + circle(0, -32, 10, colour, ink(3)) + circle(-3, -35, 3, "#fff");
