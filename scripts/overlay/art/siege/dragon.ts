// The dragon: red under the ramparts, a machine in Starhold, and peppermint in Sugar Keep.
import { circle, faint, glow, INK, ink, line, path, placed, times } from "../svg.ts";
import { aerial, BONE, cel, cherry, claws, GOLD, type Monster, rod, scatter, shine, spots, sprinkle } from "./pen.ts";

type Look = {
  /** The near side, the far side and the markings. */
  hide: [string, string, string];
  belly: string;
  wing: [string, string];
  horn: string;
  /** The bands on its horns. */
  band: string;
  eye: string;
  /** Its breath, from the edge to the heart. */
  fire: [string, string, string];
  scale: (index: number) => string;
  pet: string;
};

const LOOKS: Record<string, Look> = {
  rampart: {
    hide: ["#e5484f", "#b8324a", "#9c2440"],
    belly: "#ffd98a",
    wing: ["#ff9f55", "#d9703f"],
    horn: BONE,
    band: "#c9a57e",
    eye: "#ffe14d",
    fire: ["#ff5a30", "#ffa030", "#fff0a0"],
    scale: () => line("M-9 0q9 13 18 0", "#9c2440", 3),
    pet:
      cel("M-24 4L-30-30-13-16 0-38 13-16 30-30 24 4Q0 10-24 4z", GOLD, 3.5, 4) + circle(0, -6, 5, "#55dff0", ink(2)),
  },
  starhold: {
    hide: ["#9db6d0", "#6c86a6", "#3f5878"],
    belly: "#ff9440",
    wing: ["#2fb8d8", "#1f7fa6"],
    horn: "#eefaff",
    band: "#ff5c72",
    eye: "#ff5c72",
    fire: ["#2f9fe0", "#6fe6ff", "#fff"],
    scale: (index) =>
      index % 3 ? circle(0, 0, 3.5, "#3f5878") + circle(-1, -1, 1.5, "#fff") : line("M-12 0h16l8 8", "#3f5878", 3),
    pet: aerial("#c6ff5e"),
  },
  sugar_keep: {
    hide: ["#6fdcb8", "#45b598", "#2f8f7a"],
    belly: "#fff7ec",
    wing: ["#ffa8cd", "#e07aa8"],
    horn: "#fff7ec",
    band: "#ff4a62",
    eye: "#ffe14d",
    fire: ["#ff5fa8", "#ffa8cd", "#fff7ec"],
    scale: sprinkle,
    pet: cel("M-26 6C-34-8-18-14-16-14-16-28 16-28 16-14 18-14 34-8 26 6z", "#fff7ec", 3.5, 4) + placed(0, -22, cherry),
  },
};

const FLAME =
  "M-84 0C-84-42-44-64-6-56 18-66 44-62 66-74 60-56 56-48 48-42 70-38 88-40 104-48 96-22 82-14 70-8 84 2 96 4 108 2 92 28 70 32 54 32 60 44 66 52 78 58 44 66 20 58-2 58-46 64-84 42-84 0z";

