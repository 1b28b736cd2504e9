// The slime: a crowned ooze under the ramparts, a spill from the reactor in Starhold, and a jelly in Sugar Keep.
import { disc, swirl } from "../raids.ts";
import { circle, each, faint, glow, group, INK, icon, ink, line, path, placed } from "../svg.ts";
import { aerial, cel, cherry, GOLD, type Monster, scatter, shine, sprinkle } from "./pen.ts";

type Look = {
  /** Its body, its depths and its lit heart. */
  goo: [string, string, string];
  core: string;
  /** What it has swallowed, each drawn round the origin. */
  meals: string[];
  crown: string;
};

const meal = (name: string) => icon(name, -34, -34, 68);

const LOOKS: Record<string, Look> = {
  rampart: {
    goo: ["#a47bf2", "#7a52d0", "#d6bcff"],
    core: "#ff5c72",
    meals: [meal("sword"), meal("skull"), meal("coin")],
    crown:
      cel("M-62 8L-78-66-36-34 0-84 36-34 78-66 62 8Q0 24-62 8z", GOLD, 5, 9, line("M-66-10Q0 6 66-10", "#a8681e", 4)) +
      each(
        [
          [-78, -66],
          [0, -84],
          [78, -66],
        ],
        ([x, y]) => circle(x, y, 9, "#fff0b3", ink(3.5)),
      ) +
      path("M0-44l13 16L0-12l-13-16z", "#55dff0", ink(3)),
  },
  starhold: {
    goo: ["#8fe03c", "#55ab34", "#e0ff9a"],
    core: "#ff9440",
    meals: [meal("bolt"), meal("helm"), meal("gem")],
    crown:
      placed(-30, -48, aerial("#ff5c72"), -22, 1.2) +
      placed(32, -46, aerial("#8fe6ff"), 20) +
      cel("M-52-16C-52-76 52-76 52-16z", "#bcd3e6", 5, 9, shine("M-34-34q8-16 24-18")) +
      cel("M-92-2C-70-32 70-32 92-2 66 26-66 26-92-2z", "#7f9bb8", 5, 7) +
      each([-54, -18, 18, 54], (x) => circle(x, -2, 7, "#ffc93d", ink(2.5))),
  },
  sugar_keep: {
    goo: ["#ff5f7e", "#d63560", "#ffb3c0"],
    core: "#ffe14d",
    meals: [swirl(0, 0, 2), meal("pie"), placed(0, 10, cherry, 0, 1.3)],
    crown:
      cel(
        "M-76 10C-96-14-66-32-52-30-60-58-26-66-18-62-10-84 34-78 36-58 60-58 64-40 58-30 84-30 94-4 74 12 50 26 34 12 22 18 4 28-14 16-26 18-44 26-66 22-76 10z",
        "#fff7ec",
        5,
        9,
        line("M-52-30q46 20 110 0M-18-62q24 14 54 4", "#e8c6ae", 4) +
          scatter([-60, -30, 120, 36], 7, (n) => sprinkle(n * 4 + 1 + (n % 3))),
      ) + placed(8, -72, cherry, 10, 1.4),
  },
};

export function slime(theme: string): Monster {
  const { goo, core, meals, crown } = LOOKS[theme];
  const [body, deep, lit] = goo;
  const glob = cel(
    "M-76 6C-80-40-36-66 8-60 40-58 56-40 84-44 78-26 70-20 68-10 80-4 90-2 100-6 92 18 76 24 64 26 52 56 14 66-20 60-54 56-74 36-76 6z",
    body,
    5.5,
    14,
    shine("M-54-8q4-26 32-34", 8) + circle(20, 22, 10, lit, faint(0.6)),
  );
  const child = (x: number, scale: number) =>
    placed(
      x,
      512,
      cel("M-36-2C-44-30-22-56 0-56S44-30 36-2Q0 4-36-2z", body, 5, 7, shine("M-22-32q4-10 14-13", 4)) +
        each([-16, 4], (dx) => circle(dx, -24, 4.5, INK)) +
        line("M-11-13q5 4 10 0", INK, 3),
      0,
      scale,
    );
  const eye = (x: number, y: number, r: number) =>
    cel(disc(x, y, r), "#fff", 5, 5) +
    circle(x - r * 0.3, y + 4, r * 0.42, INK) +
    circle(x - r * 0.45, y - 1, r * 0.14, "#fff");
  const bubble = (index: number) =>
    circle(0, 0, 5 + (index % 3) * 3, "none", `stroke="${lit}" stroke-width="3" ${faint(0.7)}`);
  const swallowed = [
    [128, 440, -30],
    [408, 318, 20],
    [250, 478, 8],
  ];
  return {
    back: cel("M40 512C20 496 60 484 100 486H470C520 484 546 500 528 512z", deep, 5, 4) + child(46, 0.95),
    body: cel(
      "M84 470C66 420 96 380 104 320 116 220 192 160 284 160 390 160 452 236 462 330 468 390 510 420 502 476 496 516 440 506 410 512 360 520 330 504 290 512 240 520 200 506 170 512 124 518 94 504 84 470z",
      body,
      6,
      26,
      glow(270, 320, 190, lit, 0.6) +
        path("M60 470Q160 440 280 468T520 450V530H60z", deep, faint(0.6)) +
        group(
          faint(0.7),
          each(swallowed, ([x, y, degrees], n) => placed(x, y, meals[n], degrees)),
        ) +
        scatter([330, 220, 130, 260], 8, bubble) +
        glow(396, 428, 70, core) +
        cel("M396 394l30 24-10 40h-40l-10-40z", core, 4, 7, shine("M380 420l14-12", 5, 0.8)) +
        shine("M136 290q10-48 48-78M202 198l14-7", 11, 0.65),
    ),
    shot: placed(446, 76, glob, -70, 0.92),
    arm: cel(
      "M380 340C404 280 434 240 432 192 412 176 400 146 420 128 432 124 436 142 448 146 462 150 474 142 486 124 510 130 506 170 486 196 496 262 490 340 450 400z",
      body,
      5.5,
      12,
      shine("M444 216q0 24-8 44", 6, 0.5),
    ),
    head:
      eye(180, 292, 31) +
      eye(272, 284, 39) +
      cel("M140 250L216 280 218 260 156 236z", deep, 4.5, 4) +
      cel("M228 274L322 238 304 222 226 252z", deep, 4.5, 4) +
      cel(
        "M146 350C190 362 280 356 332 330 344 384 300 428 236 428 180 428 144 396 146 350z",
        "#3a0f3a",
        5,
        0,
        path("M190 432C190 392 230 388 240 398 254 384 300 392 296 432z", "#ff8fa8", ink(3)) +
          each(
            [
              [176, 352],
              [232, 352],
              [290, 338],
            ],
            ([x, y]) => path(`M${x - 13} ${y}v16a13 ${x % 5 ? 20 : 12} 0 0 0 26 0v-20z`, lit, ink(3.5)),
          ),
      ),
    jaw: cel(
      "M160 404C190 432 280 438 316 398 322 412 310 428 296 436 298 466 272 468 272 446 250 452 220 452 200 444 170 438 152 420 160 404z",
      body,
      4.5,
      5,
      shine("M184 428q18 10 40 11", 4, 0.5),
    ),
    pet: placed(262, 166, crown, -9),
    missile: glob,
    face: "70 50 410 410",
  };
}
