// The troll: mossy under the ramparts, an asteroid miner in Starhold, and iced chocolate in Sugar Keep.
import { disc, stripes } from "../raids.ts";
import { box, circle, each, faint, INK, icon, ink, line, path, placed, sparkle, times } from "../svg.ts";
import { aerial, BONE, cel, cherry, claws, GOLD, type Monster, rod, scatter, spots, sprinkle } from "./pen.ts";

type Look = {
  /** The near side, the far side, the creases and the belly. */
  skin: [string, string, string, string];
  nose: string;
  eye: string;
  /** What grows on it, its brows, and the marks in that. */
  growth: string;
  brows: string;
  fleck: (index: number) => string;
  sprout: string;
  leather: string;
  belt: (d: string) => string;
  buckle: string;
  pet: string;
  boulder: string;
};

const BOULDER = "M-102 16L-88-34-40-68 32-72 88-38 102 16 70 60-10 72-74 58z";
const facets = (light: string, dark: string, edges: string) =>
  path("M-88-34L-40-68 32-72 10-32-54-16z", light) +
  path("M10-32L32-72 88-38 102 16 48 8z", dark) +
  line("M-88-34l34 18 64-16 38 40 54 8M-54-16l-6 50M48 8l-12 34", edges, 2.5);

const bird =
  path("M-10-10l-15-9 3 13z", "#2f9fd0", ink(2.5)) +
  cel("M-14-10C-14-30 14-32 15-12 15 4-14 6-14-10z", "#55dff0", 3, 3, circle(5, -1, 9, "#fff6e6")) +
  path("M13-19l11 3-10 5z", "#ffb030", ink(2)) +
  circle(6, -18, 2.3, INK) +
  path("M-9-12q9-3 9 6-7 2-9-6z", "#2f9fd0", ink(1.6));

