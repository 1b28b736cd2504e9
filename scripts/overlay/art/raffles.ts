// A raffle's drum, in three layers of which the middle one turns, and its ticket and confetti, in each theme.

import { disc, solid } from "./raids.ts";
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
  pick,
  picture,
  placed,
  seeded,
  shaded,
  sparkle,
  times,
  turned,
} from "./svg.ts";

/** The layers share a canvas, with the axle at the origin. */
const layer = (content: string) => picture("-76 -72 152 168", content);
const wheel = (content: string) => picture("-60 -60 120 120", content);
const round = (count: number, draw: (index: number) => string) =>
  times(count, (index) => turned((360 * index) / count, 0, 0, draw(index)));

/** One of `count` slices, pointing up. */
function slice(count: number, radius: number): string {
  const [x, y] = [Math.sin(Math.PI / count) * radius, -Math.cos(Math.PI / count) * radius];
  return `M0 0L${-x} ${y}A${radius} ${radius} 0 0 1 ${x} ${y}z`;
}

/** Light and shade that stay where they are while the wheel turns under them. */
const gleam = (radius: number) =>
  placed(
    0,
    0,
    path("M47-17A50 50 0 0 1-30 40 58 58 0 0 0 47-17z", "#1d1240", faint(0.3)) +
      line("M-39-17A42 42 0 0 1-17-39", "#fff", 4.5, faint(0.7)) +
      circle(-7, -42, 2.3, "#fff", faint(0.7)),
    0,
    radius / 50,
  );

/** Balls packed in rings, the outermost drawn first. */
const balls = (draw: (index: number) => string) =>
  round(10, (index) => placed(0, -39, draw(index), index * 47)) +
  round(5, (index) => turned(18, 0, 0, placed(0, -19, draw(index * 2 + 1), index * 83))) +
  draw(2);

const NOTCHED = "M14 6H122q8 0 8 8V33a11 11 0 0 0 0 22V74q0 8-8 8H14q-8 0-8-8V55a11 11 0 0 0 0-22V14q0-8 8-8z";

const ticket = (d: string, colours: string[], behind: string, inner: string) =>
  picture(
    "-4 -12 144 108",
    turned(-13, 68, 50, solid(d, behind, "", 4, 3.4)) + shaded(colours, (paint) => solid(d, paint, inner, 4, 3.4)),
  );

/** Pieces thrown out from the middle, which is left clear for the winner's name. */
function confetti(colours: string[], piece: (colour: string, index: number) => string): string {
  const random = seeded(colours.length, 7);
  const pieces = times(46, (index) => {
    const [angle, reach] = [((index + random() * 0.6) * Math.PI * 2) / 46, 0.62 + random() * 0.34];
    const drawn = piece(pick(random, colours), index);
    return placed(Math.cos(angle) * reach * 480, Math.sin(angle) * reach * 150, drawn, random() * 360);
  });
  return picture("-490 -165 980 330", pieces);
}

const GOLD = "#f5c451";
const OAK = "#b06c35";
const FIELDS = ["#d8344f", "#fff0d0", "#4a44c8", "#fff0d0"];
const CHARGES = ["crown", "gem", "coin", "trophy"];

const PLANETS = ["#c6ff5e", "#ff9440", "#4fc8ff", "#ff5c72", "#b792ff", "#eefaff", "#ffd86b"];

/** A planet, with bands or with craters. */
function planet(index: number): string {
  const bands = line("M-12-4q12 4 24 0M-12 3q12 4 24 0", "#15324d", 2.2, faint(0.4));
  const craters = circle(-3, -3, 3.2, "#15324d", faint(0.35)) + circle(4, 3, 2, "#15324d", faint(0.35));
  return solid(disc(0, 0, 11), PLANETS[index % 7], index % 2 ? bands : craters, 2.5, 2);
}

const SWEETS = ["#ff5c72", "#8ff0d0", "#ffd86b", "#b792ff", "#ff8fbf", "#7dd3ff", "#fff7ec"];
const gumball = (index: number) =>
  solid(disc(0, 0, 11.5), SWEETS[index % 7], circle(-4, -4, 2.4, "#fff", faint(0.85)), 2.5, 2);