export function dragon(theme: string): Monster {
  const { hide, belly, wing, horn, band, eye, fire, scale, pet } = LOOKS[theme];
  const [near, far, mark] = hide;
  const ball =
    cel(FLAME, fire[0], 5, 0) +
    placed(-16, 0, path(FLAME, fire[1]), 0, 0.7) +
    placed(-30, 0, path(FLAME, fire[2]), 0, 0.4);
  const spike = (x: number, y: number, degrees: number, size = 1) =>
    placed(x, y, cel("M-17 8Q-10-22 8-38 8-14 19 8z", horn, 4.5, 5), degrees, size);
  const ribs = times(9, (n) => line(`M170 ${268 + n * 28}q80 34 170-6`, INK, 3, faint(0.45)));
  const fang = (x: number, y: number, degrees = 0, size = 1) =>
    placed(x, y, path("M-9 0Q-6 16 0 24 6 16 9 0z", "#fff", ink(3)), degrees, size);
  return {
    back:
      cel("M300 260C270 180 274 96 304 26 340 8 386 14 420 40L390 270z", wing[1], 5, 10) +
      rod("M300 260C270 180 274 96 304 26 340 8 386 14 420 40M304 26Q350 70 366 150", far, 9) +
      spike(304, 26, -24, 0.6),
    body:
      cel("M410 456C466 474 500 446 496 398L474 406 502 338 536 398 518 394C540 476 486 522 410 506z", far, 5.5, 10) +
      cel("M496 398L474 406 502 338 536 398 518 394z", wing[0], 5, 6) +
      spike(338, 254, 46, 0.8) +
      spike(376, 298, 40) +
      spike(414, 340, 54) +
      spike(436, 392, 76, 0.9) +
      cel("M244 350C210 346 190 340 172 326 154 316 140 334 150 348 164 372 200 388 240 388z", far, 5, 8) +
      claws(
        [
          [150, 326, -50],
          [144, 342, -90],
        ],
        horn,
      ) +
      cel("M182 512C172 490 200 474 236 476L290 512z", far) +
      claws(
        [
          [194, 504, -10],
          [216, 504, 0],
        ],
        horn,
      ) +
      cel(
        "M210 330C200 280 216 236 252 204L330 216C330 262 372 280 404 320 450 376 446 470 380 498 330 516 236 514 204 470 180 436 214 380 210 330z",
        near,
        5.5,
        20,
        cel("M180 230C250 240 262 300 290 350 320 410 330 470 300 530H160z", belly, 4, 0, ribs) +
          scatter([318, 290, 96, 80], 8, scale),
      ) +
      cel(
        "M320 430C320 370 410 356 440 410 456 442 446 470 432 484 452 490 456 504 452 512H322C312 494 330 482 352 480 332 470 320 452 320 430z",
        near,
        5.5,
        14,
        scatter([344, 400, 76, 56], 6, scale) + shine("M336 418q6-22 28-30", 6, 0.4),
      ) +
      claws(
        [
          [334, 504, -8],
          [357, 504, 0],
          [380, 504, 4],
        ],
        horn,
      ) +
      cel(
        "M310 326C276 322 254 350 232 364 212 360 196 374 202 390 220 402 250 398 268 386 296 382 330 360 310 326z",
        near,
        5,
        9,
      ) +
      claws(
        [
          [203, 372, -66],
          [202, 390, -106],
        ],
        horn,
      ),
    shot: glow(70, 250, 70, fire[1]) + placed(62, 252, ball, 0, 0.56),
    arm:
      cel(
        "M352 300C348 220 366 140 400 84 450 56 500 60 532 84 506 104 500 128 512 166 484 170 470 196 478 238 446 236 424 260 424 300 396 292 376 304 366 326z",
        wing[0],
        5,
        12,
        scatter([410, 100, 80, 130], 4, () => circle(0, 0, 6, "#fff", faint(0.25))),
      ) +
      rod("M400 84Q470 104 512 166M400 84Q452 150 478 238M400 84Q420 190 424 300", near, 5, 2.5) +
      rod("M358 312C348 220 366 140 400 84 450 56 500 60 532 84", near, 13) +
      spike(400, 80, -30, 0.7),
    head:
      cel("M200 96C196 58 212 24 242 2 236 34 242 62 250 92z", horn, 5, 6, line("M196 66l52 8M206 36l38 10", band, 7)) +
      cel("M296 140l60-16-26 38 40 12-40 18 20 32-58-10z", wing[0], 5, 7) +
      cel("M76 214H262L250 258 110 276z", "#4a0f26", 4, 0) +
      cel(
        "M150 130C168 82 250 66 296 108 332 142 328 206 298 236 274 256 250 240 236 222 190 232 120 232 72 224 36 218 26 172 50 150 58 126 92 122 102 144 120 146 138 142 150 130z",
        near,
        5.5,
        13,
        scatter([262, 130, 44, 80], 4, scale) +
          shine("M50 172q4-10 10-14M112 160q22 2 40-10", 6, 0.45) +
          spots(mark, [
            [132, 190, 5],
            [150, 200, 4],
            [116, 202, 3.5],
          ]),
      ) +
      fang(84, 224, 6, 1.2) +
      fang(124, 229) +
      fang(160, 229, -3, 0.8) +
      fang(196, 227, -6, 1.1) +
      line("M228 224q18-6 26-24", INK, 5) +
      path("M66 164q10-16 22-2-8 12-22 2z", INK, ink(2)) +
      cel(
        "M176 160L252 130C266 180 198 198 176 160z",
        eye,
        4.5,
        0,
        path("M208 140q-12 22 0 44 14-22 0-44z", INK) + circle(203, 158, 3.6, "#fff"),
      ) +
      cel("M162 164L170 140 250 108l22-4-8 24z", mark, 4.5, 4) +
      cel(
        "M262 98C274 56 306 26 350 20 328 48 320 84 306 124 288 122 270 112 262 98z",
        horn,
        5,
        7,
        line("M268 74l52 26M290 46l42 20", band, 8),
      ),
    jaw:
      fang(104, 246, 180, 0.8) +
      fang(178, 246, 180, 0.7) +
      cel(
        "M256 220C220 246 140 248 84 240 64 244 70 272 96 278 160 292 240 288 278 248z",
        near,
        5.5,
        8,
        path("M70 266Q170 286 280 250V300H70z", belly),
      ),
    pet: placed(190, 96, pet, -24),
    missile: glow(-10, 0, 110, fire[1], 0.7) + ball,
    face: "20 -10 360 360",
  };
}