const LOOKS: Record<string, Look> = {
  rampart: {
    skin: ["#8db39c", "#6f9888", "#4f7570", "#cfdcb0"],
    nose: "#d9a094",
    eye: "#ffe14d",
    growth: "#62b83f",
    brows: "#3f9140",
    fleck: (index) => line("M0 0q3 5 6 0q3 5 6 0", index % 2 ? "#c4f07a" : "#2c7a3c", 2.2),
    sprout:
      cel("M-5 2L-4-16h8L6 2z", BONE, 3, 3) +
      cel(
        "M-19-14C-18-36 18-36 19-14Q0-8-19-14z",
        "#ec4458",
        3,
        4,
        circle(-8, -21, 3.4, "#fff") + circle(4, -26, 2.8, "#fff") + circle(10, -18, 2.6, "#fff"),
      ),
    leather: "#9a5a2c",
    belt: (d) => rod(d, "#e0b878", 9, 4) + line(d, "#8a4f12", 9, 'stroke-dasharray="2 20" stroke-linecap="butt"'),
    buckle: icon("skull", -23, -23, 46),
    pet:
      bird + cel("M-23-4Q0 2 23-4C22 15-22 15-23-4z", "#c98445", 3, 3, line("M-20 2l16 4M-2 3l20-2", "#54290f", 1.6)),
    boulder: cel(
      BOULDER,
      "#9993b7",
      5.5,
      16,
      facets("#c4bfdc", "#8580a8", "#4d4776") +
        line("M-10-30l-8 20 12 10-6 16", INK, 3) +
        cel(
          "M-54-60q16-20 50-16t50 6q10 12-4 18-8-2-12-6-2 16-14 12l-4-10q-10 10-22 2-8 14-18 4-14 4-26-10z",
          "#62b83f",
          3,
          3,
        ),
    ),
  },
  starhold: {
    skin: ["#a596e0", "#8474c4", "#5d4f9c", "#d8cdf7"],
    nose: "#e0a0d8",
    eye: "#c6ff5e",
    growth: "#4fd8e8",
    brows: "#2f9fd0",
    fleck: (index) => sparkle(0, 0, 4 + (index % 3) * 1.5),
    sprout: aerial("#ff5c72"),
    leather: "#56799c",
    belt: (d) => rod(d, "#ffc93d", 11, 4) + line(d, INK, 11, 'stroke-dasharray="12 14" stroke-linecap="butt"'),
    buckle: circle(0, 0, 20, "#bcd3e6", ink(4)) + circle(0, 0, 11, "#c6ff5e", ink(2.5)) + circle(-3, -4, 3, "#fff"),
    pet:
      cel("M-15-10C-15-34 15-34 15-10z", "#c9f6ff", 3, 3, circle(0, -15, 8, "#c6ff5e") + circle(-2, -16, 2.4, INK)) +
      cel("M-32-4C-24-16 24-16 32-4 22 10-22 10-32-4z", "#bcd3e6", 3, 3) +
      each([-16, 0, 16], (x) => circle(x, -3, 3, "#ff9440")),
    boulder: cel(
      BOULDER,
      "#6c7f99",
      5.5,
      16,
      facets("#93a8c2", "#5b6c86", "#33445c") +
        each(
          [
            [-44, 22, 18],
            [44, -28, 14],
            [20, 40, 11],
          ],
          ([x, y, r]) => cel(disc(x, y, r), "#465770", 3, -4),
        ) +
        rod("M-20-66l-8 28 18 16-8 26", "#c6ff5e", 4, 2),
    ),
  },
  sugar_keep: {
    skin: ["#b5764a", "#935a36", "#6b3b22", "#f3cf94"],
    nose: "#ff7a8a",
    eye: "#fff7ec",
    growth: "#ff9cc6",
    brows: "#fff7ec",
    fleck: sprinkle,
    sprout: cherry,
    leather: "#57d0ac",
    belt: (d) => rod(d, "#fff7ec", 10, 4) + stripes(d, 10),
    buckle: circle(0, 0, 20, "#ffe14d", ink(4)) + line("M0 0q6-4 7 3-3 10-12 4-8-10 3-18 14-3 16 10", "#ff5c72", 3.5),
    pet:
      bird.replaceAll("#55dff0", "#ffe14d").replaceAll("#2f9fd0", "#f5b62e") +
      cel("M-22-4H22L16 14H-16z", "#8ff0d0", 3, 3, line("M-11-4l3 18M0-4v18M11-4l-3 18", "#3fa888", 2)),
    boulder: cel(
      "M-98 8C-104-44-50-76 4-74 20-56 40-52 54-60 62-42 80-34 96-34 112 30 60 74 0 74S-94 48-98 8z",
      "#e9b36a",
      5.5,
      16,
      each(
        [
          [-58, -14, 10],
          [-16, -40, 70],
          [-24, 20, 130],
          [30, -6, 40],
          [62, 20, 100],
          [16, 46, 0],
        ],
        ([x, y, degrees]) => placed(x, y, path("M-11-7L6-11 12 3 0 11-10 6z", "#54290f", ink(2)), degrees),
      ),
    ),
  },
};

const onNeck = (part: string) => placed(226, 250, part, -7, 1.02);