export const RAFFLES: Record<string, Record<string, string>> = {
  rampart: {
    "raffle-stand": layer(
      each(
        [-1, 1],
        (side) => inkedLine(`M0 0L${side * 44} 82`, OAK, 11) + line(`M${side * 31} 60l${side * 9} 17`, "#7a4420", 2),
      ) +
        solid(
          "M-62 76H62l5 16H-67z",
          "#c98445",
          line("M-56 85h30M-8 83h22M28 86h28", "#7a4420", 1.8) +
            each([-46, 46], (x) => box(x - 5, 74, 10, 20, 0, "#aab6d8", ink(1.8))),
        ) +
        solid("M-15 50h30v34L0 75-15 84z", "#d8344f", line("M-10 58v18L0 70l10 6V58", GOLD, 1.8), 3),
    ),
    "raffle-wheel": wheel(
      circle(0, 0, 57, OAK, ink(3.5)) +
        round(8, (index) => path(slice(8, 47), FIELDS[index % 4], ink(2))) +
        round(8, (index) => (index % 2 ? sparkle(0, -33, 8.5, "#d9962c") : icon(CHARGES[index / 2], -11.5, -44, 23))) +
        circle(0, 0, 47, "none", `stroke="${GOLD}" stroke-width="2"`) +
        turned(
          22.5,
          0,
          0,
          round(8, () => circle(0, -52, 3.8, "#fff0b3", ink(1.8))),
        ),
    ),
    "raffle-front": layer(
      gleam(55) +
        solid(disc(0, 0, 13), GOLD, circle(0, 0, 6.5, "#d8344f", ink(1.8)) + circle(-2, -2, 1.8, "#fff"), 3) +
        solid("M-12-68H12l2 9L0-39-14-59z", GOLD, circle(0, -59, 3.6, "#55dff0", ink(1.5)), 3),
    ),
    "raffle-ticket": ticket(
      NOTCHED,
      ["#fff0b3", GOLD],
      "#d8344f",
      box(22, 15, 92, 58, 5, "none", 'stroke="#a8681e" stroke-width="2.2" stroke-dasharray="6 5"'),
    ),
    "raffle-confetti": confetti([GOLD, "#ff5c72", "#55dff0", "#fff0b3", "#b792ff"], (colour, index) =>
      index % 5 ? box(-8, -4.5, 16, 9, 1.5, colour, ink(2)) : icon("coin", -13, -13, 26),
    ),
  },
  starhold: {
    "raffle-stand": layer(
      each(
        [-1, 1],
        (side) =>
          inkedLine(`M${side * 40} 76L${side * 66} 40V4`, "#7f9bb8", 7) +
          circle(side * 66, 0, 6.5, "#c6ff5e", ink(2.5)),
      ) +
        solid("M-28 48H28l10 26H-38z", "#7f9bb8", line("M-22 63h44", "#15324d", 3)) +
        solid(
          "M-50 70H50l14 12v10H-64V82z",
          "#bcd3e6",
          box(-22, 77, 44, 9, 3, "#07121f", ink(1.5)) +
            each([-14, -5, 4, 13], (x) => circle(x, 81.5, 2.2, x > 10 ? "#ff5c72" : "#c6ff5e")) +
            each([-58, 32], (x) => times(3, (mark) => path(`M${x + mark * 9} 92l5-9h5l-5 9z`, "#ff9440"))),
        ) +
        circle(0, 0, 57, "#0c1d30", ink(3.5)) +
        glow(0, 0, 56, "#4fc8ff", 0.95),
    ),
    "raffle-wheel": wheel(balls(planet)),
    "raffle-front": layer(
      circle(0, 0, 53.5, "none", 'stroke="#8fe6ff" stroke-width="4"') +
        circle(0, 0, 57, "none", ink(3.5)) +
        gleam(52) +
        solid("M-24 47Q0 57 24 47l4 12Q0 69-28 59z", "#bcd3e6", "", 3) +
        solid("M-13-66H13l7 15Q0-58-20-51z", "#bcd3e6", circle(0, -60, 3, "#ff5c72"), 3),
    ),
    "raffle-ticket": ticket(
      "M18 6H130V68L116 82H6V18z",
      ["#e6fbff", "#8fe6ff"],
      "#ff9440",
      line("M22 14H122M14 74H112", "#2f7fa6", 2.2) +
        times(4, (row) => box(6, 28 + row * 9, 11, 5, 0, "#15324d")) +
        circle(121, 24, 3, "#15324d"),
    ),
    "raffle-confetti": confetti(["#c6ff5e", "#8fe6ff", "#ff9440", "#eefaff"], (colour, index) =>
      index % 3 ? path("M-9 0l9-6 9 6-9 6z", colour, ink(2)) : sparkle(0, 0, 17, INK) + sparkle(0, 0, 12, colour),
    ),
  },
  sugar_keep: {
    "raffle-stand": layer(
      solid(
        "M-32 44H32L44 84H-44z",
        "#ff5c8f",
        each([-34, -16, 2, 20, 38], (x) => path(`M${x} 40h8l${x / 4} 50h-10z`, "#fff7ec", faint(0.9))),
      ) +
        solid(
          "M-50 80H50q6 0 6 6t-6 6H-50q-6 0-6-6t6-6z",
          "#d98f4a",
          times(8, (dot) => circle(-42 + dot * 12, 86, 1.8, "#fff7ec")),
          3,
        ) +
        solid("M-11 81V72a11 11 0 0 1 22 0v9z", "#44221a", circle(0, 76, 6, "#8ff0d0", ink(1.8)), 0, 2.4) +
        circle(0, 0, 56, "#ffe6f1", ink(3.5)),
    ),
    "raffle-wheel": wheel(balls(gumball)),
    "raffle-front": layer(
      circle(0, 0, 53, "none", 'stroke="#fff" stroke-width="3" opacity=".7"') +
        circle(0, 0, 56, "none", ink(3.5)) +
        gleam(53) +
        solid("M-35 42Q0 58 35 42l2 10Q0 68-37 52z", "#ffa8cd", "", 3) +
        solid("M-30-47Q0-69 30-47q-2 8-9 4-4 9-12 2-7 10-14 0-8 6-13-2-9 4-12-4z", "#fff7ec", "", 2.5) +
        solid(disc(0, -62, 7.5), "#ff5c72", circle(-2.5, -64.5, 2, "#fff"), 2, 2.4),
    ),
    "raffle-ticket": ticket(
      `M12 10${times(7, () => "a8 7 0 0 1 16 0")}${times(4, () => "a7 8.5 0 0 1 0 17")}${times(7, () => "a8 7 0 0 1-16 0")}${times(4, () => "a7 8.5 0 0 1 0-17")}z`,
      ["#fff0d2", "#f3c583"],
      "#ff8fbf",
      box(19, 17, 98, 54, 12, "none", 'stroke="#ff8fbf" stroke-width="4"'),
    ),
    "raffle-confetti": confetti(SWEETS, (colour, index) =>
      index % 5 ? box(-10, -4, 20, 8, 4, colour, ink(2)) : gumball(index),
    ),
  },
};