function head({ skin: [near, far, crease], nose, eye, growth, brows, fleck, sprout }: Look): string {
  const teeth = each([-50, -26, 16, 38], (x) =>
    placed(x, 16 - x / 12, path("M-9 0v20q9 5 18 0V0z", BONE, ink(3)), x / 6),
  );
  const tongue =
    path("M-44 96C-44 56-10 54-4 62 6 50 44 54 42 96z", "#ee6580", ink(3)) + line("M-4 62v14", "#a82e50", 3);
  return (
    cel("M-74-36C-98-58-128-64-152-56-140-22-114 4-80 6z", far, 5, 7) +
    path("M-84-22C-100-40-118-46-134-45-124-24-106-10-84-8z", "#c9828a") +
    cel("M76-38C100-60 122-68 140-68l2 14 10-14c8 0 16 2 22 6C160-22 126 8 84 8z", near, 5, 7) +
    path("M92-22C108-42 132-50 154-48 142-26 118-8 92-6z", "#d98f94") +
    rod(disc(128, 4, 13), GOLD, 5) +
    cel(
      "M-78-20C-84-70-45-98 5-98S88-66 86-15C100 10 104 50 84 76 60 108-60 112-92 80-112 56-98 10-78-20z",
      near,
      5.5,
      12,
      spots(crease, [
        [68, -4, 5],
        [78, 10, 3.5],
        [60, 8, 3],
      ]),
    ) +
    cel("M-82 34C-60 16 30 10 72 18 82 50 60 100-6 100S-88 66-82 34z", "#4a0f26", 4.5, 0, tongue + teeth) +
    cel("M-70-42L-30-28C-30-8-68-8-70-42z", eye, 4, 0) +
    circle(-52, -24, 5.5, INK) +
    circle(-54, -26, 1.8, "#fff") +
    cel("M6-28L56-50C68-10 14 2 6-28z", eye, 4, 0) +
    circle(27, -24, 7.5, INK) +
    circle(24.5, -27, 2.6, "#fff") +
    line("M20-4q20 4 36-10", crease, 3) +
    cel("M-28-36C-36-20-66-14-64 10-62 30-40 36-24 33-2 38 22 30 20 10 18-6 2-16-2-36z", nose, 4.5, 8) +
    line("M-49 1l12-8", "#fff", 8, faint(0.7)) +
    path("M-50 22q7-7 14 3-8 3-14-3zM-12 25q8-11 17-4-7 7-17 4z", INK, ink(1.5)) +
    cel("M-20-26L-76-42l-14-14 14 0-6-14 18 8 0-10 48 30z", brows, 4, 4) +
    cel("M-8-26L62-48l20-16-16-1 8-15-22 10 0-12L-12-42z", brows, 4, 4) +
    cel(
      "M-80-62C-92-80-74-96-60-96-56-114-30-118-18-112-4-126 26-122 34-110 54-116 74-102 74-90 94-84 98-60 88-42 80-44 76-54 76-64 70-70 64-78 62-86 52-80 42-84 38-88 32-72 18-70 12-82 8-62-10-60-14-80-24-72-36-76-38-84-50-76-60-78-62-80-66-72-72-64-80-62z",
      growth,
      4.5,
      7,
      scatter([-60, -108, 120, 18], 9, fleck),
    ) +
    placed(-52, -98, sprout, -22, 1.05) +
    placed(-76, -84, sprout, -48, 0.65)
  );
}

const jaw = ({ skin: [near, , crease], growth, fleck }: Look) =>
  path("M-42 84l3-17 13-1 3 19zM8 85l3-17 14-2 2 17z", BONE, ink(3)) +
  cel(
    "M-86 76C-104 50-108 18-96-8-88 18-72 40-54 82z",
    BONE,
    4.5,
    6,
    line("M-94 44l14-6M-88 58l16-6", "#c9a57e", 2.5),
  ) +
  cel(
    "M42 82C52 60 56 44 57 26l9 7 6-12 8 8c4 18 0 32-8 44z",
    BONE,
    4.5,
    6,
    path("M48 48l38 4-2 11-40-4z", GOLD, ink()),
  ) +
  cel(
    "M-102 52C-86 76-56 82-10 82S70 72 90 42C108 66 96 114 42 126 0 134-62 132-88 114-108 100-112 70-102 52z",
    near,
    5.5,
    11,
    line("M-76 92Q-10 108 58 88", crease, 3),
  ) +
  cel(
    "M-66 118q10-12 22-4 12-10 24-2 12-9 24 0 14-10 28 2 4 16-8 24-4-2-7-6 0 20-14 26-6-6-7-14-6 12-16 10-4-8-3-16-8 8-16 6-2-6-2-12-18 2-25-14z",
    growth,
    4,
    6,
    scatter([-50, 118, 66, 14], 5, fleck),
  );

export function troll(theme: string): Monster {
  const look = LOOKS[theme];
  const { skin, growth, fleck, sprout, leather, belt, buckle, pet, boulder } = look;
  const [near, far, crease, belly] = skin;
  const toes = (x: number) => claws([0, 1, 2].map((toe) => [x + toe * 22.5, 504, toe * 6 - 8]));
  const cuff = (x: number, y: number, degrees: number) =>
    placed(
      x,
      y,
      box(-45, -12, 90, 24, 3, leather, ink(4)) + times(4, (n) => circle(n * 20 - 30, 0, 4, GOLD, ink(1.5))),
      degrees,
    );
  return {
    back:
      cel(
        "M200 262C150 252 112 284 96 326 66 344 48 386 52 436L128 446C140 420 148 396 146 374 178 362 214 330 200 262z",
        far,
        5.5,
        13,
      ) +
      spots(crease, [
        [84, 372, 5],
        [98, 356, 3.5],
      ]) +
      cuff(88, 438, 3) +
      cel(
        "M44 448C22 458 12 484 18 502 24 516 40 514 46 508 52 516 70 516 76 508 84 516 102 516 108 506 130 512 150 498 146 478 144 464 138 456 132 452z",
        near,
      ) +
      line("M46 508q-6-16 0-30M76 508q-5-16 0-30M108 506q-4-14 2-26", INK, 4),
    body:
      cel(
        "M356 410C400 388 452 410 452 452L448 478C466 484 470 500 466 512H346C338 492 356 480 378 478 362 458 348 436 356 410z",
        far,
      ) +
      toes(358) +
      cel(
        "M168 290C176 210 250 168 326 180 410 192 456 262 452 340 450 410 410 452 310 454 210 456 156 400 168 290z",
        near,
        5.5,
        22,
        path("M194 388a96 70 0 1 0 192 0a96 70 0 1 0-192 0", belly) +
          line("M286 398q8 9 16-1", INK, 3.5) +
          line("M366 338l30 22M372 354l10-12M384 362l10-12", crease, 3),
      ) +
      cel(
        "M200 420C226 404 282 416 284 452L276 478C292 486 296 500 292 512H164C156 490 178 478 204 478 194 460 190 438 200 420z",
        near,
      ) +
      toes(177) +
      cel(
        "M186 408Q310 446 440 396L446 438 424 432 414 458 392 446 372 470 356 458 340 494 316 478 294 494 280 462 252 466 240 446 212 450 206 434 184 436z",
        leather,
        4.5,
        9,
      ) +
      path("M372 428l28-6 5 20-28 6z", "#fff", `fill-opacity=".3" ${ink(2)}`) +
      belt("M186 406Q310 444 440 394") +
      placed(308, 430, buckle, -6),
    shot: placed(420, 62, boulder),
    arm:
      cel(
        "M352 240C362 204 402 190 436 196 432 176 424 160 414 142L478 122C506 152 528 192 526 224 522 266 470 296 420 306 376 314 342 282 352 240z",
        near,
        5.5,
        16,
      ) +
      line("M436 196q18 4 28 20", INK, 4) +
      spots(crease, [
        [494, 208, 6],
        [482, 190, 4],
        [502, 228, 3.5],
      ]) +
      cuff(455, 148, -19) +
      cel(
        "M414 148C396 142 378 130 372 114 370 100 386 96 394 106L406 116 400 84C400 70 418 68 422 80L428 98 430 70C432 56 450 58 452 70L454 96 464 76C470 64 486 70 484 84 484 100 488 112 484 124z",
        near,
        5,
        8,
      ),
    head:
      cel(
        "M290 184C290 160 318 154 330 164 344 152 372 160 376 176 396 172 416 186 414 204 428 214 424 236 412 244 404 242 400 234 398 228 398 252 386 264 376 262 370 254 370 246 370 238 360 252 346 250 342 238 320 236 296 214 290 184z",
        growth,
        4.5,
        8,
        scatter([320, 172, 76, 56], 11, fleck),
      ) +
      placed(352, 166, sprout, 10, 0.9) +
      onNeck(head(look)),
    jaw: onNeck(jaw(look)),
    pet: onNeck(placed(14, -122, pet, 4, 1.05)),
    missile: boulder,
    face: "60 80 344 344",
  };
}
